use super::reduce::weight;
use super::space::Space;
use crate::constraints::Constraints;
use crate::problem::{Problem, Signature};
use crate::stress::random::{Random, Size};
use crate::value::Value;
use rand::SeedableRng;
use std::collections::HashSet;

/// Parameters, and the constraints on them.
#[rustfmt::skip]
const PROBLEMS: &[(&str, &str)] = &[
    ("a: int[], k: int", "1 <= k <= len(a) <= 300; -10^9 <= a[i] <= 10^9"),
    ("a: int[]", "n == len(a); 1 <= n <= 200; 1 <= a[i] <= n; a is distinct"),
    ("a: int[], t: int", "1 <= len(a) <= 99; -50 <= a[i] <= 50; a is strictly increasing; t in a"),
    ("a: int[], b: int[]", "1 <= len(a) + len(b) <= 100; a, b are sorted; 0 <= a[i], b[i] <= 9"),
    ("a: int[], n: int", "1 <= n <= 50; len(a) == 2 * n; 1 <= a[i] <= 1000; sum(a) <= 2000"),
    ("a: int[], b: long[], n: int", "n == len(a) == len(b); 2 <= n <= 90; 0 <= a[i] < b[i] <= 10^18"),
    ("g: int[][]", "m == len(g); n == len(g[i]); 1 <= m, n; m * n <= 400; g[i][j] is 0 or 1"),
    ("g: char[][]", "1 <= len(g) <= 9; len(g[i]) == len(g); g consists of \".#\"; g[0][0] == '.'"),
    ("n: int, e: int[][]", "2 <= n <= 60; len(e) <= 99; e[i] == [u, v]; 0 <= u, v < n; u != v; e is distinct"),
    ("w: string[]", "1 <= len(w) <= 50; 1 <= len(w[i]) <= 50; sum(len(w[i])) <= 200; w consists of a-c"),
    ("s: string, t: string", "1 <= len(t) <= len(s) <= 20; len(s) is even; t is distinct; s != t"),
    ("r: TreeNode, k: int", "1 <= k <= len(r) <= 200; 0 <= Node.val <= 999; r is a binary search tree"),
    ("r: TreeNode", "len(r) <= 100; depth(r) <= 8; -5 <= r.val <= 5"),
    ("h: ListNode, x: float", "1 <= len(h) <= 30; 0 <= h.val <= 9; -1.5 < x <= 2.3"),
    ("n: int, e: int[][]", "2 <= n <= 300; len(e) == n - 1; len(e[i]) == 2; e is a tree on 1..n"),
    ("v: int[], e: int[][]", "1 <= len(v) <= 99; 0 <= v[i] <= 9; len(e[i]) == 2; e is a rooted tree on 0..len(v) - 1"),
    ("n: int, e: int[][]", "2 <= n <= 60; len(e) <= 200; e[i] == [u, v, w]; 0 <= u < v < n; 1 <= w <= 9; e is a simple connected graph on 0..n - 1"),
    ("n: int, e: int[][]", "1 <= n <= 60; len(e) <= 200; len(e[i]) == 2; e is a simple directed acyclic graph on 1..n"),
    ("p: int[], top: int", "1 <= len(p) <= 99; 0 <= top < len(p); p[top] == -1; p is a tree"),
    ("g: int[][]", "1 <= len(g) <= 40; len(g[i]) < len(g); g is a simple symmetric adjacency list"),
    ("g: int[][]", "2 <= len(g) <= 20; 0 <= g[i][j] <= 9; g[i][i] == 1; g is a symmetric adjacency matrix"),
    ("a: int[], n: int", "1 <= n <= 99; a is a permutation of 1..n"),
    ("a: int[], b: int[]", "1 <= len(a) <= 99; 0 <= a[i] <= 99; b is a permutation of a"),
    ("s: string, t: string", "1 <= len(s), len(t) <= 99; t is a subsequence of s"),
    ("a: int[]", "3 <= len(a) <= 9; 0 <= a[i]; a is a mountain"),
    ("a: int[]", "1 <= len(a) <= 99; 0 <= a[i] <= 999; a is distinct; a is sorted and rotated"),
    ("a: int[]", "1 <= len(a) <= 99; 0 <= a[i] <= 999; a has each item 2 times except 1"),
    ("a: int[]", "1 <= len(a) <= 99; 0 <= a[i] <= 999; 2 * repeats(a) > len(a)"),
    ("a: int[]", "1 <= len(a) <= 99; 1 <= a[i] <= 99 or a[i] == -1; count(a, 7) >= 1"),
    ("a: int[][]", "len(a) <= 50; a[i] == [l, r]; 0 <= l < r <= 999; a[i][1] < a[i + 1][0]"),
    ("g: int[][]", "1 <= len(g), len(g[i]) <= 9; g is rectangular; 0 <= g[i][j] <= 99; g[i] is sorted; g has sorted columns"),
    ("g: string[]", "1 <= len(g) <= 9; 2 <= len(g[i]) <= 9; g is rectangular; g consists of \"SE.#\"; count(g, 'S') == 1; count(g, 'E') == 1"),
    ("s: string", "4 <= len(s) <= 60; s consists of \"a()[]\"; s is balanced"),
    ("s: string", "1 <= len(s) <= 60; s consists of \"01 \"; s is trimmed; s has single spaces; s has no leading zeros"),
    ("a: int[]", "len(a) <= 99; -999 <= a[i] <= 999; some a[i] > 990; some a[i] is odd"),
    ("s: string", "len(s) <= 60; s consists of a-z, '7'; s has some 0-9"),
    ("s: string", "2 <= len(s) <= 99; s consists of a-e; s has no equal neighbours"),
    ("r: TreeNode", "1 <= len(r) <= 99; 0 <= r.val <= 99; r is a full tree"),
    ("t: string[]", "1 <= len(t) <= 50; t is distinct; t[i] matches \"{0..999}\" or \"{a-c:1..3}\""),
];

