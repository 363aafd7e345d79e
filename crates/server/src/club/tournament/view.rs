//! A tournament's view, which is made once for each change.

use std::sync::Arc;

use cardfray_api::Result;
use cardfray_club::sheet::Sheet;

use super::journal::{LiveTournament, no_such_tournament, shown};

/// None if the host has taken it down.
pub(super) async fn known_sheet(journal: &LiveTournament) -> Result<Arc<Option<Sheet>>> {
    let services = &journal.services;
    let version = || {
        let names = services.signals().names.lock().version;
        (journal.revisions(), journal.results.version(), names)
    };
    let make = async {
        let tournament = journal.read_cached(|state| Ok(state.clone())).await?;
        if tournament.is_taken_down {
            return Ok(None);
        }
        if tournament.live_round().is_some() {
            let round = tournament.rounds.len();
            journal
                .results
                .load(&services.store, &journal.id, round)
                .await?;
        }
        let people = tournament.entrants.iter().filter(|own| own.is_player());
        let ids: Vec<&str> = people.map(|entrant| entrant.id.as_str()).collect();
        let (roster, outcomes) = (services.roster(&ids).await?, journal.results.all());
        let work_out = move || {
            let mut tournament = Arc::unwrap_or_clone(tournament);
            tournament.add_results(outcomes);
            Some(Sheet::new(&tournament, &roster))
        };
        services.host().run_aside(None, work_out).await
    };
    journal.sheet.get(version, make).await
}

/// Looks at the view, for a request.
pub async fn sheet<T>(journal: &LiveTournament, look: impl FnOnce(&Sheet) -> T) -> Result<T> {
    shown(journal, |_| ()).await?;
    let sheet = known_sheet(journal).await?;
    Option::as_ref(&sheet)
        .map(look)
        .ok_or_else(no_such_tournament)
}
