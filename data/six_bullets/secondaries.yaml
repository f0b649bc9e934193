# People who get in her way. Here $man is the chapter's antagonist, whom she has yet to reach.
secondaries:
  - name: Mrs. Oyle
    needs: [peopled, villain]
    pronouns: she
    concept: Takes in washing, and misses nothing
    stakes: Mrs. Oyle did $man's shirts, and was owed for eleven weeks. She set her basket down in $hero's way and said that nobody was killing anybody until she had been paid.
    approach: [talk]
    want: To settle the bill.
    won: $hero paid it. Mrs. Oyle counted it twice, and mentioned that $he wore something stiff under the left arm.
    against: To collect from $man first.
    lost: Mrs. Oyle marched in ahead and demanded her money, and said why it was urgent.
    harm: $hero had shoved her to get the last word, and she went over the basket and broke a wrist that she earned her living with.
  - name: Deputy Purvis
    pronouns: he
    concept: Enforces one ordinance
    needs: [town, peopled]
    stakes: Deputy Purvis had never solved a crime, but no firearm had ever got past him. He had a box, and a book of tickets.
    approach: [wits, talk]
    want: To keep the gun.
    won: $hero handed in a pistol that $she carried for the purpose, and got a ticket for it.
    against: To put it in the box.
    lost: He found both guns and the knife. $hero had to buy one of them back from his brother-in-law, round the corner, at a scandalous price.
    harm: $hero had shut the lid of the box on his fingers in the course of it, and leaned.
  - name: The Dill brothers
    needs: [dangerous]
    short: the Dills
    concept: Three hired guns with one idea among them
    stakes: $man had hired the three Dill brothers, at a rate for the set. They stood in order of height.
    approach: [gun, wits]
    want: To get them to go away.
    won: $hero asked which of them was in charge. They were still at it when $she left.
    against: To earn their money.
    lost: They threw $hero in a ditch, one to each end and one to count. Then, the job being done, they went to dinner.
    harm: There were two Dill brothers after that, and they never knew how to stand.
  - name: Sister Perpetua
    needs: [peopled]
    pronouns: she
    concept: A nun who has heard it all before
    themes: [religion]
    stakes: A nun was sitting on a trunk by the way. Sister Perpetua had nursed in three wars, and knew that walk. She asked $hero to stop and have a boiled egg.
    approach: [talk, grit]
    want: To get by without being talked to.
    won: $hero took the egg and kept moving. “I will be here after,” the nun called, “for whichever.”
    against: To get one doubt in.
    lost: She did not argue. She only asked what $hero had been like before, and $hero could not remember.
    harm: $hero had knocked her hand away at first, harder than $she meant. It was an old hand, and something in it had gone.
  - name: Pinkerton Agent Snell
    short: Snell
    pronouns: he
    concept: Has been one town behind for a year
    chapters: [3, 4, 5, 6]
    stakes: A Pinkerton named Snell had been one town behind $hero for a year, and by missing a train had accidentally got ahead. He was as surprised as $she was.
    approach: [wits, talk]
    want: To be somebody else.
    won: $hero said that $she was from the Denver office, and asked for his report. It was very full.
    against: To make the arrest.
    lost: He got one cuff on. $hero left him attached to a pump, and wore the other half from then on, up $her sleeve.
    harm: Snell went back to Chicago with a stiff leg, and was given a desk.
  - name: Old Tuck
    needs: [dangerous]
    pronouns: he
    concept: Paid a dollar a day to watch the road
    stakes: $man paid an old man named Tuck a dollar a day to watch for $hero and beat on a pan. It was the best job that Tuck had ever had, and $she was the end of it.
    approach: [talk, wits]
    want: To keep the pan quiet.
    won: $hero gave him thirty dollars in lieu of notice. He said that his eyes were not what they had been.
    against: To do the job, just once.
    lost: He beat that pan like the Day of Judgment, with tears of fulfilment running down his face.
    harm: $hero had hit him once with the pan, before they got to that. He was deaf on that side afterwards, and apt to wander.
  - name: Miss Fenn
    settle: a wife
    needs: [peopled, villain]
    pronouns: she
    concept: Engaged to be married, at last
    stakes: Miss Fenn was forty-four, and $man was the first who had ever asked her to go walking. She had guessed what $hero was, and had brought her father's horse pistol in a muff.
    approach: [talk, gun]
    want: To get the pistol away gently.
    won: $hero asked whether $he had ever said where $he was from. Miss Fenn thought back over all the walks, and the muff sank.
    against: To fire it.
    lost: It went off like a cannon, and set the muff alight, and took the top of $hero's ear. Miss Fenn said, “Oh, I beg your pardon.”
    harm: In the end $hero twisted the pistol out of her hand with the finger still in the guard. It was the finger that she had been saving.
  - name: Lafe
    needs: [peopled]
    pronouns: he
    concept: Twelve years old, and wants to come along
    stakes: A boy called Lafe had been following $hero since the livery stable. He had worked out what $she was, and wanted to learn the trade.
    approach: [talk]
    want: To put him off it for life.
    won: $hero took off one boot and showed him $her foot. He went back to school.
    against: To be allowed to watch.
    lost: He went away too easily. Later $hero saw the top of his cap, where he would have a good view.
    harm: $hero had begun by cuffing him, with the hand that had the gun in it. He had looked up through the blood with perfect admiration.
  - name: Doc Ferris
    needs: [peopled]
    pronouns: he
    concept: Tired of sewing people up
    stakes: Doc Ferris fell in beside $hero with his bag. He said that he had been up for two nights, and would take it kindly if $she could leave this until he had had some sleep.
    approach: [talk, wits]
    want: To convince him that he will not be needed.
    won: $hero said that there would be nothing for him to do. He looked at how $she wore the gun, and went to bed.
    against: To slow $hero down with something from the bag.
    lost: He offered $herobj a lozenge. For the next hour everything had a coloured edge, and $her feet were a long way off.
    harm: $hero had thrown his bag against something hard. Somebody needed what was in it, that same night.
  - name: Consuelo Baca
    needs: [dangerous, villain]
    pronouns: she
    concept: A better shot, and under contract
    stakes: Consuelo Baca guarded $man from six to six, and was the best shot in that country. She disliked $him very much. It was twenty to six.
    approach: [talk, gun]
    want: To pass twenty minutes in conversation.
    won: They talked about saddles. At six exactly she looked at her watch, wished $hero a pleasant time, and rode off.
    against: To give full value.
    lost: She kept $hero behind one small rock for the whole twenty minutes, trimming it. Then she went off duty.
    harm: $hero had taken one shot that was not called for, and it spoiled the best right arm in the territory.
  - name: Mr. Loomis
    needs: [dangerous]
    pronouns: he
    concept: Wrote the policy
    stakes: Mr. Loomis, of the Hartford Mutual, had insured $man's life for ten thousand dollars before he had all the facts. He had been travelling with $him ever since, carrying $his umbrella.
    approach: [wits, talk]
    want: To find the clause that lets the company off.
    won: They went through it together. It was on page four, under Consequences of the Insured's Own Conduct, and Loomis shook $her hand.
    against: To protect the company's interest.
    lost: Loomis wrapped himself round $hero's leg, and had to be dragged thirty yards, shouting a warning.
    harm: $hero had first broken the umbrella on him, and a rib. He was not himself covered.
  - name: Blind Ezekiel
    needs: [peopled]
    pronouns: he
    concept: Makes up the songs
    stakes: A blind fiddler called Ezekiel knew $hero by $her step, from the song. He struck it up, good and loud, where $man was bound to hear.
    approach: [talk, wits]
    want: To get him to play something else.
    won: $hero told him a verse that he did not have. He went off into a corner to fit it in.
    against: To get to the chorus.
    lost: It had nine verses, and $hero's name was the rhyme in all of them.
    harm: $hero had caught his bow hand and squeezed, and he never again played anything fast.
  - name: Big Ingrid
    pronouns: she
    concept: Drives a freight team, and blocks the road
    needs: [outdoors, peopled]
    stakes: Big Ingrid had twelve mules and a load of window glass across the only way in, and did not back up for anybody.
    approach: [grit, talk]
    want: To get through.
    won: $hero spoke to the lead mule personally. Ingrid said that she had never heard it put so well, and wrote some of it down.
    against: To have $hero wait like everybody else.
    lost: $hero tried to go under, and Ingrid took $herobj out by the belt and set $herobj on a barrel. It was two hours.
    harm: $hero had spooked the team at one point, and a pane had come down across Ingrid's arm.
  - name: Cousin Wendell
    pronouns: he
    concept: Stands to inherit
    stakes: $man's cousin Wendell hurried out to meet $hero. He was the heir, and wanted to help, and had drawn a map.
    approach: [talk, wits]
    want: To owe him nothing.
    won: $hero told him that $she had heard there was a later will. He ran off to look for it.
    against: To be in on it.
    lost: He pressed twenty dollars into $her pocket before $she could stop him. So now $she had been paid for it.
    harm: $hero had also hit him in the mouth, for being so pleased. He spent a good part of the estate on teeth.
  - name: Mad Hattie
    needs: [peopled]
    pronouns: she
    concept: Tells fortunes, all bad
    stakes: A woman called Mad Hattie caught $hero's hand in passing and turned it over. “Oh, I know how this comes out,” she said. “Do you want to hear?”
    approach: [grit, talk]
    want: Not to be told.
    won: $hero closed the hand. “That is what I would do,” said Hattie.
    against: To tell it.
    lost: “You get them all,” Hattie said. “That's all. That is the whole fortune. There isn't any more line.”
    harm: $hero wrenched free, and the old woman went down on the stones and lay there, saying that she had seen that coming.
  - name: Corporal Meeks
    needs: [dangerous, outdoors]
    pronouns: he
    concept: Was told to let nobody pass, and never relieved
    stakes: Corporal Meeks had been posted there during some emergency, and the army had forgotten him. $man brought him tobacco. He asked for the password.
    approach: [wits, talk]
    want: To relieve him.
    won: $hero told him that he stood relieved, and that the colonel was very pleased. He saluted, and slept for two days.
    against: To hold the post.
    lost: $hero guessed sixteen passwords and then had to go round by the ravine, while he fired the alarm.
    harm: He had been slow to lower the bayonet, and $hero had put it through his foot. It was the only action that he ever saw.
  - name: The Widow Garza
    needs: [peopled, villain]
    pronouns: she
    concept: Owes everything to the wrong person
    stakes: $man had once pulled the Widow Garza's son out of a flood. She knew what else $he had done, and it made no difference. She stood in the way with a hoe.
    approach: [talk, grit]
    want: To get by without making her choose.
    won: $hero told her that her goats were out. They both knew better. She went to look, slowly.
    against: To pay her debt.
    lost: She got in one good swing, and laid $hero's shin open. “Now we are even, him and me,” she said, and stood aside.
    harm: $hero had wrenched the hoe away from her at some point, and put her shoulder out. The son would be along some day about that.
  - name: Kid Laredo
    needs: [day, peopled]
    pronouns: he
    concept: Wants a reputation by Saturday
    stakes: A youth who called himself Kid Laredo, and was from Indiana, had heard that $hero was somebody. He had been waiting all day with the sun behind him.
    approach: [gun, talk]
    want: To get past without drawing.
    won: $hero asked what name he wanted on the marker, the real one or the other, and where his mother got her mail. He had to go and sit down.
    against: To be able to say that he drew.
    lost: He drew, and shot the heel off $hero's boot, and ran away to tell people. He dined on it for fifty years.
    harm: $hero had put one through his hand as well, to be on the safe side. He had been going to be a watchmaker.
  - name: Mr. Quan
    needs: [peopled]
    pronouns: he
    concept: Keeps the only store, and the only cartridges
    stakes: $hero's powder had got damp, and Mr. Quan had the only dry cartridges for sixty miles. $man was his best customer.
    approach: [talk, wits]
    want: To buy one.
    won: Mr. Quan looked up $man's account, saw how long it had been running, and made $herobj a present of it.
    against: To be out of stock.
    lost: He regretted that he had none, from in front of a shelf of them. $hero had to dry $her own in a frying pan, at arm's length.
    harm: $hero had pulled a shelf down while making $her point, and it had broken his foot.
  - name: Brother Amiel
    needs: [outdoors]
    pronouns: he
    concept: Walking to California with a cross on wheels
    themes: [religion]
    stakes: Brother Amiel was pulling a cross to California, on a little wheel. He offered to take $man's sins on himself, and be shot in $his place. He made the same offer to everyone.
    approach: [talk]
    want: To decline.
    won: $hero said that it was not transferable. He sighed, and said that it never was, and squeaked away.
    against: To be taken up on it.
    lost: He went before $hero all the way, backwards, with his shirt open, crying out. It was not a stealthy approach.
    harm: $hero had given him a little of what he was asking for, with a fist. He had seemed astonished at how it felt.
  - name: Tilda Roe
    pronouns: she
    concept: Works the telegraph, and reads it
    needs: [town, peopled, villain]
    stakes: Tilda Roe had just taken down a wire for $man. It said that $hero was coming, and what $she had on. She looked from the form to the coat.
    approach: [talk, wits]
    want: To have it delivered late.
    won: $hero told her why, in ten words. Tilda said that the messenger had a bad foot.
    against: To deliver it, as sworn.
    lost: She said that she was sorry, but that it was prepaid, and went out through the back like a deer.
    harm: $hero had grabbed her by the wrist, the sending one, and it was never fast again.
  - name: Judge Amory's bailiff
    needs: [peopled]
    short: the bailiff
    pronouns: he
    concept: Has a paper for everybody
    stakes: A bailiff stepped out and served $hero with an order to keep five hundred feet from $man. He had brought a tape.
    approach: [wits, talk]
    want: To find a flaw in it.
    won: It had $her name wrong by one letter. The bailiff, who was a craftsman, went back to have it done again.
    against: To measure it off.
    lost: He walked $herobj back the full distance and drove a peg, and blew a whistle when $she stepped over it.
    harm: $hero had snatched the tape through his fist, and it was a steel one. He lost the use of two fingers.
  - name: Nan Tolliver
    needs: [peopled]
    pronouns: she
    concept: Did the same thing once
    stakes: An old woman named Nan Tolliver was shelling beans by the way. She had killed four men over something in 1849, she said, and could tell $hero how it wore.
    approach: [grit, talk]
    want: To hear it and go on.
    won: “Would you do it again?” $hero asked. “Oh, yes,” said Nan. “That is what is so disappointing.”
    against: To be believed.
    lost: She said that she could still see all four, plain as plain, and had quite lost the face of the one it was for. $hero stood there, checking.
    harm: Going by, $hero kicked over the beans, and the chair with them. Nan lay on her side and said, “Yes, that is how it takes you.”
  - name: Dutchy Kohl
    needs: [peopled]
    pronouns: he
    concept: Bends horseshoes for drinks
    stakes: $man had promised Dutchy Kohl a ham if nobody got by. Dutchy filled the way from side to side.
    approach: [grit, wits]
    want: To get round him.
    won: $hero promised him two hams. He took some time over it, but it was sound.
    against: To earn the ham.
    lost: He picked $hero up, and squeezed until something clicked, and put $herobj down facing the other way. $She had to wait for his nap.
    harm: $hero had used a fence rail on his knee. He sat looking at it, and asked what he had done.
  - name: Mrs. Pomeroy
    pronouns: she
    concept: Of the League for Public Decency
    needs: [town, peopled]
    stakes: Mrs. Pomeroy and six ladies with hatchets took $hero for a sister in the cause, and wanted to come too.
    approach: [talk, wits]
    want: To send them somewhere else.
    won: $hero mentioned a billiard table on the other side of town. They went off in column.
    against: To march at the head of it.
    lost: They came along, singing, as far as the door, and every soul in the place got a good look at $hero.
    harm: In the crush $hero had put an elbow into Mrs. Pomeroy, who had sat down on her hatchet.
  - name: Silent Joe Pardee
    pronouns: he
    concept: A tracker, hired to find her first
    needs: [wild, dangerous]
    stakes: $man had hired Joe Pardee to track $hero, and Joe had been so thorough that he was now directly behind $herobj.
    approach: [wits, gun]
    want: To turn the tables.
    won: $hero walked backwards in $her own prints and stepped off onto a rock. Joe went by with his nose down, and $she let him keep going.
    against: To bring $hero in.
    lost: He delivered $herobj at gunpoint, got a receipt, and on the way out handed back $her pistol. He had only been paid to find $herobj.
    harm: $hero had left a little something in the trail for him, with a spring to it. He tracks on a crutch now.
  - name: The Reverend Mrs. Cobb
    needs: [peopled, villain]
    pronouns: she
    concept: Would like a word about forgiveness
    themes: [religion]
    stakes: The Reverend Mrs. Cobb had been working on $man's soul for two years, and thought that she was within a month of it. She asked $hero not to waste all that.
    approach: [talk]
    want: To have her stand aside.
    won: $hero asked whether $he had told her what it was that $he had done. $He had told her that it was cards.
    against: To get her month.
    lost: She did not get the month, but she got $hero to kneel down for a minute, and it was hard getting up.
    harm: Then $hero put her out of the way by the collar, and she struck her head on something, and preached oddly ever after.
  - name: Pete the Bottle
    needs: [peopled]
    pronouns: he
    concept: Saw it all, and was not believed
    stakes: The local drunk, Pete, said that he knew a back way to $man, and would show it for a pint. He had been dry for nine days, and his daughter had begun to hope.
    approach: [talk, wits]
    want: To get it out of him for nothing.
    won: $hero bought him a plate of eggs instead, and he drew it in the yolk.
    against: To get the pint.
    lost: $hero bought the pint. It was a good back way.
    harm: $hero had shaken him until something came loose. The daughter found him.
  - name: Señor Ybarra
    needs: [peopled]
    pronouns: he
    concept: Owns the ground, and has rules
    stakes: All this had been granted to Señor Ybarra's family by the King of Spain, and $man was therefore his guest. He was eighty, and had brought the sword.
    approach: [talk, grit]
    want: To get his leave.
    won: $hero told it to him formally, hat in hand. He said that he had been mistaken, and that there was no guest there, only some vermin.
    against: To defend his guest.
    lost: He pinked $herobj twice, beautifully, before he had to sit down. Honour being satisfied, he looked at the view.
    harm: $hero had lost patience at one point, and broken the sword, which was three hundred years old, and his hip, which was eighty.
  - name: Minnie and Min
    needs: [peopled]
    concept: Sell pies, and information
    stakes: Two sisters with a pie cart, both called Minnie, sold $man word of every stranger. They offered $hero the chance to outbid $him.
    approach: [wits, talk]
    want: To buy them outright.
    won: $hero took the whole tray. They reported that nobody had come by but a Methodist.
    against: To sell to both sides.
    lost: One Minnie took $her money while the other was already running.
    harm: $hero had jolted the cart with the stove still lit, and one of them has worn long sleeves since.
  - name: Abel Strand
    needs: [dangerous]
    pronouns: he
    concept: A bounty hunter with a prior claim
    stakes: Abel Strand had a paper on $man for some other matter, three hundred dollars, alive. Dead it was only fifty. He wanted to discuss the difference.
    approach: [gun, talk]
    want: To make fifty look like enough.
    won: $hero pointed out what it would cost to feed $man as far as Kansas. Strand worked it on his fingers and went to wait in the shade.
    against: To be made whole.
    lost: It cost $hero $her watch, $her spare horse and a note of hand. $She had never thought of it as something that $she would have to buy.
    harm: They settled the last ten dollars with rifle butts, and Strand lost an eye by it.
  - name: Little Dove Hanlon
    pronouns: she
    concept: Sings nightly, and wants a ticket out
    needs: [town, peopled]
    stakes: A singer named Dove Hanlon had a key that would get $hero to $man unseen. Her price was to be taken along afterwards, anywhere.
    approach: [talk]
    want: To get the key without a promise.
    won: $hero described where $she was going, and what the meals were like. Dove handed over the key and said that she would wait for a drummer.
    against: To get the promise.
    lost: $hero promised. Dove was at the crossroads with a hatbox at dawn, and for all $hero knows is there still.
    harm: Early in the bargaining $hero had taken her by the throat, only for a moment. Dove never got the top notes back.
  - name: Grandpa Suggs
    pronouns: he
    concept: Has a cannon
    needs: [outdoors, peopled]
    stakes: Grandpa Suggs had brought a cannon home from the war, and had been waiting twenty years for a reason. $man had given him one, and a description.
    approach: [grit, wits]
    want: To get there before the match does.
    won: $hero walked up and put a thumb on the touchhole, and asked what regiment. That was good for an hour, and he forgot the rest.
    against: To let her off.
    lost: It was loaded with doorknobs. One of them parted $hero's hair, and there was no question of surprise after that.
    harm: $hero had kicked the trail round at the wrong moment, and it went back over both his feet.
  - name: Nurse Adair
    needs: [peopled, villain]
    pronouns: she
    concept: Says that there are no visitors
    stakes: $man had been having bad nights, and had engaged a Nurse Adair. She said that $he was not seeing anybody, and asked if $hero was family.
    approach: [talk, grit]
    want: To be let in.
    won: $hero said that $she was what the bad nights were about. The nurse said that in that case it might do $him good.
    against: To keep to visiting hours.
    lost: $hero waited on a hard chair until the proper time, and was made to wash $her hands.
    harm: $hero had slammed a door with the nurse's arm in it. She set it herself.
  - name: The census taker
    needs: [peopled]
    short: the census taker
    pronouns: he
    concept: Has only a few questions
    stakes: A census taker stopped $hero, with his book open. He needed name, occupation, place of residence and number in household.
    approach: [grit, wits]
    want: To get through the questions.
    won: $hero gave them, in a level voice, and advised him to do $man in pencil.
    against: To get every box filled.
    lost: They stuck at number in household. $hero said the old number, and then had to correct it, and then had to stand for a while.
    harm: He had asked the last one twice, and $hero had broken his nose with the book.
  - name: Wash Tillery
    needs: [dangerous]
    pronouns: he
    concept: Hired to be mistaken for somebody
    stakes: $man paid an out-of-work actor, Wash Tillery, to go about in $his old hat and coat. From behind it was perfect, and $hero had the hammer back.
    approach: [wits, gun]
    want: To notice in time.
    won: The walk was too good. $hero tapped him on the shoulder and told him what the part involved, and he resigned.
    against: To carry it off.
    lost: $hero said the whole speech, the one that $she had been saving, to the wrong back. Tillery said that it was very strong, but long.
    harm: The gun had gone off anyway, low. He plays old men and veterans now.
