//! The pseudo-language: English with no letter of its own left, and a third longer.

use std::borrow::Cow;

use cardfray_engine::Card;

const SMALL: &str = "áƀçďéƒğĥíĵķĺɱñóþɋřšţúṽŵẋýž";
const CAPITAL: &str = "ÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞɊŘŠŢÚṼŴẊÝŽ";

pub fn transform(text: &str) -> Cow<'_, str> {
    let (mut changed, mut count) = (String::new(), 0);
    for piece in text.split_inclusive(|letter: char| !letter.is_ascii_alphanumeric()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        // Pages show a card's notation as the card.
        if Card::parse(word).is_some_and(|card| card.to_string() == word) {
            changed.push_str(piece);
            continue;
        }
        for letter in piece.chars() {
            count += 1;
            let Some(accented) = accented(letter) else {
                changed.push(letter);
                continue;
            };
            changed.push(accented);
            if count >= 3 {
                changed.extend(accented.to_lowercase());
                count -= 3;
            }
        }
    }
    changed.into()
}

fn accented(letter: char) -> Option<char> {
    match letter {
        'a'..='z' => SMALL.chars().nth(letter as usize - 'a' as usize),
        'A'..='Z' => CAPITAL.chars().nth(letter as usize - 'A' as usize),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_is_a_third_longer_and_keeps_only_cards() {
        let english = "The quick brown fox jumps over the lazy dog as it can";
        let changed = super::transform(english);
        assert_eq!(changed.chars().count(), english.len() * 4 / 3);
        assert!(!changed.contains(|letter: char| letter.is_ascii_alphabetic()));
        assert!(super::transform("Play 10H, as.").contains(" 10H, á"));
    }
}
