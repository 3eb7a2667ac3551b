from tests.web.table import words


def test_an_unplayed_post_is_shown_as_text_to_its_poster_and_the_moderator_alone(table):
    table.post("Aiko", "attack Ren\n- by the <em>old mill")
    table.moderate("leave", fighter="Aiko")
    for reader in ("Aiko", "moderator"):
        page = table.open(reader)
        assert "was not played: Aiko left the fight" in words(page)
        assert "&lt;em&gt;old mill" in page.text
        assert "<em>old mill" not in page.text
    assert "old mill" not in table.open("Ren").text
