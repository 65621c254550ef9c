/**
 * 36 Premier lists from tournaments of 2026, as published on melee.gg and collected by TCG-Engine/TCGEngine. Each key
 * begins with the month of its tournament.
 */
import type { DeckRow } from '../decks/starter-rows.ts';

interface TournamentRow extends DeckRow {
  readonly name: string;
  readonly finish: readonly [place: number, players: number];
  readonly sideboard: DeckRow['copies'];
}

export const TOURNAMENT_ROWS: Readonly<Record<string, TournamentRow>> = {
  '2026-09-ahsoka-tano-blue': {
    name: 'Ahsoka Tano, Blue',
    finish: [1, 53],
    leaders: ['ahsoka-tano-trust-in-the-force'],
    base: 'city-in-the-clouds',
    copies: {
      1: `aggressive-negotiations`,
      2: `huyang-your-aptitude-falls-short obi-wan-kenobi-protective-padawan ryder-azadi-restored-governor
        nothing-left-to-fear kill-switch`,
      3: `galen-erso-youll-never-win gungi-finding-himself han-solo-hibernation-sick jar-jar-binks-mesa-propose
        koska-reeves-warrior-of-mandalore latts-razzi-deadly-whipmaster lepi-lookout neel-the-cutest-boy
        queen-amidala-championing-her-people the-mandalorian-devoted-rescuer naboo-royal-starship-fit-for-a-queen
        phoenix-squadron-a-wing sabines-masterpiece-crazy-colorful`,
    },
    sideboard: {
      2: `direct-hit kelleran-beq-the-sabered-hand owen-lars-devoted-uncle reforge the-eye-of-aldhani`,
    },
  },
  '2026-09-aurra-sing-data-vault': {
    name: 'Aurra Sing, Data Vault',
    finish: [1, 64],
    leaders: ['aurra-sing-assassin'],
    base: 'data-vault',
    copies: {
      1: `dedra-meero-with-verifiable-data annihilator-tagges-flagship lawbringer-shadow-over-lothal
        ravager-final-imperial-command hyperspace-disaster out-the-airlock salvage single-reactor-ignition`,
      2: `anakin-skywalker-champion-of-mortis ryder-azadi-restored-governor trask-walker governors-shuttle
        knowledge-and-defense the-tree-remembers`,
      3: `doctor-pershing-dedicated-to-research imperial-armored-commando imperial-dark-trooper
        koska-reeves-warrior-of-mandalore latts-razzi-deadly-whipmaster lepi-lookout moff-gideon-remnant-commander
        pre-vizsla-strong-willed-ruler chimaera-a-frightening-reality eager-escort-fighter pirate-snub-fighter
        lost-and-forgotten no-glory-only-results craving-power`,
    },
    sideboard: {
      1: `hyperspace-disaster retaliation rey-skywalker the-tree-remembers`,
      2: `battered-haulcraft condemn taramyn-barcona-eyes-front`,
    },
  },
  '2026-09-boba-fett-lake-country': {
    name: 'Boba Fett, Lake Country',
    finish: [2, 72],
    leaders: ['boba-fett-any-methods-necessary'],
    base: 'lake-country',
    copies: {
      1: `darth-vader-scourge-of-squadrons punishing-one-takes-no-prisoners shuttle-st-149-under-krennics-authority
        planetary-bombardment system-shock`,
      2: `allegiant-general-pryde-ruthless-and-loyal hk-47-exclamation-die-meatbag outer-rim-constable
        syril-karn-where-is-he vonregs-tie-interceptor-ace-of-the-first-order charged-with-treason`,
      3: `0-0-0-translation-and-torture bt-1-blastomech cinta-kaz-the-struggle-comes-first
        devastator-hunting-the-rebellion droid-missile-platform fetts-firespray-feared-silhouette
        ig-2000-assassins-aggressor justifier-relentless tie-bomber aggressive-negotiations topple-the-summit`,
    },
    sideboard: {
      1: `outer-rim-constable shuttle-st-149-under-krennics-authority system-shock`,
      2: `hunting-aggressor planetary-bombardment`,
      3: `arvel-skeen-win-and-walk-away`,
    },
  },
  '2026-09-chewbacca-alliance-outpost': {
    name: 'Chewbacca (LAW), Alliance Outpost',
    finish: [1, 28],
    leaders: ['chewbacca-hero-of-kessel'],
    base: 'alliance-outpost',
    copies: {
      1: `arvel-skeen-win-and-walk-away l3-37-get-out-of-my-seat system-shock`,
      2: `shield-drive-outfitter hotshot-maneuver nimble-prowess unfettered-ambition`,
      3: `hera-syndulla-renegade-general karis-nemik-freedom-is-a-pure-idea r2-d2-artooooooooo secretive-sage
        black-one-straight-at-them green-leader-crynyds-sacrifice red-five-running-the-trench
        t-6-shuttle-1974-stay-close outer-rim-constable aggressive-negotiations commence-the-festivities
        covering-the-wing mastery`,
    },
    sideboard: {
      1: `hotshot-maneuver l3-37-get-out-of-my-seat nimble-prowess shield-drive-outfitter`,
      2: `arvel-skeen-win-and-walk-away moral-authority system-shock`,
    },
  },
  '2026-09-darth-vader-yellow': {
    name: 'Darth Vader (JTL), Yellow',
    finish: [2, 180],
    leaders: ['darth-vader-victor-squadron-leader'],
    base: 'freetown',
    copies: {
      1: `arrest there-is-no-conflict`,
      2: `elzar-mann-haunted-by-a-vision snub-fighter-squadron craving-power`,
      3: `chancellor-palpatine-i-am-the-senate garindan-information-broker a-wing black-sun-patroller
        clone-combat-squadron death-space-skirmisher emissarys-sheathipede first-order-tie-fighter
        lurking-snub-fighter pirate-snub-fighter republic-y-wing stolen-at-hauler
        victor-leader-leading-from-the-front hold-for-questioning`,
    },
    sideboard: {
      1: `snub-fighter-squadron there-is-no-conflict`,
      2: `commandeer fennec-shand-the-galaxy-is-dangerous tear-this-ship-apart watch-this`,
    },
  },
  '2026-09-director-krennic-blue': {
    name: 'Director Krennic, Blue',
    finish: [1, 72],
    leaders: ['director-krennic-amidst-my-achievement'],
    base: 'fortress-of-the-great-mothers',
    copies: {
      1: `jar-jar-binks-mesa-propose first-light-threatening-elegance ravager-final-imperial-command
        hyperspace-disaster condemn`,
      2: `dedra-meero-with-verifiable-data imperial-armored-commando imperial-door-technician trask-walker
        lawbringer-shadow-over-lothal onyx-squadron-brute`,
      3: `ant-droid director-krennic-on-the-verge-of-greatness expendable-mercenary koska-reeves-warrior-of-mandalore
        latts-razzi-deadly-whipmaster moff-gideon-remnant-commander nightsister-warrior
        pre-vizsla-strong-willed-ruler chimaera-a-frightening-reality no-glory-only-results craving-power`,
    },
    sideboard: {
      1: `annihilator-tagges-flagship`,
      2: `hyperspace-disaster rey-skywalker the-darksaber-icon-of-leadership`,
      3: `the-tree-remembers`,
    },
  },
  '2026-09-ezra-bridger-yellow': {
    name: 'Ezra Bridger, Yellow',
    finish: [4, 53],
    leaders: ['ezra-bridger-its-now-or-never'],
    base: 'amnesty-housing',
    copies: {
      1: `arvel-skeen-win-and-walk-away elzar-mann-haunted-by-a-vision whistling-birds`,
      2: `outer-rim-constable sabine-wren-i-learned-the-hard-way unsanctioned-patrol beguile`,
      3: `han-solo-has-his-moments karis-nemik-freedom-is-a-pure-idea sabine-wren-spectre-five
        blade-three-bane-of-the-devastator danger-squadron-wingmen flarestar-attack-shuttle
        green-leader-crynyds-sacrifice n-1-starfighter stolen-at-hauler yellow-aces-bomber aggressive-negotiations
        knights-saber sudden-ferocity`,
    },
    sideboard: {
      1: `outer-rim-constable planetary-bombardment`,
      2: `arvel-skeen-win-and-walk-away`,
      3: `blue-ace-colorful-racer commandeer`,
    },
  },
  '2026-09-grand-admiral-thrawn-yellow': {
    name: 'Grand Admiral Thrawn (JTL), Yellow',
    finish: [3, 29],
    leaders: ['grand-admiral-thrawn-how-unfortunate'],
    base: 'mount-tantiss',
    copies: {
      1: `jabba-the-hutt-eminence-of-tatooine emissarys-sheathipede lost-and-forgotten`,
      2: `garindan-information-broker helgait-dooku-was-a-visionary remnant-lookouts ryder-azadi-restored-governor
        chimaera-reinforcing-the-center one-must-destroy-to-create`,
      3: `desperate-commando director-krennic-on-the-verge-of-greatness fennec-shand-the-galaxy-is-dangerous
        koska-reeves-warrior-of-mandalore morgan-elsbeth-life-abandoned nightsister-warrior
        pre-vizsla-strong-willed-ruler chimaera-a-frightening-reality onyx-squadron-brute snub-fighter-squadron
        the-legacy-run-doomed-debris no-glory-only-results`,
    },
    sideboard: {
      1: `jabba-the-hutt-eminence-of-tatooine`,
      2: `b-wing-rearguard commandeer the-stranger-no-survivors`,
      3: `hyperspace-disaster`,
    },
  },
  '2026-09-lando-calrissian-blue': {
    name: 'Lando Calrissian, Blue',
    finish: [12, 180],
    leaders: ['lando-calrissian-full-sabacc'],
    base: 'fortress-of-the-great-mothers',
    copies: {
      2: `boonta-eve-flagbearer cobb-vanth-let-me-handle-this finn-looking-closer home-one-heart-of-the-fleet`,
      3: `anakin-skywalker-champion-of-mortis barriss-offee-redeeming-herself bo-katan-kryze-alone droid-laser-turret
        ezra-bridger-attuned-with-life galen-erso-youll-never-win kanan-jarrus-spectre-one
        koska-reeves-warrior-of-mandalore owen-lars-devoted-uncle the-mandalorian-devoted-rescuer
        chimaera-a-frightening-reality direct-hit hyperspace-disaster lost-and-forgotten`,
    },
    sideboard: {
      2: `pre-vizsla-strong-willed-ruler the-tree-remembers`,
      3: `blue-ace-colorful-racer bo-katans-gauntlet-reinforce-from-above`,
    },
  },
  '2026-09-luke-skywalker-jtl-data-vault': {
    name: 'Luke Skywalker (JTL), Data Vault',
    finish: [6, 72],
    leaders: ['luke-skywalker-hero-of-yavin'],
    base: 'data-vault',
    copies: {
      2: `arvel-skeen-win-and-walk-away kelleran-beq-the-sabered-hand r2-d2-artooooooooo
        green-leader-crynyds-sacrifice sabines-masterpiece-crazy-colorful aggressive-negotiations air-superiority
        system-shock sudden-ferocity`,
      3: `admiral-ackbar-assume-attack-coordinates chewbacca-faithful-first-mate cinta-kaz-the-struggle-comes-first
        black-one-straight-at-them blue-leader-scarif-air-support crackshot-v-wing danger-squadron-wingmen
        jedi-starfighter kit-fistos-aethersprite-good-hunting phoenix-squadron-a-wing red-five-running-the-trench
        red-squadron-y-wing resistance-blue-squadron hotshot-maneuver`,
    },
    sideboard: {
      1: `air-superiority arvel-skeen-win-and-walk-away`,
      2: `collateral-damage commence-the-festivities eject haymaker`,
    },
  },
  '2026-10-bossk-red-endor': {
    name: 'Bossk (HMW), Red (Endor)',
    finish: [29, 32],
    leaders: ['bossk-cruel-hunter'],
    base: 'dendroid-wilds',
    copies: {
      2: `general-grievous-scourge-of-dathomir interrogation-droid nightbrother-mauls-gauntlet
        shuttle-st-149-under-krennics-authority snub-fighter-squadron hold-for-questioning`,
      3: `0-0-0-translation-and-torture adamant-ewoks arvel-skeen-win-and-walk-away bt-1-blastomech
        fennec-shand-the-galaxy-is-dangerous hk-47-exclamation-die-meatbag inferno-squad-we-can-grieve-later
        shin-hati-overeager-apprentice syril-karn-where-is-he ig-2000-assassins-aggressor
        victor-squadron-in-attack-formation maim nightfall`,
    },
    sideboard: {
      1: `commandeer`,
      2: `devastator-hunting-the-rebellion pegasus-tri-wing shadow-of-stygeon-prime`,
      3: `vult-skerriss-defender-secret-project`,
    },
  },
  '2026-10-general-grievous-blue': {
    name: 'General Grievous (HMW), Blue',
    finish: [20, 32],
    leaders: ['general-grievous-separatist-warlord'],
    base: 'great-grass-plains',
    copies: {
      1: `reanimated-night-trooper`,
      2: `emerie-karr-for-your-own-good crucible-centuries-of-wisdom`,
      3: `ant-droid chancellor-palpatine-i-am-the-senate director-krennic-on-the-verge-of-greatness disposable-b1
        han-solo-hibernation-sick imperial-armored-commando imperial-door-technician jar-jar-binks-mesa-propose
        koska-reeves-warrior-of-mandalore latts-razzi-deadly-whipmaster lifetree-caravan
        moff-gideon-remnant-commander pre-vizsla-strong-willed-ruler chimaera-a-frightening-reality craving-power`,
    },
    sideboard: {
      1: `crucible-centuries-of-wisdom emerie-karr-for-your-own-good`,
      2: `ryder-azadi-restored-governor`,
      3: `reforge the-darksaber-icon-of-leadership`,
    },
  },
  '2026-10-jabba-the-hutt-red': {
    name: 'Jabba the Hutt (SEC), Red',
    finish: [38, 39],
    leaders: ['jabba-the-hutt-wonderful-human-being'],
    base: 'dragonsnake-bog',
    copies: {
      1: `arvel-skeen-win-and-walk-away iden-versio-adapt-or-die mortar-trooper ninth-sister-hulking-inquisitor
        pre-vizsla-strong-willed-ruler devastator-hunting-the-rebellion eviscerator-burn-them-away
        punishing-one-takes-no-prisoners betrayed-trust emergency-powers evil-is-everywhere fear-and-dead-men
        shadow-cloaking creditors-claim thermal-detonator whistling-birds`,
      2: `cad-bane-impressed-now darth-vader-meet-your-destiny gar-saxon-coveting-power marrok-mysterious-warrior
        migs-mayfeld-how-about-a-toast the-cyborg-mech-mysterious-threat enforcer-squadron justifier-relentless
        choke-on-aspirations the-tragedy-of-plagueis nimble-prowess`,
      3: `bith-brute lobot-cloud-city-coordinator onyx-squadron-brute armor-of-fortune`,
    },
    sideboard: {
      1: `cantwell-arrestor-cruiser choke-on-aspirations close-the-shield-gate darth-nihilus-lord-of-hunger
        eviscerator-burn-them-away eye-of-sion-delivered-from-exile persecutor-fire-over-scarif`,
      3: `prototype-tie-advanced`,
    },
  },
  '2026-10-the-mandalorian-colossus': {
    name: 'The Mandalorian (ASH), Colossus',
    finish: [7, 32],
    leaders: ['the-mandalorian-we-cant-keep-running'],
    base: 'colossus',
    copies: {
      1: `chimaera-a-frightening-reality`,
      2: `droid-laser-turret gungi-fighting-for-kashyyyk hera-syndulla-renegade-general lep-ratcatcher
        charged-with-treason collateral-damage hyperspace-disaster nebula-ignition single-reactor-ignition
        the-tree-remembers heavy-ion-cannon sith-holocron`,
      3: `anakin-skywalker-champion-of-mortis bo-katan-kryze-alone imperial-door-technician
        karis-nemik-freedom-is-a-pure-idea zeb-orrelios-spectre-four rebellious-hammerhead aggressive-negotiations
        crushing-blow lets-call-it-war lost-and-forgotten piercing-shot reckless-sacrifice
        alliance-shield-generator`,
    },
    sideboard: {
      1: `charged-with-treason chimaera-a-frightening-reality hyperspace-disaster
        kit-fistos-aethersprite-good-hunting rey-skywalker single-reactor-ignition the-tree-remembers`,
      3: `arvel-skeen-win-and-walk-away`,
    },
  },
  '2026-11-admiral-piett-blue-splash': {
    name: 'Admiral Piett, Blue Splash',
    finish: [31, 789],
    leaders: ['admiral-piett-commanding-the-armada'],
    base: 'coaxium-mine',
    copies: {
      1: `droid-laser-turret koska-reeves-warrior-of-mandalore pre-vizsla-strong-willed-ruler
        annihilator-tagges-flagship corvus-inferno-squadron-raider devastator-hunting-the-rebellion
        ravager-final-imperial-command latts-razzi-deadly-whipmaster aggressive-negotiations condemn`,
      2: `8d8-daimyos-majordomo gnk-power-droid imperial-armored-commando imperial-dark-trooper interrogation-droid
        moff-gideon-remnant-commander cantwell-arrestor-cruiser lawbringer-shadow-over-lothal mc30-assault-frigate
        pirate-snub-fighter surveillance-cruiser no-glory-only-results turbolaser-salvo craving-power`,
      3: `palace-chef-droid the-max-rebo-band-jatz-wailers chimaera-a-frightening-reality
        the-invisible-hand-crawling-with-vultures`,
    },
    sideboard: {
      1: `annihilator-tagges-flagship condemn rey-skywalker turbolaser-salvo`,
      2: `devastator-hunting-the-rebellion planetary-bombardment salvage`,
    },
  },
  '2026-11-ahsoka-tano-alliance-outpost': {
    name: 'Ahsoka Tano, Alliance Outpost',
    finish: [20, 789],
    leaders: ['ahsoka-tano-trust-in-the-force'],
    base: 'alliance-outpost',
    copies: {
      1: `huyang-your-aptitude-falls-short ryder-azadi-restored-governor`,
      2: `lifetree-caravan noti-nomad the-mandalorian-devoted-rescuer commence-the-festivities kill-switch
        the-darksaber-icon-of-leadership`,
      3: `captain-tarpals-grand-army-captain chewbacca-resourceful-wookiee domesticated-loth-cat
        galen-erso-youll-never-win han-solo-hibernation-sick jar-jar-binks-mesa-propose
        koska-reeves-warrior-of-mandalore leia-organa-these-are-my-friends lepi-lookout neel-the-cutest-boy
        naboo-royal-starship-fit-for-a-queen latts-razzi-deadly-whipmaster`,
    },
    sideboard: {
      1: `lifetree-caravan ryder-azadi-restored-governor`,
      2: `luminara-unduli-besieged-general nothing-left-to-fear obi-wan-kenobi-protective-padawan reforge`,
    },
  },
  '2026-11-ahsoka-tano-nabat-village': {
    name: 'Ahsoka Tano, Nabat Village',
    finish: [39, 789],
    leaders: ['ahsoka-tano-trust-in-the-force'],
    base: 'nabat-village',
    copies: {
      1: `admiral-ackbar-assume-attack-coordinates`,
      2: `bd-1-beep-boo-boo-bweep chewbacca-faithful-first-mate lifetree-caravan queen-amidala-championing-her-people
        death-space-skirmisher lightmaker-i-have-an-idea ascension-cable insurgent-camp`,
      3: `captain-tarpals-grand-army-captain han-solo-has-his-moments jar-jar-binks-mesa-propose
        luke-skywalker-dreaming-farmboy neel-the-cutest-boy tribubble-bongo-sub a-wing
        naboo-royal-starship-fit-for-a-queen open-circle-ace stolen-at-hauler unsanctioned-patrol`,
    },
    sideboard: {
      2: `blue-ace-colorful-racer millennium-falcon-dodging-patrols remnant-lookouts the-axe-forgets watch-this`,
    },
  },
  '2026-11-ahsoka-tano-yellow': {
    name: 'Ahsoka Tano, Yellow',
    finish: [13, 485],
    leaders: ['ahsoka-tano-trust-in-the-force'],
    base: 'freetown',
    copies: {
      1: `blue-ace-colorful-racer`,
      2: `chewbacca-faithful-first-mate leia-organa-these-are-my-friends tech-i-thought-it-was-obvious
        yellow-aces-bomber booma-ball`,
      3: `admiral-ackbar-assume-attack-coordinates bd-1-beep-boo-boo-bweep captain-tarpals-grand-army-captain
        han-solo-has-his-moments jar-jar-binks-mesa-propose luke-skywalker-dreaming-farmboy neel-the-cutest-boy
        a-wing blue-leader-scarif-air-support death-space-skirmisher millennium-falcon-get-out-and-push
        naboo-royal-starship-fit-for-a-queen open-circle-ace`,
    },
    sideboard: {
      1: `blue-ace-colorful-racer tech-i-thought-it-was-obvious yellow-aces-bomber`,
      2: `far-far-away jyn-erso-take-the-next-chance`,
      3: `tribubble-bongo-sub`,
    },
  },
  '2026-11-boba-fett-blue-endor': {
    name: 'Boba Fett, Blue (Endor)',
    finish: [15, 485],
    leaders: ['boba-fett-any-methods-necessary'],
    base: 'shield-generator-complex',
    copies: {
      1: `outer-rim-constable system-shock`,
      2: `justifier-relentless punishing-one-takes-no-prisoners aggressive-negotiations single-reactor-ignition
        topple-the-summit`,
      3: `0-0-0-translation-and-torture adamant-ewoks bt-1-blastomech cinta-kaz-the-struggle-comes-first
        general-grievous-scourge-of-dathomir hk-47-exclamation-die-meatbag marrok-mysterious-warrior rancor-keeper
        devastator-hunting-the-rebellion droid-missile-platform fetts-firespray-feared-silhouette
        ig-2000-assassins-aggressor tie-bomber`,
    },
    sideboard: {
      1: `aggressive-negotiations ninth-sister-hulking-inquisitor planetary-bombardment single-reactor-ignition
        topple-the-summit`,
      2: `imperial-armored-commando`,
      3: `arvel-skeen-win-and-walk-away`,
    },
  },
  '2026-11-boba-fett-lake-country': {
    name: 'Boba Fett, Lake Country',
    finish: [62, 789],
    leaders: ['boba-fett-any-methods-necessary'],
    base: 'lake-country',
    copies: {
      1: `allegiant-general-pryde-ruthless-and-loyal outer-rim-constable punishing-one-takes-no-prisoners
        planetary-bombardment`,
      2: `0-0-0-translation-and-torture general-grievous-scourge-of-dathomir justifier-relentless
        charged-with-treason collateral-damage`,
      3: `cinta-kaz-the-struggle-comes-first hk-47-exclamation-die-meatbag syril-karn-where-is-he
        devastator-hunting-the-rebellion droid-missile-platform fetts-firespray-feared-silhouette
        ig-2000-assassins-aggressor tie-bomber bt-1-blastomech aggressive-negotiations system-shock
        topple-the-summit`,
    },
    sideboard: {
      1: `allegiant-general-pryde-ruthless-and-loyal charged-with-treason outer-rim-constable planetary-bombardment`,
      2: `arvel-skeen-win-and-walk-away ninth-sister-hulking-inquisitor piercing-shot`,
    },
  },
  '2026-11-darth-maul-blue-force': {
    name: 'Darth Maul, Blue Force',
    finish: [17, 485],
    leaders: ['darth-maul-sith-revealed'],
    base: 'nightsister-lair',
    copies: {
      2: `darth-tyranus-servant-of-sidious no-disintegrations single-reactor-ignition condemn`,
      3: `acolyte-of-the-beyond anakin-skywalker-champion-of-mortis karis-we-dont-like-strangers
        koska-reeves-warrior-of-mandalore marrok-mysterious-warrior mother-talzin-pledged-to-the-sisterhood
        ninth-sister-hulking-inquisitor pre-vizsla-strong-willed-ruler secretive-sage talzins-assassin
        trayus-acolyte ty-yorrick-monster-hunter chimaera-a-frightening-reality no-glory-only-results`,
    },
    sideboard: {
      1: `condemn no-disintegrations single-reactor-ignition`,
      2: `corellian-hounds direct-hit`,
      3: `whistling-birds`,
    },
  },
  '2026-11-darth-vader-yellow': {
    name: 'Darth Vader (JTL), Yellow',
    finish: [49, 789],
    leaders: ['darth-vader-victor-squadron-leader'],
    base: 'mos-eisley',
    copies: {
      2: `garindan-information-broker snub-fighter-squadron arrest hold-for-questioning`,
      3: `chancellor-palpatine-i-am-the-senate fennec-shand-the-galaxy-is-dangerous a-wing black-sun-patroller
        clone-combat-squadron death-space-skirmisher first-order-tie-fighter lurking-snub-fighter
        pirate-snub-fighter republic-y-wing screeching-tie-fighter stolen-at-hauler
        victor-leader-leading-from-the-front victor-squadron-in-attack-formation`,
    },
    sideboard: {
      1: `garindan-information-broker snub-fighter-squadron`,
      2: `at-st-raider commandeer craving-power the-axe-forgets`,
    },
  },
  '2026-11-dedra-meero-colossus': {
    name: 'Dedra Meero, Colossus',
    finish: [15, 789],
    leaders: ['dedra-meero-not-wasting-time'],
    base: 'colossus',
    copies: {
      1: `dooku-corruption-must-be-eradicated`,
      2: `bith-brute ninth-sister-hulking-inquisitor devastator-hunting-the-rebellion justifier-relentless
        contempt-for-culture incapacitate time-of-crisis`,
      3: `imperial-armored-commando marrok-mysterious-warrior pre-vizsla-strong-willed-ruler stormchaser
        syril-karn-where-is-he chimaera-a-frightening-reality charged-with-treason collateral-damage
        lets-call-it-war lost-and-forgotten no-glory-only-results single-reactor-ignition condemn`,
    },
    sideboard: {
      1: `devastator-hunting-the-rebellion ninth-sister-hulking-inquisitor piercing-shot`,
      2: `planetary-bombardment system-shock`,
      3: `arvel-skeen-win-and-walk-away`,
    },
  },
  '2026-11-director-krennic-blue-naboo': {
    name: 'Director Krennic, Blue (Naboo)',
    finish: [4, 485],
    leaders: ['director-krennic-amidst-my-achievement'],
    base: 'great-grass-plains',
    copies: {
      1: `hyperspace-disaster`,
      2: `latts-razzi-deadly-whipmaster nightsister-warrior sando-aqua-monster lawbringer-shadow-over-lothal`,
      3: `ant-droid director-krennic-on-the-verge-of-greatness emperor-palpatine-consolidating-power
        expendable-mercenary imperial-armored-commando imperial-door-technician koska-reeves-warrior-of-mandalore
        moff-gideon-remnant-commander pre-vizsla-strong-willed-ruler chimaera-a-frightening-reality
        onyx-squadron-brute resupply-carrier no-glory-only-results craving-power`,
    },
    sideboard: {
      1: `annihilator-tagges-flagship ravager-final-imperial-command raze-to-ruin single-reactor-ignition`,
      2: `eager-escort-fighter hyperspace-disaster trask-walker`,
    },
  },
  '2026-11-doctor-hemlock-yellow-naboo': {
    name: 'Doctor Hemlock, Yellow (Naboo)',
    finish: [1, 485],
    leaders: ['doctor-hemlock-emotion-has-no-place-here'],
    base: 'otoh-gunga',
    copies: {
      1: `cad-bane-impressed-now guild-ambush-team annihilator-tagges-flagship lawbringer-shadow-over-lothal`,
      2: `inferno-squad-we-can-grieve-later nuvo-vindi-blue-shadow-perfected remnant-lookouts sando-aqua-monster
        scorch-imperial-commando snub-fighter-squadron torrent condemn`,
      3: `fennec-shand-the-galaxy-is-dangerous garindan-information-broker imperial-armored-commando
        koska-reeves-warrior-of-mandalore mae-kill-the-dream pre-vizsla-strong-willed-ruler treacherous-pyke
        chimaera-a-frightening-reality nightbrother-mauls-gauntlet hold-for-questioning no-glory-only-results`,
    },
    sideboard: {
      1: `guild-ambush-team lawbringer-shadow-over-lothal nuvo-vindi-blue-shadow-perfected remnant-lookouts
        snub-fighter-squadron vernestra-rwoh-we-should-handle-this-ourselves`,
      2: `maim single-reactor-ignition`,
    },
  },
  '2026-11-greef-karga-red-tatooine': {
    name: 'Greef Karga, Red (Tatooine)',
    finish: [50, 789],
    leaders: ['greef-karga-gracious-magistrate'],
    base: 'jundland-wastes',
    copies: {
      2: `poe-dameron-ill-come-back-for-you zeb-orrelios-fists-work-every-time
        alphabet-squadron-u-wing-quiet-devotion death-space-skirmisher n-1-starfighter insurgent-camp
        sudden-ferocity`,
      3: `han-solo-has-his-moments karis-nemik-freedom-is-a-pure-idea sabine-wren-i-learned-the-hard-way
        black-one-straight-at-them blue-ace-colorful-racer emissarys-sheathipede pegasus-tri-wing stolen-at-hauler
        unsanctioned-patrol yellow-aces-bomber sabine-wren-spectre-five aggressive-negotiations`,
    },
    sideboard: {
      1: `commandeer zeb-orrelios-fists-work-every-time`,
      2: `arvel-skeen-win-and-walk-away outer-rim-constable ritual-dragon watch-this`,
    },
  },
  '2026-11-han-solo-green': {
    name: 'Han Solo, Green',
    finish: [6, 789],
    leaders: ['han-solo-never-tell-me-the-odds'],
    base: 'emperors-throne-room',
    copies: {
      1: `rose-tico-now-its-worth-it`,
      2: `chewbacca-faithful-first-mate luke-skywalker-dreaming-farmboy lightmaker-i-have-an-idea booma-ball
        sudden-ferocity`,
      3: `admiral-ackbar-assume-attack-coordinates boshek-charismatic-smuggler greater-sarlacc
        han-solo-has-his-moments lifetree-caravan a-wing death-space-skirmisher millennium-falcon-get-out-and-push
        open-circle-ace outland-protector republic-y-wing stolen-at-hauler yellow-aces-bomber`,
    },
    sideboard: {
      1: `booma-ball chewbacca-faithful-first-mate insurgent-camp`,
      2: `jam-communications teeka-youre-in-luck`,
      3: `remnant-lookouts`,
    },
  },
  '2026-11-kazuda-xiono-blue': {
    name: 'Kazuda Xiono, Blue',
    finish: [33, 789],
    leaders: ['kazuda-xiono-best-pilot-in-the-galaxy'],
    base: 'nevarro-city-restored',
    copies: {
      1: `mon-cal-cruiser`,
      2: `galen-erso-youll-never-win r2-d2-artooooooooo rose-tico-now-its-worth-it lightmaker-i-have-an-idea
        yellow-aces-bomber punch-it reforge moral-authority`,
      3: `contracted-hunter han-solo-has-his-moments corona-four-justice-for-alderaan corporate-defense-shuttle
        emissarys-sheathipede fireball-an-explosion-with-wings millennium-falcon-get-out-and-push
        razor-crest-ride-for-hire stolen-at-hauler insurgent-camp mastery`,
    },
    sideboard: {
      2: `alliance-shield-generator blue-ace-colorful-racer commandeer lieutenant-gorn-i-deserve-worse tip-the-scale`,
    },
  },
  '2026-11-lando-calrissian-blue-naboo': {
    name: 'Lando Calrissian, Blue (Naboo)',
    finish: [10, 789],
    leaders: ['lando-calrissian-full-sabacc'],
    base: 'great-grass-plains',
    copies: {
      2: `pre-vizsla-strong-willed-ruler sando-aqua-monster yoda-trickster-in-exile direct-hit`,
      3: `anakin-skywalker-champion-of-mortis bo-katan-kryze-alone droid-laser-turret galen-erso-youll-never-win
        kanan-jarrus-spectre-one koska-reeves-warrior-of-mandalore owen-lars-devoted-uncle
        qui-gon-jinn-well-handle-this the-mandalorian-devoted-rescuer chimaera-a-frightening-reality
        hyperspace-disaster lost-and-forgotten torrent alliance-shield-generator`,
    },
    sideboard: {
      2: `ryder-azadi-restored-governor the-tree-remembers`,
      3: `blue-ace-colorful-racer bo-katans-gauntlet-reinforce-from-above`,
    },
  },
  '2026-11-luke-skywalker-ash-data-vault': {
    name: 'Luke Skywalker (ASH), Data Vault',
    finish: [19, 485],
    leaders: ['luke-skywalker-i-can-save-him'],
    base: 'data-vault',
    copies: {
      1: `leia-organa-vigilant-for-danger lifetree-caravan pre-vizsla-strong-willed-ruler
        chimaera-a-frightening-reality resupply-carrier`,
      2: `galen-erso-youll-never-win kelleran-beq-the-sabered-hand obi-wan-kenobi-protective-padawan
        qui-gon-jinn-well-handle-this ryder-azadi-restored-governor the-mandalorian-devoted-rescuer
        bo-katans-gauntlet-reinforce-from-above t-6-shuttle-1974-with-a-mentors-dedication hyperspace-disaster
        nothing-left-to-fear`,
      3: `bo-katan-kryze-alone captain-typho-all-necessary-precautions gungi-finding-himself
        hunter-everyone-get-to-cover huyang-your-aptitude-falls-short koska-reeves-warrior-of-mandalore
        latts-razzi-deadly-whipmaster mina-bonteri-stop-this-war pathfinder-sergeant rey-skywalker
        yaddle-a-chance-to-make-things-right blue-leader-scarif-air-support lost-and-forgotten`,
    },
    sideboard: {
      1: `galen-erso-youll-never-win hyperspace-disaster`,
      2: `boga-loyal-varactyl defiant-scrapper paz-vizsla-for-a-brighter-future the-tree-remembers`,
    },
  },
  '2026-11-luke-skywalker-ash-green-kashyyyk': {
    name: 'Luke Skywalker (ASH), Green (Kashyyyk)',
    finish: [5, 485],
    leaders: ['luke-skywalker-i-can-save-him'],
    base: 'origin-tree',
    copies: {
      1: `queen-amidala-championing-her-people qui-gon-jinn-well-handle-this wookiee-protector
        lukes-jedi-lightsaber-constructed-by-hand`,
      2: `anakin-skywalker-champion-of-mortis bo-katan-kryze-alone captain-typho-all-necessary-precautions
        gungi-finding-himself huyang-your-aptitude-falls-short kelleran-beq-the-sabered-hand
        koska-reeves-warrior-of-mandalore wookiee-rangers yaddle-a-chance-to-make-things-right direct-hit
        craving-power`,
      3: `hunter-everyone-get-to-cover latts-razzi-deadly-whipmaster mina-bonteri-stop-this-war
        obi-wan-kenobi-protective-padawan soaring-can-cell the-mandalorian-devoted-rescuer
        blue-leader-scarif-air-support lost-and-forgotten overgrowth`,
    },
    sideboard: {
      2: `alliance-shield-generator reforge t-6-shuttle-1974-with-a-mentors-dedication taramyn-barcona-eyes-front
        wild-space-wanderer`,
    },
  },
  '2026-11-maul-hmw-blue-naboo': {
    name: 'Maul (HMW), Blue (Naboo)',
    finish: [36, 485],
    leaders: ['maul-old-master'],
    base: 'great-grass-plains',
    copies: {
      1: `trask-walker annihilator-tagges-flagship`,
      2: `fennec-shand-the-galaxy-is-dangerous koska-reeves-warrior-of-mandalore rhydonium-detonation`,
      3: `director-krennic-on-the-verge-of-greatness garindan-information-broker imperial-armored-commando
        inferno-squad-we-can-grieve-later mae-kill-the-dream pre-vizsla-strong-willed-ruler remnant-lookouts
        treacherous-pyke chimaera-a-frightening-reality nightbrother-mauls-gauntlet the-legacy-run-doomed-debris
        hold-for-questioning no-glory-only-results torrent`,
    },
    sideboard: {
      2: `annihilator-tagges-flagship intelligence-agency jabba-the-hutt-eminence-of-tatooine lost-and-forgotten
        snub-fighter-squadron`,
    },
  },
  '2026-11-mother-talzin-mystic-monastery': {
    name: 'Mother Talzin, Mystic Monastery',
    finish: [1, 789],
    leaders: ['mother-talzin-power-through-magick'],
    base: 'mystic-monastery',
    copies: {
      1: `ryder-azadi-restored-governor invasion-lander`,
      2: `emerie-karr-for-your-own-good secretive-sage villainous-ambition`,
      3: `chancellor-palpatine-i-am-the-senate darth-tyranus-servant-of-sidious disposable-b1
        garnac-let-the-hunt-begin han-solo-hibernation-sick jar-jar-binks-mesa-propose karis-we-dont-like-strangers
        talzins-assassin trayus-acolyte pirate-snub-fighter latts-razzi-deadly-whipmaster bestial-bond
        craving-power mastery`,
    },
    sideboard: {
      1: `invasion-lander`,
      2: `condemn kill-switch ryder-azadi-restored-governor`,
      3: `reforge`,
    },
  },
  '2026-11-mother-talzin-yellow-force': {
    name: 'Mother Talzin, Yellow Force',
    finish: [16, 789],
    leaders: ['mother-talzin-power-through-magick'],
    base: 'crystal-caves',
    copies: {
      1: `anakin-skywalker-champion-of-mortis nightsister-warrior condemn`,
      2: `jod-na-nawood-keeping-secrets nightbrother-mauls-gauntlet onyx-squadron-brute
        victor-squadron-in-attack-formation reforge ascension-cable kylo-rens-lightsaber mastery`,
      3: `darth-tyranus-servant-of-sidious karis-we-dont-like-strangers mae-kill-the-dream secretive-sage
        shin-hati-overeager-apprentice talzins-assassin the-stranger-no-survivors trayus-acolyte
        chimaera-a-frightening-reality no-glory-only-results constructed-lightsaber`,
    },
    sideboard: {
      1: `grand-moff-tarkin-taking-krennics-achievement nightbrother-mauls-gauntlet pre-vizsla-strong-willed-ruler`,
      2: `commandeer jabba-the-hutt-eminence-of-tatooine`,
      3: `snub-fighter-squadron`,
    },
  },
  '2026-11-tarfful-colossus': {
    name: 'Tarfful, Colossus',
    finish: [8, 485],
    leaders: ['tarfful-fighting-from-the-shadowlands'],
    base: 'colossus',
    copies: {
      1: `luminara-unduli-besieged-general pre-vizsla-strong-willed-ruler rey-skywalker trask-walker
        ravager-final-imperial-command`,
      2: `galen-erso-youll-never-win kelnacca-solitary-master ryder-azadi-restored-governor
        the-mandalorian-devoted-rescuer t-6-shuttle-1974-with-a-mentors-dedication hyperspace-disaster`,
      3: `anakin-skywalker-champion-of-mortis bo-katan-kryze-alone hunter-everyone-get-to-cover
        kelleran-beq-the-sabered-hand koska-reeves-warrior-of-mandalore latts-razzi-deadly-whipmaster
        blue-leader-scarif-air-support chimaera-a-frightening-reality lost-and-forgotten nothing-left-to-fear
        bestial-bond`,
    },
    sideboard: {
      1: `galen-erso-youll-never-win hyperspace-disaster rey-skywalker trask-walker`,
      2: `alliance-shield-generator direct-hit kill-switch`,
    },
  },
  '2026-11-wicket-green-splash': {
    name: 'Wicket, Green Splash',
    finish: [2, 789],
    leaders: ['wicket-few-greater-battles-to-fight'],
    base: 'imperial-command-complex',
    copies: {
      1: `arvel-skeen-win-and-walk-away figure-of-unity moral-authority`,
      2: `fennec-shand-a-ship-for-a-life migs-mayfeld-how-about-a-toast queen-amidala-championing-her-people
        blue-leader-scarif-air-support rebellious-hammerhead aggressive-negotiations whistling-birds`,
      3: `captain-tarpals-grand-army-captain han-solo-hibernation-sick karis-nemik-freedom-is-a-pure-idea
        leia-organa-these-are-my-friends logray-bright-tree-shaman neel-the-cutest-boy wicket-yub-nub
        red-five-running-the-trench sabines-masterpiece-crazy-colorful sabine-wren-spectre-five verdant-fortress`,
    },
    sideboard: {
      1: `figure-of-unity moral-authority outer-rim-constable`,
      2: `arvel-skeen-win-and-walk-away reckless-sacrifice`,
      3: `pegasus-tri-wing`,
    },
  },
};
