//! All that stands around the board on the first screen.

use super::{Writer, names};
use crate::{
    app::{
        BoardView, Host, Scores,
        activity::Review,
        games::Games,
        profile::{Action, Profile, Settings},
        sharing::Shared,
    },
    named::Named,
    play::{Attempt, Status},
    records::{Game, Head, Order, PlayerId, Roster, Table},
    text::{Phrase, number},
};

/// The sizes that have a button of their own on the first screen.
const PRESETS: [&str; 3] = ["3x3", "4x4", "5x5"];

/// The clock and the count of moves, of the review if there is one.
pub struct Meters<'a> {
    attempt: &'a Attempt,
    review: Option<&'a Review>,
    is_hidden: bool,
}

impl<'a> Meters<'a> {
    pub fn new(attempt: &'a Attempt, review: Option<&'a Review>, settings: &Settings) -> Self {
        let is_hidden = settings.hide_meters.is_on() && review.is_none() && !attempt.is_solved();
        Self { attempt, review, is_hidden }
    }

    pub fn show_clock(&self, now_ms: f64, page: Writer) {
        let time_ms = self.review.map_or(self.attempt.elapsed_ms(now_ms), Review::time_ms);
        let time = number::clock(time_ms.into());
        page.text("time", if self.is_hidden { "-:--.--" } else { &time });
    }

    pub fn show_moves(&self, page: Writer) {
        let reviewed = self.review.map(|review| review.replay().position() as u32);
        let moves = reviewed.unwrap_or(self.attempt.moves()).to_string();
        page.text("moves", if self.is_hidden { "-" } else { &moves });
    }
}

/// The offer to return to another game, which Undo also takes before the first move.
pub fn show_way_back(attempt: &Attempt, head: Option<&Head>, page: Writer) {
    page.enable(
        "undo",
        attempt.can_undo() || (head.is_some() && attempt.status() == Status::Ready),
    );
    page.flag("game", "data-way-back", head.is_some());
    let Some(Head { record, is_given_up, .. }) = head else { return };
    let (report, action) = if *is_given_up {
        (Phrase::GameWasGivenUp, Phrase::BringBack)
    } else {
        (Phrase::GameIsWaiting, Phrase::GoBack)
    };
    page.fill("way-back-words", report, &[&number::size(record.mode.size)]);
    page.say("go-back", action);
    page.attribute("go-back", "value", Some(&record.id.to_string()));
}

pub fn show_full_game_link(host: &Host, game: &Game, page: Writer) {
    if host.attributes().is_compact {
        let url = host.full_game_url(game);
        page.show("full-game", url.is_some());
        page.attribute("full-game", "href", url.as_deref());
    }
}

pub fn show_profile(profile: &Profile, page: Writer) {
    let words = page.words;
    page.attribute("game", "lang", Some(words.tag()));
    page.attribute("game", "data-title", Some(words.say(Phrase::PageTitle)));
    page.attribute("game", "data-theme", Some(if profile.is_dark() { "dark" } else { "light" }));
    page.flag("game", "data-follows-lang", profile.follows_lang_attribute());
    page.flag("game", "data-still", profile.slide_ms() <= 0.0);
    if let Some(next) = profile.language_after(words.tag()) {
        page.text("switch-language", &next.short_name);
        page.label("switch-language", &next.invitation);
    }
    let read_key = profile.keymap().key(Action::ReadRow).label(words);
    page.fill("board-hint", Phrase::BoardHint, &[&read_key]);
}

pub fn show_player(roster: &Roster, player: PlayerId, page: Writer) {
    let has_others = roster.players().len() > 1;
    page.text("nickname", roster.name(player));
    page.fill("racer", Phrase::RacingAs, &[&roster.name(player)]);
    page.say("player-action", if has_others { Phrase::ChangePlayer } else { Phrase::EditNickname });
    page.flag("game", "data-players", has_others);
}

/// `reviewed` is the game that the board shows in its place.
pub fn show_game(game: &Game, board: BoardView, reviewed: Option<Shared>, page: Writer) {
    let (words, attempt, status) = (page.words, &game.attempt, game.attempt.status());
    let name = names::game(attempt.setup().mode(), game.source, words);
    page.text(
        "mode",
        &match reviewed {
            Some(Shared { is_own: true, .. }) => words.say(Phrase::Review).into(),
            Some(theirs) => theirs.nickname.into(),
            None if attempt.is_assisted() => format!("{name} ({})", words.say(Phrase::Assisted)),
            None => name,
        },
    );
    let size = board.board.size();
    page.label("board", &words.fill(Phrase::Board, &[&size.width(), &size.height()]));
    page.show("cover", board.is_covered);
    page.attribute("game", "data-status", Some(status.name()));

    page.enable("hint", !attempt.board().is_solved());
    page.enable("retry", status != Status::Ready);
    page.enable("pause", attempt.is_under_way());
    page.label(
        "pause",
        words.say(if status == Status::Paused { Phrase::Resume } else { Phrase::Pause }),
    );
    let size = attempt.setup().mode().size.to_string();
    page.press("play-size", &size);
    page.flag("more-sizes", "data-chosen", !PRESETS.contains(&size.as_str()));
}

/// The player's time to beat, or how the game that was just won has placed.
pub fn show_standing(
    games: &Games,
    scores: &Scores,
    (is_reviewing, is_compact): (bool, bool),
    page: Writer,
) {
    let (words, win) = (page.words, games.win());
    let records = scores.records;
    let is_new_player = records.is_read() && records.wins(games.game().owner).next().is_none();
    page.show("offer", is_new_player && !games.attempt().is_assisted());
    page.flag("game", "data-won", win.is_some());
    page.flag("game", "data-feat", !is_reviewing && win.is_some_and(|win| win.feat.is_some()));
    if let Some(win) = win {
        // The compact layout has no other place for the headline, and no table to place in.
        let is_brief = is_compact && win.rank.is_some();
        page.text(
            "placing",
            &if is_brief { words.say(win.headline()).into() } else { win.placing(words) },
        );
        let speed = win.rank.and(win.tiles_per_second).map(number::thousandths);
        let speed = speed.map(|speed| words.fill(Phrase::TilesPerSecond, &[&speed]));
        page.text("speed", &speed.unwrap_or_default());
        page.say("best", win.headline());
    } else {
        let best = scores.own_best(Table::of(games.game()), Order::Time);
        let best = best.map_or_else(|| "--".into(), |best| number::clock(best.time_ms.into()));
        page.fill("best", Phrase::BestTime, &[&best]);
    }
}
