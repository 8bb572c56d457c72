//! The snippets that put the game in a blog: the HTML of `www/snippets.txt`, or a generator's tag.

use super::{Embedding, Kind, Shared};
use crate::{
    named::Named,
    records::link::percent_encoded,
    text::{Catalogue, Phrase, substitute},
};

/// A name and its value.
type Attribute = (&'static str, String);

pub struct Snippet {
    pub text: String,
    /// A frame with this URL looks as the snippet will.
    pub preview_url: String,
    /// Why the picture that was asked for is left out.
    pub warning: Option<Phrase>,
}

impl Shared<'_> {
    /// `seed` tells this frame's game from those of frames that were made at other times.
    pub fn snippet(&self, embedding: &Embedding, seed: u64, words: &Catalogue) -> Snippet {
        let home = &self.host.attributes().home;
        let (image, warning) = match embedding.image() {
            None if embedding.takes_address() => (None, Some(Phrase::AddressHint)),
            Some(url) if embedding.kind == Kind::Frame && is_on_another_site(&url, home) => {
                (None, Some(Phrase::FrameTakesOwnPictures))
            }
            image => (image, None),
        };
        let mut attributes = embedding.game(self.attempt);
        let mut link = format!("{home}#{}", parameters(&attributes));
        if let Some(image) = image {
            let is_own = !is_on_another_site(&image, home);
            attributes.push(("image", image));
            if embedding.may_hide_numbers() && !embedding.has_numbers {
                attributes.push(("numbers", "off".into()));
            }
            if is_own {
                link = format!("{home}#{}", parameters(&attributes));
            }
        }
        attributes.extend(embedding.theme().map(|theme| ("theme", theme.name().into())));
        attributes.push(("lang", words.tag().into()));

        let mut frame = format!("{home}#{}&layout=compact", parameters(&attributes));
        let mut colours = String::new();
        for (name, digits) in embedding.properties() {
            frame = format!("{frame}&{name}={digits}");
            colours = format!("{colours}{name}:#{digits};");
        }
        let html = |template| {
            substitute(words.say(template), &|slot| match slot {
                "attributes" => written(&attributes, escaped),
                "colours" => escaped(&colours),
                "frame" => escaped(&frame),
                "name" => format!("huarong-{}", seed % 1_000_000),
                "script" => escaped(&script_url(home)),
                "link" => escaped(&link),
                "error" => escaped(words.say(Phrase::ScriptFailed)),
                _ => escaped(words.say(Phrase::PlayHuarong)),
            })
        };
        // The tags do their own escaping.
        let style = (!colours.is_empty()).then(|| ("style", colours.clone()));
        let tag = written(&[&attributes, style.as_slice()].concat(), str::to_owned);
        let text = match embedding.kind {
            Kind::Frame => html(Phrase::FrameSnippet),
            Kind::Script => html(Phrase::ScriptSnippet),
            Kind::Hexo => format!("{{% huarong {tag} %}}"),
            Kind::Hugo => format!("{{{{< huarong {tag} >}}}}"),
            Kind::Jekyll => format!("{{% include huarong.html {tag} %}}"),
            Kind::Astro => format!("{}\n\n<Huarong {tag} />", words.say(Phrase::AstroImport)),
        };
        Snippet { text, preview_url: frame, warning }
    }
}

fn is_on_another_site(image: &str, home: &str) -> bool {
    let site = |url: &str| url.split('/').nth(2).map(str::to_ascii_lowercase);
    image.split('/').nth(1) == Some("") && site(image) != site(home)
}

fn script_url(home: &str) -> String {
    let page = home.split(['?']).next().unwrap_or_default();
    format!("{}huarong.js", page.trim_end_matches(|c| c != '/'))
}

fn parameters(attributes: &[Attribute]) -> String {
    let write = |(name, value): &Attribute| {
        let words: Vec<_> = value.split(' ').map(|word| percent_encoded(word, "-._:/")).collect();
        format!("{name}={}", words.join("+"))
    };
    attributes.iter().map(write).collect::<Vec<_>>().join("&")
}

fn written(attributes: &[Attribute], escape: fn(&str) -> String) -> String {
    let write = |(name, value): &Attribute| format!("{name}=\"{}\"", escape(value));
    attributes.iter().map(write).collect::<Vec<_>>().join(" ")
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
