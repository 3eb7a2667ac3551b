"""Drawing up a post: a fighter answers, gets free, buffs, finds their range and throws what hurts most."""

from kumite import Action, CostedRuleset, kept_actions
from kumite.hooks import forbid_action
from kumite_pow_agl import Attack, Fight, Fighter, Plan, TurnAction, hooks
from kumite_pow_agl.engine.places import square_distance
from kumite_pow_agl.engine.stats import TechniqueStatus
from kumite_pow_agl.tactics.genjutsu import plan_genjutsu
from kumite_pow_agl.tactics.guarding import plan_answers
from kumite_pow_agl.tactics.intents import Intent
from kumite_pow_agl.tactics.volleys import plan_attacks


def draw_up(fight: Fight, fighter: Fighter, intent: Intent) -> list[Action]:
    """The post that carries out as much of the intent as the fighter can pay for."""
    post = _planned(fight, fighter, intent)
    if fighter.hooked["forbid_action"]:
        return [action for action in post if not forbid_action(fight, fighter, action)]
    return post


def _planned(fight: Fight, fighter: Fighter, intent: Intent) -> list[Action]:
    actions = int(CostedRuleset.of(fight).available(fight, fighter, "actions"))
    plan = Plan(actions, fighter.pools["chakra"].now, choose_target(fight, fighter, intent.target))
    plan_answers(fight, fighter, plan, intent)
    plan.prepared = not intent.prepares
    hooks.plan_turn(fight, fighter, plan)
    aimed = [action for line in intent.lines for action in _plan_line(fight, fighter, plan, line)]
    if not (target := plan.target):
        return plan.post + aimed
    if intent.lead and not plan.rules_out(intent.lead):
        lead = Attack(fighter.name, (target.name,), intent.lead)
        if not lead.why_blocked(fight, fighter) and _reserve(fight, fighter, plan, lead):
            aimed.append(lead)
    elif intent.prepares and fighter.sheet.genjutsu:
        plan_genjutsu(fight, fighter, target, plan)
    if plan.actions or plan.prepared or aimed:
        plan_attacks(fight, fighter, target, plan, intent, aimed)
    return plan.post


def _plan_line(fight: Fight, fighter: Fighter, plan: Plan, line: str) -> list[Action]:
    """Add a line's actions, but return those aimed at the target, which wait until it is in range."""
    aimed: list[Action] = []
    for action in kept_actions(fight, fighter, line) or ():
        if isinstance(action, TurnAction) and action.technique and plan.would_lose_a_buff(action.technique):
            continue
        if not _is_in_force(fight, plan, action) and _reserve(fight, fighter, plan, action):
            (aimed if plan.target and plan.target.name in action.targets else plan.post).append(action)
    return aimed


def _is_in_force(fight: Fight, plan: Plan, action: Action) -> bool:
    """Whether it enters a buff that its bearer has, or is about to have."""
    if not (isinstance(action, TurnAction) and (buff := action.technique) and buff.kind == "buff"):
        return False
    planned = (each for each in plan.post if isinstance(each, TurnAction) and each.targets == action.targets)
    borne = fight.fighters[action.targets[0] if action.targets else action.actor].all(TechniqueStatus)
    techniques = [*(each.technique for each in planned), *(each.technique for each in borne)]
    return any(each and each.name == buff.name for each in techniques)


def _reserve(fight: Fight, fighter: Fighter, plan: Plan, action: Action) -> bool:
    """Set an action's price aside, if the plan can."""
    prices = CostedRuleset.of(fight).prices
    (actions,), (chakra,) = (prices(fight, fighter, [action], pool) for pool in ("actions", "chakra"))
    if affordable := plan.affords(int(actions), chakra):
        plan.actions, plan.chakra = plan.actions - int(actions), plan.chakra - chakra
    return affordable


def choose_target(fight: Fight, fighter: Fighter, wanted: str = "") -> Fighter | None:
    """The nearest enemy in sight. With no map, allies pair up, since two can throw more than six attacks."""
    if wanted and not ((enemy := fight.fighters[wanted]).out or hooks.cannot_be_seen(fight, enemy)):
        return enemy
    enemies = fight.enemies(fighter)
    if here := fighter.at:
        seen = (enemy for enemy in enemies if not hooks.cannot_be_seen(fight, enemy))
        return min(seen, key=lambda enemy: square_distance(here, enemy.at or here), default=None)
    first = fight.allies(fighter).index(fighter) // 2
    in_rotation = (enemies[(first + offset) % len(enemies)] for offset in range(len(enemies)))
    return next((enemy for enemy in in_rotation if not hooks.cannot_be_seen(fight, enemy)), None)
