//! Storing the outcome of each finished game, with the ratings that it moves, exactly once.

use axum::http::StatusCode;
use cardfray_club::ratings::{Rating, rate};
use cardfray_room::Outcome;
use cardfray_store::club::Statement;
use cardfray_store::club::games::{self, Game, Sitter};
use cardfray_store::club::ratings::{self, StoredRating};

use super::MOST_RACES;
use crate::app::App;
use crate::error::Result;

/// When it returns, every game that had finished is settled, by this server or another.
pub async fn settle_finished(app: &App) -> Result<()> {
    let _turn = app.club.settling.lock().await;
    'again: for _ in 0..MOST_RACES {
        for game in games::to_settle(&app.services.store).await? {
            if !settle(app, &game).await? {
                continue 'again;
            }
        }
        break;
    }
    Ok(())
}

/// False if another server came first.
async fn settle(app: &App, game: &Game) -> Result<bool> {
    let outcome = match super::table(app, &game.table)?
        .read(|room, _| Ok(room.outcome().cloned()))
        .await
    {
        Err(error) if error.status == StatusCode::SERVICE_UNAVAILABLE => return Err(error),
        // A table that cannot be read must not hold up every other.
        read => read.ok().flatten().unwrap_or(Outcome {
            called_off: true,
            ..Outcome::default()
        }),
    };
    let mut statements = vec![games::settle(&game.table, &outcome)];
    if outcome.rated {
        statements.extend(rating_changes(app, game, &outcome.places).await?);
    }
    Ok(app.services.store.commit(statements).await?)
}

pub fn rating(stored: &StoredRating) -> Rating {
    Rating {
        rating: stored.rating,
        deviation: stored.deviation,
        games: stored.games as u32,
    }
}

pub async fn rating_of(app: &App, player: &str, game: &str) -> Result<Rating> {
    let all = ratings::of_player(&app.services.store, player).await?;
    Ok(all
        .iter()
        .find(|stored| stored.game == game)
        .map_or(Rating::NEW, rating))
}

async fn rating_changes(app: &App, game: &Game, places: &[u8]) -> Result<Vec<Statement>> {
    let info = cardfray_games::find(&game.game)?;
    let mut before = Vec::new();
    for Sitter { player, bot } in &game.seats {
        before.push(match player {
            Some(player) => Some(rating_of(app, player, &game.game).await?),
            None => bot
                .as_ref()
                .and_then(|bot| Rating::of_bot(info, bot.parse().ok()?)),
        });
    }
    let before: Vec<Rating> = before
        .into_iter()
        .collect::<Option<_>>()
        .unwrap_or_default();
    let seats = game.seats.iter().zip(&before).zip(rate(&before, places));
    let changes = seats.filter_map(|((sitter, old), new)| {
        let new = StoredRating {
            player: sitter.player.clone()?,
            game: game.game.clone(),
            rating: new.rating,
            deviation: new.deviation,
            games: new.games.into(),
        };
        Some(ratings::change(&new, old.rating, game))
    });
    Ok(changes.flatten().collect())
}
