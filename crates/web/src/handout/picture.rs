//! A small picture: some zones of a position, which the engine plays out and checks.

use std::collections::BTreeMap;

use cardfray_engine::scene::{Layout, Piece, Scene, Zone};
use cardfray_engine::{Card, Deal, Info, Message, Refusal, Setup, Viewer, script_lines};
use cardfray_table::Table;
use cardfray_table::lesson::ScriptedTable;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Fault;
use crate::words::Reader;

/// House rules by their keys, and perhaps the number of [`PLAYERS`].
pub type Rules = BTreeMap<String, String>;
pub const PLAYERS: &str = "players";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Sketch {
    rules: Rules,
    /// The `place` lines of a position, without that word.
    place: String,
    script: String,
    /// Whether the script goes on from the last picture's position.
    continues: bool,
    /// The kind of event, in the last move, at which to stop.
    at: Option<String>,
    seat: Option<usize>,

    /// The ids of zones and seats. A role stands for every seat's zone.
    show: String,
    /// Handles to point out, whose zones are shown too.
    lit: String,
    /// Pairs of handles.
    arrows: String,
    badge: Option<String>,
    /// Loose cards, in place of a position's.
    cards: String,

    /// The shuffle that has just the loose cards, or `none` if they are all that the game leaves out.
    pile: Option<String>,
    can: String,
    cannot: String,
    /// The id of the refusal.
    because: String,
    standing: Option<Vec<i32>>,
}

/// Draws a file's pictures in order.
pub struct Easel<'a> {
    reader: Reader,
    game: &'static Info,
    badge: &'a str,
    last: Option<Box<dyn Table>>,
}

fn told(refusal: Refusal) -> Fault {
    Reader(cardfray_words::ENGLISH).say(refusal.message().clone())
}

pub fn setup(game: &'static Info, rules: &Rules) -> Result<Setup, Fault> {
    let players = rules.get(PLAYERS).and_then(|count| count.parse().ok());
    let rules = rules.iter().filter(|(key, _)| *key != PLAYERS);
    let setup = Setup::new(game, players.unwrap_or(game.min_players), rules);
    setup.map_err(|fault| told(fault.refusal))
}

