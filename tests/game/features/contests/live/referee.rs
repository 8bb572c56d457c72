//! The server's rules, against requests that the game would never send.

use huarong::{
    features::contests::live::{
        protocol::{Code, Lane, MAX_MEMBERS, Plan, Refusal, Reply, Request},
        referee::{Guest, LEADERS_SHOWN, Position, Room, RoomChange},
    },
    puzzle::Direction,
};

use crate::support::shortest;

const SEED: u32 = 7;
const START_MS: i64 = 3500;

fn plan() -> Plan {
    Plan { title: "Race".into(), side: 3, deal: "medium".into(), board_count: 1, seconds: 60 }
}

fn ask(room: &mut Room, guest: &mut Guest, request: Request, date_ms: i64) -> Result<(), Refusal> {
    let change = guest.handle(request, room, date_ms, || SEED)?;
    change.map_or(Ok(()), |change| room.apply(change)).map(|()| room.rank())
}

/// Its round starts at [`START_MS`].
fn started(count: usize) -> (Room, Vec<Guest>) {
    let mut room = Room::new(Code::from_entropy(1), "organiser".into(), plan(), 0);
    let mut guests: Vec<_> = (0..count).map(|index| Guest::new(index.to_string())).collect();
    for guest in &mut guests {
        ask(&mut room, guest, Request::Join(guest.key.clone()), 0).unwrap();
    }
    ask(&mut room, &mut Guest::new("organiser".into()), Request::Start(1), 0).unwrap();
    (room, guests)
}

fn solution(clock_ms: u32) -> Request {
    let moves = shortest(plan().contest(SEED).setup().start());
    let slides = moves.chars().map(|it| (Direction::from_letter(it).unwrap() as u8, 1)).collect();
    Request::Slides { round: 1, slides, clock_ms }
}

fn lane(room: &Room, guest: &Guest) -> Lane {
    room.view(&guest.key, START_MS).own_lane().unwrap().clone()
}

#[test]
fn a_delay_is_allowed_for_and_a_lie_gains_little() {
    // A round trip, the device's claim, and the time that it gets, for 10 s of play.
    let cases = [
        (20, 10_000, 10_000),
        (600, 10_000, 10_000),
        (2000, 10_000, 10_000),
        (20, 1, 9850),
        (5000, 1, 12_000),
    ];
    for (round_trip_ms, claim_ms, time_ms) in cases {
        let (mut room, mut guests) = started(1);
        let Reply::Ping(number) = guests[0].ping(0) else { unreachable!() };
        ask(&mut room, &mut guests[0], Request::Pong(number), round_trip_ms).unwrap();
        ask(&mut room, &mut guests[0], solution(claim_ms), START_MS + 10_000 + round_trip_ms)
            .unwrap();
        assert_eq!(lane(&room, &guests[0]).time_ms, Some(time_ms));
    }
}

#[test]
fn moves_count_only_between_the_start_and_the_limit_and_only_if_they_can_be_made() {
    let impossible = |slide| Request::Slides { round: 1, slides: vec![slide], clock_ms: 1 };
    let cases = [
        (solution(1), START_MS - 1),
        (solution(59_000), START_MS + 60_200),
        (impossible((0, 3)), START_MS),
        (impossible((0, 0)), START_MS),
        (impossible((4, 1)), START_MS),
    ];
    for (request, date_ms) in cases {
        let (mut room, mut guests) = started(1);
        ask(&mut room, &mut guests[0], request, date_ms).unwrap();
        assert_eq!(lane(&room, &guests[0]).moves, 0);
    }
}

#[test]
fn only_the_organiser_runs_the_room() {
    let (mut room, mut guests) = started(2);
    for request in [Request::End(1), Request::Start(2), Request::Lock(true), Request::Remove(2)] {
        assert_eq!(ask(&mut room, &mut guests[0], request, 0), Err(Refusal::NotAllowed));
    }
}

#[test]
fn a_finish_counts_if_it_was_before_the_end_whichever_was_stored_first() {
    let (mut room, guests) = started(2);
    let end = RoomChange::Ended { round: 1, date_ms: START_MS + 5000, positions: Vec::new() };
    room.apply(end).unwrap();
    for (member, time_ms) in [(1, 4999), (2, 5001)] {
        room.apply(RoomChange::Finished { round: 1, member, time_ms, moves: 20 }).ok();
    }
    room.rank();
    assert_eq!([0, 1].map(|it| lane(&room, &guests[it]).time_ms), [Some(4999), None]);
}

#[test]
fn the_latest_position_stands_in_any_order_and_equal_progress_shares_a_rank() {
    let (mut room, guests) = started(3);
    let positions =
        vec![Position(1, 4, 9), Position(1, 6, 8), Position(2, 4, 2), Position(3, 3, 1)];
    room.apply(RoomChange::Moved { round: 1, positions }).unwrap();
    room.rank();
    let lanes =
        guests.iter().map(|it| lane(&room, it)).map(|it| (it.tiles_home, it.rank, it.points));
    assert_eq!(lanes.collect::<Vec<_>>(), [(4, 1, 3), (4, 1, 3), (3, 3, 1)]);
}

#[test]
fn a_full_room_refuses_one_more_and_shows_its_leaders() {
    let (mut room, mut guests) = started(MAX_MEMBERS);
    let mut outsider = Guest::new("outsider".into());
    assert_eq!(ask(&mut room, &mut outsider, Request::Join("X".into()), 0), Err(Refusal::Full));
    ask(&mut room, &mut guests[499], solution(1000), START_MS + 1000).unwrap();
    let lanes = room.view("organiser", START_MS).round.unwrap().lanes;
    assert_eq!((lanes.len(), &*lanes[0].name), (LEADERS_SHOWN, "499"));
    let seen = room.view("outsider", START_MS);
    assert_eq!((seen.members, seen.round), (Vec::new(), None));
}

#[test]
fn a_plan_that_the_game_could_not_make_is_refused() {
    let edits: [fn(&mut Plan); 6] = [
        |it| it.side = 7,
        |it| it.board_count = 0,
        |it| it.seconds = 0,
        |it| it.deal = "hard".into(),
        |it| it.title = "\u{202e}".into(),
        |it| it.title = "x".repeat(33),
    ];
    assert_eq!(plan().checked(str::len), Some(plan()));
    for edit in edits {
        let mut plan = plan();
        edit(&mut plan);
        assert_eq!(plan.checked(str::len), None);
    }
}
