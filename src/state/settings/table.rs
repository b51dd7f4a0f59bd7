//! The table at which the next game will be played: four chairs, and the house rules.

use carrot_rules::{
    Carrots, Goal, HouseRules, Level, MAX_PLAYERS, Player, Record, Setup, SetupError, Temper,
};

use super::word;
use crate::state::save::{Colour, Dice, Look, Save};

/// How many bunnies a chair gets. The numbers follow the table as players come and go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Litter {
    All,
    /// A short game: three each, or two with four players.
    Few,
    AtMost(u8),
}

impl Litter {
    pub(super) const WORDS: &[(&str, Self)] = &[
        ("all", Self::All),
        ("few", Self::Few),
        ("1", Self::AtMost(1)),
        ("2", Self::AtMost(2)),
        ("3", Self::AtMost(3)),
        ("4", Self::AtMost(4)),
        ("5", Self::AtMost(5)),
    ];

    pub(super) fn word(self) -> &'static str {
        word(Self::WORDS, self)
    }

    pub fn count(self, setup: &Setup) -> u8 {
        match self {
            Self::All => setup.usual_bunnies(),
            Self::Few if setup.players() == MAX_PLAYERS => 2,
            Self::Few => 3,
            Self::AtMost(most) => most.min(setup.usual_bunnies()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chair {
    /// `None` if it is empty. The chairs that are taken become the game's seats.
    pub player: Option<Player>,
    pub look: Look,
    pub bunnies: Litter,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub chairs: [Chair; MAX_PLAYERS],
    /// The chair that starts; `None` leaves it to chance.
    pub first: Option<usize>,
    /// All but the goal, whose target depends on the rest of the table.
    pub rules: HouseRules,
    pub team: bool,
}

impl Default for Table {
    fn default() -> Self {
        let players = [Player::Human, Player::Computer(Level::Easy)];
        let chairs = Colour::ALL.map(|colour| Chair {
            player: players.get(colour as usize).copied(),
            look: Look { colour, typed: String::new(), help: true },
            bunnies: Litter::All,
        });
        Self { chairs, first: None, rules: HouseRules::default(), team: false }
    }
}

impl Table {
    /// The chairs that are taken, with their numbers.
    pub fn taken(&self) -> impl Iterator<Item = (usize, &Chair)> {
        self.chairs.iter().enumerate().filter(|(_, chair)| chair.player.is_some())
    }

    /// Whether the game still has enough players without this chair.
    pub fn can_empty(&self, chair: usize) -> bool {
        Setup::new(self.taken().filter(|&(number, _)| number != chair).count()).is_ok()
    }

    /// The table as a race that seat 0 starts.
    pub fn setup(&self) -> Result<Setup, SetupError> {
        let setup = Setup::new(self.taken().count())?.with_rules(self.rules);
        let bunnies: Vec<usize> =
            self.taken().map(|(_, chair)| chair.bunnies.count(&setup).into()).collect();
        setup.with_bunnies(&bunnies)
    }

    pub fn new_game(&self, seed: u64) -> Result<Save, SetupError> {
        let (setup, dice) = (self.setup()?, Dice::new(seed));
        let mut rules = self.rules;
        if self.team {
            rules.goal = Goal::Team { target: carrot_bots::team_target(&setup) };
        }
        let chosen = self.taken().position(|(number, _)| Some(number) == self.first);
        let setup = setup
            .with_rules(rules)
            .with_first(chosen.unwrap_or_else(|| dice.occasion(0, setup.players())))?;
        let players: Vec<_> = self.chairs.iter().filter_map(|chair| chair.player).collect();
        let looks = self.taken().map(|(_, chair)| chair.look.clone()).collect();
        Ok(Save { record: Record::new(setup).with_players(&players)?, dice, looks })
    }

    /// Whether this table would give a game like that one, whoever starts.
    pub fn would_play(&self, other: &Record) -> bool {
        let theirs = other.setup();
        self.new_game(0).is_ok_and(|Save { record, .. }| {
            record.setup().with_first(theirs.first().index()).as_ref() == Ok(theirs)
                && theirs.seats().all(|seat| record.player(seat) == other.player(seat))
        })
    }

    /// Does to a seat's look what has been done to the chair that had its colour. The game may
    /// have come from another table, so what was not changed here stays as the game has it.
    pub fn restyle(&self, before: &Self, look: &mut Look) {
        let chairs = before.chairs.iter().zip(&self.chairs);
        let mut looks = chairs.map(|(was, is)| (&was.look, &is.look));
        let Some((was, is)) = looks.find(|(was, _)| was.colour == look.colour) else { return };
        look.colour = is.colour;
        if is.help != was.help {
            look.help = is.help;
        }
        if is.typed != was.typed {
            look.rename(&is.typed);
        }
    }

    /// Whether the two differ in nothing but looks.
    pub fn plays_like(&self, other: &Self) -> bool {
        let play = |table: &Self| {
            (
                table.first,
                table.rules,
                table.team,
                table.chairs.each_ref().map(|chair| (chair.player, chair.bunnies)),
            )
        };
        play(self) == play(other)
    }

    /// Whether the table is exactly the gentle game, or exactly the classic one.
    pub fn is_gentle(&self, gentle: bool) -> bool {
        let mut made = self.clone();
        made.make_gentle(gentle);
        made.setup() == self.setup()
    }

    pub(super) fn make_gentle(&mut self, gentle: bool) {
        self.rules = HouseRules::default();
        if gentle {
            (self.rules.carrots, self.rules.fox) = (Carrots::Each, Temper::Sleepy);
        }
        self.give_all(if gentle { Litter::Few } else { Litter::All });
    }

    pub(super) fn give_all(&mut self, litter: Litter) {
        self.chairs.iter_mut().for_each(|chair| chair.bunnies = litter);
    }

    pub(super) fn seat(&mut self, number: usize, player: Option<Player>) {
        if let (true, Some(chair)) =
            (player.is_some() || self.can_empty(number), self.chairs.get_mut(number))
        {
            chair.player = player;
            self.first = self.first.filter(|&first| first != number || player.is_some());
        }
    }

    /// Gives a chair a colour; whoever had it gets the chair's old one.
    pub(super) fn dress(&mut self, number: usize, colour: Colour) {
        let Some(old) = self.chairs.get(number).map(|chair| chair.look.colour) else {
            return;
        };
        for look in self.chairs.iter_mut().map(|chair| &mut chair.look) {
            if look.colour == colour || look.colour == old {
                look.colour = if look.colour == old { colour } else { old };
            }
        }
    }
}
