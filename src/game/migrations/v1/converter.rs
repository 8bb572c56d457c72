//! Turns version 1's entries into the present format, for its storage and its backups alike.

use super::{games::Slots, values};
use crate::{
    encoding::{
        Kind, PlayerId, ReadError, codec,
        key::{self, Key},
    },
    game::{
        records::{PLAYER_SETTING, Player, RecordStore, format},
        source::Policies,
    },
    store::KeyValue,
};

const PREFIX: &str = "huarong:1:";

/// Whether this is one of version 1's keys.
pub fn owns(key: &str) -> bool {
    key.starts_with(PREFIX)
}

/// Turns version 1's entries into the present format. They may come in any order.
#[derive(Default)]
pub struct Converter {
    /// Version 1 knew only names. Each that has a result becomes a player.
    names: Vec<String>,
    /// The name that was last in use.
    nickname: Option<String>,
    slots: Slots,
}

impl Converter {
    /// Returns the new entry, unless this one makes sense only along with others.
    pub fn convert(
        &mut self,
        old_key: &str,
        value: &str,
        policies: &Policies,
    ) -> Result<Option<KeyValue>, ReadError> {
        let new_key = old_key.replacen(PREFIX, key::PREFIX, 1);
        let key = Key::parse(&new_key).ok_or(ReadError::Damaged)?;
        let converted = match (key.kind, key.name, key.record()) {
            (.., Some((id, outcome))) => {
                values::read_record(id, outcome, value, policies).map(|(it, name)| {
                    if it.player().is_some() && !self.names.contains(&name) {
                        self.names.push(name);
                    }
                    Some(it.to_key_value().1)
                })
            }
            (Kind::Replay, ..) => {
                values::read_replay(value).map(|it| Some(format::write_replay(&it)))
            }
            (Kind::Setting, "keys", _) => values::convert_keys(value).map(Some),
            (Kind::Setting, "nickname", _) => values::read_nickname(value).map(|name| {
                self.nickname = Some(name);
                None
            }),
            (Kind::Setting, ..) => Some(Some(value.into())),
            (Kind::Game, name, _) => codec::unseal(value).map(|_| {
                self.slots.0.insert(name.into(), value.into());
                None
            }),
            _ => None,
        };
        Ok(converted.ok_or(ReadError::Damaged)?.map(|value| (new_key, value)))
    }

    /// Adds the players that are not there, once every entry has been converted.
    pub fn add_players(&self, records: &mut RecordStore) {
        // Where someone has been chosen since, the last name may be of a player who was removed.
        let is_wanted = records.setting(PLAYER_SETTING).is_none() || !self.slots.0.is_empty();
        let nickname = self.nickname.as_ref().filter(|_| is_wanted);
        for name in self.names.iter().chain(nickname) {
            // Version 1 did not say whether a name was typed, so each is kept as if it was.
            let player = Player::new(PlayerId::of_name(name), name.clone(), 0);
            let player = Player { typed_name: Some(name.clone()), ..player };
            records.store().set_default(&player.id.key(), &player.write());
        }
        if let Some(name) = nickname {
            let id = PlayerId::of_name(name).0.to_string();
            records.store().set_default(&Kind::Setting.named(PLAYER_SETTING), &id);
        }
        records.sync();
    }

    /// Adds the unfinished games, which go to `fallback` if there is no nickname. Returns the keys
    /// of those that cannot be read.
    pub fn add_games(&self, records: &mut RecordStore, fallback: PlayerId) -> Vec<String> {
        let owner = self.nickname.as_deref().map_or(fallback, PlayerId::of_name);
        let read = self.slots.add_to(records, owner);
        let is_unread =
            |name: &&String| !name.split(':').next().is_some_and(|it| read.contains(&it));
        self.slots.0.keys().filter(is_unread).map(|name| format!("{PREFIX}game:{name}")).collect()
    }
}
