//! The messages that every language must have.

use carrot_bots::{Reason, Weather};
use carrot_game::link::LinkError;
use carrot_game::{Act, Clue, Colour, Destination, Ending, Obstacle, Praise};
use carrot_rules::{Burrow, Level, Place, Player, RecordError, Roll, Spring};
use carrot_trail::{Creature, Deed, Gift, Growth, Idea, Medal, ProgressError, Season, Thing};

use crate::lesson::Lesson;

/// The parts of the adults' page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    /// What the game is, and the ways to the rest.
    #[default]
    About,
    Players,
    Children,
    Bedtime,
    Access,
    Sharing,
    Teachers,
}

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
    Story(Act),
    Praise(Praise),

    // The child's controls.
    Play,
    Again,
    Gentle,
    Classic,
    Together,
    NewGame,
    NewGameQuestion,
    WhoPlays,
    YourBunny,
    WhichGame,
    Done,
    Home,
    Skip,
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
    OnTheirWay,
    Board,

    // Prompts during a game.
    Roll,
    WhichFace,
    PickBunny,
    PickEnd,
    Warning,
    GoAnyway,
    OnlyWay,
    Hop,
    FoxStays,
    Undone,
    AndMore,

    // The adults' pages.
    Adults,
    Topic(Topic),
    Little,
    GoodNight,
    WhatItIs,
    WaitsForNextGame,
    ThisGame,
    NextGame,
    BedtimeNote,
    LastOne,
    BedNow,
    DailyMinutes,
    NoLimit,
    ChildrenNote,
    WhoseFile,
    AddTo,
    NewChild,
    LeaveOut,
    ClassLesson,
    /// A paragraph to a line.
    ClassLessonText,
    Enter,
    WrongAnswer,
    Language,
    Speed,
    Slow,
    Normal,
    Fast,
    ReducedMotion,
    Sound,
    Effects,
    Music,
    Speech,
    SpeechNote,
    Voice,
    VoiceAuto,
    VoiceRecorded,
    VoiceOfDevice,
    VoiceNote,
    /// What a voice says when an adult chooses it.
    VoiceSample,
    Captions,
    Guides,
    GuidesNote,
    Lessons,
    LessonsNote,
    UndoSwitch,
    UndoNote,
    Scan,
    ScanNote,
    Classroom,
    ClassroomNote,
    RealDie,
    RealDieNote,
    CountByHand,
    CountByHandNote,
    ForgetLessons,
    WatchStory,
    WhoStarts,
    Chance,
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
    CarryNote,
    Export,
    Import,
    Link,
    CopyLink,
    Copied,
    NotCopied,
    Replay,
    ReplayTurn,
    ReplaceQuestion,
    Replace,
    Keep,
    Print,
    Install,
    InstallByHand,
    OfflineStoring,
    OfflineImpossible,
    About,
    Teaches,
    Privacy,
    PortalPrivacy,
    StorageBlocked,
    StorageFull,
    SetAside,
    ExportSetAside,
    RemoveSetAside,
    UnknownSetAside,
    RemoveQuestion,
    KeepSetAside,
    CannotOpen,
    CannotOpenFile,
    PuzzleFile,

    // The trail and the garden.
    Chapter(Idea),
    /// What the child is told as a puzzle opens.
    Idea(Idea),
    /// What a chapter practises, for adults.
    Skill(Idea),
    Clue(Clue),
    /// What a chapter's creature needs.
    Trouble(Idea),
    /// From a creature that has been helped, and whether it moves into her garden.
    Thanks(bool),
    Party,
    SidePath,
    PlayWithIt,
    BackToSkipped,
    Ending(Ending),
    Medal(Option<Medal>),
    Season(Option<Season>),
    Invitation(Level),
    Thing(Thing),
    NewGift(Gift),
    /// A bed, by what is in it.
    Bed(Option<Growth>),
    /// For a screen reader. `{thing}` and `{target}` stand for their names.
    Deed(Deed),
    /// The place with this number, of two rows of three, at which a key puts a thing down.
    Ground(usize),
    /// Some of the garden's controls, for one switch.
    Group,
    /// The picture of the child with this number.
    Child(usize),
    Trail,
    Garden,
    Present,
    MapWelcome,
    SowIt,
    WaterIt,
    PullIt,
    WhoIsHungry,
    OpenPresent,
    ChooseGift,
    PresentToCome,
    Endless,
    NextPuzzle,
    SkipPuzzle,
    StartAgain,
    Rewound,
    FoxWillSpeedUp,
    WhichChild,
    TrailNote,
    WholeTrail,
    WholeTrailNote,
    AddChild,
    ExportProgress,
    ImportProgress,
    Clear,
    ClearQuestion,
    Cancel,
    PrintSheets,
    SheetsNote,
    Answers,
    ProgressSetAside,
    CannotImport,
    ProgressImported,
    ImportedUnsaved,

    // The boards with surprises.
    WhichBoard,
    Meadow,
    Patch,
    Wood,
    Pond,
    OwnBoard,
    Carrot,
    Mushroom,
    Slide,
    PutAway,
    LayThings,
    PullEnd,
    PrintSurprises,
    PrintTreats,
    PrintSprings,
    PrintSpringLimits,

    // The printed sheets.
    PrintPieces,
    PrintDie,
    /// Before the number of a part of the board.
    PrintPart,
    PrintJoin,
    PrintSetup,
    PrintTurn,
    PrintHide,
    PrintValley,
    PrintFox,
    PrintSecondLap,
    PrintEnd,

    // The key to a sheet of puzzles.
    KeyBunny,
    KeyGolden,
    KeyBurrow,
    KeyValley,
    KeyEmptyBurrow,
    KeyWarren,
    KeyFriends,
    KeyFox,
    KeyFoxFace,
    KeyFastFox,
    KeyFoxAtWarren,
}

