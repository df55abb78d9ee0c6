fn main() {
    tauler::run_benchmarks();
}
