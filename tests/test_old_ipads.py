"""Borrowed iPads are often stuck on Safari 12.1, and the browser tests run in a new Chromium.

What it lacks is taken from MDN's browser-compat-data. Only what would break a page is listed, and
not what an old browser can do without, such as `accent-color`. For newer built-in functions, see
`lib` in static/tsconfig.json.
"""

import re
import shutil
import subprocess

import pytest

from tests.rig.server import ROOT

STATIC = ROOT / "static"
# Each pattern is for one rule with its selector, and comes with a rule that it must find.
LACKING_CSS = {
    r"(?s)^(?!.*display: (inline-)?grid).*\s(row-|column-)?gap:": "a { display: flex; gap: 1em; }",
    r"\s(inset|aspect-ratio|translate|rotate|scale|container[\w-]*):": "a { inset: 0; }",
    r"\s(margin|padding|border|inset)-(inline|block)(-color|-width)?:": "a { margin-inline: 0; }",
    r"\sinset-[\w-]+:": "a { inset-inline-start: 0; }",
    r"\b(clamp|min|max|round|color-mix|light-dark|(ok)?l(ab|ch))\(": "a { top: min(1em, 2vh); }",
    r"\d([dsl]v(h|w|min|max)|cq\w+|r?lh)\b": "a { height: 100dvh; }",
    r"overflow[\w-]*: (clip|anywhere)|\bsubgrid": "a { overflow-wrap: anywhere; }",
    r"(?s)display: (inline-)?flex.*\s(align|justify)-\w+: (start|end)": (
        "a { display: flex; align-items: end; }"
    ),
    r":(is|where|has|dir)\(|::marker": "a:has(b) { top: 0; }",
    r"(?<!:not\():focus-visible": "a:focus-visible { top: 0; }",
    r":not\([^()]*[,>+~]": "a:not(b, i) { top: 0; }",
    r"@(container|layer|scope|property|starting-style)|&": "a { &:hover { top: 0; } }",
    r"@media[^{]*[<>]": "@media (width < 9em) { a { top: 0; } }",
    r"(?s)^(?!.*-webkit-mask).*\smask[\w-]*:": "a { mask: none; }",
    r"(?s)^(?!.*-webkit-appearance).*\sappearance: none": "a { appearance: none; }",
    r"(?s)^(?!.*-webkit-user-select).*\suser-select:": "a { user-select: none; }",
    r"(?s)^(?!.*-webkit-clip-path).*\sclip-path:": "a { clip-path: none; }",
}
# Safari 12 has both, but esbuild counts them out for bugs in rare uses.
GOOD_ENOUGH = ("--supported:destructuring=true", "--supported:template-literal=true")
LACKING_HTML = re.compile(r"<(dialog|search)\b|<[^<>]*\s(popover|popovertarget|inert)[=>]")


def lacking_in(css):
    """A rule inside `@supports (…)` is for the browsers that have it."""
    css = re.sub(r"(?s)/\*.*?\*/", "", css)
    css = re.sub(r"@supports \([^{]*\{([^{}]*\{[^{}]*\})*\s*\}", "", css)
    rules = [rule.strip() for rule in css.split("}")]
    found = [rule for rule in rules if any(re.search(each, rule) for each in LACKING_CSS)]
    prefixed = selectors_with("position: -webkit-sticky;", css)
    return found + sorted(selectors_with("position: sticky;", css) - prefixed)


def selectors_with(declaration, css):
    rules = re.findall(r"([^{}]*)\{([^{}]*)\}", css)
    return {each.strip() for all_, body in rules if declaration in body for each in all_.split(",")}


def rewritten_for_old_safari(folder, scratch):
    """The scripts in which esbuild finds something to rewrite."""
    esbuild = shutil.which("esbuild", path=STATIC / "node_modules/.bin")
    scripts = [path.relative_to(folder) for path in folder.rglob("*.js")]
    assert scripts
    for target in ("esnext", "ios12"):
        options = [f"--target={target}", *GOOD_ENOUGH, "--outbase=."]
        command = [esbuild, *scripts, *options, f"--outdir={scratch / target}", "--log-level=error"]
        subprocess.run(command, cwd=folder, check=True)
    return {
        script.name
        for script in scripts
        if (scratch / "esnext" / script).read_bytes() != (scratch / "ios12" / script).read_bytes()
    }


def test_styles_need_nothing_that_safari_12_lacks():
    sheets = list(STATIC.glob("styles/**/*.css"))
    found = {path: lacking_in(path.read_text("utf-8")) for path in sheets}
    assert found
    assert {path: rules for path, rules in found.items() if rules} == {}


def test_templates_need_nothing_that_safari_12_lacks():
    templates = [*ROOT.glob("kiosk/**/*.html"), *ROOT.glob("mobile/**/*.html")]
    assert templates
    assert [path for path in templates if LACKING_HTML.search(path.read_text("utf-8"))] == []


def test_scripts_have_no_syntax_that_safari_12_lacks(tmp_path):
    assert rewritten_for_old_safari(STATIC / "scripts", tmp_path) == set()


@pytest.mark.parametrize(
    "rule", [*LACKING_CSS.values(), "a { position: sticky; } b { position: -webkit-sticky; }"]
)
def test_new_css_is_found(rule):
    assert lacking_in(rule)


def test_new_syntax_is_found(tmp_path):
    new = {"a.js": "a?.b", "b.js": "a ??= b", "c.js": "class A { b = 1 }", "d.js": "f(/(?<=a)b/)"}
    for name, script in {**new, "old.js": "const { a, ...b } = c"}.items():
        (tmp_path / name).write_text(script, "utf-8")
    assert rewritten_for_old_safari(tmp_path, tmp_path / "out") == set(new)
