//! A chapter of the trail, as a map.

use super::{Row, Writer, names};
use crate::{
    app::trail::Trail,
    named::Named,
    play::{CHAPTERS, Exercise, Level},
    records::Game,
    text::{Phrase, number},
    trail::Progress,
};

pub fn show(trail: &Trail, progress: &Progress, on_board: &Game, page: Writer) {
    let (words, levels) = (page.words, trail.levels());
    let number = trail.shown_chapter(on_board, progress);
    let Some(chapter) = levels.chapter(number) else { return };
    let named = |name| words.named(name).unwrap_or_default();
    let stops = Level::all().filter(|level| level.chapter() == number);
    let stars: u32 = stops.clone().map(|level| u32::from(progress.stars(level))).sum();
    page.fill("chapter", Phrase::ChapterTitle, &[&u32::from(number), &named(chapter.title)]);
    page.text("chapter-stars", &format!("★{stars}"));
    page.text("skill", named(chapter.skill));
    page.attribute("map", "data-art", Some(chapter.map));
    page.flag("map", "data-mirrored", number.is_multiple_of(2));
    for (id, other) in [("chapter-before", number - 1), ("chapter-after", number + 1)] {
        page.attribute(id, "value", Some(&u32::from(other).to_string()));
        page.enable(id, (1..=CHAPTERS).contains(&other));
    }

    let current = Trail::current_level(on_board, progress);
    let row = |level: Level| {
        let (stars, name) =
            (progress.stars(level), names::exercise(Exercise::Level(level), levels, words));
        Row {
            cells: vec![
                if stars == 0 { String::new() } else { number::stars(stars) },
                u32::from(level.step()).to_string(),
            ],
            is_current: current == Some(level),
            value: level.to_string(),
            label: format!("{name}, {}", words.fill(Phrase::StarCount, &[&u32::from(stars)])),
        }
    };
    page.rows("stops", &stops.map(row).collect::<Vec<_>>());
    match current {
        Some(level) if progress.is_begun() || level != Level::FIRST => {
            page.fill("go-on", Phrase::ContinueWith, &[&level]);
        }
        Some(_) => page.say("go-on", Phrase::Start),
        None => page.say("go-on", Phrase::AfterTrail),
    }
}

/// The way back to the trail, for a player who has no best time to be told of in its place.
pub fn show_offer(progress: &Progress, page: Writer) {
    match progress.next().filter(|_| progress.is_begun()) {
        Some(level) => {
            page.fill("offer", Phrase::ContinueWith, &[&level]);
            page.show("offer", true);
        }
        None => page.say("offer", Phrase::TrailOffer),
    }
}

/// The pictures that finished chapters have added to the gallery.
pub fn show_prizes(trail: &Trail, progress: &Progress, page: Writer) {
    for level in Level::all() {
        if let Some(prize) = trail.levels().picture(level) {
            page.show(prize.name(), progress.stars(level) > 0);
        }
    }
}
