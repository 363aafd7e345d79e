//! `easy`: a beginner, who plays gems and creatures but forgets most tricks and misjudges fights.

use cardfray_engine::Rng;

use super::player::Player;
use crate::superjack::moves::{Action, Move};
use crate::superjack::options::Moment;

const REMEMBERS_A_TRICK: f64 = 0.25;
const ATTACKS_RASHLY: f64 = 0.3;
const FORGETS_TO_BLOCK: f64 = 0.3;

impl Player<'_> {
    pub fn easy_move(&self, rng: &mut Rng) -> Move {
        let (table, seat) = (self.table, self.seat);
        if let Some(&gem) = rng.pick(&table.playable_gems(self.hand).to_cards()) {
            return Move::Act(Action::Gem(gem));
        }
        let moment = table.moment();
        if !moment.allows_quick_actions() || rng.chance(REMEMBERS_A_TRICK) {
            return self.heuristic_move(rng);
        }
        if moment == Moment::Main
            && let Some(&card) = rng.pick(&table.summonable(seat, self.hand).to_cards())
        {
            return Move::Act(Action::Summon {
                card,
                gems: table.plain_payment(seat, card),
            });
        }
        let able = table.able_attackers(seat);
        if table.may_attack() && !able.is_empty() && rng.chance(ATTACKS_RASHLY) {
            return Move::Attack(table.likeliest_victim(seat), able.iter().collect());
        }
        if moment == Moment::Block && rng.chance(FORGETS_TO_BLOCK) {
            return Move::Block(Default::default());
        }
        self.move_on()
    }
}
