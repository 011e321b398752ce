//! The checkout, as cargo describes it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use pokelenny_pipeline::files;
use pokelenny_tasks::{Result, output};
use serde::Deserialize;

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
/// Names the `bin` folder of a second Rust toolchain, for those whose first cannot add other targets.
const TOOLCHAIN: &str = "WASM_TOOLCHAIN";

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
    /// It knows the packages for this computer and browsers, and for `target` if one is named.
    pub(crate) fn open(target: Option<&str>) -> Result<Self> {
        let version = output(cargo().args(["--version", "--verbose"]))?;
        let host =
            version.lines().find_map(|line| line.strip_prefix("host: ")).ok_or("cargo names no host")?;
        let platforms = [host, WASM].into_iter().chain(target).flat_map(|it| ["--filter-platform", it]);
        let metadata = output(cargo().args(["metadata", "--locked", "--format-version=1"]).args(platforms))?;
        Ok(Self { host: host.to_owned(), ..serde_json::from_str(&metadata)? })
    }

    /// Where cargo puts what it builds for this computer with `profile`.
    pub(crate) fn built(&self, profile: &str) -> PathBuf {
        self.target_directory.join(folder_of(profile))
    }

    /// Writes a file into `folder`, or else beside both the debug and the release programs.
    pub(crate) fn install(&self, folder: Option<PathBuf>, name: &str, bytes: &[u8]) -> Result<()> {
        let folders = folder.map_or_else(|| vec![self.built("dev"), self.built("release")], |it| vec![it]);
        for path in folders.iter().map(|folder| folder.join(name)) {
            files::write(&path, bytes)?;
            eprintln!("Wrote {} ({} kB)", path.display(), bytes.len() / 1000);
        }
        Ok(())
    }

    /// Builds the program of each package.
    pub(crate) fn build<const N: usize>(&self, profile: &str, packages: [&str; N]) -> Result<[PathBuf; N]> {
        self.build_for(&self.host, profile, packages)
    }

    /// The same for any `target`.
    pub(crate) fn build_for<const N: usize>(
        &self,
        target: &str,
        profile: &str,
        packages: [&str; N],
    ) -> Result<[PathBuf; N]> {
        let (mut command, folder) = match target == self.host {
            true => (cargo(), self.built(profile)),
            false => (self.cross_cargo(target)?, self.target_directory.join(target).join(folder_of(profile))),
        };
        command.args(["build", "--locked", "--profile", profile]).args(selection(&packages));
        output(command.args((target != self.host).then(|| format!("--target={target}"))))?;
        Ok(packages.map(|name| folder.join(executable(name, target))))
    }

    /// A cargo whose compiler has `target`, or at least the source of its standard library.
    fn cross_cargo(&self, target: &str) -> Result<Command> {
        let mut command = cargo();
        let mut rustc = env::var_os("RUSTC").map_or_else(|| PathBuf::from("rustc"), PathBuf::from);
        if let Some(folder) = env::var_os(TOOLCHAIN) {
            rustc = std::path::absolute(folder)?.join(executable("rustc", &self.host));
            // The compiler looks on the path for its own linkers.
            let path = env::var_os("PATH").unwrap_or_default();
            let folders = rustc.parent().map(PathBuf::from).into_iter().chain(env::split_paths(&path));
            command.env("RUSTC", &rustc).env("PATH", env::join_paths(folders)?);
        }
        let ask = |what| {
            output(Command::new(&rustc).current_dir(&self.root).args(["--print", what, "--target", target]))
        };
        if fs::exists(ask("target-libdir")?.trim())? {
            return Ok(command);
        }
        if env::var_os(TOOLCHAIN).is_some()
            && Path::new(ask("sysroot")?.trim()).join("lib/rustlib/src").exists()
        {
            command.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_unwind");
            return Ok(command);
        }
        let hint =
            format!("run `rustup target add {target}`, or set {TOOLCHAIN} to the bin folder of one that has");
        Err(format!("this Rust toolchain has no {target} target; {hint}").into())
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
        Ok(names.map(|name| self.built(profile).join("examples").join(executable(name, &self.host))))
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

/// The name of a program's file on `target`.
pub(crate) fn executable(name: &str, target: &str) -> String {
    let ending = match target {
        WASM => ".wasm",
        _ if target.contains("windows") => ".exe",
        _ => "",
    };
    format!("{name}{ending}")
}

fn folder_of(profile: &str) -> &str {
    if profile == "dev" { "debug" } else { profile }
}

fn selection<'a>(packages: &[&'a str]) -> Vec<&'a str> {
    packages.iter().flat_map(|package| ["--package", package]).collect()
}
