//! `carrot-lab match`.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use carrot_rules::{Goal, ReadyBoard};
use serde::Serialize;

use crate::statistics::Share;
use crate::strategy::Strategy;
use crate::table::Table;
use crate::tally::Tally;
use crate::{boards, options, progress};

#[derive(clap::Args)]
pub struct Args {
    /// Who sits in each seat, clockwise: two to four
    #[arg(value_name = "SEAT", required = true, ignore_case = true)]
    seats: Vec<Strategy>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = options::count)]
    games: u32,
    /// The same seed plays the same games
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = options::seed)]
    seed: u64,
    /// Report as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    table: Table,
    /// Play each game on a fresh board of this kind, as the page lays it out
    #[arg(long, value_name = "BOARD", ignore_case = true, value_parser = boards::parser())]
    surprises: Option<ReadyBoard>,
}

#[derive(Serialize)]
struct Report {
    games: u64,
    seed: u64,
    /// Absent in a race, and where each board has its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<u32>,
    #[serde(skip)]
    is_race: bool,
    seats: Vec<SeatReport>,
    turns: f64,
    /// In the median game.
    #[serde(skip_serializing_if = "Option::is_none")]
    things_met: Option<usize>,
    starter: Share,
    ties: Share,
    someone_has_nothing: Share,
}

#[derive(Serialize)]
struct SeatReport {
    level: &'static str,
    #[serde(flatten)]
    wins: Share,
    carrots: f64,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let setup = args.table.setup(args.seats.len())?;
    let games = args.games.into();
    let target_varies = args.surprises.is_some() && args.table.picks_target();
    let boards =
        args.surprises.map(|board| boards::series(setup, board, target_varies, games, args.seed));
    let table = |number| boards.as_ref().map_or(setup, |table| table(number));
    let tally =
        Tally::of_series(table, &args.seats, games, args.seed, &progress::bar(games, "games"));
    let seats = setup.seats().zip(&args.seats).map(|(seat, strategy)| SeatReport {
        level: strategy.word(),
        wins: tally.wins(seat),
        carrots: tally.mean_carrots(seat),
    });
    let report = Report {
        games,
        seed: args.seed,
        target: match setup.rules().goal {
            Goal::Team { target } if !target_varies => Some(target.get()),
            _ => None,
        },
        is_race: setup.rules().goal == Goal::Race,
        seats: seats.collect(),
        turns: tally.mean_turns(),
        things_met: args.surprises.map(|_| tally.median_things_met()),
        starter: tally.starter_wins(),
        ties: tally.ties(),
        someone_has_nothing: tally.someone_has_nothing(),
    };
    let text = if args.json { serde_json::to_string(&report)? } else { report.to_string() };
    writeln!(io::stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "games: {}, seed: {}, intervals: 95%\n", self.games, self.seed)?;
        writeln!(f, "seat  level   carrots   share of wins")?;
        for (number, seat) in self.seats.iter().enumerate() {
            writeln!(f, "{number:<4}  {:<6}  {:7.1}  {}", seat.level, seat.carrots, seat.wins)?;
        }
        writeln!(f, "\nturns in a game        {:5.1}", self.turns)?;
        if let Some(met) = self.things_met {
            writeln!(f, "things met, median     {met:5}")?;
        }
        if let Some(target) = self.target {
            writeln!(f, "the team's target      {target:5}")?;
        } else if self.is_race {
            writeln!(f, "the starter's share    {}", self.starter)?;
            writeln!(f, "ties                   {}", self.ties)?;
        }
        write!(f, "someone has nothing    {}", self.someone_has_nothing)
    }
}
