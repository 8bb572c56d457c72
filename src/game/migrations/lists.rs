//! The lists that early builds wrote into settings in another spelling.

pub fn is_old_list(setting: &str) -> bool {
    setting == "coached" || setting.starts_with("lengths_")
}

/// Spells a list as it is stored now. It once had spaces for `_`, and `?` for `-`.
pub fn respelled(list: &str) -> String {
    let respell = |character| match character {
        ' ' => '_',
        '?' => '-',
        other => other,
    };
    list.chars().map(respell).collect()
}
