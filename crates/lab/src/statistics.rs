//! Estimates with their 95% confidence intervals.

use std::fmt;

use serde::Serialize;

/// The normal distribution holds 95% within this many standard deviations.
const Z: f64 = 1.96;

/// A proportion, from 0 to 1.
#[derive(Clone, Copy, Serialize)]
pub struct Share {
    pub share: f64,
    pub interval: [f64; 2],
}

impl Share {
    /// Wilson's interval, which holds near 0 and 1 too. Where a success can be a fraction, as a
    /// tie is, it is a little wider than it needs to be.
    pub fn new(successes: f64, trials: u64) -> Self {
        let n = trials as f64;
        let share = successes / n;
        let centre = (successes + Z * Z / 2.0) / (n + Z * Z);
        let reach = Z / (n + Z * Z) * (successes * (1.0 - share) + Z * Z / 4.0).sqrt();
        Self {
            share,
            interval: [(centre - reach).clamp(0.0, share), (centre + reach).clamp(share, 1.0)],
        }
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [share, low, high] =
            [self.share, self.interval[0], self.interval[1]].map(|part| 100.0 * part);
        write!(f, "{share:5.1}% ({low:.1}-{high:.1})")
    }
}

/// The ratio of two totals, and half the width of its interval, from one `(amount, count)` for
/// each independent sample. `None` without two samples and something counted.
pub fn ratio(samples: &[(f64, f64)]) -> Option<(f64, f64)> {
    let n = samples.len() as f64;
    let count: f64 = samples.iter().map(|(_, count)| count).sum();
    let ratio = samples.iter().map(|(amount, _)| amount).sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|(amount, count)| (amount - ratio * count).powi(2)).sum();
    (n > 1.0 && count > 0.0).then(|| (ratio, Z * (squares * n / (n - 1.0)).sqrt() / count))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_intervals_match_the_known_values() {
        assert_eq!(Share::new(50.0, 100).to_string(), " 50.0% (40.4-59.6)");
        assert_eq!(Share::new(10.0, 10).to_string(), "100.0% (72.2-100.0)");
        assert_eq!(Share::new(0.0, 10).to_string(), "  0.0% (0.0-27.8)");
    }

    #[test]
    fn a_ratio_of_single_counts_is_a_mean_with_its_standard_error() {
        assert_eq!(ratio(&[(1.0, 1.0), (3.0, 1.0)]), Some((2.0, Z)));
        assert_eq!(ratio(&[(1.0, 1.0)]), None);
        assert_eq!(ratio(&[(0.0, 0.0), (0.0, 0.0)]), None);
    }
}
