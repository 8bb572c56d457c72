//! Seeded property tests of everything that reads a stranger's input.
#![cfg(test)]

mod checks;

use huarong::{
    puzzle::{Board, Size},
    records::codec,
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

const BACKUPS: [&str; 2] =
    [include_str!("../data/v1/backup.json"), include_str!("../data/v2/backup.json")];
const LINKS: [&str; 3] = [
    include_str!("../data/v1/links.txt"),
    include_str!("../data/v2/links.txt"),
    include_str!("../data/v2/group-links.txt"),
];

/// A real input with a few bytes changed, which reaches further than noise does.
fn mutations(real: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    vec(any::<(Index, u8)>(), 0..3).prop_map(move |changes| {
        let mut bytes = real.clone();
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        bytes
    })
}

fn real_links() -> Vec<&'static str> {
    LINKS.iter().flat_map(|file| file.lines()).collect()
}

fn payload(link: &str) -> Vec<u8> {
    let versioned = link.split("huarong=").last().unwrap();
    codec::unseal(versioned[1..].strip_suffix('Z').unwrap()).unwrap()
}

/// A real value for each of the keys in `checks`, as it takes stored values.
fn real_store() -> Vec<u8> {
    // Ids differ, but a part's number or a setting's name must match.
    let shape = |key: &str| {
        let mut parts: Vec<&str> = key.split(':').collect();
        parts.truncate(if parts[1] == "help" { 2 } else { 4 });
        if parts.len() > 2 && parts[1] != "setting" {
            parts.remove(2);
        }
        parts.join(":")
    };
    let lines = BACKUPS.iter().flat_map(|file| file.lines());
    let entries: Vec<Vec<&str>> = lines.map(|line| line.split('"').collect()).collect();
    let value = |key: &str| {
        let is_alike = |found: &str| found.strip_prefix("huarong:").map(shape) == Some(shape(key));
        let entry = entries.iter().find(|entry| entry.len() == 5 && is_alike(entry[1])).expect(key);
        let bytes = codec::unseal(entry[3]).unwrap_or_default();
        [vec![u8::try_from(bytes.len()).unwrap()], bytes].concat()
    };
    checks::KEYS.map(value).concat()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn boards(text in "[0-9 0-3 ,;/|:x_a\\[\\]\n\t１，空]{0,24}|\\PC{0,20}") {
        checks::board(&text);
    }

    #[test]
    fn a_board_reads_the_same_in_any_style(
        (width, height, seed) in (2..=20usize, 2..=20usize, any::<u32>()),
        title in "(|\u{feff}|Puzzle 7\n\n|第一题\r\n|Board: )",
        blank in "(0|00|_|x|X|null|空|\\.|highest)",
        gap in "( |  |,|, |\t|，|、)",
        row_end in "(/| / |\n|\r\n|;|；|\\],\\[|,\n|\n\n)",
    ) {
        let board = Board::shuffled(Size::new(width, height).unwrap(), seed);
        let blank = blank.replace("highest", &(width * height).to_string());
        let name = |&tile: &u16| if tile == 0 { blank.clone() } else { tile.to_string() };
        let rows = board.tiles().chunks(width).map(|row| row.iter().map(name).collect::<Vec<_>>().join(&gap));
        let text = title + &rows.collect::<Vec<_>>().join(&row_end);
        prop_assert_eq!(text.parse(), Ok(board), "{}", text);
    }

    #[test]
    fn sizes(text in "[0-9xX×*４ ]{0,6}|\\PC{0,6}") {
        checks::size(&text);
    }

    #[test]
    fn moves(text in "[UDLRudlrＲ0-9 ,\n]{0,8}|\\PC{0,6}") {
        checks::moves(&text);
    }

    #[test]
    fn nicknames(text in "(?s)[a \u{200d}\u{301}\u{202e}\n😀]{0,20}|.{0,20}") {
        checks::nickname(&text);
    }

    #[test]
    fn links(bytes in select(real_links()).prop_flat_map(|link| {
        prop_oneof![mutations(payload(link)), mutations(link.into())]
    })) {
        checks::link(&bytes);
    }

    #[test]
    fn stored_values(bytes in mutations(real_store())) {
        checks::storage(&bytes);
    }

    #[test]
    fn backups(bytes in prop_oneof![
        mutations(real_store()),
        select(&BACKUPS[..]).prop_flat_map(|file| mutations(file.into())),
    ]) {
        checks::backup(&bytes);
    }
}
