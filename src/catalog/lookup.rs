//! Finds a card by name: exactly, or not at all.

use anyhow::{Result, anyhow, bail};

use super::Catalog;
use crate::{
    model::Card,
    text::{quoted, series},
};

const NEAREST_SHOWN: usize = 3;

impl Catalog {
    /// Tries ids, aliases, models and display names, driver names and families, in that order.
    pub fn find(&self, name: &str) -> Result<&Card> {
        let id = name.trim().to_lowercase();
        if let Some(card) = self.cards.iter().find(|card| card.id == id || card.about.formerly.names.contains(&id)) {
            return Ok(card);
        }
        let tiers: [fn(&Card) -> Vec<&str>; 4] = [
            |card| card.about.aliases.names.iter().map(String::as_str).collect(),
            |card| vec![&card.id, card.model(), &card.about.name],
            |card| card.all_driver_names().map(String::as_str).collect(),
            |card| card.about.family.iter().map(String::as_str).collect(),
        ];
        for names in tiers {
            let is_named = |card: &&Card| names(card).iter().any(|known| same_name(card, known, name));
            match self.cards.iter().filter(is_named).collect::<Vec<_>>()[..] {
                [] => {}
                [card] => return Ok(card),
                ref several => {
                    bail!(
                        "{} names {}; give one of these ids",
                        quoted(name),
                        series(several.iter().map(|card| &card.id), "and")
                    )
                }
            }
        }
        Err(match self.nearest(name) {
            nearest if nearest.is_empty() => anyhow!("no card is named {}; the catalog is empty", quoted(name)),
            nearest => anyhow!(
                "no card is named {}; the nearest are {}. `gpuspec list` shows them all",
                quoted(name),
                series(nearest, "and")
            ),
        })
    }

    /// `None` also where the setting names no card.
    pub fn default_card(&self) -> Option<&Card> {
        self.find(&self.settings.default_gpu.as_ref()?.0).ok()
    }

    pub fn siblings<'a>(&'a self, card: &'a Card) -> impl Iterator<Item = &'a Card> {
        self.cards
            .iter()
            .filter(|other| other.id != card.id && family_key(other).is_some_and(|key| Some(key) == family_key(card)))
    }

    fn nearest(&self, name: &str) -> Vec<&str> {
        let name: String = name.chars().take(100).collect();
        let likeness = |card: &Card| {
            let typed = name_key(card, &name);
            let known = card.about.aliases.names.iter().map(String::as_str).chain([card.model(), &card.about.name]);
            known.map(|known| strsim::jaro_winkler(&typed, &name_key(card, known))).fold(0.0, f64::max)
        };
        let mut ranked: Vec<(f64, &str)> = self.cards.iter().map(|card| (likeness(card), card.id.as_str())).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.into_iter().take(NEAREST_SHOWN).map(|(_, id)| id).collect()
    }
}

/// Equal for the cards of one family.
pub fn family_key(card: &Card) -> Option<(&str, &str)> {
    Some((card.vendor.as_ref().map_or("", |vendor| &vendor.id), card.about.family.as_deref()?))
}

pub fn same_name(card: &Card, known: &str, typed: &str) -> bool {
    let key = name_key(card, known);
    !key.is_empty() && key == name_key(card, typed)
}

/// A name without letter case, spacing, trade marks or the card's own vendor in front.
pub fn name_key(card: &Card, name: &str) -> String {
    let key = squeezed(name);
    let vendor = card
        .vendor
        .as_ref()
        .and_then(|vendor| key.strip_prefix(&vendor.id).or_else(|| key.strip_prefix(&squeezed(&vendor.name))));
    vendor.filter(|rest| !rest.is_empty()).map(str::to_owned).unwrap_or(key)
}

fn squeezed(name: &str) -> String {
    let mut key = name.to_lowercase();
    if key.contains(['(', '+']) {
        key = key.replace("(r)", "").replace("(tm)", "").replace('+', "plus");
    }
    key.retain(char::is_alphanumeric);
    key
}
