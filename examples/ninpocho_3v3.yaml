# Five rounds of three against three, at dusk in a wood. Try --format bbcode, and --view moderator.
ruleset: ninpocho
seed: 7
scene: {cover: moderate, lighting: dim}
fighters:
  - name: Aiko
    team: Reed
    rank: B
    stats: &stats {agility: 160, stamina: 170, ninjutsu: 160, taijutsu: 160, genjutsu: 150, chakra_control: 160}
    class: {hp: 45, cp: 55, high: [ninjutsu], low: [melee, genjutsu], bonuses: [+5% Fire Damage, +1 Critical Range]}
    affinities: {fire: major}
    abilities: [Hearth Blood]
    techniques: [Cinder Dart (master), Kiln Breath, Straw Double, Kite Step]
  - name: Bo
    team: Reed
    rank: C
    stats: *stats
    armor: heavy
    techniques: [Close Wounds, Slate Dome, Root Shackle, Clay Hound]
  - name: Chiyo
    team: Reed
    rank: C
    stats: *stats
    weapons: [{name: Needles, type: thrown, effect: suppression, equipped: true}]
    items: [Nettle Oil, Snap Tag, Ration Pill]
  - name: Ren
    team: Flint
    rank: C
    stats: *stats
    armor: light
    weapons: [{name: Katana, type: slashing, effect: bleeding, augments: [Serrated Edge]}]
    abilities: [Heron Style]
    techniques: [Willow Cut, Heel Drop, Iron Breath]
  - name: Sumi
    team: Flint
    rank: C
    stats: *stats
    senses: {visual: knowledge}
    techniques: [Tilting Room, Wasp Choir, Mist Twins]
  - name: Taro
    team: Flint
    rank: C
    stats: *stats
    armor: no armor
    techniques: [Noon Lance, Razor Gust, Spark Volley]
    summoning: 1
    contracts:
      - name: Heron
        rank: C
        stats: {agility: 350, stamina: 350, ninjutsu: 350, taijutsu: 350, genjutsu: 350, chakra_control: 350}
        max: {hp: 5000, cp: 8000}
        affinities: {fire: major}
        techniques: [Razor Gust, Kiln Breath]
rounds:
  - Aiko: |
      1ap: Cinder Dart (overcharge) at Ren
      2ap: Kiln Breath
      - Aimed at Sumi and Taro
      If Ren attacks me with a melee taijutsu, then use Straw Double to avoid it
    Bo: [Clay Hound, "Hound: Maul at Taro"]
    Chiyo: [use Nettle Oil on Needles, stealth, attack Sumi, arm Snap Tag when hit]
    Ren: [draw Katana, enter Heron Style, Willow Cut at Aiko, combo Heel Drop at Aiko]
    Sumi: [Tilting Room (mental focus) at Aiko, Wasp Choir at Bo]
    Taro: [summon Heron, Noon Lance at Bo, "Heron: Razor Gust at Chiyo"]
  - Aiko: [Kite Step, Cinder Dart (split) at Ren and Taro]
    Bo: [Root Shackle at Ren, "Hound: Maul at Ren"]
    Chiyo: [called shot Taro hands, attack Taro, attack Taro]
    Ren: [Iron Breath, Willow Cut at Chiyo, called shot Chiyo arms]
    Sumi: [Mist Twins, "clone 1: attack Bo", "clone 2: attack Chiyo"]
    Taro: [Spark Volley at Aiko, Razor Gust at Aiko]
  - Aiko: [Kiln Breath (focus) at Sumi and Taro, "if I am targeted by ninjutsu, then clash with Kiln Breath"]
    Bo: [Close Wounds at Chiyo, Slate Dome at Chiyo]
    Chiyo: [use Ration Pill, rest 5]
    Ren: [Willow Cut at Chiyo, attack Chiyo]
    Sumi: [Wasp Choir at Aiko, defensive stance 2]
    Taro: [Noon Lance at Aiko, "Heron: Razor Gust at Bo"]
    moderator: damage Taro 200 --at 6 --why "a burning branch falls"
  - Aiko: [Kiln Breath at Ren and Taro, combo Cinder Dart at Taro, Cinder Dart at Taro]
    Bo: [Close Wounds at Chiyo, "Hound: Maul at Taro"]
    Chiyo: [stealth, attack Taro]
    Ren: [Willow Cut at Bo, Willow Cut at Bo]
    Sumi: [retreat, stealth]
    Taro: [Noon Lance at Chiyo, Razor Gust at Bo]
  - Aiko: [Kiln Breath at Ren and Taro, Kiln Breath at Ren and Taro]
    Bo: [Root Shackle at Ren]
    Chiyo: [attack Ren, attack Ren]
    Ren: [Willow Cut at Bo, "if my hp is below 25%, then retreat"]
    Taro: [rest]
