//! The ways in which a move can be illegal, and how each is told.

use cardfray_engine::{Card, Message, Refusal, Seat, msg};

use super::options::Moment;

/// A `String` here is a card as the mover would write it: `QH@2`.
#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    NotNow {
        moment: Moment,
        only_aces: bool,
    },
    TooSlow,
    AttackGone,
    GemsPlayed(u8),
    OnlyAces,
    NotInHand(Card),
    NoGem(Card),
    NoCreature(Card),
    NoAce(Card),
    NoFireball(Card),
    NoMine(Card),
    NoDraw(Card),
    NotYourGem(Card),
    Tapped(String),
    WrongColour {
        card: Card,
        gem: Card,
    },
    Overpaid {
        card: Card,
        cost: usize,
    },
    Underpaid {
        card: Card,
        cost: usize,
        paid: usize,
    },
    NoSuchGem(String),
    NothingToCounter,
    NoSuchOpponent(Seat),
    NotInPlay(String),
    NotYours(String),
    AlreadyYours(String),
    NotDead(String),
    NoStraight(usize),
    LosingOutside(Card),
    NoPair,
    FullyEquipped(String),
    NotTwoJacks,
    StackTooTall,
    AttackerGrows(String),
    NoCourt,
    TargetSacrificed,
    Untrained(String),
    JustStacked(String),
    NotAttacking(String),
    Charged {
        attacker: String,
        card: Card,
    },
    WrongOrder {
        attacker: String,
        blockers: String,
    },
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Refusal {
        Refusal::new(match illegal {
            Illegal::NotNow { moment, only_aces } => {
                msg!("superjack-not-now", awaited = awaited(moment, only_aces))
            }
            Illegal::TooSlow => msg!("superjack-too-slow"),
            Illegal::AttackGone => msg!("superjack-attack-gone"),
            Illegal::GemsPlayed(count) => msg!("superjack-gems-played", count),
            Illegal::OnlyAces => msg!("superjack-only-aces"),
            Illegal::NotInHand(card) => msg!("superjack-not-in-hand", card),
            Illegal::NoGem(card) => msg!("superjack-not-a-gem", card),
            Illegal::NoCreature(card) => msg!("superjack-not-a-creature", card),
            Illegal::NoAce(card) => msg!("superjack-not-an-ace", card),
            Illegal::NoFireball(card) => msg!("superjack-not-a-fireball", card),
            Illegal::NoMine(card) => msg!("superjack-not-a-mine", card),
            Illegal::NoDraw(card) => msg!("superjack-not-a-draw", card),
            Illegal::NotYourGem(card) => msg!("superjack-not-your-gem", card),
            Illegal::Tapped(name) => msg!("superjack-still-tapped", name),
            Illegal::WrongColour { card, gem } => msg!("superjack-wrong-colour", card, gem),
            Illegal::Overpaid { card, cost } => msg!("superjack-overpaid", card, cost),
            Illegal::Underpaid { card, cost, paid } => {
                msg!("superjack-underpaid", card, cost, paid)
            }
            Illegal::NoSuchGem(name) => msg!("superjack-no-such-gem", name),
            Illegal::NothingToCounter => msg!("superjack-nothing-to-counter"),
            Illegal::NoSuchOpponent(seat) => {
                msg!("superjack-no-such-opponent", number = seat.number())
            }
            Illegal::NotInPlay(name) => msg!("superjack-not-in-play", name),
            Illegal::NotYours(name) => msg!("superjack-not-yours", name),
            Illegal::AlreadyYours(name) => msg!("superjack-already-yours", name),
            Illegal::NotDead(name) => msg!("superjack-not-dead", name),
            Illegal::NoStraight(length) => msg!("superjack-no-straight", length),
            Illegal::LosingOutside(card) => msg!("superjack-losing-outside", card),
            Illegal::NoPair => msg!("superjack-no-pair"),
            Illegal::FullyEquipped(name) => msg!("superjack-fully-equipped", name),
            Illegal::NotTwoJacks => msg!("superjack-not-two-jacks"),
            Illegal::StackTooTall => msg!("superjack-stack-too-tall"),
            Illegal::AttackerGrows(name) => msg!("superjack-attacker-grows", name),
            Illegal::NoCourt => msg!("superjack-no-court"),
            Illegal::TargetSacrificed => msg!("superjack-target-sacrificed"),
            Illegal::Untrained(name) => msg!("superjack-still-untrained", name),
            Illegal::JustStacked(name) => msg!("superjack-just-stacked", name),
            Illegal::NotAttacking(name) => msg!("superjack-not-attacking", name),
            Illegal::Charged { attacker, card } => {
                msg!("superjack-cannot-block-charge", attacker, card)
            }
            Illegal::WrongOrder { attacker, blockers } => {
                msg!("superjack-wrong-order", attacker, blockers)
            }
        })
    }
}

fn awaited(moment: Moment, only_aces: bool) -> Message {
    match moment {
        Moment::Pick => msg!("superjack-awaited-pick"),
        Moment::Mulligan => msg!("superjack-awaited-mulligan"),
        Moment::Discard => msg!("superjack-awaited-discard"),
        Moment::Order => msg!("superjack-awaited-order"),
        Moment::Main => msg!("superjack-awaited-main"),
        Moment::Block => msg!("superjack-awaited-block", aces = only_aces),
        Moment::Answer => msg!("superjack-awaited-answer", aces = only_aces),
        Moment::Go => msg!("superjack-awaited-go"),
        Moment::EndStep => msg!("superjack-awaited-end-step", aces = only_aces),
        Moment::Idle => msg!("superjack-awaited-nothing"),
    }
}
