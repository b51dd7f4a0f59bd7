//! Where everything stands, and what can be read from that.

use crate::{Bunnies, Burrow, Fox, Goal, MAX_PLAYERS, Place, Seat, Setup, Surprises, Temper};

/// A game between two turns.
///
/// It serialises to the form that `carrot-lab replay` prints. It cannot be deserialised:
/// a position is reached by playing, so an impossible one cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) setup: Setup,
    pub(crate) bunnies: [Bunnies; MAX_PLAYERS],
    pub(crate) burrows: [u8; 4],
    pub(crate) surprises: Surprises,
    pub(crate) fox: Fox,
    pub(crate) turn: Option<Seat>,
}

impl Position {
    /// The start of a game.
    pub fn new(setup: Setup) -> Self {
        let mut bunnies = [Bunnies::in_warren(0); MAX_PLAYERS];
        for seat in setup.seats() {
            bunnies[seat.index()] = Bunnies::in_warren(setup.bunnies(seat));
        }
        let burrows = Burrow::ALL.map(Burrow::carrots);
        let surprises = setup.surprises();
        Self { setup, bunnies, burrows, surprises, fox: setup.fox(), turn: Some(setup.first()) }
    }

    /// What was agreed before the game.
    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The seat to play; `None` when the game is over.
    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        self.turn
    }

    /// Whether no bunny is in play.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.turn.is_none()
    }

    /// Where the fox is.
    #[inline]
    pub fn fox(&self) -> Fox {
        self.fox
    }

    /// How many steps the fox's next move has.
    #[inline]
    pub fn fox_pace(&self) -> u8 {
        match self.setup.rules().fox {
            Temper::Hungry if self.fox.on_second_lap() => 2,
            Temper::Hungry | Temper::Sleepy => 1,
        }
    }

    /// One seat's bunnies and score.
    #[inline]
    pub fn bunnies(&self, seat: Seat) -> &Bunnies {
        &self.bunnies[seat.index()]
    }

    /// How many bunnies, of any seat, stand at a place.
    #[inline]
    pub(crate) fn crowd(&self, place: Place) -> u8 {
        self.bunnies.iter().map(|bunnies| bunnies.at(place)).sum()
    }

    /// What the next bunny into this burrow would find.
    #[inline]
    pub fn carrots_in(&self, burrow: Burrow) -> u8 {
        self.burrows[burrow.index()]
    }

    /// The springs, and the treats that nobody has taken yet.
    #[inline]
    pub fn surprises(&self) -> Surprises {
        self.surprises
    }

    /// All seats' carrots together: the basket of a team game.
    #[inline]
    pub fn basket(&self) -> u8 {
        self.bunnies.iter().map(Bunnies::carrots).sum()
    }

    /// The winning seats, ascending, once the game is over. A team wins or loses as one.
    pub fn winners(&self) -> Option<impl Iterator<Item = Seat> + Clone + use<>> {
        let end = self.is_over().then_some(*self)?;
        let most = self.bunnies.iter().map(Bunnies::carrots).max();
        Some(self.setup.seats().filter(move |&seat| match end.setup.rules().goal {
            Goal::Race => Some(end.bunnies(seat).carrots()) == most,
            Goal::Team { target } => u32::from(end.basket()) >= target.get(),
        }))
    }
}
