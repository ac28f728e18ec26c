//! What a statement's wording says about comparing answers.

use super::Statement;
use crate::check::{DEFAULT_TOLERANCE, compare_values};
use crate::notation::parse_value;
use crate::problem::{Compare, Problem, Signature};
use crate::value::{Shape, Type, Value};

/// A statement's sentences, in lower case.
struct Wording {
    sentences: Vec<String>,
}

impl Statement {
    /// Sets the comparison of a problem that has its signature and its cases.
    pub fn apply_wording(&self, problem: &mut Problem) {
        let wording = Wording::of(self.prose());
        let Some(signature) = problem.signature().cloned() else {
            problem.answers.tolerance = wording.tolerance();
            problem.answers.has_other_answers = wording.allows_any_answer();
            return;
        };
        let answers =
            problem.cases.iter().filter_map(|case| parse_value(case.example_texts().1?).ok());
        let answers: Vec<Value> = answers.collect();
        let kind = signature.answer_type();
        if *kind.leaf() == Type::Float {
            problem.answers.tolerance =
                wording.tolerance().map(|stated| stated.max(self.rounding()));
        }
        if *kind == Type::Bool {
            return;
        }
        let any_order = wording.any_order();
        problem.answers.has_other_answers = wording.allows_any_answer()
            || wording.accepts_another(&answers, any_order.is_some())
            || signature.is_design() && wording.has(&["random", "随机", "무작위"])
            || any_order.is_some_and(|sentence| is_conditional(sentence) || *kind == Type::String);
        let is_collection = matches!(kind, Type::Array(_) | Type::Node(Shape::List));
        (problem.answers.compare, problem.answers.doubtful_order) = match any_order {
            Some(sentence) if is_collection && !is_conditional(sentence) => {
                wording.free_levels(sentence, &signature, &answers)
            }
            None if kind.item().is_some() && !signature.is_design() && wording.asks_for_a_set() => {
                (Compare::Exact, Some(deepest(kind)))
            }
            None if signature.is_design()
                && answers.iter().any(holds_lists)
                && !wording.names_an_order() =>
            {
                (Compare::Exact, Some(Compare::UnorderedDeep))
            }
            _ => (Compare::Exact, None),
        };
    }

    /// How far the examples' own answers may be from the truth, being rounded.
    fn rounding(&self) -> f64 {
        let answers = self.examples.iter().filter_map(|example| example.answer.as_ref());
        let fractions = answers.flat_map(|answer| pattern!(r"\.\d+").find_iter(&answer.text));
        let decimals = fractions.map(|fraction| fraction.len() - 1).max().unwrap_or(0);
        format!("1e-{decimals}").parse().unwrap_or(0.0f64).min(DEFAULT_TOLERANCE)
    }
}

impl Wording {
    fn of(prose: &str) -> Wording {
        let prose = prose.to_lowercase().replace('\u{a0}', " ").replace("etc. ", "etc ");
        let sentences = prose.split(['\n', '。']).flat_map(|line| line.split(". "));
        let spaced =
            sentences.map(|sentence| sentence.split_whitespace().collect::<Vec<_>>().join(" "));
        Wording { sentences: spaced.filter(|sentence| !sentence.is_empty()).collect() }
    }

    /// The sentences that hold one of the words, which spares most of them a pattern.
    fn with<'a>(&'a self, words: &'a [&str]) -> impl Iterator<Item = &'a str> {
        let sentences = self.sentences.iter().map(String::as_str);
        sentences.filter(move |sentence| words.iter().any(|word| sentence.contains(word)))
    }

    fn has(&self, words: &[&str]) -> bool {
        self.with(words).next().is_some()
    }

