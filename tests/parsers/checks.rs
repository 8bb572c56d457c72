//! What must hold for any input to each parser. The property tests and the fuzz targets share these.
//!
//! Random bytes never pass a checksum, so the checks of sealed values also seal their input.

use std::rc::Rc;

use huarong::{
    attributes::Attributes,
    encoding::{
        Envelope, PlayerId, Venue, codec,
        link::{self, Contents, Timing},
    },
    features::{
        self,
        backups::{
            Backup, BackupError, Exporter, Import, MAX_BACKUP_BYTES, TextReader, TransferProgress,
        },
        contests::ContestLink,
        daily::DayLink,
        leaderboard::protocol::{Submission, TableName, Ticket},
        pasting::{self, Pasted},
        slidysim::{PackReply, PackRequest, packing},
        wins,
    },
    game::{Handover, RecordStore, links, nickname, percent_decoded, url, v1},
    named::Named,
    play::{Date, Now, Status},
    puzzle::{Board, Size, read_moves, read_typed_moves, write_moves},
    shell::{App, Control, Platform, System, policies_of},
    solver::message,
    store::{Backends, Store, Task},
    text::Catalogue,
};

#[path = "../support/languages.rs"]
mod languages;

/// Less the `huarong:` that each starts with.
pub const KEYS: [&str; 20] = [
    "1:result:1",
    "1:dnf:2",
    "1:replay:1",
    "1:game:3",
    "1:game:3:0",
    "1:game:3:1",
    "1:setting:nickname",
    "1:setting:keys",
    "2:result:4",
    "2:dnf:5",
    "2:replay:4",
    "2:game:6",
    "2:game:6:0",
    "2:game:6:1",
    "2:game:6:rival",
    "2:player:7",
    "2:help:7:8",
    "2:setting:keys",
    "2:setting:size",
    "2:opening:9",
];

thread_local!(static CATALOGUES: [Catalogue; 2] = languages::TAGS.map(languages::whole));

fn count_characters(text: &str) -> usize {
    text.chars().count()
}

pub fn board(text: &str) {
    match text.parse::<Board>() {
        Ok(board) => {
            assert_eq!(
                Board::from_tiles(board.size(), board.tiles().to_vec()).as_ref(),
                Ok(&board)
            );
            assert_eq!(board.to_string().parse(), Ok(board));
        }
        Err(error) => CATALOGUES.with(|all| {
            assert!(all.iter().all(|words| (5..200).contains(&words.explain(&error).len())));
        }),
    }
}

pub fn size(text: &str) {
    if let Ok(size) = text.parse::<Size>() {
        assert!([size.width(), size.height()].iter().all(|side| (2..=20).contains(side)));
        assert_eq!(size.to_string().parse(), Ok(size));
    }
}

pub fn moves(text: &str) {
    if let Ok(moves) = read_moves(text) {
        assert!(moves.len() <= 1_000_000);
        assert_eq!(read_moves(&write_moves(&moves)), Ok(moves));
    }
    let mut board = Board::solved(Size::default());
    assert!(board.apply_moves(text).is_ok() || board.is_solved());
}

/// Whatever is pasted, a solve solves its board, and moves can be played on the board in play.
pub fn paste(text: &str) {
    if let Ok(moves) = read_typed_moves(text) {
        assert_eq!(read_typed_moves(&write_moves(&moves)), Ok(moves));
    }
    let mut in_play = Board::from_notation("1 2 3/4 0 6/7 5 8").unwrap();
    match pasting::read_typed(text, &in_play) {
        Ok(Pasted::Moves(moves, _)) => {
            assert!(!moves.is_empty() && in_play.apply_moves(&write_moves(&moves)).is_ok());
        }
        Ok(Pasted::Solve(solve, _)) => {
            let attempt = solve.attempt;
            let mut board = attempt.setup().start().clone();
            assert_eq!(board.apply_moves(&write_moves(&attempt.solution())), Ok(()));
            assert!(board.is_solved() && attempt.is_solved());
        }
        Ok(Pasted::Board(_)) => {}
        Err(refusal) => CATALOGUES.with(|all| {
            assert!(all.iter().all(|words| (5..300).contains(&refusal.message(words).len())));
        }),
    }
}

