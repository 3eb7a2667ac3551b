from kumite_app.store.backups import back_up, restore
from tests.web.table import words


def test_a_running_table_shows_nothing_that_a_restore_discarded(table):
    back_up(table.folder, backup := table.folder / "backup.db")
    table.fight.call("note The bridge burns.")
    before = table.open("public")
    assert "The bridge burns." in words(before)
    restore(table.folder, backup)
    table.fight.call("note The bridge holds.")
    after = words(table.open("public", headers={"If-None-Match": before.headers["ETag"]}))
    assert "The bridge holds." in after
    assert "The bridge burns." not in after
