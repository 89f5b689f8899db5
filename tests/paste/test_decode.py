import gzip
import random

import pytest

from triage import InputError
from triage.paste.decode import LIMIT, decode, read_text

LOG = 'Traceback (most recent call last):\n  File "C:\\{}\\train.py", line 3, in <module>\nOSError: {}\n'


@pytest.mark.parametrize(
    ("encoding", "folder", "message"),
    [
        ("utf-8", "训练", "100%|██████████| “done”"),
        ("utf-8-sig", "训练", "café"),
        ("utf-16", "训练", "café"),
        ("utf-16-le", "work", "no byte order mark"),
        ("cp1252", "Données", "Le module spécifié est introuvable. Vérifiez le répertoire indiqué."),
        ("gbk", "学习资料", "页面文件太小，无法完成操作。找不到指定的模块。"),
        (
            "cp1251",
            "Проекты",
            "Не найден указанный модуль. Файл подкачки слишком мал для завершения операции.",
        ),
    ],
)
def test_text_survives_its_encoding(encoding, folder, message):
    text = LOG.format(folder, message)
    assert decode(text.encode(encoding)) == text


def test_noisy_utf8_is_not_taken_for_a_code_page():
    text = "│ ❱ 12 │   │   x = y │\n╭──────╮ ✓ ▒▒▒ \x1b[31m\n" * 30
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    "data",
    [random.Random(0).randbytes(2000), gzip.compress(b"log " * 900), bytes(512)],
    ids=["noise", "gzip", "zeros"],
)
def test_binary_is_refused(data):
    with pytest.raises(InputError, match="is binary"):
        decode(data)


def test_the_limit_is_named(tmp_path):
    path = tmp_path / "huge.log"
    path.write_bytes(b"a" * (LIMIT + 1))
    with pytest.raises(InputError, match=r"huge\.log is over the limit of 25 MB"):
        read_text(path)
