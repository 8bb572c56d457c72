use huarong::{
    encoding::{Challenge, PlayerId, link::Timing},
    features::contests::{Contest, ContestLink, ContestView},
    play::Attempt,
    puzzle::{Direction, Slide},
};

use super::{SharedStore, Tab, linked, shortest, sized, stranger};

/// A contest of 3×3 boards, with its organiser.
pub struct Class {
    pub teacher: Tab,
    pub store: SharedStore,
    pub invitation: String,
    pub contest: Contest,
    /// Of all its boards.
    pub solution: String,
}

impl Class {
    pub fn new(board_count: &str) -> Self {
        let (mut teacher, store) = stranger(sized(""));
        teacher.click("open", "contest-dialog");
        teacher.click("contest-boards", board_count);
        teacher.submit("  三年二班\u{3000}周赛 ");
        let invitation = teacher.sent("send-contest");
        teacher.click("close", "");
        let contest = ContestView::shown(&teacher.app).unwrap().contest().clone();
        let solution = contest.setup().boards().iter().map(shortest).collect();
        Self { teacher, store, invitation, contest, solution }
    }

    /// A pupil whose countdown has just ended.
    pub fn pupil(&self, name: &str) -> (Tab, SharedStore) {
        let (mut tab, store) = stranger(linked(&self.invitation));
        tab.submit(name);
        tab.wait(3000);
        (tab, store)
    }

    pub fn entry(&self, name: &str, thinking_ms: u64) -> String {
        let (mut tab, _) = self.pupil(name);
        tab.wait(thinking_ms);
        tab.play(&self.solution);
        tab.sent("send-entry")
    }

    /// The higher the sender's number, the slower they are.
    pub fn result(&self, sender: u64) -> Challenge {
        let mut attempt = Attempt::new(self.contest.setup());
        for (count, letter) in (0u32..).zip(self.solution.chars()) {
            let slide = Slide::single(Direction::from_letter(letter).unwrap());
            attempt.slide(slide, f64::from(count) * (100 + sender) as f64).unwrap();
        }
        let (nickname, sender) = (format!("P{sender}"), Some(PlayerId(sender)));
        Challenge { nickname, sender, attempt, is_repeat: false }
    }

    /// An entry as anyone could write it.
    pub fn written_entry(&self, sender: u64, edit: impl Fn(&mut Challenge)) -> String {
        let mut result = self.result(sender);
        edit(&mut result);
        ContestLink::Entry {
            timing: Timing::Fine,
            contest: self.contest.clone(),
            result: Box::new(result),
            has_shared_device: false,
        }
        .write()
        .unwrap()
            + "\n"
    }
}
