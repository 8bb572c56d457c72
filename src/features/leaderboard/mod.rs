//! The tables that all of a site's visitors share, if it has a server. Without one nothing here runs.
//!
//! What the player does changes only the store. `sync` then brings the server into step with that,
//! for as long as it takes, so play never waits and nothing is lost to an outage.

mod card;
mod dated;
mod eligibility;
mod events;
mod intents;
mod membership;
mod outbox;
mod pages;
pub mod protocol;
mod replies;
mod rows;
mod state;
mod storage;
mod sync;
mod tickets;
mod view;
mod withdrawals;

pub use storage::is_membership;

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<state::Leaderboard>,
    tabs: &[state::EVERYONE_TAB],
    prepare: tickets::prepare,
    parse: intents::parse,
    on_event: events::on_event,
    tick_after_ms: sync::tick_after_ms,
    show: |app, page| {
        view::show(app, page);
        card::show(app, page);
    },
    prefill: view::prefill,
    import: events::import,
    ..Feature::EMPTY
};
