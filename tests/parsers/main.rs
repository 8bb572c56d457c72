//! Seeded property tests of everything that reads a stranger's input.
#![cfg(test)]

mod checks;

use huarong::{
    puzzle::{Board, Size},
    records::codec,
};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

const BACKUP: &str = include_str!("../data/v1/backup.json");
const LINKS: &str = include_str!("../data/v1/links.txt");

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

fn real_link() -> Vec<u8> {
    let sealed = LINKS.lines().last().unwrap().split("huarong=1").last().unwrap();
    codec::unseal(sealed.strip_suffix('Z').unwrap()).unwrap()
}

/// A result, its replay and an unfinished game, as `checks` takes stored values.
fn real_store() -> Vec<u8> {
    let value = |is_wanted: &dyn Fn(&str) -> bool| {
        let mut entries = BACKUP.lines().map(|line| line.split('"').collect::<Vec<_>>());
        let entry = entries.find(|entry| entry.len() == 5 && is_wanted(entry[1])).unwrap();
        let bytes = codec::unseal(entry[3]).unwrap();
        [vec![u8::try_from(bytes.len()).unwrap()], bytes].concat()
    };
    let of_kind = |kind: &str| value(&|key| key.contains(kind));
    let part = |ending: &str| value(&|key| key.ends_with(ending));
    let kinds = [":result:", ":dnf:", ":replay:", ":game:"].map(of_kind).concat();
    [kinds, [":0", ":1", ":nickname", ":keys"].map(part).concat()].concat()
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
    fn links(bytes in prop_oneof![mutations(real_link()), mutations(LINKS.into())]) {
        checks::link(&bytes);
    }

    #[test]
    fn stored_values(bytes in mutations(real_store())) {
        checks::storage(&bytes);
    }

    #[test]
    fn backups(bytes in prop_oneof![mutations(real_store()), mutations(BACKUP.into())]) {
        checks::backup(&bytes);
    }
}
