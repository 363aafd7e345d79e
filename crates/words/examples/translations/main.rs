//! Lists what each language lacks, has wrong or has from an older English. `scripts/translations` runs it.

mod entries;
mod ledger;
mod numbers;
mod pages;

use std::error::Error;
use std::process::ExitCode;

use cardfray_words::{ENGLISH, LANGUAGES, Locale};

use ledger::Ledger;

const USAGE: &str =
    "Usage: scripts/translations [TAG]                 lists what is missing, wrong or out of date
       scripts/translations TAG --done [ID...]    notes that these, or all, follow today's English";

fn translated() -> impl Iterator<Item = &'static Locale> + Clone {
    LANGUAGES.iter().filter(|own| own.tag != ENGLISH.tag)
}

fn faults(language: &Locale, ledger: &Ledger) -> Vec<String> {
    let all = [
        language.faults().to_vec(),
        entries::faults(language),
        pages::faults(language),
        ledger.out_of_date(language.tag),
    ];
    let of_language = |fault| format!("{}/{fault}", language.tag);
    all.into_iter().flatten().map(of_language).collect()
}

fn list(languages: impl Iterator<Item = &'static Locale>, ledger: &Ledger) -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for language in languages {
        let faults = faults(language, ledger);
        if faults.is_empty() {
            println!("{} is complete and up to date.", language.tag);
        } else {
            println!("{}", faults.join("\n"));
            status = ExitCode::FAILURE;
        }
    }
    status
}

fn run(arguments: &[String]) -> Result<ExitCode, Box<dyn Error>> {
    let mut ledger = Ledger::read()?;
    let [tag, rest @ ..] = arguments else {
        return Ok(list(translated(), &ledger));
    };
    let language = translated().find(|own| own.tag == tag).ok_or_else(|| {
        let tags: Vec<_> = translated().map(|own| own.tag).collect();
        format!("{USAGE}\nTAG is one of {}.", tags.join(", "))
    })?;
    match rest {
        [] => {}
        [flag, ids @ ..] if flag == "--done" => {
            ledger.note_done(tag, ids)?;
            ledger.write()?;
        }
        _ => return Err(USAGE.into()),
    }
    Ok(list([language].into_iter(), &ledger))
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    run(&arguments).unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::from(2)
    })
}

#[test]
fn every_language_is_complete_and_up_to_date() -> Result<(), Box<dyn Error>> {
    let ledger = Ledger::read()?;
    let found: Vec<String> = translated().flat_map(|own| faults(own, &ledger)).collect();
    assert!(found.is_empty(), "\n{}\n\n{USAGE}", found.join("\n"));
    assert_eq!(ENGLISH.faults(), [""; 0]);
    Ok(())
}
