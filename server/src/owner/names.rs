//! `huarong-server names`.

use anyhow::Result;
use clap::Args;

use crate::{database::Database, names::folded};

#[derive(Args)]
pub struct Change {
    /// Refuse names that hold any of these words. Players who have one get a made-up name
    #[arg(long, value_name = "WORD", num_args = 1.., value_parser = word)]
    refuse: Vec<String>,
    /// Take these words off the list
    #[arg(long, value_name = "WORD", num_args = 1.., value_parser = word)]
    allow: Vec<String>,
    /// Allow only the names that the game makes up. Other players get one
    #[arg(long, conflicts_with = "typed")]
    made_up_only: bool,
    /// Allow typed names again
    #[arg(long)]
    typed: bool,
}

impl Change {
    pub async fn run(self, database: &Database) -> Result<Vec<String>> {
        let is_stricter = self.made_up_only || !self.refuse.is_empty();
        let rules = database.change_name_rules(|rules| {
            rules.refused_words.extend(self.refuse);
            rules.refused_words.retain(|word| !self.allow.contains(word));
            rules.made_up_only = (rules.made_up_only || self.made_up_only) && !self.typed;
        });
        let rules = rules.await?;
        let mut lines = vec![
            format!(
                "Names: {}",
                if rules.made_up_only { "made-up only" } else { "typed or made-up" }
            ),
            format!("Refused words: {}", rules.refused_words.join(" ")),
        ];
        if is_stricter {
            let replaced = database.replace_refused_names(&rules).await?;
            lines.extend(replaced.iter().map(|(old, new)| format!("{old} is now {new}.")));
        }
        Ok(lines)
    }
}

fn word(text: &str) -> Result<String, &'static str> {
    Some(folded(text)).filter(|word| !word.is_empty()).ok_or("a word needs a letter or a digit")
}
