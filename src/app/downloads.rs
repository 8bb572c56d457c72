//! What the player may have to wait for: another language, the store, or the packer.

use super::{Effect, Intent, Redraw, context::Context};
use crate::{
    store::{Store, Task},
    text::Phrase,
};

/// What an intent waits for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Need {
    #[default]
    Store,
    Packer,
}

#[derive(Default)]
pub struct Downloads {
    /// What the player asked for last, if that has to wait.
    waiting: Option<Intent>,
    need: Need,
    /// Brings in the replays that it needs.
    fetch: Task<()>,
    /// Whether that has just ended, so that a replay which was not found is not asked for again.
    has_fetched: bool,
    /// The tag of the language that is on its way.
    language: Option<String>,
    /// What to ask for if the player tries again.
    failed: Option<Intent>,
}

impl Downloads {
    /// Whether the player is waiting for something to arrive.
    pub fn is_awaited(&self) -> bool {
        self.waiting.is_some() || self.language.is_some()
    }

    pub(super) fn waiting(&self) -> Option<&Intent> {
        self.waiting.as_ref()
    }

    /// Holds an intent back until what it needs has arrived.
    pub(super) fn defer(&mut self, intent: Intent, need: Need, cx: &mut Context) {
        self.waiting = Some(intent);
        self.need = need;
        tell_of_wait(cx);
    }

    /// Fetches any of these values that the page lacks. Returns whether there is a wait for them.
    pub(super) fn fetch(&mut self, keys: Vec<String>, store: &Store) -> bool {
        if keys.is_empty() || std::mem::take(&mut self.has_fetched) {
            return false;
        }
        let store = store.clone();
        self.fetch = Task::new(async move { _ = store.fetch(keys).await });
        self.fetch.poll().is_none()
    }

    /// Returns the intent that was waiting for the store, once that has all that it needs.
    pub(super) fn poll_store(&mut self, store: &Store, cx: &mut Context) -> Option<Intent> {
        let has_fetched = self.fetch.poll().is_some();
        (!self.fetch.is_running() && store.is_complete()).then_some(())?;
        self.end_wait_for(Need::Store, cx).inspect(|_| self.has_fetched = has_fetched)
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
            cx.emit(Effect::LoadLanguage(tag.into()));
            tell_of_wait(cx);
        }
    }

    /// Ends the wait for a language, and returns whether it was still wanted.
    pub(super) fn language_came(&mut self, tag: &str, cx: &mut Context) -> bool {
        self.language.take_if(|wanted| wanted == tag).inspect(|_| fall_silent(cx)).is_some()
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
