# How each gunslinger leans and talks, by portrait. docs/bots.md explains the keys.
widow:
  nerve: 0.95
  haste: 0.6
  greed: 0.8
  thrift: 1.3
  talk:
    start: ["I can wait. I have had the practice.", "I am already dressed for your funeral."]
    hit: ["That was for Thomas.", "Do hold still."]
    miss: ["The wind. It will drop.", "Enjoy the reprieve."]
    hurt: ["I have borne worse.", "You have torn my good black."]
    kill: ["I shall send lilies.", "Somebody ought to write to your mother."]
    death: ["Move over, Thomas.", "No hymns, please."]
    find: ["Waste not.", "Somebody has not been oiling this."]
    dynamite: ["Vulgar, but thorough."]
    win: ["Quiet at last.", "Outlived another lot."]
miner:
  nerve: 1.1
  haste: 1.2
  greed: 1.4
  thrift: 1
  talk:
    start: ["This here is my claim.", "Thirty years underground, and I come up to this."]
    hit: ["Struck something!", "There's colour in that one."]
    miss: ["Dry hole.", "Too much daylight up here."]
    hurt: ["I've had whole hills fall on me.", "That all? My mule kicks harder."]
    kill: ["I'll dig it for you. No charge.", "That seam's played out."]
    death: ["Back down I go.", "Somebody feed the mule."]
    find: ["Pay dirt!", "Finders keepers. That's mining law."]
    dynamite: ["Fire in the hole!", "Short fuse. I cut it myself."]
    win: ["Claim's settled.", "Drinks are on whoever's pockets these are."]
gambler:
  nerve: 0.9
  haste: 1.1
  greed: 1
  thrift: 1.4
  talk:
    start: ["Table stakes, everyone?", "I make it three to one against you."]
    hit: ["Pay the dealer.", "And I raise."]
    miss: ["Merely a bluff.", "I was due a bad card."]
    hurt: ["This waistcoat came from Paris.", "Surely we can discuss this."]
    kill: ["You should have folded.", "The house thanks you for your custom."]
    death: ["Deal me out.", "Don't look up my sleeve."]
    find: ["Ah. The card I wanted.", "I never question a gift."]
    dynamite: ["All in."]
    win: ["Luck had very little to do with it.", "Same time tomorrow? No, I suppose not."]
preacher:
  nerve: 1.15
  haste: 1.5
  greed: 0.8
  thrift: 1
  talk:
    start: ["Today's sermon will be brief.", "I have come for the strays."]
    hit: ["Let that be a lesson.", "Do I have your attention at the back?"]
    miss: ["Mercy. It was not my idea.", "Use the time to repent."]
    hurt: ["That was the other cheek.", "I am being tested."]
    kill: ["Amen.", "I do the burials too."]
    death: ["I have some questions for Him.", "Here ends the lesson."]
    find: ["Providence.", "A generous collection this week."]
    dynamite: ["You were warned about brimstone."]
    win: ["Go in peace.", "A small congregation, but a quiet one."]
vaquera:
  nerve: 1.05
  haste: 1.2
  greed: 2
  thrift: 1
  talk:
    start: ["Try to keep up.", "I have cattle to move by sundown."]
    hit: ["Branded.", "You turn slower than a steer."]
    miss: ["¡Ay! Next time.", "That was to get you moving."]
    hurt: ["I have been thrown harder.", "Now I am annoyed."]
    kill: ["Adiós.", "One less to round up."]
    death: ["Turn my horse loose.", "So this is standing still."]
    find: ["Too slow, all of you.", "Mine now."]
    dynamite: ["This will start a stampede."]
    win: ["And still light enough to ride.", "Shut the gate behind me."]
kid:
  nerve: 1.2
  haste: 1.2
  greed: 0.6
  thrift: 0.5
  talk:
    start: ["Somebody count to three.", "They'll put this in the papers."]
    hit: ["Did everybody see that?", "Plenty more where that came from!"]
    miss: ["That was a warning shot.", "Sun was in my eyes."]
    hurt: ["Hey! That's real blood!", "Didn't hurt. Didn't hurt."]
    kill: ["I'm running out of room for notches.", "Who's next?"]
    death: ["Make sure they spell it right.", "Don't tell Ma."]
    find: ["Ooh. What's this do?", "Is it my birthday?"]
    dynamite: ["Always wanted to do that!"]
    win: ["Fastest there is. Write that down.", "Aw, is it over?"]
