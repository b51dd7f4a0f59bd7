//! The team's one basket, and a row of carrots that fills towards the target.

use carrot_rules::Goal;
use yew::prelude::*;

use crate::state::game::Game;
use crate::text::Phrase;
use crate::view::{Ui, art, list, paragraph};

/// `None` in a race.
pub fn basket(ui: &Ui, game: &Game) -> Option<Html> {
    /// A larger target is shown in proportion.
    const LONGEST: u32 = 30;
    let Goal::Team { target } = game.position().setup().rules().goal else {
        return None;
    };
    let (target, carrots) =
        (target.get(), game.position().setup().seats().map(|seat| game.score(seat)).sum::<u8>());
    let places = target.min(LONGEST);
    let filled = (u32::from(carrots) * places / target) as usize;
    let row = art::spread(places as usize, (250 / places as i16).min(26)).enumerate().map(
        |(number, x)| {
            art::styled(
                if number < filled { "" } else { "wanted" },
                art::turned("#carrot", (x + 40, 0), 72, 8),
            )
        },
    );
    let layers = vec![
        art::plain("#banner"),
        art::group((-140, -2), 70, art::basket((filled * 15 / places as usize).min(15) as u8)),
        list(row),
    ];
    let count = format!("{carrots} / {target}");
    Some(html! {
        <div class="team yellow" role="img" aria-label={ui.phrase(Phrase::Basket { carrots, target })} data-testid="team">
            {art::picture("", "-190 -45 380 90", layers)}
            {paragraph("", count)}
        </div>
    })
}
