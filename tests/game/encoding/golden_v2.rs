//! What version 2 of the formats wrote. Every later release must open these samples.

use huarong::{
    board::Action,
    encoding::{Venue, codec},
    features::{
        backups::ExportForm,
        daily,
        help::HelpIntent,
        pictures::{Picture, Pictures},
        settings::Profile,
    },
};

use crate::{
    encoding::{golden_0_3, golden_v1::store_of},
    features::{
        backups::restoring::{export, import, other_device},
        players::roster,
    },
    support::{DAY_MS, NEARLY, Tab, linked, sized},
};

/// A backup's entries are also samples of the stored keys.
const BACKUP: &str = include_str!("../../data/v2/backup.json");
const LINKS: &str = include_str!("../../data/v2/links.txt");
const GROUP_LINKS: &str = include_str!("../../data/v2/group-links.txt");
/// These two have series, fewest moves, a level, a daily, a contest, pictures and an embed's game.
const FEATURE_BACKUP: &str = include_str!("../../data/v2/feature-backup.json");
const FEATURE_LINKS: &str = include_str!("../../data/v2/feature-links.txt");

#[test]
fn version_2_storage_backup_and_links_open() {
    let imported = other_device();
    import(&mut Tab::open(&imported, sized("")), BACKUP);
    for store in [store_of(BACKUP), imported] {
        let mut tab = Tab::open(&store, sized(""));
        tab.resume_old_game();
        assert_eq!((tab.state().moves, tab.state().elapsed_ms), (41, 4000));
        let shown =
            ["nickname", "mode", "rival-name", "game@data-theme"].map(|id| tab.page.read(id));
        assert_eq!(shown, ["小明", "3×3 Challenge (helped)", "Ada ★", "dark"]);
        assert_eq!(roster(&mut tab), ["Mum: 2 results", "小明: 1 result"]);
        assert_eq!(tab.listed("given-up-rows", 0), ["3×2 Easy Blind"]);
        assert_eq!(tab.app.get::<Profile>().keymap.key(Action::Undo).code, "KeyU");
        let (results, sample) =
            (export(&mut tab, ExportForm::Spreadsheet), include_str!("../../data/v2/results.csv"));
        assert_eq!(results.lines().collect::<Vec<_>>(), sample.lines().collect::<Vec<_>>());
    }
    let links = LINKS.lines();
    let tabs: Vec<Tab> = links.map(|link| Tab::new(linked(link))).collect();
    assert_eq!(tabs[0].page.read("mode"), "3×2 Challenge Blind");
    assert_eq!(
        [tabs[1].state().board, tabs[1].page.read("rival-figures")],
        [NEARLY, "0:00.30, 4 moves"]
    );
}

#[test]
fn version_2_group_links_open() {
    let links = GROUP_LINKS.lines();
    let [daily, invitation, entry, standings, unofficial] =
        &links.map(|link| Tab::new(linked(link))).collect::<Vec<_>>()[..]
    else {
        panic!("there is one link of each kind");
    };
    assert_eq!(daily.page.column("day-rows", 1), ["Ada ★"]);
    assert_eq!(
        ["entry-title", "entry-format"].map(|id| invitation.page.read(id)),
        ["三年二班 周赛", "3×3, 2 boards"]
    );
    assert_eq!(entry.page.column("standings", 1), ["李明"]);
    assert_eq!(standings.page.column("standings", 1), ["李明", "李明 (2)"]);
    assert!(standings.page.read("trust").starts_with("The organiser checked"));
    assert_eq!(unofficial.page.column("standings", 1), ["Bo", "Cy"]);
    assert!(unofficial.page.read("trust").contains("may lack entries"));
}

