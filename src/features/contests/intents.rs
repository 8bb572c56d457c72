use super::{
    Contest, ContestView, Contests,
    contest::{ContestId, MAX_CONTEST_BOARDS, MAX_TITLE_CHARACTERS},
    entering::{ask_to_enter, enter, give_up},
    letters, live,
    overview::EntryState,
    poster::open_poster,
    spreadsheet,
    state::{Draft, ENTRY_DIALOG, Entrant, NEW_CONTEST_DIALOG, Poster, Sending, show_contest},
    storage::{self, StoredContest},
};
use crate::{
    features::{
        prelude::*,
        questions,
        sharing::{self, Letter, Route},
        undo,
    },
    puzzle::Deal,
};

#[derive(Clone, Debug)]
enum ContestIntent {
    OpenDraft,
    /// This and the next four change only what the open dialog shows.
    DraftSize(Size),
    DraftBoardCount(u8),
    DraftIsLive(bool),
    DraftDeal(Deal),
    DraftMinutes(u8),
    /// It has the title as it was typed.
    Create(String),
    Show(ContestId),
    Delete(ContestId),
    /// This and the next are about the entry on the board.
    AskToGiveUp,
    GiveUp,
    /// This and the rest are about the contest on show.
    AskToEnter(Entrant),
    /// It has the name as it was typed.
    Enter(String),
    Invite,
    Publish,
    SaveSpreadsheet,
    Send(Sending, Route),
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    let id = || ContestId::from_number(control.number()?);
    Some(Box::new(match (control.name, control.value) {
        ("open", NEW_CONTEST_DIALOG) => ContestIntent::OpenDraft,
        ("confirm", NEW_CONTEST_DIALOG) => ContestIntent::Create(control.typed("typed-title")),
        ("confirm", ENTRY_DIALOG) => ContestIntent::Enter(control.typed("entry-name")),
        ("contest", _) => ContestIntent::Show(id()?),
        ("delete-contest", _) => ContestIntent::Delete(id()?),
        ("contest-size", size) => ContestIntent::DraftSize(size.parse().ok()?),
        ("contest-boards", _) => ContestIntent::DraftBoardCount(control.number()? as u8),
        ("contest-kind", kind) => ContestIntent::DraftIsLive(kind == "live"),
        ("contest-deal", _) => ContestIntent::DraftDeal(control.choice()?),
        ("contest-minutes", minutes) => ContestIntent::DraftMinutes(minutes.parse().ok()?),
        ("give-up", _) => ContestIntent::AskToGiveUp,
        ("enter", _) => ContestIntent::AskToEnter(control.choice()?),
        ("invite", _) => ContestIntent::Invite,
        ("publish", _) => ContestIntent::Publish,
        ("save-standings", _) => ContestIntent::SaveSpreadsheet,
        (name, _) => ContestIntent::Send(control.choice()?, Route::from_name(name)?),
    }))
}

