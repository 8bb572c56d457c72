#[derive(Default)]
pub struct Pasting {
    /// What was pasted on the board, and waits in the dialog.
    pub unconfirmed: String,
    /// Whether this page has put a pasted solve in Review, and so has it to clear away.
    pub is_reviewing: bool,
}
