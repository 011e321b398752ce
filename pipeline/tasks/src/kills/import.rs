//! The real `import`, bringing in edition after edition of a bank that rewrites every opponent's file.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use pokelenny_tasks::{Result, output};
use serde_json::Value;

use super::victim::Victim;
use crate::display::Running;

const QUESTIONS: usize = 60;
/// It is in a project for as long as a save lasts.
const JOURNAL: &str = ".pokelenny";

pub(super) struct Import {
    program: PathBuf,
    bank: PathBuf,
    pub(super) project: PathBuf,
    edition: u32,
    /// What was found last.
    state: String,
    /// How long a save takes.
    length: Duration,
}

impl Import {
    /// Makes a project in `folder`, and times one import into it.
    pub(super) fn new(program: &Path, folder: &Path) -> Result<Self> {
        let (program, bank, project) = (program.to_owned(), folder.join("bank.csv"), folder.join("project"));
        let mut it =
            Self { program, bank, project, edition: 0, state: String::new(), length: Duration::ZERO };
        it.write_next_edition()?;
        output(Command::new(&it.program).arg("new").arg(&it.project).arg("--from").arg(&it.bank))?;
        it.write_next_edition()?;
        let mut import = it.start_saving()?;
        let began = Instant::now();
        it.wait_for_journal(&mut import, false)?;
        it.length = began.elapsed();
        Ok(it)
    }

    /// Returns the state that importing it leads to.
    fn write_next_edition(&mut self) -> Result<String> {
        self.edition += 1;
        let explanation = format!("Edition {}.", self.edition);
        let row = |number| format!("What follows {number}?,{},{},A,{explanation}\n", number + 1, number + 2);
        let rows: String = (0..QUESTIONS).map(row).collect();
        fs::write(&self.bank, format!("Question,A,B,Answer,Explanation\n{rows}"))?;
        Ok(explanation.repeat(QUESTIONS))
    }

    fn start_saving(&self) -> Result<Running> {
        let mut command = Command::new(&self.program);
        command.arg("import").arg(&self.bank).arg(&self.project).stderr(Stdio::null());
        let mut import = Running(command.spawn()?);
        self.wait_for_journal(&mut import, true).map(|()| import)
    }

    fn wait_for_journal(&self, import: &mut Running, is_there: bool) -> Result<()> {
        while self.project.join(JOURNAL).exists() != is_there && import.0.try_wait()?.is_none() {
            thread::sleep(Duration::from_micros(100));
        }
        Ok(())
    }
}

impl Victim for Import {
    fn open(&mut self) -> Result<String> {
        let lines = output(Command::new(&self.program).arg("questions").arg(&self.project))?;
        let questions =
            lines.lines().map(serde_json::from_str).collect::<serde_json::Result<Vec<Value>>>()?;
        self.state = questions.iter().filter_map(|it| it["explanation"].as_str()).collect();
        Ok(self.state.clone())
    }

    fn kill(&mut self, moment: f64) -> Result<Vec<String>> {
        let new = self.write_next_edition()?;
        let mut import = self.start_saving()?;
        thread::sleep(self.length.mul_f64(moment));
        match import.0.try_wait()? {
            Some(status) if status.success() => Ok(vec![new]),
            Some(status) => Err(format!("`import` failed ({status})").into()),
            // Dropping `import` kills it.
            None => Ok(vec![self.state.clone(), new]),
        }
    }
}
