mod entering;
mod giving_up;
mod live;
mod standings;
