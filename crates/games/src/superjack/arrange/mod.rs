//! Setting a position up by hand: a main phase with no spell waiting, or an attack that awaits its blocks.

mod fields;

use cardfray_engine::placing::{Item, Sheet, of_seat};
use cardfray_engine::{Card, CardSet, Refusal, Rules, Seat, Setup, msg, refusal};

pub use fields::fields;

use super::creature::{Creature, Creatures};
use super::gems::{self, GEMS};
use super::state::{Phase, Superjack, Tabletop};
use fields::key;

/// Two pairs.
const MAX_WORN: usize = 4;

pub fn arrange(setup: &Setup, sheet: &mut Sheet) -> Result<(Superjack, Vec<()>), Refusal> {
    let mut game = Superjack::new(setup);
    let (table, seats) = (&mut game.table, Tabletop::new(setup).all_seats());
    (table.turn, table.actor) = (sheet.seat("turn"), sheet.seat("turn"));
    table.turns = sheet.number("turn-number").into();
    table.gems_played = sheet.number("gems-played") as u8;
    table.phase = match sheet.word("phase") {
        "second-main" => Phase::SecondMain,
        _ => Phase::FirstMain,
    };
    for seat in seats.iter() {
        lay_out(table, seat, sheet)?;
    }
    if table.seats.len() < 2 {
        return Err(refusal!("arrange-over"));
    }
    if !table.seats.contains(table.turn) {
        return Err(refusal!("arrange-turn-out", number = table.turn.number()));
    }
    if !table.combat.attackers.is_empty() {
        await_blocks(table, sheet)?;
    }
    for seat in seats.iter() {
        deal(&mut game, seat, sheet)?;
    }
    Ok((game, vec![(); setup.players()]))
}

/// All of a seat's cards that lie face up, and its health.
fn lay_out(table: &mut Tabletop, seat: Seat, sheet: &Sheet) -> Result<(), Refusal> {
    let (seats, number) = (table.all_seats(), seat.number());
    let side = &mut table.sides[seat];
    side.health = sheet.number(&of_seat("health", seat)).into();
    side.lowest_health = side.health;
    for (gem, item) in cards(sheet, &of_seat("gems", seat)) {
        side.gems.insert(gem);
        if !item.is("tapped") {
            side.ready.insert(gem);
        }
    }
    for deck in seats.without(seat).iter().chain([seat]) {
        for card in sheet.cards(&key("graveyard", seat, deck)) {
            if GEMS.contains(card) {
                side.dead_gems.insert(card);
            } else {
                side.dead_creatures.insert(Creature::new(card, deck));
            }
            side.last_buried = (deck, card);
        }
    }
    for deck in seats.iter() {
        muster(table, seat, deck, sheet)?;
    }
    let side = &table.sides[seat];
    let stolen = side.creatures.such_that(|creature| creature.deck() != seat);
    if stolen.len() > side.dead_gems.len() {
        return Err(refusal!("superjack-arrange-unpaid", number));
    }
    if side.health == 0 {
        if !side.gems.is_empty() || !side.creatures.is_empty() {
            return Err(refusal!("superjack-arrange-out", number));
        }
        table.seats = table.seats.without(seat);
    }
    Ok(())
}

