## What a new project starts with. These lines are written into its files, where a designer can change them.
## They are meant to amuse: adapt a joke rather than translate it.

starter-subtitle = A quiz adventure

## An opponent's name is a first name, the joint and a last name. Any number of each will do, with commas between.
## They go with any look, so they should suit a boy and a girl alike.

starter-first-names =
    Ari, Robin, Sasha, Noor, Kai, Remy, Juno, Tam, Indy, Lumi, Ashby, Bo, Cleo, Dara, Eli, Fen, Gale, Haru,
    Ira, Jules, Kit, Lior, Mika, Nico, Oli, Paz, Quinn, Rio, Sol, Teo, Umi, Val, Wren, Xi, Yael, Zuri, Amal,
    Bay, Cam, Devi, Emery, Frankie, Gio, Hollis, Imani, Jin, Kiran, Lou, Marlo, Nima, Ode, Pip, Rumi, Sami,
    Tayo, Uri, Vesper, Winter, Yuki, Zia, Akira, Blair, Chidi, Dani, Eden, Fola, Guri, Hao, Isa, Jody, Koa,
    Linh, Morgan, Nour, Onyx, Pat, Reese, Shay, Toni, Usha, Vic, Wen, Yuri, Zen, Arden, Billie, Corin, Dayo,
    Ellis, Farah, Jaya, Kim, Lark, Minh, Nell, Ren, Sage, Tal, Sunny, Ziggy
starter-name-joint = { " " }
starter-last-names =
    Acornby, Bellwether, Brightwater, Candlewick, Cloverfield, Copperpot, Dandelion, Driftwood, Dewdrop,
    Elderberry, Evergreen, Fairweather, Fernhill, Fiddlestick, Foxglove, Gingersnap, Goldfinch, Gooseberry,
    Hazelnut, Heatherly, Honeycomb, Huckleberry, Inkwell, Ironwood, Jackdaw, Juniper, Kettleby, Kingfisher,
    Lanternby, Larkspur, Lemongrass, Littlebrook, Maplewood, Marigold, Meadowsweet, Merriwell, Moonwhistle,
    Mossbank, Mulberry, Nettlebed, Nightingale, Northwind, Nutmeg, Oakapple, Oddfellow, Paperclip, Parsnip,
    Pebbleton, Peppercorn, Periwinkle, Pinecone, Plumtree, Puddlefoot, Pumpernickel, Quickstep, Quillby,
    Rainwater, Ravenhill, Riddlewood, Rookery, Rosehip, Saffron, Sandpiper, Seabright, Silverbirch,
    Snapdragon, Sparrowhawk, Starling, Stonebridge, Sugarplum, Sundial, Tamarind, Tanglewood, Teasel, Thimble,
    Thistledown, Thunderbolt, Tiddlywink, Toffeeby, Treacle, Tulipson, Turnstone, Underbough, Upperton,
    Velvetleaf, Vinewood, Waterlily, Weathervane, Whirligig, Wickerby, Wildgoose, Willowby, Windlass,
    Wintergreen, Wishbone, Woodruff, Yarrow, Yellowhammer, Zephyr, Zigzag, Buttercup

## Opponents: what they do, and what they say before a duel and after losing it

