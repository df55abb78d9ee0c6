//! Latecomers and leavers.

use super::*;

fn sizes(journey: &mut Journey) -> Vec<usize> {
    journey.the_round().tables.iter().map(|table| table.pupils().count()).collect()
}

#[test]
fn a_latecomer_to_27_is_offered_the_fourteenth_pair_and_told_where() {
    let mut journey = in_class(28);
    journey.click("Pupil 1");
    [msg!("round-new"), msg!("round-draw"), msg!("round-start")].into_iter().for_each(|step| journey.click(step));
    let trio = journey.the_round().tables.iter().position(|table| table.pupils().count() == 3).unwrap();
    let team = journey.the_round().tables[trio].sides.iter().position(|side| side.pupils.len() == 2).unwrap();
    let spare = journey.name_at(trio, team, 1);
    journey.click("Pupil 1");
    journey.click(msg!("offer-pair", name = &spare));
    assert_eq!(sizes(&mut journey), [2; 14]);
    assert!(journey.sees(msg!("change-paired", a = "Pupil 1", b = spare, table = 14)));

    journey.click(msg!("undo"));
    let class = journey.the_class().id;
    assert_eq!((sizes(&mut journey).len(), journey.session().present(class).len()), (13, 27));
}

#[test]
fn a_rival_left_alone_is_announced_and_offered_a_spare_pupil() {
    let mut journey = in_round(GameKind::Quixo, 7);
    let team = journey.the_round().tables[2].sides.iter().position(|side| side.pupils.len() == 2).unwrap();
    let (leaver, spare) = (journey.name_at(0, 0, 0), journey.name_at(2, team, 1));
    journey.click(leaver.as_str());
    journey.click(msg!("seat-has-gone"));
    assert!(journey.sees(msg!("change-stranded", what = msg!("change-absent", name = leaver), table = 1)));
    // The offer outlasts the notice.
    journey.wait(20);
    journey.click(msg!("offer-rival", name = spare, table = 1));
    assert_eq!(sizes(&mut journey), [2; 3]);
}

#[test]
fn a_name_tapped_twice_under_today_has_its_seat_again() {
    let mut journey = in_class(4);
    [msg!("round-new"), msg!("round-draw"), msg!("back")].into_iter().for_each(|step| journey.click(step));
    let drawn = journey.the_round();
    journey.click("Pupil 1");
    journey.click(msg!("pupil-is-absent", name = "Pupil 1"));
    assert_eq!(journey.the_round(), drawn);
}
