- scene: A defender may name a weapon's ability, which then adds to the total
  rules: laws_1999
  cast:
    Ana: {}
    Bo: {abilities: {Melee: 1, Dodge: 1}, main_hand: {traits: 3, skill: Melee, damage: 2, type: lethal, negative: [Heavy]}}
  steps:
    - {do: attack, by: Ana, against: Bo, ability: Brawl}
    - {expect: challenge, totals: {Bo: 5}}
    - {do: call_negative, by: Ana, trait: Heavy}
    - {expect: challenge, at_risk: {Ana: 2, Bo: 1}}
    - {do: relent, by: Ana}
    - {do: attack, by: Ana, against: Bo, ability: Brawl, against_ability: Melee}
    - {do: call_negative, by: Ana, trait: heavy}
    - {expect: challenge, totals: {Bo: 8}, at_risk: {Ana: 1, Bo: 2}}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: skill}
    - {do: throw, result: lose}
    - {do: accept}
    - {expect: Bo, abilities: {Melee: 0, Dodge: 1}, traits: {physical: 3}}
    - {expect: Ana, wounds: [0, 0, 0], traits: {physical: 4}}

- scene: A Social defender has no ability where the troupe doesn't share it
  rules: laws_1999
  settings: {defender_shares_ability: false}
  cast: {Ana: {}, Bo: {abilities: {Leadership: 2}}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: social, ability: Leadership}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: skill, refused: true}
    - {do: retest, by: Bo, level: willpower}

- scene: The wait is for that category, ability and target alone, and relenting is failing
  rules: laws_1999
  cast: {Ana: {}, Bo: {}, Cy: {}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: mental, ability: Occult}
    - {do: relent, by: Ana}
    - {do: challenge, by: Ana, against: Bo, category: mental, ability: Occult, refused: true}
    - {do: challenge, by: Ana, against: Cy, category: mental, ability: Occult}
    - {do: relent, by: Cy}
    - {do: challenge, by: Ana, against: Bo, category: mental, ability: Law}
    - {do: relent, by: Bo}
    - {do: challenge, by: Ana, against: Bo, category: physical, ability: Brawl}
    - {do: relent, by: Ana}
    - {do: challenge, by: Ana, against: Bo, category: physical, ability: Brawl}

- scene: The Wounded can't challenge on one trait, even against the helpless
  rules: laws_1999
  cast: {Ana: {physical: 1}, Bo: {}}
  steps:
    - {do: damage, to: Ana, amount: 5, type: lethal}
    - {do: damage, to: Bo, amount: 7, type: lethal}
    - {do: attack, by: Ana, against: Bo, ability: Brawl, refused: true}
    - {do: boost, by: Ana, blood: 1}
    - {do: attack, by: Ana, against: Bo, ability: Brawl}
    - {expect: challenge, waiting: closed, leader: Ana}
    - {expect: Bo, wounds: [0, 7, 0], state: incapacitated}

- scene: Without lost traits Awe is still paid for, and a failed overbid is free
  rules: laws_1999
  settings: {lose_traits: false}
  cast: {Ana: {disciplines: {Presence: 1}}, Bo: {}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: social, ability: Leadership}
    - {do: throw, result: lose}
    - {expect: challenge, at_risk: {Ana: 0, Bo: 1}}
    - {do: retest, by: Ana, level: overbid}
    - {do: retest, by: Ana, level: overbid, refused: true}
    - {expect: Ana, traits: {social: 5}}
    - {do: retest, by: Ana, level: discipline}
    - {expect: Ana, traits: {social: 4}}

- scene: Only Might answers Might, and Intensity saves no overbid
  rules: laws_1999
  cast: {Ana: {physical: 10, abilities: {Brawl: 1}, disciplines: {Potence: 4}}, Bo: {physical: 4, disciplines: {Potence: 2}}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: physical, ability: Brawl, against_ability: Brawl}
    - {do: throw, result: lose}
    - {expect: Ana, traits: {physical: 10}}
    - {do: retest, by: Ana, level: overbid}
    - {do: throw, result: lose}
    - {expect: Ana, traits: {physical: 9}}
    - {do: retest, by: Ana, level: discipline}
    - {do: cancel, by: Bo, refused: true}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: discipline}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: skill, refused: true}

- scene: Three times a difficulty wins nothing outright, and Puissance wins its tie
  rules: laws_1999
  cast: {Ana: {physical: 9, disciplines: {Potence: 5}}}
  steps:
    - {do: challenge, by: Ana, category: physical, ability: Athletics, difficulty: 2}
    - {expect: challenge, waiting: throw}
    - {do: call_negative, by: Ana, trait: Clumsy, refused: true}
    - {do: relent, by: Ana}
    - {do: challenge, by: Ana, category: physical, ability: Brawl, difficulty: 20}
    - {do: throw, result: tie}
    - {expect: challenge, leader: Ana}

- scene: Outside a fight Celerity lasts one Physical challenge
  rules: laws_1999
  cast: {Ana: {physical: 3, disciplines: {Celerity: 5}}, Bo: {physical: 9}}
  steps:
    - {do: celerity, by: Ana}
    - {do: celerity, by: Ana, refused: true}
    - {do: challenge, by: Bo, against: Ana, category: physical, ability: Brawl}
    - {do: throw, signs: [rock, rock]}
    - {expect: challenge, leader: Ana}
    - {do: accept}
    - {do: challenge, by: Bo, against: Ana, category: physical, ability: Brawl}
    - {do: throw, signs: [rock, bomb], refused: true}
    - {expect: Ana, blood: 9}

