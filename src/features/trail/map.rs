//! A chapter of the trail, as a map.

use super::{Chapter, Exercise, Level, Trail, exercise::CHAPTERS, progress::TrailProgress};
use crate::features::prelude::*;

/// The one that the player is in, unless they have leafed to another.
pub fn shown_chapter(app: &App, progress: &TrailProgress) -> u8 {
    let own = progress.current(app.game()).or(Level::played_in(app.game().source));
    app.get::<Trail>().chapter.unwrap_or(own.unwrap_or(Level::FIRST).chapter())
}

pub fn show(app: &App, page: Writer) {
    let (words, progress) = (page.words, TrailProgress::of(app));
    let (current, number) = (progress.current(app.game()), shown_chapter(app, &progress));
    let Some(chapter) = Chapter::numbered(number) else { return };
    let named = |name| words.named(name).unwrap_or_default();
    let stops = Level::all().filter(|level| level.chapter() == number);
    let stars: u32 = stops.clone().map(|level| u32::from(progress.stars(level))).sum();
    page.fill("chapter", Phrase::ChapterTitle, &[&number, &named(chapter.title)]);
    page.text("chapter-stars", &format!("★{stars}"));
    page.text("skill", named(chapter.skill));
    page.attribute("map", "data-art", Some(chapter.map));
    page.flag("map", "data-mirrored", number.is_multiple_of(2));
    page.enable("chapter-before", number > 1);
    page.enable("chapter-after", number < CHAPTERS);

    let row = |level: Level| {
        let (stars, name) = (progress.stars(level), Exercise::Level(level).title(words));
        Row {
            cells: vec![
                if stars == 0 { String::new() } else { number::stars(stars) },
                level.step.to_string(),
            ],
            is_current: current == Some(level),
            value: level.to_string(),
            label: format!("{name}, {}", words.fill(Phrase::StarCount, &[&stars])),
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
