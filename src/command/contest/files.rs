//! Writes cases to disk. A file appears whole or not at all, and replaces another only when asked to.

use crate::command::failure::{Failure, Outcome};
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
    pub fn new(path: PathBuf, content: &[u8]) -> Outcome<Self> {
        let folder = path.parent().unwrap_or(&path);
        let write = || {
            std::fs::create_dir_all(folder)?;
            // Made like any other file, so that it gets the usual permissions.
            let mut file =
                tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
            file.write_all(content).map(|()| file.into_temp_path())
        };
        Ok(Self { file: write().map_err(|error| Failure::file("write", &path, &error))?, path })
    }

    pub fn keep(self, replace: bool) -> Outcome<PathBuf> {
        let kept =
            if replace { self.file.persist(&self.path) } else { self.file.persist_noclobber(&self.path) };
        kept.map_err(|error| Failure::file("write", &self.path, &error.error)).map(|()| self.path)
    }
}

/// Saves an input and its right output under the first free number, and returns the input's path.
pub fn save_failure(folder: &Path, input: &str, output: &str) -> Outcome<PathBuf> {
    let paths = |number: u32| ["in", "out"].map(|ending| folder.join(format!("failure-{number}.{ending}")));
    let is_free = |paths: &[PathBuf; 2]| !paths.iter().any(|path| is_taken(path));
    let [input_path, output_path] = (1..).map(paths).find(is_free).unwrap_or_default();
    let input = Draft::new(input_path, input.as_bytes())?;
    Draft::new(output_path, output.as_bytes())?.keep(false)?;
    input.keep(false)
}
