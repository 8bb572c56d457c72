//! What the markup's controls mean. Their text is parsed here, and nowhere further in.

use super::{
    Intent,
    activity::{Control, Guide, HelpIntent},
    backups::{BackupIntent, Export},
    chooser::ChooserIntent,
    contests::ContestIntent,
    daily::DailyIntent,
    input::BoardIntent,
    notices::NoticeIntent,
    pictures::{Choice, PhotoIntent, PictureIntent},
    players::PlayerIntent,
    profile::{Action, KeysIntent, ProfileIntent, Setting},
    screens::{Dialog, ListIntent, ScreenIntent, Tab},
    sharing::{Embedding, Parcel, ShareIntent},
    speech::SpeechIntent,
    trail::TrailIntent,
};
use crate::{
    named::Named,
    play::{Day, Exercise, Level, MAX_BOARDS, Mode},
    puzzle::{self, Size},
    records::{ContestId, Daily, PlayerId},
};

impl Intent {
    /// From the `name` and `value` of a button, a radio button, a checkbox or a slider.
    /// The opening also names a typed digit and a paste in this way, when it leaves one to the app.
    pub fn from_control(name: &str, value: &str) -> Option<Self> {
        let id = value.parse::<u64>().ok();
        Some(match name {
            "act" => BoardIntent::Act(Action::from_name(value)?).into(),
            "find-digit" => SpeechIntent::FindDigit(id? as u16).into(),
            "paste" => ChooserIntent::PasteOnBoard(value.into()).into(),
            "resume" => BoardIntent::Resume.into(),
            "play-saved" => BoardIntent::BringBack(id?).into(),
            "switch-language" => ProfileIntent::SwitchLanguage.into(),
            "roll-name" => ProfileIntent::RollName.into(),
            "dismiss" => NoticeIntent::Dismiss.into(),
            "make-room" => NoticeIntent::MakeRoom.into(),
            "try-again" => NoticeIntent::TryAgain.into(),
            "continue" => TrailIntent::Continue.into(),
            "review" => HelpIntent::Review(id).into(),
            "open" => ScreenIntent::Open(Dialog::from_name(value)?).into(),
            "place" | "tab" => ScreenIntent::Show(Tab::from_name(value)?).into(),
            "show-players" => PlayerIntent::Show.into(),
            "restore-name" => PlayerIntent::RestoreName.into(),
            "picture" => PictureIntent::Choose(Choice::from_name(value)).into(),

            "deal" => ChooserIntent::Deal(Named::from_name(value)?).into(),
            "variant" => ChooserIntent::Variant(Named::from_name(value)?).into(),
            "format" => ChooserIntent::Format(Named::from_name(value)?).into(),
            "board-count" => {
                ChooserIntent::BoardCount(id?.clamp(2, MAX_BOARDS.into()) as u8).into()
            }
            "choose-size" => ChooserIntent::Size(value.parse().ok()?).into(),
            "play-mode" => ChooserIntent::Mode(Mode::from_text(value)?).into(),
            "race" => ChooserIntent::Race(id?).into(),

            "daily" => match id {
                Some(number) => DailyIntent::Play(Daily::from_number(number)?).into(),
                None => DailyIntent::PlayToday(value.parse().ok()?).into(),
            },
            "day" => DailyIntent::Show(Day::from_number(id? as u32)?).into(),
            "order-day" => DailyIntent::OrderBy(id? as usize).into(),

            "contest" => ContestIntent::Show(ContestId::from_number(id?)?).into(),
            "delete-contest" => ContestIntent::Delete(ContestId::from_number(id?)?).into(),
            "contest-size" => ContestIntent::DraftSize(value.parse().ok()?).into(),
            "contest-boards" => ContestIntent::DraftBoardCount(id? as u8).into(),
            "enter" => ContestIntent::AskToEnter(Named::from_name(value)?).into(),
            "invite" => ContestIntent::Invite.into(),
            "publish" => ContestIntent::Publish.into(),
            "save-standings" => ContestIntent::SaveSpreadsheet.into(),

            "level" => TrailIntent::Play(Exercise::Level(Level::parse(value)?)).into(),
            "drill" => TrailIntent::Play(Exercise::Drill(Named::from_name(value)?)).into(),
            "chapter" => TrailIntent::ShowChapter(id? as u8).into(),

            "watch-rival" => HelpIntent::WatchRival.into(),
            "guide" => HelpIntent::Start(Guide::from_name(value)?).into(),
            "control" => HelpIntent::Control(Control::from_name(value)?).into(),
            "seek" => HelpIntent::Seek(id? as usize).into(),

            "crop-zoom" => photo(PhotoIntent::Zoom(id? as f64 / 100.0)),
            "photo-style" => photo(PhotoIntent::Style(Named::from_name(value)?)),
            "restore-photo" => photo(PhotoIntent::Restore),
            "remove-photo" => photo(PhotoIntent::Remove),

            "zoom" => ScreenIntent::ToggleZoom.into(),
            "back" => ScreenIntent::Back.into(),
            "close" => ScreenIntent::Close.into(),
            "list-mode" => ListIntent::ShowMode(Mode::from_text(value)).into(),
            "show-more" => ListIntent::ShowMore.into(),
            "toggle-deleting" => ListIntent::ToggleDeleting.into(),
            "restore" => ListIntent::Restore.into(),
            "delete" => ListIntent::Delete(id?).into(),
            "delete-many" => ListIntent::DeleteMany(Named::from_name(value)?).into(),
            "rebind" => KeysIntent::Await(Action::from_name(value)).into(),
            "reset-keys" => KeysIntent::Reset.into(),

            "switch-player" => PlayerIntent::Switch(PlayerId(id?)).into(),
            "edit-player" => PlayerIntent::Edit(PlayerId(id?)).into(),
            "merge" => PlayerIntent::AskToMerge(PlayerId(id?)).into(),
            "merge-all" => PlayerIntent::AskToMergeAll.into(),
            "remove-player" => PlayerIntent::AskToRemove.into(),
            "undo-player-change" => PlayerIntent::Undo.into(),
            "new-session" => PlayerIntent::StartSession.into(),
            "end-session" => PlayerIntent::EndSession.into(),

            "send" => ShareIntent::Send(Parcel::from_name(value)?).into(),
            "export" => BackupIntent::Export(Export::from_name(value)?).into(),
            "show-arrival" => BackupIntent::Show(id? as usize).into(),
            "claim-import" => BackupIntent::Claim.into(),
            _ => ProfileIntent::Set(Setting::parse(name, value)?).into(),
        })
    }

