//! Which taps count.

use carrot_rules::Roll;

use super::*;
use crate::layout::Rect;

const HERE: Press = button((100, 100));
const BESIDE: Press = button((150, 100));
const FAR: Press = button((300, 300));
const GRASS: Press = Press::Pointer { point: (100, 160), button: None };
const RUN: Input = Input::Move(Move::Run(Place::WARREN));
const HIDE: Input = Input::Move(Move::Hide(Place::WARREN));

const fn button((x, y): (i32, i32)) -> Press {
    Press::Pointer { point: (x, y), button: Some(Rect::new(x - 22, y - 22, 44, 44)) }
}

impl Page {
    /// Taps, and lets this much time pass.
    fn press(&mut self, press: Press, tap: impl Into<Tap>, ms: u32) {
        self.send(News::Press(press, self.now));
        self.jab(tap);
        self.wait(ms);
    }

    /// Taps at this beat for this long, each time with whatever lies under the finger.
    fn drum(&mut self, press: Press, beat: u32, ms: u32, under_finger: impl Fn(&Game) -> Tap) {
        for _ in 0..ms / beat {
            self.press(press, under_finger(self.game()), beat);
        }
    }

    fn played(&self) -> usize {
        self.record().turns().len()
    }
}

/// She has rolled a 4, and drummed ever since where the burrow would take the tap.
fn drumming_at_a_choice(press: Press, beat: u32) -> Page {
    let mut page = Page::at("", "", r#","dice":{"kept":[4]}"#);
    page.press(FAR, Input::Roll, 350);
    page.drum(press, beat, 20_000, |game| {
        game.phase().choice().map_or(Input::Hurry, |_| HIDE).into()
    });
    page
}

#[test]
fn drumming_decides_nothing_and_brings_out_the_paw() {
    for (press, beat) in [(GRASS, 120), (GRASS, 350), (HERE, 350), (Press::Enter, 350)] {
        let page = drumming_at_a_choice(press, beat);
        assert!(page.played() == 0 && page.state.parts.pacing.is_pointing(), "{press:?} {beat}");
    }
}

#[test]
fn a_pause_or_a_fresh_aim_counts_and_a_quick_repeat_there_does_not() {
    for (pause, press) in [(600, GRASS), (0, HERE)] {
        let mut page = drumming_at_a_choice(GRASS, 350);
        page.wait(pause);
        page.press(press, RUN, 350);
        page.press(press, Input::Undo, 0);
        assert_eq!(page.played(), 1);
    }
}

#[test]
fn a_child_who_drums_on_the_die_rolls_once_the_paw_is_out() {
    let mut page = Page::at("", "", r#","rolled":3,"dice":{"kept":[4]}"#);
    page.drum(HERE, 350, 5000, |game| {
        if game.flow().awaits_roll() { Input::Roll } else { Input::Hurry }.into()
    });
    assert_eq!((page.played(), page.record().rolled()), (1, Some(Roll::Four)));
}

#[test]
fn no_repeat_confirms_a_losing_move_or_makes_another() {
    let turns =
        r#"{"roll":4,"from":0},{"roll":2,"from":0},{"roll":3,"from":4},{"roll":2,"from":0}"#;
    let onto_the_fox = Input::Move(Move::Run(place(7)));
    for (press, gap, second) in [
        (BESIDE, 350, onto_the_fox),
        (Press::Enter, 900, onto_the_fox),
        (BESIDE, 350, Input::Confirm),
        (BESIDE, 350, Input::Pick(Place::WARREN)),
    ] {
        let mut page = Page::at("", turns, r#","seats":["human","easy"],"rolled":3"#);
        page.tap(Input::Pick(place(7)));
        page.press(HERE, onto_the_fox, gap);
        page.press(press, second, 900);
        assert_eq!(page.played(), 4, "{second:?}");
    }
}

#[test]
fn tapping_on_through_the_ending_starts_no_new_game_until_she_pauses() {
    for (press, beat) in [(HERE, 350), (HERE, 1000), (Press::Enter, 1000), (HERE, 1800)] {
        let mut page = Page::open("seats=easy,easy&bunnies=1", None);
        page.jab(PLAY);
        let dice = page.game().save().dice.clone();
        page.drum(press, beat, 240_000, |game| {
            if *game.phase() == Phase::Over { AGAIN } else { Input::Hurry.into() }
        });
        assert_eq!((page.game().phase(), &page.game().save().dice), (&Phase::Over, &dice));
        page.wait(beat + 200);
        page.press(press, AGAIN, 0);
        assert_ne!(page.game().save().dice, dice);
    }
}

#[test]
fn a_hop_tap_too_many_enters_no_roll_for_the_next_child() {
    let mut page = Page::at("classroom=on&realdie=on", "", r#","rolled":3"#);
    page.drum(HERE, 700, 8000, |game| {
        if game.flow().awaits_roll() { Input::Face(Roll::Four) } else { Input::Hurry }.into()
    });
    assert_eq!((page.played(), page.record().rolled()), (1, None));
}

#[test]
fn a_double_tap_does_one_thing() {
    let mut page = Page::at("", "", r#","rolled":4"#);
    page.tap(MENU);
    page.press(HERE, CLOSE, 350);
    page.press(HERE, RUN, 0);
    assert_eq!((page.dialog(), page.played()), (None, 0));

    let mut page = Page::open_as_is(Start::default());
    page.press(HERE, PLAY, 350);
    page.press(GRASS, Tap::Story(story::Message::Wake), 0);
    assert_eq!(page.log().len(), 1, "the story is on its first page");

    let progress = r#"{"version":1,"children":[{"carrots":{"game-1":20}}]}"#;
    let mut page = Page::start(Start { progress: Some(progress.into()), ..Start::default() });
    page.tap(Route::Garden);
    page.press(HERE, Tap::Garden(garden::Message::Touch(carrot_trail::Thing::Present)), 200);
    page.press(HERE, Tap::Garden(garden::Message::Choose(carrot_trail::Gift::Snail)), 900);
    assert_eq!(page.state.parts.children.child().garden().gift_count(), 0);

    page.open_adults();
    (0..2).for_each(|_| page.press(HERE, Tap::Adults(adults::Message::AddChild), 200));
    assert_eq!(page.state.parts.children.progress().children().count(), 2);
}

#[test]
fn the_pause_opens_while_the_board_settles() {
    let mut page = Page::at("", "", "");
    page.press(HERE, Input::Roll, 100);
    page.press(FAR, MENU, 0);
    assert!(page.dialog().is_some());
}
