use crate::script;
use crate::support::{Workspace, assert_contains};

fn class() -> Workspace {
    let workspace = Workspace::with_problem("", &[("1", "1"), ("2", "2")]);
    workspace.write("class/=1+1.sh", script("echo 1")).write("class/broken.rs", "fn main( {");
    workspace.write("class/김철수.sh", script("cat")).write("class/이영희/main.sh", script("cat"));
    workspace.write("class/essay.hwp", [0xd0, 0xcf, 0]);
    workspace
}

#[test]
fn a_folder_ends_in_a_ranked_table() {
    let output = class().judge(&["submit", "p", "class"]);
    assert_eq!(output.code, 1);
    let table = output.stdout.lines().skip_while(|line| !line.starts_with("rank")).skip(1).take(5);
    let rows: Vec<String> =
        table.map(|row| row.split_whitespace().take(3).collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(
        rows,
        [
            "1 김철수.sh AC",
            "1 이영희/main.sh AC",
            "3 =1+1.sh WA",
            "4 broken CE",
            "- essay.hwp SKIP"
        ]
    );
}

#[test]
fn the_gradebook_keeps_hangul_and_runs_no_formula() {
    let book = class().judge(&["submit", "p", "class", "--format", "csv"]).stdout;
    assert!(book.starts_with("\u{feff}rank,problem,solution,"));
    assert_contains(&book, "\r\n1,p,김철수.sh,executable,AC,AC,2,2,100,100,");
    assert_contains(&book, "\r\n3,p,'=1+1.sh,executable,WA,AC,1,2,50,100,");
    assert_eq!(book.lines().count(), 6);
}
