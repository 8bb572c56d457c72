//! What is fetched while the game runs: the late code, and other languages.
//!
//! The first screen needs only part of the code. The build moves whatever is reached only through
//! [`LateCode::run`] into a second file. A `LateCode` exists only once that file has arrived, so
//! nothing can call into it too soon.

use super::{Effect, Intent, Redraw, context::Context};
use crate::text::Phrase;

/// `scripts/build/split.js` finds the ways into the late code by this number.
const LATE_ENTRY_MARK: u64 = 0x4c41_5445_434f_4445;

/// Proof that the late code has arrived.
#[derive(Clone, Copy, Debug)]
pub struct LateCode(());

impl LateCode {
    /// On the word of the script that loads it, for an instance that has no game.
    pub fn if_loaded(is_loaded: bool) -> Option<Self> {
        is_loaded.then_some(Self(()))
    }

    /// Each call gets a copy of this function, which the build cuts out with all that only it needs.
    #[inline(never)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        std::hint::black_box(LATE_ENTRY_MARK);
        work()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Resource {
    Code,
    /// By its tag.
    Language(String),
}

/// What an intent waits for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Need {
    #[default]
    Code,
    Archive,
    Packer,
}

#[derive(Default)]
pub struct Downloads {
    late: Option<LateCode>,
    is_loading_code: bool,
    has_code_failed: bool,
    /// What the player asked for last, if that has to wait.
    waiting: Option<Intent>,
    need: Need,
    /// The tag of the language that is on its way.
    language: Option<String>,
    /// What to ask for if the player tries again.
    failed: Option<Intent>,
}

impl Downloads {
    pub fn late_code(&self) -> Option<LateCode> {
        self.late
    }

    /// Whether the player is waiting for something to arrive.
    pub fn is_awaited(&self) -> bool {
        self.waiting.is_some() || self.language.is_some()
    }

    pub(super) fn waiting(&self) -> Option<&Intent> {
        self.waiting.as_ref()
    }

    /// Whether the late code has failed to arrive, so that only the player's doing fetches it again.
    pub(super) fn has_code_failed(&self) -> bool {
        self.has_code_failed
    }

    /// Lets the late code be fetched again unasked.
    pub(super) fn forget_code_failure(&mut self) {
        self.has_code_failed = false;
    }

    /// Starts on the late code before anything needs it.
    pub(super) fn prefetch(&mut self, cx: &mut Context) {
        if self.late.is_none() && !std::mem::replace(&mut self.is_loading_code, true) {
            cx.emit(Effect::Load(Resource::Code));
        }
    }

    /// Holds an intent back until what it needs has arrived.
    pub(super) fn defer(&mut self, intent: Intent, need: Need, cx: &mut Context) {
        self.prefetch(cx);
        self.waiting = Some(intent);
        self.need = need;
        tell_of_wait(cx);
    }

    /// Forgets what the player asked for, as they have gone on to something else. It was meant for
    /// the board as it stood, and would now be a surprise.
    pub(super) fn withdraw(&mut self, cx: &mut Context) {
        if self.end_wait(cx).is_some() {
            cx.redraw(Redraw::Everything);
        }
    }

    /// Fetches a language, unless it is the one shown or is on its way.
    pub(super) fn want_language(&mut self, tag: &str, cx: &mut Context) {
        if tag == cx.words.tag() {
            self.language = None;
        } else if self.language.replace(tag.into()).as_deref() != Some(tag) {
            cx.emit(Effect::Load(Resource::Language(tag.into())));
            tell_of_wait(cx);
        }
    }

    /// Returns the intent that was waiting.
    pub(super) fn code_arrived(&mut self, cx: &mut Context) -> Option<Intent> {
        self.late = Some(LateCode(()));
        self.has_code_failed = false;
        self.end_wait(cx)
    }

    /// Ends the wait for a language, and returns whether it was still wanted.
    pub(super) fn language_came(&mut self, tag: &str, cx: &mut Context) -> bool {
        self.language.take_if(|wanted| wanted == tag).inspect(|_| fall_silent(cx)).is_some()
    }

    /// Returns whether the player was waiting for it.
    pub(super) fn fail(&mut self, resource: &Resource, cx: &mut Context) -> bool {
        let (was_awaited, failed) = match resource {
            Resource::Language(tag) => (self.language_came(tag, cx), None),
            Resource::Code => {
                (self.is_loading_code, self.has_code_failed) = (false, true);
                (self.waiting.is_some(), self.end_wait(cx))
            }
        };
        if was_awaited {
            self.failed = failed;
        }
        was_awaited
    }

    /// For an intent that failed for want of something else, such as the solver.
    pub(super) fn offer_again(&mut self, intent: Intent) {
        self.failed = Some(intent);
    }

    pub(super) fn take_failed(&mut self) -> Option<Intent> {
        self.failed.take()
    }

    /// Returns the intent that was waiting for this. One that needs something else waits on.
    pub(super) fn end_wait_for(&mut self, need: Need, cx: &mut Context) -> Option<Intent> {
        if self.need == need { self.end_wait(cx) } else { None }
    }

    fn end_wait(&mut self, cx: &mut Context) -> Option<Intent> {
        self.waiting.take().inspect(|_| fall_silent(cx))
    }
}

fn tell_of_wait(cx: &mut Context) {
    cx.announce(Phrase::Downloading, &[]);
    cx.redraw(Redraw::Everything);
}

/// A screen reader that comes upon the last announcement must not find "Loading" there.
fn fall_silent(cx: &mut Context) {
    cx.emit(Effect::Announce(String::new()));
}
