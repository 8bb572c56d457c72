//! Takes requests, and gives each a step in turn. A worker, a page and Node all drive this.

use std::collections::VecDeque;

use super::{
    DistanceSample,
    analysis::GameAnalysis,
    exact::Tables,
    message::{News, Reply, Request, Task, Ticket},
    search::{BEAM_BYTES, Search},
};

/// How long a review looks for the shortest solution before it turns to the moves.
const REVIEW_SEARCH_MS: f64 = 1000.0;
const REPORT_EVERY_MS: f64 = 100.0;
/// The memory that all searches' beams share.
const SHARED_BYTES: usize = BEAM_BYTES * 3 / 2;

enum Work {
    Search { search: Box<Search>, then: Option<GameAnalysis> },
    Analysis { analysis: GameAnalysis, unsent: Vec<DistanceSample> },
    Done,
}

struct Job {
    ticket: Ticket,
    work: Work,
    reported_ms: f64,
}

#[derive(Default)]
pub struct JobQueue {
    tables: Tables,
    jobs: VecDeque<Job>,
}

impl JobQueue {
    pub fn is_idle(&self) -> bool {
        self.jobs.is_empty()
    }

    /// Returns `None` for a request that holds no legal board.
    pub fn receive(&mut self, Request { ticket, task }: Request, now_ms: f64) -> Option<()> {
        let work = match task {
            Task::LookAt(position) => {
                let job = self.jobs.iter_mut().find(|job| job.ticket == ticket);
                if let Some(analysis) = job.and_then(|job| job.work.analysis()) {
                    analysis.look_at(position as usize);
                }
                return Some(());
            }
            Task::Cancel => Work::Done,
            Task::Solve { board, known, limit_ms } => Work::Search {
                search: Search::new(board.check()?, &known, limit_ms, now_ms).into(),
                then: None,
            },
            Task::Review { start, played } => {
                let start = start.check()?;
                let then = Some(GameAnalysis::new(start.size(), played));
                Work::Search {
                    search: Search::new(start, &[], REVIEW_SEARCH_MS, now_ms).into(),
                    then,
                }
            }
            Task::ReviewBackwards { start, played } => Work::Analysis {
                analysis: GameAnalysis::backwards(start.check()?.size(), played),
                unsent: Vec::new(),
            },
        };
        self.jobs.retain(|job| job.ticket != ticket);
        self.enqueue(Job { ticket, work, reported_ms: now_ms });
        Some(())
    }

    /// Does about a millisecond's work.
    pub fn step(&mut self, now_ms: f64) -> Option<Reply> {
        let mut job = self.jobs.pop_front()?;
        let is_report_due = now_ms - job.reported_ms >= REPORT_EVERY_MS;
        let bytes = self.spare_bytes();
        let news = job.work.step(&mut self.tables, now_ms, bytes, is_report_due);
        let reply = news.map(|news| Reply { ticket: job.ticket, news });
        if reply.is_some() {
            job.reported_ms = now_ms;
        }
        self.enqueue(job);
        reply
    }

    fn enqueue(&mut self, job: Job) {
        if !matches!(job.work, Work::Done) {
            self.jobs.push_back(job);
        }
    }

    /// What one more job may take: an even share at most, and never the last third of what is free,
    /// which is for jobs yet to come.
    fn spare_bytes(&self) -> usize {
        let taken: usize = self.jobs.iter().map(|job| job.work.bytes()).sum();
        (SHARED_BYTES.saturating_sub(taken) / 3 * 2).min(SHARED_BYTES / (self.jobs.len() + 1))
    }
}

impl Work {
    fn analysis(&mut self) -> Option<&mut GameAnalysis> {
        match self {
            Self::Search { then, .. } => then.as_mut(),
            Self::Analysis { analysis, .. } => Some(analysis),
            Self::Done => None,
        }
    }

    fn bytes(&self) -> usize {
        match self {
            Self::Search { search, .. } => search.bytes(),
            Self::Analysis { analysis, .. } => analysis.bytes(),
            Self::Done => 0,
        }
    }

    fn step(
        &mut self,
        tables: &mut Tables,
        now_ms: f64,
        bytes: usize,
        is_report_due: bool,
    ) -> Option<News> {
        let (news, next) = match self {
            Self::Done => return None,
            Self::Search { search, then } => {
                let Some(answer) = search.step(tables, now_ms, bytes) else {
                    return is_report_due.then(|| News::Progress(search.progress(now_ms)));
                };
                let next = then.take().map_or(Self::Done, |mut analysis| {
                    analysis.begin_with(&answer);
                    Self::Analysis { analysis, unsent: Vec::new() }
                });
                (News::Answer(answer), next)
            }
            Self::Analysis { analysis, unsent } => {
                unsent.extend(analysis.step(tables, now_ms, bytes));
                if !analysis.is_finished() {
                    let is_due = is_report_due && !unsent.is_empty();
                    return is_due.then(|| News::Distances(std::mem::take(unsent)));
                }
                (News::Distances(std::mem::take(unsent)), Self::Done)
            }
        };
        *self = next;
        Some(news)
    }
}
