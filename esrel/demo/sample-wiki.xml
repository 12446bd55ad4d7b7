<?xml version="1.0" encoding="UTF-8"?>
<!-- A sample wiki for esrel's demo. The articles are model-written and are not from Wikipedia.
     The images that they name do not exist. -->
<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>Sample wiki</sitename>
    <dbname>samplewiki</dbname>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Animal</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>1</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="930" xml:space="preserve">An '''animal''' is a living organism of many cells that feeds on other organisms and can usually move about. Unlike a [[plant]], it cannot make food from sunlight. More than a million and a half species have been described, and their study is called ''zoology''.

== Kinds ==

=== Vertebrates ===
Vertebrates have a backbone and a skull. The familiar groups are:
* [[fish]], which breathe with gills
* amphibians, such as frogs and newts
* reptiles, such as snakes and turtles
* [[bird]]s, which have feathers
* [[mammal]]s, which feed their young on [[milk]]

=== Invertebrates ===
The great majority of species have no backbone. They include worms, snails, spiders and [[insect]]s.

== Animals and people ==
People raise the [[cow]], the sheep and other farm animals for [[food]], wool and leather. The [[horse]] has long carried riders and pulled loads, while the [[dog]] and the [[cat]] are kept as pets.

[[Category:Animals]]</text>
      <sha1>riph2vtcsux81l3floa5d41v3ojxm56</sha1>
    </revision>
  </page>
  <page>
    <title>Bird</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>2</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>2</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="911" xml:space="preserve">[[File:Garden birds.jpg|thumb|A [[sparrow]] and a robin at a feeder in winter]]
A '''bird''' is a warm-blooded [[animal]] with feathers, wings and a toothless beak. Birds lay hard-shelled eggs, usually in a nest, and make up the class ''Aves''. About eleven thousand species are alive today, all descended from dinosaurs.

== Flight ==
Hollow bones and strong breast muscles allow most birds to fly. Many migrate each year between their breeding grounds and warmer regions. A few, such as the ostrich and the [[penguin]], have lost the power of flight.

== Feeding ==
The shape of the beak shows what a bird eats:
* the [[sparrow]] cracks seeds with a short, thick beak
* the [[eagle]] and the [[owl]] tear meat with a hooked one
* the [[duck]] strains water through a broad bill

== Song ==
Songbirds sing to defend a territory and to attract a mate. The young learn by listening to adults.

[[Category:Birds]]</text>
      <sha1>mtjnysxew5iiwm5b8p9ydcdyptgu4gi</sha1>
    </revision>
  </page>
  <page>
    <title>Sparrow</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>3</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>3</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="858" xml:space="preserve">{{Speciesbox|name=House sparrow|genus=Passer|species=domesticus}}
A '''sparrow''' is a small, plump [[bird]] with brown and grey feathers, a short tail and a stout beak. The best known is the '''house sparrow''' (''Passer domesticus''), which has followed farming from the Middle East to most of the world.

== Behaviour ==
Sparrows live in noisy flocks close to people. They hop on the ground in search of seeds, spilled [[wheat]] and crumbs of [[bread]], and they feed their chicks on [[insect]]s. They often bathe in dust.

=== Nesting ===
The nest is an untidy ball of dry [[grass]] and feathers, tucked under a roof or into a hole in a [[tree]]. The female lays four or five eggs, which hatch in under two weeks.

== Threats ==
Hawks, [[owl]]s and [[cat]]s hunt sparrows. Their numbers have fallen sharply in several European cities.

[[Category:Birds]]</text>
      <sha1>o64h3bpfoal2zpskt66a25vmn795jqy</sha1>
    </revision>
  </page>
  <page>
    <title>Owl</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>4</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>4</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="858" xml:space="preserve">[[File:Barn owl.jpg|thumb|A barn owl hunting over a field at dusk]]
An '''owl''' is a [[bird]] of prey that hunts mainly at night. Owls have a large round head, forward-facing eyes, a hooked beak and sharp talons. There are more than two hundred species, found on every continent but Antarctica.

== Hunting ==
A disc of stiff feathers around the face gathers sound, so that an owl can find a [[mouse]] in the dark. Soft edges on the wing feathers make its flight almost silent. It cannot roll its eyes, but can turn its head through about 270 degrees.

== Diet ==
Owls eat voles, shrews and other small [[mammal]]s, as well as [[insect]]s and birds. Prey is often swallowed whole, and the bones and fur are brought up later as a ''pellet''.

== Nesting ==
Most owls lay their white eggs in a hollow [[tree]], a barn or an abandoned nest.

[[Category:Birds]]</text>
      <sha1>68dvpqwt39ee26pxy1q8rgfrvafrkhd</sha1>
    </revision>
  </page>
  <page>
    <title>Eagle</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>5</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>5</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="859" xml:space="preserve">An '''eagle''' is a large [[bird]] of prey with broad wings, a heavy hooked beak and powerful talons. Eagles belong to the same family as hawks and kites. Unlike the [[owl]], they hunt by day, soaring on rising air and spotting prey from a great distance.

== Species ==
* The ''golden eagle'' hunts hares, marmots and other [[mammal]]s in northern mountains.
* The ''bald eagle'' of North America lives near water and eats [[salmon]] and other [[fish]].
* The ''harpy eagle'' takes monkeys and sloths in the rain [[forest]].

== Breeding ==
A pair often stays together for life and returns to the same nest, called an ''eyrie'', on a cliff or in a tall [[tree]]. The female, which is larger than the male, usually lays two eggs.

== As a symbol ==
The eagle stood on the standards of the Roman legions and appears on many flags and coins.

[[Category:Birds]]</text>
      <sha1>nb5qax6ei8d9fgeua7xgwzfnfjpuyom</sha1>
    </revision>
  </page>
  <page>
    <title>Duck</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>6</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>6</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="771" xml:space="preserve">A '''duck''' is a water [[bird]] with webbed feet, a broad flat bill and a short neck. Ducks are related to geese and swans, but are smaller. The male is called a ''drake'' and often has brighter feathers than the female.

== Way of life ==
Ducks live on ponds, rivers and coasts. They spread oil from a gland near the tail over their feathers, which helps to keep the [[water]] out. Dabbling ducks, such as the mallard, tip up to reach [[plant]]s and [[insect]]s near the surface, while diving ducks swim down for shellfish and small [[fish]]. Ducklings leave the nest and swim within about a day of hatching.

== On the farm ==
Most domestic ducks descend from the mallard. They are raised for meat, eggs and soft down, which fills quilts and coats.

[[Category:Birds]]</text>
      <sha1>8klyeco8v4cnefk5zid5959mqt595hq</sha1>
    </revision>
  </page>
  <page>
    <title>Penguin</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>7</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>7</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="834" xml:space="preserve">[[File:Emperor penguins.jpg|thumb|Emperor penguins with their chicks on the sea ice]]
A '''penguin''' is a flightless sea [[bird]] that lives almost entirely in the Southern Hemisphere. Its wings have become stiff flippers, with which it swims fast and dives deep. A layer of fat and dense, waterproof feathers keep it warm in the cold ocean.

== Feeding ==
Penguins catch [[fish]], squid and krill. A black back and a white belly make them hard to see from above or below. Their own enemies include the leopard seal, the [[shark]] and the killer [[whale]].

== Breeding ==
Most species nest in large, noisy colonies. The ''emperor penguin'', which stands over a metre tall, breeds during the Antarctic winter. The male holds the single egg on his feet for two months without eating, while the female feeds at sea.

[[Category:Birds]]</text>
      <sha1>sef1b9xsry7qai2scusv5y7k9ag5azh</sha1>
    </revision>
  </page>
  <page>
    <title>Mammal</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>8</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>8</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="908" xml:space="preserve">A '''mammal''' is a warm-blooded [[animal]] that has hair or fur and feeds its young on [[milk]]. Mammals breathe with lungs and have a [[heart]] with four chambers, as [[bird]]s do. There are over six thousand species, including humans.

== Groups ==

=== Monotremes and marsupials ===
The platypus and the echidnas lay eggs. Marsupials, such as the kangaroo, give birth to tiny young that usually grow in a pouch.

=== Placental mammals ===
In all other mammals the young develop for longer inside the mother. They include:
* rodents, such as the [[mouse]] and the squirrel
* carnivores, such as the [[dog]], the [[wolf]], the [[cat]] and the [[lion]]
* hoofed grazers, such as the [[horse]] and the [[cow]]
* bats, the only mammals that truly fly
* [[whale]]s and dolphins

== History ==
Early mammals were mostly small. They grew larger and more varied after the dinosaurs died out.

[[Category:Mammals]]</text>
      <sha1>p603fp9ok3kyz0pyw6wb7nb0cdqys6l</sha1>
    </revision>
  </page>
  <page>
    <title>Dog</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>9</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="903" xml:space="preserve">[[File:Sheepdog.jpg|thumb|A border collie herding sheep]]
The '''dog''' (''Canis familiaris'') is a domesticated [[mammal]] descended from the [[wolf]]. It was the first [[animal]] that people tamed, at least fifteen thousand years ago. A young dog is called a ''puppy''.

== Senses and behaviour ==
Dogs have a far keener sense of smell than people and can hear higher sounds. They are social, and communicate by barking, growling and wagging the tail. They eat meat, but also digest starchy [[food]].

== Breeds ==
Selective breeding has produced hundreds of breeds, which differ in size, coat and temper:
* hounds, for hunting
* collies, for herding
* huskies, for pulling sledges
* retrievers, often trained to guide blind people

== As a pet ==
Along with the [[cat]], the dog is among the most popular pets. It needs daily exercise, and a [[vaccine]] protects it from rabies.

[[Category:Mammals]]</text>
      <sha1>dzk7zu15cc7au8efgaayxua9l826sof</sha1>
    </revision>
  </page>
  <page>
    <title>Cat</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>10</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>10</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="835" xml:space="preserve">The '''cat''' (''Felis catus'') is a small, meat-eating [[mammal]] that is widely kept as a pet. It descends from the African wildcat and belongs to the same family as the [[lion]] and the tiger. A young cat is called a ''kitten''.

== Hunting ==
Cats have soft fur, sensitive whiskers, retractable claws and eyes that see well in dim light. Unlike the [[dog]], a cat hunts alone, stalking its prey and then pouncing. It catches [[mouse|mice]], [[sparrow]]s and other small [[animal]]s even when well fed.

== Behaviour ==
A cat sleeps for much of the day and grooms itself with its rough tongue. It purrs when content and hisses when afraid. Most adult cats digest [[milk]] poorly.

== History ==
Cats probably began to live with farmers because stored grain drew rodents. They were held sacred in ancient Egypt.

[[Category:Mammals]]</text>
      <sha1>lkklahsfh0yu6hmxtn42w4j827pffz8</sha1>
    </revision>
  </page>
  <page>
    <title>Wolf</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>11</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>11</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="829" xml:space="preserve">The '''wolf''' (''Canis lupus''), or '''grey wolf''', is a large, meat-eating [[mammal]] of Europe, Asia and North America. It is the biggest wild member of the family that includes foxes and jackals, and the ancestor of the [[dog]].

== The pack ==
Wolves live in packs, usually made up of a breeding pair and their offspring. A pack marks its territory with scent and howls to keep in touch. The pups are born in a den in spring, and all the adults help to feed them.

== Hunting ==
By working together, wolves can bring down deer, elk and other large [[animal]]s. They may travel {{convert|50|km}} in a day through [[forest]] or over tundra.

== Wolves and people ==
Because they kill sheep and [[cow|cattle]], wolves were wiped out in many countries. Legal protection has allowed them to return to some.

[[Category:Mammals]]</text>
      <sha1>tayu7lvbc4ml2b9vfehvx0atldvg2kt</sha1>
    </revision>
  </page>
  <page>
    <title>Lion</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>12</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>12</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="864" xml:space="preserve">[[File:Lion pride.jpg|thumb|A lioness and her cubs resting in the shade]]
The '''lion''' (''Panthera leo'') is a large wild [[cat]] of the African grasslands, with one small population in India. It is a muscular [[mammal]] with short, tawny fur. The adult male has a thick mane, and his roar carries for several kilometres.

== The pride ==
Lions are the most social of the cats. A group, called a ''pride'', consists of related females, their cubs and a few males. They rest for most of the day and are active at dusk and by night.

== Hunting ==
The females do most of the hunting. They stalk zebra, antelope and other grazing [[animal]]s through tall [[grass]], then seize their prey with claws and teeth. Lions also steal kills from hyenas.

== Conservation ==
Loss of habitat and conflict with herders have greatly reduced their numbers.

[[Category:Mammals]]</text>
      <sha1>as9w9jdtjjotn4yr1wgdswiphzabj64</sha1>
    </revision>
  </page>
  <page>
    <title>Horse</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>13</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>13</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="823" xml:space="preserve">The '''horse''' (''Equus caballus'') is a large hoofed [[mammal]] with a flowing mane and tail, related to the donkey and the zebra. It was domesticated on the Eurasian steppe more than four thousand years ago. A female is a ''mare'', a male a ''stallion'' and a young horse a ''foal''.

== Biology ==
Horses are herd [[animal]]s that graze on [[grass]] and escape danger by running. They can sleep standing up. Their usual gaits are:
# walk
# trot
# canter
# gallop

== Work and sport ==
Until the [[train]] and the [[car]] replaced them, horses were the fastest means of transport on land. They pulled ploughs, carts and carriages, and carried soldiers into battle. Shoes of [[iron]] protect their hooves. Today most are kept for riding and racing, and hair from the tail is used in [[violin]] bows.

[[Category:Mammals]]</text>
      <sha1>e2hbrfxiyfvwi4evwljm0z7sefzuo6e</sha1>
    </revision>
  </page>
  <page>
    <title>Cow</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>14</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>14</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="857" xml:space="preserve">[[File:Dairy herd.jpg|thumb|Dairy cows grazing in a pasture]]
The '''cow''' (''Bos taurus'') is a large hoofed [[mammal]] raised on farms for [[milk]], meat and leather. Strictly, the word means the adult female: the male is a ''bull'', the young is a ''calf'', and together they are '''cattle'''. They descend from the wild aurochs, which is now extinct.

== Digestion ==
A cow eats [[grass]] and hay. Its stomach has four compartments, in the largest of which [[bacteria]] break down tough [[plant]] fibre. The animal brings its food back up and chews it again as ''cud''.

== Farming ==
A dairy cow can give thirty litres of milk a day, much of which is made into [[cheese]] and [[butter]]. Other breeds are kept for beef. In many countries oxen still pull carts and ploughs. Cattle are a major source of the greenhouse gas methane.

[[Category:Mammals]]</text>
      <sha1>rej3o97r4ym3g0v53xozxcurbx2m1p4</sha1>
    </revision>
  </page>
  <page>
    <title>Whale</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>15</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>15</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="832" xml:space="preserve">A '''whale''' is a large [[mammal]] that spends its whole life in the sea. Although it is shaped like a [[fish]], it is warm-blooded, breathes air through a blowhole and feeds its calf on [[milk]]. A thick layer of fat, called ''blubber'', keeps it warm.

== Kinds ==

=== Baleen whales ===
These strain krill and small fish from the [[water]]. The blue whale, up to {{convert|30|m}} long, is the largest living [[animal]]. The humpback is known for its long songs.

=== Toothed whales ===
The sperm whale, the killer whale and the dolphins hunt squid and other prey, which they find by listening for echoes.

== Whaling ==
For centuries whales were hunted from [[ship]]s for oil and meat, and several species nearly died out. Most commercial whaling stopped in 1986, and some populations have since recovered.

[[Category:Mammals]]</text>
      <sha1>6m44s6sl5t35qik4ggtmcqli9bbrp7f</sha1>
    </revision>
  </page>
  <page>
    <title>Mouse</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>16</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>16</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="811" xml:space="preserve">{{About|the rodent|the pointing device|Computer}}
A '''mouse''' is a small [[mammal]] of the rodent order, with a pointed snout, round ears and a long, thin tail. The ''house mouse'' (''Mus musculus'') lives alongside people all over the world. Like rats and squirrels, mice have front teeth that never stop growing and are worn down by gnawing.

== Way of life ==
Mice are active mostly at night. They eat seeds, grain and [[fruit]], and despite their reputation have no special liking for [[cheese]]. A female can bear up to ten litters a year. Many [[animal]]s prey on them, among them the [[cat]], the fox and the [[owl]].

== Mice and people ==
Mice spoil stored [[food]] and can spread [[disease]]. They are also the most common laboratory mammal, and are used to test new [[drug]]s.

[[Category:Mammals]]</text>
      <sha1>emljud12zy7ldp55bfz51ge3a4l6h4c</sha1>
    </revision>
  </page>
  <page>
    <title>Fish</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>17</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>17</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="896" xml:space="preserve">[[File:Reef fish.jpg|thumb|A school of fish over a coral reef]]
A '''fish''' is an [[animal]] with a backbone that lives in [[water]], breathes with gills and swims with fins. Most fish are cold-blooded, are covered in scales and lay eggs. More than thirty thousand species live in rivers, lakes and the sea. [[Whale]]s and dolphins are not fish but [[mammal]]s.

== Groups ==
* Jawless fish: lampreys and hagfish
* Cartilaginous fish: [[shark]]s and rays
* Bony fish: [[salmon]], cod, carp, tuna and most others

== Swimming ==
A fish drives itself forward with its tail. Many have a gas-filled ''swim bladder'' that keeps them from sinking, and a line of sense organs along the side that detects movement.

== Fishing ==
Fish are an important [[food]], rich in protein. They are caught from boats with nets and lines, or raised on farms. Overfishing has depleted many stocks.

[[Category:Fish]]</text>
      <sha1>9wjjnuw8crzrhfrqv3cphykpfv7qc3m</sha1>
    </revision>
  </page>
  <page>
    <title>Salmon</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>18</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>18</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="794" xml:space="preserve">The '''salmon''' is a silvery [[fish]] of the northern Atlantic and Pacific oceans, closely related to the trout. It hatches in fresh [[water]], grows up in the sea and returns to a river to breed.

== Life cycle ==
The female buries her eggs in the gravel of a cold stream. The young feed on [[insect]]s before swimming down to the ocean, where they eat shrimp and smaller fish. Years later the adults find their home river by smell and swim upstream, leaping waterfalls on the way. Bears, [[eagle]]s and other predators gather to catch them. Most Pacific salmon die after spawning.

== As food ==
The oily, pink flesh is eaten grilled, smoked or raw with [[rice]]. Most salmon sold today is farmed, above all in Norway and Chile. Dams and pollution threaten many wild runs.

