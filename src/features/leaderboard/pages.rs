//! The tables as the server last sent them.

use super::protocol::{Period, TableName};
use crate::{encoding::json::Json, features::prelude::*};

/// How many of a table's top rows are asked for.
pub const TOP_ROWS: u32 = 10;
const MOST_KEPT: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pub table: TableName,
    pub period: Period,
    /// That of the player whose own rows are wanted, or nothing.
    pub secret: String,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub rank: u32,
    pub name: String,
    pub time_ms: u32,
    pub moves: u32,
    pub extra_moves: Option<u32>,
    pub result_id: u64,
}

#[derive(Default)]
pub struct Page {
    pub total: u32,
    pub places: Vec<Place>,
    pub own_rank: Option<u32>,
    /// The owner, or another of the player's devices, may have changed it.
    pub own_name: Option<String>,
    pub is_banned: bool,
}

#[derive(Default)]
pub struct Pages {
    /// Each has the revision at which it was asked for.
    kept: Vec<(Query, u32, Page)>,
    /// It goes up whenever the tables may have changed.
    pub revision: u32,
}

impl Query {
    pub fn path(&self) -> String {
        let view = if self.secret.is_empty() { "" } else { "/me" };
        format!("tables/{}{view}?period={}&limit={TOP_ROWS}", self.table, self.period.name())
    }
}

impl Place {
    /// What it ranks by.
    pub fn score(&self) -> String {
        self.extra_moves.map_or_else(|| number::clock(self.time_ms.into()), |it| format!("+{it}"))
    }
}

impl Page {
    pub fn read(json: Json) -> Option<Self> {
        let place = |row: Json| {
            Some(Place {
                rank: row.number("rank")?,
                name: nickname::tidy(row.text("name")?, |_| 0).ok()?,
                time_ms: row.number("timeMs")?,
                moves: row.number("moves")?,
                extra_moves: row.number("extraMoves"),
                result_id: row.number("id")?,
            })
        };
        let places = json.list("rows")?.filter_map(place).collect();
        Some(Self {
            total: json.number("total")?,
            places,
            own_rank: json.number("ownRank"),
            own_name: json.text("ownName").map(String::from),
            is_banned: json.text("ownStatus") == Some("banned"),
        })
    }

    pub fn at(&self, rank: u32) -> Option<&Place> {
        self.places.iter().find(|place| place.rank == rank)
    }

    pub fn is_own(&self, place: &Place) -> bool {
        self.own_rank == Some(place.rank)
    }

    /// Whom the player should race next: the one just ahead, or else the last in sight.
    pub fn rival(&self) -> Option<&Place> {
        match self.own_rank {
            Some(1) => self.at(2),
            Some(rank) => self.at(rank.saturating_sub(1)),
            None => self.places.last(),
        }
    }
}

impl Pages {
    /// It may be out of date, which is better than an empty table while the next one comes.
    pub fn get(&self, query: &Query) -> Option<&Page> {
        self.kept.iter().find(|it| it.0 == *query).map(|it| &it.2)
    }

    pub fn is_fresh(&self, query: &Query) -> bool {
        self.kept.iter().any(|it| it.0 == *query && it.1 == self.revision)
    }

    pub fn put(&mut self, query: Query, revision: u32, page: Page) {
        self.kept.retain(|it| it.0 != query);
        self.kept.insert(0, (query, revision, page));
        self.kept.truncate(MOST_KEPT);
    }

    /// Takes one of the player's own rows out of every table, ahead of the server. The total stays, as
    /// their next best may take its place.
    pub fn remove_own(&mut self, result_id: u64) {
        for (_, _, page) in &mut self.kept {
            let found = page.places.iter().position(|place| place.result_id == result_id);
            let Some(index) = found else { continue };
            page.places.remove(index);
            for below in &mut page.places[index..] {
                below.rank = below.rank.saturating_sub(1);
            }
            page.own_rank = None;
        }
    }

    /// As of the latest table that was fetched with this secret.
    pub fn is_banned(&self, secret: &str) -> bool {
        self.kept.iter().find(|it| it.0.secret == secret).is_some_and(|it| it.2.is_banned)
    }

    /// A row, and whether it is the player's own.
    pub fn find(&self, result_id: u64) -> Option<(&Query, &Place, bool)> {
        self.kept.iter().find_map(|(query, _, page)| {
            let place = page.places.iter().find(|place| place.result_id == result_id)?;
            Some((query, place, page.is_own(place)))
        })
    }
}
