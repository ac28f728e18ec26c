use super::*;
use crate::problem::Signature;

fn signature(parameters: &str) -> Signature {
    Signature::parse(&format!("f({parameters}) -> int")).unwrap()
}

fn parse(parameters: &str, statements: &str) -> Result<Constraints, Unreadable> {
    Constraints::parse(&Vec::from_iter(statements.split("; ")), &signature(parameters).fields())
}

fn violation(parameters: &str, statements: &str, input: &str) -> Option<Violation> {
    let constraints =
        parse(parameters, statements).unwrap_or_else(|e| panic!("{statements}: {e:?}"));
    constraints.violation(&signature(parameters).read_input(input).unwrap().0)
}

/// Parameters, statements, an input on the edge of legal, and one just past it.
#[rustfmt::skip]
const EDGES: &[(&str, &str, &str, &str)] = &[
    ("n: int", "1 <= n <= 10^5", "100000", "100001"),
    ("n: int", "`1 ≤ n ≤ 100,000`.", "100000", "100001"),
    ("n: int", "n <= 5 * 10⁴", "50000", "50001"),
    ("n: int", "1e9 >= n > 0", "1", "0"),
    ("n: int", "-2^31 <= n <= 2^31 - 1", "-2147483648", "-2147483649"),
    ("n: long", "n <= 2**63 - 1", "9223372036854775807", "9223372036854775808"),
    ("n: int", "abs(n) < 3", "-2", "-3"),
    ("n: int", "n is odd", "-3", "4"),
    ("n: int", "n is in the range [1,100]", "100", "101"),
    ("n: int", "n in {1,200}", "200", "2"),
    ("x: float", "-100.0 < x < 100.0", "99.99", "100"),
    ("a: int[]", "1 <= a.length <= 2", "[1,2]", "[]"),
    ("a: int[]", "-10^9 <= a[i] <= 10^9", "[-1000000000]", "[0,1000000001]"),
    ("a: int[]", "1 <= a[i] <= n; n == a.size()", "[2,1]", "[3,1]"),
    ("a: int[]", "All the integers of a are unique.", "[1,2]", "[1,2,1]"),
    ("a: int[]", "a[i] != a[j]", "[1,2]", "[1,2,1]"),
    ("a: int[]", "a is sorted in non-decreasing order", "[1,1,2]", "[2,1]"),
    ("a: int[]", "a is sorted in non-increasing order", "[2,1,1]", "[1,2]"),
    ("a: int[]", "a is strictly increasing", "[1,2]", "[1,1]"),
    ("a: int[]", "a[i - 1] > a[i]", "[2,1]", "[1,2]"),
    ("a: int[]", "a[i] != a[i + 1]", "[1,2,1]", "[1,2,2]"),
    ("a: int[]", "a[i] is either 0 or 1.", "[0,1]", "[2]"),
    ("a: int[]", "some a[i] is even", "[1,2]", "[1,3]"),
    ("a: int[]", "some a[i] > 0", "[0,1]", "[]"),
    ("a: int[]", "some 1 <= a[i] <= 2", "[0,2]", "[0,3]"),
    ("g: int[][]", "some g[i][j] != 0", "[[0],[0,1]]", "[[0],[0,0]]"),
    ("s: string", "s consists of 0-9", r#""09""#, r#""0a""#),
    ("w: string[]", "w[i] consists of distinct letters", r#"["ab","ab"]"#, r#"["aa"]"#),
    ("w: string[]", "The letters in w[i] are unique", r#"["ab","ab"]"#, r#"["aa"]"#),
    ("s: string", "s has no equal neighbours", r#""aba""#, r#""abb""#),
    ("s: string", "s[0] is 1-9", r#""10""#, r#""01""#),
    ("s: string", "s has some 0-9, '+'", r#""a+""#, r#""a-""#),
    ("n: int, k: int", "k <= ceil(n / 2)", "5, 3", "4, 3"),
    ("a: int[]", "sum(a) <= 5", "[2,3]", "[3,3]"),
    ("a: int[], k: int", "1 <= k <= len(a)", "[5,5], 2", "[5,5], 3"),
    ("a: int[], n: int", "a.length == 2n", "[5,5], 1", "[5,5], 2"),
    ("a: int[], k: int", "k in a", "[5], 5", "[5], 4"),
    ("a: int[], b: int[]", "n == a.length == b.length", "[1], [2]", "[1], []"),
    ("a: int[], b: int[]", "0 <= a[i], b[j] <= 9", "[9], [0,9]", "[9], [0,10]"),
    ("g: int[][]", "m == g.length; n == g[i].length; m * n <= 4", "[[1,2],[3,4]]", "[[1,2],[3]]"),
    ("g: int[][]", "g[i][j] == g[j][i]", "[[1,2],[2,4]]", "[[1,2],[3,4]]"),
    ("g: int[][]", "all values in g are distinct", "[[1,2],[3,4]]", "[[1,2],[3,1]]"),
    ("n: int, e: int[][]", "e[i] == [u, v]; 0 <= u < v < n", "2, [[0,1]]", "2, [[0,2]]"),
    ("g: string[]", "g is rectangular", r#"["ab","cd"]"#, r#"["ab","c"]"#),
    ("g: string[]", "g[i].length == g[j].length", r#"["ab","cd"]"#, r#"["ab","c"]"#),
    ("g: string[]", "g[i][j] is '0' or '1'.", r#"["01"]"#, r#"["02"]"#),
    ("g: string[]", "sum(g[i].length) <= 3", r#"["ab","c"]"#, r#"["ab","cd"]"#),
    ("g: string[]", r#"g[i] is "up" or "down""#, r#"["up"]"#, r#"["pu"]"#),
    ("g: char[][]", "g[i][j] is a digit or '.'", r#"["1."]"#, r#"["1a"]"#),
    ("g: char[][]", "g[i][j] is a digit 1-9 or '.'", r#"["1."]"#, r#"["0."]"#),
    ("s: string", "s consists of lowercase letters 'a' and 'b'", r#""ab""#, r#""c""#),
    ("s: string", "len(s) == 2", r#""한글""#, r#""한""#),
    ("s: string", "s consists of only lowercase English letters.", r#""az""#, r#""aZ""#),
    ("s: string", "s consists of English letters, digits and spaces", r#""aZ 9""#, r#""a-""#),
    ("s: string", "s consists of a-c and \"()\"", r#""(c)""#, r#""d""#),
    ("s: string", "s contains only [A-C_]", r#""C_""#, r#""-""#),
    ("s: string", "All the characters of s are unique", r#""ab""#, r#""aba""#),
    ("s: string, t: string", "s != t", r#""a", "b""#, r#""a", "a""#),
    ("s: string, w: string[]", "s not in w", r#""a", ["b"]"#, r#""a", ["a"]"#),
    ("r: TreeNode", "The number of nodes in the tree is in the range [0, 2].", "[1,null,2]", "[1,2,3]"),
    ("r: TreeNode", "-1 <= Node.val <= 1", "[1,null,-1]", "[1,null,2]"),
    ("r: TreeNode", "depth(r) <= 2", "[1,2,3]", "[1,2,null,3]"),
    ("r: TreeNode", "r is a binary search tree", "[2,1,4,null,null,3]", "[2,1,4,null,null,0]"),
    ("h: ListNode, k: int", "The number of nodes in the list is n.; k <= n", "[1], 1", "[1], 2"),
    ("a: int[]", "1 <= n == a.length <= 2", "[1,2]", "[1,2,3]"),
    ("a: int[][], b: int[][]", "len(a[i]) == len(b[j]) == 1", "[[1]], [[1],[2]]", "[[1]], [[1],[]]"),
    ("n: int, k: int", "k <= n!", "3, 6", "3, 7"),
    ("n: int, k: int", "k <= floor(n / 2)", "5, 2", "5, 3"),
    ("n: int, k: int", "n is a multiple of k", "6, 3", "7, 3"),
    ("n: long", "n is prime", "9223372036854775783", "3215031751"),
    ("n: int", "n is a power of 3", "81", "18"),
    ("n: int, k: int", "k < digits(n)", "100, 2", "99, 2"),
    ("a: int[], k: int", "max(a[i]) <= k; min(a) >= 1", "[1,3], 3", "[4,1], 3"),
    ("a: int[], k: int", "k <= unique(a)", "[1,2,1], 2", "[1,1,1], 2"),
    ("a: int[]", "2 * repeats(a) > len(a)", "[1,2,1]", "[1,2,1,2]"),
    ("g: int[][]", "sum(g) == 9", "[[4],[5]]", "[[4],[4]]"),
    ("g: string[]", "count(g, 'S') == 1", r#"["S.",".."]"#, r#"["S.",".S"]"#),
    ("g: int[][]", "count(g, 0) >= 1", "[[1],[0]]", "[[1],[1]]"),
    ("s: string", "words(s) <= 2", r#"" a  b ""#, r#""a b c""#),
    ("k: int", "k <= 5 or k == 9", "9", "8"),
    ("a: int[]", "1 <= a[i] <= 9 or a[i] == -1", "[9,-1]", "[9,0]"),
    ("a: int, b: int, c: int, d: int", "a < b and c < d", "1, 2, 0, 1", "1, 2, 1, 1"),
    ("m: int, n: int", "1 <= m and n <= 9", "9, 1", "10, 1"),
    ("a: int[]", "0 <= a[i] < i for i >= 1", "[-1,0,1]", "[-1,0,2]"),
    ("a: int[]", "a[i] != i", "[1,0]", "[1,1]"),
    ("a: int[]", "a[i] is distinct if a[i] != 0", "[0,0,1]", "[0,1,1]"),
    ("a: int[], k: int", "a[k] == 0", "[5,0], 1", "[0,5], 1"),
    ("g: int[][]", "g[0][0] == g[m - 1][n - 1] == 0; m == len(g); n == len(g[i])", "[[0,1],[1,0]]", "[[0,0],[0,1]]"),
    ("g: string[]", "g[-1][-1] == '.'", r###"["##","#."]"###, r##"["..",".#"]"##),
    ("s: string", "s[0] is a-h; s ends with 1-8", r#""h8""#, r#""h9""#),
    ("s: string", "s does not start with \"0\"", r#""10""#, r#""01""#),
    ("s: string", "s has no leading zeros", r#""0+10""#, r#""1+01""#),
    ("d: int[]", "d has no leading zeros", "[0]", "[0,1]"),
    ("s: string", "s is trimmed; s has single spaces", r#""a b""#, r#""a  b""#),
    ("s: string", "s is balanced", r#""a([])""#, r#""([)]""#),
    ("s: string", "s is a palindrome", r#""aba""#, r#""ab""#),
    ("s: string, t: string", "s <= t", r#""9", "10""#, r#""10", "9""#),
    ("s: string", r#"s is joined from "G", "()", "(al)""#, r#""G(al)()""#, r#""G(a)""#),
    ("s: string", r#"s is words from ".-", "-""#, r#"".- -""#, r#"".--""#),
    ("s: string", r#"s is shaped like "3[a2[c]]""#, r#""9[x1[y4[z]]]""#, r#""9[x1[y]""#),
    ("r: string[]", r#"r[i] matches "{00..23}:{00..59} {0000..9999} {IN|OUT}""#, r#"["23:59 0007 IN"]"#, r#"["0:0  0 IN"]"#),
    ("s: string", r#"s matches "{1900..2100}-{01..12}-{day}""#, r#""2000-02-29""#, r#""1900-02-29""#),
    ("s: string", r#"s matches "+" or "{-2 * 10^2..200}""#, r#""-200""#, r#""-0""#),
    ("w: string[], s: string", r#"s matches "{in w}>{a-z:1..2}""#, r#"["x y"], "x y>ab""#, r#"["x y"], "x>ab""#),
    ("w: string[], s: string", r#"w has distinct first words; s matches "{key of w}""#, r#"["x y"], "x""#, r#"["x y"], "y""#),
    ("a: int[], n: int", "a is a permutation of 1..n", "[2,1], 2", "[2,1], 3"),
    ("a: int[], b: int[]", "a is a permutation of b", "[1,1,2], [2,1,1]", "[1,2,2], [2,1,1]"),
    ("a: int[], b: int[]", "a is a subset of b", "[1,1], [1,2,1]", "[2,2], [1,2,1]"),
    ("s: string, t: string", "s is a subsequence of t", r#""ac", "abc""#, r#""ca", "abc""#),
    ("s: string, t: string", "s is a substring of t", r#""bc", "abc""#, r#""ac", "abc""#),
    ("s: string, t: string", "s is spelled from t", r#""aac", "abc""#, r#""ad", "abc""#),
    ("s: string, t: string", "s shares nothing with t", r#""dd", "abc""#, r#""ad", "abc""#),
    ("a: int[]", "a is sorted and rotated", "[3,1,2]", "[2,1,3]"),
    ("a: int[]", "a is a mountain", "[1,2,1]", "[1,2,2,1]"),
    ("a: int[]", "a has each item 2 times except 1", "[1,2,1]", "[1,2,3]"),
    ("a: int[][]", "a do not overlap", "[[3,4],[1,3]]", "[[2,4],[1,3]]"),
    ("a: int[][]", "a[i][1] < a[i + 1][0]", "[[1,2],[3,4]]", "[[1,3],[3,4]]"),
    ("a: int[][]", "a[i][1] is strictly increasing", "[[9,1],[0,2]]", "[[0,1],[9,1]]"),
    ("a: int[][]", "(a[i][0], a[i][1]) is distinct", "[[1,2,0],[2,1,0]]", "[[1,2,0],[1,2,1]]"),
    ("g: int[][]", "g[i] is sorted; g has sorted columns", "[[1,3],[2,3]]", "[[1,4],[2,3]]"),
    ("g: int[][]", "g is sorted row after row", "[[1,2],[2,3]]", "[[1,3],[2,3]]"),
    ("r: TreeNode", "r is a complete tree", "[1,2,3,4]", "[1,2,3,null,4]"),
    ("r: TreeNode", "r is a full tree", "[1,2,3,null,null,4,5]", "[1,2,3,4]"),
    ("r: TreeNode", "r is a perfect tree", "[1,2,3]", "[1,2,3,4,5]"),
    ("n: int, e: int[][]", "e is a simple graph on 0..n - 1", "3, [[0,1],[2,1]]", "3, [[0,1],[1,0]]"),
    ("n: int, e: int[][]", "e is a simple directed graph on 0..n - 1", "3, [[0,1],[1,0]]", "3, [[0,1],[0,1]]"),
    ("n: int, e: int[][]", "e is a graph on 1..n", "2, [[2,2]]", "2, [[0,1]]"),
    ("n: int, e: int[][]", "e is a connected graph on 1..n", "3, [[1,2],[3,2]]", "4, [[1,2],[3,2],[1,3]]"),
    ("n: int, e: int[][]", "e is a directed acyclic graph on 1..n", "3, [[1,2],[2,3],[1,3]]", "3, [[1,2],[2,3],[3,1]]"),
    ("e: int[][]", "e is a tree on 0..len(e)", "[[0,1],[2,1]]", "[[0,1],[1,2],[0,2]]"),
    ("e: int[][]", "e is a rooted tree on 0..len(e)", "[[1,2],[0,1]]", "[[0,1],[2,1]]"),
    ("p: int[]", "p is a tree", "[1,-1,0]", "[-1,2,1]"),
    ("g: int[][]", "g is a simple symmetric adjacency list", "[[1],[0],[]]", "[[1],[],[]]"),
    ("g: int[][]", "g is a connected adjacency matrix", "[[1,7],[7,1]]", "[[1,0],[0,1]]"),
];

#[test]
fn each_form_draws_its_line_in_the_right_place() {
    for (parameters, statements, legal, illegal) in EDGES {
        assert_eq!(violation(parameters, statements, legal), None, "{statements}");
        assert!(violation(parameters, statements, illegal).is_some(), "{statements}");
    }
}

#[test]
fn a_violation_names_the_statement_and_the_item() {
    let found = violation("a: int[], n: int", "0 <= a[i] < n", "[0,7], 3").unwrap();
    assert_eq!(found.to_string(), "it breaks the constraint `0 <= a[i] < n`: a[1] is 7 and n is 3");
}

#[test]
fn what_cannot_be_read_is_refused_at_its_place() {
    let deep = format!("{}k", "(".repeat(200));
    for (statement, offset, message) in [
        ("1 <= len(numz) <= 5", 9, "`numz` is not a parameter"),
        ("1 <= nums <= 5", 5, "cannot be compared"),
        ("1 <= len(k)", 5, "has no length"),
        ("1 <= k <=", 9, "a number or a parameter"),
        ("k <= 5 or j == 9", 10, "`j` is not a parameter"),
        ("k in [0, 9]", 5, "a range or two values"),
        ("nums[i] < nums[j]", 0, "every item with every other"),
        ("nums is a tree on 2..k", 15, "from 0 or 1"),
        ("nums is a simple graph", 0, "rows of integers"),
        (r#"s matches "a{b""#, 12, "does not know this field"),
        ("k never repeats", 2, "design problem"),
        ("s is a valid expression", 7, "does not know"),
        ("s contains digits", 2, "some of its items or all"),
        ("k is distinct", 0, "needs a list"),
        ("Only one valid answer exists.", 0, "not a constraint"),
        ("5 <= k <= 1", 0, "no input can meet"),
        ("1 < 2", 0, "constants"),
        (&deep, 32, "too involved"),
    ] {
        let error = parse("nums: int[], k: int, s: string", statement).unwrap_err().error;
        assert!(error.message.contains(message), "{statement}: {error}");
        assert_eq!(error.offset, offset, "{statement}: {error}");
    }
}

#[test]
fn no_cut_of_a_statement_panics() {
    for (parameters, statements, legal, _) in EDGES {
        let arguments = signature(parameters).read_input(legal).unwrap().0;
        for (cut, _) in statements.char_indices() {
            for part in [&statements[..cut], &statements[cut..]] {
                match parse(parameters, part) {
                    Ok(constraints) => drop(constraints.violation(&arguments)),
                    Err(failure) => assert!(failure.error.offset <= part.len(), "{part}"),
                }
            }
        }
    }
}

#[test]
fn bounds_follow_relations_but_not_those_of_an_empty_list() {
    let range = |statements: &str| {
        let constraints = parse("k: int, a: int[]", statements).unwrap();
        let bounds = Bounds::of(&constraints.rules, &constraints.scope.names).unwrap();
        let range = bounds.term(&Term { measure: Measure::Value, path: Path::whole(0) });
        format!("{}..{}", range.low, range.high)
    };
    assert_eq!(range("1 <= k < len(a) <= 100"), "1..99");
    assert_eq!(range("1 <= k; 2 <= len(a); k * len(a) <= 101"), "1..50");
    assert_eq!(range("0 <= k <= 9; 0 <= a[i] < k"), "0..9");
    assert_eq!(range("0 <= k <= 9; 0 <= a[i] < k; 1 <= len(a)"), "1..9");
}

#[test]
fn a_design_is_checked_call_by_call() {
    let named = |name: &str| (name.to_owned(), crate::value::Type::Int);
    let methods = [
        ("Box", vec![named("size")]),
        ("put", vec![named("key")]),
        ("take", vec![named("key")]),
        ("peek", vec![]),
    ];
    let methods = methods.map(|(name, parameters)| (name.to_owned(), parameters)).into();
    let design = Signature::design("Box", Vec::new());
    let fields = Fields { methods, ..design.fields() };
    for (statement, legal, illegal) in [
        ("0 <= key < size", "put 2", "put 1, take 3"),
        ("calls(put, take) <= 2", "put 1, peek, take 1", "put 1, put 1, take 1"),
        (
            r#"calls(take) < calls(put) if call is "peek""#,
            "put 1, peek, take 1",
            "put 1, take 1, peek",
        ),
        ("key never repeats in put", "put 1, take 1", "put 1, put 1"),
        ("key never falls", "put 1, take 1", "put 1, take 0"),
        ("key comes from put in take", "put 1, take 1, take 1", "put 1, take 2"),
        ("key is taken from put in take", "put 1, put 1, take 1, take 1", "put 1, take 1, take 1"),
    ] {
        let constraints = Constraints::parse(&[statement], &fields).unwrap();
        let violation = |calls: &str| {
            let calls = calls.split(", ").map(|call| call.split_once(' ').unwrap_or((call, "")));
            let (names, lists): (String, String) =
                calls.map(|(name, key)| (format!(",{name:?}"), format!(",[{key}]"))).unzip();
            constraints.violation(
                &design.read_input(&format!("[\"Box\"{names}], [[3]{lists}]")).unwrap().0,
            )
        };
        assert_eq!(violation(legal), None, "{statement}");
        assert!(violation(illegal).is_some(), "{statement}");
    }
}

/// Parameters, what is declared, a line that was not understood, the examples, and one statement
/// that must be assumed and one that must not.
type Habit<'a> = (&'a str, &'a str, &'a str, &'a [&'a str], &'a str, &'a str);

#[rustfmt::skip]
const HABITS: &[Habit] = &[
    ("n: int, roads: int[][]", "2 <= n <= 99", "All the towns form a tree.", &["4, [[1,2],[3,2],[2,4]]"], "roads is a tree on 1..n", "roads is sorted"),
    ("a: int[]", "1 <= len(a) <= 9; 1 <= a[i] <= 99", "No score is a duplicate.", &["[3,5,9]"], "all values in a are distinct", "a is sorted"),
    ("n: int, lost: int[]", "1 <= n <= 30; 1 <= len(lost) <= n", "lost 번호", &["5, [2,5]"], "lost[i] <= n", "lost is sorted"),
    ("log: string[]", "1 <= len(log) <= 9", "Each has a time.", &[r#"["05:34 0961 IN","22:59 5961 OUT","06:00 0000 IN"]"#], r#"log[i] matches "{00..23}:{00..59} {0000..9999} {IN|OUT}""#, "log is sorted"),
    ("a: int[]", "1 <= len(a) <= 9", "Each mark m of a has 0 <= m <= 100.", &["[70,90]"], "1 <= a[i] <= 100", "1 <= a[i] <= 180"),
    ("g: int[][]", "n == len(g); n == len(g[i]); 0 <= g[i][j] <= 9", "g is of a fair size.", &["[[1,2],[3,4]]"], "1 <= len(g) <= 10", "len(g) <= 10"),
    ("n: int, e: int[][]", "2 <= n <= 999", "The roads make a tree.", &["3, [[1,2],[3,2]]"], "e is a tree on 1..n", "1 <= e[i][0] <= 10"),
    ("ops: string[]", "1 <= len(ops) <= 9", "Each is a command.", &[r#"["I 5","D 1","D -1","I 7","D 1","D -1"]"#], r#"ops[i] matches "D {-1|1}" or "I {1..7}""#, "ops is distinct"),
    ("s: string, c: string", "1 <= len(s) <= 9", "", &[r#""abc", "a""#], "len(c) == 1", "len(s) == 3"),
    ("a: int[]", "1 <= len(a) <= 9; 1 <= a[i] <= 99", "A solution always exists.", &["[1,2,3,4,5]"], "answer exists", "answer is the only one"),
];

#[test]
fn examples_stand_in_for_what_was_not_understood_and_for_nothing_else() {
    for (parameters, declared, unread, examples, wanted, unwanted) in HABITS {
        let inputs: Vec<_> =
            examples.iter().map(|it| signature(parameters).read_input(it).unwrap().0).collect();
        let (declared, answers) =
            (parse(parameters, declared).unwrap(), vec![crate::value::Value::Int(1); inputs.len()]);
        let hints = Hints { unread: vec![(*unread).to_owned()], ..Hints::default() };
        let assumed = assume(&declared, (&inputs, &answers), &hints);
        assert!(assumed.iter().any(|own| own == wanted), "{assumed:?}");
        assert!(!assumed.iter().any(|own| own == unwanted), "{assumed:?}");
    }
    let whole = parse("a: int[]", "1 <= len(a) <= 9; 1 <= a[i] <= 99").unwrap();
    let sorted = signature("a: int[]").read_input("[1,2,3,4,5,6]").unwrap().0;
    assert_eq!(assume(&whole, (&[sorted], &[]), &Hints::default()), [""; 0]);
}
