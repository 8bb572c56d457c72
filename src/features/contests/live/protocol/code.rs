use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

const DIGITS: usize = 6;
const LOWEST: u32 = 100_000;
const COUNT: u32 = 900_000;

/// The six digits that name a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Code(u32);

impl Code {
    /// It never starts with a zero, which people leave out.
    pub fn from_entropy(bits: u32) -> Self {
        Self(LOWEST + bits % COUNT)
    }

    /// Takes digits of either width with any spaces or dashes between, or a room's URL.
    pub fn parse(typed: &str) -> Option<Self> {
        let after_name = typed.rsplit_once("room=").and_then(|it| it.1.split(['&', '?']).next());
        let text = after_name.or(typed.rsplit('/').next())?;
        let digit = |c: char| match c {
            '０'..='９' => Some(c as u32 - '０' as u32),
            _ => c.to_digit(10),
        };
        let is_gap = |c: &char| c.is_whitespace() || "-－–.,。\u{200b}\u{feff}".contains(*c);
        let digits = text.chars().filter(|c| !is_gap(c)).take(DIGITS + 1).map(digit);
        let digits: Vec<u32> = digits.collect::<Option<_>>()?;
        (digits.len() == DIGITS).then(|| Self(digits.iter().fold(0, |sum, it| sum * 10 + it)))
    }

    pub fn number(self) -> u32 {
        self.0
    }

    /// Such as `482 916`, to be read from afar.
    pub fn spaced(self) -> String {
        format!("{:03} {:03}", self.0 / 1000, self.0 % 1000)
    }
}

impl Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:06}", self.0)
    }
}
