//! The rule that an id, an alias or an old address leads to one card.

use std::collections::HashMap;

use crate::{
    catalog::{lookup::name_key, model_name_fault},
    model::Card,
    problem::Problem,
    text::quoted,
};

const RULE: &str = "unique-names";

pub fn unique(cards: &[Card]) -> Vec<Problem> {
    // The embedded cards come first, so that a clash is blamed on a file that the user can edit.
    let mut cards: Vec<&Card> = cards.iter().collect();
    cards.sort_by_key(|card| (!card.is_embedded, card.is_custom()));
    let mut problems = Vec::new();
    let mut report = |card: &Card, line, message| problems.push(Problem::new(&card.file, line, RULE, message));
    let mut ids: HashMap<&str, &Card> = HashMap::new();
    let mut names: HashMap<String, &Card> = HashMap::new();
    for card in &cards {
        if let Some(other) = ids.insert(&card.id, card) {
            report(card, 1, format!("the id `{}` is also that of {}; rename one file", card.id, other.file));
        }
        if !card.is_custom() {
            names.entry(name_key(card, card.model())).or_insert(card);
        }
    }
    for card in &cards {
        for alias in &card.about.aliases.names {
            let other = *names.entry(name_key(card, alias)).or_insert(card);
            if other.id != card.id {
                report(
                    card,
                    card.about.aliases.line,
                    format!("the alias {} also names {}; an alias must name one card", quoted(alias), other.id),
                );
            }
        }
        for id in &card.about.formerly.names {
            let (group, model) = id.split_once('/').unwrap_or_default();
            let fault = model_name_fault(group).or_else(|| model_name_fault(model)).or_else(|| {
                crate::catalog::place::is_reserved(group)
                    .then(|| format!("the site keeps `{group}/` for itself; give the card's old id"))
            });
            let clash = ids
                .insert(id, card)
                .map(|other| format!("the old id {} is in use by {}; remove it", quoted(id), other.file));
            if let Some(message) = fault.or(clash) {
                report(card, card.about.formerly.line, message);
            }
        }
    }
    problems
}
