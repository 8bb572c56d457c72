//! What a game and its server say to each other about a room. `docs/formats.md` describes it.

mod code;
mod messages;
mod plan;
mod view;

pub use code::Code;
pub use messages::{Refusal, Reply, Request, Secret};
pub use plan::Plan;
pub use view::{Lane, MemberId, RoomView, RoundView};

/// It is part of the socket's URL, and changes with any message.
pub const VERSION: u32 = 1;
pub const MAX_MEMBERS: usize = 500;
pub const MAX_ROUNDS: u32 = 100;
pub const COUNTDOWN_MS: i64 = 3500;
/// The server sends a ping this often, so silence means a lost connection.
pub const PING_PERIOD_MS: u32 = 1000;
