//! Hints, Watch, the coach and reviews.

use super::App;
use crate::{
    app::{
        Effect, Redraw,
        activity::{Control, Guide, HelpIntent, HelpShown, Reviewed, Wanted},
        notices::{Notice, Problem},
        pasted::Reading,
        screens::{Form, Question},
        speech,
    },
    play::Status,
    puzzle::{Direction, Slide},
    text::Phrase,
};

impl App {
    pub(super) fn help_intent(&mut self, intent: HelpIntent) {
        match intent {
            HelpIntent::Start(guide) => self.start_guide(guide),
            HelpIntent::Review(Some(id)) if self.spoils_entry(id) => {
                self.notices.show(Notice::FinishEntryFirst, &mut self.cx);
            }
            HelpIntent::Review(Some(id))
                if self.games.is_spoiled_by_review(id, &self.records)
                    && !self.is_organisers(id)
                    && self.records.replay(id).is_some() =>
            {
                self.open_form(Form::Confirm(Question::Review(id)));
            }
            HelpIntent::Review(id) => self.review_result(id),
            HelpIntent::WatchRival => self.watch_rival(),
            HelpIntent::Measure => {
                self.activity.measure(&mut self.cx);
                self.measurer.retry();
                self.calendar.retry();
                self.shortest.retry();
            }
            HelpIntent::Control(Control::Close) if self.is_reviewing() => self.close_review(),
            HelpIntent::Control(Control::Close) if self.activity.as_coach().is_some() => {
                self.dismiss_coach();
            }
            HelpIntent::Control(control) => self.control(control),
            HelpIntent::Seek(position) => {
                if self.is_board_hidden() {
                    self.screens.close_report();
                    self.cx.redraw(Redraw::Everything);
                }
                self.activity.seek(position, &mut self.cx);
            }
            HelpIntent::Heard(reply) => {
                self.shortest.hear(&reply, self.games.game(), &mut self.records, &mut self.cx);
                self.calendar.hear(&reply, &mut self.records, &mut self.cx);
                if self.measurer.hear(&reply, &mut self.records) {
                    self.show_records();
                }
                let shown = self.activity.hear(reply, &mut self.cx);
                self.count_help(shown);
            }
            HelpIntent::SolverFailed => {
                let lacks_length = self.measurer.lose_solver()
                    | self.calendar.lose_solver()
                    | self.shortest.lose_solver(self.games.game());
                let measuring = lacks_length.then_some(HelpIntent::Measure);
                if let Some(again) = self.activity.lose_solver().or(measuring) {
                    self.downloads.offer_again(again.into());
                    self.notices.report(Problem::LoadFailed, &mut self.cx);
                }
            }
        }
    }

    fn control(&mut self, control: Control) {
        let Some(wanted) = self.activity.control(control, &mut self.cx) else { return };
        self.resume();
        match (wanted, self.games.attempt().last_undoable()) {
            (Wanted::OneMove, _) => self.play_watched(1),
            (Wanted::OneMoveBack, Some(slide)) if self.activity.watched_move().is_some() => {
                self.activity.expect_undo(slide);
                self.make_move(None);
            }
            _ => {}
        }
    }

    /// Makes the moves that have fallen due.
    pub(super) fn play_back(&mut self) {
        let due = self.activity.tick(&mut self.cx);
        if self.activity.progress().is_none() {
            self.play_watched(due);
        }
    }

    fn start_guide(&mut self, guide: Guide) {
        if !self.games.can_be_helped() {
            return;
        }
        // The solver knows only whole boards.
        let is_partial = !self.games.attempt().setup().rules().target.is_whole();
        if guide == Guide::Hint && self.activity.as_coach().is_some() {
            self.show_me();
        } else if guide == Guide::Coach || is_partial {
            self.start_coach();
        } else {
            self.prepare_for_guide(guide != Guide::Hint);
            let shown = self.activity.start(guide, self.games.game(), &mut self.cx);
            self.count_help(shown);
        }
    }

    pub(super) fn watch_pasted(&mut self, moves: Vec<Direction>) {
        self.prepare_for_guide(true);
        let shown = self.activity.watch_pasted(moves, &mut self.cx);
        self.count_help(Some(shown));
    }

