//! The friend to beat, and their ghost.

use super::{Lane, Race, Races, current, lanes::tiles_home, show_lanes};
use crate::{board::screen, features::prelude::*};

pub fn show(app: &App, page: Writer) {
    let race = current(app).filter(|_| !app.screens.has_overlay);

    show_rival(race, page);
    show_verdict(race, page);
}

fn show_rival(race: Option<Race>, page: Writer) {
    page.flag("game", "data-racing", race.is_some());
    // In blind play, a count of the tiles that are home would be a hint.
    let has_lanes = race.is_some_and(|it| it.own.is_under_way() && !it.own.is_played_blind());
    page.flag("game", "data-lanes", has_lanes);
    let Some(race @ Race { own, rival, .. }) = race else { return };
    let lead = match own.setup().mode().variant {
        _ if own.is_under_way() => Phrase::Racing,
        Variant::Blind => Phrase::BlindRaceLead,
        Variant::Fewest => Phrase::Fewest,
        _ => Phrase::RaceLead,
    };
    page.say("rival-lead", lead);
    page.text("rival-name", &rival.nickname);
    page.text("rival-figures", &race.rivals_figures(page.words));
}

/// For a link to a board that the player has solved already: their own, or a friend's answer.
fn show_verdict(race: Option<Race>, page: Writer) {
    let (words, earlier) = (page.words, race.and_then(|race| race.earlier));
    page.flag("game", "data-settled", earlier.is_some());
    let sendable = earlier.filter(|it| it.attempt.is_some());
    // A friend can have a board that was dealt here only from this player, and so has their result.
    let sendable = sendable.filter(|it| it.is_the_link || !it.record.source.is_dealt());
    let way = sendable.map(|it| if it.is_the_link { "on" } else { "back" });
    page.attribute("game", "data-can-send", way);
    let Some((race, earlier)) = race.zip(earlier) else { return };
    if earlier.is_the_link {
        return page.say("rival-lead", Phrase::OwnLink);
    }
    page.text("rival-lead", &race.verdict(words).unwrap_or_default());
    page.fill("rival-name", Phrase::You, &[&race.earlier_figures(words).unwrap_or_default()]);
    page.fill("rival-figures", Phrase::Them, &[&race.rivals_figures(words)]);
}

/// Where the rival had got to at the time on the player's clock, or without one after as many moves.
pub fn show_ghost(app: &App, page: Writer) {
    let Game { attempt, rival: Some(rival), .. } = app.game() else { return };
    let mut ghost = app.get::<Races>().ghost.borrow_mut();
    let (replay, shown) = ghost.get_or_insert_with(|| (Replay::of(&rival.attempt), None));
    let due = if attempt.is_timed() {
        replay.position_at(attempt.elapsed_ms(app.cx.now.ms).into())
    } else {
        replay.moves().len().min(attempt.moves() as usize)
    };
    replay.seek(if attempt.status() == Status::Ready { 0 } else { due });
    // Most ticks of the clock leave it as it is.
    let look = Some((replay.position(), attempt.hides_tiles()));
    if std::mem::replace(shown, look) != look {
        // With no clock to race, the player could copy the ghost move by move.
        let board = if attempt.is_timed() { replay.board() } else { attempt.setup().start() };
        screen::show_miniature(board, attempt, page.page);
    }
    if attempt.is_under_way() && !attempt.is_played_blind() {
        let (theirs, position) = (&rival.attempt, replay.position());
        let solved = theirs.splits().iter().filter(|&&moves| moves as usize <= position).count();
        let figure = if theirs.is_timed() {
            number::clock(theirs.last_step_ms().into())
        } else {
            page.words.fill(Phrase::MoveCount, &[&theirs.moves()])
        };
        let has_finished = position == replay.moves().len();
        let lane = Lane {
            name: &rival.nickname,
            tiles_home: tiles_home(theirs.setup(), solved, replay.board()),
            finish: has_finished.then(|| page.words.say(Phrase::TheyFinished).into()),
            when_ahead: Phrase::TheyLead,
        };
        page.text("to-beat", &figure);
        show_lanes(attempt, &lane, page);
    }
}
