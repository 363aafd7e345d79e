//! From a game's name to its type.

use cardfray_engine::{Game, Info, Refusal};

/// Code for any game, to be run with the type of one by [`try_visit`](crate::try_visit).
///
/// ```
/// use cardfray_engine::{Game, Info, Rng, Setup, play_out};
/// use cardfray_games::{Visitor, find, try_visit};
///
/// struct CountMoves;
///
/// impl Visitor for CountMoves {
///     type Output = u64;
///
///     fn visit<G: Game>(self) -> u64 {
///         let mut state = G::new(&Setup::standard(G::INFO));
///         play_out(&mut state, &mut Rng::new(1), G::random_move)
///     }
/// }
///
/// assert!(try_visit(find("Superjack").unwrap(), CountMoves).unwrap() > 0);
/// assert!(try_visit(&Info { id: "snap", ..Info::DEFAULT }, CountMoves).is_err());
/// ```
pub trait Visitor {
    type Output;

    fn visit<G: Game>(self) -> Self::Output;
}

/// Lists each game, and runs the test kit on it.
macro_rules! register {
    ($first_folder:ident::$first:ident, $($folder:ident::$game:ident,)*) => {
        /// Every game, in the order that people are shown them.
        pub const ALL: &[&cardfray_engine::Info] = &[
            <$first_folder::$first as cardfray_engine::Rules>::INFO,
            $(<$folder::$game as cardfray_engine::Rules>::INFO,)*
        ];

        /// Runs `visitor` with the type of the game that has `info`'s id, and refuses one that is not in [`ALL`].
        pub fn try_visit<V: Visitor>(
            info: &cardfray_engine::Info,
            visitor: V,
        ) -> Result<V::Output, cardfray_engine::Refusal> {
            if info.id == <$first_folder::$first as cardfray_engine::Rules>::INFO.id {
                return Ok(visitor.visit::<$first_folder::$first>());
            }
            $(if info.id == <$folder::$game as cardfray_engine::Rules>::INFO.id {
                return Ok(visitor.visit::<$folder::$game>());
            })*
            Err(crate::registry::unknown(ALL, info.id))
        }

        #[deprecated(note = "use `try_visit`: this takes an unknown id for the first game")]
        pub fn visit<V: Visitor>(info: &cardfray_engine::Info, visitor: V) -> V::Output {
            $(if info.id == <$folder::$game as cardfray_engine::Rules>::INFO.id {
                return visitor.visit::<$folder::$game>();
            })*
            visitor.visit::<$first_folder::$first>()
        }

        #[cfg(test)]
        mod kit {
            #[test]
            fn $first_folder() {
                crate::registry::pass_the_kit::<crate::$first_folder::$first>();
            }

            $(#[test]
            fn $folder() {
                crate::registry::pass_the_kit::<crate::$folder::$game>();
            })*
        }
    };
}
pub(crate) use register;

pub fn find(games: &[&'static Info], name: &str) -> Result<&'static Info, Refusal> {
    let plain = |name: &str| {
        name.split_whitespace()
            .collect::<Vec<_>>()
            .join("-")
            .to_lowercase()
    };
    let wanted = plain(name);
    let found = games
        .iter()
        .copied()
        .find(|info| info.id == wanted || plain(info.title) == wanted);
    found.ok_or_else(|| unknown(games, name.trim()))
}

pub fn unknown(games: &[&Info], name: &str) -> Refusal {
    let ids: Vec<&str> = games.iter().map(|info| info.id).collect();
    Refusal::unknown("a game", name, &ids)
}

#[cfg(test)]
pub(crate) fn pass_the_kit<G: Game>() {
    match cardfray_engine::kit::check::<G>(100, 6) {
        Ok(coverage) => println!("{}: {coverage:?}", G::INFO.id),
        Err(fault) => panic!("{fault}"),
    }
}
