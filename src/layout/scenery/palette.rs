//! The colours of the parts of the scenery that are composed rather than drawn.

use carrot_trail::Season;

pub struct Palette {
    pub sky: &'static str,
    pub ground: &'static str,
    /// Darker and lighter than the ground.
    pub patches: [&'static str; 2],
    /// The woods that frame the page: the inner band, then the outer.
    pub woods: [&'static str; 2],
    /// The ground beside a path.
    pub verge: &'static str,
    /// A path's edge, then its middle.
    pub path: [&'static str; 2],
}

const SAND: [&str; 2] = ["#d6b673", "#ecd294"];

/// The meadow's, then those of the seasons in their order.
#[rustfmt::skip]
static PALETTES: [Palette; 5] = [
    Palette { sky: "#c4e9f5", ground: "#b7dc82", patches: ["#aed77a", "#bfe18b"], woods: ["#a5d275", "#93c868"], verge: "#cde897", path: SAND },
    Palette { sky: "#d0ecf8", ground: "#c0e592", patches: ["#b6e088", "#cdeca0"], woods: ["#aedc84", "#9bd274"], verge: "#dcf2b0", path: SAND },
    Palette { sky: "#9fdcf5", ground: "#a9d66e", patches: ["#9fd066", "#bade78"], woods: ["#93c962", "#7cbc58"], verge: "#d2e686", path: ["#dcb866", "#f3d88e"] },
    Palette { sky: "#dfeaea", ground: "#d9db88", patches: ["#ced67e", "#e6de8a"], woods: ["#e4cd72", "#e4b65c"], verge: "#efe9a8", path: ["#bf9660", "#dcb882"] },
    Palette { sky: "#b4cff0", ground: "#dcebf6", patches: ["#d2e4f3", "#eaf3fa"], woods: ["#cbdff1", "#f4f9fd"], verge: "#f7fbfe", path: ["#b5a596", "#ddd0c0"] },
];

impl Palette {
    pub fn of(season: Option<Season>) -> &'static Self {
        &PALETTES[season.map_or(0, |season| season as usize + 1)]
    }
}
