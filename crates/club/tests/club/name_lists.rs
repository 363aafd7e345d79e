//! Lists of names, as people keep them.

use std::collections::HashSet;

use cardfray_club::name_list::{NameList, read};
use cardfray_engine::Rng;

const NAMES: [&str; 4] = ["Ada Lovelace", "Bo O'Neil", "Zoë Núñez-Gil", "李 娜"];

fn list(text: &str) -> NameList {
    read(text.as_bytes(), None, &HashSet::new()).unwrap()
}

fn doubts(list: &NameList) -> Vec<&str> {
    list.unclear.iter().map(|doubt| doubt.id()).collect()
}

/// A row for each name. `{n}` counts from 1.
fn rows(pattern: &str) -> String {
    let row = |(name, number): (&&str, u32)| {
        let (first, last) = name.split_once(' ').unwrap();
        let filled = pattern.replace("{name}", name).replace("{first}", first);
        filled
            .replace("{last}", last)
            .replace("{n}", &number.to_string())
    };
    NAMES.iter().zip(1..).map(row).collect()
}

#[test]
fn a_list_reads_the_same_however_it_is_kept() {
    let plain = rows("{name}\n");
    let texts = [
        plain.trim_end().to_owned(),
        rows("{name}\r\n"),
        rows("{name}\r"),
        format!("\u{FEFF}Name\r\n{}", rows("{name}\r\n")),
        rows("\n \t\n  {name}\u{A0}\n\n"),
        format!("NAMES\n-----\n{plain}"),
        format!("Room 4:\n{plain}"),
        format!("Class 5B\n\n{plain}\nTotal: 4"),
        format!("Friday card club\n3 March 2027\nPupil's name\n{plain}"),
        format!("Alumnos\n{plain}"),
        format!("# Friday\n{plain}"),
        format!("Thursday\n{}", rows("{n}. {name}\n")),
        rows("{n}) {name}\n"),
        rows("({n}) {name}\n"),
        rows("#{n} {name}\n"),
        rows("0{n} - {name}\n"),
        rows("{n}.\t{name}\n"),
        rows("{n},{name}\n"),
        rows("- {name}\n"),
        rows("•\t{name}\n"),
        rows("* [x] {name}\n"),
        rows("{name},\n"),
        rows("{name}, "),
        rows("{name}; "),
        rows("{name}\t"),
        format!(
            "Players: {}, {}, {} and {}",
            NAMES[0], NAMES[1], NAMES[2], NAMES[3]
        ),
        rows("{name} <p{n}@example.org>, "),
        rows("\"{name}\"\n"),
        rows("“{name}”\n"),
        rows("\"{last}, {first}\"\n"),
        rows("{last}, {first}; "),
        rows("{last}, {first}\t5B\n"),
        rows("{name}\t5B\n"),
        rows("{name}\tyes\n"),
        rows("{name}\tstudent\n"),
        rows("{name},p{n}@example.org\n"),
        rows("{name}     1{n}\n"),
        rows("{name} 5B\n"),
        rows("{name},Year 5 - Oak\n"),
        format!("Name - Class\n{}", rows("{name} - 5B\n")),
        rows("{n}. {name} "),
        rows("{n}\u{FE0F}\u{20E3} *{name}* ✅\n"),
        rows("{name}、"),
        rows("\"{first}\n{last}\"\t5B\n"),
        format!("{plain}\n4 pupils"),
        format!(
            "Legal Surname,Preferred Forename,Reg\n{}",
            rows("{last},{first},5B\n")
        ),
        rows("\t{name}\t\t\n\t\t\t\n"),
        rows("Red\t{name}\n"),
        rows("{name}\t\"late {n}\nagain\"\n"),
        format!("No.\tName\tClass\n{}", rows("{n}\t{name}\t5B\n")),
        format!("Parent,Student name\n{}", rows("Kim {last},{name}\n")),
        format!(
            "sep=;\nSurname;First name;Age\n{}",
            rows("{last};{first};1{n}\n")
        ),
        format!("Nombre,Apellidos\n{}", rows("{first},{last}\n")),
        format!(
            "Klassenliste 5b\nName;Vorname\n{}Gesamt: 4",
            rows("{last};{first}\n")
        ),
        format!("NOM\tPrénom\n{}", rows("{last}\t{first}\n")),
        format!("First name,Full name\n{}", rows("{first},{name}\n")),
        format!("Nome;Sobrenome;Turma\n{}", rows("{first};{last};5B\n")),
        format!("№\tПрізвище\tІм’я\n{}", rows("{n}\t{last}\t{first}\n")),
        format!("Список учнів 5-Б класу\n{plain}Усього: 4"),
        format!("五年级二班名单\n{plain}合计4人"),
        format!("序号\t姓名\n{}", rows("{n}\t{name}\n")),
        format!("| Name | Paid |\n|---|---|\n{}", rows("| {name} | x |\n")),
    ];
    for text in texts {
        let list = list(&text);
        assert_eq!(list.names, NAMES, "{text:?}");
        assert_eq!(doubts(&list), [""; 0], "{text:?}");
    }
    let wide = format!("\u{FEFF}{plain}");
    let bytes: Vec<u8> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&bytes, None, &HashSet::new()).unwrap().names, NAMES);
}