[[Category:Fish]]</text>
      <sha1>mhz9lhrxuydxy2j88xasob77nxoh2z1</sha1>
    </revision>
  </page>
  <page>
    <title>Shark</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>19</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>19</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="824" xml:space="preserve">A '''shark''' is a [[fish]] whose skeleton is made of cartilage rather than bone. Sharks have five to seven gill slits on each side, rough skin and rows of teeth that are replaced throughout life. About five hundred species live in the world's oceans.

== Feeding ==
Most sharks are predators that hunt fish, squid and seals. They have a keen sense of smell and can detect the weak electric fields of their prey. The ''great white shark'' may reach six metres. The still larger ''whale shark'' is harmless, and strains plankton from the [[water]] as a baleen [[whale]] does.

== Sharks and people ==
Attacks on swimmers are rare. People, on the other hand, kill tens of millions of sharks each year for their fins and meat. As these [[animal]]s grow slowly and have few young, many species are endangered.

[[Category:Fish]]</text>
      <sha1>swmtwajd4naz3mh7s7ekdtb12dkrodf</sha1>
    </revision>
  </page>
  <page>
    <title>Insect</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>20</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>20</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="797" xml:space="preserve">An '''insect''' is a small [[animal]] with six legs, a hard outer skeleton and a body in three parts: head, thorax and abdomen. Most adults have wings and a pair of antennae. About a million species are known, more than of all other animals together. Spiders, which have eight legs, are not insects.

== Major groups ==
* beetles
* [[butterfly|butterflies]] and moths
* [[bee]]s, wasps and ants
* flies and mosquitoes

== Life cycle ==
Insects hatch from eggs and shed their skin as they grow. Many pass through a larva and a pupa before becoming adult, a change called ''metamorphosis''.

== Importance ==
Insects pollinate [[flower]]s, break down dead matter and are [[food]] for [[bird]]s and [[fish]]. Some damage crops, and others carry [[disease]]s such as [[malaria]].

[[Category:Animals]]</text>
      <sha1>mdytf3d65nirxil86bzhilnyihm9k1s</sha1>
    </revision>
  </page>
  <page>
    <title>Bee</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>21</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>21</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="873" xml:space="preserve">[[File:Honey bee.jpg|thumb|A honey bee gathering pollen from [[apple]] blossom]]
A '''bee''' is a flying [[insect]] that feeds on the nectar and pollen of [[flower]]s. Bees are related to wasps and ants. Most of the twenty thousand species live alone, but honey bees and bumblebees form colonies.

== The hive ==
A colony of the western honey bee (''Apis mellifera'') contains:
* one ''queen'', who lays the eggs
* thousands of female ''workers'', who build the wax comb, make [[honey]] and defend the nest with their stings
* male ''drones'', who mate with new queens

A worker that has found food shows the others its direction and distance by dancing.

== Pollination ==
By carrying pollen from one [[plant]] to another, bees allow [[fruit]] and seeds to form. Pesticides, parasites and the loss of wild flowers have caused many species to decline.

[[Category:Animals]]</text>
      <sha1>6u3hzsx1dmwktu9f7f45s86ysq4nuuc</sha1>
    </revision>
  </page>
  <page>
    <title>Butterfly</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>22</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>22</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="810" xml:space="preserve">A '''butterfly''' is an [[insect]] with four large wings covered in tiny coloured scales. Together with the moths, butterflies form the order ''Lepidoptera''. They fly by day and sip nectar from [[flower]]s through a long, coiled tongue, carrying pollen as [[bee]]s do.

== Life cycle ==
A butterfly passes through four stages:
# the egg, laid on a particular food [[plant]]
# the caterpillar, which eats [[leaf|leaves]] and grows quickly
# the pupa, or ''chrysalis''
# the winged adult, which often lives only a few weeks

== Defence and migration ==
Some butterflies are camouflaged, while others have bright patterns that warn [[bird]]s of a bad taste. The monarch of North America migrates thousands of kilometres each autumn to spend the winter in the mountain [[forest]]s of Mexico.

[[Category:Animals]]</text>
      <sha1>o61nu8p6z462ujzr8qqbe6519ak61v8</sha1>
    </revision>
  </page>
  <page>
    <title>Plant</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>23</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>23</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="841" xml:space="preserve">A '''plant''' is a living organism that makes its own food from sunlight by [[photosynthesis]]. Most plants are green and stay rooted in one place. A typical plant has roots that draw [[water]] and minerals from the soil, a stem, and [[leaf|leaves]]. The study of plants is ''botany''.

== Kinds ==

=== Plants without seeds ===
Mosses and ferns reproduce by spores and mostly grow in damp places.

=== Seed plants ===
Conifers, such as the [[pine]], bear their seeds in cones. Flowering plants enclose theirs in a [[fruit]], and range from [[grass]]es and [[rose]]s to the [[oak]] and other broadleaved [[tree]]s.

== Uses ==
Nearly every [[animal]] depends on plants for food and oxygen. People grow crops such as [[wheat]], [[rice]] and [[vegetable]]s, and also obtain [[wood]], cotton and many [[drug]]s from plants.

[[Category:Plants]]</text>
      <sha1>fx1nruysjn27qvcvzdo761x0aag1m52</sha1>
    </revision>
  </page>
  <page>
    <title>Tree</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>24</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>24</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="866" xml:space="preserve">[[File:Lone oak.jpg|thumb|An old [[oak]] standing in a field]]
A '''tree''' is a tall, long-lived [[plant]] with a trunk of [[wood]] that supports branches and [[leaf|leaves]]. Bark protects the trunk, and roots anchor it in the soil. Land covered with trees is a [[forest]].

== Kinds ==
''Deciduous'' trees, such as the oak, the [[elm]] and the [[maple]], shed their leaves in autumn. ''Evergreens'', such as the [[pine]] and the holly, stay green all year. The tallest trees are the coast redwoods of California, which can exceed {{convert|110|m}}.

== Growth ==
A tree grows from a seed. Each year it adds a layer of wood beneath the bark, so in a seasonal climate its age can be found by counting the rings.

== Uses ==
Trees give timber, shade, nuts and [[fruit]]. They store carbon and shelter [[bird]]s, [[insect]]s and other [[animal]]s.

[[Category:Trees]]</text>
      <sha1>ciq7dbbvobfksvzll2fh5zhcwcra5mo</sha1>
    </revision>
  </page>
  <page>
    <title>Oak</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>25</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>25</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="795" xml:space="preserve">An '''oak''' is a [[tree]] or shrub of the genus ''Quercus'', in the beech family. About five hundred species grow in the Northern Hemisphere. Many have lobed [[leaf|leaves]] and deeply furrowed bark, and all bear a nut called an ''acorn'', which sits in a scaly cup.

== Ecology ==
Oaks grow slowly and may live for a thousand years. They dominate many temperate [[forest]]s and support hundreds of species of [[insect]]. Jays and squirrels bury acorns for the winter, and those they forget sprout into new trees.

== Uses ==
Oak [[wood]] is hard, strong and slow to rot. It has long been used for:
* the hulls of sailing [[ship]]s
* roof beams, floors and furniture
* barrels in which [[wine]] and whisky are aged

Cork is the bark of a Mediterranean species, the cork oak.

[[Category:Trees]]</text>
      <sha1>2n342fvhqfqqpzojc2njyeeg4gw2cpg</sha1>
    </revision>
  </page>
  <page>
    <title>Elm</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>26</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>26</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="789" xml:space="preserve">An '''elm''' is a deciduous [[tree]] of the genus ''Ulmus'', native to Europe, Asia and North America. Its oval [[leaf|leaves]] have toothed edges and are lopsided at the base. Small [[flower]]s open in early spring, and each seed is carried off by the wind in a round, papery wing.

== Uses ==
With their tall trunks and spreading branches, elms were widely planted to shade streets and parks. The [[wood]] resists splitting and, like that of the [[oak]], lasts well when wet. It was used for wheel hubs, chair seats, the keels of [[ship]]s and early water pipes.

== Dutch elm disease ==
In the twentieth century a [[disease]] caused by a fungus and spread by bark beetles killed most mature elms in Europe and North America. Resistant varieties have since been bred.

[[Category:Trees]]</text>
      <sha1>8rr6smclwskhr5kwngm91jzlg441dum</sha1>
    </revision>
  </page>
  <page>
    <title>Pine</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>27</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>27</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="847" xml:space="preserve">[[File:Pine cone.jpg|thumb|Needles and a ripe cone of the Scots pine]]
A '''pine''' is an evergreen [[tree]] of the genus ''Pinus''. Like the spruce and the fir it is a conifer: it has no [[flower]]s and bears its seeds in woody cones. Its [[leaf|leaves]] are needles, usually in bundles of two to five.

== Habitat ==
Pines grow well on poor, sandy soil and form large [[forest]]s across the Northern Hemisphere. Thick bark helps many to survive fire, and some cones open only after being heated. Bristlecone pines in California have lived for more than 4,800 years.

== Uses ==
Pines grow faster than the [[oak]] and are raised in plantations. Their soft, pale [[wood]] is used for building, furniture and paper. The sticky resin yields turpentine and the rosin that is rubbed on a [[violin]] bow. Pine nuts are edible seeds.

[[Category:Trees]]</text>
      <sha1>4rwmubrla6dr73kezngzswe3ghfswcf</sha1>
    </revision>
  </page>
  <page>
    <title>Maple</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>28</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>28</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="788" xml:space="preserve">A '''maple''' is a [[tree]] or shrub of the genus ''Acer''. Most maples are deciduous, with hand-shaped [[leaf|leaves]] that turn brilliant red, orange or yellow in autumn. Their winged seeds grow in pairs and spin as they fall. The greatest number of species is found in Asia.

== Syrup ==
In early spring, farmers in Canada and the United States tap the trunk of the ''sugar maple'' and boil down its sap. About forty litres of sap give one litre of syrup, which is rich in [[sugar]] and is poured over pancakes.

== Other uses ==
The pale, hard [[wood]] is made into floors and furniture, as well as the backs of [[violin]]s and the necks of [[guitar]]s. Japanese maples are grown as ornamental [[plant]]s in gardens. A red maple leaf appears on the flag of Canada.

[[Category:Trees]]</text>
      <sha1>68mvkfjg2m0lkeuidytbqcvh4f2n5b4</sha1>
    </revision>
  </page>
  <page>
    <title>Forest</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>29</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>29</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="863" xml:space="preserve">A '''forest''' is a large area of land covered with [[tree]]s. Forests occupy nearly a third of the land on [[Earth]] and are home to most of its land [[animal]]s and [[plant]]s. The crowns of the trees form a ''canopy'', beneath which grow shrubs, ferns and mosses.

== Types ==
{| class="wikitable"
! Type !! Climate !! Typical trees
|-
| Boreal || long, cold winters || spruce, [[pine]], birch
|-
| Temperate || four seasons || [[oak]], beech, [[maple]], [[elm]]
|-
| Tropical rain forest || hot and wet || mahogany, fig, palm
|}

== Importance ==
Forests store carbon, hold the soil in place and regulate the flow of rivers. They supply [[wood]] for fuel and building, and shelter deer, [[wolf|wolves]], [[owl]]s and other wildlife. Every year millions of hectares are cleared, mostly in the tropics, to grow crops or graze [[cow|cattle]].

[[Category:Trees]]</text>
      <sha1>fvsii72rqibodthveaauhqz19ymrzf9</sha1>
    </revision>
  </page>
  <page>
    <title>Wood</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>30</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>30</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="832" xml:space="preserve">'''Wood''' is the hard, fibrous material that makes up the trunk and branches of a [[tree]]. It holds the [[plant]] upright and carries [[water]] from the roots to the [[leaf|leaves]]. It consists mainly of cellulose fibres bound together by lignin. Wood sawn for building is called '''timber''' or '''lumber'''.

== Kinds ==
''Hardwood'' comes from broadleaved trees such as [[oak]], [[elm]] and [[maple]]. ''Softwood'' comes from conifers such as [[pine]] and spruce. The names can mislead, for balsa is a hardwood.

== Uses ==
Wood was among the first fuels, and is still burned for cooking and heating. It is strong for its weight and easy to shape, and goes into houses, furniture, boats and [[musical instrument]]s. Pulped, it becomes paper. Fresh wood must be dried before use, or it will shrink and warp.

[[Category:Trees]]</text>
      <sha1>0ofnaqazkc5yjl6oxsk61n9f75y3vhz</sha1>
    </revision>
  </page>
  <page>
    <title>Leaf</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>31</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>31</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="835" xml:space="preserve">[[File:Leaf veins.jpg|thumb|The network of veins in a [[maple]] leaf]]
A '''leaf''' is the flat, green organ of a [[plant]] in which most [[photosynthesis]] takes place. It usually has a thin blade joined to the stem by a stalk. Veins bring in [[water]] from the roots and carry [[sugar]] away, while tiny pores called ''stomata'' let gases pass in and out.

== Shapes ==
Leaves may be lobed, as in the [[oak]], long and narrow, as in [[grass]], or needle-like, as in the [[pine]]. The spines of a cactus are modified leaves.

== Autumn ==
Deciduous [[tree]]s shed their leaves before winter. As the green chlorophyll breaks down, yellow and orange pigments show through.

== Uses ==
People eat the leaves of cabbage, spinach and other [[vegetable]]s, season food with herbs, and brew dried leaves to make [[tea]].

[[Category:Plants]]</text>
      <sha1>n6pa8o620b3dtju0u5jfgkxl0aw89oy</sha1>
    </revision>
  </page>
  <page>
    <title>Flower</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>32</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>32</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="826" xml:space="preserve">A '''flower''', or '''blossom''', is the part of a flowering [[plant]] that produces seeds. Many flowers have bright petals and a sweet scent, which attract [[animal]]s to carry their pollen.

== Parts ==
* ''Sepals'' protect the bud.
* ''Petals'' advertise the flower.
* ''Stamens'' make pollen.
* The ''pistil'' receives pollen and contains the ovary.

== Pollination ==
[[Bee]]s, [[butterfly|butterflies]] and other [[insect]]s visit flowers to drink nectar, as do some [[bird]]s and bats. [[Grass]]es and many [[tree]]s rely on the wind instead, and have small, dull flowers. After fertilisation the petals fall and the ovary swells into a [[fruit]].

== In culture ==
Flowers such as the [[rose]], the [[tulip]] and the lily are grown in gardens, made into perfume and given at weddings and funerals.

[[Category:Plants]]</text>
      <sha1>css5c6vhvy6p93inyxz857iswvfjwau</sha1>
    </revision>
  </page>
  <page>
    <title>Rose</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>33</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>33</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="805" xml:space="preserve">[[File:Red rose.jpg|thumb|A garden rose in full bloom]]
A '''rose''' is a woody [[plant]] of the genus ''Rosa'', or the [[flower]] that it bears. Roses grow as shrubs or climbers, and their stems are armed with prickles, commonly called thorns. They belong to the same family as the [[apple]] and the strawberry.

== Cultivation ==
Wild roses usually have five petals. Gardeners in China, Persia and Europe have bred thousands of varieties with many more, in red, pink, yellow and white. Roses like sun and rich soil, and are pruned in late winter.

== Uses ==
Oil distilled from the petals is prized for its scent and used in perfume. The red [[fruit]], called a ''hip'', is rich in [[vitamin]] C and is made into syrup and herbal [[tea]]. A red rose is a traditional symbol of love.

[[Category:Plants]]</text>
      <sha1>l9eu1obny3dadvegj74y9kw2ft8rlqd</sha1>
    </revision>
  </page>
  <page>
    <title>Tulip</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>34</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>34</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="809" xml:space="preserve">A '''tulip''' is a [[plant]] of the lily family that grows from a bulb and bears a large, cup-shaped [[flower]] in spring. Wild species of the genus ''Tulipa'' are found from southern Europe to the mountains of Central Asia.

== Growing ==
The bulbs are planted in autumn in well-drained soil, and need a cold winter in order to bloom. Each sends up a stem with a few waxy [[leaf|leaves]]. The petals come in almost every colour but true blue. Along with the [[rose]], the tulip is among the most popular cut flowers.

== History ==
Tulips were treasured in Ottoman gardens and reached the Netherlands in the sixteenth century. During the ''tulip mania'' of the 1630s, rare bulbs sold for enormous sums. The streaks on the most admired petals were later found to be caused by a [[virus]].

[[Category:Plants]]</text>
      <sha1>4c3ynig0mkd9fyznlrpp7zxzbhameur</sha1>
    </revision>
  </page>
  <page>
    <title>Grass</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>35</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>35</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="832" xml:space="preserve">'''Grass''' is any [[plant]] of the family ''Poaceae'', with narrow [[leaf|leaves]], jointed stems and tiny [[flower]]s that are pollinated by the wind. About twelve thousand species are known, from the turf of a lawn to bamboo as tall as a [[tree]].

== Grasslands ==
Prairie, steppe and savanna cover much of the land that is too dry for [[forest]]. Because a blade of grass grows from its base, it soon recovers from fire, mowing and grazing. It feeds the [[cow]], the [[horse]], the sheep and many wild [[animal]]s, and is dried as hay for the winter.

== Crops ==
Cereals such as [[wheat]], [[rice]], maize and barley are grasses grown for their seeds, and provide about half of the energy in human [[food]]. Most [[sugar]] comes from another grass, sugar cane. Grass pollen is a common cause of hay fever.

[[Category:Plants]]</text>
      <sha1>smlzdib7rwx1e6r5w412z3dugtk9r2s</sha1>
    </revision>
  </page>
  <page>
    <title>Photosynthesis</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>36</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>36</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="876" xml:space="preserve">'''Photosynthesis''' is the process by which [[plant]]s, algae and some [[bacteria]] use the energy of light to make [[sugar]] from carbon dioxide and [[water]]. Oxygen is released as a by-product.
: &lt;math&gt;6\,CO_2 + 6\,H_2O \rightarrow C_6H_{12}O_6 + 6\,O_2&lt;/math&gt;

== Stages ==
In plants the process takes place in the ''chloroplasts'' of the [[leaf]].

=== Light reactions ===
The green pigment chlorophyll absorbs red and blue light from the [[Sun]]. Its energy splits water and is stored briefly in carrier molecules.

=== Calvin cycle ===
Enzymes use that energy to build carbon dioxide from the air into sugar, which the plant turns into starch and cellulose.

== Importance ==
Photosynthesis supplies nearly all the [[food]] that [[animal]]s eat and the oxygen in the atmosphere of the [[Earth]]. Coal and oil hold energy that it captured long ago.

