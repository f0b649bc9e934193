# Where chapters are set. A title reads after "at". Tags decide which other cards fit there.
places:
  - title: The ice house at Verity
    tags: [town, indoors, day, peopled]
    frame: It was a hundred and four in Verity, and everyone who could find an excuse was in the ice house. By three they had all been sent for, except $man.
    scenery: [Wet sawdust, Blocks stacked to the rafters, Breath that shows]
    detail: Somebody's uncle was being kept in the corner until the family could get there.
    entrance: $hero came down the white street with the heat standing on $her shoulders, and stopped where the meltwater ran out under the door.
    end: $hero shot $man and shut the door. $He was not found until the ice got low, in September, and looked very well.
  - title: Haskell's Ferry
    tags: [wild, outdoors, day, water, peopled]
    frame: The river was up and the ferry was on the wrong side. $man had been waiting since morning, and had rung the bell twice.
    scenery: [A humming cable, Mud to the shins, Whole trees going by]
    detail: A board gave the fares. Man, ten cents. Horse, twenty. Corpse, by arrangement.
    entrance: $hero came down the cut to the landing, like anybody else who wanted to cross.
    end: $man went backwards into the river with $hero's bullet in $him, and got across at last, some four miles down.
  - title: The Grand Pacific Hotel
    tags: [town, indoors, night, peopled]
    frame: The Grand Pacific had sixty rooms, and had been built for a railroad that went somewhere else. $man was the only guest.
    scenery: [Furniture under sheets, Fifty-nine empty rooms, A staircase that announces you]
    detail: In the dining room every table was laid. The waiter dusted the plates on Sundays.
    entrance: $hero signed the register, under the only other name, and was told that $she could have any room $she liked.
    end: $hero did it in the corridor, and hung $man's key back on its hook. The hotel closed that week.
  - title: The bone yard at Dodge Siding
    tags: [wild, outdoors, day, peopled]
    frame: The buffalo bones were stacked beside the track for a quarter of a mile, twelve feet high, waiting to go east and be buttons. $man had business somewhere along the pile.
    scenery: [Alleys of skulls, Everything rattles, White glare]
    detail: A family of pickers was unloading a cart. They got eight dollars a ton, and had stopped noticing what it was.
    entrance: $hero dropped off the slow freight at the wrong end, and began to walk.
    end: The shot brought down a ton and a half of skulls on $man. It all went east together on Thursday.
  - title: The bathhouse at Sulphur Wells
    tags: [town, indoors, day, water, peopled]
    frame: People came to Sulphur Wells to have things soaked out of them. $man had taken the full course, and was in the last week.
    scenery: [Steam, Slick duckboards, A stink of eggs]
    detail: The wall was hung with the crutches of the cured. The proprietor bought them by the dozen.
    entrance: $hero paid for a towel, and carried it over $her right hand.
    end: $hero fired through the towel. The water at that end ran pink for a day, and was advertised as iron.
  - title: The trestle over Dead Mule Gorge
    tags: [wild, outdoors, day, height]
    frame: The trestle was two hundred feet high and swayed in a light breeze. The train had stopped short of it, as usual, for those who preferred to walk, and had then gone on without $man.
    scenery: [Gaps between the ties, A rising wind, Rails that begin to sing]
    detail: There was a water barrel every fifty feet in case of fire, and a swallow's nest in each.
    entrance: $hero had been in the last car, and had got down on the other side.
    end: $hero fired, and $man stepped back to steady $himself. $His hat took a good deal longer than $he did.
  - title: The forge at Tubal
    tags: [town, indoors, night, fire, peopled]
    frame: The smith at Tubal worked nights, for the cool. $man had a horse that needed one shoe before it could go any further, and had offered double.
    scenery: [A bed of coals, Tools on every nail, Red half-light]
    detail: The door was branded all over, with the mark of every outfit that had ever gone broke there.
    entrance: $hero had drawn the nails from that shoe $herself, two days before, and had not needed to hurry.
    end: $hero timed it to the hammer, and nobody in Tubal heard a thing. The smith finished the shoe, since it was paid for.
  - title: The Odd Fellows' picnic
    tags: [town, outdoors, day, peopled]
    frame: It was the day of the Odd Fellows' picnic, with bunting, and a greased pig. $man had been asked to judge the preserves.
    scenery: [Bunting and guy ropes, Firecrackers all afternoon, A pig at large]
    detail: The lemonade had been got at, and the Ladies' Auxiliary was becoming frank.
    entrance: $hero bought a ticket at the rope, and was given a paper rosette, which $she wore.
    end: It was taken for the start of the sack race. $man lay behind the tent until the prizes.
  - title: The salt works at Amargo
    tags: [wild, outdoors, day]
    frame: Nothing grew at Amargo, and nothing rotted. $man had gone there because you could see anyone coming for two days.
    scenery: [Crust that breaks, A mirage, Salt in every cut]
    detail: A mule that had died in the spring was still standing up.
    entrance: $hero had been a speck since Tuesday. By Thursday noon the speck had a hat.
    end: $hero shot $man and left $him where $he fell. $He is there now, quite white, and the teamsters steer by $him.
  - title: The opera house in Leadville
    tags: [town, indoors, night, height, peopled]
    frame: They were giving Hamlet, with a happy ending. $man had a box to $himself, high up, with a curtain.
    scenery: [Ropes and sandbags, A low gilt rail, Sheet-iron thunder]
    detail: The Ghost was having a sandwich on the stairs.
    entrance: $hero came late, and was asked to wait for a suitable break.
    end: $hero waited for the cannon in the last act. $man stayed in $his seat through four curtain calls, and the cast thought $him hard to please.
  - title: The sod house on Plum Creek
    tags: [wild, indoors, night]
    frame: It had rained for three days outside the sod house, and would rain for three more inside. $man had stopped there because the creek was up.
    scenery: [A dripping roof, One tallow dip, Walls that swallow sound]
    detail: An umbrella had been fixed over the stove, and a bull snake was coming slowly through the ceiling.
    entrance: $hero walked across the roof before realising that it was one, and came round to the door.
    end: After the shot $hero kicked out the ridge prop, and the house sat down on $man. It was in flower by June.
  - title: The stockyards at Abilene
    tags: [town, outdoors, day, peopled]
    frame: There were nine thousand head in the pens and no cars to ship them. You had to shout to be heard at a yard. $man was somewhere in the middle.
    scenery: [A maze of gates, Six-foot horns, Too loud to call for help]
    detail: An old steer with a bell led each lot up the chute, and came back down by himself.
    entrance: $hero came along the top rails, with $her arms out, like a child on a wall.
    end: $hero saw the smoke and felt the kick, but never heard it. $man was entered in the tally as spoilage.
  - title: The mission of San Lázaro
    tags: [wild, indoors, day, height]
    themes: [religion]
    frame: The mission had lost its roof, its priest and one of its two towers. $man had heard that nobody could be touched there, and had been living up in the other for a month.
    scenery: [A cracked bell, Stairs with no rail, Pigeons]
    detail: The saints had all been used for target practice, and bore it well.
    entrance: $hero took off $her hat at the door, and hung it on the font.
    end: The ball went through $man and rang the bell. In the village, two old women who had not heard it in thirty years got up and started for Mass.
  - title: The toll gate on Raton grade
    tags: [wild, outdoors, night, height]
    frame: The toll road was shut for the night, with a chain across it and a cliff on either hand, one up and one down. $man had arrived five minutes late.
    scenery: [A chain across the road, Loose shale, One swinging lantern]
    detail: Far below you could see the wagons that had not thought the toll worth paying.
    entrance: $hero could be heard for some time on the switchbacks, now on the left and now on the right.
    end: $hero shot $man against the gate. In the morning the keeper found $him lying a little over the line, and took a quarter from $his pocket.
  - title: The county jail at Benton
    tags: [town, indoors, night, custody]
    frame: $man had broken a window on purpose, in order to be locked up somewhere safe, and had been given thirty days.
    scenery: [Bars that work both ways, A ring of keys, Stone that throws a bullet back]
    detail: The cell wall was covered with tallies, and one long sum in which somebody had tried to work out where it all went wrong.
    entrance: $hero broke the other window.
    end: $hero did it through the bars. The county, which was particular, kept $man for the rest of the thirty days.
  - title: The wreck of the Prairie Queen
    tags: [wild, indoors, day, peopled]
    frame: The river had moved one night and left a steamboat in a cornfield. $man had the captain's cabin.
    scenery: [Decks on a slant, Rotten planking, Corn on every side]
    detail: Hens were laying in the paddle box.
    entrance: The corn parted in a long straight line, and at the end of it $hero asked permission to come aboard.
    end: $man slid the whole length of the deck and went over the side, into the corn. Somebody, from habit, threw a life belt.
  - title: The snowshed at Summit
    tags: [wild, indoors, night, height]
    frame: The westbound had been stuck in the snowshed for four days, and they had begun burning the seats. $man had a ticket through to the coast.
    scenery: [Smoke with nowhere to go, Forty feet of snow overhead, Ice on the steps]
    detail: A drummer in ladies' corsets had been elected to share out the crackers.
    entrance: $hero came up the line on snowshoes with the relief party, and did not stop to be thanked.
    end: $hero walked $man to the end of the shed and came back alone. $He came out in May, with the ticket in $his hatband.
  - title: The land office at Guthrie
    tags: [town, outdoors, day, peopled]
    frame: The line at the land office was a thousand long, and people had been born in it. $man was number fourteen, and would not give up $his place for anything.
    scenery: [A thousand witnesses facing the other way, Tent pegs, Red dust]
    detail: A man was going along the line selling drinks of water, and another behind him selling the use of a bucket.
    entrance: $hero walked up the whole length of it, saying, “I am not filing. I am not filing.”
    end: $hero fired once, and everybody behind $man moved up.
  - title: The charcoal kilns at Ward
    tags: [wild, outdoors, night, fire, peopled]
    frame: Six stone kilns stood in a row on the hillside like beehives, leaking red at the seams. $man came up on cold nights to sit against the warm one.
    scenery: [Low yellow smoke, Cordwood in ranks, Iron doors too hot to touch]
    detail: The burners were black to the eyes and spoke only Italian, and that seldom.
    entrance: $hero came through the smoke with a wet rag over $her mouth, and pulled it down to be recognised.
    end: The shot went round the inside of an empty kiln for what seemed like a minute. $man was dead before it was done.
  - title: The barbershop at Paradise
    tags: [town, indoors, day, peopled]
    frame: Saturday was the busy day at Paradise, but the barbershop had emptied in the last few minutes, one customer at a time. $man had been next.
    scenery: [Mirrors facing mirrors, A razor on the strop, A chair that spins]
    detail: Every regular had a mug on the shelf with his name in gold. The dead ones were turned to the wall.
    entrance: $hero stood outside by the pole, reading the prices.
    end: It happened some two hundred times, in the mirrors, smaller and smaller. The barber came back and turned $man's mug round.
  - title: The orchard at Fruita
    tags: [wild, outdoors, night, fire, peopled]
    frame: There was a frost coming on the blossom, and everybody for miles was out in the orchards keeping the smudge pots lit. $man had been given the far row.
    scenery: [Smudge pots, Petals coming down, Rows that all look alike]
    detail: Someone went by calling out the thermometer, like a watchman. It was thirty-three.
    entrance: $hero took a can of oil from the wagon, as the others did, and worked $her way down.
    end: $hero shot $man and then, since there was nobody else to, kept $his pots going until sunrise. That row bore.
  - title: The dead-letter office at Fort Bliss
    tags: [town, indoors, night, peopled]
    frame: Everything that could not be delivered in three territories ended up in one adobe room. $man paid the clerk to be let in at night, to see whether anyone was writing about $him.
    scenery: [Sacks to the ceiling, A green-shaded lamp, Drifts of paper]
    detail: On a shelf were a wedding cake, a wooden leg and a live tortoise, all insufficiently addressed.
    entrance: $hero came to the night window and said that $she had something to deliver by hand.
    end: The clerk found $man in the morning, among the sacks. Nobody claimed $him, and after ninety days $he was sent to Washington.
  - title: The windmill at Lonesome Tank
    tags: [wild, outdoors, day, height, water]
    frame: There was one windmill in four hundred square miles, and everything alive came to it sooner or later. $man came on the third day.
    scenery: [A shrieking vane, A forty-foot ladder, Green scum and hoof holes]
    detail: The cattle stood round in a ring, with the look of a jury.
    entrance: $hero had been up on the platform all along, with $her legs through the rail, and now started down.
    end: $hero took $man well away from the water first. There are manners in that country.
  - title: The roller rink in Cheyenne
    tags: [town, indoors, night, peopled]
    frame: Roller skating had reached Cheyenne, and the whole town had gone mad for it. $man had a half interest in the rink, and came in after closing to count the skates.
    scenery: [A waxed maple floor, Skates underfoot, A steam organ running down]
    detail: A notice forbade spurs, spitting and going the other way.
    entrance: $hero came in by the side, and began going round the other way.
    end: The bullet set $man down on somebody's skate, and $he travelled, quite slowly, to the far wall.
  - title: The graveyard at Second Chance
    tags: [town, outdoors, day, peopled]
    frame: Silver had been found under the graveyard at Second Chance, and the dead were being moved across the road. $man had bought shares.
    scenery: [Open graves, Coffins stacked like cordwood, Spoil heaps]
    detail: The headboards had got mixed, and were being dealt out again like cards.
    entrance: $hero came in with a party of relatives, carrying somebody's geraniums.
    end: $man fell into a grave that had just been vacated. It assayed at ninety dollars a ton, so $he was moved too.
  - title: The hot springs in the Sawtooth
    tags: [wild, outdoors, night, water]
    frame: It was twenty below, and the pool smoked like a pot. $man had come a long way up to be where nobody else would.
    scenery: [Fog off the water, Rime on everything, A crust with boiling mud beneath]
    detail: An elk stood at the far edge with icicles on its chin, and did not give up its place.
    entrance: $hero followed the one line of tracks, stepping in each, so that there was still only one.
    end: The shot shook the frost off every tree at once. When it had finished coming down, $man was covered.
  - title: The courthouse at New Hope
    tags: [town, indoors, day, height, peopled]
    frame: Two towns were fighting over the county seat, and the courthouse had been stolen in the night and was halfway between them, on rollers. $man had been left upstairs to mind it.
    scenery: [The whole building lurches, Sliding furniture, Deeds blowing about]
    detail: Forty oxen stood in the traces. Their drivers had gone to see about an injunction.
    entrance: $hero tied $her horse to the porch rail and went up the steps.
    end: $hero shot $man in the jury room. It has never been settled whose jurisdiction that was.
  - title: The goat ranch at Piedra
    tags: [wild, outdoors, day, peopled]
    frame: $man had been lying low at a goat ranch under the name of Smith, and was so tired of goats that $he had almost stopped being afraid.
    scenery: [Goats, A fence of living cactus, Rocks the size of houses]
    detail: One of the goats had got onto the roof, and was eating it.
    entrance: All the goats turned their heads at once, and there was $hero.
    end: $hero fired, and three hundred goats jumped straight up. $man was the only thing there that did not.
  - title: The end of track
    tags: [town, outdoors, night, fire, peopled]
    frame: The town at the end of track was taken down every few weeks and put up again further on. Tonight it was coming down, around $man, who had not been told.
    scenery: [Walls being carried past, Bonfires of rubbish, Stacked rails]
    detail: The saloon went by on a flatcar with the game still going on inside.
    entrance: $hero waited across the street until two men took away the front of the building.
    end: By morning there was nothing on that spot but tin cans, a stovepipe and $man.
  - title: The cliff house in Mancos Canyon
    tags: [wild, indoors, day, height]
    frame: Somebody had built a city in the side of the cliff and left, six hundred years ago, with corn still in the jars. $man had been carting off the jars.
    scenery: [Doors three feet high, Ladders of no known age, An echo that answers late]
    detail: There were handprints on the wall, in red, small ones, going up as high as a child could jump.
    entrance: $hero came down from above by the old toeholds, which have to be started on the correct foot.
    end: $hero walled $man up in a granary afterwards. $He has since been discovered, and is in a museum in Sweden.
  - title: The sawmill on the Clearwater
    tags: [wild, indoors, day, water, peopled]
    frame: The mill had cut every tree in sight and was now sawing up its own bunkhouse. $man had come to see what could be got for the machinery.
    scenery: [A five-foot blade, Belts overhead, Logs that roll]
    detail: There were nine men on the crew, with seventy-four fingers.
    entrance: $hero crossed the millpond on the logs, not gracefully.
    end: $hero waited for the noon whistle. When it stopped, $man had stopped too, and the crew went to dinner.
  - title: The stage station at Desolation
    tags: [wild, indoors, night]
    frame: The stage stopped twenty minutes at Desolation for a meal that nobody had ever finished. Tonight it had gone on early, with $man's bag on top.
    scenery: [A table bolted down, One smoking lamp, Sand coming under the door]
    detail: The same piece of pork had been served to travellers since March. It had initials in it.
    entrance: $hero had given the driver five dollars, and stood in the yard until the sound of the wheels was gone.
    end: $hero fired across the table. The station keeper looked in, and scraped $man's plate back into the pot.
  - title: The waxworks in Virginia City
    tags: [town, indoors, night, peopled]
    frame: The waxworks had all the great murderers, and in August they leaned a little. $man liked to go in the evening, when it was quiet, and compare.
    scenery: [Figures in every corner, Gaslight turned low, Velvet ropes]
    detail: Lincoln had been made over from a Napoleon, and still had the hand.
    entrance: $hero had been standing between two poisoners for an hour, and had been admired.
    end: $man fell across the rope and into the Chamber of Horrors, where several visitors next day thought $him the least convincing.
  - title: The wheat at Dalrymple's
    tags: [wild, outdoors, day, peopled]
    frame: The grasshoppers had come down on Dalrymple's at ten in the morning, and by noon were eating the fork handles. $man had put everything into that crop.
    scenery: [A sky that glitters, Slick with insects, A noise like scissors]
    detail: They had eaten the green stripes out of a dress on the line and left the white.
    entrance: $hero walked up through it with string tied round $her cuffs, crunching.
    end: $hero shot $man, and did not cover $him. They would only have eaten the blanket.
  - title: The lighthouse at Dry Lake
    tags: [wild, indoors, night, height]
    frame: A man who expected the sea to come back had built a lighthouse at Dry Lake, and died. $man had it cheap, and kept the lamp going so as to see who was out there.
    scenery: [A beam that comes round, Ninety iron stairs, Glass on all sides]
    detail: There was a lifeboat, with a tumbleweed in it.
    entrance: $hero moved only when the beam had passed, twelve steps at a time, for three miles.
    end: $hero shot $man and put out the light. A wagon party that had been steering by it sat down to wait for morning.
  - title: The plaza at Las Cruces
    tags: [town, outdoors, night, fire, peopled]
    frame: It was the last night of the fiesta, and they were about to set off a castle of fireworks sixty feet high. $man had taken a place at the back of the plaza, with a wall behind $him.
    scenery: [Rockets going sideways, Masks, Strings of chillies and paper]
    detail: A man inside a paper bull was having a quiet smoke, against all advice.
    entrance: $hero bought a sugar skull and had a name piped on it, and carried it across the square.
    end: Everybody was looking up. $man went down in green light, and then in red, and the whole plaza said “Ahh.”
