//! Playing the tunes. They have few different notes, so each is made once and then only mixed.

use std::ops::Range;

use crate::RATE;
use crate::run::{R, mix, to_samples};
use crate::tunes::{Note, Tune};

/// About what the three tunes of a season need.
const MOST_SAMPLES: usize = 32 * RATE as usize;

/// The notes that start on one beat. A whole bar would take longer to make than a frame lasts.
pub struct Beat {
    /// They may ring on into later beats. A rest has none.
    pub samples: Vec<f32>,
    /// How many samples after this beat's start the next one starts.
    pub length: usize,
}

pub struct Band {
    /// Each note that has been made, and where its samples are.
    made: Vec<(Note, Range<usize>)>,
    /// It has all its room from the start, so the memory does not grow as the music goes on.
    samples: Vec<f32>,
}

impl Default for Band {
    fn default() -> Self {
        Self { made: Vec::new(), samples: Vec::with_capacity(MOST_SAMPLES) }
    }
}

impl Band {
    /// Counted from 0; the tune repeats.
    pub fn beat(&mut self, tune: Tune, number: usize) -> Beat {
        let (notes, length) = tune.notes(number);
        let mut samples = Vec::new();
        for (note, gain) in notes.into_iter().filter(|(note, _)| note.pitch != [R]) {
            let note = self.samples(note);
            samples.resize(samples.len().max(note.len()), 0.0);
            samples.iter_mut().zip(note).for_each(|(sum, sample)| *sum += sample * gain);
        }
        Beat { samples, length: to_samples(length) }
    }

    fn samples(&mut self, note: Note) -> &[f32] {
        if let Some((_, range)) = self.made.iter().find(|(made, _)| *made == note) {
            return &self.samples[range.clone()];
        }
        let new = mix(&[note.instrument.notes(note.pitch, note.length)], 0);
        if self.samples.len() + new.len() > MOST_SAMPLES {
            self.made.clear();
            self.samples.clear();
        }
        let start = self.samples.len();
        self.samples.extend(new);
        self.made.push((note, start..self.samples.len()));
        &self.samples[start..]
    }
}

impl Tune {
    /// The first bars, joined as the page joins them.
    pub fn samples(self, bars: usize) -> Vec<f32> {
        let (mut band, mut samples, mut start) = (Band::default(), Vec::new(), 0);
        for beat in (0..bars * Self::BEATS_IN_A_BAR).map(|number| band.beat(self, number)) {
            samples.resize(samples.len().max(start + beat.samples.len().max(beat.length)), 0.0);
            samples[start..].iter_mut().zip(beat.samples).for_each(|(sum, sample)| *sum += sample);
            start += beat.length;
        }
        samples
    }
}

#[test]
fn a_beat_is_the_same_whatever_was_played_before_it() {
    let mut band = Band::default();
    for (tune, number) in Tune::all().flat_map(|tune| (0..24).map(move |number| (tune, number))) {
        assert_eq!(band.beat(tune, number).samples, Band::default().beat(tune, number).samples);
        assert_eq!(band.samples.capacity(), MOST_SAMPLES);
    }
}
