//! What a reload must find again, apart from the stored game.

use carrot_game::{Save, link};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    /// The parameter `puzzle`: the id of the puzzle on the board.
    pub puzzle: Option<String>,
    /// What follows the `#`: the link of a game that is open and not stored.
    pub fragment: String,
    /// Kept with the tab's history, where copying the address does not reach it: the turn of that
    /// game which is on show, and then a line for each seat's name.
    pub bookmark: String,
}

impl Address {
    /// For a game that is shown after this many turns.
    pub fn hold(&mut self, save: &Save, played: usize) {
        let names: Vec<_> = save.looks.iter().map(|look| look.typed_name.as_str()).collect();
        (self.fragment, self.bookmark) =
            (link::write(save), format!("{played}\n{}", names.join("\n")));
    }

    /// Gives the linked game its names back, and returns the turn that was on show.
    pub fn restore(&self, save: &mut Save) -> usize {
        let mut lines = self.bookmark.lines();
        let played = lines.next().and_then(|played| played.parse().ok());
        save.looks.iter_mut().zip(lines).for_each(|(look, name)| look.rename(name));
        played.unwrap_or(0)
    }
}
