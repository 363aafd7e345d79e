//! What a catalogue's variables stand for: `$cards` is an argument in words, and `$cards-count` one of its facets.
//! `assets/lib/catalogue.js` does the same in a browser.

use std::borrow::Cow;

use cardfray_engine::{Argument, Card, Message, Name, Person, msg};
use fluent_bundle::FluentValue;

use crate::bundle::Bundle;
use crate::formats::Joining;

impl Bundle {
    pub fn value<'a>(
        &'a self,
        argument: &'a Argument,
        facet: &str,
        faults: &mut Vec<String>,
    ) -> FluentValue<'a> {
        let words = match (argument, facet) {
            (Argument::Number(number), "") => return (*number).into(),
            (Argument::List(items), "count") => return items.len().into(),
            (Argument::None, "count") => return 0.into(),
            (Argument::Seat(person), "number") => return person.seat.number().into(),
            (Argument::None, "is") => "none".into(),
            (_, "is") if includes_reader(argument) => "you".into(),
            (_, "is") => "other".into(),
            (Argument::Seat(person), "capital") if !person.is_reader => {
                self.name(person, "", faults)
            }
            (_, "capital") => capitalised(&self.in_form(argument, "", faults)).into(),
            (_, "") | (Argument::None, _) => self.in_form(argument, "", faults),
            (Argument::Seat(person), "name") => self.name(person, "", faults),
            (Argument::List(items), "or") => self.list(items, "", Joining::Or, faults),
            (Argument::List(items), "commas" | "semicolons" | "spaced" | "sentences") => {
                let separator = self
                    .format(&format!("separator.{facet}"), &[], faults)
                    .unwrap_or_default();
                self.list(items, "", Joining::With(&separator), faults)
            }
            (
                Argument::Card(_) | Argument::Message(_) | Argument::Seat(_) | Argument::List(_),
                _,
            ) => self.in_form(argument, facet, faults),
            _ => {
                faults.push(format!("{argument:?} has no facet {facet}"));
                self.in_form(argument, "", faults)
            }
        };
        FluentValue::String(words)
    }

    /// An argument in words. `form` is empty, or an attribute that the language gives, such as a case.
    fn in_form<'a>(
        &'a self,
        argument: &'a Argument,
        form: &str,
        faults: &mut Vec<String>,
    ) -> Cow<'a, str> {
        match argument {
            Argument::None => "".into(),
            Argument::Number(number) => self.formats.number(*number, 0).into(),
            Argument::Decimal(number) => self.formats.number(number.scaled, number.digits).into(),
            Argument::Percent(number) => self.say(
                &msg!("percent", number = Argument::Decimal(*number)),
                faults,
            ),
            Argument::Text(text) => text.as_ref().into(),
            Argument::Card(card) => self.facet_of_card(*card, form, faults),
            Argument::Seat(person) if person.is_reader => {
                self.attribute(&msg!("name-you"), form, faults)
            }
            Argument::Seat(person) => self.name(person, form, faults),
            Argument::Message(message) => self.attribute(message, form, faults),
            Argument::List(items) => self.list(items, form, Joining::And, faults),
        }
    }

    fn name<'a>(
        &'a self,
        person: &'a Person,
        form: &str,
        faults: &mut Vec<String>,
    ) -> Cow<'a, str> {
        match &person.name {
            Name::Given(given) if self.is_own_name(&given.reads_as) => {
                self.say(&msg!("name-lookalike", name = &given.text), faults)
            }
            Name::Given(given) => given.text.as_str().into(),
            name => self.attribute(&name.message(person.seat), form, faults),
        }
    }

    fn list(
        &self,
        items: &[Argument],
        form: &str,
        joining: Joining,
        faults: &mut Vec<String>,
    ) -> Cow<'_, str> {
        let items: Vec<Cow<str>> = items
            .iter()
            .map(|item| self.in_form(item, form, faults))
            .collect();
        self.formats.list(&items, joining).into()
    }

    fn facet_of_card(&self, card: Card, facet: &str, faults: &mut Vec<String>) -> Cow<'_, str> {
        let (rank, suit) = (card.rank_key(), card.suit().key());
        match facet {
            "" => card.to_string().into(),
            "rank" => rank.into(),
            "suit" => suit.into(),
            "colour" => card.colour().key().into(),
            _ if self.entries.contains_key(&format!("card.{facet}")) => {
                self.attribute(&msg!("card", rank, suit), facet, faults)
            }
            // Notation has no cases.
            _ => card.to_string().into(),
        }
    }

    /// A language gives a message the attributes that its grammar needs. Where it gives none, the message itself will do.
    fn attribute(&self, message: &Message, name: &str, faults: &mut Vec<String>) -> Cow<'_, str> {
        if name.is_empty() {
            return self.say(message, faults);
        }
        let own = self.format(
            &format!("{}.{name}", message.id()),
            message.arguments(),
            faults,
        );
        own.unwrap_or_else(|| self.say(message, faults))
    }
}

fn includes_reader(argument: &Argument) -> bool {
    match argument {
        Argument::Seat(person) => person.is_reader,
        Argument::List(items) => items.iter().any(includes_reader),
        _ => false,
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use cardfray_engine::{Argument, Card, Message, Narrator, Seat};

    use crate::Locale;

    #[test]
    fn a_case_reaches_each_seat_of_a_list_and_leaves_notation_alone() {
        static UKRAINIAN: Locale =
            Locale::new("uk", "uk", "").with_catalogue("trial = без { $what-genitive }\n");
        let narrator = Narrator {
            reader: Some(Seat::FIRST),
            names: &[],
        };
        let without =
            |what: Argument| UKRAINIAN.say_strictly(&Message::new("trial", [("what", what)]));
        let seats = Argument::list([1, 0].map(|index| narrator.who(Seat::at(index))));
        assert_eq!(without(seats).as_deref(), Ok("без Гравця 2 і вас"));
        assert_eq!(
            without(Argument::list(Card::parse("QH"))).as_deref(),
            Ok("без QH")
        );
    }
}
