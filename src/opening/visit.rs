//! Whether the opening can serve a visit. It can only if it shows just what the app would.

use super::{Browser, Opening};
use crate::{
    attributes::{GameAttributes, Readers, Requested},
    decimal::decimal,
    encoding::{
        Challenge, Envelope, Kind, OpeningGame, PlayerId, ReadError, SavedState, Tag, Venue,
        deal_dice, fingerprint,
        key::{Key, WHOLE_COPY},
        link::{self, Contents, Link},
    },
    features::daily::Daily,
    named::{Named, position},
    play::{Attempt, Mode, Series, Setup, Variant},
    prelude::*,
    puzzle::{self, Board, Deal, Size},
    text::Phrase,
};

/// The settings that the opening follows, or that change nothing on the first screen.
const PLAIN_SETTINGS: [&str; 13] = [
    "player",
    "language",
    "theme",
    "size",
    "deal",
    "variant",
    "series",
    "archive",
    "order",
    "metric",
    "backup_offered",
    "newcomer",
    "rivals",
];

/// Reads only what the game itself writes.
struct Plain;

impl Readers for Plain {
    fn link(&self, text: &str) -> Result<Option<Contents>, link::Error> {
        let read = |text: &str| {
            let rest = text.strip_prefix(link::MARKER).ok_or(link::Error::Damaged)?;
            link::read_after_marker(rest, |_| Err(ReadError::Newer))
        };
        (!text.is_empty()).then(|| read(text)).transpose()
    }

    fn board(text: &str) -> Result<Board, puzzle::Error> {
        Board::from_notation(text).ok_or(puzzle::Error::NoBoard)
    }

    fn size(text: &str) -> Result<Size, puzzle::Error> {
        Size::from_notation(text)
    }
}

impl<B: Browser> Opening<B> {
    /// The game that the attributes ask for. `None` if only the app can open it.
    pub(super) fn requested_game(&mut self) -> Option<OpeningGame> {
        self.past.usual = self.usual_mode()?;
        let is_newcomer = self.find_player().is_none() || !self.setting("newcomer").is_empty();
        let mut is_starting = false;
        let mut game = match self.read_attributes()? {
            Requested::Latest(mode) => {
                is_starting = is_newcomer
                    && (mode.size, mode.deal) == (None, None)
                    && self.browser.fact("venue").is_empty()
                    && !self.is_compact()
                    && self.setting("size").is_empty();
                if is_starting {
                    self.past.usual = Mode::STARTER;
                }
                self.deal(mode.over(self.past.usual))
            }
            request => {
                let link = match request {
                    Requested::Board(link) => *link,
                    Requested::Daily(size) => {
                        Link::to(Daily::of(self.browser.today(), size)?.setup())
                    }
                    _ => return None,
                };
                let Link { setup, challenge, picture: None, progress: None } = link else {
                    return None;
                };
                let id = self.next_id();
                self.begin(id, setup, challenge, false)
            }
        };
        let setup = game.attempt.setup();
        (setup.mode().variant == Variant::Standard && setup.is_one_whole_board()).then_some(())?;
        self.look_through_store(&game)?;
        self.past.is_first_visit = is_starting && !self.past.has_results;
        if self.past.is_first_visit {
            game.attempt = Attempt::new(Setup::first());
        }
        Some(game)
    }

    pub(super) fn deal(&mut self, mode: Mode) -> OpeningGame {
        let id = self.next_id();
        self.begin(id, Setup::deal(mode, &mut deal_dice(id)), None, true)
    }

    /// Makes up a newcomer's name once the language's word lists have come, which is with the rest
    /// of its phrases.
    pub(super) fn name_player(&mut self) {
        if let Some(game) = self
            .game
            .as_mut()
            .filter(|game| game.player_name.is_empty() && self.words.has_name_lists())
        {
            game.player_name = self.words.invent_name(&mut self.dice);
            self.past.player.1.clone_from(&game.player_name);
        }
    }

    /// A daily belongs to the day of its first move. Returns whether it has given way to today's.
    pub(super) fn renew_stale_board(&mut self) -> bool {
        let untouched = self.game.as_ref().filter(|game| game.attempt.steps().is_empty());
        let occasion = untouched.and_then(|game| game.occasion);
        let is_stale =
            occasion.is_some_and(|(_, number)| !Daily::is_of(number, self.browser.today()));
        if is_stale {
            self.open();
        }
        is_stale
    }

    pub(super) fn setting(&self, name: &str) -> String {
        self.browser.stored(&Kind::Setting.named(name))
    }

