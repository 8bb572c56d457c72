//! The dialog that asks before something that the player might regret.

use super::Writer;
use crate::{
    app::{players::PlayerChange, screens::Question},
    records::RecordStore,
    text::Phrase,
};

pub fn show(question: Question, records: &RecordStore, page: Writer) {
    let roster = records.roster();
    let action = match question {
        Question::Players(PlayerChange::Merge { player, into }) => {
            let (name, count) = (roster.name(player), records.wins(player).count());
            page.fill("question", Phrase::MergeQuestion, &[&name, &roster.name(into), &count]);
            Phrase::Merge
        }
        Question::Players(PlayerChange::MergeAll { into }) => {
            let count = roster.players().len();
            page.fill("question", Phrase::MergeAllQuestion, &[&count, &roster.name(into)]);
            Phrase::Merge
        }
        Question::Players(PlayerChange::Remove(player)) => {
            let count = records.wins(player).count();
            page.fill("question", Phrase::RemoveQuestion, &[&roster.name(player), &count]);
            Phrase::Remove
        }
        Question::MakeRoom => {
            let (spare, words) = (records.spare(), page.words);
            let parts =
                [(Phrase::DropReplays, spare.replays.len()), (Phrase::DropUndo, spare.undo_count)];
            let told = parts.iter().filter(|it| it.1 > 0).map(|it| words.fill(it.0, &[&it.1]));
            page.text("question", &told.fold(String::new(), |all, next| words.join(&all, &next)));
            Phrase::MakeRoom
        }
        Question::Review(_) => {
            page.say("question", Phrase::ReviewQuestion);
            Phrase::Review
        }
    };
    page.say("confirm-title", action);
    page.say("confirm-change", action);
}
