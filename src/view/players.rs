//! The dialogs that list players and edit one.

use super::{Row, Writer};
use crate::{
    app::undo::{self, UndoHistory, Undoable},
    records::{Player, PlayerId, RecordStore, Roster},
    text::Phrase,
};

pub fn show_list(records: &RecordStore, present: PlayerId, history: &UndoHistory, page: Writer) {
    let words = page.words;
    let row = |player: &&Player| {
        let is_current = player.id == present;
        let count = words.fill(Phrase::ResultCount, &[&records.wins(player.id).count()]);
        let remark = if is_current { words.say(Phrase::NowPlaying) } else { "" };
        Row {
            cells: vec![player.name.clone(), count, remark.into(), words.say(Phrase::Edit).into()],
            label: words.fill(Phrase::EditPlayer, &[&player.name]),
            value: player.id.0.to_string(),
            is_current,
        }
    };
    page.rows("player-rows", &records.roster().players().iter().map(row).collect::<Vec<_>>());
    page.show("merge-all", records.roster().migrated_count() > 1);
    let latest = history.next(Undoable::PlayerChange, records).map(|it| undo::describe(it, words));
    page.show("player-change", latest.is_some());
    page.text("player-report", &latest.unwrap_or_default());
}

pub fn show_editor(roster: &Roster, edited: PlayerId, present: PlayerId, page: Writer) {
    page.show("roll-here", edited == present);
    let former = roster.player(edited).and_then(Player::former_name);
    page.show("former", former.is_some());
    page.fill("former-name", Phrase::NameReplaced, &[&former.unwrap_or_default()]);

    let others = roster.players().into_iter().filter(|player| player.id != edited);
    let rows: Vec<Row> = others
        .map(|Player { id, name, .. }| Row {
            cells: vec![name.clone()],
            label: format!("{} {name}", page.words.say(Phrase::MergeInto)),
            value: id.0.to_string(),
            is_current: false,
        })
        .collect();
    page.show("alone", rows.is_empty());
    page.show("among-others", !rows.is_empty());
    page.rows("merge-rows", &rows);
}
