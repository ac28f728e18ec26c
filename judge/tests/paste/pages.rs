//! Function problems from copied pages.

use crate::support::{Workspace, assert_contains, assert_verdict, has_language};
use crate::{assert_cases, from_page, paste};

const TEXT: &str = "7. Count Above\nEasy\n\nReturn how many of nums exceed k.\n\nExample 1:\n\n\
    Input: nums = [1,5,9], k = 4\nOutput: 2\nExplanation: 5 and 9 do.\nExample 2:\n\n\
    Input: nums = [3], k = 3\nOutput: 0\n\nConstraints:\n\n1 <= nums.length <= 105\n\
    -109 <= nums[i], k <= 109\nThe input is made by a cat.\n\nFollow-up: Can you do it in one pass?\n";
const CASES: [(&str, &str); 2] = [("nums = [1,5,9]\nk = 4", "2"), ("nums = [3]\nk = 3", "0")];
const SOLUTION: &str = "def count(nums, k):\n    return sum(n > k for n in nums)\n";

fn manifest(page: &str) -> String {
    let text = from_page(page).read("cases/p/problem.toml");
    text.lines().filter(|line| !line.starts_with('#')).map(|line| format!("{line}\n")).collect()
}

#[test]
fn every_layout_gives_the_same_problem() {
    let pages = [
        TEXT,
        "입력: nums = [1, 5, 9]k = 4\n출력: 2\n설명: 둘입니다.\n\n입력: nums = [3]k = 3\n출력: 0\n\n힌트\n",
        "示例 1：\n输入：nums = [1,5,9], k = 4\n输出：2\n解释：两个。\n示例 2：\n输入：k = 3, nums = [3]\n输出：0\n",
        "# T\n\n**Example 1:**\n\n> **Input:** nums = \\[1,5,9\\], k = 4\n> **Output:** 2\n\n\
         **Example 2:**\n\n```\nInput: nums = [3], k = 3\nOutput: 0\n```\n",
        "<p><b>Input</b> nums = [1,5,9], k&nbsp;= 4</p><p><b>Output</b> 2</p><p>Both are large.</p>\
         <pre><b>Input:</b> nums = [3], k = 3\n<b>Output:</b> 0</pre>",
        "등급\t점수\n가\t1\n\n입출력 예\nnums\tk\tresult\n[1, 5, 9]\t4\t2\n[3]\t3\t0\n입출력 예 설명\n",
        "입출력 예제\n예제\t목록(nums)\t기준(k)\tanswer\t설명\n1\t[1, 5, 9]\t4\t2\t둘\n2\t[3]\t3\t0\t없음\n",
        "입출력 예\n\nnums  k  return\n[1, 5, 9]  4  2\n[3]  3  0\n",
        "##### 입출력 예\n\n| nums | k | 결과 |\n|---|---|---|\n| `[1, 5, 9]` | 4 | 2 |\n| [3] | 3 | 0 |\n",
        "<h5>입출력 예</h5><table><tr><th>no</th><th>nums</th><th>k</th><th>answer</th></tr>\
         <tr><td>1</td><td><code>[1, 5, 9]</code></td><td>4</td><td>2</td></tr>\
         <tr><td>2</td><td>[3]</td><td>3</td><td>0</td></tr></table>",
    ];
    for page in pages {
        let workspace = from_page(page);
        assert_cases(&workspace, &CASES, page);
        let signature = "signature = \"solution(nums: int[], k: int) -> int\"";
        assert_contains(&workspace.read("cases/p/problem.toml"), signature);
    }
}

#[test]
fn a_page_may_be_saved_in_any_usual_way() {
    let page = "입력: nums = [1,5,9], k = 4\n출력: 2\n\n입력: nums = [3], k = 3\n출력: 0\n";
    let utf16 = page.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let decomposed = page.replace("입력", "\u{110b}\u{1175}\u{11b8}\u{1105}\u{1167}\u{11a8}");
    let files = [
        [vec![0xff, 0xfe], utf16].concat(),
        encoding_rs::EUC_KR.encode(page).0.into_owned(),
        format!("\u{feff}{}", page.replace(' ', "\u{a0}")).into_bytes(),
        decomposed.into_bytes(),
    ];
    files.iter().for_each(|file| assert_cases(&from_page(file), &CASES, page));
}

