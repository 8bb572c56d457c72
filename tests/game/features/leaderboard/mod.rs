//! The game's side of the leaderboard. `server/tests` has the server's, and `tests/browser` the two together.

mod counting;
mod members;
mod protocol;
mod site;
mod tables;
mod withdrawals;
