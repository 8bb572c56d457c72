mod double_taps;
mod loading;
mod places;
