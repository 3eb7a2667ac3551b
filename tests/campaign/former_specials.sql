PRAGMA application_id = 1263881545;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE campaign (revision INTEGER NOT NULL);
INSERT INTO "campaign" VALUES(4);
CREATE TABLE fights (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        ruleset TEXT NOT NULL,
        version TEXT NOT NULL,
        seed TEXT NOT NULL,
        source TEXT,
        house_rules TEXT NOT NULL,
        tray TEXT NOT NULL DEFAULT '{}',
        ended INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "fights" VALUES(1,'duel','ninpocho','0.1.0','7eca6c38e3da3dd7ce70ee6efbd03947','duel.yaml','{}','{"posts":{"Aiko":{"when":"2026-12-31 02:47:31 UTC","fighter":"Aiko","round":1,"text":"Ember (scorch, dazzle) at Ren\n"},"Ren":{"when":"2026-12-31 02:47:31 UTC","fighter":"Ren","round":1,"text":"pass\n"}}}',0);
CREATE TABLE links (token_hash TEXT PRIMARY KEY, holder TEXT NOT NULL, issued TEXT NOT NULL);
CREATE TABLE log (
        fight INTEGER NOT NULL REFERENCES fights,
        number INTEGER NOT NULL,
        kind TEXT NOT NULL,
        round INTEGER NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0,
        entry TEXT NOT NULL,
        notice TEXT,
        tray TEXT,
        position TEXT,
        step TEXT,
        PRIMARY KEY (fight, number)
    );
INSERT INTO "log" VALUES(1,1,'start',1,0,'{"do": "start", "when": "2026-12-31 02:46:28 UTC", "fighters": [{"name": "Aiko", "team": "Aiko", "rank": "C", "stats": {"agility": 100, "stamina": 100, "ninjutsu": 100, "taijutsu": 100, "genjutsu": 100, "chakra_control": 100}, "techniques": [{"cp": 100, "accuracy": 50, "damage": 400, "heals_illusions": true, "effects": [{"modifier": "stealth", "value": "-1", "only": ["fier"]}], "name": "Ember", "kind": "ninjutsu", "rank": "E", "specials": {"scorch": {"damage_percent": 10}, "wild": {"accuracy": -50}, "dazzle": {"effects": [{"status": "blinded"}]}}}]}, {"name": "Ren", "team": "Ren", "rank": "C", "stats": {"agility": 100, "stamina": 100, "ninjutsu": 100, "taijutsu": 100, "genjutsu": 100, "chakra_control": 100}}]}',NULL,'{}','{"saved":{"rulings":{},"scene":{},"round":1,"in_round":false,"over":false,"winner":null,"fighters":[{"sheet":{"name":"Aiko","team":"Aiko","rank":"C","stats":{"agility":100,"stamina":100,"ninjutsu":100,"taijutsu":100,"genjutsu":100,"chakra_control":100},"techniques":[{"cp":100,"accuracy":50,"damage":400,"heals_illusions":true,"effects":[{"modifier":"stealth","value":"-1","only":["fier"]}],"name":"Ember","kind":"ninjutsu","rank":"E","specials":{"scorch":{"damage_percent":10},"wild":{"accuracy":-50},"dazzle":{"effects":[{"status":"blinded"}]}}}]},"team":"Aiko","owner":null,"at":null,"pools":{"hp":{"now":4100,"max":4100},"cp":{"now":4100,"max":4100},"ap":{"now":10,"max":10}},"out":false,"gone":false},{"sheet":{"name":"Ren","team":"Ren","rank":"C","stats":{"agility":100,"stamina":100,"ninjutsu":100,"taijutsu":100,"genjutsu":100,"chakra_control":100}},"team":"Ren","owner":null,"at":null,"pools":{"hp":{"now":4100,"max":4100},"cp":{"now":4100,"max":4100},"ap":{"now":10,"max":10}},"out":false,"gone":false}],"statuses":[["ledger",{"level":1,"source":null,"until":null,"seen_by":null,"parent":null,"bearer":"Aiko","id":1,"innate":false,"last_attacker":null,"maker":null,"left":null,"ever":{},"attackers":[],"counts":{},"declined":[],"losable":0,"delay":0,"interrupted":false,"upright":false}],["ledger",{"level":1,"source":null,"until":null,"seen_by":null,"parent":null,"bearer":"Ren","id":2,"innate":false,"last_attacker":null,"maker":null,"left":null,"ever":{},"attackers":[],"counts":{},"declined":[],"losable":0,"delay":0,"interrupted":false,"upright":false}]],"last_id":2,"calls":[],"calls_made":[],"dice":{"counts":{},"used":{}}},"round":1,"played":0,"state":"ongoing","winner":null,"teams":{"Aiko":"Aiko","Ren":"Ren"},"out":[],"waiting":["Aiko","Ren"],"acted":[],"passed":[],"calls":[],"drawn":[]}','{"round":1,"events":[],"changes":[],"fighters":{"Aiko":{"team":"Aiko","pools":{"hp":{"now":4100,"max":4100},"cp":{"now":4100,"max":4100},"ap":{"now":10,"max":10}}},"Ren":{"team":"Ren","pools":{"hp":{"now":4100,"max":4100},"cp":{"now":4100,"max":4100},"ap":{"now":10,"max":10}}}},"field":[],"state":"ongoing","winner":null}');
INSERT INTO "log" VALUES(1,2,'call',1,0,'{"do": "call", "when": "2026-12-31 02:47:30 UTC", "text": "forbid Ren dodge"}',NULL,'{}','{"saved":{"rulings":{},"scene":{},"round":1,"in_round":false,"over":false,"winner":null,"fighters":[{"sheet":{"name":"Aiko","team":"Aiko","rank":"C","stats":{"agility":100,"stamina":100,"ninjutsu":100,"taijutsu":100,"genjutsu":100,"chakra_control":100},"techniques":[{"cp":100,"accuracy":50,"damage":400,"heals_illusions":true,"effects":[{"modifier":"stealth","value":"-1","only":["fier"]}],"name":"Ember","kind":"ninjutsu","rank":"E","specials":{"scorch":{"damage_percent":10},"wild":{"accuracy":-50},"dazzle":{"effects":[{"status":"blinded"}]}}}]},"team":"Aiko","owner":null,"at":null,"pools":{"hp":{"now":4100,"max":4100},"cp":{"now":4100,"max":4100},"ap":{"now":10,"max":10}},"out":false,"gone":false},{"sheet":{"name":"Ren","team":"Ren","rank":"C","stats":{"agility":100,"stamina":100,"ninjutsu":100,"taijutsu":100,"genjutsu":100,"chakra_control":100}},"team":"Ren","owner":null,"at":null,"pools":{"hp":{"now":4100,"max":4100},"cp":{"now":4100,"max":4100},"ap":{"now":10,"max":10}},"out":false,"gone":false}],"statuses":[["ledger",{"level":1,"source":null,"until":null,"seen_by":null,"parent":null,"bearer":"Aiko","id":1,"innate":false,"last_attacker":null,"maker":null,"left":null,"ever":{},"attackers":[],"counts":{},"declined":[],"losable":0,"delay":0,"interrupted":false,"upright":false}],["ledger",{"level":1,"source":null,"until":null,"seen_by":null,"parent":null,"bearer":"Ren","id":2,"innate":false,"last_attacker":null,"maker":null,"left":null,"ever":{},"attackers":[],"counts":{},"declined":[],"losable":0,"delay":0,"interrupted":false,"upright":false}],["no dodge",{"level":1,"source":null,"until":["round_end",1,""],"seen_by":null,"parent":null,"bearer":"Ren","id":3,"innate":false}]],"last_id":3,"calls":[],"calls_made":[["Ren","forbid Ren dodge"]],"dice":{"counts":{},"used":{}}},"round":1,"played":0,"state":"ongoing","winner":null,"teams":{"Aiko":"Aiko","Ren":"Ren"},"out":[],"waiting":["Aiko","Ren"],"acted":[],"passed":[],"calls":[],"drawn":[]}','{"round":1,"events":[{"kind":"call","template":"Moderator: {what}","target":"Ren","facts":{"what":{"text":"forbid Ren dodge","seen_by":null},"why":{"text":"","seen_by":null}}}],"changes":[],"fighters":{"Aiko":{"team":"Aiko","pools":{"hp":{"now":4100,"max":4100},"cp":{"now":4100,"max":4100},"ap":{"now":10,"max":10}}},"Ren":{"team":"Ren","pools":{"hp":{"now":4100,"max":4100},"cp":{"now":4100,"max":4100},"ap":{"now":10,"max":10}},"statuses":[{"title":{"text":"no dodge","seen_by":null},"level":1,"detail":{"text":"","seen_by":null},"left":"1 round"}]}},"field":[],"state":"ongoing","winner":null}');
INSERT INTO "log" VALUES(1,3,'post',1,0,'{"do": "post", "when": "2026-12-31 02:47:31 UTC", "fighter": "Aiko", "round": 1, "text": "Ember (scorch, dazzle) at Ren\n"}',NULL,NULL,NULL,NULL);
INSERT INTO "log" VALUES(1,4,'post',1,0,'{"do": "post", "when": "2026-12-31 02:47:31 UTC", "fighter": "Ren", "round": 1, "text": "pass\n"}',NULL,NULL,NULL,NULL);
CREATE INDEX log_by_round ON log (fight, round, number);
COMMIT;
