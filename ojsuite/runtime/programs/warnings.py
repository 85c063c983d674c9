"""Which of a compiler's warnings are about undefined behaviour."""

import re

UNDEFINED = (
    r"\[-W((maybe-)?uninitialized|format=?|return-type|sequence-point|unsequenced"
    r"|return-local-addr|aggressive-loop-optimizations)\]"
)
# scanf("%s", &text); %lld for an int64_t, which is as wide; and a main() with no type.
HARMLESS = (
    r"has type .char \(\*\)\[|type .long long (unsigned )?int.*has type.*\bu?int64_t"
    r"|.main. with no type|type defaults to"
)


def keep_undefined_behaviour(warnings: str) -> str:
    """Return those of the compiler's warnings that matter even when every case passes."""
    different = dict.fromkeys(warnings.splitlines())
    return "\n".join(w for w in different if re.search(UNDEFINED, w) and not re.search(HARMLESS, w))
