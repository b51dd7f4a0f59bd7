//! Which packs have been asked for. Nothing waits for one.

use super::effect::{Effect, Effects, Pack};

#[derive(Default)]
pub struct Packs {
    /// On their way, or here. One that has failed is taken out, and so is asked for again.
    requested: Vec<Pack>,
    arrived: Vec<Pack>,
}

impl Packs {
    pub fn has(&self, pack: Pack) -> bool {
        self.arrived.contains(&pack)
    }

    pub fn request(&mut self, pack: Pack, effects: &mut Effects) {
        if !self.requested.contains(&pack) {
            self.requested.push(pack);
            effects.push(Effect::LoadPack(pack));
        }
    }

    pub fn hear(&mut self, pack: Pack, has_arrived: bool) {
        if has_arrived {
            self.arrived.push(pack);
        } else {
            self.requested.retain(|&other| other != pack);
        }
    }
}
