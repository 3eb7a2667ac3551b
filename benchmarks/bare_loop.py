"""The least that Python can spend on an attack: two d20s, a comparison and a damage die, in local variables.

It is the unit of the speed figures, which makes them much the same on any machine.
"""

import sys
from random import Random
from time import perf_counter


def duel(duels: int) -> int:
    """Play duels between two fighters of 40 HP, and count their attacks."""
    chance, attacks = Random(1).random, 0
    for _ in range(duels):
        striker, other, strikers_bonus, others_bonus = 40, 40, 5, 4
        while striker > 0:
            attacks += 1
            face = int(chance() * 20) + 1
            others_face = int(chance() * 20) + 1
            if face + strikers_bonus > others_face + others_bonus:
                wound = int(chance() * 8) + 1 + 2  # 1d8+2
                other -= wound * 2 if face == 20 else wound
            striker, other = other, striker
            strikers_bonus, others_bonus = others_bonus, strikers_bonus
    return attacks


def attack_rate(seconds: float) -> float:
    """Attacks a second, over about this long."""
    attacks, began = 0, perf_counter()
    while (taken := perf_counter() - began) < seconds:
        attacks += duel(2000)
    return attacks / taken


if __name__ == "__main__":
    print(f"{attack_rate(float(sys.argv[1]) if sys.argv[1:] else 2):,.0f} attacks a second")
