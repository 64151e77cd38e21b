//! What release 1ae5d5b printed and saved. These files are never renewed: a change here breaks its users.

use super::{command, finish};

const FOLDER: &str = "tests/release/1ae5d5b";

/// The files whose reading was a guess, and the flags that the changelog gives for them.
const UPGRADES: [(&str, &[&str]); 3] = [
    ("sample.txt", &["--encoding", "euc-kr", "--solution-encoding", "utf-8"]),
    ("cp949.txt", &["--encoding", "euc-kr"]),
    ("unmarked-utf-16.txt", &["--encoding", "utf-16le"]),
];

#[test]
fn its_commands_and_files_give_what_they_gave() {
    let record = std::fs::read_to_string(format!("{FOLDER}/commands.txt")).unwrap().replace("\r\n", "\n");
    let entries: Vec<&str> = record.split("$ gridpick ").skip(1).collect();
    assert!(entries.len() >= 30);
    for entry in entries {
        let (words, rest) = entry.split_once('\n').unwrap();
        let (out, code) = rest.rsplit_once("exit ").unwrap();
        let upgrade =
            UPGRADES.iter().find(|(file, _)| words.contains(file)).map_or(&[][..], |(_, flags)| flags);
        let ran = finish(command(words, upgrade).current_dir(FOLDER), "");
        assert_eq!(ran.code.to_string(), code.trim(), "{words}: {ran:?}");
        assert_eq!(promised(&ran.out), promised(out), "{words}");
    }
}

/// The lines, less the keys whose values may change with the version.
fn promised(out: &str) -> Vec<serde_json::Value> {
    let line = |line: &str| {
        let Ok(serde_json::Value::Object(mut object)) = serde_json::from_str(line) else {
            return line.into();
        };
        ["method", "split"]
            .into_iter()
            .for_each(|key| object.get_mut(key).into_iter().for_each(|value| _ = value.take()));
        object.into()
    };
    out.lines().map(line).collect()
}
