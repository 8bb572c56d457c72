//! The dialog that shares a game.

use super::Writer;
use crate::{
    app::sharing::{Enclosure, Outbox, Parcel, Shared},
    named::Named,
    text::Phrase,
};

/// `offered` is the picture that a link could carry, and `picture` the one that it will.
pub fn show_share(
    shared: &Shared,
    [offered, picture]: [Option<Enclosure>; 2],
    outbox: &Outbox,
    page: Writer,
) {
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
    page.show("photo-consent", offered.is_some_and(Enclosure::is_photo));
    page.check("send-photo", if picture.is_some() { "on" } else { "off" });
    page.show("too-long", is_solved && is_hosted && !shared.fits_challenge(picture));

    let invitation = match is_solved {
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

/// A button says for itself that its text was copied.
pub fn show_copied(outbox: &Outbox, parcel: Parcel, label: Phrase, page: Writer) {
    page.say(parcel.name(), if outbox.has_copied(parcel) { Phrase::Copied } else { label });
}
