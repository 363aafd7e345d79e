use cardfray_engine::menu::{self, Offer};
use cardfray_engine::{Line, Narrator, Presentation, Rules, Seat, Sink, Stops};

use super::{Board, board, board_under, creature, english};
use crate::superjack::Superjack;
use crate::superjack::event::Event;

impl Board {
    fn offers(&self, draft: &str) -> Vec<Offer> {
        let knowledge = self.knowledge();
        let (view, seat, narrator) = (
            &knowledge.view,
            knowledge.seat,
            Narrator {
                reader: Some(knowledge.seat),
                names: &[],
            },
        );
        let draft = menu::read_draft::<Superjack>(view, seat, draft).unwrap();
        menu::menu::<Superjack>(
            view,
            &Superjack::scene(view, &narrator),
            seat,
            &draft,
            &narrator,
        )
        .offers
    }

    /// Plays the one whole move that a tap on this handle, or the button with this label, offers.
    #[track_caller]
    fn tap(&mut self, thing: &str) -> &mut Board {
        let mut offers = self.offers("");
        offers.retain(|offer| offer.tap.as_deref().unwrap_or(&english(&offer.label)) == thing);
        assert_eq!(offers.len(), 1, "{offers:?}");
        self.play(&format!("{}: {}", self.0.table.mover(), offers[0].text))
    }

    fn stops(&self, stops: Stops) -> bool {
        let knowledge = self.knowledge();
        Superjack::automatic_pass(&knowledge.view, knowledge.seat, stops).is_none()
    }
}

const USUAL: Stops = Stops {
    always: false,
    end_step: false,
    skip_idle: false,
    brisk: false,
};

#[test]
fn an_ordinary_turn_takes_five_taps() {
    let mut game = board(&["QS 2H | 7H JH", ""]);
    game.tap("7H@1")
        .tap("JH@1")
        .tap("Attack with QS")
        .play("2: block none")
        .tap("Pass")
        .play("2: pass")
        .tap("End turn");
    game.healths(&[20, 18]).controls(1, "QS@1=2 JH@1=1");
}

#[test]
fn automatic_payment_takes_a_charge_before_combat_and_keeps_pairs() {
    let mut game = board(&["2H 2D 3H 6D | JH", "6C"]);
    assert!(
        game.clone()
            .tap("JH@1")
            .0
            .table
            .charged
            .contains(creature("JH@1"))
    );
    game.play("1: end; 2: draw 6C; 2: pass")
        .tap("JH@1")
        .play("1: equip JH with 2H 2D");
}

#[test]
fn a_block_is_previewed_and_a_fatal_one_warned_of() {
    let mut game = board(&["KH QH", "JS"]).with_health(&[20, 3]);
    game.play("1: attack 2 with KH QH");
    let confirmation = |draft| {
        game.offers(draft)
            .into_iter()
            .find(|offer| offer.primary)
            .unwrap()
    };
    let saving = confirmation("block KH@1 with JS");
    assert_eq!(
        (english(&saving.preview.unwrap()).as_str(), saving.warning),
        ("You take 2 damage: health 3 → 1. Your JS dies.", None)
    );
    assert!(confirmation("block QH@1 with JS").warning.is_some());
}

#[test]
fn the_table_stops_for_aces_for_spells_aimed_at_the_player_and_in_combat() {
    let after = |script| {
        board(&["JH 2H 4H | AH", "JS", "JC"])
            .play(script)
            .stops(USUAL)
    };
    assert!(after("1: mine 4H; 1: summon AH"));
    assert!(after("1: fireball 2H at 2") && after("1: fireball 2H at JS@2"));
    assert!(!after("1: fireball 2H at 3") && !after("1: fireball 2H at JC@3"));
    assert!(after("1: attack 2 with JH") && after("1: attack 2 with JH; 2: block none"));
    assert!(!after("1: end"));
}

