//! What a child can take hold of on her own board, and what putting it down does. The rules say
//! what is allowed.

use carrot_rules::{CELLS, Place, Spring, Surprises};

use crate::components::surprises::{Thing, laid};

/// How many stones a new spring leads, unless the rules forbid that.
const USUAL_LENGTH: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grab {
    /// A new thing from the tray.
    New(Thing),
    /// The thing that lies on this cell.
    Laid(Thing, Place),
    /// The end of this spring.
    End(Spring),
}

/// Where something is put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Stone(Place),
    Tray,
}

pub fn cells() -> impl Iterator<Item = Place> {
    (1..=CELLS).filter_map(Place::new)
}

impl Grab {
    /// All that can be taken hold of.
    pub fn all(board: Surprises) -> impl Iterator<Item = Self> {
        let things = laid(board).map(|(thing, cell)| Self::Laid(thing, cell));
        Thing::ALL.map(Self::New).into_iter().chain(things).chain(board.springs().map(Self::End))
    }

    /// What a touch on a stone takes: the thing on it, or else the end of a spring.
    pub fn at(board: Surprises, cell: Place) -> Option<Self> {
        let thing =
            laid(board).find(|&(_, at)| at == cell).map(|(thing, _)| Self::Laid(thing, cell));
        thing.or(board.springs().find(|spring| spring.to == cell).map(Self::End))
    }

    pub fn thing(self) -> Thing {
        match self {
            Self::New(thing) | Self::Laid(thing, _) => thing,
            Self::End(spring) => Thing::of(spring),
        }
    }

    /// The board without it.
    pub fn lift(self, board: Surprises) -> Surprises {
        match self {
            Self::New(_) => board,
            Self::Laid(_, cell) | Self::End(Spring { from: cell, .. }) => board.without(cell),
        }
    }

    /// The board once it has been put down; `None` if the rules forbid that.
    ///
    /// A spring that is moved keeps its kind, and its length if it can. One whose end is pulled
    /// past it changes from a mushroom to a slide, or back.
    pub fn put(self, board: Surprises, goal: Goal) -> Option<Surprises> {
        let rest = self.lift(board);
        let Goal::Stone(cell) = goal else { return Some(rest) };
        let length = match self {
            Self::End(spring) => return rest.with_spring(Spring { to: cell, ..spring }).ok(),
            _ if self.thing() == Thing::Carrot => return rest.with_treat(cell).ok(),
            Self::Laid(_, from) => from.number().abs_diff(board.spring_at(from)?.to.number()),
            Self::New(_) => USUAL_LENGTH,
        };
        let springs = cells().map(|to| Spring { from: cell, to });
        springs
            .filter(|&spring| Thing::of(spring) == self.thing())
            .filter_map(|spring| Some((spring.to, rest.with_spring(spring).ok()?)))
            .min_by_key(|(to, _)| to.number().abs_diff(cell.number()).abs_diff(length))
            .map(|(_, board)| board)
    }

    /// The stones on which it can be put down.
    pub fn free_cells(self, board: Surprises) -> impl Iterator<Item = Place> {
        cells().filter(move |&cell| self.put(board, Goal::Stone(cell)).is_some())
    }
}
