//! What the game and `huarong-server` agree on. Both are built from these files.

mod refusal;
mod submission;
mod table_name;
mod ticket;

pub use super::dated::DatedBoard;
pub use refusal::Refusal;
pub use submission::{Claim, Submission};
pub use table_name::{Period, TableName};
pub use ticket::{DEALS_IN_A_TICKET, Ticket};

/// The most that the server reads of a request.
pub const MAX_BODY_BYTES: usize = 64 * 1024;