starter-baker = Village Baker
starter-baker-hello = The bread needs ten more minutes. That is just long enough for a quiz.
starter-baker-bye = You rose to that beautifully. Take a bun for the road!
starter-post = Postal Runner
starter-post-hello = Special delivery! Some questions, and they are all addressed to you.
starter-post-bye = Signed, sealed and defeated. First class!
starter-gardener = Head Gardener
starter-gardener-hello = Ideas are like seedlings. Let us see what you have been growing.
starter-gardener-bye = Well, look at you. In full bloom!
starter-librarian = Librarian
starter-librarian-hello = Shh. This will be a very quiet and very serious duel.
starter-librarian-bye = I am filing you under Brilliant. No, you may not be borrowed.
starter-inventor = Inventor
starter-inventor-hello = Stand back! My Question Machine has only exploded twice today.
starter-inventor-bye = Remarkable. Back to the drawing board for me.
starter-musician = Street Musician
starter-musician-hello = I take requests, but first you take questions. And a one, and a two!
starter-musician-bye = Not a wrong note that I could hear. Encore!
starter-explorer = Retired Explorer
starter-explorer-hello = I have crossed nine deserts and never met a better question than these.
starter-explorer-bye = Go on, then. The rest of the map is yours.
starter-builder = Bridge Builder
starter-builder-hello = Nobody gets past without a safety check. Is your knowledge load-bearing?
starter-builder-bye = Solid as stone. You pass inspection.
starter-stargazer = Stargazer
starter-stargazer-hello = The stars said a challenger would come. They were vague about the time.
starter-stargazer-bye = I am naming the next comet after you.
starter-detective = Detective
starter-detective-hello = Aha! Muddy shoes, thoughtful frown. You have come here to answer questions.
starter-detective-bye = Case closed. It was you who knew it all along.
starter-beekeeper = Beekeeper
starter-beekeeper-hello = Move slowly and answer calmly. The bees can smell a guess.
starter-beekeeper-bye = The whole hive is buzzing about you.
starter-coach = Team Coach
starter-coach-hello = Knees up, brain on! Time for a few laps of thinking.
starter-coach-bye = That is a personal best. Now go and stretch.
starter-painter = Painter
starter-painter-hello = Hold that puzzled look. No, wait, I can make it more puzzled.
starter-painter-bye = A masterpiece. I would not change a stroke.
starter-clocks = Clock Mender
starter-clocks-hello = You are four seconds late, but I shall ask you anyway.
starter-clocks-bye = Like clockwork. I could not find a loose cog in you.
starter-captain = Ferry Captain
starter-captain-hello = The fare is a few good answers. I do not give change.
starter-captain-bye = All aboard, and fair winds to you!
starter-chess = Chess Champion
starter-chess-hello = I have thought twelve moves ahead. In eleven of them, I ask a question.
starter-chess-bye = Checkmate. And I never saw it coming.
starter-weather = Weather Watcher
starter-weather-hello = Today's forecast: scattered questions, turning tricky later.
starter-weather-bye = Outlook: very bright indeed.
starter-florist = Florist
starter-florist-hello = I picked these questions fresh this morning. Mind the thorns.
starter-florist-bye = You deserve the whole bouquet.
starter-magician = Stage Magician
starter-magician-hello = Pick an answer, any answer. Well, ideally the right one.
starter-magician-bye = How did you do that? No, really. How?
starter-reporter = News Reporter
starter-reporter-hello = A few questions for the front page, if you have a moment!
starter-reporter-bye = Hold the presses! Local hero knows things!
starter-fossils = Fossil Hunter
starter-fossils-hello = I dig for answers all day. Let us see what is buried in that head.
starter-fossils-bye = What a find! You belong in a museum, in the nicest way.
starter-chef = Soup Chef
starter-chef-hello = A pinch of memory, a spoonful of sense. Shall we taste what you know?
starter-chef-bye = Perfectly seasoned. My compliments!
starter-climber = Mountain Guide
starter-climber-hello = It gets steep from here. Show me that you have a good grip.
starter-climber-bye = Sure-footed all the way. See you at the top!
starter-skater = Skater
starter-skater-hello = I just landed my hardest trick. Think you can land these?
starter-skater-bye = Smooth! You did not even wobble.
starter-mayor = Mayor
starter-mayor-hello = By the power vested in me by a very small election, I challenge you.
starter-mayor-bye = I declare today a holiday in your honour.
starter-mapmaker = Mapmaker
starter-mapmaker-hello = You are here. The answers are somewhere over there. Good luck!
starter-mapmaker-bye = You found the way without me. I shall draw it in.
starter-lighthouse = Lighthouse Keeper
starter-lighthouse-hello = Two hundred stairs a day leaves a lot of time to think up questions.
starter-lighthouse-bye = You outshine my lamp, and I polished it this morning.
starter-vet = Animal Doctor
starter-vet-hello = Sit. Stay. Good. Sorry, habit. Ready for a check-up?
starter-vet-bye = Bright eyes and a sharp mind. Have a biscuit.
starter-storyteller = Storyteller
starter-storyteller-hello = Once upon a time, a traveller met some questions. I wonder how it ends.
starter-storyteller-bye = And they knew the answers ever after.
starter-kites = Kite Flyer
starter-kites-hello = The wind is up, and so is the difficulty. Hold on tight!
starter-kites-bye = You soared! I am still untangling myself.
starter-robots = Robot Builder
starter-robots-hello = My robot got none of these right. To be fair, it is a toaster.
starter-robots-bye = Are you quite sure that you are not a supercomputer?
starter-birds = Birdwatcher
starter-birds-hello = Keep still. I believe I have spotted a Greater Clever Challenger.
starter-birds-bye = A rare sighting! That is going in my notebook.
starter-tailor = Tailor
starter-tailor-hello = Arms out, please. I am going to take the measure of you.
starter-tailor-bye = Victory suits you. It needs no alterations.
starter-radio = Radio Host
starter-radio-hello = You are live on air, caller! Are you ready to play?
starter-radio-bye = We have a winner! Back after this song.
starter-wizard = Apprentice Wizard
starter-wizard-hello = I meant to summon lunch, but I got these questions. Want them?
starter-wizard-bye = That was not even magic? You just learned it?
starter-ranger = Park Ranger
starter-ranger-hello = Stay on the path, and please do not feed the wrong answers.
starter-ranger-bye = You have left this place cleverer than you found it.
starter-puzzles = Puzzle Setter
starter-puzzles-hello = Nine letters, means a contest, begins right now. Challenge!
starter-puzzles-bye = Solved, and in pen. How bold.
starter-dancer = Dancer
starter-dancer-hello = Follow my lead: question, answer, twirl. The twirl is optional.
starter-dancer-bye = What footwork! Take a bow.
starter-astronaut = Astronaut in Training
starter-astronaut-hello = Systems check! Quiz begins in three, two, one...
starter-astronaut-bye = We have lift-off. You are out of this world.
starter-tea = Tea Seller
starter-tea-hello = A good answer needs a moment to brew. Take your time.
starter-tea-bye = Strong and refreshing. Just how I like it.
starter-runner = Marathon Runner
starter-runner-hello = Cannot stop! Well, I can. But only for a quiz.
starter-runner-bye = You left me in the dust. Keep that pace!
starter-museum = Museum Guide
starter-museum-hello = And on your left, some priceless questions. You may touch these ones.
starter-museum-bye = That concludes the tour. You could have given it.
starter-potter = Potter
starter-potter-hello = Let us give that brain a spin and see what takes shape.
starter-potter-bye = Not a crack in it. Lovely work.
starter-photographer = Photographer
starter-photographer-hello = A little to the left. Now look as if you know the answer!
starter-photographer-bye = Sharp, bright and perfectly in focus.
starter-farmer = Pumpkin Farmer
starter-farmer-hello = I grow the biggest pumpkins and the biggest questions in the valley.
starter-farmer-bye = First prize! The pumpkin will be so jealous.
starter-monarch = Self-Appointed Monarch
starter-monarch-hello = Kneel! No? Then at least answer the royal questions.
starter-monarch-bye = Keep the kingdom. It is mostly this one tile.
starter-mechanic = Bicycle Mechanic
starter-mechanic-hello = I hear gears turning. Let us find out whether they need oil.
starter-mechanic-bye = Running sweetly. Off you ride!
starter-poet = Poet
starter-poet-hello = Roses are red, the sky is quite blue, I have some questions, and they are for you.
starter-poet-bye = You answered so well, and in such little time, that I am left speechless, and cannot quite... finish.