[[Category:Plants]]</text>
      <sha1>ij8opixx9fujs4xwoqwqf0nncfr6bsi</sha1>
    </revision>
  </page>
  <page>
    <title>Fruit</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>37</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>37</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="843" xml:space="preserve">[[File:Fruit stall.jpg|thumb|[[Apple]]s, [[orange]]s and [[grape]]s on a market stall]]
A '''fruit''' is the part of a flowering [[plant]] that contains the seeds. It develops from the ovary of the [[flower]]. In everyday speech the word means the sweet, fleshy kinds that are eaten raw, so cooks treat the [[tomato]] as a [[vegetable]].

== Kinds ==
* Pomes, such as the apple and the pear
* Stone fruits, such as the cherry, the plum and the peach
* Citrus fruits, such as the orange and the lemon
* Berries, which to a botanist include the grape and the [[banana]]

== Seed dispersal ==
As a fruit ripens it softens and changes colour. [[Bird]]s and [[mammal]]s eat it and drop the seeds far away.

== As food ==
Fruit provides [[sugar]], fibre and [[vitamin]]s. It can be dried, boiled into jam or pressed for [[juice]].

[[Category:Food]]</text>
      <sha1>nltav199g9pr1qmwybp9dln8nqq4639</sha1>
    </revision>
  </page>
  <page>
    <title>Apple</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>38</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>38</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="843" xml:space="preserve">The '''apple''' is the round, crisp [[fruit]] of the [[tree]] ''Malus domestica'', a member of the [[rose]] family and a close relative of the pear. Its skin is red, green or yellow, and its core holds small brown seeds. The wild ancestor still grows in the mountains of Kazakhstan.

== Cultivation ==
Apples are grown in orchards in temperate climates. A seedling does not resemble its parent, so each of the thousands of varieties is propagated by grafting. [[Bee]]s pollinate the pink and white [[flower|blossom]] in spring, and the crop ripens in late summer and autumn. China is by far the largest producer.

== Uses ==
Apples keep for months in a cool store. They are eaten raw, baked in pies with [[sugar]] and [[butter]], or pressed for [[juice]], which can be fermented into an alcoholic [[drink]] called ''cider''.

[[Category:Food]]</text>
      <sha1>2auufwriiarj8mecvgws82lkghvmcy1</sha1>
    </revision>
  </page>
  <page>
    <title>Orange</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>39</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>39</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="823" xml:space="preserve">The '''orange''' is a round, juicy citrus [[fruit]] with a thick, fragrant peel and flesh divided into segments. It grows on a small evergreen [[tree]] with glossy [[leaf|leaves]] and white [[flower]]s. It arose in Asia as a cross between the mandarin and the pomelo, and gave its name to the colour.

== Cultivation ==
Oranges need a warm climate and are damaged by frost. Brazil, China, India and Spain grow large crops. Unlike the [[apple]] and the [[banana]], an orange does not ripen further once it is picked.

== Uses ==
Sweet oranges are eaten fresh or squeezed for [[juice]], a common breakfast [[drink]]. Bitter ones are boiled with [[sugar]] to make ''marmalade''. Oranges, lemons and other citrus fruits are rich in [[vitamin]] C, and were carried on [[ship]]s to protect sailors from scurvy.

[[Category:Food]]</text>
      <sha1>rmzytk0ek5pqkc3gnyuinvyu38hgc93</sha1>
    </revision>
  </page>
  <page>
    <title>Banana</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>40</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>40</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="863" xml:space="preserve">[[File:Banana bunch.jpg|thumb|A bunch of green bananas on the plant]]
A '''banana''' is a long, curved tropical [[fruit]] with soft flesh and a peel that turns yellow when ripe. The [[plant]], of the genus ''Musa'', looks like a [[tree]] but is a giant herb: its trunk is made of tightly rolled [[leaf]] bases and contains no [[wood]].

== Cultivation ==
Bananas were first grown in New Guinea and Southeast Asia. Cultivated kinds have no seeds and are raised from shoots, so whole plantations are identical and easily ravaged by [[disease]]. Fruit for export is cut green, carried in refrigerated [[ship]]s and ripened on arrival.

== As food ==
During ripening the starch turns into [[sugar]]. Sweet bananas are eaten raw or with [[ice cream]]. The starchy ''plantain'' is cooked like a [[potato]] and is a staple [[food]] in parts of Africa.

[[Category:Food]]</text>
      <sha1>boto39xk71ff81gv31g79w4xadl6j37</sha1>
    </revision>
  </page>
  <page>
    <title>Grape</title>
    <ns>0</ns>
    <id>41</id>
    <revision>
      <id>41</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>41</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="808" xml:space="preserve">A '''grape''' is a small, juicy [[fruit]] that grows in bunches on a woody climbing [[plant]], the vine. Grapes may be green, red or nearly black. Most varieties belong to the species ''Vitis vinifera'', which has been cultivated in western Asia for at least eight thousand years.

== Cultivation ==
Vines are grown in vineyards, where they are trained along wires and pruned each winter. They do best in regions with warm, dry summers. In the nineteenth century an [[insect]] called ''phylloxera'' destroyed many of the vineyards of Europe, which were saved by grafting onto American roots.

== Uses ==
Ripe grapes are rich in [[sugar]]. The harvest is:
* crushed and fermented into [[wine]]
* eaten fresh
* dried to make raisins
* pressed for [[juice]]

Grapes are poisonous to [[dog]]s.

[[Category:Food]]</text>
      <sha1>6z1i9jxqswdp7mamw0r0z5d5fjgstow</sha1>
    </revision>
  </page>
  <page>
    <title>Food</title>
    <ns>0</ns>
    <id>42</id>
    <revision>
      <id>42</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>42</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="901" xml:space="preserve">'''Food''' is anything eaten to give the body energy and the materials for growth. Almost all of it comes from [[plant]]s and [[animal]]s. Its main nutrients are carbohydrates, proteins and fats, together with small amounts of [[vitamin]]s and minerals.

== Kinds ==
* Cereals, such as [[wheat]] and [[rice]], and the [[bread]] and pasta made from them
* [[Fruit]] and [[vegetable]]s
* Meat, [[fish]], eggs and beans
* Dairy products, such as [[milk]], [[cheese]] and [[butter]]
* Sweets, such as [[chocolate]] and [[ice cream]]

== Preparation ==
Cooking makes many foods easier to digest and kills harmful [[bacteria]]. Drying, salting, canning and freezing allow them to be kept for months. A meal is usually taken with [[water]] or another [[drink]].

== Health ==
A varied diet helps to prevent [[disease]]. Too little food causes malnutrition, while too much leads to obesity.

[[Category:Food]]</text>
      <sha1>oso7bxknj3niuyzwoqdou1xawyeqf8d</sha1>
    </revision>
  </page>
  <page>
    <title>Vegetable</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>43</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>43</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="865" xml:space="preserve">[[File:Vegetable garden.jpg|thumb|Rows of cabbages, onions and [[carrot]]s in a kitchen garden]]
A '''vegetable''' is a part of a [[plant]] that is eaten as savoury [[food]]. The word belongs to cooking rather than botany, and covers some things, such as the [[tomato]] and the cucumber, that are strictly [[fruit]]s.

== Parts eaten ==
* Roots: carrot, beetroot, turnip
* Tubers: [[potato]], yam
* Bulbs: onion, garlic
* [[Leaf|Leaves]]: cabbage, lettuce, spinach
* [[Flower]] buds: broccoli, artichoke
* Seeds and pods: peas, beans

== Nutrition ==
Most vegetables are low in fat and rich in fibre, minerals and [[vitamin]]s. People who eat plenty of them have a lower risk of [[heart]] disease.

== Cooking ==
Vegetables are eaten raw in salads, or are boiled, steamed, roasted or made into soup. They can be preserved by freezing or pickling.

[[Category:Food]]</text>
      <sha1>0n856oq5hvta1a6ji8772vtzoe02rq2</sha1>
    </revision>
  </page>
  <page>
    <title>Potato</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>44</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>44</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="837" xml:space="preserve">The '''potato''' is a starchy [[vegetable]], the underground tuber of the [[plant]] ''Solanum tuberosum''. It belongs to the nightshade family, as does the [[tomato]]. After [[rice]] and [[wheat]], it is the most important crop eaten directly by people.

== History ==
Potatoes were first grown in the Andes some eight thousand years ago, and Spanish [[ship]]s brought them to Europe in the sixteenth century. In the 1840s a [[disease]] called ''blight'' destroyed the harvest in Ireland, and about a million people died in the famine.

== As food ==
Potatoes are boiled, baked, fried as chips, or mashed with [[butter]] and [[milk]]. They supply starch, potassium and [[vitamin]] C. The [[leaf|leaves]] are poisonous, and so are tubers that have turned green in the light, so the crop is stored in a cool, dark place.

[[Category:Food]]</text>
      <sha1>3d9o4eehbte783g3ndyccrk4yx79me4</sha1>
    </revision>
  </page>
  <page>
    <title>Carrot</title>
    <ns>0</ns>
    <id>45</id>
    <revision>
      <id>45</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>45</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="827" xml:space="preserve">The '''carrot''' (''Daucus carota'') is a root [[vegetable]], usually orange, with a crisp texture and a sweet taste. The [[plant]] has feathery [[leaf|leaves]] and is related to parsley and celery. It stores [[sugar]] in its root during the first year and uses it to produce [[flower]]s in the second.

== Cultivation ==
The first cultivated carrots, grown in Central Asia, were purple or yellow. Orange kinds became common in Europe in the seventeenth century. The seed is sown in loose, sandy soil, as stones make the root fork.

== As food ==
Carrots are eaten raw in salads, cooked with onions and [[potato]]es in soups and stews, pressed for [[juice]] and even baked in cakes. Their colour comes from ''carotene'', which the body turns into [[vitamin]] A. They are also a favourite treat of [[horse]]s.

[[Category:Food]]</text>
      <sha1>c4ooyxdieltt0myyu8evlwzy18fka3v</sha1>
    </revision>
  </page>
  <page>
    <title>Tomato</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>46</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>46</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="872" xml:space="preserve">[[File:Tomatoes on the vine.jpg|thumb|Tomatoes ripening in a greenhouse]]
The '''tomato''' is the soft, red, edible berry of the [[plant]] ''Solanum lycopersicum'', a relative of the [[potato]]. Since it develops from a [[flower]] and contains seeds, it is a [[fruit]], but in the kitchen it is used as a [[vegetable]].

== History ==
Wild tomatoes come from western South America, and the crop was grown in Mexico before the Spanish conquest. Europeans at first suspected it of being poisonous and kept it as an ornament.

== Cultivation ==
Tomatoes need warmth, sun and regular watering. In cool countries they are raised in greenhouses, where [[bee|bumblebees]] pollinate them.

== As food ==
Tomatoes are eaten raw in salads, pressed for [[juice]] and cooked into soup, ketchup and sauces. Pizza is a flat [[bread]] baked with tomato and [[cheese]].

[[Category:Food]]</text>
      <sha1>q0tczar9a1xl7eqmechoar0tq7y33yk</sha1>
    </revision>
  </page>
  <page>
    <title>Wheat</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>47</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>47</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="811" xml:space="preserve">'''Wheat''' is a cereal [[grass]] of the genus ''Triticum'', grown for its grain. It was domesticated in the Middle East about ten thousand years ago, and now covers more farmland than any other crop. With [[rice]] and maize it is one of the world's staple [[food]]s.

== Farming ==
Wheat suits temperate climates. The seed is sown in autumn or spring, and the ripe, golden ears are cut and threshed by a combine harvester. The dry stems, called ''straw'', are used as bedding for [[cow|cattle]] and [[horse]]s.

== Uses ==
Most of the grain is ground into flour. It contains ''gluten'', a mixture of proteins that makes dough elastic and lets [[bread]] rise. Hard durum wheat is made into pasta, and softer kinds into cakes and biscuits. Some [[beer]] is brewed from wheat as well as barley.

[[Category:Food]]</text>
      <sha1>mm6rrd101xjljxb63zecx87pvro6uod</sha1>
    </revision>
  </page>
  <page>
    <title>Rice</title>
    <ns>0</ns>
    <id>48</id>
    <revision>
      <id>48</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>48</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="871" xml:space="preserve">[[File:Rice terraces.jpg|thumb|Flooded rice terraces on a hillside]]
'''Rice''' is a cereal grain, the seed of the [[grass]] ''Oryza sativa''. It is the staple [[food]] of about half of the world's people, above all in Asia. It was domesticated in the Yangtze valley of China some nine thousand years ago.

== Farming ==
Unlike [[wheat]], rice is usually grown in flooded fields called ''paddies'', where the [[water]] keeps down weeds. Seedlings are often planted out by hand, and the field is drained before the harvest. China and India grow the largest crops.

== As food ==
Milling removes the husk to give brown rice, and then the bran to give white rice, which keeps longer but has fewer [[vitamin]]s. The grain is boiled or steamed and served with [[vegetable]]s, meat or [[fish]]. In Japan it is also fermented into a [[drink]] called ''sake''.

[[Category:Food]]</text>
      <sha1>j2cnkr22mxpjomzih0cufb1vf1guoaw</sha1>
    </revision>
  </page>
  <page>
    <title>Bread</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>49</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>49</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="787" xml:space="preserve">'''Bread''' is a [[food]] made by baking a dough of flour and [[water]]. It is one of the oldest prepared foods and a staple in much of the world. The flour is most often ground from [[wheat]], though rye, barley and maize are also used.

== Baking ==
# Flour, water, salt and yeast are mixed.
# The dough is kneaded until it is smooth and elastic.
# It is left to rise, as the yeast ferments [[sugar]] and gives off gas.
# The loaf is shaped and baked in a hot oven until the crust is brown.

== Kinds ==
''Sourdough'' is raised with wild yeasts and [[bacteria]], which give it a sharp flavour. Flatbreads, such as the chapati and the tortilla, need no yeast. Sliced bread is toasted, spread with [[butter]] or [[honey]], or filled with [[cheese]] to make a sandwich.

[[Category:Food]]</text>
      <sha1>srbu649et0k44nnavt2i00ywmykc4uc</sha1>
    </revision>
  </page>
  <page>
    <title>Cheese</title>
    <ns>0</ns>
    <id>50</id>
    <revision>
      <id>50</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>50</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="831" xml:space="preserve">[[File:Cheese cellar.jpg|thumb|Wheels of cheese ripening in a cellar]]
'''Cheese''' is a solid [[food]] made from the [[milk]] of [[cow]]s, goats, sheep or buffalo. It is rich in protein, fat and calcium, and keeps far longer than fresh milk. People have made it for over seven thousand years.

== Making ==
[[Bacteria]] are added to sour the milk, and an enzyme preparation called ''rennet'' separates it into solid curds and liquid whey. The curds are cut, salted and pressed, then left to ripen for weeks or years.

== Kinds ==
* Fresh: mozzarella, ricotta
* Soft: Brie, Camembert
* Hard: Cheddar, Parmesan
* Blue, veined with mould: Roquefort, Stilton

== Eating ==
Like [[butter]] and other dairy products, cheese is much used in cooking. It is also served on its own with [[bread]], [[fruit]] and [[wine]].

[[Category:Food]]</text>
      <sha1>bcv896lfdmyolkjdcu4rlcbdubfzzts</sha1>
    </revision>
  </page>
  <page>
    <title>Butter</title>
    <ns>0</ns>
    <id>51</id>
    <revision>
      <id>51</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>51</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="797" xml:space="preserve">'''Butter''' is a soft, yellow dairy [[food]] made by churning cream. It is about four-fifths fat, and the rest is mostly [[water]]. Most butter comes from the [[milk]] of [[cow]]s, and owes its colour to carotene in the [[grass]] that they eat.

== Making ==
Churning breaks the membranes around the droplets of fat, so that they stick together. The remaining liquid, ''buttermilk'', is drained off, and salt is often worked in. About twenty litres of milk give one kilogram.

== Uses ==
Butter is spread on [[bread]], melted over [[vegetable]]s, and mixed with flour and [[sugar]] to bake cakes and pastry. In India it is simmered to make ''ghee'', which keeps well in the heat. Like [[cheese]], it is high in saturated fat. Margarine is a substitute made from [[plant]] oils.

[[Category:Food]]</text>
      <sha1>2k2fl3qppd9ypfflsan40bpff7a6ywz</sha1>
    </revision>
  </page>
  <page>
    <title>Ice cream</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>52</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>52</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="865" xml:space="preserve">[[File:Ice cream cone.jpg|thumb|Scoops of vanilla and [[chocolate]] ice cream in a cone]]
'''Ice cream''' is a sweet frozen dessert made from [[milk]], cream and [[sugar]], sometimes with egg yolks. It is flavoured with vanilla, chocolate, [[coffee]], nuts or [[fruit]], and is a popular [[food]] in hot weather.

== Making ==
The mixture is heated to kill [[bacteria]], cooled, and then stirred as it freezes. Stirring keeps the ice crystals small and beats in air, which makes the result smooth and soft. Before electric freezers, the bowl was chilled in a tub of ice and salt.

== Related desserts ==
* ''Gelato'' is a denser Italian style with less fat.
* ''Sorbet'' is made from [[juice]] and sugar, without dairy products.
* A ''sundae'' is ice cream topped with syrup.

Blended with milk, ice cream becomes a cold [[drink]], the milkshake.

[[Category:Food]]</text>
      <sha1>qtyg3ku44ez9pd9s8sqmy1g44zdc1eh</sha1>
    </revision>
  </page>
  <page>
    <title>Chocolate</title>
    <ns>0</ns>
    <id>53</id>
    <revision>
      <id>53</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>53</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="844" xml:space="preserve">'''Chocolate''' is a sweet [[food]] made from the seeds of the cacao [[tree]], ''Theobroma cacao'', which is native to tropical America. The Maya and the Aztecs took it as a bitter [[drink]]. Solid bars appeared in the nineteenth century, and most cocoa is now grown in West Africa.

== Making ==
The beans are fermented, dried and, like those of [[coffee]], roasted. They are then ground into a paste, which is mixed with [[sugar]] and extra cocoa fat.

== Kinds ==
* ''Dark chocolate'' has the most cocoa and a bitter flavour.
* ''Milk chocolate'' contains powdered or condensed [[milk]].
* ''White chocolate'' has the fat of the bean but none of its solids.

Chocolate flavours cakes, [[ice cream]] and other desserts. It contains a little [[caffeine]] and a related stimulant, theobromine, which is poisonous to [[dog]]s.

