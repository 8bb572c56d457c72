//! What version 1 wrote. Every later release must open these samples, so they never change.

use huarong::{
    app::{Export, Extra, Tab as Panel},
    records::Store,
};

use crate::{
    backups::{export, import},
    support::{NEARLY, SharedStore, Tab, linked, sized},
};

/// Its entries are also a sample of every stored key.
const BACKUP: &str = include_str!("../data/v1/backup.json");
const LINKS: &str = include_str!("../data/v1/links.txt");
const RESULTS: &str = include_str!("../data/v1/results.csv");

fn assert_whole(store: &SharedStore) {
    let mut tab = Tab::open(store, sized(""));
    let state = tab.state();
    assert_eq!(state.board, "1 2 8 3 5/6 12 7 0 4/11 17 13 10 15/16 18 14 19 9");
    assert_eq!((state.moves, state.elapsed_ms), (41, 2000));
    let shown = ["nickname", "mode", "game@data-theme"].map(|id| tab.page.read(id));
    assert_eq!(shown, ["小明", "5×4 Easy Blind", "dark"]);
    let results = export(&mut tab, Export::Spreadsheet);
    assert_eq!(results.lines().collect::<Vec<_>>(), RESULTS.lines().collect::<Vec<_>>());

    tab.send(Extra::Show(Panel::Help));
    assert!(tab.page.list("help-keys").iter().any(|row| row.cells == ["Undo", "U"]));
    for (id, moves) in
        [(486_066_045_626_118_704, "You 17"), (10_248_587_988_990_906_397, "Played 4")]
    {
        tab.send(Extra::Review(Some(id)));
        assert_eq!(tab.page.read("own-length"), moves);
    }
}

#[test]
fn its_storage_opens() {
    let (store, file) = (SharedStore::default(), BACKUP.parse::<serde_json::Value>().unwrap());
    for (key, value) in file["entries"].as_object().unwrap() {
        store.set(key, value.as_str().unwrap()).unwrap();
    }
    assert_whole(&store);
}

#[test]
fn its_backup_opens() {
    let store = SharedStore::default();
    import(&mut Tab::open(&store, sized("")), BACKUP);
    assert_whole(&store);
}

#[test]
fn its_links_open() {
    let tabs: Vec<Tab> = LINKS.lines().map(|link| Tab::new(linked(link))).collect();
    assert_eq!(tabs[0].state().board, "1 2 8 3 5/6 12 7 10 4/11 17 13 0 15/16 18 14 19 9");
    assert_eq!(tabs[0].page.read("mode"), "5×4 This board Blind");
    assert_eq!(tabs[1].state().board, NEARLY);
    let rival = ["rival-name", "rival-figures"].map(|id| tabs[1].page.read(id));
    assert_eq!(rival, ["Ada ★", "0:00.30, 4 moves"]);
}
