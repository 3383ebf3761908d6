//! Turns one profile into a card.

use std::sync::Arc;

use super::{checks, derive::Deriver, place::CardPlace};
use crate::{
    model::*,
    problem::Problem,
    profile::Profile,
    project::ProjectFile,
    text::{quoted, suggestion},
};

pub fn resolve(place: &CardPlace, file: &ProjectFile, reference: &Reference, problems: &mut Vec<Problem>) -> Card {
    let before = problems.len();
    let mut profile = Profile::read(file, reference, problems);
    let mut links = Links { place, profile: &profile, reference, faults: Vec::new() };
    let architecture = links.architecture();
    let vendor = links.vendor(architecture.as_deref());
    let class = architecture.as_deref().and_then(|architecture| links.rate_class(architecture));
    links.check_unusable(architecture.is_some());
    problems
        .extend(links.faults.into_iter().map(|(line, rule, message)| Problem::new(&file.path, line, rule, message)));
    let is_whole = problems.len() == before;

    let target = profile.target.map(|(target, _)| target);
    let words =
        architecture.as_ref().map(|architecture| &architecture.words).or(vendor.as_ref().map(|vendor| &vendor.words));
    let words = words.cloned().unwrap_or_default();
    let deriver =
        Deriver { reference, target: target.as_deref(), architecture: architecture.as_deref(), class, words: &words };
    let dependent_peaks =
        profile.stated.sparse.iter().chain(&profile.per_device.dense).chain(&profile.per_device.sparse);
    let dependent_peaks: Vec<_> = dependent_peaks.map(|(key, figure)| (key.clone(), figure.line)).collect();
    let specs = deriver.package(profile.stated);
    problems.extend(
        orphans(&dependent_peaks, &specs).map(|(line, message)| Problem::new(&file.path, line, "key", message)),
    );
    let per_device = deriver.one_device(&specs, profile.per_device);
    for id in &mut profile.about.formerly.names {
        *id = if id.contains('/') { id.to_lowercase() } else { format!("{}/{}", place.group, id.to_lowercase()) };
    }
    let mut card = Card {
        id: format!("{}/{}", place.group, place.model),
        file: file.path.clone(),
        is_embedded: file.is_embedded(),
        text_hash: profile.text_hash,
        rate_class: profile.rate_class.map(|(name, _)| name.to_lowercase()),
        architecture: architecture.clone(),
        about: profile.about,
        checks: Vec::new(),
        readings: Vec::new(),
        vendor,
        target,
        words,
        specs,
        per_device,
    };
    // A figure that could not be read makes its waiver look idle, which would only mislead.
    let faults = checks::run(&mut card, &profile.waivers);
    problems.extend(faults.into_iter().filter(|problem| is_whole || problem.rule != checks::IDLE_WAIVER));
    card
}

/// Looks up what a profile names, and sees that it agrees with the profile's folder.
struct Links<'a> {
    place: &'a CardPlace,
    profile: &'a Profile,
    reference: &'a Reference,
    faults: Vec<(u32, &'static str, String)>,
}

impl Links<'_> {
    fn architecture(&mut self) -> Option<Arc<Architecture>> {
        let known = &self.reference.architectures;
        let by_folder = self.place.architecture.clone().map(|id| (id, 1));
        let by_target = self.profile.target.as_ref().map(|(target, line)| (target.architecture.id.clone(), *line));
        let mut chosen: Option<&Arc<Architecture>> = None;
        for (name, line) in [&by_folder, &self.profile.architecture, &by_target].into_iter().flatten() {
            let found = known
                .get(&name.to_lowercase())
                .or_else(|| known.values().find(|known| known.name.eq_ignore_ascii_case(name)));
            match (found, chosen) {
                (None, _) => {
                    let message = format!("unknown architecture {}{}", quoted(name), suggestion(name, known.keys()));
                    self.faults.push((*line, "reference", message));
                }
                (Some(found), Some(chosen)) if found.id != chosen.id => {
                    let message = format!(
                        "this line means the architecture `{}`, but the card is filed under `{}`; correct the line or move the file",
                        found.id, chosen.id
                    );
                    self.faults.push((*line, "folder", message));
                }
                (found, _) => chosen = found,
            }
        }
        chosen.cloned()
    }

    fn vendor(&mut self, architecture: Option<&Architecture>) -> Option<Arc<Vendor>> {
        let stated = self.profile.vendor.as_ref().map(|(name, line)| {
            let id = name.to_lowercase();
            let known =
                self.reference.vendors.values().find(|vendor| vendor.id == id || vendor.name.to_lowercase() == id);
            let unlisted =
                || Arc::new(Vendor { id: id.clone(), name: name.clone(), order: u32::MAX, words: Arc::default() });
            (known.cloned().unwrap_or_else(unlisted), *line)
        });
        let vendor =
            stated.as_ref().map(|(vendor, _)| vendor).or(architecture.map(|architecture| &architecture.vendor));
        if let Some(architecture) = architecture.filter(|_| self.place.group != CUSTOM) {
            let owner = &architecture.vendor.id;
            if *owner != self.place.group {
                let message = format!("this file is in the wrong folder; move it to data/{owner}/{}/", architecture.id);
                self.faults.push((1, "folder", message));
            } else if let Some((other, line)) = stated.as_ref().filter(|(vendor, _)| vendor.id != *owner) {
                let message = format!(
                    "the vendor is {}, but the card is filed under `{owner}`; correct the line or move the file",
                    quoted(&other.name)
                );
                self.faults.push((*line, "folder", message));
            }
        }
        vendor.cloned()
    }

    fn rate_class<'c>(&mut self, architecture: &'c Architecture) -> Option<&'c RateClass> {
        let (name, line) = self.profile.rate_class.as_ref()?;
        let Some(class) = architecture.rate_classes.get(&name.to_lowercase()) else {
            let advice = suggestion(name, architecture.rate_classes.keys());
            self.faults.push((
                *line,
                "reference",
                format!("`{}` has no rate class {}{advice}", architecture.id, quoted(name)),
            ));
            return None;
        };
        if let (Some(own), Some((target, _))) = (&class.target, &self.profile.target)
            && *own != target.id
        {
            self.faults.push((
                *line,
                "reference",
                format!("the rate class `{name}` is for `{own}`, but the target is `{}`", target.id),
            ));
        }
        Some(class)
    }

    /// Reports what the profile states but the card could not use.
    fn check_unusable(&mut self, has_architecture: bool) {
        let Profile { stated, per_device, rate_class, .. } = self.profile;
        if let (Some((_, line)), false) = (rate_class, has_architecture) {
            self.faults.push((
                *line,
                "reference",
                "a rate class belongs to an architecture; give a known `target` or `architecture`".into(),
            ));
        }
        let first = per_device
            .figures
            .iter()
            .map(|(_, figure)| figure)
            .chain(per_device.dense.iter().map(|peak| &peak.1))
            .next();
        if let Some(figure) = first.filter(|_| stated.figures.number(Field::Devices).unwrap_or(1.0) < 2.0) {
            self.faults.push((figure.line, "key", "`per_device` needs `devices` of 2 or more; add that".into()));
        }
    }
}

/// Peaks that the profile states in part, which would otherwise be dropped without a word.
fn orphans(stated: &[(String, u32)], specs: &Specs) -> impl Iterator<Item = (u32, String)> {
    let orphans = stated.iter().filter(|(key, _)| specs.peak(key).is_none());
    orphans.map(|(key, line)| {
        (*line, format!("the card has no dense `{key}` peak for this figure to go with; add one under `compute`"))
    })
}
