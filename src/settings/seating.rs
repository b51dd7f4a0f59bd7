//! Which child sits on which chair, and what she brings to it.

use std::fmt;

use carrot_rules::Player;
use carrot_trail::{ChildId, Progress};

use super::change::LookChange;
use super::table::Table;

/// Who a person on a chair is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sitter {
    /// The child whose picture is picked, if she has no chair of her own; otherwise a visitor.
    #[default]
    Anyone,
    /// A grown-up or a friend, who has no garden here.
    Visitor,
    Child(ChildId),
}

impl Sitter {
    pub(super) fn from_word(word: &str) -> Option<Self> {
        match word {
            "anyone" => Some(Self::Anyone),
            "visitor" => Some(Self::Visitor),
            _ => ChildId::from_word(word).map(Self::Child),
        }
    }
}

impl fmt::Display for Sitter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Anyone => f.write_str("anyone"),
            Self::Visitor => f.write_str("visitor"),
            Self::Child(id) => id.fmt(f),
        }
    }
}

impl Table {
    /// With the children on their chairs, each in her own colour and under her own name.
    pub fn seated(mut self, progress: &Progress) -> Self {
        let is_person = |chair: &usize| self.chairs[*chair].player == Some(Player::Human);
        let people: Vec<_> = self.taken().filter(is_person).collect();
        let is_alone = !progress.has_several();
        for &chair in &people {
            self.looks[chair].child = match self.chairs[chair].sitter {
                Sitter::Child(id) => progress.get(id).map(|_| id),
                _ => None,
            };
        }
        if self.chair_of(progress.playing()).is_none() {
            let open = || {
                people.iter().filter(|&&it| is_alone || self.chairs[it].sitter != Sitter::Visitor)
            };
            if let Some(&chair) =
                open().find(|&&it| self.looks[it].child.is_none()).or(open().next())
            {
                self.looks[chair].child = Some(progress.playing());
            }
        }
        // Of two children with one colour, the first keeps it.
        for &chair in people.iter().rev() {
            let child = self.looks[chair].child.and_then(|id| progress.get(id));
            if let Some((profile, colour)) =
                child.and_then(|it| Some((it.profile(), it.profile().colour?)))
            {
                LookChange::Colour(colour).apply(&mut self.looks, chair);
                self.looks[chair].rename(&profile.name);
                self.chairs[chair].is_little = profile.little;
            }
        }
        self
    }

    pub fn chair_of(&self, child: ChildId) -> Option<usize> {
        self.looks.iter().position(|look| look.child == Some(child))
    }

    /// A child has one chair, so she leaves any other to a visitor.
    pub(super) fn seat(&mut self, chair: usize, sitter: Sitter) {
        for other in self.chairs.iter_mut().filter(|other| other.sitter == sitter) {
            if matches!(sitter, Sitter::Child(_)) {
                other.sitter = Sitter::Visitor;
            }
        }
        self.set_player(chair, Some(Player::Human));
        if let Some(seat) = self.chairs.get_mut(chair) {
            seat.sitter = sitter;
            if matches!(sitter, Sitter::Child(_)) {
                self.forget_occupant(chair);
            }
        }
    }
}
