"""The fixed parts of a recording: the campaign, and the scripts that are written out in full."""

FILES = {
    "battles.csv": "Battle,Date,Place,Attacker,Defender,Result,Weather\n"
                   "Salt Pans,1370-04-02,Coast,Aldric,Morcant,win,fair\n"
                   "Owl Gap,1370-09-12,,Morcant,Bera,draw,\n"
                   "Cannae,-216,Apulia,Hannibal,Varro,win,\n",
    "leaders.csv": "name,cha,str,alignment,traits\nMorcant,15,17,CE,brave\nÆthel,9,8,LN,\n",
    "units.csv": "name,size,leader,training,rules,base\n"
                 "Marsh Spears,55,Bera,conscript,d20,\nHill Slings,30,,elite,classic,11\n",
    "henchmen.csv": "name,liege,level,base,loyalty,service,date\n"
                    "Tam,Bera,3,12,1,1,1372-01-05\nUna,Aldric,1,9,,,1372-02-05\n",
    "beasts.csv": "name,morale\norc,8\nwolf,6\n",
    "ours.system": "[system]\nid = ours\nname = Ours\n[morale]\ndice = 2d10\ntest = add\n"
                   "scores = -3..5\ndefault = 0\nwhen = leader, 1/3\n"
                   "[morale.results]\n..6 = routs, flee\n7.. = holds\n",
    "bad.csv": "battle,name,result\nFen,Aldric,perhaps\nMoor,Bera,loss\n",
}

# Played on the sample campaign, these leave secrets, notes, wages owed and a battle open,
# with checks due.
CAMPAIGN_LINES = [
    "demo",
    "leader add Ærø --cha 18 --alignment CG --rally-skill 14 --notes \"O'Brien's heir\"",
    "unit add 'Fen Bows' --size 64 --leader Ærø --alignment CG --wage 1.25 --healer-levels 3",
    "unit add 'Old Watch' --size 12 --rules classic --class high --wage 3",
    "unit edit 'Old Watch' --status disbanded",
    "henchman add Cob --liege Ærø --level 3 --hired-level 1 --rules d20 --wage 7.50 --base 11",
    "henchman add Dunn --liege Bera --wage 4",
    "henchman level Cob 2 --note 'a wight'",
    "party set Fenfolk Ærø Cob 'Fen Bows'",
    "rules set d20.leadership 4",
    "rules set classic.fortune on",
    "date advance 10w",
    "pay Cob --amount 2.25 --note 'on account'",
    "check Dunn --for neglect -r 20",
    "henchman leave Dunn --note 'went home'",
    "check pikes --for advance --condition shaken -r 3",
    "battle record 'Old Feud' --drew Ærø --drew Grishnak --attacker Grishnak --date 1360",
    "rules set players Marches",
    "battle record Coup --secret --won Sedge --lost Grishnak --captured Grishnak",
    "fate Grishnak active --note ransomed",
    "battle record 'Night Raid' --secret --won Rangers --foe bandits --dead Rangers=3",
    "note 'The bridge is down'",
    "note 'Nim is a spy' --about Wat --secret",
    "unit split 'Fen Bows' 9 'Fen Scouts' --leader Cob",
    "unit recruit 'Fen Scouts' 4",
    "move Ærø 'Fen Bows' --to 'the Fens'",
    "leader edit Ærø --field eyes=grey",
    "fight 'Reed Crossing' --attacker 'Black Tusk' --attacker '14 goblins:8' --attacker '9 ogres' "
    "--defender Fenfolk --defender levy --defender Wat --place 'the Fens' --roll-opening",
    "chief goblins Snag --cha 13",
    "set 'Fen Bows' outflanked fortified=2 --bonus 1",
    "hit goblins 7 -r 19",
    "hit ogres 2 --wounded",
    "next",
    "reinforce 'Black Tusk' 12",
    "hit 'Fen Bows' 17 --hold",
    "fall Wat --wounded",
    "rally goblins -r 2 --hold",
]

LISTS = ["rules", "leader list --inactive", "unit list --inactive", "henchman list --inactive",
         "party list", "payroll", "history --all", "standings --all", "standings --units --all",
         "checks --all", "log --all", "export battles", "export leaders", "export units",
         "export henchmen", "export checks", "export ledgers", "list --inactive", "journal --all",
         "standings --factions --all", "system list", "bestiary",
         *(f"sql 'SELECT * FROM {view} ORDER BY 1, 2, 3'"
           for view in ("battles", "results", "people", "units", "henchmen", "checks"))]

