//! What a map takes for walls besides `collides` and the collision layer: the list in its property `walls`.

use std::fmt;

use super::normal;

/// The map's property that lists its walls, one to a line.
pub(super) const WALLS: &str = "walls";

/// Something in a map that may stand for walls. Letter case never counts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Wall {
    /// All that is on a layer or in a group of this name.
    Layer(String),
    /// Objects of this name.
    Object(String),
    /// Objects, tiles and layers of this class.
    Class(String),
    /// Objects, tiles and layers with this property, unless it is false.
    Property(String),
    /// The feet of tile objects whose tiles block.
    TileObjects,
    /// Empty cells that are joined to the map's edge.
    Empty,
}

impl Wall {
    /// As the property `walls` and the flag `--walls` write it, such as `layer:fences`.
    pub fn key(&self) -> String {
        match self {
            Self::Layer(name) => format!("layer:{name}"),
            Self::Object(name) => format!("object:{name}"),
            Self::Class(name) => format!("class:{name}"),
            Self::Property(name) => format!("property:{name}"),
            Self::TileObjects => "tile-objects".to_owned(),
            Self::Empty => "empty".to_owned(),
        }
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        let key = key.trim().to_lowercase();
        let (kind, name) = key.split_once(':').unwrap_or((&key, ""));
        let name = name.trim().to_owned();
        match kind.trim() {
            "tile-objects" => Some(Self::TileObjects),
            "empty" => Some(Self::Empty),
            _ if name.is_empty() => None,
            "layer" => Some(Self::Layer(name)),
            "object" => Some(Self::Object(name)),
            "class" => Some(Self::Class(name)),
            "property" => Some(Self::Property(name)),
            _ => None,
        }
    }

    pub(super) fn name(&self) -> Option<&str> {
        match self {
            Self::Layer(name) | Self::Object(name) | Self::Class(name) | Self::Property(name) => Some(name),
            Self::TileObjects | Self::Empty => None,
        }
    }

    /// Each way in which an object, a tile or a layer could be named as a wall.
    pub(super) fn labels(named: Option<Self>, class: &str, properties: &tiled::Properties) -> Vec<Self> {
        let is_off = |name: &str| {
            let value = normal::text(properties, name).unwrap_or_default().trim();
            ["false", "0", "no"].iter().any(|it| value.eq_ignore_ascii_case(it))
        };
        let own = properties.keys().filter(|it| **it == it.to_lowercase() && !is_off(it));
        let labels = named.into_iter().chain([Self::Class(class.to_lowercase())]);
        labels.chain(own.cloned().map(Self::Property)).filter(|it| it.name() != Some("")).collect()
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Layer(name) => write!(f, "the layer \"{name}\""),
            Self::Object(name) => write!(f, "objects named \"{name}\""),
            Self::Class(name) => write!(f, "all of the class \"{name}\""),
            Self::Property(name) => write!(f, "all with the property \"{name}\""),
            Self::TileObjects => f.write_str("tile objects whose tiles block"),
            Self::Empty => f.write_str("the empty cells around the map"),
        }
    }
}

/// The walls that a map lists, in order.
pub(super) struct Walls(Vec<Wall>);

impl Walls {
    pub(super) fn of(map: &tiled::Map) -> Self {
        let lines = normal::text(&map.properties, WALLS).unwrap_or_default().lines();
        let mut walls: Vec<_> = lines.filter_map(Wall::from_key).collect();
        walls.sort();
        Self(walls)
    }

    pub(super) fn has(&self, wall: &Wall) -> bool {
        self.0.binary_search(wall).is_ok()
    }

    /// Whether it has one of `labels`, which are not worked out for a map that lists nothing.
    pub(super) fn has_any(&self, labels: impl FnOnce() -> Vec<Wall>) -> bool {
        !self.0.is_empty() && labels().iter().any(|it| self.has(it))
    }
}
