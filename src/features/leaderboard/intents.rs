use super::{
    membership::{Membership, Stage, secret_text},
    outbox::{self, Unsent},
    protocol::{Period, TableName},
    rows::RowIntent,
    state::{EVERYONE_TAB, Leaderboard, MEMBER_DIALOG, is_available, may_join},
    sync,
};
use crate::features::{players, prelude::*, questions, scores::RANKING_TAB};

pub const NAME_FIELD: &str = "member-name";

#[derive(Clone, Debug)]
enum LeaderboardIntent {
    /// Open Scores, on whichever side was used last.
    OpenScores,
    /// Open the table of the game on the board.
    OpenOwnTable,
    ShowTable(TableName),
    ShowPeriod(Period),
    ShowDated(Size),
    Refresh,
    /// Take this name, and join unless the player has.
    Join(String),
    AskToLeave,
    Leave,
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    use LeaderboardIntent as It;
    Some(match (control.name, control.value) {
        ("place", place) if place == RANKING_TAB.place => It::OpenScores.into(),
        ("own-table", _) => It::OpenOwnTable.into(),
        ("table", name) => It::ShowTable(TableName::parse(name)?).into(),
        ("period", _) => It::ShowPeriod(control.choice()?).into(),
        ("dated-table", size) => It::ShowDated(size.parse().ok()?).into(),
        ("refresh-table", _) => It::Refresh.into(),
        ("open", MEMBER_DIALOG) => ScreenIntent::Open(MEMBER_DIALOG).into(),
        ("confirm", MEMBER_DIALOG) => It::Join(control.typed(NAME_FIELD)).into(),
        ("leave-leaderboard", _) => It::AskToLeave.into(),
        ("pick-row", _) => RowIntent::Pick(control.number()?).into(),
        ("watch-row", _) => RowIntent::Watch(control.number()?).into(),
        ("race-row", _) => RowIntent::Race(control.number()?).into(),
        ("withdraw-row", _) => RowIntent::AskToWithdraw(control.number()?).into(),
        _ => return None,
    })
}

impl Intent for LeaderboardIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        let has_everyone = is_available(app);
        let state = app.get_mut::<Leaderboard>();
        match *self {
            Self::OpenScores => {
                let tab =
                    if has_everyone && !state.prefers_own { EVERYONE_TAB } else { RANKING_TAB };
                app.send(ScreenIntent::Show(tab).into());
            }
            Self::OpenOwnTable => {
                (state.table, state.period) = (None, None);
                app.send(ScreenIntent::Show(EVERYONE_TAB).into());
            }
            Self::ShowTable(table) => state.table = Some(table),
            Self::ShowPeriod(period) => state.period = Some(period),
            Self::ShowDated(size) => state.dated_size = Some(size),
            Self::Refresh => sync::refresh(app),
            Self::Join(name) => join(app, &name),
            Self::AskToLeave => {
                questions::ask(
                    app,
                    Phrase::LeaveQuestion.into(),
                    Phrase::LeaveLeaderboard,
                    Self::Leave,
                );
            }
            Self::Leave => leave(app),
        }
        app.later(sync::make_due_calls);
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        // Earlier wins go with a join. A database that cannot be read must not prevent one.
        (matches!(self, Self::Join(_)) && !app.records.store().is_loaded()).then_some(Wait::Store)
    }
}

fn join(app: &mut App, typed: &str) {
    // The second tap of a double finds the dialog closed.
    if app.screens.dialog() != Some(MEMBER_DIALOG) {
        return;
    }
    let player = app.player();
    // Even a made-up name is now their own. Otherwise one that they give to a few friends
    // would replace it in public.
    if let Err(message) = players::rename(app, player, typed)
        && typed != app.records.roster().name(player)
    {
        return app.screens.refuse(message);
    }
    // A secret that the server may still know brings the player's rows back.
    let earlier =
        Membership::all_of(app, player).into_iter().next().map(|it| (it.player, it.secret));
    let identity = earlier.or_else(|| Some((player, secret_text((app.cx.random)()?))));
    if let Some((player, secret)) = identity.filter(|_| may_join(app)) {
        let listed_name = app.records.roster().name(player).to_owned();
        let offered_name = listed_name.clone();
        Membership { player, secret, stage: Stage::Joining, listed_name, offered_name }.save(app);
        outbox::add_earlier_wins(app);
        sync::offer_earlier_win(app);
        app.cx.announce(Phrase::SayJoined, &[]);
    }
    sync::refresh(app);
    app.close_dialog();
}

fn leave(app: &mut App) {
    let (player, roster) = (app.player(), app.records.roster());
    for member in Membership::all_of(app, player) {
        Membership { stage: Stage::Leaving, ..member }.save(app);
    }
    Unsent::all(app)
        .iter()
        .filter(|it| roster.resolve(it.player) == player)
        .for_each(|it| it.remove(app));
    outbox::withhold_wins(app, player);
    let state = app.get_mut::<Leaderboard>();
    (state.win, state.has_withdrawn) = (None, false);
    sync::refresh(app);
    app.close_dialogs();
}
