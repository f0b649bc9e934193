# The solo ladder, easiest first. Each rider plays a ready-made build under their own name and portrait.
# A showdown with friends needs the posses house rule. `python -m benchmarks showdowns` measures the climb.
bar_tab:
  name: The Bar Tab
  flavour: One-Eyed Amos has been drinking on your name since Tuesday. Time he settled up.
  town: saloon-brawl
  bounty: 50
  house_rules: [ten-paces]
  foes:
    - {name: One-Eyed Amos, portrait: bandit, build: miner, level: greenhorn}
claim_jumpers:
  name: Claim Jumpers
  flavour: Four names on one deed, and enough dynamite lying about to correct the paperwork.
  town: mining-camp
  bounty: 200
  house_rules: [ten-paces, posses]
  foes:
    - {name: Dutch Hobbs, portrait: miner, build: miner, level: greenhorn}
    - {name: Lucky Lyle, portrait: gambler, build: gambler, level: greenhorn}
  friends:
    - {name: Inés Robles, portrait: vaquera, build: vaquera, level: greenhorn}
foreclosure:
  name: Foreclosure
  flavour: Mr Crane wants the ranch by sundown. He shoots the way he lends, with interest.
  town: ranch
  bounty: 500
  house_rules: [ten-paces, high-noon]
  foes:
    - {name: Silas Crane, portrait: banker, build: gambler, level: gunhand}
noon_train:
  name: The Noon Train
  flavour: One passenger got off. No luggage, no name, and he asked the porter for you.
  town: depot
  bounty: 1000
  house_rules: [ten-paces, high-noon]
  foes:
    - {name: The Stranger, portrait: stranger, build: vaquera, level: marshal}
widows_wake:
  name: The Widow's Wake
  flavour: She has ordered two coffins. The Preacher thinks that neither is for him.
  town: saloon-brawl
  bounty: 2500
  house_rules: [ten-paces, high-noon]
  foes:
    - {name: The Widow, portrait: widow, build: widow, level: marshal}
    - {name: The Preacher, portrait: preacher, build: preacher, level: gunhand}
tin_star:
  name: The Tin Star
  flavour: Marshal Hale was paid by every one of them. He has cleared the street, and one friend has stayed.
  town: main-street
  bounty: 5000
  house_rules: [ten-paces, high-noon, posses]
  foes:
    - {name: Marshal Hale, portrait: marshal, build: preacher, level: marshal}
    - {name: Deputy Pike, portrait: kid, build: kid, level: marshal}
  friends:
    - {name: Inés Robles, portrait: vaquera, build: vaquera, level: greenhorn}
