use crate::{
    play::Mode,
    records::{Record, Source, Table},
};

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub added: usize,
    /// The results that were here already.
    pub skipped: usize,
    /// The results for which there was no room.
    pub left_out: usize,
    /// The replays that were missing from results that were here.
    pub replays_restored: usize,
    pub replays_left_out: usize,
    /// The unfinished games for which there was no room.
    pub games_left_out: usize,
    pub photo_left_out: Option<PhotoLeftOut>,
    /// The pictures from links that are over the limit.
    pub pictures_left_out: usize,
    /// Whether the backup has a setting that was chosen otherwise here.
    pub has_other_settings: bool,
    /// Entries of any kind that only a later release can read.
    pub newer: usize,
    pub arrivals: Vec<Arrival>,
}

/// Why the backup's photo was not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhotoLeftOut {
    /// The device has another.
    HasOwn,
    NoRoom,
}

/// Where a result is to be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Mode(Mode),
    Dailies,
    Trail,
    Contests,
    Friends,
}

/// The results that were added in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub destination: Destination,
    pub count: usize,
    /// Whether any of them is in the mode's ranking.
    pub is_ranked: bool,
}

impl Tally {
    pub(super) fn count(&mut self, record: &Record) {
        self.added += 1;
        let arrival = self.arrival(record);
        arrival.count += 1;
        arrival.is_ranked |= matches!(arrival.destination, Destination::Mode(mode) if Table::Mode(mode).ranks(record));
    }

    fn arrival(&mut self, record: &Record) -> &mut Arrival {
        let destination = match record.source {
            Source { exercise: Some(_), .. } => Destination::Trail,
            Source { contest: Some(_), .. } => Destination::Contests,
            _ if record.is_from_friend() => Destination::Friends,
            Source { daily: Some(_), .. } => Destination::Dailies,
            _ => Destination::Mode(record.mode),
        };
        let place =
            self.arrivals.iter().position(|it| it.destination == destination).unwrap_or_else(
                || {
                    self.arrivals.push(Arrival { destination, count: 0, is_ranked: false });
                    self.arrivals.len() - 1
                },
            );
        &mut self.arrivals[place]
    }
}
