use huarong::puzzle::{Board, Error};

use crate::board;

#[test]
fn each_usual_way_to_write_a_board_is_read() {
    for text in [
        " 4  1 3 / 0 2 6 / 7 5 8 / ",
        "\u{feff}4,1,3\r\n0,2,6\r\n7,5,8\r\n",
        "4 1 3\r0 2 6\r7 5 8",
        "4,1,3,\n0,2,6,\n7,5,8",
        "4\t1\t3\n\t2\t6\n7\t5\t8",
        "4,1,3\n,2,6\n7,5,8",
        "4;1;3\n;2;6\n7;5;8",
        "\"4\",\"1\",\"3\"\n\"\",\"2\",\"6\"\n\"7\",\"5\",\"8\"",
        "[[4, 1, 3], [None, 2, 6], [7, 5, 8]]",
        "[\n [\n 4,\n 1,\n 3\n ],\n [\n null,\n 2,\n 6\n ],\n [\n 7,\n 5,\n 8\n ]\n]",
        "{{4,1,3},{-1,2,6},{7,5,8}};",
        "(4 1 3) (_ 2 6) (7 5 8)",
        "4 1 3;\n0 2 6;\n7 5 8;",
        "4 1 3|* 2 6|7 5 8",
        "| 4 | 1 | 3 |\n|---|---|---|\n|   | 2 | 6 |\n| 7 | 5 | 8 |",
        "┌─┬─┬─┐\n│4│1│3│\n│ │2│6│\n│7│5│8│\n└─┴─┴─┘",
        "```\n4 1 3\nB 2 6\n7 5 8\n```",
        "４　１　３／空　２　６／７　５　８。",
        "4、1、3；□、2、6；7、5、8",
        "4 1 3/9 2 6/7 5 8",
        "04 01 03 00 02 06 07 05 08",
        "4\n1\n3\n0\n2\n6\n7\n5\n8",
        "4,1,3,,2,6,7,5,8",
        "413026758",
        "413926758",
        "413 _26 758",
        "Level 3\n413\nx26\n758",
        "Puzzle 12, 2027-01-01\n\n4 1 3\n0 2 6\n7 5 8\nGood luck!",
        "4x4 is too hard\n4 1 3\n0 2 6\n7 5 8",
        "题目：4 1 3/0 2 6/7 5 8",
        "Row 1: 4 1 3\nRow 2: 0 2 6\nRow 3: 7 5 8",
        "3\n4 1 3\n0 2 6\n7 5 8\n",
        "3\n4 1 3 0 2 6 7 5 8",
        "# easy, 7 moves\r\n3 3\r\n4 1 3\r\n0 2 6\r\n7 5 8\r\n# found in 2 s",
        "4 1 3\n  2 6\n7 5 8",
        "3\n 4  1  3\n    2  6\n 7  5  8",
        "board = [[4,1,3],[0,2,6],[7,5,8]]",
        "int start[9] = {4, 1, 3, 0, 2, 6, 7, 5, 8};",
        "np.array([[4, 1, 3],\n       [0, 2, 6],\n       [7, 5, 8]], dtype=np.uint8)",
        "{\"size\": 3, \"tiles\": [4, 1, 3, 0, 2, 6, 7, 5, 8], \"moves\": 7}",
        "[[4. 1. 3.]\n [0. 2. 6.]\n [7. 5. 8.]]",
        "# 4 1 3\n# 0 2 6\n# 7 5 8",
        "// Start:\n// 4 1 3\n// # 2 6\n// 7 5 8",
        "> 4 1 3\n> 0 2 6\n> 7 5 8",
        "4 1 3\n# 2 6\n7 5 8",
        "1. 4 1 3\n2. 0 2 6\n3. 7 5 8",
        "4 1 3 # top row\n0 2 6\n7 5 8 # last row",
        "[[4, 1, 3], // top row\n [0, 2, 6],\n [7, 5, 8]]",
        "Try this 4 1 3/0 2 6/7 5 8!",
        "Can you solve 4 1 3/0 2 6/7 5 8 in 7 moves?",
        "试试这个4 1 3/0 2 6/7 5 8吧",
        "4.0,1.0,3.0\n0.0,2.0,6.0\n7.0,5.0,8.0",
    ] {
        assert_eq!(text.parse(), Ok(board("4 1 3/0 2 6/7 5 8")), "{text}");
    }
}

#[test]
fn a_stated_size_shapes_a_list() {
    assert_eq!(board("2x3:1,2,3,4,0,5").to_string(), "1 2/3 4/0 5");
    assert_eq!(board("3×2\n1 2 3 0 4 5").to_string(), "1 2 3/0 4 5");
}

