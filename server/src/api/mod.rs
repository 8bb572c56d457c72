//! The HTTP interface. `/api/v1/openapi.json` describes it, from the annotations in these files.

mod error;
mod extract;
mod limits;
mod players;
mod results;
mod room_limits;
mod room_socket;
mod rooms;
mod tables;

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use axum::{
    Json, Router,
    extract::{MatchedPath, Request, State},
    http::{HeaderValue, Method, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use serde_json::{Value, json};
use tokio::time::{Instant, timeout};
use tower_http::{catch_panic::CatchPanicLayer, cors::CorsLayer};
use utoipa::openapi::{
    InfoBuilder, OpenApiBuilder,
    security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa_axum::{router::OpenApiRouter, routes};

pub use error::ApiError;
pub use results::replay_link;

use crate::{
    arguments::Serving,
    calendar::Calendar,
    database::{Database, Intake},
    judging::{Dealer, Measurer},
    rooms::Rooms,
    site,
};

/// The longest that a request may take, its upload included.
const TIME_LIMIT: Duration = Duration::from_secs(20);

/// What every request shares. Of the leaderboard's state it holds none, beyond a cache.
pub struct Server {
    pub database: Database,
    pub calendar: Calendar,
    pub limits: limits::Limits,
    pub rooms: Arc<Rooms>,
    /// Where a classroom finds it.
    local_url: Option<String>,
    /// The other sites whose pages may use it.
    origins: Vec<HeaderValue>,
    dealer: Dealer,
    intake: Intake,
    measurer: Measurer,
    pages: tables::Cache,
}

type Shared = State<Arc<Server>>;

impl Server {
    pub async fn new(
        database: Database,
        calendar: Calendar,
        options: &Serving,
        local_url: Option<String>,
    ) -> Result<Self> {
        std::thread::spawn(site::prepare);
        Ok(Self {
            dealer: Dealer::new(&database.ticket_key().await?)?,
            intake: Intake::start(database.clone(), calendar.clone()),
            measurer: Measurer::start(),
            pages: tables::Cache::default(),
            limits: limits::Limits::new(options.rate_limit, options.proxies),
            rooms: Arc::default(),
            local_url,
            origins: options.origins.clone(),
            database,
            calendar,
        })
    }
}

pub fn router(server: &Arc<Server>) -> Router {
    let about = InfoBuilder::new().title("huarong-server").version(env!("CARGO_PKG_VERSION"));
    let (api, mut description) =
        OpenApiRouter::with_openapi(OpenApiBuilder::new().info(about).build())
            .routes(routes!(health))
            .routes(routes!(results::deal))
            .routes(routes!(results::add))
            .routes(routes!(results::replay, results::withdraw))
            .routes(routes!(players::join, players::rename, players::leave))
            .routes(routes!(tables::page))
            .routes(routes!(tables::around))
            .split_for_parts();
    // Rooms have limits of their own.
    let (rooms, more) = OpenApiRouter::new().routes(routes!(rooms::connect)).split_for_parts();
    description.merge(more);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("secret", bearer);
    let cors = CorsLayer::new()
        .allow_origin(server.origins.clone())
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_hours(2));
    api.route("/api/v1/openapi.json", get(Json(description)))
        .method_not_allowed_fallback(async || ApiError::wrong_method())
        .layer(middleware::from_fn_with_state(server.clone(), limits::enforce))
        .merge(rooms.method_not_allowed_fallback(async || ApiError::wrong_method()))
        .fallback(site::get)
        .layer(CatchPanicLayer::new())
        .layer(middleware::from_fn(watch))
        .layer(cors)
        .with_state(server.clone())
}

/// Whether the server can reach its database.
#[utoipa::path(get, path = "/api/v1/health", responses((status = 200, body = Object), ApiError))]
async fn health(State(server): Shared) -> Result<Json<Value>, ApiError> {
    server.database.revision().await?;
    Ok(Json(json!({ "status": "ok" })))
}

/// Times a request, and logs it by its route. Neither its address nor its secret is logged.
async fn watch(request: Request, next: Next) -> Response {
    let (method, started) = (request.method().clone(), Instant::now());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let response = timeout(TIME_LIMIT, next.run(request)).await;
    let mut response = response.unwrap_or_else(|_| ApiError::timed_out().into_response());
    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    let route = route.as_ref().map_or("file", MatchedPath::as_str);
    let (status, ms) = (response.status().as_u16(), started.elapsed().as_millis());
    if method.is_safe() && !response.status().is_server_error() {
        tracing::debug!(%method, route, status, ms);
    } else {
        tracing::info!(%method, route, status, ms);
    }
    response
}
