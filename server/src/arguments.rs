//! The command line.

use std::net::IpAddr;

use anyhow::{Context, Result};
use axum::http::{HeaderValue, Uri};
use clap::{Args, Parser};
use jiff::tz::TimeZone;

use crate::{calendar::Calendar, owner::Command, serve::serve};

/// Serves Huarong with a leaderboard and live races. Without a command it runs until it is stopped.
#[derive(Parser)]
#[command(name = "huarong-server", version)]
pub struct Arguments {
    /// An SQLite file's path, or a postgres:// URL
    #[arg(long, global = true, default_value = "huarong.db")]
    #[arg(env = "HUARONG_DATABASE", hide_env_values = true)]
    database: String,
    /// Where days and weeks begin, such as Asia/Shanghai [default: this computer's]
    #[arg(long, global = true, env = "HUARONG_TIME_ZONE", value_parser = TimeZone::get)]
    time_zone: Option<TimeZone>,
    #[command(flatten)]
    serving: Serving,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args)]
pub struct Serving {
    /// Lets in every device on this computer's network, and prints its address there with a QR code
    #[arg(long, env = "HUARONG_CLASSROOM")]
    pub classroom: bool,
    /// The address to listen on. 0.0.0.0 lets other computers in
    #[arg(long, env = "HUARONG_HOST", default_value = "127.0.0.1")]
    #[arg(default_value_if("classroom", "true", "0.0.0.0"))]
    pub host: IpAddr,
    /// 0 takes any free port
    #[arg(long, env = "HUARONG_PORT", default_value_t = 8080)]
    pub port: u16,
    /// Another site whose pages may use this server. Give it once for each
    #[arg(long = "allow-origin", value_name = "URL", value_parser = origin)]
    #[arg(env = "HUARONG_ALLOW_ORIGIN", value_delimiter = ',')]
    pub origins: Vec<HeaderValue>,
    /// How many proxies of yours stand in front, each adding to X-Forwarded-For
    #[arg(long, value_name = "COUNT", env = "HUARONG_PROXIES", default_value_t = 0)]
    pub proxies: usize,
    /// Requests a minute from one address. 0 lifts the limit
    #[arg(long, value_name = "COUNT", env = "HUARONG_RATE_LIMIT", default_value_t = 3000)]
    pub rate_limit: u32,
}

impl Arguments {
    pub async fn run(self) -> Result<()> {
        let calendar = Calendar(self.time_zone.unwrap_or_else(TimeZone::system));
        match self.command {
            Some(command) => command.run(&self.database, &calendar).await,
            None => serve(&self.database, calendar, self.serving).await,
        }
    }
}

/// Takes any of a site's URLs, and gives its origin as a browser sends it.
fn origin(text: &str) -> Result<HeaderValue> {
    let url: Uri = text.trim().to_lowercase().parse()?;
    let parts = url.scheme_str().zip(url.host());
    let (scheme, host) = parts.context("write it in full, such as https://blog.example")?;
    let port = match (scheme, url.port_u16()) {
        ("http", Some(80)) | ("https", Some(443)) | (_, None) => String::new(),
        (_, Some(port)) => format!(":{port}"),
    };
    Ok(format!("{scheme}://{host}{port}").parse()?)
}
