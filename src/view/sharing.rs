//! The dialogs that share a game, without its photo and with it.

use super::Writer;
use crate::{
    app::{
        pictures::PhotoOwner,
        sharing::{Outbox, Parcel, Shared, SharedLink},
    },
    named::Named,
    text::Phrase,
};

/// `photo` is whose photo the board has, if it has one.
pub fn show_share(shared: &Shared, photo: Option<PhotoOwner>, outbox: &Outbox, page: Writer) {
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
    for (parcel, label) in [
        (Parcel::Invitation, invitation),
        (Parcel::Link, Phrase::CopyLink),
        (Parcel::Board, Phrase::CopyBoard),
        (Parcel::Moves, Phrase::CopyMoves),
        (Parcel::SlidySim, Phrase::CopySlidySim),
    ] {
        show_copied(outbox, parcel, label, page);
    }
}

/// With no `link`, the card is the only way to send the photo.
pub fn show_photo(
    shared: &Shared,
    link: Option<&SharedLink>,
    owner: PhotoOwner,
    outbox: &Outbox,
    page: Writer,
) {
    page.say("share-photo-title", photo_action(owner));
    let note = match link {
        None => page.words.say(Phrase::PhotoFitsNoLink),
        Some(link) if shared.is_result && !link.has_result => {
            page.words.say(Phrase::ResultFitsNoPhoto)
        }
        Some(_) => "",
    };
    page.text("share-photo-note", &page.words.join(page.words.say(Phrase::PhotoIsSeen), note));
    for (parcel, label) in
        [(Parcel::PhotoInvitation, Phrase::SendPhoto), (Parcel::PhotoLink, Phrase::CopyPhotoLink)]
    {
        page.show(parcel.name(), link.is_some());
        show_copied(outbox, parcel, label, page);
    }
}

fn photo_action(owner: PhotoOwner) -> Phrase {
    match owner {
        PhotoOwner::Player => Phrase::ShareOwnPhoto,
        PhotoOwner::Friend => Phrase::ShareFriendsPhoto,
        PhotoOwner::Other => Phrase::SharePicture,
    }
}

/// A button says for itself that its text was copied.
pub fn show_copied(outbox: &Outbox, parcel: Parcel, label: Phrase, page: Writer) {
    page.say(parcel.name(), if outbox.has_copied(parcel) { Phrase::Copied } else { label });
}
