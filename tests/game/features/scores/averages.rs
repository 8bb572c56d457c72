use huarong::{
    board::Action,
    encoding::{PlayerId, Venue},
    features::{
        backups::ExportForm,
        help::{Guide, HelpIntent},
        scores::{Average, Averages, Score, WINDOWS},
    },
    game::{Metric, Outcome, Owner, Record, Source},
    play::Mode,
    puzzle::Dice,
    text::number,
};

use crate::{
    features::backups::restoring::{export, import},
    support::{DAY_MS, SharedStore, Tab, sized, stranger},
};

fn record(time_ms: u32, moves: u32) -> Record {
    Record {
        id: 0,
        outcome: Outcome::Solved,
        mode: Mode::default(),
        is_assisted: false,
        source: Source::default(),
        fingerprint: 0,
        time_ms,
        moves,
        date_ms: 0,
        sequence: 0,
        owner: Owner::Player(PlayerId(1)),
        best_length: None,
    }
}

fn scores(records: &[Record], metric: Metric) -> Vec<Score> {
    records.iter().filter_map(|record| Score::of(record, metric)).collect()
}

fn average(scores: &[Score], window: usize) -> Option<Average> {
    let mut averages = Averages::default();
    for &score in scores {
        averages.push(score);
    }
    averages.all()[WINDOWS.iter().position(|&known| known == window).unwrap()]
}

fn current(records: &[Record], metric: Metric) -> Option<u64> {
    let scores = scores(records, metric);
    average(&scores, records.len()).unwrap().current.thousandths()
}

#[test]
fn the_community_example_averages_to_337() {
    let records = [863, 169, 539, 222, 251].map(|time_ms| record(time_ms, 10));
    assert_eq!(current(&records, Metric::Time).map(number::exact_time), Some("0.337".into()));
}

#[test]
fn tiles_per_second_is_truncated_and_blank_at_no_time() {
    assert_eq!(record(909, 26).tiles_per_second().map(number::thousandths), Some("28.602".into()));
    assert_eq!(record(0, 2).tiles_per_second(), None);
}

#[test]
fn each_metric_is_trimmed_on_its_own() {
    let records = [(1000, 30), (2000, 10), (4000, 50), (5000, 20), (10_000, 41)]
        .map(|(time, moves)| record(time, moves));
    assert_eq!(current(&records, Metric::Time), Some(3666));
    assert_eq!(current(&records, Metric::Moves), Some(30_333));
    // The speeds are 30, 5, 12.5, 4 and 4.1.
    assert_eq!(current(&records, Metric::Speed), Some(7200));
}

#[test]
fn dnfs_sort_worst_and_spoil_an_average_once_they_outnumber_the_trim() {
    for (window, trim) in [(5, 1), (12, 1), (50, 1), (100, 1)] {
        for (metric, value) in
            [(Metric::Time, 2000), (Metric::Moves, 10_000), (Metric::Speed, 5000)]
        {
            let mut records = vec![record(2000, 10); window];
            for dnfs in 1..=trim + 1 {
                records[dnfs] = Record { outcome: Outcome::Dnf, ..record(1, 1) };
                assert_eq!(current(&records, metric), (dnfs <= trim).then_some(value));
            }
        }
    }
}

#[test]
fn the_rolling_best_matches_sorting_every_window() {
    let mut dice = Dice::seeded(3);
    let times: Vec<i64> = (0..300).map(|_| dice.below(500) as i64).collect();
    let scores: Vec<Score> = times.iter().copied().map(Score::Value).collect();
    for (window, trim) in [(1, 0), (5, 1), (12, 1), (50, 1), (100, 1)] {
        let mean = |run: &[i64]| {
            let mut run = run.to_vec();
            run.sort_unstable();
            Score::Value(run[trim..window - trim].iter().sum::<i64>() / (window - 2 * trim) as i64)
        };
        let found = average(&scores, window).unwrap();
        assert_eq!(Some(found.best), times.windows(window).map(mean).min());
        assert_eq!(found.current, mean(&times[times.len() - window..]));
        assert_eq!(average(&scores[..window - 1], window), None);
    }
}

