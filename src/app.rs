//! The root component: actions go through the reducer, effects to the browser, state to the screens.

use yew::prelude::*;

use crate::browser::Browser;
use crate::components::{Pointing, Surroundings};
use crate::parts::Effect;
use crate::state::{Action, Senders, State};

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
        let surroundings = Surroundings {
            dispatch: self.senders.dispatch.clone(),
            decor: self.state.decor(),
            language: self.state.parts.language(),
        };
        html! {
            <ContextProvider<Surroundings> context={surroundings}>
                <ContextProvider<Pointing> context={Pointing(self.state.parts.pacing.is_pointing())}>
                    {self.state.view(&self.senders)}
                </ContextProvider<Pointing>>
            </ContextProvider<Surroundings>>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        self.browser.rendered(first);
    }
}
