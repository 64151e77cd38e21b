//! Any bytes are a contest's input or an error, and what is read can be written and read again.

#![no_main]

use gridpick::catalogue::Contest;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((which, bytes)) = data.split_first() else { return };
    let contests: Vec<Contest> = Contest::all().collect();
    let contest = &contests[usize::from(*which) % contests.len()];
    let Ok(input) = gridpick::Text::read(bytes, None).and_then(|text| contest.parse(&text.content)) else {
        return;
    };
    if input.side() <= 300 {
        assert_eq!(contest.parse(&input.to_string()).unwrap(), input);
    }
    if input.side() <= 5 {
        assert!(input.answer(&gridpick::Options::new().threads(1)).is_ok());
    }
});
