//! Taking one's own results off.

use super::{
    members::{leave, win_again},
    site::Site,
};
use crate::{
    encoding::golden_0_3,
    features::backups::restoring::{import, other_device},
    support::{SharedStore, Tab, sized},
};

fn withdraw(tab: &mut Tab, id: &str) {
    tab.click("withdraw-row", id);
    tab.confirm();
}

fn is_pending(store: &SharedStore) -> bool {
    store.snapshot().keys().any(|key| key.contains("withdrawal"))
}

#[test]
fn a_row_that_is_taken_off_in_an_outage_goes_at_the_next_visit() {
    for fault in [(0, ""), (404, "<h1>Not Found</h1>"), (502, "")] {
        let (mut site, store) = (Site::default(), SharedStore::default());
        let mut tab = site.member(&store, "Ann");
        tab.click("own-table", "");
        site.serve(&mut tab);
        tab.click("pick-row", "1");
        assert_eq!(tab.page.read("withdraw-row@hidden"), "");
        withdraw(&mut tab, "1");
        site.fault = Some(fault);
        site.serve(&mut tab);
        assert!(
            tab.page.read("withdrawal").ends_with("as soon as the leaderboard can be reached.")
        );

        site.fault = None;
        let mut tab = site.open(&store, sized("3x2"));
        assert_eq!(site.withdrawn, [1].into());
        tab.click("own-table", "");
        assert_eq!(tab.page.read("withdrawal"), "");
    }
}

#[test]
fn the_row_goes_at_once_and_the_table_and_the_card_say_what_became_of_it() {
    let mut site = Site::default();
    let mut tab = site.member(&SharedStore::default(), "Ann");
    site.member(&SharedStore::default(), "Bo");
    tab.click("own-table", "");
    site.serve(&mut tab);
    assert_eq!(tab.listed("podium", 2), ["Ann", "Bo"]);
    withdraw(&mut tab, "1");
    assert_eq!([tab.listed("podium", 1), tab.listed("podium", 2)], [["1"], ["Bo"]]);
    assert_eq!(tab.page.read("withdrawal"), "Taking your result off…");
    site.serve(&mut tab);
    assert!(tab.page.read("withdrawal").starts_with("Your result is off the leaderboard."));
    tab.click("tab", "play");
    assert_eq!(tab.page.read("card-place-words"), "Not for the leaderboard");
}

#[test]
fn a_second_row_goes_too_while_the_first_awaits_its_reply() {
    let (mut site, store) = (Site::default(), SharedStore::default());
    let mut tab = site.member(&store, "Ann");
    win_again(&mut site, &mut tab);
    withdraw(&mut tab, "1");
    withdraw(&mut tab, "2");
    site.serve(&mut tab);
    assert_eq!(site.withdrawn, [1, 2].into());
    assert!(!is_pending(&store));
}

#[test]
fn a_result_that_is_gone_already_holds_up_no_win() {
    let (mut site, store) = (Site::default(), SharedStore::default());
    let mut tab = site.member(&store, "Ann");
    withdraw(&mut tab, "7");
    win_again(&mut site, &mut tab);
    assert_eq!((site.results.len(), is_pending(&store)), (2, false));
}

#[test]
fn leaving_ends_a_withdrawal_that_still_waits() {
    let (mut site, store) = (Site::default(), SharedStore::default());
    let mut tab = site.member(&store, "Ann");
    site.fault = Some((0, ""));
    withdraw(&mut tab, "1");
    site.serve(&mut tab);
    assert!(is_pending(&store));
    tab.click("own-table", "");
    leave(&mut site, &mut tab);
    assert_eq!([tab.page.read("withdrawal"), tab.page.read("erasing@hidden")], ["", ""]);
    site.fault = None;
    site.open(&store, sized("3x2"));
    assert_eq!((site.results.len(), is_pending(&store)), (0, false));
}

#[test]
fn joining_again_does_not_publish_the_erased_win_that_is_still_on_the_board() {
    let (mut site, store) = (Site::default(), SharedStore::default());
    let mut tab = site.member(&store, "Ann");
    withdraw(&mut tab, "1");
    site.serve(&mut tab);
    leave(&mut site, &mut tab);
    site.join(&mut tab, "Ann");
    tab.click("own-table", "");
    assert_eq!((site.results.len(), tab.page.read("withdrawal")), (0, String::new()));
    site.open(&store, sized("3x2"));
    assert_eq!(site.results.len(), 0);
    win_again(&mut site, &mut tab);
    assert_eq!(site.ranked(), ["Ann 3x2"]);
}

#[test]
fn the_only_players_table_keeps_its_period_and_is_not_called_empty() {
    let mut site = Site::default();
    let mut tab = site.member(&SharedStore::default(), "Ann");
    tab.click("own-table", "");
    site.serve(&mut tab);
    withdraw(&mut tab, "1");
    assert_eq!(tab.page.read("everyone-state"), "");
    site.serve(&mut tab);
    assert!(site.heard.iter().all(|it| !it.url.contains("period=all")));
}

#[test]
fn a_stored_sample_still_has_a_result_to_take_off() {
    let mut site = Site::default();
    site.players.insert(format!("{:032x}", 0x5ec2_e700_0000_u64), "Ann".into());
    for sample in [golden_0_3::LEADERBOARD_BACKUP, golden_0_3::WITHDRAWAL_BACKUP] {
        let mut tab = site.open(&other_device(), sized("3x2"));
        import(&mut tab, sample);
        site.serve(&mut tab);
    }
    assert_eq!(site.withdrawn, [1].into());
}
