//! Problems that an admin pastes.

use crate::fixtures::{PAGE, column, plan, with, workspace, workspace_with_accounts};
use crate::harness::{Machine, Nats, Server};
use crate::samples::{Sample, samples};
use crate::support::{Workspace, assert_contains, assert_verdict, has_language, has_program};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const GAP: &str = "def gap(nums):\n    return max(nums) - min(nums)\n";

/// All but the server's own database.
fn files(workspace: &Workspace) -> BTreeMap<String, Vec<u8>> {
    let entries = walkdir::WalkDir::new(workspace.root()).into_iter().flatten();
    let files = entries.filter(|entry| entry.file_type().is_file()).map(|entry| {
        let name = entry.path().strip_prefix(workspace.root()).unwrap().display().to_string();
        (name, std::fs::read(entry.path()).unwrap())
    });
    files.filter(|(name, _)| !name.starts_with(".judge/")).collect()
}

#[test]
fn a_page_that_is_not_corrected_gives_the_files_of_judge_new() {
    let (pasted, typed, pages) = (workspace(), workspace(), Workspace::empty());
    let server = Server::start(&pasted, &[]);
    let client = server.client();
    let all = samples().into_iter().map(|Sample { name, page, .. }| (name, page.to_string()));
    for (name, page) in all.chain([("gap", PAGE.to_owned())]) {
        let file = pages.write("page.txt", &page).path("page.txt");
        assert_eq!(typed.json(&["new", name, "--from", file.to_str().unwrap()]).0, 0);
        let body = json!({"name": name, "page": page});
        let mut preview = client.send("POST /api/previews", &body).expect(200).json();
        assert_eq!(preview["faults"], json!([]), "{name}");
        client
            .send("POST /api/problems", &with(body, json!({"reading": preview["reading"].take()})))
            .expect(201);
    }
    assert!(files(&pasted) == files(&typed));
}

#[test]
fn each_fault_of_a_correction_names_its_field_and_nothing_is_written() {
    let workspace = workspace();
    let (server, before) = (Server::start(&workspace, &[]), files(&workspace));
    let client = server.client();
    let preview = client.send("POST /api/previews", &json!({"page": PAGE})).json();
    let reading = &preview["reading"];
    assert_eq!(preview["name"], "largest-gap");
    assert_eq!(reading["unread"], json!(["nums was chosen under a full moon."]));
    assert_eq!(column(&reading["examples"], "answer"), json!(["7", "0"]));

    let refusal = |name: &str, change: Value| {
        let body = json!({"name": name, "page": PAGE, "reading": with(reading.clone(), change)});
        let error = client.send("POST /api/problems", &body).expect(400).json();
        assert!(!error.to_string().contains("/tmp"), "{error}");
        format!("{}: {}", error["file"].as_str().unwrap_or_default(), error["error"])
    };
    for (change, told) in [
        (json!({"signature": "gap(nums: int[) -> int"}), "signature: "),
        (json!({"signature": "gap(nums: string) -> int"}), "visible/1.in: "),
        (json!({"time_limit": "soon"}), "time_limit: "),
        (json!({"memory_limit": "1 KB"}), "memory_limit: "),
        (json!({"compare": "lines"}), "compare: "),
        (json!({"constraints": ["len(numz) <= 5"]}), "constraints: \"`len(numz) <= 5`: "),
        (json!({"constraints": ["len(nums) >= 2"]}), "visible/2.in: \"this input breaks"),
        (json!({"examples": [{"input": "[1]", "answer": ""}]}), "visible/1.out: "),
        (json!({"examples": []}), "examples: "),
        (json!({"checker": "../../judge.toml"}), "unknown field"),
    ] {
        assert_contains(&refusal("gap", change), told);
    }
    for name in ["p", "../up", "/root", ".judge", "a/b"] {
        assert_contains(&refusal(name, json!({})), "name: ");
    }
    client.send("POST /api/previews", &json!({"page": "Only prose."})).expect(400);
    assert!(files(&workspace) == before);
}

