use super::{BISHOPS, CLASS, command, finish, run};
use serde_json::{Value, json};

const PRINCESSES: &str = "--connected --cells 7 --at-least S=4";

/// The distinct answers of the methods that finish, and their names.
fn race(words: &str, board: &str) -> (Vec<Value>, String) {
    let ran = run(&format!("{words} --method all --format json --time-limit 60"), board);
    let rows: Vec<Value> = ran.answer().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut answers: Vec<Value> = rows.iter().map(|row| row["answer"].clone()).collect();
    answers.dedup();
    (answers, rows.iter().map(|row| row["method"].as_str().unwrap()).collect::<Vec<_>>().join(" "))
}

#[test]
fn every_method_solves_the_founding_problems() {
    assert_eq!(
        race("max --piece bishop", BISHOPS),
        (
            vec![json!("7")],
            "matching local sweep cores branch learn search colour-split backtrack subsets".into()
        )
    );
    assert_eq!(
        race(&format!("count {PRINCESSES}"), CLASS),
        (vec![json!("2")], "shapes sweep learn grow subsets".into())
    );
    assert_eq!(race(&format!("count {PRINCESSES}"), &"SSSSS\n".repeat(5)).0, ["3546"]);
    for (method, largest) in [
        ("matching", 70usize),
        ("sweep", 10),
        ("cores", 12),
        ("branch", 12),
        ("search", 7),
        ("colour-split", 8),
        ("backtrack", 6),
        ("subsets", 4),
    ] {
        let lines: Vec<String> = (1..=largest).map(|n| format!("{n} {}", (2 * n - 2).max(1))).collect();
        assert_eq!(
            run(&format!("max --piece bishop --size 1..{largest} --method {method}"), "").answer(),
            lines.join("\n")
        );
    }
}

#[test]
fn json_has_the_documented_keys() {
    let keys = |words: &str| {
        run(&format!("{words} --piece rook --format json"), "10\n11\n")
            .json()
            .as_object()
            .unwrap()
            .keys()
            .cloned()
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        keys("max --certificate"),
        "cells cols cover gap layers max method perimeter proven rows upper_bound"
    );
    assert_eq!(
        keys("count --by-size --cells max --part 1/2"),
        "by_size cols count method part parts problem rows size split"
    );
    assert_eq!(keys("sample"), "cells");
    assert_eq!(
        run("heatmap --piece rook --format json", "10\n11\n").json()["heat"],
        json!([["2", "0"], ["1", "2"]])
    );
    assert_eq!(
        run("count --piece rook --size 2..2 --by-size --format json", "").json()["by_size"],
        json!({"0": "1", "1": "4", "2": "2"})
    );
}

#[test]
fn no_choice_is_a_negative_verdict_but_a_count_of_zero_is_not() {
    let ask = |question: &str| run(&format!("{question} --piece queen --size 3 --cells 3"), "");
    assert_eq!((ask("count").answer(), ask("list").answer()), ("0", ""));
    assert_eq!((ask("max").code, ask("sample").code), (1, 1));
    let none = ask("max --format json").json();
    assert_eq!((&none["max"], &none["proven"]), (&Value::Null, &json!(true)));
}

#[test]
fn parts_add_up_and_say_whether_they_belong_together() {
    let part = |size, part: &str| {
        run(&format!("count --piece queen --cells n --size {size} --format json --part {part}"), "").json()
    };
    let parts = ["1/3", "2/3", "3/3"].map(|index| part(12, index));
    let counts = parts.each_ref().map(|part| part["count"].as_str().unwrap().parse::<u32>().unwrap());
    assert_eq!(counts.iter().sum::<u32>(), 14200);
    assert!(counts.iter().all(|count| (3500..6000).contains(count)), "{counts:?}");
    assert!(
        parts[0]["split"] == parts[2]["split"]
            && parts[0]["split"] != part(11, "1/3")["split"]
            && parts[0]["split"] != part(12, "1/4")["split"]
    );
}

