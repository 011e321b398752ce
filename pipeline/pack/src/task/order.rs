//! Putting items in order.

use serde::{Deserialize, Serialize};

use super::fault::{Fault, list_faults};
use super::response::{Deal, Grade, Response, Summary};
use super::rules::{Rules, Shuffler, are_distinct, indices_of, plain_at, shuffled};
use crate::limits;
use crate::rich::RichText;

/// The player puts every item in its place.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Order {
    /// The items in the right order.
    pub items: Vec<RichText>,
}

impl Order {
    /// Items in the right order.
    pub fn new(items: Vec<RichText>) -> Self {
        Self { items }
    }
}

impl Rules for Order {
    fn faults(&self) -> Vec<Fault> {
        list_faults("item", &self.items, limits::CHOICES)
    }

    fn summary(&self) -> Summary {
        Summary::of_key(self.items.iter().map(RichText::plain).collect())
    }

    fn texts_mut(&mut self) -> Vec<&mut RichText> {
        self.items.iter_mut().collect()
    }

    fn deal(&self, shuffle: Shuffler) -> Deal {
        let mut offered = shuffled(self.items.len(), shuffle);
        if offered.is_sorted() && !offered.is_empty() {
            offered.rotate_left(1);
        }
        Deal { offered, ..Deal::default() }
    }

    fn allows(&self, deal: &Deal) -> bool {
        are_distinct(&deal.offered, self.items.len(), self.items.len()) && !deal.offered.is_sorted()
    }

    fn key(&self, _: &Deal) -> Response {
        Response::Order((0..self.items.len()).collect())
    }

    fn marks(&self, response: &Response) -> Option<Vec<(usize, Grade)>> {
        let Response::Order(order) = response else { return None };
        let marks = order.iter().enumerate().map(|(place, &item)| (item, Grade::right_if(item == place)));
        are_distinct(order, self.items.len(), self.items.len()).then(|| marks.collect())
    }

    fn describe(&self, response: &Response) -> Vec<String> {
        if let Response::Order(order) = response { plain_at(&self.items, order) } else { Vec::new() }
    }

    fn recall(&self, parts: &[String]) -> Option<Response> {
        indices_of(&self.items, parts).map(Response::Order)
    }
}
