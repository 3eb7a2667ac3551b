"""A real `kumite serve` behind nginx, with HTTPS, all on loopback."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.web.programs import free_port, listening, program
from tests.web.table import Table

NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    server {{
        listen 127.0.0.1:{outer} ssl;
        ssl_certificate cert.pem;
        ssl_certificate_key key.pem;
        location / {{
            proxy_pass http://127.0.0.1:{inner};
            {host}
        }}
    }}
}}
"""
CERTIFY = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem"


@pytest.fixture(params=["", "proxy_set_header Host $http_host;"], ids=["host replaced", "host passed on"])
def proxied(request, tmp_path):
    """A table, and the HTTPS address that it is reached at."""
    table, inner, outer = Table(tmp_path / "campaign"), free_port(), free_port()
    public = f"https://127.0.0.1:{outer}"
    subprocess.run([program("openssl"), *CERTIFY.split()], cwd=tmp_path, check=True, capture_output=True)
    (tmp_path / "nginx.conf").write_text(NGINX.format(inner=inner, outer=outer, host=request.param))
    kumite = [sys.executable, "-m", "kumite_app", "-C", table.folder, "serve"]
    with (
        listening([*kumite, f"--port={inner}", f"--public-url={public}"], inner),
        listening([program("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"], outer),
    ):
        yield table, public


def test_a_player_gets_a_link_posts_and_sees_the_round(proxied, visit):
    table, public = proxied
    table.store.links.revoke("Aiko")
    table.fight.post("Ren", "pass")
    moderator = visit(f"{public}{table.links['moderator']}links", ignore_https_errors=True)
    moderator.get_by_role("button", name="Make a link for everyone who has none").click()
    link = moderator.get_by_label("Link for Aiko", exact=True).input_value()
    assert link.startswith(f"{public}/play/")

    aiko = visit(link, ignore_https_errors=True)
    aiko.get_by_label(re.compile("actions for round")).fill("Wisp at Ren")
    expect(aiko.locator(".echo")).to_contain_text("of 10 AP")
    aiko.get_by_role("button", name="Send post for round 1").click()
    expect(aiko.get_by_role("button", name="Replace post for round 1")).to_be_visible()
    moderator.get_by_role("link", name="Table", exact=True).click()
    moderator.get_by_role("button", name="Resolve").click()

    expect(aiko.locator(".round")).to_contain_text("Wisp")
    for page in (aiko, moderator):
        assert page.url.startswith(f"{public}/")
