fn main() -> std::process::ExitCode {
    tauler::run_cli()
}
