//! The types of a signature.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Int,
    Long,
    Float,
    Bool,
    Char,
    String,
    /// The first node of a linked structure, or none.
    Node(Shape),
    /// LeetCode's `NestedInteger`: an integer, or a list of these.
    Nested,
    /// The class of an object that has the problem's API.
    Api(String),
    Void,
    /// Any value, as in the arguments of a design problem.
    Any,
    Array(Box<Type>),
}

/// How nodes are linked, and how the site writes them as a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    List,
    Tree,
    Graph,
    RandomList,
    NaryTree,
    NextTree,
    ParentTree,
    QuadTree,
    DoublyList,
    MultilevelList,
    Ring,
    /// A binary tree that comes back as a ring.
    TreeRing,
    Polynomial,
    Employee,
}

impl Type {
    pub const LIST: Type = Type::Node(Shape::List);
    pub const TREE: Type = Type::Node(Shape::Tree);

    /// Every spelling of a type that is not an array. The first for each type is the one written.
    pub const NAMES: &'static [(&'static str, Type)] = &[
        ("int", Type::Int),
        ("long", Type::Long),
        ("float", Type::Float),
        ("bool", Type::Bool),
        ("char", Type::Char),
        ("string", Type::String),
        ("ListNode", Type::LIST),
        ("TreeNode", Type::TREE),
        ("GraphNode", Type::Node(Shape::Graph)),
        ("RandomListNode", Type::Node(Shape::RandomList)),
        ("NaryTreeNode", Type::Node(Shape::NaryTree)),
        ("NextTreeNode", Type::Node(Shape::NextTree)),
        ("ParentTreeNode", Type::Node(Shape::ParentTree)),
        ("QuadTreeNode", Type::Node(Shape::QuadTree)),
        ("DoublyListNode", Type::Node(Shape::DoublyList)),
        ("MultilevelListNode", Type::Node(Shape::MultilevelList)),
        ("RingNode", Type::Node(Shape::Ring)),
        ("TreeRingNode", Type::Node(Shape::TreeRing)),
        ("PolyNode", Type::Node(Shape::Polynomial)),
        ("Employee", Type::Node(Shape::Employee)),
        ("NestedInteger", Type::Nested),
        ("void", Type::Void),
        ("any", Type::Any),
        ("boolean", Type::Bool),
        ("double", Type::Float),
    ];

    pub fn array(self) -> Type {
        Type::Array(Box::new(self))
    }

    /// The type of an array's items.
    pub fn item(&self) -> Option<&Type> {
        match self {
            Type::Array(item) => Some(item),
            _ => None,
        }
    }

    /// The type under every level of array.
    pub fn leaf(&self) -> &Type {
        self.item().map_or(self, Type::leaf)
    }

    /// As many levels of array around another type.
    pub fn with_leaf(&self, leaf: Type) -> Type {
        match self.item() {
            Some(item) => item.with_leaf(leaf).array(),
            None => leaf,
        }
    }

    /// The shape of a node, or of an array's nodes.
    pub fn shape(&self) -> Option<Shape> {
        if let Type::Node(shape) = self.leaf() { Some(*shape) } else { None }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Array(item) => write!(out, "{item}[]"),
            Type::Api(class) => out.write_str(class),
            _ => {
                let named = Type::NAMES.iter().find(|(_, kind)| kind == self);
                out.write_str(named.map_or("", |(name, _)| name))
            }
        }
    }
}
