# Protagonists and antagonists. An antagonist's `clue` is how the chapter before leads to that one.
protagonists:
  - {name: Ada Quill, short: Ada, pronouns: she, concept: "Small, tidy, and often mistaken for someone's aunt"}
  - {name: Inés Barragán, short: Inés, pronouns: she, concept: Rides a mule because a mule thinks first}
  - {name: Hester Voss, short: Hester, pronouns: she, concept: Keeps an account book of what it has all cost}
  - {name: Ruth Tallow, short: Ruth, pronouns: she, concept: "Six feet tall, and has stopped stooping"}
  - {name: Marguerite Roux, short: Marguerite, pronouns: she, concept: "Still in mourning, though the black has gone green"}
  - {name: Dinah Purcell, short: Dinah, pronouns: she, concept: Used to be the funny one}
  - {name: Odessa Finch, short: Odessa, pronouns: she, concept: "A poor shot, and therefore gets very close"}
  - {name: Signe Dahl, short: Signe, pronouns: she, concept: Speaks about once a day}
  - {name: Cordelia Webb, short: Cordelia, pronouns: she, concept: Says please and thank you throughout}
  - {name: Temperance Oakes, short: Temperance, pronouns: she, concept: Grey at thirty and in no hurry}
  - {name: Zilpha Crane, short: Zilpha, pronouns: she, concept: Wears spectacles mended with fishing line}
  - {name: Luz Arriaga, short: Luz, pronouns: she, concept: Has worn out four horses and one good name}
  - {name: Winifred Stroud, short: Winifred, pronouns: she, concept: "Knits on the trail, and unpicks it at night"}
  - {name: Delphine Marsh, short: Delphine, pronouns: she, concept: Has a cough that sets the schedule}
  - {name: Orla Keane, short: Orla, pronouns: she, concept: Frightened the whole time}
  - {name: Mattie Sloane, short: Mattie, pronouns: she, concept: Sleeps in barns and leaves a nickel}
  - {name: Philippa Grey, short: Philippa, pronouns: she, concept: Learned to shoot out of a book}
  - {name: Rosa Lindqvist, short: Rosa, pronouns: she, concept: Looks like good news until she is quite near}
  - {name: Etta Blackwood, short: Etta, pronouns: she, concept: Has not cried yet and is saving it}
  - {name: Vesta Hollis, short: Vesta, pronouns: she, concept: Finishes what is on her plate}