#[test]
fn what_each_feature_stored_opens_from_storage_and_from_a_backup() {
    let imported = other_device();
    import(&mut Tab::open(&imported, sized("")), FEATURE_BACKUP);
    for store in [store_of(FEATURE_BACKUP), imported] {
        let mut tab = Tab::with(Some(&store), (7, DAY_MS + 60_000), Venue::Page, sized(""));
        let (results, sample) = (
            export(&mut tab, ExportForm::Spreadsheet),
            include_str!("../../data/v2/feature-results.csv"),
        );
        assert_eq!(results.lines().collect::<Vec<_>>(), sample.lines().collect::<Vec<_>>());
        assert_eq!(tab.state().board, "4 0 1 2/15 8 5 11/6 12 13 7/9 14 3 10");
        assert_eq!((tab.state().moves, tab.page.read("nickname")), (1, "小明".into()));
        assert_eq!(roster(&mut tab).len(), 1);
        assert!(matches!(tab.app.get::<Pictures>().picture.as_ref(), Some(Picture::Mosaic(_))));
        assert_eq!(tab.page.read("game@data-session"), "true");
        assert_eq!(tab.listed("waiting-rows", 0), ["3×2 Challenge"]);

        tab.click("contest", "2718193159");
        assert_eq!(tab.page.column("standings", 1), ["Li Ming", "Li Hua", "Teacher"]);
        assert_eq!(tab.page.column("standings", 2)[1], "shared device");
        tab.click("tab", "daily");
        let board = daily::Daily::from_number(1_970_010_203).unwrap();
        assert_eq!(daily::best_length(&tab.app.records, board).map(|it| it.moves), Some(22));
        assert_eq!(tab.page.column("dailies", 2)[0], "★★★");
        for (id, moves) in
            [(376_317_648_165_586_887, "You 10"), (834_062_354_413_034_805, "You 32")]
        {
            tab.send(HelpIntent::Review(Some(id)));
            assert_eq!(tab.page.read("own-length"), moves);
        }
    }
}

#[test]
fn each_features_link_opens() {
    let tabs: Vec<Tab> = FEATURE_LINKS.lines().map(|link| Tab::new(linked(link))).collect();
    let [fewest, marathon, relay, entry, photo, carried, retry] = &tabs[..] else {
        panic!("there are seven links");
    };
    assert_eq!(
        [fewest, marathon, relay].map(|tab| tab.page.read("rival-figures")),
        ["10 moves", "0:05.80, 32 moves", "0:02.70, 25 moves"]
    );
    assert_eq!(entry.page.column("standings", 2), ["shared device"]);
    assert!(matches!(photo.app.get::<Pictures>().picture.as_ref(), Some(Picture::Mosaic(_))));
    assert!(retry.app.attempt().is_numberless());
    assert!(retry.page.read("rival-figures").ends_with("not a first try"));
    assert_eq!((carried.state().moves, carried.state().elapsed_ms), (1, 7000));
}

#[test]
fn the_samples_have_every_tag() {
    let stores = [
        BACKUP,
        FEATURE_BACKUP,
        golden_0_3::BACKUP,
        golden_0_3::LEADERBOARD_BACKUP,
        golden_0_3::RACE_BACKUP,
    ]
    .map(|backup| store_of(backup).snapshot());
    let links = [LINKS, GROUP_LINKS, FEATURE_LINKS, golden_0_3::GROUP_LINKS]
        .into_iter()
        .flat_map(str::lines);
    let mut texts: Vec<String> = stores.into_iter().flatten().map(|(_, value)| value).collect();
    texts.extend(
        [golden_0_3::OPENING_GAME, golden_0_3::UNDO_STEP, golden_0_3::PASTED_SOLVE]
            .map(|it| it.trim().into()),
    );
    texts.extend(
        links.filter_map(|it| Some(it.split_once("huarong=2")?.1.strip_suffix('Z')?.into())),
    );
    texts.extend(golden_0_3::SUBMISSIONS.lines().map(String::from));
    let mut found = Vec::new();
    while let Some(text) = texts.pop() {
        let envelope = codec::decode::<(u8, Vec<(u8, Vec<u8>)>)>(&text);
        for (tag, value) in envelope.map(|it| it.1).unwrap_or_default() {
            found.push(tag);
            // A link's progress is an envelope inside a string, after the string's length.
            texts.extend(value.get(1..).map(|it| String::from_utf8_lossy(it).into()));
        }
    }
    let tags = include_str!("../../../src/encoding/tags.rs").lines();
    let tags: Vec<u8> =
        tags.filter_map(|it| it.split_once(" = ")?.1.strip_suffix(',')?.parse().ok()).collect();
    assert!(tags.len() > 40);
    assert_eq!(tags.into_iter().filter(|tag| !found.contains(tag)).collect::<Vec<_>>(), [0u8; 0]);
}
