//! Turns the BBCode of Godot's help into Markdown, refusing what the editor would not render.

use anyhow::{Context, Result, bail, ensure};

/// Tags that enclose text, with their Markdown.
const STYLES: [(&str, &str, &str); 5] = [
    ("b", "**", "**"),
    ("i", "*", "*"),
    ("s", "~~", "~~"),
    ("u", "<ins>", "</ins>"),
    ("kbd", "<kbd>", "</kbd>"),
];

/// `link` renders every tag that is not formatting, such as `member target` or `Node2D`.
pub fn to_markdown(bbcode: &str, link: impl Fn(&str) -> Result<String>) -> Result<String> {
    let mut markdown = String::new();
    // The tags not yet closed, each with the Markdown that closes it.
    let mut open: Vec<(&str, String)> = Vec::new();
    let mut rest = bbcode;
    while let Some((text, after)) = rest.split_once('[') {
        markdown += &escape(text);
        let tag;
        (tag, rest) = after.split_once(']').context("a [ is never closed")?;
        let name = tag.split([' ', '=']).next().unwrap_or(tag);

        if let Some(closed) = tag.strip_prefix('/') {
            match open.pop() {
                Some((name, end)) if name == closed => markdown += &end,
                _ => bail!("[{tag}] does not close the last open tag"),
            }
        } else if let Some((_, start, end)) = STYLES.iter().find(|style| style.0 == tag) {
            markdown += start;
            open.push((name, end.to_string()));
        } else if let Some(url) = tag.strip_prefix("url=") {
            markdown += "[";
            open.push((name, format!("]({url})")));
        } else if matches!(name, "code" | "codeblock" | "url") {
            // Brackets inside these are text.
            let literal;
            (literal, rest) = rest
                .split_once(&format!("[/{name}]"))
                .with_context(|| format!("[{name}] is never closed"))?;
            let language = tag.strip_prefix("codeblock lang=").unwrap_or("gdscript");
            markdown += &match name {
                "code" => format!("`{literal}`"),
                "url" => format!("<{literal}>"),
                _ => format!("```{language}\n{}\n```", literal.trim_matches('\n')),
            };
        } else {
            markdown += &match tag {
                "br" => "\n".into(),
                "lb" => "\\[".into(),
                "rb" => "\\]".into(),
                _ => link(tag)?,
            };
        }
    }
    let unclosed = open.first().map_or("", |(name, _)| name);
    ensure!(open.is_empty(), "[{unclosed}] is never closed");
    // godot-rust writes a list as lines that start with a bullet.
    Ok((markdown + &escape(rest)).replace("\n• ", "\n- "))
}

fn escape(text: &str) -> String {
    text.replace('*', "\\*").replace('<', "\\<")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn convert(bbcode: &str) -> Result<String> {
        to_markdown(bbcode, |tag| bail!("[{tag}] is unknown"))
    }

    #[test]
    fn formatting_becomes_markdown() {
        for (bbcode, markdown) in [
            ("[b]a [i]b[/i][/b] * c", "**a *b*** \\* c"),
            ("a[br][br]• b[br]• c", "a\n\n- b\n- c"),
            ("[code]a[0] * b[/code]", "`a[0] * b`"),
            (
                "[codeblock]a[b]\n\tc[/codeblock]",
                "```gdscript\na[b]\n\tc\n```",
            ),
            ("[url=page.md]a[/url]", "[a](page.md)"),
        ] {
            assert_eq!(convert(bbcode).unwrap(), markdown);
        }
    }

    #[test]
    fn unbalanced_or_unknown_tags_are_refused() {
        for bbcode in [
            "[b]a",
            "a[/b]",
            "[b][i]a[/b][/i]",
            "[code]a",
            "a [b",
            "[bold]a",
        ] {
            assert!(convert(bbcode).is_err(), "{bbcode}");
        }
    }
}
