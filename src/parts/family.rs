//! The children at the table: who sits where, and whether a change is hers or the chair's.

use carrot_game::{Colour, Save};
use carrot_rules::Player;
use carrot_trail::{ChildId, Profile};

use super::Parts;
use crate::settings::{Change, LookChange, Sitter, Switch, Table};

impl Parts {
    /// The table for the next game, with the children on their chairs.
    pub fn table(&self) -> Table {
        let table = self.settings().table.clone();
        if self.is_on(Switch::Journey) { table.seated(self.children.progress()) } else { table }
    }

    /// The chair of the child who is playing, or else that of the first person.
    pub fn own_chair(&self) -> Option<usize> {
        let table = self.table();
        table.chair_of(self.children.progress().playing()).or(table.first_person())
    }

    /// That of the bunny of the child who is playing.
    pub fn own_colour(&self) -> Colour {
        let hers = self.children.child().profile().colour.filter(|_| self.is_on(Switch::Journey));
        hers.unwrap_or_else(|| self.table().looks[self.own_chair().unwrap_or(0)].colour)
    }

    /// The number of a child's picture, where there are children to tell apart.
    pub fn picture_of(&self, child: Option<ChildId>) -> Option<usize> {
        let progress = self.children.progress();
        let is_shown = progress.has_several() && self.is_on(Switch::Journey);
        child.filter(|&id| is_shown && progress.get(id).is_some()).map(|id| id.number)
    }

    /// Changes the settings, or the profile of the child on the chair that is changed.
    pub fn change(&mut self, change: Change) {
        let is_hers = match change {
            Change::Look(chair, LookChange::Colour(colour)) => {
                self.change_profile(chair, &|profile| profile.colour = Some(colour))
            }
            Change::Look(chair, LookChange::Name(ref name)) => {
                self.change_profile(chair, &|profile| profile.name = carrot_trail::plain_name(name))
            }
            Change::Little(chair, is_little) => {
                self.change_profile(chair, &|profile| profile.little = is_little)
            }
            Change::Seat(chair, sitter) => return self.seat(chair, sitter),
            _ => false,
        };
        if !is_hers {
            self.preferences.change(change, &mut self.effects);
        }
    }

    /// `false` unless a child with a profile sits there.
    fn change_profile(&mut self, chair: usize, change: &dyn Fn(&mut Profile)) -> bool {
        let id = self.table().looks.get(chair).and_then(|look| look.child);
        let has_profile = |&id: &ChildId| {
            self.children.progress().get(id).is_some_and(|it| it.profile().colour.is_some())
        };
        let Some(id) = id.filter(has_profile) else { return false };
        self.children.edit(
            |all| all.get_mut(id).into_iter().for_each(|it| change(it.change_profile())),
            &mut self.effects,
        );
        true
    }

    /// The other children stay where they are shown, and one of those at the table is then playing.
    fn seat(&mut self, chair: usize, sitter: Sitter) {
        let shown = self.table().looks.map(|look| look.child.map(Sitter::Child));
        let stays = (0..).zip(shown).filter_map(|(number, it)| Some((number, it?)));
        for (chair, sitter) in stays.chain([(chair, sitter)]) {
            self.preferences.change(Change::Seat(chair, sitter), &mut self.effects);
        }
        let chairs = self.settings().table.chairs;
        let seated = chairs
            .iter()
            .filter(|it| it.player == Some(Player::Human))
            .filter_map(|it| if let Sitter::Child(id) = it.sitter { Some(id) } else { None });
        self.play_as_one_of(&seated.collect::<Vec<_>>());
    }

    /// Lets the first of these children be the one who is playing, unless one of them is.
    pub fn play_as_one_of(&mut self, children: &[ChildId]) {
        let progress = self.children.progress();
        let first = children.iter().find(|&&id| progress.get(id).is_some());
        if let Some(id) = first.filter(|_| !children.contains(&progress.playing())) {
            self.children.edit(|all| all.switch_to(id.number), &mut self.effects);
        }
    }

    /// Gives the child who is playing a profile, made from her chair, if she has none.
    pub fn make_profile(&mut self) {
        let (table, chair) = (self.table(), self.own_chair().unwrap_or(0));
        let (look, is_little) = (&table.looks[chair], table.chairs[chair].is_little);
        self.children
            .edit(|all| all.inherit(look.colour, &look.typed_name, is_little), &mut self.effects);
    }

    pub fn add_child(&mut self) -> Option<ChildId> {
        self.make_profile();
        let mut added = None;
        self.children.edit(|all| added = all.add_child(), &mut self.effects);
        added
    }

    /// Seats this device's children in a game that does not say who plays. A game that has come
    /// home gets back its children and its names; in any other, the first person is the child who
    /// is playing.
    pub fn claim(&self, game: &mut Save, on_board: Option<&Save>) {
        if std::mem::replace(&mut game.is_seated, true) {
            return;
        }
        let known = on_board.filter(|save| save.is_same_game(game)).or(self.games.copy_of(game));
        if let Some(known) = known {
            for (look, ours) in game.looks.iter_mut().zip(&known.looks) {
                look.child = ours.child;
                if look.name().is_none() {
                    look.rename(&ours.typed_name);
                }
            }
        } else if let Some(seat) = game.players().iter().position(|&it| it == Player::Human) {
            let playing = self.children.progress().playing();
            game.looks[seat].child = self.is_on(Switch::Journey).then_some(playing);
        }
    }
}
