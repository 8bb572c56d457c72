//! The kinds of setting that this feature keeps for each server.

use crate::{encoding::key::Key, features::prelude::*, shell::ServerSettings};

named_enum! {
    Stored {
        Member = "member",
        Ticket = "ticket",
        Unsent = "unsent",
        Withdrawal = "withdrawal",
        Since = "since",
    }
}

impl Stored {
    pub fn settings(self, app: &App) -> ServerSettings {
        ServerSettings::of(app, self.name())
    }
}

pub fn kind_of(name: &str) -> Option<Stored> {
    Stored::from_name(ServerSettings::kind_of(name)?)
}

pub fn is_membership(Key { name, .. }: Key) -> bool {
    kind_of(name) == Some(Stored::Member)
}
