- scene: Nobody challenges themself, and the helpless start nothing and lose at once
  cast: {Ana: {}, Bo: {}}
  steps:
    - {do: challenge, by: Ana, against: Ana, category: social, ability: Etiquette, refused: true}
    - {do: damage, to: Bo, amount: 6, type: lethal}
    - {do: damage, to: Bo, amount: 1, type: lethal}
    - {do: challenge, by: Bo, category: mental, ability: Occult, difficulty: 1, refused: true}
    - {do: challenge, by: Ana, against: Bo, category: social, ability: Etiquette}
    - {expect: challenge, waiting: closed, leader: Ana}

- scene: What the defender tests decides whether Defense or Willpower answers
  cast: {Ana: {mental: 8, abilities: {Firearms: 2}}, Bo: {physical: 6, mental: 9, abilities: {Dodge: 1}}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: mental, ability: Firearms, against_category: physical}
    - {expect: challenge, totals: {Ana: 8, Bo: 6}}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: willpower, refused: true}
    - {do: retest, by: Bo, level: skill}
    - {expect: Bo, abilities: {Defense: 0}}
    - {do: relent, by: Bo}
    - {do: challenge, by: Ana, against: Bo, category: physical, ability: Brawl, against_category: mental}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: skill, fake: true, refused: true}
    - {do: retest, by: Bo, level: willpower}

- scene: The leader may relent, even with a retest waiting
  cast: {Ana: {abilities: {Brawl: 1}}, Bo: {}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: physical, ability: Brawl}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: skill}
    - {do: accept, refused: true}
    - {do: relent, by: Bo}
    - {expect: challenge, waiting: closed, leader: Ana}
    - {expect: Ana, abilities: {Brawl: 0}}
    - {do: throw, result: win, refused: true}

- scene: A retest that has been thrown to equal totals can no longer be cancelled
  cast: {Ana: {abilities: {Brawl: 1}}, Bo: {abilities: {Defense: 1}}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: physical, ability: Brawl}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: skill}
    - {do: throw, result: tie}
    - {expect: challenge, waiting: throw, leader: Bo}
    - {do: cancel, by: Bo, refused: true}

- scene: A limit on skill retests counts cancelled ones, and not cancels
  settings: {skill_retests_per_side: 1}
  cast: {Ana: {abilities: {Brawl: 3}, disciplines: {Potence: 2}}, Bo: {abilities: {Defense: 3}}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: physical, ability: Brawl}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: skill}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: skill}
    - {do: cancel, by: Bo}
    - {do: retest, by: Ana, level: skill, refused: true}
    - {do: retest, by: Ana, level: discipline}

- scene: A chronicle may stop the attacker from cancelling Defense
  settings: {aggressor_cancels_defense: false}
  cast: {Ana: {abilities: {Brawl: 2}}, Bo: {abilities: {Defense: 2}}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: physical, ability: Brawl}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: skill}
    - {do: cancel, by: Ana, refused: true}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: skill}
    - {do: cancel, by: Bo}

- scene: A Social defender has no skill to cancel with, and a marked discipline retest serves once
  cast:
    Ana: {abilities: {Leadership: 1}}
    Bo: {abilities: {Leadership: 3, Defense: 3}, discipline_retests: [social]}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: social, ability: Leadership}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: skill}
    - {do: cancel, by: Bo, refused: true}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: discipline}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: discipline, refused: true}
    - {do: retest, by: Bo, level: willpower}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: willpower, refused: true}
    - {expect: Bo, willpower: 1}

- scene: Willpower fakes a cancel, but never a skill whose dots are merely spent
  cast: {Ana: {abilities: {Brawl: 1}}, Bo: {}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: physical, ability: Brawl}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: skill}
    - {do: cancel, by: Bo, refused: true}
    - {do: cancel, by: Bo, fake: true}
    - {do: retest, by: Ana, level: skill, fake: true, refused: true}
    - {expect: Bo, willpower: 1}

- scene: An overbid against the environment needs twice the difficulty, and is called once
  cast: {Ana: {mental: 10, social: 9}}
  steps:
    - {do: challenge, by: Ana, category: social, ability: Etiquette, difficulty: 5}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: overbid}
    - {expect: challenge, waiting: closed, leader: environment}
    - {do: challenge, by: Ana, category: mental, ability: Security, difficulty: 5, difficulty_retests: 2}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: overbid}
    - {do: throw, result: tie}
    - {expect: challenge, waiting: call, leader: Ana}

- scene: Against a total of 0 an overbid still needs 2
  cast: {Ana: {social: 1}, Bo: {social: 0}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: social, ability: Etiquette}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: overbid}
    - {expect: challenge, waiting: closed, leader: Bo}

- scene: A chronicle may let three times a defender's total win outright
  settings: {triple_wins_against_players: true}
  cast: {Ana: {physical: 9}, Bo: {physical: 3}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: physical, ability: Brawl}
    - {expect: challenge, waiting: closed, leader: Ana}

- scene: A boost in the middle of a challenge counts on the next tie
  cast: {Ana: {physical: 5}, Bo: {physical: 5}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: physical, ability: Brawl}
    - {do: throw, result: tie}
    - {do: boost, by: Bo, blood: 1}
    - {do: throw, result: tie}
    - {expect: challenge, leader: Bo, totals: {Ana: 5, Bo: 6}}

- scene: Blood above the limit may stack by setting, and waits out a Social challenge
  settings: {stack_blood_over_limit: true}
  cast: {Ana: {physical: 10}, Bo: {}}
  steps:
    - {do: boost, by: Ana, blood: 3}
    - {do: challenge, by: Ana, against: Bo, category: social, ability: Etiquette}
    - {do: relent, by: Bo}
    - {expect: Ana, physical: 13, blood: 7}
    - {do: challenge, by: Bo, against: Ana, category: physical, ability: Brawl}
    - {do: relent, by: Bo}
    - {expect: Ana, physical: 10}

- scene: The ambidextrous get all of the off hand, and an ordinary item serves in defence
  cast:
    Ana: {ambidextrous: true, main_hand: {traits: 2, category: social}, off_hand: {traits: 3, category: social}}
    Bo: {off_hand: {traits: 3, category: social}, main_hand: {traits: 3, skill: Melee, damage: 2, type: lethal}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: social, ability: Etiquette}
    - {expect: challenge, totals: {Ana: 10, Bo: 6}}

- scene: A mortal spends no blood
  cast: {Mo: {kind: mortal}}
  steps:
    - {do: spend, by: Mo, blood: 1, refused: true}
    - {do: boost, by: Mo, blood: 1, refused: true}
    - {do: spend, by: Mo, willpower: 2}
    - {expect: Mo, blood: 10, willpower: 0}
