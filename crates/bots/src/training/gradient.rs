//! Back-propagation: how each weight should change to bring a forecast nearer its lesson.

use carrot_rules::MAX_PLAYERS;

use super::self_play::Lesson;
use crate::network::layer::{Layer, Sparse, add_scaled, dot};
use crate::network::{
    FIRST, FIRST_UNITS, Network, PAIR_UNITS, ROLES, SCORE, SECOND, SECOND_UNITS, VERDICT, features,
    verdict_rows,
};

/// How much a squared error in carrots counts beside the cross-entropy of the win.
const CARROT_LOSS: f32 = 0.01;

/// Adds one lesson's gradient, and returns the squared error of its forecast of the win.
pub fn add(gradient: &mut [f32], weights: &[f32], network: &mut Network, lesson: &Lesson) -> f32 {
    let position = &lesson.position;
    let seats = position.setup().seats();
    let mut error = network.forecast(position);
    error.add(&lesson.target, -1.0);

    let mut at_roles = [[0.0; 2 * PAIR_UNITS]; MAX_PLAYERS];
    for seat in seats.clone() {
        let scoring = position.bunnies(seat).any_in_play();
        let carrot_error = if scoring {
            CARROT_LOSS * error.carrots[seat.index()]
        } else {
            0.0
        };
        let verdicts = verdict_rows(position)
            .into_iter()
            .zip([error.wins[seat.index()], carrot_error]);
        for other in seats.clone().filter(|&other| other != seat) {
            let units = network.compare(position, seat, other);
            let mut at_units = [0.0; PAIR_UNITS];
            for (row, error) in verdicts.clone() {
                add_scaled(&mut rows_mut(VERDICT, gradient)[row], &units, error);
                add_scaled(&mut at_units, &VERDICT.rows(weights)[row], error);
            }
            for (slope, unit) in at_units.iter_mut().zip(units) {
                *slope = if unit > 0.0 { *slope } else { 0.0 };
            }
            for (feature, value) in features::of_score(position, seat, other) {
                add_scaled(&mut rows_mut(SCORE, gradient)[feature], &at_units, value);
            }
            add_scaled(
                &mut at_roles[seat.index()].as_chunks_mut().0[0],
                &at_units,
                1.0,
            );
            add_scaled(
                &mut at_roles[other.index()].as_chunks_mut().0[1],
                &at_units,
                1.0,
            );
        }
    }

    for seat in seats.map(|seat| seat.index()) {
        let profile = &network.profiles[seat];
        let mut at_second = [0.0; SECOND_UNITS];
        blame_weights(ROLES, gradient, &profile.second, &at_roles[seat]);
        blame_inputs(
            ROLES,
            weights,
            &profile.second,
            &at_roles[seat],
            &mut at_second,
        );
        let mut at_first = [0.0; FIRST_UNITS];
        blame_weights(SECOND, gradient, &profile.first, &at_second);
        blame_inputs(SECOND, weights, &profile.first, &at_second, &mut at_first);
        blame_weights(FIRST, gradient, &profile.features, &at_first);
    }
    error.wins[0] * error.wins[0]
}

fn rows_mut<const OUT: usize>(layer: Layer<OUT>, all: &mut [f32]) -> &mut [[f32; OUT]] {
    all[layer.start..layer.end].as_chunks_mut().0
}

fn blame_weights<const OUT: usize>(
    layer: Layer<OUT>,
    gradient: &mut [f32],
    input: &Sparse,
    at_output: &[f32; OUT],
) {
    let rows = rows_mut(layer, gradient);
    let at_output = *at_output;
    for (index, value) in input.iter() {
        add_scaled(&mut rows[index], &at_output, value);
    }
}

fn blame_inputs<const OUT: usize>(
    layer: Layer<OUT>,
    weights: &[f32],
    input: &Sparse,
    at_output: &[f32; OUT],
    at_input: &mut [f32],
) {
    let rows = layer.rows(weights);
    for (index, _) in input.iter() {
        // The last input is the bias's constant, which has no place here.
        if let Some(slope) = at_input.get_mut(index) {
            *slope += dot(&rows[index], at_output);
        }
    }
}
