//! Hands each request of the API to its endpoint, and any other to the pages.

use std::sync::Arc;

use axum::extract::Request;
use axum::http::header;
use axum::response::Response;
use axum::routing::any;
use axum::{Extension, Router};
use cardfray_api::http::{self, Endpoint};
use cardfray_api::{Error, Result};
use tower_http::compression::CompressionLayer;

use super::guard::{Route, guard};
use super::repeats::{Repeats, answer_once};
use super::visit::Visit;
use super::wire::{read_body, refuse, respond};
use crate::app::App;
use crate::host::Visitor;

/// The `endpoints` and the `pages`, behind the guard.
pub fn router(app: Arc<App>, endpoints: Vec<Endpoint>, pages: Router) -> Router {
    let patterns = endpoints.iter().map(|endpoint| endpoint.pattern);
    let mut routes: Vec<&str> = patterns.filter(|path| !path.starts_with("/api/")).collect();
    routes.push("/api/{*rest}");
    let (shared, endpoints) = (app.clone(), Arc::new(http::Router(endpoints)));
    let api = any(
        async move |Extension::<Visitor>(visitor), request: Request| {
            let endpoint = match endpoints.find(
                request.method().as_str(),
                request.uri().path(),
                visitor.language,
            ) {
                Ok(endpoint) => endpoint,
                Err(refusal) => return respond(refusal),
            };
            let answer = answer(shared, visitor, endpoint, request).await;
            let mut response = answer.unwrap_or_else(|error| refuse(error, visitor));
            response.extensions_mut().insert(Route(endpoint.pattern));
            response
        },
    );
    let repeats = Repeats::new(app.clone());
    routes
        .into_iter()
        .fold(Router::new(), |router, path| {
            router.route(path, api.clone())
        })
        .layer(axum::middleware::from_fn_with_state(repeats, answer_once))
        .merge(pages)
        .layer(CompressionLayer::new())
        .layer(axum::middleware::from_fn_with_state(app, guard))
}

async fn answer(
    app: Arc<App>,
    visitor: Visitor,
    endpoint: &Endpoint,
    request: Request,
) -> Result<Response> {
    let (head, body) = request.into_parts();
    let body = match endpoint.max_body(&app.api) {
        Some(max_bytes) => read_body(body, max_bytes).await?.into(),
        None => Vec::new(),
    };
    let authorization = head.headers.get(header::AUTHORIZATION);
    let request = http::Request {
        path: head.uri.path().to_owned(),
        query: head.uri.query().unwrap_or_default().to_owned(),
        authorization: authorization.map(|value| value.to_str().unwrap_or_default().to_owned()),
        body,
        client: visitor.client(),
        language: visitor.language,
        extra: Box::new(Visit {
            app: app.clone(),
            visitor,
            head: Arc::new(head),
        }),
    };
    // In a task of its own, so that it finishes even if the client goes away.
    let answering = app.tasks.spawn(endpoint.answer(app.api.clone(), request));
    answering.await.map(respond).map_err(Error::internal)
}
