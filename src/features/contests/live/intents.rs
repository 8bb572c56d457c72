use super::{
    connection, playing,
    protocol::{MemberId, Request, RoomView},
    results,
    seat::Seat,
    state::{CODE_DIALOG, Choice, Live, ROOM_DIALOG, RoomPage, edit_visit, room, visit},
    view, visiting,
};
use crate::features::{
    contests::{Contests, poster::open_poster, state::Poster},
    prelude::*,
    questions,
    sharing::{self, Route},
};

#[derive(Clone, Debug)]
enum LiveIntent {
    AskForCode,
    /// This and the next have the text as it was typed.
    Enter(String),
    Join(String),
    RollName,
    Choose(Choice),
    Invite(Route),
    Publish,
    Leave,
    /// This and the rest are the organiser's. It has the round's number, so a double tap starts one.
    Start(u32),
    AskToEnd,
    End(u32),
    Lock(bool),
    AskToRemove(MemberId),
    Remove(MemberId),
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    Some(Box::new(match (control.name, control.value) {
        ("open", CODE_DIALOG) => LiveIntent::AskForCode,
        ("confirm", CODE_DIALOG) => LiveIntent::Enter(control.typed("room-code-field")),
        ("confirm", ROOM_DIALOG) => LiveIntent::Join(control.typed("room-name")),
        ("roll-room-name", _) => LiveIntent::RollName,
        ("room-choice", _) => LiveIntent::Choose(control.choice()?),
        ("room-publish", _) => LiveIntent::Publish,
        ("start-round", number) => LiveIntent::Start(number.parse().ok()?),
        ("end-round", _) => LiveIntent::AskToEnd,
        ("lock-room", wanted) => LiveIntent::Lock(wanted == "on"),
        ("remove-member", id) => LiveIntent::AskToRemove(id.parse().ok()?),
        (name, view::INVITE_BUTTON) => LiveIntent::Invite(Route::from_name(name)?),
        _ => return None,
    }))
}

impl Intent for LiveIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        app.screens.clear_error();
        match *self {
            Self::AskForCode => {
                // An organiser who has left may not remember it.
                let latest = Seat::all(app).first().map(|seat| seat.code.spaced());
                app.get_mut::<Live>().typed_code = latest.unwrap_or_default();
                app.open_dialog(CODE_DIALOG);
            }
            Self::Enter(typed) => visiting::enter(app, &typed),
            Self::Join(typed) => join(app, &typed).unwrap_or_else(|it| app.screens.refuse(it)),
            Self::RollName => {
                app.get_mut::<Live>().suggested_name =
                    app.records.unused_name(&app.cx.words, &mut app.cx.env.dice);
                app.refill_dialog();
            }
            Self::Choose(choice) => edit_visit(app, |it| it.choice = choice),
            Self::Invite(route) => {
                if let Some(message) = room(app).map(|room| view::invitation(app, room)) {
                    sharing::deliver(app, view::INVITE_BUTTON, route, message);
                }
            }
            Self::Publish => {
                app.get_mut::<Contests>().shown = room(app).and_then(results::contest_id);
                let is_overall = visit(app).is_some_and(|it| it.choice == Choice::Overall);
                let podium = if is_overall { Poster::Overall } else { Poster::Podium };
                open_poster(app, podium(app.cx.now.date_ms));
            }
            Self::Leave => visiting::leave(app),
            Self::Start(round) => connection::send_until_answered(app, Request::Start(round)),
            Self::AskToEnd => {
                if let Some(round) = room(app).and_then(RoomView::open_round).map(|it| it.number) {
                    let question = Phrase::EndRaceQuestion.into();
                    questions::ask(app, question, Phrase::EndRace, Self::End(round));
                }
            }
            Self::End(round) => {
                app.close_dialog();
                connection::send_until_answered(app, Request::End(round));
            }
            Self::Lock(is_locked) => connection::send_until_answered(app, Request::Lock(is_locked)),
            Self::AskToRemove(member) => {
                let found = room(app).and_then(|it| it.members.iter().find(|it| it.0 == member));
                if let Some((_, name)) = found {
                    let question = Message::with(Phrase::RemoveMemberQuestion, name);
                    questions::ask(app, question, Phrase::Remove, Self::Remove(member));
                }
            }
            Self::Remove(member) => {
                app.close_dialog();
                connection::send_until_answered(app, Request::Remove(member));
            }
        }
    }
}

/// Closing the room, or going back from its board, is leaving. One slip must not cost a place.
pub fn intercept(app: &mut App, intent: &dyn Intent) -> bool {
    let Some(visit) = visit(app) else { return false };
    match (intent.get(), app.screens.dialog()) {
        (Some(ScreenIntent::Close | ScreenIntent::Back), Some(ROOM_DIALOG))
        | (Some(ScreenIntent::Back), None) => {}
        _ => return false,
    }
    let question = match &visit.view {
        Some(view) if view.is_organiser && visit.choice == Choice::Name && view.own.is_none() => {
            app.send(LiveIntent::Choose(Choice::Round).into());
            return true;
        }
        Some(view) if view.is_organiser => {
            Some(Message::with(Phrase::OrganiserLeaveQuestion, &view.code))
        }
        Some(view) if view.own.is_none() => None,
        None if !playing::is_on_board(app) => None,
        _ => Some(Phrase::LeaveRoomQuestion.into()),
    };
    match question {
        Some(question) => questions::ask(app, question, Phrase::LeaveRoom, LiveIntent::Leave),
        None => visiting::leave(app),
    }
    true
}

fn join(app: &mut App, typed: &str) -> Result<(), Message> {
    if visit(app).is_none_or(|visit| visit.page(app.cx.now.ms) != RoomPage::Name) {
        return Ok(());
    }
    // It never becomes the nickname, which may be public.
    let name = nickname::tidy(typed, app.cx.count_characters)?;
    app.get_mut::<Live>().suggested_name.clone_from(&name);
    connection::send_until_answered(app, Request::Join(name));
    Ok(())
}
