name: Hornet Nest Volley
kind: ninjutsu
rank: B
subtype: non-elemental
cp: 670
hits: 5
damage: 440
accuracy: +1
defines:
  Raw Chakra: {description: The text never says what it does., lasts: 1 round}
effects:
  - {when: each hit, chance: 6%, status: bleeding}
  - {when: each hit, chance: 20%, apply: Raw Chakra}
master:
  cp: 835
  hits: 6
  damage: 545
  effects:
    - {when: each hit, chance: 8%, status: bleeding}
    - {when: each hit, chance: 27%, apply: Raw Chakra}
reminders: Raw Chakra is rolled for and shown for a round, but what it does is the moderator's to say.
