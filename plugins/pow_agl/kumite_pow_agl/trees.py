"""Within a stacking tree only a stat's highest booster counts. Different trees add."""

from kumite import hook

SAME_TREE = {"standard": "standard jutsu", "jutsu": "standard jutsu", "style": "standard jutsu"}


@hook
def stacking_tree(tree: str) -> str:
    return SAME_TREE.get(tree, tree)
