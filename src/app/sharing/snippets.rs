//! The snippets that put the game in a blog.
//!
//! Each is one line that starts with `<div>`, which Markdown passes through untouched.

use super::Shared;
use crate::{
    named::{Named, named_enum},
    text::{Catalogue, Phrase, substitute},
};

named_enum! {
    /// What a snippet pins. Named by its attribute.
    Embedded { Size = "size", Board = "board" }
}

pub struct Snippets {
    pub frame: String,
    pub element: String,
    /// What the frame shows.
    pub frame_url: String,
}

impl Shared<'_> {
    /// `seed` tells this frame's game from those of frames that were made at other times.
    pub fn snippets(&self, embedded: Embedded, seed: u64, words: &Catalogue) -> Snippets {
        let (start, name, lang) = (self.attempt.setup().start(), embedded.name(), words.tag());
        let frame_name = format!("huarong-{}", seed % 1_000_000);
        let value = match embedded {
            Embedded::Size => start.size().to_string(),
            Embedded::Board => start.to_string(),
        };
        let parameter: String = value.chars().map(|c| if c == ' ' { '+' } else { c }).collect();
        let link = self.host.url(&format!("{name}={parameter}")).unwrap_or_default();
        let frame_url = format!("{link}&layout=compact&lang={lang}");
        let page = self.host.attributes().home.split(['?']).next().unwrap_or_default();
        let script = format!("{}huarong.js", page.trim_end_matches(|c| c != '/'));

        let fill = |template: &str| {
            substitute(template.trim_end(), &|slot| {
                escaped(match slot {
                    "frame" => &frame_url,
                    "frame-name" => &frame_name,
                    "script" => &script,
                    "link" => &link,
                    "name" => name,
                    "value" => &value,
                    "lang" => lang,
                    _ => words.say(Phrase::PlayHuarong),
                })
            })
        };
        let (frame, element) =
            (fill(include_str!("frame.html")), fill(include_str!("element.html")));
        Snippets { frame, element, frame_url }
    }
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '&' => "&amp;".into(),
        '"' => "&quot;".into(),
        '<' => "&lt;".into(),
        c => String::from(c),
    };
    text.chars().map(escape).collect()
}
