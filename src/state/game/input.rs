//! What a person can do in a game. Whatever does not fit the phase is ignored.

use carrot_rules::{Move, Place, Roll};

use super::{Cue, Game, Phase};
use crate::state::settings::{Motion, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Roll,
    /// What a real die showed.
    Face(Roll),
    Pick(Place),
    Move(Move),
    Hint,
    Undo,
    /// Skips an animation, or takes the step that waits for a tap.
    Hurry,
    /// Shows a replay as it stood after this many turns.
    Seek(usize),
}

impl Game {
    pub(in crate::state) fn input(&mut self, input: Input, settings: &Settings) {
        let (awaits_roll, awaits_face) = (self.awaits_roll(), self.awaits_face(settings));
        let (position, helped) = (self.save.record.position(), self.look().help);
        match (input, &mut self.phase) {
            (Input::Face(roll), _) if awaits_face => self.throw(roll),
            (Input::Roll, _) if awaits_roll && !awaits_face => self.tick(),
            (Input::Pick(place), Phase::Choose(choice)) => {
                self.cues.extend(choice.pick(position, place, helped))
            }
            (Input::Hint, Phase::Choose(choice)) if helped => {
                self.cues.extend(choice.hint(position))
            }
            (Input::Move(mv), Phase::Choose(choice)) => {
                let Some(end) = choice.ends.iter().find(|end| end.turn.mv == mv).cloned() else {
                    return;
                };
                // With motion off a program may be playing, and its one click must do.
                if end.lost && choice.warned != Some(mv) && settings.motion != Motion::Off {
                    choice.warned = Some(mv);
                    self.cues.push(Cue::Warned);
                } else {
                    self.play(&end);
                }
            }
            (Input::Undo, _) => self.undo(settings),
            (Input::Hurry, _) => self.hurry(settings),
            (Input::Seek(turns), _) => {
                if let Some(script) = &self.script {
                    self.rewind(script.rewound(turns));
                    self.cues.push(if self.position().is_over() {
                        Cue::Cheered
                    } else {
                        Cue::Turn
                    });
                }
            }
            _ => {}
        }
    }
}
