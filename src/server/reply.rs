//! Answers and refusals as HTTP.

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::wire;
use crate::{
    base::Lang,
    i18n::Message,
    session::devices::{Denial, Shown},
    table::Refusal,
};

pub(super) type Reply = Result<Response, Refused>;

/// It is worded on the way out, where the pupil's language is known.
#[derive(Clone, Debug)]
pub(super) struct Refused(pub(super) StatusCode, pub(super) Message);

impl Refused {
    pub(super) fn worded(&self, lang: Lang) -> Response {
        let mut response = answer(&json!({ "why": self.1.text(lang), "reason": self.1.key }));
        *response.status_mut() = self.0;
        if self.0 == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let mut response = self.0.into_response();
        response.extensions_mut().insert(self);
        response
    }
}

impl From<Denial> for Refused {
    fn from(denial: Denial) -> Self {
        let status = match &denial {
            Denial::UnknownDevice => StatusCode::UNAUTHORIZED,
            Denial::WrongCode | Denial::JoiningClosed | Denial::NotPlaying => StatusCode::FORBIDDEN,
            Denial::Taken(_) | Denial::Table(Refusal::Stale) => StatusCode::CONFLICT,
            Denial::Table(Refusal::NotAllowed | Refusal::NotYourTurn | Refusal::Paused) => StatusCode::FORBIDDEN,
            Denial::NoPupils | Denial::UnknownPupil | Denial::Check(_) | Denial::Table(_) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Denial::CannotSave => StatusCode::SERVICE_UNAVAILABLE,
        };
        Self(status, denial.message())
    }
}

pub(super) fn answer(value: &Value) -> Response {
    respond(text(value))
}

pub(super) fn answer_view(shown: &Shown, lang: Lang) -> Response {
    let write = || text(&wire::view(shown, lang));
    let (first_lang, sent) = shown.sent.get_or_init(|| (lang, write()));
    respond(if *first_lang == lang { sent.clone() } else { write() })
}

/// Quicker than `Display`, which goes through a formatter for every piece.
fn text(value: &Value) -> String {
    serde_json::to_string(value).expect("a value's keys are all text")
}

fn respond(json: String) -> Response {
    ([(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")], json).into_response()
}
