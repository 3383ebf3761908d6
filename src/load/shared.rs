//! Reads the data that cards refer to. Each kind of file is read after the kinds that it refers to.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    load::{
        inventory::{Inventory, in_parallel},
        paths::SharedKind,
    },
    model::{Compatibility, DisputedLines, Feature, Field, Reference, Software, Target},
    problem::{Located, Problem, Rule},
    profile::{
        Node, Reader,
        merge::{EVERY_LEVEL, merged},
    },
    project::ProjectFile,
    resolve::checks,
    support::toolchain::with_toolchain,
    text::{quoted, suggestion},
};

struct SharedFiles<'a> {
    stock: &'a Inventory,
    own: &'a Inventory,
    problems: &'a mut Vec<Problem>,
}

/// A built-in file, a project's file, or a project's file merged over a built-in file.
struct Layers<'a> {
    top: &'a ProjectFile,
    under: Option<&'a ProjectFile>,
}

pub fn load(
    stock: &Inventory,
    own: &Inventory,
    disputed_lines: DisputedLines,
    problems: &mut Vec<Problem>,
) -> Reference {
    let mut files = SharedFiles { stock, own, problems };
    let mut reference = Reference { disputed_lines, ..Reference::default() };
    files.add_sources(&mut reference);
    let kinds = files.read(SharedKind::DataTypes, |reader, _, root| Some(reader.peak_kinds(root)));
    reference.peak_kinds = kinds.into_values().flatten().collect();
    let commands = files.read(SharedKind::Commands, |reader, _, root| Some(reader.commands(root)));
    reference.commands = commands.into_values().flatten().map(Arc::new).collect();
    reference.vendors = files.read(SharedKind::Vendors, |reader, id, root| Some(Arc::new(reader.vendor(id, root))));
    reference.architectures = files
        .read(SharedKind::Architectures, |reader, id, root| reader.architecture(id, root, &reference).map(Arc::new));
    reference.compatibility = Arc::new(files.compatibility(&reference));
    let targets = files.read(SharedKind::Targets, |reader, id, root| reader.target(id, root, &reference));
    for (id, target) in &targets {
        reference.targets.insert(
            id.clone(),
            Arc::new(with_toolchain(with_base(target.clone(), &targets, files.problems), &targets)),
        );
    }
    reference.chips = files.read(SharedKind::Chips, |reader, id, root| reader.chip(id, root, &reference).map(Arc::new));
    let rentals = files.read(SharedKind::Clouds, |reader, _, root| Some(reader.rentals(root, &reference)));
    reference.rentals = rentals.into_values().flatten().collect();
    let links = files.read(SharedKind::Interconnects, |reader, _, root| Some(reader.interconnects(root, &reference)));
    reference.interconnects = links.into_values().flatten().collect();
    let systems = files.read(SharedKind::Systems, |reader, _, root| Some(reader.systems(root, &reference)));
    reference.systems = systems.into_values().flatten().collect();
    let products = files.read(SharedKind::SharedPciIds, |reader, id, root| reader.pci_products(id, root, &reference));
    reference.pci_products = products.into_values().flatten().collect();
    reference.families = files
        .read(SharedKind::Families, |reader, _, root| Some(reader.families(root)))
        .into_values()
        .flatten()
        .collect();
    reference.presets =
        files.read(SharedKind::Models, |reader, id, root| reader.preset(id, root)).into_values().collect();
    reference.presets.sort_by_key(|preset| !preset.is_current);
    let engines = files.read(SharedKind::Engines, |reader, _, root| Some(reader.engines(root)));
    reference.llm_engines = engines.into_values().flatten().collect();
    problems.extend(reference.targets.values().flat_map(|target| checks::of_target(target)));
    problems.extend(unknown_lacks(&reference));
    reference
}

/// Architectures are read before features, so what they list under `lacks` is checked last.
fn unknown_lacks(reference: &Reference) -> Vec<Problem> {
    let features = reference.compatibility.features.iter().map(|feature| feature.id.as_str());
    let known: Vec<&str> = features.chain(Field::ALL.iter().map(|field| field.id())).collect();
    let lacked = reference.architectures.values().flat_map(|architecture| &architecture.lacks);
    let lacked = lacked.chain(reference.chips.values().flat_map(|chip| &chip.lacks));
    let fault = |id: &Located<String>| {
        let advice = suggestion(&id.value, &known);
        id.at.error(Rule::Reference, format!("{} is neither a feature nor a figure{advice}", quoted(&id.value)))
    };
    lacked.filter(|id| !known.contains(&id.value.as_str())).map(fault).collect()
}

