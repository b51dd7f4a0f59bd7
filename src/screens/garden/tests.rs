use carrot_trail::{Deed, Gift, Item, Position, Progress, Thing};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::groups::{Group, band, groups, is_live};
use super::layout::GardenLayout;
use super::scene::{Scene, Site};
use super::{Message, SHELF_CELL, filled, sentence};
use crate::layout::tests::{WINDOWS, assert_usable};
use crate::parts::{News, Pack, Route, Start};
use crate::state::tests::{Page, Screen, Tap};

const FULL: &str = r#"{"version":1,"children":[{"seen":34,"carrots":
    {"game-1":250,"game-2":250,"game-3":250,"game-4":250,"game-5":250,"game-6":250}}]}"#;
const BED: Thing = Thing::Bed(1);

fn full() -> carrot_trail::Garden {
    Progress::from_storage(FULL).unwrap().child().garden().clone()
}

/// Every thing at once, each on the ground at its first place.
fn everything(on: Option<Thing>) -> Vec<Item> {
    let item = |thing| Item { thing, at: None, on, seat: 0, growth: None };
    Thing::all().into_iter().map(item).collect()
}

impl Page {
    fn in_garden(progress: Option<&str>) -> Self {
        let mut page =
            Self::start(Start { progress: progress.map(Into::into), ..Start::default() });
        page.send(News::Pack(Pack::Garden));
        page.tap(Route::Garden);
        page
    }

    /// Sends the messages, and returns the last thing that happened.
    fn garden(&mut self, messages: &[Message]) -> Option<carrot_trail::Event> {
        messages.iter().for_each(|&message| self.tap(Tap::Garden(message)));
        let Screen::Garden(screen) = &self.state.screen else { panic!("this is not the garden") };
        screen.event.map(|(event, _)| event)
    }

    /// What a reload finds.
    fn kept(&self, thing: Thing) -> Option<Item> {
        let items = self.reloaded().state.parts.children.child().garden().items();
        items.into_iter().find(|item| item.thing == thing)
    }
}

#[test]
fn taps_alone_take_a_seed_to_a_meal_and_each_step_is_told() {
    let mut page = Page::in_garden(None);
    let steps = [Thing::Seeds, BED, Thing::Can, BED, BED, BED, Thing::Bunny];
    let events = steps.map(|thing| page.garden(&[Message::Touch(thing)]).unwrap());
    use Deed::*;
    assert_eq!(events.map(|it| it.deed), [Picked, Sown, Picked, Grown, Tugged, Pulled, Eaten]);
    assert_eq!(sentence(events[6], page.state.parts.language()), "Bunny nibbles the Carrot.");
    page.assert_keeps_to_the_script();
}

#[test]
fn two_taps_do_what_a_drag_does() {
    let at = Some(Position::new(300, 9000));
    let [kitten, swing, hat] = [Gift::Kitten, Gift::Swing, Gift::Wreath].map(Thing::Gift);
    for (thing, target) in [(kitten, None), (kitten, Some(swing)), (hat, Some(Thing::Bunny))] {
        let (mut dragged, mut tapped) = (Page::in_garden(Some(FULL)), Page::in_garden(Some(FULL)));
        dragged.garden(&[Message::Lift(thing), Message::Drop { target, at }]);
        tapped.garden(&[
            Message::Touch(thing),
            target.map_or(Message::Drop { target, at }, Message::Touch),
        ]);
        let kept = tapped.kept(thing).unwrap();
        assert_eq!((kept.on, kept.at), (target, at.filter(|_| target.is_none())));
        assert_eq!(dragged.kept(thing), Some(kept));
    }
}

#[test]
fn what_is_put_in_the_shed_comes_out_by_a_tap() {
    let (mut page, pond) = (Page::in_garden(Some(FULL)), Thing::Gift(Gift::Pond));
    page.garden(&[pond, Thing::Shed].map(Message::Touch));
    assert_eq!(page.kept(pond).unwrap().on, Some(Thing::Shed));
    assert_eq!(page.kept(Thing::Gift(Gift::Frog)).unwrap().on, None);
    page.garden(&[Thing::Shed, pond].map(Message::Touch));
    assert_eq!(page.kept(pond).unwrap().on, None);
}

