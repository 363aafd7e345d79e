//! Checks that choices, notation, steps and the rules all agree on what is legal.

use super::require::require;
use crate::menu::{self, Menu};
use crate::scaled::Decision;
use crate::scene::seat_id;
use crate::{Bot, Card, Game, Info, Line, Narrator, Position, Rng, Seat, Seats, Silent, Viewer};

/// Checks a move that has no time yet.
fn accepted<G: Game>(position: &Position<G>, seat: Seat, mut mv: G::Move) -> Result<(), String> {
    if let Some(timing) = position.state().timing() {
        G::stamp(&mut mv, timing.earliest(seat));
    }
    position
        .check_move(seat, &mv)
        .map_err(|refusal| format!("\"{}\" is refused: {refusal}", G::write(&mv, seat)))
}

/// Follows random steps to a whole move. On the way every offer is legal and no step is a dead end.
pub fn check_choices<G: Game>(
    position: &Position<G>,
    seat: Seat,
    rng: &mut Rng,
) -> Result<(), String> {
    let knowledge = position.knowledge(seat);
    let (view, narrator) = (
        &knowledge.view,
        Narrator {
            reader: Some(seat),
            names: &[],
        },
    );
    let scene = G::scene(view, &narrator);
    let mut handles: Vec<_> = scene
        .zones
        .iter()
        .flat_map(|zone| &zone.cards)
        .map(|piece| piece.id.clone())
        .collect();
    handles.extend(Seats::all(position.players()).iter().map(seat_id));
    let mut draft = G::Draft::default();
    for _ in 0..500 {
        let text = G::write_draft(&draft, seat);
        require!(
            menu::read_draft::<G>(view, seat, &text).as_ref() == Ok(&draft),
            "the draft \"{text}\" is misread"
        );
        G::encode(
            knowledge.seat,
            &knowledge.view,
            knowledge.memory,
            &draft,
            &mut vec![0; G::OBSERVATION_LEN],
        );
        let legal = menu::steps::<G>(view, seat, &draft);
        Decision::new(&knowledge, &draft).encode(&legal, &mut vec![0; G::SCALED_LEN]);

        let Menu { prompt, offers, .. } = menu::menu::<G>(view, &scene, seat, &draft, &narrator);
        require!(
            !prompt.text.is_empty() && !offers.is_empty(),
            "\"{text}\" has no prompt or no offers"
        );
        let mut pointed = offers
            .iter()
            .filter_map(|offer| offer.tap.as_ref())
            .chain(&prompt.picked);
        require!(
            pointed.all(|id| handles.contains(id)),
            "after \"{text}\" the menu points outside the scene"
        );
        for offer in offers
            .iter()
            .filter(|offer| menu::unfinished(&offer.text).is_none())
        {
            let mv = G::parse(&offer.text, seat)
                .map_err(|refusal| format!("\"{}\": {refusal}", offer.text))?;
            accepted(position, seat, mv)?;
        }

        let steps = menu::steps::<G>(view, seat, &draft);
        require!(
            steps
                .iter()
                .all(|&step| usize::from(step) < G::ACTION_COUNT),
            "a step is outside the action space"
        );
        let step = *rng
            .pick(&steps)
            .ok_or_else(|| format!("\"{text}\" is a dead end"))?;
        if let Some(mv) = G::advance(view, seat, &mut draft, step) {
            return accepted(position, seat, mv);
        }
    }
    Err("the steps of a move do not end".to_owned())
}

/// A legal move reads back from its text, and steps can build it.
pub fn check_spelling<G: Game>(
    position: &Position<G>,
    seat: Seat,
    mv: &G::Move,
) -> Result<(), String> {
    let text = G::write(mv, seat);
    require!(
        G::parse(&text, seat).as_ref() == Ok(mv),
        "\"{text}\" does not read back as {mv:?}"
    );
    let view = position.state().view(Viewer::Seat(seat));
    let steps = G::steps_of(&view, seat, mv)
        .ok_or_else(|| format!("\"{text}\" is legal, but no steps build it"))?;
    let mut draft = G::Draft::default();
    let built = steps
        .into_iter()
        .find_map(|step| G::advance(&view, seat, &mut draft, step));
    require!(
        built.is_some(),
        "the steps of \"{text}\" do not make a whole move"
    );
    require!(
        !G::STEPS_COVER_EVERY_MOVE || built.as_ref() == Some(mv),
        "the steps of \"{text}\" build {built:?}"
    );
    Ok(())
}

