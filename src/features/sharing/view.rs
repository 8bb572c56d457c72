//! The dialogs that share a game, without its photo and with it.

use super::{
    COPY_DIALOG, Outbox, Shared, open_card,
    outbox::{
        NAMING_DIALOG, SHARE_DIALOG, SHARE_PHOTO_DIALOG, ShareKind, photo_on_board, photo_to_send,
    },
    preview::{self, LETTER_DIALOG},
    show_copied, show_sending,
};
use crate::features::{
    pictures::{PhotoOwner, Pictures},
    prelude::*,
    slidysim,
};

pub fn show(app: &App, page: Writer) {
    let (card, dialog) = (open_card(app), app.screens.dialog());
    // WeChat's menu sends the page's own URL, so on Android the page takes this one for as long as it is offered.
    page.attribute("game", "data-offered-url", card.and_then(|card| (card.url)(app)).as_deref());
    // A reload should open it too, if the page's own URL would not bring its subject back.
    let is_win =
        app.attempt().is_solved() && !app.game().source.is_in_course() && !app.screens.has_overlay;
    page.flag("game", "data-offer-lasts", is_win || card.is_some_and(|card| card.outlasts_reload));
    match dialog {
        Some(SHARE_DIALOG) => show_share(app, page),
        Some(SHARE_PHOTO_DIALOG) => show_photo(app, page),
        Some(LETTER_DIALOG) => preview::show(app, page),
        _ => {}
    }
}

pub fn prefill(app: &App, dialog: Dialog, page: Writer) {
    match dialog {
        NAMING_DIALOG => page.field("given-name", app.records.roster().name(app.player())),
        COPY_DIALOG => page.field("to-copy", &app.get::<Outbox>().text),
        _ => {}
    }
}

fn show_share(app: &App, page: Writer) {
    let (shared, photo) =
        (Shared::of(app), photo_on_board(app).map(|_| app.get::<Pictures>().photo_owner()));
    let (is_solved, is_hosted) = (shared.is_result, shared.board_url().is_some());
    // The clock is stopped, so nothing here may show a blind game's tiles.
    let shows_tiles = !shared.attempt.is_played_blind();
    page.show("sender", is_solved && shared.is_own);
    page.text("sender-name", shared.nickname);
    page.show("copy-link", is_hosted);
    page.show("to-embed", is_hosted && shows_tiles);
    let setup = shared.attempt.setup();
    let is_one_board = shows_tiles && setup.boards().len() == 1;
    page.show("copy-board", is_one_board);
    page.show("copy-moves", is_one_board && shared.attempt.moves() > 0);
    page.show("copy-slidysim", shared.attempt.is_solved() && setup.rules().target.is_whole());
    page.show("photo-offer", photo.is_some());
    if let Some(owner) = photo {
        page.say("to-share-photo", photo_action(owner));
        let is_missed = shared.attempt.is_numberless();
        page.say(
            "photo-left-out",
            if is_missed { Phrase::SendsBuiltInPicture } else { Phrase::PhotoStaysHere },
        );
    }
    let is_too_long = is_solved && is_hosted && shared.challenge_url().is_none();
    page.show("too-long", is_too_long);

    let invitation = match is_solved {
        _ if is_too_long => Phrase::ShareBoard,
        _ if shared.is_reply => Phrase::SendBack,
        true => Phrase::ChallengeFriend,
        false => Phrase::ShareBoard,
    };
    show_sending(app, ShareKind::Invitation.name(), invitation, page);
    let is_packing = slidysim::is_preparing(app);
    page.enable(ShareKind::SlidySim.name(), !is_packing);
    for (kind, label) in [
        (ShareKind::Link, Phrase::CopyLink),
        (ShareKind::Board, Phrase::CopyBoard),
        (ShareKind::Moves, Phrase::CopyMoves),
        (ShareKind::SlidySim, if is_packing { Phrase::Downloading } else { Phrase::CopySlidySim }),
    ] {
        show_copied(app, kind.name(), label, page);
    }
}

/// With no link, the card is the only way to send the photo.
fn show_photo(app: &App, page: Writer) {
    let (shared, owner) = (Shared::of(app), app.get::<Pictures>().photo_owner());
    let link = photo_to_send(app).and_then(|photo| shared.photo_link(photo));
    let link = link.as_ref();
    page.say("share-photo-title", photo_action(owner));
    let note = match link {
        None => page.words.say(Phrase::PhotoFitsNoLink),
        Some(link) if shared.is_result && !link.has_result => {
            page.words.say(Phrase::ResultFitsNoPhoto)
        }
        Some(_) => "",
    };
    page.text("share-photo-note", &page.words.join(page.words.say(Phrase::PhotoIsSeen), note));
    page.show("photo-sending", link.is_some());
    show_sending(app, ShareKind::PhotoInvitation.name(), Phrase::SendPhoto, page);
    page.show(ShareKind::PhotoLink.name(), link.is_some());
    show_copied(app, ShareKind::PhotoLink.name(), Phrase::CopyPhotoLink, page);
}

fn photo_action(owner: PhotoOwner) -> Phrase {
    match owner {
        PhotoOwner::Player => Phrase::ShareOwnPhoto,
        PhotoOwner::Friend => Phrase::ShareFriendsPhoto,
        PhotoOwner::Other => Phrase::SharePicture,
    }
}
