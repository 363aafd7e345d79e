//! A seat's choices as a numbered list, and what a typed line makes of them.

use cardfray_engine::menu::{Menu, Offer, UNFINISHED, unfinished};
use cardfray_engine::scene::Scene;
use cardfray_engine::{Card, Message, Refusal, Seat, msg, refusal};
use cardfray_table::Table;

use crate::{language, term};

/// Up to this many whole moves are listed outright. With more, the list holds the next steps.
const MAX_FLAT: usize = 12;
/// In a longer list, moves of one kind share a line.
const MAX_UNFOLDED: usize = 8;

pub struct Choices<'a> {
    table: &'a dyn Table,
    seat: Seat,
    /// The start of a move, without its dots.
    draft: &'a str,
    pub menu: Menu,
}

pub enum Choice {
    Whole(String),
    /// The start of a move, without its dots.
    Begun(String),
}

impl<'a> Choices<'a> {
    pub fn new(table: &'a dyn Table, seat: Seat, draft: &'a str) -> Result<Choices<'a>, Refusal> {
        let mut choices = Choices {
            table,
            seat,
            draft,
            menu: menu(table, seat, draft)?,
        };
        let steps = std::mem::take(&mut choices.menu.offers);
        let only_way_on = |step: &Offer| {
            choices
                .whole_moves(std::slice::from_ref(step), 1)
                .unwrap_or(vec![step.clone()])
        };
        let mut offers = choices
            .whole_moves(&steps, MAX_FLAT)
            .unwrap_or_else(|| steps.iter().flat_map(only_way_on).collect());
        let mut listed = std::collections::HashSet::new();
        offers.retain(|offer| listed.insert(offer.text.clone()));
        choices.menu.offers = if draft.is_empty() && offers.len() > MAX_UNFOLDED {
            folded(offers)
        } else {
            offers
        };
        Ok(choices)
    }

    /// Every whole move that these offers lead to, unless there are more than `most`.
    fn whole_moves(&self, offers: &[Offer], most: usize) -> Option<Vec<Offer>> {
        let mut moves: Vec<Offer> = Vec::new();
        for offer in offers {
            let found = match unfinished(&offer.text) {
                None => vec![offer.clone()],
                Some(start) => {
                    let rest =
                        self.whole_moves(&menu(self.table, self.seat, start).ok()?.offers, most)?;
                    // The last step's label makes sense only after the others, so the notation stands for them all.
                    let whole = |last: Offer| Offer {
                        label: Message::default(),
                        preview: last.preview.or(offer.preview.clone()),
                        warning: last.warning.or(offer.warning.clone()),
                        primary: last.primary && offer.primary,
                        ..last
                    };
                    rest.into_iter().map(whole).collect()
                }
            };
            for offer in found {
                if moves.iter().all(|other| other.text != offer.text) {
                    moves.push(offer);
                }
            }
            (moves.len() <= most).then_some(())?;
        }
        Some(moves)
    }

    pub fn lines(&self) -> Vec<String> {
        let row = |(number, offer): (usize, &Offer)| {
            let label = language::words(&offer.label);
            let says_more = !words(&offer.text).starts_with(&words(&label));
            let label = label.trim_end_matches(['.', '…']).to_owned();
            let label = says_more.then(|| msg!("terminal-choice", label));
            let dressed = |message: &Message| term::dress(&language::words(message));
            let preview = offer.preview.as_ref().or(label.as_ref()).map(dressed);
            let warning = offer.warning.as_ref().map(dressed).map(term::warning);
            let about: Vec<String> = preview.into_iter().chain(warning).collect();
            let text = offer.text.replace(UNFINISHED, " …");
            vec![
                term::accent(format!("{number:>2}")),
                if offer.primary {
                    term::good(term::bold(text))
                } else {
                    term::bold(text)
                },
                about.join(" "),
            ]
        };
        term::columns(
            &(1..).zip(&self.menu.offers).map(row).collect::<Vec<_>>(),
            " ",
        )
    }

    /// Reads a choice's number, a card, or notation: a move, its start, or the rest of the one begun.
    pub fn read(&self, typed: &str, scene: &Scene) -> Result<Choice, Refusal> {
        let (offers, own_line) = (&self.menu.offers, format!("{}:", self.seat));
        let typed = typed.strip_prefix(&own_line).unwrap_or(typed).trim();
        if typed.bytes().all(|byte| byte.is_ascii_digit()) {
            let offer = typed
                .parse::<usize>()
                .ok()
                .and_then(|number| offers.get(number.checked_sub(1)?));
            return offer
                .map(taking)
                .ok_or_else(|| refusal!("terminal-no-such-choice", count = offers.len()));
        }
        if let Some(card) = Card::parse(typed) {
            return self.read_card(card, scene);
        }
        let refusal = match try_move(self.table, self.seat, typed) {
            Ok(_) => return Ok(Choice::Whole(typed.to_owned())),
            Err(refusal) => refusal,
        };
        let continued = format!("{} {typed}", self.draft);
        if try_move(self.table, self.seat, &continued).is_ok() {
            return Ok(Choice::Whole(continued));
        }
        let starts =
            [typed, &continued].map(|text| unfinished(text).unwrap_or(text).trim().to_owned());
        starts
            .into_iter()
            .find(|start| menu(self.table, self.seat, start).is_ok())
            .map(Choice::Begun)
            .ok_or(refusal)
    }

    fn read_card(&self, card: Card, scene: &Scene) -> Result<Choice, Refusal> {
        let names_it = |offer: &&Offer| {
            let mut new_words = offer.text.split(' ').skip(words(self.draft).len());
            new_words
                .any(|word| word.split(['@', ',', ':']).next().and_then(Card::parse) == Some(card))
        };
        let mut pieces = scene
            .zones
            .iter()
            .flat_map(|zone| &zone.cards)
            .filter(|piece| piece.face == Some(card));
        match self.menu.offers.iter().filter(names_it).collect::<Vec<_>>()[..] {
            [only] => Ok(taking(only)),
            [] => Err(
                match pieces.find_map(|piece| self.menu.why_not.get(&*piece.id)) {
                    Some(reason) => reason.clone().into(),
                    None => refusal!("terminal-card-unused", card),
                },
            ),
            _ => Err(refusal!("terminal-card-ambiguous", card)),
        }
    }
}

