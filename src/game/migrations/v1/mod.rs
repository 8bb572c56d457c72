//! All that is known of version 1 of the formats, which every release must open. Nothing writes it.

mod converter;
mod games;
mod migration;
mod values;

pub use converter::{Converter, owns};
pub use migration::Migration;
pub use values::read_link;
