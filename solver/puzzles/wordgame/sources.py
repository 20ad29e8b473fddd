"""The familiar words that new puzzles start from, model-labelled as fit for a classroom.

A word's place in these lists decides the daily puzzles, so a change here changes those.
"""

_RACKS = """
absentee abundance accessory accompany accordion acoustic acquaint acrobatic acronym adapter adaptive addition
address adoption adulthood advantage advisor advocate affluence affluent aground airborne aircraft airport
algebra alkaline alligator allowance almond alphabet already although ambiance ambient ambition amicable
amnesty amplify anchor ancient anguish announcer another anteater antelope antique anything anywhere apathetic
apparent appendix applicant apprehend approval aqueduct archive arguable armadillo aromatic arrogant article
artistry ascribe astronomy athlete attempt attorney attribute auction audience audition auditor augment
automatic autonomy auxiliary avalanche backbone backhand backlash backlog backspace backward badger badminton
balcony bamboozle bandwagon banknote banquet baseball basket bathroom battery beautiful beaver bedrock bedroom
beginning beguile beholder bequeath bewitch bilingual billboard binomial biologist birthday biscuit blackout
blanket blemish blender blinker blizzard blockade blossom blueberry bodywork bonfire bookcase bookshop
bookstore bookworm boutique bowling bracelet bramble breakneck bridge bright brilliant brittle broccoli
brochure brother browbeat brownie buffalo builder bulldoze bulletin bullfrog buoyant burnish butcher butter
buttercup butterfly cabinet calculate calorie camera campaign camping candle capable capillary captain
captivate captive caramel cardboard cardigan cardinal careful carnival castle category caterer catfish caution
ceiling celebrate cellular central century cereal cerebral ceremony certify chainsaw chairman chalice
challenge chamber champion character chariot charlatan chauffeur checkout cheerful cheetah chemical childlike
children chimney chocolate chowder chronic cinnamon clarify classmate classroom clever climber clover coexist
coinage coincide colleague combine comeback communal commuter companion company compass competent compile
complete complex component composer compound compute computer comrade concert conductor confetti confirm
conflict confuse confusion congest congress conjure conquer conqueror contempt contest continent continue
continuum contrary converge convert converter cordial cosmology cottage countdown country courage cousin
covenant coverage cowgirl cowhide cranberry cranium crayon create creative creator credible cricket crimson
crinkle critique croquet crossword crumble crumple crystal cucumber culpable cupboard curtail curtain
curvature cushion cutlery daffodil dancer dandelion dashboard daybreak daylight daytime deadlock deceptive
decimal decorate deductive defiance defiant defunct delicacy delicate delicious delight deliver delivery
deposit describe desert deserve designer desktop dessert destiny detail detective detector diamond dictation
dietary different difficult diffusion digestive dilation diligence dilution dimension dinner diploma director
discover discovery divulge doleful dolphin dominant doorstep dormant dormitory doubtful doughnut downfall
downhill downpour draconian dragon dramatic drawback drawing dreamer dribble driftwood driveway drizzle
drought duchess dumbfound dumpling durable dustbin dustpan dwindle dynamic eclipse ecosystem electron elephant
elevator eloquence eloquent embellish emerald emissary emotion emotional emotive empathy emperor emphatic
employer emporium encroach endanger endorse endowment energetic engineer engross enjoyment entertain enthrall
entreaty entropy enunciate ephemeral epilogue equation equator equipment escapade etymology evaporate evening
eventful eventual evermore everybody evidence evocative examiner example excellent exclaim exercise exertion
exhaust existence expectant expedient expensive expertise explain exploit explore explorer exponent exporter
expound exquisite extension extensive exultant eyesight faction factory faithful falcon fanatical fanciful
fantastic farmer farmland fearful feathery feature feedback fervent fiction fidgety fiendish fighter figment
firework firmware fishing fixable fixture flagpole flagrant flagship flicker flippant flipper florist flounce
flower flowerpot flowery fluctuate flyover folder foliage football footprint footwear forbear forceful
forehead foreman forest forestry forewarn forgive formula forsake fortress forward foundry fountain fracture
fragrance frailty framework frantic freedom freehand freight freighter frequency frequent friction friend
friendly frontal fruition function furlong furlough furnace furniture furtive gainful gallivant garden
gardener garland garlic gauntlet gelatin genealogy general generator generous geometry giraffe glacier glamour
glimmer glimpse globular glorify glucose gluttony godchild goldfish gondola goodbye goodnight gorilla goulash
gourmet graceful graduate grandma granite graphic gratify gravitate gravity griddle grimace grouper grumble
guardian guitarist gumdrop gymnast habitable habitual hairbrush haircut hairline halibut hamburger hammer
handbook handful handout handrail handshake hangout hardback hardship harmful harmonica harmony harpist
haystack haywire headlight headline headphone healthful hearsay heater hedgehog heirloom helmet helpful
hemlock heroine hibernate hideaway hierarchy highland himself history holiday homeward homework honest honesty
hoodwink horrible horseshoe household hundred hurricane husband hyacinth hydrant hygienic hyphenate identify
ideology idiomatic illusory imagine impatient improve improvise internet interview invention inventor
irregular island itinerary jamboree janitor javelin jellyfish jeopardy jettison journey judgment junction
juncture juniper justice juvenile keepsake kerchief ketchup keystone keystroke keyword kilowatt kindness
kingdom kitchen kneecap knight knowledge lacquer ladder ladybug ladylike landmark languid languor lantern
laughable laughter launder laundry lavender lawmaker lawsuit lecturer legend leisure lemonade lenient lesson
lexicon liaison liberty library lifeboat lifelong lifestyle lightning limelight limerick linoleum lipstick
listen lizard lobbyist lobster longhand luncheon macaroni machine machinery mackerel magazine magnet magnetic
magnitude mahogany mailbox mainstay majesty mandate mandolin mannequin mantle marathon marble marigold market
marmalade masonry matriarch maudlin meadow meanwhile mechanic megabyte memorable memorial mermaid message
microbe microfilm microwave midnight migration military millinery million millionth mineral ministry mitten
mixture mockery modern modesty modular molecule monarch monitor monologue monorail monster moonbeam moonlight
morning mosquito mothball mother motivate motorist motorway mountain mournful movable multiple multiply
muscular mushroom musical musician mustang mutation narrative nautical necessary necklace network newcomer
nickname nighttime nomadic nominate nonprofit nonstop noodles notation notebook nothing notoriety nourish
novelty nuisance numeral numerate numeric numerical nurture nutrition nutshell oatmeal obedience obelisk
objector observe occupancy occupant octagonal octopus officiate optimal opulent orange orangutan orbital
orchard ordinary original ornament outbound outermost outgrowth outline outlive outright outside outward
overboard overcoat overcrowd overdraw overflow overhead overheat overnight overprice overreact overtake
overthrow overtime overturn overwrite oxidation pacemaker pacifier pacifist padlock painful painting palace
palette palomino pamphlet pancake panicky paperback paperwork parable paradigm parrot pastry patience patient
pavement pavilion payment peaceful peanut peddler pelican penalty penchant pencil pendulum pentagon people
perchance perfect perfume perimeter permeate petrify petticoat petulant petunia phantom pharmacy pheasant
phoenix picture pigment pirouette pitcher pivotal plaintiff planet plankton playback playful playhouse
playmate plentiful pliers plotter plumage plumber plunder plunger pocket polite pollster pollutant pollution
populace populate porpoise porridge portend portent portfolio porthole portrait positive postage poster
pottery poultry powdery powerful practical prairie precedent preoccupy prescribe present prickle primitive
prince princess principal principle printer printout privacy privilege problem prodigal prodigy product
profane profound progeny progress prohibit project projector prolific prologue promise promotion pronounce
prophecy propriety prototype provide provision prudence publish pullover punctual punctuate puncture purple
purveyor pyramid quadrant quarter question quitter quotation quotient radiance radish rainbow raincoat
raindrop rainwater reader reading receptive record recording recruit rectangle rectify redefine reference
reflector reflexive regimen registry regretful reindeer relapse reliance remote renewable renounce renovate
replace replete replica reporter reptile republic rescue reserve rethink retreat retrieve reward rewrite
rhapsody rhythmic rickety ricochet riddle ridicule rocket roguish rooster roughage rustler sailboat sailing
sailor salmon sandstone sandwich saxophone scaffold scalpel scholar schoolboy science scooter scornful
scribble seaweed secret secular segment sentence sentient serpent settler seventeen several shadow shadowy
shallow shield shimmer shipment shoelace shoreline showcase showman signal signpost silence silver silvery
simple simplify sincere singer sister situate sixpence sixteenth sizable skating sketchy skyline slipper
slippery slipshod slothful snapshot snobbery snowball snowfall snowflake sociable society sociology solidify
soluble somebody someday sorrowful southwest sparrow special sphere spider spinach spiral splurge spring
springy sprout squabble squirrel stable stadium stairway standoff starfish startle stealthy steamboat
storybook stratify strength stretch stringy stripe strong structure student stupefy subdivide subgroup subject
subscribe subtlety subtract subvert sundial sundown sunflower sunrise sunshine supper supporter surveyor
survival sustain swimming syllable sympathy symphony tabloid taciturn tailor tailspin takeover talent
talkative tangerine tarnish tautology taxpayer teacher teamwork teapot teaspoon teenage telepathy telephone
telescope temple tennis thicken thimble thinker thread throwaway thunder ticklish timber timetable together
toothpick topology tornado torpedo toughen tractor trademark tradition trailer trainer transit transmit travel
treachery treatment tributary trickery trickle tricycle trilogy triumph trombone trousers truancy trumpet
turmoil turnover turquoise tutorial twiddle twilight twinkle typeface typical ulterior ultimate umbrella
unicorn uniform universe upheaval upright vacation vaccinate vacillate valuable vanguard variation variety
vegetable vengeful verbiage verbose vertigo vibrant vibrate victory vigilant village virtual virtuoso visitor
vocation volatile volcanic voltage volunteer voucher voyager wardrobe washout washroom watchdog watchful
watchman waterfall watermark waveform wayside wealthy weather weekend weighty whatever whether whichever
whimper whirlpool whisper whistle wildcat willpower windfall winter wistful withdraw withhold wonder wonderful
woodchuck woodland woodsman workforce workload workman workshop wormhole wrangle wrangler wreckage wrinkle
wristband writer zoologist
"""
_NO_BEE = """
another antelope article ascribe celebrate central chocolate classmate classroom composer comrade congress
decorate delicate deposit designer diameter different dimension director doorstep durable gelatin generator
generous household janitor launder lavender lemonade lobster material memorable mineral monster narrative
nominate original ornament outermost outside patience pheasant pollster porridge portend princess promise
radiance raincoat reading reliance replica ridicule sailboat sandstone secular shoelace signpost special
steamboat supporter tailspin tangerine teaspoon transmit universe whistle
"""

RACKS = tuple(_RACKS.split())  # six to nine letters, which make plenty of words
NO_BEE = tuple(_NO_BEE.split())  # their letters make too many common words for a daily Bee, or too few
