//! The OpenAPI description, held against what the routes really do.

use crate::fixtures::{
    PAGE, PASSWORD, RIGHT, WRONG, add_reference, plan, python, workspace_with_accounts,
};
use crate::harness::Server;
use crate::harness::http::Response;
use crate::support::has_language;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::sync::LazyLock;

static DESCRIPTION: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../src/server/openapi.json")).unwrap());

fn resolved(node: &Value) -> &Value {
    node["$ref"].as_str().map_or(node, |place| DESCRIPTION.pointer(&place[1..]).expect(place))
}

/// Each with its method and its path's template.
fn operations() -> impl Iterator<Item = (String, &'static str, &'static Value)> {
    DESCRIPTION["paths"].as_object().unwrap().iter().flat_map(|(path, methods)| {
        let methods = methods.as_object().unwrap().iter();
        methods.map(|(method, operation)| (method.to_uppercase(), path.as_str(), operation))
    })
}

fn operation_of(request: &str) -> Option<(String, &'static str, &'static Value)> {
    let (method, path) = request.split('?').next()?.split_once(' ')?;
    operations().find(|(own, template, _)| {
        let mut parts = template.split('/').zip(path.split('/'));
        own == method
            && template.split('/').count() == path.split('/').count()
            && parts.all(|(wanted, given)| wanted == given || wanted.starts_with('{'))
    })
}

/// Stricter than JSON Schema: a field that is not described is an error.
fn conforms(value: &Value, schema: &Value) -> Result<(), String> {
    let schema = resolved(schema);
    if *schema == true {
        return Ok(());
    }
    let ensure = |holds: bool| holds.then_some(()).ok_or(format!("{value} does not fit {schema}"));
    if let Some(choices) = schema["oneOf"].as_array() {
        let misfits: Vec<_> = choices.iter().filter_map(|one| conforms(value, one).err()).collect();
        return if misfits.len() + 1 == choices.len() { Ok(()) } else { Err(misfits.join("\n")) };
    }
    let allows = |kind: &str| {
        schema["type"] == kind
            || schema["type"].as_array().is_some_and(|all| all.contains(&json!(kind)))
    };
    ensure(schema["enum"].as_array().is_none_or(|all| all.contains(value)))?;
    match value {
        Value::Null => ensure(allows("null")),
        Value::Bool(_) => ensure(allows("boolean")),
        Value::Number(number) => ensure(allows("number") || number.is_i64() && allows("integer")),
        Value::String(_) => ensure(allows("string")),
        Value::Array(items) => {
            ensure(allows("array"))?;
            items.iter().try_for_each(|item| conforms(item, &schema["items"]))
        }
        Value::Object(_) if *schema == json!({"type": "object"}) => Ok(()),
        Value::Object(fields) => {
            let mut required = schema["required"].as_array().into_iter().flatten();
            ensure(
                allows("object")
                    && required.all(|name| fields.contains_key(name.as_str().unwrap())),
            )?;
            fields.iter().try_for_each(|(name, field)| {
                let own = schema["properties"].get(name).or(schema.get("additionalProperties"));
                conforms(field, own.ok_or(format!("`{name}` is not described"))?)
            })
        }
    }
}

/// Every test's every request comes through here.
#[track_caller]
pub fn check_reply(request: &str, response: &Response) {
    let described = match operation_of(request) {
        _ if response.status >= 400 => &DESCRIPTION["components"]["responses"]["Error"],
        Some((.., operation)) => &operation["responses"][response.status.to_string()],
        None => return assert!(!request.contains("/api/"), "{request} is not described"),
    };
    assert!(described.is_object(), "{request} has no status {}", response.status);
    match response.header("content-type").split(';').next().unwrap() {
        "" => assert!(described["content"].is_null(), "{request} sent nothing"),
        media @ "application/json" => {
            let fit = conforms(&response.json(), &described["content"][media]["schema"]);
            fit.unwrap_or_else(|why| panic!("{request}: {why}"));
        }
        media => assert!(described["content"][media].is_object(), "{request} sent {media}"),
    }
}

#[test]
fn the_check_notices_a_missing_a_mistyped_and_an_undescribed_field() {
    let user = json!({"$ref": "#/components/schemas/User"});
    assert_eq!(conforms(&json!({"name": "a", "admin": true}), &user), Ok(()));
    assert!(conforms(&json!({"name": "a"}), &user).is_err());
    assert!(conforms(&json!({"name": "a", "admin": 1}), &user).is_err());
    assert!(conforms(&json!({"name": "a", "admin": true, "hash": ""}), &user).is_err());
}

