mod calendar;
mod day_table;
mod playing;
mod stamps;
mod streaks;
mod week;
