//! `join`, on the parts and the residues of this version and of the releases.

use super::{Desk, run};

const QUEENS: &str = "count --piece queen --cells n --format json --size";
const REGIONS: &str = "count --connected --format json --size 12";
const ALL_REGIONS: &str = "294516896499779486414143877573183893666";

fn parts(count: &str, of: usize) -> Vec<String> {
    (1..=of).map(|part| run(&format!("{count} --part {part}/{of}"), "").out).collect()
}

fn residues(count: &str, wanted: usize) -> Vec<String> {
    let moduli = run(&format!("join --moduli {wanted}"), "");
    moduli.answer().lines().map(|modulus| run(&format!("{count} --modulo {modulus}"), "").out).collect()
}

#[test]
fn parts_add_up_in_any_order_and_by_size() {
    let mut queens = parts(&format!("{QUEENS} 10"), 3);
    queens.reverse();
    assert_eq!(run("join -", queens.concat()).answer(), "724");
    let sized = "count --piece queen --size 6 --by-size";
    let joined = run("join -", parts(&format!("{sized} --format json"), 4).concat());
    assert_eq!(joined.answer(), run(sized, "").answer());
    assert_eq!(run("join - --format json", queens.concat()).answer(), r#"{"count":"724"}"#);
}

#[test]
fn residues_give_the_count_and_say_when_none_is_a_check() {
    let all = residues(REGIONS, 4);
    let checked = run("join -", all.concat());
    assert_eq!((checked.answer(), &*checked.err), (ALL_REGIONS, ""));
    assert!(run("join -", all[..3].concat()).err.contains("no modulus to spare"));
    run("join -", all[..2].concat()).fails(2, "too few residues");

    let sized = "count --piece king --size 9 --by-size";
    let joined = run("join -", residues(&format!("{sized} --format json"), 3).concat());
    assert_eq!(joined.answer(), run(sized, "").answer());
}

#[test]
fn moduli_may_share_a_factor_and_each_may_come_in_parts() {
    let under = |modulus: u64| parts(&format!("{QUEENS} 6 --modulo {modulus}"), 2).concat();
    assert_eq!(run("join -", [under(6000), under(1 << 30), under(3)].concat()).answer(), "4");
    let one = run("join -", under(3));
    assert!(one.answer() == "1" && one.err.contains("modulo 3"), "{one:?}");
}

#[test]
fn files_that_are_missing_repeated_or_foreign_are_refused_by_name() {
    let (ten, nine) = (parts(&format!("{QUEENS} 10"), 3), parts(&format!("{QUEENS} 9"), 3));
    let residues = residues(REGIONS, 4);
    let count = serde_json::from_str::<serde_json::Value>(&residues[3]).unwrap()["count"].to_string();
    let wrong = residues[3].replace(&count, r#""5""#);
    let (whole, notepad) =
        (run(&format!("{QUEENS} 8"), "").out, format!("\u{feff}{}", ten[2].replace('\n', "\r\n")));
    let desk = Desk::with(&[
        ("1", &ten[0]),
        ("2", &ten[1]),
        ("3", &notepad),
        ("other", &nine[2]),
        ("cut", &ten[2][..40]),
        ("empty", ""),
        ("whole", &whole),
        ("three", &residues[..3].concat()),
        ("first", &residues[0]),
        ("wrong", &wrong),
        ("beyond", &ten[2].replace(r#""part":3"#, r#""part":4"#)),
    ]);
    assert_eq!(desk.run("join 1 2 3", &[]).answer(), "724");
    for (files, gist) in [
        ("1", "lacks 2 of its 3 parts: 2,3"),
        ("1 2 3 2", "part 2 is given twice"),
        ("1 2 other", "other (9x9, --piece queen --cells n) belong to different counts"),
        ("1 first", "belong to different counts"),
        ("1 2 cut", "cut: this is no part or residue"),
        ("1 2 empty", "empty: it is empty"),
        ("1 2 beyond", "damaged"),
        ("whole", "a whole count"),
        ("three first", "one residue is given twice"),
        ("three wrong", "do not agree"),
        ("1 2 absent", "absent"),
    ] {
        desk.run(&format!("join {files}"), &[]).fails(2, gist);
    }
}

#[test]
fn the_files_of_both_releases_are_joined() {
    let join = |folder: &str| {
        let files = std::fs::read_dir(format!("tests/release/{folder}")).unwrap();
        run(
            &files.fold("join".into(), |words, file| format!("{words} {}", file.unwrap().path().display())),
            "",
        )
    };
    assert_eq!(join("1ae5d5b/parts").answer(), "724");
    assert_eq!(join("f3db994/parts").answer(), "724");
    assert_eq!(join("f3db994/residues").answer(), ALL_REGIONS);
}
