"""The lessons and their figures are current, whole, and the same in both languages."""

import re
import tomllib
from xml.etree import ElementTree

import pytest
from helpers import ROOT, judge, write

CHAPTERS = tomllib.loads((ROOT / "problems/course.toml").read_text("utf-8"))["chapter"]
NO_TOOLS = {"before-you-start", "sitting-the-exam"}
LESSONS = ROOT / "docs/lessons"
PAGES = [*LESSONS.glob("*.md"), *ROOT.glob("problems/*/*.md")]


def targets(page):
    return re.findall(
        r"\]\(([^)\s]+)\)", re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    )


@pytest.mark.slow
def test_no_figure_or_template_is_stale_and_none_is_left_over(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "docs/scripts")
    current = dict(__import__("refresh").current_files())
    stale = [path for path, text in current.items() if path.read_bytes() != text.encode()]
    assert not stale, "run `make lessons`"
    figures = {path for path in current if path.suffix == ".svg"}
    shown = {(page.parent / one).resolve() for page in PAGES for one in targets(page)}
    assert figures == {*LESSONS.rglob("*.svg"), *ROOT.glob("problems/**/*.svg")} <= shown
    for figure in figures:
        assert ElementTree.parse(figure).getroot().tag.endswith("svg")


def test_every_template_is_shown_in_a_lesson():
    text = "".join(page.read_text("utf-8") for page in LESSONS.glob("*.zh.md"))
    assert set(re.findall(r"(?m)^```\w+ (\S+)", text)) == {
        file.name for file in LESSONS.glob("templates/*.*")
    } - {"add_files.in"}


def test_both_languages_link_to_the_same_things_and_those_exist():
    for page in PAGES:
        links = targets(page)
        assert all((page.parent / one).exists() for one in links if "://" not in one), page
        if not page.name.endswith(".zh.md"):
            chinese = targets(page.with_suffix(".zh.md"))
            assert links == [one.replace(".zh.md", ".md") for one in chinese], page


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter["slug"])
def test_a_lesson_has_a_figure_and_a_section_for_each_of_its_problems(chapter):
    page = LESSONS / f"{chapter['slug']}.md"
    links = targets(page)
    assert any(link.endswith(".svg") for link in links)
    assert {link.split("/")[3] for link in links if "/problems/" in link} == {
        *chapter.get("problems", [])
    }
    for section in page.read_text("utf-8").split("\n## "):
        if "```cpp " in section:
            assert "```python " in section and "(https://oi-wiki.org/" in section, section[:40]


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter["slug"])
@pytest.mark.parametrize(("end", "bounds"), [(".md", "**Bounds.**"), (".zh.md", "**范围**")])
def test_each_template_states_its_bounds(chapter, end, bounds):
    for section in (LESSONS / f"{chapter['slug']}{end}").read_text("utf-8").split("\n## "):
        assert "```cpp " not in section or bounds in section, section[:40]


@pytest.mark.parametrize("slug", sorted({chapter["slug"] for chapter in CHAPTERS} - NO_TOOLS))
def test_each_tool_ends_with_further_problems_that_the_suite_does_not_hold(slug):
    tools = tomllib.loads((LESSONS / f"practice/{slug}.toml").read_text("utf-8"))["tool"]
    sections = (LESSONS / f"{slug}.md").read_text("utf-8").split("\n## ")
    taught = {section.partition("\n")[0] for section in sections if "```cpp " in section}
    assert taught <= {tool["heading"] for tool in tools}
    ours = "".join(file.read_text("utf-8") for file in ROOT.glob("problems/*/problem.toml"))
    for tool in tools:
        assert 3 <= len({problem["id"] for problem in tool["luogu"]}) <= 5, tool["heading"]
        for problem in tool["luogu"]:
            assert f'/problem/{problem["id"]}"' not in ours


@pytest.mark.parametrize(("lang", "caption"), [("en", "Figure: The search"), ("zh", "图：搜索")])
def test_in_a_terminal_a_figure_is_its_caption_and_a_template_is_whole(lang, caption):
    shown = judge("show", "search", "--lang", lang).stdout
    assert caption in shown and ".svg" not in shown and "statement" not in shown
    assert (LESSONS / "templates/bfs.cpp").read_text() in shown


def test_a_terminal_shows_the_templates_in_the_language_of_the_last_attempt():
    def languages(*flags):
        shown = judge("show", "odd-lift", "--lesson", *flags).stdout
        return "#include" in shown, "input()" in shown

    assert languages() == (True, False)
    assert languages("--code", "python") == (False, True)
    write({"a.py": "print(0)"})
    judge("run", "pick-apples", "a.py")
    assert languages() == (False, True)
    assert languages("--code", "cpp") == (True, False)


def test_a_problem_or_a_chapter_is_named_by_its_title_and_not_by_its_slug():
    settings = {
        file.parent.name: tomllib.loads(file.read_text("utf-8"))
        for file in ROOT.glob("problems/*/problem.toml")
    }
    slugs = {*settings, *(chapter["slug"] for chapter in CHAPTERS)}
    for page in PAGES:
        text = re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))
        assert not slugs & set(re.findall(r"[`\[](\w+-[\w-]+)[`\]]", text)), page
        key = "title_zh" if page.name.endswith(".zh.md") else "title"
        for title, slug in re.findall(r"\[([^]]+)\]\([./]+problems/([\w-]+)/", text):
            assert title == settings[slug][key], page


def test_a_problems_lesson_is_only_the_part_that_teaches_it():
    shown = judge("show", "odd-lift", "--lesson").stdout
    assert "waiting.push" in shown and "void flood" not in shown


def test_each_row_of_the_syllabus_names_a_real_lesson_and_only_its_own_problems():
    problems = {chapter["slug"]: chapter.get("problems", []) for chapter in CHAPTERS}
    topics = (ROOT / "docs/syllabus.md").read_text("utf-8").partition("## The topics")[2]
    lessons = set()
    for lesson, named in re.findall(r"(?m)^\| (?!Topic)[^|]*\|(.*)\|(.*)\|$", topics):
        slug = lesson.strip(" [").partition("]")[0]
        assert lesson.strip() == f"[{slug}](lessons/{slug}.md)"
        assert set(re.findall("`(.*?)`", named)) <= set(problems[slug]), named
        lessons.add(slug)
    assert problems.keys() - lessons == {"constructions"}


def test_a_terminal_names_a_linked_problem_and_keeps_a_bracket_before_it():
    write({"mine/statement.md": "In [0, n), as in\n[Sums](../../problems/range-sum/statement.md)."})
    write({"mine/1.in": "", "mine/1.out": ""})
    assert "In [0, n), as in Sums (range-sum)." in judge("show", "mine").stdout
