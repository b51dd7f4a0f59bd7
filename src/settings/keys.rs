//! Settings as text. Storage and URL parameters use the same keys and the same values.

use carrot_game::Colour;
use carrot_rules::reading::Object;
use carrot_rules::{MAX_PLAYERS, Player, WordRule};

use super::bedtime::Playtime;
use super::board::BoardChoice;
use super::bunny_count::BunnyCount;
use super::change::{Change, LookChange};
use super::seating::Sitter;
use super::table::Table;
use super::values::{Motion, Settings, Speed, Switch, VoiceChoice};
use crate::text::Language;

const VERSION: u32 = 1;
/// With the house rules, these say what game is played.
const TABLE_KEYS: [&str; 5] = ["seats", "first", "goal", "bunnies", "surprises"];
const EMPTY: &str = "empty";
const CHANCE: &str = "chance";
/// Names may hold commas, but never a line break.
const BETWEEN_NAMES: &str = "\n";

/// The keys that a URL can preset, in the order in which they are read.
pub fn url_keys() -> Vec<&'static str> {
    let mut keys = vec!["lang", "motion", "speed", "voice"];
    keys.extend(TABLE_KEYS);
    keys.extend(WordRule::ALL.iter().map(|rule| rule.key()));
    keys.extend(Switch::ALL.iter().map(|&(key, _)| key));
    keys
}

/// Whether a key says what game is played.
pub fn is_table_key(key: &str) -> bool {
    TABLE_KEYS.contains(&key) || WordRule::named(key).is_some()
}

/// What storage should hold after a change. The change is made to the stored settings, not to this
/// tab's, so a URL's presets stay out, and what another tab or a later release wrote stays in.
pub fn stored_after(stored: Option<&str>, change: &Change) -> String {
    let mut settings = Settings::new(Language::default());
    settings.restore(stored.unwrap_or_default(), &[]);
    let before = settings.pairs();
    change.apply(&mut settings);
    // The default language is the browser's, so any choice of one must be written.
    let is_language = matches!(change, Change::Language(_));
    let old = Object::of(stored.unwrap_or_default());
    let mut new = Vec::new();
    if old.at("version").parse::<f64>().is_none() {
        new.push(("version", VERSION.to_string()));
    }
    for pair in settings.pairs() {
        if !before.contains(&pair) || (is_language && pair.0 == "lang") {
            new.push((pair.0, quoted(&pair.1)));
        }
    }
    let is_kept = |key: &str| !new.iter().any(|(other, _)| other.eq_ignore_ascii_case(key));
    let entry = |key, json: &str| format!("{}:{json}", quoted(key));
    let kept = old.entries("").filter(|(key, _)| is_kept(key));
    let mut entries: Vec<_> = kept.map(|(key, value)| entry(key, value.json())).collect();
    entries.extend(new.iter().map(|(key, json)| entry(key, json)));
    format!("{{{}}}", entries.join(","))
}

