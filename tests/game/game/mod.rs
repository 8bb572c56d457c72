mod carrying;
mod embeds;
mod giving_up;
mod migrating;
mod nicknames;
mod saving;
mod waiting;
