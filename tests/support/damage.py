"""damage.py FOLDER FILE...: writes copies of each file with one header byte spoilt, or cut short."""

import re
import sys
from pathlib import Path

FATBIN_HEADERS = 96
ELF_HEADER = 64

folder = Path(sys.argv[1])
for path in map(Path, sys.argv[2:]):
    whole = path.read_bytes()
    places = set(range(ELF_HEADER))
    for found in re.finditer(b"\x50\xed\x55\xba", whole):
        places.update(range(found.start(), found.start() + FATBIN_HEADERS))
    for found in re.finditer(b"\x7fELF", whole):
        start = found.start()
        table = start + int.from_bytes(whole[start + 40 : start + 48], "little")
        count = int.from_bytes(whole[start + 60 : start + 62], "little")
        places.update(range(start, start + ELF_HEADER), range(table, table + 64 * count, 3))
    for place in sorted(place for place in places if place < len(whole)):
        for byte in b"\0", b"\xff":
            (folder / f"{path.name}-{place}-{byte[0]}").write_bytes(whole[:place] + byte + whole[place + 1 :])
        (folder / f"{path.name}-{place}-cut").write_bytes(whole[:place])
