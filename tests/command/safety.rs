use super::{BISHOPS, command, run};
use std::io::{BufRead, BufReader};

#[test]
fn slips_in_arguments_are_explained() {
    let slips = [
        ("max --piece bishp", "did you mean 'bishop'"),
        ("max --piece leaper:0,0", "0,0"),
        ("max --piece rook --size 3 --holes 0", "cannot be used with"),
        ("max --piece rook --method matchng", "did you mean 'matching'"),
        ("count --piece rook --method matching", "these can: lines"),
        ("solve bishop", "did you mean 'bishops'"),
        ("count --piece rook --cells 5..3", "backwards"),
        ("count --piece rook --size 5..3", "backwards"),
        ("list --piece rook --size 1..3", "only max, min and count"),
        ("count --piece rook --require 6,1", "off the board"),
        ("count --piece rook --require 1,3", "is a hole"),
        ("count --piece rook --forbid 0,1", "from 1"),
        ("count --piece rook --part 0/2", "no part 0"),
        ("count --piece rook --threads 0", "threads"),
        ("count --piece rook --time-limit nan", "seconds"),
        ("count --piece rook --size 40000", "1,000,000,000 cells"),
        ("count --piece rook --size 1x1000001", "1,000,000 cells a side"),
        ("count --piece rook no-such-file", "cannot read no-such-file"),
    ];
    slips.into_iter().for_each(|(words, gist)| run(words, BISHOPS).fails(2, gist));
    assert_eq!(run("max --piece ROOK --size 8X8", "").answer(), "8");
    run("max --piece rook", "11\n1?\n").fails(2, "standard input: line 2, column 2");
}

#[test]
fn a_stopped_question_says_only_what_is_known() {
    let count = run("count --piece queen --cells n --size 22 --time-limit 0.05", "");
    assert_eq!((count.code, count.out.as_str()), (3, ""));
    run("count --connected --size 40", "").fails(3, "no engine could finish");
    let most = run("max --piece queen --torus --size 36 --time-limit 0.3", "");
    most.fails(3, "unproven");
    let (found, bound) = most.out.trim().split_once("..").unwrap();
    // No 36 queens fit on this torus, and 34 do.
    assert!(found.parse::<u32>().unwrap() < 36 && bound.parse::<u32>().unwrap() >= 34, "{most:?}");
    let range = run("count --piece queen --cells n --size 4..24 --time-limit 0.5", "");
    range.fails(3, "at n =");
    assert!(range.out.lines().all(|line| line.split(' ').count() == 2), "{range:?}");
}

#[test]
fn a_stopped_question_has_its_statistics() {
    for question in ["count", "list", "sample", "heatmap"] {
        let stopped = run(&format!("{question} --connected --size 9 --stats --time-limit 0"), "");
        stopped.fails(3, "time limit");
        assert!(
            ["method:", "steps:", "time:", "memory:"].iter().all(|key| stopped.err.contains(key)),
            "{stopped:?}"
        );
    }
}

#[test]
fn the_time_limit_also_ends_the_writing_of_a_heatmap() {
    let mut child = command("heatmap --connected --cells 1 --size 1000 --time-limit 2", &[]).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    // The pipe is full, so the rest waits until the limit has passed.
    let first = lines.next();
    std::thread::sleep(std::time::Duration::from_millis(2300));
    assert!(first.into_iter().chain(lines).count() < 1000);
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn a_term_with_no_choice_is_a_gap_that_is_named() {
    let ran = run("max --piece queen --cells n --size 1..5", "");
    assert_eq!(ran.out, "1 1\n4 4\n5 5\n");
    ran.fails(1, "at n = 3 the sequence has a gap");
}

#[test]
fn a_closed_pipe_ends_a_list_quietly() {
    let mut child = command("list --connected --size 14 --format json", &[]).spawn().unwrap();
    assert!(
        BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap()
            .starts_with("{\"cells\"")
    );
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn a_constraint_that_stops_fitting_names_its_term() {
    let ran = run("count --any --each-row 1,1 --size 2..3", "");
    assert_eq!((ran.code, ran.out.as_str()), (2, "2 4\n"));
    assert!(ran.err.contains("at n = 3: the list for the rows"), "{ran:?}");
}
