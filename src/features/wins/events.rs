use super::{Win, current, news, state::Wins};
use crate::{board::speech::describe_win, features::prelude::*, shell::Solve};

pub fn on_event(app: &mut App, event: Event) {
    match event {
        Event::Opened(_) | Event::Replaced(_) => {
            *app.get_mut() = Wins { is_fresh: true, ..Wins::default() };
            app.later(rank_win);
        }
        Event::RecordsChanged => app.later(rank_win),
        Event::Won => {
            *app.get_mut() = Wins { is_fresh: true, ..Wins::default() };
            rank_win(app);
            // By then the other features have added their news.
            app.later(celebrate);
        }
        Event::OverlayClosing | Event::TabOpened(_) if app.attempt().is_solved() => {
            app.get_mut::<Wins>().is_fresh = false;
        }
        _ => {}
    }
}

fn rank_win(app: &mut App) {
    app.get_mut::<Wins>().win = app.attempt().is_solved().then(|| Win::of(app));
}

/// Tells a screen reader and the host page.
fn celebrate(app: &mut App) {
    let (game, words, roster) = (app.game(), app.words(), app.records.roster());
    let occasion = game.source.occasion;
    let stars = occasion.and_then(|it| (it.policy.stars)(it.number, &game.attempt));
    let praise = if let Some(stars) = stars {
        vec![words.fill(Phrase::StarCount, &[&stars])]
    } else {
        news::all(app).into_iter().chain(current(app).map(|win| win.placing(words))).collect()
    };
    let said =
        praise.iter().fold(describe_win(&game.attempt, words), |said, it| words.join(&said, it));
    let sender = (roster.name(game.owner), roster.resolve(game.owner));
    let link = app.host.url(&link::write_win(&game.attempt, sender, game.source.is_repeat));
    let has_parameter =
        occasion.is_some_and(|it| (it.policy.labels.parameter)(it.number).is_some());
    let solve = Solve::of(&game.attempt, stars.filter(|_| has_parameter), link);
    app.cx.emit(Effect::Announce(said));
    app.cx.emit(Effect::Solved(solve));
}
