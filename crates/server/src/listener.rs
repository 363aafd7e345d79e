//! Accepting connections.

use std::io;
use std::net::SocketAddr;

use axum::Router;
use axum::extract::connect_info::Connected;
use axum::serve::{IncomingStream, Listener};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_util::sync::CancellationToken;

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()
    } else {
        TcpSocket::new_v6()
    }?;
    // On Windows this flag would let two programs share the port.
    socket.set_reuseaddr(cfg!(not(windows)))?;
    socket.bind(address)?;
    // Room for every socket to reconnect at once.
    socket.listen(8192)
}

pub async fn serve(
    listener: TcpListener,
    router: Router,
    until: CancellationToken,
) -> io::Result<()> {
    let service = router.into_make_service_with_connect_info::<Connection>();
    axum::serve(YieldingListener(listener), service)
        .with_graceful_shutdown(until.cancelled_owned())
        .await
}

/// Accepts one connection at a time, so that many new ones cannot hold up the moves of others.
struct YieldingListener(TcpListener);

impl Listener for YieldingListener {
    type Io = TcpStream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (TcpStream, SocketAddr) {
        // The rest wait in the system's backlog, and not in the runtime's queue.
        tokio::task::yield_now().await;
        Listener::accept(&mut self.0).await
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }
}

/// The two ends of a client's connection.
#[derive(Clone, Copy)]
pub struct Connection {
    pub peer: SocketAddr,
    pub to_loopback: bool,
}

impl Connected<IncomingStream<'_, YieldingListener>> for Connection {
    fn connect_info(stream: IncomingStream<'_, YieldingListener>) -> Connection {
        // Views are small and wanted at once.
        let _ = stream.io().set_nodelay(true);
        let to_loopback = stream
            .io()
            .local_addr()
            .is_ok_and(|local| local.ip().to_canonical().is_loopback());
        Connection {
            peer: *stream.remote_addr(),
            to_loopback,
        }
    }
}
