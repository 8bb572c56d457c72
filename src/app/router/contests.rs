//! Holding a contest, and entering one.

use super::App;
use crate::{
    app::{
        backups,
        contests::{ContestIntent, Entrant, Entry, Poster},
        games::Change,
        notices::Notice,
        screens::{Form, FormError, Tab},
    },
    play::Status,
    records::{ContestId, KeptContest},
};

impl App {
    pub(super) fn contest_intent(&mut self, intent: ContestIntent) {
        match (intent, self.screens.edit_form()) {
            (ContestIntent::DraftSize(size), Some(Form::NewContest(draft))) => draft.size = size,
            (ContestIntent::DraftBoardCount(count), Some(Form::NewContest(draft))) => {
                draft.board_count = count;
            }
            (ContestIntent::Create(title), Some(&mut Form::NewContest(draft))) => {
                match draft.contest(&title, &mut self.cx) {
                    Ok(contest) => self.hold(KeptContest::new(contest, self.cx.now.date_ms)),
                    Err(error) => self.screens.refuse(FormError::Title(error)),
                }
            }
            (ContestIntent::Enter(name), Some(&mut Form::Entry(entrant))) => {
                if let Err(error) = self.enter(entrant, &name) {
                    self.screens.refuse(error);
                }
            }
            (
                ContestIntent::DraftSize(_)
                | ContestIntent::DraftBoardCount(_)
                | ContestIntent::Create(_)
                | ContestIntent::Enter(_),
                _,
            ) => {}
            (ContestIntent::Show(id), _) => self.show_contest(id),
            (ContestIntent::Delete(id), _) => self.delete_contest(id),
            (ContestIntent::AskToEnter(entrant), _) => self.ask_to_enter(entrant),
            (ContestIntent::Invite, _) => self.open_poster(Poster::Invitation),
            (ContestIntent::Publish, _) => self.open_poster(Poster::Podium(self.cx.now.date_ms)),
            (ContestIntent::SaveSpreadsheet, _) => self.save_standings(),
            (ContestIntent::CountDown, _) => self.count_down(),
        }
    }

    pub(super) fn show_contest(&mut self, id: ContestId) {
        self.contests.show(id);
        self.outbox.clear_copied();
        self.show_tab(Tab::Contest);
    }

    /// Leads someone who has opened the link of the contest on show to their attempt.
    pub(super) fn accept_invitation(&mut self) {
        match self.shown_contest().map(|it| (it.entry, it.kept.is_organised_here)) {
            Some((Entry::Open, false)) => self.open_form(Form::Entry(Entrant::Player)),
            Some((Entry::UnderWay(game), _)) => _ = self.choose_game(&Change::Saved(game)),
            _ => {}
        }
    }

    /// Ends the countdown when it is due, and keeps an entry's saved clock close to the true one.
    pub(super) fn time_entry(&mut self) {
        let attempt = self.games.attempt();
        if self.contests.seconds_left(self.cx.now.ms) == Some(0) {
            self.contests.stop_countdown(&mut self.cx);
            self.uncover();
        } else if self.games.is_competing()
            && attempt.status() == Status::Playing
            && self.contests.is_save_due(attempt.elapsed_ms(self.cx.now.ms))
        {
            self.games.keep(&mut self.records, &mut self.cx);
        }
    }

    /// Whether this result is of a contest that the player is in the middle of.
    pub(super) fn spoils_entry(&self, result: u64) -> bool {
        self.contest_of(result).is_some_and(|id| self.is_in_middle_of(id))
    }

    /// Whether this result is of a contest that was made here. Its organiser has nothing to spoil.
    pub(super) fn is_organisers(&self, result: u64) -> bool {
        self.contest_of(result)
            .and_then(|id| self.records.contest(id))
            .is_some_and(|it| it.is_organised_here)
    }

    fn contest_of(&self, result: u64) -> Option<ContestId> {
        self.records.record(result)?.source.contest
    }

    fn is_in_middle_of(&self, id: ContestId) -> bool {
        self.contest(id).is_some_and(|it| matches!(it.entry, Entry::UnderWay(_)))
    }

    fn hold(&mut self, kept: KeptContest) {
        let id = kept.contest.id();
        self.records.merge_contest(KeptContest { is_organised_here: true, ..kept });
        self.show_contest(id);
        self.open_poster(Poster::Invitation);
    }

    /// Shares the contest on show, unless a game that has begun is in view beside it.
    pub(super) fn share_contest(&mut self) -> bool {
        let is_subject = self.screens.tab() == Tab::Contest
            && (self.is_board_hidden() || self.games.attempt().steps().is_empty())
            && !self.games.is_competing();
        let Some(contest) = self.shown_contest().filter(|_| is_subject) else { return false };
        let podium = Poster::Podium(self.cx.now.date_ms);
        self.open_poster(if contest.has_others(&contest.standings()) {
            podium
        } else {
            Poster::Invitation
        });
        true
    }

    fn open_poster(&mut self, poster: Poster) {
        self.outbox.clear_copied();
        self.open_form(Form::Poster(poster));
    }

    fn save_standings(&mut self) {
        if let Some(contest) = self.shown_contest() {
            let (title, text) =
                (contest.contest().title.clone(), contest.spreadsheet(&self.cx.words));
            backups::save_csv(&title, &text, &mut self.cx);
        }
    }

    fn delete_contest(&mut self, id: ContestId) {
        if self.is_in_middle_of(id) {
            return self.notices.show(Notice::FinishEntryFirst, &mut self.cx);
        }
        if self.games.game().source.contest == Some(id) {
            self.change_game(&Change::New);
        }
        self.host.note_players_choice();
        self.records.delete_contest(id);
        self.undo_history.report(&self.records, &self.cx.words);
    }

    fn ask_to_enter(&mut self, entrant: Entrant) {
        match (entrant, self.shown_contest().map(|it| it.entry)) {
            (Entrant::Player, Some(Entry::UnderWay(game))) => self.bring_back(game),
            (Entrant::Player, Some(Entry::Open)) | (Entrant::Next, Some(_)) => {
                self.pause_for_now();
                self.screens.replace_all(Form::Entry(entrant), &mut self.cx);
            }
            _ => {}
        }
    }

    fn enter(&mut self, entrant: Entrant, typed: &str) -> Result<(), FormError> {
        let present = self.player();
        let Some(admission) =
            self.contests.admit((entrant, typed), present, &mut self.records, &mut self.cx)?
        else {
            return Ok(());
        };
        if admission.player != present {
            self.switch_player(admission.player);
        }
        let game = admission.game(&mut self.cx);
        self.choose_game(&Change::Carried(&game));
        admission.register(&mut self.records);
        self.count_down();
        Ok(())
    }

    fn count_down(&mut self) {
        let is_in_sight = self.screens.form().is_none() && !self.is_board_hidden();
        if is_in_sight
            && self.games.is_competing()
            && self.games.attempt().status() == Status::Paused
        {
            self.contests.start_countdown(&mut self.cx);
        }
    }
}
