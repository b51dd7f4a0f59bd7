//! The messages that every language must have.

use carrot_bots::{Reason, Weather};
use carrot_rules::{Burrow, Place, Player, Roll};

use crate::state::game::End;
use crate::state::save::{Colour, Refusal};
use crate::state::settings::{Speed, Switch};
use crate::state::{Lesson, Question, StorageFault};

/// A message that is always the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    Title,
    /// The language's own name.
    LanguageName,
    Player(Option<Player>),
    Colour(Colour),
    Lesson(Lesson),
    Reason(Reason),
    Weather(Weather),

    // The child's controls.
    Play,
    Again,
    Gentle,
    Classic,
    WhoPlays,
    Menu,
    Resume,
    Leave,
    Paused,
    HowToPlay,
    Listen,
    Fullscreen,
    Undo,
    Hint,
    Describe,
    Close,
    Back,
    Next,
    OfflineReady,
    Board,

    // Prompts and calls during a game.
    Roll,
    WhichFace,
    PickBunny,
    PickEnd,
    Warning,
    FoxCall,
    SafeCall,
    TagCall,
    Bumped,
    Passed,
    Undone,

    // The adults' pages.
    Adults,
    Enter,
    WrongAnswer,
    Return,
    Settings,
    Language,
    Speed,
    SpeedName(Speed),
    ReducedMotion,
    Switch(Switch),
    /// The line under a switch; empty where it needs none.
    SwitchNote(Switch),
    Reteach,
    Seats,
    Name,
    ColourChoice,
    Bunnies,
    Help,
    SeatsNote,
    HouseRules,
    NextGameNote,
    FirstTakes,
    EachTakes,
    HungryFox,
    SleepyFox,
    Race,
    Team,
    AllBunnies,
    FewBunnies,
    Carry,
    CarryNote,
    Export,
    Import,
    Link,
    CopyLink,
    Replay,
    ReplayTurn,
    ReplaceQuestion,
    Replace,
    Keep,
    Print,
    Install,
    InstallByHand,
    About,
    Teaches,
    Privacy,
    Storage(StorageFault),
    SetAside,
    ExportSetAside,
    CannotOpen,

    // The printed sheets.
    PrintPieces,
    PrintDie,
    PrintSetup,
    PrintTurn,
    PrintFox,
    PrintEnd,
}

/// A message with names or numbers in it. `who` is what a seat is called.
#[derive(Clone, Copy)]
pub enum Phrase<'a> {
    Label(Label),
    Number(u8),
    Carrots(u8),
    /// A seat that has no name.
    Who(Colour, Player),
    Chair {
        colour: Colour,
        player: Option<Player>,
    },
    Starts {
        who: &'a str,
    },
    Turn {
        who: &'a str,
    },
    ThrowsForFox {
        who: &'a str,
    },
    Rolled(Roll),
    Bunny(Place),
    End(&'a End),
    Runs {
        who: &'a str,
        to: Place,
    },
    Hides {
        who: &'a str,
        burrow: Burrow,
        carrots: u8,
    },
    Arrives {
        who: &'a str,
        carrots: u8,
    },
    Tagged {
        who: &'a str,
        count: u8,
    },
    FoxSteps {
        to: Place,
        countdown: Option<u8>,
    },
    Board {
        fox: Place,
        pace: u8,
        burrows: [u8; 4],
    },
    Standing {
        who: &'a str,
        carrots: u8,
        /// How many bunnies are at each place that has any.
        places: &'a [(u8, Place)],
    },
    Score {
        who: &'a str,
        carrots: u8,
        saved: u8,
    },
    Basket {
        carrots: u8,
        target: u32,
    },
    Wins {
        who: &'a [String],
        carrots: u8,
    },
    TeamResult {
        won: bool,
        carrots: u8,
        target: u32,
    },
    Question(Question),
    Refusal(&'a Refusal),
}
