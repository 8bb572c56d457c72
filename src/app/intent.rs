use super::{Action, Attributes, Control, Dialog, Embedded, Export, Key, Parcel, System, Tab};
use crate::{
    named::Named,
    play::Pointer,
    puzzle::Size,
    records::backup::{self, Json},
    solver::message::Reply,
};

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
    AnotherNickname,
    Dismiss,
    /// Another tab wrote or removed this key.
    StoreChanged(String),
    /// The store may have changed without such notice.
    StoreIsStale,
    /// Whether the download of the extras worked.
    ExtrasArrived(bool),
    Extra(Extra),
}

/// An intent that leads beyond the first screen, and so waits for the code that loads late.
#[derive(Clone, Debug, PartialEq)]
pub enum Extra {
    Open(Dialog),
    CloseDialog,
    /// Wait for a key for this action, or stop waiting.
    Rebind(Option<Action>),
    Bind(Key),
    ResetKeys,
    Rename(String),
    Show(Tab),
    ShowMore,
    ToggleDeleting,
    Delete(u64),
    /// Undo the latest deletion.
    Restore,
    Hint,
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
    Daily(Size),
    /// Take up the friend's result with this id.
    Race(u64),
    WatchRival,
    Paste(String),
    Embed(Embedded),
    Send(Parcel),
    /// What was sent is on the clipboard.
    Copied,
    Export(Export),
    /// The player has chosen a backup, which the platform has yet to read.
    BackupChosen,
    Import(Result<Json, backup::Error>),
}

impl From<Extra> for Intent {
    fn from(extra: Extra) -> Self {
        Self::Extra(extra)
    }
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
            "another-nickname" => Self::AnotherNickname,
            "dismiss" => Self::Dismiss,
            _ => Extra::from_button(name, value)?.into(),
        })
    }

    /// What confirming a dialog means. `field` gives a text field's value by its id.
    pub fn from_fields(dialog: Dialog, field: &dyn Fn(&str) -> String) -> Self {
        match dialog {
            Dialog::Mode => Self::Deal([field("width"), field("height")].join("x")),
            Dialog::Nickname => Extra::Rename(field("typed-nickname")).into(),
            Dialog::Paste => Extra::Paste(field("pasted")).into(),
            _ => Extra::CloseDialog.into(),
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
                | Self::StoreChanged(_)
                | Self::Extra(Extra::Seek(_) | Extra::Heard(_))
        )
    }
}

impl Extra {
    fn from_button(name: &str, value: &str) -> Option<Self> {
        Some(match name {
            "open" => Self::Open(Dialog::from_name(value)?),
            "close" => Self::CloseDialog,
            "rebind" => Self::Rebind(Action::from_name(value)),
            "reset-keys" => Self::ResetKeys,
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
            "daily" => Self::Daily(value.parse().ok()?),
            "race" => Self::Race(value.parse().ok()?),
            "watch-rival" => Self::WatchRival,
            "embed" => Self::Embed(Embedded::from_name(value)?),
            "export" => Self::Export(Export::from_name(value)?),
            "send" => Self::Send(Parcel::from_name(value)?),
            _ => return None,
        })
    }
}
