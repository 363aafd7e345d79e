//! The edge in a server's place. `CARDFRAY_EDGE` names a folder that `scripts/edge` has built.

use std::net::{TcpListener, TcpStream};
use std::process::Command;

use super::{Home, Server, eventually};

pub fn is_on_the_edge() -> bool {
    std::env::var_os("CARDFRAY_EDGE").is_some()
}

/// The real runtime, which evicts a table's object at every fifth request.
pub fn serve(home: &Home, flags: &[&str]) -> Server {
    let address = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let prepared = Command::new("node")
        .arg(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../web/tests/edge/command.js"
        ))
        .arg(home.file("objects"))
        .arg(address.port().to_string())
        .args(flags)
        .output()
        .unwrap();
    assert!(prepared.status.success(), "{prepared:?}");
    let words = String::from_utf8(prepared.stdout).unwrap();
    let mut words = words.lines();
    let mut command = Command::new(words.next().unwrap());
    let child = command
        .args(words)
        .stdout(home.log_file())
        .stderr(home.log_file())
        .spawn()
        .unwrap();
    let server = Server::of(child, format!("http://{address}"), String::new());
    eventually(|| TcpStream::connect(address).ok());
    server
}
