//! The rest of a program: its arrays, and reading the cases and printing the answers.

use super::formula::terms;
use super::listing::Program;
use super::writer::{Language, Remark, Role};
use crate::game::{Answer, Shape, View};

pub fn write(program: &mut Program) {
    let has_sums = uses_sums(program);
    write_head(program, has_sums);
    let python = program.out.is_python();
    let returns = program.cell_type();
    // Python nests the helpers in `solve`; the others keep the arrays at the top level.
    if python {
        program.out.open(if program.is_outcome() { "def solve(n)" } else { "def solve(n, a)" });
        write_arrays(program, has_sums);
    }
    if has_sums {
        let out = program.out.function(returns, program.notation.sum, &["i", "j"]);
        out.statement("return prefix[j + 1] - prefix[i]").close().raw("");
    }
    program.write_reader();
    if !python {
        program.out.function(returns, "solve", &[]);
        write_arrays(program, has_sums);
    }
    if !program.is_recursive() {
        program.write_loops();
    }
    let result = format!("return {}", result(program));
    program.out.statement(&result).role(Role::Answer).close().raw(if python { "\n" } else { "" });
    write_main(program);
}

fn uses_sums(program: &Program) -> bool {
    let notation = program.notation;
    let values = terms(&program.game.rules).into_iter().map(|term| notation.value(&term, false));
    values.chain([result(program)]).any(|value| value.contains(notation.sum))
}

/// The number that the judge's answer is made from.
fn result(program: &Program) -> String {
    let notation = program.notation;
    let opening = notation.read(match notation.shape {
        _ if notation.counts_down() => &["n"],
        Shape::Suffix => &["0"],
        Shape::PerPlayer => &["0", "0"],
        Shape::Interval => &["0", "n - 1"],
        Shape::Doubling => &["0", "1"],
    });
    let all = format!("{}(0, n - 1)", notation.sum);
    let holds_total = matches!(notation.view, View::Total | View::PerPlayer);
    match (program.game.answer() == Answer::FirstTotal, holds_total) {
        (true, false) => format!("({all} + {opening}) {} 2", program.out.pick(["//", "/", "/"])),
        (false, true) => format!("2 * {opening} - {all}"),
        _ => opening,
    }
}

fn dimensions(program: &Program) -> &'static [&'static str] {
    match program.notation.shape {
        Shape::Suffix => &["n + 1"],
        Shape::PerPlayer => &["n + 1", "2"],
        Shape::Interval => &["n", "n"],
        Shape::Doubling => &["n + 1", "cap + 1"],
    }
}

/// The names and element types of the arrays that have the table's shape.
fn tables(program: &Program) -> Vec<(&'static str, &'static str)> {
    let seen = program.is_recursive().then(|| ("seen", program.out.pick(["", "boolean", "bool"])));
    [("dp", program.cell_type())].into_iter().chain(seen).collect()
}

fn write_head(program: &mut Program, has_sums: bool) {
    let (tables, depth) = (tables(program), dimensions(program).len());
    let (has_values, recursive) = (!program.is_outcome(), program.is_recursive());
    let numbers = if program.notation.shape == Shape::Doubling { "int n, cap" } else { "int n" };
    let out = &mut program.out;
    match out.language {
        Language::Python => {
            out.raw(if recursive {
                "import math\nimport sys\nimport threading"
            } else {
                "import math\nimport sys"
            });
            out.raw(if has_sums { "from itertools import accumulate\n\n" } else { "\n" });
            return;
        }
        Language::Java => out.raw("import java.io.*;\n").open("public class Main"),
        Language::Cpp => out.raw(
            "#include <algorithm>\n#include <climits>\n#include <iostream>\n#include <vector>\n\
             using namespace std;\n",
        ),
    };
    let java = out.language == Language::Java;
    let array = |element: &str, depth: usize| match java {
        true => format!("static {element}{}", "[]".repeat(depth)),
        false => format!("{}{element}{}", "vector<".repeat(depth), ">".repeat(depth)),
    };
    out.statement(&[out.pick(["", "static ", ""]), numbers].concat());
    if has_values {
        let names = if has_sums { "a, prefix" } else { "a" };
        out.statement(&format!("{} {names}", array(out.pick(["", "long", "long long"]), 1)));
    }
    for (name, element) in tables {
        out.statement(&format!("{} {name}", array(element, depth)));
    }
    out.raw("");
}

