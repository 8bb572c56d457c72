//! Asking the `reader` binary, which runs elsewhere and answers later.

use super::{PackReply, PackRequest};
use crate::{encoding::codec, features::prelude::*, solver::message};

#[derive(Default)]
pub struct LatestReply {
    /// A hash of the request that it answers, and then the reply.
    bytes: Vec<u8>,
    /// Whether the dialog that was open at the request can show that it failed.
    fails_in_dialog: bool,
}

/// With no bytes, it has failed.
pub struct PackerReplied(pub Vec<u8>);

impl Intent for PackerReplied {
    fn handle(self: Box<Self>, app: &mut App) {
        let has_answered = message::decode::<(u64, PackReply)>(&self.0).is_some();
        app.get_mut::<LatestReply>().bytes = self.0;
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

/// For an intent that needs the reply to this request. It asks, unless the reply is here.
pub fn wait_for_reply(app: &mut App, request: &PackRequest, fails_in_dialog: bool) -> Option<Wait> {
    reply_for(app, request).is_none().then(|| {
        app.get_mut::<LatestReply>().fails_in_dialog = fails_in_dialog;
        app.cx.emit(Effect::AskPacker(message::encode(request)));
        Wait::Download
    })
}
