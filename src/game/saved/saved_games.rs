//! Keeps games in the store, at a cost per move that does not grow with their length.
//!
//! A game's setup, its rival and each full run of steps are written once, as parts. Only a small
//! head is rewritten, and it goes last, so it never counts a part that is not there.

use super::{
    SavedHead,
    head::{self, STEPS_PER_PART, part_count},
};
use crate::{
    encoding::{self, Envelope, Kind, StoredSteps, Tag, Venue, key::Key, link::payload},
    game::{
        one_game::Game,
        records::{Outcome, Owner, RecordStore},
    },
    play::Now,
    store::Store,
};

const RIVAL_PART: &str = "rival";

/// How the store's copy of a game compares with the one in hand.
pub enum StoredCopy {
    Missing,
    /// Its steps are the same, or the first of those in hand.
    InStep(Box<SavedHead>),
    /// Another tab has played on from where the game in hand stands, perhaps to the end.
    Ahead,
    /// Each has moves that the other lacks.
    Diverged,
}

/// Where, as what and when a game is saved.
#[derive(Clone, Copy)]
pub struct SaveInfo {
    pub venue: Venue,
    pub is_given_up: bool,
    pub now: Now,
}

/// The heads of all saved games, as last seen. What is acted on is always read from the store.
#[derive(Default)]
pub struct SavedGames(pub(super) Vec<SavedHead>);

impl SavedGames {
    pub fn open(records: &mut RecordStore) -> Self {
        let mut games = Self::default();
        for key in records.store().keys(&Kind::Game.named("")) {
            games.reread(records, &key);
        }
        games
    }

    pub fn heads(&self) -> &[SavedHead] {
        &self.0
    }

    /// Takes in a change to a key.
    pub fn reread(&mut self, records: &mut RecordStore, key: &str) {
        let Some(id) = Key::id_in(key, Kind::Game) else { return };
        self.forget(id);
        let read =
            records.store().get(key).map(|text| SavedHead::read(id, &text, records.policies()));
        self.0.extend(read.and_then(|read| records.accept(read)));
    }

    /// Reads the known heads again, as notice of another tab's changes may still be on its way.
    pub fn refresh(&mut self, records: &mut RecordStore) {
        for head in std::mem::take(&mut self.0) {
            self.reread(records, &Kind::Game.key(&head.record.id));
        }
    }

    pub fn compare(records: &RecordStore, game: &Game) -> StoredCopy {
        let steps = game.attempt.steps();
        let is_ahead = match read_head(records, game.id) {
            Some(head) if head.leads_to(steps) => return StoredCopy::InStep(Box::new(head)),
            Some(_) => Self::load(records, game.id)
                .is_some_and(|(stored, _)| stored.attempt.steps().starts_with(steps)),
            None if records.is_solved(game.id) => has_ended_since(records, game, Outcome::Solved),
            None => return StoredCopy::Missing,
        };
        if is_ahead { StoredCopy::Ahead } else { StoredCopy::Diverged }
    }

    /// Whether the game with this id is saved, and is neither given up nor solved.
    pub fn is_open(records: &RecordStore, id: u64) -> bool {
        read_head(records, id).is_some_and(|head| head.is_open())
    }

    /// The game with its clock stopped, if all of it can be read.
    pub fn load(records: &RecordStore, id: u64) -> Option<(Game, SavedHead)> {
        let head = read_head(records, id)?;
        let Owner::Player(owner) = head.record.owner else { return None };
        let part = |name: &dyn std::fmt::Display| {
            Envelope::open(&records.store().get(&part_key(id, name))?).ok()
        };
        let first = part(&0)?;
        let mut steps = StoredSteps::new();
        for number in 1..=part_count(head.step_count) {
            steps.extend_from_slice(&part(&number)?.required::<StoredSteps>(Tag::Steps).ok()?);
        }
        steps.extend_from_slice(&head.tail);
        let mut attempt =
            encoding::replay(encoding::read_setup(&first).ok()?, &steps, head.record.time_ms)?;
        (steps.len() == head.step_count).then_some(())?;
        if head.record.is_assisted {
            attempt.assist();
        }
        let dealt_date_ms = first.required(Tag::Date).ok()?;
        let mut game = Game::new(id, owner, head.record.source, attempt, dealt_date_ms);
        (game.replaced, game.face) = (head.replaced, head.face.clone());
        game.rival = head.rival.and_then(|_| payload::read_challenge(&part(&RIVAL_PART)?).ok());
        Some((game, head))
    }

    /// Saves a game as the latest. `stored` is its head in the store, which must be in step.
    pub fn save(
        &mut self,
        records: &mut RecordStore,
        game: &Game,
        stored: Option<&SavedHead>,
        mut info: SaveInfo,
    ) {
        // The system's clock may stand still or go back, and the order must hold all the same.
        let others = self.0.iter().filter(|other| other.record.id != game.id);
        let after_others = others.map(|other| other.record.date_ms.saturating_add(1));
        info.now.date_ms = after_others.fold(info.now.date_ms, u64::max);
        self.write(records, game, stored, info);
    }

    pub fn remove(&mut self, store: &Store, id: u64) {
        store.remove(&Kind::Game.key(&id));
        store.keys(&part_key(id, &"")).iter().for_each(|part| store.remove(part));
        self.forget(id);
    }

    pub(super) fn write(
        &mut self,
        records: &mut RecordStore,
        game: &Game,
        stored: Option<&SavedHead>,
        SaveInfo { venue, is_given_up, now }: SaveInfo,
    ) {
        let (key, steps) = (Kind::Game.key(&game.id), game.attempt.steps());
        let mut write_part = |name: &dyn std::fmt::Display, fields: &Envelope| {
            records.write(&part_key(game.id, name), &fields.seal());
        };
        if stored.is_none() {
            let mut fields = encoding::setup_fields(game.attempt.setup());
            fields.put(Tag::Date, &game.dealt_date_ms);
            write_part(&0, &fields);
        }
        for done in stored.map_or(0, |head| part_count(head.step_count))..part_count(steps.len()) {
            let (start, mut fields) = (done * STEPS_PER_PART, Envelope::default());
            fields.put(Tag::Steps, &encoding::pack_steps(&steps[..start + STEPS_PER_PART], start));
            write_part(&(done + 1), &fields);
        }
        let rival = game.rival_id();
        if let Some(challenge) = &game.rival
            && stored.is_none_or(|head| head.rival != rival)
        {
            write_part(&RIVAL_PART, &payload::challenge_fields(challenge));
        }
        let head = SavedHead {
            record: game.record(now),
            venue,
            is_given_up,
            rival,
            face: game.face.clone(),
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

fn read_head(records: &RecordStore, id: u64) -> Option<SavedHead> {
    SavedHead::read(id, &records.store().get(&Kind::Game.key(&id))?, records.policies()).ok()
}

/// Whether this is an old copy of a game that has since ended with this outcome.
pub fn has_ended_since(records: &RecordStore, game: &Game, outcome: Outcome) -> bool {
    records.has(game.id, outcome)
        && match records.replay(game.id) {
            Some(solved) => solved.steps().starts_with(game.attempt.steps()),
            None => records.record(game.id).is_some_and(|it| it.moves >= game.attempt.moves()),
        }
}
