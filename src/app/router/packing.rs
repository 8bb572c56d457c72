//! The intents that wait for a `SlidySim` link to be packed or unpacked.

use super::App;
use crate::{
    app::{
        Intent, Redraw,
        chooser::ChooserIntent,
        downloads::Need,
        notices::Problem,
        screens::{Dialog, FormError},
        sharing::{Parcel, ShareIntent},
    },
    records::slidysim::{Reply, Request},
};

impl App {
    pub(super) fn awaits_packer(&mut self, intent: &Intent) -> bool {
        let request = match intent {
            Intent::Chooser(ChooserIntent::Paste(text) | ChooserIntent::PasteOnBoard(text)) => {
                Request::to_unpack(text)
            }
            Intent::Share(ShareIntent::Send(Parcel::SlidySim)) => self.request_to_pack(),
            _ => None,
        };
        request.is_some_and(|request| self.packer.fetch(&request, &mut self.cx))
    }

    pub(super) fn hear_packer(&mut self, reply: Vec<u8>) {
        let has_answered = self.packer.hear(reply);
        let Some(intent) = self.downloads.end_wait_for(Need::Packer, &mut self.cx) else { return };
        self.cx.redraw(Redraw::Everything);
        if has_answered {
            self.route(intent);
        } else if matches!(self.screens.dialog(), Some(Dialog::Paste | Dialog::Chat)) {
            self.screens.refuse(FormError::LoadFailed);
        } else {
            self.close_dialogs();
            self.downloads.offer_again(intent);
            self.notices.report(Problem::LoadFailed, &mut self.cx);
        }
    }

    /// The shared solve's links, once they are packed.
    pub(super) fn slidysim_links(&self) -> Option<String> {
        match self.packer.reply_to(&self.request_to_pack()?)? {
            Reply::Packed(links) => Some(links),
            Reply::Unpacked(_) => None,
        }
    }

    fn request_to_pack(&self) -> Option<Request> {
        let attempt = self.shared().attempt;
        attempt.is_solved().then(|| Request::to_pack(attempt))
    }
}
