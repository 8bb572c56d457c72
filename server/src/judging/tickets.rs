use anyhow::Result;
use hmac::{Hmac, KeyInit, Mac};
use huarong::features::leaderboard::protocol::Ticket;
use sha2::Sha256;

/// Issues tickets and knows them again. They are signed, so dealing stores nothing about a visitor.
pub struct Dealer(Hmac<Sha256>);

impl Dealer {
    pub fn new(key: &str) -> Result<Self> {
        Ok(Self(Hmac::new_from_slice(key.as_bytes())?))
    }

    pub fn issue(&self, now_ms: i64) -> Result<Ticket> {
        let ticket =
            Ticket { first_id: getrandom::u64()?, issued_date_ms: now_ms as u64, proof: 0 };
        let signature = self.sign(ticket).finalize().into_bytes();
        Ok(Ticket { proof: u128::from_be_bytes(signature[..16].try_into()?), ..ticket })
    }

    pub fn has_issued(&self, ticket: Ticket) -> bool {
        self.sign(ticket).verify_truncated_left(&ticket.proof.to_be_bytes()).is_ok()
    }

    fn sign(&self, ticket: Ticket) -> Hmac<Sha256> {
        let facts = [ticket.first_id, ticket.issued_date_ms].map(u64::to_be_bytes);
        self.0.clone().chain_update(facts.as_flattened())
    }
}
