//! What the page adds to a seat: a colour, perhaps a name and a child, and whether it has help.

use carrot_rules::reading::Object;
use carrot_trail::{ChildId, Colour, plain_name};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Look {
    pub colour: Colour,
    /// As it was typed; see [`Look::name`].
    #[serde(rename = "name")]
    pub typed_name: String,
    pub help: bool,
    /// The child of this device who sits here, and is paid for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub child: Option<ChildId>,
}

impl Look {
    /// With no name, and with help.
    pub fn new(colour: Colour) -> Self {
        Self { colour, typed_name: String::new(), help: true, child: None }
    }

    pub fn name(&self) -> Option<&str> {
        Some(self.typed_name.trim()).filter(|name| !name.is_empty())
    }

    pub fn rename(&mut self, name: &str) {
        self.typed_name = plain_name(name);
    }

    pub(super) fn read(json: &Object) -> Self {
        let text = |key| json.at(key).parse::<String>().unwrap_or_default();
        Self {
            colour: Colour::from_word(&text("colour")).unwrap_or_default(),
            typed_name: plain_name(&text("name")),
            help: json.at("help").parse() != Some(false),
            child: ChildId::from_word(&text("child")),
        }
    }

    /// A look whose colour an earlier one has gets the first colour that is free.
    pub(crate) fn with_distinct_colours(wished: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut looks: Vec<Self> = Vec::new();
        for look in wished {
            let mut colours = [look.colour].into_iter().chain(Colour::ALL);
            let free = colours.find(|&colour| looks.iter().all(|other| other.colour != colour));
            looks.push(Self { colour: free.unwrap_or_default(), ..look });
        }
        looks
    }
}
