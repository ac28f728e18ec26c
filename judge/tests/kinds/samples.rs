//! A page of each kind, with a right and a wrong solution.

pub struct Sample {
    pub name: &'static str,
    pub page: &'static str,
    pub right: &'static str,
    pub wrong: &'static str,
}

pub fn samples() -> Vec<Sample> {
    let sections = include_str!("pages.txt").split("\n=== ").skip(1);
    let samples = sections.map(|section| {
        let (name, rest) = section.split_once('\n').unwrap();
        let (page, rest) = rest.split_once("--- right\n").unwrap();
        let (right, wrong) = rest.split_once("--- wrong\n").unwrap();
        Sample { name, page, right, wrong }
    });
    samples.collect()
}
