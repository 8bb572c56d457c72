//! What a blogger has chosen in the Embed dialog.

use crate::{
    app::profile::Theme,
    named::{Named, named_enum},
    picture::BuiltIn,
    play::{Attempt, Level},
    puzzle::{Deal, Size},
    records::{Daily, Game, link::percent_encoded},
};

/// The choices that are not one of the game's own pictures or themes.
const ADDRESS: &str = "address";
const COLOURS: &str = "colours";
/// Each is the end of a custom property's name, and of its field's id.
pub const COLOUR_NAMES: [&str; 4] = ["paper", "accent", "tile", "frame"];

named_enum! { Subject { Deal = "deal", Daily = "daily", Level = "level", Board = "board" } }

named_enum! {
    /// The form that a snippet takes.
    Kind {
        Frame = "frame",
        Script = "script",
        Hexo = "hexo",
        Hugo = "hugo",
        Jekyll = "jekyll",
        Astro = "astro",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Embedding {
    pub subject: Subject,
    pub size: Size,
    pub deal: Deal,
    pub level: Level,
    /// A built-in picture's name, [`ADDRESS`], or nothing.
    pub picture: String,
    pub address: String,
    pub has_numbers: bool,
    /// A theme's name, [`COLOURS`], or nothing to match the blog.
    pub look: String,
    /// As `#rrggbb`, in the order of [`COLOUR_NAMES`].
    pub colours: [String; 4],
    pub kind: Kind,
}

impl Embedding {
    /// More games like this one.
    pub(in crate::app) fn like(game: &Game, picture: Option<BuiltIn>) -> Self {
        let (mode, level) = (game.attempt.setup().mode(), game.source.level());
        let picture = picture.filter(|_| level.is_none());
        Self {
            subject: match (level, game.source.daily) {
                (Some(_), _) => Subject::Level,
                (None, Some(_)) => Subject::Daily,
                (None, None) => Subject::Deal,
            },
            size: mode.size,
            deal: mode.deal,
            level: level.unwrap_or(Level::FIRST),
            picture: picture.map_or("", BuiltIn::name).into(),
            address: String::new(),
            has_numbers: !game.attempt.is_numberless(),
            look: String::new(),
            colours: ["#ffffff", "#2450b0", "#ffddaa", "#2450b0"].map(String::from),
            kind: Kind::default(),
        }
    }

    /// `field` gives the value of one of the dialog's fields, by the end of its id.
    pub(in crate::app) fn read(field: &impl Fn(&str) -> String) -> Option<Self> {
        let (subject, size) = (Subject::from_name(&field("subject"))?, field("size").parse().ok()?);
        let is_allowed = subject != Subject::Daily || Daily::sizes().contains(&size);
        Some(Self {
            subject,
            size: if is_allowed { size } else { Size::default() },
            deal: Deal::from_name(&field("deal"))?,
            level: Level::parse(&field("level"))?,
            picture: field("picture"),
            address: field(ADDRESS).trim().into(),
            has_numbers: field("numbers") == "on",
            look: field("look"),
            colours: COLOUR_NAMES.map(field),
            kind: Kind::from_name(&field("kind"))?,
        })
    }

    /// A level has a picture of its own.
    pub fn takes_picture(&self) -> bool {
        self.subject != Subject::Level
    }

    pub fn takes_address(&self) -> bool {
        self.takes_picture() && self.picture == ADDRESS
    }

    /// Everyone's daily is the same puzzle, numbers and all.
    pub fn may_hide_numbers(&self) -> bool {
        self.takes_picture() && !self.picture.is_empty() && self.subject != Subject::Daily
    }

    pub fn has_colours(&self) -> bool {
        self.look == COLOURS
    }

    /// The value of `image`. An address that depends on the page that it stands in has none.
    pub(super) fn image(&self) -> Option<String> {
        if !self.takes_address() {
            return Some(self.picture.clone()).filter(|it| self.takes_picture() && !it.is_empty());
        }
        let address = self.address.to_ascii_lowercase();
        let is_whole = ["https://", "http://", "/"].iter().any(|it| address.starts_with(it));
        // No quote or brace is left to end a tag.
        is_whole.then(|| percent_encoded(&self.address, "-._~:/?#@!$&*+,;=%"))
    }

    /// The attributes that choose the game.
    pub(super) fn game(&self, attempt: &Attempt) -> Vec<(&'static str, String)> {
        let size = ("size", self.size.to_string());
        match self.subject {
            Subject::Deal => vec![size, ("deal", self.deal.name().into())],
            Subject::Daily => vec![("daily", "true".into()), size],
            Subject::Level => vec![("level", self.level.to_string())],
            Subject::Board => vec![("board", attempt.setup().start().to_string())],
        }
    }

    pub(super) fn theme(&self) -> Option<Theme> {
        Theme::from_name(&self.look)
    }

    /// Each custom property, and its colour's six digits.
    pub(super) fn properties(&self) -> impl Iterator<Item = (String, &str)> {
        let chosen = COLOUR_NAMES.iter().zip(&self.colours).filter(|_| self.has_colours());
        chosen.map(|(name, colour)| (format!("--huarong-{name}"), colour.trim_start_matches('#')))
    }
}
