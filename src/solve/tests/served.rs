//! How many cases each engine has answered in a test, so that declining them all cannot pass.

use crate::{ErrorKind, Method, Result, Stats};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::cell::RefCell;
use std::collections::HashMap;

#[derive(Default)]
pub struct Served(RefCell<HashMap<(Method, &'static str), usize>>);

impl Served {
    /// Notes the engine that answered, if the constraints left it anything to do.
    pub fn note(&self, question: &'static str, stats: &Stats) {
        if let Some(method) = stats.method {
            *self.0.borrow_mut().entry((method, question)).or_default() += 1;
        }
    }

    /// Each engine has answered each of its `questions`, which spaces separate, at least so many times.
    #[track_caller]
    pub fn at_least(&self, least: &[(Method, &'static str, usize)]) {
        let mut short = Vec::new();
        for &(method, questions, least) in least {
            for question in questions.split(' ') {
                let served = self.0.borrow().get(&(method, question)).copied().unwrap_or(0);
                short.extend((served < least).then(|| format!("{method} {question}: {served} of {least}")));
            }
        }
        assert!(short.is_empty(), "too few cases were served: {short:#?}");
    }
}

/// `None` if the forced method does not serve this question.
pub fn unless_declined<T>(answer: Result<T>) -> Option<T> {
    answer.inspect_err(|error| assert_eq!(error.kind(), ErrorKind::Unsupported, "{error}")).ok()
}

/// How many times the usual number of cases are run.
pub fn scale() -> u32 {
    std::env::var("GRIDPICK_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

/// Runs `test` on seeded cases, and shrinks one that fails.
#[track_caller]
pub fn on_cases<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value, &Served)) -> Served {
    let cases = cases * scale();
    let config =
        Config { cases, rng_seed: RngSeed::Fixed(1941), failure_persistence: None, ..Config::default() };
    let served = Served::default();
    let outcome = TestRunner::new(config).run(&strategy, |case| {
        test(case, &served);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    served
}
