mod levels;
mod progress;
