//! Seeded property tests of everything that reads a stranger's input.
#![cfg(test)]

mod checks;

use huarong::{
    encoding::codec,
    features::{
        contests::live::{
            protocol::{Code, Plan, Request},
            referee::{Guest, Room},
        },
        pasting::{self, Pasted},
    },
    puzzle::{Board, Dice, Direction, Size, Slide},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

const BACKUPS: [&str; 2] =
    [include_str!("../data/v1/backup.json"), include_str!("../data/v2/backup.json")];
const LINKS: [&str; 4] = [
    include_str!("../data/v1/links.txt"),
    include_str!("../data/v2/links.txt"),
    include_str!("../data/v2/group-links.txt"),
    include_str!("../data/0.3.0/group-links.txt"),
];
const SUBMISSIONS: &str = include_str!("../data/0.3.0/submissions.txt");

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

/// Whole links, the short form's JSON, and the long form's inner text.
fn real_replays() -> Vec<&'static str> {
    let unpacked = [r#"["UL",1,"1 2 3/4 0 6/7 5 8",[0,90]]"#, "UL,L;1,1;2,1;1,1;-1,-1;[0,100;70]"];
    include_str!("../data/slidysim-links.txt").lines().chain(unpacked).collect()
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
    let opening = include_str!("../data/0.3.0/opening-game.txt").trim();
    let opening = format!(r#""huarong:2:opening:9":"{opening}""#);
    let lines = BACKUPS.iter().flat_map(|file| file.lines()).chain([&*opening]);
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
    fn boards(text in "[0-9 0-3 ,;/|:x_ab#.\\[\\]\n\t１，空]{0,24}|\\PC{0,20}") {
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
    fn pasted_text(text in "(1 2 3/4 0 6/7 5 8|[UDLRudlr0-9]|up|left|上|→|x|4x4|Moves|[ ,:.#\\[\\]\n]){0,14}|\\PC{0,20}") {
        checks::paste(&text);
    }

    #[test]
    fn a_solution_reads_the_same_in_any_style(
        (side, length, seed) in (2..=6usize, 1..60usize, any::<u32>()),
        label in "(|Moves: |solution = |解法：|Try this\n)",
        names in select(&["U D L R", "u d l r", "Up Down Left Right", "上 下 左 右", "↑ ↓ ← →"][..]),
        gap in "( |, |、|\n| -> )",
        is_blanks in any::<bool>(),
    ) {
        let (mut board, mut moves) = (Board::solved(Size::new(side, side).unwrap()), Vec::new());
        let mut dice = Dice::seeded(seed);
        while moves.len() < length {
            let direction = Direction::ALL[dice.below(4)];
            if board.apply(Slide::single(direction)) {
                moves.insert(0, direction.opposite());
                if board.is_solved() {
                    moves.clear();
                }
            }
        }
        let names: Vec<&str> = names.split(' ').collect();
        let name = |way: &Direction| names[if is_blanks { way.opposite() } else { *way } as usize];
        let text = format!("{board}\n{label}{}", moves.iter().map(name).collect::<Vec<_>>().join(&gap));
        let Ok(Pasted::Solve(solve, reading)) = pasting::read_typed(&text, &board) else {
            panic!("{text}");
        };
        prop_assert_eq!((solve.attempt.solution(), reading.is_blanks), (moves, is_blanks), "{}", text);
    }

    #[test]
    fn a_printout_reads_the_same_in_any_style(
        (width, height, length, seed) in (2..=5usize, 2..=5usize, 2..12usize, any::<u32>()),
        row_end in "(/|\n|\r\n)",
        between in "(\n|\n\n|\n---\n|\nMove: Left\n|\n\nStep 4:\n)",
    ) {
        let (mut board, mut dice) = (Board::solved(Size::new(width, height).unwrap()), Dice::seeded(seed));
        let mut boards = vec![board.clone()];
        while boards.len() <= length.min(width * height) {
            let mut next = board.clone();
            if next.apply(Slide::single(Direction::ALL[dice.below(4)])) && !boards.contains(&next) {
                boards.insert(0, next.clone());
                board = next;
            }
        }
        let text = boards.iter().map(|it| it.to_string().replace('/', &row_end)).collect::<Vec<_>>().join(&between);
        let Ok(Pasted::Solve(solve, _)) = pasting::read_typed(&text, &board) else { panic!("{text}") };
        prop_assert_eq!((solve.attempt.setup().start(), solve.attempt.moves() as usize + 1), (&board, boards.len()));
    }

    #[test]
    fn slidysim_links(bytes in select(real_replays()).prop_flat_map(|text| mutations(text.into()))) {
        checks::slidysim(&String::from_utf8_lossy(&bytes));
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
    fn submissions(bytes in select(SUBMISSIONS.lines().collect::<Vec<_>>()).prop_flat_map(|text| {
        prop_oneof![mutations(codec::unseal(text).unwrap()), mutations(text.into())]
    })) {
        checks::submission(&bytes);
    }

    #[test]
    fn table_names(text in "(4x4|3|daily|board|20270104|easy|blind|fewest|picture|marathon|relay|0|-|-|-){0,7}") {
        checks::submission(text.as_bytes());
    }

    #[test]
    fn a_rooms_code_reads_the_same_in_any_style(
        bits: u32,
        before in "(| |\u{feff}|http://10.0.0.2:8080/|https://a.example/b/#room=|/?lang=en&room=)",
        gap in "(| |-|\u{3000}|\u{a0})",
        is_wide: bool,
    ) {
        let code = Code::from_entropy(bits);
        let widen = |c: char| c.to_digit(10).filter(|_| is_wide).and_then(|it| char::from_u32('０' as u32 + it));
        let digits: String = code.spaced().replace(' ', &gap).chars().map(|c| widen(c).unwrap_or(c)).collect();
        prop_assert_eq!(Code::parse(&format!("{before}{digits}\n")), Some(code));
        prop_assert_eq!(Code::parse(&format!("{before}{digits}7")), None);
    }

    #[test]
    fn requests_to_a_room(frames in vec(vec(prop_oneof![0..12u8, any::<u8>()], 1..12), 0..60)) {
        let plan = Plan { title: "Race".into(), side: 3, deal: "easy".into(), board_count: 2, seconds: 9 };
        let (mut room, mut guest) = (Room::new(Code::from_entropy(0), String::new(), plan, 0), Guest::new(String::new()));
        let first = [Request::Join("Ann".into()), Request::Start(1)];
        let noise = frames.iter().filter_map(|it| Some(codec::take(it)?.0));
        for (request, date_ms) in first.into_iter().chain(noise).zip((0..).step_by(1000)) {
            if let Ok(Some(change)) = guest.handle(request, &mut room, date_ms, || 1) {
                prop_assert_eq!(room.apply(change), Ok(()));
            }
            room.rank();
            prop_assert!(room.view("", date_ms).own_lane().is_none_or(|lane| lane.tiles_home <= 16));
        }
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
