use super::{Form, Loaded, Slip};
use crate::Options;
use serde_json::{Value, json};

fn load(form: Value, files: &[&str]) -> Result<Loaded, Slip> {
    let files: Vec<&[u8]> = files.iter().map(|file| file.as_bytes()).collect();
    serde_json::from_value::<Form>(form).unwrap().load(&files, None)
}

#[test]
fn a_form_states_its_problem() {
    let class = "YYYYY\nSYSYS\nYYYYY\nYSYYS\nYYYYY";
    let link = "https://puzz.link/p?starbattle/4/4/1/9481sg";
    for (form, file, count) in [
        (json!({"board": {}, "connected": "edges", "cells": [7, 7], "at_least": [["S", 4]]}), class, "2"),
        (json!({"size": [8, 8], "piece": "queen", "cells": "n", "up_to_symmetry": true}), "", "12"),
        (json!({"size": [2, 3], "any": true, "each_row": {"listed": [[1, 1], [2, null]]}}), "", "12"),
        (json!({"weights": {}, "any": true, "sum": [[{}, [null, "3"]]], "optimal": "max"}), "1 2\n3 4", "2"),
        (json!({"board": {}, "puzzle": "star-battle"}), link, "1"),
    ] {
        let problem = load(form, &[file]).unwrap().problem;
        assert_eq!(problem.count(&Options::new()).unwrap().total.to_string(), count);
    }
}

#[test]
fn a_slip_names_its_field() {
    for (form, field) in [
        (json!({"size": [2, 2], "dominate": ["quen"]}), Some("dominate")),
        (json!({"size": [0, 2], "any": true}), Some("size")),
        (json!({"board": {"name": "board"}, "any": true}), Some("board")),
        (json!({"size": [2, 2], "any": true, "weights": {"name": "weights", "file": 1}}), Some("weights")),
        (json!({"size": [2, 2], "any": true, "torus": true, "cylinder": true}), None),
    ] {
        assert_eq!(load(form, &["11\n1?"]).unwrap_err().field.as_deref(), field);
    }
}
