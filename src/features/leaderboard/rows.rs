//! Watching or racing someone's row, and taking one's own off.

use super::{
    protocol::Refusal,
    state::{Call, Leaderboard, Picked, ROW_DIALOG, Verdict, present_member},
    sync,
    withdrawals::Withdrawal,
};
use crate::{
    features::{friend_races, help, prelude::*, questions},
    game::links,
    shell::ServerReply,
};

/// Each has a result's id.
#[derive(Clone, Copy, Debug)]
pub enum RowIntent {
    Pick(u64),
    Watch(u64),
    Race(u64),
    AskToWithdraw(u64),
    Withdraw(u64),
}

impl Intent for RowIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        let replay = app.get::<Leaderboard>().replay.clone().map(|it| it.1);
        match (*self, replay) {
            (Self::Pick(id), _) => pick(app, id),
            (Self::AskToWithdraw(id), _) => {
                let question = Phrase::WithdrawQuestion.into();
                questions::ask(app, question, Phrase::Withdraw, Self::Withdraw(id));
            }
            (Self::Withdraw(id), _) => {
                withdraw(app, id);
                app.close_dialogs();
            }
            (Self::Watch(_), Some(rival)) => {
                app.close_dialogs();
                help::watch_challenge(app, &rival);
            }
            (Self::Race(_), Some(rival)) => friend_races::start(app, rival),
            (_, None) => {}
        }
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        let (Self::Watch(id) | Self::Race(id)) = *self else { return None };
        fetch(app, id).then_some(Wait::Download)
    }
}

fn pick(app: &mut App, id: u64) {
    let state = app.get_mut::<Leaderboard>();
    let found = state.pages.find(id);
    state.picked = found.map(|(query, place, is_own)| Picked {
        table: query.table,
        place: place.clone(),
        is_own,
    });
    if state.picked.is_some() {
        app.open_dialog(ROW_DIALOG);
        // It is then here by the time that the player has chosen.
        fetch(app, id);
    }
}

/// Asks for a replay unless it is here, and returns whether it has yet to come.
fn fetch(app: &mut App, id: u64) -> bool {
    let is_missing = app.get::<Leaderboard>().replay.as_ref().is_none_or(|it| it.0 != id);
    if is_missing {
        sync::make(app, Call::Replay(id));
    }
    is_missing
}

fn withdraw(app: &mut App, result_id: u64) {
    let Some(member) = present_member(app) else { return };
    Withdrawal { result_id, player: member.player }.save(app);
    let on_board = (app.attempt().last_step_ms(), app.attempt().moves());
    let state = app.get_mut::<Leaderboard>();
    let row = state.pages.find(result_id).map(|(_, place, _)| (place.time_ms, place.moves));
    if let Some((_, verdict)) = state.win.as_mut().filter(|_| row == Some(on_board)) {
        *verdict = Some(Verdict::Refused(Refusal::Unranked));
    }
    hide_withdrawn(app);
    sync::refresh(app);
    app.later(sync::make_due_calls);
}

/// A row that stayed in sight would invite the player to take it off again, and lose their next best.
pub fn hide_withdrawn(app: &mut App) {
    for withdrawal in Withdrawal::all(app) {
        app.get_mut::<Leaderboard>().pages.remove_own(withdrawal.result_id);
    }
}

pub fn on_replay(app: &mut App, id: u64, reply: &ServerReply) {
    let rival = reply.read(|json| match links::read(json.text("link")?, |_| 0).ok()?? {
        link::Contents::Game(link) => link.challenge,
        link::Contents::Group(_) => None,
    });
    let has_come = rival.is_some();
    if let Some(rival) = rival {
        app.get_mut::<Leaderboard>().replay = Some((id, rival));
    }
    let waiting = app.waiting_intent().and_then(|intent| intent.get::<RowIntent>());
    if !matches!(waiting, Some(&(RowIntent::Watch(it) | RowIntent::Race(it))) if it == id) {
        return;
    }
    match app.end_wait(Wait::Download) {
        Some(intent) if has_come => app.send(intent),
        intent => {
            app.close_dialogs();
            if reply.status == 404 {
                app.notify(Notice::new(Phrase::RowIsGone, Lifetime::Tab));
                sync::refresh(app);
            } else {
                app.report_load_failure(intent);
            }
        }
    }
}
