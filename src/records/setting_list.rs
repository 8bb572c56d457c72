//! Settings that hold a list. They keep to the characters that a backup allows, as earlier releases
//! refuse a whole file over any other.

use super::RecordStore;

/// Spells a list as it is stored now. It once had spaces for `_`, and `?` for `-`.
pub(super) fn respelled(list: &str) -> String {
    let respell = |character| match character {
        ' ' => '_',
        '?' => '-',
        other => other,
    };
    list.chars().map(respell).collect()
}

impl RecordStore {
    pub(super) fn setting_list(&self, name: &str) -> Vec<String> {
        let list = respelled(&self.setting(name).unwrap_or_default());
        list.split('_').filter(|item| !item.is_empty()).map(String::from).collect()
    }

    pub(super) fn put_setting_list(&mut self, name: &str, items: &[String]) {
        if items.is_empty() {
            self.remove_setting(name);
        } else {
            self.put_setting(name, &items.join("_"));
        }
    }
}
