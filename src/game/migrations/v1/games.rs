//! Version 1's unfinished games. Each is in a slot: a head, a setup, and full runs of steps.

use std::collections::HashMap;

use serde::Deserialize;

use super::values::{StoredSetup, convert_setup, read_source};
use crate::{
    encoding::{self, PlayerId, StoredSteps, Venue, codec},
    game::{
        one_game::Game,
        records::{Outcome, RecordStore},
        saved::{SaveInfo, SavedGames, has_ended_since},
        source::Policies,
    },
    play::Now,
};

const STEPS_PER_PART: usize = 32;

#[derive(Deserialize)]
struct StoredHead {
    saved_date_ms: u64,
    elapsed_ms: u32,
    step_count: u32,
    is_from_embed: bool,
    is_assisted: bool,
    tail: StoredSteps,
}

/// The values of the games, by what follows `game:` in their keys.
#[derive(Default)]
pub struct Slots(pub HashMap<String, String>);

impl Slots {
    /// Saves each whole game that is not known here. Returns the slots that could be read.
    pub fn add_to(&self, records: &mut RecordStore, owner: PlayerId) -> Vec<&str> {
        let (mut saved, mut read) = (SavedGames::open(records), Vec::new());
        for slot in self.0.keys() {
            let Some((mut game, venue)) = self.read(slot, owner, records.policies()) else {
                continue;
            };
            read.push(slot.as_str());
            if [Outcome::Solved, Outcome::Dnf]
                .iter()
                .all(|&it| !has_ended_since(records, &game, it))
            {
                // Release 0.2.0 gave it this id, and may have a copy. Version 1's own ids were not all unique.
                game.id = !game.id;
                let now = Now { ms: 0.0, date_ms: game.dealt_date_ms };
                saved.merge(records, game, SaveInfo { venue, is_given_up: false, now });
            }
        }
        read
    }

    fn read(&self, slot: &str, owner: PlayerId, policies: &Policies) -> Option<(Game, Venue)> {
        let part = |number: usize| self.0.get(&format!("{slot}:{number}"));
        let head: StoredHead = codec::decode(self.0.get(slot)?)?;
        let StoredSetup { id, kind, tiles } = codec::decode(part(0)?)?;
        let mut steps = StoredSteps::new();
        for number in 1..=head.step_count as usize / STEPS_PER_PART {
            steps.extend_from_slice(&codec::decode::<StoredSteps>(part(number)?)?);
        }
        steps.extend_from_slice(&head.tail);
        let mut attempt = encoding::replay(convert_setup(kind, tiles)?, &steps, head.elapsed_ms)?;
        attempt.is_under_way().then_some(())?;
        if head.is_assisted {
            attempt.assist();
        }
        let game =
            Game::new(id, owner, read_source(kind, id, policies)?, attempt, head.saved_date_ms);
        Some((game, if head.is_from_embed { Venue::Unclaimed } else { Venue::Page }))
    }
}
