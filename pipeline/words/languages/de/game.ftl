### German, model-translated. It says "du".

## As in en/access.ftl

places = Gehe zu …
places-away = { $name }, { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
}
places-onward = Nach Süden: { $name }
places-back = Nach Norden: { $name }
places-locked = Das Südtor, verschlossen
settings-system = System
settings-high-contrast = Hoher Kontrast
settings-read-aloud = Vorlesen
pause = Pause
read-again = Nochmal vorlesen
question-heading = Frage { $number } von { $count }, gestellt von { $name }
mirror-right = Richtig
mirror-wrong = Nicht richtig
mirror-picture = Bild
mirror-gap = Lücke
collection-unknown = Nummer { $number }, noch nicht getroffen
collection-won = gesammelt
calculator-left = Cursor nach links
calculator-right = Cursor nach rechts
calculator-clear = Alles löschen

## As in en/class.ftl

class-join-at = Mach mit unter
class-no-server = Der Server antwortet nicht.
class-goal = Unser Ziel
class-goal-reached = Ziel erreicht!
class-goal-count = { $solved } von { $goal } richtigen Antworten
class-players = { $count ->
    [one] { $count } spielt mit
   *[other] { $count } spielen mit
}
class-board-quiz = Quiz-Abenteuer
class-board-reaper = Sensenmann-Modus
class-xp = { $xp } EP
class-levels = { $count } Level
class-board = Unsere Klasse
class-your-code = Dein Code: { $code }
class-your-place = Du bist auf Platz { $place }.
class-offline = Keine Verbindung, das ist vielleicht nicht aktuell.
class-save-unreadable = Dein Spielstand ließ sich nicht lesen, also beginnt dieses Spiel von vorn.
class-save-newer = Dein Spielstand stammt aus einer neueren Version. Er bleibt erhalten, und dieses Spiel überschreibt ihn nicht.

## As in en/common.ftl

language-direction = ltr
language-thousands = .
language-decimal = ,
language-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZ-␣
language-name-characters = { "" }
back = Zurück
close = Schließen
continue = Weiter
next = Nächste
previous = Vorige
ok = OK
resume = Weiterspielen
paused = Pause
settings = Optionen
scores = Bestenliste
collection = Sammlung
how-to-play = Anleitung
title-screen = Hauptmenü
new-run = Neues Spiel
reaper-mode = Sensenmann-Modus
game-over = SPIEL VORBEI
more = ▼ mehr
hp = LP
xp = EP
level = Level { $level }
level-short = Lv. { $level }
percent = { $number }{ "\u00A0" }%
seconds = { $number } s
part-of = { $part } von { $whole }
quoted = „{ $text }“
continue-as = Weiter: { $name }, Level { $level }
not-now = Jetzt nicht

## As in en/menus.ftl

title-results = Ergebnisse: { $name }, Level { $level }
run-classic = Klassisches Spiel
run-classroom = Lockeres Spiel
run-mastery = Meisterspiel
title-quit = Beenden
confirm-keep = Behalten
name-prompt = Wie heißt du?
name-hint = Tippe deinen Namen oder wähle die Buchstaben.
name-default = Gast
name-start = Start
name-delete = Löschen
collection-next = Nächste ▶
collection-previous = ◀ Vorige
collection-place = Karte { $map } von { $maps }: { $name }
collection-tally = { $caught } von { $total } gesammelt · { $defeated } in diesem Spiel ★
collection-duels = Gewonnene Duelle
collection-seen = Gesehene Fragen
collection-unmet = Jemand wartet auf Karte { $map }, { $name }.
scores-headline = Bestenliste
scores-quiz = Quiz-Abenteuer
scores-quiz-row = Level { $level } · { $points } EP
scores-reaper-row = { $level } geschafft · { $points } Schaden
scores-none = Noch keine Einträge. Platz eins wartet auf dich.
settings-off = Aus
settings-on = An
settings-music = Musik
settings-effects = Geräusche
settings-full-screen = Vollbild
settings-text-size = Textgröße
settings-reduced-motion = Weniger Bewegung
settings-sample = So sehen Fragen aus.
settings-done = Fertig

