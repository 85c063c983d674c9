"""How much memory a compiled program takes as it is loaded, with its global arrays."""

import struct
from pathlib import Path

from ojsuite.core.saved import read_bytes

LOADED = 1  # the kind of an ELF segment


def image_kb(binary: Path) -> int:
    """Read it from the headers of a 64-bit ELF file or a Windows program. Any other has 0."""
    head = read_bytes(binary, 4096)
    if head.startswith(b"\x7fELF\2\1"):
        start, size, count = struct.unpack_from("<Q14xHH", head, 32)
        segments = (struct.unpack_from("<I36xQ", head, start + n * size) for n in range(count))
        return int(sum(length for kind, length in segments if kind == LOADED)) // 1024
    if head.startswith(b"MZ"):
        (start,) = struct.unpack_from("<I", head, 60)
        return int(struct.unpack_from("<I", head, start + 80)[0]) // 1024
    return 0
