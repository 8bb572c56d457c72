//! Files for the player to keep.

use super::{Context, Effect, File};
use crate::text::number;

/// A spreadsheet runs or converts a cell even in quotes, unless an apostrophe leads it.
pub fn as_cell(name: &str) -> String {
    let is_formula = name.starts_with(|c| "=+-@＝＋－＠\t\r\n ".contains(c));
    let is_number = name.bytes().all(|c| c.is_ascii_digit() || b" .,:/-%$()eE".contains(&c));
    let lead = if is_formula || is_number { "'" } else { "" };
    format!("\"{lead}{}\"", name.replace('"', "\"\""))
}

impl Context {
    /// It is named by its title and today's date.
    pub fn save_file(
        &mut self,
        (title, extension): (&str, &str),
        media_type: &'static str,
        text: String,
    ) {
        let name = format!("{title}-{}.{extension}", number::date(self.today()));
        self.emit(Effect::SaveFile(File { name, media_type, text }));
    }

    /// Without a byte order mark, Excel reads the file in the system's own encoding.
    pub fn save_csv(&mut self, title: &str, text: &str) {
        self.save_file((title, "csv"), "text/csv", format!("\u{feff}{text}"));
    }
}
