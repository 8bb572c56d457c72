use huarong::puzzle::{Board, Direction, Error, Slide, write_moves};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use crate::size;

fn boards() -> impl Strategy<Value = Board> {
    (2..=20usize, 2..=20usize, any::<u32>())
        .prop_map(|(width, height, seed)| Board::shuffled(size(width, height), seed))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn text_round_trips(board in boards()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn swapping_two_tiles_is_unsolvable(board in boards(), first: Index, second: Index) {
        let mut tiles = board.tiles().to_vec();
        let mut places: Vec<usize> = (0..tiles.len()).filter(|&place| tiles[place] != 0).collect();
        let first = places.remove(first.index(places.len()));
        tiles.swap(first, *second.get(&places));
        prop_assert_eq!(Board::from_tiles(board.size(), tiles), Err(Error::Unsolvable));
    }

    #[test]
    fn a_tile_slides_with_those_between_only_in_line_with_the_blank(mut board in boards(), chosen: Index) {
        let (width, mut expected) = (board.size().width(), board.tiles().to_vec());
        let from = chosen.index(expected.len());
        let mut blank = expected.iter().position(|&tile| tile == 0).unwrap();
        let stride = if from / width == blank / width { 1 } else { width };
        let count = if stride == 1 || from % width == blank % width { from.abs_diff(blank) / stride } else { 0 };

        prop_assert_eq!(board.slide_tile(expected[from]), count);
        for _ in 0..count {
            let next = if from > blank { blank + stride } else { blank - stride };
            expected.swap(blank, next);
            blank = next;
        }
        prop_assert_eq!(board.tiles(), &expected);
        prop_assert_eq!(Board::from_tiles(board.size(), expected), Ok(board));
    }

    #[test]
    fn written_moves_replay_and_reverse(start in boards(), tries in prop::collection::vec(0..4usize, 0..200)) {
        let (mut board, mut replayed) = (start.clone(), start.clone());
        let tries = tries.into_iter().map(|index| Direction::ALL[index]);
        let moves: Vec<_> = tries.filter(|&direction| board.apply(Slide::single(direction))).collect();
        replayed.apply_moves(&write_moves(&moves))?;
        prop_assert_eq!(&replayed, &board);

        let back: Vec<_> = moves.iter().rev().map(|direction| direction.opposite()).collect();
        replayed.apply_moves(&write_moves(&back))?;
        prop_assert_eq!(replayed, start);
    }

    #[test]
    fn any_text_is_applied_whole_or_not_at_all(start in boards(), text in "[UDLRul0-9 é]{0,8}") {
        let mut board = start.clone();
        let is_refused = board.apply_moves(&text).is_err();
        prop_assert!(!is_refused || board == start);
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }
}
