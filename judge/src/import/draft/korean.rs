//! Programmers' ways to word a bound, as constraints.

use crate::problem::Signature;
use crate::value::Type;

/// The rules in a line, and whether they are all that it says. A line without Hangul stays as it is.
pub fn translate(line: &str, signature: &Signature) -> (Vec<String>, bool) {
    if !line.contains(|letter| ('가'..='힣').contains(&letter)) {
        return (vec![line.trim_end_matches(['.', '。']).to_owned()], true);
    }
    let line = pattern!(r"^(문자열|배열|정수|자연수|리스트) ").replace(line, "");
    let line = pattern!(r"(\w)(의| 배열의)? (각 |모든 )?원소").replace_all(&line, "$1[i]");
    let line = pattern!(r"(\w+(\[\w\])*)(의| 배열의)? (길이|크기)").replace_all(&line, "len($1)");
    let line = line.replace("[i][i]", "[i][j]");
    match pattern!(r"^([\x20-\x7e≤≥×]+?) ?(이고|이며|입니다\.?$|$)").captures(&line) {
        Some(found) if found[1].contains(['≤', '≥', '<', '>', '=']) => {
            (vec![found[1].to_owned()], found[0].len() == line.len())
        }
        _ => sentence(&line, signature).unwrap_or_default(),
    }
}

/// `n은 1 이상 100 이하인 자연수입니다`, or `words에는 3개 이상 50개 이하의 단어가 있으며 …`.
fn sentence(line: &str, signature: &Signature) -> Option<(Vec<String>, bool)> {
    if let Some(found) = pattern!(r"^(\w+)[과와] (\w+)[은는] (같지 않|서로 다릅)").captures(line)
    {
        return Some((vec![format!("{} != {}", &found[1], &found[2])], true));
    }
    let alphabet = pattern!(
        r"^([A-Za-z_][\w\[\]]*)[은는] (알파벳|영어|영문|영)? ?(소|대)문자로만? ?(이루어져|구성되어) ?있습니다\.?$"
    );
    if let Some(found) = alphabet.captures(line) {
        let letters = if &found[3] == "소" { "a-z" } else { "A-Z" };
        return Some((vec![format!("{} consists of {letters}", &found[1])], true));
    }
    let found = pattern!(
        r"^(?<subjects>[\w()\[\].]+((,|와|과) [\w()\[\].]+)*)(은|는|에는| ?:) (?<length>길이가? )?",
        r"((?<low>-?\d[\d,^]*)(?<unit>개|자리|글자)? ?이상,? ?)?",
        r"(?<high>-?\d[\d,^]*)(?<units>개|자리|글자)? ?(?<relation>이하|미만)(?<rest>.*)"
    )
    .captures(line)?;
    let has = |name| found.name(name).is_some();
    let subjects = found["subjects"].replace(['와', '과'], ",");
    let subjects = subjects.split(", ").map(|subject| {
        let is_counted = has("length") || has("unit") || has("units");
        let is_number = |kind: &Type| matches!(kind, Type::Int | Type::Long | Type::Float);
        let mut parameters = signature.parameters.iter();
        let counts_itself = !has("length")
            && !line.contains("자리")
            && parameters.any(|known| known.name == subject && is_number(&known.kind));
        let is_measured = is_counted && !counts_itself && !subject.starts_with("len(");
        if is_measured { format!("len({subject})") } else { subject.to_owned() }
    });
    let subjects = subjects.collect::<Vec<_>>().join(", ");
    let natural = found["rest"].contains("자연수").then_some("1");
    let low = found.name("low").map(|low| low.as_str()).or(natural);
    let low = low.map_or_else(String::new, |low| format!("{} <= ", low.replace(',', "")));
    let relation = if &found["relation"] == "이하" { "<=" } else { "<" };
    let rule = format!("{low}{subjects} {relation} {}", found["high"].replace(',', ""));
    let is_whole = pattern!(r"^(인|의)? ?(자연수|정수|배열|문자열|숫자|수)?(입니다|이다)?\.?$")
        .is_match(&found["rest"]);
    // `… 이하이거나 -1입니다` allows more than the range.
    (!found["rest"].contains("거나") && !found["rest"].contains("또는"))
        .then(|| (vec![rule], is_whole))
}
