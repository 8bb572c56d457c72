//! The fields of records and replays, as described in `docs/formats.md`.

use super::{BestLength, Outcome, Owner, Record};
use crate::{
    encoding::{
        Envelope, PlayerId,
        ReadError::{self, Damaged},
        StoredSteps, Tag, mode_fields, pack_steps, put_occasion, put_sender, read_mode,
        read_occasion, read_sender, read_setup, replay, setup_fields,
    },
    game::{
        nickname,
        source::{Occasion, Policies, Source},
    },
    play::Attempt,
    puzzle::MAX_MOVES,
};

pub fn record_fields(record: &Record) -> Envelope {
    let mut fields = mode_fields(record.mode);
    match &record.owner {
        Owner::Player(player) => fields.put(Tag::Player, &player.0),
        Owner::Friend(friend) => put_sender(&mut fields, &friend.name, friend.id),
    }
    fields.put_choice(Tag::Origin, record.source.origin);
    fields.put_flag(Tag::Repeat, record.source.is_repeat);
    put_occasion(&mut fields, record.source.occasion.map(Occasion::stored));
    fields.put_flag(Tag::Assisted, record.is_assisted);
    fields.put(Tag::Fingerprint, &record.fingerprint);
    fields.put(Tag::Time, &record.time_ms);
    fields.put(Tag::Moves, &record.moves);
    fields.put(Tag::Date, &record.date_ms);
    fields.put_number(Tag::Sequence, Some(record.sequence).filter(|&it| it != record.date_ms));
    let pack = |best: BestLength| u64::from(best.moves) << 1 | u64::from(best.is_proved);
    fields.put_number(Tag::BestLength, record.best_length.map(pack));
    fields
}

/// The id and the outcome are in the record's key.
pub fn read_record(
    id: u64,
    outcome: Outcome,
    fields: &Envelope,
    policies: &Policies,
) -> Result<Record, ReadError> {
    let owner = match fields.optional(Tag::Player)? {
        Some(player) => Owner::Player(PlayerId(player)),
        None => Owner::friend(read_name(fields)?, read_sender(fields)?),
    };
    let source = Source {
        origin: fields.choice(Tag::Origin)?,
        is_repeat: fields.flag(Tag::Repeat),
        occasion: read_occasion(fields)?
            .map(|it| policies.find(it).ok_or(ReadError::Newer))
            .transpose()?,
    };
    let date_ms = fields.required(Tag::Date)?;
    Ok(Record {
        id,
        outcome,
        owner,
        mode: read_mode(fields)?,
        source,
        is_assisted: fields.flag(Tag::Assisted),
        fingerprint: fields.required(Tag::Fingerprint)?,
        time_ms: fields.required(Tag::Time)?,
        moves: Some(fields.required(Tag::Moves)?).filter(|&n| n <= MAX_MOVES).ok_or(Damaged)?,
        date_ms,
        sequence: fields.optional(Tag::Sequence)?.unwrap_or(date_ms),
        best_length: fields
            .optional(Tag::BestLength)?
            .map(|bits: u64| BestLength { moves: (bits >> 1) as u32, is_proved: bits & 1 == 1 }),
    })
}

pub fn read_name(fields: &Envelope) -> Result<String, ReadError> {
    let name: String = fields.required(Tag::Name)?;
    if name.len() <= nickname::MAX_BYTES { Ok(name) } else { Err(Damaged) }
}

pub fn write_replay(attempt: &Attempt) -> String {
    replay_fields(attempt).seal()
}

pub fn replay_fields(attempt: &Attempt) -> Envelope {
    let mut fields = setup_fields(attempt.setup());
    fields.put(Tag::Steps, &pack_steps(attempt.steps(), 0));
    fields
}

pub fn read_replay(fields: &Envelope) -> Result<Attempt, ReadError> {
    let (setup, stored) = (read_setup(fields)?, fields.required::<StoredSteps>(Tag::Steps)?);
    replay(setup, &stored, 0).filter(Attempt::is_solved).ok_or(Damaged)
}

impl Record {
    pub fn to_key_value(&self) -> (String, String) {
        (self.key(), record_fields(self).seal())
    }
}
