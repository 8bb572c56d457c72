mod entering;
mod standings;