- scene: Alacrity goes by Celerity, and Swiftness and Legerity by total
  rules: laws_1999
  cast:
    Ana: {physical: 9, disciplines: {Celerity: 2}}
    Bo: {physical: 4, disciplines: {Celerity: 4}}
    Cy: {physical: 10}
    Di: {physical: 6, disciplines: {Celerity: 1}}
  steps:
    - {do: fight, cast: [Ana, Bo, Cy, Di]}
    - {do: celerity, by: Ana}
    - {do: celerity, by: Bo}
    - {do: celerity, by: Di}
    - {expect: fight, order: [Bo, Ana, Di, Cy, Ana, Bo, Bo]}
    - {do: boost, by: Ana, blood: 1, refused: true}

- scene: By day a total stops at three times Morality, and powers are not capped
  rules: laws_1999
  cast: {Ana: {physical: 9, morality: 2, conscience: 1, self_control: 1, disciplines: {Potence: 3}}, Bo: {}}
  steps:
    - {do: dawn}
    - {do: damage, to: Ana, amount: 2, type: lethal}
    - {expect: Ana, physical: 5}
    - {do: challenge, by: Ana, against: Bo, category: physical, ability: Brawl}
    - {do: throw, signs: [bomb, rock]}

- scene: A troupe may go by the last marked box
  rules: laws_1999
  settings: {band_is_last_wound: true}
  cast: {Ana: {}}
  steps:
    - {do: damage, to: Ana, amount: 2, type: lethal}
    - {expect: Ana, band: healthy}
    - {do: damage, to: Ana, amount: 5, type: lethal}
    - {expect: Ana, band: wounded, state: up}
    - {do: damage, to: Ana, amount: 1, type: lethal}
    - {expect: Ana, band: incapacitated, state: incapacitated, wounds: [0, 8, 0]}

- scene: A written track is taken as it is, and frenzy ignores its bands
  rules: laws_1999
  cast: {Ana: {track: [1, 1, 3], courage: 1}}
  steps:
    - {do: damage, to: Ana, amount: 2, type: lethal}
    - {expect: Ana, band: wounded, physical: 4}
    - {do: frenzy_test, by: Ana, kind: fear, difficulty: 3}
    - {do: throw, result: tie}
    - {do: accept}
    - {expect: Ana, frenzy: fear, band: wounded, physical: 5}

- scene: An aggravated wound heals once a night, and forced healing ends torpor
  rules: laws_1999
  cast: {Ana: {willpower: 3}}
  steps:
    - {do: damage, to: Ana, amount: 2, type: aggravated}
    - {do: heal, by: Ana, type: aggravated}
    - {do: heal, by: Ana, type: aggravated, refused: true}
    - {expect: Ana, blood: 7, willpower: 2}
    - {do: damage, to: Ana, amount: 7, type: lethal}
    - {do: heal, by: Ana, type: lethal, refused: true}
    - {do: heal, by: Ana, type: lethal, forced: true}
    - {expect: Ana, state: up, wounds: [0, 5, 1]}

- scene: A stake takes two tests, won or tied, and a blow that Resistance stops allows none
  rules: laws_1999
  cast:
    Ana: {abilities: {Medicine: 2}, main_hand: {traits: 2, skill: Melee, damage: 1, type: lethal, wooden: true}}
    Bo: {disciplines: {Fortitude: 5}}
  steps:
    - {do: attack, by: Ana, against: Bo, ability: Melee}
    - {do: relent, by: Bo, resistance: win}
    - {do: stake, by: Ana, against: Bo, refused: true}
    - {do: attack, by: Ana, against: Bo, ability: Melee}
    - {do: relent, by: Bo}
    - {do: stake, by: Ana, against: Bo}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: skill, refused: true}
    - {do: undo}
    - {do: throw, result: tie}
    - {do: throw, result: win}
    - {do: accept}
    - {expect: Bo, state: staked}

- scene: A grapple is Brawl with no penalty, and feeding wounds a mortal
  rules: laws_1999
  cast: {Ana: {blood: 2, abilities: {Brawl: 1}}, Bo: {kind: mortal, abilities: {Brawl: 1}}}
  steps:
    - {do: grapple, by: Ana, against: Bo, action: start, against_ability: Melee, refused: true}
    - {do: grapple, by: Ana, against: Bo, action: start, against_ability: Brawl}
    - {do: throw, result: win}
    - {do: retest, by: Bo, level: skill}
    - {do: cancel, by: Ana}
    - {do: accept}
    - {expect: Ana, physical: 5, grappling: [Bo]}
    - {do: grapple, by: Ana, against: Bo, action: feed}
    - {do: relent, by: Bo}
    - {expect: Bo, blood: 7, wounds: [0, 3, 0]}

- scene: Blood refills to the limit past lost traits, and outlasts a refresh
  rules: laws_1999
  cast: {Ana: {physical: 10}, Bo: {}}
  steps:
    - {do: challenge, by: Ana, against: Bo, category: physical, ability: Brawl}
    - {do: throw, result: lose}
    - {do: accept}
    - {do: boost, by: Ana, blood: 3}
    - {do: refresh, by: Ana, category: physical}
    - {expect: Ana, traits: {physical: 13}}
    - {do: challenge, by: Bo, against: Ana, category: physical, ability: Brawl}
    - {do: relent, by: Bo}
    - {expect: Ana, traits: {physical: 11}}

- scene: A virtue's retest lowers the figure that its tie counts
  rules: laws_1999
  cast: {Ana: {courage: 3}}
  steps:
    - {do: frenzy_test, by: Ana, kind: fear, difficulty: 3}
    - {do: burn_virtue, by: Ana, refused: true}
    - {do: throw, result: lose}
    - {do: retest, by: Ana, level: virtue}
    - {do: throw, result: tie}
    - {do: retest, by: Ana, level: virtue, refused: true}
    - {do: accept}
    - {expect: Ana, frenzy: fear, courage: 2}
