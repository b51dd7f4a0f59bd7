//! Teaches the network by self-play. Only `carrot-lab train` uses this; it is no part of the
//! crate's promised interface.

mod gradient;
mod matrix;
mod self_play;
mod soap;

use std::collections::VecDeque;

use carrot_rules::SetupError;

use crate::chance::Chance;
use crate::network::{FIRST, Network, ROLES, SCORE, SECOND, VERDICT, WEIGHT_STEP, WEIGHTS};
use soap::Soap;

/// How many lessons are kept to draw batches from.
const MEMORY: usize = 30_000;
/// The share of the training after which the weights are rounded, a few at a time, so that the
/// rest can make up for it.
const ROUNDING_STARTS: f32 = 0.8;

/// Learns from nothing, and returns the contents of `weights.bin`.
///
/// The same arguments give the same bytes. After each game, `report` hears the root mean square
/// of the latest errors in the chance to win.
pub fn train(games: u64, seed: u64, mut report: impl FnMut(f32)) -> Result<Vec<u8>, SetupError> {
    let mut chance = Chance::new(seed);
    let mut weights: Vec<f32> = (0..WEIGHTS)
        .map(|_| (chance.fraction() - 0.5) * 0.4)
        .collect();
    let mut optimisers = [
        Soap::new(FIRST),
        Soap::new(SECOND),
        Soap::new(ROLES),
        Soap::new(SCORE),
        Soap::new(VERDICT),
    ];
    let mut memory = VecDeque::new();
    let mut gradient = vec![0.0; WEIGHTS];
    let mut frozen = 0;
    let mut mean_square = 0.0;
    for game in 0..games {
        let done = game as f32 / games as f32;
        let mut network = Network::new(&weights);
        memory.extend(self_play::game(&mut network, &mut chance)?);
        memory.drain(..memory.len().saturating_sub(MEMORY));

        for _ in 0..128 {
            let lesson = &memory[chance.below(memory.len())];
            mean_square +=
                (gradient::add(&mut gradient, &weights, &mut network, lesson) - mean_square) * 1e-5;
        }
        report(mean_square.sqrt());
        if game % 8 != 7 {
            continue;
        }
        let rate = 0.01 * (done * 50.0).min(1.0) * (1.0 - done);
        gradient[..frozen].fill(0.0);
        for optimiser in &mut optimisers {
            let layer = optimiser.weights.clone();
            if layer.end <= frozen {
                continue;
            }
            for (index, slope) in layer.clone().zip(optimiser.uphill(&gradient[layer])) {
                if index >= frozen {
                    let weight = &mut weights[index];
                    *weight = (*weight - rate * (slope + 0.01 * *weight)).clamp(-1.98, 1.98);
                }
            }
        }
        gradient.fill(0.0);

        let due = ((done - ROUNDING_STARTS) / (1.0 - ROUNDING_STARTS) * WEIGHTS as f32) as usize;
        for weight in weights.iter_mut().take(due).skip(frozen) {
            *weight = f32::from(steps(*weight)) * WEIGHT_STEP;
        }
        frozen = due.min(WEIGHTS);
    }
    Ok(weights
        .into_iter()
        .map(|weight| steps(weight) as u8)
        .collect())
}

fn steps(weight: f32) -> i8 {
    (weight / WEIGHT_STEP).round() as i8
}
