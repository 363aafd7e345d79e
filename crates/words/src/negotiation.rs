//! Which of our languages someone wants.

use crate::{ENGLISH, LANGUAGES, Locale, PSEUDO};

/// No browser lists more, and a header may be long.
const MAX_WISHES: usize = 32;

/// The language for a tag such as `es-MX`, or a locale such as `es_MX.UTF-8`.
pub fn find(wanted: &str) -> Option<&'static Locale> {
    let wanted = wanted.trim().split(['.', '@']).next()?.replace('_', "-");
    let is_it = |tag: &str, other: &str| tag.eq_ignore_ascii_case(other);
    let mut all = LANGUAGES.iter().chain([&PSEUDO]);
    let exact = all.find(|own| is_it(own.tag, &wanted));
    exact.or_else(|| {
        LANGUAGES
            .iter()
            .find(|own| is_it(primary(own.tag), primary(&wanted)))
    })
}

fn primary(tag: &str) -> &str {
    tag.split('-').next().unwrap_or_default()
}

/// The best language for an `Accept-Language` header. English if it names none of ours.
pub fn negotiate(header: &str) -> &'static Locale {
    let wishes = header.split(',').take(MAX_WISHES).filter_map(|wish| {
        let (tag, weight) = wish.split_once(';').unwrap_or((wish, "q=1"));
        let weight: f32 = weight.split_once('=')?.1.trim().parse().ok()?;
        let language = if tag.trim() == "*" {
            ENGLISH
        } else {
            find(tag)?
        };
        (weight > 0.0).then_some((language, weight))
    });
    // The first of equals.
    let best = wishes.min_by(|(_, one), (_, other)| other.total_cmp(one));
    best.map_or(ENGLISH, |(language, _)| language)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_heaviest_wish_that_we_have_wins() {
        for (header, tag) in [
            ("", "en"),
            ("ES", "es"),
            ("es-419,es;q=0.9,en;q=0.8", "es"),
            ("en-US,es;q=0.9", "en"),
            ("es, en", "es"),
            ("en;q=0.3, es ; q=0.7", "es"),
            ("ja, es;q=0.1", "es"),
            ("es;q=0", "en"),
            ("*, es;q=0.5", "en"),
            ("est, ;;,=", "en"),
            ("es_MX.UTF-8", "es"),
            ("de-CH", "de"),
            ("pt", "pt-BR"),
            ("zh-CN,zh;q=0.9", "zh-Hans"),
            ("uk_UA.UTF-8", "uk"),
            ("en-XA", "en-XA"),
        ] {
            assert_eq!(super::negotiate(header).tag, tag, "{header}");
        }
    }
}
