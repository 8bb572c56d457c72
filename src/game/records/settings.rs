//! Plain values by name. They keep to the characters that an exported file allows, as earlier
//! releases refuse a whole file over any other.

use super::RecordStore;
use crate::{
    encoding::{Kind, key::Key},
    game::migrations::respelled,
};

impl RecordStore {
    pub fn setting(&self, name: &str) -> Option<String> {
        self.store().get(&Kind::Setting.named(name))
    }

    /// An empty value removes the setting.
    pub fn put_setting(&mut self, name: &str, value: &str) {
        debug_assert!(value.bytes().all(is_exportable), "{name} could not be exported");
        self.write(&Kind::Setting.named(name), value);
    }

    pub fn remove_setting(&mut self, name: &str) {
        self.put_setting(name, "");
    }

    pub fn setting_names(&self, prefix: &str) -> Vec<String> {
        let keys = self.store().keys(&Kind::Setting.named(prefix));
        keys.iter().filter_map(|key| Some(Key::parse(key)?.name.into())).collect()
    }

    pub fn setting_list(&self, name: &str) -> Vec<String> {
        let list = respelled(&self.setting(name).unwrap_or_default());
        list.split('_').filter(|item| !item.is_empty()).map(String::from).collect()
    }

    pub fn put_setting_list(&mut self, name: &str, items: &[String]) {
        self.put_setting(name, &items.join("_"));
    }

    /// Adds the items of another device's list after those here, up to `limit` in all.
    pub fn import_setting_list(&mut self, name: &str, theirs: &Self, limit: usize) {
        let (mut list, mut added) = (self.setting_list(name), theirs.setting_list(name));
        added.retain(|item| !list.contains(item));
        list.append(&mut added);
        list.truncate(limit);
        self.put_setting_list(name, &list);
    }
}

pub fn is_exportable(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b':')
}
