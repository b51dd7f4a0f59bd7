use carrot_game::{Ending, PuzzleSession};
use carrot_trail::Medal;

use super::{Occasion, PuzzleScreen};
use crate::state::tests::*;

impl Page {
    pub fn at_puzzle(id: &str, start: Start) -> Self {
        let mut page = Self::start(Start {
            address: Address { puzzle: Some(id.into()), ..Address::default() },
            ..start
        });
        page.rest();
        page
    }

    fn puzzle_screen(&self) -> &PuzzleScreen {
        let Screen::Puzzle(screen) = &self.state.screen else {
            panic!("no puzzle is on the board")
        };
        screen
    }

    fn puzzle(&self) -> &PuzzleSession {
        &self.puzzle_screen().puzzle
    }

    fn can_skip(&self) -> bool {
        self.puzzle_screen().can_skip(&self.state.parts)
    }

    fn play_in_puzzle(&mut self, mv: Move) {
        let used = self.puzzle().used();
        self.jab(Input::Pick(mv.from().unwrap()));
        if self.puzzle().phase().choice().is_some_and(|_| self.puzzle().used() == used) {
            self.rest();
            self.jab(Input::Move(mv));
        }
        self.rest();
    }

    pub fn solve(&mut self) {
        for turn in carrot_bots::solve(self.puzzle().attempt()).line {
            self.play_in_puzzle(turn.mv);
        }
    }

    pub fn medal(&self, index: usize) -> Option<Medal> {
        self.state.parts.children.child().medal(&self.state.parts.children.trail()[index])
    }

    /// Loses `hide-1` by running past the last burrow.
    fn slip(&mut self) {
        self.play_in_puzzle(Move::Run(place(16)));
    }
}

#[test]
fn the_whole_trail_leads_on_to_endless_puzzles() {
    let mut page = Page::open("motion=off", None);
    page.tap(Route::Map);
    for closed in [Tap::Map(map::Message::Open(1)), Tap::Map(map::Message::Endless)] {
        page.tap(closed);
        assert_eq!(page.screen(), Shown::Map);
    }
    page.tap(Tap::Map(map::Message::Open(0)));
    let mut occasions = Vec::new();
    for _ in 0..70 {
        page.solve();
        occasions.extend(page.puzzle_screen().occasion(&page.state.parts));
        assert_eq!(page.puzzle().ending(), Some(Ending::Golden));
        page.tap(Tap::Puzzle(puzzle::Message::Next));
    }
    assert!(matches!(page.puzzle_screen().origin, Origin::Endless(_)));
    assert_eq!(occasions.iter().filter(|it| matches!(it, Occasion::Mended(_))).count(), 13);
    assert_eq!(occasions[67..], [Occasion::Party, Occasion::Solved, Occasion::Solved]);
    let reloaded = page.reloaded();
    assert_eq!(
        (reloaded.state.parts.children.child().golden_carrots(), reloaded.carrots()),
        (68, page.carrots())
    );
    assert_eq!(page.stored(), None);
}

