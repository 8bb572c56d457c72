mod ladder;
mod levels;
mod progress;