## As in en/page.ftl

page-game = Das Spiel
page-loading = Wird geladen …
page-no-script = Dieses Spiel braucht JavaScript. Falls dies eine Vorschau ist, öffne die Datei in einem Browser.
page-reload = Neu laden
page-download = Dein Browser soll jetzt { $file } herunterladen.
page-copy-text = Manche Seiten verbieten Downloads. Falls keine Datei ankam, kopiere diesen Text und schicke ihn deiner Lehrkraft.
page-copy-picture = Manche Seiten verbieten Downloads. Falls keine Datei ankam, kopiere dieses Bild oder mach einen Screenshot.
page-file-text = Der Text der Datei
page-card = Deine Urkunde zum Teilen
page-copy = Kopieren
page-close = Schließen
page-copied = Kopiert.
page-selected = Der Text ist markiert. Du kannst ihn jetzt kopieren.
page-other-tab = Dieses Spiel ging in einem anderen Tab weiter. Lade neu, um hier weiterzuspielen.
page-no-webgl = Dieses Spiel braucht WebGL, das in diesem Browser ausgeschaltet ist.
page-graphics-lost = Der Browser hat die Grafik des Spiels beendet. Lade neu, um weiterzuspielen.
page-too-old = Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn oder nimm einen anderen.
page-cut-short = Diese Seite ist unvollständig. Lade oder kopiere sie noch einmal.
page-cannot-start = Das Spiel kann nicht starten: { $error }.
page-stopped = Das Spiel wurde angehalten ({ $error }). Lade neu, um beim letzten Spielstand weiterzumachen.
page-no-platform = Keine Lernplattform gefunden. Du kannst spielen, aber deine Lehrkraft sieht es nicht.
page-platform-failed = Die Lernplattform hat nicht gespeichert. Prüfe deine Verbindung.
page-class-name = Dein Name
page-class-code = Dein Code
page-class-join = Der Klasse beitreten
page-class-continue = Als { $name } weiterspielen
page-class-new = Ich bin neu hier
page-class-has-code = Ich habe einen Code
page-class-keep-code = Schreib dir deinen Code auf. Damit kannst du auf einem anderen Gerät weiterspielen:
page-class-play = Spielen
page-class-closed = Deine Lehrkraft hat die Anmeldung geschlossen. Wenn du schon gespielt hast, nutze deinen Code.
page-class-full = In dieser Klasse ist kein Platz mehr frei.
page-class-unknown-code = Niemand in dieser Klasse hat diesen Code. Prüfe ihn oder frag deine Lehrkraft.
page-class-bad-name = Gib zuerst deinen Namen ein.
page-class-gone = Dieses Profil ist nicht mehr in dieser Klasse.
page-class-unreachable = Die Klasse ist nicht erreichbar. Prüfe deine Verbindung und versuche es noch einmal.
page-class-offline = Keine Verbindung. Spiel weiter: Deine Antworten werden später gesendet.
page-class-connected = Du bist wieder verbunden.
page-class-removed = Du bist nicht mehr in dieser Klasse. Lade die Seite neu, um wieder beizutreten.
page-class-corrected = Deine Lehrkraft hat das Spiel korrigiert. Lade die Seite neu, um die neue Fassung zu bekommen.
page-class-goal = Deine Klasse hat ihr Ziel erreicht!

## As in en/players.ftl

