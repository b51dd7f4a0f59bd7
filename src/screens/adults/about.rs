//! The adults' page opens here: what the game is, how to play and install it, and the ways on.

use yew::prelude::*;

use super::Message;
use super::form::Section;
use crate::art::Art;
use crate::components::{Button, icon, pill, sends};
use crate::parts::{DialogRequest, Install, Offline, Route};
use crate::screens::Page;
use crate::settings::Switch;
use crate::text::{Label, Topic};

/// Each with its test id and its picture.
const TOPICS: [(Topic, &str, Art); 6] = [
    (Topic::Players, "topic-players", Art::FOX_HEAD),
    (Topic::Children, "topic-children", Art::STAR),
    (Topic::Bedtime, "topic-bedtime", Art::MOON),
    (Topic::Access, "topic-access", Art::ICON_SOUND),
    (Topic::Sharing, "topic-sharing", Art::ICON_SHARE_IOS),
    (Topic::Teachers, "topic-teachers", Art::ICON_HELP),
];

pub fn section(page: Page, send: &Callback<Message>) -> Html {
    let (language, device) = (page.parts.language(), &page.parts.device);
    let privacy =
        if device.abilities().is_on_portal { Label::PortalPrivacy } else { Label::Privacy };
    let offline = match device.offline() {
        Offline::Ready => Label::OfflineReady,
        Offline::Storing => Label::OfflineStoring,
        Offline::Impossible => Label::OfflineImpossible,
    };
    let topics = TOPICS
        .into_iter()
        .filter(|it| it.0 != Topic::Children || page.parts.is_on(Switch::Journey));
    html! {
        <>
            <p>{language.label(Label::WhatItIs)}</p>
            <div class="options">
                <Button onclick={page.asks(DialogRequest::HowToPlay { page: 0 })} name={Label::HowToPlay} class="pill" captioned=true />
                {pill(Label::WatchStory, "watch-story", page.asks(Route::Story))}
            </div>
            <div class="options">
                <span role="status" data-testid="offline">{language.label(offline)}</span>
                if device.install() == Install::Offered {
                    {pill(Label::Install, "install", sends(send, Message::Install))}
                }
            </div>
            if device.install() == Install::ByHand {
                <div class="options" data-testid="install-hint">
                    for art in [Art::ICON_SHARE_IOS, Art::ICON_NEXT, Art::ICON_ADD] {
                        {icon(art.draw())}
                    }
                    <span>{language.label(Label::InstallByHand)}</span>
                </div>
            }
            <div class="topics">
                for (topic, id, icon) in topics {
                    <Button onclick={page.asks(DialogRequest::Topic(topic))} name={Label::Topic(topic)} {id} class="card" {icon} captioned=true />
                }
            </div>
            <Section title={Label::About}>
                <p>{language.label(Label::Teaches)}</p>
                <p>{language.label(privacy)}</p>
            </Section>
        </>
    }
}
