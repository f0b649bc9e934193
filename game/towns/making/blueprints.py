"""The buildings of a frontier town, each with its front to the south. building.KEY explains the letters."""

from game.towns.making.building import Blueprint

SALOON = Blueprint(
    "Saloon",
    "timber red green",
    "oak",
    """
    ######D##W##
    #kBBBB.#u.b#
    #......D..b#
    #=====.#####
    W..,.....PP#
    #.t..rrr...W
    #....rrr.t.#
    #RR.....,..#
    ##W##DD##W##
    """,
)
DANCE_HALL = Blueprint(
    "Dance Hall",
    "red green brick",
    "oak pine",
    """
    ##W##D#
    #PP...#
    #.rrr.#####
    W.rrr..=.B#
    #......=.B#
    #.t..,.=..D
    #...T..=.k#
    #e........#
    ##W#DD##W##
    """,
)
GAMBLING_HALL = Blueprint(
    "Saloon",
    "timber white brick",
    "oak",
    """
    ##W####D##
    #Sdd#k...#
    #...D.=.B#
    #####.=.B#
    W.t...=..W
    #...,....#
    #RR...t..D
    #.......o#
    ##W#DD#W##
    """,
)
CANTINA = Blueprint(
    "Cantina",
    "adobe",
    "tile",
    """
    ##D######
    #k...BB.#
    #...====#
    W.t.....W
    #...,.T.#
    #o......#
    ##W#D#W##
    """,
)
BANK = Blueprint(
    "Bank",
    "brick stone",
    "tile stone",
    """
    ######W#
    #S$I.dd#
    #$.J...D
    ####++.#
    W.qq...W
    #.qq..e#
    ##W#D###
    """,
)
EXPRESS_OFFICE = Blueprint(
    "Express Office",
    "brick stone adobe",
    "pine tile",
    """
    ###W#
    #$S.#
    #...####
    ##D##xu#
    W......D
    #++++..#
    #.....e#
    ##W#D#W#
    """,
)
MARSHALS_OFFICE = Blueprint(
    "Marshal",
    "timber stone adobe",
    "pine stone",
    """
    ###W##W##
    #cc.I.g.#
    #...J...D
    #IIII.dd#
    W.......#
    #nn...,o#
    ##W##D#W#
    """,
)
JAIL = Blueprint(
    "Jail",
    "stone adobe brick",
    "stone",
    """
    ##W##W##
    #c.I..c#
    #c.I..c#
    #IJIIJI#
    D.....g#
    #dd...o#
    ##W#D#W#
    """,
)
STORE = Blueprint(
    "General Store",
    "timber green red",
    "pine",
    """
    #####D#
    #HHHH.#
    #.....#
    #+++.sW
    W.....#
    #kx..x#
    ##WD#W#
    """,
)
GUNSMITH = Blueprint(
    "Gunsmith",
    "timber brick red",
    "oak pine",
    """
    ##D####
    #X..gg#
    #.....W
    #.++++#
    W.....#
    #k...x#
    ##WD#W#
    """,
)
DOCTOR = Blueprint(
    "Doctor",
    "white green",
    "pine oak",
    """
    ##W#
    #c.#
    #c.####
    #..DBB#
    ####..D
    #dd..e#
    #W#D#W#
    """,
)
BARBER = Blueprint(
    "Barber",
    "white red green",
    "tile pine",
    """
    ###D##
    #UU..#
    #o...W
    W.e.e#
    #....#
    #W#DW#
    """,
)
SCHOOL = Blueprint(
    "School",
    "red white",
    "pine",
    """
    ###W###
    #o.dd.#
    #.....D
    Wnn.nn#
    #.....W
    #nn.nn#
    ###D###
    """,
)
CHURCH = Blueprint(
    "Church",
    "white adobe",
    "pine oak",
    """
    ###W###
    #.AAA.#
    #l....D
    #pp|pp#
    W..|..W
    #pp|pp#
    W..|..W
    #pp..L#
    ###D###
    """,
)
STABLE = Blueprint(
    "Livery Stable",
    "red timber",
    "straw",
    """
    ###D###
    #h;.;h#
    #FF.FF#
    D;....D
    #FF.FF#
    #vv.;h#
    ##WDW##
    """,
)
HOTEL = Blueprint(
    "Hotel",
    "white green brick",
    "oak pine",
    """
    ##W##D#W##
    #bu.#.#UU#
    #b..D.D..W
    #####.#bb#
    W+++..####
    #...rrr.e#
    #u..rrr.T#
    ##W##D#W##
    """,
)
SMITHY = Blueprint(
    "Blacksmith",
    "stone timber",
    "stone",
    """
    ####W#
    #fw..#
    #..a.D
    #k...#
    ##DD##
    """,
)
UNDERTAKER = Blueprint(
    "Undertaker",
    "timber green",
    "pine",
    """
    ###D##
    #C..w#
    #C...W
    #..CC#
    #....#
    #WD#W#
    """,
)
ASSAY_OFFICE = Blueprint(
    "Assay Office",
    "timber stone",
    "pine stone",
    """
    ###W###
    #S$..f#
    #+++..D
    W....O#
    ##WD###
    """,
)
HOUSE = Blueprint(
    "",
    "timber adobe white green",
    "pine oak",
    """
    ###W##
    #b.qq#
    #b.qqD
    W....#
    #o..T#
    ##D#W#
    """,
)
CABIN = Blueprint(
    "",
    "timber adobe",
    "pine",
    """
    ##W##
    #c.o#
    #c..W
    #..u#
    ##D##
    """,
)
BOXCAR = Blueprint(
    "",
    "red",
    "pine",
    """
    ###D###
    #x...$#
    ###D###
    """,
)
COACH = Blueprint(
    "",
    "green",
    "oak",
    """
    #W#WD#W#W#
    D.e....e.D
    #W#W#DW#W#
    """,
)