/// A changed move is refused with the state untouched, unless it is another of the listed moves.
pub fn check_changed<G: Game>(
    position: &Position<G>,
    seat: Seat,
    mv: &G::Move,
    rng: &mut Rng,
) -> Result<(), String> {
    for _ in 0..6 {
        let text = mangle(&G::write(mv, seat), G::INFO.verbs, rng);
        let mover = if rng.chance(0.1) {
            Seat::at(rng.below(4))
        } else {
            seat
        };
        let Ok(changed) = G::parse(&text, mover) else {
            continue;
        };
        let mut after = position.clone();
        if after
            .apply(&Line::Move(mover, changed.clone()), &mut Silent)
            .is_err()
        {
            require!(after == *position, "refusing \"{text}\" changed the state");
        } else {
            require!(
                position.to_move().contains(mover),
                "\"{text}\" was accepted out of turn"
            );
            check_spelling(position, mover, &changed)?;
        }
    }
    Ok(())
}

pub fn mangle(text: &str, verbs: &[&str], rng: &mut Rng) -> String {
    let mut words: Vec<String> = text.split(' ').map(str::to_owned).collect();
    let (place, other) = (rng.below(words.len()), rng.below(words.len()));
    let card = Card::from_index(rng.below(53));
    match rng.below(9) {
        0 => drop(words.remove(place)),
        1 => words.insert(place, words[place].clone()),
        2 => words.swap(place, other),
        3 => words[0] = verbs[rng.below(verbs.len())].to_owned(),
        4 => words.insert(place + 1, card.to_string()),
        5 => words[place] = format!("{card}@{}", rng.below(4) + 1),
        6 => words[place] = rng.below(15).to_string(),
        7 => words[place] = format!("{}.{}", rng.below(5), rng.below(15)),
        _ => words[place] = card.to_string(),
    }
    words.join(" ")
}

/// Those that search are slow, and come seldom. So `hard` has a small budget, and stands for the top level too.
fn any_bot(info: &Info, rng: &mut Rng) -> Bot {
    let (searches, levels) = (rng.chance(0.04), info.ladder.len().saturating_sub(1));
    let mut bots: Vec<Bot> = Bot::ladder(info).take(levels).map(|(bot, _)| bot).collect();
    bots.extend(&Bot::NAMED[..3]);
    bots.extend([1, 2, 4, 8].map(|budget| Bot::Hard(Some(budget))));
    bots.extend(Bot::FROZEN.into_iter().take(info.frozen.len()));
    bots.retain(|bot| bot.searches(info) == searches);
    bots[rng.below(bots.len())]
}

/// The levels rise in rating and in rank, each with a court figure of its own.
pub fn check_ladder(info: &Info) -> Result<(), String> {
    let (ladder, most) = (info.ladder, Bot::MAX_LEVEL.into());
    require!(ladder.len() <= most, "a ladder has at most {most} levels");
    for (index, rung) in ladder.iter().enumerate() {
        let (figure, level, below) = (rung.figure, index + 1, &ladder[..index]);
        require!(
            (Card::JACK..=Card::KING).contains(&figure.rank())
                && below.iter().all(|other| other.figure != figure),
            "level {level} needs a court figure of its own"
        );
        require!(
            below
                .iter()
                .all(|other| other.rating < rung.rating && other.figure.rank() <= figure.rank()),
            "level {level} does not rise above those before it"
        );
    }
    Ok(())
}

/// Every bot's move is legal and can be explained.
pub fn check_bots<G: Game>(
    position: &Position<G>,
    seat: Seat,
    rng: &mut Rng,
) -> Result<(), String> {
    let knowledge = position.knowledge(seat);
    let bot = any_bot(G::INFO, rng);
    let mv = bot.choose(&knowledge, rng);
    accepted(position, seat, mv.clone()).map_err(|fault| format!("{bot}: {fault}"))?;
    let reason = G::explain(
        &knowledge,
        &mv,
        &Narrator {
            reader: Some(seat),
            names: &[],
        },
    );
    require!(!reason.is_empty(), "{mv:?} has no explanation");
    Ok(())
}
