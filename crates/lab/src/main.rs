//! `carrot-lab`: replays records, solves puzzles, and measures and trains the computer players.

mod boards;
mod commands;
mod conversation;
mod endgame;
mod game;
mod options;
mod progress;
mod statistics;
mod strategy;
mod table;
mod tally;

use std::io;
use std::process::ExitCode;

use carrot_rules::SetupError;
use clap::{CommandFactory, FromArgMatches, Parser};

use commands::{choose, find, r#match, regret, replay, solve, targets, trail, train};

/// The exit status that clap uses too.
const WRONG_OPTION: u8 = 2;

/// Replays records and solves puzzles of Carrot Valley, and measures its computer players.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Answer each record with the position that it reaches
    Replay(replay::Args),
    /// Answer each record with the turn that a level plays for its "rolled"
    Choose(choose::Args),
    /// Play games between levels, and report their shares of wins and the game's balance
    Match(r#match::Args),
    /// Answer each puzzle with its most carrots, a golden play and a random player's chances
    Solve(solve::Args),
    /// Print every puzzle of the trail
    Trail,
    /// Print new puzzles that need a chapter's idea
    Find(find::Args),
    /// Solve small endgames exactly, and report how much chance of winning each level gives up
    Regret(regret::Args),
    /// Measure the team game's target for every table
    Targets(targets::Args),
    /// Train the network of `clever` and `wise` by self-play
    Train(train::Args),
}

fn main() -> ExitCode {
    let done = match parse() {
        Command::Replay(args) => replay::run(&args),
        Command::Choose(args) => choose::run(&args),
        Command::Match(args) => r#match::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Trail => trail::run(),
        Command::Find(args) => find::run(&args),
        Command::Regret(args) => regret::run(&args),
        Command::Targets(args) => targets::run(&args),
        Command::Train(args) => train::run(&args),
    };
    done.unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        conversation::print_error(format_args!("{error:#}"));
        // A table is set up only from options: a record's own errors are answered in its line.
        if error.is::<SetupError>() { WRONG_OPTION.into() } else { ExitCode::FAILURE }
    })
}

/// Takes `-5` for a number, so that it is refused as one and not as an unknown option.
fn parse() -> Command {
    let matches = Command::command()
        .mut_subcommands(|command| command.allow_negative_numbers(true))
        .get_matches();
    Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

/// The reader has closed the pipe, as in `carrot-lab replay games.jsonl | head`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