/// The text is tried as it is, and packed as a link's JSON, and as the inner text of the long form.
pub fn slidysim(text: &str) {
    let answer = |request: &PackRequest| {
        let reply = packing::answer(&message::encode(request));
        message::decode::<(u64, PackReply)>(&reply).unwrap().1
    };
    let pack = |request: &PackRequest| match answer(request) {
        PackReply::Packed(links) => links,
        PackReply::Unpacked(_) => panic!(),
    };
    let open = |links: &str| match answer(&PackRequest::to_unpack(links)?) {
        PackReply::Unpacked(unpacked) => unpacked.ok()?.check().ok(),
        PackReply::Packed(_) => panic!(),
    };
    let packed = pack(&PackRequest::Pack(text.into()));
    let inner = percent_decoded(packed.split(['=', '\n']).nth(1).unwrap_or_default());
    let long = ["Standard", "2-N relay"].map(|mode| {
        pack(&PackRequest::Pack(format!(
            r#"[{{"width":3,"height":3,"gameMode":"{mode}"}},"{inner}"]"#
        )))
    });
    for attempt in [text, &packed, &long[0], &long[1]].into_iter().filter_map(open) {
        assert!(attempt.is_solved());
        let again = open(&pack(&PackRequest::to_pack(&attempt))).unwrap();
        assert_eq!((again.setup(), again.steps()), (attempt.setup(), attempt.steps()));
    }
}

pub fn nickname(text: &str) {
    if let Ok(name) = nickname::tidy(text, count_characters) {
        assert!((1..=16).contains(&count_characters(&name)) && !name.contains(char::is_control));
        assert_eq!(nickname::tidy(&name, count_characters), Ok(name));
    }
}

pub fn link(bytes: &[u8]) {
    let [first, second] =
        [1, 2].map(|version| format!("#huarong={version}{}Z", codec::seal(bytes.to_vec())));
    for text in [&first, &second, &*String::from_utf8_lossy(bytes)] {
        assert!(url::board_parameter(text).is_none() || text.contains("board="));
        let found = match links::read_all(text, count_characters).pop() {
            Some(Ok(Contents::Game(found))) => found,
            Some(Ok(Contents::Group(fields))) => {
                group(&fields);
                continue;
            }
            Some(Err(_)) | None => continue,
        };
        let Some(theirs) = found.challenge else { continue };
        if found.setup.is_one_whole_board() {
            let mut board = found.setup.start().clone();
            assert_eq!(board.apply_moves(&write_moves(&theirs.attempt.solution())), Ok(()));
            assert!(board.is_solved());
        }

        let again = link::write_challenge(&theirs).unwrap();
        let Ok(Some(Contents::Game(again))) = links::read(&again, count_characters) else {
            panic!()
        };
        let again = again.challenge.unwrap();
        assert_eq!((again.id(), again.attempt.setup()), (theirs.id(), &found.setup));
    }
}

/// What is read is written as a link that reads the same.
fn group(fields: &Envelope) {
    let rewrite = |fields: &Envelope| match DayLink::read(fields, count_characters) {
        Some(day) => Some((None, day.write(Timing::Fine).unwrap())),
        None => ContestLink::read(fields, count_characters)
            .ok()
            .map(|link| (Some(link.contest().clone()), link.write().unwrap())),
    };
    let Some(found) = rewrite(fields) else { return };
    let Ok(Some(Contents::Group(again))) = links::read(&found.1, count_characters) else {
        panic!()
    };
    assert_eq!(rewrite(&again), Some(found));
}

/// Each value is a length and then that many bytes, in the order of `KEYS`.
fn store_of(mut bytes: &[u8]) -> Backends {
    let store = Backends::in_memory();
    for key in KEYS {
        let Some((&length, rest)) = bytes.split_first() else { break };
        let (value, rest) = rest.split_at(rest.len().min(length.into()));
        if length > 0 {
            store.local.set(&format!("huarong:{key}"), &codec::seal(value.to_vec())).unwrap();
        }
        bytes = rest;
    }
    store
}

