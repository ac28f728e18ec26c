//! How a machine's slots are shared, so that no submission waits for an analysis.

#[derive(Clone, Copy)]
pub struct Lanes {
    /// One more than `-j` if that is 1, since an analysis must leave a slot free.
    pub slots: usize,
    /// How many submissions and runs may be under way, and how many analyses.
    pub gradings: usize,
    pub analyses: usize,
}

impl Lanes {
    pub fn of(jobs: usize) -> Lanes {
        let slots = jobs.max(2);
        Lanes { slots, gradings: jobs, analyses: slots / 2 }
    }
}
