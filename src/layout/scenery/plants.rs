//! Trees, bushes and flowers, wherever the land is free.

use super::picture::Picture;
use crate::art::{Art, Point, Transform, at};
use crate::layout::Rect;

/// Plants of one size.
struct Sowing {
    kinds: &'static [Art],
    /// The width and the height that each needs.
    room: Point,
    /// How far apart places are tried.
    spacing: i32,
    /// How far from the sides of the view they grow.
    reach: i32,
}

const SOWINGS: [Sowing; 3] = [
    Sowing {
        kinds: &[Art::APPLE_TREE, Art::FIR, Art::BLOSSOM_TREE],
        room: (124, 150),
        spacing: 56,
        reach: 120,
    },
    Sowing { kinds: &[Art::BUSH, Art::BERRY_BUSH], room: (96, 64), spacing: 170, reach: 420 },
    Sowing {
        kinds: &[
            Art::DAISIES,
            Art::TUFT,
            Art::CLOVER,
            Art::TULIPS,
            Art::TUFT,
            Art::TOADSTOOL,
            Art::DAISIES,
            Art::PEBBLES,
            Art::TUFT,
            Art::CLOVER,
            Art::SNAIL,
        ],
        room: (44, 40),
        spacing: 84,
        reach: i32::MAX,
    },
];

impl Picture {
    /// Trees near the sides where there is room for them, then bushes, then flowers.
    pub fn plants(&mut self, view: Rect, top: i32, taken: &[Rect]) {
        let (mut taken, mut plants) = (taken.to_vec(), Vec::<(Art, Transform)>::new());
        for Sowing { kinds, room: (width, height), spacing, reach } in SOWINGS {
            let mut kinds = kinds.iter().cycle();
            for ((x, y), chance) in scatter(view, top, spacing) {
                let room = Rect::new(x - width / 2, y - height, width, height);
                let is_in_reach = (x - view.x).min(view.right() - x) < reach;
                if is_in_reach
                    && !taken.iter().any(|other| other.overlaps(room))
                    && let Some(&kind) = kinds.next()
                {
                    taken.push(room);
                    let behind = plants.partition_point(|(_, other)| other.point.1 <= y);
                    plants.insert(behind, (kind, at((x, y)).scale(80 + chance % 25)));
                }
            }
        }
        plants.into_iter().for_each(|(plant, place)| self.put(plant, place));
    }
}

/// Points on a shaken grid below `top`, each with a number to choose by. They never vary.
pub fn scatter(view: Rect, top: i32, spacing: i32) -> impl Iterator<Item = (Point, i32)> {
    // However odd the window, the picture has a bounded number of parts.
    let spacing = spacing.max(view.width.max(view.height) / 48);
    (top..view.bottom()).step_by(spacing as usize).flat_map(move |y| {
        (view.x..view.right() + spacing / 2).step_by(spacing as usize).map(move |x| {
            let seed = (x.wrapping_mul(7919) ^ y.wrapping_mul(104_729)) as u32;
            let chance = (seed.wrapping_mul(2_654_435_761) >> 12) as i32;
            ((x + chance % spacing - spacing / 2, y + chance / 512 % (spacing / 2)), chance / 64)
        })
    })
}
