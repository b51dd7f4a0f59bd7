//! All that is said or shown is true, under every house rule, however the game is hurried.

use carrot_game::Obstacle;
use carrot_rules::{Event, Goal, Position, Roll, Seat, Temper, Turn};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::narration::Cast;
use crate::text::Language;

/// The facts of a turn that its lines must tell, in order, worked out from the rules alone.
fn expected_lines(before: &Position, turn: Turn, cast: &Cast) -> Vec<String> {
    let mut events = Vec::new();
    before.play_telling(turn, |event| events.push(event)).unwrap();
    let seat = before.turn().unwrap();
    let who = cast.name(seat);
    let whose_turn = if turn.mv == Move::Pass { " rolls for the fox" } else { "’s turn" };
    let face =
        if turn.roll == Roll::Fox { "the fox".into() } else { turn.roll.steps().to_string() };
    let mut lines = vec![format!("{who}{whose_turn}"), format!("The die shows {face}")];
    let at = |place: Place| match place.number() {
        0 => "in the warren".to_owned(),
        cell => format!("on stone {cell}."),
    };
    let is_hop = |event: &&Event| matches!(event, Event::Hopped { .. } | Event::Bumped { .. });
    let goes_on = events
        .iter()
        .any(|it| matches!(it, Event::Hid { .. } | Event::Arrived { .. } | Event::Sprang(_)));
    match events.iter().rfind(is_hop).filter(|_| !goes_on) {
        Some(&Event::Hopped { to, .. }) => lines.push(format!("{who} hops, and lands {}", at(to))),
        Some(&Event::Bumped { to }) => lines.push(format!("and stops {}", at(to))),
        _ => {}
    }
    lines.extend(events.iter().filter_map(|&event| {
        Some(match event {
            Event::Passed if turn.roll != Roll::Fox => "The fox stays put".into(),
            Event::Hid { burrow, carrots } => {
                let found = if carrots == 0 {
                    ", which is empty".into()
                } else {
                    format!(" and finds {carrots} ")
                };
                format!("{who} hides in burrow {}{found}", burrow.index() + 1)
            }
            Event::Arrived { carrots } => format!("{who} reaches the Valley: {carrots} "),
            Event::Sprang(spring) => {
                let thing = if spring.is_slide() { "slide" } else { "mushroom" };
                format!("{who} lands on the {thing} on stone {},", spring.from.number())
            }
            Event::TookTreat(_) => format!("{who} finds a carrot"),
            Event::RanIntoFox => format!("{who}: the fox tags 1 "),
            Event::FoxStepped { to } => format!("The fox steps to stone {}", to.cell().number()),
            Event::Caught { seat, count, .. } => {
                format!("{}: the fox tags {count} ", cast.name(seat))
            }
            Event::FoxSpedUp => "two steps".into(),
            _ => return None,
        })
    }));
    lines
}

fn lesson_is_true(lesson: Lesson, seat: Option<Seat>, game: &Game) -> bool {
    let (scene, rules) = (game.scene(), game.scene().setup.rules());
    let is_theirs = seat == Some(game.flow().seat());
    let count = |test: fn(Spot) -> bool| scene.count(game.flow().seat(), test);
    let ways = game.phase().choice().into_iter().flat_map(|choice| choice.destinations());
    let in_burrow =
        ways.filter(|way| matches!(way.spot, Spot::Burrow(_))).map(|way| way.carrots).next();
    let bounce = match game.phase().cue() {
        Some(Cue::Bounced { off, .. }) => Some(off),
        _ => None,
    };
    match lesson {
        Lesson::Race => rules.goal == Goal::Race,
        Lesson::Team => rules.goal != Goal::Race,
        Lesson::Pick => is_theirs && game.phase().choice().is_some(),
        Lesson::Hide => is_theirs && in_burrow.is_some_and(|carrots| carrots > 0),
        Lesson::EmptyBurrow => is_theirs && in_burrow == Some(0),
        Lesson::FoxFace => is_theirs && game.phase().die().is_none_or(|roll| roll == Roll::Fox),
        Lesson::Warren => is_theirs && count(|spot| spot == Spot::Place(Place::WARREN)) > 0,
        Lesson::NoBunnies => is_theirs && count(|spot| matches!(spot, Spot::Place(_))) == 0,
        Lesson::SecondLap => rules.fox == Temper::Hungry && scene.fox.on_second_lap(),
        Lesson::SleepyFox => rules.fox == Temper::Sleepy,
        Lesson::FullCell => is_theirs && bounce != Some(Obstacle::SleepyFox),
        Lesson::Treat => is_theirs && scene.surprises != scene.setup.surprises(),
        Lesson::Mushroom => is_theirs && scene.surprises.springs().any(|it| !it.is_slide()),
        Lesson::Slide => is_theirs && scene.surprises.springs().any(|it| it.is_slide()),
        Lesson::Caught => scene.count(seat.unwrap(), |spot| spot == Spot::Caught) > 0,
        Lesson::Valley => is_theirs && scene.count(seat.unwrap(), |spot| spot == Spot::Valley) > 0,
    }
}

