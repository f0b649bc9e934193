# Each dilemma puts a price on the revenge. She may refuse it (`want`) or pay it (`ruthless`).
# However it falls, both of them are still standing afterwards.
dilemmas:
  - stakes: A boy of eight came and stood by $man, and took hold of $his coat. He had been told to stay in the wagon. He did not look as if he were going anywhere.
    needs: [peopled]
    approach: [talk]
    want: To get the boy out of sight and earshot first.
    won: $hero gave him a dollar and asked him to go and hold $her horse, a long way off, with both hands. He went, looking back.
    ruthless: To have the boy hear what $man did, and stay for the rest.
    price: $hero told it to him slowly, in words that he would know. About halfway through he let go of the coat.
    against: To make sure that the boy remembers $hero's face.
    lost: “Look well, son,” said $man. “That is $hero. You will be big in ten years.” The boy looked well.
    harm: The boy had flown at $herobj at one point, and $she had put him off with the back of $her hand. It left a mark like a ring.
  - stakes: $man offered a trade. A drifter was to hang on Friday for something that $man had done, and only $man, alive and in court, could clear him.
    approach: [talk, wits]
    needs: [dangerous]
    want: To get a confession on paper that will do instead.
    won: $hero got it written, signed, and witnessed by two people who could not read. It reached the judge on Thursday night.
    ruthless: To let the drifter take his chances.
    price: “I don't know him,” $hero said. $She heard later that he had been nineteen, and had thought to the end that someone would come.
    against: To take the drifter along for company.
    lost: $man wrote out a full confession, and $hero had posted it before learning that $he had signed it George Washington.
    harm: $hero had held $his hand flat under the gun butt while they discussed it, and two of the knuckles would not be needed again.
  - stakes: $man had got hold of a laundress, and had her in front of $him with a forearm under her chin. She was a good deal narrower than $he was, but not everywhere.
    approach: [gun, talk]
    needs: [dangerous, peopled, day, villain]
    want: To get her loose without a scratch.
    won: $hero asked her, in a conversational way, whether she had ever fainted. She took the hint and dropped like a wet sheet.
    ruthless: To shoot through whatever is in the way.
    price: It went through her upper arm and into $his shoulder. She would not wring a sheet again. She had seen $hero decide.
    against: To make $hero throw down the gun and beg.
    lost: $hero begged, on both knees, in the words that $man supplied. $He enjoyed it so much that $he let the woman slip, and never thought about $hero's other gun.
    harm: The laundress had two ribs cracked in the scramble, and it was $hero's knee that did it.
  - stakes: It came out that $man was all that kept a widow and her blind sister off the county. $He had been paying their rent for years, and they thought that $he was an angel.
    needs: [peopled, villain]
    approach: [talk, wits]
    want: To see them provided for, and leave them their angel.
    won: $hero had $man make over everything to them, and added $her own saddle. They were never told.
    ruthless: To let them know whose money they have been eating.
    price: $hero called them over and told them. They were proud women, and gave back the quilt, the stove and the house.
    against: To have them curse $hero by name.
    lost: They came feeling their way along, arm in arm, and the blind one did the cursing. She was thorough, and some of it came true.
    harm: The sighted sister got in the way of $hero's arm, and went down on her face. Then neither could lead the other.
  - stakes: A lamp went over. There was a drunk asleep in the back, and $man had the door. There was time for one of them.
    approach: [grit]
    needs: [indoors, dangerous, peopled]
    themes: [burning, burning]
    want: To drag the sleeper out and still catch $man.
    won: $hero brought him out by the heels with $her sleeves smoking, and ran $man down inside two hundred yards. The drunk never woke, and never knew.
    ruthless: To go after $man and not look round.
    price: $hero had $him by the collar in ten steps. They stood and got their breath, and behind them somebody woke up.
    against: To see that $hero gets the blame for the fire.
    lost: $man ran out crying “Fire!” and then crying who had set it. Others saved the sleeper. By the time $hero had $him cornered again it was the accepted version.
    harm: $hero's hands had blistered to the wrist by then. $She had not let go of the gun to beat them out.
  - stakes: $man had a letter from $lost, taken that day and never opened. $He held it by one corner, over a match.
    approach: [gun, talk]
    needs: [dangerous, witnessed]
    want: To get the letter whole, even if it means asking nicely.
    won: $hero said please. It was about nothing much, and had a blot on it, and $she read it every day for the rest of $her life.
    ruthless: To show that there is nothing left to threaten.
    price: $hero leaned over and steadied $his wrist, so that it would catch. $She found that $she was not even curious, and that frightened both of them.
    against: To read it first, and never tell.
    lost: $man read it, raised $his eyebrows, and let it go up. “Well, well,” $he said, and that was all $he ever would say.
    harm: $hero had closed $her fist over $his hand, flame and all, and kept it closed until they could both smell it.
  - stakes: A deputy walked in on it, about twenty years old, with a new moustache. He said that they were both under arrest. He was going to try, too.
    needs: [peopled]
    approach: [talk, gun]
    want: To send him home alive.
    won: $hero let him arrest $her second-best pistol, and asked him to take it to the office and write it up. He knew what $she was doing, and he went.
    ruthless: To put him down before he gets brave.
    price: $hero shot him in the hip while he was still on the second sentence. He had learned it by heart, and he finished it from the ground.
    against: To get the two of them shooting at each other.
    lost: “Look out, boy, behind the coat!” cried $man, and the deputy fired, wept, and ran. There was paper out on $hero from then on, in three territories.
    harm: The deputy's front teeth were somewhere on the ground. $hero had wanted him to stop talking, just for a moment.
  - stakes: $man's daughter was to be married at four o'clock. It was ten past three. $He asked only to walk her up the aisle.
    needs: [peopled, day, villain, dangerous]
    approach: [talk, grit]
    want: To give $him the hour, and hold $him to it.
    won: $hero sat at the back, on the bride's side. Afterwards $man ate one piece of cake, said that $he wanted some air, and came back to where they had been.
    ruthless: To refuse $him so much as a minute.
    price: “I had plans that day too,” $hero said. A long way off a harmonium started, and stopped, and started again from the beginning.
    against: To bring the whole wedding down on $hero.
    lost: $man got word to the groom's brothers. There were five, in clean collars, and they beat $hero thoroughly before they had to go and be ushers. $She got up.
    harm: A little usher who came looking for $man ran into $hero's elbow, and bled all down his first white shirt.
  - stakes: The only water for thirty miles was in one tank, and $man had got behind it. Nine families drew from that tank. It was made of inch pine.
    approach: [gun, wits]
    needs: [outdoors, dangerous, peopled, day]
    want: To get $him out without holing it.
    won: $hero lay in the sun for five hours and let $him listen to $herobj not leaving. In the end $he came round to look.
    ruthless: To shoot the tank to pieces.
    price: It took twelve rounds, and then $man was standing in a great deal of mud. The families had gone by September.
    against: To make $hero the ruin of the place.
    lost: $man knocked out the bung $himself, and shouted, “Don't shoot the tank!” loud enough to carry. Nobody there would ever believe otherwise.
    harm: One of $hero's shots had gone on, over the rise, and found a man who was mending a fence.
  - stakes: $man said that there had been a seventh. $He would give the name for a day's start. $He might have been lying. $He had the look of someone who had just thought of it, but then $he always had.
    themes: [torture]
    approach: [wits, talk]
    needs: [dangerous]
    want: To prove it a lie, and keep the list at six.
    won: $hero asked what colour the seventh's horse was, and asked again ten minutes later. It had changed.
    ruthless: To get the name by force, true or not.
    price: $hero got a name. $She could tell that $he would have said anything by then, and $she wrote it down all the same.
    against: To leave $hero wondering for life.
    lost: “Somebody you still write to,” $man said, and shut $his mouth. $hero stopped writing to any of them.
    harm: $man's wrist had got broken somewhere among the questions.
  - stakes: A woman in labour was lying thirty feet away, the child was turned wrong, and the only person there who had ever dealt with that, in a cow, was $man.
    needs: [peopled]
    approach: [grit, talk]
    want: To hold the lamp until it is over.
    won: It took until five in the morning, and they worked well together. It was a girl. $man washed $his arms, rolled down $his sleeves, and said, “Well.”
    ruthless: To let the woman manage as she can.
    price: $hero would not take the gun off $him. They stood and listened, and after a time there was less to listen to.
    against: To have the child named after $him.
    lost: $man went in without asking, and saved them both. The child has $his name, and is told every birthday who murdered $him.
    harm: The husband had come at $hero with a chair, out of his mind with fright, and $she had broken his arm for him.
  - stakes: An old pedlar had seen $hero's face and heard $her name. He was already edging toward his cart, and he was a talker.
    themes: [torture]
    needs: [peopled]
    approach: [talk, wits]
    want: To buy his silence, and trust it.
    won: $hero bought his whole stock, seven dollars' worth of needles. He kept his word for the rest of his life, and it nearly killed him.
    ruthless: To make sure of him.
    price: $hero walked him behind the cart and explained what $she would do, and did a little of it. He never spoke much again, about anything.
    against: To get the pedlar away with the story.
    lost: $man threw a hat at the mule. The cart went off like a fire engine, and the story was in Denver in a week.
    harm: The cart went over the old man's foot in the course of it. $hero had been holding him there by the collar.
  - stakes: $man had a dog, a grey-muzzled thing with one ear, and it had put itself in between. It was shaking all over, and it meant to die there.
    approach: [wits, grit]
    themes: [harm to animals]
    want: To get past the dog without hurting it.
    won: $hero gave it $her left arm to hold, and let it chew until it felt that it had done enough.
    ruthless: To shoot the dog.
    price: $hero shot it. $man, who had not made a sound about anything else, made one then.
    against: To send the dog away safe, and shame $hero by it.
    lost: $man told it that it was a bad dog and threw stones until it went. Then $he turned round with $his face running, and $hero had to look at that.
    harm: $hero's forearm was laid open to the tendon, and $she had hardly troubled to pull it away.
  - stakes: $man proposed to give $himself up. $He would stand trial and say it all in open court, and the world would know. $He would probably get two years.
    needs: [peopled]
    approach: [talk]
    want: To have the truth told in public, here and now.
    won: $hero collected fifteen passers-by and a notary, and $man told it to them. It was not a court, but they went home and told their wives.
    ruthless: To tell $him that it is years too late for law.
    price: “I don't want it known,” $hero said. “I want it paid.” So it never was known, and that was $her doing.
    against: To make $hero a murderer of someone who had surrendered.
    lost: $man put $his hands up as high as they would go and kept them there, calling on everyone in earshot to notice. They noticed.
    harm: $hero had hit $him across the mouth when $he said the word justice, and it bled through everything after.
  - stakes: Under $man's coat were four sticks of dynamite and a pull fuse. There were people asleep on the other side of the wall.
    approach: [wits, gun]
    needs: [town, dangerous, peopled, night]
    want: To talk $his hand off the string.
    won: $hero asked who it was that slept there, and $he knew. By the third name $his hand had come down by itself.
    ruthless: To call the bluff, and let the neighbours take the risk.
    price: “Pull it,” $hero said. $He pulled it, and it was a dud. $She had not known that it would be.
    against: To take down the wall, at least.
    lost: $man lost $his nerve and threw it. It took off the side of a house, and a man in a nightshirt came out, carrying somebody.
    harm: A man who put his head out to complain of the noise got $hero's first nervous shot through the cheek.
  - stakes: $man's wife came out with a carpetbag. She said that she had been praying for somebody like $hero for nine years, and she wanted to do it herself.
    settle: a wife
    approach: [talk]
    needs: [dangerous, peopled, villain]
    want: To keep her hands clean, and put her on the stage.
    won: $hero told her what it was like afterwards, in some detail. She took the fare, and left her ring on a fence post.
    ruthless: To let her fire first, and be the one they hunt.
    price: $hero lent her the gun. She only winged $him, but she was seen to, and it was her picture that went on the poster.
    against: To bring her to heel with one word.
    lost: $man said her name, quite softly. She put down the bag, and went and stood behind $him, and asked $hero to leave them alone.
    harm: The wife had caught at $hero's arm, and been flung off against something hard. She got up like someone used to it.
  - stakes: There were two of them. $man had a twin, it appeared, who had never harmed a soul, and each was pointing at the other.
    approach: [wits]
    needs: [peopled, dangerous, villain]
    want: To be certain.
    won: $hero said the date, quietly, to the air between them. One looked puzzled.
    ruthless: To put a ball in each one's leg and see who swears like $man.
    price: That settled it. The other turned out to be a piano tuner, and he needed that leg for the pedals.
    against: To let the twin take what is coming.
    lost: $hero had broken the wrong one's arm before the right one laughed. $She would have known that laugh anywhere.
    harm: The twin also lost some teeth, early on, before the difficulty had been explained.
  - stakes: $man knew where $lost's things were, every stick, in a shed with a dry roof. It was a three days' ride, and $he would not draw a map.
    themes: [torture, gore]
    approach: [talk, wits]
    needs: [dangerous]
    want: To coax the place out of $him.
    won: $hero got $him talking about roads. $He could not resist correcting $herobj, and had given it away before $he noticed.
    ruthless: To get the map drawn, one finger at a time.
    price: It took three fingers. $He had to draw it left-handed, and when $hero got there, long after, it was only things.
    against: To let it all rot where it is.
    lost: “There is a little chair,” said $man, and described it, and smiled, and said no more.
    harm: $hero had knelt on $his arm throughout, and it was no use to $him afterwards.
  - stakes: A crowd had got wind of it and come with a rope. They had their own reasons to hate $man, and they meant to do $his hired man too while they were at it.
    themes: [hanging]
    approach: [talk, gun]
    needs: [town, dangerous, peopled]
    want: To face them down and send them home.
    won: $hero picked out the loudest and asked his name, and how it was spelled. It went through them like a cold draught, and they remembered their suppers.
    ruthless: To give them the hired man, and keep $man.
    price: It was thought a fair division. The hired man had been there since Monday, and kept saying so.
    against: To turn the crowd on the stranger.
    lost: $man asked them who they knew better, $him or that. $hero was ridden round the square on a rail, and had to walk back.
    harm: Someone in front had laughed, and $hero had shot him in the foot. He was only the baker.
  - stakes: $man had taken the pledge, the cure and a new name, and had spent the years since building a school. It lacked only the roof. $He asked for six weeks.
    chapters: [1, 2, 3, 4, 5]
    needs: [peopled]
    approach: [talk, wits]
    want: To refuse, and see the roof on anyway.
    won: $hero had $him write down where the shingles were ordered and what was owing. $She paid it. It leaks a little at one end.
    ruthless: To leave nothing standing with $his name on it.
    price: $hero made $him watch while $she put a team to the corner post. The children of that place still cannot read.
    against: To be remembered for the school.
    lost: Nothing $hero said made any difference to the people there. It is called after $man, and has $his picture over the blackboard.
    harm: A carpenter who spoke up for $man came off his ladder, with $hero's help, and lay wrong.
  - stakes: A stage was coming down the grade with the driver dead drunk and a wheel working loose. $hero could see faces at the window. $man could see $hero seeing them.
    themes: [harm to animals]
    chapters: [1, 2, 3, 4, 5]
    approach: [grit]
    needs: [outdoors, peopled]
    want: To stop the stage and get back in time.
    won: $hero was dragged sixty yards by the leader's bit, and limped back with no knees to $her trousers. $man had got about as far as the first bush.
    ruthless: To keep both eyes on $man.
    price: It went by them, and on to the bend. Neither turned to look. A hatbox came rolling back down the road.
    against: To use the moment.
    lost: $hero glanced away once, and woke with a lump on $her head and the stage in the creek. It took until dark to find $man again.
    harm: The off leader broke a leg, shying from $hero's gun, and screamed until somebody saw to it.
  - stakes: $man's mother was there, ninety years old and clear as a bell. She asked $hero whether $she was a friend of the family.
    needs: [peopled, villain]
    approach: [talk]
    want: To let the old woman go on not knowing.
    won: $hero said that $she had come to take $man to a position in California. The old woman was so pleased. She packed them sandwiches.
    ruthless: To tell her what she raised.
    price: $hero told her. She listened, and said that she had had only the one, and asked to be turned to face the wall.
    against: To make $hero sit down to tea and be liked.
    lost: There were two cups and a seed cake, and the baby pictures. The old woman held $hero's hand and said that $she had a kind face.
    harm: Under the shawl, where the old woman could not see, $hero had had hold of $man's little finger, and had bent it until it went.
  - stakes: $man put a bag on the ground and opened it. It was six thousand dollars, enough to set up everybody who had been hurt by what they did. $He only had to be allowed to say where the rest was, from Mexico.
    approach: [wits, talk]
    needs: [dangerous]
    want: To get the money to those it is owed to, and promise nothing.
    won: $hero let $him talk $himself into a gesture of good faith, and sent the bag off by express before telling $him that there was no bargain.
    ruthless: To swear to the bargain, and break it.
    price: $hero swore on the name of $lost, and took the bag, and cocked the gun. $She could never say that name quite the same way again.
    against: To have it known that $hero was bought.
    lost: $hero would not touch it, but $man had already told the newspaper that $she had. It is in all the histories.
    harm: $hero had hit $him with the bag, first. It was mostly coin.
  - stakes: A young man with a shotgun announced that he had come for $man too, on account of his father, and had come further. He had a point.
    approach: [talk, grit]
    want: To send him home with his life still ahead of him.
    won: $hero let him have a good look at $herobj, and said that $she had been about his age at the start. He had taken $herobj for fifty. He went home.
    ruthless: To let him go first, and draw the fire.
    price: He went in bravely, and found the pistol that $hero had suspected. It was empty after that.
    against: To set the two avengers at each other.
    lost: $man said that $he honestly could not recall which of them $he had wronged worse. They fought for a quarter of an hour, and the young man was carried off.
    harm: The young man's shotgun had gone off when $hero grabbed it, and he would always limp.
  - stakes: $man had stepped back onto the edge, with a long drop behind, and said that $he would sooner do it $himself than give $hero the satisfaction.
    approach: [talk, grit]
    needs: [height]
    themes: [suicide]
    want: To talk $him back, honestly.
    won: $hero said that $she was going to kill $him either way, but that $she would listen first. Nobody had offered that. $He came in.
    ruthless: To promise $him $his life, and not mean it.
    price: $hero said that $she forgave $him, and held out a hand. $He took it, crying. It was the best lie $she ever told.
    against: To make $hero save $his life.
    lost: $man let $himself tip, and $hero caught $his wrist without thinking, and hauled until something tore. “There,” $he said. “Now you have done that.”
    harm: $hero had left most of the skin of one arm on that edge, lunging before $she thought.
  - stakes: Somebody had gone into the water, a stone's throw off, and was calling out at longer and longer intervals. $man remarked that $he would wait.
    approach: [grit]
    needs: [water, peopled]
    themes: [drowning]
    want: To go in after the stranger.
    won: $hero brought up a Swede by the braces. When $she had finished being sick $she looked round, and $man really had waited.
    ruthless: To stay dry, and keep the powder dry.
    price: They both listened until it stopped. “I would have run,” $man admitted. “But I would have thought better of you.”
    against: To be the one who saves him.
    lost: $man got a pole to him first. So the last thing that $he ever did was a good one, and there was a witness, who would not stop thanking $him.
    harm: The stranger's friend came running, and pulled at $hero's coat, and $she knocked him senseless.
  - stakes: $man said that $lost had said something, at the last, and that $he was the only one who had been near enough to hear.
    approach: [talk, wits]
    needs: [dangerous, witnessed]
    want: To hear it, and know if it is true.
    won: It was four words, and made no sense to $man, which was how $hero knew. They were about where the spare key was.
    ruthless: To shut $his mouth before $he can use it.
    price: $hero hit $him in the throat. Whatever it was, it was in there, and it stayed there.
    against: To put words in a dead mouth.
    lost: “It was your name,” $man said. “Not kindly.” It was very likely a lie. $hero turned it over every night for years.
    harm: $hero had had $him by the hair for all this, and a good deal of it came away.
  - stakes: There was a reward on $hero by now, and a starving homesteader had come with a rusty musket to collect it. $man had sent him, and had told him that $she would not shoot a family man.
    themes: [gore]
    approach: [talk, gun]
    needs: [dangerous]
    chapters: [3, 4, 5, 6]
    want: To send him home with something.
    won: $hero gave him $her hat, with a hole shot through it, and told him to claim that. He got forty dollars on account.
    ruthless: To prove $man wrong.
    price: $hero proved it. The musket turned out not to have been loaded. He could not afford to.
    against: To have the poor fool get one shot off.
    lost: The musket burst, and took his thumb and a piece of $hero's shoulder. $man had lent him the powder, and had been generous.
    harm: The homesteader went home with a broken collarbone, a week before harvest.
  - stakes: $man was sick. It was smallpox, the fifth day, and $he said cheerfully that whoever came near enough to be sure of $him would carry it to every town down the road.
    chapters: [1, 2, 3, 4, 5]
    approach: [gun, wits]
    needs: [dangerous]
    want: To keep well back, and sit out the quarantine after.
    won: $hero drew a line at thirty paces and kept to it, and resigned $herself to three weeks alone in a dugout. It let the trail go cold, and nobody caught so much as a sniffle.
    ruthless: To walk right up, and ride on tonight.
    price: $hero wanted $him to see who it was. $She never took it $herself. Two towns along the road did.
    against: To get close enough to breathe.
    lost: $man got both arms round $hero's neck and kissed $herobj on the cheek. It cost $herobj every stitch $she owned and a month of looking in mirrors.
    harm: A man who had been leaving food for $man at the end of a pole came up at the wrong time, and $hero shot the pole, and his hand.
  - stakes: A reporter had turned up, and wanted to stand where he could see. He said that he could make $hero famous, and that people would be doing this all over the country.
    needs: [peopled]
    approach: [talk, wits]
    want: To keep it out of the papers.
    won: $hero gave him an exclusive account of where it would happen, some nine miles off. He thanked $herobj and galloped away.
    ruthless: To give him a show that the rest will read about.
    price: $hero made $man crawl, and waited while the reporter sharpened his pencil. That winter a girl in Ohio shot her teacher, and had the cutting in her pocket.
    against: To get $his own version printed.
    lost: $man was quotable, and $hero was not. It ran under the heading A MARTYR OF THE PLAINS.
    harm: The reporter had leaned in too close, and $hero had put his pencil through his ear.
  - stakes: $man would not pick up the gun. $hero had put it by $his hand, loaded, and $he had folded $his arms and said that it would have to be murder.
    approach: [talk, grit]
    want: To call it what it is, and not pretend.
    won: “Yes,” said $hero, and took the gun back. It was a relief to both of them to have it said.
    ruthless: To say whatever will make $him reach.
    price: $hero told $him who $she would visit afterwards, and what $she would do there. $He reached. $She had meant some of it.
    against: To make $hero ashamed.
    lost: $man only sat and looked at $herobj, and went on looking. $She had to walk about for a while before $she could go on.
    harm: $hero had kicked $him, once, sitting there with $his arms folded, and heard a rib go.
  - stakes: $man had been taken in by some Quakers, and now they came and stood round $him in a ring, eight of them, with their hands at their sides. They were very polite.
    needs: [peopled, day]
    approach: [talk, grit]
    themes: [religion]
    want: To wait them out, and not touch one of them.
    won: $hero sat down and was silent along with them. Toward morning $man could not stand it any longer, and climbed out over their arms.
    ruthless: To go through them.
    price: $hero used the butt. Each one that fell was replaced by another, until there were no more. The last said, “Thee is hurt,” meaning $her hand.
    against: To let them be knocked down for $him.
    lost: $man kept shoving them into the way. $hero had laid out two, without meaning to, before the rest saw what they were shielding and stood aside.
    harm: The oldest of them was trodden on, by $hero, and did not cry out, so that $she would not feel badly.
  - stakes: $man had turned $hero's horse loose among fifty others, and stood with a hand on the gate. Below the pens was a camp of emigrants, with washing out.
    approach: [gun, wits]
    needs: [outdoors, dangerous, peopled]
    want: To keep that gate shut.
    won: $hero put a ball into the latch and jammed it solid. $man was still tugging at it when $she walked up.
    ruthless: To let them run, and have $him in the open.
    price: $hero fired over their backs $herself. When the dust cleared $man had nothing to hide behind, and the camp was a long stripe on the ground.
    against: To send the herd through the camp.
    lost: The gate swung. $hero spent an hour lifting wagon boxes off people, and they asked what $she had done to bring this on them.
    harm: A wrangler who ran to help took $hero's ricochet in the thigh.
  - stakes: $man had a clerk, a mouse of a man, who had known all about it for years and had kept the books. He was not on the list. He was holding the ledger out, and it rattled.
    needs: [peopled]
    approach: [wits, talk]
    want: To take the ledger and let the clerk go.
    won: $hero thanked him, and told him that the list was closed. He backed away for nearly a quarter of a mile.
    ruthless: To make room on the list.
    price: $hero asked which hand he wrote with. After that it was harder to say what the rule was, or where it stopped.
    against: To have the ledger destroyed.
    lost: $man said, “Perkins,” and twenty years of habit did the rest. The clerk had eaten the page before $hero could reach him.
    harm: The clerk's spectacles had been driven into his eyebrow. $hero had only meant to make him hold still.
  - stakes: The only doctor in the county had been sent for, to a child with the croup, and was asking for the loan of a fast horse. There was just one, and $hero would need it the moment this was done.
    needs: [peopled]
    approach: [wits, grit]
    want: To give up the horse, and leave on foot.
    won: $hero shortened the stirrups for him. It meant sixty miles of walking with a posse out, and $she never heard whether he was in time.
    ruthless: To keep the horse.
    price: $hero said that it was lame. The doctor looked at the horse, and at $herobj, and set off running, with his bag held in front of him.
    against: To be the generous one.
    lost: “Take mine,” said $man, who had one hidden. “I shan't be needing it.” The doctor wrung $his hand, and gave $hero a look.
    harm: The doctor had taken hold of the bridle, and $hero had rapped his fingers with the barrel. They were his stitching fingers.
  - stakes: $man had a girl of fifteen working for $him, bought from her father for a wagon. She had a pistol pointed at $hero, because $he was the only one who had ever fed her regularly.
    themes: [harm to children, gore]
    approach: [talk, gun]
    needs: [dangerous, peopled, villain]
    want: To get her to put it down by herself.
    won: $hero asked what she was owed in wages, and worked it out for her aloud. At two hundred dollars the barrel began to swing the other way.
    ruthless: To treat anyone with a gun as a gun.
    price: $hero shot it out of her hand, which is a thing that cannot be done without the hand.
    against: To have her pull the trigger.
    lost: She shut her eyes and fired, and took a piece out of $hero's neck. Then she ran off into the brush, with no shoes, and was not found.
    harm: $hero had struck the girl at some point, and had seen from how she took it that it was nothing new.
  - stakes: $man said that $he had left a letter with a lawyer. If $he died by violence, it would name everyone who had fed or hidden $hero along the way. There were fourteen of them.
    approach: [wits, talk]
    needs: [dangerous]
    want: To get the letter called back.
    won: $hero observed that $he had never paid a lawyer in $his life. It was in $his boot.
    ruthless: To let the fourteen look after themselves.
    price: “They knew what I was,” $hero said. Nine of them lost their land. One had only given $herobj a drink of buttermilk.
    against: To see the letter sent, whatever happens.
    lost: $man looked at the time. “In fact I told him noon,” $he said, “in any case.”
    harm: $hero had wanted the lawyer's name, and $man was short a tooth for each time $she had had to ask.
  - stakes: $man asked for a priest. There was one two hours off. It was plain that $he believed in hell, and in the means of getting out of it.
    needs: [peopled]
    approach: [talk]
    themes: [religion]
    want: To let $him have the priest.
    won: The priest came on a donkey, and was a long time listening. He came away grey, and did not ask $hero to reconsider.
    ruthless: To send $him as $he is.
    price: $hero waited until $he had taken the name in vain, and said, “That will do nicely.” $She did not believe in it. It was enough that $he did.
    against: To be forgiven, and have $hero hear it.
    lost: A friar happened by, and did it in four minutes. $man turned to $hero a face as clean as a plate.
    harm: $hero had split $his lip for $him when $he began on the Our Father, and the rest of it came out wet.
  - stakes: It was $man's turn to go for the mail, and so $he had on $him the whole settlement's money orders, a winter's worth, in a belt. Anything that went through $him would go through those.
    needs: [peopled]
    approach: [wits, gun]
    want: To see the belt delivered.
    won: $hero had $him take it off and count it, and wrote out a receipt. It was on the postmaster's step next morning, to the cent.
    ruthless: To take the belt for expenses.
    price: It came to eight hundred dollars, and it paid for the rest of the journey. $hero did not go back that way in the spring.
    against: To have it thought a common robbery.
    lost: $man flung the belt where it would never be found. So that is what it was, in those parts. Somebody killed the mail carrier for the money.
    harm: The buckle had been stiff, and $hero had used a knife, and had not been careful.
  - stakes: The grass was like tinder, the wind was toward the settlement, and $man had gone to ground somewhere in twenty acres of it. $hero had matches.
    themes: [burning]
    approach: [wits, grit]
    needs: [wild, outdoors, dangerous, day]
    want: To go in after $him on hands and knees.
    won: $hero followed the grasshoppers, which got up wherever $he moved. It took three hours, and $she came on $him from behind.
    ruthless: To burn $him out.
    price: $man came out at a run inside five minutes. The fire went on for nine days.
    against: To light it first.
    lost: $man had matches too. They ended up in the same wallow, side by side, with their faces in the mud, while it went over and on toward the roofs.
    harm: $hero had crawled over a rattlesnake without stopping, and the leg was already as tight as a drum.
  - stakes: Somebody had come after $hero from home, an old friend, who had ridden four hundred miles to say that it was not too late. He had hold of $her sleeve. $man watched with interest.
    approach: [talk]
    want: To send him back, and keep his good opinion.
    won: $hero asked him to keep a lamp in the window and not to ask any questions. He said that he could do one of those.
    ruthless: To say something that he can never forgive.
    price: $hero knew just the thing, having known him all $her life. He let go of the sleeve as if it were hot. Nobody came after $herobj again.
    against: To let the friend see what $hero is now.
    lost: $man asked $hero to tell the gentleman how $she had been passing the time. The friend heard about half, and went to see to his horse.
    harm: $She had broken his grip by breaking his thumb. He kept saying that it was all right.
  - stakes: $man had been made the guardian of a simple brother, a big soft man of forty who was at that moment showing $hero a feather. There was nobody else to take him.
    chapters: [1, 2, 3, 4, 5]
    needs: [peopled]
    approach: [talk, wits]
    want: To find the brother a home first.
    won: It took two days and eleven doors, with $man brought along to explain. A dairyman's widow said that she could use someone gentle.
    ruthless: To leave him where he sits.
    price: $hero told him to wait there and somebody would be along. He was good at waiting. He was still there in November.
    against: To make the brother $hero's burden.
    lost: “This is your new friend,” $man told him. He followed $hero for sixty miles, calling out, before $she managed to lose him.
    harm: The brother had tried to hug $herobj, from behind, and $she had hurt him before $she knew who it was. He apologised.
  - stakes: $man offered to write to one of the others, and fetch him to a lonely spot with a story of a sick child. It would save $hero months. It would have to be a real child, and really sick.
    approach: [wits, talk]
    needs: [dangerous]
    chapters: [1, 2, 3, 4, 5]
    want: To turn it down, and mean it.
    won: $hero tore the sheet across. $man seemed honestly puzzled, having thought that they were in the same line of work.
    ruthless: To have the letter written, and keep it in case.
    price: $hero never did use it. But $she had helped with the wording, and had suggested which child.
    against: To slip a warning out under cover of it.
    lost: While they argued, a stable hand rode off with the real letter. After that the rest of them knew what $hero looked like.
    harm: $hero had pinned $his hand to the paper with the pen.
  - stakes: A brass band was coming, with half the town behind it. It was $man's birthday, and it was to be a surprise.
    approach: [wits, talk]
    needs: [town, peopled, day]
    want: To get $him away before they see anything.
    won: $hero walked $him round the corner, arm in arm. The band played to a shut door for twenty minutes, and went home a little hurt.
    ruthless: To let them all watch $him grovel.
    price: $hero had $him say it on $his knees, in front of the cake. It was a town that had been proud of only one thing.
    against: To be carried off shoulder high.
    lost: They swept $him up, and $hero too, and $she had to stand with a plate through three speeches about $his goodness before $she got $him alone.
    harm: The cornet player had seen the gun, and $hero had driven the mouthpiece through his lip.
  - stakes: $man had $his back against a door, and said that $he would stand quiet for it if $hero swore never to look inside. Something in there moved.
    themes: [harm to children]
    approach: [wits, grit]
    needs: [indoors, peopled]
    want: To swear, and keep to it.
    won: $hero swore. $She heard a window go up, and bare feet running, and $man's face came undone with relief.
    ruthless: To open the door.
    price: It was a deserter, sixteen years old, whom $man had been hiding. He bolted out the front, straight into the patrol.
    against: To keep $hero talking until it no longer matters.
    lost: $man spun it out for ten minutes. When $hero got the door open there was a warm cot and an open window, and $she never did find out.
    harm: $hero had put one shot through the door, to hurry things, and there was blood on the other side of it.
  - stakes: The two of them were pinned down by somebody else entirely, some fool on a ridge with a grudge against the railroad. $man asked for a gun, just until it was over.
    approach: [gun, grit]
    needs: [outdoors, dangerous, day]
    want: To lend it, and get it back.
    won: They drove him off between them. $man looked at the pistol for a good long moment, and passed it back butt first. “I don't know why I did that,” $he said.
    ruthless: To use $man to draw the fire.
    price: $hero put $her own hat on $him and pushed $him out. It showed $herobj where the ridge man was, and $she killed him, a total stranger.
    against: To save $hero's life, and have that to hold.
    lost: $man knocked $herobj flat just as the rock behind $herobj burst. “That is one you owe me,” $he said. It was, and $she was not going to pay it.
    harm: $hero had stood up to shoot when there was no need, and had a hole through the meat of one arm to show for it.
  - stakes: $man brought out a bottle and two glasses, and said that $he would tell the whole thing, start to finish, if $hero would drink level with $him.
    themes: [torture, drink and drugs]
    approach: [grit, talk]
    needs: [dangerous]
    want: To hear it all, and keep a clear head.
    won: $hero's share went down $her sleeve. By the bottom of the bottle $man had told it, and had stopped saying they and begun saying I.
    ruthless: To pour the whole bottle down $him and take it that way.
    price: $hero knelt on $his chest to do it. $She got the story in pieces, between chokings, and noticed that $she was humming.
    against: To get $hero laughing.
    lost: Around the sixth glass $man did an imitation of one of the others, and $hero laughed till $she cried. $She never forgave either of them.
    harm: A glass had broken in $hero's hand, and $she had gone on holding it.
  - stakes: A shot here would bring the roof down, or the slope, and there was a work gang underneath, eating lunch.
    approach: [grit, wits]
    needs: [height, dangerous, peopled, day, outdoors]
    want: To move $him somewhere safer, by hand.
    won: $hero holstered the gun and took $him by the ear. It was undignified for both, but they got round to the solid side.
    ruthless: To fire a warning, and risk it.
    price: $man froze, which was the idea. Then there was a trickle, and a slither, and somebody below said “What—”
    against: To bring it down $himself.
    lost: $man put $his heel against a rock and shoved. Most of the gang got clear. They dug for the other one with their dinner pails.
    harm: A stone that $hero kicked loose went down in long hops, and somebody below stopped whistling.
  - stakes: $man had been shot already, by somebody else, that morning. $He was not going to last, and was out of $his head with it, and took $hero for $his sister.
    themes: [torture]
    approach: [talk, grit]
    needs: [dangerous]
    chapters: [1, 2, 3, 4, 5]
    want: To be the sister until the fit passes.
    won: $hero said yes, the calves were in, and no, Papa was not angry. After an hour $his eyes cleared. “That was decent,” $he said, and sat up.
    ruthless: To bring $him round, so that $he knows who it is.
    price: $hero used a thumb, in the wound. $He came back from wherever it was, and it had been somewhere nice.
    against: To be shamming.
    lost: $hero bent close to hear, and $man butted $herobj in the face. It was chicken blood.
    harm: $hero had leaned $her whole weight on $his chest in the course of it, and something in there had given.
  - stakes: The sheriff strolled up and said that he would look the other way, gladly, if $hero would do a second one for him while $she was at it. It was only a union organiser.
    chapters: [1, 2, 3, 4, 5]
    approach: [talk, wits]
    needs: [town, peopled]
    want: To refuse, and warn the organiser.
    won: $hero said that $she would think about it, loudly, under the organiser's window. He was on the night freight.
    ruthless: To take the bargain.
    price: $hero only broke his legs, and told $herself that anyone else would have killed him. The sheriff said that there was steady work if $she wanted it.
    against: To outbid $hero for the sheriff.
    lost: $man offered to do it for nothing. $hero spent the night in a cell, hearing it done, and got out through the roof at dawn.
    harm: $hero had also broken the sheriff's nose, which his prisoners paid for all that month.
  - stakes: $man had kept a diary, and it was all in there, with the nights that $he had not slept. $He asked that it go to $his children when they were grown.
    approach: [talk, wits]
    want: To promise, and post it.
    won: $hero wrapped it in oilcloth and left it with a bank, marked for a date twelve years off. It was collected.
    ruthless: To cut out the remorse and send them the rest.
    price: $hero went through it with a razor while $he watched. What was left was quite short, and it was all they ever had of $him.
    against: To make $hero read it.
    lost: $hero read one page, standing up, and then the next. It was like finding $her own handwriting. It made no difference, except that $she had read it.
    harm: $man had tried to hold on to the book, and $hero had shut it on $his fingers and stood on the cover.
  - stakes: $man had arranged a fair fight, with seconds and a handkerchief. It had also been arranged, $hero noticed, that there should be a man in the loft with a rifle. He looked about sixty, and needed the money.
    approach: [wits, gun]
    needs: [dangerous, peopled, indoors]
    want: To get the old man down unhurt.
    won: $hero called up that $man had not got the fifty dollars. There was a pause, and then the sound of someone stiff descending a ladder.
    ruthless: To shoot the loft first.
    price: $hero put three through the boards. Some chaff came down, and then a pair of spectacles.
    against: To have the rifle speak.
    lost: The old man was better than he looked, and put one through $hero's side before his nerve went. $She stuffed the handkerchief in it.
    harm: One of the seconds stepped between them to protest, and $hero laid his cheek open with the sight.
  - stakes: $man said that $he would come quietly to any spot $hero liked, except that one. $His wife was buried there, just behind $him, and $he had kept it nice.
    settle: a wife
    approach: [talk]
    needs: [outdoors, peopled, villain]
    want: To move off a decent distance.
    won: They went a hundred yards. $man pulled a weed on the way, and $hero waited while $he did.
    ruthless: To do it there, and kick over the marker first.
    price: It was only wood, and went at the second kick. The woman had never done anything to anybody.
    against: To be lying next to her, whatever $hero wants.
    lost: $man sat down on the plot that $he had saved, and took hold of the grass. There was no shifting $him. $He was going to get a good end out of it.
    harm: $hero had hit $him with the jar that the flowers were in.
  - stakes: A little girl came up with a slate and asked $hero to hear her spelling. $man had been helping her, and they had got as far as receive.
    needs: [peopled, day, villain]
    approach: [talk, wits]
    want: To hear the spelling, and see her home.
    won: $hero heard all twenty words with the gun behind $her back. She got eighteen, and skipped off, and the two of them watched her go.
    ruthless: To use the girl to keep $him quiet.
    price: $hero put a hand on top of her head, and left it there, and looked at $man. $He did everything that $he was told. The girl said, “You're hurting.”
    against: To have her come back at the worst moment.
    lost: $man told her to run and get her reader and come straight back. She was a quick child, and it was not far.
    harm: The slate got broken, and the girl cut her hand on it. $hero had stepped on it, getting between her and $man.
  - stakes: $man had thirteen men working for $him who had not been paid since spring. If $he died before signing the payroll they never would be. They stood about, not quite in the way.
    needs: [peopled]
    approach: [talk, wits]
    want: To see them paid first.
    won: $hero set up a plank on two barrels and stood behind $man while $he paid it out. Several of the men asked $herobj to come again.
    ruthless: To tell them that it is not $her affair.
    price: One of them would not move, and $hero moved him. The rest walked home to Arkansas, those that got there.
    against: To buy their fists with a promise.
    lost: $man offered double, tomorrow. They did not believe $him, but they had to try. $hero lost a tooth to a man who kept apologising.
    harm: The foreman had put a hand on $her shoulder, and $hero had left him unable to work for anybody.
  - stakes: There was an eyewitness to the old business, a cook, whom $man had kept close and frightened ever since. She could clear up the whole story, but to speak would be to admit her own small part.
    approach: [talk]
    needs: [dangerous, peopled, villain]
    want: To let her keep silent and go.
    won: $hero told her that the list was six long and always had been. She took off her apron and walked away across the fields, faster and faster.
    ruthless: To have it out of her in front of everybody.
    price: She told it. All she had done was pack their lunch. Her husband heard, and put her trunk out in the road.
    against: To stop her mouth.
    lost: $man only looked at her, and she said that she had never seen $hero before in her life, and believed it.
    harm: $hero's fingers had left five black marks on the cook's arm, next to some older ones.
  - stakes: $man's house was in sight from there, with everything that $he had got since, and a family in it, at supper. $hero had once sworn to leave not one board on another.
    needs: [peopled, night, outdoors]
    approach: [grit, talk]
    want: To let that part of the oath go.
    won: $hero looked at the lit window for a while, and found that the oath had been made by somebody younger.
    ruthless: To keep the oath to the letter.
    price: $hero gave them five minutes. They saved a clock and a ham, and stood in the road in the glare, learning $her face.
    against: To have the family come out and plead.
    lost: $man called, and they came, with their napkins still tucked in. The smallest one offered $hero a biscuit to go away.
    harm: The eldest boy came round the side with a squirrel gun, and $hero broke it across him.
    themes: [burning, harm to children]
  - stakes: $man had a bad heart, and the drops for it had rolled to $hero's feet. $He was going blue. It would be no trouble at all, and nobody could call it murder.
    themes: [torture]
    approach: [grit, wits]
    want: To hand over the drops, and do the thing honestly.
    won: $hero counted ten into a spoon, and waited for $his colour to come back. “I don't want any help,” $she explained.
    ruthless: To dole them out, one at a time, for answers.
    price: It was a drop a question. $hero ran out of questions before $she ran out of drops, and made some up.
    against: To cheat $hero by dying naturally.
    lost: $man kicked the bottle away $himself, grinning. $hero had to pound on $his chest for ten minutes, cursing, to get $him back.
    harm: $hero had cracked $his breastbone, one way or another, and every breath clicked.
  - stakes: The Army had come for $man as well, and wanted $him alive, as the only witness against an agent who had starved a whole reservation. The lieutenant had gone to water his horses.
    approach: [wits, talk]
    want: To get $his evidence down before the lieutenant is back.
    won: $hero wrote while $man talked, nine pages, with the weights and dates. It was enough. The beef was issued in January.
    ruthless: To put $her own dead first.
    price: $hero thought about four hundred strangers, and could not make them weigh as much as $lost. The agent retired to Connecticut.
    against: To keep $his evidence as a shield, and never give it.
    lost: $man would not say a word until $he was safe in Washington. So $he never said it, and $he made sure that $hero understood who would go hungry.
    harm: The trooper left on guard had to be hit, and $hero hit him a good deal harder than that.
  - stakes: $man said that $hero had better know that somebody had been arrested for the last one. It was a stable hand with no English, who had only found the body.
    approach: [wits, talk]
    chapters: [2, 3, 4, 5, 6]
    want: To put $her own name to it, in writing.
    won: $hero wrote to the governor, with details that only one person could know. The man was let go, and from then on $she slept in ditches.
    ruthless: To be glad of the head start.
    price: It meant that nobody was looking for $herobj. $hero took care not to learn the man's name, and was told it anyway.
    against: To make it too late.
    lost: $man let $herobj get out pen and paper, and write the whole thing, before mentioning that this had been last month.
    harm: $hero had knocked $man down for smiling, and $his ear ran blood into $his collar.
  - stakes: $man had a list of $his own, of the other people that $he had wronged, and what was owing to each. $He had got about halfway down it.
    approach: [talk, wits]
    want: To take on the rest of the list.
    won: $hero copied it into $her own book, on the facing page. It was mostly small sums, and one apology, which $she delivered badly.
    ruthless: To let $him see it torn up.
    price: $hero tore it across and across. There was a woman in Trinidad, fourth from the bottom, who went on thinking that it had been her own fault.
    against: To show $hero where $her own name comes.
    lost: $hero could not help looking. $She was next. $He had been going to set out on Monday.
    harm: $She had broken two of $his fingers getting it away from $him.
  - stakes: $man had a carrier pigeon buttoned inside $his coat. If it got home with no message, a man there would shoot a hostage, somebody that $hero had never heard of.
    needs: [dangerous]
    approach: [wits, gun]
    want: To get a harmless message onto its leg.
    won: $hero dictated, and $man wrote ALL WELL LET HIM GO. They both watched it out of sight.
    ruthless: To say that a stranger is a stranger.
    price: $hero undid the buttons $herself. It went off very straight, like something with good news.
    against: To let it fly.
    lost: $man coughed, and it was out and away. $hero got one feather, and never learned the name.
    harm: $hero had gone for the bird with a knife, and had got mostly $man.
  - stakes: $man said that $he was not who $hero thought. $He had only taken the name, and the clothes, from someone who had died. $He had a story, and it nearly held.
    needs: [dangerous]
    approach: [wits, talk]
    want: To go no further until $she is sure.
    won: $hero took it slowly, for two hours, and then remarked that it had rained that day. “It never did,” said $man.
    ruthless: To decide that it is close enough.
    price: “Then you chose a bad name,” $hero said. It was $man, as it happened. But $she had been ready for it not to be.
    against: To plant a doubt that will never come out.
    lost: There was a mole that $hero did not remember. $She went ahead, in the end, and saw that mole on every ceiling afterwards.
    harm: $hero had scrubbed at $his face with a handful of grit, to see if it came off, and some did.
  - stakes: $man had been sending half of everything to the family of a man who had been blamed for $his share of it. They would be looking for the envelope on the first.
    approach: [talk, wits]
    want: To keep the envelopes coming.
    won: $hero took down the address, and practised $his handwriting. $She has not missed a month.
    ruthless: To let $his good works end with $him.
    price: “That was your debt,” $hero said. They walked to the post office every day until Christmas.
    against: To have $hero see that $he is needed.
    lost: $man had their last letter, with a drawing in it by the youngest, and got it in front of $her eyes before $she could shut them.
    harm: $hero had hit $him with the heel of $her hand, for having a good side.
  - stakes: There were riders coming, a mile off, and they were after $hero for the last one. $man said that $he could send them the wrong way, or there was a spot where the trail ran under a loose bank.
    chapters: [2, 3, 4, 5]
    approach: [wits, talk]
    want: To lie low and trust $him for five minutes.
    won: $hero lay with $her face in the dirt and heard $man tell them that $she had gone north. $He could not say afterwards why $he had.
    ruthless: To bring the bank down on them.
    price: It took one pole and a good heave. They were storekeepers, mostly, who had been promised that they would be home by dark.
    against: To hand $hero over.
    lost: $man hallooed. $hero had to shoot two horses and lead them a chase until midnight, and came back to find $him waiting, having nowhere to go.
    harm: One of the riders had a boy's voice, and $hero had heard it change when $she fired.
    themes: [harm to animals]
  - stakes: $man asked $hero to write down a few lines for $his son, as $his own hand would not keep still. They were to say that $he had died of something else.
    approach: [talk]
    want: To write it as $he says.
    won: They settled on a fall from a horse. $hero put in, unasked, that it had been quick, and that $he had been doing well.
    ruthless: To write down the truth, and read $him back the lie.
    price: $hero read it over to $him very nicely, and $he thanked $herobj. What the son got was four pages long.
    against: To get one line in that the son will understand.
    lost: $man asked to be remembered to Uncle Colt. $hero had sealed and sent it before it struck $herobj that this was not a relation.
    harm: $She had steadied $his hand for the signature so hard that the nails went black.
  - stakes: $man had on the ring that had been taken that day, and had grown fat round it. It was not going to come off.
    needs: [witnessed]
    approach: [grit, wits]
    themes: [gore]
    want: To get it with soap and patience.
    won: It took most of an hour, with $his hand in $her lap like a sweetheart's. They did not look at each other.
    ruthless: To take it now, finger and all.
    price: $hero did not wait until afterwards, though it would have been no more trouble. $She noticed that, later.
    against: To put it where it will never be got.
    lost: $man worked it off with $his teeth, skin and all, and spat it a surprising distance. $hero looked for two days.
    harm: The hand was not much like a hand by the end.
  - stakes: $man said that there was a tin buried somewhere with the whole story in it, and the names of two more who had known and kept quiet. One had been good to $hero since.
    approach: [talk, grit]
    want: To leave the tin in the ground.
    won: $hero put $her hands over $her ears, like a child, until $he had finished giving the directions.
    ruthless: To have it, and call on them both.
    price: $hero got the place, and the names. One was an old woman who had sent $herobj socks. $She had those socks on.
    against: To say the name before $hero can stop $him.
    lost: It was only two syllables. There was nowhere that $hero could go back to, after that.
    harm: $hero had tried to stop $his mouth with a fist, and had left it short of teeth.
  - stakes: A stranger's horse came in with an empty saddle and blood on the stirrup. Whoever it was could not be far back, or last long. $man gave $his word to stay put.
    needs: [outdoors]
    approach: [grit, wits]
    want: To go and look, and take $him along.
    won: They found a mail rider with his leg broken in two places, and carried him in between them. He kept saying how lucky it was that two friends had been passing.
    ruthless: To keep the horse, and say nothing.
    price: It was a better horse than $hers. $hero changed the saddle while $man watched, and neither of them looked back up the trail.
    against: To keep $hero dithering until it is too late.
    lost: $man argued both sides, very fairly, until the birds began to gather over a spot about a mile off.
    harm: $hero had roped $him to be sure of $him, and the rope had gone in to the bone.
  - stakes: $man had swallowed something, just as $hero came in sight, and showed $herobj the empty paper. $He had about half an hour. There was mustard and water to hand.
    chapters: [1, 2, 3, 4, 5]
    themes: [suicide, sickness]
    approach: [grit, wits]
    want: To bring it up, and give $him a cleaner end.
    won: $hero held $his head. It was strychnine, and $she had seen a wolf go that way, and there are things that $she had not come for.
    ruthless: To let it get well started first.
    price: $hero sat and watched $his heels drum for twenty minutes by the clock before $she mixed the mustard.
    against: To make $hero nurse $him.
    lost: It was baking soda. $man had just wanted to be held by somebody, and $hero had done it for a quarter of an hour.
    harm: $She had prised $his jaws apart with a spoon handle, and broken something at the hinge.
  - stakes: $man had dug up, from somewhere, the thing that $hero had done at sixteen. Nobody living knew. $He had written it on a postcard, stamped, and would not say who had been given it to mail.
    needs: [dangerous]
    approach: [talk, wits]
    want: To own up to it, and take the sting out.
    won: $hero told it $herself, aloud, with the part that $he had missed. It sounded smaller in the open air. $man looked robbed.
    ruthless: To find out who has the card, and see to them.
    price: It was a girl at a lunch counter, who had not even read it. $hero called there later, and she has not worked in public since.
    against: To make $hero ask $him for a favour.
    lost: $hero asked. $man let $herobj get right to the end, and said that it had gone on Tuesday.
    harm: $hero had gone for $him at the first word of it, and $his cheekbone was the wrong shape.
  - stakes: $man was wearing $his dead child's shoe on a string, and asked that it go in the ground with $him. It had happened the year after. $He had always taken it for the bill.
    themes: [harm to children]
    approach: [talk, grit]
    want: To tell $him that it was not.
    won: “It doesn't work like that,” $hero said. “If it did I could have stayed home.” $He wept as if $she had given $him something.
    ruthless: To tell $him that it was, and take the shoe.
    price: $hero said that $she had prayed for exactly that. $She had not. $She dropped the shoe in the first creek, and it floated.
    against: To have it counted against the debt.
    lost: $hero did the sum before $she could stop $herself, and it came out nearly even. $She would have to go ahead on the remainder.
    harm: The string had cut deep into $his neck when $she took hold of it.

