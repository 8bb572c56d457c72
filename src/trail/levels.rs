//! Reads `www/levels.txt`, which describes its own format.

use super::Par;
use crate::{
    named::{Named, named_enum},
    picture::BuiltIn,
    play::{Exercise, Level, Mode, Rules, Setup},
    puzzle::{Board, Direction, Size, Target, read_moves},
};

named_enum! {
    /// How much the coach gives away. Each includes those before it.
    #[derive(PartialOrd, Ord)]
    Guidance {
        /// Only what the level is about.
        Alone = "alone",
        /// Which tile is next, and where it goes.
        Nudge = "nudge",
        /// What the next move is for.
        Steps = "steps",
        /// The move itself.
        Shown = "shown",
    }
}

/// The file's text. A line is read when it is wanted.
#[derive(Default)]
pub struct Levels(pub String);

/// Its words are the names of phrases.
pub struct Chapter<'a> {
    pub title: &'a str,
    pub skill: &'a str,
    /// The name of its file in `www/art/maps`.
    pub map: &'a str,
    /// The picture of its last level, which finishing that earns.
    pub prize: BuiltIn,
}

/// The names of the phrases for a level or a drill.
pub struct Words<'a> {
    pub title: &'a str,
    pub tip: &'a str,
}

pub struct LevelPlan<'a> {
    pub guidance: Guidance,
    pub par: Par,
    board: &'a str,
    short_way: &'a str,
}

impl Levels {
    pub fn chapter(&self, number: u8) -> Option<Chapter<'_>> {
        let [title, skill, map, prize] = self.fields(&u32::from(number).to_string())?;
        Some(Chapter { title, skill, map, prize: BuiltIn::from_name(prize)? })
    }

    pub fn words(&self, exercise: Exercise) -> Option<Words<'_>> {
        let [title, tip] = match exercise {
            Exercise::Level(level) => self.fields(&level.to_string())?,
            Exercise::Drill(skill) => self.fields(skill.name())?,
        };
        Some(Words { title, tip })
    }

    pub fn plan(&self, level: Level) -> Option<LevelPlan<'_>> {
        let [_, _, guidance, par, board, short_way] = self.fields(&level.to_string())?;
        let (guidance, par) =
            (Guidance::from_name(guidance)?, Par::of(par.parse::<u64>().ok()? as u32));
        Some(LevelPlan { guidance, par, board, short_way })
    }

    /// The picture that a level is played on.
    pub fn picture(&self, level: Level) -> Option<BuiltIn> {
        self.chapter(level.chapter()).filter(|_| level.ends_chapter()).map(|it| it.prize)
    }

    /// What follows `key` on its line. Those that the line leaves out are empty.
    fn fields<const COUNT: usize>(&self, key: &str) -> Option<[&str; COUNT]> {
        let mut lines = self.0.split('\n').filter_map(|line| line.split_once('|'));
        let mut fields = lines.find(|line| line.0.trim_ascii() == key)?.1.split('|');
        Some(std::array::from_fn(|_| fields.next().unwrap_or_default().trim_ascii()))
    }
}

impl LevelPlan<'_> {
    /// The tiles that the file leaves as dots get the numbers that are left, in a solvable order.
    pub fn setup(&self) -> Option<Setup> {
        let rows = self.board.split('/');
        let cells = rows.clone().flat_map(str::split_ascii_whitespace);
        let cells: Vec<Option<u16>> =
            cells.map(|cell| Some(cell.parse::<u64>().ok()? as u16)).collect();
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
