//! Live races, over real sockets.

use futures_util::{SinkExt, future::join_all};
use huarong::features::contests::live::{
    protocol::{Code, Refusal, Request, RoundView, VERSION},
    referee::{LIFETIME_MS, RoomChange},
};
use huarong_server::database::{Database, NewChange};
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::support::{
    Server, Store, block_on, now_ms,
    racer::{Racer, dial, new_secret, plan, send, solution},
    wait_until,
};

on_both!(
    a_room_works_across_two_instances,
    a_crash_keeps_the_room_its_points_and_the_round_under_way,
    a_room_is_deleted_after_a_day_and_no_backup_has_it,
);

/// Each entrant's name and points, the best first.
fn table(round: &RoundView) -> Vec<(&str, u32)> {
    round.lanes.iter().map(|lane| (&*lane.name, lane.points)).collect()
}

/// The stored changes, as JSON.
fn stored(location: &str) -> Vec<String> {
    block_on(async {
        let database = Database::open(location).await.unwrap();
        let (changes, _) = database.room_changes_after(0, 0).await.unwrap();
        database.close().await;
        changes.iter().map(|it| serde_json::to_string(&it.change).unwrap()).collect()
    })
}

fn a_room_works_across_two_instances(store: &Store) {
    let [one, other] = [Server::start(store), Server::start(store)];
    block_on(async {
        let mut teacher = Racer::organise(&one.url, plan(3)).await;
        let mut ann = Racer::join(&other.url, teacher.view.code, "Ann").await;
        let mut bo = Racer::join(&one.url, teacher.view.code, "Bo").await;
        teacher.ask(Request::Start(1)).await.unwrap();
        let board = ann.board(1).await;
        assert_eq!(bo.board(1).await, board);
        ann.slide(1, &solution(&board)[..2], 1).await;
        teacher.until(|round| round.lanes.iter().any(|lane| lane.moves == 2)).await;
        bo.finish(1).await;
        teacher.until(|round| round.finished_count == 1).await;
        let mut ann = ann.again(&one.url).await;
        ann.finish(1).await;
        let mut teacher = teacher.again(&other.url).await;
        let round = teacher.until(|round| round.is_over).await;
        assert_eq!(round.lanes, ann.until(|round| round.is_over).await.lanes);
        assert_eq!((table(&round), round.finished_count), (vec![("Bo", 2), ("Ann", 1)], 2));
    });
    assert!(!stored(&store.location).iter().any(|it| it.contains("Moved")));
    assert_eq!(one.get("tables/3x3-easy").json()["total"], 0);
}

