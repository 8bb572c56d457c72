//! What version 1 of the formats wrote. Every later release must open these samples.

use huarong::{
    encoding::{Venue, codec},
    features::{backups::ExportForm, help::HelpIntent},
    store::LocalStorage,
};

use crate::{
    features::{
        backups::restoring::{export, import, other_device},
        players::roster,
    },
    support::{DAY_MS, NEARLY, SharedStore, Tab, given, linked, sized},
};

/// Its entries are also a sample of every stored key.
pub const BACKUP: &str = include_str!("../../data/v1/backup.json");
const LINKS: &str = include_str!("../../data/v1/links.txt");
const RESULTS: &str = include_str!("../../data/v1/results.csv");

pub fn store_of(backup: &str) -> SharedStore {
    let (store, file) = (other_device(), backup.parse::<serde_json::Value>().unwrap());
    for (key, value) in file["entries"].as_object().unwrap() {
        store.set(key, value.as_str().unwrap()).unwrap();
    }
    store
}

pub fn assert_whole(store: &SharedStore) {
    let mut tab = Tab::open(store, sized(""));
    tab.resume_old_game();
    let state = tab.state();
    assert_eq!(state.board, "1 2 8 3 5/6 12 7 0 4/11 17 13 10 15/16 18 14 19 9");
    assert_eq!((state.moves, state.elapsed_ms), (41, 2000));
    let shown = ["nickname", "mode", "game@data-theme"].map(|id| tab.page.read(id));
    assert_eq!(shown, ["小明", "5×4 Easy Blind", "dark"]);
    let results = export(&mut tab, ExportForm::Spreadsheet);
    assert_eq!(results.lines().collect::<Vec<_>>(), RESULTS.lines().collect::<Vec<_>>());

    tab.click("tab", "help");
    assert!(tab.page.list("help-keys").iter().any(|row| row.cells == ["Undo", "U"]));
    for (id, moves) in
        [(486_066_045_626_118_704, "You 17"), (10_248_587_988_990_906_397, "Played 4")]
    {
        tab.send(HelpIntent::Review(Some(id)));
        tab.confirm();
        assert_eq!(tab.page.read("own-length"), moves);
    }
}

#[test]
fn version_1_storage_opens() {
    assert_whole(&store_of(BACKUP));
}

#[test]
fn version_1_backup_opens() {
    let store = SharedStore::default();
    import(&mut Tab::open(&store, sized("")), BACKUP);
    assert_whole(&store);
}

#[test]
fn version_1_links_open() {
    let tabs: Vec<Tab> = LINKS.lines().map(|link| Tab::new(linked(link))).collect();
    assert_eq!(tabs[0].state().board, "1 2 8 3 5/6 12 7 10 4/11 17 13 0 15/16 18 14 19 9");
    assert_eq!(tabs[0].page.read("mode"), "5×4 Challenge Blind");
    assert_eq!(tabs[1].state().board, NEARLY);
    let rival = ["rival-name", "rival-figures"].map(|id| tabs[1].page.read(id));
    assert_eq!(rival, ["Ada ★", "0:00.30, 4 moves"]);
}

#[test]
fn version_1_names_become_players_and_merging_them_is_offered_until_it_is_seen() {
    let store = store_of(BACKUP);
    let result = "huarong:1:result:486066045626118704";
    let mut bytes = codec::unseal(&store.get(result).unwrap()).unwrap();
    bytes.splice(bytes.len() - "小明".len().., "小红".bytes());
    store.set(result, &codec::seal(bytes)).unwrap();

    let mut tab = Tab::open(&store, sized(""));
    assert!(tab.page.read("message").starts_with("Your results have 2 names"));
    tab.click("show-players", "");
    assert_eq!(Tab::open(&store, sized("")).page.read("message"), "");
    let mut players = roster(&mut tab);
    players.sort();
    assert_eq!(players, ["小明: 2 results", "小红: 1 result"]);
    tab.click("merge-all", "");
    tab.confirm();
    assert_eq!(roster(&mut Tab::open(&store, sized(""))), ["小明: 3 results"]);
}

#[test]
fn a_newcomer_takes_the_nickname_of_a_version_1_backup_whatever_other_names_it_has() {
    let result = "huarong:1:result:486066045626118704";
    let value = store_of(BACKUP).get(result).unwrap();
    for name in ["小红", "小兰", "小刚", "小丽"] {
        let mut bytes = codec::unseal(&value).unwrap();
        bytes.splice(bytes.len() - "小明".len().., name.bytes());
        let mut tab = Tab::new(sized(""));
        import(&mut tab, BACKUP.replace(&value, &codec::seal(bytes)));
        assert_eq!(tab.page.read("nickname"), "小明");
    }
}

#[test]
fn version_1_dailies_and_help_still_count() {
    let store = store_of(BACKUP);
    let mut tab = Tab::with(Some(&store), (1, 2 * DAY_MS), Venue::Page, given("0 1 4/2 3 5"));
    assert_eq!(tab.page.read("mode"), "3×2 Challenge (helped)");
    tab.click("tab", "daily");
    assert_eq!(
        [&tab.page.read("streak"), &tab.page.list("dailies")[0].label],
        ["1 day in a row", "3×3, 0:02.10, 22 moves, Retry"]
    );
}
