"""The familiar words that new puzzles start from, model-labelled as fit for a classroom.

A word's place in this list decides the daily puzzles, so a change here changes those.
"""

_ALTERNATING = """
academic aluminum animal animate animated aromatic avocado bacon banana baritone barometer baseline beverage
bike botanical cabin cake camel camera capital caravan caretaker cave cedar comet coverage cube cumulative
daredevil database date debate decade decide decimal decisive decorate decorative decorator dedicate define
definite delegate deliberate delicate deliver deposit desire develop developer dice digit divide dome economic
editor educate educator elaborate elevate elevator eleven eliminate enamel evaporate examine examiner face
figure final finale fireside future game garage gate general generate generator habit habitat heritage hero
hesitate hexagonal home homemade hotel human imagine item joke juvenile karate kimono kite label lake latitude
lemon lemonade lever lifeline lifesaver lifetime likewise lime literate literature locate locomotive logical
macaroni magazine magic magical manage marinade marinate maritime medal medical medicine meditate melon menu
mile mimosa mineral minute model moderate moderator molecular molecule monitor motivate motor music musical
namesake natural nature navigate navigator negative nose note notice novel numerator numerical open operate
operatic operator origin original oval palace panel panorama panoramic paper parade paradise paramedic pedal
pelican perimeter petal pile pilot pine pipeline polite popular populate positive potato pupil race radar
raven recipe recover refuge regenerate regular regulate relate relative relax relocate remote renovate
repetitive resume retire river robin robot rope rose rotate ruler safari safe salad salami salute secure
semicolon semifinal senate senator separate serenade seven sideline similar simulate simulator sofa solar
solitude super tape televise tiger tile time timeline timer titanic token tolerate tomato tower tube tulip
tune unison unit validate vase visitor volume wagon water wave wire zero
"""

ALTERNATING = tuple(_ALTERNATING.split())  # vowels and consonants take turns
