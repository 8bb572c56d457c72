mod averages;
mod deleting;
mod ranking;
mod sessions;
