//! What games by the day need besides their journals.

use cardfray_room::Room;

use crate::database::{Store, StoreError};
use crate::statement::Statement;

/// Notes whether a server must take this table up though nobody comes to it. None unless it goes by the day.
pub fn note_appointments(table: &str, room: &Room) -> Option<Statement> {
    let sql = if room.has_appointments() {
        "INSERT INTO appointments VALUES ($1) ON CONFLICT DO NOTHING"
    } else {
        "DELETE FROM appointments WHERE table_id = $1"
    };
    room.is_by_the_day().then(|| sql!(sql, table))
}

impl Store {
    /// The key that signs notices, which is `fresh` if there was none.
    pub async fn push_key(&self, fresh: &str) -> Result<String, StoreError> {
        let add = "INSERT INTO own_keys VALUES ('push', $1) ON CONFLICT DO NOTHING";
        self.commit(vec![sql!(add, fresh)]).await?;
        let find = "SELECT secret FROM own_keys WHERE name = 'push'";
        let kept = self.rows::<(String,)>(sql!(find)).await?.pop();
        Ok(kept.ok_or(sqlx::Error::RowNotFound)?.0)
    }
}
