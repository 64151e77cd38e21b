//! Weights, sums, and the choices of the best weight.

use super::{Desk, Ran, command, finish};
use serde_json::json;

const HEADER: &str = "ncols 3\nnrows 2\nxllcorner 10.5\nyllcorner 20\ncellsize 30\nNODATA_value -9999\n";

/// Runs among the files `gain`, `cost` and `raster`.
fn run(words: &str, input: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let raster = format!("{HEADER}5 -9999 7\n-3 -1 0.5\n");
    let files = [("gain", "0.1,-1,0.7\n0.2,-0.25,0\n"), ("cost", "1 1 5\n2 1 1\n"), ("raster", &raster)];
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    finish(command(words, &[]).current_dir(&folder), input)
}

#[test]
fn the_best_weight_is_an_exact_decimal() {
    assert_eq!(run("max --connected --weights gain", "").answer(), "0.75");
    assert_eq!(run("min --connected --weights gain", "").answer(), "-1.25");
    assert_eq!(run("max --any --weights gain --forbid 1,3", "").answer(), "0.3");
    assert_eq!(run("min --dominate wazir --weights cost", "").answer(), "2");
    let best = run("max --piece king --weights gain --format json", "").json();
    assert_eq!((&best["max"], &best["upper_bound"]), (&json!("0.9"), &json!("0.9")));
    assert_eq!(best["cells"], json!([[1, 3], [2, 1]]));
}

#[test]
fn a_sum_limits_every_question_and_is_reported() {
    let best = run("max --connected --weights gain --sum cost=..4 --sum gain=0.. --format json", "").json();
    assert_eq!((&best["weight"], &best["sums"]), (&json!("0.3"), &json!(["3", "0.3"])));
    assert!(run("max --connected --weights gain --sum cost=..4", "").err.contains("cost is 3"));
    assert_eq!(run("max --any --size 2x3 --sum cost=..4", "").answer(), "4");
    assert_eq!(run("count --any --size 2x3 --sum gain=0.3", "").answer(), "2");
    assert_eq!(run("max --connected --weights gain --sum cost=12..", "").code, 1);
}

#[test]
fn optimal_keeps_the_choices_of_the_best_weight() {
    let count = run("count --any --weights gain --optimal max --format json", "").json();
    assert_eq!((&count["count"], &count["weight"]), (&json!("2"), &json!("1")));
    assert_eq!(run("heatmap --any --weights gain --optimal min", "").answer(), "0 2 0\n0 2 1");
    assert_eq!(run("list --connected --weights gain --optimal max", "").answer(), "@.@\n@@@");
    assert_eq!(run("sample --connected --weights gain --optimal max", "").answer(), "@.@\n@@@");
    assert_eq!(run("min --any --size 2x3 --weights gain --optimal max", "").answer(), "1");
}

#[test]
fn a_raster_gives_the_board_and_the_header() {
    let choice = run("max --connected --weights raster --format asc", "");
    assert_eq!(choice.answer(), format!("{HEADER}1 -9999 1\n1 1 1"));
    assert_eq!(run("max --connected --weights raster -", ".0.\n.0.\n").answer(), "7.5");
    run("max --connected --weights raster --size 2x3", "").fails(2, "the open cell 1,2 has no number");
    run("count --connected --weights raster --format asc", "").fails(2, "a count is no raster");
}

#[test]
fn check_reports_the_weight() {
    let checked = run("check --connected --weights gain --solution -", "@..\n@..\n");
    assert_eq!(checked.answer(), "valid\nthe weight is 0.3");
    for (flags, rule) in [("--sum cost=..2", "sum"), ("--optimal max", "weight")] {
        let words = format!("check --connected --weights gain {flags} --solution - --format json");
        assert_eq!(run(&words, "@..\n@..\n").json()["faults"][0]["rule"], rule);
    }
}

#[test]
fn check_reads_what_the_other_questions_write() {
    let check = "check --connected --weights raster --solution -";
    let choice = run("max --connected --weights raster --format asc", "");
    assert_eq!(run(check, &choice.out).answer(), "valid\nthe weight is 8.5");
    assert_eq!(run(check, &choice.out.replace("1 -9999 1", "1 0 1")).answer(), "valid\nthe weight is 8.5");
    let rows_first = choice.out.replace("ncols 3\nnrows 2", "nrows 2\nncols 3");
    assert_eq!(run(check, &rows_first).answer(), "valid\nthe weight is 8.5");
    run(check, &format!("{HEADER}1 -9999 0\n2 0 0\n")).fails(2, "the cell 2,1 has 2");
    run("check --any --size 3 --solution -", &choice.out).fails(2, "the board is 3 x 3");
    let none = run("min --connected --weights raster --sum raster=99.. --format json", "");
    run(check, &none.out).fails(2, "holds no choice");
}

#[test]
fn bad_numbers_and_flags_are_errors() {
    run("max --any --weights -", "1,2\n3,high\n").fails(2, "line 2, column 3: 'high' is no number");
    run("max --any --weights gain --size 3", "").fails(2, "2 x 3 numbers, and the board is 3 x 3");
    run("max --any --weights absent", "").fails(2, "absent");
    run("max --any --weights gain --sum cost", "").fails(2, "FILE=RANGE");
    run("max --any --weights gain --sum cost=5..1", "").fails(2, "5..1");
    run("count --any --size 2 --optimal max", "").fails(2, "--weights");
}

