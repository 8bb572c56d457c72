//! The grid, what the panda says of it, and the buttons under that.

use super::{
    arrangement::{Arrangement, Verdict},
    state::{Button, Stage, WOODEN_DIALOG, Wooden},
    steps::{Steps, Way},
};
use crate::{
    features::prelude::*,
    solver::{Part, lessons},
};

/// In the order of [`Direction::ALL`].
const ARROWS: [&str; 4] = ["↑", "↓", "←", "→"];

pub struct Speech {
    /// The styles pick the panda's pose and the size of the sentence by it.
    mood: &'static str,
    pub sentence: String,
    pub detail: String,
}

pub fn show(app: &App, page: Writer) {
    if app.screens.dialog() != Some(WOODEN_DIALOG) {
        return;
    }
    let wooden = app.get::<Wooden>();
    let (arrangement, said) = (wooden.stage.arrangement(), speech(wooden, page.words));
    let steps = if let Stage::Following(steps) = &wooden.stage { Some(steps) } else { None };
    let is_thinking = wooden.request.progress().is_some();
    page.attribute("wooden-dialog", "data-mood", Some(said.mood));
    page.text("wooden-words", &said.sentence);
    page.text("wooden-detail", &said.detail);

    page.show("wooden-sizes", steps.is_none());
    page.press("wooden-size", &arrangement.size().to_string());
    page.show("wooden-ways", steps.is_some());
    let is_method = steps.is_some_and(|it| it.way == Way::Method) && !is_thinking;
    page.press("wooden-way", if is_method { Way::Method } else { Way::Shortest }.name());

    let (marked, slide) = match (&wooden.stage, arrangement.verdict()) {
        (Stage::Following(steps), _) if !is_thinking => (steps.moving_tiles(), steps.next()),
        (Stage::Entered(_), Verdict::Unsolvable(pair)) => (pair.into(), None),
        _ => (Vec::new(), None),
    };
    show_grid(&arrangement, &marked, slide.map_or("", |it| ARROWS[it.direction as usize]), page);
    show_buttons(&wooden.stage, page);
    let has_no_undo =
        wooden.earlier.is_empty() && matches!(arrangement.verdict(), Verdict::Lacks(_));
    page.enable("wooden-main", !(is_thinking || has_no_undo));
}

pub fn speech(wooden: &Wooden, words: &Catalogue) -> Speech {
    let say = |phrase| words.say(phrase).to_owned();
    let (mood, sentence, detail) = match (&wooden.stage, wooden.stage.arrangement().verdict()) {
        _ if wooden.request.progress().is_some() => ("thinking", say(Phrase::Thinking), None),
        (Stage::Following(steps), _) => return describe_step(steps, words),
        (_, Verdict::Lacks(tile)) => {
            let advice = if tile == 1 { Phrase::LookAtYours } else { Phrase::TapToTakeOut };
            ("asking", words.fill(Phrase::WhereIs, &[&tile]), Some(advice))
        }
        (Stage::Entering(_), _) => {
            let has_steps = matches!(wooden.earlier.last(), Some(Stage::Following(_)));
            ("calm", say(Phrase::TapToTakeOut), has_steps.then_some(Phrase::MissedAPush))
        }
        (Stage::Entered(arrangement), Verdict::Unsolvable([first, second])) => {
            let doubt =
                if wooden.is_pasted { other_goal(arrangement.size()) } else { Phrase::CheckYours };
            ("worried", words.fill(Phrase::LiftAndSwap, &[&first, &second]), Some(doubt))
        }
        (_, Verdict::Solvable(board)) if board.is_solved() => {
            ("cheering", say(Phrase::Solved), None)
        }
        (_, Verdict::Solvable(_)) => ("calm", say(Phrase::CanBeSolved), Some(Phrase::CheckYours)),
    };
    Speech { mood, sentence, detail: detail.map(say).unwrap_or_default() }
}

/// Half of all arrangements reach our goal, and the rest reach any goal that is not among that half.
pub fn other_goal(size: Size) -> Phrase {
    let is_gap_first_ours = Board::from_tiles(size, (0..size.area() as u16).collect()).is_ok();
    if is_gap_first_ours { Phrase::OtherGoal } else { Phrase::BlankFirstGoal }
}

