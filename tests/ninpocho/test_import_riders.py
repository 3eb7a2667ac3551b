"""Sentences that become triggers, conditions, exceptions and named effects. Each draft must also load."""

import pytest

from tests.ninpocho.dojo import dojo, hurt, jutsu, mod
from tests.ninpocho.drafting import drafted, loaded


def ability(text):
    draft = drafted(f"Gift\n{text}", "ability")
    loaded("ability", draft)
    return {key: value for key, value in draft.items() if key != "name"}


def technique(rank_1, *notes, cost="100 CP"):
    lines = "".join(f"\n- {note}" for note in notes)
    draft = drafted(f"Art\nC-Rank Wind Ninjutsu\nRank 1: {rank_1}\nCost: {cost}\nNotes:{lines}")
    loaded("technique", draft)
    return draft


def only_if(condition, *effects):
    return [{"if": condition} | each for each in effects]


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("The user may use two extra activated auto-dodges each round.", [mod("auto_dodges", 2)]),
        ("Allows 2 activated auto dodges per round instead of one.", [mod("auto_dodges", 1)]),
        ("The first 2 AP of each round take no time.", [mod("head_start", 2)]),
        ("Your first .5 AP is modded at 0 timing.", [mod("head_start", 0.5)]),
        ("Special Actions only add 75% of their usual extra CP.", [mod("special_cost", "-25%")]),
        ("Only half the extra CP cost of a special action is paid.", [mod("special_cost", "-50%")]),
        ("In Defensive Stance, each +2 dodge costs -2 accuracy.", [mod("stance_dodge", 1)]),
        (
            "Defensive mode gives +1 dodge for just -1 accuracy.\n- At most 4 points can be traded this way.",
            [mod("stance_cost", -1), mod("stance_steps", 2)],
        ),
        ("Below 40% HP, the user has +2 dodge.", only_if("my hp is below 40%", mod("dodge", 2))),
        ("+10% damage while your HP is under 25%.", only_if("my hp is below 25%", mod("damage", "+10%"))),
        (
            "While in Defensive Stance, you gain +1 saves.",
            only_if("I have defensive stance", mod("genjutsu_save", 1)),
        ),
        ("The user has +1 accuracy while bleeding.", only_if("I am bleeding", mod("accuracy", 1))),
        (
            "For each 20% of max HP lost, the user gains +4% damage.",
            [mod("damage", "+4% per 20% of my missing hp")],
        ),
        (
            "For every 10% of your health that is missing, dodge goes up by 1 (max +3).",
            [mod("dodge", "1 per 10% of my missing hp up to 3")],
        ),
        (
            "Whenever the user is hit, they gain +1 dodge for 2 rounds.",
            [mod("dodge", 1, when="I am hit", lasts="2 rounds")],
        ),
        (
            "After dodging, you get +3% damage for the rest of the fight, stacking up to five times.",
            [mod("damage", "+3%", when="I dodge", stacks=5)],
        ),
    ],
)
def test_an_abilitys_sentence_is_played_whole(text, effects):
    assert ability(f"- {text}") == {"effects": effects}


@pytest.mark.parametrize(
    "text",
    [
        "Gets a second activated auto-dodge every round, if unarmed.",
        "The first 2 AP of the battle take no time.",
        "At most 4 points can be traded this way.",
        "Below 40% HP, the user has +2 dodge and glows red.",
        "Below 40% HP, the target has -2 dodge.",
        "While bleeding, the user has +2 dodge for 2 rounds.",
        "For each 20% of max HP lost, the user gains +4% damage and +1 dodge, up to +12%.",
        "Whenever the user is hit, they gain +1 dodge.",
        "Whenever the user is hit by fire, they gain +1 dodge for 2 rounds.",
        "Every critical hit you take, you gain +1 dodge for 2 rounds.",
    ],
)
def test_a_sentence_that_says_more_or_less_stays_a_reminder(text):
    assert list(ability(f"- {text}")) == ["reminders"]


@pytest.mark.parametrize(
    ("cost", "cp"),
    [("The cost of the dodged jutsu plus 10%", "110%"), ("50% of the dodged attack's CP cost", "50%")],
)
@pytest.mark.parametrize(
    "reach", ["Can dodge jutsu of up to B-Rank.", "Avoids any jutsu of B rank or lower."]
)
def test_a_substitution_has_a_reach_and_a_relative_cost(reach, cost, cp):
    draft = technique(reach, "Reflexive.", cost=cost)
    assert (draft["if"], draft["cp"]) == ("incoming rank at most B", f"{cp} of incoming cp")
    assert "reminders" not in draft


