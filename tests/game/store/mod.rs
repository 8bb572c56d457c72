mod crashes;
pub mod database;
mod storage;
mod without_database;
