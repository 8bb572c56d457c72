//! What is known of the player's puzzle. It is stored, as a phone may drop the page while both hands are on the toy.

use super::{
    arrangement::{Arrangement, Verdict},
    steps::Steps,
};
use crate::{features::prelude::*, shell::SolverRequest};

pub const WOODEN_DIALOG: Dialog = "wooden-dialog";
/// The size, the tiles with `-` between, and any [`Steps`].
const SETTING: &str = "wooden";

named_enum! {
    /// The buttons under the grid.
    Button {
        Undo = "undo",
        Clear = "clear",
        Edit = "edit",
        Done = "done",
        Swapped = "swapped",
        Start = "start",
        PlayHere = "play",
        Next = "next",
        Back = "back",
    }
}

#[derive(Default)]
pub struct Wooden {
    pub stage: Stage,
    /// What Undo goes back through, the latest last.
    pub earlier: Vec<Stage>,
    /// For the shortest way from the board of the steps.
    pub request: SolverRequest,
    /// Whether the board came as text, and so may be from a program with another goal.
    pub is_pasted: bool,
    /// The cell that was tapped last, and when.
    pub last_tap: Option<(usize, f64)>,
    pub is_open: bool,
}

impl Wooden {
    /// A board that has been edited and is as it was goes on with its steps.
    pub fn stage_for(&self, arrangement: Arrangement) -> Stage {
        let steps = self.earlier.iter().rfind(|stage| matches!(stage, Stage::Following(_)));
        let unchanged = steps.filter(|stage| stage.arrangement() == arrangement);
        unchanged.cloned().unwrap_or_else(|| Stage::of(arrangement))
    }

    /// As the player left this size, in case they tapped another by mistake.
    pub fn stage_at(&self, size: Size) -> Stage {
        let mut stages = self.earlier.iter().chain([&self.stage]);
        let left = stages.rfind(|stage| stage.arrangement().size() == size);
        left.cloned().unwrap_or_else(|| Stage::of(Arrangement::empty(size)))
    }
}

#[derive(Clone)]
pub enum Stage {
    /// Tiles are being put in, or the player has asked to change some.
    Entering(Arrangement),
    /// All are in, and the panda says whether it can be solved.
    Entered(Arrangement),
    Following(Steps),
}

impl Default for Stage {
    fn default() -> Self {
        Self::Entering(Arrangement::default())
    }
}

impl Stage {
    pub fn of(arrangement: Arrangement) -> Self {
        match arrangement.verdict() {
            Verdict::Lacks(_) => Self::Entering(arrangement),
            _ => Self::Entered(arrangement),
        }
    }

    pub fn arrangement(&self) -> Arrangement {
        match self {
            Self::Entering(arrangement) | Self::Entered(arrangement) => arrangement.clone(),
            Self::Following(steps) => Arrangement::of(steps.board()),
        }
    }

    pub fn load(records: &RecordStore) -> Option<Self> {
        let words = records.setting_list(SETTING);
        let [size, tiles, steps @ ..] = &words[..] else { return None };
        let tiles = tiles.split('-').map(|tile| tile.parse().ok()).collect::<Option<_>>()?;
        let arrangement = Arrangement::new(size.parse().ok()?, tiles)?;
        let steps = match arrangement.verdict() {
            Verdict::Solvable(board) => Steps::read(board, steps),
            _ => None,
        };
        Some(steps.map_or_else(|| Self::of(arrangement), Self::Following))
    }

    pub fn save(&self, records: &mut RecordStore) {
        let arrangement = self.arrangement();
        let tiles: Vec<String> = arrangement.tiles().iter().map(ToString::to_string).collect();
        let mut words = vec![arrangement.size().to_string(), tiles.join("-")];
        if let Self::Following(steps) = self {
            words.append(&mut steps.write());
        }
        records.put_setting_list(SETTING, &words);
    }
}

pub fn import(app: &mut App, theirs: &RecordStore) -> Vec<Message> {
    if let (None, Some(stage)) = (Stage::load(&app.records), Stage::load(theirs)) {
        stage.save(&mut app.records);
    }
    Vec::new()
}
