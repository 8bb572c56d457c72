//! How far a player has come. It is worked out from their results, so it is theirs alone, and goes
//! wherever those do: into a backup, or to a player that they are merged with.

use super::{
    Level,
    exercise::{CHAPTERS, LEVELS_PER_CHAPTER},
};
use crate::features::prelude::*;

const LEVEL_COUNT: usize = (CHAPTERS * LEVELS_PER_CHAPTER) as usize;

pub struct TrailProgress {
    stars: [u8; LEVEL_COUNT],
    /// The level that was finished last.
    latest: Option<Level>,
    /// One that has been left half played since.
    waiting: Option<Level>,
}

impl TrailProgress {
    /// The present player's. It takes a pass over their results, so it is worked out only where it shows.
    pub fn of(app: &App) -> Self {
        let (records, waiting) = (&app.records, app.games.waiting(&app.records));
        // Indexed by whether there was help.
        let mut fewest_moves = [[None::<u32>; 2]; LEVEL_COUNT];
        let mut latest = None;
        let player = records.roster().ids(app.player());
        for win in records.except_fresh_deals().filter(|it| it.is_solved() && player.own(it)) {
            let Some(level) = Level::played_in(win.source) else { continue };
            let fewest = &mut fewest_moves[level.index()][usize::from(win.is_assisted)];
            *fewest = Some(fewest.map_or(win.moves, |moves| moves.min(win.moves)));
            latest = latest.max(Some((win.sequence, win.date_ms, level)));
        }
        let mut stars = [0; LEVEL_COUNT];
        for (level, [alone, helped]) in Level::all().zip(fewest_moves) {
            let earned = alone
                .or(helped)
                .and_then(|moves| Some(level.plan()?.par.stars(moves, alone.is_none())));
            stars[level.index()] = earned.unwrap_or_default();
        }
        let latest = latest.map(|(_, date_ms, level)| (date_ms, level));
        let waiting = waiting
            .iter()
            .find_map(|it| Some((it.record.date_ms, Level::played_in(it.record.source)?)));
        let [latest, waiting] =
            [latest, waiting.filter(|_| waiting > latest)].map(|it| Some(it?.1));
        Self { stars, latest, waiting }
    }

    /// The most that the player has earned on a level, which is 0 until they finish it.
    pub fn stars(&self, level: Level) -> u8 {
        self.stars[level.index()]
    }

    /// The level that Continue plays: one that is unfinished on the board, or else the next.
    pub fn current(&self, on_board: &Game) -> Option<Level> {
        Level::played_in(on_board.source).filter(|_| !on_board.attempt.is_solved()).or(self.next())
    }

    pub fn is_begun(&self) -> bool {
        self.latest.or(self.waiting).is_some()
    }

    /// The level that waits, or else the first unfinished one after the latest, so that a player
    /// who skips ahead is not sent back until the end. There is none once all are finished.
    pub fn next(&self) -> Option<Level> {
        let mut unfinished = Level::all().filter(|&level| self.stars(level) == 0);
        let ahead = unfinished.clone().find(|&level| Some(level) > self.latest);
        self.waiting.or(ahead).or_else(|| unfinished.next())
    }
}
