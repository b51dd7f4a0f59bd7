//! The opening story: a few turns of a real game, with their rolls and moves settled beforehand.

use carrot_rules::Roll::{Five, Four, Fox, Three, Two};
use carrot_rules::{Move, Place, Position, Roll, Setup, Turn};

use crate::choice::Choice;
use crate::cue::{Act, Cue};
use crate::flow::{Due, TurnFlow};
use crate::phase::{Options, Wait};
use crate::session::{Session, announce};
use crate::timing::Tempo;

const DREAM_MS: u32 = 4500;
const FAREWELL_MS: u32 = 3500;

const fn run(roll: Roll, from: u8) -> Turn {
    Turn { roll, mv: Move::Run(Place::new(from).unwrap()) }
}

const fn hide(roll: Roll, from: u8) -> Turn {
    Turn { roll, mv: Move::Hide(Place::new(from).unwrap()) }
}

const fn pass(roll: Roll) -> Turn {
    Turn { roll, mv: Move::Pass }
}

/// Played before the story opens. They leave the child's bunnies on cells 16 and 12 and in the
/// warren, and her companion's one bunny in the first burrow.
#[rustfmt::skip]
const PRELUDE: [Turn; 14] = [
    run(Five, 0), hide(Four, 0), run(Four, 5), pass(Two), run(Five, 9), pass(Two), run(Two, 14),
    pass(Two), run(Five, 0), pass(Two), run(Four, 5), pass(Two), run(Three, 9), pass(Two),
];

/// The turns that are shown, each with the act that it belongs to.
const SCRIPT: [(Act, Turn); 4] = [
    (Act::Valley, run(Five, 16)),
    (Act::Hide, pass(Fox)),
    (Act::Hide, hide(Two, 12)),
    (Act::Hide, pass(Fox)),
];

/// The child has the first seat, and her companion the second.
pub struct Story {
    act: Act,
    position: Position,
    /// How many turns of the script have been played.
    played: usize,
    flow: TurnFlow,
}

impl Default for Story {
    fn default() -> Self {
        let setup = Setup::new(2).and_then(|setup| setup.with_bunnies(&[3, 1]));
        let start = Position::new(setup.expect("two can play with three bunnies and one"));
        let position = PRELUDE.iter().try_fold(start, |now, &turn| now.play(turn));
        let position = position.expect("the prelude is legal");
        Self { act: Act::Dream, position, played: 0, flow: TurnFlow::after(start, &PRELUDE) }
    }
}

impl Story {
    pub fn act(&self) -> Act {
        self.act
    }

    /// Goes on to the board, once the child has picked her bunny.
    pub fn set_off(&mut self) -> Vec<Cue> {
        self.begin_turn();
        self.flow.take_cues()
    }

    fn begin_turn(&mut self) {
        let next = SCRIPT.get(self.played);
        let is_hers = next.is_some_and(|(_, turn)| turn.mv != Move::Pass);
        self.flow.begin(&self.position, is_hers);
        self.begin_act(next.map_or(Act::Farewell, |&(act, _)| act));
    }

    fn begin_act(&mut self, act: Act) {
        let is_new = std::mem::replace(&mut self.act, act) != act;
        self.flow.tell(if is_new { Cue::ActBegan(act) } else { Cue::ActWentOn });
    }
}

impl Session for Story {
    fn flow(&self) -> &TurnFlow {
        &self.flow
    }

    fn flow_mut(&mut self) -> &mut TurnFlow {
        &mut self.flow
    }

    fn opening_cue(&self) -> Option<Cue> {
        Some(Cue::ActBegan(self.act))
    }

    fn tempo(&self, _: Options) -> Tempo {
        Tempo::STORY
    }

    fn wait(&self, options: Options) -> Wait {
        match self.act {
            Act::Dream => Wait::Show(DREAM_MS),
            Act::Pick => Wait::Person,
            Act::Valley | Act::Hide => self.flow.wait(options, Tempo::STORY),
            Act::Farewell => Wait::Show(FAREWELL_MS),
        }
    }

    fn go_on(&mut self, due: Due) {
        let position = self.position;
        match (SCRIPT.get(self.played).map(|&(_, turn)| turn), due) {
            _ if self.act == Act::Dream => self.begin_act(Act::Pick),
            (_, Due::NextTurn) => self.begin_turn(),
            (None, _) => self.flow.tell(Cue::StoryEnded),
            (Some(turn), Due::Throw) => self.flow.throw(turn.roll),
            (Some(turn), Due::Land(roll)) if self.flow.is_by_person() => {
                self.flow.offer(Choice::new(&position, roll, Some(turn), false));
            }
            (Some(turn), Due::Land(_)) => announce(self, &position, turn),
            (_, Due::Play(turn)) => {
                self.position = position.play(turn).unwrap_or(position);
                self.played += 1;
                self.flow.play(&position, turn);
            }
            (_, Due::End) => {}
        }
    }
}
