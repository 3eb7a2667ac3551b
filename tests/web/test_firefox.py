"""A player's main path in Debian's Firefox, which playwright can't drive."""

import json
import os

import pytest

pytest.importorskip("telnetlib", reason="Marionette's driver needs telnetlib, which Python 3.13 removed.")

from marionette_driver import By, Wait
from marionette_driver.errors import NoSuchElementException, StaleElementException, TimeoutException
from marionette_driver.geckoinstance import DesktopInstance, GeckoInstance
from marionette_driver.marionette import Marionette

from tests.web.programs import free_port, listening, program

# Mozilla's settings for automation switch off updates, telemetry and most other background connections.
AUTOMATED = GeckoInstance.required_prefs | DesktopInstance.desktop_prefs
QUIET = {name: "" if "server" in str(value) else value for name, value in AUTOMATED.items()} | {
    "app.normandy.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "messaging-system.rsexperimentloader.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}
# With the first, Firefox stops rather than connect to anything beyond this computer.
CONFINED = {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}


@pytest.fixture
def firefox(tmp_path_factory):
    profile, port = tmp_path_factory.mktemp("firefox"), free_port()
    settings = QUIET | {"marionette.port": port}
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program("firefox-esr"), "--headless", "--marionette", "--no-remote", "--profile", profile]
    with listening(command, port, env=os.environ | CONFINED | {"HOME": str(profile)}):
        driver = Marionette("127.0.0.1", port=port)
        driver.start_session()
        yield driver
        driver.delete_session()


def showing(firefox, selector, words):
    """The first such element to show these words, once there is one."""

    def find(_):
        return next((e for e in firefox.find_elements(By.CSS_SELECTOR, selector) if words in e.text), None)

    patience = Wait(firefox, 20, ignored_exceptions=(NoSuchElementException, StaleElementException))
    try:
        return patience.until(find)
    except TimeoutException:
        pytest.fail(f"No {selector} shows {words!r} in:\n{firefox.find_element(By.TAG_NAME, 'main').text}")


def test_a_player_posts_by_chips_sees_the_round_and_mends_a_typed_post(table, served, firefox):
    firefox.navigate(served(table)("Aiko"))
    showing(firefox, ".chips button", "Wisp").click()
    showing(firefox, "button.target", "Ren").click()
    showing(firefox, ".echo", "Wisp at Ren")
    showing(firefox, "button", "Send post for round 1").click()
    showing(firefox, "button", "Replace post for round 1")
    assert table.fight.progress().players["Aiko"].post.strip() == "Wisp at Ren"

    table.play_round()
    showing(firefox, ".round", "Wisp")
    box = firefox.find_element(By.CSS_SELECTOR, "textarea[name=text]")
    assert box.get_property("value") == ""
    box.send_keys("attack Rne")
    showing(firefox, ".echo", "Did you mean 'Ren'?")
    box.clear()
    box.send_keys("attack Ren")
    showing(firefox, ".echo", "basic strike at Ren")
    showing(firefox, "button", "Send post for round 2").click()
    showing(firefox, "button", "Replace post for round 2")
    assert table.fight.progress().players["Aiko"].post == "attack Ren"
