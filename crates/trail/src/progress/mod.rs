//! What the children of one device have earned. Two copies merge without losing or doubling any.

mod child;
mod error;
mod file;

pub use child::{Child, Medal};
pub use error::{KeyFault, ProgressError};
pub use file::{MAX_IMPORTED_BYTES, MAX_PROGRESS_BYTES};

/// The progress of up to four children, each known by her number from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    children: [Child; Self::MOST_CHILDREN],
    playing: usize,
}

impl Progress {
    /// How many children a device can have.
    pub const MOST_CHILDREN: usize = 4;

    /// The children, with their numbers. The first is always there.
    pub fn children(&self) -> impl Iterator<Item = (usize, &Child)> + Clone {
        self.children.iter().enumerate().filter(|(number, child)| *number == 0 || child.is_added())
    }

    /// The number of the child who is playing.
    pub fn playing(&self) -> usize {
        if self.has(self.playing) { self.playing } else { 0 }
    }

    /// The child who is playing.
    pub fn child(&self) -> &Child {
        &self.children[self.playing()]
    }

    /// The child who is playing.
    pub fn child_mut(&mut self) -> &mut Child {
        &mut self.children[self.playing()]
    }

    /// Lets another child play.
    pub fn switch_to(&mut self, number: usize) {
        if self.has(number) {
            self.playing = number;
        }
    }

    /// Adds a child, if there is room.
    pub fn add_child(&mut self) {
        if let Some(free) = self.children[1..].iter_mut().find(|child| !child.is_added()) {
            free.add();
        }
    }

    /// Forgets all that a child has earned, and removes her unless she is the first.
    pub fn clear(&mut self, number: usize) {
        self.children.get_mut(number).into_iter().for_each(Child::clear);
    }

    /// Pays for a finished game, which is known by its dice's seed. However often it ends, it is
    /// paid to one child, and only for its best ending.
    pub fn pay_game(&mut self, seed: u64, carrots: u8) {
        let paid = self.children.iter().position(|child| child.has_finished_game(seed));
        self.children[paid.unwrap_or(self.playing())].finish_game(seed, carrots);
    }

    /// Takes in what another tab has stored. Who is playing here stays as it is.
    pub fn merge(&mut self, other: &Self) {
        self.children.iter_mut().zip(&other.children).for_each(|(ours, theirs)| ours.merge(theirs));
    }

    /// This progress with a file added, even one that was saved before a child was cleared.
    pub fn with_file(&self, text: &str) -> Result<Self, ProgressError> {
        let file = Self::from_file(text)?;
        let mut sum = self.clone();
        for (number, child) in file.children() {
            sum.children[number].import(child);
            if !sum.has(number) {
                sum.children[number].add();
            }
        }
        // Whatever one device holds can move to a new one, however large it has grown.
        let has_grown = sum.entries() > self.entries().max(file.entries());
        if has_grown && sum.to_json().len() > MAX_IMPORTED_BYTES {
            return Err(ProgressError::NoRoom);
        }
        Ok(sum)
    }

    /// Whether the two differ in anything but who is playing.
    pub fn differs_from(&self, other: &Self) -> bool {
        self.children != other.children
    }

    fn entries(&self) -> usize {
        self.children.iter().map(Child::entries).sum()
    }

    fn has(&self, number: usize) -> bool {
        self.children().any(|(other, _)| other == number)
    }
}
