//! A picture of a result or a board, with a QR code, for apps that pass pictures more readily than
//! links.

use super::{
    Align, Colours, PAPER_WIDTH, Pen, Pose, Shared, TextLine, draw_code, draw_guide, draw_scenery,
    outbox::{photo_to_send, scene_on_board},
};
use crate::{
    board::{
        Brush, Layout, Palette, Rect, Rgb, Scheme,
        sprites::{Tile, draw_frame, draw_tile},
    },
    features::{
        lengths,
        pictures::{Enclosure, Pictures},
        prelude::*,
        wins,
    },
    scene::{Face, draw_label, draw_piece},
};

const MARGIN: i32 = 48;
/// The side of the board, and of the QR code.
const SQUARE: i32 = 568;
/// A denser code does not survive a chat app's compression, so it then holds only the board, or of
/// a long series only its format.
const LONGEST_CODED_CHALLENGE: usize = 600;
/// Where the board and the code begin.
const TOP: i32 = 284;
const BUBBLE: Rect = Rect { x: 308, y: 892, width: 700, height: 150 };

pub fn draw(app: &App, colour: Colours, pen: &mut dyn Pen) {
    let (shared, words, is_own_game) = (&Shared::of(app), app.words(), !app.screens.has_overlay);
    let enclosure = photo_to_send(app).or(scene_on_board(app));
    let (attempt, start) = (shared.attempt, shared.attempt.setup().start());
    let (url, caption) = coded_link(shared, enclosure);
    draw_scenery(pen, colour);
    let pose = if shared.is_result { Pose::Cheering } else { Pose::Pointing };
    draw_guide(pen, pose, (BUBBLE.x - 256, BUBBLE.y - 8));
    pen.fill(BUBBLE.shrunk(-6), colour("--line"));
    pen.fill(BUBBLE, colour("--surface"));

    let left = |top, size| Rect::new(MARGIN, top, SQUARE, size);
    let right = |top, size| left(top, size).moved(PAPER_WIDTH - 2 * MARGIN - SQUARE, 0);
    let in_bubble = |top, size| Rect::new(BUBBLE.x + 24, BUBBLE.y + top, BUBBLE.width - 48, size);
    let mut write = |text: &str, area: Rect, property| {
        let align = if area.x > PAPER_WIDTH / 2 { Align::Right } else { Align::Left };
        pen.write(TextLine { text, area, align, colour: colour(property) })
    };
    let width = write(words.say(Phrase::TitleStart), left(44, 72), "--text");
    write(words.say(Phrase::TitleEnd), left(44, 72).moved(width, 0), "--accent");
    let mode = attempt.setup().mode();
    let is_long_name = mode.series != Series::Single || !mode.is_timed();
    let area = if is_long_name { right(56, 48) } else { right(44, 72) };
    write(&words.board_name(mode), area, "--text");
    write(words.say(caption), right(224, 36), "--text");
    if shared.is_result {
        write(shared.nickname, left(128, 48), "--text");
        let phrase = if attempt.is_assisted() { Phrase::AssistedMoves } else { Phrase::MoveCount };
        let moves = words.fill(phrase, &[&attempt.moves()]);
        if attempt.is_timed() {
            write(&number::clock(attempt.last_step_ms().into()), left(192, 72), "--accent");
            write(&moves, right(128, 48), "--text");
        } else {
            write(&moves, left(192, 72), "--accent");
        }
        let is_shortest = lengths::of_win(app).filter(|_| is_own_game)
            == Some(BestLength { moves: attempt.moves(), is_proved: true })
            && !attempt.is_assisted();
        let remark = if is_shortest { Phrase::ShortestPossible } else { Phrase::CanYouBeatIt };
        let boast = wins::boast(app).filter(|_| is_own_game);
        write(boast.as_deref().unwrap_or(words.say(Phrase::Solved)), in_bubble(20, 48), "--accent");
        write(words.say(remark), in_bubble(80, 48), "--text");
    } else {
        write(words.say(Phrase::CanYouSolveIt), in_bubble(50, 48), "--text");
    }

    let face = enclosure.map_or(Face::Numbers, |_| app.get::<Pictures>().face(app.game(), false));
    draw_board(pen, shared, face, &Palette::read(&colour), left(TOP, SQUARE));
    if let Some(text) = url.or_else(|| (!attempt.is_played_blind()).then(|| start.to_string())) {
        draw_code(pen, &text, right(TOP, SQUARE));
    }
}

/// What the code opens, and the words that say so. A photo would make it far too dense.
fn coded_link(shared: &Shared, enclosure: Option<Enclosure>) -> (Option<String>, Phrase) {
    let scene = enclosure.filter(|it| !it.is_photo());
    let challenge = shared.link(scene).filter(|link| link.has_result).map(|link| link.url);
    if let Some(url) = challenge.filter(|url| url.len() <= LONGEST_CODED_CHALLENGE) {
        return (Some(url), Phrase::ScanToRace);
    }
    let url = shared.enclosing(scene, false).or_else(|| shared.board_url());
    if url.as_ref().is_some_and(|url| url.len() > LONGEST_CODED_CHALLENGE)
        && let Some(url) = shared.series_url()
    {
        return (Some(url), Phrase::ScanForSeries);
    }
    let caption = if url.is_some() { Phrase::ScanToPlay } else { Phrase::ScanForBoard };
    (url, caption)
}

/// A solved picture is shown whole, and any other board as it began.
fn draw_board(pen: &mut dyn Pen, shared: &Shared, face: Face, palette: &Palette, area: Rect) {
    let attempt = shared.attempt;
    let (board, shows_tiles): (&Board, _) = (attempt.setup().start(), !attempt.is_played_blind());
    let layout = Layout::fit(board.size(), f64::from(SQUARE) / 2.0, f64::from(SQUARE) / 2.0, 2.0);
    let canvas = layout.canvas();
    let (right, down) = ((SQUARE - canvas.width) / 2, (SQUARE - canvas.height) / 2);
    let mut brush = Shifted { pen, right: area.x + right, down: area.y + down };
    draw_frame(&mut brush, layout, palette);
    if shared.is_result && matches!(face, Face::Picture { .. }) {
        return brush.paste(layout.grid(), layout.grid());
    }
    for (index, &number) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
        let is_home = shows_tiles && board.is_home(index);
        let colour = palette.colour_of(Scheme::Home, board.size(), number, is_home);
        let tile = Tile { number: shows_tiles.then_some(number), colour, is_home, piece: None };
        let (tile, cell) = (tile.with_face(face), layout.rect_of(index));
        match tile.piece {
            Some(piece) => {
                draw_piece(&mut brush, layout, cell, piece, false);
                draw_label(&mut brush, (layout, palette), cell, tile);
            }
            None => draw_tile(&mut brush, layout, cell, tile),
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

    fn paste(&mut self, whole: Rect, part: Rect) {
        self.pen.paste(whole.moved(self.right, self.down), part.moved(self.right, self.down));
    }
}