# A showdown follows a dilemma. The end is certain, so it is about the manner of it.
showdowns:
  - stakes: There remained the question of whether $man would say it.
    approach: [talk, grit]
    want: To hear $him say, “I did it.”
    won: $He said that mistakes had been made. $hero waited. $He said that they had all been young. $She waited. Then $he said it, and it was very short.
    against: To go without ever saying so.
    lost: $man said that $he was sorry if $hero felt that way.
    harm: $hero had been keeping time on $his kneecap with the gun butt.
  - stakes: $man had a second gun, and both of them knew where.
    needs: [dangerous]
    approach: [gun, wits]
    want: To be there first.
    won: $hero let $him get two fingers on it, and then showed $him its cartridges, in $her palm.
    against: To leave a mark that $hero will carry.
    lost: $man fired through the pocket. It ploughed along $hero's forearm, and $she had to change hands.
    harm: In the grab for it $his trigger finger was bent back flat against $his wrist.
  - stakes: $man could not remember the name. $He really could not. It was on the tip of $his tongue.
    approach: [talk, wits]
    want: To make $him find it without help.
    won: It took a quarter of an hour, and $he went through most of the alphabet. Then $he had it, and was pleased with $himself for an instant.
    against: To make $hero say it for $him.
    lost: In the end $hero had to tell $him. “That's it,” said $man. “I would never have got that.”
    harm: $hero had slapped $him for each wrong guess, and $his eye had closed.
  - stakes: $man made a break for it.
    needs: [dangerous]
    approach: [grit, gun]
    want: To bring $him back to the same spot.
    won: $hero did not run. $She walked, and $he kept looking round, and that is no way to cover ground. They came back together.
    against: To make $hero crawl for it.
    lost: It went through a hog pen, a culvert and a quarter mile of cactus, in a circle. When $hero had $him again $she was on all fours, and $he had enjoyed it.
    harm: $She had put a ball through $his calf, somewhere along the way, just to be doing something.
  - stakes: $man had decided to be brave about it, and was making a fair start.
    approach: [grit, talk]
    want: To see $him afraid.
    won: $hero said nothing at all, and took a long time over it. It began in $his left knee.
    against: To keep it up to the end.
    lost: $man kept it up. It was the finest thing that $he ever did, and $hero had to be the audience.
    harm: $hero had tested it with a boot heel, on $his instep, and had felt the small bones go.
  - stakes: $hero's hand had begun to shake. It did that sometimes. $man had noticed.
    approach: [gun, grit]
    want: To steady it.
    won: $hero thought of one particular morning, in detail, beginning with the weather. The front sight settled like a bird on a wire.
    against: To make it worse.
    lost: “Take your time,” $man said kindly. “Try resting it on something.” $She had to.
    harm: One shot had got away from $herobj meanwhile, and taken off the top of $his ear.
  - stakes: $man wanted to know whether it had been hard to find $him. $He seemed to be hoping so.
    approach: [talk, wits]
    want: To let $him know how little $he counts for.
    won: $hero said that $he had been on the way to one of the others. $She saw it go in.
    against: To have mattered.
    lost: $hero had not meant to answer, and heard $herself giving the number of days. $man nodded, and looked almost loved.
    harm: Then $she hit $him, for asking.
  - stakes: $man asked to be buried properly, with a stone, and had the money ready.
    approach: [talk, grit]
    want: To promise $him what $lost got, and no more.
    won: $hero described what that had been. $man put the money away.
    against: To get $hero's word on it.
    lost: Somehow $hero had agreed. It was granite, too, and had to be fetched from the railhead.
    harm: The coins had gone in $his face, hard, and one had cut $him to the bone.
  - stakes: There was a bell within $man's reach, and help within reach of the bell.
    needs: [dangerous]
    approach: [gun, wits]
    want: To keep it quiet.
    won: $man got to the cord and pulled, and it came away in $his hand. $hero had been by earlier.
    against: To ring it, if only once.
    lost: $He rang it like Christmas. It gave $hero about four minutes, and a hard night's riding afterwards.
    harm: $hero broke the arm anyway.
  - stakes: $man said that they were not so different, the two of them, and began on the reasons.
    needs: [dangerous]
    approach: [talk, wits]
    want: To have an answer.
    won: “I know what day it was,” $hero said. $man opened $his mouth, and did not know.
    against: To be right.
    lost: $He had five reasons. $hero could answer four.
    harm: $She made $her own point with the barrel, across $his teeth, and saw $him note it down as a sixth.
  - stakes: $man came in low, with something bright in $his fist.
    needs: [dangerous]
    approach: [grit]
    want: To take it away from $him.
    won: They went round twice like bad dancers, and then it was $hero who had it. It was a butter knife. $He had been doing $his best.
    against: To get it in, just once.
    lost: It went in under the belt, about an inch, and $hero sat down in surprise. $She got up again, but not as the same age.
    harm: Before they came apart $hero had bitten $him, to the bone, like an animal.
  - stakes: $man wanted it to be in the back, so that people would think $he had been bushwhacked and be sorry.
    approach: [grit, talk]
    want: To be looked in the eye.
    won: $hero walked round, and $he turned, and $she walked round again. On the fourth time $he gave up and looked.
    against: To keep $his face turned away.
    lost: $He would not look. $hero had carried that face for years, and was not going to be allowed to see it know.
    harm: $hero had wrenched $his head round so hard that it stayed a little on one side.
  - stakes: $man had something in $his mouth, and was trying to swallow it.
    needs: [dangerous]
    approach: [grit, wits]
    want: To get it out.
    won: It was a ring. $hero knew it, wiped it on $her sleeve, and found that it fitted the little finger.
    against: To get it down.
    lost: $His throat worked, and it was gone. “You would have liked that,” $he said, a little hoarsely.
    harm: $hero had used the gun barrel for a lever, and $his jaw hung oddly.
  - stakes: $man began to pray aloud, and it was for $hero.
    themes: [religion]
    approach: [talk, grit]
    want: To make $him stop.
    won: $hero supplied the next line before $he could, and the next. $He lost $his place, and could not find it again.
    against: To get to the amen.
    lost: $He asked that $she be given rest, and a use for $her life afterwards. $hero heard $herself say amen.
    harm: $His clasped hands had been in easy reach, and $hero had brought the butt down on them.
  - stakes: The light was going, and $man was talking to use it up.
    needs: [dangerous, day]
    approach: [wits, gun]
    want: To cut it short.
    won: $hero asked whether there was much more. $man considered, and admitted that there was not.
    against: To have one more hour.
    lost: $He got the hour. It was a story about a mule, and $hero was ashamed afterwards of having wanted to know how it came out.
    harm: $hero had put a ball in $his foot at one of the slow places.
  - stakes: $man held out a hand. $He seemed to think that they might shake on it, first.
    approach: [grit, talk]
    want: To leave it hanging there.
    won: $hero looked at it until it became just a thing on the end of an arm, and $he put it away.
    against: To have it taken.
    lost: $hero had been well brought up. It was done before $she knew, and it was warm and dry, like anybody's.
    harm: A moment later $she broke it.
  - stakes: $man said that $he had often wondered what $hero would have been, otherwise.
    approach: [talk, wits]
    want: Not to think about it.
    won: “Busy,” said $hero.
    against: To make $hero think about it.
    lost: It came all at once, with curtains, and somebody calling from another room. $hero had to wait for it to pass.
    harm: $She hit $him then, harder than $she had ever hit anything, and cracked a bone in $her own hand.
  - stakes: The gun missed fire. They both looked at it.
    approach: [gun, grit]
    want: To clear it before anything changes.
    won: $hero picked out the bad cap with a pin, and talked about the damp. $man found that $he was holding the pin.
    against: To have it taken for a sign.
    lost: $man said that in most places a person was let off, after that. It was true, and it meant that $hero had to decide the whole thing over again.
    harm: In between, $she had used it as a hammer.
  - stakes: $man asked if $he might smoke one cigarette, and began to roll it very slowly.
    approach: [wits, grit]
    want: To have it over before the match.
    won: $hero reached across, rolled it for $him in four seconds, and put it behind $his ear.
    against: To make it last.
    lost: $He smoked it down until it burned $his lip, and then held the ash. It was the best that $he had ever had, and $hero had given it to $him.
    harm: $She had crushed $his fingers round the makings, and they did not uncurl.
  - stakes: $man wanted to know what had been said by the others, at this point.
    chapters: [3, 4, 5]
    approach: [talk, wits]
    want: To keep that to $herself.
    won: “It is private,” $hero said. “Yours will be too.”
    against: To make $hero go through them.
    lost: $hero began to tell $him, and found that $she had them all by heart, with the voices.
    harm: $She showed $him one of the things that had been done, on $his own arm.
  - stakes: $man said that $he had a message for $hero to take to somebody, and that it was only a few words.
    approach: [talk, grit]
    want: Not to hear it.
    won: $hero hummed, loudly, until $his lips stopped moving.
    against: To get it said.
    lost: It was to a sister in Missouri, about a cat. $hero carried it for two years, and then went to Missouri.
    harm: $Her hand had been over $his mouth for part of it, and had loosened some teeth.
  - stakes: $man's legs had quit. $He was sitting on the ground, and $hero had always pictured $him standing.
    approach: [grit, talk]
    want: To get $him on $his feet.
    won: $hero said something about $his mother, and up $he came.
    against: To stay down, and spoil the picture.
    lost: $hero hauled $him up three times, and three times $he ran down again like a candle. It would have to be as it was.
    harm: $His shoulder had come out with the hauling.
  - stakes: A bee had settled on $hero's gun hand, and was walking toward the cuff. $man watched it with dawning hope.
    needs: [outdoors, day]
    approach: [grit, gun]
    want: To let it walk.
    won: It went up the sleeve, and stung $herobj twice. The muzzle did not move by a hair, and $man's hope went out.
    against: To jump when $she does.
    lost: $hero slapped, and $man got eight or nine yards. It was the happiest that $he had been in years.
    harm: $hero took it out on $him, with the flat of the gun.
  - stakes: $man said that $he had only been doing as $he was told, and asked who $hero was obeying.
    approach: [talk, wits]
    want: To own it.
    won: “Nobody,” $hero said. “This is all me.” It was the first time that $she had heard it, and it stood up.
    against: To make $hero lay it on the dead.
    lost: $hero said that it was what they would have wanted. $man asked if $she was sure, and $she had to think of them wanting it.
    harm: $She had cut $his eyebrow open before $he got to the end of the question.
  - stakes: $man took off $his coat and folded it, and said that it was a good coat, and there was no sense in spoiling it. $He held it out.
    approach: [talk, grit]
    want: To take nothing from $him.
    won: $hero told $him to put it back on, and to do up the buttons.
    against: To have $hero wear it.
    lost: It was turning cold, and it was a good coat. $hero got as far as the next county in it before $she could make $herself stop.
    harm: $She had struck the arm aside so hard that it broke above the wrist.
  - stakes: $man began telling what a fine day it had been, that day, up until then. $He remembered things that $hero had lost.
    needs: [dangerous]
    approach: [talk, wits]
    want: To get the morning back, and stop $him there.
    won: $hero let $him go as far as what had been on the clothesline. Then $she said, “That will do,” and kept it.
    against: To go on to the afternoon.
    lost: $He had a gift for description, and $she could not find the place to stop $him.
    harm: $hero had had $him by the windpipe for the last of it.
  - stakes: $man had shut $his eyes and was counting aloud, so as to know when. $He had not said how high.
    approach: [wits, gun]
    want: To pick $her own moment.
    won: $hero let $him get to two hundred and six, and open one eye.
    against: To name the number.
    lost: “Ten,” said $man firmly, and $hero's finger very nearly obeyed. $She had to stand there until it was $her own idea again.
    harm: At about seven $she had kicked $him in the stomach.
  - stakes: $man said that there was something on $hero's face, just there, and offered a handkerchief.
    approach: [wits, grit]
    want: Not to fall for it.
    won: $hero left it where it was. It dripped off $her chin, and another came.
    against: To make $hero notice.
    lost: $hero put up a hand, and it was wet. $She had not known that $she was doing that, or for how long.
    harm: $man got the handkerchief back in $his mouth, along with some of $his teeth.
  - stakes: $man pointed out that $hero had never actually asked whether $he was sorry.
    approach: [talk]
    want: To go on not asking.
    won: “No,” $hero agreed.
    against: To be asked, and to answer.
    lost: So $she asked. $man said yes, and it was perfectly true, and $she had to find somewhere to put that.
    harm: $She hit $him then, so as to have the last word.
  - stakes: $man had worked one foot behind $hero's ankle, an inch at a time, while they talked.
    needs: [dangerous]
    approach: [grit, wits]
    want: To stay upright.
    won: $hero had been standing on the other leg for some while. $man hooked, and sat down by $himself.
    against: To have $hero on $her back, just once.
    lost: $She went down flat, and saw $his face come over $herobj, upside down. But $she had kept hold of the gun.
    harm: $hero stamped on the foot until it was a different shape.

