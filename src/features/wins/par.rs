/// The most moves that earn three stars, and two. Finishing always earns one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub three_stars: u32,
    pub two_stars: u32,
}

impl Par {
    pub fn stars(self, moves: u32, is_assisted: bool) -> u8 {
        let earns = |limit| u8::from(moves <= limit && !is_assisted);
        1 + earns(self.two_stars) + earns(self.three_stars)
    }
}
