//! English.

use carrot_bots::{Reason, Weather};
use carrot_game::link::LinkError;
use carrot_game::{Act, Clue, Colour, Destination, Ending, Obstacle, Praise, Spot};
use carrot_rules::{Cause, Level, Place, Player, RecordError, Roll};
use carrot_trail::{
    Deed, Gift, Growth, Idea, KeyFault, MAX_IMPORTED_BYTES, MAX_PROGRESS_BYTES, Medal,
    ProgressError, Season, Thing,
};

use super::{Call, Label, Numbers, Phrase, Topic, list, mib, whereabouts};
use crate::lesson::Lesson;

const NAME: &str = include_str!("../../static/name/en.txt").trim_ascii();

pub fn label(label: Label) -> &'static str {
    match label {
        Label::Title => NAME,
        Label::LanguageName => "English",
        Label::Player(None) => "Nobody",
        Label::Player(Some(Player::Human)) => "A friend",
        Label::Player(Some(Player::Computer(Level::Easy))) => "Duckling",
        Label::Player(Some(Player::Computer(Level::Clever))) => "Hedgehog",
        Label::Player(Some(Player::Computer(Level::Wise))) => "Owl",
        Label::Player(Some(other)) => other.word(),
        Label::Colour(Colour::Red) => "Red",
        Label::Colour(Colour::Blue) => "Blue",
        Label::Colour(Colour::Yellow) => "Yellow",
        Label::Colour(Colour::Purple) => "Purple",
        Label::Lesson(Lesson::Race) => "Hop to the Valley! Who will get the most carrots?",
        Label::Lesson(Lesson::Pick) => "Which bunny shall hop? Touch it!",
        Label::Lesson(Lesson::Hide) => {
            "Hide in the burrow and take its carrots, or run on for more!"
        }
        Label::Lesson(Lesson::Valley) => "Five carrots for every bunny in the Valley!",
        Label::Lesson(Lesson::FullCell) => "Four bunnies fill a stone. No room, so hop back!",
        Label::Lesson(Lesson::FoxFace) => "A fox on the die! You hop once, then she moves.",
        Label::Lesson(Lesson::Caught) => "A tagged bunny has a rest, and still comes to the feast.",
        Label::Lesson(Lesson::Warren) => "The fox is coming to your warren. Hop out!",
        Label::Lesson(Lesson::SecondLap) => {
            "Look, the fox has her running shoes on! Now she takes two steps."
        }
        Label::Lesson(Lesson::NoBunnies) => "No bunnies left to move? Roll for the fox!",
        Label::Lesson(Lesson::Team) => "We all share one basket. Fill it, and everyone wins!",
        Label::Lesson(Lesson::EmptyBurrow) => "This burrow has no carrots left, but it is safe.",
        Label::Lesson(Lesson::SleepyFox) => "Hush! No landing on the sleepy fox. Hop back one!",
        Label::Reason(Reason::Valley) => "This bunny can reach the Valley!",
        Label::Reason(Reason::Carrots) => "There are carrots in this burrow!",
        Label::Reason(Reason::Treat) => "There is a carrot on this stone!",
        Label::Reason(Reason::Mushroom) => "The mushroom will bounce this bunny ahead!",
        Label::Reason(Reason::Shelter) => "The fox cannot catch a bunny in a burrow.",
        Label::Reason(Reason::LeaveWarren) => "Leave the warren before the fox gets there.",
        Label::Reason(Reason::RicherAhead) => {
            "Run past the burrow: there are more carrots further on."
        }
        Label::Reason(Reason::Escape) => "The fox is close behind this bunny. Run!",
        Label::Reason(Reason::CatchUp) => "This bunny is behind. Help it catch up!",
        Label::Reason(Reason::Onward) => "This bunny gets nearer to the Valley.",
        Label::Reason(Reason::Stuck) => "No bunny can get ahead safely this time.",
        Label::Reason(_) => self::label(Label::Hint),
        Label::Weather(Weather::Sun) => "Safe for now.",
        Label::Weather(Weather::Cloud) => "A little risky.",
        Label::Weather(Weather::Fox) => "Very risky.",
        Label::Story(Act::Dream) => "The little bunnies dream of Carrot Valley.",
        Label::Story(Act::Pick) => "Which bunny is yours? Touch it!",
        Label::Story(Act::Roll) => "Touch the die to roll it!",
        Label::Story(Act::Far) => "The fox is far away. Hide for one carrot, or run for five?",
        Label::Story(Act::Valley) => "One carrot in the burrow, and five in the Valley!",
        Label::Story(Act::Chase) => "Now the fox is right behind you! Roll the die.",
        Label::Story(Act::Near) => "Hide for three carrots, or run for five?",
        Label::Story(Act::Tag) => "A tagged bunny just has a rest. In a burrow you are safe!",
        Label::Story(Act::Harvest) => "Look at your carrots! Now let’s play.",
        Label::Praise(Praise::Valley(1)) => "All the way to the Valley!",
        Label::Praise(Praise::Valley(2)) => "Two bunnies in the Valley!",
        Label::Praise(Praise::Valley(_)) => "So many bunnies in the Valley!",
        Label::Praise(Praise::AllSafe) => "Every bunny safe!",
        Label::Praise(Praise::Hid) => "What clever hiding!",
        Label::Praise(Praise::Snug) => "Safe and snug!",
        Label::Praise(Praise::Brave) => "What a brave try!",

        Label::Play => "Play",
        Label::Again => "Play again",
        Label::Gentle => "Gentle",
        Label::Classic => "Classic",
        Label::Together => "Together",
        Label::NewGame => "New game",
        Label::NewGameQuestion => "Start a new game in place of this one?",
        Label::WhoPlays => "Who plays?",
        Label::YourBunny => "Your bunny",
        Label::WhichGame => "Which game?",
        Label::Done => "Done",
        Label::Home => "Home",
        Label::Skip => "Skip the story",
        Label::Menu => "Pause",
        Label::Resume => "Keep playing",
        Label::Leave => "Leave",
        Label::Paused => "Paused",
        Label::HowToPlay => "How to play",
        Label::Listen => "Listen",
        Label::Fullscreen => "Full screen",
        Label::Undo => "Take back",
        Label::Hint => "Hint",
        Label::Describe => "Where is everyone?",
        Label::Close => "Close",
        Label::Back => "Back",
        Label::Next => "Next",
        Label::OnTheirWay => "The pictures are on their way",
        Label::OfflineReady => "Ready to play offline.",
        Label::Board => "The board",

        Label::Roll => "Roll the die",
        Label::WhichFace => "What does your die show?",
        Label::PickBunny => "Touch one of your bunnies!",
        Label::PickEnd => "Where shall it go? You choose!",
        Label::Warning => "The fox will tag it there! Are you sure?",
        Label::GoAnyway => "Go there anyway",
        Label::OnlyWay => "Oh dear, this is the only way, and the fox will tag it.",
        Label::Hop => "Hop! Touch the next step.",
        Label::FoxStays => "The fox stays put.",
        Label::AndMore => "And more!",
        Label::Undone => "Let’s try that again.",

        Label::Adults => "For adults",
        Label::Topic(Topic::About) => "For adults",
        Label::Topic(Topic::Players) => "Players and rules",
        Label::Topic(Topic::Children) => "Children",
        Label::Topic(Topic::Bedtime) => "Bedtime",
        Label::Topic(Topic::Access) => "Sound and access",
        Label::Topic(Topic::Sharing) => "Sharing and printing",
        Label::Topic(Topic::Teachers) => "For teachers",
        Label::Little => "Little one",
        Label::GoodNight => "The bunnies are going to bed. Good night!",
        Label::WhatItIs => {
            "This is a board game for two to four players aged five and up. Roll the die and hop your bunnies to the Valley for five carrots each, or hide them in a burrow before the fox comes. The most carrots wins."
        }
        Label::WaitsForNextGame => "This change starts with the next game.",
        Label::ThisGame => "In this game",
        Label::NextGame => "In the next game",
        Label::BedtimeNote => {
            "A game or a puzzle is never cut short. When it ends, the bunnies go to bed until tomorrow, or until you open this page again."
        }
        Label::LastOne => "This game is the last one",
        Label::BedNow => "Put the bunnies to bed",
        Label::DailyMinutes => "Minutes of play a day",
        Label::NoLimit => "No limit",
        Label::ChildrenNote => {
            "Each child has her own picture, bunny, trail and garden, and takes a seat at the table by that picture."
        }
        Label::WhoseFile => "Whose progress is in this file?",
        Label::AddTo => "Add to",
        Label::NewChild => "A new child",
        Label::LeaveOut => "Nobody",
        Label::ClassLesson => "A twenty-minute lesson",
        Label::ClassLessonText => {
            "For a group aged five to seven, with one large screen. It has not been tried with a class.\n\
            Before: turn on “Open the whole trail” and “Counting by hand”. Print chapter 2 for each pair, and keep the sheet of answers. Each pair needs a counter.\n\
            Minutes 0–3. Play the story, and let a child touch the screen. Ask: “Where do the bunnies want to go? Why would one hide?”\n\
            Minutes 3–8. Play puzzles 2 and 3 of chapter 1, and count the hops aloud. Before each move, say: “Point to the stone where it will land.”\n\
            Minutes 8–11. Open the first puzzle of chapter 2, and let them run for the Valley. Ask: “How far is the Valley? How many dots have we got?”\n\
            Minutes 11–17. In pairs, on paper, play puzzles 2 to 4. One child moves, and the other covers each used die. Ask: “Can you find more carrots?”\n\
            Minutes 17–20. A pair plays its answer on the screen. Ask: “How did you know before you moved?”\n\
            If a child counts the stone that the bunny stands on, say: “One is the first hop.” If she plans one die at a time, have her walk a finger through all the dice first."
        }
        Label::Enter => "Enter",
        Label::WrongAnswer => "Not quite. Here is another.",
        Label::Language => "Language",
        Label::Speed => "Speed",
        Label::Slow => "Slow",
        Label::Normal => "Normal",
        Label::Fast => "Fast",
        Label::ReducedMotion => "Less motion",
        Label::Sound => "Sound",
        Label::Effects => "Effects",
        Label::Music => "Music",
        Label::Speech => "Narrator",
        Label::Captions => "Captions",
        Label::Guides => "Guides",
        Label::Lessons => "Lessons",
        Label::UndoSwitch => "Taking back",
        Label::Scan => "One switch",
        Label::Classroom => "Classroom",
        Label::RealDie => "A real die",
        Label::SpeechNote => "Tells the story, counts the hops and gives hints.",
        Label::Voice => "Voice",
        Label::VoiceAuto => "Automatic",
        Label::VoiceRecorded => "The game’s",
        Label::VoiceOfDevice => "This device’s",
        Label::VoiceNote => {
            "Touch a voice to hear it. Both are synthetic. On Android the device’s voice may use the internet."
        }
        Label::VoiceSample => "Hello! Shall we play together?",
        Label::GuidesNote => {
            "Waving bunnies, dots along the way and the pointing paw. A burrow lights up only when it is worth hiding in."
        }
        Label::LessonsNote => "Each rule is shown the first time it matters.",
        Label::UndoNote => "The same dice come again.",
        Label::ScanNote => "A frame steps from button to button; Space or Enter presses.",
        Label::ClassroomNote => "Controls along the bottom, and one tap for each hop.",
        Label::RealDieNote => "Throw your own and tap the face. 1 and 6 are the fox.",
        Label::ForgetLessons => "Show the lessons again",
        Label::CountByHand => "Counting by hand",
        Label::CountByHandNote => {
            "The child moves the bunny herself: she taps each stone, or carries it along them."
        }
        Label::WatchStory => "Play the story again",
        Label::WhoStarts => "Who starts",
        Label::Chance => "Chance",
        Label::Seats => "Players",
        Label::Name => "Name",
        Label::ColourChoice => "Colour",
        Label::Bunnies => "Bunnies",
        Label::Help => "Help",
        Label::SeatsNote => {
            "Choose who plays, and mark a little one, on the first screen’s blanket. Names, colours and help change at once; bunnies and who starts, with the next game. Help gives hints and marks a dangerous move."
        }
        Label::HouseRules => "House rules",
        Label::NextGameNote => "These apply from the next game.",
        Label::FirstTakes => "The first bunny into a burrow takes its carrots.",
        Label::EachTakes => "Burrows have carrots for every bunny.",
        Label::HungryFox => "A sly fox: she speeds up on her second lap.",
        Label::SleepyFox => "A sleepy fox: she never hurries, and nobody can run into her.",
        Label::Race => "A race: most carrots wins.",
        Label::Team => "A team: fill one basket, and everyone wins.",
        Label::AllBunnies => "All the bunnies: the whole game.",
        Label::FewBunnies => "Fewer bunnies: a short game.",
        Label::CarryNote => {
            "A file or a link carries the game to another device. The link holds no names."
        }
        Label::Export => "Save to a file",
        Label::Import => "Open a file",
        Label::Link => "Link to this game",
        Label::CopyLink => "Copy the link",
        Label::Copied => "Copied.",
        Label::NotCopied => "The link is selected below; copy it from there.",
        Label::Replay => "Watch the last game",
        Label::ReplayTurn => "Turn",
        Label::ReplaceQuestion => "Open this game in place of the one you are playing?",
        Label::Replace => "Open it",
        Label::Keep => "Keep mine",
        Label::Print => "Print a paper game",
        Label::Install => "Install on this device",
        Label::OfflineStoring => {
            "Not ready to play offline yet. The game is being stored, and needs the internet for that."
        }
        Label::OfflineImpossible => "The game cannot be stored for offline play here.",
        Label::InstallByHand => "To install: Share, then Add to Home Screen.",
        Label::About => "About the game",
        Label::Teaches => {
            "Children count hops, take turns, and weigh a small sure prize against a big risky one. The die is fair, and the computer players cannot see what it will show."
        }
        Label::Privacy => {
            "The game collects nothing. It has no ads, accounts or tracking, and contacts no other site. Games, names and settings stay on this device. Safari forgets them after a week of use without a visit, unless the game is on the home screen."
        }
        Label::PortalPrivacy => {
            "The game itself collects nothing, and has no ads, sign-in or purchases. It is running on Yandex Games, whose own page and script may collect data and show ads under Yandex’s policies. The game tells that script when it has loaded and when play starts and stops. Games, names and progress are kept in this browser, also in the portal’s storage there, and the game sends them to no server."
        }
        Label::StorageBlocked => {
            "This browser does not let the game save. You can play, but closing the page ends the game."
        }
        Label::StorageFull => {
            "The browser’s storage is full. The latest game, progress or settings are not saved yet. Free some room before you close the page, and they will be."
        }
        Label::SetAside => "A saved game could not be opened, and has been set aside.",
        Label::ExportSetAside => "Save it to a file",
        Label::UnknownSetAside => {
            "A saved game or progress could not be opened, and has been set aside."
        }
        Label::RemoveQuestion => "Remove it for good? Only a saved file can bring it back.",
        Label::KeepSetAside => "Keep it",
        Label::RemoveSetAside => "Remove it",
        Label::CannotOpen => "This game cannot be opened.",
        Label::CannotOpenFile => "This file cannot be opened.",
        Label::PuzzleFile => {
            "This file is a puzzle. Here you can open a saved game or progress. To play puzzles, go to the trail; to solve this one, give it to “carrot-lab solve”."
        }

        Label::Chapter(Idea::Valley) => "Count to the Valley",
        Label::Chapter(Idea::Hide) => "Hide on the way",
        Label::Chapter(Idea::WhichBunny) => "Which bunny?",
        Label::Chapter(Idea::HopOver) => "Hop over the fox",
        Label::Chapter(Idea::FoxFace) => "The fox face",
        Label::Chapter(Idea::OneMeal) => "One burrow, one meal",
        Label::Chapter(Idea::Warren) => "Out of the warren",
        Label::Chapter(Idea::FullCells) => "Full stones",
        Label::Chapter(Idea::FastFox) => "The fast fox",
        Label::Chapter(Idea::Riddles) => "Owl’s riddles",
        Label::Idea(Idea::Valley) => "Count the dots. Can you get to the Valley?",
        Label::Idea(Idea::Hide) => "Is the Valley too far? Find a good burrow!",
        Label::Idea(Idea::WhichBunny) => "Which bunny needs which die?",
        Label::Idea(Idea::HopOver) => "Hop over the fox. Don’t land on her!",
        Label::Idea(Idea::FoxFace) => "See the fox on the die? She moves after you!",
        Label::Idea(Idea::OneMeal) => "Only the first bunny in a burrow gets carrots.",
        Label::Idea(Idea::Warren) => "The fox is nearly at your door. Hop out in time!",
        Label::Idea(Idea::FullCells) => "If a stone is full, you hop back one.",
        Label::Idea(Idea::FastFox) => "The fox has her running shoes on. She takes two steps!",
        Label::Idea(Idea::Riddles) => "Here is a riddle from Owl. Take your time!",
        Label::Skill(Idea::Valley) => {
            "Counting on from a stone, and adding up dice to see how far they reach."
        }
        Label::Skill(Idea::Hide) => {
            "Seeing that the big prize is out of reach, and taking the best that is not."
        }
        Label::Skill(Idea::WhichBunny) => {
            "Sharing out dice: the big number goes to the bunny with further to go."
        }
        Label::Skill(Idea::HopOver) => "Counting to the last stone of a move before making it.",
        Label::Skill(Idea::FoxFace) => "Thinking about what someone else will do next.",
        Label::Skill(Idea::OneMeal) => "Remembering that one move changes what the next can find.",
        Label::Skill(Idea::Warren) => "Doing the urgent thing before the tempting one.",
        Label::Skill(Idea::FullCells) => {
            "Counting forwards and then back, and turning an obstacle to use."
        }
        Label::Skill(Idea::FastFox) => "Counting in twos, and following two things that move.",
        Label::Skill(Idea::Riddles) => {
            "Planning a whole row of moves, and passing up a prize for a better one."
        }
        Label::Chapter(Idea::Treats) => "Carrots on the stones",
        Label::Chapter(Idea::Mushrooms) => "Springy mushrooms",
        Label::Chapter(Idea::Slides) => "Icy slides",
        Label::Chapter(Idea::Everything) => "Everything at once",
        Label::Idea(Idea::Treats) => "Stop on the carrot. Don’t hop over it!",
        Label::Idea(Idea::Mushrooms) => "Land on the mushroom, and see how far you fly!",
        Label::Idea(Idea::Slides) => "The ice slides you back. Look where it goes!",
        Label::Idea(Idea::Everything) => "Carrots, mushrooms and ice! Look before you hop.",
        Label::Skill(Idea::Treats) => "Matching a number to a distance exactly.",
        Label::Skill(Idea::Mushrooms) => {
            "Seeing that a small move can go further than a large one."
        }
        Label::Skill(Idea::Slides) => "Following a move to its end, even when that lies behind.",
        Label::Skill(Idea::Everything) => "Choosing which of several things matters now.",
        Label::Clue(Clue::SlideHelps) => "This time the ice helps. Slide back!",
        Label::Clue(Clue::AvoidsFox) => "This hop keeps everyone away from the fox.",
        Label::Clue(Clue::AvoidsSlide) => "This hop keeps everyone off the ice.",
        Label::Clue(Clue::TreatNext) => "From there, this bunny can land on a carrot.",
        Label::Clue(Clue::MushroomNext) => "From there, this bunny can land on the mushroom.",
        Label::Clue(Clue::ValleyLater) => "This bunny needs this die to get to the Valley.",
        Label::Clue(Clue::BurrowLater) => "This bunny needs this die to get to a burrow.",
        Label::Clue(Clue::GoBack) => "The golden carrot is another way. Let’s go back!",
        Label::Trouble(Idea::Valley) => "Hen has lost her chicks. Can you find them?",
        Label::Trouble(Idea::Hide) => "Snail is hungry. Can you find her some leaves?",
        Label::Trouble(Idea::WhichBunny) => "Robin’s eggs have rolled out of the nest!",
        Label::Trouble(Idea::Treats) => "Mouse has spilt her strawberries!",
        Label::Trouble(Idea::HopOver) => "Frog has no lily pads to sit on!",
        Label::Trouble(Idea::Mushrooms) => "Bee needs flowers for her honey.",
        Label::Trouble(Idea::FoxFace) => "The waves have taken Fish’s shells!",
        Label::Trouble(Idea::OneMeal) => "Squirrel needs acorns for the winter.",
        Label::Trouble(Idea::Warren) => "Mole’s house is dark. Can you find his lanterns?",
        Label::Trouble(Idea::FullCells) => "Caterpillar has lost all her boots!",
        Label::Trouble(Idea::Slides) => "Tortoise is cold. She needs patches for her quilt.",
        Label::Trouble(Idea::FastFox) => "Kitten’s balls of wool have rolled away!",
        Label::Trouble(Idea::Riddles) => "Owl’s stars have fallen out of the sky!",
        Label::Trouble(Idea::Everything) => "Duckling is looking for his brothers and sisters.",
        Label::Thanks(true) => {
            "You found them all! Your new friend is coming to live in your garden."
        }
        Label::Thanks(false) => "You found them all! Thank you!",
        Label::Party => {
            "You have helped everyone! Here is a party for you all, and for the fox too!"
        }
        Label::SidePath => "Owl’s path has longer puzzles. Try them if you like!",
        Label::PlayWithIt => "Play a game on a board like this",
        Label::BackToSkipped => "Back to the puzzle that was skipped",
        Label::Clue(Clue::Plain(reason)) => self::label(Label::Reason(reason)),
        Label::Ending(Ending::Caught) => "Oh dear, the fox! Let’s try another way.",
        Label::Ending(Ending::OutOfDice) => "No more dice! Let’s try another way.",
        Label::Ending(Ending::Safe) => "Everyone is safe! Can you find even more carrots?",
        Label::Ending(Ending::Golden) => "A golden carrot! Well done!",
        Label::Medal(None) => "not solved yet",
        Label::Medal(Some(Medal::Skipped)) => "skipped",
        Label::Medal(Some(Medal::Safe)) => "solved",
        Label::Medal(Some(Medal::Golden)) => "golden carrot",
        Label::Season(None) => "The meadow",
        Label::Season(Some(Season::Spring)) => "Spring",
        Label::Season(Some(Season::Summer)) => "Summer",
        Label::Season(Some(Season::Autumn)) => "Autumn",
        Label::Season(Some(Season::Winter)) => "Winter",
        Label::Invitation(Level::Easy) => "Duckling wants to play with you!",
        Label::Invitation(Level::Clever) => "Hedgehog wants to play with you!",
        Label::Invitation(_) => "Owl wants to play with you!",
        Label::Thing(Thing::Gift(Gift::Tulips)) => "Tulips",
        Label::Thing(Thing::Gift(Gift::Snail)) => "Snail",
        Label::Thing(Thing::Gift(Gift::StrawHat)) => "Straw hat",
        Label::Thing(Thing::Gift(Gift::Sunflower)) => "Sunflower",
        Label::Thing(Thing::Gift(Gift::Bee)) => "Bee",
        Label::Thing(Thing::Gift(Gift::Pond)) => "Pond",
        Label::Thing(Thing::Gift(Gift::Frog)) => "Frog",
        Label::Thing(Thing::Gift(Gift::Glasses)) => "Star glasses",
        Label::Thing(Thing::Gift(Gift::Strawberries)) => "Strawberries",
        Label::Thing(Thing::Gift(Gift::Mouse)) => "Mouse",
        Label::Thing(Thing::Gift(Gift::AppleTree)) => "Apple tree",
        Label::Thing(Thing::Gift(Gift::Robin)) => "Robin",
        Label::Thing(Thing::Gift(Gift::Cape)) => "Cape",
        Label::Thing(Thing::Gift(Gift::Toadstools)) => "Toadstools",
        Label::Thing(Thing::Gift(Gift::Mole)) => "Mole",
        Label::Thing(Thing::Gift(Gift::Swing)) => "Swing",
        Label::Thing(Thing::Gift(Gift::Wreath)) => "Flower crown",
        Label::Thing(Thing::Gift(Gift::Caterpillar)) => "Caterpillar",
        Label::Thing(Thing::Gift(Gift::Pumpkin)) => "Pumpkin",
        Label::Thing(Thing::Gift(Gift::Fish)) => "Fish",
        Label::Thing(Thing::Gift(Gift::PirateHat)) => "Pirate hat",
        Label::Thing(Thing::Gift(Gift::Birdhouse)) => "Birdhouse",
        Label::Thing(Thing::Gift(Gift::Squirrel)) => "Squirrel",
        Label::Thing(Thing::Gift(Gift::Bluebells)) => "Bluebells",
        Label::Thing(Thing::Gift(Gift::Wings)) => "Wings",
        Label::Thing(Thing::Gift(Gift::Hen)) => "Hen",
        Label::Thing(Thing::Gift(Gift::Windmill)) => "Windmill",
        Label::Thing(Thing::Gift(Gift::Tortoise)) => "Tortoise",
        Label::Thing(Thing::Gift(Gift::WizardHat)) => "Wizard’s hat",
        Label::Thing(Thing::Gift(Gift::Lanterns)) => "Lanterns",
        Label::Thing(Thing::Gift(Gift::Kitten)) => "Kitten",
        Label::Thing(Thing::Gift(Gift::SpaceHelmet)) => "Space helmet",
        Label::Thing(Thing::Gift(Gift::GiantCarrot)) => "Giant carrot",
        Label::Thing(Thing::Gift(Gift::Rainbow)) => "Rainbow",
        Label::NewGift(Gift::Tulips) => "Look, your tulips have come up!",
        Label::NewGift(Gift::Snail) => "A snail has come to stay!",
        Label::NewGift(Gift::StrawHat) => "A straw hat! Try it on!",
        Label::NewGift(Gift::Sunflower) => "What a tall sunflower!",
        Label::NewGift(Gift::Bee) => "Here comes a busy bee!",
        Label::NewGift(Gift::Pond) => "Now you have a pond!",
        Label::NewGift(Gift::Frog) => "A frog has hopped in!",
        Label::NewGift(Gift::Glasses) => "Star glasses! Try them on!",
        Label::NewGift(Gift::Strawberries) => "Your strawberries are ripe!",
        Label::NewGift(Gift::Mouse) => "A little mouse has moved in!",
        Label::NewGift(Gift::AppleTree) => "You have grown an apple tree!",
        Label::NewGift(Gift::Robin) => "A robin has come to sing for you!",
        Label::NewGift(Gift::Cape) => "A hero’s cape! Try it on!",
        Label::NewGift(Gift::Toadstools) => "Some toadstools have popped up!",
        Label::NewGift(Gift::Mole) => "Who is digging there? It’s a mole!",
        Label::NewGift(Gift::Swing) => "A swing! Give it a push!",
        Label::NewGift(Gift::Wreath) => "A crown of flowers! Try it on!",
        Label::NewGift(Gift::Caterpillar) => "Here comes a wiggly caterpillar!",
        Label::NewGift(Gift::Pumpkin) => "What a big round pumpkin!",
        Label::NewGift(Gift::Fish) => "A little fish! Splish, splash!",
        Label::NewGift(Gift::PirateHat) => "A pirate hat! Try it on!",
        Label::NewGift(Gift::Birdhouse) => "A little house for the birds!",
        Label::NewGift(Gift::Squirrel) => "A squirrel has come to visit!",
        Label::NewGift(Gift::Bluebells) => "Bluebells! Can you make them ring?",
        Label::NewGift(Gift::Wings) => "Butterfly wings! Try them on!",
        Label::NewGift(Gift::Hen) => "A hen has come to live with you!",
        Label::NewGift(Gift::Windmill) => "A windmill! Make it spin!",
        Label::NewGift(Gift::Tortoise) => "The tortoise has arrived at last!",
        Label::NewGift(Gift::WizardHat) => "A wizard’s hat! Try it on!",
        Label::NewGift(Gift::Lanterns) => "Lanterns to light up your garden!",
        Label::NewGift(Gift::Kitten) => "A kitten wants to be your friend!",
        Label::NewGift(Gift::SpaceHelmet) => "A space helmet! Try it on!",
        Label::NewGift(Gift::GiantCarrot) => "The biggest carrot in the world!",
        Label::NewGift(Gift::Rainbow) => "A rainbow, just for you!",
        Label::Child(0) => "Star",
        Label::Child(1) => "Heart",
        Label::Child(2) => "Moon",
        Label::Child(_) => "Sun",
        Label::Trail => "The trail",
        Label::Garden => "Your garden",
        Label::Present => "A present is waiting in your garden",
        Label::MapWelcome => "This is the trail. Touch the first stone!",
        Label::Thing(Thing::House) => "House",
        Label::Thing(Thing::Bed(_)) => "Carrot bed",
        Label::Thing(Thing::Bunny) => "Bunny",
        Label::Thing(Thing::Seeds) => "Seeds",
        Label::Thing(Thing::Can) => "Watering can",
        Label::Thing(Thing::Shed) => "Shed",
        Label::Thing(Thing::Present) => "Next present",
        Label::Thing(Thing::Basket) => "Golden carrots",
        Label::Thing(Thing::Carrot(_)) => "Carrot",
        Label::Bed(None) => "Empty carrot bed",
        Label::Bed(Some(Growth::Sown)) => "A seed that needs water",
        Label::Bed(Some(Growth::Ripe)) => "A carrot to pull",
        Label::Bed(Some(Growth::Loose)) => "A carrot that is nearly out",
        Label::Deed(Deed::Chosen) => "New in your garden: {thing}.",
        Label::Deed(Deed::Touched) => "{thing}.",
        Label::Deed(Deed::Picked) => "In your hand: {thing}. Choose where it goes.",
        Label::Deed(Deed::Put) => "You put down the {thing}.",
        Label::Deed(Deed::Stored) => "You put the {thing} in the shed.",
        Label::Deed(Deed::Slept) => "{thing} is asleep in the house.",
        Label::Deed(Deed::Sat) => "{thing} sits on the {target}.",
        Label::Deed(Deed::Paddled) => "{thing} paddles in the pond.",
        Label::Deed(Deed::Dipped) => "{thing}: splash!",
        Label::Deed(Deed::Worn) => "{target} puts on the {thing}.",
        Label::Deed(Deed::Eaten) => "{target} nibbles the {thing}.",
        Label::Deed(Deed::Sniffed) => "{target} sniffs the {thing}.",
        Label::Deed(Deed::Greeted) => "{thing} and {target} say hello.",
        Label::Deed(Deed::Splashed) => "{target} has a shower.",
        Label::Deed(Deed::Watered) => "You water the {target}.",
        Label::Deed(Deed::Sown) => "A seed is in the earth.",
        Label::Deed(Deed::Grown) => "The seed is watered, and a carrot grows.",
        Label::Deed(Deed::Tugged) => "The carrot is coming. Pull again!",
        Label::Deed(Deed::Pulled) => "The carrot is out!",
        Label::Deed(Deed::Planted) => "The carrot is back in the earth.",
        Label::Deed(Deed::Rooted) => "{thing}: planted by the bed.",
        Label::Deed(Deed::Spilled) => "{thing}: a little spills on the grass.",
        Label::Ground(0) => "Put it at the back, on the left",
        Label::Ground(1) => "Put it at the back, in the middle",
        Label::Ground(2) => "Put it at the back, on the right",
        Label::Ground(3) => "Put it at the front, on the left",
        Label::Ground(4) => "Put it at the front, in the middle",
        Label::Ground(_) => "Put it at the front, on the right",
        Label::Group => "Part of the garden",
        Label::SowIt => "Drop a seed in the earth!",
        Label::WaterIt => "Now give it some water!",
        Label::PullIt => "A carrot! Pull it out!",
        Label::WhoIsHungry => "Who would like a carrot?",
        Label::OpenPresent => "A present! Open it!",
        Label::ChooseGift => "Which one would you like?",
        Label::PresentToCome => "Play and collect carrots, and this present will open!",
        Label::Endless => "More puzzles",
        Label::NextPuzzle => "Next puzzle",
        Label::SkipPuzzle => "Skip this puzzle",
        Label::StartAgain => "Start again",
        Label::FoxWillSpeedUp => "Past the warren, the fox puts her running shoes on!",
        Label::Rewound => "One move is taken back.",
        Label::WhichChild => "Who is playing?",
        Label::TrailNote => {
            "Puzzles in which the dice lie face up. For each child: puzzles solved, and those solved with the most carrots."
        }
        Label::WholeTrail => "Open the whole trail",
        Label::WholeTrailNote => "Any puzzle and any season can be chosen.",
        Label::AddChild => "Add a child",
        Label::ExportProgress => "Save progress to a file",
        Label::ImportProgress => "Add progress from a file",
        Label::Clear => "Clear",
        Label::ClearQuestion => {
            "Clear this child’s puzzles and garden? Only a saved file can bring them back."
        }
        Label::Cancel => "Keep them",
        Label::PrintSheets => "Print",
        Label::SheetsNote => {
            "Use the dice from left to right, one for each move. Get every bunny into a burrow or the Valley, with as many carrots as you can. The answers are on the last sheet."
        }
        Label::Answers => "Answers",
        Label::ProgressSetAside => {
            "The saved trail and garden could not be opened, and have been set aside."
        }
        Label::CannotImport => "This progress has not been added, and nothing has changed.",
        Label::ImportedUnsaved => {
            "The progress in the file is open, but the browser cannot save it. Keep the file: closing the page would lose it."
        }
        Label::ProgressImported => "The progress in the file has been added.",

        Label::Lesson(Lesson::Treat) => "Stop on a carrot, and it is yours!",
        Label::Lesson(Lesson::Mushroom) => "Land on a mushroom, and it bounces you ahead!",
        Label::Lesson(Lesson::Slide) => "Land on a slide, and you whoosh back!",
        Label::WhichBoard => "Which board?",
        Label::Meadow => "Plain meadow",
        Label::Patch => "Carrot patch",
        Label::Wood => "Mushroom wood",
        Label::Pond => "Frozen pond",
        Label::OwnBoard => "Your own board",
        Label::Carrot => "Carrot",
        Label::Mushroom => "Mushroom",
        Label::Slide => "Slide",
        Label::PutAway => "Put it back in the tray",
        Label::LayThings => "Make your own board! Put things on the stones.",
        Label::PullEnd => "Where shall it lead? Pull the yellow paw to a stone.",
        Label::PrintSurprises => "Surprises on the path: cut them out for another kind of game",
        Label::PrintTreats => {
            "Lay up to four carrots on the stones, one on each. The first bunny to stop on one takes it, and its player keeps it even if the fox tags the bunny later. Hopping over it does nothing, and the fox leaves it alone."
        }
        Label::PrintSprings => {
            "Lay up to three mushrooms and slides in all, each on a stone with nothing else. Put the arrow with the same colour and number further on for a mushroom, and further back for a slide, but never on a mushroom or a slide. A bunny that stops on one goes to its arrow, and takes any carrot there."
        }
        Label::PrintSpringLimits => {
            "If the arrow’s stone is full, the bunny stays where it is. If the fox is there, she tags it; in her running shoes she also tags one that slides past her. Mushrooms and slides never move the fox."
        }

        Label::PrintPieces => {
            "Cut along the solid lines. Fold along the dotted ones, so that each piece stands."
        }
        Label::PrintDie => {
            "Cut out the die, fold it and glue the tabs. An ordinary die will do too: its 1 and 6 are the fox."
        }
        Label::PrintPart => "Board, part",
        Label::PrintJoin => {
            "Cut off the white margins where the four parts meet. Lay them out as in the little plan, 1 and 2 above 3 and 4, so that the stones make a ring. Tape them together on the back."
        }
        Label::PrintSetup => {
            "Two players take five bunnies each; three or four take four. All start in the warren. Put the fox on her picture with the number of players, and a carrot on each hole by the burrows. Agree who starts, or draw lots; turns then go round clockwise."
        }
        Label::PrintTurn => {
            "Roll, and move one of your bunnies that many stones; you may not pass. The red arrow points to the first stone. A stone holds four bunnies: if it is full, go back to the nearest with room, or into the warren. You may hop over full stones and over the fox."
        }
        Label::PrintHide => {
            "A bunny may hide in a burrow on its way, but never has to. The burrow is one step from the stone where its path begins, and spare steps are lost. A hidden bunny is safe from the fox, and moves no more. The first one in takes all the burrow’s carrots; later ones get none, but there is room for all."
        }
        Label::PrintValley => {
            "The Valley is one step past the last stone, through its gate; you need no exact roll. Every bunny that gets there takes five carrots. It is safe too, and moves no more."
        }
        Label::PrintFox => {
            "A fox on the die is one step for a bunny, then one for the fox, who goes the same way round. Keep rolling for her when you have no bunnies left to move. She tags every bunny on a stone that she steps on, and any that stops on hers. A tagged bunny is out of the game, and brings no carrots."
        }
        Label::PrintSecondLap => {
            "The fox never enters the Valley. From the last stone she goes straight on to the first, in one step, and there also tags all who are still in the warren. Swap her for the fox in running shoes: from her next move she takes two steps, and tags on both stones."
        }
        Label::PrintEnd => {
            "The game ends when no bunny is left in the warren or on the stones. Most carrots wins, and players who tie share the win."
        }

        Label::KeyBunny => {
            "Your bunny. Each die moves one bunny, a stone for each dot, the way the numbers go."
        }
        Label::KeyGolden => "The number by the golden carrot is the most carrots that you can get.",
        Label::KeyBurrow => {
            "A burrow is one step off the ring, and safe. You may hide or run past; the first in takes its carrots."
        }
        Label::KeyValley => {
            "The Valley is one step past stone 20: five carrots a bunny. Spare steps are lost, as at a burrow."
        }
        Label::KeyEmptyBurrow => "An empty burrow has no carrots, but is just as safe.",
        Label::KeyWarren => "A bunny in the warren takes its first step to stone 1.",
        Label::KeyFriends => {
            "Blue bunnies are resting: they never move, and need no saving. If four are on a stone, stop on the one before."
        }
        Label::KeyFox => "The fox tags a bunny that stops on her stone. You may hop over her.",
        Label::KeyFoxFace => {
            "A fox on a die is one step for a bunny, then one for the fox. She tags everyone where she steps."
        }
        Label::KeyFastFox => {
            "The fast fox, in running shoes, takes two steps instead of one, and tags on both. Do not stop on her stone."
        }
        Label::KeyFoxAtWarren => {
            "From stone 20 the fox steps to 1, and tags all who are in the warren too. After that she takes two steps a move."
        }
    }
}

