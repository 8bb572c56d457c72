//! The stock of deals that the server has handed out.

use super::{
    protocol::{DEALS_IN_A_TICKET, Ticket},
    storage::Stored,
};
use crate::{
    attributes::Attributes,
    encoding::key::Key,
    features::prelude::*,
    game::{Dealer, Environment},
    shell::ServerSettings,
    store::Store,
};

/// With fewer deals than this left, another ticket is fetched.
const LOW_STOCK: u64 = DEALS_IN_A_TICKET / 2;
/// Older tickets are kept only for the saved games that they dealt.
const LATEST_KEPT: usize = 8;

pub struct Stock(ServerSettings);

impl Stock {
    pub fn of(app: &App) -> Self {
        Self(Stored::Ticket.settings(app))
    }

    fn at(store: &Store, server: &str) -> Self {
        Self(ServerSettings::new(store, server, Stored::Ticket.name()))
    }

    /// Each ticket and how many deals it has left, the oldest first.
    fn list(&self) -> Vec<(Ticket, u64)> {
        let read =
            |(name, left): (String, String)| Some((Ticket::parse(&name)?, left.parse().ok()?));
        let mut tickets: Vec<_> = self.0.entries().into_iter().filter_map(read).collect();
        tickets.sort_by_cached_key(|(ticket, _)| ticket.issued_date_ms);
        tickets
    }

    pub fn put(&self, ticket: Ticket, left: u64) {
        self.0.put(&ticket.to_string(), &left.to_string());
    }

    /// Whether the server has ever answered here.
    pub fn exists(&self) -> bool {
        !self.list().is_empty()
    }

    pub fn has_deals(&self) -> bool {
        self.list().iter().any(|it| it.1 > 0)
    }

    pub fn is_low(&self) -> bool {
        self.list().iter().fold(0, |sum, it| it.1.saturating_add(sum)) < LOW_STOCK
    }

    pub fn ticket_of(&self, game_id: u64) -> Option<Ticket> {
        self.list().into_iter().map(|it| it.0).find(|ticket| ticket.has_dealt(game_id))
    }

    /// For when the server no longer knows its tickets.
    pub fn use_up(&self) {
        self.list().into_iter().for_each(|(ticket, _)| self.put(ticket, 0));
    }

    /// It counts down, as the opening counts up from the ticket's first id.
    fn next_id(&self, store: &Store) -> Option<u64> {
        loop {
            let (ticket, left) = self.list().into_iter().find(|it| it.1 > 0)?;
            let left = left.min(DEALS_IN_A_TICKET) - 1;
            self.put(ticket, left);
            let id = ticket.first_id.wrapping_add(left);
            if ![Kind::Game, Kind::Result, Kind::Dnf].iter().any(|it| store.has(&it.key(&id))) {
                return Some(id);
            }
        }
    }
}

pub fn prepare(
    Attributes { server, ticket, .. }: &Attributes,
    records: &RecordStore,
    env: &mut Environment,
) {
    env.dealer = dealer(server);
    let stock = Stock::at(records.store(), server);
    if let Some(ticket) = Ticket::parse(ticket).filter(|_| env.dealer.is_some() && stock.is_low()) {
        stock.put(ticket, DEALS_IN_A_TICKET);
    }
}

pub fn dealer(server: &str) -> Option<Dealer> {
    let url = server.to_owned();
    let deal = move |store: &Store| Stock::at(store, &url).next_id(store);
    (!server.is_empty()).then(|| Box::new(deal) as Dealer)
}

/// Keeps the ticket that the opening has dealt from, though the stock may have no need of it.
pub fn keep_openings(app: &App) {
    let (stock, id) = (Stock::of(app), app.game().id);
    let ticket = Ticket::parse(&app.host.attributes.ticket).filter(|it| it.has_dealt(id));
    if let Some(ticket) = ticket.filter(|_| stock.ticket_of(id).is_none()) {
        stock.put(ticket, 0);
    }
}

pub fn add(app: &App, ticket: Ticket) {
    Stock::of(app).put(ticket, DEALS_IN_A_TICKET);
    drop_spent(app);
}

/// Drops the old tickets that no game can need.
pub fn drop_spent(app: &App) {
    let (stock, games) = (Stock::of(app), app.records.store().keys(&Kind::Game.named("")));
    let ids = games.iter().filter_map(|key| Key::id_in(key, Kind::Game));
    let ids: Vec<u64> = ids.chain([app.game().id]).collect();
    for (old, left) in stock.list().into_iter().rev().skip(LATEST_KEPT) {
        if left == 0 && !ids.iter().any(|&id| old.has_dealt(id)) {
            stock.0.put(&old.to_string(), "");
        }
    }
}