[[Category:Food]]</text>
      <sha1>kgutrfpoagagpehht7fjdph5d33ox9z</sha1>
    </revision>
  </page>
  <page>
    <title>Sugar</title>
    <ns>0</ns>
    <id>54</id>
    <revision>
      <id>54</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>54</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="866" xml:space="preserve">'''Sugar''' is a sweet carbohydrate that dissolves in [[water]] and is used in [[food]] and [[drink]]. Table sugar is ''sucrose''. Other sugars include ''glucose'', which circulates in the [[blood]], ''fructose'' in [[fruit]] and [[honey]], and ''lactose'' in [[milk]].

== Production ==
Green [[plant]]s make sugar by [[photosynthesis]]. It is extracted from sugar cane, a tropical [[grass]], and from the root of the sugar beet. The juice is boiled until crystals form, leaving a dark syrup called molasses. For centuries the cane plantations of the Americas were worked by enslaved Africans.

== Uses ==
Sugar sweetens [[tea]], [[coffee]], cakes and [[chocolate]], and preserves jam. Yeast ferments it into alcohol.

== Health ==
Eating a great deal of sugar causes tooth decay and contributes to obesity, which raises the risk of [[diabetes]].

[[Category:Food]]</text>
      <sha1>k3w5dizkwdt4egxd7shj5l18ee4ofj6</sha1>
    </revision>
  </page>
  <page>
    <title>Honey</title>
    <ns>0</ns>
    <id>55</id>
    <revision>
      <id>55</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>55</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="810" xml:space="preserve">[[File:Honeycomb.jpg|thumb|A frame of honeycomb lifted from a hive]]
'''Honey''' is a thick, sweet, golden [[food]] that [[bee]]s make from the nectar of [[flower]]s. The bees add enzymes, fan the nectar with their wings to dry it, and seal it in a wax comb as a store for the winter.

== Composition ==
Honey is about four-fifths [[sugar]], chiefly fructose and glucose. It holds so little [[water]] that [[bacteria]] cannot grow in it, and it keeps for years. Its colour and flavour depend on the [[plant]]s visited, such as clover, heather or [[orange]] blossom.

== Uses ==
Beekeepers spin honey out of the comb. It is spread on [[bread]], stirred into [[tea]] and fermented into an alcoholic [[drink]] called ''mead''. It can soothe a cough, but is unsafe for babies under one year old.

[[Category:Food]]</text>
      <sha1>gl4pqwo3ggq2hp31qvilgrpawm7bqob</sha1>
    </revision>
  </page>
  <page>
    <title>Drink</title>
    <ns>0</ns>
    <id>56</id>
    <revision>
      <id>56</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>56</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="881" xml:space="preserve">A '''drink''', or '''beverage''', is a liquid that people swallow to quench thirst, for nourishment or for pleasure. [[Water]] is the most important, and is the main ingredient of nearly all the others.

== Kinds ==

=== Hot drinks ===
[[Tea]] and [[coffee]] are brewed with hot water and contain the stimulant [[caffeine]]. Cocoa is made from [[chocolate]].

=== Cold drinks ===
[[Milk]] and fruit [[juice]] supply nutrients as well as fluid. Soft drinks, such as lemonade and cola, are usually fizzy and sweetened with [[sugar]].

=== Alcoholic drinks ===
[[Beer]], [[wine]] and cider are made by fermenting grain or [[fruit]] with yeast. Distilling them gives stronger spirits, such as whisky and brandy.

== Customs ==
Offering a guest a cup or a glass of something is a sign of welcome in most cultures, and drinks accompany [[food]] at almost every meal.

[[Category:Drinks]]</text>
      <sha1>8nufk5ayz55a512oxnud0j52mzi8d9z</sha1>
    </revision>
  </page>
  <page>
    <title>Coffee</title>
    <ns>0</ns>
    <id>57</id>
    <revision>
      <id>57</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>57</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="864" xml:space="preserve">[[File:Cup of coffee.jpg|thumb|A cup of espresso with roasted coffee beans]]
'''Coffee''' is a dark, bitter [[drink]] brewed from the roasted seeds of tropical shrubs of the genus ''Coffea''. Like [[tea]], it contains [[caffeine]], and many people take a cup in the morning to feel alert.

== Production ==
The [[plant]] comes from Ethiopia, and the drink spread from Yemen in the fifteenth century. Today Brazil and Vietnam grow the largest crops. Each red [[fruit]] usually holds two seeds, called ''beans'', which are dried, roasted and ground.

== Preparation ==
* ''Filter coffee'' is made by pouring hot [[water]] over the grounds.
* ''Espresso'' is brewed quickly under pressure.
* ''Cappuccino'' is espresso with frothed [[milk]].

Coffee is served black or with milk and [[sugar]], and is also used to flavour cakes and [[ice cream]].

[[Category:Drinks]]</text>
      <sha1>gp3ip2uan540onczw0yh1yeq3gq6kwl</sha1>
    </revision>
  </page>
  <page>
    <title>Tea</title>
    <ns>0</ns>
    <id>58</id>
    <revision>
      <id>58</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>58</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="835" xml:space="preserve">'''Tea''' is a [[drink]] made by steeping the dried [[leaf|leaves]] of the shrub ''Camellia sinensis'' in hot [[water]]. After water itself, it is the most widely consumed beverage in the world. A cup usually holds less [[caffeine]] than a cup of [[coffee]].

== Kinds ==
* ''Green tea'' is heated soon after picking and keeps its colour.
* ''Oolong'' is partly oxidised.
* ''Black tea'' is fully oxidised and has a stronger flavour.

Herbal teas are brewed from mint, chamomile and other [[plant]]s.

== History and customs ==
Tea was first drunk in China, and Dutch [[ship]]s brought it to Europe in the seventeenth century. India, Kenya and Sri Lanka also grow large crops. In Britain it is poured from a pot and taken with [[milk]] and sometimes [[sugar]], while in Japan it is the centre of a formal ceremony.

[[Category:Drinks]]</text>
      <sha1>enc59e2h9dd09c30fw69omkq7vi17uc</sha1>
    </revision>
  </page>
  <page>
    <title>Milk</title>
    <ns>0</ns>
    <id>59</id>
    <revision>
      <id>59</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>59</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="798" xml:space="preserve">'''Milk''' is a white liquid that female [[mammal]]s produce to feed their young. It contains [[water]], fat, protein, calcium and a [[sugar]] called ''lactose''. People use the milk of [[cow]]s, goats, sheep and other [[animal]]s as a [[drink]] and as a [[food]].

== Processing ==
Fresh milk sours quickly. Most is ''pasteurised'', or briefly heated to kill harmful [[bacteria]], and then kept cold. If it is left to stand, the cream rises and can be skimmed off.

== Dairy products ==
* [[butter]]
* [[cheese]]
* yogurt
* [[ice cream]]

Milk is also added to [[tea]] and [[coffee]] and poured over breakfast cereal.

== Health ==
Milk helps children to build strong bones. Most of the world's adults digest lactose poorly, and some choose substitutes made from soya or oats.

[[Category:Drinks]]</text>
      <sha1>4ev9vzi25m30aqd2u3nzj148wd1xzl4</sha1>
    </revision>
  </page>
  <page>
    <title>Water</title>
    <ns>0</ns>
    <id>60</id>
    <revision>
      <id>60</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>60</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="832" xml:space="preserve">[[File:Glacier lake.jpg|thumb|Water as ice, liquid and cloud]]
'''Water''' is a clear liquid without taste or smell, on which all known life depends. Each molecule has two atoms of hydrogen and one of oxygen, and its formula is H&lt;sub&gt;2&lt;/sub&gt;O. At sea level it freezes at 0&amp;nbsp;°C and boils at 100&amp;nbsp;°C.

== On Earth ==
Oceans cover about seven-tenths of the [[Earth]]. Heat from the [[Sun]] evaporates water, which forms clouds, falls as rain or snow and returns to the sea in rivers. Only about three per cent is fresh, and most of that is ice.

== Uses ==
Water is the simplest [[drink]], and makes up more than half of the human body. Farms use it to irrigate crops, and homes for cooking and washing. Dirty water spreads cholera and other [[disease]]s, so public supplies are filtered and disinfected.

[[Category:Drinks]]</text>
      <sha1>97a2ugay5clkm6z1ixyrh3mtkz4a60g</sha1>
    </revision>
  </page>
  <page>
    <title>Juice</title>
    <ns>0</ns>
    <id>61</id>
    <revision>
      <id>61</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>61</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="819" xml:space="preserve">'''Juice''' is a [[drink]] made by pressing or squeezing the liquid out of [[fruit]] or [[vegetable]]s. The most popular kind is [[orange]] juice, often served in a glass at breakfast. Others are made from [[apple]]s, [[grape]]s, pineapples, [[tomato]]es and [[carrot]]s.

== Production ==
Fresh juice spoils within days, so most is pasteurised, like [[milk]], and sealed in bottles or cartons. To save on transport, much of the [[water]] may be evaporated to leave a ''concentrate'', which is diluted again before sale. If yeast is allowed to ferment it, grape juice turns into [[wine]] and apple juice into cider.

== Nutrition ==
Juice keeps many of the [[vitamin]]s of the whole fruit but little of the fibre. It can hold as much [[sugar]] as a soft drink, and its acid wears away tooth enamel.

[[Category:Drinks]]</text>
      <sha1>bxyyhcuiffbrzz2kvx9robvrbi1e5me</sha1>
    </revision>
  </page>
  <page>
    <title>Wine</title>
    <ns>0</ns>
    <id>62</id>
    <revision>
      <id>62</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>62</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="850" xml:space="preserve">[[File:Wine barrels.jpg|thumb|Red wine ageing in [[oak]] barrels]]
'''Wine''' is an alcoholic [[drink]] made from the fermented [[juice]] of [[grape]]s. Yeast turns the [[sugar]] of the [[fruit]] into alcohol, which usually makes up 11 to 15 per cent, more than in [[beer]]. Wine was being made in the Caucasus eight thousand years ago.

== Kinds ==
* ''Red wine'' is fermented with the skins of dark grapes.
* ''White wine'' is made from the juice alone.
* ''Sparkling wine'', such as champagne, holds bubbles from a second fermentation.

== Production ==
Italy, France and Spain are the leading producers. The flavour depends on the variety of vine, the soil of the vineyard and the weather of the year. Wine is matured in tanks or barrels, sealed in bottles and commonly served with [[food]]. Heavy drinking damages the liver.

[[Category:Drinks]]</text>
      <sha1>g1fercqqdkda8gvoeyhcqkiw73c9i03</sha1>
    </revision>
  </page>
  <page>
    <title>Beer</title>
    <ns>0</ns>
    <id>63</id>
    <revision>
      <id>63</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>63</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="808" xml:space="preserve">'''Beer''' is an alcoholic [[drink]] brewed from cereal grain, most often barley and sometimes [[wheat]] or [[rice]]. It usually contains 4 to 6 per cent alcohol. Like [[bread]] and [[wine]], it depends on yeast, and it was an everyday beverage in ancient Egypt and Mesopotamia.

== Brewing ==
# The grain is sprouted and dried to make ''malt''.
# The malt is soaked in hot [[water]], which turns its starch into [[sugar]].
# The liquid is boiled with hops, [[flower]]s that give a bitter flavour.
# Yeast is added to ferment it.

== Styles ==
''Ale'' is fermented warm and often tastes fruity, while ''lager'' is fermented cold and is crisp. ''Stout'' is a dark ale whose roasted grain recalls [[coffee]]. Beer is sold in bottles and [[aluminium]] cans, or drawn from a barrel in a pub.

[[Category:Drinks]]</text>
      <sha1>191rv2rh0e3y8r2hs72ri9r5d83y2jx</sha1>
    </revision>
  </page>
  <page>
    <title>Caffeine</title>
    <ns>0</ns>
    <id>64</id>
    <revision>
      <id>64</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>64</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="810" xml:space="preserve">'''Caffeine''' is a bitter stimulant [[drug]] found in the seeds and [[leaf|leaves]] of several [[plant]]s, where it deters [[insect]]s. People take it mainly in [[coffee]], [[tea]], cola and other [[drink]]s, and in smaller amounts in [[chocolate]].

== Effects ==
Caffeine blocks ''adenosine'', a substance that builds up in the brain and causes drowsiness. It makes a person feel more awake, and the body takes about five hours to clear half of a dose. Large amounts can cause anxiety, poor sleep and a racing [[heart]]. Regular users who stop suddenly often get a headache.

== Amounts ==
{| class="wikitable"
! Drink !! Typical caffeine in a serving
|-
| Filter coffee || 95 mg
|-
| Black tea || 45 mg
|-
| Cola || 35 mg
|}
Caffeine is also added to [[aspirin]] in some painkillers.

[[Category:Medicine]]</text>
      <sha1>kt407lqvbqwjnrrbly9cxdoybdy67cq</sha1>
    </revision>
  </page>
  <page>
    <title>Musical instrument</title>
    <ns>0</ns>
    <id>65</id>
    <revision>
      <id>65</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>65</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="891" xml:space="preserve">[[File:Instrument shop.jpg|thumb|[[Violin]]s and [[guitar]]s on the wall of a workshop]]
A '''musical instrument''' is an object made or adapted to produce the sounds of [[music]]. Something in it vibrates, such as a string, a skin or a column of air, and a hollow body often makes the sound louder. The oldest known are bone [[flute]]s about forty thousand years old.

== Families ==

=== Strings ===
The violin and the [[cello]] are played with a bow, while the guitar and the harp are plucked.

=== Wind ===
The player blows into woodwinds, such as the flute and the clarinet, and into brass instruments, such as the [[trumpet]].

=== Percussion ===
[[Drum]]s, cymbals and bells are struck or shaken.

=== Keyboards ===
The [[piano]], the organ and the synthesiser are played from a row of keys. Instruments of all these families may play together in an [[orchestra]].

[[Category:Music]]</text>
      <sha1>nxq08s1579bnf6wop71ifo4pce7rvse</sha1>
    </revision>
  </page>
  <page>
    <title>Music</title>
    <ns>0</ns>
    <id>66</id>
    <revision>
      <id>66</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>66</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="850" xml:space="preserve">'''Music''' is the art of arranging sounds in time. It is made by singing or by playing a [[musical instrument]], and is found in every known culture, where it accompanies dance, worship, work and celebration.

== Elements ==
* ''Melody'' is a succession of notes heard as a tune.
* ''Harmony'' is the sounding of notes together in chords.
* ''Rhythm'' is the pattern of long and short sounds over a beat.
* ''Timbre'' is the tone that tells a [[flute]] from a [[violin]].

== Styles ==
Classical music is written down by a composer and performed by soloists, a choir or an [[orchestra]]. Folk songs are passed on by ear. Jazz musicians improvise on the [[trumpet]], the saxophone and the [[piano]], while rock bands rely on [[guitar]]s and [[drum]]s. Most music is now recorded with [[computer]]s and heard over the [[Internet]].

[[Category:Music]]</text>
      <sha1>3fsfl64n2qe583gx0jootbnx45c1kb1</sha1>
    </revision>
  </page>
  <page>
    <title>Violin</title>
    <ns>0</ns>
    <id>67</id>
    <revision>
      <id>67</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>67</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="900" xml:space="preserve">[[File:Violin and bow.jpg|thumb|A violin with its bow]]
The '''violin''', or '''fiddle''', is a wooden [[musical instrument]] with four strings, held under the chin and played with a bow. It is the smallest and highest member of a family that also includes the viola and the [[cello]].

== Construction ==
The front is carved from spruce and the back from [[maple]]. The strings, tuned to G, D, A and E, pass over a bridge that carries their vibration into the hollow body. The bow is strung with [[horse]] hair.

== Playing ==
The player changes the note by pressing a string against the fingerboard. Plucking instead of bowing is called ''pizzicato''. Violins form the largest section of an [[orchestra]] and are also common in folk [[music]].

== History ==
The violin appeared in northern Italy in the sixteenth century. Those made by Antonio Stradivari are especially prized.

[[Category:Music]]</text>
      <sha1>k5bheonm69cu5mjbsefkn713p71om3d</sha1>
    </revision>
  </page>
  <page>
    <title>Cello</title>
    <ns>0</ns>
    <id>68</id>
    <revision>
      <id>68</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>68</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="791" xml:space="preserve">The '''cello''', in full '''violoncello''', is a large [[musical instrument]] of the [[violin]] family, with four strings and a deep, warm tone. The player sits with it between the knees, resting it on a metal spike, and draws a bow across the strings.

== Construction ==
Like the violin, it has a hollow body of spruce and [[maple]] [[wood]]. The strings are tuned to C, G, D and A, an octave below those of the viola. Once made of gut, they now usually have a core of [[steel]].

== Repertoire ==
Cellos play the bass line in a string quartet, and sit beside the double basses in an [[orchestra]]. The best-known solo [[music]] is the set of six ''Cello Suites'' by Bach. Dvořák and Elgar wrote concertos, and Beethoven composed five sonatas for cello and [[piano]].

[[Category:Music]]</text>
      <sha1>qz33shifh098mkm77entkhd9zk3pxeq</sha1>
    </revision>
  </page>
  <page>
    <title>Piano</title>
    <ns>0</ns>
    <id>69</id>
    <revision>
      <id>69</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>69</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="864" xml:space="preserve">[[File:Grand piano.jpg|thumb|A grand piano on a concert stage]]
The '''piano''' is a [[musical instrument]] with a keyboard, in which felt hammers strike strings. Its full name, ''pianoforte'', comes from the Italian for soft and loud, because the player controls the volume by touch. Bartolomeo Cristofori invented it in about 1700.

== Construction ==
A modern piano has 88 black and white keys. Its [[steel]] strings are stretched over a cast [[iron]] frame, above a soundboard of [[wood]]. A pedal lifts the dampers so that the notes ring on. The strings lie flat in a ''grand'' and stand vertically in an ''upright''.

== Music ==
A pianist can play melody and chords at once. Mozart, Beethoven, Chopin and other composers wrote much [[music]] for the piano, alone, with the [[violin]] or with an [[orchestra]]. It is also central to jazz.

[[Category:Music]]</text>
      <sha1>jmzkn5dxylz1wi4pi01h6dtj8du7frq</sha1>
    </revision>
  </page>
  <page>
    <title>Guitar</title>
    <ns>0</ns>
    <id>70</id>
    <revision>
      <id>70</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>70</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="848" xml:space="preserve">The '''guitar''' is a [[musical instrument]], usually with six strings, that is played by plucking or strumming. It has a body of [[wood]] and a long neck. Unlike that of a [[violin]], the neck carries metal strips called ''frets'', which fix the pitch of each note. The modern form developed in Spain.

== Kinds ==

=== Acoustic ===
A hollow body amplifies the sound. The classical guitar has nylon strings, while the folk guitar has louder ones of [[steel]].