fn cards<'a>(sheet: &'a Sheet, key: &str) -> impl Iterator<Item = (Card, &'a Item)> + use<'a> {
    let items = sheet.items(key).iter();
    items.filter_map(|item| Some((item.card()?, item)))
}

/// Reads a list of creatures, in which gems and stacked Jacks belong to a creature before them.
fn muster(table: &mut Tabletop, seat: Seat, deck: Seat, sheet: &Sheet) -> Result<(), Refusal> {
    let mut listed: Vec<(Creature, CardSet)> = Vec::new();
    for (card, item) in cards(sheet, &key("creatures", seat, deck)) {
        if GEMS.contains(card) {
            let wearer = listed.last_mut();
            let (_, worn) = wearer.ok_or_else(|| msg!("superjack-arrange-loose-gem", card))?;
            worn.insert(card);
        } else if item.is("stacked") {
            let bottom = listed.iter().rfind(|(other, _)| other.rank() == Card::JACK);
            let &(bottom, _) = bottom.ok_or_else(|| msg!("superjack-arrange-no-jack", card))?;
            let jack = Creature::new(card, deck);
            table.stacked.insert(jack);
            table.bottom[jack] = bottom;
            table.carried[bottom] += 1;
        } else {
            let creature = Creature::new(card, deck);
            enter(table, seat, creature, item)?;
            listed.push((creature, CardSet::EMPTY));
        }
    }
    for (creature, worn) in listed {
        if let Some(card) = worn.iter().find(|&gem| !worn.includes(gems::twins(gem))) {
            return Err(refusal!("superjack-arrange-half-pair", card));
        }
        if worn.len() > MAX_WORN {
            return Err(refusal!(
                "superjack-arrange-many-pairs",
                card = creature.card()
            ));
        }
        table.sides[seat].gems |= worn;
        for gem in worn {
            table.pairs[creature] = table.pairs[creature].with(gem);
        }
    }
    Ok(())
}

fn enter(table: &mut Tabletop, seat: Seat, creature: Creature, item: &Item) -> Result<(), Refusal> {
    let (card, attacks, charged) = (creature.card(), item.is("attacking"), item.is("charged"));
    if attacks && seat != table.turn {
        return Err(refusal!(
            "superjack-arrange-out-of-turn",
            card,
            number = seat.number()
        ));
    }
    if attacks && item.is("untrained") && !charged {
        return Err(refusal!("superjack-arrange-untrained", card));
    }
    let marked = |holds: bool| Creatures::from_iter(holds.then_some(creature));
    table.sides[seat].creatures.insert(creature);
    table.tapped = table.tapped | marked(attacks || item.is("tapped"));
    table.charged = table.charged | marked(charged);
    table.untrained = table.untrained | (marked(charged || item.is("untrained")) - Creatures::ACES);
    table.combat.attackers.extend(attacks.then_some(creature));
    Ok(())
}

fn await_blocks(table: &mut Tabletop, sheet: &Sheet) -> Result<(), Refusal> {
    if table.phase != Phase::FirstMain {
        return Err(refusal!("superjack-arrange-late-attack"));
    }
    let rivals = table.opponents(table.turn);
    let only = rivals.first().filter(|_| rivals.len() == 1);
    let defender = only.unwrap_or_else(|| sheet.seat("defender"));
    if !rivals.contains(defender) {
        return Err(refusal!(
            "superjack-arrange-no-defender",
            number = table.turn.number()
        ));
    }
    (table.phase, table.actor, table.combat.defender) = (Phase::Block, defender, defender);
    Ok(())
}

/// The seat's hand, and its deck.
fn deal(game: &mut Superjack, seat: Seat, sheet: &mut Sheet) -> Result<(), Refusal> {
    let hand = sheet.set(&of_seat("hand", seat));
    let hidden = usize::from(sheet.number(&of_seat("hidden", seat)));
    let rest = (game.table.unseen(seat) - hand).to_cards();
    let rest = sheet.shuffle(["1", "2", "3", "4"][seat], rest)?;
    let Some((held, deck)) = rest.split_at_checked(hidden) else {
        let (number, left) = (seat.number(), rest.len());
        return Err(refusal!("superjack-arrange-big-hand", number, left));
    };
    game.hands[seat] = hand | held.iter().copied().collect();
    let places = game.decks[seat].iter_mut().zip(deck.iter().rev());
    places.for_each(|(place, &card)| *place = card);
    let side = &mut game.table.sides[seat];
    (side.hand, side.deck) = (game.hands[seat].len() as u8, deck.len() as u8);
    Ok(())
}

#[cfg(test)]
mod tests {
    use cardfray_engine::{kit, spaced};

    use super::{Creature, Phase, Seat, Superjack, Tabletop};

    fn creature_in_words(table: &Tabletop, creature: Creature) -> String {
        let marks = [
            ("tapped", table.tapped.contains(creature)),
            ("untrained", table.untrained.contains(creature)),
            ("charged", table.charged.contains(creature)),
            ("attacking", table.combat.attackers.contains(&creature)),
        ];
        let marks = spaced(marks.iter().filter(|mark| mark.1).map(|mark| mark.0));
        let jacks = table.stacked_on(creature).iter();
        let jacks = spaced(jacks.map(|jack| format!("{} stacked", jack.card())));
        let gems = table.pairs[creature].gems();
        format!("{} {marks} {jacks} {gems}", creature.card())
    }

    fn side_in_words(game: &Superjack, seat: Seat, reader: Seat) -> String {
        let (table, side) = (&game.table, &game.table.sides[seat]);
        let gems = side
            .gems
            .iter()
            .filter(|&gem| table.wearer(seat, gem).is_none());
        let state = |gem| ["tapped", ""][usize::from(side.ready.contains(gem))];
        let gems = spaced(gems.map(|gem| format!("{gem} {}", state(gem))));
        let mut creatures: Vec<Creature> = side.creatures.iter().collect();
        creatures.sort_by_key(|own| table.combat.attackers.iter().position(|other| other == own));
        let creatures = spaced(creatures.iter().map(|&own| creature_in_words(table, own)));
        let mut dead = (side.dead_gems | side.dead_creatures.cards_of(seat)).to_cards();
        dead.sort_by_key(|&card| card == side.last_buried.1);
        let hand = if seat == reader {
            format!("hand {seat}: {}; hidden {seat}: 0", game.hands[seat])
        } else {
            format!("hidden {seat}: {}", side.hand)
        };
        let (health, dead) = (side.health, spaced(dead));
        format!(
            "{hand}; health {seat}: {health}; gems {seat}: {gems}; creatures {seat}: {creatures}; graveyard {seat}: {dead};"
        )
    }

    /// Whether nothing has happened that this test's copy, or any, leaves out.
    fn is_plain(table: &Tabletop) -> bool {
        let has_own_cards = |seat: Seat| {
            let side = &table.sides[seat];
            let jacks = side
                .creatures
                .iter()
                .flat_map(|own| table.stacked_on(own).iter());
            let mut cards = (side.creatures | side.dead_creatures).iter().chain(jacks);
            cards.all(|creature| creature.deck() == seat) && side.energy == [0; 2]
        };
        matches!(
            table.phase,
            Phase::FirstMain | Phase::SecondMain | Phase::Block
        ) && (table.spells.is_empty() && table.discarding.is_none() && table.quiet == 0)
            && (table.damage == [0; 64] && table.gained == [0; 64])
            && table.all_seats().iter().all(has_own_cards)
    }

    #[test]
    fn a_copy_of_a_real_position_is_the_same() {
        let copied = kit::check_copies::<Superjack>(8, |game, mover| {
            let (game, table) = (game.state(), &game.state().table);
            let sides = table.all_seats().iter();
            let sides = spaced(sides.map(|seat| side_in_words(game, seat, mover)));
            let phase = ["first", "second"][usize::from(table.phase == Phase::SecondMain)];
            let defender = (table.players > 2).then(|| format!("defender: {mover}"));
            let (turn, number, played) = (table.turn, table.turns, table.gems_played);
            is_plain(table).then(|| {
                format!(
                    "{sides} turn: {turn}; turn-number: {number}; phase: {phase}-main; gems-played: {played}; {}",
                    defender.unwrap_or_default()
                )
            })
        });
        copied.unwrap_or_else(|fault| panic!("{fault}"));
    }
}
