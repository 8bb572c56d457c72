//! Reading the tables.

use std::collections::HashMap;

use axum::{
    Json,
    body::Bytes,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use huarong::{
    features::leaderboard::protocol::{Period, Refusal, TableName},
    named::Named,
};
use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;
use utoipa::{IntoParams, ToSchema};

use super::{
    ApiError, Server, Shared,
    extract::{Path, Query},
};
use crate::{
    calendar::now_ms,
    database::{Credential, Ranked, Standings, TableKey},
};

const MAX_ROWS: u32 = 100;
const MAX_OFFSET: u32 = 10_000;
const MOST_CACHED: usize = 200;

/// A table, an offset and a limit.
type PageKey = (TableKey, u32, u32);

/// Pages as JSON. Each has the database's revision from just before it was read.
#[derive(Default)]
pub struct Cache(Mutex<HashMap<PageKey, (i64, Bytes)>>);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Range {
    /// `today`, `week` or `all`, which is the default. A daily or a board has only one.
    period: Option<String>,
    /// How many of the top rows to give.
    #[param(maximum = 100, default = 100)]
    limit: Option<u32>,
    /// How many to skip first. A player's own view takes none.
    #[param(maximum = 10_000)]
    offset: Option<u32>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    /// How many people it has.
    total: i64,
    /// The best first.
    rows: Vec<Row>,
    #[serde(skip_serializing_if = "Option::is_none")]
    own_rank: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    own_name: Option<String>,
    /// `ordinary`, `trusted` or `banned`.
    #[serde(skip_serializing_if = "Option::is_none")]
    own_status: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    rank: i64,
    name: String,
    /// It is 0 in fewest moves.
    time_ms: u32,
    moves: u32,
    /// Only in fewest moves, which ranks by these moves over the shortest solution found.
    #[serde(skip_serializing_if = "Option::is_none")]
    extra_moves: Option<u32>,
    /// The result's.
    id: i64,
}

/// A page of a table, such as `4x4`, `3x3-easy` or `daily-20270104-4x4`.
#[utoipa::path(get, path = "/api/v1/tables/{name}", params(("name" = String, Path), Range),
    responses((status = 200, body = Table), ApiError))]
pub async fn page(
    State(server): Shared,
    Path(name): Path<String>,
    Query(range): Query<Range>,
) -> Result<Response, ApiError> {
    let (table, key) = range.find(name, &server)?;
    let (page, revision) =
        ((key, range.offset()?, range.limit()?), server.database.revision().await?);
    let cached = server.pages.0.lock().await.get(&page).filter(|it| it.0 == revision).cloned();
    let json = if let Some((_, json)) = cached {
        json
    } else {
        let standings = server.database.page(&page.0, page.1, page.2).await?;
        let json =
            serde_json::to_vec(&Table::new(table, standings)).map_err(anyhow::Error::from)?;
        let (json, mut pages) = (Bytes::from(json), server.pages.0.lock().await);
        if pages.len() >= MOST_CACHED {
            pages.clear();
        }
        pages.insert(page, (revision, json.clone()));
        json
    };
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
}

/// The top of a table, and then the player's own row with the one on each side.
#[utoipa::path(get, path = "/api/v1/tables/{name}/me", security(("secret" = [])),
    params(("name" = String, Path), Range), responses((status = 200, body = Table), ApiError))]
pub async fn around(
    State(server): Shared,
    player: Credential,
    Path(name): Path<String>,
    Query(range): Query<Range>,
) -> Result<Json<Table>, ApiError> {
    let (table, key) = range.find(name, &server)?;
    let standings = server.database.around(&key, range.limit()?, &player).await?;
    Ok(Json(Table::new(table, standings.ok_or(Refusal::UnknownPlayer)?)))
}

impl Range {
    fn find(&self, name: String, server: &Server) -> Result<(TableName, TableKey), ApiError> {
        let table = TableName::parse(&name).ok_or_else(|| {
            ApiError::not_found("A table is such as 4x4, 3x3-easy or daily-20270104-4x4.")
        })?;
        let period = self.period.as_deref().map_or(Some(Period::All), Period::from_name);
        let period =
            period.ok_or_else(|| ApiError::bad_request("A period is today, week or all."))?;
        Ok((table, TableKey { name, period: server.calendar.period(table, period, now_ms()) }))
    }

    fn limit(&self) -> Result<u32, ApiError> {
        at_most("limit", self.limit.unwrap_or(MAX_ROWS), MAX_ROWS)
    }

    fn offset(&self) -> Result<u32, ApiError> {
        at_most("offset", self.offset.unwrap_or(0), MAX_OFFSET)
    }
}

fn at_most(name: &str, value: u32, most: u32) -> Result<u32, ApiError> {
    let refusal = || ApiError::bad_request(format!("The {name} can be at most {most}."));
    (value <= most).then_some(value).ok_or_else(refusal)
}

impl Table {
    fn new(table: TableName, Standings { total, rows, own_rank, asker }: Standings) -> Self {
        let (own_name, own_status) = asker.unzip();
        let row = |Ranked { rank, name, merit, result_id }| Row {
            rank,
            name,
            time_ms: if table.is_timed() { merit.score() } else { 0 },
            moves: merit.moves(),
            extra_moves: (!table.is_timed()).then(|| merit.score()),
            id: result_id,
        };
        Self { total, rows: rows.into_iter().map(row).collect(), own_rank, own_name, own_status }
    }
}
