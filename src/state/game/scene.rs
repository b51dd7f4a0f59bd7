//! What the board shows. It knows no rules: it follows the events of each turn.

use carrot_rules::{Burrow, Event, Fox, MAX_PLAYERS, Move, Place, Position, Record, Seat};

/// From this many steps away, the bunnies in the warren call out about the fox.
const COUNTDOWN: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Place(Place),
    Burrow(Burrow),
    Valley,
    /// Beside its player.
    Tagged,
}

impl Spot {
    pub fn is_safe(self) -> bool {
        matches!(self, Self::Burrow(_) | Self::Valley)
    }

    /// Where an event takes the moving bunny.
    pub(super) fn reached_in(event: Event) -> Option<Self> {
        match event {
            Event::Hopped { to, .. } | Event::Bumped { to } => Some(Self::Place(to)),
            Event::Hid { burrow, .. } => Some(Self::Burrow(burrow)),
            Event::Arrived { .. } => Some(Self::Valley),
            _ => None,
        }
    }
}

/// One bunny. The rules treat a seat's bunnies as alike, but on the board each is the same
/// piece all game, so that it is seen to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub seat: Seat,
    /// Which of its seat's bunnies it is.
    pub number: u8,
    pub spot: Spot,
    /// The step at which it last moved; of those at a spot, the lowest came first.
    pub since: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// In an order that never changes.
    pub pieces: Vec<Piece>,
    /// The piece that is on its way.
    pub mover: Option<usize>,
    pub fox: Fox,
    pub scores: [u8; MAX_PLAYERS],
    /// The carrots standing at each burrow.
    pub burrows: [u8; 4],
    steps: u32,
}

impl Scene {
    pub(in crate::state) fn of(record: &Record) -> Self {
        let setup = record.setup();
        let mut replay = record.rewound(0);
        let mut scene = Self {
            pieces: Vec::new(),
            mover: None,
            fox: replay.position().fox(),
            scores: [0; MAX_PLAYERS],
            burrows: [0; 4],
            steps: 0,
        };
        for seat in setup.seats() {
            let piece = |number| Piece { seat, number, spot: Spot::Place(Place::WARREN), since: 0 };
            scene.pieces.extend((0..setup.bunnies(seat)).map(piece));
        }
        for &turn in record.turns() {
            scene.lift(replay.position().turn().unwrap_or(setup.first()), turn.mv);
            for event in replay.play(turn).unwrap_or_default() {
                scene.show(event);
            }
        }
        scene.settle(record.position());
        scene
    }

    /// The piece that a move from this place would take.
    pub fn piece_at(&self, seat: Seat, place: Place) -> Option<usize> {
        self.pieces.iter().rposition(|piece| piece.seat == seat && piece.spot == Spot::Place(place))
    }

    /// How many of a seat's bunnies are at the spots that pass the test.
    pub fn count(&self, seat: Seat, test: fn(Spot) -> bool) -> usize {
        self.pieces.iter().filter(|piece| piece.seat == seat && test(piece.spot)).count()
    }

    /// The fox's steps to the warren, when she is near and somebody is still at home.
    pub fn countdown(&self) -> Option<u8> {
        let at_home = self.pieces.iter().any(|piece| piece.spot == Spot::Place(Place::WARREN));
        self.fox.steps_to_warren().filter(|&steps| at_home && steps <= COUNTDOWN)
    }

    pub(super) fn lift(&mut self, seat: Seat, mv: Move) {
        self.mover = mv.from().and_then(|place| self.piece_at(seat, place));
    }

    pub(super) fn show(&mut self, event: Event) {
        self.steps += 1;
        if let Some(mover) = self.mover.and_then(|mover| self.pieces.get_mut(mover)) {
            let tagged = (event == Event::RanIntoFox).then_some(Spot::Tagged);
            if let Some(spot) = Spot::reached_in(event).or(tagged) {
                (mover.spot, mover.since) = (spot, self.steps);
            }
            if let Event::Hid { carrots, .. } | Event::Arrived { carrots } = event {
                self.scores[mover.seat.index()] += carrots;
            }
        }
        match event {
            Event::Hid { burrow, .. } => self.burrows[burrow.index()] = 0,
            Event::FoxStepped { to } => (self.fox, self.mover) = (to, None),
            Event::Caught { seat, place, .. } => {
                while let Some(caught) = self.piece_at(seat, place) {
                    self.pieces[caught].spot = Spot::Tagged;
                }
            }
            _ => {}
        }
    }

    /// Ends a turn. Where burrows never run out, this is when their carrots grow back.
    pub(super) fn settle(&mut self, position: &Position) {
        self.mover = None;
        self.burrows = Burrow::ALL.map(|burrow| position.carrots_in(burrow));
    }
}
