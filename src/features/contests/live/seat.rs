//! What a device stores of a room: its secret there, and whether a reload should go back in.

use super::protocol::{Code, Secret};
use crate::{
    encoding::{Venue, codec},
    features::prelude::*,
    play::DAY_MS,
    shell::ServerSettings,
};

const KIND: &str = "seat";
/// Someone who opens the game later than this has come for something else.
const RETURN_MS: u64 = 3_600_000;

pub struct Seat {
    pub code: Code,
    pub secret: Secret,
    /// When the room last moved on.
    date_ms: u64,
    venue: Venue,
    /// A hash of what the page asked for. There is none once the player has left.
    request: Option<u64>,
}

impl Seat {
    pub fn new(app: &App, code: Code, secret: Secret, is_taken: bool) -> Self {
        let (date_ms, venue) = (app.cx.now.date_ms, app.games.venue());
        Self { code, secret, date_ms, venue, request: is_taken.then(|| request_of(app)) }
    }

    /// The latest first. Those of rooms that must be gone by now are deleted.
    pub fn all(app: &App) -> Vec<Self> {
        let (settings, mut seats) = (ServerSettings::of(app, KIND), Vec::new());
        for (name, text) in settings.entries() {
            match Self::read(&name, &text) {
                Some(seat) if seat.age_ms(app) > DAY_MS => settings.put(&name, ""),
                seat => seats.extend(seat),
            }
        }
        seats.sort_by_cached_key(|seat| seat.age_ms(app));
        seats
    }

    /// Whether the player was in the room when this page was last open. A page that now asks for
    /// another game gets that, unless the race is what is on its board.
    pub fn should_rejoin(&self, app: &App, is_race_on_board: bool) -> bool {
        let is_same_page =
            |request| request == request_of(app) || app.host.asks_for_nothing() || is_race_on_board;
        self.request.is_some_and(is_same_page)
            && self.venue == app.games.venue()
            && self.age_ms(app) < RETURN_MS
    }

    pub fn save(&self, app: &App) {
        let mut fields = Envelope::default();
        fields.put(Tag::Secret, &self.secret);
        fields.put(Tag::Date, &self.date_ms);
        self.venue.put(&mut fields);
        fields.put_number(Tag::Fingerprint, self.request);
        ServerSettings::of(app, KIND).put(&self.code.to_string(), &fields.seal());
    }

    fn read(name: &str, text: &str) -> Option<Self> {
        let fields = Envelope::open(text).ok()?;
        Some(Self {
            code: Code::parse(name)?,
            secret: fields.required(Tag::Secret).ok()?,
            date_ms: fields.required(Tag::Date).ok()?,
            venue: Venue::read(&fields).ok()?,
            request: fields.optional(Tag::Fingerprint).ok()?,
        })
    }

    fn age_ms(&self, app: &App) -> u64 {
        app.cx.now.date_ms.abs_diff(self.date_ms)
    }
}

fn request_of(app: &App) -> u64 {
    codec::hash(&codec::to_bytes(&app.host.attributes.of_game()))
}
