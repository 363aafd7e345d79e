//! The analysis board and "Try again". Each request brings its own record, and nothing here is stored.

use cardfray_table::{Analysis, LikelyLine, Review, Variation, VariationView, Verdict};

use crate::error::Result;
use crate::host::Work;
use crate::http::{Body, Caller, Json, Raw, Written};
use crate::jobs::{Order, Question};
use crate::spacing::{Attempt, Spacing};

async fn ask<T>(caller: Caller, question: Question, body: Raw<Variation>) -> Result<Written<T>> {
    caller.allow(match question {
        Question::Review => Work::LongJob,
        _ => Work::Hint,
    })?;
    Ok(caller.think(Order::Study(question, body.0)).await?.into())
}

pub async fn analyse(caller: Caller, body: Raw<Variation>) -> Result<Written<Analysis>> {
    ask(caller, Question::Analysis, body).await
}

pub async fn view(caller: Caller, body: Raw<Variation>) -> Result<Written<VariationView>> {
    ask(caller, Question::View, body).await
}

pub async fn verdict(caller: Caller, body: Raw<Variation>) -> Result<Written<Verdict>> {
    ask(caller, Question::Verdict, body).await
}

pub async fn line(caller: Caller, body: Raw<Variation>) -> Result<Written<LikelyLine>> {
    ask(caller, Question::Line, body).await
}

pub async fn review(caller: Caller, body: Raw<Variation>) -> Result<Written<Review>> {
    ask(caller, Question::Review, body).await
}

pub async fn spacing(Body(attempt): Body<Attempt>) -> Result<Json<Spacing>> {
    attempt.spacing().map(Json)
}
