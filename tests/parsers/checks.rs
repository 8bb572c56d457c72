//! What must hold for any input to each parser. The property tests and the fuzz targets share these.
//!
//! Random bytes never pass a checksum, so the checks of sealed values also seal their input.

use std::rc::Rc;

use huarong::{
    app::{
        App, Attributes, Handover, Intent, Platform,
        pasted::{self, Pasted},
        profile::System,
    },
    named::Named,
    play::{Date, Now, Status},
    puzzle::{Board, Size, read_moves, read_typed_moves, write_moves},
    records::{
        Envelope, Place, PlayerId, RecordStore,
        backup::{self, Backup, Export, Import, Progress, text::Reader},
        codec,
        link::{self, Contents, Group},
        nickname,
        slidysim::{Reply, Request, packing},
        v1,
    },
    store::{Backends, Store, Task},
    text::Catalogue,
    trail::Levels,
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
    match pasted::read_typed(text, &in_play) {
        Ok(Pasted::Moves(moves, _)) => {
            assert!(!moves.is_empty() && in_play.apply_moves(&write_moves(&moves)).is_ok());
        }
        Ok(Pasted::Solve { attempt, .. }) => {
            let mut board = attempt.setup().start().clone();
            assert_eq!(board.apply_moves(&write_moves(&attempt.solution())), Ok(()));
            assert!(board.is_solved() && attempt.is_solved());
        }
        Ok(Pasted::Board(_) | Pasted::Links(_) | Pasted::Backup) => {}
        Err(refusal) => CATALOGUES.with(|all| {
            assert!(all.iter().all(|words| (5..300).contains(&refusal.message(words).len())));
        }),
    }
}

/// The text is tried as it is, and packed as a link's JSON, and as the inner text of the long form.
pub fn slidysim(text: &str) {
    let pack = |request: &Request| match packing::answer(request) {
        Reply::Packed(links) => links,
        Reply::Unpacked(_) => panic!(),
    };
    let open = |links: &str| match packing::answer(&Request::to_unpack(links)?) {
        Reply::Unpacked(unpacked) => unpacked.ok()?.check().ok(),
        Reply::Packed(_) => panic!(),
    };
    let packed = pack(&Request::Pack(text.into()));
    let inner = link::percent_decoded(packed.split(['=', '\n']).nth(1).unwrap_or_default());
    let long = ["Standard", "2-N relay"].map(|mode| {
        pack(&Request::Pack(format!(r#"[{{"width":3,"height":3,"gameMode":"{mode}"}},"{inner}"]"#)))
    });
    for attempt in [text, &packed, &long[0], &long[1]].into_iter().filter_map(open) {
        assert!(attempt.is_solved());
        let again = open(&pack(&Request::to_pack(&attempt))).unwrap();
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
        assert!(link::board_parameter(text).is_none() || text.contains("board="));
        let found = match link::read_all(text, count_characters).pop() {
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
        let Ok(Some(Contents::Game(again))) = link::read(&again, count_characters) else {
            panic!()
        };
        let again = again.challenge.unwrap();
        assert_eq!((again.id(), again.attempt.setup()), (theirs.id(), &found.setup));
    }
}

/// What is read is written as a link that reads the same.
fn group(fields: &Envelope) {
    let Ok(found) = Group::read(fields, count_characters) else { return };
    let written = found.write().unwrap();
    let Ok(Some(Contents::Group(again))) = link::read(&written, count_characters) else { panic!() };
    let again = Group::read(&again, count_characters).unwrap();
    assert_eq!((again.contest(), again.write()), (found.contest(), Some(written)));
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

pub fn storage(bytes: &[u8]) {
    let platform = Platform {
        store: Some(store_of(bytes)),
        has_storage: false,
        place: Place::Page,
        entropy: 1,
        words: languages::whole("en"),
        levels: Levels::default(),
        languages: languages::all(),
        system: System::default(),
        count_characters,
        local_date: |_| Date { year: 2027, month: 1, day: 1, hour: 0, minute: 0 },
    };
    let (mut app, _) =
        App::open(platform, Attributes::default(), Handover::default(), Now::default());
    // Only a race stays on the board once it is solved.
    assert!(app.state(0.0).status != Status::Solved.name() || app.games().win().is_some());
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
        app.handle(Intent::from_control(name, value).unwrap(), Now::default());
    }
    assert!(app.state(0.0).board.parse::<Board>().is_ok());
}

pub fn backup(bytes: &[u8]) {
    let open = |backends| {
        let mut records = RecordStore::open(Store::open(backends, 1));
        v1::Migration::start(&mut records).add_games(&mut records, PlayerId(1));
        records.poll();
        records
    };
    let read = |text: &str| {
        let (mut backup, parts) = (Backup::default(), [text.to_owned()].into_iter());
        let mut reader = Reader::new(parts, text.len());
        while !backup.read(reader.next_piece()?)? {}
        Ok::<_, backup::Error>(backup)
    };
    let write = |records: &RecordStore| {
        let progress = Rc::new(Progress::default());
        let export = Export::start(records, backup::MAX_BYTES, progress.clone());
        Task::new(export.finish(records.store().clone())).poll().unwrap();
        progress.text.take()
    };
    let merge = |backup, records: &mut RecordStore| {
        let import = Import::start(backup, records, backup::Tally::default());
        let written = Task::new(import.write(records.store().clone(), Rc::default())).poll();
        written.unwrap().finish(records, PlayerId(1))
    };
    let (text, written) = (String::from_utf8_lossy(bytes), write(&open(store_of(bytes))));
    assert!(read(&written).is_ok(), "{written}");
    assert!(read(&format!("{{note}} {written} 好 }}")).is_ok());

    for text in [&*text, &written] {
        let (Ok(first), Ok(second)) = (read(text), read(text)) else { continue };
        let mut records = open(Backends::in_memory());
        merge(first, &mut records);
        let once = write(&records);
        assert_eq!(merge(second, &mut records).added, 0);
        assert_eq!(write(&records), once);
    }
}
