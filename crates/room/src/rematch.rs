//! The next game between the same people.

use cardfray_engine::{Bot, Finish, Refusal, Seat, Seats, Setup};

use crate::context::Context;
use crate::error::Result;
use crate::opening::fresh_deal;
use crate::room::{NextTable, Room};
use crate::rule_map::by_key;
use crate::secret;
use crate::stored::{BotName, Change, ClubTerms, Opening, Origin, Proposal, ProposalKind};

/// Everyone moves the same number of seats, so that the order of play stays.
#[derive(Clone, Copy)]
struct Rotation {
    /// The old seat that becomes the first.
    first: usize,
    players: usize,
}

impl Rotation {
    fn new_index(self, old: Seat) -> usize {
        (old.index() + self.players - self.first) % self.players
    }

    /// A house rule whose key ends in a seat's number, as `targets-2` does, follows its person.
    fn new_key(self, key: &str) -> String {
        let split = key
            .rsplit_once('-')
            .and_then(|(rule, number)| Some((rule, Seat::numbered(number.parse().ok()?)?)));
        match split {
            Some((rule, seat)) => format!("{rule}-{}", self.new_index(seat) + 1),
            None => key.to_owned(),
        }
    }
}

impl Room {
    /// The same tokens work at the new table. Bots stand in for the `absent`.
    pub(crate) fn start_rematch(
        &mut self,
        proposal: &Proposal,
        absent: Seats,
        context: &Context,
    ) -> Result<()> {
        let same_deal = proposal.kind == ProposalKind::SameDeal;
        let (rotation, setup, deal) = if same_deal {
            let unmoved = Rotation {
                first: 0,
                players: self.seats().len(),
            };
            (unmoved, *self.game.setup(), self.game.deal().clone())
        } else {
            let (rotation, setup) = self.next_seating()?;
            (
                rotation,
                setup,
                fresh_deal(
                    self.seating.is_between_people() || self.club_terms().is_some(),
                    context.entropy,
                )?,
            )
        };

        let mut game = if same_deal && self.game.is_placed() {
            self.game.fork(0)
        } else {
            cardfray_table::try_start(setup, deal.clone())?
        };
        let mut seats = self.seating.occupants.clone();
        for (seat, occupant) in self.seats().iter().zip(&mut seats) {
            game.rename(
                Seat::at(rotation.new_index(seat)),
                &self.game.names()[seat.index()],
            );
            occupant.score = self.score(seat);
            if absent.contains(seat) {
                occupant.bot = Some(BotName(Bot::Medium));
            } else if proposal.agreed.contains(&seat.number())
                || context.presence.connected().contains(seat)
            {
                // Whoever has come back has their seat again.
                occupant.bot = None;
            }
        }
        seats.rotate_left(rotation.first);
        for (seat, occupant) in self.seats().iter().zip(&mut seats) {
            // An order about a card of the last game lapses.
            if let Some(left) = &mut occupant.orders {
                let offered = game.standing_orders(seat, None);
                left.retain(|key| offered.iter().any(|order| order.key == *key));
            }
        }

        let opening = Opening {
            record: game.record(),
            key: deal.key(),
            seats,
            invitation: (self.is_online() && !self.is_arranged())
                .then(|| secret::code(context.entropy))
                .transpose()?,
            origin: match self.options.origin {
                _ if !same_deal => Origin::Dealt,
                // A stage is there to be played again.
                stage @ Origin::Stage { .. } => stage,
                _ => Origin::Record,
            },
            chat: self
                .chat
                .of_the_seated()
                .map(|(seat, text)| (rotation.new_index(seat), text.to_owned()))
                .collect(),
            club: self.club_terms().cloned().map(|club| ClubTerms {
                rated: self.rates_rematch() && !same_deal,
                ..club
            }),
            clock: self.options.clock,
            days: self.options.days,
            patience: self.options.patience,
            countdown: self.options.countdown,
            wait: self.options.wait,
            always_helps: self.options.always_helps,
        };
        let table = secret::table_id(context.entropy)?;
        self.record(Change::Rematched {
            table: table.clone(),
            kind: Some(proposal.kind),
        });
        self.unsaved.rematch = Some((table, opening));
        Ok(())
    }

    /// Whether a request for a rematch would now start a rated game, once all have agreed.
    pub fn rates_rematch(&self) -> bool {
        let is_rated = |club: &ClubTerms| club.rated && club.vetted;
        self.phase.is_over()
            && self.would_start(ProposalKind::Rematch)
            && self.club_terms().is_some_and(is_rated)
    }

    /// People online go on together, once. At one device they may come back, and want the other kind.
    pub(crate) fn would_start(&self, kind: ProposalKind) -> bool {
        let allows_another = |next: &NextTable| !self.is_online() && next.kind != Some(kind);
        self.next_table.as_ref().is_none_or(allows_another)
    }

    /// Its rules, apart from the one that says who starts a rematch.
    pub fn rules_of_the_series(&self) -> Setup {
        let mut setup = *self.game.setup();
        let starter = self.game.setup().info().loser_starts.map(|(key, _)| key);
        let mut rules = setup.info().house_rules.iter();
        if let Some(index) = rules.position(|rule| Some(rule.key) == starter) {
            setup.reset(index);
        }
        setup
    }

    /// Everyone moves down a seat, unless the game has its loser start.
    fn next_seating(&self) -> Result<(Rotation, Setup), Refusal> {
        let players = self.seats().len();
        let starter = self.game.setup().info().loser_starts.zip(self.loser());
        let first = starter.map_or(1 % players, |(_, loser)| loser.index());
        let rotation = Rotation { first, players };

        let old = self.game.setup();
        let moved = old.changed().into_iter();
        let mut rules = by_key(moved.map(|(key, value)| (rotation.new_key(key), value)));
        rules.extend(starter.map(|((key, value), _)| (key.to_owned(), value.to_owned())));
        Ok((rotation, Setup::new(old.info(), players, rules)?))
    }

    /// Whoever lost first.
    fn loser(&self) -> Option<Seat> {
        let result = self.game.result();
        let losers = self
            .seats()
            .iter()
            .filter(|&seat| result.finish(seat) == Some(Finish::Loss));
        losers.min_by_key(|&seat| result.exit_line(seat).unwrap_or(usize::MAX))
    }

    /// Games won in this run of rematches.
    pub(crate) fn score(&self, seat: Seat) -> u32 {
        self.occupant(seat).score + u32::from(self.status.winner == Some(seat))
    }
}
