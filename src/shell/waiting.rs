//! An intent that waits for the store or for a download, and one that has failed for want of those.

use super::{AnyIntent, App, Effect, Event, Intent, Lifetime, Notice, Redraw, Wait, Weight};
use crate::{encoding::Kind, store::Task, text::Phrase};

#[derive(Debug)]
pub enum NoticeIntent {
    Dismiss,
    /// Ask again for whatever failed to load.
    TryAgain,
}

impl Intent for NoticeIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        match *self {
            Self::Dismiss => {
                app.publish(Event::Dismissing);
                app.notices.expire(Lifetime::Page, &mut app.cx);
            }
            Self::TryAgain => {
                app.remove_notice(Phrase::LoadFailed);
                if app.records.store().is_unreadable() {
                    app.records.store().reconnect();
                }
                app.publish(Event::TryAgain);
                if let Some(intent) = app.pending.failed.take() {
                    app.send(intent);
                }
            }
        }
    }

    fn weight(&self) -> Weight {
        Weight::Minor
    }
}

impl App {
    pub(crate) fn notify(&mut self, notice: impl Into<Notice>) {
        self.notices.show(notice.into(), &mut self.cx);
    }

    pub(crate) fn remove_notice(&mut self, phrase: Phrase) {
        self.notices.remove(phrase, &mut self.cx);
    }

    /// Says that a download has failed. "Try again" then sends the intent, if there is one.
    pub(crate) fn report_load_failure(&mut self, again: Option<AnyIntent>) {
        self.pending.failed = again.or(self.pending.failed.take());
        self.notify(Notice::load_failed(Phrase::LoadFailed));
    }

    pub(crate) fn waiting_intent(&self) -> Option<&dyn Intent> {
        self.pending.waiting.as_ref().map(|(intent, _)| &**intent)
    }

    /// For an intent that needs every record.
    pub(crate) fn wait_for_records(&self) -> Option<Wait> {
        (!self.records.is_read()).then_some(Wait::Store)
    }

    /// For an intent that needs the replays of the results with these ids. It fetches any that the page lacks.
    pub(crate) fn wait_for_replays(&mut self, ids: &[u64]) -> Option<Wait> {
        if ids.is_empty() || std::mem::take(&mut self.pending.has_fetched) {
            return None;
        }
        let (store, keys) =
            (self.records.store().clone(), ids.iter().map(|id| Kind::Replay.key(id)).collect());
        self.pending.fetch = Task::new(async move { _ = store.fetch(keys).await });
        self.pending.fetch.poll().is_none().then_some(Wait::Store)
    }

    /// Returns the intent that was waiting for this. One that needs something else waits on.
    pub(crate) fn end_wait(&mut self, wait: Wait) -> Option<AnyIntent> {
        let (intent, _) = self.pending.waiting.take_if(|it| it.1 == wait)?;
        self.announce_wait(false);
        Some(intent)
    }

    /// A screen reader that comes upon the last announcement must not find "Loading" there afterwards.
    pub(crate) fn announce_wait(&mut self, is_waiting: bool) {
        let said = if is_waiting { self.cx.words.say(Phrase::Downloading) } else { "" };
        self.cx.emit(Effect::Announce(said.into()));
        self.cx.redraw(Redraw::Everything);
    }

    pub(super) fn start_wait(&mut self, intent: AnyIntent, wait: Wait) {
        self.pending.waiting = Some((intent, wait));
        self.announce_wait(true);
    }

    /// Forgets the waiting intent. It was meant for the board as it stood, and would now be a surprise.
    pub(super) fn cancel_wait(&mut self) {
        if self.pending.waiting.take().is_some() {
            self.announce_wait(false);
        }
    }

    /// Sends the intent that was waiting for the store, once that has all that it needs.
    pub(super) fn resume_after_store(&mut self) {
        let has_fetched = self.pending.fetch.poll().is_some();
        if !self.pending.fetch.is_running()
            && self.records.is_read()
            && let Some(intent) = self.end_wait(Wait::Store)
        {
            self.pending.has_fetched = has_fetched;
            self.send(intent);
        }
    }
}
