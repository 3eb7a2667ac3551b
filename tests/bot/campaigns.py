"""A campaign whose file names a server of the stand-in's."""

from kumite_app.store import Store
from kumite_app.store.new_campaign import make_campaign


def campaign_in(server, folder, *moderators, ruleset="ninpocho"):
    """The store of a new campaign, with the example characters. Moderators are roles or users."""
    make_campaign(folder, ruleset)
    with (folder / "campaign.yaml").open("a", encoding="utf-8") as file:
        file.write(f"discord: {{server: {server.id}, moderators: {[each.id for each in moderators]}}}\n")
    return Store(folder)
