//! Who plays, what each is called, and under which house rules.

use carrot_game::{Colour, Look, Save};
use carrot_rules::{HouseRules, Level, Player, Seat};

use crate::text::{Language, Phrase};

/// Hebrew, the first of the scripts that run from right to left.
const FIRST_RIGHT_TO_LEFT: char = '\u{590}';

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Or its replay.
    Game,
    Story,
    Puzzle,
}

/// All that telling a cue needs besides the cue.
pub struct Cast {
    pub language: Language,
    pub rules: HouseRules,
    pub kind: Kind,
    players: Vec<Player>,
    looks: Vec<Look>,
}

impl Cast {
    pub fn of(save: &Save, language: Language) -> Self {
        Self {
            language,
            rules: save.record.setup().rules(),
            kind: Kind::Game,
            players: save.players(),
            looks: save.looks.clone(),
        }
    }

    /// The child, in her colour, and the friends who rest on the cells.
    pub fn of_puzzle(colour: Colour, language: Language) -> Self {
        let friends = if colour == Colour::Blue { Colour::Yellow } else { Colour::Blue };
        Self {
            language,
            rules: HouseRules::default(),
            kind: Kind::Puzzle,
            players: vec![Player::Human; 2],
            looks: vec![Look::new(colour), Look::new(friends)],
        }
    }

    /// The child, in her colour, and Duckling.
    pub fn of_story(colour: Colour, language: Language) -> Self {
        let other = if colour == Colour::Blue { Colour::Red } else { Colour::Blue };
        Self {
            language,
            rules: HouseRules::default(),
            kind: Kind::Story,
            players: vec![Player::Human, Player::Computer(Level::Easy)],
            looks: vec![Look::new(colour), Look::new(other)],
        }
    }

    pub fn look(&self, seat: Seat) -> &Look {
        &self.looks[seat.index()]
    }

    /// One for each seat.
    pub fn colours(&self) -> Vec<Colour> {
        self.looks.iter().map(|look| look.colour).collect()
    }

    pub fn player(&self, seat: Seat) -> Player {
        self.players[seat.index()]
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.player(seat) == Player::Human
    }

    pub fn first_persons_colour(&self) -> Option<Colour> {
        Some(self.looks[self.players.iter().position(|&player| player == Player::Human)?].colour)
    }

    pub fn has_several_people(&self) -> bool {
        self.players.iter().filter(|&&player| player == Player::Human).count() > 1
    }

    /// What the narrator calls a seat, whether or not it was given a name.
    pub fn spoken_name(&self, seat: Seat) -> String {
        self.language.spoken_name(self.looks[seat.index()].colour, self.player(seat))
    }

    /// The name that a seat was given, or else its colour and character, fit to go in a sentence.
    pub fn name(&self, seat: Seat) -> String {
        let look = &self.looks[seat.index()];
        match look.name() {
            // Isolated, so that it cannot reorder the words and numbers next to it.
            Some(name) if name.chars().any(|letter| letter >= FIRST_RIGHT_TO_LEFT) => {
                format!("\u{2068}{name}\u{2069}")
            }
            Some(name) => name.into(),
            None => self.language.phrase(Phrase::Who(look.colour, self.players[seat.index()])),
        }
    }
}
