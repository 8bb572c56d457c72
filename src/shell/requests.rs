//! Opening what the host page asks for, and what a link holds.

use super::{
    App, Context, Event, Feature, GroupLink, Host, Intent, Lifetime, Message, Notice, Receipt,
    Wait, host::Destination,
};
use crate::{
    attributes::{Attributes, BadRequest},
    encoding::{
        Envelope,
        link::{self, Link},
    },
    game::{Change, RequestedGame},
    text::Phrase,
};

/// What there is to open besides the game that a host's request names, or why that was refused.
type Rest = Result<Option<Destination>, Notice>;

/// The page's URL has a link with these fields.
struct OpenGroupLink(Envelope);

impl Intent for OpenGroupLink {
    fn handle(self: Box<Self>, app: &mut App) {
        match app.read_group_link(&self.0) {
            Ok(link) => app.open_group_link(&*link),
            Err(error) => app.refuse_request(BadRequest::Link(error).into()),
        }
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        app.wait_for_records()
    }
}

pub fn read_host(features: &[Feature], attributes: Attributes, cx: &Context) -> (Host, Rest) {
    let ask = |requested: &_| features.iter().find_map(|it| (it.answer)(requested, cx.today()));
    Host::read(attributes, &ask, cx)
}

impl App {
    /// Reads the attributes anew, and opens what they ask for.
    pub(crate) fn open_request(&mut self) {
        let rest;
        (self.host, rest) = read_host(self.features, self.host.attributes.clone(), &self.cx);
        self.records.offers_starter &= self.host.asks_for_nothing();
        if !matches!(rest, Ok(Some(_))) {
            self.change_game(&Change::Requested(self.host.request()));
        }
        self.finish_request(rest);
    }

    /// For a link that the player has pasted.
    pub(crate) fn open_link(&mut self, link: &Link) {
        self.go_to_board();
        if link.progress.is_some() {
            return self.open_carried(link);
        }
        self.publish(Event::LinkOpened(link));
        self.change_game(&Change::Chosen(RequestedGame::Board(Box::new(link.clone()))));
    }

    pub(crate) fn open_group_link(&mut self, link: &dyn GroupLink) {
        let mut receipt = Receipt::default();
        receipt.count(Ok(link.store(self, false)));
        link.show(self);
        if link.after_opening(self) {
            self.show_receipt(receipt);
        }
    }

    /// A receipt speaks of the table that came with it, and would only crowd any other tab.
    pub(crate) fn show_receipt(&mut self, receipt: Receipt) {
        let max_people = self.records.policies().0.iter().map(|it| it.max_people).min();
        let wording = move |words: &_| receipt.message(max_people.unwrap_or_default(), words);
        self.notices.expire(Lifetime::Tab, &mut self.cx);
        self.notify(Notice::new(Message::new(Phrase::Receipt, wording), Lifetime::Tab));
    }

    pub(super) fn configure(&mut self, attributes: Attributes) {
        let old = std::mem::replace(&mut self.host.attributes, attributes);
        self.publish(Event::Configured(&old));
        if old.of_game() != self.host.attributes.of_game() {
            self.leave();
            self.show_board();
            self.open_request();
        }
    }

    pub(super) fn finish_request(&mut self, rest: Rest) {
        match rest {
            Ok(Some(Destination::Occasion(occasion))) => self.publish(Event::Requested(occasion)),
            Ok(Some(Destination::Carried(link))) => self.open_carried(&link),
            Ok(Some(Destination::Group(fields))) => self.send(OpenGroupLink(fields).into()),
            Ok(None) => {
                if let Some(link) = self.host.link().cloned() {
                    self.publish(Event::LinkOpened(&link));
                }
            }
            Err(notice) => self.refuse_request(notice),
        }
    }

    fn open_carried(&mut self, link: &Link) {
        let Some(game) = self.games.unpack(link, &self.records, &mut self.cx.env) else {
            return self.refuse_request(BadRequest::Link(link::Error::Damaged).into());
        };
        self.publish(Event::LinkOpened(link));
        self.change_game(&Change::Carried(&game));
        // Until the records are read, it cannot be told whether the win is among them already.
        if self.records.is_read() {
            self.games.record_win_once(&mut self.records, &mut self.cx.env);
        } else {
            self.loading.carried_id = Some(game.id).filter(|_| game.attempt.is_solved());
        }
    }

    /// Tells why the host's request was refused, and what is on the board instead.
    fn refuse_request(&mut self, notice: Notice) {
        self.notify(notice);
        let is_own = self.attempt().is_under_way() || self.game().source.is_in_course();
        self.notify(if is_own { Phrase::OwnGameKept } else { Phrase::NormalGame });
    }
}
