//! The levels, and which chapter of the map is on show.

use super::activity::Brief;
use crate::{
    picture::BuiltIn,
    play::{Exercise, Level, Setup},
    puzzle::Dice,
    records::Game,
    trail::{self, Guidance, Levels, Par, Progress},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrailIntent {
    /// Play the level that the player has got to.
    Continue,
    Play(Exercise),
    ShowChapter(u8),
}

pub struct Trail {
    /// Whether the host has asked for a level since the page opened.
    has_had_hosts_level: bool,
    levels: Levels,
    /// `None` until the player leafs away from the one that they are in.
    chapter: Option<u8>,
}

impl Trail {
    pub(super) fn new(levels: Levels) -> Self {
        Self { has_had_hosts_level: false, levels, chapter: None }
    }

    pub fn levels(&self) -> &Levels {
        &self.levels
    }

    /// The level that Continue plays: one that is unfinished on the board, or else the next.
    pub fn current_level(game: &Game, progress: &Progress) -> Option<Level> {
        game.source.level().filter(|_| !game.attempt.is_solved()).or(progress.next())
    }

    pub fn shown_chapter(&self, game: &Game, progress: &Progress) -> u8 {
        let level = Self::current_level(game, progress).or(game.source.level());
        self.chapter.unwrap_or(level.unwrap_or(Level::FIRST).chapter())
    }

    /// Of a level or a drill.
    pub fn par(&self, game: &Game) -> Option<Par> {
        Some(match game.source.exercise? {
            Exercise::Level(level) => self.levels.plan(level)?.par,
            Exercise::Drill(_) => Par::of_method(game.attempt.setup()),
        })
    }

    /// What a level or a drill would earn if it ended now.
    pub fn stars(&self, game: &Game) -> Option<u8> {
        Some(self.par(game)?.stars(game.attempt.moves(), game.attempt.is_assisted()))
    }

    pub(super) fn show_chapter(&mut self, number: u8) {
        self.chapter = Level::new(number, 1).map(Level::chapter).or(self.chapter);
    }

    pub(super) fn show_own_chapter(&mut self) {
        self.chapter = None;
    }

    /// For a level that the host asks for. A compact game has no map, so its page opens at the level
    /// that its reader has gone on to.
    pub(super) fn level_to_open(&mut self, asked: Level, game: &Game, is_compact: bool) -> Level {
        let is_opening = !std::mem::replace(&mut self.has_had_hosts_level, true);
        let reached = game.source.level().filter(|_| is_opening && is_compact);
        reached.map_or(asked, |it| it.max(asked))
    }

    pub(super) fn picture(&self, game: &Game) -> Option<BuiltIn> {
        self.levels.picture(game.source.level()?)
    }

    pub(super) fn setup(&self, exercise: Exercise, dice: &mut Dice) -> Option<Setup> {
        match exercise {
            Exercise::Level(level) => self.levels.plan(level)?.setup(),
            Exercise::Drill(skill) => Some(trail::drill(skill, dice)),
        }
    }

    pub(super) fn brief(&self, game: &Game) -> Option<Brief> {
        let exercise = game.source.exercise?;
        let plan = exercise.level().and_then(|level| self.levels.plan(level));
        Some(Brief {
            tip: self.levels.words(exercise)?.tip.into(),
            guidance: plan.as_ref().map_or(Guidance::Alone, |plan| plan.guidance),
            short_way: plan.map(|plan| plan.short_way()).unwrap_or_default(),
        })
    }
}
