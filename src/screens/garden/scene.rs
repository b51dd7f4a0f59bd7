//! Where everything is shown. A thing that would be hidden, or would hide another, steps aside.

use carrot_trail::{Event, Item, Position, Thing};

use super::layout::{GardenLayout, standing};
use super::looks::{Look, SMALL};
use crate::art::Point;
use crate::layout::{Rect, add};

/// A thing this wide lies behind all narrower ones, which may cover any of it but its middle.
const LARGE: i32 = 200;
/// How far the buttons of two things may each reach into the other's room.
const LEEWAY: i32 = 14;
/// The search for room goes outwards in steps of this length, and ends after so many.
const STEP: i32 = 16;
const MOST_STEPS: i32 = 80;
/// The depths, as `z-index`, from which small things and the things on a tray are counted.
const IN_FRONT: i32 = 1000;
const ON_TRAY: i32 = 3310;
const TRAY_RIM: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub item: Item,
    pub rect: Rect,
    pub depth: i32,
}

impl Site {
    pub fn is_on_tray(&self) -> bool {
        self.depth == ON_TRAY
    }

    fn is_large(&self) -> bool {
        self.rect.width >= LARGE
    }

    fn clashes_with(&self, other: &Self) -> bool {
        let room = |site: &Self| match (site.is_large(), self.is_large() && other.is_large()) {
            (true, false) => Rect::around(site.rect.centre(), 60, 60),
            _ => site.rect.inset(LEEWAY, LEEWAY),
        };
        room(self).overlaps(room(other))
    }

    fn shifted(self, by: Point) -> Self {
        let (x, y) = add((self.rect.x, self.rect.y), by);
        Self { rect: Rect { x, y, ..self.rect }, ..self }
    }
}

pub struct Scene {
    pub layout: GardenLayout,
    /// In the order of the items, which is that of the keyboard.
    pub sites: Vec<Site>,
    /// What lies over the garden while the shed or a present is open, and its button to close it.
    pub tray: Option<(Rect, Rect)>,
}

impl Scene {
    /// Shows all that is not in the shed.
    pub fn new(layout: GardenLayout, items: &[Item]) -> Self {
        let mut scene = Self { layout, sites: Vec::new(), tray: None };
        for turn in 0..=3 {
            for &item in items.iter().filter(|item| turn_of(item, items) == Some(turn)) {
                let party = party(item, layout.rect(item.thing, item.at), items);
                let shift = if turn == 0 { (0, 0) } else { scene.room_for(&party) };
                let depth = |site: &Site| {
                    let foot = site.rect.bottom() + shift.1;
                    if site.is_large() { 200 + foot / 4 } else { IN_FRONT + foot }
                };
                let seat = depth(&party[0]);
                let placed = |site: &Site| Site { depth: depth(site).max(seat + 1), ..*site };
                scene.sites.push(Site { depth: seat, ..party[0] }.shifted(shift));
                scene.sites.extend(party[1..].iter().map(|site| placed(site).shifted(shift)));
            }
        }
        scene.sites = items.iter().filter_map(|item| scene.site(item.thing)).collect();
        scene
    }

    /// Lays these things out in rows over the garden, as large as they fit.
    pub fn open_tray(&mut self, items: &[Item], largest: i32) {
        let mut room = self.layout.bounds;
        room.cut_top(self.layout.corner.height + SMALL.1 / 2);
        let (room, count) = (room.inset(TRAY_RIM, TRAY_RIM), items.len() as i32);
        let fits = |&cell: &i32| (room.width / cell) * (room.height / cell) >= count;
        let cell = (SMALL.0..=largest).rev().find(fits).unwrap_or(SMALL.0);
        let columns = (room.width / cell).min(count).max(1);
        let rows = (count + columns - 1) / columns;
        let grid = Rect::around(room.centre(), columns * cell, rows * cell);
        for (&item, index) in items.iter().zip(0..) {
            let (x, y) = (grid.x + index % columns * cell, grid.y + index / columns * cell);
            let margin = (cell - SMALL.0) / 8;
            let rect = Rect::new(x, y, cell, cell).inset(margin, margin);
            let site = Site { item, rect, depth: ON_TRAY };
            match self.sites.iter_mut().find(|site| site.item.thing == item.thing) {
                Some(shown) => *shown = site,
                None => self.sites.push(site),
            }
        }
        let close = standing((grid.right() - SMALL.0 / 2, grid.y), SMALL);
        self.tray = Some((grid.inset(-TRAY_RIM, -TRAY_RIM), close));
    }

