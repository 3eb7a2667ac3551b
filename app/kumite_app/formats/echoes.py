"""A post's echo, in words."""

from kumite_app.store import Echo

NOT_YET_SENT = "Understood, but not yet sent:"
REPLACES = "It replaces the earlier post."


def echo_title(echo: Echo) -> str:
    summary = f" ({echo.summary})" if echo.summary else ""
    return f"{echo.fighter}, round {echo.round}{summary}:"


def echo_lines(echo: Echo) -> list[str]:
    numbered = [f"{number}. {action}" for number, action in enumerate(echo.actions, 1)]
    return [*(numbered or ["pass"]), *echo.remarks]


def post_is_in(echo: Echo) -> str:
    return f"{echo.fighter}'s post for round {echo.round} is in."
