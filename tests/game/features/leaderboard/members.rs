//! Joining, leaving, names, several players, and backups.

use huarong::{
    attributes::Attributes,
    board::Action,
    features::{
        backups::ExportForm,
        players::{PlayerChange, PlayerIntent},
    },
};

use super::site::{Site, URL};
use crate::{
    encoding::golden_0_3,
    features::backups::restoring::{export, import, other_device},
    support::{Class, SharedStore, Tab, sized},
};

pub fn win_again(site: &mut Site, tab: &mut Tab) {
    tab.act(Action::New);
    tab.solve(0);
    site.serve(tab);
}

pub fn leave(site: &mut Site, tab: &mut Tab) {
    tab.click("leave-leaderboard", "");
    tab.confirm();
    site.serve(tab);
}

#[test]
fn a_name_that_is_given_for_a_contest_does_not_replace_a_public_made_up_one() {
    let mut site = Site::default();
    let mut tab = site.open(&SharedStore::default(), sized("3x2"));
    let made_up = tab.page.read("nickname");
    tab.solve(0);
    site.join(&mut tab, &made_up);
    tab.paste(&Class::new("1").invitation);
    tab.submit("Real Name");
    site.serve(&mut tab);
    assert_eq!(site.players.into_values().collect::<Vec<_>>(), [made_up]);
}

#[test]
fn each_player_joins_separately_and_a_name_follows() {
    let mut site = Site::default();
    let mut tab = site.member(&SharedStore::default(), "Ann \"A\" \\");
    tab.play_as("Bo");
    win_again(&mut site, &mut tab);
    assert_eq!(
        (site.ranked().len(), &*tab.page.read("card-place-words")),
        (1, "Join the leaderboard")
    );
    site.join(&mut tab, "Bo");
    tab.send(PlayerIntent::Rename("小波".into()));
    site.serve(&mut tab);
    assert_eq!(site.ranked(), ["Ann \"A\" \\ 3x2", "小波 3x2"]);
    leave(&mut site, &mut tab);
    assert_eq!((site.ranked().len(), site.players.len()), (1, 1));
}

#[test]
fn a_double_tap_or_a_bad_name_makes_no_second_player() {
    let mut site = Site::default();
    let mut tab = site.open(&SharedStore::default(), sized("3x2"));
    site.join(&mut tab, " ");
    assert!(site.players.is_empty() && !tab.page.read("member-dialog-error").is_empty());
    for _ in 0..2 {
        tab.fill_in("member-dialog", &|_| "Ann".into());
    }
    site.serve(&mut tab);
    assert_eq!(site.players.len(), 1);
}

#[test]
fn leaving_offline_sends_nothing_more_and_erases_later() {
    let (mut site, store) = (Site::default(), SharedStore::default());
    let mut tab = site.member(&store, "Ann");
    site.fault = Some((0, ""));
    win_again(&mut site, &mut tab);
    leave(&mut site, &mut tab);
    (site.fault, site.heard) = (None, Vec::new());
    let mut tab = site.open(&store, sized("3x2"));
    win_again(&mut site, &mut tab);
    assert_eq!(site.heard.iter().map(|it| it.method).collect::<Vec<_>>(), ["DELETE"]);
    assert!(site.players.is_empty() && !store.snapshot().keys().any(|key| key.contains("member")));
}

#[test]
fn a_name_that_the_owner_refuses_is_replaced_and_the_win_still_counts() {
    let mut site = Site::default();
    let mut tab = site.member(&SharedStore::default(), "Rude");
    let listed = site.players.values().next().unwrap().clone();
    assert!(tab.app.words().is_invented(&listed) && site.results.len() == 1);
    for name in ["Ann", "Rude"] {
        tab.send(PlayerIntent::Rename(name.into()));
        site.serve(&mut tab);
    }
    assert_eq!(site.ranked(), ["Ann 3x2"]);
    assert!(tab.page.read("message").ends_with("the leaderboard keeps your old one."));
}

#[test]
fn a_server_that_has_lost_its_players_costs_neither_the_secret_nor_a_win() {
    let mut site = Site::default();
    let mut tab = site.member(&SharedStore::default(), "Ann");
    let players = std::mem::take(&mut site.players);
    win_again(&mut site, &mut tab);
    assert!(tab.page.read("message").starts_with("You are no longer on the leaderboard."));
    site.join(&mut tab, "Ann");
    assert_eq!((&site.players, site.results.len()), (&players, 2));
}

