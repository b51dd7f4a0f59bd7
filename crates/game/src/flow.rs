//! One turn on the board, step by step: the die, the choice, the hops and the fox's move.
//!
//! The rules move at once, and the scene catches up. The flow holds no position, so it serves a
//! game, a replay, the story and a puzzle alike.

use std::rc::Rc;

use carrot_rules::{Burrow, MAX_PLAYERS, Move, Place, Roll, Seat, Turn};

use crate::choice::{Choice, Destination};
use crate::cue::Cue;
use crate::feast;
use crate::phase::{Options, Phase};
use crate::playable::Playable;
use crate::scene::Scene;
use crate::spot::Spot;
use crate::turn_cues::turn_cues;

/// What the flow needs from the session that holds it, before it can go on.
#[derive(Clone, Copy, Debug)]
pub enum Due {
    Throw,
    /// The die has come to rest.
    Land(Roll),
    Play(Turn),
    /// The turn has been shown.
    NextTurn,
    /// The carrots have been counted.
    End,
}

pub struct TurnFlow {
    scene: Rc<Scene>,
    seat: Seat,
    is_by_person: bool,
    pub(crate) phase: Phase,
    /// Whether the move that is about to be played needs no hops.
    is_carried: bool,
    /// The steps taken since they were last asked for.
    cues: Vec<Cue>,
}

impl TurnFlow {
    /// At rest after these turns.
    pub(crate) fn after(start: impl Playable, turns: &[Turn]) -> Self {
        let scene = Rc::new(Scene::after(start, turns));
        let seat = scene.setup.first();
        Self {
            scene,
            seat,
            is_by_person: false,
            phase: Phase::Roll,
            is_carried: false,
            cues: Vec::new(),
        }
    }

    pub fn scene(&self) -> &Rc<Scene> {
        &self.scene
    }

    /// Whose turn the board shows.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Whether a person at the board plays this turn.
    pub fn is_by_person(&self) -> bool {
        self.is_by_person
    }

    pub fn awaits_roll(&self) -> bool {
        self.phase == Phase::Roll && self.is_by_person
    }

    /// Whether the seat is about to roll with no bunny left to move.
    pub fn rolls_for_the_fox(&self) -> bool {
        matches!(self.phase, Phase::Roll | Phase::Tumble(_)) && !self.has_bunnies()
    }

    /// Where a person who counts by hand puts the bunny next. Bounces and springs need no hand.
    pub fn next_stop(&self, options: Options) -> Option<Spot> {
        let next = match (self.phase.settled(), self.phase.next_cue()) {
            (Some(way), _) => way.first_stop,
            (_, Some(Cue::Bounced { .. } | Cue::Sprang { .. }) | None) => None,
            (_, Some(cue)) => cue.spot_reached(),
        };
        next.filter(|_| options.count_by_hand && self.is_by_person)
    }

    /// The carrots that a seat is shown to have: at the feast, those counted so far.
    pub fn score(&self, seat: Seat) -> u8 {
        match self.phase {
            Phase::Feast { counted } => feast::counted_for(&self.scene, seat, counted),
            _ => self.scene.scores[seat.index()],
        }
    }

