//! Passing intents and events to the features.

use super::{
    AnyIntent, App, Control, Event, LinkReading, NoticeIntent, Reaction, Redraw, ScreenIntent, Tab,
    Weight,
};
use crate::{
    board::CLOCK_TICK_MS,
    encoding::{Envelope, link},
    play::{Now, Status},
};

const RECORDS_TICK_MS: u32 = 100;

impl App {
    /// What a control means, if anything.
    pub fn parse(&self, control: Control) -> Option<AnyIntent> {
        let own = self.features.iter().find_map(|feature| (feature.parse)(control));
        own.or_else(|| {
            Some(match control.name {
                "place" | "tab" => ScreenIntent::Show(self.tab_named(control.value)?).into(),
                "back" => ScreenIntent::Back.into(),
                "close" | "confirm" => ScreenIntent::Close.into(),
                "dismiss" => NoticeIntent::Dismiss.into(),
                "try-again" => NoticeIntent::TryAgain.into(),
                _ => return None,
            })
        })
    }

    pub fn handle(&mut self, intent: AnyIntent, now: Now) -> Reaction {
        self.cx.env.now = now;
        self.records.store().set_date(now.date_ms);
        // Without a clock there are no ticks, and a long thought would pass for sleep.
        if let Some(awake_ms) = self.sleep_watch.check(now)
            && self.attempt().is_timed()
        {
            self.pause_at(awake_ms);
        }
        if intent.weight() != Weight::Frequent {
            self.cx.redraw(Redraw::Everything);
        }
        self.send(intent);
        self.finish_intent()
    }

    /// How soon the next tick is due. An idle game needs none.
    pub fn tick_after_ms(&self) -> Option<u32> {
        let is_running = self.attempt().status() == Status::Playing && self.attempt().is_timed();
        let own = [
            is_running.then_some(CLOCK_TICK_MS),
            self.loading.has_unshown_records.then_some(RECORDS_TICK_MS),
        ];
        self.features.iter().map(|feature| (feature.tick_after_ms)(self)).chain(own).flatten().min()
    }

    /// Handles an intent now, or as soon as what it needs has arrived.
    pub(crate) fn send(&mut self, intent: AnyIntent) {
        if intent.weight() == Weight::Major {
            self.cancel_wait();
        }
        if let Some(wait) = intent.wait(self) {
            self.start_wait(intent, wait);
        } else if !self.features.iter().any(|feature| (feature.intercept)(self, &*intent)) {
            intent.handle(self);
        }
    }

    pub(crate) fn publish(&mut self, event: Event) {
        for feature in self.features {
            (feature.on_event)(self, event);
        }
    }

    /// Runs a job once the intent that is being handled has made all its changes.
    pub(crate) fn later(&mut self, job: fn(&mut Self)) {
        self.pending.jobs.push_back(job);
    }

    pub(crate) fn read_group_link(&self, fields: &Envelope) -> LinkReading {
        let mut readings = self.features.iter().filter_map(|it| (it.read_link)(fields, &self.cx));
        readings.next().unwrap_or(Err(link::Error::Damaged))
    }

    pub(crate) fn tab_named(&self, name: &str) -> Option<Tab> {
        let tabs = self.features.iter().flat_map(|feature| feature.tabs);
        tabs.chain(&[Tab::PLAY, Tab::REPORT]).find(|tab| tab.name == name).copied()
    }

    pub(super) fn finish_intent(&mut self) -> Reaction {
        self.read_store();
        while let Some(job) = self.pending.jobs.pop_front() {
            job(self);
        }
        self.save_store();
        if std::mem::take(&mut self.cx.env.has_game_changed) {
            self.cx.redraw(Redraw::Everything);
        }
        std::mem::take(&mut self.cx.reaction)
    }
}
