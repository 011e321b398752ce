//! `keep_saving PROJECT DATA_DIR` edits every opponent and saves, again and again, for `cargo kills`.

use std::error::Error;
use std::path::Path;
use std::{env, io};

use pokelenny_editor::Document;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().collect();
    let [_, folder, data] = arguments.as_slice() else {
        return Err("usage: keep_saving PROJECT DATA_DIR".into());
    };
    let mut document = Document::open(Path::new(folder), Path::new(data), &egui::Context::default())?;
    println!("opened {}", greetings(&document));
    io::stdin().read_line(&mut String::new())?;
    let ids: Vec<String> = document.project().opponents().map(|it| it.id.clone()).collect();
    loop {
        let last = document.project().opponents().find_map(|it| it.greeting.parse::<u64>().ok());
        let next = last.map_or(1, |it| it + 1).to_string();
        document.edit("greet", |project| {
            ids.iter().try_for_each(|id| project.edit_opponent(id, |it| it.greeting.clone_from(&next)))
        });
        println!("saving {}", greetings(&document));
        document.save()?;
        println!("saved");
    }
}

fn greetings(document: &Document) -> String {
    format!("{:?}", Vec::from_iter(document.project().opponents().map(|it| &it.greeting)))
}
