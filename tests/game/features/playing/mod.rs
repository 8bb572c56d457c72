mod fewest;
mod moving;
mod sounds;
