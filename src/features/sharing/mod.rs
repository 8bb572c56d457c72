//! Sending a game as a link, a card or text, and the means by which other features send theirs.

mod card;
mod intents;
mod outbox;
mod paper;
mod shared;
mod view;

pub use intents::ShareIntent;
pub use outbox::{
    COPY_DIALOG, CardDialog, Outbox, clear_copied, deliver, open_card, show_card, show_copied,
    with_name,
};
pub use paper::{
    Align, Art, Colours, PAPER_HEIGHT, PAPER_WIDTH, Pen, Pose, TextLine, draw_code, draw_guide,
    draw_scenery,
};
pub use shared::Shared;

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Outbox>,
    parse: intents::parse,
    on_event: outbox::on_event,
    show: view::show,
    prefill: view::prefill,
    ..Feature::EMPTY
};
