//! Play, pause, step and speed, for a watched solution and a review alike.

use super::{Action, App, Extra, Guide, Redraw, Review, guiding::WATCHED_MOVE_MS};
use crate::{named::named_enum, play::Playback};

/// A replay shows its starting board for this long, as the first move is at time zero.
const LEAD_IN_MS: f64 = 400.0;

named_enum! {
    Control {
        /// Or pause.
        Play = "play",
        Back = "back",
        Forward = "forward",
        NextLoss = "next-loss",
        Speed = "speed",
        Close = "close",
    }
}

impl App {
    pub(crate) fn playback(&self) -> Option<&Playback> {
        match (&self.review, &self.guide) {
            (Some(Review { playback, .. }), _) | (_, Some(Guide::Watch(playback))) => {
                Some(playback)
            }
            _ => None,
        }
    }

    /// While there is something to play back, the game's keys work that.
    pub(super) fn transport_key(&self, action: Action) -> Option<Extra> {
        self.playback()?;
        Some(match action {
            Action::New | Action::Pause => Extra::Control(Control::Play),
            _ if self.review.is_none() => return None,
            Action::Left | Action::Undo => Extra::Control(Control::Back),
            Action::Right => Extra::Control(Control::Forward),
            Action::Hint => Extra::Control(Control::NextLoss),
            Action::Up | Action::Retry => Extra::Seek(0),
            Action::Down => Extra::Seek(usize::MAX),
            Action::ReadRow | Action::Smaller | Action::Larger => return None,
        })
    }

    pub(super) fn control(&mut self, control: Control) {
        match (control, &self.review) {
            (Control::Close, _) => self.put_help_away(),
            (Control::Speed, _) => _ = self.playback_mut().map(Playback::next_speed),
            (Control::Play, _) if self.playback().is_some_and(Playback::is_playing) => {
                self.stop_playback();
            }
            (Control::Play, _) => self.start_playback(),
            (Control::Back, Some(review)) => self.seek(review.replay.position().saturating_sub(1)),
            (Control::Forward, Some(review)) => self.seek(review.replay.position() + 1),
            (Control::NextLoss, Some(Review { replay, analysis, .. })) => {
                self.seek(analysis.next_loss(replay.position()).unwrap_or(replay.position()));
            }
            (Control::Forward, None) if self.playback().is_some() => {
                self.stop_playback();
                self.resume();
                self.watch_move();
            }
            (Control::Back | Control::Forward | Control::NextLoss, None) => {}
        }
    }

    pub(super) fn stop_playback(&mut self) {
        if let Some(playback) = self.playback_mut().filter(|playback| playback.is_playing()) {
            playback.stop();
            self.redraw(Redraw::Board);
        }
    }

    /// Makes the moves that have fallen due.
    pub(super) fn play_back(&mut self) {
        let now_ms = self.now.ms;
        let Some(playback) = self.playback_mut() else { return };
        let Some(playhead_ms) = playback.advance(now_ms) else { return };
        let has_ended = if let Some(Review { replay, .. }) = &self.review {
            let (due, end) = (replay.position_at(playhead_ms), replay.moves().len());
            self.show_position(due.max(replay.position()));
            due == end
        } else {
            let due = (playhead_ms / WATCHED_MOVE_MS) as u32;
            if let Some(playback) = self.playback_mut() {
                playback.playhead_ms -= f64::from(due) * WATCHED_MOVE_MS;
            }
            let is_thinking = self.consultation.progress.is_some();
            !is_thinking && !(0..due).all(|_| self.guide.is_some() && self.watch_move())
        };
        if has_ended {
            self.stop_playback();
        }
    }

    /// A replay that has ended starts again.
    pub(super) fn start_playback(&mut self) {
        if self.review.as_ref().is_some_and(|review| review.replay.next_move().is_none()) {
            self.show_position(0);
        }
        self.resume();
        let now_ms = self.now.ms;
        let playhead_ms =
            self.review.as_ref().map_or(0.0, |Review { replay, .. }| match replay.position() {
                0 => -LEAD_IN_MS,
                position => replay.time_ms(position).into(),
            });
        if let Some(playback) = self.playback_mut() {
            playback.playhead_ms = playhead_ms;
            playback.play(now_ms);
        }
        self.redraw(Redraw::Board);
    }

    fn playback_mut(&mut self) -> Option<&mut Playback> {
        match (&mut self.review, &mut self.guide) {
            (Some(Review { playback, .. }), _) | (_, Some(Guide::Watch(playback))) => {
                Some(playback)
            }
            _ => None,
        }
    }
}
