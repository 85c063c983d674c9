"""End each tool of a lesson with the problems that practice/CHAPTER.toml declares for it."""

import re
import tomllib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
LUOGU = "https://www.luogu.com.cn/problem/"
WORDS = {
    "en": {
        "start": "**Practice.**",
        "own": " In this course: {links}.",
        "comma": ", ",
        "further": " On Luogu, easiest first:",
        "item": "- {link}: {adds}",
    },
    "zh": {
        "start": "**练习**：",
        "own": "本课程里有{links}。",
        "comma": "、",
        "further": "下面是洛谷上的题，从易到难。",
        "item": "- {link}：{adds}",
    },
}


def read_tools(chapter: str) -> list[dict[str, Any]]:
    file = ROOT / "docs/lessons/practice" / f"{chapter}.toml"
    return tomllib.loads(file.read_text("utf-8"))["tool"] if file.exists() else []


def link_problem(slug: str, lang: str) -> str:
    settings = tomllib.loads((ROOT / "problems" / slug / "problem.toml").read_text("utf-8"))
    if lang == "zh":
        return f"《[{settings['title_zh']}](../../problems/{slug}/statement.zh.md)》"
    return f"[{settings['title']}](../../problems/{slug}/statement.md)"


def write_practice(tool: dict[str, Any], lang: str) -> str:
    words = WORDS[lang]
    text = words["start"]
    if links := [link_problem(slug, lang) for slug in tool.get("problems", [])]:
        text += words["own"].format(links=words["comma"].join(links))
    if further := tool.get("luogu", []):
        text += words["further"] + "\n"
    for problem in further:
        link = f"[{problem['id']} {problem['title']}]({LUOGU}{problem['id']})"
        adds = problem["adds_zh" if lang == "zh" else "adds"]
        text += "\n" + words["item"].format(link=link, adds=adds)
    return text


def add_practice(lesson: str, chapter: str, lang: str) -> str:
    """A tool is named by its English heading. The Chinese sections stand in the same order."""
    english = (ROOT / "docs/lessons" / f"{chapter}.md").read_text("utf-8")
    headings = re.findall(r"(?m)^## (.*)", english)
    opening, *sections = re.split(r"(?m)^(?=## )", lesson)
    sections = [section.partition(WORDS[lang]["start"])[0].rstrip() for section in sections]
    for tool in read_tools(chapter):
        sections[headings.index(tool["heading"])] += "\n\n" + write_practice(tool, lang)
    return "\n\n".join([opening.rstrip(), *sections]) + "\n"
