"""The machine's locale does not reach a program."""

import subprocess
from pathlib import Path

import pytest
from helpers import JAVA_MARKS, posix, result, write

pytestmark = posix
JAVA = """public class Main { public static void main(String[] a) {
    System.out.printf("%.2f%n", new java.util.Scanner(System.in).nextDouble()); } }"""


def in_locale(name):
    """The environment of a locale, which is built here as few machines have it."""
    if not Path("/usr/share/i18n/locales/de_DE").exists():
        pytest.skip("needs the sources of the locales")
    territory, charset = name.split(".")
    subprocess.run(["localedef", "-i", territory, "-f", charset, f"./{name}"], check=True)
    return {"LOCPATH": str(Path.cwd()), "LC_ALL": name}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("locale", "name", "source", "text"),
    [
        ("zh_CN.GBK", "a.py", "print(input()[:3])", "你好吗\n"),
        pytest.param("de_DE.UTF-8", "a.java", JAVA, "1.25\n", marks=JAVA_MARKS),
    ],
)
def test_a_right_program_passes_in_any_locale(locale, name, source, text):
    write({"t/1.in": text, "t/1.out": text, name: source})
    assert (
        result("t", name, "--time-limit", 5, "--lang", "en", **in_locale(locale))["verdict"] == "AC"
    )


@pytest.mark.slow
def test_forked_scripts_read_utf8_in_any_locale():
    checker = "def check(given, output, answer): return None if open(__file__).read()[-1] == '好' else 'GBK'"
    write({"t/1.in": "", "t/1.out": "", "t/spec.py": f"{checker}  #好", "a.py": ""})
    assert result("t", "a.py", **in_locale("zh_CN.GBK"))["verdict"] == "AC"
