//! Reading what earlier releases stored.

mod lists;
pub mod v1;

pub use lists::{is_old_list, respelled};
pub use v1::{Migration, read_link};