## For somebody whom a bank names, and who may be real

starter-plain-1-hello = I have been saving my best questions for someone like you.
starter-plain-1-bye = Well answered! I could not have put it better.
starter-plain-2-hello = Ah, a challenger! Let us see what you remember.
starter-plain-2-bye = You know your stuff. On you go!
starter-plain-3-hello = Do you have a minute? I have a few things to ask.
starter-plain-3-bye = That was a pleasure. Good luck on the road.
starter-plain-4-hello = No rush and no tricks. Just you, me and some questions.
starter-plain-4-bye = Fairly won. I shall remember that.
starter-plain-5-hello = I hoped you would come this way. Ready?
starter-plain-5-bye = You were ready, all right.
starter-plain-6-hello = Word is that you are good at this. May I check?
starter-plain-6-bye = The word was right.
starter-plain-7-hello = Here is something I have been wondering about.
starter-plain-7-bye = That clears it up. Thank you!
starter-plain-8-hello = Think carefully. The first answer that comes to mind is not always the one.
starter-plain-8-bye = Careful and correct. Nicely done.
# The boss who ends a game, and asks again what the player missed.
starter-boss-hello = I have followed your whole journey, and I kept the trickiest questions for last.
starter-boss-bye = Nothing is left that can stop you. The victory is yours!

