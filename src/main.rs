// With this, Windows opens no console behind the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    tauler::run_app()
}