#[test]
fn a_seed_is_reported_and_draws_the_same_again() {
    let first = run("sample --connected --size 7 -n 5", "");
    let seed = first.err.split_whitespace().skip_while(|&word| word != "--seed").nth(1).unwrap();
    assert_eq!(
        run(&format!("sample --connected --size 7 -n 5 --threads 3 --seed {seed}"), "").out,
        first.out
    );
}

#[test]
fn check_reads_what_the_other_questions_write() {
    let check = |solution: &str| {
        run("check --piece bishop examples/boards/bishops.txt --solution - --format json", solution)
    };
    for writer in [
        "max --format json --certificate",
        "max --show",
        "max --show --certificate",
        "sample",
        "list --limit 1 --format json",
    ] {
        assert_eq!(
            check(run(&format!("{writer} --piece bishop"), BISHOPS).answer()).json()["valid"],
            true,
            "{writer}"
        );
    }
    for solution in [
        "1 1\r\n1 2\r\n",
        "\u{feff}row,col\n1,1\n1,2",
        "[(1, 1),\n (1, 2)]",
        "[]",
        "@,@,,,\n.,,,,\n.,,,,\n.,,,,\n.,,,,",
    ] {
        assert_eq!(check(solution).code, 0, "{solution}");
    }
    let fault = |solution: &str| check(solution).json()["faults"][0].clone();
    assert_eq!(
        (&fault("1 1\n2 2")["rule"], &fault("1 1\n2 2")["cells"]),
        (&json!("attack"), &json!([[1, 1], [2, 2]]))
    );
    assert_eq!(fault("9 9")["rule"], "not-open");
    assert_eq!(fault(r#"{"cells": [[1, 1]], "cover": [[1, 1, 1, 1, 5]]}"#)["rule"], "cover");
    for (solution, gist) in [
        ("0 0", "from 1"),
        ("Q....\n.....\n.....\n.....\n.....", "write @"),
        ("1 2 3", "line 1"),
        ("@..\n", "1 rows"),
        ("{\"cells\":[]}\n{\"cells\":[]}", "more than one"),
        ("", "no solution"),
    ] {
        check(solution).fails(2, gist);
    }
    let apart = run(&format!("check {PRINCESSES} examples/boards/class.txt --solution -"), "1 1\n3 3");
    assert!(
        apart.code == 1
            && ["not connected", "needs exactly 7", "label 'S'"].iter().all(|gist| apart.out.contains(gist)),
        "{apart:?}"
    );
    assert_eq!(run("check --piece rook --size 2 --cells max --solution -", "1 1").code, 1);
}

#[test]
fn drawings_line_up_wide_labels() {
    assert_eq!(run("list --connected --require 1,1 --cells 1 --quiet", "솜연\nab\n").answer(), "@  연\na  b");
}

#[test]
fn labels_stay_text_in_pictures_and_messages() {
    let (label, board) = ("<b>&\x1b[2J", "<b>&\x1b[2J,x1\nx1,x1\n");
    for format in ["svg", "text"] {
        let ran = finish(
            &mut command(&format!("list --connected --skip-lines 0 --format {format} --open"), &[label]),
            board,
        );
        assert!(!ran.answer().contains('\x1b') && !ran.err.contains('\x1b'), "{ran:?}");
        assert!(format == "text" || (ran.out.contains("&lt;b&gt;&amp;") && !ran.out.contains("<b>")));
    }
}

#[test]
fn large_pictures_are_scaled_down() {
    for question in ["max --piece king", "heatmap --connected --cells 3"] {
        let ran = run(&format!("{question} --size 600 --format svg"), "");
        assert!(ran.answer().contains("scaled down") && ran.out.len() < 6 << 20);
    }
}

#[test]
fn completions_and_the_manual_know_every_command() {
    for words in ["completions bash", "completions zsh", "completions fish", "manual"] {
        let ran = run(words, "");
        assert!(["heatmap", "judge", "certificate"].iter().all(|word| ran.answer().contains(word)));
    }
}
