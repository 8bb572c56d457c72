use crate::records::{
    PlayerId, RecordStore,
    archive::{Job, Reply, Request, Step},
    backup::{Export, Import},
};

pub enum Transfer {
    /// With the player who saved the backup.
    Import(Box<Import>, Option<PlayerId>),
    Export(Export, super::Export),
}

impl Job for Transfer {
    fn work(&mut self, records: &mut RecordStore) -> Step {
        match self {
            Self::Import(import, _) => import.work(records),
            Self::Export(export, _) => export.work(records),
        }
    }

    fn hear(&mut self, records: &mut RecordStore, request: Request, reply: Reply) {
        match self {
            Self::Import(import, _) => import.hear(records, request, reply),
            Self::Export(export, _) => export.hear(records, request, reply),
        }
    }
}
