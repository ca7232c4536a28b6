//! Compiles and runs the listings, and compares what they print with the engine.

use super::listing::listing;
use super::recurrence::recurrence;
use super::writer::Language;
use crate::game::{Game, PRESETS, Shape, View};
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

struct Case {
    game: Game,
    view: View,
    order: &'static str,
    rows: Vec<Vec<i64>>,
}

fn row(len: usize, scale: i64) -> Vec<i64> {
    (0..len as i64).map(|index| ((index * 7 + len as i64).pow(2) % 19 - 8) * scale).collect()
}

fn cases(language: Language) -> Vec<Case> {
    let custom = [
        "take 2,5-9,11,12 left; discard 3 left scoring rest",
        "discard 2,3 right; take squares left",
        "take 1 left; discard 1 left",
        "take 1 right; discard 1 left scoring rest",
        "take 1,3,4,6 left",
        "take 2,3 either; last loses",
    ];
    let presets = PRESETS.iter().map(|preset| Game::preset(preset.id));
    let mut cases = Vec::new();
    for game in presets.chain(custom.map(Game::from_rules)).map(Result::unwrap) {
        let two_ended = game.rules.shape() == Shape::Interval;
        let orders = &["length", "recursive", "rows", "columns"][..if two_ended { 4 } else { 2 }];
        for (view, &order) in
            game.views().into_iter().flat_map(|view| orders.iter().map(move |order| (view, order)))
        {
            // Zeros and negatives trip up cache marks and maxima; billions, 32-bit sums.
            let mut rows: Vec<_> = (0..14).map(|len| row(len, 1)).collect();
            rows.extend([vec![0; 40], vec![-1; 5], row(25, 1_000_000_000)]);
            if game.preset.is_some_and(|preset| preset.id == "bricks") {
                // The depth that the listing's own comment promises.
                rows.push(row(
                    if language == Language::Cpp && order == "recursive" {
                        50_000
                    } else {
                        100_000
                    },
                    1000,
                ));
            }
            cases.push(Case { game: game.clone(), view, order, rows });
        }
    }
    cases
}

impl Case {
    fn source(&self, language: Language) -> String {
        listing(&self.game, self.view, self.order, language)
            .into_iter()
            .map(|line| line.text + "\n")
            .collect()
    }

    fn check(&self, language: Language, command: &mut Command) {
        let mut input = format!("{}\n", self.rows.len());
        for row in &self.rows {
            let items =
                row.iter().filter(|_| self.view != View::Outcome).map(|item| format!("{item} "));
            input += &format!("{}\n{}\n", row.len(), items.collect::<String>());
        }
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let printed = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        let answers: Vec<_> =
            self.rows.iter().map(|row| self.game.solve(row).unwrap().answer()).collect();
        assert_eq!(printed.lines().collect::<Vec<_>>(), answers, "\n{}", self.source(language));
    }
}

fn is_installed(tool: &str) -> bool {
    let found =
        Command::new(tool).arg("--version").output().is_ok_and(|output| output.status.success());
    assert!(found || std::env::var_os("CI").is_none(), "CI must have {tool}");
    if !found {
        // Past the test harness's capture, so that the skip is seen.
        writeln!(std::io::stderr(), "skipping the listings that need {tool}: it is not installed")
            .unwrap();
    }
    found
}

fn compile(folder: &Path, command: &mut Command) {
    let output = command.current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn python_listings_print_the_answers() {
    if is_installed("python3") {
        for case in cases(Language::Python) {
            case.check(
                Language::Python,
                Command::new("python3").args(["-c", &case.source(Language::Python)]),
            );
        }
    }
}

#[test]
fn java_listings_print_the_answers() {
    if !is_installed("javac") {
        return;
    }
    let (folder, cases) = (tempfile::tempdir().unwrap(), cases(Language::Java));
    let mut javac = Command::new("javac");
    // A package each lets one run of the compiler take them all.
    for (index, case) in cases.iter().enumerate() {
        let package = folder.path().join(format!("p{index}"));
        fs::create_dir(&package).unwrap();
        fs::write(
            package.join("Main.java"),
            format!("package p{index};\n{}", case.source(Language::Java)),
        )
        .unwrap();
        javac.arg(package.join("Main.java"));
    }
    compile(folder.path(), &mut javac);
    for (index, case) in cases.iter().enumerate() {
        case.check(
            Language::Java,
            Command::new("java").arg("-cp").arg(folder.path()).arg(format!("p{index}.Main")),
        );
    }
}

#[test]
fn cpp_listings_print_the_answers() {
    if !is_installed("g++") {
        return;
    }
    let (folder, cases) = (tempfile::tempdir().unwrap(), cases(Language::Cpp));
    // The first stands as it is. A namespace each lets one more run of the compiler take them all.
    let first = cases[0].source(Language::Cpp);
    let mut all: String =
        first.lines().filter(|line| line.starts_with('#')).flat_map(|line| [line, "\n"]).collect();
    let mut dispatch = String::new();
    for (index, case) in cases.iter().enumerate() {
        all += &format!("namespace p{index} {{\n{}}}\n", case.source(Language::Cpp));
        dispatch += &format!("p{index}::main,");
    }
    all += &format!(
        "int main(int, char** args) {{ int (*mains[])() = {{{dispatch}}}; return mains[atoi(args[1])](); }}"
    );
    for (name, source) in [("first", first), ("all", all)] {
        fs::write(folder.path().join("source.cpp"), source).unwrap();
        compile(
            folder.path(),
            Command::new("g++").args(["-std=c++11", "-Wall", "-Werror", "source.cpp", "-o", name]),
        );
    }
    cases[0].check(Language::Cpp, &mut Command::new(folder.path().join("first")));
    for (index, case) in cases.iter().enumerate() {
        case.check(Language::Cpp, Command::new(folder.path().join("all")).arg(index.to_string()));
    }
}

#[test]
fn recurrences_read_as_the_tutorials_write_them() {
    let written = |game, view| {
        let branches = recurrence(&Game::preset(game).unwrap().rules, view).branches.into_iter();
        let branch = |branch: super::recurrence::Branch| {
            let options: Vec<_> = branch.options.into_iter().map(|option| option.value).collect();
            format!("{}({})", branch.pick, options.join(", "))
        };
        branches.map(branch).collect::<Vec<_>>().join(" ").replace('−', "-")
    };
    assert_eq!(
        written("number", View::Difference),
        "max(a[i] - dp[i + 1][j], a[j] - dp[i][j - 1], -dp[i + 2][j], -dp[i][j - 2])"
    );
    assert_eq!(
        written("stone", View::Minimax),
        "max(a[i] + dp[i + 1][j], a[j] + dp[i][j - 1]) min(-a[i] + dp[i + 1][j], -a[j] + dp[i][j - 1])"
    );
    assert_eq!(written("stone-2", View::Total), "max(sum(i, n - 1) - dp[i + k][max(M, k)])");
}
