//! Which game is a race against which rival.

use super::{Run, run::home_mode};
use crate::features::{
    prelude::*,
    ranks::RUNGS,
    wins::{self, News},
};

/// Holds `id:rank` for each such game, the latest first, so that a race outlasts a reload.
const SETTING: &str = "rivals";
const MAX_RACES_KEPT: usize = 20;
/// A larger board takes a rival long to work out, and has no rank to set its pace.
const LARGEST_AREA: usize = 25;

pub struct Race {
    pub rank: usize,
    pub run: Run,
    fingerprint: u64,
}

impl Race {
    pub fn is_won_by(&self, attempt: &Attempt) -> bool {
        !attempt.is_assisted() && attempt.last_step_ms() < self.run.time_ms()
    }
}

struct StartRace {
    rank: usize,
    mode: Mode,
}

/// The value is a rank, and then a mode unless the race is in the one that earns that rank.
pub fn parse(control: Control) -> Option<AnyIntent> {
    (control.name == "race-rival").then_some(())?;
    let (rank, mode) = control.value.split_once(' ').unwrap_or((control.value, ""));
    let rank = read_rank(rank)?;
    Some(StartRace { rank, mode: Mode::from_text(mode).unwrap_or(home_mode(rank)) }.into())
}

impl Intent for StartRace {
    fn handle(self: Box<Self>, app: &mut App) {
        if app.choose_game(&Change::Deal(self.mode)) {
            begin(app, self.rank);
            app.cx.emit(Effect::Announce(
                app.words().fill(Phrase::RivalIntro, &[&name(self.rank, app.words())]),
            ));
        }
    }
}

/// The race that the game on the board is, if it is one.
pub fn current(app: &App) -> Option<&Race> {
    app.get::<Option<Race>>().as_ref()
}

pub fn is_on(app: &App) -> bool {
    current(app).is_some()
}

/// For a game that is solved. One with help is not won, however fast it was.
pub fn is_lost(app: &App) -> bool {
    current(app).is_some_and(|race| !race.is_won_by(app.attempt()))
}

pub fn name(rank: usize, words: &Catalogue) -> &str {
    words.item(Phrase::RivalNames, rank)
}

/// In blind play the lanes would be a hint, and without a clock there is nothing to race for.
pub fn can_be_raced(mode: Mode) -> bool {
    matches!(mode.variant, Variant::Standard | Variant::Picture)
        && mode.series == Series::Single
        && mode.size.area() <= LARGEST_AREA
}

pub fn on_event(app: &mut App, event: Event) {
    match event {
        Event::Opened(_) | Event::Replaced(_) => find_race(app),
        Event::Won => tell_verdict(app),
        _ => {}
    }
}

pub fn import(app: &mut App, theirs: &RecordStore) -> Vec<Message> {
    app.records.import_setting_list(SETTING, theirs, MAX_RACES_KEPT);
    Vec::new()
}

/// A retry is against the same rival.
fn find_race(app: &mut App) {
    let before = app.get_mut::<Option<Race>>().take();
    let game = app.game();
    let is_retry =
        |race: &Race| game.source.origin == Origin::Retry && race.fingerprint == game.fingerprint();
    let prefix = format!("{}:", game.id);
    let list = app.records.setting_list(SETTING);
    let stored = list.iter().find_map(|entry| read_rank(entry.strip_prefix(&prefix)?));
    if let Some(rank) = stored.or(before.filter(is_retry).map(|race| race.rank)) {
        begin(app, rank);
    }
}

fn begin(app: &mut App, rank: usize) {
    let (game, setup) = (app.game(), app.attempt().setup());
    // A friend's link to the same board takes the race over.
    if !can_be_raced(setup.mode()) || game.rival.is_some() {
        return;
    }
    let race = Race { rank, run: Run::of(setup.start(), rank), fingerprint: game.fingerprint() };
    let (entry, mut list) = (format!("{}:{rank}", game.id), app.records.setting_list(SETTING));
    if !list.contains(&entry) {
        list.insert(0, entry);
        list.truncate(MAX_RACES_KEPT);
        app.records.put_setting_list(SETTING, &list);
    }
    *app.get_mut() = Some(race);
}

fn tell_verdict(app: &mut App) {
    let attempt = app.attempt();
    let Some(race) = current(app) else { return };
    if attempt.is_assisted() {
        return wins::add_news(app, News::Remark, Phrase::RaceWithHelp.into());
    }
    let (rank, gap_ms) = (race.rank, attempt.last_step_ms().abs_diff(race.run.time_ms()));
    let phrase = if race.is_won_by(attempt) { Phrase::RivalBeaten } else { Phrase::RivalWasFaster };
    let wording = move |words: &Catalogue| {
        words.fill(phrase, &[&name(rank, words), &number::seconds(gap_ms.into())])
    };
    wins::add_news(app, News::Remark, Message::new(phrase, wording));
}

fn read_rank(text: &str) -> Option<usize> {
    text.parse().ok().filter(|&rank| rank <= RUNGS.len())
}
