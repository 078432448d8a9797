import nbformat
from nbclient import NotebookClient

from lucie_widget.course import lessons
from tests.course.lessons import named


def test_a_lesson_downloaded_from_the_trainer_runs_in_an_empty_folder(tmp_path):
    name = named("03")
    (tmp_path / name).write_text(lessons.on_its_own(name), encoding="utf-8")
    notebook = nbformat.read(tmp_path / name, as_version=4)
    nbformat.validate(notebook)
    NotebookClient(notebook, resources={"metadata": {"path": str(tmp_path)}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert "The lock: a study" in str(outputs)
    assert [output for output in outputs if output.get("name") == "stderr"] == []
