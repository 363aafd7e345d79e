//! A program written against the first release's crates. Never edit it.
#![allow(deprecated)]

use cardfray_engine::scene::{Badge, Narration};
use cardfray_engine::{
    Bot, Deal, Game, Pace, Position, Rng, Seat, Setup, Silent, Stops, Viewer, Voice, kit, search,
};
use cardfray_games::Visitor;
use cardfray_lab::{Outputs, Plan, Request, Rung, Watch};
use cardfray_table::{Freshness, Mind, Status};

struct FirstMove;

impl Visitor for FirstMove {
    type Output = String;

    fn visit<G: Game>(self) -> String {
        let (setup, mut rng) = (Setup::standard(G::INFO), Rng::new(1));
        kit::check_game::<G>(&setup, 1, 6).unwrap();
        let mut position = Position::<G>::new(&setup);
        position.settle(&mut rng, &mut Silent);
        let seat = position.to_move().first().unwrap();
        let voice = Voice {
            reader: Some(seat),
            names: &[],
        };
        let knowledge = position.knowledge(seat);
        assert!(!G::scene(&knowledge.view, &voice).zones.is_empty());
        assert!(search::score(position.state(), seat) <= 0.5);
        let mv = Bot::Medium.choose(&knowledge, &mut rng);
        assert!(!G::explain(&knowledge, &mv, &voice).is_empty());
        G::write(&mv, seat)
    }
}

#[test]
fn the_engine_and_the_games() {
    for info in cardfray_games::ALL {
        assert!(!cardfray_games::visit(info, FirstMove).is_empty());
    }
    assert_eq!(Badge::new("cost", 4).text, "4");
    assert_eq!(Narration::new("play", Seat::FIRST, "Go.").seat, Some(1));
    let _ = Pace::default();
}

#[test]
fn the_table() {
    let info = cardfray_games::find("Twelve Man Combat").unwrap();
    let mut table = cardfray_table::start(Setup::standard(info), Deal::numbered(7));
    let mind: Box<dyn Mind> = table.mind(Seat::FIRST).unwrap();
    let text: String = mind.choose(Bot::Easy, &mut Rng::new(1));
    assert_eq!(mind.hint(Bot::Easy, &mut Rng::new(1), None).text, text);
    let mut copy = table.fork(0);
    copy.restore(&table.play(Seat::FIRST, &text, 0).unwrap())
        .unwrap();
    assert_eq!(table.freshness(Seat::FIRST, 0, &text), Freshness::Repeated);
    assert_eq!(
        table.pass_automatically(Seat::FIRST, Stops::default()),
        None
    );
    let Status {
        over,
        winner,
        standing,
        ..
    } = copy.status();
    assert_eq!((over, winner, standing), (false, None, vec![12, 12]));
    let read = cardfray_table::read(table.record().as_bytes(), None).unwrap();
    assert_eq!(read.view(Viewer::Spectator, None).seq, 1);
    assert_eq!(table.undo(Seat::FIRST).unwrap(), "undo 0");
}

#[test]
fn the_lab() {
    let request = Request {
        game: "twelve-man-combat".to_owned(),
        bots: vec!["random".to_owned(); 2],
        ..Request::default()
    };
    let plan = Plan::new(request).unwrap();
    let results = cardfray_lab::run(plan, 0..10, Outputs::default(), &Watch::quiet(1)).unwrap();
    assert_eq!(results.summary().games, 10);
    let _: Option<Rung> = None;
}

#[test]
fn the_server_and_its_pages() {
    use cardfray_server::{Config, Database, Launch};
    use clap::Parser;

    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        config: Config,
    }

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cardfray.db").display().to_string();
    let flags = ["host", "--listen", "127.0.0.1:0", "--database", &path];
    let mut config = Flags::parse_from(flags).config;
    config.limits.max_name = 12;
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let launched = cardfray_server::launch(config, cardfray_web::pages()).await;
        let Launch::Ready(server) = launched.unwrap() else {
            panic!("it did not start");
        };
        assert!(server.url.starts_with("http://127.0.0.1:"));
        let [from, to] =
            [path, format!("{}/copy.db", folder.path().display())].map(|text| Database {
                database: Some(text),
            });
        let backup = folder.path().join("backup.db");
        cardfray_server::backup(&from, &backup).await.unwrap();
        assert!(cardfray_server::copy_database(&from, &to).await.is_err());
    });
}
