//! Moving tiles, and stopping and starting the clock.

use super::App;
use crate::{
    app::{
        Effect, Redraw, Solve,
        activity::{Activity, Guide, HelpIntent},
        board_view::BoardView,
        chooser::ChooserIntent,
        contests::ContestIntent,
        games::{Change, Resumed},
        input::BoardIntent,
        notices::Problem,
        profile::{Action, KeysMove},
        speech::SpeechIntent,
    },
    play::{Refusal, Request, Status},
    puzzle::{Direction, Slide},
    text::Phrase,
};

impl App {
    pub(super) fn board_intent(&mut self, intent: BoardIntent) {
        let view = BoardView::new(self.games.attempt(), &self.activity, self.downloads.late_code());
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
        let view = BoardView::new(self.games.attempt(), &self.activity, self.downloads.late_code());
        match intent {
            SpeechIntent::ReadRow => self.narrator.read_row(view, &mut self.cx),
            SpeechIntent::FindDigit(digit) => self.narrator.find_digit(digit, view, &mut self.cx),
        }
    }

    fn act(&mut self, action: Action) {
        let status = self.games.attempt().status();
        match action {
            Action::New | Action::Retry | Action::Hint if self.games.is_competing() => {}
            Action::New => {
                match self.games.game().source.exercise.zip(self.downloads.late_code()) {
                    Some((exercise, late)) => late.run(|| self.go_on_from(exercise)),
                    None => _ = self.change_game(&Change::New),
                }
            }
            Action::ReadRow => self.route(SpeechIntent::ReadRow.into()),
            _ if self.is_reviewing() => {}
            Action::Up => self.press_arrow(Direction::Up),
            Action::Down => self.press_arrow(Direction::Down),
            Action::Left => self.press_arrow(Direction::Left),
            Action::Right => self.press_arrow(Direction::Right),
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
        self.downloads.prefetch(&mut self.cx);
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

    /// Only the late code starts anything but plain play.
    pub(super) fn reset_activity(&mut self) {
        self.cx.redraw(Redraw::Everything);
        if let Some(late) = self.downloads.late_code() {
            late.run(|| self.activity.reset(&mut self.cx));
        }
    }

    fn press_arrow(&mut self, direction: Direction) {
        self.request_move(Request::Push(match self.profile.settings().keys_move() {
            KeysMove::Tile => direction,
            KeysMove::Blank => direction.opposite(),
        }));
    }

    fn request_move(&mut self, request: Request) {
        let is_entry = self.games.game().source.contest.is_some();
        let slide = match request {
            _ if self.is_reviewing() => None,
            _ if self.input.is_too_soon(self.cx.now.ms) && !is_entry => None,
            Request::Push(direction) => Some(Slide::single(direction)),
            Request::Reach(cell) => self.games.attempt().board().slide_from(cell),
        };
        if let Some(slide) = slide.filter(|slide| slide.tiles <= self.profile.reach()) {
            self.own_move(Some(slide));
        }
    }

    /// A player who moves has stopped watching.
    fn own_move(&mut self, slide: Option<Slide>) {
        if !self.awaits_tiles()
            && self.make_move(slide)
            && let (Activity::Watch(_), Some(late)) = (&self.activity, self.downloads.late_code())
        {
            late.run(|| self.activity.end(&mut self.cx));
        }
    }

    /// Makes a slide, or with `None` takes the last one back. Returns whether it could.
    pub(super) fn make_move(&mut self, slide: Option<Slide>) -> bool {
        let boards_solved = self.games.attempt().splits().len();
        let phrase = match self.games.slide(slide, self.cx.now.ms) {
            Ok(slide) => {
                self.after_move(slide, self.games.attempt().splits().len() > boards_solved);
                return true;
            }
            Err(Refusal::NothingToSlide) => Phrase::SayBlocked,
            Err(Refusal::NothingToUndo) => Phrase::SayNoUndo,
            Err(Refusal::Stopped) if self.games.attempt().is_solved() => return false,
            Err(Refusal::Stopped) => Phrase::Paused,
            Err(Refusal::TooManyMoves) => {
                self.notices.report(Problem::TooManyMoves, &mut self.cx);
                return false;
            }
        };
        self.cx.announce(phrase, &[]);
        false
    }

    fn after_move(&mut self, slide: Slide, has_solved_board: bool) {
        if let Some(late) =
            self.downloads.late_code().filter(|_| self.games.attempt().is_numberless())
        {
            late.run(|| self.pin_picture());
        }
        self.games.keep_move(&mut self.records, &mut self.cx);
        self.input.note_move(&mut self.cx);
        self.downloads.withdraw(&mut self.cx);
        self.notices.resolve(&Problem::LoadFailed, &mut self.cx);
        self.cx.redraw(Redraw::Board);
        if self.games.attempt().steps().len() == 1 {
            self.remember_mode();
            self.downloads.prefetch(&mut self.cx);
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
            let view = BoardView::new(attempt, &self.activity, self.downloads.late_code());
            self.narrator.announce_slide(slide, view, &mut self.cx);
            if let Some(late) = self.downloads.late_code() {
                late.run(|| self.follow_move(slide));
            }
        }
    }

    fn celebrate(&mut self) {
        self.reset_activity();
        self.notices.repeat_storage_warning(&self.records);
        self.screens.list_mut().show_mode(None);
        self.has_won = true;
        self.downloads.forget_code_failure();
        let verdict = self.downloads.late_code().map(|late| late.run(|| self.praise()));
        let (praise, stars) = verdict.unwrap_or_default();
        let said = self.games.announce_win(&praise, &self.cx.words);
        let link = self.host.url_of_win(self.games.game(), self.records.roster());
        let solve = Solve::of(self.games.attempt(), stars, link);
        self.cx.emit(Effect::Announce(said));
        self.cx.emit(Effect::Solved(solve));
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