/// A game may also let a move be begun out of its written order, which suits tapping but only lengthens a list.
fn menu(table: &dyn Table, seat: Seat, draft: &str) -> Result<Menu, Refusal> {
    let verbs = table.setup().info().verbs;
    let (mut menu, wanted) = match verbs
        .iter()
        .position(|verb| verb.eq_ignore_ascii_case(draft))
    {
        // A verb alone narrows the list, even where it is no step of its own.
        Some(verb) if table.menu(seat, draft).is_err() => {
            (table.menu(seat, "")?, &verbs[verb..=verb])
        }
        _ => (table.menu(seat, draft)?, verbs),
    };
    menu.offers.retain(|offer| wanted.contains(&verb(offer)));
    if menu.offers.is_empty() {
        Err(refusal!(
            "no-move-starts-with",
            text = Refusal::excerpt(draft)
        ))
    } else {
        Ok(menu)
    }
}

fn verb(offer: &Offer) -> &str {
    offer.text.split(' ').next().unwrap_or_default()
}

/// Gives each kind of move one line, but for the kinds that lead the list.
fn folded(offers: Vec<Offer>) -> Vec<Offer> {
    let leading = offers
        .iter()
        .rposition(|offer| offer.primary)
        .unwrap_or_default();
    let mut folded = Vec::new();
    for (place, offer) in offers.iter().enumerate() {
        let kin: Vec<usize> = (0..offers.len())
            .filter(|&other| verb(&offers[other]) == verb(offer))
            .collect();
        if kin.len() == 1 || kin[0] <= leading {
            folded.push(offer.clone());
        } else if kin[0] == place {
            let mut objects: Vec<&str> = kin
                .iter()
                .filter_map(|&other| offers[other].text.split(' ').nth(1))
                .collect();
            objects.retain(|&word| word != UNFINISHED.trim());
            objects.dedup();
            folded.push(Offer {
                text: format!("{}{UNFINISHED}", verb(offer)),
                preview: Some(Message::plain(objects.join(", "))),
                ..Offer::default()
            });
        }
    }
    folded
}

fn taking(offer: &Offer) -> Choice {
    unfinished(&offer.text).map_or_else(
        || Choice::Whole(offer.text.clone()),
        |start| Choice::Begun(start.trim().to_owned()),
    )
}

fn words(text: &str) -> Vec<String> {
    let text = unfinished(text).unwrap_or(text);
    text.split([' ', ',', ':'])
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// Plays a move on a copy of the table, as soon as the seat may, and returns its plain spelling.
fn try_move(table: &dyn Table, seat: Seat, text: &str) -> Result<String, Refusal> {
    let ready = table.status().timing.map_or(0, |timing| timing.ready[seat]);
    let entry = table.fork(usize::MAX).play(seat, text, ready)?;
    let line = entry.lines().next().unwrap_or_default();
    Ok(line.split_once(": ").unwrap_or_default().1.to_owned())
}

/// The offers of every menu on the way to a move that starts with `text`.
fn offers_toward(table: &dyn Table, seat: Seat, text: &str) -> Vec<Offer> {
    let (wanted, mut drafts, mut offers) = (words(text), vec![String::new()], Vec::new());
    while let Some(menu) = drafts
        .pop()
        .and_then(|draft| self::menu(table, seat, &draft).ok())
    {
        let starts = menu
            .offers
            .iter()
            .filter_map(|offer| unfinished(&offer.text));
        drafts.extend(
            starts
                .filter(|start| wanted.starts_with(&words(start)))
                .map(str::to_owned),
        );
        offers.extend(menu.offers);
    }
    offers
}

/// Why a player should think twice about a legal move, however it was chosen or spelt.
pub fn warning(table: &dyn Table, seat: Seat, text: &str) -> Option<Message> {
    let plain = try_move(table, seat, text).ok()?;
    if plain == "resign" {
        return Some(msg!("terminal-resign-warning"));
    }
    let is_on_the_way = |offer: &Offer| {
        unfinished(&offer.text).map_or(offer.text == plain, |start| {
            words(&plain).starts_with(&words(start))
        })
    };
    offers_toward(table, seat, &plain)
        .into_iter()
        .filter(is_on_the_way)
        .find_map(|offer| offer.warning)
}

/// The words that can follow these in a legal move.
pub fn next_words(table: &dyn Table, seat: Seat, typed: &str) -> Vec<String> {
    let before = words(typed);
    let offers = offers_toward(table, seat, typed)
        .into_iter()
        .filter(|offer| words(&offer.text).starts_with(&before));
    let next = |offer: Offer| {
        offer
            .text
            .replace(UNFINISHED, "")
            .split(' ')
            .nth(before.len())
            .map(str::to_owned)
    };
    let mut found: Vec<String> = offers.filter_map(next).collect();
    found.sort_unstable();
    found.dedup();
    found
}
