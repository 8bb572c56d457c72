use huarong::{
    encoding::{Challenge, link::Contents},
    features::leaderboard::protocol::{Claim, DEALS_IN_A_TICKET, DatedBoard, TableName, Ticket},
    game::links,
    play::{Day, Setup, Variant},
    puzzle::{Board, Size},
};
use jiff::{Timestamp, ToSpan};
use serde_json::json;

use crate::support::{Player, Server, Store, Win, wait_until};

on_both!(
    a_deal_takes_one_result_however_often_it_is_sent,
    what_cannot_count_is_refused_with_its_cause,
    a_time_cannot_be_longer_than_its_deal_has_existed,
    the_first_board_and_a_pages_board_count_once_each,
    a_daily_refuses_copies_and_other_days,
    record_pace_waits_for_the_owner,
);

fn a_deal_takes_one_result_however_often_it_is_sent(store: &Store) {
    let server = Server::start(store);
    let (ann, bo, ticket) = (server.join("Ann"), server.join("Bo"), server.old_ticket());
    let win = Win::dealt(ticket, "3x3 easy standard", 30_000);
    let ids: Vec<_> = std::thread::scope(|scope| {
        let sends: Vec<_> = (0..8).map(|_| scope.spawn(|| server.rank(&ann, &win))).collect();
        sends.into_iter().map(|it| it.join().unwrap()).collect()
    });
    assert!(ids.iter().all(|id| *id == ids[0]));
    for again in ["3x3 easy standard", "3x3 medium standard"] {
        let reply = server.send(&ann, &Win::dealt(ticket, again, 20_000));
        assert_eq!(reply.verdict(), "409 repeated-attempt");
    }
    assert_eq!(server.send(&bo, &win).verdict(), "409 copied");
    assert_eq!(store.command(&["list"]).lines().count(), 2);

    let replay = fetch(&server, &ids[0]);
    assert_eq!((&*replay.nickname, replay.attempt.last_step_ms()), ("Ann", 30_000));
    assert_eq!(replay.attempt.solution(), win.attempt.solution());
}

fn what_cannot_count_is_refused_with_its_cause(store: &Store) {
    let server = Server::start(store);
    let (ann, ticket) = (server.join("Ann"), server.old_ticket());
    let good = Win::dealt(ticket, "4x4 shuffle standard", 90_000);
    let (setup, moves) = (good.attempt.setup().clone(), good.attempt.solution());
    let mut assisted = good.clone();
    assisted.attempt.assist();
    let easier = Setup::single(Board::walked(Size::default(), 6, 1), Variant::Standard);
    let forged = |ticket| Win::dealt(ticket, "4x4 shuffle standard", 90_000);
    let beyond = ticket.first_id.wrapping_add(DEALS_IN_A_TICKET);
    let unpaid = Win {
        claim: Claim::Dealt { ticket, game_id: beyond },
        ..forged(Ticket { first_id: beyond, ..ticket })
    };
    for (win, verdict) in [
        (Win::playing(good.claim, setup.clone(), &moves[..20], &|_| 90_000), "422 wrong-solution"),
        (assisted, "422 assisted"),
        (Win { is_repeat: true, ..good.clone() }, "409 repeated-attempt"),
        (Win::of(good.claim, easier, 90_000), "422 not-dealt"),
        (Win::of(Claim::FirstBoard, setup, 90_000), "422 not-dealt"),
        (forged(Ticket { first_id: 7, ..ticket }), "422 not-dealt"),
        (forged(Ticket { issued_date_ms: 1, ..ticket }), "422 not-dealt"),
        (unpaid, "422 not-dealt"),
        (Win::dealt(ticket, "6x6 easy fewest", 0), "422 unranked"),
    ] {
        assert_eq!(server.send(&ann, &win).verdict(), verdict);
        // On the wrong database nobody is known, and the game must then keep its results.
        assert_eq!(server.send(&Player::new(), &win).verdict(), "401 unknown-player");
    }
    let cut = server.ask(&ann, "POST", "results", &json!({ "result": good.text()[9..] }));
    assert_eq!(cut.verdict(), "400 damaged-result");
    assert_eq!(server.get("tables/4x4").json()["total"], 0);
    server.rank(&ann, &good);
}

fn a_time_cannot_be_longer_than_its_deal_has_existed(store: &Store) {
    let server = Server::start(store);
    let ann = server.join("Ann");
    let ticket = Ticket::parse(&server.request("POST", "api/v1/deals", &[], "").text).unwrap();
    let win = |time_ms| Win::dealt(ticket, "2x2 easy standard", time_ms);
    assert_eq!(server.send(&ann, &win(3_600_000)).verdict(), "422 impossible-time");
    // Nor can it have ended before the deal, whatever age it claims.
    wait_until(|| server.send(&ann, &Win { age_ms: u64::MAX, ..win(700) }).status == 200);
    assert_eq!(server.get("tables/2x2-easy?period=today").names(), ["Ann"]);
}

