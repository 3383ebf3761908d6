use std::{
    path::Path,
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use notify_debouncer_mini::{
    DebounceEventResult, DebouncedEventBatch, DebouncedEventKind, new_debouncer, notify::RecursiveMode,
};

use super::{Session, output};
use crate::{
    project::{INPUT_FOLDERS, is_stray},
    publish::{self, preview::Preview},
    text::count,
};

/// Long enough for an editor to finish saving.
const SETTLE: Duration = Duration::from_millis(100);

/// Preview the site on this machine, rebuilding as files change
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gpuspec serve --port 8080")]
pub struct Serve {
    /// The port on 127.0.0.1; 0 takes a free one
    #[arg(long, default_value = "8000")]
    port: u16,
}

impl Serve {
    pub fn run(self, session: &Session) -> Result<()> {
        let root = session.project()?.root().canonicalize()?;
        let server = tiny_http::Server::http(("127.0.0.1", self.port))
            .map_err(|error| anyhow!("cannot listen on port {}: {error}; choose another with --port", self.port))?;
        let address = url::Url::parse(&format!("http://{}/", server.server_addr()))?;
        let preview = Arc::new(Preview::default());
        let (sender, changes) = mpsc::channel();
        let mut debouncer = new_debouncer(SETTLE, sender)?;
        // Watching the whole root would take in `target/` and `.git/`.
        debouncer.watcher().watch(&root, RecursiveMode::NonRecursive).context("cannot watch the project")?;
        let mut rebuild = || {
            for folder in INPUT_FOLDERS.map(|name| root.join(name)).iter().filter(|folder| folder.is_dir()) {
                debouncer.watcher().watch(folder, RecursiveMode::Recursive).unwrap_or_else(output::warning);
            }
            let built = session.catalog().and_then(|mut catalog| {
                catalog.settings.base_url = Some(address.clone());
                Ok((catalog.cards.len(), publish::in_memory(&session.project()?, &catalog)?))
            });
            match &built {
                Ok((cards, _)) => output::message(format!("Built {}", count(*cards, "card"))),
                Err(error) => output::error(format!("{error:#}")),
            }
            preview.update(built.map(|(_, files)| files));
        };
        rebuild();
        output::message(format!("Serving {address} until you press Ctrl-C"));
        let answering = preview.clone();
        thread::spawn(move || server.incoming_requests().for_each(|request| answering.answer(request)));
        changes.iter().filter(|change| touches_inputs(change, &root)).for_each(|_| rebuild());
        Ok(())
    }
}

fn touches_inputs(change: &DebounceEventResult, root: &Path) -> bool {
    let Ok(DebouncedEventBatch::Events(events)) = change else { return true };
    // A file that is still being written is reported again once it has settled.
    events.iter().filter(|event| event.kind != DebouncedEventKind::AnyContinuous).any(|event| {
        let within = event.path.strip_prefix(root).unwrap_or(&event.path);
        let is_input = INPUT_FOLDERS.iter().any(|folder| within.starts_with(folder))
            || within.with_extension("") == Path::new("gpuspec");
        (is_input || within.is_absolute()) && !within.file_name().is_some_and(|name| is_stray(&name.to_string_lossy()))
    })
}
