//! The layouts, over windows from the smallest phone to a 4K whiteboard.

use carrot_game::{Scene, Spot};
use carrot_rules::{Burrow, MAX_PLAYERS, Place, Position, Setup};

use super::spots::{self, Stance};
use super::*;
use crate::art::at;

const NEEDS: [Needs; 5] = [
    Needs { bar: None, captions: false },
    Needs { bar: None, captions: true },
    Needs { bar: Some(Bar::Short), captions: false },
    Needs { bar: Some(Bar::Long), captions: false },
    Needs { bar: Some(Bar::Long), captions: true },
];

pub const WINDOWS: [Viewport; 9] = [
    Viewport::new(320, 568),
    Viewport::new(568, 320),
    Viewport::new(640, 360),
    Viewport::new(390, 844),
    Viewport::new(844, 390),
    Viewport::new(700, 700),
    Viewport::new(768, 1024),
    Viewport::new(1024, 768),
    Viewport::new(3840, 2160),
];

/// Asserts that each control is in the window, is a finger wide, and is clear of the others.
pub fn assert_usable(controls: &[Rect], frame: Frame, Viewport { safe, .. }: Viewport) {
    let view = frame.rect(safe);
    for (index, &control) in controls.iter().enumerate() {
        let is_inside = control.x >= view.x
            && control.y >= view.y
            && control.right() <= view.right()
            && control.bottom() <= view.bottom();
        assert!(is_inside, "{control:?} is outside {safe:?}");
        let pixels = control.width.min(control.height) * frame.scale / 1000;
        assert!(pixels >= 44, "{control:?} has {pixels} px in {safe:?}");
        let covered = controls[..index].iter().find(|other| other.overlaps(control));
        assert_eq!(covered, None, "under {control:?} in {safe:?}");
    }
}

/// Upright and sideways, none smaller than 320 × 568.
fn windows() -> impl Iterator<Item = Viewport> {
    let shorts = (320..900).step_by(20).chain([1080, 1440, 2160]);
    let longs = (568..1500).step_by(24).chain([1920, 2560, 3840]);
    let sizes = shorts.flat_map(move |short| longs.clone().map(move |long| (short, long)));
    let sizes = sizes.filter(|(short, long)| short <= long);
    sizes.flat_map(|(short, long)| [Viewport::new(short, long), Viewport::new(long, short)])
}

/// Those windows, and a phone with a notch held either way.
pub fn layouts() -> impl Iterator<Item = (Rect, BoardLayout)> {
    let notched = [
        Viewport { safe: Rect::new(0, 47, 390, 763), ..Viewport::new(390, 844) },
        Viewport { safe: Rect::new(47, 0, 750, 369), ..Viewport::new(844, 390) },
    ];
    windows()
        .chain(notched)
        .flat_map(|it| NEEDS.map(|needs| (it.safe, BoardLayout::new(it, needs))))
}

/// A rectangle of a drawing in pixels, less one all round for rounding.
pub fn in_pixels(Frame { origin, scale }: Frame, rect: Rect) -> Rect {
    let [x, y, width, height] =
        [rect.x, rect.y, rect.width, rect.height].map(|it| it * scale / 1000);
    Rect::new(origin.0 + x, origin.1 + y, width, height).inset(1, 1)
}

#[track_caller]
pub fn assert_apart_inside(parts: &[Rect], room: Rect) {
    for (index, part) in parts.iter().enumerate() {
        let is_inside = part.x >= room.x
            && part.y >= room.y
            && part.right() <= room.right()
            && part.bottom() <= room.bottom();
        assert!(is_inside, "{part:?} leaves {room:?}");
        for other in &parts[..index] {
            assert!(!part.overlaps(*other), "{part:?} overlaps {other:?} in {room:?}");
        }
    }
}

fn seats(layout: &BoardLayout, players: usize, turn: usize) -> impl Iterator<Item = SeatLayout> {
    (0..players).map(move |seat| SeatLayout::new(layout, players, seat, turn))
}

/// Four players' sixteen bunnies, so many of which are at one spot.
fn crowd(spot: Spot, count: usize) -> Scene {
    let mut scene = Scene::at(&Position::new(Setup::new(MAX_PLAYERS).unwrap()));
    scene.pieces.iter_mut().take(count).for_each(|piece| piece.spot = spot);
    scene
}

#[test]
fn nothing_overlaps_or_leaves_the_window() {
    for (safe, layout) in layouts() {
        let (mut tools, width) = (layout.tools, 3 * layout.tool + 2 * layout.gap);
        let board = in_pixels(layout.frame, layout.meadow.bounds());
        let mut fixed = vec![tools.cut_left(width), tools.cut_right(width), layout.speech, board];
        fixed.extend(layout.bar);
        for players in 2..=MAX_PLAYERS {
            for turn in 0..players {
                let plots =
                    seats(&layout, players, turn).map(|it| in_pixels(layout.frame, it.plot));
                assert_apart_inside(&fixed.iter().copied().chain(plots).collect::<Vec<_>>(), safe);
            }
        }
    }
}

