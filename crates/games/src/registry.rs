//! From a game's name to its descriptor, and from its descriptor to its type.

use cardfray_engine::{Info, Refusal, msg};

/// Lists each game, and runs the test kit on it.
macro_rules! register {
    ($($folder:ident::$game:ident,)*) => {
        /// Every game, in the order that people are shown them.
        pub const ALL: &[&Info] = &[$(<$folder::$game as cardfray_engine::Rules>::INFO,)*];

        /// Evaluates an expression with a name bound to the type of the game that `info` describes. It is refused
        /// if that game is not in [`ALL`].
        ///
        /// The expression is compiled once for each game, so keep it to one call of a generic function.
        ///
        /// ```
        /// use cardfray_engine::{Game, Info, Rng, Setup, play_out};
        /// use cardfray_games::{find, with_game};
        ///
        /// fn count_moves<G: Game>(seed: u64) -> u64 {
        ///     let mut state = G::new(&Setup::standard(G::INFO));
        ///     play_out(&mut state, &mut Rng::new(seed), G::random_move)
        /// }
        ///
        /// assert!(with_game!(find("Superjack")?, G => count_moves::<G>(1))? > 0);
        /// assert!(with_game!(&Info { id: "snap", ..Info::DEFAULT }, G => count_moves::<G>(1)).is_err());
        /// # Ok::<(), cardfray_engine::Refusal>(())
        /// ```
        #[macro_export]
        macro_rules! with_game {
            ($info:expr, $name:ident => $work:expr) => {
                match $info.id {
                    $(id if id == <$crate::$folder::$game as ::cardfray_engine::Rules>::INFO.id => {
                        type $name = $crate::$folder::$game;
                        Ok(::cardfray_engine::part::in_part::<$name, _>(|| $work))
                    })*
                    id => Err($crate::unknown_game(id)),
                }
            };
        }

        #[cfg(test)]
        mod kit {
            $(#[test]
            fn $folder() {
                crate::registry::pass_the_kit::<crate::$folder::$game>();
            })*
        }

        #[cfg(test)]
        mod placings {
            $(#[test]
            fn $folder() {
                let checked = cardfray_engine::kit::check_placings::<crate::$folder::$game>(crate::registry::PLACINGS, 40);
                checked.unwrap_or_else(|fault| panic!("{fault}"));
            })*
        }
    };
}
pub(crate) use register;

pub fn find(games: &[&'static Info], name: &str) -> Result<&'static Info, Refusal> {
    let words: Vec<&str> = name.split_whitespace().collect();
    let wanted = words.join("-").to_ascii_lowercase();
    let found = games.iter().copied().find(|info| info.id == wanted);
    found.ok_or_else(|| unknown(games, name.trim()))
}

pub fn unknown(games: &[&Info], name: &str) -> Refusal {
    let ids: Vec<&str> = games.iter().map(|info| info.id).collect();
    Refusal::unknown(msg!("kind-game"), name, &ids)
}

#[cfg(test)]
pub(crate) const PLACINGS: u64 = 20;

#[cfg(test)]
pub(crate) fn pass_the_kit<G: cardfray_engine::Game>() {
    match cardfray_engine::kit::check::<G>(100, 6) {
        Ok(coverage) => println!("{}: {coverage:?}", G::INFO.id),
        Err(fault) => panic!("{fault}"),
    }
}
