use super::{
    Pasted,
    chat::{FoundLink, find_links, take_chat},
    error::PasteError,
    read_typed,
    review::{self, PastedSolve},
    solutions::Reading,
    state::Pasting,
};
use crate::{
    features::{
        backups::{self, MAX_TEXT_BYTES},
        chooser, help,
        prelude::*,
        slidysim::{self, PackReply, PackRequest},
        wooden,
    },
    game::board_parameter,
};

pub const PASTE_DIALOG: Dialog = "paste-dialog";
pub const CHAT_DIALOG: Dialog = "chat-dialog";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PasteIntent {
    InDialog(String),
    /// With no dialog open, so it may be a slip of the hand.
    OnBoard(String),
}

/// The opening names a paste in this way too, when it leaves one to the app.
pub fn parse(control: Control) -> Option<AnyIntent> {
    Some(match (control.name, control.value) {
        ("open", PASTE_DIALOG) => ScreenIntent::Open(PASTE_DIALOG).into(),
        ("open", CHAT_DIALOG) => ScreenIntent::Open(CHAT_DIALOG).into(),
        ("confirm", PASTE_DIALOG) => PasteIntent::InDialog(control.typed("pasted")).into(),
        ("confirm", CHAT_DIALOG) => PasteIntent::InDialog(control.typed("chat")).into(),
        ("paste", text) => PasteIntent::OnBoard(text.into()).into(),
        _ => return None,
    })
}

impl Intent for PasteIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        let outcome = match *self {
            Self::InDialog(text) => paste(app, &text, true),
            Self::OnBoard(_) if app.screens.dialog().is_some() => return,
            Self::OnBoard(text) => {
                let outcome = paste(app, &text, false);
                if !matches!(outcome, Ok(Taken::Yes)) {
                    app.open_dialog(PASTE_DIALOG);
                    app.get_mut::<Pasting>().unconfirmed = text;
                }
                outcome
            }
        };
        if let Err(error) = outcome {
            app.screens.refuse(error);
        }
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        let (Self::InDialog(text) | Self::OnBoard(text)) = self;
        (text.len() <= MAX_TEXT_BYTES).then_some(())?;
        let fails_in_dialog = matches!(app.screens.dialog(), Some(PASTE_DIALOG | CHAT_DIALOG));
        app.wait_for_records().or_else(|| {
            slidysim::wait_for_reply(app, &PackRequest::to_unpack(text)?, fails_in_dialog)
        })
    }
}

pub fn on_event(app: &mut App, event: Event) {
    match event {
        Event::DialogsChanged => app.get_mut::<Pasting>().unconfirmed.clear(),
        Event::Opened(arrival) if !arrival.is_touched => app.later(review::reopen),
        Event::OverlayClosing => {
            explain_reading(app, Reading::default());
            app.later(review::forget_if_closed);
        }
        Event::Replaced(_) | Event::Resumed => app.later(review::forget_if_closed),
        _ => {}
    }
}

pub fn prefill(app: &App, dialog: Dialog, page: Writer) {
    match dialog {
        PASTE_DIALOG => page.field("pasted", &app.get::<Pasting>().unconfirmed),
        CHAT_DIALOG => page.field("chat", ""),
        _ => {}
    }
}

enum Taken {
    Yes,
    /// It would count as help, so it waits in the dialog for a yes.
    NotYet,
}

fn paste(app: &mut App, text: &str, is_confirmed: bool) -> Result<Taken, Message> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Message::with(Phrase::PasteTooLong, &(MAX_TEXT_BYTES >> 20)));
    }
    let is_chat = app.screens.dialog() == Some(CHAT_DIALOG);
    match &find_links(app, text)[..] {
        [] if !backups::has_backup(text) && is_chat => return Err(Phrase::NoLinksInChat.into()),
        [] if !backups::has_backup(text) => return take_solve(app, text, is_confirmed),
        // Anyone in a chat may have posted it, and an import adds their players and settings.
        [] if is_chat => return Err(Phrase::BackupInChat.into()),
        [] => backups::offer_pasted(app, text),
        &[Err(error)] => return Err(error.into()),
        [Ok(FoundLink::Game(link))] => app.open_link(link),
        [Ok(FoundLink::Group(group))] => app.open_group_link(&**group),
        found => take_chat(app, found, text),
    }
    Ok(Taken::Yes)
}

fn read_replays(app: &App, request: &PackRequest) -> Result<Pasted, Message> {
    let Some(PackReply::Unpacked(unpacked)) = slidysim::reply_for(app, request) else {
        return Err(Phrase::LoadFailed.into());
    };
    let unpacked = unpacked.map_err(PasteError::Replay)?;
    let solve = PastedSolve {
        attempt: unpacked.check().map_err(PasteError::Replay)?,
        name: nickname::tidy(&unpacked.name, app.cx.count_characters).unwrap_or_default(),
        count: unpacked.solve_count(),
    };
    Ok(Pasted::Solve(Box::new(solve), Reading::default()))
}

fn take_solve(app: &mut App, text: &str, is_confirmed: bool) -> Result<Taken, Message> {
    let attempt = app.attempt();
    let in_play = if attempt.is_solved() { attempt.setup().start() } else { attempt.board() };
    let read = match PackRequest::to_unpack(text) {
        Some(request) => Ok(read_replays(app, &request)?),
        None => read_typed(board_parameter(text).as_deref().unwrap_or(text), in_play),
    };
    if let Err(PasteError::Unsolvable(arrangement)) = &read
        && wooden::show_unsolvable(app, arrangement.clone())
    {
        return Ok(Taken::Yes);
    }
    match read? {
        Pasted::Board(board) => {
            // Those who play fewest moves pass boards round, to be played in the same way.
            let is_timed = chooser::chosen_mode(app).unwrap_or(app.present_mode()).is_timed();
            let variant =
                if is_timed || board.is_solved() { Variant::Standard } else { Variant::Fewest };
            app.choose_game(&Change::Chosen(RequestedGame::board(
                Setup::single(board, variant),
                None,
            )));
        }
        Pasted::Moves(..) if !is_confirmed => return Ok(Taken::NotYet),
        Pasted::Solve(solve, _)
            if !is_confirmed && help::is_yet_to_solve(app, solve.attempt.setup()) =>
        {
            return Ok(Taken::NotYet);
        }
        _ if app.game().forbids_help() => return Err(Phrase::NoHelpNow.into()),
        Pasted::Moves(moves, reading) => {
            app.go_to_board();
            if app.attempt().is_solved() {
                app.change_game(&Change::Retry);
            }
            help::watch_pasted(app, moves);
            explain_reading(app, reading);
        }
        Pasted::Solve(solve, reading) => {
            app.go_to_board();
            if help::is_helped_by(app, solve.attempt.setup()) {
                app.record_help();
            }
            review::open(app, *solve);
            explain_reading(app, reading);
        }
    }
    Ok(Taken::Yes)
}

/// Moves that were read in the usual way need no notice, and end any from before.
fn explain_reading(app: &mut App, reading: Reading) {
    app.remove_notice(Phrase::BlanksMoves);
    if reading != Reading::default() {
        app.notify(Message::new(Phrase::BlanksMoves, move |words| reading.message(words)));
    }
}
