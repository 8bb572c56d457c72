//! A pasted solve stays in Review through a reload, until the player closes it.

use super::state::Pasting;
use crate::{
    features::{
        help::{self, AverageOf, Reviewed},
        prelude::*,
        returning::{self, LeftOpen},
        scores,
    },
    game::format,
    play::Span,
};

const NAME: &str = "pasted-solve";
/// It is stored as a replay, as it may be as large as one. No result has this id.
const REPLAY_ID: u64 = 0;

/// A solve, or several whose average is wanted.
pub struct PastedSolve {
    pub attempt: Attempt,
    /// It is empty if the text does not say who solved it.
    pub name: String,
    /// How many solves its boards make.
    pub count: usize,
}

pub fn open(app: &mut App, solve: PastedSolve) {
    let mut fields = format::replay_fields(&solve.attempt);
    fields.put(Tag::Name, &solve.name);
    fields.put(Tag::SolveCount, &solve.count);
    // It can be pasted again, so it is not worth a warning that storage is full.
    let is_stored = app.records.store().try_set(&key(), &fields.seal()).is_ok();
    returning::set_left_open(app, NAME, is_stored);
    show(app, solve);
}

/// For a page that has just opened.
pub fn reopen(app: &mut App) {
    match returning::left_open(app, NAME) {
        Some(LeftOpen::Here) if !app.game().forbids_help() => app.send(Reopen.into()),
        Some(LeftOpen::LongAgo) => forget(app),
        _ => {}
    }
}

/// Removes the stored solve, once the board shows something else.
pub fn forget_if_closed(app: &mut App) {
    let is_open = help::activity_of(app).review().is_some_and(|review| review.game.is_pasted);
    if !is_open && std::mem::take(&mut app.get_mut::<Pasting>().is_reviewing) {
        forget(app);
    }
}

fn forget(app: &mut App) {
    returning::set_left_open(app, NAME, false);
    app.records.store().remove(&key());
}

struct Reopen;

impl Intent for Reopen {
    fn handle(self: Box<Self>, app: &mut App) {
        if let Some(solve) = load(&app.records) {
            show(app, solve);
        }
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        app.wait_for_replays(&[REPLAY_ID])
    }
}

fn load(records: &RecordStore) -> Option<PastedSolve> {
    let fields = Envelope::open(&records.store().get(&key())?).ok()?;
    Some(PastedSolve {
        attempt: format::read_replay(&fields).ok()?,
        name: format::read_name(&fields).ok()?,
        count: fields.number(Tag::SolveCount).ok()?,
    })
}

fn show(app: &mut App, PastedSolve { attempt, name, count }: PastedSolve) {
    let replay = Replay::of(&attempt);
    let solves = Span::joined(&replay.boards(), count);
    let times: Vec<u32> = solves.iter().map(|solve| solve.time_ms).collect();
    let average = (times.len() > 1 && replay.is_timed())
        .then(|| AverageOf { time_ms: scores::average_time(&times), solves });
    help::open_review(app, Reviewed::pasted(attempt, name, average));
    app.get_mut::<Pasting>().is_reviewing = true;
}

fn key() -> String {
    Kind::Replay.key(&REPLAY_ID)
}
