//! Listening, upkeep, and stopping once the requests under way are answered.

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use axum::{Extension, Router, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, time};
use tower::Layer;

use crate::{
    api::{self, Server},
    arguments::Serving,
    calendar::{Calendar, now_ms},
    database::Database,
};

const UPKEEP_PERIOD: Duration = Duration::from_mins(1);
/// How long a stop waits for slow clients.
const GRACE: Duration = Duration::from_secs(10);

pub async fn serve(location: &str, calendar: Calendar, options: Serving) -> Result<()> {
    let address = SocketAddr::new(options.host, options.port);
    let listener = TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("Cannot listen on {address}"))?;
    let database = Database::open_or_create(location).await?;
    let server = Arc::new(Server::new(database.clone(), calendar, &options).await?);
    let router = api::router(&server, options.origins);
    let (upkeep, stop) = (tokio::spawn(keep_up(server)), stop_signal()?);
    println!("Huarong is at http://{}/", listener.local_addr()?);
    accept(listener, router, stop).await;
    upkeep.abort();
    database.close().await;
    tracing::info!("stopped");
    Ok(())
}

/// `axum::serve` would let a client that never finishes its headers keep a connection for ever.
async fn accept(mut listener: TcpListener, router: Router, stop: impl Future<Output = ()>) {
    let (connections, mut stop) = (GracefulShutdown::new(), pin!(stop));
    loop {
        let (stream, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        stream.set_nodelay(true).ok();
        let service = TowerToHyperService::new(Extension(peer).layer(router.clone()));
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .serve_connection(TokioIo::new(stream), service);
        tokio::spawn(connections.watch(connection));
    }
    drop(listener);
    tracing::info!("stopping");
    time::timeout(GRACE, connections.shutdown()).await.ok();
}

async fn keep_up(server: Arc<Server>) {
    loop {
        server.limits.forget_idle_addresses();
        let oldest = server.calendar.oldest_shown(now_ms());
        if let Err(error) = server.database.drop_periods_before(oldest).await {
            tracing::warn!(%error, "could not drop past days and weeks");
        }
        time::sleep(UPKEEP_PERIOD).await;
    }
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

#[cfg(windows)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
