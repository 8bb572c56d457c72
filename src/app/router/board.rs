//! Moving tiles, and stopping and starting the clock.

use super::App;
use crate::{
    app::{
        BoardView, Effect, Redraw, Solve,
        activity::{Activity, Guide, HelpIntent},
        chooser::ChooserIntent,
        contests::ContestIntent,
        games::{Change, Resumed},
        input::BoardIntent,
        notices::Problem,
        profile::{Action, KeysMove},
        speech::SpeechIntent,
    },
    board::speech::{describe_slide, describe_win, explain_refusal},
    play::{Refusal, Request, Status},
    puzzle::{Direction, Slide},
    text::Phrase,
};

impl App {
    pub(super) fn board_intent(&mut self, intent: BoardIntent) {
        let view = BoardView::of(self.games.attempt()).during(&self.activity);
        match intent {
            BoardIntent::Pointer(pointer) => {
                let (reach, solved) = (self.profile.reach(), self.games.attempt().splits().len());
                for request in self.input.point(pointer, view.board, reach, &mut self.cx) {
                    // The rest of a sweep that has solved a board was not meant for the next.
                    if self.games.attempt().splits().len() == solved {
                        self.request_move(request);
                    }
                }
            }
            BoardIntent::Choose(index) => {
                self.request_move(Request::Reach(view.board.size().cell(index)));
            }
            BoardIntent::Act(action) => self.act(action),
            BoardIntent::BringBack(id) => self.bring_back(id),
            BoardIntent::Resume => self.resume(),
        }
    }

    pub(super) fn speech_intent(&mut self, intent: SpeechIntent) {
        let view = BoardView::of(self.games.attempt()).during(&self.activity);
        match intent {
            SpeechIntent::ReadRow => self.narrator.read_row(view, &mut self.cx),
            SpeechIntent::FindDigit(digit) => self.narrator.find_digit(digit, view, &mut self.cx),
        }
    }

    fn act(&mut self, action: Action) {
        let status = self.games.attempt().status();
        match action {
            Action::New | Action::Retry | Action::Hint if self.games.is_competing() => {}
            Action::New => match self.games.game().source.exercise {
                Some(exercise) => self.go_on_from(exercise),
                None => _ = self.change_game(&Change::New),
            },
            Action::ReadRow => self.route(SpeechIntent::ReadRow.into()),
            _ if self.is_reviewing() => {}
            Action::Up | Action::Down | Action::Left | Action::Right => {
                if let Some(direction) = action.direction() {
                    self.press_arrow(direction);
                }
            }
            Action::Undo => match self.games.way_back(&self.records) {
                Some(head) if status == Status::Ready => self.bring_back(head.record.id),
                _ => self.own_move(None),
            },
            Action::Retry => _ = self.change_game(&Change::Retry),
            Action::Pause if status == Status::Paused => self.resume(),
            Action::Pause => _ = self.pause_at(self.cx.now.ms),
            Action::Smaller => self.route(ChooserIntent::Resize(-1).into()),
            Action::Larger => self.route(ChooserIntent::Resize(1).into()),
            Action::Hint => {
                self.cx.redraw(Redraw::Everything);
                self.route(HelpIntent::Start(Guide::Hint).into());
            }
        }
    }

    /// Returns whether the clock was running.
    pub(super) fn pause_at(&mut self, at_ms: f64) -> bool {
        self.activity.stop_playback(&mut self.cx);
        self.contests.stop_countdown(&mut self.cx);
        let was_playing = self.games.pause(at_ms, &mut self.records, &mut self.cx);
        if was_playing {
            self.downloads.withdraw(&mut self.cx);
            self.input.interrupt();
            self.cx.announce(Phrase::Paused, &[]);
            self.cx.redraw(Redraw::Everything);
        }
        was_playing
    }

    pub(super) fn resume(&mut self) {
        if self.is_reviewing() {
            return;
        }
        if self.games.is_competing() {
            return self.route(ContestIntent::CountDown.into());
        }
        self.uncover();
    }

    pub(super) fn uncover(&mut self) {
        let Some(resumed) = self.games.resume(&mut self.records, &mut self.cx) else { return };
        if resumed == Resumed::FurtherOn {
            self.show_other_board();
        }
        self.input.touch(&mut self.cx);
        self.cx.announce(Phrase::SayResumed, &[]);
        self.cx.redraw(Redraw::Everything);
    }

