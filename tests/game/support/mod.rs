mod class;
mod database;
mod imports;
#[path = "../../support/languages.rs"]
pub mod languages;
mod page;
pub mod photos;
mod sources;
mod store;
mod tab;
mod veteran;
mod visit;

use std::{
    cell::Cell,
    collections::{HashSet, VecDeque},
};

pub use class::Class;
use huarong::{
    attributes::Attributes, encoding::Venue, features::players::PlayerIntent, puzzle::Board,
};
pub use imports::{Crate, Imports};
pub use page::FakePage;
pub use sources::{MARKUP, sources};
pub use store::SharedStore;
pub use tab::Tab;
pub use veteran::{BEST_ID, veteran};
pub use visit::Visit;

/// The blank is in the middle, and `UL` solves it.
pub const NEARLY: &str = "1 2 3/4 0 6/7 5 8";

pub const DAY_MS: u64 = 86_400_000;

pub fn sized(size: &str) -> Attributes {
    Attributes { size: size.into(), ..Attributes::default() }
}

pub fn series(size: &str, series: &str) -> Attributes {
    Attributes { series: series.into(), ..sized(size) }
}

pub fn given(board: &str) -> Attributes {
    Attributes { board: board.into(), ..Attributes::default() }
}

pub const HOME: &str = "https://example.org/game/";

pub fn hosted(attributes: Attributes) -> Attributes {
    Attributes { home: HOME.into(), ..attributes }
}

pub fn linked(link: &str) -> Attributes {
    hosted(Attributes { link: link.into(), ..Attributes::default() })
}

/// Someone on a device of their own, on a day that all such people share.
pub fn stranger(attributes: Attributes) -> (Tab, SharedStore) {
    thread_local!(static COUNT: Cell<u64> = const { Cell::new(1000) });
    let (store, entropy) = (SharedStore::default(), COUNT.replace(COUNT.get() + 1));
    (Tab::with(Some(&store), (entropy, DAY_MS), Venue::Page, hosted(attributes)), store)
}

/// The link to a game that someone else played, a move every 100 ms.
pub fn challenge(nickname: &str, board: &str, moves: &str) -> String {
    let mut friend = stranger(given(board)).0;
    friend.send(PlayerIntent::Rename(nickname.into()));
    friend.play(moves);
    friend.sent("copy-link")
}

pub fn shortest(start: &Board) -> String {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(start.clone(), String::new())]);
    loop {
        let (board, moves) = queue.pop_front().unwrap();
        if board.is_solved() {
            return moves;
        }
        for letter in ["U", "D", "L", "R"] {
            let mut next = board.clone();
            if next.apply_moves(letter).is_ok() && seen.insert(next.clone()) {
                queue.push_back((next, moves.clone() + letter));
            }
        }
    }
}
