//! The adults' page: the last one, and the length of play in a day.

use yew::prelude::*;

use super::form::{OptionGroup, toggle};
use crate::components::Button;
use crate::screens::Page;
use crate::settings::{Change, Stage};
use crate::text::Label;

const LENGTHS: [u32; 4] = [15, 30, 45, 60];

pub fn section(page: Page, has_game: bool) -> Html {
    let (settings, today) = (page.parts.settings(), page.parts.clock.today.unwrap_or_default());
    let is_called = settings.playtime.on(today).stage != Stage::Awake;
    let call = Change::Bedtime(today, if is_called { Stage::Awake } else { Stage::LastOne });
    let length = |minutes, name: String| {
        html! {
            <Button onclick={page.asks(Change::DailyMinutes(minutes))} {name} id="daily" class="pill" captioned=true
                pressed={settings.daily_minutes == minutes} />
        }
    };
    html! {
        <>
            <p>{settings.language.label(Label::BedtimeNote)}</p>
            {toggle(page, if has_game { Label::LastOne } else { Label::BedNow }, None, "last-one", is_called, page.asks(call))}
            <OptionGroup title={Label::DailyMinutes}>
                {length(0, settings.language.label(Label::NoLimit).into())}
                for minutes in LENGTHS {
                    {length(minutes, minutes.to_string())}
                }
            </OptionGroup>
        </>
    }
}
