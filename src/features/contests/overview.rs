//! One contest as the present player meets it, and the messages that are sent about it.

use super::{
    Contest, ContestLink, Contests,
    contest::ContestId,
    placing::{Placing, Published},
    standings::standings_of,
    state::Poster,
    storage::{self, StoredContest},
};
use crate::{features::prelude::*, shell::as_cell};

/// So many of the standings are written out in their message.
const RANKS_TOLD: usize = 3;

/// How far the player has got with their one attempt.
#[derive(Clone, Copy)]
pub enum EntryState<'a> {
    Open,
    /// It has the game's id.
    UnderWay(u64),
    Solved(&'a Record),
    /// It was begun, and has left neither a game nor a result.
    Spent,
}

pub struct ContestView<'a> {
    pub stored: StoredContest,
    pub entry: EntryState<'a>,
    player: PlayerId,
    records: &'a RecordStore,
    host: &'a Host,
}

impl<'a> ContestView<'a> {
    pub fn of(app: &'a App, id: ContestId) -> Option<Self> {
        let App { games, records, host, .. } = app;
        let (stored, player) = (storage::load(records, id)?, games.player(records));
        let ids = records.roster().ids(player);
        let wins = storage::entries(records, id).filter(|it| it.is_solved() && ids.own(it));
        // One that too many waiting games have pushed out can still be brought back.
        let given_up =
            games.given_up(records).into_iter().map(|it| (it.record.id, it.record.source));
        let unfinished = games
            .unfinished(records)
            .chain(given_up)
            .find(|it| ContestId::played_in(it.1) == Some(id));
        // A player whom another was merged into may have two wins, and their own comes first.
        let order = |it: &&Record| (it.source.is_repeat, it.player() != Some(player));
        let entry = match (wins.min_by_key(order), unfinished) {
            (Some(win), _) => EntryState::Solved(win),
            (None, Some((game, _))) => EntryState::UnderWay(game),
            (None, None) if storage::entry_name(records, &stored, player).is_some() => {
                EntryState::Spent
            }
            (None, None) => EntryState::Open,
        };
        Some(Self { stored, entry, player, records, host })
    }

    /// The contest on show.
    pub fn shown(app: &'a App) -> Option<Self> {
        Self::of(app, app.get::<Contests>().shown?)
    }

    pub fn contest(&self) -> &Contest {
        &self.stored.contest
    }

    pub fn own_result(&self) -> Option<&'a Record> {
        if let EntryState::Solved(record) = self.entry { Some(record) } else { None }
    }

    /// Whether the player has seen a solution, so that an entry of theirs could not rank.
    pub fn has_had_help(&self) -> bool {
        self.records.has_ever_had_help(self.player, fingerprint(&self.contest().setup()))
    }

    pub fn standings(&self) -> Vec<Placing> {
        standings_of(self.records, &self.stored)
    }

    pub fn is_own(&self, placing: &Placing) -> bool {
        self.own_result().is_some_and(|own| placing.record == Some(own.id))
    }

    /// Whether the standings list anyone but the player, and so are worth sending.
    pub fn has_others(&self, standings: &[Placing]) -> bool {
        standings.iter().any(|placing| !self.is_own(placing))
    }

    /// `None` for standings that are too long for a link.
    pub fn link(&self, poster: Poster) -> Option<String> {
        let contest = self.contest().clone();
        match poster {
            Poster::Invitation => ContestLink::Invitation(contest).write(),
            Poster::Podium(date_ms) => {
                let own = || Published {
                    date_ms,
                    placings: self.standings(),
                    is_official: self.stored.is_organised_here,
                };
                let passed_on = self.stored.official_standings().cloned();
                ContestLink::Standings(contest, passed_on.unwrap_or_else(own)).write()
            }
        }
    }

    pub fn url(&self, poster: Poster) -> Option<String> {
        self.link(poster).map(|link| self.host.url_or_link(link))
    }

    pub(super) fn invitation(&self, words: &Catalogue) -> Delivery {
        let text = words.fill(
            Phrase::ContestInvitation,
            &[&self.contest().title, &self.contest().format(words)],
        );
        Delivery::message(text, self.url(Poster::Invitation))
    }

    /// `None` unless the player has a result, with its replay.
    pub(super) fn entry_message(&self, words: &Catalogue) -> Option<Delivery> {
        let record = self.own_result()?;
        let mut result: Challenge = self.records.challenge(record.id)?;
        if let Some(name) =
            record.player().and_then(|it| storage::entry_name(self.records, &self.stored, it))
        {
            result.nickname = name.into();
        }
        let figures = words.figures(record.time(), record.moves, record.is_assisted);
        let text =
            words.fill(Phrase::EntryMessage, &[&result.nickname, &self.contest().title, &figures]);
        let (contest, has_shared_device) = (self.contest().clone(), self.stored.entrants.len() > 1);
        let link =
            ContestLink::Entry { contest, result: Box::new(result), has_shared_device }.write()?;
        Some(Delivery::message(text, Some(self.host.url_or_link(link))))
    }

    pub(super) fn standings_message(&self, date_ms: u64, words: &Catalogue) -> Delivery {
        let is_official = self.stored.has_official_standings();
        let title = if is_official { Phrase::StandingsTitle } else { Phrase::UnofficialTitle };
        let mut lines = vec![words.fill(title, &[&self.contest().title])];
        let line = |placing: &Placing| {
            let (name, time) = (placing.distinct_name(), number::clock(placing.time_ms.into()));
            Some(format!("{}. {name} {time}", placing.rank?))
        };
        lines.extend(self.standings().iter().filter_map(line).take(RANKS_TOLD));
        Delivery::message(lines.join("\n"), self.url(Poster::Podium(date_ms)))
    }

    /// The standings as CSV, in the player's language.
    pub(super) fn spreadsheet(&self, words: &Catalogue) -> String {
        let row = |placing: &Placing| {
            let rank = placing.rank.map(|rank| rank.to_string()).unwrap_or_default();
            let (name, seconds) =
                (as_cell(&placing.distinct_name()), number::thousandths(placing.time_ms.into()));
            format!("{rank},{name},{seconds},{},{}\r\n", placing.moves, placing.remark(words))
        };
        let header = format!("{}\r\n", words.say(Phrase::StandingsColumns));
        [header].into_iter().chain(self.standings().iter().map(row)).collect()
    }
}
