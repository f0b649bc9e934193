# Epilogues. `opening` begins the game. Chapter six is set by `frame` and stops at `brink`, just short of it.
starters:
  - title: The schoolhouse at Bitter Lake
    tags: [town, indoors, night]
    frame: The town of Bitter Lake had blown away, all but the school. $man had lit the stove there, and had stopped running.
    scenery: [Desks too small to hide behind, Chalk dust, A stove door ajar]
    entrance: $hero saw the smoke from ten miles out, and knew that it was meant for $herobj.
    brink: They fired at the same moment, and both sat down.
    opening: They sat in the front row with their knees up round their chins, bleeding on the floor. There was one gun that still worked, and it lay on the teacher's desk.
    stakes: Whoever could stand up first would have it.
    approach: [grit]
    want: To get there on two feet.
    won: $hero went up the aisle like someone called on to recite, and turned round with it.
    against: To make $hero crawl.
    lost: $man hooked $her ankle. $hero did the last two yards on $her chin, and pulled the desk over to get it.
    harm: The effort had opened $her wound the rest of the way.
    end: “Is that everybody?” $man asked. $hero said that it was, and fired.
    last_image: There were six names on the blackboard. $hero rubbed them out with a sleeve, and then, since nobody had said that $she could go, sat down again.
  - title: The Rio Grande crossing
    themes: [drowning]
    tags: [wild, outdoors, day, water]
    frame: On the far side was Mexico. $man had got as far as a sandbar, with a mule and a trunk, and the mule would go no further.
    scenery: [Quicksand, Brown water to the waist, Two countries watching]
    entrance: $hero rode down the bank and in, without any change of pace.
    brink: $man took one more step toward Mexico, and the sand took hold.
    opening: $man was in the quicksand to the armpits, and $hero was sitting on the trunk with a rope across $her knees. They had been talking for about an hour.
    stakes: $He had something in $his raised fist, and said that it would go down with $him.
    approach: [talk, wits]
    want: To have it thrown over first.
    won: $man threw it, underhand, like a sport. $hero looked at it once and buttoned it into a pocket.
    against: To get the rope for it.
    lost: $hero threw the rope. $man caught it, smiled, and opened $his fist. There had never been anything in it.
    harm: The rope had run through $her hands at some point, and taken the palms with it.
    end: When it reached $his chin $man asked $herobj not to leave it to the sand. $hero had been saving the cartridge for years, and had not expected it to be a favour.
    last_image: The hat went on to the Gulf. $hero stood a while between the two countries, and let the mule choose.
  - title: The Sunset Limited's last stop
    tags: [indoors, night]
    frame: $man had hired a private car and given orders that the train was not to stop for anything, until the ocean.
    scenery: [A swaying floor, Cut glass everywhere, Tunnels]
    entrance: $hero got on at a water tank, from above.
    brink: $hero reached down between the cars and pulled the pin.
    opening: The car had come to the top of the grade, alone, and thought about it, and was now starting back down. $hero and $man stood at either end, with the brake wheel between them.
    stakes: There was a town at the bottom, with a depot full of people.
    approach: [grit]
    want: To set the brake first.
    won: $hero turned $her back on $him and wound it on, with $him beating at $her shoulders, until they stopped in a smell of hot iron.
    against: To take the depot along.
    lost: $man wrapped $himself round the wheel. They left the rails at the last curve, and went through a feed store and part of a bank.
    harm: A brakeman who had jumped for the step to help was under the wheels before $she thought to reach for him.
    end: $man was feeling about for $his hat when $hero shot $him. “This is not my stop,” $he said.
    last_image: A porter came along the track with a lantern and asked where $she had been going. $hero said that this was it.
  - title: Widow Prine's
    tags: [town, indoors, night, peopled]
    frame: $man had sent an invitation, on a printed card. Supper would be at seven, at the Widow Prine's, who had been given the night off.
    scenery: [A long white cloth, Candles at eye level, A carving set]
    entrance: $hero had washed, and was punctual.
    brink: $man said that they might at least eat first, and shook out $his napkin.
    opening: They had got to the pie. Each had been eating with one hand since the soup, and under the table two pistols were very nearly touching.
    stakes: One of them would have to reach for the cream.
    approach: [wits, gun]
    want: To outlast $him.
    won: $man had never been able to eat pie dry. $His eyes went to the jug.
    against: To fire first.
    lost: The cloth jumped, and $hero felt it go into the thigh. $She finished the mouthful.
    harm: The carving fork was standing in $man's forearm. $hero had no memory of putting it there.
    end: $hero's shot came up through the table and the pie dish. $man leaned forward slowly, like someone about to say something in confidence.
    last_image: $hero cleared the table and washed up. There was no other way to leave a kitchen.
  - title: The new gallows at Fort Smith
    tags: [town, outdoors, day, height, custody]
    frame: The law had got to $man first, over some other matter, and was going to hang $him at noon. $He was being aired in the yard, and seemed to think that $he had won.
    scenery: [Thirteen steps, A trap on a hair trigger, Lemonade sellers]
    entrance: $hero had ridden two nights with a forged reprieve.
    brink: Noon began to strike. $hero started up the steps, holding the paper over $her head.
    opening: $hero had just saved $man from hanging, and the crowd was still booing. They stood together on the trap. The rope had been taken off, and $he was rubbing $his neck and beginning to understand.
    stakes: There were twelve guards, and $she would get one chance to say why.
    approach: [talk]
    want: To be heard.
    won: $hero said it in four sentences. It got so quiet that they could hear the flag.
    against: To shout it down.
    lost: $man struck up a song, and the crowd, which had come for a show, joined in.
    harm: A guard had laid hold of $herobj, and had gone off the edge of the platform backwards.
    end: $hero shot $him, and the weight of $his fall sprang the trap, so that the county got something for its money.
    last_image: They tried $hero the same week. $She remarked that it was a well-made scaffold, and that $she had nothing else on.
  - title: The place where it began
    tags: [wild, outdoors, day]
    frame: After everywhere else, $man had gone back. There was nothing there now but a few posts, and $he had been camping among them since the thaw.
    scenery: [Weeds in the shape of a house, A wind that knows the way, Old nails]
    entrance: $hero had sworn never to see it again, and $her horse knew every turn.
    brink: $hero took the spade from behind the saddle and threw it at $his feet.
    opening: $man had dug it five feet deep and was squaring the corners. $hero sat on the pile. It was a beautiful day.
    stakes: $He leaned on the spade and asked if $she would like to know why.
    approach: [talk, grit]
    want: To find that it no longer matters.
    won: $hero looked for the wish to know, and it was gone, like a tooth. “No,” $she said.
    against: To be asked.
    lost: “Why?” said $hero. $man thought for a long time, and said that $he had been hoping it would come to $him.
    harm: $hero had kicked a stone in on $him, and blood was running from under $his hair.
    end: $He handed up the spade, so that $she would not have to climb down for it. Then $she shot $him.
    last_image: Filling it in took until dark. There was some dirt left over, as there always is, and $hero stood holding it.
  - title: The belfry at Santa Rita
    tags: [town, indoors, day, height, peopled]
    frame: Santa Rita was shut for the siesta. $man had been seen going into the clock tower with a week's food.
    scenery: [Gears as tall as a man, A floor of loose planks, Noon coming]
    entrance: $hero crossed the square through the exact middle.
    brink: They closed with each other, and went through the clock face together.
    opening: $man was hanging from the minute hand, sixty feet above the square, and $hero was lying in the hole in the dial with a gun. It was ten past the hour, and getting worse.
    stakes: $He wanted to be pulled in, and shot indoors like a Christian.
    approach: [grit, talk]
    want: To hear $him ask for it properly.
    won: At seventeen minutes past, $man said please.
    against: To get a grip on $hero's sleeve.
    lost: $man got the sleeve, and the arm came out of its socket before the cloth gave.
    harm: A slab of the dial that $hero had kicked loose came down on somebody in the square.
    end: $hero fired at twenty-two minutes past. The clock has said so ever since.
    last_image: $hero went down the stairs, and out through the people, who were all looking at something else.
  - title: The Number Nine drift
    tags: [wild, indoors, night]
    themes: [confinement]
    frame: $man had gone down a worked-out mine with a case of candles and a case of peaches. That had been in the spring.
    scenery: [Groaning timbers, One candle, Black water rising]
    entrance: $hero followed the peach tins.
    brink: Somebody fired, and the mountain cleared its throat.
    opening: The roof had come down behind them. There was an inch of candle, and a hole that might lead somewhere, about wide enough for one.
    stakes: $man suggested that they would stand a better chance with two digging.
    approach: [wits, grit]
    want: To let $him do the digging.
    won: $man dug for six hours, and broke through to a star. $He turned round with $his face all lit up.
    against: To go through first.
    lost: $man kicked $hero in the face and went up the hole, and stuck at the hips.
    harm: A rock had come down on $her foot while $she was watching $him instead of the roof.
    end: $hero blew out the candle, since $she knew where $he was. The flash showed $him once more, very clearly.
    last_image: Something came out of the hillside at dawn, grey all over, and a sheepherder crossed himself. It asked him what month it was.
  - title: The photographer's tent at Ogallala
    tags: [town, indoors, day, peopled]
    frame: $man was sailing for Europe, and had stopped at Ogallala to have a likeness made for the passport.
    scenery: [A painted balcony, Iron head clamps, Bottles of acid]
    entrance: $hero read the appointment book upside down, and took the next slot.
    brink: The photographer put his head in, saw two people, and asked them to stand closer together.
    opening: They were posed before a painted Italy, $man seated and $hero behind, with one hand on $his shoulder and the other out of sight. The photographer had asked for thirty seconds.
    stakes: It would be the only picture of either of them.
    approach: [grit]
    want: To hold still, and have it come out.
    won: Neither moved a hair. It is often reproduced, as a typical frontier couple.
    against: To spoil it.
    lost: At twenty-five $man turned and looked up. So there is no face on the plate but $hero's, and it is not one that $she would have wanted kept.
    harm: $Her fingers had gone so deep into $his shoulder that blood came through the coat.
    end: “Thank you,” said the photographer, “you may relax,” and $hero fired. The clamp held $man's head up nicely.
    last_image: $hero ordered one print, and could not think of an address.
  - title: Flathead Lake
    themes: [drowning]
    tags: [wild, outdoors, day, water]
    frame: It was the last week of the ice, and nobody who lived there would set foot on it. $man was on the shore with a sledge, working up to it.
    scenery: [Ice that talks, No cover for miles, A low white sun]
    entrance: $hero came out of the trees, on the fifth horse since Christmas.
    brink: $man ran out onto the lake, and $hero gave $him a hundred yards and followed.
    opening: They were lying on their faces a mile from shore, ten feet apart, with their arms spread. Every time either one breathed, a crack ran off toward Canada.
    stakes: The gun lay halfway between, turning slowly.
    approach: [wits, grit]
    want: To get it without getting wet.
    won: $hero unwound $her muffler and fished for it, and got it on the ninth cast.
    against: To put them both in the water.
    lost: $man raised one boot and brought it down. $hero went in to the neck, and came up with the gun in a hand that would never open properly again.
    harm: Two of $her fingers had frozen to the steel, and $she tore them free.
    end: It did not make much noise, with nothing to echo from. The piece that $man was on tilted, and tipped $him off, and came level.
    last_image: $hero started for the shore, upright, not testing the ice at all. It held, out of what seemed like spite.
  - title: The sickroom over the feed store
    tags: [town, indoors, night, peopled]
    frame: $man had taken a room over a feed store, under $his right name. $He was tired of the others.
    scenery: [An iron bedstead, A stair that creaks, A drawn blind]
    entrance: $hero stood in the street until the lamp was lit, and then until it was turned down.
    brink: $man had a pistol in the washbasin, and $hero found out about it the hard way.
    opening: $hero woke in a bed, bandaged, with $man in a chair alongside. $He had dug out $his own bullet and nursed $herobj for nine days. $Her gun was on the quilt, cleaned.
    stakes: $He asked whether that made any difference.
    approach: [talk, grit]
    want: To say no, and have it be true.
    won: $hero went honestly through $herself, room by room. “No,” $she said. “But the broth was good.”
    against: To have it make a difference.
    lost: It made a difference. It was not going to stop $herobj, but it was going to be there afterwards, every day.
    harm: $She had sat up too fast, and nine days of stitches let go together.
    end: $man nodded, and moved the chair to where $she would not have to raise $her arm.
    last_image: There was a bowl on the stove, keeping warm. After a time $hero got up, holding on to things, and ate it.
  - title: The oil derrick at Spindle Flat
    tags: [wild, outdoors, night, height, peopled]
    frame: $man had put $his last dollar down a hole at Spindle Flat, and the drill was at twelve hundred feet with nothing to show.
    scenery: [A walking beam, Gas hissing somewhere, Greasy planks]
    entrance: $hero walked in toward the sound of the engine, which had been audible since noon.
    brink: The ground began to hum, and the drill came up out of the hole by itself.
    opening: It was raining oil. $man stood in it with $his arms out, the richest person in the territory as of four minutes ago, and $hero stood ten feet off, just as black, with a gun that would light them both.
    stakes: $He was shouting that $she could have half.
    approach: [wits, grit]
    want: To walk $him out from under it.
    won: $hero said that they should go and put it in writing. $He came along, two hundred yards upwind, talking about yachts.
    against: To stay where no one dare fire.
    lost: $man would not budge, and $hero had to drag $him out by the collar, through every puddle, losing a boot and most of a lung.
    harm: The driller ran up to shake somebody's hand, and $hero laid him out with the barrel.
    end: $hero wiped the hammer dry on the one clean inch of $her shirt. $man had been rich for a quarter of an hour.
    last_image: It ran for nine days and belonged to nobody. $hero never got it all out of $her hair.
  - title: The town of Perfection
    tags: [town, outdoors, day, peopled]
    frame: $man had founded a town, and named the streets, and was to unveil a statue of $himself there at two o'clock.
    scenery: [A statue under a sheet, Folding chairs, Fresh paint]
    entrance: $hero came in by $man Avenue.
    brink: Somebody pulled the cord too soon, and the crowd saw the guns and remembered that it had things on the stove.
    opening: Three hundred chairs lay on their backs. $man had got behind the statue of $man, and $hero had so far shot off its nose and one finger.
    stakes: The whole town was listening from under the boardwalk.
    approach: [talk, gun]
    want: To have them hear what their founder is.
    won: $hero read out the inscription a line at a time, with corrections. There was no applause, but nobody came to help $him.
    against: To be mourned.
    lost: $man called out that they were to save themselves and not to think of $him. It is on the new plinth.
    harm: A splinter of the statue had gone between the boards, and somebody under there was crying.
    end: $He looked out to see how it was going over, and that was all that $hero needed.
    last_image: $hero put the sheet over the one that was lying down, and set up one chair, and sat in it.
  - title: The dry wash below Yuma
    themes: [harm to animals]
    tags: [wild, outdoors, day]
    frame: $man had gone into the desert with two canteens, calculating that nobody would be fool enough to follow with one.
    scenery: [Sun like a hammer, Dead horses, Sand in the action]
    entrance: $hero had been on foot since Monday, and had stopped sweating.
    brink: They went on for two more days, a hundred yards apart, and then on hands and knees.
    opening: There was one strip of shade, and they were both in it, shoulder to shoulder. There was one swallow in the canteen. Neither had had the strength to cock a pistol since morning.
    stakes: Whoever drank it would be able to.
    approach: [grit]
    want: To get the cork out.
    won: $hero did it with $her teeth, over about ten minutes, while $man watched with real interest.
    against: To spill it.
    lost: $man got one finger to it and tipped it over. $hero ate the wet sand.
    harm: $Her lips had split to the gum, and were too dry to bleed.
    end: It took both thumbs. “Go on,” $man whispered, “you have nearly got it,” and $she had.
    last_image: That night it rained in the mountains. $hero heard it coming down the wash, a long way off, and considered whether to move.
  - title: The wedding at Cold Spring
    settle: a wife
    needs: [villain]
    tags: [town, indoors, day, peopled]
    frame: $man was getting married, to somebody young, with land. The hall at Cold Spring had been hung with cedar.
    scenery: [A five-tier cake, Rice underfoot, Everybody's aunts]
    entrance: $hero was asked which side, and said the other one.
    brink: The guests were called in, and the justice asked whether anybody knew of a reason.
    opening: $hero had been giving the reason for twenty minutes. The guests had gone, and the justice, and it was only the three of them and the cake.
    stakes: The one in white had not moved, and was standing very much in the way.
    approach: [talk]
    want: To have her step aside of her own accord.
    won: She asked $man one question, and watched $him decide what to say. Then she gathered up her train.
    against: To be married first.
    lost: “I do,” she said, to nobody, and put the ring on herself. She would have forty years of being $his widow.
    harm: The bride's father had come back in, and $hero had broken a chair on him.
    end: $hero shot $man through the carnation.
    last_image: Outside, somebody who had not heard was waiting with a handful of rice, and threw it.
  - title: The signal tower at Wind Gap
    tags: [wild, outdoors, night, height]
    frame: The army had left a wooden tower on the highest rock in the country. $man had been up there since the leaves turned, watching the one trail.
    scenery: [Lightning walking about, Guy wires, Rain going sideways]
    entrance: $hero came up the other side, where there was no trail.
    brink: The first drops hit, as big as dollars, and all the hair stood up on both their heads.
    opening: Blue fire was standing on the rails, the wires, and the barrel of $hero's gun. $man was laughing. Whoever raised a piece of iron on that platform would be the tallest thing for a hundred miles.
    stakes: $He invited $herobj to go ahead and let heaven decide.
    approach: [grit, gun]
    want: To raise the gun anyway.
    won: $hero lifted it at arm's length and held it there, and gave heaven a slow count of ten. Heaven had no objection.
    against: To see $hero struck.
    lost: There was a white crack, and $hero was lying down with $her boots smoking and a fern printed on $her arm. $She still had the gun.
    harm: A guy wire parted and laid $her cheek open, and $she did not so much as turn $her head.
    end: $She fired from where $she was. The thunder came at the same time, so that $man seemed to fall down for no reason.
    last_image: The storm went off east, muttering. $hero stayed to see what the country looked like with nobody in it to find.
  - title: The card room of the Alhambra
    tags: [town, indoors, night, peopled]
    frame: $man had not been out of the Alhambra in a year. $He slept on the billiard table, and had the doors watched.
    scenery: [Green baize, A lamp on a chain, Smoke in layers]
    entrance: $hero sold the horse and saddle to make the stake, having no further use for them.
    brink: $man broke the seal on a new deck, and $hero laid the last cartridge in the middle of the table.
    opening: It was five in the morning, and everything that either of them owned had gone back and forth twice. The pot was one cartridge. The gun lay by the ashtray, open.
    stakes: $man had dealt, and was showing three queens.
    approach: [wits]
    want: To win it fairly.
    won: $hero turned over the four, five, six, seven and eight, of no suit in particular.
    against: To win it by any means.
    lost: $man turned up the fourth queen, and the fifth. $He loaded the gun, put it to $hero's head, and pulled on an empty chamber, having never been able to count.
    harm: $hero had pinned $his dealing hand to the baize with the cigar knife, on general principles.
    end: $hero took the gun, turned the cylinder to the right place, and shot $man out of $his chair.
    last_image: $hero left the money where it was, all but a dime for the boy who swept up.
  - title: The big top at Sedalia
    tags: [town, indoors, night, height, peopled]
    frame: $man had joined a circus, because it was never in the same place twice. It had been stuck at Sedalia for a week, with a sick elephant.
    scenery: [Sawdust, Ropes going up into the dark, Something pacing in a wagon]
    entrance: $hero came in under the canvas, as $she had once as a matter of course.
    brink: $man backed through a flap, and there was a roll of drums.
    opening: They were in the centre ring, in the limelight, and six hundred people thought that it was the best thing so far. $man kept calling for help, and getting a laugh.
    stakes: $hero would have liked one person there to know that it was real.
    approach: [talk, wits]
    want: To make them stop laughing.
    won: $hero said a name, not loudly. It spread from the front row back, like a stain, and the band left off.
    against: To die a comedian.
    lost: $man's braces broke. It brought the house down.
    harm: The ringmaster came to take $her arm, and $she broke his nose, and that got a hand too.
    end: $hero fired, and $man did the fall. Two clowns ran on with a stretcher, and one of them looked up.
    last_image: They were still calling for $hero to come back and bow when $she got to the edge of the lot, where the dark began.
  - title: The cabin on Starvation Creek
    themes: [harm to animals, confinement]
    tags: [wild, indoors, night]
    frame: $man had gone up to a trapper's cabin in October, just ahead of the snow that would shut the pass until spring.
    scenery: [Snow to the eaves, One bunk, A woodpile getting low]
    entrance: $hero was the last thing through the pass.
    brink: Then the slide came down over the door, and it was clear that one person alone could not keep the fire in.
    opening: It was the hundred and fortieth day. They had shared the bunk, the mule and a Dickens with the end torn out. This morning there was a drip from the eaves, and both had heard it.
    stakes: They had agreed on the first day of the thaw. $man said that one drip was not a thaw.
    approach: [talk, grit]
    want: To keep to the date.
    won: $hero set a cup under it, and they watched it fill.
    against: To have one more day.
    lost: $hero gave $him the day, and then another. $He told $herobj how $he thought the Dickens came out.
    harm: They had fought about it first, for the only time that winter, and $man had lost an eye to the ladle.
    end: They went outside for it, blinking. $man said that it had been the best winter $he ever spent, and $hero shot $him before $she could agree.
    last_image: For a long time afterwards $hero kept making too much coffee.
  - title: The customs shed at Nogales
    tags: [town, indoors, day, peopled]
    frame: The border ran through the middle of the shed at Nogales, as a painted line. $man's papers were nearly in order.
    scenery: [A painted line, Opened trunks, Officials of two nations]
    entrance: $hero was asked if $she had anything to declare, and said not yet.
    brink: The stamp came down, and $man stepped over the line and turned round.
    opening: $man stood one foot inside Mexico, with a soldier on each side, eating an orange. $hero stood one foot outside it. They had been there so long that people were using them to give directions.
    stakes: If it was done across the line it would be an incident, and the soldiers would have to shoot.
    approach: [talk, wits]
    want: To get $him to step back over.
    won: $hero dropped a silver dollar, and let it roll. It was not even greed. It was just that $he had never in $his life let one go by.
    against: To make $hero come across.
    lost: $man finished the orange and began another. $hero sighed, and emigrated.
    harm: A clerk who tried to stop $herobj had had his own stamp driven into his forehead.
    end: One shot, and $man lay with $his head in one republic and $his boots in the other.
    last_image: The soldiers looked at each other, and at the forms that it would mean. One of them held the door for $hero.
  - title: The cornfield at Gilead
    tags: [wild, outdoors, night, peopled]
    frame: $man had gone home to the farm where $he was born, and was sleeping in $his old bed with $his feet through the rails.
    scenery: [Corn higher than a hat, A full moon, Every leaf a whisper]
    entrance: $hero left the horse at the mailbox.
    brink: $man went out through the back and into the corn, and $hero stood listening to which way.
    opening: There were two scarecrows in the field, and there had been only one at sunset. $hero stood between them in the moonlight, with a single cartridge.
    stakes: Neither was breathing, so far as $she could tell.
    approach: [wits]
    want: To pick the right one.
    won: A crow came down, and thought better of one of them.
    against: To be taken for straw a moment longer.
    lost: $hero turned to the wrong one, and the other hit $herobj with its crossbar.
    harm: $hero had gone through the last row at a run, and the leaves had cut $her face to ribbons.
    end: $hero fired, and $man stayed up, with $his arms along the pole. $He kept the birds off until harvest.
    last_image: $hero walked out to the end of the row, and the next row, and found that $she was looking at how the ears were filling.
  - title: The pier at Port Orford
    tags: [town, outdoors, day, water, peopled]
    frame: There was no more West. $man had come to the end of it, and the boat was not until Thursday.
    scenery: [Fog, Weed on the planks, A bell buoy]
    entrance: $hero had never seen the sea, and did not look at it now.
    brink: $man picked up $his bag and began walking out along the pier, and $hero let $him get to the end.
    opening: $man stood on the last plank with $his heels over the Pacific. Somewhere out in the fog a boat was hooting, closer each time.
    stakes: $He said that $she would miss $him. $He asked what $she thought $she would do tomorrow.
    approach: [talk, wits]
    want: To have an answer.
    won: “Laundry,” said $hero, and was surprised at how much $she looked forward to it.
    against: To leave $hero with nothing.
    lost: $hero opened $her mouth. The buoy rang several times.
    harm: $hero had put a foot through a rotten plank, and pulled it out by main force, without the skin.
    end: $She shot $him, and $he went off the end of the United States.
    last_image: The boat came in, and a man called down to ask if $she was the passenger. There was a ticket in the bag. $hero said that $she supposed so.
  - title: The powder house at Fort Lyon
    themes: [suicide]
    tags: [wild, indoors, night]
    frame: The army had marched away from Fort Lyon and forgotten forty kegs of powder. $man had moved in with them, as the one place where nobody would dare to shoot.
    scenery: [Forty kegs, Grit that crunches, A lantern behind glass]
    entrance: $hero left $her nailed boots at the gate, and came on in stockings.
    brink: $man smiled, and bit the end off a cigar.
    opening: $man sat on a keg with the head stove in, smoking. The ash was an inch and a half long. $hero had not taken $her eyes off it for some time.
    stakes: $He said that it was all one to $him whether they went separately or together.
    approach: [wits, grit]
    want: To get the cigar.
    won: $hero asked if $she might have a pull, since it was the last. It is very hard to refuse. $She walked it to the door.
    against: To drop it.
    lost: $man dropped it. It lay on the powder and went out. The roof had leaked for years, but $hero had had time to find out that $she wanted to live.
    harm: $hero had got the lit end in $her fist at one stage, and had kept it there.
    end: $She took $him out to the parade ground and did it by the flagpole.
    last_image: $hero sat on the step, putting on $her boots, and did both laces with great care.
  - title: The poor farm at Harmony
    tags: [wild, indoors, day]
    frame: It had all gone, whatever $man had got by it. $He had been passing for a pauper at the county farm, and lately it had not been passing.
    scenery: [A row of iron cots, A smell of cabbage, Old men watching]
    entrance: $hero came on visiting day, and was the only one who had.
    brink: The matron put her head in and said that they might have five more minutes.
    opening: $man had introduced $hero all round the ward as family. Now they sat on the cot, with the gun between them under a bag of oranges, and seven old men looked on with envy.
    stakes: $He asked $herobj in a whisper not to let the others know what $she had really come for.
    approach: [talk, wits]
    want: To have it done under its right name.
    won: $hero stood up and told the ward who $she was. One of the old men said that it was still a visit.
    against: To be thought loved.
    lost: $hero found $herself peeling $him an orange. $She said, for the room, that $she was taking $him home.
    harm: An attendant came to say that time was up, and $hero broke his wrist without getting off the cot.
    end: They went down the drive together as far as the trees. The old men heard it, and agreed that it was a gate.
    last_image: $hero came back the next visiting day, with more oranges. $She had the time.
