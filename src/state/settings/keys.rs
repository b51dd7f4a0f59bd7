//! Settings as text. Storage and URL parameters use the same keys and the same values.

use carrot_json::Json;
use carrot_rules::{MAX_PLAYERS, Player, WordRule};

use super::{Litter, Motion, Settings, Speed, Switch, Table, word};
use crate::state::save::{Colour, Look};
use crate::text::Language;

/// The keys that a URL can preset, in the order in which they are read.
pub fn url_keys() -> Vec<&'static str> {
    let mut keys = vec!["lang", "motion", "speed"];
    keys.extend(TABLE_KEYS);
    keys.extend(WordRule::ALL.iter().map(|rule| rule.key()));
    keys.extend(Switch::ALL.iter().map(|&(key, _)| key));
    keys
}

/// What storage should hold after some changes. All else in it is kept, whether a later release
/// or another tab wrote it.
pub fn with_changes(stored: Option<&str>, changes: Pairs) -> String {
    let mut stored = Json::or_null(stored.unwrap_or_default());
    for (key, text) in changes {
        stored.set(key, Json::Text(text));
    }
    if stored.get("version").whole().is_none() {
        stored.set("version", VERSION.into());
    }
    stored.to_string()
}

/// Keys with their values.
pub type Pairs = Vec<(&'static str, String)>;

const VERSION: usize = 1;
/// With the house rules, these say what game is played.
const TABLE_KEYS: [&str; 4] = ["seats", "first", "goal", "bunnies"];
const ON: &[(&str, bool)] = &[("on", true), ("off", false)];
const TEAM: &[(&str, bool)] = &[("race", false), ("team", true)];
const EMPTY: &str = "empty";
const CHANCE: &str = "chance";
/// Names may hold commas, but never a line break.
const BETWEEN_NAMES: char = '\n';

impl Settings {
    /// The defaults, overlaid with whatever can be understood of the stored settings.
    pub(in crate::state) fn restored(language: Language, stored: Option<&str>) -> Self {
        let mut settings = Self {
            language,
            speed: Speed::Normal,
            motion: Motion::On,
            table: Table::default(),
            switches: Switch::ALL.map(|(_, on)| on),
            taught: 0,
            table_is_chosen: false,
        };
        let stored = Json::or_null(stored.unwrap_or_default());
        for (key, _) in settings.pairs() {
            stored.get(key).text().and_then(|text| settings.read(key, text));
        }
        settings
    }

    pub(in crate::state) fn pairs(&self) -> Pairs {
        let table = &self.table;
        let each = |between: char, text: &dyn Fn(&super::Chair) -> String| {
            table.chairs.each_ref().map(text).join(between.encode_utf8(&mut [0; 4]))
        };
        let mut pairs = vec![
            ("lang", self.language.tag().into()),
            ("motion", word(Motion::WORDS, self.motion).into()),
            ("speed", word(Speed::WORDS, self.speed).into()),
            ("taught", self.taught.to_string()),
            ("seats", each(',', &|chair| chair.player.map_or(EMPTY, Player::word).into())),
            ("first", table.first.map_or(CHANCE.into(), |chair| chair.to_string())),
            ("goal", word(TEAM, table.team).into()),
            ("bunnies", each(',', &|chair| chair.bunnies.word().into())),
            ("colours", each(',', &|chair| chair.look.colour.word().into())),
            ("help", each(',', &|chair| word(ON, chair.look.help).into())),
            ("names", each(BETWEEN_NAMES, &|chair| chair.look.typed.clone())),
        ];
        for rule in WordRule::ALL {
            pairs.push((rule.key(), rule.word(table.rules).into()));
        }
        for ((key, _), on) in Switch::ALL.into_iter().zip(self.switches) {
            pairs.push((key, word(ON, on).into()));
        }
        pairs
    }

    /// Sets one key from its text. `None` if it has no such value; then nothing changes.
    pub(in crate::state) fn read(&mut self, key: &str, text: &str) -> Option<()> {
        let mut table = self.table.clone();
        let items: Vec<&str> =
            text.split(if key == "names" { BETWEEN_NAMES } else { ',' }).collect();
        if items.len() > MAX_PLAYERS {
            return None;
        }
        let item = |chair: usize| items.get(chair).map(|item| item.trim());
        match key {
            "lang" => self.language = Language::from_tag(text)?,
            "motion" => self.motion = value(Motion::WORDS, text)?,
            "speed" => self.speed = value(Speed::WORDS, text)?,
            "taught" => self.taught = text.parse().ok()?,
            "seats" => {
                for (number, chair) in table.chairs.iter_mut().enumerate() {
                    let word = item(number).filter(|word| !word.eq_ignore_ascii_case(EMPTY));
                    chair.player = match word {
                        Some(word) => Some(Player::from_word(word)?),
                        None => None,
                    };
                }
                table.setup().ok()?;
            }
            "first" if text.eq_ignore_ascii_case(CHANCE) => table.first = None,
            "first" => {
                let chair = text.parse::<u32>().ok()? as usize;
                table.first = table.chairs.get(chair)?.player.map(|_| Some(chair))?;
            }
            "goal" => table.team = value(TEAM, text)?,
            "bunnies" if items.len() == 1 => table.give_all(value(Litter::WORDS, text)?),
            "bunnies" => {
                for (number, chair) in table.chairs.iter_mut().enumerate() {
                    chair.bunnies = value(Litter::WORDS, item(number).unwrap_or("all"))?;
                }
            }
            "colours" => {
                for number in 0..MAX_PLAYERS {
                    table.dress(number, Colour::from_word(item(number)?)?);
                }
            }
            "help" => {
                for (number, chair) in table.chairs.iter_mut().enumerate() {
                    chair.look.help = value(ON, item(number)?)?;
                }
            }
            "names" => table
                .chairs
                .iter_mut()
                .zip(&items)
                .for_each(|(chair, name)| Look::rename(&mut chair.look, name)),
            _ => match WordRule::named(key) {
                Some(rule) => table.rules = rule.choose(table.rules, text)?,
                None => {
                    self.switches[Switch::ALL.iter().position(|&(switch, _)| switch == key)?] =
                        value(ON, text)?
                }
            },
        }
        self.table = table;
        self.table_is_chosen |= TABLE_KEYS.contains(&key) || WordRule::named(key).is_some();
        Some(())
    }
}

fn value<T: Copy>(words: &[(&str, T)], text: &str) -> Option<T> {
    words.iter().find(|(word, _)| word.eq_ignore_ascii_case(text)).map(|&(_, value)| value)
}
