//! Which of a page's values are nodes, and of what shape.

use super::call_rules as rules;
use super::calls::{Calls, fits};
use crate::import::statement::Statement;
use crate::import::statement::rule::Rule;
use crate::language::has_word;
use crate::linked::classes;
use crate::problem::Parameter;
use crate::value::{Shape, Type, Value};

/// The shape that a page means by `Node`, if it says all of these things. The first one counts.
static WORDINGS: &[(Shape, &[&Rule])] = &[
    (Shape::QuadTree, &[&rules::QUAD_TREE]),
    (Shape::TreeRing, &[&rules::BINARY_TREE, &rules::RING]),
    (Shape::MultilevelList, &[&rules::DOUBLY_LINKED, &rules::CHILD_LINK]),
    (Shape::RandomList, &[&rules::LINKED_LIST, &rules::RANDOM_LINK]),
    (Shape::NaryTree, &[&rules::NARY_TREE]),
    (Shape::NextTree, &[&rules::BINARY_TREE, &rules::NEXT_LINK]),
    (Shape::ParentTree, &[&rules::BINARY_TREE, &rules::PARENT_LINK]),
    (Shape::Graph, &[&rules::GRAPH, &rules::DEEP_COPY]),
    (Shape::Polynomial, &[&rules::POLYNOMIAL, &rules::LINKED_LIST]),
    (Shape::Employee, &[&rules::EMPLOYEE_FIELDS]),
    (Shape::Ring, &[&rules::RING]),
    (Shape::DoublyList, &[&rules::DOUBLY_LINKED]),
];

/// How far after its name a class's fields stand, in bytes.
const DEFINITION_BYTES: usize = 400;

pub struct Nodes<'a> {
    statement: &'a Statement,
    /// What the page means by `Node`.
    pub shape: Option<Shape>,
    /// A function from nodes to nodes must make new ones.
    pub is_copied: bool,
}

