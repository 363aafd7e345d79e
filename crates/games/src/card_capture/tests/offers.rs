use cardfray_engine::menu::{self, Menu};
use cardfray_engine::{Language, Narrator, Presentation, Seat, Secrecy, Viewer};
use cardfray_words::ENGLISH;

use super::{CardCapture, Phase, dealt, ending};

fn menu_after(state: &CardCapture, draft: &str) -> Menu {
    let (view, narrator) = (
        state.view(Viewer::Seat(Seat::FIRST)),
        Narrator {
            reader: Some(Seat::FIRST),
            names: &[],
        },
    );
    let draft = menu::read_draft::<CardCapture>(&view, Seat::FIRST, draft).unwrap();
    menu::menu::<CardCapture>(
        &view,
        &CardCapture::scene(&view, &narrator),
        Seat::FIRST,
        &draft,
        &narrator,
    )
}

fn tap(menu: &Menu, id: &str) -> String {
    menu.offers
        .iter()
        .find(|offer| offer.tap.as_deref() == Some(id))
        .unwrap()
        .text
        .clone()
}

#[test]
fn a_capture_starts_from_the_enemy_or_from_the_hand() {
    let game = dealt("3C 2H 4H JK", "5C 10H 5H 7S");
    let start = menu_after(game.state(), "");
    assert_eq!(
        [tap(&start, "10H"), tap(&start, "4H")],
        ["capture 10H with ...", "with 4H ..."]
    );
    assert!(
        start
            .offers
            .iter()
            .any(|offer| offer.text == "capture 5H with 2H 4H")
    );
    assert_eq!(
        ENGLISH.say(&start.why_not["7S"]),
        "7S takes spades, and you hold none."
    );

    let enemy_first = menu_after(game.state(), "capture 10H with JK 4H");
    assert_eq!(
        ENGLISH.say(&enemy_first.prompt.total.unwrap()),
        "8 spent, 10 needed (the Joker copies 4H)"
    );
    let hand_first = menu_after(game.state(), "with JK 4H");
    assert_eq!(tap(&hand_first, "5H"), "capture 5H with 4H JK");
    assert_eq!(
        ENGLISH.say(&hand_first.why_not["10H"]),
        "10H takes 10 to capture, and you are spending only 8."
    );
    assert_eq!(
        tap(&menu_after(game.state(), "with JK 4H to bury"), "7S"),
        "sacrifice 4H JK to bury 7S"
    );
}

#[test]
fn either_of_two_jokers_can_be_tapped() {
    let game = dealt("3C 4H JK JK", "5C QH 5H 7S");
    for draft in ["", "with 4H", "capture 5H with", "yield", "sacrifice"] {
        let menu = menu_after(game.state(), draft);
        let offer = menu.offers.iter().find(|offer| offer.twin.is_some());
        let taps = offer.map(|offer| [offer.tap.as_deref(), offer.twin.as_deref()]);
        assert_eq!(taps, Some([Some("JK2"), Some("JK")]), "{draft}");
        assert!(!menu.why_not.contains_key("JK"), "{draft}");
    }
    let second = menu_after(game.state(), "with JK");
    assert_eq!(tap(&second, "JK"), "with JK JK ...");
    assert!(second.offers.iter().all(|offer| offer.twin.is_none()));
}

#[test]
fn exactly_the_moves_that_lose_at_once_carry_a_warning() {
    let warned = |hand, deck, row, draft| {
        let offers = menu_after(&ending(Phase::Capture, hand, deck, "", row), draft).offers;
        offers
            .into_iter()
            .filter(|offer| offer.warning.is_some())
            .map(|offer| offer.text)
            .collect::<Vec<_>>()
    };
    assert_eq!(warned("2C KC", "", "5H 6H", "yield"), ["yield KC"]);
    assert_eq!(warned("2C 3C", "", "QH", "with 2C"), ["yield 2C"]);
    assert_eq!(warned("2C", "", "5H 6H", "yield"), ["yield 2C"]);
    assert_eq!(
        warned("2C 3C", "", "5H", "sacrifice 2C 3C"),
        ["sacrifice 2C 3C to bury 5H"]
    );
    assert!(
        warned("2C", "", "5H", "yield").is_empty()
            && warned("2C", "3C", "5H 6H", "yield").is_empty()
    );
}
