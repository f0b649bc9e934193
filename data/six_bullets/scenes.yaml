# Cards that suit any scene. They are dealt after the ones that belong to the place or the antagonist.
lines:
  - kind: detail
    needs: [indoors]
    cards:
      - A calendar on the wall had been kept up until April and then left.
      - Somebody had set out a saucer of milk, and the flies had it.
      - There were five nail holes by the door where a bolt had been, and a new bolt above them.
      - A wasp was walking up the inside of a glass, falling, and starting over.
      - The clock had one hand. People there had learned to make do.
      - A pair of boots stood drying in the corner, stuffed with pages from a seed catalogue.
  - kind: detail
    needs: [outdoors]
    cards:
      - A shirt had blown into a thornbush and hung there with its arms up.
      - Somebody had started a wall, got it knee high, and gone away.
      - A long way off, rain was falling and drying before it touched the ground.
      - A signpost gave the miles to three towns. Two had been crossed out.
      - An iron bedstead lay where a wagon had been lightened, years back.
      - The ants were moving their eggs uphill.
  - kind: detail
    needs: [town]
    cards:
      - Up the street someone was learning the cornet and had got as far as the fourth bar.
      - The undertaker had heard there was a stranger about, and had sent out for nails.
      - It was election week. Both candidates had been pasted to the same privy.
      - Every shutter in sight had been closed, and then opened again one inch.
      - A man was selling a cure for baldness with his hat on.
  - kind: detail
    needs: [night]
    cards:
      - The moon came up the colour of a bad tooth.
      - A moth had got into the lantern, and its shadow was as big as a hawk.
      - Two coyotes were making enough noise for twenty.
  - kind: detail
    cards:
      - A dog that belonged to nobody looked the place over and decided to be elsewhere.
      - The wind dropped, and everyone noticed that it had been blowing for a week.
      - A hen walked through the middle of things, attending to her own affairs.
      - It smelled of wet ashes, though it had not rained.
      - A horse stood saddled close by, with the cinch already tight.
      - Far off a train whistled for a crossing, and then, for no reason, again.
      - Somebody had chalked a row of tallies on a board and rubbed out the last one.
      - Half a meal sat on a tin plate, with the fork still in it.
  - kind: news
    needs: [dangerous]
    cards:
      - Word of $last had got there first. It had grown on the road, and in this version there were nine riders.
      - There was a week-old newspaper, with $last on the second page, misspelled, under the price of wool.
      - $man had written twice to $last that month. Both letters had come back.
      - Since the news about $last, $man had not sat with $his back to a door.
      - $man had bought a button from a pedlar, said to be off the coat of $last, and could not stop looking at it.
      - There was already a song about what happened to $last. $man had offered a dollar to anyone who would stop singing it.
      - $man had heard about $last on a Tuesday, and had not had $his boots off since.
      - There had been $spent so far. $man could count as well as anybody, and had made a will.
      - They had been taking bets, in the last town, on who would follow $last. $man had put five dollars on somebody else.
      - $man had sent a wreath for $last, and had asked the florist about a rate for two.
      - $man had been practising, since $last. There was a row of cans somewhere with hardly a mark on them.
      - Nobody had mentioned $last in $man's hearing for a month, and $he had noticed them not doing it.
      - $man owed $last nine dollars, and had been ashamed of $his first thought on hearing the news.
      - $man had grown a habit, since $last, of asking every stranger what the roads were like, and who was on them.
      - A telegram had come the week before, unsigned and collect. It said only that $last would not be needing an answer.
  - kind: entrance
    cards:
      - $hero came on foot, leading the horse, like somebody looking for work.
      - $hero had been there since the day before, watching, and now stood up and brushed off $her knees.
      - $hero loosened the cinch and left the horse untied, in case nobody came back for it.
      - $hero arrived by the main road at an ordinary pace. It was the one approach nobody was watching.
      - $hero stopped short of the place, ate the last of the bread, and folded the paper it came in.
      - The first that anyone saw of $hero was a shadow, and it was already inside pistol range.
      - $hero had taken off $her spurs a mile back and carried them in $her hat.
      - $hero asked for $man by a name that $he had not used in years.
  - kind: approach
    cards:
      - $hero turned the cylinder one click at a time and listened to each.
      - $hero walked once round the whole place, counting ways out.
      - $hero had practised what to say for two hundred miles, and now could not find the start of it.
      - $hero flexed $her right hand until the feeling came back.
      - After this one, $left more. $hero tried not to think about afterwards.
      - $hero thought of $lost, on purpose, the way you press a bruise.
      - $hero took off $her coat, folded it, and put a stone on it.
      - $hero let $herself be seen, and waited to find out who would run.
      - It was not too late to turn round. $hero noted the fact and walked on.
      - $hero wrote $her name on a scrap of paper and put it in $her boot, for whoever might need to know.
  - kind: threat
    cards:
      - “I thought you would be taller,” $man said. “I have had a long time to think about it.”
      - $man looked $hero over. “You have come a long way to feel no better.”
      - “Whatever you were told,” said $man, “I was the one who argued against it.”
      - $man did not get up. “There is coffee. I don't suppose you will.”
      - “Which one were you?” $man asked, and seemed really to want to know.
      - “I sleep well,” $man said. “I thought you should hear that from me.”
      - $man took out a watch and laid it where they could both see it.
      - “Go home,” said $man, and then, “Ah. No. I forgot.”
      - “I have money,” $man said. It came out like the name of an illness.
      - $man began to laugh, and had some trouble stopping.
  - kind: retort
    cards:
      - “You have got older,” $hero said. “That must have been nice.”
      - $hero let $him talk. It was the last thing $he had that $she wanted.
      - “Keep your hands where they were that day,” said $hero. “You remember.”
      - $hero said the date. Only the date.
      - “I had hoped you would be sorry,” $hero said. “I don't know what I meant to do about it.”
      - “Finish what you were doing,” said $hero. “I dislike to leave things half done.”
      - $hero looked for the face $she remembered, and found it, some way down.
      - “I have $left more to see,” $hero said, “so I can't stay.”
      - “Say the name,” said $hero. $man got it nearly right.
      - $hero took a cartridge from $her pocket and showed $him the initials scratched on it.
      - “I am not angry,” $hero said. “That wore out around the second winter.”
      - $hero moved a little to the left, so that there was nobody behind $him.
  - kind: afterwards
    cards:
      - $hero left $token where it would be found.
      - Before going, $hero left $token. The coroner did not know what to make of it, and entered it under Effects.
      - $hero had brought $token all that way, and now could not see where to put it. In the end $she used $man's hat.
      - $hero left $token behind, as $she meant to every time.
      - They found $token there afterwards, and the people who knew what it meant were down to $left.
      - $hero set down $token, and stood a moment with $her hat on.
      - The last thing that $hero did there was to leave $token. It was the only part that $she had rehearsed.
      - $hero had gone a mile before remembering, and rode back to leave $token.
      - $hero waited to feel something, and after a while felt hungry.
      - $hero put $token down on the spot, and squared it with one finger.
      - $hero washed to the elbows, and then did it again.
      - $hero unsaddled $man's horse and turned it loose. It would not go.
      - $hero got out the list and could not find the pencil.
      - $hero was sick behind a wall, tidily, and rinsed $her mouth.
      - $hero paid for the damage, to the cent, and asked for a receipt.
      - That made one fewer who remembered $lost. $hero had not thought of it that way before.
  - kind: pitch
    cards:
      - An hour later, in the same place, when everyone else has gone.
      - $man runs, and does not get far.
      - Somebody who loves $man comes to ask for a day's grace.
      - The two of them are made to share a meal.
      - $hero is taken, disarmed, and brought in.
      - The weather turns, and there is only one shelter.
      - What $hero does while waiting for morning.
      - The law arrives, with the wrong description.
      - Somebody else has been listening all along.
  - kind: oracle
    cards:
      - Yes.
      - Yes, and it is worse than that.
      - Yes, but somebody saw.
      - Yes, but not for long.
      - Yes, but it will have to be paid for.
      - Yes, and one of the six knows it.
      - No.
      - No, and asking has given something away.
      - No, but there is somebody who would know.
      - No, but it was so once.
      - No, but everybody here believes it.
      - No, and it is too late to go back.
  - kind: removal
    cards:
      - $hero shot $man once, in the middle of a word, and never afterwards could think what the word would have been.
      - $hero let $man draw first. It was not generosity. $She had seen $him draw.
      - $man asked for a moment, and $hero gave it. $He did nothing with it. Then $she fired.
      - They fired together. $man sat down, looked annoyed, and died.
      - $hero had $man write it all out and sign it, and handed both to a federal marshal. $He got forty years and lasted three.
      - $hero took $man's boots, hat and name, and pointed south. Nobody on this side of the border heard of $him again.
      - $hero fired into the ground. $man's heart, which had been expecting this for years, did not wait to learn the difference.
      - $man turned $his back, believing that $hero would not. $She had believed it too.
      - $hero told the neighbours what $man had done, and went for a walk. When $she came back there was nothing left to decide.
      - It took $man until evening. $hero stayed, and once, being asked, fetched water.
  - kind: clue
    cards:
      - Among $man's things was a letter from $next, postmarked that month. It said not to write again.
      - $man had kept an address in $his hatband against a rainy day. It was $next's, and $hero rode for $next_place.
      - A stranger who had seen it all came up afterwards and asked what it would be worth to know where $next was. It was worth a horse.
      - $man had been sending money to $next on the first of every month. $hero delivered the next instalment in person.
      - In $man's pocket was a wire from $next, four words long. COME AT ONCE ARMED. $hero went instead.
      - $man's horse, given its head, knew the way to $next.
      - There was a photograph of the six, and on the back $man had kept the addresses up to date. $next came next.
  - kind: brink
    cards:
      - $man broke and ran, and $hero followed at a walk. It would end at $last_place.
      - There was one cartridge left. $hero put it in and closed the gate.
      - “Not here,” said $man, and $hero, who had waited years, found that $she could wait for that.
      - Neither of them had anything more to say, and both knew what came after talking.
  - kind: last_image
    cards:
      - $hero opened the gun, shook out six empty cases, and could not think where to put them.
      - $hero sat down against a wall, out of the wind, and did not trouble to get up again.
      - Somebody asked $hero what $her name was, and $she had to think.
      - The horse came home to nobody, in the spring, with the stirrups tied up neatly.
      - It was a Thursday. $hero had made no plans for Friday.
  - kind: cliffhanger
    cards:
      - At $last_place, later, a hammer was back, and neither of them had breathed.
      - Still to come, at $last_place, was the moment when $hero's finger took up the slack.
      - One cartridge, two people, and a fly walking along the barrel. It had not happened yet.
      - At the end of all this somebody would say “Wait,” and somebody would have to decide whether to.
      - The last shot was still in the gun. It weighed about half an ounce.
  - kind: resumption
    cards:
      - Nothing had moved at $last_place. $hero and $man stood just as they had been left.
      - All that had gone through $hero's head in the time it takes to cock a pistol. $man was still waiting.
      - That was the whole of it, and both of them knew it now. There was only the one thing left to do.
  - kind: duel_frame
    cards:
      - Two people stood in a dry riverbed, thirty feet apart, on either side of a piano.
      - It had begun to snow on the stockyard. Two sets of tracks went in, and none had come out.
      - The last train had gone. Two passengers had let it go, and sat at opposite ends of the platform.
      - One grave had been dug, and two people had taken turns at the digging.
      - The town had been moved to the railroad, buildings and all. Two people faced each other in what had been the street.
      - A table had been carried out onto the salt, with two chairs and a single cartridge.
  - kind: duel_detail
    cards:
      - Their horses, which knew each other, stood nose to tail and kept off the flies.
      - One of the two had dressed for a funeral. It was not clear whose.
      - They were wearing the same make of boot, and one pair had been stolen.
      - Five empty cartridge cases had been stood in a row on the ground.
      - A crow came down to watch, and was joined by its wife.
  - kind: duel_entrance
    cards:
      - The one in the grey coat had not slept, and was past wanting to.
      - The shorter of the two took off a glove, finger by finger.
      - One of them said, “You know why.” The other said, “I know why you think.”
      - One was bleeding already, from something earlier, and stood so as to hide it.
      - The older one wound a watch, and then wondered aloud what for.
  - kind: before
    cards:
      - It was an ordinary morning, and $hero spent it being cross about something small.
      - $hero did not own a gun then, and did not lock the door.
      - That was the year things had begun to go right. $hero had said so, out loud, at breakfast.
  - kind: part
    cards:
      - $man was there, and said afterwards that $he had only come along for the ride.
      - $man knew the day before, and could have sent word.
      - $man held the horses.
      - $man took the money, and counted it twice.
      - $man did what was asked of $him. It is not shown here.
      - $man swore afterwards that nothing had happened.
      - $man showed the others the way.
      - $man was asked for help, and shut the door.
  - kind: deed
    cards:
      - What happened next took a quarter of an hour. $hero never told it to anyone, and it is not told here.
      - By the time $hero got there it was over, and very quiet.
      - $hero saw six faces, and took care over each one.
  - kind: vow
    cards:
      - The store sold cartridges by the box. $hero asked if they would break one, and bought six.
      - $hero wrote down six names, and put them in order of distance.
      - People said that time would help, and $hero agreed. It would take about four years.
      - $hero shut the gate, from habit, and did not look back.
