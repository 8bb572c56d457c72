//! Races simulated entrants against the release binary. `docs/performance.md` has the method.
//!
//! `ONLY` picks `sqlite` or `postgres`.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

mod reporting;
#[path = "../tests/server/support/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
mod support;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use futures_util::future::join_all;
use huarong::{
    features::contests::live::protocol::{Code, MemberId, Request, RoundView},
    puzzle::{Board, Dice, Direction, Slide},
};
use reporting::{is_wanted, report};
use support::{
    Server, Store, block_on,
    racer::{Racer, plan, solution},
};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{
        TcpListener, TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
    sync::mpsc,
    time::{self, Instant},
};

const MOVE_PERIOD: Duration = Duration::from_millis(200);
/// Each entrant wanders so many moves and retraces them, before solving the board.
const WANDER: usize = 50;
/// Each way, for the four entrants of each run whose times are compared.
const DELAYS_MS: [u64; 4] = [20, 300, 20, 300];

/// When each entrant sent each of their moves.
type Sent = Arc<Mutex<HashMap<MemberId, Vec<Instant>>>>;

fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    for (room_count, size) in [(1, 500), (100, 30)] {
        if is_wanted("sqlite") {
            println!("SQLite, {room_count} × {size} entrants");
            measure(&Store::sqlite(), 1, (room_count, size));
        }
        if is_wanted("postgres") {
            println!("PostgreSQL and two instances, {room_count} × {size} entrants");
            measure(&Store::postgres(), 2, (room_count, size));
        }
    }
}

fn measure(store: &Store, instances: usize, (room_count, size): (usize, usize)) {
    let servers: Vec<Server> = (0..instances).map(|_| Server::start(store)).collect();
    let urls: Vec<String> = servers.iter().map(|it| it.url.clone()).collect();
    let races = (0..room_count).map(|index| race(urls.clone(), size, index));
    let outcomes = block_on(async { join_all(races.map(tokio::spawn)).await });
    let (waits, rounds): (Vec<_>, Vec<_>) = outcomes.into_iter().map(Result::unwrap).unzip();

    let mut waits = waits.concat();
    waits.sort();
    let [median, slow] = [50, 99].map(|percent| waits[waits.len() * percent / 100].as_millis());
    let figures =
        format!("{slow} ms at the 99th percentile, median {median} ms, {} moves", waits.len());
    report("To the projector", &figures, slow <= 250);
    let (finished, all) =
        (rounds.iter().map(|it| it.finished_count).sum::<u32>(), room_count * size);
    report("Finishes", &format!("{finished} of {all}"), finished as usize == all);
    let time_ms = |index: usize| {
        let lane = rounds[0].lanes.iter().find(|lane| lane.name == index.to_string());
        lane.unwrap().time_ms.unwrap()
    };
    for (name, first) in [("20 ms against 300 ms", 0), ("The same, both lying", 2)] {
        let gap_ms = time_ms(first).abs_diff(time_ms(first + 1));
        report(name, &format!("{gap_ms} ms apart"), gap_ms <= 100);
    }
}

