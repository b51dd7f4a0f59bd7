//! All that can be in a garden, and the properties by which the rules know it.

use serde::{Serialize, Serializer};

use crate::Gift;

/// Something in the garden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thing {
    /// Whoever is brought here sleeps.
    House,
    /// A hollow in the earth, in which one carrot grows.
    Bed(u8),
    /// Her own.
    Bunny,
    /// A packet that is never empty.
    Seeds,
    /// The watering can.
    Can,
    /// Whatever is brought here is put away.
    Shed,
    /// The next gift.
    Present,
    /// Her golden carrots.
    Basket,
    /// One that she has chosen.
    Gift(Gift),
    /// One that has been pulled.
    Carrot(u8),
}

/// What a thing is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nature {
    /// It is alive, so it also sits, sleeps and wears clothes.
    pub eats: bool,
    /// It likes to be watered.
    pub grows: Option<Crop>,
    /// How many can sit on it.
    pub seats: usize,
    /// It is poured, or paddled in if it has seats.
    pub is_water: bool,
}

/// What a plant is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crop {
    /// It is eaten.
    Food,
    /// It is only sniffed.
    Flower,
}

impl Nature {
    pub(crate) const PLAIN: Self = Self { eats: false, grows: None, seats: 0, is_water: false };
    pub(crate) const ANIMAL: Self = Self { eats: true, ..Self::PLAIN };
    pub(crate) const FOOD: Self = Self { grows: Some(Crop::Food), ..Self::PLAIN };
    pub(crate) const FLOWER: Self = Self { grows: Some(Crop::Flower), ..Self::PLAIN };
    pub(crate) const WATER: Self = Self { is_water: true, ..Self::PLAIN };

    pub(crate) const fn seating(self, seats: usize) -> Self {
        Self { seats, ..self }
    }
}

const BEDS: [&str; 3] = ["bed-1", "bed-2", "bed-3"];
const CARROTS: [&str; 4] = ["carrot-1", "carrot-2", "carrot-3", "carrot-4"];

impl Thing {
    /// All that a garden can ever hold.
    pub fn all() -> Vec<Self> {
        let mut all =
            vec![Self::House, Self::Bunny, Self::Seeds, Self::Can, Self::Shed, Self::Present];
        all.extend((0..BEDS.len() as u8).map(Self::Bed));
        all.extend(Self::carrots());
        all.push(Self::Basket);
        all.extend(Gift::ALL.map(Self::Gift));
        all
    }

    pub(super) fn carrots() -> impl Iterator<Item = Self> {
        (0..CARROTS.len() as u8).map(Self::Carrot)
    }

    /// Its name in the progress file.
    pub fn name(self) -> &'static str {
        match self {
            Self::House => "house",
            Self::Bed(number) => BEDS[usize::from(number) % BEDS.len()],
            Self::Bunny => "bunny",
            Self::Seeds => "seeds",
            Self::Can => "watering-can",
            Self::Shed => "shed",
            Self::Present => "present",
            Self::Basket => "basket",
            Self::Gift(gift) => gift.name(),
            Self::Carrot(number) => CARROTS[usize::from(number) % CARROTS.len()],
        }
    }

    /// What it is like.
    pub fn nature(self) -> Nature {
        match self {
            Self::Bunny => Nature::ANIMAL,
            Self::Seeds | Self::Carrot(_) => Nature::FOOD,
            Self::Can => Nature::WATER,
            Self::House => Nature::PLAIN.seating(1),
            Self::Bed(_) | Self::Shed | Self::Present | Self::Basket => Nature::PLAIN,
            Self::Gift(gift) => gift.nature(),
        }
    }

    /// All but the house and the land.
    pub fn can_be_carried(self) -> bool {
        !matches!(self, Self::House | Self::Bed(_))
    }

    /// Whether it goes back to its place after use.
    pub fn is_tool(self) -> bool {
        matches!(self, Self::Seeds | Self::Can)
    }

    /// Whether it is something to wear.
    pub fn is_clothing(self) -> bool {
        matches!(self, Self::Gift(gift) if gift.slot().is_some())
    }

    /// Where it sits until she moves it.
    pub(super) fn first_seat(self) -> Option<Self> {
        match self {
            Self::Gift(Gift::Frog | Gift::Fish) => Some(Self::Gift(Gift::Pond)),
            Self::Gift(Gift::Robin) => Some(Self::Gift(Gift::AppleTree)),
            _ => None,
        }
    }
}

impl Serialize for Thing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
