//! The things that can lie on the ring: treats and springs. What they do is in `play.rs`.

use crate::{CELLS, Place};

/// The most treats that a board can have.
pub const MAX_TREATS: usize = 4;
/// The most springs that a board can have.
pub const MAX_SPRINGS: usize = 3;

/// Carries a bunny whose run ends on one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spring {
    /// The cell that it lies on.
    pub from: Place,
    /// The cell that it leads to.
    pub to: Place,
}

impl Spring {
    /// Whether it leads backwards, as an icy slide. Otherwise it is a springy mushroom.
    #[inline]
    pub const fn is_slide(self) -> bool {
        self.to.0 < self.from.0
    }
}

/// Why a treat or a spring cannot be laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SurpriseError {
    /// There are [`MAX_TREATS`] already.
    #[error("a board has up to {MAX_TREATS} treats")]
    TooManyTreats,
    /// There are [`MAX_SPRINGS`] already.
    #[error("a board has up to {MAX_SPRINGS} springs")]
    TooManySprings,
    /// A treat or an end of a spring was put in the warren.
    #[error("treats and springs lie on cells 1 to {CELLS}, not in the warren")]
    InWarren,
    /// This cell would have two treats.
    #[error("cell {} has two treats", .0.number())]
    TwoTreats(Place),
    /// This cell would have a treat and the start of a spring.
    #[error("cell {} has both a treat and a spring", .0.number())]
    TreatOnSpring(Place),
    /// Two springs would start on this cell.
    #[error("cell {} has two springs", .0.number())]
    TwoSprings(Place),
    /// A spring would lead to this cell, where it or another starts.
    #[error("a spring leads to cell {}, where a spring starts", .0.number())]
    LeadsToSpring(Place),
}

/// A valid set of treats and springs. The default is the bare ring.
///
/// Two sets are equal whatever the order in which they were laid.
///
/// ```
/// use carrot_rules::{Place, Position, Roll, Setup, Spring, Surprises};
///
/// let [two, nine] = [2, 9].map(|number| Place::new(number).unwrap());
/// let surprises = Surprises::new(&[nine], &[Spring { from: two, to: nine }])?;
/// let start = Position::new(Setup::new(2)?.with_surprises(surprises));
///
/// // A 2 lands on the mushroom, which throws the bunny to the treat.
/// let after = start.play(start.turns(Roll::Two).next().unwrap())?;
/// assert_eq!((after.basket(), after.surprises().has_treat(nine)), (1, false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Surprises {
    /// A bit for each cell.
    treats: u32,
    /// Ascending by `from`, with the empty places last.
    springs: [Option<Spring>; MAX_SPRINGS],
}

impl Surprises {
    /// Treats on these cells, and these springs.
    pub fn new(treats: &[Place], springs: &[Spring]) -> Result<Self, SurpriseError> {
        let laid = treats.iter().copied().try_fold(Self::default(), Self::with_treat)?;
        springs.iter().copied().try_fold(laid, Self::with_spring)
    }

    /// The same things, and a treat on this cell.
    pub fn with_treat(self, cell: Place) -> Result<Self, SurpriseError> {
        if cell == Place::WARREN {
            Err(SurpriseError::InWarren)
        } else if self.has_treat(cell) {
            Err(SurpriseError::TwoTreats(cell))
        } else if self.spring_at(cell).is_some() {
            Err(SurpriseError::TreatOnSpring(cell))
        } else if self.treats().count() == MAX_TREATS {
            Err(SurpriseError::TooManyTreats)
        } else {
            Ok(Self { treats: self.treats | 1 << cell.0, ..self })
        }
    }

    /// The same things, and this spring.
    pub fn with_spring(mut self, spring: Spring) -> Result<Self, SurpriseError> {
        let Spring { from, to } = spring;
        if from == Place::WARREN || to == Place::WARREN {
            Err(SurpriseError::InWarren)
        } else if self.has_treat(from) {
            Err(SurpriseError::TreatOnSpring(from))
        } else if self.spring_at(from).is_some() {
            Err(SurpriseError::TwoSprings(from))
        } else if to == from || self.spring_at(to).is_some() {
            Err(SurpriseError::LeadsToSpring(to))
        } else if self.springs().any(|other| other.to == from) {
            Err(SurpriseError::LeadsToSpring(from))
        } else if self.springs().count() == MAX_SPRINGS {
            Err(SurpriseError::TooManySprings)
        } else {
            let index = self.springs().filter(|other| other.from < from).count();
            self.springs.copy_within(index..MAX_SPRINGS - 1, index + 1);
            self.springs[index] = Some(spring);
            Ok(self)
        }
    }

    /// The same things, but for the treat that lies on this cell or the spring that starts there.
    #[inline]
    #[must_use]
    pub fn without(self, cell: Place) -> Self {
        let mut springs = self.springs().filter(|spring| spring.from != cell);
        Self {
            treats: self.treats & !(1 << cell.0),
            springs: std::array::from_fn(|_| springs.next()),
        }
    }

    /// Whether the ring is bare.
    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The cells that have a treat, ascending.
    pub fn treats(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let all = *self;
        (1..=CELLS).map(Place).filter(move |&cell| all.has_treat(cell))
    }

    /// The springs, ascending by the cells that they lie on.
    #[inline]
    pub fn springs(&self) -> impl Iterator<Item = Spring> + Clone + use<> {
        self.springs.into_iter().flatten()
    }

    /// Whether a treat lies at this place.
    #[inline]
    pub fn has_treat(&self, place: Place) -> bool {
        self.treats & 1 << place.0 != 0
    }

    /// The spring that starts at this place.
    #[inline]
    pub fn spring_at(&self, place: Place) -> Option<Spring> {
        self.springs().find(|spring| spring.from == place)
    }
}
