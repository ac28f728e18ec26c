//! The ways in which statements speak of their answers. `tests/wording/answers.txt` has examples.

use super::rule::{Rule, rules};

rules! {
    /// The answer may come in any order. That the problem's steps may is something else.
    ANY_ORDER: ["order", "顺序", "순서"]
        patterns [
            r"\b(return|returned|output|print|printed)\b.*\b(in|with) (any|an arbitrary|arbitrary)( arbitrary)? order",
            r"\b(answer|result|returned \w+|output) (can|may) be in any order",
            r"order (of (the )?(output|answer|result)|.*(returned|printed|you (return|print))).* (does not|doesn't) matter",
            r"(任意|任何) ?的? ?顺序 ?(，?返回|输出|(排列|组织)答案)|(返回|答案|输出|结果).*(任意|任何) ?的? ?顺序",
            r"不考虑(答案|输出|结果).*顺序|(输出|答案|返回).*顺序.{0,4}(不重要|无关紧要|不限)",
            r"(순서[는에와가]? ?(상관|관계) ?없이|(어떤|아무|임의의) 순서로[^ ]*) ?(return|반환|리턴|출력)",
            r"(반환|return|리턴|출력|정답|결과).*순서는 (상관|관계) ?없",
        ]
        unless [
            r"(not|n't|never) (\w+ ){0,2}(return|output|print)|不能|不可以",
            r"(return|output|print).*\b(by|after|when|if|while) \w+ing\b[^,]* any",
            r"(return|output|print).* (can|may) (be )?(perform|appl|pick|select|choose|visit|take|use|do|complete|(re)?arrange|process|remove)[^,]* any",
        ];

    ORDER_ON_A_CONDITION: ["any order", "满足"]
        patterns [r"any order,? (that|which|as long as|so long as|such that|provided)|满足.*顺序"];

    /// The order that a sentence frees is that of the items, and their rows may have places.
    FREE_ITEMS: ["any order", "顺序"]
        patterns [r"\b(integers|indices|elements|values|numbers)\b.* any order|中的(整数|元素)|下标"]
        unless ["all "];

    SETS: ["combinations", "subsets", "plets", "group", "组", "子集", "조합", "집합"]
        patterns [
            r"\b(return|find)\b.*\b(combinations|subsets|\w+plets)\b|\bgroup (the|all)\b",
            r"(返回|找出).*(组合|子集|[三四]元组)|[将把].*(组合在|分组)|(모든|가능한) (조합|부분 ?집합)",
        ];

    ASKS_FOR_ALL: ["all", "所有"]
        patterns [r"\b(return|find|generate)\b( \w+){0,4} all\b|(返回|找出|生成)[^，]{0,12}所有"];

    NAMES_AN_ORDER: ["order", "sorted", "sort ", "lexicograph", "顺序", "排序", "升序", "降序"]
        unless ["<=|≤"];

    /// Any valid answer will do. A free choice within the problem's story is something else.
    ANY_ANSWER: ["any", "multiple", "either", "任", "아무", "어느", "어떤", "임의", "여러"]
        patterns [
            r"\b(return|print|output) (\w+ )?any\b($|[.,:]| (one|of them|of the|such|valid|possible|answer|solution))",
            r"\b(return|print|output) (any [\w\[]|(the )?\w+ (to|of) any (of the|such))",
            r"^(find|build|construct) any \w+ .*(that|which) (satisf|meet|fulfil)|answers.* choose any",
            r"\bany (of them|(\w+ )?(answer|solution|output)|valid \w+|.* also be)\b.* (accepted|considered correct)",
            r"(answers|solutions)\b.*\bany (one |of them )?(will do|is fine)",
            r"multiple (correct answers|answers are allowed)|^(explanation: )?either \d+ or \d+ (is|can)",
            r"(返回|输出) ?(其中|它们中的?)? ?(任意|任何|任一) ?(一|其|满足|符合|有效|$)",
            r"(아무|어느|어떤)( ?\S+){0,2}(나|든지?) (하나\S* |한 \S+ )?(골라서? )?(출력|반환|리턴|return)",
            r"(어느|어떤) \S+ (출력|반환|리턴|return) ?(해도|하여도|하더라도)",
            r"(여러.*(그 ?중\S*|경우\S*|면,?)|임의의|아무) (하나|한 ?가지)\S* (출력|반환|리턴|return)",
            r"답\S* 여러.*(아무|어느|어떤).*(상관|관계|가능|인정|된다|됩니다)",
        ]
        unless [
            r"any (\w+ )?order|10\^-|\de-\d|error|误差|顺序|순서로",
            r"(not|n't|never|cannot) (\w+ ){0,2}(return|print|output) any|(출력|반환|리턴)\S* (않|안 |말)",
            r"^(he|she|they|(an?|each|every) \w+) (can|may|must|will) (return|print|output)",
            r"return any \w+ to (the|its|an?|their)\b|(print|output) any (letter|character)s? in",
            r"multiple correct answers, (return|print|output) the \w+( one)?\.?$",
        ];

    /// An example's explanation names another answer.
    ANOTHER_ANSWER: ["also", "other", "possible", "也", "정답"]
        patterns [
            r"also (be )?(an? )?(accepted|acceptable|(considered )?correct|valid (answer|output|solution|permutation))",
            r"one possible (answer|output)|other (valid|possible|correct|accepted) (answer|output)|other answers",
            r"another (valid|possible|correct) (matrix|array|list|string) is",
            r"也(是|算|会?被视为|可以被?)(一个|一种)?(正确|可?接受|(有效|可行)的?答案)|도 정답",
        ]
        unless ["more than one possible"];

    /// How far the answer may be off. Errors and differences within the story are something else.
    TOLERANCE: ["within", "error", "differ", "precision", "差", "范围", "오차", "차이"]
        patterns [
            r"(absolute|relative) (error|precision|(or|and) (absolute|relative))",
            r"\b(answer|output|result|solution|value)s?\b.*\b(accepted|acceptable|correct)\b",
            r"\b(answer|output|result|solution)s? ((is|are|must|should|may|can|be|that|with|have|has|an?|not) )*(within|differ|error)",
            r"\b(of|from) the (actual|correct|true|exact|expected|jury's) (answer|value|result)",
            r"error.* (is|are|be) (allowed|accepted|tolerated)|(print|output|return) .*with an? (error|precision)",
            r"(答案|结果|返回值|输出).*(误差|相差|差距|正确)|误差.*(答案|结果)",
            r"(절대|상대|허용|답|출력|결과).*오차|오차.*(허용|정답|인정|맞|출력)|답[과와]의? 차이|차이.*정답으로",
        ];

    SEQUENCES: ["permutation", "subsequence", "排列", "순열"];
    SORTED: ["sorted", "ascending", "increasing", "decreasing", "升序", "오름차순"];
    MAYBE_SETS: ["undirected", "无向", "무방향", "group"];
    RANDOM: ["random", "随机", "무작위"];
}

#[cfg(test)]
#[test]
fn each_rule_fits_its_examples_and_not_its_counter_examples() {
    super::rule::assert_sentences(ALL, include_str!("../../../tests/wording/answers.txt"));
}