fn open_app(store: Backends) -> App {
    let platform = Platform {
        random: || None,
        store: Some(store),
        has_storage: false,
        venue: Venue::Page,
        entropy: 1,
        words: languages::whole("en"),
        languages: languages::all(),
        system: System::default(),
        count_characters,
        local_date: |_| Date { year: 2027, month: 1, day: 1, hour: 0, minute: 0 },
    };
    App::open(features::ALL, platform, Attributes::default(), Handover::default(), Now::default()).0
}

/// Whatever the server accepts is a whole, unassisted solution of a table that can be read, and its
/// replay can be fetched.
pub fn submission(bytes: &[u8]) {
    let plain = String::from_utf8_lossy(bytes);
    assert!(TableName::parse(&plain).is_none_or(|table| table.to_string() == plain));
    assert!(Ticket::parse(&plain).is_none_or(|it| Ticket::parse(&it.to_string()) == Some(it)));
    for found in [&*plain, &codec::seal(bytes.to_vec())].into_iter().flat_map(Submission::read) {
        let (attempt, moves) = (found.attempt.clone(), found.attempt.solution());
        assert!(attempt.is_solved() && !attempt.is_assisted() && found.claim.fits(attempt.setup()));
        assert_eq!(TableName::parse(&found.table.to_string()), Some(found.table));
        if attempt.setup().is_one_whole_board() {
            let mut board = attempt.setup().start().clone();
            assert!(board.apply_moves(&write_moves(&moves)).is_ok() && board.is_solved());
        }
        let Some(replay) = link::write_challenge(&found.into_challenge("Ann".into())) else {
            continue;
        };
        let Ok(Some(Contents::Game(read))) = links::read(&replay, count_characters) else {
            panic!()
        };
        assert_eq!(read.challenge.unwrap().attempt.solution(), moves);
    }
}

pub fn storage(bytes: &[u8]) {
    let mut app = open_app(store_of(bytes));
    // Only a race stays on the board once it is solved.
    assert!(app.state(0.0).status != Status::Solved.name() || wins::current(&app).is_some());
    for (name, value) in [
        ("resume", ""),
        ("tab", "stats"),
        ("review", "1"),
        ("review", "4"),
        ("show-players", ""),
        ("switch-player", "7"),
        ("play-saved", "6"),
        ("act", "retry"),
        ("act", "undo"),
    ] {
        let control = Control { name, value, field: &|_| String::new() };
        app.handle(app.parse(control).unwrap(), Now::default());
    }
    assert!(app.state(0.0).board.parse::<Board>().is_ok());
}

pub fn backup(bytes: &[u8]) {
    let open = |backends| {
        let mut records = RecordStore::open(Store::open(backends, 1), policies_of(features::ALL));
        v1::Migration::start(&mut records).add_games(&mut records, PlayerId(1));
        records.poll();
        records
    };
    let read = |text: &str| {
        let (mut backup, parts) =
            (Backup::new(policies_of(features::ALL)), [text.to_owned()].into_iter());
        let mut reader = TextReader::new(parts, text.len());
        while !backup.read(reader.next_piece()?)? {}
        Ok::<_, BackupError>(backup)
    };
    let write = |records: &RecordStore| {
        let progress = Rc::new(TransferProgress::default());
        let export = Exporter::start(records, MAX_BACKUP_BYTES, progress.clone());
        Task::new(export.finish(records.store().clone())).poll().unwrap();
        progress.text.take()
    };
    let merge = |backup, app: &mut App| {
        let import = Import::start(backup, app);
        let written = Task::new(import.write(app.records.store().clone(), Rc::default())).poll();
        written.unwrap().finish(app)
    };
    let (text, written) = (String::from_utf8_lossy(bytes), write(&open(store_of(bytes))));
    assert!(read(&written).is_ok(), "{written}");
    assert!(read(&format!("{{note}} {written} 好 }}")).is_ok());

    for text in [&*text, &written] {
        let (Ok(first), Ok(second)) = (read(text), read(text)) else { continue };
        let mut app = open_app(Backends::in_memory());
        merge(first, &mut app);
        let once = write(&app.records);
        assert_eq!(merge(second, &mut app).added, 0);
        assert_eq!(write(&app.records), once);
    }
}
