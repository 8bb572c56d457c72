//! The snippets that put the game in a blog: the HTML of `www/snippets.txt`, or a generator's tag.

use super::choices::{Embedding, SnippetKind, whole_url};
use crate::{
    encoding::codec::hash,
    features::{prelude::*, sharing::Shared},
    game::percent_encoded,
    text::substitute,
};

/// How an address starts if only its own machine or network can reach it, as in a blog's preview.
const LOCAL_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "192.168."];

/// A name and its value.
type Attribute = (&'static str, String);

pub struct Snippet {
    pub text: String,
    /// A frame with this URL looks as the snippet will.
    pub preview_url: String,
    /// Why the picture that was asked for is left out.
    pub warning: Option<Phrase>,
    /// What to know before pasting it.
    pub hint: Phrase,
    /// What the server needs, or why it is left out.
    pub server_hint: Option<Phrase>,
}

/// `seed` tells this frame's game from those of like frames that were made at other times.
pub fn write_snippet(app: &App, embedding: &Embedding, seed: u64) -> Snippet {
    let words = app.words();
    let home = &app.host.attributes.home;
    let (image, warning) = match embedding.image() {
        None if embedding.takes_address() => (None, Some(Phrase::AddressHint)),
        Some(url) if embedding.kind == SnippetKind::Frame && is_on_another_site(&url, home) => {
            (None, Some(Phrase::FrameTakesOwnPictures))
        }
        image => (image, None),
    };
    let mut attributes = embedding.game(Shared::of(app).attempt);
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

    let (mut colours, mut colour_parameters) = (String::new(), String::new());
    for (name, digits) in embedding.properties() {
        colour_parameters = format!("{colour_parameters}&{name}={digits}");
        colours = format!("{colours}{name}:#{digits};");
    }
    let frame_url = |attributes: &[Attribute]| {
        format!("{home}#{}&layout=compact{colour_parameters}", parameters(attributes))
    };
    let frame = frame_url(&attributes);
    let has_server = embedding.takes_server() && !embedding.server.is_empty();
    let server = whole_url(&embedding.server).filter(|_| has_server);
    let server_hint =
        if server.is_some() { Phrase::AllowOriginHint } else { Phrase::BadServerAddress };
    // No URL can set it, so it is in neither the frame's nor the link's.
    let all = [&attributes, server.map(|url| ("server", url)).as_slice()].concat();
    let html = |template| {
        substitute(words.say(template), &|slot| match slot {
            "attributes" => written(&all, escaped),
            "colours" => escaped(&colours),
            "frame" => escaped(&frame),
            "name" => format!("huarong-{}", (seed ^ hash(frame.as_bytes())) % 1_000_000),
            "script" => escaped(&script_url(home)),
            "link" => escaped(&link),
            "error" => escaped(words.say(Phrase::ScriptFailed)),
            _ => escaped(words.say(Phrase::PlayHuarong)),
        })
    };
    // The tags do their own escaping.
    let style = (!colours.is_empty()).then(|| ("style", colours.clone()));
    let tag = written(&[&all, style.as_slice()].concat(), str::to_owned);
    let text = match embedding.kind {
        SnippetKind::Frame => html(Phrase::FrameSnippet),
        SnippetKind::Script => html(Phrase::ScriptSnippet),
        SnippetKind::Hexo => format!("{{% huarong {tag} %}}"),
        SnippetKind::Hugo => format!("{{{{< huarong {tag} >}}}}"),
        SnippetKind::Jekyll => format!("{{% include huarong.html {tag} %}}"),
        SnippetKind::Astro => format!("{}\n\n<Huarong {tag} />", words.say(Phrase::AstroImport)),
    };
    let is_tag = !matches!(embedding.kind, SnippetKind::Frame | SnippetKind::Script);
    for (_, image) in attributes.iter_mut().filter(|(name, _)| is_tag && *name == "image") {
        *image = in_blog(image, home);
    }
    let (hint, server_hint) = (hint(embedding, home), has_server.then_some(server_hint));
    Snippet { text, preview_url: frame_url(&attributes), warning, hint, server_hint }
}

fn hint(embedding: &Embedding, home: &str) -> Phrase {
    let site = home.split('/').nth(2).unwrap_or_default();
    let is_local = LOCAL_HOSTS.iter().any(|host| site.starts_with(host));
    match embedding.kind {
        SnippetKind::Frame | SnippetKind::Script if is_local => Phrase::LocalAddressHint,
        SnippetKind::Frame if embedding.look.is_empty() => Phrase::FrameThemeHint,
        SnippetKind::Frame => Phrase::FrameHint,
        SnippetKind::Script => Phrase::ScriptHint,
        SnippetKind::Hexo | SnippetKind::Hugo | SnippetKind::Jekyll => Phrase::TagHint,
        SnippetKind::Astro => Phrase::AstroHint,
    }
}

/// A tag takes a picture's path from the blog's root, which is where `huarong add` puts the game.
fn in_blog(image: &str, home: &str) -> String {
    let folders: Vec<_> = home.split('/').skip(3).collect();
    let depth = folders.iter().rposition(|&folder| folder == "huarong").unwrap_or_default();
    let root: String = folders.iter().take(depth).flat_map(|folder| ["/", folder]).collect();
    let is_from_root = image.starts_with('/') && !image.starts_with("//");
    let lacks_root = is_from_root && !image.starts_with(&format!("{root}/"));
    if lacks_root { format!("{root}{image}") } else { image.into() }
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

fn written(attributes: &[Attribute], escape: impl Fn(&str) -> String) -> String {
    let write = |(name, value): &Attribute| format!("{name}=\"{}\"", escape(value));
    attributes.iter().map(write).collect::<Vec<_>>().join(" ")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;")
}
