//! `carrot-lab find`.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use carrot_trail::{Idea, LEVELS, generate};
use itertools::Itertools;

use crate::game::seed_for;
use crate::options::{self, whole};

#[derive(clap::Args)]
pub struct Args {
    /// The chapter whose idea the puzzles must need, from 1 to 14
    #[arg(value_parser = whole(1..=Idea::ALL.len()))]
    chapter: usize,
    /// How large and hard they are, from 1 to 5
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = whole(LEVELS))]
    level: u8,
    /// How many searches to make; a puzzle that is found twice is printed once
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = options::count)]
    count: u32,
    /// The same seed finds the same puzzles
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = options::seed)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let idea = Idea::of_chapter(args.chapter).context("there is no such chapter")?;
    let seeds = (0..args.count).map(|number| seed_for(args.seed, number.into()));
    let mut out = io::stdout().lock();
    for puzzle in seeds.filter_map(|seed| generate(idea, args.level, seed)).unique() {
        writeln!(out, "{}", serde_json::to_string(&puzzle)?)?;
    }
    Ok(ExitCode::SUCCESS)
}
