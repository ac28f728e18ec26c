use super::*;
use crate::problem::Signature;

fn signature(parameters: &str) -> Signature {
    Signature::parse(&format!("f({parameters}) -> int")).unwrap()
}

fn parse(parameters: &str, statements: &str) -> Result<Constraints, Unreadable> {
    signature(parameters).constraints(&statements.split("; ").collect::<Vec<_>>())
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
        ("k <= 5 or k == 9", 7, "its end"),
        ("k in [0, 9]", 5, "a range or two values"),
        ("nums[i] < nums[j]", 0, "every item with every other"),
        ("nums[k] == 0", 5, "index"),
        ("nums is sorted and rotated", 15, "its end"),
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
        let bounds = Bounds::of(&constraints.rules, &constraints.parameters).unwrap();
        let range = bounds.term(&Term { measure: Measure::Value, path: Path::whole(0) });
        format!("{}..{}", range.low, range.high)
    };
    assert_eq!(range("1 <= k < len(a) <= 100"), "1..99");
    assert_eq!(range("1 <= k; 2 <= len(a); k * len(a) <= 101"), "1..50");
    assert_eq!(range("0 <= k <= 9; 0 <= a[i] < k"), "0..9");
    assert_eq!(range("0 <= k <= 9; 0 <= a[i] < k; 1 <= len(a)"), "1..9");
}
