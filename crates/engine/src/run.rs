//! A solitaire's run: chosen deals, from the gentlest to the hardest.

use crate::{Deal, Info, Message, RuleFault, Setup};

/// Stages that share their house rules.
#[derive(Debug)]
pub struct Chapter {
    /// The id of its name, whose attribute `about` says what is new in it.
    pub entry: &'static str,
    pub rules: &'static [(&'static str, &'static str)],
    /// A deal's number for each stage.
    pub deals: &'static [u32],
}

impl Chapter {
    pub fn name(&self) -> Message {
        Message::new(self.entry, [])
    }

    pub fn about(&self) -> Message {
        Message::new([self.entry, ".about"].concat(), [])
    }

    pub fn setup(&self, info: &'static Info) -> Result<Setup, RuleFault> {
        Setup::new(info, 1, self.rules.iter().copied())
    }
}

impl Info {
    /// The stages of its run, in order.
    pub fn stages(&self) -> impl Iterator<Item = (&'static Chapter, Deal)> + use<> {
        self.run.iter().flat_map(|chapter| {
            let deals = chapter.deals.iter();
            deals.map(move |&number| (chapter, Deal::numbered(number.into())))
        })
    }
}
