//! The routes. Each is declared once, for the router and for the OpenAPI description.

mod catalogue;
mod door;
mod extract;
mod guard;
mod host;
mod lean;
mod records;
mod socket;
mod study;
mod tables;
#[cfg(test)]
mod typescript;

use std::sync::Arc;

use axum::http::StatusCode;
use axum::{Router, routing::any, routing::get};
pub use door::Door;
pub use guard::Connection;
pub use study::Reviews;
use tower_http::compression::CompressionLayer;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{ContentBuilder, Info, OpenApi, Ref, ResponseBuilder};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::error::Error;
use crate::{Config, hall::Hall, launch::Sharing, limits::Limits};

pub struct App {
    pub config: Config,
    pub hall: Arc<Hall>,
    pub limits: Limits,
    pub sharing: Sharing,
    pub metrics: metrics_exporter_prometheus::PrometheusHandle,
}

type AppState = axum::extract::State<Arc<App>>;

/// The API and `pages`, behind the guard.
pub fn router(app: Arc<App>, pages: Router) -> Router {
    let (api, description) = OpenApiRouter::new()
        .routes(routes!(host::health))
        .routes(routes!(host::describe))
        .routes(routes!(host::share, host::stop_sharing))
        .routes(routes!(host::qr_code))
        .routes(routes!(catalogue::games))
        .routes(routes!(catalogue::lesson, catalogue::lesson_step))
        .routes(routes!(catalogue::puzzles))
        .routes(routes!(catalogue::picture))
        .routes(routes!(tables::create))
        .routes(routes!(tables::view))
        .routes(routes!(tables::summary))
        .routes(routes!(tables::log))
        .routes(routes!(tables::play))
        .routes(routes!(tables::act))
        .routes(routes!(tables::join))
        .routes(routes!(socket::connect))
        .routes(routes!(records::record))
        .routes(routes!(records::open))
        .routes(routes!(records::replay))
        .routes(routes!(records::moves))
        .routes(routes!(records::fork))
        .routes(routes!(study::hint))
        .routes(routes!(study::memory))
        .routes(routes!(study::review))
        .routes(routes!(study::solve))
        .split_for_parts();
    let description = Arc::new(complete(description));
    api.route(
        "/api/openapi.json",
        get(async move || axum::Json(description.as_ref().clone())),
    )
    .route(
        "/api/{*rest}",
        any(async || Error::not_found("there is no such route; /api/openapi.json lists them")),
    )
    .route("/metrics", get(host::metrics))
    .method_not_allowed_fallback(async || {
        Error::new(
            StatusCode::METHOD_NOT_ALLOWED,
            "this route takes another method",
        )
    })
    .with_state(app.clone())
    .merge(pages)
    .layer(CompressionLayer::new())
    .layer(axum::middleware::from_fn_with_state(app, guard::guard))
}

/// Adds what every route shares.
fn complete(mut description: OpenApi) -> OpenApi {
    use utoipa::PartialSchema;

    description.info = Info::new("Cardfray", env!("CARGO_PKG_VERSION"));
    let components = description.components.get_or_insert_default();
    components.add_security_scheme(
        "seat",
        SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)),
    );
    components
        .schemas
        .insert("Error".to_owned(), Error::schema());
    components.schemas.extend(socket::schemas());
    let content = ContentBuilder::new()
        .schema(Some(Ref::from_schema_name("Error")))
        .build();
    let refusal = ResponseBuilder::new()
        .description("A refusal")
        .content("application/json", content)
        .build();
    let paths = description.paths.paths.values_mut();
    for operation in paths
        .flat_map(|path| [&mut path.get, &mut path.post, &mut path.delete])
        .flatten()
    {
        operation
            .responses
            .responses
            .insert("default".to_owned(), refusal.clone().into());
    }
    description
}
