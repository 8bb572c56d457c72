use super::Activity;
use crate::board::BoardView;

impl<'a> BoardView<'a> {
    /// With the board of a review, or the marks of a guide.
    #[must_use]
    pub fn during(mut self, activity: &'a Activity) -> Self {
        if let Some(review) = activity.review() {
            (self.board, self.target) =
                (review.replay().board(), &review.game().attempt.setup().rules().target);
            (self.is_covered, self.is_complete, self.hides_tiles) = (false, false, false);
        }
        if !self.is_covered {
            self.marks = activity.marks(self.target);
        }
        self
    }
}