    /// The sentence that lets the answer come in any order. One that lets the steps of the
    /// problem happen in any order is no such sentence.
    fn any_order(&self) -> Option<&str> {
        let allows = pattern!(
            r"\b(return|returned|output|print)\b.*\b(in|with) (any|an arbitrary|arbitrary)( arbitrary)? order",
            r"|\b(answer|result|returned \w+|output) (can|may) be in any order",
            r"|order (of (the )?(output|answer|result)|.*returned).* (does not|doesn't) matter",
            r"|(任意|任何) ?的? ?顺序 ?(返回|输出|排列答案)|(返回|答案|输出|结果).*(任意|任何) ?的? ?顺序",
            r"|不考虑(答案|输出|结果).*顺序|(输出|答案|返回).*顺序.{0,4}(不重要|无关紧要|不限)",
            r"|(순서[는에와가]? ?(상관|관계) ?없이|(어떤|아무|임의의) 순서로[^ ]*) ?(return|반환|리턴|출력)",
            r"|(반환|return|리턴|출력|정답|결과).*순서는 (상관|관계) ?없"
        );
        let is_about_steps = pattern!(
            r"(ing|ed by|\b(can|may) (?:be )?(perform|appl|pick|select|choose|visit|take|use|do|complete|arrange|rearrange|process|remove)\w*)\b[^,]* any( arbitrary)? order",
        );
        let mut sentences =
            self.with(&["order", "顺序", "순서"]).filter(|sentence| allows.is_match(sentence));
        sentences.find(|sentence| {
            let asked = sentence.rsplit("return").next().unwrap_or(sentence);
            let by_steps =
                pattern!(r"\b(by|after|when|if|while) \w+ing\b[^,]* any").is_match(asked);
            let is_denied =
                pattern!(r"(not|n't|never) (\w+ ){0,2}(return|output|print)|不能|不可以")
                    .is_match(sentence);
            let is_described =
                asked.contains(" can ") || asked.contains(" may ") || asked.contains(" if ");
            !(by_steps || is_denied || (is_described && is_about_steps.is_match(asked)))
        })
    }

    /// The comparison that the wording surely allows, and the one that it might.
    fn free_levels(
        &self,
        sentence: &str,
        signature: &Signature,
        answers: &[Value],
    ) -> (Compare, Option<Compare>) {
        let kind = signature.answer_type();
        if signature.is_design() {
            return (Compare::Exact, Some(Compare::UnorderedDeep));
        } else if deepest(kind) == Compare::Unordered {
            return (Compare::Unordered, None);
        }
        // "The integers in the lists": the lists themselves keep their places.
        let frees_items = pattern!(
            r"\b(integers|indices|elements|values|numbers)\b.* any order|列表中的(整数|元素)|下标"
        );
        if frees_items.is_match(sentence) && !sentence.contains("all ") {
            return (Compare::Exact, Some(Compare::UnorderedDeep));
        }
        let sets = pattern!(
            r"\b(return|find)\b.*\b(combinations|subsets|triplets|quadruplets)\b|\bgroup (the|all)\b",
            r"|(返回|找出).*(组合|子集|三元组|四元组)|组合在一起|(모든|가능한) (조합|부분 ?집합)"
        );
        let words = ["combinations", "subsets", "plets", "group", "组", "子集", "조합", "집합"];
        let holds_sets = self.with(&words).any(|sentence| sets.is_match(sentence))
            && !self.has(&["permutation", "subsequence", "排列", "순열"])
            && (*kind.leaf() == Type::String || answers.iter().all(has_sorted_rows));
        let orders_rows =
            self.has(&["sorted", "ascending", "increasing", "decreasing", "升序", "오름차순"]);
        match holds_sets {
            true if orders_rows => (Compare::Unordered, Some(Compare::UnorderedDeep)),
            true => (Compare::UnorderedDeep, None),
            // Rows are paths, points or permutations, unless they may be undirected pairs.
            false => {
                let may_be_sets = self.has(&["undirected", "无向", "무방향", "group"]);
                (Compare::Unordered, may_be_sets.then_some(Compare::UnorderedDeep))
            }
        }
    }

    /// It asks for "all" of something, and never mentions an order.
    fn asks_for_a_set(&self) -> bool {
        let asks = pattern!(
            r"\b(return|find|generate)\b( \w+){0,4} all\b|(返回|找出|生成)[^，]{0,12}所有"
        );
        self.with(&["all", "所有"]).any(|sentence| asks.is_match(sentence))
            && !self.names_an_order()
    }

    fn names_an_order(&self) -> bool {
        let orders = ["order", "sorted", "sort ", "lexicograph", "顺序", "排序", "升序", "降序"];
        self.with(&orders).any(|sentence| !sentence.contains("<=") && !sentence.contains('≤'))
    }

