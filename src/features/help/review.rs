//! Looking back over a finished game.

use super::{
    analysis::Analysis,
    plan::describe_move,
    stages::{Stage, stages},
};
use crate::{
    features::prelude::*,
    game::Roster,
    play::{Playback, Span},
    puzzle::Layering,
    shell::SolverRequest,
    solver::message::{News, Task, Tiles},
};

const PAUSES_LISTED: usize = 3;
/// A replay shows its starting board for this long, as the first move is at time zero.
const LEAD_IN_MS: f64 = 400.0;
/// With fewer positions left than this, the first solver is done before a second has its tables.
const WORTH_A_SECOND_SOLVER: usize = 400;

named_enum! {
    /// The buttons that work a review, or a solution that is being watched.
    Transport {
        /// Plays, or pauses what is playing.
        Play = "play",
        Back = "back",
        Forward = "forward",
        NextLoss = "next-loss",
        Slower = "slower",
        Faster = "faster",
        Close = "close",
    }
}

/// A solved attempt, and whose it is.
pub struct Reviewed {
    pub attempt: Attempt,
    pub owner: Owner,
    pub source: Source,
    /// Whether it came as text from elsewhere, and so is nobody's result here.
    pub is_pasted: bool,
    pub average: Option<AverageOf>,
}

/// Solves that were each timed alone, and that count by their average.
pub struct AverageOf {
    pub solves: Vec<Span>,
    pub time_ms: u32,
}

impl Reviewed {
    pub(super) fn of(attempt: Attempt, record: &Record) -> Self {
        let (owner, source) = (record.owner.clone(), record.source);
        Self { attempt, owner, source, is_pasted: false, average: None }
    }

    pub fn is_own(&self, player: PlayerId, roster: &Roster) -> bool {
        matches!(self.owner, Owner::Player(id) if roster.resolve(id) == player)
    }

    pub fn pasted(attempt: Attempt, name: String, average: Option<AverageOf>) -> Self {
        let (owner, source) = (Owner::friend(name, None), Source::first(Origin::Given));
        Self { attempt, owner, source, is_pasted: true, average }
    }

    /// The time that it counts as.
    pub fn time_ms(&self) -> u32 {
        self.average.as_ref().map_or(self.attempt.last_step_ms(), |average| average.time_ms)
    }
}

pub struct Review {
    pub game: Reviewed,
    pub replay: Replay,
    pub analysis: Analysis,
    /// By rows, and by fringes.
    parts: [Vec<Span>; 2],
    stages: Vec<Stage>,
    pub pauses: Vec<Span>,
    pub(super) playback: Playback,
    pub(super) request: SolverRequest,
    /// A pasted solve shows its result until it is played or stepped through, as nothing else has told that.
    shows_result: bool,
    /// The player has asked for the next loss, and the solver has yet to find where that is.
    awaits_loss: bool,
}

impl Review {
    pub(super) fn new(game: Reviewed) -> Self {
        let mut replay = Replay::of(&game.attempt);
        let setup = game.attempt.setup();
        let is_one_whole_board = setup.is_one_whole_board();
        Self {
            analysis: Analysis::new(setup.boards(), replay.boards()),
            parts: [Layering::Rows, Layering::Fringe].map(|layering| match setup.boards() {
                [_, _, ..] => {
                    game.average.as_ref().map_or_else(|| replay.boards(), |it| it.solves.clone())
                }
                _ if is_one_whole_board => replay.layers(layering),
                _ => Vec::new(),
            }),
            stages: if is_one_whole_board { stages(&mut replay) } else { Vec::new() },
            pauses: replay.pauses(PAUSES_LISTED),
            playback: Playback::default(),
            request: SolverRequest::default(),
            shows_result: game.is_pasted,
            awaits_loss: false,
            replay,
            game,
        }
    }

    /// The boards of a series, or else the layers of the one board.
    pub fn parts(&self, layering: Layering) -> &[Span] {
        &self.parts[usize::from(layering != Layering::Rows)]
    }

    /// The stage of the method that took longest.
    pub fn costliest_stage(&self) -> Option<Stage> {
        self.stages.iter().copied().max_by_key(|stage| (stage.time_ms, stage.moves))
    }

    /// The clock at the position shown. It runs on between moves while the replay plays.
    pub fn time_ms(&self) -> u32 {
        let position = self.replay.position();
        let solves = self.game.average.iter().flat_map(|average| &average.solves);
        let start = solves.map(|solve| solve.start).rfind(|&start| start <= position);
        let clock_ms = match self.playback.is_playing() {
            _ if self.shows_result => return self.game.time_ms(),
            true => self.playback.playhead_ms as u32,
            false => self.replay.time_ms(position),
        };
        clock_ms.saturating_sub(self.replay.time_ms(start.unwrap_or_default()))
    }

    /// The count of moves that goes with [`Self::time_ms`].
    pub fn moves(&self) -> u32 {
        if self.shows_result { self.game.attempt.moves() } else { self.replay.position() as u32 }
    }

