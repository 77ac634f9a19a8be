import ast
import tomllib
from pathlib import Path
from string import Formatter

import pytest

import tabouid
from tabouid.ui import i18n

TRANSLATED_ARGUMENTS = {"_": [0], "later": [0], "plural": [1, 2], "key": [2]}


def interface_texts():
    for path in Path(tabouid.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                for position in TRANSLATED_ARGUMENTS.get(node.func.id, ()):
                    for argument in node.args[position : position + 1]:
                        if isinstance(argument, ast.Constant) and argument.value:
                            yield argument.value


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_text_has_its_french():
    assert sorted(set(interface_texts()) - i18n.catalogue("fr").keys()) == []


def test_no_area_overrules_the_french_of_another():
    for file in (i18n.LOCALES / "fr").glob("*.toml"):
        assert tomllib.loads(file.read_text("utf-8")).items() <= i18n.catalogue("fr").items(), file.name


def test_no_translation_asks_for_a_value_that_is_not_given():
    for file in (i18n.LOCALES / "fr").glob("*.toml"):
        for english, french in tomllib.loads(file.read_text("utf-8")).items():
            assert placeholders(french) - {"n"} == placeholders(english) - {"n"}, english


@pytest.mark.parametrize(("system", "spoken"), [("fr_CA.UTF-8", "fr"), ("de_DE.UTF-8", "en"), ("C", "en")])
def test_the_system_language_is_the_default(monkeypatch, system, spoken):
    monkeypatch.setenv("LC_ALL", system)
    i18n.set_language(None)
    assert i18n.language() == spoken
