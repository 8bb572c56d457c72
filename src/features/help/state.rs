//! The activity on the board, and what all the guides have in common.

use super::{
    Brief,
    activity::{Activity, HelpShown},
};
use crate::{
    board::BoardView,
    features::{
        prelude::*,
        settings::{self, KeysMove},
    },
};

#[derive(Default)]
pub struct Help {
    pub activity: Activity,
    /// Set while the game on the board is one that teaches.
    pub brief: Option<Brief>,
}

pub fn activity_of(app: &App) -> &Activity {
    &app.get::<Help>().activity
}

/// What the board shows: the game or a review of one, and the marks of a guide.
pub fn board(app: &App) -> BoardView<'_> {
    let (mut view, activity) = (BoardView::of(app.attempt()), activity_of(app));
    if let Some(review) = activity.review() {
        (view.board, view.target) =
            (review.replay.board(), &review.game.attempt.setup().rules().target);
        (view.is_covered, view.is_complete, view.hides_tiles) = (false, false, false);
    }
    if !view.is_covered {
        view.marks = activity.marks(view.target);
    }
    view
}

pub fn can_help(app: &App) -> bool {
    !app.attempt().is_solved() && !app.attempt().board().is_solved() && !app.game().forbids_help()
}

/// The activity, with what its methods need.
pub fn activity_mut(app: &mut App) -> (&mut Activity, &Game, &mut Context) {
    (&mut app.states.get_mut::<Help>().activity, app.games.game(), &mut app.cx)
}

pub fn begin_activity(app: &mut App, next: Activity) {
    end_activity(app);
    app.screens.set_overlay(next.review().is_some());
    app.get_mut::<Help>().activity = next;
}

/// Goes back to plain play. What is left of a hint's plan stays.
pub fn end_activity(app: &mut App) {
    let (activity, _, cx) = activity_mut(app);
    activity.end(cx);
    app.screens.set_overlay(false);
}

pub fn prepare_for_guide(app: &mut App, goes_to_board: bool) {
    app.remove_notice(Phrase::LoadFailed);
    if app.screens.has_overlay {
        end_activity(app);
    }
    if goes_to_board {
        app.go_to_board();
    }
    app.resume();
}

/// Counts a move that has been shown as help, and tells a screen reader of it.
pub fn count_help(app: &mut App, shown: Option<HelpShown>) {
    let Some(HelpShown(said)) = shown else { return };
    app.cx.emit(Effect::Advised);
    let (is_first_help, words) = (app.record_help(), app.words());
    let note =
        if is_first_help { words.say(app.game().source.reword(Phrase::AssistedNote)) } else { "" };
    app.cx.emit(Effect::Announce(words.join(&with_advised_move(app, &said), note)));
}

/// Puts the move that is advised, if one is, after a sentence.
pub fn with_advised_move(app: &App, said: &str) -> String {
    let describe =
        |way| describe_advice(way, board(app), settings::of(app).keys_move(), app.words());
    app.words().join(said, &activity_of(app).advised_move().and_then(describe).unwrap_or_default())
}

/// The next move for a screen reader, put so that its direction is that of the key to press.
fn describe_advice(
    direction: Direction,
    view: BoardView,
    keys_move: KeysMove,
    words: &Catalogue,
) -> Option<String> {
    let tile = view.board.tile_moving(direction)?;
    let name = if view.target.includes(tile) {
        tile.to_string()
    } else {
        words.say(Phrase::PlainTile).into()
    };
    let (phrase, way) = match keys_move {
        KeysMove::Tile => (Phrase::HintMove, direction),
        KeysMove::Blank => (Phrase::HintBlankMove, direction.opposite()),
    };
    Some(words.fill(phrase, &[&name, &words.way(way)]))
}