pub fn call(call: Call) -> &'static [&'static str] {
    match call {
        Call::YourTurn => &["Your turn, {who}!", "{who}, roll the die!", "Your go, {who}!"],
        Call::TheirTurn => &["Now {who}.", "Here comes {who}.", "{who} has a go."],
        Call::RollForFox => &["{who} rolls for the fox."],
        Call::Rolled(Roll::Two) => &["Two!"],
        Call::Rolled(Roll::Three) => &["Three!"],
        Call::Rolled(Roll::Four) => &["Four!"],
        Call::Rolled(Roll::Five) => &["Five!"],
        Call::Rolled(Roll::Fox) => &["The fox!", "Uh-oh, the fox!", "It’s the fox!"],
        Call::Bounced(Obstacle::FullCell) => &["No room! Hop back.", "Too full! Back one."],
        Call::Bounced(Obstacle::SleepyFox) => &["Hush, the fox! Hop back."],
        Call::Sprang => &["Boing! Off we fly!", "What a bounce!"],
        Call::Slid => &["Whoosh! Down the slide!", "Slippery! Back we go!"],
        Call::TookTreat => &["Crunch! A carrot!", "Look, a carrot on the way!"],
        Call::YouHid(0) => &["Safe and snug!", "No carrots, but you’re safe!"],
        Call::YouHid(1) => &["One carrot for you!", "Safe, with a carrot!"],
        Call::YouHid(2) => &["Two carrots for you!", "Safe, with two carrots!"],
        Call::YouHid(3) => &["Three carrots for you!", "Safe, with three carrots!"],
        Call::YouHid(_) => &["Four carrots for you!", "Safe, with four carrots!"],
        Call::TheyHid => &["Into the burrow!", "Hidden!"],
        Call::YouArrived => &[
            "You made it! Five carrots!",
            "The Valley! Five carrots for you!",
            "Hooray! Five carrots!",
        ],
        Call::TheyArrived => &["Five carrots for {who}!", "Well hopped, {who}!"],
        Call::Escaped => &["Phew, that was close!", "Just in time!", "Missed, Fox!"],
        Call::YouWereCaught(false) => &[
            "Oh dear, the fox! Time for a little rest.",
            "Never mind! See you at the feast, bunny.",
        ],
        Call::YouWereCaught(true) => &[
            "Oh dear, the fox! Time for a little rest.",
            "Never mind! See you at the feast, bunnies.",
        ],
        Call::TheyWereCaught => &["Oh dear! Bad luck, {who}.", "Never mind, {who}."],
        Call::FoxNearsWarren => {
            &["The fox is near the warren!", "She’s creeping up to the warren!"]
        }
        Call::Feast => &["Party time!", "Let’s count!"],
        Call::Wins => &["Hooray! {who} wins!"],
        Call::SharedWin => &["Hooray! The win is shared!"],
        Call::BasketIsFull(true) => &["The basket is full. Everyone wins!"],
        Call::BasketIsFull(false) => &["Not enough carrots this time. Shall we try again?"],
        Call::WellDone => &["Well done, {who}!"],
    }
}

