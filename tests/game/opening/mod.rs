mod handing_over;
mod serving;