fn space(parameters: &str, statements: &str) -> (Signature, Space) {
    let signature = Signature::parse(&format!("f({parameters}) -> int")).unwrap();
    let problem = Problem { kind: signature.clone().into(), ..Problem::default() };
    let constraints =
        Constraints::parse(&Vec::from_iter(statements.split("; ")), &signature.fields());
    let space = super::space(&problem, &constraints.unwrap(), &[]);
    (signature, space)
}

/// Legal, and of the signature's types: it reads back as it was written.
fn assert_sound(signature: &Signature, space: &Space, arguments: &[Value]) {
    let text = signature.format_input(arguments);
    assert_eq!(signature.read_input(&text).unwrap().0, arguments);
    assert!(space.rules.iter().all(|rule| rule.test.holds(arguments)), "{text}");
}

#[test]
fn most_attempts_give_a_new_legal_input() {
    for (parameters, statements) in PROBLEMS {
        let (signature, space) = space(parameters, statements);
        let (random, mut made) = (&mut Random::seed_from_u64(1), HashSet::new());
        for size in [Size::Small(3), Size::Small(8), Size::Mixed, Size::Largest].repeat(15) {
            let Some(fresh) = space.fresh(size, random) else { continue };
            for arguments in space.mutated(&fresh, random).into_iter().chain([fresh]) {
                assert_sound(&signature, &space, &arguments);
                made.insert(signature.format_input(&arguments));
            }
        }
        // Some of these have only a few small inputs.
        assert!(made.len() >= 65, "{statements}: {} of 120", made.len());
    }
}

#[test]
fn every_reachable_edge_is_reached() {
    let mut missed = Vec::new();
    for (parameters, statements) in PROBLEMS {
        let (_, space) = space(parameters, statements);
        for edge in space.edges() {
            if space.fresh_on(&edge, &mut Random::seed_from_u64(1)).is_none() {
                let [quantity, bound] =
                    [edge.quantity, edge.bound].map(|it| it.show(&space.parameters));
                missed.push(format!("{quantity} == {bound}"));
            }
        }
    }
    assert_eq!(missed, [""; 0]);
}

#[test]
fn reductions_lead_from_the_largest_input_to_a_tiny_one() {
    for (parameters, statements) in PROBLEMS {
        let (signature, space) = space(parameters, statements);
        let random = &mut Random::seed_from_u64(2);
        let mut least = (0..9).find_map(|_| space.fresh(Size::Largest, random)).unwrap();
        for grain in [64, 16, 4, 2, 1, 2, 1] {
            while let Some(less) = space.reductions(&least, grain).iter().find_map(|reduction| {
                space
                    .reduced(&least, reduction, random)
                    .filter(|less| weight(less) < weight(&least))
            }) {
                assert_sound(&signature, &space, &less);
                least = less;
            }
        }
        assert!(weight(&least).0 <= 7, "{}", signature.format_input(&least));
    }
}

#[test]
fn rules_that_no_input_meets_end_in_nothing() {
    for statements in
        ["len(a) == 9; 0 <= a[i] <= 3; a is distinct", "len(a) == 3; a[i] == 1; sum(a) == 7"]
    {
        let (_, space) = space("a: int[]", statements);
        assert_eq!(space.fresh(Size::Mixed, &mut Random::seed_from_u64(1)), None);
    }
}

#[test]
fn graphs_come_as_paths_stars_and_cliques_too() {
    let (_, space) =
        space("n: int, e: int[][]", "n == 12; len(e) <= 99; len(e[i]) == 2; 0 <= e[i][j] < n");
    let (random, mut shapes) = (&mut Random::seed_from_u64(1), HashSet::new());
    for arguments in (0..200).filter_map(|_| space.fresh(Size::Mixed, random)) {
        let ends = arguments[1].as_list().unwrap().iter().flat_map(|edge| edge.as_list().unwrap());
        let degrees = crate::constraints::Key::tally(&Vec::from_iter(ends.cloned()));
        let extent = degrees.values().min().copied().zip(degrees.values().max().copied());
        shapes.insert((degrees.len(), arguments[1].as_list().unwrap().len(), extent));
    }
    for shape in [(12, 11, Some((1, 2))), (12, 11, Some((1, 11))), (12, 66, Some((11, 11)))] {
        assert!(shapes.contains(&shape), "{shape:?}");
    }
}
