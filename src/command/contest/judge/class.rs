//! `gridpick judge PROBLEM FOLDER`

use super::examine::Examiner;
use super::findings::Findings;
use super::table::Table;
use super::verdict::Verdict;
use crate::command::contest::files;
use crate::command::contest::program::{self, Language, Place};
use crate::command::failure::{Exit, Failure, Outcome};
use crate::command::render::messages;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

const NAMES_SHOWN: usize = 5;

pub fn run(examiner: &Examiner, folder: &Path) -> Outcome {
    let args = examiner.args;
    let note = |text: &str| {
        if !args.quiet {
            messages::note(text);
        }
    };
    let (sources, others): (Vec<_>, Vec<_>) =
        files_in(folder)?.into_iter().partition(|file| Language::of(file).is_some());
    if sources.is_empty() {
        return Err(Failure::usage(format!(
            "{} has no file of {}",
            folder.display(),
            Language::usual_extensions()
        )));
    } else if !others.is_empty() {
        note(&format!("these files are in no known language, and are not judged: {}", listed(&others)));
    }
    program::expect_clear(
        &args.tools,
        &Vec::from_iter(sources.iter().filter_map(|source| Language::of(source))),
    )?;
    let names: Vec<String> = sources.iter().map(|source| source.display().to_string()).collect();
    let table = Table::begin(args.format, names.iter().map(String::as_str))?;
    let (mut verdicts, mut failures) = (Vec::new(), 0);
    for (source, name) in sources.iter().zip(&names) {
        let mut findings = examine(examiner, &folder.join(source))?;
        if let Some((failure, save)) = findings.failure.as_ref().zip(args.save.as_ref()) {
            findings.saved = Some(files::save_failure(&save.join(source), &failure.text, &failure.expected)?);
        }
        table.add(name, &findings)?;
        findings.notes.iter().for_each(|text| note(&format!("{name}: {text}")));
        failures += usize::from(findings.failure.is_some());
        verdicts.push(findings.verdict());
    }
    examiner.exam.sameness().iter().for_each(|text| note(text));
    let with = |verdict| verdicts.iter().filter(|&&other| other == verdict).count();
    let saving = match &args.save {
        _ if failures == 0 => String::new(),
        Some(save) => format!("; the smallest failing inputs are in {}", save.display()),
        None => "; --save DIR keeps the smallest failing input of each".into(),
    };
    note(&format!("{} of {} accepted{saving}", with(Verdict::Accepted), sources.len()));
    match with(Verdict::NotJudged) {
        0 if with(Verdict::Accepted) == sources.len() => Ok(Exit::Answered),
        0 => Ok(Exit::Negative),
        unjudged => Err(Failure::usage(format!("{unjudged} of {} could not be judged", sources.len()))),
    }
}

/// What keeps one submission from being judged does not hold up the others.
fn examine(examiner: &Examiner, source: &Path) -> Outcome<Findings> {
    match examiner.examine(Some(source), Place::Alone) {
        Err(failure) if failure.exit == Exit::BadInput => Ok(Findings {
            refusal: Some((Verdict::NotJudged, failure.cause)),
            ..examiner.findings(Some(source))
        }),
        outcome => outcome,
    }
}

/// At any depth, from the folder, in the order of their names. Hidden files and folders are left out.
fn files_in(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let is_shown =
        |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown) {
        let path = entry.map_err(|error| Failure::file("read", folder, &error.into()))?.into_path();
        // A link that leads nowhere gets its row. A pipe would never end.
        if path.is_file() || !path.exists() {
            files.extend(path.strip_prefix(folder).map(Path::to_owned));
        }
    }
    Ok(files)
}

fn listed(files: &[PathBuf]) -> String {
    let mut names: Vec<String> =
        files.iter().take(NAMES_SHOWN).map(|file| file.display().to_string()).collect();
    names.extend((files.len() > NAMES_SHOWN).then(|| format!("and {} more", files.len() - NAMES_SHOWN)));
    names.join(", ")
}
