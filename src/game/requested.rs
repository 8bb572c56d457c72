use super::Record;
use crate::{
    attributes::RequestedMode,
    encoding::{Challenge, Origin, fingerprint, link::Link},
    play::Setup,
};

/// A game as a page's attributes ask for one.
#[derive(Clone, Debug)]
pub enum RequestedGame {
    /// Whatever the player had on the board last, of such a mode.
    Latest(RequestedMode),
    Board(Box<Link>),
}

impl RequestedGame {
    pub fn board(setup: Setup, challenge: Option<Challenge>) -> Self {
        Self::Board(Box::new(Link { challenge, ..Link::to(setup) }))
    }

    /// Whether the game with this record is one that the request resumes.
    pub fn matches(&self, record: &Record) -> bool {
        match self {
            Self::Latest(mode) => {
                let is_own = !record.source.is_in_course() || mode.size.is_none();
                is_own
                    && record.source.origin != Origin::Given
                    && mode.over(record.mode) == record.mode
            }
            // A deal that nobody has moved in only happens to be this board.
            Self::Board(link) => {
                record.mode.variant == link.setup.mode().variant
                    && record.source.policy().allows_sharing
                    && (record.moves > 0 || !record.source.is_dealt())
                    && record.fingerprint == fingerprint(&link.setup)
            }
        }
    }

    pub fn allows_rival(&self, rival: Option<u64>) -> bool {
        self.challenge().is_none_or(|challenge| Some(challenge.id()) == rival)
    }

    pub(super) fn challenge(&self) -> Option<&Challenge> {
        match self {
            Self::Latest(_) => None,
            Self::Board(link) => link.challenge.as_ref(),
        }
    }
}
