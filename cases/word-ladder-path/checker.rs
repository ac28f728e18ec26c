//! Accepts any ladder that is as short as the stored one. An empty message means right.

fn check(
    begin: String,
    target: String,
    words: Vec<String>,
    output: Vec<String>,
    answer: Vec<String>,
) -> String {
    let (Some(first), Some(last)) = (output.first(), output.last()) else {
        return if answer.is_empty() { "" } else { "a ladder exists" }.to_owned();
    };
    if *first != begin || *last != target {
        return format!("a ladder starts with {begin} and ends with {target}");
    }
    for step in output.windows(2) {
        let (from, to) = (&step[0], &step[1]);
        if !words.contains(to) {
            return format!("{to} is not in the list");
        } else if from.bytes().zip(to.bytes()).filter(|(a, b)| a != b).count() != 1 {
            return format!("{from} and {to} do not differ in exactly one letter");
        }
    }
    // Only a wrong stored answer lets a valid ladder beat it, and that is no fault of a solution.
    assert!(!answer.is_empty() && answer.len() <= output.len(), "the stored answer is not optimal");
    if output.len() > answer.len() {
        return format!("this ladder has {} words, and the shortest {}", output.len(), answer.len());
    }
    String::new()
}
