# Invented entries that a hand-written sheet may name. A group's own entry of the same name wins.
techniques:
  Cinder Dart:
    kind: ninjutsu
    rank: E
    subtype: fire
    cp: 100
    damage: 285
    master: {cp: 120, damage: 355}
    specials:
      split: {cp: +20%, targets: 2}
  Spark Volley: {kind: ninjutsu, rank: E, subtype: lightning, cp: 100, hits: 3, damage: 95, accuracy: -1}
  Razor Gust: {kind: ninjutsu, rank: D, subtype: wind, cp: 200, damage: 620, damage_type: slashing}
  Mud Slick:
    {kind: ninjutsu, rank: D, subtype: earth, cp: 180, damage: 400,
     effects: [{chance: 40%, modifier: dodge, value: -2, lasts: 20s}]}
  Kiln Breath:
    {kind: ninjutsu, rank: C, subtype: fire, cp: 420, damage: 900, targets: area,
     effects: [{chance: 25%, drain: 120, lasts: 2 rounds}]}
  Thunder Knell:
    {kind: ninjutsu, rank: B, subtype: lightning, cp: 700, damage: 1700,
     effects: [{recoil: 150}, {check: ninjutsu, effects: [{status: stunned, lasts: 2s}]}]}
  Leech Mist: {kind: ninjutsu, rank: D, subtype: water, cp: 150, cp_damage: 400, alignment: spiritual}
  Noon Lance: {kind: ninjutsu, rank: C, cp: 400, damage: 950, alignment: holy}
  Slate Dome: {kind: ninjutsu, rank: D, subtype: earth, cp: 200, barrier: {hp: 900}}
  Root Shackle: {kind: ninjutsu, rank: C, subtype: earth, cp: 260, bind: {escape: 30}, lasts: 2 rounds}
  Straw Double: {kind: ninjutsu, rank: E, cp: 100, dodge: true, reflexive: true}
  Kite Step: {kind: ninjutsu, rank: D, subtype: wind, cp: 150, maintain: 60, effects: [{status: airborne}]}
  Coal Mantle:
    {kind: ninjutsu, rank: C, subtype: fire, cp: 300, maintain: 100,
     effects: [{counts_as: chakra armor}, {extra_damage: 120, type: elemental, only: melee}]}
  Frost Edge:
    {kind: ninjutsu, rank: D, subtype: water, cp: 150, maintain: 40,
     effects: [{weapon: {name: Icicle, type: piercing, effect: bleeding}}]}
  Mist Twins: {kind: ninjutsu, rank: C, subtype: water, cp: 400, effects: [{clone: 2, hp: 200, ap: 4, can: taijutsu}]}
  Clay Hound:
    {kind: ninjutsu, rank: C, subtype: earth, cp: 450, maintain: 100,
     effects: [{creation: Hound, hp: 900, ap: 4, actions: [Maul]}]}
  Maul: {kind: ninjutsu, rank: D, aim: melee, seals: 0, damage: 300}
  Ring of Pillars:
    {kind: ninjutsu, rank: B, subtype: earth, cp: 600, targets: 2, maintain: 150, effects: [{arena: true}]}
  Low Fog:
    {kind: ninjutsu, rank: C, subtype: water, cp: 300, lasts: 3 rounds, offensive: false,
     effects: [{terrain: ninjutsu}, {modifier: stealth, value: 2}]}
  Heel Drop: {kind: taijutsu, rank: D, subtype: unarmed, cp: 80, damage: 420}
  Willow Cut: {kind: taijutsu, rank: C, subtype: slashing, cp: 160, damage: 760, combo: unarmed}
  Pommel Crack:
    {kind: taijutsu, rank: D, subtype: bludgeoning, cp: 90, damage: 380, effects: [{chance: 20%, status: disarmed}]}
  Iron Breath: {kind: taijutsu, rank: D, cp: 100, effects: [{temporary: hp, amount: 400}]}
  Tilting Room:
    {kind: genjutsu, rank: C, subtype: visual, cp: 300, damage: 320, maintain: 80,
     effects: [{modifier: accuracy, value: -2}]}
  Wasp Choir: {kind: genjutsu, rank: D, subtype: audial, cp: 180, damage: 150, effects: [{drain: 100, lasts: 30s}]}
  Close Wounds: {kind: medical, rank: C, cp: 300, heal: 900, effects: [{chance: 40%, cure: bleeding}]}
  Nettle Rain:
    {kind: ninjutsu, rank: D, cp: 220, hits: 3, damage: 170,
     defines: {Sting: {stacks: 3, lasts: 1 round, effects: [{modifier: dodge, value: -1}]}},
     effects: [{when: each hit, needs: 2, apply: Sting}, {when: each hit, chance: 10%, this_hit: +10%}]}
  Hobbling Dart: {kind: ninjutsu, rank: D, cp: 200, damage: 400, effects: [{chance: 10%, called_shot: legs}]}
  Clear Spring: {kind: medical, rank: D, cp: 200, effects: [{dispel: 1}]}
  Coiled Guard:
    {kind: taijutsu, rank: D, cp: 150, maintain: 60,
     effects: [{when: I dodge, post: attack attacker, uses: 1 per round}, {when: I take a critical, end: true}]}
  Damp Tinder: {kind: ninjutsu, rank: D, subtype: water, cp: 200, effects: [{forbid: fire, lasts: 1 round}]}
  Shoulder In: {kind: taijutsu, rank: E, cp: 80, reflexive: true, effects: [{cover: 50%, ends: I am attacked}]}
  Warm Poultice:
    {kind: medical, rank: D, cp: 200, heal: 400,
     effects: [{action: Press Poultice, by: user, cost: {ap: 1, cp: 80}, ends: a round ends, effects: [{heal: 150}]}]}
  Strange Bargain: {kind: ninjutsu, rank: C, cp: 300, manual: true, description: The moderator says what it does.}
