"""Fuzz the readers of records, layouts, studies and zips. It needs `pip install atheris`.

python -m tests.fuzz -max_total_time=300 CORPUS_FOLDER notebooks/games tests/formats/data
"""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["lucie_widget"]):
    import lucie_widget as lucie
    from lucie_widget.formats.record.records import dumps_all, loads_all
    from lucie_widget.storage.gathering import Gathered


def read(data):
    """Anything but a `ParseError` is a fault, and so is a game that is not written back whole."""
    with suppress(lucie.ParseError):
        record = lucie.loads(data).dumps()
        assert again(lucie.loads, record).dumps() == record
    with suppress(lucie.ParseError):
        study = dumps_all(loads_all(data))
        assert dumps_all(again(loads_all, study.encode())) == study
    if data.startswith(b"PK"):
        with suppress(lucie.LucieError):
            gathered = Gathered()
            gathered.add_upload("handed-in.zip", data)
            for file in gathered.files:
                file.games()


def again(reader, written):
    try:
        return reader(written)
    except lucie.ParseError as error:
        raise AssertionError(error) from None


if __name__ == "__main__":
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