    pub fn site(&self, thing: Thing) -> Option<Site> {
        self.sites.iter().copied().find(|site| site.item.thing == thing)
    }

    /// The foremost thing at a point with which this one does something, and what it does.
    pub fn target(&self, thing: Thing, point: Point) -> Option<(Thing, Event)> {
        let item = self.site(thing)?.item;
        let under = self.sites.iter().filter(|site| site.rect.contains(point));
        let others = under.filter(|site| site.item.on != Some(thing));
        let meetings = others.filter_map(|site| Some((site, Event::between(item, site.item)?)));
        meetings.max_by_key(|(site, _)| site.depth).map(|(site, event)| (site.item.thing, event))
    }

    /// The free position that is nearest to having a thing's middle at this point.
    pub fn position_near(&self, thing: Thing, middle: Point) -> Option<Position> {
        let (width, height) = Look::of(thing).size;
        let items: Vec<_> = self.sites.iter().map(|site| site.item).collect();
        let party = party(self.site(thing)?.item, Rect::around(middle, width, height), &items);
        Some(self.layout.position(party[0].shifted(self.room_for(&party)).rect))
    }

    /// The shortest shift that brings a party into the garden and clear of everything else.
    fn room_for(&self, party: &[Site]) -> Point {
        let GardenLayout { bounds, corner, .. } = self.layout;
        let inwards = party
            .iter()
            .fold((0, 0), |shift, site| add(shift, way_into(bounds, site.shifted(shift).rect)));
        let is_stranger = |other: &&Site| party.iter().all(|it| it.item.thing != other.item.thing);
        let others: Vec<_> = self.sites.iter().filter(is_stranger).collect();
        let is_free = |step: &Point| {
            party.iter().map(|site| site.shifted(add(inwards, *step))).all(|site| {
                way_into(bounds, site.rect) == (0, 0)
                    && !site.rect.overlaps(corner)
                    && !others.iter().any(|other| other.clashes_with(&site))
            })
        };
        let nearest = (0..MOST_STEPS).find_map(|far| {
            let ring = (-far..=far).flat_map(|on| [(on, far), (far, on), (-far, on), (on, -far)]);
            let steps = ring.map(|(across, down)| (across * STEP, down * STEP));
            steps.filter(is_free).min_by_key(|(across, down)| across.abs() + down.abs())
        });
        add(inwards, nearest.unwrap_or_default())
    }
}

/// Who gets room first: the land, then a seat that is taken, then what she has placed herself.
/// `None` for what goes with its seat, or is in the shed.
fn turn_of(item: &Item, items: &[Item]) -> Option<u8> {
    match item.on {
        Some(holder) if holder == Thing::Shed || !item.thing.is_clothing() => None,
        _ if !item.thing.can_be_carried() => Some(0),
        _ if riders(item.thing, items).next().is_some() => Some(1),
        _ => Some(if item.at.is_some() { 2 } else { 3 }),
    }
}

fn riders(seat: Thing, items: &[Item]) -> impl Iterator<Item = &Item> {
    let is_seat = seat != Thing::Shed;
    items.iter().filter(move |it| is_seat && it.on == Some(seat) && !it.thing.is_clothing())
}

/// A thing, and after it those who sit on it.
pub fn party(item: Item, rect: Rect, items: &[Item]) -> Vec<Site> {
    let mut party = vec![Site { item, rect, depth: 0 }];
    party.extend(riders(item.thing, items).filter_map(|&rider| {
        let seat = *Look::of(item.thing).seats.get(rider.seat)?;
        Some(Site { item: rider, rect: standing(add(rect.foot(), seat), SMALL), depth: 0 })
    }));
    party
}

/// The shift that brings a rectangle within bounds.
fn way_into(bounds: Rect, rect: Rect) -> Point {
    let across = (bounds.x - rect.x).max(0) + (bounds.right() - rect.right()).min(0);
    (across, (bounds.y - rect.y).max(0) + (bounds.bottom() - rect.bottom()).min(0))
}
