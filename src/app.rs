//! The root component: actions go through the reducer, effects to the browser, state to the view.

use yew::prelude::*;

use crate::browser::Browser;
use crate::state::{Action, Effect, State};
use crate::view::{Ui, page};

pub struct App {
    state: State,
    browser: Browser,
    send: Callback<Action>,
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
        let send = context.link().callback(|action| action);
        let (browser, start) = Browser::open(send.clone());
        let (state, effects) = State::start(start);
        let mut app = Self { state, browser, send };
        app.carry_out(effects);
        app
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        let effects = self.state.reduce(action);
        self.carry_out(effects);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        page(&Ui { state: &self.state, send: &self.send })
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        self.browser.rendered(first);
    }
}
