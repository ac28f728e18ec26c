//! The properties that are tried, and the words of a page that call for each.

use super::assumer::{Assumer, Subject};
use super::hints::Hints;
use crate::constraints::declaration::Constraints;
use crate::constraints::rule::Test;
use crate::value::Value;

/// With fewer items than this in all, an order proves nothing.
const EVIDENCE: usize = 5;
/// Pairs of parameters are tried only where there are no more than this.
const MOST_SUBJECTS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum When {
    /// A line that was not understood has one of the words.
    Unread,
    /// That, or a sentence that introduces the parameter has.
    Cued,
    /// Any sentence that may be about it has. Such words can hardly mean anything else.
    Near,
    /// A sentence that may be about it has, and something about it is not understood.
    NearDoubt,
    /// It is cued, or something about the parameter is not understood. Such a property is seldom chance.
    Doubted,
}

/// The first of the statements that holds is assumed. `@` is the parameter, and `#` another.
type Habit = (When, &'static str, &'static [&'static str]);

const SORTED: &str =
    "sorted|increasing|ascending|decreasing|descending|chronolog|정렬|오름차순|내림차순|순으로";
const DISTINCT: &str = "distinct|unique|duplicate|different|중복|서로 다|다릅|겹치|유일|달라";

/// A list of places seldom repeats one, or has the corner where a walk starts.
const PLACES: &str = "coordinates|좌표";

const SAID_DISTINCT: &str = "of distinct|of unique|of n distinct|of n unique|with distinct|with unique|distinct integers|\
    distinct positive|distinct values|unique integers|unique values|are distinct|are unique|no duplicate|without duplicate|\
    서로 다른|중복되지 않|중복 없|중복이 없";

#[rustfmt::skip]
const OF_ONE: &[Habit] = &[
    (When::Doubted, "permutation|순열|한 번씩|한번씩", &["@ is a permutation of 0..len(@) - 1", "@ is a permutation of 1..len(@)"]),
    (When::Doubted, "binary search tree|bst|이진 탐색 트리", &["@ is a binary search tree"]),
    (When::Unread, DISTINCT, &["all values in @ are distinct", "@ is distinct"]),
    (When::Cued, SAID_DISTINCT, &["@[i] is distinct"]),
    (When::NearDoubt, SAID_DISTINCT, &["@[i][0] is distinct"]),
    (When::NearDoubt, PLACES, &["(@[i][0], @[i][1]) is distinct"]),
    (When::NearDoubt, PLACES, &["@[i][0] != 0 or @[i][1] != 0"]),
    (When::NearDoubt, PLACES, &["@[i][0] != 1 or @[i][1] != 1"]),
    (When::Doubted, SORTED, &["@ is sorted", "@ is sorted in descending order"]),
    (When::Cued, SORTED, &["@[i][0] is sorted", "@[i][1] is sorted"]),
    (When::Cued, SORTED, &["@[i] is sorted", "@[i] is sorted in descending order"]),
    (When::Near, "each column is sorted|each column are sorted|columns is sorted|columns are sorted|column-wise", &["@ has sorted columns"]),
    (When::Near, "previous row", &["@ is sorted row after row"]),
    (When::Near, "previous row", &["all values in @ are distinct"]),
    (When::Near, "each row is sorted|each row are sorted|row-wise", &["@[i] is sorted", "@[i] is sorted in descending order"]),
    (When::Cued, "and rotated|possibly rotated|is rotated|left rotated|rotated at|sorted rotated|circular linked", &["@ is sorted and rotated"]),
    (When::Unread, "different|not all|서로 다른", &["unique(@) >= 2"]),
    (When::Doubted, "anagram", &["@[i] is a permutation of @[0]"]),
    (When::Cued, "mountain", &["@ is a mountain"]),
    (When::Cued, "majority|dominant|과반", &["2 * repeats(@) > len(@)"]),
    (When::Cued, "appears twice|appear twice|exactly twice|once or twice|most twice", &["@ has each item 2 times except 1", "@ has each item 2 times except 2", "repeats(@) <= 2"]),
    (When::Cued, "three times|세 번", &["@ has each item 3 times except 1"]),
    (When::Cued, "overlap|disjoint", &["@ do not touch", "@ do not overlap"]),
    (When::Near, "겹치지", &["@ do not touch", "@ do not overlap"]),
    (When::Cued, "perfect|포화", &["@ is a perfect tree"]),
    (When::Cued, "complete binary|완전 이진", &["@ is a complete tree"]),
    (When::Cued, "full binary|0 or 2|two or zero|zero or two|sibling", &["@ is a full tree"]),
    (When::Cued, "no leading|without leading|not contain leading|any leading|have leading|0으로 시작", &["@ has no leading zeros"]),
    (When::Cued, "palindromic string|is a palindrome|팰린드롬", &["@ is a palindrome"]),
    (When::Cued, "power of 2|power of two|거듭", &["@ is a power of two"]),
    (When::Cued, "even length|even number of|even integer|짝수 개|짝수입", &["len(@) is even"]),
    (When::Cued, "odd length|odd number of|odd integer|홀수 개|홀수입", &["len(@) is odd"]),
];

#[rustfmt::skip]
const OF_TWO: &[Habit] = &[
    (When::Doubted, "permutation of|anagram of|traversal|shuffled", &["@ is a permutation of #", "@ is a subset of #"]),
    (When::Cued, "subsequence of|부분 수열", &["@ is a subsequence of #"]),
    (When::Cued, "subset of", &["@ is a subset of #"]),
    (When::Doubted, "exists in|present in|belong", &["@ in #", "@[i] in #"]),
    (When::Doubted, "not in |아닙니다", &["@ not in #"]),
];

const SOLE_ANSWER: &str = "answer is unique|unique answer|unique solution|solution is unique|exactly one solution|\
    only one valid|one valid answer|be unique|and is unique|one unique|답은 유일|답이 유일|답이 하나";

/// The statements to assume. An example is an input, and its answer.
pub fn assume(
    declared: &Constraints,
    (inputs, answers): (&[Vec<Value>], &[Value]),
    hints: &Hints,
) -> Vec<String> {
    if inputs.is_empty() {
        return Vec::new();
    }
    let mut assumer = Assumer::new(declared, inputs);
    let subjects = assumer.subjects(hints);
    let related = &subjects[..subjects.len().min(MOST_SUBJECTS)];
    assumer.sizes(related);
    subjects.iter().for_each(|subject| assumer.graph(subject));
    assumer.settle();
    for subject in &subjects {
        assumer.strings(subject, related);
        assumer.numbers(subject, related);
        assumer.habits(OF_ONE, subject, None);
        for other in related.iter().filter(|other| other.name != subject.name) {
            assumer.habits(OF_TWO, subject, Some(other));
        }
    }
    assumer.calls(&subjects);
    let is_sole = hints.about("", &[], true).leaves_unread(SOLE_ANSWER);
    let promises = [
        (Hints::promise_an_answer(&hints.unread), "answer exists"),
        (is_sole, "answer is the only one"),
    ];
    for (_, statement) in promises.iter().filter(|(is_promised, _)| *is_promised) {
        let holds = |all: Constraints| {
            inputs
                .iter()
                .zip(answers)
                .all(|(input, answer)| all.allow_answer(input, answer.clone()))
        };
        if declared.extended(&[statement]).is_ok_and(holds) {
            assumer.assume(statement);
        }
    }
    assumer.all.statements.split_off(declared.statements.len())
}

impl Assumer<'_> {
    fn habits(&mut self, habits: &[Habit], subject: &Subject, other: Option<&Subject>) {
        let lists = self.seen(&other.unwrap_or(subject).path);
        let items = lists.iter().filter_map(Value::as_list).map(<[Value]>::len).sum::<usize>();
        let is_suspect = match other {
            Some(other) => [(subject, other), (other, subject)].iter().any(|(own, other)| {
                own.said.is_suspect
                    && (own.said.leaves_unread(&other.name.to_lowercase())
                        || self.declared.is_empty())
            }),
            None => subject.said.is_suspect,
        };
        for (when, cues, statements) in habits {
            let is_tried = match when {
                When::Unread => subject.said.leaves_unread(cues),
                When::Cued => subject.said.has(cues),
                When::Near => subject.said.is_near(cues),
                When::NearDoubt => subject.said.is_doubted && subject.said.is_near(cues),
                When::Doubted => subject.said.has(cues) || is_suspect && items >= EVIDENCE,
            };
            if is_tried {
                let other = other.map_or("", |other| other.name);
                self.assume_one(
                    statements.iter().map(|it| it.replace('@', subject.name).replace('#', other)),
                );
            }
        }
    }

    /// A method that takes nothing often needs something to have been put in, and one that takes
    /// a name often needs it to be known.
    fn calls(&mut self, subjects: &[Subject]) {
        const NEEDS: &str =
            "valid|at least|exist|empty|only after|before|active|matching|is called";
        let scope = &self.declared.scope;
        let methods = scope.methods.get(1..).unwrap_or_default();
        let is_called = |method: &usize| {
            self.inputs.iter().any(|input| scope.calls(input).any(|(own, _)| own == *method))
        };
        let uncalled: Vec<usize> = (1..=methods.len()).filter(|it| !is_called(it)).collect();
        let doubted = subjects.iter().filter(|subject| subject.said.is_doubted);
        for Subject { name, said, path, .. } in doubted.clone() {
            let takers = methods.iter().filter(|(_, slots)| slots.contains(&path.parameter));
            let takers: Vec<&str> = takers.map(|(name, _)| name.as_str()).collect();
            let Some((first, others)) = takers.split_first() else { continue };
            if said.leaves_unread(DISTINCT) {
                self.assume(&format!("{name} never repeats in {first}"));
            }
            if said.leaves_unread(SORTED) {
                self.assume_one([format!("{name} always rises"), format!("{name} never falls")]);
            }
            for other in others.iter().filter(|_| said.leaves_unread(NEEDS)) {
                let removes = pattern!("(?i)^(dec|del|rem|rmv|erase|cancel|leave|drop|pop|un)");
                let verb = if removes.is_match(other) { "is taken from" } else { "comes from" };
                self.assume(&format!("{name} {verb} {first} in {other}"));
            }
        }
        let is_given = self.declares(|test| matches!(test, Test::Across { .. }));
        if is_given || !doubted.clone().any(|subject| subject.said.leaves_unread(NEEDS)) {
            return;
        }
        let called = (1..=methods.len()).filter(|method| !uncalled.contains(method));
        let (readers, writers): (Vec<_>, Vec<_>) =
            called.map(|method| &scope.methods[method]).partition(|(_, slots)| slots.is_empty());
        let listed = |methods: &[&(String, Vec<usize>)]| {
            Vec::from_iter(methods.iter().map(|(name, _)| name.as_str())).join(", ")
        };
        let takes = pattern!("(?i)^(pop|dequeue|poll|next|remove|delete|take)");
        let (takers, lookers): (Vec<_>, Vec<_>) =
            readers.iter().partition(|it| takes.is_match(&it.0));
        let (given, taken) =
            (format!("calls({})", listed(&writers[..writers.len().min(1)])), listed(&takers));
        let taken = if takers.is_empty() { "0".to_owned() } else { format!("calls({taken})") };
        if !writers.is_empty() {
            self.assume(&format!("{taken} <= {given}"));
            for (looker, _) in lookers {
                self.assume(&format!("{taken} < {given} if call is \"{looker}\""));
            }
        }
    }
}
