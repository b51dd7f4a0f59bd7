//! A fresh layout of a ready board for each game of a series.

use std::collections::HashMap;

use carrot_bots::team_target;
use carrot_rules::{ReadyBoard, Setup};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::game::seed_for;
use crate::table::as_team;

pub fn parser() -> impl TypedValueParser<Value = ReadyBoard> {
    PossibleValuesParser::new(ReadyBoard::ALL.iter().map(|board| board.word()))
        .try_map(|word| ReadyBoard::from_word(&word).ok_or("there is no such board"))
}

/// The table for each game's number. With `picks_target`, each layout has the team target that the
/// page would pick for it.
pub fn series(
    setup: Setup,
    board: ReadyBoard,
    picks_target: bool,
    games: u64,
    seed: u64,
) -> impl Fn(u64) -> Setup {
    // The seed is inverted so that a layout owes nothing to its game's dice.
    let table = move |number| setup.with_surprises(board.lay_out(seed_for(!seed, number)));
    // A target takes many games to find, and layouts recur.
    let mut targets = HashMap::new();
    for table in (0..games).map(table).take_while(|_| picks_target) {
        targets.entry(table).or_insert_with(|| team_target(&table));
    }
    move |number| {
        let table = table(number);
        targets.get(&table).map_or(table, |&target| as_team(table, target))
    }
}
