# Attributes. `approach` says which conflicts they suit: gun, grit, talk or wits.
lines:
  - kind: trait
    approach: [gun]
    cards:
      - Shot rats for a penny a tail
      - Never hurries the second shot
      - Left-handed, and hides it
      - Loads by feel
      - Sleeps with the hammer back
      - Counts the other side's shots
      - Learned on a buffalo gun
      - Does not blink at the noise
  - kind: trait
    approach: [grit]
    cards:
      - Walked out of the Jornada
      - Has been left for dead before
      - Broke mules for the army
      - Four nights without sleep
      - Dug wells as a living
      - Gets up again
      - Set $her own arm once
      - Nothing left to go home to
  - kind: trait
    approach: [talk]
    cards:
      - Lets a silence run
      - Never told a lie that mattered
      - Has a face people confess to
      - Sold bad horses to good judges
      - Remembers every name
      - Polite to the very end
      - Knows what grief wants to hear
      - Can say it in Spanish too
  - kind: trait
    approach: [wits]
    cards:
      - Reads a track like a letter
      - Finds the back door first
      - Can read upside down
      - Watches the hands
      - Passes for the hired help
      - Hears a floorboard think
      - Dealt faro for one bad winter
      - Always a day early
  - kind: keepsake
    approach: [gun]
    cards: [A Navy Colt with a wired grip, A sawn-off ten-gauge, A derringer in a mitten, A Sharps with a brass sight]
  - kind: keepsake
    approach: [grit]
    cards: [A farrier's hammer, A coat lined with boiler tin, A sixty-foot rawhide rope, A skinning knife worn thin]
  - kind: keepsake
    approach: [talk]
    cards: [A marshal's star with a hole in it, A blank warrant, A roll of someone else's money, A letter from the governor]
  - kind: keepsake
    approach: [wits]
    cards: [A cavalry spyglass, A ring of hotel keys, A railroad timetable, A dentist's mirror]
  - kind: villainy
    approach: [gun, grit]
    cards:
      - A second gun nobody has seen
      - Shoots through doors
      - Forty pounds heavier than you
      - Bites
      - Has done this before
      - Feels nothing in the left arm
      - A razor in the hatband
      - Cornered
      - Fires on the count of two
      - Paid men within earshot
      - Wears a stove lid under the shirt
      - Does not tire
  - kind: villainy
    approach: [talk, wits]
    cards:
      - Knows what you did
      - Weeps at will
      - Owed a favour by everybody
      - A respectable name
      - Had a week's warning
      - Keeps copies
      - Believes every word of it
      - Knows the ground
      - Can smell a bluff
      - An offer, in writing
      - Was kind to you once
      - Has thought about this every night
  - kind: wound
    cards:
      - Two cracked ribs
      - Deaf on one side
      - A knee that will not lock
      - Blood in one eye
      - A shake in the gun hand
      - A mouthful of loose teeth
      - A ball under the collarbone
      - Lost nerve
      - A boot filling up
      - A wrist bent wrong
      - Seeing double
      - Cannot draw a full breath
      - A crease above the ear
      - Knows what it is to be afraid
  - kind: scenery
    cards:
      - Bad light
      - Treacherous footing
      - Only one way out
      - Somebody is listening
      - Grit on the wind
      - Too close for rifles
      - Every sound carries
      - Powder smoke
      - Nothing to hide behind
      - A frightened horse
      - Broken glass underfoot
      - Not much time
