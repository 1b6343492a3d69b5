//! Holds isakit against hand-written code and its peers, and prints a table. See docs/performance.md.
//!
//! `isakit-benches [WORD]` does only the rows whose work has that word in its name.

mod builder;
mod bundles;
mod command_line;
mod input;
mod measure;
#[path = "../../tests/builder/parts.rs"]
mod parts;
mod pica200;
mod riscv;
mod vp1;
mod work;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, iter};

use work::{Check, Output, Pass, Work};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Tells this program that it is the copy that runs under callgrind.
const COUNTED: &str = "--counted";

/// Instructions and seconds, for one item of the input.
#[derive(Clone, Copy)]
struct Cost {
    instructions: f64,
    seconds: f64,
}

/// A line of the table.
struct Row<'a> {
    work: &'a str,
    peer: &'a str,
    ours: Cost,
    theirs: Cost,
    target: Option<f64>,
    accepted: f64,
    result: &'a str,
}

impl Row<'_> {
    fn print(&self) {
        let Self { work, peer, ours, theirs, target, accepted, result } = self;
        let (ratio, time) = (ours.instructions / theirs.instructions, ours.seconds / theirs.seconds);
        let target = match *target {
            Some(target) if ratio <= target => format!("{target:.2}"),
            Some(target) => format!("{target:.2}, **missed**"),
            None => String::new(),
        };
        println!(
            "| {work:<26} | {peer:<14} | {:>7.1} | {:>7.1} | {ratio:>5.2} | {target:<16} | {time:>5.2} | {:>6.1}% | {result} |",
            ours.instructions,
            theirs.instructions,
            accepted * 100.0,
        );
    }
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let filter = env::args().skip(1).find(|argument| argument != COUNTED).unwrap_or_default();
    let mut listings = command_line::listings()?;
    listings.retain(|listing| listing.is_wanted(&filter));
    let mut works: Vec<Work> = [pica200::works()?, vp1::works(), bundles::works()?, builder::works()?, riscv::works()?]
        .into_iter()
        .flatten()
        .collect();
    works.retain(|work| work.name.contains(&filter));
    let all = || works.iter().flat_map(passes).chain(listings.iter().map(|listing| &listing.generated));
    if env::args().any(|argument| argument == COUNTED) {
        measure::run_counted(all());
        return Ok(());
    }
    if all().next().is_none() {
        return Err(format!("no work has `{filter}` in its name").into());
    }

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/profiles");
    fs::create_dir_all(&folder)?;
    let mut counts = measure::count_passes(&folder, &[COUNTED, &filter], all().count())?.into_iter();
    let mut costs = |passes: &[&Pass], items: usize| -> Vec<Cost> {
        let both = measure::time_passes(passes).into_iter().zip(&mut counts);
        both.map(|(seconds, count)| Cost { instructions: count / items as f64, seconds: seconds / items as f64 })
            .collect()
    };
    println!("| Work | Peer | isakit | Peer's | Ratio | Target | Time ratio | Peer accepts | Result |");
    println!("|---|---|--:|--:|--:|---|--:|--:|---|");
    for work in &works {
        compare(work, &costs(&passes(work).collect::<Vec<_>>(), work.items))?;
    }
    if !listings.is_empty() {
        let isa = command_line::program()?;
        for listing in &listings {
            listing.compare(&isa, &folder, costs(&[&listing.generated], listing.items)[0])?;
        }
    }
    Ok(())
}

fn passes(work: &Work) -> impl Iterator<Item = &Pass> {
    iter::once(&work.ours).chain(work.peers.iter().map(|peer| &peer.pass))
}

/// Prints a row for each peer, once its result is seen to be ours.
fn compare(work: &Work, costs: &[Cost]) -> Result<()> {
    let output = |pass: &Pass| {
        let mut out = Output::default();
        pass(&mut out);
        out
    };
    let ours = output(&work.ours);
    if ours.refused > 0 {
        return Err(format!("{}: isakit refuses {} items", work.name, ours.refused).into());
    }
    for (peer, &theirs) in work.peers.iter().zip(&costs[1..]) {
        let out = output(&peer.pass);
        let result = match &peer.check {
            Check::Equal if out.checksum() == ours.checksum() => "same".to_owned(),
            Check::Equal => {
                let lines = ours.text.lines().zip(out.text.lines()).find(|(ours, theirs)| ours != theirs);
                let place = lines.map(|(ours, theirs)| format!(": `{ours}`, `{theirs}`")).unwrap_or_default();
                return Err(format!("{}: the results of isakit and {} differ{place}", work.name, peer.name).into());
            }
            Check::Each(share) => format!("{:.1}% same", share() * 100.0),
            Check::Unlike => format!("{:.2} of our text", out.text.len() as f64 / ours.text.len() as f64),
        };
        let accepted = 1.0 - out.refused as f64 / work.items as f64;
        Row {
            work: work.name,
            peer: peer.name,
            ours: costs[0],
            theirs: Cost { instructions: peer.budget.unwrap_or(theirs.instructions), ..theirs },
            target: peer.target,
            accepted,
            result: &result,
        }
        .print();
    }
    Ok(())
}
