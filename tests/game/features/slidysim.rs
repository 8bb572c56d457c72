//! The replay links of `SlidySim`. The samples were made with Python's zlib, from its format's description.

use ct_codecs::{Base64, Decoder, Encoder};
use huarong::{
    encoding::Venue,
    features::{
        help, pasting::PasteIntent, players::PlayerIntent, playing, sharing::Outbox,
        slidysim::PackerReplied,
    },
    game::{percent_decoded, percent_encoded},
    shell::{Effect, ScreenIntent, StoreEvent},
    store::LocalStorage,
};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib};

use crate::support::{NEARLY, SharedStore, Tab, given, series, sized};

fn sample(name: &str) -> &'static str {
    let mut lines = include_str!("../../data/slidysim-links.txt").lines();
    lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')).unwrap()
}

fn packed(text: &str) -> String {
    Base64::encode_to_string(compress_to_vec_zlib(text.as_bytes(), 6)).unwrap()
}

fn link_of(json: &str) -> String {
    format!("https://slidysim.github.io/replay?r={}", percent_encoded(&packed(json), ""))
}

/// The first board of what opens in Review, and the time of each move.
fn opened(text: &str) -> (String, Vec<u32>) {
    let mut tab = Tab::new(sized(""));
    tab.send(PasteIntent::OnBoard(text.into()));
    let attempt = &help::activity_of(&tab.app).review().expect(text).game.attempt;
    (attempt.setup().start().to_string(), attempt.steps().iter().map(|it| it.at_ms).collect())
}

fn refusal(text: &str) -> String {
    let mut tab = Tab::new(sized(""));
    tab.paste(text);
    assert!(!tab.app.screens.has_overlay);
    tab.page.read("paste-dialog-error")
}

#[test]
fn either_form_opens_in_review_with_its_true_times() {
    let (short, long) = ("1 2 3/5 0 6/4 7 8", "1 2 3 4/5 6 7 8/9 11 0 12/13 10 14 15");
    assert_eq!(opened(sample("short")), (short.into(), vec![0, 100, 900, 900]));
    assert_eq!(opened(sample("untimed")), (short.into(), vec![0; 4]));
    assert_eq!(opened(sample("long")), (long.into(), vec![0, 100, 900, 900]));
    assert_eq!(opened(sample("marathon")).1, [0, 100, 150, 400]);
    assert_eq!(opened(sample("relay")).1, [0, 100, 170]);
    assert_eq!(opened(&format!("{0}\n{0}", sample("short"))).1.len(), 8);
}

#[test]
fn a_link_is_found_in_a_message_and_through_a_redirect() {
    let link = sample("long");
    for text in [
        format!("新纪录！{link}。快看"),
        format!("[{link}]({link})"),
        format!("PB: {link}."),
        format!("{link}&from=chat"),
        percent_decoded(link),
        link.replace("/replay?", "/lb?"),
        link.replace("github.io/replay?", "online/lb.html?"),
        link.replace('%', "%25"),
    ] {
        assert_eq!(opened(&text), opened(link));
    }
}

#[test]
fn it_shows_whose_solve_it_is_and_enters_no_records() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized(""));
    tab.paste(sample("long"));
    assert_eq!(tab.page.read("mode"), "Ada");
    assert_eq!(tab.page.read("totals"), "Time 0.900, speed 4.444/s. 4 moves, 3 slides.");
    assert_eq!([tab.page.read("time"), tab.page.read("moves")], ["0:00.90", "4"]);
    tab.click("control", "forward");
    assert_eq!([tab.page.read("time"), tab.page.read("moves")], ["0:00.00", "1"]);
    tab.click("control", "close");
    assert!(store.keys_of("result").is_empty() && store.keys_of("replay").is_empty());
}

