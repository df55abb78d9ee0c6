//! What every request passes through: its host and origin, its language, and the headers of its answer.

use std::net::IpAddr;

use axum::{
    extract::{Request, State},
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::reply::Refused;
use crate::{
    base::Lang,
    i18n::msg,
    session::{SharedSession, wall_clock},
};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// The laptop's time in milliseconds, against which a view's deadline is read, whatever the device's clock says.
const NOW: HeaderName = HeaderName::from_static("tauler-now");

pub(super) async fn guard(State(session): State<SharedSession>, mut request: Request, next: Next) -> Response {
    let (public, usual) = {
        let session = session.glance();
        (session.public_address(), session.lang())
    };
    let lang = language(request.uri(), request.headers()).unwrap_or(usual);
    request.extensions_mut().insert(lang);
    let mut response = match check_names(request.headers(), public.as_deref()) {
        Ok(()) => next.run(request).await,
        Err(refused) => refused.into_response(),
    };
    if let Some(refused) = response.extensions_mut().remove::<Refused>() {
        response = refused.worded(lang);
    }
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // With `no-referrer` a browser would give the page's own requests the origin `null`.
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.insert(NOW, wall_clock().into());
    response
}

/// `?lang=`, or else the first of the three languages that the browser lists.
fn language(uri: &Uri, headers: &HeaderMap) -> Option<Lang> {
    let chosen = uri.query().unwrap_or_default().split('&').filter_map(|pair| pair.strip_prefix("lang="));
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok()).unwrap_or_default();
    chosen.chain(accepted.split(',').map(str::trim)).find_map(Lang::from_locale)
}

/// Keeps out other sites' pages, whether they call from their own origin or rebind their name to this address.
fn check_names(headers: &HeaderMap, public: Option<&str>) -> Result<(), Refused> {
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let Some(host) = host.filter(|host| !host.as_str().contains('@') && is_ours(host.host(), public)) else {
        return Err(Refused(StatusCode::FORBIDDEN, msg!("device-foreign-host")));
    };
    let is_own_origin = |origin: &HeaderValue| {
        let origin = origin.to_str().unwrap_or_default();
        let authority = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
        Some(origin) == public || authority.is_some_and(|authority| authority.eq_ignore_ascii_case(host.as_str()))
    };
    if headers.get_all(header::ORIGIN).iter().all(is_own_origin) {
        Ok(())
    } else {
        Err(Refused(StatusCode::FORBIDDEN, msg!("device-foreign-origin")))
    }
}

fn is_ours(host: &str, public: Option<&str>) -> bool {
    let host = host.trim_end_matches('.').to_ascii_lowercase();
    if host == "localhost" || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok() {
        return true;
    }
    let own = gethostname::gethostname().to_string_lossy().to_ascii_lowercase();
    let first_label = own.split('.').next().unwrap_or_default();
    let public = public.and_then(|url| url.parse::<Uri>().ok());
    host == own
        || host.strip_suffix(".local").unwrap_or(&host) == first_label
        || public.is_some_and(|url| url.host() == Some(&host))
}
