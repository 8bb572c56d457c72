//! The race as boats on a river: everyone's for a projector, and two under an entrant's board.

use super::{
    protocol::{Lane, RoomView, RoundView},
    state::{ROOM_DIALOG, visit},
};
use crate::features::{contests::progress::tiles_home, prelude::*};

/// Of a crowd that cannot all be shown, so many lanes can be followed from the back of a hall.
const LEADERS_OF_CROWD: usize = 20;
/// With more lanes than this, a wide window has two rivers side by side.
const LANES_IN_A_COLUMN: usize = 14;
/// The colours in `boats.png`.
const SAILS: u32 = 8;

pub fn show(app: &App, page: Writer) {
    let Some((visit, view)) = visit(app).and_then(|it| Some((it, it.view.as_ref()?))) else {
        return;
    };
    let Some(round) = &view.round else { return };
    if app.screens.dialog() == Some(ROOM_DIALOG) {
        show_everyone(view, round, page);
    } else if let Some(own) = view.own_lane().filter(|_| visit.playing.is_some()) {
        // The player's own boat need not wait for the server.
        let own = Lane { tiles_home: tiles_home(app.attempt()), ..own.clone() };
        let rival = round.lanes.iter().find(|lane| lane.member != own.member);
        let rows: Vec<Row> =
            [Some(&own), rival].into_iter().flatten().map(|it| row(view, it, page.words)).collect();
        page.rows("own-river", &rows);
        page.fill("own-place", Phrase::PlaceOf, &[&own.rank, &round.entrant_count]);
    }
}

pub fn sail(member: u32) -> String {
    (member.wrapping_sub(1) % SAILS).to_string()
}

fn show_everyone(view: &RoomView, round: &RoundView, page: Writer) {
    let mut lanes: Vec<&Lane> = round.lanes.iter().filter(|_| !round.is_over).collect();
    let is_crowd = lanes.len() < round.entrant_count as usize;
    if is_crowd {
        let own =
            view.own_lane().filter(|own| !lanes.iter().take(LEADERS_OF_CROWD).any(|it| it == own));
        lanes.truncate(LEADERS_OF_CROWD - own.iter().len());
        lanes.extend(own);
    } else {
        // A boat keeps its lane, so that its owner's friends can follow it.
        lanes.sort_by_cached_key(|lane| u64::from(lane.member));
    }
    let rows: Vec<Row> = lanes.iter().map(|lane| row(view, lane, page.words)).collect();
    page.rows("river", &rows);
    let columns = if rows.len() > LANES_IN_A_COLUMN { 2 } else { 1 };
    page.style("river", "--lanes", rows.len().max(1) as f64, "");
    page.style("river", "--wide-lanes", rows.len().div_ceil(columns).max(1) as f64, "");
    let words = page.words;
    let counts = words.fill(Phrase::AshoreAndAfloat, &[&round.finished_count, &round.racing_count]);
    let note = match view.own_lane() {
        None if !view.is_organiser => words.say(Phrase::InNextRound).into(),
        Some(own) => words.fill(Phrase::OwnPlaceSoFar, &[&own.rank]),
        None if is_crowd => words.fill(Phrase::LeadersShown, &[&rows.len()]),
        None => String::new(),
    };
    page.text("river-state", &words.join(&counts, &note));
}

/// The cells are the share of the way, whether it is ashore, the finish, the name and the sail.
fn row(view: &RoomView, lane: &Lane, words: &Catalogue) -> Row {
    let thousandths = 1000 * lane.tiles_home / view.plan.contest(0).tile_count().max(1);
    let finish = match lane.time_ms {
        Some(ms) => words.fill(Phrase::PlaceAndTime, &[&lane.rank, &number::clock(ms.into())]),
        None if lane.has_given_up => words.say(Phrase::Stopped).into(),
        None => String::new(),
    };
    let cells = vec![
        number::thousandths(thousandths.into()),
        u8::from(lane.time_ms.is_some()).to_string(),
        finish,
        lane.distinct_name(),
        sail(lane.member),
    ];
    let is_current = view.own.as_ref().is_some_and(|own| own.0 == lane.member);
    Row { is_current, ..Row::of(cells) }
}
