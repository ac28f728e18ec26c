//! What C++ solutions do beyond the conformance suite.

use crate::support::{Workspace, assert_contains, assert_verdict, has_language};
use crate::{Language, log, message};

const CPP: Language = Language("cpp");

#[test]
fn arguments_arrive_in_the_declared_types_whatever_the_file_calls_them() {
    if !has_language("cpp") {
        return;
    }
    let code = "#define int long long
    #define all(v) v.begin(), v.end()
    class Solution {
        using Row = deque<char>;
    public:
        auto f(const vector<Row>& grid, int big, set<short> some, pair<double, bool> both, string_view text) {
            return make_tuple(string(all(grid[0])), big + 1, some, both, text.size());
        }
    };
    signed main() { return 1; }";
    let signature = "f(a: string[], b: long, c: int[], d: any[], e: string) -> any[]";
    let case = (
        r#"["ab"], 4000000000, [2,1,2], [0.5,true], "xyz""#,
        r#"["ab",4000000001,[1,2],[0.5,true],3]"#,
    );
    assert_verdict(&CPP.grade(signature, case, code), "AC");
}

#[test]
fn the_files_own_names_win_over_those_of_headers_that_it_does_not_include() {
    if !has_language("cpp") {
        return;
    }
    let head = "#include <vector>\nusing namespace std;\n";
    // With <numeric>, `std::lcm` would take the call and overflow.
    let overload = "long long lcm(long long a, long long b) { return a * b; }
        int solution(int n) { return lcm(n * 100000, 200000) / 10000000000; }";
    let variables = "int y1, map = 2, queue;\nint solution(int n) { return map * n + y1 + queue; }";
    for code in [overload, variables] {
        assert_verdict(&CPP.twice(&format!("{head}{code}")), "AC");
    }
}

#[test]
fn a_header_outside_the_precompiled_ones_needs_no_include() {
    if !has_language("cpp") {
        return;
    }
    let code = "class Solution { mutex lock; public: int solution(int n) { return 2 * n; } };";
    assert_verdict(&CPP.twice(code), "AC");
}

#[test]
fn a_recursive_lambda_runs_or_names_the_compiler_that_it_needs() {
    if !has_language("cpp") {
        return;
    }
    let code = "int solution(int n) { return [](this auto&& f, int k) -> int { return k ? 2 + f(k - 1) : 0; }(n); }";
    let result = CPP.twice(code);
    if result["verdict"] != "AC" {
        assert_verdict(&result, "SKIP");
    }
    // A compiler that says that it is g++ 12, and is never asked to compile.
    let workspace = Workspace::with_problem("signature = 'solution(n: int) -> int'", &[("1", "2")]);
    workspace.write("judge.toml", "languages.cpp.compiler = './old'");
    crate::write_script(&workspace, "old", "echo '#define __GNUC__ 12'");
    let result = workspace.submit("a.cpp", code, &[]);
    assert_verdict(&result, "SKIP");
    assert_contains(message(&result), "install g++ 14 or later");
}

#[test]
fn a_helper_that_ends_without_returning_is_named() {
    if !has_language("cpp") {
        return;
    }
    let result = CPP.twice(
        "\nint helper(int n) { if (n > 5) return 1; }\nint solution(int n) { return helper(n); }",
    );
    assert_verdict(&result, "RE");
    assert_contains(log(&result), "my answer.cpp:2: this function ended without returning");
}

#[test]
fn a_design_class_may_have_defaults_and_helpers_of_any_type() {
    if !has_language("cpp") {
        return;
    }
    let code = "struct Bag {
        struct Item { int n; };
        vector<int> items;
        Bag(TreeNode* root) : items{root->left->val} {}
        void keep(Item item) {}
        template <class T> void each(T visit) {}
        vector<int> put(int n = 9);
    };
    vector<int> Bag::put(int n) { items.push_back(n); return items; }";
    let case = (r#"["Bag","put","put"] [[[1,2]],[7],[]]"#, "[null,[2,7],[2,7,9]]");
    assert_verdict(&CPP.grade("class Bag", case, code), "AC");
}

#[test]
fn a_function_that_is_declared_and_never_defined_is_named() {
    if !has_language("cpp") {
        return;
    }
    let result = CPP.twice("int helper(int);\nint solution(int n) { return helper(n); }");
    assert_verdict(&result, "CE");
    assert_contains(message(&result), "helper(int)");
    assert!(!message(&result).contains("judge"), "{result:#}");
}

#[test]
fn a_lambda_may_capture_variable_length_arrays_as_with_clang() {
    if !has_language("cpp") {
        return;
    }
    let code = "class Solution { public: int solution(int n) {
        int m = n + 2, unused[n];
        long long cube[m][m + 1][m + 2], flat[m][2]{};
        memset(cube, -1, sizeof(cube));
        vector<int> lists[m];
        auto visit = [&](auto at) {
            lists[at].push_back(at);
            cube[at][at + 1][at + 2] = ++flat[at][1];
            return sizeof flat == 48 ? *max_element(cube[at][at + 1], cube[at][at + 1] + m + 2) : 0;
        };
        vector<int> shown{1};
        cout << shown[0];
        int sum = visit(2) + lists[2][0] + cube[2][3][3];
        return cube[1][3][4] == -1 && cube[2][2][4] == -1 ? sum : 0;
    } };";
    assert_verdict(&CPP.twice(code), "AC");
    // A view's row has another size, so this must never run as one.
    let by_rows = CPP.twice(&code.replace("sizeof flat == 48", "sizeof flat[0] == 16"));
    assert!(["AC", "SKIP"].contains(&by_rows["verdict"].as_str().unwrap()), "{by_rows:#}");
    assert_verdict(&CPP.twice(&code.replace("? sum", "? missing")), "CE");
}
