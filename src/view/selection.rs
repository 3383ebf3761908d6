//! Which cards, architectures and targets a command or a page shows.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde::Serialize;

use crate::{
    model::{Architecture, CUSTOM, Card, Catalog, Chip, Feature, Status, Target},
    names::lookup::find,
    support::targets::forms,
    text::{quoted, slug, suggestion},
};

/// What a page needs to link to a card, a vendor or a feature.
#[derive(Serialize)]
pub struct Link<'a> {
    pub id: &'a str,
    pub name: &'a str,
}

/// What a user narrows the list of cards by. Vendors and architectures are ids or names.
pub struct Filter<'a> {
    pub vendor: Option<&'a str>,
    pub architecture: Option<&'a str>,
    pub status: Option<Status>,
}

impl<'a> Link<'a> {
    pub fn to_card(card: &'a Card) -> Self {
        Self { id: &card.id, name: &card.about.name }
    }

    /// To the page that lists the card: its vendor's, or that of the custom cards.
    pub fn to_group_of(card: &'a Card) -> Self {
        let name = match &card.vendor {
            Some(vendor) if !card.is_custom() => &vendor.name,
            _ => "Custom",
        };
        Self { id: card.group(), name }
    }
}

impl Filter<'_> {
    /// Fails on a vendor or an architecture that the catalog does not have.
    pub fn apply<'a>(&self, catalog: &'a Catalog) -> Result<Vec<&'a Card>> {
        let mut cards: Vec<&Card> = catalog.cards.iter().collect();
        if let Some(typed) = self.vendor {
            let of_cards = catalog.cards.iter().filter_map(|card| card.vendor.as_ref());
            let vendors = of_cards.chain(catalog.reference.vendors.values());
            let choices = vendors.map(|vendor| (vendor.id.as_str(), vendor.name.as_str())).chain([(CUSTOM, CUSTOM)]);
            let id = chosen("vendor", typed, choices.collect())?;
            cards.retain(|card| card.group() == id || card.vendor.as_ref().is_some_and(|vendor| vendor.id == id));
        }
        if let Some(typed) = self.architecture {
            let choices = catalog.reference.architectures.values().map(|own| (own.id.as_str(), own.name.as_str()));
            let id = chosen("architecture", typed, choices.collect())?;
            cards.retain(|card| card.architecture.as_ref().is_some_and(|own| own.id == id));
        }
        cards.retain(|card| self.status.is_none_or(|status| card.status() == status));
        Ok(cards)
    }
}

/// The id of the choice that was typed. `choices` holds each name by its id.
fn chosen<'a>(what: &str, typed: &str, choices: BTreeMap<&'a str, &'a str>) -> Result<&'a str> {
    let is_typed = |name: &str| name.replace(' ', "").eq_ignore_ascii_case(&typed.replace(' ', ""));
    match choices.iter().find(|(id, name)| is_typed(id) || is_typed(name)) {
        Some((id, _)) => Ok(id),
        None => bail!("unknown {what} {}{}", quoted(typed), suggestion(typed, choices.keys())),
    }
}

/// The target that a name means, unless it could mean a card. A bare number, as in `100`, always means a card.
pub fn target_named<'a>(catalog: &'a Catalog, name: &str) -> Option<&'a Target> {
    let target = catalog.reference.target(name)?;
    let could_be_a_card = name.parse::<u32>().is_ok() || find(catalog, name).is_ok();
    (!could_be_a_card).then_some(target)
}

/// Such as `9.0`, `sm_90a` and `compute_90`.
pub fn names_of_target(target: &Target) -> Vec<String> {
    let forms = forms(target);
    let virtual_forms = forms.iter().filter_map(|form| Some(format!("compute_{}", form.strip_prefix("sm_")?)));
    target.version.iter().chain(&forms).cloned().chain(virtual_forms).collect()
}

/// The feature of this id, unless the name could mean a card.
pub fn feature_named<'a>(catalog: &'a Catalog, name: &str) -> Option<&'a Feature> {
    let feature = catalog.reference.compatibility.features.iter().find(|feature| feature.id == slug(name));
    feature.filter(|_| find(catalog, name).is_err())
}

/// The cards of each vendor, and then the custom ones.
pub fn groups(catalog: &Catalog) -> impl Iterator<Item = &[Card]> {
    catalog.cards.chunk_by(|a, b| a.group() == b.group())
}

/// The architectures that get a page: all of them, or only those with a card if the project selects its cards.
pub fn architectures(catalog: &Catalog) -> Vec<&Architecture> {
    let has_all_cards = catalog.settings.builtin_cards && catalog.settings.cards.is_none();
    let is_shown = |own: &&Architecture| has_all_cards || catalog.cards_of_architecture(&own.id).next().is_some();
    catalog.reference.architectures.values().map(AsRef::as_ref).filter(is_shown).collect()
}

/// The targets that get a page: all of them, or only those with a card if the project selects its cards.
pub fn targets(catalog: &Catalog) -> Vec<&Target> {
    let is_shown =
        |own: &&Target| catalog.settings.cards.is_none() || catalog.cards_of_target(&own.id).next().is_some();
    catalog.reference.targets.values().map(AsRef::as_ref).filter(is_shown).collect()
}

/// The features that get a page. If the project selects its cards, there are no such pages, only the feature matrix.
pub fn features(catalog: &Catalog) -> &[Feature] {
    if catalog.settings.cards.is_none() { &catalog.reference.compatibility.features } else { &[] }
}

/// The chips that have a card in the catalog, each with its cards.
pub fn chips(catalog: &Catalog) -> Vec<(&Chip, Vec<&Card>)> {
    let mut chips: BTreeMap<&str, (&Chip, Vec<&Card>)> = BTreeMap::new();
    for card in &catalog.cards {
        if let Some(chip) = &card.chip {
            chips.entry(&chip.id).or_insert((chip, Vec::new())).1.push(card);
        }
    }
    chips.into_values().collect()
}
