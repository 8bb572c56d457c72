//! One contest as the present player meets it.

use super::{
    Contest, ContestLink, Contests,
    contest::ContestId,
    placing::{Placing, Published},
    progress::GivenUp,
    standings::{by_points, standings_of},
    state::{POSTER_DIALOG, Poster},
    storage::{self, StoredContest},
};
use crate::features::prelude::*;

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
    /// Whether it is ranked by a live race's running score.
    pub is_overall: bool,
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
        Some(Self { stored, entry, is_overall: false, player, records })
    }

    /// The contest on show.
    pub fn shown(app: &'a App) -> Option<Self> {
        let &Contests { shown, poster, .. } = app.get();
        let is_overall = matches!(poster, Poster::Overall(_)) && app.screens.is_open(POSTER_DIALOG);
        Some(Self { is_overall, ..Self::of(app, shown?)? })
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
        let standings = standings_of(self.records, &self.stored);
        if self.is_overall { by_points(standings) } else { standings }
    }

    /// With which round's standings these are, if it was a live race.
    pub fn title(&self, words: &Catalogue) -> String {
        let phrase = if self.is_overall { Phrase::OverallTitle } else { Phrase::RoundTitle };
        let title = &self.contest().title;
        let of_round = |round| words.fill(phrase, &[title, &round]);
        self.stored.live_round().map_or_else(|| title.clone(), of_round)
    }

    /// What a row is ranked by.
    pub fn figure(&self, placing: &Placing, words: &Catalogue) -> String {
        match placing.points.filter(|_| self.is_overall) {
            Some(points) => words.fill(Phrase::PointCount, &[&points]),
            None => placing.figure(self.contest(), words),
        }
    }

    pub fn is_own(&self, placing: &Placing) -> bool {
        if self.stored.live_round().is_some() {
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
            Poster::Podium(date_ms) | Poster::Overall(date_ms) => {
                ContestLink::Standings(contest, self.to_publish(date_ms)).write()
            }
        }
    }

    /// The organiser's standings, if this device has a copy of those, or else its own.
    pub(super) fn to_publish(&self, date_ms: u64) -> Published {
        let fixed = self.stored.published.as_ref().filter(|it| it.live_round.is_some());
        fixed.or(self.stored.official_standings()).cloned().unwrap_or_else(|| Published {
            date_ms,
            placings: self.standings(),
            unlisted: 0,
            live_round: None,
            is_official: self.stored.is_organised_here,
        })
    }

    /// How many entries are known of only by their count.
    pub fn unlisted(&self, standings: &[Placing]) -> usize {
        let beyond = standings.iter().filter(|it| it.is_beyond_list).count();
        self.stored.official_standings().map_or(0, |it| it.unlisted.saturating_sub(beyond))
    }
}
