//! What the children of one device have earned. Two copies merge without losing or doubling any.

mod child;
mod error;
mod file;
mod import;
mod own_board;
mod profile;
mod way;

pub use child::{Child, Medal};
pub use error::{KeyFault, ProgressError};
pub use file::{MAX_IMPORTED_BYTES, MAX_PROGRESS_BYTES};
pub use import::Recipient;
pub use profile::{ChildId, Colour, Profile, plain_name};

/// The progress of up to four children, each known by her number from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    children: [Child; Self::MOST_CHILDREN],
    playing: ChildId,
}

impl Progress {
    /// How many children a device can have.
    pub const MOST_CHILDREN: usize = 4;

    /// The children, with their numbers. The first is always there.
    pub fn children(&self) -> impl Iterator<Item = (usize, &Child)> + Clone {
        self.children.iter().enumerate().filter(|(number, child)| *number == 0 || child.is_added())
    }

    /// Whether a second child has been added.
    pub fn has_several(&self) -> bool {
        self.children().nth(1).is_some()
    }

    /// The id of the child with this number, if there is one.
    pub fn id(&self, number: usize) -> Option<ChildId> {
        let (_, child) = self.children().find(|&(other, _)| other == number)?;
        Some(ChildId { number, cleared: child.cleared })
    }

    /// The child with this id, unless she has been cleared.
    pub fn get(&self, id: ChildId) -> Option<&Child> {
        self.children.get(id.number).filter(|_| self.id(id.number) == Some(id))
    }

    /// The child with this id, unless she has been cleared.
    pub fn get_mut(&mut self, id: ChildId) -> Option<&mut Child> {
        self.get(id)?;
        self.children.get_mut(id.number)
    }

    /// The child whose picture was picked, or the first if that one has been cleared.
    pub fn playing(&self) -> ChildId {
        let first = ChildId { number: 0, cleared: self.children[0].cleared };
        self.get(self.playing).map_or(first, |_| self.playing)
    }

    /// The child who is playing.
    pub fn child(&self) -> &Child {
        &self.children[self.playing().number]
    }

    /// The child who is playing.
    pub fn child_mut(&mut self) -> &mut Child {
        &mut self.children[self.playing().number]
    }

    /// Lets another child play.
    pub fn switch_to(&mut self, number: usize) {
        self.playing = self.id(number).unwrap_or(self.playing);
    }

    /// The number that the next child to be added would get.
    pub fn free_place(&self) -> Option<usize> {
        (0..Self::MOST_CHILDREN).find(|&number| !self.has(number))
    }

    /// Adds a child, if there is room.
    pub fn add_child(&mut self) -> Option<ChildId> {
        let number = self.free_place()?;
        self.children[number].add();
        self.give_out_colours();
        self.id(number)
    }

    /// While a device has one child, and in version 1, colours and names belong to chairs. This
    /// gives the child who is playing those of her chair, and each of the others a colour.
    pub fn inherit(&mut self, colour: Colour, name: &str, is_little: bool) {
        let profile = &mut self.child_mut().profile;
        if profile.colour.is_none() {
            (profile.colour, profile.little) = (Some(colour), is_little);
            if profile.name.is_empty() {
                profile.name = plain_name(name);
            }
        }
        self.give_out_colours();
    }

    /// Forgets all that a child has earned, and removes her unless she is the first.
    pub fn clear(&mut self, number: usize) {
        self.children.get_mut(number).into_iter().for_each(Child::clear);
        self.playing = self.playing();
        self.give_out_colours();
    }

    /// Takes in what another tab has stored. Who is playing here stays as it is.
    pub fn merge(&mut self, other: &Self) {
        self.children.iter_mut().zip(&other.children).for_each(|(ours, theirs)| ours.merge(theirs));
    }

    /// Whether the two differ in anything but who is playing.
    pub fn differs_from(&self, other: &Self) -> bool {
        self.children != other.children
    }

    /// Gives each child who has no colour one that no other has.
    fn give_out_colours(&mut self) {
        for number in 0..if self.has_several() { Self::MOST_CHILDREN } else { 0 } {
            let is_free = |&colour: &Colour| {
                self.children().all(|(_, other)| other.profile.colour != Some(colour))
            };
            let free = Colour::ALL.into_iter().find(is_free).filter(|_| self.has(number));
            let colour = &mut self.children[number].profile.colour;
            *colour = colour.or(free);
        }
    }

    fn has(&self, number: usize) -> bool {
        self.id(number).is_some()
    }
}
