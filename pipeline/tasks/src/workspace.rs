//! The checkout, as cargo describes it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use pokelenny_tasks::{Result, output};
use serde::Deserialize;

pub(crate) const WASM: &str = "wasm32-unknown-unknown";

#[derive(Deserialize)]
pub(crate) struct Workspace {
    #[serde(rename = "workspace_root")]
    pub(crate) root: PathBuf,
    target_directory: PathBuf,
    packages: Vec<Package>,
    /// The target triple of this computer.
    #[serde(skip)]
    pub(crate) host: String,
}

#[derive(Deserialize)]
pub(crate) struct Package {
    pub(crate) name: String,
    pub(crate) version: String,
    pub(crate) license: Option<String>,
    pub(crate) authors: Vec<String>,
    pub(crate) repository: Option<String>,
    /// Absent for our own packages.
    source: Option<String>,
    manifest_path: PathBuf,
}

impl Package {
    pub(crate) fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }
}

impl Workspace {
    pub(crate) fn open() -> Result<Self> {
        let version = output(cargo().args(["--version", "--verbose"]))?;
        let host =
            version.lines().find_map(|line| line.strip_prefix("host: ")).ok_or("cargo names no host")?;
        let platforms = ["--filter-platform", host, "--filter-platform", WASM];
        let metadata = output(cargo().args(["metadata", "--locked", "--format-version=1"]).args(platforms))?;
        Ok(Self { host: host.to_owned(), ..serde_json::from_str(&metadata)? })
    }

    /// Where cargo puts what it builds for this computer with `profile`.
    pub(crate) fn built(&self, profile: &str) -> PathBuf {
        self.target_directory.join(if profile == "dev" { "debug" } else { profile })
    }

    /// Where cargo puts what it builds for browsers.
    pub(crate) fn built_for_web(&self) -> PathBuf {
        self.target_directory.join(WASM).join("web")
    }

    /// Builds the program of each package.
    pub(crate) fn build<const N: usize>(&self, profile: &str, packages: [&str; N]) -> Result<[PathBuf; N]> {
        output(cargo().args(["build", "--locked", "--profile", profile]).args(selection(&packages)))?;
        Ok(packages.map(|name| self.built(profile).join(executable(name))))
    }

    /// Builds these examples of `package`.
    pub(crate) fn build_examples<const N: usize>(
        &self,
        profile: &str,
        package: &str,
        names: [&str; N],
    ) -> Result<[PathBuf; N]> {
        let examples = names.into_iter().flat_map(|name| ["--example", name]);
        output(
            cargo().args(["build", "--locked", "--profile", profile, "--package", package]).args(examples),
        )?;
        Ok(names.map(|name| self.built(profile).join("examples").join(executable(name))))
    }

    /// Other people's packages whose code ends up in `packages` on `target`.
    pub(crate) fn third_parties(&self, packages: &[&str], target: &str) -> Result<Vec<&Package>> {
        let options = ["--edges=normal,no-proc-macro", "--prefix=none", "--target", target];
        let tree = output(cargo().args(["tree", "--locked"]).args(options).args(selection(packages)))?;
        let is_used = |package: &&Package| {
            let version = format!("v{}", package.version);
            tree.lines().any(|line| line.split(' ').take(2).eq([&package.name, &version]))
        };
        Ok(self.packages.iter().filter(|package| package.source.is_some()).filter(is_used).collect())
    }
}

/// The cargo that is running this task, in this checkout.
pub(crate) fn cargo() -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    // `cargo run` describes this package in the environment. Some build scripts watch these names, and
    // would run again whenever a build from here follows one from the shell.
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(|it| it.starts_with("CARGO_PKG_") || it.starts_with("CARGO_MANIFEST_")) {
            command.env_remove(name);
        }
    }
    command
}

/// The command that runs a package's benchmark.
pub(crate) fn bench(package: &str, name: &str, profile: &str) -> Command {
    let mut command = cargo();
    command.args(["bench", "--locked", "--package", package, "--bench", name, "--profile", profile]);
    command
}

/// The name of a program's file.
pub(crate) fn executable(name: &str) -> String {
    format!("{name}{}", env::consts::EXE_SUFFIX)
}

fn selection<'a>(packages: &[&'a str]) -> Vec<&'a str> {
    packages.iter().flat_map(|package| ["--package", package]).collect()
}
