//! Grading submissions again. Each old result stands until its new one replaces it.

use super::database::Durability::Synced;
use super::database::{Result, Store, to_json};
use super::queue::NEW_TICKET;

const CHOSEN: &str = "kind = 'submit'
    AND (?1 = '[]' OR problem IN (SELECT value FROM json_each(?1)))
    AND (?2 = '[]' OR id IN (SELECT value FROM json_each(?2)))
    AND (?3 = '[]' OR verdict IN (SELECT value FROM json_each(?3)))";

/// Which submissions to grade again. An empty list leaves none out.
#[derive(Default)]
pub struct Regrading<'a> {
    pub problems: &'a [String],
    pub ids: &'a [i64],
    pub verdicts: &'a [String],
}

impl Regrading<'_> {
    fn lists(&self) -> Result<[String; 3]> {
        Ok([to_json(&self.problems)?, to_json(&self.ids)?, to_json(&self.verdicts)?])
    }
}

impl Store {
    pub fn problems_in(&self, chosen: &Regrading) -> Result<Vec<String>> {
        let query = format!("SELECT DISTINCT problem FROM submissions WHERE {CHOSEN}");
        self.read(|database| {
            database.prepare(&query)?.query_map(chosen.lists()?, |row| row.get(0))?.collect()
        })
    }

    /// Queues them behind new work, and returns how many.
    pub fn regrade(&self, chosen: &Regrading) -> Result<usize> {
        let update = format!(
            "UPDATE submissions SET {NEW_TICKET}, turn = iif(status = 'done', NULL, turn), setbacks = 0
            WHERE {CHOSEN}"
        );
        self.write(Synced, |database| database.execute(&update, chosen.lists()?))
    }
}
