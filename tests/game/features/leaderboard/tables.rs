//! The tab Everyone, and the tables in Daily and a compact game.

use huarong::attributes::Attributes;
use serde_json::{Value, json};

use super::site::Site;
use crate::support::{NEARLY, SharedStore, given, sized};

fn table(ranks: impl Iterator<Item = u32>, own_rank: u32) -> Value {
    let row = |rank| json!({ "rank": rank, "id": rank, "name": format!("P{rank}"), "timeMs": rank * 1000, "moves": 9 });
    json!({ "total": 90, "rows": ranks.map(row).collect::<Vec<_>>(), "ownRank": own_rank })
}

fn last_path(site: &Site) -> &str {
    site.heard.last().unwrap().url.split_once("tables/").unwrap().1
}

#[test]
fn everyone_has_the_top_the_players_neighbours_and_one_to_race() {
    let mut site = Site::default();
    let mut tab = site.member(&SharedStore::default(), "Ann");
    site.table = Some(table((1..=10).chain(41..=43), 42));
    tab.click("place", "ranking");
    site.serve(&mut tab);
    assert_eq!(tab.page.column("podium", 2), ["P1", "P2", "P3"]);
    assert_eq!(tab.page.column("everyone-places", 1), ["4", "5", "41", "42", "43"]);
    assert_eq!(tab.page.column("everyone-places", 0), ["", "", "…", "", ""]);
    assert!(tab.page.list("everyone-places")[3].is_current);
    assert_eq!(
        [tab.page.read("race-next"), tab.page.read("people-count")],
        ["Race P41", "90 people"]
    );

    tab.click("period", "week");
    tab.click("table", "5x5-blind");
    site.serve(&mut tab);
    assert_eq!(last_path(&site), "5x5-blind/me?period=week&limit=10");
    tab.click("tab", "stats");
    tab.click("place", "play");
    tab.click("place", "ranking");
    assert_eq!(tab.page.read("game@data-tab"), "ranking");
}

#[test]
fn a_table_that_nobody_has_played_today_opens_on_ever() {
    let mut site = Site::default();
    let mut tab = site.open(&SharedStore::default(), sized("4"));
    tab.click("place", "ranking");
    site.serve(&mut tab);
    assert_eq!(last_path(&site), "4x4?period=all&limit=10");
    tab.click("period", "today");
    assert_eq!(tab.page.read("everyone-state"), "Nobody yet today. Be the first!");
    site.fault = Some((502, ""));
    tab.click("period", "week");
    site.serve(&mut tab);
    assert_eq!(tab.page.read("everyone-state"), "The leaderboard cannot be reached just now.");
}

#[test]
fn a_row_can_be_raced_or_watched_and_watching_is_help() {
    let mut site = Site::default();
    let mut ann = site.open(&SharedStore::default(), given(NEARLY));
    ann.solve(0);
    site.join(&mut ann, "Ann");
    for (button, is_assisted) in [("race-row", false), ("watch-row", true)] {
        let mut tab = site.open(&SharedStore::default(), given(NEARLY));
        tab.click("place", "ranking");
        site.serve(&mut tab);
        tab.click_row("pick-row", "podium", 0);
        assert_eq!(tab.page.read("row-spoils@hidden"), "");
        tab.click(button, "1");
        site.serve(&mut tab);
        let rival = tab.app.game().rival.as_ref().map(|it| &*it.nickname);
        assert_eq!(rival, (!is_assisted).then_some("Ann"));
        assert_eq!(
            [tab.app.screens.has_overlay, tab.app.attempt().is_assisted()],
            [is_assisted; 2]
        );
    }
}

#[test]
fn a_replay_that_cannot_be_had_is_explained() {
    let mut site = Site::default();
    let mut tab = site.open(&SharedStore::default(), sized("3"));
    site.fault = Some((0, ""));
    tab.click("race-row", "1");
    site.serve(&mut tab);
    assert_eq!(tab.error_codes(), ["load-failed"]);
    site.fault = None;
    tab.click("try-again", "");
    site.serve(&mut tab);
    assert_eq!(tab.page.read("message"), "That result is no longer on the leaderboard.");
}

#[test]
fn daily_and_a_compact_game_list_the_leaders_of_their_own_board() {
    let mut site = Site::default();
    site.table = Some(table((1..=10).chain(41..=43), 42));
    for (asked, start) in [
        (sized("5x3"), "5x3?period=today"),
        (Attributes { is_daily: true, ..sized("5") }, "daily-19700101-5x5?"),
        (given(NEARLY), "board-"),
    ] {
        let tab = site.open(&SharedStore::default(), Attributes { is_compact: true, ..asked });
        assert!(last_path(&site).starts_with(start), "{start}");
        assert_eq!(tab.page.column("compact-places", 1), ["1", "2", "3", "42"]);
    }
    let mut tab = site.open(&SharedStore::default(), sized(""));
    tab.click("place", "daily");
    tab.click("dated-table", "4x4");
    site.serve(&mut tab);
    assert!(last_path(&site).starts_with("daily-19700101-4x4?"));
    assert_eq!(tab.page.column("dated-places", 2)[0], "P1");
}
