//! `cargo bench -p carrot-trail`: how long a hint on the trail and a new puzzle take.

use carrot_bots::solve;
use carrot_trail::{Idea, LEVELS, generate, trail};
use divan::Bencher;

fn main() {
    divan::main();
}

/// One puzzle in each sample, from its start, so the slowest sample is the slowest hint.
#[divan::bench(sample_count = 1400, sample_size = 1)]
fn hint(bencher: Bencher) {
    let mut starts = trail().into_iter().map(|stop| stop.puzzle.start()).cycle();
    bencher.with_inputs(|| starts.next().unwrap()).bench_local_refs(|start| solve(start));
}

/// One puzzle in each sample, for each idea in turn.
#[divan::bench(args = LEVELS, sample_count = 500, sample_size = 1)]
fn new_puzzle(bencher: Bencher, level: u8) {
    let mut inputs = Idea::ALL.into_iter().cycle().zip(0..);
    bencher
        .with_inputs(|| inputs.next().unwrap())
        .bench_local_values(|(idea, seed)| generate(idea, level, seed));
}
