use std::cell::{RefCell, RefMut};

use super::ladder::Ladder;
use crate::features::{
    prelude::*,
    wins::{self, News},
};

/// Nothing is stored, as ranks are worked out from the records.
#[derive(Default)]
pub struct Ranks {
    ladder: RefCell<Ladder>,
    /// The rank that the player had before the winning move, if the records had been read by then.
    before_win: Option<usize>,
}

/// The present player's.
pub fn ladder(app: &App) -> RefMut<'_, Ladder> {
    let mut ladder = app.get::<Ranks>().ladder.borrow_mut();
    ladder.update(&app.records, &app.records.roster().ids(app.player()));
    ladder
}

/// The present player's, from 0 for a beginner.
pub fn rank(app: &App) -> usize {
    ladder(app).rank()
}

pub fn name(rank: usize, words: &Catalogue) -> &str {
    words.item(Phrase::RankNames, rank)
}

pub fn on_event(app: &mut App, event: Event) {
    match event {
        Event::Moving if app.attempt().is_solved() => {
            app.get_mut::<Ranks>().before_win = app.records.is_read().then(|| rank(app));
        }
        Event::Won => {
            let now = rank(app);
            if app.get_mut::<Ranks>().before_win.take().is_some_and(|before| before < now) {
                let wording =
                    move |words: &Catalogue| words.fill(Phrase::NewRank, &[&name(now, words)]);
                wins::add_news(app, News::Event, Message::new(Phrase::NewRank, wording));
            }
        }
        _ => {}
    }
}
