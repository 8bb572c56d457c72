//! Which players have joined.

use super::storage::{Stored, kind_of};
use crate::{features::prelude::*, shell::ServerSettings};

named_enum! {
    Stage {
        /// The player has agreed, and the server has yet to hear of it.
        Joining = "joining",
        Joined = "joined",
        /// The player has left, and the server has yet to hear of it.
        Leaving = "leaving",
        /// The server does not know the secret. It is kept, in case the owner restores a backup.
        Lapsed = "lapsed",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Membership {
    /// Who joined. They may since have been merged into another player.
    pub player: PlayerId,
    pub secret: String,
    pub stage: Stage,
    /// The name on their rows.
    pub listed_name: String,
    /// Their name here when the server was last told of it. The owner may not have allowed that one.
    pub offered_name: String,
}

impl Membership {
    /// Those of the players who are here or who are leaving, for this page's server.
    pub fn all(app: &App) -> Vec<Self> {
        let read = |(id, text): (String, String)| Self::read(PlayerId(id.parse().ok()?), &text);
        let stored = Stored::Member.settings(app).entries().into_iter().filter_map(read);
        let is_here = |it: &Self| app.records.roster().player(it.player).is_some();
        stored.filter(|it| it.stage == Stage::Leaving || is_here(it)).collect()
    }

    /// A player's own first, and then any that a merge has brought.
    pub fn all_of(app: &App, player: PlayerId) -> Vec<Self> {
        let (mut found, roster) = (Self::all(app), app.records.roster());
        found.retain(|it| roster.resolve(it.player) == roster.resolve(player));
        found.sort_by_cached_key(|it| u64::from(it.player != roster.resolve(player)));
        found
    }

    /// The one that a player's results go under.
    pub fn of(app: &App, player: PlayerId) -> Option<Self> {
        Self::all_of(app, player).into_iter().find(Self::is_active)
    }

    /// The names of the settings that hold a player's memberships, of any server.
    pub fn settings_of(app: &App, player: PlayerId) -> Vec<String> {
        let roster = app.records.roster();
        let is_theirs = |name: &str| {
            let id = PlayerId(name.rsplit_once('_')?.1.parse().ok()?);
            Some(roster.resolve(id) == roster.resolve(player))
        };
        let mut names = app.records.setting_names(ServerSettings::PREFIX);
        names.retain(|name| kind_of(name) == Some(Stored::Member) && is_theirs(name) == Some(true));
        names
    }

    /// For a player who is being removed. Only the secret can erase their rows, so it moves to an id
    /// that is nobody's, where it stays until its server has answered.
    pub fn leave_everywhere(app: &mut App, player: PlayerId) {
        for name in Self::settings_of(app, player) {
            let member = app.records.setting(&name).and_then(|text| Self::read(player, &text));
            if let Some((member, (start, _))) = member.zip(name.rsplit_once('_')) {
                let leaving = Self { stage: Stage::Leaving, ..member };
                let orphan = format!("{start}_{}", app.cx.env.dice.id());
                app.records.put_setting(&orphan, &leaving.write());
                app.records.remove_setting(&name);
            }
        }
    }

    pub fn is_active(&self) -> bool {
        matches!(self.stage, Stage::Joining | Stage::Joined)
    }

    pub fn read(player: PlayerId, text: &str) -> Option<Self> {
        let fields = Envelope::open(text).ok()?;
        let secret: u128 = fields.required(Tag::Secret).map(u128::from_le_bytes).ok()?;
        let name = |tag| nickname::tidy(fields.required(tag).ok()?, |_| 0).ok();
        Some(Self {
            player,
            secret: secret_text(secret),
            stage: fields.choice(Tag::Membership).ok()?,
            listed_name: name(Tag::Name)?,
            offered_name: name(Tag::TypedName)?,
        })
    }

    fn write(&self) -> String {
        let mut fields = Envelope::default();
        fields.put(Tag::Secret, &u128::from_str_radix(&self.secret, 16).unwrap_or(0).to_le_bytes());
        fields.put_choice(Tag::Membership, self.stage);
        fields.put(Tag::Name, &self.listed_name);
        fields.put(Tag::TypedName, &self.offered_name);
        fields.seal()
    }

    pub fn save(&self, app: &App) {
        Stored::Member.settings(app).put(&self.player.0.to_string(), &self.write());
    }

    pub fn remove(&self, app: &App) {
        Stored::Member.settings(app).put(&self.player.0.to_string(), "");
    }
}

pub fn secret_text(secret: u128) -> String {
    format!("{secret:032x}")
}
