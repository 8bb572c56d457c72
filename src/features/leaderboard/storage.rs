//! The names of this feature's settings, such as `server_123_member_456`.
//!
//! Each has a hash of its server's URL. Pages of one site may name different servers, and a secret
//! must only ever go to the one that it was made for.

use crate::{
    encoding::{codec, key::Key},
    features::prelude::*,
    store::Store,
};

pub const PREFIX: &str = "server_";

named_enum! { Stored { Member = "member", Ticket = "ticket", Unsent = "unsent", Since = "since" } }

/// The settings of one kind, for one server.
pub struct Folder {
    store: Store,
    prefix: String,
}

impl Folder {
    pub fn new(store: &Store, server: &str, kind: Stored) -> Self {
        let name = format!("{PREFIX}{}_{}_", codec::hash(server.as_bytes()), kind.name());
        Self { store: store.clone(), prefix: Kind::Setting.named(&name) }
    }

    pub fn of(app: &App, kind: Stored) -> Self {
        Self::new(app.records.store(), &app.host.attributes.server, kind)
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

pub fn kind_of(name: &str) -> Option<Stored> {
    Stored::from_name(name.strip_prefix(PREFIX)?.split('_').nth(1)?)
}

/// Whether a setting holds something that would let a stranger act as the player, or use their deals.
pub fn is_private(Key { name, .. }: Key) -> bool {
    name.starts_with(PREFIX)
}

pub fn is_membership(Key { name, .. }: Key) -> bool {
    kind_of(name) == Some(Stored::Member)
}
