//! How a page learns that the archive has changed, or is gone.
//!
//! The archive sends no notice of anything. So each change to it puts a new stamp in the store,
//! which does. It also leaves a mark in the archive, and a stamp without that mark means a wipe.

use super::{Reply, Request};
use crate::records::{
    RecordStore, codec,
    key::{Kind, UNUSED_STAMP},
};

pub const STAMP_SETTING: &str = "archive";
/// The setting that is there from a wipe until the player has seen the notice of it.
pub const LOST_SETTING: &str = "archive_lost";

/// A request on its way.
pub struct Sent {
    pub request: Request,
    /// As it was then. Another tab may make the first write while this one waits.
    was_in_use: bool,
}

impl RecordStore {
    /// Whether anything has been moved to the archive.
    pub fn has_archive(&self) -> bool {
        self.stamp() != UNUSED_STAMP
    }

    /// Takes the stamp's room before a host can fill the store.
    pub fn reserve_stamp(&mut self) {
        if self.setting(STAMP_SETTING).is_none() {
            self.put_setting(STAMP_SETTING, UNUSED_STAMP);
        }
    }

    pub fn send(&self, mut request: Request) -> Sent {
        request.get.push(mark_key());
        if !request.put.is_empty() {
            request.put.push((mark_key(), "yes".into()));
        }
        Sent { request, was_in_use: self.has_archive() }
    }

    /// Returns the request and its reply as their job knows them.
    pub fn receive(&mut self, sent: Sent, mut reply: Reply) -> (Request, Reply) {
        let Sent { mut request, was_in_use } = sent;
        request.get.pop();
        let has_put = request.put.pop().is_some();
        if let Some(found) = &mut reply {
            let is_marked = found.pop_if(|(key, _)| *key == mark_key()).is_some();
            if was_in_use && !is_marked {
                self.put_setting(LOST_SETTING, "yes");
                self.put_setting(STAMP_SETTING, UNUSED_STAMP);
                self.archive.is_stale = true;
            }
            // A host's `localStorage.clear()` takes the stamp, and leaves the archive.
            let is_rediscovered = is_marked && !self.has_archive();
            if has_put || is_rediscovered || !(request.remove.is_empty() || found.is_empty()) {
                self.restamp(&request);
            }
            self.archive.is_stale |= self.archive.has_failed && request.scan.is_none();
        }
        (request, reply)
    }

    pub(in crate::records) fn stamp(&self) -> String {
        self.setting(STAMP_SETTING).unwrap_or_else(|| UNUSED_STAMP.into())
    }

    fn restamp(&mut self, request: &Request) {
        let old = self.stamp();
        let subject = request.put.first().map(|(key, _)| key).or(request.remove.first());
        let hash =
            codec::hash([&old, subject.unwrap_or(&old)].map(String::as_str).concat().as_bytes());
        let new = (hash % 9_000_000_000_000_000 + 1_000_000_000_000_000).to_string();
        self.put_setting(STAMP_SETTING, &new);
        self.archive.is_stale |= old != std::mem::replace(&mut self.archive.stamp, new);
    }
}

fn mark_key() -> String {
    Kind::Setting.key(&STAMP_SETTING)
}
