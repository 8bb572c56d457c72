//! Who enters a contest, under which name, and that they do so only once.

use super::{Contests, Entrant};
use crate::{
    app::{context::Context, players, screens::FormError},
    play::Attempt,
    records::{Game, KeptContest, PlayerId, RecordStore, Source, nickname},
};

/// Leave for a player to make their one attempt.
pub(in crate::app) struct Admission {
    pub player: PlayerId,
    name: String,
    kept: KeptContest,
}

impl Contests {
    /// For the contest on show, if there is one. It may add or rename a player.
    pub(in crate::app) fn admit(
        &self,
        (entrant, typed): (Entrant, &str),
        present: PlayerId,
        records: &mut RecordStore,
        cx: &mut Context,
    ) -> Result<Option<Admission>, FormError> {
        let name = nickname::tidy(typed, cx.count_characters).map_err(FormError::Nickname)?;
        let Some(kept) = self.shown.and_then(|id| records.contest(id)) else { return Ok(None) };
        let player = match (records.roster().named(&name), entrant) {
            (Some(player), _) if player != present => player,
            (None, Entrant::Next) => players::add(&name, records, cx)?,
            // A name that is given for a contest replaces only a made-up one.
            _ if players::has_made_up_name(present, records) => {
                players::rename(present, &name, records, cx)?;
                present
            }
            _ => present,
        };
        // Another tab may have begun the attempt since the dialog opened.
        if let Some(given) = records.entry_name(&kept, player) {
            return Err(FormError::HasEntered(given.into()));
        }
        Ok(Some(Admission { player, name, kept }))
    }
}

impl Admission {
    pub fn game(&self, cx: &mut Context) -> Game {
        let contest = &self.kept.contest;
        let (source, attempt) = (Source::entry(contest.id()), Attempt::covered(contest.setup()));
        Game::new(cx.dice.id(), self.player, source, attempt, cx.now.date_ms)
    }

    /// Spends the attempt.
    pub fn register(mut self, records: &mut RecordStore) {
        self.kept.entrants.push((self.player.0, self.name));
        records.merge_contest(self.kept);
    }
}
