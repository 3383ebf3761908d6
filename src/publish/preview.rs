//! Serves a site from memory, so that no address can reach a file outside it.

use std::{
    io::{self, Cursor, Write},
    sync::Mutex,
};

use anyhow::Result;
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Method, Request, Response};

use super::{Files, locked};

const EVENTS: &str = "/__gpuspec/events";
/// A browser allows a host few connections, so a hidden tab gives its own up.
const RELOADER: &str = r#"<script>{
let events;
const listen = () => {
  events?.close();
  if (document.hidden) return;
  events = new EventSource("EVENTS");
  events.onmessage = (event) => event.data !== "BUILD" && location.reload();
};
document.addEventListener("visibilitychange", listen);
listen();
}</script>"#;
const BANNER_STYLE: &str = "position:sticky;top:0;z-index:9;margin:0;padding:1rem;max-height:50vh;overflow:auto;\
    white-space:pre-wrap;font:14px/1.5 ui-monospace,monospace;background:#8c1d18;color:#fff;border-radius:0";

#[derive(Default)]
pub struct Preview(Mutex<State>);

#[derive(Default)]
struct State {
    /// The last site that built.
    files: Files,
    error: Option<String>,
    build: u64,
    listeners: Vec<Box<dyn Write + Send>>,
}

impl Preview {
    pub fn update(&self, built: Result<Files>) {
        let mut state = locked(&self.0);
        state.error = built.map(|files| state.files = files).err().map(|error| format!("{error:#}"));
        state.build += 1;
        let event = state.event();
        state.listeners.retain_mut(|listener| send(listener, &event));
    }

    pub fn answer(&self, request: Request) {
        let address = request.url().split(['?', '#']).next().unwrap_or_default().to_owned();
        let mut state = locked(&self.0);
        if address == EVENTS {
            // `respond` would buffer the stream.
            let mut listener = request.into_writer();
            let opening = format!(
                "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nCache-Control: no-store\r\n\r\n{}",
                state.event()
            );
            state.listeners.retain_mut(|listener| send(listener, ":\n\n"));
            if send(&mut listener, &opening) {
                state.listeners.push(listener);
            }
            return;
        }
        let response = state.response(&address);
        drop(state);
        // A browser that stops reading must not hold the others up.
        std::thread::spawn(move || respond_and_close(request, response));
    }
}

impl State {
    /// The process's id makes a page reload after a restart too.
    fn build_id(&self) -> String {
        format!("{}-{}", std::process::id(), self.build)
    }

    fn event(&self) -> String {
        format!("data: {}\n\n", self.build_id())
    }

    fn response(&self, address: &str) -> Response<Cursor<Vec<u8>>> {
        let mut path = percent_decode_str(address).decode_utf8_lossy().trim_start_matches('/').to_owned();
        if path.is_empty() || path.ends_with('/') {
            path += "index.html";
        }
        let (status, body, location) = match self.files.get(&path) {
            Some(bytes) => (200, bytes.clone(), None),
            None if self.files.contains_key(&format!("{path}/index.html")) => {
                (302, Vec::new(), Some(format!("/{path}/")))
            }
            None => {
                path = "404.html".into();
                let empty = b"<!doctype html><html lang=\"en\"><head><title>gpuspec</title></head><body></body></html>";
                (
                    if self.files.is_empty() { 500 } else { 404 },
                    self.files.get(&path).map_or(&empty[..], Vec::as_slice).to_vec(),
                    None,
                )
            }
        };
        let body =
            if path.ends_with(".html") { self.with_tools(&String::from_utf8_lossy(&body)).into_bytes() } else { body };
        let content_type = format!("{}; charset=utf-8", mime_guess::from_path(&path).first_or_text_plain());
        let headers =
            [("Content-Type", Some(content_type)), ("Cache-Control", Some("no-store".into())), ("Location", location)];
        let headers = headers.into_iter().filter_map(|(name, value)| Header::from_bytes(name, value?).ok());
        headers.fold(Response::from_data(body).with_status_code(status), Response::with_header)
    }

    fn with_tools(&self, html: &str) -> String {
        let banner = self.error.as_ref().map(|error| {
            format!(
                "<pre role=\"alert\" style=\"{BANNER_STYLE}\">The build failed: {}</pre>",
                error.replace('&', "&amp;").replace('<', "&lt;")
            )
        });
        let body_start = html.find("<body").and_then(|at| Some(at + html[at..].find('>')? + 1)).unwrap_or(html.len());
        let reloader = RELOADER.replace("EVENTS", EVENTS).replace("BUILD", &self.build_id());
        [&html[..body_start], &banner.unwrap_or_default(), &reloader, &html[body_start..]].concat()
    }
}

/// In a burst of connections, tiny_http leaves some waiting until another closes, so none may be
/// kept alive. It drops a `Connection` header from a response, so that is put in afterwards.
fn respond_and_close(request: Request, response: Response<Cursor<Vec<u8>>>) -> io::Result<()> {
    let mut bytes = Vec::new();
    let is_head = *request.method() == Method::Head;
    response.raw_print(&mut bytes, request.http_version().clone(), request.headers(), is_head, None)?;
    let after_status = bytes.iter().position(|byte| *byte == b'\n').map_or(0, |at| at + 1);
    bytes.splice(after_status..after_status, *b"Connection: close\r\n");
    let mut writer = request.into_writer();
    writer.write_all(&bytes)?;
    writer.flush()
}

fn send(listener: &mut Box<dyn Write + Send>, text: &str) -> bool {
    listener.write_all(text.as_bytes()).and_then(|()| listener.flush()).is_ok()
}
