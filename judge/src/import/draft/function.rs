//! The types of a function, from what code declares and what the examples' values and prose show.

use super::call_rules as rules;
use super::calls::{Calls, fits, infer};
use super::code::Entry;
use super::nodes::Nodes;
use super::refusal::{Refusal, unsound};
use crate::import::statement::{Form, Statement};
use crate::language::{Declared, has_word};
use crate::linked::class_of;
use crate::problem::{AnswerFrom, Fed, Identity, Parameter, Signature, Supply};
use crate::text::{fold_name, plural};
use crate::value::{Shape, Type, Value};

pub struct Reading<'a> {
    pub statement: &'a Statement,
    pub nodes: Nodes<'a>,
    pub entry: Option<Entry<'a>>,
}

impl Reading<'_> {
    pub fn name(&self) -> &str {
        self.entry.map_or("solution", |entry| &entry.function.name)
    }

    pub fn signature(&self, calls: &mut Calls) -> Result<Signature, Refusal> {
        let (mut parameters, is_withheld) = self.parameters(calls)?;
        let is_one_node = |(index, own): (usize, &Parameter)| {
            own.kind.shape().is_some() && fits(&calls.column(index), &own.kind.with_leaf(Type::Int))
        };
        let by_value = parameters.iter().enumerate().skip(1).any(is_one_node);
        if self.entry.is_none_or(|entry| entry.function.returns.written.is_empty()) {
            self.mark_letters(calls, &mut parameters);
        }
        let mut signature = self.with_answer(calls, parameters, by_value, is_withheld)?;
        if let (Type::Node(shape), [original]) = (&signature.returns, &signature.parameters[..])
            && original.kind == signature.returns
            && self.nodes.is_copied
        {
            // Weaving the copy into the list is the usual way, and the site sees to the unweaving.
            (signature.identity, signature.keeps_input) =
                (Identity::Copy, *shape == Shape::RandomList);
        }
        Ok(if is_withheld { withhold_first(&signature) } else { signature })
    }

    /// One for each value of an example, and whether the function is not given the first.
    pub fn parameters(&self, calls: &mut Calls) -> Result<(Vec<Parameter>, bool), Refusal> {
        let (declared, mut is_withheld) = self.declarations(calls)?;
        let mut parameters: Vec<Parameter> = Vec::new();
        for (index, own) in declared.iter().enumerate() {
            let kind = match parameters.first() {
                Some(first) if is_withheld => first.kind.clone(),
                _ => self.parameter_type(calls, index, own, &parameters)?,
            };
            // Later pastes use the page's names, whatever the code calls its parameters.
            let names = [calls.name(index).to_owned(), own.name.clone()];
            let is_free = |name: &String| {
                pattern!(r"^[^\d\s][^\s]*$").is_match(name)
                    && parameters.iter().all(|it| it.name != *name)
            };
            let told = || self.only_list().filter(|name| declared.len() == 1 && is_free(name));
            let name = names.into_iter().find(is_free).or_else(told);
            parameters
                .push(Parameter { name: name.unwrap_or(format!("argument{}", index + 1)), kind });
        }
        let is_ring = self.nodes.shape == Some(Shape::Ring);
        if is_ring && parameters.iter().all(|own| own.kind != Type::Node(Shape::Ring)) {
            return unsound("the site closes the list into a ring, which the examples do not show");
        } else if let (None, [first, rest @ ..]) = (self.entry, &parameters[..]) {
            is_withheld = matches!(first.kind, Type::Node(_))
                && !rest.is_empty()
                && (1..parameters.len()).all(|index| fits(&calls.column(index), &Type::Int))
                && rest.iter().all(|own| own.kind == first.kind)
                && first.kind != Type::TREE
                && (self.statement.says(&rules::GIVES_ONLY_NODES) || calls.name(1) == "node");
        }
        Ok((parameters, is_withheld))
    }

    /// The name of the list that a Korean page's prose speaks of, where its examples have none.
    fn only_list(&self) -> Option<String> {
        let named = pattern!(r"배열 ([A-Za-z_]\w*)[이가] |\b([A-Za-z_]\w*) 배열[은이]");
        let found = named.captures(self.statement.prose())?;
        found.iter().skip(1).flatten().next().map(|name| name.as_str().to_owned())
    }

    /// What the code declares for each value, once those are in the code's order.
    fn declarations(&self, calls: &mut Calls) -> Result<(Vec<Declared>, bool), Refusal> {
        let arity = calls.arity();
        let Some(Entry { function, .. }) = self.entry else {
            return Ok((vec![Declared::default(); arity], false));
        };
        let declared = &function.parameters;
        if function.takes(arity) {
            calls
                .arrange(&declared[..arity].iter().map(|own| own.name.clone()).collect::<Vec<_>>());
            return Ok((declared[..arity].to_vec(), false));
        }
        let names_a_node = |(own, index): (&Declared, usize)| {
            (fold_name(&own.name) == fold_name(calls.name(index)) || calls.name(index) == "node")
                && fits(&calls.column(index), &Type::Int)
        };
        let is_structure = matches!(self.nodes.named(calls, 0, &[]), Some(Type::Node(_)));
        if is_structure
            && arity > 1
            && declared.len() == arity - 1
            && declared.iter().zip(1..).all(names_a_node)
        {
            return Ok(([&[Declared::default()], &declared[..]].concat(), true));
        }
        unsound(format!(
            "`{}` takes {} and the examples give {arity}, so the site builds its input or answers its calls",
            function.name,
            plural(declared.len(), "argument"),
        ))
    }

    /// The type that a declaration stands for on this page, with as many levels as the values have.
    fn declared_type(
        &self,
        declared: &Declared,
        values: &[&Value],
    ) -> Result<Option<Type>, Refusal> {
        let is_named = |shape: &Shape| match class_of(*shape).name {
            "Node" => declared.names_node(),
            name => has_word(&declared.written, name),
        };
        if let Some(node) = self.nodes.shape.filter(is_named).map(Type::Node) {
            let is_many = pattern!(r"(?i)list|vec|\[\]").is_match(&declared.written);
            return Ok(Some(if is_many { node.array() } else { node }));
        }
        refuse_foreign(declared)?;
        // JavaScript's `number` does not say whether it is whole, and a tolerance would blur integers.
        let is_vague = declared.written.to_lowercase().contains("number")
            && matches!(infer(values).leaf(), Type::Int | Type::Long | Type::Float);
        Ok(declared.kind.clone().filter(|_| !is_vague))
    }

    /// A table may leave its strings unquoted.
    fn is_unquoted(&self, values: &[&Value], kind: &Type) -> bool {
        *kind == Type::String
            && self.statement.examples[0].form == Form::Row
            && fits(values, &Type::Long)
    }

    fn parameter_type(
        &self,
        calls: &Calls,
        index: usize,
        declared: &Declared,
        earlier: &[Parameter],
    ) -> Result<Type, Refusal> {
        let values = calls.column(index);
        let Some(kind) = self.declared_type(declared, &values)? else {
            let node = declared.written.is_empty().then(|| self.nodes.named(calls, index, earlier));
            return Ok(node.flatten().unwrap_or_else(|| infer(&values)));
        };
        let names_nodes = kind.shape().is_some()
            && earlier.iter().any(|parameter| parameter.kind == *kind.leaf())
            && fits(&values, &kind.with_leaf(Type::Int));
        let is_loose = self.entry.is_some_and(|entry| entry.code.is_dynamic)
            && kind.shape().is_none()
            && fold_name(calls.name(index)) == fold_name(&declared.name);
        if fits(&values, &kind) || names_nodes || self.is_unquoted(&values, &kind) {
            Ok(kind)
        } else if is_loose {
            Ok(infer(&values))
        } else {
            let (name, given, written) = (&declared.name, infer(&values), &declared.written);
            unsound(format!(
                "the examples give `{name}` as `{given}`, and the code takes `{written}`"
            ))
        }
    }

    fn with_answer(
        &self,
        calls: &Calls,
        parameters: Vec<Parameter>,
        by_value: bool,
        is_withheld: bool,
    ) -> Result<Signature, Refusal> {
        let function = |parameters, returns| Signature::function(self.name(), parameters, returns);
        if let Some(name) = self.statement.examples[0].prefix_name() {
            let index = (0..calls.arity()).find(|index| calls.name(*index) == name).unwrap_or(0);
            let answer_from = AnswerFrom::Prefix(index);
            return Ok(Signature { answer_from, ..function(parameters, Type::Int) });
        } else if parameters[0].kind == Type::Node(Shape::NextTree) {
            return Ok(function(parameters, Type::Node(Shape::NextTree)));
        }
        let answers = written_answers(self.statement)?;
        let answers: Vec<&Value> = answers.iter().collect();
        let changed = parameters.iter().position(|parameter| {
            matches!(parameter.kind, Type::Array(_) | Type::Node(_))
                && fits(&answers, &parameter.kind)
        });
        let is_changed = |index: &usize| {
            self.is_void(&calls.column(*index), &answers, &parameters[*index], is_withheld)
        };
        if let Some(index) = changed.filter(is_changed) {
            let answer_from = AnswerFrom::Argument(index);
            return Ok(Signature { answer_from, ..function(parameters, Type::Void) });
        }
        let returns = self.answer_type(&answers, &parameters, by_value)?;
        Ok(function(parameters, returns))
    }

    /// Whether the function changes this argument, and returns nothing.
    fn is_void(
        &self,
        before: &[&Value],
        after: &[&Value],
        argument: &Parameter,
        is_withheld: bool,
    ) -> bool {
        let says = |rule| self.statement.says(rule);
        match self.entry {
            Some(Entry { function, .. }) if !function.returns.written.is_empty() => {
                function.returns.kind == Some(Type::Void)
            }
            Some(Entry { function, code }) => {
                let body = code.text.get(function.span.clone()).unwrap_or_default();
                function.returns.kind == Some(Type::Void)
                    || !pattern!(r"\breturn[ \t]*[^\s;}]|=>").is_match(body)
                        && (says(&rules::IN_PLACE) || is_withheld)
            }
            None => {
                let length = |value: &&Value| value.as_list().map(<[Value]>::len);
                let keeps_size = argument.kind.shape().is_none()
                    && self.statement.examples[0].form == Form::Labelled
                    && before.iter().map(length).eq(after.iter().map(length));
                let is_node = matches!(argument.kind, Type::Node(Shape::List | Shape::Tree));
                // A new array is often as long as the old one, while a board is rarely made anew.
                let is_grid = argument.kind.item().and_then(Type::item).is_some();
                says(&rules::RETURNS_NOTHING)
                    || !self.statement.asks(&rules::SAYS_RETURN)
                        && (says(&rules::IN_PLACE)
                            || is_withheld
                            || keeps_size && is_grid
                            || (is_node || keeps_size) && says(&rules::REARRANGES))
            }
        }
    }

    pub fn answer_type(
        &self,
        answers: &[&Value],
        parameters: &[Parameter],
        by_value: bool,
    ) -> Result<Type, Refusal> {
        let untyped = Declared::default();
        let returns = self.entry.map_or(&untyped, |entry| &entry.function.returns);
        let Some(kind) = self.declared_type(returns, answers)? else {
            let node = returns
                .written
                .is_empty()
                .then(|| self.nodes.returned(answers, parameters, by_value));
            return Ok(node.flatten().unwrap_or_else(|| infer(answers)));
        };
        let is_fit = |answer: &&Value| {
            let names_a_node = matches!((&kind, answer), (Type::Node(_), Value::Int(_)));
            answer.fits(&kind) || names_a_node || self.is_unquoted(&[answer], &kind)
        };
        if answers.iter().all(is_fit) {
            Ok(kind)
        } else if kind.shape().is_some() {
            unsound(format!("the examples' answers are not the `{kind}` that the function returns"))
        } else {
            // The examples rule: a function that returns something else is wrong.
            Ok(infer(answers))
        }
    }

    /// Lists of one-letter strings are characters, where the page speaks of a grid or of characters.
    fn mark_letters(&self, calls: &Calls, parameters: &mut [Parameter]) {
        let speaks_of_letters = self.statement.says(&rules::LETTERS);
        for (index, parameter) in parameters.iter_mut().enumerate() {
            let is_grid = parameter.kind == Type::String.array().array()
                && pattern!(r"(?i)board|grid|matrix|maze|box|picture|seats")
                    .is_match(&parameter.name);
            let letters = parameter.kind.with_leaf(Type::Char);
            let is_list = parameter.kind.item().is_some() && *parameter.kind.leaf() == Type::String;
            if is_list && (is_grid || speaks_of_letters) && fits(&calls.column(index), &letters) {
                parameter.kind = letters;
            }
        }
    }
}

