mod attempts;
mod marathons;
