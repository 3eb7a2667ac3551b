"""A call's words and options, as the one line that the log keeps."""

from collections.abc import Mapping


def call_line(words: str, options: Mapping[str, str | None], secret: bool) -> str:
    # A double quote would end a value early.
    given = [f'--{name} "{value.replace(chr(34), chr(39))}"' for name, value in options.items() if value]
    # Last of all, no stray quote can take `--secret` into a value and so make the call public.
    return " ".join([words, *given, *["--secret"] * secret])
