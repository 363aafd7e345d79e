//! A tournament's view, worked out once for all its readers, and the pages that each of them is given.

use std::collections::{BTreeMap, HashMap};

use cardfray_room::Millis;
use serde::{Deserialize, Serialize};

use crate::names::Nameless;
use crate::pairing_view::PairingView;
use crate::report::{Roster, StandingView, TournamentView};
use crate::tournament::{Status, Tournament};

pub const LINES_A_PAGE: usize = 48;
const TABLES_A_PAGE: usize = 24;

pub struct Sheet {
    /// Without its pairings and standings.
    head: TournamentView,
    pairings: Vec<PairingView>,
    standings: Vec<StandingView>,
    /// By player, their place in the standings.
    lines: HashMap<String, usize>,
    /// Those who have left unpaired are not in the standings.
    statuses: HashMap<String, Status>,
    /// By player, their pairing in the latest round.
    latest: HashMap<String, usize>,
    /// Pairs of players. It is nobody's business but the organiser's.
    apart: Vec<Vec<String>>,
    playing: usize,
    break_ends: Millis,
}

/// Pages count from 0. One past the end gives the last.
#[derive(Clone, Copy, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS), ts(optional_fields))]
pub struct PageRequest {
    /// Of the standings.
    pub page: Option<usize>,
    /// Whose tables are wanted; the latest unless given.
    pub round: Option<usize>,
    pub tables_page: Option<usize>,
}

/// A view whose `standings` and `pairings` hold one page each.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct TournamentPage {
    #[serde(flatten)]
    pub view: TournamentView,
    /// How many lines the standings have.
    pub entrants: usize,
    /// The games of the latest round that are not over.
    pub playing: usize,
    /// How many pairings the round of `pairings` has.
    pub boards: usize,
    pub page: Paging,
    pub tables_page: Paging,
    /// By player, for those in `pairings`, `bracket`, `own_pairing` and `apart`.
    pub names: BTreeMap<String, String>,
    /// By player, for those in `names` who did not choose theirs.
    pub nameless: BTreeMap<String, Nameless>,
    /// The reader's, on whichever page it is.
    pub own_line: Option<StandingView>,
    /// Null if the reader has never entered.
    pub own_status: Option<Status>,
    /// In the latest round.
    pub own_pairing: Option<PairingView>,
    /// Only for the organiser: the pairs of players who are kept apart.
    pub apart: Vec<Vec<String>>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS))]
pub struct Paging {
    /// From 0.
    pub at: usize,
    pub of: usize,
}

/// One page of a list, of which there is always at least one.
pub fn page_of<T>(items: &[T], wanted: Option<usize>, length: usize) -> (&[T], Paging) {
    let of = items.len().div_ceil(length).max(1);
    let at = wanted.unwrap_or(0).min(of - 1);
    let page = items.chunks(length).nth(at).unwrap_or_default();
    (page, Paging { at, of })
}

impl Sheet {
    pub fn new(tournament: &Tournament, roster: &Roster) -> Sheet {
        let mut head = tournament.view(roster, 1, 0);
        let pairings = std::mem::take(&mut head.pairings);
        let standings = std::mem::take(&mut head.standings);
        let lines = standings.iter().map(|line| line.player.clone()).zip(0..);
        let entrants = tournament.entrants.iter();
        let (mut latest, mut playing) = (HashMap::new(), 0);
        for (index, pairing) in pairings.iter().enumerate() {
            if pairing.round == head.round {
                latest.extend(pairing.players.iter().map(|player| (player.clone(), index)));
                playing += usize::from(!pairing.over);
            }
        }
        Sheet {
            lines: lines.collect(),
            statuses: entrants.map(|own| (own.id.clone(), own.status)).collect(),
            break_ends: if head.over { 0 } else { tournament.next_round },
            apart: Vec::from_iter(tournament.apart.iter().map(|pair| tournament.ids(pair))),
            head,
            pairings,
            standings,
            latest,
            playing,
        }
    }

    fn view(
        &self,
        pairings: &[PairingView],
        lines: &[StandingView],
        now: Millis,
    ) -> TournamentView {
        TournamentView {
            next_round_in: Some(self.break_ends - now).filter(|&left| left > 0),
            pairings: pairings.to_vec(),
            standings: lines.to_vec(),
            ..self.head.clone()
        }
    }

    fn pairings_from(&self, round: usize) -> &[PairingView] {
        &self.pairings[self.pairings.partition_point(|own| own.round < round)..]
    }

    /// With all its standings, and its pairings from the round `from` on.
    pub fn whole(&self, from: usize, now: Millis) -> TournamentView {
        self.view(self.pairings_from(from), &self.standings, now)
    }

    pub fn page(&self, wanted: PageRequest, reader: Option<&str>, now: Millis) -> TournamentPage {
        let round = wanted.round.unwrap_or(self.head.round);
        let later = self.pairings_from(round);
        let of_round = &later[..later.partition_point(|pairing| pairing.round == round)];
        let (pairings, tables_page) = page_of(of_round, wanted.tables_page, TABLES_A_PAGE);
        let (lines, page) = page_of(&self.standings, wanted.page, LINES_A_PAGE);
        let line_of = |player: &str| self.standings.get(*self.lines.get(player)?);
        let reader = reader.unwrap_or_default();
        let own_pairing = self.latest.get(reader).map(|&at| &self.pairings[at]);
        let is_organiser = reader == self.head.organiser;
        let apart = if is_organiser { &self.apart[..] } else { &[] };
        let bracket = self.head.bracket.iter().flat_map(|round| &round.tables);
        let seated = (pairings.iter().chain(own_pairing))
            .flat_map(|pairing| &pairing.players)
            .chain(bracket.flatten().flat_map(|seat| &seat.player))
            .chain(apart.iter().flatten());
        let seated = seated.filter_map(|player| line_of(player));
        let names = seated
            .clone()
            .map(|line| (line.player.clone(), line.name.clone()));
        let nameless =
            seated.filter_map(|line| Some((line.player.clone(), line.nameless.clone()?)));
        TournamentPage {
            view: self.view(pairings, lines, now),
            entrants: self.standings.len(),
            playing: self.playing,
            boards: of_round.len(),
            page,
            tables_page,
            names: names.collect(),
            nameless: nameless.collect(),
            own_line: line_of(reader).cloned(),
            own_status: self.statuses.get(reader).copied(),
            own_pairing: own_pairing.cloned(),
            apart: apart.to_vec(),
        }
    }
}