pub const NUMBERS: Numbers =
    ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"];

pub fn phrase(phrase: Phrase) -> String {
    match phrase {
        Phrase::Label(text) => label(text).into(),
        Phrase::Who(colour, player) => {
            let character =
                if player == Player::Human { "Bunny" } else { label(Label::Player(Some(player))) };
            format!("{} {character}", label(Label::Colour(colour)))
        }
        Phrase::Chair { colour, player } => {
            format!("{} seat: {}", label(Label::Colour(colour)), label(Label::Player(player)))
        }
        Phrase::Turn { who } => format!("It is {who}’s turn."),
        Phrase::RollsForFox { who } => format!("{who} rolls for the fox!"),
        Phrase::Rolled(Roll::Fox) => "The die shows the fox.".into(),
        Phrase::Rolled(roll) => format!("The die shows {}.", roll.steps()),
        Phrase::Bunny(place) => format!("Bunny {}", at(place)),
        Phrase::Destination(way) => destination(way),
        Phrase::Burrow(burrow) => format!("Look into burrow {}", burrow.index() + 1),
        Phrase::Lands { who, to } => format!("{who} hops, and lands {}.", at(to)),
        Phrase::Bounces { who, off: Obstacle::FullCell, to } => {
            format!("{who} finds a full stone, and stops {}.", at(to))
        }
        Phrase::Bounces { who, off: Obstacle::SleepyFox, to } => {
            format!("{who} cannot land on the sleepy fox, and stops {}.", at(to))
        }
        Phrase::Springs { who, spring } => {
            let (thing, verb) =
                if spring.is_slide() { ("slide", "slides back") } else { ("mushroom", "bounces") };
            format!(
                "{who} lands on the {thing} {}, and {verb} to stone {}.",
                at(spring.from),
                spring.to.number()
            )
        }
        Phrase::TakesTreat { who } => format!("{who} finds a carrot there."),
        Phrase::Treat(cell) => format!("A carrot lies {}.", at(cell)),
        Phrase::Stone(cell) => format!("Stone {}", cell.number()),
        Phrase::SpringEnd(spring) => {
            format!(
                "The way from stone {} ends {}. Move its end.",
                spring.from.number(),
                at(spring.to)
            )
        }
        Phrase::Spring(spring) => {
            let thing = if spring.is_slide() { "slide" } else { "mushroom" };
            format!("A {thing} {} leads to stone {}.", at(spring.from), spring.to.number())
        }
        Phrase::Hides { who, burrow, carrots: 0 } => {
            format!("{who} hides in burrow {}, which is empty.", burrow.index() + 1)
        }
        Phrase::Hides { who, burrow, carrots: count } => {
            format!("{who} hides in burrow {} and finds {}.", burrow.index() + 1, carrots(count))
        }
        Phrase::Arrives { who, carrots: count } => {
            format!("{who} reaches the Valley: {}!", carrots(count))
        }
        Phrase::Caught { who, count } => format!("{who}: the fox tags {}.", bunnies(count)),
        Phrase::FoxSteps { to, countdown: None } => {
            format!("The fox steps to stone {}.", to.number())
        }
        Phrase::FoxSteps { to, countdown: Some(left) } => {
            format!("The fox steps to stone {}, {} from the warren!", to.number(), steps(left))
        }
        Phrase::Board { fox, pace, burrows } => format!(
            "The fox is {} and takes {}. Carrots in the burrows: {}.",
            at(fox),
            steps(pace),
            list(&burrows.map(|count| count.to_string()), "and")
        ),
        Phrase::Standing { who, carrots: count, places: [] } => {
            format!("{who} has {}, and no bunny to move.", carrots(count))
        }
        Phrase::Standing { who, carrots: count, places } => {
            format!(
                "{who} has {}, with {}.",
                carrots(count),
                whereabouts(places, bunnies, at, "and")
            )
        }
        Phrase::Score { who, carrots: count, saved } => {
            format!("{who}: {}, {} safe", carrots(count), bunnies(saved))
        }
        Phrase::Basket { carrots, target } => format!("The team’s basket: {carrots} of {target}"),
        Phrase::Wins { who: [who], carrots: count } => {
            format!("Hooray! {who} wins with {}!", carrots(count))
        }
        Phrase::Wins { who, .. } => format!("{} share the win!", list(who, "and")),
        Phrase::TeamResult { won: true, .. } => "The basket is full. Everyone wins!".into(),
        Phrase::TeamResult { won: false, carrots, target } => {
            format!("We found {carrots} of {target}. Shall we try again?")
        }
        Phrase::Dice(dice) => {
            let face = |&roll: &Roll| {
                if roll == Roll::Fox { "the fox".into() } else { roll.steps().to_string() }
            };
            format!("Dice to play: {}.", list(&dice.iter().map(face).collect::<Vec<_>>(), "and"))
        }
        Phrase::Friends(places) => {
            format!("Resting friends: {}.", whereabouts(places, bunnies, at, "and"))
        }
        Phrase::Best(count) => format!("A golden carrot for {}.", carrots(count)),
        Phrase::Stop { idea, number, medal } => {
            format!(
                "{}, puzzle {number}: {}",
                label(Label::Chapter(idea)),
                label(Label::Medal(medal))
            )
        }
        Phrase::Harvest { carrots, golden, to_next_gift } => {
            let next = to_next_gift.map(|left| format!(" To the next present: {left}."));
            format!("Carrots: {carrots}. Golden carrots: {golden}.{}", next.unwrap_or_default())
        }
        Phrase::Question { percent, whole } => format!("What is {percent}% of {whole}?"),
        Phrase::BadRecord(RecordError { cause: Cause::NotAGame, .. }) => {
            format!("This is not a {NAME} game.")
        }
        Phrase::BadRecord(RecordError { cause: Cause::CutShort, .. }) => CUT_SHORT.into(),
        Phrase::BadRecord(&RecordError { cause: Cause::Syntax { line, column }, .. }) => {
            damaged_at(line, column)
        }
        Phrase::BadRecord(error) => format!("The cause: {error}."),
        Phrase::BadProgress(error) => bad_progress(error),
        Phrase::BadLink(LinkError::CutShort) => {
            "The link is cut short. Copy the whole of it.".into()
        }
        Phrase::BadLink(LinkError::Damaged) => {
            "The link is damaged: some of its letters have changed.".into()
        }
        Phrase::BadLink(LinkError::Newer) => {
            "The link was made by a newer release of the game.".into()
        }
    }
}

