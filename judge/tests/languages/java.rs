//! What Java solutions do beyond the conformance suite.

use crate::support::{Workspace, assert_contains, assert_verdict, has_language};
use crate::{Language, log, message};
use serde_json::Value;

const JAVA: Language = Language("java");

/// The body of `int solution(int n)`, which should double 1.
fn grade_body(body: &str) -> Value {
    JAVA.twice(&format!("class Solution {{ public int solution(int n) {{\n{body}\n}} }}"))
}

#[test]
fn arguments_arrive_in_the_declared_types() {
    if !has_language("java") {
        return;
    }
    let code = "class Solution {
        static Stack<Object> f(final ArrayList<List<Character>> grid, Set<Long> set, Deque<Double> queue,
                Integer boxed[], BigInteger big, Object any, List<String>[] rows, float... rest) {
            Stack<Object> all = new Stack<>();
            Collections.addAll(all, grid.get(0).get(1), set.contains(2L), queue.peekLast(), boxed,
                big.negate(), any, rows[0].get(0), rest, new StringBuilder(\"ab\").reverse());
            return all;
        }
    }";
    let signature = "f(a: string[], b: int[], c: int[], d: int[], e: any, f: any, g: string[][], h: float[]) -> any[]";
    let input =
        r#"["a\""], [1,2], [3], [4], 100000000000000000000, [1,"x",null,2.5], [["y"]], [0.1]"#;
    let answer = r#"["\"",true,3,[4],-100000000000000000000,[1,"x",null,2.5],"y",[0.1],"ba"]"#;
    assert_verdict(&JAVA.grade(signature, (input, answer), code), "AC");
}

#[test]
fn a_value_that_does_not_fit_is_never_truncated() {
    if !has_language("java") {
        return;
    }
    let code = "class Solution { public int f(List<int[]> rows) { return 0; } }";
    for (kind, value) in [("long", "2147483648"), ("float", "1.5")] {
        let result = JAVA.grade(
            &format!("f(rows: {kind}[][]) -> int"),
            (&format!("[[{value}]]"), "0"),
            code,
        );
        assert_verdict(&result, "RE");
        assert_contains(
            log(&result),
            &format!("argument 1 does not fit `List<int[]>`: it holds {value}"),
        );
    }
}

#[test]
fn the_overload_with_the_signatures_types_is_called_even_in_a_nested_class() {
    if !has_language("java") {
        return;
    }
    let code = "package practice.day1;
    public class Main {
        enum Side { LEFT(1) { }, RIGHT(2) { }; Side(int n) { } }
        public static void main(String[] args) { System.out.println(0); }
        class Solution {
            Runnable field = new Runnable() { public void run() { } };
            public <T extends Comparable<T>> int f(T text) { return 0; }
            public int f(String[] words) { return 0; }
            public int f(java.util.List<Integer> nums) throws Exception { return nums.size(); }
            public int f(int n) { return 0; }
        }
    }";
    assert_verdict(&JAVA.grade("f(nums: int[]) -> int", ("[5,6]", "2"), code), "AC");
}

#[test]
fn a_design_class_reports_each_result_as_it_was_when_returned() {
    if !has_language("java") {
        return;
    }
    let code = "class Bag extends ArrayList<Integer> {
        Bag() { }
        Bag(TreeNode root) { add(root.left.val); }
        public List<Integer> put(int n) { add(n); return this; }
        public List<Integer> put(String text) { return put(text.length()); }
    }";
    let case = (r#"["Bag","put","put","size"] [[[1,2]],[7],["abc"],[]]"#, "[null,[2,7],[2,7,3],3]");
    assert_verdict(&JAVA.grade("class Bag", case, code), "AC");
    let result = JAVA.grade("class Bag", (r#"["Bag","take"] [[],[]]"#, "[null,1]"), code);
    assert_verdict(&result, "RE");
    assert_contains(log(&result), "no `take` that takes 0 arguments");
}

#[test]
fn a_cycle_in_the_answer_is_reported_and_a_long_list_is_not() {
    if !has_language("java") {
        return;
    }
    let code = "class Solution { public ListNode f(int n) {
        ListNode last = new ListNode(7), head = last;
        for (int i = 1; i < n; i++) head = new ListNode(7, head);
        if (n == 2) last.next = head;
        return head;
    } }";
    let result = JAVA.grade("f(n: int) -> ListNode", ("2", "[7,7]"), code);
    assert_verdict(&result, "RE");
    assert_contains(log(&result), "the returned list has a cycle");
    let long = format!("[{}7]", "7,".repeat(299_999));
    assert_verdict(&JAVA.grade("f(n: int) -> ListNode", ("300000", &long), code), "AC");
}

#[test]
fn the_main_class_is_found_among_others() {
    if !has_language("java") {
        return;
    }
    let code = "package 백준.b1000;\nimport 백준.b1000.두수의합.Sum;\nimport java.util.*;
    class Scratch { public static void main(String[] args) { System.out.println(\"틀림\"); } }
    public final class 두수의합 {
        static class Sum { }
        static public void main(String... args) { // 입력
            new Thread(null, () -> System.out.println(new Scanner(System.in).next() + \"요\"), \"\", 1 << 26).start();
        }
    }";
    assert_verdict(&JAVA.grade("", ("안녕", "안녕요"), code), "AC");
}

#[test]
fn a_compile_error_on_the_first_line_quotes_it_as_written() {
    if !has_language("java") {
        return;
    }
    let line = "class Solution { public int solution(int n) { return m; } }";
    let result = JAVA.twice(line);
    assert_verdict(&result, "CE");
    let caret = " ".repeat(line.find("m;").unwrap());
    let quoted = format!("my answer.java:1: error: cannot find symbol\n{line}\n{caret}^\n");
    assert_contains(message(&result), &quoted);
}

#[test]
fn a_trace_holds_only_the_solutions_frames() {
    if !has_language("java") {
        return;
    }
    let code = "class Solution {\nstatic int[] table = new int[-1];\npublic int solution(int n) { return n; } }";
    let result = JAVA.twice(code);
    assert_verdict(&result, "RE");
    let frames: Vec<&str> = log(&result).lines().filter(|line| line.starts_with('\t')).collect();
    assert_eq!(frames, ["\tat Solution.<clinit>(my answer.java:2)"]);
}

#[test]
fn endless_recursion_is_a_short_stack_overflow() {
    if !has_language("java") {
        return;
    }
    let result = grade_body("return solution(n + 1) + 1;");
    assert_verdict(&result, "RE");
    assert_contains(log(&result), "StackOverflowError\n\tat Solution.solution(my answer.java:2)");
    assert!(log(&result).lines().count() < 10, "{result:#}");
}

#[test]
fn memory_is_limited_by_what_is_live() {
    if !has_language("java") {
        return;
    }
    let nearly_all = "byte[] kept = new byte[200 << 20]; Arrays.fill(kept, (byte) 1);
        for (int i = 0; i < 2000; i++) kept[i] += new byte[100_000 + i].length;
        return kept[kept.length - 1] + n;";
    assert_verdict(&grade_body(nearly_all), "AC");
    let garbage = "int[][] recent = new int[100][];
        for (int i = 0; i < 1000; i++) recent[i % 100] = new int[250_000];
        return 2 * n;";
    assert_verdict(&grade_body(garbage), "AC");
    let caught = "try { return new int[100_000_000].length; } catch (Throwable any) { return 2; }";
    assert_verdict(&grade_body(caught), "MLE");
}

#[test]
fn a_method_of_java_21_is_never_a_compile_error() {
    if !has_language("java") {
        return;
    }
    let result = grade_body("List<Integer> list = List.of(n, 2 * n); return list.getLast();");
    if result["verdict"] != "AC" {
        assert_verdict(&result, "SKIP");
        assert_contains(message(&result), "install a JDK, version 21 or later");
    }
    assert_verdict(&grade_body("return new HashSet<Integer>().getLast();"), "CE");
}

#[test]
fn the_solutions_own_node_may_differ_from_the_sites() {
    if !has_language("java") {
        return;
    }
    let code =
        "class Node { Node[] children; int depth; final long val; Node(long v) { val = v; } }
    class TreeNode { String name; }
    class Solution { public Node f(Node root) { return root.children[0]; } }";
    let case = ("[1,null,2,3,null,4]", "[2,null,4]");
    assert_verdict(&JAVA.grade("f(root: NaryTreeNode) -> NaryTreeNode", case, code), "AC");
}

#[test]
fn nested_integers_come_and_go_even_as_the_solutions_own_interface() {
    if !has_language("java") {
        return;
    }
    let signature = "f(items: NestedInteger[]) -> NestedInteger";
    let class = |body: &str| {
        format!(
            "class Solution {{ public NestedInteger f(List<NestedInteger> items) {{ {body} }} }}"
        )
    };
    let built = class(
        "NestedInteger all = new NestedInteger();
        all.add(items.get(1));
        all.add(new NestedInteger(items.get(0).getInteger()));
        return all;",
    );
    assert_verdict(&JAVA.grade(signature, ("[1,[2,[]]]", "[[2,[]],1]"), &built), "AC");
    let own = "interface NestedInteger {
        boolean isInteger(); Integer getInteger(); List<NestedInteger> getList();
    }";
    let code = class("return items.get(1).getList().get(0);") + own;
    assert_verdict(&JAVA.grade(signature, ("[1,[[2,[]]]]", "[2,[]]"), &code), "AC");
}

#[test]
fn a_clone_may_call_an_iterators_next() {
    if !has_language("java") {
        return;
    }
    let code = "class Solution {
        Map<Node, Node> copies = new HashMap<>();
        public Node cloneGraph(Node node) {
            if (copies.putIfAbsent(node, new Node(node.val)) == null)
                for (Iterator<Node> it = node.neighbors.iterator(); it.hasNext();)
                    copies.get(node).neighbors.add(cloneGraph(it.next()));
            return copies.get(node);
        }
    }";
    let signature = "cloneGraph(adjList: int[][]) -> int[][]";
    assert_verdict(&JAVA.grade(signature, ("[[2],[1]]", "[[2],[1]]"), code), "AC");
}

#[test]
fn a_whole_program_sees_the_property_online_judge() {
    if !has_language("java") {
        return;
    }
    let code = "class Main { public static void main(String[] args) {
        System.out.println(System.getProperty(\"ONLINE_JUDGE\") != null);
    } }";
    assert_verdict(&JAVA.grade("", ("1", "true"), code), "AC");
}

#[test]
fn an_api_reaches_any_parent_and_the_codes_own_stand_ins() {
    if !has_language("java") {
        return;
    }
    let grade = |parameter: &str, code: &str| {
        let manifest = format!(
            "time-limit = '20s'\nsignature = 'f({parameter}) -> int'\ninput = 'n: int, row: int[]'
            api = [{{ signature = 'Reader.get(index: int) -> int', gives = 'row[index]' }}]"
        );
        Workspace::with_problem(&manifest, &[("1, [5,7]", "7")]).submit("a.java", code, &[])
    };
    let inherits = "class Solution extends Other { int f(int n) { return this.get(n); } }";
    let stand_in =
        format!("package a;\nclass Other {{ int get(int i) {{ return 0; }} }}\n{inherits}");
    for code in [inherits, &stand_in, "class Solution { static int f(int n) { return get(n); } }"] {
        assert_verdict(&grade("n: int", code), "AC");
    }
    let is_passed = "class Solution { int f(Reader reader, int n) { return reader.get(n); } }";
    let with_interface = format!("interface Reader {{ int get(int index); }}\n{is_passed}");
    assert_verdict(&grade("reader: Reader, n: int", &with_interface), "AC");
    let result = grade("reader: Reader, n: int", &is_passed.replace("get(n)", "get(2)"));
    assert_verdict(&result, "RE");
    assert_contains(log(&result), "index 2, which is out of range");
}
