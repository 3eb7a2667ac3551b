"""Exports and backups, downloaded from the table."""

from kumite_app.store.backups import restore
from tests.web.table import FIGHT


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).click()
    return started.value


def test_each_export_is_that_of_the_fight_beside_it(table, served, visit):
    table.play_round(Aiko="attack Ren")
    table.store.start("Later", [["Aiko"], ["Ren"]])
    page = visit(served(table)("moderator"))
    page.get_by_role("link", name="Downloads").click()
    for viewer, words in (("public", "Public"), ("moderator", "Moderator's")):
        file = download(page, f"{words} export of {FIGHT}")
        assert file.suggested_filename == f"{FIGHT}-{viewer}.yaml"
        assert file.path().read_text() == table.fight.export(viewer) + "\n"


def test_a_downloaded_backup_restores(table, served, visit):
    table.play_round()
    file = download(visit(served(table)("moderator", "downloads")), "Download a backup")
    table.play_round()
    restore(table.folder, file.path())
    assert table.store.fight().progress().round == 2


def test_a_players_link_downloads_nothing(table):
    forged = table.links["Aiko"].replace("play", "moderate")
    for path in ("downloads/backup", f"downloads/export?fight={FIGHT}&view=moderator"):
        assert table.open("moderator", path).status_code == 200
        assert table.open("Aiko", path).status_code == table.client.get(forged + path).status_code == 404
