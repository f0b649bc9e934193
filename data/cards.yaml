# Every card, by id. docs/data.md explains the keys.
# The rulebook gives the 1d6 of Life and Ability cards, and the dice of Dynamite and Moonshine.
# All other values, and what each card helps with, are this project's.

# Mechanics (pink)
character:
  name: Character
  kind: mechanics
  deal: always
  text: Who you are. It stands for you on the table.
initiative:
  name: Initiative
  kind: mechanics
  deal: always
  text: Shuffled in each round. When it comes up, the turn is yours.
discard_pile:
  name: Discard Pile
  kind: mechanics
  deal: always
  text: Life cards lost to wounds lie here until Moonshine brings them back.

# Life (green)
brawn:
  name: Brawn
  kind: life
  deal: always
  unarmed: true
  text: Helps in a brawl either way, on any throw, and against blasts.
  helps: {melee: always, resist-melee: always, knife: always, hurl: always, dynamite: always, resist-blast: always}
speed:
  name: Speed
  kind: life
  deal: always
  text: Helps you run, Retreat, or dodge any attack.
  helps: {walk: always, retreat: always, resist-shot: always, resist-melee: always, resist-throw: always,
          resist-blast: always}
manual_dexterity:
  name: Manual Dexterity
  kind: life
  deal: always
  text: Helps you shoot, shoot back, or throw.
  helps: {shot: always, shoot-back: always, knife: always, hurl: always, dynamite: always}
problem_solving:
  name: Problem Solving
  kind: life
  deal: mind
  text: Helps you throw dynamite, or attack someone who has cover.
  helps: {dynamite: always, shot: cover, melee: cover, trample: cover, knife: cover, hurl: cover}
will_power:
  name: Will Power
  kind: life
  deal: mind
  text: Helps you stand up to blows and blasts.
  helps: {resist-melee: always, resist-blast: always}
memory:
  name: Memory
  kind: life
  deal: mind
  text: Helps you shoot whoever attacked you last.
  helps: {shot: grudge}
quick_wits:
  name: Quick Wits
  kind: life
  deal: mind
  text: Helps with whatever your Opportunity card lets you do.
  helps: {shot: opportunity, retreat: opportunity, hurl: opportunity, dynamite: opportunity}
linguistics:
  name: Linguistics
  kind: life
  deal: mind
  text: Fast talk helps you resist an attacker within three squares.
  helps: {resist-shot: within-three, resist-melee: within-three, resist-throw: within-three}
rhythm:
  name: Rhythm
  kind: life
  deal: mind
  text: Helps any shot after your first in a turn.
  helps: {shot: follow-up}

# Ability (blue)
ride_horse:
  name: Ride Horse
  kind: ability
  deal: always
  rotate: true
  text: Helps you ride, trample, or dodge from the saddle.
  helps: {ride: always, trample: always, resist-shot: mounted, resist-melee: mounted, resist-throw: mounted,
          resist-blast: mounted}
throw:
  name: Throw
  kind: ability
  deal: always
  rotate: true
  text: Helps you throw a knife, dynamite, or whatever you grab.
  helps: {knife: always, dynamite: always, hurl: always}
pistol_expertise:
  name: Pistol Expertise
  kind: ability
  deal: always
  rotate: true
  text: Helps you shoot, or shoot back, with a pistol.
  helps: {shot: pistol, shoot-back: pistol}
dirty_fighting:
  name: Dirty Fighting
  kind: ability
  deal: always
  rotate: true
  unarmed: true
  text: Helps in a brawl, giving or taking. Needs no weapon.
  helps: {melee: always, resist-melee: always}
aimed_shot:
  name: Aimed Shot
  kind: ability
  deal: always
  copies: 2
  text: Helps a shot on your own turn.
  helps: {shot: own-turn}
rifle_expertise:
  name: Rifle Expertise
  kind: ability
  deal: expertise
  rotate: true
  text: Helps you shoot, or shoot back, with a rifle or carbine.
  helps: {shot: rifle, shoot-back: rifle}
shotgun_expertise:
  name: Shotgun Expertise
  kind: ability
  deal: expertise
  rotate: true
  text: Helps you shoot, or shoot back, with a shotgun.
  helps: {shot: shotgun, shoot-back: shotgun}
