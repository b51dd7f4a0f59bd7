//! The table at which the next game will be played: four chairs, and the house rules.

use carrot_game::{Colour, Dice, Look, Save, on_board};
use carrot_rules::{
    Carrots, Goal, HouseRules, Level, MAX_PLAYERS, Player, Record, Setup, SetupError, Surprises,
    Temper,
};

use super::board::BoardChoice;
use super::bunny_count::BunnyCount;
use super::seating::Sitter;

/// The games that a child can choose by their pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Gentle,
    Classic,
    /// The gentle game, as one team.
    Together,
}

impl Mode {
    fn rules(self) -> HouseRules {
        let mut rules = HouseRules::default();
        if self != Self::Classic {
            (rules.carrots, rules.fox) = (Carrots::Each, Temper::Sleepy);
        }
        rules
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chair {
    /// `None` if it is empty. The chairs that are taken become the game's seats.
    pub player: Option<Player>,
    pub bunnies: BunnyCount,
    pub sitter: Sitter,
    /// A little one has help, and more bunnies than the others.
    pub is_little: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub chairs: [Chair; MAX_PLAYERS],
    /// One for each chair.
    pub looks: [Look; MAX_PLAYERS],
    /// The chair that starts; `None` leaves it to chance.
    pub first: Option<usize>,
    /// All but the goal, whose target depends on the rest of the table.
    pub rules: HouseRules,
    pub team: bool,
    pub board: BoardChoice,
}

impl Default for Table {
    fn default() -> Self {
        let players = [Some(Player::Human), Some(Player::Computer(Level::Easy)), None, None];
        Self {
            chairs: players.map(|player| Chair { player, ..Chair::default() }),
            looks: Colour::ALL.map(Look::new),
            first: None,
            rules: HouseRules::default(),
            team: false,
            board: BoardChoice::default(),
        }
    }
}

impl Table {
    /// The numbers of the chairs that are taken, in the order of the game's seats.
    pub fn taken(&self) -> impl Iterator<Item = usize> + Clone {
        (0..MAX_PLAYERS).filter(|&chair| self.chairs[chair].player.is_some())
    }

    /// The first chair in which a person sits.
    pub fn first_person(&self) -> Option<usize> {
        self.chairs.iter().position(|chair| chair.player == Some(Player::Human))
    }

    /// The same rules, for the person on this chair and one computer player.
    pub fn with_rival(&self, hers: usize, level: Level) -> Self {
        let (mut table, next) =
            (Self { first: Some(hers), ..self.clone() }, (hers + 1) % MAX_PLAYERS);
        table.set_player(next, Some(Player::Computer(level)));
        for (number, chair) in table.chairs.iter_mut().enumerate().filter(|(it, _)| *it != next) {
            chair.player = (number == hers).then_some(Player::Human);
        }
        table
    }

    /// The child's chair, if all the other players are computers.
    pub fn only_person(&self) -> Option<usize> {
        let people = self.chairs.iter().filter(|chair| chair.player == Some(Player::Human));
        self.first_person().filter(|_| people.count() == 1)
    }

    /// Whether the game still has enough players without this chair.
    pub fn can_empty(&self, chair: usize) -> bool {
        Setup::new(self.taken().filter(|&other| other != chair).count()).is_ok()
    }

    /// The table as a game on the bare ring that seat 0 starts.
    pub fn setup(&self) -> Result<Setup, SetupError> {
        let mut rules = self.rules;
        let setup = Setup::new(self.taken().count())?.with_rules(rules);
        let bunnies = self.taken().map(|chair| self.bunnies(chair, &setup).into());
        let setup = setup.with_bunnies(&bunnies.collect::<Vec<usize>>())?;
        if self.team {
            rules.goal = Goal::Team { target: carrot_bots::team_target(&setup) };
        }
        Ok(setup.with_rules(rules))
    }

    /// How many bunnies a chair gets.
    pub fn bunnies(&self, chair: usize, setup: &Setup) -> u8 {
        let (Chair { bunnies, is_little, .. }, chairs) =
            (self.chairs[chair], self.taken().map(|it| self.chairs[it]));
        if !self.team && chairs.clone().any(|other| other.is_little != is_little) {
            return bunnies.evened(setup, is_little);
        }
        let limits = chairs.map(|other| other.bunnies.at_most.unwrap_or(setup.usual_bunnies()));
        bunnies.number(setup, limits.max().unwrap_or(0))
    }

    /// `own` is the board that the child has laid out.
    pub fn new_game(&self, seed: u64, own: Surprises) -> Result<Save, SetupError> {
        let (setup, dice) =
            (on_board(self.setup()?, self.board.lay_out(seed, own)), Dice::new(seed));
        let chosen = self.taken().position(|chair| Some(chair) == self.first);
        let setup = setup.with_first(chosen.unwrap_or(dice.variation(0, setup.players())))?;
        let look = |chair: usize| {
            let look = self.looks[chair].clone();
            Look { help: look.help || self.chairs[chair].is_little, ..look }
        };
        let record = Record::new(setup).with_players(&self.players())?;
        Ok(Save { is_seated: true, ..Save::new(record, dice, self.taken().map(look).collect()) })
    }

    /// Whether this table would give a game like that one, whoever starts.
    pub fn would_play(&self, game: &Save, own: Surprises) -> bool {
        let surprises = self.board.lay_out(game.dice.seed(), own);
        let children = self.taken().map(|chair| self.looks[chair].child);
        children.eq(game.looks.iter().map(|look| look.child))
            && self.players() == game.players()
            && self.setup().map(|setup| on_board(setup, surprises))
                == game.record.setup().with_first(0)
    }

    /// Whether a game's players are this table's, in the same colours.
    pub fn has_players_of(&self, game: &Save) -> bool {
        let who = |look: &Look| (look.colour, look.child.filter(|_| game.is_seated));
        let ours = self.taken().map(|chair| who(&self.looks[chair]));
        self.players() == game.players() && ours.eq(game.looks.iter().map(who))
    }

    /// Whether the two differ in nothing but looks.
    pub fn plays_like(&self, other: &Self) -> bool {
        *self == Self { looks: self.looks.clone(), ..other.clone() }
    }

    /// `None` if the house rules are a mixture of the adults' own.
    pub fn mode(&self) -> Option<Mode> {
        let is_played = |mode: &Mode| {
            self.rules == mode.rules() && self.has_few_bunnies() == (*mode == Mode::Gentle)
        };
        if self.team {
            Some(Mode::Together)
        } else {
            [Mode::Gentle, Mode::Classic].into_iter().find(is_played)
        }
    }

    pub fn has_few_bunnies(&self) -> bool {
        self.taken().any(|chair| self.chairs[chair].bunnies.few)
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.rules = mode.rules();
        self.team = mode == Mode::Together;
        self.set_few_bunnies(mode != Mode::Classic);
    }

    /// Keeps any handicap. A limit that every player has is none, and goes.
    pub(super) fn set_few_bunnies(&mut self, few: bool) {
        let limits: Vec<_> = self.taken().map(|chair| self.chairs[chair].bunnies.at_most).collect();
        let is_even = limits.iter().all(|limit| Some(limit) == limits.first());
        for Chair { bunnies, .. } in &mut self.chairs {
            *bunnies = BunnyCount { few, at_most: bunnies.at_most.filter(|_| !is_even) };
        }
    }

    pub(super) fn set_player(&mut self, chair: usize, player: Option<Player>) {
        if chair < MAX_PLAYERS && (player.is_some() || self.can_empty(chair)) {
            if self.chairs[chair].player != player {
                self.forget_occupant(chair);
                self.chairs[chair].sitter = Sitter::Anyone;
            }
            self.chairs[chair].player = player;
            self.first = self.first.filter(|&first| first != chair || player.is_some());
        }
    }

    /// A name belongs to whoever had the chair, and not to the next to take it.
    pub(super) fn forget_occupant(&mut self, chair: usize) {
        self.looks[chair].rename("");
        self.chairs[chair].is_little = false;
    }

    fn players(&self) -> Vec<Player> {
        self.chairs.iter().filter_map(|chair| chair.player).collect()
    }
}
