//! What lay over the board when the page was last here, so that a reload brings it back.

use crate::{encoding::codec, features::prelude::*};

/// After longer than this, the player has come back to play.
const LONGEST_BREAK_MS: u64 = 60 * 60_000;

#[derive(PartialEq, Eq)]
pub enum LeftOpen {
    Here,
    /// Or else the page has asked for something that must not be covered.
    Elsewhere,
    LongAgo,
}

pub fn set_left_open(app: &mut App, name: &str, is_open: bool) {
    let facts = [app.cx.now.date_ms, whereabouts(app)].map(|it| it.to_string());
    app.records.put_setting_list(&setting(name), if is_open { &facts } else { &[] });
}

/// For a page that has just opened. `None` if it was closed.
pub fn left_open(app: &App, name: &str) -> Option<LeftOpen> {
    let [date, place] = &app.records.setting_list(&setting(name))[..] else { return None };
    let is_clear = app.screens.dialog().is_none() && app.screens.shown_tab() == Tab::PLAY;
    Some(match app.cx.now.date_ms.abs_diff(date.parse().ok()?) {
        LONGEST_BREAK_MS.. => LeftOpen::LongAgo,
        _ if is_clear && place.parse() == Ok(whereabouts(app)) => LeftOpen::Here,
        _ => LeftOpen::Elsewhere,
    })
}

fn setting(name: &str) -> String {
    format!("open_{name}")
}

/// Tells this page or embed from any other, and from itself with a friend's link.
fn whereabouts(app: &App) -> u64 {
    let link = app.host.link().filter(|_| !app.host.is_outdated_by(app.game()));
    let mut fields = Envelope::default();
    app.games.venue().put(&mut fields);
    fields.put_number(Tag::Fingerprint, link.map(|link| fingerprint(&link.setup)));
    codec::hash(fields.seal().as_bytes())
}