    pub(super) fn prepare_for_guide(&mut self, goes_to_board: bool) {
        self.notices.resolve(&Problem::LoadFailed, &mut self.cx);
        if self.is_reviewing() {
            self.activity.end(&mut self.cx);
        }
        if goes_to_board {
            self.go_to_board();
        }
        self.resume();
    }

    pub(super) fn count_help(&mut self, shown: Option<HelpShown>) {
        let Some(HelpShown(said)) = shown else { return };
        self.cx.emit(Effect::Advised);
        let is_first_help = self.games.note_help_on_board(&mut self.records, &mut self.cx);
        let is_exercise = self.games.game().source.exercise.is_some();
        let note = if is_exercise { Phrase::StarWithHelp } else { Phrase::AssistedNote };
        let note = if is_first_help { self.cx.words.say(note) } else { "" };
        let said = self.with_advised_move(&said);
        self.cx.emit(Effect::Announce(self.cx.words.join(&said, note)));
    }

    /// Keeps a guide in step with a move that has left the board still to be solved.
    pub(super) fn follow_move(&mut self, slide: Slide) {
        if self.pictures.gives_numbers_away(self.games.game()) {
            self.games.note_help_on_board(&mut self.records, &mut self.cx);
        }
        let said_before = self.coach_speech();
        self.activity.follow(slide, self.games.attempt(), &mut self.cx);
        if self.activity.as_coach().is_some() {
            let news = Some(self.coach_speech()).filter(|said| *said != said_before);
            let said = self.with_advised_move(&news.unwrap_or_default());
            self.cx.reaction.effects.extend((!said.is_empty()).then_some(Effect::Announce(said)));
        }
    }

    /// Puts the move that is advised, if one is, after a sentence.
    pub(super) fn with_advised_move(&self, said: &str) -> String {
        let (words, keys_move) = (&self.cx.words, self.profile.settings().keys_move());
        let describe =
            |direction| speech::describe_advice(direction, self.board(), keys_move, words);
        words.join(said, &self.activity.advised_move().and_then(describe).unwrap_or_default())
    }

    fn play_watched(&mut self, count: u32) {
        for _ in 0..count {
            let slide = self.activity.watched_move().map(Slide::single);
            if slide.is_none() || !self.make_move(slide) {
                return self.activity.stop_playback(&mut self.cx);
            }
        }
    }

    /// Reviews a stored result, or else the game that was just won, which needs no stored replay.
    pub(super) fn review_result(&mut self, id: Option<u64>) {
        let game = self.games.game();
        let found = if game.attempt.is_solved() && id.is_none_or(|id| id == game.id) {
            Some(Reviewed::of(game.attempt.clone(), &game.record(self.cx.now)))
        } else {
            id.and_then(|id| {
                Some(Reviewed::of(self.records.challenge(id)?.attempt, self.records.record(id)?))
            })
        };
        match found {
            Some(reviewed) => self.review(reviewed),
            None => self.notices.report(Problem::NoReplay, &mut self.cx),
        }
    }

    fn watch_rival(&mut self) {
        if let Some(rival) = &self.games.game().rival {
            self.review(Reviewed::of(rival.attempt.clone(), &rival.record(0)));
            self.activity.control(Control::Play, &mut self.cx);
        }
    }

    pub(super) fn review(&mut self, reviewed: Reviewed) {
        self.notices.resolve(&Problem::NoReplay, &mut self.cx);
        self.notices.resolve(&Problem::LoadFailed, &mut self.cx);
        self.pause_at(self.cx.now.ms);
        self.games.note_help(reviewed.attempt.setup(), &mut self.records, &mut self.cx);
        self.activity.open_review(reviewed, &mut self.cx);
        self.screens.close_report();
        self.narrator.restart();
        self.cx.emit(Effect::FocusBoard);
    }

    pub(super) fn close_review(&mut self) {
        self.tell_of(Reading::default());
        self.activity.end(&mut self.cx);
        let back = match self.games.attempt().status() {
            _ if self.is_board_hidden() => "",
            Status::Paused => self.cx.words.say(Phrase::SayGameIsPaused),
            _ => self.cx.words.say(Phrase::SayGameIsBack),
        };
        let said = self.cx.words.join(self.cx.words.say(Phrase::SayReviewClosed), back);
        self.cx.emit(Effect::Announce(said));
    }
}
