//! The rules of levels and drills. Both are stored as an exercise's number.

use super::{Exercise, Level, TRAIL_TAB, method_par};
use crate::{
    attributes::Requested,
    features::{
        help::{Brief, Guidance},
        prelude::*,
        wins::Par,
    },
    game::{Attempts, Labels, Listing},
    shell::Answer,
};

pub const LEVEL: Policy = Policy {
    accepts: |number| level(number).is_some(),
    setup: |number| level(number)?.plan()?.setup(),
    face: Some(|number| Some(level(number)?.picture()?.name())),
    labels: Labels {
        export_name: |number| Some(format!("level {}", level(number)?)),
        parameter: |number| Some(format!("level={}", level(number)?)),
        ..DRILL.labels
    },
    ..DRILL
};

pub const DRILL: Policy = Policy {
    tag: Tag::Exercise,
    accepts: |number| matches!(exercise(number), Some(Exercise::Drill(_))),
    attempts: Attempts::Unlimited,
    listing: Listing::Course,
    // A learner needs plain numbers, whatever picture they play other games with.
    face: Some(|_| None),
    stars: |number, attempt| {
        Some(exercise(number)?.par(attempt)?.stars(attempt.moves(), attempt.is_assisted()))
    },
    earns_stars: true,
    labels: Labels {
        title: |number, words| Some(exercise(number)?.title(words)),
        reword: |usual, _| (usual == Phrase::AssistedNote).then_some(Phrase::StarWithHelp),
        tab: Some((TRAIL_TAB.name, Phrase::TrailAndDrills)),
        export_name: |_| Some("drill".into()),
        ..Labels::PLAIN
    },
    ..Policy::PLAIN
};

impl From<Exercise> for Occasion {
    fn from(exercise: Exercise) -> Self {
        Self {
            policy: if exercise.level().is_some() { &LEVEL } else { &DRILL },
            number: exercise.number(),
        }
    }
}

impl Exercise {
    pub(super) fn par(self, attempt: &Attempt) -> Option<Par> {
        match self {
            Self::Level(level) => Some(level.plan()?.par),
            Self::Drill(_) => Some(method_par(attempt.setup())),
        }
    }

    pub(super) fn brief(self) -> Option<Brief> {
        let plan = self.level().and_then(Level::plan);
        Some(Brief {
            tip: self.phrases()?[1].into(),
            guidance: plan.as_ref().map_or(Guidance::Alone, |plan| plan.guidance),
            short_way: plan.map(|plan| plan.short_way()).unwrap_or_default(),
        })
    }
}

pub fn answer(requested: &Requested, _: Day) -> Option<Answer> {
    let Requested::Level(text) = requested else { return None };
    let occasion = Level::parse(text).map(|level| Exercise::Level(level).into());
    Some(occasion.map_or(Answer::Refused(Phrase::BadLevel), Answer::Occasion))
}

fn exercise(number: u32) -> Option<Exercise> {
    Exercise::from_number(number.into())
}

fn level(number: u32) -> Option<Level> {
    exercise(number)?.level()
}
