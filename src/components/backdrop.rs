//! The scenery behind a screen.

use carrot_trail::Season;
use yew::prelude::*;

use super::canvas::view_box;
use crate::art::Art;
use crate::browser::{Timeout, picture};
use crate::layout::Scenery;

#[derive(PartialEq, Properties)]
pub struct BackdropProps {
    pub scenery: Scenery,
    /// A season whose pack has arrived.
    #[prop_or_default]
    pub season: Option<Season>,
}

/// The scenery as one image, which a browser draws once.
#[component]
pub fn Backdrop(BackdropProps { scenery, season }: &BackdropProps) -> Html {
    let image = use_node_ref();
    let is_blank = use_mut_ref(|| true);
    use_effect_with((image.clone(), scenery.clone(), *season), move |shown| {
        let (image, scenery, season) = shown.clone();
        let show = move || {
            let mut drawings = season.map(seasonal_drawings).unwrap_or_default()
                + &picture::sheet_of(Art::HORIZON);
            if scenery.has_place() {
                drawings += &picture::sheet_of(Art::PLACE_POND);
            }
            picture::show(&image, &drawings, &view_box(scenery.view), &scenery.markup(season));
        };
        // Loading an image is slow, so the old one stays until the tap has been answered.
        let timer = if is_blank.replace(false) {
            show();
            None
        } else {
            Some(Timeout::new(0, show))
        };
        move || drop(timer)
    });
    html! { <img ref={image} class="backdrop" alt="" /> }
}

/// A season's drawings under the names of the meadow's: `winter-fir` becomes `fir`. Of two drawings
/// with one id, a picture uses the first.
fn seasonal_drawings(season: Season) -> String {
    const HORIZONS: [Art; 4] =
        [Art::SPRING_HORIZON, Art::SUMMER_HORIZON, Art::AUTUMN_HORIZON, Art::WINTER_HORIZON];
    picture::sheet_of(HORIZONS[season as usize]).replace(&format!("{}-", season.word()), "")
}