pub fn written_answers(statement: &Statement) -> Result<Vec<Value>, Refusal> {
    let answers = statement.examples.iter().map(|example| example.written_answer());
    Ok(answers.collect::<Result<_, _>>()?)
}

/// The function gets the nodes that the later values name, and reaches the rest through their links.
fn withhold_first(signature: &Signature) -> Signature {
    let mut values = signature.parameters.clone();
    let feed = values.iter_mut().enumerate().skip(1).map(|(index, value)| {
        let parameter = value.clone();
        value.kind = Type::Int;
        Fed { parameter, supply: Supply::Value(index) }
    });
    signature.fed(feed.collect(), values)
}

/// A class that the site defines, and fills or answers for in ways that no example shows.
pub fn refuse_foreign(declared: &Declared) -> Result<(), Refusal> {
    let common = pattern!(
        r"^(\w*(List|Set|Queue|Deque|Stream)|Stack|Vec\w*|Array|Sequence|Iterable|Collection|Tuple|Optional",
        r"|Option|Union|Box|Rc|RefCell|None|Any|Object|Str(ing\w*)?|Char(acter|Sequence)?|Int\d*|Integer|Long",
        r"|Big(Int\w*|Decimal)|Double|Float|Number|Bool(ean)?|ListNode|TreeNode|[A-Z]{1,3})$"
    );
    let mut classes = pattern!(r"\b_?[A-Z]\w*|^function$|\bobject\b")
        .find_iter(&declared.written)
        .map(|class| class.as_str());
    match classes.find(|class| declared.kind.is_none() && !common.is_match(class)) {
        Some(class) => unsound(format!(
            "it needs the site's own `{class}`, which the examples do not describe"
        )),
        None => Ok(()),
    }
}