    pub(crate) fn tell(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// Comes to rest at a position, before the roll of its turn.
    pub(crate) fn begin(&mut self, position: &impl Playable, is_by_person: bool) {
        Rc::make_mut(&mut self.scene).end_turn(position);
        self.seat = position.turn().unwrap_or(self.seat);
        (self.is_by_person, self.phase) = (is_by_person, Phase::Roll);
    }

    /// Shows carrots in the baskets that the position does not know of.
    pub(crate) fn add_scores(&mut self, more: [u8; MAX_PLAYERS]) {
        let scores = &mut Rc::make_mut(&mut self.scene).scores;
        scores.iter_mut().zip(more).for_each(|(score, more)| *score += more);
    }

    /// Tells of a game's next turn, or begins the feast if it has none.
    pub(crate) fn open(&mut self, next_turn: Option<Cue>) {
        if next_turn.is_none() {
            self.phase = Phase::Feast { counted: 0 };
        }
        self.tell(next_turn.unwrap_or(Cue::FeastBegan));
    }

    pub(crate) fn throw(&mut self, roll: Roll) {
        self.phase = Phase::Tumble(roll);
        self.tell(Cue::Thrown);
    }

    pub(crate) fn land(&mut self, roll: Roll) {
        self.tell(Cue::Rolled { seat: self.seat, roll, has_bunnies: self.has_bunnies() });
    }

    /// Shows the roll, and asks a person for the move.
    pub(crate) fn offer(&mut self, choice: Choice) {
        self.land(choice.roll);
        self.tell(choice.offer(self.seat));
        self.phase = Phase::Choose(choice);
    }

    pub(crate) fn pick(&mut self, place: Place, options: Options) -> Option<Due> {
        let shortcut = self.phase.choice()?.shortcut(place, options.guides);
        match shortcut.filter(|_| options.shortcuts).cloned() {
            Some(way) => self.set_off(way, options),
            None => {
                self.change_choice(|it| options.shortcuts && it.let_go(place) || it.pick(place))
            }
        }
    }

    pub(crate) fn lift(&mut self, place: Place) -> Option<Due> {
        self.change_choice(|choice| choice.pick(place))
    }

    pub(crate) fn knock(&mut self, burrow: Burrow) -> Option<Due> {
        self.change_choice(|choice| choice.knock(burrow))
    }

    fn change_choice(&mut self, change: impl FnOnce(&mut Choice) -> bool) -> Option<Due> {
        if let Phase::Choose(choice) = &mut self.phase
            && change(choice)
        {
            self.cues.extend([Cue::Picked, choice.offer(self.seat)]);
        }
        None
    }

    pub(crate) fn choose(&mut self, mv: Move, options: Options) -> Option<Due> {
        let Phase::Choose(choice) = &mut self.phase else { return None };
        let way = choice.destination(mv)?.clone();
        match way.spot {
            Spot::Burrow(burrow) if options.shortcuts && !way.is_lit(options.guides) => {
                self.knock(burrow)
            }
            _ if way.is_lost && options.confirm_losses => {
                choice.warned = Some(mv);
                self.tell(Cue::Warned);
                None
            }
            _ => self.set_off(way, options),
        }
    }

    /// She has counted the stones on the way, and means even a quiet burrow.
    pub(crate) fn carry(&mut self, mv: Move, options: Options) -> Option<Due> {
        let due = self.choose(mv, Options { guides: false, count_by_hand: false, ..options });
        self.is_carried = due.is_some();
        due
    }

    pub(crate) fn confirm(&mut self, options: Options) -> Option<Due> {
        let choice = self.phase.choice()?;
        self.set_off(choice.destination(choice.warned?)?.clone(), options)
    }

    /// Starts to show a turn, which the rules have accepted.
    pub(crate) fn play(&mut self, before: &impl Playable, turn: Turn) {
        Rc::make_mut(&mut self.scene).begin_move(before, turn.mv);
        self.tell(Cue::Played);
        let cues = turn_cues(before, turn);
        let landing = cues.iter().rposition(|cue| cue.spot_reached().is_some());
        let shown = landing.filter(|_| std::mem::take(&mut self.is_carried)).unwrap_or(0);
        self.phase = Phase::Play { roll: turn.roll, cues, shown };
        self.show();
    }

    /// Takes the next step that needs no decision from a person.
    pub(crate) fn step(&mut self) -> Option<Due> {
        match &mut self.phase {
            Phase::Roll => Some(Due::Throw),
            Phase::Tumble(roll) => Some(Due::Land(*roll)),
            Phase::Choose(_) => None,
            Phase::Preview(way) | Phase::Count(way) => Some(Due::Play(way.turn)),
            Phase::Play { shown, .. } => {
                *shown += 1;
                self.show()
            }
            Phase::Feast { counted } if *counted < feast::total(&self.scene) => {
                *counted += 1;
                self.cues.push(Cue::Counted(*counted));
                None
            }
            Phase::Feast { .. } => {
                self.phase = Phase::Over;
                Some(Due::End)
            }
            Phase::Rewind | Phase::Over => Some(Due::NextTurn),
        }
    }

    fn set_off(&mut self, way: Destination, options: Options) -> Option<Due> {
        if !options.count_by_hand {
            return Some(Due::Play(way.turn));
        }
        self.phase = Phase::Count(way);
        self.tell(Cue::Picked);
        None
    }

    fn show(&mut self) -> Option<Due> {
        let Some(cue) = self.phase.cue() else { return Some(Due::NextTurn) };
        Rc::make_mut(&mut self.scene).follow(cue);
        self.tell(cue);
        None
    }

    fn has_bunnies(&self) -> bool {
        self.scene.count(self.seat, |spot| matches!(spot, Spot::Place(_))) > 0
    }
}
