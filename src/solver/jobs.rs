//! Takes requests, and gives each a step in turn. A worker, a page and Node all drive this.

use std::collections::VecDeque;

use super::{
    DistanceSample,
    analysis::GameAnalysis,
    exact::Tables,
    message::{News, Reply, Request, Task, Ticket},
    search::Search,
};

/// How long a review looks for the shortest solution before it turns to the moves.
const REVIEW_SEARCH_MS: f64 = 1000.0;
const REPORT_EVERY_MS: f64 = 100.0;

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
        self.jobs.retain(|job| job.ticket != ticket);
        let work = match task {
            Task::Cancel => return Some(()),
            Task::Solve { board, limit_ms } => Work::Search {
                search: Search::new(board.check()?, limit_ms, now_ms).into(),
                then: None,
            },
            Task::Review { start, played } => {
                let start = start.check()?;
                let then = Some(GameAnalysis::new(start.size(), played));
                Work::Search { search: Search::new(start, REVIEW_SEARCH_MS, now_ms).into(), then }
            }
        };
        self.jobs.push_back(Job { ticket, work, reported_ms: now_ms });
        Some(())
    }

    /// Does about a millisecond's work.
    pub fn step(&mut self, now_ms: f64) -> Option<Reply> {
        let mut job = self.jobs.pop_front()?;
        let is_report_due = now_ms - job.reported_ms >= REPORT_EVERY_MS;
        let news = job.work.step(&mut self.tables, now_ms, is_report_due);
        let reply = news.map(|news| Reply { ticket: job.ticket, news });
        if reply.is_some() {
            job.reported_ms = now_ms;
        }
        if !matches!(job.work, Work::Done) {
            self.jobs.push_back(job);
        }
        reply
    }
}

impl Work {
    fn step(&mut self, tables: &mut Tables, now_ms: f64, is_report_due: bool) -> Option<News> {
        let (news, next) = match self {
            Self::Done => return None,
            Self::Search { search, then } => {
                let Some(answer) = search.step(tables, now_ms) else {
                    return is_report_due.then(|| News::Progress(search.progress(now_ms)));
                };
                let analysis = |analysis| Self::Analysis { analysis, unsent: Vec::new() };
                (News::Answer(answer), then.take().map_or(Self::Done, analysis))
            }
            Self::Analysis { analysis, unsent } => {
                unsent.extend(analysis.step(tables, now_ms));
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
