use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::{Server, eventually, is_on_the_edge};

/// It only stops a broken test from hanging.
const PATIENCE: Duration = Duration::from_secs(90);

pub struct Socket(WebSocket<TcpStream>);

impl Socket {
    pub fn open(server: &Server, path: &str) -> Option<Socket> {
        let address = server.url.trim_start_matches("http://");
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{address}{path}"), stream).ok()?;
        Some(Socket(socket))
    }

    pub fn follow(&mut self, id: u32, mut topic: Value) {
        (topic["type"], topic["id"]) = (json!("follow"), json!(id));
        self.send(&topic);
    }

    pub fn send(&mut self, message: &Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// The next push that is no heartbeat; None once it is closed.
    pub fn next(&mut self) -> Option<Value> {
        let started = Instant::now();
        loop {
            assert!(started.elapsed() < PATIENCE, "nothing came but heartbeats");
            match self.0.read().ok()? {
                Message::Text(text) if !text.contains("\"type\":\"alive\"") => {
                    return serde_json::from_str(&text).ok();
                }
                Message::Close(_) => return None,
                _ => {}
            }
        }
    }

    /// The edge sends none, and goes by the other end's.
    pub fn answer_a_ping(&mut self) {
        if is_on_the_edge() {
            return self.0.send(Message::text("ping")).unwrap();
        }
        while !self.0.read().unwrap().is_ping() {}
        self.0.flush().unwrap();
    }

    /// Reads on, and so answers pings, until the result is dropped.
    pub fn keep_answering(mut self) -> impl Drop {
        struct HangUp(TcpStream);

        impl Drop for HangUp {
            fn drop(&mut self) {
                let _ = self.0.shutdown(std::net::Shutdown::Both);
            }
        }

        let hang_up = HangUp(self.0.get_ref().try_clone().unwrap());
        std::thread::spawn(move || {
            while is_on_the_edge() && self.0.send(Message::text("ping")).is_ok() {
                std::thread::sleep(Duration::from_millis(400));
            }
            while self.0.read().is_ok() {}
        });
        hang_up
    }

    /// The first push that has this field, as it is wanted. Returns the field.
    #[track_caller]
    pub fn push_where(&mut self, field: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(|| {
            let value = self.next().expect("the socket closed")[field].take();
            (!value.is_null() && wanted(&value)).then_some(value)
        })
    }

    #[track_caller]
    pub fn view_where(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        self.push_where("view", wanted)
    }
}
