//! Which lists are graphs, how their nodes are numbered, and what kind of graph the examples are.

use super::assumer::{Assumer, Subject};
use crate::constraints::bounds::Bounds;
use crate::constraints::declaration::Constraints;
use crate::constraints::expr::Term;
use crate::constraints::measure::Measure;
use crate::constraints::path::{Index, Path};
use crate::constraints::rule::Test;
use crate::value::{Type, Value};

const GRAPH: &str = "edge|graph|road|tree|connect|prerequisite|relation|friend|adjacen|parent|manager|\
    간선|그래프|도로|트리|연결|전선|다리|통로|부모";
const CONNECTED: &str = "connected graph|connected, |connected undirected|connected weighted|is connected.|can reach any|\
    can reach other|모두 연결";
const TREE: &str = "tree|트리";

/// The ways in which the nodes of a list of edges may be numbered, such as `0..n - 1`. Those that
/// fit the examples most tightly come first.
pub fn node_ranges(constraints: &Constraints, inputs: &[Vec<Value>], list: usize) -> Vec<String> {
    let (scope, edges) = (&constraints.scope, Path::whole(list));
    let ends = [0, 1].map(|column| edges.each().then(Index::Fixed(column)));
    let stated = Bounds::usual(&constraints.input_rules(), &scope.names);
    let least = ends.iter().map(|end| stated.term(&Term::value(end.clone())).low.as_f64());
    let least = least.fold(f64::INFINITY, f64::min);
    let rows: Vec<Vec<Value>> = inputs.iter().flat_map(|input| scope.rows(input)).collect();
    let mut fitting = Vec::new();
    for slot in scope.data() {
        let measure =
            if scope.names[slot].1 == Type::Int { Measure::Value } else { Measure::Length };
        let size = Term { measure, path: Path::whole(slot) };
        // A tree has one node more than it has edges.
        let extras: &[i64] = if slot == list { &[1, 0] } else { &[0] };
        for (first, extra) in
            [0, 1].into_iter().flat_map(|first| extras.iter().map(move |it| (first, *it)))
        {
            let shift = first + extra - 1;
            let slack = |row: &Vec<Value>| {
                let last = size.read(row, &Default::default())?.as_f64() as i64 + shift;
                let row = std::slice::from_ref(row);
                let nodes = ends.iter().flat_map(|end| end.values(row));
                let nodes: Vec<i64> =
                    nodes.filter_map(|node| Some(node.as_f64()? as i64)).collect();
                let fits = nodes.iter().all(|node| (first..=last).contains(node));
                fits.then(|| nodes.iter().max().map_or(0, |most| last - most))
            };
            let slacks = rows.iter().filter(|row| row[list] != Value::Null).map(slack);
            let is_stated = least == first as f64 || least != (1 - first) as f64;
            if let Some(slack) = slacks.sum::<Option<i64>>().filter(|_| is_stated) {
                let shift = ["- 1", "", "+ 1"][(shift + 1) as usize];
                let range = format!("{first}..{} {shift}", size.show(None, &scope.names));
                fitting.push((
                    (slack, slot == list, measure != Measure::Value),
                    range.trim_end().to_owned(),
                ));
            }
        }
    }
    fitting.sort_by_key(|(rank, _)| *rank);
    fitting.into_iter().map(|(_, range)| range).collect()
}

impl Assumer<'_> {
    pub fn graph(&mut self, Subject { name, kind, path, said }: &Subject) {
        let is_declared = |test: &Test| matches!(test, Test::Graph(own) if own.path == *path && own.traits.acyclic && own.traits.connected);
        let rows = self.seen(&path.each());
        if kind.leaf() != &Type::Int || rows.is_empty() || !said.has(GRAPH) || name.contains("quer")
        {
            return;
        } else if rows[0].as_list().is_none() {
            self.assume(&format!("{name} is a tree"));
            return;
        }
        let width = |row: &Value| row.as_list().map_or(0, <[Value]>::len);
        let is_edges =
            rows.iter().all(|row| (2..=4).contains(&width(row)) && width(row) == width(&rows[0]));
        let is_square =
            self.all.obeyed(&[format!("len({name}[i]) == len({name})")], self.inputs).is_some();
        let is_declared = self.declares(is_declared);
        let mut kinds = Vec::new();
        if said.is_near("directed tree|boss|parent|부모|converted") && !said.is_near("undirected")
        {
            kinds.push("rooted tree".to_owned());
        }
        kinds.extend(said.is_near(TREE).then(|| "tree".to_owned()));
        let simple =
            if said.is_near("multiple edges|parallel edges|여러 개") { "" } else { "simple " };
        let is_connected = said.is_near(CONNECTED) || said.is_doubted;
        let is_acyclic = said.is_near("acyclic|dag|cycle|사이클|순환|모순") || said.is_doubted;
        let is_directed = said.is_near(" directed|one-way|prerequisite|단방향");
        for connected in
            [Some("connected ").filter(|_| is_connected), Some("")].into_iter().flatten()
        {
            kinds.extend(is_acyclic.then(|| format!("{simple}{connected}directed acyclic graph")));
            kinds.extend((!is_directed).then(|| format!("{simple}{connected}graph")));
            kinds.push(format!("{simple}{connected}directed graph"));
        }
        kinds.retain(|kind| kind != "graph" && kind != "directed graph");
        // An undirected graph has no cycle by the direction that its edges happen to be written in.
        kinds.retain(|kind| {
            !kind.contains("acyclic") || !said.is_near("undirected|directional|양방향|왕복")
        });
        let of_rows = |noun: &str| -> Vec<String> {
            let graphs = kinds.iter().filter(|kind| !kind.contains("tree"));
            graphs.map(|kind| format!("{name} is a {}", kind.replace("graph", noun))).collect()
        };
        let is_mutual = said.is_doubted || said.is_near("undirected|connected|friend|연결");
        if is_square
            && is_mutual
            && self.stated_width(path).is_none()
            && self.assume(&format!("{name}[i][j] == {name}[j][i]"))
        {
            let first = self.seen(&path.then(Index::Fixed(0)).then(Index::Fixed(0)));
            self.assume_one(first.first().map(|first| format!("{name}[i][i] == {first}")));
        } else if !is_edges {
            self.assume_one(of_rows("adjacency list"));
        } else if let Some(range) = node_ranges(&self.all, self.inputs, path.parameter).first() {
            kinds.retain(|kind| !is_declared || kind == "rooted tree");
            self.assume_one(kinds.iter().map(|kind| format!("{name} is a {kind} on {range}")));
        }
    }
}
