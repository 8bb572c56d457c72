//! Sending a game as a link, a card or text, and the means by which other features send theirs.

mod card;
mod intents;
mod letter;
mod outbox;
mod paper;
mod preview;
mod shared;
mod view;

pub use intents::ShareIntent;
pub use letter::{Letter, fits_chat, with_fitting_timing};
pub use outbox::{
    COPY_DIALOG, CardDialog, Outbox, Route, clear_copied, deliver, open_card, show_card,
    show_copied, show_sending, with_name,
};
pub use paper::{
    Align, Art, Colours, PAPER_HEIGHT, PAPER_WIDTH, Pen, Pose, TextLine, code_as_path, draw_code,
    draw_guide, draw_scenery,
};
pub use preview::{post, preview};
pub use shared::Shared;

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Outbox>,
    parse: intents::parse,
    on_event: intents::on_event,
    show: view::show,
    prefill: view::prefill,
    ..Feature::EMPTY
};
