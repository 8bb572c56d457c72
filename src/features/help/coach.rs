//! Teaches the human method. All that it says is worked out from the board after every move, so
//! its words cannot fall behind.

use super::pace::Pace;
use crate::{
    board::Marks,
    features::prelude::*,
    puzzle::Target,
    solver::{Aim, Lesson, Part, Purpose, lessons},
};

named_enum! {
    /// How much the coach gives away. Each includes those before it.
    #[derive(PartialOrd, Ord)]
    Guidance {
        /// Only what the game is about.
        Alone = "alone",
        /// Which tile is next, and where it goes.
        Nudge = "nudge",
        /// What the next move is for.
        Steps = "steps",
        /// The move itself.
        Shown = "shown",
    }
}

/// What a game that teaches asks of the coach.
#[derive(Clone)]
pub struct Brief {
    /// The name of the phrase that introduces it.
    pub tip: String,
    pub guidance: Guidance,
    /// Moves from its start, to be taught in place of the method's.
    pub short_way: Vec<Direction>,
}

pub struct Coach {
    /// `None` in a game of the player's own, where the coach shows every move.
    brief: Option<Brief>,
    guidance: Guidance,
    /// `None` while the player is on the brief's short way.
    lesson: Option<Lesson>,
    next: Option<Direction>,
    /// Whether it has yet to see a move, and so still says its first words.
    is_opening: bool,
    pace: Pace,
}

impl Coach {
    pub fn new(brief: Option<Brief>, is_opening: bool, attempt: &Attempt) -> Self {
        let (guidance, mut pace) = (usual_guidance(brief.as_ref()), Pace::default());
        // What a level begins with is finished, even if the player had undone it before a reload.
        if brief.as_ref().is_some_and(|brief| brief.short_way.is_empty()) {
            pace.on_move(lessons(attempt.setup().start()).next().as_ref(), attempt.moves());
        }
        let mut coach = Self { brief, guidance, lesson: None, next: None, is_opening, pace };
        coach.on_move(attempt);
        Self { is_opening, ..coach }
    }

    /// The move that it shows, if it shows one.
    pub fn arrow(&self) -> Option<Direction> {
        self.next.filter(|_| self.guidance == Guidance::Shown)
    }

    /// Whether it has said all that it will without being asked to show the way.
    pub fn offers_to_show(&self) -> bool {
        self.guidance == Guidance::Steps
    }

    pub fn has_more_to_offer(&self) -> bool {
        self.guidance < Guidance::Steps
    }

    /// A sentence, and a smaller one under it.
    pub fn speech(&self, attempt: &Attempt, words: &Catalogue) -> (String, String) {
        let (lesson, board) = (self.taught(), attempt.board());
        let tip = self.brief.as_ref().filter(|_| self.is_opening || lesson.is_none());
        let tip = tip.and_then(|brief| words.named(&brief.tip)).map(String::from);
        let detail = match lesson {
            _ if self.is_opening && self.brief.is_none() => {
                Some(words.say(Phrase::CoachLegend).into())
            }
            Some(lesson) if self.offers_to_show() || (self.arrow().is_some() && tip.is_none()) => {
                lesson.purpose(board).map(|purpose| step(purpose, &lesson.tiles, attempt, words))
            }
            None if self.offers_to_show() => Some(words.say(Phrase::AskToBeShown).into()),
            None if !self.is_opening && self.arrow().is_some() => {
                let slide =
                    self.next.and_then(|way| Some(Purpose::Slide(board.tile_moving(way)?, way)));
                slide.map(|slide| step(slide, &[], attempt, words))
            }
            _ if self.lesson.as_ref().is_some_and(|it| self.pace.is_set_back(it)) => {
                Some(words.say(Phrase::KnockedOut).into())
            }
            _ => None,
        };
        let sentence = tip.or_else(|| Some(goal(lesson?, board, words)));
        (sentence.unwrap_or_default(), detail.unwrap_or_default())
    }

    pub(super) fn marks<'a>(&'a self, target: &'a Target) -> Marks<'a> {
        let (taught, corner) =
            (self.taught(), self.lesson.as_ref().filter(|it| it.part == Part::Corner));
        let homes =
            taught.or(corner).filter(|_| target.is_whole()).map_or(target.tiles(), |it| &it.tiles);
        let marks = Marks { arrow: self.arrow(), homes, ..Marks::default() };
        taught.map_or(marks, |it| Marks {
            tiles: &it.tiles,
            carried: it.carried(),
            targets: &it.targets,
            ..marks
        })
    }

