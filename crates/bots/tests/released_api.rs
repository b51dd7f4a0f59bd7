//! A program that uses all that the releases of `carrot-rules` and `carrot-bots` have made public.
//!
//! Most of it checks by compiling. Add to it when a release adds to the interface; a change that
//! needs a line here to be altered or removed breaks other people's programs.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::io::Read;
use std::num::NonZeroU32;
use std::panic::{RefUnwindSafe, UnwindSafe};

use carrot_bots::{
    Hint, Outlook, Reason, Solution, Weather, choose, hint, outlook, solve, team_target,
};
use carrot_rules::{
    Attempt, Bunnies, Burrow, CELLS, Carrots, Cause, Event, Fox, Goal, HouseRules, IllegalTurn,
    Level, MAX_PLAYERS, MAX_RECORD_BYTES, Move, Outcome, Place, Player, Position, Puzzle,
    PuzzleError, Puzzles, Record, RecordError, Records, Roll, Seat, Setup, SetupError, Temper,
    Turn, VALLEY_CARROTS, WordRule,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Each of the types has the traits, and can be shared between threads.
macro_rules! implements {
    ($($type:ty),+ => $($traits:tt)+) => {{
        fn check<T: $($traits)+ + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
        $(check::<$type>();)+
    }};
}

fn traits() {
    implements!(Place, Burrow, Fox, Roll, Seat => Copy + Debug + Ord + Hash);
    implements!(Bunnies, Level, Position, Setup, Move, Turn => Copy + Debug + Eq + Hash);
    implements!(Carrots, Temper, Goal, HouseRules, Player => Copy + Debug + Default + Eq + Hash);
    implements!(Reason, Weather => Copy + Debug + Eq + Hash);
    implements!(Event, Hint, Outlook => Copy + Debug + Eq);
    implements!(WordRule => Copy + Debug);
    implements!(Record => Clone + Debug + Eq);
    implements!(Position, Turn, Record, Puzzle => Serialize);
    implements!(SetupError, IllegalTurn, PuzzleError => Copy + Eq + Error);
    implements!(Cause => Clone + Eq + Error + From<SetupError> + From<IllegalTurn>);
    implements!(Cause => From<PuzzleError>);
    implements!(RecordError => Clone + Eq + Error + From<Cause>);
    implements!(Records<&'static [u8]> => Iterator<Item = Result<Record, RecordError>>);
    implements!(Puzzle, Attempt, Outcome => Copy + Debug + Eq + Hash);
    implements!(Solution => Clone + Debug + PartialEq);
    implements!(Puzzles<&'static [u8]> => Iterator<Item = Result<Puzzle, RecordError>>);
}

fn board() {
    let _: fn(u8) -> Option<Place> = Place::new;
    let _: fn(Place) -> u8 = Place::number;
    let _: fn(Place, u8) -> Option<Burrow> = Place::burrow_within;
    let _: fn(Burrow) -> usize = Burrow::index;
    let _: fn(Burrow) -> Place = Burrow::door;
    let _: fn(Burrow) -> u8 = Burrow::carrots;
    let _: fn(Fox) -> u8 = Fox::number;
    let _: fn(Fox) -> Place = Fox::cell;
    let _: fn(Fox) -> bool = Fox::on_second_lap;
    let _: fn(Fox) -> Option<Fox> = Fox::next;
    let _: fn(Fox) -> Option<u8> = Fox::steps_to_warren;
    let _: fn(Roll) -> u8 = Roll::steps;
    let _: fn(Move) -> Option<Place> = Move::from;
}

fn setup() {
    let _: fn(Seat) -> usize = Seat::index;
    let _: fn(usize) -> Result<Setup, SetupError> = Setup::new;
    let _: fn(Setup, usize) -> Result<Setup, SetupError> = Setup::with_first;
    let _: fn(Setup, HouseRules) -> Setup = Setup::with_rules;
    let _: fn(Setup, &[usize]) -> Result<Setup, SetupError> = Setup::with_bunnies;
    let _: fn(&Setup) -> usize = Setup::players;
    let _: fn(&Setup) -> Seat = Setup::first;
    let _: fn(&Setup, Seat) -> Seat = Setup::after;
    let _: fn(&Setup) -> HouseRules = Setup::rules;
    let _: fn(&Setup, Seat) -> u8 = Setup::bunnies;
    let _: fn(&Setup) -> u8 = Setup::usual_bunnies;
    let _: fn(&str) -> Option<WordRule> = WordRule::named;
    let _: fn(WordRule) -> &'static str = WordRule::key;
    let _: fn(WordRule, HouseRules) -> &'static str = WordRule::word;
    let _: fn(WordRule, HouseRules, &str) -> Option<HouseRules> = WordRule::choose;
    let _: fn(Player) -> &'static str = Player::word;
    let _: fn(&str) -> Option<Player> = Player::from_word;
}

fn position() {
    let _: fn(Setup) -> Position = Position::new;
    let _: fn(&Position) -> &Setup = Position::setup;
    let _: fn(&Position) -> Option<Seat> = Position::turn;
    let _: fn(&Position) -> bool = Position::is_over;
    let _: fn(&Position) -> Fox = Position::fox;
    let _: [fn(&Position) -> u8; 2] = [Position::fox_pace, Position::basket];
    let _: fn(&Position, Seat) -> &Bunnies = Position::bunnies;
    let _: fn(&Position, Burrow) -> u8 = Position::carrots_in;
    let _: fn(&Position, Place) -> Option<u8> = Position::fox_moves_to;
    let _: fn(&Position, Turn) -> Result<Position, IllegalTurn> = Position::play;
    let _: fn(&Bunnies, Place) -> u8 = Bunnies::at;
    let _: fn(&Bunnies) -> bool = Bunnies::any_in_play;
    let _: fn(&Bunnies, Burrow) -> u8 = Bunnies::hidden;
    let _: [fn(&Bunnies) -> u8; 3] = [Bunnies::valley, Bunnies::caught, Bunnies::carrots];
}

fn record() {
    let _: fn(Setup) -> Record = Record::new;
    let _: fn(Record, &[Player]) -> Result<Record, SetupError> = Record::with_players;
    let _: fn(&[u8]) -> Result<Record, RecordError> = Record::from_bytes;
    let _: fn(&Record) -> String = Record::to_json;
    let _: fn(&Record) -> &Setup = Record::setup;
    let _: fn(&Record, Seat) -> Player = Record::player;
    let _: fn(&Record) -> &[Turn] = Record::turns;
    let _: fn(&Record) -> Option<Roll> = Record::rolled;
    let _: fn(&Record) -> &Position = Record::position;
    let _: fn(&mut Record, Roll) -> Result<(), IllegalTurn> = Record::roll;
    let _: fn(&mut Record, Turn) -> Result<Vec<Event>, IllegalTurn> = Record::play;
    let _: fn(&Record, usize) -> Record = Record::rewound;
}

fn puzzle() {
    type Checked = Result<Puzzle, PuzzleError>;
    let _: fn(u8, &[Place], &[Roll]) -> Checked = Puzzle::new;
    let _: fn(Puzzle, &[Place]) -> Checked = Puzzle::with_friends;
    let _: fn(Puzzle, Burrow) -> Puzzle = Puzzle::with_empty;
    let _: fn(&[u8]) -> Result<Puzzle, RecordError> = Puzzle::from_bytes;
    let _: fn(&Puzzle) -> Attempt = Puzzle::start;
    let _: fn(&Attempt) -> &[Roll] = Attempt::dice;
    let _: fn(&Attempt) -> usize = Attempt::used;
    let _: fn(&Attempt) -> Option<Roll> = Attempt::roll;
    let _: fn(&Attempt) -> Option<Outcome> = Attempt::outcome;
    let _: [fn(&Attempt) -> &Bunnies; 2] = [Attempt::bunnies, Attempt::friends];
    let _: fn(&Attempt) -> Fox = Attempt::fox;
    let _: fn(&Attempt) -> u8 = Attempt::fox_pace;
    let _: fn(&Attempt, Place) -> Option<u8> = Attempt::fox_moves_to;
    let _: fn(&Attempt, Burrow) -> u8 = Attempt::carrots_in;
    let _: fn(&Attempt, Turn) -> Result<Attempt, IllegalTurn> = Attempt::play;
}

fn bots() {
    let _: fn(Level, &Position, Roll, u64) -> Option<Turn> = choose;
    let _: fn(&Position, Roll) -> Option<Hint> = hint;
    let _: fn(&Position, Turn) -> Option<Outlook> = outlook;
    let _: fn(&Setup) -> NonZeroU32 = team_target;
    let _: fn(&Attempt) -> Solution = solve;
}

fn generic_functions(position: &Position, turn: Turn, tell: impl FnMut(Event), input: impl Read) {
    let _: Result<Position, IllegalTurn> = position.play_telling(turn, tell);
    let _: Option<Result<Record, RecordError>> = Records::new(input).next();
}

fn generic_puzzles(attempt: &Attempt, turn: Turn, tell: impl FnMut(Event), input: impl Read) {
    let _: Result<Attempt, IllegalTurn> = attempt.play_telling(turn, tell);
    let _: Option<Result<Puzzle, RecordError>> = Puzzles::new(input).next();
}

fn generic_record<T: DeserializeOwned + Default>(bytes: &[u8]) {
    let _: Result<(Record, T), RecordError> = Record::from_bytes_with::<T>(bytes);
}

/// Each iterator outlives the value that it came from.
fn iterators(position: &Position, attempt: &Attempt, seat: Seat) {
    fn owned<T>(_: impl Iterator<Item = T> + Clone + Send + Sync + 'static) {}
    owned::<Seat>(position.setup().seats());
    owned::<Turn>(position.turns(Roll::Two));
    owned::<Turn>(attempt.turns());
    position.winners().into_iter().for_each(owned::<Seat>);
    owned::<Place>(position.bunnies(seat).places());
    owned::<Place>(position.bunnies(seat).in_play());
    let _: Option<(&'static str, HouseRules)> =
        WordRule::ALL[0].options(HouseRules::default()).next();
}

const fn const_functions(burrow: Burrow, fox: Fox, seat: Seat) {
    let _ = (Place::new(1), Place::WARREN.number(), Roll::Two.steps(), Move::Pass.from());
    let _ = (burrow.index(), burrow.door(), burrow.carrots(), seat.index(), Player::Human.word());
    let _ = (fox.number(), fox.cell(), fox.on_second_lap(), fox.next(), fox.steps_to_warren());
}

fn fields(rules: HouseRules, error: RecordError, hint: Hint, outlook: Outlook, solution: Solution) {
    let _: (Carrots, Temper, Goal) = (rules.carrots, rules.fox, rules.goal);
    let _: (Option<usize>, Cause) = (error.turn, error.cause);
    let _: (Turn, Reason) = (hint.turn, hint.reason);
    let _: (u8, Weather) = (outlook.percent, outlook.weather);
    let _: (Option<u8>, Vec<Turn>) = (solution.best, solution.line);
    let _: (f64, f64) = (solution.safe, solution.golden);
    let _ = Turn { roll: Roll::Two, mv: Move::Pass };
}

/// These enums can be matched without a wildcard, so they may gain no variant.
fn closed_enums(roll: Roll, mv: Move, player: Player, weather: Weather, outcome: Outcome) {
    let (Roll::Two | Roll::Three | Roll::Four | Roll::Five | Roll::Fox) = roll;
    let (Move::Pass | Move::Run(_) | Move::Hide(_)) = mv;
    let (Player::Human | Player::Computer(_)) = player;
    let (Weather::Sun | Weather::Cloud | Weather::Fox) = weather;
    let (Outcome::Caught | Outcome::OutOfDice | Outcome::Safe) = outcome;
}

fn variants(place: Place, burrow: Burrow, fox: Fox, seat: Seat, byte: u8, number: usize) {
    let _ = [Move::Run(place), Move::Hide(place)];
    let _ = [Goal::Race, Goal::Team { target: NonZeroU32::MIN }];
    let _ = [
        Event::Passed,
        Event::Hopped { to: place, step: byte },
        Event::Bumped { to: place },
        Event::Hid { burrow, carrots: byte },
        Event::Arrived { carrots: byte },
        Event::RanIntoFox,
        Event::FoxStepped { to: fox },
        Event::Caught { seat, place, count: byte },
        Event::FoxSpedUp,
    ];
    let _ = [
        Cause::Unreadable(String::new()),
        Cause::TooLarge,
        Cause::Encoding,
        Cause::CutShort,
        Cause::Syntax { line: number, column: number },
        Cause::Newer(number),
        Cause::Missing(""),
        Cause::Invalid { key: "", expected: String::new(), found: String::new() },
        Cause::Setup(SetupError::Players(number)),
        Cause::Setup(SetupError::First(number)),
        Cause::Setup(SetupError::Entries { list: "", entries: number, players: number }),
        Cause::Setup(SetupError::Bunnies { count: number, most: byte }),
        Cause::Illegal(IllegalTurn::GameOver),
        Cause::Illegal(IllegalTurn::MustMove),
        Cause::Illegal(IllegalTurn::NoBunny(place)),
        Cause::Illegal(IllegalTurn::NoBurrow(place)),
        Cause::Illegal(IllegalTurn::WrongRoll),
        Cause::NotAGame,
        Cause::Repeated(""),
        Cause::NotAPuzzle,
        Cause::Puzzle(PuzzleError::Fox(byte)),
        Cause::Puzzle(PuzzleError::Bunnies(number)),
        Cause::Puzzle(PuzzleError::Friends(number)),
        Cause::Puzzle(PuzzleError::Dice(number)),
        Cause::Puzzle(PuzzleError::FriendInWarren),
        Cause::Puzzle(PuzzleError::Crowded(place)),
        Cause::Puzzle(PuzzleError::OnFox(place)),
        Cause::Puzzle(PuzzleError::BehindFox(place)),
    ];
}

/// The functions above only have to compile. Naming them here keeps them from being dead code.
const _: () = {
    let _ = (traits, board, setup, position, record, bots, iterators, const_functions);
    let _ = (puzzle, fields, closed_enums, variants, generic_record::<()>);
    let _ = |attempt, turn| generic_puzzles(attempt, turn, drop, std::io::empty());
    let _ = |position, turn| generic_functions(position, turn, drop, std::io::empty());
};

#[test]
fn constants_keep_their_types_and_values() {
    assert_eq!([CELLS, VALLEY_CARROTS, Place::WARREN.number()], [20u8, 5, 0]);
    assert_eq!([MAX_PLAYERS, MAX_RECORD_BYTES], [4usize, 65_536]);
    assert_eq!([Puzzle::CHILD, Puzzle::FRIENDS].map(Seat::index), [0, 1]);
    assert_eq!(Burrow::ALL.map(Burrow::index), [0, 1, 2, 3]);
    assert_eq!(Roll::ALL.map(Roll::steps), [2, 3, 4, 5, 1]);
    assert_eq!(Roll::FACES.map(Roll::steps), [1, 2, 3, 4, 5, 1]);
    let (players, rules): (&[Player], &[WordRule]) = (Player::ALL, WordRule::ALL);
    let levels = [Level::Easy, Level::Clever, Level::Wise].map(Player::Computer);
    assert_eq!((players[0], &players[1..4]), (Player::Human, &levels[..]));
    assert_eq!([rules[0].key(), rules[1].key()], ["carrots", "fox"]);
}

#[test]
fn variants_without_data_keep_their_numbers() {
    assert_eq!(Roll::ALL.map(|roll| roll as u8), [0, 1, 2, 3, 4]);
    assert_eq!([Carrots::First, Carrots::Each].map(|rule| rule as u8), [0, 1]);
    assert_eq!([Temper::Hungry, Temper::Sleepy].map(|rule| rule as u8), [0, 1]);
    assert_eq!([Level::Easy, Level::Clever, Level::Wise].map(|level| level as u8), [0, 1, 2]);
    assert_eq!([Weather::Sun, Weather::Cloud, Weather::Fox].map(|sky| sky as u8), [0, 1, 2]);
    let outcomes = [Outcome::Caught, Outcome::OutOfDice, Outcome::Safe];
    assert_eq!(outcomes.map(|outcome| outcome as u8), [0, 1, 2]);
    let reasons = [
        Reason::Valley,
        Reason::Carrots,
        Reason::Shelter,
        Reason::LeaveWarren,
        Reason::RicherAhead,
        Reason::Escape,
        Reason::CatchUp,
        Reason::Onward,
        Reason::Stuck,
    ];
    assert_eq!(reasons.map(|reason| reason as u8), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
}
