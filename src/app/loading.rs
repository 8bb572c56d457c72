//! The first screen needs only part of the code. The rest, the *extras*, is downloaded later.
//!
//! The build moves whatever only a module named `extras` calls into a second file. So a function in
//! such a module is `#[inline(never)]`, and is called only if [`App::has_extras`].

use super::{App, Effect, Extra, Problem};

#[derive(Default)]
pub(super) enum Extras {
    #[default]
    Absent,
    /// With what the player has asked for meanwhile. Only the latest wish is kept.
    Loading(Option<Extra>),
    Loaded,
}

impl App {
    pub fn has_extras(&self) -> bool {
        matches!(self.extras, Extras::Loaded)
    }

    pub(crate) fn awaits_extras(&self) -> bool {
        matches!(self.extras, Extras::Loading(Some(_)))
    }

    pub(super) fn awaits_dialog(&self) -> bool {
        matches!(self.extras, Extras::Loading(Some(Extra::Open(_))))
    }

    pub(super) fn request_extra(&mut self, extra: Extra) {
        if self.has_extras() {
            self.handle_extra(extra);
        } else {
            self.load_extras(Some(extra));
        }
    }

    /// A first move passes `None`: a hint or a dialog that came after it would be a surprise.
    pub(super) fn load_extras(&mut self, wanted: Option<Extra>) {
        match self.extras {
            Extras::Loaded => return,
            Extras::Absent => self.emit(Effect::LoadExtras),
            Extras::Loading(_) => {}
        }
        self.extras = Extras::Loading(wanted);
    }

    pub(super) fn extras_arrived(&mut self, is_loaded: bool) {
        let now = if is_loaded { Extras::Loaded } else { Extras::Absent };
        match std::mem::replace(&mut self.extras, now) {
            Extras::Loading(Some(extra)) if is_loaded => {
                self.notices.retain(|notice| *notice != Problem::LoadFailed);
                self.handle_extra(extra);
            }
            Extras::Loading(Some(_)) => self.report(Problem::LoadFailed),
            _ => {}
        }
    }
}
