//! Starting the window, and saying why when it cannot start.

mod awake;
mod bell;
mod crash;
mod desktop;
#[cfg(target_os = "linux")]
mod hotplug;
mod touch;
mod window;
#[cfg(target_os = "linux")]
mod xwayland;

use std::{
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    process::ExitCode,
    sync::Arc,
};

use desktop::{RealDesktop, Windows};
use eframe::Renderer;
use window::Window;

use crate::{
    base::{Lang, Wake},
    cli::{self, Call, Command, Flag, Operands},
    i18n::{Message, msg},
    server::{Bind, Server},
    session::{Preference, Runner, devices::Opener},
    store::{Trail, default_data_folder},
    ui::{self, Shell, Sound},
};

/// OpenGL runs on the oldest laptops; Direct3D covers Windows machines whose driver lacks it.
const RENDERERS: &[Renderer] = &[
    Renderer::Glow,
    #[cfg(windows)]
    Renderer::Wgpu,
];

struct Options {
    lang: Option<Lang>,
    folder: PathBuf,
    file: Option<PathBuf>,
}

const DATA_DIR: Flag = Flag::with_value("--data-dir", "DIR", || msg!("help-app-data-dir"));

const OPEN: Command<Options> = Command {
    words: &[],
    about: || msg!("help-app"),
    flags: &[&[DATA_DIR]],
    operands: Operands::Optional("FILE", || msg!("help-app-file")),
    run: options,
};

fn options(call: &Call) -> Options {
    let folder = call.path(DATA_DIR).unwrap_or_else(default_data_folder);
    Options { lang: call.chosen_lang, folder, file: call.operands.first().map(PathBuf::from) }
}

/// Runs `tauler` on the process's arguments until its window closes, and gives its exit status.
pub fn run_app() -> ExitCode {
    match cli::run_line("tauler", &[&OPEN]) {
        Ok((options, lang)) => run(options, lang),
        Err(status) => status,
    }
}

fn run(options: Options, lang: Lang) -> ExitCode {
    let windows = Windows::default();
    let (to_wake, to_alert) = (windows.clone(), windows.clone());
    let wake: Wake = Arc::new(move || to_wake.repaint());
    let ring = move |signal, has_sound| {
        to_alert.ask_for_attention();
        if has_sound {
            bell::play(Sound::of_timer(signal));
        }
    };
    let trail = Trail::of(&options.folder);
    let runner = match Runner::start(&trail.folder_to_open(), wake.clone(), ring) {
        Ok(runner) => runner,
        Err(problem) => return give_up(&problem, lang),
    };
    let mut session = runner.session().lock();
    session.follow(trail);
    if let Some(lang) = options.lang {
        session.prefer(Preference::Lang(lang));
    }
    let (lang, log) = (session.lang(), crash::keep_log(session.folder().path()));
    drop(session);
    let server = Server::start(runner.session(), Bind::for_app(), Opener::Teacher);
    #[cfg(target_os = "linux")]
    let is_xwayland = xwayland::is_there();

    let mut detail = String::new();
    for &renderer in RENDERERS {
        let mut has_painted = false;
        let create: eframe::AppCreator<'_> = Box::new(|creation| {
            let (context, session) = (creation.egui_ctx.clone(), runner.session());
            #[cfg(target_os = "linux")]
            hotplug::follow_monitors(creation);
            #[cfg(target_os = "linux")]
            if is_xwayland {
                context.add_plugin(xwayland::FramePace::default());
            }
            // Before the theme's plugins, which judge the presses that this one makes.
            context.add_plugin(touch::NewestTouch::default());
            ui::install_theme(&context);
            windows.set(&context, None);
            let main = creation.winit_window().map(Arc::downgrade).unwrap_or_default();
            let desktop = RealDesktop { context, main, windows: windows.clone(), session: session.clone() };
            let mut shell = Shell::new(wake.clone(), Some(Box::new(desktop)));
            if let Some(file) = &options.file {
                shell.open_file(file.clone());
            }
            Ok(Box::new(Window::new(shell, session, &mut has_painted)))
        });
        let native = window::options(renderer);
        #[cfg(target_os = "linux")]
        let native = if is_xwayland { xwayland::chosen(native) } else { native };
        // Some drivers make the graphics crates panic instead of returning an error.
        match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("Tauler", native, create))) {
            Ok(Ok(())) => return ExitCode::SUCCESS,
            Ok(Err(error)) => detail = error.to_string(),
            Err(_) => detail = log.display().to_string(),
        }
        if has_painted {
            if let Err(failure) = runner.session().lock().finish() {
                cli::complain(&failure, lang);
            }
            return give_up(&msg!("app-crashed", log = log.as_path()), lang);
        }
    }
    drop((server, runner));
    give_up(&if has_desktop() { msg!("app-no-graphics", detail = detail) } else { msg!("app-no-desktop") }, lang)
}

fn has_desktop() -> bool {
    !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY"]
            .iter()
            .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()))
}

/// Says why on standard error and, since a teacher never sees that, in a system message box.
fn give_up(problem: &Message, lang: Lang) -> ExitCode {
    let status = cli::complain(problem, lang);
    if has_desktop() {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Tauler")
            .set_description(problem.text(lang))
            .show();
    }
    status
}