=== Electric ===
Magnetic pickups turn the vibration of the strings into a signal for an amplifier. The bass guitar has four thick strings and plays lower notes.

== Use ==
Being portable and well suited to chords, the guitar often accompanies songs. It is central to flamenco, blues and rock [[music]], in which a band typically has guitars, [[drum]]s and a singer.

[[Category:Music]]</text>
      <sha1>72myqc5bv0tpsag3h6x26n7ofos9yhu</sha1>
    </revision>
  </page>
  <page>
    <title>Flute</title>
    <ns>0</ns>
    <id>71</id>
    <revision>
      <id>71</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>71</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="832" xml:space="preserve">The '''flute''' is a [[musical instrument]] of the woodwind family, in which a stream of breath strikes the edge of a hole and sets the air in a tube vibrating. Unlike the clarinet and the oboe, it has no reed. The player changes the note by opening and closing holes with the fingers.

== The concert flute ==
The Western flute is held sideways and has a range of three octaves. It was once made of [[wood]], but is now usually of [[silver]] or another [[metal]]. Theobald Boehm designed its system of keys in the nineteenth century. In an [[orchestra]] its clear, high tone often carries the melody or imitates the song of a [[bird]].

== Relatives ==
The ''piccolo'' sounds an octave higher. The recorder, the panpipes and the Japanese bamboo ''shakuhachi'' are other flutes, used in early and folk [[music]].

[[Category:Music]]</text>
      <sha1>9ay01k531hd69fc77h64bkfe4i6xmxg</sha1>
    </revision>
  </page>
  <page>
    <title>Trumpet</title>
    <ns>0</ns>
    <id>72</id>
    <revision>
      <id>72</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>72</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="850" xml:space="preserve">[[File:Trumpet player.jpg|thumb|A jazz musician playing a muted trumpet]]
The '''trumpet''' is a [[musical instrument]] of the brass family, with a bright, powerful tone. It is a folded tube that ends in a flared bell, and is made of brass, an alloy of [[copper]] and zinc. Its lower relatives include the horn, the trombone and the tuba.

== Playing ==
The player buzzes the lips into a cup-shaped mouthpiece. Three valves, which came into use in the nineteenth century, add lengths of tubing so that every note of the scale can be sounded. A ''mute'' placed in the bell changes the tone.

== History ==
Ancient trumpets gave signals in war and ceremony, often together with [[drum]]s. The instrument later joined the [[orchestra]] and the marching band. Louis Armstrong and Miles Davis made it a leading voice in jazz [[music]].

[[Category:Music]]</text>
      <sha1>5i3ntlbn603ln3zkshqtg6c768gqrzf</sha1>
    </revision>
  </page>
  <page>
    <title>Drum</title>
    <ns>0</ns>
    <id>73</id>
    <revision>
      <id>73</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>73</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="830" xml:space="preserve">A '''drum''' is a [[musical instrument]] of the percussion family, made of a skin stretched over a hollow shell and struck with the hands or with sticks. The shell is of [[wood]], clay or [[metal]], and the skin, called the ''head'', is of hide or plastic. Drums are found all over the world.

== Kinds ==
* The ''snare drum'' has wires that rattle against its lower head.
* The ''bass drum'' gives a deep thud.
* ''Timpani'' are [[copper]] bowls tuned to definite notes and played in an [[orchestra]].
* The Indian ''tabla'' and the West African ''djembe'' are played by hand.

== Use ==
Drums keep the rhythm for dancing and marching, and have been used to send messages. In jazz and rock [[music]], one drummer plays a kit of drums and cymbals, setting the beat for the [[guitar]]s and the rest of the band.

[[Category:Music]]</text>
      <sha1>01tyuimolk0uhft4kpz8aihnaoc5rg1</sha1>
    </revision>
  </page>
  <page>
    <title>Orchestra</title>
    <ns>0</ns>
    <id>74</id>
    <revision>
      <id>74</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>74</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="918" xml:space="preserve">[[File:Symphony orchestra.jpg|thumb|A conductor rehearsing an orchestra in a concert hall]]
An '''orchestra''' is a large group of musicians who play together on [[musical instrument]]s of several families. A full symphony orchestra has up to about a hundred players. A ''conductor'' sets the tempo and shapes the performance from the score.

== Sections ==
* Strings: [[violin]]s, violas, [[cello]]s and double basses
* Woodwind: [[flute]]s, oboes, clarinets and bassoons
* Brass: horns, [[trumpet]]s, trombones and tuba
* Percussion: timpani, other [[drum]]s and cymbals

A harp or a [[piano]] is sometimes added.

== Repertoire ==
The orchestra took shape in Europe in the seventeenth and eighteenth centuries, and grew larger in the nineteenth. It performs symphonies and concertos by composers such as Haydn, Beethoven and Mahler, accompanies opera and ballet, and records [[music]] for films.

[[Category:Music]]</text>
      <sha1>fpz2py4jsvibm3rrzyglfzcepk5w7pi</sha1>
    </revision>
  </page>
  <page>
    <title>Vehicle</title>
    <ns>0</ns>
    <id>75</id>
    <revision>
      <id>75</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>75</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="851" xml:space="preserve">A '''vehicle''' is a machine that carries people or goods from place to place. The earliest were boats and sledges. Carts with wheels, pulled by oxen and later by [[horse]]s, appeared more than five thousand years ago. Most modern vehicles are driven by an [[engine]] or an electric motor.

== Kinds ==

=== On land ===
Road vehicles include the [[bicycle]], the motorcycle, the [[car]], the [[bus]] and the [[truck]]. [[Train]]s and trams run on rails.

=== On water ===
Boats and [[ship]]s are moved by oars, sails or propellers.

=== In the air and in space ===
[[Airplane]]s, helicopters and other aircraft fly through the air, while a [[rocket]] can travel beyond it.

== Effects ==
Fast, cheap transport has transformed trade and the shape of cities. It also brings accidents, noise and pollution from the burning of fuel.

[[Category:Vehicles]]</text>
      <sha1>ooehkvspvrpxd7hy7cgovgjv47jt1ve</sha1>
    </revision>
  </page>
  <page>
    <title>Car</title>
    <ns>0</ns>
    <id>76</id>
    <revision>
      <id>76</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>76</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="892" xml:space="preserve">[[File:Early motor car.jpg|thumb|A Ford Model T on a country road]]
A '''car''', or '''automobile''', is a road [[vehicle]] with four wheels that carries a driver and a few passengers. Most cars have an [[engine]] that burns petrol or diesel, but a growing number use an electric motor and a battery.

== History ==
Carl Benz patented a motor car in 1886. From 1913 Henry Ford built the ''Model T'' on a moving assembly line, which made it cheap enough for ordinary families. Within a few decades the car had replaced the [[horse]] and carriage.

== Design ==
The body is usually pressed from [[steel]] or [[aluminium]]. The driver steers with a wheel and controls the speed with accelerator and brake pedals. Seat belts and airbags give protection in a crash.

== Traffic ==
Cars crowd city streets, so many towns encourage travel by [[bus]], [[train]] or [[bicycle]].

[[Category:Vehicles]]</text>
      <sha1>q120844chp6yg90ko7jk5ms8ea54w4j</sha1>
    </revision>
  </page>
  <page>
    <title>Bicycle</title>
    <ns>0</ns>
    <id>77</id>
    <revision>
      <id>77</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>77</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="814" xml:space="preserve">A '''bicycle''', or '''bike''', is a [[vehicle]] with two wheels, one behind the other, that the rider drives by pushing pedals. It needs no fuel, and takes less energy over a given distance than walking.

== Parts ==
The frame is made of [[steel]], [[aluminium]] or carbon fibre. The cyclist sits on a saddle and steers with handlebars. A chain carries power to the rear wheel, gears make hills easier to climb, and air-filled tyres soften the ride.

== History ==
Karl Drais built a two-wheeled running machine in 1817. The ''safety bicycle'' of 1885, with a chain and wheels of similar size, set the modern pattern.

== Use ==
Bicycles are a cheap means of transport, and in some Dutch and Danish cities they outnumber [[car]]s on the road. The most famous race is the ''Tour de France''.

[[Category:Vehicles]]</text>
      <sha1>eta454u1r9fg5ur3jx1g4glbposvhre</sha1>
    </revision>
  </page>
  <page>
    <title>Bus</title>
    <ns>0</ns>
    <id>78</id>
    <revision>
      <id>78</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>78</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="868" xml:space="preserve">[[File:Double-decker.jpg|thumb|A double-decker bus at a stop in London]]
A '''bus''' is a large road [[vehicle]] built to carry many passengers. Most buses follow a fixed route and timetable, picking people up at stops in return for a fare. The name is short for ''omnibus'', Latin for "for all".

== History ==
The first regular services, in the 1820s, were pulled by [[horse]]s. Motor buses replaced them early in the twentieth century. Most have a diesel [[engine]], though many cities are changing to electric ones.

== Kinds ==
* The ''double-decker'' has two floors.
* The ''articulated bus'' bends in the middle.
* The ''coach'' makes long journeys between towns.

== Public transport ==
A full bus takes far less road space for each traveller than a [[car]]. Unlike a tram or a [[train]] it needs no track, so routes are cheap to change.

[[Category:Vehicles]]</text>
      <sha1>nic80rl14fsz1u1gh5oeslif4vze9q5</sha1>
    </revision>
  </page>
  <page>
    <title>Truck</title>
    <ns>0</ns>
    <id>79</id>
    <revision>
      <id>79</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>79</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="783" xml:space="preserve">A '''truck''', called a '''lorry''' in Britain, is a motor [[vehicle]] built to carry goods by road. It is larger and heavier than a [[car]], with a cab for the driver in front and space for cargo behind. Most have a diesel [[engine]], a strong [[steel]] frame and air brakes like those of a [[bus]].

== Kinds ==
* A ''pickup'' is a light truck with an open back.
* A ''tanker'' carries fuel, [[milk]] and other liquids.
* A ''dump truck'' tips out sand or rock.
* An ''articulated truck'' pulls a separate trailer and may weigh forty tonnes.

== Freight ==
Trucks deliver most of the [[food]] and other goods sold in shops, and haul containers to and from [[ship]]s and [[train]]s. Drivers need a special licence, and the law limits their hours at the wheel.

[[Category:Vehicles]]</text>
      <sha1>oha4n6gyy5rt6bc1ujdsk5dsup0981v</sha1>
    </revision>
  </page>
  <page>
    <title>Train</title>
    <ns>0</ns>
    <id>80</id>
    <revision>
      <id>80</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>80</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="931" xml:space="preserve">[[File:Steam locomotive.jpg|thumb|A steam locomotive leaving a station]]
A '''train''' is a line of connected [[vehicle]]s that runs on a railway, carrying passengers or freight between stations. It is pulled by a ''locomotive'' or driven by motors under the carriages. Because [[steel]] wheels roll easily on steel rails, a train uses less fuel for each tonne than a [[truck]].

== History ==
Richard Trevithick ran a locomotive with a steam [[engine]] in 1804, and the line from Liverpool to Manchester opened in 1830. Railways soon crossed whole continents. Diesel and electric power replaced steam in the twentieth century.

== Kinds ==
Freight trains haul coal, grain and containers. Underground trains and [[bus]]es provide public transport in large cities. High-speed trains, such as the Japanese ''Shinkansen'', reach {{convert|300|km/h}} and compete with the [[airplane]] on journeys between cities.

[[Category:Vehicles]]</text>
      <sha1>lj9s2a65bc1mpcc8pbywcq2gq9zm43z</sha1>
    </revision>
  </page>
  <page>
    <title>Ship</title>
    <ns>0</ns>
    <id>81</id>
    <revision>
      <id>81</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>81</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="831" xml:space="preserve">A '''ship''' is a large [[vehicle]] that travels on [[water]], carrying cargo or passengers across the sea. Smaller vessels are called boats. A ship floats because its hull displaces its own weight of water. It is steered with a rudder and run by a crew under a captain.

== History ==
For thousands of years ships were built of [[wood]] and moved by oars or sails, and sailors found their way by the [[Sun]] and the [[star]]s. In the nineteenth century hulls of [[iron]] and then [[steel]] came into use, with steam [[engine]]s to turn a propeller.

== Kinds ==
* Container ships and tankers carry most of the world's trade from port to port.
* Ferries take people, [[car]]s and [[truck]]s over short crossings.
* Trawlers catch [[fish]].
* Warships, such as frigates and aircraft carriers, serve in navies.

[[Category:Vehicles]]</text>
      <sha1>tgzcexjeydf419p316alr6v9b4qphh9</sha1>
    </revision>
  </page>
  <page>
    <title>Airplane</title>
    <ns>0</ns>
    <id>82</id>
    <revision>
      <id>82</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>82</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="910" xml:space="preserve">[[File:Airliner.jpg|thumb|A jet airliner taking off from a runway]]
An '''airplane''', or '''aeroplane''', is a flying [[vehicle]] with fixed wings, driven forward by a propeller or a jet [[engine]]. Air flowing around the wings produces ''lift'', as it does for a gliding [[bird]]. Helicopters and balloons are other kinds of aircraft.

== History ==
Wilbur and Orville Wright, who ran a [[bicycle]] shop, made the first controlled, powered flight in 1903. Early airplanes were built of [[wood]] and cloth, and later ones of [[aluminium]]. Jet airliners entered service in the 1950s and soon replaced the [[ship]] for passengers crossing the oceans.

== Flight ==
The pilot steers by moving hinged surfaces on the wings and tail. An airliner cruises at about {{convert|900|km/h}}, some eleven kilometres above the ground, and burns a great deal of fuel between one airport and the next.

[[Category:Vehicles]]</text>
      <sha1>813icrpjdt7rme575ghkvpddj477zkq</sha1>
    </revision>
  </page>
  <page>
    <title>Rocket</title>
    <ns>0</ns>
    <id>83</id>
    <revision>
      <id>83</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>83</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="802" xml:space="preserve">A '''rocket''' is a [[vehicle]] or missile that is pushed forward by hot gas rushing out of its [[engine]]. Unlike an [[airplane]], it carries its own oxidiser as well as fuel, so it works in the vacuum of space.

== History ==
Gunpowder rockets were used in China by the thirteenth century. Robert Goddard launched the first with liquid fuel in 1926. In 1957 a Soviet rocket put the satellite ''Sputnik 1'' into orbit around the [[Earth]], and in 1969 the ''Saturn V'' sent astronauts to land on the [[Moon]].

== Launch ==
To stay in a low orbit, a spacecraft must reach nearly eight kilometres a second. Most rockets are therefore built in stages, which drop away as their tanks empty. They launch satellites, space [[telescope]]s and probes to [[Mars]] and other [[planet]]s.

[[Category:Vehicles]]</text>
      <sha1>96a24cs0dwjkxqz22upisxfupu4p5qc</sha1>
    </revision>
  </page>
  <page>
    <title>Engine</title>
    <ns>0</ns>
    <id>84</id>
    <revision>
      <id>84</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>84</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="873" xml:space="preserve">An '''engine''' is a machine that turns energy, usually the heat of burning fuel, into motion. Engines drive pumps, generators and most [[vehicle]]s. One that runs on electricity is generally called a '''motor'''.

== Kinds ==

=== Steam ===
Coal or [[wood]] boils [[water]], and the steam pushes a piston. Improved by James Watt, the steam engine powered early factories, [[train]]s and [[ship]]s.

=== Internal combustion ===
Petrol or diesel burns inside the cylinders of a [[car]], [[bus]] or [[truck]]. Most work in four strokes: intake, compression, power and exhaust.

=== Jet ===
A turbine engine draws in air and expels hot gas to push an [[airplane]] forward.

== Power ==
Output is measured in kilowatts or in ''horsepower'', a unit that Watt devised to compare his machines with [[horse]]s. Much of the energy in the fuel is lost as heat.

[[Category:Vehicles]]</text>
      <sha1>lvfrgwoqw5ebm844l8m2zenx87ozfc6</sha1>
    </revision>
  </page>
  <page>
    <title>Astronomy</title>
    <ns>0</ns>
    <id>85</id>
    <revision>
      <id>85</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>85</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="977" xml:space="preserve">'''Astronomy''' is the science of objects beyond the [[Earth]], including the [[Moon]], the [[planet]]s, the [[star]]s and the [[galaxy|galaxies]]. It is among the oldest sciences: early peoples watched the night sky to keep calendars and to guide their [[ship]]s.

== History ==
Greek astronomers placed the Earth at the centre of the universe. In 1543 Copernicus argued that it circles the [[Sun]].&lt;ref&gt;Nicolaus Copernicus, ''De revolutionibus orbium coelestium'', 1543.&lt;/ref&gt; Kepler found that the orbits are ellipses, Galileo turned a [[telescope]] on the sky, and Newton explained the motions by gravity. In the 1920s Edwin Hubble showed that distant galaxies are moving away from us.

== Methods ==
Astronomers split light into a ''spectrum'' to learn what an object is made of and how it moves. They also observe radio waves and X-rays, send probes through the [[Solar System]], and test theories with [[computer]]s.

== References ==
{{Reflist}}

[[Category:Astronomy]]</text>
      <sha1>ald6mbxkg0uoahfkot4wak0zgpcs1mu</sha1>
    </revision>
  </page>
  <page>
    <title>Planet</title>
    <ns>0</ns>
    <id>86</id>
    <revision>
      <id>86</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>86</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="944" xml:space="preserve">[[File:Planets to scale.jpg|thumb|The eight planets, with their sizes to scale]]
A '''planet''' is a large, round body that orbits a [[star]] and has cleared its path of smaller objects. Planets shine by reflected light. The word comes from the Greek for ''wanderer'', because they move against the fixed stars of the night sky.

== In the Solar System ==
Eight planets circle the [[Sun]].

=== Rocky planets ===
[[Mercury (planet)|Mercury]], Venus, [[Earth]] and [[Mars]] are small and dense, with solid surfaces and cores of [[iron]].

=== Giant planets ===
[[Jupiter]] and Saturn consist mostly of hydrogen and helium, while Uranus and Neptune are rich in [[water]], ammonia and methane. All four have rings and many moons. Pluto was reclassified as a dwarf planet in 2006.

== Around other stars ==
Since the 1990s, astronomers using [[telescope]]s have found thousands of ''exoplanets'' beyond the [[Solar System]].

[[Category:Astronomy]]</text>
      <sha1>r0vs7txl22naz2kgxw33syg3i7k0llc</sha1>
    </revision>
  </page>
  <page>
    <title>Star</title>
    <ns>0</ns>
    <id>87</id>
    <revision>
      <id>87</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>87</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="837" xml:space="preserve">A '''star''' is a huge ball of hot gas, held together by gravity, that shines because hydrogen fuses into helium in its core. The nearest to the [[Earth]] is the [[Sun]]. The others are so distant that they appear as points of light in the night sky, where people have grouped them into constellations.

