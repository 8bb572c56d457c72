use huarong::{
    board::Action,
    features::{
        friend_races::StartRace,
        help::{Guide, HelpIntent, Transport},
        pasting::PasteIntent,
        players::PlayerIntent,
        playing::BoardIntent,
    },
    shell::PlatformEvent,
};

use crate::support::{NEARLY, SharedStore, Tab, challenge, given, hosted, linked, sized, stranger};

#[test]
fn the_ghost_waits_for_the_first_move_and_then_keeps_the_rivals_pace() {
    let mut tab = Tab::new(linked(&challenge("Ada", NEARLY, "LRLRUL")));
    assert_eq!(tab.page.read("rival-name"), "Ada");
    assert_eq!(tab.page.read("rival-figures"), "0:00.50, 6 moves");
    let tiles_away = |tab: &Tab| tab.page.read("ghost-tiles@d").matches('M').count();
    tab.wait(5000);
    assert_eq!(tiles_away(&tab), 2);
    tab.play("D");
    tab.wait(450);
    assert_eq!(tiles_away(&tab), 1);
    tab.wait(50);
    assert_eq!(tiles_away(&tab), 0);
}

#[test]
fn the_faster_player_wins() {
    let link = challenge("Ada", NEARLY, "LRUL");
    for (moves, verdict) in
        [("UL", "You beat Ada!"), ("DUUL", "A tie with Ada"), ("LRLRUL", "You lost to Ada")]
    {
        let mut tab = Tab::new(linked(&link));
        assert_eq!(tab.page.read("game@data-says"), "rival");
        tab.play(moves);
        assert_eq!(tab.page.read("headline"), verdict);
        assert_eq!(tab.page.read("watch-rival@hidden"), "");
    }
    let mut helped = Tab::new(linked(&link));
    helped.ask(HelpIntent::Start(Guide::Hint));
    helped.play("UL");
    assert_eq!(helped.page.read("headline"), "No win after help or a replay");
}

#[test]
fn a_reply_dares_only_if_it_won_and_says_if_that_took_a_retry() {
    let (mut ada, _) = stranger(given(NEARLY));
    ada.send(PlayerIntent::Rename("Ada".into()));
    ada.play("LRUL");
    let (mut bo, _) = stranger(linked(&ada.sent("copy-link")));
    bo.send(PlayerIntent::Rename("Bo".into()));
    bo.play("LRLRUL");
    assert_eq!(bo.page.column("ranks", 2), ["Got 1970-01-02", "1970-01-02 00:00"]);
    bo.click("open", "share-dialog");
    assert_eq!(bo.page.read("send-invitation"), "Send back");
    let reply = bo.sent("send-invitation");
    assert!(reply.starts_with("Bo solved this 3×3 Huarong board too"), "{reply}");

    bo.click("close", "");
    bo.act(Action::Retry);
    bo.play("UL");
    assert_eq!(bo.page.read("headline"), "Your retry beat Ada!");
    let reply = bo.sent("send-invitation");
    assert!(reply.starts_with("A retry beat Ada!") && reply.contains("Can you beat"), "{reply}");
    ada.paste(&reply);
    assert_eq!(ada.page.read("rival-lead"), "Lost to a retry by Bo");
}

#[test]
fn their_replay_can_be_watched() {
    let mut tab = Tab::new(linked(&challenge("Ada", NEARLY, "LRUL")));
    tab.play("UL");
    tab.ask(HelpIntent::WatchRival);
    assert_eq!([tab.page.read("mode"), tab.page.read("own-length")], ["Ada", "Played 4"]);
}

#[test]
fn a_group_gets_one_table_however_often_its_links_are_opened() {
    let store = SharedStore::default();
    let links = [challenge("Ada", NEARLY, "LRUL"), challenge("Bo", NEARLY, "UL")];
    for link in [&links[0], &links[1], &links[0], &format!("{}?from=chat", links[1])] {
        Tab::open(&store, linked(link));
    }
    let mut tab = Tab::open(&store, hosted(given(NEARLY)));
    tab.send(PlayerIntent::Rename("Me".into()));
    tab.play("LRLRUL");
    let own_link = tab.sent("copy-link");

    let mut tab = Tab::open(&store, linked(&own_link));
    assert_eq!(tab.page.column("ranks", 1), ["Bo", "Ada", "Me"]);
    tab.click("tab", "friends");
    assert_eq!(tab.page.column("friend-rows", 1), ["Bo", "Ada"]);

    tab.choose_size("4x4");
    tab.send(StartRace(tab.page.list("friend-rows")[1].value.parse().unwrap()));
    assert_eq!([tab.state().board, tab.page.read("rival-lead")], [NEARLY, "You lost to Ada"]);
}

