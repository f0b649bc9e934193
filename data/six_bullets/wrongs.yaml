# What the six did. A story gets one wrong, decided by the first of its cards to be played.
# `shown` and `told` pair up in order. The first part began it all, and is the last antagonist's.
wrongs:
  - title: The well at Candle Flat
    tags: [witnessed, neighbours]
    themes: [confinement, drowning]
    victim: Pa
    token: a tin cup of water
    before: $hero's father had dug for two years in a place where everyone said there was no water. At ninety feet he sent up a bucket of mud, and they could hear him laughing down there from the house.
    shown:
      - $man owned the only other water in forty miles, and sold it by the barrel. $He heard the news at supper and did not finish eating.
      - $man came by as a neighbour, admired the mud, and asked what hours the old man kept below.
      - $man met $hero at the gate with word of a parcel waiting in town. It was eleven miles each way.
      - $man wound up the rope, and coiled it properly.
      - $man backed a wagon up to the hole with a millstone on it.
      - $man sat on the stone for three days with a rifle, in case anyone should come asking.
    told:
      - $man had cleared nine dollars a day on water. The whole thing was done to keep it from falling to six.
      - $man had been promised a share in the new well, free, and had gone to the others anyway.
      - There never was a parcel. $man had been told to kill $hero on the road, and the errand was $his idea of mercy.
      - $man still had the rope. It was good rope, and $he had never been able to use it or throw it out.
      - It was $man's own millstone. $He had billed the others for it.
      - The old man had talked to $man through the stone, all three days. Mostly he had asked whether $hero was safe.
    deed: They had fenced the place by the time $hero was let near it. It took a borrowed team to shift the stone. The water had come in after all, sweet and cold, sixty feet of it.
    vow: $hero filled one canteen there, corked it, and never drank from it. Then $she went to see about a gun.
    hints:
      - $hero would not drink from a well, any well, however dry the day.
      - All six had once been seen in the same wagon, going out heavy and coming back light.
    guilt: Pa had wanted the strike kept quiet until it was filed. It was $hero who had bragged of it in town.
    truth: They had shut Pa in his own well with the water rising, and it rose about a foot an hour.
    retorts:
      - “Are you thirsty?” $hero asked. “I would like you to be comfortable.”
      - “Ninety feet,” said $hero. “He dug it with a short-handled spade.”
      - $hero set a canteen down between them. $man knew what was in it, and moved $his feet.

  - title: The cottonwood at home
    tags: [witnessed, neighbours]
    themes: [hanging]
    victim: Wesley
    token: a horseshoe nail
    before: $hero's brother Wesley had saved three years for the blue roan mare. He rode her home with the bill of sale in his hat, and went round the yard twice so that everyone could see both sides.
    shown:
      - $man had sold the mare, and missed her, and saw a way to have both her and the money.
      - $man swore out the complaint, and for another dollar remembered seeing it happen.
      - $man led them to the house, having been to dinner there.
      - Wesley handed over the bill of sale. $man read it carefully, folded it small, and ate it.
      - $man held $hero by the hair, so that $she was facing the cottonwood.
      - $man slapped the mare.
    told:
      - $man had sold that same mare four times. Wesley was only the first buyer to make a fuss.
      - $man had been in jail in another county on the day that $he swore to.
      - Wesley had run out to meet them because he saw $man in front, and thought it was a visit.
      - $man was the only one who had read the bill of sale, and could still recite it.
      - $man had been told to take $hero indoors, and had thought it would be more of a lesson outside.
      - The mare would not move for Wesley's weight. $man had to hit her three times.
    deed: It was a low limb, and Wesley was tall. They left a card pinned to him that said HORSE THEIF, and led the mare away.
    vow: $hero cut him down, and corrected the spelling, and then turned the card over and wrote six names on the back.
    hints:
      - $hero looked into the mouth of every blue roan in three territories.
      - $hero carried a square of pasteboard with a pinhole in it, and writing on both sides.
    guilt: Wesley had been twelve dollars short, and would have given up. $hero had lent him the twelve dollars.
    truth: Wesley was hanged for stealing a horse that he had paid for, by people who had spent the money.
    retorts:
      - “Eighty-five dollars,” said $hero. “I can tell you how he earned each one.”
      - “I have a paper here,” $hero said. “Are you hungry?”
      - “How do you spell thief?” $hero asked. “Take your time.”

  - title: The Little Nell mine
    tags: [neighbours]
    themes: [confinement, burning]
    victim: Tom Carrow
    token: a brass shift tag
    before: $hero was to marry Tom Carrow on the Sunday. On the Friday he took an extra shift at the Little Nell, to pay for the fiddler, and hung his brass tag on the board with ten others.
    shown:
      - At noon there was smoke on the fourth level. $man was told that sealing the shaft would save the ore, and asked how much ore.
      - $man took eleven tags off the board and dropped them in $his pocket.
      - $man stood on a barrel and told the families that everyone was up and had gone for a drink.
      - The hoist bell rang from below, three and one, which means men to come up. $man stuffed a glove in it.
      - $man laid the planks and shovelled on the clay.
      - $man wrote to the newspaper that the fire had been put out without loss.
    told:
      - $man had done the sum on a shirt cuff. It came to four thousand dollars a man, and $he kept the cuff.
      - $man had tried three times to throw the tags away, and had gone back for them each time.
      - $man had been chosen to speak because the families trusted $him. $He had stood godparent to half of them.
      - The bell wire had gone on twitching until the next morning. $man had stayed and watched it.
      - $man's own cousin was on the fourth level, and $he knew it when $he picked up the shovel.
      - $man had written the notice an hour before the shaft was sealed.
    deed: They opened the Little Nell in the spring. The fire had never spread past one stope. All eleven were sitting at the foot of the shaft, and Tom had the bell wire wound round his hand.
    vow: The fiddler would not take his money back, so $hero had him play. By the end of the tune $she had the order worked out.
    hints:
      - Any bell rung three times and then once would bring $hero out of a dead sleep.
      - By the company's books, the man $hero was avenging had quit and gone to Oregon.
    guilt: $hero had believed the speech. $She had gone home angry that Tom was out drinking, and slept well.
    truth: Eleven men were sealed alive in the Little Nell to save a vein that pinched out the same year.
    retorts:
      - $hero rapped on the nearest thing with a knuckle, three and one, and watched $man's face.
      - “There were eleven,” $hero said. “I am only here about one. You are getting a bargain.”
      - “I was to be married that Sunday,” said $hero. “We had ordered a ham.”

  - title: The fork at Hasty's Cutoff
    themes: [harm to children, harm to animals]
    victim: Birdie
    token: a child's button
    before: There were nine wagons, and $hero's daughter Birdie had been in all of them, being five and sociable. At the fork stood a fresh-painted sign that promised grass, water, and two hundred miles saved.
    shown:
      - $man had noticed how much good furniture gets left in a desert, and had gone into the salvage business.
      - $man had painted the sign, and added a little picture of a tree.
      - $man sat by the fork, dressed as a traveller, and said that $he had just come through and it was like a park.
      - $man hired on as guide, and on the fourth night left with the mules.
      - $man rode by on the ninth day with two full kegs, and asked forty dollars a cup. They had thirty-one between them.
      - $man came along behind with the empty wagons, and did not always wait.
    told:
      - It was the third party that $man had sent down that road. $He called it the harvest.
      - $man had never been ten miles along the cutoff. $He had copied the tree from a soap wrapper.
      - Birdie had given $man a biscuit at the fork. $He had eaten it and gone on with $his piece.
      - $man had passed a real spring on the way out, six miles from the wagons, and had watered the mules at it.
      - $man had poured out both kegs a mile further on, to spare the horse.
      - $man had sold Birdie's bed in Sacramento for two dollars, with the quilt thrown in.
    deed: $hero carried Birdie for the last two days, and for the second of them knew there was no need. Thirty-four people took the cutoff. One walked out.
    vow: $hero went back to the fork and pulled up the sign. It made a good fire, and by its light $she cleaned a dead man's pistol.
    hints:
      - $hero could not pass a second-hand shop without going in and turning over the furniture.
      - $hero always walked with the left arm crooked, as if there were a weight on that hip.
    guilt: The party had voted on the fork, four wagons to four. $hero had been in the ninth, and in a hurry.
    truth: There was no cutoff. There was a sign, ninety miles of alkali, and six people waiting for the furniture.
    retorts:
      - “I took your short cut,” $hero said. “It has been a long way round.”
      - “She would be doing long division by now,” said $hero.
      - $hero counted thirty-one dollars out in front of $man. “I have kept it for you.”

  - title: The sickroom at Amity
    tags: [neighbours]
    themes: [sickness, harm to animals]
    victim: Clara
    token: a stick of chalk
    before: When the fever came to Amity, $hero's sister Clara nursed the whole street, and then lay down herself. It was all right. The town had pooled nine hundred dollars, and the quinine had come on the morning stage.
    shown:
      - $man had taken the order, and had meanwhile had a better offer from the army.
      - $man had steamed off the labels without tearing one.
      - $man had ground the chalk, and put in a little alum for the bitterness.
      - $man signed for the crate as pure, in a room with the blinds down.
      - $man went from bed to bed with the spoon, saying that it often got worse before it got better.
      - When $hero tried to ride for another doctor, $man was holding the quarantine line, and shot the horse.
    told:
      - The army never used the real quinine. $man bought it back as surplus and sold it a third time.
      - $man had held back one true bottle, in case $he should catch it.
      - $man had tasted each batch, to get it right. $He was proud of the alum.
      - $man had tested the crate, and the price of $his signature had gone up accordingly.
      - Clara had known by the second dose. She told $man so, and $he moved her to a room by herself.
      - There was no quarantine. $man had been posted on the road to keep the news in.
    deed: $hero gave Clara every dose on the hour, for eight days, and never missed one. On the ninth $she knocked the bottle over, and found that $she could write with what came out.
    vow: There were forty-one new graves, and enough left in the bottle for six names on the stable door.
    hints:
      - $hero tasted everything from a druggist before paying, even liniment.
      - $hero woke on the hour, every hour, and reached for a spoon.
    guilt: Clara had begged not to take any more of it. $hero had held her nose.
    truth: Forty-one people in Amity died of a fever that they had paid to be cured of. The medicine was chalk.
    retorts:
      - $hero brought out a brown bottle and a spoon. “Every hour,” $she said.
      - “It often gets worse,” said $hero, “before it gets better.”
      - “You look feverish,” $hero said. “I have brought something for it.”

  - title: The office of the Plain Dealer
    tags: [witnessed, neighbours]
    themes: [burning]
    victim: Mother
    token: a piece of lead type
    before: $hero's mother put out the Plain Dealer every Friday, four pages, and had never had to print a correction. That week she had found out who really owned the county's nine hundred homesteads, and was setting it in the big type.
    shown:
      - $man owned them, under nine hundred names copied off gravestones. $He asked what time the paper went to bed.
      - $man, who swept the shop, carried a proof sheet across the street.
      - $man called with an envelope, and when it was refused, left the back door on the latch.
      - $man bought nine gallons of coal oil, in July.
      - $man wedged the doors with the paper's own quoins.
      - $man was captain of the fire company, and could not find the key to the pump house.
    told:
      - The story would have cost $man a fine of two hundred dollars. $He had looked it up beforehand.
      - Mother had taught $man to read. The proof sheet was the first thing $he got through unaided.
      - $man had kept the envelope, and told the others that the editor had taken it and meant to print anyway.
      - $man had charged the coal oil to the Plain Dealer's own account.
      - $man had looked in at the window first, and had seen who was working late.
      - The key was in $man's mouth the whole time. It was why $he had not said much.
    deed: The editor could have got out by the skylight. She used the time to lock up the page and push it through the coal chute, where $hero found it in the morning, still too hot to lift.
    vow: $hero pulled one copy, on a pillowcase. Six names were in it, all correctly spelled.
    hints:
      - $hero could read backwards as fast as forwards, and had ink under the nails that no soap would move.
      - After each of the six, a paid notice appeared in the nearest paper, headed Correction.
    guilt: Mother had wanted to hold the story a week and send it to the capital. $hero had called her timid.
    truth: They burned the Plain Dealer with its editor inside, over a story that nobody has read to this day.
    retorts:
      - “I am checking a story,” $hero said. “Is that one T in your name, or two?”
      - $hero unfolded a pillowcase and read $man the paragraph in which $he appeared.
      - “Have you any comment?” asked $hero, and actually waited.

  - title: The camp after the Lordsburg job
    tags: [witnessed]
    victim: Dutch
    token: one silver dollar
    before: There were eight of them then, and $hero was the best of the lot. The payroll lay on a blanket, and Dutch, who had taught $hero everything and was retiring on this one, was frying bacon and singing.
    shown:
      - $man had been working it out in the dirt with a stick. Eight went into it badly. Six went in very well.
      - $man offered to clean everybody's guns, and gave two of them back lighter.
      - $man proposed a toast, so that Dutch's right hand would be full.
      - $man shot him across the fire, and then moved the bacon off the heat.
      - $man shot $hero twice, and was told to make sure, and said that $he had.
      - $man rode to the sheriff and collected the reward on them both.
    told:
      - Dutch had meant to leave his share to the rest of them. $man knew that, and did not care to wait.
      - $man had carried the twelve cartridges ever since, and had had one made into a watch charm.
      - Dutch had once gone back into a burning bank for $man. That was what the toast had been about.
      - $man had asked to be the one. Dutch had corrected $his grip in front of people.
      - $man had seen $hero breathing, and said nothing, and had thought of it since as a kind of insurance.
      - $man had sold Dutch's body twice, to two counties.
    deed: $hero woke under a foot of gravel with Dutch's arm across $her face. He had lived long enough to dig $herobj an airhole.
    vow: They had missed one dollar, in the grass. $hero bit it, put it in $her boot, and started crawling.
    hints:
      - $hero knew how each of the six took their coffee.
      - $hero had been legally dead for years, and the reward had been paid.
    guilt: The first plan had been to split it seven ways, without Dutch. $hero had been asked, and had said $she would think about it.
    truth: $hero was no wronged innocent. $She was one of the gang, and they shot $herobj and old Dutch to improve the arithmetic.
    retorts:
      - “I have come for my share,” $hero said. “I make it one sixth of you.”
      - $hero began to hum the thing that Dutch used to sing over the bacon. $man asked $herobj not to.
      - “You should have made sure,” said $hero. “He always told us that.”

  - title: The rim above Sorrel Creek
    tags: [witnessed]
    themes: [harm to animals]
    victim: Uncle Beñat
    token: a twist of wool
    before: $hero had been raised in a sheep wagon by Uncle Beñat, who had forty words of English and two thousand ewes, and knew the ewes apart. That evening they were bedded on the rim, on grass that belonged to nobody.
    shown:
      - $man had ploughed a furrow across the public land and announced that no sheep would cross it.
      - $man had told Beñat, slowly and with gestures, that the rim was on the safe side.
      - $man came ahead with a sack of meat for the dogs.
      - $man had cut eyeholes in six flour sacks, and hemmed them.
      - $man roped the bellwether and dragged it over the edge, so that the rest would follow.
      - Beñat ran in front of them with his arms out. $man could have turned the leaders, and fired to hurry them.
    told:
      - $man never put a single cow on that grass. It was too far from water.
      - $man spoke good Basque, from $his mother, and had hidden it all $his life.
      - The dogs had known $man, and had come up wagging.
      - It was the hems that gave them all away. $hero had taken one sack round every dry-goods counter until somebody knew $man's stitch.
      - $man had kept the bell, and it hung on $his gate for years.
      - $man had bet a dollar that the old man would jump clear, and was sore about losing it.
    deed: It takes two thousand sheep about twenty minutes to go over a cliff. $hero, tied to the wagon wheel, could hear Beñat for the first of them, calling them by name.
    vow: $hero climbed down, and was four days finding him. On the way back up $she picked a flour sack off a bush.
    hints:
      - $hero counted everything under $her breath, in a language that nobody could place.
      - There was a canyon where the wool still blew about like snow, and none of the six would ride through it.
    guilt: $hero had been on watch that night, and had gone to sleep with a novel.
    truth: They drove two thousand sheep off the rim, and the old man with them, for grass that nobody wanted.
    retorts:
      - $hero tossed $man a flour sack with two holes in it. “Put it on. I want to be sure.”
      - “He had forty words of English,” said $hero. “One of them was neighbour.”
      - $hero drew a line on the ground with one heel. “You are on the wrong side,” $she said.

  - title: The landing at Gant's Bend
    themes: [drowning]
    victim: Jo
    token: half a steamboat ticket
    before: $hero and Jo were twins, and had never spent a night apart. There was one berth left on the Belle of Benton, so they tossed for it, and Jo won, and crowed about it all the way up the plank.
    shown:
      - $man had insured the boat for three times its worth, and the cargo for sixty pianos.
      - $man had filled sixty piano crates with river sand.
      - $man sold deck passage to ninety people, because an empty boat would have looked odd.
      - $man had taken the cork out of the life belts and sold it, and put in rushes.
      - $man had the wheel, and knew just where the snag was.
      - $man was waiting below the bend with a skiff that would have held twenty. It took off five.
    told:
      - The underwriters never paid. $man had let the policy lapse by a day.
      - $man had been told that the boat would be empty, and had seen the passengers board, and had gone on nailing.
      - $man had refused a ticket to one woman that morning, because $he liked her.
      - $man had made eleven dollars on the cork. It was not even part of the plan.
      - $man had missed the snag on the first try, and had come about for another.
      - Jo had reached the skiff. $man had used the oar.
    deed: $hero was following along the bank on a mule, waving. The boat went down in four minutes, in sight of the landing, and all the life belts went down with her.
    vow: The face they pulled out on the third day was $hero's own. It was a help, afterwards, to think of $herself as the one who had died.
    hints:
      - Each of the six, on first seeing $hero, believed that $she was somebody else, and dead.
      - $hero said we when $she meant I, and ordered two of things.
    guilt: $hero had won the toss, and had lied about it, as a present.
    truth: The Belle of Benton was sunk on purpose with ninety aboard, for the insurance on sixty crates of sand.
    retorts:
      - “You know the face,” $hero said. “It was wetter.”
      - $hero spun a coin and covered it. “Call,” $she said. “It makes no difference, but we always did.”
      - “Can you swim?” asked $hero. “It is only curiosity.”

  - title: The parlour at Larkspur
    themes: [confinement]
    token: a paper of pins
    before: At twenty-four $hero came into eleven thousand acres, and announced at a family dinner that $she meant to run them $herself. Everyone was very nice about it. Somebody asked whether $she had been sleeping.
    shown:
      - $man, as trustee, had already sold the timber, and needed about seven years.
      - $man had been keeping a diary of $hero's remarks, with the sense left out.
      - $man put something in the coffee, so that $she would be at $her worst for the visitors.
      - $man examined $herobj for six minutes and signed the certificate.
      - $man suggested a drive, and said that there was no need to bring a coat.
      - $man met the carriage at the Territorial Asylum, and had the keys.
    told:
      - $man had sent a fruit cake to the asylum every Christmas, and charged it to the estate.
      - $man had wanted to marry $hero, and had begun the diary the day after asking.
      - $man had tried the dose on $himself first, and so knew exactly what it was like.
      - $man had come back in the third year, found $hero perfectly sane, and raised $his fee.
      - $hero had asked three times on that drive where they were going. $man had pointed out the scenery.
      - $man had saved every letter that $hero gave $him to post. There were three hundred and six.
    deed: It was seven years. In the next cell was a Mrs. Abbott, put there by a husband, who tapped on the pipe each night to prove that they were both still sane. In the last winter she stopped.
    vow: $hero went out in Mrs. Abbott's coffin, by an arrangement they had made long before. The air smelled of cut timber.
    hints:
      - $hero waited in front of every closed door, for a moment, for somebody to unlock it.
      - There was a paper that said $hero could not be held responsible for anything $she did.
    guilt: $hero had signed Mrs. Abbott's name to the escape that failed, and Mrs. Abbott had taken the cold room for it.
    truth: $hero was shut up seven years as a lunatic by six people who knew better. They were wrong at the time.
    retorts:
      - “I am not responsible,” $hero said. “I have it in writing.”
      - “You look tired,” said $hero. “Have you been sleeping?”
      - “Seven years, between six,” $hero said. “I make it fourteen months each. How would you like to pay?”

  - title: The line shack on Crazy Woman Creek
    tags: [witnessed]
    victim: Anders
    token: a wool mitten
    before: The morning was so mild that Anders went out after the cow in his shirtsleeves. $hero had been married to him for five weeks. At three o'clock the north turned the colour of a slate, and it dropped sixty degrees.
    shown:
      - Six travellers had got to the line shack first. $man counted the firewood, and said that it would do for six.
      - When the knocking began, $man said that it was a shutter.
      - When the shutter gave its name, $man called for a vote.
      - $man voted last, with the count at three to two for opening, and made it a tie.
      - $man dropped the bar across, since a tie meant leaving things as they were.
      - $man got out a mouth organ, and played until there was no more need.
    told:
      - There was half a cord of wood left when the storm blew out. $man had burned it before leaving, so that nobody would know.
      - $man had owed Anders thirty dollars, and had recognised the voice at once.
      - $man had voted to open the door, having first made sure that it would not carry.
      - $man had changed $his vote because $he had the place nearest the door, and the draught.
      - $man had put $his back against the bar as well, and had felt every knock.
      - $man knew only one tune. It was the one they had played at the wedding.
    deed: $hero found him on the third day, sitting against the door with his hands in his armpits. They had stepped over him to leave. All six had written their names on the wall inside, with the date, as people do who have come through something.
    vow: $hero copied out the names. The cow had come home by herself.
    hints:
      - $hero never knocked at a door, and never shut one.
      - The six had spent one night under the same roof, and not one of them had been warm since.
    guilt: It had been $hero's turn to fetch the cow.
    truth: Nobody laid a hand on Anders. Six people sat by a stove and listened to him freeze, four feet away.
    retorts:
      - $hero knocked three times on the nearest wood. “It is only a shutter,” $she said.
      - “Shall we vote?” said $hero. “I make it one each. What was it that a tie meant?”
      - “Are you warm enough?” $hero asked.

  - title: The stone house at Ojo Frío
    tags: [witnessed]
    victim: Mateo
    token: a strip of white tablecloth
    before: The strikers had held the stone house for nine days, with $hero's brother Mateo at their head. $hero was the one both sides trusted. $She walked up the hill under a tablecloth on a rake, bringing terms.
    shown:
      - $man had dictated the terms, and they were generous, since it made no difference.
      - $man had written them out fair, and added a ribbon and a seal off a cigar box.
      - $man had sworn to them in front of $hero, on $his mother's life.
      - $man stood at the door collecting the rifles, and gave a receipt for each.
      - $man asked the fourteen to stand along the wall for a photograph.
      - $man was under the black cloth, and it was not a camera.
    told:
      - The company had already wired $man to give in. The wire was in $his pocket all that morning.
      - $man had put a deliberate mistake in the date, hoping that somebody would notice and take warning.
      - $man's mother died that same week, and $he had been a little mad on the subject ever since.
      - $man had sold the fourteen rifles back to the widows.
      - $man had arranged them by height, and told Mateo to take off his hat so that his face would show.
      - $man had been promised that they would be armed. $He had seen that they were not, quite clearly, through the sight.
    deed: Mateo had not wanted to come out. He had asked $hero, “Do you believe them?” He was smiling for the picture, and looking at $herobj.
    vow: They thanked $hero for $her help. $She tore the tablecloth into six strips, and that took until dark.
    hints:
      - $hero would not give $her word on anything, not even the time of day.
      - There was a village where they spat at $hero's name, and $she sent it money.
    guilt: $hero had seen the thing under the black cloth on the way up the hill, and had decided that it was a camera.
    truth: Fourteen men gave up their guns on $hero's word, and were shot against a wall within the quarter hour.
    retorts:
      - “I have brought terms,” $hero said. “There aren't any.”
      - “A little to the left,” said $hero. “Chin up. Hold that.”
      - “You have my word that I will not hurt you,” $hero said. “You know what that is worth. You spent it.”

  - title: The valley of the Little Sweetwater
    tags: [neighbours]
    themes: [drowning]
    victim: Gran
    token: a dried apricot
    before: $hero's grandmother had planted the first apricot in the valley, and had turned down eleven offers for it. She was deaf, and took out her ear trumpet whenever the Water Company called. That night $hero left her shelling peas, and went to a dance.
    shown:
      - $man had sold a lake to investors, and they were coming on Monday to look at it.
      - $man found a judge who would condemn the valley without going there.
      - $man was paid to post the notice, and posted it, face to the wall, in another town.
      - $man got up the dance, to empty the houses, and knew who had not come.
      - $man was sent round to check, saw a lamp in the window, and reported all clear.
      - $man knocked out the pins and let the river in.
    told:
      - The investors never came. $man kept a rowing boat on the lake, and fished over the orchard.
      - $man had been born in that valley, and Gran had delivered $him.
      - $man had an affidavit that the notice was posted, and had had it framed.
      - $man had kept asking $hero for one more dance, with an eye on the clock.
      - $man had knocked, once, knowing that Gran was deaf, so as to be able to say that $he had.
      - The plan had been to let it rise over a week. $man had wanted to see it come all at once.
    deed: From the hill, the dancers watched the lamp. It moved from the kitchen to the stairs, and from the stairs to the attic. It stayed in the attic for quite some time.
    vow: In August the apricots came up, by the hundred, and floated. $hero picked out six and dried them on a rock.
    hints:
      - The place that $hero gave as home was shown on every map as a lake.
      - $hero had not danced in years, and left any room where a fiddle was being tuned.
    guilt: $hero had signed the twelfth offer, secretly, with Gran's name. It was what the judge had gone by.
    truth: They flooded the valley by night with one deaf old woman still in it, because the lake was due on Monday.
    retorts:
      - “You will have to speak up,” said $hero. “It runs in the family.”
      - “I posted a notice that I was coming,” $hero said. “Did you not see it?”
      - $hero lit a stub of candle and set it down. “You have until that gets to the attic.”

  - title: The barber's chair in Two Wells
    tags: [witnessed]
    victim: Amos
    token: a corner torn off a reward poster
    before: $hero's husband Amos had a mild, ordinary face, and was always being taken for somebody's cousin. On Saturday he went in for a shave. There was a new poster by the mirror, two thousand dollars, and he joked that it might be him.
    shown:
      - $man had hunted the real man for a year, and was tired, and looked from the poster to the chair.
      - $man pointed out that the real man had a scar, and that this could be seen to.
      - $man laid the hot towel over Amos's face, and stepped well back.
      - $man fired through the towel.
      - $man went before the magistrate as the outlaw's oldest friend, and wept, and identified him.
      - $man took the body round the fairs for two summers, at ten cents a look.
    told:
      - $man had had a drink with the real outlaw since, and they had laughed about it.
      - $man had put the scar on the wrong cheek, working from the mirror. Nobody ever checked.
      - $man had known Amos for nine years, and had asked after $hero while the towel was heating.
      - After expenses, $man's share had come to a hundred and six dollars.
      - The tears were real. $man had been promised a third, and had just learned that it was to be a sixth.
      - $man had grown fond of the body, and talked to it on the road, and called it Amos.
    deed: The law said that Amos was alive somewhere and had deserted $hero. To see him $she had to stand in line, in a tent, and pay the ten cents. They had put a gun in his hand. He had never held one.
    vow: $hero went round again eleven times, until the tent closed. On the last, $she took the gun.
    hints:
      - The gun that $hero carried had a museum label tied to the trigger guard.
      - $hero tore down every reward poster that $she passed, no matter whose.
    guilt: Amos had worn a beard all his life, and looked like nobody. $hero had asked to see him once without it.
    truth: Amos was killed for looking like a drawing, by people who knew that he was not the man.
    retorts:
      - $hero held up a poster and looked from it to $man. “Near enough,” $she said.
      - $hero put down a dime. “I would just like to look at you for a minute.”
      - “You have me confused with somebody else,” $man tried. “That does happen,” said $hero.

  - title: The depot at Mile Ninety
    themes: [drink and drugs, hanging]
    victim: Father
    token: an empty telegraph form
    before: $hero's father had worked the key at Mile Ninety for nineteen years without an error. That night he took down an order to let the excursion train through, thought it odd, asked for it to be repeated, and filed both copies.
    shown:
      - $man had put a private car on the same track, unscheduled, to get home for a birthday.
      - $man sent the order, and repeated it, and went back to a hand of cards.
      - While the wreck was still steaming, $man came into the depot and took both copies off the spike.
      - $man stood an empty bottle in the desk, where it would be found.
      - $man chaired the inquiry, and had it over by lunch.
      - $man told the bereaved where the operator lived, and lent them a wagon.
    told:
      - $man had stepped out of the private car without a scratch, and had been only an hour late for the cake.
      - $man had realised the mistake with nine minutes in hand, and had been holding three queens.
      - $man had never destroyed the copies. They had been as good as a pension.
      - $man had had to empty the bottle personally, and had not really stopped since.
      - $man had had the finding printed the day before the inquiry sat.
      - $man had lost nobody in the wreck. The black armband was supplied by the railroad.
    deed: Fifty-two had died, and their people came at night. Father did not run. He sat at the key, sending the order over and over, word for word, to anyone on the line, until it broke off in the middle of a letter.
    vow: $hero had been under the floor, taking it down. It was signed with initials, and initials can be looked up.
    hints:
      - $hero's finger tapped all the time, on anything, and it was always the same nineteen words.
      - $hero travelled under another name, because the real one was in a ballad about a drunkard.
    guilt: For one whole day $hero had believed in the bottle, and had told Father so.
    truth: The railroad killed fifty-two people, and then gave the mourners an honest telegrapher to tear apart.
    retorts:
      - “Please repeat,” said $hero. “He always asked for it to be repeated.”
      - “Nineteen years,” $hero said, “and he never touched a drop. I would like to hear you say it.”
      - $hero looked at $her watch. “You are on my track,” $she said.

  - title: The courthouse steps at Concord
    themes: [harm to children]
    token: a small tin soldier
    before: $hero was raising a boy alone, over a harness shop, and doing it well. Samuel was four. A carriage had taken to stopping across the street in the afternoons, and one day he waved at it.
    shown:
      - $man had a fortune that would go to a cousin unless there was an heir, and liked the look of this one.
      - $man bought up $hero's debts, all nineteen dollars of them, and called them in.
      - $man, from across the landing, testified to men on the stairs at all hours.
      - $man found $hero unfit, and gave $herobj ninety days for what $she said then.
      - $man carried Samuel down the steps, telling him that they were going to see a pony.
      - $man came to the jail on the eightieth day, to say that the boy had taken a chill and died.
    told:
      - $man had got an heir in the ordinary way a year later, and had sent Samuel off somewhere, and did not recall where.
      - $man had been sent to find something against $hero, and after a month had had to settle for the grocer's bill.
      - $man had done it for the room, which had the morning sun.
      - $man had placed eleven children that way, and got cards from some of them at Christmas.
      - There had been no pony. It was the part that $man still dreamed about.
      - Nobody had told $man to say that the boy was dead. $He had thought that it would be kinder.
    deed: They showed $hero a small grave. $She tended it for three years, until a wet spring opened it, and there was nothing in the box but a sack of oats.
    vow: Somebody among the six knew where he was. $hero meant to ask each of them once.
    hints:
      - $hero stopped at every schoolyard fence and looked along the row, a little higher each year.
      - $hero asked each of the six the same question first, and none of them had known.
    guilt: $hero had been offered five hundred dollars for the boy, before all this, and had taken a night to say no.
    truth: Samuel was alive somewhere under another name, and every shot that $hero fired left one fewer who might know it.
    retorts:
      - “Where is he?” said $hero. $She always asked. $man's face was like all the others.
      - “He had a cowlick, just here,” $hero said. “You might have noticed it.”
      - “I was found unfit,” said $hero. “I have been working at it since.”

  - title: The ring at Bonanza Gulch
    victim: Con
    token: a pinch of plaster
    before: $hero worked the corner for Con, who was $her brother and could not be knocked down. One more purse would buy the pear orchard. He had the seedsman's catalogue with him in the dressing tent, and was reading out varieties.
    shown:
      - $man had bet the whole camp that Con would not see the fortieth round, and had been refused when $he asked Con to lie down.
      - $man wrapped the other man's hands, with wet bandage and plaster of Paris.
      - $man inspected the wrappings, and passed them.
      - $man kept the time, and let the bad rounds run to five minutes.
      - $hero threw in the towel in the twenty-sixth. $man kicked it under the ring.
      - $man was the other man's second, and each time that man wanted to stop, sent him out again.
    told:
      - $man had lost the bet. Con saw the fortieth round, though not with his eyes.
      - $man had got the plaster from a dentist, and had asked for the kind that sets hardest.
      - $man had rapped on the wrappings with a knuckle, and the front row had heard it.
      - $man's watch had been a present from Con.
      - $man had picked up the towel afterwards and sold it as a souvenir.
      - The other fighter had been crying from the thirtieth on. $man had told him that it was his turn next if he quit.
    deed: Con could not be knocked down, and that was the trouble. He lived for two years in a chair by the window, and did not know $hero, but was always polite.
    vow: $hero buried him with the catalogue, and wrapped $her own hands, slowly, the way $she used to do his.
    hints:
      - $hero could close a cut in forty seconds, and carried a towel that $she never used.
      - $hero gave each of the six a count of ten.
    guilt: Con had wanted to take the bribe and lie down. $hero had said that $she would be ashamed of him.
    truth: Con was beaten for forty rounds with fists made of plaster, while the people in charge looked at their watches.
    retorts:
      - “Time,” said $hero.
      - “You can throw in the towel whenever you like,” $hero said. “I may not see it.”
      - “Bartlett, Seckel, Winter Nelis,” said $hero. “They are pears. You would not know.”

  - title: The polling place at Freedom
    themes: [gore]
    tags: [witnessed]
    victim: Josiah Bell
    token: a blank ballot
    before: The town of Freedom had been built by people who had been owned, and it had two hundred votes, which was enough to swing the county. Josiah Bell, who had brought up $hero, was to carry the ballot box to the courthouse. He blacked his boots for it.
    shown:
      - $man was going to lose by sixty, and had already ordered the stationery.
      - $man moved the count forward a day, so that the box would have to travel by night.
      - $man came with a badge to be Josiah's escort, and said that no others were needed.
      - $man took up the planks of the bridge, so that they must go round by the willows.
      - $man was in the willows.
      - $man certified that no returns had been received from Freedom, and that it appeared nobody there had troubled to vote.
    told:
      - The office that $man had won by it was Inspector of Hides.
      - $man had made speeches for the Union, and still did, every Fourth of July.
      - Josiah had shared his supper with $man on the road, and had given $him the bigger half.
      - $man had put the planks back next morning, and had been paid by the county for mending the bridge.
      - Josiah had chained the box to his wrist. $man had not had the patience to look for the key.
      - $man had read every ballot before putting them in the stove, and had kept a list.
    deed: $hero found the boots first. The box was in the creek, stove in, and one ballot had stuck in the corner. It was Josiah's own. He had been practising the signature since spring.
    vow: $hero took it to the sheriff, the judge and the governor, in that order, and gave each a fair chance. Then $she stopped taking it to people.
    hints:
      - $hero had tried the law first, eleven times, and carried the replies tied up in tape.
      - Two hundred people had each put in a quarter to buy $hero's gun.
    guilt: $hero was to have ridden with Josiah that night, and had stayed behind for the victory supper.
    truth: Josiah Bell was murdered for two hundred votes, the first that any of those people had ever cast.
    retorts:
      - “The returns are in from Freedom,” $hero said. “I am sorry about the delay.”
      - “It was put to a vote,” said $hero. “Two hundred to nothing.”
      - $hero showed $him a scrap of water-stained paper. “I would like this counted.”

  - title: The dry farm at Providence
    tags: [witnessed, neighbours]
    victim: Lettie
    token: a grain of seed wheat
    before: It had not rained in fourteen months. $hero's aunt Lettie lived alone at the edge of the settlement, kept bees, and had the only green garden in the county, because she carried water to it two miles a day.
    shown:
      - $man had taken six hundred dollars to make it rain, and needed a reason why it had not.
      - $man remarked at the store that it was funny about that garden.
      - $man had seen Lettie carrying the buckets every dawn for a year, and when asked, could not say that $he had.
      - $man found a doll made of corn husks under the old woman's step, having brought it.
      - $man rang the bell that called everybody out.
      - For a while they only stood in the road. Then $man bent down and picked out a stone.
    told:
      - $man had done it in two counties before. There was always somebody who lived alone.
      - $man had asked Lettie for a cutting once, and it had died.
      - Lettie had been leaving one of the two buckets at $man's door all that summer.
      - $man had got $his own daughter to make the doll.
      - $man had had the deed to the garden drawn up before $he rang.
      - $man had meant to miss, and had told $himself so every night since.
    deed: There were sixty people in the road, and $hero had been to school with most of them. Afterwards they went home without speaking. That night it rained.
    vow: $hero could not kill sixty. $She sat among the hives in the wet and worked it back, who had told whom, until it came down to six.
    hints:
      - $hero would not come in out of the rain, and hated it.
      - There was a whole settlement where nobody would eat honey or look at one another.
    guilt: $hero had been in the road too, and had had something in $her hand, and never knew what became of it.
    truth: Lettie was stoned for a witch by her neighbours, in the age of the telegraph, and the worst of it is that it rained.
    retorts:
      - “Looks like rain,” said $hero. There was not a cloud.
      - $hero took a smooth stone out of $her pocket. “I believe this is yours.”
      - “Two miles each way,” $hero said. “That was the spell.”

  - title: The claim on Poorman Bar
    themes: [torture]
    tags: [witnessed]
    victim: Ah Sam
    token: a pinch of black sand
    before: $hero and Ah Sam had been partners for six years on a claim that everyone else had given up. The law would not let him own it, so it stood in $her name. On the day they struck the pocket, he made them both finish lunch first.
    shown:
      - $man bought their gold, saw how coarse it was, and looked up who could testify against whom.
      - $man got $hero called for jury duty, three days' ride away.
      - $man got up a meeting about the foreign element, and supplied the refreshments.
      - $man gave Ah Sam an hour to leave, and came back in twenty minutes.
      - $man wanted to know where the rest was hidden, and kept asking.
      - $man sat as coroner, with thirty Chinese miners waiting outside to speak, and recorded that there were no witnesses.
    told:
      - The pocket had held eleven ounces. $man spent four thousand dollars looking for the rest.
      - There had been no trial. $man had kept $hero sitting in a corridor for two days.
      - $man had nothing against the Chinese, and said so often, as if it helped.
      - Ah Sam had set $man's broken leg once, and it had healed perfectly straight.
      - Ah Sam had told $man the truth at the first asking. There was no more.
      - $man had taken down all thirty statements, to be polite, with a dry pen.
    deed: Ah Sam had packed, in the twenty minutes. His things were by the door, and $hero's half of the gold was on the table, weighed to the grain, with a note of the weight.
    vow: $hero sent his bones home to Toishan, as promised. There was enough left over for a revolver.
    hints:
      - $hero divided every dollar that came to $herobj, and put half in a separate pocket.
      - In every town there was a laundry or a cookhouse where $hero was expected, and given an address.
    guilt: Ah Sam had wanted to sell the gold a little at a time, far away. $hero had wanted to see their faces.
    truth: Ah Sam was killed in front of thirty people, and by the law of the state not one of them had seen it.
    retorts:
      - “There are no witnesses,” $hero said. “I understand that is how it is done.”
      - “I will give you an hour,” said $hero, and did not look at any clock.
      - “I am here for my partner's half,” $hero said.

  - title: Where it began
    open: true
    before: This was before any of it, when $hero still had everything that was going to be taken. It did not seem like much at the time.
    shown:
      - $man thought of it first, and said it aloud as a joke, and looked round to see who had not laughed.
      - $man worked out how it could be done, and on what day.
      - $man was trusted there, and made use of that.
      - $man saw to it that no help would come.
      - $man did the part that the others would not.
      - $man tidied up afterwards, and settled what they would all say.
    told:
      - It had been $man's idea from the start, and $he had taken care to be the last to agree to it.
      - $man had picked the day, and had picked it because of where $hero would be.
      - $man had eaten at $hero's table that same week, and had had seconds.
      - Help had been on its way. $man had met it on the road and turned it round.
      - When it came to the point, five of them had hung back. $man had not.
      - The story that everyone believed was $man's work, and $he was vain of it.
    deed: Then it happened, just as it has been told, and there was nobody to stop it. $hero was left alive, which was their one mistake.
    vow: $hero stayed until there was nothing more to be done there, and then counted to six.
    guilt: There had been one moment when $hero could have stopped it, and $she had known it at the time.
    truth: Any one of the six could have prevented it with a word. Each had been waiting for one of the others.
