//! One seat's bunnies, and the carrots that they have won.

use crate::{Burrow, Place};

/// Three bits count the bunnies at each of the 21 places, so all of them fit in a `u64`.
const BITS: u8 = 3;
const COUNT: u64 = (1 << BITS) - 1;

/// Where one seat's bunnies are. Each is in play, hidden, in the Valley or caught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bunnies {
    in_play: u64,
    hidden: [u8; 4],
    valley: u8,
    caught: u8,
    carrots: u8,
}

impl Bunnies {
    pub(crate) fn in_warren(count: u8) -> Self {
        Self { in_play: count.into(), hidden: [0; 4], valley: 0, caught: 0, carrots: 0 }
    }

    /// How many stand at this place.
    #[inline]
    pub fn at(&self, place: Place) -> u8 {
        (self.in_play >> (place.0 * BITS) & COUNT) as u8
    }

    /// Whether any is in the warren or on the ring.
    #[inline]
    pub fn any_in_play(&self) -> bool {
        self.in_play != 0
    }

    /// The places that hold at least one, ascending.
    #[inline]
    pub fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let mut rest = self.in_play;
        std::iter::from_fn(move || {
            (rest != 0).then(|| {
                let place = rest.trailing_zeros() as u8 / BITS;
                rest &= !(COUNT << (place * BITS));
                Place(place)
            })
        })
    }

    /// The place of each bunny in play, ascending.
    #[inline]
    pub fn in_play(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let all = *self;
        self.places().flat_map(move |place| std::iter::repeat_n(place, all.at(place).into()))
    }

    /// How many are in this burrow.
    #[inline]
    pub fn hidden(&self, burrow: Burrow) -> u8 {
        self.hidden[burrow.index()]
    }

    /// How many are in the Valley.
    #[inline]
    pub fn valley(&self) -> u8 {
        self.valley
    }

    /// How many the fox has caught.
    #[inline]
    pub fn caught(&self) -> u8 {
        self.caught
    }

    /// The seat's score.
    #[inline]
    pub fn carrots(&self) -> u8 {
        self.carrots
    }

    #[inline]
    pub(crate) fn lift(&mut self, place: Place) {
        self.in_play -= 1 << (place.0 * BITS);
    }

    #[inline]
    pub(crate) fn put(&mut self, place: Place) {
        self.in_play += 1 << (place.0 * BITS);
    }

    #[inline]
    pub(crate) fn put_in_burrow(&mut self, burrow: Burrow, carrots: u8) {
        self.hidden[burrow.index()] += 1;
        self.carrots += carrots;
    }

    #[inline]
    pub(crate) fn put_in_valley(&mut self, carrots: u8) {
        self.valley += 1;
        self.carrots += carrots;
    }

    #[inline]
    pub(crate) fn gain(&mut self, carrots: u8) {
        self.carrots += carrots;
    }

    /// Counts all those at a place as caught, and returns how many they were.
    #[inline]
    pub(crate) fn catch(&mut self, place: Place) -> u8 {
        let count = self.at(place);
        self.in_play &= !(COUNT << (place.0 * BITS));
        self.caught += count;
        count
    }
}
