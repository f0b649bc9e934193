"""Each rule in a few lines, for the first time that it matters."""

LESSONS = {
    "revenge": (
        "One avenger, six to pay",
        "The revenge is certain and nobody wins. You play to learn how it went, and whether it was right. "
        "Answer with a card, by typing, or just aloud.",
    ),
    "epilogue": (
        "The end comes first",
        "This is the story’s last moment. Begin in the middle of the trouble and leave it unexplained. The "
        "chapters that follow go back in time to find out why.",
    ),
    "framing": (
        "Setting a scene",
        "One player says where we are. Each other antagonist’s player adds a detail, and the protagonist "
        "comes last. Let each finish before the next begins.",
    ),
    "playing": (
        "Free play",
        "Anybody may tell anything, building on what has been said. The bar below is open to every player "
        "at any time. When two of you disagree, call a conflict.",
    ),
    "attributes": (
        "Attributes",
        "A skill, a flaw, a gun, a friend: name it and load spare dice into it. Spare dice are gone once "
        "rolled, but loaded dice come back every time.",
    ),
    "scene attributes": (
        "Scene attributes",
        "Anybody in a conflict may use one, free. If several sides do, they split its dice, and the odd one "
        "goes to the chapter antagonist.",
    ),
    "scene posse": (
        "The scene posse",
        "Seven dice a chapter, for the chapter antagonist to load or deal out. Our ruling: any antagonist’s "
        "player may take one, and can be vetoed.",
    ),
    "targets": (
        "Targets",
        "Each side says what it is after. The protagonist lives and the antagonist falls whatever you roll, "
        "so stake something else: how, at what cost, who sees it.",
    ),
    "sides": (
        "More than two",
        "Allies pool their dice and share an aftermath. Three or four sides make a free-for-all. Or split "
        "it: the winners of one part may join the next.",
    ),
    "chambering": (
        "Chambering",
        "Each 4, 5 or 6 is a hit, and most hits wins. The protagonist wins ties. Glowing cards can be "
        "chambered; so can one-use dice. You may load a new attribute on the spot.",
    ),
    "vengeance": (
        "Vengeance dice",
        "Roll even one red die and the outcome must hurt somebody, win or lose. There are as many as the "
        "chapter’s number, and none in the prologue.",
    ),
    "borrowing": (
        "Borrowing",
        "Pay an opponent one spare die to roll an attribute that they have left unchambered, and say how it "
        "works against them. Its dice go back afterwards.",
    ),
    "stretch": (
        "That’s a stretch",
        "If an attribute does not fit the conflict, press it and say so. Its user drops it or finds a "
        "better reason. This is what keeps a big sheet honest.",
    ),
    "outcome": (
        "Picking up the pieces",
        "The winner gets their target and tells what happens, within the stakes. A roll never ends the "
        "chapter: you decide that.",
    ),
    "aftermath": (
        "Aftermaths",
        "Winner and loser each take one: a revelation die, or a die from the reward posse, loaded into a "
        "new attribute. The winner may hang it on the loser.",
    ),
    "rematch": (
        "Rolling again",
        "The same stakes are rolled again only if everybody thinks the matter is still open, and never "
        "against a secondary character.",
    ),
    "revelations": (
        "Revelations",
        "Small details are free, but a big secret costs a revelation die. It goes on the map, and the die "
        "comes back to you as a spare.",
    ),
    "disputes": (
        "Disputes",
        "Match the dice behind a revelation and offer another version to replace it. Those dice are gone. "
        "Our ruling: the author then needs one more than you.",
    ),
    "stealing": (
        "Stealing",
        "For a revelation die, an attribute was yours before it was theirs. You load as many dice as it "
        "held, and they get their own back as spares.",
    ),
    "rewards": (
        "Rewards",
        "When somebody makes the story better, give them a die from the reward posse. Be free with them. "
        "Nobody rewards themselves.",
    ),
    "secondaries": (
        "Secondary characters",
        "Hired guns and bystanders roll their player’s spare dice. One conflict deals with them, and then "
        "they fade from the scene.",
    ),
    "returning": (
        "The living",
        "Antagonists whose chapters you have played are alive again now. Bring them into the scene, with "
        "all their loaded dice. They cannot die here.",
    ),
    "owed": (
        "Owed to the past",
        "Pin whatever is unexplained. It comes back whenever a scene is set, until somebody shows where it "
        "came from.",
    ),
    "removal": (
        "The fall",
        "Each antagonist leaves the story for good in their own chapter. Death is usual, but a noose, a "
        "cell or the desert will do.",
    ),
    "ending": (
        "Ending a chapter",
        "Stop when it is plainly over, or early, with the worst off screen. If you disagree, whoever set "
        "the scene decides.",
    ),
    "between": (
        "Between chapters",
        "Antagonists lose their spare dice. Keep the scene cards that were there earlier too. Our ruling: "
        "mark a wound that has not happened as “not yet”.",
    ),
    "backwards": (
        "Backwards",
        "Each chapter happens before the one you just played, with one more antagonist alive. Inside a "
        "chapter, time runs forwards as usual.",
    ),
    "prologue": (
        "The prologue",
        "The protagonist sets this one, with no vengeance dice. Show life before, and the wrong that ended "
        "it. Every antagonist has a part. It seldom needs a roll.",
    ),
    "duel": (
        "Quick-draw",
        "Whoever is standing after the final duel is the protagonist. Our ruling: you split the red dice "
        "evenly, and any you roll now are gone for chapter six.",
    ),
    "stuck": (
        "Stuck?",
        "Take any card and see where it leads. Bring in a witness, or explain something owed. Once "
        "somebody wants what another will not give, press Conflict.",
    ),
}
