//! Any bytes are a contest's input or an error, and what is read can be written and read again.

#![no_main]

#[path = "../../cli/contest/case.rs"]
mod case;
#[path = "../../cli/contest/catalogue.rs"]
mod catalogue;
#[path = "../../cli/contest/parse.rs"]
mod parse;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((which, bytes)) = data.split_first() else { return };
    let contest = &catalogue::ALL[usize::from(*which) % catalogue::ALL.len()];
    let Ok(Ok(input)) = gridpick::decode_text(bytes).map(|text| contest.parse(&text)) else { return };
    if input.iter().all(|case| case.side() <= 300) {
        assert_eq!(contest.parse(&contest.text(&input)).as_ref(), Ok(&input));
    }
    if input.iter().all(|case| case.side() <= 5) {
        assert!(contest.answer(&input, &gridpick::Options::new().threads(1)).is_ok());
    }
});