impl Intent for ContestIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        app.screens.clear_error();
        let (dialog, draft) = (app.screens.dialog(), &mut app.states.get_mut::<Contests>().draft);
        match *self {
            Self::OpenDraft => {
                *draft = Draft::new(!app.host.attributes.server.is_empty());
                app.open_dialog(NEW_CONTEST_DIALOG);
            }
            Self::DraftSize(size) => draft.size = size,
            Self::DraftBoardCount(count) => draft.board_count = count.clamp(1, MAX_CONTEST_BOARDS),
            Self::DraftIsLive(is_live) => {
                *draft = Draft { size: draft.size, ..Draft::new(is_live) };
            }
            Self::DraftDeal(deal) => draft.deal = deal,
            Self::DraftMinutes(minutes) => draft.minutes = minutes,
            Self::AskToGiveUp => {
                questions::ask(app, Phrase::GiveUpQuestion.into(), Phrase::GiveUp, Self::GiveUp);
            }
            Self::GiveUp if live::is_on_board(app) => live::give_up(app),
            Self::GiveUp => give_up(app),
            Self::Create(title) if dialog == Some(NEW_CONTEST_DIALOG) => create(app, &title),
            Self::Enter(name) if dialog == Some(ENTRY_DIALOG) => {
                enter(app, &name).unwrap_or_else(|error| app.screens.refuse(error));
            }
            Self::Create(_) | Self::Enter(_) => {}
            Self::Show(id) => show_contest(app, id),
            Self::Delete(id) => delete(app, id),
            Self::AskToEnter(entrant) => ask_to_enter(app, entrant),
            Self::Invite => open_poster(app, Poster::Invitation),
            Self::Publish => open_poster(app, Poster::Podium(app.cx.now.date_ms)),
            Self::SaveSpreadsheet => {
                if let Some(view) = ContestView::shown(app) {
                    let (title, text) =
                        (view.title(app.words()), spreadsheet::write(&view, app.words()));
                    app.cx.save_csv(&title, &text);
                }
            }
            Self::Send(sending, route) => match letter_for(app, sending) {
                Some(letter) => sharing::post(app, sending.name(), route, letter),
                None if matches!(sending, Sending::Entry | Sending::ShownEntry) => {
                    app.notify(Phrase::NoReplay);
                }
                None => {}
            },
        }
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        match self {
            Self::Send(Sending::ShownEntry, _) => {
                app.wait_for_replays(&[ContestView::shown(app)?.own_result()?.id])
            }
            Self::Send(..) | Self::OpenDraft => None,
            _ => app.wait_for_records(),
        }
    }
}

pub fn is_under_way(app: &App, id: ContestId) -> bool {
    ContestView::of(app, id).is_some_and(|it| matches!(it.entry, EntryState::UnderWay(_)))
}

fn create(app: &mut App, typed: &str) {
    let Draft { size, board_count, is_live, deal, minutes } = app.get::<Contests>().draft;
    let title = match nickname::tidy_line(typed, MAX_TITLE_CHARACTERS, app.cx.count_characters) {
        Ok(title) => title,
        Err(nickname::Error::Empty) if is_live => app.words().say(Phrase::LiveRace).into(),
        Err(nickname::Error::Empty) => return app.screens.refuse(Phrase::TitleEmpty),
        Err(_) => {
            return app.screens.refuse(Message::with(Phrase::TitleTooLong, &MAX_TITLE_CHARACTERS));
        }
    };
    if is_live {
        return live::open_room(app, &Contest { title, size, deal, board_count, seed: 0 }, minutes);
    }
    let (deal, seed) = (Deal::Shuffle, app.cx.env.dice.id() as u32);
    let contest = Contest { title, size, deal, board_count, seed };
    let (id, new) = (contest.id(), StoredContest::new(contest, app.cx.now.date_ms));
    storage::merge(&mut app.records, StoredContest { is_organised_here: true, ..new });
    show_contest(app, id);
    open_poster(app, Poster::Invitation);
}

fn delete(app: &mut App, id: ContestId) {
    if is_under_way(app, id) {
        return app.notify(Phrase::FinishEntryFirst);
    }
    if ContestId::played_in(app.game().source) == Some(id) {
        app.change_game(&Change::New);
    }
    app.host.forget_fallback();
    storage::delete_contest(&mut app.records, id);
    undo::report_change(app);
}

fn letter_for(app: &App, sending: Sending) -> Option<Letter> {
    let view = match sending {
        Sending::Entry => ContestView::of(app, ContestId::played_in(app.game().source)?)?,
        _ => ContestView::shown(app)?,
    };
    Some(match sending {
        Sending::Invitation => letters::invitation(app, &view),
        Sending::Entry | Sending::ShownEntry => letters::entry(app, &view)?,
        Sending::Standings => letters::standings(app, &view),
        Sending::Spreadsheet => Delivery::plain(spreadsheet::write(&view, app.words())).into(),
    })
}
