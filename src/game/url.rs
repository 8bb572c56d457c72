//! Reading and writing the text of a URL.

/// The `board` parameter of a URL.
pub fn board_parameter(url: &str) -> Option<String> {
    let mut parameters = url.trim_ascii().split(|c| "?#&".contains(c)).skip(1);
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

/// Escapes every byte but letters, digits and the marks that are `kept`.
pub fn percent_encoded(text: &str, kept: &str) -> String {
    let digit = |value: u8| char::from_digit(value.into(), 16).unwrap_or('0').to_ascii_uppercase();
    let mut encoded = String::new();
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || kept.as_bytes().contains(&byte) {
            encoded.push(byte.into());
        } else {
            encoded.extend(['%', digit(byte >> 4), digit(byte & 15)]);
        }
    }
    encoded
}
