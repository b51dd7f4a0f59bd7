//! What a child who is new to the garden might do next.

use carrot_trail::{Child, Deed, Event, Growth, Item, Thing};

use crate::text::Label;

/// What the paw points at: the next step from a seed to a meal.
pub fn next_thing(items: &[Item], held: Option<Thing>) -> Thing {
    let find = |wanted: fn(Thing) -> bool, growth| {
        let is_wanted = |item: &&Item| wanted(item.thing) && item.growth == growth;
        items.iter().filter(|item| item.on.is_none()).find(is_wanted).map(|item| item.thing)
    };
    let bed = |growth| find(|thing| matches!(thing, Thing::Bed(_)), growth);
    let next = match held {
        Some(Thing::Seeds) => bed(None),
        Some(Thing::Can) => bed(Some(Growth::Sown)),
        Some(_) => None,
        None => find(|thing| matches!(thing, Thing::Carrot(_)), Some(Growth::Ripe))
            .or(bed(Some(Growth::Loose)))
            .or(bed(Some(Growth::Ripe)))
            .or(bed(Some(Growth::Sown)).and(Some(Thing::Can)))
            .or(Some(Thing::Seeds)),
    };
    next.unwrap_or(Thing::Bunny)
}

/// What the narrator says after an event. Advice leads her through her first carrot.
pub fn remark(
    Event { deed, thing, .. }: Event,
    child: &Child,
    needs_advice: bool,
) -> Option<Label> {
    let (items, has_present) = (child.garden().items(), child.has_present());
    let is_sown = items.iter().any(|it| it.thing == thing && it.growth == Some(Growth::Sown));
    match (deed, thing) {
        (Deed::Chosen, Thing::Gift(gift)) => Some(Label::NewGift(gift)),
        (Deed::Touched, Thing::Bed(_)) => Some(if is_sown { Label::WaterIt } else { Label::SowIt }),
        (Deed::Picked, Thing::Present) if !has_present => Some(Label::PresentToCome),
        (Deed::Put, Thing::Seeds) if needs_advice => Some(Label::SowIt),
        (Deed::Sown, _) if needs_advice => Some(Label::WaterIt),
        (Deed::Grown, _) if needs_advice => Some(Label::PullIt),
        (Deed::Pulled, _) if needs_advice => Some(Label::WhoIsHungry),
        _ => None,
    }
}
