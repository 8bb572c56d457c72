use huarong::{
    play::Mode,
    puzzle::Dice,
    records::{
        Average, Averages, Metric, Outcome, Owner, PlayerId, Record, Score, Source, WINDOWS,
    },
    text::number,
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
    for (window, trim) in [(5, 1), (12, 1), (50, 3), (100, 5)] {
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
    for (window, trim) in [(1, 0), (5, 1), (12, 1), (50, 3), (100, 5)] {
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