antagonists:
  - name: Doctor Lyman Pell
    themes: [suicide]
    needs: [peopled]
    short: Pell
    concept: A painless dentist, by his own account
    traits: [Very steady hands, A bottle of ether]
    meeting: Pell had set up as a dentist since, and looked at $hero's mouth before $he looked at the gun. “You grind them at night,” $he said. “Is that on my account?”
    end: Pell asked to do it $his own way, with the ether, and $hero allowed it as far as the second breath. Then $she took the cloth off $him, waited until $he was wide awake, and fired.
    clue: $man had a new gold tooth, and the bill for it was still in $his pocket. It was made out by $next, and gave an address at $next_place.
  - name: Judge Horace Tibbs
    needs: [peopled]
    short: Tibbs
    concept: Elected to the bench on a platform of free beer
    traits: [Contempt of court, A voice that fills a room]
    meeting: They had made Tibbs a judge. $He carried the statutes everywhere, one volume, A to F, and now $he opened it. “You are out of order,” $he said.
    end: Tibbs held the statutes over $his heart. The ball got as far as Embezzlement, and the second one went round.
    clue: Among $man's things was a pardon for anything $he might do in future, signed by $next. The court was sitting that month at $next_place.
  - name: Big Anse Mabry
    short: Mabry
    concept: Three hundred pounds, with a canary
    traits: [Has been shot before and did not care for it, Arms like bridge timbers]
    meeting: Mabry had grown enormous, and went everywhere with a canary in a wicker cage. $He hung a handkerchief over it. “She don't like shouting,” $he said.
    end: Mabry took the bullet like a piece of bad news, and went and set the cage down somewhere level before $he would fall. Under the handkerchief the bird sang on.
    clue: $man had been posting a pound of birdseed every month to $next_place. $hero knew only one person who would want it, and that was $next.
  - name: Silas Crewe
    short: Crewe
    concept: Sells lightning rods, and follows the storms
    traits: [Could sell sand in Yuma, An eight-foot iron sample]
    meeting: Crewe travelled in lightning rods now, and began the patter from sheer nerves. “Friend, have you considered that it may fall on anyone, at any time, out of a clear sky?” Then $he heard it, and stopped.
    end: Crewe came at $hero with the sample rod, and $she shot $him. In $his order book $he had already ruled a line under that day.
    clue: $man owned a lightning rod and no roof to put it on. The guarantee was signed by $next, who could be reached at $next_place.
  - name: Colonel Beauregard Stace
    short: Stace
    concept: Promoted himself after the war
    traits: [A sabre he really can use, The habit of being obeyed]
    meeting: Stace had been a corporal in the war and had risen steadily ever since. $He had put on the full uniform. “I shall treat you as an enemy force,” $he said. “It is a compliment.”
    end: Stace asked to give the order $himself. $He got through ready and aim in fine style, and then stood with $his mouth open, and $hero had to go ahead without it.
    clue: $man had been invited to the reunion of a regiment that never existed. It was to be at $next_place, and $next was in the chair.
  - name: Emmett Lark
    needs: [peopled]
    short: Lark
    concept: The best-liked man in the county
    traits: [Everybody's friend, A smile that arrives first]
    meeting: Lark was glad to see $hero. That was the horror of $him, that $he really was. “Look at you!” $he said. “After all this time! Have you eaten?”
    end: Lark was sure to the last that they could work something out, and died with $his hand held out to shake. Four hundred people came to the funeral.
    clue: $man had a birthday card from $next, who never forgot one. It said to drop in any time at $next_place.
  - name: Deacon Orrin Sayle
    short: Sayle
    concept: Has been forgiven, and has it in writing
    themes: [religion]
    traits: [A text for every occasion, Perfect peace of mind]
    meeting: Sayle had been saved at a camp meeting and was tiresome about it. “That was washed away years since. You are dunning a man for a debt that has been paid by Another.”
    end: “I am ready to meet my Maker,” said Sayle. $hero cocked the gun, and it turned out that $he had meant it in a general way.
    clue: Somebody had been sending $man tracts, with the bits about hell underlined. They were stamped with the name of $next, at $next_place.
  - name: Whistling Jack Dunphy
    short: Dunphy
    concept: Has a hole in his cheek that the wind plays
    traits: [Shoots from the pocket, Too mean to bleed]
    meeting: A ball had gone through Dunphy's cheek some time since, and $he whistled a little on every breath. It made $him sound carefree. “Which of them told you?” $he said, and the note went up.
    end: They drew together, and Dunphy's gun caught in the lining of $his coat. The whistling went on for a minute or so, lower and lower, like a kettle taken off.
    clue: A stage driver who had known $man said that there was a friend, at $next_place, who whistled when he breathed. That could only be $next.
  - name: Augustus Thorne
    needs: [peopled]
    short: Thorne
    concept: A banker who has never been robbed
    traits: [Holds the note on everything, Never raises his voice]
    meeting: Thorne had a bank now. $He had set aside a sum against this day, and had been letting it compound. “It stands at eleven thousand,” $he said. “I should not wait for twelve.”
    end: Thorne went on raising the offer in even steps, and $hero let $him get to a figure that $she would remember on cold nights. Then $she closed the account.
    clue: $man was overdrawn. The letter that said so was signed by $next, who would be at $next_place until the end of the quarter.
  - name: Tobias Wren
    short: Wren
    concept: Photographs the dead for their families
    traits: [Flash powder, Can keep perfectly still]
    meeting: Wren made portraits of the dead, and had got out of the way of faces that moved. $He studied $hero with $his head on one side. “You would take very well,” $he said.
    end: Wren set up the camera, took the cap off, and walked round in front. It was a long exposure. The plate shows $hero quite sharp, and beside $herobj a sort of smear, going down.
    clue: There was a portrait of $man among $his things, looking already dead. The stamp on the back said $next, sittings daily at $next_place.
  - name: Cutter Boyle
    short: Boyle
    concept: A buffalo skinner with nothing left to skin
    traits: [Five knives and a steel, A smell that stops horses]
    meeting: You could smell Boyle from forty feet. The herds were gone, but $he still sharpened all five knives every morning. “Hundred and thirty pounds,” $he said, looking at $hero. “Four minutes.”
    end: Boyle threw one knife and had the second by the tip when the bullet arrived. They buried $him in $his coat, since nobody would take it off $him.
    clue: $man slept under a buffalo robe with a skinner's mark in the corner. A hide buyer knew it for $next's, and said to try $next_place, from upwind.
  - name: Marshal Dell Hardesty
    needs: [peopled]
    short: Hardesty
    meek: true
    concept: An honest lawman ever since
    traits: [The badge, Years without a wrong step]
    meeting: Hardesty wore a star, and by every account deserved it. $He had not taken so much as a free cigar since that day. “I hoped it might add up to something,” $he said. “It doesn't, does it?”
    end: Hardesty unpinned the star first, so that it would not be a lawman that $hero had killed. It saved $herobj a great deal of trouble later, and $she resented it.
    clue: $man had been arrested the year before and let go within the hour. The release was signed by $next, marshal at $next_place.
  - name: Professor Ignatius Bloom
    needs: [peopled]
    short: Bloom
    concept: Reads character from the bumps of the head
    traits: [Long words, A loaded cane]
    meeting: Bloom lectured on skulls. $He could see from there, $he said, that $hero had Destructiveness very large, and that it was therefore nobody's fault, and that the same went for $himself.
    end: $hero asked Bloom to point out the organ of Conscience. $He put a finger on the place, from habit, and $she thanked $him.
    clue: $man had a chart of $his own head, with Caution marked small. It had been drawn by $next, now appearing at $next_place.
  - name: Little Phil Garrity
    short: Garrity
    concept: The hero of nineteen dime novels
    traits: [Two pearl-handled revolvers, Believes his own books]
    meeting: Garrity had been written up in the East, and dressed to match the covers. $He had brought a pencil. “Say something short,” $he told $hero. “They like it short.”
    end: Garrity drew both guns with a double roll, as on the cover of number twelve. It takes a second and a half. $hero did not know any tricks.
    clue: $man had been reading a dime novel, and had written LIAR in every margin. Its hero was $next, and the last chapter was laid at $next_place.
  - name: Eben Sprague
    needs: [peopled]
    short: Sprague
    meek: true
    concept: Has been dying for some time
    traits: [Nothing to lose, A pistol under the blanket]
    meeting: Sprague was carried about in a chair these days, under a blanket, and weighed about as much as the chair. “You have cut it fine,” $he said. “The doctor gives me until Tuesday.”
    end: “You are only saving me a bad week,” said Sprague. $hero thought that over, and sat down, and let $him have the week. $She was there for all of it.
    clue: $man had been asked to be a pallbearer, date to follow. The request came from $next, at $next_place, and $hero did not spare the horse.
  - name: Lucian Fontaine
    short: Fontaine
    concept: A gambler who has stopped enjoying it
    traits: [A sleeve full of spades, No expression whatever]
    meeting: Fontaine was laying out patience on a valise. $He had made book on the order that $hero would take them in. “You have cost me fifty dollars,” $he said, not looking up.
    end: Fontaine proposed cutting the cards for it, and cut a king. $hero cut a four, and shot $him. $He seemed to feel that it was the first interesting play $he had seen in years.
    clue: $man held an IOU for nine hundred dollars, written on the jack of clubs. It was from $next, payable at $next_place.
  - name: Gideon Marl
    short: Marl
    meek: true
    concept: Has not slept indoors or unarmed since
    traits: [Tripwires and tin cans, Sleeps with one eye open]
    meeting: Marl had been expecting $hero every hour for years, and had shot two pedlars and a calf by mistake. $His nails were bitten to the quick. “Is it you?” $he said. “Is it really? Oh, thank you.”
    end: When it came to it, Marl yawned. $He could not help it. $He lay down with $his cheek on $his hands, and $hero waited until $he was properly off.
    clue: $man had a letter from $next that gave no address and begged $him to tell nobody. It was written on the back of a bill from $next_place.
  - name: Senator Clay Whitlock
    needs: [peopled]
    short: Whitlock
    concept: Three weeks from being governor
    traits: [Friends in the capital, Can talk for two hours on nothing]
    meeting: Whitlock was running for governor, and had shaken $hero's hand before $he saw whose it was. “I have always said,” $he began, and for once could not think what.
    end: Whitlock died in the middle of a sentence about the future of the territory. It was too late to reprint the ballots, and $he carried four counties.
    clue: $man's boots were lined with campaign handbills. The face on them was $next's, and there was to be a speech at $next_place.
  - name: Otto Brandt
    themes: [suicide]
    short: Brandt
    meek: true
    concept: Blasts tunnels, and is stone deaf
    traits: [A pocketful of blasting caps, Cannot hear threats]
    meeting: Brandt had been with the tunnel gangs, and was deaf as a post. $hero said what $she had come to say. $He handed $herobj a slate and a bit of chalk, and $she had to get it into six words.
    end: Brandt lit a short fuse from $his pipe, and held the stick out between them like a bouquet. $hero walked away. $He had been counting on $herobj to stay, and did not hear $herobj go.
    clue: $man had a crate of dynamite that $he was storing for a friend. The label said to return it to $next, at $next_place.
  - name: Jubal Teague
    needs: [outdoors]
    themes: [harm to animals]
    short: Teague
    concept: Breaks horses, and is not gentle
    traits: [A shot-loaded quirt, Every bone broken once]
    meeting: Teague walked like a folding rule, from all the horses that had fallen on $him. $He came round to $hero's near side, talking low. “Easy, now. Who has been getting you all stirred up?”
    end: Teague made it into the saddle, and would have got clear on any horse that $he had not trained personally. It threw $him, and came back to make sure.
    clue: $man's horse flinched at a raised hat, and had a scarred mouth. The liveryman knew that work. It was $next's, over at $next_place.
  - name: Mordecai Finn
    needs: [peopled]
    short: Finn
    concept: An undertaker who measures by eye
    traits: [Knows just where the heart is, A soothing manner]
    meeting: Finn had gone into undertaking, and had followed $hero's career with a professional interest. “Seventeen inches at the shoulder,” $he murmured. “I have something in pine that was ordered and not called for.”
    end: Finn had one put by for $himself, in walnut, with silver handles. $hero shot $him, sold the walnut, and had $him buried in a sack.
    clue: $man had paid in advance for a funeral, at a friend's discount. The friend was $next, at $next_place, and $hero went to say that it was wanted.
  - name: Royal Hatch
    needs: [peopled]
    short: Hatch
    concept: Owns fifty thousand cattle and one shirt
    traits: [Thirty riders on the payroll, Never gave anything away]
    meeting: Hatch was the richest man in that end of the territory, and $his trousers were held up with a nail. $He looked at $hero's cartridge belt. “Two cents apiece, those,” $he said. “And you have come all this way.”
    end: Hatch's own gun missed fire. $He had been reloading the same six cases since the war, with a little less powder each time.
    clue: $man had a letter from $next, refusing a loan. It had come from $next_place with the postage due.
  - name: Sweet William Coy
    short: Coy
    concept: Married in five counties
    traits: [Eyelashes, Always has somewhere else to be]
    meeting: Coy had kept $his looks, and lived on them. $He gave $hero the slow smile, the one with the sadness in it. “I have often thought,” $he said, “that if we had only met some other way.”
    end: Coy asked $herobj to spare the face, and $hero did. Five widows came to look at it, and went off afterwards to have lunch together.
    clue: A woman came asking whether $man had left any word of her husband. She had a wedding picture, and it was $next. She had traced him as far as $next_place.
  - name: Ezra Yoakum
    needs: [peopled]
    short: Yoakum
    concept: Builds gallows, and is proud of the joinery
    themes: [hanging]
    traits: [A framing hammer, Measures twice]
    meeting: Yoakum built gallows for the county, all mortise and tenon. There was sawdust in $his eyebrows. “I never had a complaint,” $he said, and waited, because people generally laughed.
    end: $hero shot Yoakum from a bad angle and needed a second try. $He lived just long enough to be pained by the workmanship.
    clue: $man had a dovetailed box, too good for anything $he kept in it. It was signed underneath by $next, who had a job on at $next_place.
  - name: Captain Niles Ferriday
    short: Ferriday
    concept: A sea captain, a thousand miles from any
    traits: [A belaying pin, Smells weather coming]
    meeting: Ferriday had gone to sea afterwards, and lost a ship, and come as far inland as $he could get. $He still stood with $his feet apart. “Glass has been falling all week,” $he said. “I thought it would be you.”
    end: Ferriday wrote up the log, with the wind and the hour, and under Remarks put “Boarded.” Then $he blotted it and nodded to $hero.
    clue: $man had a ship in a bottle, a gift, packed in a newspaper from $next_place. The little flag spelled out the name of $next.
  - name: Alonzo Pruett
    needs: [peopled]
    short: Pruett
    concept: A schoolmaster with a reputation for fairness
    traits: [A brass-edged ruler, Makes you feel nine years old]
    meeting: Pruett kept school now. $He heard $hero's accusation through to the end, with $his eyes shut. “Whom,” $he said. “Otherwise correct.”
    end: $hero had Pruett write it out a hundred times. $He had a beautiful hand, and slowed down a good deal in the nineties.
    clue: $man had once written to $next for help, and had got the letter back with the spelling corrected. The envelope was from $next_place.
  - name: Hob Tarrant
    needs: [outdoors]
    themes: [harm to animals]
    short: Tarrant
    concept: Traps wolves for the bounty
    traits: [Steel traps under the leaves, The patience of a stone]
    meeting: Tarrant had killed all the wolves in that country and had come to look like the last one. “Mind where you step,” $he said. “No, I shan't tell you. Just mind.”
    end: Tarrant backed away from $hero, one step, two, and found the number four trap that $he had set for $herobj. $She had moved it about a yard.
    clue: $man had a wolfskin with the ears cut off for the bounty. The county had paid that bounty to $next, care of $next_place.
  - name: Virgil Ames
    needs: [peopled]
    short: Ames
    meek: true
    concept: Was kicked by a mule and remembers none of it
    traits: [A clear conscience, Hands that remember]
    meeting: Ames had been kicked in the head by a mule, and that whole year was gone. $He had turned out rather sweet. “They tell me I knew a lot of people,” $he said. “Were we friends?”
    end: $hero told Ames what $he had done. $He listened with horror, and said that a person like that ought to be shot. $She waited until $he was looking at something else.
    clue: $man had been paying for somebody's keep at $next_place. The receipts said that $next was no better, and very happy.
  - name: Barnaby Slocum
    needs: [peopled]
    short: Slocum
    concept: An auctioneer who cannot stop
    traits: [Three hundred words a minute, Sees every twitch]
    meeting: Slocum cried sales for a living, and had priced $hero from hat to heels before $she spoke. “One gun, used, one grudge, as new,” $he said. “Who will start me?” $His lip was sweating.
    end: “Going,” said $hero. Slocum talked faster than $he had ever talked in $his life. “Going,” $she said.
    clue: $man's effects were to be sold, and the bill was already printed. The auctioneer was $next, of $next_place.
  - name: Cyrus Vane
    short: Vane
    meek: true
    concept: Went blind, and shoots by ear
    traits: [Hears a hammer at fifty yards, At home in the dark]
    meeting: Vane's eyes had gone white as boiled eggs. $He turned an ear toward $hero, and the shotgun came round with it. “You still drag the left foot,” $he said.
    end: $hero tossed a spur off to one side, and Vane gave it both barrels. In the quiet afterwards $he said, “Oh, that is old,” and $she agreed that it was.
    clue: $man had a letter in a child's round writing, taken down for $next, who could no longer see to do it. It was headed $next_place.
  - name: Leander Moss
    themes: [suicide]
    short: Moss
    meek: true
    concept: Has confessed to everyone, and is not believed
    traits: [Wants it more than you do, Tells the whole truth]
    meeting: Moss had confessed to three sheriffs and a bishop, and was regarded as a harmless bore. $He ran to meet $hero. “Tell them,” $he said. “Tell them I did!”
    end: Moss knelt and opened $his shirt. $hero looked at $him for some time, and went and told everybody that $he was innocent. $He walked into the desert that autumn, still explaining.
    clue: $man had a bundle of letters from $next, all urging $him to own up, none opened after the first. They came from $next_place.
  - name: Dandy Tom Rusk
    needs: [peopled]
    short: Rusk
    concept: A trick shot with a travelling show
    traits: [Can split a playing card edgeways, Plays to the gallery]
    meeting: Rusk shot glass balls twice daily, in white buckskin. $He took the top button off $hero's coat from the hip, by way of good afternoon. “That is generally enough,” $he said.
    end: Rusk had hit twenty thousand glass balls, and not one had been shooting back. $His first shot went through $hero's hat, dead centre. $Hers was a scruffy shot, low and to the left, and did the job.
    clue: $man had two free passes to a show, never used. Top of the bill was $next, for one week only at $next_place.
  - name: Heck Dunaway
    themes: [sickness]
    short: Dunaway
    concept: A cook who has buried three outfits
    traits: [A cleaver within reach, Something in the beans]
    meeting: Dunaway cooked for trail outfits and never ate with them. $He wiped $his hands down $his apron and held out a slice of pie. “Whatever else,” $he said, “you will want something inside you.”
    end: $hero said that $she would wait while Dunaway had the pie. $He said that $he was not hungry. It took $him fifteen bites, and about an hour after that.
    clue: $man had a recipe for vinegar pie, with a line at the bottom saying never to accept any from the author. The author was $next, at $next_place.
  - name: Thaddeus Orne
    short: Orne
    concept: A surveyor who moves the stakes at night
    traits: [Knows the range to the foot, Sixty-six feet of chain]
    meeting: Orne had laid out half the towns in the territory, and owned a strip down the middle of each. “Thirty-one feet,” $he said, as $hero stopped. “And you are trespassing by two.”
    end: Orne fell exactly across a county line of $his own drawing. Neither side would pay to bury $him, and it is still before the courts.
    clue: $man had a deed to sixty acres that turned out to be vertical. It had been surveyed by $next, who was now running a line at $next_place.
  - name: Mother Keziah Gault
    needs: [peopled]
    short: Mother Gault
    pronouns: she
    concept: Runs a boarding house that few check out of
    traits: [A flatiron in a stocking, Looks like anybody's grandmother]
    meeting: Mother Gault had a lace cap and forearms like a stoker. “You have got thin,” $he said. “I said at the time, we ought to do that one too, it is not kind to leave it.”
    end: Mother Gault reached into her workbag for a handkerchief, and $hero fired. There was a handkerchief in it, as it turned out, wrapped round the pistol.
    clue: $man wore a muffler that somebody had knitted, and the parcel paper was still in $his bag. It was from $next, at $next_place.
  - name: Belle Sabine
    needs: [peopled]
    short: Sabine
    pronouns: she
    concept: Speaks with the dead, at a dollar a head
    traits: [Voices in the dark, Knows what you want to hear]
    meeting: Sabine held séances now. Her eyes rolled up, and out of her mouth came a voice that $hero had not heard in years, begging for all this to stop. It was very well done.
    end: $hero asked the voice one question, about a dog. Sabine guessed, and guessed wrong.
    clue: $man had been paying a medium to tell $him that the dead bore no grudge. The card said Madame $next, at $next_place.
  - name: Lavinia Strake
    needs: [peopled]
    short: Mrs. Strake
    pronouns: she
    concept: Runs a freight line and a senator
    traits: [A twenty-foot bullwhip, Has never once been late]
    meeting: Mrs. Strake had ninety wagons on the road and a watch pinned to her front. “I can give you until ten past,” she said. “I suppose it is about that business.”
    end: At ten past, Mrs. Strake said that she was afraid that was all the time she had. It was.
    clue: Everything $man owned had come in crates from the same freight line, carriage free. The line was $next's, and its next stop was $next_place.
  - name: Hiram Goodnight
    needs: [outdoors]
    short: Goodnight
    concept: Keeps bees, and is never stung
    traits: [A box that hums, Moves very slowly]
    meeting: Goodnight had taken up bees, and there were always a few about $him, walking on $his collar. “No sudden movements,” $he said. “They can smell a temper.”
    end: $hero shot Goodnight, slowly, so as not to upset them. By custom somebody has to tell the bees, and $she did that too.
    clue: $man had a jar of honey that came every Christmas and was never opened. The label said $next, and gave $next_place for orders.
  - name: Fergus Kincannon
    short: Kincannon
    concept: Has more wood and iron in him than most wagons
    traits: [An iron hook, Very little left to hit]
    meeting: Life had been at Kincannon ahead of $hero, and had taken an arm, a leg and an eye. “You will have to make do,” $he said, “with what there is.”
    end: It was a matter of finding a part that was still Kincannon. $hero took $her time, and found it.
    clue: $man had been asked to subscribe toward a new leg for an old comrade, and had not. The appeal was for $next, care of $next_place.
  - name: Julius Penhallow
    short: Penhallow
    concept: Has written his memoirs, and left it out
    traits: [A better version of events, A paper knife]
    meeting: Penhallow had published A Life of Service, in two volumes. $hero had been through the index. “One has to select,” $he said.
    end: $hero let Penhallow write an erratum slip. It took nine drafts, and $she shot $him when $he asked to make a tenth.
    clue: $man was using a thick book to level a table. It was inscribed by the author, $next, who would be signing copies at $next_place.
  - name: Zeke Tolbert
    short: Tolbert
    concept: Catches rattlesnakes for the oil
    traits: [A sack that moves, Bitten too often to mind]
    meeting: Tolbert had a sack over $his shoulder, and the sack was buzzing. “They always give you warning,” $he said. “I think that is where they go wrong.”
    end: Tolbert swung the sack at $hero, and the bottom, which $he had been meaning to mend, came out directly overhead.
    clue: $man had been rubbing something into $his knees that did no good. The bottle said that it was prepared by $next, at $next_place.
  - name: Count Ladislas Orlo
    short: Orlo
    concept: Born Lester Oller, in Ohio
    traits: [A pair of duelling pistols, An accent that comes and goes]
    meeting: Orlo had become a Hungarian count. $He regretted that $he had not the English, and had never been in this country before last spring. “Lester,” said $hero, and $his head came round.
    end: Orlo had prepared some last words in French. When the ball struck, what $he said was “Aw, shoot.”
    clue: $man had a visiting card with a coronet on it, and had pencilled HA underneath. It said that $next was at home on Thursdays, at $next_place.
  - name: Noah Stubbs
    needs: [outdoors]
    short: Stubbs
    concept: Building a boat, in the desert, on advice
    themes: [religion]
    traits: [An adze, Utter certainty]
    meeting: Stubbs had been told in a dream that a judgment was coming, and had been building a boat ever since. $He looked at $hero, and at the dry sky. “Oh,” $he said. “I took it to mean water.”
    end: $hero shot Stubbs, and $he was buried in the boat, which was the first that anybody had seen it used.
    clue: $man had been offered a berth, in writing, for $himself and one of the opposite sex. The offer was from $next, at $next_place.
  - name: Carver Dace
    short: Dace
    concept: Kills for a living, and keeps regular hours
    traits: [A rifle in a fitted case, Nothing personal]
    meeting: Dace had gone on to do it professionally. $He looked over $hero's gun and stance like a plumber in another man's cellar. “Who is paying you?” $he said, and could not be made to understand.
    end: Dace was much the better shot, and took the usual half second to allow for what any sensible person would do. $hero did not do it.
    clue: $man had written for an estimate on having $hero killed, and had found it too high. The estimate was from $next, at $next_place.
  - name: Willard Peake
    short: Peake
    concept: So ordinary that nobody can describe him
    traits: [Hard to pick out, Always just behind you]
    meeting: $hero looked straight past Peake twice. $He was of medium height, in a sort of coat. “It's me, I am afraid,” $he said. “People never think so.”
    end: $hero shot Peake, and looked hard at the face so as to keep it. It had gone before $she got to the horse.
    clue: In a group photograph of $man's there was somebody at the end whom $hero had always taken for a post. On the back it said $next, and $next_place.
  - name: Ransom Tull
    short: Tull
    concept: Has found gold four times, and lost it five
    traits: [A short pick, Sure that luck is about to turn]
    meeting: Tull had a lump of rock in each pocket, and got one out before $he had quite taken in the gun. “You could not have come at a worse time,” $he said. “I am this close.”
    end: Tull fell with the rock still in $his hand. $hero had it assayed, out of curiosity, and has never told anyone.
    clue: $man owned an eighth of six different gold mines, all on the same handwritten form. They came from $next, last heard of at $next_place.
  - name: Doc Merriweather Sims
    short: Sims
    concept: Sells a tonic, and has begun taking it
    themes: [drink and drugs]
    traits: [Feels no pain, A case of glass bottles]
    meeting: Sims sold an elixir for grief, and had become $his own best customer. $His pupils were like pinpricks. “I can do something about that,” $he said, pointing to the middle of $hero's chest.
    end: $hero had to tell Sims that $he had been shot. $He looked, and said that it was a wonderful testimonial, and died.
    clue: There were ninety empty bottles under $man's bed, all the same. They promised Forgetfulness in Ten Days, and money back from $next, at $next_place.
  - name: Calliope Dunn
    needs: [outdoors]
    short: Dunn
    pronouns: she
    concept: Drives a stage, and has never been held up twice
    traits: [A coach gun, Six reins in one hand]
    meeting: Dunn had been driving stage ever since, always the longest run that was going. She shifted her chew. “I figured if I kept moving,” she said, and spat. “Well, that's that theory.”
    end: Dunn said that the off wheeler had a sore mouth and somebody should be told. Then she went for the coach gun, not very fast.
    clue: $man had a stage timetable with one run crossed out and NEVER written by it. The driver on that run was $next, who laid over at $next_place.