players = Profile
players-heading = Wer spielt?
players-none = Auf diesem Gerät hat noch niemand gespielt.
players-new = Neues Profil
players-import = Aus Datei laden
players-mine = Meine Seite
players-not-me = Ich bin nicht { $name }
name-taken = { $name } spielt hier schon. Ergänze einen Buchstaben oder wähle den Namen unter „Profile“.
player-summary = Level { $level } · { $minutes } Min. gespielt
player-summary-no-run = Noch kein Spiel · { $minutes } Min. gespielt
player-carry = Um woanders weiterzuspielen, speichere dein Profil als Datei und lade es dort unter „Profile“.
player-figure = Meine Figur
player-rename = Namen ändern
player-export = Als Datei speichern
player-remove = Löschen
player-remove-heading = Dieses Profil löschen?
player-remove-text = Das löscht Spiele, Sammlung, Rekorde und Ergebnisse von { $name } auf diesem Gerät.
player-file-loaded = Willkommen, { $name }. Dein Spielstand ist da.
player-file-twice = { $name } gibt es auf diesem Gerät schon
player-file-here = Auf diesem Gerät
player-file-there = In der Datei
player-file-keep = Den vom Gerät behalten
player-file-use = Datei verwenden
player-file-wrong = Diese Datei ist kein Profil. Erstelle eine mit „{ player-export }“ unter „{ players-mine }“.
player-file-other-game = Dieses Profil gehört zu einem anderen Spiel.
player-file-newer = Diese Datei stammt aus einem neueren PokéLenny.
player-file-unsupported = Hier lassen sich keine Dateien laden.
desktop-no-player-file = Zieh die Profildatei auf dieses Fenster, oder lege sie in { $folder } und versuche es noch einmal.
look-heading = Wähle deine Figur
look-hair = Frisur
look-hair-colour = Haarfarbe
look-clothes = Kleidung
look-clothes-colour = Farbe der Kleidung
look-skin = Haut
look-extra = Extra
look-done = Das bin ich

## As in en/question.ftl

answer-button = Antworten
answer-show-keys = Tastatur ein
answer-hide-keys = Tastatur aus
answer-space = Leertaste
answer-yours = Deine Antwort
answer-right = Richtige Antwort
answer-gap = Lücke { $number }
answer-true = Wahr
answer-false = Falsch
answer-others = Die anderen Antworten
answer-tag-yours = deine
answer-tag-missed = fehlte
bonus-question = ★ BONUSFRAGE: +{ $xp } EP und +{ $hp } LP ★
hint-several = Mehrere können stimmen. Wähle alle richtigen.
hint-pick-gap = Wähle, was in die markierte Lücke gehört.
hint-type-gap = Schreibe in die markierte Lücke.
hint-match = Wähle jeweils das Gegenstück oder zieh es hin.
hint-order = Wähle einen Eintrag, dann seinen Platz. Oder zieh ihn.
hint-order-held = Wähle jetzt, wohin er gehört.
hint-number = Gib eine Zahl ein.
hint-typed = Gib deine Antwort ein.
refusal-almost = Fast: Prüfe die Schreibweise
refusal-no-such-choice = Diese Antwort gibt es nicht
refusal-unfinished = Deine Antwort ist noch nicht fertig
refusal-not-a-number = Gib eine Zahl ein, etwa 12, -0,5 oder 3/4
refusal-too-long = Das ist zu lang für eine Antwort
verdict-right = Richtig! Volltreffer.
verdict-key = Das ist die richtige Antwort.
verdict-wrong = Daneben! { $legend }
legend-one = Die richtige Antwort hat ein Häkchen.
legend-several = Die richtigen Antworten haben Häkchen.
legend-gaps = Häkchen zeigen, was richtig war.
legend-order = Vergleiche die beiden Reihenfolgen.
legend-compare = Vergleiche die beiden Antworten.
review-none = Nichts zu wiederholen
review-none-note = Du hast in diesem Spiel keine Frage falsch beantwortet.
review-heading = Falsch beantwortet: { $number } von { $count }
review-asker = Gefragt von { $name }
viewer-zoom = Größer
viewer-whole = Ganz

## As in en/quiz.ftl

