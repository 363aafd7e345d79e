//! Checks of the positions that can be set up in a game.

use super::games::play_on;
use super::require::require;
use super::setups;
use crate::placing::{Field, FieldInput};
use crate::{
    Bot, Deal, Game, Line, Narrator, Placed, Position, Refusal, Rng, Seat, Setup, Silent, Viewer,
    menu, script_lines,
};

/// How many changes are tried on the way to one position.
const CHANGES: usize = 120;
const STRAY_WORDS: [&str; 8] = ["-", "?", "JK", "9H", "0", "65536", "tapped", "1"];

/// Sets up `hand 1: AS 7H; turn: 1`, with the rest of the cards dealt by number.
pub fn place<G: Game>(setup: &Setup, script: &str, deal: u64) -> Result<Position<G>, Refusal> {
    let lines: Vec<String> = script_lines(script)
        .map(|line| format!("place {line}"))
        .collect();
    let placed = Placed::read(setup, &lines, Some(&Deal::numbered(deal)));
    let line = Line::Place(placed.map_err(|fault| fault.refusal)?.into());
    let mut position = Position::new(setup);
    position.apply(&line, &mut Silent)?;
    Ok(position)
}

/// Changes the fields at random, often wrongly, and plays what is accepted to its end under the kit's checks.
pub fn check_placings<G: Game>(positions: u64, every: usize) -> Result<(), String> {
    let mut setups = setups(G::INFO);
    setups.retain(|setup| !G::fields(setup).is_empty());
    let mut played = 0;
    for seed in 0..positions {
        let rng = &mut Rng::new(seed);
        let Some(setup) = rng.pick(&setups) else {
            return Ok(());
        };
        let Some((script, position)) = wander::<G>(setup, rng) else {
            continue;
        };
        played += 1;
        play_on(position, seed, every).map_err(|fault| {
            let (players, rules) = (setup.players(), setup.changed());
            format!("{players} players, {rules:?}\n{script}\n# seed {seed}: {fault}")
        })?;
    }
    require!(
        2 * played >= positions,
        "only {played} of {positions} positions were accepted"
    );
    Ok(())
}

/// The last position accepted on a random walk, which steps back from a refusal once it has found one.
fn wander<G: Game>(setup: &Setup, rng: &mut Rng) -> Option<(String, Position<G>)> {
    let fields = G::fields(setup);
    let words_of = |field: &Field| field.default.split_whitespace().map(Into::into).collect();
    let mut values: Vec<Vec<String>> = fields.iter().map(words_of).collect();
    let mut found = None;
    for _ in 0..CHANGES {
        let mut tried = values.clone();
        for _ in 0..if found.is_some() { 1 } else { 6 } {
            let index = rng.below(fields.len());
            change(&fields[index], index, &mut tried, rng);
        }
        let line = |(field, words): (&Field, &Vec<String>)| {
            format!("{}: {}\n", field.key, words.join(" "))
        };
        let script: String = fields.iter().zip(&tried).map(line).collect();
        if let Ok(position) = place::<G>(setup, &script, rng.word()) {
            (values, found) = (tried, Some((script, position)));
        }
    }
    found
}

fn change(field: &Field, index: usize, values: &mut [Vec<String>], rng: &mut Rng) {
    let any = |words: &[String], rng: &mut Rng| rng.pick(words).cloned().unwrap_or_default();
    let used = values.concat();
    let words = &mut values[index];
    let (at, stray) = (
        rng.below(words.len() + 1),
        rng.below(20 * STRAY_WORDS.len()),
    );
    match &field.input {
        _ if stray < STRAY_WORDS.len() => words.insert(at, STRAY_WORDS[stray].to_owned()),
        &FieldInput::Number { min, max } => {
            let span = usize::from(max - min);
            let above = [0, span, rng.below(span + 1), rng.below(span.min(8) + 1)][rng.below(4)];
            *words = vec![(usize::from(min) + above).to_string()];
        }
        FieldInput::Choice { options } => {
            *words = Vec::from_iter(rng.pick(options).map(|option| option.word.clone()));
        }
        FieldInput::Cards { marks, .. } | FieldInput::Slots { marks, .. }
            if !marks.is_empty() && rng.chance(0.4) =>
        {
            words.insert(at, marks[rng.below(marks.len())].word.clone());
        }
        FieldInput::Cards { pool, most, .. } => {
            let mut cards = pool.clone();
            if rng.chance(0.7) {
                cards.retain(|card| !used.contains(card));
            }
            rng.shuffle(&mut cards);
            let room = most.saturating_sub(words.len());
            match rng.below(6) {
                0 => words.truncate(at),
                1 | 2 => words.extend(cards.into_iter().take(room)),
                _ => words.extend(cards.into_iter().take(1 + rng.below(2))),
            }
        }
        FieldInput::Slots { pool, .. } => {
            let share = rng.unit();
            for word in words.iter_mut() {
                if rng.chance(share * share) {
                    *word = any(&["-".into(), "-".into(), "?".into(), any(pool, rng)], rng);
                }
            }
            if rng.chance(0.3) {
                words.iter_mut().for_each(|word| *word = any(pool, rng));
            }
        }
    }
}

/// Plays seeded games, and has `copy` write down each position as the seat to move sees it, where the fields can say
/// it. Set up again, it must offer that seat the same moves in the same scene, and what the
/// seat knows must not depend on how the unknown cards were dealt.
pub fn check_copies<G: Game>(
    games: u64,
    copy: impl Fn(&Position<G>, Seat) -> Option<String>,
) -> Result<(), String> {
    let mut setups = setups(G::INFO);
    setups.retain(|setup| !G::fields(setup).is_empty());
    let mut copied = 0;
    for seed in 0..games {
        let rng = &mut Rng::new(seed);
        let setup = rng.pick(&setups).ok_or("the game has no fields")?;
        let mut game = Position::<G>::new(setup);
        game.settle(rng, &mut Silent);
        while let Some(seat) = game.to_move().first() {
            if let Some(script) = copy(&game, seat).filter(|_| rng.chance(0.3)) {
                copied += 1;
                compare(setup, &game, seat, &script)
                    .map_err(|fault| format!("{script}\n{fault}"))?;
            }
            let mv = Bot::Medium.choose(&game.knowledge(seat), rng);
            game.play(seat, &mv, &mut Silent);
            game.settle(rng, &mut Silent);
        }
    }
    require!(copied >= games, "only {copied} positions were copied");
    Ok(())
}

fn compare<G: Game>(
    setup: &Setup,
    real: &Position<G>,
    seat: Seat,
    script: &str,
) -> Result<(), String> {
    let dealt = |deal| place::<G>(setup, script, deal).map_err(|refusal| refusal.to_string());
    let (one, other) = (dealt(1)?, dealt(2)?);
    let shown = |position: &Position<G>| {
        let (reader, view) = (Some(seat), position.state().view(Viewer::Seat(seat)));
        let narrator = Narrator { reader, names: &[] };
        let scene = G::scene(&view, &narrator);
        let menu = menu::menu::<G>(&view, &scene, seat, &G::Draft::default(), &narrator);
        let moves: Vec<String> = menu.offers.into_iter().map(|offer| offer.text).collect();
        (scene, moves)
    };
    let (copy, real) = (shown(&one), shown(real));
    require!(copy == real, "{copy:?}\nis not\n{real:?}");
    let (known, also) = (one.knowledge(seat), other.knowledge(seat));
    require!(
        known.memory == also.memory && copy == shown(&other),
        "seat {seat} knows something of the cards that were dealt"
    );
    Ok(())
}
