//! Boards and challenges as the end of a URL, as described in `docs/formats.md`.

use serde::{Deserialize, Serialize};

use super::{codec, nickname, record::fingerprint};
use crate::{
    named::Named,
    play::{Game, Origin, Setup, Status, Step, Variant},
    puzzle::{Board, Deal, Direction, Size, Slide},
};

pub const MAX_BYTES: usize = 256 * 1024;

const NAME: &str = "huarong";
const MARKER: &str = "huarong=";
const VERSION: char = '1';
/// Chat apps leave a final `-` or `_` out of a link, so a letter ends it.
const END: char = 'Z';
const ENDS_TRIED: usize = 4;
/// How many times over a redirect or an app may have percent-encoded a link.
const ENCODINGS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// Cut or altered, or its moves do not solve its board.
    Damaged,
    FromNewerVersion,
    TooLong,
}

/// A solved game, and who played it.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub nickname: String,
    pub game: Game,
}

#[derive(Clone, Debug)]
pub struct Link {
    pub start: Board,
    pub variant: Variant,
    pub challenge: Option<Challenge>,
}

#[derive(Serialize, Deserialize)]
struct Payload {
    /// Width, height and variant.
    kind: [u8; 3],
    tiles: Vec<u16>,
    run: Option<Run>,
}

#[derive(Serialize, Deserialize)]
struct Run {
    nickname: String,
    is_assisted: bool,
    time_ms: u32,
    /// Each has its direction in the low two bits, and the code of the wait before it above.
    moves: Vec<u8>,
}

pub fn write_board(start: &Board, variant: Variant) -> String {
    write(start, variant, None)
}

/// `None` for a game that is too long for a link.
pub fn write_challenge(game: &Game, nickname: &str) -> Option<String> {
    let (mut moves, mut written_ms) = (Vec::new(), 0);
    for Step { slide, at_ms, .. } in game.steps() {
        for _ in 0..slide.tiles {
            // What one wait loses to rounding the next makes up, so the error does not grow.
            let code = (0..64).rfind(|&code| wait_ms(code) <= at_ms - written_ms)?;
            written_ms += wait_ms(code);
            moves.push(slide.direction as u8 | code << 2);
        }
    }
    let (time_ms, is_assisted) = (game.last_step_ms(), game.is_assisted());
    let run = Run { nickname: nickname.into(), is_assisted, time_ms, moves };
    let Setup { start, variant, .. } = game.setup();
    Some(write(start, *variant, Some(run))).filter(|link| link.len() <= MAX_BYTES)
}

fn write(start: &Board, variant: Variant, run: Option<Run>) -> String {
    let kind = [start.size().width() as u8, start.size().height() as u8, variant as u8];
    let payload = codec::encode(&Payload { kind, tiles: start.tiles().to_vec(), run });
    format!("{MARKER}{VERSION}{payload}{END}")
}

/// Finds a link in a URL or a message, and verifies its challenge by replaying it.
/// `count_characters` is the platform's count of grapheme clusters.
///
/// # Errors
/// If there is a link and it cannot be played.
pub fn read(text: &str, count_characters: fn(&str) -> usize) -> Result<Option<Link>, Error> {
    if text.len() > MAX_BYTES {
        let is_link = text.as_bytes().windows(NAME.len()).any(|at| at == NAME.as_bytes());
        return if is_link { Err(Error::TooLong) } else { Ok(None) };
    }
    let text = (0..ENCODINGS).fold(text.to_owned(), |text, _| percent_decoded(&text));
    let Some(marker) =
        text.as_bytes().windows(MARKER.len()).rposition(|at| at == MARKER.as_bytes())
    else {
        return Ok(None);
    };
    let mut words = text[marker + MARKER.len()..].split(|c: char| !is_base64(c));
    let word = words.next().unwrap_or_default();
    if word.starts_with(|version| (VERSION..='9').contains(&version) && version != VERSION) {
        return Err(Error::FromNewerVersion);
    }
    let word = word.strip_prefix(VERSION).ok_or(Error::Damaged)?;
    // Letters may be stuck to its end, and only the checksum can tell which `END` is its own.
    let mut ends = (0..word.len()).rev().filter(|&at| word[at..].starts_with(END)).take(ENDS_TRIED);
    let payload = ends.find_map(|end| codec::decode(&word[..end]));
    payload.and_then(|found| check(found, count_characters)).map(Some).ok_or(Error::Damaged)
}

/// The `board` parameter of a URL.
pub fn board_parameter(url: &str) -> Option<String> {
    let mut parameters = url.trim_ascii().split(|c| "?#&".contains(c)).skip(1);
    let value = parameters.find_map(|parameter| parameter.strip_prefix("board="))?;
    Some(percent_decoded(value).chars().map(|c| if c == '+' { ' ' } else { c }).collect())
}

fn check(payload: Payload, count_characters: fn(&str) -> usize) -> Option<Link> {
    let Payload { kind: [width, height, variant], tiles, run } = payload;
    let start = Board::from_tiles(Size::new(width.into(), height.into()).ok()?, tiles).ok()?;
    let variant = *Variant::ALL.get(usize::from(variant))?;
    let Some(run) = run else { return Some(Link { start, variant, challenge: None }) };

    let nickname = nickname::tidy(&run.nickname, count_characters).ok()?;
    let steps = steps(&run)?;
    // The same result has the same id, however often its link is opened.
    let facts = format!("{} {} {} {nickname}", fingerprint(&start), run.time_ms, steps.len());
    let id = codec::hash(facts.as_bytes()) ^ variant as u64;
    let setup =
        Setup { id, start: start.clone(), deal: Deal::Shuffle, variant, origin: Origin::Friend };
    let mut game = Game::replay(setup, &steps, 0).filter(|game| game.status() == Status::Solved)?;
    if run.is_assisted {
        game.assist();
    }
    Some(Link { start, variant, challenge: Some(Challenge { nickname, game }) })
}

/// The last move is at the exact total.
fn steps(run: &Run) -> Option<Vec<Step>> {
    let (mut steps, mut at_ms) = (Vec::new(), 0u32);
    for bits in &run.moves {
        at_ms = at_ms.checked_add(wait_ms(bits >> 2)).filter(|&at_ms| at_ms <= run.time_ms)?;
        let slide = Slide::single(Direction::ALL[usize::from(bits & 0b11)]);
        steps.push(Step { slide, is_undo: false, at_ms });
    }
    steps.last_mut()?.at_ms = run.time_ms;
    Some(steps)
}

/// Six bits as a float: steps of 8 ms at first, then four to each doubling, up to 15 minutes.
fn wait_ms(code: u8) -> u32 {
    let (exponent, fraction) = (code >> 2, u32::from(code & 0b11));
    8 * if exponent == 0 { fraction } else { (4 + fraction) << (exponent - 1) }
}

fn is_base64(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// A link is ASCII, so each escape can stand for one character.
fn percent_decoded(text: &str) -> String {
    let (mut decoded, mut rest) = (String::new(), text.chars());
    while let Some(c) = rest.next() {
        let mut ahead = rest.clone();
        let mut digit = || ahead.next()?.to_digit(16);
        if let ('%', Some(high), Some(low)) = (c, digit(), digit()) {
            decoded.push(char::from((high << 4 | low) as u8));
            rest = ahead;
        } else {
            decoded.push(c);
        }
    }
    decoded
}
