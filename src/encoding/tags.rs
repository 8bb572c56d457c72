//! The numbers and names that stored values are written with. Each keeps its meaning for ever.

use crate::named::named_enum;

/// The fields of an envelope. `docs/formats.md` gives the type of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Size = 1,
    Deal = 2,
    Variant = 3,
    Series = 4,
    BoardCount = 5,
    Target = 6,
    Tiles = 7,
    Origin = 8,
    Repeat = 9,
    Daily = 10,
    Assisted = 11,
    Fingerprint = 12,
    Time = 13,
    Moves = 14,
    Date = 15,
    Player = 16,
    Name = 17,
    Steps = 18,
    LinkMoves = 19,
    StepCount = 20,
    Venue = 21,
    State = 22,
    Replaced = 23,
    Rival = 24,
    TypedName = 25,
    MergedInto = 26,
    Keys = 27,
    Exercise = 28,
    Contest = 29,
    Title = 30,
    Seed = 31,
    Runs = 32,
    Standings = 33,
    CoarseTimes = 34,
    LiveRound = 35,
    Unfinished = 36,
    Picture = 128,
    Pictures = 129,
    Progress = 130,
    GameId = 131,
    Sender = 132,
    Organiser = 133,
    Entrants = 134,
    SharedDevice = 135,
    Sharers = 136,
    DeletedEntries = 137,
    BestLength = 138,
    Unofficial = 139,
    Sequence = 140,
    Face = 141,
    OnPage = 142,
    DealtDate = 143,
    PlayerName = 144,
    Dealt = 145,
    Action = 146,
    Deleted = 147,
    Earlier = 148,
    NeededPlayers = 149,
    SolveCount = 150,
    Unlisted = 151,
    Ticket = 152,
    Secret = 153,
    Membership = 154,
    UnfinishedPlaces = 155,
    Points = 156,
    GivenUp = 157,
}

pub(super) const LAST_ESSENTIAL: u8 = Tag::Unfinished as u8;

/// The fields that say what a game was played for. Each belongs to a feature that has a `Policy`.
pub const OCCASION_TAGS: [Tag; 4] = [Tag::Daily, Tag::Exercise, Tag::Contest, Tag::LiveRound];

named_enum! {
    /// The part of a key that says what its value is.
    Kind {
        Result = "result",
        /// A game that was started and given up.
        Dnf = "dnf",
        Replay = "replay",
        /// A saved game's head. Its parts follow under this key and a colon.
        Game = "game",
        Player = "player",
        /// Marks a board that a player has had help on.
        Help = "help",
        Setting = "setting",
        Contest = "contest",
        /// A game that was played in the opening, until the app has taken it in.
        Opening = "opening",
        /// A deletion or another change, for as long as it can be undone.
        Undo = "undo",
        /// A value that could not be read.
        Aside = "aside",
    }
}

named_enum! {
    /// Where a game's board came from. Only a fresh one ranks in its mode.
    Origin {
        /// The first attempt at a new deal.
        Fresh = "fresh",
        /// A later attempt at a deal.
        Retry = "retry",
        /// Asked for by a link or an attribute. A page opens it only when it is asked for again.
        Given = "given",
        /// A particular board that the player picked, as by pasting it.
        Chosen = "chosen",
        /// The one attempt that counts at a board which is set for a certain day.
        Official = "daily",
    }
}

named_enum! {
    /// A change that can be undone.
    UndoAction {
        Deletion = "deletion",
        /// The deletion of a contest, or of entries from its standings.
        EntryDeletion = "contest-deletion",
        Merge = "merge",
        Removal = "removal",
    }
}