#[test]
fn markdown_keeps_its_title_whatever_its_spaces_are() {
    for head in ["--- \nlevel: easy \n--- \n\n# Count \n", "#\u{a0}Count\n"] {
        let workspace = Workspace::empty();
        workspace.write("page.md", format!("{head}\nInput: n = 1\nOutput: 2\n"));
        assert_eq!(workspace.judge(&["new", "p", "--from", "page.md"]).code, 0);
        assert_contains(&workspace.read("cases/p/problem.toml"), "title = \"Count\"");
    }
}

#[test]
fn the_new_problem_grades_solutions_and_its_starter_is_wrong() {
    if !has_language("python") {
        return;
    }
    let workspace = Workspace::empty();
    let output = paste(&workspace, &["new", "p", "--from", "-", "--lang", "python"], TEXT);
    for part in ["7. Count Above", "solution(nums: int[], k: int) -> int", "2 examples"] {
        assert_contains(&output.stdout, part);
    }
    assert_verdict(&workspace.json(&["run", "p"]).1["results"][0], "WA");
    assert_verdict(&workspace.submit("mine.py", SOLUTION, &[]), "AC");
}

#[test]
fn code_on_the_page_names_the_function_and_the_editorial_is_dropped() {
    let editorial = "\nSolution\n\nInput: nums = [8], k = 1\nOutput: 1\n\nclass Solution {\n    \
        private int helper(int[] a, int b) { return 0; }\n    \
        public long countAbove(int[] values, long limit) { return 0; }\n}\n";
    let workspace = from_page(format!("{TEXT}{editorial}"));
    assert_cases(&workspace, &CASES, editorial);
    let signature = "countAbove(nums: int[], k: long) -> long";
    assert_contains(&workspace.read("cases/p/problem.toml"), signature);
    assert!(!workspace.read("cases/p/statement.md").contains("class Solution"));
}

#[test]
fn wording_and_values_settle_the_types_and_the_comparison() {
    let pages = [
        (
            "f(g: string-array) → boolean\nInput: g = [\"a\"]\nOutput: true",
            "f(g: string[]) -> bool",
        ),
        ("Input: board = [[\"a\",\"b\"]]\nOutput: 1", "(board: char[][])"),
        ("입력으로 배열 files가 주어진다.\n입력: [1,2]\n출력: 1", "(files: int[])"),
        ("Input: n = 3000000000\nOutput: 0.50000", "(n: long) -> float"),
        ("Sum a binary tree.\nInput: root = [1,null,2]\nOutput: 3", "(root: TreeNode)"),
        ("Flip it in-place.\nInput: a = [1,2]\nOutput: [2,1]", "(a: int[]) -> void"),
        ("Flip it in-place and return it.\nInput: a = [1,2]\nOutput: [2,1]", "-> int[]"),
        ("Input: nums = [1,1]\nOutput: 1, nums = [1,_]", "answer-in = \"nums\""),
        ("Input\n[\"Box\",\"get\"]\n[[1],[]]\nOutput\n[null,1]", "\"class Box\""),
        ("Return them in any order.\nInput: n = 2\nOutput: [1,2]", "compare = \"unordered\""),
        ("Answers within 10-3 pass.\nInput: n = 2\nOutput: 0.50000", "tolerance = 1e-3"),
        ("Return any of them.\nInput: n = 2\nOutput: [1]", "several-answers = true"),
    ];
    pages.iter().for_each(|(page, line)| assert_contains(&manifest(page), line));
}

