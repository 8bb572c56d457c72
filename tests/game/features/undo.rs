//! Undoing a deletion, a merge or a removal after something else has changed.

use huarong::{
    board::Action,
    features::{backups::ExportForm, players::PlayerIntent},
    game::Outcome,
    store::LocalStorage,
};

use crate::{
    features::backups::restoring::export,
    store::database::{over_budget, result_count},
    support::{SharedStore, Tab, Visit, shortest, sized},
};

fn names(tab: &Tab) -> Vec<String> {
    tab.app.records.roster().players().iter().map(|it| it.name.clone()).collect()
}

fn endings(tab: &Tab, id: u64) -> Vec<Outcome> {
    tab.app.records.all().iter().filter(|it| it.id == id).map(|it| it.outcome).collect()
}

/// Returns the game's id.
fn give_up(tab: &mut Tab) -> u64 {
    tab.start();
    let id = tab.app.game().id;
    tab.act(Action::New);
    id
}

#[test]
fn a_deletion_cannot_be_undone_while_its_player_is_removed_here_or_in_another_tab() {
    for is_other_tab in [false, true] {
        let store = SharedStore::default();
        let mut tabs = [(); 2].map(|()| Tab::open(&store, sized("3x2")));
        let first = tabs[0].page.read("nickname");
        tabs[0].play_as("Bo");
        tabs[0].solve(0);
        tabs[0].click_row("delete", "ranks", 0);
        tabs[1].hear_other_tabs();
        let (bo, remover) = (tabs[0].app.player(), usize::from(is_other_tab));
        tabs[remover].send(PlayerIntent::Edit(bo));
        tabs[remover].click("remove-player", "");
        tabs[remover].confirm();
        tabs[0].hear_other_tabs();
        assert_eq!(tabs[0].page.read("restore@hidden"), "true");
        tabs[0].click("restore", "");
        assert_eq!(names(&tabs[0]), [&*first]);

        tabs[remover].click("undo-player-change", "");
        tabs[0].hear_other_tabs();
        tabs[0].play_as("Bo");
        tabs[0].click("restore", "");
        assert_eq!(tabs[0].page.column("ranks", 1), ["Bo"]);
    }
}

#[test]
fn a_deleted_dnf_does_not_come_back_once_its_game_has() {
    for is_won in [false, true] {
        let mut tab = Tab::new(sized("3x2"));
        let id = give_up(&mut tab);
        tab.click("delete", &id.to_string());
        tab.click("play-saved", &id.to_string());
        if is_won {
            tab.play(&shortest(&tab.board()));
        }
        tab.click("restore", "");
        assert_eq!(endings(&tab, id), Vec::from_iter(is_won.then_some(Outcome::Solved)));
    }
}

#[test]
fn a_deleted_dnf_that_only_the_database_has_gives_way_to_its_win() {
    let store = over_budget();
    let id = give_up(&mut Tab::open(&store, sized("3x2")));
    store.remove(&store.keys_of("dnf")[0]);

    let mut tab = Tab::open(&store, sized("3x2"));
    let count = result_count(&tab);
    tab.click("delete", &id.to_string());
    tab.click("play-saved", &id.to_string());
    tab.play(&shortest(&tab.board()));
    tab.click("restore", "");
    assert_eq!((endings(&tab, id), result_count(&tab)), (vec![Outcome::Solved], count));
    assert!(store.ids_anywhere("dnf").is_empty());
}

#[test]
fn a_game_that_the_last_release_counted_twice_is_counted_once() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("3x2"));
    let id = give_up(&mut tab);
    let key = store.keys_of("dnf").remove(0);
    let dnf = store.get(&key).unwrap();
    tab.act(Action::Undo);
    tab.play(&shortest(&tab.board()));
    store.set(&key, &dnf).unwrap();
    let mut tab = Tab::open(&store, sized("3x2"));
    assert_eq!(endings(&tab, id), [Outcome::Solved]);
    assert_eq!(export(&mut tab, ExportForm::Spreadsheet).lines().count(), 2);
}

#[test]
fn a_first_attempt_that_is_finished_during_a_merge_is_still_one_when_that_is_undone() {
    let mut tab = Tab::new(sized(""));
    let ann = tab.app.player();
    tab.click("daily", "3x3");
    tab.play(&shortest(&tab.board())[..2]);
    tab.play_as("Kid");
    tab.solve(0);
    tab.send(PlayerIntent::AskToMerge(ann));
    tab.confirm();
    tab.click("daily", "3x3");
    tab.play(&shortest(&tab.board()));
    tab.click("undo-player-change", "");
    tab.click("tab", "daily");
    assert_eq!((tab.app.player(), tab.page.read("streak")), (ann, "1 day in a row".into()));
}

#[test]
fn a_page_still_in_its_opening_does_not_play_on_as_a_removed_player() {
    let store = SharedStore::default();
    let mut tab = Tab::open(&store, sized("3x2"));
    let (removed, mut other) = (tab.app.player(), Visit::open(&store, sized("3x2")));
    tab.play_as("Bo");
    tab.send(PlayerIntent::Edit(removed));
    tab.click("remove-player", "");
    tab.confirm();
    other.play(&shortest(&other.board())[..1]);
    let other = other.hand_over();
    assert_eq!((&*other.page.read("nickname"), other.state().moves), ("Bo", 1));
}

#[test]
fn a_deletion_is_offered_back_only_to_its_player_among_the_scores_and_shows_where_it_returns() {
    let mut tab = Tab::new(sized("3x2"));
    tab.play_as("Bo");
    tab.solve(0);
    tab.click_row("delete", "ranks", 0);
    tab.choose_size("2x2");
    tab.click("tab", "contests");
    assert_eq!(tab.page.read("restore@hidden"), "true");
    tab.play_as("Ann");
    tab.click("tab", "ranking");
    assert_eq!(tab.page.read("restore@hidden"), "true");
    tab.play_as("Bo");
    tab.click("tab", "ranking");
    tab.click("restore", "");
    assert_eq!((&*tab.page.read("caption"), tab.page.list("ranks").len()), ("3×2 Shuffle", 1));
}