    /// Ends whatever was tied to the board as it stood.
    pub(super) fn show_other_board(&mut self) {
        self.reset_activity();
        self.contests.stop_countdown(&mut self.cx);
        self.input.interrupt();
        self.input.forget_overrun();
        self.narrator.restart();
        self.cx.emit(Effect::BoardReplaced);
    }

    pub(super) fn reset_activity(&mut self) {
        self.cx.redraw(Redraw::Everything);
        self.activity.reset(&mut self.cx);
    }

    fn press_arrow(&mut self, direction: Direction) {
        self.request_move(Request::Push(match self.profile.settings().keys_move() {
            KeysMove::Tile => direction,
            KeysMove::Blank => direction.opposite(),
        }));
    }

    fn request_move(&mut self, request: Request) {
        let is_entry = self.games.game().source.contest.is_some();
        if self.is_reviewing() || (self.input.is_too_soon(self.cx.now.ms) && !is_entry) {
            return;
        }
        if let Some(slide) = request.slide(self.games.attempt().board(), self.profile.reach()) {
            self.own_move(Some(slide));
        }
    }

    /// A player who moves has stopped watching.
    fn own_move(&mut self, slide: Option<Slide>) {
        if !self.awaits_tiles()
            && self.make_move(slide)
            && matches!(self.activity, Activity::Watch(_))
        {
            self.activity.end(&mut self.cx);
        }
    }

    /// Makes a slide, or with `None` takes the last one back. Returns whether it could.
    pub(super) fn make_move(&mut self, slide: Option<Slide>) -> bool {
        let boards_solved = self.games.attempt().splits().len();
        let outcome = self.games.slide(slide, self.cx.now.ms);
        match outcome {
            Ok(slide) => {
                self.after_move(slide, self.games.attempt().splits().len() > boards_solved);
            }
            Err(Refusal::TooManyMoves) => self.notices.report(Problem::TooManyMoves, &mut self.cx),
            Err(refusal) => {
                if let Some(phrase) = explain_refusal(refusal, self.games.attempt()) {
                    self.cx.announce(phrase, &[]);
                }
            }
        }
        outcome.is_ok()
    }

    fn after_move(&mut self, slide: Slide, has_solved_board: bool) {
        if self.games.attempt().is_numberless() {
            self.pin_picture();
        }
        self.games.keep_move(&mut self.records, &mut self.cx);
        self.input.note_move(&mut self.cx);
        self.downloads.withdraw(&mut self.cx);
        self.notices.resolve(&Problem::LoadFailed, &mut self.cx);
        self.cx.redraw(Redraw::Board);
        if self.games.attempt().steps().len() == 1 {
            self.remember_mode();
            self.cx.redraw(Redraw::Everything);
        }
        self.cx.emit(Effect::Slid(slide, self.state(self.cx.now.ms)));
        let attempt = self.games.attempt();
        if attempt.is_solved() {
            self.celebrate();
        } else if has_solved_board {
            let next = [attempt.splits().len() + 1, attempt.setup().boards().len()];
            self.show_other_board();
            self.input.note_next_board(self.cx.now.ms);
            self.cx.announce(Phrase::BoardProgress, &[&next[0], &next[1]]);
        } else {
            let view = BoardView::of(attempt).during(&self.activity);
            self.narrator.restart();
            self.cx.emit(Effect::Announce(describe_slide(slide, view, &self.cx.words)));
            self.follow_move(slide);
        }
    }

    fn celebrate(&mut self) {
        self.reset_activity();
        self.notices.repeat_storage_warning();
        self.screens.list_mut().show_mode(None);
        let (praise, stars) = self.praise();
        let said = self.cx.words.join(&describe_win(self.games.attempt(), &self.cx.words), &praise);
        let link = self.host.url_of_win(self.games.game(), self.records.roster());
        let solve = Solve::of(self.games.attempt(), stars, link);
        self.cx.emit(Effect::Announce(said));
        self.cx.emit(Effect::Solved(solve));
        self.safeguard_win();
    }

    /// What the guide says of a win, for a screen reader, and the stars of a level.
    fn praise(&mut self) -> (String, Option<u8>) {
        self.games.place_win(&self.records, &mut self.cx);
        let (words, game) = (&self.cx.words, self.games.game());
        if let Some(stars) = self.trail.stars(game) {
            return (
                words.fill(Phrase::StarCount, &[&u32::from(stars)]),
                game.source.level().map(|_| stars),
            );
        }
        (self.games.praise(words), None)
    }
}
