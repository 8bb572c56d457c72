//! Keeps all but the start of a very long text out of its field, as laying it out would take seconds.

use std::{borrow::Cow, cell::RefCell};

const CHARACTERS_SHOWN: usize = 4000;

/// The mark that stands in a field for each end that was cut off, and that end.
#[derive(Default)]
pub struct LongTexts(RefCell<Vec<(String, String)>>);

impl LongTexts {
    pub fn shorten<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let Some((cut, _)) = text.char_indices().nth(CHARACTERS_SHOWN) else { return text.into() };
        let (start, end) = text.split_at(cut);
        let mut ends = self.0.borrow_mut();
        let mark = format!("[…{}:{}…]", ends.len() + 1, end.len());
        ends.push((mark.clone(), end.into()));
        [start, &mark].concat().into()
    }

    /// A field's text as it would be without the cuts.
    pub fn restore(&self, text: String) -> String {
        self.0.borrow().iter().fold(text, |text, (mark, end)| text.replacen(mark, end, 1))
    }

    pub fn clear(&self) {
        self.0.take();
    }
}
