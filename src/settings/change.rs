//! The changes that can be made to the settings.

use carrot_game::{Colour, Look};
use carrot_rules::{Player, WordRule};

use super::bedtime::{Day, Playtime, Stage};
use super::board::BoardChoice;
use super::bunny_count::BunnyCount;
use super::seating::Sitter;
use super::table::Mode;
use super::values::{Motion, Settings, Speed, Switch, VoiceChoice};
use crate::lesson::Lesson;
use crate::text::Language;

/// Each touches as little as it can, so that it also fits settings that another tab has changed.
/// A `usize` is the number of a chair.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Language(Language),
    Speed(Speed),
    Motion(Motion),
    Voice(VoiceChoice),
    Switch(Switch, bool),
    Taught(Lesson),
    ForgetLessons,
    Player(usize, Option<Player>),
    Seat(usize, Sitter),
    Little(usize, bool),
    Look(usize, LookChange),
    Bunnies(usize, BunnyCount),
    FewBunnies(bool),
    /// `None` leaves it to chance.
    First(Option<usize>),
    Mode(Mode),
    Rule {
        key: &'static str,
        word: &'static str,
    },
    Team(bool),
    /// The minutes of play in a day; 0 for no limit.
    DailyMinutes(u32),
    MinutePlayed(Day),
    Bedtime(Day, Stage),
    /// Starts the day afresh.
    Wake,
    Board(BoardChoice),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LookChange {
    Colour(Colour),
    Name(String),
    Help(bool),
}

impl LookChange {
    /// Changes one of some looks. Whoever had the new colour gets the old one.
    pub fn apply(&self, looks: &mut [Look], index: usize) {
        let Some(look) = looks.get_mut(index) else { return };
        match *self {
            Self::Name(ref name) => look.rename(name),
            Self::Help(help) => look.help = help,
            Self::Colour(colour) => {
                let old = look.colour;
                if let Some(owner) = looks.iter_mut().find(|other| other.colour == colour) {
                    owner.colour = old;
                }
                looks[index].colour = colour;
            }
        }
    }
}

impl Change {
    pub fn apply(&self, settings: &mut Settings) {
        let table = &mut settings.table;
        match *self {
            Self::Language(language) => settings.language = language,
            Self::Speed(speed) => settings.speed = speed,
            Self::Motion(motion) => settings.motion = motion,
            Self::Voice(voice) => settings.voice = voice,
            Self::Switch(switch, on) => settings.switches[switch as usize] = on,
            Self::Taught(lesson) => settings.taught |= 1 << lesson as u32,
            Self::ForgetLessons => {
                settings.taught = 0;
                settings.switches[Switch::Lessons as usize] = true;
            }
            Self::Player(chair, player) => table.set_player(chair, player),
            Self::Seat(chair, sitter) => table.seat(chair, sitter),
            Self::Little(chair, is_little) => {
                table
                    .chairs
                    .get_mut(chair)
                    .into_iter()
                    .for_each(|chair| chair.is_little = is_little);
            }
            Self::Look(chair, ref change) => change.apply(&mut table.looks, chair),
            Self::Bunnies(chair, count) => {
                if let Some(chair) = table.chairs.get_mut(chair) {
                    chair.bunnies = count;
                }
            }
            Self::FewBunnies(few) => table.set_few_bunnies(few),
            Self::First(chair) => table.first = chair,
            Self::Mode(mode) => table.set_mode(mode),
            Self::Rule { key, word } => {
                let rules = WordRule::named(key).and_then(|rule| rule.choose(table.rules, word));
                table.rules = rules.unwrap_or(table.rules);
            }
            Self::Team(team) => table.team = team,
            Self::DailyMinutes(minutes) => settings.daily_minutes = minutes,
            Self::MinutePlayed(day) => {
                settings.playtime = settings.playtime.on(day);
                settings.playtime.minutes = settings.playtime.minutes.saturating_add(1);
            }
            Self::Bedtime(day, stage) => {
                settings.playtime = settings.playtime.on(day);
                settings.playtime.stage = stage;
            }
            Self::Wake => settings.playtime = Playtime::default(),
            Self::Board(board) => table.board = board,
        }
    }
}
