mod fewest;
mod moving;
