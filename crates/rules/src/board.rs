//! The board: its numbers, and the places on it.

/// How many cells the ring has.
pub const CELLS: u8 = 20;
/// How many bunnies fit on one cell.
pub(crate) const CELL_ROOM: u8 = 4;
/// What the Valley pays to every bunny that arrives.
pub const VALLEY_CARROTS: u8 = 5;
/// What a treat is worth.
pub const TREAT_CARROTS: u8 = 1;

/// The cell from which each burrow is entered.
const BURROW_DOORS: [u8; 4] = [3, 8, 13, 18];
/// What lies in each burrow at the start.
const BURROW_CARROTS: [u8; 4] = [1, 2, 3, 4];

/// What the box lays out for one number of players.
pub(crate) struct Opening {
    pub players: usize,
    pub bunnies: u8,
    pub fox: Fox,
}

#[rustfmt::skip]
pub(crate) const OPENINGS: [Opening; 3] = [
    Opening { players: 2, bunnies: 5, fox: Fox(10) },
    Opening { players: 3, bunnies: 4, fox: Fox(8) },
    Opening { players: 4, bunnies: 4, fox: Fox(6) },
];

/// Where a bunny in play stands: the warren (0) or a cell of the ring (1–20).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(pub(crate) u8);

impl Place {
    /// Where every bunny starts.
    pub const WARREN: Self = Self(0);

    /// The place with this number, if the board has one.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        if number <= CELLS { Some(Self(number)) } else { None }
    }

    /// 0 for the warren, 1–20 for a cell.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The burrow that a bunny here can hide in: one whose door it reaches with a step to spare.
    #[inline]
    pub fn burrow_within(self, steps: u8) -> Option<Burrow> {
        let reach = self.0..self.0.saturating_add(steps);
        Burrow::ALL.into_iter().find(|burrow| reach.contains(&burrow.door().0))
    }
}

/// One of the four burrows in the corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Burrow(u8);

impl Burrow {
    /// The burrows, in the order that a bunny passes them.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// Its position in [`Burrow::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell from which it is entered.
    #[inline]
    pub const fn door(self) -> Place {
        Place(BURROW_DOORS[self.index()])
    }

    /// What lies in it at the start.
    #[inline]
    pub const fn carrots(self) -> u8 {
        BURROW_CARROTS[self.index()]
    }
}

/// How far the fox has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fox(u8);

impl Fox {
    pub(crate) fn new(number: u8) -> Option<Self> {
        (1..=2 * CELLS).contains(&number).then_some(Self(number))
    }

    /// 1–20 on her first lap, 21–40 on her second.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The cell that she stands on.
    #[inline]
    pub const fn cell(self) -> Place {
        Place(if self.on_second_lap() { self.0 - CELLS } else { self.0 })
    }

    /// Whether she has passed the warren's door.
    #[inline]
    pub const fn on_second_lap(self) -> bool {
        self.0 > CELLS
    }

    /// Where her next step takes her; `None` at the end of her second lap.
    #[inline]
    pub const fn next(self) -> Option<Self> {
        if self.0 < 2 * CELLS { Some(Self(self.0 + 1)) } else { None }
    }

    /// How many steps she still has to the warren's door; `None` once she has been there.
    #[inline]
    pub const fn steps_to_warren(self) -> Option<u8> {
        if self.on_second_lap() { None } else { Some(CELLS + 1 - self.0) }
    }
}