    /// Shows each move, until the tile or the pair in hand is home.
    pub(super) fn show_moves(&mut self) {
        (self.guidance, self.is_opening) = (Guidance::Shown, false);
    }

    /// Says what each move is for, until the tile or the pair in hand is home.
    pub(super) fn name_steps(&mut self) {
        (self.guidance, self.is_opening) = (self.guidance.max(Guidance::Steps), false);
    }

    /// Looks at the board after a move.
    pub(super) fn on_move(&mut self, attempt: &Attempt) {
        let on_the_way = self.brief.as_ref().and_then(|it| rest_of_way(&it.short_way, attempt));
        self.lesson = lessons(attempt.board()).next().filter(|_| on_the_way.is_none());
        let moves = self.lesson.as_ref().map(|lesson| &lesson.moves[..]).or(on_the_way);
        self.next = moves.and_then(|moves| moves.first().copied());
        self.is_opening = false;
        if self.pace.on_move(self.lesson.as_ref(), attempt.moves()) {
            self.guidance = usual_guidance(self.brief.as_ref());
        }
    }

    /// Gives a player who is stuck the next step, and returns whether it has.
    pub(super) fn watch_pace(&mut self, moves: u32, now_ms: Option<f64>) -> bool {
        let is_stuck = self.has_more_to_offer() && self.pace.has_stalled(moves, now_ms);
        if is_stuck {
            self.name_steps();
        }
        is_stuck
    }

    /// The lesson, unless the player is to find it alone. A tip is no use while a finished tile is out.
    fn taught(&self) -> Option<&Lesson> {
        self.lesson
            .as_ref()
            .filter(|it| self.guidance > Guidance::Alone || self.pace.is_set_back(it))
    }
}

fn usual_guidance(brief: Option<&Brief>) -> Guidance {
    brief.map_or(Guidance::Shown, |brief| brief.guidance)
}

/// What is left of a way from the start, if the tiles that matter stand as they do somewhere on it.
fn rest_of_way<'a>(way: &'a [Direction], attempt: &Attempt) -> Option<&'a [Direction]> {
    let (mut board, target) = (attempt.setup().start().clone(), &attempt.setup().rules().target);
    let seen = |&tile: &u16| (tile == 0 || target.includes(tile)).then_some(tile);
    (0..way.len()).find_map(|made| {
        let is_here = board.tiles().iter().map(seen).eq(attempt.board().tiles().iter().map(seen));
        board.apply(Slide::single(way[made]));
        is_here.then(|| &way[made..])
    })
}

fn goal(lesson: &Lesson, board: &Board, words: &Catalogue) -> String {
    let phrase = match (lesson.aim, lesson.part) {
        (_, Part::Corner) => Phrase::CoachFinish,
        (Aim::Place, _) => Phrase::CoachPlace,
        (Aim::Park, _) if board.is_home(usize::from(lesson.tiles[0]) - 1) => Phrase::CoachUnpark,
        (Aim::Park, _) => Phrase::CoachPark,
        (Aim::Free, _) => Phrase::CoachFree,
        (Aim::Fetch, Part::Row(_)) => Phrase::CoachFetchBelow,
        (Aim::Fetch, Part::Column(_)) => Phrase::CoachFetchBeside,
        (Aim::Turn, _) => Phrase::CoachTurn,
    };
    words.fill(phrase, &[&lesson.tiles[0], &lesson.tiles[lesson.tiles.len() - 1]])
}

/// The `marked` tiles show their numbers even in blind play.
fn step(purpose: Purpose, marked: &[u16], attempt: &Attempt, words: &Catalogue) -> String {
    let (phrase, tile, direction) = match purpose {
        Purpose::Slide(tile, direction) => (Phrase::HintMove, tile, direction),
        Purpose::MakeRoom(tile, way @ Direction::Up) => (Phrase::GapAbove, tile, way),
        Purpose::MakeRoom(tile, way @ Direction::Down) => (Phrase::GapBelow, tile, way),
        Purpose::MakeRoom(tile, way) => (Phrase::GapBeside, tile, way),
    };
    let has_number = marked.contains(&tile)
        || (attempt.setup().rules().target.includes(tile) && !attempt.is_played_blind());
    let name = if has_number { tile.to_string() } else { words.say(Phrase::PlainTile).into() };
    words.fill(phrase, &[&name, &words.way(direction)])
}