fn a_crash_keeps_the_room_its_points_and_the_round_under_way(store: &Store) {
    let server = Server::start(store);
    let (teacher, ann) = block_on(async {
        let mut teacher = Racer::organise(&server.url, plan(3)).await;
        let mut ann = Racer::join(&server.url, teacher.view.code, "Ann").await;
        let mut bo = Racer::join(&server.url, teacher.view.code, "Bo").await;
        for round in [1, 2] {
            teacher.ask(Request::Start(round)).await.unwrap();
            let moves = solution(&bo.board(round).await);
            bo.slide(round, &moves[..1], 1).await;
            teacher.until(|it| it.lanes.iter().any(|lane| lane.moves == 1)).await;
            if round == 1 {
                ann.finish(1).await;
                teacher.until(|round| round.finished_count == 1).await;
                teacher.ask(Request::End(1)).await.unwrap();
            }
        }
        (teacher, ann)
    });
    wait_until(|| stored(&store.location).iter().any(|it| it.contains(r#"Moved":{"round":2"#)));
    drop(server);
    let server = Server::start(store);
    block_on(async {
        let mut teacher = teacher.again(&server.url).await;
        ann.again(&server.url).await.finish(2).await;
        let round = teacher.until(|round| round.finished_count == 1).await;
        assert_eq!((teacher.view.is_organiser, table(&round)), (true, vec![("Ann", 4), ("Bo", 2)]));
    });
}

fn a_room_is_deleted_after_a_day_and_no_backup_has_it(store: &Store) {
    let (server, code) = (Server::start(store), Code::from_entropy(1));
    let backup = store.folder.path().join("backup").to_str().unwrap().to_owned();
    block_on(async {
        let date_ms = now_ms() - LIFETIME_MS + 2000;
        let change = RoomChange::Opened { key: String::new(), plan: plan(3), date_ms };
        let old = NewChange { code, end_date_ms: date_ms + LIFETIME_MS, seen_id: 0, change };
        let database = Database::open(&store.location).await.unwrap();
        database.add_room_changes(&[&old]).await.unwrap();
        database.close().await;
        if let Ok(mut ann) = Racer::enter(&server.url, code, new_secret()).await {
            let mut answer = Some(ann.ask(Request::Join("Ann".into())).await);
            while answer != Some(Err(Refusal::NoRoom)) {
                answer = ann.listen().await;
            }
        }
        let late = Racer::enter(&server.url, code, new_secret()).await;
        assert_eq!(late.err(), Some(Refusal::NoRoom));
        Racer::organise(&server.url, plan(4)).await;
    });
    store.command(&["backup", &backup]);
    assert_eq!(stored(&backup).len(), 0);
    // Upkeep comes each minute, and at the start.
    let _restarted = Server::start(store);
    wait_until(|| stored(&store.location).len() == 1);
    assert!(stored(&store.location)[0].contains(r#""side":4"#));
}

#[test]
fn a_finish_while_postgres_is_away_is_stored_when_it_returns() {
    let store = Store::postgres();
    let server = Server::start(&store);
    block_on(async {
        let mut teacher = Racer::organise(&server.url, plan(3)).await;
        let mut ann = Racer::join(&server.url, teacher.view.code, "Ann").await;
        teacher.ask(Request::Start(1)).await.unwrap();
        store.stop();
        let moves = solution(&ann.board(1).await);
        ann.slide(1, &moves[..1], 1).await;
        teacher.until(|round| round.lanes[0].moves == 1).await;
        ann.slide(1, &moves[1..], 1).await;
        wait_until(|| server.log().contains("could not store the rooms"));
        store.start();
        assert_eq!(teacher.until(|round| round.is_over).await.finished_count, 1);
    });
}

#[test]
fn guessing_is_stopped_and_the_class_behind_that_address_is_not() {
    let store = Store::sqlite();
    let server = Server::with(&store, &["--proxies", "1"]);
    let from = async |address, greeting| {
        let socket = dial(&server.url, VERSION, &[("x-forwarded-for", address)]).await.unwrap();
        Racer::greet(socket, greeting).await
    };
    let enter = async |address, code| from(address, Request::Enter(new_secret(), code)).await;
    block_on(async {
        let teacher = from("192.0.2.1", Request::Open(new_secret(), plan(3))).await.unwrap();
        let strangers = from("192.0.2.2", Request::Open(new_secret(), plan(3))).await.unwrap();
        // No room's code starts with a zero.
        let wrong =
            (0..300).map(|it| enter("192.0.2.1", Code::parse(&format!("{it:06}")).unwrap()));
        let refusals: Vec<_> = join_all(wrong).await.into_iter().map(Result::err).collect();
        let answered = refusals.iter().filter(|it| **it == Some(Refusal::NoRoom)).count();
        assert!((200..250).contains(&answered), "{answered}");
        let mut tries = join_all((0..20).map(|_| enter("192.0.2.1", strangers.view.code))).await;
        assert!(tries.drain(..).any(|it| it.err() == Some(Refusal::TooManyGuesses)));
        assert!(enter("192.0.2.3", strangers.view.code).await.is_ok());

        let join = async |index: u32| {
            let mut pupil = enter("192.0.2.1", teacher.view.code).await?;
            pupil.ask(Request::Join(index.to_string())).await
        };
        assert_eq!(join_all((0..50).map(join)).await, [Ok(()); 50]);
    });
}

#[test]
fn a_flood_and_a_socket_that_reads_nothing_hold_up_nobody() {
    let store = Store::sqlite();
    let server = Server::with(&store, &[]);
    block_on(async {
        let mut teacher = Racer::organise(&server.url, plan(3)).await;
        let code = teacher.view.code;
        let _deaf = Racer::join(&server.url, code, "Deaf").await;
        let mut loud = Racer::join(&server.url, code, "Loud").await;
        let mut ann = Racer::join(&server.url, code, "Ann").await;
        let flood = async {
            loop {
                let junk = Request::Slides { round: 1, slides: vec![(0, 1); 9000], clock_ms: 0 };
                send(&mut loud.socket, &junk).await;
                loud.socket.send(Message::text("not a request")).await.unwrap();
                tokio::task::yield_now().await;
            }
        };
        let race = async {
            teacher.ask(Request::Start(1)).await.unwrap();
            ann.finish(1).await;
            teacher.until(|round| round.finished_count == 1).await
        };
        let round = tokio::select! { round = race => round, () = flood => unreachable!() };
        assert_eq!(round.lanes[0].name, "Ann");
    });
}

#[test]
fn names_sites_versions_and_the_count_of_rooms_are_checked() {
    let store = Store::sqlite();
    let options = ["--allow-origin", "https://blog.example", "--rate-limit", "40"];
    let server = Server::with(&store, &options);
    store.command(&["names", "--refuse", "rude"]);
    block_on(async {
        let mut teacher = Racer::organise(&server.url, plan(3)).await;
        let join = |name: &str| Request::Join(name.into());
        assert_eq!(teacher.ask(join("R u d e")).await, Err(Refusal::NameRefused));
        assert_eq!(teacher.ask(join("\u{202e}")).await, Err(Refusal::BadName));
        teacher.ask(join(" <b>Ann\n</b> ")).await.unwrap();
        assert_eq!(teacher.view.own, Some((1, "<b>Ann </b>".into())));

        for (origin, is_allowed) in [
            ("https://blog.example", true),
            (server.url.trim_end_matches('/'), true),
            ("https://other.example", false),
        ] {
            let dialled = dial(&server.url, VERSION, &[("origin", origin)]).await;
            assert_eq!(!matches!(dialled, Err(Error::Http(it)) if it.status() == 403), is_allowed);
        }
        let open = async |version, secret| {
            let socket = dial(&server.url, version, &[]).await.unwrap();
            Racer::greet(socket, Request::Open(secret, plan(3))).await.map(|it| it.view.code)
        };
        assert_eq!(open(VERSION + 1, new_secret()).await, Err(Refusal::OtherVersion));
        assert!(open(VERSION, new_secret()).await.is_ok());
        assert_eq!(open(VERSION, new_secret()).await, Err(Refusal::Busy));
        assert_eq!(open(VERSION, teacher.secret).await, Ok(teacher.view.code));
    });
    assert_eq!(server.request("GET", "482916", &[], "").headers["location"], "./#room=482916");
    assert!(!server.log().contains("Ann"));
}
