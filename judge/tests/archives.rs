//! `judge test` on folders that keep a statement beside solutions.

mod support;

use serde_json::Value;
use support::{Workspace, assert_contains, has_language};

/// A statement, a solution, its verdict, and a part of its message.
type Row<'a> = (&'a str, &'a str, &'a str, &'a str);

/// Grades one folder for each row, in one run.
#[track_caller]
fn assert_rows(rows: &[Row]) {
    assert_rows_in("python", "py", rows);
}

#[track_caller]
fn assert_rows_in(language: &str, extension: &str, rows: &[Row]) {
    if !has_language(language) {
        return;
    }
    let archive = Workspace::empty();
    for (index, (statement, code, ..)) in rows.iter().enumerate() {
        archive
            .write(&format!("{index}/README.md"), statement)
            .write(&format!("{index}/a.{extension}"), code);
    }
    let (_, report) = archive.json(&["test", "."]);
    let results = report["results"].as_array().unwrap();
    assert_eq!(results.len(), rows.len(), "{report:#}");
    for ((statement, _, verdict, message), result) in rows.iter().zip(results) {
        assert_eq!(result["verdict"], *verdict, "{statement}\n{result:#}");
        assert_contains(result["message"].as_str().unwrap_or_default(), message);
    }
}

/// Wording, the example's answer, what the solution returns, and its verdict.
#[track_caller]
fn assert_answers(rows: &[(&str, &str, &str, &str)]) {
    let texts = rows.iter().map(|(wording, answer, returned, _)| {
        let page = format!("<p>{wording}</p>\n<pre>\nInput: n = 1\nOutput: {answer}\n</pre>\n");
        (page, format!("def f(n):\n    return {returned}\n"))
    });
    let texts: Vec<_> = texts.collect();
    let rows = texts.iter().zip(rows).map(|((page, code), row)| (&**page, &**code, row.3, ""));
    assert_rows(&rows.collect::<Vec<_>>());
}

#[test]
fn order_is_free_only_where_the_wording_frees_it() {
    assert_answers(&[
        ("Return the digits.", "[1,2]", "[2,1]", "WA"),
        ("You may return the answer in any order.", "[1,2]", "[2,1]", "AC"),
        ("You may return the answer in any order.", "[1,2]", "[2,2]", "WA"),
        ("The order that the days are returned in does not matter.", "[1,2]", "[2,1]", "AC"),
        ("你可以按任意顺序返回答案。", "[1,2]", "[2,1]", "AC"),
        ("순서에 상관없이 return 하세요.", "[1,2]", "[2,1]", "AC"),
        ("You may visit the rooms in any order. Return the times.", "[1,2]", "[2,1]", "WA"),
        ("Return the permutations in any order.", "[[1,2],[2,1]]", "[[2,1],[1,2]]", "AC"),
        ("Return the paths in any order.", "[[1,2],[3]]", "[[2,1],[3]]", "WA"),
        ("Return all subsets in any order.", "[[1,2],[3]]", "[[3],[2,1]]", "AC"),
        ("Return all the words.", "[1,2]", "[2,1]", "SKIP"),
        ("Return all the words.", "[1,2]", "[3,1]", "WA"),
    ]);
}

#[test]
fn floats_get_the_stated_tolerance_or_the_default() {
    assert_answers(&[
        ("Return the mean.", "0.33333", "1 / 3", "AC"),
        ("Return the mean.", "0.33333", "0.334", "WA"),
        ("Answers within 10<sup>-2</sup> are accepted.", "0.33333", "0.334", "AC"),
        ("Answers within 10<sup>-9</sup> are accepted.", "0.33333", "1 / 3", "AC"),
        ("Return the count.", "1000000", "1000001", "WA"),
    ]);
}

#[test]
fn another_valid_answer_is_skipped_and_a_single_one_is_not() {
    assert_answers(&[
        ("If there are several, return any of them.", "[1]", "[1]", "AC"),
        ("If there are several, return any of them.", "[1]", "[2]", "SKIP"),
        ("Note that \"ba\" is also a valid answer.", "\"ab\"", "'ba'", "SKIP"),
        ("If there are several, return the smallest.", "[1]", "[2]", "WA"),
        ("If there is more than one possible answer, return the least.", "[1]", "[2]", "WA"),
        ("Return the index to any of the peaks.", "1", "2", "SKIP"),
        ("Return the size of any such group.", "1", "2", "SKIP"),
        ("Either 1 or 2 is the nearest.", "1", "2", "SKIP"),
        ("One possible answer is [1,2].", "[1,2]", "[2,3]", "SKIP"),
        ("Find any list of digits that satisfies both.", "[1,2]", "[2,3]", "SKIP"),
        ("Return the length of any valid path.", "3", "4", "WA"),
        ("Return them in any order. [2,1] is also accepted.", "[1,3]", "[1,2]", "WA"),
        ("Return it in any order. [1,4], [2,3] are also accepted.", "[0,5]", "[2,3]", "SKIP"),
    ]);
}

