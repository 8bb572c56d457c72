//! The dialog that asks before something that the player might regret.

use crate::features::prelude::*;

pub const CONFIRM_DIALOG: Dialog = "confirm-dialog";

pub const FEATURE: Feature = Feature {
    state: default_state::<Option<Question>>,
    parse: |control| {
        ((control.name, control.value) == ("confirm", CONFIRM_DIALOG)).then(|| Agree.into())
    },
    show,
    ..Feature::EMPTY
};

struct Question {
    text: Message,
    /// The dialog's title, and its button.
    action: Phrase,
    on_yes: Box<dyn Fn() -> AnyIntent>,
}

struct Agree;

impl Intent for Agree {
    fn handle(self: Box<Self>, app: &mut App) {
        if let Some(intent) = pending(app) {
            app.send(intent);
        }
    }
}

/// `on_yes` is to close the dialog.
pub fn ask(app: &mut App, text: Message, action: Phrase, on_yes: impl Intent + Clone) {
    *app.get_mut() =
        Some(Question { text, action, on_yes: Box::new(move || on_yes.clone().into()) });
    app.open_dialog(CONFIRM_DIALOG);
}

/// What a yes to the open question would do.
pub fn pending(app: &App) -> Option<AnyIntent> {
    open_question(app).map(|question| (question.on_yes)())
}

fn open_question(app: &App) -> Option<&Question> {
    app.get::<Option<Question>>().as_ref().filter(|_| app.screens.dialog() == Some(CONFIRM_DIALOG))
}

fn show(app: &App, page: Writer) {
    if let Some(Question { text, action, .. }) = open_question(app) {
        page.text("question", &text.text(page.words));
        page.say("confirm-title", *action);
        page.say("confirm-change", *action);
    }
}
