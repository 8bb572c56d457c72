//! Opening the app.

use super::{
    App, Context, Effect, Event, Feature, Lifetime, Notice, Platform, Reaction, States,
    app::{Loading, Pending},
    event::Arrival,
    notices::Notices,
    requests::read_host,
    screens::Screens,
};
use crate::{
    attributes::Attributes,
    encoding::{PlayerId, Venue},
    game::{Environment, Games, Handover, Migration, Player, Policies, RecordStore},
    play::{Now, SleepWatch},
    puzzle::Dice,
    store::{Backends, Store},
    text::Phrase,
};

impl App {
    /// Opens the game that the opening hands over, or else the one that the attributes and the store
    /// call for.
    pub fn open(
        features: &'static [Feature],
        platform: Platform,
        attributes: Attributes,
        mut handover: Handover,
        now: Now,
    ) -> (Self, Reaction) {
        let Platform {
            words, local_date, count_characters, system, languages, has_storage, ..
        } = platform;
        let dice = Dice::from_entropy(platform.entropy);
        let env = Environment {
            now,
            dice,
            dealer: None,
            random: platform.random,
            local_date,
            count_characters,
            has_game_changed: false,
        };
        let mut cx = Context { env, words, reaction: Reaction::default() };
        let mut notices = Notices::default();
        // A compact game lists no results, and "Full game" needs no storage to take one along.
        if platform.store.is_none() && !attributes.is_compact {
            notices.show(Notice::new(Phrase::NoStorage, Lifetime::PlayersGame), &mut cx);
        }
        let store = Store::open(platform.store.unwrap_or_else(Backends::in_memory), now.date_ms);
        let mut records = RecordStore::open(store, policies_of(features));
        let mut migration = Migration::start(&mut records);
        let has_played = !handover.played.is_empty();
        handover.take_stored(records.store());

        let known_player = records.last_player();
        let player =
            known_player.unwrap_or_else(|| add_first_player(&handover, &mut records, &mut cx));
        let made_up_player = known_player.is_none().then_some(player);
        let arrival = Arrival { is_touched: handover.is_touched, made_up_player };
        records.set_last_player(player);
        migration.add_games(&mut records, player);

        for feature in features {
            (feature.prepare)(&attributes, &records, &mut cx.env);
        }
        let (host, rest) = read_host(features, attributes, &cx);
        records.offers_starter = platform.venue == Venue::Page && host.asks_for_nothing();
        let handed = Games::take_over(handover, player, &mut records, &mut cx.env);
        if handed.0.as_ref().is_some_and(|game| game.attempt.is_solved()) {
            cx.emit(Effect::WonInOpening);
        }
        let games = Games::open(
            (platform.venue, player),
            (handed, &host.request()),
            &mut records,
            &mut cx.env,
        );
        let mut app = Self {
            cx,
            records,
            games,
            host,
            notices,
            features,
            system,
            languages,
            has_storage,
            screens: Screens::default(),
            states: States(features.iter().map(|feature| (feature.state)()).collect()),
            pending: Pending::default(),
            loading: Loading { migration, ..Loading::default() },
            sleep_watch: SleepWatch::default(),
        };
        // The page has been awake until now.
        app.sleep_watch.check(now);
        // Before the rest of the request, as a change of game would clear a refusal's notice.
        app.publish(Event::Opened(&arrival));
        if app.records.is_read() {
            app.on_records_changed();
        }
        if has_played {
            app.remember_mode();
        }
        app.finish_request(rest);
        let reaction = app.finish_intent();
        (app, reaction)
    }
}

pub fn policies_of(features: &[Feature]) -> Policies {
    Policies(features.iter().flat_map(|feature| feature.policies).copied().collect())
}

/// Adds a player with a made-up name, which the opening may have shown already.
fn add_first_player(handover: &Handover, records: &mut RecordStore, cx: &mut Context) -> PlayerId {
    let games = handover.played.iter().chain(&handover.on_board);
    let (id, name) = match games.rev().find(|game| !game.player_name.is_empty()) {
        Some(game) => (game.player, game.player_name.clone()),
        None => (PlayerId(cx.env.dice.id()), records.unused_name(&cx.words, &mut cx.env.dice)),
    };
    records.add_first_player(&Player::new(id, name, cx.now.date_ms));
    records.mark_newcomer();
    id
}
