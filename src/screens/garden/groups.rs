//! One switch steps through groups first, and then through the group that is chosen.

use super::scene::{Scene, Site};
use crate::layout::Rect;

/// The most controls that are stepped through without groups: the last is twelve steps away.
const MOST_UNGROUPED: usize = 13;
/// The first band holds this many things. Each later one takes a step more to reach, and holds one
/// fewer.
const FIRST_BAND: usize = 11;
/// Home, the trail and the sound.
const TOOLS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// Things that stand together, counted along the garden's longer side.
    Band(usize),
    /// The places at which a thing can be put down.
    Ground,
    /// The buttons in the corner, and the one that closes a tray.
    Tools,
}

/// What one switch steps through.
pub struct Scan {
    /// Empty if every control is stepped through, or there is no switch.
    pub groups: Vec<(Group, Rect)>,
    pub open: Option<Group>,
}

impl Scan {
    /// Whether the switch steps through the members of a group.
    pub fn reaches(&self, group: Group) -> bool {
        self.groups.is_empty() || self.open == Some(group)
    }
}

/// Whether a site can be used, and is not behind a tray.
pub fn is_live(scene: &Scene, site: &Site) -> bool {
    site.is_on_tray() == scene.tray.is_some()
}

pub fn band(scene: &Scene, site: &Site) -> Group {
    let order = |site: &Site| {
        let (x, y) = site.rect.centre();
        (if scene.layout.is_wide() { x } else { y }, site.item.thing)
    };
    let earlier = scene.sites.iter().filter(|it| is_live(scene, it) && order(it) < order(site));
    let (mut rank, mut band) = (earlier.count(), 0);
    while band < FIRST_BAND && rank >= FIRST_BAND - band {
        rank -= FIRST_BAND - band;
        band += 1;
    }
    Group::Band(band)
}

/// Each group with the rectangle round its members; none if there are few controls.
pub fn groups(scene: &Scene, is_holding: bool) -> Vec<(Group, Rect)> {
    let live = scene.sites.iter().filter(|site| is_live(scene, site));
    let bands: Vec<_> = live.map(|site| (band(scene, site), site.rect)).collect();
    let tools = TOOLS + usize::from(scene.tray.is_some());
    if bands.len() + tools <= MOST_UNGROUPED && !is_holding {
        return Vec::new();
    }
    let round = |group| {
        let members = bands.iter().filter(|(band, _)| *band == group);
        Some((group, members.map(|&(_, rect)| rect).reduce(hull)?))
    };
    let mut groups: Vec<_> = (0..).map(Group::Band).map_while(round).collect();
    groups.extend(is_holding.then_some((Group::Ground, scene.layout.bounds.inset(24, 24))));
    groups.push((Group::Tools, scene.layout.corner));
    groups
}

fn hull(one: Rect, other: Rect) -> Rect {
    let (x, y) = (one.x.min(other.x), one.y.min(other.y));
    Rect::new(x, y, one.right().max(other.right()) - x, one.bottom().max(other.bottom()) - y)
}
