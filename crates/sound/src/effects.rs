//! The effects. Their notes are in C major, as the tunes are, and mostly above 400 Hz, since a
//! phone's speaker gives little below that.

use carrot_rules::{Level, Player};
use carrot_trail::{Gift, Season};

use crate::garden;
use crate::instrument::Instrument::*;
use crate::run::{R, Run, mix, runs, to_samples};

/// The root mean square of an effect's loudest tenth of a second.
const LOUDNESS: f32 = 0.085;
/// With the narrator's peaks and the tune's, this stays under 1.
const PEAK: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Tap,
    YourTurn,
    Rattle,
    /// A hop, or a carrot at the feast. The note rises with the count.
    Count(u8),
    Bounce,
    Mushroom,
    Slide,
    Treat,
    Carrots,
    EmptyBurrow,
    Valley,
    FoxStep,
    Caught,
    FoxSpeedsUp,
    Warning,
    Undo,
    Fanfare,
    Escape,
    Giggle,
    Sneeze,
    Flutter,
    /// Duckling, Hedgehog or Owl.
    Rival(Level, Feeling),
    Season(Season),
    /// Something new is in the garden.
    NewGift,
    /// A thing in the garden is touched.
    Gift(Gift),
    Pour,
    Munch,
    Knock,
    Snore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feeling {
    Ready,
    Glad,
    Sorry,
}

impl Sound {
    /// Every effect, with the counts that a die can give.
    pub fn all() -> impl Iterator<Item = Self> {
        use Sound::*;
        let plain = [
            Tap,
            YourTurn,
            Rattle,
            Bounce,
            Mushroom,
            Slide,
            Treat,
            Carrots,
            EmptyBurrow,
            Valley,
            FoxStep,
            Caught,
            FoxSpeedsUp,
            Warning,
            Undo,
            Fanfare,
            Escape,
            Giggle,
            Sneeze,
            Flutter,
            NewGift,
            Pour,
            Munch,
            Knock,
            Snore,
        ];
        let feelings = [Feeling::Ready, Feeling::Glad, Feeling::Sorry];
        let rivals = [Level::Easy, Level::Clever, Level::Wise]
            .map(|level| feelings.map(|feeling| Rival(level, feeling)));
        (plain.into_iter().chain((1..=5).map(Count)).chain(rivals.into_iter().flatten()))
            .chain(carrot_trail::Season::ALL.map(Season))
            .chain(carrot_trail::Gift::ALL.map(Gift))
    }

    /// What a player's character answers a touch with.
    pub fn tickle(player: Player) -> Self {
        match player {
            Player::Human => Self::Giggle,
            Player::Computer(level) => Self::Rival(level, Feeling::Glad),
        }
    }

