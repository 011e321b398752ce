//! A small game, its server, and those who talk to it. The benchmark uses it too.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

use pokelenny_pack::{Body, RichText, Single};
use pokelenny_pipeline::bank::Item;
use pokelenny_pipeline::starter::{self, Recipe};
use pokelenny_pipeline::web::Runtime;
use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::Agent;

/// The first is every question's key.
pub(crate) const CHOICES: [&str; 4] = ["Nile", "Niger", "Congo", "Zambezi"];

/// A folder with a project, `game`, whose questions are `q0`, `q1` and so on, and a runtime that runs nothing.
pub(crate) struct School(TempDir);

/// A running server, which is killed when it is dropped.
pub(crate) struct Server {
    pub(crate) process: Child,
    pub(crate) join: String,
    pub(crate) teacher: String,
    pub(crate) projector: String,
}

/// A pupil's browser, with its own connection.
pub(crate) struct Device {
    agent: Agent,
    pub(crate) token: String,
}

impl School {
    pub(crate) fn new(questions: usize) -> Self {
        let school = Self(tempfile::tempdir().unwrap());
        let item = |index| {
            let task = Single::new(CHOICES.map(RichText::literal).into(), 0);
            let mut item = Item::new(Body::new(RichText::literal(&format!("Which is river {index}?")), task));
            (item.id, item.category) = (Some(format!("q{index}")), Some(format!("Unit {}", index / 30)));
            item
        };
        let mut recipe = Recipe::default();
        recipe.banks.push(("rivers.csv".into(), (0..questions).map(item).collect()));
        starter::create(&school.path("game"), &recipe).unwrap();
        let runtime = Runtime::new(b"\0asm", String::new(), String::new()).unwrap();
        fs::write(school.path("runtime"), runtime.to_bytes().unwrap()).unwrap();
        school
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pokelenny-class"));
        command.args("game --listen 127.0.0.1:0 --data class.sqlite --runtime runtime --attached".split(' '));
        command.current_dir(self.0.path());
        command
    }

    pub(crate) fn serve(&self) -> Server {
        let mut command = self.command();
        let mut process =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let links: Value = serde_json::from_str(&line).unwrap();
        let [join, teacher, projector] =
            ["join", "teacher", "projector"].map(|it| links[it].as_str().unwrap().into());
        Server { process, join, teacher, projector }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

impl Server {
    /// The report, as JSON.
    pub(crate) fn report(&self) -> Value {
        serde_json::from_str(&get(&format!("{}/class.json", self.teacher)).1).unwrap()
    }

    /// A device that has joined under `name`.
    pub(crate) fn pupil(&self, name: &str) -> Device {
        let device = Device::new();
        assert_eq!(device.join(self, json!({ "name": name })).0, 200);
        device
    }
}

impl Device {
    pub(crate) fn new() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        Self { agent: agent(), token: format!("{:032}", COUNT.fetch_add(1, Ordering::Relaxed)) }
    }

    pub(crate) fn join(&self, server: &Server, mut body: Value) -> (u16, Value) {
        body["token"] = json!(self.token);
        self.post(&format!("{}api/join", server.join), &body.to_string())
    }

    pub(crate) fn play(&self, server: &Server, body: &Value) -> (u16, Value) {
        self.post(&format!("{}api/play", server.join), &body.to_string())
    }

    pub(crate) fn post(&self, url: &str, body: &str) -> (u16, Value) {
        let request = self.agent.post(url).content_type("application/json");
        let mut response =
            request.header("Authorization", format!("Bearer {}", self.token)).send(body).unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        (response.status().as_u16(), serde_json::from_str(&text).unwrap_or_default())
    }
}

/// The answer that a device numbers `number`: one of [`CHOICES`], to the question with this index.
pub(crate) fn answer(number: usize, question: usize, choice: usize) -> Value {
    let question = format!("q{question}");
    json!({ "number": number, "question": question, "response": { "choice": choice }, "parts": [CHOICES[choice]] })
}

pub(crate) fn agent() -> Agent {
    let config = Agent::config_builder().http_status_as_error(false).proxy(None);
    config
        .input_buffer_size(16 << 10)
        .output_buffer_size(16 << 10)
        .max_response_header_size(8 << 10)
        .build()
        .into()
}

pub(crate) fn get(url: &str) -> (u16, String) {
    let mut response = agent().get(url).call().unwrap();
    let bytes = response.body_mut().with_config().read_to_vec().unwrap();
    (response.status().as_u16(), String::from_utf8_lossy(&bytes).into())
}
