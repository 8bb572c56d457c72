use super::{Advice, HelpShown};
use crate::{
    app::{Marks, context::Context},
    puzzle::Board,
    solver::{
        Aim, Lesson, Part,
        message::{Task, Tiles},
    },
    text::{Catalogue, Phrase},
};

/// Teaches the human method, one step at a time.
#[derive(Default)]
pub struct Coach {
    /// It stays while the next is asked for, so that the words do not flicker.
    lesson: Option<Lesson>,
    pub(super) advice: Advice,
}

impl Coach {
    pub fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    /// The lesson in one sentence.
    pub fn teaching(&self, words: &Catalogue) -> Option<String> {
        let lesson = self.lesson()?;
        let phrase = match (lesson.aim, lesson.part) {
            (_, Part::Corner) => Phrase::CoachFinish,
            (Aim::Place, _) => Phrase::CoachPlace,
            (Aim::Park, _) => Phrase::CoachPark,
            (Aim::Free, _) => Phrase::CoachFree,
            (Aim::Fetch, Part::Row(_)) => Phrase::CoachFetchBelow,
            (Aim::Fetch, Part::Column(_)) => Phrase::CoachFetchBeside,
            (Aim::Turn, _) => Phrase::CoachTurn,
        };
        Some(words.fill(phrase, &[lesson.tiles.first()?, lesson.tiles.last()?]))
    }

    pub(super) fn marks(&self) -> Marks<'_> {
        self.lesson().map_or_else(Marks::default, |Lesson { tiles, targets, .. }| Marks {
            arrow: self.advice.next(),
            tiles,
            targets,
        })
    }

    pub(super) fn ask(&mut self, board: &Board, cx: &mut Context) {
        self.advice.question.ask(Task::Teach(Tiles::of(board)), cx);
    }

    /// The sentence is spoken only when it changes.
    pub(super) fn learn(&mut self, mut new: Lesson, words: &Catalogue) -> HelpShown {
        self.advice.set_plan(std::mem::take(&mut new.moves));
        let is_new = self.lesson.replace(new) != self.lesson;
        HelpShown(self.teaching(words).filter(|_| is_new).unwrap_or_default())
    }
}
