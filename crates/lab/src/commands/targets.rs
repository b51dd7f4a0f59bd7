//! `carrot-lab targets`.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use carrot_bots::team_target;
use carrot_rules::{HouseRules, Level, MAX_PLAYERS, Setup, WordRule};
use clap::Subcommand;
use indicatif::{ProgressBar, ProgressIterator};
use itertools::Itertools;
use rayon::prelude::*;

use crate::game::Game;
use crate::options::{self, MOST_KEPT_GAMES, whole};
use crate::progress;
use crate::strategy::Strategy;
use crate::table::as_team;
use crate::tally::Tally;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: Task,
    /// How many games to play at each table
    #[arg(long, global = true, value_name = "N", default_value_t = 20_000, value_parser = whole(1..=MOST_KEPT_GAMES))]
    games: u64,
    /// The same seed plays the same games
    #[arg(long, global = true, value_name = "N", default_value_t = 0, value_parser = options::seed)]
    seed: u64,
}

#[derive(Subcommand)]
enum Task {
    /// Find the highest targets that `greedy`, with `easy` partners, reaches in half of its games
    Pick {
        /// Where to write them; the page is built with crates/bots/src/team/targets.rs
        file: PathBuf,
    },
    /// Report how often a team of one level reaches the present targets
    Check {
        /// Who sits in every seat
        #[arg(ignore_case = true)]
        level: Strategy,
        /// Who sits in the seats after the first instead
        #[arg(long, value_name = "LEVEL", ignore_case = true)]
        partner: Option<Strategy>,
    },
}

pub fn run(args: &Args) -> Result<ExitCode> {
    match &args.task {
        Task::Pick { file } => {
            let source = pick(args)?;
            std::fs::write(file, source)
                .with_context(|| format!("cannot write {}", file.display()))?;
        }
        Task::Check { level, partner } => {
            let mut seats = [partner.unwrap_or(*level); MAX_PLAYERS];
            seats[0] = *level;
            io::stdout().write_all(check(args, &seats)?.as_bytes())?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn pick(args: &Args) -> Result<String> {
    let mixtures = mixtures();
    let mut source = "//! Written by `carrot-lab targets pick`.\n\n".to_owned();
    writeln!(source, "/// The seats' bunnies, then the target under each mixture of rules:")?;
    for &rules in &mixtures {
        writeln!(source, "/// - {}", words(rules))?;
    }
    writeln!(source, "pub const TARGETS: &[([u8; 4], [u8; {}])] = &[", mixtures.len())?;
    for table in tables_with_progress()? {
        let mut bunnies = bunnies(&table);
        bunnies.resize(MAX_PLAYERS, 0);
        let targets: Vec<_> =
            mixtures.iter().map(|&rules| even_target(table.with_rules(rules), args)).collect();
        writeln!(source, "    ({bunnies:?}, {targets:?}),")?;
    }
    Ok(source + "];\n")
}

fn even_target(setup: Setup, args: &Args) -> u8 {
    let mut seats = [Strategy::Level(Level::Easy); MAX_PLAYERS];
    seats[0] = Strategy::Greedy;
    let team = as_team(setup, NonZeroU32::MAX);
    let baskets: Vec<_> = (0..args.games)
        .into_par_iter()
        .map(|number| Game::new(team, &seats, args.seed, number))
        .map(|game| game.finish().end.basket())
        .collect();
    let wins = |target| baskets.iter().filter(|&&basket| basket >= target).count();
    (1..=u8::MAX).rfind(|&target| 2 * wins(target) >= baskets.len()).unwrap_or(1)
}

fn check(args: &Args, seats: &[Strategy]) -> Result<String> {
    let mut report = "bunnies  rules            target    wins\n".to_owned();
    let mut shares = Vec::new();
    for table in tables_with_progress()? {
        let bunnies = bunnies(&table).iter().join(",");
        for rules in mixtures() {
            let setup = table.with_rules(rules);
            let target = team_target(&setup);
            let team = as_team(setup, target);
            let tally =
                Tally::of_series(|_| team, seats, args.games, args.seed, &ProgressBar::hidden());
            let wins = tally.wins(team.first());
            writeln!(report, "{bunnies:<7}  {:<15}  {target:6}  {wins}", words(rules))?;
            shares.push(100.0 * wins.share);
        }
    }
    shares.sort_by(f64::total_cmp);
    if let [lowest, .., highest] = shares[..] {
        let (tables, median) = (shares.len(), shares[shares.len() / 2]);
        writeln!(
            report,
            "\n{tables} tables: lowest {lowest:.1}%, median {median:.1}%, highest {highest:.1}%"
        )?;
    }
    Ok(report)
}

/// Every way to hand out bunnies, with the most in the first seat, which is the child's.
fn tables_with_progress() -> Result<impl Iterator<Item = Setup>> {
    let mut tables = Vec::new();
    for usual in (1..=MAX_PLAYERS).filter_map(|players| Setup::new(players).ok()) {
        let counts = 1..=usize::from(usual.usual_bunnies());
        for mut bunnies in counts.combinations_with_replacement(usual.players()) {
            bunnies.reverse();
            tables.push(usual.with_bunnies(&bunnies)?);
        }
    }
    let bar = progress::bar(tables.len() as u64, "tables");
    Ok(tables.into_iter().progress_with(bar))
}

/// Every mixture of the word rules, in the order in which `team_target` counts its columns.
fn mixtures() -> Vec<HouseRules> {
    WordRule::ALL.iter().fold(vec![HouseRules::default()], |so_far, rule| {
        so_far.into_iter().flat_map(|rules| rule.options(rules)).map(|(_, rules)| rules).collect()
    })
}

fn words(rules: HouseRules) -> String {
    WordRule::ALL.iter().map(|rule| rule.word(rules)).join(", ")
}

fn bunnies(setup: &Setup) -> Vec<u8> {
    setup.seats().map(|seat| setup.bunnies(seat)).collect()
}
