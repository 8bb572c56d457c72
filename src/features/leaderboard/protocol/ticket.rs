use std::fmt;

/// Enough for a long journey without a network.
pub const DEALS_IN_A_TICKET: u64 = 200;

/// A run of game ids that the server has picked. A game's boards follow from its id and its mode, so
/// one ticket deals in every mode, and the game never has to wait for a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub first_id: u64,
    pub issued_date_ms: u64,
    /// The server's signature of the other two.
    pub proof: u128,
}

impl Ticket {
    /// Reads what `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-');
        Some(Self {
            first_id: parts.next()?.parse().ok()?,
            issued_date_ms: parts.next()?.parse().ok()?,
            proof: u128::from_str_radix(parts.next()?, 16).ok()?,
        })
    }

    pub fn has_dealt(self, game_id: u64) -> bool {
        game_id.wrapping_sub(self.first_id) < DEALS_IN_A_TICKET
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        write!(to, "{}-{}-{:x}", self.first_id, self.issued_date_ms, self.proof)
    }
}
