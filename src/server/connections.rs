//! Accepting connections, and the limits on how many there are and how long they may dawdle.

use std::{
    io::{ErrorKind, Read, Write},
    net::IpAddr,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use axum::{
    Router,
    http::{HeaderValue, Method, Request, header},
};
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use serde_json::json;
use tokio::{
    net::{TcpListener, TcpStream},
    task::{JoinSet, yield_now},
    time::{Instant, sleep, sleep_until, timeout},
};

use crate::{i18n::t, session::SharedSession};

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    pub(super) connections: usize,
    /// To send a whole request. A connection that stays idle for as long is closed.
    pub(super) request: Duration,
    /// How long a poll is held.
    pub(super) poll: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self { connections: 500, request: Duration::from_secs(10), poll: Duration::from_secs(20) }
    }
}

/// Room for a long cookie that another program on the same host has left.
const LONGEST_HEAD: usize = 16 * 1024;

/// Who sent a request, and when its body must be in.
#[derive(Clone, Copy)]
pub(super) struct Caller {
    pub(super) address: IpAddr,
    pub(super) deadline: Instant,
}

/// It never ends. Dropping it closes every connection.
pub(super) async fn accept(listener: TcpListener, router: Router, session: SharedSession, limits: Limits) {
    // Each connection holds a clone, which counts them.
    let (mut connections, count) = (JoinSet::new(), Arc::new(()));
    loop {
        let accepted = listener.accept().await;
        while connections.try_join_next().is_some() {}
        let Ok((stream, peer)) = accepted else {
            // The client has left already, or the system has no descriptor to spare until another closes.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        if connections.len() >= limits.connections {
            turn_away(stream, &t!(session.glance().lang(), "device-too-many-connections"));
            continue;
        }
        if stream.local_addr().is_ok_and(|own| own.ip() != peer.ip()) {
            session.glance().note_visitor(peer.ip());
        }
        connections.spawn(converse(stream, peer.ip(), router.clone(), count.clone(), limits));
    }
}

/// Waits for nothing. If the refusal cannot be written, the closed connection says the same.
fn turn_away(stream: TcpStream, why: &str) {
    let body = json!({ "why": why, "reason": "device-too-many-connections" }).to_string();
    let head = "HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\nConnection: close";
    if let Ok(mut stream) = stream.into_std() {
        // Closing with a request unread would reset the connection, and lose the answer.
        let _ = stream.read(&mut [0; LONGEST_HEAD]);
        let _ = stream.write_all(format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).as_bytes());
    }
}

async fn converse(mut stream: TcpStream, address: IpAddr, router: Router, count: Arc<()>, limits: Limits) {
    // Without it an answer is only slower.
    let _ = stream.set_nodelay(true);
    let (router, answered) = (TowerToHyperService::new(router), Mutex::new(Instant::now()));
    let last_answer = || *answered.lock().unwrap_or_else(PoisonError::into_inner);
    let service = service_fn(|mut request: Request<Incoming>| {
        // Idle time before the request counts too, so its body always gets a moment.
        let deadline = (last_answer() + limits.request).max(Instant::now() + limits.request / 10);
        request.extensions_mut().insert(Caller { address, deadline });
        let is_poll = request.method() == Method::GET && request.uri().path() == "/api/view";
        let (response, answered, count) = (router.call(request), &answered, &count);
        async move {
            let mut response = response.await;
            *answered.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
            // In a crowd each device keeps only the connection of its poll, which leaves room for 300 of them.
            if let Ok(response) = &mut response
                && !is_poll
                && Arc::strong_count(count) > limits.connections / 2
            {
                response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
            }
            response
        }
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(limits.request).max_header_size(LONGEST_HEAD);
    // For a client that never reads its answers.
    let longest_silence = 3 * limits.request + limits.poll;
    let silence = async {
        while last_answer().elapsed() < longest_silence {
            sleep_until(last_answer() + longest_silence).await;
        }
    };
    // A connection that breaks is the device's to make again.
    let has_ended_well = tokio::select! {
        outcome = builder.serve_connection(TokioIo::new(&mut stream), service) => outcome.is_ok(),
        () = silence => false,
    };
    if has_ended_well {
        // Whether or not the client stops in time, the connection closes.
        let _ = timeout(limits.request / 10, discard_rest(&stream)).await;
    }
}

/// Closing while a refused body is still coming would reset the connection, and the client might never read why.
async fn discard_rest(stream: &TcpStream) {
    let mut scrap = vec![0; LONGEST_HEAD];
    while stream.readable().await.is_ok() {
        match stream.try_read(&mut scrap) {
            Ok(1..) => yield_now().await,
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Ok(0) | Err(_) => return,
        }
    }
}