    /// What there is to say of the move that comes next, once the solver has got to it.
    pub fn verdict(&self, words: &Catalogue) -> Option<String> {
        let Self { replay, analysis, .. } = self;
        let position = replay.position();
        let Some(played) = replay.next_move() else {
            return Some(words.say(Phrase::Solved).into());
        };
        analysis.distance(position)?;
        let (verdict, advice) = match (analysis.at(position).0.is_exact, analysis.is_lost(position))
        {
            (true, false) => (Phrase::GoodMove, Phrase::BetterMove),
            (true, true) => (Phrase::LostMove, Phrase::BetterMove),
            (false, false) => (Phrase::Gaining, Phrase::SolverMove),
            (false, true) => (Phrase::Losing, Phrase::SolverMove),
        };
        let describe = |phrase, way| describe_move(phrase, replay.board(), way, words);
        let advice = self.better_move().and_then(|better| describe(advice, better));
        Some(words.join(&describe(verdict, played)?, &advice.unwrap_or_default()))
    }

    /// What to have played next in place of a lost move, where that is known.
    pub(super) fn better_move(&self) -> Option<Direction> {
        let (board, position) = self.analysis.at(self.replay.position());
        let best = board.best_move(position).filter(|_| board.is_lost(position));
        // A stretch can go wrong after a first move that was right.
        best.filter(|&best| Some(best) != self.replay.next_move())
    }

    pub(super) fn on_reply(&mut self, news: News, cx: &mut Context) {
        if !matches!(news, News::Progress(_)) {
            cx.redraw(Redraw::Everything);
        }
        // A game that is quick to measure sends all of its distances at once.
        let is_under_way = matches!(news, News::Distances(_));
        let progress = self.analysis.on_reply(news);
        if self.awaits_loss {
            self.seek_loss(cx);
        }
        let Some(progress) = progress else {
            // If two solvers have met half way, neither knows that it can stop.
            self.request.cancel(cx);
            return self.measure(cx);
        };
        self.request.set_progress(Some(progress));
        if is_under_way
            && self.analysis.missing() >= WORTH_A_SECOND_SOLVER
            && !self.request.has_second_solver()
        {
            let (start, played) = self.asked_game();
            self.request.ask_second_solver(Task::ReviewBackwards { start, played }, cx);
        }
    }

    /// Asks the solver how far from the goal the game was along the way, on one of its boards.
    pub(super) fn measure(&mut self, cx: &mut Context) {
        if self.game.attempt.setup().rules().target.is_whole()
            && self.analysis.turn_to(self.replay.position()).is_some()
        {
            let (start, played) = self.asked_game();
            self.request.ask(Task::Review { start, played }, cx);
            self.request.set_progress(Some(self.analysis.progress(0)));
            self.direct_solver(self.replay.position(), cx);
        }
    }

    fn asked_game(&self) -> (Tiles, Vec<Direction>) {
        let (index, span) = self.analysis.asked();
        let played = self.replay.moves()[span.start..][..span.moves].to_vec();
        (Tiles::of(&self.game.attempt.setup().boards()[index]), played)
    }

    /// A long game takes many seconds to measure, so the position on show goes first.
    fn direct_solver(&self, position: usize, cx: &mut Context) {
        if let Some(position) = self.analysis.awaited(position) {
            self.request.amend(Task::LookAt(position as u32), cx);
        }
    }

    pub(super) fn control(&mut self, control: Transport, cx: &mut Context) {
        let position = self.replay.position();
        match control {
            Transport::Play => self.play(cx),
            Transport::Back => self.seek(position.saturating_sub(1), cx),
            Transport::Forward => self.seek(position + 1, cx),
            Transport::NextLoss => self.seek_loss(cx),
            Transport::Slower | Transport::Faster | Transport::Close => {}
        }
    }

    fn seek_loss(&mut self, cx: &mut Context) {
        let was_waiting = std::mem::take(&mut self.awaits_loss);
        match self.analysis.next_loss(self.replay.position()) {
            Some(loss) if self.analysis.is_lost(loss) => self.seek(loss, cx),
            Some(unmeasured) => {
                self.awaits_loss = true;
                self.playback.stop();
                self.direct_solver(unmeasured, cx);
                if !was_waiting {
                    cx.announce(Phrase::Measuring, &[]);
                }
            }
            None => cx.announce(self.analysis.why_no_loss(), &[]),
        }
    }

    /// Stops the replay at a position that the player chose.
    pub(super) fn seek(&mut self, position: usize, cx: &mut Context) {
        self.playback.stop();
        (self.shows_result, self.awaits_loss) = (false, false);
        self.show(position, cx);
        cx.redraw(Redraw::Board);
        if let Some(verdict) = self.verdict(&cx.words) {
            cx.emit(Effect::Announce(verdict));
        }
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        let Some(playhead_ms) = self.playback.advance(cx.now.ms) else { return };
        self.show(self.replay.position_at(playhead_ms).max(self.replay.position()), cx);
        if self.replay.next_move().is_none() {
            self.playback.stop();
        }
    }

    /// A replay that has ended starts again.
    fn play(&mut self, cx: &mut Context) {
        (self.shows_result, self.awaits_loss) = (false, false);
        if self.replay.next_move().is_none() {
            self.show(0, cx);
        }
        self.playback.playhead_ms = match self.replay.position() {
            0 => -LEAD_IN_MS,
            position => self.replay.time_ms(position).into(),
        };
        self.playback.play(cx.now.ms);
    }

    fn show(&mut self, position: usize, cx: &mut Context) {
        let (before, size) = (self.replay.position(), self.replay.board().size());
        let slide = self.replay.seek(position);
        if self.replay.position() != before {
            self.direct_solver(self.replay.position(), cx);
            cx.emit(slide.map_or(Effect::BoardReplaced, Effect::Replayed));
            let is_resized = self.replay.board().size() != size;
            cx.redraw(if is_resized { Redraw::Everything } else { Redraw::Board });
        }
    }
}
