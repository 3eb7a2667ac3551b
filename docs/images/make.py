"""Photograph the web table in Chromium.

python docs/images/make.py                    the pictures in this folder
python docs/images/make.py DIR [RULESET...]   every page, at two widths, in light and dark
"""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from kumite.loading.installed import load_ruleset
from kumite_app.files.encounter import demo_document
from kumite_app.store import Store
from kumite_app.store.new_campaign import make_campaign

SIZES = {"phone": (390, 844), "desktop": (1280, 905)}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """The moderator's link."""
    command = [sys.executable, "-m", "kumite_app", "-C", str(folder), "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def play_demo(store: Store, ruleset: str) -> tuple[str, str]:
    """Play the demo into its second round. Gives a fighter who has yet to post, and what they will."""
    demo = demo_document(load_ruleset(ruleset))
    fight = store.start_from("The Rope Bridge", Path(demo.file)).fight
    rounds = demo.data["rounds"]

    def words(name: str, number: int) -> str:
        post = rounds[min(number, len(rounds)) - 1].get(name) or "pass"
        return post if isinstance(post, str) else "\n".join(post)

    while (progress := fight.progress()).round == 1:
        for name in progress.missing:
            fight.post(name, words(name, 1), 1)
        fight.resolve()
    first, *others = progress.missing
    for name in others[:1]:
        fight.post(name, words(name, 2), 2)
    return first, words(first, 2)


@contextmanager
def opened(browser: Browser, url: str, size: str, scheme: str, typed: str = "") -> Iterator[Page]:
    width, height = SIZES[size]
    dark = scheme == "dark"
    with browser.new_page(
        viewport={"width": width, "height": height}, color_scheme="dark" if dark else "light"
    ) as page:
        page.goto(url)
        if typed:
            page.fill("textarea", typed)
            page.wait_for_selector(".echo > *")
        yield page


def every_page(browser: Browser, folder: Path, ruleset: str, out: Path) -> None:
    def photograph(name: str, url: str, typed: str = "") -> None:
        for size, scheme in product(SIZES, ("light", "dark")):
            with opened(browser, url, size, scheme, typed) as page:
                page.screenshot(path=out / f"{ruleset}-{name}-{size}-{scheme}.png", full_page=True)

    with serving(folder) as moderator:
        store, root = Store(folder), moderator.partition("moderate/")[0]
        photograph("welcome", root)
        photograph("first-steps", moderator)
        player, post = play_demo(store, ruleset)
        photograph("player", f"{root}play/{store.links.issue(player)}/", post)
        photograph("public", root)
        photograph("revoked", f"{root}play/revoked/")
        photograph("send", f"{root}play/{store.links.issue(player)}/send")
        for name in ("", "characters", "library", "start", "links", "downloads"):
            photograph(name or "moderator", moderator + name)


def for_the_docs(browser: Browser, folder: Path, ruleset: str, out: Path) -> None:
    with serving(folder) as moderator:
        store, root = Store(folder), moderator.partition("moderate/")[0]
        player, post = play_demo(store, ruleset)
        if ruleset == "ninpocho":
            with opened(browser, moderator, "desktop", "light") as page:
                page.screenshot(path=out / "moderator.png")
        else:
            with opened(browser, f"{root}play/{store.links.issue(player)}/", "desktop", "dark", post) as page:
                page.screenshot(path=out / "player.png")


def main(out: str | None = None, *rulesets: str) -> None:
    take, usual = every_page, ("ninpocho", "d20_rp", "pow_agl")
    if out is None:
        take, rulesets = for_the_docs, ("ninpocho", "pow_agl")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        for ruleset in rulesets or usual:
            with TemporaryDirectory() as temporary:
                folder = Path(temporary, "Hollow Pine")
                make_campaign(folder, ruleset)
                take(browser, folder, ruleset, Path(out) if out else Path(__file__).parent)


if __name__ == "__main__":
    main(*sys.argv[1:])
