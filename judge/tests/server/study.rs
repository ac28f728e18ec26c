//! Difficulty, tags, follow-ups, editorials and Korean.

use crate::fixtures::{MANIFEST, RIGHT, column, workspace};
use crate::harness::Server;
use crate::support::{Workspace, assert_contains, assert_verdict, repository};
use serde_json::{Value, json};
use std::collections::BTreeSet;

#[test]
fn korean_is_shown_where_there_is_some_and_english_elsewhere() {
    let workspace = workspace();
    let study = "difficulty = 'hard'\ntags = ['math']\nhints = ['Add']\nfollow-up = 'q'
follow-up-question = 'And three?'\n[ko]\ntitle = '합'\nhints = ['더하세요']";
    workspace.write("cases/p/problem.toml", format!("{MANIFEST}{study}"));
    workspace
        .write("cases/p/statement.md", "Add.")
        .write("cases/p/statement.ko.md", "# 합\n\n더하기.");
    workspace.add_problem("q", "follow-up = 'nowhere'", &[("1", "1")]);
    workspace.write("cases/q/statement.ko.md", "한국어뿐.");
    let server = Server::start(&workspace, &[]);
    let read = |path: &str, fields: &[&str]| {
        let problem = server.client().read(&format!("/api/problems/{path}"));
        Value::from_iter(fields.iter().map(|field| problem[field].clone()))
    };
    let told = ["title", "statement_html", "hints"];
    assert_eq!(read("p", &told), json!(["Sum", "<p>Add.</p>\n", ["Add"]]));
    assert_eq!(read("p?lang=ko", &told), json!(["합", "<p>더하기.</p>\n", ["더하세요"]]));
    let next = json!({"name": "q", "title": "q", "question": "And three?"});
    assert_eq!(
        read("p?lang=ko", &["difficulty", "tags", "follow_up"]),
        json!(["hard", ["math"], next])
    );
    assert_eq!(
        read("q", &["statement", "follow_up", "has_editorial"]),
        json!(["한국어뿐.", null, false])
    );
    assert_contains(&workspace.judge(&["check", "q"]).stdout, "`follow-up` leads nowhere");
}

#[test]
fn an_editorial_shows_its_own_solutions_files_and_no_others() {
    let workspace = workspace();
    workspace.write("solutions/p/정답 1.py", RIGHT).write("solutions/q/other.py", "secret");
    let editorial = "Add <script>x()</script>.\r\n\r\n[a](<../../solutions/p/정답 1.py>)\r\n\r
[b](../../solutions/p/%EC%A0%95%EB%8B%B5%201.py)\n\n[c](../../solutions/q/other.py)\n\n[d](hidden/1.out)\n
[e](../../solutions/p/../../cases/p/hidden/1.out)\n";
    let server = Server::start(workspace.write("cases/p/editorial.md", editorial), &[]);
    let file =
        json!({"name": "정답 1.py", "language": "python", "source": RIGHT, "expected": "AC"});
    let parts = json!([
        {"html": "<p>Add &lt;script&gt;x()&lt;/script&gt;.</p>\n"},
        {"files": [file, file]},
        {"html": "<p><a>c</a></p>\n<p><a>d</a></p>\n<p><a>e</a></p>\n"},
    ]);
    assert_eq!(server.client().read("/api/problems/p/editorial?lang=ko")["parts"], parts);
}

#[test]
fn each_bundled_problem_is_whole_in_both_languages() {
    let workspace = Workspace::bundled();
    let server = Server::start(&workspace, &[]);
    let client = server.client();
    for name in column(&client.read("/api/problems")["problems"], "name").as_array().unwrap() {
        let name = name.as_str().unwrap();
        let both = |path: &str| {
            ["en", "ko"].map(|lang| client.read(&format!("/api/problems/{name}{path}?lang={lang}")))
        };
        let [english, korean] = both("");
        assert!(english["difficulty"].is_string() && english["tags"][0].is_string(), "{name}");
        for field in ["title", "statement", "hints"] {
            assert_ne!(english[field], korean[field], "{name}");
        }
        let folder = std::fs::read_dir(workspace.path(&format!("solutions/{name}"))).unwrap();
        let present = BTreeSet::from_iter(
            folder.map(|entry| entry.unwrap().file_name().into_string().unwrap()),
        );
        let editorials = both("/editorial");
        assert_ne!(editorials[0], editorials[1]);
        for editorial in editorials {
            let parts = editorial["parts"].as_array().unwrap().iter();
            let files = parts.filter_map(|part| part["files"].as_array()).flatten();
            let shown =
                BTreeSet::from_iter(files.map(|file| file["name"].as_str().unwrap().to_owned()));
            assert_eq!(shown, present, "{name}");
        }
    }
}

/// Each block marked `example` as a case's two texts, with the file that is shown right after it.
fn pitfalls(problem: &str, file: &str) -> Vec<(String, String, Option<String>)> {
    let text =
        std::fs::read_to_string(repository().join("cases").join(problem).join(file)).unwrap();
    let blocks = text.split("```example\n").skip(1).map(|rest| {
        let (block, after) = rest.split_once("```").unwrap();
        let (input, answer) = block.split_once("answer: ").unwrap();
        let link = after.trim_start().strip_prefix('[').and_then(|link| link.split_once(']'));
        (input.to_owned(), answer.to_owned(), link.map(|(name, _)| name.to_owned()))
    });
    blocks.collect()
}

#[test]
fn each_bundled_pitfall_is_legal_has_the_right_answer_and_exposes_its_solution() {
    let workspace = Workspace::bundled();
    for entry in std::fs::read_dir(workspace.path("cases")).unwrap() {
        let problem = entry.unwrap().file_name().into_string().unwrap();
        let all = pitfalls(&problem, "editorial.md");
        assert!(all.len() >= 3 && all == pitfalls(&problem, "editorial.ko.md"), "{problem}");
        for (input, answer, wrong) in all {
            // It refuses an illegal input, and an answer that the reference disputes.
            workspace.write("case.txt", format!("Input: {input}Output: {answer}"));
            let (code, added) = workspace.json(&["add", &problem, "case.txt"]);
            assert_eq!((code, &added["warnings"]), (0, &json!([])), "{input}{added:#}");
            let case = added["added"][0].as_str().or(added["duplicates"][0].as_str()).unwrap();
            if let Some(wrong) = wrong {
                let file = format!("solutions/{problem}/{wrong}");
                let (_, report) = workspace.json(&["submit", &problem, &file, "--case", case]);
                assert_verdict(&report["results"][0], "WA");
            }
        }
    }
}