abilities:
  Called Shot: {description: A called shot can break a limb.}
  Quickdraw: {description: Drawing a weapon is free (ours).}
  Hearth Blood: {source: bloodline, effects: [{modifier: damage, value: 2.5%, only: fire}]}
  Deep Well: {effects: [{regain: 2%, pool: cp}]}
  Quick Learner: {effects: [{when: I am hit, adapt: dodge, value: 1, to: technique, stacks: 2}]}
  Last Gasp: {effects: [{when: I would be knocked out, survive: 1, uses: 1 per battle}]}
  Thick Blood: {source: bloodline, effects: [{immune: poisoned}]}
  Second Look: {effects: [{when: I miss, reroll: attack, uses: 1 per battle}]}
  Backswing: {effects: [{when: I land a critical, free_attack: 25%}]}
  Grave Born: {source: bloodline, effects: [{alignment: cursed}]}
  Shinobi 101: {name_only: true, reminders: Its chosen effect is not known. Import the forum's own text of it.}
  Bolt Thrower: {effects: [{swap: lightning, accuracy: ranged}]}
  Heron Style:
    {style: physical, requires: slashing, effects: [{modifier: damage, value: 10%}, {modifier: dodge, value: -1}]}
items:
  Ration Pill: {type: consumable, uses: 2, heal: 400}
  Flash Pellet: {type: consumable, effects: [{modifier: accuracy, value: -2, lasts: 10s}]}
  Spotting Glass: {type: gear, targetable: true, effects: [{modifier: awareness, value: 2}]}
  Serrated Edge: {type: augment, effects: [{modifier: bleeding_chance, value: 10%}]}
  Nettle Oil: {type: poison, poison: injury, uses: 2, lasts: 3 rounds, effects: [{drain: 2%}]}
  Poppy Smoke: {type: poison, poison: inhaled, instant: true, lasts: 1 round, effects: [{modifier: max_ap, value: -2}]}
  Snap Tag: {type: trap, damage: 500, damage_type: elemental}
