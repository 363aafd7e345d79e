use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

#[derive(Default)]
struct Link {
    listens: AtomicBool,
    drops_bytes: AtomicBool,
}

/// Stands before a PostgreSQL on loopback, and can make its connections die without a word.
pub struct Proxy {
    pub port: u16,
    links: Arc<Mutex<Vec<Arc<Link>>>>,
}

impl Proxy {
    pub fn to(port: u16) -> Proxy {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Proxy {
            port: listener.local_addr().unwrap().port(),
            links: Arc::default(),
        };
        let links = proxy.links.clone();
        std::thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Ok(server) = TcpStream::connect(("127.0.0.1", port)) else {
                    continue;
                };
                let link = Arc::new(Link::default());
                links.lock().unwrap().push(link.clone());
                for (from, to) in [(&client, &server), (&server, &client)] {
                    let (from, to, link) = (
                        from.try_clone().unwrap(),
                        to.try_clone().unwrap(),
                        link.clone(),
                    );
                    std::thread::spawn(move || forward(from, to, &link));
                }
            }
        });
        proxy
    }

    /// Of the connections that are open now, those that have sent `LISTEN`, or else the others.
    pub fn silence(&self, listeners: bool) {
        let links = self.links.lock().unwrap();
        let chosen: Vec<_> = links
            .iter()
            .filter(|link| link.listens.load(Relaxed) == listeners)
            .collect();
        assert!(!chosen.is_empty());
        chosen
            .iter()
            .for_each(|link| link.drops_bytes.store(true, Relaxed));
    }
}

fn forward(mut from: TcpStream, mut to: TcpStream, link: &Link) {
    let mut buffer = [0; 8192];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        let bytes = &buffer[..length];
        link.listens
            .fetch_or(bytes.windows(8).any(|word| word == b"LISTEN \""), Relaxed);
        if !link.drops_bytes.load(Relaxed) && to.write_all(bytes).is_err() {
            break;
        }
    }
    if !link.drops_bytes.load(Relaxed) {
        let _ = to.shutdown(Shutdown::Both);
    }
}
