use crate::features::prelude::*;

/// How many results rank in each mode that has been played. It notes each result once, so that a
/// win does not go over a year of them.
#[derive(Default)]
pub struct ModeCounts {
    bookmark: Bookmark,
    counts: Vec<(Mode, usize)>,
}

impl ModeCounts {
    /// With the modes in `always` too, and small boards first.
    pub fn list(&mut self, store: &RecordStore, always: &[Mode]) -> Vec<(Mode, usize)> {
        let start = store.advance_bookmark(&mut self.bookmark).unwrap_or_else(|| {
            self.counts.clear();
            0
        });
        for record in store.all()[start..].iter().filter(|record| record.source.is_dealt()) {
            add(&mut self.counts, record.mode, Table::Mode(record.mode).ranks(record).into());
        }
        let mut listed = self.counts.clone();
        for &mode in always {
            add(&mut listed, mode, 0);
        }
        listed
    }
}

fn add(counts: &mut Vec<(Mode, usize)>, mode: Mode, count: usize) {
    let order = |it: Mode| {
        (it.size.area(), it.size.width(), it.series, it.variant.index(), it.deal.index())
    };
    match counts.iter_mut().find(|listed| listed.0 == mode) {
        Some(listed) => listed.1 += count,
        None => {
            counts.insert(counts.partition_point(|it| order(it.0) < order(mode)), (mode, count));
        }
    }
}
