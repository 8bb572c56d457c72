//! Asking the `reader` binary, which runs elsewhere and answers later.

use super::{PackReply, PackRequest};
use crate::{encoding::codec, features::prelude::*, solver::message};

#[derive(Default)]
pub struct LatestReply {
    /// A hash of the request that it answers, and then the reply.
    bytes: Vec<u8>,
    /// Whether the dialog that was open at the request can show that it failed.
    fails_in_dialog: bool,
    /// Whether a reply has been asked for in advance, and has yet to come.
    is_preparing: bool,
}

/// With no bytes, it has failed.
pub struct PackerReplied(pub Vec<u8>);

impl Intent for PackerReplied {
    fn handle(self: Box<Self>, app: &mut App) {
        let has_answered = message::decode::<(u64, PackReply)>(&self.0).is_some();
        let latest = app.get_mut::<LatestReply>();
        latest.bytes = self.0;
        if std::mem::take(&mut latest.is_preparing) {
            app.cx.redraw(Redraw::Everything);
        }
        let Some(intent) = app.end_wait(Wait::Download) else { return };
        if has_answered {
            app.send(intent);
        } else if app.get::<LatestReply>().fails_in_dialog {
            app.screens.refuse(Phrase::LoadFailed);
        } else {
            app.close_dialogs();
            app.report_load_failure(Some(intent));
        }
    }

    fn weight(&self) -> Weight {
        Weight::Frequent
    }
}

pub fn reply_for(app: &App, request: &PackRequest) -> Option<PackReply> {
    let (answered, reply): (u64, PackReply) = message::decode(&app.get::<LatestReply>().bytes)?;
    (answered == codec::hash(&message::encode(request))).then_some(reply)
}

/// Asks ahead of need. A failure goes unsaid until the reply is wanted.
pub fn prepare(app: &mut App, request: &PackRequest) {
    if reply_for(app, request).is_none() {
        app.get_mut::<LatestReply>().is_preparing = true;
        app.cx.emit(Effect::AskPacker(message::encode(request)));
    }
}

pub fn is_preparing(app: &App) -> bool {
    app.get::<LatestReply>().is_preparing
}

/// For an intent that needs the reply to this request. It asks, unless the reply is here.
pub fn wait_for_reply(app: &mut App, request: &PackRequest, fails_in_dialog: bool) -> Option<Wait> {
    reply_for(app, request).is_none().then(|| {
        app.get_mut::<LatestReply>().fails_in_dialog = fails_in_dialog;
        app.cx.emit(Effect::AskPacker(message::encode(request)));
        Wait::Download
    })
}
