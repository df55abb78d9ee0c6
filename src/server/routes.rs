//! The routes. Each reads a request, sends the session one command, and answers once that is saved.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Extension, Router,
    body::{HttpBody, to_bytes},
    extract::{FromRequest, FromRequestParts, Query, Request, State},
    http::{HeaderName, HeaderValue, StatusCode, Uri, header, request::Parts},
    middleware,
    routing::{get, post},
};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio::{
    sync::oneshot,
    time::{sleep, timeout, timeout_at},
};

use super::{
    connections::{Caller, Limits},
    files,
    guard::guard,
    page,
    reply::{Refused, Reply, answer, answer_view},
    throttle::Throttle,
    wire,
};
use crate::{
    base::{Id, Lang},
    classroom::skills::Answers,
    game::Seat,
    i18n::msg,
    session::{
        Session, SharedSession,
        devices::{Denial, Token, Woken},
    },
};

const LONGEST_BODY: usize = 4 * 1024;
const WRONG_CODE_PAUSE: Duration = Duration::from_millis(250);
/// On a poll that was answered early to make room for newer ones.
const CROWDED: HeaderName = HeaderName::from_static("tauler-crowded");

#[derive(Clone)]
struct Shared {
    session: SharedSession,
    throttle: Arc<Throttle>,
    limits: Limits,
}

pub(super) fn router(session: SharedSession, limits: Limits) -> Router {
    Router::new()
        .route("/api/class", post(class))
        .route("/api/join", post(join))
        .route("/api/view", get(view))
        .route("/api/act", post(act))
        .route("/api/peek", post(peek))
        .route("/api/check", post(check))
        .route("/api/kit", get(async |Extension(lang): Extension<Lang>| answer(&page::kit(lang))))
        .route("/api/moment", post(moment))
        .fallback(files::serve)
        .method_not_allowed_fallback(async || Refused(StatusCode::METHOD_NOT_ALLOWED, msg!("device-bad-request")))
        .layer(middleware::from_fn_with_state(session.clone(), guard))
        .with_state(Shared { session, throttle: Arc::default(), limits })
}

fn unreadable() -> Refused {
    Refused(StatusCode::BAD_REQUEST, msg!("device-bad-request"))
}

/// A JSON body, whatever type the request gives it.
struct Body<T>(T);

impl<T: DeserializeOwned> FromRequest<Shared> for Body<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, _: &Shared) -> Result<Self, Refused> {
        let too_long = || Refused(StatusCode::PAYLOAD_TOO_LARGE, msg!("device-body-too-long"));
        let Caller { deadline, .. } = *request.extensions().get().ok_or_else(unreadable)?;
        if request.body().size_hint().lower() > LONGEST_BODY as u64 {
            return Err(too_long());
        }
        match timeout_at(deadline, to_bytes(request.into_body(), LONGEST_BODY)).await {
            Ok(Ok(bytes)) => serde_json::from_slice(&bytes).map(Self).map_err(|_| unreadable()),
            // Or else it broke off, and nobody is there to read why.
            Ok(Err(_)) => Err(too_long()),
            Err(_) => Err(Refused(StatusCode::REQUEST_TIMEOUT, msg!("device-request-too-slow"))),
        }
    }
}

/// The device whose token a request bears.
struct Bearer(Id);

impl FromRequestParts<Shared> for Bearer {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, shared: &Shared) -> Result<Self, Refused> {
        let credentials =
            parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let token: Token = match credentials {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => token.trim().parse().ok(),
            _ => None,
        }
        .ok_or(Denial::UnknownDevice)?;
        Ok(Self(shared.session.glance().greet(token)?))
    }
}

/// As text or as a number.
#[derive(Deserialize)]
#[serde(untagged)]
enum Code {
    Text(String),
    Number(u64),
}

impl Code {
    fn text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Number(number) => number.to_string(),
        }
    }
}

impl Shared {
    async fn slow_down<T>(&self, caller: Caller, outcome: Result<T, Denial>) -> Result<T, Refused> {
        if matches!(outcome, Err(Denial::WrongCode)) && self.throttle.is_one_too_many(caller.address, Instant::now()) {
            sleep(WRONG_CODE_PAUSE).await;
            return Err(Refused(StatusCode::TOO_MANY_REQUESTS, msg!("device-many-wrong-codes")));
        }
        Ok(outcome?)
    }
}

/// Ends when all that the session has changed so far is on disk.
fn saving(session: &Session) -> impl Future<Output = bool> + use<> {
    let (done, outcome) = oneshot::channel();
    // Nobody waits if the device has hung up.
    session.folder().when_saved(move |saved| _ = done.send(saved.is_ok()));
    async { outcome.await.unwrap_or(false) }
}

#[derive(Deserialize)]
struct ClassRequest {
    code: Code,
}

async fn class(
    State(shared): State<Shared>,
    Extension(caller): Extension<Caller>,
    Body(body): Body<ClassRequest>,
) -> Reply {
    let list = shared.session.lock().class_list(&body.code.text());
    let list = shared.slow_down(caller, list).await?;
    let pupils = list.iter().map(|pupil| json!({ "id": pupil.id, "name": pupil.name, "taken": pupil.is_taken }));
    Ok(answer(&json!({ "pupils": pupils.collect::<Value>() })))
}

