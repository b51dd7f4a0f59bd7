//! The root component: actions go through the reducer, effects to the browser, state to the screens.

use yew::prelude::*;

use crate::browser::Browser;
use crate::components::{Decor, Dispatch, Pointing};
use crate::parts::Effect;
use crate::state::{Action, Senders, State};
use crate::text::Language;

pub struct App {
    state: State,
    browser: Browser,
    senders: Senders,
}

impl App {
    fn carry_out(&mut self, effects: Vec<Effect>) {
        effects.into_iter().for_each(|effect| self.browser.carry_out(effect));
    }
}

impl Component for App {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (browser, start) = Browser::open(context.link().callback(Action::News));
        let (state, effects) = State::start(start);
        let mut app =
            Self { state, browser, senders: Senders::new(&context.link().callback(Action::Tap)) };
        app.carry_out(effects);
        app
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        let is_seen = !action.is_only_heard();
        let effects = self.state.reduce(action);
        self.carry_out(effects);
        is_seen
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! {
            <ContextProvider<Dispatch> context={self.senders.dispatch.clone()}>
                <ContextProvider<Language> context={self.state.parts.language()}>
                    <ContextProvider<Pointing> context={Pointing(self.state.parts.pacing.is_pointing())}>
                        <ContextProvider<Decor> context={self.state.decor()}>
                            {self.state.view(&self.senders)}
                        </ContextProvider<Decor>>
                    </ContextProvider<Pointing>>
                </ContextProvider<Language>>
            </ContextProvider<Dispatch>>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        self.browser.rendered(first);
    }
}
