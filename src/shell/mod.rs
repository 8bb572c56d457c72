//! Passes intents and events to the features, and has what they all share: places, dialogs and notices.
//!
//! It knows the features only as a list of [`Feature`]s.

mod app;
mod context;
mod control;
mod dispatch;
mod effect;
mod event;
mod files;
mod host;
mod message;
pub mod names;
mod navigation;
mod notices;
mod page;
mod platform;
mod platform_events;
mod play;
mod receipt;
mod requests;
mod screens;
mod server;
mod server_reply;
mod server_settings;
mod solver_request;
mod start;
mod states;
mod storage;
mod view;
mod waiting;

pub use app::{AnyIntent, App, Feature, GroupLink, Intent, LinkReading, Wait, Weight};
pub use context::Context;
pub use control::Control;
pub use effect::{
    Delivery, Dialog, Effect, Failure, File, Reaction, Redraw, ServerRequest, SocketCommand, Solve,
    State,
};
pub use event::{Event, Replacement};
pub use files::as_cell;
pub use host::{Answer, Host};
pub use message::{Message, with_counts};
pub use navigation::ScreenIntent;
pub use notices::{Lifetime, Notice};
pub use page::{Page, Row, Writer};
pub use platform::{Language, Platform, System};
pub use platform_events::PlatformEvent;
pub use receipt::Receipt;
pub use screens::Tab;
pub use server_reply::{ServerReply, SocketEvent};
pub use server_settings::ServerSettings;
pub use solver_request::SolverRequest;
pub use start::policies_of;
pub use states::{States, default_state};
pub use storage::StoreEvent;
pub use view::Screen;
pub use waiting::NoticeIntent;
