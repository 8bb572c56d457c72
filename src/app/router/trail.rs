//! Levels and drills: coming to one, going on from it, and leaving it.

use super::App;
use crate::{
    app::{
        games::Change,
        screens::Tab,
        trail::{Trail, TrailIntent},
    },
    play::{Exercise, Level},
    records::Source,
};

impl App {
    pub(super) fn trail_intent(&mut self, intent: TrailIntent) {
        match intent {
            TrailIntent::Continue => {
                match Trail::current_level(self.games.game(), &self.progress()) {
                    Some(level) => self.choose_exercise(Exercise::Level(level)),
                    None => self.show_tab(Tab::Training),
                }
            }
            TrailIntent::Play(exercise) => self.choose_exercise(exercise),
            TrailIntent::ShowChapter(number) => self.trail.show_chapter(number),
        }
    }

    pub(super) fn open_hosts_level(&mut self, asked: Level) {
        let level =
            self.trail.level_to_open(asked, self.games.game(), self.host.attributes().is_compact);
        self.open_exercise(Exercise::Level(level));
    }

    /// What New means in a level or a drill: the next one after a win, and otherwise this one again.
    pub(super) fn go_on_from(&mut self, exercise: Exercise) {
        match exercise {
            _ if !self.games.attempt().is_solved() => _ = self.change_game(&Change::Retry),
            Exercise::Drill(_) => self.open_exercise(exercise),
            Exercise::Level(level) => match level.next() {
                Some(next) => self.open_exercise(Exercise::Level(next)),
                // An embed has no other place to go to.
                None if self.host.attributes().is_compact => _ = self.change_game(&Change::New),
                None => self.show_tab(Tab::Training),
            },
        }
    }

    /// Puts a level or a drill aside for the player's latest game of their own, or else a new one.
    pub(super) fn leave_exercise(&mut self) {
        if self.games.game().source.exercise.is_some() {
            let own = self.games.unfinished(&self.records).find(|it| it.1.exercise.is_none());
            let usual = Change::Mode(self.profile.usual_mode());
            self.change_game(&own.map_or(usual, |(id, _)| Change::Saved(id)));
        }
    }

    fn choose_exercise(&mut self, exercise: Exercise) {
        if self.is_reviewing() {
            self.close_review();
        }
        if self.screens.tab() == Tab::Play && !self.screens.is_narrow() {
            self.show_tab(Tab::Trail);
        }
        self.screens.step_to_board();
        self.go_to_board();
        self.open_exercise(exercise);
        self.resume();
    }

    fn open_exercise(&mut self, exercise: Exercise) {
        let (game, wanted) = (self.games.game(), Some(exercise));
        self.trail.show_own_chapter();
        if game.source.exercise == wanted && !game.attempt.is_solved() {
            return;
        }
        let waiting = self.games.unfinished(&self.records).find(|it| it.1.exercise == wanted);
        if !waiting.is_some_and(|(id, _)| self.change_game(&Change::Saved(id)))
            && let Some(setup) = self.trail.setup(exercise, &mut self.cx.dice)
        {
            self.change_game(&Change::Begin(Source::exercise(exercise), &setup));
        }
    }
}
