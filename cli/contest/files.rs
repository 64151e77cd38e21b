//! Writes cases to disk. A file appears whole or not at all, and replaces another only when asked to.

use super::verdict::Trial;
use crate::failure::{Failure, Outcome};
use std::io::Write;
use std::path::{Path, PathBuf};

/// A file with its content, not yet under its name.
pub struct Draft {
    file: tempfile::TempPath,
    path: PathBuf,
}

pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

impl Draft {
    pub fn new(folder: &Path, name: &str, text: &str) -> Outcome<Self> {
        let path = folder.join(name);
        let write = || {
            std::fs::create_dir_all(folder)?;
            // Made like any other file, so that it gets the usual permissions.
            let mut file =
                tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
            file.write_all(text.as_bytes()).map(|()| file.into_temp_path())
        };
        Ok(Self { file: write().map_err(|error| Failure::file("write", &path, &error))?, path })
    }

    pub fn keep(self, replace: bool) -> Outcome<PathBuf> {
        let kept =
            if replace { self.file.persist(&self.path) } else { self.file.persist_noclobber(&self.path) };
        kept.map_err(|error| Failure::file("write", &self.path, &error.error)).map(|()| self.path)
    }
}

/// Saves under the first free number, and returns the input's path.
pub fn save_failure(folder: &Path, failure: &Trial) -> Outcome<PathBuf> {
    let names = |number: u32| ["in", "out"].map(|ending| format!("failure-{number}.{ending}"));
    let [input, output] = (1..)
        .map(names)
        .find(|names| !names.iter().any(|name| is_taken(&folder.join(name))))
        .unwrap_or_default();
    let (input, output) =
        (Draft::new(folder, &input, &failure.text)?, Draft::new(folder, &output, &failure.expected)?);
    output.keep(false)?;
    input.keep(false)
}
