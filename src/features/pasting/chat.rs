//! Opening every link in a pasted text.

use crate::{
    encoding::link::{Contents, Link},
    features::{prelude::*, scores::RANKING_TAB},
    game::{MAX_WAITING, links},
    shell::{GroupLink, Receipt},
};

/// A longer list would push the table out of sight.
const DAMAGED_LINKS_NAMED: usize = 3;

pub enum FoundLink {
    Game(Box<Link>),
    Group(Box<dyn GroupLink>),
}

pub fn find_links(app: &App, text: &str) -> Vec<Result<FoundLink, link::Error>> {
    let open = |contents| match contents? {
        Contents::Game(link) => Ok(FoundLink::Game(link)),
        Contents::Group(fields) => app.read_group_link(&fields).map(FoundLink::Group),
    };
    links::read_all(text, app.cx.count_characters).into_iter().map(open).collect()
}

/// Stores all that the links hold, and shows the table of the last. One whose table is on show
/// goes before that, as a class's chat may also have last week's.
pub fn take_chat(app: &mut App, found: &[Result<FoundLink, link::Error>], chat: &str) {
    let (mut receipt, mut boards, mut has_challenges) = (Receipt::default(), Vec::new(), false);
    for link in found {
        let outcome = match link {
            &Err(error) => Err(error),
            Ok(FoundLink::Group(group)) => Ok(group.store(app, true)),
            Ok(FoundLink::Game(link)) => {
                let Some(challenge) = &link.challenge else {
                    boards.push(link);
                    continue;
                };
                has_challenges = true;
                app.publish(Event::LinkOpened(link));
                Ok(app.records.receive(challenge, None, app.cx.now.date_ms))
            }
        };
        receipt.count(outcome);
    }
    let has_table =
        |it: &&FoundLink| !matches!(it, FoundLink::Game(link) if link.challenge.is_none());
    let mut tables = found.iter().flatten().filter(has_table);
    let is_shown = |it: &&FoundLink| matches!(it, FoundLink::Group(group) if group.is_shown(app));
    let last = tables.clone().find(is_shown).or(tables.next_back());
    app.close_dialogs();
    for link in boards {
        receipt.count(Ok(take_board(app, link)));
    }
    match last {
        Some(FoundLink::Group(group)) => {
            receipt.has_challenges_elsewhere = has_challenges;
            group.show(app);
        }
        Some(FoundLink::Game(link)) => {
            app.open_link(link);
            app.show_tab(RANKING_TAB);
        }
        None => {}
    }
    app.on_records_changed();
    if found.iter().any(Result::is_err) {
        let all = found.iter().zip(links::captions(chat));
        let damaged =
            all.filter(|it| matches!(it.0, Err(link::Error::Damaged)) && !it.1.is_empty());
        receipt.captions = damaged.take(DAMAGED_LINKS_NAMED).map(|it| it.1 + "\n").collect();
    }
    app.show_receipt(receipt);
}

/// A board in a chat waits like any pasted one, unless that would give another game up.
fn take_board(app: &mut App, link: &Link) -> Received {
    let (board, waiting) = (fingerprint(&link.setup), app.games.waiting(&app.records));
    let is_waiting = waiting.iter().any(|head| head.record.fingerprint == board);
    if is_waiting
        || app.game().fingerprint() == board
        || app.records.at_board(board).next().is_some()
    {
        return Received::Repeated;
    }
    // The game on the board will wait too, and so may this one.
    if waiting.len() + 2 > MAX_WAITING {
        return Received::NoRoom;
    }
    app.open_link(link);
    Received::New
}
