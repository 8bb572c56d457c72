use crate::named::named_enum;

named_enum! { Theme { System = "system", Light = "light", Dark = "dark" } }

/// All that has a say in the theme.
#[derive(Clone, Copy)]
pub struct ThemeWishes {
    /// The one whose text can be read on the paper that the host has set.
    pub paper: Option<Theme>,
    /// The `theme` attribute.
    pub asked: Option<Theme>,
    /// The one that matches the page round an embed.
    pub page: Option<Theme>,
    /// The player's setting.
    pub chosen: Theme,
    pub prefers_dark: bool,
}

impl ThemeWishes {
    /// `dark` or `light`. The host's paper comes first, as the other theme's text could not be
    /// read on it.
    pub fn settle(self, is_compact: bool) -> &'static str {
        // A compact game has no Settings, and belongs to its page.
        let page = self.page.filter(|_| self.chosen == Theme::System || is_compact);
        let is_dark = match self.paper.or(self.asked).or(page).unwrap_or(self.chosen) {
            Theme::System => self.prefers_dark,
            theme => theme == Theme::Dark,
        };
        if is_dark { "dark" } else { "light" }
    }
}
