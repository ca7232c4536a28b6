//! Statements and blocks, spelled in Python, Java or C++.

use crate::error::{Result, choose};
use crate::game::Side;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Java,
    Cpp,
}

impl Language {
    pub fn named(name: &str) -> Result<Self> {
        Ok([Self::Python, Self::Java, Self::Cpp][choose("code", name, &["python", "java", "cpp"])?])
    }
}

/// Which steps of the animation run a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Role {
    Move { clause: usize, side: Side, least: usize, most: usize, second: bool },
    Base,
    Call,
    Hit,
    Store,
    Answer,
}

/// A comment, which the page words in the reader's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Remark {
    Meaning,
    NoMove,
    First,
    Second,
    Cached,
    Input,
    CountInput,
    DeepStack,
    ShallowStack,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CodeLine {
    pub text: String,
    pub role: Option<Role>,
    pub remark: Option<Remark>,
}

pub struct Writer {
    pub language: Language,
    pub lines: Vec<CodeLine>,
    depth: usize,
}

impl Writer {
    pub fn new(language: Language) -> Self {
        Self { language, lines: Vec::new(), depth: 0 }
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    /// The Python, Java or C++ spelling.
    pub fn pick<'a>(&self, spellings: [&'a str; 3]) -> &'a str {
        spellings[self.language as usize]
    }

    /// Writes each line of `text` as it is, at the current depth.
    pub fn raw(&mut self, text: &str) -> &mut Self {
        for line in text.split('\n') {
            let text =
                if line.is_empty() { String::new() } else { "    ".repeat(self.depth) + line };
            self.lines.push(CodeLine { text, role: None, remark: None });
        }
        self
    }

    pub fn statement(&mut self, text: &str) -> &mut Self {
        self.raw(&[text, self.pick(["", ";", ";"])].concat())
    }

    pub fn declare(&mut self, kind: &str, name: &str, value: &str) -> &mut Self {
        let kind = if self.is_python() { String::new() } else { format!("{kind} ") };
        self.statement(&format!("{kind}{name} = {value}"))
    }

    pub fn role(&mut self, role: Role) -> &mut Self {
        if let Some(line) = self.lines.last_mut() {
            line.role = Some(role);
        }
        self
    }

    pub fn remark(&mut self, remark: Remark) -> &mut Self {
        if let Some(line) = self.lines.last_mut() {
            line.remark = Some(remark);
        }
        self
    }

    /// A remark on a line of its own.
    pub fn comment(&mut self, remark: Remark) -> &mut Self {
        self.lines.push(CodeLine {
            text: "    ".repeat(self.depth),
            role: None,
            remark: Some(remark),
        });
        self
    }

    pub fn open(&mut self, header: &str) -> &mut Self {
        self.raw(&[header, self.pick([":", " {", " {"])].concat());
        self.depth += 1;
        self
    }

    pub fn close(&mut self) -> &mut Self {
        self.depth -= 1;
        if self.is_python() { self } else { self.raw("}") }
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn close_to(&mut self, depth: usize) {
        while self.depth > depth {
            self.close();
        }
    }

    pub fn when(&mut self, condition: &str) -> &mut Self {
        self.open(&if self.is_python() {
            format!("if {condition}")
        } else {
            format!("if ({condition})")
        })
    }

    pub fn otherwise(&mut self) -> &mut Self {
        self.depth -= 1;
        self.open(self.pick(["else", "} else", "} else"]))
    }

    /// A loop from `first` up to and including `last`.
    pub fn rising(&mut self, name: &str, first: &str, last: &str) -> &mut Self {
        let end = last.strip_suffix(" - 1");
        self.open(&match (self.is_python(), end) {
            (true, _) => {
                let from = if first == "0" { String::new() } else { format!("{first}, ") };
                let end = end.map_or_else(|| format!("{last} + 1"), str::to_owned);
                format!("for {name} in range({from}{end})")
            }
            (false, Some(end)) => format!("for (int {name} = {first}; {name} < {end}; {name}++)"),
            (false, None) => format!("for (int {name} = {first}; {name} <= {last}; {name}++)"),
        })
    }

    /// A loop from `first` down to 0.
    pub fn falling(&mut self, name: &str, first: &str) -> &mut Self {
        self.open(&if self.is_python() {
            format!("for {name} in range({first}, -1, -1)")
        } else {
            format!("for (int {name} = {first}; {name} >= 0; {name}--)")
        })
    }

    pub fn function(&mut self, returns: &str, name: &str, parameters: &[&str]) -> &mut Self {
        if self.is_python() {
            return self.open(&format!("def {name}({})", parameters.join(", ")));
        }
        let typed: Vec<_> = parameters.iter().map(|name| format!("int {name}")).collect();
        self.open(&format!(
            "{}{returns} {name}({})",
            self.pick(["", "static ", ""]),
            typed.join(", ")
        ))
    }

    pub fn choice(&self, condition: &str, yes: &str, no: &str) -> String {
        if self.is_python() {
            format!("{yes} if {condition} else {no}")
        } else {
            format!("{condition} ? {yes} : {no}")
        }
    }

    /// `max` or `min`.
    pub fn extreme(&self, name: &str, a: &str, b: &str) -> String {
        format!("{}{name}({a}, {b})", self.pick(["", "Math.", ""]))
    }

    pub fn boolean(&self, value: bool) -> &'static str {
        self.pick(if value { ["True", "true", "true"] } else { ["False", "false", "false"] })
    }
}
