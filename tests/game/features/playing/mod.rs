mod devices;
mod fewest;
mod moving;
mod sounds;
