use std::sync::mpsc;

use crate::{
    base::Id,
    classroom::{
        Place, TimerAct,
        tests::{class_of, quixo_plan},
    },
    session::devices::{Address, AddressKind, Ask, Denial, Link, Opener, State, Wait, Woken, testing::Room},
};

#[test]
fn the_first_claim_holds_until_the_teacher_releases_it() {
    let mut room = Room::new(4, quixo_plan());
    let (a, b) = (room.pupils(0)[0], room.pupils(0)[1]);
    let token = room.token(&[a]).unwrap();
    assert!(matches!(room.token(&[b, a]), Err(Denial::Taken(_))));
    assert_eq!((room.token(&[]), room.token(&[Id::fresh()])), (Err(Denial::NoPupils), Err(Denial::UnknownPupil)));
    let list = room.session.class_list(&room.session.lesson_code().unwrap()).unwrap();
    assert_eq!(list.iter().filter(|pupil| pupil.is_taken).map(|pupil| pupil.id).collect::<Vec<_>>(), [a]);

    let (device, (woken, wakings)) = (room.session.greet(token).unwrap(), mpsc::channel());
    let _poll = room.session.poll_device(device, move |why| woken.send(why).unwrap()).unwrap();
    room.session.release_name(a);
    assert_eq!((wakings.try_recv(), room.session.greet(token)), (Ok(Woken::Changed), Err(Denial::UnknownDevice)));
    assert!(room.token(&[a]).is_ok());
}

#[test]
fn closed_joining_keeps_out_newcomers_and_nobody_else() {
    let mut room = Room::new(2, quixo_plan());
    let (a, b) = (room.pupils(0)[0], room.pupils(0)[1]);
    let device = room.join(&[a]);
    room.session.allow_joining(false);
    assert_eq!(room.token(&[b]), Err(Denial::JoiningClosed));
    assert!(room.act(device, &Ask::Invite(b).to_string()).is_err());
    assert_eq!(room.view(device).table, Some(1));
    room.session.allow_joining(true);
    assert!(room.token(&[b]).is_ok());
}

#[test]
fn tokens_outlive_a_restart_but_not_the_day_and_are_in_no_backup_or_log() {
    let mut room = Room::new(2, quixo_plan());
    let (code, token) = (room.session.lesson_code(), room.token(&room.pupils(0)).unwrap());
    room.clock(TimerAct::Start);
    let device = room.session.greet(token).unwrap();
    room.act(device, "a1-e1").unwrap();
    let before = room.session.device_view(device).unwrap();
    let backup = String::from_utf8(room.session.backup().bytes().unwrap()).unwrap();
    assert!(
        !backup.contains(&token.reveal()) && !format!("{:?}", room.session.devices.hosting()).contains(&token.reveal())
    );

    let mut room = room.restarted(3_000);
    assert!(room.session.should_listen(Opener::Teacher) && !room.session.should_listen(Opener::Script));
    assert_eq!((room.session.greet(token), room.session.lesson_code()), (Ok(device), code));
    let after = room.session.device_view(device).unwrap();
    assert!(after.view == before.view && after.revision > before.revision);

    let mut room = room.restarted(24 * 3_600_000);
    assert!(!room.session.should_listen(Opener::Teacher) && room.session.greet(token).is_err());
}

#[test]
fn a_folder_that_another_computer_opened_opens_no_port_here() {
    let mut room = Room::new(2, quixo_plan());
    let mut theirs = (*room.session.devices.hosting()).clone();
    room.session.close_devices();
    theirs.id = Id::fresh();
    room.session.devices.shelf.put(theirs);
    assert!(!room.restarted(1_000).session.should_listen(Opener::Teacher));
}

#[test]
fn opening_another_class_or_erasing_a_pupil_ends_the_tokens() {
    let mut room = Room::new(4, quixo_plan());
    let (erased, other) = (room.pupils(0)[0], room.pupils(1)[0]);
    let tokens = [room.token(&[erased]).unwrap(), room.token(&[other]).unwrap()];
    room.session.folder().flush().unwrap();
    room.session.erase_pupil(room.class, erased);
    room.pass(1);
    assert_eq!(tokens.map(|token| room.session.greet(token).is_ok()), [false, true]);
    room.session.folder().flush().unwrap();
    for file in std::fs::read_dir(room.folder.path().join("devices")).unwrap() {
        assert!(!std::fs::read_to_string(file.unwrap().path()).unwrap().contains(&erased.to_string()));
    }
    room.session.open_devices(room.class, Opener::Teacher);
    assert!(room.session.greet(tokens[1]).is_ok());
    let next = room.session.add_class(class_of(2));
    room.session.open_devices(next, Opener::Teacher);
    assert!(room.session.greet(tokens[1]).is_err());
}

