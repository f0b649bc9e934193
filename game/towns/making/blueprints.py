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
