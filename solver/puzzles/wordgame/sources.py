"""The familiar words that new puzzles start from, model-labelled as fit for a classroom.

A word's place in this list decides the daily puzzles, so a change here changes those.
"""

_RACKS = """
addition airport algebra alligator almond alphabet anchor ancient another antelope astronomy athlete
audience badger badminton balcony baseball basket battery beautiful beaver bedroom beginning birthday
biscuit blanket blender blossom blueberry bookcase bowling bracelet bramble bridge bright brilliant broccoli
brother buffalo builder butter buttercup butterfly cabinet calculate camera camping candle captain caramel
cardboard careful castle ceiling celebrate central cereal challenge champion character cheerful cheetah
chemical children chimney chocolate cinnamon classmate classroom clever clover compass complete composer
computer concert consider contest continent cottage courage cousin cranberry crayon create creative creator
cricket crossword crystal cucumber cushion daffodil dancer dandelion daylight decimal decorate delicious
deliver deposit describe desert designer dessert detail detective diameter diamond different dimension
dinner discover discovery dolphin doorstep doughnut dragon drawing dreamer drizzle dumpling eclipse electron
elephant emerald emotional emperor engineer entertain equation equipment evening example excellent exercise
explore explorer falcon farmer festival fiction fishing florist flower flowerpot folder foliage football
forest formula forward fountain framework freedom frequency friend friendly furniture garden gardener garlic
general generator generous giraffe glacier goldfish gorilla graceful grandma granite gravity hairbrush
hamburger hammer handshake harmonica headlight heater hedgehog helmet helpful hibernate holiday honest
horseshoe household hundred hurricane imagine impatient improve improvise internet interview invention
inventor island jellyfish journey kindness kingdom knight knowledge ladder lantern laughter lavender legend
lemonade lesson library lifeboat lightning listen lizard lobster macaroni machine machinery magazine magnet
magnetic magnitude mantle marathon marble marigold market marmalade material meadow meanwhile mechanic
memorable mermaid message microwave midnight migration million mineral mitten modern molecule monitor
monster moonlight morning mother mountain multiply mushroom narrative necklace noodles notebook numerical
nutrition oatmeal octopus orange orbital orchard original ornament outermost outside overnight painting
palace palette pancake parrot pastry patience patient peaceful peanut pelican pencil pendulum people perfect
perimeter picture pitcher planet playful playhouse plentiful pliers plumber pocket polite porridge portrait
postage poster powerful present prince printer problem project promise prototype purple pyramid quarter
question quotation radish rainbow raincoat rainwater reader reading record recording rectangle reference
reindeer remote reporter republic rescue reward riddle rocket rooster sailboat sailing sailor salmon
sandstone sandwich saxophone scholar science scooter seaweed secret sentence seventeen shadow shield
shoreline signal silver simple singer sister skating slipper snowball snowflake sparrow special sphere
spider spinach spiral spring sprout squirrel stable stadium steamboat storybook stretch stripe strong
structure student subject subscribe subtract sunflower sunrise sunshine supper supporter swimming tailor
talent tangerine teacher teamwork teapot teaspoon telephone telescope temple tennis terminal thread timber
timetable together tornado tractor tradition trailer trainer travel treatment triangle triumph trousers
trumpet turquoise twilight twinkle umbrella unicorn uniform universe upright vacation valuable variation
vegetable victory village visitor volunteer wardrobe weather weekend whirlpool whisper winter wonder
wonderful woodland wristband writer
"""

RACKS = tuple(_RACKS.split())  # six to nine letters, which make plenty of words
