use super::Win;
use crate::{
    board::speech::describe_win,
    features::{prelude::*, races},
    shell::Solve,
};

/// How the game on the board placed, if it is solved.
pub fn current(app: &App) -> Option<Win> {
    *app.get()
}

pub fn has_set_record(app: &App) -> bool {
    current(app).is_some_and(|win| win.feat.is_some())
}

/// What a card says of the win, to whoever receives it.
pub fn boast(app: &App) -> Option<String> {
    races::current(app).map_or_else(|| record_set(app), |race| race.boast(app.words()))
}

/// Who won a race, or else the record that was set, if there is either to tell of.
pub fn headline(app: &App) -> Option<String> {
    races::current(app).and_then(|race| race.verdict(app.words())).or_else(|| record_set(app))
}

pub fn on_event(app: &mut App, event: Event) {
    match event {
        Event::Opened(_) | Event::Replaced(_) | Event::RecordsChanged => app.later(rank_win),
        Event::Won => {
            rank_win(app);
            celebrate(app);
        }
        _ => {}
    }
}

fn record_set(app: &App) -> Option<String> {
    current(app).filter(|win| win.feat.is_some()).map(|win| win.headline(app.words()))
}

fn rank_win(app: &mut App) {
    *app.get_mut() = app.attempt().is_solved().then(|| Win::of(app));
}

/// Tells a screen reader and the host page.
fn celebrate(app: &mut App) {
    let (game, words, roster) = (app.game(), app.words(), app.records.roster());
    let occasion = game.source.occasion;
    let stars = occasion.and_then(|it| (it.policy.stars)(it.number, &game.attempt));
    let praise = if let Some(stars) = stars {
        words.fill(Phrase::StarCount, &[&stars])
    } else {
        let placing = current(app).map(|win| win.placing(words));
        words.join(&headline(app).unwrap_or_default(), &placing.unwrap_or_default())
    };
    let said = words.join(&describe_win(&game.attempt, words), &praise);
    let sender = (roster.name(game.owner), roster.resolve(game.owner));
    let link = app.host.url(&link::write_win(&game.attempt, sender, game.source.is_repeat));
    let has_parameter =
        occasion.is_some_and(|it| (it.policy.labels.parameter)(it.number).is_some());
    let solve = Solve::of(&game.attempt, stars.filter(|_| has_parameter), link);
    app.cx.emit(Effect::Announce(said));
    app.cx.emit(Effect::Solved(solve));
}