#[test]
fn the_best_speed_is_the_highest() {
    let scores = scores(&[record(1000, 9), record(1000, 3)], Metric::Speed);
    assert_eq!(average(&scores, 1).unwrap().best.thousandths(), Some(9000));
}

/// The session's count, mean, Ao5 and Ao12.
fn session(tab: &Tab) -> Vec<String> {
    tab.page.column("session", 1)
}

/// The current single, Ao5, Ao12, Ao50 and Ao100 in Stats.
fn stats(tab: &mut Tab) -> Vec<String> {
    tab.click("tab", "stats");
    tab.page.column("averages", 1)
}

/// Wins a game in exactly this many seconds, and deals the next.
fn win_in(tab: &mut Tab, seconds: u64) {
    let moves = crate::support::shortest(&tab.board()).len() as u64;
    tab.solve(seconds * 1000 - (moves - 1) * 100);
    tab.act(Action::New);
}

#[test]
fn an_attempt_that_took_help_is_a_dnf_whether_or_not_it_was_finished() {
    for guide in [Guide::Hint, Guide::Coach] {
        for is_finished in [false, true] {
            let mut tab = Tab::new(sized("3x2"));
            tab.click("new-session", "");
            (0..10).for_each(|_| win_in(&mut tab, 5));
            tab.start();
            tab.act(Action::New);
            tab.start();
            tab.ask(HelpIntent::Start(guide));
            if is_finished {
                tab.play(&crate::support::shortest(&tab.board()));
            }
            tab.act(Action::New);
            assert_eq!(session(&tab), ["10/12", "5.000", "DNF", "DNF"]);
            assert_eq!(stats(&mut tab)[..3], ["DNF"; 3]);
            assert_eq!(tab.page.column("averages", 2)[..2], ["5.000"; 2]);
        }
    }
}

#[test]
fn games_played_while_the_clock_was_ahead_stay_where_they_were_played() {
    let store = SharedStore::default();
    let open = |day| Tab::with(Some(&store), (day, day * DAY_MS), Venue::Page, sized("3x2"));
    let mut ahead = open(900);
    (0..5).for_each(|_| win_in(&mut ahead, 9));

    let mut tab = open(1);
    tab.click("new-session", "");
    assert_eq!(session(&tab), ["0", "--", "--", "--"]);
    for seconds in [3, 4, 5, 6, 7] {
        win_in(&mut tab, seconds);
    }
    let mut other_device = stranger(sized("3x2")).0;
    import(&mut other_device, export(&mut tab, ExportForm::Backup));
    for tab in [&mut tab, &mut open(2), &mut other_device] {
        assert_eq!(session(tab), ["5", "5.000", "5.000", "--"]);
        assert_eq!(stats(tab)[..2], ["7.000", "5.000"]);
        assert_eq!(tab.page.list("attempts")[0].cells[2], "1970-01-02 00:00");
        assert!(export(tab, ExportForm::Spreadsheet).lines().last().unwrap().contains(",7.000,"));
    }
}

#[test]
fn a_session_that_began_while_the_clock_was_ahead_takes_the_games_after_it() {
    let mut tab = Tab::new(sized("3x2"));
    tab.now.date_ms += 900 * DAY_MS;
    tab.click("new-session", "");
    tab.now.date_ms -= 900 * DAY_MS;
    win_in(&mut tab, 4);
    assert_eq!(session(&tab)[..2], ["1", "4.000"]);
}

#[test]
fn help_while_the_clock_was_ahead_does_not_spoil_a_later_deal_of_that_board() {
    let mut tab = Tab::new(sized("2x2"));
    let helped = tab.board();
    tab.now.date_ms += 900 * DAY_MS;
    tab.ask(HelpIntent::Start(Guide::Hint));
    tab.now.date_ms -= 900 * DAY_MS;
    tab.act(Action::New);
    while tab.board() != helped {
        tab.act(Action::New);
    }
    win_in(&mut tab, 4);
    assert_eq!(stats(&mut tab)[0], "4.000");
}