    pub fn samples(self) -> Vec<f32> {
        const SCALE: [i8; 15] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24];
        let shift = match self {
            Self::Count(count) => SCALE[usize::from(count).clamp(1, SCALE.len()) - 1],
            _ => 0,
        };
        // These come very often, and under the narrator's voice.
        let is_soft = matches!(self, Self::Tap | Self::Count(_) | Self::YourTurn);
        let mut samples = mix(self.runs(), shift);
        level(&mut samples, if is_soft { LOUDNESS * 0.6 } else { LOUDNESS });
        samples
    }

    fn runs(self) -> &'static [Run] {
        match self {
            Self::Tap => runs![Drop.notes(&[79], 9).bent(5, 2)],
            Self::YourTurn => runs![Bell.notes(&[79, 84], 50).every(11)],
            Self::Rattle => runs![
                Wood.notes(&[86, 81, 88, 83, 87, R, 82, R, 85], 5).every(5),
                Wood.notes(&[79, R, 77, 78], 9).every(5).after(50),
            ],
            Self::Count(_) => {
                runs![Marimba.notes(&[72], 34), Drop.notes(&[67], 10).bent(9, 3).at(45)]
            }
            Self::Bounce => runs![Wood.notes(&[74], 8), Spring.notes(&[76], 55).bent(-5, -2)],
            Self::Mushroom => runs![
                Drop.notes(&[76], 12).bent(-4, -3),
                Spring.notes(&[72], 70).bent(12, 5).after(12),
                Whistle.notes(&[79], 50).bent(12, -5).after(22).at(30),
            ],
            Self::Slide => runs![
                Air.notes(&[100], 75).bent(-7, -12),
                Whistle.notes(&[93], 70).bent(-7, -10).at(30),
                Bell.notes(&[103, 100, 96], 25).every(16).after(8).at(20),
            ],
            Self::Treat => runs![
                Drop.notes(&[74], 9).bent(10, 4).at(60),
                Crunch.notes(&[99, 96], 14).every(15).bent(-4, -4).after(12),
            ],
            Self::Carrots => runs![
                Crunch.notes(&[98, 95, 100], 16).every(15).bent(-4, -4),
                Marimba.notes(&[79, 84], 36).every(10).after(46).at(35),
            ],
            Self::EmptyBurrow => runs![
                Air.notes(&[88], 18).bent(-6, -8),
                Marimba.notes(&[72, 76], 40).every(15).after(16).at(70),
            ],
            Self::Valley => runs![
                Bell.notes(&[72, 76, 79, 84, 88, 91], 70).every(8),
                Crunch.notes(&[98, 96], 15).after(66),
            ],
            Self::FoxStep => runs![
                Pluck.notes(&[69, 72], 16).every(13),
                Reed.notes(&[75], 22).bent(0, 1).after(27).at(45),
            ],
            Self::Caught => runs![
                Wood.notes(&[84], 8),
                Reed.notes(&[79, 76], 17).every(20).after(12).at(50),
                Spring.notes(&[72], 45).after(52),
            ],
            Self::FoxSpeedsUp => runs![
                Pluck.notes(&[69, R, 72, R, 69, 72, 71, 74, 72, 76, 77, 79], 14).every(7),
                Whistle.notes(&[79], 34).bent(5, 7).after(84).at(45),
            ],
            Self::Warning => {
                runs![Reed.notes(&[76], 15), Reed.notes(&[72], 32).bent(0, -1).after(21)]
            }
            Self::Undo => {
                runs![Whistle.notes(&[88], 26).bent(-6, -8), Air.notes(&[96], 26).bent(-8, -8)]
            }
            Self::Fanfare => runs![
                Horn.notes(&[67, 72, 76, 79, R, 76], 14).every(15),
                Horn.notes(&[79, 76, 84], 85).every(0).after(90).at(55),
                Bell.notes(&[84, 88, 91, 96], 80).every(8).after(105).at(45),
            ],
            Self::Escape => runs![
                Air.notes(&[84], 24).bent(10, 8),
                Whistle.notes(&[81], 50).bent(10, -12).after(20).at(50),
            ],
            Self::Giggle => runs![Horn.notes(&[86, 88, 86, 84, 83, 81], 6).every(9).bent(2, -3)],
            Self::Sneeze => runs![
                Horn.notes(&[72, 76], 17).every(26).bent(2, 1).at(35),
                Crunch.notes(&[106], 30).bent(-6, -8).after(52),
                Horn.notes(&[84], 18).bent(-5, -7).after(58).at(45),
            ],
            Self::Flutter => runs![
                Air.notes(&[93, 95, 96, 98, 100, 101], 7).every(6),
                Bell.notes(&[91, 96], 30).every(10).after(20).at(20),
            ],
            Self::Rival(level, feeling) => rival(level, feeling),
            Self::Season(season) => weather(season),
            Self::NewGift => runs![
                Pluck.notes(&[72, 74, 76, 79, 81, 84, 86, 88], 40).every(5),
                Bell.notes(&[91, 96], 90).every(14).after(44),
            ],
            Self::Gift(gift) => garden::runs(gift),
            Self::Pour => runs![
                Air.notes(&[101], 80).bent(2, -3).at(45),
                Drop.notes(&[84, 88, 81, 86, 89, 83, 88], 8).every(11).bent(5, 4),
            ],
            Self::Munch => runs![
                Crunch.notes(&[91, 88, 91, 86], 12).every(19),
                Horn.notes(&[76, 79], 16).bent(2, 0).after(78).at(35),
            ],
            Self::Knock => runs![Wood.notes(&[72, 72, 72], 12).every(15)],
            Self::Snore => runs![
                Air.notes(&[79], 45).bent(3, 2).at(60),
                Flute.notes(&[81], 50).bent(-3, -5).after(52),
            ],
        }
    }
}

