//! What comes of opening or pasting a contest's link.

use super::{
    CONTEST_TAB, ContestLink, ContestView, Contests,
    entering::ask_to_enter,
    overview::EntryState,
    policy::CONTEST,
    progress::GivenUp,
    state::{Entrant, show_contest},
    storage::{self, StoredContest},
};
use crate::{
    features::prelude::*,
    shell::{GroupLink, LinkReading},
};

pub fn read(fields: &Envelope, cx: &Context) -> Option<LinkReading> {
    fields
        .flag(Tag::Title)
        .then(|| Ok(Box::new(ContestLink::read(fields, cx.count_characters)?) as _))
}

impl GroupLink for ContestLink {
    fn store(&self, app: &mut App, is_in_chat: bool) -> Received {
        let (records, date_ms, id) = (&mut app.records, app.cx.now.date_ms, self.contest().id());
        let mut news = StoredContest::new(self.contest().clone(), date_ms);
        match self {
            Self::Entry { result, .. }
                if is_in_chat && storage::was_deleted(records, id, result) =>
            {
                return Received::Deleted;
            }
            Self::Entry { result, has_shared_device, .. } => {
                news.sharers.extend(result.sender.filter(|_| *has_shared_device).map(|it| it.0));
                storage::merge(records, news);
                return records.receive(result, Some(id.into()), date_ms);
            }
            Self::Progress { entry, has_shared_device, .. } => {
                let known = storage::load(records, id).unwrap_or_default();
                let has_sender = known.given_up.iter().any(|it| it.sender == entry.sender);
                if has_sender {
                    return Received::Repeated;
                } else if is_in_chat && known.deleted.contains(&entry.id()) {
                    return Received::Deleted;
                } else if known.given_up.len() >= CONTEST.max_people {
                    return Received::NoRoom;
                }
                news.sharers.extend(has_shared_device.then_some(entry.sender));
                news.given_up.push(GivenUp { packed_moves: Vec::new(), ..entry.clone() });
            }
            Self::Standings(_, published) => news.published = Some(published.clone()),
            Self::Invitation(_) => {}
        }
        if storage::merge(records, news) { Received::New } else { Received::Repeated }
    }

    fn show(&self, app: &mut App) {
        show_contest(app, self.contest().id());
    }

    fn is_shown(&self, app: &App) -> bool {
        app.screens.tab() == CONTEST_TAB && app.get::<Contests>().shown == Some(self.contest().id())
    }

    fn after_opening(&self, app: &mut App) -> bool {
        let Some(ContestView { stored, entry, .. }) = ContestView::shown(app) else { return false };
        match (self, entry) {
            (Self::Entry { .. } | Self::Progress { .. }, _) => return true,
            (Self::Invitation(_), EntryState::Open) if !stored.is_organised_here => {
                ask_to_enter(app, Entrant::Player);
            }
            (Self::Invitation(_), EntryState::UnderWay(game)) => {
                _ = app.choose_game(&Change::Saved(game));
            }
            (Self::Invitation(_), _) => {}
            (Self::Standings(_, published), _) => {
                app.notices.expire(Lifetime::Tab, &mut app.cx);
                if stored.has_official_standings() && !published.is_official {
                    app.notify(Notice::new(Phrase::OfficialKept, Lifetime::Tab));
                }
            }
        }
        false
    }
}
