//! What Rust solutions do beyond the conformance suite.

use crate::support::{Workspace, assert_contains, assert_verdict, has_language};
use crate::{Language, log, message};

const RUST: Language = Language("rs");

#[test]
fn the_prelude_gives_way_to_the_solutions_own_names() {
    if !has_language("rust") {
        return;
    }
    let code = "#![allow(dead_code)]
    //! Attributes and notes may open the file.
    use std::collections::{HashMap, *};
    use std::sync::atomic::*;
    pub struct Solution {}
    struct ListNode(u8);
    fn max(n: i32) -> i32 { n }
    impl Solution {
        pub fn solution(n: i32) -> i32 { max(n) + AtomicI32::new(min(n, 5)).load(Ordering::SeqCst) }
    }
    // No line break ends this.";
    assert_verdict(&RUST.twice(code), "AC");
}

#[test]
fn a_design_types_helpers_are_not_its_operations() {
    if !has_language("rust") {
        return;
    }
    let code = "struct ListNode { key: String }
    struct Bag(Vec<i32>);
    impl Bag {
        fn new(root: Option<Rc<RefCell<TreeNode>>>) -> Self { Bag(vec![root.unwrap().borrow().val]) }
        fn into_size(self) -> usize { self.0.len() }
        fn link(&self, node: Option<Box<ListNode>>) {}
        fn each(&self, visit: impl Fn(i32)) {}
        fn last(&mut self) -> &mut i32 { &mut self.0[0] }
        fn put_all(&mut self, items: &[i32]) -> Vec<i32> { self.0.extend(items); self.0.clone() }
    }";
    let case = (r#"["Bag","putAll","putAll"] [[[1,2]],[[7]],[[8]]]"#, "[null,[1,7],[1,7,8]]");
    assert_verdict(&RUST.grade("class Bag", case, code), "AC");
}

#[test]
fn a_value_that_does_not_fit_is_never_truncated() {
    if !has_language("rust") {
        return;
    }
    let code = "fn f(rows: Vec<Vec<u8>>) -> i32 { 0 }";
    let result = RUST.grade("f(rows: int[][]) -> int", ("[[256]]", "0"), code);
    assert_verdict(&result, "RE");
    assert_contains(log(&result), "argument 1 does not fit `Vec<Vec<u8>>`: it holds 256");
}

#[test]
fn compile_errors_never_quote_the_driver() {
    if !has_language("rust") {
        return;
    }
    for (code, said) in [
        ("fn solution(n: i32) -> i32 {\n    n\n", "my answer.rs:2:"),
        ("fn solution(n: fn()) -> i32 { 2 }", "cannot be called as it is declared"),
        ("fn solution(n: i32) -> i32 { TreeNode::new(n) }", "found `TreeNode`"),
    ] {
        let result = RUST.twice(code);
        assert_verdict(&result, "CE");
        assert_contains(message(&result), said);
        assert!(!message(&result).contains("judge_"), "{result:#}");
    }
}

#[test]
fn a_crate_that_only_the_site_has_is_skipped() {
    if !has_language("rust") {
        return;
    }
    for code in [
        "use itertools::Itertools;\nfn solution(n: i32) -> i32 { n }",
        "fn solution(n: i32) -> i32 { rand::random() }",
    ] {
        let result = RUST.twice(code);
        assert_verdict(&result, "SKIP");
        assert_contains(message(&result), "it needs the crate");
    }
}

#[test]
fn code_of_either_edition_compiles() {
    if !has_language("rust") {
        return;
    }
    let function = |body: &str| format!("fn solution(n: i32) -> i32 {{ {body} }}");
    let of_2021 = "let gen = n > 0 && n < 5; n + gen as i32";
    let of_2024 = "if let Some(m) = n.checked_mul(2) && m > 0 { m } else { 0 }";
    for body in [of_2021, of_2024] {
        assert_verdict(&RUST.twice(&function(body)), "AC");
    }
}

#[test]
fn values_in_place_of_nodes_are_refused_under_any_name() {
    if !has_language("rust") {
        return;
    }
    for (returns, written, value) in [
        ("ListNode", "Values", "vec![1]"),
        ("TreeNode", "[i32; 1]", "[1]"),
        ("TreeNode[]", "Vec<Values>", "vec![vec![1]]"),
    ] {
        let code = format!("type Values = Vec<i32>;\nfn f(n: i32) -> {written} {{ {value} }}");
        let answer = value.replace("vec!", "");
        assert_verdict(
            &RUST.grade(&format!("f(n: int) -> {returns}"), ("1", &answer), &code),
            "CE",
        );
    }
}

#[test]
fn the_sites_types_may_be_given_methods_and_traits() {
    if !has_language("rust") {
        return;
    }
    let code = "impl PartialOrd for ListNode {
        fn partial_cmp(&self, other: &Self) -> Option<Ordering> { self.val.partial_cmp(&other.val) }
    }
    impl TreeNode { fn twice(&self) -> i32 { 2 * self.val } }
    impl NestedInteger { fn one() -> Self { Self::Int(1) } }
    fn f(head: Option<Box<ListNode>>, root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        assert!(*head.unwrap() < ListNode::new(2));
        root.unwrap().borrow().twice()
    }";
    let signature = "f(head: ListNode, root: TreeNode) -> int";
    assert_verdict(&RUST.grade(signature, ("[1], [3]", "6"), code), "AC");
}

#[test]
fn a_codec_cannot_keep_the_tree_aside() {
    if !has_language("rust") {
        return;
    }
    let code = "type Tree = Option<Rc<RefCell<TreeNode>>>;
    thread_local!(static KEPT: RefCell<Tree> = RefCell::new(None));
    fn pack(root: Tree) -> String { KEPT.with(|kept| kept.replace(root)); String::new() }
    fn unpack(_: String) -> Tree { KEPT.with(RefCell::take) }";
    let manifest = "signature = 'pack(root: TreeNode) -> string'\nundone-by = 'unpack'";
    let workspace = Workspace::with_problem(manifest, &[("[1,2]", "[1,2]")]);
    assert_verdict(&workspace.submit("a.rs", code, &[]), "WA");
}
