//! The children's progress, and the trail that it is measured on.

use std::cell::OnceCell;

use carrot_trail::{Child, ChildId, Idea, Progress, ProgressError, Stop};

use super::effect::{Effect, Effects};

#[derive(Default)]
pub struct Children {
    /// Read when it is first needed, which keeps it out of the page's start.
    trail: OnceCell<Vec<Stop>>,
    /// Who was last on the trail in this visit, in which chapter, and whether on its side path.
    visited: Option<(ChildId, Idea, bool)>,
    progress: Progress,
}

impl Children {
    pub fn visit(&mut self, chapter: Idea, is_side: bool) {
        self.visited = Some((self.progress().playing(), chapter, is_side));
    }

    /// The chapter where the child who is playing last was, and whether on its side path.
    pub fn visited(&self) -> Option<(Idea, bool)> {
        let (child, chapter, is_side) = self.visited?;
        (child == self.progress().playing()).then_some((chapter, is_side))
    }

    pub fn trail(&self) -> &[Stop] {
        self.trail.get_or_init(carrot_trail::trail)
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The child who is playing.
    pub fn child(&self) -> &Child {
        self.progress.child()
    }

    /// Changes the progress, and saves it if that made a difference.
    pub fn edit(&mut self, change: impl FnOnce(&mut Progress), effects: &mut Effects) {
        let before = self.progress.clone();
        change(&mut self.progress);
        if self.progress != before {
            self.store(effects);
        }
    }

    /// Takes in what is in storage, and writes back whatever only this tab has. At the start it
    /// also takes over who is playing. A text that cannot be read is set aside.
    pub fn adopt(&mut self, text: String, effects: &mut Effects) -> Result<(), ProgressError> {
        let stored =
            Progress::from_storage(&text).inspect_err(|_| effects.push(Effect::SetAside(text)));
        match &stored {
            Ok(stored) if self.progress == Progress::default() => self.progress.clone_from(stored),
            Ok(stored) => self.progress.merge(stored),
            Err(_) => {}
        }
        if self.progress.differs_from(stored.as_ref().unwrap_or(&Progress::default())) {
            self.store(effects);
        }
        stored.map(drop)
    }

    fn store(&self, effects: &mut Effects) {
        effects.push(Effect::SaveProgress(self.progress.to_json()));
    }
}