restart-heading = Neues Spiel beginnen?
restart-over = Die Auswertung und die Fehler aus dem letzten Spiel von { $name } werden gelöscht. Sammlung und Bestenliste bleiben.
restart-under-way = Das beendet das Spiel von { $name } auf Level { $level }. Sammlung und Bestenliste bleiben.
tutorial-walk = Geh zu einer Person, um sie herauszufordern
tutorial-win = { $needed } von { $asked } richtig, und du gewinnst. Alle richtig: Das heilt dich
tutorial-miss = Ein Fehler kostet { $hp } LP. Bei 0 ist das Spiel vorbei
tutorial-miss-forgiven = Ein Fehler kostet { $hp } LP. Bei 0 geht es am Eingang weiter
tutorial-miss-free = Ein Fehler kostet nichts und zeigt dir die Antwort
tutorial-goal-mastery = Besiege alle Gegner und beantworte jede Frage einmal richtig. Falsch beantwortete kommen wieder.
tutorial-goal-one-map = Besiege alle Gegner, um zu gewinnen.
tutorial-goal-last-map = Jedes neue Level öffnet den Weg nach Süden. Schaffe die letzte Karte.
tutorial-goal-everybody = Jedes neue Level öffnet den Weg nach Süden. Besiege alle Gegner.
tutorial-keys = Gehen: Pfeiltasten, Klick oder Tippen · Rennen: Umschalt · Antworten: Buchstaben · Pause: Esc
tutorial-go = Los geht’s
gain-xp = +{ $xp } EP
gain-hp = +{ $hp } LP
loss-hp = −{ $hp } LP
result-lost = Diesmal nicht
result-needed = { $right } von { $asked } richtig. Zum Sieg brauchst du { $needed }.
result-stays = { $name } bleibt hier, und du kannst es jederzeit wieder versuchen.
result-won = Gewonnen!
result-perfect = PERFEKTER SIEG!
result-joins = { $name } kommt in deine Sammlung!
result-score = { $right } von { $asked } richtig.
result-gate = { $name } gibt das Tor frei!
result-boss = { $name } ist besiegt!
result-nearly = Fast geschafft
result-to-master = { $count ->
    [one] Noch { $count } Frage musst du meistern.
   *[other] Noch { $count } Fragen musst du meistern.
}
result-holds-out = { $name } bleibt, bis du jede richtig beantwortet hast.
bout-go-perfect = Gewonnen! Jetzt fehlerfrei
bout-beaten = Gewonnen! Beende die Runde
bout-back = Stellt eine frühere Frage
fallen = Keine LP mehr
fallen-back = Du bist zurück am Eingang: { $place }.
fallen-healed = Deine LP sind wieder voll.
fallen-kept = Dein Level, deine EP und alle deine Siege bleiben dir.
level-up = AUFSTIEG!  Lv. { $level }
level-up-map = Karte { $map } freigeschaltet: { $name }
level-up-rate = EP pro richtige Antwort: { $old }{ "\u00A0" }→{ "\u00A0" }{ $new }
level-up-opponents = Neue Gegner: +{ $count }
level-up-boss = { $name } bewacht das Tor, bis du gewinnst
cleared = Karte geschafft
cleared-note = Hier ist niemand mehr übrig, also werden deine EP bis zum nächsten Level aufgefüllt.
pause-review = Fehler ansehen
pause-results = Ergebnisse speichern
pause-editor = Zurück zum Editor
ending-victory = GESCHAFFT!
ending-won = { $name } hat { $title } gewonnen.
ending-complete = { $name } hat { $title } gewonnen und alle besiegt.
ending-lost = { $name } hat keine LP mehr. Ort: { $place }.
ending-play-on = Weiterspielen
ending-share = Urkunde teilen
figure-score = Punkte
figure-xp = { $xp } EP
figure-level = Level
figure-defeated = Besiegte Gegner
figure-right = Richtige Antworten
figure-share = { $right } von { $answers } ({ $percent }{ "\u00A0" }%)
figure-perfects = Perfekte Siege
figure-streak = Beste Serie
figure-falls = Wie oft ohne LP
share-won = { $name } hat gewonnen!
share-reached = { $name } hat Level { $level } erreicht
share-failed = Die Urkunde ließ sich nicht erstellen: { $why }

