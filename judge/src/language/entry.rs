//! Decides whether a file is a program or holds a function to call, and which one.

use super::outline::{Function, Outline};
use super::scan::has_word;
use crate::problem::{Calling, Form, Signature, Style};
use crate::text::fold_name;
use crate::text::plural;
use crate::value::Type;

/// Finding helpers takes time in proportion to the square of this.
const MOST_COMPARED: usize = 500;

/// What to call. A request's signatures are its contract's.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    /// It reads its input and prints its answer.
    Program,
    Function {
        signature: &'a Signature,
        entry: &'a Function,
    },
    /// A design problem's class, which the outline holds under this name.
    Design {
        class: &'a str,
    },
    /// With `same_object`, one object encodes and decodes. Otherwise each call gets a new one.
    RoundTrip {
        signature: &'a Signature,
        encoder: &'a Function,
        decoder: &'a Function,
        same_object: bool,
    },
    /// The signature's parameters are the constructor's, and it returns all that `next` gives.
    Iterator {
        signature: &'a Signature,
        class: &'a str,
    },
}

impl<'a> Target<'a> {
    pub fn with_signature(mut self, called: &'a Signature) -> Target<'a> {
        if let Target::Function { signature, .. }
        | Target::RoundTrip { signature, .. }
        | Target::Iterator { signature, .. } = &mut self
        {
            *signature = called;
        }
        self
    }
}

/// `signature` is the function as its code sees it. An error is the solution's CE.
pub fn choose_target<'a>(
    code: &str,
    outline: &'a Outline,
    signature: Option<&'a Signature>,
    calling: &Calling,
) -> Result<Target<'a>, String> {
    let must_call = calling.style == Some(Style::Function) || calling.entry.is_some();
    let signature = match signature {
        Some(signature) if calling.style != Some(Style::Program) => signature,
        None if must_call => {
            return Err("the problem has no signature, so there is no function to call".into());
        }
        _ => return Ok(Target::Program),
    };
    // A file that defines nothing is a script, or so broken that its compiler should speak.
    let defines_nothing = outline.functions.is_empty() && outline.classes.is_empty();
    if !must_call && (outline.is_always_program || defines_nothing) {
        return Ok(Target::Program);
    }
    let may_run = outline.is_program && !must_call;
    let search = Search { code, outline, signature };
    let wanted = calling.entry.as_deref().unwrap_or(&signature.name);
    let found = match &signature.form {
        Form::Function => {
            let candidates = match search.named(wanted) {
                Some(named) => named,
                None if calling.entry.is_some() => Vec::new(),
                None => search.likeliest(may_run),
            };
            if may_run && candidates.is_empty() {
                return Ok(Target::Program);
            }
            return search
                .only(wanted, candidates)
                .map(|entry| Target::Function { signature, entry });
        }
        Form::Design { .. } => search.class(wanted).map(|class| Target::Design { class }),
        Form::Iterator => search.class(wanted).map(|class| Target::Iterator { signature, class }),
        Form::RoundTrip { decoder, same_object } => {
            let half = |name: &str| search.only(name, search.named(name).unwrap_or_default());
            half(wanted).and_then(|encoder| {
                let (decoder, same_object) = (half(decoder)?, *same_object);
                Ok(Target::RoundTrip { signature, encoder, decoder, same_object })
            })
        }
    };
    if may_run && found.is_err() { Ok(Target::Program) } else { found }
}

/// The one ranking of a file's functions as the entry of a problem.
pub struct Search<'a, 'b> {
    pub code: &'b str,
    pub outline: &'a Outline,
    pub signature: &'b Signature,
}

