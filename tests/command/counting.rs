//! Cylinders, symmetry and residues, as flags.

use super::run;
use serde_json::json;

#[test]
fn a_cylinder_wraps_the_columns_for_every_question() {
    let ring = "--piece wazir --size 1x5 --cylinder";
    assert_eq!(run(&format!("count {ring}"), "").answer(), "11");
    assert_eq!(run(&format!("max {ring}"), "").answer(), "2");
    assert_eq!(run(&format!("heatmap {ring}"), "").answer(), "3 3 3 3 3");
    assert_eq!(run(&format!("check {ring} --solution -"), "1 1\n1 5\n").code, 1);
    assert_eq!(run("max --piece wazir --size 5x1 --cylinder", "").answer(), "3");
    run(&format!("count {ring} --torus"), "").fails(2, "cannot be used with");
}

#[test]
fn a_count_up_to_symmetry_says_how_many_there_are() {
    let halves =
        run("count --connected --rest-connected --cells 18 --size 6 --up-to-symmetry --format json", "");
    assert_eq!(halves.json()["symmetries"], 8);
    assert!(halves.err.contains("8 symmetries"), "{halves:?}");
    let labelled = run("count --any --cells 1 --up-to-symmetry --format json", "AB\nAB\n").json();
    assert_eq!((&labelled["count"], &labelled["symmetries"]), (&json!("2"), &json!(2)));
    assert!(run("count --any --size 2 --format json", "").json().get("symmetries").is_none());
}

#[test]
fn a_list_up_to_symmetry_has_one_of_each_class_and_a_heatmap_has_no_meaning() {
    let queens = "--piece queen --cells 8 --size 8 --up-to-symmetry";
    assert_eq!(run(&format!("list {queens} --format json"), "").answer().lines().count(), 12);
    run(&format!("heatmap {queens}"), "").fails(2, "no meaning");
}

#[test]
fn residues_of_one_count_share_a_fingerprint() {
    let residue = |flags: &str| run(&format!("count --piece king --format json {flags}"), "").json();
    let (small, large) = (residue("--size 4 --modulo 100"), residue("--size 4 --modulo 4611686018427387904"));
    assert_eq!((&small["count"], &small["modulo"]), (&json!("14"), &json!("100")));
    assert_eq!((&large["count"], &large["bound_bits"]), (&json!("314"), &json!(10)));
    assert_eq!(small["fingerprint"], large["fingerprint"]);
    for other in ["--size 5", "--size 4 --up-to-symmetry", "--size 4 --by-size", "--size 4 --cylinder"] {
        assert_ne!(residue(&format!("{other} --modulo 100"))["fingerprint"], small["fingerprint"]);
    }
    for modulus in ["1", "4611686018427387905", "1e9"] {
        run(&format!("count --piece king --size 4 --modulo {modulus}"), "").fails(2, "from 2 to");
    }
}

#[test]
fn a_fingerprint_tells_problems_apart_without_counting() {
    let of =
        |words: &str, board: &str| run(&format!("count --fingerprint {words}"), board).answer().to_owned();
    let all = [
        of("--piece queen --size 30", ""),
        of("--piece queen --size 31", ""),
        of("--piece queen --size 30 --by-size", ""),
        of("--piece queen --size 30 --up-to-symmetry", ""),
        of("--piece queen --size 30 --cells max", ""),
        of("--piece queen", "11\n10\n"),
        of("--piece queen", "11\n01\n"),
    ];
    assert_eq!(std::collections::HashSet::<_>::from_iter(&all).len(), all.len());
    assert_eq!(of("--piece queen --size 30 --threads 1 --format json", ""), all[0]);
}
