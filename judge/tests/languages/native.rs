//! What C and C++ share, in code that both compile where it can.

use crate::Language;
use crate::support::{Workspace, assert_contains, assert_verdict, has_language};

fn languages() -> impl Iterator<Item = Language> {
    ["c", "cpp"].into_iter().filter(|name| has_language(name)).map(Language)
}

#[test]
fn a_copy_is_told_from_the_original_whoever_defines_the_class() {
    let own = "struct Node { struct Node* random; long extra; struct Node* next; int val; };";
    let copy = "struct Node* copy(struct Node* head) {
        struct Node* nodes = (struct Node*)calloc(2, sizeof *head);
        nodes[0].val = head->val;
        nodes[1].val = head->random->val;
        nodes[0].next = nodes[0].random = nodes + 1;
        return nodes;
    }";
    let manifest = "signature = 'copy(head: RandomListNode) -> RandomListNode'\nreturns = 'copy'";
    let list = "[[7,1],[8,null]]";
    let workspace = Workspace::with_problem(manifest, &[(list, list)]);
    for Language(extension) in languages() {
        let submit = |code: &str| workspace.submit(&format!("a.{extension}"), code, &[]);
        assert_verdict(&submit(&format!("{own}\n{copy}")), "AC");
        assert_verdict(&submit(&copy.replace("return nodes", "return head")), "WA");
    }
}

#[test]
fn a_long_list_comes_back_whole() {
    let items: Vec<String> = (0..100_000).map(|item| item.to_string()).collect();
    let [input, answer] = [0, 1].map(|first| format!("[{}]", items[first..].join(",")));
    let code = "struct ListNode* f(struct ListNode* head) { return head->next; }";
    for language in languages() {
        let result = language.grade("f(head: ListNode) -> ListNode", (&input, &answer), code);
        assert_verdict(&result, "AC");
    }
}

#[test]
fn a_helper_class_may_have_the_name_of_one_of_the_sites() {
    let helpers = "struct Node { int key; };\nstruct ListNode { int key; } last;\n";
    let c = "typedef struct { int unused; } Box;
        Box* boxCreate() { return 0; }
        void boxKeep(Box* box, struct ListNode* link, struct Node* node) {}
        void boxDrop(Box* box, struct ListNode* link) {}
        int boxGet(Box* box) { return last.key; }";
    let cpp = "struct Box {
        void keep(ListNode* link, Node* node) {}
        void drop(ListNode* link) {}
        int get() { return last.key; }
    };";
    for language in languages() {
        let code = format!("{helpers}{}", if language.0 == "c" { c } else { cpp });
        let case = (r#"["Box","get"] [[],[]]"#, "[null,0]");
        assert_verdict(&language.grade("class Box", case, &code), "AC");
    }
}

#[test]
fn a_list_of_links_is_read_and_written() {
    let c = "typedef struct { int depth; } Node;
    struct Node* f(struct Node* root) {
        free(root->children[--root->numChildren]);
        return root;
    }";
    let cpp = "Node* f(Node* root) { return new Node(root->val, {root->children[0]}); }";
    for language in languages() {
        let code = if language.0 == "c" { c } else { cpp };
        let case = ("[1,null,2,3,null,4]", "[1,null,2,null,4]");
        assert_verdict(&language.grade("f(root: NaryTreeNode) -> NaryTreeNode", case, code), "AC");
    }
}

#[test]
fn a_nested_integer_is_an_argument_and_an_answer() {
    let c = "struct NestedInteger* f(struct NestedInteger** items, int itemsSize) {
        struct NestedInteger* size = NestedIntegerInit();
        NestedIntegerSetInteger(size, NestedIntegerGetListSize(items[1]));
        NestedIntegerAdd(items[itemsSize - 1], size);
        return NestedIntegerIsInteger(items[0]) ? items[1] : NULL;
    }";
    let cpp = "NestedInteger f(vector<NestedInteger>& items) {
        items[1].add(NestedInteger(items[1].getList().size()));
        return items[0].isInteger() ? items[1] : NestedInteger();
    }";
    for language in languages() {
        let code = if language.0 == "c" { c } else { cpp };
        let signature = "f(items: NestedInteger[]) -> NestedInteger";
        assert_verdict(&language.grade(signature, ("[1,[-5,[]]]", "[-5,[],2]"), code), "AC");
    }
}

#[test]
fn a_starter_compiles_whatever_its_parameters_are_named() {
    let page = "Input: root = [1,null,2], string = \"a\", default = [\"b\"], new = 1\nOutput: 7\n";
    for Language(name) in languages() {
        let workspace = Workspace::empty();
        workspace.write("page.txt", format!("Count\n\nGiven the root of a binary tree.\n\n{page}"));
        assert_eq!(workspace.judge(&["new", "p", "--from", "page.txt", "--lang", name]).code, 0);
        let (_, report) = workspace.json(&["run", "p"]);
        assert_verdict(&report["results"][0], "WA");
        let file = report["results"][0]["path"].as_str().unwrap();
        assert_contains(&workspace.read(file), "// struct TreeNode {");
    }
}

#[test]
fn a_whole_program_is_told_that_it_is_on_a_judge_whatever_the_flags() {
    let code = r#"#include <stdio.h>
    int main(void) {
    #ifndef ONLINE_JUDGE
        freopen("input.txt", "r", stdin);
    #endif
        int n = 0;
        scanf("%d", &n);
        printf("%d\n", 2 * n);
    }"#;
    for Language(name) in languages() {
        for settings in [String::new(), format!("languages.{name}.flags = '-O0'")] {
            let workspace = Workspace::with_problem("", &[("4", "8")]);
            workspace.write("judge.toml", settings);
            assert_verdict(&workspace.submit(&format!("a.{name}"), code, &[]), "AC");
        }
    }
}

#[test]
fn a_codec_cannot_hand_its_nodes_through() {
    let manifest = "signature = 'pack(root: TreeNode) -> string'\nundone-by = 'unpack'";
    let workspace = Workspace::with_problem(manifest, &[("[1,2]", "[1,2]")]);
    let code = "char* pack(struct TreeNode* root) { return (char*)root; }
        struct TreeNode* unpack(char* code) { return (struct TreeNode*)code; }";
    for Language(extension) in languages() {
        assert_verdict(&workspace.submit(&format!("a.{extension}"), code, &[]), "WA");
    }
}
