//! The house rules, as command-line options.

use std::num::NonZeroU32;

use carrot_bots::team_target;
use carrot_rules::{Goal, HouseRules, Setup, SetupError, WordRule};
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches, Command};
use itertools::Itertools;

use crate::options;

#[derive(clap::Args)]
#[command(next_help_heading = "House rules")]
pub struct Table {
    #[command(flatten)]
    words: Words,
    /// Bunnies for each seat, such as 3,3
    #[arg(long, value_name = "N,N", value_delimiter = ',', value_parser = options::count)]
    bunnies: Option<Vec<u32>>,
    /// Play as one team, for the target that the page would pick
    #[arg(long)]
    team: bool,
    /// Play as one team, for this target
    #[arg(long, value_name = "N", value_parser = options::count)]
    target: Option<u32>,
}

impl Table {
    /// Whether the seats are a team whose target is left to the page's choice.
    pub fn picks_target(&self) -> bool {
        self.team && self.target.is_none()
    }

    pub fn setup(&self, players: usize) -> Result<Setup, SetupError> {
        let mut setup = Setup::new(players)?.with_rules(self.words.0);
        if let Some(bunnies) = &self.bunnies {
            setup =
                setup.with_bunnies(&bunnies.iter().map(|&count| count as usize).collect_vec())?;
        }
        let target = self
            .target
            .and_then(NonZeroU32::new)
            .or_else(|| self.team.then(|| team_target(&setup)));
        Ok(target.map_or(setup, |target| as_team(setup, target)))
    }
}

/// The same table, playing as one team.
pub fn as_team(setup: Setup, target: NonZeroU32) -> Setup {
    let mut rules = setup.rules();
    rules.goal = Goal::Team { target };
    setup.with_rules(rules)
}

/// An option for each [`WordRule`], with the key and the words that a record uses.
#[derive(Default)]
struct Words(HouseRules);

impl clap::Args for Words {
    fn augment_args(command: Command) -> Command {
        let usual = HouseRules::default();
        command.args(WordRule::ALL.iter().map(|rule| {
            Arg::new(rule.key())
                .long(rule.key())
                .value_name("WORD")
                .help(format!("The rule for the {}", rule.key()))
                .value_parser(PossibleValuesParser::new(rule.options(usual).map(|(word, _)| word)))
                .default_value(rule.word(usual))
                .ignore_case(true)
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Words {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut words = Self::default();
        words.update_from_arg_matches(matches).map(|()| words)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for rule in WordRule::ALL {
            let word = matches.get_one::<String>(rule.key());
            self.0 = word.and_then(|word| rule.choose(self.0, word)).unwrap_or(self.0);
        }
        Ok(())
    }
}
