mod importing;
mod omissions;
pub mod restoring;
mod safety;