#[test]
fn a_puzzle_in_the_address_comes_before_the_saved_game_and_leaves_it_alone() {
    let game = Some(format!(r#"{{"version":1,"players":2,"turns":[{BEHIND_THE_FOX}]}}"#));
    let mut page = Page::at_puzzle("hide-1", Start { game, is_framed: true, ..Start::default() });
    page.solve();
    assert_eq!((page.medal(6), page.stored()), (Some(Medal::Golden), None));
    let reports = page.effects.iter().filter(|effect| matches!(effect, Effect::Report(_)));
    assert!(reports.eq([&Effect::Report(Report::Ready { resumed: true })]));
}

#[test]
fn an_unknown_puzzle_is_ignored_with_a_warning() {
    let page = Page::at_puzzle("nonsense", Start::default());
    assert_eq!(page.screen(), Shown::Home);
    assert!(page.effects.contains(&Effect::ignored_preset("puzzle", "nonsense")));
}

#[test]
fn a_slip_costs_nothing_and_a_stuck_child_may_skip_one() {
    let mut page = Page::at_puzzle("hide-1", Start::default());
    for _ in 0..3 {
        assert!(!page.can_skip());
        page.slip();
        assert_eq!((page.puzzle().used(), page.puzzle().ending()), (0, None));
    }
    page.tap(Tap::Puzzle(puzzle::Message::Skip));
    assert_eq!(
        (page.medal(6), page.puzzle_screen().origin),
        (Some(Medal::Skipped), Origin::Stop(7))
    );

    for _ in 0..3 {
        page.tap(Input::Hint);
        page.solve();
        page.tap(Input::Seek(0));
    }
    assert!(page.puzzle().is_stuck() && page.can_skip());
    page.solve();
    page.tap(Tap::Puzzle(puzzle::Message::Next));
    for _ in 0..3 {
        page.tap(Input::Hint);
        page.play_in_puzzle(page.puzzle().phase().choice().unwrap().suggestion().unwrap());
        page.tap(Input::Undo);
    }
    assert!(page.puzzle().is_stuck() && !page.can_skip());

    page.tap(Tap::Puzzle(puzzle::Message::Return));
    assert_eq!(page.puzzle_screen().origin, Origin::Stop(6));
    page.solve();
    page.tap(Tap::Puzzle(puzzle::Message::Next));
    assert_eq!(page.puzzle_screen().origin, Origin::Stop(8));
}

#[test]
fn with_motion_off_a_lost_puzzle_waits_for_undo() {
    let presets = vec![("motion", "off".into())];
    let mut page = Page::at_puzzle("hide-1", Start { presets, ..Start::default() });
    page.slip();
    page.wait(60_000);
    page.tap(Input::Hurry);
    page.tap(Tap::Puzzle(puzzle::Message::Next));
    assert_eq!(page.puzzle().ending(), Some(Ending::OutOfDice));
    page.tap(Input::Undo);
    assert_eq!((page.puzzle().used(), page.puzzle().ending()), (0, None));
}

#[test]
fn solving_a_puzzle_again_pays_only_for_what_is_better() {
    let mut page = Page::at_puzzle("valley-2", Start::default());
    page.play_in_puzzle(Move::Hide(place(17)));
    assert_eq!((page.medal(1), page.carrots()), (Some(Medal::Safe), 4));
    for _ in 0..2 {
        page.tap(Input::Seek(0));
        page.solve();
        assert_eq!((page.medal(1), page.carrots()), (Some(Medal::Golden), 5));
    }
}

#[test]
fn back_goes_from_a_puzzle_to_the_map_and_then_home() {
    let mut page = Page::at_puzzle("valley-1", Start::default());
    for screen in [Shown::Map, Shown::Home] {
        assert!(page.browser_settings().catches_back);
        page.send(News::Back);
        assert_eq!(page.screen(), screen);
    }
    assert!(!page.browser_settings().catches_back);
}

#[test]
fn a_reload_opens_the_puzzle_that_is_on_the_board_and_no_other() {
    let mut page = Page::at_puzzle("valley-1", Start::default());
    page.solve();
    page.tap(Tap::Puzzle(puzzle::Message::Next));
    assert_eq!(page.reloaded().puzzle_screen().origin, Origin::Stop(1));
    for tap in [LEAVE, PLAY] {
        page.tap(tap);
    }
    assert_eq!(page.reloaded().screen(), Shown::Game);
}

#[test]
fn the_chapter_that_brings_a_thing_ends_with_a_game_that_has_it() {
    let mut page = Page::at_puzzle("mushroom-1", Start::default());
    for _ in 0..4 {
        page.solve();
        assert!(!page.puzzle_screen().invites(&page.state.parts));
        page.tap(Tap::Puzzle(puzzle::Message::Next));
    }
    page.solve();
    page.tap(Tap::Puzzle(puzzle::Message::Invite));
    assert_eq!(page.game().save().ready_board(), Some(carrot_rules::ReadyBoard::Wood));
}