@pytest.mark.parametrize(
    ("note", "fields"),
    [
        ("Requires a Spare Log in your inventory.", {"if": "I carry Spare Log"}),
        ("Needs a Decoy in the inventory or an active clone.", {"if": "I carry Decoy or I have clones"}),
        ("Has a 2 round cooldown.", {"cooldown": "2 round"}),
        ("It takes 20 seconds to recharge.", {"cooldown": "20 seconds"}),
        ("Also works against basic attacks.", {}),
        ("All hits of a multi-hit attack are avoided.", {}),
        ("Doesn't work against genjutsu or sneak attacks.", {}),
        ("Cannot be used while bound.", {}),
    ],
)
def test_a_substitutions_note_is_played(note, fields):
    plain = technique("Auto-dodges one attack.", "Reflexive.")
    assert technique("Auto-dodges one attack.", "Reflexive.", note) == plain | fields


@pytest.mark.parametrize("note", ["Cannot be used while bound.", "Bound targets cannot move or dodge."])
def test_what_goes_without_saying_for_one_kind_is_a_reminder_on_another(note):
    assert technique("Deals 300 damage.", note)["reminders"] == [note]


@pytest.mark.parametrize(
    ("rank_1", "note"),
    [
        ("Binds one target.", "Bound targets cannot move or dodge."),
        ("Binds one target.", "While bound, the victim can't dodge."),
        (
            "Deals 90 damage. Another genjutsu can be chained.",
            "The second jutsu need not have the same sense.",
        ),
    ],
)
def test_a_usual_rule_is_no_reminder(rank_1, note):
    assert "reminders" not in technique(rank_1, note)


@pytest.mark.parametrize(
    ("rank_1", "notes", "use", "definition"),
    [
        (
            "Deals 300 damage and has a 30% chance to inflict 'Soak'.",
            ["Targets under 'Soak' have -1 dodge for 2 rounds.", "'Soak' stacks up to two times."],
            {"chance": "30%"},
            {"lasts": "2 rounds", "stacks": 2, "effects": [mod("dodge", -1)]},
        ),
        (
            "Hits 5 times for 60 damage each.",
            [
                "If 4 or more hits connect, the enemy is 'soaked'.",
                "A victim with 'Soak' takes +5% damage for 10 seconds.",
            ],
            {"when": "each hit", "needs": 4},
            {"lasts": "10 seconds", "effects": [mod("damage_taken", "+5%")]},
        ),
        (
            "Deals 300 damage. 12% of the time, 'Soak' is applied.",
            ["If 'Soak' procs, the hit deals +10% damage and the target gains a rank of bleeding."],
            {"when": "each hit", "chance": "12%"},
            {"effects": [{"this_hit": "+10%"}, {"status": "bleeding"}]},
        ),
    ],
)
def test_a_named_effect_is_defined_and_inflicted(rank_1, notes, use, definition):
    draft = technique(rank_1, *notes)
    assert (draft["effects"], draft["defines"]) == ([{"apply": "Soak"} | use], {"Soak": definition})
    assert "reminders" not in draft


@pytest.mark.parametrize(
    ("rank_1", "note"),
    [
        ("Deals 300 damage and has a 30% chance to inflict 'Soak'.", "'Soak' is very wet."),
        ("Deals 300 damage.", "Targets under 'Soak' have -1 dodge for 2 rounds."),
        (
            "Hits 3 times for 90 damage each. 30% chance of 'Soak'.",
            "Targets under 'Soak' have -1 dodge for 2 rounds.",
        ),
    ],
)
def test_a_named_effect_that_is_half_told_stays_a_reminder(rank_1, note):
    draft = technique(rank_1, note)
    assert not draft.keys() & {"effects", "defines"}
    assert note in draft["reminders"]


def test_an_imported_named_effect_changes_the_fight():
    draft = technique(
        "Deals 300 damage. 100% chance of 'Soak'.", "Each hit with 'Soak' gains +10% base damage."
    )
    assert hurt(loaded("technique", draft).play(Aiko="Art at Ren")) == 330