const CUT_SHORT: &str = "It is cut short: its end is missing.";

fn damaged_at(line: usize, column: usize) -> String {
    format!("Its text is damaged at line {line}, column {column}.")
}

fn bad_progress(error: &ProgressError) -> String {
    match error {
        ProgressError::OtherKind => format!("This is not {NAME} progress."),
        ProgressError::TooLarge => {
            format!("It is too large: the limit is {} MiB.", mib(MAX_PROGRESS_BYTES))
        }
        ProgressError::NoRoom => format!(
            "Together with the progress on this device it would be too large: the limit is {} MiB.",
            mib(MAX_IMPORTED_BYTES)
        ),
        ProgressError::CutShort => CUT_SHORT.into(),
        ProgressError::Syntax { line, column } => damaged_at(*line, *column),
        ProgressError::Newer => "It was made by a newer release of the game.".into(),
        ProgressError::TooManyChildren(count) => {
            format!("It lists {count} children, and there is room for four.")
        }
        ProgressError::Key { child, key, fault } => {
            let whose = child.map_or("The".into(), |child| {
                format!("For child {} ({}), the", child + 1, label(Label::Child(child)))
            });
            let fault = match fault {
                KeyFault::Missing => "is missing".into(),
                KeyFault::Repeated => "is given twice, with different values".into(),
                KeyFault::Invalid(found) => format!("cannot be {found}"),
            };
            format!("{whose} entry “{key}” {fault}.")
        }
    }
}

fn destination(way: &Destination) -> String {
    let spring = way.spring.map(|spring| phrase(Phrase::Spring(spring)) + " ");
    spring.unwrap_or_default() + &end(way)
}

fn end(way: &Destination) -> String {
    match way.spot {
        Spot::Place(place) if way.is_lost => {
            format!("Land {}, where the fox tags it.", at(place))
        }
        Spot::Place(place) if way.carrots > 0 => {
            format!("Land {}: {}.", at(place), carrots(way.carrots))
        }
        Spot::Place(place) => format!("Land {}.", at(place)),
        Spot::Burrow(burrow) => {
            format!("Hide in burrow {}: {}.", burrow.index() + 1, carrots(way.carrots))
        }
        _ => format!("Run into the Valley: {}.", carrots(way.carrots)),
    }
}

fn at(place: Place) -> String {
    match place {
        Place::WARREN => "in the warren".into(),
        cell => format!("on stone {}", cell.number()),
    }
}

fn carrots(count: u8) -> String {
    counted(count, "carrot", "carrots")
}

fn steps(count: u8) -> String {
    counted(count, "step", "steps")
}

fn bunnies(count: u8) -> String {
    counted(count, "bunny", "bunnies")
}

fn counted(count: u8, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