/// A message with names or numbers in it. `who` is what a seat is called.
#[derive(Clone, Copy)]
pub enum Phrase<'a> {
    Label(Label),
    /// A seat that has no name.
    Who(Colour, Player),
    Chair {
        colour: Colour,
        player: Option<Player>,
    },
    Turn {
        who: &'a str,
    },
    RollsForFox {
        who: &'a str,
    },
    Rolled(Roll),
    Bunny(Place),
    Destination(&'a Destination),
    /// The control that lights a quiet burrow.
    Burrow(Burrow),
    Lands {
        who: &'a str,
        to: Place,
    },
    Bounces {
        who: &'a str,
        off: Obstacle,
        to: Place,
    },
    Springs {
        who: &'a str,
        spring: Spring,
    },
    TakesTreat {
        who: &'a str,
    },
    /// Says that one lies on this cell.
    Treat(Place),
    /// Says where it lies and where it leads.
    Spring(Spring),
    /// The control by which its end is moved.
    SpringEnd(Spring),
    Stone(Place),
    Hides {
        who: &'a str,
        burrow: Burrow,
        carrots: u8,
    },
    Arrives {
        who: &'a str,
        carrots: u8,
    },
    Caught {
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
    Question {
        percent: u32,
        whole: u32,
    },
    /// The dice that are left in a puzzle.
    Dice(&'a [Roll]),
    Friends(&'a [(u8, Place)]),
    /// The carrots of a golden ending.
    Best(u8),
    /// A puzzle on the map, with its number in its chapter.
    Stop {
        idea: Idea,
        number: usize,
        medal: Option<Medal>,
    },
    /// What a child has gathered, and how many carrots the next gift still takes.
    Harvest {
        carrots: u32,
        golden: usize,
        to_next_gift: Option<u32>,
    },
    BadRecord(&'a RecordError),
    BadProgress(&'a ProgressError),
    BadLink(LinkError),
}

impl Label {
    /// From a chapter's creature, once its trouble is mended.
    pub fn thanks(idea: Idea) -> Self {
        Self::Thanks(matches!(idea.creature(), Creature::Neighbour(_)))
    }
}
