//! Turns a source file into a command, in a temporary folder.

use super::runner::{Ending, Launch};
use crate::failure::{Failure, Outcome};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

const COMPILE_TIME: Duration = Duration::from_secs(120);

/// The command, or what the compiler said in refusing.
pub type Built = Result<Launch, String>;

fn find(language: &str, tools: &[&str]) -> Outcome<OsString> {
    let found =
        tools.iter().find_map(|tool| which::which(tool).ok()).and_then(|tool| std::path::absolute(tool).ok());
    let missing =
        || Failure::usage(format!("{language} needs {}, which is not on the PATH", tools.join(" or ")));
    found
        .map(Into::into)
        .ok_or_else(|| missing().with_remedy("install it, or give your own command after --"))
}

/// The word after `keywords`, outside of line comments.
fn name_after<'a>(source: &'a str, keywords: &'a [&'a str]) -> impl Iterator<Item = &'a str> {
    let code = source
        .lines()
        .filter(|line| !line.trim_start().starts_with(['*', '/']))
        .filter_map(|line| line.split("//").next());
    let words: Vec<&str> = code
        .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c)))
        .filter(|word| !["", "final"].contains(word))
        .collect();
    (keywords.len()..words.len())
        .filter_map(move |at| (words[at - keywords.len()..at] == *keywords).then_some(words[at]))
}

pub fn build(source: &Path, folder: &Path) -> Outcome<Built> {
    let unreadable = |error| Failure::file("read", source, &error);
    let (bytes, path) =
        (std::fs::read(source).map_err(unreadable)?, std::path::absolute(source).map_err(unreadable)?);
    let launch = |tool: OsString, words: &[&str], last: &[&std::ffi::OsStr]| Launch {
        words: [tool]
            .into_iter()
            .chain(words.iter().map(Into::into))
            .chain(last.iter().map(Into::into))
            .collect(),
        folder: Some(folder.into()),
    };
    let binary = format!("program{}", std::env::consts::EXE_SUFFIX);
    let (native, path) = (launch(folder.join(&binary).into(), &[], &[]), path.as_os_str());
    let (compile, run) = match source.extension().and_then(|extension| extension.to_str()).unwrap_or("") {
        "c" => (
            launch(find("C", &["gcc", "clang", "cc"])?, &["-O2", "-o", &binary], &[path, "-lm".as_ref()]),
            native,
        ),
        "cpp" | "cc" | "cxx" | "C" | "CPP" => (
            launch(
                find("C++", &["g++", "clang++", "c++"])?,
                &["-O2", "-std=gnu++20", "-o", &binary],
                &[path],
            ),
            native,
        ),
        "rs" => (
            launch(
                find("Rust", &["rustc"])?,
                &["-O", "--edition=2021", "--crate-name=program", "-o", &binary],
                &[path],
            ),
            native,
        ),
        "py" => {
            // A version manager's wrapper can take longer to start than the program, so ask for the real one.
            let check = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
            let python = find("Python", &["python3", "python"])?;
            let checked = compiled(&launch(python.clone(), &["-c", check], &[path]))?;
            let real = |printed: String| {
                Some(printed.trim()).filter(|real| Path::new(real).is_file()).map_or(python, Into::into)
            };
            return Ok(checked.map(|printed| launch(real(printed), &["-B"], &[path])));
        }
        "java" => {
            let text = String::from_utf8_lossy(&bytes);
            let classes = name_after(&text, &["public", "class"])
                .chain(name_after(&text, &["class"]).filter(|&class| class == "Main"));
            let class = classes.chain(name_after(&text, &["class"])).next().unwrap_or("Main");
            let (file, package) = (format!("{class}.java"), name_after(&text, &["package"]).next());
            std::fs::write(folder.join(&file), text.trim_start_matches('\u{feff}'))
                .map_err(|error| Failure::file("write in", folder, &error))?;
            let main = package.map_or(class.into(), |package| format!("{package}.{class}"));
            let run = launch(
                find("Java", &["java"])?,
                &["-Xss256m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", ".", &main],
                &[],
            );
            (launch(find("Java", &["javac"])?, &["-encoding", "UTF-8", "-d", ".", &file], &[]), run)
        }
        _ => {
            let cause = format!("{} is not a .c, .cpp, .py, .java or .rs file", source.display());
            return Err(Failure::usage(cause).with_remedy("give the command that runs it after --"));
        }
    };
    Ok(compiled(&compile)?.map(|_| run))
}

/// The compiler's standard output, or its complaints.
fn compiled(compiler: &Launch) -> Outcome<Result<String, String>> {
    let run = compiler.run("", COMPILE_TIME, || true)?;
    Ok(match run.ending {
        Ending::Exited(status) if status.success() => Ok(run.stdout),
        Ending::Exited(_) => Err(run.stdout + &run.stderr),
        _ => Err(format!("{}the compiler was stopped for its time or output", run.stderr)),
    })
}
