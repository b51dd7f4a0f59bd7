//! Rolling, choosing, and the steps between.

use carrot_rules::{Level, Player, Roll};

use crate::state::tests::*;

#[test]
fn a_first_visit_plays_one_person_against_the_easy_level() {
    let mut page = Page::open("", None);
    page.tap(PLAY);
    let players: Vec<_> =
        page.record().setup().seats().map(|seat| page.record().player(seat)).collect();
    assert_eq!(players, [Player::Human, Player::Computer(Level::Easy)]);
    assert!(page.game().flow().awaits_roll());
}

#[test]
fn chance_picks_who_starts_unless_someone_is_chosen() {
    let starters = |first| {
        let presets =
            vec![("seats", "human,empty,human,human".into()), ("first", String::from(first))];
        let mut starters: Vec<_> = (0..40)
            .map(|seed| {
                let mut page =
                    Page::start(Start { seed, presets: presets.clone(), ..Start::default() });
                page.jab(PLAY);
                page.record().setup().first().index()
            })
            .collect();
        starters.sort();
        starters.dedup();
        starters
    };
    assert_eq!(starters("chance"), [0, 1, 2]);
    assert_eq!(starters("2"), [1], "the third chair is the second seat");
}

#[test]
fn a_double_tap_rolls_once_and_moves_nothing() {
    let mut page = Page::at("", "", r#","dice":{"kept":[4]}"#);
    for input in [Input::Roll, Input::Roll, Input::Hurry, Input::Move(Move::Run(Place::WARREN))] {
        page.jab(input);
        page.wait(70);
    }
    assert!(matches!(page.game().phase(), Phase::Tumble(Roll::Four)));
}

#[test]
fn a_tap_hurries_and_the_next_does_not_roll_for_the_next_player() {
    let mut page = Page::at("", "", r#","rolled":5"#);
    page.jab(Input::Move(Move::Run(Place::WARREN)));
    page.wait(320);
    page.jab(Input::Hurry);
    assert!(page.game().flow().awaits_roll());
    assert_eq!(page.game().scene().pieces[4].spot, Spot::Place(place(5)));
    page.jab(Input::Roll);
    assert_eq!(page.record().rolled(), None);
    page.wait(300);
    page.jab(Input::Roll);
    assert!(page.record().rolled().is_some());
}

#[test]
fn a_turn_with_one_move_plays_itself() {
    let page = Page::at("", "", r#","rolled":3"#);
    assert_eq!(page.record().turns().len(), 1);
}

#[test]
fn a_bunny_hops_cell_by_cell_and_each_hop_is_counted_aloud() {
    let page = Page::at("lessons=off", "", r#","rolled":3"#);
    let said = page
        .effects
        .iter()
        .filter_map(|effect| if let Effect::Say(it) = effect { it.phrases.first() } else { None });
    let said: Vec<_> = said.collect();
    assert_eq!(said[..4], ["Three!", "One", "Two", "Three"]);
    assert!(said[4].contains("Blue Bunny") && page.state.parts.narrator.caption() == Some(said[4]));
    assert_eq!(
        page.log(),
        ["The die shows 3.", "Red Bunny hops, and lands on stone 3.", "It is Blue Bunny’s turn."]
    );
}

#[test]
fn a_move_that_loses_the_bunny_waits_to_be_confirmed() {
    // Onto the fox, and over her.
    let turns = BEHIND_THE_FOX;
    for (rolled, from, lost) in [(r#","rolled":"fox""#, 9, true), (r#","rolled":2"#, 9, false)] {
        let mut page = Page::at("", turns, rolled);
        let played = page.record().turns().len();
        page.make(Move::Run(place(from)));
        assert_eq!(page.record().turns().len() == played, lost);
        if lost {
            assert_eq!(
                page.effects
                    .iter()
                    .filter(|&effect| *effect == Effect::Sound(Sound::Warning))
                    .count(),
                1
            );
            page.tap(Input::Move(Move::Run(place(from))));
            assert_eq!(page.record().turns().len(), played);
            page.tap(Input::Confirm);
            assert_eq!(page.record().turns().len(), played + 1);
        }
    }
}

#[test]
fn a_bunny_under_another_ones_end_can_still_be_picked() {
    let mut page = Page::at("", r#"{"roll":4,"from":0},{"roll":3,"from":0}"#, r#","rolled":4"#);
    let picked = |page: &Page| {
        if let Phase::Choose(choice) = page.game().phase() { choice.picked } else { panic!() }
    };
    for (tapped, expected) in [(0, Some(0)), (0, None), (0, Some(0)), (4, Some(4)), (7, Some(4))] {
        page.tap(Input::Pick(place(tapped)));
        assert_eq!(picked(&page), expected.map(place));
    }
}

#[test]
fn a_player_without_bunnies_rolls_for_the_fox_and_play_goes_on() {
    let turns = r#"{"roll":4,"from":0,"hide":true},{"roll":2,"from":0}"#;
    let mut page =
        Page::at("motion=off", turns, r#","rules":{"bunnies":[1,1]},"dice":{"kept":[1]}"#);
    assert_eq!(page.log(), ["Red Bunny rolls for the fox!"]);
    page.tap(Input::Roll);
    assert_eq!((page.game().scene().fox.number(), page.game().flow().seat().index()), (11, 1));
    assert!(page.game().flow().awaits_roll());
}

#[test]
fn no_timer_of_the_last_game_acts_on_the_new_one() {
    let mut page =
        Page::open("seats=human,human", Some(r#"{"version":1,"players":2,"turns":[],"rolled":3}"#));
    page.jab(MENU);
    page.wait(300);
    page.jab(LEAVE);
    page.wait(300);
    page.jab(NEW_GAME);
    page.wait(300);
    page.confirm();
    page.wait(5000);
    assert!(page.game().flow().awaits_roll() && page.record().turns().is_empty());
}

#[test]
fn nothing_happens_or_sounds_while_the_page_is_hidden() {
    let mut page = Page::open("seats=easy,easy", None);
    page.jab(PLAY);
    page.wait(4000);
    page.send(News::Device(DeviceNews::Hidden(true)));
    let record = page.record().clone();
    page.wait(10_000);
    assert_eq!((page.record(), page.alarms.len()), (&record, 0));
    assert!(matches!(
        page.browser_settings(),
        BrowserSettings { effects: 0, music: 0, speech: 0, stays_awake: false, .. }
    ));
    page.send(News::Device(DeviceNews::Hidden(false)));
    page.rest();
    assert!(page.record().position().is_over());
}

#[test]
fn the_paw_points_after_seven_idle_seconds_unless_guides_are_off() {
    for (query, points) in [("guides=on", true), ("guides=off", false)] {
        let mut page = Page::at(query, "", "");
        page.wait(6900);
        assert!(!page.state.parts.pacing.is_pointing());
        page.wait(200);
        assert_eq!(page.state.parts.pacing.is_pointing(), points);
    }
}

#[test]
fn a_lesson_is_shown_once_without_holding_up_play() {
    let mut page = Page::at("", "", "");
    assert_eq!(page.lesson(), Some(Lesson::Race));
    page.jab(Input::Roll);
    assert!(page.record().rolled().is_some());
    let start =
        Start { settings: page.settings_over(Some(r#"{"story":"off"}"#)), ..Start::default() };
    let mut later = Page::start(start);
    later.jab(PLAY);
    assert_eq!(later.lesson(), None);
}

#[test]
fn a_lesson_waits_out_a_pause() {
    let mut page = Page::at("", "", "");
    page.tap(MENU);
    page.wait(60_000);
    page.tap(CLOSE);
    assert_eq!(page.lesson(), Some(Lesson::Race));
    page.wait(6000);
    assert_eq!(page.lesson(), None);
}

#[test]
fn hurrying_never_skips_the_news_of_the_second_lap() {
    let mut turns = vec![r#"{"roll":4,"from":0},{"roll":4,"from":0,"hide":true}"#.to_owned()];
    turns.extend((4..9).map(|from| format!(r#"{{"roll":"fox","from":{from}}},{{"roll":"fox"}}"#)));
    let record = format!(
        r#"{{"version":1,"players":2,"rules":{{"bunnies":[1,1]}},"turns":[{}],"rolled":"fox"}}"#,
        turns.join(",")
    );
    let mut page = Page::open("lessons=off", Some(&record));
    page.wait(1900);
    page.jab(Input::Hurry);
    assert_eq!(page.game().phase().cue(), Some(Cue::FoxSpedUp));
    assert_eq!(page.lesson(), Some(Lesson::SecondLap));
}

#[test]
fn in_a_classroom_each_hop_waits_for_a_tap() {
    let mut page = Page::at("classroom=on", "", r#","rolled":3"#);
    for cell in 0..3 {
        page.wait(60_000);
        assert_eq!(
            (page.state.wait(), page.game().scene().pieces[4].spot),
            (Some(Wait::Tap), Spot::Place(place(cell)))
        );
        page.tap(Input::Hurry);
    }
    assert!(page.game().flow().awaits_roll());
}

#[test]
fn with_a_real_die_the_face_that_is_tapped_is_the_roll() {
    let mut page = Page::at("realdie=on", "", "");
    page.tap(Input::Roll);
    assert_eq!(page.record().rolled(), None);
    page.tap(Input::Face(Roll::Five));
    assert_eq!(page.record().rolled(), Some(Roll::Five));

    let mut page = Page::at("realdie=off", "", "");
    page.tap(Input::Face(Roll::Five));
    assert_eq!(page.record().rolled(), None);
}

#[test]
fn only_a_seat_with_help_gets_odds_and_hints() {
    for (looks, helped) in [
        (r#","rolled":4,"looks":[{"help":true}]"#, true),
        (r#","rolled":4,"looks":[{"help":false}]"#, false),
    ] {
        let mut page = Page::at("", "", looks);
        page.tap(Input::Hint);
        let Phase::Choose(choice) = page.game().phase() else { panic!() };
        assert_eq!(
            (choice.hint.is_some(), choice.destinations().next().unwrap().outlook.is_some()),
            (helped, helped)
        );
    }
}

#[test]
fn again_keeps_the_table_and_passes_the_first_move_on() {
    let mut page =
        Page::open("motion=off&seats=human,clever,human&first=2&fox=sleepy&goal=team", None);
    page.tap(PLAY);
    page.tap(AGAIN);
    assert_eq!(page.record().setup().first().index(), 2, "the game is not over yet");
    page.finish();
    let last = page.game().save().clone();
    page.tap(AGAIN);
    assert_eq!(*page.record().setup(), last.record.setup().with_first(0).unwrap());
    assert_eq!(page.game().save().looks, last.looks);
    assert_ne!(page.game().save().dice, last.dice);
}