fn the_first_board_and_a_pages_board_count_once_each(store: &Store) {
    let server = Server::start(store);
    let (ann, bo) = (server.join("Ann"), server.join("Bo"));
    let board = Setup::single("1 2 3/4 0 6/7 5 8".parse().unwrap(), Variant::Standard);
    for (claim, setup) in [(Claim::FirstBoard, Setup::first()), (Claim::Board, board)] {
        let table = format!("tables/{}?period=today", claim.table(&setup).unwrap());
        let shortest = huarong::solver::solve(setup.start(), std::time::Duration::MAX).moves;
        let moves = huarong::puzzle::read_moves(&shortest).unwrap();
        let win =
            |ms: f64| Win::playing(claim, setup.clone(), &moves, &|share| (share * ms) as u32);
        server.rank(&ann, &win(9000.0));
        server.rank(&bo, &win(8000.0));
        assert_eq!(server.send(&ann, &win(2000.0)).verdict(), "409 repeated-attempt");
        assert_eq!(server.get(&table).names(), ["Bo", "Ann"]);
    }
}

fn a_daily_refuses_copies_and_other_days(store: &Store) {
    let server = Server::start(store);
    let (ann, thief) = (server.join("Ann"), server.join("Thief"));
    let win = |daily: DatedBoard| Win::of(Claim::Dated(daily), daily.setup(), 100_000);
    for days in [-16, 2] {
        assert_eq!(server.send(&ann, &win(daily(days))).verdict(), "422 closed");
    }
    server.rank(&ann, &win(daily(-1)));
    let (today, table) = (daily(0), format!("tables/{}", TableName::Dated(daily(0))));
    let stolen = fetch(&server, &server.rank(&ann, &win(today))).attempt;
    let copy = |clock: &dyn Fn(f64) -> u32| {
        Win::playing(Claim::Dated(today), today.setup(), &stolen.solution(), clock)
    };
    let whole = Win { attempt: stolen.clone(), ..win(today) };
    assert_eq!(server.send(&thief, &whole).verdict(), "409 copied");
    assert_eq!(server.send(&thief, &copy(&|it| (it * 60_000.0) as u32)).verdict(), "409 copied");
    assert_eq!(server.send(&thief, &copy(&|it| (it * it * 60_000.0) as u32)).verdict(), "200 held");
    assert_eq!(server.get(&table).names(), ["Ann"]);

    let mut own_way = stolen.solution();
    own_way.splice(..0, [own_way[0], own_way[0].opposite()]);
    let honest =
        Win::playing(Claim::Dated(today), today.setup(), &own_way, &|it| (it * 9e4) as u32);
    server.rank(&server.join("Bo"), &honest);
    assert_eq!(server.get(&format!("{table}?period=week")).names(), ["Bo", "Ann"]);
}

fn record_pace_waits_for_the_owner(store: &Store) {
    let server = Server::start(store);
    let ann = server.join("Ann");
    let fast = |time_ms| {
        server.send(&ann, &Win::dealt(server.old_ticket(), "4x4 shuffle standard", time_ms))
    };
    let (first, second) = (fast(3000), fast(2000));
    assert_eq!([first.verdict(), second.verdict()], ["200 held", "200 held"]);
    let id = first.json()["id"].to_string();
    assert_eq!(server.get("tables/4x4").json()["total"], 0);
    assert_eq!(server.get(&format!("results/{id}")).status, 404);
    assert!(store.command(&["replay", &id]).starts_with("huarong=2"));

    store.command(&["approve", &id]);
    assert_eq!(server.get("tables/4x4?period=today").column("timeMs"), [3000]);
    let held = store.command(&["list", "--held"]);
    let cells: Vec<_> = held.lines().skip(1).flat_map(str::split_whitespace).collect();
    assert_eq!((cells.len(), cells[3], cells[4], cells[8]), (9, "4x4", "0:02.00", "Ann"));
    store.command(&["trust", cells[7]]);
    assert_eq!(server.get("tables/4x4").column("timeMs"), [2000]);
    assert_eq!(fast(1900).verdict(), "200 ranked");
}

/// The 4×4 of so many days from now.
fn daily(days: i64) -> DatedBoard {
    let number = (Timestamp::now() + (24 * days).hours()).strftime("%Y%m%d").to_string();
    DatedBoard::all_of(Day::from_number(number.parse().unwrap()).unwrap())[1]
}

fn fetch(server: &Server, id: &str) -> Challenge {
    let reply = server.get(&format!("results/{id}")).json();
    let Ok(Some(Contents::Game(link))) = links::read(reply["link"].as_str().unwrap(), str::len)
    else {
        panic!("{reply}")
    };
    link.challenge.unwrap()
}
