chips: [rest, search, stealth, defensive stance]
examples:
  attack ENEMY: Make a basic strike.
  TECHNIQUE at ENEMY: Use a technique.
  attack ENEMY x2: Do it twice.
  called shot ENEMY arms: Strike at a limb.
  rest 2: Rest for 2 AP.
  if I am hit, then attack ENEMY: A conditional waits for its trigger, this round only.
conditional:
  triggers:
    - I am hit
    - I take damage
    - I dodge an attack
    - ENEMY attacks me
    - I am targeted by a ninjutsu
    - I am targeted by a taijutsu
    - ENEMY uses a ninjutsu
    - ENEMY enters stealth
    - my hp is below 50%
    - 5 seconds pass
  actions: [attack ENEMY, TECHNIQUE, TECHNIQUE at ENEMY, defensive stance, search, retreat]
