//! The owner's commands. They work on the database, whether or not a server is running on it.

mod listing;
mod names;

use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result};
use clap::Subcommand;
use huarong::named::Named;

use crate::{
    api::replay_link,
    calendar::Calendar,
    database::{Database, State, Status},
};

#[derive(Subcommand)]
pub enum Command {
    /// List results, with their ids and their players' ids
    List(listing::Query),
    /// Print a result's replay, to paste into the game
    Replay {
        #[arg(value_name = "RESULT_ID", value_parser = id)]
        result: i64,
    },
    /// Put a result that waits, or that was hidden, on its tables
    Approve {
        #[arg(value_name = "RESULT_ID", value_parser = id)]
        result: i64,
    },
    /// Take a result off its tables. The player's next best takes its place
    Hide {
        #[arg(value_name = "RESULT_ID", value_parser = id)]
        result: i64,
    },
    /// Take a player off every table, and refuse their results
    Ban {
        #[arg(value_name = "PLAYER_ID", value_parser = id)]
        player: i64,
    },
    /// Approve a player's results that wait, and all later ones
    Trust {
        #[arg(value_name = "PLAYER_ID", value_parser = id)]
        player: i64,
    },
    /// Undo a ban, or stop trusting a player
    Unban {
        #[arg(value_name = "PLAYER_ID", value_parser = id)]
        player: i64,
    },
    /// Show or change which names are allowed
    Names(names::Change),
    /// Write everything to a new file. The server may go on running
    Backup { file: PathBuf },
    /// Fill a new database from a backup. Start the server afterwards
    Restore { file: PathBuf },
}

impl Command {
    pub async fn run(self, location: &str, calendar: &Calendar) -> Result<()> {
        let lines = if let Self::Restore { file } = &self {
            vec![format!("Restored. Players: {}", Database::restore(file, location).await?)]
        } else {
            let database = Database::open(location).await?;
            let lines = self.run_on(&database, calendar).await;
            database.close().await;
            lines?
        };
        // The reader may have stopped early, as `head` does.
        writeln!(std::io::stdout(), "{}", lines.join("\n")).ok();
        Ok(())
    }

    async fn run_on(self, database: &Database, calendar: &Calendar) -> Result<Vec<String>> {
        let set_state = async |id, state: State| {
            database.set_state(id, state, calendar).await?;
            anyhow::Ok(format!("Result {id} is now {}.", state.name()))
        };
        let set_status = async |id, status: Status| {
            let name = database.set_status(id, status, calendar).await?;
            anyhow::Ok(format!("Player {id}, {name}, is now {}.", status.name()))
        };
        Ok(vec![match self {
            Self::List(query) => return query.run(database, calendar).await,
            Self::Names(change) => return change.run(database).await,
            Self::Replay { result } => {
                let link = database.replay(result, true).await?.and_then(replay_link);
                link.context(format!("There is no result {result}."))?
            }
            Self::Approve { result } => set_state(result, State::Ranked).await?,
            Self::Hide { result } => set_state(result, State::Hidden).await?,
            Self::Ban { player } => set_status(player, Status::Banned).await?,
            Self::Trust { player } => set_status(player, Status::Trusted).await?,
            Self::Unban { player } => set_status(player, Status::Ordinary).await?,
            Self::Backup { file } => {
                format!("Wrote {}. Players: {}", file.display(), database.back_up(&file).await?)
            }
            Self::Restore { .. } => unreachable!("it opens its own databases"),
        }])
    }
}

fn id(text: &str) -> Result<i64, &'static str> {
    text.parse().map_err(|_| "give the id that `huarong-server list` shows")
}
