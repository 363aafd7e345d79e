//! Lets connections in one at a time, so that a crowd of them cannot hold up the moves of those already in.

use std::net::SocketAddr;

use axum::serve::Listener;
use tokio::net::{TcpListener, TcpStream};

pub struct Door(pub TcpListener);

impl Listener for Door {
    type Io = TcpStream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (TcpStream, SocketAddr) {
        // The rest of the crowd waits in the system's backlog, and not in the runtime's queue.
        tokio::task::yield_now().await;
        Listener::accept(&mut self.0).await
    }

    fn local_addr(&self) -> std::io::Result<SocketAddr> {
        self.0.local_addr()
    }
}
