//! What stands round the board on the first screen.

use super::{BoardView, Miniature};
use crate::{
    decimal::decimal,
    named::Named,
    play::{Attempt, Status},
    puzzle::{Board, Size},
    text::{Catalogue, Phrase},
};

/// The markup in `www/game.html`, by id. Whatever is written to it stays text.
pub trait FirstScreen {
    fn text(&self, id: &str, text: &str);
    /// Removes the attribute for `None`.
    fn attribute(&self, id: &str, name: &str, value: Option<&str>);
    /// Sets a property of the element's style to a number and its unit.
    fn style(&self, id: &str, property: &str, value: f64, unit: &str);
    /// Gives the accessible grid so many cells.
    fn grid(&self, size: Size);
    fn cell(&self, index: usize, text: &str);

    fn label(&self, id: &str, label: &str) {
        self.attribute(id, "aria-label", Some(label));
    }

    fn flag(&self, id: &str, name: &str, is_set: bool) {
        self.attribute(id, name, is_set.then_some("true"));
    }

    fn show(&self, id: &str, is_shown: bool) {
        self.flag(id, "hidden", !is_shown);
    }

    /// Not `disabled`, which would drop the keyboard focus out of the game.
    fn enable(&self, id: &str, is_enabled: bool) {
        self.flag(id, "aria-disabled", !is_enabled);
    }

    fn pressed(&self, id: &str, is_pressed: bool) {
        self.attribute(id, "aria-pressed", Some(if is_pressed { "true" } else { "false" }));
    }
}

/// The board's name and cover, and which of the buttons under it can be pressed.
pub fn show_status(
    attempt: &Attempt,
    view: BoardView,
    words: &Catalogue,
    page: &(impl FirstScreen + ?Sized),
) {
    let status = attempt.status();
    let size = view.board.size();
    page.label(
        "board",
        &words.fill_texts(Phrase::Board, &[&decimal(size.width()), &decimal(size.height())]),
    );
    page.show("cover", view.is_covered);
    page.attribute("game", "data-status", Some(status.name()));

    page.enable("hint", !attempt.board().is_solved());
    page.enable("retry", status != Status::Ready);
    page.show("pause", attempt.is_timed());
    page.enable("pause", attempt.is_under_way());
    page.label(
        "pause",
        words.say(if status == Status::Paused { Phrase::Resume } else { Phrase::Pause }),
    );
}

pub fn show_miniature(board: &Board, own: &Attempt, page: &(impl FirstScreen + ?Sized)) {
    let paths = Miniature::of(board, own.hides_tiles() || own.is_numberless());
    page.attribute("ghost-tiles", "d", Some(&paths.tiles.0));
    page.attribute("ghost-home", "d", Some(&paths.home.0));
    page.attribute("ghost-digits", "d", Some(&paths.digits.0));
}
