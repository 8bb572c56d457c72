mod faults;
mod hall;
mod racing;
mod referee;
