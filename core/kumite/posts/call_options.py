"""The options that end a call, such as `--why TEXT` and `--secret`."""

import re
from collections.abc import Mapping

from kumite import limits
from kumite.refusals import Refusal
from kumite.words import choose, nearest, tidy

_OPTION = r"""(?:^| )--(\w+)(?:[ =]("[^"]*"(?= --|$)|'[^']*'(?= --|$)|(?!--).*?(?= --\w|$)))?"""
_NAMES = ("why", "secret", "at", "before", "for", "by", "on", "landing")
_DASH = r"[-\u2010-\u2015\u2212\ufe58\ufe63\uff0d]"
_DASHED = rf"(\w?)(?<!{_DASH})({_DASH}+)( ?)(?=([^\W\d_]+)(?!\w)(\W*$| --)?)"


def split_options(text: str) -> tuple[str, dict[str, str]]:
    """A call's own words, and its options by name."""
    options: dict[str, str] = {}
    for typed, value in re.findall(_OPTION, text):
        name = choose(typed, _NAMES, "option")
        if bool(value) == (name == "secret"):
            raise Refusal(f"--{name} {'takes no' if value else 'needs a'} value.", "Put options last.")
        options[name] = unquoted(value)
    return re.sub(_OPTION, "", text).strip(), options


def call_line(words: str, options: Mapping[str, str | None], secret: bool) -> str:
    """A call's words and options as one line, which `split_options` takes apart again."""
    # A double quote would end a value early.
    given = [f'--{name} "{value.replace(chr(34), chr(39))}"' for name, value in options.items() if value]
    # Last of all, no stray quote can take `--secret` into a value and so make the call public.
    return " ".join([words, *given, *["--secret"] * secret])


def unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" else text


def refuse_stray_options(typed: str) -> None:
    """Stop a mistyped option from being published as text. Only new calls are checked, never stored ones."""
    if len(typed) > limits.POST_CHARACTERS:
        raise Refusal(f"A call is limited to {limits.POST_CHARACTERS:,} characters.")
    # Tidying drops invisible characters, but also hides which dash was typed.
    for text in (" ".join(typed.split()), tidy(typed)):
        parts = [re.sub(_OPTION, "", text), *(value for _, value in re.findall(_OPTION, text))]
        for found in (found for part in parts for found in re.finditer(_DASHED, part)):
            joined, dashes, gap, word, last = found.groups()
            if (joined and dashes == "-" and not gap) or (gap and last is None):
                continue  # A hyphen, or a dash within a sentence.
            if meant := _option_like(word.casefold(), loose=not (joined or gap)):
                raise Refusal(
                    f"'{dashes}{gap}{word}' looks like an option but would be shown as text, "
                    "so no call was made.",
                    f"Write --{meant} with two plain hyphens, last and outside any quotes, or drop the dash.",
                )


def _option_like(word: str, loose: bool) -> str | None:
    if nearest(word, ("secret", "private", "hidden"), cutoff=0.8 - 0.1 * loose):
        return "secret"
    starts = (name for name in _NAMES if name.startswith(word))
    return next(starts, "secret" if word in ("hide", "gm", "mod") else None) if loose else None
