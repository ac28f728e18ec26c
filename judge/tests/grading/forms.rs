//! An ordinary file gives the same result as a clean one.

use crate::support::{Workspace, assert_verdict};
use crate::{SEARCH, script};

const CLEAN: &str = "board = [\"AB\",\"CD\"]\nword = \"ABD\"\n";

/// What a program is given for an input file, which is AC with this answer file.
#[track_caller]
fn received(manifest: &str, input: &[u8], answer: &[u8]) -> String {
    let workspace = Workspace::with_problem(manifest, &[]);
    workspace.write("cases/p/1.in", input).write("cases/p/1.out", answer);
    let result = workspace.submit("s.sh", &script("cat >&2; echo true"), &[]);
    assert_verdict(&result, "AC");
    result["cases"][0]["log"].as_str().unwrap().to_owned()
}

#[test]
fn every_spelling_of_the_arguments_is_the_same() {
    let spellings = [
        r#"board = ["AB","CD"], word = "ABD""#,
        r#"board = ["AB", "CD"]word = "ABD""#,
        "[\"AB\",\"CD\"]\n\"ABD\"",
        "[\"AB\", \"CD\"]\t\"ABD\"",
        "board\tword\tresult\n[\"AB\", \"CD\"]  \"ABD\"  true",
        "입력값 〉 [\"AB\", \"CD\"], \"ABD\"\n기댓값 〉 true",
        "Input\nboard =\n[\"AB\",\n \"CD\",\n]\nword =\n'ABD'\nOutput: true\nExplanation: it's [there",
        "输入：word = “ABD”, board = ['AB','CD']",
        r#"grid = [["A","B"],["C","D"]], text = "\u0041BD""#,
        "\r\n\r\nboard\u{a0}=\u{a0}[\"AB\",\u{200b}\"CD\"]  \r\nword = \"ABD\"\r\n\r\n",
    ];
    for spelling in spellings {
        assert_eq!(received(SEARCH, spelling.as_bytes(), b"true"), CLEAN, "{spelling}");
    }
    for answer in ["True", "Output: true", "기댓값 〉 true\r\n", "Expected\ntrue\n설명: 있다"]
    {
        assert_eq!(received(SEARCH, CLEAN.as_bytes(), answer.as_bytes()), CLEAN, "{answer}");
    }
}

#[test]
fn every_encoding_is_the_same() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| encoding_rs::EUC_KR.encode(text).0.into(),
    ];
    for encode in encodings {
        for manifest in ["", "signature = 'f(s: string) -> bool'"] {
            let given = received(manifest, &encode("s = \"한글\"\r\n"), &encode("true\r\n"));
            assert_eq!(given, "s = \"한글\"\n");
        }
    }
}

#[test]
fn strings_keep_every_character() {
    let text = r#"s = " a, x = [\"\\\n한😀 ""#;
    assert_eq!(
        received("signature = 'f(s: string) -> bool'", text.as_bytes(), b"true").trim_end(),
        text
    );
}

#[test]
fn odd_names_are_found_and_strays_are_not() {
    let workspace = Workspace::empty();
    let folder = "cases/\u{1112}\u{1161}\u{11ab}\u{2005}글";
    for name in ["10.in", "10.ans", "2.IN", "2.OUT", "hidden/a b.in", "hidden/a b.out"] {
        workspace.write(&format!("{folder}/{name}"), "1");
    }
    for stray in [".DS_Store", "2.in~", ".2.in.swp", "._3.in", "#2.in#"] {
        workspace.write(&format!("{folder}/{stray}"), "?");
    }
    let (code, report) =
        workspace.write("s.sh", script("cat")).json(&["submit", "한\u{2005}글", "s.sh"]);
    let names: Vec<_> = report["results"][0]["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| &case["name"])
        .collect();
    assert_eq!((code, serde_json::json!(names)), (0, serde_json::json!(["2", "10", "hidden/a b"])));
}

#[test]
fn answers_are_compared_as_values() {
    let rows = [
        ("int[]", "", "[1, 2]", "[1,2]", "AC"),
        ("int[]", "", "[1,2]", "[2,1]", "WA"),
        ("int[]", "compare = 'unordered'", "[1,2]", "[2,1]", "AC"),
        ("int[]", "compare = 'unordered'", "[1,1,2]", "[1,2,2]", "WA"),
        ("int[][]", "compare = 'unordered'", "[[1,2],[3]]", "[[3],[2,1]]", "WA"),
        ("int[][]", "compare = 'unordered-deep'", "[[1,2],[3]]", "[[3],[2,1]]", "AC"),
        ("long", "", "9007199254740993", "9007199254740992", "WA"),
        ("long", "", "18446744073709551616", "18446744073709551617", "WA"),
        ("int", "", "1", "1.0", "AC"),
        ("int", "", "1", "\"1\"", "WA"),
        ("int", "", "1", "true", "WA"),
        ("int", "", "1", "1 1", "WA"),
        ("float", "", "2.00000", "2.000001", "AC"),
        ("float", "", "2.00000", "2.001", "WA"),
        ("float", "tolerance = 0.01", "2.00000", "2.001", "AC"),
        ("float", "", "1e308", "inf", "WA"),
        ("float", "", "1", "nan", "WA"),
        ("string", "", "\"a b\"", "a b", "AC"),
        ("string", "", "\"a b\"", "\"a b\"", "AC"),
        ("string", "", "\"a b\"", "a  b", "WA"),
    ];
    for (kind, settings, answer, output, verdict) in rows {
        let workspace = Workspace::with_problem(
            &format!("signature = 'f(n: int) -> {kind}'\n{settings}"),
            &[("1", answer)],
        );
        let result = workspace.submit("s.sh", &script(&format!("echo '{output}'")), &[]);
        assert_eq!(result["verdict"], verdict, "{answer} against {output}");
    }
}
