use super::{
    choices::{COLOUR_NAMES, Embedding, show_choices},
    snippets::{Snippet, write_snippet},
};
use crate::features::{
    pictures::{Picture, Pictures},
    prelude::*,
    sharing::{self, Outbox, Shared},
};

pub const EMBED_DIALOG: Dialog = "embed-dialog";
const COPY_BUTTON: &str = "copy-snippet";
/// The preview is a whole game, so it does not load again at each key.
const TYPING_PAUSE_MS: u32 = 600;

#[derive(Default)]
pub struct Embed {
    /// `None` until the blogger changes something. It outlasts the dialog.
    chosen: Option<Box<Embedding>>,
    /// A number to name a frame by, which is new each time that the dialog opens.
    seed: u64,
    /// When the last key was typed, while the preview waits for a pause.
    typed_ms: Option<f64>,
}

#[derive(Debug)]
enum EmbedIntent {
    Open,
    Choose(Box<Embedding>),
    /// As `Choose`, in the middle of typing.
    Type(Box<Embedding>),
    Copy,
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    let read = || Embedding::read(&|name| control.typed(&format!("embed-{name}"))).map(Box::new);
    Some(Box::new(match (control.name, control.value) {
        ("open", EMBED_DIALOG) => EmbedIntent::Open,
        ("confirm", EMBED_DIALOG) => EmbedIntent::Choose(read()?),
        ("type", EMBED_DIALOG) => EmbedIntent::Type(read()?),
        ("send", COPY_BUTTON) => EmbedIntent::Copy,
        _ => return None,
    }))
}

impl Intent for EmbedIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        app.get_mut::<Embed>().typed_ms = matches!(*self, Self::Type(_)).then_some(app.cx.now.ms);
        match *self {
            Self::Open => {
                app.get_mut::<Embed>().seed = app.cx.env.dice.id();
                app.open_dialog(EMBED_DIALOG);
            }
            Self::Choose(embedding) | Self::Type(embedding) => {
                app.get_mut::<Embed>().chosen = Some(embedding);
            }
            Self::Copy => {
                if let Some(Snippet { text, .. }) = snippet(app) {
                    sharing::deliver(app, COPY_BUTTON, sharing::Route::Copy, Delivery::plain(text));
                }
            }
        }
    }
}

pub fn tick_after_ms(app: &App) -> Option<u32> {
    app.get::<Embed>().typed_ms.map(|_| TYPING_PAUSE_MS)
}

pub fn on_event(app: &mut App, event: Event) {
    let now_ms = app.cx.now.ms;
    let has_paused = |typed_ms: &mut f64| now_ms - *typed_ms >= TYPING_PAUSE_MS.into();
    if matches!(event, Event::Tick) && app.get_mut::<Embed>().typed_ms.take_if(has_paused).is_some()
    {
        app.cx.redraw(Redraw::Everything);
    }
}

/// `None` unless the dialog is open.
pub fn snippet(app: &App) -> Option<Snippet> {
    let is_open = app.screens.dialog() == Some(EMBED_DIALOG);
    is_open.then(|| write_snippet(app, &chosen(app), app.get::<Embed>().seed))
}

/// The fields that may hold what the blogger has yet to confirm.
pub fn prefill(app: &App, dialog: Dialog, page: Writer) {
    if dialog == EMBED_DIALOG {
        let embedding = chosen(app);
        page.field("embed-address", &embedding.address);
        page.field("embed-server", &embedding.server);
        for (name, colour) in COLOUR_NAMES.iter().zip(&embedding.colours) {
            page.field(&format!("embed-{name}"), colour);
        }
    }
}

pub fn show(app: &App, page: Writer) {
    let (snippet, outbox) = (snippet(app), app.get::<Outbox>());
    // The preview is a whole game, so it lives only while there is a snippet to show.
    if snippet.is_none() || app.get::<Embed>().typed_ms.is_none() {
        page.frame("preview", snippet.as_ref().map(|snippet| snippet.preview_url.as_str()));
    }
    let Some(Snippet { text, warning, hint, server_hint, .. }) = snippet else { return };
    show_choices(&chosen(app), Shared::of(app).attempt.setup().mode().size, page);
    page.field("snippet", &text);
    page.say("embed-hint", hint);
    page.text("embed-warning", warning.map_or("", |phrase| page.words.say(phrase)));
    page.text("embed-server-hint", server_hint.map_or("", |phrase| page.words.say(phrase)));
    let is_copied = outbox.has_copied(COPY_BUTTON) && outbox.text == text;
    page.say(COPY_BUTTON, if is_copied { Phrase::Copied } else { Phrase::Copy });
}

fn chosen(app: &App) -> Embedding {
    let scene = match app.get::<Pictures>().shown() {
        Some(&Picture::BuiltIn(scene)) => Some(scene),
        _ => None,
    };
    app.get::<Embed>()
        .chosen
        .as_deref()
        .cloned()
        .unwrap_or_else(|| Embedding::like(app.game(), scene, &app.host.attributes.server))
}
