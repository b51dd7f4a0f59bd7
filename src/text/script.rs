//! The narrator's script: every phrase that is said aloud, and so needs a clip in `static/voices`.

use carrot_bots::Reason;
use carrot_game::{Act, Clue, Colour, Ending, Obstacle, Praise};
use carrot_rules::{Player, Roll};
use carrot_trail::{Gift, Idea};
use serde::{Deserialize, Serialize};

use super::{Call, DICTIONARIES, Label, Language};
use crate::lesson::Lesson;

#[derive(Serialize)]
pub struct Line {
    pub language: &'static str,
    pub part: Part,
    pub text: String,
    /// Whether it has to be over by the next hop.
    pub is_count: bool,
}

/// The parts of a voice, in the order in which they are downloaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Story,
    Game,
    Trail,
}

pub fn to_json() -> String {
    let lines: Vec<Line> = Language::all().flat_map(lines).collect();
    serde_json::to_string(&lines).expect("every key of a line is a string")
}

/// Each phrase once, in the first part that has it.
pub fn lines(language: Language) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    let mut add = |part, text: String, is_count| {
        if lines.iter().all(|line| line.text != text) {
            lines.push(Line { language: language.tag(), part, text, is_count });
        }
    };
    for number in DICTIONARIES[language.0].numbers {
        add(Part::Story, number.into(), true);
    }
    for (part, labels, calls) in [
        (Part::Story, story_labels(), story_calls()),
        (Part::Game, game_labels(), game_calls()),
        (Part::Trail, trail_labels(), Vec::new()),
    ] {
        let labels = labels.into_iter().map(|label| language.label(label).to_owned());
        let calls = calls.into_iter().flat_map(|call| wordings(call, language));
        labels.chain(calls).for_each(|text| add(part, text, false));
    }
    lines
}

/// Each wording of a call, with each name that it can be said with.
fn wordings(call: Call, language: Language) -> Vec<String> {
    let is_said_of = |player: &&Player| match call {
        Call::YourTurn | Call::WellDone => **player == Player::Human,
        Call::TheirTurn | Call::TheyArrived | Call::TheyWereCaught => **player != Player::Human,
        _ => true,
    };
    let players = Player::ALL.iter().filter(is_said_of);
    let names = players.flat_map(|&player| Colour::ALL.map(|it| language.spoken_name(it, player)));
    let wordings = (DICTIONARIES[language.0].call)(call);
    names.flat_map(|name| wordings.iter().map(move |it| it.replace("{who}", &name))).collect()
}

fn story_labels() -> Vec<Label> {
    Act::ALL.map(Label::Story).into()
}

fn story_calls() -> Vec<Call> {
    let mut calls =
        vec![Call::YouArrived, Call::YouHid(1), Call::YouHid(3), Call::YouWereCaught(false)];
    calls.extend([Call::TheyHid, Call::TheyArrived, Call::TheyWereCaught, Call::Escaped]);
    calls.extend(Roll::FACES.map(Call::Rolled));
    calls
}

fn game_labels() -> Vec<Label> {
    let reasons = [
        Reason::Valley,
        Reason::Carrots,
        Reason::Treat,
        Reason::Mushroom,
        Reason::Shelter,
        Reason::LeaveWarren,
        Reason::RicherAhead,
        Reason::Escape,
        Reason::CatchUp,
        Reason::Onward,
        Reason::Stuck,
    ];
    let mut labels = vec![
        Label::Roll,
        Label::WhichFace,
        Label::PickBunny,
        Label::PickEnd,
        Label::Warning,
        Label::OnlyWay,
        Label::Hop,
        Label::Undone,
        Label::AndMore,
        Label::GoodNight,
        Label::VoiceSample,
        Label::LayThings,
        Label::PullEnd,
    ];
    labels.extend(Lesson::ALL.map(Label::Lesson));
    labels.extend(reasons.map(Label::Reason));
    labels.extend([1, 2, 3].map(Praise::Valley).map(Label::Praise));
    labels.extend([Praise::AllSafe, Praise::Hid, Praise::Snug, Praise::Brave].map(Label::Praise));
    labels
}

fn game_calls() -> Vec<Call> {
    let mut calls = vec![
        Call::YourTurn,
        Call::TheirTurn,
        Call::RollForFox,
        Call::Sprang,
        Call::Slid,
        Call::TookTreat,
        Call::FoxNearsWarren,
        Call::Feast,
        Call::Wins,
        Call::SharedWin,
        Call::WellDone,
    ];
    calls.extend([Obstacle::FullCell, Obstacle::SleepyFox].map(Call::Bounced));
    calls.extend((0..=4).map(Call::YouHid));
    calls.extend([false, true].map(Call::YouWereCaught));
    calls.extend([false, true].map(Call::BasketIsFull));
    calls
}

fn trail_labels() -> Vec<Label> {
    let endings = [Ending::Caught, Ending::OutOfDice, Ending::Safe, Ending::Golden];
    let mut labels = vec![Label::MapWelcome, Label::FoxWillSpeedUp];
    labels.extend(Idea::ALL.map(Label::Idea));
    labels.extend(Idea::ALL.map(Label::Trouble));
    labels.extend([Label::Thanks(false), Label::Thanks(true), Label::Party, Label::SidePath]);
    labels.extend(Clue::OWN.map(Label::Clue));
    labels.extend(endings.map(Label::Ending));
    labels.extend(Player::ALL.iter().filter_map(|player| match *player {
        Player::Computer(level) => Some(Label::Invitation(level)),
        Player::Human => None,
    }));
    labels.extend([Label::SowIt, Label::WaterIt, Label::PullIt, Label::WhoIsHungry]);
    labels.extend([Label::OpenPresent, Label::ChooseGift, Label::PresentToCome]);
    labels.extend(Gift::ALL.map(Label::NewGift));
    labels
}