# An antagonist from a later chapter crosses her path, and gets away. $host is this chapter's own.
crossings:
  - stakes: $man was there too, on a visit, and was just leaving. $He passed $hero close enough to touch, and had not placed $herobj yet.
    approach: [wits]
    want: To let $him go by unwarned.
    won: $hero bent and did something to a bootlace. $man stepped round $herobj, said “Pardon,” and went off to live a while longer.
    against: To get a good look.
    lost: Ten steps on, $man stopped, and did not turn round, and then walked a great deal faster. $He would be ready, when $his turn came.
    harm: $hero found afterwards that $she had driven $her own nails through the skin of $her palm.
  - stakes: $man had come to talk $host into running, and had a buggy waiting with two valises in it.
    needs: [dangerous]
    approach: [gun, wits]
    want: To see the buggy leave with only one aboard.
    won: $hero put a ball between the horse's feet. It left at once, with $man hanging on and both valises.
    against: To get $host away.
    lost: They were rolling when $hero caught the tailboard. $man looked at the load, and at the hill, and pushed $host out.
    harm: A wheel had gone over $hero's foot, because $she would not take it out of the way.
  - stakes: $man was outside, keeping watch for old times' sake, with a shotgun across $his knees.
    needs: [peopled, dangerous]
    approach: [grit, wits]
    want: To get by, and save $him for later.
    won: $hero came up behind and said that it was not $his turn. $man thought about it, laid down the shotgun, and went home.
    against: To finish it here, out of order.
    lost: $man let off both barrels, and $hero was a week picking shot out of one hip. By the time $she could stand $he was a dot on the road.
    harm: $hero had taken hold of the shotgun by the hot end, and left some of $her hand on it.
  - stakes: $man met $hero on the way in, hat in hand, and offered to hold $host's arms if it would count for anything.
    needs: [dangerous]
    approach: [talk]
    want: To get what $he knows, and promise nothing.
    won: $man told $herobj which door, and where the gun was kept. “So we are square?” $he said. $hero said that $she would be in touch.
    against: To be moved to the bottom of the list.
    lost: $hero needed to know which door, and had to pay for it in months. $man went off with the date written on $his cuff.
    harm: When $he had gone $hero hit the nearest post until a knuckle split.
  - stakes: There were raised voices. $man had come to collect something from $host, and came out backwards, still shouting, straight into $hero.
    needs: [peopled, dangerous]
    approach: [grit, gun]
    want: To keep hold of $him long enough to say one thing.
    won: $hero said it into $his ear. It was a number, and it was $his place in line. Then $she let go, and $he ran.
    against: To get clear, and leave $host to it.
    lost: $man stamped on $her instep and was over a fence, without so much as a shout to warn $his old friend.
    harm: $hero had torn a nail out by the root, holding on.
  - stakes: $man had got there first, and meant to shut $host's mouth before $hero could open it. $He was lying up with a rifle, waiting for a clear shot.
    needs: [dangerous]
    approach: [gun, wits]
    want: To keep $host alive for another hour.
    won: $hero flashed a bit of mirror in $his eyes and the shot went into the sky. It was odd work, saving $host's life. $man did not stay for a second try.
    against: To get the shot off.
    lost: It took a piece out of $host's hat, and put $host on guard. $man rode away thinking that it had done better.
    harm: $hero had run straight through a wire fence to get there, and it had taken its toll by the yard.
  - stakes: $man sat down across from $hero at a lunch counter, not knowing $herobj, and asked for the salt. $He was in the neighbourhood to see $host.
    needs: [town, peopled, dangerous]
    approach: [grit, talk]
    want: To pass the salt.
    won: $hero passed it. There were too many people, and it was not the day. $man left a nickel under the plate and went for $his train.
    against: To find out why this stranger is staring.
    lost: The salt cellar broke in $hero's hand. $man looked at that, and at $herobj, and left by the kitchen.
    harm: The counterman asked if anything was the matter, and $hero put his face in the pie case.
  - stakes: $hero was taken from behind with a feed sack, and the voice outside it was $man's. $He wanted to know how many names $she had.
    approach: [grit, wits]
    want: To get loose, and tell $him nothing.
    won: $hero chewed through the sack and then a good way into $his thumb. $man decided that it was really $host's problem, and left.
    against: To see the list.
    lost: $man found it and read it, and was offended at $his position. $He left $hero tied to a wheel, with a bad knot, and rode off to make arrangements.
    harm: $hero had put $her own thumb out of joint to slip the cord.
  - stakes: $man's horse was tied outside, next to $host's. $hero had not bargained for two.
    needs: [peopled, dangerous]
    approach: [wits]
    want: To draw $man off.
    won: $hero paid a passer-by to run in and say that $man's house had been struck by lightning. $He came out with one arm in $his coat.
    against: To sit tight and make $hero wait.
    lost: $man stayed for nine hours. $hero spent them under a wagon, in the wet, listening to the two of them laugh, until at last $he went.
    harm: A stable hand asked what $she was hanging about for, and $hero broke his jaw to keep him quiet.
  - stakes: $man came out under a white handkerchief, to speak for all of them. They had had a meeting, and were prepared to put up a memorial.
    approach: [talk]
    want: To send back an answer that will spoil their sleep.
    won: $hero said that $she would want it big enough for six. $man carried that away like a full basin.
    against: To make the refusal look like madness.
    lost: $man had brought a drawing, with an angel. $hero lost $her temper, before witnesses, and $he drove off shaking $his head sadly.
    harm: $man's driver had smiled, and $hero had pulled him off the box by the ear, which tore.