#[test]
fn a_friends_result_stays_out_of_the_players_rankings_and_averages() {
    let store = SharedStore::default();
    Tab::open(&store, linked(&challenge("Ada", NEARLY, "UL")));
    let mut tab = Tab::open(&store, sized("3x3"));
    assert!(tab.page.list("ranks").is_empty());
    assert_eq!(tab.page.read("best"), "");
    tab.click("tab", "stats");
    assert!(tab.page.list("attempts").is_empty());
}

#[test]
fn a_link_leaves_the_unfinished_game_saved() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, hosted(sized("5x5")));
    tab.start();
    let unfinished = tab.state().board;
    tab.send(PlatformEvent::from(linked(&challenge("Ada", NEARLY, "UL"))));
    assert_eq!(tab.state().board, NEARLY);
    tab.play("UL");
    assert_eq!(Tab::reopen(&store, sized("")).state().board, unfinished);
}

#[test]
fn a_pasted_race_goes_on_after_a_reload() {
    let store = SharedStore::default();
    let mut tab = Tab::reopen(&store, sized(""));
    tab.send(PasteIntent::InDialog(challenge("Ada", NEARLY, "UL")));
    tab.play("D");
    assert_eq!(Tab::reopen(&store, sized("")).page.read("rival-name"), "Ada");
}

#[test]
fn studying_their_replay_first_counts_as_help() {
    let mut tab = Tab::new(linked(&challenge("Ada", NEARLY, "LRUL")));
    tab.ask(HelpIntent::Review(tab.page.list("ranks")[0].value.parse().ok()));
    tab.confirm();
    tab.send(HelpIntent::Transport(Transport::Close));
    tab.play("UL");
    assert_eq!(tab.page.read("headline"), "No win after help or a replay");
}

#[test]
fn a_reload_keeps_the_friend_who_was_chosen_and_then_the_verdict() {
    let store = SharedStore::default();
    let [ada, bo] = [challenge("Ada", NEARLY, "LRLRUL"), challenge("Bo", NEARLY, "UL")];
    Tab::open(&store, linked(&ada));
    let mut tab = Tab::open(&store, linked(&bo));
    tab.click("tab", "friends");
    tab.click_row("race", "friend-rows", 1);
    assert_eq!(tab.page.read("game@data-moved-on"), "true", "the URL must lose Bo's link");
    tab.play("D");

    let mut tab = Tab::reopen(&store, sized(""));
    assert_eq!(tab.page.read("rival-name"), "Ada");
    tab.send(BoardIntent::Resume);
    tab.play("UUL");
    for attributes in [sized(""), linked(&ada)] {
        let reloaded = Tab::reopen(&store, attributes);
        assert_eq!(
            (reloaded.state(), reloaded.page.read("headline")),
            (tab.state(), "You beat Ada!".into())
        );
        assert!(
            reloaded.effects.iter().all(|it| matches!(it, huarong::shell::Effect::AskSolver(_))),
            "the win is not told to the host again"
        );
    }
    assert_eq!(Tab::open(&store, linked(&bo)).state().status, "ready");
    tab.act(Action::New);
    assert_eq!(Tab::open(&store, linked(&ada)).state().status, "ready");
}

#[test]
fn a_link_tells_a_later_attempt_from_a_first() {
    let mut friend = Tab::new(hosted(given(NEARLY)));
    friend.play("D");
    friend.act(Action::Retry);
    friend.play("UL");
    let (mut tab, _) = crate::support::stranger(linked(&friend.sent("copy-link")));
    assert_eq!(tab.page.read("rival-figures"), "0:00.10, 2 moves, not a first try");
    tab.play("LRUL");
    assert_eq!(tab.page.column("ranks", 6), ["4", "2"]);
}

#[test]
fn lanes_tell_who_is_ahead_by_the_tiles_that_are_home() {
    let mut tab = Tab::new(linked(&challenge("Ada", NEARLY, "LRLRLRLRUL")));
    let lanes = |tab: &Tab| {
        ["game@data-lanes", "lead", "own-count", "rival-count"].map(|id| tab.page.read(id))
    };
    assert_eq!(lanes(&tab)[0], "");
    tab.play("U");
    assert_eq!(lanes(&tab), ["true", "You lead!", "7/8", "5/8"]);
    tab.play("DDR");
    assert_eq!(lanes(&tab), ["true", "They lead.", "4/8", "6/8"]);
    tab.wait(1000);
    assert_eq!(lanes(&tab), ["true", "They're done.", "4/8", "8/8"]);
}
