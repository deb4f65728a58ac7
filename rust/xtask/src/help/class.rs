//! A class as Godot's `--doctool` describes it.

use anyhow::Result;
use roxmltree::{Document, Node};

pub struct Class {
    pub name: String,
    pub inherits: String,
    pub brief: String,
    pub description: String,
    pub entries: Vec<Entry>,
}

#[derive(PartialEq)]
pub struct Entry {
    /// As in a help link: `member`, `method`, `signal` or `constant`.
    pub kind: String,
    pub name: String,
    /// What follows the name in a declaration: `: float = 2.6`, `(room: Rect2)`.
    pub signature: String,
    pub parameters: Vec<String>,
    /// For a constant, the enumeration that it is part of.
    pub enumeration: Option<String>,
    /// For an inherited property with a new default, the class that declares it.
    pub overrides: Option<String>,
    pub help: String,
}

impl Class {
    pub fn parse(xml: &str) -> Result<Self> {
        let document = Document::parse(xml)?;
        let class = document.root_element();
        let is_entry = |node: &Node| {
            let kind = node.tag_name().name();
            matches!(kind, "member" | "method" | "signal" | "constant")
        };
        Ok(Self {
            name: attribute(class, "name").into(),
            inherits: attribute(class, "inherits").into(),
            brief: text(child(class, "brief_description")),
            description: text(child(class, "description")),
            entries: class.descendants().filter(is_entry).map(entry).collect(),
        })
    }

    pub fn entry(&self, kind: &str, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| match kind {
            "enum" => entry.enumeration.as_deref() == Some(name),
            _ => entry.kind == kind && entry.name == name,
        })
    }
}

fn entry(node: Node) -> Entry {
    let kind = node.tag_name().name();
    let parameters = || node.children().filter(|child| child.has_tag_name("param"));
    let signature = match kind {
        "member" => type_and_default(node),
        "constant" => format!(" = {}", attribute(node, "value")),
        _ => {
            let declare = |p| format!("{}{}", attribute(p, "name"), type_and_default(p));
            let list: Vec<_> = parameters().map(declare).collect();
            let result = child(node, "return").map(|r| format!(" -> {}", attribute(r, "type")));
            format!("({}){}", list.join(", "), result.unwrap_or_default())
        }
    };
    Entry {
        kind: kind.into(),
        name: attribute(node, "name").into(),
        signature,
        parameters: parameters().map(|p| attribute(p, "name").into()).collect(),
        enumeration: node.attribute("enum").map(String::from),
        overrides: node.attribute("overrides").map(String::from),
        help: text(child(node, "description").or(Some(node))),
    }
}

fn type_and_default(node: Node) -> String {
    let kind = attribute(node, "type");
    match node.attribute("default") {
        Some(default) => format!(": {kind} = {default}"),
        None => format!(": {kind}"),
    }
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> &'a str {
    node.attribute(name).unwrap_or_default()
}

fn child<'a, 'x>(node: Node<'a, 'x>, tag: &str) -> Option<Node<'a, 'x>> {
    node.children().find(|child| child.has_tag_name(tag))
}

fn text(node: Option<Node>) -> String {
    let text = node.and_then(|node| node.text());
    text.unwrap_or_default().trim().into()
}