snap_shot:
  name: Snap Shot
  kind: snap-shot
  deal: opportunity
  text: After an enemy acts in your sight, shoot them out of turn.
retreat:
  name: Retreat
  kind: retreat
  deal: opportunity
  text: When an enemy comes nearer or dynamite lands by you, move away out of turn.
grab_and_throw:
  name: Grab & Throw
  kind: grab-and-throw
  deal: opportunity
  range: 2
  text: After an enemy acts, throw back dynamite that lies by you, or hurl whatever is to hand.
braced_weapon:
  name: Braced Weapon
  kind: stance
  deal: stance
  rotate: true
  text: Helps any shot, Snap Shots too. Ends when you move.
  helps: {shot: always}
in_cover:
  name: In Cover
  kind: stance
  deal: stance
  rotate: true
  text: Helps you resist while you have cover. Ends when you move.
  helps: {resist-shot: cover, resist-melee: cover, resist-throw: cover, resist-blast: cover}
hit_the_dirt:
  name: Hit the Dirt
  kind: stance
  deal: stance
  rotate: true
  text: Helps you resist blasts, and shots from two or more squares. Ends when you move.
  helps: {resist-shot: beyond-adjacent, resist-blast: always}

# Equipment (white)
colt_peacemaker:
  name: Colt Peacemaker
  kind: gun
  deal: colt
  dice: 1d6+2
  range: 3
  holds: 6
  ammunition: pistol
  rotate: true
  text: The Colt that hits harder.
colt_frontier:
  name: Colt Frontier
  kind: gun
  deal: colt
  dice: 1d6+1
  range: 4
  holds: 6
  ammunition: pistol
  rotate: true
  text: The Colt that reaches farther.
winchester:
  name: Winchester
  kind: gun
  dice: 1d6+3
  range: 5
  holds: 13
  ammunition: rifle
  unwieldy: true
  rotate: true
  text: A repeater that seldom needs loading.
sharps_carbine:
  name: Sharps Carbine
  kind: gun
  dice: 2d6+1
  range: 6
  holds: 1
  ammunition: rifle
  unwieldy: true
  rotate: true
  text: One heavy round at a time, good across a street.
buffalo_rifle:
  name: Buffalo Rifle
  kind: gun
  dice: 2d6+2
  range: 10
  holds: 1
  ammunition: rifle
  unwieldy: true
  rotate: true
  text: One round, from the far end of town.
shotgun:
  name: Shotgun
  kind: gun
  dice: 2d6+1
  range: 2
  holds: 2
  ammunition: shotgun
  rotate: true
  text: Two barrels, best within a room.
coach_gun:
  name: Coach Gun
  kind: gun
  dice: 2d6+3
  range: 1
  holds: 2
  ammunition: shotgun
  rotate: true
  text: Sawn short. Ruinous across a card table, useless across a street.
pick_axe:
  name: Pick Axe
  kind: melee
  dice: 2d6+4
  parries: true
  rotate: true
  text: Swing it at someone next to you, or parry a blow.
throwing_knife:
  name: Throwing Knife
  kind: knife
  dice: 1d6+1
  range: 2
  rotate: true
  text: Stab with it, or throw it and fetch it from where it falls.
dynamite:
  name: Dynamite
  kind: dynamite
  dice: 1d6
  range: 3
  blast: 4
  text: Throw it at a square. It goes off when the turn ends, a die weaker for each square out.
moonshine:
  name: Moonshine
  kind: moonshine
  dice: 1d6+3
  text: Drink it and roll. Each full 4 brings a Life card back.
horse:
  name: Horse
  kind: horse
  dice: 1d6+2
  text: Place it to mount. It adds its dice to your moves, and can trample after one.
pistol_rounds:
  name: Pistol Bullets
  kind: rounds
  ammunition: pistol
  text: With these and a pistol in your pool, 1 Flow loads three.
rifle_rounds:
  name: Rifle Bullets
  kind: rounds
  ammunition: rifle
  text: With these and a rifle in your pool, 1 Flow loads up to three.
shotgun_rounds:
  name: Shotgun Cartridges
  kind: rounds
  ammunition: shotgun
  text: With these and a shotgun in your pool, 1 Flow loads both barrels.
