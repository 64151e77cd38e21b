use super::{BISHOPS, command, run};
use std::io::{BufRead, BufReader};

#[test]
fn slips_in_arguments_are_explained() {
    let slips = [
        ("max --piece bishp", "did you mean 'bishop'"),
        ("max --piece leaper:0,0", "0,0"),
        ("max --piece rook --connected", "cannot be used with"),
        ("max --piece rook --method matchng", "did you mean 'matching'"),
        ("count --piece rook --method matching", "these can: lines"),
        ("solve bishop", "did you mean 'bishops'"),
        ("count --piece rook --cells 5..3", "backwards"),
        ("count --piece rook --size 5..3", "backwards"),
        ("list --piece rook --size 1..3", "only max and count"),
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
    assert!(
        most.code == 3 && most.out.trim().ends_with("..36") || most.out.trim().ends_with("..1296"),
        "{most:?}"
    );
    let range = run("count --piece queen --cells n --size 4..24 --time-limit 0.5", "");
    assert!(
        range.code == 3
            && range.out.lines().all(|line| line.split(' ').count() == 2)
            && range.err.contains("at n =")
    );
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

#[cfg(unix)]
#[test]
fn an_interrupt_has_its_own_exit_code() {
    let mut child = command("count --piece queen --cells n --size 4..24", &[]).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "4 2");
    super::interrupt(&child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for words in [
        "max --piece rook",
        "count --piece rook",
        "list --piece rook",
        "heatmap --piece rook --format svg",
        "solve bishops",
        "problems",
    ] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        super::finish(command(words, &[]).stdout(full), BISHOPS).fails(2, "cannot write");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_small_address_space_gets_refusals_and_no_aborts() {
    use std::process::{Command, Stdio};
    let limited = |words: &str, input: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ulimit -v 400000; exec \"$0\" {words}"), super::GRIDPICK]);
        super::finish(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), input)
    };
    limited("max --piece rook", "31000\n1 1\n1 1\n").fails(2, "size line");
    limited("solve bishops", "31000\n1 1\n").fails(2, "line 2");
    limited("max --piece rook /dev/zero", "").fails(2, "not text");
    limited("count --connected --size 18", "").fails(3, "memory");
    limited("count --connected --size 18 --method sweep", "").fails(3, "memory");
    limited("max --piece knight --size 20000", "").fails(3, "memory");
}