#[test]
fn the_code_and_the_examples_give_the_signature() {
    let tree = "<p>A binary tree.</p><pre>Input: root = [1,null,2]\nOutput: 2</pre>";
    let design =
        "<pre>Input\n[\"Box\",\"get\"]\n[[4],[]]\nOutput\n[null,4]\nExplanation\nIt holds 4.</pre>";
    let table = "<h5>입출력 예</h5><table><tr><th>s</th><th>n</th><th>result</th></tr>\
        <tr><td>ab</td><td>150,000</td><td>ab150000</td></tr><tr><td>12</td><td>3</td><td>123</td></tr></table>";
    let helpers = "class Solution:\n    def twice(self, x):\n        return 2 * x\n    \
        def run(self, other):\n        return self.twice(other) + 1\n";
    assert_rows(&[
        (tree, "def f(root):\n    return root.right.val\n", "AC", ""),
        (
            design,
            "class Box:\n    def __init__(self, v):\n        self.v = v\n    def get(self):\n        return self.v\n",
            "AC",
            "",
        ),
        (
            "Input\n[\"Box\",\"get\"]\n[[],[null]]\nOutput\n[null,4]",
            "class Box:\n    def get(self):\n        return 4\n",
            "AC",
            "",
        ),
        (table, "def solution(s, n):\n    return s + str(n)\n", "AC", ""),
        ("Input: n = 1\nOutput: 3", helpers, "AC", ""),
        ("Example 1:\nInput:\n1\nOutput:\n3\n", helpers, "AC", ""),
        ("Say:\n\nInput: n = 7\n\nExample 1:\nInput: n = 1\nOutput: 3", helpers, "AC", ""),
        (
            "Input: n = 1\nOutput: 3\n\nFollow-up Example:\nInput: n = 1, k = 3\nOutput: 4",
            helpers,
            "AC",
            "",
        ),
        ("Input: n = 1\nOutput: 3\nExplanation:\nexpected: [1,2]", helpers, "AC", ""),
        ("Input: b = 1, a = 5\nOutput: 4", "def f(a, b):\n    return a - b\n", "AC", ""),
        (
            "Input: a = [1,2]\nOutput: [2,1]",
            "def f(a: list[int]) -> None:\n    a.reverse()\n",
            "AC",
            "",
        ),
        ("Input: a = [7,7]\nOutput: 1, a = [7,_]", "def f(a):\n    return 1\n", "AC", ""),
        ("Input: a = [7,7]\nOutput: 1, a = [7,_]", "def f(a):\n    return 2\n", "WA", ""),
    ]);
}

#[test]
fn what_cannot_be_judged_is_skipped_with_its_reason() {
    let identity = "def f(n):\n    return n\n";
    let listed = "Input: n = [1]\nOutput: 1";
    let ring = "You are given a circular linked list.\n\nInput: n = [1]\nOutput: 1";
    let baekjoon = "### 입력\n<p>1 ≤ N ≤ 9</p>\n\n### 출력\n<p>예제 출력 1처럼 출력한다.</p>\n";
    assert_rows(&[
        (
            "Input: n = 1\nOutput: meets at node 1",
            identity,
            "SKIP",
            "README.md:2: `meets at node 1` is prose",
        ),
        (
            "Input: n = 5, bad = 4\nOutput: 4",
            identity,
            "SKIP",
            "takes 1 argument and the examples give 2",
        ),
        (
            "Input: n = [1]\nOutput: 1",
            "def f(n: 'Reader') -> int:\n    return 1\n",
            "SKIP",
            "`Reader`",
        ),
        (
            "Input: n = 1\nOutput: 1",
            "# The peek API is already defined for you.\ndef f(n):\n    return peek(n)\n",
            "SKIP",
            "an API",
        ),
        (listed, "def f(n: Optional['Stripe']):\n    return n.get()\n", "SKIP", "`Stripe`"),
        (listed, "def f(n: 'BigBox'):\n    return n.get()\n", "SKIP", "`BigBox`"),
        (listed, "def f(n: Optional[object]):\n    return n.get()\n", "SKIP", "`object`"),
        (ring, "def f(n: ListNode):\n    return n.next.val\n", "SKIP", "a ring"),
        (
            "Example 1:\nInput:\n+---+\n| a |\n+---+\nOutput:\n+---+\n| a |\n+---+\n",
            identity,
            "SKIP",
            "is not a value",
        ),
        (
            "Input: a = [1], b = [2]\nOutput: 2",
            "class Vector:\n    def times(self, other):\n        return 2\n",
            "SKIP",
            "how to use the class `Vector`",
        ),
        (baekjoon, "print(input())\n", "SKIP", "no example"),
    ]);
}

