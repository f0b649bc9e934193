# Things that are `seen` late in the story, `echo` through the chapters between, and have an `origin` earlier.
# An origin follows an antagonist's end.
mysteries:
  - seen: $hero's left hand was wrapped in a strip of blue gingham.
    settle: hand
    echo: $hero tightened the blue gingham on $her hand, with $her teeth.
    origin: Leaving, $hero laid $her left hand open on a nail, of all things. A woman who had seen everything tore a strip from her own blue apron and tied it up, and would not look at $herobj.
  - seen: $hero was wearing one brown boot and one black.
    echo: $hero shifted $her weight from the brown boot to the black.
    origin: $hero's left boot had finally parted from its sole. $She stood a moment, and then tried one of $man's. It was black, and it fitted, and $she could not bring $herself to take the pair.
  - seen: A three-legged dog sat a little way off, waiting for $hero.
    settle: follower
    needs: [peopled]
    echo: The three-legged dog lay down. It knew how long these things took.
    origin: A dog with three legs had watched the whole affair. When $hero left it got up and came too, on no invitation, like someone who has been waiting for a ride.
  - seen: There was a white streak in $hero's hair, as wide as a finger.
    settle: hair
    echo: $hero pushed the white streak back under $her hat.
    origin: That night $hero dreamed that it had been the wrong person, and was quite sure of it until sunrise. In the creek $she saw that a strip of $her hair had gone white.
  - seen: $hero wore two watches, and one of them had stopped.
    echo: $hero looked at the wrong watch, and then at the one that went.
    origin: $man's watch had stopped at the very minute. $hero had not believed that they really did that, and put it on, next to $her own.
  - seen: A hatbox was tied behind $hero's saddle, with air holes in it.
    settle: horse
    needs: [outdoors, peopled]
    echo: Back on the saddle, something in the hatbox turned round and settled.
    origin: It turned out that $man had been raising a horned toad, in a hatbox, and had left a page of instructions. $hero read them with disgust, and went to catch some ants.
  - seen: $hero's voice was a rasp, like a saw in wet wood.
    echo: It had hurt $hero to say even that much, with what was left of $her voice.
    origin: Afterwards $hero rode out to where there was nobody, and screamed, to see if it would help. $She kept it up for most of a night. The voice came back as something else.
  - seen: $hero had on a conductor's coat, with the buttons cut off.
    echo: $hero turned up the collar of the conductor's coat.
    origin: $hero's own coat was past wearing after that. A conductor on the night train looked at it, and at $herobj, and gave $herobj his, first cutting off the buttons, which were the company's.
  - seen: Somebody had written THURSDAY on $hero's wrist in indelible pencil.
    settle: sleeve
    echo: $hero's cuff rode up, and showed the word THURSDAY.
    origin: $hero lost four days after that one, and was found sitting in a stranger's barn. The farmer's wife wrote the day on $her wrist, to give $herobj something to start from. $She went over it whenever it faded.
  - seen: $hero carried a doorknob in $her coat pocket.
    echo: $hero's free hand had gone into the pocket with the doorknob.
    origin: Among $man's things was a white china doorknob with a chip out of it. $hero had made that chip, at the age of six. There was no telling how $he had come by it.
  - seen: A man in a yellow duster was watching from a distance, as usual.
    settle: follower
    needs: [outdoors]
    echo: Far back, the man in the yellow duster had got out his sandwiches.
    origin: A man in a yellow duster came up and said that he was a coffin salesman, and that he had never seen such a prospect. He asked if $hero would mind his following along.
  - seen: The little finger of $hero's right glove was sewn shut.
    settle: hand
    echo: $hero eased the glove with the sewn-up finger.
    origin: A cap had burst when $hero tried the gun afterwards, and the little finger went bad. A barber took it off for two bits, and his wife altered the glove for nothing.
  - seen: A white plough horse with ribbons in its mane stood waiting for $hero.
    settle: horse
    needs: [outdoors, peopled]
    echo: The plough horse had found something to eat, and its ribbons nodded.
    origin: $hero's horse was gone when $she went back for it. The only thing on four legs for miles was a white plough horse, done up for a wedding. $She left a note.
  - seen: There was a bullet hole in $hero's hat, with a daisy through it.
    settle: hat
    echo: The daisy in $hero's hat had been changed that morning.
    origin: Somebody took a long shot at $hero on the way out, and holed $her hat. At the next farm a very old man, without a word, reached up and put a daisy in it. $She kept it up.
  - seen: $hero had an unopened telegram stuck in $her hatband.
    settle: hat
    echo: The telegram in $hero's hatband had gone soft as cloth.
    origin: A messenger came pelting up, five minutes too late, with a telegram for $hero marked URGENT CONCERNING $man. $She looked at what $she had done, and did not open it.
  - seen: $hero smelled powerfully of violets.
    echo: $man sniffed. There was no mistaking the violets.
    origin: $hero got away under the tarpaulin of a drummer's wagon, and a gallon of Parma Violet broke over $herobj at the first rut. It had got into the leather, and it was for life.
  - seen: A wedding ring hung from the trigger guard of $hero's gun.
    settle: gun
    echo: The ring on $hero's trigger guard ticked against the steel.
    origin: A woman whom $hero had never seen came up afterwards, worked off her wedding ring, and said that it was all she had and that it was for $man. $hero said that $she had not done it for her. “I know,” the woman said.
  - seen: $hero had a tin star pinned on upside down.
    echo: The light caught $hero's star, which was still the wrong way up.
    origin: The local sheriff arrived, heard the story, and swore $hero in as of the day before, to save paperwork. He pinned the star on upside down, so that it would not count for anything else.
  - seen: $hero walked with a billiard cue, cut down for a stick.
    echo: $hero leaned the billiard cue where $she could reach it.
    origin: Getting away in the dark, $hero stepped off something without looking to see how far down it was. The ankle was set by a saloon keeper, who sawed off a cue for $herobj and chalked the tip from habit.
  - seen: One lens of the spectacles in $hero's pocket was painted black.
    echo: $hero touched the pocket with the blacked spectacles in it.
    origin: $hero had kept seeing $man afterwards, always off to the left. An oculist said that it was quite common in $her line, and made up a pair of spectacles with that side painted out.
  - seen: $hero had a canning jar with a single bean sprouting in it.
    settle: jar
    echo: $hero had left the jar with the bean where it would get the light.
    origin: There was a dried bean in $man's pocket, for luck. $hero meant to throw it away, but it got wet, and by the time $she noticed it had put out a root.
  - seen: Half of $hero's face was peppered blue with old powder.
    echo: The blue specks stood out on $hero's cheek, as they did when $she was pale.
    origin: $hero threw $man's powder flask on the campfire that night, thinking it empty. The grains went in under the skin of one cheek, and stayed.
  - seen: $hero answered to the name of Mrs. Peabody.
    echo: Somebody passing said, “Good day, Mrs. Peabody,” and $hero nodded.
    needs: [heroine]
    origin: The posse stopped the stage that evening, and a total stranger named Peabody said that this was his wife and she had been with him all day. He got off at the next stop. It seemed ungrateful to drop the name.
  - seen: A brass key was plaited into the mane of $hero's horse.
    settle: horse
    needs: [outdoors, peopled]
    echo: The key in the horse's mane clinked when it shook off the flies.
    origin: An old couple put $hero up that night, knowing what $she had done. In the morning they gave $herobj the key to the back room, for when it was over. $She did not trust $herself with it, and gave it to the horse.
  - seen: $hero had a price tag on $her sleeve, marked four dollars.
    settle: sleeve
    echo: The four-dollar tag turned on its string at $hero's cuff.
    origin: The first reward notice came out that week, from the town where it had happened. It was for four dollars. $hero asked a storekeeper for a tag, and wore it.
  - seen: $hero kept a black feather behind one ear.
    echo: $hero straightened the black feather.
    origin: A raven came down afterwards and looked at $hero, as one professional at another. It left a feather, and $she took that for a receipt.
  - seen: There was a second, smaller set of initials carved on $hero's gun.
    settle: gun
    echo: $hero's thumb found the small initials on the grip.
    origin: $hero slept in a hayloft afterwards, and woke to find that the farmer's daughter had had the gun all night, and carved her own initials in it. “So you will think of somebody alive,” she said.
  - seen: $hero would not step on a shadow.
    echo: $hero had come the last few yards crookedly, to keep off $man's shadow.
    origin: $hero noticed afterwards that $she had been standing on $man's shadow the whole time, and had felt it go. $She was careful of them from then on.
  - seen: $hero's canteen had a bishop's crest on it.
    echo: $hero took a pull from the bishop's canteen.
    themes: [religion]
    origin: $hero met a bishop on the road that night and told him everything. He said that he could not absolve a thing that was still going on, but that $she looked thirsty.
  - seen: A length of red thread was tied round each of $hero's cartridges.
    settle: gun
    chapters: [1, 2, 3, 4, 5, 6]
    echo: A wisp of red thread stuck out of $hero's cylinder.
    origin: That night $hero nearly used one of the remaining cartridges on a rabbit. It gave $herobj such a turn that $she unpicked a hem, and tied red thread round the ones that were spoken for.
  - seen: $hero had a gold tooth that was too big for the gap.
    echo: $hero's tongue went to the gold tooth.
    origin: $hero had been clenching $her jaw so hard that a tooth split on the ride out. The only dentist was also the undertaker, and had just the one in stock. $She did not ask.
  - seen: $hero carried a library book, long overdue.
    echo: A corner of the library book stuck out of $hero's coat.
    origin: $man had been halfway through a library book, with a straw to mark the place. $hero meant to return it, and made the mistake of reading the first page. $She had not yet been able to go past the straw.
  - seen: There was a sleigh bell sewn to $hero's sleeve.
    settle: sleeve
    echo: The bell on $hero's sleeve gave one small clink.
    origin: $hero thought afterwards that it had been too easy, coming up so quietly, and that $she had liked it too well. $She sewed a bell to $her gun arm, to give the rest a chance.
  - seen: $hero's hair had been cropped to the skull, and badly.
    settle: hair
    echo: $hero ran a hand over $her cropped head.
    origin: $hero could not get the smell of that day out of $her hair. $She tried lye soap, and then coal oil, and then borrowed some sheep shears.
  - seen: $hero had a jar of peaches that $she would not open.
    settle: jar
    echo: The jar of peaches knocked against something in $hero's bag.
    origin: Somebody left a jar of peaches on $hero's saddle while it was going on, with a label that said For After. $She took that to mean after all of them.
  - seen: A chess piece, a black knight, was wired to $hero's bridle.
    settle: horse
    needs: [outdoors, peopled]
    echo: The black knight swung from the bridle of $hero's horse.
    origin: $man had been playing chess by mail with somebody in Vermont. $hero looked at the board, saw the move, and posted it. $She had been keeping the game up ever since, and carried the piece that it took.
