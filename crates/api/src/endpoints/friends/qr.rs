//! Links for a phone's camera.

use cardfray_engine::msg;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::http::{Body, Json};

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct QrRequest {
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(ts_rs::TS, utoipa::ToSchema))]
pub struct QrCode {
    /// From the top, with 1 for a dark module. Draw it with a light border four modules wide.
    rows: Vec<String>,
}

pub async fn qr_code(Body(request): Body<QrRequest>) -> Result<Json<QrCode>> {
    let code = Some(request.text)
        .filter(|text| text.len() <= 400)
        .and_then(|text| qrcode::QrCode::new(text).ok());
    let code = code.ok_or_else(|| Error::refused(msg!("api-long-qr")))?;
    let row = |modules: &[qrcode::Color]| {
        modules
            .iter()
            .map(|module| module.select('1', '0'))
            .collect()
    };
    Ok(Json(QrCode {
        rows: code.to_colors().chunks(code.width()).map(row).collect(),
    }))
}
