//! What is agreed before the first roll: the seats, who starts, the house rules and the
//! surprises.

use crate::board::{Fox, OPENINGS, Opening};
use crate::{HouseRules, Surprises};

/// The most players that a game can have.
pub const MAX_PLAYERS: usize = 4;

/// A player's place at the table, numbered clockwise from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub(crate) u8);

impl Seat {
    /// Its number, always below [`MAX_PLAYERS`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Why a game cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The number of players that was asked for.
    #[error("the game is for 2 to 4 players, not {0}")]
    Players(usize),
    /// The seat that was asked to start.
    #[error("seat {0} cannot go first: it is not at the table (seats are counted from 0)")]
    First(usize),
    /// A list that needs one entry for each player has another length.
    #[error("\"{list}\" needs one entry for each of the {players} players, but has {entries}")]
    Entries {
        /// The list's key in a record.
        list: &'static str,
        /// How many entries it has.
        entries: usize,
        /// How many it needs.
        players: usize,
    },
    /// A seat was given no bunny, or more than the box holds.
    #[error("a player has 1 to {most} bunnies at this table, not {count}")]
    Bunnies {
        /// How many were asked for.
        count: usize,
        /// The usual number.
        most: u8,
    },
}

/// A valid table.
///
/// ```
/// use carrot_rules::{HouseRules, Setup, Temper};
///
/// let mut rules = HouseRules::default();
/// rules.fox = Temper::Sleepy;
/// let setup = Setup::new(3)?.with_first(2)?.with_rules(rules).with_bunnies(&[4, 4, 2])?;
/// assert_eq!(setup.first().index(), 2);
/// # Ok::<(), carrot_rules::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    players: u8,
    first: Seat,
    rules: HouseRules,
    bunnies: [u8; MAX_PLAYERS],
    surprises: Surprises,
}

impl Setup {
    /// The printed rules, with an empty seat for the child and one for the friends.
    pub(crate) fn for_puzzle() -> Self {
        Self {
            players: 2,
            first: Seat(0),
            rules: HouseRules::default(),
            bunnies: [0; MAX_PLAYERS],
            surprises: Surprises::default(),
        }
    }

    /// The printed game for this many players, with seat 0 to start.
    pub fn new(players: usize) -> Result<Self, SetupError> {
        let opening = OPENINGS.iter().find(|opening| opening.players == players);
        let usual = opening.ok_or(SetupError::Players(players))?.bunnies;
        Ok(Self {
            players: players as u8,
            first: Seat(0),
            rules: HouseRules::default(),
            bunnies: std::array::from_fn(|seat| if seat < players { usual } else { 0 }),
            surprises: Surprises::default(),
        })
    }

    /// The same table, with another seat to start.
    pub fn with_first(self, seat: usize) -> Result<Self, SetupError> {
        let first = self.seats().nth(seat).ok_or(SetupError::First(seat))?;
        Ok(Self { first, ..self })
    }

    /// The same table, with other house rules.
    #[must_use]
    pub fn with_rules(self, rules: HouseRules) -> Self {
        Self { rules, ..self }
    }

    /// The same table, with these treats and springs on the ring.
    #[must_use]
    pub fn with_surprises(self, surprises: Surprises) -> Self {
        Self { surprises, ..self }
    }

    /// The same table, with from 1 up to the usual number of bunnies for each seat.
    pub fn with_bunnies(mut self, bunnies: &[usize]) -> Result<Self, SetupError> {
        self.check_entries("bunnies", bunnies.len())?;
        let most = self.usual_bunnies();
        for (slot, &count) in self.bunnies.iter_mut().zip(bunnies) {
            let allowed = u8::try_from(count).ok().filter(|count| (1..=most).contains(count));
            *slot = allowed.ok_or(SetupError::Bunnies { count, most })?;
        }
        Ok(self)
    }

    /// How many play.
    #[inline]
    pub fn players(&self) -> usize {
        self.players.into()
    }

    /// The seats at the table, ascending.
    #[inline]
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.players).map(Seat)
    }

    /// The seat that starts.
    #[inline]
    pub fn first(&self) -> Seat {
        self.first
    }

    /// The seat that plays after this one.
    #[inline]
    pub fn after(&self, seat: Seat) -> Seat {
        Seat(if seat.0 + 1 < self.players { seat.0 + 1 } else { 0 })
    }

    /// The house rules.
    #[inline]
    pub fn rules(&self) -> HouseRules {
        self.rules
    }

    /// The treats and springs that the game starts with.
    #[inline]
    pub fn surprises(&self) -> Surprises {
        self.surprises
    }

    /// How many bunnies this seat starts with.
    #[inline]
    pub fn bunnies(&self, seat: Seat) -> u8 {
        self.bunnies[seat.index()]
    }

    /// How many bunnies each seat has in the printed game.
    pub fn usual_bunnies(&self) -> u8 {
        self.opening().bunnies
    }

    pub(crate) fn fox(&self) -> Fox {
        self.opening().fox
    }

    pub(crate) fn check_entries(
        &self,
        list: &'static str,
        entries: usize,
    ) -> Result<(), SetupError> {
        let players = self.players();
        if entries == players {
            Ok(())
        } else {
            Err(SetupError::Entries { list, entries, players })
        }
    }

    fn opening(&self) -> &'static Opening {
        &OPENINGS[self.players() - OPENINGS[0].players]
    }
}