impl<'a> Easel<'a> {
    pub fn new(reader: Reader, game: &'static Info, badge: &'a str) -> Easel<'a> {
        Easel {
            reader,
            game,
            badge,
            last: None,
        }
    }

    /// Null if it shows nothing.
    pub fn draw(&mut self, sketch: &Sketch, when: &Rules) -> Result<Value, Fault> {
        let rules = when.iter().chain(&sketch.rules);
        let rules = rules.map(|(key, value)| (key.clone(), value.clone()));
        let setup = setup(self.game, &rules.collect())?;
        let table = self.position(sketch, setup)?;
        let seat = table.seat(sketch.seat.unwrap_or(1)).map_err(told)?;
        let view = table.view(Viewer::Seat(seat), None);
        let mut scene = view.scene;
        check_moves(sketch, &*table)?;
        if sketch
            .standing
            .as_ref()
            .is_some_and(|own| *own != view.standing)
        {
            return Err(format!("the standing is {:?}", view.standing));
        }
        if let Some(kind) = &sketch.at {
            let event = view
                .events
                .into_iter()
                .find(|own| own.narration.kind == kind);
            let event = event.ok_or_else(|| format!("there is no event {kind}"))?;
            scene = event.scene.unwrap_or(scene);
        }
        let picture = if sketch.cards.is_empty() {
            self.zones(sketch, &scene, seat.number())
        } else {
            loose_cards(sketch, &*table, &scene)
        };
        self.last = Some(table);
        picture
    }

    fn position(&mut self, sketch: &Sketch, setup: Setup) -> Result<Box<dyn Table>, Fault> {
        let deal = Deal::numbered(1);
        let mut table = if sketch.continues {
            self.last.take().ok_or("it continues nothing")?
        } else if sketch.script.trim_start().starts_with("shuffle") {
            let scripted = ScriptedTable::picture(self.game, &sketch.script);
            return Ok(scripted.map_err(told)?.table);
        } else if sketch.place.is_empty() {
            cardfray_table::try_start(setup, deal).map_err(told)?
        } else {
            let values = script_lines(&sketch.place).map(|line| line.split_once(':'));
            let values: Option<Vec<_>> = values.collect();
            cardfray_table::arrange(setup, values.ok_or("a place lacks its colon")?, deal)
                .map_err(told)?
        };
        table.script(&sketch.script).map_err(told)?;
        Ok(table)
    }

    fn zones(&self, sketch: &Sketch, scene: &Scene, seat: u8) -> Result<Value, Fault> {
        let [show, lit, arrows] = [&sketch.show, &sketch.lit, &sketch.arrows]
            .map(|ids| ids.split_whitespace().collect::<Vec<_>>());
        let named = [&show[..], &lit, &arrows].concat();
        let is_in = |zone: &Zone, id: &str| {
            zone.id == id || zone.role == id || zone.cards.iter().any(|piece| piece.id == id)
        };
        let (seats, others): (Vec<&str>, _) = named.iter().partition(|id| id.starts_with("seat-"));
        let is_lost = |id: &&&str| !scene.zones.iter().any(|zone| is_in(zone, id));
        if let Some(id) = others.iter().find(is_lost) {
            return Err(format!("the position has no {id}"));
        }
        if named.is_empty() {
            return Ok(Value::Null);
        }
        let badge = sketch.badge.as_deref().unwrap_or(self.badge);
        let zone = |zone: &Zone| {
            let cards = zone.cards.iter().map(|piece| self.piece(piece, badge));
            json!({
                "seat": zone.seat,
                "layout": zone.layout,
                "caption": self.caption(zone),
                "hidden": zone.hidden,
                "cards": cards.collect::<Vec<_>>(),
            })
        };
        let zones = scene.zones.iter();
        let zones = zones.filter(|zone| others.iter().any(|id| is_in(zone, id)));
        let standings = (1..).zip(&scene.players).filter_map(|(number, player)| {
            let is_named = seats.contains(&&*format!("seat-{number}"));
            is_named.then(|| json!({ "seat": number, "standing": player.standing }))
        });
        let own = arrows
            .chunks_exact(2)
            .map(|ends| json!({ "kind": "points", "from": ends[0], "to": ends[1] }));
        let links = scene.links.iter().map(|link| json!(link)).chain(own);
        Ok(json!({
            "seat": seat,
            "zones": zones.map(zone).collect::<Vec<_>>(),
            "standings": standings.collect::<Vec<_>>(),
            "lit": lit,
            "links": links.collect::<Vec<_>>(),
        }))
    }

    /// As the table has it. A layout that fills a player's side needs none.
    fn caption(&self, zone: &Zone) -> String {
        if matches!(zone.layout, Layout::Pyramid | Layout::Floor) {
            return String::new();
        }
        let ids = [self.game.id, "board"].map(|owner| format!("{owner}-zones.{}", zone.role));
        let short = ids.into_iter().filter(|_| zone.seat.is_some());
        let mut said =
            short.filter_map(|id| self.reader.0.say_strictly(&Message::new(id, [])).ok());
        said.next()
            .unwrap_or_else(|| self.reader.say(zone.label.clone()))
    }

    fn piece(&self, piece: &Piece, badge: &str) -> Value {
        let badge = piece.badges.iter().find(|own| own.kind == badge);
        json!({
            "id": piece.id,
            "face": piece.face,
            "marks": piece.marks,
            "at": piece.at,
            "on": piece.on,
            "tag": badge.map(|badge| self.reader.say(badge.text.clone())),
        })
    }
}

