# The ready-made gunslingers, by id. docs/data.md explains the keys.
widow:
  name: The Widow
  portrait: widow
  style: Picks a window, braces, and waits for you to cross the street.
  mind: memory
  expertise: rifle_expertise
  opportunity: snap_shot
  stances: [braced_weapon, in_cover]
  colt: colt_frontier
  upgrades: [braced_weapon, snap_shot, rifle_expertise]
  pools: [colt_frontier, pistol_expertise, manual_dexterity, aimed_shot, snap_shot, braced_weapon]
miner:
  name: The Miner
  portrait: miner
  style: Gets close, fights dirty, and throws your dynamite back.
  mind: problem_solving
  expertise: shotgun_expertise
  opportunity: grab_and_throw
  stances: [hit_the_dirt, in_cover]
  colt: colt_peacemaker
  upgrades: [dirty_fighting, grab_and_throw, pistol_expertise]
  pools: [colt_peacemaker, pistol_expertise, manual_dexterity, speed, grab_and_throw, hit_the_dirt]
gambler:
  name: The Gambler
  portrait: gambler
  style: Talks fast, slips away, and only stays for good odds.
  mind: linguistics
  expertise: shotgun_expertise
  opportunity: retreat
  stances: [in_cover, braced_weapon]
  colt: colt_peacemaker
  upgrades: [aimed_shot, retreat, in_cover]
  pools: [colt_peacemaker, pistol_expertise, manual_dexterity, speed, retreat, in_cover]
preacher:
  name: The Preacher
  portrait: preacher
  style: Walks straight at you, and hopes to find a shotgun on the way.
  mind: will_power
  expertise: shotgun_expertise
  opportunity: grab_and_throw
  stances: [braced_weapon, hit_the_dirt]
  colt: colt_peacemaker
  upgrades: [shotgun_expertise, aimed_shot, pistol_expertise]
  pools: [colt_peacemaker, pistol_expertise, manual_dexterity, aimed_shot, grab_and_throw, braced_weapon]
vaquera:
  name: La Vaquera
  portrait: vaquera
  style: First to every token, and never where you aimed.
  mind: quick_wits
  expertise: rifle_expertise
  opportunity: retreat
  stances: [hit_the_dirt, braced_weapon]
  colt: colt_frontier
  upgrades: [ride_horse, pistol_expertise, hit_the_dirt]
  pools: [colt_frontier, pistol_expertise, manual_dexterity, speed, retreat, hit_the_dirt]
kid:
  name: The Kid
  portrait: kid
  style: Fans the hammer, and counts bullets afterwards.
  mind: rhythm
  expertise: rifle_expertise
  opportunity: snap_shot
  stances: [hit_the_dirt, in_cover]
  colt: colt_frontier
  upgrades: [pistol_expertise, aimed_shot, snap_shot]
  pools: [colt_frontier, pistol_expertise, manual_dexterity, aimed_shot, snap_shot, hit_the_dirt]