/// Returns how long each move took to reach the projector, and the round's end.
async fn race(urls: Vec<String>, size: usize, room_index: usize) -> (Vec<Duration>, RoundView) {
    // People take a while to arrive, and a listener has room for only so many at once.
    time::sleep(Duration::from_millis(30) * room_index as u32).await;
    let (mut projector, sent) = (Racer::organise(&urls[0], plan(3)).await, Sent::default());
    for index in 0..size {
        let mut url = urls[index % urls.len()].clone();
        let delay_ms = DELAYS_MS.get(index).filter(|_| room_index == 0);
        if let Some(&delay_ms) = delay_ms {
            url = delayed(&url, Duration::from_millis(delay_ms)).await;
        }
        let sent = delay_ms.is_none().then(|| sent.clone());
        tokio::spawn(enter(url, projector.view.code, index, sent));
        time::sleep(Duration::from_millis(5)).await;
    }
    while (projector.view.member_count as usize) < size {
        projector.listen().await;
    }
    projector.ask(Request::Start(1)).await.unwrap();
    let (mut waits, mut shown) = (Vec::new(), HashMap::new());
    loop {
        projector.listen().await;
        let (round, sent) = (projector.view.round.clone().unwrap(), sent.lock().unwrap());
        // Of a crowd only the leaders are shown, so a move counts if its boat was there before it.
        for lane in &round.lanes {
            if let Some((&before, moments)) = shown.get(&lane.member).zip(sent.get(&lane.member)) {
                waits.extend(moments[before..lane.moves as usize].iter().map(Instant::elapsed));
            }
        }
        shown = round.lanes.iter().map(|lane| (lane.member, lane.moves as usize)).collect();
        if round.is_over {
            return (waits, round);
        }
    }
}

/// Without `sent`, it is one of those who are compared. They all make the same moves, and the last
/// two say that they took no time at all.
async fn enter(url: String, code: Code, index: usize, sent: Option<Sent>) {
    let mut racer = Racer::join(&url, code, &index.to_string()).await;
    let (board, start) = (racer.board(1).await, Instant::now());
    let mut dice = Dice::seeded(if sent.is_some() { index as u32 } else { 0 });
    let offset = Duration::from_millis(dice.below(MOVE_PERIOD.as_millis() as usize) as u64);
    let mut beats = time::interval_at(start + offset, MOVE_PERIOD);
    for direction in route(&board, &mut dice) {
        loop {
            tokio::select! { _ = beats.tick() => break, _ = racer.listen() => {} }
        }
        let member = racer.view.own.as_ref().unwrap().0;
        if let Some(sent) = &sent {
            sent.lock().unwrap().entry(member).or_default().push(Instant::now());
        }
        let is_lying = sent.is_none() && index >= 2;
        racer
            .slide(1, &[direction], if is_lying { 0 } else { start.elapsed().as_millis() as u32 })
            .await;
    }
    racer.until(|round| round.is_over).await;
}

fn route(start: &Board, dice: &mut Dice) -> Vec<Direction> {
    let (mut board, mut moves) = (start.clone(), Vec::new());
    while moves.len() < WANDER {
        let (direction, mut next) = (Direction::ALL[dice.below(4)], board.clone());
        if next.apply(Slide::single(direction)) && !next.is_solved() {
            board = next;
            moves.push(direction);
        }
    }
    let back: Vec<_> = moves.iter().rev().map(|it| it.opposite()).collect();
    [moves, back, solution(start)].concat()
}

/// The URL of a relay for one connection, which holds everything back by this much each way.
async fn delayed(url: &str, delay: Duration) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (own, target) = (listener.local_addr().unwrap(), url[7..url.len() - 1].to_owned());
    tokio::spawn(async move {
        let ends = [listener.accept().await.unwrap().0, TcpStream::connect(target).await.unwrap()];
        let [near, far] = ends.map(|it| it.set_nodelay(true).map(|()| it.into_split()).unwrap());
        tokio::join!(relay(near.0, far.1, delay), relay(far.0, near.1, delay));
    });
    format!("http://{own}/")
}

async fn relay(mut from: OwnedReadHalf, mut to: OwnedWriteHalf, delay: Duration) {
    let (line, mut arrivals) = mpsc::unbounded_channel();
    let reading = async move {
        let mut bytes = vec![0; 65_536];
        while let Ok(count @ 1..) = from.read(&mut bytes).await {
            line.send((Instant::now() + delay, bytes[..count].to_vec())).ok();
        }
    };
    let writing = async {
        while let Some((due, bytes)) = arrivals.recv().await {
            time::sleep_until(due).await;
            to.write_all(&bytes).await.ok();
        }
    };
    tokio::join!(reading, writing);
}
