//! A finished game, shown a turn at a time.

use carrot_rules::Position;

use crate::cue::Cue;
use crate::flow::{Due, TurnFlow};
use crate::phase::{Input, Options, Phase, Wait};
use crate::save::Save;
use crate::session::{Session, announce};
use crate::timing::Tempo;
use crate::turn_cues::turn_began;

pub struct Replay {
    save: Save,
    /// How many turns have been shown, with the one on show.
    played: usize,
    flow: TurnFlow,
}

impl Replay {
    /// Opens it after this many turns, or at its end if it has fewer.
    pub fn new(save: Save, played: usize) -> Self {
        let record = save.record.rewound(played);
        let mut flow = TurnFlow::after(Position::new(*record.setup()), record.turns());
        flow.begin(record.position(), false);
        if record.position().is_over() {
            flow.phase = Phase::Over;
        }
        Self { save, played: record.turns().len(), flow }
    }

    /// The whole game.
    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn played(&self) -> usize {
        self.played
    }

    fn position_after(&self, turns: usize) -> Position {
        *self.save.record.rewound(turns).position()
    }
}

impl Session for Replay {
    fn flow(&self) -> &TurnFlow {
        &self.flow
    }

    fn flow_mut(&mut self) -> &mut TurnFlow {
        &mut self.flow
    }

    fn opening_cue(&self) -> Option<Cue> {
        turn_began(&self.position_after(self.played), self.played == 0)
    }

    fn wait(&self, options: Options) -> Wait {
        if *self.phase() == Phase::Roll {
            Wait::Tap
        } else {
            self.flow.wait(options, Tempo::PERSON)
        }
    }

    fn go_on(&mut self, due: Due) {
        let (turns, before) = (self.save.record.turns(), self.played.saturating_sub(1));
        match due {
            Due::Throw => {
                self.flow.throw(turns[self.played].roll);
                self.played += 1;
            }
            Due::Land(_) => {
                let (position, turn) = (self.position_after(before), turns[before]);
                announce(self, &position, turn);
            }
            Due::Play(turn) => self.flow.play(&self.position_after(before), turn),
            Due::NextTurn => {
                self.flow.begin(&self.position_after(self.played), false);
                self.flow.open(self.opening_cue());
            }
            Due::End => self.flow.tell(Cue::Ended(*self.save.record.position())),
        }
    }

    /// A step of one turn forwards is shown hop by hop, and any other at once.
    fn answer(&mut self, input: Input, _: Options) {
        let Input::Seek(turns) = input else { return };
        let is_next = turns == self.played + 1 && self.played < self.save.record.turns().len();
        *self = Self::new(self.save.clone(), if is_next { self.played } else { turns });
        if is_next {
            self.go_on(Due::Throw);
        } else {
            self.flow.tell(self.opening_cue().unwrap_or(Cue::Ended(*self.save.record.position())));
        }
    }
}
