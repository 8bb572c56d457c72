//! Plain values by name. They keep to the characters that a backup allows, as earlier releases refuse
//! a whole file over any other.

use super::{
    RecordStore,
    key::{Key, Kind},
};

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
    /// A setting as this release stored it, or else as version 1 did.
    pub fn setting(&self, name: &str) -> Option<String> {
        Kind::Setting.keys(&name).iter().find_map(|key| self.store().get(key))
    }

    pub fn put_setting(&mut self, name: &str, value: &str) {
        self.write(&Kind::Setting.key(&name), value);
    }

    pub fn remove_setting(&mut self, name: &str) {
        self.store().remove(&Kind::Setting.key(&name));
    }

    /// The names of the settings that start with `prefix`.
    pub(super) fn setting_names(&self, prefix: &str) -> Vec<String> {
        let keys = self.store().keys();
        let settings =
            keys.iter().filter_map(|key| Key::parse(key)).filter(|it| it.kind == Kind::Setting);
        settings.filter(|it| it.name.starts_with(prefix)).map(|it| it.name.into()).collect()
    }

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