## Maps, by their themes

starter-place-meadow = Clover Meadow
starter-place-blossom = Blossom Lane
starter-place-rain = Puddle Crossing
starter-place-harvest = Harvest Hollow
starter-place-dunes = Sunbaked Dunes
starter-place-marsh = Misty Marsh
starter-place-dusk = Lantern Dusk
starter-place-snow = Snowdrift Pass
starter-place-night = Starlit Square
starter-place-summit = The Summit

## Reaper mode, an office comedy

starter-reaper = The Reaper
starter-reaper-shop-1 = One down. The inbox has not noticed.
starter-reaper-shop-2 = I am told that this counts as my lunch break.
starter-reaper-shop-3 = Keep the receipt. Accounts always asks.
starter-reaper-shop-4 = They promised me an assistant six hundred years ago.
starter-reaper-shop-5 = My out-of-office reply has never been used.
starter-reaper-over-1 = That is enough for one eternity. I am taking a half day.
starter-reaper-over-2 = I shall be writing this up as a learning experience.
starter-reaper-over-3 = The calculator is solar. Nobody thought about that down here.
starter-item-hp = Strong Coffee
starter-item-atk = Scythe Sharpener
starter-item-def = Red Tape
starter-item-luck = Desk Clover
starter-item-time = Golden Stopwatch
starter-commuter = Commuter
starter-commuter-hello = Will this take long? I have a train to miss.
starter-commuter-bye = You win. I shall get the next one.
starter-sprinter = Sprinter
starter-sprinter-hello = Quick as you can. I am on for a personal best.
starter-sprinter-bye = Second place is still a medal.
starter-tourist = Tourist
starter-tourist-hello = Which way is the gift shop? Hold my alligator.
starter-tourist-bye = This is going on a postcard.
starter-mascot = Fizzy Mascot
starter-mascot-hello = I have been shaken all morning, and I am ready to open.
starter-mascot-bye = Flat. At last.
starter-boulder = Boulder
starter-boulder-bye = (It seems a little moved.)
starter-printer = The Printer
starter-printer-hello = PAPER JAM IN TRAY 2. THERE IS NO TRAY 2.
starter-printer-bye = Now printing all 4,000 of your documents.
starter-manager = Middle Manager
starter-manager-hello = Have you got five minutes? I have booked an hour.
starter-manager-bye = Let us pick this up next quarter.
starter-auditor = The Auditor
starter-auditor-hello = I hope that you have shown your working.
starter-auditor-bye = It all adds up. How disappointing.
starter-jellyfish = Immortal Jellyfish
starter-jellyfish-hello = I think you will find that I am exempt.
starter-jellyfish-bye = See you when I am young again.
starter-time = Father Time
starter-time-hello = You are late. I would know.
starter-time-bye = Is that the time?
starter-rule-no-plus = Hiring Freeze
starter-rule-no-minus = No Cutbacks
starter-rule-no-times = Zero Growth
starter-rule-divide = Restructuring
starter-rule-multiply = Synergy
starter-rule-odd = Odd Jobs
starter-rule-even = Balanced Books

## The questions of a project that has no bank

starter-planet = Which planet is closest to the Sun?
starter-planet-1 = Mercury
starter-planet-2 = Venus
starter-planet-3 = Mars
starter-planet-4 = Neptune
starter-planet-why = Mercury circles the Sun in 88 days, closer than any other planet.
starter-hexagon = How many sides has a hexagon?
starter-hexagon-1 = Five
starter-hexagon-2 = Six
starter-hexagon-3 = Seven
starter-hexagon-4 = Eight
starter-hexagon-why = Hex is Greek for six. The cells of a honeycomb are hexagons.
starter-spider = A spider is an insect.
starter-spider-why = Insects have six legs. Spiders have eight, and are arachnids.
