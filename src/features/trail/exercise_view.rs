//! What stands round the board in a level or a drill, and what the guide says of winning one.

use super::{Exercise, Level, TRAIL_TAB, TRAINING_TAB};
use crate::features::{prelude::*, wins::Par};

pub fn show_frame(app: &App, page: Writer) {
    let game = app.game();
    let exercise = Exercise::played_in(game.source).filter(|_| !app.screens.has_overlay);
    page.flag("game", "data-exercise", exercise.is_some());
    let Some(exercise) = exercise else { return };
    page.text("exercise-name", &exercise.title(page.words));
    let tab = if exercise.level().is_some() { TRAIL_TAB } else { TRAINING_TAB };
    page.attribute("to-trail", "value", Some(tab.name));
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
pub fn show_stars(app: &App, page: Writer) {
    let game = app.game();
    let Some(par) = Exercise::played_in(game.source).and_then(|it| it.par(&game.attempt)) else {
        return;
    };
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
    let (words, level) = (page.words, Level::played_in(game.source));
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
