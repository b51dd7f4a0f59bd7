//! The house rules, as command-line options.

use std::num::NonZeroU32;

use anyhow::Result;
use carrot_bots::team_target;
use carrot_rules::{Carrots, Goal, HouseRules, Setup, Temper};
use clap::builder::{PossibleValuesParser, TypedValueParser};

#[derive(clap::Args)]
#[command(next_help_heading = "House rules")]
pub struct Table {
    /// Who gets a burrow's carrots
    #[arg(long, ignore_case = true, value_parser = word(Carrots::WORDS))]
    carrots: Option<Carrots>,
    /// How the fox behaves
    #[arg(long, ignore_case = true, value_parser = word(Temper::WORDS))]
    fox: Option<Temper>,
    /// Bunnies for each seat, such as 3,3
    #[arg(long, value_name = "N,N", value_delimiter = ',')]
    bunnies: Option<Vec<usize>>,
    /// Play as one team, for the target that the page would pick
    #[arg(long)]
    team: bool,
    /// Play as one team, for this target
    #[arg(long, value_name = "N")]
    target: Option<NonZeroU32>,
}

impl Table {
    pub fn setup(&self, players: usize) -> Result<Setup> {
        let mut rules = HouseRules::default();
        rules.carrots = self.carrots.unwrap_or_default();
        rules.fox = self.fox.unwrap_or_default();
        let mut setup = Setup::new(players)?.with_rules(rules);
        if let Some(bunnies) = &self.bunnies {
            setup = setup.with_bunnies(bunnies)?;
        }
        let target = self.target.or_else(|| self.team.then(|| team_target(&setup)));
        Ok(target.map_or(setup, |target| as_team(setup, target)))
    }
}

/// The same table, playing as one team.
pub fn as_team(setup: Setup, target: NonZeroU32) -> Setup {
    let mut rules = setup.rules();
    rules.goal = Goal::Team { target };
    setup.with_rules(rules)
}

/// Reads one of the words that a record uses for a rule.
fn word<T: Copy + Send + Sync>(words: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(words.iter().map(|&(word, _)| word)).try_map(move |given| {
        let found = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(&given));
        found.map(|&(_, value)| value).ok_or("not a word of this rule")
    })
}