#[test]
fn a_latecomer_joins_and_waits_for_a_seat() {
    let mut room = Room::new(4, quixo_plan());
    let late = room.pupils(1)[1];
    room.session.set_absent(room.class, late, true);
    room.clock(TimerAct::Start);
    let device = room.join(&[late]);
    assert_eq!((room.view(device).state, room.view(device).table), (State::Waiting(Wait::Seat), None));
    let hosted = room.session.hosted().unwrap();
    assert!(
        hosted.pupils.iter().any(|pupil| pupil.is_absent && pupil.link == Link::Connected && pupil.table.is_none())
    );
    room.session.seat_pupil(room.round, late, Place::Side { table: room.table(1).id, side: 1 });
    assert_eq!((room.view(device).state, room.view(device).table), (State::Playing, Some(2)));
}

#[test]
fn shared_devices_spread_over_the_next_rounds_tables_and_take_in_their_tablemates() {
    let mut room = Room::new(12, quixo_plan());
    let devices: Vec<Id> = (0..6).map(|table| room.join(&room.pupils(table))).collect();
    room.round = room.session.draw_round(room.class, quixo_plan()).unwrap();
    room.clock(TimerAct::Start);
    let mut tables: Vec<u32> = devices.iter().map(|&device| room.view(device).table.unwrap()).collect();
    tables.sort_unstable();
    assert_eq!(tables, [1, 2, 3, 4, 5, 6]);
    for &device in &devices {
        let offers = room.view(device).offers.clone();
        let invitation = offers.iter().find(|ask| matches!(ask, Ask::Invite(_))).unwrap();
        room.act(device, &invitation.to_string()).unwrap();
    }
    for &device in &devices {
        assert_eq!((room.view(device).my_seats(), room.view(device).pupils.len()), (vec![0, 1], 2));
    }
}

#[test]
fn a_device_goes_only_to_the_tables_of_its_own_pupils() {
    let mut room = Room::new(6, quixo_plan());
    let device = room.join(&[room.pupils(0)[0], room.pupils(1)[1]]);
    let (stranger, rival) = (room.pupils(2)[0], room.pupils(1)[0]);
    room.join(&[rival]);
    assert!(room.act(device, "table:3").is_err() && room.act(device, &format!("invite:{stranger}")).is_err());
    room.act(device, "table:2").unwrap();
    assert_eq!((room.view(device).table, room.view(device).my_seats()), (Some(2), vec![1]));
    assert!(room.act(device, &format!("invite:{rival}")).is_err());
}

#[test]
fn a_device_is_connected_while_it_polls_and_for_a_moment_after() {
    let mut room = Room::new(2, quixo_plan());
    let device = room.join(&room.pupils(0)[..1]);
    let links =
        |room: &Room| room.session.hosted().unwrap().tables[0].seats.iter().map(|seat| seat.link).collect::<Vec<_>>();
    let poll = room.session.poll_device(device, |_| ()).unwrap();
    room.pass(20);
    drop(poll);
    room.pass(3);
    assert!(links(&room) == [Link::Connected, Link::NoDevice] && room.session.has_connected_devices());
    room.pass(4);
    assert!(links(&room) == [Link::Away, Link::NoDevice] && !room.session.has_connected_devices());
}

#[test]
fn a_public_address_is_read_as_people_type_it() {
    let mut room = Room::new(2, quixo_plan());
    let mut read = |text| room.session.set_public_address(text).ok().and_then(|()| room.session.public_address());
    assert_eq!(read(" HTTPS://Tauler.School.example:443/ ").as_deref(), Some("https://tauler.school.example"));
    assert_eq!(read("10.0.0.5:8080").as_deref(), Some("http://10.0.0.5:8080"));
    for wrong in ["ftp://a", "a b", "school.example/tauler", "a:0", "a:99999", "user@a", "https://", ""] {
        assert_eq!(read(wrong), None, "{wrong}");
    }
}

#[test]
fn the_qr_code_is_a_square_with_its_three_finders() {
    let address = Address { url: "http://192.168.1.23:4711".into(), kind: AddressKind::Wireless };
    let rows = address.qr_code(Some("482913")).unwrap();
    let side = rows.len();
    assert!(address.typed() == "192.168.1.23:4711" && side <= 29 && rows.iter().all(|row| row.len() == side));
    for (x, y) in [(0, 0), (side - 7, 0), (0, side - 7)] {
        assert_eq!(rows[y + 3][x..x + 7], [true, false, true, true, true, false, true]);
    }
}