fn quoted(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

impl Settings {
    /// Takes whatever can be understood of the stored settings, apart from these keys.
    pub fn restore(&mut self, stored: &str, except: &[&str]) {
        let stored = Object::of(stored);
        for (key, _) in self.pairs().into_iter().filter(|(key, _)| !except.contains(key)) {
            if let Some(text) = stored.at(key).parse::<String>() {
                self.set(key, &text);
            }
        }
    }

    /// Every key, with its value.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let Table { chairs, looks, first, rules, team, board } = &self.table;
        let seats = chairs.map(|chair| chair.player.map_or(EMPTY, Player::word));
        let mut pairs = vec![
            ("lang", self.language.tag().into()),
            ("motion", self.motion.word().into()),
            ("speed", self.speed.word().into()),
            ("voice", self.voice.word().into()),
            ("taught", self.taught.to_string()),
            ("daily", self.daily_minutes.to_string()),
            ("playtime", self.playtime.to_string()),
            ("seats", seats.join(",")),
            ("first", first.map_or(CHANCE.into(), |chair| chair.to_string())),
            ("goal", goal(*team).into()),
            ("surprises", board.word().into()),
            ("bunnies", chairs.map(|chair| chair.bunnies.to_string()).join(",")),
            ("sitters", chairs.map(|chair| chair.sitter.to_string()).join(",")),
            ("little", chairs.map(|chair| on_or_off(chair.is_little)).join(",")),
            ("colours", looks.each_ref().map(|look| look.colour.word()).join(",")),
            ("help", looks.each_ref().map(|look| on_or_off(look.help)).join(",")),
            ("names", looks.each_ref().map(|look| look.typed_name.as_str()).join(BETWEEN_NAMES)),
        ];
        for rule in WordRule::ALL {
            pairs.push((rule.key(), rule.word(*rules).into()));
        }
        for ((key, _), on) in Switch::ALL.into_iter().zip(self.switches) {
            pairs.push((key, on_or_off(on).into()));
        }
        pairs
    }

    /// Sets one key from its text. `None` if it has no such value; then nothing changes.
    pub fn set(&mut self, key: &str, text: &str) -> Option<()> {
        match (key, Switch::ALL.iter().position(|&(switch, _)| switch == key)) {
            ("lang", _) => self.language = Language::from_tag(text)?,
            ("motion", _) => self.motion = find(Motion::ALL, Motion::word, text)?,
            ("speed", _) => self.speed = find(Speed::ALL, Speed::word, text)?,
            ("voice", _) => self.voice = find(VoiceChoice::ALL, VoiceChoice::word, text)?,
            ("taught", _) => self.taught = text.parse().ok()?,
            ("daily", _) => self.daily_minutes = text.parse().ok()?,
            ("playtime", _) => self.playtime = Playtime::from_word(text)?,
            (_, Some(switch)) => self.switches[switch] = find([true, false], on_or_off, text)?,
            _ => self.table = with_key(self.table.clone(), key, text)?,
        }
        Some(())
    }
}

fn with_key(mut table: Table, key: &str, text: &str) -> Option<Table> {
    let items: Vec<&str> = text.split(if key == "names" { BETWEEN_NAMES } else { "," }).collect();
    if items.len() > MAX_PLAYERS {
        return None;
    }
    match key {
        "first" if text.eq_ignore_ascii_case(CHANCE) => table.first = None,
        "first" => {
            let wanted: usize = text.parse().ok()?;
            let chair = table.taken().find(|&chair| chair == wanted)?;
            table.first = Some(chair);
        }
        "goal" => table.team = find([true, false], goal, text)?,
        "surprises" => table.board = find(BoardChoice::ALL, BoardChoice::word, text)?,
        "seats" | "sitters" | "little" | "bunnies" | "colours" | "help" | "names" => {
            let is_for_all = key == "bunnies" && items.len() == 1;
            for chair in 0..MAX_PLAYERS {
                let item = items.get(if is_for_all { 0 } else { chair }).copied();
                set_chair(&mut table, chair, key, item)?;
            }
            table.setup().ok()?;
        }
        _ => table.rules = WordRule::named(key)?.choose(table.rules, text)?,
    }
    Some(table)
}

/// `item` is `None` where the list ends before this chair.
fn set_chair(table: &mut Table, chair: usize, key: &str, item: Option<&str>) -> Option<()> {
    let word = item.map(str::trim);
    match key {
        "seats" => {
            table.chairs[chair].player = match word {
                Some(word) if !word.eq_ignore_ascii_case(EMPTY) => Some(Player::from_word(word)?),
                _ => None,
            }
        }
        "bunnies" => table.chairs[chair].bunnies = BunnyCount::from_word(word.unwrap_or("all"))?,
        "sitters" => table.chairs[chair].sitter = Sitter::from_word(word?)?,
        "little" => table.chairs[chair].is_little = find([true, false], on_or_off, word?)?,
        "colours" => LookChange::Colour(Colour::from_word(word?)?).apply(&mut table.looks, chair),
        "help" => table.looks[chair].help = find([true, false], on_or_off, word?)?,
        _ => table.looks[chair].rename(item.unwrap_or_default()),
    }
    Some(())
}

fn on_or_off(on: bool) -> &'static str {
    if on { "on" } else { "off" }
}

fn goal(team: bool) -> &'static str {
    if team { "team" } else { "race" }
}

/// The value that has this word, in any letter case.
fn find<T: Copy, const N: usize>(
    values: [T; N],
    word: fn(T) -> &'static str,
    text: &str,
) -> Option<T> {
    values.into_iter().find(|&value| word(value).eq_ignore_ascii_case(text))
}
