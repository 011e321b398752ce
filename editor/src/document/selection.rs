//! Where the designer is: the open tab, and what is picked in it.

use pokelenny_pack::Pos;
use pokelenny_pipeline::diagnostic::Subject;
use pokelenny_pipeline::project::Project;
use pokelenny_pipeline::things;

/// A page of the editor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tab {
    #[default]
    Opponents,
    Questions,
    Map,
    Rules,
    Class,
    Project,
}

impl Tab {
    pub(crate) const ALL: [Self; 6] =
        [Self::Opponents, Self::Questions, Self::Map, Self::Rules, Self::Class, Self::Project];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Opponents => "Opponents",
            Self::Questions => "All questions",
            Self::Map => "Map",
            Self::Rules => "Rules and balance",
            Self::Class => "Class",
            Self::Project => "Project",
        }
    }
}

/// Things are named by id, so that a selection outlives edits. The document drops ids that are gone, and
/// keeps `map` on the map of `opponent`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Selection {
    pub(crate) tab: Tab,
    pub(crate) map: Option<String>,
    pub(crate) opponent: Option<String>,
    /// A sign, a guide, a boss or a duellist, while no opponent is picked.
    pub(crate) thing: Option<String>,
    /// One of `opponent`'s questions.
    pub(crate) question: Option<String>,
    /// Whether the opponent's look and lines are shown, instead of their questions.
    pub(crate) profile: bool,
    /// A tile that a problem points at, for the Map tab to bring into view.
    pub(crate) tile: Option<Pos>,
    /// Whether a problem asks the Map tab for its Walls tool.
    pub(crate) walls: bool,
    /// The key of a rule that a problem points at, for the Rules tab to bring into view.
    pub(crate) rule: Option<String>,
}

impl Selection {
    /// The index of the selected map.
    pub(crate) fn map_index(&self, project: &Project) -> Option<usize> {
        project.maps().iter().position(|map| Some(&map.id) == self.map.as_ref())
    }

    /// Whether a question's form is open.
    pub(crate) fn shows_question(&self) -> bool {
        self.question.is_some() && (self.tab == Tab::Questions || self.tab == Tab::Opponents && !self.profile)
    }

    /// The id of the question or the thing whose rich text is being written.
    pub(crate) fn writing(&self) -> Option<&String> {
        let thing = self.thing.as_ref().filter(|_| matches!(self.tab, Tab::Opponents | Tab::Map));
        self.question.as_ref().filter(|_| self.shows_question()).or(thing)
    }

    /// Picks a map, and nobody on it.
    pub(crate) fn pick_map(&mut self, id: &str) {
        (self.map, self.opponent, self.thing, self.question) = (Some(id.to_owned()), None, None, None);
    }

    /// Picks a thing. One that is an object in Tiled is taken to be on the selected map.
    pub(crate) fn pick_thing(&mut self, project: &Project, id: &str) {
        (self.opponent, self.thing) = (None, Some(id.to_owned()));
        self.repair(project);
    }

    /// Picks an opponent, with their map and their first question.
    pub(crate) fn pick_opponent(&mut self, project: &Project, id: &str) {
        self.opponent = Some(id.to_owned());
        self.repair(project);
    }

    /// Goes to where `subject` is edited.
    pub(crate) fn show(&mut self, project: &Project, subject: &Subject) {
        self.tab = Tab::Opponents;
        match subject {
            Subject::Map(id) => self.pick_map(id),
            Subject::Opponent(id) => self.opponent = Some(id.clone()),
            Subject::Question(id) => {
                let owner = project.opponents().find(|it| it.questions.iter().any(|it| it.id == *id));
                (self.opponent, self.question) = (owner.map(|it| it.id.clone()), Some(id.clone()));
                self.profile = false;
            }
            Subject::Tile(pos) => (self.tab, self.tile) = (Tab::Map, Some(*pos)),
            Subject::MapTile(map, pos) => {
                self.pick_map(map);
                (self.tab, self.tile) = (Tab::Map, Some(*pos));
            }
            Subject::Thing(id) => {
                things::map_of(project, id)
                    .into_iter()
                    .for_each(|map| self.pick_map(&project.maps()[map].id));
                (self.tab, self.thing) = (Tab::Map, Some(id.clone()));
            }
            Subject::Rule(key) => (self.tab, self.rule) = (Tab::Rules, Some(key.clone())),
            _ => {}
        }
        self.repair(project);
    }

    pub(crate) fn repair(&mut self, project: &Project) {
        let opponent = self.opponent.as_deref().and_then(|id| project.opponent(id));
        let questions = opponent.map_or(&[][..], |it| &it.questions);
        let question =
            questions.iter().find(|it| Some(&it.id) == self.question.as_ref()).or(questions.first());
        self.thing.take_if(|_| opponent.is_some());
        let lists =
            |id: &String| project.maps().iter().position(|map| map.things.iter().any(|it| it.id == *id));
        let home = opponent.and_then(|it| project.map_of(&it.id)).or(self.thing.as_ref().and_then(lists));
        let map = home.or(self.map_index(project)).unwrap_or(0);
        self.map = project.maps().get(map).map(|it| it.id.clone());
        self.opponent = opponent.map(|it| it.id.clone());
        self.question = question.map(|it| it.id.clone());
    }
}
