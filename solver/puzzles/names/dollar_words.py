"""Words worth 100 or nearly, model-labelled as ones that a child of nine knows and can be asked about."""

_EXACT = """
aquamarine arrivals attitude awfully beginnings birthmark blissful borrowed boundary browser carpenter
centipedes chimpanzee clockwise collecting companion corridor cousins culture delivery drizzle ducklings
elephants elsewhere excellent explains fountain freshest friendlier glittered grumpy highways honeycomb
hospital hungrier keyboards keyholes lightest lightning luckiest mailboxes merrily mittens motors nutty
ornament outlined overboard pasture piggybacks pistachio pouring prevent primary printer problems pumpkin
quarry quarter raincoats scrapbook scuttle seashells shivers shovels sparkler squares squint starfish stools
stoves straws styles sunnier surely swimmer swirls telephone telescope therefore thirty thorny thumbnail
toasty toboggans towards towers trembling triplet tummies turkey twisted useless violins whenever whistled
wizards wriggles writing
"""
_NEAR = """
afternoon airport alligator anything aquarium asparagus asteroid badminton battery beautiful blackberry
blizzard blossom blueberry bookshelf brilliant burrow button calculator cartwheel catapult chipmunk classmate
coconut costume cranberry crunchy crystal dinosaur doorway dumpling earthquake envelope equator evergreen
explore eyebrow fantastic farmhouse festival firework fizzy flutter fourteen frosty future fuzzy geography
glitter goalkeeper gravity hairbrush hamburger harvest hazelnut hilltop homework hopscotch horizon hungry
jellyfish journey kingfisher laughter lobster lollipop lunchbox microwave mirror monster mountain museum
mustard notebook octopus orchestra ostrich oyster parachute picture pineapple poetry popcorn porridge postcard
poster pretzel princess puppet puppy puzzle python raindrop rooftop scarecrow scooter skateboard skeleton
slipper snowball snowflake snowman snowy spaceship spaghetti sprout squeeze story strong student submarine
suitcase sunny sunrise sunset sunshine supper sweater syrup tangerine teamwork teaspoon thousand toaster
together tractor trapeze treasure tricycle trombone trophy trout turnip turtle twenty twinkle unicorn uniform
walnut walrus waterfall whisper whistle willow windmill yellow
"""

EXACT = tuple(_EXACT.split())
NEAR = tuple(_NEAR.split())
