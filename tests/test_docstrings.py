"""Every public name answers `help()`, with an example that runs."""

import doctest

import pytest

import lucie_widget as lucie

# VARIANTS is a built-in mapping, which can carry no docstring, so the package's own has it.
DOCUMENTED = {name: getattr(lucie, name) for name in lucie.__all__} | {"VARIANTS": lucie}


@pytest.mark.parametrize("name", DOCUMENTED)
def test_a_public_name_has_an_example_that_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    finder, runner = doctest.DocTestFinder(), doctest.DocTestRunner()
    own, *members = finder.find(DOCUMENTED[name], name, module=False, globs={"lucie": lucie})
    assert own.name == name
    assert any(name in it.source or name in it.want for it in own.examples)
    examples = [own] if name == "VARIANTS" else [own, *members]
    assert sum(runner.run(example).failed for example in examples) == 0
