//! What stands round the board in a level or a drill, and what the guide says of winning one.

use super::{Writer, names};
use crate::{
    app::trail::Trail,
    play::{Exercise, Level},
    records::Game,
    text::{Phrase, number},
    trail::Par,
};

/// `is_in_view` unless a review has taken the board.
pub fn show_frame(game: &Game, is_in_view: bool, trail: &Trail, page: Writer) {
    let exercise = game.source.exercise.filter(|_| is_in_view);
    page.flag("game", "data-exercise", exercise.is_some());
    let Some(exercise) = exercise else { return };
    page.text("exercise-name", &names::exercise(exercise, trail.levels(), page.words));
    let place = if exercise.level().is_some() { "trail" } else { "training" };
    page.attribute("to-trail", "value", Some(place));
    page.enable("again", !game.attempt.steps().is_empty() || game.attempt.is_assisted());
    page.say(
        "next-exercise",
        match exercise {
            Exercise::Level(level) if level.next().is_some() => Phrase::NextLevel,
            Exercise::Level(_) => Phrase::AfterTrail,
            Exercise::Drill(_) => Phrase::NextDrill,
        },
    );
}

/// The most stars that are still to be had, or the verdict once it is won.
pub fn show_standing(game: &Game, trail: &Trail, page: Writer) {
    let Some(par) = trail.par(game) else { return };
    let (words, attempt) = (page.words, &game.attempt);
    // The next move counts too, if there is still one to make.
    let stars = par.stars(attempt.moves() + u32::from(!attempt.is_solved()), attempt.is_assisted());
    page.text("par-stars", &number::stars(stars));
    match stars {
        3 => page.fill("par", Phrase::InMoves, &[&par.three_stars]),
        2 => page.fill("par", Phrase::InMoves, &[&par.two_stars]),
        _ => page.say("par", Phrase::ForFinishing),
    }
    if attempt.is_solved() {
        let praise =
            [Phrase::OneStar, Phrase::TwoStars, Phrase::ThreeStars][usize::from(stars) - 1];
        page.text("headline", &format!("{} {}", number::stars(stars), words.say(praise)));
        page.text("nearness", &remark(game, par, stars, page));
        page.flag("game", "data-feat", stars == 3);
    }
}

fn remark(game: &Game, par: Par, stars: u8, page: Writer) -> String {
    let (words, level) = (page.words, game.source.level());
    let advice = match stars {
        3 => words.fill(Phrase::MoveCountSaid, &[&game.attempt.moves()]),
        _ if game.attempt.is_assisted() => words.say(Phrase::TryAlone).into(),
        _ => words.fill(Phrase::TryFewer, &[&par.three_stars]),
    };
    match level.filter(|level| level.ends_chapter()).map(Level::next) {
        Some(Some(_)) => words.join(words.say(Phrase::PrizeWon), &advice),
        Some(None) => words.join(words.say(Phrase::TrailEnd), words.say(Phrase::PrizeWon)),
        None => advice,
    }
}
