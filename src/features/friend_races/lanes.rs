//! Who is ahead, by the tiles that each has home.

use std::cmp::Ordering;

use crate::features::prelude::*;

/// How the other side stands at the time on the player's clock.
pub struct Lane<'a> {
    pub name: &'a str,
    pub tiles_home: usize,
    /// What to say once they have finished.
    pub finish: Option<String>,
    /// What to say while they are ahead.
    pub when_ahead: Phrase,
}

/// The tiles that are home on this board, and on the `solved` boards before it.
pub fn tiles_home(setup: &Setup, solved: usize, board: &Board) -> usize {
    let earlier = &setup.boards()[..solved.min(setup.boards().len() - 1)];
    tile_count(earlier) + board.tiles_home()
}

fn tile_count(boards: &[Board]) -> usize {
    boards.iter().map(|board| board.size().area() - 1).sum()
}

pub fn show_lanes(own: &Attempt, rival: &Lane, page: Writer) {
    let home = tiles_home(own.setup(), own.splits().len(), own.board());
    let total = tile_count(own.setup().boards());
    let (leader, verdict) = match home.cmp(&rival.tiles_home) {
        Ordering::Greater => ("own", Phrase::YouLead),
        Ordering::Equal => ("none", Phrase::NeckAndNeck),
        Ordering::Less => ("rival", rival.when_ahead),
    };
    page.attribute("lanes", "data-leader", Some(leader));
    page.text("lead", rival.finish.as_deref().unwrap_or(page.words.say(verdict)));
    page.text("lane-name", rival.name);
    for (bar, count, home) in
        [("own-bar", "own-count", home), ("rival-bar", "rival-count", rival.tiles_home)]
    {
        page.attribute(bar, "value", Some(&(100 * home / total).to_string()));
        page.text(count, &format!("{home}/{total}"));
    }
}
