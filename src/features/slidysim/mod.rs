//! The replay links of the speed-solving site `SlidySim`, as described in `docs/formats.md`.
//!
//! zlib and JSON would weigh on every game, so they are packed and unpacked in the `reader` binary, on request.

mod packer;
pub mod packing;
mod replays;

use packer::LatestReply;
pub use packer::{PackerReplied, is_preparing, prepare, reply_for, wait_for_reply};
pub use packing::answer;
pub use replays::{MAX_INFLATED_BYTES, PackReply, PackRequest, ReplayError};

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature { state: default_state::<LatestReply>, ..Feature::EMPTY };
