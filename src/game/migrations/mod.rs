//! Reading what earlier releases stored.

pub mod v1;

pub use v1::{Migration, read_link};

/// Whether early builds wrote this setting's list in another spelling.
pub fn is_old_list(setting: &str) -> bool {
    setting == "coached" || setting.starts_with("lengths_")
}

/// Spells a list as it is stored now. It once had spaces for `_`, and `?` for `-`.
pub fn respelled(list: &str) -> String {
    list.replace(' ', "_").replace('?', "-")
}
