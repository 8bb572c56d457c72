//! The rules that a feature sets for its own games. The core reads these, and never asks which
//! feature a game belongs to.

use crate::{
    encoding::{Origin, Tag},
    play::{Attempt, Day, Setup},
    text::{Catalogue, Phrase},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockStart {
    FirstMove,
    /// The board stays covered until a countdown ends, after each pause too.
    Countdown,
    /// Everyone plays against one clock, which no pause stops. The feature keeps the game's in step with it.
    Shared,
}

/// Which of a player's attempts counts as their first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempts {
    /// The first at the board, wherever they met it. Help with a board lasts for ever.
    OnePerBoard,
    /// The first for this occasion, even if they met the board elsewhere before.
    OnePerOccasion,
    /// Each try starts afresh, as the board is there to be learned.
    Unlimited,
}

/// Where a result counts, besides the table of its own board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// In the history of its mode.
    History,
    /// Towards a course, which has its own ways from one game to the next.
    Course,
    /// In a table that its feature keeps, with other people's results.
    OwnTable,
}

/// A feature tells its games apart by a number, such as a date. Each function here is given that.
#[derive(Debug)]
#[allow(clippy::struct_excessive_bools, reason = "each is independent of the others")]
pub struct Policy {
    /// The field that the number is stored in.
    pub tag: Tag,
    /// Whether this release knows the number.
    pub accepts: fn(u32) -> bool,
    /// How a game that counts for the feature is marked. Its other games are only practice.
    pub origin: Origin,
    /// The boards that the number stands for, if they follow from it alone.
    pub setup: fn(u32) -> Option<Setup>,
    /// The number of a board that has come in some other way on this day, as in a link.
    pub recognise: fn(&Setup, Day) -> Option<u32>,
    /// Whether New and Retry work before the game is solved.
    pub allows_giving_up: bool,
    pub allows_help: bool,
    /// Whether the boards may reach anyone else: in a link, or as the next player's game.
    pub allows_sharing: bool,
    pub clock: ClockStart,
    pub attempts: Attempts,
    pub listing: Listing,
    /// The most people whose results one occasion takes from links.
    pub max_people: usize,
    /// Overrules what the player has chosen for the tiles to show. It gives `None` for plain numbers.
    pub face: Option<fn(u32) -> Option<&'static str>>,
    /// The stars that a win earns, where they are known at once.
    pub stars: fn(u32, &Attempt) -> Option<u8>,
    /// Whether a stored result stands for stars, which deleting it takes away.
    pub earns_stars: bool,
    pub labels: Labels,
}

/// What a feature's games are called.
#[derive(Debug)]
pub struct Labels {
    /// A game's name in a list, in place of its mode's.
    pub title: fn(u32, &Catalogue) -> Option<String>,
    /// The day that it is set for.
    pub day: fn(u32) -> Option<Day>,
    /// A phrase to say in place of the usual one, about a game of this origin.
    pub reword: fn(Phrase, Origin) -> Option<Phrase>,
    /// What is said of a win that was not the attempt which counts.
    pub late_win: Option<Phrase>,
    /// The tab that lists the results, and what that is called.
    pub tab: Option<(&'static str, Phrase)>,
    /// In a spreadsheet, in place of its origin.
    pub export_name: fn(u32) -> Option<String>,
    /// The parameter of a URL that opens it, with its value.
    pub parameter: fn(u32) -> Option<String>,
}

impl Policy {
    /// That of an ordinary game. A feature's own policy states where it differs from this one.
    pub const PLAIN: Self = Self {
        tag: Tag::Origin,
        accepts: |_| true,
        origin: Origin::Chosen,
        setup: |_| None,
        recognise: |_, _| None,
        allows_giving_up: true,
        allows_help: true,
        allows_sharing: true,
        clock: ClockStart::FirstMove,
        attempts: Attempts::OnePerBoard,
        listing: Listing::History,
        max_people: usize::MAX,
        face: None,
        stars: |_, _| None,
        earns_stars: false,
        labels: Labels::PLAIN,
    };
}

impl Labels {
    pub const PLAIN: Self = Self {
        title: |_, _| None,
        day: |_| None,
        reword: |_, _| None,
        late_win: None,
        tab: None,
        export_name: |_| None,
        parameter: |_| None,
    };
}
