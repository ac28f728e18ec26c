//! No file of `src/` uses itself by way of others.
//!
//! A name is charged to the module that its path names, so an import through a parent's re-export
//! uses that parent. A bare `mod child;` uses nothing, and `#[cfg(test)]` code does not count.

use proc_macro2::{Spacing, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// The segments of a path from the crate's root.
type Name = Vec<String>;
/// For each file, the files that it uses.
type Graph = BTreeMap<String, BTreeSet<String>>;

/// What one file declares and mentions.
#[derive(Default)]
struct Source {
    file: String,
    /// The module being read, which is deeper than the file's inside `mod name { … }`.
    module: Name,
    children: Vec<Name>,
    imports: BTreeMap<String, Name>,
    mentions: Vec<Name>,
}

impl Source {
    /// Another crate's path comes out as an item of this module, and so uses no other file.
    fn resolve(&self, path: &[String]) -> Name {
        let mut name = self.module.clone();
        for (index, segment) in path.iter().enumerate() {
            match segment.as_str() {
                "crate" => name.clear(),
                "super" => drop(name.pop()),
                "self" => {}
                _ if index == 0 && self.imports.contains_key(segment) => {
                    name = self.imports[segment].clone();
                }
                _ => name.push(segment.clone()),
            }
        }
        name
    }

    /// A single word may be a variable that shares a module's name.
    fn mention(&mut self, path: &[String]) {
        if path.len() > 1 {
            self.mentions.push(self.resolve(path));
        }
    }

    fn import(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |last: &syn::Ident| [prefix, &[last.to_string()]].concat();
        let (name, alias) = match tree {
            UseTree::Path(path) => return self.import(&with(&path.ident), &path.tree),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|item| self.import(prefix, item));
            }
            UseTree::Glob(_) => return self.mentions.push(self.resolve(prefix)),
            UseTree::Name(leaf) => (self.resolve(&with(&leaf.ident)), None),
            UseTree::Rename(leaf) => (self.resolve(&with(&leaf.ident)), Some(&leaf.rename)),
        };
        if let Some(local) = alias.map(ToString::to_string).or(name.last().cloned()) {
            self.imports.insert(local, name.clone());
        }
        self.mentions.push(name);
    }

    /// A macro's arguments need not be Rust, so their paths are picked out of the tokens.
    fn mention_tokens(&mut self, tokens: TokenStream) {
        let mut path = Vec::new();
        let mut colons = 0;
        for token in tokens {
            match token {
                TokenTree::Punct(mark)
                    if mark.as_char() == ':'
                        && (colons == 1 || mark.spacing() == Spacing::Joint) =>
                {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(word) if colons == 2 => path.push(word.to_string()),
                other => {
                    self.mention(&std::mem::take(&mut path));
                    match other {
                        TokenTree::Ident(word) => path.push(word.to_string()),
                        TokenTree::Group(group) => self.mention_tokens(group.stream()),
                        _ => {}
                    }
                }
            }
            colons = 0;
        }
        self.mention(&path);
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        attribute.path().is_ident("cfg")
            && attribute.parse_args::<syn::Ident>().is_ok_and(|condition| condition == "test")
    })
}

