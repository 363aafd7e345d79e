//! Golden games of `medium@1` and `hard@1`. Published results rest on them, so never edit a digest: if this fails, undo
//! whatever changed their weights, encoding 3, the network's arithmetic or the generator.

use cardfray_engine::{Bot, Deal, DealDealer, Game, Line, Position, Refusal, Rng, Setup, Silent};
use cardfray_games::{find, with_game};

const DEALS: u64 = 12;

type Rules = &'static [(&'static str, &'static str)];

const GOLDEN: [(&str, usize, Rules, u64); 10] = [
    ("card-capture", 1, &[], 0x49b0_801f_ccc4_8f69),
    (
        "card-capture",
        1,
        &[("joker", "spent")],
        0x97d5_d91b_61b9_fef5,
    ),
    ("capture-the-commander", 2, &[], 0xf65_eb14_c885_c00f),
    ("capture-the-commander", 4, &[], 0x314f_ecd2_25bb_083c),
    ("superjack", 2, &[], 0xc439_fec7_0389_ebcd),
    (
        "superjack",
        3,
        &[("mulligan", "yes")],
        0x4754_f7f6_7871_16c5,
    ),
    ("target-practice", 2, &[], 0x93d5_a561_2a78_9ff7),
    (
        "target-practice",
        2,
        &[("distance", "3")],
        0x8b6d_f1fe_5ce8_1943,
    ),
    ("twelve-man-combat", 2, &[], 0xffce_fbf9_9ad0_74f6),
    (
        "twelve-man-combat",
        2,
        &[("under", "shuffled")],
        0xa75e_d99c_7406_36a6,
    ),
];

/// FNV-1a of every move, with the two bots taking the seats in turn.
fn digest<G: Game>(setup: &Setup) -> anyhow::Result<u64> {
    let mut digest = 0xcbf2_9ce4_8422_2325_u64;
    for deal in 0..DEALS {
        let (mut position, mut rng) = (Position::<G>::new(setup), Rng::new(deal));
        let mut dealer = DealDealer::new(Deal::numbered(deal));
        position.settle(&mut dealer, &mut Silent);
        while let Some(seat) = position.to_move().first() {
            let bot = Bot::FROZEN[(deal as usize + seat.index()) % 2];
            let line = Line::Move(seat, bot.choose(&position.knowledge(seat), &mut rng));
            for byte in line.to_string().bytes() {
                digest = (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
            position.apply(&line, &mut Silent)?;
            position.settle(&mut dealer, &mut Silent);
        }
    }
    Ok(digest)
}

#[test]
fn the_frozen_bots_play_the_games_that_they_always_have() -> anyhow::Result<()> {
    let mut found = Vec::new();
    for (game, players, rules, _) in GOLDEN {
        let setup =
            Setup::new(find(game)?, players, rules.iter().copied()).map_err(Refusal::from)?;
        found.push(with_game!(setup.info(), G => digest::<G>(&setup))??);
    }
    assert_eq!(found, GOLDEN.map(|(.., golden)| golden));
    Ok(())
}