#[test]
fn a_guess_between_columns_is_owned_up_to_and_can_be_overruled() {
    let cases = [
        (rows("{last}, {first}\n"), "2+1", "2+1"),
        (format!("Name\n{}", rows("{last}, {first}\n")), "2+1", "2+1"),
        (rows("{first}\t{last}\n"), "1+2", "1+2"),
        (rows("{last}\t{first}\n"), "1+2", "2+1"),
        (rows("Kim {last}\t{name}\n"), "1", "2"),
        (
            format!("{}, {}\n{}, {}", NAMES[0], NAMES[1], NAMES[2], NAMES[3]),
            "1",
            "all",
        ),
        (
            format!("{}\n{}, {}\n{}", NAMES[0], NAMES[1], NAMES[2], NAMES[3]),
            "all",
            "all",
        ),
    ];
    for (text, guessed, meant) in cases {
        let guess = list(&text);
        assert_eq!(
            (doubts(&guess), &*guess.reading),
            (vec!["list-which-reading"], guessed),
            "{text}"
        );
        let chosen = read(text.as_bytes(), Some(meant), &HashSet::new()).unwrap();
        assert!(chosen.names == NAMES && chosen.unclear.is_empty(), "{text}");
    }
}

#[test]
fn what_is_unclear_is_said() {
    let long = format!("Ada\n{}\nBo", "x".repeat(61));
    let cases: [(&str, &[&str], &str); 13] = [
        ("Ada\nBo\nADA", &["Ada", "Bo"], "list-twice"),
        (
            "Friday\n\nAda\nBo",
            &["Friday", "Ada", "Bo"],
            "list-maybe-heading",
        ),
        (
            "Ada\nYear 6\nBo",
            &["Ada", "Year 6", "Bo"],
            "list-maybe-heading",
        ),
        (
            "Al\nGirls\nDi",
            &["Al", "Girls", "Di"],
            "list-maybe-heading",
        ),
        (
            "Ada and Bo\nCy",
            &["Ada and Bo", "Cy"],
            "list-maybe-several",
        ),
        ("Al Bo Cy Di Ed", &["Al Bo Cy Di Ed"], "list-maybe-several"),
        ("Ada\nbo@example.org\nCy", &["Ada", "Cy"], "list-no-name"),
        ("Ada\t5B\n\t5B\nCy\t5B", &["Ada", "Cy"], "list-no-name"),
        ("Lovelace, Ada", &["Lovelace", "Ada"], "list-which-reading"),
        (&long, &["Ada", "Bo"], "list-bad-name"),
        (
            "First name,Surname\n=1+1,Sum\nBo,Li",
            &["Sum", "Bo Li"],
            "list-no-letters",
        ),
        (
            "First name,Surname\nJames,007\nBo,Li",
            &["James", "Bo Li"],
            "list-no-letters",
        ),
        ("Ada, ???, Bo, Cy", &["Ada", "Bo", "Cy"], "list-no-letters"),
    ];
    for (text, names, doubt) in cases {
        let list = list(text);
        assert_eq!(list.names, names);
        assert_eq!(doubts(&list), [doubt], "{text}");
        assert_eq!(list.readings[0].count, names.len(), "{text}");
    }
    assert_eq!(list("Ada\n???\nBo").notes[0].id(), "list-left-out");
    let again = read(b"Ada\nBo", None, &HashSet::from(["ada".to_owned()])).unwrap();
    assert!(again.names == ["Bo"] && doubts(&again) == ["list-entered"]);
    for (bytes, reason) in [
        (&b"Zo\xEB"[..], "list-not-text"),
        (&b"Ada\n".repeat(2000), "list-too-long"),
    ] {
        assert_eq!(
            read(bytes, None, &HashSet::new())
                .err()
                .unwrap()
                .reason
                .id(),
            reason
        );
    }
}

#[test]
fn names_that_look_like_something_else_are_kept() {
    let texts = [
        "Player 1\nPlayer 2\nPlayer 3",
        "Sam B.\nSam (5B)\n2Pac\n<b>Hal</b>\n=Ed\nJosé Ortega y Gasset\nA",
        "Ada",
        "Ada\nBo Count\nCy",
    ];
    for text in texts {
        assert_eq!(list(text).names, Vec::from_iter(text.lines()));
    }
}

#[test]
fn no_jumble_of_a_lists_parts_is_a_panic() {
    let parts = [
        "Ada", "é", "Name", "Surname", "1", ".", ",", "\t", "\n", "\"", " ", ":", "<", "@", "(",
        " and ", "-", "2", " - ",
    ];
    let mut rng = Rng::new(1);
    for _ in 0..1000 {
        let text: String = (0..rng.below(16))
            .map(|_| *rng.pick(&parts).unwrap())
            .collect();
        assert!(list(&text).names.iter().all(|name| !name.trim().is_empty()));
    }
}