    fn next_id(&mut self) -> u64 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    fn begin(
        &mut self,
        id: u64,
        setup: Setup,
        rival: Option<Challenge>,
        is_dealt: bool,
    ) -> OpeningGame {
        let (player, player_name) = self.past.player.clone();
        let daily = Daily::matching(self.browser.today(), &setup).filter(|_| !is_dealt);
        OpeningGame {
            id,
            occasion: daily.map(|daily| (Tag::Daily, daily.number())),
            attempt: Attempt::new(setup),
            is_dealt,
            rival,
            replaced: None,
            is_given_up: false,
            venue: Venue::at(&self.browser.fact("venue")),
            player,
            player_name,
            dealt_date_ms: self.now.date_ms,
            date_ms: self.now.date_ms,
        }
    }

    /// The app reads any other form of board or link, and says why a request is bad.
    fn read_attributes(&self) -> Option<Requested> {
        let fact = |name| self.browser.fact(name);
        let is_plain =
            ["level", "series", "image", "numbers"].iter().all(|name| fact(name).is_empty());
        let attributes = GameAttributes {
            link: &fact("link"),
            board: &fact("board"),
            is_daily: !fact("daily").is_empty(),
            size: &fact("size"),
            deal: &fact("deal"),
            level: "",
            series: "",
            has_image: false,
            numbers: "",
        };
        attributes.read(&Plain).ok().filter(|_| is_plain)
    }

    /// `None` unless it is a single board with its numbers and a clock.
    fn usual_mode(&self) -> Option<Mode> {
        // A setting that is absent reads as empty, which every text starts with.
        let is_default = |name, default: &str| default.starts_with(&self.setting(name));
        (is_default("variant", Variant::Standard.name()) && is_default("series", "single")).then(
            || Mode {
                size: Size::from_notation(&self.setting("size")).unwrap_or_default(),
                deal: Deal::from_name(&self.setting("deal")).unwrap_or_default(),
                variant: Variant::Standard,
                series: Series::Single,
            },
        )
    }

    fn find_player(&mut self) -> Option<()> {
        let id = self.setting("player");
        // It names a key that is there, so it is a number.
        let add_digit =
            |number: u64, digit: u8| number.wrapping_mul(10).wrapping_add((digit & 15).into());
        let fields = self.fields(&Kind::Player.named(&id))?;
        self.past.player = (
            PlayerId(id.bytes().fold(0, add_digit)),
            fields.required::<&str>(Tag::Name).ok()?.into(),
        );
        Some(())
    }

    /// `None` if the store has a game to resume, or anything else that changes the first screen.
    fn look_through_store(&mut self, new: &OpeningGame) -> Option<()> {
        let board = fingerprint(new.attempt.setup());
        // The database may know of the board too, and only the app reads that.
        (new.is_dealt || WHOLE_COPY.starts_with(&self.setting("archive"))).then_some(())?;
        (self.past.player_count, self.past.has_results) = (0, false);
        for text in self.browser.keys().split(['\n']) {
            // Only the app can migrate an earlier format.
            (!text.starts_with("huarong:1")).then_some(())?;
            let Some(key) = Key::parse(text) else { continue };
            self.past.has_results |= key.kind == Kind::Result;
            let needs_app = match key.kind {
                Kind::Setting => {
                    position(&PLAIN_SETTINGS, key.name).is_none()
                        && !key.name.starts_with("lengths_")
                }
                Kind::Player => {
                    self.past.player_count += 1;
                    self.fields(text)?.flag(Tag::MergedInto)
                }
                Kind::Replay | Kind::Contest | Kind::Undo | Kind::Aside => false,
                Kind::Help => text.ends_with(&decimal(board)),
                // A board that the player has met may be resumed, or be a later attempt.
                _ if !new.is_dealt => self.fields(text)?.required(Tag::Fingerprint) == Ok(board),
                Kind::Result | Kind::Dnf => false,
                Kind::Game | Kind::Opening => {
                    let fields = self.fields(text)?;
                    let has_ended = match fields.choice(Tag::State).ok()? {
                        SavedState::Open => false,
                        SavedState::GivenUp => true,
                        // The app keeps a race on the board after it is won.
                        SavedState::Solved => key.kind == Kind::Opening,
                    };
                    // Only a game's head has a date of play, and its parts say nothing of its venue.
                    fields.flag(Tag::Fingerprint)
                        && !has_ended
                        && Venue::read(&fields).ok()?.includes(new.venue)
                }
            };
            (!needs_app).then_some(())?;
        }
        Some(())
    }

    fn fields(&self, key: &str) -> Option<Envelope> {
        Envelope::open(&self.browser.stored(key)).ok()
    }
}

/// What follows the size in a game's name.
pub(super) fn kind_of(game: &OpeningGame) -> Phrase {
    match game.occasion {
        Some(_) => Phrase::Daily,
        None if game.is_dealt => game.attempt.setup().mode().deal.into(),
        None => Phrase::GivenBoard,
    }
}
