use followcam_core::recording::{Entry, Fact, Flaw, Header, Moment, Node, Reader, Role, Writer};

use crate::support::{Case, for_all};

type Put = (usize, Role, String, Vec<u64>);

fn bits(numbers: &[f64]) -> Vec<u64> {
    numbers.iter().map(|it| it.to_bits()).collect()
}

/// A list, and the numbers that were written to it.
fn written(case: &mut Case) -> (Vec<u8>, Vec<Put>) {
    let (mut writer, mut puts, mut nodes) = (Writer::default(), Vec::new(), 0);
    for _ in 0..40 {
        match case.below(8) {
            0 => {
                nodes = writer.node(&Node {
                    parent: case.below(nodes + 1),
                    name: "Héro".into(),
                    ..Node::default()
                })
            }
            1 => writer.moment(case.pick(&Moment::ALL)),
            _ => {
                let (node, role, name) = (
                    case.below(nodes + 1),
                    case.pick(&Role::ALL),
                    case.pick(&["a", "b"]),
                );
                let numbers = Vec::from_iter((0..case.below(4)).map(|_| {
                    let choices = [
                        0.0,
                        -0.0,
                        f64::NAN,
                        f64::MIN,
                        case.extreme_number(),
                        case.between(0.0, 1.0),
                    ];
                    case.pick(&choices)
                }));
                if writer.put(node, role, name, &numbers) {
                    puts.push((node, role, name.into(), bits(&numbers)));
                }
            }
        }
    }
    (writer.bytes, puts)
}

#[test]
fn a_fact_is_written_alike_in_the_quick_way() {
    let [mut usual, mut quick] = [(); 2].map(|_| Writer::default());
    let (a, b) = (Fact::Ticks, Fact::Position);
    let puts: [(_, &[f64]); 7] = [
        (a, &[1.0]),
        (b, &[1.0]),
        (a, &[1.0]),
        (b, &[1.0, 2.0]),
        (b, &[1.0, 2.0]),
        (b, &[1.0]),
        (a, &[3.0]),
    ];
    for (fact, numbers) in puts {
        usual.put(0, Role::Fact, fact.name(), numbers);
        quick.put_fact(0, fact, numbers);
        assert_eq!(Fact::named(fact.name()), Some(fact));
    }
    assert_eq!((read(&quick.bytes).0.len(), quick.bytes), (5, usual.bytes));
}

fn read(list: &[u8]) -> (Vec<Put>, Option<Flaw>) {
    let (mut reader, mut puts) = (Reader::new(list), Vec::new());
    loop {
        match reader.entry() {
            Ok(Some(Entry::Numbers(place))) => {
                let it = &reader.channels[place];
                puts.push((it.node, it.role, it.name.into(), bits(it.numbers())));
            }
            Ok(Some(_)) => {}
            end => return (puts, end.err()),
        }
    }
}

#[test]
fn every_number_comes_back_bit_for_bit() {
    for_all(|case| {
        let (list, puts) = written(case);
        assert_eq!(read(&list), (puts, None));
    });
}

#[test]
fn a_list_that_is_cut_short_reads_as_far_as_it_goes() {
    for_all(|case| {
        let (list, puts) = written(case);
        let (start, flaw) = read(&list[..case.below(list.len())]);
        assert!(puts.starts_with(&start) && matches!(flaw, None | Some(Flaw::Truncated)));
    });
}

#[test]
fn a_garbled_list_names_only_nodes_that_it_has() {
    for_all(|case| {
        let mut list = written(case).0;
        for _ in 0..=case.below(6) {
            let place = case.below(list.len());
            list[place] = case.below(256) as u8;
        }
        let (mut reader, mut nodes) = (Reader::new(&list), 0);
        while let Ok(Some(entry)) = reader.entry() {
            if let Entry::Node(node) = entry {
                assert!(node.parent <= nodes);
                nodes += 1;
            }
            assert!(reader.channels.iter().all(|it| it.node <= nodes));
        }
    });
}

#[test]
fn any_changed_or_missing_byte_of_a_file_is_found() {
    for_all(|case| {
        let packed = written(case).0;
        let mut file = [Header::of(1000, &packed).to_bytes(), packed].concat();
        let open = |file: &[u8]| {
            Header::read(file).and_then(|it| it.check(&file[Header::SIZE..]).map(|()| it.unpacked))
        };
        assert_eq!(open(&file), Ok(1000));
        assert_eq!(
            open(&file[..1 + case.below(file.len() - 1)]),
            Err(Flaw::Truncated)
        );
        let place = case.below(file.len());
        file[place] ^= 1 + case.below(255) as u8;
        assert_ne!(open(&file), Ok(1000));
    });
}

#[test]
fn steady_motion_takes_a_byte_for_each_number() {
    let mut writer = Writer::default();
    for tick in 0..1000 {
        writer.put(
            0,
            Role::Fact,
            "position",
            &[2048.0 + 2.0 * f64::from(tick), 50.0],
        );
    }
    assert!(writer.bytes.len() < 3050, "{}", writer.bytes.len());
}
