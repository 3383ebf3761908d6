//! The stock YAML, as the build script parsed it. Parsing it on each run took over half of a query.

use std::{collections::HashMap, sync::LazyLock};

use super::Node;

/// By the hash of the text, so that an edited file is never taken for the stock one.
static TREES: LazyLock<HashMap<u64, &[u8]>> = LazyLock::new(|| {
    postcard::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/stock-trees"))).expect("the build script wrote it")
});

pub fn find(text_hash: u64) -> Option<Node> {
    postcard::from_bytes(TREES.get(&text_hash)?).ok()
}

#[cfg(test)]
mod tests {
    use crate::{profile::yaml, project::Project};

    #[test]
    fn each_stock_file_has_the_tree_that_parsing_it_gives() {
        let files = Project::stock().files("data").unwrap();
        let texts: Vec<String> =
            files.iter().filter(|file| file.yaml_stem().is_some()).map(|file| file.text().unwrap()).collect();
        assert!(texts.len() > 97);
        for text in texts {
            let stored = super::find(xxhash_rust::xxh3::xxh3_64(text.as_bytes()));
            assert_eq!(format!("{stored:?}"), format!("{:?}", Some(yaml::parse(&text).unwrap())));
        }
    }
}
