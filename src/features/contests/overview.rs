//! One contest as the present player meets it.

use super::{
    Contest, ContestLink, Contests,
    contest::ContestId,
    placing::{Placing, Published},
    standings::standings_of,
    state::Poster,
    storage::{self, StoredContest},
};
use crate::{features::prelude::*, shell::as_cell};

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
}

impl<'a> ContestView<'a> {
    pub fn of(app: &'a App, id: ContestId) -> Option<Self> {
        let App { games, records, .. } = app;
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
        Some(Self { stored, entry, player, records })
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
                ContestLink::Standings(contest, self.to_publish(date_ms)).write()
            }
        }
    }

    /// The organiser's standings, if this device has a copy of those, or else its own.
    pub(super) fn to_publish(&self, date_ms: u64) -> Published {
        self.stored.official_standings().cloned().unwrap_or_else(|| Published {
            date_ms,
            placings: self.standings(),
            unlisted: 0,
            is_official: self.stored.is_organised_here,
        })
    }

    /// How many entries are known of only by their count.
    pub fn unlisted(&self, standings: &[Placing]) -> usize {
        let beyond = standings.iter().filter(|it| it.is_beyond_list).count();
        self.stored.official_standings().map_or(0, |it| it.unlisted.saturating_sub(beyond))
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
