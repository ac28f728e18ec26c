//! What the mock tests keep from a user at this moment. Every route asks here.

use super::accounts::User;
use super::database::{Result, Store, now_ms, to_json};
use super::sets::{Phase, Set, set};

#[derive(Clone)]
pub struct Reader {
    pub user: User,
    /// For an admin, both are empty.
    upcoming: Vec<Set>,
    running: Vec<Set>,
}

fn problems_of(sets: &[Set]) -> impl Iterator<Item = &String> {
    sets.iter().flat_map(|set| &set.plan.problems)
}

impl Reader {
    /// An unseen problem is, to this user, one that does not exist.
    pub fn sees(&self, problem: &str) -> bool {
        self.mock_with(problem).is_some() || problems_of(&self.upcoming).all(|own| own != problem)
    }

    /// The running mock test that closes a problem's help: of several, the last to end.
    pub fn mock_with(&self, problem: &str) -> Option<&Set> {
        self.running.iter().find(|set| set.plan.problems.iter().any(|own| own == problem))
    }

    /// As JSON, for a query: the unseen problems, and those whose help is closed, these included.
    pub(super) fn kept_back(&self) -> Result<(String, String)> {
        let all = Vec::from_iter(problems_of(&self.upcoming).chain(problems_of(&self.running)));
        let unseen = Vec::from_iter(all.iter().filter(|problem| !self.sees(problem)));
        Ok((to_json(&unseen)?, to_json(&all)?))
    }
}

impl Store {
    pub fn reader(&self, user: User) -> Result<Reader> {
        let query = "SELECT * FROM sets WHERE mock AND deadline_ms > ? AND NOT ?
            ORDER BY deadline_ms DESC";
        let mocks: Result<Vec<Set>> = self.read(|database| {
            database.prepare_cached(query)?.query_map((now_ms(), user.admin), set)?.collect()
        });
        let (upcoming, running) =
            mocks?.into_iter().partition(|set| set.plan.phase() == Phase::Upcoming);
        Ok(Reader { user, upcoming, running })
    }
}
