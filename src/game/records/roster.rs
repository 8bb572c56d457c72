//! The people who play on this device.
//!
//! A record names its owner by id, so renaming or merging rewrites no record. Merging only points one
//! player at another.

use super::{Owner, Record, format};
use crate::encoding::{Envelope, Kind, PlayerId, ReadError, Tag, codec};

/// Stands in for the name of a player whose own value is lost.
const UNKNOWN_NAME: &str = "?";

impl PlayerId {
    /// For someone who is known only by name. It is the same in every tab and on every device.
    pub fn of_name(name: &str) -> Self {
        Self(codec::hash(name.as_bytes()))
    }

    pub fn key(self) -> String {
        Kind::Player.key(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// The last name that was typed, which a name from the die does not erase.
    pub typed_name: Option<String>,
    /// The player that this one has become part of.
    pub merged_into: Option<PlayerId>,
    /// 0 if it is not known, as after a migration.
    pub added_date_ms: u64,
}

impl Player {
    pub fn new(id: PlayerId, name: String, added_date_ms: u64) -> Self {
        Self { id, name, typed_name: None, merged_into: None, added_date_ms }
    }

    /// The typed name, if the die has since replaced it.
    pub fn former_name(&self) -> Option<&str> {
        self.typed_name.as_deref().filter(|typed| *typed != self.name)
    }

    pub fn write(&self) -> String {
        let mut fields = Envelope::default();
        fields.put(Tag::Name, self.name.as_str());
        fields.put_text(Tag::TypedName, self.typed_name.as_deref());
        fields.put_number(Tag::MergedInto, self.merged_into.map(|player| player.0));
        fields.put(Tag::Date, &self.added_date_ms);
        fields.seal()
    }

    pub fn read(id: u64, text: &str) -> Result<Self, ReadError> {
        let fields = Envelope::open(text)?;
        Ok(Self {
            id: PlayerId(id),
            name: format::read_name(&fields)?,
            typed_name: fields.optional(Tag::TypedName)?,
            merged_into: fields.optional(Tag::MergedInto)?.map(PlayerId),
            added_date_ms: fields.required(Tag::Date)?,
        })
    }
}

/// A player's own id, and those of everyone who was merged into them.
#[derive(Clone, PartialEq, Eq)]
pub struct PlayerIds(pub(super) Vec<PlayerId>);

impl PlayerIds {
    pub fn own(&self, record: &Record) -> bool {
        matches!(&record.owner, Owner::Player(owner) if self.0.contains(owner))
    }
}

/// The stored players, and those that only the records tell of. Merged ones stay in it.
#[derive(Default)]
pub struct Roster(Vec<Player>);

impl Roster {
    /// Those who have not been merged into another, the earliest first.
    pub fn players(&self) -> Vec<&Player> {
        let mut players: Vec<_> = self.0.iter().filter(|it| self.resolve(it.id) == it.id).collect();
        players.sort_by_cached_key(|player| (player.added_date_ms, player.id.0));
        players
    }

    /// The player that this id now stands for.
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.entry(self.resolve(id))
    }

    pub fn name(&self, id: PlayerId) -> &str {
        self.player(id).map_or(UNKNOWN_NAME, |player| &player.name)
    }

    pub fn owner_name<'a>(&'a self, record: &'a Record) -> &'a str {
        self.name_of(&record.owner)
    }

    pub fn name_of<'a>(&'a self, owner: &'a Owner) -> &'a str {
        match owner {
            Owner::Player(id) => self.name(*id),
            Owner::Friend(friend) => &friend.name,
        }
    }

    /// The id that stands for an owner in a link.
    pub fn sender(&self, owner: &Owner) -> Option<PlayerId> {
        match owner {
            Owner::Player(id) => Some(self.resolve(*id)),
            Owner::Friend(friend) => friend.id,
        }
    }

    /// The same for all of one person's records. A friend with no id is known by their name.
    pub fn person(&self, record: &Record) -> PlayerId {
        self.sender(&record.owner).unwrap_or_else(|| PlayerId::of_name(self.owner_name(record)))
    }

    pub fn named(&self, name: &str) -> Option<PlayerId> {
        let is_named = |player: &&Player| player.name.eq_ignore_ascii_case(name);
        self.players().into_iter().find(is_named).map(|player| player.id)
    }

    /// How many players a migration has made, one from each name. They may all be one person.
    pub fn migrated_count(&self) -> usize {
        self.players().iter().filter(|player| player.added_date_ms == 0).count()
    }

    pub fn ids(&self, id: PlayerId) -> PlayerIds {
        let player = self.resolve(id);
        let all = self.0.iter().map(|other| other.id);
        let merged = all.filter(|&other| other != player && self.resolve(other) == player);
        PlayerIds([player].into_iter().chain(merged).collect())
    }

    /// Follows merges to their end. Two tabs can merge two players into each other, and the lowest
    /// id in such a ring then stands for all of it.
    pub fn resolve(&self, id: PlayerId) -> PlayerId {
        let next = |id| self.entry(id)?.merged_into.filter(|&into| self.entry(into).is_some());
        let (mut path, mut at) = (Vec::new(), id);
        while let Some(into) = next(at) {
            path.push(at);
            if let Some(ring) = path.iter().position(|&earlier| earlier == into) {
                return path[ring..].iter().fold(into, |lowest, &other| lowest.min(other));
            }
            at = into;
        }
        at
    }

    pub fn entries(&self) -> &[Player] {
        &self.0
    }

    pub fn entry(&self, id: PlayerId) -> Option<&Player> {
        self.0.iter().find(|player| player.id == id)
    }

    pub(super) fn put(&mut self, player: Player) {
        self.0.retain(|other| other.id != player.id);
        self.0.push(player);
    }

    /// Lists a record's owner if nothing else does.
    pub(super) fn imply(&mut self, record: &Record) {
        if let Owner::Player(id) = record.owner
            && self.entry(id).is_none()
        {
            self.0.push(Player::new(id, UNKNOWN_NAME.into(), record.date_ms));
        }
    }
}
