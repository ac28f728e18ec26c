//! JavaScript's own habits, beyond the conformance suite.

mod support;

use std::path::PathBuf;
use std::process::Command;
use support::{Output, Workspace, assert_contains, assert_verdict, has_language, log};

fn problem(signature: &str, input: &str, answer: &str) -> Workspace {
    Workspace::with_problem(&format!("signature = '{signature}'"), &[(input, answer)])
}

fn doubling() -> Workspace {
    problem("twice(n: int) -> int", "4", "8")
}

#[track_caller]
fn assert_accepted(workspace: &Workspace, solutions: &[&str], flags: &[&str]) {
    workspace.assert_all_accepted("js", solutions, flags);
}

#[test]
fn the_entry_is_found_however_it_is_written() {
    if !has_language("javascript") {
        return;
    }
    let solutions = [
        "function twice(n) { return 0 }\nfunction twice(n) { return n * 2 }",
        "const one = n => n / 1, twice = (n, less = n < 0, [m] = [2]) =>\n  one(n) *\n  m",
        "#!/usr/bin/env node\n'use strict'\nlet twice\ntwice = (...given) => given[0] * 2 // end",
        "class Solution { factor = Number(2); #other(n) {} double(n) { return n * this.factor } }",
        "class Solution { static twice = n => n * 2 }",
        "module.exports = function (n) { return n * 2 }",
        "exports.twice = n => n * 2\nif (require.main === module) throw new Error()",
        "import os from 'node:os'\nexport default function twice(n) { return n * 2 }",
        "Array.prototype.times = function (n) { return this[0] * n }\nvar double = n => [2].times(n)",
        "function Box(n) { this.n = n }\nfunction double(n) { return new Box(n).n * 2 }",
        "const twice = _.memoize(n => n && 2 + twice(n - 1))",
        "const other = n => 0, double = n => n * 2\nconst twice = double",
        "const twice = (() => { const factor = 2; return n => n * factor })()",
    ];
    assert_accepted(&doubling(), &solutions, &[]);
}

#[test]
fn an_unused_parameter_may_be_left_out() {
    if !has_language("javascript") {
        return;
    }
    let signature = "solution(a: int, b: int) -> int";
    assert_accepted(&problem(signature, "1, 2", "1"), &["const solution = a => a"], &[]);
    let code = "/**\n * @param {number} a\n * @param {number} b\n */\nvar first = a => a";
    assert_accepted(&problem("first(a: int, b: int) -> int", "1, 2", "1"), &[code], &[]);
}

