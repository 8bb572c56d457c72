//! Reading the text of a URL.

use crate::puzzle::is_one_of;

/// The `board` parameter of a URL.
pub fn board_parameter(url: &str) -> Option<String> {
    let mut parameters = url.trim_ascii().split(|c| is_one_of(c, "?#&")).skip(1);
    let value = parameters.find_map(|parameter| parameter.strip_prefix("board="))?;
    Some(percent_decoded(value).chars().map(|c| if c == '+' { ' ' } else { c }).collect())
}

/// A link is ASCII, so each escape can stand for one character.
pub fn percent_decoded(text: &str) -> String {
    let (mut decoded, mut rest) = (String::new(), text.chars());
    while let Some(c) = rest.next() {
        let mut ahead = rest.clone();
        let mut digit = || ahead.next()?.to_digit(16);
        if let ('%', Some(high), Some(low)) = (c, digit(), digit()) {
            decoded.push(char::from((high << 4 | low) as u8));
            rest = ahead;
        } else {
            decoded.push(c);
        }
    }
    decoded
}
