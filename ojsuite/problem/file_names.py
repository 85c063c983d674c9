"""Names that every system can give a file."""

import re


def is_reserved(name: str) -> bool:
    """Does Windows keep this file name for a device? We create none such, on any system."""
    device = r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?"
    return bool(re.fullmatch(device, name, re.IGNORECASE | re.DOTALL))


def is_plain_name(name: str) -> bool:
    """Is it the name of one file, that any system can create?"""
    allowed = re.fullmatch(r'[^<>:"/\\|?*\x00-\x1f]{1,255}(?<![. ])', name)
    return bool(allowed) and not is_reserved(name)