fn check_moves(sketch: &Sketch, table: &dyn Table) -> Result<(), Fault> {
    let outcome = |script| table.fork(usize::MAX).script(script);
    outcome(&sketch.can).map_err(told)?;
    match outcome(&sketch.cannot) {
        Ok(()) if sketch.cannot.is_empty() => Ok(()),
        Ok(()) => Err(format!("\"{}\" is allowed", sketch.cannot)),
        Err(refusal) if refusal.message().id() == sketch.because => Ok(()),
        Err(refusal) => Err(format!("it is refused with {}", refusal.message().id())),
    }
}

/// A rank stands for its four cards. Each word is a heap.
fn loose_cards(sketch: &Sketch, table: &dyn Table, scene: &Scene) -> Result<Value, Fault> {
    let heap = |word: &str| match Card::parse(word) {
        Some(card) => Some(vec![card]),
        None => ["C", "D", "S", "H"]
            .iter()
            .map(|suit| Card::parse(&format!("{word}{suit}")))
            .collect(),
    };
    let heaps: Option<Vec<Vec<Card>>> = sketch.cards.split_whitespace().map(heap).collect();
    let heaps = heaps.ok_or("a loose card is neither a card nor a rank")?;
    if let Some(pile) = &sketch.pile {
        let (mut given, mut dealt) = (heaps.concat(), cards_of(pile, table, scene));
        given.sort();
        dealt.sort();
        if given != dealt {
            return Err(format!("{pile} has {}", cardfray_engine::spaced(dealt)));
        }
    }
    Ok(json!({ "heaps": heaps }))
}

fn cards_of(pile: &str, table: &dyn Table, scene: &Scene) -> Vec<Card> {
    let record = table.record();
    let shuffles = record
        .lines()
        .filter_map(|line| line.strip_prefix("shuffle ")?.split_once(':'));
    let shuffles = shuffles.filter(|(name, _)| pile == "none" || *name == pile);
    let mut used: Vec<Card> = shuffles
        .flat_map(|(_, cards)| cards.split_whitespace())
        .filter_map(Card::parse)
        .collect();
    if pile != "none" {
        return used;
    }
    used.extend(
        scene
            .zones
            .iter()
            .flat_map(|zone| &zone.cards)
            .filter_map(|piece| piece.face)
            .filter(|card| !card.is_joker()),
    );
    let mut spare: Vec<Card> = cardfray_engine::CardSet::DECK
        .iter()
        .chain([Card::JOKER; 2])
        .collect();
    for card in used {
        if let Some(index) = spare.iter().position(|own| *own == card) {
            spare.remove(index);
        }
    }
    spare
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(game: &str, sketch: &str) -> Option<Fault> {
        let game = cardfray_games::find(game).unwrap();
        let mut easel = Easel::new(Reader(cardfray_words::ENGLISH), game, "");
        easel
            .draw(&toml::from_str(sketch).unwrap(), &Rules::new())
            .err()
    }

    #[test]
    fn a_picture_that_the_engine_contradicts_is_refused() {
        let twelve = |claim: &str| {
            let place = "place = 'hand 1: 7S 9C; combat 2: 7D'";
            fault("twelve-man-combat", &format!("{place}\n{claim}"))
        };
        let refused = "cannot = '1: play 9C'\nbecause = 'twelve-no-answer'";
        for claim in [
            "can = '1: play 7S'",
            refused,
            "lit = '7D@2'",
            "standing = [12, 12]",
        ] {
            assert_eq!(twelve(claim), None, "{claim}");
        }
        for claim in [
            "can = '1: play 9C'",
            "cannot = '1: play 7S'",
            "cannot = '1: play 9C'\nbecause = 'twelve-not-in-hand'",
            "lit = '7D@1 8D@2'",
            "standing = [12, 11]",
        ] {
            assert!(twelve(claim).is_some(), "{claim}");
        }
        let spare = |cards| fault("superjack", &format!("pile = 'none'\ncards = '{cards}'"));
        assert_eq!(spare("8 9 10 JK JK"), None);
        assert!(spare("9 10 JK JK").is_some());
    }
}
