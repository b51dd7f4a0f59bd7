//! The instruments: two sine waves, of which one bends the other, and noise around their pitch.

use crate::RATE;

/// Each is a row of [`TIMBRES`].
#[derive(Clone, Copy, PartialEq)]
pub enum Instrument {
    Wood,
    Marimba,
    Pluck,
    Bell,
    Drop,
    Crunch,
    Flute,
    Whistle,
    Reed,
    Horn,
    Nasal,
    Rasp,
    Buzz,
    Spring,
    Air,
}

struct Timbre {
    /// A struck note dies away from its start, and any other is held.
    is_struck: bool,
    attack_ms: u8,
    /// The pitch of the bending wave, in tenths of the note's.
    ratio: u8,
    /// How far it bends the note's wave, in hundredths of a cycle.
    brightness: u8,
    /// The share of noise, as a percentage.
    noise: u8,
    /// How many times a second the note wavers, and by what percentage in pitch and in loudness.
    waver: [u8; 3],
}

const fn struck(attack_ms: u8, ratio: u8, brightness: u8, noise: u8, waver: [u8; 3]) -> Timbre {
    Timbre { is_struck: true, attack_ms, ratio, brightness, noise, waver }
}

const fn held(attack_ms: u8, ratio: u8, brightness: u8, noise: u8, waver: [u8; 3]) -> Timbre {
    Timbre { is_struck: false, attack_ms, ratio, brightness, noise, waver }
}

const STEADY: [u8; 3] = [0; 3];

#[rustfmt::skip]
const TIMBRES: [Timbre; Instrument::Air as usize + 1] = [
    struck( 2, 17, 22,  35, STEADY),      // Wood
    struck( 4, 40, 14,   0, STEADY),      // Marimba
    struck( 4, 10, 42,   0, STEADY),      // Pluck
    struck( 3, 35, 12,   0, [5, 0, 15]),  // Bell
    struck( 5,  0,  0,   0, STEADY),      // Drop
    struck( 3,  0,  0, 100, [70, 30, 90]), // Crunch
    held  (35, 10,  6,   8, [5, 1, 10]),  // Flute
    held  (12,  0,  0,   0, STEADY),      // Whistle
    held  (20, 20, 26,   0, [5, 1, 0]),   // Reed
    held  (20, 10, 32,   0, [6, 1, 0]),   // Horn
    held  (10, 10, 70,   4, STEADY),      // Nasal
    held  (10, 10, 60,  10, [34, 3, 95]), // Rasp
    held  (60, 10, 95,   0, [9, 3, 30]),  // Buzz
    struck( 6, 10, 25,   0, [17, 12, 0]), // Spring
    held  (70,  0,  0, 100, STEADY),      // Air
];

/// The natural logarithm of the ratio between two pitches a semitone apart.
const SEMITONE: f32 = std::f32::consts::LN_2 / 12.0;

/// How many samples share one pitch and one brightness, which makes a note much quicker to make.
const BLOCK: usize = 16;

impl Instrument {
    /// Adds one note that fills `samples`. It starts and ends in silence, so it cannot click.
    ///
    /// `pitch` is a MIDI number, and `bend` is in semitones for each half of the note.
    pub fn play(self, samples: &mut [f32], pitch: i8, bend: [i8; 2], gain: f32) {
        let timbre = &TIMBRES[self as usize];
        let blocks = samples.len().div_ceil(BLOCK) as f32;
        let (ratio, noisiness) = (f32::from(timbre.ratio) / 10.0, percent(timbre.noise));
        let glides = bend.map(|semitones| 1.0 + f32::from(semitones) * SEMITONE * 2.0 / blocks);
        let mut frequency = hertz(pitch) / RATE as f32;
        let (mut phase, mut loudness, mut noise) = (0.0, 0.0, Noise::default());
        for (number, block) in (1_u16..).map(f32::from).zip(samples.chunks_mut(BLOCK)) {
            let (seconds, progress) = (number * BLOCK as f32 / RATE as f32, number / blocks);
            let envelope = timbre.envelope(seconds, progress);
            let waver = sine(seconds * f32::from(timbre.waver[0]));
            let tremor = 1.0 - percent(timbre.waver[2]) * (1.0 + waver) / 2.0;
            let swell = (envelope * tremor * gain - loudness) / block.len() as f32;
            let brightness = percent(timbre.brightness) * square(envelope);
            frequency *= glides[usize::from(progress > 0.5)];
            let step = frequency * (1.0 + waver * percent(timbre.waver[1]));
            // Every ratio is a whole number of tenths, so both waves repeat after ten cycles.
            if phase >= 10.0 {
                phase -= 10.0;
            }
            for sample in block {
                phase += step;
                let tone = sine(phase + sine(phase * ratio) * brightness);
                let hiss = if timbre.noise > 0 { noise.around(step) } else { 0.0 };
                *sample += (tone + (hiss - tone) * noisiness) * loudness;
                loudness += swell;
            }
        }
    }
}

impl Timbre {
    /// The loudness so many seconds into a note, when this share of it has passed.
    fn envelope(&self, seconds: f32, progress: f32) -> f32 {
        let rise = (seconds * 1000.0 / f32::from(self.attack_ms)).min(1.0);
        let fall =
            if self.is_struck { square(1.0 - progress) } else { 1.0 - square(square(progress)) };
        rise * square(fall)
    }
}

/// White noise through a low-pass filter, which takes off the hiss, and a band-pass filter.
#[derive(Default)]
struct Noise {
    seed: u32,
    smoothed: f32,
    low: f32,
    band: f32,
}

impl Noise {
    /// `frequency` is in cycles a sample.
    fn around(&mut self, frequency: f32) -> f32 {
        const DAMPING: f32 = 0.5;
        /// Above this the filter is unstable.
        const HIGHEST: f32 = 0.22;
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = self.seed as i32 as f32 / i32::MAX as f32;
        let tuning = 2.0 * sine(frequency.min(HIGHEST) / 2.0);
        self.smoothed += (1.5 * tuning).min(1.0) * (white - self.smoothed);
        self.low += tuning * self.band;
        self.band += tuning * (self.smoothed - self.low - DAMPING * self.band);
        self.band
    }
}

/// Within 0.1% of the true sine, and several times faster. The angle is in cycles, from -1 up.
fn sine(cycles: f32) -> f32 {
    let x = (cycles - (cycles + 1.5) as i32 as f32 + 1.0) * 2.0;
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola + 0.225 * (parabola * parabola.abs() - parabola)
}

fn hertz(pitch: i8) -> f32 {
    const LOWEST: f32 = 8.175_799;
    (0..pitch).fold(LOWEST, |hertz, _| hertz * 1.059_463_1)
}

fn square(x: f32) -> f32 {
    x * x
}

pub fn percent(number: u8) -> f32 {
    f32::from(number) / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_sine_is_a_sine() {
        for cycles in (-100..500).map(|step| step as f32 / 100.0) {
            assert!((sine(cycles) - (cycles * std::f32::consts::TAU).sin()).abs() < 0.0012);
        }
    }

    #[test]
    fn concert_a_has_440_cycles_a_second() {
        let mut samples = vec![0.0; RATE as usize];
        Instrument::Whistle.play(&mut samples, 69, [0, 0], 1.0);
        let cycles = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!((439..=440).contains(&cycles), "{cycles}");
    }
}