prop_compose! {
    fn presets()(
        seats in select(&["human,human", "human,easy,human", "easy,human,human,human"][..]),
        carrots in select(&["first", "each"][..]),
        fox in select(&["hungry", "sleepy"][..]),
        goal in select(&["race", "team"][..]),
        bunnies in select(&["all", "few", "1,all"][..]),
        surprises in select(&["none", "none", "patch", "wood", "pond"][..]),
    ) -> Vec<(&'static str, String)> {
        let presets = [("seats", seats), ("carrots", carrots), ("fox", fox), ("goal", goal), ("bunnies", bunnies), ("surprises", surprises)];
        presets.map(|(key, value)| (key, value.into())).into()
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_line_and_lesson_agrees_with_the_position(presets in presets(), seed: u64, taps: [(Index, bool); 31]) {
        let mut page = Page::start(Start { presets, seed, ..Start::default() });
        page.jab(PLAY);
        let mut heard: Vec<(u32, String)> = Vec::new();
        for (pick, hurries) in taps.iter().cycle() {
            let last = heard.last().map_or(0, |line| line.0);
            heard.extend(page.state.parts.narrator.log().iter().filter(|line| line.0 > last).cloned());
            let game = page.game();
            if let Some((lesson, seat)) = page.state.parts.narrator.lesson() {
                prop_assert!(lesson_is_true(lesson, seat, game), "{lesson:?} in {:?}", game.phase());
            }
            let input = match game.phase() {
                Phase::Over => break,
                Phase::Choose(choice) if choice.warned.is_some() => Input::Confirm,
                Phase::Choose(choice) if choice.picked.is_none() => Input::Pick(*pick.get(&choice.bunnies())),
                Phase::Choose(choice) => Input::Move(pick.get(&choice.destinations().collect::<Vec<_>>()).turn.mv),
                _ if game.flow().awaits_roll() => Input::Roll,
                _ if *hurries => Input::Hurry,
                // Every lesson is due at every chance.
                _ => {
                    page.state.parts.preferences.change(Change::ForgetLessons, &mut Vec::new());
                    page.wait(200);
                    continue;
                }
            };
            page.jab(input);
            page.wait(110);
        }

        let cast = Cast::of(page.game().save(), Language::default());
        let mut position = Position::new(*page.record().setup());
        let mut heard = heard.iter().map(|line| &line.1).filter(|line| !line.contains("will tag it"));
        for &turn in page.record().turns() {
            for expected in expected_lines(&position, turn, &cast) {
                let line = heard.next().unwrap();
                prop_assert!(line.contains(&expected), "{line:?} should say {expected:?}");
            }
            position = position.play(turn).unwrap();
        }
        prop_assert_eq!(heard.count(), 1, "the result");
    }
}

#[test]
fn how_to_play_teaches_the_rules_in_force() {
    let book = |query| Page::open(query, None).state.book();
    let (classic, together) = (book(""), book("fox=sleepy&goal=team"));
    for (printed, house) in [(Lesson::Race, Lesson::Team), (Lesson::SecondLap, Lesson::SleepyFox)] {
        assert_eq!([classic.contains(&printed), classic.contains(&house)], [true, false]);
        assert_eq!([together.contains(&printed), together.contains(&house)], [false, true]);
    }
}

#[test]
fn the_spoken_board_has_the_turn_and_the_die_and_nothing_that_is_yet_to_be_shown() {
    let mut page = Page::at("", "", r#","rolled":4"#);
    page.jab(Input::Move(Move::Hide(Place::WARREN)));
    let text = page.state.screen.describe(&page.state.parts).unwrap();
    assert!(text.starts_with("It is Red Bunny’s turn. The die shows 4."), "{text}");
    assert!(
        text.contains(
            "Red Bunny has 0 carrots, with 4 bunnies in the warren and 1 bunny on stone 1"
        )
    );
}

#[test]
fn danger_reaches_round_the_end_of_the_ring() {
    let mut record = Record::new(carrot_rules::Setup::new(2).unwrap());
    while record.position().fox().number() < 20 {
        record.play(record.position().turns(Roll::Fox).next().unwrap()).unwrap();
    }
    assert!(Scene::at(record.position()).in_danger.contains(&place(1)));
}

#[test]
fn a_name_that_runs_from_right_to_left_is_kept_apart_from_its_sentence() {
    let page = Page::at("", "", r#","looks":[{"name":"\u202eمريم"}]"#);
    assert_eq!(page.log(), ["It is \u{2068}مريم\u{2069}’s turn."]);
}