#[test]
fn javascript_that_the_site_drives_itself_is_skipped() {
    let (one, two) = ("Input: n = 1\nOutput: 1", "Input: n = 1, at = 0\nOutput: 1");
    let withheld = format!("Note that `at` is not passed as a parameter.\n\n{two}");
    let codec = format!("Encode a number, and decode it again.\n\n{one}");
    let documented = "/**\n * @param {number} n\n * @param {number} at\n */\nvar f = n => n";
    let rows = [
        (codec.as_str(), "var encode = n => `${n}`\nvar decode = text => +text", "AC", ""),
        (one, "var encode = n => -n\nvar decode = n => -encode(n)", "AC", ""),
        (one, "/** @param {function} ask */\nvar f = ask => n => ask(n)", "SKIP", "`function`"),
        (one, "Number.prototype.same = function () { return this }", "SKIP", "built-in class"),
        (&withheld, documented, "SKIP", "does not pass"),
        (two, documented, "AC", ""),
    ];
    assert_rows_in("javascript", "js", &rows);
}

const GRAPH: &str =
    "Input: rows = [[2,3],[1],[1]]\nOutput: [[2,3],[1],[1]]\n\nInput: rows = []\nOutput: []";
const RANDOM: &str = "Input: head = [[7,null],[8,0]]\nOutput: [[7,null],[8,0]]";
const NARY: &str = "Input: root = [1,null,2,3,null,null,4,5]\nOutput: [0,2]";
const NESTED: &str = "Input: items = [1,[2,[3]]]\nOutput: 2";
const ABSENT: &str = "Input: root = [1,2], node = 9\nOutput: 9";

#[test]
fn python_gets_the_sites_other_classes() {
    let code = |field: &str, body: &str| {
        format!("# self.{field}\ndef f(node: 'Optional[Node]') -> 'Node':\n    return {body}\n")
    };
    let random = |body| code("next, self.random", body);
    assert_rows(&[
        (GRAPH, &code("neighbors", "deepcopy(node)"), "AC", ""),
        (GRAPH, &code("neighbors", "node and Node(1, node.neighbors)"), "WA", ""),
        (
            RANDOM,
            &random("(lambda a: setattr(a, 'next', Node(8, None, a)) or a)(Node(7))"),
            "AC",
            "",
        ),
        (RANDOM, &random("Node(7, Node(8, None, node))"), "WA", ""),
        (RANDOM, &random("node"), "WA", ""),
        (
            NARY,
            "def f(root: Node):\n    return [len(n.children) for n in root.children]\n",
            "AC",
            "",
        ),
        (NARY, &code("children", "node"), "WA", ""),
        (&format!("A binary tree.\n\n{NARY}"), &code("children", "node"), "SKIP", "`Node`"),
        (
            NESTED,
            "def f(a: List[NestedInteger]):\n    return a[1].getList()[0].getInteger()\n",
            "AC",
            "",
        ),
        (ABSENT, "def f(root: TreeNode, node: TreeNode):\n    return node.val\n", "AC", ""),
    ]);
}

#[test]
fn javascript_gets_the_sites_other_classes() {
    let code = |kind: &str, returns: &str, body: &str| {
        format!("/**\n * @param {{{kind}}} a\n * @return {{{returns}}}\n */\nvar f = a => {body}")
    };
    let copy = |body| code("_Node", "_Node", body);
    let absent =
        "/**\n * @param {TreeNode} a\n * @param {TreeNode} b\n */\nvar f = (a, b) => b.val";
    let rows: [Row; 7] = [
        (GRAPH, &copy("a?.neighbors && structuredClone(a)"), "AC", ""),
        (GRAPH, &copy("a && new _Node(1, a.neighbors)"), "WA", ""),
        (RANDOM, &copy("a.next.random && structuredClone(a)"), "AC", ""),
        (RANDOM, &copy("new Node(7, new Node(8, null, a.next.random))"), "WA", ""),
        (NARY, &code("Node", "number[]", "a.children.map(n => n.children.length)"), "AC", ""),
        (NESTED, &code("NestedInteger[]", "number", "a[1].getList()[0].getInteger()"), "AC", ""),
        (ABSENT, absent, "AC", ""),
    ];
    assert_rows_in("javascript", "js", &rows);
}