#[test]
fn an_average_counts_by_its_middle_solves_and_times_each_from_its_own_start() {
    let solves =
        "UL,UL,UL,UL,UL;1,1,1,1,1;2,2,2,2,2;1,1,1,1,1;-1;[0,9000;0,1000;0,2000;0,3000;0,7000]";
    let facts = r#"{"width":3,"height":3,"gameMode":"Standard","avglen":5,"nameFilter":"Ada"}"#;
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized(""));
    tab.paste(&link_of(&format!(r#"[{facts},"{}"]"#, packed(solves))));
    for mut tab in [tab.beside(&store, Venue::Page, sized("")), tab] {
        assert_eq!([tab.page.read("mode"), tab.page.read("time")], ["Ada, Ao5", "0:04.00"]);
        assert!(tab.page.read("totals").starts_with("Average of 5: 4.000."));
        assert_eq!(tab.page.column("row-times", 0)[4], "Solve 5");
        assert_eq!(tab.page.column("row-times", 1), ["9.000", "1.000", "2.000", "3.000", "7.000"]);
        tab.click("seek", "10");
        assert_eq!(tab.page.read("time"), "0:07.00");
    }
}

#[test]
fn the_link_is_ready_before_its_button_can_be_pressed() {
    let mut tab = Tab::new(given(NEARLY));
    tab.send(PlayerIntent::Rename("Ada".into()));
    tab.play("UL");
    tab.click("open", "share-dialog");
    tab.keeps_up = false;
    tab.click("unfold", "more-sharing");
    assert_eq!(tab.page.read("copy-slidysim@aria-disabled"), "true");
    tab.catch_up();
    assert_eq!(tab.page.read("copy-slidysim@aria-disabled"), "");
    assert!(tab.sent("copy-slidysim").contains("slidysim"));
}

#[test]
fn what_cannot_be_opened_is_refused_with_its_cause() {
    let link = sample("long");
    let many: Vec<_> =
        (0..101).map(|it| link_of(&format!(r#"["UL",{it},"{NEARLY}",-1]"#))).collect();
    for (text, cause) in [
        (link[..link.len() - 20].to_owned(), "cut short"),
        ("https://slidysim.github.io/replay".into(), "cut short"),
        (sample("wrong").into(), "altered"),
        (link_of(&format!(r#"["UL",1,"{NEARLY}",[0]]"#)), "altered"),
        (link_of(&"[".repeat(100_000)), "altered"),
        (link_of(&" ".repeat((4 << 20) + 1)), "at most 4 MB"),
        (sample("width-relay").into(), "one at a time"),
        (format!("{} {link}", sample("short")), "one at a time"),
        (many.join("\n"), "at most 100 boards"),
    ] {
        assert!(refusal(&text).contains(cause), "{cause}: {}", refusal(&text));
    }
}

#[test]
fn a_solve_is_copied_in_the_short_form() {
    let mut tab = Tab::new(given(NEARLY));
    tab.play("LRUL");
    let link = tab.sent("copy-slidysim");
    let packed = link.strip_prefix("https://slidysim.github.io/replay?r=").unwrap();
    let json =
        decompress_to_vec_zlib(&Base64::decode_to_vec(percent_decoded(packed), None).unwrap());
    let wanted = format!(r#"["LRUL",13333,"{NEARLY}",[0,100,200,300]]"#);
    assert_eq!(String::from_utf8(json.unwrap()).unwrap(), wanted);
}

#[test]
fn a_series_is_copied_as_a_link_for_each_board_which_open_together() {
    let mut tab = Tab::new(series("3x3", "relay"));
    tab.solve_series();
    let (links, attempt) = (tab.sent("copy-slidysim"), tab.app.attempt());
    assert_eq!(links.lines().count(), 2);
    let times = attempt.steps().iter().map(|step| step.at_ms).collect();
    assert_eq!(opened(&links), (attempt.setup().start().to_string(), times));
}

#[test]
fn a_reader_that_cannot_load_says_so_and_works_the_next_time() {
    let mut tab = Tab::new(given(NEARLY));
    tab.play("UL");
    tab.is_online = false;
    tab.paste(sample("short"));
    assert!(tab.page.read("paste-dialog-error").contains("could not load"));
    tab.send(ScreenIntent::Close);
    tab.click("send", "copy-slidysim");
    assert!(tab.page.read("message").contains("could not load"));
    tab.is_online = true;
    tab.click("try-again", "");
    assert!(tab.app.get::<Outbox>().text.contains("slidysim"));
}

#[test]
fn a_link_that_is_unpacked_after_its_dialog_was_closed_does_not_open() {
    let mut tab = Tab::new(sized(""));
    tab.click("open", "paste-dialog");
    tab.keeps_up = false;
    tab.submit(sample("short"));
    tab.send(ScreenIntent::Close);
    tab.catch_up();
    assert!(!tab.app.screens.has_overlay && !playing::is_waiting(&tab.app));
}

#[test]
fn work_in_the_background_does_not_ask_for_a_link_to_be_unpacked_again() {
    let mut tab = Tab::new(sized(""));
    tab.click("open", "paste-dialog");
    tab.keeps_up = false;
    tab.submit(sample("short"));
    tab.send(StoreEvent::Answered);
    tab.catch_up();
    assert_eq!(tab.effects.iter().filter(|it| matches!(it, Effect::AskPacker(_))).count(), 1);
    assert!(tab.app.screens.has_overlay);
}

#[test]
fn a_reader_that_fails_does_not_fail_what_waits_for_the_database() {
    let store = SharedStore::default();
    store.set("huarong:2:setting:archive", "1234567890123456").unwrap();
    let mut tab = Tab::open_slowly(&store, sized(""));
    tab.send(PlayerIntent::Show);
    assert!(playing::is_waiting(&tab.app));
    tab.send(PackerReplied(Vec::new()));
    tab.catch_up();
    assert_eq!(tab.app.screens.dialog(), Some("nickname-dialog"));
}
