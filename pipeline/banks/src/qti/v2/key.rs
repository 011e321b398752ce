//! The right response to an interaction, as its item declares it.

use pokelenny_pack::{Gap, Number};
use roxmltree::Node;

use crate::blanks;
use crate::credit::{self, MOST_ANSWERS};
use crate::qti::nodes::{all, attribute, flag, is, value};
use crate::reason::Reason;

pub(super) struct Key<'a, 'b> {
    item: Node<'a, 'b>,
    declaration: Node<'a, 'b>,
}

impl<'a, 'b> Key<'a, 'b> {
    pub(super) fn of(item: Node<'a, 'b>, interaction: Node) -> Result<Self, Reason> {
        let id = attribute(interaction, "responseidentifier");
        let declares = |it: &Node| is(*it, "responsedeclaration") && attribute(*it, "identifier") == id;
        Ok(Self { item, declaration: item.children().find(declares).ok_or(Reason::NoKey)? })
    }

    pub(super) fn takes_several(&self) -> bool {
        !["single", ""].contains(&attribute(self.declaration, "cardinality"))
    }

    /// The values that are said to be right, in their order.
    pub(super) fn stated(&self) -> Vec<&'a str> {
        let values = all(self.declaration, "correctresponse").flat_map(|it| all(it, "value"));
        values.map(value).take(MOST_ANSWERS).collect()
    }

    /// The values that earn marks, each with its marks.
    fn mapped(&self) -> Vec<(&'a str, f64)> {
        let entry = |it| Some((attribute(it, "mapkey"), credit::percent(attribute(it, "mappedvalue"))?));
        all(self.declaration, "mapentry")
            .filter_map(entry)
            .filter(|it| it.1 > 0.0)
            .take(MOST_ANSWERS)
            .collect()
    }

    /// All that must be given, where it takes several values; otherwise each value that earns the most.
    pub(super) fn right(&self) -> Vec<&'a str> {
        let (mut right, mapped) = (self.stated(), self.mapped());
        let most = mapped.iter().map(|it| it.1).fold(0.0, f64::max);
        let counts = |marks: f64| if self.takes_several() { right.is_empty() } else { marks >= most };
        let more: Vec<_> = mapped.into_iter().filter(|it| counts(it.1) && !right.contains(&it.0)).collect();
        right.extend(more.into_iter().map(|it| it.0));
        right
    }

    /// The right pairs of ids.
    pub(super) fn pairs(&self) -> Vec<(&'a str, &'a str)> {
        let pairs = self.right().into_iter().filter_map(|it| it.split_once(char::is_whitespace));
        pairs.map(|(first, second)| (first, second.trim_start())).collect()
    }

    /// What is to be typed.
    pub(super) fn typed(&self) -> Result<Gap, Reason> {
        if !["float", "integer"].contains(&attribute(self.declaration, "basetype")) {
            let case_counts =
                all(self.declaration, "mapentry").any(|it| flag(it, "casesensitive") == Some(true));
            return blanks::typed(self.right(), case_counts).map(Gap::Typed);
        }
        match self.right()[..] {
            [] => Err(Reason::NoKey),
            [exact] => Ok(Gap::Number(self.range(exact).unwrap_or_else(|| Number::new(exact)))),
            _ => Err(Reason::Malformed(
                "it accepts several different numbers",
                "leave one number and its tolerance",
            )),
        }
    }

    /// The numbers around `exact` that the item's rules accept, if they say.
    fn range(&self, exact: &str) -> Option<Number> {
        let id = attribute(self.declaration, "identifier");
        let rule = |name| {
            let is_of_it =
                |it: &Node| it.first_element_child().is_some_and(|it| attribute(it, "identifier") == id);
            all(self.item, name).find(is_of_it)
        };
        let bound = |names: [&'static str; 2]| {
            names.into_iter().find_map(|it| all(rule(it)?, "basevalue").next()).map(value)
        };
        if let (Some(low), Some(high)) = (bound(["gte", "gt"]), bound(["lte", "lt"])) {
            return Number::between(low, high);
        }
        let (equal, middle) = (rule("equal")?, credit::percent(exact)?);
        let scale = match attribute(equal, "tolerancemode") {
            "absolute" => 1.0,
            "relative" => middle.abs() / 100.0,
            _ => return None,
        };
        let mut margins = attribute(equal, "tolerance").split_whitespace().filter_map(credit::percent);
        let below = margins.next()?;
        let ends =
            [-below, margins.next().unwrap_or(below)].map(|it| format!("{:.11e}", middle + it * scale));
        Number::between(&ends[0], &ends[1])
    }
}
