//! Help with the game on the board: a hint, the solution played out, and the coach.

use super::{App, Effect, Redraw, Region};
use crate::{
    play::{Playback, Variant},
    puzzle::{Direction, Slide},
    solver::{
        Aim, Lesson, Part,
        message::{News, Task, Tiles},
    },
    text::Phrase,
};

/// Long enough for a short solution, and short enough to wait for.
const THINKING_MS: f64 = 600.0;
/// How long a watched move takes at the first speed.
pub(super) const WATCHED_MOVE_MS: f64 = 400.0;
/// About the longest that pasted moves take to play.
const PASTED_MS: f64 = 4000.0;
/// The method solves it with each of its usual steps once, and no wasted move.
const FIRST_LESSON: &str = "0 4 5/2 1 7/6 3 8";

pub enum Guide {
    /// Until the next move.
    Hint,
    Watch(Playback),
    /// The lesson stays while the next is asked for, so that the words do not flicker.
    Coach {
        lesson: Option<Lesson>,
        plan: Plan,
    },
}

/// Moves from the board as it is. A plan lasts while it is followed, so hints cannot dither.
#[derive(Default)]
pub struct Plan {
    /// The next is last.
    moves: Vec<Direction>,
    /// It may not reach the goal, so it is no use to a hint.
    pub is_pasted: bool,
}

impl Plan {
    fn new(mut moves: Vec<Direction>) -> Self {
        moves.reverse();
        Self { moves, is_pasted: false }
    }

    pub fn next(&self) -> Option<Direction> {
        self.moves.last().copied()
    }

    pub fn moves_left(&self) -> usize {
        self.moves.len()
    }

    fn follow(&mut self, slide: Slide) {
        for _ in 0..slide.tiles {
            if self.moves.pop() != Some(slide.direction) {
                self.moves.clear();
            }
        }
    }
}

impl App {
    pub(super) fn hint(&mut self) {
        self.start_guide(Guide::Hint);
    }

    pub(super) fn watch(&mut self) {
        let mut playback = Playback::default();
        playback.play(self.now.ms);
        self.start_guide(Guide::Watch(playback));
    }

    pub(super) fn watch_pasted(&mut self, moves: Vec<Direction>) {
        self.put_help_away();
        self.resume();
        let mut playback = Playback::at_least(moves.len() as f64 * WATCHED_MOVE_MS / PASTED_MS);
        playback.play(self.now.ms);
        self.plan = Plan { is_pasted: true, ..Plan::new(moves) };
        self.guide = Some(Guide::Watch(playback));
        self.emit(Effect::Reveal(Region::Play));
        self.emit(Effect::FocusBoard);
        self.begin_guiding(false);
    }

    pub(super) fn coach(&mut self) {
        self.start_guide(Guide::Coach { lesson: None, plan: Plan::default() });
    }

    pub(super) fn first_lesson(&mut self) {
        if let Ok(board) = FIRST_LESSON.parse() {
            self.play_chosen(board, Variant::Standard);
            self.coach();
        }
    }

    /// Ends the guide or the review, and any search for it.
    pub(super) fn put_help_away(&mut self) {
        self.stop_asking();
        self.guide = None;
        if self.plan.is_pasted {
            self.plan = Plan::default();
        }
        if self.review.take().is_some() {
            self.emit(Effect::Dealt);
        }
        self.redraw(Redraw::Everything);
    }

    pub(super) fn guide_by(&mut self, news: News) {
        match (news, &mut self.guide) {
            (News::Answer(answer), _) => {
                self.plan = Plan::new(answer.moves);
                self.begin_guiding(true);
            }
            (News::Lesson(Some(mut new)), Some(Guide::Coach { lesson, plan })) => {
                *plan = Plan::new(std::mem::take(&mut new.moves));
                let is_new = lesson.as_ref() != Some(&new);
                *lesson = Some(new);
                self.begin_guiding(is_new);
            }
            _ => self.put_help_away(),
        }
    }

    /// Keeps the guide in step with a move that did not win.
    pub(super) fn guide_after(&mut self, slide: Slide) {
        self.plan.follow(slide);
        match &mut self.guide {
            Some(Guide::Hint) => self.put_help_away(),
            Some(Guide::Watch(_)) if self.plan.is_pasted && self.plan.next().is_none() => {
                self.put_help_away();
            }
            Some(Guide::Coach { plan, .. }) => {
                plan.follow(slide);
                match self.advice() {
                    Some(advice) => self.emit(Effect::Announce(advice)),
                    None => self.ask(Task::Teach(Tiles::of(self.game.board()))),
                }
            }
            Some(Guide::Watch(_)) | None => {}
        }
    }

    /// Plays the plan's next move for the player, and returns whether it could.
    pub(super) fn watch_move(&mut self) -> bool {
        let Some(direction) = self.plan.next() else { return false };
        let made = self.game.slide(Slide::single(direction), self.now.ms);
        self.after_move(made);
        made.is_ok()
    }

    /// The move that the guide points at.
    pub(crate) fn advised_move(&self) -> Option<Direction> {
        match self.guide.as_ref()? {
            Guide::Hint | Guide::Watch(_) => self.plan.next(),
            Guide::Coach { plan, .. } => plan.next(),
        }
    }

    /// That move in words.
    pub(crate) fn advice(&self) -> Option<String> {
        self.describe_move(Phrase::HintMove, self.advised_move()?)
    }

    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        match &self.guide {
            Some(Guide::Coach { lesson, .. }) => lesson.as_ref(),
            _ => None,
        }
    }

    /// The lesson in one sentence.
    pub(crate) fn teaching(&self) -> Option<String> {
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
        Some(self.language().fill(phrase, &[lesson.tiles.first()?, lesson.tiles.last()?]))
    }

    fn start_guide(&mut self, guide: Guide) {
        if self.game.board().is_solved() {
            return;
        }
        let is_coach = matches!(guide, Guide::Coach { .. });
        let is_on_its_way = matches!(self.guide, Some(Guide::Hint | Guide::Watch(_)))
            && self.consultation.progress.is_some();
        if is_coach || !is_on_its_way {
            self.put_help_away();
        }
        if !matches!(guide, Guide::Hint) {
            self.emit(Effect::Reveal(Region::Play));
            self.emit(Effect::FocusBoard);
        }
        self.guide = Some(guide);
        self.resume();

        let board = Tiles::of(self.game.board());
        if is_coach {
            self.ask(Task::Teach(board));
        } else if self.plan.next().is_some() {
            self.begin_guiding(true);
        } else if !is_on_its_way {
            self.ask(Task::Solve { board, limit_ms: THINKING_MS });
        }
    }

    /// Only help that is shown counts against the game, so a search that is cancelled costs nothing.
    fn begin_guiding(&mut self, is_new_step: bool) {
        let mut words = Vec::from_iter(self.teaching().filter(|_| is_new_step));
        words.extend(self.advice());
        if !self.game.is_assisted() {
            self.game.assist();
            words.push(self.language().say(Phrase::AssistedNote).into());
            if self.game.is_under_way() {
                self.save();
            }
            self.redraw(Redraw::Everything);
        }
        self.emit(Effect::Announce(words.join(" ")));
    }
}
