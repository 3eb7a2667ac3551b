"""The two pools, and the numbers that set their sizes."""

from kumite import Gauge, Quantity

MAX_HP = Quantity("max_hp", "Level + CON + the rank's bonus.", "down", least=1, tags=())
MAX_CHAKRA = Quantity(
    "max_chakra", "Level + CON + the higher of WIS and INT + bloodline.", "down", least=0, tags=()
)
gauges = (Gauge("hp", "HP", MAX_HP), Gauge("chakra", "Chakra", MAX_CHAKRA))
