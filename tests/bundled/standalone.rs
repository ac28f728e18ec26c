//! The binaries work without the judge, on input as it is copied from the sites.

use serde_json::{Value, json};

use crate::problems::{LADDER, PATHS, Problem, SEARCH, SEARCH_II};

fn assert_answers(problem: &Problem, inputs: &[&str], expected: Value) {
    for input in inputs {
        for solution in problem.right {
            let name = solution.name;
            assert_eq!(solution.run(input).answer, expected, "{name} on\n{input}");
        }
    }
}

const WORDS: &str = r#"["hot", "dot", "dog", "lot", "log", "cog"]"#;

#[test]
fn ladders_read_named_arguments() {
    let lines = format!("begin = \"hit\"\ntarget = \"cog\"\nwords = {WORDS}\n");
    let one_line = format!(r#"begin = "hit", target = "cog", words = {WORDS}"#);
    assert_answers(&LADDER, &[&lines, &one_line], json!(4));
}

#[test]
fn ladders_read_a_programmers_row() {
    let row = format!("\"hit\"\t\"cog\"\t{WORDS}");
    let with_header = format!("begin\ttarget\twords\n{row}\n");
    let with_result = format!("{row}\t4\n");
    let with_both = format!("begin\ttarget\twords\treturn\n{row}\t4\n");
    for table in [row, with_header, with_result, with_both] {
        // Copying from a page often turns the tabs into spaces.
        assert_answers(&LADDER, &[&table, &table.replace('\t', "    ")], json!(4));
    }
}

#[test]
fn word_search_reads_a_board_of_strings_or_of_characters() {
    let inputs = [
        "board = [\"AB\",\"CD\"]\nword = \"ABD\"\n",
        r#"board = [["A","B"],["C","D"]], word = "ABD""#,
        r#"board = ["AB", "CD"]word = "ABD""#,
        "[\"AB\", \"CD\"]\t\"ABD\"\n",
    ];
    assert_answers(&SEARCH, &inputs, json!(true));
    assert_answers(&PATHS, &inputs, json!(1));
}

#[test]
fn word_search_ii_reads_named_arguments_and_a_row() {
    let inputs = [
        r#"board = [["A","B"],["C","D"]], words = ["AD","ABD"]"#,
        "board\twords\tresult\n[\"AB\", \"CD\"]\t[\"AD\", \"ABD\"]\t[\"ABD\"]\n",
    ];
    assert_answers(&SEARCH_II, &inputs, json!(["ABD"]));
}
