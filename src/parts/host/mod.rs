//! Talking with a page that embeds the game.

mod springroll;

use carrot_rules::reading::Object;
use carrot_rules::{Position, Seat};

use super::effect::{Effect, Effects, Report};
use springroll::Container;

#[derive(Clone, Debug, PartialEq)]
pub enum HostNews {
    /// A message from the parent window, as text.
    Message(String),
    /// The game's frame has gained or lost the focus.
    Focused(bool),
    /// A portal has paused or resumed the game.
    Paused(bool),
}

/// What a host wants of another part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Start,
    Help,
}

/// What the host has asked for. None of it is stored.
#[derive(Default)]
pub struct Host {
    /// Whether there is a host, and it has been told that the game is ready.
    is_greeted: bool,
    is_paused: bool,
    is_muted: bool,
    captions: Option<bool>,
    container: Container,
}

impl Host {
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether the host has silenced everything. Only the host can undo that.
    pub fn is_muted(&self) -> bool {
        self.volumes() == [0; 3]
    }

    /// Overrides the setting.
    pub fn captions(&self) -> Option<bool> {
        self.captions
    }

    /// The percentages for effects, music and speech.
    pub fn volumes(&self) -> [u8; 3] {
        if self.is_muted { [0; 3] } else { self.container.volumes() }
    }

    pub fn yield_captions(&mut self) {
        self.captions = None;
    }

    /// A malformed message is ignored.
    pub fn hear(&mut self, news: HostNews, effects: &mut Effects) -> Option<Command> {
        match news {
            HostNews::Focused(focused) => self.container.report_focus(focused, effects),
            HostNews::Paused(is_paused) => self.is_paused = is_paused,
            HostNews::Message(text) if text == springroll::CONNECTED => {
                self.container.connect(effects);
            }
            HostNews::Message(text) => return self.obey(&Object::of(&text), effects),
        }
        None
    }

    fn obey(&mut self, message: &Object, effects: &mut Effects) -> Option<Command> {
        let (kind, version) = (message.at("type").parse::<String>()?, message.at("carrotValley"));
        let kind = kind.as_str();
        if version.parse() == Some(f64::from(Report::VERSION)) {
            match kind {
                "start" => return Some(Command::Start),
                "pause" | "resume" => self.is_paused = kind == "pause",
                "mute" => self.is_muted = message.at("muted").parse()?,
                _ => {}
            }
        } else if version.present().is_none() {
            let data = message.at("data");
            match kind {
                "playHelp" => return Some(Command::Help),
                "pause" => self.is_paused = data.parse()?,
                "captionsMuted" => self.captions = Some(!data.parse::<bool>()?),
                _ => self.container.obey(kind, data, effects),
            }
        }
        None
    }

    pub fn greet(&mut self, resumed: bool, effects: &mut Effects) {
        self.is_greeted = true;
        effects.push(Effect::Report(Report::Ready { resumed }));
        effects.push(Effect::Post(springroll::CONNECTED.into()));
    }

    /// Reports a game that has come onto the board, unless it is over.
    pub fn report_start(&self, position: &Position, effects: &mut Effects) {
        if self.is_greeted && !position.is_over() {
            effects.push(Effect::Report(Report::Started { players: position.setup().players() }));
        }
    }

    /// Reports a game if it is over.
    pub fn report_finish(&self, position: &Position, effects: &mut Effects) {
        if let Some(winners) = position.winners().filter(|_| self.is_greeted) {
            let scores = position.setup().seats().map(|seat| position.bunnies(seat).carrots());
            let (scores, winners) = (scores.collect(), winners.map(Seat::index).collect());
            effects.push(Effect::Report(Report::Finished { scores, winners }));
        }
    }
}