impl<'a> Nodes<'a> {
    pub fn of(statement: &'a Statement) -> Nodes<'a> {
        let mut said =
            WORDINGS.iter().filter(|(_, all)| all.iter().all(|rule| statement.says(rule)));
        let shape = said.next().map(|(shape, _)| *shape);
        let shape = shape.or_else(|| defined_shape(&statement.listing()));
        Nodes { statement, shape, is_copied: statement.says(&rules::DEEP_COPY) }
    }

    /// For code that takes a `Node` where the page does not say what one is. The examples' notation
    /// tells three shapes from all others.
    pub fn settle_by_notation(&mut self, calls: &Calls, answers: &[Value]) {
        let values = calls.column(0);
        let is_echoed = calls.arity() == 1 && answers.iter().eq(values.iter().copied());
        let lists = || values.iter().filter_map(|value| value.as_list());
        let has_lone_root = |items: &[Value]| items.get(1).is_none_or(|it| *it == Value::Null);
        let is_nary = lists().all(has_lone_root) && lists().any(|items| items.len() > 2);
        let shapes = [
            (Shape::Graph, is_echoed && calls.name(0) != "head"),
            (Shape::RandomList, is_echoed),
            (Shape::NaryTree, is_nary),
        ];
        let is_meant =
            |(shape, may_be): &(Shape, bool)| *may_be && fits(&values, &Type::Node(*shape));
        if self.shape.is_none() && !self.statement.says(&rules::BINARY_TREE) {
            self.shape = shapes.into_iter().find(is_meant).map(|(shape, _)| shape);
            self.is_copied |= matches!(self.shape, Some(Shape::Graph | Shape::RandomList));
        }
    }

    /// The type of a value that no code declares, if it is a node or a list of them.
    pub fn named(&self, calls: &Calls, index: usize, earlier: &[Parameter]) -> Option<Type> {
        let (name, values) = (calls.name(index), calls.column(index));
        let says = |rule| self.statement.says(rule);
        let structure = earlier.iter().map(|own| &own.kind).find(|it| matches!(it, Type::Node(_)));
        if let Some(node) = structure.filter(|_| self.names_nodes(name, &values)) {
            return Some(if fits(&values, &Type::Int) {
                node.clone()
            } else {
                node.clone().array()
            });
        }
        let is_tree = pattern!(r"^(root\d?|\w+Root|[pq]|t[12])$").is_match(name);
        let is_list = pattern!(r"^(head\w?|l[12]|list[12]|lists)$").is_match(name);
        let is_node =
            pattern!(r"^(root\d?|head|node|adjList|poly\d|(\w+T|t)ree\d?)$").is_match(name);
        let kind = match self.shape {
            Some(Shape::Employee) if fits(&values, &Type::Any.array().array()) => {
                Type::Node(Shape::Employee).array()
            }
            Some(shape) if is_node => Type::Node(shape),
            _ if (is_tree || name == "tree") && says(&rules::BINARY_TREE) => Type::TREE,
            _ if is_list && says(&rules::LINKED_LIST) => Type::LIST,
            _ if name.starts_with("nested") && says(&rules::NESTED_LIST) => Type::Nested.array(),
            _ => return None,
        };
        [kind.clone(), kind.array()].into_iter().find(|kind| fits(&values, kind))
    }

    /// Whether integers beside a structure stand for its nodes.
    fn names_nodes(&self, name: &str, values: &[&Value]) -> bool {
        let prose = self.statement.prose().to_lowercase().replace('`', "");
        let numbers =
            pattern!(r"\b(?:integers?|numbers?|values?|정수) (\w+)(?:(?:,| and|와|과) (\w+))?");
        let is_number = numbers
            .captures_iter(&prose)
            .any(|found| found.iter().flatten().any(|word| word.as_str() == name));
        let is_node = ["p", "q", "u", "node", "leaf"].contains(&name) && !is_number
            || prose.contains(&format!("{name} node {name}"));
        if name == "nodes" {
            fits(values, &Type::Int.array())
        } else {
            is_node && fits(values, &Type::Int)
        }
    }

    /// The type of an answer that no code declares, if it is nodes.
    pub fn returned(
        &self,
        answers: &[&Value],
        parameters: &[Parameter],
        by_value: bool,
    ) -> Option<Type> {
        let says = |rule| self.statement.says(rule);
        let given = parameters.iter().find_map(|own| own.kind.shape());
        let is_one_node = |answer: &&Value| matches!(answer, Value::Int(_) | Value::Null);
        if by_value && answers.iter().all(is_one_node) {
            return given.filter(|_| says(&rules::RETURNS_ONE_NODE)).map(Type::Node);
        }
        let has_gaps =
            |answer: &&Value| answer.as_list().is_some_and(|it| it.contains(&Value::Null));
        let is_tree = answers.iter().any(has_gaps) || says(&rules::RETURNS_A_TREE);
        let kind = match given.filter(|shape| Some(*shape) == self.shape) {
            Some(Shape::NaryTree | Shape::ParentTree) if !is_tree => return None,
            Some(Shape::Employee) => return None,
            Some(Shape::DoublyList) if !says(&rules::RETURNS_A_LIST) => return None,
            Some(shape) => Type::Node(shape),
            None if self.shape == Some(Shape::QuadTree) => Type::Node(Shape::QuadTree),
            None if is_tree && says(&rules::BINARY_TREE) => Type::TREE,
            None if says(&rules::LINKED_LIST) && says(&rules::RETURNS_A_LIST) => Type::LIST,
            None => return None,
        };
        fits(answers, &kind).then_some(kind)
    }
}

/// The shape whose fields the page's own definition of `Node` has, where they tell it from others.
fn defined_shape(listing: &str) -> Option<Shape> {
    let found = pattern!(r"(class|struct|type|function) _?Node\b").find(listing)?;
    let end = listing.floor_char_boundary(found.end() + DEFINITION_BYTES);
    let definition = listing[found.end()..end].to_lowercase();
    let definition = definition.split("solution").next()?;
    let has = |name: &str| has_word(definition, &name.to_lowercase());
    // A ring has the fields of a plain list or tree.
    let is_telling =
        |shape| !matches!(shape, Shape::List | Shape::Tree | Shape::Ring | Shape::TreeRing);
    let fitting = classes()
        .filter(|class| is_telling(class.shape) && class.fields.iter().all(|it| has(it.name)));
    fitting.max_by_key(|class| class.fields.len()).map(|class| class.shape)
}
