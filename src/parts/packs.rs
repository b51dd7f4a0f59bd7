//! Which packs have been asked for. Nothing waits for one, and the loader tries until it arrives.

use super::effect::{Effect, Effects, Pack};

#[derive(Default)]
pub struct Packs {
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

    pub fn receive(&mut self, pack: Pack) {
        self.arrived.push(pack);
    }
}
