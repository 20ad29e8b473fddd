"""The familiar words that new puzzles start from, model-labelled as fit for a classroom.

A word's place in this list decides the daily puzzles, so a change here changes those.
"""

_ALTERNATING = """
animal animate animated avocado bacon banana bike cabin cake camel camera capital caravan cave cedar comet
cube cumulative date debate decade decide decimal decorate decorative decorator dedicate define delegate
delicate deliver deposit desire develop dice digit divide dome editor educate educator elaborate elevate
elevator eleven enamel evaporate examine face figure final finale future game garage gate general generate
generator habit habitat hero hesitate home hotel human imagine item joke karate kimono kite label lake lemon
lemonade lever lime literate literature locate logical magazine magic magical manage marinade medal medical
medicine meditate melon menu mile mimosa mineral minute model moderate moderator molecule monitor motivate
motor music musical natural nature navigate navigator negative nose note notice novel open operate operator
origin original oval palace panel paper parade paradise pedal pelican petal pile pilot pine polite popular
populate positive potato pupil race radar raven recipe recover refuge regular regulate relate relative relax
remote renovate repetitive resume retire river robin robot rope rose rotate ruler safari safe salad salami
salute secure senate senator separate seven similar simulate sofa solar super tape tiger tile time timer
titanic token tolerate tomato tower tube tulip tune unison unit validate vase visitor volume wagon water
wave wire zero
"""

ALTERNATING = tuple(_ALTERNATING.split())  # vowels and consonants take turns
