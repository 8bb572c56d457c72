use crate::{
    board::{Brush, FirstScreen, Rgb},
    play::{Day, Now},
    prelude::*,
};

/// All that the opening asks of the page. `www/js/opening.js` provides it.
pub trait Browser: FirstScreen + Brush {
    /// One of the element's attributes, or empty. So are these named: its `link`, `home` and `venue`,
    /// and the themes that suit the host's `paper`, its `page` and the `system`.
    fn fact(&self, name: &str) -> String;
    /// The value of a CSS custom property.
    fn colour(&self, property: &str) -> Rgb;
    fn now(&self) -> Now;
    fn today(&self) -> Day;

    /// One to a line.
    fn keys(&self) -> String;
    /// Empty if there is none.
    fn stored(&self, key: &str) -> String;
    /// An empty value removes the key. The page keeps a copy for the app, as the store may refuse it.
    fn store(&self, key: &str, value: &str);

    /// Gives the canvas a width and a height, and the picture a left and a top margin on it.
    fn size_canvas(&self, width: i32, height: i32, left: i32, top: i32);
    /// For a screen reader.
    fn announce(&self, text: &str);
    /// Sets the element's `state`, and after a move dispatches it too.
    fn report(&self, board: &str, moves: u32, elapsed_ms: u32, status: &str, has_moved: bool);
    /// `link` is without the hosted game's URL.
    fn report_win(&self, start: &str, solution: &str, link: &str);
    /// Has the app work the control with this name and value, once it has come.
    fn leave_to_app(&self, name: &str, value: &str);
}