== Life cycle ==
Stars form in collapsing clouds of gas and dust, often with [[planet]]s around them. When its fuel runs low, a star like the Sun swells into a ''red giant'' and ends as a ''white dwarf''. A much heavier one explodes as a ''supernova'', scattering [[iron]] and other elements into space and leaving a neutron star or a black hole.

== Observation ==
Blue stars are the hottest and red ones the coolest. A few thousand are visible without a [[telescope]], out of the billions in our [[galaxy]].

[[Category:Astronomy]]</text>
      <sha1>a5dsz7tbct6czc1kkgvpxej15cpjt23</sha1>
    </revision>
  </page>
  <page>
    <title>Sun</title>
    <ns>0</ns>
    <id>88</id>
    <revision>
      <id>88</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>88</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="856" xml:space="preserve">[[File:Sunspots.jpg|thumb|The Sun, with a group of sunspots]]
The '''Sun''' is the [[star]] at the centre of the [[Solar System]]. It is a ball of hydrogen and helium about 109 times as wide as the [[Earth]], and its gravity holds the [[planet]]s in their orbits. It formed 4.6 billion years ago.

== Structure ==
Nuclear fusion heats the core to fifteen million degrees. The visible surface is at about 5,500&amp;nbsp;°C, and is marked by cooler ''sunspots'' that come and go in an eleven-year cycle. The faint outer atmosphere, the ''corona'', can be seen when the [[Moon]] covers the disc in an eclipse.

== Effect on Earth ==
Sunlight takes just over eight minutes to reach us. It drives the weather and gives [[plant]]s the energy for [[photosynthesis]]. Looking at the Sun, above all through a [[telescope]], can cause blindness.

[[Category:Astronomy]]</text>
      <sha1>55k3hgmgvikhfifiwkcsqgw5egajd35</sha1>
    </revision>
  </page>
  <page>
    <title>Earth</title>
    <ns>0</ns>
    <id>89</id>
    <revision>
      <id>89</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>89</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="818" xml:space="preserve">'''Earth''' is the third [[planet]] from the [[Sun]] and the only place known to support life. It is about {{convert|12700|km}} across and formed some 4.5 billion years ago. It has one natural satellite, the [[Moon]].

== Motion ==
The Earth spins on its axis once a day and completes an orbit once a year. The axis is tilted by about 23 degrees, which causes the seasons.

== Structure ==
A core of [[iron]] and nickel produces a magnetic field. Around it lie a mantle of hot rock and a thin crust, broken into plates whose movement raises mountains and causes earthquakes.

== Surface and air ==
Oceans of liquid [[water]] cover most of the surface. The atmosphere is mainly nitrogen and oxygen. Unlike the thin air of [[Mars]], it keeps the planet warm enough for [[plant]]s and [[animal]]s.

[[Category:Astronomy]]</text>
      <sha1>euuw7hkcb19oce18avmrquwq8wbndjj</sha1>
    </revision>
  </page>
  <page>
    <title>Moon</title>
    <ns>0</ns>
    <id>90</id>
    <revision>
      <id>90</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>90</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="845" xml:space="preserve">[[File:Full moon.jpg|thumb|The full Moon seen through a small [[telescope]]]]
The '''Moon''' is the natural satellite of the [[Earth]], a ball of rock about a quarter as wide as the [[planet]]. It orbits at a distance of {{convert|384000|km}} and always turns the same face towards us. It has almost no atmosphere, and its surface is covered with craters and dark plains of old lava.

== Phases and tides ==
The Moon shines by reflecting light from the [[Sun]]. As it circles the Earth it passes from new to full and back in 29.5 days, the origin of the month. Its gravity is the main cause of the ocean tides. A ''lunar eclipse'' occurs when it enters the Earth's shadow.

== Exploration ==
In 1969 a [[rocket]] launched ''Apollo 11'', whose astronauts Neil Armstrong and Buzz Aldrin were the first people to walk there.

[[Category:Astronomy]]</text>
      <sha1>py88cnqshqyk7wga5ql2yk2cifni3ri</sha1>
    </revision>
  </page>
  <page>
    <title>Mars</title>
    <ns>0</ns>
    <id>91</id>
    <revision>
      <id>91</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>91</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="799" xml:space="preserve">'''Mars''' is the fourth [[planet]] from the [[Sun]], a cold desert world about half as wide as the [[Earth]]. It is called the '''Red Planet''' because its dust is rich in [[iron]] oxide, and is named after the Roman god of war. It has two small moons, Phobos and Deimos.

== Surface ==
Mars has polar caps of ice, a vast canyon and ''Olympus Mons'', the tallest volcano in the [[Solar System]]. Its thin atmosphere is mostly carbon dioxide. Dry river beds show that liquid [[water]] once flowed there.

== Exploration ==
An orbit of Mars takes 687 days, and a [[rocket]] can be launched towards it about every two years. Spacecraft have mapped the surface, and robot [[vehicle]]s such as ''Curiosity'' and ''Perseverance'' have examined its rocks for signs of ancient life.

[[Category:Astronomy]]</text>
      <sha1>knqrdemai3hef94lhrve5wwxwr6f7le</sha1>
    </revision>
  </page>
  <page>
    <title>Jupiter</title>
    <ns>0</ns>
    <id>92</id>
    <revision>
      <id>92</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>92</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="916" xml:space="preserve">[[File:Jupiter.jpg|thumb|The cloud bands of Jupiter and the Great Red Spot]]
'''Jupiter''' is the fifth [[planet]] from the [[Sun]] and the largest in the [[Solar System]], with more than twice the mass of all the others together. Like Saturn it is a ''gas giant'', made mostly of hydrogen and helium, with no solid surface. It orbits beyond [[Mars]] and the asteroid belt, once in twelve years.

== Atmosphere ==
Jupiter spins in under ten hours, and its winds draw the clouds into coloured bands. The Great Red Spot is a storm as wide as the [[Earth]].

== Moons ==
Galileo saw the four largest moons through his [[telescope]] in 1610.&lt;ref&gt;Galileo Galilei, ''Sidereus Nuncius'', 1610.&lt;/ref&gt;
* Io has active volcanoes.
* Europa hides an ocean of [[water]] under its ice.
* Ganymede is wider than [[Mercury (planet)|Mercury]].
* Callisto is covered with craters.

== References ==
{{Reflist}}

[[Category:Astronomy]]</text>
      <sha1>aj0s4k71la9v5ybj2tnfs3mz74ykd7m</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury (planet)</title>
    <ns>0</ns>
    <id>93</id>
    <revision>
      <id>93</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>93</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="816" xml:space="preserve">'''Mercury''' is the smallest [[planet]] in the [[Solar System]] and the closest to the [[Sun]]. It completes an orbit in 88 days, and is named after the swift messenger of the Roman gods. From the [[Earth]] it can be seen low in the sky, just after sunset or before dawn.

== Surface ==
Mercury is a rocky world covered with craters, much like the [[Moon]]. With almost no atmosphere to hold the heat, the ground reaches 430&amp;nbsp;°C by day and falls to −180&amp;nbsp;°C at night. Ice survives in shadowed craters at the poles. The planet has a very large core of [[iron]] and, like Venus, no moons.

== Exploration ==
The spacecraft ''Mariner 10'' flew past in 1974, and ''MESSENGER'' entered orbit in 2011. A slow shift in Mercury's orbit gave early support to Einstein's theory of gravity.

[[Category:Astronomy]]</text>
      <sha1>fpb46bkgsvsuefrhv9mow0klh3wa9bn</sha1>
    </revision>
  </page>
  <page>
    <title>Solar System</title>
    <ns>0</ns>
    <id>94</id>
    <revision>
      <id>94</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>94</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="890" xml:space="preserve">The '''Solar System''' consists of the [[Sun]] and everything that orbits it: eight [[planet]]s, their moons, dwarf planets, asteroids and comets. It formed from a collapsing cloud of gas and dust about 4.6 billion years ago, and lies in a spiral arm of the Milky Way [[galaxy]].

== Planets ==
{| class="wikitable"
|+ Distance from the Sun, where that of the Earth is 1
! Planet !! Distance
|-
| [[Mercury (planet)|Mercury]] || 0.39
|-
| Venus || 0.72
|-
| [[Earth]] || 1
|-
| [[Mars]] || 1.5
|-
| [[Jupiter]] || 5.2
|-
| Saturn || 9.6
|-
| Uranus || 19
|-
| Neptune || 30
|}

== Smaller bodies ==
Most ''asteroids'' are lumps of rock or [[metal]] that circle between Mars and Jupiter. ''Comets'' are icy, and grow a glowing tail as they near the Sun. Pluto belongs to a belt of frozen bodies beyond Neptune. The next nearest [[star]] is over four light years away.

[[Category:Astronomy]]</text>
      <sha1>hwdxapvxowf9nd7oe5crt3irp67sw6d</sha1>
    </revision>
  </page>
  <page>
    <title>Galaxy</title>
    <ns>0</ns>
    <id>95</id>
    <revision>
      <id>95</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>95</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="894" xml:space="preserve">[[File:Andromeda.jpg|thumb|The Andromeda Galaxy, the nearest large spiral]]
A '''galaxy''' is a vast system of [[star]]s, gas, dust and dark matter, held together by gravity. The [[Sun]] belongs to the ''Milky Way'', which holds at least a hundred billion stars and is about a hundred thousand light years across. From the [[Earth]] it appears as a pale band in the night sky.

== Shapes ==
* ''Spiral'' galaxies are rotating discs, with arms where new stars form.
* ''Elliptical'' galaxies are rounded and contain mostly old stars.
* ''Irregular'' galaxies have no clear form.

Most large galaxies have a massive black hole at the centre.

== In the universe ==
Galaxies gather in clusters and sometimes collide. Large [[telescope]]s show that the more distant they are, the faster they recede, which is central evidence in [[astronomy]] that the universe is expanding.

[[Category:Astronomy]]</text>
      <sha1>161v3d1h25q7xxniy7o66nae35denqc</sha1>
    </revision>
  </page>
  <page>
    <title>Telescope</title>
    <ns>0</ns>
    <id>96</id>
    <revision>
      <id>96</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>96</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="869" xml:space="preserve">A '''telescope''' is an optical instrument that gathers light to make distant objects look brighter and nearer. It is the chief tool of [[astronomy]]. The first were made in the Netherlands in 1608, and Galileo soon used one to see mountains on the [[Moon]] and the satellites of [[Jupiter]].

== Kinds ==
* A ''refractor'' focuses light with a glass lens.
* A ''reflector'', first built by Isaac Newton, uses a curved mirror, now usually coated with [[aluminium]].
* A ''radio telescope'' collects radio waves with a large dish.

The wider the lens or mirror, the fainter the [[star]]s it can show.

== Observatories ==
The atmosphere of the [[Earth]] blurs the image, so large telescopes stand on high, dry mountains. Others, such as the ''Hubble Space Telescope'', work in space, where they observe [[planet]]s and remote [[galaxy|galaxies]].

[[Category:Astronomy]]</text>
      <sha1>5uiijrw6vnsx9pww4mgo59tt6lswu9l</sha1>
    </revision>
  </page>
  <page>
    <title>Medicine</title>
    <ns>0</ns>
    <id>97</id>
    <revision>
      <id>97</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>97</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="903" xml:space="preserve">'''Medicine''' is the science and practice of preventing, diagnosing and treating [[disease]] and injury. It is carried out by doctors, nurses and other health workers in clinics and hospitals. The word also means a [[drug]] given to a patient.

== Practice ==
A doctor asks about symptoms, examines the patient and may order [[blood]] tests or scans before reaching a ''diagnosis''. Treatment may consist of drugs, surgery, or changes in diet and exercise. Specialities include:
* cardiology, for the [[heart]]
* endocrinology, for [[hormone]] disorders such as [[diabetes]]
* paediatrics, for children

== History ==
Hippocrates taught in ancient Greece that illness has natural causes. In the nineteenth century Pasteur and Koch showed that [[bacteria]] cause infections. Clean [[water]], [[vaccine]]s and [[antibiotic]]s have since helped to double the average length of life.

[[Category:Medicine]]</text>
      <sha1>tlei0oyi4s1tmlo3kndte3xwawduwb4</sha1>
    </revision>
  </page>
  <page>
    <title>Disease</title>
    <ns>0</ns>
    <id>98</id>
    <revision>
      <id>98</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>98</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="916" xml:space="preserve">A '''disease''', or '''illness''', is a condition that keeps the body or mind from working normally. It shows itself through ''symptoms'' such as pain, fever or tiredness. [[Animal]]s and [[plant]]s suffer from diseases as well as people.

== Kinds ==

=== Infectious ===
Infections are caused by germs that pass from one host to another. [[Virus]]es cause [[influenza]] and measles, [[bacteria]] cause tuberculosis and cholera, and a parasite causes [[malaria]]. A large outbreak is an ''epidemic''.

=== Non-infectious ===
Chronic diseases such as cancer, [[diabetes]] and [[heart]] disease arise from a mixture of genes, age and way of life. Others result from a lack of [[vitamin]]s in [[food]].

== Prevention and treatment ==
The immune system fights off most infections. [[Medicine]] helps with [[vaccine]]s, [[drug]]s and surgery, while good hygiene keeps many diseases from spreading.

[[Category:Medicine]]</text>
      <sha1>4grz1x1zy5sxsl4hr35d538m6lxoqq5</sha1>
    </revision>
  </page>
  <page>
    <title>Diabetes</title>
    <ns>0</ns>
    <id>99</id>
    <revision>
      <id>99</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>99</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="905" xml:space="preserve">[[File:Glucose meter.jpg|thumb|A meter that measures glucose in a drop of [[blood]]]]
'''Diabetes''', in full '''diabetes mellitus''', is a chronic [[disease]] in which there is too much [[sugar]] in the blood. It occurs when the [[pancreas]] makes too little of the [[hormone]] [[insulin]], or when the body stops responding to it. Symptoms include thirst, frequent urination and tiredness.

== Types ==

=== Type 1 ===
The immune system destroys the cells that make insulin. It often begins in childhood, and patients need insulin by injection or pump for life.

=== Type 2 ===
About nine cases in ten are of this type, which is linked to age, obesity and inheritance. It is treated with diet, exercise and [[drug]]s such as ''metformin''.

== Complications ==
Over many years, high glucose damages the eyes, kidneys, nerves and [[heart]]. Careful control greatly lowers the risk.

[[Category:Medicine]]</text>
      <sha1>som6mzj2xb68banygi481i6pto6fp52</sha1>
    </revision>
  </page>
  <page>
    <title>Insulin</title>
    <ns>0</ns>
    <id>100</id>
    <revision>
      <id>100</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>100</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="819" xml:space="preserve">'''Insulin''' is a [[hormone]] that lowers the level of glucose, a [[sugar]], in the [[blood]]. It is a small protein made by the beta cells of the [[pancreas]]. Released after a meal, it tells muscle and fat cells to take up glucose and the liver to store it. A lack of insulin, or resistance to it, causes [[diabetes]].

== Discovery ==
Frederick Banting and Charles Best, working with John Macleod and James Collip in Toronto, extracted insulin in 1921. The first patient was treated in January 1922.

== As a drug ==
Insulin was long obtained from [[cow|cattle]] and pigs, but is now made by genetically modified [[bacteria]] or yeast. The [[drug]] is given by injection or pump, because the stomach would digest it. Too large a dose causes ''hypoglycaemia'', a dangerous fall in blood sugar.

[[Category:Medicine]]</text>
      <sha1>j5omtcj9kh24kalw07bouhfm58pln12</sha1>
    </revision>
  </page>
  <page>
    <title>Hormone</title>
    <ns>0</ns>
    <id>101</id>
    <revision>
      <id>101</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>101</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="857" xml:space="preserve">A '''hormone''' is a chemical messenger that is made in one part of the body and carried in the [[blood]] to act on cells elsewhere. Hormones control growth, sleep, reproduction and the use of [[food]]. They are released by glands that together form the ''endocrine system''. [[Plant]]s have hormones too.

== Examples ==
* [[Insulin]], from the [[pancreas]], lowers blood [[sugar]].
* [[Adrenaline]], from the adrenal glands, prepares the body for action.
* Thyroxine, from the thyroid, sets the rate of metabolism.
* Oestrogen and testosterone govern sexual development.

== Action ==
A hormone affects only those cells that have a matching ''receptor''. Its level is usually kept steady by feedback. Too much or too little causes [[disease]]s such as [[diabetes]], and several hormones are given as [[drug]]s to make up a shortage.

[[Category:Medicine]]</text>
      <sha1>p2qnjxof4pbk6tlakdbzzj4ziww3psf</sha1>
    </revision>
  </page>
  <page>
    <title>Adrenaline</title>
    <ns>0</ns>
    <id>102</id>
    <revision>
      <id>102</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>102</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="856" xml:space="preserve">'''Adrenaline''', also called '''epinephrine''', is a [[hormone]] that prepares the body for sudden effort. The adrenal glands, which sit on top of the kidneys, release it into the [[blood]] in moments of fear, anger or excitement. The result is known as the ''fight-or-flight response''.

== Effects ==
Within seconds, adrenaline:
* makes the [[heart]] beat faster and harder
* widens the airways of the lungs
* sends more blood to the muscles
* makes the liver release glucose, opposing the action of [[insulin]]

== In medicine ==
As a [[drug]], adrenaline is given by injection to treat cardiac arrest and severe allergic reactions. Patients who are allergic to nuts or to [[bee]] stings often carry a dose with them. Dentists add it to local anaesthetics, because it narrows the blood vessels and makes the numbness last longer.

[[Category:Medicine]]</text>
      <sha1>3tulwkqv31tleg5bcouqe9vwxswio4u</sha1>
    </revision>
  </page>
  <page>
    <title>Pancreas</title>
    <ns>0</ns>
    <id>103</id>
    <revision>
      <id>103</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>103</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="903" xml:space="preserve">[[File:Pancreas diagram.png|thumb|The pancreas, lying behind the stomach]]
The '''pancreas''' is an organ in the abdomen that helps to digest [[food]] and controls the level of [[sugar]] in the [[blood]]. In an adult it is a soft gland about fifteen centimetres long.

== Functions ==

=== Digestion ===
Most of the pancreas makes a fluid that flows through a duct into the small intestine. It neutralises acid from the stomach and contains enzymes that break down fat, protein and starch.

=== Hormones ===
Clusters of cells called the ''islets of Langerhans'' release two main [[hormone]]s. [[Insulin]] lowers blood glucose, and glucagon raises it.

