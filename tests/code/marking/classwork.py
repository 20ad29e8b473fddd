"""A class's work as it reaches a teacher."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from solver.code.judge.hand_in import HandIn, write_hand_in

LETTER = "def letter_value(letter):\n    return ord(letter) - 64\n"
PROGRAM = """\
names = sorted(open("names.txt").read().replace('"', "").split(","))
print(sum(place * sum(ord(c) - 64 for c in name) for place, name in enumerate(names, 1)))
"""
FROM_0 = PROGRAM.replace("names, 1", "names")


def hand_in(name, /, date="2027-01-14", puzzle="names", **code):
    return write_hand_in(HandIn(name, puzzle, code, date)).encode()


def zipped(files, method=ZIP_DEFLATED):
    packed = BytesIO()
    with ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()