#[test]
fn every_described_operation_works_as_described() {
    if !has_language("python") {
        return;
    }
    let workspace = workspace_with_accounts();
    add_reference(&workspace);
    workspace.write("cases/p/editorial.md", "Add.\n\n[It](../../solutions/p/right.py)");
    let server = Server::start(&workspace, &["--accounts"]);
    let admin = server.client().log_in("root", PASSWORD);
    assert_eq!(admin.read("/api/openapi.json"), *DESCRIPTION);
    let token = admin.send("POST /api/tokens", &json!({"name": "spare"})).json()["id"].take();
    assert_eq!(admin.grade(WRONG)["verdict"], "WA");
    assert_eq!(admin.grade(RIGHT)["verdict"], "AC");
    let analyses = [
        ("searches", python(WRONG)),
        ("comparisons", json!({"submissions": [1, 2]})),
        ("generations", json!({"problem": "p", "count": 2})),
    ];
    for (route, body) in &analyses {
        assert_eq!(admin.analyse(route, body).get("results"), None);
    }
    admin.send("POST /api/sets", &plan(-1, 1)).expect(201);

    let member = server.client_for(&workspace, "one");
    let mut untried: BTreeSet<_> = operations().map(|(method, path, _)| (method, path)).collect();
    let reads = untried.iter().filter(|(method, _)| method == "GET");
    let reads = reads.map(|(_, path)| format!("GET {}", filled(path)));
    let reads: Vec<_> = reads.map(|request| (request, Value::Null)).collect();
    let writes = [
        ("POST /api/submissions", python(RIGHT)),
        ("POST /api/runs", python(RIGHT)),
        ("PUT /api/submissions/1/shared", json!({"shared": true})),
        ("POST /api/searches", python(WRONG)),
        ("POST /api/searches/3/case", json!({"hidden": true})),
        ("POST /api/splits", json!({"problem": "p", "budget_ms": 100})),
        ("POST /api/generations", analyses[2].1.clone()),
        ("POST /api/comparisons", analyses[1].1.clone()),
        ("POST /api/previews", json!({"page": PAGE})),
        ("POST /api/problems", json!({"page": PAGE})),
        ("POST /api/sets", plan(1, 2)),
        ("PUT /api/sets/1", plan(1, 2)),
        ("DELETE /api/sets/1", Value::Null),
        ("POST /api/users", json!({"names": ["three"]})),
        ("PUT /api/users/two/admin", json!({"admin": false})),
        ("DELETE /api/users/two/password", Value::Null),
        ("POST /api/users/two/password", Value::Null),
        ("POST /api/tokens", json!({"name": "script"})),
        (&format!("DELETE /api/tokens/{token}"), Value::Null),
        ("POST /api/login", json!({"name": "one", "password": PASSWORD})),
        ("POST /api/password", json!({"current": PASSWORD, "new": "battery staple"})),
        ("POST /api/logout", Value::Null),
    ]
    .map(|(request, body)| (request.to_owned(), body));
    for (request, body) in reads.into_iter().chain(writes) {
        let (method, path, operation) = operation_of(&request).unwrap();
        let schema = operation["requestBody"]["content"]["application/json"].get("schema");
        assert_eq!(schema.map_or(Ok(()), |schema| conforms(&body, schema)), Ok(()));
        let is_open = operation["security"] == json!([]);
        assert_eq!(server.client().send(&request, &body).status != 401, is_open, "{request}");
        if operation["summary"].as_str().unwrap().ends_with("(admin)") {
            member.send(&request, &body).expect(403);
        }
        let response = admin.send(&request, &body);
        assert!(response.status < 300, "{request}: {response:?}");
        untried.remove(&(method, path));
    }
    assert_eq!(untried, BTreeSet::new());

    for (_, path, _) in operations() {
        let refusal =
            server.client().send(&format!("PATCH {}", filled(path)), &Value::Null).expect(405);
        let allowed = refusal.header("allow").split(',').filter(|method| *method != "HEAD");
        let described = operations().filter(|(_, own, _)| *own == path).map(|(method, ..)| method);
        assert_eq!(BTreeSet::from_iter(allowed.map(str::to_owned)), described.collect(), "{path}");
    }
}

fn filled(template: &str) -> String {
    let id = match template.split('/').nth(2) {
        Some("searches") => "3",
        Some("comparisons") => "4",
        Some("generations") => "5",
        _ => "1",
    };
    template.replace("{id}", id).replace("{problem}", "p").replace("{name}", "two")
}
