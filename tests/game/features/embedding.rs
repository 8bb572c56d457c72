//! The Embed dialog.

use huarong::{
    attributes::Attributes,
    features::{embedding, sharing::ShareIntent},
    shell::{Page, ScreenIntent},
};

use crate::support::{HOME, NEARLY, Tab, given, hosted, sized};

fn dialog(attributes: Attributes) -> Tab {
    let mut tab = Tab::new(attributes);
    tab.click("open", "embed-dialog");
    tab.app.prefill("embed-dialog", &tab.page);
    tab
}

/// Changes these fields one at a time, and gives the snippet.
fn choose(tab: &mut Tab, choices: &[(&str, &str)]) -> String {
    for (name, value) in choices {
        tab.page.field(&format!("embed-{name}"), value);
        tab.confirm_as_filled("embed-dialog");
    }
    assert_eq!(tab.sent("copy-snippet"), tab.page.read("snippet"));
    tab.page.read("snippet")
}

#[test]
fn the_html_is_one_line_with_a_fallback_link() {
    let mut tab = dialog(hosted(given(NEARLY)));
    let frame = choose(&mut tab, &[("subject", "board")]);
    let script = choose(&mut tab, &[("kind", "script")]);
    for snippet in [&frame, &script] {
        assert!(snippet.starts_with("<div>") && !snippet.contains('\n'), "{snippet}");
        assert!(snippet.contains(&format!("<a href=\"{HOME}#board=1+2+3/4+0+6/7+5+8\">")));
    }
    assert!(script.contains(&format!("src=\"{HOME}huarong.js\"")), "{script}");
}

#[test]
fn each_generator_has_its_own_tag() {
    let mut tab = dialog(hosted(sized("3x3")));
    let attributes = r#"size="3x3" deal="easy" image="pond" numbers="off" theme="dark" lang="en""#;
    choose(
        &mut tab,
        &[("deal", "easy"), ("picture", "pond"), ("numbers", "off"), ("look", "dark")],
    );
    for (kind, start, end) in [
        ("hexo", "{% huarong", "%}"),
        ("hugo", "{{< huarong", ">}}"),
        ("jekyll", "{% include huarong.html", "%}"),
        ("astro", "import Huarong from \"/src/components/Huarong.astro\";\n\n<Huarong", "/>"),
    ] {
        assert_eq!(choose(&mut tab, &[("kind", kind)]), format!("{start} {attributes} {end}"));
    }
}

