//! A diagnostic's fix in the editor's terms: where its hint names a flag or a JSON key, the editor has a control.

use pokelenny_pipeline::diagnostic::{Diagnostic, Fix};

use crate::widgets::sentence;

/// The advice for the problem's fix, and the button that follows it.
fn words(problem: &Diagnostic) -> Option<(&'static str, Option<&'static str>)> {
    let is_in_project = problem.file.starts_with("assets") || problem.file.starts_with("maps");
    let columns = Some("Open Columns");
    Some(match problem.fix? {
        Fix::AssignColumns => ("Say which row has the headers, and what each column holds", columns),
        Fix::ChooseKeyStyle => ("Say how the answer is written", Some("Choose how")),
        Fix::ChooseSheet => ("Choose the worksheet", columns),
        Fix::ChooseSeparator => ("Choose what separates the cells", columns),
        Fix::ChoosePairStyle => ("Choose how they are asked, at the top right", None),
        Fix::ChooseLanguage => ("Choose the language, at the top right", None),
        Fix::ChooseEncoding if is_in_project => ("Save that file as UTF-8", None),
        Fix::ChooseEncoding => {
            ("If letters look wrong, choose another encoding", Some("Choose the encoding"))
        }
        Fix::ChooseFont => ("Add a font that has these characters, or reword the text", Some("Add a font")),
        Fix::EditWalls => ("Block or open ground with the Walls tool", Some("Edit the walls")),
        Fix::MoveOpponent => ("Drag them to another tile, or use Auto-place", Some("Show on the map")),
        Fix::MoveThing => ("Drag it to another tile, or use Auto-place", Some("Show on the map")),
        Fix::PlaceExit => ("Clear a way through, or mark an exit and an entrance", Some("Show on the map")),
        Fix::AssignMap => ("Drag them onto a map, or rebalance", Some("Rebalance the maps")),
        Fix::Rebalance => ("Add or move opponents, or rebalance", Some("Rebalance the maps")),
        Fix::AllowAnyMapSize => {
            ("Topics can stay apart if the maps need not be full", Some("Let maps hold any number"))
        }
        Fix::LowerOpponentsPerMap => {
            ("Open more ground, or put fewer opponents on each map", Some("Go to that rule"))
        }
        Fix::MarkKey => ("Tick the right choice", None),
        Fix::AddPicture => ("Add the picture, or say that it is not needed", Some("Go to the picture")),
        Fix::RenewIds => ("The first question with an id keeps it", Some("Give questions their own ids")),
        _ => return None,
    })
}

/// How to mend `problem` here, with a capital.
pub(crate) fn advice(problem: &Diagnostic) -> String {
    words(problem).map_or_else(|| sentence(&problem.hint), |(advice, _)| advice.to_owned())
}

/// What the button that mends `problem` is called.
pub(super) fn button(problem: &Diagnostic) -> Option<&'static str> {
    words(problem)?.1
}

#[cfg(test)]
mod tests {
    use pokelenny_pipeline::arrange;
    use pokelenny_pipeline::project::Ids;
    use pokelenny_pipeline::starter::{self, Recipe};

    use super::*;

    #[test]
    fn mistakes_made_in_the_editor_are_never_answered_with_json_or_a_command() {
        let store = std::sync::Arc::new(pokelenny_pipeline::files::Memory::default());
        let mut project =
            starter::create_in(store, "game".as_ref(), Ids::seeded(1), &Recipe::default()).unwrap().project;
        let first = project.opponents().next().unwrap().id.clone();
        arrange::add_map(&mut project).unwrap();
        let homeless = arrange::add_opponent(&mut project, 1).unwrap();
        project.edit_manifest(|it| it.maps[1].opponents.retain(|it| *it != homeless)).unwrap();
        let spoil = |it: &mut pokelenny_pipeline::project::OpponentFile| {
            (it.place, it.role) = (Some([0, 0].into()), "漢".to_owned());
            it.questions[0].answer.clear();
        };
        project.edit_opponent(&first, spoil).unwrap();
        let problems = pokelenny_pipeline::check(&project);
        assert!(problems.len() >= 5, "{problems:#?}");
        for advice in problems.iter().map(advice) {
            assert!(!advice.contains(['"', '`']) && !advice.contains(".json"), "{advice}");
        }
    }
}
