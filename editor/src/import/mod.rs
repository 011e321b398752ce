//! Bringing a question bank in: into the open project, or as a new one.

mod bank;
mod changes;
mod detail;
mod entries;
mod into_project;
mod list;
mod new_project;
mod reading;
mod settings;
mod studio;

pub(crate) use bank::BankView;
pub(crate) use into_project::Import;
pub(crate) use new_project::NewProject;
pub(crate) use reading::Reading;
