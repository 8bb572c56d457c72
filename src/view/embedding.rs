//! The dialog that puts the game in a blog.

use super::{Page, Row, Writer, names};
use crate::{
    app::sharing::{COLOUR_NAMES, Embedding, Outbox, Snippet, Subject},
    named::Named,
    play::{Exercise, Level},
    puzzle::Size,
    records::Daily,
    text::{Phrase, number},
    trail::Levels,
};

/// A tile of a larger board is too small for a finger, in a blog's column.
const LARGEST_OFFERED_SIDE: usize = 8;

/// The fields that may hold what the blogger has yet to confirm.
pub fn prefill(embedding: &Embedding, page: &dyn Page) {
    page.field("embed-address", &embedding.address);
    for (name, colour) in COLOUR_NAMES.iter().zip(&embedding.colours) {
        page.field(&format!("embed-{name}"), colour);
    }
}

/// `own_size` is that of the game on the board, which is offered whatever it is.
pub fn show_choices(embedding: &Embedding, own_size: Size, levels: &Levels, page: Writer) {
    let &Embedding { subject, size, deal, level, kind, .. } = embedding;
    let option = |text, value| Row { cells: vec![text], value, ..Row::default() };
    let sizes = sizes(embedding, own_size).into_iter();
    let sizes: Vec<_> = sizes.map(|size| option(number::size(size), size.to_string())).collect();
    page.rows("embed-size", &sizes);
    let name = |level| names::exercise(Exercise::Level(level), levels, page.words);
    let steps: Vec<_> = Level::all().map(|level| option(name(level), level.to_string())).collect();
    page.rows("embed-level", &steps);

    let numbers = if embedding.has_numbers { "on" } else { "off" };
    for (name, value, is_shown) in [
        ("subject", subject.name(), true),
        ("size", &size.to_string(), matches!(subject, Subject::Deal | Subject::Daily)),
        ("deal", deal.name(), subject == Subject::Deal),
        ("level", &level.to_string(), subject == Subject::Level),
        ("picture", &embedding.picture, embedding.takes_picture()),
        ("numbers", numbers, embedding.may_hide_numbers()),
        ("look", &embedding.look, true),
        ("kind", kind.name(), true),
    ] {
        page.field(&format!("embed-{name}"), value);
        page.show(&format!("embed-{name}-label"), is_shown);
    }
    page.show("embed-address-label", embedding.takes_address());
    page.show("embed-colours", embedding.has_colours());
}

/// The preview is a whole game, so it lives only while there is a snippet to show.
pub fn show_snippet(snippet: Option<Snippet>, outbox: &Outbox, page: Writer) {
    page.frame("preview", snippet.as_ref().map(|snippet| snippet.preview_url.as_str()));
    let Some(Snippet { text, warning, hint, .. }) = snippet else { return };
    page.field("snippet", &text);
    page.say("embed-hint", hint);
    page.text("embed-warning", warning.map_or("", |phrase| page.words.say(phrase)));
    page.say(
        "copy-snippet",
        if outbox.has_copied_text(&text) { Phrase::Copied } else { Phrase::Copy },
    );
}

fn sizes(embedding: &Embedding, own_size: Size) -> Vec<Size> {
    if embedding.subject == Subject::Daily {
        return Daily::sizes().into();
    }
    let squares = (3..=LARGEST_OFFERED_SIDE).filter_map(|side| Size::new(side, side).ok());
    let mut sizes: Vec<Size> = squares.collect();
    for size in [own_size, embedding.size] {
        if !sizes.contains(&size) {
            sizes.push(size);
        }
    }
    sizes
}
