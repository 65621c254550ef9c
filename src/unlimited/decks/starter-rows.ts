/** The lists of the boxed decks. Under `copies`, each number is followed by the cards that the deck holds so many of. */
import type { SetCode } from '../facts.ts';

export interface DeckRow {
  readonly leaders: readonly string[];
  readonly base: string;
  readonly copies: Readonly<Record<number, string>>;
}

interface StarterRow extends DeckRow {
  readonly name: string;
  readonly set: SetCode;
}

export const STARTER_ROWS: Readonly<Record<string, StarterRow>> = {
  'sor-luke-skywalker': {
    name: 'Luke Skywalker',
    set: 'SOR',
    leaders: ['luke-skywalker-faithful-friend'],
    base: 'administrators-tower',
    copies: {
      1: `yoda-old-master vigilant-honor-guards obi-wan-kenobi-following-fate 2-1b-surgical-droid cloud-city-wing-guard
        system-patrol-craft resilient rogue-operative auzituck-liberator-gunship chewbacca-loyal-companion
        han-solo-reluctant-hero shoot-first rebel-pathfinder wing-leader general-dodonna-massassi-group-commander
        snowspeeder`,
      2: `restored-arc-170 repair asteroid-sanctuary surprise-strike waylay`,
      3: `consular-security-force lukes-lightsaber vanquish leia-organa-defiant-princess r2-d2-ignoring-protocol
        alliance-x-wing c-3po-protocol-droid fleet-lieutenant`,
    },
  },
  'sor-darth-vader': {
    name: 'Darth Vader',
    set: 'SOR',
    leaders: ['darth-vader-dark-lord-of-the-sith'],
    base: 'command-center',
    copies: {
      1: `admiral-piett-captain-of-the-executor gladiator-star-destroyer blizzard-assault-at-at
        relentless-konstantines-folly overwhelming-barrage recruit resupply admiral-ozzel-overconfident
        emperor-palpatine-master-of-the-dark-side force-choke general-veers-blizzard-force-commander tie-advanced
        maximum-firepower`,
      2: `first-legion-snowtrooper tieln-fighter snowtrooper-lieutenant viper-probe-droid at-st`,
      3: `superlaser-technician grand-moff-tarkin-death-star-overseer death-star-stormtrooper imperial-interceptor
        vaders-lightsaber open-fire admiral-motti-brazen-and-scornful cell-block-guard i-am-your-father`,
    },
  },
  'shd-moff-gideon': {
    name: 'Moff Gideon',
    set: 'SHD',
    leaders: ['moff-gideon-formidable-commander'],
    base: 'remnant-science-facility',
    copies: {
      1: `doctor-pershing-experimenting-with-life the-client-dictated-by-discretion top-target
        general-tagge-concerned-commander remnant-reserves privateer-crew kihraxz-heavy-fighter discerning-veteran
        legal-authority outflank moment-of-glory confiscate`,
      2: `system-patrol-craft pirate-battle-tank warzone-lieutenant price-on-your-head timely-intervention
        snowtrooper-lieutenant cell-block-guard`,
      3: `death-trooper calculated-lethality outland-tie-vanguard seasoned-shoretrooper phase-iii-dark-trooper
        superlaser-technician incinerator-trooper gideons-light-cruiser-dark-troopers-station`,
    },
  },
  'shd-the-mandalorian': {
    name: 'The Mandalorian',
    set: 'SHD',
    leaders: ['the-mandalorian-sworn-to-the-creed'],
    base: 'remote-village',
    copies: {
      1: `kuiil-i-have-spoken the-armorer-survival-is-strength survivors-gauntlet cargo-juggernaut public-enemy
        mandalorian-armor vambrace-grappleshot fell-the-dragon spare-the-target fennec-shand-loyal-sharpshooter
        surprise-strike this-is-the-way mandalorian-warrior`,
      2: `clan-wren-rescuer foundling resilient chain-code-collector wanted snapshot-reflexes protector-of-the-throne
        rich-reward`,
      3: `village-protectors razor-crest-reliable-gunship follower-of-the-way hwk-290-freighter grogu-irresistible
        greef-karga-affable-commissioner the-mandalorians-rifle`,
    },
  },
  'twi-ahsoka-tano': {
    name: 'Ahsoka Tano',
    set: 'TWI',
    leaders: ['ahsoka-tano-snips'],
    base: 'tipoca-city',
    copies: {
      1: `echo-valiant-arc-trooper republic-tactical-officer admiral-yularen-advising-caution shaak-ti-unity-wins-wars
        synchronized-strike coruscant-guard 501st-liberator clone-commander-cody-commanding-the-212th
        soldier-of-the-501st anakins-interceptor-where-the-fun-begins batch-brothers hevy-staunch-martyr
        eta-2-light-interceptor tranquility-inspiring-flagship`,
      2: `patrolling-v-wing republic-arc-170 outflank encouraging-leadership clone-heavy-gunner dendups-loyalist
        grenade-strike republic-commando drop-in`,
      3: `captain-rex-lead-by-example anakin-skywalker-maverick-mentor open-fire 332nd-stalwart phase-i-clone-trooper
        ahsokas-padawan-lightsaber`,
    },
  },
  'twi-general-grievous': {
    name: 'General Grievous',
    set: 'TWI',
    leaders: ['general-grievous-general-of-the-droid-armies'],
    base: 'lair-of-grievous',
    copies: {
      1: `poggle-the-lesser-archduke-of-the-stalgasin-hive magnaguard-wing-leader kraken-confederate-tactician
        admiral-trench-holding-the-line separatist-super-tank subjugating-starfighter
        soulless-one-customized-for-grievous tactical-droid-commander on-the-doorstep independent-senator
        b1-security-team tri-droid-suppressor droid-cohort political-pressure the-invisible-hand-imposing-flagship
        private-manufacturing`,
      2: `confederate-courier tactical-advantage in-pursuit waylay droid-starfighter super-battle-droid hailfire-tank
        droid-deployment`,
      3: `generals-guardian obedient-vanguard separatist-commando battle-droid-escort grievouss-wheel-bike
        merciless-contest`,
    },
  },
  'jtl-boba-fett': {
    name: 'Boba Fett',
    set: 'JTL',
    leaders: ['boba-fett-any-methods-necessary'],
    base: 'jabbas-palace',
    copies: {
      1: `allegiant-general-pryde-ruthless-and-loyal ig-2000-assassins-aggressor ig-88-murderous-phlutdroid
        boba-fett-feared-bounty-hunter electromagnetic-pulse fetts-firespray-pursuing-the-bounty grenade-strike`,
      2: `dengar-crude-and-slovenly hunting-aggressor fifth-brother-fear-hunter imperial-interceptor
        elite-p-38-starfighter`,
      3: `first-order-stormtrooper no-disintegrations zygerrian-starhopper hounds-tooth-reliable-and-deadly
        bossk-hunt-by-instinct tie-bomber fetts-firespray-feared-silhouette daring-raid first-legion-snowtrooper
        force-choke no-good-to-me-dead`,
    },
  },
  'jtl-han-solo': {
    name: 'Han Solo',
    set: 'JTL',
    leaders: ['han-solo-never-tell-me-the-odds'],
    base: 'echo-base',
    copies: {
      1: `nien-nunb-loyal-co-pilot its-a-trap the-mandalorian-weathered-pilot death-space-skirmisher commandeer
        admiral-ackbar-brilliant-strategist shoot-first huyang-enduring-instructor
        clone-commander-cody-commanding-the-212th`,
      2: `blue-leader-scarif-air-support leia-organa-pilots-to-your-stations tandem-assault boshek-charismatic-smuggler
        r2-d2-artooooooooo ezra-bridger-resourceful-troublemaker greedo-slow-on-the-draw`,
      3: `chewbacca-faithful-first-mate dagger-squadron-pilot shuttle-tydirium-fly-casual never-tell-me-the-odds
        millennium-falcon-get-out-and-push clone-deserter cartel-turncoat waylay wolf-pack-escort`,
    },
  },
  'lof-darth-maul': {
    name: 'Darth Maul',
    set: 'LOF',
    leaders: ['darth-maul-sith-revealed'],
    base: 'shadowed-undercity',
    copies: {
      1: `pong-krell-its-treason-then oggdo-bogdo-bogano-brute sith-holocron fallen-lightsaber count-dooku-fallen-jedi`,
      2: `karis-we-dont-like-strangers chirrut-imwe-blind-but-not-deaf acolyte-of-the-beyond thralls-of-the-coven
        savage-opress-imbued-with-hate infused-brawler merrin-alone-with-the-dead kylo-ren-i-know-your-story
        force-choke`,
      3: `talzins-assassin darth-sidious-the-phantom-menace drain-essence nightsister-warrior strikeship
        darth-mauls-lightsaber witch-of-the-mist darth-tyranus-servant-of-sidious scimitar-sith-infiltrator`,
    },
  },
  'lof-qui-gon-jinn': {
    name: 'Qui-Gon Jinn',
    set: 'LOF',
    leaders: ['qui-gon-jinn-student-of-the-living-force'],
    base: 'jedi-temple',
    copies: {
      1: `ahsoka-tano-chasing-whispers luminous-beings luke-skywalker-a-heros-beginning maz-kanata-pirate-queen
        sneak-attack`,
      2: `paladin-training-corvette kelleran-beq-the-sabered-hand maz-kanata-the-light-guides j-type-nubian-starship
        stinger-mantis-where-are-we-going depa-billaba-a-higher-purpose impossible-escape r2-d2-full-of-solutions
        tri-droid-suppressor`,
      3: `obi-wan-kenobi-protective-padawan anakin-skywalker-force-prodigy youngling-padawan jedi-sentinel
        qui-gon-jinns-aethersprite-guided-by-the-force qui-gon-jinns-lightsaber the-will-of-the-force
        refugee-of-the-path curious-flock`,
    },
  },
  'ibh-leia-organa': {
    name: 'Leia Organa',
    set: 'IBH',
    leaders: ['leia-organa-get-to-your-transports'],
    base: 'echo-caverns',
    copies: {
      1: `recovery luke-skywalker-do-you-read-me millennium-falcon-bucket-of-bolts watch-this`,
      2: `chewbacca-rrruuuurrr ill-cover-for-you ive-found-them han-solo-scruffy-looking-nerf-herder
        r2-d2-known-to-make-mistakes bright-hope-narrow-escape ion-cannon go-for-the-legs c-3po-oh-dear-oh-dear
        improvised-detonation general-rieekan-stalwart-tactician`,
      3: `rogue-squadron-speeder rebellion-y-wing echo-coordinator trench-defender evacuation-escort tauntaun-mount
        gr-75-medium-transport hoth-trooper`,
    },
  },
  'ibh-darth-vader': {
    name: 'Darth Vader',
    set: 'IBH',
    leaders: ['darth-vader-dont-fail-me-again'],
    base: 'forward-command-post',
    copies: {
      1: `avenger-hunting-the-rebels rampaging-wampa you-have-failed-me blizzard-one-veers-at-the-helm
        the-desolation-of-hoth`,
      2: `ground-assault-at-at target-the-main-generator admiral-piett-in-command-now were-in-trouble
        imperial-deck-officer hoth-lieutenant too-strong-for-blasters general-veers-leading-the-assault e-web-gunner
        i-want-proof-not-leads death-squadron-star-destroyer admiral-ozzel-as-clumsy-as-he-is-stupid`,
      3: `first-legion-trooper snowtrooper-vanguard lambda-shuttle snowtrooper blizzard-force-at-st
        scouting-tie-fighter surface-assault-bomber`,
    },
  },
  'sec-chancellor-palpatine': {
    name: 'Chancellor Palpatine',
    set: 'SEC',
    leaders: ['chancellor-palpatine-how-liberty-dies'],
    base: 'senate-rotunda',
    copies: {
      1: `the-tragedy-of-plagueis nute-gunray-escaping-justice cantwell-arrestor-cruiser charged-with-murder
        major-partagaz-healthcare-provider vice-admiral-rampart-on-schedule dedra-meero-with-verifiable-data
        i-am-the-senate jar-jar-binks-mesa-propose when-has-become-now`,
      2: `vanee-i-live-to-serve sly-moore-witness-to-power armor-of-fortune retaliation
        chancellor-palpatine-i-am-the-senate mas-amedda-accomplice-to-power unveiled-might budget-scheming`,
      3: `onyx-squadron-brute the-chancellors-shuttle-grim-harbinger cad-bane-impressed-now dogmatic-shock-squad
        dhani-pilgrim corrupt-politician isb-shuttle political-bully`,
    },
  },
  'sec-padme-amidala': {
    name: 'Padmé Amidala',
    set: 'SEC',
    leaders: ['padme-amidala-what-do-you-have-to-hide'],
    base: 'senate-rotunda',
    copies: {
      1: `seasoned-fleet-admiral kelleran-beq-the-sabered-hand c-3po-anything-i-might-do
        naboo-royal-starship-fit-for-a-queen mon-mothma-clinging-to-hope dismantle-the-conspiracy
        jar-jar-binks-mesa-propose taylander-shuttle charged-with-corruption hunter-extraordinary-tracker
        b2emo-thats-two-lies moral-authority`,
      2: `dogfight n-1-starfighter stinger-mantis-where-are-we-going mina-bonteri-stop-this-war nubian-star-skiff
        naboo-security-force with-thunderous-applause bail-organa-responding-to-catastrophe bravo-squadron-fighter
        bog-down-in-procedure`,
      3: `j-type-nubian-starship ahsoka-tano-i-learned-it-from-you captain-typho-all-necessary-precautions
        furtive-handmaiden anakin-skywalker-secret-husband sneaking-suspicion`,
    },
  },
  'law-jabba-the-hutt': {
    name: 'Jabba the Hutt',
    set: 'LAW',
    leaders: ['jabba-the-hutt-crime-boss'],
    base: 'great-pit-of-carkoon',
    copies: {
      1: `bib-fortuna-die-wanna-wanga double-cross boba-fett-for-a-price vermillion-qiras-auction-house
        fetts-firespray-in-pursuit`,
      2: `contracted-hunter 4-lom-devious syndicate-spice-runner c-3po-translation-protocol khetanna-upon-the-dune-sea
        jabbas-rancor-snack-time the-axe-forgets garindan-information-broker lurking-snub-fighter`,
      3: `contracted-jumpmaster the-sarlacc-of-carkoon-horror-of-the-dune-sea haymaker
        salacious-crumb-cackling-companion black-sun-patroller malakili-keeper-of-the-menagerie weequay-pirate
        unmarked-credits black-sun-cabalist`,
    },
  },
  'law-leia-organa': {
    name: 'Leia Organa',
    set: 'LAW',
    leaders: ['leia-organa-someone-who-loves-you'],
    base: 'daimyos-palace',
    copies: {
      1: `sabines-masterpiece-crazy-colorful jyn-erso-take-the-next-chance bodhi-rook-creating-a-diversion
        rogue-one-at-any-cost mon-mothma-clinging-to-hope`,
      2: `ezra-bridger-spectre-six nothing-left-to-fear zeb-orrelios-spectre-four cinta-kaz-stone-cold-and-fearless
        scarif-lieutenant c-3po-translation-protocol putting-a-team-together c-3po-anything-i-might-do
        maarva-andor-weve-been-sleeping`,
      3: `phoenix-squadron-a-wing han-solo-hibernation-sick lepi-lookout lando-calrissian-eyes-open leias-disguise
        r2-d2-part-of-the-plan massassi-group-marines jaunty-light-freighter common-cause`,
    },
  },
  'ts26-against-the-odds': {
    name: 'Against the Odds',
    set: 'TS26',
    leaders: ['ahsoka-tano-i-have-an-idea', 'rex-no-other-option'],
    base: 'first-battle-memorial',
    copies: {
      1: `red-squadron-x-wing red-five-running-the-trench piercing-shot zeb-orrelios-spectre-four
        broken-horn-vizagos-pride the-axe-forgets loth-wolf n-1-starfighter depa-billaba-a-higher-purpose loth-cat
        tip-the-scale chandrilan-sponsor lobot-cloud-city-coordinator lost-jedi armor-of-fortune junior-senator
        kreias-whispers beguile village-protectors heroic-renegade wrecker-boom yoda-old-master
        obi-wan-kenobi-following-fate baze-malbus-temple-guardian rugged-survivors takedown specforce-soldier
        green-squadron-a-wing k-2so-cassians-counterpart heroic-sacrifice disabling-fang-fighter mission-briefing
        bombing-run leia-organa-defiant-princess millennium-falcon-piece-of-junk bamboozle greedo-slow-on-the-draw
        shoot-first surprise-strike outmaneuver 501st-veteran maul-one-last-lesson chaotic-diversion reckless-landing
        fives-i-have-proof ahsokas-lightsabers-dont-hurt-them tribunal-grave-of-the-332nd abandoned-the-order
        captain-vaughn-search-the-tunnels twilight-escaping-malevolence relief-frigate wartime-refugee champion
        take-cover vanquish-the-legion r2-d2-getting-his-chance rexs-dc-17s-this-ship-is-going-down
        bo-katan-kryze-the-lawless wartime-pirate ruping-rider arms-deal remove-the-chip take-action
        wartime-profiteer deployed-droideka barriss-offee-its-only-a-matter-of-time underestimated reveal-intentions
        mislead evade-arrest take-aim fearless-attack kashyyyk-defender hello-there
        ki-adi-mundi-composed-and-confident steela-gerrera-beloved-tactician anakin-skywalker-maverick-mentor
        grenade-strike grim-resolve open-fire`,
    },
  },
  'ts26-aggressive-negotiations': {
    name: 'Aggressive Negotiations',
    set: 'TS26',
    leaders: ['anakin-skywalker-protect-her-at-all-costs', 'padme-amidala-follow-my-lead'],
    base: 'executioners-arena',
    copies: {
      1: `omicron-strike-craft perimeter-at-rt supporting-eta-2 war-juggernaut chio-fain-four-armed-slicer
        nightsister-warrior lor-san-tekka-secret-keeper jedi-starfighter hunting-nexu porg rotunda-senate-guards
        jar-jar-binks-mesa-propose rebellious-functionary sudden-ferocity aggressive-negotiations heroic-arc-170
        moisture-farmer spark-of-hope cobb-vanth-the-marshal poe-dameron-quick-to-improvise restored-arc-170
        battlefield-marine u-wing-reinforcement guerilla-attack-pod mace-windu-party-crasher
        wolffe-suspicious-veteran yoda-begun-the-clone-war-has c-3po-die-jedi-dogs rush-clovis-trapped-by-authority
        jendirian-valley-refugee-freighter coleman-trebor-jedi-rescuer 501st-veteran assault-lander-laat
        sundari-gauntlet fiery-alliance obi-wan-kenobi-steadfast-knight twilight-escaping-malevolence relief-frigate
        wartime-refugee arena-reek-lumbering-beast champion secret-marriage take-cover coruscanti-spy
        wartime-mercenaries jedi-general galactic-escalation mechanize take-charge encircle r2-d2-getting-his-chance
        urgent-mission wartime-pirate ruping-rider arms-deal take-action fervor fearless-attack
        outspoken-representative captain-typho-protecting-the-senator luminara-unduli-soft-spoken-master
        compassionate-senator perilous-position echo-valiant-arc-trooper republic-tactical-officer
        admiral-yularen-advising-caution captain-rex-lead-by-example coruscant-guard patrolling-v-wing
        501st-liberator clone-commander-cody-commanding-the-212th in-defense-of-kamino soldier-of-the-501st
        anakins-interceptor-where-the-fun-begins batch-brothers low-altitude-gunship clone-cohort blood-sport
        332nd-stalwart drop-in`,
    },
  },
  'ts26-blood-brothers': {
    name: 'Blood Brothers',
    set: 'TS26',
    leaders: ['maul-collective-ambition', 'savage-opress-you-must-have-your-revenge'],
    base: 'sundari-palace',
    copies: {
      1: `resupply-carrier dogfight contracted-jumpmaster in-debt-to-crimson-dawn shadowed-hover-tank
        corporate-light-cruiser quarren-contractor devaronian-doorbuster interrogation-droid sullustan-sapper
        urrrk-elite-sharpshooter pirate-snub-fighter expendable-mercenary bt-1-blastomech hold-for-questioning
        sith-legionnaire praetorian-guard village-tender jedi-temple-guards relic-scavenger strikeship
        thralls-of-the-coven aurra-sing-patient-and-deadly shin-hati-overeager-apprentice charging-phillak
        forged-starfighter corrupt-politician cruel-commandos hondo-ohnaka-you-better-hurry
        republic-aurek-starfighter sneaking-suspicion salacious-crumb-obnoxious-pet phase-iii-dark-trooper
        maul-shadow-collective-visionary legal-authority guavian-antagonizer death-watch-loyalist krayt-dragon
        doctor-evazan-wanted-on-twelve-systems no-bargain resupply seventh-sister-implacable-inquisitor
        ruthless-raider fallen-lightsaber sneak-attack gar-saxon-sundari-pillager
        the-darksaber-only-the-strongest-shall-rule sundari-gauntlet fiery-alliance mother-talzin-stealing-the-spirit
        fortune-and-glory-hondos-luxury-yacht prime-minister-almec-scheming-populist ziton-moj-sowing-chaos
        maul-one-last-lesson lom-pyke-making-a-withdrawal sith-traditions coruscanti-spy wartime-mercenaries
        galactic-escalation mechanize backed-by-the-pykes brothers take-charge bo-katan-kryze-the-lawless
        wartime-pirate ruping-rider arms-deal backed-by-black-sun take-action fervor pre-vizsla-for-mandalore
        wartime-profiteer deployed-droideka reveal-intentions mislead evade-arrest take-aim confederate-tri-fighter
        savage-opress-monster now-there-are-two-of-them`,
    },
  },
  'ts26-master-and-apprentice': {
    name: 'Master and Apprentice',
    set: 'TS26',
    leaders: ['count-dooku-offering-aid', 'asajj-ventress-ambitious-apprentice'],
    base: 'dookus-palace',
    copies: {
      1: `onyx-squadron-brute cr90-relief-runner invincible-naval-adversary diversion imperial-door-technician
        watto-no-money-no-parts-no-deal hive-defense-wing trident-assault-ship sly-moore-witness-to-power
        creditors-claim corporate-warmongering raxian-assembly unveiled-might emissarys-sheathipede
        zenuas-shadow-fighter assassin-probe pyke-sentinel the-client-dictated-by-discretion top-target
        superlaser-technician count-dooku-darth-tyranus electrostaff overwhelming-barrage traitorous cartel-spacer
        no-good-to-me-dead darth-sidious-under-a-cloak-of-darkness c-3po-die-jedi-dogs
        king-katuunko-great-king-of-toydaria rush-clovis-trapped-by-authority fortune-and-glory-hondos-luxury-yacht
        kouhun-assassination abandoned-the-order dookus-solar-sailer-beautiful-and-expensive relief-frigate
        wartime-refugee arena-reek-lumbering-beast champion take-cover vanquish-the-legion
        separatist-council-quarrelsome-holdouts general-grievous-crush-them lom-pyke-making-a-withdrawal
        sith-traditions coruscanti-spy wartime-mercenaries galactic-escalation take-charge encircle
        moralo-eval-infamous-murderer pre-vizsla-for-mandalore jango-fett-guarding-the-count wartime-profiteer
        deployed-droideka barriss-offee-its-only-a-matter-of-time underestimated mislead take-aim
        rune-haako-scheming-second calculating-magnaguard devastating-gunship confederate-courier
        poggle-the-lesser-archduke-of-the-stalgasin-hive droid-commando kraken-confederate-tactician
        kalani-analytical-general b2-legionnaires take-captive separatist-commando elite-p-38-starfighter
        rush-clovis-banking-clan-scion ziro-the-hutt-colorful-schemer cad-bane-hostage-taker on-the-doorstep
        b1-security-team lux-bonteri-renegade-separatist battle-droid-escort super-battle-droid merciless-contest
        aggrieved-parliamentarian`,
    },
  },
  'ash-emperor-palpatine': {
    name: 'Emperor Palpatine',
    set: 'ASH',
    leaders: ['emperor-palpatine-according-to-my-design'],
    base: 'emperors-throne-room',
    copies: {
      1: `rukh-from-the-shadows the-great-mothers-with-strange-magicks 8d8-daimyos-majordomo
        bothan-5-new-republic-prison-ship craving-power`,
      2: `moff-gideon-remnant-commander gozanti-assault-carrier long-live-the-empire hold-them-off
        shin-hatis-fiend-fighter-compact-and-agile nowhere-to-hide ferry-droid helix-starfighter
        screeching-tie-fighter`,
      3: `moff-jerjerrod-we-shall-redouble-our-efforts forest-patroller ant-droid emperors-messenger emperors-champion
        executor-final-destruction-of-the-alliance there-is-no-conflict flanking-tie-interceptor
        darth-vader-meet-your-destiny`,
    },
  },
  'ash-luke-skywalker': {
    name: 'Luke Skywalker',
    set: 'ASH',
    leaders: ['luke-skywalker-i-can-save-him'],
    base: 'dragonsnake-bog',
    copies: {
      1: `hera-syndulla-renegade-general cobb-vanth-let-me-handle-this green-leader-crynyds-sacrifice
        reckless-sacrifice baze-malbus-good-luck`,
      2: `home-one-heart-of-the-fleet doctor-pershing-dedicated-to-research b-wing-rearguard the-conflict-within
        r5-d4-built-for-adventure alphabet-squadron-u-wing-quiet-devotion rash-action follow-me
        silver-angel-traces-hope`,
      3: `leia-organa-vigilant-for-danger strike-team-vanguard lukes-jedi-lightsaber-constructed-by-hand
        battered-haulcraft han-solo-itll-work ewok-warrior anakin-skywalker-you-were-right-about-me
        red-squadron-x-wing stalwart-fleet-trooper`,
    },
  },
  'hmw-chewbacca': {
    name: 'Chewbacca',
    set: 'HMW',
    leaders: ['chewbacca-relentless-rebel'],
    base: 'dendroid-wilds',
    copies: {
      1: `wicket-yub-nub crix-madine-strike-team-strategist logray-bright-tree-shaman teebo-striped-hunter
        chief-chirpa-defiant-elder ezra-bridger-what-are-you-afraid-of cham-syndulla-rallying-ryloth
        cassian-andor-everything-for-the-rebellion mon-mothma-clinging-to-hope`,
      2: `ewok-warrior leia-organa-these-are-my-friends ewok-brigade champions-of-endor han-solo-my-teams-ready
        village-troublemaker adamant-ewoks phoenix-squadron-a-wing blue-leader-scarif-air-support
        red-five-running-the-trench insurgent-saboteurs defiant-hammerhead massassi-group-marines`,
      3: `hijacked-at-st chewbaccas-bowcaster-handcrafted-tradition trap-field c-3po-captivating-storyteller
        ewok-archers`,
    },
  },
  'hmw-grand-moff-tarkin': {
    name: 'Grand Moff Tarkin',
    set: 'HMW',
    leaders: ['grand-moff-tarkin-tyrant-of-the-outer-rim'],
    base: 'senate-rotunda',
    copies: {
      1: `bacta-tank carrion-spike-harbinger-of-tyranny intelligence-agency no-glory-only-results display-piece
        craving-power`,
      2: `imperial-armored-commando morgan-elsbeth-life-abandoned doctor-pershing-dedicated-to-research
        moff-gideon-remnant-commander at-st-raider long-live-the-empire trask-walker clone-x-assassin
        rho-medical-shuttle alliance-shield-generator remote-scout carbonite-chamber onyx-squadron-brute stockpile
        death-trooper imperial-dark-trooper`,
      3: `vice-admiral-rampart-a-new-era-of-safety director-krennic-the-work-has-stalled sinister-war-memorial
        the-tarkin-doctrine-protect-and-punish`,
    },
  },
};