#[test]
fn a_backup_file_carries_the_membership_and_text_never_does() {
    let mut site = Site::default();
    let mut tab = site.member(&SharedStore::default(), "Ann");
    site.fault = Some((0, ""));
    win_again(&mut site, &mut tab);
    site.fault = None;
    tab.click("open", "backup-dialog");
    assert!(!export(&mut tab, ExportForm::Text).contains("server_"));
    assert!(tab.page.read("tally").contains("membership is left out"));

    let mut other = site.open(&other_device(), sized("3x2"));
    import(&mut other, export(&mut tab, ExportForm::Backup));
    site.serve(&mut other);
    win_again(&mut site, &mut other);
    assert_eq!((site.ranked(), site.players.len()), (vec!["Ann 3x2".to_owned(); 3], 1));
}

#[test]
fn joining_does_not_send_what_was_erased_or_was_won_on_another_device() {
    let (mut site, store) = (Site::default(), SharedStore::default());
    let mut tab = site.open(&store, sized(""));
    tab.solve(0);
    site.join(&mut tab, "Ann");
    let mut other = site.open(&other_device(), sized("3x2"));
    other.wait(1000);
    import(&mut other, export(&mut tab, ExportForm::Text));
    other.wait(60_000);
    site.join(&mut other, "Ann");
    assert_eq!((site.players.len(), site.results.len()), (2, 1));

    leave(&mut site, &mut tab);
    let mut tab = site.open(&store, sized("3x2"));
    site.join(&mut tab, "Ann");
    assert_eq!((site.players.len(), site.results.len()), (2, 0));
}

#[test]
fn the_servers_word_on_a_name_and_a_ban_is_shown() {
    let mut site = Site::default();
    let mut tab = site.member(&SharedStore::default(), "Bob");
    site.table = Some(
        serde_json::json!({ "total": 0, "rows": [], "ownName": "Sunny Panda", "ownStatus": "banned" }),
    );
    tab.act(Action::New);
    tab.click("place", "ranking");
    site.serve(&mut tab);
    assert_eq!(tab.page.read("own-listing"), "Listed as Sunny Panda: rename or leave");
    assert_eq!(
        [tab.page.read("everyone-state"), tab.page.read("uncounted")],
        ["The site's owner has barred you."; 2]
    );
}

#[test]
fn a_stored_sample_is_still_a_member_with_a_win_to_send() {
    let mut site = Site::default();
    site.players.insert(format!("{:032x}", 0x5ec2_e700_0000_u64), "Ann".into());
    let mut tab = site.open(&other_device(), sized("3x2"));
    import(&mut tab, golden_0_3::LEADERBOARD_BACKUP);
    site.serve(&mut tab);
    assert_eq!(site.ranked(), ["Ann 3x2"]);
}

#[test]
fn a_secret_goes_only_to_the_server_that_it_was_made_for() {
    let (mut site, store) = (Site::default(), SharedStore::default());
    let mut tab = site.member(&store, "Ann");
    site.heard.clear();
    tab.send(huarong::shell::PlatformEvent::from(Attributes {
        server: format!("{URL}other/"),
        ..sized("3x2")
    }));
    site.serve(&mut tab);
    win_again(&mut site, &mut tab);
    tab.click("place", "ranking");
    site.serve(&mut tab);
    assert!(site.heard.len() > 1 && site.heard.iter().all(|it| it.secret.is_empty()));
}

#[test]
fn a_merge_keeps_a_membership_and_a_removal_erases_its_rows() {
    let (mut site, store) = (Site::default(), SharedStore::default());
    let mut tab = site.member(&store, "Ann");
    let ann = tab.app.player();
    tab.play_as("Anna");
    let anna = tab.app.player();
    tab.send(PlayerChange::Merge { player: ann, into: anna });
    tab.click("close", "");
    win_again(&mut site, &mut tab);
    assert_eq!(site.ranked(), ["Anna 3x2", "Anna 3x2"]);
    tab.play_as("Bo");
    tab.send(PlayerChange::Remove(anna));
    site.serve(&mut tab);
    assert_eq!((site.players.len(), site.results.len()), (0, 0));
    assert!(!store.snapshot().keys().any(|key| key.contains("member")));
}

#[test]
fn a_player_removed_on_a_page_with_no_server_is_erased_when_the_server_is_next_met() {
    let (mut site, store) = (Site::default(), SharedStore::default());
    let ann = site.member(&store, "Ann").app.player();
    let mut tab = Tab::reopen(&store, sized("3x2"));
    tab.play_as("Bo");
    tab.click("edit-player", &ann.0.to_string());
    tab.click("remove-player", "");
    assert_eq!(tab.page.read("removal-erases@hidden"), "");
    tab.click("confirm", "confirm-dialog");
    assert_eq!(site.ranked(), ["Ann 3x2"]);
    site.open(&store, sized("3x2"));
    assert_eq!((site.players.len(), site.results.len()), (0, 0));
}
