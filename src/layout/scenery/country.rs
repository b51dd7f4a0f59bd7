//! The six places through which a puzzle's path can lead. Their drawings are in the pack `places`.

use std::fmt::Write;

use carrot_rules::Place;

use super::picture::Picture;
use crate::art::{Art, at};
use crate::layout::{Meadow, Stretch, Track, add, distance};

/// The ground, which is 1000 units square, and what stands on it: a landmark, and then the rest
/// by turns. Neighbours have grounds of different colours.
#[rustfmt::skip]
static PLACES: [(Art, Art, [Art; 3]); 6] = [
    (Art::PLACE_ORCHARD, Art::PLACE_HIVE, [Art::PLACE_APPLE_TREE, Art::PLACE_BLOSSOM_TREE, Art::PLACE_CRATE]),
    (Art::PLACE_POND, Art::PLACE_BOAT, [Art::PLACE_LILIES, Art::PLACE_REEDS, Art::PLACE_RIPPLES]),
    (Art::PLACE_HILL, Art::PLACE_MILL, [Art::PLACE_SHEEP, Art::PLACE_ROCKS, Art::BUSH]),
    (Art::PLACE_FIELD, Art::PLACE_SCARECROW, [Art::PLACE_CABBAGES, Art::PLACE_HAYSTACK, Art::PLACE_CABBAGES]),
    (Art::PLACE_BROOK, Art::PLACE_HERON, [Art::PLACE_REEDS, Art::PLACE_ROCKS, Art::PLACE_REEDS]),
    (Art::PLACE_WOOD, Art::PLACE_LOG, [Art::PLACE_FIR, Art::PLACE_FERN, Art::PLACE_FIR]),
];

impl Picture {
    /// The ground under a puzzle's path, and whatever stands where the path leaves room.
    pub fn country(&mut self, meadow: &Meadow, Stretch { variant, things, .. }: Stretch) {
        let variant = usize::from(variant);
        let (ground, landmark, others) = PLACES[variant % PLACES.len()];
        let is_mirrored = (variant / PLACES.len()) % 2 == 1;
        let (x, width) =
            if is_mirrored { (meadow.width, -meadow.width) } else { (0, meadow.width) };
        _ = write!(
            self.markup,
            "<use href='{}' transform='matrix({width}e-3 0 0 {}e-3 {x} 0)'/>",
            ground.href(),
            meadow.height
        );
        if ground == Art::PLACE_POND || ground == Art::PLACE_BROOK {
            let burrows = meadow.shown_burrows().map(|it| at(add(meadow.burrow(it), (0, 26))));
            let houses = [meadow.valley]
                .into_iter()
                .chain(meadow.shows(Place::WARREN).then_some(meadow.warren));
            for island in burrows.chain(houses.map(|it| at((0, 70)).scale(330).within(it))) {
                self.put_tinted(Art::PLACE_ISLAND, island, self.palette.ground);
            }
        }
        let tracks: Vec<_> = things.springs().map(|spring| Track::new(meadow, spring)).collect();
        let is_clear = |&point: &_| {
            tracks.iter().all(|track| track.points().iter().all(|&it| distance(it, point) > 72))
        };
        let things = [landmark].into_iter().chain(others.into_iter().cycle());
        let sizes = [100, 84, 72, 80].into_iter().cycle();
        for ((point, thing), size) in
            meadow.clearings.points().filter(is_clear).zip(things).zip(sizes)
        {
            self.put(thing, at(add(point, (size % 16 - 6, 46))).scale(size));
        }
    }
}
