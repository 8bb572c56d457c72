//! The wins that the server has yet to answer for. Each has its own key, so tabs cannot lose one.

use super::{eligibility::claim, protocol::Submission, storage::Stored};
use crate::{features::prelude::*, play::DAY_MS};

/// Joining also sends so many of the player's wins, from so many days.
const EARLIER_WINS: usize = 20;
const EARLIER_DAYS: u64 = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsent {
    pub game_id: u64,
    pub player: PlayerId,
    pub date_ms: u64,
    pub submission: String,
}

impl Unsent {
    /// The oldest first.
    pub fn all(app: &App) -> Vec<Self> {
        let read = |(name, value): (String, String)| {
            let ((game, player), (date, text)) = name.split_once('_').zip(value.split_once('_'))?;
            let (game_id, player) = (game.parse().ok()?, PlayerId(player.parse().ok()?));
            Some(Self { game_id, player, date_ms: date.parse().ok()?, submission: text.into() })
        };
        let entries = Stored::Unsent.settings(app).entries();
        let mut all: Vec<_> = entries.into_iter().filter_map(read).collect();
        all.sort_by_cached_key(|it| it.date_ms);
        all
    }

    pub fn remove(&self, app: &App) {
        Stored::Unsent.settings(app).put(&name(self.game_id, self.player), "");
    }
}

/// Adds a win, if it can count.
pub fn add(app: &App, record: &Record, attempt: &Attempt) {
    if let (Ok(claim), Some(player)) = (claim(app, record, attempt.setup()), record.player()) {
        let submission = Submission::write(claim, attempt, record.source.is_repeat);
        let value = format!("{}_{submission}", record.date_ms);
        Stored::Unsent.settings(app).put(&name(record.id, player), &value);
    }
}

/// Keeps a later join from sending a player's wins so far. They were erased at their wish, or may be on the
/// leaderboard already, from another device.
pub fn withhold_wins(app: &App, player: PlayerId) {
    Stored::Since.settings(app).put(&player.0.to_string(), &app.cx.now.date_ms.to_string());
}

/// The date up to which a player's wins are withheld.
pub fn withheld_until_ms(app: &App, player: PlayerId) -> Option<u64> {
    let roster = app.records.roster();
    let withheld = |(id, date): (String, String)| {
        let is_own = roster.resolve(PlayerId(id.parse().ok()?)) == roster.resolve(player);
        date.parse().ok().filter(|_| is_own)
    };
    Stored::Since.settings(app).entries().into_iter().filter_map(withheld).max()
}

pub fn add_earlier_wins(app: &App) {
    let week_ago_ms = app.cx.now.date_ms.saturating_sub(EARLIER_DAYS * DAY_MS);
    let since_ms = week_ago_ms.max(withheld_until_ms(app, app.player()).unwrap_or_default());
    let mut wins: Vec<_> =
        app.records.wins(app.player()).filter(|it| it.date_ms > since_ms).collect();
    wins.sort_by_cached_key(|record| u64::MAX - record.sequence);
    for record in wins.into_iter().take(EARLIER_WINS) {
        app.records.replay(record.id).inspect(|attempt| add(app, record, attempt));
    }
}

fn name(game_id: u64, player: PlayerId) -> String {
    format!("{game_id}_{}", player.0)
}
