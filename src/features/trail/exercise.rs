//! The numbers of levels and drills.

use core::fmt;

use crate::{
    features::{help::Skill, prelude::*},
    puzzle,
};

pub const CHAPTERS: u8 = 6;
pub const LEVELS_PER_CHAPTER: u8 = 8;

/// A level of the trail. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level {
    chapter: u8,
    pub step: u8,
}

impl Level {
    pub const FIRST: Self = Self { chapter: 1, step: 1 };

    pub fn new(chapter: u8, step: u8) -> Option<Self> {
        let exists = (1..=CHAPTERS).contains(&chapter) && (1..=LEVELS_PER_CHAPTER).contains(&step);
        exists.then_some(Self { chapter, step })
    }

    /// From text such as `3-5`. Editors turn a hyphen into all kinds of dash, so any one mark will do.
    pub fn parse(text: &str) -> Option<Self> {
        let text = puzzle::plain(text);
        let mut marks = text.chars().filter(|&mark| mark != ' ');
        let (chapter, dash, step) = (marks.next()?, marks.next()?, marks.next()?);
        (!dash.is_ascii_alphanumeric() && marks.next().is_none()).then_some(())?;
        Self::new(chapter.to_digit(10)? as u8, step.to_digit(10)? as u8)
    }

    pub fn played_in(source: Source) -> Option<Self> {
        Exercise::played_in(source)?.level()
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        core::iter::successors(Some(Self::FIRST), |level| level.next())
    }

    pub fn chapter(self) -> u8 {
        self.chapter
    }

    pub fn ends_chapter(self) -> bool {
        self.step == LEVELS_PER_CHAPTER
    }

    /// Its index in [`Self::all`].
    pub fn index(self) -> usize {
        usize::from((self.chapter - 1) * LEVELS_PER_CHAPTER + self.step - 1)
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.chapter, self.step + 1).or(Self::new(self.chapter + 1, 1))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.chapter, self.step)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    Level(Level),
    Drill(Skill),
}

impl Exercise {
    /// As it is stored: 35 for level 3-5, and from 0 for the drills.
    pub fn number(self) -> u32 {
        match self {
            Self::Level(Level { chapter, step }) => (10 * chapter + step).into(),
            Self::Drill(skill) => skill.index() as u32,
        }
    }

    pub fn from_number(number: u64) -> Option<Self> {
        let number = u8::try_from(number).ok()?;
        let drill = Skill::ALL.get(usize::from(number)).map(|&skill| Self::Drill(skill));
        drill.or(Level::new(number / 10, number % 10).map(Self::Level))
    }

    pub fn played_in(source: Source) -> Option<Self> {
        Self::from_number(source.number_in(Tag::Exercise)?)
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }
}
