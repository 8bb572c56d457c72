//! A picture of a result or a board, with a QR code, for apps that pass pictures more readily than
//! links.

use qrcodegen::{QrCode, QrCodeEcc};

use super::{
    Brush, Layout, Palette, Rect, Rgb,
    sprites::{Tile, draw_frame, draw_tile},
};
use crate::{
    app::{profile::Scheme, sharing::Shared},
    puzzle::Board,
    text::{Catalogue, Phrase, number},
};

pub const WIDTH: i32 = 1280;
pub const HEIGHT: i32 = 900;
const MARGIN: i32 = 48;
/// Of the board, and of the code.
const SQUARE: i32 = 568;
/// A denser code does not survive a chat app's compression, so it then holds only the board.
const LONGEST_CODED_CHALLENGE: usize = 600;
/// The clear border that readers need, in modules.
const QUIET_ZONE: i32 = 4;

/// A line of text. Whatever it holds is kept inside `place`.
pub struct Line<'a> {
    pub text: &'a str,
    /// Its height is the font's size.
    pub place: Rect,
    pub is_right_aligned: bool,
    pub colour: Rgb,
}

pub trait Pen: Brush {
    /// Returns the width that the text took.
    fn write(&mut self, line: Line) -> i32;
}

/// `colour` gives the value of a CSS custom property.
pub fn draw(shared: &Shared, words: &Catalogue, colour: &impl Fn(&str) -> Rgb, pen: &mut impl Pen) {
    let (attempt, start) = (shared.attempt, shared.attempt.setup().start());
    let challenge = shared.challenge_url().filter(|url| url.len() <= LONGEST_CODED_CHALLENGE);
    let caption = if challenge.is_some() { Phrase::ScanToRace } else { Phrase::ScanToPlay };
    let url = challenge.or_else(|| shared.board_url());
    let caption = words.say(if url.is_some() { caption } else { Phrase::ScanForBoard });

    let whole = Rect::new(0, 0, WIDTH, HEIGHT);
    pen.fill(whole, colour("--frame"));
    pen.fill(whole.shrunk(12), colour("--paper"));

    let left = |top, size| Rect::new(MARGIN, top, SQUARE, size);
    let right = |top, size| left(top, size).moved(WIDTH - 2 * MARGIN - SQUARE, 0);
    let mut write = |text: &str, place: Rect, property| {
        let is_right_aligned = place.x > WIDTH / 2;
        pen.write(Line { text, place, is_right_aligned, colour: colour(property) })
    };
    let width = write(words.say(Phrase::TitleStart), left(44, 72), "--text");
    write(words.say(Phrase::TitleEnd), left(44, 72).moved(width, 0), "--accent");
    write(&number::size(start.size()), right(44, 72), "--muted");
    write(caption, right(224, 36), "--muted");
    if attempt.is_solved() {
        write(shared.nickname, left(128, 48), "--text");
        write(&number::clock(attempt.last_step_ms().into()), left(192, 72), "--accent");
        let phrase = if attempt.is_assisted() { Phrase::AssistedMoves } else { Phrase::MoveCount };
        write(&words.fill(phrase, &[&attempt.moves()]), right(128, 48), "--text");
    } else {
        write(words.say(Phrase::CanYouSolveIt), left(212, 48), "--text");
    }

    let top = HEIGHT - MARGIN - SQUARE;
    draw_board(pen, start, !attempt.is_played_blind(), &Palette::read(colour), left(top, SQUARE));
    if let Some(text) = url.or_else(|| (!attempt.is_played_blind()).then(|| start.to_string())) {
        draw_code(pen, &text, right(top, SQUARE));
    }
}

fn draw_board(
    pen: &mut impl Pen,
    board: &Board,
    shows_tiles: bool,
    palette: &Palette,
    place: Rect,
) {
    let layout = Layout::fit(board.size(), f64::from(SQUARE) / 2.0, f64::from(SQUARE) / 2.0, 2.0);
    let canvas = layout.canvas();
    let (right, down) = ((SQUARE - canvas.width) / 2, (SQUARE - canvas.height) / 2);
    let mut brush = Shifted { pen, right: place.x + right, down: place.y + down };
    draw_frame(&mut brush, layout, palette);
    for (index, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
        let is_home = shows_tiles && board.is_home(index);
        let colour = palette.colour_of(Scheme::Home, board.size(), tile, is_home);
        let tile = Tile { number: shows_tiles.then_some(tile), colour, is_home };
        draw_tile(&mut brush, layout, layout.rect_of(index), tile);
    }
}

/// Dark on light in either theme, as not every reader takes the reverse.
fn draw_code(pen: &mut impl Pen, text: &str, place: Rect) {
    let Ok(code) = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low) else { return };
    let module = SQUARE / (code.size() + 2 * QUIET_ZONE);
    let margin = (SQUARE - code.size() * module) / 2;
    pen.fill(place, Rgb([255, 252, 238]));
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let dot = Rect::new(margin + x * module, margin + y * module, module, module);
            pen.fill(dot.moved(place.x, place.y), Rgb([34, 17, 17]));
        }
    }
}

struct Shifted<'a> {
    pen: &'a mut dyn Brush,
    right: i32,
    down: i32,
}

impl Brush for Shifted<'_> {
    fn fill(&mut self, rect: Rect, colour: Rgb) {
        self.pen.fill(rect.moved(self.right, self.down), colour);
    }
}
