//! `huarong-server list`.

use anyhow::Result;
use clap::Args;
use huarong::{features::leaderboard::protocol::TableName, named::Named, text::number};

use crate::{
    calendar::Calendar,
    database::{Database, Filter, Listed, State, Status},
    judging::Merit,
};

const HEADINGS: [&str; 8] =
    ["RESULT", "ENDED", "TABLE", "SCORE", "MOVES", "STATE", "PLAYER", "NAME"];

#[derive(Args)]
pub struct Query {
    /// Only those that wait for you
    #[arg(long)]
    held: bool,
    /// Only this table's, best first, such as 4x4 or 3x3-easy
    #[arg(long, value_parser = table_name)]
    table: Option<TableName>,
    /// Only this player's, by id or by name
    #[arg(long)]
    player: Option<String>,
    #[arg(long, default_value_t = 30)]
    limit: u32,
}

impl Query {
    pub async fn run(self, database: &Database, calendar: &Calendar) -> Result<Vec<String>> {
        let filter = Filter {
            state: if self.held { State::Held.name() } else { "" },
            table: self.table.map(|table| table.to_string()).unwrap_or_default(),
            player: self.player.unwrap_or_default(),
            limit: self.limit,
        };
        let results = database.list(&filter).await?;
        if results.is_empty() {
            return Ok(vec!["There are no such results.".into()]);
        }
        let mut rows = vec![HEADINGS.map(String::from)];
        rows.extend(results.into_iter().map(|result| cells(result, calendar)));
        let widths: [usize; 8] = std::array::from_fn(|column| {
            rows.iter().map(|row| row[column].len()).max().unwrap_or(0)
        });
        let line = |row: &[String; 8]| {
            let cells: Vec<_> =
                row.iter().zip(widths).map(|(it, width)| format!("{it:width$}")).collect();
            cells.join("  ").trim_end().into()
        };
        Ok(rows.iter().map(line).collect())
    }
}

fn table_name(text: &str) -> Result<TableName, &'static str> {
    TableName::parse(text).ok_or("a table is such as 4x4, 3x3-easy or daily-20270104-4x4")
}

fn cells(result: Listed, calendar: &Calendar) -> [String; 8] {
    let merit = Merit(result.merit);
    let score = match TableName::parse(&result.table_name) {
        Some(table) if !table.is_timed() => format!("+{}", merit.score()),
        _ => number::clock(merit.score().into()),
    };
    [
        result.id.to_string(),
        calendar.moment(result.ended_date_ms).strftime("%F %R").to_string(),
        result.table_name,
        score,
        merit.moves().to_string(),
        if result.status == Status::Banned.name() { result.status } else { result.state },
        result.player_id.to_string(),
        result.name,
    ]
}
