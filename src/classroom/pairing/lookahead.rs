//! A round with no repeat can still force one later. When few new rivals are left, the rounds
//! to come are played out, and the seating that leaves most of them free of repeats is taken.

use super::search::{Costs, REPEAT, Seated};
use crate::base::Random;

/// With more rounds than this still open, no seating closes any of them in practice.
const HORIZON: usize = 12;
/// In chairs costed, so that a seed gives one answer on any machine.
const BUDGET: usize = 600_000;
/// How often the cheapest seating is played out before others get their turn.
const FIRST_TRIES: usize = 6;

/// `costs` holds only what must not happen, and none of the mere preferences.
pub(super) fn keep_rounds_open(costs: &Costs, cheapest: Seated, random: &mut Random) -> Seated {
    let most = most_rounds(costs);
    if !(2..=HORIZON).contains(&most) {
        return cheapest;
    }
    let (mut best, mut best_rounds, mut work) = (cheapest.clone(), 0, 0);
    for attempt in 0.. {
        let seated = if attempt < FIRST_TRIES { cheapest.clone() } else { quick_search(costs, &mut work, random) };
        let rounds = play_out(costs.clone(), seated.clone(), most, &mut work, random);
        if rounds > best_rounds {
            (best, best_rounds) = (seated, rounds);
        }
        work += costs.chairs.len().pow(2);
        if best_rounds == most || work > BUDGET {
            break;
        }
    }
    best
}

fn quick_search(costs: &Costs, work: &mut usize, random: &mut Random) -> Seated {
    costs.search(6 * costs.chairs.len(), work, random)
}

/// No schedule has more rounds without a repeat than this.
fn most_rounds(costs: &Costs) -> usize {
    let all = 0..costs.chairs.len();
    let unmet = all.clone().map(|a| all.clone().filter(|&b| a != b && costs.rivals.get(a, b) == 0).count());
    let faced = all.clone().map(|chair| costs.facing(chair).count());
    let overall = unmet.clone().sum::<usize>().checked_div(faced.clone().sum());
    let for_one = unmet.min().zip(faced.min()).and_then(|(unmet, faced)| unmet.checked_div(faced));
    overall.into_iter().chain(for_one).min().unwrap_or(0)
}

/// How many faultless rounds one try finds, starting with this one.
fn play_out(mut costs: Costs, mut seated: Seated, most: usize, work: &mut usize, random: &mut Random) -> usize {
    for rounds in 0..most {
        if costs.total(&seated) > 0 {
            return rounds;
        }
        for (chair, &pupil) in seated.iter().enumerate() {
            costs.odd_turns[pupil] += i64::from(costs.chairs[chair].is_odd);
            for other in costs.facing(chair).collect::<Vec<_>>() {
                costs.rivals.add(pupil, seated[other], REPEAT);
            }
        }
        if rounds + 1 < most {
            seated = quick_search(&costs, work, random);
        }
    }
    most
}
