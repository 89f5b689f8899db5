import pytest

import triage
from triage.render.terminal import report_lines


def shown(text):
    return [line for _, line in report_lines(triage.diagnose(text))]


def stack(file, error="ValueError: no"):
    return f'Traceback (most recent call last):\n  File "{file}", line 7, in dump\n    go()\n{error}\n'


@pytest.mark.parametrize(
    ("file", "short"),
    [
        ("/opt/conda/envs/rl/lib/python3.10/json/tool.py", "json/tool.py"),
        (r"C:\Users\user\AppData\Local\Programs\Python\Python311\Lib\json\tool.py", r"json\tool.py"),
        (r"D:\miniconda3\envs\rl\lib\runpy.py", "runpy.py"),
        (r"D:\work\agent\lib\buffer.py", r"D:\work\agent\lib\buffer.py"),
    ],
)
def test_the_standard_library_is_shown_without_its_folder(file, short):
    assert f"    {short}:7 in dump" in shown(stack(file))


def test_a_long_error_and_a_long_fact_wrap_between_words(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    lines = shown("OS: Ubuntu 22.04 in Docker on WSL2\n" + stack("a.py", "ValueError: " + "too many " * 12))
    assert max(map(len, lines)) <= 40
    assert " ".join(lines).split().count("many") == 12
