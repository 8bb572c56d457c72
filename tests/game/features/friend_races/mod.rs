mod answering;
mod racing;
