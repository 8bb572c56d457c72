//! What a blogger can choose in the Embed dialog, and has chosen.

use crate::{
    board::Theme,
    features::{
        daily::Daily,
        pictures::BuiltIn,
        prelude::*,
        trail::{Exercise, Level},
    },
    game::percent_encoded,
    puzzle::Deal,
};

/// A tile of a larger board is too small for a finger, in a blog's column.
const LARGEST_OFFERED_SIDE: usize = 8;
/// The choices that are not one of the game's own pictures or themes.
const ADDRESS: &str = "address";
const COLOURS: &str = "colours";
/// Each is the end of a custom property's name, and of its field's id.
pub const COLOUR_NAMES: [&str; 4] = ["paper", "accent", "tile", "frame"];

named_enum! { EmbedSubject { Deal = "deal", Daily = "daily", Level = "level", Board = "board" } }

named_enum! {
    /// The form that a snippet takes.
    SnippetKind {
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
    pub subject: EmbedSubject,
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
    pub kind: SnippetKind,
    /// The URL of a leaderboard's server, as it was typed.
    pub server: String,
}

impl Embedding {
    /// More games like this one.
    pub(super) fn like(game: &Game, picture: Option<BuiltIn>, server: &str) -> Self {
        let (mode, level) = (game.attempt.setup().mode(), Level::played_in(game.source));
        let picture = picture.filter(|_| level.is_none());
        Self {
            subject: match (level, Daily::played_in(game.source)) {
                (Some(_), _) => EmbedSubject::Level,
                (None, Some(_)) => EmbedSubject::Daily,
                (None, None) => EmbedSubject::Deal,
            },
            size: mode.size,
            deal: mode.deal,
            level: level.unwrap_or(Level::FIRST),
            picture: picture.map_or("", BuiltIn::name).into(),
            address: String::new(),
            has_numbers: !game.attempt.is_numberless(),
            look: String::new(),
            colours: ["#ffffff", "#2450b0", "#ffddaa", "#2450b0"].map(String::from),
            kind: SnippetKind::default(),
            server: server.into(),
        }
    }

    /// `field` gives the value of one of the dialog's fields, by the end of its id.
    pub(super) fn read(field: &impl Fn(&str) -> String) -> Option<Self> {
        let (subject, size) =
            (EmbedSubject::from_name(&field("subject"))?, field("size").parse().ok()?);
        let is_allowed = subject != EmbedSubject::Daily || Daily::sizes().contains(&size);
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
            kind: SnippetKind::from_name(&field("kind"))?,
            server: field("server").trim().into(),
        })
    }

    /// A level has a picture of its own.
    pub fn takes_picture(&self) -> bool {
        self.subject != EmbedSubject::Level
    }

    pub fn takes_address(&self) -> bool {
        self.takes_picture() && self.picture == ADDRESS
    }

    /// Everyone's daily is the same puzzle, numbers and all.
    pub fn may_hide_numbers(&self) -> bool {
        self.takes_picture() && !self.picture.is_empty() && self.subject != EmbedSubject::Daily
    }

    pub fn has_colours(&self) -> bool {
        self.look == COLOURS
    }

    /// The value of `image`.
    pub(super) fn image(&self) -> Option<String> {
        if !self.takes_address() {
            return Some(self.picture.clone()).filter(|it| self.takes_picture() && !it.is_empty());
        }
        whole_url(&self.address)
    }

    /// A frame shows the hosted page, which has its own server. A level has no table.
    pub fn takes_server(&self) -> bool {
        self.kind != SnippetKind::Frame && self.subject != EmbedSubject::Level
    }

    /// The attributes that choose the game.
    pub(super) fn game(&self, attempt: &Attempt) -> Vec<(&'static str, String)> {
        let size = ("size", self.size.to_string());
        match self.subject {
            EmbedSubject::Deal => vec![size, ("deal", self.deal.name().into())],
            EmbedSubject::Daily => vec![("daily", "true".into()), size],
            EmbedSubject::Level => vec![("level", self.level.to_string())],
            EmbedSubject::Board => vec![("board", attempt.setup().start().to_string())],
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

/// `None` for an address that depends on the page that it stands in.
pub fn whole_url(typed: &str) -> Option<String> {
    let address = typed.to_ascii_lowercase();
    let is_whole = ["https://", "http://", "/"].iter().any(|it| address.starts_with(it));
    // No quote or brace is left to end a tag.
    is_whole.then(|| percent_encoded(typed, "-._~:/?#@!$&*+,;=%"))
}

/// `own_size` is that of the game on the board, which is offered whatever it is.
pub fn show_choices(embedding: &Embedding, own_size: Size, page: Writer) {
    let &Embedding { subject, size, deal, level, kind, .. } = embedding;
    let option = |text, value| Row { cells: vec![text], value, ..Row::default() };
    let sizes = sizes(embedding, own_size).into_iter();
    let sizes: Vec<_> = sizes.map(|size| option(number::size(size), size.to_string())).collect();
    page.rows("embed-size", &sizes);
    let name = |level| Exercise::Level(level).title(page.words);
    let steps: Vec<_> = Level::all().map(|level| option(name(level), level.to_string())).collect();
    page.rows("embed-level", &steps);

    let numbers = if embedding.has_numbers { "on" } else { "off" };
    for (name, value, is_shown) in [
        ("subject", subject.name(), true),
        ("size", &size.to_string(), matches!(subject, EmbedSubject::Deal | EmbedSubject::Daily)),
        ("deal", deal.name(), subject == EmbedSubject::Deal),
        ("level", &level.to_string(), subject == EmbedSubject::Level),
        ("picture", &embedding.picture, embedding.takes_picture()),
        ("numbers", numbers, embedding.may_hide_numbers()),
        ("look", &embedding.look, true),
        ("kind", kind.name(), true),
    ] {
        page.field(&format!("embed-{name}"), value);
        page.show(&format!("embed-{name}-label"), is_shown);
    }
    page.show("embed-address-label", embedding.takes_address());
    page.show("embed-server-label", embedding.takes_server());
    page.show("embed-colours", embedding.has_colours());
}

fn sizes(embedding: &Embedding, own_size: Size) -> Vec<Size> {
    if embedding.subject == EmbedSubject::Daily {
        return Daily::sizes().into();
    }
    let squares = (3..=LARGEST_OFFERED_SIDE).filter_map(|side| Size::new(side, side).ok());
    let mut sizes: Vec<Size> = squares.collect();
    for size in [own_size, embedding.size] {
        if !sizes.contains(&size) {
            sizes.push(size);
        }
    }
    sizes
}
