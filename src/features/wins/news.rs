//! What there is to tell of a win.

use super::{News, current, state::Wins, win::Feat};
use crate::features::{friend_races, prelude::*};

/// Adds to what is said of the win on the board. It replaces any news with the same phrase.
pub fn add_news(app: &mut App, kind: News, message: Message) {
    let news = &mut app.get_mut::<Wins>().news;
    news.retain(|(_, old)| old.phrase != message.phrase);
    news.insert(news.partition_point(|(other, _)| *other <= kind), (kind, message));
}

pub fn is_event(app: &App) -> bool {
    app.get::<Wins>().news.iter().any(|(kind, _)| *kind == News::Event)
}

/// Whether the win is an event, or has set a record.
pub fn is_feat(app: &App) -> bool {
    is_event(app) || current(app).is_some_and(|win| win.feat.is_some())
}

/// What a shared card says of the win, to whoever receives it.
pub fn boast(app: &App) -> Option<String> {
    let added = told(app, News::Boast).next();
    match friend_races::current(app) {
        Some(race) => race.boast(app.words()).or(added),
        None => added.or_else(|| record_set(app)),
    }
}

/// All of it, the headline first.
pub fn all(app: &App) -> Vec<String> {
    let verdict = friend_races::current(app).and_then(|race| race.verdict(app.words()));
    // A first result is a record by default, which is news only where there is no other.
    let is_first = current(app).is_some_and(|win| win.feat == Some(Feat::First));
    let is_outshone = verdict.is_some() || (is_first && !app.get::<Wins>().news.is_empty());
    let record = record_set(app).filter(|_| !is_outshone);
    verdict.into_iter().chain(told(app, News::Remark)).chain(record).collect()
}

/// The news that was added, down to this kind.
fn told(app: &App, least: News) -> impl Iterator<Item = String> {
    let news = app.get::<Wins>().news.iter().filter(move |(kind, _)| *kind <= least);
    news.map(|(_, message)| message.text(app.words()))
}

fn record_set(app: &App) -> Option<String> {
    current(app)?.feat_in_words(app.words())
}