fn with_base(mut target: Target, all: &BTreeMap<String, Target>, problems: &mut Vec<Problem>) -> Target {
    let Some(link) = &target.based_on else { return target };
    let Some(base) = all.get(&link.value.to_lowercase()).filter(|base| base.based_on.is_none()) else {
        problems
            .push(link.at.error(Rule::BasedOn, "`based_on` must name a target that is not itself based on another"));
        return target;
    };
    base.limits.iter().for_each(|(field, figure)| target.limits.fill(field, Some(figure.clone())));
    target.inherited_limits = target.limits.clone().inherited(&target.id.as_str().into());
    target.rates = base.rates.clone().into_iter().chain(target.rates).collect();
    target.corrections.extend(base.corrections.iter().cloned());
    target.allocation = target.allocation.or(base.allocation);
    if target.features.is_empty() {
        target.features = base.features.clone();
    }
    target
}

impl SharedFiles<'_> {
    fn read<T: Send>(
        &mut self,
        kind: SharedKind,
        read: impl Fn(&mut Reader, &str, &Node) -> Option<T> + Sync,
    ) -> BTreeMap<String, T> {
        let mut files: BTreeMap<&str, Layers> = BTreeMap::new();
        for shared in self.stock.shared.iter().chain(&self.own.shared).filter(|shared| shared.kind == kind) {
            let under = files.get(shared.id.as_str()).map(|layers| layers.top);
            if under.is_some_and(|other| !other.is_embedded()) {
                self.problems.push(shared.file.start().error(Rule::UniqueNames, "another file has this id; keep one"));
            } else {
                files.insert(&shared.id, Layers { top: &shared.file, under });
            }
        }
        // A project's source replaces the built-in source entirely, because a title and its URL belong together.
        let levels = if kind == SharedKind::Sources { 1 } else { EVERY_LEVEL };
        let results = in_parallel(Vec::from_iter(files), self.problems, |(id, layers), problems| {
            let under = layers.under.map(|file| Reader::open(file, problems).1);
            let (mut reader, mut root) = Reader::open(layers.top, problems);
            if let Some(under) = under {
                root = merged(under, root, levels);
            }
            Some((id.to_owned(), read(&mut reader, id, &root)?))
        });
        results.into_iter().flatten().collect()
    }

    fn compatibility(&mut self, reference: &Reference) -> Compatibility {
        let mut records = self.read(SharedKind::Probed, |reader, _, root| Some(reader.record_of_probes(root)));
        let features = self.read(SharedKind::Features, |reader, id, root| reader.feature(id, root, reference));
        let with_record = |(id, feature)| Feature { record: records.remove(&id).unwrap_or_default(), ..feature };
        let mut features: Vec<Feature> = features.into_iter().map(with_record).collect();
        features.sort_by_key(|feature| feature.order);
        let software = self.read(SharedKind::Software, |reader, id, root| reader.software(id, root, reference));
        let mut software: Vec<Software> = software.into_values().collect();
        software.sort_by_key(|software| software.order);
        Compatibility { features, software }
    }

    fn add_sources(&mut self, reference: &mut Reference) {
        let files = self.read(SharedKind::Sources, |reader, _, root| Some(reader.sources(root)));
        for (id, sources) in files {
            let is_stock = self.stock.shared.iter().any(|shared| shared.kind == SharedKind::Sources && shared.id == id);
            for (key, source) in sources {
                let table = if is_stock { &mut reference.stock_sources } else { &mut reference.own_sources };
                let Some(other) = table.insert(key.clone(), source.clone()) else { continue };
                if source.at.is_stock == other.at.is_stock {
                    let message = format!("the source `{key}` is also described in {}; rename one", other.at.file);
                    self.problems.push(source.at.error(Rule::UniqueNames, message));
                } else {
                    // The project defines this key in its copy of one built-in file, and a different built-in file also
                    // defines it.
                    let (stock, own) = if source.at.is_stock { (source, other) } else { (other, source) };
                    reference.stock_sources.insert(key.clone(), stock);
                    reference.own_sources.insert(key, own);
                }
            }
        }
    }
}
