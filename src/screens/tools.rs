//! The buttons that more than one screen has.

use carrot_trail::ChildId;
use yew::prelude::*;

use super::Page;
use crate::art::{Art, at};
use crate::components::{Button, child_picture, icon, tool};
use crate::parts::{DialogRequest, Pack, Request, Route};
use crate::settings::{Change, Switch};
use crate::text::{Label, Topic};

pub fn mute(page: Page) -> Html {
    let is_muted = page.parts.host.is_muted();
    let is_on = page.parts.is_on(Switch::Sound) && !is_muted;
    html! {
        <Button onclick={page.asks(Change::Switch(Switch::Sound, !is_on))} name={Label::Sound} id="sound" pressed={is_on}
            disabled={is_muted} icon={if is_on { Art::ICON_SOUND } else { Art::ICON_MUTED }} />
    }
}

/// Out of sight until it has the focus. The narrator would talk over a screen reader, so this comes
/// first on every screen.
pub fn narrator(page: Page) -> Html {
    let is_on = page.parts.is_on(Switch::Speech);
    html! {
        <Button onclick={page.asks(Change::Switch(Switch::Speech, !is_on))} name={Label::Speech} id="narrator"
            class="pill describe unscanned" captioned=true pressed={is_on} />
    }
}

pub fn fullscreen(page: Page) -> Html {
    tool(Label::Fullscreen, Art::ICON_FULLSCREEN, "fullscreen", page.asks(Request::Fullscreen))
}

pub fn home(page: Page) -> Html {
    tool(Label::Home, Art::ICON_HOME, "home", page.asks(Route::Home))
}

pub fn menu(page: Page, id: &'static str) -> Html {
    tool(Label::Menu, Art::ICON_PAUSE, id, page.asks(DialogRequest::Menu))
}

pub fn adults_door(page: Page) -> Html {
    html! { <Button onclick={page.asks(DialogRequest::Gate(Topic::About))} name={Label::Adults} id="adults" class="round unscanned" icon={Art::ICON_ADULTS} /> }
}

/// The picture of the child whose screen this is, where there are several.
pub fn owner(page: Page, child: ChildId) -> Html {
    html! {
        if let Some(number) = page.parts.picture_of(Some(child)) {
            <div class="owner" role="img" aria-label={page.parts.language().label(Label::Child(number))} data-testid="owner">
                {child_picture(number)}
            </div>
        }
    }
}

pub fn how_to_play(page: Page) -> Html {
    tool(
        Label::HowToPlay,
        Art::ICON_HELP,
        "how-to-play",
        page.asks(DialogRequest::HowToPlay { page: 0 }),
    )
}

pub fn garden_door(page: Page) -> Html {
    let has_present = has_present(page);
    html! {
        <Button onclick={page.asks(Route::Garden)} name={if has_present { Label::Present } else { Label::Garden }}
            id="garden" class="round door" icon={Art::DOOR_GARDEN}>
            if has_present {
                <div class="parcel">{icon(Art::PRESENT.draw())}</div>
            }
        </Button>
    }
}

/// The way to the garden, while a gift waits there.
pub fn present(page: Page) -> Html {
    html! {
        if has_present(page) {
            <Button onclick={page.asks(Route::Garden)} name={Label::Present} id="present" class="round present" icon={Art::PRESENT} />
        }
    }
}

pub fn map(page: Page) -> Html {
    tool(Label::Trail, Art::ICON_MAP, "trail", page.asks(Route::Map))
}

/// A snail with a parcel, until a pack has arrived.
pub fn on_its_way(page: Page, pack: Pack) -> Html {
    html! {
        if !page.parts.packs.has(pack) {
            <div class="on-its-way" role="img" aria-label={page.parts.language().label(Label::OnTheirWay)} data-testid="on-its-way">
                {icon(html! { <>
                    {Art::SNAIL.put(at((0, 36)).scale(190))}
                    {Art::PRESENT.put(at((-8, -22)).scale(40))}
                </> })}
            </div>
        }
    }
}

fn has_present(Page { parts, .. }: Page) -> bool {
    parts.is_on(Switch::Journey) && parts.children.child().has_present()
}
