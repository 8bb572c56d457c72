//! What the host page asks for.

use super::App;
use crate::app::{
    Attributes, Host,
    chooser::ChooserIntent,
    games::Change,
    host::Destination,
    notices::{Notice, Problem},
};

impl App {
    pub(super) fn configure(&mut self, attributes: Attributes) {
        self.profile.configure(self.host.attributes(), &attributes);
        if attributes.is_compact != self.host.attributes().is_compact {
            self.reset_activity();
        }
        if attributes.image != self.host.attributes().image {
            self.pictures.follow_attribute();
        }
        let changes_language = attributes.language != self.host.attributes().language;
        if self.host.configure(attributes) {
            self.leave();
            self.screens.show_board();
            self.close_dialogs();
            self.open_request();
        }
        if changes_language {
            self.follow_language();
        }
    }

    pub(super) fn open_request(&mut self) {
        let rest;
        (self.host, rest) = Host::read(self.host.attributes().clone(), &self.cx);
        if !matches!(rest, Ok(Some(_))) {
            self.change_game(&Change::Requested(self.host.request()));
        }
        self.finish_request(rest);
    }

    /// Opens what the host has asked for besides a plain game, or says why its request is refused.
    pub(super) fn finish_request(&mut self, rest: Result<Option<Destination>, Problem>) {
        match rest {
            Ok(Some(Destination::Level(level))) => self.open_hosts_level(level),
            Ok(Some(Destination::Carried(link))) => self.open_carried(&link),
            Ok(Some(Destination::Group)) => self.route(ChooserIntent::OpenGroupLink.into()),
            Ok(None) => {}
            Err(problem) => self.refuse_request(problem),
        }
    }

    /// Tells why the host's request was refused, and what is on the board instead.
    pub(super) fn refuse_request(&mut self, problem: Problem) {
        self.notices.report(problem, &mut self.cx);
        let is_own =
            self.games.attempt().is_under_way() || self.games.game().source.exercise.is_some();
        self.notices.show(Notice::PlayingInstead { is_own }, &mut self.cx);
    }
}
