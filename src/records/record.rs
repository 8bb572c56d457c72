use super::{codec, key::Kind};
use crate::{
    play::{Game, Mode, Now, Origin, Status},
    puzzle::Board,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved,
    /// Did not finish: started and abandoned.
    Dnf,
}

impl Outcome {
    /// The id and outcome in a record's key.
    pub(super) fn of_key(key: &str) -> Option<(u64, Self)> {
        [Self::Solved, Self::Dnf]
            .into_iter()
            .find_map(|outcome| Some((outcome.kind().id(key)?, outcome)))
    }

    pub(super) fn kind(self) -> Kind {
        match self {
            Self::Solved => Kind::Result,
            Self::Dnf => Kind::Dnf,
        }
    }
}

/// How one attempt ended. It never changes once it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: u64,
    pub outcome: Outcome,
    pub mode: Mode,
    pub origin: Origin,
    pub is_assisted: bool,
    /// Stands for the starting board, which may be evicted with the replay.
    pub fingerprint: u64,
    pub time_ms: u32,
    pub moves: u32,
    pub date_ms: u64,
    pub nickname: String,
}

impl Record {
    pub fn of(game: &Game, nickname: &str, now: Now) -> Self {
        let setup = game.setup();
        Self {
            id: setup.id,
            outcome: if game.status() == Status::Solved { Outcome::Solved } else { Outcome::Dnf },
            mode: setup.mode(),
            origin: setup.origin,
            is_assisted: game.is_assisted(),
            fingerprint: fingerprint(&setup.start),
            time_ms: game.elapsed_ms(now.ms),
            moves: game.moves(),
            date_ms: now.date_ms,
            nickname: nickname.into(),
        }
    }

    pub(super) fn key(&self) -> String {
        self.outcome.kind().key(self.id)
    }

    /// In thousandths, truncated. A game that took no time has no speed.
    pub fn tiles_per_second(&self) -> Option<u64> {
        (u64::from(self.moves) * 1_000_000).checked_div(self.time_ms.into())
    }
}

pub(super) fn fingerprint(board: &Board) -> u64 {
    codec::hash(board.to_string().as_bytes())
}
