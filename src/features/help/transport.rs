//! Play, pause, step and speed, for a watched solution and a review alike.

use super::{activity::Activity, review::Transport};
use crate::{
    puzzle::{Direction, Slide},
    shell::{Context, Redraw},
};

/// What watching needs of the game in play.
pub enum Wanted {
    RunningClock,
    OneMove,
    OneMoveBack,
}

impl Activity {
    pub(super) fn control(&mut self, control: Transport, cx: &mut Context) -> Option<Wanted> {
        let is_running = self.is_running();
        match (control, &mut *self) {
            (Transport::Close, _) => self.end(cx),
            (Transport::Slower, _) => self.playback_mut()?.change_speed(-1),
            (Transport::Faster, _) => self.playback_mut()?.change_speed(1),
            (Transport::Play, _) if is_running => self.stop_playback(cx),
            (_, Self::Review(review)) => review.control(control, cx),
            (Transport::Play, Self::Watch(watch)) => {
                watch.playback.playhead_ms = 0.0;
                watch.playback.play(cx.now.ms);
                cx.redraw(Redraw::Board);
                return Some(Wanted::RunningClock);
            }
            (Transport::Forward, Self::Watch(_)) => {
                self.stop_playback(cx);
                return Some(Wanted::OneMove);
            }
            (Transport::Back, Self::Watch(_)) => {
                self.stop_playback(cx);
                return Some(Wanted::OneMoveBack);
            }
            _ => {}
        }
        None
    }

    /// Keeps Watch's plan good through the undoing of this slide.
    pub(super) fn expect_undo(&mut self, slide: Slide) {
        if let Self::Watch(watch) = self {
            watch.plan.retrace(slide);
        }
    }

    /// Moves a review on by itself. For Watch, returns how many moves the game should make.
    pub(super) fn tick(&mut self, cx: &mut Context) -> u32 {
        match self {
            Self::Watch(watch) => return watch.take_due(cx.now.ms),
            Self::Review(review) => review.tick(cx),
            _ => {}
        }
        0
    }

    pub(super) fn watched_move(&self) -> Option<Direction> {
        if let Self::Watch(watch) = self { watch.plan.next() } else { None }
    }
}