#[test]
fn no_integer_is_rounded() {
    if !has_language("javascript") {
        return;
    }
    let signature = "f(all: long[], text: string) -> long[]";
    let all = "[1,9007199254740993]";
    let workspace = problem(signature, &format!(r#"{all}, "\"12345678901234567 NaN""#), all);
    let exact = "f = (all, text) => text.length === 22 && all.map(n => n + 0n)";
    assert_accepted(&workspace, &[exact], &[]);
    assert_verdict(&workspace.submit("a.js", "f = (all, _) => all.map(Number)", &[]), "WA");
    let result = workspace.submit("a.js", "/** @param {number[]} a */ f = (a, _) => a", &[]);
    assert_verdict(&result, "RE");
    assert_contains(log(&result), "declare a `bigint`");
    let power = problem("f(n: long) -> long", "576460752303423488", "1152921504606846976");
    assert_accepted(&power, &["f = n => n * 2"], &[]);
}

#[test]
fn a_grid_arrives_as_the_code_expects() {
    if !has_language("javascript") {
        return;
    }
    let workspace = problem("f(board: string[]) -> string", r#"["ab"]"#, r#""xb""#);
    let solutions = [
        "f = board => 'x' + board[0].substring(1)",
        "const mark = g => { g[0][0] = 'x' }\nfunction f(board) { mark(board); return board[0].join('') }",
        "function f(b) { let old; [old, b[0][0]] = [b[0][0], 'x']; return b[0].join('') }",
        "function f(b) { b = b.map(row => row.split('')); b[0][0] = 'x'; return b[0].join('') }",
        "/** @param {character[][]} board */\nvar f = renamed => renamed[0].fill('x', 0, 1).join('')",
    ];
    assert_accepted(&workspace, &solutions, &[]);
}

#[test]
fn a_class_is_operated_and_each_answer_is_taken_at_once() {
    if !has_language("javascript") {
        return;
    }
    let workspace =
        problem("class Log", r#"["Log","add","add"] [[[1,2]],[3],[4]]"#, "[null,[2,3],[2,3,4]]");
    let code = "class Base { add(n) { this.all.push(n); return this.all } }
        class Log extends Base {
            /** @param {ListNode} head */
            constructor(head) { super(); this.all = [head.next.val] }
        }";
    assert_accepted(&workspace, &[code], &[]);
}

const SORTING: [&str; 14] = [
    "f = a => MinPriorityQueue.fromArray(a).toArray()",
    "f = a => [...new MaxPriorityQueue(n => -n, a)]",
    "f = a => { const q = new PriorityQueue({ compare: (x, y) => x - y }); a.forEach(n => q.enqueue(n)); return a.map(() => q.dequeue()) }",
    "f = a => { const q = new MaxPriorityQueue(); a.forEach(n => q.enqueue(n, -n)); return a.map(() => q.dequeue().element) }",
    "f = a => { const q = new MinPriorityQueue(); a.forEach(n => q.enqueue(n)); return a.map(() => { const { element } = q.dequeue(); return element }) }",
    "f = a => { const q = new MinPriorityQueue({ priority: p => p[0] }); a.forEach(n => q.enqueue([n])); return a.map(() => q.dequeue().priority) }",
    "f = a => { const q = new MinPriorityQueue(); a.forEach(n => q.enqueue(n, 'was .element')); return a.map(() => q.dequeue()) } // not .element",
    "f = a => { const q = new MinPriorityQueue(); a.map(element => ({ element })).forEach(own => q.enqueue(own.element)); return a.map(() => q.dequeue()) }",
    "f = a => { const d = new Deque(); _.range(40).forEach(n => d.pushFront(n).pushBack(n)); return d.popBack() === 39 && d.size() === 79 && _.isEqual(d.toArray().slice(38, 42), [1, 0, 0, 1]) && _.sortBy(a) }",
    "const { flatMap, times } = require('lodash'); f = a => flatMap(_.countBy(a), (count, n) => times(count, () => +n))",
    "f = a => require('lodash/sortBy')(a) // require('@datastructures-js/trie'), new Trie()",
    "import _ from 'lodash'\nimport { MinHeap } from '@datastructures-js/heap'\nconst f = a => [...new MinHeap(_.identity, a)]",
    "class Queue { all() { return [1, 2, 3, 3, 10] } }\nfunction f(a) { for (_ of a); return new Queue().all() }",
    "class Trie { all = [1, 2, 3, 3, 10] }\nf = a => new Trie().all",
];

fn sorting() -> Workspace {
    problem("f(a: int[]) -> int[]", "[3,10,1,2,3]", "[1,2,3,3,10]")
}

/// The folder of the comparing scripts, once `npm ci` has run in it.
fn real_packages() -> Option<PathBuf> {
    let folder = support::repository().join("judge/tests/javascript-packages");
    let what = "the packages that `npm ci` installs in judge/tests/javascript-packages";
    let is_there = folder.join("node_modules").is_dir();
    (has_language("javascript") && support::available(what, is_there)).then_some(folder)
}

#[test]
fn the_sites_libraries_have_stand_ins() {
    if !has_language("javascript") {
        return;
    }
    let workspace = sorting();
    assert_accepted(&workspace, &SORTING, &[]);

    let result = workspace.submit("a.js", "f = a => _.xor(_.sortBy(a))", &[]);
    if support::available("a Node.js without a global lodash", result["verdict"] != "WA") {
        assert_contains(log(&result), "`_.xor` is not supplied");
    }
    for code in ["f = a => new Trie()", "f = a => require('@datastructures-js/trie')"] {
        let output = workspace.write("a.js", code).judge(&["submit", "p", "a.js"]);
        assert_contains(&(output.stdout + &output.stderr), "npm install @datastructures-js/trie@4");
    }
}

#[test]
fn the_stand_ins_agree_with_the_real_packages() {
    let Some(folder) = real_packages() else { return };
    for script in ["structures.cjs", "lodash.cjs"] {
        let mut command = Command::new("node");
        command.arg(folder.join(script));
        let output = Output::of(command, b"");
        assert_eq!(output.code, 0, "{}", output.stderr);
    }
}

#[test]
fn the_real_packages_serve_where_they_are_installed() {
    let Some(folder) = real_packages() else { return };
    let workspace = sorting();
    std::os::unix::fs::symlink(folder.join("node_modules"), workspace.path("node_modules"))
        .unwrap();
    assert_accepted(&workspace, &SORTING, &[]);

    let real_only = "function f(a) {
        const tree = new AvlTree((x, y) => x - y);
        return tree.insert(1).count() === 1 && new MinPriorityQueue()._heap && _(a).sortBy().value();
    }";
    for level in ["namespaces", "landlock", "limits"] {
        if support::has_level(level) {
            assert_verdict(&workspace.submit("a.js", real_only, &["--isolation", level]), "AC");
        }
    }
}

#[test]
fn a_package_is_loaded_when_it_is_named_and_only_in_the_sites_version() {
    if !has_language("javascript") {
        return;
    }
    let workspace = sorting();
    for (name, version) in [("lodash", "4.0.0"), ("@datastructures-js/priority-queue", "5.0.0")] {
        let manifest = format!(r#"{{ "name": "{name}", "version": "{version}" }}"#);
        workspace.write(&format!("node_modules/{name}/package.json"), manifest);
        workspace.write(&format!("node_modules/{name}/index.js"), "throw 'it was loaded'");
    }
    assert_accepted(&workspace, &SORTING[..1], &[]);
    assert_contains(log(&workspace.submit("a.js", "f = a => _.sortBy(a)", &[])), "it was loaded");
}

#[test]
fn programs_run_as_on_baekjoon_at_every_level() {
    if !has_language("javascript") {
        return;
    }
    let answer = "3\n".repeat(100_000);
    let workspace = Workspace::with_problem("", &[("1 2", &answer)]);
    let print =
        "const print = text => console.log(`${eval(`${text}`.replace(' ', '+'))}\\n`.repeat(1e5));";
    let solutions = [
        "print(require('fs').readFileSync('/dev/stdin')); process.exit()",
        "if (require.main === module) print(require('fs').readFileSync('./dev/stdin')); return; print('0')",
        "let text = ''; process.stdin.on('data', part => text += part).on('end', () => print(text))",
        "import readline from 'readline'\nfor await (const line of readline.createInterface(process.stdin)) print(line)",
        "for (let i = 0; i < 100; i++) process.stdout.write('3\\n'.repeat(1000)); process.exit(0)",
    ]
    .map(|code| format!("{print}\n{code}"));
    for (index, level) in ["namespaces", "landlock", "limits"].into_iter().enumerate() {
        if support::available(level, support::doctor()["levels"][index]["problem"].is_null()) {
            let solutions = solutions.each_ref().map(String::as_str);
            assert_accepted(&workspace, &solutions, &["--isolation", level]);
        }
    }
}

#[test]
fn a_failure_shows_only_the_users_frames() {
    if !has_language("javascript") {
        return;
    }
    let workspace = doubling();
    let result = workspace.submit("내 풀이.js", "function twice(n) {\n  return missing;\n}", &[]);
    let expected = "내 풀이.js:2\n  return missing;\n  ^\n\n\
        ReferenceError: missing is not defined\n    at twice (내 풀이.js:2:3)\n";
    assert_eq!(log(&result), expected);

    let result = workspace.submit("a.js", "function twice(n) { throw 'no' }", &[]);
    assert_eq!(log(&result), "Uncaught 'no'\n");
    let result = workspace.submit("a.js", "function twice(n) { return 1 + twice(n) }", &[]);
    assert_verdict(&result, "RE");
    assert_contains(log(&result), "Maximum call stack size exceeded");
    let result = workspace.submit("a.js", "function twice(n) {\n  let n;\n}", &[]);
    assert_verdict(&result, "CE");
    assert!(result["message"].as_str().unwrap().trim_end().ends_with("declared"), "{result:#}");
}

#[test]
fn garbage_does_not_count_against_the_memory_limit() {
    if !has_language("javascript") {
        return;
    }
    let manifest = "signature = 'f(n: int) -> int'\nmemory-limit = '128MB'\ntime-limit = '10s'";
    let workspace = Workspace::with_problem(manifest, &[("3000", "300")]);
    let code = "function f(n) {
        const kept = [];
        for (let i = 0; i < n; i++) kept[i % 300] = new Array(12500).fill(i);
        return kept.length;
    }";
    assert_accepted(&workspace, &[code], &[]);
}

#[test]
fn a_node_has_both_of_its_names_and_may_be_defined_anew() {
    if !has_language("javascript") {
        return;
    }
    let workspace =
        problem("f(root: NaryTreeNode) -> NaryTreeNode", "[1,null,2,3]", "[2,null,1,null,2,3]");
    let solutions = [
        "f = root => root instanceof Node && new _Node(2, [root])",
        "f = root => ({ val: 2, children: [root] })",
        "class Node { constructor(children, val) { this.children = children; this.val = val }
            above(val) { return new Node([this], val) } }
        f = root => root.above(2)",
        "class Node { constructor(key) { this.key = key } }
        f = root => 'key' in root || new _Node(new Node(2).key, [root])",
    ];
    assert_accepted(&workspace, &solutions, &[]);
    let result = workspace.submit("a.js", "f = root => new Node(2, [1])", &[]);
    assert_verdict(&result, "RE");
    assert_contains(log(&result), "not made of `_Node`s");

    let reused = "f = head => Object.assign(head, { left: null, right: new TreeNode(2) })";
    let workspace = problem("f(head: ListNode) -> TreeNode", "[1,2]", "[1,null,2]");
    assert_accepted(&workspace, &[reused], &[]);
}

#[test]
fn a_nested_integer_is_an_argument_and_an_answer() {
    if !has_language("javascript") {
        return;
    }
    let workspace = problem("f(all: NestedInteger[]) -> NestedInteger", "[1,[2,[]]]", "[[2,[]],2]");
    let code = "function f([one, list]) {
        const made = new NestedInteger();
        made.add(list);
        made.add(new NestedInteger(one.getInteger() * list.getList().length));
        return made;
    }";
    assert_accepted(&workspace, &[code], &[]);
}

#[test]
fn values_beside_a_long_integer_keep_their_kinds() {
    if !has_language("javascript") {
        return;
    }
    let all = r#"[[],"a\"],é",-0.5,null,true,[-9223372036854775807,18446744073709551617,7]]"#;
    let code =
        "f = all => all[5][0] === -9223372036854775807n && all[5][1] === 2n ** 64n + 1n && all";
    assert_accepted(&problem("f(all: any[]) -> any[]", all, all), &[code], &[]);
    let workspace = problem("f(all: float[]) -> bool", "[Infinity,9007199254740993,1e-7]", "true");
    assert_accepted(
        &workspace,
        &["f = ([a, b, c]) => a === 1 / 0 && b === 2 ** 53 && c === 1e-7"],
        &[],
    );
}

#[test]
fn an_api_is_curried_or_global_and_exact() {
    if !has_language("javascript") {
        return;
    }
    let manifest = "signature = 'f(n: int) -> bool'\ninput = 'n: int, big: long'
        api = [{ signature = 'isOver(a: int) -> bool', gives = 'big + a > big + 1' }]";
    let workspace = Workspace::with_problem(manifest, &[("2, 9007199254740993000", "true")]);
    let solutions = [
        "f = n => isOver(n) && !isOver(1) && !isOver(0.5)",
        "function solution(isOver) { const ask = n => isOver(n); return ask }",
        "/** @param {function} isOver() */\nvar solution = renamed => n => renamed(n)",
    ];
    assert_accepted(&workspace, &solutions, &[]);
}

#[test]
fn comments_decide_nothing() {
    if !has_language("javascript") {
        return;
    }
    let solutions = [
        "// It used to read /dev/stdin.\nconst double = value => value * 2",
        "// /** @param {bigint} n */\nconst twice = n => n * 2",
    ];
    assert_accepted(&doubling(), &solutions, &[]);
}