#[test]
fn a_stated_size_and_brackets_win_over_line_breaks() {
    let square = board("5 1 2 4/9 6 3 8/13 10 7 11/14 0 15 12");
    assert_eq!(board("4x4: 5 1 2 4 9 6 3 8\n13 10 7 11 14 0 15 12"), square);
    assert_eq!(board("4x4:\n5 1 2 4 9 6 3 8 13 10\n7 11 14 0 15 12"), square);
    assert_eq!(board("4\n5 1 2 4 9 6 3 8\n13 10 7 11 14 0 15 12"), square);
    let tall = board("1 2/3 4/5 6/7 8/9 10/11 12/13 14/0 15");
    let rows: Vec<_> = tall.tiles().chunks(2).collect();
    assert_eq!(board(&serde_json::to_string_pretty(&rows).unwrap()), tall);
}

#[test]
fn a_size_with_its_height_first_leaves_the_rows_as_they_are() {
    for text in ["2x3:\n1 2 3\n4 0 5", "2 3\n1 2 3\n4 0 5", "3 2\n1 2 3\n4 0 5"] {
        assert_eq!(board(text).to_string(), "1 2 3/4 0 5", "{text}");
    }
}

#[test]
fn letters_stand_for_ten_to_fifteen() {
    for text in ["1 2 3 4\n5 6 7 8\n9 A B C\nD E 0 F", "1234/5678/9abc/de_f", "123456789ABCDE0F"] {
        assert_eq!(board(text).to_string(), "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15", "{text}");
    }
    assert_eq!(board("1 2 3 4\n5 6 7 8\n0 9 E F\nA B D C").tiles()[12..], [10, 11, 13, 12]);
}

#[test]
fn spaces_are_the_blank_only_where_the_columns_show_it() {
    let wide = " 1  2  3  4\n 5  6  7  8\n 9 10    11\n13 14 15 12";
    assert_eq!(board(wide).to_string(), "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12");
    assert_eq!(board("1 2 3\n4 5  \n7 8 6").to_string(), "1 2 3/4 5 0/7 8 6");
    assert_eq!("1 2 3\n4 5 \n7 8 6".parse::<Board>(), Err(Error::NoBlank(Some(2))));
}

#[test]
fn the_plain_notation_is_read_alike_by_the_short_reader() {
    for text in ["1 2 3/4 0 6/7 5 8", "1 2/3 4/0 5"] {
        assert_eq!(Board::from_notation(text), Some(board(text)));
    }
    for text in ["", "1 2 3 0", "1 2 3/4 0/5", "1/2 3 4 0 5", "1 2/3 4", "2 1/3 0", "1  2/3 0"] {
        assert_eq!(Board::from_notation(text), None, "{text}");
    }
}

#[test]
fn what_is_ambiguous_or_wrong_is_named_and_never_guessed() {
    for (text, error) in [
        ("1 2 3 4 5 0", Error::NoRows(6)),
        ("123450", Error::NoRows(6)),
        ("1 2 3 4 5 6 7 8", Error::NoBlank(None)),
        ("3x2: 1 2 3 4 5", Error::NoBlank(None)),
        ("2 3\n1 2 3 4 0 5", Error::NoRows(6)),
        ("1 3\n4 2 6\n7 5 8", Error::NoBlank(Some(1))),
        ("1 3/4 2 5", Error::NoBlank(Some(1))),
        ("3\n1 2 3\n4 5 6\n7 8", Error::NoBlank(Some(3))),
        ("Try 1 2 3/4 6/7 5 8 now", Error::NoBlank(Some(2))),
        ("1 3\n4 0 6\n7 5 8", Error::UnevenRow(1)),
        ("np.array([[1, 2, 3], [4, 0], [7, 5, 8]])", Error::UnevenRow(2)),
        ("1 2 3\n4 0 5\nseven 8 6", Error::NotANumber("seven".into())),
        ("1 2 3/4 0 5/seven 8 6", Error::NotANumber("seven".into())),
        ("1 2.5 3/4 0 6/7 5 8", Error::NotANumber("2.5".into())),
        ("1234567891011121314150", Error::RunTogether),
        ("3x3:1,2,3,0", Error::WrongTileCount),
        ("1 2 3\n4 6\n7 5 8", Error::NoBlank(Some(2))),
        ("1,2,3\n4,,\n7,5,8", Error::UnevenRow(2)),
        ("6 7 8a\n1 2 3\n4 5 0", Error::NotANumber("8a".into())),
        ("1 2 3\n4 0 6\n7 5 q", Error::NotANumber("q".into())),
        ("1 2 3/4 x 6/7 5 x", Error::RepeatedTile(0)),
        ("1 2 3/4 0 6/7 5 9", Error::TileAbove(8)),
        ("1,2,3\n4,5,6\n8,7,", Error::Unsolvable),
        ("123456870", Error::Unsolvable),
        ("just words", Error::NotANumber("just".into())),
        (&"1 ".repeat(401), Error::SideTooLong),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text}");
    }
}
