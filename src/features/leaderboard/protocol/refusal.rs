use crate::{encoding::ReadError, named::named_enum};

named_enum! {
    /// Why the server turns down a player or a result. Its name is the `code` of the reply.
    Refusal {
        Damaged = "damaged-result",
        Newer = "newer-result",
        WrongSolution = "wrong-solution",
        Assisted = "assisted",
        Repeated = "repeated-attempt",
        /// The server did not deal this board.
        NotDealt = "not-dealt",
        /// No table ranks such a game.
        Unranked = "unranked",
        /// The result's time is longer than its board has existed.
        ImpossibleTime = "impossible-time",
        /// The table of a date's board is not open yet, or no longer.
        Closed = "closed",
        /// It is another player's deal, or a copy of their replay.
        Copied = "copied",
        UnknownPlayer = "unknown-player",
        Banned = "banned",
        BadName = "bad-name",
        NameRefused = "name-refused",
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Damaged => Self::Damaged,
            ReadError::Newer => Self::Newer,
        }
    }
}
