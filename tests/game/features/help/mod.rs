mod coach;
mod guiding;
mod helped;
mod obeying;
mod reviewing;
