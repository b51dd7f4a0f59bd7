//! Undo: how far back it goes, when it ends, and that no roll changes.

use carrot_rules::Roll;

use super::*;

const AGAINST_COMPUTER: &str = r#","seats":["human","clever"],"rolled":4"#;

fn rolls(record: &Record) -> Vec<Roll> {
    record.turns().iter().map(|turn| turn.roll).chain(record.rolled()).collect()
}

fn can_undo(page: &Page) -> bool {
    page.game().undo_point(&page.state.settings).is_some()
}

#[test]
fn undo_takes_the_computers_reply_and_the_next_roll_with_it() {
    let mut page = Page::at("", "", AGAINST_COMPUTER);
    let choosing = page.record().clone();
    assert!(!can_undo(&page));
    page.make(Move::Run(Place::WARREN));
    page.tap(Input::Roll);
    assert_eq!(rolls(page.record()).len(), 3);
    page.tap(Input::Undo);
    assert_eq!(page.record(), &choosing);
    assert!(matches!(page.game().phase, Phase::Choose(_)));
    assert_eq!(Record::from_bytes(page.stored().unwrap().as_bytes()), Ok(choosing));
}

#[test]
fn undo_passes_over_turns_that_had_no_choice() {
    let turns =
        r#"{"roll":4,"from":0},{"roll":2,"from":0},{"roll":2,"from":4},{"roll":2,"from":2}"#;
    let mut page = Page::at("", turns, r#","seats":["human","easy"],"rules":{"bunnies":[1,1]}"#);
    page.tap(Input::Undo);
    assert_eq!(rolls(page.record()), [Roll::Four]);
}

#[test]
fn the_same_dice_come_again_even_if_they_were_not_ours_and_after_a_reload() {
    let turns =
        r#"{"roll":4,"from":0},{"roll":2,"from":0},{"roll":5,"from":4},{"roll":"fox","from":2}"#;
    let mut page =
        Page::at("motion=off&realdie=on", turns, r#","seats":["human","easy"],"rolled":3"#);
    let thrown = rolls(page.record());
    page.tap(Input::Undo);
    page.tap(Input::Undo);
    assert_eq!(rolls(page.record()), [Roll::Four]);
    let mut page = Page::open("motion=off&realdie=on", page.stored().map(String::as_str));
    page.finish();
    assert_eq!(rolls(page.record())[..thrown.len()], thrown);
}

#[test]
fn undo_ends_once_the_next_person_has_rolled() {
    let mut page = Page::at("", "", r#","rolled":4,"dice":{"kept":[2]}"#);
    page.make(Move::Hide(Place::WARREN));
    assert!(can_undo(&page));
    page.jab(Input::Roll);
    assert!(!can_undo(&page));
    page.rest();
    assert!(!can_undo(&page), "nor after that person's forced move");
}

#[test]
fn adults_can_switch_undo_off() {
    let mut page = Page::at("undo=off", "", AGAINST_COMPUTER);
    page.make(Move::Run(Place::WARREN));
    page.tap(Input::Undo);
    assert_eq!(page.record().turns().len(), 2);
}
