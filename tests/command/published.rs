use super::run;

#[test]
fn terms_of_the_oeis_match() {
    for line in include_str!("../data/oeis.tsv").lines().filter(|line| !line.starts_with('#')) {
        let [source, arguments, value] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_eq!(run(arguments, "").answer(), value, "{source}: {arguments}");
    }
}

#[test]
fn answers_that_solvers_have_posted_match() {
    assert_eq!(run("count --connected --cells 8 --size 8", "").answer(), "64678");
}
