//! `cargo bench -p carrot-bots`: how many turns a second are played, chosen and hinted at, and
//! how long the largest puzzle takes.

use carrot_bots::{choose, hint, solve, team_target};
use carrot_rules::{Level, Position, Puzzle, ReadyBoard, Roll, Setup};
use divan::counter::ItemsCount;
use divan::{AllocProfiler, Bencher, black_box};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

const PLAYERS: [usize; 3] = [2, 3, 4];

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

fn table(players: usize) -> Setup {
    Setup::new(players).unwrap()
}

/// Every position and roll of some games between `clever` players.
fn decisions(setup: Setup) -> Vec<(Position, Roll)> {
    let mut dice = Pcg32::seed_from_u64(1);
    let mut decisions = Vec::new();
    for _ in 0..10 {
        let mut position = Position::new(setup);
        while !position.is_over() {
            let roll = Roll::FACES[dice.next_u32() as usize % Roll::FACES.len()];
            decisions.push((position, roll));
            let turn = choose(Level::Clever, &position, roll, dice.next_u64()).unwrap();
            position = position.play(turn).unwrap();
        }
    }
    decisions
}

/// Times one decision after another, so the slowest sample is the slowest decision.
fn each_decision<T>(bencher: Bencher, setup: Setup, decide: impl Fn(&Position, Roll) -> T) {
    let mut decisions = decisions(setup).into_iter().cycle();
    bencher
        .with_inputs(|| decisions.next().unwrap())
        .bench_local_values(|(position, roll)| decide(&position, roll));
}

#[divan::bench(args = PLAYERS)]
fn positions_played(bencher: Bencher, players: usize) {
    let decisions = decisions(table(players));
    let turns = || {
        decisions
            .iter()
            .flat_map(|(position, roll)| position.turns(*roll).map(move |turn| (position, turn)))
    };
    bencher.counter(ItemsCount::of_iter(turns())).bench(|| {
        turns().for_each(|(position, turn)| _ = black_box(position.play(turn)));
    });
}

#[divan::bench(args = PLAYERS, sample_count = 2000, sample_size = 1)]
fn easy(bencher: Bencher, players: usize) {
    each_decision(bencher, table(players), |position, roll| choose(Level::Easy, position, roll, 0));
}

#[divan::bench(args = PLAYERS, sample_count = 2000, sample_size = 1)]
fn clever(bencher: Bencher, players: usize) {
    each_decision(bencher, table(players), |position, roll| {
        choose(Level::Clever, position, roll, 0)
    });
}

#[divan::bench(args = PLAYERS, sample_count = 2000, sample_size = 1)]
fn wise(bencher: Bencher, players: usize) {
    each_decision(bencher, table(players), |position, roll| choose(Level::Wise, position, roll, 0));
}

#[divan::bench(args = PLAYERS, sample_count = 2000, sample_size = 1)]
fn hints(bencher: Bencher, players: usize) {
    each_decision(bencher, table(players), hint);
}

#[divan::bench(args = ReadyBoard::ALL, sample_count = 2000, sample_size = 1)]
fn wise_with_surprises(bencher: Bencher, board: ReadyBoard) {
    let setup = table(2).with_surprises(board.lay_out(0));
    each_decision(bencher, setup, |position, roll| choose(Level::Wise, position, roll, 0));
}

#[divan::bench(args = PLAYERS, sample_count = 20)]
fn team_target_with_surprises(bencher: Bencher, players: usize) {
    let setup = table(players).with_surprises(ReadyBoard::Wood.lay_out(0));
    bencher.bench(|| team_target(black_box(&setup)));
}

/// The most bunnies and dice, laid out by a search for the most positions to solve.
#[divan::bench(sample_count = 20)]
fn largest_puzzle(bencher: Bencher) {
    let file = br#"{"version":2,"fox":19,"bunnies":[0,1,7,8,10],"dice":[5,5,4,3,2,5,4,2,5,2,2,3],
        "treats":[5,11,12,15],"springs":[[17,4],[16,6],[20,9]]}"#;
    let start = Puzzle::from_bytes(file).unwrap().start();
    bencher.bench(|| solve(black_box(&start)));
}
