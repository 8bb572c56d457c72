//! The messages that are sent about a contest.

use super::{
    ContestLink, ContestView, placing::Placing, progress::GivenUp, state::Poster, storage,
};
use crate::features::{
    prelude::*,
    sharing::{Letter, fits_chat, with_fitting_timing},
};

/// So many of the standings are written out in their message.
const RANKS_TOLD: usize = 3;

pub fn invitation(app: &App, view: &ContestView) -> Letter {
    let (words, contest) = (app.words(), view.contest());
    let text = words.fill(Phrase::ContestInvitation, &[&contest.title, &contest.format(words)]);
    let how = if app.host.url("").is_some() { "" } else { words.say(Phrase::PasteToEnter) };
    message(app, &words.join(&text, how), view.link(Poster::Invitation)).into()
}

/// `None` unless the player has given up, or has a result with its replay.
pub fn entry(app: &App, view: &ContestView) -> Option<Letter> {
    if let Some(entry) = view.own_progress() {
        return Some(progress(app, view, entry));
    }
    let (words, record) = (app.words(), view.own_result()?);
    let mut result: Challenge = app.records.challenge(record.id)?;
    if let Some(name) =
        record.player().and_then(|it| storage::entry_name(&app.records, &view.stored, it))
    {
        result.nickname = name.into();
    }
    let figures = words.figures(record.time(), record.moves, record.is_assisted);
    let text =
        words.fill(Phrase::EntryMessage, &[&result.nickname, &view.contest().title, &figures]);
    let with = |timing| {
        let (contest, result) = (view.contest().clone(), Box::new(result.clone()));
        let has_shared_device = view.stored.entrants.len() > 1;
        let link = ContestLink::Entry { contest, result, has_shared_device, timing }.write()?;
        Some(message(app, &text, Some(link)))
    };
    let whole = with_fitting_timing(with)?;
    Some(Letter::new(whole, || (message(app, &text, None), Phrase::LetterLacksMoves)))
}

fn progress(app: &App, view: &ContestView, entry: &GivenUp) -> Letter {
    let (contest, has_shared_device) = (view.contest().clone(), view.stored.entrants.len() > 1);
    let text = app.words().fill(
        Phrase::ProgressMessage,
        &[&entry.name, &contest.title, &entry.tiles_home, &contest.tile_count()],
    );
    let link = ContestLink::Progress { contest, entry: entry.clone(), has_shared_device }.write();
    Letter::new(message(app, &text, link), || (message(app, &text, None), Phrase::LetterLacksMoves))
}

pub fn standings(app: &App, view: &ContestView) -> Letter {
    let (words, published) = (app.words(), view.to_publish(app.cx.now.date_ms));
    let is_official = view.stored.has_official_standings();
    let title = if is_official { Phrase::StandingsTitle } else { Phrase::UnofficialTitle };
    let mut lines = vec![words.fill(title, &[&view.title(words)])];
    let ranked = |placing: &Placing| {
        let (name, figure) = (placing.distinct_name(), view.figure(placing, words));
        Some(format!("{}. {name} {figure}", placing.rank?))
    };
    lines.extend(view.standings().iter().filter_map(ranked).take(RANKS_TOLD));
    let with_top = |count| {
        let link = ContestLink::Standings(view.contest().clone(), published.top(count)).write();
        message(app, &lines.join("\n"), link)
    };
    Letter::new(with_top(published.placings.len()), || {
        let counts: Vec<usize> = (1..published.placings.len()).collect();
        let most = counts.partition_point(|&count| fits_chat(&with_top(count)));
        (with_top(most), Phrase::LetterLacksRanks)
    })
}

fn message(app: &App, text: &str, link: Option<String>) -> Delivery {
    Delivery::message(text.into(), link.map(|link| app.host.url_or_link(link)))
}
