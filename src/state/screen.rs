//! What fills the page. Each screen owns its session, so neither exists without the other.

use carrot_game::{Cue, Game, Options, Replay, Session};

use crate::narration::{self, Cast};
use crate::parts::{Parts, Route};
use crate::screens::editor::EditorScreen;
use crate::screens::garden::GardenScreen;
use crate::screens::map::MapScreen;
use crate::screens::puzzle::PuzzleScreen;
use crate::screens::story::StoryScreen;
use crate::screens::{game, puzzle};
use crate::text::Label;

pub enum Screen {
    Home,
    Story(Box<StoryScreen>),
    /// The stored game.
    Game(Box<Game>),
    Replay(Box<Replay>),
    Map(MapScreen),
    Puzzle(Box<PuzzleScreen>),
    Garden(GardenScreen),
    Editor(EditorScreen),
    Bed,
}

impl Screen {
    pub fn session(&self) -> Option<&dyn Session> {
        match self {
            Self::Story(screen) => Some(&screen.story),
            Self::Game(game) => Some(&**game),
            Self::Replay(replay) => Some(&**replay),
            Self::Puzzle(screen) => Some(&screen.puzzle),
            Self::Home | Self::Bed | Self::Map(_) | Self::Garden(_) | Self::Editor(_) => None,
        }
    }

    pub(super) fn session_mut(&mut self) -> Option<&mut dyn Session> {
        match self {
            Self::Story(screen) => Some(&mut screen.story),
            Self::Game(game) => Some(&mut **game),
            Self::Replay(replay) => Some(&mut **replay),
            Self::Puzzle(screen) => Some(&mut screen.puzzle),
            Self::Home | Self::Bed | Self::Map(_) | Self::Garden(_) | Self::Editor(_) => None,
        }
    }

    /// Who plays on the board.
    pub fn cast(&self, parts: &Parts) -> Option<Cast> {
        match self {
            Self::Story(screen) => Some(screen.cast(parts)),
            Self::Game(game) => Some(Cast::of(game.save(), parts.language())),
            Self::Replay(replay) => Some(Cast::of(replay.save(), parts.language())),
            Self::Puzzle(_) => Some(puzzle::cast(parts)),
            Self::Home | Self::Bed | Self::Map(_) | Self::Garden(_) | Self::Editor(_) => None,
        }
    }

    /// Acts on the steps that the session has taken.
    pub(super) fn follow(&self, cues: &[Cue], parts: &mut Parts) -> Option<Route> {
        match self {
            Self::Story(screen) => return screen.follow(cues, parts),
            Self::Game(game) => game::follow(game, cues, parts),
            Self::Puzzle(screen) => screen.follow(cues, parts),
            Self::Home
            | Self::Bed
            | Self::Replay(_)
            | Self::Map(_)
            | Self::Garden(_)
            | Self::Editor(_) => {}
        }
        None
    }

    /// Where everything on the board stands, in words.
    pub fn describe(&self, parts: &Parts) -> Option<String> {
        let (session, cast) = (self.session()?, self.cast(parts)?);
        Some(match self {
            Self::Puzzle(screen) => narration::describe_puzzle(&screen.puzzle, &cast),
            Self::Game(game) => narration::describe(session, Some(game.position()), &cast),
            Self::Replay(replay) => {
                narration::describe(session, Some(replay.save().record.position()), &cast)
            }
            _ => narration::describe(session, None, &cast),
        })
    }

    /// What the narrator says to a child who has done nothing for a while.
    pub(super) fn prompt(&self, options: Options) -> Option<Label> {
        match self {
            Self::Story(screen) => Some(screen.prompt()),
            Self::Game(game) => game::prompt(game, options),
            _ => None,
        }
    }

    /// How long before the paw comes, where that is sooner than usual.
    pub(super) fn paw_ms(&self) -> Option<u32> {
        match self {
            Self::Story(screen) => screen.paw_ms(),
            Self::Puzzle(screen) if screen.puzzle.is_guided() => Some(puzzle::GUIDED_PAW_MS),
            _ => None,
        }
    }
}
