use crate::{
    encoding::{Kind, Origin, PlayerId, codec, key::Key},
    game::{policy::Listing, source::Source},
    play::Mode,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Solved,
    /// Did not finish: started and given up.
    Dnf,
}

impl Outcome {
    pub fn of(kind: Kind) -> Option<Self> {
        [Self::Solved, Self::Dnf].into_iter().find(|outcome| outcome.kind() == kind)
    }

    pub(super) fn kind(self) -> Kind {
        match self {
            Self::Solved => Kind::Result,
            Self::Dnf => Kind::Dnf,
        }
    }
}

impl Key<'_> {
    /// The id and the outcome, if this is a record's key.
    pub fn record(self) -> Option<(u64, Outcome)> {
        self.id().zip(Outcome::of(self.kind))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    Player(PlayerId),
    /// Boxed, as a year of records has few of these.
    Friend(Box<Friend>),
}

impl Owner {
    pub fn friend(name: String, id: Option<PlayerId>) -> Self {
        Self::Friend(Box::new(Friend { name, id }))
    }
}

/// Someone who sent a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Friend {
    pub name: String,
    /// Their id as a player on their own device, which outlasts a name. The oldest links have none.
    pub id: Option<PlayerId>,
}

/// How one attempt ended. Once it is stored, only a friend's name changes, or the best length comes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: u64,
    pub outcome: Outcome,
    pub owner: Owner,
    pub mode: Mode,
    pub source: Source,
    pub is_assisted: bool,
    /// A hash of the starting boards. Only the replay has the boards themselves.
    pub fingerprint: u64,
    pub time_ms: u32,
    pub moves: u32,
    pub date_ms: u64,
    /// Orders the records as they were played. It is the date, unless an earlier record has that
    /// or a later one because the clock was wrong. Then it is one more than the highest.
    pub sequence: u64,
    /// Only a game of fewest moves has this, once the solver has measured its board.
    pub best_length: Option<BestLength>,
}

impl Record {
    pub(super) fn key(&self) -> String {
        self.outcome.kind().key(&self.id)
    }

    /// Its id and its outcome, which together tell it from every other record.
    pub fn ending(&self) -> (u64, Outcome) {
        (self.id, self.outcome)
    }

    pub fn player(&self) -> Option<PlayerId> {
        match self.owner {
            Owner::Player(player) => Some(player),
            Owner::Friend(_) => None,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.outcome == Outcome::Solved
    }

    /// Whether the history of this mode lists it.
    pub fn is_game_in(&self, mode: Mode) -> bool {
        self.mode == mode && self.source.policy().listing == Listing::History
    }

    pub fn is_from_friend(&self) -> bool {
        matches!(self.owner, Owner::Friend(_))
    }

    /// Whether it is a friend's result that no feature lists in a table of its own.
    pub fn is_challenge(&self) -> bool {
        self.is_from_friend() && self.source.occasion.is_none()
    }

    pub fn time(&self) -> Option<u32> {
        self.mode.is_timed().then_some(self.time_ms)
    }

    pub fn tiles_per_second(&self) -> Option<u64> {
        tiles_per_second(self.moves as usize, self.time_ms)
    }

    /// Whether it will rank by [`Self::extra_moves`], and the solver has yet to measure its board.
    pub fn awaits_length(&self) -> bool {
        self.best_length.is_none()
            && !self.mode.is_timed()
            && (self.outcome, self.source.origin) == (Outcome::Solved, Origin::Fresh)
            && !self.is_assisted
    }

    /// How many moves it took over the best solution known.
    pub fn extra_moves(&self) -> Option<u32> {
        self.best_length.map(|best| self.moves.saturating_sub(best.moves))
    }
}

/// In thousandths, truncated. Moves that took no time have no speed.
pub fn tiles_per_second(moves: usize, time_ms: u32) -> Option<u64> {
    (moves as u64 * 1_000_000).checked_div(time_ms.into())
}

/// The length of the best solution known for a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestLength {
    pub moves: u32,
    pub is_proved: bool,
}

/// A hash that is the same for one game under any id. A friend's result is dated when it arrived,
/// so its id serves as that.
pub fn content_hash(record: &Record) -> u64 {
    let Record { id, fingerprint, time_ms, moves, date_ms, .. } = *record;
    let parts = [fingerprint, time_ms.into(), moves.into(), date_ms].map(u64::to_le_bytes);
    if record.is_from_friend() { id } else { codec::hash(parts.as_flattened()) }
}
