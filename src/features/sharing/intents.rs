use super::{
    COPY_DIALOG, CardDialog, Letter, Outbox, Route, Shared, card, clear_copied,
    outbox::{
        NAMING_DIALOG, SHARE_DIALOG, SHARE_PHOTO_DIALOG, ShareKind, photo_on_board, photo_to_send,
        scene_on_board,
    },
    post, show_card, with_name,
};
use crate::{
    features::{
        players,
        prelude::*,
        slidysim::{self, PackReply, PackRequest},
    },
    puzzle::write_moves,
};

const SHARE_CARD: CardDialog = CardDialog {
    id: SHARE_DIALOG,
    draw: card::draw,
    url: |app| Some(Shared::of(app).link(scene_on_board(app))?.url),
    outlasts_reload: false,
};
const PHOTO_CARD: CardDialog = CardDialog { id: SHARE_PHOTO_DIALOG, url: |_| None, ..SHARE_CARD };

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShareIntent {
    Open,
    OpenWithPhoto,
    /// The name that a newcomer gives before their first result is sent.
    Introduce(String),
    Send(ShareKind, Route),
    /// The share dialog's rarer buttons have come into sight.
    Unfolded,
    /// Copy what the copy dialog holds.
    CopyAgain,
    /// What was sent is on the clipboard.
    Copied,
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    Some(Box::new(match (control.name, control.value) {
        ("open", SHARE_DIALOG) => ShareIntent::Open,
        ("open", SHARE_PHOTO_DIALOG) => ShareIntent::OpenWithPhoto,
        ("confirm", NAMING_DIALOG) => ShareIntent::Introduce(control.typed("given-name")),
        ("unfold", "more-sharing") => ShareIntent::Unfolded,
        ("copy-again", _) => ShareIntent::CopyAgain,
        (name, _) => ShareIntent::Send(control.choice()?, Route::from_name(name)?),
    }))
}

impl Intent for ShareIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        let shared = Shared::of(app);
        match *self {
            Self::Open if !app.game().policy().allows_sharing && !app.screens.has_overlay => {}
            Self::Open if shared.is_own && shared.attempt.is_solved() => {
                with_name(app, |app| show_card(app, &SHARE_CARD));
            }
            Self::Open => show_card(app, &SHARE_CARD),
            Self::OpenWithPhoto if photo_on_board(app).is_none() => {}
            Self::OpenWithPhoto => show_card(app, &PHOTO_CARD),
            Self::Introduce(name) => introduce(app, &name),
            Self::Send(kind, route) => {
                if let Some(letter) = letter_for(app, kind) {
                    post(app, kind.name(), route, letter);
                }
            }
            Self::Unfolded => {
                app.get_mut::<Outbox>().is_unfolded = true;
                pack_in_advance(app);
            }
            Self::CopyAgain => {
                let text = app.get::<Outbox>().text.clone();
                app.cx.emit(Effect::Deliver(Delivery::plain(text)));
            }
            Self::Copied => {
                if app.screens.dialog() == Some(COPY_DIALOG) {
                    app.close_dialog();
                }
                app.get_mut::<Outbox>().is_copied = true;
                app.cx.announce(Phrase::Copied, &[]);
            }
        }
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        match self {
            Self::Introduce(_) => app.wait_for_records(),
            Self::Send(ShareKind::SlidySim, _) => {
                slidysim::wait_for_reply(app, &request_to_pack(app)?, false)
            }
            _ => None,
        }
    }
}

pub fn on_event(app: &mut App, event: Event) {
    if let Event::DialogsChanged | Event::TabOpened(_) = event {
        clear_copied(app);
        pack_in_advance(app);
    }
}

/// Safari copies only during the tap itself, so the link must be ready before it.
fn pack_in_advance(app: &mut App) {
    if app.screens.dialog() == Some(SHARE_DIALOG)
        && app.get::<Outbox>().is_unfolded
        && let Some(request) = request_to_pack(app)
    {
        slidysim::prepare(app, &request);
    }
}

fn introduce(app: &mut App, typed: &str) {
    let is_asked = app.screens.dialog() == Some(NAMING_DIALOG);
    let Some(send) = app.get::<Outbox>().after_naming.filter(|_| is_asked) else { return };
    match players::rename(app, app.player(), typed) {
        Ok(()) => {
            app.close_dialog();
            send(app);
        }
        Err(error) => app.screens.refuse(error),
    }
}

fn letter_for(app: &App, kind: ShareKind) -> Option<Letter> {
    let (shared, shown) = (Shared::of(app), &app.get::<Outbox>().letter);
    let photo_link = || shared.photo_link(photo_to_send(app)?);
    let text = match kind {
        ShareKind::Invitation => return Some(shared.letter(scene_on_board(app))),
        ShareKind::PhotoInvitation => return Some(shared.invitation(Some(photo_link()?)).into()),
        ShareKind::Letter => return Some(shown.message.clone().into()),
        ShareKind::WholeLetter => shown.too_long.as_ref()?.0.whole(),
        ShareKind::PhotoLink => photo_link()?.url,
        ShareKind::Link => shared.link(scene_on_board(app))?.url,
        ShareKind::Board => shared.attempt.setup().start().to_string(),
        ShareKind::Moves => write_moves(&shared.attempt.solution()),
        ShareKind::SlidySim => match slidysim::reply_for(app, &request_to_pack(app)?)? {
            PackReply::Packed(links) => links,
            PackReply::Unpacked(_) => return None,
        },
    };
    Some(Delivery::plain(text).into())
}

fn request_to_pack(app: &App) -> Option<PackRequest> {
    let attempt = Shared::of(app).attempt;
    attempt.is_solved().then(|| PackRequest::to_pack(attempt))
}
