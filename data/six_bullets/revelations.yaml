# Revelations that fit any wrong, and what is said when the story is over.
lines:
  - kind: secret
    cards:
      - $man had been to see $hero once, years ago, and had stood across the street and gone away.
      - $man had a bag packed, and had had it packed so long that the shirts no longer fitted.
      - $man had been sending flowers, unsigned, on the same date every year, to the wrong grave.
      - $man had tried to hire $hero's own killing, and had been cheated of the fee.
      - $man had never told the story the same way twice, and in the latest version was not there.
      - $man slept with the lamp lit, and said that it was for the cat.
      - $man had known for a month that $hero was coming, and had spent it putting up preserves.
      - $man had made a will that left everything to $hero. It came to a saddle and some debts.
      - It was $man who had paid for $hero's horse, through a third party. $He could not have said why.
      - $man had once passed $hero on a road, asleep under a tree, and had had a rifle, and had ridden on.
      - $man had kept a cutting about it in $his hat until the print came off on $his head.
  - kind: secret
    settle: who sent the names
    cards:
      - It was $man who had sent $hero the addresses of the others, hoping to be left for last.
      - Somebody had been mailing $hero ten dollars a month to keep going. It was $man, who had a bet on.
  - kind: tie
    needs: [dangerous]
    cards:
      - $other had been bleeding $man for years, at twenty dollars a month, over what they had both done.
      - $man and $other had each been told that the other one had talked.
      - $other had promised to come at once if $man ever wired. $man had wired on Monday.
      - $man had named a child after $other, and had not been able to like it.
      - $man and $other met once a year, ate a dinner in silence, and looked to see which had aged more.
      - $man had only been there that day because $other did not want to go alone.
      - $other had offered to sell $man to $hero, by letter, and had enclosed a stamp.
      - $man and $other had sworn that whichever lived longer would deny everything for both.
      - $man had been in love with $other the whole time, and would have done worse if asked.
      - $other had paid $man in bills that turned out to be Confederate.
      - $man had once dragged $other nine miles with a broken leg, purely so as not to be left alone with the secret.
      - $man had written the whole thing down, and $other had the only copy.
      - $other had tried to kill $man twice since, and they still exchanged cards.
      - The gun that $man carried had been $other's, and $other had been glad to be rid of it.
      - $man and $other had gone halves on a lawyer, in case, and he had told them both to run.
      - It was $other who had told $man that $hero was dead, knowing better.
  - kind: tie
    settle: kinship
    cards:
      - $man and $other had the same mother, and only $man knew it.
      - $man and $other had married into the same family, so that none of it could be made to testify.
      - $man and $other had been put off the same orphan train, at the same stop.
  - kind: tie
    settle: the pact
    cards:
      - The six had put a hundred dollars each into a pot, for the last one living. $man had been keeping count, and so had $other.
      - The six had sworn never to be in one town again. $man and $other had been living a street apart.
  - kind: charge
    charge: cowardice
    needs: [dangerous]
    cards:
      - $man had wet $himself that day, and had done what $he did so that the others would not notice.
      - $man had twice moved house on hearing that somebody of $hero's height had been seen.
      - $man had wanted to stop it, and had got as far as clearing $his throat.
  - kind: denial
    charge: cowardice
    cards:
      - It was not fear. $man had been the only one of the six who stayed to look at what they had done.
      - $man had never run from $hero. $He had been leaving a forwarding address at every stop.
  - kind: charge
    charge: greed
    needs: [dangerous]
    cards:
      - $man had gone back the next day, alone, to see if there was anything worth taking.
      - $man had put in a claim to the others for a day's lost wages.
      - $man had sold the story to a magazine, with the names changed, for fifteen dollars.
  - kind: denial
    charge: greed
    cards:
      - $man had never kept a cent of it. $He had done it because $he thought that it was right, which is worse.
      - Whatever $man got by it had gone down a privy the same night, and $he had been poor for years.
  - kind: charge
    charge: cruelty
    needs: [dangerous]
    cards:
      - $man had done something like it again since, to somebody else, and without five others to blame.
      - $man used to do $hero's voice, at parties.
      - Somebody had come asking questions, a year after, and $man had seen to it that he never asked another.
  - kind: denial
    charge: cruelty
    cards:
      - $man had no stomach for cruelty. $He had been sick all the way home that day, and had not touched meat since.
      - The others had wanted to finish $hero too, that same week. It was $man who talked them out of it.
  - kind: charge
    charge: treachery
    needs: [dangerous]
    cards:
      - $man had been to the law about the other five, and had only balked at the size of the reward.
      - $man had a statement ready, blaming the others, with a blank for whichever were dead.
  - kind: charge
    charge: treachery
    needs: [neighbours, dangerous]
    cards:
      - $man had come to $hero afterwards with a covered dish, and had stayed to help with the chores.
  - kind: denial
    charge: treachery
    cards:
      - $man had been offered a full pardon for five names, and had done two years rather than give them.
      - $man had never sold anybody. It was the one thing $he had left to be proud of.
  - kind: charge
    charge: folly
    needs: [dangerous]
    cards:
      - $man had never understood what it was all for, and had not liked to ask.
      - The other five had picked $man to take the blame, if it came to that, and $he thought that they liked $him.
      - $hero would never have picked up the trail, if $man had not bragged to a barber.
  - kind: denial
    charge: folly
    cards:
      - $man had only played the fool. $He had proof against all five, in five different banks.
      - $man had seen from the first how it would end, down to the order, and had written it in an almanac.
  - kind: charge
    charge: pride
    needs: [dangerous]
    cards:
      - $man had forgiven $himself long ago, and thought it small of $hero not to.
      - $man had come to think of it as the making of $him.
      - $man had been sorry in the way that some people are musical, and liked to be asked to perform.
  - kind: denial
    charge: pride
    cards:
      - $man had not had one easy hour since, and had never told a soul.
      - $man had walked to the place every year on the day, and had never once been able to go in.
  - kind: sequel
    cards:
      - “$said” $man had known that all along, and had been paid to forget it.
      - “$said” It was true, and it was the reason that $man had been brought in.
      - “$said” $man had the proof of it, sewn into $his coat.
      - “$said” That was only half. The other half was that $man had arranged for it to be so.
      - “$said” One other person had found that out, and $man had been to the funeral.
      - “$said” It was the one thing that $man had ever lost sleep over.
      - “$said” $man had spent years and most of $his money keeping that from the other five.
      - “$said” $man had been the first to hear of it, and had laughed.
      - “$said” If $man had known that at the time, $he would have stayed home.
      - “$said” The six had quarrelled over it the same night, and $man still had the scar.
      - What had just come out was no news to $man, who had been living off it for years.
      - There was a witness to what had just been told, and $man had been paying her rent.
      - That last secret had a second half, and $man had been the one to bury it.
      - $man had written that very thing in a letter once, and had been trying to get the letter back.
      - The other five had never known that, and $man had made sure of it.
      - It was on account of that, and nothing else, that $man had gone along.
  - kind: theft
    cards:
      - $hero would be known, later on, for $thing. That day it was still $man's, and $he had it with $him.
      - Anyone who met $hero afterwards remembers $thing. It was $man's first, and $she had not yet taken it from $him.
      - $man had $thing, and was vain of it. It would be leaving with $hero.
      - That was where $hero first saw $thing. $man had won it at cards, and had about an hour left to enjoy it.
  - kind: origin
    cards:
      - “$said” That began here, in the last minute of $man's life, and $hero never spoke of it.
      - “$said” It was $man's doing, and the only thing $he ever did that lasted.
      - “$said” $hero came by that on the way out of this place, and it seemed a small thing then.
      - “$said” A stranger was the cause of it, that same night, and meant it kindly.
      - It dated from this day. $hero did not notice until the next morning.
      - $man was the cause of it, without ever knowing.
      - It was the price of getting away from there, and $hero thought it cheap.
  - kind: hero
    cards:
      - People remember that $hero chose $mercy. It is not much, against six, but it is what they remember.
      - When it would have been easier not to, $hero chose $mercy. I would have opened my door to $herobj.
      - I keep coming back to how $hero chose $mercy. None of the six would have.
      - Yes. There were six, and $she kept it to six, and that is harder than it sounds.
      - It brought nobody back. But $lost would still have known $herobj at the end of it.
      - $hero went all the way down and came up with clean cuffs. I do not know how.
      - They say that $hero chose $mercy, with the gun already out. I have never done as much with empty hands.
      - A person could be next door to $hero's revenge and never lose a night's sleep. That is a kind of workmanship.
      - It was worth it. I only wish that $she had been left something to go home to.
      - There are people alive today because of what $hero did not do.
      - Somebody had to, and we were lucky in who it was.
  - kind: monster
    cards:
      - $hero chose $cruelty. Somebody is saving up for cartridges over that.
      - The six did one terrible thing. $hero chose $cruelty, and that was only one of the days.
      - I was with $hero until $she chose $cruelty. After that I was only watching.
      - No. By the end there were seven of them.
      - It was done in the name of $lost, who would have crossed the street.
      - Ask the ones who were there when $hero chose $cruelty. They do not call it justice.
      - I can forgive the six killings. I cannot get past how $hero chose $cruelty.
      - There is a prologue to somebody else's story, and in it $hero chose $cruelty.
      - Nobody made $hero choose $cruelty. That one was all $her own.
      - It started as grief. I could not say on what day it turned into a trade.
      - $hero had the right of it, and used it up.
      - $hero got all six, and I would hate to see the bill.
      - Somewhere about the third one it stopped being on anybody's behalf.
      - If the six could have seen what they were making, they would have been proud.
      - They deserved it. It is the people standing near them that I think about.
      - In that country they use $hero's name to get people indoors at night.
  - kind: neither
    cards:
      - $hero chose $mercy. $She also chose $cruelty. I have tried to make those into one person.
      - I could forgive $herobj for choosing $cruelty, but it was not done to me.
      - There was the time $she chose $mercy. I would like to think that was the real one.
      - $hero chose $cruelty, and on another day, $mercy. It may only have been the weather.
      - Some of it was justice. I could not tell you now which parts.
      - The six are gone and nothing is mended. I would still have lent $herobj the horse.
      - It is told two ways in that country, and both are by people who were there.
      - It came out even, which is not the same as right.
      - Only $lost could say, and that is the whole difficulty.
      - Six graves, and $hero got a life's work out of it. Some people get less.
      - I would not have stopped $herobj, and I would not have $herobj to supper.
