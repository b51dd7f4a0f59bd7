//! Puzzles on the page, and the progress that they and games earn.

use carrot_game::{Ending, PuzzleSitting};
use carrot_rules::{Level, Player};
use carrot_trail::{Gift, Medal, ProgressError, Season};

use super::super::journey::Origin;
use super::*;

impl From<JourneyRequest> for Tap {
    fn from(request: JourneyRequest) -> Self {
        Self::Journey(request)
    }
}

impl Page {
    fn at_puzzle(id: &str, start: Start) -> Self {
        let mut page = Self::start(Start { puzzle: Some(id.into()), ..start });
        page.rest();
        page
    }

    fn puzzle(&self) -> &PuzzleSitting {
        self.state.puzzle().expect("a puzzle is on the board")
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

    fn solve(&mut self) {
        for turn in carrot_bots::solve(self.puzzle().attempt()).line {
            self.play_in_puzzle(turn.mv);
        }
    }

    fn carrots(&self) -> u32 {
        self.state.journey.child().carrots()
    }

    fn medal(&self, index: usize) -> Option<Medal> {
        self.state.journey.child().medal(&self.state.journey.trail()[index])
    }

    /// Loses `hide-1` by running past the last burrow.
    fn slip(&mut self) {
        self.play_in_puzzle(Move::Run(place(16)));
    }
}

#[test]
fn the_whole_trail_leads_on_to_endless_puzzles() {
    let mut page = Page::open("motion=off", None);
    page.tap(JourneyRequest::Map);
    for closed in [JourneyRequest::Open(1), JourneyRequest::Endless] {
        page.tap(closed);
        assert_eq!(page.state.navigation.screen(), Screen::Map);
    }
    page.tap(JourneyRequest::Open(0));
    for _ in 0..110 {
        page.solve();
        assert_eq!(page.puzzle().ending(), Some(Ending::Golden));
        page.tap(JourneyRequest::Next);
    }
    assert!(matches!(page.state.journey.origin(), Some(Origin::Endless(_))));
    let reloaded = page.reloaded();
    assert_eq!(
        (reloaded.state.journey.child().golden_carrots(), reloaded.carrots()),
        (108, page.carrots())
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
    assert_eq!(page.state.navigation.screen(), Screen::Home);
    assert!(page.effects.contains(&Effect::ignored_preset("puzzle", "nonsense")));
}

#[test]
fn a_slip_costs_nothing_and_a_stuck_child_may_skip_one() {
    let mut page = Page::at_puzzle("hide-1", Start::default());
    for _ in 0..3 {
        assert!(!page.state.journey.can_skip());
        page.slip();
        assert_eq!((page.puzzle().used(), page.puzzle().ending()), (0, None));
    }
    page.tap(JourneyRequest::Skip);
    assert_eq!(
        (page.medal(6), page.state.journey.origin()),
        (Some(Medal::Skipped), Some(Origin::Stop(7)))
    );

    for _ in 0..3 {
        page.tap(Input::Hint);
        page.solve();
        page.tap(Input::Seek(0));
    }
    assert!(page.puzzle().is_stuck() && page.state.journey.can_skip());
    page.solve();
    page.tap(JourneyRequest::Next);
    for _ in 0..3 {
        page.tap(Input::Hint);
        page.play_in_puzzle(page.puzzle().phase().choice().unwrap().suggestion().unwrap());
        page.tap(Input::Undo);
    }
    assert!(page.puzzle().is_stuck() && !page.state.journey.can_skip());
}

#[test]
fn with_motion_off_a_lost_puzzle_waits_for_undo() {
    let presets = vec![("motion", "off".into())];
    let mut page = Page::at_puzzle("hide-1", Start { presets, ..Start::default() });
    page.slip();
    page.wait(60_000);
    page.tap(Input::Hurry);
    page.tap(JourneyRequest::Next);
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
fn a_game_pays_once_through_undo_a_reload_and_a_replay() {
    let mut page = Page::open("seats=human,wise&motion=off", None);
    page.tap(PLAY);
    page.finish();
    let score = u32::from(page.game().scene().scores[0]);
    assert_eq!((page.carrots(), page.state.journey.child().gifts()[0]), (score, Gift::Tulips));

    page.tap(Input::Undo);
    page.finish();
    let mut page = page.reloaded();
    page.open_adults();
    page.tap(Tap::Game(GameRequest::Replay));
    page.finish();
    assert_eq!((page.state.navigation.screen(), page.carrots()), (Screen::Replay, score));
}

#[test]
fn a_host_can_turn_the_journey_off() {
    let mut page = Page::open("journey=off&motion=off", None);
    page.tap(JourneyRequest::Map);
    page.tap(JourneyRequest::Garden);
    page.tap(PLAY);
    page.finish();
    assert_eq!(page.stored_progress(), None);
}

#[test]
fn two_tabs_end_with_both_their_puzzles() {
    let mut tabs = ["valley-1", "hide-1"].map(|id| Page::at_puzzle(id, Start::default()));
    tabs.iter_mut().for_each(Page::solve);
    tabs[0].send(Action::StoredProgress(tabs[1].stored_progress().unwrap().clone()));
    let written = tabs[1].effects.len();
    tabs[1].send(Action::StoredProgress(tabs[0].stored_progress().unwrap().clone()));
    assert!(!tabs[1].effects[written..].iter().any(|it| matches!(it, Effect::SaveProgress(_))));
    for page in [&tabs[1], &tabs[0].reloaded()] {
        assert_eq!((page.medal(0), page.medal(6)), (Some(Medal::Golden), Some(Medal::Golden)));
    }
}

#[test]
fn damaged_or_newer_progress_is_set_aside_and_she_plays_on() {
    for (text, error) in [
        (r#"{"version":1,"children":[{"me"#, ProgressError::CutShort),
        (r#"{"version":2,"children":7}"#, ProgressError::Newer),
        ("[]", ProgressError::OtherKind),
    ] {
        let mut page = Page::start(Start { progress: Some(text.into()), ..Start::default() });
        assert_eq!(page.state.navigation.notice(), Some(&Notice::ProgressSetAside(error)));
        assert!(page.effects.contains(&Effect::SetAside(text.into())));
        page.tap(JourneyRequest::Map);
        page.tap(JourneyRequest::Open(0));
        page.solve();
        assert_eq!(page.carrots(), 5);
    }
}

#[test]
fn progress_travels_in_a_file_and_is_cleared_only_behind_the_gate() {
    let mut page = Page::at_puzzle("valley-1", Start::default());
    page.solve();
    page.tap(LEAVE);
    page.tap(DialogRequest::Clear(0));
    page.tap(JourneyRequest::Clear);
    assert_eq!(page.carrots(), 5);

    page.open_adults();
    page.tap(JourneyRequest::Export);
    let file = page.last(|it| if let Effect::Download(_, text) = it { Some(text) } else { None });
    let file = file.unwrap().clone();
    page.tap(DialogRequest::Clear(0));
    page.tap(JourneyRequest::Clear);
    assert_eq!(page.carrots(), 0);
    for _ in 0..2 {
        page.send(Action::File(file.clone()));
        assert_eq!(
            (page.carrots(), page.state.navigation.notice()),
            (5, Some(&Notice::ProgressImported))
        );
    }
}

#[test]
fn a_file_is_opened_as_what_its_top_level_keys_say() {
    let mut page = Page::open("", None);
    page.send(Action::File(r#"{"version":1,"fox":10,"bunnies":[19],"dice":[2]}"#.into()));
    assert_eq!(page.state.navigation.notice(), Some(&Notice::PuzzleFile));
    let game = r#"{"version":1,"players":3,"turns":[],"looks":[{"name":"children"}]}"#;
    page.send(Action::File(game.into()));
    assert_eq!(page.record().setup().players(), 3);
}

#[test]
fn back_goes_from_a_puzzle_to_the_map_and_then_home() {
    let mut page = Page::at_puzzle("valley-1", Start::default());
    for screen in [Screen::Map, Screen::Home] {
        assert!(page.ambience().catches_back);
        page.send(Action::Back);
        assert_eq!(page.state.navigation.screen(), screen);
    }
    assert!(!page.ambience().catches_back);
}

#[test]
fn an_invitation_starts_a_game_but_replaces_none_unasked() {
    let mut page = Page::open("seats=easy,human,easy,easy", None);
    page.tap(JourneyRequest::Map);
    page.tap(JourneyRequest::Invite(Level::Wise));
    assert_eq!(page.game().save().players(), [Player::Human, Player::Computer(Level::Wise)]);
    page.tap(LEAVE);
    page.tap(JourneyRequest::Map);
    page.tap(JourneyRequest::Invite(Level::Easy));
    assert_eq!(page.state.navigation.dialog(), Some(Dialog::Replace));
}

#[test]
fn a_season_dresses_the_board_once_its_pack_has_arrived() {
    let mut page = Page::at_puzzle("valley-1", Start::default());
    let pack = Pack::Season(Season::Spring);
    assert!(page.effects.contains(&Effect::LoadPack(pack)));
    assert_eq!(page.state.decor().season, None);
    page.send(Action::Pack { pack, has_arrived: true });
    assert_eq!(page.state.decor().season, Some(Season::Spring));

    page.tap(JourneyRequest::Map);
    page.tap(JourneyRequest::Season(Some(Season::Winter)));
    assert_eq!(page.state.journey.child().season(), None);
}
