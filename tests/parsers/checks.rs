//! What must hold for any input to each parser. The property tests and the fuzz targets share these.
//!
//! Random bytes never pass a checksum, so the checks of sealed values also seal their input.

use huarong::{
    app::{App, Attributes, Dialog, Extra, Intent, Platform, System, Tab},
    named::Named,
    play::{Date, Now, Status},
    puzzle::{Board, Size, read_moves, write_moves},
    records::{
        MemoryStore, Store, Vault,
        backup::{self, Backup},
        codec, link, nickname,
    },
    text::Language,
};

#[path = "../support/json.rs"]
mod json;

const KEYS: [&str; 9] = [
    "result:1",
    "dnf:2",
    "replay:1",
    "game:3",
    "game:3:0",
    "game:3:1",
    "setting:nickname",
    "setting:keys",
    "setting:size",
];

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
        Err(error) => {
            for &language in Language::ALL {
                assert!((5..200).contains(&language.explain(&error).len()));
            }
        }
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

pub fn nickname(text: &str) {
    if let Ok(name) = nickname::tidy(text, count_characters) {
        assert!((1..=16).contains(&count_characters(&name)) && !name.contains(char::is_control));
        assert_eq!(nickname::tidy(&name, count_characters), Ok(name));
    }
}

pub fn link(bytes: &[u8]) {
    let sealed = format!("#huarong=1{}Z", codec::seal(bytes.to_vec()));
    for text in [&sealed, &*String::from_utf8_lossy(bytes)] {
        assert!(link::board_parameter(text).is_none() || text.contains("board="));
        let Ok(Some(found)) = link::read(text, count_characters) else { continue };
        let Some(theirs) = found.challenge else { continue };
        let mut board = found.start;
        assert_eq!(board.apply_moves(&write_moves(&theirs.game.solution())), Ok(()));
        assert!(board.is_solved());

        let again = link::write_challenge(&theirs.game, &theirs.nickname).unwrap();
        let again = link::read(&again, count_characters).unwrap().unwrap().challenge.unwrap();
        assert_eq!(again.game.setup(), theirs.game.setup());
    }
}

/// Each value is a length and then that many bytes, in the order of `KEYS`.
fn store_of(mut bytes: &[u8]) -> MemoryStore {
    let store = MemoryStore::default();
    for key in KEYS {
        let Some((&length, rest)) = bytes.split_first() else { break };
        let (value, rest) = rest.split_at(rest.len().min(length.into()));
        if length > 0 {
            store.set(&format!("huarong:1:{key}"), &codec::seal(value.to_vec())).unwrap();
        }
        bytes = rest;
    }
    store
}

pub fn storage(bytes: &[u8]) {
    let platform = Platform {
        store: Some(Box::new(store_of(bytes))),
        is_embed: false,
        entropy: 1,
        language: Language::English,
        system: System::default(),
        count_characters,
        local_date: |_| Date { year: 2027, month: 1, day: 1, hour: 0, minute: 0 },
    };
    let (mut app, _) = App::open(platform, Attributes::default(), Now::default());
    assert_ne!(app.state(0.0).status, Status::Solved.name());
    let extras = [Extra::Show(Tab::Stats), Extra::Review(Some(1)), Extra::Open(Dialog::Settings)];
    for intent in
        [Intent::ExtrasArrived(true), Intent::Resume].into_iter().chain(extras.map(Intent::Extra))
    {
        app.handle(intent, Now::default());
    }
    assert!(app.state(0.0).board.parse::<Board>().is_ok());
}

pub fn backup(bytes: &[u8]) {
    let open = |store: MemoryStore| {
        let keys = store.keys();
        Vault::open(Box::new(store), &keys)
    };
    let read = |file: &[u8]| Backup::read(&json::parse(file)?);
    let written = backup::write(&mut open(store_of(bytes)));
    assert!(read(written.as_bytes()).is_ok(), "{written}");

    for file in [bytes, written.as_bytes()] {
        let (Ok(first), Ok(second)) = (read(file), read(file)) else { continue };
        let mut vault = open(MemoryStore::default());
        first.merge(&mut vault);
        let once = backup::write(&mut vault);
        assert_eq!(second.merge(&mut vault).added, 0);
        assert_eq!(backup::write(&mut vault), once);
    }
}
