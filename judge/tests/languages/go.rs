//! What Go solutions do beyond the conformance suite.

use crate::support::{Workspace, assert_contains, assert_verdict, has_language};
use crate::{Language, log, message};

const GO: Language = Language("go");

#[test]
fn imports_are_completed_around_the_solutions_own_names() {
    if !has_language("go") {
        return;
    }
    let code = r#"package main; import ("os"; m "math"; "sort"; "github.com/some/unused")
import "container/list"

var (
	first, heap = 0, box{}
)

type box struct{ Size int }

func main() { fmt.Println("a leftover test") }

func solution(n int) int {
	list, time := box{n}, box{len(strings.Fields("a"))}
	return int(m.Abs(-1)) * (list.Size + time.Size + heap.Size)
}"#;
    assert_verdict(&GO.twice(code), "AC");
}

#[test]
fn a_program_keeps_gos_rules_unless_it_lacks_a_package_clause() {
    if !has_language("go") {
        return;
    }
    let main = "func main() { fmt.Println(\"안녕\") }";
    assert_verdict(&GO.grade("", ("", "안녕"), main), "AC");
    let result = GO.grade(
        "",
        ("", "안녕"),
        &format!("package main\n\nimport (\n\"fmt\"\n\"os\"\n)\n{main}"),
    );
    assert_verdict(&result, "CE");
    assert_contains(message(&result), "my answer.go:5: \"os\" imported and not used");
}

#[test]
fn a_package_outside_the_standard_library_is_named() {
    if !has_language("go") {
        return;
    }
    let result = GO
        .twice("\nimport \"example.com/sums\"\nfunc solution(n int) int { return sums.Twice(n) }");
    assert_verdict(&result, "CE");
    assert_contains(message(&result), "line 2: package \"example.com/sums\" is not in");
}

#[test]
fn arguments_arrive_in_the_declared_types() {
    if !has_language("go") {
        return;
    }
    let code = "func f(a, b [][]rune, pair [2]uint16, p *[]float32, big *big.Int, v interface{}, rest ...int) ([]any, error) {
        return []any{string(a[0][1]) + string(b[0]), pair, p, big.Neg(big), v, rest}, nil
    }";
    let signature =
        "f(a: string[], b: char[][], c: int[], d: float[], e: any, f: any, g: int[]) -> any[]";
    let input = r#"["가\""], [["나"]], [1,2], [0.1], 100000000000000000000, [1,"x",null,2.5], [3]"#;
    let answer = r#"["\"나",[1,2],[0.1],-100000000000000000000,[1,"x",null,2.5],[3]]"#;
    assert_verdict(&GO.grade(signature, (input, answer), code), "AC");
}

