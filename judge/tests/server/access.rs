//! Who may reach the server, and what submitted code may reach.

use crate::fixtures::{PASSWORD, RIGHT, SECRETS, python, workspace, workspace_with_accounts};
use crate::harness::Server;
use crate::support::{
    Workspace, assert_contains, assert_verdict, available, doctor, has_language, has_level,
};
use serde_json::json;

#[test]
fn another_sites_page_is_refused() {
    let workspace = workspace();
    let server = Server::start(&workspace, &[]);
    let (client, own) = (server.client(), &server.address);
    let port = own.rsplit(':').next().unwrap();
    for host in
        ["other.example", "localhost.other.example", "127.0.0.1.other.example", "a@localhost"]
    {
        let page = client.with("Host", &format!("{host}:{port}"));
        page.get("/api/submissions").expect(403);
        let page = page.with("Origin", &format!("http://{host}:{port}"));
        page.send("POST /api/submissions", &python(RIGHT)).expect(403);
    }
    for origin in ["http://other.example", "null", "http://127.0.0.1:1", &format!("https://{own}")]
    {
        client.with("Origin", origin).send("POST /api/submissions", &python(RIGHT)).expect(403);
    }
    assert_eq!(client.read("/api/submissions")["submissions"], json!([]));
    for host in [own, "localhost:9", "[::1]:9"] {
        let page = client.with("Host", host).with("Origin", &format!("http://{host}"));
        assert_eq!(page.read("/api/me")["user"]["name"], "local");
    }
}

#[test]
fn the_page_is_embedded_and_under_a_policy() {
    let workspace = workspace();
    let server = Server::start(&workspace, &[]);
    let client = server.client();
    let page = client.get("/").expect(200);
    assert_contains(page.header("content-type"), "text/html");
    assert_contains(page.header("content-security-policy"), "script-src 'self';");
    client.with("If-None-Match", page.header("etag")).get("/").expect(304);
    for path in ["/../Cargo.toml", "/.judge/judge.db", "/api/problems/..%2Fcases", "/api/nothing"] {
        client.get(path).expect(404);
    }
}

#[test]
fn behind_a_proxy_only_the_public_site_counts() {
    if !available("an isolating level", doctor()["isolation"] != "limits") {
        return;
    }
    let workspace = workspace_with_accounts();
    let server = Server::start(&workspace, &["--public-url", "https://Judge.example:443/"]);
    let login = json!({"name": "one", "password": PASSWORD});
    server.client().get("/api/problems").expect(401);
    server.client().with("Host", "other.example").get("/healthz").expect(403);
    let proxied = server.client().with("Host", "judge.example");
    proxied.with("Origin", "http://judge.example").send("POST /api/login", &login).expect(403);
    let page = proxied.with("Origin", "https://judge.example");
    let response = page.send("POST /api/login", &login).expect(200);
    assert_contains(response.header("set-cookie"), "HttpOnly; SameSite=Strict; Secure");
}

#[test]
fn a_shared_server_needs_isolation_and_an_admin() {
    let workspace = workspace();
    let shared = ["serve", "--listen", "0.0.0.0:0"];
    let unconfined = workspace.judge(&[&shared[..], &["--isolation", "limits"]].concat());
    assert_eq!(unconfined.code, 2);
    assert_contains(&unconfined.stderr, "does not start at the `limits` isolation level");
    if available("an isolating level", doctor()["isolation"] != "limits") {
        let unowned = workspace.judge(&shared);
        assert_eq!(unowned.code, 2);
        assert_contains(&unowned.stderr, "judge admin add-user NAME --admin");
    }
}

fn isolating_levels() -> impl Iterator<Item = &'static str> {
    let levels = ["namespaces", "landlock"].into_iter();
    levels.filter(|level| has_language("python") && has_level(level))
}

#[test]
fn a_hidden_case_leaves_nothing_for_a_visible_one_to_print() {
    let hoarder = "import builtins, os
def add(a, b):
    print(getattr(builtins, 'kept', ''), os.environ.get('KEPT', ''))
    builtins.kept = os.environ['KEPT'] = str(a)
    for folder in ['.', os.environ.get('TMPDIR', '.'), os.path.dirname(__file__)]:
        try:
            with open(folder + '/kept', 'a+') as file:
                file.seek(0); print(file.read()); file.write(str(a))
        except OSError: pass
    return a + b";
    for level in isolating_levels() {
        let workspace = workspace();
        let server = Server::start(&workspace, &["--isolation", level, "-j", "1"]);
        for result in [hoarder; 2].map(|source| server.client().grade(source)) {
            assert_verdict(&result, "AC");
            assert!(!result.to_string().contains(SECRETS[0]), "{level}: {result}");
        }
    }
}

#[test]
fn a_compilers_messages_cannot_quote_a_hidden_case() {
    for level in isolating_levels().filter(|_| has_language("c")) {
        let workspace = workspace();
        let server = Server::start(&workspace, &["--isolation", level]);
        let source =
            format!("#include {:?}\nint main() {{}}", workspace.path("cases/p/hidden/1.in"));
        let body = json!({"problem": "p", "language": "c", "source": source});
        let result = server.client().result(server.client().queue("submissions", &body));
        assert_verdict(&result, "CE");
        assert!(!result.to_string().contains(SECRETS[0]), "{level}: {result}");
    }
}

#[test]
fn submitted_code_cannot_read_the_database_even_under_a_readable_folder() {
    for level in isolating_levels() {
        let (workspace, tools) = (workspace(), Workspace::empty());
        tools.write("open/note", "readable");
        let (folder, data) = (tools.path("open"), tools.path("open/data"));
        workspace.write("judge.toml", format!("[languages.python]\nreadable = [{folder:?}]"));
        let flags = ["--isolation", level, "--data", data.to_str().unwrap()];
        let server = Server::start(&workspace, &flags);
        // Without this, the file's mode alone might be what stops the code.
        let open_to_all = std::os::unix::fs::PermissionsExt::from_mode;
        for path in [tools.root(), &data, &data.join("judge.db")] {
            std::fs::set_permissions(path, open_to_all(0o755)).unwrap();
        }
        let source = format!(
            "def add(a, b):\n  for name in ['note', 'data/judge.db']:
    try: print(open({folder:?} + '/' + name, 'rb').read(8))
    except OSError: print('refused')"
        );
        let result = server.client().run(&source, json!([]));
        assert_eq!(result["cases"][0]["log"], "b'readable'\nrefused\n", "{level}");
    }
}
