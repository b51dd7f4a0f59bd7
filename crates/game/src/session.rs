//! A game, a replay, the story or a puzzle while it is on the board.

use std::rc::Rc;

use carrot_rules::{Position, Turn};

use crate::choice::Destination;
use crate::cue::Cue;
use crate::flow::{Due, TurnFlow};
use crate::phase::{Input, Options, Phase, Wait};
use crate::scene::Scene;
use crate::timing::Tempo;

/// Its [`TurnFlow`] plays each turn. The rolls, the record, hints and undo are the session's own.
pub trait Session {
    fn flow(&self) -> &TurnFlow;
    fn flow_mut(&mut self) -> &mut TurnFlow;

    /// What to tell when the session comes onto the board.
    fn opening_cue(&self) -> Option<Cue>;

    /// What must happen for it to go on.
    fn wait(&self, options: Options) -> Wait;

    /// Gives the flow what it needs.
    fn go_on(&mut self, due: Due);

    /// Answers an input that is no part of a turn's flow: a face, a hint, undo or seek.
    fn answer(&mut self, _: Input, _: Options) {}

    fn tempo(&self, _: Options) -> Tempo {
        Tempo::PERSON
    }

    /// Whether a person is to say what a real die showed.
    fn awaits_face(&self, _: Options) -> bool {
        false
    }

    fn phase(&self) -> &Phase {
        &self.flow().phase
    }

    fn scene(&self) -> &Rc<Scene> {
        self.flow().scene()
    }

    /// How long the step on show takes, in milliseconds at normal speed.
    fn step_ms(&self, options: Options) -> u32 {
        self.flow().step_ms(self.tempo(options))
    }

    /// Does what a person asks, and returns the steps that it took.
    fn input(&mut self, input: Input, options: Options) -> Vec<Cue> {
        let can_roll = self.flow().awaits_roll() && !self.awaits_face(options);
        let flow = self.flow_mut();
        let due = match input {
            Input::Roll => can_roll.then_some(Due::Throw),
            Input::Pick(place) => flow.pick(place, options),
            Input::Move(mv) => flow.choose(mv, options),
            Input::Knock(burrow) => flow.knock(burrow),
            Input::Lift(place) => flow.lift(place),
            Input::Carry(mv) => flow.carry(mv, options),
            Input::Confirm => flow.confirm(options),
            Input::Step => flow.next_stop(options).and_then(|_| flow.step()),
            Input::Hurry => return hurry(self, options),
            Input::Face(_) | Input::Hint | Input::Undo | Input::Seek(_) => {
                self.answer(input, options);
                None
            }
        };
        follow(self, due)
    }

    /// Takes the next step that needs no decision from a person, and returns its cues.
    fn tick(&mut self) -> Vec<Cue> {
        let due = self.flow_mut().step();
        follow(self, due)
    }
}

/// Shows the roll, and then a turn that nobody has to choose.
pub(crate) fn announce(session: &mut impl Session, position: &Position, turn: Turn) {
    let flow = session.flow_mut();
    flow.land(turn.roll);
    let Some(way) = Destination::of(position, turn, false) else {
        return session.go_on(Due::Play(turn));
    };
    if way.is_lost && flow.is_by_person() {
        flow.tell(Cue::Forewarned);
    }
    flow.phase = Phase::Preview(way);
}

fn follow(session: &mut (impl Session + ?Sized), due: Option<Due>) -> Vec<Cue> {
    if let Some(due) = due {
        session.go_on(due);
    }
    session.flow_mut().take_cues()
}

/// Skips the rest of what is being shown, up to the next thing that must be seen.
fn hurry(session: &mut (impl Session + ?Sized), options: Options) -> Vec<Cue> {
    let wait = session.wait(options);
    let is_counting = session.flow().next_stop(options).is_some() && !options.classroom;
    if wait == Wait::Person || is_counting {
        return Vec::new();
    }
    let is_before_move =
        matches!(session.phase(), Phase::Roll | Phase::Tumble(_) | Phase::Preview(_));
    let skips = wait != Wait::Tap && !is_before_move;
    let mut cues = session.tick();
    while skips && matches!(session.wait(options), Wait::Show(_)) && !must_be_seen(session.phase())
    {
        cues.extend(session.tick());
    }
    cues
}

fn must_be_seen(phase: &Phase) -> bool {
    phase.cue() == Some(Cue::FoxSpedUp)
        || matches!(phase, Phase::Roll | Phase::Feast { counted: 0 } | Phase::Over)
}
