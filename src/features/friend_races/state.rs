use std::cell::RefCell;

use super::{Earlier, Race, race::score_of};
use crate::features::prelude::*;

/// How many of the rival's moves are drawn, and whether the tiles are hidden.
type GhostLook = (usize, bool);

#[derive(Default)]
pub struct Races {
    earlier: Option<Earlier>,
    /// The rival's game, and how it was last drawn.
    pub ghost: RefCell<Option<(Replay, Option<GhostLook>)>>,
}

/// Play against the friend's result with this id.
pub struct StartRace(pub u64);

impl Intent for StartRace {
    fn handle(self: Box<Self>, app: &mut App) {
        let Some(challenge) = app.records.challenge(self.0) else {
            return app.notify(Phrase::NoReplay);
        };
        start(app, challenge);
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        app.wait_for_replays(&[self.0])
    }
}

/// Puts the challenge's board in play, with the challenge as its rival.
pub fn start(app: &mut App, challenge: Challenge) {
    let setup = challenge.attempt.setup().clone();
    app.choose_game(&Change::Chosen(RequestedGame::board(setup, Some(challenge))));
}

/// `None` unless the game on the board has a rival.
pub fn current(app: &App) -> Option<Race<'_>> {
    let Game { attempt, rival, source, .. } = app.game();
    let earlier = app.get::<Races>().earlier.as_ref().filter(|_| attempt.status() == Status::Ready);
    Some(Race { own: attempt, is_repeat: source.is_repeat, rival: rival.as_ref()?, earlier })
}

pub fn on_event(app: &mut App, event: Event) {
    if let Event::Replaced(_) = event {
        app.get::<Races>().ghost.take();
    }
    if let Event::Replaced(_) | Event::RecordsChanged | Event::Loaded = event {
        app.get_mut::<Races>().earlier = find_earlier(app.game(), &app.records);
    }
}

/// The result that the rival's link was made from, if that is the player's, or else their best.
fn find_earlier(game: &Game, records: &RecordStore) -> Option<Earlier> {
    let rival = game.rival.as_ref().filter(|_| game.attempt.steps().is_empty())?;
    let (player, variant) =
        (records.roster().ids(game.owner), rival.attempt.setup().mode().variant);
    let is_own_win = |it: &&Record| {
        (it.fingerprint, it.mode.variant) == (game.fingerprint(), variant)
            && it.is_solved()
            && player.own(it)
    };
    let linked = records.own_result(rival).filter(is_own_win);
    let best =
        || records.at_board(game.fingerprint()).filter(is_own_win).min_by_key(|it| score_of(it));
    let record = linked.or_else(best)?.clone();
    let attempt = records.challenge(record.id).map(|it| it.attempt);
    Some(Earlier { record, attempt, is_the_link: linked.is_some() })
}
