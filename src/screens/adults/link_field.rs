//! The link to a game, as text that can be copied.

use carrot_game::{Save, link};
use yew::prelude::*;

use crate::components::use_language;
use crate::text::Label;

#[derive(PartialEq, Properties)]
pub struct LinkFieldProps {
    pub address: AttrValue,
    /// Without its names, so that typing one does not encode the link again.
    pub game: Save,
}

#[component]
pub fn LinkField(LinkFieldProps { address, game }: &LinkFieldProps) -> Html {
    let name = use_language().label(Label::Link);
    let value = format!("{address}#{}", link::write(game));
    html! { <input readonly=true {value} aria-label={name} data-testid="link" /> }
}
