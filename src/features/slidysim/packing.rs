//! A link's wrapping: percent-encoding, base64, zlib and JSON.

use std::borrow::Cow;

use ct_codecs::{Base64, Base64NoPadding, Decoder, Encoder};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::{
    MAX_INFLATED_BYTES, PackReply, PackRequest, ReplayError,
    replays::{REPLAY_PAGE, ReplayStart, Unpacked, UnpackedSolve, link_starts},
};
use crate::{
    encoding::{
        codec,
        json::{self, Value as Json},
    },
    game::{percent_decoded, percent_encoded},
    play::MAX_BOARDS,
    solver::message,
};

const COMPRESSION_LEVEL: u8 = 9;

/// What the `reader` binary does with a request. It has nothing to say to one that it cannot read.
pub fn answer(request: &[u8]) -> Vec<u8> {
    let reply = message::decode(request).map(|request| reply_to(&request));
    reply.map(|reply| message::encode(&(codec::hash(request), reply))).unwrap_or_default()
}

fn reply_to(request: &PackRequest) -> PackReply {
    match request {
        PackRequest::Pack(lines) => {
            PackReply::Packed(lines.split_terminator('\n').map(pack).collect::<Vec<_>>().join("\n"))
        }
        PackRequest::Unpack(text) => PackReply::Unpacked(unpack(text)),
    }
}

fn pack(json: &str) -> String {
    let packed = Base64::encode_to_string(compress_to_vec_zlib(json.as_bytes(), COMPRESSION_LEVEL))
        .unwrap_or_default();
    format!("https://{REPLAY_PAGE}?r={}", percent_encoded(&packed, ""))
}

fn unpack(text: &str) -> Result<Unpacked, ReplayError> {
    let mut unpacker = Unpacker { found: Unpacked::default(), room: MAX_INFLATED_BYTES };
    for line in text.split('\n') {
        let mut last = "";
        for index in link_starts(line) {
            let mut words = line.get(index..).unwrap_or_default().split(|c| !is_in_url(c));
            let url = words.next().unwrap_or_default();
            // Markdown may have a link twice, as its text and as its address.
            if std::mem::replace(&mut last, url) != url {
                unpacker.link(url)?;
            }
        }
    }
    Ok(unpacker.found)
}

struct Unpacker {
    found: Unpacked,
    /// How many more bytes may be inflated.
    room: usize,
}

impl Unpacker {
    fn link(&mut self, url: &str) -> Result<(), ReplayError> {
        let mut parameters = url.split(|c| "?&#".contains(c));
        let packed = parameters.find_map(|it| it.strip_prefix("r=")).ok_or(ReplayError::Damaged)?;
        // A redirect may have encoded it again.
        let text = self.inflate(&percent_decoded(&percent_decoded(packed)))?;
        let Some(Json::Array(items)) = json::parse(&text) else { return Err(ReplayError::Damaged) };
        match &items[..] {
            [Json::String(moves), _, Json::String(board), times, ..] => {
                let times = if let Json::Array(times) = times { &times[..] } else { &[] };
                self.add(ReplayStart::Board(board.to_string()), moves, times.iter().map(as_text))
            }
            [Json::Object(facts), Json::String(solves), ..] => self.long_form(facts, solves),
            _ => Err(ReplayError::Damaged),
        }
    }

    fn long_form(&mut self, facts: &[(Cow<str>, Json)], packed: &str) -> Result<(), ReplayError> {
        let fact =
            |name: &str| facts.iter().find(|it| it.0 == name).map_or("", |it| as_text(&it.1));
        let is_relay = match fact("gameMode") {
            "2-N relay" => true,
            other if other.ends_with("relay") => return Err(ReplayError::OtherSeries),
            _ => false,
        };
        self.found.name = fact("nameFilter").into();
        // Several links together are a series, whatever each one is.
        self.found.average_of =
            fact("avglen").parse().ok().filter(|_| self.found.solves.is_empty());
        let text = self.inflate(packed)?;
        let mut fields = text.split(';');
        let solutions = fields.next().unwrap_or_default().split(',');
        // After the times, the counts of moves, the speeds and the times to memorise.
        let mut move_times = fields.skip(4);
        for (index, moves) in solutions.enumerate() {
            let size = [fact("width"), fact("height")].join("x");
            let start = ReplayStart::Implied { size, relay_index: is_relay.then_some(index) };
            let times = move_times.next().unwrap_or_default().trim_matches(|c| "[] ".contains(c));
            self.add(start, moves, times.split(',').filter(|time| !matches!(*time, "" | "-1")))?;
        }
        Ok(())
    }

    /// `times` are in milliseconds.
    fn add<'a>(
        &mut self,
        start: ReplayStart,
        moves: &str,
        times: impl Iterator<Item = &'a str>,
    ) -> Result<(), ReplayError> {
        if self.found.solves.len() == MAX_BOARDS.into() {
            return Err(ReplayError::TooManyBoards);
        }
        let whole = |time: &str| time.trim_ascii().split('.').next()?.parse().ok();
        let times_ms = times.map(whole).collect::<Option<_>>().ok_or(ReplayError::Damaged)?;
        self.found.solves.push(UnpackedSolve { start, moves: moves.into(), times_ms });
        Ok(())
    }

    /// Reads zlib in base64, up to the padding or whatever else follows it.
    fn inflate(&mut self, text: &str) -> Result<String, ReplayError> {
        let mut pieces = text.split(|c: char| !(c.is_ascii_alphanumeric() || "+/".contains(c)));
        let packed = Base64NoPadding::decode_to_vec(pieces.next().unwrap_or_default(), None);
        let bytes =
            decompress_to_vec_zlib_with_limit(&packed.or(Err(ReplayError::Damaged))?, self.room);
        let bytes = bytes.map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => ReplayError::TooLarge,
            _ => ReplayError::Damaged,
        })?;
        self.room -= bytes.len();
        String::from_utf8(bytes).or(Err(ReplayError::Damaged))
    }
}

fn is_in_url(c: char) -> bool {
    c.is_ascii_alphanumeric() || "./?&#=%+-_".contains(c)
}

fn as_text<'a>(value: &'a Json) -> &'a str {
    match value {
        Json::Number((digits, _)) => digits,
        Json::String(text) => text,
        _ => "",
    }
}