#[test]
fn a_total_beyond_a_word_does_not_wrap() {
    let row = ["9e30"; 40].join(" ") + "\n";
    let total = run("max --connected --weights -", &row.repeat(40));
    assert_eq!(total.answer(), format!("144{}", "0".repeat(32)));
}

#[test]
fn no_count_of_a_heatmap_is_the_mark_for_no_data() {
    let raster = "ncols 3\nnrows 3\nNODATA_value 255\n1 1 1\n1 1 1\n1 1 1\n";
    let heat = run("heatmap --any --cells ..8 --format asc", raster);
    assert_eq!(heat.answer(), format!("ncols 3\nnrows 3\nNODATA_value -9999{}", "\n255 255 255".repeat(3)));
}

#[test]
fn check_reads_a_drawing_under_a_negative_weight_and_any_pair_of_floats() {
    let check = "check --connected --weights gain --solution -";
    let lightest = run("min --connected --weights gain --show", "");
    assert_eq!(run(check, &lightest.out).answer(), "valid\nthe weight is -1.25");
    assert_eq!(run("check --piece queen --size 8 --solution -", "3.0 4.0\n").answer(), "valid");
}

#[test]
fn a_huge_number_under_a_hole_does_not_round_the_others_away() {
    let desk = Desk::with(&[("w", "1 -3.4e38\n2 3\n"), ("board", ".0\n..\n")]);
    assert_eq!(desk.run("max --any --weights w --holes=-3.40E+38 --sum w=..4", &[]).answer(), "4");
    assert_eq!(desk.run("max --any board --weights w", &[]).answer(), "6");
}

#[test]
fn a_huge_mark_never_makes_a_budget_vanish() {
    let desk = Desk::with(&[("gain", "5 6\n7 8\n"), ("price", "3 -3.4e38\n2 3\n"), ("board", ".0\n..\n")]);
    desk.run("max --any --weights gain --sum price=0..5", &[]).fails(2, "--no-data");
    desk.run("max --any --weights gain --sum price=0..5 --no-data -3.4e38", &[])
        .fails(2, "1,2 has no number");
    assert_eq!(desk.run("max --any board --weights gain --sum price=0..5", &[]).answer(), "15");
}

#[test]
fn another_file_settles_the_shape_of_the_weights() {
    let desk = Desk::with(&[("gain", "0,1,2\n5,6,7\n"), ("one", "1,1,1\n"), ("two", "1,1,1\n1,1,1\n")]);
    desk.run("max --any --weights gain", &[]).fails(2, "--headings none for 2 x 3 cells, or --headings top");
    assert_eq!(desk.run("max --any --weights gain --sum one=0..", &[]).answer(), "18");
    assert_eq!(desk.run("max --any --weights gain --sum two=0..", &[]).answer(), "21");
}

#[test]
fn rasters_of_different_places_are_refused() {
    let raster = |place: &str| format!("ncols 2\nnrows 1\n{place}\nyllcorner 0\ncellsize 30\n3 4\n");
    let [here, centred, east] = ["xllcorner 0", "xllcenter 15", "xllcorner 90"].map(raster);
    let desk = Desk::with(&[("here", &here), ("centred", &centred), ("east", &east)]);
    assert_eq!(desk.run("max --any --weights here --sum centred=..5", &[]).answer(), "4");
    for board in ["", "--size 1x2"] {
        desk.run(&format!("max --any {board} --weights here --sum east=..5"), &[])
            .fails(2, "different places");
    }
}

#[cfg(unix)]
#[test]
fn a_board_beside_the_weights_is_never_ignored_in_silence() {
    let desk = Desk::with(&[("gain", "5 6\n"), ("board", "10\n")]);
    let run = |words: &str, input: std::process::Stdio| {
        let child = command(words, &[]).current_dir(desk.0.path()).stdin(input).output().unwrap();
        (child.status.code(), String::from_utf8([child.stdout, child.stderr].concat()).unwrap())
    };
    let (reader, mut writer) = std::io::pipe().unwrap();
    let (code, text) = run("max --any --weights gain", reader.try_clone().unwrap().into());
    assert!(code == Some(0) && text.starts_with("11\nnote: standard input is not read"), "{text}");
    std::io::Write::write_all(&mut writer, b"10\n").unwrap();
    drop(writer);
    let (code, text) = run("max --any --weights gain --quiet", reader.try_clone().unwrap().into());
    assert!(code == Some(2) && text.contains("give - to read the board"), "{text}");
    assert_eq!(run("max --any --weights gain -", reader.into()), (Some(0), "5\n".into()));
    let file = std::fs::File::open(desk.0.path().join("board")).unwrap();
    assert_eq!(run("max --any --weights gain", file.into()).0, Some(2));
}

#[test]
fn a_heatmap_beyond_32_bits_is_a_raster_of_doubles_or_an_error() {
    assert!(
        run("heatmap --any --size 6 --format asc", "")
            .answer()
            .contains("NODATA_value -1.0e+300\n34359738368 ")
    );
    let beyond = run("heatmap --any --size 1x1100 --format asc", "");
    assert!(beyond.code != 0 && beyond.out.is_empty() && beyond.err.contains("too large"), "{beyond:?}");
}