FROM_NOTHING = {
    "the sample campaign": ["demo", "status", "morale pikes", "odds pikes", "help", "--version"],
    "a new campaign": [
        "status", "init --name Marches --rules classic", "init", "calendar",
        "calendar set harptos", "date", "leader add Ann --cha 14", "leader add Anne",
        "henchman add Bo --liege Ann", "battle record Ford --won Anne --foe rats",
        "leader merge Anne Ann", "date set 1 Ches 1372", "date advance 2m",
        "unit add Levy --size 30 --leader Ann --wage 0.5", "date advance 1y", "pay --all",
        "leader add Cy", "leader remove Cy", "unit add Idle --size 1", "unit remove Idle",
        "henchman add Di --liege Ann", "henchman remove Di", "party set All Ann Bo",
        "party remove All", "backup copy.db", "backup copy.db", "leader add Ed", "restore copy.db",
        "leader list", "backup", "report -o page.html", "export vault notes",
        "export units -o units-out.csv",
        "doctor", "doctor --fix", "no such command", "hit", "morale levy --nonsense",
    ],
    "more dead than the roster has": [
        "init", "unit add Pikes --size 40", "fight Ford --attacker '9 orcs' --defender Pikes",
        "set Pikes --size 100", "hit Pikes 40", "end --won attacker",
    ],
    "ledgers": [
        "init --date 1372-01-01", "leader add Ann --faction Crown", "leader add Bo --share 2",
        "henchman add Wat --liege Ann --base 12 --wage 10",
        "unit add Pikes --size 120 --wage 2 --leader Ann --at Millbrook", "date advance 6w",
        "unit recruit Pikes 10 --date 1372-01-20", "unit discharge Pikes 5 --note old",
        "unit split Pikes 20 Guard --leader Wat", "move Guard Wat --to Ford",
        "fight Ford --attacker '9 orcs' --defender Guard", "hit Guard 2 --hold",
        "hit Guard 4 --wounded --hold", "end --won defender --recover 2w",
        "unit heal Guard 1", "fate Wat wounded --for 2w", "date advance 3w", "fate Bo captured",
        "fate Bo active", "unit merge Guard Pikes", "move Bo --faction Rebels", "payroll",
        "pay Wat --gift 5", "pay Pikes --amount 100", "pay --employer Ann", "share 100 Ann Bo Wat",
        "unit recruit Pikes 7", "strike e5", "show Pikes --on 1372-01-25", "show Wat", "show Ford",
        "list --on 1372-02-13", "journal Pikes", "journal --at Ford", "morale Wat --on 1372-01-05",
    ],
    "notes": ["init --date 1372-01-01", "leader add Ann", "note 'The bridge is down'",
              "note 'A spy' --about Ann --secret"],
    "his own numbers": ["init", "leader add Ann", "henchman add Wat --liege Ann --base 12",
                        "henchman adjust Wat --by 2 --note a", "henchman strike Wat 2"],
    "other systems": [
        "init --date 1372-01-01", "system show ose", "system add ours.system", "system use ose",
        "import bestiary beasts.csv", "leader add Ann --cha 16", "hire Tam --liege Ann --bonus 4",
        "henchman add Una --liege Ann", "adventure", "unit add Bows --size 20 --morale 8",
        "unit add Ours --size 9 --rules ours", "morale Bows", "odds Ours",
        "fight Glade --attacker '9 orc' --attacker '4 wolf' --defender Bows --defender Ours",
        "hit orc 5 Ours 4", "join '3 bears:9' --new-side Beasts", "hit Bows 2 --captured",
        "withdraw wolf", "next", "field", "end --won defender --recover 2w",
    ],
    "a misspelt column": ["init", "leader add Ann", "sql 'SELECT \"nmae\" FROM people'"],
}

IMPORTS = [
    "import battles battles.csv --dry-run", "import leaders leaders.csv",
    "import battles battles.csv", "import battles battles.csv", "import units units.csv",
    "import henchmen henchmen.csv", "import battles bad.csv", "import battles bad.csv --skip-bad",
    "import battles bad.csv --value perhaps=win", "undo", "history Morcant",
    "sql \"SELECT count(*) AS n FROM results WHERE result = \\\"win\\\"\"",
]
