//! Running other programs.

use std::process::{Command, Stdio};

/// A task's errors are only ever printed.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Runs `command` to success and returns its standard output. Its messages go to ours.
pub fn output(command: &mut Command) -> Result<String> {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let name = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    let output = command.stderr(Stdio::inherit()).output().map_err(|error| format!("`{name}`: {error}"))?;
    if !output.status.success() {
        return Err(format!("`{name}` failed ({})", output.status).into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
