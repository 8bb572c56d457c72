use super::stall::{Stall, tiles_in_order};
use crate::{
    features::{computer_races, friend_races, help, prelude::*, scores, settings, wins},
    puzzle::Deal,
};

const EASIER_WINS_TO_KNOW: usize = 5;
const OFFER_IN_RACE_MS: f64 = 12_000.0;

#[derive(Default)]
pub struct Panda {
    pub speech: Option<Speech>,
    /// `None` unless the game on the board is watched for a stall.
    stall: Option<Stall>,
    /// When it made its offer, which it does once in a visit, however many games stall.
    offered_ms: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Speech {
    /// Until the player gets nearer the goal.
    Offer,
    /// Until the next move.
    Answer,
}

impl Speech {
    /// None of it tells a move, so none of it counts as help.
    pub fn words(self, app: &App) -> String {
        let (attempt, words) = (app.attempt(), app.words());
        let board = attempt.board();
        match self {
            Self::Offer => words.say(Phrase::StuckOffer).into(),
            Self::Answer if app.game().forbids_help() => words.say(Phrase::OnYourOwn).into(),
            Self::Answer if attempt.hides_tiles() || attempt.is_numberless() => {
                words.say(Phrase::RowByRow).into()
            }
            Self::Answer => words.fill(
                Phrase::TilesHome,
                &[&board.tiles_home(), &(board.size().area() - 1), &(tiles_in_order(board) + 1)],
            ),
        }
    }
}

/// A tap on the panda.
pub struct Ask;

impl Intent for Ask {
    fn handle(self: Box<Self>, app: &mut App) {
        if app.attempt().is_solved() {
            wins::unfold_card(app);
        } else if help::activity_of(app).as_coach().is_some() {
            help::say_more(app);
        } else if app.get::<Panda>().speech != Some(Speech::Answer) && !app.screens.has_overlay {
            help::end_activity(app);
            speak(app, Speech::Answer);
        }
    }
}

pub fn on_event(app: &mut App, event: Event) {
    let (panda, attempt) = (app.states.get_mut::<Panda>(), app.games.attempt());
    match event {
        Event::Opened(_) | Event::Replaced(_) | Event::Won => {
            panda.speech = None;
            panda.stall = (!attempt.is_solved()).then(|| Stall::new(attempt, app.cx.now.ms));
        }
        Event::Moved(_) => {
            let is_nearer =
                panda.stall.as_mut().is_some_and(|it| it.on_move(attempt, app.cx.now.ms));
            panda.speech.take_if(|speech| is_nearer || *speech == Speech::Answer);
            check_for_stall(app);
        }
        Event::Tick => {
            check_for_stall(app);
            make_way_for_race(app);
        }
        _ => {}
    }
}

fn check_for_stall(app: &mut App) {
    let (panda, attempt) = (app.get::<Panda>(), app.attempt());
    if panda.offered_ms.is_some()
        || attempt.status() != Status::Playing
        || !panda.stall.as_ref().is_some_and(|it| it.has_stalled(attempt, app.cx.now.ms))
    {
        return;
    }
    if wants_offer(app) {
        app.get_mut::<Panda>().offered_ms = Some(app.cx.now.ms);
        speak(app, Speech::Offer);
    } else {
        app.get_mut::<Panda>().stall = None;
    }
}

/// The offer stands where a race's lanes do, so there it does not stay.
fn make_way_for_race(app: &mut App) {
    let Panda { speech, offered_ms, .. } = *app.get();
    let is_over = offered_ms.is_some_and(|since_ms| app.cx.now.ms - since_ms >= OFFER_IN_RACE_MS);
    if speech == Some(Speech::Offer)
        && is_over
        && (computer_races::is_on(app) || friend_races::current(app).is_some())
    {
        app.get_mut::<Panda>().speech = None;
        app.cx.redraw(Redraw::Board);
    }
}

/// In blind play the offer would be a hint.
fn wants_offer(app: &App) -> bool {
    let game = app.game();
    let is_hidden = app.is_compact() || settings::of(app).hide_guide().is_on();
    let may_help = !game.forbids_help() && !game.attempt.is_played_blind();
    help::activity_of(app).is_playing() && may_help && !is_hidden && !knows_how(app)
}

/// An easier board can be won by luck, so it takes several.
fn knows_how(app: &App) -> bool {
    let mode = app.attempt().setup().mode();
    let wins = |mode| scores::of(app).own_latest(Table::Mode(mode), 1).1;
    wins(Mode { deal: Deal::Shuffle, ..mode }) > 0 || wins(mode) >= EASIER_WINS_TO_KNOW
}

fn speak(app: &mut App, speech: Speech) {
    app.get_mut::<Panda>().speech = Some(speech);
    app.cx.emit(Effect::Announce(speech.words(app)));
    app.cx.redraw(Redraw::Board);
}