#[derive(Deserialize)]
struct JoinRequest {
    code: Code,
    pupils: Vec<Value>,
}

async fn join(
    State(shared): State<Shared>,
    Extension(caller): Extension<Caller>,
    Body(body): Body<JoinRequest>,
) -> Reply {
    // What is no ID becomes one that nobody has, so that the code is judged first.
    let pupils: Vec<Id> = body.pupils.iter().map(|id| Id::deserialize(id).unwrap_or_default()).collect();
    let joined = {
        let mut session = shared.session.lock();
        session.join(&body.code.text(), &pupils).map(|token| (token, saving(&session)))
    };
    let (token, saving) = shared.slow_down(caller, joined).await?;
    let mut unsent = Unsent(Some((&shared.session, token)));
    if !saving.await {
        return Err(Denial::CannotSave.into());
    }
    unsent.0 = None;
    Ok(answer(&json!({ "token": token.reveal() })))
}

/// Frees the names again if their token is never sent: the save failed, or the device hung up meanwhile.
struct Unsent<'a>(Option<(&'a SharedSession, Token)>);

impl Drop for Unsent<'_> {
    fn drop(&mut self) {
        if let Some((session, token)) = self.0 {
            session.lock().cancel_join(token);
        }
    }
}

#[derive(Deserialize)]
struct ViewQuery {
    after: Option<u64>,
}

async fn view(
    State(shared): State<Shared>,
    Extension(lang): Extension<Lang>,
    Bearer(device): Bearer,
    uri: Uri,
) -> Reply {
    let Query(ViewQuery { after }) = Query::try_from_uri(&uri).map_err(|_| unreadable())?;
    let (wake, woken) = oneshot::channel();
    let poll = {
        // A poll is woken by whoever next moves the session on.
        let session = if after.is_some() { shared.session.glance() } else { shared.session.lock() };
        let shown = session.device_view(device)?;
        if after != Some(shown.revision) {
            drop(session);
            return Ok(answer_view(&shown, lang));
        }
        session.poll_device(device, move |why| _ = wake.send(why))?
    };
    let woken = timeout(shared.limits.poll, woken).await;
    drop(poll);
    let shown = shared.session.glance().device_view(device)?;
    let mut response = answer_view(&shown, lang);
    if matches!(woken, Ok(Ok(Woken::Crowded))) {
        response.headers_mut().insert(CROWDED, HeaderValue::from_static("1"));
    }
    Ok(response)
}

#[derive(Deserialize)]
struct ActRequest {
    step: i64,
    act: String,
}

async fn act(
    State(shared): State<Shared>,
    Extension(lang): Extension<Lang>,
    Bearer(device): Bearer,
    Body(body): Body<ActRequest>,
) -> Reply {
    let (shown, saving) = {
        let mut session = shared.session.lock();
        // A step below zero is as old as any other that is wrong.
        session.device_act(device, body.step.cast_unsigned(), &body.act)?;
        (session.device_view(device)?, saving(&session))
    };
    if !saving.await {
        return Err(Refused(StatusCode::SERVICE_UNAVAILABLE, msg!("device-not-saved")));
    }
    Ok(answer_view(&shown, lang))
}

#[derive(Deserialize)]
struct PeekRequest {
    seat: Seat,
}

async fn peek(
    State(shared): State<Shared>,
    Extension(lang): Extension<Lang>,
    Bearer(device): Bearer,
    Body(body): Body<PeekRequest>,
) -> Reply {
    let game = shared.session.lock().peek(device, body.seat)?;
    Ok(answer(&wire::secrets(&game, lang)))
}

#[derive(Deserialize)]
struct MomentRequest {
    entry: usize,
}

async fn moment(
    State(shared): State<Shared>,
    Extension(lang): Extension<Lang>,
    Bearer(device): Bearer,
    Body(body): Body<MomentRequest>,
) -> Reply {
    let shown = shared.session.glance().device_view(device)?;
    Ok(answer(&page::moment(&shown.view, body.entry, lang).ok_or(Denial::NotPlaying)?))
}

#[derive(Deserialize)]
struct CheckRequest {
    check: Id,
    pupil: Id,
    answers: [String; 5],
}

async fn check(
    State(shared): State<Shared>,
    Extension(lang): Extension<Lang>,
    Bearer(device): Bearer,
    Body(body): Body<CheckRequest>,
) -> Reply {
    let answers = Answers::read(body.answers.each_ref().map(String::as_str));
    let answers = answers.map_err(|_| Denial::Check(msg!("check-bad-answers")))?;
    let (shown, saving) = {
        let mut session = shared.session.lock();
        session.device_hand_in(device, body.check, body.pupil, answers)?;
        (session.device_view(device)?, saving(&session))
    };
    if !saving.await {
        return Err(Denial::CannotSave.into());
    }
    Ok(answer_view(&shown, lang))
}
