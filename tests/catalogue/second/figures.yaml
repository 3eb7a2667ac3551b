# A second set of invented entries, in other wordings. The figures are model-labelled.
jutsu/tallow_dart.txt: {name: Tallow Dart, rank: E, cp: 100, damage: 280, accuracy: -1, master: {cp: 125, damage: 350, accuracy: 0}}
jutsu/eel_lash.txt: {name: Eel Lash, rank: D, cp: 240, damage: 355, hits: 2, accuracy: 1, master: {cp: 300, damage: 300, hits: 3}}
jutsu/quarry_fist.txt: {name: Quarry Fist, rank: C, cp: 330, damage: 1050, accuracy: -2, master: {cp: 410, damage: 1310, accuracy: -1}}
jutsu/moth_lantern.txt: {name: Moth Lantern, rank: C, cp: 340, maintain: 170, damage: 320, accuracy: 1, master: {cp: 420, maintain: 210, damage: 400, accuracy: 2}}
jutsu/stitch_and_hush.txt: {name: Stitch and Hush, rank: C, cp: 450, heal: 620, master: {cp: 560, heal: 775}}
jutsu/slate_shutter.txt: {name: Slate Shutter, rank: C, cp: 430, maintain: 215, master: {cp: 540, maintain: 270}}
jutsu/magpie_volley.txt: {name: Magpie Volley, rank: B, cp: 510, damage: 260, hits: 5, accuracy: 1, master: {cp: 640, damage: 245}}
jutsu/thunder_tithe.txt: {name: Thunder Tithe, rank: A, cp: 2200, damage: 4350, master: {cp: 2750, damage: 5440}}
jutsu/tailwind_step.txt: {name: Tailwind Step, rank: D, cp: 200, maintain: 100, master: {cp: 250, maintain: 125}}
jutsu/tar_pit.txt: {name: Tar Pit, rank: B, cp: 700, maintain: 350, accuracy: -3, master: {cp: 880, maintain: 440, accuracy: -2}}
jutsu/willow_parting.txt: {name: Willow Parting, rank: D, cp: 185, damage: 540, master: {cp: 230, damage: 675, accuracy: 1}}
jutsu/leech_fog.txt: {name: Leech Fog, rank: B, cp: 780, damage: 900, accuracy: -1, master: {cp: 975, damage: 1125}}
jutsu/drumskin.txt: {name: Drumskin Nerves, rank: D, cp: 190, damage: 210, accuracy: -1, master: {cp: 235, damage: 265, accuracy: 0}}
jutsu/gull_shear.txt: {name: Gull Shear, rank: C, cp: 455, damage: 650, hits: 2, master: {cp: 570, damage: 810}}
sheets/kohaku.txt: {name: Tsurube Kohaku, rank: A, stats: {agility: 410, stamina: 400, ninjutsu: 520, taijutsu: 200, genjutsu: 210, chakra_control: 470}, class: {high: [ninjutsu], low: [melee, genjutsu]}}
sheets/renjiro.txt: {name: Renjiro of the Ferry, rank: B, stats: {agility: 420, stamina: 400, ninjutsu: 190, taijutsu: 450, genjutsu: 110, chakra_control: 280}, class: {high: [melee], low: [ninjutsu, genjutsu]}}
sheets/mio.txt: {name: Amagai Mio, rank: B, stats: {agility: 300, stamina: 320, ninjutsu: 350, taijutsu: 90, genjutsu: 420, chakra_control: 400}, class: {high: [genjutsu], low: [melee, ranged]}}
jutsu/ember_wheel.txt: {name: Ember Wheel, rank: C, cp: 400, damage: 880, master: {cp: 500, damage: 1100}}
jutsu/hail_of_pins.txt: {name: Hail of Pins, rank: B, cp: 560, damage: 190, hits: 6, accuracy: -1, master: {cp: 700, damage: 200, hits: 6}}
jutsu/slow_fuse.txt: {name: Slow Fuse, rank: D, cp: 260, damage: 150, master: {cp: 325, damage: 190}}
jutsu/well_water.txt: {name: Well Water, rank: D, cp: 280, heal: 400, master: {cp: 350, heal: 500}}
jutsu/triple_fang.txt: {name: Triple Fang, rank: C, cp: 310, damage: 330, hits: 3, accuracy: 1, master: {cp: 390, damage: 410, accuracy: 2}}
jutsu/grey_lullaby.txt: {name: Grey Lullaby, rank: B, cp: 480, maintain: 240, damage: 520, accuracy: 1, master: {cp: 600, maintain: 300, damage: 650, accuracy: 2}}
jutsu/anvil_drop.txt: {name: Anvil Drop, rank: A, cp: 1900, damage: 4100, accuracy: -2, master: {cp: 2400, damage: 5100, accuracy: -1}}
jutsu/reed_screen.txt: {name: Reed Screen, rank: E, cp: 120, maintain: 60, barrier: {hp: 380}, master: {cp: 150, maintain: 75, barrier: {hp: 475}}}
jutsu/wild_swing.txt: {name: Wild Swing, rank: E, cp: 80, damage: 330, master: {cp: 100, damage: 410}}
jutsu/static_net.txt: {name: Static Net, rank: C, cp: 420, damage: 610, targets: 2, accuracy: 1, master: {cp: 525, damage: 760}}
