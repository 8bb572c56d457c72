//! What each stage of the method cost in a finished game.

use crate::features::prelude::*;

named_enum! {
    /// A stage of the method.
    Skill {
        /// Bringing single tiles home.
        Tile = "tile",
        /// A row's last two tiles.
        Pair = "pair",
        LastRows = "last-rows",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub skill: Skill,
    pub time_ms: u32,
    pub moves: u32,
}

/// A move belongs to the stage of the first tile that has not yet been home with all those before
/// it. A tile that is knocked out later is so charged to the stage that knocked it out. The stages
/// that took no moves are left out.
pub fn stages(replay: &mut Replay) -> Vec<Stage> {
    let mut stages: Vec<Stage> =
        Skill::ALL.iter().map(|&skill| Stage { skill, time_ms: 0, moves: 0 }).collect();
    let (before, mut reached) = (replay.position(), 0);
    for position in 0..replay.moves().len() {
        replay.seek(position);
        let board = replay.board();
        reached =
            (0..board.size().area()).take_while(|&cell| board.is_home(cell)).count().max(reached);
        let stage = &mut stages[skill_for(reached, board).index()];
        stage.time_ms += replay.time_ms(position + 1) - replay.time_ms(position);
        stage.moves += 1;
    }
    replay.seek(before);
    stages.retain(|stage| stage.moves > 0);
    stages
}

fn skill_for(cell: usize, board: &Board) -> Skill {
    let (width, area) = (board.size().width(), board.size().area());
    if cell >= area - 2 * width {
        Skill::LastRows
    } else if cell % width >= width - 2 {
        Skill::Pair
    } else {
        Skill::Tile
    }
}
