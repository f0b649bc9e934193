# Stakes, targets, outcomes and costs that suit any conflict.
quarrels:
  - stakes: There was room for only one of them to have their way.
    want: To settle it now.
    won: It was settled on the spot, and not gently.
    against: To make it wait.
    lost: The moment went by, and there was not going to be another like it.
  - stakes: Two accounts had been given, and they could not both be true.
    want: To be believed.
    won: One small detail bore the first account out, and the other fell to pieces round it.
    against: To have it remembered differently.
    lost: The second account was the better story, and it is the one that is still told.
  - stakes: Somebody was going to have to step aside.
    want: To go straight through.
    won: The way was cleared, a grudging foot at a time.
    against: To stand fast.
    lost: Nobody stepped aside, and it meant going the long way round.
  - stakes: $man knew something, and $hero could see $him knowing it.
    approach: [talk, wits]
    want: To get it out of $him.
    won: It came out sideways, in the middle of a denial. $man heard it go and shut $his eyes.
    against: To keep it back.
    lost: $man talked for ten minutes, and $hero was a mile off before noticing that none of it was an answer.
  - stakes: $man stood between $hero and the only way on.
    approach: [grit, gun]
    want: To get by without a noise.
    won: $hero got close enough to whisper, and whatever $she whispered, $man sat down.
    against: To raise the alarm.
    lost: $man got out one good shout. After that there was no use in walking softly.
  - stakes: $man wanted $hero's gun handed over before anything else was discussed.
    approach: [talk, grit]
    want: To keep it.
    won: $hero held it out, butt first, and went on holding it until $man thought better of reaching.
    against: To have it, if only for a minute.
    lost: $hero gave it up, and got it back a minute later with a remark that $she never forgot.

duels:
  - stakes: There was nothing left to settle but which of them would be telling it.
    want: To shoot first.
    against: To shoot straight.
    won: There were two shots, so close that the echo made one of them. $man took a step, as if to be introduced, and fell. $hero stayed standing.
    lost: $man was quicker, and had time to be pleased about it. Then $he noticed the hole in $his own coat. $hero, badly hit, stayed upright.
  - stakes: They had agreed to go on the count of three, and each knew what the other's word was worth.
    want: To go on two.
    against: To go on one.
    won: Nobody ever said three. $man lay looking at the sky, and $hero finished the count alone.
    lost: $man cheated best, and hit. $hero fired from the ground, a good while later, when $he came over to look.
  - stakes: One of the two guns had been in the river, and neither of them was sure which.
    want: To trust the powder.
    against: To close the distance.
    won: $man's gun said click. $hero's had more to say.
    lost: $man did everything right, and died of a wet cartridge. $hero never called it anything but luck.

lines:
  - kind: want
    cards:
      - To end it without anybody else paying.
      - To make $man back down in plain sight.
      - To get the truth, whatever else is lost.
      - To come out of it unmarked.
      - To find a third way.
      - To make $man afraid.
  - kind: against
    cards:
      - To make it cost.
      - To buy time.
      - To show everybody what $hero has turned into.
      - To be left with some dignity.
      - To draw blood.
      - To have the last word.
  - kind: won
    cards:
      - It went $hero's way, and so quickly that $man was still getting ready.
      - $man looked at $hero's face, did a short sum, and gave way.
      - $hero got what $she was after. It took longer than it should have, and was not pretty to watch.
      - $man made one mistake. $hero had been waiting for that one in particular.
      - It was done almost before it was begun, and nobody who was there agrees how.
      - It hung level for a long breath, and then it tipped, and stayed tipped.
      - Stubbornness did it, in the end, where skill had not.
  - kind: lost
    cards:
      - $man had $his way, and made sure that $hero watched $him have it.
      - $hero was half a second late, and had years in which to go over the half second.
      - $hero hesitated. It was the decent thing to do, and $man had been counting on it.
      - $man had seen it coming since morning. $hero walked right into the middle of it.
      - It went wrong at the first step, and every step after that was downhill.
      - Luck came into it, and luck had been spoken to beforehand.
      - It very nearly worked.
  - kind: harm
    cards:
      - It was not done clean. Somewhere in it $hero broke $man's jaw with the barrel, and $he talked round that afterwards.
      - Before it was over $hero had put a heel on $man's hand, and leaned, for longer than there was any need.
      - At some point $hero had hit $man, and gone on hitting. $She knew it mainly from the state of $her hand.
      - By then $man had three ribs stove in, and breathed like someone sipping hot soup.
      - $man spat out two teeth afterwards, and from habit put them in $his pocket.
      - $hero had wrenched $man's arm out at the shoulder. It made a noise like a boot leaving mud.
      - $man's nose was spread across $his cheek by then. $hero had enjoyed that, and noticed $herself enjoying it.
      - $hero came out of it with a gash along the ribs, got by going forward when anyone else would have gone back.
      - $hero had bitten clean through $her own lip, and did not find out until $she tried to speak.
      - $hero had put $her fist through something with nails in it. It was a week before the hand would close.
      - $hero took a blow over the ear that $she could have ducked, had $she been willing to let go.
      - $hero tore a shoulder in it, and was glad of the pain, which was at least about something else.
  - kind: harm
    themes: [gore, torture]
    cards:
      - In the thick of it $man lost most of an ear. $hero did not remember deciding to do that.
      - $man came out of it with a knee that bent both ways. $hero had been aiming for the other.
      - $hero had opened $man's scalp with the front sight, and $he had to keep wiping $his eyes to see.
      - $hero had put a knife through $man's foot to keep $him in one place. It had seemed practical.
      - $hero had got a thumb into $man's eye in the course of it, and the eye did not open again.
  - kind: harm
    needs: [outdoors]
    themes: [harm to animals]
    cards:
      - A horse that had no part in it took the worst of $hero's temper, and had to be put down by its owner.
      - A dog ran in, barking, on nobody's side. $hero's boot caught it, and it dragged itself off under something.
  - kind: harm
    needs: [peopled]
    cards:
      - $hero had swung at somebody behind $herobj without looking. It was a passer-by, coming to help, and he lost the sight of one eye.
      - A stranger who had stopped to watch was ridden down by a horse that $hero had stampeded. Nobody got his name.
      - A teamster tried to get between them, and $hero broke his collarbone without turning $her head.
      - An old man told $hero that that was enough. $She knocked him down, and he did not get up in the same shape.
      - Somebody's hired man caught $hero's elbow in the throat. He had only been reaching for his hat.
  - kind: why
    cards:
      - “$thing” is the only reason that anybody is still standing here.
      - It is not the thing itself. It is that the other side has heard about it.
      - It worked once before, in a worse spot than this.
      - Nobody would expect “$thing” to matter here, which is why it does.
      - It steadies the hand just to think of it.
      - It buys one second, and one second is the whole question.
