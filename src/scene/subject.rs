use crate::board::{BoardView, Scheme};

/// What the tiles have on them.
#[derive(Clone, Copy)]
pub enum Face<'a> {
    Numbers,
    /// Nothing, as the picture of a game without numbers is still on its way.
    Awaited,
    Picture {
        /// Whether each tile from 1 on has its number too. Those beyond the list do.
        numbered: &'a [bool],
    },
}

/// What there is to draw, and in what style.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub view: BoardView<'a>,
    pub face: Face<'a>,
    pub scheme: Scheme,
    /// How long a slide takes to draw. At 0 nothing is animated.
    pub slide_ms: f64,
    /// Whether the game was won with a record, which earns more confetti.
    pub is_feat: bool,
}
