//! How the child's progress dresses the board, and the packs that this takes.

use carrot_trail::Season;

use super::{Screen, State};
use crate::components::{Decor, Outfit};
use crate::parts::{Dialog, Pack};
use crate::screens::garden::gift_art;
use crate::settings::Switch;

impl State {
    /// As much of the decor as has arrived in its packs.
    pub fn decor(&self) -> Decor {
        let (Decor { season, outfit }, packs) = (self.wanted_decor(), &self.parts.packs);
        Decor {
            season: season.filter(|&season| packs.has(Pack::Season(season))),
            outfit: outfit.filter(|_| packs.has(Pack::Garden)),
        }
    }

    pub(super) fn wanted_decor(&self) -> Decor {
        let parts = &self.parts;
        let child = Some(parts.children.child()).filter(|_| parts.is_on(Switch::Journey));
        let own = Some(parts.settings().table.own_colour());
        let colour = self.screen.cast(parts).map_or(own, |cast| cast.first_persons_colour());
        let worn = colour.zip(child.and_then(|child| child.wears()));
        Decor {
            season: match &self.screen {
                Screen::Puzzle(screen) => Some(Season::of(screen.puzzle.idea())),
                _ => child.and_then(|child| child.season()),
            },
            outfit: worn.map(|(colour, gift)| Outfit { colour, gift, art: gift_art(gift) }),
        }
    }

    /// Asks for the packs that the screen draws from, or soon will.
    pub(super) fn request_packs(&mut self) {
        let Decor { season, outfit } = self.wanted_decor();
        let mut packs = match &self.screen {
            Screen::Game(game) if !game.save().record.turns().is_empty() => vec![Pack::Feast],
            Screen::Replay(_) => vec![Pack::Feast],
            Screen::Map(_) => {
                [Pack::Map].into_iter().chain(Season::ALL.map(Pack::Season)).collect()
            }
            Screen::Garden(_) => vec![Pack::Garden],
            _ => Vec::new(),
        };
        packs.extend(season.map(Pack::Season));
        packs.extend(outfit.map(|_| Pack::Garden));
        packs.extend((self.parts.dialogs.top() == Some(&Dialog::Adults)).then_some(Pack::Print));
        for pack in packs {
            self.parts.packs.request(pack, &mut self.parts.effects);
        }
    }
}
