//! Several children on one device.

use carrot_rules::{Level, Player};
use carrot_trail::{Gift, Progress, Recipient};

use super::*;

const SAMPLE: &str = include_str!("../../../tests/samples/progress-1.json");
const STAR: Tap = Tap::Home(home::Message::SwitchChild(0));
const HEART: Tap = Tap::Home(home::Message::SwitchChild(1));

impl Page {
    fn with_two_children() -> Self {
        let mut page = Self::open("motion=off", None);
        page.open_adults();
        page.tap(Tap::Adults(adults::Message::AddChild));
        page.tap(CLOSE);
        page
    }

    fn progress(&self) -> &Progress {
        self.state.parts.children.progress()
    }

    fn gardens(&self) -> Vec<u32> {
        self.progress().children().map(|(_, child)| child.carrots()).collect()
    }

    fn seat(&mut self, chair: usize, number: usize) {
        self.tap(Change::Seat(chair, Sitter::Child(self.progress().id(number).unwrap())));
    }

    fn players(&self) -> Vec<Option<usize>> {
        self.game().save().looks.iter().map(|look| Some(look.child?.number)).collect()
    }

    /// Starts a game, and leaves it.
    fn leave_a_game(&mut self) -> Save {
        self.tap(PLAY);
        self.step();
        let save = self.game().save().clone();
        self.tap(LEAVE);
        save
    }

    fn clear(&mut self, number: usize) {
        self.open_adults();
        self.tap(Tap::Adults(adults::Message::Ask(Dialog::Clear(number))));
        self.tap(Tap::Adults(adults::Message::Erase));
    }
}

#[test]
fn each_child_is_paid_her_own_basket_or_an_equal_share_of_the_teams() {
    for mode in [Mode::Gentle, Mode::Together] {
        let mut page = Page::with_two_children();
        page.seat(1, 1);
        page.tap(Change::Seat(2, Sitter::Visitor));
        page.tap(Change::Mode(mode));
        page.tap(PLAY);
        assert_eq!(page.players(), [Some(0), Some(1), None]);
        page.finish();
        let scores = page.game().scene().scores.map(u32::from);
        let share = scores.iter().sum::<u32>().div_ceil(3);
        let paid = if mode == Mode::Together { [share; 2] } else { [scores[0], scores[1]] };
        assert_eq!(page.reloaded().gardens(), paid);
    }
}

#[test]
fn each_keeps_her_colour_even_when_another_picks_it() {
    let mut page = Page::with_two_children();
    let pick = |colour| Change::Look(0, LookChange::Colour(colour)).into();
    for hearts in [Colour::Yellow, Colour::Purple] {
        for tap in [STAR, pick(Colour::Purple), HEART, pick(hearts)] {
            page.tap(tap);
        }
        assert_eq!(page.state.parts.own_colour(), hearts);
        page.tap(STAR);
        assert_eq!(page.reloaded().state.parts.own_colour(), Colour::Purple);
    }
}

#[test]
fn each_finds_the_game_that_she_left_and_a_reload_opens_the_last_with_its_own_players() {
    let mut page = Page::with_two_children();
    let stars = page.leave_a_game();
    page.tap(HEART);
    let hearts = page.leave_a_game();
    assert!(!hearts.is_same_game(&stars));
    page.tap(STAR);
    let mut page = page.reloaded();
    assert_eq!((page.game().save(), page.players()), (&hearts, vec![Some(1), None]));
    for tap in [LEAVE, STAR] {
        page.tap(tap);
    }
    page.jab(PLAY);
    assert_eq!((page.game().save(), page.stored()), (&stars, Some(&stars.to_json())));
}

#[test]
fn a_game_in_another_childs_tab_does_not_take_her_board() {
    let mut page = Page::with_two_children();
    let stars = page.leave_a_game();
    for tap in [HEART, PLAY] {
        page.tap(tap);
    }
    page.send(News::StoredGame(stars.to_json()));
    assert_eq!(page.players(), [Some(1), None]);
}

#[test]
fn a_reload_keeps_the_tabs_own_child() {
    let mut page = Page::with_two_children();
    let child = Some(page.browser_settings().child);
    page.tap(HEART);
    let page =
        Page::start(Start { child, progress: page.stored_progress().cloned(), ..Start::default() });
    assert_eq!(page.progress().playing().number, 0);
}

