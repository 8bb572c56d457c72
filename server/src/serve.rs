//! Listening, upkeep, and stopping once the requests under way are answered.

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use axum::{Extension, Router, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::TcpListener,
    sync::{oneshot, watch},
    task::JoinHandle,
    time,
};
use tower::Layer;

use crate::{
    api::{self, Server},
    arguments::Serving,
    calendar::{Calendar, now_ms},
    classroom,
    database::Database,
    rooms::Journal,
};

const UPKEEP_PERIOD: Duration = Duration::from_mins(1);
/// How long a stop waits for slow clients.
const GRACE: Duration = Duration::from_secs(10);

pub async fn serve(location: &str, calendar: Calendar, options: Serving) -> Result<()> {
    let address = SocketAddr::new(options.host, options.port);
    let listener = TcpListener::bind(address).await;
    let listener = listener.with_context(|| format!("Cannot listen on {address}"))?;
    let address = listener.local_addr()?;
    // Each entrant holds a socket, and the usual limit of 256 or 1,024 is less than a school.
    rlimit::increase_nofile_limit(u64::MAX).ok();
    let database = Database::open_or_create(location).await?;
    let urls = options.classroom.then(|| classroom::urls(address)).transpose()?.unwrap_or_default();
    let server = Server::new(database.clone(), calendar, &options, urls.first().cloned()).await?;
    let (server, (stop_journal, journal_stops)) = (Arc::new(server), oneshot::channel::<()>());
    let journal = Journal::open(server.rooms.clone(), database.clone()).await?;
    let journal = tokio::spawn(journal.run(journal_stops));
    let chores = [
        tokio::spawn(server.rooms.clone().publish_for_ever()),
        tokio::spawn(keep_up(server.clone())),
    ];
    let stop = stop_signal()?;
    announce(address, &urls)?;
    accept(listener, api::router(&server), stop).await;
    chores.iter().for_each(JoinHandle::abort);
    drop(stop_journal);
    time::timeout(GRACE, journal).await.ok();
    database.close().await;
    tracing::info!("stopped");
    Ok(())
}

/// `urls` are those for a classroom, if it is in one.
fn announce(address: SocketAddr, urls: &[String]) -> Result<()> {
    let text = match urls {
        [] => format!("Huarong is at http://{address}/\n"),
        [url, others @ ..] => {
            let others =
                others.iter().map(|it| format!("If the tablets cannot open that, try {it}\n"));
            let code = classroom::code_for_terminal(url)?;
            format!("Huarong is at {url}\n{code}{}", others.collect::<String>())
        }
    };
    print!("{text}");
    Ok(())
}

/// `axum::serve` would let a client that never finishes its headers keep a connection for ever.
async fn accept(mut listener: TcpListener, router: Router, stop: impl Future<Output = ()>) {
    let (stopping, mut stop) = (watch::Sender::new(()), pin!(stop));
    loop {
        let (stream, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        stream.set_nodelay(true).ok();
        let service = TowerToHyperService::new(Extension(peer).layer(router.clone()));
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        let mut stopping = stopping.subscribe();
        tokio::spawn(async move {
            let mut connection = pin!(connection);
            tokio::select! {
                _ = &mut connection => return,
                _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
            }
            connection.await.ok();
        });
    }
    drop(listener);
    tracing::info!("stopping");
    stopping.send_replace(());
    time::timeout(GRACE, stopping.closed()).await.ok();
}

async fn keep_up(server: Arc<Server>) {
    loop {
        server.limits.forget_idle_addresses();
        let oldest = server.calendar.oldest_shown(now_ms());
        if let Err(error) = server.database.drop_periods_before(oldest).await {
            tracing::warn!(%error, "could not drop past days and weeks");
        }
        if let Err(error) = server.database.delete_ended_rooms(now_ms()).await {
            tracing::warn!(%error, "could not delete the rooms that have ended");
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
