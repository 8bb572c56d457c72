//! Reading and writing the text of a URL.

pub fn board_parameter(url: &str) -> Option<String> {
    let mut parameters = url.trim_ascii().split(|c| "?#&".contains(c)).skip(1);
    let value = parameters.find_map(|parameter| parameter.strip_prefix("board="))?;
    Some(percent_decoded(value).replace('+', " "))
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
    let is_kept = |byte: &u8| byte.is_ascii_alphanumeric() || kept.as_bytes().contains(byte);
    text.bytes()
        .map(|it| if is_kept(&it) { char::from(it).into() } else { format!("%{it:02X}") })
        .collect()
}
