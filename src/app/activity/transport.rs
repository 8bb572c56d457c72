//! Play, pause, step and speed, for a watched solution and a review alike.

use super::{Activity, HelpIntent};
use crate::{
    app::{Redraw, context::Context, profile::Action},
    named::named_enum,
    puzzle::{Direction, Slide},
};

named_enum! {
    Control {
        /// Or pause.
        Play = "play",
        Back = "back",
        Forward = "forward",
        NextLoss = "next-loss",
        Slower = "slower",
        Faster = "faster",
        Close = "close",
    }
}

/// What watching needs of the game in play.
pub enum Wanted {
    RunningClock,
    OneMove,
    OneMoveBack,
}

impl Activity {
    /// While there is something to play back, the game's keys work that.
    pub(in crate::app) fn transport_key(&self, action: Action) -> Option<HelpIntent> {
        self.playback()?;
        Some(match action {
            Action::New | Action::Pause => HelpIntent::Control(Control::Play),
            Action::Undo => HelpIntent::Control(Control::Back),
            Action::Smaller => HelpIntent::Control(Control::Slower),
            Action::Larger => HelpIntent::Control(Control::Faster),
            _ if self.review().is_none() => return None,
            Action::Left => HelpIntent::Control(Control::Back),
            Action::Right => HelpIntent::Control(Control::Forward),
            Action::Hint => HelpIntent::Control(Control::NextLoss),
            Action::Up | Action::Retry => HelpIntent::Seek(0),
            Action::Down => HelpIntent::Seek(usize::MAX),
            Action::ReadRow => return None,
        })
    }

    pub(in crate::app) fn control(&mut self, control: Control, cx: &mut Context) -> Option<Wanted> {
        let is_running = self.is_running();
        match (control, &mut *self) {
            (Control::Close, _) => self.end(cx),
            (Control::Slower, _) => self.playback_mut()?.change_speed(-1),
            (Control::Faster, _) => self.playback_mut()?.change_speed(1),
            (Control::Play, _) if is_running => self.stop_playback(cx),
            (_, Self::Review(review)) => review.control(control, cx),
            (Control::Play, Self::Watch(watch)) => {
                watch.playback.playhead_ms = 0.0;
                watch.playback.play(cx.now.ms);
                cx.redraw(Redraw::Board);
                return Some(Wanted::RunningClock);
            }
            (Control::Forward, Self::Watch(_)) => {
                self.stop_playback(cx);
                return Some(Wanted::OneMove);
            }
            (Control::Back, Self::Watch(_)) => {
                self.stop_playback(cx);
                return Some(Wanted::OneMoveBack);
            }
            _ => {}
        }
        None
    }

    /// Keeps Watch's plan good through the undoing of this slide.
    pub(in crate::app) fn expect_undo(&mut self, slide: Slide) {
        if let Self::Watch(watch) = self {
            watch.plan.retrace(slide);
        }
    }

    pub(in crate::app) fn seek(&mut self, position: usize, cx: &mut Context) {
        if let Self::Review(review) = self {
            review.seek(position, cx);
        }
    }

    /// Moves a review on by itself. For Watch, returns how many moves the game should make.
    pub(in crate::app) fn tick(&mut self, cx: &mut Context) -> u32 {
        match self {
            Self::Watch(watch) => return watch.take_due(cx.now.ms),
            Self::Review(review) => review.tick(cx),
            _ => {}
        }
        0
    }

    pub(in crate::app) fn watched_move(&self) -> Option<Direction> {
        if let Self::Watch(watch) = self { watch.plan.next() } else { None }
    }
}
