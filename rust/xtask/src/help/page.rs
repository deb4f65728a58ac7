//! Writes the reference page, and on the way finds everything that is wrong with the help.

use anyhow::{Context, Result, bail, ensure};

use super::bbcode;
use super::class::{Class, Entry};

const INTRODUCTION: &str = "# Reference

The same text as in Godot's own help. `cargo xtask reference` writes this page from the doc comments
in `rust/extension`, so edit those.
";
const ENGINE_DOCS: &str = "https://docs.godotengine.org/en/stable/classes";
const SECTIONS: [(&str, &str); 4] = [
    ("member", "Properties"),
    ("method", "Methods"),
    ("signal", "Signals"),
    ("constant", "Constants"),
];

pub struct Api {
    pub ours: Vec<Class>,
    pub engine: Vec<Class>,
}

struct Page<'a> {
    api: &'a Api,
    problems: Vec<String>,
}

/// The page as Markdown, or an error that lists every problem.
pub fn render(api: &Api) -> Result<String> {
    let problems = Vec::new();
    let mut page = Page { api, problems };
    let mut index = String::from("| Class | What it does |\n| --- | --- |\n");
    let mut body = String::new();
    for class in &api.ours {
        let name = &class.name;
        let brief = page.help(class, None, &class.brief);
        index += &format!("| {} | {brief} |\n", api.class_link(name)?);
        let base = api.class_link(&class.inherits)?;
        body += &format!("\n## {name}\n\nInherits {base}.\n\n{brief}\n");
        if !class.description.is_empty() {
            body += &format!("\n{}\n", page.help(class, None, &class.description));
        }
        for (kind, title) in SECTIONS {
            let list = page.list(class, kind);
            if !list.is_empty() {
                body += &format!("\n### {title}\n{list}");
            }
        }
    }
    let problems = page.problems.join("\n  ");
    ensure!(problems.is_empty(), "the help needs work:\n  {problems}");
    Ok(format!("{INTRODUCTION}\n{index}{body}"))
}

impl Page<'_> {
    /// One kind of entry. What classes share is described under the first, and linked from the rest.
    fn list(&mut self, class: &Class, kind: &str) -> String {
        let (mut list, mut shared, mut defaults) = (String::new(), Vec::new(), Vec::new());
        for entry in class.entries.iter().filter(|entry| entry.kind == kind) {
            let declaration = format!("`{}{}`", entry.name, entry.signature);
            let url = self.api.entry_url(class, entry);
            if entry.overrides.is_some() {
                defaults.push(format!("[{declaration}]({url})"));
                continue;
            }
            // Checked in every class: a link that works in one may name nothing in the next.
            let help = self.help(class, Some(entry), &entry.help);
            let anchor = anchor(class, entry);
            if url == format!("#{anchor}") {
                list += &format!("\n<a id=\"{anchor}\"></a>**{declaration}**\\\n{help}\n");
            } else {
                shared.push(format!("[`{}`]({url})", entry.name));
            }
        }
        for (title, links) in [("Described above", shared), ("New defaults", defaults)] {
            if !links.is_empty() {
                list += &format!("\n{title}: {}.\n", links.join(", "));
            }
        }
        list
    }

    fn help(&mut self, class: &Class, entry: Option<&Entry>, text: &str) -> String {
        let convert = || {
            ensure!(!text.is_empty(), "it has no help");
            bbcode::to_markdown(text, |tag| self.api.link(class, entry, tag))
        };
        convert().unwrap_or_else(|problem| {
            let member = entry.map(|e| format!(".{}", e.name)).unwrap_or_default();
            let problem = format!("{}{member}: {problem}", class.name);
            self.problems.push(problem);
            String::new()
        })
    }
}

impl Api {
    fn class(&self, name: &str) -> Option<&Class> {
        let mut classes = self.ours.iter().chain(&self.engine);
        classes.find(|class| class.name == name)
    }

    fn class_link(&self, name: &str) -> Result<String> {
        if self.ours.iter().any(|class| class.name == name) {
            return Ok(format!("[{name}](#{})", name.to_lowercase()));
        }
        ensure!(self.class(name).is_some(), "[{name}] is no tag or class");
        Ok(format!("[{name}]({})", engine_url(name)))
    }

    fn entry_url(&self, class: &Class, entry: &Entry) -> String {
        if !self.ours.iter().any(|ours| ours.name == class.name) {
            return engine_url(&class.name);
        }
        if let Some(base) = &entry.overrides {
            return engine_url(base);
        }
        let first = self.ours.iter().find(|ours| ours.entries.contains(entry));
        format!("#{}", anchor(first.unwrap_or(class), entry))
    }

    /// Resolves a tag as the editor does, which does not look in base classes.
    fn link(&self, class: &Class, within: Option<&Entry>, tag: &str) -> Result<String> {
        let Some((kind, target)) = tag.split_once(' ') else {
            return self.class_link(tag);
        };
        let nothing = || format!("[{tag}] names nothing");
        match kind {
            "param" => {
                let known =
                    within.is_some_and(|entry| entry.parameters.iter().any(|p| p == target));
                ensure!(known, nothing());
                Ok(format!("`{target}`"))
            }
            "member" | "method" | "signal" | "constant" | "enum" => {
                let (owners, name) = match target.split_once('.') {
                    Some((owner, name)) => (vec![owner], name),
                    None if matches!(kind, "constant" | "enum") => {
                        (vec![&class.name, "@GlobalScope"], target)
                    }
                    None => (vec![class.name.as_str()], target),
                };
                let url = owners.iter().find_map(|owner| {
                    let owner = self.class(owner)?;
                    Some(self.entry_url(owner, owner.entry(kind, name)?))
                });
                Ok(format!("[`{target}`]({})", url.with_context(nothing)?))
            }
            _ => bail!("[{tag}] is an unknown tag"),
        }
    }
}

fn anchor(class: &Class, entry: &Entry) -> String {
    format!("{}-{}-{}", class.name, entry.kind, entry.name).to_lowercase()
}

fn engine_url(class: &str) -> String {
    format!("{ENGINE_DOCS}/class_{}.html", class.to_lowercase())
}
