//! The catalog: every profile resolved against its target and architecture, and checked.

pub mod checks;
mod derive;
pub mod identify;
pub mod imported;
mod load;
pub mod lookup;
mod place;
pub mod questions;
mod resolve;
mod roof;
pub mod usage;
pub mod verify;

pub use self::{load::Loaded, place::model_name_fault};
use crate::{
    analysis::occupancy::Limits,
    model::{Card, Reference, Target},
    project::settings::Settings,
};

#[derive(Debug)]
pub struct Catalog {
    pub settings: Settings,
    pub reference: Reference,
    /// By vendor, then newest architecture, then highest peak.
    pub cards: Vec<Card>,
    /// Changes whenever a file that is not a card's own does.
    pub reference_hash: u64,
}

impl Catalog {
    pub fn card(&self, id: &str) -> Option<&Card> {
        self.cards.iter().find(|card| card.id == id)
    }
}

impl Card {
    pub fn occupancy_limits(&self) -> Option<Limits> {
        Limits::new(self.target.as_ref()?.allocation?, |field| self.number(field))
    }
}

impl Target {
    pub fn occupancy_limits(&self) -> Option<Limits> {
        Limits::new(self.allocation?, |field| self.limit(field))
    }
}