#[test]
fn settings_add_stops_and_only_skipping_idle_ones_reads_the_hand() {
    let ending = |rival| board(&["", rival]).play("1: end").clone();
    assert!(
        ending("").stops(Stops {
            end_step: true,
            ..USUAL
        }) && ending("").stops(Stops {
            always: true,
            ..USUAL
        })
    );
    let skipping = Stops {
        always: true,
        skip_idle: true,
        ..USUAL
    };
    assert!(!ending("").stops(skipping) && ending("6C").stops(skipping));
    for (hand, can_answer) in [("AS", true), ("KS", false)] {
        let mut game = board(&["2H", &format!("4C | {hand}")]);
        game.play("1: fireball 2H at 2; 2: mine 4C");
        assert_eq!(
            (game.stops(USUAL), game.stops(skipping)),
            (true, can_answer)
        );
    }
}

#[test]
fn cards_and_offers_give_the_numbers_in_force() {
    let rules = [
        ("cost-king", "6"),
        ("size-king", "7"),
        ("fireball-creature", "4"),
        ("mine", "5"),
        ("heal", "8"),
    ];
    let game = board_under(&rules, &["2H 3H 4H | KH", ""]);
    let narrator = Narrator {
        reader: Some(Seat::FIRST),
        names: &[],
    };
    let view = game.knowledge().view;
    let zones = Superjack::scene(&view, &narrator).zones;
    let on_cards = zones
        .into_iter()
        .flat_map(|zone| zone.cards)
        .flat_map(|piece| {
            let badges = piece.badges.into_iter().map(|badge| badge.text);
            badges.chain(piece.about)
        });
    let offers = game.offers("").into_iter();
    let in_offers = offers.flat_map(|offer| [offer.label].into_iter().chain(offer.preview));
    let shown: String = on_cards
        .chain(in_offers)
        .map(|said| english(&said))
        .collect();
    for words in [
        "7 attack and 7 health, for 6 red energy",
        "7/7",
        "4 damage to a creature, or 1 to an opponent",
        "mine 5 energy",
        "Mine 4H for 5 energy",
        "gain 8 health",
    ] {
        assert!(shown.contains(words), "{words}");
    }
    assert_eq!(
        english(&Superjack::why_not(&view, Seat::FIRST, &Default::default(), "KH@1").unwrap()),
        "KH costs 6 red energy, and you have 3. Mining a 4 or a 5 would add 4."
    );
}

#[test]
fn printed_timing_offers_no_sacrifice_out_of_turn_and_says_why() {
    let mut game = board_under(&[("timing", "printed")], &["", "2C"]);
    assert_eq!(game.play("1: end").offers("").len(), 1);
    let knowledge = game.knowledge();
    let reason = Superjack::why_not(&knowledge.view, knowledge.seat, &Default::default(), "2C@2");
    assert!(english(&reason.unwrap()).contains("Only an Ace can be cast now"));
}

#[test]
fn narration_gives_the_numbers_in_force() {
    struct Told(Vec<Event>);
    impl Sink<Superjack> for Told {
        fn emit(&mut self, _: &Superjack, event: Event) {
            self.0.push(event);
        }
    }
    let rules = [("mine", "5"), ("heal", "8"), ("timing", "printed")];
    let narrator = Narrator {
        reader: Some(Seat::FIRST),
        names: &[],
    };
    let told = |text| {
        let Board(mut game) = board_under(&rules, &["2H 3H 4H", ""]);
        let Ok(Line::Move(seat, mv)) = Line::<Superjack>::parse(text) else {
            panic!("not a move");
        };
        let mut events = Told(Vec::new());
        game.play(seat, &mv, &mut events);
        Superjack::narrate(&events.0[0], &narrator)
    };
    assert_eq!(
        english(&told("1: mine 4H").text),
        "You mine 4H for 5 red energy."
    );
    assert_eq!(told("1: heal with 2H 3H 4H").amount, Some(8));
    assert_eq!(told("1: fireball 2H at 2").kind, "instant-fireball");
}
