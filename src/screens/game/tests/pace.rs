//! She never waits long, taps no more than she must, and can count by hand.

use carrot_rules::Burrow;

use crate::state::tests::*;

/// The longest time from the end of her turn until her next tap is heeded, staged moments aside.
fn longest_wait(seats: &str) -> u32 {
    let mut longest = 0;
    for seed in 0..3 {
        let presets = vec![("seats", seats.into())];
        let mut page = Page::start(Start { presets, seed, ..Start::default() });
        page.tap(PLAY);
        let (mut waited, hers) = (0, page.game().flow().seat());
        while page.game().position().bunnies(hers).any_in_play() {
            let (game, wait) = (page.game(), page.state.wait());
            let is_staged = matches!(
                game.phase().cue(),
                Some(
                    Cue::Arrived { .. } | Cue::Escaped { .. } | Cue::Caught { .. } | Cue::FoxSpedUp
                )
            );
            if wait == Some(Wait::Person) && !page.state.parts.pacing.is_settling() {
                longest = longest.max(std::mem::take(&mut waited));
                page.jab(page.next_input());
            } else {
                let is_waiting = !game.flow().is_by_person() || game.flow().awaits_roll();
                waited += if is_waiting && !is_staged { 10 } else { 0 };
                page.wait(10);
            }
        }
    }
    longest
}

#[test]
fn the_computers_take_two_and_a_half_seconds_alone_and_six_as_three() {
    assert!((2000..=2510).contains(&longest_wait("human,easy")));
    assert!((4500..=6010).contains(&longest_wait("human,easy,easy,easy")));
}

#[test]
fn a_bunny_with_one_safe_way_takes_one_tap_unless_motion_is_off() {
    for (query, rolled, from, turns) in [
        ("", r#","rolled":2"#, 9, 5),
        ("motion=off", r#","rolled":2"#, 9, 4),
        ("", r#","rolled":"fox""#, 9, 4),
        ("", r#","rolled":4"#, 0, 4),
    ] {
        let mut page = Page::at(query, BEHIND_THE_FOX, rolled);
        page.tap(Input::Pick(place(from)));
        assert_eq!(page.record().turns().len(), turns, "{query} {rolled}");
    }
}

#[test]
fn a_finished_players_die_rolls_itself_unless_it_is_real_or_motion_is_off() {
    let turns = r#"{"roll":4,"from":0,"hide":true},{"roll":2,"from":0}"#;
    for (query, played) in [("", 3), ("realdie=on", 2), ("motion=off", 2)] {
        let page = Page::at(query, turns, r#","rules":{"bunnies":[1,1]}"#);
        assert_eq!(page.record().turns().len(), played, "{query}");
    }
}

#[test]
fn an_only_move_that_loses_the_bunny_is_announced_first() {
    let turns =
        r#"{"roll":5,"from":0},{"roll":2,"from":0},{"roll":4,"from":5},{"roll":2,"from":2}"#;
    let record = format!(
        r#"{{"version":1,"players":2,"rules":{{"bunnies":[1,1]}},"turns":[{turns}],"rolled":"fox"}}"#
    );
    let mut page = Page::open("", Some(&record));
    page.wait(3000);
    assert!(
        page.log().last().unwrap().contains("the only way") && page.record().turns().len() == 4
    );
}

#[test]
fn counting_by_hand_waits_at_every_stop_and_ignores_other_taps() {
    let mut page = Page::at("count=on", "", r#","rolled":5"#);
    page.tap(Input::Move(Move::Hide(Place::WARREN)));
    let cells = [1, 2, 3].map(|cell| Spot::Place(place(cell)));
    for stop in cells.into_iter().chain([Spot::Burrow(Burrow::ALL[0])]) {
        page.wait(20_000);
        page.tap(Input::Hurry);
        assert_eq!(page.game().flow().next_stop(page.state.parts.settings().options()), Some(stop));
        page.jab(Input::Step);
        assert_eq!(page.game().scene().pieces[4].spot, stop);
    }
    page.rest();
    assert!(page.game().flow().awaits_roll());
}

#[test]
fn the_screen_stays_awake_only_while_a_game_is_being_played() {
    let mut page = Page::open("bunnies=1", None);
    for (tap, stays_awake) in [(PLAY, true), (MENU, false), (CLOSE, true)] {
        page.tap(tap);
        assert_eq!(page.browser_settings().stays_awake, stays_awake);
    }
    page.finish();
    assert!(!page.browser_settings().stays_awake);
}
