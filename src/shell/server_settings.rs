//! The settings that belong to one server, with names such as `server_123_member_456`.
//!
//! Each has a hash of its server's URL. Pages of one site may name different servers, and a secret
//! must only ever go to the one that it was made for.

use super::App;
use crate::{
    encoding::{Kind, codec, key::Key},
    store::Store,
};

/// The settings of one kind, for one server.
pub struct ServerSettings {
    store: Store,
    prefix: String,
}

impl ServerSettings {
    pub const PREFIX: &str = "server_";

    pub fn new(store: &Store, server: &str, kind: &str) -> Self {
        let name = format!("{}{}_{kind}_", Self::PREFIX, codec::hash(server.as_bytes()));
        Self { store: store.clone(), prefix: Kind::Setting.named(&name) }
    }

    pub fn of(app: &App, kind: &str) -> Self {
        Self::new(app.records.store(), &app.host.attributes.server, kind)
    }

    pub fn kind_of(name: &str) -> Option<&str> {
        name.strip_prefix(Self::PREFIX)?.split('_').nth(1)
    }

    /// Whether a setting is one of these, which may let a stranger act as the player, or use their deals.
    pub fn is_private(Key { name, .. }: Key) -> bool {
        name.starts_with(Self::PREFIX)
    }

    /// The end of each name, and its value.
    pub fn entries(&self) -> Vec<(String, String)> {
        let entry =
            |key: String| Some((key.get(self.prefix.len()..)?.into(), self.store.get(&key)?));
        self.store.keys(&self.prefix).into_iter().filter_map(entry).collect()
    }

    /// An empty value removes the setting.
    pub fn put(&self, name: &str, value: &str) {
        self.store.set(&[&self.prefix, name].concat(), value);
    }
}
