<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your own language, for the menu.</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>LevelBrowser</name>
    <message>
        <source>Received pack</source>
        <translation>Erhaltenes Paket</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Training: %1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>What a press does, in the middle and at the edges.</source>
        <translation>Was ein Zug bewirkt, in der Mitte und am Rand.</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>Die Mitte</translation>
    </message>
    <message>
        <source>Click the middle tile. It flips, and so do its four neighbours.</source>
        <translation>Klicke auf das mittlere Feld. Es schaltet um, und seine vier Nachbarn auch.</translation>
    </message>
    <message>
        <source>A corner</source>
        <translation>Eine Ecke</translation>
    </message>
    <message>
        <source>Point at a tile to see what it would flip. A corner has only two neighbours.</source>
        <translation>Zeige auf ein Feld, um zu sehen, was es umschalten würde. Eine Ecke hat nur zwei Nachbarn.</translation>
    </message>
    <message>
        <source>An edge</source>
        <translation>Ein Rand</translation>
    </message>
    <message>
        <source>Par is the fewest presses that can win. Match it without help for three stars.</source>
        <translation>Par ist die kleinste Zahl von Zügen, die zum Sieg reicht. Schaffst du es ohne Hilfe, gibt es drei Sterne.</translation>
    </message>
    <message>
        <source>Two corners</source>
        <translation>Zwei Ecken</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Funke</translation>
    </message>
    <message>
        <source>Look for the shapes that you know. A wrong press? Press it again to take it back, and it will not count.</source>
        <translation>Suche die Formen, die du kennst. Falsch gedrückt? Drücke noch einmal, dann ist der Zug zurückgenommen und zählt nicht.</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Kerze</translation>
    </message>
    <message>
        <source>Stuck? Nudge gives a little help, and a little more each time.</source>
        <translation>Du kommst nicht weiter? „Anstoß“ hilft ein wenig, und jedes Mal etwas mehr.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>A lamp that is flipped twice is as it was, so presses can hide each other.</source>
        <translation>Eine zweimal geschaltete Lampe ist wie zuvor. So können sich Züge gegenseitig verdecken.</translation>
    </message>
    <message>
        <source>These are two corners again, but both flip the top middle lamp. Flipped twice, it is dark.</source>
        <translation>Wieder zwei Ecken, doch beide schalten die Lampe oben in der Mitte. Zweimal geschaltet ist sie dunkel.</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Auge in Auge</translation>
    </message>
    <message>
        <source>A correct press may light a dark lamp on the way. Another press puts it out.</source>
        <translation>Ein richtiger Zug kann unterwegs eine dunkle Lampe anschalten. Ein anderer löscht sie wieder.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Here a plus has lost two of its arms. Press its middle.</source>
        <translation>Hier fehlen einem Plus zwei Arme. Drücke seine Mitte.</translation>
    </message>
    <message>
        <source>Driftwood</source>
        <translation>Treibholz</translation>
    </message>
    <message>
        <source>Take the press that puts out the most, and look again.</source>
        <translation>Nimm den Zug, der am meisten löscht, und sieh dann neu hin.</translation>
    </message>
    <message>
        <source>Four winds</source>
        <translation>Vier Winde</translation>
    </message>
    <message>
        <source>The middle lamp is dark because two presses flip it: one from above, and one from below.</source>
        <translation>Die mittlere Lampe ist dunkel, weil zwei Züge sie schalten: einer von oben, einer von unten.</translation>
    </message>
    <message>
        <source>Porthole</source>
        <translation>Bullauge</translation>
    </message>
    <message>
        <source>Four edge shapes, and one more press that hides a lamp of each.</source>
        <translation>Vier Randformen, und ein weiterer Zug, der von jeder eine Lampe verdeckt.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Dreierreihe</translation>
    </message>
    <message>
        <source>Here the press that puts out the most is a trap. Try another way: press under each lit lamp, row by row.</source>
        <translation>Hier ist der Zug, der am meisten löscht, eine Falle. Versuche es anders: Drücke Reihe für Reihe unter jeder leuchtenden Lampe.</translation>
    </message>
    <message>
        <source>Chasing</source>
        <translation>Lichter treiben</translation>
    </message>
    <message>
        <source>Press under each lit lamp, and the lights run down the board and off it.</source>
        <translation>Drücke unter jeder leuchtenden Lampe, und die Lichter wandern nach unten und vom Brett.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Press under each lamp in the highest lit row. That row goes dark, and stays dark. Then do the next row.</source>
        <translation>Drücke unter jedem Licht der obersten Reihe, in der etwas leuchtet. Sie wird dunkel und bleibt es. Dann kommt die nächste.</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>This is called chasing the lights. Here a single row of presses does it.</source>
        <translation>Das nennt man Lichter treiben. Hier genügt eine einzige Reihe von Zügen.</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>Leuchtkäfer</translation>
    </message>
    <message>
        <source>Finish one row before you start the next.</source>
        <translation>Mache eine Reihe fertig, bevor du die nächste beginnst.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Leuchtfeuer</translation>
    </message>
    <message>
        <source>A dark lamp may light up on the way down. Chase that one too.</source>
        <translation>Auf dem Weg nach unten kann eine dunkle Lampe angehen. Treibe auch dieses Licht weiter.</translation>
    </message>
    <message>
        <source>Hearth</source>
        <translation>Kamin</translation>
    </message>
    <message>
        <source>Chased down, this leaves lamps in the bottom row. But a board has four sides: chase from the left, by pressing to the right of each lit lamp.</source>
        <translation>Nach unten getrieben, bleiben Lichter in der untersten Reihe. Doch ein Brett hat vier Seiten: Treibe von links, indem du rechts von jeder leuchtenden Lampe drückst.</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteor</translation>
    </message>
    <message>
        <source>Which side works here?</source>
        <translation>Von welcher Seite klappt es hier?</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galaxie</translation>
    </message>
    <message>
        <source>No 5×5 board takes more than 15 presses, and this one takes them all. Yet a chase is all it needs.</source>
        <translation>Kein 5×5-Brett braucht mehr als 15 Züge, und dieses braucht sie alle. Trotzdem genügt einmal Treiben.</translation>
    </message>
    <message>
        <source>The top row</source>
        <translation>Die oberste Reihe</translation>
    </message>
    <message>
        <source>When a chase leaves lamps in the bottom row, the top row holds the cure.</source>
        <translation>Bleiben nach dem Treiben unten Lichter übrig, liegt das Gegenmittel in der obersten Reihe.</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>Eight ways</source>
        <translation>Acht Wege</translation>
    </message>
    <message>
        <source>Once the top row is chosen, the chase decides the rest. So there are only eight ways to try.</source>
        <translation>Steht die oberste Reihe fest, entscheidet das Treiben den Rest. Es gibt also nur acht Wege zu probieren.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Streichholz</translation>
    </message>
    <message>
        <source>Chase down, and a table appears. It says which top tiles cure that bottom row. Press them, and chase again.</source>
        <translation>Treibe nach unten, dann erscheint eine Tabelle. Sie sagt, welche oberen Felder gegen diese unterste Reihe helfen. Drücke sie, und treibe noch einmal.</translation>
    </message>
    <message>
        <source>Second pass</source>
        <translation>Zweite Runde</translation>
    </message>
    <message>
        <source>Chase down, press what the table says, and chase again. Presses that you make twice drop off the count.</source>
        <translation>Treibe nach unten, drücke, was die Tabelle sagt, und treibe noch einmal. Züge, die du zweimal machst, zählen nicht mehr.</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Volles Haus</translation>
    </message>
    <message>
        <source>Can you find the top row before the table shows it? The board is alike on both sides.</source>
        <translation>Findest du die oberste Reihe, bevor die Tabelle sie zeigt? Das Brett ist auf beiden Seiten gleich.</translation>
    </message>
    <message>
        <source>Chandelier</source>
        <translation>Kronleuchter</translation>
    </message>
    <message>
        <source>A 5×5 board can end in only seven bottom rows, so its table is short too.</source>
        <translation>Ein 5×5-Brett kann nur mit sieben untersten Reihen enden, darum ist auch seine Tabelle kurz.</translation>
    </message>
    <message>
        <source>Marquee</source>
        <translation>Lichterkette</translation>
    </message>
    <message>
        <source>The table asks for just one corner of the top row. Can you tell which, before you chase?</source>
        <translation>Die Tabelle verlangt nur eine Ecke der obersten Reihe. Erkennst du vor dem Treiben, welche?</translation>
    </message>
    <message>
        <source>Locks: one lamp</source>
        <translation>Schlösser: 1 Lampe</translation>
    </message>
    <message>
        <source>Locked tiles leave some lamp only one way to change. Start there.</source>
        <translation>Gesperrte Felder lassen mancher Lampe nur einen Weg, sich zu ändern. Fang dort an.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Schlüsselloch</translation>
    </message>
    <message>
        <source>Only one tile can flip the bottom left lamp, and that lamp is lit. So which tile must you press?</source>
        <translation>Nur ein Feld kann die Lampe unten links schalten, und sie leuchtet. Welches Feld musst du also drücken?</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>Kranz</translation>
    </message>
    <message>
        <source>Start with the lit top lamp that only one tile can flip. Later, a dark lamp will say to leave a tile alone: right-click to cross it out.</source>
        <translation>Beginne oben mit der leuchtenden Lampe, die nur von einem Feld geschaltet wird. Später verlangt eine dunkle Lampe, ein Feld auszulassen: Streiche es mit einem Rechtsklick.</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>Türklinke</translation>
    </message>
    <message>
        <source>The top left lamp is locked, and has one open neighbour. Each tile that you press or cross out leaves the lamps around it fewer ways to change.</source>
        <translation>Die Lampe oben links ist gesperrt und hat einen offenen Nachbarn. Jedes Feld, das du drückst oder streichst, lässt den Lampen ringsum weniger Wege, sich zu ändern.</translation>
    </message>
    <message>
        <source>Strongbox</source>
        <translation>Geldkassette</translation>
    </message>
    <message>
        <source>A dark lamp is a clue too. The top middle one has just one open neighbour, and must stay dark.</source>
        <translation>Auch eine dunkle Lampe verrät etwas. Die oben in der Mitte hat nur einen offenen Nachbarn und muss dunkel bleiben.</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Riegel</translation>
    </message>
    <message>
        <source>The top middle lamp is walled in. Only its own tile can flip it.</source>
        <translation>Die Lampe oben in der Mitte ist eingemauert. Nur ihr eigenes Feld kann sie schalten.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>Look down the left edge for a lamp with a lock on every side.</source>
        <translation>Suche am linken Rand eine Lampe mit einem Schloss auf jeder Seite.</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>Lichthof</translation>
    </message>
    <message>
        <source>The goal is all on, so now the dark lamps are the wrong ones. The way in is the top middle lamp again.</source>
        <translation>Alle sollen leuchten, also sind jetzt die dunklen Lampen falsch. Der Einstieg ist wieder die Lampe oben in der Mitte.</translation>
    </message>
    <message>
        <source>Canopy</source>
        <translation>Baldachin</translation>
    </message>
    <message>
        <source>Start under the canopy, at the top middle. Once two rows are decided, each lamp is left with the tile below it: reasoning has become a chase.</source>
        <translation>Beginne unter dem Baldachin, oben in der Mitte. Sind zwei Reihen entschieden, bleibt jeder Lampe nur das Feld darunter: Aus Logik ist Treiben geworden.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Light every tile to see what hides behind it. The gallery keeps what you find.</source>
        <translation>Lass alle Felder leuchten, um zu sehen, was dahinter steckt. Die Galerie bewahrt deine Funde.</translation>
    </message>
    <message>
        <source>Four o’clock</source>
        <translation>Teestunde</translation>
    </message>
    <message>
        <source>Now a covered tile is the wrong one. Three corner presses turn them all over.</source>
        <translation>Jetzt sind die verdeckten Felder falsch. Drei Züge in den Ecken drehen sie alle um.</translation>
    </message>
    <message>
        <source>Milk or lemon?</source>
        <translation>Milch oder Zitrone?</translation>
    </message>
    <message>
        <source>Prickly</source>
        <translation>Stachelig</translation>
    </message>
    <message>
        <source>Four presses, on the left and right edges. They overlap in the middle row.</source>
        <translation>Vier Züge, am linken und rechten Rand. Sie überlappen sich in der mittleren Reihe.</translation>
    </message>
    <message>
        <source>It flowers once a year.</source>
        <translation>Er blüht einmal im Jahr.</translation>
    </message>
    <message>
        <source>Up and away</source>
        <translation>Hoch hinaus</translation>
    </message>
    <message>
        <source>Chase as before: press under each covered tile.</source>
        <translation>Treibe wie zuvor: Drücke unter jedem verdeckten Feld.</translation>
    </message>
    <message>
        <source>A fine day for it.</source>
        <translation>Genau das richtige Wetter dafür.</translation>
    </message>
    <message>
        <source>Who’s home?</source>
        <translation>Jemand da?</translation>
    </message>
    <message>
        <source>The top row is done already. Chase on from the second.</source>
        <translation>Die oberste Reihe ist schon fertig. Treibe ab der zweiten weiter.</translation>
    </message>
    <message>
        <source>Mind the step.</source>
        <translation>Vorsicht, Stufe.</translation>
    </message>
    <message>
        <source>Slow post</source>
        <translation>Späte Post</translation>
    </message>
    <message>
        <source>It got here in the end.</source>
        <translation>Sie ist doch noch angekommen.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Schnurrhaare</translation>
    </message>
    <message>
        <source>A chase leaves the bottom row unfinished. The table then names one top tile.</source>
        <translation>Nach dem Treiben ist die unterste Reihe noch nicht fertig. Die Tabelle nennt dann ein oberes Feld.</translation>
    </message>
    <message>
        <source>She has been watching you all along.</source>
        <translation>Sie hat dich die ganze Zeit beobachtet.</translation>
    </message>
    <message>
        <source>Fair wind</source>
        <translation>Guter Wind</translation>
    </message>
    <message>
        <source>The way in is at the bottom this time, between the locks. Reason your way up.</source>
        <translation>Der Einstieg liegt diesmal unten, zwischen den Schlössern. Arbeite dich mit Logik nach oben.</translation>
    </message>
    <message>
        <source>And not a guess all the way.</source>
        <translation>Und auf der ganzen Fahrt nicht geraten.</translation>
    </message>
    <message>
        <source>Locks: two lamps</source>
        <translation>Schlösser: 2 Lampen</translation>
    </message>
    <message>
        <source>Two lamps that nearly share their tiles force the one that is left.</source>
        <translation>Zwei Lampen, die fast alle Felder teilen, erzwingen das eine übrige.</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Tasse</translation>
    </message>
    <message>
        <source>The first two lamps of the top row share every open tile but one. Just one of them is lit, so that tile must be pressed.</source>
        <translation>Die ersten zwei Lampen der obersten Reihe teilen alle offenen Felder bis auf eines. Nur eine von ihnen leuchtet, also muss dieses Feld gedrückt werden.</translation>
    </message>
    <message>
        <source>Two hooks</source>
        <translation>Zwei Haken</translation>
    </message>
    <message>
        <source>Start in the two corners that the locks close off. Then compare the lock in the top row with the lamp down to its left. They are alike, so the odd tile out is left alone.</source>
        <translation>Beginne in den zwei Ecken, die von den Schlössern abgeriegelt sind. Vergleiche dann das Schloss in der obersten Reihe mit der Lampe links unterhalb. Sie sind gleich, also wird das überzählige Feld ausgelassen.</translation>
    </message>
    <message>
        <source>Catherine wheel</source>
        <translation>Feuerrad</translation>
    </message>
    <message>
        <source>Work in from the two locked corners. Then look for two lamps that touch at a corner, near the bottom right.</source>
        <translation>Arbeite dich von den zwei gesperrten Ecken nach innen. Suche dann unten rechts zwei Lampen, die sich über Eck berühren.</translation>
    </message>
    <message>
        <source>Stepping out</source>
        <translation>Ausflug</translation>
    </message>
    <message>
        <source>Start in the bottom right corner. You will be stuck twice, and each time two lamps that touch at a corner help.</source>
        <translation>Beginne in der Ecke unten rechts. Du wirst zweimal feststecken, und jedes Mal helfen zwei Lampen, die sich über Eck berühren.</translation>
    </message>
    <message>
        <source>Two islands</source>
        <translation>Zwei Inseln</translation>
    </message>
    <message>
        <source>Both groups of locks give way to single lamps. The pair that you need after that is by the top right corner.</source>
        <translation>Beide Gruppen von Schlössern knackst du mit einzelnen Lampen. Das Paar, das du danach brauchst, liegt bei der Ecke oben rechts.</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Start from either group of locks. The one hard step comes late, towards the right edge.</source>
        <translation>Beginne bei einer der beiden Gruppen von Schlössern. Der einzige schwere Schritt kommt spät, zum rechten Rand hin.</translation>
    </message>
    <message>
        <source>Under the leaves</source>
        <translation>Unterm Laub</translation>
    </message>
    <message>
        <source>More than half of the tiles fall to single lamps. Then compare two by the top right corner.</source>
        <translation>Mehr als die Hälfte der Felder entscheidest du mit einzelnen Lampen. Vergleiche dann zwei bei der Ecke oben rechts.</translation>
    </message>
    <message>
        <source>Only just awake.</source>
        <translation>Gerade erst aufgewacht.</translation>
    </message>
    <message>
        <source>Signet</source>
        <translation>Siegelring</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Spalier</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Amboss</translation>
    </message>
    <message>
        <source>Twin towers</source>
        <translation>Doppelturm</translation>
    </message>
    <message>
        <source>In the woods</source>
        <translation>Im Wald</translation>
    </message>
    <message>
        <source>Found you.</source>
        <translation>Hab dich!</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>A press changes only the tiles that are there, so a lamp by a hole has few ways to change.</source>
        <translation>Ein Zug ändert nur Felder, die da sind. Eine Lampe an einem Loch hat also wenige Wege, sich zu ändern.</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Donut</translation>
    </message>
    <message>
        <source>A hole is simply skipped, so the middle of each side flips just three lamps.</source>
        <translation>Ein Loch wird einfach ausgelassen, darum schaltet die Mitte jeder Seite nur drei Lampen.</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>A chase still works, wherever a lamp has a tile under it.</source>
        <translation>Treiben klappt weiter überall, wo eine Lampe ein Feld unter sich hat.</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>Valentinstag</translation>
    </message>
    <message>
        <source>The two humps are dark already. Chase down from the second row.</source>
        <translation>Die zwei Bögen sind schon dunkel. Treibe ab der zweiten Reihe nach unten.</translation>
    </message>
    <message>
        <source>Gridiron</source>
        <translation>Grillrost</translation>
    </message>
    <message>
        <source>Each lock has one open neighbour. In the narrow bars between the holes, each step leads to the next.</source>
        <translation>Jedes Schloss hat einen offenen Nachbarn. Auf den schmalen Stegen zwischen den Löchern führt ein Schritt zum nächsten.</translation>
    </message>
    <message>
        <source>Pince-nez</source>
        <translation>Zwicker</translation>
    </message>
    <message>
        <source>Each lens is a ring. Go round the right one first; the left one needs a pair of lamps.</source>
        <translation>Jedes Glas ist ein Ring. Gehe zuerst um das rechte herum; das linke braucht ein Lampenpaar.</translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation>Stundenglas</translation>
    </message>
    <message>
        <source>Clear the bottom half first, and go up through the waist. The top half needs a pair of lamps.</source>
        <translation>Löse erst die untere Hälfte, und gehe durch die Taille nach oben. Die obere Hälfte braucht ein Lampenpaar.</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Herzblatt</translation>
    </message>
    <message>
        <source>Start under the notch, among the locks. Each shoulder of the heart needs a pair of lamps.</source>
        <translation>Beginne unter der Kerbe, bei den Schlössern. Jeder Bogen des Herzens braucht ein Lampenpaar.</translation>
    </message>
    <message>
        <source>Copy the goal</source>
        <translation>Ziel nachbauen</translation>
    </message>
    <message>
        <source>Start dark, and make the drawing. A lamp is wrong while it has a rim.</source>
        <translation>Beginne dunkel und baue die Zeichnung nach. Eine Lampe ist falsch, solange sie einen Farbrand hat.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Treat each tile with a rim as if it were lit, and all that you know still works. This frame is four corner shapes.</source>
        <translation>Behandle jedes Feld mit Farbrand, als würde es leuchten, dann gilt alles, was du weißt. Dieser Rahmen besteht aus vier Eckformen.</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>Hut</translation>
    </message>
    <message>
        <source>Chase upwards here: press above each tile that has a rim, starting with the brim.</source>
        <translation>Treibe hier nach oben: Drücke über jedem Feld mit Farbrand, und beginne bei der Krempe.</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Blume</translation>
    </message>
    <message>
        <source>Chase down, pressing under each rim. A lamp that gains a rim on the way is chased too.</source>
        <translation>Treibe nach unten, und drücke unter jedem Farbrand. Bekommt eine Lampe unterwegs einen, treibe auch den weiter.</translation>
    </message>
    <message>
        <source>Dinghy</source>
        <translation>Jolle</translation>
    </message>
    <message>
        <source>A lamp without a rim is right as it is. The locked top corners are, so cross out the one open neighbour of each.</source>
        <translation>Eine Lampe ohne Farbrand stimmt schon. Das gilt für die gesperrten oberen Ecken, also streiche jeweils ihren einzigen offenen Nachbarn.</translation>
    </message>
    <message>
        <source>Pitchfork</source>
        <translation>Heugabel</translation>
    </message>
    <message>
        <source>Several locks have a single open neighbour. After those, compare two lamps in a bottom corner.</source>
        <translation>Mehrere Schlösser haben nur einen offenen Nachbarn. Vergleiche danach zwei Lampen in einer unteren Ecke.</translation>
    </message>
    <message>
        <source>Locks: three lamps</source>
        <translation>Schlösser: 3 Lampen</translation>
    </message>
    <message>
        <source>Three lamps whose tiles pair off, all but one.</source>
        <translation>Drei Lampen, deren Felder paarweise wirken, bis auf eines.</translation>
    </message>
    <message>
        <source>Tripod</source>
        <translation>Dreibein</translation>
    </message>
    <message>
        <source>Take the top two lamps of the left column, and the bottom lock. Every open tile flips two of them or none, except one corner. An odd number of them is lit, so press that corner.</source>
        <translation>Nimm die oberen zwei Lampen der linken Spalte und das untere Schloss. Jedes offene Feld schaltet zwei davon oder keine, bis auf eine Ecke. Es leuchtet eine ungerade Zahl, also drücke diese Ecke.</translation>
    </message>
    <message>
        <source>Weathercock</source>
        <translation>Wetterhahn</translation>
    </message>
    <message>
        <source>The two locked corners come first. Then take three lamps along a diagonal, starting from the left edge.</source>
        <translation>Zuerst kommen die zwei gesperrten Ecken. Nimm dann drei Lampen auf einer Diagonale, vom linken Rand aus.</translation>
    </message>
    <message>
        <source>Sickle</source>
        <translation>Sichel</translation>
    </message>
    <message>
        <source>Single lamps take you along the locks. Then look for three around the top right corner.</source>
        <translation>Einzelne Lampen führen dich an den Schlössern entlang. Suche dann drei um die Ecke oben rechts.</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>Schwan</translation>
    </message>
    <message>
        <source>Start at the top right. A pair in the bottom left corner comes next, and then three lamps near the middle.</source>
        <translation>Beginne oben rechts. Dann kommt ein Paar in der Ecke unten links, danach drei Lampen nahe der Mitte.</translation>
    </message>
    <message>
        <source>Lightning rod</source>
        <translation>Blitzableiter</translation>
    </message>
    <message>
        <source>Clear both ends of the locks first. Three lamps on one diagonal then open the top right.</source>
        <translation>Kläre zuerst beide Enden der Schlösser. Drei Lampen auf einer Diagonale öffnen dann den Teil oben rechts.</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Neuer Anlauf</translation>
    </message>
    <message>
        <source>There are two steps of three lamps: first the slanting line of locks, and later the top right corner.</source>
        <translation>Es gibt zwei Schritte mit drei Lampen: erst die schräge Linie der Schlösser, später die Ecke oben rechts.</translation>
    </message>
    <message>
        <source>High walls</source>
        <translation>Hohe Mauern</translation>
    </message>
    <message>
        <source>Each wall gives way one lamp at a time. Then find three lamps on a diagonal, at the bottom left.</source>
        <translation>Jede Mauer fällt Lampe für Lampe. Finde dann unten links drei Lampen auf einer Diagonale.</translation>
    </message>
    <message>
        <source>The drawbridge is down.</source>
        <translation>Die Zugbrücke ist unten.</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>Über den Rand</translation>
    </message>
    <message>
        <source>Edges that meet: a press at one side reaches round to the other.</source>
        <translation>Verbundene Ränder: Ein Zug auf der einen Seite reicht herum bis zur anderen.</translation>
    </message>
    <message>
        <source>Round the back</source>
        <translation>Hintenherum</translation>
    </message>
    <message>
        <source>The arrowheads show which edges meet. Two presses win, side by side across the join.</source>
        <translation>Die Pfeilspitzen zeigen, welche Ränder verbunden sind. Zwei Züge gewinnen, nebeneinander über die Naht hinweg.</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Obendrüber</translation>
    </message>
    <message>
        <source>Here top meets bottom. The lone lamp in the top row belongs to a press in the bottom row.</source>
        <translation>Hier grenzt oben an unten. Die einsame Lampe in der obersten Reihe gehört zu einem Zug in der untersten.</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Fass</translation>
    </message>
    <message>
        <source>Only the sides meet here, so you can still chase down.</source>
        <translation>Hier sind nur die Seiten verbunden, du kannst also weiter nach unten treiben.</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>Brezel</translation>
    </message>
    <message>
        <source>Now both pairs of edges meet, so a corner has four neighbours too. The second lock of the second row has just one open tile.</source>
        <translation>Jetzt sind beide Randpaare verbunden, also hat auch eine Ecke vier Nachbarn. Das zweite Schloss der zweiten Reihe hat nur ein offenes Feld.</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>Naht</translation>
    </message>
    <message>
        <source>The locks on the left and right are one block, across the seam. Start with its two top lamps.</source>
        <translation>Die Schlösser links und rechts sind über die Naht hinweg ein Block. Beginne mit seinen zwei oberen Lampen.</translation>
    </message>
    <message>
        <source>Mainsail</source>
        <translation>Großsegel</translation>
    </message>
    <message>
        <source>The top middle lamp has one open tile, across the top edge. Later, compare two lamps.</source>
        <translation>Die Lampe oben in der Mitte hat ein offenes Feld, jenseits des oberen Rands. Vergleiche später zwei Lampen.</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Klammer</translation>
    </message>
    <message>
        <source>Start with the locks in the top and bottom rows. Later you need a pair of lamps, and then three that lie across an edge.</source>
        <translation>Beginne mit den Schlössern in der obersten und untersten Reihe. Später brauchst du ein Lampenpaar und dann drei Lampen über einen Rand hinweg.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Each press adds one, and after the brightest comes dark.</source>
        <translation>Jeder Zug zählt eins dazu, und nach der hellsten Stufe kommt dunkel.</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Eins weiter</translation>
    </message>
    <message>
        <source>The brightest tiles are one press from dark.</source>
        <translation>Den hellsten Feldern fehlt ein Zug, bis sie dunkel sind.</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Zweimal</translation>
    </message>
    <message>
        <source>A 1 needs two presses to go dark. Right-click a tile that you have pressed to take one back.</source>
        <translation>Eine 1 braucht zwei Züge, bis sie dunkel ist. Ein Rechtsklick auf ein gedrücktes Feld nimmt einen zurück.</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>Süßigkeiten</translation>
    </message>
    <message>
        <source>One shape needs one press, and the other needs two. In the middle they add up to dark.</source>
        <translation>Eine Form braucht einen Zug, die andere zwei. In der Mitte ergeben sie zusammen dunkel.</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Murmeln</translation>
    </message>
    <message>
        <source>These lamps count up to 3. Chase as before: press under a lamp until it goes dark.</source>
        <translation>Diese Lampen zählen bis 3. Treibe wie zuvor: Drücke unter einer Lampe, bis sie dunkel ist.</translation>
    </message>
    <message>
        <source>Sherbet</source>
        <translation>Brause</translation>
    </message>
    <message>
        <source>Each lock in the top row has one open tile. Press that once for a 2, twice for a 1, and never for a dark lamp.</source>
        <translation>Jedes Schloss der obersten Reihe hat ein offenes Feld. Drücke es bei einer 2 einmal, bei einer 1 zweimal und bei einer dunklen Lampe gar nicht.</translation>
    </message>
    <message>
        <source>Liquorice</source>
        <translation>Lakritz</translation>
    </message>
    <message>
        <source>Start at the bottom left. Later, two lamps show the same number and share all their open tiles but one. Leave that one alone.</source>
        <translation>Beginne unten links. Später zeigen zwei Lampen dieselbe Zahl und teilen alle offenen Felder bis auf eines. Lass dieses aus.</translation>
    </message>
    <message>
        <source>Barley sugar</source>
        <translation>Kandis</translation>
    </message>
    <message>
        <source>Start in the top right corner, and count as you go. The pair that you need later is at the bottom right.</source>
        <translation>Beginne in der Ecke oben rechts, und zähle mit. Das Paar, das du später brauchst, liegt unten rechts.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Two tiles may be the same or opposite, long before you know which is pressed.</source>
        <translation>Zwei Felder können gleich oder ungleich sein, lange bevor du weißt, welches gedrückt wird.</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>Gleichklang</translation>
    </message>
    <message>
        <source>The top left lamp is dark, so its two open tiles are both pressed, or neither. Pick the triangle under the board and tag both. They cancel at the next lamp. Pick the arrow to press again.</source>
        <translation>Die Lampe oben links ist dunkel, also werden ihre zwei offenen Felder beide gedrückt oder keines. Wähle das Dreieck unter dem Brett und markiere beide. An der nächsten Lampe heben sie sich auf. Mit dem Pfeil drückst du wieder.</translation>
    </message>
    <message>
        <source>Odd couple</source>
        <translation>Gegensätze</translation>
    </message>
    <message>
        <source>Decide the two locked corners first. The lit lamp in the top row then needs just one of its two open tiles. Pick the triangle, click one and right-click the other. Together they flip a lamp once.</source>
        <translation>Entscheide erst die zwei gesperrten Ecken. Die leuchtende Lampe der obersten Reihe braucht dann genau eines ihrer zwei offenen Felder. Wähle das Dreieck, klicke eines mit links an, das andere mit rechts. Zusammen schalten sie eine Lampe einmal.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Staffellauf</translation>
    </message>
    <message>
        <source>The corners are walled in. After them, the first lock of the top row gives a pair, and the lamp beside it adds a third tile to the group.</source>
        <translation>Die Ecken sind eingemauert. Danach liefert das erste Schloss der obersten Reihe ein Paar, und die Lampe daneben bringt ein drittes Feld in die Gruppe.</translation>
    </message>
    <message>
        <source>Banjo</source>
        <translation>Banjo</translation>
    </message>
    <message>
        <source>Do the neck first. Then tag a pair at the left of the body, and follow it from lamp to lamp. The fourth lamp decides a tile.</source>
        <translation>Löse erst den Hals. Markiere dann links am Korpus ein Paar, und folge ihm von Lampe zu Lampe. Die vierte Lampe entscheidet ein Feld.</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>Kreisel</translation>
    </message>
    <message>
        <source>The locks decide a few tiles. Then the two tiles of the handle are a pair, and the chain runs down from there.</source>
        <translation>Die Schlösser entscheiden ein paar Felder. Dann sind die zwei Felder des Griffs ein Paar, und von dort läuft die Kette nach unten.</translation>
    </message>
    <message>
        <source>Handbell</source>
        <translation>Handglocke</translation>
    </message>
    <message>
        <source>Clear the locks at both sides first. Then tag the pair at a bottom lock, and follow it upwards.</source>
        <translation>Kläre erst die Schlösser auf beiden Seiten. Markiere dann das Paar an einem unteren Schloss, und folge ihm nach oben.</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>Erdhügel</translation>
    </message>
    <message>
        <source>After the locks, each bottom corner has a pair that decides a tile. Keep those tags, since the chain in the middle needs one of them.</source>
        <translation>Nach den Schlössern hat jede untere Ecke ein Paar, das ein Feld entscheidet. Behalte diese Marken, denn die Kette in der Mitte braucht eine davon.</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>You press one thing, and others change. Read the wires backwards.</source>
        <translation>Du drückst das eine, und anderes ändert sich. Lies die Drähte rückwärts.</translation>
    </message>
    <message>
        <source>Garden gate</source>
        <translation>Gartentor</translation>
    </message>
    <message>
        <source>Here every rune must be lit. Rune 3 is lit already and has one wire, so leave that lever alone.</source>
        <translation>Hier müssen alle Runen leuchten. Rune 3 leuchtet schon und hat nur einen Draht, also lass diesen Hebel aus.</translation>
    </message>
    <message>
        <source>Blind gate</source>
        <translation>Geheimtor</translation>
    </message>
    <message>
        <source>These wires are secret until you pull their lever, and Undo costs nothing. Try all three. One rune has only one wire.</source>
        <translation>Diese Drähte sind geheim, bis du ihren Hebel ziehst, und „Rückgängig“ kostet nichts. Probiere alle drei. Eine Rune hat nur einen Draht.</translation>
    </message>
    <message>
        <source>Light box</source>
        <translation>Lichtkasten</translation>
    </message>
    <message>
        <source>Point at a lamp to see its levers. Find a lamp that has only one.</source>
        <translation>Zeige auf eine Lampe, um ihre Hebel zu sehen. Finde eine, die nur einen hat.</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>Gruft</translation>
    </message>
    <message>
        <source>When the single wires run out, compare two runes whose levers are the same but for one.</source>
        <translation>Gehen die einzelnen Drähte aus, vergleiche zwei Runen, die bis auf einen dieselben Hebel haben.</translation>
    </message>
    <message>
        <source>Dark hall</source>
        <translation>Dunkle Halle</translation>
    </message>
    <message>
        <source>Fill in the table first. No rune has a single wire, so look for two that share all their levers but one.</source>
        <translation>Fülle erst die Tabelle. Keine Rune hat nur einen Draht, also suche zwei, die alle Hebel bis auf einen teilen.</translation>
    </message>
    <message>
        <source>Throne room</source>
        <translation>Thronsaal</translation>
    </message>
    <message>
        <source>Start with the single wire. Then find two runes that share all their levers but one.</source>
        <translation>Beginne mit dem einzelnen Draht. Finde dann zwei Runen, die alle Hebel bis auf einen teilen.</translation>
    </message>
    <message>
        <source>Five statues</source>
        <translation>Fünf Statuen</translation>
    </message>
    <message>
        <source>Any one direction wins, and nudges aim for the nearest. Only its own press turns arrow 1. Later, compare arrows 2 and 5.</source>
        <translation>Jede gemeinsame Richtung gewinnt, und Anstöße zielen auf die nächstliegende. Pfeil 1 dreht sich nur, wenn du ihn selbst drückst. Vergleiche später die Pfeile 2 und 5.</translation>
    </message>
    <message>
        <source>Astrolabe</source>
        <translation>Astrolabium</translation>
    </message>
    <message>
        <source>A wire can turn a dial by two steps. Only A turns dial 2, so set that first. C turns the other two alike, so use B to make them match.</source>
        <translation>Ein Draht kann eine Scheibe um zwei Schritte drehen. Nur A dreht Scheibe 2, stelle sie also zuerst ein. C dreht die anderen beiden gleich, also gleiche sie mit B an.</translation>
    </message>
    <message>
        <source>Sealed vault</source>
        <translation>Tresor</translation>
    </message>
    <message>
        <source>Find out how far each lever turns each dial, and which way. One dial has only one wire, so set that first.</source>
        <translation>Finde heraus, wie weit und wohin jeder Hebel jede Scheibe dreht. Eine Scheibe hat nur einen Draht, stelle sie also zuerst ein.</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>A tile has up to six neighbours here, and all that you know still works.</source>
        <translation>Ein Feld hat hier bis zu sechs Nachbarn, und alles, was du weißt, gilt weiter.</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>Margerite</translation>
    </message>
    <message>
        <source>A press flips a tile and the six around it.</source>
        <translation>Ein Zug schaltet ein Feld und die sechs, die es umgeben.</translation>
    </message>
    <message>
        <source>Trefoil</source>
        <translation>Kleeblatt</translation>
    </message>
    <message>
        <source>At the rim a press flips only four or five.</source>
        <translation>Am Rand schaltet ein Zug nur vier oder fünf.</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Biene</translation>
    </message>
    <message>
        <source>Overlaps hide presses here too: two of them share the dark middle lamp.</source>
        <translation>Auch hier verdecken sich Züge: Zwei von ihnen teilen sich die dunkle Lampe in der Mitte.</translation>
    </message>
    <message>
        <source>Sealed comb</source>
        <translation>Volle Wabe</translation>
    </message>
    <message>
        <source>Locks work as they do on squares. The top left lamp is walled in.</source>
        <translation>Schlösser wirken wie auf Quadraten. Die Lampe oben links ist eingemauert.</translation>
    </message>
    <message>
        <source>Pollen</source>
        <translation>Pollen</translation>
    </message>
    <message>
        <source>The top and bottom middle lamps are walled in. Work out from them, and then compare two lamps on the left.</source>
        <translation>Die mittleren Lampen oben und unten sind eingemauert. Arbeite dich von dort vor, und vergleiche dann links zwei Lampen.</translation>
    </message>
    <message>
        <source>Ziggurat</source>
        <translation>Zikkurat</translation>
    </message>
    <message>
        <source>The same tiles, in a triangle. The peak is walled in, and a pair of lamps comes later, at the bottom left.</source>
        <translation>Dieselben Felder, als Dreieck. Die Spitze ist eingemauert, und später kommt unten links ein Lampenpaar.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Compare the top left lock with the next lamp down the rim. There is another such pair at the bottom left. Then tag, starting from that lock.</source>
        <translation>Vergleiche das Schloss oben links mit der nächsten Lampe den Rand hinab. Unten links gibt es noch so ein Paar. Markiere dann, ausgehend von jenem Schloss.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>A symmetric board with one answer has a symmetric answer, so twin tiles cancel.</source>
        <translation>Hat ein symmetrisches Brett nur eine Lösung, ist sie symmetrisch. Zwillingsfelder heben sich also auf.</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Left mirrors right, and there is one answer. So twin tiles are both pressed, or neither. At the bottom middle lamp the twins cancel, and only its own tile counts.</source>
        <translation>Links spiegelt rechts, und es gibt nur eine Lösung. Zwillingsfelder werden also beide gedrückt oder keines. An der Lampe unten in der Mitte heben sich die Zwillinge auf, und nur ihr eigenes Feld zählt.</translation>
    </message>
    <message>
        <source>Moustache</source>
        <translation>Schnurrbart</translation>
    </message>
    <message>
        <source>Each lamp in the middle column has twins on either side. Start with the top one.</source>
        <translation>Jede Lampe der mittleren Spalte hat Zwillinge zu beiden Seiten. Beginne mit der obersten.</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>Schräge</translation>
    </message>
    <message>
        <source>Light every lamp. The mirror runs from top left to bottom right. Along it the twins cancel, so a tile there is pressed if its lamp starts dark.</source>
        <translation>Lass alle Lampen leuchten. Die Spiegelachse läuft von oben links nach unten rechts. Auf ihr heben sich die Zwillinge auf, also wird dort ein Feld gedrückt, wenn seine Lampe anfangs dunkel ist.</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbdrehung</translation>
    </message>
    <message>
        <source>Turn the board half way round, and it looks the same. Start at the locks; later, the two middle tiles are twins that cancel.</source>
        <translation>Nach einer halben Drehung sieht das Brett gleich aus. Beginne bei den Schlössern; später sind die zwei mittleren Felder Zwillinge, die sich aufheben.</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Honigwabe</translation>
    </message>
    <message>
        <source>A mirror works on hexagons too. Start at the bottom, among the locks. Then twins cancel at the top middle lamp.</source>
        <translation>Spiegeln klappt auch mit Sechsecken. Beginne unten, bei den Schlössern. Dann heben sich an der Lampe oben in der Mitte Zwillinge auf.</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <translation>Kaleidoskop</translation>
    </message>
    <message>
        <source>No locks, and none are needed. Both diagonals are mirrors, so each tile on them is decided by its own lamp.</source>
        <translation>Keine Schlösser, und es braucht auch keine. Beide Diagonalen sind Spiegelachsen, also wird jedes Feld darauf von seiner eigenen Lampe entschieden.</translation>
    </message>
    <message>
        <source>Alike on both sides, of course.</source>
        <translation>Auf beiden Seiten gleich, versteht sich.</translation>
    </message>
    <message>
        <source>Other reaches</source>
        <translation>Andere Zugformen</translation>
    </message>
    <message>
        <source>A press flips other tiles here. Point at one to see which, and reason as ever.</source>
        <translation>Hier schaltet ein Zug andere Felder. Zeige auf eines, um zu sehen, welche, und kombiniere wie immer.</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonalen</translation>
    </message>
    <message>
        <source>A press flips its own tile and its diagonal neighbours. In a corner, that is just two lamps.</source>
        <translation>Ein Zug schaltet sein eigenes Feld und dessen diagonale Nachbarn. In einer Ecke sind das nur zwei Lampen.</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Pferdestall</translation>
    </message>
    <message>
        <source>A press flips its own tile, and those a knight’s move away. Point at a lock to see which open tiles flip it, and find one that has only one.</source>
        <translation>Ein Zug schaltet sein eigenes Feld und alle, die einen Springerzug entfernt sind. Zeige auf ein Schloss, um zu sehen, welche offenen Felder es schalten, und finde eines, das nur eines hat.</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>This is two puzzles, one on each colour of a chessboard. Start both from the top row. One needs a pair of lamps near the bottom.</source>
        <translation>Das sind zwei Rätsel, eines auf jeder Farbe eines Schachbretts. Beginne beide in der obersten Reihe. Eines braucht weit unten ein Lampenpaar.</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Ziegelwand</translation>
    </message>
    <message>
        <source>A press flips a block of three by three. Start at the two locked corners: only one open tile flips each.</source>
        <translation>Ein Zug schaltet einen Block von drei mal drei. Beginne bei den zwei gesperrten Ecken: Jede wird nur von einem offenen Feld geschaltet.</translation>
    </message>
    <message>
        <source>Onlooker</source>
        <translation>Zuschauer</translation>
    </message>
    <message>
        <source>A press leaves its own tile as it is, so a lamp depends on its neighbours alone. Start with the second lamp of the top row.</source>
        <translation>Ein Zug lässt sein eigenes Feld, wie es ist. Eine Lampe hängt also nur von ihren Nachbarn ab. Beginne mit der zweiten Lampe der obersten Reihe.</translation>
    </message>
    <message>
        <source>Paddock</source>
        <translation>Koppel</translation>
    </message>
    <message>
        <source>Knights again. Single lamps take you most of the way, and then you need a pair that need not be neighbours.</source>
        <translation>Wieder Springer. Einzelne Lampen bringen dich fast ans Ziel. Dann brauchst du ein Paar, das nicht benachbart sein muss.</translation>
    </message>
    <message>
        <source>Steeplechase</source>
        <translation>Hürdenlauf</translation>
    </message>
    <message>
        <source>Only its own tile flips the top middle lamp. When single lamps run out, take the lamps left of, right of and below the centre together.</source>
        <translation>Die Lampe oben in der Mitte wird nur von ihrem eigenen Feld geschaltet. Helfen einzelne Lampen nicht mehr, betrachte die Lampen links, rechts und unterhalb der Mitte zusammen.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Longer chains, which keep two or three groups apart and then join them.</source>
        <translation>Längere Ketten, die zwei oder drei Gruppen getrennt halten und dann vereinen.</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <translation>Pfeilspitze</translation>
    </message>
    <message>
        <source>Start at the two lit locks in the second row. Then tag from a dark lock beside them, and follow the tags down to the middle.</source>
        <translation>Beginne bei den zwei leuchtenden Schlössern der zweiten Reihe. Markiere dann ab einem dunklen Schloss daneben, und folge den Marken hinab zur Mitte.</translation>
    </message>
    <message>
        <source>Barn owl</source>
        <translation>Schleiereule</translation>
    </message>
    <message>
        <source>The perch decides the row above it. Then tag from the top right, with two groups, until a lamp joins them.</source>
        <translation>Die Sitzstange entscheidet die Reihe darüber. Markiere dann von oben rechts aus, mit zwei Gruppen, bis eine Lampe sie vereint.</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>The edges meet. Two of the lit locks have one open tile each. Start there, and then tag from just above the middle.</source>
        <translation>Die Ränder sind verbunden. Zwei der leuchtenden Schlösser haben je ein offenes Feld. Beginne dort, und markiere dann ab knapp über der Mitte.</translation>
    </message>
    <message>
        <source>Candlestick</source>
        <translation>Kerzenhalter</translation>
    </message>
    <message>
        <source>First the flame, and then a pair of lamps at each end of the base. Tag from the top of the stem and from a lock in the base, until the groups meet.</source>
        <translation>Erst die Flamme, dann ein Lampenpaar an jedem Ende des Fußes. Markiere vom oberen Ende des Schafts und von einem Schloss im Fuß aus, bis sich die Gruppen treffen.</translation>
    </message>
    <message>
        <source>Long haul</source>
        <translation>Langer Atem</translation>
    </message>
    <message>
        <source>Open the lid, and then tag from the left shoulder across to the right. It is eight lamps before a tile is decided, so trust your tags.</source>
        <translation>Öffne den Deckel, und markiere dann von der linken Schulter hinüber zur rechten. Erst nach acht Lampen ist ein Feld entschieden, also vertraue deinen Marken.</translation>
    </message>
    <message>
        <source>Last train</source>
        <translation>Letzte Bahn</translation>
    </message>
    <message>
        <source>A pair of lamps opens the top right corner, and another the bottom left. The chain then starts at the first lock of the top row.</source>
        <translation>Ein Lampenpaar öffnet die Ecke oben rechts, ein anderes die unten links. Die Kette beginnt dann am ersten Schloss der obersten Reihe.</translation>
    </message>
    <message>
        <source>One wagon after another.</source>
        <translation>Ein Waggon nach dem anderen.</translation>
    </message>
    <message>
        <source>Lit only</source>
        <translation>Nur helle Felder</translation>
    </message>
    <message>
        <source>Only a lit tile can be pressed, so at last the order matters.</source>
        <translation>Nur helle Felder lassen sich drücken, also zählt nun doch die Reihenfolge.</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Domino</translation>
    </message>
    <message>
        <source>You have met this board before. But two of its three presses are on dark tiles now: they must wait until the third has lit them.</source>
        <translation>Dieses Brett kennst du schon. Doch zwei seiner drei Züge liegen jetzt auf dunklen Feldern: Sie müssen warten, bis der dritte sie angeschaltet hat.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Lauffeuer</translation>
    </message>
    <message>
        <source>Work out the five presses as in free play, and note them with a right-click. Two start dark, so find what lights each.</source>
        <translation>Ermittle die fünf Züge wie im freien Spiel, und merke sie per Rechtsklick vor. Zwei sind anfangs dunkel, also finde heraus, was sie jeweils anschaltet.</translation>
    </message>
    <message>
        <source>Detour</source>
        <translation>Umweg</translation>
    </message>
    <message>
        <source>Both tiles that you need are dark. Press a spare tile to light one of them, and press it again later to undo it.</source>
        <translation>Beide Felder, die du brauchst, sind dunkel. Drücke ein anderes, um eines davon anzuschalten, und drücke es später noch einmal, um das aufzuheben.</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Trichter</translation>
    </message>
    <message>
        <source>Four presses would do if dark tiles could be pressed, and one of them is in the top row. Light the dark ones with a detour.</source>
        <translation>Vier Züge würden reichen, wenn man dunkle Felder drücken dürfte, und einer davon liegt in der obersten Reihe. Schalte die dunklen über einen Umweg an.</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>Kessel</translation>
    </message>
    <message>
        <source>Start at the bottom corners, as with any locks, and right-click each tile that must be pressed. Then find an order. No detour is needed.</source>
        <translation>Beginne bei den unteren Ecken, wie immer bei Schlössern, und merke per Rechtsklick jedes Feld vor, das gedrückt werden muss. Finde dann eine Reihenfolge. Ein Umweg ist nicht nötig.</translation>
    </message>
    <message>
        <source>The cube</source>
        <translation>Der Würfel</translation>
    </message>
    <message>
        <source>A press reaches round the edges, so every tile has four neighbours.</source>
        <translation>Ein Zug reicht um die Kanten, also hat jedes Feld vier Nachbarn.</translation>
    </message>
    <message>
        <source>One face</source>
        <translation>Eine Seite</translation>
    </message>
    <message>
        <source>Press on the cube or on its net. They are the same tiles.</source>
        <translation>Drücke auf dem Würfel oder auf seinem Netz. Es sind dieselben Felder.</translation>
    </message>
    <message>
        <source>Two corners of eight</source>
        <translation>Zwei von acht</translation>
    </message>
    <message>
        <source>At an edge, a press reaches round onto the next face.</source>
        <translation>An einer Kante reicht ein Zug herum auf die nächste Seite.</translation>
    </message>
    <message>
        <source>Lid and base</source>
        <translation>Deckel und Boden</translation>
    </message>
    <message>
        <source>Some lights are out of view. Drag the cube round, or read the net.</source>
        <translation>Manche Lichter sind nicht zu sehen. Drehe den Würfel durch Ziehen, oder lies das Netz.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Point at a lock to see which open tiles flip it. Start with the lit lock on the top face.</source>
        <translation>Zeige auf ein Schloss, um zu sehen, welche offenen Felder es schalten. Beginne mit dem leuchtenden Schloss auf der Oberseite.</translation>
    </message>
    <message>
        <source>Spiral stair</source>
        <translation>Wendeltreppe</translation>
    </message>
    <message>
        <source>Start with the locks in the middle of the net. Later you need a pair of lamps on different faces.</source>
        <translation>Beginne mit den Schlössern in der Mitte des Netzes. Später brauchst du ein Lampenpaar auf verschiedenen Seiten.</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Two ideas at a time, and a last picture.</source>
        <translation>Je zwei Ideen auf einmal, und ein letztes Bild.</translation>
    </message>
    <message>
        <source>Boiled sweets</source>
        <translation>Bonbons</translation>
    </message>
    <message>
        <source>Colours, on hexagons. Start with the first lamp of the second row; a pair comes later, at the upper right.</source>
        <translation>Farben, auf Sechsecken. Beginne mit der ersten Lampe der zweiten Reihe; später kommt oben rechts ein Paar.</translation>
    </message>
    <message>
        <source>Dark horse</source>
        <translation>Rappe</translation>
    </message>
    <message>
        <source>Knights and tags. Each corner decides itself. When single lamps run out, tag from the top row and bring the tags to the centre.</source>
        <translation>Springer und Marken. Jede Ecke entscheidet sich selbst. Helfen einzelne Lampen nicht mehr, markiere ab der obersten Reihe und führe die Marken zur Mitte.</translation>
    </message>
    <message>
        <source>Ring of keys</source>
        <translation>Schlüsselbund</translation>
    </message>
    <message>
        <source>The edges meet. Start with the second lock of the top row, and the bottom left corner. Then look for pairs on the left.</source>
        <translation>Die Ränder sind verbunden. Beginne mit dem zweiten Schloss der obersten Reihe und der Ecke unten links. Suche dann links nach Paaren.</translation>
    </message>
    <message>
        <source>Puzzle box</source>
        <translation>Trickkiste</translation>
    </message>
    <message>
        <source>Start at the dark lock in the net’s fourth row. Then compare the lamp above it with that lamp’s right-hand neighbour.</source>
        <translation>Beginne beim dunklen Schloss in der vierten Reihe des Netzes. Vergleiche dann die Lampe darüber mit ihrer rechten Nachbarin.</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>Letztes Licht</translation>
    </message>
    <message>
        <source>Start with the locks in the top and bottom rows. Then read two or three lamps together, on the left.</source>
        <translation>Beginne mit den Schlössern in der obersten und untersten Reihe. Lies dann links zwei oder drei Lampen zusammen.</translation>
    </message>
    <message>
        <source>That was the last level. Thank you for playing! There are more under Practice, or you can make your own in Design.</source>
        <translation>Das war das letzte Level. Danke fürs Spielen! Mehr gibt es unter „Training“, und unter „Bauen“ machst du deine eigenen.</translation>
    </message>
    <message>
        <source>Chasing far</source>
        <translation>Weit treiben</translation>
    </message>
    <message>
        <source>Each of these falls to a chase from one of its sides.</source>
        <translation>Jedes dieser Bretter löst du durch Treiben von einer seiner Seiten.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Aufwärmen</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Fackel</translation>
    </message>
    <message>
        <source>Glow-worm</source>
        <translation>Irrlicht</translation>
    </message>
    <message>
        <source>Bonfire</source>
        <translation>Lagerfeuer</translation>
    </message>
    <message>
        <source>Streetlamp</source>
        <translation>Gaslaterne</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Komet</translation>
    </message>
    <message>
        <source>Moonrise</source>
        <translation>Mondaufgang</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Corona</source>
        <translation>Korona</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <translation>Pulsar</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>Polarlicht</translation>
    </message>
    <message>
        <source>Cornice</source>
        <translation>Wechte</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Chasing anywhere</source>
        <translation>Überall treiben</translation>
    </message>
    <message>
        <source>With holes, wrapping, colours or a goal, each still falls to a chase from one side.</source>
        <translation>Ob mit Löchern, verbundenen Rändern, Farben oder einem Ziel: Treiben von einer Seite löst jedes.</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Bystander</source>
        <translation>Zaungast</translation>
    </message>
    <message>
        <source>Here the pressed tile itself stays as it is.</source>
        <translation>Hier bleibt das gedrückte Feld selbst, wie es ist.</translation>
    </message>
    <message>
        <source>Bagel</source>
        <translation>Bagel</translation>
    </message>
    <message>
        <source>Both pairs of edges meet, so every tile has four neighbours. A chase down from the top still wins this one.</source>
        <translation>Beide Randpaare sind verbunden, also hat jedes Feld vier Nachbarn. Treiben von oben nach unten gewinnt hier trotzdem.</translation>
    </message>
    <message>
        <source>Lifebuoy</source>
        <translation>Rettungsring</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Trommel</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>Karussell</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Wimpelkette</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Innenhof</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umlaufbahn</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <translation>Solitär</translation>
    </message>
    <message>
        <source>Small world</source>
        <translation>Kleine Welt</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Torbogen</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>Pfau</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <translation>Buntglas</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Big heart</source>
        <translation>Großes Herz</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>Dünne Luft</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielscheibe</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Bergfried</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Kelch</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Totenkopf</translation>
    </message>
    <message>
        <source>Each board is symmetric, and has a symmetric answer. You may have to try a choice or two.</source>
        <translation>Jedes Brett ist symmetrisch und hat eine symmetrische Lösung. Vielleicht musst du ein-, zweimal probieren.</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Gewölbe</translation>
    </message>
    <message>
        <source>Left and right are alike. Try pressing in mirrored pairs: that leaves three choices in the top row, not five.</source>
        <translation>Links und rechts sind gleich. Drücke in gespiegelten Paaren: Dann bleiben in der obersten Reihe drei Entscheidungen statt fünf.</translation>
    </message>
    <message>
        <source>Totem</source>
        <translation>Totem</translation>
    </message>
    <message>
        <source>Top and bottom are alike as well. Think about one quarter, and mirror it.</source>
        <translation>Auch oben und unten sind gleich. Überlege dir ein Viertel, und spiegle es.</translation>
    </message>
    <message>
        <source>Eclipse</source>
        <translation>Finsternis</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Morgenrot</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Quasar</source>
        <translation>Quasar</translation>
    </message>
    <message>
        <source>Rose window</source>
        <translation>Fensterrose</translation>
    </message>
    <message>
        <source>A larger board, with just one solution. So that solution has every symmetry that the board has.</source>
        <translation>Ein größeres Brett mit nur einer Lösung. Sie hat also jede Symmetrie, die das Brett hat.</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Schneesturm</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Bienenstock</translation>
    </message>
    <message>
        <source>No lamp has a single open tile, but on each mirror the twins cancel.</source>
        <translation>Keine Lampe hat nur ein offenes Feld, aber auf jeder Spiegelachse heben sich die Zwillinge auf.</translation>
    </message>
    <message>
        <source>North face</source>
        <translation>Nordwand</translation>
    </message>
    <message>
        <source>Light every tile to add its picture to the gallery.</source>
        <translation>Lass alle Felder leuchten, dann kommt das Bild in die Galerie.</translation>
    </message>
    <message>
        <source>Landfall</source>
        <translation>Land in Sicht</translation>
    </message>
    <message>
        <source>The one light to leave on.</source>
        <translation>Dieses eine Licht darf anbleiben.</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>Tiefes Wasser</translation>
    </message>
    <message>
        <source>There she blows.</source>
        <translation>Da bläst er!</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>Nachtschicht</translation>
    </message>
    <message>
        <source>Wise choice.</source>
        <translation>Eine weise Wahl.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Countdown</translation>
    </message>
    <message>
        <source>Lift-off.</source>
        <translation>Abgehoben!</translation>
    </message>
    <message>
        <source>Tin friend</source>
        <translation>Blechfreund</translation>
    </message>
    <message>
        <source>It knows the first level by heart.</source>
        <translation>Er kann das erste Level auswendig.</translation>
    </message>
    <message>
        <source>His Grace</source>
        <translation>Seine Hoheit</translation>
    </message>
    <message>
        <source>The duke finds your effort adequate.</source>
        <translation>Der Herzog findet deine Mühe hinreichend.</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Schlösser</translation>
    </message>
    <message>
        <source>Each has one answer, which one, two or three lamps at a time will give you.</source>
        <translation>Jedes hat genau eine Lösung. Du findest sie mit je einer, zwei oder drei Lampen.</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>Untertasse</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>If two lamps that nearly share their tiles are alike, the odd tile out must be left alone.</source>
        <translation>Sind zwei Lampen gleich, die fast alle Felder teilen, muss das überzählige Feld ausgelassen werden.</translation>
    </message>
    <message>
        <source>Compass rose</source>
        <translation>Windrose</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Gleise</translation>
    </message>
    <message>
        <source>Edges and corners have the fewest tiles, so compare lamps there first.</source>
        <translation>Ränder und Ecken haben die wenigsten Felder, also vergleiche zuerst dort.</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>Dreizack</translation>
    </message>
    <message>
        <source>Kestrel</source>
        <translation>Turmfalke</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>Sessel</translation>
    </message>
    <message>
        <source>Find three lamps where each open tile flips exactly two, but for one tile. An odd number lit means that it is pressed.</source>
        <translation>Finde drei Lampen, von denen jedes offene Feld genau zwei schaltet, bis auf ein Feld. Leuchtet eine ungerade Zahl, wird es gedrückt.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Diamant</translation>
    </message>
    <message>
        <source>Stuck? Ask Nudge twice, and each open tile shows which of three lamps it flips.</source>
        <translation>Du kommst nicht weiter? Hole dir zwei Anstöße, dann zeigt jedes offene Feld, welche von drei Lampen es schaltet.</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Haken</translation>
    </message>
    <message>
        <source>Lantern case</source>
        <translation>Windlicht</translation>
    </message>
    <message>
        <source>Queen’s cell</source>
        <translation>Wabenkönigin</translation>
    </message>
    <message>
        <source>Locket</source>
        <translation>Medaillon</translation>
    </message>
    <message>
        <source>Cipher</source>
        <translation>Chiffre</translation>
    </message>
    <message>
        <source>Courtyard gate</source>
        <translation>Hoftor</translation>
    </message>
    <message>
        <source>Mask of iron</source>
        <translation>Eisenmaske</translation>
    </message>
    <message>
        <source>Tuning fork</source>
        <translation>Stimmgabel</translation>
    </message>
    <message>
        <source>Three towers</source>
        <translation>Drei Türme</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Blind spot</source>
        <translation>Toter Winkel</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Lights on</source>
        <translation>Licht an</translation>
    </message>
    <message>
        <source>Three lamps at a time, on the largest comb.</source>
        <translation>Je drei Lampen auf einmal, auf der größten Wabe.</translation>
    </message>
    <message>
        <source>Oooh. Aaah.</source>
        <translation>Oooh. Aaah.</translation>
    </message>
    <message>
        <source>Comet’s tail</source>
        <translation>Kometenspur</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>Festung</translation>
    </message>
    <message>
        <source>Holes and wrapping</source>
        <translation>Löcher und Ränder</translation>
    </message>
    <message>
        <source>Where no lamp forces a tile, try a choice and see what follows.</source>
        <translation>Wo keine Lampe ein Feld erzwingt, triff eine Wahl und sieh, was folgt.</translation>
    </message>
    <message>
        <source>Bracelet</source>
        <translation>Armband</translation>
    </message>
    <message>
        <source>Lozenge</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Treadmill</source>
        <translation>Laufband</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>Waffel</translation>
    </message>
    <message>
        <source>Here no chase wins. A lamp beside holes has few tiles that can flip it, so choose there, and see what follows.</source>
        <translation>Hier gewinnt kein Treiben. Eine Lampe neben Löchern wird nur von wenigen Feldern geschaltet. Wähle also dort, und sieh, was folgt.</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Brille</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>Grat</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Nachtfalter</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Eisspalte</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>Kein Ausweg</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Scheiben</translation>
    </message>
    <message>
        <source>Berries</source>
        <translation>Beeren</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Tulpen</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Rosette</translation>
    </message>
    <message>
        <source>Paintbox</source>
        <translation>Malkasten</translation>
    </message>
    <message>
        <source>Humbug</source>
        <translation>Pfefferminz</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaik</translation>
    </message>
    <message>
        <source>Weathervanes</source>
        <translation>Wetterfahnen</translation>
    </message>
    <message>
        <source>Six directions, on seven hexagons.</source>
        <translation>Sechs Richtungen, auf sieben Sechsecken.</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Gletscher</translation>
    </message>
    <message>
        <source>Icefall</source>
        <translation>Eisbruch</translation>
    </message>
    <message>
        <source>Read the wires backwards, from a lamp to what can change it.</source>
        <translation>Lies die Drähte rückwärts, von einer Lampe zu dem, was sie ändern kann.</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Keller</translation>
    </message>
    <message>
        <source>Two dials</source>
        <translation>Zwei Scheiben</translation>
    </message>
    <message>
        <source>B turns one dial forwards and the other back. Press A until the dials are equally far from the top, on opposite sides. Then use B.</source>
        <translation>B dreht eine Scheibe vor und die andere zurück. Drücke A, bis beide gleich weit von oben entfernt sind, auf entgegengesetzten Seiten. Nimm dann B.</translation>
    </message>
    <message>
        <source>Seven runes</source>
        <translation>Sieben Runen</translation>
    </message>
    <message>
        <source>A rune with one wire decides its lever. Then that lever is settled for the other runes too.</source>
        <translation>Eine Rune mit nur einem Draht entscheidet ihren Hebel. Der steht dann auch für die anderen Runen fest.</translation>
    </message>
    <message>
        <source>Orrery</source>
        <translation>Planetarium</translation>
    </message>
    <message>
        <source>Other grids</source>
        <translation>Andere Gitter</translation>
    </message>
    <message>
        <source>Point at a tile to see what it would flip. The later boards may need a choice.</source>
        <translation>Zeige auf ein Feld, um zu sehen, was es umschalten würde. Bei den späteren Brettern musst du vielleicht wählen.</translation>
    </message>
    <message>
        <source>Necklace</source>
        <translation>Halskette</translation>
    </message>
    <message>
        <source>On a ring, a press flips a tile and the two beside it.</source>
        <translation>Auf einem Ring schaltet ein Zug ein Feld und die zwei daneben.</translation>
    </message>
    <message>
        <source>Little hill</source>
        <translation>Kleiner Hügel</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Scharnier</translation>
    </message>
    <message>
        <source>Two presses, in two corners of one face. The lamp between them is dark because both flip it.</source>
        <translation>Zwei Züge, in zwei Ecken einer Seite. Die Lampe dazwischen ist dunkel, weil beide sie schalten.</translation>
    </message>
    <message>
        <source>Three stripes</source>
        <translation>Drei Streifen</translation>
    </message>
    <message>
        <source>Three presses, and two dark rows where they overlap.</source>
        <translation>Drei Züge, und zwei dunkle Reihen, wo sie sich überlappen.</translation>
    </message>
    <message>
        <source>Signposts</source>
        <translation>Wegweiser</translation>
    </message>
    <message>
        <source>Clock face</source>
        <translation>Zifferblatt</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Klammern</translation>
    </message>
    <message>
        <source>Wine glass</source>
        <translation>Weinglas</translation>
    </message>
    <message>
        <source>Only three tiles can flip a corner.</source>
        <translation>Nur drei Felder können eine Ecke schalten.</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Hufeisen</translation>
    </message>
    <message>
        <source>Choose for two tiles side by side, and a chase round the ring decides the rest.</source>
        <translation>Wähle für zwei benachbarte Felder, dann entscheidet das Treiben rund um den Ring den Rest.</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>Kopfüber</translation>
    </message>
    <message>
        <source>Three peaks</source>
        <translation>Drei Gipfel</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Schneeflocke</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Päckchen</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>A press flips a block of three by three, cut short at the edges. Two corners do it here.</source>
        <translation>Ein Zug schaltet einen Block von drei mal drei, der am Rand abgeschnitten wird. Hier genügen zwei Ecken.</translation>
    </message>
    <message>
        <source>Argyle</source>
        <translation>Rautenmuster</translation>
    </message>
    <message>
        <source>Masonry</source>
        <translation>Mauerwerk</translation>
    </message>
    <message>
        <source>Raindrops</source>
        <translation>Regentropfen</translation>
    </message>
    <message>
        <source>Harlequin</source>
        <translation>Harlekin</translation>
    </message>
    <message>
        <source>Crosshairs</source>
        <translation>Fadenkreuz</translation>
    </message>
    <message>
        <source>A press flips its whole row and column.</source>
        <translation>Ein Zug schaltet seine ganze Reihe und Spalte.</translation>
    </message>
    <message>
        <source>Knight’s tour</source>
        <translation>Rösselsprung</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Kavallerie</translation>
    </message>
    <message>
        <source>Joust</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Tartan</source>
        <translation>Schottenkaro</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Lawine</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Steinbruch</translation>
    </message>
    <message>
        <source>Scree</source>
        <translation>Geröll</translation>
    </message>
    <message>
        <source>Long arms</source>
        <translation>Lange Arme</translation>
    </message>
    <message>
        <source>Lit only, and in turn</source>
        <translation>Nur hell, im Wechsel</translation>
    </message>
    <message>
        <source>Work out the presses as in free play, and then find an order that is allowed.</source>
        <translation>Ermittle die Züge wie im freien Spiel, und finde dann eine erlaubte Reihenfolge.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Seite an Seite</translation>
    </message>
    <message>
        <source>You have met this board before. Both of its presses are on lit tiles.</source>
        <translation>Dieses Brett kennst du schon. Beide Züge liegen auf hellen Feldern.</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>Trittsteine</translation>
    </message>
    <message>
        <source>Picture frame</source>
        <translation>Bilderrahmen</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Wippe</translation>
    </message>
    <message>
        <source>Work out the presses as in free play. Then find an order in which lit and unlit take turns.</source>
        <translation>Ermittle die Züge wie im freien Spiel. Finde dann eine Reihenfolge, in der sich hell und dunkel abwechseln.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendel</translation>
    </message>
    <message>
        <source>Six candles</source>
        <translation>Sechs Kerzen</translation>
    </message>
    <message>
        <source>Metronome</source>
        <translation>Metronom</translation>
    </message>
    <message>
        <source>Tide</source>
        <translation>Gezeiten</translation>
    </message>
    <message>
        <source>Girder</source>
        <translation>Stahlträger</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Six sparks</source>
        <translation>Sechs Funken</translation>
    </message>
    <message>
        <source>Lit only, on hexagons.</source>
        <translation>Nur helle Felder, auf Sechsecken.</translation>
    </message>
    <message>
        <source>This takes two presses, and either may come first. A small mark shows each press that you have made.</source>
        <translation>Hier brauchst du zwei Züge, egal in welcher Reihenfolge. Ein kleines Zeichen zeigt jeden Zug, den du gemacht hast.</translation>
    </message>
    <message>
        <source>Chase down, press what the table says, and chase again. Some have a shorter way too.</source>
        <translation>Treibe nach unten, drücke, was die Tabelle sagt, und treibe noch einmal. Bei manchen geht es auch kürzer.</translation>
    </message>
    <message>
        <source>Shorter ways</source>
        <translation>Kürzere Wege</translation>
    </message>
    <message>
        <source>These boards have several solutions, and a chase finds a long one. Par needs another top row.</source>
        <translation>Diese Bretter haben mehrere Lösungen, und Treiben findet eine lange. Für Par brauchst du eine andere oberste Reihe.</translation>
    </message>
    <message>
        <source>A chase wins, but above par. Press some of the top row first, and the chase is shorter.</source>
        <translation>Treiben gewinnt, aber über Par. Drücke zuerst etwas in der obersten Reihe, dann wird es kürzer.</translation>
    </message>
    <message>
        <source>On 4×4 a chase wins whatever you press in the top row first. Which top row makes it shortest?</source>
        <translation>Auf 4×4 gewinnt Treiben immer, egal was du zuerst in der obersten Reihe drückst. Mit welcher wird es am kürzesten?</translation>
    </message>
    <message>
        <source>A 5×5 board has four solutions. Add 10101, 01110 or 11011 to your presses in the top row, and the chase gives another.</source>
        <translation>Ein 5×5-Brett hat vier Lösungen. Drücke zusätzlich oben 10101, 01110 oder 11011 und treibe, dann hast du eine weitere.</translation>
    </message>
    <message>
        <source>This takes the table, which gives one of four top rows that win. Another is shorter.</source>
        <translation>Hier brauchst du die Tabelle. Sie nennt eine von vier obersten Reihen, die gewinnen. Eine andere ist kürzer.</translation>
    </message>
    <message>
        <source>A chase and the table uncover the picture, the long way. Par is only 6.</source>
        <translation>Treiben und die Tabelle decken das Bild auf, aber auf dem langen Weg. Par ist nur 6.</translation>
    </message>
    <message>
        <source>A chase never presses the top row, so one chase cannot win this. For par, press both top corners first, and then chase.</source>
        <translation>Beim Treiben drückst du nie die oberste Reihe, also reicht ein Durchgang nicht. Für Par drücke zuerst beide oberen Ecken und treibe dann.</translation>
    </message>
    <message>
        <source>With locks, the picture waits until the lights are out. Each bottom corner is walled in, and lit.</source>
        <translation>Mit Schlössern wartet das Bild, bis die Lichter aus sind. Jede untere Ecke ist eingemauert und an.</translation>
    </message>
</context>
<context>
    <name>lightsout::AnswerCard</name>
    <message>
        <source>Presses</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>How is yours wired?</source>
        <translation>Wie ist deins verdrahtet?</translation>
    </message>
    <message>
        <source>In this game it differs from puzzle to puzzle. A few presses in yours will tell.</source>
        <translation>In diesem Spiel ist das von Rätsel zu Rätsel anders. Ein paar Züge in deinem verraten es.</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>Noch keine Antwort</translation>
    </message>
    <message>
        <source>It depends on the order of the colours.</source>
        <translation>Es hängt von der Reihenfolge der Farben ab.</translation>
    </message>
    <message>
        <source>This looks like another game than the last. Say above the image which side wins it.</source>
        <translation>Das sieht nach einem anderen Spiel aus als zuletzt. Wähle über dem Bild, welche Seite gewinnt.</translation>
    </message>
    <message>
        <source>The image has not been read.</source>
        <translation>Das Bild wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>That is the goal</source>
        <translation>Das ist das Ziel</translation>
    </message>
    <message>
        <source>Copy in your board</source>
        <translation>Übertrage dein Brett</translation>
    </message>
    <message>
        <source>Click tiles to set them as they are in your game, or paste a screenshot or text.</source>
        <translation>Klicke die Felder so, wie sie in deinem Spiel stehen, oder füge einen Screenshot oder Text ein.</translation>
    </message>
    <message>
        <source>Shortest: %1</source>
        <translation>Kürzester Weg: %1</translation>
    </message>
    <message>
        <source>That is if the marked side wins. Click the one that does, above the image.</source>
        <translation>Das gilt, wenn die gewählte Seite gewinnt. Klicke über dem Bild auf die richtige.</translation>
    </message>
    <message numerus="yes">
        <source>This holds only if the image’s colours stand for just %n states.</source>
        <translation>
            <numerusform>Das gilt nur, wenn die Farben im Bild für bloß %n Zustand stehen.</numerusform>
            <numerusform>Das gilt nur, wenn die Farben im Bild für bloß %n Zustände stehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This holds only if what is in dotted frames was read rightly.</source>
        <translation>Das gilt nur, wenn alles in gepunkteten Rahmen richtig gelesen wurde.</translation>
    </message>
    <message>
        <source>The presses seen so far are enough. The others may give a shorter way.</source>
        <translation>Die bisher bekannten Züge genügen. Die übrigen ergeben vielleicht einen kürzeren Weg.</translation>
    </message>
    <message>
        <source>It works, but is not proven shortest.</source>
        <translation>Sie geht auf, ist aber nicht als kürzeste bewiesen.</translation>
    </message>
    <message>
        <source>Keep to this order.</source>
        <translation>Halte diese Reihenfolge ein.</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Mach weiter</translation>
    </message>
    <message>
        <source>What you have clicked in so far has no solution. That is usual until every tile is as in your game.</source>
        <translation>Was du bisher eingegeben hast, hat keine Lösung. Das ist normal, bis jedes Feld so steht wie in deinem Spiel.</translation>
    </message>
    <message>
        <source>Check what is in doubt</source>
        <translation>Prüfe, was unsicher ist</translation>
    </message>
    <message>
        <source>As it was read, this has no solution.</source>
        <translation>So wie es gelesen wurde, hat es keine Lösung.</translation>
    </message>
    <message>
        <source>Not enough yet</source>
        <translation>Noch nicht genug</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Ungeklärt</translation>
    </message>
    <message>
        <source>This cannot be solved</source>
        <translation>Das ist nicht lösbar</translation>
    </message>
    <message>
        <source>The presses seen so far cannot reach the goal.</source>
        <translation>Mit den bisher bekannten Zügen ist das Ziel nicht zu erreichen.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>That was the last press.</source>
        <translation>Das war der letzte Zug.</translation>
    </message>
    <message>
        <source>That is all of it</source>
        <translation>Das ist alles</translation>
    </message>
    <message>
        <source>Show it my wiring</source>
        <translation>Meine Drähte zeigen</translation>
    </message>
</context>
<context>
    <name>lightsout::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Vergrößern (+)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Verkleinern (−)</translation>
    </message>
</context>
<context>
    <name>lightsout::CalendarDialog</name>
    <message>
        <source>Daily Puzzles</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copy logic result</source>
        <translation>Logik-Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Copy classic result</source>
        <translation>Klassik-Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Play logic</source>
        <translation>Logik spielen</translation>
    </message>
    <message>
        <source>Play classic</source>
        <translation>Klassik spielen</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Noch nicht gewonnen</translation>
    </message>
    <message>
        <source>Streak: %1, longest %2. Win either puzzle on its own day to add to it.</source>
        <translation>Serie: %1, längste %2. Sie wächst, wenn du eines der beiden Rätsel an seinem Tag gewinnst.</translation>
    </message>
    <message>
        <source>A day’s two lamps are its classic and its logic puzzle. A replay does not change a day’s result.</source>
        <translation>Die zwei Lampen eines Tages stehen für sein Klassik- und sein Logikrätsel. Erneutes Spielen ändert das Tagesergebnis nicht.</translation>
    </message>
</context>
<context>
    <name>lightsout::ChallengeTools</name>
    <message>
        <source>How hard it is</source>
        <translation>Wie schwer es ist</translation>
    </message>
    <message>
        <source>The lights mark the tiles that are still wrong, and the drawing appears at the win</source>
        <translation>Die Lichter zeigen, welche Felder noch falsch sind, und die Zeichnung erscheint beim Sieg</translation>
    </message>
    <message>
        <source>A logic puzzle has at most %1 tiles, one goal, and presses in any order.</source>
        <translation>Ein Logikrätsel hat höchstens %1 Felder, ein einziges Ziel und Züge in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Make it a logic puzzle</source>
        <translation>Als Logikrätsel</translation>
    </message>
    <message>
        <source>Hide the goal until it is won</source>
        <translation>Ziel bis zum Sieg verbergen</translation>
    </message>
    <message>
        <source>What the player sees first</source>
        <translation>So beginnt das Spiel</translation>
    </message>
    <message>
        <source>Easy: one lamp at a time</source>
        <translation>Leicht: je eine Lampe</translation>
    </message>
    <message>
        <source>Medium: two lamps</source>
        <translation>Mittel: zwei Lampen</translation>
    </message>
    <message>
        <source>Hard: three lamps</source>
        <translation>Schwer: drei Lampen</translation>
    </message>
    <message>
        <source>Expert: a chain of lamps</source>
        <translation>Profi: eine Kette</translation>
    </message>
    <message>
        <source>All hidden, as in Dragon Age</source>
        <translation>Verdeckt wie in Dragon Age</translation>
    </message>
    <message>
        <source>From a dark board</source>
        <translation>Vom dunklen Brett aus</translation>
    </message>
    <message>
        <source>Paint the start by hand</source>
        <translation>Den Start selbst malen</translation>
    </message>
    <message>
        <source>Any one colour wins</source>
        <translation>Einfarbig gewinnt</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseLesson</name>
    <message>
        <source>Make the table</source>
        <translation>Tabelle bauen</translation>
    </message>
    <message>
        <source>Chasing needs a press that changes just one tile of the row above, and a bottom row to end in. That means a square grid, the plus reach, at least two rows, no holes or locks, and a top that does not meet the bottom.</source>
        <translation>Zum Treiben braucht es einen Zug, der in der Reihe darüber nur ein Feld ändert, und eine unterste Reihe als Ende. Das heißt: Quadratgitter, Zugform Plus, mindestens zwei Reihen, keine Löcher oder Schlösser, und oben grenzt nicht an unten.</translation>
    </message>
    <message>
        <source>Now chase: press under each lit lamp of the highest lit row.</source>
        <translation>Jetzt treiben: Drücke unter jeder leuchtenden Lampe der obersten Reihe, in der Licht ist.</translation>
    </message>
    <message>
        <source>What does one press in the top row do to the bottom row? Press the ringed tile.</source>
        <translation>Wie wirkt ein Zug in der obersten Reihe auf die unterste? Drücke das eingekreiste Feld.</translation>
    </message>
    <message>
        <source>Now press another top tile: the board is cleared for it first.</source>
        <translation>Drücke jetzt ein anderes oberes Feld: Das Brett wird dafür erst geleert.</translation>
    </message>
    <message>
        <source>At this size one chase is always enough, so there is no table.</source>
        <translation>Bei dieser Größe genügt immer ein Durchgang, darum gibt es keine Tabelle.</translation>
    </message>
    <message>
        <source>For any other bottom row, add up the entries that make it, and their presses too.</source>
        <translation>Bei jeder anderen untersten Reihe addierst du die Einträge, die sie ergeben, und ebenso deren Züge.</translation>
    </message>
    <message>
        <source>Chase it down for me</source>
        <translation>Für mich treiben</translation>
    </message>
    <message>
        <source>Another board</source>
        <translation>Anderes Brett</translation>
    </message>
    <message>
        <source>Where does the table come from? Press one top tile of a dark board, and chase. Some bottom lamps stay lit. The same presses would put them out again. So the table notes: for these bottom lamps, press this top tile.</source>
        <translation>Woher kommt die Tabelle? Drücke auf einem dunklen Brett ein Feld der obersten Reihe und treibe die Lichter. Unten bleiben einige Lampen an. Dieselben Züge würden sie wieder löschen. Also merkt sich die Tabelle: Bei diesen Lampen unten drücke dieses Feld oben.</translation>
    </message>
    <message>
        <source>To put out a lamp, press the tile under it. Do that row by row from the top, and only the bottom row can stay lit. That is a chase.

Then find that bottom row in the table, press the top tiles that it shows, and chase once more.</source>
        <translation>Um eine Lampe zu löschen, drücke das Feld darunter. Mach das Reihe für Reihe von oben, dann kann nur die unterste Reihe an bleiben. Das heißt Lichter treiben.

Suche diese Reihe dann in der Tabelle, drücke oben die gezeigten Felder und treibe noch einmal.</translation>
    </message>
    <message>
        <source>Nothing is left: those presses cancel each other out.</source>
        <translation>Nichts bleibt übrig: Diese Züge heben sich auf.</translation>
    </message>
    <message>
        <source>That bottom row goes into the table, beside the top tile that lit it.</source>
        <translation>Diese unterste Reihe kommt in die Tabelle, neben das obere Feld, das sie angezündet hat.</translation>
    </message>
    <message>
        <source>That was the last top tile. Pressing several at once gives the table’s other lines.</source>
        <translation>Das war das letzte obere Feld. Mehrere zugleich ergeben die übrigen Zeilen der Tabelle.</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Treiben</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseTableView</name>
    <message>
        <source>Bottom row</source>
        <translation>Reihe unten</translation>
    </message>
    <message>
        <source>Press on top</source>
        <translation>Oben drücken</translation>
    </message>
    <message>
        <source>Chase table</source>
        <translation>Treibtabelle</translation>
    </message>
</context>
<context>
    <name>lightsout::ColorCard</name>
    <message>
        <source>What comes after what?</source>
        <translation>Was kommt wonach?</translation>
    </message>
    <message>
        <source>Which one wins your game?</source>
        <translation>Womit gewinnst du?</translation>
    </message>
    <message>
        <source>Click the board as it looks when it is won.</source>
        <translation>Klicke auf das Brett, das dem gewonnenen gleicht.</translation>
    </message>
    <message>
        <source>Click two to swap them. Or press a tile in your game, and paste again.</source>
        <translation>Klicke zwei an, um sie zu tauschen. Oder drücke in deinem Spiel ein Feld und füge erneut ein.</translation>
    </message>
    <message>
        <source>That told part of it. Press among other colours, and paste again.</source>
        <translation>Das hat einen Teil verraten. Drücke bei anderen Farben und füge erneut ein.</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>All like the tiles marked %1</source>
        <translation>Alle wie die Felder mit %1</translation>
    </message>
    <message>
        <source>That’s the order</source>
        <translation>So stimmt es</translation>
    </message>
    <message>
        <source>Change the order of the colours</source>
        <translation>Reihenfolge der Farben ändern</translation>
    </message>
</context>
<context>
    <name>lightsout::CornerPane</name>
    <message>
        <source>Screenshot: Space picks the next corner, and the arrow keys move it</source>
        <translation>Screenshot: Die Leertaste wählt die nächste Ecke, die Pfeiltasten verschieben sie</translation>
    </message>
</context>
<context>
    <name>lightsout::CropPane</name>
    <message>
        <source>Crop: drag, or use the arrow keys</source>
        <translation>Zuschneiden: ziehen oder Pfeiltasten benutzen</translation>
    </message>
</context>
<context>
    <name>lightsout::DailyCard</name>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Today’s classic puzzle</source>
        <translation>Klassikrätsel von heute</translation>
    </message>
    <message>
        <source>Today’s logic puzzle</source>
        <translation>Logikrätsel von heute</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassik</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>Solved today. Streak: %1.</source>
        <translation>Heute gelöst. Serie: %1.</translation>
    </message>
    <message>
        <source>Keep up your streak of %1.</source>
        <translation>Setze deine Serie von %1 fort.</translation>
    </message>
    <message>
        <source>Harder as the week goes on.</source>
        <translation>Werden zum Sonntag hin schwerer.</translation>
    </message>
    <message>
        <source>Today’s logic: %1</source>
        <translation>Logik heute: %1</translation>
    </message>
</context>
<context>
    <name>lightsout::DerivationLesson</name>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Clear the next column</source>
        <translation>Nächste Spalte räumen</translation>
    </message>
    <message>
        <source>Clear them all</source>
        <translation>Alle räumen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>Lösung %1</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Pressing comes later.</source>
        <translation>Gedrückt wird später.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Solutions found</source>
        <translation>Gefundene Lösungen</translation>
    </message>
</context>
<context>
    <name>lightsout::DesignController</name>
    <message>
        <source>There is no room for that on a board of %1 by %1. Click to place it over the drawing, or use shorter words.</source>
        <translation>Dafür ist auf einem Brett von %1 mal %1 kein Platz. Setze es mit einem Klick über die Zeichnung, oder nimm kürzere Wörter.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>The puzzles for the last pack were not dealt yet, and are dropped.</source>
        <translation>Die Rätsel für das letzte Paket waren noch nicht erzeugt und entfallen.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Code copied.</source>
        <translation>Code kopiert.</translation>
    </message>
    <message>
        <source>That start would show the hidden drawing, so it was scrambled.</source>
        <translation>Dieser Start hätte die verborgene Zeichnung verraten und wurde deshalb gemischt.</translation>
    </message>
    <message>
        <source>This puzzle begins afresh.</source>
        <translation>Dieses Rätsel beginnt von vorn.</translation>
    </message>
    <message>
        <source>Puzzles are still being dealt. Add these when they are done.</source>
        <translation>Es werden noch Rätsel erzeugt. Füge diese danach hinzu.</translation>
    </message>
</context>
<context>
    <name>lightsout::DesignPage</name>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>Drähte</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Begin another design, in a file of its own (Ctrl+N)</source>
        <translation>Einen neuen Entwurf in einer eigenen Datei beginnen (Strg+N)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Teilen…</translation>
    </message>
    <message>
        <source>A web page, a file, a code, paper or an image (Ctrl+E)</source>
        <translation>Als Webseite, Datei, Code, Ausdruck oder Bild (Strg+E)</translation>
    </message>
    <message>
        <source>Show the presses</source>
        <translation>Züge zeigen</translation>
    </message>
    <message>
        <source>Shift the drawing (Ctrl+arrows)</source>
        <translation>Zeichnung verschieben (Strg+Pfeiltasten)</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>“%1” may have changed since it was opened here. Replace what it holds now?</source>
        <translation>„%1“ wurde vielleicht geändert, seit die Datei hier geöffnet wurde. Den jetzigen Inhalt ersetzen?</translation>
    </message>
    <message>
        <source>“%1” has changed since it was opened here. Replace what it holds now?</source>
        <translation>„%1“ wurde geändert, seit die Datei hier geöffnet wurde. Den jetzigen Inhalt ersetzen?</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Die Datei wurde geändert</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Unsaved design</source>
        <translation>Ungespeicherter Entwurf</translation>
    </message>
    <message>
        <source>Your design has changes that are not in a file. Save them first?</source>
        <translation>Dein Entwurf hat Änderungen, die in keiner Datei stehen. Erst speichern?</translation>
    </message>
    <message>
        <source>The file of your design holds something else now. Save the design first?</source>
        <translation>Die Datei deines Entwurfs enthält jetzt etwas anderes. Den Entwurf erst speichern?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, geändert</translation>
    </message>
    <message>
        <source>Drag to order, or Alt+arrows. Double-click to edit</source>
        <translation>Ordnen: ziehen oder Alt+Pfeile. Bearbeiten: Doppelklick</translation>
    </message>
    <message>
        <source>Painting the start</source>
        <translation>Du malst den Start</translation>
    </message>
    <message>
        <source>Painting the goal</source>
        <translation>Du malst das Ziel</translation>
    </message>
    <message>
        <source>Pack: %1 of %2</source>
        <translation>Paket: %1 von %2</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Probespiel</translation>
    </message>
    <message>
        <source>1. Picture</source>
        <translation>1. Bild</translation>
    </message>
    <message>
        <source>2. Puzzle</source>
        <translation>2. Rätsel</translation>
    </message>
    <message>
        <source>3. Give</source>
        <translation>3. Verschenken</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>Größe und Regeln</translation>
    </message>
</context>
<context>
    <name>lightsout::DraftDetails</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Erstellt von</translation>
    </message>
    <message>
        <source>A story, shown before play</source>
        <translation>Eine Geschichte vor dem Spiel</translation>
    </message>
    <message>
        <source>A message for the winner</source>
        <translation>Eine Nachricht zum Sieg</translation>
    </message>
    <message>
        <source>Title, story and message</source>
        <translation>Titel und Texte</translation>
    </message>
    <message>
        <source>Title, shown on winning</source>
        <translation>Titel, erscheint beim Sieg</translation>
    </message>
</context>
<context>
    <name>lightsout::DraftKeeper</name>
    <message>
        <source>Another window had a design that was in no file. It is now “%1”, among the recent files.</source>
        <translation>Ein anderes Fenster hatte einen Entwurf, der in keiner Datei stand. Du findest ihn jetzt als „%1“ unter „Zuletzt geöffnet“.</translation>
    </message>
</context>
<context>
    <name>lightsout::EliminationLesson</name>
    <message>
        <source>Play the steps</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message numerus="yes">
        <source>With %n colours, some numbers cannot be divided by, so elimination needs extra steps. It is plainest with a prime number of colours.</source>
        <translation>
            <numerusform>Bei %n Farbe kann man durch manche Zahlen nicht teilen, darum braucht die Elimination mehr Schritte. Am klarsten ist sie, wenn die Zahl der Farben prim ist.</numerusform>
            <numerusform>Bei %n Farben kann man durch manche Zahlen nicht teilen, darum braucht die Elimination mehr Schritte. Am klarsten ist sie, wenn die Zahl der Farben prim ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matrix has a row and a column for each tile, so beyond %n tiles it is too large to read.</source>
        <translation>
            <numerusform>Die Matrix hat je Feld eine Zeile und eine Spalte. Bei mehr als %n Feld ist sie zu groß zum Lesen.</numerusform>
            <numerusform>Die Matrix hat je Feld eine Zeile und eine Spalte. Bei mehr als %n Feldern ist sie zu groß zum Lesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sums wrap round as tiles do:
%1 + 1 = 0.</source>
        <translation>Summen laufen im Kreis, wie Felder:
%1 + 1 = 0.</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Copy the matrix as…</source>
        <translation>Matrix kopieren als…</translation>
    </message>
    <message>
        <source>Choose two different rows.</source>
        <translation>Wähle zwei verschiedene Zeilen.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>The rank is %1: that many presses are fixed by the rows.</source>
        <translation>Der Rang ist %1: So viele Züge sind durch die Zeilen festgelegt.</translation>
    </message>
    <message numerus="yes">
        <source>The other %1, shaded, can be chosen freely, which gives %2 solutions. This one takes %n presses.</source>
        <translation>
            <numerusform>Der Rest (%1, schattiert) ist frei wählbar, das ergibt %2 Lösungen. Diese hier braucht %n Zug.</numerusform>
            <numerusform>Der Rest (%1, schattiert) ist frei wählbar, das ergibt %2 Lösungen. Diese hier braucht %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>Nächste Lösung</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Mehr Werkzeuge</translation>
    </message>
    <message>
        <source>Drag one row onto another to add it, until each row has a single 1 to the left of the line. Or step forward, to see it done.</source>
        <translation>Ziehe eine Zeile auf eine andere, um sie zu addieren, bis jede Zeile links vom Strich nur eine 1 hat. Oder geh schrittweise vor und sieh zu.</translation>
    </message>
    <message>
        <source>Your step changed row %1. Go on with the first column that has more than one 1, or step forward to see what would follow.</source>
        <translation>Dein Schritt hat Zeile %1 geändert. Mach mit der ersten Spalte weiter, die mehr als eine 1 hat, oder geh einen Schritt vor und sieh, was folgt.</translation>
    </message>
    <message>
        <source>The marked lamps add up to something false, so there is no solution.</source>
        <translation>Die markierten Lampen ergeben zusammen etwas Falsches, also gibt es keine Lösung.</translation>
    </message>
    <message>
        <source>Elimination is adding rows with a plan. For each column in turn, choose a row that has a 1 there and that you have not chosen before. Add it to every other row that has a 1 there.

A click on the board changes a lamp, and so changes b.</source>
        <translation>Elimination heißt, Zeilen mit Plan zu addieren. Wähle für jede Spalte der Reihe nach eine noch nicht gewählte Zeile, die dort eine 1 hat. Addiere sie zu jeder anderen Zeile mit einer 1 dort.

Ein Klick auf das Brett ändert eine Lampe und damit b.</translation>
    </message>
    <message>
        <source>The rows are now in order, and each decides one press: b says how often to make it. The dots show that solution, which is the only one.</source>
        <translation>Die Zeilen sind jetzt geordnet, und jede entscheidet einen Zug: b sagt, wie oft. Die Punkte zeigen diese Lösung, die einzige.</translation>
    </message>
</context>
<context>
    <name>lightsout::ForcingLesson</name>
    <message>
        <source>1 lamp</source>
        <translation>Eine Lampe</translation>
    </message>
    <message>
        <source>2 lamps</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>3 lamps</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Another board</source>
        <translation>Anderes Brett</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nein.</translation>
    </message>
    <message>
        <source>Dark. Once a chain has decided one tile, the easy steps do the rest.</source>
        <translation>Dunkel. Hat eine Kette erst ein Feld entschieden, erledigen leichte Schritte den Rest.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Right. The chain has decided a tile, and easy steps follow from that.</source>
        <translation>Richtig. Die Kette hat ein Feld entschieden, und daraus folgen leichte Schritte.</translation>
    </message>
    <message>
        <source>Two tiles of one group flip lamp A once if one is filled and one hollow, and otherwise cancel.</source>
        <translation>Zwei Felder einer Gruppe schalten Lampe A einmal, wenn eine Marke gefüllt und eine hohl ist. Sonst heben sie sich auf.</translation>
    </message>
    <message>
        <source>Just two open tiles flip lamp A.</source>
        <translation>Nur zwei offene Felder schalten Lampe A.</translation>
    </message>
    <message>
        <source>Are the two outlined tiles the same, or is exactly one of them pressed?</source>
        <translation>Sind die beiden umrandeten Felder gleich, oder wird genau eines gedrückt?</translation>
    </message>
    <message>
        <source>One outlined tile remains. Must it be pressed?</source>
        <translation>Ein umrandetes Feld bleibt übrig. Muss es gedrückt werden?</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>Press it</source>
        <translation>Drücken</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>Ungleich</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Dark, and without a single guess.</source>
        <translation>Dunkel, und kein einziges Mal geraten.</translation>
    </message>
    <message>
        <source>The ringed tile is the only open one that can flip lamp A. Must it be pressed, or left?</source>
        <translation>Nur ein offenes Feld kann Lampe A schalten: das eingekreiste. Drücken oder auslassen?</translation>
    </message>
    <message>
        <source>Each open tile flips an even number of the lettered lamps, but the ringed one flips an odd number. Must it be pressed, or left?</source>
        <translation>Jedes offene Feld schaltet eine gerade Zahl der Lampen mit Buchstaben, nur das eingekreiste eine ungerade. Drücken oder auslassen?</translation>
    </message>
    <message>
        <source>No: lamp A is lit, and nothing else can put it out.</source>
        <translation>Nein: Lampe A leuchtet, und nichts anderes kann sie löschen.</translation>
    </message>
    <message>
        <source>No: lamp A is dark. The press would light it, and nothing else could put it out again.</source>
        <translation>Nein: Lampe A ist dunkel. Der Zug würde sie anschalten, und nichts anderes könnte sie wieder löschen.</translation>
    </message>
    <message>
        <source>No: an odd number of those lamps is lit, and only the ringed tile can make that even.</source>
        <translation>Nein: Eine ungerade Zahl dieser Lampen leuchtet, und nur das eingekreiste Feld kann sie gerade machen.</translation>
    </message>
    <message>
        <source>No: an even number of those lamps is lit. The press would make that odd, and no other tile could make it even again.</source>
        <translation>Nein: Eine gerade Zahl dieser Lampen leuchtet. Der Zug würde sie ungerade machen, und kein anderes Feld könnte sie wieder gerade machen.</translation>
    </message>
    <message>
        <source>A round tile is locked: it changes, but cannot be pressed. That leaves some lamps so few ways to change that a tile is forced.

A fingerprint marks a tile that you pressed, and a cross one that you left. The others are open.

Try the harder steps too: the two-lamp rule and tags come back in lesson 5.</source>
        <translation>Ein rundes Feld ist gesperrt: Es ändert sich, lässt sich aber nicht drücken. Manche Lampen lassen sich dann auf so wenige Arten ändern, dass ein Feld erzwungen ist.

Ein Fingerabdruck zeigt ein gedrücktes Feld, ein Kreuz ein ausgelassenes. Die anderen sind offen.

Probiere auch die schwereren Schritte: Die Zwei-Lampen-Regel und die Marken kommen in Lektion 5 wieder.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
</context>
<context>
    <name>lightsout::Gallery</name>
    <message>
        <source>Yours</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Search all games</source>
        <translation>Alle Spiele durchsuchen</translation>
    </message>
    <message>
        <source>No game matches. Set your own rules on the right.</source>
        <translation>Kein Spiel passt. Stelle rechts eigene Regeln ein.</translation>
    </message>
</context>
<context>
    <name>lightsout::GameChooser</name>
    <message>
        <source>Difficulty</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassik</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Try the levels</source>
        <translation>Probiere die Level</translation>
    </message>
</context>
<context>
    <name>lightsout::GreatWindow</name>
    <message>
        <source>The stained glass of all packs</source>
        <translation>Das Glasfenster aller Pakete</translation>
    </message>
</context>
<context>
    <name>lightsout::ImageDialog</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Rastern</translation>
    </message>
    <message>
        <source>Use an Image</source>
        <translation>Bild verwenden</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Drag the frame over the part that you want.</source>
        <translation>Ziehe den Rahmen über den gewünschten Ausschnitt.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Lit tiles uncover the picture itself. Next, you choose how hard that is.</source>
        <translation>Leuchtende Felder decken das Bild selbst auf. Danach wählst du, wie schwer das ist.</translation>
    </message>
    <message>
        <source>Brighter parts become lit tiles to match. Larger sizes show more.</source>
        <translation>Hellere Stellen werden zu leuchtenden Feldern im Ziel. Größere Bretter zeigen mehr.</translation>
    </message>
</context>
<context>
    <name>lightsout::LearnController</name>
    <message>
        <source>This lesson now uses your board.</source>
        <translation>Diese Lektion nutzt jetzt dein Brett.</translation>
    </message>
</context>
<context>
    <name>lightsout::LearnPage</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>✓ Done: %1</source>
        <translation>✓ Geschafft: %1</translation>
    </message>
    <message>
        <source>Your task: %1</source>
        <translation>Deine Aufgabe: %1</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Zur Lektion</translation>
    </message>
    <message>
        <source>Try the task</source>
        <translation>Zur Aufgabe</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Rechnet…</translation>
    </message>
    <message>
        <source>Use classic %1</source>
        <translation>Klassisch %1 nehmen</translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>Vorige Lektion</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Andere Regeln</translation>
    </message>
    <message>
        <source>This lesson rests on presses that can be made in any order, and under these rules they cannot.</source>
        <translation>Diese Lektion beruht darauf, dass die Reihenfolge der Züge frei ist, und bei diesen Regeln ist sie es nicht.</translation>
    </message>
    <message>
        <source>Further: %1</source>
        <translation>Mehr: %1</translation>
    </message>
</context>
<context>
    <name>lightsout::LevelsPage</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Play
“%1”</source>
        <translation>Spiele
„%1“</translation>
    </message>
    <message>
        <source>Play “%1”</source>
        <translation>Spiele „%1“</translation>
    </message>
    <message>
        <source>%1 of 3 stars. Best: %2, par %3</source>
        <translation>%1 von 3 Sternen. Bestwert: %2, Par %3</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Angefangen</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Par ≤%1</source>
        <translation>Par ≤%1</translation>
    </message>
    <message>
        <source>Levels won: %1 of %2</source>
        <translation>Gewonnene Level: %1 von %2</translation>
    </message>
    <message>
        <source>Each pack that you win lights its part of the glass.</source>
        <translation>Jedes gewonnene Paket lässt seinen Teil des Fensters leuchten.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>You have lit the whole window.</source>
        <translation>Das ganze Fenster leuchtet.</translation>
    </message>
    <message>
        <source>There is more under Practice.</source>
        <translation>Unter „Training“ gibt es mehr.</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>Alle Level sind gewonnen.</translation>
    </message>
    <message>
        <source>Take this pack off the list</source>
        <translation>Dieses Paket aus der Liste entfernen</translation>
    </message>
    <message>
        <source>The pack is off the list. Your wins stay.</source>
        <translation>Das Paket ist aus der Liste entfernt. Deine Siege bleiben.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
</context>
<context>
    <name>lightsout::MainWindow</name>
    <message>
        <source>Lights Out</source>
        <translation>Lights Out</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved, and will be lost if you quit. %1</source>
        <translation>Dein letzter Fortschritt konnte nicht gespeichert werden und geht beim Beenden verloren. %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Lights Out backups</source>
        <translation>Lights-Out-Sicherungen</translation>
    </message>
    <message>
        <source>Your progress is backed up in “%1”.</source>
        <translation>Dein Fortschritt ist in „%1“ gesichert.</translation>
    </message>
    <message>
        <source>Your stars are backed up in “%1”, but your latest game and design may be missing.</source>
        <translation>Deine Sterne sind in „%1“ gesichert, aber dein letztes Spiel und dein letzter Entwurf fehlen vielleicht.</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Open a Puzzle, a Board or an Image</source>
        <translation>Rätsel, Brett oder Bild öffnen</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>Es wurde nichts gesichert.</translation>
    </message>
</context>
<context>
    <name>lightsout::ManualWindow</name>
    <message>
        <source>Lights Out Manual</source>
        <translation>Lights-Out-Handbuch</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>Logikrätsel</translation>
    </message>
    <message>
        <source>Other boards</source>
        <translation>Andere Bretter</translation>
    </message>
    <message>
        <source>Designing</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Solving a board</source>
        <translation>Ein Brett lösen</translation>
    </message>
    <message>
        <source>Wirings as text</source>
        <translation>Drähte als Text</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Formats and limits</source>
        <translation>Formate und Grenzen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Was ist neu</translation>
    </message>
    <message>
        <source>Levels and daily puzzles</source>
        <translation>Level und Tagesrätsel</translation>
    </message>
    <message>
        <source>Keys, settings and backups</source>
        <translation>Tasten, Einstellungen und Sicherungen</translation>
    </message>
</context>
<context>
    <name>lightsout::MapLesson</name>
    <message>
        <source>Widths run across and heights down. Click a cell to play that size.</source>
        <translation>Nach rechts wächst die Breite, nach unten die Höhe. Klicke auf ein Kästchen, um diese Größe zu spielen.</translation>
    </message>
    <message>
        <source>Holes, locks and links belong to one size, so there are no other sizes to compare.</source>
        <translation>Löcher, Schlösser und Drähte gehören zu einer Größe, darum gibt es keine anderen Größen zum Vergleich.</translation>
    </message>
    <message>
        <source>The map has a place for each width and height, so it needs a square grid.</source>
        <translation>Die Karte hat einen Platz für jede Breite und Höhe und braucht darum ein Quadratgitter.</translation>
    </message>
    <message>
        <source>The nullity is defined for a prime number of colours, and %1 is not prime.</source>
        <translation>Der Defekt ist definiert, wenn die Zahl der Farben prim ist, und %1 ist keine Primzahl.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seitenlänge</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Right: classic %1 has nullity %2, and no square here has more.</source>
        <translation>Richtig: Das klassische %1 hat Defekt %2, und kein Quadrat hier hat mehr.</translation>
    </message>
    <message>
        <source>Classic %1 has nullity %2, and another square has more. The squares lie along the diagonal.</source>
        <translation>Das klassische %1 hat Defekt %2, doch ein anderes Quadrat hat mehr. Die Quadrate liegen auf der Diagonale.</translation>
    </message>
    <message>
        <source>Task: n =</source>
        <translation>Aufgabe: n =</translation>
    </message>
    <message>
        <source>%1 is still being worked out.</source>
        <translation>%1 wird noch berechnet.</translation>
    </message>
    <message>
        <source>%1 has nullity %2.</source>
        <translation>%1 hat Defekt %2.</translation>
    </message>
    <message>
        <source>The nullity is the number of free presses. Where it is 0, every board has exactly one solution. The brighter a cell, the fewer boards can be solved, and the more solutions each has.</source>
        <translation>Der Defekt ist die Zahl der freien Züge. Wo er 0 ist, hat jedes Brett genau eine Lösung. Je heller eine Zelle, desto weniger Bretter sind lösbar, und desto mehr Lösungen hat jedes.</translation>
    </message>
</context>
<context>
    <name>lightsout::MatrixStage</name>
    <message numerus="yes">
        <source>%n lamps added up:  %1</source>
        <translation>
            <numerusform>Summe von %n Lampe:  %1</numerusform>
            <numerusform>Summe von %n Lampen:  %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lamp %1:  %2</source>
        <translation>Lampe %1:  %2</translation>
    </message>
    <message>
        <source>Lamps %1:  %2</source>
        <translation>Lampen %1:  %2</translation>
    </message>
    <message>
        <source>No presses can make this true, so the board cannot be solved.</source>
        <translation>Keine Züge machen das wahr, also ist das Brett unlösbar.</translation>
    </message>
    <message>
        <source>This is always true, so it fixes no press.</source>
        <translation>Das ist immer wahr und legt keinen Zug fest.</translation>
    </message>
    <message>
        <source>Two 1s are a tag: tiles %1 and %2 are opposite. Just one is pressed.</source>
        <translation>Zwei Einsen sind eine Marke: Die Felder %1 und %2 sind entgegengesetzt. Genau eines wird gedrückt.</translation>
    </message>
    <message>
        <source>Two 1s are a tag: tiles %1 and %2 are the same. Both are pressed, or neither.</source>
        <translation>Zwei Einsen sind eine Marke: Die Felder %1 und %2 sind gleich. Beide werden gedrückt oder keines.</translation>
    </message>
    <message>
        <source>A single 1 decides a tile: tile %1 must be pressed.</source>
        <translation>Eine einzelne 1 entscheidet ein Feld: Feld %1 muss gedrückt werden.</translation>
    </message>
    <message>
        <source>A single 1 decides a tile: tile %1 must be left alone.</source>
        <translation>Eine einzelne 1 entscheidet ein Feld: Feld %1 darf nicht gedrückt werden.</translation>
    </message>
</context>
<context>
    <name>lightsout::MatrixView</name>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
</context>
<context>
    <name>lightsout::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>More &amp;Games…</source>
        <translation>&amp;Mehr Spiele…</translation>
    </message>
    <message>
        <source>N&amp;udge</source>
        <translation>&amp;Anstoß</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>So&amp;lution</source>
        <translation>&amp;Lösung</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Neusta&amp;rt</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Shar&amp;e…</source>
        <translation>T&amp;eilen…</translation>
    </message>
    <message>
        <source>&amp;Back Up Progress…</source>
        <translation>F&amp;ortschritt sichern…</translation>
    </message>
    <message>
        <source>Restore a Ba&amp;ckup…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cr&amp;oss Out</source>
        <translation>&amp;Streichen</translation>
    </message>
    <message>
        <source>Settle the &amp;Group</source>
        <translation>&amp;Gruppe klären</translation>
    </message>
    <message>
        <source>&amp;Try from Here</source>
        <translation>Ab hier &amp;ausprobieren</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>&amp;Versuch verwerfen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Send to &amp;Design</source>
        <translation>An „&amp;Bauen“ senden</translation>
    </message>
    <message>
        <source>Send to &amp;Solve</source>
        <translation>An „&amp;Lösen“ senden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>Hoher &amp;Kontrast</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animationen</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>&amp;Uhr</translation>
    </message>
    <message>
        <source>&amp;Presses Left</source>
        <translation>&amp;Restzüge</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Lautstärke</translation>
    </message>
    <message>
        <source>&amp;Faint</source>
        <translation>&amp;Sehr leise</translation>
    </message>
    <message>
        <source>&amp;Quiet</source>
        <translation>L&amp;eise</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Loud</source>
        <translation>&amp;Laut</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word in brackets, for someone who has chosen a language by mistake.</extracomment>
        <translation>S&amp;prache (Language)</translation>
    </message>
    <message>
        <source>The System’s</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (Englisch)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>Über &amp;Lights Out</translation>
    </message>
    <message>
        <source>Play, design and solve Lights Out puzzles. Nothing leaves this computer.</source>
        <translation>Lights-Out-Rätsel spielen, bauen und lösen. Nichts verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>The translations are machine-made, and no native speaker has read them. To correct one, edit its file in resources/translations in the game’s source, as the README there explains.</source>
        <translation>Die Übersetzungen sind maschinell erstellt, und kein Muttersprachler hat sie gelesen. Um eine zu verbessern, bearbeite ihre Datei unter resources/translations im Quelltext des Spiels, wie es die README dort erklärt.</translation>
    </message>
    <message>
        <source>It uses Qt %1, © The Qt Company Ltd. and other contributors, under the GNU Lesser General Public License, version 3. Where Qt comes with the game, its licence texts are in the folder qt-licenses.</source>
        <translation>Das Spiel nutzt Qt %1, © The Qt Company Ltd. und weitere Mitwirkende, unter der GNU Lesser General Public License, Version 3. Wird Qt mitgeliefert, liegen seine Lizenztexte im Ordner qt-licenses.</translation>
    </message>
    <message>
        <source>About Lights Out</source>
        <translation>Über Lights Out</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>&amp;Voriges Spiel</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Fill In the Obvious</source>
        <translation>Klares ein&amp;tragen</translation>
    </message>
    <message>
        <source>Count &amp;Open Tiles</source>
        <translation>&amp;Offene Felder zählen</translation>
    </message>
</context>
<context>
    <name>lightsout::NewGameDialog</name>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Alle aus</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>Alle an</translation>
    </message>
    <message>
        <source>Reveal a picture</source>
        <translation>Bild aufdecken</translation>
    </message>
    <message>
        <source>Copy a goal</source>
        <translation>Ziel nachbauen</translation>
    </message>
    <message>
        <source>Any one colour</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Mehr Spiele</translation>
    </message>
    <message>
        <source>Lock a few tiles, so that reasoning alone solves the board. For two colours, up to 15×15, with one goal, no levers and presses in any order.</source>
        <translation>Sperrt ein paar Felder, sodass sich das Brett allein mit Logik lösen lässt. Für zwei Farben, bis 15×15, mit einem einzigen Ziel, ohne Hebel und mit Zügen in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Logic puzzle</source>
        <translation>Logikrätsel</translation>
    </message>
</context>
<context>
    <name>lightsout::NoticeBar</name>
    <message>
        <source>Dismiss (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
</context>
<context>
    <name>lightsout::Notices</name>
    <message>
        <source>You can play on, but your progress is not being saved. %1</source>
        <translation>Du kannst weiterspielen, aber dein Fortschritt wird nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Your progress is saved again.</source>
        <translation>Dein Fortschritt wird wieder gespeichert.</translation>
    </message>
</context>
<context>
    <name>lightsout::OrderLesson</name>
    <message>
        <source>A tile ends up the same however you order the presses, because all that counts is how often it was changed.</source>
        <translation>Wie du die Züge auch ordnest, ein Feld ist am Ende gleich. Es zählt nur, wie oft es geändert wurde.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message numerus="yes">
        <source>%n presses so far. Dots mark the tiles that you pressed. Try pressing one of them again.</source>
        <translation>
            <numerusform>Bisher %n Zug. Punkte zeigen, welche Felder du gedrückt hast. Drücke eines davon noch einmal.</numerusform>
            <numerusform>Bisher %n Züge. Punkte zeigen, welche Felder du gedrückt hast. Drücke eines davon noch einmal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n presses, but some cancelled. The dots alone make this board: %1.</source>
        <translation>
            <numerusform>Du hast %n Zug gemacht, doch manches hob sich auf. Die Punkte allein ergeben dieses Brett: %1.</numerusform>
            <numerusform>Du hast %n Züge gemacht, doch manche hoben sich auf. Die Punkte allein ergeben dieses Brett: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pressing a tile twice undoes it. So a solution is just a set of tiles, each pressed once.</source>
        <translation>Zweimal dasselbe Feld zu drücken hebt sich auf. Eine Lösung ist also nur eine Menge von Feldern, jedes einmal gedrückt.</translation>
    </message>
    <message numerus="yes">
        <source>Pressing a tile %n times undoes it. So a solution is just a small count for each tile.</source>
        <translation>
            <numerusform>%n-mal dasselbe Feld zu drücken hebt sich auf. Eine Lösung ist also nur eine kleine Zahl je Feld.</numerusform>
            <numerusform>%n-mal dasselbe Feld zu drücken hebt sich auf. Eine Lösung ist also nur eine kleine Zahl je Feld.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press a few tiles, anywhere you like.</source>
        <translation>Drücke ein paar Felder, wo du magst.</translation>
    </message>
    <message>
        <source>The same presses, shuffled…</source>
        <translation>Dieselben Züge, gemischt…</translation>
    </message>
    <message>
        <source>Another order, and the very same board.</source>
        <translation>Andere Reihenfolge, genau dasselbe Brett.</translation>
    </message>
    <message>
        <source>Replay in another order</source>
        <translation>Gemischt abspielen</translation>
    </message>
</context>
<context>
    <name>lightsout::PackEditor</name>
    <message>
        <source>Name of the pack</source>
        <translation>Name des Pakets</translation>
    </message>
    <message>
        <source>Add puzzles…</source>
        <translation>Rätsel erzeugen…</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Add to the Pack</source>
        <translation>Zum Paket hinzufügen</translation>
    </message>
    <message>
        <source>Puzzles (*.lightsout);;All files (*)</source>
        <translation>Rätsel (*.lightsout);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>That was in “%1”, so nothing was added.</source>
        <translation>Das stand in „%1“, darum wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>Add a puzzle</source>
        <translation>Rätsel hinzufügen</translation>
    </message>
    <message>
        <source>Sort by difficulty</source>
        <translation>Nach Schwierigkeit ordnen</translation>
    </message>
    <message>
        <source>Remove what is selected</source>
        <translation>Auswahl entfernen</translation>
    </message>
    <message>
        <source>A dedication, shown first</source>
        <translation>Eine Widmung für den Anfang</translation>
    </message>
    <message>
        <source>A closing message, shown when all are won</source>
        <translation>Ein Schlusswort, wenn alle gelöst sind</translation>
    </message>
</context>
<context>
    <name>lightsout::PackIndex</name>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <translation>Glasfenster</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>The right arrow key opens it.</source>
        <translation>Pfeil nach rechts öffnet es.</translation>
    </message>
</context>
<context>
    <name>lightsout::PackList</name>
    <message>
        <source>Already won</source>
        <translation>Schon gewonnen</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Nicht lösbar</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Ungeklärt</translation>
    </message>
    <message>
        <source>Same as %1</source>
        <translation>Wie %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Par %1 or less</source>
        <translation>Par höchstens %1</translation>
    </message>
</context>
<context>
    <name>lightsout::PackPicture</name>
    <message>
        <source>The stained glass that this pack earned</source>
        <translation>Das Glasfenster, das dir dieses Paket eingebracht hat</translation>
    </message>
    <message>
        <source>Win every level to light this stained glass</source>
        <translation>Gewinne alle Level, damit dieses Glasfenster leuchtet</translation>
    </message>
</context>
<context>
    <name>lightsout::PackView</name>
    <message>
        <source>Puzzles in the pack</source>
        <translation>Rätsel im Paket</translation>
    </message>
</context>
<context>
    <name>lightsout::PaintBench</name>
    <message>
        <source>Copy the selection</source>
        <translation>Auswahl kopieren</translation>
    </message>
    <message>
        <source>Flip it left and right</source>
        <translation>Auswahl waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip it top and bottom</source>
        <translation>Auswahl senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Auswahl löschen</translation>
    </message>
    <message>
        <source>Drag it to move it</source>
        <translation>Zum Verschieben ziehen</translation>
    </message>
    <message>
        <source>Drag over a part</source>
        <translation>Über einen Teil ziehen</translation>
    </message>
</context>
<context>
    <name>lightsout::Palette</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Andere Farbe…</translation>
    </message>
    <message>
        <source>Take the colours of an image…</source>
        <translation>Die Farben eines Bildes übernehmen…</translation>
    </message>
    <message>
        <source>Another Colour</source>
        <translation>Andere Farbe</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Dark green</source>
        <translation>Dunkelgrün</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Himmelblau</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Dunkelblau</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Pfirsich</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureGallery</name>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>%1, still covered</source>
        <translation>%1, noch verdeckt</translation>
    </message>
    <message>
        <source>Win “%1” to uncover this one.</source>
        <translation>Gewinne „%1“, um dieses Bild aufzudecken.</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureTools</name>
    <message>
        <source>Use an image…</source>
        <translation>Bild verwenden…</translation>
    </message>
    <message>
        <source>Use an Image</source>
        <translation>Bild verwenden</translation>
    </message>
    <message>
        <source>Images (%1);;All files (*)</source>
        <translation>Bilder (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Frame the photo again</source>
        <translation>Foto neu zuschneiden</translation>
    </message>
    <message>
        <source>Remove the image</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Pixels across</source>
        <translation>Pixel in der Breite</translation>
    </message>
    <message>
        <source>Pixels down</source>
        <translation>Pixel in der Höhe</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>A blank canvas</source>
        <translation>Leere Leinwand</translation>
    </message>
    <message>
        <source>A fox</source>
        <translation>Ein Fuchs</translation>
    </message>
    <message>
        <source>A lighthouse</source>
        <translation>Ein Leuchtturm</translation>
    </message>
    <message>
        <source>A tulip</source>
        <translation>Eine Tulpe</translation>
    </message>
    <message>
        <source>What to make</source>
        <translation>Was entstehen soll</translation>
    </message>
    <message>
        <source>A picture to uncover</source>
        <translation>Ein Bild zum Aufdecken</translation>
    </message>
    <message>
        <source>A pattern of lamps to copy</source>
        <translation>Ein Muster zum Nachbauen</translation>
    </message>
    <message>
        <source>A door of levers</source>
        <translation>Eine Tür mit Hebeln</translation>
    </message>
    <message>
        <source>Start from…</source>
        <translation>Vorlage…</translation>
    </message>
    <message>
        <source>Save the painting as a PNG…</source>
        <translation>Das Bild als PNG speichern…</translation>
    </message>
</context>
<context>
    <name>lightsout::PixelCanvas</name>
    <message>
        <source>Painting</source>
        <translation>Leinwand</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Reihe %1, Spalte %2</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayController</name>
    <message>
        <source>So this pack is not listed in Levels.</source>
        <translation>Darum steht dieses Paket nicht unter „Level“.</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayPage</name>
    <message>
        <source>Back to Design</source>
        <translation>Zurück zum Bauen</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>You have lit this pack’s stained glass.</source>
        <translation>Das Glasfenster dieses Pakets leuchtet jetzt.</translation>
    </message>
    <message>
        <source>Last game unfinished.</source>
        <translation>Das letzte Spiel ist noch offen.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Another puzzle like this one (Ctrl+N)</source>
        <translation>Noch ein Rätsel dieser Art (Strg+N)</translation>
    </message>
    <message>
        <source>More games…</source>
        <translation>Mehr Spiele…</translation>
    </message>
    <message>
        <source>Other sizes, goals and rules (Ctrl+Shift+N)</source>
        <translation>Andere Größen, Ziele und Regeln (Strg+Umschalt+N)</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Anstoß</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Settle the group</source>
        <translation>Gruppe klären</translation>
    </message>
    <message>
        <source>Press or cross out the rest of the group, as its tags say (G)</source>
        <translation>Den Rest der Gruppe drücken oder streichen, wie es die Marken sagen (G)</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Return to where you began to try (Backspace)</source>
        <translation>Zurück zum Beginn des Versuchs (Rücktaste)</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Back to the start; Undo takes it back (R)</source>
        <translation>Zurück zum Start; lässt sich rückgängig machen (R)</translation>
    </message>
    <message>
        <source>That tile is crossed out. A right-click or X rubs the cross out.</source>
        <translation>Dieses Feld ist gestrichen. Ein Rechtsklick oder X entfernt das Kreuz.</translation>
    </message>
    <message>
        <source>The shape of a press</source>
        <translation>Die Form eines Zugs</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Try from here</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>A little help, and a little more each time (N)</source>
        <translation>Etwas Hilfe, und jedes Mal etwas mehr (N)</translation>
    </message>
    <message>
        <source>Ring the next tile to press (H)</source>
        <translation>Das nächste Feld mit einem Ring zeigen (H)</translation>
    </message>
    <message>
        <source>Play on in another ink, and then keep it or go back (Ctrl+T)</source>
        <translation>In anderer Tinte weiterspielen, dann behalten oder zurückgehen (Strg+T)</translation>
    </message>
    <message>
        <source>Show every tile to press (S)</source>
        <translation>Alle Felder zeigen, die zu drücken sind (S)</translation>
    </message>
    <message>
        <source>Play another</source>
        <translation>Noch eins</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>All the pictures</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>Fill in the obvious</source>
        <translation>Klares eintragen</translation>
    </message>
    <message>
        <source>Take every step that one lamp forces. It costs no star (F)</source>
        <translation>Macht jeden Schritt, den eine Lampe erzwingt. Das kostet keinen Stern (F)</translation>
    </message>
    <message>
        <source>Count open tiles</source>
        <translation>Offene Felder zählen</translation>
    </message>
    <message>
        <source>Show on each lamp how many open tiles still reach it (C)</source>
        <translation>Zeigt auf jeder Lampe, wie viele offene Felder sie noch erreichen (C)</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayPanel</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Previous solution</source>
        <translation>Vorige Lösung</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>Nächste Lösung</translation>
    </message>
    <message>
        <source>Come back tomorrow for the next.</source>
        <translation>Morgen gibt es das nächste.</translation>
    </message>
    <message numerus="yes">
        <source>%n presses left</source>
        <translation>
            <numerusform>Noch %n Zug</numerusform>
            <numerusform>Noch %n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n presses left</source>
        <translation>
            <numerusform>Noch höchstens %n Zug</numerusform>
            <numerusform>Noch höchstens %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Watch it play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Previous puzzle of the pack (Page Up)</source>
        <translation>Voriges Rätsel im Paket (Bild auf)</translation>
    </message>
    <message>
        <source>Next puzzle of the pack (Page Down)</source>
        <translation>Nächstes Rätsel im Paket (Bild ab)</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Show the shortest way</source>
        <translation>Kürzesten Weg zeigen</translation>
    </message>
    <message>
        <source>Show a shorter way</source>
        <translation>Kürzeren Weg zeigen</translation>
    </message>
    <message>
        <source>How do I solve this by hand?</source>
        <translation>Wie löse ich das von Hand?</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>★ a win
★★ without Hint or Solution</source>
        <translation>★ ein Sieg
★★ ohne Tipp und Lösung</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>★★★ with no help</source>
        <translation>★★★ ohne jede Hilfe</translation>
    </message>
    <message>
        <source>★★★ at par, with no help</source>
        <translation>★★★ auf Par, ohne Hilfe</translation>
    </message>
    <message>
        <source>Show the crux</source>
        <translation>Schlüsselstelle zeigen</translation>
    </message>
    <message>
        <source>How many lamps the hardest step takes together. More than three are a chain</source>
        <translation>Wie viele Lampen der schwerste Schritt zusammennimmt. Mehr als drei sind eine Kette</translation>
    </message>
</context>
<context>
    <name>lightsout::QuietLesson</name>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Parities</source>
        <translation>Parität</translation>
    </message>
    <message>
        <source>These rules have no quiet patterns: every set of presses changes something, so no board has more than one solution.</source>
        <translation>Diese Regeln haben keine stillen Muster: Jede Menge von Zügen ändert etwas, also hat kein Brett mehr als eine Lösung.</translation>
    </message>
    <message>
        <source>Some sets of presses change nothing at all. Tick several: their sum is quiet too.</source>
        <translation>Manche Züge ändern zusammen gar nichts. Hake mehrere Muster an: Auch ihre Summe ist still.</translation>
    </message>
    <message>
        <source>Add a quiet pattern to a solution, and you have another solution. That is why each board that can be solved here has %1.</source>
        <translation>Eine Lösung plus ein stilles Muster ergibt wieder eine Lösung. Darum hat hier jedes lösbare Brett %1 davon.</translation>
    </message>
    <message>
        <source>The same patterns tell which boards can be cleared.</source>
        <translation>Dieselben Muster verraten, welche Bretter lösbar sind.</translation>
    </message>
    <message>
        <source>Every press flips an even number of the marked tiles, so an odd number lit stays odd, and can never reach zero.</source>
        <translation>Jeder Zug schaltet eine gerade Zahl der gekennzeichneten Felder. Leuchtet eine ungerade Zahl, bleibt sie also ungerade und wird nie null.</translation>
    </message>
    <message>
        <source>Multiply each marked tile by its mark, add up, and divide by %1. No press changes the remainder, so it must be 0 from the start.</source>
        <translation>Multipliziere jedes gekennzeichnete Feld mit seiner Zahl, addiere alles und teile durch %1. Kein Zug ändert den Rest, also muss er von Anfang an 0 sein.</translation>
    </message>
    <message numerus="yes">
        <source>After %n presses, the board is just as it was.</source>
        <translation>
            <numerusform>Nach %n Zug ist das Brett genau wie vorher.</numerusform>
            <numerusform>Nach %n Zügen ist das Brett genau wie vorher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n presses. Tick a pattern for another way.</source>
        <translation>
            <numerusform>Gelöst in %n Zug. Hake ein Muster an, um einen anderen Weg zu sehen.</numerusform>
            <numerusform>Gelöst in %n Zügen. Hake ein Muster an, um einen anderen Weg zu sehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dots clear this board in %n presses.</source>
        <translation>
            <numerusform>Die Punkte lösen dieses Brett in %n Zug.</numerusform>
            <numerusform>Die Punkte lösen dieses Brett in %n Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dots are %n presses that cancel each other out.</source>
        <translation>
            <numerusform>Der Punkt ist %n Zug, der nichts ändert.</numerusform>
            <numerusform>Die Punkte sind %n Züge, die sich gegenseitig aufheben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pattern %1: %2</source>
        <translation>Muster %1: %2</translation>
    </message>
    <message>
        <source>Tick a pattern to see it.</source>
        <translation>Hake ein Muster an, um es zu sehen.</translation>
    </message>
    <message>
        <source>remainder %1</source>
        <translation>Rest %1</translation>
    </message>
    <message>
        <source>even</source>
        <translation>gerade</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>ungerade</translation>
    </message>
    <message>
        <source>A pattern with ✗ fails its test, and no press can mend that. This board cannot be cleared.</source>
        <translation>Ein Muster mit ✗ besteht seinen Test nicht, und kein Zug kann das ändern. Dieses Brett ist nicht lösbar.</translation>
    </message>
    <message>
        <source>Every pattern passes its test, so this board can be cleared. Click tiles to paint another.</source>
        <translation>Jedes Muster besteht seinen Test, also ist dieses Brett lösbar. Klicke auf Felder, um ein anderes zu malen.</translation>
    </message>
    <message>
        <source>These first patterns all pass their test. Click tiles to paint another board.</source>
        <translation>Diese ersten Muster bestehen alle ihren Test. Klicke auf Felder, um ein anderes Brett zu malen.</translation>
    </message>
    <message>
        <source>Watch the presses</source>
        <translation>Züge abspielen</translation>
    </message>
</context>
<context>
    <name>lightsout::ReachCard</name>
    <message>
        <source>Change one wire…</source>
        <translation>Einen Draht ändern…</translation>
    </message>
    <message>
        <source>Leave one solution…</source>
        <translation>Eindeutig machen…</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>Noch keine Antwort</translation>
    </message>
    <message>
        <source>Nothing is wired yet</source>
        <translation>Noch keine Drähte</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Ungeklärt</translation>
    </message>
    <message>
        <source>No order reaches it</source>
        <translation>In keiner Reihenfolge</translation>
    </message>
    <message>
        <source>Under Wiring, drag from a lever or a lamp to each lamp that it changes.</source>
        <translation>Ziehe unter „Drähte“ von einem Hebel oder einer Lampe zu jeder Lampe, die sich mitändern soll.</translation>
    </message>
    <message>
        <source>Presses cannot make this, in whatever order.</source>
        <translation>Mit Zügen ist das nicht zu erreichen, egal in welcher Reihenfolge.</translation>
    </message>
    <message>
        <source>It is won from the start</source>
        <translation>Schon am Start gewonnen</translation>
    </message>
    <message>
        <source>Choose Easy to Expert, or paint another start.</source>
        <translation>Wähle „Leicht“ bis „Profi“, oder male einen anderen Start.</translation>
    </message>
    <message>
        <source>The goal now leaves part of the picture covered.</source>
        <translation>Das Ziel lässt jetzt einen Teil des Bilds verdeckt.</translation>
    </message>
    <message>
        <source>The lights spell out the drawing. Choose Easy to Expert.</source>
        <translation>Die Lichter verraten die Zeichnung. Wähle „Leicht“ bis „Profi“.</translation>
    </message>
    <message numerus="yes">
        <source>It needs no guess, but a chain of %n lamps.</source>
        <translation>
            <numerusform>Es geht ohne Raten, braucht aber eine Kette aus %n Lampe.</numerusform>
            <numerusform>Es geht ohne Raten, braucht aber eine Kette aus %n Lampen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles stand in the way</source>
        <translation>
            <numerusform>%n Feld ist im Weg</numerusform>
            <numerusform>%n Felder sind im Weg</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n tiles of the goal</source>
        <translation>
            <numerusform>%n Feld im Ziel ändern</numerusform>
            <numerusform>%n Felder im Ziel ändern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Light %n tiles at the start</source>
        <translation>
            <numerusform>%n Startfeld anschalten</numerusform>
            <numerusform>%n Startfelder anschalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n tiles at the start</source>
        <translation>
            <numerusform>%n Startfeld ändern</numerusform>
            <numerusform>%n Startfelder ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs no guess: depth %1.</source>
        <translation>Es geht ohne Raten: Tiefe %1.</translation>
    </message>
    <message>
        <source>It is one of %1 solutions.</source>
        <translation>Es ist eine von %1 Lösungen.</translation>
    </message>
    <message>
        <source>It is the only one for its colour.</source>
        <translation>Es ist die einzige für ihre Farbe.</translation>
    </message>
    <message>
        <source>It is the only solution.</source>
        <translation>Es ist die einzige Lösung.</translation>
    </message>
    <message>
        <source>It can be reached</source>
        <translation>Es ist erreichbar</translation>
    </message>
    <message>
        <source>Paint a start</source>
        <translation>Male einen Start</translation>
    </message>
    <message>
        <source>Draw a picture</source>
        <translation>Male ein Bild</translation>
    </message>
    <message>
        <source>Drag over the tiles, or use an image of your own.</source>
        <translation>Ziehe über die Felder, oder nimm ein eigenes Bild.</translation>
    </message>
    <message>
        <source>1 tile stands in the way</source>
        <translation>1 Feld ist im Weg</translation>
    </message>
    <message>
        <source>Presses cannot make this. You can:</source>
        <translation>Kein Weg führt dorthin. Du kannst:</translation>
    </message>
    <message>
        <source>Presses cannot make this. Fewer tiles may do, but you can:</source>
        <translation>Kein Weg führt dorthin. Vielleicht genügen weniger Felder, aber du kannst:</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Zu %1 wechseln</translation>
    </message>
    <message>
        <source>At that size, every picture can be reached.</source>
        <translation>In dieser Größe ist jedes Bild erreichbar.</translation>
    </message>
    <message>
        <source>Easy to Expert give a start that works.</source>
        <translation>„Leicht“ bis „Profi“ liefern einen Start, der aufgeht.</translation>
    </message>
</context>
<context>
    <name>lightsout::RowTools</name>
    <message>
        <source>Multiply the first by</source>
        <translation>Die erste mal</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>onto</source>
        <comment>between two numbers: row 1 onto 2</comment>
        <translation>zu</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>Second row</source>
        <translation>Zweite Zeile</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
</context>
<context>
    <name>lightsout::RuleKeeper</name>
    <message>
        <source>Name these rules</source>
        <translation>Name für diese Regeln</translation>
    </message>
    <message>
        <source>A name for rules has at most %1 characters.</source>
        <translation>Ein Name für Regeln hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>Other rules are kept as “%1”. Choose another name.</source>
        <translation>Als „%1“ sind schon andere Regeln gemerkt. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Kept. They are listed with the games, here and in Play.</source>
        <translation>Gemerkt. Sie stehen bei den Spielen, hier und unter „Spielen“.</translation>
    </message>
    <message>
        <source>“%1” is forgotten.</source>
        <translation>„%1“ ist vergessen.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Kept as “%1”</source>
        <translation>Gemerkt als „%1“</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Forget these rules</source>
        <translation>Diese Regeln vergessen</translation>
    </message>
</context>
<context>
    <name>lightsout::RulePad</name>
    <message>
        <source>Try</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Schloss</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Draht</translation>
    </message>
    <message>
        <source>Reach further</source>
        <translation>Weiter reichen</translation>
    </message>
    <message>
        <source>Can be pressed</source>
        <translation>Drückbar</translation>
    </message>
    <message>
        <source>Previous tile</source>
        <translation>Voriges Feld</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>Nächstes Feld</translation>
    </message>
    <message>
        <source>Rules preview</source>
        <translation>Vorschau der Regeln</translation>
    </message>
    <message>
        <source>Click the tiles that a press on the ringed one changes.</source>
        <translation>Klicke die Felder an, die ein Zug auf das eingekreiste ändert.</translation>
    </message>
    <message>
        <source>Click a tile to make it a hole, and again to bring it back.</source>
        <translation>Ein Klick macht ein Feld zum Loch, ein zweiter holt es zurück.</translation>
    </message>
    <message>
        <source>Click a tile to lock or unlock it.</source>
        <translation>Ein Klick sperrt ein Feld oder gibt es frei.</translation>
    </message>
    <message>
        <source>Click the tiles that the ringed one changes. Right-click to move the ring.</source>
        <translation>Klicke die Felder an, die das eingekreiste ändert. Ein Rechtsklick versetzt den Kreis.</translation>
    </message>
</context>
<context>
    <name>lightsout::RulesEditor</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>On any tile</source>
        <translation>Auf jedes Feld</translation>
    </message>
    <message>
        <source>On lit tiles only</source>
        <translation>Nur auf helle</translation>
    </message>
    <message>
        <source>On unlit tiles only</source>
        <translation>Nur auf dunkle</translation>
    </message>
    <message>
        <source>In turn, lit first</source>
        <translation>Im Wechsel, erst hell</translation>
    </message>
    <message>
        <source>In turn, unlit first</source>
        <translation>Im Wechsel, erst dunkel</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Optik</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Zugform</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonalen</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Springer</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>Reihe und Spalte</translation>
    </message>
    <message>
        <source>Own reach</source>
        <translation>Eigene Form</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Drähte</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Left meets right</source>
        <translation>Links an rechts</translation>
    </message>
    <message>
        <source>Top meets bottom</source>
        <translation>Oben an unten</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Alle verbunden</translation>
    </message>
    <message>
        <source>Free board</source>
        <translation>Freies Brett</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>More rules</source>
        <translation>Mehr Regeln</translation>
    </message>
    <message>
        <source>Only on a square grid, without links, can a press reach across an edge.</source>
        <translation>Nur auf einem Quadratgitter ohne Drähte kann ein Zug über den Rand reichen.</translation>
    </message>
    <message>
        <source>Counting the boards…</source>
        <translation>Bretter werden gezählt…</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
</context>
<context>
    <name>lightsout::ScreenBanner</name>
    <message>
        <source>Watching</source>
        <translation>Zuschauen</translation>
    </message>
</context>
<context>
    <name>lightsout::ScreenRing</name>
    <message>
        <source>Next press</source>
        <translation>Nächster Zug</translation>
    </message>
</context>
<context>
    <name>lightsout::SeriesDialog</name>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Add Puzzles</source>
        <translation>Rätsel erzeugen</translation>
    </message>
    <message>
        <source>Logic puzzles need a small board of two colours, pressed in any order.</source>
        <translation>Logikrätsel brauchen ein kleines Brett mit zwei Farben und Zügen in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>They get the rules of the puzzle in hand, and hide the game’s own pictures. No two are alike.</source>
        <translation>Sie bekommen die Regeln des aktuellen Rätsels und verbergen Bilder aus dem Spiel. Keines gleicht dem anderen.</translation>
    </message>
    <message>
        <source>They get the rules and goal of the puzzle in hand, and no two are alike.</source>
        <translation>Sie bekommen Regeln und Ziel des aktuellen Rätsels. Keines gleicht dem anderen.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erstes</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Letztes</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Depth, from 1 to 3: how many lamps a step of reasoning may need.</source>
        <translation>Tiefe, von 1 bis 3: wie viele Lampen ein Denkschritt brauchen darf.</translation>
    </message>
    <message>
        <source>Par: the presses of the shortest solution, from first to last.</source>
        <translation>Par: die Züge der kürzesten Lösung, vom ersten bis zum letzten Rätsel.</translation>
    </message>
    <message>
        <source>Rising par</source>
        <translation>Steigendes Par</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>Logikrätsel</translation>
    </message>
</context>
<context>
    <name>lightsout::ShareDialog</name>
    <message>
        <source>This one</source>
        <translation>Nur dieses</translation>
    </message>
    <message numerus="yes">
        <source>All %n puzzles</source>
        <translation>
            <numerusform>%n Rätsel</numerusform>
            <numerusform>Alle %n Rätsel</numerusform>
        </translation>
    </message>
    <message>
        <source>To a page</source>
        <translation>Pro Seite</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Anyone, on a phone or a computer. One file that plays offline.</source>
        <translation>Für alle, am Handy oder Computer. Eine Datei, offline spielbar.</translation>
    </message>
    <message>
        <source>Puzzle file</source>
        <translation>Rätseldatei</translation>
    </message>
    <message>
        <source>People who have this game. They can edit it too.</source>
        <translation>Für alle, die dieses Spiel haben. Auch zum Bearbeiten.</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>Rätselcode</translation>
    </message>
    <message>
        <source>People who have this game. It fits in a chat, but holds no photo.</source>
        <translation>Für alle, die dieses Spiel haben. Passt in einen Chat, aber ohne Foto.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Anyone with a pencil. A PDF to print.</source>
        <translation>Für alle mit Bleistift. Ein PDF zum Drucken.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Anyone, to look at.</source>
        <translation>Für alle, zum Ansehen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Share it anyway?</source>
        <translation>Trotzdem teilen?</translation>
    </message>
    <message>
        <source>Share it anyway</source>
        <translation>Trotzdem teilen</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>SVG</source>
        <translation>SVG</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>With the key</source>
        <translation>Mit Lösungen</translation>
    </message>
</context>
<context>
    <name>lightsout::SharePreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>lightsout::SingleLesson</name>
    <message>
        <source>If every tile can be changed on its own, you can build any picture one tile at a time. If even one cannot, some pictures are out of reach.</source>
        <translation>Lässt sich jedes Feld einzeln ändern, kannst du jedes Bild Feld für Feld aufbauen. Geht das auch nur bei einem nicht, sind manche Bilder unerreichbar.</translation>
    </message>
    <message>
        <source>No tile can be changed alone. Click any tile to see why.</source>
        <translation>Kein Feld lässt sich einzeln ändern. Klicke auf eines, um zu sehen, warum.</translation>
    </message>
    <message numerus="yes">
        <source>Lit here: the %1 of the %n tiles that can be changed alone. Click any tile.</source>
        <translation>
            <numerusform>Hier leuchtet, was sich einzeln ändern lässt: %1 von %n Feld. Klicke auf ein Feld.</numerusform>
            <numerusform>Hier leuchtet, was sich einzeln ändern lässt: %1 von %n Feldern. Klicke auf ein Feld.</numerusform>
        </translation>
    </message>
    <message>
        <source>Here every tile can, so every picture can be made.</source>
        <translation>Hier geht es bei jedem Feld, also ist jedes Bild möglich.</translation>
    </message>
    <message>
        <source>From a dark board, one dot at a time…</source>
        <translation>Vom dunklen Brett aus, Punkt für Punkt…</translation>
    </message>
    <message>
        <source>All the other changes cancelled, and the ringed tile is lit alone.</source>
        <translation>Alle anderen Änderungen haben sich aufgehoben, und das eingekreiste Feld leuchtet allein.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Rechnet…</translation>
    </message>
    <message>
        <source>The dots (%1) change the ringed tile and nothing else.</source>
        <translation>Die Punkte (%1) ändern das eingekreiste Feld und sonst nichts.</translation>
    </message>
    <message>
        <source>No presses change the ringed tile alone: that would upset the parity of the marked tiles, which every press keeps.</source>
        <translation>Keine Züge ändern allein das eingekreiste Feld: Das würde die Parität der gekennzeichneten Felder kippen, und die bleibt bei jedem Zug erhalten.</translation>
    </message>
    <message>
        <source>Play the presses</source>
        <translation>Züge abspielen</translation>
    </message>
    <message>
        <source>Here only 1 picture in %1 can be made. Try other sizes, under Other rules.</source>
        <translation>Hier lässt sich nur 1 von %1 Bildern erzeugen. Probiere unter „Andere Regeln“ andere Größen.</translation>
    </message>
</context>
<context>
    <name>lightsout::SizeMap</name>
    <message>
        <source>Map of sizes: the arrow keys move, and Enter plays</source>
        <translation>Karte der Größen: Die Pfeiltasten bewegen, Enter startet das Spiel</translation>
    </message>
</context>
<context>
    <name>lightsout::SolveController</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>That is not one of the presses.</source>
        <translation>Das ist keiner der Züge.</translation>
    </message>
    <message>
        <source>Edit the board</source>
        <translation>Brett bearbeiten</translation>
    </message>
    <message>
        <source>Keep to the order: the next press has a ring.</source>
        <translation>Halte die Reihenfolge ein: Der nächste Zug ist eingekreist.</translation>
    </message>
    <message>
        <source>Board as read: %1</source>
        <translation>Gelesenes Brett: %1</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>Es gibt keine Lösung.</translation>
    </message>
    <message>
        <source>The board in that image has another number of tiles.</source>
        <translation>Das Brett in diesem Bild hat eine andere Zahl von Feldern.</translation>
    </message>
</context>
<context>
    <name>lightsout::SolveIntake</name>
    <message>
        <source>Read it as a square board</source>
        <translation>Als Quadratgitter lesen</translation>
    </message>
    <message numerus="yes">
        <source>Each lamp has %n states, as on the last board.</source>
        <translation>
            <numerusform>Jede Lampe hat %n Zustand, wie auf dem letzten Brett.</numerusform>
            <numerusform>Jede Lampe hat %n Zustände, wie auf dem letzten Brett.</numerusform>
        </translation>
    </message>
    <message>
        <source>Just on and off</source>
        <translation>Nur an und aus</translation>
    </message>
    <message>
        <source>This is board %1 of %2.</source>
        <translation>Dies ist Brett %1 von %2.</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Nächstes Brett</translation>
    </message>
    <message>
        <source>The last board’s own rules were not kept.</source>
        <translation>Die eigenen Regeln des letzten Bretts wurden nicht übernommen.</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>Text zeigen</translation>
    </message>
</context>
<context>
    <name>lightsout::SolvePage</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Alle aus</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>Alle an</translation>
    </message>
    <message>
        <source>Any one colour</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Gemalt</translation>
    </message>
    <message>
        <source>Capture the screen</source>
        <translation>Bildschirm aufnehmen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Brett leeren</translation>
    </message>
    <message>
        <source>Not said yet</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>For a puzzle whose rules you do not know: press things in your game, and click what changed</source>
        <translation>Für ein Rätsel, dessen Regeln du nicht kennst: Drücke etwas in deinem Spiel, und klicke an, was sich geändert hat</translation>
    </message>
    <message>
        <source>Done, next press</source>
        <translation>Erledigt, nächster Zug</translation>
    </message>
    <message>
        <source>Tick off the press that is selected in the list (H)</source>
        <translation>Den in der Liste gewählten Zug abhaken (H)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The board and its presses were copied as text.</source>
        <translation>Das Brett und seine Züge wurden als Text kopiert.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Send this board to Design</source>
        <translation>Dieses Brett an „Bauen“ senden</translation>
    </message>
    <message>
        <source>The image has more than one. Read the next.</source>
        <translation>Das Bild enthält mehrere. Das nächste lesen.</translation>
    </message>
    <message>
        <source>A click changes a tile</source>
        <translation>Ein Klick ändert ein Feld</translation>
    </message>
    <message>
        <source>A click ticks off a press</source>
        <translation>Ein Klick hakt einen Zug ab</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Send this board to Play</source>
        <translation>Dieses Brett an „Spielen“ senden</translation>
    </message>
    <message>
        <source>Taught wiring</source>
        <translation>Angelernte Drähte</translation>
    </message>
    <message>
        <source>Your game is only half taught. Discard what you have taught so far?</source>
        <translation>Dein Spiel ist erst halb angelernt. Das bisher Angelernte verwerfen?</translation>
    </message>
    <message>
        <source>The wiring that you taught is not kept. To keep it, cancel and give it a name under the table.</source>
        <translation>Die angelernten Drähte sind nicht gespeichert. Um sie zu behalten, brich ab und gib ihnen unter der Tabelle einen Namen.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Teach it my game</source>
        <translation>Mein Spiel anlernen</translation>
    </message>
    <message numerus="yes">
        <source>Use %n colours</source>
        <translation>
            <numerusform>%n Farbe nehmen</numerusform>
            <numerusform>%n Farben nehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was read as lit. Wrong way round?</source>
        <translation>„%1“ wurde als „an“ gelesen. Verkehrt herum?</translation>
    </message>
    <message>
        <source>Click tiles to set the goal.</source>
        <translation>Klicke auf Felder, um das Ziel festzulegen.</translation>
    </message>
    <message>
        <source>Press a marked tile in your game, and click it here.</source>
        <translation>Drücke ein gekennzeichnetes Feld in deinem Spiel, und klicke es hier an.</translation>
    </message>
    <message>
        <source>Not won in your game? Then a tile or a rule differs.</source>
        <translation>In deinem Spiel nicht gewonnen? Dann weicht ein Feld oder eine Regel ab.</translation>
    </message>
    <message>
        <source>A click changes a tile.</source>
        <translation>Ein Klick ändert ein Feld.</translation>
    </message>
    <message>
        <source>Set the size, or drag the four corners.</source>
        <translation>Stelle die Größe ein, oder ziehe die vier Ecken.</translation>
    </message>
    <message>
        <source>Looking for the grid…</source>
        <translation>Das Gitter wird gesucht…</translation>
    </message>
    <message>
        <source>Where the board ends is not plain to see. Check the size, or drag the corners.</source>
        <translation>Wo das Brett endet, ist nicht klar zu sehen. Prüfe die Größe, oder ziehe die Ecken.</translation>
    </message>
    <message>
        <source>All tiles look alike.</source>
        <translation>Alle Felder sehen gleich aus.</translation>
    </message>
    <message numerus="yes">
        <source>The tiles show %n colours.</source>
        <translation>
            <numerusform>Die Felder zeigen %n Farbe.</numerusform>
            <numerusform>Die Felder zeigen %n Farben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the number of colours, and each tile.</source>
        <translation>Prüfe die Zahl der Farben und jedes Feld.</translation>
    </message>
    <message>
        <source>Which are backs is in doubt. Check the size, and click until just the backs have a dark chip.</source>
        <translation>Was Rückseiten sind, ist unsicher. Prüfe die Größe, und klicke, bis nur die Rückseiten ein dunkles Plättchen haben.</translation>
    </message>
    <message>
        <source>In doubt: %1. Click a tile to correct it.</source>
        <translation>Unsicher: %1. Ein Klick korrigiert ein Feld.</translation>
    </message>
    <message>
        <source>Click a tile to correct it, or drag the corners.</source>
        <translation>Korrigiere ein Feld mit einem Klick, oder ziehe die Ecken.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>The text counts from 1</source>
        <translation>Der Text zählt ab 1</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Show the whole image</source>
        <translation>Ganzes Bild zeigen</translation>
    </message>
    <message>
        <source>Other grid</source>
        <translation>Anderes Gitter</translation>
    </message>
    <message>
        <source>Watch my game</source>
        <translation>Meinem Spiel zusehen</translation>
    </message>
    <message>
        <source>Show the next press on a game that is on your screen</source>
        <translation>Zeigt den nächsten Zug auf einem Spiel, das auf deinem Bildschirm ist</translation>
    </message>
    <message>
        <source>The desktop gave no screenshot. Take one yourself, and paste it here.</source>
        <translation>Der Desktop hat kein Bildschirmfoto geliefert. Mach selbst eines und füge es hier ein.</translation>
    </message>
</context>
<context>
    <name>lightsout::StateFile</name>
    <message>
        <source>“%1” is from a newer Lights Out. It is left as it is, so what you do now is not saved there.</source>
        <translation>„%1“ stammt aus einem neueren Lights Out. Die Datei bleibt, wie sie ist; was du jetzt tust, wird dort also nicht gespeichert.</translation>
    </message>
    <message>
        <source>“%1” is damaged. It is left as it is, so what you do now is not saved there.</source>
        <translation>„%1“ ist beschädigt. Die Datei bleibt, wie sie ist; was du jetzt tust, wird dort also nicht gespeichert.</translation>
    </message>
    <message>
        <source>A saved file was damaged. It has been set aside as “%1”.</source>
        <translation>Eine gespeicherte Datei war beschädigt. Sie wurde als „%1“ beiseitegelegt.</translation>
    </message>
</context>
<context>
    <name>lightsout::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>At par</source>
        <translation>Mit Par</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Highest par</source>
        <translation>Höchstes Par</translation>
    </message>
    <message>
        <source>Wins by week, bright where you took no help</source>
        <translation>Siege je Woche (hell: ohne Hilfe)</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Zurücksetzen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Win a game, and it shows here.</source>
        <translation>Gewinne ein Spiel, dann erscheint es hier.</translation>
    </message>
    <message>
        <source>Bests count only wins without help, and times only random games, which are alike. Longest daily streak: %1.</source>
        <translation>Für Bestwerte zählen nur Siege ohne Hilfe, für Zeiten nur Zufallsspiele, weil sie vergleichbar sind. Längste Tagesserie: %1.</translation>
    </message>
    <message>
        <source>Reset statistics</source>
        <translation>Statistik zurücksetzen</translation>
    </message>
    <message>
        <source>Clear these figures for good? Your stars and your daily streak stay.</source>
        <translation>Diese Zahlen endgültig löschen? Deine Sterne und deine Tagesserie bleiben.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>lightsout::SuspectsPane</name>
    <message numerus="yes">
        <source>Change %n tiles</source>
        <translation>
            <numerusform>%n Feld ändern</numerusform>
            <numerusform>%n Felder ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>Is it another game? It can be solved as %1.</source>
        <translation>Ist es ein anderes Spiel? Lösbar wäre es als: %1.</translation>
    </message>
    <message>
        <source>The tile in a dotted frame was hard to read. Check it first.</source>
        <translation>Das Feld im gepunkteten Rahmen war schwer zu lesen. Prüfe es zuerst.</translation>
    </message>
    <message numerus="yes">
        <source>The %n tiles in dotted frames were hard to read. Check them first, and click any that is wrong.</source>
        <translation>
            <numerusform>%n Feld im gepunkteten Rahmen war schwer zu lesen. Prüfe es zuerst, und klicke es an, wenn es falsch ist.</numerusform>
            <numerusform>Die %n Felder in gepunkteten Rahmen waren schwer zu lesen. Prüfe sie zuerst, und klicke die falschen an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the tile in a dotted frame against your game. If it differs, there is a solution.</source>
        <translation>Vergleiche das Feld im gepunkteten Rahmen mit deinem Spiel. Weicht es ab, gibt es eine Lösung.</translation>
    </message>
    <message numerus="yes">
        <source>One slip at any of the %n tiles in dotted frames would explain it. Check each against your game, and click the one that differs.</source>
        <translation>
            <numerusform>Ein Versehen bei %n Feld im gepunkteten Rahmen würde es erklären. Vergleiche es mit deinem Spiel, und klicke es an, wenn es abweicht.</numerusform>
            <numerusform>Ein Versehen bei einem der %n Felder in gepunkteten Rahmen würde es erklären. Vergleiche jedes mit deinem Spiel, und klicke das an, das abweicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slips at the %n tiles in dotted frames together would explain it. Change them only if all differ from your game.</source>
        <translation>
            <numerusform>Ein Versehen bei %n Feld im gepunkteten Rahmen würde es erklären. Ändere es nur, wenn es von deinem Spiel abweicht.</numerusform>
            <numerusform>Versehen bei allen %n Feldern in gepunkteten Rahmen zusammen würden es erklären. Ändere sie nur, wenn alle von deinem Spiel abweichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
</context>
<context>
    <name>lightsout::TaskStage</name>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>That press was wrong, and here each one has to be right. Choose Start again.</source>
        <translation>Dieser Zug war falsch, und hier muss jeder stimmen. Wähle „Von vorn“.</translation>
    </message>
    <message numerus="yes">
        <source>These %n numbered presses lit the board. Which of them still count? Press just those, each once, and no other.</source>
        <translation>
            <numerusform>%n nummerierter Zug hat das Brett erleuchtet. Zählt er noch? Drücke nur, was zählt, je einmal, und sonst nichts.</numerusform>
            <numerusform>Diese %n nummerierten Züge haben die Lichter angeschaltet. Welche zählen noch? Drücke nur diese, je einmal, und sonst nichts.</numerusform>
        </translation>
    </message>
    <message>
        <source>No ring this time. Chase down, look the bottom row up, and chase again.</source>
        <translation>Diesmal ohne Kreis. Treibe nach unten, schlage die unterste Reihe nach, und treibe noch einmal.</translation>
    </message>
    <message>
        <source>Press a top tile, and then put every light out without taking that press back.</source>
        <translation>Drücke ein oberes Feld, und lösche dann alle Lichter, ohne diesen Zug zurückzunehmen.</translation>
    </message>
    <message>
        <source>Light the middle lamp, and no other. The board is symmetric, and so is the answer.</source>
        <translation>Lass die mittlere Lampe leuchten, und keine andere. Das Brett ist symmetrisch, die Lösung auch.</translation>
    </message>
    <message>
        <source>Turn every light off, with no wrong press. Look for a lamp that only one tile can still flip.</source>
        <translation>Schalte alle Lichter aus, ohne falschen Zug. Suche eine Lampe, die nur noch von einem Feld geschaltet wird.</translation>
    </message>
    <message>
        <source>That press was one too many. Only a tile with an odd count of numbers needs one, as pairs have cancelled already. Choose Start again.</source>
        <translation>Dieser Zug war einer zu viel. Nur ein Feld mit ungerade vielen Nummern braucht einen, denn Paare haben sich schon aufgehoben. Fang neu an.</translation>
    </message>
</context>
<context>
    <name>lightsout::TeachCard</name>
    <message>
        <source>Things</source>
        <translation>Dinge</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>In einer Reihe</translation>
    </message>
    <message>
        <source>In a ring</source>
        <translation>Im Ring</translation>
    </message>
    <message>
        <source>In a grid</source>
        <translation>Im Gitter</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Optik</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Dein Spiel</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>A click goes one step on, and a right-click one back.</source>
        <translation>Ein Klick schaltet einen Schritt vor, ein Rechtsklick einen zurück.</translation>
    </message>
    <message>
        <source>Which one did you press between the two screenshots? Click it here.</source>
        <translation>Was hast du zwischen den beiden Screenshots gedrückt? Klicke es hier an.</translation>
    </message>
    <message>
        <source>Choose the goal, and click until this looks like your game.</source>
        <translation>Wähle das Ziel, und klicke, bis es hier aussieht wie in deinem Spiel.</translation>
    </message>
    <message>
        <source>What did %1 change? Click until this looks like your game again, or paste a screenshot.</source>
        <translation>Was hat %1 geändert? Klicke, bis es wieder aussieht wie in deinem Spiel, oder füge einen Screenshot ein.</translation>
    </message>
    <message>
        <source>Make the press in your game, and then click it here.</source>
        <translation>Mache den Zug in deinem Spiel, und klicke ihn dann hier an.</translation>
    </message>
    <message>
        <source>Press one with a question mark in your game, and then click it here.</source>
        <translation>Drücke in deinem Spiel etwas, das hier ein Fragezeichen hat, und klicke es dann hier an.</translation>
    </message>
    <message>
        <source>Check the goal and the table. If a line is wrong, teach that press again.</source>
        <translation>Prüfe das Ziel und die Tabelle. Ist eine Zeile falsch, lerne diesen Zug neu an.</translation>
    </message>
    <message>
        <source>This is the goal already. Choose another goal, or correct the board.</source>
        <translation>Das ist schon das Ziel. Wähle ein anderes Ziel, oder korrigiere das Brett.</translation>
    </message>
    <message>
        <source>Make the dotted presses in your game. Click each here too, and the board follows.</source>
        <translation>Mache die Züge mit Punkt in deinem Spiel. Klicke jeden auch hier an, dann folgt das Brett.</translation>
    </message>
    <message>
        <source>Your game should now be solved.</source>
        <translation>Dein Spiel sollte jetzt gelöst sein.</translation>
    </message>
    <message>
        <source>I did not press it</source>
        <translation>Doch nicht gedrückt</translation>
    </message>
    <message>
        <source>Correct the board</source>
        <translation>Brett korrigieren</translation>
    </message>
    <message>
        <source>How many things change, and how many states has each? Levers are what you press if it is not the things themselves.</source>
        <translation>Wie viele Dinge ändern sich, und wie viele Zustände hat jedes? Hebel sind das, was du drückst, wenn es nicht die Dinge selbst sind.</translation>
    </message>
    <message>
        <source>Presses seen: %1 of %2.</source>
        <translation>Bekannte Züge: %1 von %2.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>It looks the same</source>
        <translation>Es sieht gleich aus</translation>
    </message>
    <message>
        <source>Teach a press again</source>
        <translation>Zug neu anlernen</translation>
    </message>
</context>
<context>
    <name>lightsout::Text</name>
    <message>
        <source>Chasing the lights down clears every solvable board at once.</source>
        <translation>Wer die Lichter nach unten treibt, löst jedes lösbare Brett in einem Durchgang.</translation>
    </message>
    <message>
        <source>Chase table: for this bottom row, press these tiles of the top row, and chase again.</source>
        <translation>Treibtabelle: Drücke bei dieser untersten Reihe diese Felder der obersten, und treibe noch einmal.</translation>
    </message>
    <message>
        <source>For other bottom rows, add up entries.</source>
        <translation>Bei anderen untersten Reihen addierst du Einträge.</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Felder: %1</translation>
    </message>
    <message>
        <source>Rank: %1
Nullity: %2</source>
        <translation>Rang: %1
Defekt: %2</translation>
    </message>
    <message>
        <source>With presses in any order:</source>
        <translation>Bei Zügen in beliebiger Reihenfolge:</translation>
    </message>
    <message>
        <source>Solutions of each solvable board: %1</source>
        <translation>Lösungen pro lösbarem Brett: %1</translation>
    </message>
    <message>
        <source>Quiet pattern %1, which changes nothing:</source>
        <translation>Stilles Muster %1, das nichts ändert:</translation>
    </message>
    <message>
        <source>Tiles that can be changed alone: %1</source>
        <translation>Felder, die sich einzeln ändern lassen: %1</translation>
    </message>
    <message>
        <source>These figures are for presses in any order. Under --moves, fewer boards may be solvable, and a solution is a sequence.</source>
        <translation>Diese Zahlen gelten für Züge in beliebiger Reihenfolge. Mit --moves sind womöglich weniger Bretter lösbar, und eine Lösung ist eine Zugfolge.</translation>
    </message>
    <message>
        <source>Give the rank, the quiet patterns and the chase table of some rules.</source>
        <translation>Nennt Rang, stille Muster und Treibtabelle der Regeln.</translation>
    </message>
    <message>
        <source>If the board has more colours, give their number with --colors.</source>
        <translation>Hat das Brett mehr Farben, gib ihre Anzahl mit --colors an.</translation>
    </message>
    <message>
        <source>Say which with --on, such as --on &apos;%2&apos;.</source>
        <translation>Lege es mit --on fest, etwa --on &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Give --on &apos;%2&apos; if they are on, or --on with any other symbol if they are off.</source>
        <translation>Gib --on &apos;%2&apos; an, wenn sie an sind, oder --on mit einem anderen Zeichen, wenn sie aus sind.</translation>
    </message>
    <message>
        <source>Say which with --size, such as --size %2.</source>
        <translation>Lege es mit --size fest, etwa --size %2.</translation>
    </message>
    <message>
        <source>Say which with --size %3 or --size %2x1.</source>
        <translation>Lege es mit --size %3 oder --size %2x1 fest.</translation>
    </message>
    <message>
        <source>Say which with --size %3 or --size %2.</source>
        <translation>Lege es mit --size %3 oder --size %2 fest.</translation>
    </message>
    <message>
        <source>Say which with --self yes or --self no.</source>
        <translation>Lege es mit --self yes oder --self no fest.</translation>
    </message>
    <message>
        <source>Say which with --as lit and --size, or with --as edges.</source>
        <translation>Lege es mit --as lit und --size fest, oder mit --as edges.</translation>
    </message>
    <message>
        <source>If they do, give --from-one.</source>
        <translation>Wenn ja, gib --from-one an.</translation>
    </message>
    <message>
        <source>If they do, give --from-one --colors %1. If not, give --colors %3.</source>
        <translation>Wenn ja, gib --from-one --colors %1 an, sonst --colors %3.</translation>
    </message>
    <message>
        <source>If they are, give --grid hex.</source>
        <translation>Wenn ja, gib --grid hex an.</translation>
    </message>
    <message>
        <source>Use --size, such as --size 5x5.</source>
        <translation>Nimm --size, etwa --size 5x5.</translation>
    </message>
    <message>
        <source>If that is what they are, give --grid %1.</source>
        <translation>Wenn sie so gemeint sind, gib --grid %1 an.</translation>
    </message>
    <message>
        <source>Try --target on, or --target off.</source>
        <translation>Versuche --target on oder --target off.</translation>
    </message>
    <message>
        <source>Cut it out with --crop X,Y,W,H, or give its --size and its --corners.</source>
        <translation>Schneide es mit --crop X,Y,W,H aus, oder gib --size und --corners an.</translation>
    </message>
    <message>
        <source>Check --size, or cut the board out with --crop X,Y,W,H.</source>
        <translation>Prüfe --size, oder schneide das Brett mit --crop X,Y,W,H aus.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>RULES:</source>
        <translation>RULES (Regeln):</translation>
    </message>
    <message>
        <source>INPUT is a file, - for standard input, rows such as 110/011, a share code or a Flip ID.
Exit status: 0 done, 1 a puzzle has no solution, 2 bad input or usage, 3 ordered play without a verdict.</source>
        <translation>INPUT ist eine Datei, - für die Standardeingabe, Reihen wie 110/011, ein Rätselcode oder eine Flip-ID.
Exit-Status: 0 fertig, 1 ein Rätsel hat keine Lösung, 2 falsche Eingabe oder falscher Aufruf, 3 Spiel mit Reihenfolge blieb ungeklärt.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Siehe „%1 --help“.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>Stopped before there was an answer.</source>
        <translation>Angehalten, bevor es eine Antwort gab.</translation>
    </message>
    <message>
        <source>For %1, give --preset %2.</source>
        <translation>Gib für %1 die Option --preset %2 an.</translation>
    </message>
    <message numerus="yes">
        <source>The picture could not be reached, so it was mended by lighting %n tiles at the start.</source>
        <translation>
            <numerusform>Das Bild war nicht erreichbar, darum leuchtet nun am Start %n Feld.</numerusform>
            <numerusform>Das Bild war nicht erreichbar, darum leuchten nun am Start %n Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture could not be reached, so it was mended by changing %n tiles.</source>
        <translation>
            <numerusform>Das Bild war nicht erreichbar, darum wurde %n Feld geändert.</numerusform>
            <numerusform>Das Bild war nicht erreichbar, darum wurden %n Felder geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the fewest.</source>
        <translation>Mit weniger geht es nicht.</translation>
    </message>
    <message>
        <source>Fewer may be possible.</source>
        <translation>Vielleicht geht es mit weniger.</translation>
    </message>
    <message>
        <source>Target to be matched:</source>
        <translation>Ziel, das erreicht werden soll:</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>„%1“ gespeichert.</translation>
    </message>
    <message>
        <source>--par sets how hard it is.</source>
        <translation>--par legt fest, wie schwer es ist.</translation>
    </message>
    <message>
        <source>design needs an IMAGE and -o FILE.</source>
        <translation>design braucht ein IMAGE und -o FILE.</translation>
    </message>
    <message>
        <source>--par needs a whole number of presses.</source>
        <translation>--par braucht eine ganze Zahl von Zügen.</translation>
    </message>
    <message>
        <source>The puzzle would overwrite its own image. Give -o another name.</source>
        <translation>Das Rätsel würde sein eigenes Bild überschreiben. Gib bei -o einen anderen Namen an.</translation>
    </message>
    <message>
        <source>--threshold needs a whole number from 0 to 100.</source>
        <translation>--threshold braucht eine ganze Zahl von 0 bis 100.</translation>
    </message>
    <message>
        <source>A design starts from a dark board, unless you give --par.</source>
        <translation>Ein Entwurf beginnt mit einem dunklen Brett, außer du gibst --par an.</translation>
    </message>
    <message>
        <source>No tile would be lit, so there is nothing to solve. Try --invert, --threshold, --reveal or a larger --size.</source>
        <translation>Kein Feld würde leuchten, also gibt es nichts zu lösen. Versuche --invert, --threshold, --reveal oder einen größeren Wert für --size.</translation>
    </message>
    <message>
        <source>Make a puzzle file from an image.</source>
        <translation>Macht aus einem Bild eine Rätseldatei.</translation>
    </message>
    <message>
        <source>the .lightsout file to write</source>
        <translation>die .lightsout-Datei, die geschrieben wird</translation>
    </message>
    <message>
        <source>tiles uncover the image itself</source>
        <translation>die Felder decken das Bild selbst auf</translation>
    </message>
    <message>
        <source>a start that takes so many presses, and not a dark one</source>
        <translation>statt eines dunklen Starts einer, der so viele Züge braucht</translation>
    </message>
    <message>
        <source>the part of the image to use</source>
        <translation>der Bildausschnitt, der verwendet wird</translation>
    </message>
    <message>
        <source>how bright a part must be to become lit (50)</source>
        <translation>wie hell eine Stelle sein muss, um zu leuchten (50)</translation>
    </message>
    <message>
        <source>darker parts become lit</source>
        <translation>die dunkleren Stellen leuchten</translation>
    </message>
    <message>
        <source>show shades as a mix of tiles</source>
        <translation>Zwischentöne als Mischung von Feldern zeigen</translation>
    </message>
    <message>
        <source>the puzzle’s title</source>
        <translation>der Titel des Rätsels</translation>
    </message>
    <message>
        <source>who made it</source>
        <translation>wer es gemacht hat</translation>
    </message>
    <message>
        <source>shown before play</source>
        <translation>erscheint vor dem Spiel</translation>
    </message>
    <message>
        <source>shown on winning</source>
        <translation>erscheint beim Sieg</translation>
    </message>
    <message>
        <source>lever %1</source>
        <translation>Hebel %1</translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation>Nr. %1</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <translation>r%1c%2</translation>
    </message>
    <message>
        <source>Press %1 %2.</source>
        <translation>Drücke %1 %2.</translation>
    </message>
    <message>
        <source>Leave %1.</source>
        <translation>Lass %1 aus.</translation>
    </message>
    <message>
        <source>Press %1.</source>
        <translation>Drücke %1.</translation>
    </message>
    <message>
        <source>No three lamps force anything here, so this is a choice.</source>
        <translation>Keine drei Lampen erzwingen hier etwas, also wird gewählt.</translation>
    </message>
    <message>
        <source>Tiles are numbered in reading order.</source>
        <translation>Die Felder sind in Leserichtung nummeriert.</translation>
    </message>
    <message>
        <source>r2c3 is row 2, column 3.</source>
        <translation>r2c3 heißt Reihe 2, Spalte 3.</translation>
    </message>
    <message>
        <source>A tile is open until a step decides it.</source>
        <translation>Ein Feld ist offen, bis ein Schritt es entscheidet.</translation>
    </message>
    <message numerus="yes">
        <source>Every step is forced. The longest chain has %n lamps.</source>
        <translation>
            <numerusform>Jeder Schritt ist erzwungen. Die längste Kette hat %n Lampe.</numerusform>
            <numerusform>Jeder Schritt ist erzwungen. Die längste Kette hat %n Lampen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every step is forced. Depth: %1.</source>
        <translation>Jeder Schritt ist erzwungen. Tiefe: %1.</translation>
    </message>
    <message>
        <source>The choices were taken from that solution.</source>
        <translation>Wo gewählt wurde, folgt die Wahl dieser Lösung.</translation>
    </message>
    <message>
        <source>The steps aim at the nearest colour.</source>
        <translation>Die Schritte zielen auf die am schnellsten erreichbare Farbe.</translation>
    </message>
    <message>
        <source>Reason through a puzzle, tile by tile.</source>
        <translation>Leitet die Lösung eines Rätsels Feld für Feld her.</translation>
    </message>
    <message>
        <source>Board with par %1: %2</source>
        <translation>Brett mit Par %1: %2</translation>
    </message>
    <message>
        <source>Target: any one colour.</source>
        <translation>Ziel: einfarbig, die Farbe ist egal.</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>Rätselcode: %1</translation>
    </message>
    <message>
        <source>Saved “%1”. Puzzles: %2.</source>
        <translation>„%1“ gespeichert. Rätsel: %2.</translation>
    </message>
    <message>
        <source>Give --par or --difficulty, not both.</source>
        <translation>Gib --par oder --difficulty an, nicht beides.</translation>
    </message>
    <message>
        <source>Give --logic or --difficulty, not both.</source>
        <translation>Gib --logic oder --difficulty an, nicht beides.</translation>
    </message>
    <message>
        <source>--logic is a depth: 1, 2 or 3, a rising range such as 1-3, or chains.</source>
        <translation>--logic ist eine Tiefe: 1, 2 oder 3, ein steigender Bereich wie 1-3, oder chains.</translation>
    </message>
    <message>
        <source>generate writes a .lightsout file. Give that to render, for a sheet, a page or an image.</source>
        <translation>generate schreibt eine .lightsout-Datei. Daraus macht render ein Blatt, eine Webseite oder ein Bild.</translation>
    </message>
    <message>
        <source>--title names a pack, so it needs -o FILE.</source>
        <translation>--title benennt ein Paket und braucht darum -o FILE.</translation>
    </message>
    <message>
        <source>--par needs a whole number of presses, or a rising range such as 3-8.</source>
        <translation>--par braucht eine ganze Zahl von Zügen oder einen steigenden Bereich wie 3-8.</translation>
    </message>
    <message>
        <source>--difficulty is easy, medium, hard or expert.</source>
        <translation>--difficulty ist easy, medium, hard oder expert.</translation>
    </message>
    <message>
        <source>--count needs a whole number from 1 to %1.</source>
        <translation>--count braucht eine ganze Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>--seed needs a whole number from 0 to 2^64 - 1.</source>
        <translation>--seed braucht eine ganze Zahl von 0 bis 2^64 - 1.</translation>
    </message>
    <message>
        <source>Make puzzles whose par is proven.</source>
        <translation>Erzeugt Rätsel mit bewiesenem Par.</translation>
    </message>
    <message>
        <source>the length of the shortest solution; N-M rises</source>
        <translation>die Länge der kürzesten Lösung; N-M steigt an</translation>
    </message>
    <message>
        <source>easy, medium (the default), hard or expert</source>
        <translation>easy, medium (Standard), hard oder expert</translation>
    </message>
    <message>
        <source>add locks, so that reasoning solves it: depth 1, 2, 3 or chains</source>
        <translation>Schlösser setzen, damit Logik genügt: Tiefe 1, 2, 3 oder chains</translation>
    </message>
    <message>
        <source>the same seed gives the same puzzles everywhere</source>
        <translation>derselbe Startwert ergibt überall dieselben Rätsel</translation>
    </message>
    <message>
        <source>how many puzzles to make</source>
        <translation>wie viele Rätsel erzeugt werden</translation>
    </message>
    <message>
        <source>write a .lightsout file, with no two alike</source>
        <translation>eine .lightsout-Datei schreiben, ohne doppelte Rätsel</translation>
    </message>
    <message>
        <source>the name of that pack</source>
        <translation>der Name dieses Pakets</translation>
    </message>
    <message>
        <source>The wiring of this game varies, and the preset’s is only an example. Give that of your puzzle with --links.</source>
        <translation>Die Verdrahtung dieses Spiels wechselt, und die der Vorlage ist nur ein Beispiel. Gib die deines Rätsels mit --links an.</translation>
    </message>
    <message>
        <source>A link names position %1 twice, which still adds 1. To add 2, write %1*2.</source>
        <translation>Ein Eintrag der Verdrahtung nennt Position %1 zweimal, was trotzdem nur 1 addiert. Um 2 zu addieren, schreibe %1*2.</translation>
    </message>
    <message>
        <source>columns by rows; one number is a square</source>
        <translation>Spalten mal Reihen; eine einzelne Zahl ergibt ein Quadrat</translation>
    </message>
    <message>
        <source>2 to 10</source>
        <translation>2 bis 10</translation>
    </message>
    <message>
        <source>plus, x, square, knight, line, or rows such as 010/101/010</source>
        <translation>plus, x, square, knight, line oder Reihen wie 010/101/010</translation>
    </message>
    <message>
        <source>none, x, y or both</source>
        <translation>none, x, y oder both</translation>
    </message>
    <message>
        <source>1 is a tile and 0 a hole</source>
        <translation>1 ist ein Feld, 0 ein Loch</translation>
    </message>
    <message>
        <source>what each press changes, such as 1:1,2;2:1,2*2;A:3*-1 (A is a lever)</source>
        <translation>was jeder Zug ändert, etwa 1:1,2;2:1,2*2;A:3*-1 (A ist ein Hebel)</translation>
    </message>
    <message>
        <source>1 is a tile that changes but cannot be pressed</source>
        <translation>1 ist ein Feld, das sich ändert, aber nicht drücken lässt</translation>
    </message>
    <message>
        <source>square, hex, triangle, ring or cube</source>
        <translation>square, hex, triangle, ring oder cube</translation>
    </message>
    <message>
        <source>which tiles can be pressed: any, lit, unlit or toggle</source>
        <translation>welche Felder sich drücken lassen: any, lit, unlit oder toggle</translation>
    </message>
    <message>
        <source>how values show: lamps, runes, dials or arrows</source>
        <translation>wie Werte aussehen: lamps, runes, dials oder arrows</translation>
    </message>
    <message>
        <source>where each stands, in tenths of a tile: 1:0,0;A:0,30</source>
        <translation>wo alles steht, in Zehnteln eines Felds: 1:0,0;A:0,30</translation>
    </message>
    <message>
        <source>what they are called: 1:Sun;A:Left</source>
        <translation>wie alles heißt: 1:Sonne;A:Links</translation>
    </message>
    <message>
        <source>shown, or secret until each press has been made</source>
        <translation>shown, oder secret: geheim, bis der jeweilige Zug gemacht wurde</translation>
    </message>
    <message>
        <source>shown, or secret: a drawn goal appears only at the win</source>
        <translation>shown, oder secret: ein gemaltes Ziel erscheint erst beim Sieg</translation>
    </message>
    <message>
        <source>named rules with their target, such as dragon-age</source>
        <translation>benannte Regeln samt Ziel, etwa dragon-age</translation>
    </message>
    <message>
        <source>off, on, same (any one colour), or an INPUT that shows the target</source>
        <translation>off, on, same (einfarbig) oder ein INPUT, der das Ziel zeigt</translation>
    </message>
    <message>
        <source>which puzzle of a pack</source>
        <translation>welches Rätsel eines Pakets</translation>
    </message>
    <message>
        <source>print one line of JSON for each puzzle</source>
        <translation>je Rätsel eine Zeile JSON ausgeben</translation>
    </message>
    <message>
        <source>which of two symbols is lit; for an image bright, dark or auto</source>
        <translation>welches von zwei Zeichen leuchtet; bei Bildern bright, dark oder auto</translation>
    </message>
    <message>
        <source>the values count from 1, and so do the pairs of --as lit</source>
        <translation>die Werte zählen ab 1, ebenso die Paare von --as lit</translation>
    </message>
    <message>
        <source>in a wiring, whether a lamp’s press changes that lamp too</source>
        <translation>ob in einer Verdrahtung die gedrückte Lampe sich auch selbst ändert</translation>
    </message>
    <message>
        <source>the board’s four corners in an image, clockwise</source>
        <translation>die vier Ecken des Bretts im Bild, im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>the values as read, in the order that a press steps</source>
        <translation>die gelesenen Werte in der Reihenfolge, in der ein Zug sie durchläuft</translation>
    </message>
    <message>
        <source>the part of a screenshot that holds the board</source>
        <translation>der Teil eines Screenshots, der das Brett zeigt</translation>
    </message>
    <message>
        <source>Title: %1</source>
        <translation>Titel: %1</translation>
    </message>
    <message>
        <source>Board as read: %1</source>
        <translation>Gelesenes Brett: %1</translation>
    </message>
    <message>
        <source>Target: every tile at %1.</source>
        <translation>Ziel: jedes Feld auf %1.</translation>
    </message>
    <message>
        <source>Locked tiles:</source>
        <translation>Gesperrte Felder:</translation>
    </message>
    <message>
        <source>There is no verdict.</source>
        <translation>Ob es lösbar ist, bleibt ungeklärt.</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>Es gibt keine Lösung.</translation>
    </message>
    <message>
        <source>Witness, the marked tiles:</source>
        <translation>Zeuge, die gekennzeichneten Felder:</translation>
    </message>
    <message>
        <source>This is the first of %1 puzzles. Choose another with --puzzle, or print them all with --all.</source>
        <translation>Dies ist das erste von %1 Rätseln. Wähle mit --puzzle ein anderes, oder drucke mit --all alle.</translation>
    </message>
    <message>
        <source>Give --solution or --goal, not both.</source>
        <translation>Gib --solution oder --goal an, nicht beides.</translation>
    </message>
    <message>
        <source>--all takes every puzzle as it starts, so it does not go with --puzzle or --goal.</source>
        <translation>--all nimmt jedes Rätsel in seiner Startstellung und passt darum nicht zu --puzzle oder --goal.</translation>
    </message>
    <message>
        <source>An image holds one puzzle. With --all, the name must end in .pdf or .html.</source>
        <translation>Ein Bild fasst nur ein Rätsel. Mit --all muss der Name auf .pdf oder .html enden.</translation>
    </message>
    <message>
        <source>--per-page is for worksheets: give --all and a name that ends in .pdf.</source>
        <translation>--per-page gilt für Arbeitsblätter: Gib --all und einen Namen an, der auf .pdf endet.</translation>
    </message>
    <message>
        <source>--paper is a4 or letter.</source>
        <translation>--paper ist a4 oder letter.</translation>
    </message>
    <message>
        <source>--paper is for a name that ends in .pdf.</source>
        <translation>--paper gilt für Namen, die auf .pdf enden.</translation>
    </message>
    <message>
        <source>A web page is played from its start, so it takes no --solution or --goal.</source>
        <translation>Eine Webseite wird von Anfang an gespielt und nimmt darum weder --solution noch --goal.</translation>
    </message>
    <message>
        <source>render needs an INPUT and -o FILE.</source>
        <translation>render braucht einen INPUT und -o FILE.</translation>
    </message>
    <message>
        <source>That would overwrite the input. Give -o another name.</source>
        <translation>Das würde die Eingabe überschreiben. Gib bei -o einen anderen Namen an.</translation>
    </message>
    <message>
        <source>the name must end in .png, .svg, .pdf or .html</source>
        <translation>der Name muss auf .png, .svg, .pdf oder .html enden</translation>
    </message>
    <message>
        <source>--per-page needs a number from 1 to %1.</source>
        <translation>--per-page braucht eine Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>No solution was found, so only the board was drawn.</source>
        <translation>Es wurde keine Lösung gefunden, darum ist nur das Brett gezeichnet.</translation>
    </message>
    <message>
        <source>There is no solution, so only the board was drawn.</source>
        <translation>Es gibt keine Lösung, darum ist nur das Brett gezeichnet.</translation>
    </message>
    <message>
        <source>Make an image, sheets to print, or a web page that plays.</source>
        <translation>Erzeugt ein Bild, Blätter zum Drucken oder eine spielbare Webseite.</translation>
    </message>
    <message>
        <source>the image, sheet or page to write</source>
        <translation>das Bild, das Blatt oder die Seite, die geschrieben wird</translation>
    </message>
    <message>
        <source>draw the target and not the board</source>
        <translation>das Ziel statt des Bretts zeichnen</translation>
    </message>
    <message>
        <source>print every puzzle, as worksheets</source>
        <translation>alle Rätsel als Arbeitsblätter drucken</translation>
    </message>
    <message>
        <source>1 to 12 puzzles on each of those (6)</source>
        <translation>1 bis 12 Rätsel je Blatt (6)</translation>
    </message>
    <message>
        <source>a4 or letter, in place of your region’s</source>
        <translation>a4 oder letter, statt des Formats deiner Region</translation>
    </message>
    <message numerus="yes">
        <source>Nearest target that can be reached, %n tiles away:</source>
        <translation>
            <numerusform>Nächstes erreichbares Ziel, %n Feld entfernt:</numerusform>
            <numerusform>Nächstes erreichbares Ziel, %n Felder entfernt:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nearest target that was found, %n tiles away; a nearer one may exist:</source>
        <translation>
            <numerusform>Nächstes gefundenes Ziel, %n Feld entfernt; vielleicht gibt es ein näheres:</numerusform>
            <numerusform>Nächstes gefundenes Ziel, %n Felder entfernt; vielleicht gibt es ein näheres:</numerusform>
        </translation>
    </message>
    <message>
        <source>Nearest slips: if one tile was copied wrongly, it is one of these:</source>
        <translation>Nächstliegende Fehler: Wurde ein einzelnes Feld falsch übertragen, ist es eines von diesen:</translation>
    </message>
    <message>
        <source>Press in this order:</source>
        <translation>Drücke in dieser Reihenfolge:</translation>
    </message>
    <message>
        <source>There are too many to rank in the time, so some that are left out may be shorter than some that follow.</source>
        <translation>Es sind zu viele, um sie in der Zeit zu ordnen. Manche, die fehlen, können also kürzer sein als manche der folgenden.</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>Lösung %1: %2</translation>
    </message>
    <message>
        <source>By name: %1</source>
        <translation>Mit Namen: %1</translation>
    </message>
    <message>
        <source>Puzzles with no solution, which the total leaves out: %1.</source>
        <translation>Rätsel ohne Lösung, in der Summe nicht enthalten: %1.</translation>
    </message>
    <message>
        <source>Puzzles solved: %1. Total: %2.</source>
        <translation>Gelöste Rätsel: %1. Summe: %2.</translation>
    </message>
    <message>
        <source>Puzzles solved: %1. Total, not proven least: %2.</source>
        <translation>Gelöste Rätsel: %1. Summe, nicht als kleinste bewiesen: %2.</translation>
    </message>
    <message>
        <source>Lamps, in the order of the rows below: %1</source>
        <translation>Lampen, geordnet wie in den Reihen unten: %1</translation>
    </message>
    <message>
        <source>As read it has no solution, but it has one if these doubtful tiles are otherwise. Check them first:</source>
        <translation>So wie gelesen hat es keine Lösung, wohl aber, wenn diese unsicheren Felder anders sind. Prüfe sie zuerst:</translation>
    </message>
    <message>
        <source>In doubt:</source>
        <translation>Unsicher:</translation>
    </message>
    <message>
        <source>Press each tile this often, in any order:</source>
        <translation>Drücke jedes Feld so oft, in beliebiger Reihenfolge:</translation>
    </message>
    <message>
        <source>Press each this often, in any order:</source>
        <translation>Drücke jeweils so oft, in beliebiger Reihenfolge:</translation>
    </message>
    <message>
        <source>It is the only solution.</source>
        <translation>Es ist die einzige Lösung.</translation>
    </message>
    <message>
        <source>It is one of %1 solutions.</source>
        <translation>Es ist eine von %1 Lösungen.</translation>
    </message>
    <message>
        <source>Those for other colours are not counted.</source>
        <translation>Die für andere Farben sind nicht mitgezählt.</translation>
    </message>
    <message>
        <source>All colours but the plain one were read as one. If they are %1 states, give --colors %1.</source>
        <translation>Alle Farben außer der Grundfarbe wurden als eine gelesen. Sind es %1 Zustände, gib --colors %1 an.</translation>
    </message>
    <message>
        <source>The tiles show %1 colours. Give --colors %1.</source>
        <translation>Die Felder zeigen %1 Farben. Gib --colors %1 an.</translation>
    </message>
    <message>
        <source>The order of the colours is a guess: %1. Give --order with these values as a press steps through them, beginning with the one that wins.</source>
        <translation>Die Reihenfolge der Farben ist geraten: %1. Gib diese Werte mit --order so an, wie ein Zug sie durchläuft, und beginne mit dem, der gewinnt.</translation>
    </message>
    <message>
        <source>The image has %1 grids. For the next, give --crop %2.</source>
        <translation>Das Bild enthält %1 Gitter. Gib für das nächste --crop %2 an.</translation>
    </message>
    <message>
        <source>Where the board ends is not plain to see. If it is not %1, give --size and --corners.</source>
        <translation>Wo das Brett endet, ist nicht klar zu sehen. Ist es nicht %1, gib --size und --corners an.</translation>
    </message>
    <message numerus="yes">
        <source>The colour of %n tiles is in doubt. Check the board as it was read.</source>
        <translation>
            <numerusform>Die Farbe von %n Feld ist unsicher. Prüfe das gelesene Brett.</numerusform>
            <numerusform>Die Farbe von %n Feldern ist unsicher. Prüfe das gelesene Brett.</numerusform>
        </translation>
    </message>
    <message>
        <source>--time-limit needs a number of seconds, or 0 for none.</source>
        <translation>--time-limit braucht eine Zahl von Sekunden, oder 0 für unbegrenzt.</translation>
    </message>
    <message>
        <source>--all lists sets of presses. Ordered play has sequences, and no end of them.</source>
        <translation>--all listet Mengen von Zügen auf. Ein Spiel mit Reihenfolge hat Zugfolgen, und zwar endlos viele.</translation>
    </message>
    <message>
        <source>Find the shortest solution, or prove that there is none.</source>
        <translation>Findet die kürzeste Lösung oder beweist, dass es keine gibt.</translation>
    </message>
    <message>
        <source>list up to 1,000 solutions, shortest first</source>
        <translation>bis zu 1000 Lösungen auflisten, die kürzesten zuerst</translation>
    </message>
    <message>
        <source>give the best so far after this long (10; 0 for none)</source>
        <translation>nach dieser Zeit die bisher beste ausgeben (10; 0 für unbegrenzt)</translation>
    </message>
    <message>
        <source>Ctrl+C takes it.</source>
        <translation>Strg+C übernimmt sie.</translation>
    </message>
    <message>
        <source>Proof: %1%</source>
        <translation>Beweis: %1 %</translation>
    </message>
    <message>
        <source>There is no display for the window. “lightsout --help” lists the commands that need none.</source>
        <translation>Es gibt keine Anzeige für das Fenster. „lightsout --help“ nennt die Befehle, die keine brauchen.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Open the window, playing INPUT if it is given.</source>
        <translation>Öffnet das Fenster und startet INPUT, falls angegeben.</translation>
    </message>
    <message>
        <source>as the Open menu does, showing any fault in the window</source>
        <translation>wie „Öffnen“ im Menü; Fehler erscheinen im Fenster</translation>
    </message>
    <message>
        <source>Lever %1</source>
        <translation>Hebel %1</translation>
    </message>
    <message>
        <source>not seen yet</source>
        <translation>noch unbekannt</translation>
    </message>
    <message>
        <source>wired to %1</source>
        <translation>wirkt auf %1</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>jetzt nicht</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>gedrückt</translation>
    </message>
    <message>
        <source>pressed %1</source>
        <translation>%1 gedrückt</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>gestrichen</translation>
    </message>
    <message>
        <source>tag %1</source>
        <translation>Marke %1</translation>
    </message>
    <message>
        <source>tag %1 opposite</source>
        <translation>Marke %1 ungleich</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>geplant</translation>
    </message>
    <message>
        <source>on trial</source>
        <translation>auf Probe</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>press %1</source>
        <translation>%1-mal drücken</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>Gewicht %1</translation>
    </message>
    <message>
        <source>suspect</source>
        <translation>verdächtig</translation>
    </message>
    <message>
        <source>lamp %1</source>
        <translation>Lampe %1</translation>
    </message>
    <message>
        <source>outlined</source>
        <translation>umrandet</translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>ändert %1</translation>
    </message>
    <message>
        <source>leave alone</source>
        <translation>auslassen</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Lights Out</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>A logic puzzle: %1.</source>
        <translation>Ein Logikrätsel: %1.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Press the tiles in the order of their numbers.</source>
        <translation>Drücke die Felder in der Reihenfolge ihrer Nummern.</translation>
    </message>
    <message>
        <source>Press what is marked, in any order.</source>
        <translation>Drücke, was eingezeichnet ist, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Lamp A is lit, and only the tile to its right can flip it. So ring that tile.</source>
        <translation>Lampe A leuchtet, und nur das Feld rechts von ihr kann sie schalten. Kreise es also ein.</translation>
    </message>
    <message>
        <source>Next, the ring has put this lamp A out. Only the tile below could light it again, so cross that out.</source>
        <translation>Der Kreis hat nun diese Lampe A gelöscht. Nur das Feld darunter könnte sie wieder anschalten, also streiche es.</translation>
    </message>
    <message>
        <source>Depth 2: A must change, and B must not. All that flips A flips B too. Only B’s own tile flips just one, so ring it.</source>
        <translation>Tiefe 2: A muss sich ändern, B nicht. Was A schaltet, schaltet auch B. Nur das Feld von B schaltet bloß eine, also kreise es ein.</translation>
    </message>
    <message>
        <source>You never need to guess. Ring each tile that must be pressed, and cross out each that must not. Look for a lamp that only one unmarked tile can still flip. The depth is the most lamps that you must compare at once, and a chain takes more than three. These examples aim for all lights off.</source>
        <translation>Du musst nie raten. Kreise jedes Feld ein, das gedrückt werden muss, und streiche jedes, das nicht gedrückt werden darf. Suche eine Lampe, die nur noch von einem offenen Feld geschaltet wird. Die Tiefe sagt, wie viele Lampen du höchstens zugleich vergleichen musst; eine Kette braucht mehr als drei. In diesen Beispielen sollen alle Lichter ausgehen.</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>The small numbers give an order in which to reason. A step follows from one lamp on or beside its tile, unless its lamps are listed: r2c1 is row 2, column 1.</source>
        <translation>Die kleinen Zahlen geben eine Reihenfolge zum Herleiten an. Ein Schritt folgt aus einer Lampe auf oder neben seinem Feld, sofern seine Lampen nicht genannt sind: r2c1 heißt Reihe 2, Spalte 1.</translation>
    </message>
    <message>
        <source>Step %1: %2.</source>
        <translation>Schritt %1: %2.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Anstoß</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Tap the board to zoom in there.</source>
        <translation>Tippe auf das Brett, um die Stelle zu vergrößern.</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Drücken</translation>
    </message>
    <message>
        <source>Cross out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Tap the tiles to leave alone.</source>
        <translation>Tippe auf die Felder, die du auslassen willst.</translation>
    </message>
    <message>
        <source>Tap tiles that are pressed alike, and tap again for their opposites. Tag a tile of another group to join the two.</source>
        <translation>Tippe gleiche Felder einmal an, ihre Gegenstücke zweimal. Markierst du ein Feld einer anderen Gruppe, werden beide vereint.</translation>
    </message>
    <message>
        <source>That tile is crossed out. Rub the cross out first.</source>
        <translation>Dieses Feld ist gestrichen. Entferne erst das Kreuz.</translation>
    </message>
    <message>
        <source>One of your presses, crosses or tags is a mistake.</source>
        <translation>Unter deinen Zügen, Kreuzen und Marken ist ein Fehler.</translation>
    </message>
    <message>
        <source>Think again about what you put on the outlined tile.</source>
        <translation>Überdenke, was du auf das umrandete Feld gesetzt hast.</translation>
    </message>
    <message>
        <source>Earlier steps rule out what is crossed in blue.</source>
        <translation>Was blau gestrichen ist, scheidet durch frühere Schritte aus.</translation>
    </message>
    <message>
        <source>Press the ring.</source>
        <translation>Drücke das eingekreiste Feld.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Arrows move, and Space presses. H is a hint, R restarts, Ctrl+Z undoes and Ctrl+Y redoes.</source>
        <translation>Die Pfeiltasten bewegen, die Leertaste drückt. H gibt einen Tipp, R startet neu, Strg+Z macht rückgängig und Strg+Y wiederholt.</translation>
    </message>
    <message>
        <source>X or a right-click crosses out.</source>
        <translation>X oder ein Rechtsklick streicht.</translation>
    </message>
    <message>
        <source>N is a nudge.</source>
        <translation>N gibt einen Anstoß.</translation>
    </message>
    <message>
        <source>Z zooms.</source>
        <translation>Z zoomt.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n presses</source>
        <translation>
            <numerusform>Gelöst in %n Zug</numerusform>
            <numerusform>Gelöst in %n Zügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n presses.</source>
        <translation>
            <numerusform>Es geht in %n Zug.</numerusform>
            <numerusform>Es geht in %n Zügen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press the ring. The shortest way from here takes %n presses.</source>
        <translation>
            <numerusform>Drücke das eingekreiste Feld. Der kürzeste Weg braucht von hier %n Zug.</numerusform>
            <numerusform>Drücke das eingekreiste Feld. Der kürzeste Weg braucht von hier %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press the ring. That way takes %n presses, and there may be a better one.</source>
        <translation>
            <numerusform>Drücke das eingekreiste Feld. Dieser Weg braucht %n Zug, und vielleicht gibt es einen besseren.</numerusform>
            <numerusform>Drücke das eingekreiste Feld. Dieser Weg braucht %n Züge, und vielleicht gibt es einen besseren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undo %n presses to get back to a way that wins.</source>
        <translation>
            <numerusform>Nimm %n Zug zurück, dann bist du wieder auf einem Weg zum Sieg.</numerusform>
            <numerusform>Nimm %n Züge zurück, dann bist du wieder auf einem Weg zum Sieg.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is par.</source>
        <translation>Das ist Par.</translation>
    </message>
    <message>
        <source>You have solved them all.</source>
        <translation>Du hast alle gelöst.</translation>
    </message>
    <message>
        <source>Round tiles must wait.</source>
        <translation>Runde Felder müssen warten.</translation>
    </message>
    <message>
        <source>No tile can be pressed now. Undo, and try another.</source>
        <translation>Jetzt lässt sich kein Feld drücken. Nimm den Zug zurück und versuche einen anderen.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>This puzzle needs a web browser, and a preview in a mail or chat app cannot run it. Save the file, and open it with a browser: look for “Open with” or “Share”. If your phone offers none, open the file on a computer.</source>
        <translation>Dieses Rätsel braucht einen Browser; in der Vorschau einer Mail- oder Chat-App läuft es nicht. Speichere die Datei und öffne sie im Browser: Suche nach „Öffnen mit“ oder „Teilen“. Bietet dein Handy keinen an, öffne die Datei am Computer.</translation>
    </message>
    <message>
        <source>A press</source>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>A rim shows the colour that a tile should have.</source>
        <translation>Ein Farbrand zeigt, welche Farbe ein Feld haben soll.</translation>
    </message>
    <message>
        <source>the one labelled →%1</source>
        <extracomment>Names a tile in a reason, as the subject of a sentence or after &quot;is&quot;. %1 is its letters.</extracomment>
        <translation>das mit →%1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>What puzzle %1 hides</source>
        <translation>Was Rätsel %1 verbirgt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Lösungen: %1</translation>
    </message>
    <message>
        <source>Press what is marked.</source>
        <translation>Drücke, was eingezeichnet ist.</translation>
    </message>
    <message>
        <source>Press what is marked. A number says how often, or where order matters, when.</source>
        <translation>Drücke, was eingezeichnet ist. Eine Zahl sagt, wie oft – oder wann, falls die Reihenfolge zählt.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es ist ein Ordner</translation>
    </message>
    <message>
        <source>it is compressed with gzip, so unpack it first</source>
        <translation>es ist mit gzip komprimiert, entpacke es also zuerst</translation>
    </message>
    <message>
        <source>the name of an SVG file must end in .svg</source>
        <translation>der Name einer SVG-Datei muss auf .svg enden</translation>
    </message>
    <message>
        <source>its XML breaks on line %1</source>
        <translation>sein XML ist in Zeile %1 fehlerhaft</translation>
    </message>
    <message>
        <source>svg within svg</source>
        <translation>svg in svg</translation>
    </message>
    <message>
        <source>image within image</source>
        <translation>image in image</translation>
    </message>
    <message>
        <source>the images within it have too many pixels</source>
        <translation>die Bilder darin haben zu viele Pixel</translation>
    </message>
    <message>
        <source>image without width and height</source>
        <translation>image ohne width und height</translation>
    </message>
    <message numerus="yes">
        <source>Use %n colours</source>
        <translation>
            <numerusform>%n Farbe nehmen</numerusform>
            <numerusform>%n Farben nehmen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colours, from 1</source>
        <translation>
            <numerusform>%n Farbe, ab 1</numerusform>
            <numerusform>%n Farben, ab 1</numerusform>
        </translation>
    </message>
    <message>
        <source>Count from 1</source>
        <translation>Ab 1 zählen</translation>
    </message>
    <message>
        <source>Yes, it does</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Lit tiles of %1</source>
        <translation>Helle Felder auf %1</translation>
    </message>
    <message>
        <source>Edges of a graph</source>
        <translation>Kanten eines Graphen</translation>
    </message>
    <message>
        <source>Read as: %1</source>
        <translation>Lesen als: %1</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Als %1 lesen</translation>
    </message>
    <message>
        <source>%1, par %2</source>
        <translation>%1, Par %2</translation>
    </message>
    <message>
        <source>played after its day</source>
        <translation>nachgeholt</translation>
    </message>
    <message>
        <source>streak %1</source>
        <translation>Serie %1</translation>
    </message>
    <message>
        <source>Lights Out daily logic %1</source>
        <translation>Lights Out Tageslogik %1</translation>
    </message>
    <message>
        <source>Lights Out daily %1</source>
        <translation>Lights Out Tagesrätsel %1</translation>
    </message>
    <message>
        <source>Result copied.</source>
        <translation>Ergebnis kopiert.</translation>
    </message>
    <message>
        <source>“%1” was read as lit.</source>
        <translation>„%1“ wurde als „an“ gelesen.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>It joined the pack.</source>
        <translation>Es ist jetzt im Paket.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles joined the pack.</source>
        <translation>
            <numerusform>%n Rätsel ist neu im Paket.</numerusform>
            <numerusform>%n Rätsel sind neu im Paket.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open instead</source>
        <translation>Stattdessen öffnen</translation>
    </message>
    <message>
        <source>The bottom row is not in the table, so this board cannot be won.</source>
        <translation>Die unterste Reihe steht nicht in der Tabelle, also ist dieses Brett nicht lösbar.</translation>
    </message>
    <message>
        <source>Solved. The same steps clear any board that can be cleared.</source>
        <translation>Gelöst. Dieselben Schritte lösen jedes Brett, das lösbar ist.</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Shared puzzles</source>
        <translation>Geteilte Rätsel</translation>
    </message>
    <message>
        <source>Logic %1</source>
        <translation>Logik %1</translation>
    </message>
    <message>
        <source>Other %1</source>
        <translation>Sonstige %1</translation>
    </message>
    <message>
        <source>One of your presses is a mistake.</source>
        <translation>Einer deiner Züge ist ein Fehler.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your presses are mistakes.</source>
        <translation>
            <numerusform>%n deiner Züge ist ein Fehler.</numerusform>
            <numerusform>%n deiner Züge sind Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of your presses is in no shortest solution.</source>
        <translation>Einer deiner Züge gehört zu keiner kürzesten Lösung.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your presses are in no shortest solution.</source>
        <translation>
            <numerusform>%n deiner Züge gehört zu keiner kürzesten Lösung.</numerusform>
            <numerusform>%n deiner Züge gehören zu keiner kürzesten Lösung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You crossed out %n tiles that must be pressed.</source>
        <translation>
            <numerusform>Du hast %n Feld gestrichen, das gedrückt werden muss.</numerusform>
            <numerusform>Du hast %n Felder gestrichen, die gedrückt werden müssen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You crossed out %n tiles that every shortest solution presses.</source>
        <translation>
            <numerusform>Du hast %n Feld gestrichen, das in jeder kürzesten Lösung gedrückt wird.</numerusform>
            <numerusform>Du hast %n Felder gestrichen, die in jeder kürzesten Lösung gedrückt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you have done does not fit the best solutions known.</source>
        <translation>Was du getan hast, passt nicht zu den besten bekannten Lösungen.</translation>
    </message>
    <message>
        <source>Your presses and crosses are right, but a tag is wrong.</source>
        <translation>Deine Züge und Kreuze stimmen, aber eine Marke ist falsch.</translation>
    </message>
    <message>
        <source>Each thing that you have done fits some shortest solution, but no one of them fits it all.</source>
        <translation>Jeder deiner Schritte passt zu einer kürzesten Lösung, aber keine davon passt zu allen.</translation>
    </message>
    <message>
        <source>You are on track, with no mistake so far.</source>
        <translation>Du bist auf Kurs, bisher ohne Fehler.</translation>
    </message>
    <message>
        <source>You are on track: your presses and crosses fit a shortest solution.</source>
        <translation>Du bist auf Kurs: Deine Züge und Kreuze passen zu einer kürzesten Lösung.</translation>
    </message>
    <message>
        <source>You are on track: your presses and crosses fit the best solution known.</source>
        <translation>Du bist auf Kurs: Deine Züge und Kreuze passen zur besten bekannten Lösung.</translation>
    </message>
    <message>
        <source>Chase the lights down, a row at a time.</source>
        <translation>Treibe die Lichter nach unten, Reihe für Reihe.</translation>
    </message>
    <message>
        <source>Chase the lights up, a row at a time.</source>
        <translation>Treibe die Lichter nach oben, Reihe für Reihe.</translation>
    </message>
    <message>
        <source>Chase the lights to the right, a column at a time.</source>
        <translation>Treibe die Lichter nach rechts, Spalte für Spalte.</translation>
    </message>
    <message>
        <source>Chase the lights to the left, a column at a time.</source>
        <translation>Treibe die Lichter nach links, Spalte für Spalte.</translation>
    </message>
    <message>
        <source>Lamp @1 is the first that is lit.</source>
        <translation>Lampe @1 ist die erste, die leuchtet.</translation>
    </message>
    <message>
        <source>Lamp @1 is the first that is wrong.</source>
        <translation>Lampe @1 ist die erste, die falsch ist.</translation>
    </message>
    <message>
        <source>The tile under lamp @1 mends it, and changes nothing else in its row or above.</source>
        <translation>Das Feld unter Lampe @1 korrigiert sie und ändert sonst nichts in ihrer Reihe oder darüber.</translation>
    </message>
    <message>
        <source>The tile over lamp @1 mends it, and changes nothing else in its row or below.</source>
        <translation>Das Feld über Lampe @1 korrigiert sie und ändert sonst nichts in ihrer Reihe oder darunter.</translation>
    </message>
    <message>
        <source>The tile to the right of lamp @1 mends it, and changes nothing else in its column or before.</source>
        <translation>Das Feld rechts von Lampe @1 korrigiert sie und ändert sonst nichts in ihrer Spalte oder links davon.</translation>
    </message>
    <message>
        <source>The tile to the left of lamp @1 mends it, and changes nothing else in its column or beyond.</source>
        <translation>Das Feld links von Lampe @1 korrigiert sie und ändert sonst nichts in ihrer Spalte oder rechts davon.</translation>
    </message>
    <message>
        <source>Lamp @1 must change, so press the one open tile that remains.</source>
        <translation>Lampe @1 muss sich ändern, also drücke das eine offene Feld, das übrig bleibt.</translation>
    </message>
    <message>
        <source>Lamp @1 must stay as it is, so do not press the open tile that remains.</source>
        <translation>Lampe @1 muss bleiben, wie sie ist, also drücke das übrige offene Feld nicht.</translation>
    </message>
    <message>
        <source>Look at @1. Can it still come right?</source>
        <translation>Sieh dir @1 an. Kann das noch aufgehen?</translation>
    </message>
    <message>
        <source>No simple step is forced now, so you must choose. Begin at @1, which is as good as any.</source>
        <translation>Jetzt ist kein einfacher Schritt erzwungen, du musst also wählen. Beginne bei @1, das ist so gut wie anderswo.</translation>
    </message>
    <message>
        <source>Look at lamp @1. The outlined twins flip it in pairs. Which open tile remains?</source>
        <translation>Sieh dir Lampe @1 an. Die umrandeten Zwillinge schalten sie paarweise. Welches offene Feld bleibt übrig?</translation>
    </message>
    <message>
        <source>Decide one of the open presses that change @1.</source>
        <translation>Entscheide einen der offenen Züge, die @1 ändern.</translation>
    </message>
    <message>
        <source>If something can then no longer come right, come back and choose otherwise.</source>
        <translation>Geht dann etwas nicht mehr auf, kehre zurück und wähle anders.</translation>
    </message>
    <message>
        <source>Tile @1 must be pressed an odd number of times, and is dark.</source>
        <translation>Feld @1 muss ungerade oft gedrückt werden und ist dunkel.</translation>
    </message>
    <message>
        <source>Tile @1 must be pressed an odd number of times, and is lit.</source>
        <translation>Feld @1 muss ungerade oft gedrückt werden und leuchtet.</translation>
    </message>
    <message>
        <source>One solution presses tile @1 later, but it is dark and must wait.</source>
        <translation>In einer Lösung wird Feld @1 später gedrückt, doch es ist dunkel und muss warten.</translation>
    </message>
    <message>
        <source>One solution presses tile @1 later, but it is lit and must wait.</source>
        <translation>In einer Lösung wird Feld @1 später gedrückt, doch es leuchtet und muss warten.</translation>
    </message>
    <message>
        <source>Lamp @1 is lit.</source>
        <translation>Lampe @1 leuchtet.</translation>
    </message>
    <message>
        <source>@1 is wrong.</source>
        <translation>@1 ist falsch.</translation>
    </message>
    <message>
        <source>You have decided everything that changes it, so one of those is a mistake.</source>
        <translation>Du hast alles entschieden, was darauf wirkt, also steckt dort ein Fehler.</translation>
    </message>
    <message>
        <source>Every lamp that it flips is lit.</source>
        <translation>Alle Lampen, die dieser Zug schaltet, leuchten.</translation>
    </message>
    <message>
        <source>Everything that it changes is wrong.</source>
        <translation>Alles, was dieser Zug ändert, ist falsch.</translation>
    </message>
    <message numerus="yes">
        <source>Hints follow one solution of %n presses, not proven shortest.</source>
        <translation>
            <numerusform>Die Tipps folgen einer Lösung mit %n Zug, nicht als kürzeste bewiesen.</numerusform>
            <numerusform>Die Tipps folgen einer Lösung mit %n Zügen, nicht als kürzeste bewiesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest way takes %n presses from here.</source>
        <translation>
            <numerusform>Der kürzeste Weg braucht von hier %n Zug.</numerusform>
            <numerusform>Der kürzeste Weg braucht von hier %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>A symmetric answer presses twins alike, so the outlined tiles cancel.</source>
        <translation>In einer symmetrischen Lösung sind Zwillinge gleich, also heben sich die umrandeten Felder auf.</translation>
    </message>
    <message>
        <source>Think again about your presses among the outlined tiles.</source>
        <translation>Überdenke deine Züge auf den umrandeten Feldern.</translation>
    </message>
    <message>
        <source>Think again about your crosses among the outlined tiles.</source>
        <translation>Überdenke deine Kreuze auf den umrandeten Feldern.</translation>
    </message>
    <message>
        <source>One of the outlined tiles is pressed, but not often enough.</source>
        <translation>Eines der umrandeten Felder ist gedrückt, aber nicht oft genug.</translation>
    </message>
    <message>
        <source>The top row is not finished. Look at the table again.</source>
        <translation>Die oberste Reihe ist noch nicht fertig. Sieh noch einmal in die Tabelle.</translation>
    </message>
    <message>
        <source>Only the bottom row is left. Look it up in the table, where yellow means lit.</source>
        <translation>Nur die unterste Reihe ist übrig. Schlage sie in der Tabelle nach: Gelb heißt „an“.</translation>
    </message>
    <message>
        <source>Only the bottom row is left. Look it up in the table, where yellow means wrong.</source>
        <translation>Nur die unterste Reihe ist übrig. Schlage sie in der Tabelle nach: Gelb heißt „falsch“.</translation>
    </message>
    <message>
        <source>Tile @1 is to be pressed later, but is not ready. Which press would flip it?</source>
        <translation>Feld @1 wird später gedrückt, ist aber noch nicht bereit. Welcher Zug würde es umschalten?</translation>
    </message>
    <message>
        <source>The next press is among the outlined tiles.</source>
        <translation>Der nächste Zug liegt auf einem der umrandeten Felder.</translation>
    </message>
    <message>
        <source>One press changes just the outlined tiles. Which?</source>
        <translation>Ein Zug ändert genau die umrandeten Felder. Welcher?</translation>
    </message>
    <message>
        <source>One press changes just the outlined tiles, though other presses hide part of its shape. Which?</source>
        <translation>Ein Zug ändert genau die umrandeten Felder, auch wenn andere Züge seine Form teils verdecken. Welcher?</translation>
    </message>
    <message>
        <source>The board is symmetric. Decide the twins of the outlined tile as you decided that one.</source>
        <translation>Das Brett ist symmetrisch. Entscheide die Zwillinge des umrandeten Felds genauso wie dieses.</translation>
    </message>
    <message>
        <source>You have not tried what is outlined. Press to see what it does; Undo takes it back.</source>
        <translation>Was umrandet ist, hast du noch nicht probiert. Drücke es und sieh, was passiert; „Rückgängig“ nimmt es zurück.</translation>
    </message>
    <message>
        <source>There is a press to be made among the outlined tiles.</source>
        <translation>Auf einem der umrandeten Felder ist ein Zug zu machen.</translation>
    </message>
    <message>
        <source>It may take more choices before anything is forced.</source>
        <translation>Vielleicht musst du öfter wählen, bevor etwas erzwungen ist.</translation>
    </message>
    <message>
        <source>After one of them, another tile is forced.</source>
        <translation>Nach einem davon ist ein weiteres Feld erzwungen.</translation>
    </message>
    <message numerus="yes">
        <source>After one of them, %n more tiles are forced.</source>
        <translation>
            <numerusform>Nach einem davon ist %n weiteres Feld erzwungen.</numerusform>
            <numerusform>Nach einem davon sind %n weitere Felder erzwungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Just one of the tiles that can be pressed now flips it.</source>
        <translation>Nur eines der Felder, die sich jetzt drücken lassen, schaltet es um.</translation>
    </message>
    <message>
        <source>The next press flips it.</source>
        <translation>Der nächste Zug schaltet es um.</translation>
    </message>
    <message>
        <source>Just one tile can be pressed now.</source>
        <translation>Jetzt lässt sich nur ein Feld drücken.</translation>
    </message>
    <message>
        <source>The next press is a detour: it opens the way for others, and is made again later.</source>
        <translation>Der nächste Zug ist ein Umweg: Er macht den Weg für andere frei und wird später wiederholt.</translation>
    </message>
    <message>
        <source>The next tile must be pressed an odd number of times, and is ready now.</source>
        <translation>Das nächste Feld muss ungerade oft gedrückt werden und ist jetzt bereit.</translation>
    </message>
    <message>
        <source>One solution needs the next tile anyway, and it is ready now.</source>
        <translation>Eine Lösung braucht das nächste Feld ohnehin, und es ist jetzt bereit.</translation>
    </message>
    <message>
        <source>The table gives the top-row presses that, chased down, mend just that bottom row. Make them, and chase again.</source>
        <translation>Die Tabelle nennt die Züge ganz oben, die nach dem Treiben genau diese unterste Reihe korrigieren. Mache sie, und treibe noch einmal.</translation>
    </message>
    <message>
        <source>Leave %1 alone. Cross it out with X or a right-click.</source>
        <translation>Lass %1 aus. Zum Streichen nimm X oder einen Rechtsklick.</translation>
    </message>
    <message>
        <source>Leave the tile with the blue cross alone. Cross it out with X or a right-click.</source>
        <translation>Lass das Feld mit dem blauen Kreuz aus. Streiche es mit X oder einem Rechtsklick.</translation>
    </message>
    <message>
        <source>The ringed press is your own, and better taken back: press it again.</source>
        <translation>Den eingekreisten Zug hast du selbst gemacht. Nimm ihn besser zurück: Drücke noch einmal.</translation>
    </message>
    <message>
        <source>The ringed tile is pressed too often. Press it %1 more, so that its count comes round.</source>
        <translation>Das eingekreiste Feld ist zu oft gedrückt. Drücke es noch %1, damit sein Zähler einmal herum ist.</translation>
    </message>
    <message>
        <source>Press the ringed tile, although you crossed it out.</source>
        <translation>Drücke das eingekreiste Feld, obwohl du es gestrichen hast.</translation>
    </message>
    <message>
        <source>Press the ringed tile.</source>
        <translation>Drücke das eingekreiste Feld.</translation>
    </message>
    <message>
        <source>Press the ringed tile %1.</source>
        <translation>Drücke das eingekreiste Feld %1.</translation>
    </message>
    <message>
        <source>That is a choice, and a good one.</source>
        <translation>Das ist eine Wahl, und zwar eine gute.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>A few locks, and no guessing.</source>
        <translation>Ein paar Schlösser, kein Raten.</translation>
    </message>
    <message>
        <source>Lit and unlit in turn: now press a lit tile.</source>
        <translation>Hell und dunkel im Wechsel: Drücke jetzt ein helles Feld.</translation>
    </message>
    <message>
        <source>Lit and unlit in turn: now press an unlit tile.</source>
        <translation>Hell und dunkel im Wechsel: Drücke jetzt ein dunkles Feld.</translation>
    </message>
    <message>
        <source>No way to win was found from here, though there may be one.</source>
        <translation>Von hier wurde kein Weg zum Sieg gefunden, doch vielleicht gibt es einen.</translation>
    </message>
    <message>
        <source>No order of presses wins from here. Undo, and try another.</source>
        <translation>Von hier gewinnt keine Zugfolge. Nimm den Zug zurück und versuche einen anderen.</translation>
    </message>
    <message>
        <source>This board cannot be won.</source>
        <translation>Dieses Brett ist nicht lösbar.</translation>
    </message>
    <message>
        <source>This plan would win.
Now go back to pressing, and find an order for it.</source>
        <translation>Dieser Plan würde gewinnen.
Wechsle zurück zum Drücken, und finde eine Reihenfolge dafür.</translation>
    </message>
    <message>
        <source>Plan in any order.
The lights show what the planned presses would do.</source>
        <translation>Plane in beliebiger Reihenfolge.
Die Lichter zeigen, was die geplanten Züge bewirken würden.</translation>
    </message>
    <message>
        <source>Click or drag to cross out the tiles to leave alone.
Dashes show the open tiles that flip a lamp.</source>
        <translation>Klicke oder ziehe, um Felder zu streichen, die du auslässt.
Gestrichelt sind die offenen Felder, die eine Lampe schalten.</translation>
    </message>
    <message>
        <source>Click tiles that are pressed alike, and right-click their opposites.
Tag a tile of another group to join the two.</source>
        <translation>Klicke gleiche Felder an, ihre Gegenstücke mit rechts.
Eine Marke auf einer anderen Gruppe vereint beide.</translation>
    </message>
    <message>
        <source>Match the goal: a rim shows the colour that a tile should have.</source>
        <translation>Baue das Ziel nach: Ein Farbrand zeigt, welche Farbe ein Feld haben soll.</translation>
    </message>
    <message>
        <source>The vain duke hid his portrait behind these panels. Turn them all over.</source>
        <translation>Der eitle Herzog hat sein Porträt hinter diesen Tafeln versteckt. Drehe sie alle um.</translation>
    </message>
    <message>
        <source>A picture waits behind these panels. Turn them all over.</source>
        <translation>Hinter diesen Tafeln wartet ein Bild. Drehe sie alle um.</translation>
    </message>
    <message>
        <source>Round ones must wait.</source>
        <translation>Runde müssen warten.</translation>
    </message>
    <message>
        <source>Reason it out: no guess is needed.</source>
        <translation>Logik genügt: Du musst nicht raten.</translation>
    </message>
    <message>
        <source>Tag tiles that are the same or opposite, and follow them from lamp to lamp.</source>
        <translation>Markiere Felder als gleich oder ungleich, und folge ihnen von Lampe zu Lampe.</translation>
    </message>
    <message>
        <source>Right-click crosses a tile out.</source>
        <translation>Ein Rechtsklick streicht ein Feld.</translation>
    </message>
    <message>
        <source>Drag the cube to turn it.</source>
        <translation>Ziehe am Würfel, um ihn zu drehen.</translation>
    </message>
    <message>
        <source>Daily logic</source>
        <translation>Tageslogik</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Hidden picture</source>
        <translation>Verstecktes Bild</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Probespiel</translation>
    </message>
    <message>
        <source>The search was stopped, so there is no help yet.</source>
        <translation>Die Suche wurde angehalten, darum gibt es noch keine Hilfe.</translation>
    </message>
    <message>
        <source>Looking for the best press…</source>
        <translation>Der beste Zug wird gesucht…</translation>
    </message>
    <message>
        <source>The solution is playing itself.</source>
        <translation>Die Lösung wird abgespielt.</translation>
    </message>
    <message>
        <source>Press the dotted tiles, in any order.</source>
        <translation>Drücke die Felder mit Punkt, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Press what is dotted, in any order.</source>
        <translation>Drücke alles mit Punkt, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>You have won this one. A replay does not change the day’s result.</source>
        <translation>Das hast du schon gewonnen. Erneutes Spielen ändert das Tagesergebnis nicht.</translation>
    </message>
    <message>
        <source>Tags need two colours, and presses in any order.</source>
        <translation>Marken brauchen zwei Farben und Züge in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>That tile is decided already, so it needs no tag.</source>
        <translation>Dieses Feld ist schon entschieden und braucht keine Marke.</translation>
    </message>
    <message>
        <source>tag them</source>
        <translation>markieren</translation>
    </message>
    <message>
        <source>settle it</source>
        <translation>klären</translation>
    </message>
    <message>
        <source>mend it</source>
        <translation>beheben</translation>
    </message>
    <message>
        <source>where?</source>
        <translation>wo?</translation>
    </message>
    <message>
        <source>why?</source>
        <translation>warum?</translation>
    </message>
    <message>
        <source>which tile?</source>
        <translation>welches?</translation>
    </message>
    <message>
        <source>%1, shortest</source>
        <translation>%1, kürzester Weg</translation>
    </message>
    <message>
        <source>%1, unproven</source>
        <translation>%1, unbewiesen</translation>
    </message>
    <message>
        <source>In this order</source>
        <translation>In dieser Reihenfolge</translation>
    </message>
    <message>
        <source>The only solution</source>
        <translation>Die einzige Lösung</translation>
    </message>
    <message>
        <source>Solution %1 of %2</source>
        <translation>Lösung %1 von %2</translation>
    </message>
    <message>
        <source>Share code copied. Anyone can paste it into their game.</source>
        <translation>Rätselcode kopiert. Andere können ihn in ihr Spiel einfügen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Lights Out puzzles</source>
        <translation>Lights-Out-Rätsel</translation>
    </message>
    <message>
        <source>about 10%1</source>
        <translation>etwa 10%1</translation>
    </message>
    <message>
        <source>Every board can be solved.</source>
        <translation>Jedes Brett ist lösbar.</translation>
    </message>
    <message>
        <source>1 in %1 boards can be solved.</source>
        <translation>1 von %1 Brettern ist lösbar.</translation>
    </message>
    <message>
        <source>Shortest solution: %1.</source>
        <translation>Kürzeste Lösung: %1.</translation>
    </message>
    <message>
        <source>Solution: %1, not proven shortest.</source>
        <translation>Lösung: %1, nicht als kürzeste bewiesen.</translation>
    </message>
    <message>
        <source>Best so far: %1.</source>
        <translation>Bisher beste: %1.</translation>
    </message>
    <message>
        <source>None is under %1.</source>
        <translation>Keine liegt unter %1.</translation>
    </message>
    <message>
        <source>%1, twice</source>
        <translation>%1, zweimal</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n times</source>
        <translation>
            <numerusform>%1, %n-mal</numerusform>
            <numerusform>%1, %n-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>No sequence was found, and none was ruled out.</source>
        <translation>Es wurde keine Zugfolge gefunden, aber auch nicht ausgeschlossen, dass es eine gibt.</translation>
    </message>
    <message>
        <source>Presses in free order could win, but no order that these rules allow does.</source>
        <translation>Züge in freier Reihenfolge könnten gewinnen, aber keine Reihenfolge, die diese Regeln erlauben.</translation>
    </message>
    <message>
        <source>No colour can be reached. Take every tile at %1 as the goal, for one.</source>
        <translation>Keine Farbe ist erreichbar. Nimm etwa als Ziel, dass jedes Feld auf %1 steht.</translation>
    </message>
    <message>
        <source>Every press flips an even number of the marked tiles. An odd number of them are lit, so it stays odd, but the goal has an even number.</source>
        <translation>Jeder Zug schaltet eine gerade Zahl der gekennzeichneten Felder. Von ihnen leuchtet eine ungerade Zahl, und die bleibt ungerade. Im Ziel ist sie aber gerade.</translation>
    </message>
    <message>
        <source>Every press flips an even number of the marked tiles. An even number of them are lit, so it stays even, but the goal has an odd number.</source>
        <translation>Jeder Zug schaltet eine gerade Zahl der gekennzeichneten Felder. Von ihnen leuchtet eine gerade Zahl, und die bleibt gerade. Im Ziel ist sie aber ungerade.</translation>
    </message>
    <message>
        <source>Multiply each marked tile by its mark, add up, and divide by %1. No press changes the remainder. It is %2 here, but %3 in the goal.</source>
        <translation>Multipliziere jedes gekennzeichnete Feld mit seiner Zahl, addiere alles und teile durch %1. Kein Zug ändert den Rest. Hier ist er %2, im Ziel aber %3.</translation>
    </message>
    <message>
        <source>This may be only part of the board: it seems to be cut off, or to be one face of a cube. An answer needs every tile.</source>
        <translation>Das ist vielleicht nur ein Teil des Bretts: Es scheint abgeschnitten oder eine Seite eines Würfels zu sein. Eine Antwort braucht alle Felder.</translation>
    </message>
    <message>
        <source>This puzzle is won from the start.</source>
        <translation>Dieses Rätsel ist schon am Start gewonnen.</translation>
    </message>
    <message>
        <source>This puzzle cannot be won.</source>
        <translation>Dieses Rätsel ist nicht lösbar.</translation>
    </message>
    <message>
        <source>This puzzle has no known solution.</source>
        <translation>Für dieses Rätsel ist keine Lösung bekannt.</translation>
    </message>
    <message>
        <source>Puzzle %1 is won from the start.</source>
        <translation>Rätsel %1 ist schon am Start gewonnen.</translation>
    </message>
    <message>
        <source>Puzzle %1 cannot be won.</source>
        <translation>Rätsel %1 ist nicht lösbar.</translation>
    </message>
    <message>
        <source>Puzzle %1 has no known solution.</source>
        <translation>Für Rätsel %1 ist keine Lösung bekannt.</translation>
    </message>
    <message>
        <source>“%1” is not a size. Give columns by rows, such as 5x5.</source>
        <translation>„%1“ ist keine Größe. Gib Spalten mal Reihen an, etwa 5x5.</translation>
    </message>
    <message>
        <source>%1 is too large: the limit here is %2 tiles a side.</source>
        <translation>%1 ist zu groß: Die Grenze liegt hier bei %2 Feldern je Seite.</translation>
    </message>
    <message>
        <source>There must be 2 to 10 colours, not “%1”.</source>
        <translation>Es müssen 2 bis 10 Farben sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not a pattern. Give plus, x, square, knight, line, or rows such as 010/101/010.</source>
        <translation>„%1“ ist keine Zugform. Möglich sind plus, x, square, knight, line oder Reihen wie 010/101/010.</translation>
    </message>
    <message>
        <source>The pattern is %1, and an even side has no centre. Its width and height must be odd.</source>
        <translation>Die Zugform misst %1, und eine gerade Seitenlänge hat keine Mitte. Breite und Höhe müssen ungerade sein.</translation>
    </message>
    <message>
        <source>The pattern is %1, and the limit is %2 tiles a side.</source>
        <translation>Die Zugform misst %1, und die Grenze liegt bei %2 Feldern je Seite.</translation>
    </message>
    <message>
        <source>“%1” is not a way to wrap. Give none, x, y or both.</source>
        <translation>Mit „%1“ lassen sich keine Ränder verbinden. Möglich sind none, x, y oder both.</translation>
    </message>
    <message>
        <source>“%1” is not a shape. Give even rows of 1 for a tile and 0 for a hole, such as 111/101/111.</source>
        <translation>„%1“ ist keine Form. Gib gleich lange Reihen an, mit 1 für ein Feld und 0 für ein Loch, etwa 111/101/111.</translation>
    </message>
    <message>
        <source>The board has only holes. It needs at least one tile.</source>
        <translation>Das Brett hat nur Löcher. Es braucht mindestens ein Feld.</translation>
    </message>
    <message>
        <source>“%1” is not a link. Give the pressed position and those it changes, such as 1:1,2;2:1,2,3.</source>
        <translation>„%1“ ist keine Verdrahtung. Gib die gedrückte Position an und die, die sie ändert, etwa 1:1,2;2:1,2,3.</translation>
    </message>
    <message>
        <source>A link names position %1, but the board has positions 1 to %2.</source>
        <translation>Ein Draht nennt Position %1, aber das Brett hat die Positionen 1 bis %2.</translation>
    </message>
    <message>
        <source>A link names position %1, which is a hole.</source>
        <translation>Ein Draht nennt Position %1, doch dort ist ein Loch.</translation>
    </message>
    <message>
        <source>Position %1 has two entries among the links.</source>
        <translation>Position %1 hat in der Verdrahtung zwei Einträge.</translation>
    </message>
    <message>
        <source>There are more than %1 links.</source>
        <translation>Es sind mehr als %1 Drähte.</translation>
    </message>
    <message>
        <source>Links take the place of a pattern, so give only one of the two.</source>
        <translation>Drähte ersetzen die Zugform, gib also nur eins von beiden an.</translation>
    </message>
    <message>
        <source>Under these rules no press changes any tile.</source>
        <translation>Nach diesen Regeln ändert kein Zug ein Feld.</translation>
    </message>
    <message>
        <source>There is no preset “%1”. There are: %2.</source>
        <translation>Es gibt keine Vorlage „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>“%1” does not say which tiles are locked. Give even rows of 1 for a locked tile and 0 for any other, such as 100/000/001.</source>
        <translation>„%1“ sagt nicht, welche Felder gesperrt sind. Gib gleich lange Reihen an, mit 1 für ein gesperrtes Feld und 0 für jedes andere, etwa 100/000/001.</translation>
    </message>
    <message>
        <source>Every tile is locked, so nothing can be pressed.</source>
        <translation>Alle Felder sind gesperrt, also lässt sich nichts drücken.</translation>
    </message>
    <message>
        <source>The locks are made for %1, and do not fit %2.</source>
        <translation>Die Schlösser sind für %1 gemacht und passen nicht auf %2.</translation>
    </message>
    <message>
        <source>A logic puzzle needs two colours, and at most %1×%1 tiles.</source>
        <translation>Ein Logikrätsel braucht zwei Farben und höchstens %1×%1 Felder.</translation>
    </message>
    <message>
        <source>No logic puzzle of depth %1 was found under these rules. Try a larger board or a lower depth.</source>
        <translation>Für diese Regeln wurde kein Logikrätsel der Tiefe %1 gefunden. Versuche ein größeres Brett oder eine geringere Tiefe.</translation>
    </message>
    <message>
        <source>Each press reaches too many tiles to reason through a board of this size.</source>
        <translation>Jeder Zug erreicht zu viele Felder, um ein Brett dieser Größe mit Logik zu lösen.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are: %2.</source>
        <translation>„%1“ ist kein Gitter. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>The size of a %1 grid is one number, not %2.</source>
        <translation>Die Größe des Gitters „%1“ ist eine einzelne Zahl, nicht %2.</translation>
    </message>
    <message>
        <source>The size of a %1 grid must be from %2 to %3, not %4. That keeps it within 10,000 tiles.</source>
        <translation>Die Größe des Gitters „%1“ muss zwischen %2 und %3 liegen, nicht bei %4. So bleibt es bei höchstens 10.000 Feldern.</translation>
    </message>
    <message>
        <source>On a %1 grid a press changes the tiles that touch it, so a pattern or wrapping does not apply. Links do.</source>
        <translation>Auf dem Gitter „%1“ ändert ein Zug die angrenzenden Felder. Zugformen und verbundene Ränder gelten dort nicht, Drähte schon.</translation>
    </message>
    <message>
        <source>The rows hold %1 tiles, but the board has %2.</source>
        <translation>Die Reihen enthalten %1 Felder, aber das Brett hat %2.</translation>
    </message>
    <message>
        <source>These rows are uneven, as those of a %1 grid are.</source>
        <translation>Diese Reihen sind ungleich lang, wie beim Gitter „%1“.</translation>
    </message>
    <message>
        <source>The rows from line %1 do not make a %2 grid, which is written as it is seen: %3.</source>
        <translation>Die Reihen ab Zeile %1 ergeben kein Gitter „%2“. Man schreibt es, wie man es sieht: %3.</translation>
    </message>
    <message>
        <source>Only squares, hexagons and triangles without levers can be read from an image. Set the tiles by hand, or give them as text.</source>
        <translation>Aus einem Bild lassen sich nur Quadrate, Sechsecke und Dreiecke ohne Hebel lesen. Setze die Felder von Hand, oder gib sie als Text an.</translation>
    </message>
    <message>
        <source>Lever %1 has two entries among the links.</source>
        <translation>Hebel %1 hat in der Verdrahtung zwei Einträge.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is given twice, with different amounts.</source>
        <translation>Der Draht von %1 zu %2 ist zweimal angegeben, mit verschiedenen Beträgen.</translation>
    </message>
    <message>
        <source>“%1” is not a way to show values. Give lamps, runes, dials or arrows.</source>
        <translation>„%1“ ist keine Darstellung für Werte. Möglich sind lamps, runes, dials oder arrows.</translation>
    </message>
    <message>
        <source>“%1” is not a place, or is a second one. Give each tile and lever its centre in tenths of a tile, such as 1:0,0;2:15,0;A:8,20.</source>
        <translation>„%1“ ist kein Platz oder schon der zweite. Gib für jedes Feld und jeden Hebel die Mitte in Zehnteln eines Felds an, etwa 1:0,0;2:15,0;A:8,20.</translation>
    </message>
    <message>
        <source>“%1” is not a name, or is a second one. Give a position or a lever and its name, such as 1:Sun;A:Left.</source>
        <translation>„%1“ ist kein Name oder schon der zweite. Gib eine Position oder einen Hebel und dazu den Namen an, etwa 1:Sonne;A:Links.</translation>
    </message>
    <message>
        <source>“%1” cannot be a name, which is one line of at most %2 bytes with no semicolon.</source>
        <translation>„%1“ geht nicht als Name. Ein Name ist eine Zeile mit höchstens %2 Bytes und ohne Semikolon.</translation>
    </message>
    <message>
        <source>A place or a name is given for “%1”, which is not on this board.</source>
        <translation>Für „%1“ ist ein Platz oder Name angegeben, doch das gibt es auf diesem Brett nicht.</translation>
    </message>
    <message>
        <source>To be arranged or wired freely, a board needs links, and at most %1 tiles.</source>
        <translation>Um frei angeordnet oder verdrahtet zu werden, braucht ein Brett Drähte und darf höchstens %1 Felder haben.</translation>
    </message>
    <message>
        <source>%1 places are given for %2 tiles and levers.</source>
        <translation>Angegebene Plätze: %1. Felder und Hebel: %2.</translation>
    </message>
    <message>
        <source>“%1” lies more than %2 tiles from the others.</source>
        <translation>„%1“ liegt mehr als %2 Felder von den anderen entfernt.</translation>
    </message>
    <message>
        <source>“%1” and “%2” would overlap.</source>
        <translation>„%1“ und „%2“ würden sich überlappen.</translation>
    </message>
    <message>
        <source>There can be at most %1 levers, A to Z.</source>
        <translation>Es kann höchstens %1 Hebel geben, A bis Z.</translation>
    </message>
    <message>
        <source>One solution needs something to press, and no more presses than lamps. Presses: %1. Lamps: %2.</source>
        <translation>Für genau eine Lösung braucht es etwas zum Drücken, und nicht mehr Züge als Lampen. Züge: %1. Lampen: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a rule for moves. Give any, lit, unlit, toggle or toggle-unlit.</source>
        <translation>„%1“ ist keine Zugregel. Möglich sind any, lit, unlit, toggle oder toggle-unlit.</translation>
    </message>
    <message>
        <source>Ordered play goes by lit and unlit, so it needs two colours, not %1.</source>
        <translation>Ein Spiel mit Reihenfolge richtet sich nach hell und dunkel und braucht darum zwei Farben, nicht %1.</translation>
    </message>
    <message>
        <source>A lever is neither lit nor unlit, so ordered play cannot have levers.</source>
        <translation>Ein Hebel ist weder hell noch dunkel, darum kann ein Spiel mit Reihenfolge keine Hebel haben.</translation>
    </message>
    <message>
        <source>The board has %1 tiles, and ordered play allows %2.</source>
        <translation>Das Brett hat %1 Felder, und ein Spiel mit Reihenfolge erlaubt %2.</translation>
    </message>
    <message>
        <source>This works on sets of presses, and so not in ordered play, where the answer is a sequence.</source>
        <translation>Das arbeitet mit Mengen von Zügen, also nicht im Spiel mit Reihenfolge, wo die Antwort eine Zugfolge ist.</translation>
    </message>
    <message>
        <source>No press that these rules allow can end on this goal. Choose another goal.</source>
        <translation>Kein Zug, den diese Regeln erlauben, kann bei diesem Ziel enden. Wähle ein anderes Ziel.</translation>
    </message>
    <message>
        <source>No board takes exactly %1 presses in this ordered play.</source>
        <translation>In diesem Spiel mit Reihenfolge hat kein Brett genau Par %1.</translation>
    </message>
    <message>
        <source>No puzzle of par %1 was found, though one may exist. Above 25 tiles, ordered play is dealt only where no tile is pressed twice.</source>
        <translation>Es wurde kein Rätsel mit Par %1 gefunden, doch vielleicht gibt es eines. Bei mehr als 25 Feldern werden Spiele mit Reihenfolge nur so erzeugt, dass kein Feld zweimal gedrückt wird.</translation>
    </message>
    <message>
        <source>--puzzle needs a number from 1 to %1.</source>
        <translation>--puzzle braucht eine Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>The rows from line %1 look like another board, of another size or with other symbols. Give each board by itself.</source>
        <translation>Die Reihen ab Zeile %1 sehen aus wie ein weiteres Brett, in anderer Größe oder mit anderen Zeichen. Gib jedes Brett einzeln an.</translation>
    </message>
    <message>
        <source>The empty cells from line %1 on could be dark tiles of a %3 board, or no part of a %2 board.</source>
        <translation>Die leeren Zellen ab Zeile %1 könnten dunkle Felder eines %3-Bretts sein, oder sie gehören nicht zu einem %2-Brett.</translation>
    </message>
    <message>
        <source>The grid “%1” sets where its tiles stand, so it takes no places. For a free board, give a size such as 3x1 and no grid.</source>
        <translation>Das Gitter „%1“ legt selbst fest, wo seine Felder stehen, und nimmt darum keine Plätze. Gib für ein freies Brett eine Größe wie 3x1 an und kein Gitter.</translation>
    </message>
    <message>
        <source>No puzzle that needs a chain was found under these rules. Try a larger board.</source>
        <translation>Für diese Regeln wurde kein Rätsel gefunden, das eine Kette braucht. Versuche ein größeres Brett.</translation>
    </message>
    <message>
        <source>A wiring can have at most %1 lamps, and this has more.</source>
        <translation>Eine Verdrahtung kann höchstens %1 Lampen haben, und diese hat mehr.</translation>
    </message>
    <message>
        <source>Line %1 is cut or mistyped. A machine is written like [#..#] (0,1) (2,3) {3,5}.</source>
        <translation>Zeile %1 ist abgeschnitten oder vertippt. Eine Maschine schreibt man wie [#..#] (0,1) (2,3) {3,5}.</translation>
    </message>
    <message>
        <source>Line %1 names lamp %2, but its lamps are 0 to %3.</source>
        <translation>Zeile %1 nennt Lampe %2, hat aber nur die Lampen 0 bis %3.</translation>
    </message>
    <message>
        <source>Line %1 names “%2” twice for one press.</source>
        <translation>Zeile %1 nennt „%2“ für einen Zug zweimal.</translation>
    </message>
    <message>
        <source>Line %1 is a second line for “%2”. Put all of it on one.</source>
        <translation>Zeile %1 ist eine zweite Zeile für „%2“. Schreibe alles in eine.</translation>
    </message>
    <message>
        <source>Line %1 needs one value for each lamp. Values: %2. Lamps: %3.</source>
        <translation>Zeile %1 braucht einen Wert je Lampe. Werte: %2. Lampen: %3.</translation>
    </message>
    <message>
        <source>No lamp’s line names that lamp. Does a press change the pressed lamp too?</source>
        <translation>Keine Lampe kommt in ihrer eigenen Zeile vor. Ändert ein Zug auch die gedrückte Lampe?</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where the graph needs a name or a statement.</source>
        <translation>In Zeile %1 steht „%2“, wo der Graph einen Namen oder eine Anweisung braucht.</translation>
    </message>
    <message>
        <source>The graph ends before its closing brace.</source>
        <translation>Der Graph endet vor seiner schließenden Klammer.</translation>
    </message>
    <message>
        <source>Line %1 uses a part of DOT that is not read: %2. Write out each node and edge.</source>
        <translation>Zeile %1 nutzt einen Teil von DOT, der nicht gelesen wird: %2. Schreibe jeden Knoten und jede Kante aus.</translation>
    </message>
    <message>
        <source>Line %1 has an edge out of place. In this kind of graph, %2 stands between two names.</source>
        <translation>In Zeile %1 steht eine Kante falsch. In dieser Art Graph steht %2 zwischen zwei Namen.</translation>
    </message>
    <message>
        <source>A second graph begins on line %1. Give them one at a time.</source>
        <translation>In Zeile %1 beginnt ein zweiter Graph. Gib sie einzeln an.</translation>
    </message>
    <message>
        <source>No pairs of numbers were found.</source>
        <translation>Es wurden keine Zahlenpaare gefunden.</translation>
    </message>
    <message>
        <source>These are pairs of numbers. Each could be the row and column of a lit tile, or an edge of a graph.</source>
        <translation>Das sind Zahlenpaare. Jedes könnte Reihe und Spalte eines leuchtenden Felds sein, oder eine Kante eines Graphen.</translation>
    </message>
    <message>
        <source>Lit tiles alone do not tell how large the board is.</source>
        <translation>Die leuchtenden Felder allein verraten nicht, wie groß das Brett ist.</translation>
    </message>
    <message>
        <source>Line %1 names row %2, column %3, where the board has no tile if both count from %4.</source>
        <translation>Zeile %1 nennt Reihe %2, Spalte %3. Dort hat das Brett kein Feld, wenn beide ab %4 zählen.</translation>
    </message>
    <message>
        <source>Line %1 names a tile beyond the board. All of them fit if rows and columns count from 1.</source>
        <translation>Zeile %1 nennt ein Feld außerhalb des Bretts. Alle passen, wenn Reihen und Spalten ab 1 zählen.</translation>
    </message>
    <message>
        <source>The values go up to %1, which is too high for %2 colours. None is 0, so they may count from 1.</source>
        <translation>Die Werte reichen bis %1, zu hoch für %2 Farben. Keiner ist 0, also zählen sie vielleicht ab 1.</translation>
    </message>
    <message>
        <source>No tile is 0, so the values may count from 1. They were read as counting from 0.</source>
        <translation>Kein Feld ist 0, also zählen die Werte vielleicht ab 1. Gelesen wurden sie ab 0.</translation>
    </message>
    <message>
        <source>A tile is 0 or empty, so the values cannot count from 1.</source>
        <translation>Ein Feld ist 0 oder leer, also können die Werte nicht ab 1 zählen.</translation>
    </message>
    <message>
        <source>The corners look like padding around a hexagon.</source>
        <translation>Die Ecken sehen aus wie Füllzeichen um ein Sechseck.</translation>
    </message>
    <message>
        <source>Only links can be secret. A pattern is the same for every press.</source>
        <translation>Nur Drähte können geheim sein. Eine Zugform ist bei jedem Zug dieselbe.</translation>
    </message>
    <message>
        <source>This file is not a backup of Lights Out.</source>
        <translation>Diese Datei ist keine Sicherung von Lights Out.</translation>
    </message>
    <message>
        <source>%2 takes %3 or %4, not “%1”.</source>
        <translation>%2 erwartet %3 oder %4, nicht „%1“.</translation>
    </message>
    <message>
        <source>No board was found in the image.</source>
        <translation>Im Bild wurde kein Brett gefunden.</translation>
    </message>
    <message>
        <source>“%1” are not the corners of a board. Give X,Y for each of the four, clockwise from the top left.</source>
        <translation>„%1“ sind nicht die Ecken eines Bretts. Gib X,Y für alle vier an, im Uhrzeigersinn von oben links.</translation>
    </message>
    <message>
        <source>“%1” is not an order of %2 colours. Give each value once, such as 021.</source>
        <translation>„%1“ ist keine Reihenfolge von %2 Farben. Gib jeden Wert einmal an, etwa 021.</translation>
    </message>
    <message>
        <source>Only %1 different puzzles were found. Ask for fewer, a higher par or a larger board.</source>
        <translation>Es wurden zu wenige verschiedene Rätsel gefunden: %1. Wähle weniger, ein höheres Par oder ein größeres Brett.</translation>
    </message>
    <message>
        <source>A logic puzzle needs one goal, no levers, and presses in any order.</source>
        <translation>Ein Logikrätsel braucht ein einziges Ziel, keine Hebel und Züge in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>The sizes disagree: %1 and %2.</source>
        <translation>Die Größen widersprechen sich: %1 und %2.</translation>
    </message>
    <message>
        <source>The shape or links are made for %1 and cannot be resized to %2.</source>
        <translation>Die Form oder die Drähte sind für %1 gemacht und lassen sich nicht auf %2 bringen.</translation>
    </message>
    <message>
        <source>Row %2, column %3 holds %1, which is too high for %4 colours.</source>
        <translation>In Reihe %2, Spalte %3 steht %1, zu hoch für %4 Farben.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is a hole, so it must be 0.</source>
        <translation>Reihe %1, Spalte %2 ist ein Loch und muss darum 0 sein.</translation>
    </message>
    <message>
        <source>Par %1 is impossible: under these rules a puzzle takes from 1 to at most %2 presses.</source>
        <translation>Par %1 ist unmöglich: Nach diesen Regeln braucht ein Rätsel 1 bis höchstens %2 Züge.</translation>
    </message>
    <message>
        <source>No puzzle of par %1 was found, though one may exist. The highest par proven was %2.</source>
        <translation>Es wurde kein Rätsel mit Par %1 gefunden, doch vielleicht gibt es eines. Das höchste bewiesene Par war %2.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>„%1“ lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>„%1“ lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>This is too large: the limit is %1 MiB.</source>
        <translation>Das ist zu groß: Die Grenze liegt bei %1 MiB.</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep.</source>
        <translation>Die Klammern sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>There are more than %1 lines.</source>
        <translation>Es sind mehr als %1 Zeilen.</translation>
    </message>
    <message>
        <source>This is in format version %1, from a newer Lights Out. Update the game to open it.</source>
        <translation>Das hat Formatversion %1 und stammt aus einem neueren Lights Out. Aktualisiere das Spiel, um es zu öffnen.</translation>
    </message>
    <message>
        <source>The rows are uneven: one on line %1 has %2 tiles and the others have %3. Make them equal.</source>
        <translation>Die Reihen sind ungleich lang: Eine in Zeile %1 hat die Länge %2, die anderen %3. Gleiche sie an.</translation>
    </message>
    <message>
        <source>Line %1 holds “%2”, which does not go with the other tiles. Use digits, or just two symbols.</source>
        <translation>In Zeile %1 steht „%2“, was nicht zu den anderen Feldern passt. Nimm Ziffern oder nur zwei Zeichen.</translation>
    </message>
    <message>
        <source>Line %1 has an empty cell. Fill it in.</source>
        <translation>Zeile %1 hat eine leere Zelle. Fülle sie aus.</translation>
    </message>
    <message>
        <source>Line %1 has words beside what may be a row. Put the row on a line of its own, or take the line out.</source>
        <translation>In Zeile %1 stehen Wörter neben etwas, das eine Reihe sein könnte. Gib der Reihe eine eigene Zeile, oder entferne die Zeile.</translation>
    </message>
    <message>
        <source>Line %1 holds the value %2, which is too high for %3 colours.</source>
        <translation>In Zeile %1 steht der Wert %2, zu hoch für %3 Farben.</translation>
    </message>
    <message>
        <source>Line %1: either “%2” or “%3” could mean on.</source>
        <translation>Zeile %1: Sowohl „%2“ als auch „%3“ könnte „an“ bedeuten.</translation>
    </message>
    <message>
        <source>Line %1: every tile is “%2”, which could mean on or off.</source>
        <translation>Zeile %1: Jedes Feld ist „%2“, was „an“ oder „aus“ bedeuten könnte.</translation>
    </message>
    <message>
        <source>“%1” is not one of the board’s two symbols.</source>
        <translation>„%1“ ist keines der zwei Zeichen des Bretts.</translation>
    </message>
    <message>
        <source>Another block of rows begins on line %1, so this could be one board or several of %2.</source>
        <translation>In Zeile %1 beginnt ein weiterer Block von Reihen. Es könnte also ein Brett sein oder mehrere der Größe %2.</translation>
    </message>
    <message>
        <source>Line %1 has %2 values, which could be one row or a %3 board.</source>
        <translation>Zeile %1 hat %2 Werte. Das könnte eine Reihe sein oder ein %3-Brett.</translation>
    </message>
    <message>
        <source>Line %1 gives a size, but the rows after it make %2. Is a row missing?</source>
        <translation>Zeile %1 nennt eine Größe, aber die Reihen danach ergeben %2. Fehlt eine Reihe?</translation>
    </message>
    <message>
        <source>Give each board its own target, or none. Boards: %1. Targets: %2.</source>
        <translation>Gib jedem Brett ein eigenes Ziel oder keinem. Bretter: %1. Ziele: %2.</translation>
    </message>
    <message>
        <source>This Flip ID holds only a seed for Flip’s own generator. Copy the ID under Game, Specific in Flip.</source>
        <translation>Diese Flip-ID enthält nur einen Startwert für Flips eigenen Generator. Kopiere in Flip die ID unter Game, Specific.</translation>
    </message>
    <message>
        <source>This Flip ID is cut or damaged: at %1 it needs %2 hex digits, a comma, and %3 more.</source>
        <translation>Diese Flip-ID ist abgeschnitten oder beschädigt: Bei %1 braucht sie %2 Hexziffern, ein Komma und %3 weitere.</translation>
    </message>
    <message>
        <source>This Flip save file is damaged at its %1 record.</source>
        <translation>Dieser Flip-Spielstand ist beim Eintrag %1 beschädigt.</translation>
    </message>
    <message>
        <source>This is a saved game of %1, not of Flip.</source>
        <translation>Das ist ein Spielstand von %1, nicht von Flip.</translation>
    </message>
    <message>
        <source>The share code is cut short. Copy all of it.</source>
        <translation>Der Rätselcode ist abgeschnitten. Kopiere ihn ganz.</translation>
    </message>
    <message>
        <source>The share code fails its checksum: part of it is mistyped or missing.</source>
        <translation>Die Prüfsumme des Rätselcodes stimmt nicht: Ein Teil ist vertippt oder fehlt.</translation>
    </message>
    <message>
        <source>A photo does not fit in a share code. Save the puzzle as a file.</source>
        <translation>Ein Foto passt nicht in einen Rätselcode. Speichere das Rätsel als Datei.</translation>
    </message>
    <message>
        <source>This is JSON, but its “format” is not that of a Lights Out puzzle file.</source>
        <translation>Das ist JSON, aber sein „format“ ist nicht das einer Rätseldatei von Lights Out.</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is missing, unknown or wrong.</source>
        <translation>Die Datei ist beschädigt: „%1“ fehlt, ist unbekannt oder falsch.</translation>
    </message>
    <message>
        <source>There are too many puzzles: the limit is %1.</source>
        <translation>Es sind zu viele Rätsel: Die Grenze liegt bei %1.</translation>
    </message>
    <message>
        <source>The text under “%1” is longer than %2 characters.</source>
        <translation>Der Text unter „%1“ ist länger als %2 Zeichen.</translation>
    </message>
    <message>
        <source>The text under “%1” piles up so many accents or joined symbols that it takes more than %2 bytes.</source>
        <translation>Der Text unter „%1“ häuft so viele Akzente oder verbundene Zeichen an, dass er mehr als %2 Bytes braucht.</translation>
    </message>
    <message>
        <source>The picture “%1” does not come with this version of the game.</source>
        <translation>Das Bild „%1“ gehört nicht zu dieser Version des Spiels.</translation>
    </message>
    <message>
        <source>The puzzle’s picture is damaged, or is not a PNG or JPEG of a usable size.</source>
        <translation>Das Bild des Rätsels ist beschädigt oder kein PNG oder JPEG in brauchbarer Größe.</translation>
    </message>
    <message>
        <source>There is no board, code or image to paste.</source>
        <translation>Es gibt kein Brett, keinen Code und kein Bild zum Einfügen.</translation>
    </message>
    <message>
        <source>This is not an image that can be read, such as a PNG, JPEG or SVG.</source>
        <translation>Das ist kein lesbares Bild, etwa ein PNG, JPEG oder SVG.</translation>
    </message>
    <message>
        <source>The image cannot be read: %1.</source>
        <translation>Das Bild lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The image is %1, and the limit is %2 megapixels.</source>
        <translation>Das Bild misst %1, und die Grenze liegt bei %2 Megapixeln.</translation>
    </message>
    <message>
        <source>With its corners, the size of the board must be given.</source>
        <translation>Zu den Ecken muss auch die Größe des Bretts angegeben werden.</translation>
    </message>
    <message>
        <source>“%1” is not X,Y,W,H within the image, which is %2.</source>
        <translation>„%1“ ist kein X,Y,W,H innerhalb des Bilds, das %2 misst.</translation>
    </message>
    <message>
        <source>Only an image can be cropped, or given corners or an order of colours.</source>
        <translation>Zuschnitt, Ecken und eine Reihenfolge der Farben gibt es nur bei Bildern.</translation>
    </message>
    <message>
        <source>No %1 grid was found in the image.</source>
        <translation>Im Bild wurde kein %1-Gitter gefunden.</translation>
    </message>
    <message>
        <source>The grid in the image has more tiles than %1.</source>
        <translation>Das Gitter im Bild hat mehr Felder als %1.</translation>
    </message>
    <message>
        <source>A second puzzle file begins on line %1. Open them one at a time.</source>
        <translation>In Zeile %1 beginnt eine zweite Rätseldatei. Öffne sie einzeln.</translation>
    </message>
    <message>
        <source>“%1” names a rule in a place where it would be ignored. Take it out and set the rules yourself, or put it under “rules” in a .lightsout puzzle.</source>
        <translation>„%1“ nennt eine Regel an einer Stelle, wo sie übergangen würde. Entferne das und stelle die Regeln selbst ein, oder setze es in einem .lightsout-Rätsel unter „rules“.</translation>
    </message>
    <message>
        <source>This is an image in %1 format, which needs a Qt plugin that is not installed. Convert it to PNG or JPEG.</source>
        <translation>Das ist ein Bild im Format %1. Es braucht ein Qt-Plugin, das nicht installiert ist. Wandle es in PNG oder JPEG um.</translation>
    </message>
    <message>
        <source>The SVG refers to “%1”, and the game never reads one file for another. Embed it, or convert the SVG to PNG.</source>
        <translation>Das SVG verweist auf „%1“, und das Spiel liest nie eine Datei im Auftrag einer anderen. Bette sie ein, oder wandle das SVG in PNG um.</translation>
    </message>
    <message>
        <source>The SVG uses “%1”, which the game cannot draw rightly. Convert it to PNG.</source>
        <translation>Das SVG nutzt „%1“, was das Spiel nicht richtig zeichnen kann. Wandle es in PNG um.</translation>
    </message>
    <message>
        <source>“%1” is a web address, and the game downloads nothing. Copy the image or text itself, or save it and open the file.</source>
        <translation>„%1“ ist eine Webadresse, und das Spiel lädt nichts herunter. Kopiere das Bild oder den Text selbst, oder speichere es und öffne die Datei.</translation>
    </message>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>Rätsel %1: %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Easy, for someone new to the game.</source>
        <translation>Leicht, für Neulinge.</translation>
    </message>
    <message>
        <source>Medium, for a few minutes’ thought.</source>
        <translation>Mittel, für ein paar Minuten Knobeln.</translation>
    </message>
    <message>
        <source>Hard, for someone who likes puzzles.</source>
        <translation>Schwer, für Rätselfans.</translation>
    </message>
    <message>
        <source>Expert, for someone who knows a method.</source>
        <translation>Profi, für alle, die eine Methode kennen.</translation>
    </message>
    <message>
        <source>The start hides all of it.</source>
        <translation>Am Start ist alles verdeckt.</translation>
    </message>
    <message numerus="yes">
        <source>1 of %n tiles shows at the start.</source>
        <translation>
            <numerusform>Am Start ist 1 von %n Feld zu sehen.</numerusform>
            <numerusform>Am Start ist 1 von %n Feldern zu sehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n tiles show at the start.</source>
        <translation>
            <numerusform>Am Start sind %1 von %n Feld zu sehen.</numerusform>
            <numerusform>Am Start sind %1 von %n Feldern zu sehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A smaller board hides more.</source>
        <translation>Ein kleineres Brett verdeckt mehr.</translation>
    </message>
    <message>
        <source>One missed day a week does not end a streak.</source>
        <translation>Ein verpasster Tag pro Woche beendet die Serie nicht.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassik</translation>
    </message>
    <message>
        <source>Tiger’s toy: turn every light off.</source>
        <translation>Das Spielzeug von Tiger: alle Lichter aus.</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Uncover the duke, by the rules of Dragon Age II.</source>
        <translation>Decke den Herzog auf, nach den Regeln von Dragon Age II.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>Start dark and copy the goal, in black and white.</source>
        <translation>Beginne dunkel und baue das Ziel nach, in Schwarz-Weiß.</translation>
    </message>
    <message>
        <source>2000</source>
        <translation>2000</translation>
    </message>
    <message>
        <source>Each tile steps through three colours.</source>
        <translation>Jedes Feld durchläuft drei Farben.</translation>
    </message>
    <message>
        <source>Deluxe</source>
        <translation>Deluxe</translation>
    </message>
    <message>
        <source>Six by six, with one solution to every board.</source>
        <translation>Sechs mal sechs, je Brett genau eine Lösung.</translation>
    </message>
    <message>
        <source>Deluxe X</source>
        <translation>Deluxe X</translation>
    </message>
    <message>
        <source>A press reaches its diagonal neighbours.</source>
        <translation>Ein Zug erreicht die diagonalen Nachbarn.</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Springer</translation>
    </message>
    <message>
        <source>A press reaches a knight’s move away.</source>
        <translation>Ein Zug reicht einen Springerzug weit.</translation>
    </message>
    <message>
        <source>Mini</source>
        <translation>Mini</translation>
    </message>
    <message>
        <source>A small board whose edges meet.</source>
        <translation>Ein kleines Brett mit verbundenen Rändern.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Eight lamps around a hole.</source>
        <translation>Acht Lampen um ein Loch.</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Six faces, and presses that reach round the edges.</source>
        <translation>Sechs Seiten, und Züge reichen um die Kanten.</translation>
    </message>
    <message>
        <source>Orbix</source>
        <translation>Orbix</translation>
    </message>
    <message>
        <source>Twelve lamps. A press flips five, but not itself.</source>
        <translation>Zwölf Lampen. Jede schaltet fünf, aber nicht sich selbst.</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>A honeycomb, with six neighbours to a tile.</source>
        <translation>Eine Wabe, mit sechs Nachbarn je Feld.</translation>
    </message>
    <message>
        <source>Mini, lit only</source>
        <translation>Mini, nur helle</translation>
    </message>
    <message>
        <source>Only a lit tile can be pressed.</source>
        <translation>Nur helle Felder lassen sich drücken.</translation>
    </message>
    <message>
        <source>Deluxe Toggle</source>
        <translation>Deluxe Wechsel</translation>
    </message>
    <message>
        <source>Press a lit tile and an unlit one in turn.</source>
        <translation>Drücke abwechselnd ein helles und ein dunkles Feld.</translation>
    </message>
    <message>
        <source>Merlin</source>
        <translation>Merlin</translation>
    </message>
    <message>
        <source>Every tile has its own effect. Light the ring.</source>
        <translation>Jedes Feld wirkt anders. Lass den Ring leuchten.</translation>
    </message>
    <message>
        <source>Alien Tiles</source>
        <translation>Alien Tiles</translation>
    </message>
    <message>
        <source>Whole rows and columns, in four colours.</source>
        <translation>Ganze Reihen und Spalten, in vier Farben.</translation>
    </message>
    <message>
        <source>Linked Cubes</source>
        <translation>Drehwürfel</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Statues</source>
        <translation>Statuen</translation>
    </message>
    <message>
        <source>Five in a ring. Make them all face one way.</source>
        <translation>Fünf im Kreis. Alle sollen in eine Richtung blicken.</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>Light Box</source>
        <translation>Lichtkasten</translation>
    </message>
    <message>
        <source>Eight levers, as in RuneScape.</source>
        <translation>Acht Hebel, wie in RuneScape.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Flip</translation>
    </message>
    <message>
        <source>Won all bright, as in Simon Tatham’s puzzle.</source>
        <translation>Alles hell gewinnt, wie in Simon Tathams Rätsel.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Grundspiele</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Andere Spiele</translation>
    </message>
    <message>
        <source>A lever counts as a tile here.</source>
        <translation>Ein Hebel zählt hier als Feld.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Sieh dir %1 an.</translation>
    </message>
    <message>
        <source>Look at lamp %1.</source>
        <translation>Sieh dir Lampe %1 an.</translation>
    </message>
    <message>
        <source>Compare lamps %1 and %2.</source>
        <translation>Vergleiche die Lampen %1 und %2.</translation>
    </message>
    <message>
        <source>Take lamps %1, %2 and %3 together.</source>
        <translation>Betrachte die Lampen %1, %2 und %3 zusammen.</translation>
    </message>
    <message>
        <source>As it stands, %1 is correct.</source>
        <translation>Im Moment stimmt %1.</translation>
    </message>
    <message>
        <source>With %1 states, %2 comes to the same as %3.</source>
        <translation>Bei %1 Zuständen läuft %2 auf dasselbe hinaus wie %3.</translation>
    </message>
    <message>
        <source>As it stands, %1 is wrong.</source>
        <translation>Im Moment stimmt %1 nicht.</translation>
    </message>
    <message>
        <source>Lamp %1 is already off.</source>
        <translation>Lampe %1 ist schon aus.</translation>
    </message>
    <message>
        <source>Lamp %1 is lit.</source>
        <translation>Lampe %1 leuchtet.</translation>
    </message>
    <message>
        <source>%1 and %2 are both off.</source>
        <translation>%1 und %2 sind beide aus.</translation>
    </message>
    <message>
        <source>Of %1 and %2, just one is lit.</source>
        <translation>Von %1 und %2 leuchtet nur eine.</translation>
    </message>
    <message>
        <source>%1 and %2 are both lit.</source>
        <translation>%1 und %2 leuchten beide.</translation>
    </message>
    <message>
        <source>Lamp %1 is already correct.</source>
        <translation>Lampe %1 stimmt schon.</translation>
    </message>
    <message>
        <source>Lamp %1 is wrong.</source>
        <translation>Lampe %1 ist falsch.</translation>
    </message>
    <message>
        <source>%1 and %2 are both correct.</source>
        <translation>%1 und %2 stimmen beide.</translation>
    </message>
    <message>
        <source>Of %1 and %2, just one is wrong.</source>
        <translation>Von %1 und %2 ist nur eine falsch.</translation>
    </message>
    <message>
        <source>%1 and %2 are both wrong.</source>
        <translation>%1 und %2 sind beide falsch.</translation>
    </message>
    <message>
        <source>An even number of them is lit: %1.</source>
        <translation>Davon leuchtet eine gerade Zahl: %1.</translation>
    </message>
    <message>
        <source>An odd number of them is lit: %1.</source>
        <translation>Davon leuchtet eine ungerade Zahl: %1.</translation>
    </message>
    <message>
        <source>An even number of them is wrong: %1.</source>
        <translation>Davon ist eine gerade Zahl falsch: %1.</translation>
    </message>
    <message>
        <source>An odd number of them is wrong: %1.</source>
        <translation>Davon ist eine ungerade Zahl falsch: %1.</translation>
    </message>
    <message>
        <source>The only open tile that flips it is %1.</source>
        <translation>Von den offenen Feldern wirkt nur %1 auf sie.</translation>
    </message>
    <message>
        <source>Of the open tiles, only %1 flips one without the other.</source>
        <translation>Von den offenen Feldern schaltet nur %1 die eine ohne die andere.</translation>
    </message>
    <message>
        <source>The open tiles flip them in pairs. The exception is %1.</source>
        <translation>Die offenen Felder schalten sie paarweise. Die Ausnahme ist %1.</translation>
    </message>
    <message>
        <source>The only open lever that flips it is %1.</source>
        <translation>Von den offenen Hebeln wirkt nur %1 auf sie.</translation>
    </message>
    <message>
        <source>Of the open levers, only %1 flips one without the other.</source>
        <translation>Von den offenen Hebeln schaltet nur %1 die eine ohne die andere.</translation>
    </message>
    <message>
        <source>The open levers flip them in pairs. The exception is %1.</source>
        <translation>Die offenen Hebel schalten sie paarweise. Die Ausnahme ist %1.</translation>
    </message>
    <message>
        <source>So leave it alone.</source>
        <translation>Also auslassen.</translation>
    </message>
    <message>
        <source>So press it.</source>
        <translation>Also drücken.</translation>
    </message>
    <message>
        <source>So press it %1.</source>
        <translation>Also %1 drücken.</translation>
    </message>
    <message>
        <source>The only open lever that changes %1 is %2.</source>
        <translation>Der einzige offene Hebel, der %1 ändert, ist %2.</translation>
    </message>
    <message>
        <source>The only open tile that changes %1 is %2.</source>
        <translation>Das einzige offene Feld, das %1 ändert, ist %2.</translation>
    </message>
    <message>
        <source>The goal needs %1 to change by %2, and each press gives %3.</source>
        <extracomment>%1 is a lamp&apos;s letter, or a sum such as X + Y. %2 and %3 are signed numbers, such as +2.</extracomment>
        <translation>Für das Ziel muss sich %1 um %2 ändern, und jeder Zug bringt %3.</translation>
    </message>
    <message>
        <source>Which open tiles can still change it?</source>
        <translation>Welche offenen Felder wirken noch darauf?</translation>
    </message>
    <message>
        <source>Which open tiles change one, but not the other?</source>
        <translation>Welche offenen Felder wirken nicht auf beide, sondern nur auf eins davon?</translation>
    </message>
    <message>
        <source>How many of them does each open tile change?</source>
        <translation>Wie viele davon ändert jedes offene Feld?</translation>
    </message>
    <message>
        <source>Which open levers can still change it?</source>
        <translation>Welche offenen Hebel wirken noch darauf?</translation>
    </message>
    <message>
        <source>Which open levers change one, but not the other?</source>
        <translation>Welche offenen Hebel wirken nicht auf beide, sondern nur auf eins davon?</translation>
    </message>
    <message>
        <source>How many of them does each open lever change?</source>
        <translation>Wie viele davon ändert jeder offene Hebel?</translation>
    </message>
    <message>
        <source>Which open levers change %1?</source>
        <translation>Welche offenen Hebel ändern %1?</translation>
    </message>
    <message>
        <source>Which open tiles change %1?</source>
        <translation>Welche offenen Felder ändern %1?</translation>
    </message>
    <message>
        <source>An open lever is one that is neither pressed nor crossed out.</source>
        <translation>Offen ist ein Hebel, der weder gedrückt noch gestrichen ist.</translation>
    </message>
    <message>
        <source>An open tile is one that is neither pressed nor crossed out.</source>
        <translation>Offen ist ein Feld, das weder gedrückt noch gestrichen ist.</translation>
    </message>
    <message>
        <source>Follow the chain of lamps %1.</source>
        <translation>Folge der Kette der Lampen %1.</translation>
    </message>
    <message>
        <source>Nothing could make up for pressing it.</source>
        <translation>Ein Zug dort ließe sich nicht mehr ausgleichen.</translation>
    </message>
    <message>
        <source>Pressing it would make that number odd for good.</source>
        <translation>Ein Zug dort würde diese Anzahl für immer ungerade machen.</translation>
    </message>
    <message>
        <source>once</source>
        <translation>einmal</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>zweimal</translation>
    </message>
    <message numerus="yes">
        <source>%n times</source>
        <translation>
            <numerusform>%n-mal</numerusform>
            <numerusform>%n-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>diagonal presses</source>
        <translation>diagonale Züge</translation>
    </message>
    <message>
        <source>square presses</source>
        <translation>Quadratzüge</translation>
    </message>
    <message>
        <source>knight’s moves</source>
        <translation>Springerzüge</translation>
    </message>
    <message>
        <source>own reach</source>
        <translation>eigene Zugform</translation>
    </message>
    <message>
        <source>rows and columns</source>
        <translation>Reihen und Spalten</translation>
    </message>
    <message>
        <source>linked tiles</source>
        <translation>verdrahtete Felder</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>verdrahtet</translation>
    </message>
    <message>
        <source>1 lever</source>
        <translation>1 Hebel</translation>
    </message>
    <message numerus="yes">
        <source>%n levers</source>
        <translation>
            <numerusform>%n Hebel</numerusform>
            <numerusform>%n Hebel</numerusform>
        </translation>
    </message>
    <message>
        <source>A press flips a tile and its neighbours.</source>
        <translation>Ein Zug schaltet ein Feld samt Nachbarn um.</translation>
    </message>
    <message>
        <source>A press changes a tile and its neighbours.</source>
        <translation>Ein Zug ändert ein Feld samt Nachbarn.</translation>
    </message>
    <message>
        <source>A press flips a tile and its diagonal neighbours.</source>
        <translation>Ein Zug schaltet ein Feld und seine diagonalen Nachbarn um.</translation>
    </message>
    <message>
        <source>A press changes a tile and its diagonal neighbours.</source>
        <translation>Ein Zug ändert ein Feld und seine diagonalen Nachbarn.</translation>
    </message>
    <message>
        <source>A press flips a tile and the eight around it.</source>
        <translation>Ein Zug schaltet ein Feld und die acht, die es umgeben.</translation>
    </message>
    <message>
        <source>A press changes a tile and the eight around it.</source>
        <translation>Ein Zug ändert ein Feld und die acht ringsum.</translation>
    </message>
    <message>
        <source>A press flips a tile and those a knight’s move away.</source>
        <translation>Ein Zug schaltet ein Feld und alle, die einen Springerzug entfernt sind.</translation>
    </message>
    <message>
        <source>A press changes a tile and those a knight’s move away.</source>
        <translation>Ein Zug ändert ein Feld und alle, die einen Springerzug entfernt sind.</translation>
    </message>
    <message>
        <source>A press flips certain tiles around it.</source>
        <translation>Ein Zug schaltet bestimmte Felder in seiner Umgebung um.</translation>
    </message>
    <message>
        <source>A press changes certain tiles around it.</source>
        <translation>Ein Zug ändert bestimmte Felder in seiner Umgebung.</translation>
    </message>
    <message>
        <source>A press flips the tiles on its little map.</source>
        <translation>Ein Zug schaltet die Felder auf seiner kleinen Karte um.</translation>
    </message>
    <message>
        <source>A press changes the tiles on its little map.</source>
        <translation>Ein Zug ändert die Felder auf seiner kleinen Karte.</translation>
    </message>
    <message>
        <source>A press flips whatever it is wired to.</source>
        <translation>Ein Zug schaltet alles um, was mit ihm verdrahtet ist.</translation>
    </message>
    <message>
        <source>A press changes whatever it is wired to.</source>
        <translation>Ein Zug ändert alles, was mit ihm verdrahtet ist.</translation>
    </message>
    <message>
        <source>A press flips a whole row and column.</source>
        <translation>Ein Zug schaltet eine ganze Reihe und Spalte um.</translation>
    </message>
    <message>
        <source>A press changes a whole row and column.</source>
        <translation>Ein Zug ändert eine ganze Reihe und Spalte.</translation>
    </message>
    <message>
        <source>Each turns one step clockwise.</source>
        <translation>Gedreht wird je einen Schritt im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Each gains its amount, and after %1 comes&#xa0;0.</source>
        <translation>Jeder Wert steigt um seinen Betrag, und nach %1 kommt&#xa0;0.</translation>
    </message>
    <message>
        <source>Each gains 1, and after %1 comes&#xa0;0.</source>
        <translation>Jeder Wert steigt um 1, und nach %1 kommt&#xa0;0.</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>Größe %1</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>%1 of size %2</source>
        <translation>%1 der Größe %2</translation>
    </message>
    <message numerus="yes">
        <source>%n directions</source>
        <translation>
            <numerusform>%n Richtung</numerusform>
            <numerusform>%n Richtungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colours</source>
        <translation>
            <numerusform>%n Farbe</numerusform>
            <numerusform>%n Farben</numerusform>
        </translation>
    </message>
    <message>
        <source>lit only</source>
        <translation>nur helle</translation>
    </message>
    <message>
        <source>unlit only</source>
        <translation>nur dunkle</translation>
    </message>
    <message>
        <source>toggle</source>
        <translation>im Wechsel</translation>
    </message>
    <message>
        <source>toggle, unlit first</source>
        <translation>im Wechsel, erst dunkel</translation>
    </message>
    <message>
        <source>secret wires</source>
        <translation>geheime Drähte</translation>
    </message>
    <message>
        <source>wrapped</source>
        <translation>Ränder verbunden</translation>
    </message>
    <message>
        <source>with holes</source>
        <translation>mit Löchern</translation>
    </message>
    <message>
        <source>1 lock</source>
        <translation>1 Schloss</translation>
    </message>
    <message numerus="yes">
        <source>%n locks</source>
        <translation>
            <numerusform>%n Schloss</numerusform>
            <numerusform>%n Schlösser</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one direction</source>
        <translation>Gleiche Richtung</translation>
    </message>
    <message>
        <source>Any one colour</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>All point up</source>
        <translation>Alle nach oben</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Alle aus</translation>
    </message>
    <message>
        <source>Make them all point the same way.</source>
        <translation>Lass alle in dieselbe Richtung zeigen.</translation>
    </message>
    <message>
        <source>Make them all point up.</source>
        <translation>Lass alle nach oben zeigen.</translation>
    </message>
    <message>
        <source>Make them all point up and right.</source>
        <translation>Lass alle nach rechts oben zeigen.</translation>
    </message>
    <message>
        <source>Make them all point right.</source>
        <translation>Lass alle nach rechts zeigen.</translation>
    </message>
    <message>
        <source>Make them all point down and right.</source>
        <translation>Lass alle nach rechts unten zeigen.</translation>
    </message>
    <message>
        <source>Make them all point down.</source>
        <translation>Lass alle nach unten zeigen.</translation>
    </message>
    <message>
        <source>Make them all point down and left.</source>
        <translation>Lass alle nach links unten zeigen.</translation>
    </message>
    <message>
        <source>Make them all point left.</source>
        <translation>Lass alle nach links zeigen.</translation>
    </message>
    <message>
        <source>Make them all point up and left.</source>
        <translation>Lass alle nach links oben zeigen.</translation>
    </message>
    <message>
        <source>It reaches across the edges too.</source>
        <translation>Er reicht auch über die Ränder.</translation>
    </message>
    <message>
        <source>The wires are secret: only trying will tell.</source>
        <translation>Die Drähte sind geheim: Da hilft nur Probieren.</translation>
    </message>
    <message>
        <source>Turn every light off.</source>
        <translation>Schalte alle Lichter aus.</translation>
    </message>
    <message>
        <source>The sign + means clockwise, and − means back.</source>
        <translation>Das Zeichen + heißt im Uhrzeigersinn, − heißt zurück.</translation>
    </message>
    <message>
        <source>Turn every light on.</source>
        <translation>Schalte alle Lichter an.</translation>
    </message>
    <message>
        <source>Make every tile the same colour, whichever you like.</source>
        <translation>Gib allen Feldern dieselbe Farbe, egal welche.</translation>
    </message>
    <message>
        <source>Uncover the whole picture.</source>
        <translation>Decke das ganze Bild auf.</translation>
    </message>
    <message>
        <source>A drawing will then appear.</source>
        <translation>Dann erscheint eine Zeichnung.</translation>
    </message>
    <message>
        <source>Make the board match the goal.</source>
        <translation>Baue das Ziel auf dem Brett nach.</translation>
    </message>
    <message>
        <source>Bring every tile to&#xa0;%1.</source>
        <translation>Bringe jedes Feld auf&#xa0;%1.</translation>
    </message>
    <message>
        <source>Only an unlit tile can be pressed.</source>
        <translation>Nur dunkle Felder lassen sich drücken.</translation>
    </message>
    <message>
        <source>Press a lit tile and an unlit one in turn, lit first.</source>
        <translation>Drücke abwechselnd ein helles und ein dunkles Feld, zuerst ein helles.</translation>
    </message>
    <message>
        <source>Press an unlit tile and a lit one in turn, unlit first.</source>
        <translation>Drücke abwechselnd ein dunkles und ein helles Feld, zuerst ein dunkles.</translation>
    </message>
    <message>
        <source>Locked tiles change, but cannot be pressed.</source>
        <translation>Gesperrte Felder ändern sich, sind aber nicht drückbar.</translation>
    </message>
    <message>
        <source>The left edge meets the right.</source>
        <translation>Der linke Rand grenzt an den rechten.</translation>
    </message>
    <message>
        <source>The top edge meets the bottom.</source>
        <translation>Der obere Rand grenzt an den unteren.</translation>
    </message>
    <message>
        <source>Opposite edges meet.</source>
        <translation>Gegenüberliegende Ränder grenzen aneinander.</translation>
    </message>
    <message>
        <source>This is the net of a cube: edges that meet when it is folded up touch.</source>
        <translation>Das ist ein Würfelnetz: Kanten, die sich beim Falten treffen, grenzen aneinander.</translation>
    </message>
    <message>
        <source>This needs a plain square grid, with its rows and columns.</source>
        <translation>Das braucht ein einfaches Quadratgitter mit Reihen und Spalten.</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Reihe %1, Spalte %2</translation>
    </message>
    <message>
        <source>No tag is free, so the triangles must go.</source>
        <translation>Keine Marke ist frei, also müssen die Dreiecke weichen.</translation>
    </message>
    <message>
        <source>No tag is free, so the squares must go.</source>
        <translation>Keine Marke ist frei, also müssen die Quadrate weichen.</translation>
    </message>
    <message>
        <source>No tag is free, so the stars must go.</source>
        <translation>Keine Marke ist frei, also müssen die Sterne weichen.</translation>
    </message>
    <message>
        <source>No tag is free, so the old tags must go.</source>
        <translation>Keine Marke ist frei, also müssen die alten Marken weichen.</translation>
    </message>
    <message>
        <source>Your presses and crosses contradict the triangles.</source>
        <translation>Deine Züge und Kreuze widersprechen den Dreiecken.</translation>
    </message>
    <message>
        <source>Your presses and crosses contradict the squares.</source>
        <translation>Deine Züge und Kreuze widersprechen den Quadraten.</translation>
    </message>
    <message>
        <source>Your presses and crosses contradict the stars.</source>
        <translation>Deine Züge und Kreuze widersprechen den Sternen.</translation>
    </message>
    <message>
        <source>If those tags are right, this trial has failed.</source>
        <translation>Stimmen diese Marken, ist der Versuch gescheitert.</translation>
    </message>
    <message>
        <source>One of them, or one of those tags, is wrong.</source>
        <translation>Ein Zug, ein Kreuz oder eine dieser Marken ist falsch.</translation>
    </message>
    <message>
        <source>Think again about the sides of the outlined group.</source>
        <translation>Überdenke, was in der umrandeten Gruppe gleich und was ungleich ist.</translation>
    </message>
    <message>
        <source>One tile of the outlined group is decided, so all the others follow.</source>
        <translation>Ein Feld der umrandeten Gruppe ist entschieden, also folgen alle anderen.</translation>
    </message>
    <message>
        <source>Look at lamp @1. Two tiles of one group pair off there. Which open tiles remain?</source>
        <translation>Sieh dir Lampe @1 an. Zwei Felder einer Gruppe bilden dort ein Paar. Welche offenen Felder bleiben übrig?</translation>
    </message>
    <message>
        <source>No lamp forces a tile by itself, so look for a link. Just two open tiles flip lamp @1. Are they the same, or opposite?</source>
        <translation>Keine Lampe erzwingt allein ein Feld, suche also ein Kettenglied. Nur zwei offene Felder schalten Lampe @1. Sind sie gleich oder ungleich?</translation>
    </message>
    <message>
        <source>The outlined tile is on the wrong side of its group.</source>
        <translation>Das umrandete Feld steht auf der falschen Seite seiner Gruppe.</translation>
    </message>
    <message>
        <source>Its tagged pairs together flip it once.</source>
        <translation>Ihre markierten Paare schalten sie zusammen einmal um.</translation>
    </message>
    <message>
        <source>Its tagged pairs together leave it as it is.</source>
        <translation>Ihre markierten Paare lassen sie zusammen, wie sie ist.</translation>
    </message>
    <message>
        <source>Its tagged pair is opposite, and so flips it once.</source>
        <translation>Ihr markiertes Paar ist ungleich und schaltet sie darum einmal um.</translation>
    </message>
    <message>
        <source>Its tagged pair is the same, and so leaves it as it is.</source>
        <translation>Ihr markiertes Paar ist gleich und lässt sie darum, wie sie ist.</translation>
    </message>
    <message>
        <source>So the one tile that remains must be pressed.</source>
        <translation>Also muss das eine übrige Feld gedrückt werden.</translation>
    </message>
    <message>
        <source>So the one tile that remains must be left alone.</source>
        <translation>Also darf das eine übrige Feld nicht gedrückt werden.</translation>
    </message>
    <message>
        <source>So exactly one of the two outlined tiles is pressed: they are opposite.</source>
        <translation>Also wird genau eines der beiden umrandeten Felder gedrückt: Sie sind ungleich.</translation>
    </message>
    <message>
        <source>So both outlined tiles are pressed, or neither: they are the same.</source>
        <translation>Also werden beide umrandeten Felder gedrückt oder keines: Sie sind gleich.</translation>
    </message>
    <message>
        <source>Runes</source>
        <translation>Runen</translation>
    </message>
    <message>
        <source>Rune %1</source>
        <translation>Rune %1</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Scheiben</translation>
    </message>
    <message>
        <source>Dial %1</source>
        <translation>Scheibe %1</translation>
    </message>
    <message>
        <source>Arrow %1</source>
        <translation>Pfeil %1</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lampen</translation>
    </message>
    <message>
        <source>Lamp %1</source>
        <translation>Lampe %1</translation>
    </message>
    <message>
        <source>rune %1</source>
        <translation>Rune %1</translation>
    </message>
    <message>
        <source>runes %1</source>
        <translation>Runen %1</translation>
    </message>
    <message>
        <source>dial %1</source>
        <translation>Scheibe %1</translation>
    </message>
    <message>
        <source>dials %1</source>
        <translation>Scheiben %1</translation>
    </message>
    <message>
        <source>arrow %1</source>
        <translation>Pfeil %1</translation>
    </message>
    <message>
        <source>arrows %1</source>
        <translation>Pfeile %1</translation>
    </message>
    <message>
        <source>lamps %1</source>
        <translation>Lampen %1</translation>
    </message>
    <message numerus="yes">
        <source>%n lamps</source>
        <translation>
            <numerusform>%n Lampe</numerusform>
            <numerusform>%n Lampen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n runes</source>
        <translation>
            <numerusform>%n Rune</numerusform>
            <numerusform>%n Runen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dials</source>
        <translation>
            <numerusform>%n Scheibe</numerusform>
            <numerusform>%n Scheiben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrows</source>
        <translation>
            <numerusform>%n Pfeil</numerusform>
            <numerusform>%n Pfeile</numerusform>
        </translation>
    </message>
    <message>
        <source>No start or goal was given, so it begins dark and ends all on.</source>
        <translation>Start und Ziel fehlen, also beginnt es dunkel und endet ganz hell.</translation>
    </message>
    <message>
        <source>No start was given, so it begins dark.</source>
        <translation>Der Start fehlt, also beginnt es dunkel.</translation>
    </message>
    <message>
        <source>No goal was given, so it ends all on.</source>
        <translation>Das Ziel fehlt, also endet es ganz hell.</translation>
    </message>
    <message>
        <source>One wire was cut: with %1 states it would change nothing.</source>
        <translation>Ein Draht wurde gekappt: Bei %1 Zuständen würde er nichts ändern.</translation>
    </message>
    <message numerus="yes">
        <source>%n wires were cut: with %1 states they would change nothing.</source>
        <translation>
            <numerusform>%n Draht wurde gekappt: Bei %1 Zuständen würde er nichts ändern.</numerusform>
            <numerusform>%n Drähte wurden gekappt: Bei %1 Zuständen würden sie nichts ändern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut the wire from %1 to %2</source>
        <translation>Draht von %1 zu %2 kappen</translation>
    </message>
    <message>
        <source>Change the wire from %1 to %2</source>
        <translation>Draht von %1 zu %2 ändern</translation>
    </message>
    <message>
        <source>Add a wire from %1 to %2</source>
        <translation>Draht von %1 zu %2 ziehen</translation>
    </message>
    <message>
        <source>one solution, par %1</source>
        <translation>eine Lösung, Par %1</translation>
    </message>
    <message>
        <source>several solutions</source>
        <translation>mehrere Lösungen</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message numerus="yes">
        <source>%n presses</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of the backup was restored. It is safe to restore it again.</source>
        <translation>Die Sicherung wurde nur zum Teil wiederhergestellt. Du kannst es gefahrlos noch einmal versuchen.</translation>
    </message>
    <message>
        <source>Its other designs are in “%1”.</source>
        <translation>Die übrigen Entwürfe daraus liegen in „%1“.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Die Sicherung ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language, as a web page names it</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>Line %1 has characters that are not UTF-8. Save the text as UTF-8.</source>
        <translation>Zeile %1 enthält Zeichen, die nicht in UTF-8 sind. Speichere den Text als UTF-8.</translation>
    </message>
    <message>
        <source>mark the presses; in a PDF, add the key</source>
        <translation>die Züge markieren; in einem PDF den Lösungsteil anfügen</translation>
    </message>
    <message>
        <source>This start would show the hidden drawing, so the window and render scramble it. The answer here is for the start as it is written.</source>
        <translation>Dieser Start würde die verborgene Zeichnung verraten, deshalb mischen ihn das Fenster und render. Die Antwort hier gilt für den Start, wie er geschrieben steht.</translation>
    </message>
    <message>
        <source>Spoil the surprise?</source>
        <translation>Die Überraschung verderben?</translation>
    </message>
    <message>
        <source>You have not won this puzzle yet. If you go on, you may see what it hides.</source>
        <translation>Du hast dieses Rätsel noch nicht gewonnen. Wenn du fortfährst, siehst du vielleicht, was es verbirgt.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Say which with --as rows or --as wiring.</source>
        <translation>Gib es mit --as rows oder --as wiring an.</translation>
    </message>
    <message>
        <source>If they are one, give --as matrix. For a board, give --as rows.</source>
        <translation>Wenn es eine ist, gib --as matrix an. Für ein Brett gib --as rows an.</translation>
    </message>
    <message>
        <source>what a text holds: rows, wiring, edges, matrix, or lit (the places of lit tiles)</source>
        <translation>was ein Text enthält: rows, wiring, edges, matrix oder lit (die Orte leuchtender Felder)</translation>
    </message>
    <message>
        <source>If the game is won with no tile lit, as read below:</source>
        <translation>Wenn man gewinnt, sobald kein Feld leuchtet, wie unten gelesen:</translation>
    </message>
    <message>
        <source>If the game is won with every tile lit:</source>
        <translation>Wenn man gewinnt, sobald jedes Feld leuchtet:</translation>
    </message>
    <message>
        <source>If the values count from 0:</source>
        <translation>Wenn die Werte ab 0 zählen:</translation>
    </message>
    <message>
        <source>If the values count from 1 (--from-one):</source>
        <translation>Wenn die Werte ab 1 zählen (--from-one):</translation>
    </message>
    <message>
        <source>If the first pair counts the nodes and the edges:</source>
        <translation>Wenn das erste Paar die Knoten und Kanten zählt:</translation>
    </message>
    <message>
        <source>If the first pair is an edge:</source>
        <translation>Wenn das erste Paar eine Kante ist:</translation>
    </message>
    <message>
        <source>It is an edge</source>
        <translation>Es ist eine Kante</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Ein Brett</translation>
    </message>
    <message>
        <source>A wiring</source>
        <translation>Eine Verdrahtung</translation>
    </message>
    <message>
        <source>A matrix</source>
        <translation>Eine Matrix</translation>
    </message>
    <message>
        <source>Line %1 was not understood, and may be part of the puzzle. Mend it, or take it out. A wiring has lines such as “A -&gt; 1, 2”, and then “Start: 0 1” and “Goal: all on”.</source>
        <translation>Zeile %1 wurde nicht verstanden und gehört vielleicht zum Rätsel. Bessere sie aus oder entferne sie. Eine Verdrahtung hat Zeilen wie „A -&gt; 1, 2“ und dann „Start: 0 1“ und „Goal: all on“.</translation>
    </message>
    <message>
        <source>Line %1 was not understood, and may be part of the puzzle. Mend it, or take it out. A board has rows such as “110”, where 1 is lit, and then “Goal: all on” or rows under “Goal”.</source>
        <translation>Zeile %1 wurde nicht verstanden und gehört vielleicht zum Rätsel. Bessere sie aus oder entferne sie. Ein Brett hat Reihen wie „110“, wobei 1 leuchtet, und dann „Goal: all on“ oder Reihen unter „Ziel“.</translation>
    </message>
    <message>
        <source>These lines could be the rows of a board, or what each press changes.</source>
        <translation>Diese Zeilen könnten die Reihen eines Bretts sein oder angeben, was jeder Zug ändert.</translation>
    </message>
    <message>
        <source>These lines look like a matrix, with a row for each press.</source>
        <translation>Diese Zeilen sehen aus wie eine Matrix mit einer Reihe für jeden Zug.</translation>
    </message>
    <message>
        <source>Line %1 was read as counting the nodes and the edges. It could be an edge too.</source>
        <translation>Zeile %1 wurde als Anzahl der Knoten und Kanten gelesen. Sie könnte auch eine Kante sein.</translation>
    </message>
    <message>
        <source>--as takes rows, wiring, edges, matrix or lit, not “%1”.</source>
        <translation>--as nimmt rows, wiring, edges, matrix oder lit, nicht „%1“.</translation>
    </message>
    <message>
        <source>Line %1 was not understood, and may be part of the puzzle. Mend it, or take it out. Pairs are written like “1 2”, one to a line.</source>
        <translation>Zeile %1 wurde nicht verstanden und gehört vielleicht zum Rätsel. Bessere sie aus oder entferne sie. Paare schreibt man wie „1 2“, eines je Zeile.</translation>
    </message>
    <message>
        <source>No board was found. Write one row on each line, such as 110 and 011. For a wiring, write a line such as “A -&gt; 1, 2” for each thing to press.</source>
        <translation>Es wurde kein Brett gefunden. Schreibe eine Reihe je Zeile, etwa 110 und 011. Schreibe für eine Verdrahtung je Schalter eine Zeile wie „A -&gt; 1, 2“.</translation>
    </message>
    <message>
        <source>The JSON is damaged: it breaks on line %1.</source>
        <translation>Das JSON ist beschädigt: Es bricht in Zeile %1 ab.</translation>
    </message>
    <message>
        <source>Lines passed over as titles or remarks: %1.</source>
        <translation>Als Titel oder Bemerkung übergangene Zeilen: %1.</translation>
    </message>
    <message>
        <source>Five in a row, with four steps each.</source>
        <translation>Fünf in einer Reihe, mit je vier Stufen.</translation>
    </message>
    <message>
        <source>A hexagon of them. Make them all point up.</source>
        <translation>Ein Sechseck voller Pfeile. Lass alle nach oben zeigen.</translation>
    </message>
    <message>
        <source>Three dials, and levers that turn them.</source>
        <translation>Drei Scheiben und Hebel, die sie drehen.</translation>
    </message>
    <message>
        <source>That completes the pack.</source>
        <translation>Damit ist das Paket geschafft.</translation>
    </message>
    <message>
        <source>A replay leaves the day’s result as it is.</source>
        <translation>Eine Wiederholung ändert das Tagesergebnis nicht.</translation>
    </message>
    <message>
        <source>It was played after its day.</source>
        <translation>Es wurde nach seinem Tag gespielt.</translation>
    </message>
    <message>
        <source>Your streak: %1.</source>
        <translation>Deine Serie: %1.</translation>
    </message>
    <message>
        <source>That changes nothing, so it does not count as a press.</source>
        <translation>Das ändert nichts und zählt deshalb nicht als Zug.</translation>
    </message>
    <message>
        <source>a free tip</source>
        <translation>gratis ein Rat</translation>
    </message>
    <message>
        <source>That will not win yet, but what it leaves says what to press on top.</source>
        <translation>Das gewinnt noch nicht, aber der Rest verrät, was oben zu drücken ist.</translation>
    </message>
    <message>
        <source>That is all that fits: %1 characters.</source>
        <translation>Mehr passt nicht hinein: %1 Zeichen.</translation>
    </message>
    <message>
        <source>A share code holds a painting of up to %1 pixels and %2 colours. Save the puzzle as a file.</source>
        <translation>In einen Rätselcode passt ein Bild mit bis zu %1 Pixeln und %2 Farben. Speichere das Rätsel als Datei.</translation>
    </message>
    <message>
        <source>Give at most %1 images at a time.</source>
        <translation>Gib höchstens %1 Bilder auf einmal an.</translation>
    </message>
    <message>
        <source>The image is not pixel art: it does not divide into at most %1 by %1 squares of flat colour. Give its size, such as --size 5x5.</source>
        <translation>Das Bild ist keine Pixelgrafik: Es lässt sich nicht in höchstens %1 mal %1 einfarbige Quadrate teilen. Gib seine Größe an, etwa --size 5x5.</translation>
    </message>
    <message>
        <source>follow a chain of lamps before making a choice (the default)</source>
        <translation>vor einer Wahl einer Kette von Lampen folgen (Vorgabe)</translation>
    </message>
    <message>
        <source>make a choice wherever no three lamps force a tile</source>
        <translation>eine Wahl treffen, wo keine drei Lampen ein Feld erzwingen</translation>
    </message>
    <message>
        <source>settled</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>festgefahren</translation>
    </message>
    <message>
        <source>open tiles: %1</source>
        <translation>offene Felder: %1</translation>
    </message>
    <message>
        <source>A lamp in row %1 is lit. Press the tile under it, which changes nothing else in that row or above.</source>
        <translation>In Reihe %1 ist eine Lampe an. Drücke das Feld darunter: Sonst ändert es nichts in dieser Reihe oder darüber.</translation>
    </message>
    <message>
        <source>Only the bottom row was left. Its line in the table is marked, and says to press tile %1 of the top row.</source>
        <translation>Nur die unterste Reihe blieb übrig. Ihre Zeile in der Tabelle ist markiert und sagt: Drücke Feld %1 der obersten Reihe.</translation>
    </message>
    <message>
        <source>Can this board be solved? Begin at the left end: drag row 1 onto row 2.</source>
        <translation>Ist dieses Brett lösbar? Beginne am linken Ende: Ziehe Zeile 1 auf Zeile 2.</translation>
    </message>
    <message>
        <source>So tile 3 must be pressed. Now work from the right end: drag row 5 onto row 4.</source>
        <translation>Also muss Feld 3 gedrückt werden. Jetzt vom rechten Ende: Ziehe Zeile 5 auf Zeile 4.</translation>
    </message>
    <message>
        <source>So tile 3 must be left alone! Add the two rows that disagree: drag row 2 onto row 4.</source>
        <translation>Also darf Feld 3 nicht gedrückt werden! Addiere die beiden Zeilen, die sich widersprechen: Ziehe Zeile 2 auf Zeile 4.</translation>
    </message>
    <message>
        <source>The last row has become 0 = 0, and no row fixes x₅: it is free. The dots are the solution with x₅ = 0. Click tile 5 to choose x₅ = 1.</source>
        <translation>Die letzte Zeile ist zu 0 = 0 geworden, und keine Zeile legt x₅ fest: Es ist frei. Die Punkte sind die Lösung mit x₅ = 0. Klicke auf Feld 5, um x₅ = 1 zu wählen.</translation>
    </message>
    <message>
        <source>2 × 2 = 4. Click tiles 24 and 25 to try each choice: the 23 rows decide the other presses. Found so far: %1 of 4.</source>
        <translation>2 × 2 = 4. Klicke auf die Felder 24 und 25, um jede Wahl zu probieren: Die 23 Zeilen entscheiden die übrigen Züge. Bisher gefunden: %1 von 4.</translation>
    </message>
    <message>
        <source>0 = 1: the four marked lamps add up to something false. To see why, press any tiles, and count the marked lamps that are lit.</source>
        <translation>0 = 1: Die vier markierten Lampen ergeben zusammen etwas Falsches. Um zu sehen, warum, drücke beliebige Felder und zähle, wie viele markierte Lampen an sind.</translation>
    </message>
    <message>
        <source>Marked lamps that are lit: %1. That is still odd, as each press flips two of them. Go on.</source>
        <translation>Markierte Lampen, die an sind: %1. Das ist immer noch ungerade, denn jeder Zug schaltet zwei davon um. Mach weiter.</translation>
    </message>
    <message>
        <source>The other three rows are written in the same way. Now press tiles until every row has its tick, and watch the lamps. Two presses are enough.</source>
        <translation>Die anderen drei Zeilen entstehen genauso. Drücke jetzt Felder, bis jede Zeile ihren Haken hat, und achte auf die Lampen. Zwei Züge genügen.</translation>
    </message>
    <message>
        <source>Those are all four, and each takes 15 presses. Now play the last one: press the dotted tiles, in any order.</source>
        <translation>Das sind alle vier, und jede braucht 15 Züge. Spiele jetzt die letzte: Drücke die Felder mit Punkt, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Order does not matter</source>
        <translation>Reihenfolge egal</translation>
    </message>
    <message>
        <source>Undo a long run of presses with a few.</source>
        <translation>Mache viele Züge mit wenigen rückgängig.</translation>
    </message>
    <message>
        <source>Three presses undid eleven. Pairs cancel and order does not matter, so a solution is just a yes or a no for each tile.</source>
        <translation>Drei Züge haben elf aufgehoben. Paare heben sich auf und die Reihenfolge ist egal, also ist eine Lösung nur ein Ja oder Nein für jedes Feld.</translation>
    </message>
    <message>
        <source>Forced presses</source>
        <translation>Erzwungene Züge</translation>
    </message>
    <message>
        <source>Clear a board with locks, and make no wrong press.</source>
        <translation>Löse ein Brett mit Schlössern ohne falschen Zug.</translation>
    </message>
    <message>
        <source>You never had to guess. Each lamp sets a condition on the tiles that flip it, and the conditions together decide every tile.</source>
        <translation>Du musstest nie raten. Jede Lampe stellt eine Bedingung an die Felder, die sie umschalten, und zusammen entscheiden die Bedingungen jedes Feld.</translation>
    </message>
    <message>
        <source>Chase the lights</source>
        <translation>Lichter treiben</translation>
    </message>
    <message>
        <source>Clear a board with just the table to help.</source>
        <translation>Löse ein Brett nur mit Hilfe der Tabelle.</translation>
    </message>
    <message>
        <source>The top row decided everything: below it, each press was forced by the lamp above. Only the top row needed the table.</source>
        <translation>Die oberste Reihe hat alles entschieden: Darunter war jeder Zug durch die Lampe darüber erzwungen. Nur die oberste Reihe brauchte die Tabelle.</translation>
    </message>
    <message>
        <source>A lamp is an equation</source>
        <translation>Lampen als Gleichungen</translation>
    </message>
    <message>
        <source>Write three equations, and make all six true.</source>
        <translation>Schreibe drei Gleichungen und mache alle sechs wahr.</translation>
    </message>
    <message>
        <source>Each tick came as its lamp went out. So to solve the board is to solve these equations, one for each lamp.</source>
        <translation>Jeder Haken kam, als seine Lampe ausging. Das Brett lösen heißt also, diese Gleichungen zu lösen, eine für jede Lampe.</translation>
    </message>
    <message>
        <source>Adding equations</source>
        <translation>Gleichungen addieren</translation>
    </message>
    <message>
        <source>Find a tag and the two-lamp rule in the matrix.</source>
        <translation>Finde in der Matrix eine Marke und die Zwei-Lampen-Regel.</translation>
    </message>
    <message>
        <source>A row with two 1s is a tag, and adding two rows is the two-lamp rule. Reasoning about lamps is adding up their equations.</source>
        <translation>Eine Zeile mit zwei Einsen ist eine Marke, und zwei Zeilen zu addieren ist die Zwei-Lampen-Regel. Wer über Lampen nachdenkt, addiert ihre Gleichungen.</translation>
    </message>
    <message>
        <source>Elimination</source>
        <translation>Elimination</translation>
    </message>
    <message>
        <source>A free press</source>
        <translation>Ein freier Zug</translation>
    </message>
    <message>
        <source>Find two solutions, and press their difference.</source>
        <translation>Finde zwei Lösungen und drücke ihren Unterschied.</translation>
    </message>
    <message>
        <source>When 0 = 1</source>
        <translation>Wenn 0 = 1</translation>
    </message>
    <message>
        <source>Prove that this board cannot be solved.</source>
        <translation>Beweise, dass dieses Brett unlösbar ist.</translation>
    </message>
    <message>
        <source>An odd number of the marked lamps stays lit, whatever you press, so they are never all dark. A row that says 0 = 1 is that proof.</source>
        <translation>Was du auch drückst, ungerade viele markierte Lampen bleiben an, also sind nie alle aus. Eine Zeile, die 0 = 1 sagt, ist dieser Beweis.</translation>
    </message>
    <message>
        <source>The portrait</source>
        <translation>Das Porträt</translation>
    </message>
    <message>
        <source>Find out how many solutions the portrait has, and play one.</source>
        <translation>Finde heraus, wie viele Lösungen das Porträt hat, und spiele eine.</translation>
    </message>
    <message>
        <source>There he is. 25 equations have rank 23, so 2 presses are free. Each is made or not, and the rest follow: exactly 2 × 2 = 4 solutions.</source>
        <translation>Da ist er. 25 Gleichungen haben Rang 23, also sind 2 Züge frei. Jeder wird gemacht oder nicht, und der Rest folgt: genau 2 × 2 = 4 Lösungen.</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>Stille Muster</translation>
    </message>
    <message>
        <source>Find a quiet pattern yourself.</source>
        <translation>Finde selbst ein stilles Muster.</translation>
    </message>
    <message>
        <source>Your presses change nothing at all. Add them to any solution on this board, and you have another solution.</source>
        <translation>Deine Züge ändern gar nichts. Addiere sie zu irgendeiner Lösung auf diesem Brett, und du hast eine weitere.</translation>
    </message>
    <message>
        <source>Every picture?</source>
        <translation>Jedes Bild?</translation>
    </message>
    <message>
        <source>Light one lamp alone.</source>
        <translation>Lass eine einzige Lampe leuchten.</translation>
    </message>
    <message>
        <source>These presses change the middle lamp alone. On 3x3 each lamp has such a set, so every picture can be made from them.</source>
        <translation>Diese Züge ändern nur die mittlere Lampe. Auf 3x3 gibt es solche Züge für jede Lampe, also lässt sich daraus jedes Bild bauen.</translation>
    </message>
    <message>
        <source>The map of sizes</source>
        <translation>Karte der Größen</translation>
    </message>
    <message>
        <source>For which n has the classic n×n board the highest nullity? Answer in the panel.</source>
        <translation>Für welches n hat das klassische n×n-Brett den größten Defekt? Antworte in der Seitenleiste.</translation>
    </message>
    <message>
        <source>A larger board need not have more free presses: that depends on the very size.</source>
        <translation>Ein größeres Brett muss nicht mehr freie Züge haben: Das hängt von der genauen Größe ab.</translation>
    </message>
    <message>
        <source>Two true equations add up to a true one. Since 1 + 1 = 0, a press that is in both drops out.

The round tiles are locked, so they have no column. Point at a row to see it on the board.</source>
        <translation>Zwei wahre Gleichungen ergeben addiert eine wahre. Weil 1 + 1 = 0 ist, fällt ein Zug weg, der in beiden steht.

Die runden Felder sind gesperrt und haben keine Spalte. Zeige auf eine Zeile, um sie auf dem Brett zu sehen.</translation>
    </message>
    <message>
        <source>This is the board of the last lesson, with other lamps lit.

Whatever solves a board makes every sum of its equations true. So if some sum is false, nothing solves it.</source>
        <translation>Das ist das Brett der letzten Lektion, mit anderen Lampen.

Was ein Brett löst, macht jede Summe seiner Gleichungen wahr. Ist also eine Summe falsch, löst es nichts.</translation>
    </message>
    <message>
        <source>No row has a single 1, so no lamp decides a tile by itself. Click a row that has just two 1s to the left of the line.</source>
        <translation>Keine Zeile hat nur eine 1, also entscheidet keine Lampe allein ein Feld. Klicke auf eine Zeile mit genau zwei Einsen links vom Strich.</translation>
    </message>
    <message>
        <source>Five lamps in a row, and five equations. Clear the columns one by one, and watch the last row.</source>
        <translation>Fünf Lampen in einer Reihe und fünf Gleichungen. Räume die Spalten nacheinander und achte auf die letzte Zeile.</translation>
    </message>
    <message>
        <source>No row says 0 = 1, so there is a solution. But look at the bottom rows. How many of the 25 rows still fix a press?</source>
        <translation>Keine Zeile sagt 0 = 1, also gibt es eine Lösung. Aber sieh dir die untersten Zeilen an. Wie viele der 25 Zeilen legen noch einen Zug fest?</translation>
    </message>
    <message>
        <source>Yes, the rank is 23. There are 25 tiles, and those rows fix one each. How many presses are free?</source>
        <translation>Ja, der Rang ist 23. Es gibt 25 Felder, und diese Zeilen legen je eines fest. Wie viele Züge sind frei?</translation>
    </message>
    <message>
        <source>Yes: tiles 24 and 25, in the shaded columns. Each may be pressed or not, and each choice fixes all the rest. How many solutions are there?</source>
        <translation>Ja: die Felder 24 und 25, in den getönten Spalten. Jedes wird gedrückt oder nicht, und jede Wahl legt den Rest fest. Wie viele Lösungen gibt es?</translation>
    </message>
    <message>
        <source>That tile does not reach lamp %1. A lamp is flipped by its own tile, and by those that share a side with it.</source>
        <translation>Dieses Feld erreicht Lampe %1 nicht. Eine Lampe wird von ihrem eigenen Feld umgeschaltet und von denen, die eine Seite mit ihr teilen.</translation>
    </message>
    <message>
        <source>Lamp %1 is lit, so it needs an odd number of flips. What do those add up to, if 1 + 1 = 0?</source>
        <translation>Lampe %1 ist an und muss ungerade oft umgeschaltet werden. Was ergibt das als Summe, wenn 1 + 1 = 0 ist?</translation>
    </message>
    <message>
        <source>Lamp %1 is dark already, so its flips must cancel. What do they add up to, if 1 + 1 = 0?</source>
        <translation>Lampe %1 ist schon aus, also müssen sich ihre Wechsel aufheben. Was ergibt das als Summe, wenn 1 + 1 = 0 ist?</translation>
    </message>
    <message>
        <source>That row has three 1s to the left of the line. Click one that has two.</source>
        <translation>Diese Zeile hat links vom Strich drei Einsen. Klicke auf eine mit zweien.</translation>
    </message>
    <message>
        <source>Those two rows differ in more than one tile, so their sum decides nothing. Try row 1 onto row 2.</source>
        <translation>Diese zwei Zeilen unterscheiden sich in mehr als einem Feld, also entscheidet ihre Summe nichts. Versuche Zeile 1 auf Zeile 2.</translation>
    </message>
    <message>
        <source>Not those two. Drag row %1 onto row %2.</source>
        <translation>Nicht diese beiden. Ziehe Zeile %1 auf Zeile %2.</translation>
    </message>
    <message>
        <source>Not quite. The last two of the 25 rows say 0 = 0, and fix nothing. How many rows does that leave?</source>
        <translation>Nicht ganz. Die letzten zwei der 25 Zeilen sagen 0 = 0 und legen nichts fest. Wie viele Zeilen bleiben?</translation>
    </message>
    <message>
        <source>Not quite. Of the 25 presses, 23 are fixed by a row. How many are not?</source>
        <translation>Nicht ganz. Von den 25 Zügen sind 23 durch eine Zeile festgelegt. Wie viele sind es nicht?</translation>
    </message>
    <message>
        <source>Not quite. You may press neither free tile, or the first, or the second, or both. How many ways is that?</source>
        <translation>Nicht ganz. Du kannst keines der freien Felder drücken, das erste, das zweite oder beide. Wie viele Wege sind das?</translation>
    </message>
    <message>
        <source>Each lamp from %1 to %2 in turn ties two tiles together, as the tags show.</source>
        <translation>Jede Lampe von %1 bis %2 verbindet der Reihe nach zwei Felder, wie die Marken zeigen.</translation>
    </message>
    <message>
        <source>Pairs of lamps</source>
        <translation>Lampenpaare</translation>
    </message>
    <message>
        <source>A shape</source>
        <translation>Eine Form</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>Three at a time</source>
        <translation>Drei auf einmal</translation>
    </message>
    <message>
        <source>A hidden picture</source>
        <translation>Ein verstecktes Bild</translation>
    </message>
    <message>
        <source>Chains and a picture</source>
        <translation>Ketten und ein Bild</translation>
    </message>
    <message>
        <source>Monday: compare two lamps. If the same open tiles flip both, but for one, that one is decided.</source>
        <translation>Montag: Vergleiche zwei Lampen. Schalten bis auf eines dieselben offenen Felder beide um, ist dieses eine entschieden.</translation>
    </message>
    <message>
        <source>Tuesday: a board with a shape. Few tiles reach the lamps at its tips, so look there first.</source>
        <translation>Dienstag: ein Brett mit Form. Die Lampen an seinen Spitzen erreichen nur wenige Felder, also sieh dort zuerst nach.</translation>
    </message>
    <message>
        <source>Wednesday: hexagons, with six neighbours each. No step takes more than two lamps.</source>
        <translation>Mittwoch: Sechsecke mit je sechs Nachbarn. Kein Schritt braucht mehr als zwei Lampen.</translation>
    </message>
    <message>
        <source>Thursday: some steps take three lamps together.</source>
        <translation>Donnerstag: Manche Schritte brauchen drei Lampen zugleich.</translation>
    </message>
    <message>
        <source>Friday: a larger board with steps of three lamps, and a picture to win.</source>
        <translation>Freitag: ein größeres Brett mit Schritten aus drei Lampen, und ein Bild zu gewinnen.</translation>
    </message>
    <message>
        <source>Saturday: chains. Where two open tiles flip a lamp, tag them, and follow the tags.</source>
        <translation>Samstag: Ketten. Wo zwei offene Felder eine Lampe umschalten, markiere sie und folge den Marken.</translation>
    </message>
    <message>
        <source>Sunday: chains on a larger board, and a picture to win.</source>
        <translation>Sonntag: Ketten auf einem größeren Brett, und ein Bild zu gewinnen.</translation>
    </message>
    <message>
        <source>A picture will then appear.</source>
        <translation>Dann erscheint ein Bild.</translation>
    </message>
    <message>
        <source>The tiles that flip both lamps have cancelled, and one is left. That is the two-lamp rule. Now clear the board: point at the other rows to see what follows.</source>
        <translation>Die Felder, die beide Lampen umschalten, haben sich aufgehoben, und eines bleibt. Das ist die Zwei-Lampen-Regel. Löse jetzt das Brett: Zeige auf die anderen Zeilen, um zu sehen, was folgt.</translation>
    </message>
    <message>
        <source>Solve the board by adding rows yourself.</source>
        <translation>Löse das Brett, indem du selbst Zeilen addierst.</translation>
    </message>
    <message>
        <source>All that you did was add up lamps, and that works on any board.</source>
        <translation>Du hast nur Lampen addiert, und das geht auf jedem Brett.</translation>
    </message>
    <message>
        <source>Four presses, and the lamps are as they were. That is a quiet pattern. Each free press brings such a pattern, and doubles the number of solutions.</source>
        <translation>Vier Züge, und die Lampen sind wie zuvor. Das ist ein stilles Muster. Jeder freie Zug bringt so ein Muster mit und verdoppelt die Zahl der Lösungen.</translation>
    </message>
    <message>
        <source>Write x₁ = 1 if tile 1 is pressed, and x₁ = 0 if it is not.

Two flips cancel, so here 1 + 1 = 0. A lit lamp needs an odd number of flips: the presses that reach it must add up to 1. For a lamp that is dark already, they must add up to 0.

The table is called a matrix. It has a row for each lamp and a column for each tile, and b is what the lamp needs.</source>
        <translation>Schreibe x₁ = 1, wenn Feld 1 gedrückt wird, und sonst x₁ = 0.

Zwei Wechsel heben sich auf, also gilt hier 1 + 1 = 0. Eine leuchtende Lampe braucht ungerade viele Wechsel: Die Züge, die sie erreichen, müssen zusammen 1 ergeben. Bei einer Lampe, die schon aus ist, müssen sie 0 ergeben.

Die Tabelle heißt Matrix. Sie hat eine Zeile je Lampe und eine Spalte je Feld, und b ist, was die Lampe braucht.</translation>
    </message>
    <message>
        <source>To clear a column, a row with a 1 there moves up, and is added to every other row that has one. That row then fixes that press.

A press is free if no row is left to fix it. You may make it or not, and the other presses follow.</source>
        <translation>Um eine Spalte zu räumen, rückt eine Zeile mit einer 1 dort nach oben und wird zu jeder anderen Zeile addiert, die dort eine hat. Sie legt dann diesen Zug fest.

Ein Zug ist frei, wenn keine Zeile übrig ist, die ihn festlegt. Du darfst ihn machen oder nicht, und die anderen Züge folgen.</translation>
    </message>
    <message>
        <source>In Dragon Age II, a portrait lies behind 25 tiles. Each turns itself and its neighbours, and all must be turned over.

That makes 25 equations, each with b = 1. After elimination, the number of rows that still fix a press is called the rank.</source>
        <translation>In Dragon Age II liegt ein Porträt hinter 25 Feldern. Jedes wendet sich und seine Nachbarn, und alle müssen gewendet werden.

Das ergibt 25 Gleichungen, jede mit b = 1. Die Zahl der Zeilen, die nach der Elimination noch einen Zug festlegen, heißt Rang.</translation>
    </message>
    <message>
        <source>Which tiles flip lamp %1? Click each of them, its own tile too, and watch row %1 fill up.</source>
        <translation>Welche Felder schalten Lampe %1 um? Klicke auf jedes, auch auf ihr eigenes, und sieh zu, wie sich Zeile %1 füllt.</translation>
    </message>
    <message>
        <source>Those are all. Lamp %1 is lit, and must go out. Must their presses add up to 0 or to 1?</source>
        <translation>Das sind alle. Lampe %1 ist an und muss ausgehen. Müssen ihre Züge zusammen 0 oder 1 ergeben?</translation>
    </message>
    <message>
        <source>Those are all. Lamp %1 is dark, and must stay so. Must their presses add up to 0 or to 1?</source>
        <translation>Das sind alle. Lampe %1 ist aus und muss aus bleiben. Müssen ihre Züge zusammen 0 oder 1 ergeben?</translation>
    </message>
    <message>
        <source>That row ties two tiles together, and the triangles tag them. Now find two rows that differ in just one tile, and drag one onto the other to add them.</source>
        <translation>Diese Zeile verbindet zwei Felder, und die Dreiecke markieren sie. Suche jetzt zwei Zeilen, die sich in nur einem Feld unterscheiden, und ziehe eine auf die andere, um sie zu addieren.</translation>
    </message>
    <message>
        <source>Here is the whole puzzle: a row for each tile. Point at a few rows. Then clear the columns, as you did on the small boards.</source>
        <translation>Hier ist das ganze Rätsel: eine Zeile je Feld. Zeige auf ein paar Zeilen. Räume dann die Spalten, wie auf den kleinen Brettern.</translation>
    </message>
    <message>
        <source>With x₅ = 1, the rows ask for other presses too. The dots are a second solution of the same board.</source>
        <translation>Mit x₅ = 1 verlangen die Zeilen auch andere Züge. Die Punkte sind eine zweite Lösung desselben Bretts.</translation>
    </message>
    <message>
        <source>The dots now show where the two solutions differ. Press just those tiles: what will the lamps do?</source>
        <translation>Die Punkte zeigen jetzt, wo sich die zwei Lösungen unterscheiden. Drücke genau diese Felder: Was werden die Lampen tun?</translation>
    </message>
    <message>
        <source>This takes a chain. Look at lamps %1 together.</source>
        <translation>Hier braucht es eine Kette. Betrachte die Lampen %1 zusammen.</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Klären</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>The three shapes are tags. Give two tiles the same shape if both are pressed or neither, and make one hollow if just one is.</source>
        <translation>Die drei Formen sind Marken. Gib zwei Feldern dieselbe Form, wenn beide gedrückt werden oder keines, und mach eine hohl, wenn nur eines.</translation>
    </message>
    <message>
        <source>Another nudge mends it for you.</source>
        <translation>Ein weiterer Anstoß behebt es für dich.</translation>
    </message>
    <message>
        <source>Choose Settle, or nudge again.</source>
        <translation>Wähle „Klären“ oder noch einen Anstoß.</translation>
    </message>
    <message>
        <source>This takes a chain, from lamp %1 to lamp %2.</source>
        <translation>Hier braucht es eine Kette, von Lampe %1 bis Lampe %2.</translation>
    </message>
    <message>
        <source>Just the two outlined tiles are left to flip lamp %1. Are they the same, or opposite?</source>
        <translation>Nur die zwei umrandeten Felder können Lampe %1 noch umschalten. Sind sie gleich oder entgegengesetzt?</translation>
    </message>
    <message>
        <source>Just the outlined tile is left to flip lamp %1. Must it be pressed?</source>
        <translation>Nur das umrandete Feld kann Lampe %1 noch umschalten. Muss es gedrückt werden?</translation>
    </message>
    <message>
        <source>Tagged tiles drop out in pairs.</source>
        <translation>Markierte Felder fallen paarweise weg.</translation>
    </message>
    <message>
        <source>Tag them so, or nudge again.</source>
        <translation>Markiere sie so, oder nimm noch einen Anstoß.</translation>
    </message>
    <message>
        <source>The tile with the blue cross is left alone. Tap it to cross it out.</source>
        <translation>Das Feld mit dem blauen Kreuz wird nicht gedrückt. Tippe darauf, um es zu streichen.</translation>
    </message>
    <message>
        <source>1, 2 and 3 tag, and with Shift tag as opposite. G settles a group.</source>
        <translation>1, 2 und 3 markieren, mit Umschalt entgegengesetzt. G klärt eine Gruppe.</translation>
    </message>
    <message numerus="yes">
        <source>Press the ring. It takes %n presses.</source>
        <translation>
            <numerusform>Drücke den Ring. Er braucht %n Zug.</numerusform>
            <numerusform>Drücke den Ring. Er braucht %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ringed tile needs %n more presses.</source>
        <translation>
            <numerusform>Das Feld im Ring braucht noch %n Zug.</numerusform>
            <numerusform>Das Feld im Ring braucht noch %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other orders may win too.</source>
        <translation>Auch andere Reihenfolgen können gewinnen.</translation>
    </message>
    <message>
        <source>This is one solution of %1.</source>
        <translation>Das ist eine von %1 Lösungen.</translation>
    </message>
    <message>
        <source>A shaded tile is lit, and a white one is off.</source>
        <translation>Ein getöntes Feld ist an, ein weißes ist aus.</translation>
    </message>
    <message>
        <source>Neighbours share a side, and not just a corner.</source>
        <translation>Nachbarn teilen eine Seite, nicht nur eine Ecke.</translation>
    </message>
    <message>
        <source>The order of presses does not matter.</source>
        <translation>Die Reihenfolge der Züge ist egal.</translation>
    </message>
    <message>
        <source>Par is the fewest presses that win. Any way that wins is right, but try to find one at par.</source>
        <translation>Par ist die kleinste Zahl von Zügen, die gewinnt. Jeder Weg, der gewinnt, ist richtig, aber versuche, einen auf Par zu finden.</translation>
    </message>
    <message>
        <source>An example. To turn every tile off, press the one with the ring.</source>
        <translation>Ein Beispiel. Um alles auszuschalten, drücke das Feld mit dem Ring.</translation>
    </message>
    <message>
        <source>That leaves this. Press the ringed tile here, and all are off.</source>
        <translation>Das bleibt übrig. Drücke hier das Feld mit dem Ring, und alles ist aus.</translation>
    </message>
    <message>
        <source>To work on paper, use the empty grid. For each press, put a stroke on every tile that it flips. A tile that must change needs an odd number of strokes, and any other an even number, or none.</source>
        <translation>Auf Papier hilft das leere Gitter. Mach für jeden Zug einen Strich auf jedes Feld, das er umschaltet. Ein Feld, das sich ändern muss, braucht ungerade viele Striche, jedes andere gerade viele oder keinen.</translation>
    </message>
    <message>
        <source>Room to work</source>
        <translation>Platz zum Rechnen</translation>
    </message>
    <message>
        <source>Where a key does not show every solution, check another answer by playing it through.</source>
        <translation>Wo die Lösung nicht alle Wege zeigt, prüfe eine andere Antwort, indem du sie durchspielst.</translation>
    </message>
    <message>
        <source>Where a key does not show every solution, check another answer by counting the marked presses that reach each tile. That must be odd where the tile has to change, and even elsewhere.</source>
        <translation>Wo nicht alle Lösungen gezeigt sind, prüfe eine andere Antwort so: Zähle für jedes Feld die markierten Züge, die es erreichen. Die Zahl muss ungerade sein, wo sich das Feld ändern muss, und sonst gerade.</translation>
    </message>
    <message>
        <source>That press did not change the board as expected, so your game has other rules.</source>
        <translation>Dieser Zug hat das Brett anders verändert als erwartet, also hat dein Spiel andere Regeln.</translation>
    </message>
    <message>
        <source>Each tile of this game has a shape of its own.</source>
        <translation>In diesem Spiel hat jedes Feld eine eigene Form.</translation>
    </message>
    <message>
        <source>The usual rules cannot solve this board, so your game may have others.</source>
        <translation>Mit den üblichen Regeln ist dieses Brett unlösbar, also hat dein Spiel vielleicht andere.</translation>
    </message>
    <message>
        <source>That should be a win</source>
        <translation>Das sollte gewonnen sein</translation>
    </message>
    <message>
        <source>If your game goes on, another colour wins it. The ring comes back with the next level.</source>
        <translation>Wenn dein Spiel weitergeht, gewinnt dort eine andere Farbe. Mit dem nächsten Level kommt der Ring zurück.</translation>
    </message>
    <message>
        <source>Looking for a board</source>
        <translation>Suche ein Brett</translation>
    </message>
    <message>
        <source>Bring your game to the front, so that all of its board shows.</source>
        <translation>Hol dein Spiel nach vorn, sodass sein ganzes Brett zu sehen ist.</translation>
    </message>
    <message>
        <source>The board is out of sight</source>
        <translation>Das Brett ist nicht zu sehen</translation>
    </message>
    <message>
        <source>The ring comes back when all of the board shows again.</source>
        <translation>Der Ring kommt zurück, sobald das ganze Brett wieder zu sehen ist.</translation>
    </message>
    <message>
        <source>Press the ring, to show the order of the colours</source>
        <translation>Drücke den Ring, um die Farbfolge zu zeigen</translation>
    </message>
    <message>
        <source>A few presses will tell which colour comes after which.</source>
        <translation>Ein paar Züge verraten, welche Farbe auf welche folgt.</translation>
    </message>
    <message numerus="yes">
        <source>Learning the rules: %n tiles to go</source>
        <translation>
            <numerusform>Lerne die Regeln: noch %n Feld</numerusform>
            <numerusform>Lerne die Regeln: noch %n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the ring each time, so that every tile is seen once. The solution follows.</source>
        <translation>Drücke jedes Mal den Ring, damit jedes Feld einmal zu sehen ist. Dann folgt die Lösung.</translation>
    </message>
    <message>
        <source>No solution for this colour</source>
        <translation>Keine Lösung für diese Farbe</translation>
    </message>
    <message>
        <source>The presses that were seen cannot give every tile this colour. Another may win your game.</source>
        <translation>Die gesehenen Züge können nicht jedem Feld diese Farbe geben. Vielleicht gewinnt in deinem Spiel eine andere.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Rechnet…</translation>
    </message>
    <message numerus="yes">
        <source>%n presses left</source>
        <translation>
            <numerusform>Noch %n Zug</numerusform>
            <numerusform>Noch %n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the ring in your game. It moves on by itself.</source>
        <translation>Drücke in deinem Spiel den Ring. Er wandert von selbst weiter.</translation>
    </message>
    <message>
        <source>This way is not proven shortest.</source>
        <translation>Dieser Weg ist nicht als kürzester bewiesen.</translation>
    </message>
    <message>
        <source>Lights Out is watching</source>
        <translation>Lights Out sieht zu</translation>
    </message>
    <message>
        <source>This looks like Flip with Random shapes, which an image does not show well enough. In Flip, choose Copy from the menu, or copy the ID from Game &gt; Specific, and give that instead. Or use Watch my game in Solve.</source>
        <translation>Das sieht nach Flip mit zufälligen Formen aus, die ein Bild nicht gut genug zeigt. Wähle in Flip Copy aus dem Menü oder kopiere die ID unter Game &gt; Specific, und gib stattdessen das an. Oder nimm „Meinem Spiel zusehen“ unter „Lösen“.</translation>
    </message>
    <message>
        <source>Number your presses in their order.</source>
        <translation>Nummeriere deine Züge der Reihe nach.</translation>
    </message>
    <message>
        <source>Write how often you press each.</source>
        <translation>Schreibe jeweils dazu, wie oft du drückst.</translation>
    </message>
    <message>
        <source>Mark what you press.</source>
        <translation>Zeichne ein, was du drückst.</translation>
    </message>
    <message>
        <source>For another game in another place, choose Other grid.</source>
        <translation>Für ein anderes Spiel an anderer Stelle wähle „Anderes Gitter“.</translation>
    </message>
    <message>
        <source>If its tiles are all alike, it helps to press one.</source>
        <translation>Sind alle Felder gleich, hilft es, eines zu drücken.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 was added to %n other rows, so that it alone has %2.</source>
        <translation>
            <numerusform>Zeile %1 wurde zu %n anderen Zeile addiert, damit nur sie %2 enthält.</numerusform>
            <numerusform>Zeile %1 wurde zu %n anderen Zeilen addiert, damit nur sie %2 enthält.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows %1 and %2 were swapped, to bring up a row that has %3.</source>
        <translation>Die Zeilen %1 und %2 wurden getauscht, damit eine Zeile mit %3 nach oben kommt.</translation>
    </message>
    <message>
        <source>Row %1 was multiplied by %2, so that it has %3 just once.</source>
        <translation>Zeile %1 wurde mit %2 multipliziert, damit %3 darin genau einmal vorkommt.</translation>
    </message>
    <message>
        <source>Row %1 was added to row %2, so that %3 drops out of it.</source>
        <translation>Zeile %1 wurde zu Zeile %2 addiert, damit %3 dort wegfällt.</translation>
    </message>
    <message>
        <source>%1 times row %2 was added to row %3, so that %4 drops out of it.</source>
        <translation>Das %1-Fache von Zeile %2 wurde zu Zeile %3 addiert, damit %4 dort wegfällt.</translation>
    </message>
</context>
<context>
    <name>lightsout::TextBox</name>
    <message>
        <source>Your text</source>
        <translation>Dein Text</translation>
    </message>
    <message>
        <source>How it reads</source>
        <translation>Wie es gelesen wird</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This is how it reads</source>
        <translation>So wird es gelesen</translation>
    </message>
    <message>
        <source>Which is meant?</source>
        <translation>Was ist gemeint?</translation>
    </message>
    <message>
        <source>This needs mending</source>
        <translation>Hier ist etwas auszubessern</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Lösen</translation>
    </message>
</context>
<context>
    <name>lightsout::ToolBox</name>
    <message>
        <source>Mirror left and right</source>
        <translation>Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>Colour to paint</source>
        <translation>Malfarbe</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>A word, then Enter</source>
        <translation>Ein Wort, dann Enter</translation>
    </message>
    <message>
        <source>Word to stamp</source>
        <translation>Wort zum Stempeln</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>Pipette</translation>
    </message>
</context>
<context>
    <name>lightsout::ToolStrip</name>
    <message>
        <source>Press</source>
        <translation>Drücken</translation>
    </message>
    <message>
        <source>Press tiles</source>
        <translation>Felder drücken</translation>
    </message>
    <message>
        <source>Tag %1</source>
        <translation>Marke %1</translation>
    </message>
    <message>
        <source>Tag tiles that are pressed alike (%1), or opposite (Shift+%1)</source>
        <translation>Felder als gleich (%1) oder ungleich (Umschalt+%1) markieren</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planen</translation>
    </message>
    <message>
        <source>Cross out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Try presses in any order, and keep them as a plan (X)</source>
        <translation>Züge in beliebiger Reihenfolge probieren und als Plan behalten (X)</translation>
    </message>
    <message>
        <source>Cross out tiles to leave alone (X, or the right button)</source>
        <translation>Felder streichen, die du auslässt (X oder rechte Maustaste)</translation>
    </message>
</context>
<context>
    <name>lightsout::WatchStage</name>
    <message>
        <source>Watching your screen</source>
        <translation>Dein Bildschirm wird beobachtet</translation>
    </message>
    <message>
        <source>Aim for another colour</source>
        <translation>Auf eine andere Farbe zielen</translation>
    </message>
    <message>
        <source>A ring shows the next press on your game itself. Each press is checked, and other rules are learned.</source>
        <translation>Ein Ring zeigt den nächsten Zug direkt auf deinem Spiel. Jeder Zug wird geprüft, und andere Regeln werden gelernt.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing that is seen is kept or sent, and nothing is clicked for you. Watching stops when you press Esc here or leave Solve, and after %n minutes with no change.</source>
        <translation>
            <numerusform>Nichts Gesehenes wird gespeichert oder gesendet, und nichts wird für dich geklickt. Das Zusehen endet, wenn du hier Esc drückst oder „Lösen“ verlässt, und nach %n Minute ohne Änderung.</numerusform>
            <numerusform>Nichts Gesehenes wird gespeichert oder gesendet, und nichts wird für dich geklickt. Das Zusehen endet, wenn du hier Esc drückst oder „Lösen“ verlässt, und nach %n Minuten ohne Änderung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching has stopped, since nothing changed for a while.</source>
        <translation>Das Zusehen wurde beendet, weil sich eine Weile nichts geändert hat.</translation>
    </message>
    <message>
        <source>The aim is every tile like this:</source>
        <translation>Ziel: alle Felder so:</translation>
    </message>
    <message>
        <source>The aim is no tile like this:</source>
        <translation>Ziel: kein Feld mehr so:</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>That tile does nothing</source>
        <translation>Dieses Feld tut nichts</translation>
    </message>
    <message>
        <source>Other grid</source>
        <translation>Anderes Gitter</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>No other grid is in sight.</source>
        <translation>Es ist kein anderes Gitter zu sehen.</translation>
    </message>
</context>
<context>
    <name>lightsout::WeekChart</name>
    <message>
        <source>Wins by week</source>
        <translation>Siege je Woche</translation>
    </message>
    <message>
        <source>Week of %1: %2 won, %3 without help</source>
        <translation>Woche vom %1: %2 gewonnen, %3 ohne Hilfe</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
</context>
<context>
    <name>lightsout::WinBanner</name>
    <message>
        <source>Solved already</source>
        <translation>Schon gelöst</translation>
    </message>
    <message>
        <source>%1 of 3 stars</source>
        <translation>%1 von 3 Sternen</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>It played itself.</source>
        <translation>Es hat sich selbst gespielt.</translation>
    </message>
    <message>
        <source>There is no shorter way.</source>
        <translation>Kürzer geht es nicht.</translation>
    </message>
    <message numerus="yes">
        <source>The white dots win in %n presses.</source>
        <translation>
            <numerusform>Der weiße Punkt gewinnt in %n Zug.</numerusform>
            <numerusform>Die weißen Punkte gewinnen in %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fingerprints are your presses.</source>
        <translation>Die Fingerabdrücke sind deine Züge.</translation>
    </message>
    <message numerus="yes">
        <source>%n more clicks cancelled each other out, and do not count.</source>
        <translation>
            <numerusform>%n weiterer Klick hat sich aufgehoben und zählt nicht.</numerusform>
            <numerusform>%n weitere Klicks haben sich aufgehoben und zählen nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the only solution.</source>
        <translation>Das ist die einzige Lösung.</translation>
    </message>
</context>
<context>
    <name>lightsout::WiringBench</name>
    <message>
        <source>Lamps</source>
        <translation>Lampen</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Optik</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Verdrahten</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Add a lamp</source>
        <translation>Lampe hinzufügen</translation>
    </message>
    <message>
        <source>Add a lever</source>
        <translation>Hebel hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Par to deal</source>
        <translation>Gewünschtes Par</translation>
    </message>
    <message>
        <source>Deal wiring, par</source>
        <translation>Drähte auslosen, Par</translation>
    </message>
    <message>
        <source>New wires that leave one solution, and a start that takes so many presses</source>
        <translation>Neue Drähte mit genau einer Lösung, und ein Start, der so viele Züge braucht</translation>
    </message>
    <message>
        <source>Drag a wire, or press Space on each end. Again cuts it</source>
        <translation>Draht ziehen oder je Ende Leertaste; nochmals kappt ihn</translation>
    </message>
    <message>
        <source>Drag a lamp or a lever to its place</source>
        <translation>Ziehe eine Lampe oder einen Hebel an den richtigen Platz</translation>
    </message>
    <message>
        <source>Click where it should stand</source>
        <translation>Klicke auf den gewünschten Platz</translation>
    </message>
    <message>
        <source>Click a lamp or a lever to remove it</source>
        <translation>Ein Klick entfernt eine Lampe oder einen Hebel</translation>
    </message>
    <message>
        <source>A name for %1</source>
        <translation>Ein Name für %1</translation>
    </message>
    <message>
        <source>The player sees what a press does only after making it</source>
        <translation>Was ein Zug bewirkt, sieht man erst, nachdem man ihn gemacht hat</translation>
    </message>
    <message>
        <source>It changes itself</source>
        <translation>Ändert sich selbst</translation>
    </message>
    <message>
        <source>Keep the wires secret</source>
        <translation>Drähte geheim halten</translation>
    </message>
</context>
<context>
    <name>lightsout::WiringTable</name>
    <message>
        <source>What each press changes</source>
        <translation>Was jeder Zug ändert</translation>
    </message>
    <message>
        <source>not seen yet</source>
        <translation>noch unbekannt</translation>
    </message>
    <message>
        <source>Point at any other tile to see its wires.</source>
        <translation>Zeige auf ein anderes Feld, um seine Drähte zu sehen.</translation>
    </message>
</context>
<context>
    <name>lightsout::WorkProgress</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Search on</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>A proof may take long.</source>
        <translation>Ein Beweis kann dauern.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Rechnet…</translation>
    </message>
</context>
</TS>
