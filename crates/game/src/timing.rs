//! How long each step is shown. Times are in milliseconds, at normal speed.

use crate::cue::Cue;
use crate::flow::TurnFlow;
use crate::phase::{Options, Phase, Wait};

/// How long the parts of a turn take.
#[derive(Clone, Copy)]
pub struct Tempo {
    before_roll: u32,
    tumble: u32,
    preview: u32,
    /// The most that the move takes, apart from its staged moments.
    whole_move: u32,
}

impl Tempo {
    pub const PERSON: Self =
        Self { before_roll: 0, tumble: 700, preview: 800, whole_move: u32::MAX };
    pub const STORY: Self = Self { preview: 300, ..Self::PERSON };
    /// With the moment before the board takes a tap, a child waits 2.5 seconds at most.
    pub const LONE_COMPUTER: Self =
        Self { before_roll: 300, tumble: 500, preview: 300, whole_move: 1100 };
    /// Three of these, and that moment, take 6 seconds at most.
    pub const QUICK: Self = Self { before_roll: 200, tumble: 450, preview: 250, whole_move: 1000 };
}

/// The narrator counts no further, since longer words would fall behind. The rest go by quickly.
pub const SPOKEN_COUNTS: u8 = 10;

/// A person's only move, when it loses the bunny.
const FOREWARNING_MS: u32 = 2600;
const REWIND_MS: u32 = 550;
const CLOSE_UP_MS: u32 = 2400;

impl TurnFlow {
    pub(crate) fn wait(&self, options: Options, tempo: Tempo) -> Wait {
        let hop_is_next = self.phase.cue().is_some_and(Cue::is_passing) || self.phase.fox_is_next();
        match self.phase {
            _ if self.next_stop(options).is_some() => Wait::Tap,
            Phase::Roll if self.is_by_person() => Wait::Person,
            Phase::Roll | Phase::Preview(_) if options.classroom => Wait::Tap,
            Phase::Play { .. } if options.classroom && hop_is_next => Wait::Tap,
            Phase::Roll => Wait::Think(self.step_ms(tempo)),
            Phase::Choose(_) | Phase::Over => Wait::Person,
            _ => Wait::Show(self.step_ms(tempo)),
        }
    }

    /// How long the step on show takes, whether or not the next then follows by itself.
    pub(crate) fn step_ms(&self, tempo: Tempo) -> u32 {
        match &self.phase {
            Phase::Roll => tempo.before_roll,
            Phase::Tumble(_) => tempo.tumble,
            Phase::Preview(way) if way.is_lost && self.is_by_person() => FOREWARNING_MS,
            Phase::Preview(_) | Phase::Count(_) => tempo.preview,
            Phase::Play { cues, .. } => match self.phase.cue() {
                Some(_) if self.scene().is_close_up => CLOSE_UP_MS,
                Some(cue) if is_staged(cue) => duration(cue),
                cue => {
                    let plain = cues.iter().copied().filter(|&cue| !is_staged(cue));
                    let whole = plain.map(duration).sum::<u32>().max(1);
                    cue.map_or(0, duration) * whole.min(tempo.whole_move) / whole
                }
            },
            Phase::Feast { counted: 0 } => 900,
            Phase::Feast { counted: ..=SPOKEN_COUNTS } => 450,
            Phase::Feast { .. } => 180,
            Phase::Rewind => REWIND_MS,
            Phase::Choose(_) | Phase::Over => 0,
        }
    }
}

fn duration(cue: Cue) -> u32 {
    match cue {
        Cue::Hopped { .. } => 420,
        Cue::Passed { .. } => 450,
        Cue::Bounced { .. } | Cue::FoxStepped { .. } => 650,
        Cue::Escaped { .. } | Cue::TookTreat { .. } => 700,
        Cue::Sprang { .. } => 1200,
        Cue::FoxSpedUp => 3000,
        _ => 1100,
    }
}

/// Whether a step keeps its whole time, whoever's turn it is.
fn is_staged(cue: Cue) -> bool {
    cue.highlight().is_some() || cue == Cue::FoxSpedUp
}
