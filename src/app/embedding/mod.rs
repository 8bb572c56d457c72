//! The snippets that put the game in a blog.
//!
//! Each is one line that starts with `<div>`, which Markdown passes through untouched.

use super::App;
use crate::{
    named::{Named, named_enum},
    text::{Phrase, substitute},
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

impl App {
    pub(crate) fn snippets(&self) -> Snippets {
        let (language, start) = (self.language(), &self.shared_game().0.setup().start);
        let (name, lang) = (self.panel.embedded.name(), language.name());
        let value = match self.panel.embedded {
            Embedded::Size => start.size().to_string(),
            Embedded::Board => start.to_string(),
        };
        let parameter: String = value.chars().map(|c| if c == ' ' { '+' } else { c }).collect();
        let link = self.at_home(&format!("{name}={parameter}")).unwrap_or_default();
        let frame_url = format!("{link}&layout=compact&lang={lang}");
        let page = self.attributes.home.split(['?']).next().unwrap_or_default();
        let script = format!("{}huarong.js", page.trim_end_matches(|c| c != '/'));

        let fill = |template: &str| {
            substitute(template.trim_end(), &|slot| {
                escaped(match slot {
                    "frame" => &frame_url,
                    "script" => &script,
                    "link" => &link,
                    "name" => name,
                    "value" => &value,
                    "lang" => lang,
                    _ => language.say(Phrase::PlayHuarong),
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