/// Duckling quacks, Hedgehog snuffles and squeaks, and Owl hoots.
fn rival(level: Level, feeling: Feeling) -> &'static [Run] {
    match (level, feeling) {
        (Level::Easy, Feeling::Ready) => runs![Nasal.notes(&[70, 69], 11).every(15).bent(2, -4)],
        (Level::Easy, Feeling::Glad) => {
            runs![Nasal.notes(&[69, 72, 74, 77], 10).every(13).bent(3, -3)]
        }
        (Level::Easy, Feeling::Sorry) => runs![Nasal.notes(&[71, 67], 28).every(32).bent(-1, -4)],
        (Level::Clever, Feeling::Ready) => runs![Air.notes(&[95, 98, 95], 8).every(10).bent(4, 0)],
        (Level::Clever, Feeling::Glad) => runs![
            Air.notes(&[95, 98], 8).every(10).bent(4, 0),
            Horn.notes(&[84, 86, 91], 9).every(11).bent(4, 1).after(22).at(40),
        ],
        (Level::Clever, Feeling::Sorry) => runs![
            Reed.notes(&[86], 26).bent(-2, -5).at(40),
            Air.notes(&[93], 36).bent(-4, -8).after(26),
        ],
        (_, Feeling::Ready) => runs![Flute.notes(&[72, 72], 15).every(19).bent(1, -2)],
        (_, Feeling::Glad) => runs![
            Flute.notes(&[72, 74], 12).every(15).bent(1, -1),
            Flute.notes(&[76], 42).bent(3, -2).after(32),
        ],
        (_, Feeling::Sorry) => runs![Flute.notes(&[74], 66).bent(-1, -4)],
    }
}

/// Birds, crickets, wind in dry leaves, and sleigh bells.
fn weather(season: Season) -> &'static [Run] {
    match season {
        Season::Spring => runs![
            Whistle.notes(&[96, 96, R, 100, 98, 100], 8).every(11).bent(6, -3),
            Flute.notes(&[79, 76], 22).every(28).after(72),
        ],
        Season::Summer => runs![Rasp.notes(&[93, 93, R, 93, 93], 14).every(19)],
        Season::Autumn => runs![
            Air.notes(&[76], 110).bent(9, -7),
            Crunch.notes(&[101, 105, R, 103, 100], 14).every(13).after(35).at(45),
        ],
        Season::Winter => runs![
            Bell.notes(&[96, 100, 96, R, 96, 100, 96, R, 103], 35).every(9),
            Crunch.notes(&[108, R, 108, R, 108], 14).every(18).at(50),
        ],
    }
}

/// Brings the loudest tenth of a second to `loudness`, or as near as `PEAK` allows.
fn level(samples: &mut [f32], loudness: f32) {
    let window = to_samples(10);
    let (mut energy, mut most_energy, mut peak) = (0.0, 0.0_f32, 0.0_f32);
    for (index, sample) in samples.iter().enumerate() {
        let leaving = index.checked_sub(window).map_or(0.0, |earlier| samples[earlier]);
        energy += sample * sample - leaving * leaving;
        (most_energy, peak) = (most_energy.max(energy), peak.max(sample.abs()));
    }
    let gain = (loudness / (most_energy / window as f32).sqrt()).min(PEAK / peak);
    samples.iter_mut().for_each(|sample| *sample *= gain);
}
