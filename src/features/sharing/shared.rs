use super::letter::{Letter, fits_chat, room_for_link};
use crate::features::{
    friend_races::{self, Earlier, describe_score, race_score},
    help,
    pictures::Enclosure,
    prelude::*,
};

/// A longer challenge would leave a photo too coarse to recognise, so only its board goes with one.
const LONGEST_CHALLENGE_WITH_PHOTO: usize = 1100;

pub struct SharedLink {
    pub url: String,
    /// Whether it is a challenge, and not just a board.
    pub has_result: bool,
}

/// The game that sharing is about: the one under review, or else the one on the board. While
/// a friend's link is unplayed, the player's earlier result on its board stands for that.
pub struct Shared<'a> {
    pub attempt: &'a Attempt,
    pub nickname: &'a str,
    /// Whether it is the present player's.
    pub is_own: bool,
    /// Whether it is solved, and not just a solve that was pasted for review.
    pub is_result: bool,
    /// Whether it answers a friend's challenge.
    pub is_reply: bool,
    sender: Option<PlayerId>,
    source: Source,
    /// What its player says to the friend whom they have beaten.
    boast: Option<String>,
    host: &'a Host,
    words: &'a Catalogue,
}

impl<'a> Shared<'a> {
    pub fn of(app: &'a App) -> Self {
        let (activity, race, roster, host) =
            (help::activity_of(app), friend_races::current(app), app.records.roster(), &app.host);
        let earlier = race.and_then(|race| race.earlier);
        let (game, own) = (app.game(), Owner::Player(app.game().owner));
        let (attempt, owner, source) = match (activity.review().map(|it| &it.game), earlier) {
            (Some(reviewed), _) => (&reviewed.attempt, &reviewed.owner, reviewed.source),
            (_, Some(Earlier { attempt: Some(attempt), record, .. })) => {
                (attempt, &own, record.source)
            }
            _ => (&game.attempt, &own, game.source),
        };
        let nickname = match activity.review().map(|review| &review.game.owner) {
            Some(owner) => roster.name_of(owner),
            None => roster.name(game.owner),
        };
        let sender = roster.sender(owner);
        let is_own = matches!(owner, Owner::Player(_)) && sender == roster.sender(&own);
        let is_result =
            attempt.is_solved() && !activity.review().is_some_and(|it| it.game.is_pasted);
        let is_answered = race.is_some() && !earlier.is_some_and(|it| it.is_the_link);
        let is_reply = is_result && is_answered && activity.review().is_none();
        let words = app.words();
        let boast = race.filter(|_| !app.screens.has_overlay).and_then(|race| race.boast(words));
        Self { attempt, nickname, is_own, is_result, is_reply, sender, source, boast, host, words }
    }

    /// A solved game's challenge. One that is too long for a link has none.
    pub fn challenge_url(&self) -> Option<String> {
        self.host.url(&link::write_challenge(&self.challenge()?)?)
    }

    /// The challenge, or else the board, with a built-in picture if there is room for its name.
    pub fn link(&self, scene: Option<Enclosure>) -> Option<SharedLink> {
        let challenge = self.challenge_url();
        let has_result = challenge.is_some();
        let url = self.enclosing(scene, has_result).or(challenge).or_else(|| self.board_url())?;
        Some(SharedLink { url, has_result })
    }

    /// The photo with the challenge if both fit, or else with the board. `None` if it fits with neither.
    pub fn photo_link(&self, photo: Enclosure) -> Option<SharedLink> {
        let link = |has_result| {
            Some(SharedLink { url: self.enclosing(Some(photo), has_result)?, has_result })
        };
        let is_short =
            self.challenge_url().is_some_and(|url| url.len() <= LONGEST_CHALLENGE_WITH_PHOTO);
        is_short.then(|| link(true)).flatten().or_else(|| link(false))
    }

    /// `None` without a picture that fits.
    pub fn enclosing(&self, enclosure: Option<Enclosure>, has_moves: bool) -> Option<String> {
        let enclosure @ Enclosure { picture, sample } = enclosure?;
        let longest = if enclosure.is_photo() {
            room_for_link(&self.lead(has_moves))
        } else {
            link::MAX_BYTES
        };
        let limit = longest.checked_sub(self.host.url("")?.len())?;
        let challenge = self.challenge().filter(|_| has_moves);
        let game = (self.attempt.setup(), challenge.as_ref());
        self.host.url(&write_with_picture(game, limit, &|room| picture.packed(sample, room))?)
    }

    fn challenge(&self) -> Option<Challenge> {
        self.is_result.then(|| Challenge {
            nickname: self.nickname.into(),
            sender: self.sender,
            attempt: self.attempt.clone(),
            is_repeat: self.source.is_repeat,
        })
    }

    pub fn board_url(&self) -> Option<String> {
        self.host.url(&link::write_board(self.attempt.setup()))
    }

    /// Deals other boards of the same series.
    pub fn series_url(&self) -> Option<String> {
        let Mode { size, series, .. } = self.attempt.setup().mode();
        (series != Series::Single).then_some(())?;
        self.host.url(&format!("size={size}&series={}", series.name()))
    }

    /// The challenge if a chat can take it, or else the board, or else a series of its kind.
    pub(super) fn letter(&self, scene: Option<Enclosure>) -> Letter {
        Letter::new(self.invitation(self.link(scene)), || {
            let url = self.enclosing(scene, false).or_else(|| self.board_url());
            let board = Delivery::message(self.lead(self.is_result), url);
            if fits_chat(&board) {
                (board, Phrase::LetterLacksRace)
            } else {
                (Delivery::message(self.lead(false), self.series_url()), Phrase::LetterLacksBoards)
            }
        })
    }

    /// Where there is no hosted game to link to, the board's text stands in.
    pub(super) fn invitation(&self, link: Option<SharedLink>) -> Delivery {
        let mut text = self.lead(link.as_ref().map_or(self.is_result, |link| link.has_result));
        if link.is_none() && !self.attempt.is_played_blind() {
            text = format!("{text}\n{}", self.attempt.setup().start());
        }
        Delivery::message(text, link.map(|link| link.url))
    }

    /// The words that go with a link.
    fn lead(&self, has_result: bool) -> String {
        let Self { attempt, words, .. } = self;
        let size = words.board_name(attempt.setup().mode());
        if !has_result {
            return words.fill(Phrase::BoardInvitation, &[&size]);
        }
        let figures = describe_score(race_score(attempt), self.source.is_repeat, words);
        // Someone who did not win has no dare to make.
        let is_conceded = self.is_reply && self.boast.is_none();
        let phrase =
            if is_conceded { Phrase::Reply } else { self.source.reword(Phrase::ResultInvitation) };
        words.join(
            self.boast.as_deref().unwrap_or_default(),
            &words.fill(phrase, &[&self.nickname, &size, &figures]),
        )
    }
}

/// What the field takes besides the picture: a tag, two lengths, and a byte lost to rounding.
const PICTURE_FIELD_BYTES: usize = 6;

/// A link to the challenge, or else to the board, of at most `limit` characters. `pack` gives the
/// picture in at most so many bytes.
fn write_with_picture(
    (setup, challenge): (&Setup, Option<&Challenge>),
    limit: usize,
    pack: &dyn Fn(usize) -> Option<Vec<u8>>,
) -> Option<String> {
    let mut fields = link::game_fields(setup, challenge);
    let room = limit.checked_sub(link::write(&fields).len())? * 3 / 4;
    fields.put(Tag::Picture, &pack(room.checked_sub(PICTURE_FIELD_BYTES)?)?);
    Some(link::write(&fields))
}
