//! Adding, renaming, merging and removing players.

use super::{Effect, Handover, context::Context, screens::FormError};
use crate::records::{MAX_PLAYERS, Player, PlayerId, RecordStore, nickname};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerIntent {
    /// Open the list of players, or the only one's name.
    Show,
    Switch(PlayerId),
    Add(String),
    Edit(PlayerId),
    /// The name that a newcomer gives before their first result is sent.
    Introduce(String),
    /// This and the next three are about the player who is being edited, or else the present one.
    Rename(String),
    /// Take back the typed name that the die replaced.
    RestoreName,
    AskToMerge(PlayerId),
    AskToRemove,
    /// Everyone into the present player.
    AskToMergeAll,
    Undo,
    /// The present player's, in place of any that is under way.
    StartSession,
    EndSession,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerChange {
    Merge { player: PlayerId, into: PlayerId },
    MergeAll { into: PlayerId },
    Remove(PlayerId),
}

impl PlayerChange {
    pub(super) fn apply(self, records: &mut RecordStore) {
        let (merged, into) = match self {
            Self::Merge { player, into } => (vec![player], into),
            Self::MergeAll { into } => {
                (records.roster().players().iter().map(|it| it.id).collect(), into)
            }
            Self::Remove(player) => return records.remove_player(player),
        };
        let step = records.merge_players(&merged, into);
        records.add_undo_step(step);
    }
}

/// Adds a player with a made-up name, which the opening may have shown already.
pub(super) fn add_first(
    handover: &Handover,
    records: &mut RecordStore,
    cx: &mut Context,
) -> PlayerId {
    let games = handover.played.iter().chain(&handover.on_board);
    let (id, name) = match games.rev().find(|game| !game.player_name.is_empty()) {
        Some(game) => (game.player, game.player_name.clone()),
        None => (PlayerId(cx.dice.id()), unused_name(records, cx)),
    };
    records.add_first_player(&Player::new(id, name, cx.now.date_ms));
    id
}

pub(super) fn add(
    typed: &str,
    records: &mut RecordStore,
    cx: &mut Context,
) -> Result<PlayerId, FormError> {
    if records.roster().players().len() >= MAX_PLAYERS {
        return Err(FormError::TooManyPlayers);
    }
    let id = PlayerId(cx.dice.id());
    let name = check_name(typed, id, records, cx)?;
    records.put_player(&Player {
        typed_name: Some(name.clone()),
        ..Player::new(id, name, cx.now.date_ms)
    });
    Ok(id)
}

pub(super) fn rename(
    id: PlayerId,
    typed: &str,
    records: &mut RecordStore,
    cx: &Context,
) -> Result<(), FormError> {
    let name = check_name(typed, id, records, cx)?;
    let is_news = |player: &&Player| player.name != name || player.typed_name.is_none();
    if let Some(player) = records.roster().player(id).filter(is_news) {
        records.put_player(&Player { typed_name: Some(name.clone()), name, ..player.clone() });
    }
    Ok(())
}

/// Gives a player a made-up name, and returns the typed one that they can still go back to.
pub(super) fn roll_name(
    id: PlayerId,
    records: &mut RecordStore,
    cx: &mut Context,
) -> Option<String> {
    let player = Player { name: unused_name(records, cx), ..records.roster().player(id)?.clone() };
    cx.emit(Effect::Announce(player.name.clone()));
    let former = player.typed_name.clone();
    records.put_player(&player);
    former
}

pub(super) fn unused_name(records: &RecordStore, cx: &mut Context) -> String {
    loop {
        let name = cx.words.invent_name(&mut cx.dice);
        if records.roster().named(&name).is_none() {
            return name;
        }
    }
}

fn check_name(
    typed: &str,
    id: PlayerId,
    records: &RecordStore,
    cx: &Context,
) -> Result<String, FormError> {
    let name = nickname::tidy(typed, cx.count_characters).map_err(FormError::Nickname)?;
    let roster = records.roster();
    // A migration may have left two names that differ only in case, and each may keep its own.
    let is_taken =
        roster.name(id) != name && roster.named(&name).is_some_and(|it| it != roster.resolve(id));
    if is_taken { Err(FormError::NameTaken) } else { Ok(name) }
}

pub(super) fn has_made_up_name(id: PlayerId, records: &RecordStore) -> bool {
    records.roster().player(id).is_some_and(|player| player.typed_name.is_none())
}

/// Whether a player has neither typed a name nor ended a game.
pub(super) fn is_newcomer(id: PlayerId, records: &RecordStore) -> bool {
    let ids = records.roster().ids(id);
    has_made_up_name(id, records) && !records.known().iter().any(|record| ids.own(record))
}
