//! Which seats people play, and which bots. A record keeps this in its names: a bot's is "Medium bot".

use anyhow::ensure;
use cardfray_engine::{Bot, Narrator, Seat, Seats};
use cardfray_table::Table;
use cardfray_table::record::tidy_name;

use super::Args;
use crate::options;

pub struct Seating {
    /// By seat; None for a person.
    bots: Vec<Option<Bot>>,
    /// The seat of the first person, from which the others follow in turn order.
    first: Seat,
}

impl Seating {
    pub fn of(table: &dyn Table) -> Seating {
        Seating {
            bots: table.names().iter().map(|name| bot_named(name)).collect(),
            first: Seat::FIRST,
        }
    }

    pub(super) fn people_asked(args: &Args) -> usize {
        usize::from(args.people.unwrap_or(1)).max(args.names.len())
    }

    /// People sit together from `--seat`, or else from the seat numbered `first`, and the bots follow.
    pub(super) fn asked(args: &Args, players: usize, first: usize) -> anyhow::Result<Seating> {
        let (people, first) = (
            Seating::people_asked(args),
            options::seat(args.seat.unwrap_or(first), players)?,
        );
        let named: Vec<Bot> = args
            .bots
            .iter()
            .map(|name| name.parse())
            .collect::<Result<_, _>>()?;
        let wanted = people + named.len();
        ensure!(
            wanted <= players,
            "the people and bots named need {wanted} seats, and this game has {players}"
        );
        let mut bots = vec![None; people];
        bots.extend(named.iter().copied().map(Some));
        bots.resize(players, Some(named.last().copied().unwrap_or(Bot::Medium)));
        bots.rotate_right(first.index());
        Ok(Seating { bots, first })
    }

    pub fn people(&self) -> Seats {
        Seats::all(self.bots.len())
            .iter()
            .filter(|&seat| self.bot(seat).is_none())
            .collect()
    }

    pub(super) fn bot(&self, seat: Seat) -> Option<Bot> {
        self.bots[seat.index()]
    }

    /// Names every seat, so that the record alone is enough to go on with the game.
    pub(super) fn name_seats(
        &self,
        table: &mut dyn Table,
        people: &[String],
    ) -> anyhow::Result<()> {
        let (players, mut people) = (self.bots.len(), people.iter());
        for seat in (0..players).map(|step| Seat::at((self.first.index() + step) % players)) {
            let name = match self.bot(seat) {
                Some(bot) => {
                    let (level, is_alone) = (
                        bot.to_string(),
                        self.bots
                            .iter()
                            .filter(|&&other| other == Some(bot))
                            .count()
                            == 1,
                    );
                    let name = format!("{}{} bot", level[..1].to_uppercase(), &level[1..]);
                    if is_alone {
                        name
                    } else {
                        format!("{name} {seat}")
                    }
                }
                None => {
                    let recorded =
                        Some(&table.names()[seat.index()]).filter(|name| bot_named(name).is_none());
                    let name = people
                        .next()
                        .or(recorded)
                        .map(|name| tidy_name(name))
                        .transpose()?
                        .unwrap_or_default();
                    ensure!(
                        bot_named(&name).is_none(),
                        "\"{name}\" is a bot's name; choose another"
                    );
                    ensure!(
                        name.chars().count() <= LONGEST_NAME,
                        "a name has {LONGEST_NAME} letters at most"
                    );
                    if name.is_empty() {
                        Narrator {
                            reader: None,
                            names: &[],
                        }
                        .name(seat)
                    } else {
                        name
                    }
                }
            };
            table.rename(seat, &name);
        }
        Ok(())
    }
}

/// Short enough for a line of a record, whatever the letters.
const LONGEST_NAME: usize = 500;

/// The bot that is called "Hard bot" or "Hard bot 3".
fn bot_named(name: &str) -> Option<Bot> {
    match name.split(' ').collect::<Vec<_>>()[..] {
        [level, "bot"] | [level, "bot", _] => level.parse().ok(),
        _ => None,
    }
}
