//! Any bytes are a solution or an error, and the checker takes any solution.

#![no_main]

use gridpick::present::Solution;
use gridpick::{Problem, Rule};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let problem = Problem::new("1#1\n011".parse().unwrap(), Rule::Apart("bishop+knight".parse().unwrap()));
    let parse = |text: String| Solution::parse(&text, problem.board(), &["x"]);
    let Ok(Ok(solution)) = gridpick::Text::read(data, None).map(|text| parse(text.content)) else { return };
    let is_legal = problem.check(&solution.cells).unwrap().is_empty();
    if problem.check_cover(&solution.cover.unwrap_or_default(), solution.cells.len()).is_empty() && is_legal {
        assert_eq!(problem.max(&gridpick::Options::new()).unwrap().size(), Some(solution.cells.len()));
    }
});
