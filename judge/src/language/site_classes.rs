//! LeetCode's classes beyond `ListNode` and `TreeNode`. It calls most of them `Node`, so the fields
//! that the code uses tell which one is meant.

use crate::language::{Declared, Function, Outline, Request, Target};
use crate::value::Type;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SiteClass {
    /// Each node's neighbours, numbered from 1.
    Graph,
    /// Pairs of a value and the index that `random` points to.
    RandomList,
    /// Level order, with a null after each group of children.
    NaryTree,
    NestedList,
}

impl SiteClass {
    pub fn of(declared: &Declared, code: &str) -> Option<SiteClass> {
        let words = declared.written.split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<&str> =
            words.filter(|word| !["", "Optional", "None", "null"].contains(word)).collect();
        let is_array = declared.written.contains("[]");
        match (&words[..], is_array) {
            (["NestedInteger"], true) | (["List" | "list", "NestedInteger"], false) => {
                Some(SiteClass::NestedList)
            }
            (["Node"], false) => SiteClass::named_node(code),
            _ => None,
        }
    }

    fn named_node(code: &str) -> Option<SiteClass> {
        let code = code.to_lowercase().replace("->", ".").replace("math.random", "");
        let fields = [".neighbors", ".random", ".children", ".next", ".left"];
        match fields.map(|field| code.contains(field)) {
            [true, false, false, false, false] => Some(SiteClass::Graph),
            [false, true, false, true, false] => Some(SiteClass::RandomList),
            [false, false, true, false, false] => Some(SiteClass::NaryTree),
            _ => None,
        }
    }

    /// As the runtimes know it.
    pub fn name(self) -> &'static str {
        match self {
            SiteClass::Graph => "graph",
            SiteClass::RandomList => "random",
            SiteClass::NaryTree => "nary",
            SiteClass::NestedList => "nested",
        }
    }

    /// The type in which examples write it.
    fn notation(self) -> Type {
        match self {
            SiteClass::Graph => Type::Int.array().array(),
            SiteClass::RandomList => Type::Any.array().array(),
            SiteClass::NaryTree | SiteClass::NestedList => Type::Any.array(),
        }
    }
}

/// The class that a function returns a copy of. The site asks for nothing else of these two.
pub fn copied(function: &Function, code: &str) -> Option<SiteClass> {
    let [original] = &function.parameters[..] else { return None };
    let class = SiteClass::of(&function.returns, code)?;
    let is_copy = matches!(class, SiteClass::Graph | SiteClass::RandomList);
    (is_copy && SiteClass::of(original, code) == Some(class)).then_some(class)
}

/// Gives types to the declarations that the runtimes can convert.
pub fn declare(functions: &mut [Function], code: &str) {
    let may_be_entry = |own: &&mut Function| {
        !own.is_constructor && matches!(own.owner.as_deref(), None | Some("Solution"))
    };
    for function in functions.iter_mut().filter(may_be_entry) {
        if let Some(class) = copied(function, code) {
            function.returns.kind = Some(class.notation());
        }
        for parameter in &mut function.parameters {
            if let Some(class) = SiteClass::of(parameter, code) {
                parameter.kind = Some(class.notation());
            }
        }
    }
}

/// As `declare`, for a compiled language, whose runtime converts only the `Node` that it defines.
pub fn declare_nodes(mut outline: Outline, code: &str) -> Outline {
    if !outline.classes.iter().any(|class| class == "Node") && !code.contains("NestedInteger") {
        declare(&mut outline.functions, code);
    }
    outline
}

/// The `Node` that a compiled language must define for the entry.
pub fn needed_node(request: &Request) -> Option<SiteClass> {
    let Target::Function { entry, .. } = request.target else { return None };
    let mut declared = entry.parameters.iter().filter(|own| own.kind.is_some());
    declared.find_map(|own| SiteClass::of(own, request.code))
}
