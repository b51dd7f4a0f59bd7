//! The three ready boards, and the bounds within which each game lays its things out.

use crate::{Place, Spring, Surprises};

/// A kind of board with surprises. Each seed lays it out differently.
///
/// ```
/// use carrot_rules::ReadyBoard;
///
/// assert!(ReadyBoard::Pond.lay_out(7).springs().all(|spring| spring.is_slide()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadyBoard {
    /// A carrot patch, with treats.
    Patch,
    /// A wood, with springy mushrooms.
    Wood,
    /// A frozen pond, with icy slides.
    Pond,
}

/// Each inner list is one thing, and holds the ways in which it may lie. The rules allow any
/// mixture of them. `carrot-lab match --surprises` shows what a change does to the game.
struct Bounds {
    treats: &'static [&'static [u8]],
    springs: &'static [&'static [[u8; 2]]],
}

// A treat within reach of the first roll would favour whoever starts.
const PATCH: Bounds =
    Bounds { treats: &[&[7, 9], &[11, 12, 13], &[14, 15, 16], &[17, 19, 20]], springs: &[] };
// A track that spans more than three stones would cross the warren or the Valley, and one
// that ends on cell 1 would cover the red arrow.
const WOOD: Bounds = Bounds {
    treats: &[],
    springs: &[
        &[[2, 4], [2, 5], [4, 6], [4, 7], [5, 7], [7, 9]],
        &[[11, 14], [12, 14], [12, 15], [14, 16], [14, 17], [16, 19]],
    ],
};
const POND: Bounds = Bounds {
    treats: &[],
    springs: &[
        &[[3, 2], [4, 2], [5, 2], [5, 3]],
        &[[8, 6], [9, 6], [9, 7], [10, 7], [10, 8], [12, 9], [14, 11]],
    ],
};

impl ReadyBoard {
    /// All of them.
    pub const ALL: &[Self] = &[Self::Patch, Self::Wood, Self::Pond];

    /// Its name in options and presets.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Patch => "patch",
            Self::Wood => "wood",
            Self::Pond => "pond",
        }
    }

    /// Reads [`ReadyBoard::word`], in any letter case.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|board| board.word().eq_ignore_ascii_case(word))
    }

    /// Its things, as this seed lays them out.
    pub fn lay_out(self, seed: u64) -> Surprises {
        let bounds = match self {
            Self::Patch => PATCH,
            Self::Wood => WOOD,
            Self::Pond => POND,
        };
        // Each thing takes one digit of the seed, in the radix of its number of ways.
        let mut rest = seed;
        let mut pick = |ways: usize| {
            let digit = rest % ways as u64;
            rest /= ways as u64;
            digit as usize
        };
        let mut laid = Surprises::default();
        for cells in bounds.treats {
            laid = laid.with_treat(Place(cells[pick(cells.len())])).unwrap_or(laid);
        }
        for ways in bounds.springs {
            let [from, to] = ways[pick(ways.len())].map(Place);
            laid = laid.with_spring(Spring { from, to }).unwrap_or(laid);
        }
        laid
    }
}

#[test]
fn every_way_within_the_bounds_gives_a_layout_of_its_own_with_all_the_things() {
    for (&board, bounds) in ReadyBoard::ALL.iter().zip([PATCH, WOOD, POND]) {
        let ways = bounds.treats.iter().map(|it| it.len());
        let ways: Vec<_> = ways.chain(bounds.springs.iter().map(|it| it.len())).collect();
        let count: usize = ways.iter().product();
        let layouts: std::collections::HashSet<_> =
            (0..count as u64).map(|seed| board.lay_out(seed)).collect();
        assert_eq!(layouts.len(), count, "{board:?}");
        for layout in layouts {
            assert_eq!(layout.treats().count() + layout.springs().count(), ways.len());
        }
    }
}
