//! What the page adds to a seat: a colour, perhaps a name, and whether it has help.

use carrot_json::Json;

/// In characters, with room for emoji that take several.
const LONGEST_NAME: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Blue,
    Yellow,
    Purple,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::Blue, Self::Yellow, Self::Purple];

    /// Its name in saves, settings and styles.
    pub fn word(self) -> &'static str {
        ["red", "blue", "yellow", "purple"][self as usize]
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.word().eq_ignore_ascii_case(word))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    pub colour: Colour,
    /// As it was typed; see [`Look::name`].
    pub typed: String,
    pub help: bool,
}

impl Look {
    /// Looks for up to four seats, from each one's colour, name and help. A seat with no
    /// colour, or one that is taken, gets the first that is free.
    pub fn for_seats<'a>(
        seats: usize,
        wish: impl Fn(usize) -> (Option<Colour>, &'a str, bool),
    ) -> Vec<Self> {
        let mut looks: Vec<Self> = Vec::new();
        for (wished, name, help) in (0..seats).map(wish) {
            let mut colours = wished.into_iter().chain(Colour::ALL);
            let free = colours.find(|&colour| looks.iter().all(|look| look.colour != colour));
            let mut look = Self { colour: free.unwrap_or(Colour::Red), typed: String::new(), help };
            look.rename(name);
            looks.push(look);
        }
        looks
    }

    pub fn name(&self) -> Option<&str> {
        Some(self.typed.trim()).filter(|name| !name.is_empty())
    }

    pub fn rename(&mut self, name: &str) {
        self.typed =
            name.chars().filter(|character| !character.is_control()).take(LONGEST_NAME).collect();
    }

    pub(super) fn to_json(&self) -> Json {
        Json::object([
            ("colour", self.colour.word().into()),
            ("name", self.typed.as_str().into()),
            ("help", self.help.into()),
        ])
    }
}
