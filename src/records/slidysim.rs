//! The replay links of the speed-solving site `SlidySim`, as described in `docs/formats.md`.

use std::borrow::Cow;

use base64ct::{Base64, Base64Unpadded, Encoding};
use hifijson::{SliceLexer, token::Lex, value};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::link::{percent_decoded, percent_encoded};
use crate::{
    play::{Attempt, MAX_BOARDS, Series, Transcript},
    puzzle::{Board, MAX_MOVES, Size, is_one_of, read_moves, write_moves},
};

/// Of all the links in one text together.
pub const MAX_INFLATED_BYTES: usize = 4 << 20;
const PAGE: &str = "slidysim.github.io/replay";
/// Tiles a second, in thousandths, at which its viewer plays a solve that has no times.
const UNTIMED_SPEED: u64 = 15_000;
/// Deeper than either form goes.
const JSON_DEPTH: usize = 8;
const COMPRESSION_LEVEL: u8 = 9;

type Json<'a> = value::Value<&'a str, Cow<'a, str>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// Cut or altered, or its moves do not solve its board.
    Damaged,
    TooLarge,
    TooManyBoards,
    TooManyMoves,
    /// Its boards make neither a marathon nor a relay.
    OtherSeries,
}

pub struct Solve {
    pub attempt: Attempt,
    /// As the link has it, which may be empty.
    pub name: String,
}

/// A link for each board of a solved attempt, on lines of their own.
pub fn write(attempt: &Attempt) -> String {
    Transcript::of(attempt).iter().map(write_short).collect::<Vec<_>>().join("\n")
}

/// Reads every link in a text as one series. `None` if it has no link.
pub fn read(text: &str) -> Option<Result<Solve, Error>> {
    let places = text.as_bytes().windows(PAGE.len()).enumerate();
    let mut links = places.filter(|(_, at)| *at == PAGE.as_bytes()).peekable();
    links.peek()?;
    let mut reader = Reader { room: MAX_INFLATED_BYTES, ..Reader::default() };
    let read = links.try_for_each(|(place, _)| reader.link(text.get(place..).unwrap_or_default()));
    Some(read.and_then(|()| {
        let attempt = Transcript::join(&reader.solves).ok_or(Error::OtherSeries)?;
        Ok(Solve { attempt, name: reader.name })
    }))
}

