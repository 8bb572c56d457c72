//! Has the `reader` binary pack and unpack `SlidySim`'s links. It runs elsewhere and answers later.

use super::{Effect, context::Context};
use crate::{
    records::{
        codec,
        slidysim::{Reply, Request, packing},
    },
    solver::message,
};

/// Keeps the latest reply, after a hash of the request that it answers.
#[derive(Default)]
pub struct Packer(Vec<u8>);

impl Packer {
    /// What the `reader` binary does with a request. It has nothing to say to one that it cannot read.
    pub fn answer(request: &[u8]) -> Vec<u8> {
        let reply = message::decode(request).map(|request| packing::answer(&request));
        reply.map(|reply| message::encode(&(codec::hash(request), reply))).unwrap_or_default()
    }

    pub(super) fn reply_to(&self, request: &Request) -> Option<Reply> {
        let (answered, reply): (u64, Reply) = message::decode(&self.0)?;
        (answered == codec::hash(&message::encode(request))).then_some(reply)
    }

    /// Asks, unless the reply is here. Returns whether it must be waited for.
    pub(super) fn fetch(&self, request: &Request, cx: &mut Context) -> bool {
        let is_awaited = self.reply_to(request).is_none();
        if is_awaited {
            cx.emit(Effect::AskPacker(message::encode(request)));
        }
        is_awaited
    }

    /// Returns whether the bytes are a reply.
    pub(super) fn hear(&mut self, bytes: Vec<u8>) -> bool {
        self.0 = bytes;
        message::decode::<(u64, Reply)>(&self.0).is_some()
    }
}