== Diseases ==
Loss of the cells that make insulin causes type 1 [[diabetes]]. ''Pancreatitis'' is a painful inflammation, often due to gallstones or alcohol. Cancer of the pancreas is a [[disease]] that is hard to detect early.

[[Category:Medicine]]</text>
      <sha1>jv77do6c303j9izg3ftc7dtggcr5yk1</sha1>
    </revision>
  </page>
  <page>
    <title>Heart</title>
    <ns>0</ns>
    <id>104</id>
    <revision>
      <id>104</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>104</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="925" xml:space="preserve">The '''heart''' is a muscular organ that pumps [[blood]] around the body. In humans it is about the size of a fist, lies in the chest between the lungs, and beats some seventy times a minute at rest. Exercise and the [[hormone]] [[adrenaline]] make it beat faster.

== Structure ==
In [[mammal]]s and [[bird]]s the heart has four chambers, with valves to keep the flow in one direction. The right side sends blood to the lungs to collect oxygen, and the left side drives it through the arteries. William Harvey described this circulation in 1628.&lt;ref&gt;William Harvey, ''De motu cordis'', 1628.&lt;/ref&gt;

== Disease ==
Heart [[disease]] is the world's leading cause of death. A ''heart attack'' occurs when a clot blocks an artery that feeds the muscle. Smoking, high blood pressure and [[diabetes]] raise the risk. Treatments include surgery and [[drug]]s such as [[aspirin]].

== References ==
{{Reflist}}

[[Category:Medicine]]</text>
      <sha1>oux44sb19ik6o82rl93nmagfedgzu11</sha1>
    </revision>
  </page>
  <page>
    <title>Blood</title>
    <ns>0</ns>
    <id>105</id>
    <revision>
      <id>105</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>105</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="848" xml:space="preserve">[[File:Blood cells.jpg|thumb|Red and white blood cells under a microscope]]
'''Blood''' is the red fluid that the [[heart]] pumps through the arteries and veins. It brings oxygen and nutrients to the cells of the body, removes waste and carries [[hormone]]s. An adult has about five litres.

== Composition ==
* ''Plasma'' is [[water]] with dissolved salts, proteins and [[sugar]].
* ''Red cells'' carry oxygen on haemoglobin, a protein that contains [[iron]].
* ''White cells'' fight [[bacteria]], [[virus]]es and other germs.
* ''Platelets'' help to form clots that seal wounds.

== In medicine ==
Doctors test blood to diagnose [[disease]]s such as anaemia, [[diabetes]] and [[malaria]]. A patient who has lost a great deal can be given a transfusion from a donor of a compatible group. The main groups are A, B, AB and O.

[[Category:Medicine]]</text>
      <sha1>e3nf6610jd2lw91zt75q9rsc020dbvl</sha1>
    </revision>
  </page>
  <page>
    <title>Drug</title>
    <ns>0</ns>
    <id>106</id>
    <revision>
      <id>106</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>106</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="870" xml:space="preserve">A '''drug''' is a substance, other than [[food]], that changes how the body or mind works. Drugs used in [[medicine]] to treat or prevent [[disease]] are also called '''medications'''. They are swallowed as tablets, inhaled, rubbed on the skin or given by injection.

== Kinds ==
* Painkillers, such as [[aspirin]] and morphine
* [[Antibiotic]]s, such as [[penicillin]]
* [[Hormone]]s, such as [[insulin]]
* Anaesthetics, used during surgery

[[Caffeine]], alcohol and nicotine are drugs that people take for pleasure, and they can cause dependence.

== Development ==
Many early drugs came from [[plant]]s, but most are now made in factories. A new one is tested in the laboratory and then on patients in ''clinical trials''. Any drug can have side effects, and too large a dose may be poisonous, so many are sold only on a doctor's prescription.

[[Category:Medicine]]</text>
      <sha1>64s2sgm0l9c8zxd62rb325enobzhfnx</sha1>
    </revision>
  </page>
  <page>
    <title>Aspirin</title>
    <ns>0</ns>
    <id>107</id>
    <revision>
      <id>107</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>107</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="864" xml:space="preserve">'''Aspirin''', or '''acetylsalicylic acid''', is a [[drug]] that relieves pain, lowers fever and reduces inflammation. It is usually taken as a tablet, and is among the most widely used [[medicine]]s in the world.

== History ==
The bark of the willow [[tree]], which contains a related substance, was a traditional remedy for aches. Chemists at the German company Bayer prepared pure aspirin in 1897. In 1971 John Vane showed that it blocks the making of ''prostaglandins'', which act rather like local [[hormone]]s.

== Uses and risks ==
Like ibuprofen and other painkillers, aspirin is taken for headache and toothache. It also makes the [[blood]] less likely to clot, so doctors prescribe a small daily dose to some patients after a [[heart]] attack or stroke. It can cause bleeding in the stomach, and is not normally given to children.

[[Category:Medicine]]</text>
      <sha1>lfu91cs59b63wdwws25syagwk2n5y5x</sha1>
    </revision>
  </page>
  <page>
    <title>Antibiotic</title>
    <ns>0</ns>
    <id>108</id>
    <revision>
      <id>108</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>108</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="877" xml:space="preserve">An '''antibiotic''' is a [[drug]] that kills [[bacteria]] or stops them from multiplying. Antibiotics cure infections such as pneumonia and tuberculosis, and make surgery much safer. They have no effect on [[virus]]es, and so are useless against colds and [[influenza]].

== Action ==
Antibiotics attack parts of a bacterium that human cells lack or build differently. [[Penicillin]] weakens the cell wall, while streptomycin and tetracycline block the making of proteins. Many were first found in moulds or in microbes that live in the soil.

== Resistance ==
Bacteria that happen to survive a treatment pass on their genes, so ''resistant'' strains spread. Overuse in [[medicine]] and in farm [[animal]]s hastens this, and some [[disease]]s have become hard to treat. Doctors are therefore urged to prescribe antibiotics only to patients who need them.

[[Category:Medicine]]</text>
      <sha1>nk18o3puvptaqi44yidujp7foijedti</sha1>
    </revision>
  </page>
  <page>
    <title>Penicillin</title>
    <ns>0</ns>
    <id>109</id>
    <revision>
      <id>109</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>109</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="937" xml:space="preserve">[[File:Penicillium culture.jpg|thumb|Mould growing in a dish, with a clear ring where [[bacteria]] have died]]
'''Penicillin''' is an [[antibiotic]] obtained from moulds of the genus ''Penicillium''. It kills bacteria by preventing them from building their cell walls. Relatives of the same mould ripen blue [[cheese]].

== Discovery ==
Alexander Fleming noticed its effect in London in 1928, when mould spoiled one of his culture dishes. At Oxford, Howard Florey and Ernst Chain purified the [[drug]] and showed in 1940 that it protected [[mouse|mice]] from infection. By 1944 factories were making enough to treat wounded soldiers. The three men shared a Nobel Prize in 1945.

== Use ==
Penicillin and its derivatives, such as ''amoxicillin'', are still used in [[medicine]] against throat infections, pneumonia and other [[disease]]s. Some patients are allergic to them, and many bacteria have become resistant.

[[Category:Medicine]]</text>
      <sha1>cgx62v3rk6b8l53us6qdnp5hl6k6hbb</sha1>
    </revision>
  </page>
  <page>
    <title>Bacteria</title>
    <ns>0</ns>
    <id>110</id>
    <revision>
      <id>110</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>110</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="880" xml:space="preserve">'''Bacteria''' are tiny living organisms, each a single cell without a nucleus. They are shaped like spheres, rods or spirals, and multiply by dividing in two. They live almost everywhere on [[Earth]]: in soil, in [[water]] and inside [[plant]]s and [[animal]]s. Antonie van Leeuwenhoek first saw them through a microscope in the 1670s.

== Useful bacteria ==
Most bacteria are harmless. They decay dead matter, enrich the soil with nitrogen and help the gut to digest [[food]]. People use them to turn [[milk]] into yogurt and [[cheese]], and to manufacture [[insulin]].

== Harmful bacteria ==
A few kinds cause [[disease]]s such as cholera, tetanus and tuberculosis. Unlike those caused by a [[virus]], these infections can be treated with [[penicillin]] and other [[antibiotic]]s. Washing hands, cooking thoroughly and [[vaccine]]s help to prevent them.

[[Category:Medicine]]</text>
      <sha1>l7325afdgqmxtagdcrv6uu2y7bw6y79</sha1>
    </revision>
  </page>
  <page>
    <title>Virus</title>
    <ns>0</ns>
    <id>111</id>
    <revision>
      <id>111</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>111</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="838" xml:space="preserve">A '''virus''' is an infectious particle that can multiply only inside a living cell. It consists of genes wrapped in a coat of protein, and is usually far smaller than [[bacteria]]. Viruses infect [[animal]]s, [[plant]]s and every other form of life.

== Infection ==
A virus enters a cell and forces it to make new copies. These spread to other hosts through coughs, [[blood]], dirty [[water]] or the bites of [[insect]]s. Viral [[disease]]s include:
* the common cold and [[influenza]]
* measles and chickenpox
* rabies
* COVID-19

== Defence ==
The immune system makes ''antibodies'' that recognise the virus, and a [[vaccine]] can prepare it in advance. [[Antibiotic]]s do not work, but antiviral [[drug]]s control some infections. By analogy, harmful [[software]] that copies itself is called a computer virus.

[[Category:Medicine]]</text>
      <sha1>e3b1g5uh51ecmfdymj6uu04w3ku49r6</sha1>
    </revision>
  </page>
  <page>
    <title>Vaccine</title>
    <ns>0</ns>
    <id>112</id>
    <revision>
      <id>112</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>112</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="910" xml:space="preserve">[[File:Vaccination.jpg|thumb|A nurse giving a child an injection]]
A '''vaccine''' is a preparation that trains the immune system to resist a [[disease]]. It contains a weakened or killed [[virus]] or [[bacteria|bacterium]], a piece of one, or instructions for making such a piece. The body responds with antibodies and remembers the germ if it meets it again.

== History ==
In 1796 Edward Jenner showed that infection with cowpox protects against smallpox. The name comes from {{lang|la|vacca}}, Latin for [[cow]]. After a worldwide campaign, smallpox was declared eradicated in 1980.

== Use ==
Children are vaccinated against measles, polio, tetanus and other infections, and a new [[influenza]] vaccine is offered each year. When most people are immune, a disease cannot spread easily, an effect called ''herd immunity''. Vaccination is among the greatest successes of [[medicine]].

[[Category:Medicine]]</text>
      <sha1>27tnkgzwnt1s92iwwumr1d0tvwkz9rq</sha1>
    </revision>
  </page>
  <page>
    <title>Influenza</title>
    <ns>0</ns>
    <id>113</id>
    <revision>
      <id>113</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>113</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="814" xml:space="preserve">'''Influenza''', commonly called '''flu''', is an infectious [[disease]] of the nose, throat and lungs, caused by a [[virus]]. Its symptoms are sudden fever, cough, headache and aching muscles. It spreads through the air, chiefly in winter, and is more severe than a common cold.

== Treatment ==
Most patients recover in a week or two with rest and plenty to [[drink]]. The very young and the old are at risk of pneumonia. Antiviral [[drug]]s can shorten the illness, but [[antibiotic]]s help only if [[bacteria]] cause a second infection. Because the virus keeps changing, the [[vaccine]] is updated every year.

== Pandemics ==
Influenza also infects pigs, [[duck]]s and other [[animal]]s. A new strain that passes to people can cause a ''pandemic''. That of 1918 killed tens of millions.

[[Category:Medicine]]</text>
      <sha1>3cymmkdvwfbj8tcl0my3btmsnqwfu8n</sha1>
    </revision>
  </page>
  <page>
    <title>Malaria</title>
    <ns>0</ns>
    <id>114</id>
    <revision>
      <id>114</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>114</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="849" xml:space="preserve">'''Malaria''' is an infectious [[disease]] caused by single-celled parasites of the genus ''Plasmodium'' and spread by the bite of a mosquito. It brings bouts of fever, chills and headache, and kills about six hundred thousand people a year, most of them young children in Africa.

== Cause ==
The parasites multiply first in the liver and then in red [[blood]] cells, which they burst. An [[insect]] that bites the patient can carry the infection to someone else. The name, from the Italian for ''bad air'', recalls an old belief that it rose from swamps.

== Treatment and prevention ==
The first effective [[drug]] was quinine, from the bark of a South American [[tree]]. Modern treatment relies on artemisinin. Bed nets, insecticides, the draining of standing [[water]] and new [[vaccine]]s all reduce the number of cases.

[[Category:Medicine]]</text>
      <sha1>hw5h5rxjyvtvyk802t17m5hx98mgvq3</sha1>
    </revision>
  </page>
  <page>
    <title>Vitamin</title>
    <ns>0</ns>
    <id>115</id>
    <revision>
      <id>115</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>115</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="854" xml:space="preserve">A '''vitamin''' is an organic nutrient that the body needs in small amounts and cannot make in sufficient quantity, so that it must usually come from [[food]]. Humans need thirteen. A shortage of one causes a deficiency [[disease]].

== Examples ==
{| class="wikitable"
! Vitamin !! Good sources !! A lack causes
|-
| A || liver, [[carrot]]s, [[butter]] || night blindness
|-
| B&lt;sub&gt;1&lt;/sub&gt; || whole [[wheat]], brown [[rice]] || beriberi
|-
| C || [[orange]]s, [[tomato]]es, [[potato]]es || scurvy
|-
| D || [[salmon]] and other oily [[fish]] || rickets
|}

== Diet ==
Vitamins A, D, E and K dissolve in fat and are stored in the body, while the rest dissolve in [[water]]. The skin makes vitamin D in sunlight. A varied diet with [[fruit]] and [[vegetable]]s supplies most needs, and very large doses from tablets can be harmful.

[[Category:Medicine]]</text>
      <sha1>5rffdfhkr23nzmyemufoen5luy1ayu0</sha1>
    </revision>
  </page>
  <page>
    <title>Computer</title>
    <ns>0</ns>
    <id>116</id>
    <revision>
      <id>116</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>116</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="888" xml:space="preserve">[[File:Early computer.jpg|thumb|Programmers at work on ENIAC in the 1940s]]
A '''computer''' is an electronic machine that stores and processes data by following a list of instructions, called a program. Its physical parts are ''hardware'' and its programs are [[software]]. Numbers, text, pictures and [[music]] are all held as binary digits.

== Parts ==
* The ''processor'', a silicon chip, carries out instructions.
* ''Memory'' holds the data in use.
* A disk or flash drive keeps files when the power is off.
* The keyboard, mouse and screen provide input and output.

== History ==
Charles Babbage designed a mechanical computer in the 1830s. The first electronic ones filled whole rooms. The transistor and the microchip made them small and cheap, and today they are found in phones, [[car]]s and other devices, billions of them linked by the [[Internet]].

[[Category:Computing]]</text>
      <sha1>isu5myr69i1877zteqhwycb918d3or7</sha1>
    </revision>
  </page>
  <page>
    <title>Software</title>
    <ns>0</ns>
    <id>117</id>
    <revision>
      <id>117</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>117</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="867" xml:space="preserve">'''Software''' is the set of programs that tell a [[computer]] what to do, as opposed to the ''hardware'' that runs them. Programmers write it as source code in a [[programming language]], combining [[algorithm]]s with ways of organising data.

== Kinds ==

=== System software ===
An [[operating system]] manages the machine and provides services to other programs.

=== Applications ===
Applications do jobs for the user. They include word processors, spreadsheets, games, web browsers and [[database]]s.

== Development ==
A large program is designed, written, tested and revised over many years. An error in the code is called a ''bug'', and corrections are sent out as updates over the [[Internet]]. The code of ''open-source'' software may be read, changed and shared by anyone, while that of proprietary software is usually kept secret.

[[Category:Computing]]</text>
      <sha1>in9q34iyyxk2jt8zc5exkubqogow426</sha1>
    </revision>
  </page>
  <page>
    <title>Programming language</title>
    <ns>0</ns>
    <id>118</id>
    <revision>
      <id>118</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>118</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="888" xml:space="preserve">A '''programming language''' is a formal notation for writing [[computer]] programs. It lets a programmer express an [[algorithm]] with variables, conditions, loops and functions, in place of the numeric codes that a processor obeys. All but the simplest [[software]] is written in one.

== Translation ==
A ''compiler'' translates source code into machine instructions before the program runs, while an ''interpreter'' carries it out step by step. Either will reject code that breaks the rules of the language, known as its ''syntax''.

== Examples ==
* Fortran, released in 1957, is still used in science.
* C is used to write [[operating system]]s.
* Python is popular for teaching and for analysing data.
* JavaScript runs in web browsers.
* SQL asks questions of a [[database]].

In Python, the line &lt;code&gt;print("Hello")&lt;/code&gt; shows a greeting on the screen.

[[Category:Computing]]</text>
      <sha1>f8cc8v3qlv01lq3ej09kyglbhj6ok1o</sha1>
    </revision>
  </page>
  <page>
    <title>Algorithm</title>
    <ns>0</ns>
    <id>119</id>
    <revision>
      <id>119</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>119</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="845" xml:space="preserve">An '''algorithm''' is a finite sequence of exact steps for solving a problem. It can be followed by hand, as in long division, or written in a [[programming language]] and run by a [[computer]]. The word comes from the name of al-Khwarizmi, a mathematician who worked in Baghdad in the ninth century.

== Example ==
''Binary search'' finds a word in a sorted list:
# Look at the middle entry.
# If it is the word, stop.
# Otherwise repeat with the half that could hold the word, until nothing is left.

== Efficiency ==
Algorithms are compared by how their time and memory grow with the amount of data. Binary search needs only about twenty steps for a million entries, which is why [[database]]s and other [[software]] keep sorted indexes. Alan Turing proved in 1936 that some problems cannot be solved by any algorithm.

[[Category:Computing]]</text>
      <sha1>ke2xpcfs11h2r87pr09f00le7t8y1lq</sha1>
    </revision>
  </page>
  <page>
    <title>Operating system</title>
    <ns>0</ns>
    <id>120</id>
    <revision>
      <id>120</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>120</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="876" xml:space="preserve">An '''operating system''' is the [[software]] that manages the hardware of a [[computer]] and provides common services to other programs. It is loaded when the machine starts and runs until it is shut down. Examples are Windows, macOS, Linux and Android.

== Tasks ==
The central part, called the ''kernel'':
* shares the processor among running programs
* gives each its own memory
* organises data on disks into files and folders
* controls the keyboard, screen and other devices
* connects to networks such as the [[Internet]]

