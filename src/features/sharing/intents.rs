use super::{
    COPY_DIALOG, CardDialog, Outbox, Shared, card, deliver,
    outbox::{
        NAMING_DIALOG, Parcel, SHARE_DIALOG, SHARE_PHOTO_DIALOG, photo_on_board, photo_to_send,
        scene_on_board,
    },
    show_card, with_name,
};
use crate::{
    features::{
        players,
        prelude::*,
        races,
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
    Send(Parcel),
    /// What was sent is on the clipboard.
    Copied,
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    Some(Box::new(match (control.name, control.value) {
        ("open", SHARE_DIALOG) => ShareIntent::Open,
        ("open", SHARE_PHOTO_DIALOG) => ShareIntent::OpenWithPhoto,
        ("confirm", NAMING_DIALOG) => ShareIntent::Introduce(control.typed("given-name")),
        ("send", _) => ShareIntent::Send(control.choice()?),
        _ => return None,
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
            Self::Send(parcel) => {
                if let Some(delivery) = delivery_for(app, parcel) {
                    deliver(app, parcel.name(), delivery);
                }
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
            Self::Send(Parcel::SlidySim) => {
                slidysim::wait_for_reply(app, &request_to_pack(app)?, false)
            }
            _ => None,
        }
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

fn delivery_for(app: &App, parcel: Parcel) -> Option<Delivery> {
    let (shared, words) = (Shared::of(app), app.words());
    let boast = || races::current(app).filter(|_| !app.screens.has_overlay)?.boast(words);
    let (link, photo_link) =
        (|| shared.link(scene_on_board(app)), || shared.photo_link(photo_to_send(app)?));
    Some(Delivery::plain(match parcel {
        Parcel::Invitation => return Some(shared.invitation(boast(), link(), words)),
        Parcel::PhotoInvitation => {
            return Some(shared.invitation(boast(), Some(photo_link()?), words));
        }
        Parcel::PhotoLink => photo_link()?.url,
        Parcel::Link => link()?.url,
        Parcel::Board => shared.attempt.setup().start().to_string(),
        Parcel::Moves => write_moves(&shared.attempt.solution()),
        Parcel::SlidySim => match slidysim::reply_for(app, &request_to_pack(app)?)? {
            PackReply::Packed(links) => links,
            PackReply::Unpacked(_) => return None,
        },
    }))
}

fn request_to_pack(app: &App) -> Option<PackRequest> {
    let attempt = Shared::of(app).attempt;
    attempt.is_solved().then(|| PackRequest::to_pack(attempt))
}
