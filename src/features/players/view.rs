//! The player's name on the first screen, and the dialogs that list players and edit one.

use super::{
    Players,
    state::{ADD_PLAYER_DIALOG, NICKNAME_DIALOG, PLAYERS_DIALOG, edited_player},
};
use crate::{
    features::{
        prelude::*,
        undo::{self, Undoable},
    },
    game::Roster,
};

pub fn show(app: &App, page: Writer) {
    let roster = app.records.roster();
    let has_others = roster.players().len() > 1;
    page.text("nickname", roster.name(app.player()));
    page.say("player-action", if has_others { Phrase::ChangePlayer } else { Phrase::EditNickname });
    page.flag("game", "data-players", has_others);
    page.show("offer-name", app.notices.has(Phrase::NameReplaced));
    page.show("offer-players", app.notices.has(Phrase::ManyNames));
    match app.screens.dialog() {
        Some(PLAYERS_DIALOG) => show_list(app, page),
        Some(NICKNAME_DIALOG) => show_editor(roster, edited_player(app), app.player(), page),
        _ => {}
    }
}

pub fn prefill(app: &App, dialog: Dialog, page: Writer) {
    match dialog {
        NICKNAME_DIALOG => {
            page.field("typed-nickname", app.records.roster().name(edited_player(app)));
        }
        ADD_PLAYER_DIALOG => page.field("new-name", &app.get::<Players>().suggestion),
        _ => {}
    }
}

fn show_list(app: &App, page: Writer) {
    let (words, records, present) = (page.words, &app.records, app.player());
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
    let latest = undo::next_step(app, Undoable::PlayerChange).map(|it| undo::describe(it, words));
    page.show("player-change", latest.is_some());
    page.text("player-report", &latest.unwrap_or_default());
}

fn show_editor(roster: &Roster, edited: PlayerId, present: PlayerId, page: Writer) {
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
