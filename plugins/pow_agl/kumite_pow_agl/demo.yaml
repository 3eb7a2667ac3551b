# A duel on a map. There are no dice: each turn answers what is incoming, then attacks.
ruleset: pow_agl
fighters:
  - name: Aiko
    stats: {pow: 23, agl: 18, sol: 20}  # SOL lengthens Ninjutsu: 20 SOL adds 40%.
    chakra: 150
    at: [0, 0]                          # In metres. Leave it off every sheet to play without a map.
    techniques: [Cinder Javelin, Bramble Snare, Reed Step]
  - name: Ren
    stats: {pow: 18, agl: 15, sol: 10}
    chakra: 60
    at: [24, 7]
    techniques: [Anvil Palm, Boulder Stance, Skipping Blade]
rounds:
  - Aiko:
      - Cinder Javelin at Ren
      - Cinder Javelin at Ren
    Ren:
      - block 1 with Anvil Palm         # Incoming attacks are numbered, and answers come first.
      - block 2
      - move toward Aiko                # The first move of a turn is free.
      - move toward Aiko
      - Anvil Palm at Aiko
  - Aiko:
      - dodge away from Ren             # A dodge may shift you half a move.
      - Bramble Snare at Ren
      - Cinder Javelin at Ren
    Ren:
      - block 2 with Anvil Palm
      - block 1
      - Boulder Stance
      - Skipping Blade at Aiko
  - Aiko:
      - block 1
      - move away from Ren
      - Cinder Javelin at Ren
      - Cinder Javelin at Ren
      - Cinder Javelin at Ren
    Ren:
      - block 1 with Anvil Palm
      - block 2 with Anvil Palm
      - block 3 with Anvil Palm
      - move toward Aiko
      - Skipping Blade at Aiko
      - Skipping Blade at Aiko
  - Aiko:
      - block 1
      - block 2
      - Cinder Javelin at Ren
      - Cinder Javelin at Ren
      - Cinder Javelin at Ren
      - Cinder Javelin at Ren
    Ren:
      - block 1
      - block 2
      - block 3
      - block 4
  - Aiko:
      - Cinder Javelin at Ren
      - Cinder Javelin at Ren
      - Cinder Javelin at Ren
    Ren:
      - block 1 with Anvil Palm
      - block 2 with Anvil Palm
      - block 3 with Anvil Palm
