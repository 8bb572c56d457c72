use huarong::puzzle::{Board, Error, Size};

use crate::{board, size};

#[test]
fn a_bad_board_names_its_cause() {
    let wide = format!("{0}/{0}", "1 ".repeat(21));
    let long = " ".repeat(16 * 1024 + 1);
    for (text, error, code) in [
        ("  \n", Error::NoBoard, "bad-text"),
        ("1 2/3 oh", Error::NotANumber("oh".into()), "bad-text"),
        ("1 2/-3 0", Error::NotANumber("-3".into()), "bad-text"),
        ("1 2 3/4 0/5 6 7 8", Error::UnevenRow(2), "bad-shape"),
        ("1 2 3 4 0 5", Error::NoRows(6), "bad-shape"),
        ("1 2/2 0", Error::RepeatedTile(2), "bad-tiles"),
        ("1 0/2 0", Error::RepeatedTile(0), "bad-tiles"),
        ("1 2/65539 0", Error::TileAbove(3), "bad-tiles"),
        ("1 2/4294967299 0", Error::TileAbove(3), "bad-tiles"),
        ("1 2 3/4 5 6/8 7 0", Error::Unsolvable, "unsolvable"),
        (&wide, Error::SideTooLong, "too-large"),
        (&long, Error::TextTooLong, "too-large"),
    ] {
        assert_eq!(error.code(), code);
        assert_eq!(text.parse::<Board>(), Err(error));
    }
    assert_eq!(Board::from_tiles(size(2, 2), vec![1, 0]), Err(Error::WrongTileCount));
}

#[test]
fn sizes_are_width_then_height() {
    for text in ["5x3", "5X3", "5×3", "5*3", " 5 x 3 ", "５Ｘ３", "５＊３"] {
        assert_eq!(text.parse(), Ok(size(5, 3)));
    }
    assert_eq!("6".parse(), Ok(size(6, 6)));
    for text in ["", "x", "4x", "4x4x4", "2.5x3", "-4x4", "four"] {
        assert_eq!(text.parse::<Size>(), Err(Error::NotASize), "{text}");
    }
    assert_eq!("1x4".parse::<Size>(), Err(Error::SideTooShort));
    for text in ["21x4", "260x4", "4x99999999999999999999"] {
        assert_eq!(text.parse::<Size>(), Err(Error::SideTooLong));
    }
}

#[test]
fn moves_name_the_way_the_tile_travels() {
    let mut board = board("1 2 3/4 5 6/7 8 0");
    board.apply_moves("r,\r\nＲ１ d").unwrap();
    assert_eq!(board.to_string(), "1 2 3/0 5 6/4 7 8");
}

#[test]
fn a_bad_move_string_changes_nothing() {
    let too_many = format!("{}R", "RL".repeat(500_000));
    for (moves, error) in [
        ("RRR", Error::IllegalMove(3)),
        ("DL", Error::IllegalMove(2)),
        ("RX", Error::NotAMove('X')),
        ("2R", Error::NotAMove('2')),
        ("R0", Error::NotAMove('0')),
        ("R999999999999", Error::TooManyMoves),
        (&too_many, Error::TooManyMoves),
    ] {
        let mut board = Board::solved(size(3, 3));
        assert_eq!(board.apply_moves(moves), Err(error));
        assert!(board.is_solved());
    }
    assert_eq!(Board::solved(size(3, 3)).apply_moves(&too_many[..1_000_000]), Ok(()));
}
