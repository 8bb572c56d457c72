/// The fewest cells along a side.
pub const MIN_SIDE: usize = 2;

/// The most cells along a side.
pub const MAX_SIDE: usize = 20;

/// The most moves in a game or a move string.
pub const MAX_MOVES: u32 = 1_000_000;

/// The longest text that is read as a board.
pub const MAX_BOARD_TEXT_BYTES: usize = 16 * 1024;
