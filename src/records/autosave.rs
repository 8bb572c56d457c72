//! Keeps the unfinished game in the store, at a cost per move that does not grow with its length.
//!
//! A game is saved in a slot: its setup and each full run of steps are written once, as parts, and
//! only a small head is rewritten. Two tabs may resume one slot. The first to move keeps it, and the
//! other copies its game to a new slot, so neither destroys the other's.

use super::{
    Full, Store, Vault, codec,
    format::{self, Head, StoredSteps},
    key::{Kind, game_part},
};
use crate::{
    play::{Game, Now, Setup},
    puzzle::Dice,
};

const STEPS_PER_PART: usize = 32;

#[derive(Clone, Copy)]
struct Slot {
    id: u64,
    /// How many steps were there when this tab last looked.
    step_count: usize,
    is_from_embed: bool,
}

pub struct Autosave {
    slot: Option<Slot>,
    is_embed: bool,
}

impl Autosave {
    pub fn new(is_embed: bool) -> Self {
        Self { slot: None, is_embed }
    }

    /// Takes up the most recently saved game that is `wanted`. `keys` are the store's.
    pub fn resume(
        &mut self,
        store: &dyn Store,
        keys: &[String],
        wanted: &dyn Fn(&Setup) -> bool,
    ) -> Option<Game> {
        self.slot = None;
        let mut latest: Option<(Head, u64, Game)> = None;
        for id in keys.iter().filter_map(|key| Kind::Game.id(key)) {
            if let Some(head) = read_head(store, id)
                && latest
                    .as_ref()
                    .is_none_or(|(other, ..)| head.saved_date_ms > other.saved_date_ms)
                && let Some(game) = read_game(store, id, &head, wanted)
            {
                latest = Some((head, id, game));
            }
        }
        let (Head { is_from_embed, .. }, id, game) = latest?;
        self.slot = Some(Slot { id, step_count: game.steps().len(), is_from_embed });
        Some(game)
    }

    /// # Errors
    /// If there is no room. What was saved before still opens.
    pub fn save(
        &mut self,
        vault: &mut Vault,
        game: &Game,
        now: Now,
        dice: &mut Dice,
    ) -> Result<(), Full> {
        if let Some(slot) = self.slot {
            let stored_count = stored_step_count(vault.store(), slot.id);
            if stored_count == Some(slot.step_count) {
                return self.write(vault, slot, game, now);
            }
            let went_on_elsewhere = stored_count.is_some() || vault.has_result(game.setup().id);
            if went_on_elsewhere && game.steps().len() == slot.step_count {
                return Ok(());
            }
        }
        // It goes on, even if this tab or another had abandoned it.
        vault.withdraw_dnf(game.setup().id);
        let id = dice.id();
        vault
            .write(&game_part(id, 0), &format::write_setup(game.setup()))
            .and_then(|()| {
                self.write(
                    vault,
                    Slot { id, step_count: 0, is_from_embed: self.is_embed },
                    game,
                    now,
                )
            })
            .inspect_err(|Full| remove(vault.store(), id))
    }

    /// Leaves the game saved, and saves the next one apart from it.
    pub fn let_go(&mut self) {
        self.slot = None;
    }

    /// Gives up the game, and returns whether that ends it. An embed that has only shown the full
    /// page's game leaves it saved.
    pub fn abandon(&mut self, store: &dyn Store) -> bool {
        let is_borrowed = self.slot.take_if(|slot| self.is_embed && !slot.is_from_embed).is_some();
        self.discard(store);
        !is_borrowed
    }

    /// Removes the saved game, unless another tab has carried on with it.
    pub fn discard(&mut self, store: &dyn Store) {
        if let Some(Slot { id, step_count, .. }) = self.slot.take()
            && stored_step_count(store, id) == Some(step_count)
        {
            remove(store, id);
        }
    }

    /// The head goes last, so it never counts a part that is not there.
    fn write(&mut self, vault: &mut Vault, slot: Slot, game: &Game, now: Now) -> Result<(), Full> {
        let steps = game.steps();
        let full_parts = steps.len() / STEPS_PER_PART;
        for done in slot.step_count / STEPS_PER_PART..full_parts {
            let start = done * STEPS_PER_PART;
            let part = format::pack_steps(steps, start, start + STEPS_PER_PART);
            vault.write(&game_part(slot.id, done + 1), &codec::encode(&part))?;
        }
        let has_moved = steps.len() != slot.step_count;
        let is_from_embed = if has_moved { self.is_embed } else { slot.is_from_embed };
        let head = Head {
            saved_date_ms: now.date_ms,
            elapsed_ms: game.elapsed_ms(now.ms),
            step_count: steps.len() as u32,
            is_from_embed,
            is_assisted: game.is_assisted(),
            tail: format::pack_steps(steps, full_parts * STEPS_PER_PART, steps.len()),
        };
        vault.write(&Kind::Game.key(slot.id), &codec::encode(&head))?;
        self.slot = Some(Slot { id: slot.id, step_count: steps.len(), is_from_embed });
        Ok(())
    }
}

/// Copies the whole games that `vault` lacks and has not seen the end of, while there is room.
pub(super) fn copy_games(from: &dyn Store, vault: &Vault) {
    let to = vault.store();
    for id in from.keys().iter().filter_map(|key| Kind::Game.id(key)) {
        if let Some(head) = read_head(from, id)
            && to.get(&Kind::Game.key(id)).is_none()
            && read_game(from, id, &head, &|setup| !vault.has_attempt(setup.id)).is_some()
        {
            let parts = (0..=head.step_count as usize / STEPS_PER_PART).map(|n| game_part(id, n));
            let mut keys = parts.chain([Kind::Game.key(id)]);
            if keys.any(|key| to.set(&key, &from.get(&key).unwrap_or_default()).is_err()) {
                remove(to, id);
            }
        }
    }
}

fn read_head(store: &dyn Store, id: u64) -> Option<Head> {
    codec::decode(&store.get(&Kind::Game.key(id))?)
}

fn stored_step_count(store: &dyn Store, id: u64) -> Option<usize> {
    read_head(store, id).map(|head| head.step_count as usize)
}

fn read_game(
    store: &dyn Store,
    id: u64,
    head: &Head,
    wanted: &dyn Fn(&Setup) -> bool,
) -> Option<Game> {
    let setup = format::read_setup(&store.get(&game_part(id, 0))?).filter(wanted)?;
    let mut stored = StoredSteps::new();
    for part in 1..=head.step_count as usize / STEPS_PER_PART {
        stored.extend_from_slice(&codec::decode::<StoredSteps>(&store.get(&game_part(id, part))?)?);
    }
    stored.extend_from_slice(&head.tail);
    let mut game = Game::replay(setup, &format::unpack_steps(&stored)?, head.elapsed_ms)?;
    if head.is_assisted {
        game.assist();
    }
    game.is_under_way().then_some(game)
}

fn remove(store: &dyn Store, id: u64) {
    store.remove(&Kind::Game.key(id));
    for key in (0..).map(|part| game_part(id, part)).take_while(|key| store.get(key).is_some()) {
        store.remove(&key);
    }
}