#[test]
fn a_server_is_an_attribute_and_never_part_of_a_url() {
    let server = "https://scores.example/";
    let mut tab = dialog(Attributes { server: server.into(), ..hosted(sized("3x3")) });
    assert!(!choose(&mut tab, &[]).contains(server));
    for kind in ["script", "hugo"] {
        let snippet = choose(&mut tab, &[("kind", kind)]);
        assert!(snippet.contains(&format!(" server=\"{server}\"")), "{snippet}");
        assert_eq!(snippet.matches("scores.example").count(), 1);
    }
    assert!(choose(&mut tab, &[("server", "/a\"b")]).contains(r#"server="/a%22b""#));
    assert!(!choose(&mut tab, &[("server", "scores.example")]).contains("server"));
    assert!(tab.page.read("embed-server-hint").starts_with("Give the server's whole address"));
}

#[test]
fn a_choice_that_is_hidden_stays_out_of_the_snippet() {
    let mut tab = dialog(hosted(sized("8x8")));
    choose(&mut tab, &[("kind", "hexo"), ("picture", "pond"), ("numbers", "off")]);
    assert_eq!(
        choose(&mut tab, &[("subject", "daily")]),
        r#"{% huarong daily="true" size="4x4" image="pond" lang="en" %}"#
    );
    assert_eq!(tab.page.column("embed-size", 0), ["3×3", "4×4", "5×5"]);
    assert_eq!(
        choose(&mut tab, &[("subject", "level"), ("level", "3-5")]),
        r#"{% huarong level="3-5" lang="en" %}"#
    );
}

#[test]
fn colours_reach_a_frame_through_its_url_and_an_element_through_its_style() {
    let mut tab = dialog(hosted(sized("3x3")));
    let frame = choose(&mut tab, &[("look", "colours"), ("paper", "#102030")]);
    assert!(frame.contains("&amp;--huarong-paper=102030&amp;"), "{frame}");
    assert!(tab.page.read("preview@src").contains("&--huarong-paper=102030&"));
    for kind in ["script", "hugo"] {
        assert!(choose(&mut tab, &[("kind", kind)]).contains("--huarong-paper:#102030;"));
    }
}

#[test]
fn no_address_can_break_out_of_a_snippet() {
    let mut tab = dialog(hosted(sized("3x3")));
    let typed = " /猫 a.png?a=\"'><b>{%}}&b=1 ";
    let tag = choose(&mut tab, &[("kind", "hugo"), ("picture", "address"), ("address", typed)]);
    assert!(
        tag.contains(r#"image="/%E7%8C%AB%20a.png?a=%22%27%3E%3Cb%3E%7B%%7D%7D&b=1""#),
        "{tag}"
    );
    assert!(choose(&mut tab, &[("kind", "frame")]).contains("%257D%26b%3D1&amp;lang"));

    let home = "https://example.org/?a=\"><b>".into();
    let mut tab = dialog(Attributes { home, ..sized("4x4") });
    assert!(choose(&mut tab, &[]).contains("?a=&quot;>&lt;b>#size=4x4&amp;"));
}

#[test]
fn a_picture_that_would_not_show_is_left_out_with_the_reason() {
    let mut tab = dialog(hosted(sized("3x3")));
    for (address, kind, reason) in [
        ("cat.jpg", "script", "whole address"),
        ("https://example.com/cat.jpg", "frame", "own site"),
        ("//example.com/cat.jpg", "frame", "own site"),
        ("https://example.com/cat.jpg", "script", ""),
        ("https://EXAMPLE.org/cat.jpg", "frame", ""),
        ("/cat.jpg", "frame", ""),
    ] {
        let choices = [("picture", "address"), ("address", address), ("kind", kind)];
        let (snippet, warning) = (choose(&mut tab, &choices), tab.page.read("embed-warning"));
        assert_eq!([snippet.contains("cat.jpg"), warning.is_empty()], [reason.is_empty(); 2]);
        assert!(warning.contains(reason), "{address}: {warning}");
    }
}

#[test]
fn copied_is_said_only_of_the_snippet_on_show() {
    let mut tab = dialog(hosted(sized("3x3")));
    choose(&mut tab, &[]);
    tab.send(ShareIntent::Copied);
    assert_eq!(tab.page.read("copy-snippet"), "Copied!");
    tab.page.field("embed-size", "5x5");
    tab.confirm_as_filled("embed-dialog");
    assert_eq!(tab.page.read("copy-snippet"), "Copy");
}

#[test]
fn the_choices_outlast_the_dialog() {
    let mut tab = dialog(hosted(sized("3x3")));
    let before = choose(&mut tab, &[("kind", "hexo"), ("look", "colours"), ("tile", "#abcdef")]);
    tab.send(ScreenIntent::Close);
    assert_eq!(tab.page.read("preview@src"), "");
    tab.click("open", "embed-dialog");
    assert_eq!(choose(&mut tab, &[]), before);
}

fn at(home: &str) -> Tab {
    dialog(Attributes { home: home.into(), ..sized("3x3") })
}

#[test]
fn html_with_a_local_address_says_that_readers_cannot_reach_it() {
    for (home, kind, is_warned) in [
        ("http://localhost:1313/huarong/", "frame", true),
        ("http://127.0.0.1:4000/huarong/", "script", true),
        ("http://localhost:1313/huarong/", "hugo", false),
        (HOME, "frame", false),
    ] {
        let mut tab = at(home);
        choose(&mut tab, &[("kind", kind)]);
        assert_eq!(tab.page.read("embed-hint").contains("cannot reach"), is_warned, "{home}");
    }
}

#[test]
fn a_tags_picture_is_previewed_from_the_blogs_root() {
    for address in ["/img/cat.png", "/blog/img/cat.png"] {
        let mut tab = at("https://example.org/blog/huarong/index.html");
        choose(&mut tab, &[("kind", "hugo"), ("picture", "address"), ("address", address)]);
        assert!(
            embedding::snippet(&tab.app).unwrap().preview_url.contains("&image=/blog/img/cat.png&")
        );
    }
}

#[test]
fn frames_that_differ_have_different_names() {
    let mut tab = dialog(hosted(sized("3x3")));
    let [first, second] = ["pond", "dragon"].map(|picture| {
        let frame = choose(&mut tab, &[("picture", picture)]);
        frame.split(' ').find(|part| part.starts_with("name=")).unwrap().to_owned()
    });
    assert_ne!(first, second);
}
