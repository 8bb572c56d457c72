//! The rival beside the board, and as the next step of a win.

use super::{
    next_race::{next_race, rival_for},
    state::{can_be_raced, current, is_lost, name},
};
use crate::features::{
    chooser,
    friend_races::{Lane, show_lanes},
    help,
    prelude::*,
    ranks,
    wins::NextStep,
};

pub fn show(app: &App, page: Writer) {
    let (attempt, words) = (app.attempt(), page.words);
    let race = current(app).filter(|_| !app.screens.has_overlay && !attempt.is_solved());
    page.flag("game", "data-computer", race.is_some());
    if let Some(race) = race {
        page.style("portrait", "--index", race.rank as f64, "");
        page.flag("game", "data-lanes", attempt.is_under_way());
        page.say("rival-lead", Phrase::RivalLead);
        page.fill(
            "rival-name",
            Phrase::RivalTitle,
            &[&name(race.rank, words), &ranks::name(race.rank, words)],
        );
        page.say("rival-figures", Phrase::RivalRule);
        page.text("to-beat", "");
    }
    if let Some(mode) = chooser::chosen_mode(app) {
        page.enable("race-computer", can_be_raced(mode));
        page.attribute(
            "race-computer",
            "value",
            Some(&format!("{} {}", rival_for(app, mode), mode.to_text())),
        );
    }
    if attempt.is_solved()
        && !app.is_compact()
        && let Some((rank, mode)) = next_race(app)
    {
        let phrase = if is_lost(app) { Phrase::RaceAgain } else { Phrase::RaceRival };
        NextStep {
            words: words.fill(phrase, &[&name(rank, words)]),
            detail: words.fill(Phrase::ComputerOn, &[&names::mode(mode, words)]),
            control: ("race-rival", &format!("{rank} {}", mode.to_text())),
            portrait: Some(rank),
        }
        .show(page);
    }
}

pub fn show_move(app: &App, page: Writer) {
    if current(app).is_some() && help::activity_of(app).is_playing() && !app.attempt().is_solved() {
        page.attribute("game", "data-says", Some("rival"));
    }
}

pub fn show_tick(app: &App, page: Writer) {
    let (attempt, words) = (app.attempt(), page.words);
    let Some(race) = current(app).filter(|_| attempt.is_under_way()) else { return };
    let (elapsed_ms, time_ms) = (attempt.elapsed_ms(app.cx.now.ms), race.run.time_ms());
    let lane = Lane {
        name: name(race.rank, words),
        tiles_home: race.run.tiles_home_at(elapsed_ms),
        finish: (elapsed_ms >= time_ms).then(|| words.say(Phrase::RivalFinished).into()),
        when_ahead: Phrase::ComputerLeads,
    };
    show_lanes(attempt, &lane, page);
}
