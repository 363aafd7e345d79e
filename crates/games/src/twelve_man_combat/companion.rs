//! With real cards: the men, and what to do after one falls.

use cardfray_engine::companion::{Companion, Key, Panel, Screen, Sitting, said_if};
use cardfray_engine::placing::of_seat;
use cardfray_engine::{
    Card, Deal, DealDealer, Message, Refusal, Rules, Seat, Silent, Words, msg, settle,
};

use super::event::{Cause, Event};
use super::scene::man;
use super::state::{SEATS, TwelveManCombat};

const MEN_IN_A_RANK: u8 = 6;

pub struct Armies {
    /// Its cards only stand in for the real ones.
    game: TwelveManCombat,
    /// What followed the latest fall.
    aftermath: Vec<Event>,
}

fn stand_in() -> DealDealer {
    DealDealer::new(Deal::numbered(0))
}

impl Companion for Armies {
    fn start(sitting: &Sitting) -> Armies {
        let mut game = TwelveManCombat::new(&sitting.setup);
        settle(&mut game, &mut stand_in(), &mut Silent);
        game.field.turn = sitting.starter();
        let aftermath = Vec::new();
        Armies { game, aftermath }
    }

    fn enter(&mut self, entry: &mut Words, sitting: &Sitting) -> Result<(), Refusal> {
        entry.keyword("fall")?;
        let seat = sitting.seat(entry)?;
        // Any stand-in answers, so one man falls. Only the players know whether another follows.
        (self.game.field.turn, self.game.field.free) = (seat, true);
        self.aftermath.clear();
        let sink = &mut |_: &TwelveManCombat, event| self.aftermath.push(event);
        self.game.lose_men(seat, Cause::NoAnswer(Card::JOKER), sink);
        settle(&mut self.game, &mut stand_in(), sink);
        Ok(())
    }

    fn screen(&self, sitting: &Sitting) -> Screen {
        let field = &self.game.field;
        let men = SEATS.map(|seat| (of_seat("men", seat), field.men[seat].to_string()));
        let turn = ("turn".to_owned(), field.turn.to_string());
        Screen {
            stage: "playing",
            panels: SEATS.map(|seat| self.panel(seat, sitting)).into(),
            position: Some(men.into_iter().chain([turn]).collect()),
            ..Screen::default()
        }
    }

    fn winner(&self) -> Option<Seat> {
        self.game.winner()
    }
}

impl Armies {
    fn panel(&self, seat: Seat, sitting: &Sitting) -> Panel {
        let field = &self.game.field;
        let (alive, active) = (field.men[seat], seat == field.turn);
        let soldier = |place: u8| {
            let (column, row) = (place % MEN_IN_A_RANK, place / MEN_IN_A_RANK);
            Key::card(man(place))
                .at((2 * i16::from(column), row.into()))
                .marked("gone", place >= alive)
        };
        let say = if active && !self.aftermath.is_empty() {
            self.orders()
        } else {
            let opens = said_if(active, msg!("twelve-companion-open"));
            Message::sentences([opens, msg!("twelve-companion-when")])
        };
        let fall = Key::button(msg!("twelve-companion-fall"), format!("fall {seat}"));
        Panel {
            active,
            say,
            layout: (0..field.men_at_start).map(soldier).collect(),
            keys: vec![fall.main()],
            ..sitting.panel(seat, alive.into())
        }
    }

    fn orders(&self) -> Message {
        let is_lead = |event: &Event| matches!(event, Event::Leads(_));
        let leads = self.aftermath.iter().any(is_lead);
        Message::sentences(self.aftermath.iter().map(|event| match *event {
            Event::Regrouped(_) => msg!("twelve-companion-under"),
            Event::ShuffledUnder(_) => msg!("twelve-companion-under.shuffled"),
            Event::Drew { count: 1, .. } if leads => msg!("twelve-companion-next.lead"),
            Event::Drew { count: 1, .. } => msg!("twelve-companion-next"),
            Event::Drew { count, .. } => msg!("twelve-companion-draw", count),
            _ => Message::default(),
        }))
    }
}
