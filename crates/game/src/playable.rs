//! What a game and a puzzle have in common, so that one scene and one set of cues show both.

use carrot_rules::{
    Attempt, Bunnies, Burrow, Event, Fox, IllegalTurn, Place, Position, Puzzle, Seat, Setup,
    Surprises, Turn,
};

/// A position between two turns. Every method only asks the rules.
pub trait Playable: Copy {
    /// Whether it lasts long enough for its great moments to be worth a close-up.
    const HAS_CLOSE_UPS: bool;

    fn setup(&self) -> Setup;
    /// The seat to play; `None` at the end.
    fn turn(&self) -> Option<Seat>;
    fn bunnies(&self, seat: Seat) -> &Bunnies;
    fn fox(&self) -> Fox;
    fn fox_pace(&self) -> u8;
    fn fox_moves_to(&self, place: Place) -> Option<u8>;
    fn carrots_in(&self, burrow: Burrow) -> u8;
    fn surprises(&self) -> Surprises;
    fn play_telling(&self, turn: Turn, tell: impl FnMut(Event)) -> Result<Self, IllegalTurn>;
}

impl Playable for Position {
    const HAS_CLOSE_UPS: bool = true;

    fn setup(&self) -> Setup {
        *self.setup()
    }

    fn turn(&self) -> Option<Seat> {
        self.turn()
    }

    fn bunnies(&self, seat: Seat) -> &Bunnies {
        self.bunnies(seat)
    }

    fn fox(&self) -> Fox {
        self.fox()
    }

    fn fox_pace(&self) -> u8 {
        self.fox_pace()
    }

    fn fox_moves_to(&self, place: Place) -> Option<u8> {
        self.fox_moves_to(place)
    }

    fn carrots_in(&self, burrow: Burrow) -> u8 {
        self.carrots_in(burrow)
    }

    fn surprises(&self) -> Surprises {
        self.surprises()
    }

    fn play_telling(&self, turn: Turn, tell: impl FnMut(Event)) -> Result<Self, IllegalTurn> {
        self.play_telling(turn, tell)
    }
}

impl Playable for Attempt {
    const HAS_CLOSE_UPS: bool = false;

    /// The child and the friends sit as the two players of a printed game.
    fn setup(&self) -> Setup {
        Setup::new(2).expect("two can play")
    }

    fn turn(&self) -> Option<Seat> {
        self.roll().map(|_| Puzzle::CHILD)
    }

    fn bunnies(&self, seat: Seat) -> &Bunnies {
        if seat == Puzzle::CHILD { self.bunnies() } else { self.friends() }
    }

    fn fox(&self) -> Fox {
        self.fox()
    }

    fn fox_pace(&self) -> u8 {
        self.fox_pace()
    }

    fn fox_moves_to(&self, place: Place) -> Option<u8> {
        self.fox_moves_to(place)
    }

    fn carrots_in(&self, burrow: Burrow) -> u8 {
        self.carrots_in(burrow)
    }

    fn surprises(&self) -> Surprises {
        self.surprises()
    }

    fn play_telling(&self, turn: Turn, tell: impl FnMut(Event)) -> Result<Self, IllegalTurn> {
        self.play_telling(turn, tell)
    }
}
