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
fn what_is_ambiguous_or_wrong_is_named_and_never_guessed() {
    for (text, error) in [
        ("1 2 3 4 5 0", Error::NoRows(6)),
        ("123450", Error::NoRows(6)),
        ("1 2 3 4 5 6 7 8", Error::NoRows(8)),
        ("1234567891011121314150", Error::RunTogether),
        ("3x3:1,2,3,0", Error::WrongTileCount),
        ("1 2 3\n4   6\n7 5 8", Error::UnevenRow(2)),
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
