//! The socket, and its connections.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use pokelenny_pipeline::diagnostic::Diagnostic;
use tokio::task::JoinHandle;

use crate::gate::Pace;

/// The same port from one lesson to the next keeps pupils' links, and what their browsers stored.
const PORTS: std::ops::Range<u16> = 8642..8662;
/// Two for each of the most players.
const CONNECTIONS: u64 = 4_000;
/// A connection that sends no whole header for this long is closed.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Listener {
    socket: TcpListener,
    address: SocketAddr,
}

/// What the links begin with, without a final slash.
pub(crate) struct Bases {
    pub(crate) pupils: String,
    /// On the teacher's own computer the key crosses no network.
    pub(crate) teacher: String,
}

pub(crate) fn bind(address: Option<SocketAddr>) -> Result<Listener, Diagnostic> {
    let usual = || PORTS.map(|port| (Ipv4Addr::UNSPECIFIED, port).into()).collect();
    let addresses: Vec<SocketAddr> = address.map_or_else(usual, |it| vec![it]);
    let open = |socket: TcpListener| Ok(Listener { address: socket.local_addr()?, socket });
    TcpListener::bind(&addresses[..]).and_then(open).map_err(|error| cannot_listen(addresses[0], &error))
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> Diagnostic {
    let hint = "stop the program that has this port, or name another with --listen";
    Diagnostic::error("cannot-listen", address.to_string(), format!("cannot be listened on: {error}"), hint)
}

/// This computer's address on the network that it most likely shares with a class.
fn own_address() -> Option<IpAddr> {
    let is_virtual =
        |name: &str| ["docker", "br-", "virbr", "veth", "vEthernet"].iter().any(|it| name.starts_with(it));
    let mut interfaces = if_addrs::get_if_addrs().ok()?;
    interfaces.retain(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
    interfaces.iter().min_by_key(|it| (!it.is_oper_up(), it.is_p2p(), is_virtual(&it.name))).map(|it| it.ip())
}

impl Listener {
    pub(crate) fn bases(&self, proxy: Option<&str>) -> Bases {
        let base = |instead: fn() -> Option<IpAddr>| {
            let ip = Some(self.address.ip()).filter(|it| !it.is_unspecified()).or_else(instead);
            let address = SocketAddr::new(ip.unwrap_or(Ipv4Addr::LOCALHOST.into()), self.address.port());
            proxy.map_or_else(|| format!("http://{address}"), |it| it.trim_end_matches('/').to_owned())
        };
        Bases { pupils: base(own_address), teacher: base(|| None) }
    }

    pub(crate) fn serve(self, router: Router) -> Result<Infallible, Diagnostic> {
        let address = self.address;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime
            .and_then(|it| it.block_on(self.accept(router)))
            .map_err(|error| cannot_listen(address, &error))
    }

    async fn accept(self, router: Router) -> io::Result<Infallible> {
        const OTHER_FILES: u64 = 64;
        let files = rlimit::increase_nofile_limit(CONNECTIONS + OTHER_FILES).unwrap_or(1_024);
        let most = files.saturating_sub(OTHER_FILES).clamp(1, CONNECTIONS) as usize;
        self.socket.set_nonblocking(true)?;
        let socket = tokio::net::TcpListener::from_std(self.socket)?;
        let mut open = VecDeque::<JoinHandle<_>>::new();
        loop {
            let Ok((stream, _)) = socket.accept().await else {
                tokio::time::sleep(Duration::from_millis(10)).await;
                continue;
            };
            // The oldest gives way, so that holding connections open keeps nobody out. Its page sends again.
            open.retain(|it| !it.is_finished());
            if let Some(oldest) = (open.len() >= most).then(|| open.pop_front()).flatten() {
                oldest.abort();
                oldest.await.ok();
            }
            stream.set_nodelay(true).ok();
            let (routes, pace) = (TowerToHyperService::new(router.clone()), Pace::default());
            let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
                request.extensions_mut().insert(pace.clone());
                routes.call(request)
            });
            let mut builder = http1::Builder::new();
            builder.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(32 << 10);
            open.push_back(tokio::spawn(builder.serve_connection(TokioIo::new(stream), service)));
        }
    }
}
