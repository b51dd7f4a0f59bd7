//! What the adults are told about storage: its faults, and the saves that were set aside.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    Blocked,
    /// Something waits for room, and `has_progress` if the progress does.
    Full {
        has_progress: bool,
    },
}

/// A save that could not be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetAside {
    /// As it was found.
    pub text: String,
    /// The day on which it was found, as `2026-12-31`. The first release kept none.
    pub date: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StorageNews {
    Fault(Option<StorageFault>),
    SetAside(Vec<SetAside>),
}

pub struct Storage {
    pub fault: Option<StorageFault>,
    pub set_aside: Vec<SetAside>,
}

impl Storage {
    pub fn holds_progress(&self) -> bool {
        matches!(self.fault, None | Some(StorageFault::Full { has_progress: false }))
    }

    pub fn hear(&mut self, news: StorageNews) {
        match news {
            StorageNews::Fault(fault) => self.fault = fault,
            StorageNews::SetAside(saves) => self.set_aside = saves,
        }
    }
}
