//! A chapter of the trail, as a map.

use super::{Chapter, Exercise, Level, Trail, exercise::CHAPTERS, progress::TrailProgress};
use crate::features::prelude::*;

pub fn show(app: &App, page: Writer) {
    let (words, progress) = (page.words, TrailProgress::of(app));
    let current = progress.current(app.game());
    let own = current.or(Level::played_in(app.game().source)).unwrap_or(Level::FIRST);
    let number = app.get::<Trail>().chapter.unwrap_or(own.chapter());
    let Some(chapter) = Chapter::numbered(number) else { return };
    let named = |name| words.named(name).unwrap_or_default();
    let stops = Level::all().filter(|level| level.chapter() == number);
    let stars: u32 = stops.clone().map(|level| u32::from(progress.stars(level))).sum();
    page.fill("chapter", Phrase::ChapterTitle, &[&number, &named(chapter.title)]);
    page.text("chapter-stars", &format!("★{stars}"));
    page.text("skill", named(chapter.skill));
    page.attribute("map", "data-art", Some(chapter.map));
    page.flag("map", "data-mirrored", number.is_multiple_of(2));
    for (id, other) in [("chapter-before", number - 1), ("chapter-after", number + 1)] {
        page.attribute(id, "value", Some(&other.to_string()));
        page.enable(id, (1..=CHAPTERS).contains(&other));
    }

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
