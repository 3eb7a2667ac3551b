items:
  Echo Edge:
    type: augment
    reminders:
      - when: I hit
        text: >-
          After a full hit, roll a free echo at the same accuracy for 12% of the base damage. A multi-hit gets one,
          on the sum of its full hits. It carries no effects.
      - Its holder can't make one-handed seals, and their Deft Fingers is off.
      - It can't share a weapon with Giant's Haft.
