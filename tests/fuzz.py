"""Fuzz both readers. It needs `pip install atheris`.

python -m tests.fuzz -max_total_time=300 CORPUS_FOLDER notebooks/games tests/formats/data
"""

import sys

import atheris

with atheris.instrument_imports(include=["lucie_widget"]):
    import lucie_widget as lucie


def read(data):
    """Anything but a `ParseError` is a fault, and so is a game that is not written back whole."""
    try:
        game = lucie.loads(data)
    except lucie.ParseError:
        return
    record = game.dumps()
    assert lucie.loads(record).dumps() == record


if __name__ == "__main__":
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
