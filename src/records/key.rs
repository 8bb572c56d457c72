//! The names of stored values. Another version's keys match none of these, and so are left alone.

const PREFIX: &str = "huarong:1:";

/// A key that ends in an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Result,
    /// A game that was started and abandoned.
    Dnf,
    Replay,
    /// An unfinished game. Its parts follow under this key, a colon and a number.
    Game,
}

impl Kind {
    fn label(self) -> &'static str {
        match self {
            Self::Result => "result:",
            Self::Dnf => "dnf:",
            Self::Replay => "replay:",
            Self::Game => "game:",
        }
    }

    pub fn key(self, id: u64) -> String {
        format!("{PREFIX}{}{id}", self.label())
    }

    /// The id in `key`, if it is of this kind.
    pub fn id(self, key: &str) -> Option<u64> {
        // Only as `key` writes it, or one id could be listed twice.
        let digits =
            self.rest(key).filter(|digits| *digits == "0" || !digits.starts_with(['0', '+']))?;
        digits.parse().ok()
    }

    /// Whether `key` is of this kind, or a part under one.
    pub fn covers(self, key: &str) -> bool {
        self.rest(key).is_some()
    }

    fn rest(self, key: &str) -> Option<&str> {
        key.strip_prefix(PREFIX)?.strip_prefix(self.label())
    }
}

pub fn game_part(id: u64, part: usize) -> String {
    format!("{}:{part}", Kind::Game.key(id))
}

pub fn setting(name: &str) -> String {
    format!("{PREFIX}setting:{name}")
}

pub fn setting_name(key: &str) -> Option<&str> {
    key.strip_prefix(PREFIX)?.strip_prefix("setting:")
}
