//! One contest as the present player meets it.

use super::{
    Contest, ContestLink, Contests,
    contest::ContestId,
    placing::{Placing, Published},
    progress::GivenUp,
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

    /// The player's entry, if they gave it up.
    pub fn own_progress(&self) -> Option<&GivenUp> {
        let roster = self.records.roster();
        let is_own = |it: &&GivenUp| roster.resolve(PlayerId(it.sender)) == self.player;
        self.stored.given_up.iter().find(|it| is_own(it) && !it.is_from_link())
    }

    /// Whether the player has seen a solution, so that an entry of theirs could not rank.
    pub fn has_had_help(&self) -> bool {
        self.records.has_ever_had_help(self.player, fingerprint(&self.contest().setup()))
    }

    pub fn standings(&self) -> Vec<Placing> {
        standings_of(self.records, &self.stored)
    }

    pub fn is_own(&self, placing: &Placing) -> bool {
        if self.stored.live_round.is_some() {
            let name = storage::entry_name(self.records, &self.stored, self.player);
            return name == Some(&placing.distinct_name());
        }
        let own = self.own_result().map(|it| it.id).or(self.own_progress().map(GivenUp::id));
        own.is_some() && placing.record == own
    }

    /// The best of the entries that were made on this device, if there are several.
    pub fn winners_here<'b>(&self, standings: &'b [Placing]) -> Vec<&'b Placing> {
        let is_from_here = |id| match self.records.record(id) {
            Some(record) => !record.is_from_friend(),
            None => self.stored.given_up.iter().any(|it| it.id() == id && !it.is_from_link()),
        };
        let here: Vec<_> =
            standings.iter().filter(|it| it.record.is_some_and(is_from_here)).collect();
        let is_best = |it: &&Placing| here.len() > 1 && it.order() == here[0].order();
        here.iter().copied().filter(is_best).collect()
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
        let standings = self.standings();
        let has_unfinished = standings.iter().any(|it| it.tiles_home.is_some());
        let has_points = standings.iter().any(|it| it.points.is_some());
        // The last two columns are there only if some row needs them.
        let line = |start: String, tiles: String, points: String| {
            let cells =
                [Some(start), has_unfinished.then_some(tiles), has_points.then_some(points)];
            cells.into_iter().flatten().collect::<Vec<_>>().join(",") + "\r\n"
        };
        let row = |placing: &Placing| {
            let rank = placing.rank.map(|rank| rank.to_string()).unwrap_or_default();
            let time_ms = placing.tiles_home.is_none().then_some(placing.time_ms.into());
            let seconds = time_ms.map(number::thousandths).unwrap_or_default();
            let (name, remark) = (as_cell(&placing.distinct_name()), placing.remark(words));
            line(
                format!("{rank},{name},{seconds},{},{remark}", placing.moves),
                placing.tiles_home.unwrap_or(self.contest().tile_count()).to_string(),
                placing.points.unwrap_or_default().to_string(),
            )
        };
        let [start, tiles, points] =
            [Phrase::StandingsColumns, Phrase::TilesHomeColumn, Phrase::PointsColumn]
                .map(|phrase| words.say(phrase).into());
        [line(start, tiles, points)].into_iter().chain(standings.iter().map(row)).collect()
    }
}
