//! Reads `trail.levels.txt`, which describes its own format. A line is read when it is wanted.

use super::{Exercise, Level};
use crate::{
    features::{help::Guidance, pictures::BuiltIn, prelude::*, wins::Par},
    play::Rules,
    puzzle::{Target, read_moves},
};

const LEVELS: &str = include_str!("../../../www/features/trail.levels.txt");

/// Its words are the names of phrases.
pub struct Chapter {
    pub title: &'static str,
    pub skill: &'static str,
    /// The name of its file in `www/art/maps`.
    pub map: &'static str,
    /// The picture of its last level, which finishing that earns.
    pub prize: BuiltIn,
}

pub struct LevelPlan {
    pub guidance: Guidance,
    pub par: Par,
    board: &'static str,
    short_way: &'static str,
}

impl Chapter {
    pub fn numbered(number: u8) -> Option<Self> {
        let [title, skill, map, prize] = fields(&number.to_string())?;
        Some(Self { title, skill, map, prize: BuiltIn::from_name(prize)? })
    }
}

impl Exercise {
    /// Such as `3-5 Two at once`.
    pub fn title(self, words: &Catalogue) -> String {
        let title = self.phrases().and_then(|[title, _]| words.named(title)).unwrap_or_default();
        self.level().map_or_else(|| title.into(), |level| format!("{level} {title}"))
    }

    /// The names of the phrases for its title and its tip.
    pub fn phrases(self) -> Option<[&'static str; 2]> {
        match self {
            Self::Level(level) => fields(&level.to_string()),
            Self::Drill(skill) => fields(skill.name()),
        }
    }
}

impl Level {
    pub fn plan(self) -> Option<LevelPlan> {
        let [_, _, guidance, par, board, short_way] = fields(&self.to_string())?;
        let (guidance, par) = (Guidance::from_name(guidance)?, par_of(par.parse().ok()?));
        Some(LevelPlan { guidance, par, board, short_way })
    }

    /// The picture that it is played on.
    pub fn picture(self) -> Option<BuiltIn> {
        Chapter::numbered(self.chapter()).filter(|_| self.ends_chapter()).map(|it| it.prize)
    }
}

impl LevelPlan {
    /// The tiles that the file leaves as dots get the numbers that are left, in a solvable order.
    pub fn setup(&self) -> Option<Setup> {
        let rows = self.board.split('/');
        let cells = rows.clone().flat_map(str::split_ascii_whitespace);
        let cells: Vec<Option<u16>> = cells.map(|cell| cell.parse().ok()).collect();
        let size = Size::new(cells.len() / rows.clone().count(), rows.count()).ok()?;

        let (named, mut spare): (Vec<u16>, Vec<u16>) =
            (1..size.area() as u16).partition(|&tile| cells.contains(&Some(tile)));
        let fill = |spare: &[u16]| {
            let mut spare = spare.iter().copied();
            let tiles = cells.iter().filter_map(|cell| cell.or_else(|| spare.next()));
            Board::from_tiles(size, tiles.collect()).ok()
        };
        let board = fill(&spare).or_else(|| {
            spare.get_mut(..2)?.reverse();
            fill(&spare)
        })?;
        let target = if spare.is_empty() { Target::default() } else { Target::of(named) };
        Setup::new(Rules { mode: Mode { size, ..Mode::default() }, target }, vec![board])
    }

    /// The moves that the level teaches in place of the method's. Most levels have none.
    pub fn short_way(&self) -> Vec<Direction> {
        read_moves(self.short_way).unwrap_or_default()
    }
}

/// The par that gives three stars for so many moves.
pub fn par_of(moves: u32) -> Par {
    Par { three_stars: moves, two_stars: moves + moves / 2 + 2 }
}

/// What follows `key` on its line. Those that the line leaves out are empty.
fn fields<const COUNT: usize>(key: &str) -> Option<[&'static str; COUNT]> {
    let mut lines = LEVELS.split('\n').filter_map(|line| line.split_once('|'));
    let mut fields = lines.find(|line| line.0.trim_ascii() == key)?.1.split('|');
    Some(std::array::from_fn(|_| fields.next().unwrap_or_default().trim_ascii()))
}