impl Visit<'_> for Source {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Const(syn::ItemConst { attrs, .. })
            | Item::Fn(syn::ItemFn { attrs, .. })
            | Item::Impl(syn::ItemImpl { attrs, .. })
            | Item::Mod(syn::ItemMod { attrs, .. })
            | Item::Use(syn::ItemUse { attrs, .. })
                if is_for_tests(attrs) => {}
            Item::Use(import) => self.import(&[], &import.tree),
            Item::Mod(child) => {
                self.module.push(child.ident.to_string());
                match child.content {
                    Some(_) => visit::visit_item_mod(self, child),
                    None => self.children.push(self.module.clone()),
                }
                self.module.pop();
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_for_tests(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments: Name = path.segments.iter().map(|part| part.ident.to_string()).collect();
        self.mention(&segments);
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.mention_tokens(call.tokens.clone());
    }

    /// `pub(in crate::parent)` uses nothing of the parent.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// `read` gives the text of a file under `src/`, if there is one.
fn graph(read: impl Fn(&str) -> Option<String>) -> Graph {
    let mut sources: BTreeMap<Name, Source> = BTreeMap::new();
    let mut pending = vec![Name::new()];
    while let Some(module) = pending.pop() {
        let stem = if module.is_empty() { "main".into() } else { module.join("/") };
        let (text, file) = [format!("{stem}.rs"), format!("{stem}/mod.rs")]
            .into_iter()
            .find_map(|file| Some((read(&file)?, file)))
            .unwrap_or_else(|| panic!("the module {stem} has no file"));
        let syntax = syn::parse_file(&text).unwrap_or_else(|error| panic!("{file}: {error}"));
        let mut source = Source { file, module: module.clone(), ..Source::default() };
        source.visit_file(&syntax);
        pending.append(&mut source.children);
        sources.insert(module, source);
    }
    let file_of = |name: &Name| {
        let owner = (0..=name.len()).rev().find_map(|length| sources.get(&name[..length]));
        owner.expect("every name is under the root").file.clone()
    };
    let uses = |source: &Source| {
        source.mentions.iter().map(file_of).filter(|used| *used != source.file).collect()
    };
    sources.values().map(|source| (source.file.clone(), uses(source))).collect()
}

fn shortest_circle<'a>(graph: &'a Graph, start: &'a str) -> Option<Vec<&'a str>> {
    let mut seen = BTreeSet::new();
    let mut trails = VecDeque::from([vec![start]]);
    while let Some(trail) = trails.pop_front() {
        for used in &graph[*trail.last()?] {
            if used == start {
                return Some(trail);
            } else if seen.insert(used) {
                trails.push_back([&trail[..], &[used.as_str()]].concat());
            }
        }
    }
    None
}

/// The shortest circle through each file that is on one.
fn circles(graph: &Graph) -> Vec<String> {
    let shown = graph.keys().filter_map(|file| {
        let mut circle = shortest_circle(graph, file)?;
        let first = (0..circle.len()).min_by_key(|index| circle[*index])?;
        circle.rotate_left(first);
        Some(format!("{} -> {}", circle.join(" -> "), circle[0]))
    });
    shown.collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let circles = circles(&graph(|file| fs::read_to_string(root.join(file)).ok()));
    assert!(
        circles.is_empty(),
        "import from the file that defines an item, and move what two files share into a third:\n{}",
        circles.join("\n")
    );
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let circles_with = |second: &str| {
        let files = BTreeMap::from([
            ("main.rs", "mod top;"),
            ("top/mod.rs", "mod a; mod b; mod c; pub use a::A; fn f() { b::g() }"),
            ("top/a.rs", "use super::b::B;"),
            ("top/b.rs", second),
            ("top/c.rs", ""),
        ]);
        circles(&graph(|file| files.get(file).map(ToString::to_string)))
    };
    for sibling in [
        "use super::{a::{self as first}, c};",
        "use crate::top::a::*;",
        "fn g() -> Vec<super::a::A> {}",
        "fn g() { vec![(B { field: crate::top::a::A })]; }",
        "mod inner { use super::super::a::A; }",
    ] {
        assert_eq!(circles_with(sibling), ["top/a.rs -> top/b.rs -> top/a.rs"], "{sibling}");
    }
    let through_parent = circles_with("use super::A;");
    assert!(through_parent.contains(&"top/b.rs -> top/mod.rs -> top/b.rs".into()));
    for harmless in [
        "use super::c::C;",
        "#[cfg(test)] mod tests { use crate::top::A; }",
        "pub(in crate::top) fn g(a: u8) { println!(\"super::a::A {}\", a) }",
    ] {
        assert_eq!(circles_with(harmless), [""; 0], "{harmless}");
    }
}