## As in en/reaper.ftl

coins = { $count ->
    [one] { $count } Münze
   *[other] { $count } Münzen
}
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
lobby-headline = Sensenmann
lobby-motto = Der Papierkram nimmt kein Ende, und du hast nur einen Taschenrechner.
lobby-best = Rekord: { $name }, mit { $levels ->
    [one] { $levels } Level
   *[other] { $levels } Leveln
} und { $damage } Schaden
lobby-continue-practice = Weiterüben, Level { $level }
lobby-new = Neues Spiel
lobby-practice = Üben ohne Zeitlimit
lobby-practice-afresh = Von vorn üben
lobby-afresh-heading = Von vorn beginnen?
lobby-afresh = Von vorn
lobby-ends-game = Das beendet das laufende Spiel auf Level { $level }. Sein Ergebnis bleibt gespeichert.
lobby-ends-practice = Das beendet die laufende Übung auf Level { $level }.
reap-headline = So schwingst du die Sense
reap-target = Bilde die Zielzahl aus den sechs Zahlen und { $signs }. Nutze jede Zahl höchstens einmal.
reap-points = Jeder neue Rechenweg bringt einen Punkt pro Zahl und Zeichen: { $example } gibt 5 Punkte. Umstellen zählt nicht als neu.
reap-padding = Ein Teil, der nichts ändert, etwa { $padding }, bringt keine Punkte.
reap-damage = Dein Schaden ist Punkte × { $each } × Angriff, und bis zu ×{ $most }, wenn du früh zuschlägst. Glück ist die Chance auf einen kritischen Treffer.
reap-clash = Dein Schlag trifft auf den des Gegners. Wer schwächer schlägt, verliert die Differenz, geteilt durch die eigene Abwehr.
reap-heal = Siege bringen Münzen für Verbesserungen. LP kommen nie von selbst zurück: Nur „{ $item }“ heilt, um { $hp }.
reap-bosses = In jedem { $every }. Level kommt ein Boss mit einer Regel, die du ignorieren darfst. Hältst du sie ein, gibt es { coins } Bonus.
reap-keys =
    Nutze Tastatur oder Bildschirm. Enter übernimmt die Zeile, noch einmal Enter schlägt zu.
    { "*" } und x heißen mal, / heißt geteilt, C löscht, Esc pausiert.