    /// What confirming a dialog means. `field` gives a text field's value by its id.
    pub fn from_fields(dialog: Dialog, field: &impl Fn(&str) -> String) -> Self {
        match dialog {
            Dialog::Mode => ChooserIntent::Start(typed_size(field)).into(),
            Dialog::Paste => ChooserIntent::Paste(field("pasted")).into(),
            Dialog::Chat => ChooserIntent::Paste(field("chat")).into(),
            Dialog::PasteBackup => BackupIntent::Pasted(field("pasted-backup")).into(),
            Dialog::Nickname => PlayerIntent::Rename(field("typed-nickname")).into(),
            Dialog::Naming => PlayerIntent::Introduce(field("given-name")).into(),
            Dialog::NewContest => ContestIntent::Create(field("typed-title")).into(),
            Dialog::Entry => ContestIntent::Enter(field("entry-name")).into(),
            Dialog::AddPlayer => PlayerIntent::Add(field("new-name")).into(),
            Dialog::Embed => Embedding::read(&|name| field(&format!("embed-{name}")))
                .map_or(Self::Nothing, |it| ShareIntent::Embed(Box::new(it)).into()),
            Dialog::Photo => photo(PhotoIntent::Confirm),
            Dialog::Confirm => ScreenIntent::Confirm.into(),
            _ => ScreenIntent::Close.into(),
        }
    }

    /// What a change to the width or the height means, once they make a size.
    pub fn from_sides(field: &impl Fn(&str) -> String) -> Option<Self> {
        Some(ChooserIntent::TypedSize(typed_size(field).ok()?).into())
    }
}

fn typed_size(field: &impl Fn(&str) -> String) -> Result<Size, puzzle::Error> {
    [field("width"), field("height")].join("x").parse()
}

fn photo(intent: PhotoIntent) -> Intent {
    PictureIntent::Photo(intent).into()
}