fn write_arrays(program: &mut Program, has_sums: bool) {
    let (tables, dimensions) = (tables(program), dimensions(program));
    let outcome = program.is_outcome();
    let out = &mut program.out;
    if has_sums {
        out.raw(out.pick([
            "prefix = [0, *accumulate(a)]",
            "prefix = new long[n + 1];\nfor (int i = 0; i < n; i++) prefix[i + 1] = prefix[i] + a[i];",
            "prefix.assign(n + 1, 0);\nfor (int i = 0; i < n; i++) prefix[i + 1] = prefix[i] + a[i];",
        ]));
    }
    if program.notation.shape == Shape::Doubling {
        let half = out.pick(["(n + 1) // 2", "(n + 1) / 2", "(n + 1) / 2"]);
        out.statement(&format!("cap = {}", out.extreme("max", "1", half)));
    }
    out.comment(Remark::Meaning);
    for (name, element) in tables {
        let blank = if outcome || name == "seen" { out.boolean(false) } else { "0" };
        let repeated = |size: &str| match size.contains(' ') {
            true => format!("[{blank}] * ({size})"),
            false => format!("[{blank}] * {size}"),
        };
        out.statement(&match (out.language, dimensions) {
            (Language::Java, _) => format!("{name} = new {element}[{}]", dimensions.join("][")),
            (Language::Python, [rows, columns]) => {
                format!("{name} = [{} for _ in range({rows})]", repeated(columns))
            }
            (Language::Python, _) => format!("{name} = {}", repeated(dimensions[0])),
            (Language::Cpp, [rows, columns]) => {
                format!("{name}.assign({rows}, vector<{element}>({columns}))")
            }
            (Language::Cpp, _) => format!("{name}.assign({}, {blank})", dimensions[0]),
        });
    }
    out.raw("");
}

fn printed(program: &Program) -> String {
    let Answer::Verdict(words) = program.game.answer() else { return "result".to_owned() };
    let [win, tie, loss] = words.map(|word| format!("\"{word}\""));
    let out = &program.out;
    if program.is_outcome() {
        out.choice("result", &win, &loss)
    } else if tie == win || tie == loss {
        out.choice(if tie == win { "result >= 0" } else { "result > 0" }, &win, &loss)
    } else {
        out.choice("result > 0", &win, &out.choice("result == 0", &tie, &loss))
    }
}

fn write_main(program: &mut Program) {
    let (has_values, recursive) = (!program.is_outcome(), program.is_recursive());
    let (printed, result_type) = (printed(program), program.cell_type());
    let out = program.out.comment(if has_values { Remark::Input } else { Remark::CountInput });
    match out.language {
        Language::Python => {
            out.open("def main()").raw("numbers = map(int, sys.stdin.read().split())");
            out.open("for _ in range(next(numbers))").raw("n = next(numbers)");
            out.raw(match has_values {
                true => "result = solve(n, [next(numbers) for _ in range(n)])",
                false => "result = solve(n)",
            });
            out.raw(&format!("print({printed})")).close().close().raw("\n");
            if recursive {
                out.comment(Remark::DeepStack).raw(
                    "sys.setrecursionlimit(101_000)\nthreading.stack_size(200 << 20)\n\
                     threading.Thread(target=main).start()",
                );
            } else {
                out.raw("main()");
            }
            let uses_math = |text: &str| text.as_bytes().windows(5).any(|word| word == b"math.");
            if !out.lines.iter().any(|line| uses_math(&line.text)) {
                out.lines.remove(0);
            }
        }
        Language::Java => {
            out.open("static void run()")
                .open("for (long t = next(); t > 0; t--)")
                .raw("n = (int) next();");
            if has_values {
                out.raw("a = new long[n];\nfor (int i = 0; i < n; i++) a[i] = next();");
            }
            out.declare(result_type, "result", "solve()")
                .raw(&format!("System.out.println({printed});"));
            out.close().close().raw(
                "\nstatic StreamTokenizer in =\n    \
                 new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));\n\n\
                 static long next() {\n    try {\n        in.nextToken();\n    \
                 } catch (IOException e) {\n        throw new UncheckedIOException(e);\n    }\n    \
                 return (long) in.nval;\n}\n",
            );
            out.open("public static void main(String[] args)");
            if recursive {
                out.comment(Remark::DeepStack)
                    .raw("new Thread(null, Main::run, \"run\", 200 << 20).start();");
            } else {
                out.raw("run();");
            }
            out.close().close();
        }
        Language::Cpp => {
            if recursive {
                out.comment(Remark::ShallowStack);
            }
            out.open("int main()").raw("int t;\ncin >> t;").open("while (t--)").raw("cin >> n;");
            if has_values {
                out.raw("a.resize(n);\nfor (auto& item : a) cin >> item;");
            }
            let printed = if printed == "result" { printed } else { format!("({printed})") };
            out.declare(result_type, "result", "solve()")
                .raw(&format!("cout << {printed} << '\\n';"));
            out.close().raw("return 0;").close();
        }
    }
}
