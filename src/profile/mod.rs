//! Reads the YAML that people write. It checks each file's form, and leaves the arithmetic and the
//! comparisons between files to `catalog`.

mod card;
mod figure;
mod reader;
pub mod reading;
pub mod reference;
pub mod schema;
mod stock_trees;
pub mod target;
pub mod write;
mod yaml;

pub use self::{
    card::{Profile, StatedSpecs, Waiver},
    figure::within_bounds,
    reader::Reader,
    yaml::Node,
};