/// Code that copies the two examples, with `NEW` for the first node's copy, and counts children.
#[track_caller]
fn assert_site_nodes(
    [language, extension]: [&str; 2],
    [graph, random, nary]: [&str; 3],
    new: &str,
) {
    let codes = [graph, random].map(|code| [code.replace("NEW", new), code.replace("NEW", "a")]);
    let [[graph, same_graph], [random, same_list]] = &codes;
    let rows: [Row; 5] = [
        (GRAPH, graph, "AC", ""),
        (GRAPH, same_graph, "WA", ""),
        (RANDOM, random, "AC", ""),
        (RANDOM, same_list, "WA", ""),
        (NARY, nary, "AC", ""),
    ];
    assert_rows_in(language, extension, &rows);
}

#[test]
fn compiled_languages_get_the_sites_other_nodes() {
    let java = [
        "class Solution { Node f(Node a) { if (a == null) return a; Node b = NEW;
            b.neighbors = List.of(new Node(2, List.of(b)), new Node(3, List.of(b))); return b; } }",
        "class Solution { Node f(Node a) { Node b = NEW;
            b.next = new Node(8, null, a.next.random == a ? b : null); return b; } }",
        "class Solution { int[] f(Node a) {
            return a.children.stream().mapToInt(b -> b.children.size()).toArray(); } }",
    ];
    assert_site_nodes(["java", "java"], java, "new Node(a.val)");
    let go = [
        "func f(a *Node) *Node { if a == nil { return a }; b := NEW
            b.Neighbors = []*Node{{2, []*Node{b}}, {3, []*Node{b}}}; return b }",
        "func f(a *Node) *Node { if a.Next.Random != a { return nil }; b := NEW
            b.Next = &Node{8, nil, b}; return b }",
        "func f(a *Node) []int { return []int{len(a.Children[0].Children), len(a.Children[1].Children)} }",
    ];
    assert_site_nodes(["go", "go"], go, "&Node{Val: a.Val}");
    let cpp = [
        "Node* f(Node* a) { if (!a) return a; Node* b = NEW;
            b->neighbors = {new Node(2, {b}), new Node(3, {b})}; return b; }",
        "Node* f(Node* a) { Node* b = NEW;
            b->next = new Node(8, nullptr, a->next->random == a ? b : nullptr); return b; }",
        "vector<size_t> f(Node* a) { return {a->children[0]->children.size(), a->children[1]->children.size()}; }",
    ];
    assert_site_nodes(["cpp", "cpp"], cpp, "new Node(a->val)");
}

#[test]
fn programs_are_graded_on_samples() {
    let sample = "예제 입력 1\n```\n1 2\n```\n예제 출력 1\n```\n3\n```\n";
    let several = format!("답이 여러 개면 아무거나 출력한다.\n\n{sample}");
    assert_rows(&[
        (sample, "print(sum(map(int, input().split())))\n", "AC", ""),
        (sample, "print(4)\n", "WA", ""),
        (
            "## 입력 예제1\n1 <br>\n2\n## 출력예제1\n12\n",
            "print(input().strip() + input())\n",
            "AC",
            "",
        ),
        (&several, "print(4)\n", "SKIP", "several answers"),
        ("<p>출력 예시</p><pre>a&amp;b\n</pre>", "print('a&b')\n", "AC", ""),
    ]);
}

#[test]
fn an_archive_is_searched_filtered_and_left_as_it_was() {
    if !has_language("python") {
        return;
    }
    let (archive, folder) = (Workspace::empty(), "프로그래머스/1/12.\u{2005}두\u{2005}배");
    let files = [
        ("README.md", "# My solutions\n"),
        ("tool.py", "raise SystemExit(1)\n"),
        (&format!("{folder}/README.md"), "입출력 예\n\nn\tresult\n1\t2\n"),
        (&format!("{folder}/두 배.py"), "def solution(n):\n    return 2 * n\n"),
        ("sql/README.md", "# Rows\n"),
        ("sql/rows.sql", "SELECT 1\n"),
    ];
    files.iter().for_each(|(name, text)| _ = archive.write(name, text));
    let entries = || walkdir::WalkDir::new(archive.root()).into_iter().count();
    let before = entries();
    let output = archive.judge(&["test", "."]);
    assert_eq!(output.code, 0, "{output:?}");
    assert_contains(&output.stdout, "SQL");
    assert_contains(&output.stdout, "python   1 AC");
    let (_, report) = archive.json(&["test", ".", "--language", "python"]);
    let verdicts: Vec<&Value> =
        report["results"].as_array().unwrap().iter().map(|it| &it["verdict"]).collect();
    assert_eq!(verdicts, ["AC"]);
    assert_eq!(archive.judge(&["test", "sql"]).code, 2);
    assert_eq!(entries(), before);
}