reap-done = Verstanden
reap-paused = Dein Spiel ist gespeichert. Ein pausierter Zug behält Zeit und Punkte und bekommt neue Zahlen.
reap-paused-strict = Dein Spiel ist gespeichert. Ein pausierter Zug behält Zeit und Punkte und bekommt neue Zahlen. Alte und neue Punkte werden nicht addiert: Die höhere Summe zählt.
briefing-boss = Boss: { $name }
briefing-condition = { $name }: in diesem Kampf { $demand }. Das bringt { coins } Bonus.
briefing-resumed = Dein Zug geht mit neuen Zahlen weiter. Bisher hast du { points }.
briefing-carry-on = Weiter
briefing-fight = Kämpfen
stat-damage = Schaden
stat-atk = Ang
stat-def = Abw
stat-time = Zeit
stat-no-limit = Kein Limit
stat-targets = Zielzahlen
demand-never = nie { $operations }
demand-always = immer { $operations }
demand-add = addieren (+)
demand-subtract = subtrahieren (−)
demand-multiply = multiplizieren (×)
demand-divide = dividieren (÷)
demand-or = { $first } oder { $second }
demand-and = { $first } und { $second }
demand-odd = nur ungerade Zahlen nutzen
demand-even = nur gerade Zahlen nutzen
demand-list = { $first }, { $second }
calculator-target = ZIEL
calculator-enter = Enter
calculator-practice = Übung: Lass dir ruhig Zeit
calculator-untimed = Lass dir ruhig Zeit
calculator-prompt = Bilde { $target } aus den Zahlen unten
calculator-worth = = { $target }, bringt { points }
calculator-breaks = = { $target }, kostet aber den Bonus
calculator-accepted = +{ points }. Such weiter oder schlag zu
calculator-broke = +{ points }, aber der Bonus ist weg
calculator-give-up = Keine Punkte. Nochmal zum Aufgeben
flaw-empty = Gib zuerst einen Rechenweg ein
flaw-too-long = Das ist zu lang für den Rechner
flaw-character = Der Rechner hat keine Taste { $key }
flaw-unbalanced = Eine Klammer fehlt
flaw-operand = Eine Zahl fehlt
flaw-operator = Ein Rechenzeichen fehlt
flaw-not-dealt = { $number } gehört nicht zu deinen Zahlen
flaw-used-twice = { $number } darfst du nur einmal nutzen
flaw-zero = Das teilt durch null
flaw-wrong-value = Das ergibt { $value }, nicht { $target }
flaw-padding = Auffüllen zählt nicht als neu
flaw-repeat = Schon da: Umstellen zählt nicht
receipt-heading = BELEG
receipt-bonus = Bonus: { $demand }
receipt-bonus-lost = Bonus verloren: { $demand }
receipt-hint = Jeder neue Weg zur Zielzahl verstärkt deinen Schlag. Längere Wege bringen mehr.
receipt-earlier = { $count } davor
receipt-kept = Du behältst { points } von vor der Pause. Wege mit diesen Zahlen zählen, sobald sie mehr ergeben.
strike = Zuschlagen
strike-nothing = Noch keine Punkte
strike-for = Schlag mit { $damage }
strike-kept = { points } von vor der Pause
strike-note = { points } · Enter bei leerer Zeile
clash-versus = { $mine } gegen { $theirs }
clash-critical = KRITISCH!
clash-even = Gleichstand
clash-points = { points } × { $each }
clash-no-way = Kein Weg gefunden
clash-time = Restzeit
clash-critical-hit = Kritischer Treffer!
clash-base = Grundwert
clash-roll = Würfel
clash-def = ÷ { $factor } Abw
clash-missed = Daneben! Ein Weg wäre { $sum }
clash-cleared = Level { $level } geschafft! Du bekommst { coins }.
clash-cleared-bonus = Level { $level } geschafft! Du bekommst { coins } und { $bonus } als Bonus.
clash-cancelled = Die Schläge heben sich genau auf.
clash-you-lose = Du verlierst { $hp } LP: { $working }
clash-enemy-loses = { $name } verliert { $hp } LP: { $working }
clash-to-shop = Einkaufen
clash-clock-off = Feierabend
clash-next = Nächster Zug
shop-heading = Materialschrank
shop-hint = Jeder Kauf kostet mehr als der letzte. Münzen verfallen nicht.
shop-bought = Gekauft: { $item }.
shop-short = Dafür brauchst du noch { coins }.
shop-useless = Das würde dir nichts bringen.
shop-no-use = Nutzlos
shop-next-boss = Jetzt: ein Boss →
shop-next-level = Level { $level } →
shop-hp = LP und Heilung
shop-atk = Angriff: triff härter
shop-def = Abwehr: verlier weniger
shop-luck = Glück: kritische Treffer
shop-time = Zeit pro Zug
shop-change = { $before } → { $after }
reaped-by = Gestoppt von
reaped-foe = { $name }, Level { $level }
reaped-levels = Geschaffte Level
reaped-damage = Verursachter Schaden
reaped-practice = Üben zählt nicht für die Bestenliste.
reaped-best = Neuer Rekord!
reaped-rank = Platz { $rank } in der Bestenliste.
reaped-again = Nochmal spielen

