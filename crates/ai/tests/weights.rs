//! The weight format, and the answers that every platform must give.
#![allow(clippy::unwrap_used)]

use cardfray_ai::{BadWeights, MoveFacts, Network, Shape, Situation, Weights, chance_of};

/// Made from [`patterned`] on the format's first day.
const FORMAT_1: &[u8] = include_bytes!("format-1.weights");

const SHAPE: Shape = Shape {
    shared_facts: 3,
    part_facts: 2,
    move_facts: 2,
    first: 64,
    last: 32,
};

fn patterned() -> Weights {
    let matrices = std::array::from_fn(|index| {
        let (rows, columns) = SHAPE.matrices()[index];
        let weight = |place: usize| ((place * 37 + index * 11) % 101) as f32 / 97.0 - 0.5;
        (0..rows * columns).map(weight).collect()
    });
    Weights::new(SHAPE, matrices).unwrap()
}

#[test]
fn format_1_opens_to_within_half_a_step_and_is_written_the_same() {
    let (read, exact) = (Weights::from_bytes(FORMAT_1).unwrap(), patterned());
    assert_eq!(read.shape(), SHAPE);
    for (read, exact) in read
        .matrices()
        .iter()
        .flatten()
        .zip(exact.matrices().iter().flatten())
    {
        assert!((read - exact).abs() < 0.54 / 254.0, "{read} {exact}");
    }
    assert_eq!(exact.to_bytes(), FORMAT_1);
}

#[test]
fn a_row_of_zeros_survives() {
    let zeros = SHAPE
        .matrices()
        .map(|(rows, columns)| vec![0.0; rows * columns]);
    let weights = Weights::new(SHAPE, zeros).unwrap();
    assert_eq!(Weights::from_bytes(&weights.to_bytes()), Ok(weights));
}

#[test]
fn damaged_weights_are_refused() {
    let changed = |at: usize, bytes: &[u8]| {
        let mut file = FORMAT_1.to_vec();
        file[at..at + bytes.len()].copy_from_slice(bytes);
        Weights::from_bytes(&file).unwrap_err()
    };
    assert_eq!(changed(0, b"X"), BadWeights::NotWeights);
    assert_eq!(changed(4, &[2]), BadWeights::Version(2));
    assert_eq!(changed(6, &[255, 255]), BadWeights::Damaged);
    assert!(matches!(changed(12, &[33]), BadWeights::Shape(_)));
    assert_eq!(changed(16, &f32::NAN.to_le_bytes()), BadWeights::Damaged);
    assert_eq!(
        Weights::from_bytes(&[FORMAT_1, &[0]].concat()),
        Err(BadWeights::Damaged)
    );
    for length in 0..FORMAT_1.len() {
        assert!(
            Weights::from_bytes(&FORMAT_1[..length]).is_err(),
            "{length}"
        );
    }
}

#[test]
fn answers_have_the_same_bits_everywhere() {
    let network = Network::new(&Weights::from_bytes(FORMAT_1).unwrap());
    let (mut situation, mut mv) = (Situation::default(), MoveFacts::default());
    [1.0, 0.0, -0.7]
        .into_iter()
        .for_each(|amount| situation.shared.amount(amount));
    situation.parts[0].amount(0.3);
    situation.parts[2].one_of(1, 2);
    mv.amount(1.9);
    let sum = network.read(&situation);
    let answers = [
        network.answer(&sum),
        network.rate_move(&sum, mv.held()),
        chance_of(network.answer(&sum)),
    ];
    assert_eq!(
        answers.map(f32::to_bits),
        [1065484727, 1075309764, 1060892653]
    );
}