    /// "Return any of them", but not "if there are several, return the smallest".
    fn allows_any_answer(&self) -> bool {
        let allows = pattern!(
            r"\b(return|print|output|choose) (\w+ )?any\b(?:$|[.,:]| (one|of them|of the|such|valid|possible|answer|solution))",
            r"|\b(return|print|output) (any [\w\[]|(the )?\w+ (to|of) any (of the|such))",
            r"|^(find|build|construct) any \w+ .*(that|which) (satisf|meet|fulfil)",
            r"|\bany (of them|answer|valid \w+|solution|\w+ assignment)\b.* (accepted|considered correct)",
            r"|multiple (correct answers|answers are allowed)|^(explanation: )?either \d+ or \d+ (is|can)",
            r"|(返回|输出) ?(其中|它们中的?)? ?(任意|任何|任一) ?(一|其|满足|符合|有效|$)",
            r"|아무 ?(거나|것이나)|(그중|그 중) (아무|어느) (하나|것)"
        );
        let only_seems = pattern!(
            r"choose any|any (\w+ )?order|10\^|\de-\d|error|误差|顺序|(not|n't|never) (\w+ ){0,2}return any"
        );
        self.with(&["any", "multiple", "either", "任", "아무", "어느"]).any(|sentence| {
            let is_about_answers = sentence.contains("answer") && sentence.contains("choose any");
            allows.is_match(sentence) && (is_about_answers || !only_seems.is_match(sentence))
        })
    }

    /// "[1,3] is also accepted", where that shows more than that the order is free.
    fn accepts_another(&self, answers: &[Value], is_order_free: bool) -> bool {
        let accepts = pattern!(
            r"also (be )?(an? )?(accepted|acceptable|correct|considered correct)|also (be )?(an? )?valid (answer|output|solution|permutation)",
            r"|one possible (answer|output)|(another|other) (valid |possible |correct |accepted )(answer|output)|other answers",
            r"|another (valid|possible|correct) (matrix|array|list|string) is",
            r"|也(是|算|会被视为|被视为|可以被?)(一个|一种)?(正确|接受|可接受|有效的?答案|可行的?答案)|도 정답"
        );
        let differ = |pair: &[Value]| {
            compare_values(pair[0].clone(), pair[1].clone(), Compare::UnorderedDeep, None).is_some()
        };
        let mut sentences = self
            .with(&["also", "other", "possible", "也", "정답"])
            .filter(|sentence| accepts.is_match(&sentence.replace("more than one", "several")));
        sentences.any(|sentence| match answers.first() {
            Some(Value::List(_)) if is_order_free => {
                let lists = pattern!(r"\[\[.*?\]\]|\[[^\[\]]*\]").find_iter(sentence);
                let others = lists.filter_map(|list| parse_value(list.as_str()).ok());
                !sentence.contains(['"', '\'']) && others.collect::<Vec<_>>().windows(2).any(differ)
            }
            Some(Value::List(_) | Value::Str(_)) => true,
            // The example's explanation often names another way to reach the same number.
            _ => false,
        })
    }

    fn tolerance(&self) -> Option<f64> {
        let power = pattern!(r"(?:10 ?\^? ?[{(]? ?|1e)[-−](\d{1,2})|\b0\.(0+)1\b");
        let words = ["within", "error", "differ", "误差", "오차", "차이"];
        self.with(&words).find_map(|sentence| {
            let found = power.captures(sentence)?;
            let zeros = || found.get(2).map(|zeros| (zeros.len() + 1).to_string());
            let exponent = found.get(1).map(|digits| digits.as_str().to_owned()).or_else(zeros)?;
            format!("1e-{exponent}").parse().ok()
        })
    }
}

/// "In any order that satisfies this condition".
fn is_conditional(sentence: &str) -> bool {
    pattern!(r"any order,? (that|which|as long as|so long as|such that|provided)|满足.*顺序")
        .is_match(sentence)
}

/// The comparison that frees every level of this type. A node's items have their places.
fn deepest(kind: &Type) -> Compare {
    if kind.item().and_then(Type::item).is_some() {
        Compare::UnorderedDeep
    } else {
        Compare::Unordered
    }
}

fn has_sorted_rows(answer: &Value) -> bool {
    let rows = answer.as_list().unwrap_or_default().iter().filter_map(Value::as_list);
    rows.into_iter().all(|row| row.is_sorted_by(|a, b| a.as_f64() <= b.as_f64()))
}

fn holds_lists(answer: &Value) -> bool {
    answer.as_list().unwrap_or_default().iter().any(|item| item.as_list().is_some())
}