@pytest.mark.parametrize(
    "weakness", ["The wolf takes +15% damage from Fire.", "Fire ninjutsu deal +15% damage to the wolf."]
)
def test_a_creation_has_its_own_secondaries_aim_and_weakness(weakness):
    rank_1 = (
        "Summons a wolf with 900 HP, whose secondaries are the user's -2. It can spend 2 AP "
        "on a claw for 90 damage."
    )
    draft = technique(rank_1, "Its claw is made using melee accuracy.", weakness)
    (wolf,) = draft["effects"]
    assert (wolf["secondaries"], wolf["actions"][0]["aim"]) == (-2, "melee")
    assert wolf["abilities"][0]["effects"] == [mod("damage_taken", "+15%", only="fire")]
    assert "reminders" not in draft


@pytest.mark.parametrize(
    "lines",
    [
        (
            "At the start of the battle, pick an opponent.",
            "You gain +1 accuracy against your quarry.",
            "Against anyone else, you have -2 dodge.",
            "Another quarry can only be picked once the first is defeated.",
            "If you attack anyone else, this ability ends for the rest of the fight.",
        ),
        (
            "Mark one enemy when the fight begins.",
            "Against the mark the user has +1 accuracy.",
            "The user suffers -2 evasion against all other enemies.",
            "A new mark may be chosen after the old one is knocked out.",
            "As soon as the user attacks another enemy it is lost until the battle ends.",
        ),
    ],
)
def test_a_rival_is_chosen_and_its_bonuses_depend_on_them(lines):
    assert ability("\n".join(f"- {line}" for line in lines)) == {
        "choose": {"rival": "enemy"},
        "final_choice": True,
        "effects": [
            *only_if("target is rival", mod("accuracy", 1)),
            *only_if("attacker is not rival", mod("dodge", -2)),
            {"when": "I hit or I miss", "if": "target is enemy and target is not rival", "end": True},
        ],
    }


def test_with_no_rival_named_a_bonus_against_them_is_a_reminder():
    assert list(ability("- Against them the user has +2 accuracy.")) == ["reminders"]


@pytest.mark.parametrize(
    "text",
    [
        "Anyone healed by the user regains 10% of the amount healed each round for 2 rounds.",
        "Whoever is healed by you keeps healing for two rounds at 10% of the HP healed.",
    ],
)
def test_a_patient_keeps_mending(text):
    mending = {"when": "I heal someone", "on": "target", "regain": "10% of hp healed", "lasts": "2 rounds"}
    assert ability(f"- {text}\n- It stacks with other heals over time.") == {"effects": [mending]}


@pytest.mark.parametrize(
    ("text", "when"),
    [
        ("Whenever the user lands a crit, a bell rings.", "I land a critical"),
        ("Any attack that causes bleeding rings a bell.", "I inflict bleeding"),
        ("After healing an ally, a bell rings.", "I heal someone"),
        ("At the end of each round, a bell rings.", "a round ends"),
    ],
)
def test_a_line_about_the_same_thing_comes_up_at_the_same_moment(text, when):
    draft = ability(f"- {text}\n- The gift is loud.\n- Cats dislike the user.")
    same = [{"when": when, "text": each} for each in (text, "The gift is loud.")]
    assert draft == {"reminders": [*same, "Cats dislike the user."]}


def test_a_new_mending_replaces_the_last():
    text = "Anyone healed by the user regains 10% of the amount healed each round for 3 rounds."
    gift = drafted(f"Gift\n- {text}\n- A new mending replaces the old one.", "ability")
    assert "reminders" not in gift
    table = dojo({"abilities": [gift]}, Mend=jutsu("medical", heal=200), Slam=jutsu(damage=1000))
    before = hurt(table.play(Ren="Slam at Aiko").play(Aiko=["Mend at Aiko", "Mend at Aiko"]), "Aiko")
    assert before - hurt(table.play(), "Aiko") == 20


@pytest.mark.parametrize(
    "text",
    [
        "Each time an opponent reuses a jutsu, you gain +2 Dodge/Save against it.",
        "When the foe repeats a technique, the user gets +2 on dodging or resisting it.",
    ],
)
def test_a_bonus_against_a_repeated_technique_needs_its_limit(text):
    assert list(ability(f"- {text}")) == ["reminders"]
    shared = {"when": "I am attacked", "if": "incoming is jutsu", "value": 2, "stacks": 2}
    effects = [shared | {"adapt": number} for number in ("dodge", "genjutsu_save")]
    assert ability(f"- {text} Stacks up to twice. Basic strikes don't count.") == {"effects": effects}