#[test]
fn integers_in_binary_are_read_where_the_page_says_so() {
    let (five, high) = (format!("{:032b}", 5), format!("{:032b}", 0xa000_0000u32));
    let examples = format!(
        "Input: n = {five}, k = 10\nOutput: 2684354560 ({high})\n\n\
         Input: n = {high}, k = 11111111\nOutput: {five}\n"
    );
    let page = format!("Mirror an integer, which is shown as a binary string.\n\n{examples}");
    let cases = [("n = 5\nk = 10", "2684354560"), ("n = 2684354560\nk = 11111111", "5")];
    assert_cases(&from_page(&page), &cases, &page);
    let decimal = "Count the ones of n in binary.\nInput: n = 10000000\nOutput: 8\n";
    assert_cases(&from_page(decimal), &[("n = 10000000", "8")], decimal);
    for wording in ["Mirror an integer.", "Mirror the binary string n."] {
        let page = format!("{wording}\n\n{examples}");
        let output = paste(&Workspace::empty(), &["new", "p", "--from", "-"], page);
        assert_contains(&output.stderr, "drop the zero");
    }
}

#[test]
fn bounds_are_read_and_the_rest_is_marked() {
    let english = manifest(TEXT);
    for line in
        ["\"1 <= nums.length <= 10^5\"", "\"-10^9 <= nums[i], k <= 10^9\"", "TODO: The input"]
    {
        assert_contains(&english, line);
    }
    assert!(!english.contains("Follow"));
    let korean = manifest(
        "제한사항\n• 1 ≤ a의 길이 ≤ 1,000\n• a의 원소는 0 이상 50 이하인 정수입니다.\n\
         • s의 길이는 10 이하의 자연수\n• s는 알파벳 소문자로만 이루어져 있습니다.\n• 5 ≤ a의 원소\n\n\
         입출력 예\na\ts\tresult\n[1]\t\"x\"\t1\n",
    );
    let rules =
        ["1 <= len(a) <= 1000", "0 <= a[i] <= 50", "1 <= len(s) <= 10", "s consists of a-z"];
    rules.iter().for_each(|rule| assert_contains(&korean, &format!("\"{rule}\"")));
    // The page's own example breaks this one.
    assert_contains(&korean, "# TODO: 5 ≤ a의 원소");
}

#[test]
fn a_skeleton_is_a_problem_that_takes_cases() {
    let workspace = Workspace::empty();
    assert_eq!(workspace.judge(&["new", "p"]).code, 0);
    let refused = paste(&workspace, &["add", "p"], "Input: s = \"a\"\nOutput: 1\n");
    assert_eq!(refused.code, 2);
    assert_contains(&refused.stderr, "signature = \"solution(s: string) -> int\"");
    let skeleton = workspace.read("cases/p/problem.toml");
    workspace.write("cases/p/problem.toml", skeleton.replace("# signature", "signature"));
    assert_eq!(paste(&workspace, &["add", "p"], TEXT).code, 0);
    assert_cases(&workspace, &CASES, TEXT);
}

#[test]
fn a_refused_page_writes_nothing() {
    let deep = format!("<p>x</p>\n{}", "<div>".repeat(50_000));
    let refusals: [(&str, &[u8], &str); 9] = [
        ("p", "SQL 문을 쓰세요.\n예시\nID\tAGE\n1\t2\n".as_bytes(), "an SQL problem"),
        ("p", b"Only prose.", "no example"),
        ("p", b"", "no example"),
        ("p", b"\0\x01\x02", "not UTF-8"),
        ("p", deep.as_bytes(), "nest more than"),
        (
            "p",
            b"Input: a = 1\nOutput: meets at node 1\n",
            "<stdin>:2:9: `meets at node 1` is prose",
        ),
        ("p", b"Input: a = 1\nOutput: 1\nInput: a = [1\nOutput: 2\n", "<stdin>:3:"),
        ("../p", TEXT.as_bytes(), "cannot name a problem"),
        (".p", TEXT.as_bytes(), "cannot name a problem"),
    ];
    for (name, page, message) in refusals {
        let workspace = Workspace::empty();
        let output = paste(&workspace, &["new", name, "--from", "-"], page);
        assert_eq!(output.code, 2, "{output:?}");
        assert_contains(&output.stderr, message);
        assert_eq!(std::fs::read_dir(workspace.root()).unwrap().count(), 0);
    }
}

