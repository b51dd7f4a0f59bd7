//! Adding the children of a file to those of a device.

use super::{MAX_IMPORTED_BYTES, Progress, ProgressError};

/// Whose progress a child of a file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    /// The device's child with this number.
    Child(usize),
    /// A child who is added for it.
    NewChild,
    /// It is left out.
    Nobody,
}

impl Progress {
    /// Whether the device has one child, who has earned nothing, so that a file cannot harm it.
    pub fn is_new(&self) -> bool {
        self.children().all(|(number, child)| number == 0 && child.is_new())
    }

    /// This progress with each child of a file added to her recipient, even from a file that was
    /// saved before a child was cleared. `recipients` is in the order of the file's children.
    pub fn with_file(&self, file: &Self, recipients: &[Recipient]) -> Result<Self, ProgressError> {
        let mut sum = self.clone();
        for ((number, child), recipient) in file.children().zip(recipients) {
            let place = match *recipient {
                Recipient::Child(ours) => Some(ours).filter(|&ours| sum.has(ours)),
                // She keeps her picture, if it is free.
                Recipient::NewChild if !sum.has(number) => Some(number),
                Recipient::NewChild => sum.free_place(),
                Recipient::Nobody => continue,
            };
            let place = place.ok_or(ProgressError::TooManyChildren(Self::MOST_CHILDREN + 1))?;
            sum.children[place].import(child);
            if !sum.has(place) {
                sum.children[place].add();
            }
        }
        sum.give_out_colours();
        // Whatever one device holds can move to a new one, however large it has grown.
        let has_grown = sum.entries() > self.entries().max(file.entries());
        if has_grown && sum.to_json().len() > MAX_IMPORTED_BYTES {
            return Err(ProgressError::NoRoom);
        }
        Ok(sum)
    }

    /// The recipients that leave each child of a file with her own picture.
    pub fn same_places(&self, file: &Self) -> Vec<Recipient> {
        let recipient = |(number, _)| {
            if self.has(number) { Recipient::Child(number) } else { Recipient::NewChild }
        };
        file.children().map(recipient).collect()
    }

    fn entries(&self) -> usize {
        self.children.iter().map(|child| child.entries()).sum()
    }
}