#[test]
fn the_signature_tells_letters_from_small_integers() {
    if !has_language("go") {
        return;
    }
    let code = "func f(runes []rune) []rune { return runes }";
    assert_verdict(&GO.grade("f(a: int[]) -> int[]", ("[65]", "[65]"), code), "AC");
    assert_verdict(&GO.grade("f(a: char[]) -> char[]", (r#"["A"]"#, r#"["A"]"#), code), "AC");
    let result = GO.grade("f(a: long[]) -> long[]", ("[2147483648]", "[0]"), code);
    assert_verdict(&result, "RE");
    assert_contains(log(&result), "argument 1 does not fit `[]int32`: it holds 2147483648");
}

#[test]
fn a_design_types_helpers_are_not_its_operations() {
    if !has_language("go") {
        return;
    }
    let code = "type ( Bag []int; other struct{} )
    func NewOther() other { return other{} }
    func Constructor(root *TreeNode) *Bag { return &Bag{root.Left.Val} }
    func (b *Bag) put(done chan bool) {}
    func (b *Bag) Put(n int) []int { *b = append(*b, n); return *b }
    func (b Bag) Clear() { clear(b) }";
    let case = (r#"["Bag","put","clear"] [[[1,2]],[7],[]]"#, "[null,[2,7],null]");
    assert_verdict(&GO.grade("class Bag", case, code), "AC");
}

#[test]
fn a_cycle_in_the_answer_is_reported_and_a_shared_subtree_is_not() {
    if !has_language("go") {
        return;
    }
    let code = "func f(n int) (root *TreeNode) {
        for i := 0; i < n; i++ { root = &TreeNode{7, root, root} }
        if n == 1 { root.Right = root }
        return
    }";
    let result = GO.grade("f(n: int) -> TreeNode", ("1", "[7]"), code);
    assert_verdict(&result, "RE");
    assert_contains(log(&result), "the returned tree has a cycle");
    let full = format!("[{}7]", "7,".repeat((1 << 18) - 2));
    assert_verdict(&GO.grade("f(n: int) -> TreeNode", ("18", &full), code), "AC");
}

#[test]
fn a_struct_of_any_name_with_the_fields_is_a_node_and_a_helper_is_not() {
    if !has_language("go") {
        return;
    }
    let code = "type Node struct { kids [26]*Node }
    type Twig struct { depth int; right, left *Twig; Value int64 }
    func f(root *Twig) *ListNode { return &ListNode{int(root.left.Value) + len(Node{}.kids), nil} }";
    assert_verdict(&GO.grade("f(root: TreeNode) -> ListNode", ("[1,2,3]", "[28]"), code), "AC");
    let own = "type Node struct { Children []*Node; seen bool; Val int }
    func f(root *Node) *Node { return root.Children[0] }";
    let case = ("[1,null,2,3,null,4,5]", "[2,null,4,5]");
    assert_verdict(&GO.grade("f(root: NaryTreeNode) -> NaryTreeNode", case, own), "AC");
}

#[test]
fn nested_integers_are_arguments_and_answers() {
    if !has_language("go") {
        return;
    }
    let code = "func f(list []*NestedInteger) *NestedInteger {
        all, sum := &NestedInteger{}, NestedInteger{}
        sum.SetInteger(list[0].GetInteger() + len(list[1].GetList()))
        all.Add(sum)
        all.Add(*list[1])
        return all
    }";
    let signature = "f(list: NestedInteger[]) -> NestedInteger";
    assert_verdict(&GO.grade(signature, ("[5,[[],-1]]", "[7,[[],-1]]"), code), "AC");
}

#[test]
fn a_files_own_stand_ins_for_the_sites_types_are_never_judged() {
    if !has_language("go") {
        return;
    }
    let api = "input = 'values: int[]'
        api = [{ signature = 'Row.get(index: int) -> int', gives = 'values[index]' }]";
    let problem = |signature: &str| {
        Workspace::with_problem(&format!("signature = '{signature}'\n{api}"), &[("[4,7]", "7")])
    };
    let objects = [
        "func f(row *Row) int { if row == nil { return 0 }; return row.Get(1) }",
        "type Row interface { get(int) int }\nfunc f(row Row) int { return row.get(1) }",
        "type Row struct { own []int }
        func (r *Row) get(index int) int { return r.own[index] }
        func f(row *Row) int { return row.get(1) }
        func main() { f(&Row{[]int{1, 2}}) }",
    ];
    problem("f(row: Row) -> int").assert_all_accepted("go", &objects, &[]);
    let free = "func get(index int) int { return 0 }\nfunc f() int { return get(1) }";
    problem("f() -> int").assert_all_accepted("go", &[free], &[]);
    let nested = "type NestedInteger struct{}\nfunc f(list []*NestedInteger) int { return 1 }";
    assert_verdict(&GO.grade("f(list: NestedInteger[]) -> int", ("[1]", "1"), nested), "SKIP");
}

#[test]
fn the_marked_region_of_a_leetgo_file_gets_its_imports_again() {
    if !has_language("go") {
        return;
    }
    let code = r#"package main

import (
	"strings"
	"sync/atomic"

	. "github.com/j178/leetgo/testutils/go"
)

// @lc code=begin

func solution(n int) int { return len(strings.Repeat("ab", int(atomic.AddInt32(new(int32), 1)))) }

// @lc code=end

func main() { println(Serialize(solution(1))) }
"#;
    assert_verdict(&GO.twice(code), "AC");
}

#[test]
fn starters_compile() {
    if !has_language("go") {
        return;
    }
    let function = "Input: root = [1,null,2], type = \"a\", nil = [[2]]\nOutput: 1\n";
    let design = r#"Input: ["Box","go","clear"] [[1],["a",[2]],[]]
Output: [null,true,null]"#;
    for (example, verdicts) in [(function, &["WA"][..]), (design, &["WA", "RE"])] {
        let workspace = Workspace::empty();
        workspace.write("page.md", format!("# Box\n\nA binary tree.\n\nExample 1:\n{example}"));
        assert_eq!(workspace.judge(&["new", "p", "--from", "page.md", "--lang", "go"]).code, 0);
        let (_, report) = workspace.json(&["run", "p"]);
        let result = &report["results"][0];
        assert!(verdicts.iter().any(|verdict| result["verdict"] == *verdict), "{result:#}");
    }
}

#[test]
fn errors_keep_their_lines_and_columns() {
    if !has_language("go") {
        return;
    }
    let result = GO.twice("func solution(n int) int { return m + len(sort.IntSlice{}) }");
    assert_eq!(message(&result).trim(), "my answer.go:1:35: undefined: m");
    let unclosed = GO.twice("func solution(n int) int {\n\treturn n\n");
    assert_verdict(&unclosed, "CE");
    assert_contains(message(&unclosed), "my answer.go:3:");
}

#[test]
fn endless_recursion_is_a_short_stack_overflow() {
    if !has_language("go") {
        return;
    }
    let result = GO.twice("func solution(n int) int { return solution(n+1) + 1 }");
    assert_verdict(&result, "RE");
    assert_contains(log(&result), "stack overflow");
    assert!(
        log(&result).ends_with("main.solution(...)\n\tmy answer.go:1\n... and so on\n"),
        "{result:#}"
    );
    assert!(log(&result).lines().count() < 10, "{result:#}");
}

#[test]
fn memory_is_limited_by_what_is_live() {
    if !has_language("go") {
        return;
    }
    let nearly_all = "func solution(n int) int {
        kept := bytes.Repeat([]byte{1}, 200<<20)
        for i := 0; i < 2000; i++ { kept[i] += bytes.Repeat([]byte{1}, 100000+i)[i] }
        return int(kept[len(kept)-1]) + n
    }";
    assert_verdict(&GO.twice(nearly_all), "AC");
    assert_verdict(
        &GO.twice("func solution(n int) int { return len(make([]byte, n<<45)) }"),
        "MLE",
    );
}

#[test]
fn a_closure_recurses_a_million_deep() {
    if !has_language("go") {
        return;
    }
    let code = "func solution(n int) int {
        next := make([][]int, n+1)
        for i := 0; i < n; i++ { next[i] = []int{i + 1} }
        var depth func(int, int) int
        depth = func(u, parent int) (deepest int) {
            for _, v := range next[u] { if v != parent { deepest = max(deepest, depth(v, u)+1) } }
            return
        }
        return depth(0, -1)
    }";
    assert_verdict(&GO.grade("solution(n: int) -> int", ("1000000", "1000000"), code), "AC");
}

