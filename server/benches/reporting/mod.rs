//! What the benchmarks share.

/// Whether `ONLY` leaves this database in.
pub fn is_wanted(database: &str) -> bool {
    std::env::var("ONLY").ok().is_none_or(|only| only == database)
}

pub fn report(name: &str, figures: &str, is_met: bool) {
    println!("  {name:<24} {figures}{}", if is_met { "" } else { "  MISS" });
}