#[test]
fn a_corrected_problem_joins_a_mock_test_unseen_and_gets_a_vetted_reference_and_hidden_cases() {
    if !has_language("python") || !has_program("nats-server") {
        return;
    }
    let (workspace, nats, machine) = (workspace_with_accounts(), Nats::start(&[]), Machine::new());
    let server = Server::start(&workspace, &["--accounts", "--nats", &nats.url()]);
    let (_worker, before) = (machine.worker(&nats), files(&workspace));
    let [root, one] = ["root", "one"].map(|name| server.client_for(&workspace, name));
    root.send("POST /api/sets", &with(plan(1, 2), json!({"mock": true}))).expect(201);
    let mut preview = root.send("POST /api/previews", &json!({"page": PAGE})).json();
    let change = json!({
        "title": "Gap\"\nchecker = \"x", "signature": "gap(nums: int[]) -> int", "difficulty": "easy",
        "tags": ["array", " "], "unread": [], "constraints": ["1 <= len(nums) <= 5", "0 <= nums[i] <= 9"],
    });
    let reading = with(preview["reading"].take(), change);
    let body = json!({"name": "gap", "page": PAGE, "reading": reading, "set": 1});
    root.send("POST /api/problems", &body).expect(201);
    one.get("/api/problems/gap").expect(404);
    let problem = root.read("/api/problems/gap");
    assert_eq!(problem["title"], reading["title"]);
    assert_eq!((&problem["difficulty"], &problem["tags"]), (&json!("easy"), &json!(["array"])));

    let generation = |source: &str| json!({"problem": "gap", "count": 6, "reference": {"language": "python", "source": source}});
    let refused = root.analyse("generations", &generation("def gap(nums):\n    return 7"));
    assert_contains(&refused["errors"].to_string(), "gets WA on visible/2");
    assert!(!workspace.path("solutions/gap").exists());
    let made = root.analyse("generations", &generation(GAP));
    assert_eq!(
        (made["written"].as_array().unwrap().len(), &made["legality"]),
        (6, &json!("declared"))
    );
    assert_eq!(made["written"][5], "hidden/generated-6");
    root.send("POST /api/generations", &generation(GAP)).expect(400);

    assert_eq!(workspace.read("solutions/gap/reference.py"), GAP);
    assert_contains(&workspace.read("cases/gap/problem.toml"), "\nreference = \"reference.py\"\n");
    let (code, report) = workspace.json(&["run", "gap"]);
    assert_eq!((code, &report["results"][0]["total"]), (0, &json!(8)));
    assert_verdict(&report["results"][0], "AC");
    let mut after = files(&workspace);
    after.retain(|name, _| !name.starts_with("cases/gap/") && !name.starts_with("solutions/gap/"));
    assert!(after == before);
}

#[test]
fn the_bundled_problems_take_no_paste() {
    let nowhere = Workspace::empty();
    let server = Server::start(&nowhere, &["--data", "data"]);
    let refusal = server.client().send("POST /api/previews", &json!({"page": PAGE})).expect(400);
    assert_contains(&refusal.body, "judge init");
}

#[test]
fn a_signature_that_takes_the_problems_own_class_can_be_corrected() {
    let workspace = workspace();
    let server = Server::start(&workspace, &[]);
    let page = samples().into_iter().find(|sample| sample.name == "mountain").unwrap().page;
    let body = json!({"name": "mountain", "page": page});
    let reading = server.client().send("POST /api/previews", &body).json()["reading"].take();
    let (_, parameters) = reading["signature"].as_str().unwrap().split_once('(').unwrap();
    let signature = format!("renamed({parameters}");
    assert_contains(&signature, ": MountainArray");
    let reading = with(reading, json!({"signature": signature, "hints": [" Halve it. ", ""]}));
    server
        .client()
        .send("POST /api/problems", &with(body, json!({"reading": reading})))
        .expect(201);
    let saved = server.client().read("/api/problems/mountain");
    assert_eq!((&saved["signature"], &saved["hints"]), (&json!(signature), &json!(["Halve it."])));
}