#[test]
fn a_gift_is_hers_only_once_she_has_opened_the_present_and_chosen() {
    let mut page = Page::in_garden(Some(r#"{"version":1,"children":[{"carrots":{"game-1":0}}]}"#));
    let (open, choose) = (Message::Touch(Thing::Present), Message::Choose(Gift::Snail));
    page.garden(&[choose, open, Message::Close, choose]);
    assert_eq!(page.kept(Thing::Gift(Gift::Snail)), None);
    page.garden(&[open, choose]);
    let kept = [Gift::Tulips, Gift::Snail].map(|gift| page.kept(Thing::Gift(gift)).is_some());
    assert_eq!(kept, [false, true]);
    page.assert_keeps_to_the_script();
}

#[test]
fn the_gauge_shows_the_first_carrot_and_is_never_full() {
    assert_eq!([8, 9, 13, 17, 0].map(|carrots| filled(carrots, 2)), [0, 1, 3, 4, 0]);
}

#[test]
fn the_shed_can_show_everything_at_once() {
    for viewport in WINDOWS {
        let mut scene = Scene::new(GardenLayout::new(viewport, true), &[]);
        scene.open_tray(&everything(Some(Thing::Shed)), SHELF_CELL);
        let mut controls: Vec<_> = scene.sites.iter().map(|site| site.rect).collect();
        controls.extend(scene.tray.map(|(_, close)| close));
        assert_usable(&controls, scene.layout.frame, viewport);
    }
}

#[test]
fn one_switch_reaches_anything_in_twelve_steps() {
    let scene = Scene::new(GardenLayout::new(WINDOWS[0], true), &everything(None));
    for (steps_to_group, (group, _)) in groups(&scene, true).into_iter().enumerate() {
        let members =
            scene.sites.iter().filter(|it| is_live(&scene, it) && band(&scene, it) == group);
        // A group opens on its first member, but the tools open on the group's own button.
        let steps_within = match group {
            Group::Band(_) => members.count() - 1,
            Group::Ground => super::controls::PLACES - 1,
            Group::Tools => 3,
        };
        assert!(steps_to_group + steps_within <= 12, "{group:?}");
    }
}

/// Each thing is in the window, is a finger wide, and has its middle clear of all in front of it.
fn assert_nothing_is_lost(items: &[Item]) {
    for viewport in WINDOWS {
        let scene = Scene::new(GardenLayout::new(viewport, true), items);
        assert_eq!(scene.sites.len(), items.iter().filter(|it| it.on != Some(Thing::Shed)).count());
        for site in &scene.sites {
            assert_usable(&[site.rect], scene.layout.frame, viewport);
            assert!(!site.rect.overlaps(scene.layout.corner), "{site:?} in {viewport:?}");
            let is_other = |it: &&Site| it.item != site.item && it.item.on != Some(site.item.thing);
            let mut in_front =
                scene.sites.iter().filter(is_other).filter(|it| it.depth >= site.depth);
            let cover = in_front.find(|it| it.rect.contains(site.rect.centre()));
            assert_eq!(cover, None, "over {site:?} in {viewport:?}");
        }
    }
}

#[test]
fn nothing_is_lost_at_first_or_in_one_heap() {
    assert_nothing_is_lost(&full().items());
    let at = Some(Position::new(0, 0));
    let heap = |item: Item| Item { at: at.filter(|_| item.thing.can_be_carried()), ..item };
    assert_nothing_is_lost(&everything(None).into_iter().map(heap).collect::<Vec<_>>());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_thing_stays_where_it_is_dropped_and_nothing_is_lost_on_any_screen(
        viewport in select(WINDOWS.to_vec()),
        drops in prop::collection::vec((select(Thing::all()), -200..1500, -200..1500), 24),
    ) {
        let (layout, mut garden) = (GardenLayout::new(viewport, true), full());
        for (thing, x, y) in drops.into_iter().filter(|(thing, ..)| thing.can_be_carried()) {
            garden.put(thing, None);
            let scene = Scene::new(layout, &garden.items());
            if let Some((target, _)) = scene.target(thing, (x, y)) {
                garden.bring(thing, target, scene.position_near(thing, (x, y)));
            } else if let Some(at) = scene.position_near(thing, (x, y)) {
                garden.put(thing, Some(at));
                let site = Scene::new(layout, &garden.items()).site(thing).unwrap();
                prop_assert_eq!(site.rect, layout.rect(thing, Some(at)));
            }
        }
        assert_nothing_is_lost(&garden.items());
    }
}
