//! What carrots bring to the garden. Gifts are offered in one order, and none is drawn by lot.

use crate::Nature;

/// Something for the garden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Gift {
    Tulips,
    Snail,
    StrawHat,
    Sunflower,
    Bee,
    Pond,
    Frog,
    Glasses,
    Strawberries,
    Mouse,
    AppleTree,
    Robin,
    Cape,
    Toadstools,
    Mole,
    Swing,
    Wreath,
    Caterpillar,
    Pumpkin,
    Fish,
    PirateHat,
    Birdhouse,
    Squirrel,
    Bluebells,
    Wings,
    Hen,
    Windmill,
    Tortoise,
    WizardHat,
    Lanterns,
    Kitten,
    SpaceHelmet,
    GiantCarrot,
    Rainbow,
}

/// Where a gift is worn. Each holds one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Slot {
    Back,
    Face,
    Head,
}

impl Slot {
    /// In the order in which they are drawn.
    pub const ALL: [Self; 3] = [Self::Back, Self::Face, Self::Head];
}

impl Gift {
    /// In the order in which they are offered. A new one goes last, because old files count them.
    pub const ALL: [Self; 34] = [
        Self::Tulips,
        Self::Snail,
        Self::StrawHat,
        Self::Sunflower,
        Self::Bee,
        Self::Pond,
        Self::Frog,
        Self::Glasses,
        Self::Strawberries,
        Self::Mouse,
        Self::AppleTree,
        Self::Robin,
        Self::Cape,
        Self::Toadstools,
        Self::Mole,
        Self::Swing,
        Self::Wreath,
        Self::Caterpillar,
        Self::Pumpkin,
        Self::Fish,
        Self::PirateHat,
        Self::Birdhouse,
        Self::Squirrel,
        Self::Bluebells,
        Self::Wings,
        Self::Hen,
        Self::Windmill,
        Self::Tortoise,
        Self::WizardHat,
        Self::Lanterns,
        Self::Kitten,
        Self::SpaceHelmet,
        Self::GiantCarrot,
        Self::Rainbow,
    ];

    /// The carrots that earn the present after so many earlier ones, if there is one. Each takes
    /// two more than the last.
    pub fn price(earlier: usize) -> Option<u32> {
        (earlier < Self::ALL.len()).then(|| (earlier * (earlier + 7)) as u32)
    }

    /// Its name in the progress file.
    pub fn name(self) -> &'static str {
        self.row().0
    }

    /// What it is like.
    pub fn nature(self) -> Nature {
        self.row().1
    }

    /// Where it is worn, if it is.
    pub fn slot(self) -> Option<Slot> {
        self.row().2
    }

    fn row(self) -> (&'static str, Nature, Option<Slot>) {
        // A constant, so that the rows are data in the program and not code.
        const ROWS: [(&str, Nature, Option<Slot>); Gift::ALL.len()] = [
            ("tulips", Nature::FLOWER, None),
            ("snail", Nature::ANIMAL, None),
            ("straw-hat", Nature::PLAIN, Some(Slot::Head)),
            ("sunflower", Nature::FLOWER, None),
            ("bee", Nature::ANIMAL, None),
            ("pond", Nature::WATER.seating(3), None),
            ("frog", Nature::ANIMAL, None),
            ("glasses", Nature::PLAIN, Some(Slot::Face)),
            ("strawberries", Nature::FOOD, None),
            ("mouse", Nature::ANIMAL, None),
            ("apple-tree", Nature::FOOD.seating(2), None),
            ("robin", Nature::ANIMAL, None),
            ("cape", Nature::PLAIN, Some(Slot::Back)),
            ("toadstools", Nature::FLOWER.seating(1), None),
            ("mole", Nature::ANIMAL, None),
            ("swing", Nature::PLAIN.seating(1), None),
            ("wreath", Nature::PLAIN, Some(Slot::Head)),
            ("caterpillar", Nature::ANIMAL, None),
            ("pumpkin", Nature::FOOD.seating(1), None),
            ("fish", Nature::ANIMAL, None),
            ("pirate-hat", Nature::PLAIN, Some(Slot::Head)),
            ("birdhouse", Nature::PLAIN.seating(1), None),
            ("squirrel", Nature::ANIMAL, None),
            ("bluebells", Nature::FLOWER, None),
            ("wings", Nature::PLAIN, Some(Slot::Back)),
            ("hen", Nature::ANIMAL, None),
            ("windmill", Nature::PLAIN, None),
            ("tortoise", Nature::ANIMAL.seating(1), None),
            ("wizard-hat", Nature::PLAIN, Some(Slot::Head)),
            ("lanterns", Nature::PLAIN, None),
            ("kitten", Nature::ANIMAL, None),
            ("space-helmet", Nature::PLAIN, Some(Slot::Head)),
            ("giant-carrot", Nature::FOOD, None),
            ("rainbow", Nature::PLAIN.seating(1), None),
        ];
        ROWS[self as usize]
    }
}
