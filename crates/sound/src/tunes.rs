//! The music: a tune for each mood, on each season's instrument.

use carrot_trail::Season;

use crate::instrument::Instrument::{self, *};
use crate::run::R;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Easy,
    /// The fox is near.
    Tiptoe,
    Festive,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tune {
    pub mood: Mood,
    /// `None` is the ordinary meadow.
    pub season: Option<Season>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Note {
    pub instrument: Instrument,
    /// One MIDI number, or a rest.
    pub pitch: &'static [i8],
    /// In hundredths of a second.
    pub length: u8,
}

/// Each bar has a chord that is played note by note, and the melody.
type Score = [(&'static [i8], [i8; Tune::BEATS_IN_A_BAR])];

const C: &[i8] = &[60, 67, 64];
const F: &[i8] = &[60, 69, 65];
const G: &[i8] = &[59, 67, 62];
const A_MINOR: &[i8] = &[57, 69, 64];
const D_MINOR: &[i8] = &[62, 69, 65];
const E_MINOR: &[i8] = &[59, 67, 64];

#[rustfmt::skip]
const WALTZ: &Score = &[
    (C, [76, R, 79, 76, 72, R]), (F, [77, R, 81, 77, 72, R]),
    (C, [76, 74, 72, R, 67, R]), (G, [74, R, R, R, R, R]),
    (C, [76, R, 79, 76, 84, R]), (F, [81, R, 79, 77, 81, R]),
    (G, [79, 77, 74, R, 71, R]), (C, [72, R, R, R, R, R]),
    (A_MINOR, [69, 72, 76, R, 76, R]), (E_MINOR, [67, 71, 76, R, 74, R]),
    (F, [72, R, 69, 72, 77, R]), (G, [74, R, R, 76, 77, R]),
    (C, [79, R, 76, R, 72, 76]), (F, [77, R, 69, R, 72, R]),
    (G, [74, 76, 74, R, 67, R]), (C, [72, R, R, R, R, R]),
];

#[rustfmt::skip]
const TIPTOE: &Score = &[
    (A_MINOR, [69, R, 72, R, 76, 75]), (A_MINOR, [76, R, R, R, 72, R]),
    (D_MINOR, [74, R, 77, R, 81, 80]), (A_MINOR, [81, R, R, R, 76, R]),
    (F, [77, R, 76, R, 74, R]), (A_MINOR, [76, R, 72, R, 69, R]),
    (E_MINOR, [71, 72, 71, R, 76, R]), (A_MINOR, [69, R, R, R, R, R]),
];

#[rustfmt::skip]
const JIG: &Score = &[
    (C, [72, 76, 79, 84, R, 79]), (F, [81, 77, 81, 84, R, 81]),
    (C, [79, 76, 79, 84, 79, 76]), (G, [74, 76, 77, 79, R, R]),
    (C, [72, 76, 79, 84, R, 79]), (F, [81, 83, 84, 86, 84, 81]),
    (G, [79, 83, 86, 79, 81, 83]), (C, [84, R, 79, 84, R, R]),
];

/// Under the jig.
const DRUM: &[i8] = &[79, R, 86, 81, R, 86];

impl Tune {
    pub const BEATS_IN_A_BAR: usize = 6;

    /// The notes that start on a beat, each with its gain, and the beat's length.
    pub(crate) fn notes(self, number: usize) -> (Vec<(Note, f32)>, u8) {
        // The gains keep the music well under the effects and the narrator.
        let (score, length, ring, gain) = match self.mood {
            Mood::Easy => (WALTZ, 38, 100, 0.042),
            Mood::Tiptoe => (TIPTOE, 27, 22, 0.06),
            Mood::Festive => (JIG, 19, 45, 0.065),
        };
        let (chord, melody) = &score[number / Self::BEATS_IN_A_BAR % score.len()];
        let beat = number % Self::BEATS_IN_A_BAR;
        let note = |instrument, pitch, length, share: f32| {
            (Note { instrument, pitch, length }, gain * share)
        };
        let mut notes = vec![match self.lead() {
            held @ (Flute | Reed) => note(held, &melody[beat..=beat], length.min(ring), 0.55),
            struck => note(struck, &melody[beat..=beat], ring, 1.0),
        }];
        if beat.is_multiple_of(2) {
            notes.push(note(Pluck, &chord[beat / 2..=beat / 2], ring, 0.4));
        }
        if self.mood == Mood::Festive {
            notes.push(note(Wood, &DRUM[beat..=beat], 6, 0.6));
        } else if beat == 0 {
            notes.push(note(Pluck, &chord[..1], ring, 0.3));
        }
        (notes, length)
    }

    fn lead(self) -> Instrument {
        match self.season {
            None => Marimba,
            Some(Season::Spring) => Flute,
            Some(Season::Summer) => Pluck,
            Some(Season::Autumn) => Reed,
            Some(Season::Winter) => Bell,
        }
    }

    /// Every mood in every season.
    pub fn all() -> impl Iterator<Item = Self> {
        let seasons = Season::ALL.map(Some).into_iter().chain([None]);
        seasons.flat_map(|season| {
            [Mood::Easy, Mood::Tiptoe, Mood::Festive].map(|mood| Self { mood, season })
        })
    }
}
