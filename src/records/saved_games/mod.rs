//! Keeps games in the store, at a cost per move that does not grow with their length.
//!
//! A game's setup, its rival and each full run of steps are written once, as parts. Only a small
//! head is rewritten, and it goes last, so it never counts a part that is not there.

mod adoption;
mod head;

pub(super) use adoption::has_ended_since;
pub use head::Head;
use head::{STEPS_PER_PART, part_count};

use super::{
    Envelope, Game, Outcome, Owner, Place, RecordStore, Tag,
    format::{self, StoredSteps},
    key::{Key, Kind},
    link,
};
use crate::{play::Now, store::Store};

const RIVAL_PART: &str = "rival";

/// How the store's copy of a game compares with the one in hand.
pub enum StoredCopy {
    Missing,
    /// Its steps are the same, or the first of those in hand.
    InStep(Box<Head>),
    /// Another tab has played on from where the game in hand stands, perhaps to the end.
    Ahead,
    /// Each has moves that the other lacks.
    Diverged,
}

/// Where, as what and when a game is saved.
#[derive(Clone, Copy)]
pub struct Filing {
    pub place: Place,
    pub is_given_up: bool,
    pub now: Now,
}

/// The heads of all saved games, as last seen. What is acted on is always read from the store.
#[derive(Default)]
pub struct SavedGames(Vec<Head>);

impl SavedGames {
    pub fn open(records: &mut RecordStore) -> Self {
        let mut games = Self::default();
        for key in records.store().keys(&Kind::Game.named("")) {
            games.notice(records, &key);
        }
        games
    }

    pub fn heads(&self) -> &[Head] {
        &self.0
    }

    /// Takes in a change to a key.
    pub fn notice(&mut self, records: &mut RecordStore, key: &str) {
        let Some(id) = Key::id_in(key, Kind::Game) else { return };
        self.forget(id);
        let read = records.store().get(key).map(|text| Head::read(id, &text));
        self.0.extend(read.and_then(|read| records.accept(read)));
    }

    /// Reads the known heads again, as notice of another tab's changes may still be on its way.
    pub fn refresh(&mut self, records: &mut RecordStore) {
        for head in std::mem::take(&mut self.0) {
            self.notice(records, &Kind::Game.key(&head.record.id));
        }
    }

    pub fn compare(records: &RecordStore, game: &Game) -> StoredCopy {
        let steps = game.attempt.steps();
        let is_ahead = match read_head(records.store(), game.id) {
            Some(head) if head.leads_to(steps) => return StoredCopy::InStep(Box::new(head)),
            Some(_) => Self::load(records.store(), game.id)
                .is_some_and(|(stored, _)| stored.attempt.steps().starts_with(steps)),
            None if records.is_solved(game.id) => has_ended_since(records, game, Outcome::Solved),
            None => return StoredCopy::Missing,
        };
        if is_ahead { StoredCopy::Ahead } else { StoredCopy::Diverged }
    }

    /// Whether the game with this id is saved, and is neither given up nor solved.
    pub fn is_open(store: &Store, id: u64) -> bool {
        read_head(store, id).is_some_and(|head| head.is_open())
    }

    /// The game with its clock stopped, if all of it can be read.
    pub fn load(store: &Store, id: u64) -> Option<(Game, Head)> {
        let head = read_head(store, id)?;
        let Owner::Player(owner) = head.record.owner else { return None };
        let part =
            |name: &dyn std::fmt::Display| Envelope::open(&store.get(&part_key(id, name))?).ok();
        let first = part(&0)?;
        let mut steps = StoredSteps::new();
        for number in 1..=part_count(head.step_count) {
            steps.extend_from_slice(&part(&number)?.required::<StoredSteps>(Tag::Steps).ok()?);
        }
        steps.extend_from_slice(&head.tail);
        let mut attempt =
            format::replay(format::read_setup(&first).ok()?, &steps, head.record.time_ms)?;
        (steps.len() == head.step_count).then_some(())?;
        if head.record.is_assisted {
            attempt.assist();
        }
        let dealt_date_ms = first.required(Tag::Date).ok()?;
        let mut game = Game::new(id, owner, head.record.source, attempt, dealt_date_ms);
        (game.replaced, game.picture) = (head.replaced, head.picture.clone());
        game.rival = head.rival.and_then(|_| link::read_challenge(&part(&RIVAL_PART)?).ok());
        Some((game, head))
    }

    /// Saves a game as the latest. `stored` is its head in the store, which must be in step.
    pub fn save(
        &mut self,
        records: &mut RecordStore,
        game: &Game,
        stored: Option<&Head>,
        mut filing: Filing,
    ) {
        // The system's clock may stand still or go back, and the order must hold all the same.
        let others = self.0.iter().filter(|other| other.record.id != game.id);
        let after_others = others.map(|other| other.record.date_ms.saturating_add(1));
        filing.now.date_ms = after_others.fold(filing.now.date_ms, u64::max);
        self.write(records, game, stored, filing);
    }

    pub fn remove(&mut self, store: &Store, id: u64) {
        store.remove(&Kind::Game.key(&id));
        store.keys(&part_key(id, &"")).iter().for_each(|part| store.remove(part));
        self.forget(id);
    }

    fn write(
        &mut self,
        records: &mut RecordStore,
        game: &Game,
        stored: Option<&Head>,
        Filing { place, is_given_up, now }: Filing,
    ) {
        let (key, steps) = (Kind::Game.key(&game.id), game.attempt.steps());
        let mut write_part = |name: &dyn std::fmt::Display, fields: &Envelope| {
            records.write(&part_key(game.id, name), &fields.seal());
        };
        if stored.is_none() {
            let mut fields = format::setup_fields(game.attempt.setup());
            fields.put(Tag::Date, &game.dealt_date_ms);
            write_part(&0, &fields);
        }
        for done in stored.map_or(0, |head| part_count(head.step_count))..part_count(steps.len()) {
            let (start, mut fields) = (done * STEPS_PER_PART, Envelope::default());
            fields.put(Tag::Steps, &format::pack_steps(&steps[..start + STEPS_PER_PART], start));
            write_part(&(done + 1), &fields);
        }
        let rival = game.rival_id();
        if let Some(challenge) = &game.rival
            && stored.is_none_or(|head| head.rival != rival)
        {
            write_part(&RIVAL_PART, &link::challenge_fields(challenge));
        }
        let head = Head {
            record: game.record(now),
            place,
            is_given_up,
            rival,
            picture: game.picture.clone(),
            replaced: game.replaced,
            step_count: steps.len(),
            tail: head::tail(steps),
        };
        records.write(&key, &head.write());
        self.forget(game.id);
        self.0.push(head);
    }

    fn forget(&mut self, id: u64) {
        self.0.retain(|head| head.record.id != id);
    }
}

fn part_key(id: u64, name: &dyn std::fmt::Display) -> String {
    Kind::Game.key(&format_args!("{id}:{name}"))
}

fn read_head(store: &Store, id: u64) -> Option<Head> {
    Head::read(id, &store.get(&Kind::Game.key(&id))?).ok()
}