#[test]
fn the_die_is_in_the_window_and_off_the_board() {
    for (safe, layout) in layouts() {
        let board = in_pixels(layout.frame, layout.meadow.bounds());
        for players in 2..=MAX_PLAYERS {
            for turn in 0..players {
                let die = SeatLayout::new(&layout, players, turn, turn).die.unwrap();
                assert_apart_inside(&[board, in_pixels(layout.frame, die)], safe);
            }
        }
    }
}

#[test]
fn controls_and_type_are_big_enough() {
    for (_, layout) in layouts() {
        let least_die = if layout.bar.is_some() { 44 } else { 75 };
        assert!(layout.die >= least_die && layout.tool >= 44 && layout.tile >= 44, "{layout:?}");
        assert!(layout.text >= 14, "{layout:?}");
        // Five bunnies and a move's two ends are the most that a bar holds in a row.
        assert!(layout.bar.is_none_or(|bar| bar.width >= 7 * layout.tile), "{layout:?}");
    }
}

#[test]
fn a_zoomed_window_holds_every_part() {
    for (width, height) in [(427, 240), (455, 215), (320, 180), (240, 427)] {
        let layout = BoardLayout::new(Viewport::new(width, height), Needs::default());
        let mut parts = vec![layout.speech, in_pixels(layout.frame, layout.meadow.bounds())];
        parts.extend(seats(&layout, MAX_PLAYERS, 0).map(|it| in_pixels(layout.frame, it.plot)));
        assert_apart_inside(&parts, layout.window);
    }
}

#[test]
fn stones_are_large_on_a_phone_and_on_a_tablet() {
    // The drawing is 102 wide.
    for (width, height, least) in [(360, 640, 54), (640, 360, 50), (1024, 768, 80), (768, 1024, 80)]
    {
        let scale = BoardLayout::new(Viewport::new(width, height), Needs::default()).frame.scale;
        let stone = 102 * meadow::STONE_SCALE * scale / 100_000;
        assert!(stone >= least, "{stone} px at {width} × {height}");
    }
}

#[test]
fn on_a_low_tablet_the_board_has_most_of_the_height() {
    let layout = BoardLayout::new(Viewport::new(1024, 600), Needs::default());
    assert!(in_pixels(layout.frame, layout.meadow.bounds()).height * 100 >= 600 * 85);
}

#[test]
fn the_board_and_the_seats_keep_off_the_bottom_edge() {
    for (safe, layout) in layouts() {
        assert!(safe.bottom() - layout.land.bottom() >= 7, "{layout:?}");
    }
}

#[test]
fn no_two_bunnies_in_sight_share_a_place() {
    let layout = BoardLayout::new(Viewport::new(1024, 768), Needs::default());
    let spots = [
        (Spot::Place(Place::new(3).unwrap()), 4),
        (Spot::Burrow(Burrow::ALL[0]), 16),
        (Spot::Valley, 16),
        (Spot::Caught, 16),
    ];
    for (spot, count) in
        spots.into_iter().flat_map(|(spot, most)| (1..=most).map(move |it| (spot, it)))
    {
        let scene = crowd(spot, count);
        let stand = |index| spots::stand(&layout, &scene, index, None, scene.setup.first());
        let seen: Vec<_> = (0..16).map(stand).filter(|&(_, it)| it != Stance::Unseen).collect();
        for (index, (one, _)) in seen.iter().enumerate() {
            for (other, _) in &seen[..index] {
                // A head is 58 units wide.
                let apart = distance(one.point, other.point) * 100 / one.percent.max(other.percent);
                assert!(apart >= 45, "{count} at {spot:?}: {one} and {other}");
            }
        }
    }
}

#[test]
fn every_face_in_the_warren_is_in_sight() {
    let layout = BoardLayout::new(Viewport::new(360, 640), Needs::default());
    for players in 2..=MAX_PLAYERS {
        let scene = Scene::at(&Position::new(Setup::new(players).unwrap()));
        let stand = |index| spots::stand(&layout, &scene, index, None, scene.setup.first()).0;
        let places: Vec<_> = (0..scene.pieces.len()).map(stand).collect();
        for (index, one) in places.iter().enumerate() {
            let (x, y) = at((0, -46)).within(*one).point;
            let others = places.iter().enumerate().filter(|&(other, _)| other != index);
            for (_, other) in others.filter(|(_, other)| other.point.1 >= one.point.1) {
                // A bunny is 62 units wide and 96 tall.
                let [width, height] = [62, 96].map(|units| units * other.percent / 100);
                let body = Rect::around(at((0, -48)).within(*other).point, width, height);
                assert!(!body.overlaps(Rect::around((x, y), 8, 8)), "{one} behind {other}");
            }
        }
    }
}

#[test]
fn stones_burrows_warren_and_valley_keep_apart_in_every_window() {
    for (_, BoardLayout { meadow, .. }) in layouts() {
        assert!(meadow.has_room(), "{meadow:?}");
        assert!(
            meadow.cells.windows(2).all(|pair| distance(pair[0], pair[1]) >= 102),
            "{meadow:?}"
        );
        for burrow in Burrow::ALL {
            let reach = |&cell: &_| distance(cell, meadow.burrow(burrow));
            assert!(meadow.cells.iter().all(|cell| reach(cell) >= 100), "{meadow:?}");
            assert!(reach(&meadow.centre(burrow.door())) <= 230, "{meadow:?}");
        }
    }
}