Users give commands by typing or through windows and icons.

== History ==
Early computers ran one program at a time. ''Unix'', begun at Bell Labs in 1969, served many users at once and was rewritten in the [[programming language]] C so that it could move between machines. Linux follows its design and runs most servers.

[[Category:Computing]]</text>
      <sha1>428prpkswk09mp3fdsvr20kuiiozmwc</sha1>
    </revision>
  </page>
  <page>
    <title>Database</title>
    <ns>0</ns>
    <id>121</id>
    <revision>
      <id>121</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>121</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="855" xml:space="preserve">A '''database''' is an organised collection of data stored on a [[computer]] so that it can be searched and updated quickly. The [[software]] that looks after it is a ''database management system''. Banks, shops, hospitals and libraries all keep their records in databases.

== Kinds ==
A ''relational'' database, proposed by Edgar Codd in 1970, holds tables of rows and columns, and is queried in a [[programming language]] called SQL. Other kinds store documents or networks of links. A search engine keeps a list of the documents in which each word occurs.

== Speed and safety ==
An ''index'' lets an [[algorithm]] find a record without reading the whole file. A ''transaction'' ensures that related changes happen together or not at all. Large databases are copied across many servers, which users reach over the [[Internet]].

[[Category:Computing]]</text>
      <sha1>iomrwetxy73o879hf2dd0815cwn9kzf</sha1>
    </revision>
  </page>
  <page>
    <title>Internet</title>
    <ns>0</ns>
    <id>122</id>
    <revision>
      <id>122</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>122</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="895" xml:space="preserve">[[File:Submarine cable.jpg|thumb|A [[ship]] laying an optical cable on the sea bed]]
The '''Internet''' is the worldwide network that links billions of [[computer]]s, phones and other devices. It carries email, calls, video and the pages of the World Wide Web.

== How it works ==
Data is split into small ''packets'', each marked with the address of its destination. Routers pass them along [[copper]] wires, optical fibres and radio links, following rules called TCP/IP. Programs such as web browsers request information from ''servers'', which often fetch it from a [[database]].

== History ==
The Internet grew out of ARPANET, an American research network that opened in 1969. Tim Berners-Lee proposed the Web in 1989, and public use spread rapidly in the following decade. It has transformed trade and communication, but also spreads fraud and harmful [[software]].

[[Category:Computing]]</text>
      <sha1>756yoyaaknavg9ljnz4sakhju3v60n7</sha1>
    </revision>
  </page>
  <page>
    <title>Metal</title>
    <ns>0</ns>
    <id>123</id>
    <revision>
      <id>123</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>123</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="869" xml:space="preserve">A '''metal''' is a material that is shiny when polished and conducts heat and electricity well. Most metals are strong solids that can be hammered into sheets or drawn into wire, though [[Mercury (element)|mercury]] is a liquid. About three-quarters of the chemical elements are metals.

== Sources ==
A few, such as [[gold]], are found pure in the ground. Most are mined as ''ores'' and extracted by smelting in a furnace or by an electric current.

== Alloys ==
An ''alloy'' is a metal mixed with other elements, often to make it harder:
* [[steel]] is [[iron]] with a little carbon
* [[bronze]] is [[copper]] with tin
* brass is copper with zinc

== Uses ==
Metals go into tools, buildings, machines and [[vehicle]]s. Light ones, such as [[aluminium]], suit aircraft, while [[silver]] and other precious metals are made into coins and jewellery.

[[Category:Metals]]</text>
      <sha1>898gankpenwomr2hd7y2lcq1surrsjk</sha1>
    </revision>
  </page>
  <page>
    <title>Iron</title>
    <ns>0</ns>
    <id>124</id>
    <revision>
      <id>124</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>124</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="826" xml:space="preserve">[[File:Blast furnace.jpg|thumb|Molten iron running from a blast furnace]]
'''Iron''' is a strong, grey, magnetic [[metal]], the chemical element with the symbol Fe, from the Latin {{lang|la|ferrum}}. It makes up most of the core of the [[Earth]], and is the cheapest and most used of all metals.

== Production ==
Iron ore is smelted with coke and limestone in a blast furnace. Some of the product is poured into moulds as ''cast iron'', but nearly all is refined into [[steel]]. In damp air iron turns to rust, so it is painted or coated with zinc.

== History ==
Iron began to replace [[bronze]] for tools and weapons in about 1200 BC. Blacksmiths heated it in a forge and hammered it into shape.

== In the body ==
Iron carries oxygen in the [[blood]]. Too little in a person's [[food]] causes anaemia.

[[Category:Metals]]</text>
      <sha1>ouqif83db1lq4kyqerd9oaiqrwbbmqj</sha1>
    </revision>
  </page>
  <page>
    <title>Steel</title>
    <ns>0</ns>
    <id>125</id>
    <revision>
      <id>125</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>125</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="813" xml:space="preserve">'''Steel''' is an alloy of [[iron]] with up to about two per cent of carbon. It is harder and stronger than pure iron, and is the most important [[metal]] in building and engineering. Nearly two billion tonnes are made each year, about half of it in China.

== Production ==
Oxygen is blown through molten iron to burn off excess carbon, or scrap is melted in an electric furnace. Steel was costly until Henry Bessemer patented a way to make it in bulk in 1856.

== Kinds ==
* ''Mild steel'' is easy to shape and weld.
* ''Tool steel'' keeps a sharp edge.
* ''Stainless steel'' contains chromium and resists rust.

== Uses ==
Steel forms the frames of bridges and tall buildings, railway tracks, the hulls of [[ship]]s and the bodies of [[car]]s. It is heavier but cheaper than [[aluminium]].

[[Category:Metals]]</text>
      <sha1>khuxjgd9rulkd0cvrgis1pur8jhm9nq</sha1>
    </revision>
  </page>
  <page>
    <title>Copper</title>
    <ns>0</ns>
    <id>126</id>
    <revision>
      <id>126</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>126</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="889" xml:space="preserve">[[File:Copper roof.jpg|thumb|A copper roof that has weathered to green]]
'''Copper''' is a soft, reddish [[metal]], the chemical element with the symbol Cu. It conducts heat and electricity better than any other metal except [[silver]], and is easily drawn into wire.

== History ==
Like [[gold]], copper is sometimes found pure, and people were shaping it about ten thousand years ago. They later learned to smelt it from ore and to harden it with tin, making [[bronze]]. Its name comes from Cyprus, where the Romans mined it. Chile is now the largest producer.

== Uses ==
Most copper goes into electric cables, motors and the circuits of [[computer]]s. It is also used for [[water]] pipes, pans and coins. Its alloy with zinc, ''brass'', is made into locks and [[trumpet]]s. Outdoors, copper slowly forms a green coat that, unlike the rust on [[iron]], protects it.

[[Category:Metals]]</text>
      <sha1>7pteinsdcz8ffutx70pzp200k2zye3e</sha1>
    </revision>
  </page>
  <page>
    <title>Gold</title>
    <ns>0</ns>
    <id>127</id>
    <revision>
      <id>127</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>127</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="875" xml:space="preserve">'''Gold''' is a dense, soft, yellow [[metal]], the chemical element with the symbol Au, from the Latin {{lang|la|aurum}}. It is rare and does not rust or tarnish, and has been treasured since prehistoric times. With [[silver]] and platinum it is counted among the precious metals.

== Occurrence ==
Gold is found as grains and nuggets in river gravel and in veins of rock. Discoveries in California and Australia set off gold rushes in the nineteenth century. Small mines still extract it with poisonous [[Mercury (element)|mercury]].

== Uses ==
Much gold is made into rings and other jewellery, usually as an alloy with [[copper]] or silver. Purity is measured in ''carats'', and pure gold has 24. It was long minted into coins, and banks still hold bars of it. As it conducts electricity and resists corrosion, it also coats contacts in [[computer]]s.

[[Category:Metals]]</text>
      <sha1>0zes4fxdsq6kduts0q5gpsuj4hok3ih</sha1>
    </revision>
  </page>
  <page>
    <title>Silver</title>
    <ns>0</ns>
    <id>128</id>
    <revision>
      <id>128</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>128</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="868" xml:space="preserve">[[File:Silver coins.jpg|thumb|Silver coins from ancient Athens]]
'''Silver''' is a shiny, white precious [[metal]], the chemical element with the symbol Ag. It conducts electricity and heat better than any other metal. It is more common and cheaper than [[gold]], and slowly tarnishes black when sulphur compounds are in the air.

== Production ==
Most silver is obtained while refining the ores of lead, zinc and [[copper]]. Mexico, China and Peru mine the most.

== Uses ==
Silver served as money for thousands of years. As the pure metal is soft, jewellery and cutlery are made of ''sterling silver'', an alloy with 7.5 per cent copper. Silver is also used in mirrors, solar panels, photographic film and [[flute]]s, and in wound dressings because it kills [[bacteria]]. In sport, a silver medal marks second place, between gold and [[bronze]].

[[Category:Metals]]</text>
      <sha1>ispmr06y5oi5nwrd33if2vnq27edg2n</sha1>
    </revision>
  </page>
  <page>
    <title>Aluminium</title>
    <ns>0</ns>
    <id>129</id>
    <revision>
      <id>129</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>129</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="843" xml:space="preserve">'''Aluminium''', spelled '''aluminum''' in North America, is a light, silvery [[metal]], the chemical element with the symbol Al. It is the most common metal in the crust of the [[Earth]] and has about a third of the density of [[steel]]. A thin film of oxide protects it from corrosion.

== Production ==
The ore, ''bauxite'', is refined, dissolved in a molten salt and split by an electric current. Before this process was invented in 1886, aluminium was a costly rarity. Smelting uses a great deal of electricity, while recycling needs only about a twentieth as much energy.

== Uses ==
Alloys with [[copper]], magnesium or zinc are strong as well as light, and are used in [[airplane]]s, [[bicycle]]s and other [[vehicle]]s. Aluminium is also made into window frames, power lines, kitchen foil and cans for [[drink]]s.

[[Category:Metals]]</text>
      <sha1>5cog5tkgui09tn7wi6lt3tvppqqupil</sha1>
    </revision>
  </page>
  <page>
    <title>Bronze</title>
    <ns>0</ns>
    <id>130</id>
    <revision>
      <id>130</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>130</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="837" xml:space="preserve">[[File:Bronze statue.jpg|thumb|A bronze statue of a rider on a [[horse]]]]
'''Bronze''' is an alloy of [[copper]], usually with about one part in eight of tin. It is a golden-brown [[metal]], harder than copper and easier to melt and cast.

== History ==
Bronze came into use in western Asia more than five thousand years ago, and gave its name to the ''Bronze Age''. It made better tools, weapons and armour than stone. Tin was scarce and had to be traded over long distances, and bronze gave way to [[iron]] once smiths had learned to work that more common ore.

== Uses ==
Molten bronze fills the finest details of a mould, which makes it a favourite of sculptors. It rings when struck, and so is used for bells and cymbals. As it resists corrosion by sea [[water]], it is also cast into propellers for [[ship]]s.

[[Category:Metals]]</text>
      <sha1>0sird72pevmx9q28easxgjoz7p5rypa</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury (element)</title>
    <ns>0</ns>
    <id>131</id>
    <revision>
      <id>131</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>131</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="820" xml:space="preserve">'''Mercury''', once called '''quicksilver''', is a heavy, silvery chemical element with the symbol Hg. It is the only [[metal]] that is liquid at ordinary room temperature, and it freezes at −39&amp;nbsp;°C. It is so dense that [[iron]] floats on it. It is obtained by heating a red ore, ''cinnabar''.

== Uses ==
Mercury expands evenly when warmed, and was long used in thermometers, as well as in barometers and lamps. It dissolves [[gold]], [[silver]] and other metals to form alloys called ''amalgams'', which have been used in mining and for filling teeth.

== Poisoning ==
Mercury vapour and many of its compounds damage the brain and kidneys. In [[water]], microbes turn it into a form that builds up in tuna, [[shark]]s and other large [[fish]]. An international treaty now restricts its use.

[[Category:Metals]]</text>
      <sha1>90ef0k1wa4dyi51gu9yqjpkaxatzzvc</sha1>
    </revision>
  </page>
  <page>
    <title>Automobile</title>
    <ns>0</ns>
    <id>132</id>
    <redirect title="Car" />
    <revision>
      <id>132</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>132</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">#REDIRECT [[Car]]</text>
      <sha1>c6x4yfqs3y6bcmvil10revd8njy6si5</sha1>
    </revision>
  </page>
  <page>
    <title>Bike</title>
    <ns>0</ns>
    <id>133</id>
    <redirect title="Bicycle" />
    <revision>
      <id>133</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>133</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" xml:space="preserve">#REDIRECT [[Bicycle]]</text>
      <sha1>92cuahg4la2sos264x9q3ha0eapwbdw</sha1>
    </revision>
  </page>
  <page>
    <title>Lorry</title>
    <ns>0</ns>
    <id>134</id>
    <redirect title="Truck" />
    <revision>
      <id>134</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>134</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" xml:space="preserve">#REDIRECT [[Truck]]</text>
      <sha1>asutlndy204b7fgo5e4jhkzmj7du4ak</sha1>
    </revision>
  </page>
  <page>
    <title>Aeroplane</title>
    <ns>0</ns>
    <id>135</id>
    <redirect title="Airplane" />
    <revision>
      <id>135</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>135</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" xml:space="preserve">#REDIRECT [[Airplane]]</text>
      <sha1>ffua6wq7lwsvsmx961emtt5xhnm3e40</sha1>
    </revision>
  </page>
  <page>
    <title>Beverage</title>
    <ns>0</ns>
    <id>136</id>
    <redirect title="Drink" />
    <revision>
      <id>136</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>136</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" xml:space="preserve">#REDIRECT [[Drink]]</text>
      <sha1>k4vcuac451r4abu3fvyif9gzw4j5tq9</sha1>
    </revision>
  </page>
  <page>
    <title>Fiddle</title>
    <ns>0</ns>
    <id>137</id>
    <redirect title="Violin" />
    <revision>
      <id>137</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>137</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" xml:space="preserve">#REDIRECT [[Violin]]</text>
      <sha1>sib5f9pgk9rr7who1f7w9pgr9ynj1h3</sha1>
    </revision>
  </page>
  <page>
    <title>Violoncello</title>
    <ns>0</ns>
    <id>138</id>
    <redirect title="Cello" />
    <revision>
      <id>138</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>138</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" xml:space="preserve">#REDIRECT [[Cello]]</text>
      <sha1>2xcq0s9xef1wf4az05a9rdprnzfjdj2</sha1>
    </revision>
  </page>
  <page>
    <title>Pianoforte</title>
    <ns>0</ns>
    <id>139</id>
    <redirect title="Piano" />
    <revision>
      <id>139</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>139</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" xml:space="preserve">#REDIRECT [[Piano]]</text>
      <sha1>hhv89biswdzf2etnbqqivccgld3baoq</sha1>
    </revision>
  </page>
  <page>
    <title>Cattle</title>
    <ns>0</ns>
    <id>140</id>
    <redirect title="Cow" />
    <revision>
      <id>140</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>140</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">#REDIRECT [[Cow]]</text>
      <sha1>j8liqxvhjghz9es6vd2g8m2wdc3l14y</sha1>
    </revision>
  </page>
  <page>
    <title>Flu</title>
    <ns>0</ns>
    <id>141</id>
    <redirect title="Influenza" />
    <revision>
      <id>141</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>141</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" xml:space="preserve">#REDIRECT [[Influenza]]</text>
      <sha1>mhueht09ypj9ghdti7h0zdgrebg8uwh</sha1>
    </revision>
  </page>
  <page>
    <title>Epinephrine</title>
    <ns>0</ns>
    <id>142</id>
    <redirect title="Adrenaline" />
    <revision>
      <id>142</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>142</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" xml:space="preserve">#REDIRECT [[Adrenaline]]</text>
      <sha1>c3vavritwr31vz0hcr80exq8rjf9vjk</sha1>
    </revision>
  </page>
  <page>
    <title>Illness</title>
    <ns>0</ns>
    <id>143</id>
    <redirect title="Disease" />
    <revision>
      <id>143</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>143</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" xml:space="preserve">#REDIRECT [[Disease]]</text>
      <sha1>0yj876vky5n66rlu3fwm6qmv4atzpw1</sha1>
    </revision>
  </page>
  <page>
    <title>Aluminum</title>
    <ns>0</ns>
    <id>144</id>
    <redirect title="Aluminium" />
    <revision>
      <id>144</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>144</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" xml:space="preserve">#REDIRECT [[Aluminium]]</text>
      <sha1>kl0w7wtkl7frgmgycgo4otw7r0gqwgq</sha1>
    </revision>
  </page>
  <page>
    <title>Quicksilver</title>
    <ns>0</ns>
    <id>145</id>
    <redirect title="Mercury (element)" />
    <revision>
      <id>145</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>145</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" xml:space="preserve">#REDIRECT [[Mercury (element)]]</text>
      <sha1>s403wpbujcrsuvrzwjhn9ed58w9bera</sha1>
    </revision>
  </page>
  <page>
    <title>Diabetes mellitus</title>
    <ns>0</ns>
    <id>146</id>
    <redirect title="Diabetes" />
    <revision>
      <id>146</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>146</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" xml:space="preserve">#REDIRECT [[Diabetes]]</text>
      <sha1>n9gmvucefeka6su37p7f2p3esesuzvz</sha1>
    </revision>
  </page>
  <page>
    <title>Acetylsalicylic acid</title>
    <ns>0</ns>
    <id>147</id>
    <redirect title="Aspirin" />
    <revision>
      <id>147</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>147</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" xml:space="preserve">#REDIRECT [[Aspirin]]</text>
      <sha1>p9xpiypbrakq6shsodji9a82smsg3ti</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury</title>
    <ns>0</ns>
    <id>148</id>
    <revision>
      <id>148</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>148</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="184" xml:space="preserve">'''Mercury''' may refer to:
* [[Mercury (planet)]], the planet closest to the Sun
* [[Mercury (element)]], a liquid metal
* Mercury, the messenger of the Roman gods

{{Disambiguation}}</text>
      <sha1>a4q4uof00i4tnf7qralgw71vf60bz0z</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Birds</title>
    <ns>14</ns>
    <id>149</id>
    <revision>
      <id>149</id>
      <timestamp>2027-01-02T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>149</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="67" xml:space="preserve">This category holds articles about [[bird]]s.

[[Category:Animals]]</text>
      <sha1>bf5rjsm04tmz9a145042atzg2fog81i</sha1>
    </revision>
  </page>
</mediawiki>
