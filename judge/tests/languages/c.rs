//! What C solutions do beyond the conformance suite.

use crate::support::{Workspace, assert_contains, assert_verdict, has_language};
use crate::{Language, log, message};

const C: Language = Language("c");

#[test]
fn lengths_are_passed_in_each_sites_way_and_under_any_names() {
    if !has_language("c") {
        return;
    }
    for (parameters, sum) in [
        (
            "int** grid, int gridSize, int* gridColSize, int k",
            "gridSize * 100 + gridColSize[1] * 10",
        ),
        (
            "int** grid, size_t grid_rows, size_t grid_cols, int k",
            "grid_rows * 100 + grid_cols * 10",
        ),
        ("int grid[][3], size_t grid_len, int k", "grid_len * 100 + 30"),
        ("int** grid, int m, int* widths, int k", "m * 100 + widths[0] * 10"),
    ] {
        let code = format!("int f({parameters}) {{ return {sum} + grid[1][k]; }}");
        let case = ("[[1,2,3],[4,5,6]], 2", "236");
        assert_verdict(&C.grade("f(grid: int[][], k: int) -> int", case, &code), "AC");
    }
}

#[test]
fn an_array_with_no_length_is_read_as_far_as_the_answer_goes() {
    if !has_language("c") {
        return;
    }
    for (block, items, verdict) in [
        ("int* a = malloc(2 * sizeof(int));", "a[1] = 2;", "AC"),
        ("int* a = malloc(1);", "a[1] = 2;", "AC"),
        ("static int a[100];", "a[1] = 2;", "AC"),
        ("int* a = malloc(400);", "a[1] = 3;", "WA"),
        ("int* a = malloc(sizeof(int));", "", "WA"),
        ("int* a = malloc(400);", "a[1] = 2; a[2] = 3;", "SKIP"),
    ] {
        let code = format!("int* solution(int n) {{ {block} a[0] = n; {items} return a; }}");
        assert_verdict(&C.grade("solution(n: int) -> int[]", ("1", "[1,2]"), &code), verdict);
    }
}

#[test]
fn uthash_needs_no_include() {
    if !has_language("c") {
        return;
    }
    let code = "struct entry { int key; UT_hash_handle hh; } *table, one, *found;
    int solution(int n) {
        one.key = n;
        HASH_ADD_INT(table, key, &one);
        HASH_FIND_INT(table, &n, found);
        return found->key + HASH_COUNT(table);
    }";
    assert_verdict(&C.twice(code), "AC");
}

#[test]
fn a_file_may_define_names_that_the_sites_headers_declare() {
    if !has_language("c") {
        return;
    }
    let code =
        "typedef enum { false, true } bool;\nint y1 = 2;\nint solution(int n) { return y1 * n; }";
    assert_verdict(&C.twice(code), "AC");
}

#[test]
fn an_answer_that_cannot_be_read_is_a_runtime_error() {
    if !has_language("c") {
        return;
    }
    let cycle = "struct ListNode* f(struct ListNode* head) { return head->next->next = head; }";
    let result = C.grade("f(head: ListNode) -> ListNode", ("[1,2]", "[1,2]"), cycle);
    assert_verdict(&result, "RE");
    assert_contains(log(&result), "the returned list has a cycle");
    let null = "int* f(int n, int* returnSize) { *returnSize = n; return NULL; }";
    let result = C.grade("f(n: int) -> int[]", ("1", "[1]"), null);
    assert_verdict(&result, "RE");
    assert_contains(log(&result), "an array is NULL, but its length is 1");
}

#[test]
fn an_unclosed_brace_is_reported_in_the_users_file() {
    if !has_language("c") {
        return;
    }
    let result = C.twice("int solution(int n) {\n    return n;\n");
    assert_verdict(&result, "CE");
    assert_contains(message(&result), "my answer.c:");
}

#[test]
fn a_helper_may_have_the_name_that_an_api_has_in_other_languages() {
    if !has_language("c") {
        return;
    }
    let manifest = "signature = 'f(reader: Reader) -> int'\ninput = 'values: int[]'
        [[api]]
        signature = 'Reader.get(index: int) -> int'
        gives = 'values[index]'
        aliases = ['getElement']";
    let code = "int get(Reader* reader) { return getElement(reader, 1); }
        int f(struct Reader* reader) { return get(reader); }";
    let workspace = Workspace::with_problem(manifest, &[("[4,5]", "5"), ("[4]", "0")]);
    let cases = &workspace.submit("a.c", code, &[])["cases"];
    assert_verdict(&cases[0], "AC");
    assert_verdict(&cases[1], "RE");
}
