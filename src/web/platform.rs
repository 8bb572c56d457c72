//! Time, entropy, language and preferences.

use std::rc::Rc;

use huarong::{
    attributes::Attributes,
    board::Theme,
    encoding::Venue,
    named::Named,
    play::{self, Now},
    shell::{Language, Platform, System},
    store::Backends,
    text::Catalogue,
};
use js_sys::{Array, Date, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget, MediaQueryList, Window};

use super::{Scripts, storage};

pub const DARK: &str = "(prefers-color-scheme: dark)";
pub const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type Segmenter;
    #[wasm_bindgen(constructor, catch, js_namespace = Intl)]
    fn new() -> Result<Segmenter, JsValue>;
    #[wasm_bindgen(method)]
    fn segment(this: &Segmenter, text: &str) -> JsValue;

    #[wasm_bindgen(js_namespace = Intl)]
    type PluralRules;
    #[wasm_bindgen(constructor, js_namespace = Intl)]
    fn new(tag: &str) -> PluralRules;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, count: u32) -> String;
}

pub fn detect(
    window: &Window,
    element: &Element,
    scripts: &Scripts,
    (tag, text): (&str, &str),
) -> Platform {
    let lines = scripts.languages();
    let mut names = lines.split('\n').map(String::from);
    let next_language = || {
        Some(Language { tag: names.next()?, short_name: names.next()?, invitation: names.next()? })
    };
    let plural = |tag: &str, count| PluralRules::new(tag).select(count);
    let is_preview = element.has_attribute("data-preview");
    let local = (!is_preview && scripts.may_store()).then(|| storage::open(window)).flatten();
    let store = local.map(|local| {
        let database = scripts.database();
        Backends { local, first_answer: database.first_answer(), database: Rc::new(database) }
    });
    Platform {
        has_storage: store.is_some(),
        store: if is_preview { Some(Backends::in_memory()) } else { store },
        venue: Venue::at(&scripts.venue()),
        // Dice keep no secrets, so without Web Crypto the time will do.
        entropy: random().unwrap_or_else(|| date_ms().into()),
        random,
        words: Catalogue::parse(tag, text, plural),
        languages: std::iter::from_fn(next_language).collect(),

        system: system(window),
        count_characters,
        local_date,
    }
}

pub fn attributes(element: &Element, scripts: &Scripts) -> Attributes {
    let read = Attributes::new(|name| element.get_attribute(name));
    let themes = scripts.host_themes();
    let host_theme = |index: usize| Theme::from_name(themes.split('\n').nth(index)?);
    Attributes {
        image_url: (!read.image.is_empty())
            .then(|| scripts.picture_url(&read.image))
            .flatten()
            .unwrap_or_default(),
        language: scripts.asked_language(),
        paper_theme: host_theme(0),
        page_theme: host_theme(1),
        home: scripts.home(),
        picture_parameters: scripts.picture_parameters(),
        server: scripts.server(),
        ..read
    }
}

pub fn system(window: &Window) -> System {
    let matches = |query| media(window, query).is_some_and(|list| list.matches());
    let scale = viewport(window).and_then(|it| Reflect::get(&it, &"scale".into()).ok()?.as_f64());
    System {
        prefers_dark: matches(DARK),
        prefers_reduced_motion: matches(REDUCED_MOTION),
        is_page_zoomed: scale.is_some_and(|scale| scale > 1.01),
    }
}

/// The part of the page that a pinch has left in view.
pub fn viewport(window: &Window) -> Option<EventTarget> {
    let found = Reflect::get(window, &"visualViewport".into()).ok();
    found.filter(JsValue::is_object).map(JsCast::unchecked_into)
}

pub fn media(window: &Window, query: &str) -> Option<MediaQueryList> {
    window.match_media(query).ok()?
}

pub fn now(window: &Window) -> Now {
    Now {
        ms: window.performance().map_or(0.0, |performance| performance.now()),
        date_ms: date_ms(),
    }
}

pub fn date_ms() -> u64 {
    Date::now() as u64
}

fn random() -> Option<u128> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().map(|()| u128::from_le_bytes(bytes))
}

fn local_date(date_ms: u64) -> play::Date {
    let date = Date::new(&(date_ms as f64).into());
    play::Date {
        year: date.get_full_year(),
        month: date.get_month() + 1,
        day: date.get_date(),
        hour: date.get_hours(),
        minute: date.get_minutes(),
    }
}

/// Firefox before 125 has no segmenter, and counts code points.
fn count_characters(text: &str) -> usize {
    match Segmenter::new() {
        Ok(segmenter) => Array::from(&segmenter.segment(text)).length() as usize,
        Err(_) => text.chars().count(),
    }
}
