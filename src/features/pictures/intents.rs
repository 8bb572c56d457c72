use super::{
    PHOTO_DIALOG, PhotoIntent, Pictures, Pixels,
    events::{choose_picture, sync_picture},
    photo::open_photo_dialog,
    source::Choice,
    state::LoadState,
};
use crate::features::prelude::*;

const PEEK_DIALOG: Dialog = "peek-dialog";

#[derive(Clone, Debug, PartialEq)]
pub enum PictureIntent {
    Choose(Choice),
    OpenPhotoDialog,
    /// The picture can be drawn. It comes with a sample, unless its site forbids reading it.
    Loaded(Option<Pixels>),
    Failed(PictureFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFault {
    Unloadable,
    /// The page was asked for another site's picture.
    Foreign,
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    Some(match (control.name, control.value) {
        ("picture", name) => PictureIntent::Choose(Choice::from_name(name)).into(),
        ("open", PEEK_DIALOG) => ScreenIntent::Open(PEEK_DIALOG).into(),
        ("open", PHOTO_DIALOG) => PictureIntent::OpenPhotoDialog.into(),
        ("confirm", PHOTO_DIALOG) => PhotoIntent::Confirm.into(),
        ("crop-zoom", _) => PhotoIntent::Zoom(control.number()? as f64 / 100.0).into(),
        ("photo-style", _) => PhotoIntent::Style(control.choice()?).into(),
        ("restore-photo", _) => PhotoIntent::Restore.into(),
        ("remove-photo", _) => PhotoIntent::Remove.into(),
        _ => return None,
    })
}

impl Intent for PictureIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        let pictures = app.states.get_mut::<Pictures>();
        match *self {
            Self::Choose(choice) => choose_picture(app, choice),
            Self::OpenPhotoDialog => open_photo_dialog(app),
            Self::Loaded(_) | Self::Failed(_) if pictures.picture.is_none() => {}
            Self::Loaded(sample) => {
                (pictures.load_state, pictures.look_alikes) = (LoadState::Loaded(sample), None);
                app.cx.emit(Effect::PictureChanged);
                app.cx.redraw(Redraw::Everything);
                app.later(sync_picture);
            }
            Self::Failed(fault) => {
                pictures.load_state = LoadState::Failed;
                app.notify(match fault {
                    PictureFault::Unloadable => Notice::load_failed(Phrase::PictureFailed),
                    PictureFault::Foreign => {
                        Notice::error("bad-argument", Phrase::PictureIsForeign)
                    }
                });
            }
        }
    }

    fn weight(&self) -> Weight {
        if matches!(self, Self::Loaded(_) | Self::Failed(_)) {
            Weight::Frequent
        } else {
            Weight::Major
        }
    }
}