#[test]
fn the_sorted_tree_of_gods_agrees_with_a_sorted_slice() {
    if !has_language("go") {
        return;
    }
    let code = "func levels(node *redblacktree.Node[int, int]) int {
        if node == nil { return 0 }
        return 1 + max(levels(node.Left), levels(node.Right))
    }
    func solution(n int) int {
        tree, sorted, random := redblacktree.New[int, int](), []int{}, rand.New(rand.NewSource(1))
        queue := priorityqueue.New[int]()
        for step := 0; step < 20000; step++ {
            key := random.Intn(500)
            index, has := slices.BinarySearch(sorted, key)
            above, hasAbove := tree.Ceiling(key)
            below, hasBelow := tree.Floor(key - 1)
            if hasAbove != (index < len(sorted)) || hasAbove && above.Key != sorted[index] { return -1 }
            if hasBelow != (index > 0) || hasBelow && below.Value != -sorted[index-1] { return -2 }
            if has { tree.Remove(key); sorted = slices.Delete(sorted, index, index+1) } else {
                tree.Put(key, -key); sorted = slices.Insert(sorted, index, key) }
            if tree.Size() != len(sorted) || levels(tree.Root) > 12 { return -3 }
            queue.Enqueue(key)
        }
        for _, key := range queue.Values() { if least, _ := queue.Dequeue(); least != key { return -4 } }
        for place := tree.Iterator(); place.Next(); sorted = sorted[1:] {
            if place.Key() != sorted[0] { return -5 }
            tree.Remove(place.Key())
        }
        return 2*n + tree.Size() + len(sorted)
    }";
    assert_verdict(&GO.twice(code), "AC");
}

#[test]
fn gods_is_untyped_in_its_first_version_and_skipped_where_the_judge_lacks_it() {
    if !has_language("go") {
        return;
    }
    let code = r#"import stacks "github.com/emirpasic/gods/stacks/arraystack"
    func f(n int) []any {
        table, set, stack := treemap.NewWith(utils.StringComparator), treeset.NewWithIntComparator(3, 1, 3), stacks.New()
        table.Put("b", 2)
        missing, _ := table.Floor("a")
        _, value := table.Ceiling("a")
        stack.Push(1); stack.Push("top")
        top, _ := stack.Pop()
        return []any{missing, value, set.Values(), set.Contains(1, 2), top, stack.Size()}
    }"#;
    assert_verdict(
        &GO.grade("f(n: int) -> any[]", ("1", r#"[null,2,[1,3],false,"top",1]"#), code),
        "AC",
    );
    let result =
        GO.twice("func solution(n int) int { return btree.NewWithIntComparator(3).Size() }");
    assert_verdict(&result, "SKIP");
    assert_contains(message(&result), "`btree`");
    let calling = |set: &str, method: &str| {
        GO.twice(&format!(
            "func solution(n int) int {{ s := treeset.{set}; return s.{method}(s).Size() }}"
        ))
    };
    assert_verdict(&calling("New[int]()", "Union"), "SKIP");
    assert_verdict(&calling("NewWithIntComparator()", "Union"), "SKIP");
    assert_verdict(&calling("New[int]()", "Onion"), "CE");
}
