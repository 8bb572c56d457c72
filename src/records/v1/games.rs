//! Version 1's unfinished games. Each is in a slot: a head, a setup, and full runs of steps.

use serde::Deserialize;

use super::{StoredSetup, read_setup, read_source};
use crate::records::{
    Game, Place, PlayerId, Store, codec,
    format::{self, StoredSteps},
    key::{Key, Kind, Version},
    store::remove_with_parts,
};

const STEPS_PER_PART: usize = 32;

#[derive(Deserialize)]
struct Head {
    saved_date_ms: u64,
    elapsed_ms: u32,
    step_count: u32,
    is_from_embed: bool,
    is_assisted: bool,
    tail: StoredSteps,
}

/// Turns version 1's id for an unfinished game into this version's, and back again.
///
/// They differ because a tab that still runs version 1 may finish its own copy of the game.
pub fn attempt_id(id: u64) -> u64 {
    !id
}

/// Each whole game with its slot and its place. `keys` are the store's.
pub fn games(store: &dyn Store, keys: &[String], owner: PlayerId) -> Vec<(u64, Game, Place)> {
    let slots = keys.iter().filter_map(|key| Key::id_in(key, Version::One, Kind::Game));
    slots.filter_map(|slot| read_game(store, slot, owner)).collect()
}

pub fn remove_game(store: &dyn Store, slot: u64) {
    remove_with_parts(store, &Kind::Game.key_in(Version::One, &slot));
}

fn read_game(store: &dyn Store, slot: u64, owner: PlayerId) -> Option<(u64, Game, Place)> {
    let key = Kind::Game.key_in(Version::One, &slot);
    let part = |number: usize| store.get(&format!("{key}:{number}"));
    let head: Head = codec::decode(&store.get(&key)?)?;
    let StoredSetup { id, kind, tiles } = codec::decode(&part(0)?)?;
    let mut steps = StoredSteps::new();
    for number in 1..=head.step_count as usize / STEPS_PER_PART {
        steps.extend_from_slice(&codec::decode::<StoredSteps>(&part(number)?)?);
    }
    steps.extend_from_slice(&head.tail);
    let mut attempt = format::replay(read_setup(kind, tiles)?, &steps, head.elapsed_ms)?;
    attempt.is_under_way().then_some(())?;
    if head.is_assisted {
        attempt.assist();
    }
    let game =
        Game::new(attempt_id(id), owner, read_source(kind, id)?, attempt, head.saved_date_ms);
    Some((slot, game, if head.is_from_embed { Place::Unclaimed } else { Place::Page }))
}