#[test]
fn a_child_added_after_a_clear_neither_plays_nor_is_paid_for_the_old_ones_game() {
    let mut page = Page::with_two_children();
    for tap in [HEART, PLAY] {
        page.tap(tap);
    }
    page.clear(1);
    page.tap(Tap::Adults(adults::Message::AddChild));
    page.finish();
    assert_eq!((page.progress().playing().number, page.gardens()), (0, vec![0, 0]));
}

#[test]
fn a_file_waits_to_be_told_whose_it_is_and_changes_no_hat() {
    let mut page = Page::with_two_children();
    page.tap(PLAY);
    page.finish();
    let stars = page.carrots();
    page.open_adults();
    page.open_file(SAMPLE.into());
    assert_eq!(page.gardens(), [stars, 0]);
    page.tap(Tap::Adults(adults::Message::Assign(0, Recipient::Child(1))));
    page.tap(Tap::Adults(adults::Message::Import));
    assert_eq!(page.gardens(), [stars, 29]);
    assert_ne!(page.progress().child().wears()[2], Some(Gift::StrawHat));
}

#[test]
fn a_rival_from_the_map_does_not_take_a_persons_name() {
    let settings = r#"{"story":"off","seats":"human,human","names":"Mia\nDad"}"#;
    let mut page = Page::start(Start { settings: Some(settings.into()), ..Start::default() });
    page.tap(Route::Map);
    page.tap(Tap::Map(map::Message::Invite));
    let names: Vec<_> = page.game().save().looks.iter().map(|look| look.name()).collect();
    assert_eq!(names, [Some("Mia"), None]);
}

#[test]
fn a_game_that_comes_home_by_link_has_its_names_and_its_children() {
    let mut page = Page::with_two_children();
    page.tap(Change::Look(0, LookChange::Name("Mia".into())));
    let left = page.leave_a_game();
    page.tap(HEART);
    page.send(News::Fragment(link::write(&left)));
    assert_eq!(page.game().save().looks, left.looks);
}

#[test]
fn play_asks_which_game_once_she_has_picked_another_and_gives_what_she_chooses() {
    for wants_new in [false, true] {
        let mut page = Page::open("motion=off", None);
        let left = page.leave_a_game();
        page.tap(Change::Mode(Mode::Gentle));
        page.tap(PLAY);
        assert!(matches!(page.dialog(), Some(Dialog::NewGame(_))));
        if wants_new {
            page.confirm()
        } else {
            page.tap(Route::Resume)
        }
        assert_eq!(page.game().save().is_same_game(&left), !wants_new);
    }
}

#[test]
fn a_little_one_has_more_bunnies_and_a_handicap_outlasts_the_gentle_game() {
    let bunnies = |page: &Page| {
        let setup = page.state.parts.table().setup().unwrap();
        setup.seats().map(|seat| setup.bunnies(seat)).collect::<Vec<_>>()
    };
    for (query, is_little, classic, gentle) in
        [("", true, [5, 3], [4, 3]), ("bunnies=5,4", false, [5, 4], [3, 2])]
    {
        let mut page = Page::open(query, None);
        page.tap(Change::Little(0, is_little));
        assert_eq!(bunnies(&page), classic);
        page.tap(Change::Mode(Mode::Gentle));
        assert_eq!(bunnies(&page), gentle);
    }
}

#[test]
fn what_the_last_release_stored_for_four_children_opens_whole() {
    let child =
        |carrots| format!(r#"{{"carrots":{{"game-1":{carrots}}},"choices":{{"added":true}}}}"#);
    let children = [1, 2, 3, 4].map(child).join(",");
    let mut page = Page::start(Start {
        progress: Some(format!(r#"{{"version":1,"playing":2,"children":[{children}]}}"#)),
        settings: Some(
            r#"{"version":1,"story":"off","colours":"purple,blue,yellow,red","names":"Mia"}"#
                .into(),
        ),
        game: Some(
            r#"{"version":1,"players":2,"seats":["human","easy"],"turns":[],"dice":{"seed":"9"}}"#
                .into(),
        ),
        ..Start::default()
    });
    assert_eq!((page.gardens(), page.players()), (vec![1, 2, 3, 4], vec![Some(2), None]));
    assert_eq!(
        (page.state.parts.own_colour(), page.progress().child().profile().name.as_str()),
        (Colour::Purple, "Mia")
    );
    assert_eq!(page.game().save().players(), [Player::Human, Player::Computer(Level::Easy)]);
    page.finish();
    assert_eq!(page.gardens(), [1, 2, 3 + u32::from(page.game().scene().scores[0]), 4]);
}
