use std::collections::HashSet;

use huarong::{
    encoding::link,
    features::playing::tunes,
    play::{Setup, Variant},
    shell::Effect,
};

use crate::support::{NEARLY, Tab, given, linked};

/// The notes of each tune that a move plays.
fn heard(tab: &mut Tab, letter: &str) -> Vec<Vec<u16>> {
    tab.effects.clear();
    tab.play(letter);
    tab.effects.iter().filter_map(|effect| Some(tunes::tune(effect, &tab.app)?.hertz)).collect()
}

#[test]
fn each_direction_has_its_note_and_a_finished_row_has_a_tune_of_its_own() {
    let mut tab = Tab::new(given(NEARLY));
    assert!(heard(&mut tab, "D").is_empty());
    tab.click("sound", "on");
    let notes: HashSet<u16> = ["R", "U", "L", "D"].map(|way| heard(&mut tab, way)[0][0]).into();
    assert_eq!(notes.len(), 4);

    let mut tab = Tab::new(given(NEARLY));
    tab.click("sound", "on");
    assert_eq!(heard(&mut tab, "U").iter().map(Vec::len).collect::<Vec<_>>(), [2, 4]);
    assert!(tab.effects.contains(&Effect::RowFinished(1)));
}

#[test]
fn in_blind_play_neither_tells_that_a_tile_is_home() {
    let blind = Setup::single(NEARLY.parse().unwrap(), Variant::Blind);
    let mut tab = Tab::new(linked(&link::write_board(&blind)));
    tab.click("sound", "on");

    assert_eq!(heard(&mut tab, "U").concat().len(), 1);
    assert!(!tab.effects.contains(&Effect::RowFinished(1)));
}
