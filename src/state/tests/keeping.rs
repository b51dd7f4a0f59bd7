//! Saves, files and links.

use super::*;
use crate::state::save::{Colour, Refusal, link};

/// A sample of format version 1, as the page stores it. It must open in every later release.
const SAMPLE: &str = include_str!("samples/save-1.json");

fn finished() -> Save {
    let mut page = Page::open("motion=off&seats=easy,easy", None);
    page.tap(Tap::Play);
    page.game().save.clone()
}

#[test]
fn version_1_opens_whole() {
    let save = Save::read(SAMPLE.as_bytes(), 0).unwrap();
    assert_eq!(save.to_json(), SAMPLE.trim_end());
    assert_eq!(
        (save.looks[0].colour, save.looks[0].name(), save.looks[1].help),
        (Colour::Purple, Some("Маша \"🐇\""), false)
    );
}

#[test]
fn a_record_with_rubbish_for_looks_and_dice_still_opens() {
    let page =
        Page::at("", "", r#","dice":[1],"looks":[{"colour":"blue","name":7},{"colour":"blue"}]"#);
    let looks = &page.game().save.looks;
    assert_eq!(
        (looks[0].colour, looks[0].name(), looks[1].colour),
        (Colour::Blue, None, Colour::Red)
    );
}

#[test]
fn the_game_after_one_that_came_without_dice_has_dice_of_its_own() {
    let mut page = Page::at("motion=off", "", "");
    page.finish();
    let dice = page.game().save.dice.clone();
    page.tap(Tap::Again);
    assert_ne!(page.game().save.dice, dice);
}

#[test]
fn a_page_closed_at_any_instant_resumes_and_gets_the_same_dice() {
    let mut page = Page::open("seats=easy,clever&bunnies=2", None);
    page.jab(Tap::Play);
    let mut stored = Vec::new();
    while !page.record().position().is_over() {
        assert_eq!(
            Save::read(page.stored().unwrap().as_bytes(), 0).as_ref(),
            Ok(&page.game().save)
        );
        stored.push(page.stored().unwrap().clone());
        page.wait(170);
    }
    stored.dedup();
    assert_eq!(stored.len(), 2 * page.record().turns().len(), "one for each roll and each move");
    for text in stored {
        let mut reopened = Page::open("motion=off", Some(&text));
        reopened.rest();
        assert_eq!(reopened.record(), page.record());
    }
}

#[test]
fn a_finished_game_stays_stored_behind_the_first_screen() {
    let page = Page::open("", Some(&finished().to_json()));
    assert!(matches!(page.state.screen, Screen::Home) && page.state.game.is_some());
    assert_eq!(page.stored(), None);
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_before_a_new_game_starts() {
    for text in ["{oops", r#"{"version":2}"#] {
        let mut page = Page::open("", Some(text));
        assert!(matches!(page.state.notice, Some(Notice::SetAside(_))));
        assert!(page.effects.contains(&Effect::SetAside(text.into())) && page.stored().is_none());
        page.tap(Tap::Play);
        assert!(page.stored().is_some());
        page.tap(Tap::ExportSetAside(0));
        assert!(page.effects.contains(&Effect::Download(text.into())));
    }
}

#[test]
fn another_tabs_move_is_taken_over_and_not_written_back() {
    let mut page = Page::at("", "", "");
    page.send(Action::Stored(SAMPLE.into()));
    page.rest();
    assert_eq!((page.record().turns().len(), page.stored()), (2, None));
}

#[test]
fn an_opened_game_asks_before_it_replaces_the_one_in_progress() {
    let mut page = Page::at("", "", "");
    for (answer, turns) in [(Tap::Close, 0), (Tap::Replace, 2)] {
        page.send(Action::File(SAMPLE.into()));
        page.rest();
        assert!(matches!(page.state.dialog, Some(Dialog::Replace(_))) && page.stored().is_none());
        page.tap(answer);
        assert_eq!(page.record().turns().len(), turns);
    }
}

#[test]
fn a_finished_game_opens_as_a_replay_and_leaves_the_save_alone() {
    let (mut page, whole) = (Page::at("", BEHIND_THE_FOX, ""), finished());
    page.send(Action::Fragment(link::write(&whole)));
    page.rest();
    page.tap(Input::Hurry);
    assert_eq!(page.record(), &whole.record.rewound(1));
    page.jab(Input::Seek(9));
    page.tap(Input::Seek(5));
    assert_eq!(page.record(), &whole.record.rewound(5));
    assert_eq!(page.state.carried().map(Game::whole).as_ref(), Some(&whole));
    page.finish();
    assert_eq!((page.record(), page.stored()), (&whole.record, None));
    page.tap(Tap::Leave);
    assert_eq!(page.record().turns().len(), 4);
}

#[test]
fn a_refused_link_is_explained_and_loses_nothing() {
    let mut page = Page::at("", BEHIND_THE_FOX, "");
    page.send(Action::Fragment("top".into()));
    assert_eq!(page.state.notice, None);
    page.send(Action::Fragment(link::write(&finished())[..30].into()));
    assert_eq!(page.state.notice, Some(Notice::Refused(Refusal::LinkCut)));
    assert_eq!((page.record().turns().len(), page.stored()), (4, None));
}

#[test]
fn a_page_on_disk_offers_no_link() {
    let link = |address: &str| {
        let abilities = Abilities { address: address.into(), ..Abilities::default() };
        Page::start(Start { game: Some(SAMPLE.into()), abilities, ..Start::default() }).state.link()
    };
    assert!(
        link("https://example.org/game/").unwrap().starts_with("https://example.org/game/#cv1-")
    );
    assert_eq!(link("file:///home/ann/carrot-valley.html"), None);
}