impl<'a> Search<'a, '_> {
    fn class(&self, wanted: &str) -> Result<&'a str, String> {
        let mut classes = self.outline.classes.iter().map(String::as_str);
        classes.find(|class| fold_name(class) == fold_name(wanted)).ok_or_else(|| {
            format!("the file has no class `{wanted}`; define it, or name another with --entry")
        })
    }

    fn callable(&self) -> impl Iterator<Item = &'a Function> + use<'a> {
        self.outline.functions.iter().filter(|function| !function.is_constructor)
    }

    fn fits(&self, function: &Function) -> bool {
        function.takes(self.signature.parameters.len())
            || function.takes_api(self.signature.api.as_ref())
    }

    /// The best of the functions with this name. `None` if there is no such function at all.
    fn named(&self, wanted: &str) -> Option<Vec<&'a Function>> {
        let mut named: Vec<_> =
            self.callable().filter(|own| is_named(own, wanted, self.code)).collect();
        named.first()?;
        named.retain(|function| self.fits(function));
        prefer_exposed(&mut named);
        prefer(&mut named, |function| function.name == self.signature.name);
        self.prefer_types(&mut named);
        Some(named)
    }

    /// The best of the functions under any name. Beside a whole program, a function counts only
    /// if its parameters have the problem's names.
    fn likeliest(&self, is_program: bool) -> Vec<&'a Function> {
        let mut candidates: Vec<_> =
            self.callable().filter(|function| function.is_public && self.fits(function)).collect();
        if is_program {
            candidates
                .retain(|own| own.owner.as_deref() == Some("Solution") && self.has_names(own));
        }
        prefer_exposed(&mut candidates);
        if candidates.len() > 1 && self.outline.functions.len() <= MOST_COMPARED {
            prefer(&mut candidates, |function| !self.is_helper(function));
        }
        prefer(&mut candidates, |function| self.has_names(function));
        self.prefer_types(&mut candidates);
        candidates
    }

    /// The one function that the site could be calling, even if it takes other arguments.
    pub fn outermost(&self) -> Option<&'a Function> {
        let is_exposed = |own: &&Function| matches!(own.owner.as_deref(), None | Some("Solution"));
        let mut candidates: Vec<_> =
            self.callable().filter(is_exposed).take(MOST_COMPARED).collect();
        prefer(&mut candidates, |function| function.name == "solution");
        prefer_exposed(&mut candidates);
        prefer(&mut candidates, |function| !self.is_helper(function));
        prefer(&mut candidates, |function| self.fits(function));
        prefer(&mut candidates, |function| self.has_names(function));
        self.prefer_types(&mut candidates);
        candidates.first().copied().filter(|_| candidates.len() == 1)
    }

    pub fn has_names(&self, function: &Function) -> bool {
        self.signature.parameters.iter().all(|wanted| {
            function.parameters.iter().any(|own| fold_name(&own.name) == fold_name(&wanted.name))
        })
    }

    /// Whether another function calls it.
    fn is_helper(&self, function: &Function) -> bool {
        let mut others = self.outline.functions.iter().filter(|other| other.name != function.name);
        others
            .any(|other| has_word(self.code.get(other.span.clone()).unwrap_or(""), &function.name))
    }

    fn prefer_types(&self, candidates: &mut Vec<&Function>) {
        let wanted = &self.signature.parameters;
        let declares = |function: &Function, same: &dyn Fn(&Type, &Type) -> bool| {
            let mut pairs = function.parameters.iter().zip(wanted);
            pairs
                .all(|(own, wanted)| own.kind.as_ref().is_some_and(|kind| same(kind, &wanted.kind)))
        };
        prefer(candidates, |function| declares(function, &|a, b| shape(a) == shape(b)));
        prefer(candidates, |function| declares(function, &|a, b| a == b));
        prefer(candidates, |function| function.parameters.len() == wanted.len());
    }

    fn only(&self, wanted: &str, candidates: Vec<&'a Function>) -> Result<&'a Function, String> {
        match candidates[..] {
            [entry] => Ok(entry),
            [] => Err(format!(
                "the file has no function `{wanted}` that takes {}; the signature is `{}`{}",
                plural(self.signature.parameters.len(), "argument"),
                self.signature,
                listing("It defines:", self.callable(), self.code),
            )),
            _ => Err(format!(
                "several functions could be `{wanted}`; choose one with --entry NAME or --entry NAME:LINE{}",
                listing("The candidates:", candidates.into_iter(), self.code),
            )),
        }
    }
}

/// The sites call a public method of `Solution`, or else a free function.
fn prefer_exposed(candidates: &mut Vec<&Function>) {
    prefer(candidates, |function| function.is_public);
    prefer(candidates, |function| function.owner.as_deref() == Some("Solution"));
    prefer(candidates, |function| function.owner.is_none());
}

/// `wanted` is `name`, `Owner.name` or `Owner::name`, with `:LINE` after it or not.
fn is_named(function: &Function, wanted: &str, code: &str) -> bool {
    let line =
        wanted.rsplit_once(':').and_then(|(name, line)| Some((name, line.parse::<usize>().ok()?)));
    let path = line.map_or(wanted, |(name, _)| name);
    let owned = path.rsplit_once("::").or(path.rsplit_once('.'));
    function.answers_to(owned.map_or(path, |(_, name)| name))
        && owned.is_none_or(|(owner, _)| function.owner.as_deref() == Some(owner))
        && line.is_none_or(|(_, line)| function.line(code) == line)
}

/// A type without the distinctions that runtimes convert across.
fn shape(kind: &Type) -> Type {
    match kind {
        Type::Long => Type::Int,
        Type::Array(item) if **item == Type::Char => Type::String,
        Type::Array(item) => shape(item).array(),
        other => other.clone(),
    }
}

/// Keeps the candidates that are better, if any is.
fn prefer(candidates: &mut Vec<&Function>, is_better: impl Fn(&Function) -> bool) {
    if candidates.iter().any(|function| is_better(function)) {
        candidates.retain(|function| is_better(function));
    }
}

fn listing<'a>(heading: &str, functions: impl Iterator<Item = &'a Function>, code: &str) -> String {
    const MOST_LISTED: usize = 30;
    let lines = functions.take(MOST_LISTED).map(|function| {
        let owner = function.owner.as_ref().map_or(String::new(), |owner| format!("{owner}."));
        let parameters: Vec<&str> =
            function.parameters.iter().map(|declared| declared.name.as_str()).collect();
        format!(
            "\n  {owner}{}({}) on line {}",
            function.name,
            parameters.join(", "),
            function.line(code)
        )
    });
    let lines: String = lines.collect();
    if lines.is_empty() { lines } else { format!("\n{heading}{lines}") }
}