#[test]
fn a_page_beyond_the_limits_is_refused() {
    let example = "Input: n = 1\nOutput: 2\n";
    let names: Vec<String> = (0..20_000).map(|index| format!("a{index}")).collect();
    let refusals = [
        ("Some prose. ".repeat(1_100_000) + example, "more than 1 MB of text"),
        (format!("입출력 예\n{}\n{}1\n", names.join("\t"), "1\t".repeat(19_999)), "100 arguments"),
        (format!("Input: {} = 1\nOutput: 1\n", names.join(" = 1, ")), "100 arguments"),
        (example.repeat(1001), "1000 examples"),
        (format!("입출력 예\n{}", "no\tone\nn\t1\nresult\t2\n".repeat(1001)), "1000 examples"),
        (format!("<p>x</p>\n{}", "<div></b>".repeat(50_000)), "nest more than"),
        (format!("<p>x</p>\n{}", "<br>".repeat(200_001)), "200000 tags"),
        (format!("<p>x</p>\n<p {}>", names.join(" ")), "2000 attributes"),
    ];
    for (page, message) in refusals {
        let output = paste(&Workspace::empty(), &["new", "p", "--from", "-"], page);
        assert_eq!(output.code, 2, "{message}");
        assert_contains(&output.stderr, message);
    }
}

#[test]
fn nothing_is_overwritten() {
    let workspace = from_page(TEXT);
    let again = paste(&workspace, &["new", "p", "--from", "-"], "Input: a = 1\nOutput: 1\n");
    assert_eq!(again.code, 2);
    assert_cases(&workspace, &CASES, TEXT);
    workspace.write("solutions/q/solution.py", "mine");
    let output = workspace.judge(&["new", "q", "--lang", "py"]);
    assert_contains(&output.stderr, "no starter was written");
    assert_eq!(workspace.read("solutions/q/solution.py"), "mine");
}

#[test]
fn what_leetcode_shows_around_a_problem_is_kept_out_of_its_statement() {
    let problem = TEXT.split_once("Easy\n").unwrap().1;
    let hints =
        "Hint 1\nCount them in any order,\none by one.\nHint 2\nHint 3\nInput: a \"loop\".\n";
    let today = format!(
        "7. Count Above\nSolved\nMedium\nTopics\npremium lock icon\nCompanies\nHint\n{problem} \n\
         Seen this question in a real interview before?\n1/5\nYes\nNo\nAccepted\n12,345/20.1K\n\
         Acceptance Rate\n61.4%\nTopics\nMid Level\nArray\nHeap (Priority Queue)\nWeekly Contest 9\n\
         icon\nCompanies\n{hints}Similar Questions\nCount Below\nHard\nDiscussion (3)\n"
    );
    let older = format!(
        "7. Count Above\nMedium\n1.2K\n34\nCompanies\n{problem}Accepted\n12.3K\nSubmissions\n20.1K\n\
         {hints}Related Topics\nArray\nHeap (Priority Queue)\n*/\nint unused;\n"
    );
    let run_together = today.replace("Level\nArray\nHeap", "LevelArrayHeap");
    let rich = run_together.lines().map(|line| format!("<div>{}</div>", line.replace('<', "&lt;")));
    let saved = today.replace('\n', "\r\n").replace(' ', "\u{a0}");
    for page in [older, rich.collect(), saved, today] {
        let workspace = from_page(&page);
        assert_cases(&workspace, &CASES, &page);
        let manifest = workspace.read("cases/p/problem.toml");
        assert_contains(
            &manifest,
            "difficulty = \"medium\"\ntags = [\"array\", \"heap-priority-queue\"]\nhints = [\n    \
             \"Count them in any order, one by one.\",\n    \"Input: a \\\"loop\\\".\",\n]\n",
        );
        assert_contains(&manifest, "# compare =");
        let statement = workspace.read("cases/p/statement.md").replace('\u{a0}', " ");
        assert!(statement.starts_with("# 7. Count Above\n\nReturn how many"), "{statement}");
        assert!(statement.ends_with("in one pass?\n"), "{statement}");
    }
}