fn write_short(solve: &Transcript) -> String {
    let (moves, board) = (write_moves(solve.moves()), solve.start());
    let times: Vec<String> = solve.times_ms().iter().map(ToString::to_string).collect();
    let times = if times.is_empty() { "-1".into() } else { format!("[{}]", times.join(",")) };
    let time_ms = solve.times_ms().last().copied().unwrap_or_default();
    let speed = (solve.moves().len() as u64 * 1_000_000).checked_div(time_ms.into());
    let json = format!(r#"["{moves}",{},"{board}",{times}]"#, speed.unwrap_or(UNTIMED_SPEED));
    let packed = Base64::encode_string(&compress_to_vec_zlib(json.as_bytes(), COMPRESSION_LEVEL));
    format!("https://{PAGE}?r={}", percent_encoded(&packed, ""))
}

#[derive(Default)]
struct Reader {
    solves: Vec<Transcript>,
    name: String,
    /// How many more bytes may be inflated.
    room: usize,
    moves: usize,
}

impl Reader {
    fn link(&mut self, text: &str) -> Result<(), Error> {
        let url = text.split(|c: char| !c.is_ascii_graphic()).next().unwrap_or_default();
        let mut parameters = url.split(|c| is_one_of(c, "?&#"));
        let packed = parameters.find_map(|it| it.strip_prefix("r=")).ok_or(Error::Damaged)?;
        // A redirect may have encoded it again.
        let json = self.inflate(&percent_decoded(&percent_decoded(packed)))?;
        let parse = |next, lexer: &mut _| value::parse_bounded(JSON_DEPTH, next, lexer);
        let items = SliceLexer::new(json.as_bytes()).exactly_one(Lex::ws_peek, parse);
        let Ok(Json::Array(items)) = items else { return Err(Error::Damaged) };
        match &items[..] {
            [Json::String(moves), _, Json::String(board), times, ..] => {
                self.short(moves, board, times)
            }
            [Json::Object(facts), Json::String(solves), ..] => self.long(facts, solves),
            _ => Err(Error::Damaged),
        }
    }

    fn short(&mut self, moves: &str, board: &str, times: &Json) -> Result<(), Error> {
        let start: Board = board.parse().map_err(|_| Error::Damaged)?;
        let solve = Transcript::new(start, &read_moves(moves).map_err(|_| Error::Damaged)?);
        match times {
            Json::Array(times) => self.add(solve, &times.iter().map(as_text).collect::<Vec<_>>()),
            _ => self.add(solve, &[]),
        }
    }

    fn long(&mut self, facts: &[(Cow<str>, Json)], packed: &str) -> Result<(), Error> {
        let fact =
            |name: &str| facts.iter().find(|it| it.0 == name).map_or("", |it| as_text(&it.1));
        let size: Size =
            [fact("width"), fact("height")].join("x").parse().map_err(|_| Error::Damaged)?;
        self.name = fact("nameFilter").into();
        let text = self.inflate(packed)?;
        let mut fields = text.split(';');
        let solutions = fields.next().unwrap_or_default().split(',');
        // After the times, the counts of moves, the speeds and the times to memorise.
        let mut move_times = fields.skip(4);

        let sizes = match fact("gameMode") {
            "2-N relay" => Series::Relay.sizes(size),
            other if other.ends_with("relay") => return Err(Error::OtherSeries),
            _ => vec![size],
        };
        for (moves, &size) in solutions.zip(sizes.iter().cycle()) {
            let moves = read_moves(moves).map_err(|_| Error::Damaged)?;
            let times = move_times.next().unwrap_or_default().trim_matches(|c| is_one_of(c, "[] "));
            let times = times.split(',').filter(|time| !matches!(*time, "" | "-1"));
            self.add(Transcript::implied(&moves, Some(size)), &times.collect::<Vec<_>>())?;
        }
        Ok(())
    }

    /// `times` are in milliseconds, and there are none for a solve that was not timed.
    fn add(&mut self, solve: Option<Transcript>, times: &[&str]) -> Result<(), Error> {
        let whole = |time: &&str| time.trim_ascii().split('.').next()?.parse().ok();
        let times_ms: Option<Vec<u32>> = times.iter().map(whole).collect();
        let solve =
            if times.is_empty() { solve } else { solve.and_then(|it| it.timed(&times_ms?)) };
        let solve = solve.ok_or(Error::Damaged)?;
        self.moves += solve.moves().len();
        if self.moves > MAX_MOVES as usize {
            return Err(Error::TooManyMoves);
        }
        self.solves.push(solve);
        if self.solves.len() > MAX_BOARDS.into() { Err(Error::TooManyBoards) } else { Ok(()) }
    }

    /// Reads zlib in base64, up to the first character that is neither.
    fn inflate(&mut self, text: &str) -> Result<String, Error> {
        let packed = text.split(|c: char| !(c.is_ascii_alphanumeric() || is_one_of(c, "+/")));
        let bytes = Base64Unpadded::decode_vec(packed.into_iter().next().unwrap_or_default());
        let bytes =
            decompress_to_vec_zlib_with_limit(&bytes.map_err(|_| Error::Damaged)?, self.room)
                .map_err(|error| match error.status {
                    TINFLStatus::HasMoreOutput => Error::TooLarge,
                    _ => Error::Damaged,
                })?;
        self.room -= bytes.len();
        String::from_utf8(bytes).map_err(|_| Error::Damaged)
    }
}

fn as_text<'a>(value: &'a Json) -> &'a str {
    match value {
        Json::Number((digits, _)) => digits,
        Json::String(text) => text,
        _ => "",
    }
}
