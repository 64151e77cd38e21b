//! Runs a program once, in a process group that is ended afterwards whatever happens.
//!
//! Its input and output are files, not pipes: nothing can block, and no child left behind can hold them open.

use crate::command::failure::{Failure, Outcome};
use crate::command::interrupt;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::fs::{File, FileTimes};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::{Duration, Instant, UNIX_EPOCH};

pub const OUTPUT_LIMIT: u64 = 1 << 20;
/// Debug text on standard error is no fault until it threatens the disk.
const ERROR_LIMIT: u64 = 1 << 26;
/// Of each end: a compiler's first error counts, and a program's last words.
const ERROR_KEPT: u64 = 1 << 17;

#[derive(Clone)]
pub struct Launch {
    pub words: Vec<OsString>,
    /// `None` for the current folder.
    pub folder: Option<PathBuf>,
    pub variables: &'static [(&'static str, &'static str)],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    Flooded,
    /// Its result was no longer wanted.
    Abandoned,
}

#[derive(Clone)]
pub struct Execution {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    pub has_read_input: bool,
}

struct ProcessTree(Box<dyn ChildWrapper>);

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // The group may be gone already, and the program may have left it.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.wait();
    }
}

/// Programs inherit the limit. Contests let the stack have all of a program's memory, which is about this much.
pub fn widen_stack() {
    #[cfg(unix)]
    if let Ok((_, hard)) = rlimit::Resource::STACK.get() {
        let _ = rlimit::Resource::STACK.set(hard.min(256 << 20), hard);
    }
}

fn text(mut file: &File, from: u64, most: u64) -> std::io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn both_ends(file: &File) -> std::io::Result<String> {
    match file.metadata()?.len() {
        length if length <= 2 * ERROR_KEPT => text(file, 0, length),
        length => Ok(text(file, 0, ERROR_KEPT)? + "\n...\n" + &text(file, length - ERROR_KEPT, ERROR_KEPT)?),
    }
}

impl Launch {
    pub fn run(&self, input: &str, limit: Duration, is_wanted: impl Fn() -> bool) -> Outcome<Execution> {
        let run = self
            .watch(input, limit, is_wanted)
            .map_err(|error| Failure::file("run", self.words[0].as_ref(), &error))?;
        if interrupt::control().is_cancelled() { Err(Failure::interrupted()) } else { Ok(run) }
    }

    fn watch(
        &self,
        input: &str,
        limit: Duration,
        is_wanted: impl Fn() -> bool,
    ) -> std::io::Result<Execution> {
        let (mut stdin, stdout, stderr) =
            (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        stdin.set_times(FileTimes::new().set_accessed(UNIX_EPOCH))?;
        let mut command = std::process::Command::new(&self.words[0]);
        command.args(&self.words[1..]).env("ONLINE_JUDGE", "1").envs(self.variables.iter().copied());
        command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        self.folder.iter().for_each(|folder| _ = command.current_dir(folder));
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let interrupt = interrupt::control();
        let (mut group, started) = (ProcessTree(command.spawn()?), Instant::now());
        let ending = loop {
            let status = group.0.inner_mut().try_wait()?;
            match status {
                _ if stdout.metadata()?.len() > OUTPUT_LIMIT || stderr.metadata()?.len() > ERROR_LIMIT => {
                    break Ending::Flooded;
                }
                Some(status) => break Ending::Exited(status),
                None if started.elapsed() > limit => break Ending::OutOfTime,
                None if interrupt.is_cancelled() || !is_wanted() => break Ending::Abandoned,
                None => std::thread::sleep(
                    (started.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(5)),
                ),
            }
        };
        let time = started.elapsed();
        drop(group);
        Ok(Execution {
            ending,
            stdout: text(&stdout, 0, OUTPUT_LIMIT)?,
            stderr: both_ends(&stderr)?,
            time,
            // Opening /dev/stdin or mapping it leaves the position as it was.
            has_read_input: stdin.stream_position()? > 0 || stdin.metadata()?.accessed()? != UNIX_EPOCH,
        })
    }
}
