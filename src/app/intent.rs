use super::{Action, Attributes, Control, Dialog, Key, System, Tab};
use crate::{named::Named, play::Pointer, solver::message::Reply};

/// Something that the player, the host page or the platform wants, whatever device it came from.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Input that is the game's, and so is kept from the browser, but that changes nothing.
    Nothing,
    Tick,
    Pointer(Pointer),
    /// A cell, by its position in reading order, as assistive technology chooses it.
    Choose(usize),
    Act(Action),
    /// The next digit of a tile to find.
    FindDigit(u16),
    Resume,
    /// The page is hidden, or the element is going away.
    Leave,
    /// A new game of this size, as it was typed.
    Deal(String),
    Configure(Attributes),
    System(System),
    /// A setting's name and value.
    Set(String, String),
    SwitchLanguage,
    /// Wait for a key for this action, or stop waiting.
    Rebind(Option<Action>),
    Bind(Key),
    ResetKeys,
    Rename(String),
    AnotherNickname,
    Open(Dialog),
    CloseDialog,
    Show(Tab),
    ShowMore,
    ToggleDeleting,
    Delete(u64),
    /// Undo the latest deletion.
    Restore,
    Watch,
    Coach,
    FirstLesson,
    /// Review the result with this id, or else the game that was just won.
    Review(Option<u64>),
    Control(Control),
    /// Show the reviewed game after this many moves.
    Seek(usize),
    Heard(Reply),
    SolverFailed,
    Dismiss,
    /// Another tab wrote or removed this key.
    StoreChanged(String),
}

impl Intent {
    /// What a button means, from its `name` and `value` in the markup.
    pub fn from_button(name: &str, value: &str) -> Option<Self> {
        Some(match name {
            "act" => Self::Act(Action::from_name(value)?),
            "resume" => Self::Resume,
            "deal-size" => Self::Deal(value.into()),
            "order" | "metric" => Self::Set(name.into(), value.into()),
            "switch-language" => Self::SwitchLanguage,
            "rebind" => Self::Rebind(Action::from_name(value)),
            "reset-keys" => Self::ResetKeys,
            "another-nickname" => Self::AnotherNickname,
            "open" => Self::Open(Dialog::from_name(value)?),
            "close" => Self::CloseDialog,
            "tab" => Self::Show(Tab::from_name(value)?),
            "show-more" => Self::ShowMore,
            "toggle-deleting" => Self::ToggleDeleting,
            "delete" => Self::Delete(value.parse().ok()?),
            "restore" => Self::Restore,
            "watch" => Self::Watch,
            "coach" => Self::Coach,
            "first-lesson" => Self::FirstLesson,
            "review" => Self::Review(value.parse().ok()),
            "control" => Self::Control(Control::from_name(value)?),
            "seek" => Self::Seek(value.parse::<u64>().ok()? as usize),
            "dismiss" => Self::Dismiss,
            _ => return None,
        })
    }

    /// What confirming a dialog means. `field` gives a text field's value by its id.
    pub fn from_fields(dialog: Dialog, field: &dyn Fn(&str) -> String) -> Self {
        match dialog {
            Dialog::Mode => Self::Deal([field("width"), field("height")].join("x")),
            Dialog::Nickname => Self::Rename(field("typed-nickname")),
            Dialog::Settings => Self::CloseDialog,
        }
    }

    /// These come many times a second, so they say for themselves what needs redrawing.
    pub(super) fn is_frequent(&self) -> bool {
        matches!(
            self,
            Self::Nothing
                | Self::Tick
                | Self::Pointer(_)
                | Self::Act(_)
                | Self::Seek(_)
                | Self::Heard(_)
                | Self::StoreChanged(_)
        )
    }
}