fn describe_step(steps: &Steps, words: &Catalogue) -> Speech {
    let (Some(slide), Some(tile)) = (steps.next(), steps.moving_tiles().first().copied()) else {
        let detail = words.fill(Phrase::StepsTaken, &[&steps.count()]);
        return Speech { mood: "cheering", sentence: words.say(Phrase::Solved).into(), detail };
    };
    let aim = match (steps.way, lessons(steps.board()).next()) {
        (Way::Method, Some(lesson)) => match (lesson.part, &lesson.tiles[..]) {
            (Part::Corner, _) => words.say(Phrase::CoachFinish).into(),
            (_, [first, second]) => words.fill(Phrase::HomeTogether, &[first, second]),
            (_, tiles) => words.fill(Phrase::CoachPlace, &[&tiles[0]]),
        },
        (Way::Shortest, _) => words.say(Phrase::NoWayIsShorter).into(),
        _ => words.say(Phrase::MatchesBestFound).into(),
    };
    let place = words.fill(Phrase::StepOf, &[&(steps.done() + 1), &steps.count()]);
    Speech {
        mood: "pointing",
        sentence: words.fill(Phrase::PushTile, &[&tile, &words.way(slide.direction)]),
        detail: words.join(&aim, &place),
    }
}

/// A cell's number goes in the first of its cells, or in the second if it is home. The gap has the arrow.
fn show_grid(arrangement: &Arrangement, marked: &[u16], arrow: &str, page: Writer) {
    let (words, size) = (page.words, arrangement.size());
    let is_whole = !matches!(arrangement.verdict(), Verdict::Lacks(_));
    let no_tile = words.say(if is_whole { Phrase::Blank } else { Phrase::EmptyCell });
    let row = |(index, &tile): (usize, &u16)| {
        let (cell, is_marked) = (size.cell(index), marked.contains(&tile));
        let mut cells =
            vec![String::new(), String::new(), if tile == 0 { arrow } else { "" }.into()];
        let name = if tile == 0 { no_tile.into() } else { tile.to_string() };
        if tile != 0 {
            cells[usize::from(usize::from(tile) == index + 1)].clone_from(&name);
        }
        Row {
            label: words.fill(Phrase::SayPlace, &[&name, &(cell.row + 1), &(cell.column + 1)]),
            value: index.to_string(),
            is_current: is_marked,
            cells,
        }
    };
    page.flag("wooden-grid", "data-roomy", size.width().max(size.height()) <= 4);
    page.style("wooden-dialog", "--columns", size.width() as f64, "");
    page.style("wooden-dialog", "--rows", size.height() as f64, "");
    page.rows("wooden-grid", &arrangement.tiles().iter().enumerate().map(row).collect::<Vec<_>>());
}

fn show_buttons(stage: &Stage, page: Writer) {
    let (edit, clear) = ((Button::Edit, Phrase::Edit), (Button::Clear, Phrase::ClearTiles));
    let (back, another) = ((Button::Back, Phrase::Back), (Button::Clear, Phrase::AnotherBoard));
    let (main, other, link) = match (stage, stage.arrangement().verdict()) {
        (Stage::Following(steps), _) if steps.next().is_none() => (another, back, None),
        (Stage::Following(_), _) => {
            ((Button::Next, Phrase::NextStep), back, Some((Button::Edit, Phrase::MineDiffers)))
        }
        (_, Verdict::Lacks(_)) => ((Button::Undo, Phrase::Undo), clear, None),
        (Stage::Entering(_), _) => ((Button::Done, Phrase::Done), clear, None),
        (_, Verdict::Unsolvable(_)) => ((Button::Swapped, Phrase::SwappedThem), edit, None),
        (_, Verdict::Solvable(board)) if board.is_solved() => (another, edit, None),
        (_, Verdict::Solvable(_)) => {
            ((Button::Start, Phrase::ShowSteps), edit, Some((Button::PlayHere, Phrase::PlayItHere)))
        }
    };
    for (id, button) in
        [("wooden-main", Some(main)), ("wooden-other", Some(other)), ("wooden-link", link)]
    {
        page.show(id, button.is_some());
        if let Some((button, label)) = button {
            page.attribute(id, "value", Some(button.name()));
            page.say(id, label);
        }
    }
    // While tiles are missing, the grid is the next step.
    page.attribute("wooden-main", "class", (main.0 != Button::Undo).then_some("primary"));
    page.enable("wooden-other", !matches!(stage, Stage::Following(steps) if steps.done() == 0));
}
