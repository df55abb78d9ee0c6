//! The server's thread. It listens for as long as the session asks it to, and no sooner.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use tokio::{
    net::TcpListener,
    sync::{Notify, oneshot},
    task::spawn_blocking,
    time::timeout,
};

use super::{
    addresses::describe,
    bind::Bind,
    connections::{Limits, accept},
    files,
    probe::probe,
    routes::router,
};
use crate::{
    documents::cause,
    i18n::{Message, msg},
    session::{
        SharedSession,
        devices::{Network, Opener},
    },
};

/// How often the addresses are read again, since the laptop may change network. A failed port is tried as often.
const LOOK_EVERY: Duration = Duration::from_secs(10);

/// Dropping it closes the port and every connection.
pub(crate) struct Server {
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

struct Host {
    session: SharedSession,
    bind: Result<Bind, Message>,
    opener: Opener,
    limits: Limits,
    called: Arc<Notify>,
}

impl Server {
    /// How it fares, a wrong `bind` included, shows in the session's `network`.
    pub(crate) fn start(session: &SharedSession, bind: Result<Bind, Message>, opener: Opener) -> Self {
        Self::with_limits(session, bind, opener, Limits::default())
    }

    pub(super) fn with_limits(
        session: &SharedSession,
        bind: Result<Bind, Message>,
        opener: Opener,
        limits: Limits,
    ) -> Self {
        let host = Host { session: session.clone(), bind, opener, limits, called: Arc::default() };
        let (called, (stop, stopped)) = (host.called.clone(), oneshot::channel());
        session.lock().attach_server(Arc::new(move || called.notify_one()));
        let started = tokio::runtime::Builder::new_current_thread().enable_all().build().and_then(|runtime| {
            thread::Builder::new().name("server".into()).spawn(move || {
                runtime.block_on(async {
                    tokio::select! {
                        () = host.run() => {}
                        _ = stopped => {}
                    }
                });
            })
        });
        match started {
            Ok(thread) => Self { running: Some((stop, thread)) },
            Err(error) => {
                session.lock().note_network(Network::Failed(msg!("device-server-failed", cause = cause(&error))));
                Self { running: None }
            }
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            // It fails only after a panic, which the crash log already holds.
            let _ = thread.join();
        }
    }
}

impl Host {
    fn is_wanted(&self) -> bool {
        self.session.lock().should_listen(self.opener)
    }

    async fn run(&self) {
        loop {
            if !self.is_wanted() {
                self.session.lock().note_network(Network::Closed);
                self.called.notified().await;
                continue;
            }
            let last_port = self.session.lock().last_port();
            let served = match self.bind.clone().and_then(|bind| bind.listen(last_port)) {
                Ok(listener) => self.serve(listener).await,
                Err(problem) => Err(problem),
            };
            if let Err(problem) = served {
                self.session.lock().note_network(Network::Failed(problem));
                self.pause().await;
            }
        }
    }

    /// Until the session calls, or it is time to look again.
    async fn pause(&self) {
        let _ = timeout(LOOK_EVERY, self.called.notified()).await;
    }

    /// Until it is no longer wanted.
    async fn serve(&self, listener: TcpListener) -> Result<(), Message> {
        let failed = |error| msg!("device-server-failed", cause = cause(&error));
        let bound = listener.local_addr().map_err(failed)?;
        files::prepare();
        let attend = async {
            while self.is_wanted() {
                let public = self.session.lock().public_address();
                let listening = spawn_blocking(move || describe(bound, public)).await.map_err(std::io::Error::from)?;
                let addresses = listening.addresses.clone();
                self.session.lock().note_network(Network::Listening(listening));
                if self.session.lock().connection_check().is_running {
                    let answers = spawn_blocking(move || probe(addresses)).await.map_err(std::io::Error::from)?;
                    self.session.lock().note_check(answers);
                }
                self.pause().await;
            }
            Ok(())
        };
        tokio::select! {
            () = accept(listener, router(self.session.clone(), self.limits), self.session.clone(), self.limits) => Ok(()),
            attended = attend => attended.map_err(failed),
        }
    }
}