## As in en/saves.ftl

save-heading = Zu deinem Spielstand
save-failed = Nicht gespeichert. { $why }
save-read-only = { $why } Du kannst spielen, aber nichts wird gespeichert.
save-damaged = Dein Spielstand war beschädigt und wurde als { $file } beiseitegelegt. Stattdessen gilt der letzte gute Spielstand.
save-lost = Dein Spielstand war beschädigt und wurde als { $file } beiseitegelegt. Es gibt keine gute Kopie, also beginnt das Spiel von vorn.
save-newer = Dein Spielstand stammt aus einem neueren PokéLenny und bleibt, wie er ist.
save-play-test = Ein Testspiel speichert keine Dateien.
desktop-locked = Dieses Spiel ist schon in einem anderen Fenster geöffnet.
desktop-unreadable = { $file } lässt sich nicht lesen: { $error }.
desktop-unwritable = { $file } lässt sich nicht schreiben: { $error }.
desktop-saved = Gespeichert als { $file }
browser-no-storage = Dieser Browser lässt die Seite keine Daten speichern.
browser-only-text = Ein Browser kann nur Text speichern.
browser-full = Der Speicher dieses Browsers ist voll oder ausgeschaltet.
browser-download = Dein Browser soll jetzt { $file } herunterladen

## As in en/world.ftl

hud-place = Karte { $map } von { $maps } · noch { $left }
hud-head-south = Karte { $map } ist offen: Geh nach Süden
hud-head-north = Im Norden warten Gegner
refusal-wall = Der Weg ist versperrt
refusal-occupied = Da steht jemand
refusal-locked = Gebiet gesperrt: Steig erst ein Level auf
refusal-guarded = Der Boss bewacht dieses Tor
refusal-nobody = Da steht niemand
challenge-greeting = Bereit für ein paar Fragen?
challenge-rematch = Zurück zur Revanche? Gewinnen kannst du noch, nur ein perfekter Sieg wird es nicht mehr.
challenge-accept = Zum Duell!
challenge-untimed = Ohne Uhr
challenge-best = Dein Bestwert hier: { $count ->
    [one] { $count } richtige Antwort
   *[other] { $count } richtige Antworten
}. EP gibt es, sobald du ihn übertriffst.
challenge-holds-out = Du hast mich besiegt, aber { $count ->
    [one] { $count } Frage
   *[other] { $count } Fragen
} musst du noch meistern.
boss = Boss
boss-waits = Noch nicht. Auf dieser Karte { $count ->
    [one] ist noch { $count } Gegner
   *[other] sind noch { $count } Gegner
} unbesiegt.
boss-greeting = So weit bist du also gekommen. Mal sehen, was hängen geblieben ist.
boss-terms = Mit { $needed } von { $asked } richtigen Antworten gewinnst du. Was du falsch hattest, kommt zuerst.
duellist = Rechenprofi
duellist-greeting = Taschenrechner raus! Schaffst du meine Zahlen?
duellist-terms = Ein Rechenduell gegen die Uhr. Ein Sieg bringt { $xp } EP{ $hp ->
    [0] .
   *[other] , eine Niederlage kostet { $hp } LP.
}
duel = Duell
duel-headline = So geht ein Duell
duel-hp = Ein Duell hat eigene LP. Wer zuerst keine mehr hat, verliert.
lessons = Lektionen
lessons-none = Was du von Schildern und Lotsen erfährst, kannst du hier nachlesen.
lessons-entry = Karte { $map }: { $title }
lesson-heading = { $title } ({ $page }/{ $pages })
lesson-done = Verstanden
sign = Schild
guide = Lotse
places-thing = { $kind }: { $name }
