//! The preview server over plain HTTP. Its reloading is in tests/browser.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Stdio},
    time::{Duration, Instant},
};

use crate::harness::*;

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(project: &Project) -> Self {
        let mut child = project.command("serve --port 0").stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
        let address =
            lines.find_map(|line| Some(line.strip_prefix("Serving http://")?.split('/').next()?.to_owned())).unwrap();
        Self { child, address }
    }

    fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn wait_for(&self, path: &str, text: &str) -> String {
        let start = Instant::now();
        loop {
            let response = self.get(path);
            if response.contains(text) {
                return response;
            }
            assert!(start.elapsed() < Duration::from_secs(120), "{path} never held {text}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn starts_on_broken_data_recovers_and_serves_only_the_site() {
    let project = Project::small();
    project.write("data/custom/mine.yaml", "name: Mine\nunits: <b>\n");
    let server = Server::start(&project);
    assert!(server.address.starts_with("127.0.0.1:"));
    assert!(server.get("/").contains("data/custom/mine.yaml:2: `units`: `&lt;b>`"));
    project.write("data/custom/mine.yaml", "name: Mended\n");
    assert!(!server.wait_for("/custom/mine/", "Mended").contains("The build failed"));
    project.write("static/new.txt", "a folder that is new");
    server.wait_for("/static/new.txt", "a folder that is new");
    assert!(server.get("/custom/mine").contains("Location: /custom/mine/"));
    for path in [
        "/gpuspec.yaml",
        "/../gpuspec.yaml",
        "/%2e%2e/gpuspec.yaml",
        &format!("/{}", project.path("gpuspec.yaml").display()),
    ] {
        assert!(server.get(path).starts_with("HTTP/1.0 404"), "{path}");
    }
}

#[test]
fn a_burst_of_connections_is_answered_in_full() {
    let project = Project::small();
    let server = Server::start(&project);
    let streams: Vec<TcpStream> = (0..12).map(|_| TcpStream::connect(&server.address).unwrap()).collect();
    std::thread::scope(|scope| {
        for mut stream in streams {
            scope.spawn(move || {
                stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
                stream.write_all(b"GET /static/icon.svg HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
                let head: Vec<String> =
                    BufReader::new(stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
                assert_eq!(head[..2], ["HTTP/1.1 200 OK", "Connection: close"]);
            });
        }
    });
}
