//! `carrot-lab train`.

use std::fs::File;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};

use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the weights; the levels are built with crates/bots/src/network/weights.bin
    file: PathBuf,
    /// How many games to learn from
    #[arg(long, value_name = "N", default_value = "500000")]
    games: NonZeroU64,
    /// The same seed and number of games give the same weights
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let cannot_write = || format!("cannot write {}", args.file.display());
    // A wrong path should fail now, and an interrupted run should leave the old weights whole.
    File::options()
        .create(true)
        .append(true)
        .open(&args.file)
        .with_context(cannot_write)?;
    let bar = progress::bar(args.games.get(), "games");
    let weights = carrot_bots::training::train(args.games.get(), args.seed, |error| {
        bar.inc(1);
        if bar.position().is_multiple_of(1000) {
            bar.set_message(format!("(error {:.2} points)", 100.0 * error));
        }
    })?;
    std::fs::write(&args.file, weights).with_context(cannot_write)?;
    Ok(ExitCode::SUCCESS)
}
