use carrot_rules::{Spring, Surprises};

use super::*;
use crate::state::tests::{Effect, LEAVE, PLAY, Page, Shown, Start, Tap, place};

fn spring(from: u8, to: u8) -> Spring {
    Spring { from: place(from), to: place(to) }
}

fn board(treats: &[u8], springs: &[(u8, u8)]) -> Surprises {
    let treats: Vec<_> = treats.iter().copied().map(place).collect();
    let springs: Vec<_> = springs.iter().map(|&(from, to)| spring(from, to)).collect();
    Surprises::new(&treats, &springs).unwrap()
}

fn stone(cell: u8) -> Goal {
    Goal::Stone(place(cell))
}

fn lay(thing: Thing, cell: u8) -> Tap {
    Tap::Editor(Message::Put(Grab::New(thing), Some(stone(cell))))
}

#[test]
fn a_new_spring_leads_its_own_way_to_the_best_stone_that_the_rules_allow() {
    let put = |thing, cell| Grab::New(thing).put(board(&[], &[(9, 15)]), stone(cell));
    assert_eq!(put(Thing::Mushroom, 2), Some(board(&[], &[(2, 5), (9, 15)])));
    assert_eq!(put(Thing::Mushroom, 6), Some(board(&[], &[(6, 8), (9, 15)])));
    assert_eq!(put(Thing::Slide, 2), Some(board(&[], &[(2, 1), (9, 15)])));
    for (thing, cell) in
        [(Thing::Mushroom, 20), (Thing::Slide, 1), (Thing::Slide, 15), (Thing::Carrot, 9)]
    {
        assert_eq!(put(thing, cell), None, "{thing:?} on {cell}");
    }
}

#[test]
fn a_laid_thing_moves_whole_and_the_tray_takes_it_back() {
    let full = board(&[1, 2, 3, 4], &[(5, 10), (7, 6), (20, 19)]);
    let at = |cell| Grab::at(full, place(cell)).unwrap();
    assert!(Thing::ALL.iter().all(|&thing| Grab::New(thing).free_cells(full).count() == 0));
    assert_eq!(
        at(1).put(full, stone(10)),
        Some(board(&[2, 3, 4, 10], &[(5, 10), (7, 6), (20, 19)]))
    );
    assert_eq!(
        at(5).put(full, stone(11)),
        Some(board(&[1, 2, 3, 4], &[(11, 16), (7, 6), (20, 19)]))
    );
    assert_eq!(at(5).put(full, Goal::Tray), Some(full.without(place(5))));
}

#[test]
fn an_end_pulled_past_its_mushroom_makes_a_slide() {
    let laid = board(&[], &[(5, 10), (12, 15)]);
    let end = Grab::at(laid, place(10)).unwrap();
    assert_eq!(end.put(laid, stone(2)), Some(board(&[], &[(5, 2), (12, 15)])));
    assert_eq!([5, 12].map(|cell| end.put(laid, stone(cell))), [None; 2]);
}

#[test]
fn what_is_forbidden_changes_nothing_and_the_rest_is_kept_and_played_on() {
    let mut page = Page::open("", None);
    page.tap(Route::Editor);
    for tap in [lay(Thing::Carrot, 4), lay(Thing::Slide, 9), lay(Thing::Mushroom, 4)] {
        page.tap(tap);
    }
    let sound = page.effects.iter().rfind(|it| matches!(it, Effect::Sound(_)));
    assert_eq!(sound, Some(&Effect::Sound(Sound::Bounce)));
    page.tap(Tap::Editor(Message::Play));
    assert_eq!(page.session().scene().surprises, board(&[4], &[(9, 6)]));

    let progress = Some(page.state.parts.children.progress().to_json());
    let presets = vec![("surprises", "own".into())];
    let mut later = Page::start(Start { progress, presets, ..Start::default() });
    later.tap(PLAY);
    assert_eq!(later.session().scene().surprises, board(&[4], &[(9, 6)]));
}

#[test]
fn playing_on_it_asks_before_it_replaces_a_waiting_game() {
    let mut page = Page::at("", r#"{"roll":3,"from":0}"#, "");
    for tap in [LEAVE, Route::Editor.into(), lay(Thing::Carrot, 4), Tap::Editor(Message::Play)] {
        page.tap(tap);
    }
    assert_eq!(page.screen(), Shown::Editor);
    page.confirm();
    assert_eq!(page.session().scene().surprises, board(&[4], &[]));
}
