use std::{
    io,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread::{self, sleep},
    time::{Duration, Instant},
};

use rand::RngExt;

use super::{
    Benchmark,
    served::{Device, Served},
};
use crate::{base::seeded, server::page_paths};

pub(super) const ALL: &[Benchmark] = &[
    Benchmark { name: "devices-page", run: first_load, slow: false },
    Benchmark { name: "devices-class", run: || busy(30), slow: true },
    Benchmark { name: "devices-school", run: || busy(300), slow: true },
    Benchmark { name: "devices-idle", run: idle, slow: true },
    Benchmark { name: "devices-kills", run: kills, slow: true },
];

/// A table's two devices act once a second each.
const BETWEEN_ACTS: Duration = Duration::from_millis(500);
const ACTS_AT_A_TABLE: u32 = 40;

fn first_load() {
    let served = Served::start(2);
    let size = |path: &String| served.call(&format!("GET {path}"), &["Accept-Encoding: gzip"], "").body.len();
    let sizes: Vec<usize> = page_paths().iter().map(size).collect();
    println!("  {} files, {} KB as sent", sizes.len(), sizes.iter().sum::<usize>().div_ceil(1_000));
}

/// From sending an act until it has been answered, and so saved, and the rival's poll has brought it.
fn timed_act(table: &mut [Device; 2]) -> io::Result<Duration> {
    let [mover, rival] = table;
    let (mover, rival) = if mover.is_to_act() { (mover, rival) } else { (rival, mover) };
    let start = Instant::now();
    mover.act()?;
    rival.await_poll()?;
    let taken = start.elapsed();
    assert_eq!(rival.step(), mover.step());
    mover.await_poll()?;
    table.iter_mut().try_for_each(Device::send_poll)?;
    Ok(taken)
}

fn busy(devices: usize) {
    let served = Served::start(devices);
    let (idle, mut tables, random) = (served.mebibytes("VmRSS"), served.join_all(), &mut seeded(1));
    tables.iter_mut().flatten().try_for_each(Device::send_poll).expect("room for every poll");
    let (start, cpu) = (Instant::now(), served.cpu_time());
    let mut times: Vec<Duration> = thread::scope(|scope| {
        let play = |mut table: [Device; 2]| {
            let first = start + BETWEEN_ACTS.mul_f64(random.random());
            let act = move |count| {
                // Lateness counts, so that a slow answer cannot thin out the load unseen.
                let due = first + BETWEEN_ACTS * count;
                let late = Instant::now().saturating_duration_since(due);
                sleep(due.saturating_duration_since(Instant::now()));
                late + timed_act(&mut table).expect("every act is taken")
            };
            scope.spawn(move || (1..=ACTS_AT_A_TABLE).map(act).collect::<Vec<_>>())
        };
        let threads: Vec<_> = tables.into_iter().map(play).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("no table fails")).collect()
    });
    times.sort();
    let share = |share: usize| times[(times.len() * share).div_ceil(100) - 1];
    println!(
        "  {} acts: median {:.1?}, 99% under {:.1?}, slowest {:.1?}",
        times.len(),
        share(50),
        share(99),
        share(100)
    );
    if let (Some(idle), Some(peak), Some(before), Some(after)) =
        (idle, served.mebibytes("VmHWM"), cpu, served.cpu_time())
    {
        let each = after.saturating_sub(before) / times.len() as u32;
        println!(
            "  {:.1} MiB more at the peak than the {idle:.1} with no device; {each:.2?} of CPU for each act",
            peak - idle
        );
    }
}

/// Two whole polls each, with the round's clock running.
fn idle() {
    let served = Served::start(30);
    let mut devices: Vec<Device> = served.join_all().into_iter().flatten().collect();
    let (start, before) = (Instant::now(), served.cpu_time());
    for _ in 0..2 {
        devices.iter_mut().try_for_each(Device::send_poll).expect("room for every poll");
        devices.iter_mut().try_for_each(Device::await_poll).expect("every poll is answered");
    }
    if let (Some(before), Some(after)) = (before, served.cpu_time()) {
        let share = 100.0 * after.saturating_sub(before).div_duration_f64(start.elapsed());
        println!("  {share:.2}% of a core over {:.0?}", start.elapsed());
    }
}

#[derive(Default)]
struct Survival {
    answered: u32,
    lost: u32,
    is_back: bool,
}

/// Plays on through every outage with the tokens that it began with.
fn play_through(mut table: [Device; 2], is_done: &AtomicBool) -> Survival {
    let (mut survival, mut saved_step) = (Survival::default(), 0);
    loop {
        let is_last = is_done.load(Relaxed);
        survival.is_back = table.iter_mut().try_for_each(Device::reload).is_ok();
        if survival.is_back && table[0].step() < saved_step {
            (survival.lost, saved_step) = (survival.lost + 1, table[0].step());
        }
        if is_last {
            return survival;
        }
        if survival.is_back
            && let Some(mover) = table.iter_mut().find(|device| device.is_to_act())
            && mover.act().is_ok()
        {
            (survival.answered, saved_step) = (survival.answered + 1, mover.step());
        }
        sleep(Duration::from_millis(60));
    }
}

fn kills() {
    const KILLS: u32 = 20;
    let (mut served, is_done, random) = (Served::start(30), &AtomicBool::new(false), &mut seeded(1));
    let tables: Vec<Survival> = thread::scope(|scope| {
        let play = |table| scope.spawn(move || play_through(table, is_done));
        let threads: Vec<_> = served.join_all().into_iter().map(play).collect();
        for _ in 0..KILLS {
            sleep(Duration::from_millis(random.random_range(150..450)));
            served.kill_and_restart();
        }
        is_done.store(true, Relaxed);
        threads.into_iter().map(|thread| thread.join().expect("no table fails")).collect()
    });
    let total = |count: fn(&Survival) -> u32| tables.iter().map(count).sum::<u32>();
    let (answered, lost, back) =
        (total(|table| table.answered), total(|table| table.lost), total(|table| table.is_back.into()));
    println!(
        "  {KILLS} kills, {answered} acts answered, {lost} lost; {} of {} devices back",
        2 * back,
        2 * tables.len()
    );
}
