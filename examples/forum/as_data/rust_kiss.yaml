name: Rust Kiss
kind: ninjutsu
rank: C
subtype: metal
aim: melee
cp: 570
offensive: true
reminders:
  - It counts as a called shot on one weapon, with no disarm check. The rust needs a fresh check each round.
  - For 30 seconds that weapon deals -12% base damage. A second casting only starts the time again.
  - "Rank 1: the weapon has -7% on its suppression or bleeding chances."
master:
  cp: 715
  reminders: The weapon has -11% on its suppression or bleeding chances.
specials:
  second weapon: {cp: +35%, ap: +0.5, hits: 2, accuracy: -3}
  answer:
    reflexive: true
    accuracy: +4
    reminders: It answers a melee weapon attack, which auto-hits the user and comes first.
