//! How the child's progress dresses the board, and the packs that this takes.

use carrot_game::Look;
use carrot_trail::{Child, ChildId, Colour, Season};

use super::{Screen, State};
use crate::components::Decor;
use crate::parts::{Dialog, Pack};
use crate::settings::Switch;

impl State {
    /// As much of the decor as has arrived in its packs.
    pub fn decor(&self) -> Decor {
        let (Decor { season, outfits }, packs) = (self.wanted_decor(), &self.parts.packs);
        // A puzzle's scenery is composed anew when its season comes, so that waits for the places.
        let has_places = !matches!(self.screen, Screen::Puzzle(_)) || packs.has(Pack::Places);
        Decor {
            season: season.filter(|&season| has_places && packs.has(Pack::Season(season))),
            outfits: if packs.has(Pack::Garden) { outfits } else { Default::default() },
        }
    }

    pub(super) fn wanted_decor(&self) -> Decor {
        let parts = &self.parts;
        let child = Some(parts.children.child()).filter(|_| parts.is_on(Switch::Journey));
        let wearers = match &self.screen {
            Screen::Game(game) => wearers(&game.save().looks),
            Screen::Replay(replay) => wearers(&replay.save().looks),
            Screen::Home => wearers(&parts.table().looks),
            screen => {
                let colour = screen.cast(parts).and_then(|cast| cast.first_persons_colour());
                vec![(
                    colour.unwrap_or_else(|| parts.own_colour()),
                    parts.children.progress().playing(),
                )]
            }
        };
        let mut outfits = Decor::default().outfits;
        for (colour, id) in wearers.into_iter().filter(|_| child.is_some()) {
            outfits[colour as usize] =
                parts.children.progress().get(id).map(Child::wears).unwrap_or_default();
        }
        let board = match &self.screen {
            Screen::Game(game) => game.save().ready_board(),
            Screen::Replay(replay) => replay.save().ready_board(),
            Screen::Home => parts.settings().table.board.ready(),
            _ => None,
        };
        Decor {
            season: match &self.screen {
                Screen::Puzzle(screen) => Some(Season::of(screen.puzzle.idea())),
                _ => board.map(Season::of_board).or(child.and_then(|child| child.season())),
            },
            outfits,
        }
    }

    /// Asks for the packs that the screen draws from, or soon will.
    pub(super) fn request_packs(&mut self) {
        let Decor { season, outfits } = self.wanted_decor();
        let mut packs = match &self.screen {
            Screen::Game(game) if !game.save().record.turns().is_empty() => vec![Pack::Feast],
            Screen::Replay(_) => vec![Pack::Feast],
            Screen::Map(_) => [Pack::Map, Pack::Garden, Pack::Places]
                .into_iter()
                .chain(Season::ALL.map(Pack::Season))
                .collect(),
            Screen::Puzzle(screen) => screen.packs(),
            Screen::Garden(_) => vec![Pack::Garden],
            _ => Vec::new(),
        };
        packs.extend(season.map(Pack::Season));
        packs.extend(outfits.iter().flatten().flatten().map(|_| Pack::Garden));
        packs.extend((self.parts.dialogs.top() == Some(&Dialog::Adults)).then_some(Pack::Print));
        for pack in packs {
            self.parts.packs.request(pack, &mut self.parts.effects);
        }
    }
}

fn wearers(looks: &[Look]) -> Vec<(Colour, ChildId)> {
    looks.iter().filter_map(|look| Some((look.colour, look.child?))).collect()
}
