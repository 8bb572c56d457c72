//! All that stands around the board on the first screen.

use super::{Writer, names};
use crate::{
    app::{
        BoardView, Host,
        activity::Review,
        pictures::Pictures,
        profile::{Action, Profile, Settings},
        sharing::Shared,
    },
    board::screen::show_status,
    play::{Attempt, Day, Status},
    records::{Game, PlayerId, Roster},
    text::{Phrase, number},
};

/// The clock and the count of moves, of the review if there is one.
pub struct Meters<'a> {
    attempt: &'a Attempt,
    review: Option<&'a Review>,
    is_hidden: bool,
}

impl<'a> Meters<'a> {
    pub fn new(attempt: &'a Attempt, review: Option<&'a Review>, settings: &Settings) -> Self {
        let is_hidden = settings.hide_meters().is_on() && review.is_none() && !attempt.is_solved();
        Self { attempt, review, is_hidden }
    }

    pub fn show_clock(&self, now_ms: f64, page: Writer) {
        let time_ms = self.review.map_or(self.attempt.elapsed_ms(now_ms), Review::time_ms);
        let time = number::clock(time_ms.into());
        let is_timed = self.review.map_or(self.attempt.is_timed(), |it| it.replay().is_timed());
        let time = if self.is_hidden { "-:--.--" } else { &time };
        page.text("time", if is_timed { time } else { "" });
    }

    pub fn show_moves(&self, page: Writer) {
        let reviewed = self.review.map(|review| review.replay().position() as u32);
        let moves = reviewed.unwrap_or(self.attempt.moves()).to_string();
        page.text("moves", if self.is_hidden { "-" } else { &moves });
    }

    pub fn show_slides(&self, settings: &Settings, page: Writer) {
        let (attempt, moves) = match self.review {
            Some(review) => (&review.game().attempt, review.replay().position() as u32),
            None => (self.attempt, self.attempt.moves()),
        };
        let is_shown = settings.slides().is_on() && !self.is_hidden;
        let slides =
            is_shown.then(|| page.words.fill(Phrase::SlideCount, &[&attempt.slides(moves)]));
        page.flag("game", "data-slides", settings.slides().is_on());
        page.text("slides", &slides.unwrap_or_default());
    }
}

/// Before the first move, Undo takes the way back to another game.
pub fn show_undo(attempt: &Attempt, has_way_back: bool, page: Writer) {
    page.enable("undo", attempt.can_undo() || (has_way_back && attempt.status() == Status::Ready));
}

/// What only the compact layout has. The link holds every move, so it is not written at each one.
pub fn show_compact(host: &Host, game: &Game, pictures: &Pictures, now_ms: f64, page: Writer) {
    if host.attributes().is_compact {
        let url = host.full_game_url(game, pictures.for_full_game(), now_ms);
        let is_given = !game.source.is_dealt() && game.source.exercise.is_none();
        page.flag("game", "data-given", is_given && !game.attempt.is_solved());
        page.show("full-game", url.is_some());
        page.attribute("full-game", "href", url.as_deref());
    }
}

pub fn show_profile(profile: &Profile, host: &Host, page: Writer) {
    let words = page.words;
    page.attribute("game", "lang", Some(words.tag()));
    page.attribute("game", "data-title", Some(words.say(Phrase::PageTitle)));
    page.attribute("game", "data-theme", Some(profile.shown_theme(host.attributes())));
    page.flag("game", "data-follows-lang", profile.follows_lang_attribute());
    page.flag("game", "data-still", profile.slide_ms() <= 0.0);
    page.flag("game", "data-no-guide", profile.settings().hide_guide().is_on());
    let has_sound = profile.settings().sound().is_on();
    page.pressed("sound", has_sound);
    page.attribute("sound", "value", Some(if has_sound { "off" } else { "on" }));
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
    page.say("player-action", if has_others { Phrase::ChangePlayer } else { Phrase::EditNickname });
    page.flag("game", "data-players", has_others);
}

/// The board shows this game in place of the player's.
pub fn show_reviewed(reviewed: &Shared, page: Writer) {
    match reviewed.nickname {
        _ if reviewed.is_own => page.say("mode", Phrase::Review),
        "" => page.say("mode", Phrase::PastedSolve),
        name => page.text("mode", name),
    }
}

pub fn show_game(game: &Game, board: BoardView, today: Day, page: Writer) {
    let (words, attempt) = (page.words, &game.attempt);
    let mut name =
        names::dated(names::game(attempt.setup().mode(), game.source, words), game.source, today);
    let count = attempt.setup().boards().len();
    if count > 1 && attempt.is_under_way() && game.source.contest.is_none() {
        name = format!("{}/{count} {name}", attempt.splits().len() + 1);
    }
    let helped = attempt.is_assisted().then(|| format!("{name} ({})", words.say(Phrase::Assisted)));
    page.text("mode", &helped.unwrap_or(name));
    show_status(attempt, board, words, page.page);
}
