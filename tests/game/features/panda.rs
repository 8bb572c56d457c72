use huarong::{board::Action, features::help};

use crate::support::{NEARLY, Tab, given, sized};

fn is_speaking(tab: &Tab) -> bool {
    tab.page.read("game@data-says") == "panda"
}

#[test]
fn it_offers_help_once_to_a_player_who_flails_or_sits_and_that_is_no_help() {
    let stalls: [fn(&mut Tab); 2] = [|tab| tab.dither(20), |tab| tab.wait(26_000)];
    for stall in stalls {
        let mut tab = Tab::new(sized("4x4"));
        tab.dither(2);
        assert!(!is_speaking(&tab));
        stall(&mut tab);
        assert!(is_speaking(&tab) && tab.page.read("panda-words").contains("Stuck?"));
        assert!(!tab.app.attempt().is_assisted());
        tab.act(Action::New);
        tab.start();
        stall(&mut tab);
        assert!(!is_speaking(&tab));
    }
}

#[test]
fn it_leaves_alone_a_player_who_has_won_such_a_game_and_one_who_plays_blind() {
    let mut winner = Tab::new(sized("3x3"));
    winner.solve(0);
    winner.act(Action::New);
    let mut blind = Tab::new(sized("3x3"));
    blind.choose_mode("variant", "blind");
    for mut tab in [winner, blind] {
        tab.dither(30);
        assert!(!is_speaking(&tab));
    }
}

#[test]
fn it_offers_help_in_the_race_that_follows_the_first_win() {
    let mut tab = Tab::new(sized(""));
    tab.solve(0);
    tab.take_next_step();
    tab.dither(30);
    assert!(is_speaking(&tab));
}

#[test]
fn the_offer_goes_when_the_player_gets_nearer_and_leads_to_the_coach() {
    let mut tab = Tab::new(given(NEARLY));
    tab.dither(10);
    assert!(is_speaking(&tab));
    tab.play("U");
    assert!(!is_speaking(&tab));
    tab.click("ask", "");
    tab.click("guide", "coach");
    assert!(help::activity_of(&tab.app).as_coach().is_some() && !is_speaking(&tab));
}

#[test]
fn it_answers_a_tap_until_the_next_move_and_gives_no_hidden_tile_away() {
    let mut tab = Tab::new(given(NEARLY));
    tab.click("ask", "");
    assert_eq!([&tab.page.read("panda-words"), tab.said()], ["6 of 8 are home. Next, bring 5."; 2]);
    tab.play("D");
    assert!(!is_speaking(&tab) && !tab.app.attempt().is_assisted());

    tab.choose_mode("variant", "blind");
    tab.start();
    tab.click("ask", "");
    assert_eq!(tab.page.read("panda-words"), "Go row by row, from the top.");
}
