use super::Win;
use crate::features::prelude::*;

#[derive(Default)]
pub struct Wins {
    /// How the game on the board placed, if it is solved.
    pub win: Option<Win>,
    pub news: Vec<(News, Message)>,
    /// Whether the player has put the card away, to see the board.
    pub is_folded: bool,
    /// Whether the card has yet to be covered by anything. Only then does it wait for a picture.
    pub is_fresh: bool,
}

/// How much a piece of news matters. The first kind is told first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum News {
    /// It has a fanfare of its own, and goes on a shared card.
    Event,
    /// It goes on a shared card.
    Boast,
    /// It is for the player alone.
    Remark,
}

pub struct FoldCard;

impl Intent for FoldCard {
    fn handle(self: Box<Self>, app: &mut App) {
        app.get_mut::<Wins>().is_folded = true;
    }
}

pub fn unfold_card(app: &mut App) {
    let wins = app.get_mut::<Wins>();
    (wins.is_folded, wins.is_fresh) = (false, false);
}

/// How the game on the board placed, if it is solved.
pub fn current(app: &App) -> Option<Win> {
    app.get::<Wins>().win
}
