<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your own language, for the menu.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>LevelBrowser</name>
    <message>
        <source>Received pack</source>
        <translation>Colección recibida</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Práctica: %1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Puzle %1</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>What a press does, in the middle and at the edges.</source>
        <translation>Qué hace un toque, en el centro y en los bordes.</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>El centro</translation>
    </message>
    <message>
        <source>Click the middle tile. It flips, and so do its four neighbours.</source>
        <translation>Haz clic en la casilla central. Cambia, y sus cuatro vecinas también.</translation>
    </message>
    <message>
        <source>A corner</source>
        <translation>Una esquina</translation>
    </message>
    <message>
        <source>Point at a tile to see what it would flip. A corner has only two neighbours.</source>
        <translation>Apunta a una casilla para ver qué cambiaría. Una esquina solo tiene dos vecinas.</translation>
    </message>
    <message>
        <source>An edge</source>
        <translation>Un borde</translation>
    </message>
    <message>
        <source>Par is the fewest presses that can win. Match it without help for three stars.</source>
        <translation>El par es el mínimo de toques con que se puede ganar. Iguálalo sin ayuda y tendrás tres estrellas.</translation>
    </message>
    <message>
        <source>Two corners</source>
        <translation>Dos esquinas</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Chispa</translation>
    </message>
    <message>
        <source>Look for the shapes that you know. A wrong press? Press it again to take it back, and it will not count.</source>
        <translation>Busca las formas que ya conoces. ¿Un toque equivocado? Pulsa ahí otra vez para quitarlo, y no contará.</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Vela</translation>
    </message>
    <message>
        <source>Stuck? Nudge gives a little help, and a little more each time.</source>
        <translation>¿No sabes cómo seguir? «Indicio» te da un poco de ayuda, y un poco más cada vez.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Superposición</translation>
    </message>
    <message>
        <source>A lamp that is flipped twice is as it was, so presses can hide each other.</source>
        <translation>Una lámpara que cambia dos veces queda como estaba, así que un toque puede ocultar otro.</translation>
    </message>
    <message>
        <source>These are two corners again, but both flip the top middle lamp. Flipped twice, it is dark.</source>
        <translation>Otra vez dos esquinas, pero ambas cambian la lámpara central de arriba. Al cambiar dos veces, queda apagada.</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>A correct press may light a dark lamp on the way. Another press puts it out.</source>
        <translation>Un toque correcto puede encender de paso una lámpara apagada. Otro toque la apagará.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Here a plus has lost two of its arms. Press its middle.</source>
        <translation>Aquí una cruz perdió dos de sus brazos. Pulsa su centro.</translation>
    </message>
    <message>
        <source>Driftwood</source>
        <translation>A la deriva</translation>
    </message>
    <message>
        <source>Take the press that puts out the most, and look again.</source>
        <translation>Da el toque que más luces apague, y vuelve a mirar.</translation>
    </message>
    <message>
        <source>Four winds</source>
        <translation>Cuatro vientos</translation>
    </message>
    <message>
        <source>The middle lamp is dark because two presses flip it: one from above, and one from below.</source>
        <translation>La lámpara central está apagada porque la cambian dos toques: uno desde arriba y otro desde abajo.</translation>
    </message>
    <message>
        <source>Porthole</source>
        <translation>Ojo de buey</translation>
    </message>
    <message>
        <source>Four edge shapes, and one more press that hides a lamp of each.</source>
        <translation>Cuatro formas de borde, y un toque más que oculta una lámpara de cada una.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Tres en línea</translation>
    </message>
    <message>
        <source>Here the press that puts out the most is a trap. Try another way: press under each lit lamp, row by row.</source>
        <translation>Aquí el toque que más apaga es una trampa. Prueba de otra forma: pulsa debajo de cada lámpara encendida, fila por fila.</translation>
    </message>
    <message>
        <source>Chasing</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Press under each lit lamp, and the lights run down the board and off it.</source>
        <translation>Pulsa debajo de cada lámpara encendida, y las luces bajarán hasta salir del tablero.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Brasa</translation>
    </message>
    <message>
        <source>Press under each lamp in the highest lit row. That row goes dark, and stays dark. Then do the next row.</source>
        <translation>Pulsa debajo de cada lámpara encendida de la fila más alta con luces. Esa fila se apaga, y así se queda. Luego haz la siguiente.</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>This is called chasing the lights. Here a single row of presses does it.</source>
        <translation>Esto se llama barrer las luces. Aquí basta una sola fila de toques.</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>Luciérnaga</translation>
    </message>
    <message>
        <source>Finish one row before you start the next.</source>
        <translation>Termina una fila antes de empezar la siguiente.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Baliza</translation>
    </message>
    <message>
        <source>A dark lamp may light up on the way down. Chase that one too.</source>
        <translation>Al bajar puede encenderse una lámpara apagada. Bárrela también.</translation>
    </message>
    <message>
        <source>Hearth</source>
        <translation>Chimenea</translation>
    </message>
    <message>
        <source>Chased down, this leaves lamps in the bottom row. But a board has four sides: chase from the left, by pressing to the right of each lit lamp.</source>
        <translation>Si barres hacia abajo, quedan luces en la fila inferior. Pero el tablero tiene cuatro lados: barre desde la izquierda, pulsando a la derecha de cada lámpara encendida.</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteoro</translation>
    </message>
    <message>
        <source>Which side works here?</source>
        <translation>¿Qué lado sirve aquí?</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galaxia</translation>
    </message>
    <message>
        <source>No 5×5 board takes more than 15 presses, and this one takes them all. Yet a chase is all it needs.</source>
        <translation>Ningún tablero de 5×5 exige más de 15 toques, y este los exige todos. Aun así, basta un barrido.</translation>
    </message>
    <message>
        <source>The top row</source>
        <translation>La fila superior</translation>
    </message>
    <message>
        <source>When a chase leaves lamps in the bottom row, the top row holds the cure.</source>
        <translation>Si un barrido deja luces en la fila inferior, el remedio está en la superior.</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Cometa al viento</translation>
    </message>
    <message>
        <source>Eight ways</source>
        <translation>Ocho caminos</translation>
    </message>
    <message>
        <source>Once the top row is chosen, the chase decides the rest. So there are only eight ways to try.</source>
        <translation>Una vez elegida la fila superior, el barrido decide el resto. Así que solo hay ocho caminos que probar.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Fósforo</translation>
    </message>
    <message>
        <source>Chase down, and a table appears. It says which top tiles cure that bottom row. Press them, and chase again.</source>
        <translation>Barre hacia abajo y aparecerá una tabla. Dice qué casillas de arriba arreglan esa fila inferior. Púlsalas y vuelve a barrer.</translation>
    </message>
    <message>
        <source>Second pass</source>
        <translation>Segunda pasada</translation>
    </message>
    <message>
        <source>Chase down, press what the table says, and chase again. Presses that you make twice drop off the count.</source>
        <translation>Barre hacia abajo, pulsa lo que diga la tabla y vuelve a barrer. Los toques que repitas se descuentan.</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Lleno total</translation>
    </message>
    <message>
        <source>Can you find the top row before the table shows it? The board is alike on both sides.</source>
        <translation>¿Puedes hallar la fila superior antes de que la muestre la tabla? El tablero es igual a ambos lados.</translation>
    </message>
    <message>
        <source>Chandelier</source>
        <translation>Candelabro</translation>
    </message>
    <message>
        <source>A 5×5 board can end in only seven bottom rows, so its table is short too.</source>
        <translation>Un tablero de 5×5 solo puede terminar en siete filas inferiores, así que su tabla también es corta.</translation>
    </message>
    <message>
        <source>Marquee</source>
        <translation>Marquesina</translation>
    </message>
    <message>
        <source>The table asks for just one corner of the top row. Can you tell which, before you chase?</source>
        <translation>La tabla pide solo una esquina de la fila superior. ¿Sabes cuál, antes de barrer?</translation>
    </message>
    <message>
        <source>Locks: one lamp</source>
        <translation>Candados: 1 lámpara</translation>
    </message>
    <message>
        <source>Locked tiles leave some lamp only one way to change. Start there.</source>
        <translation>Con casillas bloqueadas, a alguna lámpara solo le queda una forma de cambiar. Empieza por ahí.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Cerradura</translation>
    </message>
    <message>
        <source>Only one tile can flip the bottom left lamp, and that lamp is lit. So which tile must you press?</source>
        <translation>Solo una casilla puede cambiar la lámpara de abajo a la izquierda, que está encendida. ¿Cuál debes pulsar, entonces?</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>Guirnalda</translation>
    </message>
    <message>
        <source>Start with the lit top lamp that only one tile can flip. Later, a dark lamp will say to leave a tile alone: right-click to cross it out.</source>
        <translation>Empieza por la lámpara encendida de arriba que solo se puede cambiar con una casilla. Después, una lámpara apagada te dirá qué casilla no pulsar: táchala con el clic derecho.</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>Pestillo</translation>
    </message>
    <message>
        <source>The top left lamp is locked, and has one open neighbour. Each tile that you press or cross out leaves the lamps around it fewer ways to change.</source>
        <translation>La lámpara de arriba a la izquierda está bloqueada y tiene una sola vecina pendiente. Cada casilla que pulsas o tachas deja a las lámparas de alrededor menos formas de cambiar.</translation>
    </message>
    <message>
        <source>Strongbox</source>
        <translation>Caja fuerte</translation>
    </message>
    <message>
        <source>A dark lamp is a clue too. The top middle one has just one open neighbour, and must stay dark.</source>
        <translation>Una lámpara apagada también dice algo. La central de arriba tiene una sola vecina pendiente, y debe seguir apagada.</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Cerrojo</translation>
    </message>
    <message>
        <source>The top middle lamp is walled in. Only its own tile can flip it.</source>
        <translation>La lámpara central de arriba está encerrada. Solo su propia casilla puede cambiarla.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Molino</translation>
    </message>
    <message>
        <source>Look down the left edge for a lamp with a lock on every side.</source>
        <translation>Busca en el borde izquierdo una lámpara rodeada de candados.</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>Halo</translation>
    </message>
    <message>
        <source>The goal is all on, so now the dark lamps are the wrong ones. The way in is the top middle lamp again.</source>
        <translation>Hay que encenderlo todo, así que ahora las que están mal son las apagadas. Se empieza otra vez por la lámpara central de arriba.</translation>
    </message>
    <message>
        <source>Canopy</source>
        <translation>Toldo</translation>
    </message>
    <message>
        <source>Start under the canopy, at the top middle. Once two rows are decided, each lamp is left with the tile below it: reasoning has become a chase.</source>
        <translation>Empieza bajo el toldo, arriba en el centro. Con dos filas decididas, a cada lámpara solo le queda la casilla de debajo: razonar se convierte en barrer.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Light every tile to see what hides behind it. The gallery keeps what you find.</source>
        <translation>Enciende todas las casillas para ver qué esconden. La galería guarda lo que descubres.</translation>
    </message>
    <message>
        <source>Four o’clock</source>
        <translation>La merienda</translation>
    </message>
    <message>
        <source>Now a covered tile is the wrong one. Three corner presses turn them all over.</source>
        <translation>Ahora las que están mal son las casillas tapadas. Tres toques en esquinas las giran todas.</translation>
    </message>
    <message>
        <source>Milk or lemon?</source>
        <translation>¿Con leche o con limón?</translation>
    </message>
    <message>
        <source>Prickly</source>
        <translation>Espinas</translation>
    </message>
    <message>
        <source>Four presses, on the left and right edges. They overlap in the middle row.</source>
        <translation>Cuatro toques, en los bordes izquierdo y derecho. Se superponen en la fila central.</translation>
    </message>
    <message>
        <source>It flowers once a year.</source>
        <translation>Florece una vez al año.</translation>
    </message>
    <message>
        <source>Up and away</source>
        <translation>Por los aires</translation>
    </message>
    <message>
        <source>Chase as before: press under each covered tile.</source>
        <translation>Barre como antes: pulsa debajo de cada casilla tapada.</translation>
    </message>
    <message>
        <source>A fine day for it.</source>
        <translation>Hace un día perfecto para volar.</translation>
    </message>
    <message>
        <source>Who’s home?</source>
        <translation>¿Hay alguien?</translation>
    </message>
    <message>
        <source>The top row is done already. Chase on from the second.</source>
        <translation>La fila superior ya está lista. Sigue barriendo desde la segunda.</translation>
    </message>
    <message>
        <source>Mind the step.</source>
        <translation>Cuidado con el escalón.</translation>
    </message>
    <message>
        <source>Slow post</source>
        <translation>Correo lento</translation>
    </message>
    <message>
        <source>It got here in the end.</source>
        <translation>Tardó, pero llegó.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Bigotes</translation>
    </message>
    <message>
        <source>A chase leaves the bottom row unfinished. The table then names one top tile.</source>
        <translation>Un barrido deja sin terminar la fila inferior. La tabla indica entonces una casilla de arriba.</translation>
    </message>
    <message>
        <source>She has been watching you all along.</source>
        <translation>Te ha estado mirando todo el tiempo.</translation>
    </message>
    <message>
        <source>Fair wind</source>
        <translation>Viento en popa</translation>
    </message>
    <message>
        <source>The way in is at the bottom this time, between the locks. Reason your way up.</source>
        <translation>Esta vez se empieza por abajo, entre los candados. Sube razonando.</translation>
    </message>
    <message>
        <source>And not a guess all the way.</source>
        <translation>Y sin adivinar en toda la travesía.</translation>
    </message>
    <message>
        <source>Locks: two lamps</source>
        <translation>Candados: 2 lámparas</translation>
    </message>
    <message>
        <source>Two lamps that nearly share their tiles force the one that is left.</source>
        <translation>Dos lámparas que comparten casi todas sus casillas fuerzan la que sobra.</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Copa</translation>
    </message>
    <message>
        <source>The first two lamps of the top row share every open tile but one. Just one of them is lit, so that tile must be pressed.</source>
        <translation>Las dos primeras lámparas de la fila superior comparten todas sus casillas pendientes menos una. Solo una de las dos está encendida, así que hay que pulsar esa casilla.</translation>
    </message>
    <message>
        <source>Two hooks</source>
        <translation>Dos ganchos</translation>
    </message>
    <message>
        <source>Start in the two corners that the locks close off. Then compare the lock in the top row with the lamp down to its left. They are alike, so the odd tile out is left alone.</source>
        <translation>Empieza por las dos esquinas que cierran los candados. Luego compara el candado de la fila superior con la lámpara que tiene abajo a la izquierda. Están igual, así que la casilla que sobra no se pulsa.</translation>
    </message>
    <message>
        <source>Catherine wheel</source>
        <translation>Rueda de fuego</translation>
    </message>
    <message>
        <source>Work in from the two locked corners. Then look for two lamps that touch at a corner, near the bottom right.</source>
        <translation>Avanza desde las dos esquinas bloqueadas. Luego busca dos lámparas que se toquen en diagonal, por abajo a la derecha.</translation>
    </message>
    <message>
        <source>Stepping out</source>
        <translation>De paseo</translation>
    </message>
    <message>
        <source>Start in the bottom right corner. You will be stuck twice, and each time two lamps that touch at a corner help.</source>
        <translation>Empieza por la esquina inferior derecha. Te atascarás dos veces, y en ambas te ayudarán dos lámparas que se tocan en diagonal.</translation>
    </message>
    <message>
        <source>Two islands</source>
        <translation>Dos islas</translation>
    </message>
    <message>
        <source>Both groups of locks give way to single lamps. The pair that you need after that is by the top right corner.</source>
        <translation>Los dos grupos de candados ceden lámpara a lámpara. La pareja que necesitas después está junto a la esquina superior derecha.</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Cruce</translation>
    </message>
    <message>
        <source>Start from either group of locks. The one hard step comes late, towards the right edge.</source>
        <translation>Empieza por cualquiera de los dos grupos de candados. El único paso difícil llega tarde, hacia el borde derecho.</translation>
    </message>
    <message>
        <source>Under the leaves</source>
        <translation>Bajo las hojas</translation>
    </message>
    <message>
        <source>More than half of the tiles fall to single lamps. Then compare two by the top right corner.</source>
        <translation>Más de la mitad de las casillas salen lámpara a lámpara. Luego compara dos junto a la esquina superior derecha.</translation>
    </message>
    <message>
        <source>Only just awake.</source>
        <translation>Acaba de despertar.</translation>
    </message>
    <message>
        <source>Signet</source>
        <translation>Sello</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Celosía</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Yunque</translation>
    </message>
    <message>
        <source>Twin towers</source>
        <translation>Dos torres</translation>
    </message>
    <message>
        <source>In the woods</source>
        <translation>En el bosque</translation>
    </message>
    <message>
        <source>Found you.</source>
        <translation>Te encontré.</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>A press changes only the tiles that are there, so a lamp by a hole has few ways to change.</source>
        <translation>Un toque solo cambia las casillas que existen, así que una lámpara junto a un hueco tiene pocas formas de cambiar.</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Rosquilla</translation>
    </message>
    <message>
        <source>A hole is simply skipped, so the middle of each side flips just three lamps.</source>
        <translation>Un hueco simplemente no cuenta, así que el centro de cada lado cambia solo tres lámparas.</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>A chase still works, wherever a lamp has a tile under it.</source>
        <translation>Barrer sigue funcionando, siempre que la lámpara tenga una casilla debajo.</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>San Valentín</translation>
    </message>
    <message>
        <source>The two humps are dark already. Chase down from the second row.</source>
        <translation>Las dos curvas de arriba ya están apagadas. Barre hacia abajo desde la segunda fila.</translation>
    </message>
    <message>
        <source>Gridiron</source>
        <translation>Parrilla</translation>
    </message>
    <message>
        <source>Each lock has one open neighbour. In the narrow bars between the holes, each step leads to the next.</source>
        <translation>Cada candado tiene una sola vecina pendiente. En las barras estrechas entre los huecos, cada paso lleva al siguiente.</translation>
    </message>
    <message>
        <source>Pince-nez</source>
        <translation>Quevedos</translation>
    </message>
    <message>
        <source>Each lens is a ring. Go round the right one first; the left one needs a pair of lamps.</source>
        <translation>Cada lente es un anillo. Recorre primero el derecho; el izquierdo necesita una pareja de lámparas.</translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Clear the bottom half first, and go up through the waist. The top half needs a pair of lamps.</source>
        <translation>Apaga primero la mitad inferior y sube por el cuello. La mitad superior necesita una pareja de lámparas.</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Start under the notch, among the locks. Each shoulder of the heart needs a pair of lamps.</source>
        <translation>Empieza bajo la hendidura, entre los candados. Cada curva del corazón necesita una pareja de lámparas.</translation>
    </message>
    <message>
        <source>Copy the goal</source>
        <translation>Copia el objetivo</translation>
    </message>
    <message>
        <source>Start dark, and make the drawing. A lamp is wrong while it has a rim.</source>
        <translation>Empieza a oscuras y forma el dibujo. Una lámpara está mal mientras tenga contorno.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Treat each tile with a rim as if it were lit, and all that you know still works. This frame is four corner shapes.</source>
        <translation>Trata cada casilla con contorno como si estuviera encendida, y todo lo que sabes seguirá sirviendo. Este marco son cuatro formas de esquina.</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>Sombrero</translation>
    </message>
    <message>
        <source>Chase upwards here: press above each tile that has a rim, starting with the brim.</source>
        <translation>Aquí barre hacia arriba: pulsa encima de cada casilla con contorno, empezando por el ala.</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Chase down, pressing under each rim. A lamp that gains a rim on the way is chased too.</source>
        <translation>Barre hacia abajo, pulsando debajo de cada contorno. Si a una lámpara le sale contorno por el camino, bárrela también.</translation>
    </message>
    <message>
        <source>Dinghy</source>
        <translation>Bote</translation>
    </message>
    <message>
        <source>A lamp without a rim is right as it is. The locked top corners are, so cross out the one open neighbour of each.</source>
        <translation>Una lámpara sin contorno ya está bien. Es el caso de las esquinas bloqueadas de arriba, así que tacha la única vecina pendiente de cada una.</translation>
    </message>
    <message>
        <source>Pitchfork</source>
        <translation>Horquilla</translation>
    </message>
    <message>
        <source>Several locks have a single open neighbour. After those, compare two lamps in a bottom corner.</source>
        <translation>Varios candados tienen una sola vecina pendiente. Después, compara dos lámparas en una esquina de abajo.</translation>
    </message>
    <message>
        <source>Locks: three lamps</source>
        <translation>Candados: 3 lámparas</translation>
    </message>
    <message>
        <source>Three lamps whose tiles pair off, all but one.</source>
        <translation>Tres lámparas cuyas casillas se emparejan, todas menos una.</translation>
    </message>
    <message>
        <source>Tripod</source>
        <translation>Trípode</translation>
    </message>
    <message>
        <source>Take the top two lamps of the left column, and the bottom lock. Every open tile flips two of them or none, except one corner. An odd number of them is lit, so press that corner.</source>
        <translation>Mira las dos lámparas de arriba de la columna izquierda y el candado de abajo. Cada casilla pendiente cambia dos de ellas o ninguna, salvo una esquina. El número de encendidas es impar, así que pulsa esa esquina.</translation>
    </message>
    <message>
        <source>Weathercock</source>
        <translation>Veleta</translation>
    </message>
    <message>
        <source>The two locked corners come first. Then take three lamps along a diagonal, starting from the left edge.</source>
        <translation>Primero van las dos esquinas bloqueadas. Luego mira tres lámparas en diagonal, empezando en el borde izquierdo.</translation>
    </message>
    <message>
        <source>Sickle</source>
        <translation>Hoz</translation>
    </message>
    <message>
        <source>Single lamps take you along the locks. Then look for three around the top right corner.</source>
        <translation>Avanza lámpara a lámpara junto a los candados. Luego busca tres en torno a la esquina superior derecha.</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>Cisne</translation>
    </message>
    <message>
        <source>Start at the top right. A pair in the bottom left corner comes next, and then three lamps near the middle.</source>
        <translation>Empieza arriba a la derecha. Sigue una pareja en la esquina inferior izquierda, y luego tres lámparas cerca del centro.</translation>
    </message>
    <message>
        <source>Lightning rod</source>
        <translation>Pararrayos</translation>
    </message>
    <message>
        <source>Clear both ends of the locks first. Three lamps on one diagonal then open the top right.</source>
        <translation>Resuelve primero los dos extremos de los candados. Luego, tres lámparas de una diagonal abren la zona superior derecha.</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Segundo aliento</translation>
    </message>
    <message>
        <source>There are two steps of three lamps: first the slanting line of locks, and later the top right corner.</source>
        <translation>Hay dos pasos de tres lámparas: primero la línea inclinada de candados, y después la esquina superior derecha.</translation>
    </message>
    <message>
        <source>High walls</source>
        <translation>Altas murallas</translation>
    </message>
    <message>
        <source>Each wall gives way one lamp at a time. Then find three lamps on a diagonal, at the bottom left.</source>
        <translation>Cada muralla cede lámpara a lámpara. Luego busca tres lámparas en diagonal, abajo a la izquierda.</translation>
    </message>
    <message>
        <source>The drawbridge is down.</source>
        <translation>El puente levadizo está bajado.</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>Bordes unidos</translation>
    </message>
    <message>
        <source>Edges that meet: a press at one side reaches round to the other.</source>
        <translation>Bordes que se tocan: un toque en un lado da la vuelta y llega al otro.</translation>
    </message>
    <message>
        <source>Round the back</source>
        <translation>Por detrás</translation>
    </message>
    <message>
        <source>The arrowheads show which edges meet. Two presses win, side by side across the join.</source>
        <translation>Las puntas de flecha muestran qué bordes se unen. Se gana con dos toques contiguos, uno a cada lado de la unión.</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Por encima</translation>
    </message>
    <message>
        <source>Here top meets bottom. The lone lamp in the top row belongs to a press in the bottom row.</source>
        <translation>Aquí se unen arriba y abajo. La lámpara suelta de la fila superior viene de un toque en la inferior.</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Barril</translation>
    </message>
    <message>
        <source>Only the sides meet here, so you can still chase down.</source>
        <translation>Aquí solo se unen los lados, así que aún puedes barrer hacia abajo.</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>Pretzel</translation>
    </message>
    <message>
        <source>Now both pairs of edges meet, so a corner has four neighbours too. The second lock of the second row has just one open tile.</source>
        <translation>Ahora se unen todos los bordes opuestos, así que una esquina también tiene cuatro vecinas. El segundo candado de la segunda fila tiene una sola casilla pendiente.</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>Costura</translation>
    </message>
    <message>
        <source>The locks on the left and right are one block, across the seam. Start with its two top lamps.</source>
        <translation>Los candados de la izquierda y la derecha forman un solo bloque, a través de la costura. Empieza por sus dos lámparas de arriba.</translation>
    </message>
    <message>
        <source>Mainsail</source>
        <translation>Vela mayor</translation>
    </message>
    <message>
        <source>The top middle lamp has one open tile, across the top edge. Later, compare two lamps.</source>
        <translation>La lámpara central de arriba tiene una sola casilla pendiente, al otro lado del borde superior. Después, compara dos lámparas.</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Escuadra</translation>
    </message>
    <message>
        <source>Start with the locks in the top and bottom rows. Later you need a pair of lamps, and then three that lie across an edge.</source>
        <translation>Empieza por los candados de las filas superior e inferior. Después necesitarás una pareja de lámparas, y luego tres que cruzan un borde.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Each press adds one, and after the brightest comes dark.</source>
        <translation>Cada toque suma uno, y tras el color más brillante la lámpara se apaga.</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Uno más</translation>
    </message>
    <message>
        <source>The brightest tiles are one press from dark.</source>
        <translation>A las casillas más brillantes les falta un toque para apagarse.</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Dos veces</translation>
    </message>
    <message>
        <source>A 1 needs two presses to go dark. Right-click a tile that you have pressed to take one back.</source>
        <translation>Un 1 necesita dos toques para apagarse. Haz clic derecho en una casilla que hayas pulsado para quitarle uno.</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>Dulces</translation>
    </message>
    <message>
        <source>One shape needs one press, and the other needs two. In the middle they add up to dark.</source>
        <translation>Una forma necesita un toque, y la otra, dos. En el centro se suman y la lámpara queda apagada.</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Canicas</translation>
    </message>
    <message>
        <source>These lamps count up to 3. Chase as before: press under a lamp until it goes dark.</source>
        <translation>Estas lámparas cuentan hasta 3. Barre como antes: pulsa debajo de una lámpara hasta que se apague.</translation>
    </message>
    <message>
        <source>Sherbet</source>
        <translation>Sorbete</translation>
    </message>
    <message>
        <source>Each lock in the top row has one open tile. Press that once for a 2, twice for a 1, and never for a dark lamp.</source>
        <translation>Cada candado de la fila superior tiene una sola casilla pendiente. Púlsala una vez si hay un 2, dos si hay un 1 y ninguna si la lámpara está apagada.</translation>
    </message>
    <message>
        <source>Liquorice</source>
        <translation>Regaliz</translation>
    </message>
    <message>
        <source>Start at the bottom left. Later, two lamps show the same number and share all their open tiles but one. Leave that one alone.</source>
        <translation>Empieza abajo a la izquierda. Después, dos lámparas muestran el mismo número y comparten todas sus casillas pendientes menos una. No pulses esa.</translation>
    </message>
    <message>
        <source>Barley sugar</source>
        <translation>Almíbar</translation>
    </message>
    <message>
        <source>Start in the top right corner, and count as you go. The pair that you need later is at the bottom right.</source>
        <translation>Empieza por la esquina superior derecha y lleva la cuenta. La pareja que necesitarás después está abajo a la derecha.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>Two tiles may be the same or opposite, long before you know which is pressed.</source>
        <translation>Puedes saber que dos casillas son iguales u opuestas mucho antes de saber cuál se pulsa.</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>Tal para cual</translation>
    </message>
    <message>
        <source>The top left lamp is dark, so its two open tiles are both pressed, or neither. Pick the triangle under the board and tag both. They cancel at the next lamp. Pick the arrow to press again.</source>
        <translation>La lámpara de arriba a la izquierda está apagada, así que sus dos casillas pendientes se pulsan ambas o ninguna. Elige el triángulo bajo el tablero y marca las dos. Se anulan en la siguiente lámpara. Elige la flecha para volver a pulsar.</translation>
    </message>
    <message>
        <source>Odd couple</source>
        <translation>Polos opuestos</translation>
    </message>
    <message>
        <source>Decide the two locked corners first. The lit lamp in the top row then needs just one of its two open tiles. Pick the triangle, click one and right-click the other. Together they flip a lamp once.</source>
        <translation>Decide primero las dos esquinas bloqueadas. La lámpara encendida de la fila superior necesita entonces solo una de sus dos casillas pendientes. Elige el triángulo, haz clic en una y clic derecho en la otra. Juntas cambian una lámpara una vez.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relevo</translation>
    </message>
    <message>
        <source>The corners are walled in. After them, the first lock of the top row gives a pair, and the lamp beside it adds a third tile to the group.</source>
        <translation>Las esquinas están encerradas. Tras ellas, el primer candado de la fila superior da una pareja, y la lámpara de al lado añade una tercera casilla al grupo.</translation>
    </message>
    <message>
        <source>Banjo</source>
        <translation>Banjo</translation>
    </message>
    <message>
        <source>Do the neck first. Then tag a pair at the left of the body, and follow it from lamp to lamp. The fourth lamp decides a tile.</source>
        <translation>Haz primero el mástil. Luego marca una pareja en el lado izquierdo de la caja y síguela de lámpara en lámpara. La cuarta lámpara decide una casilla.</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>Trompo</translation>
    </message>
    <message>
        <source>The locks decide a few tiles. Then the two tiles of the handle are a pair, and the chain runs down from there.</source>
        <translation>Los candados deciden algunas casillas. Luego, las dos del mango forman una pareja, y la cadena baja desde ahí.</translation>
    </message>
    <message>
        <source>Handbell</source>
        <translation>Campanilla</translation>
    </message>
    <message>
        <source>Clear the locks at both sides first. Then tag the pair at a bottom lock, and follow it upwards.</source>
        <translation>Resuelve primero los candados de ambos lados. Luego marca la pareja de un candado de abajo y síguela hacia arriba.</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>Montículo</translation>
    </message>
    <message>
        <source>After the locks, each bottom corner has a pair that decides a tile. Keep those tags, since the chain in the middle needs one of them.</source>
        <translation>Tras los candados, cada esquina de abajo tiene una pareja que decide una casilla. Conserva esas marcas: la cadena del centro necesita una de ellas.</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Palancas</translation>
    </message>
    <message>
        <source>You press one thing, and others change. Read the wires backwards.</source>
        <translation>Pulsas una cosa y cambian otras. Lee los cables al revés.</translation>
    </message>
    <message>
        <source>Garden gate</source>
        <translation>Reja del jardín</translation>
    </message>
    <message>
        <source>Here every rune must be lit. Rune 3 is lit already and has one wire, so leave that lever alone.</source>
        <translation>Aquí hay que encender todas las runas. La runa 3 ya está encendida y tiene un solo cable, así que no toques esa palanca.</translation>
    </message>
    <message>
        <source>Blind gate</source>
        <translation>Puerta a ciegas</translation>
    </message>
    <message>
        <source>These wires are secret until you pull their lever, and Undo costs nothing. Try all three. One rune has only one wire.</source>
        <translation>Estos cables son secretos hasta que mueves su palanca, y deshacer no cuesta nada. Prueba las tres. Una runa tiene un solo cable.</translation>
    </message>
    <message>
        <source>Light box</source>
        <translation>Caja de luces</translation>
    </message>
    <message>
        <source>Point at a lamp to see its levers. Find a lamp that has only one.</source>
        <translation>Apunta a una lámpara para ver sus palancas. Busca una que tenga solo una.</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>Cripta</translation>
    </message>
    <message>
        <source>When the single wires run out, compare two runes whose levers are the same but for one.</source>
        <translation>Cuando ya no queden runas de un solo cable, compara dos que tengan las mismas palancas salvo una.</translation>
    </message>
    <message>
        <source>Dark hall</source>
        <translation>Sala oscura</translation>
    </message>
    <message>
        <source>Fill in the table first. No rune has a single wire, so look for two that share all their levers but one.</source>
        <translation>Completa primero la tabla. Ninguna runa tiene un solo cable, así que busca dos que compartan todas sus palancas menos una.</translation>
    </message>
    <message>
        <source>Throne room</source>
        <translation>Sala del trono</translation>
    </message>
    <message>
        <source>Start with the single wire. Then find two runes that share all their levers but one.</source>
        <translation>Empieza por la runa de un solo cable. Luego busca dos que compartan todas sus palancas menos una.</translation>
    </message>
    <message>
        <source>Five statues</source>
        <translation>Cinco estatuas</translation>
    </message>
    <message>
        <source>Any one direction wins, and nudges aim for the nearest. Only its own press turns arrow 1. Later, compare arrows 2 and 5.</source>
        <translation>Se gana con todas en una misma dirección, y los indicios buscan la más cercana. La flecha 1 solo gira con su propio toque. Después, compara las flechas 2 y 5.</translation>
    </message>
    <message>
        <source>Astrolabe</source>
        <translation>Astrolabio</translation>
    </message>
    <message>
        <source>A wire can turn a dial by two steps. Only A turns dial 2, so set that first. C turns the other two alike, so use B to make them match.</source>
        <translation>Un cable puede girar un dial dos pasos. Solo A gira el dial 2, así que ajústalo primero. C gira los otros dos por igual, así que usa B para igualarlos.</translation>
    </message>
    <message>
        <source>Sealed vault</source>
        <translation>Cámara sellada</translation>
    </message>
    <message>
        <source>Find out how far each lever turns each dial, and which way. One dial has only one wire, so set that first.</source>
        <translation>Averigua cuánto gira cada palanca cada dial, y hacia dónde. Un dial tiene un solo cable, así que ajústalo primero.</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>A tile has up to six neighbours here, and all that you know still works.</source>
        <translation>Aquí una casilla tiene hasta seis vecinas, y todo lo que sabes sigue sirviendo.</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>Margarita</translation>
    </message>
    <message>
        <source>A press flips a tile and the six around it.</source>
        <translation>Un toque cambia una casilla y las seis que la rodean.</translation>
    </message>
    <message>
        <source>Trefoil</source>
        <translation>Trébol</translation>
    </message>
    <message>
        <source>At the rim a press flips only four or five.</source>
        <translation>En el borde, un toque cambia solo cuatro o cinco.</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abeja</translation>
    </message>
    <message>
        <source>Overlaps hide presses here too: two of them share the dark middle lamp.</source>
        <translation>Aquí los toques también se ocultan al superponerse: dos de ellos comparten la lámpara central apagada.</translation>
    </message>
    <message>
        <source>Sealed comb</source>
        <translation>Panal sellado</translation>
    </message>
    <message>
        <source>Locks work as they do on squares. The top left lamp is walled in.</source>
        <translation>Los candados funcionan igual que con cuadrados. La lámpara de arriba a la izquierda está encerrada.</translation>
    </message>
    <message>
        <source>Pollen</source>
        <translation>Polen</translation>
    </message>
    <message>
        <source>The top and bottom middle lamps are walled in. Work out from them, and then compare two lamps on the left.</source>
        <translation>Las lámparas centrales de arriba y de abajo están encerradas. Avanza desde ellas y luego compara dos lámparas de la izquierda.</translation>
    </message>
    <message>
        <source>Ziggurat</source>
        <translation>Zigurat</translation>
    </message>
    <message>
        <source>The same tiles, in a triangle. The peak is walled in, and a pair of lamps comes later, at the bottom left.</source>
        <translation>Las mismas casillas, en triángulo. La cima está encerrada, y después viene una pareja de lámparas, abajo a la izquierda.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Enjambre</translation>
    </message>
    <message>
        <source>Compare the top left lock with the next lamp down the rim. There is another such pair at the bottom left. Then tag, starting from that lock.</source>
        <translation>Compara el candado de arriba a la izquierda con la siguiente lámpara bajando por el borde. Hay otra pareja así abajo a la izquierda. Luego pon marcas, empezando por ese candado.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>A symmetric board with one answer has a symmetric answer, so twin tiles cancel.</source>
        <translation>Si un tablero simétrico tiene una sola respuesta, esta es simétrica, así que las casillas gemelas se anulan.</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Left mirrors right, and there is one answer. So twin tiles are both pressed, or neither. At the bottom middle lamp the twins cancel, and only its own tile counts.</source>
        <translation>La izquierda refleja la derecha, y hay una sola respuesta. Así que las casillas gemelas se pulsan ambas o ninguna. En la lámpara central de abajo las gemelas se anulan, y solo cuenta su propia casilla.</translation>
    </message>
    <message>
        <source>Moustache</source>
        <translation>Mostacho</translation>
    </message>
    <message>
        <source>Each lamp in the middle column has twins on either side. Start with the top one.</source>
        <translation>Cada lámpara de la columna central está entre dos gemelas. Empieza por la de arriba.</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>En diagonal</translation>
    </message>
    <message>
        <source>Light every lamp. The mirror runs from top left to bottom right. Along it the twins cancel, so a tile there is pressed if its lamp starts dark.</source>
        <translation>Enciende todas las lámparas. El espejo va de arriba a la izquierda a abajo a la derecha. A lo largo de él las gemelas se anulan, así que ahí una casilla se pulsa si su lámpara empieza apagada.</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Turn the board half way round, and it looks the same. Start at the locks; later, the two middle tiles are twins that cancel.</source>
        <translation>Si le das media vuelta al tablero, se ve igual. Empieza por los candados; después, las dos casillas centrales son gemelas que se anulan.</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Panal</translation>
    </message>
    <message>
        <source>A mirror works on hexagons too. Start at the bottom, among the locks. Then twins cancel at the top middle lamp.</source>
        <translation>El espejo también sirve con hexágonos. Empieza por abajo, entre los candados. Luego las gemelas se anulan en la lámpara central de arriba.</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <translation>Caleidoscopio</translation>
    </message>
    <message>
        <source>No locks, and none are needed. Both diagonals are mirrors, so each tile on them is decided by its own lamp.</source>
        <translation>No hay candados, ni hacen falta. Las dos diagonales son espejos, así que cada casilla que está en ellas la decide su propia lámpara.</translation>
    </message>
    <message>
        <source>Alike on both sides, of course.</source>
        <translation>Igual por ambos lados, claro.</translation>
    </message>
    <message>
        <source>Other reaches</source>
        <translation>Otros alcances</translation>
    </message>
    <message>
        <source>A press flips other tiles here. Point at one to see which, and reason as ever.</source>
        <translation>Aquí un toque cambia otras casillas. Apunta a una para ver cuáles, y razona como siempre.</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>A press flips its own tile and its diagonal neighbours. In a corner, that is just two lamps.</source>
        <translation>Un toque cambia su propia casilla y sus vecinas en diagonal. En una esquina son solo dos lámparas.</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Establo</translation>
    </message>
    <message>
        <source>A press flips its own tile, and those a knight’s move away. Point at a lock to see which open tiles flip it, and find one that has only one.</source>
        <translation>Un toque cambia su propia casilla y las que están a un salto de caballo. Apunta a un candado para ver qué casillas pendientes lo cambian, y busca uno que tenga solo una.</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Alfil</translation>
    </message>
    <message>
        <source>This is two puzzles, one on each colour of a chessboard. Start both from the top row. One needs a pair of lamps near the bottom.</source>
        <translation>Son dos puzles, uno en cada color de un tablero de ajedrez. Empieza los dos por la fila superior. Uno necesita una pareja de lámparas por la parte de abajo.</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Ladrillos</translation>
    </message>
    <message>
        <source>A press flips a block of three by three. Start at the two locked corners: only one open tile flips each.</source>
        <translation>Un toque cambia un bloque de tres por tres. Empieza por las dos esquinas bloqueadas: a cada una la cambia una sola casilla pendiente.</translation>
    </message>
    <message>
        <source>Onlooker</source>
        <translation>Espectador</translation>
    </message>
    <message>
        <source>A press leaves its own tile as it is, so a lamp depends on its neighbours alone. Start with the second lamp of the top row.</source>
        <translation>Un toque deja su propia casilla como está, así que una lámpara depende solo de sus vecinas. Empieza por la segunda lámpara de la fila superior.</translation>
    </message>
    <message>
        <source>Paddock</source>
        <translation>Corral</translation>
    </message>
    <message>
        <source>Knights again. Single lamps take you most of the way, and then you need a pair that need not be neighbours.</source>
        <translation>Otra vez caballos. Lámpara a lámpara harás casi todo el camino; luego necesitarás comparar dos, que no tienen por qué ser vecinas.</translation>
    </message>
    <message>
        <source>Steeplechase</source>
        <translation>Carrera de vallas</translation>
    </message>
    <message>
        <source>Only its own tile flips the top middle lamp. When single lamps run out, take the lamps left of, right of and below the centre together.</source>
        <translation>A la lámpara central de arriba solo la cambia su propia casilla. Cuando ya no baste una lámpara, mira a la vez las que están a la izquierda, a la derecha y debajo del centro.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Longer chains, which keep two or three groups apart and then join them.</source>
        <translation>Cadenas más largas, que llevan dos o tres grupos por separado y luego los unen.</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <translation>Punta de flecha</translation>
    </message>
    <message>
        <source>Start at the two lit locks in the second row. Then tag from a dark lock beside them, and follow the tags down to the middle.</source>
        <translation>Empieza por los dos candados encendidos de la segunda fila. Luego pon marcas desde un candado apagado que está junto a ellos, y síguelas hacia abajo hasta el centro.</translation>
    </message>
    <message>
        <source>Barn owl</source>
        <translation>Lechuza</translation>
    </message>
    <message>
        <source>The perch decides the row above it. Then tag from the top right, with two groups, until a lamp joins them.</source>
        <translation>La rama decide la fila que tiene encima. Luego pon marcas desde arriba a la derecha, con dos grupos, hasta que una lámpara los una.</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>Nudo</translation>
    </message>
    <message>
        <source>The edges meet. Two of the lit locks have one open tile each. Start there, and then tag from just above the middle.</source>
        <translation>Los bordes se unen. Dos de los candados encendidos tienen una sola casilla pendiente cada uno. Empieza ahí, y luego pon marcas desde justo encima del centro.</translation>
    </message>
    <message>
        <source>Candlestick</source>
        <translation>Candelero</translation>
    </message>
    <message>
        <source>First the flame, and then a pair of lamps at each end of the base. Tag from the top of the stem and from a lock in the base, until the groups meet.</source>
        <translation>Primero la llama, y luego una pareja de lámparas en cada extremo de la base. Pon marcas desde lo alto del fuste y desde un candado de la base, hasta que los grupos se encuentren.</translation>
    </message>
    <message>
        <source>Long haul</source>
        <translation>Largo trecho</translation>
    </message>
    <message>
        <source>Open the lid, and then tag from the left shoulder across to the right. It is eight lamps before a tile is decided, so trust your tags.</source>
        <translation>Abre la tapa y luego pon marcas desde el hombro izquierdo hasta el derecho. Pasarás por ocho lámparas antes de decidir una casilla, así que confía en tus marcas.</translation>
    </message>
    <message>
        <source>Last train</source>
        <translation>Último tren</translation>
    </message>
    <message>
        <source>A pair of lamps opens the top right corner, and another the bottom left. The chain then starts at the first lock of the top row.</source>
        <translation>Una pareja de lámparas abre la esquina superior derecha, y otra, la inferior izquierda. La cadena empieza después en el primer candado de la fila superior.</translation>
    </message>
    <message>
        <source>One wagon after another.</source>
        <translation>Un vagón tras otro.</translation>
    </message>
    <message>
        <source>Lit only</source>
        <translation>Solo encendidas</translation>
    </message>
    <message>
        <source>Only a lit tile can be pressed, so at last the order matters.</source>
        <translation>Solo se pueden pulsar casillas encendidas, así que por fin importa el orden.</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominó</translation>
    </message>
    <message>
        <source>You have met this board before. But two of its three presses are on dark tiles now: they must wait until the third has lit them.</source>
        <translation>Ya conoces este tablero. Pero ahora dos de sus tres toques caen en casillas apagadas: deben esperar a que el tercero las encienda.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Reacción en cadena</translation>
    </message>
    <message>
        <source>Work out the five presses as in free play, and note them with a right-click. Two start dark, so find what lights each.</source>
        <translation>Deduce los cinco toques como si el orden no importara, y anótalos con el clic derecho. Dos caen en casillas apagadas: busca qué enciende cada una.</translation>
    </message>
    <message>
        <source>Detour</source>
        <translation>Rodeo</translation>
    </message>
    <message>
        <source>Both tiles that you need are dark. Press a spare tile to light one of them, and press it again later to undo it.</source>
        <translation>Las dos casillas que necesitas están apagadas. Pulsa otra para encender una de ellas, y vuelve a pulsarla más tarde para anular ese toque.</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Embudo</translation>
    </message>
    <message>
        <source>Four presses would do if dark tiles could be pressed, and one of them is in the top row. Light the dark ones with a detour.</source>
        <translation>Bastarían cuatro toques si se pudieran pulsar casillas apagadas, y uno de ellos está en la fila superior. Enciende las apagadas con un rodeo.</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>Caldero</translation>
    </message>
    <message>
        <source>Start at the bottom corners, as with any locks, and right-click each tile that must be pressed. Then find an order. No detour is needed.</source>
        <translation>Empieza por las esquinas de abajo, como siempre con candados, y haz clic derecho en cada casilla que haya que pulsar. Luego busca un orden. No hace falta ningún rodeo.</translation>
    </message>
    <message>
        <source>The cube</source>
        <translation>El cubo</translation>
    </message>
    <message>
        <source>A press reaches round the edges, so every tile has four neighbours.</source>
        <translation>Un toque cruza las aristas, así que todas las casillas tienen cuatro vecinas.</translation>
    </message>
    <message>
        <source>One face</source>
        <translation>Una cara</translation>
    </message>
    <message>
        <source>Press on the cube or on its net. They are the same tiles.</source>
        <translation>Pulsa en el cubo o en su versión desplegada. Son las mismas casillas.</translation>
    </message>
    <message>
        <source>Two corners of eight</source>
        <translation>Dos de ocho</translation>
    </message>
    <message>
        <source>At an edge, a press reaches round onto the next face.</source>
        <translation>En una arista, un toque llega hasta la cara contigua.</translation>
    </message>
    <message>
        <source>Lid and base</source>
        <translation>Tapa y base</translation>
    </message>
    <message>
        <source>Some lights are out of view. Drag the cube round, or read the net.</source>
        <translation>Algunas luces no están a la vista. Arrastra el cubo para girarlo, o míralo desplegado.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Cajón</translation>
    </message>
    <message>
        <source>Point at a lock to see which open tiles flip it. Start with the lit lock on the top face.</source>
        <translation>Apunta a un candado para ver qué casillas pendientes lo cambian. Empieza por el candado encendido de la cara superior.</translation>
    </message>
    <message>
        <source>Spiral stair</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Start with the locks in the middle of the net. Later you need a pair of lamps on different faces.</source>
        <translation>Empieza por los candados del centro del cubo desplegado. Después necesitarás una pareja de lámparas en caras distintas.</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Gran final</translation>
    </message>
    <message>
        <source>Two ideas at a time, and a last picture.</source>
        <translation>Dos ideas a la vez, y una última imagen.</translation>
    </message>
    <message>
        <source>Boiled sweets</source>
        <translation>Caramelos</translation>
    </message>
    <message>
        <source>Colours, on hexagons. Start with the first lamp of the second row; a pair comes later, at the upper right.</source>
        <translation>Colores, en hexágonos. Empieza por la primera lámpara de la segunda fila; después viene una pareja, arriba a la derecha.</translation>
    </message>
    <message>
        <source>Dark horse</source>
        <translation>Caballo negro</translation>
    </message>
    <message>
        <source>Knights and tags. Each corner decides itself. When single lamps run out, tag from the top row and bring the tags to the centre.</source>
        <translation>Caballos y marcas. Cada esquina se decide sola. Cuando ya no baste una lámpara, pon marcas desde la fila superior y llévalas hasta el centro.</translation>
    </message>
    <message>
        <source>Ring of keys</source>
        <translation>Llavero</translation>
    </message>
    <message>
        <source>The edges meet. Start with the second lock of the top row, and the bottom left corner. Then look for pairs on the left.</source>
        <translation>Los bordes se unen. Empieza por el segundo candado de la fila superior y por la esquina inferior izquierda. Luego busca parejas a la izquierda.</translation>
    </message>
    <message>
        <source>Puzzle box</source>
        <translation>Caja secreta</translation>
    </message>
    <message>
        <source>Start at the dark lock in the net’s fourth row. Then compare the lamp above it with that lamp’s right-hand neighbour.</source>
        <translation>Empieza por el candado apagado de la cuarta fila del cubo desplegado. Luego compara la lámpara que tiene encima con la vecina derecha de esa lámpara.</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>Última luz</translation>
    </message>
    <message>
        <source>Start with the locks in the top and bottom rows. Then read two or three lamps together, on the left.</source>
        <translation>Empieza por los candados de las filas superior e inferior. Luego mira dos o tres lámparas a la vez, a la izquierda.</translation>
    </message>
    <message>
        <source>That was the last level. Thank you for playing! There are more under Practice, or you can make your own in Design.</source>
        <translation>Ese era el último nivel. ¡Gracias por jugar! Hay más en Práctica, o puedes hacer los tuyos en Crear.</translation>
    </message>
    <message>
        <source>Chasing far</source>
        <translation>Barridos largos</translation>
    </message>
    <message>
        <source>Each of these falls to a chase from one of its sides.</source>
        <translation>Cada uno se gana con un barrido desde alguno de sus lados.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Calentamiento</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Antorcha</translation>
    </message>
    <message>
        <source>Glow-worm</source>
        <translation>Gusano de luz</translation>
    </message>
    <message>
        <source>Bonfire</source>
        <translation>Hoguera</translation>
    </message>
    <message>
        <source>Streetlamp</source>
        <translation>Luz de la calle</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Moonrise</source>
        <translation>Sale la luna</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Relámpago</translation>
    </message>
    <message>
        <source>Corona</source>
        <translation>Corona solar</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <translation>Púlsar</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>Aurora</translation>
    </message>
    <message>
        <source>Cornice</source>
        <translation>Cornisa</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratón</translation>
    </message>
    <message>
        <source>Chasing anywhere</source>
        <translation>Barrer donde sea</translation>
    </message>
    <message>
        <source>With holes, wrapping, colours or a goal, each still falls to a chase from one side.</source>
        <translation>Con huecos, bordes unidos, colores o un objetivo, cada uno se sigue ganando con un barrido desde un lado.</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Bystander</source>
        <translation>Al margen</translation>
    </message>
    <message>
        <source>Here the pressed tile itself stays as it is.</source>
        <translation>Aquí la casilla pulsada se queda como está.</translation>
    </message>
    <message>
        <source>Bagel</source>
        <translation>Rosca</translation>
    </message>
    <message>
        <source>Both pairs of edges meet, so every tile has four neighbours. A chase down from the top still wins this one.</source>
        <translation>Todos los bordes opuestos se unen, así que cada casilla tiene cuatro vecinas. Aun así, este se gana barriendo desde arriba.</translation>
    </message>
    <message>
        <source>Lifebuoy</source>
        <translation>Salvavidas</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Tambor</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>Carrusel</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Banderines</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Patio</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Órbita</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <translation>Solitario</translation>
    </message>
    <message>
        <source>Small world</source>
        <translation>Pequeño mundo</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Señal</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Arco</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>Pavo real</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <translation>Vitral</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Big heart</source>
        <translation>Gran corazón</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>Aire de altura</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Diana</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Torreón</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Hongo</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Cáliz</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Clepsidra</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancla</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Calavera</translation>
    </message>
    <message>
        <source>Each board is symmetric, and has a symmetric answer. You may have to try a choice or two.</source>
        <translation>Cada tablero es simétrico y tiene una respuesta simétrica. Quizá tengas que probar una o dos opciones.</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Bóveda</translation>
    </message>
    <message>
        <source>Left and right are alike. Try pressing in mirrored pairs: that leaves three choices in the top row, not five.</source>
        <translation>La izquierda y la derecha son iguales. Prueba a pulsar por parejas en espejo: así quedan tres decisiones en la fila superior, no cinco.</translation>
    </message>
    <message>
        <source>Totem</source>
        <translation>Tótem</translation>
    </message>
    <message>
        <source>Top and bottom are alike as well. Think about one quarter, and mirror it.</source>
        <translation>Arriba y abajo también son iguales. Piensa en un cuarto del tablero y refléjalo.</translation>
    </message>
    <message>
        <source>Eclipse</source>
        <translation>Eclipse</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Amanecer</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Quasar</source>
        <translation>Cuásar</translation>
    </message>
    <message>
        <source>Rose window</source>
        <translation>Rosetón</translation>
    </message>
    <message>
        <source>A larger board, with just one solution. So that solution has every symmetry that the board has.</source>
        <translation>Un tablero mayor, con una sola solución. Así que esa solución tiene todas las simetrías del tablero.</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Ventisca</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Colmena</translation>
    </message>
    <message>
        <source>No lamp has a single open tile, but on each mirror the twins cancel.</source>
        <translation>Ninguna lámpara tiene una sola casilla pendiente, pero en cada espejo las gemelas se anulan.</translation>
    </message>
    <message>
        <source>North face</source>
        <translation>Cara norte</translation>
    </message>
    <message>
        <source>Light every tile to add its picture to the gallery.</source>
        <translation>Enciende todas las casillas para añadir la imagen a la galería.</translation>
    </message>
    <message>
        <source>Landfall</source>
        <translation>Tierra a la vista</translation>
    </message>
    <message>
        <source>The one light to leave on.</source>
        <translation>La única luz que hay que dejar encendida.</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>Aguas profundas</translation>
    </message>
    <message>
        <source>There she blows.</source>
        <translation>¡Por allí resopla!</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>Turno de noche</translation>
    </message>
    <message>
        <source>Wise choice.</source>
        <translation>Sabia elección.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Tres, dos, uno</translation>
    </message>
    <message>
        <source>Lift-off.</source>
        <translation>¡Despegue!</translation>
    </message>
    <message>
        <source>Tin friend</source>
        <translation>Amigo de hojalata</translation>
    </message>
    <message>
        <source>It knows the first level by heart.</source>
        <translation>Se sabe el primer nivel de memoria.</translation>
    </message>
    <message>
        <source>His Grace</source>
        <translation>Su Excelencia</translation>
    </message>
    <message>
        <source>The duke finds your effort adequate.</source>
        <translation>El duque juzga aceptable tu esfuerzo.</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Candados</translation>
    </message>
    <message>
        <source>Each has one answer, which one, two or three lamps at a time will give you.</source>
        <translation>Cada uno tiene una sola respuesta, que hallarás mirando una, dos o tres lámparas a la vez.</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>Platillo</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>If two lamps that nearly share their tiles are alike, the odd tile out must be left alone.</source>
        <translation>Si dos lámparas que comparten casi todas sus casillas están igual, la casilla que sobra no debe pulsarse.</translation>
    </message>
    <message>
        <source>Compass rose</source>
        <translation>Rosa de los vientos</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Rieles</translation>
    </message>
    <message>
        <source>Edges and corners have the fewest tiles, so compare lamps there first.</source>
        <translation>Los bordes y las esquinas son los que menos casillas tienen, así que compara primero las lámparas de ahí.</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>Tridente</translation>
    </message>
    <message>
        <source>Kestrel</source>
        <translation>Cernícalo</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>Sillón</translation>
    </message>
    <message>
        <source>Find three lamps where each open tile flips exactly two, but for one tile. An odd number lit means that it is pressed.</source>
        <translation>Busca tres lámparas de las que cada casilla pendiente cambie exactamente dos, salvo una casilla. Si el número de encendidas es impar, esa se pulsa.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Diamante</translation>
    </message>
    <message>
        <source>Stuck? Ask Nudge twice, and each open tile shows which of three lamps it flips.</source>
        <translation>¿No sabes cómo seguir? Pide dos indicios, y cada casilla pendiente mostrará cuáles de las tres lámparas cambia.</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Gancho</translation>
    </message>
    <message>
        <source>Lantern case</source>
        <translation>Fanal</translation>
    </message>
    <message>
        <source>Queen’s cell</source>
        <translation>Celda real</translation>
    </message>
    <message>
        <source>Locket</source>
        <translation>Relicario</translation>
    </message>
    <message>
        <source>Cipher</source>
        <translation>Clave secreta</translation>
    </message>
    <message>
        <source>Courtyard gate</source>
        <translation>Portón del patio</translation>
    </message>
    <message>
        <source>Mask of iron</source>
        <translation>Máscara de hierro</translation>
    </message>
    <message>
        <source>Tuning fork</source>
        <translation>Diapasón</translation>
    </message>
    <message>
        <source>Three towers</source>
        <translation>Tres torres</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tortuga</translation>
    </message>
    <message>
        <source>Blind spot</source>
        <translation>Punto ciego</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Encrucijada</translation>
    </message>
    <message>
        <source>Lights on</source>
        <translation>Luces encendidas</translation>
    </message>
    <message>
        <source>Three lamps at a time, on the largest comb.</source>
        <translation>Tres lámparas a la vez, en el panal más grande.</translation>
    </message>
    <message>
        <source>Oooh. Aaah.</source>
        <translation>¡Oooh! ¡Aaah!</translation>
    </message>
    <message>
        <source>Comet’s tail</source>
        <translation>Cola de cometa</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>Fortaleza</translation>
    </message>
    <message>
        <source>Holes and wrapping</source>
        <translation>Huecos y uniones</translation>
    </message>
    <message>
        <source>Where no lamp forces a tile, try a choice and see what follows.</source>
        <translation>Si ninguna lámpara fuerza una casilla, prueba una opción y mira qué pasa.</translation>
    </message>
    <message>
        <source>Bracelet</source>
        <translation>Pulsera</translation>
    </message>
    <message>
        <source>Lozenge</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Treadmill</source>
        <translation>Cinta sin fin</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>Waffle</translation>
    </message>
    <message>
        <source>Here no chase wins. A lamp beside holes has few tiles that can flip it, so choose there, and see what follows.</source>
        <translation>Aquí ningún barrido gana. Una lámpara junto a huecos tiene pocas casillas que puedan cambiarla, así que elige ahí y mira qué pasa.</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Anteojos</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pirámide</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>Cresta</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Polilla</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Grieta</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Diales</translation>
    </message>
    <message>
        <source>Berries</source>
        <translation>Moras</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Tulipanes</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Roseta</translation>
    </message>
    <message>
        <source>Paintbox</source>
        <translation>Acuarelas</translation>
    </message>
    <message>
        <source>Humbug</source>
        <translation>Dulce de menta</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Weathervanes</source>
        <translation>Veletas</translation>
    </message>
    <message>
        <source>Six directions, on seven hexagons.</source>
        <translation>Seis direcciones, en siete hexágonos.</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Glaciar</translation>
    </message>
    <message>
        <source>Icefall</source>
        <translation>Cascada de hielo</translation>
    </message>
    <message>
        <source>Read the wires backwards, from a lamp to what can change it.</source>
        <translation>Lee los cables al revés, de una lámpara a lo que puede cambiarla.</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Sótano</translation>
    </message>
    <message>
        <source>Two dials</source>
        <translation>Dos diales</translation>
    </message>
    <message>
        <source>B turns one dial forwards and the other back. Press A until the dials are equally far from the top, on opposite sides. Then use B.</source>
        <translation>B gira un dial hacia delante y el otro hacia atrás. Pulsa A hasta que los dos estén a la misma distancia de arriba, en lados opuestos. Luego usa B.</translation>
    </message>
    <message>
        <source>Seven runes</source>
        <translation>Siete runas</translation>
    </message>
    <message>
        <source>A rune with one wire decides its lever. Then that lever is settled for the other runes too.</source>
        <translation>Una runa con un solo cable decide su palanca. Esa palanca queda entonces decidida también para las demás runas.</translation>
    </message>
    <message>
        <source>Orrery</source>
        <translation>Planetario</translation>
    </message>
    <message>
        <source>Other grids</source>
        <translation>Otras mallas</translation>
    </message>
    <message>
        <source>Point at a tile to see what it would flip. The later boards may need a choice.</source>
        <translation>Apunta a una casilla para ver qué cambiaría. En los últimos tableros quizá haya que elegir.</translation>
    </message>
    <message>
        <source>Necklace</source>
        <translation>Collar</translation>
    </message>
    <message>
        <source>On a ring, a press flips a tile and the two beside it.</source>
        <translation>En un anillo, un toque cambia una casilla y las dos que tiene al lado.</translation>
    </message>
    <message>
        <source>Little hill</source>
        <translation>Colina</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Bisagra</translation>
    </message>
    <message>
        <source>Two presses, in two corners of one face. The lamp between them is dark because both flip it.</source>
        <translation>Dos toques, en dos esquinas de una cara. La lámpara de en medio está apagada porque ambos la cambian.</translation>
    </message>
    <message>
        <source>Three stripes</source>
        <translation>Tres franjas</translation>
    </message>
    <message>
        <source>Three presses, and two dark rows where they overlap.</source>
        <translation>Tres toques, y dos filas apagadas donde se superponen.</translation>
    </message>
    <message>
        <source>Signposts</source>
        <translation>Letreros</translation>
    </message>
    <message>
        <source>Clock face</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>Cinta</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Corchetes</translation>
    </message>
    <message>
        <source>Wine glass</source>
        <translation>Copa de vino</translation>
    </message>
    <message>
        <source>Only three tiles can flip a corner.</source>
        <translation>Solo tres casillas pueden cambiar una esquina.</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Herradura</translation>
    </message>
    <message>
        <source>Choose for two tiles side by side, and a chase round the ring decides the rest.</source>
        <translation>Elige qué hacer con dos casillas contiguas, y un barrido alrededor del anillo decide el resto.</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>Patas arriba</translation>
    </message>
    <message>
        <source>Three peaks</source>
        <translation>Tres picos</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Copo de nieve</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>A press flips a block of three by three, cut short at the edges. Two corners do it here.</source>
        <translation>Un toque cambia un bloque de tres por tres, que se corta en los bordes. Aquí bastan dos esquinas.</translation>
    </message>
    <message>
        <source>Argyle</source>
        <translation>Rombos</translation>
    </message>
    <message>
        <source>Masonry</source>
        <translation>Mampostería</translation>
    </message>
    <message>
        <source>Raindrops</source>
        <translation>Gotas de lluvia</translation>
    </message>
    <message>
        <source>Harlequin</source>
        <translation>Arlequín</translation>
    </message>
    <message>
        <source>Crosshairs</source>
        <translation>Punto de mira</translation>
    </message>
    <message>
        <source>A press flips its whole row and column.</source>
        <translation>Un toque cambia toda su fila y su columna.</translation>
    </message>
    <message>
        <source>Knight’s tour</source>
        <translation>Ruta del caballo</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Caballería</translation>
    </message>
    <message>
        <source>Joust</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Tartan</source>
        <translation>Tartán</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalancha</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Cantera</translation>
    </message>
    <message>
        <source>Scree</source>
        <translation>Pedregal</translation>
    </message>
    <message>
        <source>Long arms</source>
        <translation>Brazos largos</translation>
    </message>
    <message>
        <source>Lit only, and in turn</source>
        <translation>Luces y turnos</translation>
    </message>
    <message>
        <source>Work out the presses as in free play, and then find an order that is allowed.</source>
        <translation>Deduce los toques como si el orden no importara, y luego busca un orden permitido.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Codo con codo</translation>
    </message>
    <message>
        <source>You have met this board before. Both of its presses are on lit tiles.</source>
        <translation>Ya conoces este tablero. Sus dos toques caen en casillas encendidas.</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>El vado</translation>
    </message>
    <message>
        <source>Picture frame</source>
        <translation>Marco</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Subibaja</translation>
    </message>
    <message>
        <source>Work out the presses as in free play. Then find an order in which lit and unlit take turns.</source>
        <translation>Deduce los toques como si el orden no importara. Luego busca un orden en el que se alternen encendidas y apagadas.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Péndulo</translation>
    </message>
    <message>
        <source>Six candles</source>
        <translation>Seis velas</translation>
    </message>
    <message>
        <source>Metronome</source>
        <translation>Metrónomo</translation>
    </message>
    <message>
        <source>Tide</source>
        <translation>Marea</translation>
    </message>
    <message>
        <source>Girder</source>
        <translation>Viga</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Six sparks</source>
        <translation>Seis chispas</translation>
    </message>
    <message>
        <source>Lit only, on hexagons.</source>
        <translation>Solo encendidas, en hexágonos.</translation>
    </message>
    <message>
        <source>This takes two presses, and either may come first. A small mark shows each press that you have made.</source>
        <translation>Hacen falta dos toques, y da igual cuál vaya primero. Una pequeña huella señala cada toque que das.</translation>
    </message>
    <message>
        <source>Chase down, press what the table says, and chase again. Some have a shorter way too.</source>
        <translation>Barre hacia abajo, pulsa lo que diga la tabla y vuelve a barrer. Algunos tienen además un camino más corto.</translation>
    </message>
    <message>
        <source>Shorter ways</source>
        <translation>Caminos más cortos</translation>
    </message>
    <message>
        <source>These boards have several solutions, and a chase finds a long one. Par needs another top row.</source>
        <translation>Estos tableros tienen varias soluciones, y al barrer sale una larga. Para el par hace falta otra fila superior.</translation>
    </message>
    <message>
        <source>A chase wins, but above par. Press some of the top row first, and the chase is shorter.</source>
        <translation>Barriendo se gana, pero por encima del par. Pulsa antes algo en la fila superior y el barrido será más corto.</translation>
    </message>
    <message>
        <source>On 4×4 a chase wins whatever you press in the top row first. Which top row makes it shortest?</source>
        <translation>En 4×4 barrer gana pulses lo que pulses antes en la fila superior. ¿Con qué fila superior es más corto?</translation>
    </message>
    <message>
        <source>A 5×5 board has four solutions. Add 10101, 01110 or 11011 to your presses in the top row, and the chase gives another.</source>
        <translation>Un tablero de 5×5 tiene cuatro soluciones. Pulsa además 10101, 01110 u 11011 en la fila superior y barre: tendrás otra.</translation>
    </message>
    <message>
        <source>This takes the table, which gives one of four top rows that win. Another is shorter.</source>
        <translation>Aquí hace falta la tabla, que da una de las cuatro filas superiores que ganan. Otra es más corta.</translation>
    </message>
    <message>
        <source>A chase and the table uncover the picture, the long way. Par is only 6.</source>
        <translation>Barrer y la tabla descubren la imagen, por el camino largo. El par es solo 6.</translation>
    </message>
    <message>
        <source>A chase never presses the top row, so one chase cannot win this. For par, press both top corners first, and then chase.</source>
        <translation>Al barrer nunca se pulsa la fila superior, así que un barrido no basta. Para el par, pulsa antes las dos esquinas de arriba y luego barre.</translation>
    </message>
    <message>
        <source>With locks, the picture waits until the lights are out. Each bottom corner is walled in, and lit.</source>
        <translation>Con candados, la imagen espera a que se apaguen las luces. Cada esquina de abajo está encerrada y encendida.</translation>
    </message>
</context>
<context>
    <name>lightsout::AnswerCard</name>
    <message>
        <source>Presses</source>
        <translation>Toques</translation>
    </message>
    <message>
        <source>How is yours wired?</source>
        <translation>¿Qué cableado tiene el tuyo?</translation>
    </message>
    <message>
        <source>In this game it differs from puzzle to puzzle. A few presses in yours will tell.</source>
        <translation>En este juego cambia de un puzle a otro. Unos toques en el tuyo lo dirán.</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>Aún sin respuesta</translation>
    </message>
    <message>
        <source>It depends on the order of the colours.</source>
        <translation>Depende del orden de los colores.</translation>
    </message>
    <message>
        <source>This looks like another game than the last. Say above the image which side wins it.</source>
        <translation>Parece un juego distinto del anterior. Indica sobre la imagen qué lado gana.</translation>
    </message>
    <message>
        <source>The image has not been read.</source>
        <translation>La imagen no se ha leído.</translation>
    </message>
    <message>
        <source>That is the goal</source>
        <translation>Ese es el objetivo</translation>
    </message>
    <message>
        <source>Copy in your board</source>
        <translation>Copia tu tablero</translation>
    </message>
    <message>
        <source>Click tiles to set them as they are in your game, or paste a screenshot or text.</source>
        <translation>Haz clic en las casillas para dejarlas como en tu juego, o pega una captura o un texto.</translation>
    </message>
    <message>
        <source>Shortest: %1</source>
        <translation>Mínimo: %1</translation>
    </message>
    <message>
        <source>That is if the marked side wins. Click the one that does, above the image.</source>
        <translation>Eso si gana el lado señalado. Haz clic en el que gana, sobre la imagen.</translation>
    </message>
    <message numerus="yes">
        <source>This holds only if the image’s colours stand for just %n states.</source>
        <translation>
            <numerusform>Esto solo vale si los colores de la imagen representan solo %n estado.</numerusform>
            <numerusform>Esto solo vale si los colores de la imagen representan solo %n estados.</numerusform>
        </translation>
    </message>
    <message>
        <source>This holds only if what is in dotted frames was read rightly.</source>
        <translation>Esto solo vale si se leyó bien lo que tiene marco punteado.</translation>
    </message>
    <message>
        <source>The presses seen so far are enough. The others may give a shorter way.</source>
        <translation>Bastan los toques vistos hasta ahora. Los demás quizá den un camino más corto.</translation>
    </message>
    <message>
        <source>It works, but is not proven shortest.</source>
        <translation>Funciona, pero no está demostrado que sea la más corta.</translation>
    </message>
    <message>
        <source>Keep to this order.</source>
        <translation>Respeta este orden.</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Continúa</translation>
    </message>
    <message>
        <source>What you have clicked in so far has no solution. That is usual until every tile is as in your game.</source>
        <translation>Lo que llevas copiado no tiene solución. Es normal hasta que todas las casillas estén como en tu juego.</translation>
    </message>
    <message>
        <source>Check what is in doubt</source>
        <translation>Revisa lo dudoso</translation>
    </message>
    <message>
        <source>As it was read, this has no solution.</source>
        <translation>Tal como se leyó, no tiene solución.</translation>
    </message>
    <message>
        <source>Not enough yet</source>
        <translation>Aún no basta</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Sin veredicto</translation>
    </message>
    <message>
        <source>This cannot be solved</source>
        <translation>No se puede resolver</translation>
    </message>
    <message>
        <source>The presses seen so far cannot reach the goal.</source>
        <translation>Con los toques vistos hasta ahora no se llega al objetivo.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>That was the last press.</source>
        <translation>Ese era el último toque.</translation>
    </message>
    <message>
        <source>That is all of it</source>
        <translation>Ya está completo</translation>
    </message>
    <message>
        <source>Show it my wiring</source>
        <translation>Enseñarle mi cableado</translation>
    </message>
</context>
<context>
    <name>lightsout::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Acercar (+)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Alejar (−)</translation>
    </message>
</context>
<context>
    <name>lightsout::CalendarDialog</name>
    <message>
        <source>Daily Puzzles</source>
        <translation>Puzles del día</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Copy logic result</source>
        <translation>Copiar resultado de lógica</translation>
    </message>
    <message>
        <source>Copy classic result</source>
        <translation>Copiar resultado clásico</translation>
    </message>
    <message>
        <source>Play logic</source>
        <translation>Jugar: lógica</translation>
    </message>
    <message>
        <source>Play classic</source>
        <translation>Jugar: clásico</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Aún sin ganar</translation>
    </message>
    <message>
        <source>Streak: %1, longest %2. Win either puzzle on its own day to add to it.</source>
        <translation>Racha: %1; récord: %2. Gana cualquiera de los dos puzles en su día para alargarla.</translation>
    </message>
    <message>
        <source>A day’s two lamps are its classic and its logic puzzle. A replay does not change a day’s result.</source>
        <translation>Las dos lámparas de cada día son su puzle clásico y el de lógica. Volver a jugar no cambia el resultado del día.</translation>
    </message>
</context>
<context>
    <name>lightsout::ChallengeTools</name>
    <message>
        <source>How hard it is</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>The lights mark the tiles that are still wrong, and the drawing appears at the win</source>
        <translation>Las luces señalan las casillas que aún están mal, y el dibujo aparece al ganar</translation>
    </message>
    <message>
        <source>A logic puzzle has at most %1 tiles, one goal, and presses in any order.</source>
        <translation>Un puzle de lógica tiene como máximo %1 casillas, un solo objetivo y toques en cualquier orden.</translation>
    </message>
    <message>
        <source>Make it a logic puzzle</source>
        <translation>Puzle de lógica</translation>
    </message>
    <message>
        <source>Hide the goal until it is won</source>
        <translation>Ocultar objetivo hasta ganar</translation>
    </message>
    <message>
        <source>What the player sees first</source>
        <translation>Lo que se ve al empezar</translation>
    </message>
    <message>
        <source>Easy: one lamp at a time</source>
        <translation>Fácil: una luz cada vez</translation>
    </message>
    <message>
        <source>Medium: two lamps</source>
        <translation>Medio: dos luces</translation>
    </message>
    <message>
        <source>Hard: three lamps</source>
        <translation>Difícil: tres luces</translation>
    </message>
    <message>
        <source>Expert: a chain of lamps</source>
        <translation>Experto: una cadena</translation>
    </message>
    <message>
        <source>All hidden, as in Dragon Age</source>
        <translation>Oculto como en Dragon Age</translation>
    </message>
    <message>
        <source>From a dark board</source>
        <translation>Desde un tablero apagado</translation>
    </message>
    <message>
        <source>Paint the start by hand</source>
        <translation>Pintar el inicio a mano</translation>
    </message>
    <message>
        <source>Any one colour wins</source>
        <translation>Vale un solo color cualquiera</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseLesson</name>
    <message>
        <source>Make the table</source>
        <translation>Crear la tabla</translation>
    </message>
    <message>
        <source>Chasing needs a press that changes just one tile of the row above, and a bottom row to end in. That means a square grid, the plus reach, at least two rows, no holes or locks, and a top that does not meet the bottom.</source>
        <translation>Para barrer hace falta un toque que cambie una sola casilla de la fila de arriba, y una fila inferior donde terminar. Es decir: malla cuadrada, alcance en cruz, al menos dos filas, sin huecos ni candados y sin unir arriba y abajo.</translation>
    </message>
    <message>
        <source>Now chase: press under each lit lamp of the highest lit row.</source>
        <translation>Ahora barre: pulsa debajo de cada lámpara encendida de la primera fila con luces.</translation>
    </message>
    <message>
        <source>What does one press in the top row do to the bottom row? Press the ringed tile.</source>
        <translation>¿Qué le hace un toque de arriba a la fila inferior? Pulsa el aro.</translation>
    </message>
    <message>
        <source>Now press another top tile: the board is cleared for it first.</source>
        <translation>Ahora pulsa otra casilla de arriba: antes se apagará el tablero.</translation>
    </message>
    <message>
        <source>At this size one chase is always enough, so there is no table.</source>
        <translation>Con este tamaño siempre basta un barrido, así que no hay tabla.</translation>
    </message>
    <message>
        <source>For any other bottom row, add up the entries that make it, and their presses too.</source>
        <translation>Para cualquier otra fila inferior, suma las entradas que la forman, y también sus toques.</translation>
    </message>
    <message>
        <source>Chase it down for me</source>
        <translation>Barrer por mí</translation>
    </message>
    <message>
        <source>Another board</source>
        <translation>Otro tablero</translation>
    </message>
    <message>
        <source>Where does the table come from? Press one top tile of a dark board, and chase. Some bottom lamps stay lit. The same presses would put them out again. So the table notes: for these bottom lamps, press this top tile.</source>
        <translation>¿De dónde sale la tabla? Pulsa una casilla de arriba en un tablero apagado y barre las luces. Abajo quedan algunas encendidas. Los mismos toques volverían a apagarlas. Así que la tabla anota: para estas lámparas de abajo, pulsa esta casilla de arriba.</translation>
    </message>
    <message>
        <source>To put out a lamp, press the tile under it. Do that row by row from the top, and only the bottom row can stay lit. That is a chase.

Then find that bottom row in the table, press the top tiles that it shows, and chase once more.</source>
        <translation>Para apagar una lámpara, pulsa la casilla de debajo. Hazlo fila por fila desde arriba, y solo la última puede quedar encendida. Eso es barrer.

Luego busca esa fila en la tabla, pulsa arriba las casillas que indica y barre otra vez.</translation>
    </message>
    <message>
        <source>Nothing is left: those presses cancel each other out.</source>
        <translation>No queda nada: esos toques se anulan entre sí.</translation>
    </message>
    <message>
        <source>That bottom row goes into the table, beside the top tile that lit it.</source>
        <translation>Esa última fila va a la tabla, junto a la casilla de arriba que la encendió.</translation>
    </message>
    <message>
        <source>That was the last top tile. Pressing several at once gives the table’s other lines.</source>
        <translation>Era la última casilla de arriba. Pulsar varias a la vez da las demás líneas de la tabla.</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Barrer</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseTableView</name>
    <message>
        <source>Bottom row</source>
        <translation>Fila inferior</translation>
    </message>
    <message>
        <source>Press on top</source>
        <translation>Pulsa arriba</translation>
    </message>
    <message>
        <source>Chase table</source>
        <translation>Tabla de barrido</translation>
    </message>
</context>
<context>
    <name>lightsout::ColorCard</name>
    <message>
        <source>What comes after what?</source>
        <translation>¿En qué orden van?</translation>
    </message>
    <message>
        <source>Which one wins your game?</source>
        <translation>¿Con cuál se gana tu juego?</translation>
    </message>
    <message>
        <source>Click the board as it looks when it is won.</source>
        <translation>Haz clic en el tablero tal como se ve al ganar.</translation>
    </message>
    <message>
        <source>Click two to swap them. Or press a tile in your game, and paste again.</source>
        <translation>Haz clic en dos para intercambiarlos. O pulsa una casilla en tu juego y vuelve a pegar.</translation>
    </message>
    <message>
        <source>That told part of it. Press among other colours, and paste again.</source>
        <translation>Eso aclaró una parte. Pulsa entre otros colores y vuelve a pegar.</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Color %1</translation>
    </message>
    <message>
        <source>All like the tiles marked %1</source>
        <translation>Todas como las casillas con el %1</translation>
    </message>
    <message>
        <source>That’s the order</source>
        <translation>Ese es el orden</translation>
    </message>
    <message>
        <source>Change the order of the colours</source>
        <translation>Cambiar el orden de colores</translation>
    </message>
</context>
<context>
    <name>lightsout::CornerPane</name>
    <message>
        <source>Screenshot: Space picks the next corner, and the arrow keys move it</source>
        <translation>Captura: Espacio elige la siguiente esquina, y las flechas la mueven</translation>
    </message>
</context>
<context>
    <name>lightsout::CropPane</name>
    <message>
        <source>Crop: drag, or use the arrow keys</source>
        <translation>Recorte: arrastra o usa las flechas</translation>
    </message>
</context>
<context>
    <name>lightsout::DailyCard</name>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Today’s classic puzzle</source>
        <translation>Puzle clásico de hoy</translation>
    </message>
    <message>
        <source>Today’s logic puzzle</source>
        <translation>Puzle de lógica de hoy</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Puzles del día</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>Solved today. Streak: %1.</source>
        <translation>Resuelto hoy. Racha: %1.</translation>
    </message>
    <message>
        <source>Keep up your streak of %1.</source>
        <translation>Mantén tu racha de %1.</translation>
    </message>
    <message>
        <source>Harder as the week goes on.</source>
        <translation>Más difíciles hacia el domingo.</translation>
    </message>
    <message>
        <source>Today’s logic: %1</source>
        <translation>Lógica de hoy: %1</translation>
    </message>
</context>
<context>
    <name>lightsout::DerivationLesson</name>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Clear the next column</source>
        <translation>Despejar otra columna</translation>
    </message>
    <message>
        <source>Clear them all</source>
        <translation>Despejarlas todas</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Volver a empezar</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>Solución %1</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Pressing comes later.</source>
        <translation>Pulsarás más tarde.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Solutions found</source>
        <translation>Soluciones halladas</translation>
    </message>
</context>
<context>
    <name>lightsout::DesignController</name>
    <message>
        <source>There is no room for that on a board of %1 by %1. Click to place it over the drawing, or use shorter words.</source>
        <translation>Eso no cabe en un tablero de %1 por %1. Haz clic para ponerlo sobre el dibujo, o usa palabras más cortas.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>The puzzles for the last pack were not dealt yet, and are dropped.</source>
        <translation>Los puzles de la colección anterior aún no se habían generado, y se descartan.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Code copied.</source>
        <translation>Código copiado.</translation>
    </message>
    <message>
        <source>That start would show the hidden drawing, so it was scrambled.</source>
        <translation>Ese inicio mostraría el dibujo oculto, así que se ha mezclado.</translation>
    </message>
    <message>
        <source>This puzzle begins afresh.</source>
        <translation>Este puzle empieza de cero.</translation>
    </message>
    <message>
        <source>Puzzles are still being dealt. Add these when they are done.</source>
        <translation>Aún se están creando puzles. Añade estos cuando terminen.</translation>
    </message>
</context>
<context>
    <name>lightsout::DesignPage</name>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>Cables</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Begin another design, in a file of its own (Ctrl+N)</source>
        <translation>Empezar otro diseño, en su propio archivo (Ctrl+N)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartir…</translation>
    </message>
    <message>
        <source>A web page, a file, a code, paper or an image (Ctrl+E)</source>
        <translation>Una página web, un archivo, un código, papel o una imagen (Ctrl+E)</translation>
    </message>
    <message>
        <source>Show the presses</source>
        <translation>Mostrar los toques</translation>
    </message>
    <message>
        <source>Shift the drawing (Ctrl+arrows)</source>
        <translation>Desplazar el dibujo (Ctrl+flechas)</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>“%1” may have changed since it was opened here. Replace what it holds now?</source>
        <translation>Puede que «%1» haya cambiado desde que se abrió aquí. ¿Reemplazar lo que contiene ahora?</translation>
    </message>
    <message>
        <source>“%1” has changed since it was opened here. Replace what it holds now?</source>
        <translation>«%1» cambió desde que se abrió aquí. ¿Reemplazar lo que contiene ahora?</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>El archivo cambió</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Unsaved design</source>
        <translation>Diseño sin guardar</translation>
    </message>
    <message>
        <source>Your design has changes that are not in a file. Save them first?</source>
        <translation>Tu diseño tiene cambios que no están en ningún archivo. ¿Guardarlos antes?</translation>
    </message>
    <message>
        <source>The file of your design holds something else now. Save the design first?</source>
        <translation>El archivo de tu diseño contiene ahora otra cosa. ¿Guardar antes el diseño?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, con cambios</translation>
    </message>
    <message>
        <source>Drag to order, or Alt+arrows. Double-click to edit</source>
        <translation>Ordena arrastrando o con Alt+flechas. Doble clic para editar</translation>
    </message>
    <message>
        <source>Painting the start</source>
        <translation>Pintando el inicio</translation>
    </message>
    <message>
        <source>Painting the goal</source>
        <translation>Pintando el objetivo</translation>
    </message>
    <message>
        <source>Pack: %1 of %2</source>
        <translation>Colec. %1/%2</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>1. Picture</source>
        <translation>1. Imagen</translation>
    </message>
    <message>
        <source>2. Puzzle</source>
        <translation>2. Puzle</translation>
    </message>
    <message>
        <source>3. Give</source>
        <translation>3. Regalar</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>Tamaño y reglas</translation>
    </message>
</context>
<context>
    <name>lightsout::DraftDetails</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>A story, shown before play</source>
        <translation>Una historia, antes de jugar</translation>
    </message>
    <message>
        <source>A message for the winner</source>
        <translation>Un mensaje para quien gane</translation>
    </message>
    <message>
        <source>Title, story and message</source>
        <translation>Título, historia y mensaje</translation>
    </message>
    <message>
        <source>Title, shown on winning</source>
        <translation>Título, visible al ganar</translation>
    </message>
</context>
<context>
    <name>lightsout::DraftKeeper</name>
    <message>
        <source>Another window had a design that was in no file. It is now “%1”, among the recent files.</source>
        <translation>Otra ventana tenía un diseño sin guardar. Ahora es «%1» y está entre los archivos recientes.</translation>
    </message>
</context>
<context>
    <name>lightsout::EliminationLesson</name>
    <message>
        <source>Play the steps</source>
        <translation>Ver los pasos</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message numerus="yes">
        <source>With %n colours, some numbers cannot be divided by, so elimination needs extra steps. It is plainest with a prime number of colours.</source>
        <translation>
            <numerusform>Con %n color no se puede dividir por ciertos números, así que la eliminación necesita más pasos. Se ve mejor con un número primo de colores.</numerusform>
            <numerusform>Con %n colores no se puede dividir por ciertos números, así que la eliminación necesita más pasos. Se ve mejor con un número primo de colores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matrix has a row and a column for each tile, so beyond %n tiles it is too large to read.</source>
        <translation>
            <numerusform>La matriz tiene una fila y una columna por casilla, así que con más de %n casilla es demasiado grande para leerla.</numerusform>
            <numerusform>La matriz tiene una fila y una columna por casilla, así que con más de %n casillas es demasiado grande para leerla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sums wrap round as tiles do:
%1 + 1 = 0.</source>
        <translation>La suma es cíclica, como las casillas:
%1 + 1 = 0.</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Copy the matrix as…</source>
        <translation>Copiar la matriz como…</translation>
    </message>
    <message>
        <source>Choose two different rows.</source>
        <translation>Elige dos filas distintas.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>The rank is %1: that many presses are fixed by the rows.</source>
        <translation>El rango es %1: es el número de toques que fijan las filas.</translation>
    </message>
    <message numerus="yes">
        <source>The other %1, shaded, can be chosen freely, which gives %2 solutions. This one takes %n presses.</source>
        <translation>
            <numerusform>El resto (%1, en sombreado) se elige libremente, lo que da %2 soluciones. Esta es de %n toque.</numerusform>
            <numerusform>El resto (%1, en sombreado) se elige libremente, lo que da %2 soluciones. Esta es de %n toques.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>Otra solución</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Más herramientas</translation>
    </message>
    <message>
        <source>Drag one row onto another to add it, until each row has a single 1 to the left of the line. Or step forward, to see it done.</source>
        <translation>Arrastra una fila sobre otra para sumarla, hasta que cada fila tenga un solo 1 a la izquierda de la raya. O avanza paso a paso para verlo.</translation>
    </message>
    <message>
        <source>Your step changed row %1. Go on with the first column that has more than one 1, or step forward to see what would follow.</source>
        <translation>Tu paso cambió la fila %1. Sigue con la primera columna que tenga más de un 1, o avanza para ver qué vendría.</translation>
    </message>
    <message>
        <source>The marked lamps add up to something false, so there is no solution.</source>
        <translation>Las lámparas marcadas suman algo falso, así que no hay solución.</translation>
    </message>
    <message>
        <source>Elimination is adding rows with a plan. For each column in turn, choose a row that has a 1 there and that you have not chosen before. Add it to every other row that has a 1 there.

A click on the board changes a lamp, and so changes b.</source>
        <translation>Eliminar es sumar filas con un plan. Para cada columna, elige una fila que tenga ahí un 1 y que no hayas elegido antes. Súmala a todas las demás filas que tengan ahí un 1.

Un clic en el tablero cambia una lámpara y, con ella, b.</translation>
    </message>
    <message>
        <source>The rows are now in order, and each decides one press: b says how often to make it. The dots show that solution, which is the only one.</source>
        <translation>Las filas ya están en orden y cada una decide un toque: b dice cuántas veces. Los puntos muestran esa solución, que es la única.</translation>
    </message>
</context>
<context>
    <name>lightsout::ForcingLesson</name>
    <message>
        <source>1 lamp</source>
        <translation>1 luz</translation>
    </message>
    <message>
        <source>2 lamps</source>
        <translation>2 luces</translation>
    </message>
    <message>
        <source>3 lamps</source>
        <translation>3 luces</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Cadena</translation>
    </message>
    <message>
        <source>Another board</source>
        <translation>Otro tablero</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>No.</translation>
    </message>
    <message>
        <source>Dark. Once a chain has decided one tile, the easy steps do the rest.</source>
        <translation>Todo apagado. Cuando una cadena decide una casilla, los pasos fáciles hacen el resto.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Right. The chain has decided a tile, and easy steps follow from that.</source>
        <translation>Correcto. La cadena decidió una casilla, y de ahí salen pasos fáciles.</translation>
    </message>
    <message>
        <source>Two tiles of one group flip lamp A once if one is filled and one hollow, and otherwise cancel.</source>
        <translation>Dos casillas de un grupo cambian la lámpara A una vez si una marca es rellena y la otra hueca; si no, se anulan.</translation>
    </message>
    <message>
        <source>Just two open tiles flip lamp A.</source>
        <translation>Solo dos casillas pendientes cambian la lámpara A.</translation>
    </message>
    <message>
        <source>Are the two outlined tiles the same, or is exactly one of them pressed?</source>
        <translation>¿Las dos casillas resaltadas son iguales, o se pulsa exactamente una?</translation>
    </message>
    <message>
        <source>One outlined tile remains. Must it be pressed?</source>
        <translation>Queda una casilla resaltada. ¿Hay que pulsarla?</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Iguales</translation>
    </message>
    <message>
        <source>Press it</source>
        <translation>Pulsarla</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>Opuestas</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Dejarla</translation>
    </message>
    <message>
        <source>Dark, and without a single guess.</source>
        <translation>Todo apagado, y sin adivinar ni una vez.</translation>
    </message>
    <message>
        <source>The ringed tile is the only open one that can flip lamp A. Must it be pressed, or left?</source>
        <translation>La casilla del aro es la única pendiente que puede cambiar la lámpara A. ¿Hay que pulsarla o dejarla?</translation>
    </message>
    <message>
        <source>Each open tile flips an even number of the lettered lamps, but the ringed one flips an odd number. Must it be pressed, or left?</source>
        <translation>Cada casilla pendiente cambia un número par de las lámparas con letra, pero la del aro cambia un número impar. ¿Hay que pulsarla o dejarla?</translation>
    </message>
    <message>
        <source>No: lamp A is lit, and nothing else can put it out.</source>
        <translation>No: la lámpara A está encendida, y nada más puede apagarla.</translation>
    </message>
    <message>
        <source>No: lamp A is dark. The press would light it, and nothing else could put it out again.</source>
        <translation>No: la lámpara A está apagada. El toque la encendería, y nada más podría volver a apagarla.</translation>
    </message>
    <message>
        <source>No: an odd number of those lamps is lit, and only the ringed tile can make that even.</source>
        <translation>No: de esas lámparas hay un número impar encendidas, y solo la casilla del aro puede volverlo par.</translation>
    </message>
    <message>
        <source>No: an even number of those lamps is lit. The press would make that odd, and no other tile could make it even again.</source>
        <translation>No: de esas lámparas hay un número par encendidas. El toque lo volvería impar, y ninguna otra casilla podría dejarlo par de nuevo.</translation>
    </message>
    <message>
        <source>A round tile is locked: it changes, but cannot be pressed. That leaves some lamps so few ways to change that a tile is forced.

A fingerprint marks a tile that you pressed, and a cross one that you left. The others are open.

Try the harder steps too: the two-lamp rule and tags come back in lesson 5.</source>
        <translation>Una casilla redonda está bloqueada: cambia, pero no se puede pulsar. Así, algunas lámparas tienen tan pocas formas de cambiar que una casilla queda forzada.

Una huella indica una casilla que pulsaste, y una cruz, una que dejaste. Las demás están pendientes.

Prueba también los pasos más difíciles: la regla de las dos lámparas y las marcas vuelven en la lección 5.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
</context>
<context>
    <name>lightsout::Gallery</name>
    <message>
        <source>Yours</source>
        <translation>Tuyos</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>Search all games</source>
        <translation>Buscar un juego</translation>
    </message>
    <message>
        <source>No game matches. Set your own rules on the right.</source>
        <translation>Ningún juego coincide. Define tus reglas a la derecha.</translation>
    </message>
</context>
<context>
    <name>lightsout::GameChooser</name>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Retrato</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Otro…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Try the levels</source>
        <translation>Prueba los niveles</translation>
    </message>
</context>
<context>
    <name>lightsout::GreatWindow</name>
    <message>
        <source>The stained glass of all packs</source>
        <translation>El vitral de todas las colecciones</translation>
    </message>
</context>
<context>
    <name>lightsout::ImageDialog</name>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Tramar</translation>
    </message>
    <message>
        <source>Use an Image</source>
        <translation>Usar una imagen</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usarla</translation>
    </message>
    <message>
        <source>Drag the frame over the part that you want.</source>
        <translation>Arrastra el marco sobre la parte que quieras.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Lit tiles uncover the picture itself. Next, you choose how hard that is.</source>
        <translation>Las casillas encendidas descubren la propia imagen. Después eliges la dificultad.</translation>
    </message>
    <message>
        <source>Brighter parts become lit tiles to match. Larger sizes show more.</source>
        <translation>Las zonas más claras serán las casillas que hay que encender. A mayor tamaño, más detalle.</translation>
    </message>
</context>
<context>
    <name>lightsout::LearnController</name>
    <message>
        <source>This lesson now uses your board.</source>
        <translation>Esta lección usa ahora tu tablero.</translation>
    </message>
</context>
<context>
    <name>lightsout::LearnPage</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>✓ Done: %1</source>
        <translation>✓ Hecho. %1</translation>
    </message>
    <message>
        <source>Your task: %1</source>
        <translation>Tu reto: %1</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Volver a la lección</translation>
    </message>
    <message>
        <source>Try the task</source>
        <translation>Intentarlo</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Use classic %1</source>
        <translation>Usar el clásico de %1</translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>Lección anterior</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Lección siguiente</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Otras reglas</translation>
    </message>
    <message>
        <source>This lesson rests on presses that can be made in any order, and under these rules they cannot.</source>
        <translation>Esta lección se basa en toques que valen en cualquier orden, y con estas reglas no es así.</translation>
    </message>
    <message>
        <source>Further: %1</source>
        <translation>Más: %1</translation>
    </message>
</context>
<context>
    <name>lightsout::LevelsPage</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Recuperarla</translation>
    </message>
    <message>
        <source>Play
“%1”</source>
        <translation>Jugar
«%1»</translation>
    </message>
    <message>
        <source>Play “%1”</source>
        <translation>Jugar «%1»</translation>
    </message>
    <message>
        <source>%1 of 3 stars. Best: %2, par %3</source>
        <translation>%1 de 3 estrellas. Récord: %2, par %3</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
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
        <translation>Niveles ganados: %1 de %2</translation>
    </message>
    <message>
        <source>Each pack that you win lights its part of the glass.</source>
        <translation>Cada colección que ganas ilumina su parte del vitral.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>You have lit the whole window.</source>
        <translation>Iluminaste todo el vitral.</translation>
    </message>
    <message>
        <source>There is more under Practice.</source>
        <translation>Hay más en Práctica.</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>Ganaste todos los niveles.</translation>
    </message>
    <message>
        <source>Take this pack off the list</source>
        <translation>Quitar esta colección de la lista</translation>
    </message>
    <message>
        <source>The pack is off the list. Your wins stay.</source>
        <translation>La colección ya no está en la lista. Conservas tus victorias.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganado</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Cadena</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Profundidad %1</translation>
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
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved, and will be lost if you quit. %1</source>
        <translation>No se pudo guardar tu progreso más reciente, y se perderá si sales. %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Lights Out backups</source>
        <translation>Copias de seguridad de Lights Out</translation>
    </message>
    <message>
        <source>Your progress is backed up in “%1”.</source>
        <translation>Hay una copia de tu progreso en «%1».</translation>
    </message>
    <message>
        <source>Your stars are backed up in “%1”, but your latest game and design may be missing.</source>
        <translation>Hay una copia de tus estrellas en «%1», pero pueden faltar tu última partida y tu último diseño.</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>Open a Puzzle, a Board or an Image</source>
        <translation>Abrir un puzle, un tablero o una imagen</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>No se ha hecho ninguna copia.</translation>
    </message>
</context>
<context>
    <name>lightsout::ManualWindow</name>
    <message>
        <source>Lights Out Manual</source>
        <translation>Manual de Lights Out</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>Puzles de lógica</translation>
    </message>
    <message>
        <source>Other boards</source>
        <translation>Otros tableros</translation>
    </message>
    <message>
        <source>Designing</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Solving a board</source>
        <translation>Resolver un tablero</translation>
    </message>
    <message>
        <source>Wirings as text</source>
        <translation>Cableados en texto</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Formats and limits</source>
        <translation>Formatos y límites</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Novedades</translation>
    </message>
    <message>
        <source>Levels and daily puzzles</source>
        <translation>Niveles y puzles diarios</translation>
    </message>
    <message>
        <source>Keys, settings and backups</source>
        <translation>Teclas, ajustes y copias</translation>
    </message>
</context>
<context>
    <name>lightsout::MapLesson</name>
    <message>
        <source>Widths run across and heights down. Click a cell to play that size.</source>
        <translation>El ancho crece hacia la derecha, y el alto, hacia abajo. Haz clic en una celda para jugar con ese tamaño.</translation>
    </message>
    <message>
        <source>Holes, locks and links belong to one size, so there are no other sizes to compare.</source>
        <translation>Los huecos, candados y enlaces son propios de un tamaño, así que no hay otros tamaños que comparar.</translation>
    </message>
    <message>
        <source>The map has a place for each width and height, so it needs a square grid.</source>
        <translation>El mapa tiene un lugar para cada ancho y alto, así que necesita una malla cuadrada.</translation>
    </message>
    <message>
        <source>The nullity is defined for a prime number of colours, and %1 is not prime.</source>
        <translation>La nulidad se define para un número primo de colores, y %1 no es primo.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lado</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Right: classic %1 has nullity %2, and no square here has more.</source>
        <translation>Correcto: el clásico de %1 tiene nulidad %2, y aquí ningún cuadrado tiene más.</translation>
    </message>
    <message>
        <source>Classic %1 has nullity %2, and another square has more. The squares lie along the diagonal.</source>
        <translation>El clásico de %1 tiene nulidad %2, y otro cuadrado tiene más. Los cuadrados están en la diagonal.</translation>
    </message>
    <message>
        <source>Task: n =</source>
        <translation>Reto: n =</translation>
    </message>
    <message>
        <source>%1 is still being worked out.</source>
        <translation>%1 aún se está calculando.</translation>
    </message>
    <message>
        <source>%1 has nullity %2.</source>
        <translation>%1 tiene nulidad %2.</translation>
    </message>
    <message>
        <source>The nullity is the number of free presses. Where it is 0, every board has exactly one solution. The brighter a cell, the fewer boards can be solved, and the more solutions each has.</source>
        <translation>La nulidad es el número de toques libres. Donde es 0, todo tablero tiene exactamente una solución. Cuanto más clara una celda, menos tableros se pueden resolver y más soluciones tiene cada uno.</translation>
    </message>
</context>
<context>
    <name>lightsout::MatrixStage</name>
    <message numerus="yes">
        <source>%n lamps added up:  %1</source>
        <translation>
            <numerusform>Suma de %n lámpara:  %1</numerusform>
            <numerusform>Suma de %n lámparas:  %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lamp %1:  %2</source>
        <translation>Lámpara %1:  %2</translation>
    </message>
    <message>
        <source>Lamps %1:  %2</source>
        <translation>Lámparas %1:  %2</translation>
    </message>
    <message>
        <source>No presses can make this true, so the board cannot be solved.</source>
        <translation>Ningún toque puede hacer esto cierto, así que el tablero no tiene solución.</translation>
    </message>
    <message>
        <source>This is always true, so it fixes no press.</source>
        <translation>Esto siempre es cierto, así que no fija ningún toque.</translation>
    </message>
    <message>
        <source>Two 1s are a tag: tiles %1 and %2 are opposite. Just one is pressed.</source>
        <translation>Dos unos son una marca: las casillas %1 y %2 son opuestas. Se pulsa solo una.</translation>
    </message>
    <message>
        <source>Two 1s are a tag: tiles %1 and %2 are the same. Both are pressed, or neither.</source>
        <translation>Dos unos son una marca: las casillas %1 y %2 son iguales. Se pulsan las dos o ninguna.</translation>
    </message>
    <message>
        <source>A single 1 decides a tile: tile %1 must be pressed.</source>
        <translation>Un solo 1 decide una casilla: hay que pulsar la casilla %1.</translation>
    </message>
    <message>
        <source>A single 1 decides a tile: tile %1 must be left alone.</source>
        <translation>Un solo 1 decide una casilla: hay que dejar la casilla %1.</translation>
    </message>
</context>
<context>
    <name>lightsout::MatrixView</name>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
</context>
<context>
    <name>lightsout::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>More &amp;Games…</source>
        <translation>Más &amp;juegos…</translation>
    </message>
    <message>
        <source>N&amp;udge</source>
        <translation>&amp;Indicio</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>So&amp;lution</source>
        <translation>So&amp;lución</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>Abrir re&amp;ciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Shar&amp;e…</source>
        <translation>Co&amp;mpartir…</translation>
    </message>
    <message>
        <source>&amp;Back Up Progress…</source>
        <translation>Crear copia de seg&amp;uridad…</translation>
    </message>
    <message>
        <source>Restore a Ba&amp;ckup…</source>
        <translation>Restaurar copia de seguri&amp;dad…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Cr&amp;oss Out</source>
        <translation>&amp;Tachar</translation>
    </message>
    <message>
        <source>Settle the &amp;Group</source>
        <translation>Completar &amp;grupo</translation>
    </message>
    <message>
        <source>&amp;Try from Here</source>
        <translation>Pro&amp;bar desde aquí</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>&amp;Volver atrás</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Send to &amp;Design</source>
        <translation>&amp;Enviar a Crear</translation>
    </message>
    <message>
        <source>Send to &amp;Solve</source>
        <translation>Enviar a Re&amp;solver</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>Tema del &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>A&amp;lto contraste</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animaciones</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>&amp;Reloj</translation>
    </message>
    <message>
        <source>&amp;Presses Left</source>
        <translation>&amp;Toques que faltan</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volumen</translation>
    </message>
    <message>
        <source>&amp;Faint</source>
        <translation>&amp;Muy bajo</translation>
    </message>
    <message>
        <source>&amp;Quiet</source>
        <translation>&amp;Bajo</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Loud</source>
        <translation>&amp;Alto</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word in brackets, for someone who has chosen a language by mistake.</extracomment>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>The System’s</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual (en inglés)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Acerca de</translation>
    </message>
    <message>
        <source>Play, design and solve Lights Out puzzles. Nothing leaves this computer.</source>
        <translation>Juega, crea y resuelve puzles de Lights Out. Nada sale de este equipo.</translation>
    </message>
    <message>
        <source>The translations are machine-made, and no native speaker has read them. To correct one, edit its file in resources/translations in the game’s source, as the README there explains.</source>
        <translation>Las traducciones son automáticas, y ningún hablante nativo las ha leído. Para corregir una, edita su archivo en resources/translations, dentro del código fuente del juego, como explica el README de esa carpeta.</translation>
    </message>
    <message>
        <source>It uses Qt %1, © The Qt Company Ltd. and other contributors, under the GNU Lesser General Public License, version 3. Where Qt comes with the game, its licence texts are in the folder qt-licenses.</source>
        <translation>Usa Qt %1, © The Qt Company Ltd. y otros colaboradores, bajo la GNU Lesser General Public License, versión 3. Si Qt viene con el juego, los textos de su licencia están en la carpeta qt-licenses.</translation>
    </message>
    <message>
        <source>About Lights Out</source>
        <translation>Acerca de Lights Out</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>Partida an&amp;terior</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Hac&amp;er una pausa</translation>
    </message>
    <message>
        <source>&amp;Fill In the Obvious</source>
        <translation>Rellenar lo &amp;obvio</translation>
    </message>
    <message>
        <source>Count &amp;Open Tiles</source>
        <translation>Contar casillas p&amp;endientes</translation>
    </message>
</context>
<context>
    <name>lightsout::NewGameDialog</name>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Apagar todo</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>Encender todo</translation>
    </message>
    <message>
        <source>Reveal a picture</source>
        <translation>Descubrir una imagen</translation>
    </message>
    <message>
        <source>Copy a goal</source>
        <translation>Copiar un dibujo</translation>
    </message>
    <message>
        <source>Any one colour</source>
        <translation>Un solo color</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Más juegos</translation>
    </message>
    <message>
        <source>Lock a few tiles, so that reasoning alone solves the board. For two colours, up to 15×15, with one goal, no levers and presses in any order.</source>
        <translation>Bloquea unas casillas para que el tablero se resuelva solo razonando. Para dos colores, hasta 15×15, con un solo objetivo, sin palancas y con toques en cualquier orden.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Logic puzzle</source>
        <translation>Puzle de lógica</translation>
    </message>
</context>
<context>
    <name>lightsout::NoticeBar</name>
    <message>
        <source>Dismiss (Esc)</source>
        <translation>Cerrar (Esc)</translation>
    </message>
</context>
<context>
    <name>lightsout::Notices</name>
    <message>
        <source>You can play on, but your progress is not being saved. %1</source>
        <translation>Puedes seguir jugando, pero tu progreso no se está guardando. %1</translation>
    </message>
    <message>
        <source>Your progress is saved again.</source>
        <translation>Tu progreso vuelve a guardarse.</translation>
    </message>
</context>
<context>
    <name>lightsout::OrderLesson</name>
    <message>
        <source>A tile ends up the same however you order the presses, because all that counts is how often it was changed.</source>
        <translation>Una casilla termina igual sea cual sea el orden de los toques, porque solo cuenta cuántas veces cambió.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message numerus="yes">
        <source>%n presses so far. Dots mark the tiles that you pressed. Try pressing one of them again.</source>
        <translation>
            <numerusform>Llevas %n toque. Los puntos señalan las casillas que pulsaste. Prueba a pulsar una de ellas otra vez.</numerusform>
            <numerusform>Llevas %n toques. Los puntos señalan las casillas que pulsaste. Prueba a pulsar una de ellas otra vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n presses, but some cancelled. The dots alone make this board: %1.</source>
        <translation>
            <numerusform>Diste %n toque, pero algunos se anularon. Bastan los puntos para formar este tablero: %1.</numerusform>
            <numerusform>Diste %n toques, pero algunos se anularon. Bastan los puntos para formar este tablero: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pressing a tile twice undoes it. So a solution is just a set of tiles, each pressed once.</source>
        <translation>Pulsar una casilla dos veces es como no pulsarla. Así que una solución es solo un conjunto de casillas, cada una pulsada una vez.</translation>
    </message>
    <message numerus="yes">
        <source>Pressing a tile %n times undoes it. So a solution is just a small count for each tile.</source>
        <translation>
            <numerusform>Pulsar una casilla %n vez es como no pulsarla. Así que una solución es solo un número pequeño para cada casilla.</numerusform>
            <numerusform>Pulsar una casilla %n veces es como no pulsarla. Así que una solución es solo un número pequeño para cada casilla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press a few tiles, anywhere you like.</source>
        <translation>Pulsa unas cuantas casillas, las que quieras.</translation>
    </message>
    <message>
        <source>The same presses, shuffled…</source>
        <translation>Los mismos toques, mezclados…</translation>
    </message>
    <message>
        <source>Another order, and the very same board.</source>
        <translation>Otro orden, y exactamente el mismo tablero.</translation>
    </message>
    <message>
        <source>Replay in another order</source>
        <translation>Repetir en otro orden</translation>
    </message>
</context>
<context>
    <name>lightsout::PackEditor</name>
    <message>
        <source>Name of the pack</source>
        <translation>Nombre de la colección</translation>
    </message>
    <message>
        <source>Add puzzles…</source>
        <translation>Añadir puzles…</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Añadir un archivo…</translation>
    </message>
    <message>
        <source>Add to the Pack</source>
        <translation>Añadir a la colección</translation>
    </message>
    <message>
        <source>Puzzles (*.lightsout);;All files (*)</source>
        <translation>Puzles (*.lightsout);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>That was in “%1”, so nothing was added.</source>
        <translation>Eso estaba en «%1», así que no se añadió nada.</translation>
    </message>
    <message>
        <source>Add a puzzle</source>
        <translation>Añadir un puzle</translation>
    </message>
    <message>
        <source>Sort by difficulty</source>
        <translation>Ordenar por dificultad</translation>
    </message>
    <message>
        <source>Remove what is selected</source>
        <translation>Quitar lo seleccionado</translation>
    </message>
    <message>
        <source>A dedication, shown first</source>
        <translation>Una dedicatoria, al principio</translation>
    </message>
    <message>
        <source>A closing message, shown when all are won</source>
        <translation>Un mensaje final, al ganarlos todos</translation>
    </message>
</context>
<context>
    <name>lightsout::PackIndex</name>
    <message>
        <source>Packs</source>
        <translation>Colecciones</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <translation>Vitral</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>The right arrow key opens it.</source>
        <translation>Se abre con la flecha derecha.</translation>
    </message>
</context>
<context>
    <name>lightsout::PackList</name>
    <message>
        <source>Already won</source>
        <translation>Ya ganado</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Sin veredicto</translation>
    </message>
    <message>
        <source>Same as %1</source>
        <translation>Igual que el %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Par %1 or less</source>
        <translation>Par %1 o menos</translation>
    </message>
</context>
<context>
    <name>lightsout::PackPicture</name>
    <message>
        <source>The stained glass that this pack earned</source>
        <translation>El vitral ganado con esta colección</translation>
    </message>
    <message>
        <source>Win every level to light this stained glass</source>
        <translation>Gana todos los niveles para iluminar este vitral</translation>
    </message>
</context>
<context>
    <name>lightsout::PackView</name>
    <message>
        <source>Puzzles in the pack</source>
        <translation>Puzles de la colección</translation>
    </message>
</context>
<context>
    <name>lightsout::PaintBench</name>
    <message>
        <source>Copy the selection</source>
        <translation>Copiar la selección</translation>
    </message>
    <message>
        <source>Flip it left and right</source>
        <translation>Voltearla en horizontal</translation>
    </message>
    <message>
        <source>Flip it top and bottom</source>
        <translation>Voltearla en vertical</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Borrar la selección</translation>
    </message>
    <message>
        <source>Drag it to move it</source>
        <translation>Arrástrala para moverla</translation>
    </message>
    <message>
        <source>Drag over a part</source>
        <translation>Arrastra sobre una parte</translation>
    </message>
</context>
<context>
    <name>lightsout::Palette</name>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Otro color…</translation>
    </message>
    <message>
        <source>Take the colours of an image…</source>
        <translation>Tomar los colores de una imagen…</translation>
    </message>
    <message>
        <source>Another Colour</source>
        <translation>Otro color</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrón</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Dark green</source>
        <translation>Verde oscuro</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Celeste</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Azul marino</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Melocotón</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureGallery</name>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>%1, still covered</source>
        <translation>%1, aún tapada</translation>
    </message>
    <message>
        <source>Win “%1” to uncover this one.</source>
        <translation>Gana «%1» para descubrirla.</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureTools</name>
    <message>
        <source>Use an image…</source>
        <translation>Usar una imagen…</translation>
    </message>
    <message>
        <source>Use an Image</source>
        <translation>Usar una imagen</translation>
    </message>
    <message>
        <source>Images (%1);;All files (*)</source>
        <translation>Imágenes (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Frame the photo again</source>
        <translation>Volver a encuadrar la foto</translation>
    </message>
    <message>
        <source>Remove the image</source>
        <translation>Quitar la imagen</translation>
    </message>
    <message>
        <source>Pixels across</source>
        <translation>Píxeles de ancho</translation>
    </message>
    <message>
        <source>Pixels down</source>
        <translation>Píxeles de alto</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>A blank canvas</source>
        <translation>Un lienzo en blanco</translation>
    </message>
    <message>
        <source>A fox</source>
        <translation>Un zorro</translation>
    </message>
    <message>
        <source>A lighthouse</source>
        <translation>Un faro</translation>
    </message>
    <message>
        <source>A tulip</source>
        <translation>Un tulipán</translation>
    </message>
    <message>
        <source>What to make</source>
        <translation>Qué crear</translation>
    </message>
    <message>
        <source>A picture to uncover</source>
        <translation>Una imagen que destapar</translation>
    </message>
    <message>
        <source>A pattern of lamps to copy</source>
        <translation>Un dibujo de luces que copiar</translation>
    </message>
    <message>
        <source>A door of levers</source>
        <translation>Una puerta con palancas</translation>
    </message>
    <message>
        <source>Start from…</source>
        <translation>Plantilla…</translation>
    </message>
    <message>
        <source>Save the painting as a PNG…</source>
        <translation>Guardar el dibujo como PNG…</translation>
    </message>
</context>
<context>
    <name>lightsout::PixelCanvas</name>
    <message>
        <source>Painting</source>
        <translation>Lienzo</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayController</name>
    <message>
        <source>So this pack is not listed in Levels.</source>
        <translation>Por eso esta colección no aparece en Niveles.</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayPage</name>
    <message>
        <source>Back to Design</source>
        <translation>Volver a Crear</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>You have lit this pack’s stained glass.</source>
        <translation>Iluminaste el vitral de esta colección.</translation>
    </message>
    <message>
        <source>Last game unfinished.</source>
        <translation>Dejaste una partida a medias.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Volver a ella</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Another puzzle like this one (Ctrl+N)</source>
        <translation>Otro puzle como este (Ctrl+N)</translation>
    </message>
    <message>
        <source>More games…</source>
        <translation>Más juegos…</translation>
    </message>
    <message>
        <source>Other sizes, goals and rules (Ctrl+Shift+N)</source>
        <translation>Otros tamaños, objetivos y reglas (Ctrl+Mayús+N)</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Indicio</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Settle the group</source>
        <translation>Completar</translation>
    </message>
    <message>
        <source>Press or cross out the rest of the group, as its tags say (G)</source>
        <translation>Pulsa o tacha el resto del grupo, según sus marcas (G)</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Return to where you began to try (Backspace)</source>
        <translation>Vuelve a donde empezaste a probar (Retroceso)</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Back to the start; Undo takes it back (R)</source>
        <translation>Vuelve al inicio; se puede deshacer (R)</translation>
    </message>
    <message>
        <source>That tile is crossed out. A right-click or X rubs the cross out.</source>
        <translation>Esa casilla está tachada. Bórrale la X con el clic derecho o la tecla X.</translation>
    </message>
    <message>
        <source>The shape of a press</source>
        <translation>La forma de un toque</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Try from here</source>
        <translation>Probar desde aquí</translation>
    </message>
    <message>
        <source>A little help, and a little more each time (N)</source>
        <translation>Un poco de ayuda, y un poco más cada vez (N)</translation>
    </message>
    <message>
        <source>Ring the next tile to press (H)</source>
        <translation>Rodear la siguiente casilla que hay que pulsar (H)</translation>
    </message>
    <message>
        <source>Play on in another ink, and then keep it or go back (Ctrl+T)</source>
        <translation>Seguir con otra tinta y luego conservarlo o volver (Ctrl+T)</translation>
    </message>
    <message>
        <source>Show every tile to press (S)</source>
        <translation>Mostrar todas las casillas que hay que pulsar (S)</translation>
    </message>
    <message>
        <source>Play another</source>
        <translation>Jugar otro</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>All the pictures</source>
        <translation>Todas las imágenes</translation>
    </message>
    <message>
        <source>Fill in the obvious</source>
        <translation>Rellenar lo obvio</translation>
    </message>
    <message>
        <source>Take every step that one lamp forces. It costs no star (F)</source>
        <translation>Da todos los pasos que fuerza una sola lámpara. No cuesta ninguna estrella (F)</translation>
    </message>
    <message>
        <source>Count open tiles</source>
        <translation>Contar casillas pendientes</translation>
    </message>
    <message>
        <source>Show on each lamp how many open tiles still reach it (C)</source>
        <translation>Muestra en cada lámpara cuántas casillas pendientes la alcanzan (C)</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayPanel</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Toques</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Previous solution</source>
        <translation>Solución anterior</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>Solución siguiente</translation>
    </message>
    <message>
        <source>Come back tomorrow for the next.</source>
        <translation>Vuelve mañana para el siguiente.</translation>
    </message>
    <message numerus="yes">
        <source>%n presses left</source>
        <translation>
            <numerusform>Falta %n toque</numerusform>
            <numerusform>Faltan %n toques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n presses left</source>
        <translation>
            <numerusform>Falta %n toque como máximo</numerusform>
            <numerusform>Faltan %n toques como máximo</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Watch it play</source>
        <translation>Ver cómo se juega</translation>
    </message>
    <message>
        <source>Previous puzzle of the pack (Page Up)</source>
        <translation>Puzle anterior de la colección (Re Pág)</translation>
    </message>
    <message>
        <source>Next puzzle of the pack (Page Down)</source>
        <translation>Puzle siguiente de la colección (Av Pág)</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Show the shortest way</source>
        <translation>Ver el camino más corto</translation>
    </message>
    <message>
        <source>Show a shorter way</source>
        <translation>Ver un camino más corto</translation>
    </message>
    <message>
        <source>How do I solve this by hand?</source>
        <translation>¿Cómo lo resuelvo a mano?</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>★ a win
★★ without Hint or Solution</source>
        <translation>★ una victoria
★★ sin Pista ni Solución</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Prof.</translation>
    </message>
    <message>
        <source>★★★ with no help</source>
        <translation>★★★ sin ayuda</translation>
    </message>
    <message>
        <source>★★★ at par, with no help</source>
        <translation>★★★ al par, sin ayuda</translation>
    </message>
    <message>
        <source>Show the crux</source>
        <translation>Mostrar el paso clave</translation>
    </message>
    <message>
        <source>How many lamps the hardest step takes together. More than three are a chain</source>
        <translation>Cuántas lámparas reúne el paso más difícil. Más de tres son una cadena</translation>
    </message>
</context>
<context>
    <name>lightsout::QuietLesson</name>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Parities</source>
        <translation>Paridad</translation>
    </message>
    <message>
        <source>These rules have no quiet patterns: every set of presses changes something, so no board has more than one solution.</source>
        <translation>Estas reglas no tienen patrones neutros: todo conjunto de toques cambia algo, así que ningún tablero tiene más de una solución.</translation>
    </message>
    <message>
        <source>Some sets of presses change nothing at all. Tick several: their sum is quiet too.</source>
        <translation>Algunos conjuntos de toques no cambian nada. Activa varios: su suma también es neutra.</translation>
    </message>
    <message>
        <source>Add a quiet pattern to a solution, and you have another solution. That is why each board that can be solved here has %1.</source>
        <translation>Suma un patrón neutro a una solución y tendrás otra. Por eso aquí cada tablero resoluble tiene %1.</translation>
    </message>
    <message>
        <source>The same patterns tell which boards can be cleared.</source>
        <translation>Los mismos patrones dicen qué tableros se pueden apagar.</translation>
    </message>
    <message>
        <source>Every press flips an even number of the marked tiles, so an odd number lit stays odd, and can never reach zero.</source>
        <translation>Cada toque cambia un número par de las casillas señaladas, así que un número impar de encendidas sigue siendo impar y nunca llega a cero.</translation>
    </message>
    <message>
        <source>Multiply each marked tile by its mark, add up, and divide by %1. No press changes the remainder, so it must be 0 from the start.</source>
        <translation>Multiplica cada casilla señalada por su número, suma y divide por %1. Ningún toque cambia el resto, así que debe ser 0 desde el inicio.</translation>
    </message>
    <message numerus="yes">
        <source>After %n presses, the board is just as it was.</source>
        <translation>
            <numerusform>Tras %n toque, el tablero está igual que antes.</numerusform>
            <numerusform>Tras %n toques, el tablero está igual que antes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n presses. Tick a pattern for another way.</source>
        <translation>
            <numerusform>Apagado en %n toque. Activa un patrón para ver otra forma.</numerusform>
            <numerusform>Apagado en %n toques. Activa un patrón para ver otra forma.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dots clear this board in %n presses.</source>
        <translation>
            <numerusform>Los puntos apagan este tablero en %n toque.</numerusform>
            <numerusform>Los puntos apagan este tablero en %n toques.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dots are %n presses that cancel each other out.</source>
        <translation>
            <numerusform>El punto es %n toque que no cambia nada.</numerusform>
            <numerusform>Los puntos son %n toques que se anulan entre sí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pattern %1: %2</source>
        <translation>Patrón %1: %2</translation>
    </message>
    <message>
        <source>Tick a pattern to see it.</source>
        <translation>Activa un patrón para verlo.</translation>
    </message>
    <message>
        <source>remainder %1</source>
        <translation>resto %1</translation>
    </message>
    <message>
        <source>even</source>
        <translation>número par</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>número impar</translation>
    </message>
    <message>
        <source>A pattern with ✗ fails its test, and no press can mend that. This board cannot be cleared.</source>
        <translation>Un patrón con ✗ no pasa su prueba, y ningún toque puede arreglarlo. Este tablero no se puede apagar.</translation>
    </message>
    <message>
        <source>Every pattern passes its test, so this board can be cleared. Click tiles to paint another.</source>
        <translation>Todos los patrones pasan su prueba, así que este tablero se puede apagar. Haz clic en las casillas para pintar otro.</translation>
    </message>
    <message>
        <source>These first patterns all pass their test. Click tiles to paint another board.</source>
        <translation>Estos primeros patrones pasan su prueba. Haz clic en las casillas para pintar otro tablero.</translation>
    </message>
    <message>
        <source>Watch the presses</source>
        <translation>Ver los toques</translation>
    </message>
</context>
<context>
    <name>lightsout::ReachCard</name>
    <message>
        <source>Change one wire…</source>
        <translation>Cambiar un cable…</translation>
    </message>
    <message>
        <source>Leave one solution…</source>
        <translation>Dejar una solución…</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>Aún sin respuesta</translation>
    </message>
    <message>
        <source>Nothing is wired yet</source>
        <translation>Aún no hay cables</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Sin veredicto</translation>
    </message>
    <message>
        <source>No order reaches it</source>
        <translation>Ningún orden lo logra</translation>
    </message>
    <message>
        <source>Under Wiring, drag from a lever or a lamp to each lamp that it changes.</source>
        <translation>En Cables, arrastra desde una palanca o una lámpara hasta cada lámpara que deba cambiar.</translation>
    </message>
    <message>
        <source>Presses cannot make this, in whatever order.</source>
        <translation>Esto no se logra con toques, sea cual sea el orden.</translation>
    </message>
    <message>
        <source>It is won from the start</source>
        <translation>Ya empieza ganado</translation>
    </message>
    <message>
        <source>Choose Easy to Expert, or paint another start.</source>
        <translation>Elige de Fácil a Experto, o pinta otro inicio.</translation>
    </message>
    <message>
        <source>The goal now leaves part of the picture covered.</source>
        <translation>Ahora el objetivo deja tapada parte de la imagen.</translation>
    </message>
    <message>
        <source>The lights spell out the drawing. Choose Easy to Expert.</source>
        <translation>Las luces delatan el dibujo. Elige de Fácil a Experto.</translation>
    </message>
    <message numerus="yes">
        <source>It needs no guess, but a chain of %n lamps.</source>
        <translation>
            <numerusform>No exige adivinar, pero sí una cadena de %n lámpara.</numerusform>
            <numerusform>No exige adivinar, pero sí una cadena de %n lámparas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles stand in the way</source>
        <translation>
            <numerusform>%n casilla lo impide</numerusform>
            <numerusform>%n casillas lo impiden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n tiles of the goal</source>
        <translation>
            <numerusform>Cambiar %n casilla del objetivo</numerusform>
            <numerusform>Cambiar %n casillas del objetivo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Light %n tiles at the start</source>
        <translation>
            <numerusform>Encender %n casilla al inicio</numerusform>
            <numerusform>Encender %n casillas al inicio</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n tiles at the start</source>
        <translation>
            <numerusform>Cambiar %n casilla al inicio</numerusform>
            <numerusform>Cambiar %n casillas al inicio</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs no guess: depth %1.</source>
        <translation>No exige adivinar: profundidad %1.</translation>
    </message>
    <message>
        <source>It is one of %1 solutions.</source>
        <translation>Es una de %1 soluciones.</translation>
    </message>
    <message>
        <source>It is the only one for its colour.</source>
        <translation>Es la única para su color.</translation>
    </message>
    <message>
        <source>It is the only solution.</source>
        <translation>Es la única solución.</translation>
    </message>
    <message>
        <source>It can be reached</source>
        <translation>Se puede lograr</translation>
    </message>
    <message>
        <source>Paint a start</source>
        <translation>Pinta un inicio</translation>
    </message>
    <message>
        <source>Draw a picture</source>
        <translation>Haz un dibujo</translation>
    </message>
    <message>
        <source>Drag over the tiles, or use an image of your own.</source>
        <translation>Arrastra sobre las casillas, o usa una imagen tuya.</translation>
    </message>
    <message>
        <source>1 tile stands in the way</source>
        <translation>1 casilla lo impide</translation>
    </message>
    <message>
        <source>Presses cannot make this. You can:</source>
        <translation>Esto no se logra con toques. Puedes:</translation>
    </message>
    <message>
        <source>Presses cannot make this. Fewer tiles may do, but you can:</source>
        <translation>Esto no se logra con toques. Quizá basten menos casillas, pero puedes:</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Pasar a %1</translation>
    </message>
    <message>
        <source>At that size, every picture can be reached.</source>
        <translation>Con ese tamaño se puede lograr cualquier dibujo.</translation>
    </message>
    <message>
        <source>Easy to Expert give a start that works.</source>
        <translation>De Fácil a Experto dan un inicio que funciona.</translation>
    </message>
</context>
<context>
    <name>lightsout::RowTools</name>
    <message>
        <source>Multiply the first by</source>
        <translation>Multiplicar la 1.ª por</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>onto</source>
        <comment>between two numbers: row 1 onto 2</comment>
        <translation>a la</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Sumar</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Permutar</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Primera fila</translation>
    </message>
    <message>
        <source>Second row</source>
        <translation>Segunda fila</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Factor</translation>
    </message>
</context>
<context>
    <name>lightsout::RuleKeeper</name>
    <message>
        <source>Name these rules</source>
        <translation>Nombre de las reglas</translation>
    </message>
    <message>
        <source>A name for rules has at most %1 characters.</source>
        <translation>El nombre de unas reglas tiene como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Other rules are kept as “%1”. Choose another name.</source>
        <translation>Ya hay otras reglas guardadas como «%1». Elige otro nombre.</translation>
    </message>
    <message>
        <source>Kept. They are listed with the games, here and in Play.</source>
        <translation>Guardadas. Aparecen con los juegos, aquí y en Jugar.</translation>
    </message>
    <message>
        <source>“%1” is forgotten.</source>
        <translation>Se olvidó «%1».</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Kept as “%1”</source>
        <translation>Guardadas como «%1»</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Forget these rules</source>
        <translation>Olvidar estas reglas</translation>
    </message>
</context>
<context>
    <name>lightsout::RulePad</name>
    <message>
        <source>Try</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Bloq.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Reach further</source>
        <translation>Más alcance</translation>
    </message>
    <message>
        <source>Can be pressed</source>
        <translation>Se puede pulsar</translation>
    </message>
    <message>
        <source>Previous tile</source>
        <translation>Casilla anterior</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>Casilla siguiente</translation>
    </message>
    <message>
        <source>Rules preview</source>
        <translation>Vista previa de las reglas</translation>
    </message>
    <message>
        <source>Click the tiles that a press on the ringed one changes.</source>
        <translation>Haz clic en las casillas que cambian al pulsar la del aro.</translation>
    </message>
    <message>
        <source>Click a tile to make it a hole, and again to bring it back.</source>
        <translation>Haz clic en una casilla para dejar un hueco, y otra vez para recuperarla.</translation>
    </message>
    <message>
        <source>Click a tile to lock or unlock it.</source>
        <translation>Haz clic en una casilla para bloquearla o desbloquearla.</translation>
    </message>
    <message>
        <source>Click the tiles that the ringed one changes. Right-click to move the ring.</source>
        <translation>Haz clic en las casillas que cambian al pulsar la del aro. El clic derecho mueve el aro.</translation>
    </message>
</context>
<context>
    <name>lightsout::RulesEditor</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Malla</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Toques</translation>
    </message>
    <message>
        <source>On any tile</source>
        <translation>En cualquier casilla</translation>
    </message>
    <message>
        <source>On lit tiles only</source>
        <translation>Solo en encendidas</translation>
    </message>
    <message>
        <source>On unlit tiles only</source>
        <translation>Solo en apagadas</translation>
    </message>
    <message>
        <source>In turn, lit first</source>
        <translation>Encendida, apagada…</translation>
    </message>
    <message>
        <source>In turn, unlit first</source>
        <translation>Apagada, encendida…</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>Fila y columna</translation>
    </message>
    <message>
        <source>Own reach</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Sin unir</translation>
    </message>
    <message>
        <source>Left meets right</source>
        <translation>Unir los lados</translation>
    </message>
    <message>
        <source>Top meets bottom</source>
        <translation>Unir arriba y abajo</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Unir todos</translation>
    </message>
    <message>
        <source>Free board</source>
        <translation>Tablero libre</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>More rules</source>
        <translation>Más reglas</translation>
    </message>
    <message>
        <source>Only on a square grid, without links, can a press reach across an edge.</source>
        <translation>Un toque solo puede cruzar un borde en una malla cuadrada y sin enlaces.</translation>
    </message>
    <message>
        <source>Counting the boards…</source>
        <translation>Contando los tableros…</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>Reglas propias</translation>
    </message>
</context>
<context>
    <name>lightsout::ScreenBanner</name>
    <message>
        <source>Watching</source>
        <translation>Observando</translation>
    </message>
</context>
<context>
    <name>lightsout::ScreenRing</name>
    <message>
        <source>Next press</source>
        <translation>Siguiente toque</translation>
    </message>
</context>
<context>
    <name>lightsout::SeriesDialog</name>
    <message>
        <source>How many</source>
        <translation>Cuántos</translation>
    </message>
    <message>
        <source>Add Puzzles</source>
        <translation>Añadir puzles</translation>
    </message>
    <message>
        <source>Logic puzzles need a small board of two colours, pressed in any order.</source>
        <translation>Los puzles de lógica necesitan un tablero pequeño de dos colores, con toques en cualquier orden.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>They get the rules of the puzzle in hand, and hide the game’s own pictures. No two are alike.</source>
        <translation>Usan las reglas del puzle actual y esconden imágenes del propio juego. No hay dos iguales.</translation>
    </message>
    <message>
        <source>They get the rules and goal of the puzzle in hand, and no two are alike.</source>
        <translation>Usan las reglas y el objetivo del puzle actual, y no hay dos iguales.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Último</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Depth, from 1 to 3: how many lamps a step of reasoning may need.</source>
        <translation>Profundidad, de 1 a 3: cuántas lámparas puede exigir un paso del razonamiento.</translation>
    </message>
    <message>
        <source>Par: the presses of the shortest solution, from first to last.</source>
        <translation>Par: los toques de la solución más corta, del primer puzle al último.</translation>
    </message>
    <message>
        <source>Rising par</source>
        <translation>Par creciente</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>De lógica</translation>
    </message>
</context>
<context>
    <name>lightsout::ShareDialog</name>
    <message>
        <source>This one</source>
        <translation>Solo este</translation>
    </message>
    <message numerus="yes">
        <source>All %n puzzles</source>
        <translation>
            <numerusform>%n puzle</numerusform>
            <numerusform>Los %n puzles</numerusform>
        </translation>
    </message>
    <message>
        <source>To a page</source>
        <translation>Por página</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Anyone, on a phone or a computer. One file that plays offline.</source>
        <translation>Para cualquiera, en teléfono o PC. Un archivo que funciona sin conexión.</translation>
    </message>
    <message>
        <source>Puzzle file</source>
        <translation>Archivo de puzle</translation>
    </message>
    <message>
        <source>People who have this game. They can edit it too.</source>
        <translation>Para quien tenga este juego. También podrá editarlo.</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>People who have this game. It fits in a chat, but holds no photo.</source>
        <translation>Para quien tenga este juego. Cabe en un chat, pero no lleva fotos.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Anyone with a pencil. A PDF to print.</source>
        <translation>Para quien tenga un lápiz. Un PDF para imprimir.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Anyone, to look at.</source>
        <translation>Para cualquiera, solo para verlo.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Share it anyway?</source>
        <translation>¿Compartirlo de todos modos?</translation>
    </message>
    <message>
        <source>Share it anyway</source>
        <translation>Compartirlo igual</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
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
        <translation>Carta</translation>
    </message>
    <message>
        <source>With the key</source>
        <translation>Con soluciones</translation>
    </message>
</context>
<context>
    <name>lightsout::SharePreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>lightsout::SingleLesson</name>
    <message>
        <source>If every tile can be changed on its own, you can build any picture one tile at a time. If even one cannot, some pictures are out of reach.</source>
        <translation>Si cada casilla se puede cambiar por separado, puedes formar cualquier dibujo casilla a casilla. Si falla aunque sea una, algunos dibujos son imposibles.</translation>
    </message>
    <message>
        <source>No tile can be changed alone. Click any tile to see why.</source>
        <translation>Ninguna casilla se puede cambiar por separado. Haz clic en una para ver por qué.</translation>
    </message>
    <message numerus="yes">
        <source>Lit here: the %1 of the %n tiles that can be changed alone. Click any tile.</source>
        <translation>
            <numerusform>Están encendidas las que se pueden cambiar por separado: %1 de %n casilla. Haz clic en cualquiera.</numerusform>
            <numerusform>Están encendidas las que se pueden cambiar por separado: %1 de %n casillas. Haz clic en cualquiera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Here every tile can, so every picture can be made.</source>
        <translation>Aquí se puede con todas, así que se puede formar cualquier dibujo.</translation>
    </message>
    <message>
        <source>From a dark board, one dot at a time…</source>
        <translation>Desde un tablero apagado, punto por punto…</translation>
    </message>
    <message>
        <source>All the other changes cancelled, and the ringed tile is lit alone.</source>
        <translation>Los demás cambios se anularon, y solo queda encendida la casilla del aro.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>The dots (%1) change the ringed tile and nothing else.</source>
        <translation>Los puntos (%1) cambian la casilla del aro y nada más.</translation>
    </message>
    <message>
        <source>No presses change the ringed tile alone: that would upset the parity of the marked tiles, which every press keeps.</source>
        <translation>No hay toques que cambien solo la casilla del aro: eso alteraría la paridad de las casillas señaladas, que todo toque conserva.</translation>
    </message>
    <message>
        <source>Play the presses</source>
        <translation>Ver los toques</translation>
    </message>
    <message>
        <source>Here only 1 picture in %1 can be made. Try other sizes, under Other rules.</source>
        <translation>Aquí solo se puede hacer 1 dibujo de cada %1. Prueba otros tamaños en Otras reglas.</translation>
    </message>
</context>
<context>
    <name>lightsout::SizeMap</name>
    <message>
        <source>Map of sizes: the arrow keys move, and Enter plays</source>
        <translation>Mapa de tamaños: muévete con las flechas y juega con Enter</translation>
    </message>
</context>
<context>
    <name>lightsout::SolveController</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>That is not one of the presses.</source>
        <translation>Ese no es uno de los toques.</translation>
    </message>
    <message>
        <source>Edit the board</source>
        <translation>Editar el tablero</translation>
    </message>
    <message>
        <source>Keep to the order: the next press has a ring.</source>
        <translation>Respeta el orden: el siguiente toque tiene un aro.</translation>
    </message>
    <message>
        <source>Board as read: %1</source>
        <translation>Tablero leído: %1</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>No hay solución.</translation>
    </message>
    <message>
        <source>The board in that image has another number of tiles.</source>
        <translation>El tablero de esa imagen tiene otro número de casillas.</translation>
    </message>
</context>
<context>
    <name>lightsout::SolveIntake</name>
    <message>
        <source>Read it as a square board</source>
        <translation>Leer como tablero cuadrado</translation>
    </message>
    <message numerus="yes">
        <source>Each lamp has %n states, as on the last board.</source>
        <translation>
            <numerusform>Cada lámpara tiene %n estado, como en el tablero anterior.</numerusform>
            <numerusform>Cada lámpara tiene %n estados, como en el tablero anterior.</numerusform>
        </translation>
    </message>
    <message>
        <source>Just on and off</source>
        <translation>Solo encendida y apagada</translation>
    </message>
    <message>
        <source>This is board %1 of %2.</source>
        <translation>Este es el tablero %1 de %2.</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Siguiente tablero</translation>
    </message>
    <message>
        <source>The last board’s own rules were not kept.</source>
        <translation>No se conservaron las reglas propias del tablero anterior.</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>Usarlas</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>Ver el texto</translation>
    </message>
</context>
<context>
    <name>lightsout::SolvePage</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Apagar todo</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>Encender todo</translation>
    </message>
    <message>
        <source>Any one colour</source>
        <translation>Un solo color</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Pintado</translation>
    </message>
    <message>
        <source>Capture the screen</source>
        <translation>Capturar la pantalla</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Borrar el tablero</translation>
    </message>
    <message>
        <source>Not said yet</source>
        <translation>Sin indicar</translation>
    </message>
    <message>
        <source>For a puzzle whose rules you do not know: press things in your game, and click what changed</source>
        <translation>Para un puzle cuyas reglas no conoces: pulsa cosas en tu juego y haz clic en lo que cambió</translation>
    </message>
    <message>
        <source>Done, next press</source>
        <translation>Hecho, siguiente</translation>
    </message>
    <message>
        <source>Tick off the press that is selected in the list (H)</source>
        <translation>Da por hecho el toque seleccionado en la lista (H)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>The board and its presses were copied as text.</source>
        <translation>El tablero y sus toques se copiaron como texto.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Send this board to Design</source>
        <translation>Enviar este tablero a Crear</translation>
    </message>
    <message>
        <source>The image has more than one. Read the next.</source>
        <translation>La imagen tiene más de una. Lee la siguiente.</translation>
    </message>
    <message>
        <source>A click changes a tile</source>
        <translation>Un clic cambia una casilla</translation>
    </message>
    <message>
        <source>A click ticks off a press</source>
        <translation>Un clic da por hecho un toque</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Send this board to Play</source>
        <translation>Enviar este tablero a Jugar</translation>
    </message>
    <message>
        <source>Taught wiring</source>
        <translation>Cableado aprendido</translation>
    </message>
    <message>
        <source>Your game is only half taught. Discard what you have taught so far?</source>
        <translation>Tu juego está a medio enseñar. ¿Descartar lo que enseñaste hasta ahora?</translation>
    </message>
    <message>
        <source>The wiring that you taught is not kept. To keep it, cancel and give it a name under the table.</source>
        <translation>El cableado que enseñaste no está guardado. Para conservarlo, cancela y ponle un nombre debajo de la tabla.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Teach it my game</source>
        <translation>Enseñarle mi juego</translation>
    </message>
    <message numerus="yes">
        <source>Use %n colours</source>
        <translation>
            <numerusform>Usar %n color</numerusform>
            <numerusform>Usar %n colores</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was read as lit. Wrong way round?</source>
        <translation>«%1» se leyó como encendida. ¿Es al revés?</translation>
    </message>
    <message>
        <source>Click tiles to set the goal.</source>
        <translation>Haz clic en las casillas para fijar el objetivo.</translation>
    </message>
    <message>
        <source>Press a marked tile in your game, and click it here.</source>
        <translation>Pulsa en tu juego una casilla señalada, y luego aquí.</translation>
    </message>
    <message>
        <source>Not won in your game? Then a tile or a rule differs.</source>
        <translation>¿No ganaste en tu juego? Entonces difiere una casilla o una regla.</translation>
    </message>
    <message>
        <source>A click changes a tile.</source>
        <translation>Un clic cambia una casilla.</translation>
    </message>
    <message>
        <source>Set the size, or drag the four corners.</source>
        <translation>Indica el tamaño o arrastra las cuatro esquinas.</translation>
    </message>
    <message>
        <source>Looking for the grid…</source>
        <translation>Buscando la cuadrícula…</translation>
    </message>
    <message>
        <source>Where the board ends is not plain to see. Check the size, or drag the corners.</source>
        <translation>No se ve bien dónde termina el tablero. Revisa el tamaño o arrastra las esquinas.</translation>
    </message>
    <message>
        <source>All tiles look alike.</source>
        <translation>Todas las casillas parecen iguales.</translation>
    </message>
    <message numerus="yes">
        <source>The tiles show %n colours.</source>
        <translation>
            <numerusform>Las casillas muestran %n color.</numerusform>
            <numerusform>Las casillas muestran %n colores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the number of colours, and each tile.</source>
        <translation>Revisa el número de colores y cada casilla.</translation>
    </message>
    <message>
        <source>Which are backs is in doubt. Check the size, and click until just the backs have a dark chip.</source>
        <translation>No está claro cuáles son reversos. Revisa el tamaño y haz clic hasta que solo los reversos tengan una ficha oscura.</translation>
    </message>
    <message>
        <source>In doubt: %1. Click a tile to correct it.</source>
        <translation>En duda: %1. Haz clic en una casilla para corregirla.</translation>
    </message>
    <message>
        <source>Click a tile to correct it, or drag the corners.</source>
        <translation>Haz clic en una casilla para corregirla, o arrastra las esquinas.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>The text counts from 1</source>
        <translation>El texto cuenta desde 1</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Show the whole image</source>
        <translation>Ver toda la imagen</translation>
    </message>
    <message>
        <source>Other grid</source>
        <translation>Otra cuadrícula</translation>
    </message>
    <message>
        <source>Watch my game</source>
        <translation>Observar mi juego</translation>
    </message>
    <message>
        <source>Show the next press on a game that is on your screen</source>
        <translation>Muestra el siguiente toque sobre un juego que esté en tu pantalla</translation>
    </message>
    <message>
        <source>The desktop gave no screenshot. Take one yourself, and paste it here.</source>
        <translation>El escritorio no dio ninguna captura. Haz una tú y pégala aquí.</translation>
    </message>
</context>
<context>
    <name>lightsout::StateFile</name>
    <message>
        <source>“%1” is from a newer Lights Out. It is left as it is, so what you do now is not saved there.</source>
        <translation>«%1» es de un Lights Out más reciente. Se deja como está, así que lo que hagas ahora no se guardará ahí.</translation>
    </message>
    <message>
        <source>“%1” is damaged. It is left as it is, so what you do now is not saved there.</source>
        <translation>«%1» está dañado. Se deja como está, así que lo que hagas ahora no se guardará ahí.</translation>
    </message>
    <message>
        <source>A saved file was damaged. It has been set aside as “%1”.</source>
        <translation>Un archivo guardado estaba dañado. Se apartó como «%1».</translation>
    </message>
</context>
<context>
    <name>lightsout::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>At par</source>
        <translation>Al par</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Highest par</source>
        <translation>Par máx.</translation>
    </message>
    <message>
        <source>Wins by week, bright where you took no help</source>
        <translation>Victorias por semana; en color, las logradas sin ayuda</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Win a game, and it shows here.</source>
        <translation>Gana una partida y aparecerá aquí.</translation>
    </message>
    <message>
        <source>Bests count only wins without help, and times only random games, which are alike. Longest daily streak: %1.</source>
        <translation>El tiempo y el par son tus récords sin ayuda; el tiempo, solo en partidas al azar, que son comparables. Racha diaria más larga: %1.</translation>
    </message>
    <message>
        <source>Reset statistics</source>
        <translation>Borrar las estadísticas</translation>
    </message>
    <message>
        <source>Clear these figures for good? Your stars and your daily streak stay.</source>
        <translation>¿Borrar estas cifras para siempre? Conservarás tus estrellas y tu racha diaria.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>lightsout::SuspectsPane</name>
    <message numerus="yes">
        <source>Change %n tiles</source>
        <translation>
            <numerusform>Cambiar %n casilla</numerusform>
            <numerusform>Cambiar %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Is it another game? It can be solved as %1.</source>
        <translation>¿Es otro juego? Se puede resolver como %1.</translation>
    </message>
    <message>
        <source>The tile in a dotted frame was hard to read. Check it first.</source>
        <translation>Costó leer la casilla del marco punteado. Revísala primero.</translation>
    </message>
    <message numerus="yes">
        <source>The %n tiles in dotted frames were hard to read. Check them first, and click any that is wrong.</source>
        <translation>
            <numerusform>Costó leer %n casilla, con marco punteado. Revísala primero y haz clic si está mal.</numerusform>
            <numerusform>Costó leer las %n casillas con marco punteado. Revísalas primero y haz clic en las que estén mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the tile in a dotted frame against your game. If it differs, there is a solution.</source>
        <translation>Compara con tu juego la casilla del marco punteado. Si es distinta, hay solución.</translation>
    </message>
    <message numerus="yes">
        <source>One slip at any of the %n tiles in dotted frames would explain it. Check each against your game, and click the one that differs.</source>
        <translation>
            <numerusform>Un error en %n casilla, con marco punteado, lo explicaría. Compárala con tu juego y haz clic si es distinta.</numerusform>
            <numerusform>Un solo error en cualquiera de las %n casillas con marco punteado lo explicaría. Compáralas con tu juego y haz clic en la que sea distinta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slips at the %n tiles in dotted frames together would explain it. Change them only if all differ from your game.</source>
        <translation>
            <numerusform>Un error en %n casilla, con marco punteado, lo explicaría. Cámbiala solo si difiere de tu juego.</numerusform>
            <numerusform>Lo explicaría que las %n casillas con marco punteado estuvieran mal a la vez. Cámbialas solo si todas difieren de tu juego.</numerusform>
        </translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
</context>
<context>
    <name>lightsout::TaskStage</name>
    <message>
        <source>Start again</source>
        <translation>Volver a empezar</translation>
    </message>
    <message>
        <source>That press was wrong, and here each one has to be right. Choose Start again.</source>
        <translation>Ese toque fue un error, y aquí hay que acertarlos todos. Elige «Volver a empezar».</translation>
    </message>
    <message numerus="yes">
        <source>These %n numbered presses lit the board. Which of them still count? Press just those, each once, and no other.</source>
        <translation>
            <numerusform>Este %n toque numerado encendió el tablero. ¿Aún cuenta? Si es así, púlsalo una vez, y ningún otro.</numerusform>
            <numerusform>Estos %n toques numerados encendieron el tablero. ¿Cuáles cuentan todavía? Pulsa solo esos, una vez cada uno.</numerusform>
        </translation>
    </message>
    <message>
        <source>No ring this time. Chase down, look the bottom row up, and chase again.</source>
        <translation>Esta vez no hay aro. Barre hacia abajo, busca la fila inferior en la tabla y vuelve a barrer.</translation>
    </message>
    <message>
        <source>Press a top tile, and then put every light out without taking that press back.</source>
        <translation>Pulsa una casilla de arriba y luego apaga todas las luces sin deshacer ese toque.</translation>
    </message>
    <message>
        <source>Light the middle lamp, and no other. The board is symmetric, and so is the answer.</source>
        <translation>Enciende la lámpara central y ninguna otra. El tablero es simétrico, y la respuesta también.</translation>
    </message>
    <message>
        <source>Turn every light off, with no wrong press. Look for a lamp that only one tile can still flip.</source>
        <translation>Apaga todas las luces sin fallar ningún toque. Busca una lámpara que ya solo pueda cambiarse con una casilla.</translation>
    </message>
    <message>
        <source>That press was one too many. Only a tile with an odd count of numbers needs one, as pairs have cancelled already. Choose Start again.</source>
        <translation>Ese toque sobraba. Solo lo necesita una casilla con una cantidad impar de números, pues los pares ya se anularon. Empieza de nuevo.</translation>
    </message>
</context>
<context>
    <name>lightsout::TeachCard</name>
    <message>
        <source>Things</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Palancas</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>En fila</translation>
    </message>
    <message>
        <source>In a ring</source>
        <translation>En anillo</translation>
    </message>
    <message>
        <source>In a grid</source>
        <translation>En cuadrícula</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Tu juego</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>A click goes one step on, and a right-click one back.</source>
        <translation>Un clic avanza un paso, y un clic derecho lo retrocede.</translation>
    </message>
    <message>
        <source>Which one did you press between the two screenshots? Click it here.</source>
        <translation>¿Cuál pulsaste entre las dos capturas? Haz clic en ella aquí.</translation>
    </message>
    <message>
        <source>Choose the goal, and click until this looks like your game.</source>
        <translation>Elige el objetivo y haz clic hasta que esto se vea como tu juego.</translation>
    </message>
    <message>
        <source>What did %1 change? Click until this looks like your game again, or paste a screenshot.</source>
        <translation>¿Qué cambió al pulsar %1? Haz clic hasta que esto vuelva a verse como tu juego, o pega una captura.</translation>
    </message>
    <message>
        <source>Make the press in your game, and then click it here.</source>
        <translation>Da el toque en tu juego y luego haz clic en él aquí.</translation>
    </message>
    <message>
        <source>Press one with a question mark in your game, and then click it here.</source>
        <translation>Pulsa en tu juego una que tenga interrogación y luego haz clic en ella aquí.</translation>
    </message>
    <message>
        <source>Check the goal and the table. If a line is wrong, teach that press again.</source>
        <translation>Revisa el objetivo y la tabla. Si una línea está mal, enseña ese toque otra vez.</translation>
    </message>
    <message>
        <source>This is the goal already. Choose another goal, or correct the board.</source>
        <translation>Esto ya es el objetivo. Elige otro o corrige el tablero.</translation>
    </message>
    <message>
        <source>Make the dotted presses in your game. Click each here too, and the board follows.</source>
        <translation>Da en tu juego los toques con punto. Haz clic también aquí en cada uno, y el tablero te seguirá.</translation>
    </message>
    <message>
        <source>Your game should now be solved.</source>
        <translation>Tu juego ya debería estar resuelto.</translation>
    </message>
    <message>
        <source>I did not press it</source>
        <translation>No la pulsé</translation>
    </message>
    <message>
        <source>Correct the board</source>
        <translation>Corregir el tablero</translation>
    </message>
    <message>
        <source>How many things change, and how many states has each? Levers are what you press if it is not the things themselves.</source>
        <translation>¿Cuántas piezas cambian, y cuántos estados tiene cada una? Las palancas son lo que pulsas, si no pulsas las propias piezas.</translation>
    </message>
    <message>
        <source>Presses seen: %1 of %2.</source>
        <translation>Toques vistos: %1 de %2.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>It looks the same</source>
        <translation>Ya se ve igual</translation>
    </message>
    <message>
        <source>Teach a press again</source>
        <translation>Volver a enseñar un toque</translation>
    </message>
</context>
<context>
    <name>lightsout::Text</name>
    <message>
        <source>Chasing the lights down clears every solvable board at once.</source>
        <translation>Un solo barrido hacia abajo apaga cualquier tablero que tenga solución.</translation>
    </message>
    <message>
        <source>Chase table: for this bottom row, press these tiles of the top row, and chase again.</source>
        <translation>Tabla de barrido: con esta fila inferior, pulsa estas casillas de la fila superior y vuelve a barrer.</translation>
    </message>
    <message>
        <source>For other bottom rows, add up entries.</source>
        <translation>Para otras filas inferiores, suma entradas de la tabla.</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Reglas: %1</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Casillas: %1</translation>
    </message>
    <message>
        <source>Rank: %1
Nullity: %2</source>
        <translation>Rango: %1
Nulidad: %2</translation>
    </message>
    <message>
        <source>With presses in any order:</source>
        <translation>Con toques en cualquier orden:</translation>
    </message>
    <message>
        <source>Solutions of each solvable board: %1</source>
        <translation>Soluciones de cada tablero resoluble: %1</translation>
    </message>
    <message>
        <source>Quiet pattern %1, which changes nothing:</source>
        <translation>Patrón neutro %1, que no cambia nada:</translation>
    </message>
    <message>
        <source>Tiles that can be changed alone: %1</source>
        <translation>Casillas que se pueden cambiar por separado: %1</translation>
    </message>
    <message>
        <source>These figures are for presses in any order. Under --moves, fewer boards may be solvable, and a solution is a sequence.</source>
        <translation>Estas cifras son para toques en cualquier orden. Con --moves puede haber menos tableros resolubles, y una solución es una secuencia.</translation>
    </message>
    <message>
        <source>Give the rank, the quiet patterns and the chase table of some rules.</source>
        <translation>Da el rango, los patrones neutros y la tabla de barrido de unas reglas.</translation>
    </message>
    <message>
        <source>If the board has more colours, give their number with --colors.</source>
        <translation>Si el tablero tiene más colores, indica cuántos con --colors.</translation>
    </message>
    <message>
        <source>Say which with --on, such as --on &apos;%2&apos;.</source>
        <translation>Indica cuál con --on, por ejemplo --on &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Give --on &apos;%2&apos; if they are on, or --on with any other symbol if they are off.</source>
        <translation>Usa --on &apos;%2&apos; si están encendidas, o --on con cualquier otro símbolo si están apagadas.</translation>
    </message>
    <message>
        <source>Say which with --size, such as --size %2.</source>
        <translation>Indica cuál con --size, por ejemplo --size %2.</translation>
    </message>
    <message>
        <source>Say which with --size %3 or --size %2x1.</source>
        <translation>Indica cuál con --size %3 o --size %2x1.</translation>
    </message>
    <message>
        <source>Say which with --size %3 or --size %2.</source>
        <translation>Indica cuál con --size %3 o --size %2.</translation>
    </message>
    <message>
        <source>Say which with --self yes or --self no.</source>
        <translation>Indícalo con --self yes o --self no.</translation>
    </message>
    <message>
        <source>Say which with --as lit and --size, or with --as edges.</source>
        <translation>Indícalo con --as lit y --size, o con --as edges.</translation>
    </message>
    <message>
        <source>If they do, give --from-one.</source>
        <translation>Si es así, usa --from-one.</translation>
    </message>
    <message>
        <source>If they do, give --from-one --colors %1. If not, give --colors %3.</source>
        <translation>Si es así, usa --from-one --colors %1. Si no, usa --colors %3.</translation>
    </message>
    <message>
        <source>If they are, give --grid hex.</source>
        <translation>Si lo son, usa --grid hex.</translation>
    </message>
    <message>
        <source>Use --size, such as --size 5x5.</source>
        <translation>Usa --size, por ejemplo --size 5x5.</translation>
    </message>
    <message>
        <source>If that is what they are, give --grid %1.</source>
        <translation>Si se trata de eso, usa --grid %1.</translation>
    </message>
    <message>
        <source>Try --target on, or --target off.</source>
        <translation>Prueba con --target on o --target off.</translation>
    </message>
    <message>
        <source>Cut it out with --crop X,Y,W,H, or give its --size and its --corners.</source>
        <translation>Recórtalo con --crop X,Y,W,H, o indica su tamaño con --size y sus esquinas con --corners.</translation>
    </message>
    <message>
        <source>Check --size, or cut the board out with --crop X,Y,W,H.</source>
        <translation>Revisa --size, o recorta el tablero con --crop X,Y,W,H.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>RULES:</source>
        <translation>RULES (reglas):</translation>
    </message>
    <message>
        <source>INPUT is a file, - for standard input, rows such as 110/011, a share code or a Flip ID.
Exit status: 0 done, 1 a puzzle has no solution, 2 bad input or usage, 3 ordered play without a verdict.</source>
        <translation>INPUT es un archivo, - para la entrada estándar, filas como 110/011, un código para compartir o un ID de Flip.
Código de salida: 0 hecho, 1 un puzle no tiene solución, 2 entrada o uso incorrectos, 3 juego con orden sin veredicto.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Consulta «%1 --help».</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Argumento inesperado: «%1».</translation>
    </message>
    <message>
        <source>Stopped before there was an answer.</source>
        <translation>Se detuvo antes de tener una respuesta.</translation>
    </message>
    <message>
        <source>For %1, give --preset %2.</source>
        <translation>Para %1, usa --preset %2.</translation>
    </message>
    <message numerus="yes">
        <source>The picture could not be reached, so it was mended by lighting %n tiles at the start.</source>
        <translation>
            <numerusform>No se podía llegar al dibujo, así que se arregló encendiendo %n casilla al inicio.</numerusform>
            <numerusform>No se podía llegar al dibujo, así que se arregló encendiendo %n casillas al inicio.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture could not be reached, so it was mended by changing %n tiles.</source>
        <translation>
            <numerusform>No se podía llegar al dibujo, así que se arregló cambiando %n casilla.</numerusform>
            <numerusform>No se podía llegar al dibujo, así que se arregló cambiando %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the fewest.</source>
        <translation>Es el mínimo.</translation>
    </message>
    <message>
        <source>Fewer may be possible.</source>
        <translation>Quizá baste con menos.</translation>
    </message>
    <message>
        <source>Target to be matched:</source>
        <translation>Objetivo que hay que igualar:</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Se guardó «%1».</translation>
    </message>
    <message>
        <source>--par sets how hard it is.</source>
        <translation>--par fija la dificultad.</translation>
    </message>
    <message>
        <source>design needs an IMAGE and -o FILE.</source>
        <translation>design necesita una imagen (IMAGE) y -o FILE.</translation>
    </message>
    <message>
        <source>--par needs a whole number of presses.</source>
        <translation>--par necesita un número entero de toques.</translation>
    </message>
    <message>
        <source>The puzzle would overwrite its own image. Give -o another name.</source>
        <translation>El puzle sobrescribiría su propia imagen. Usa otro nombre en -o.</translation>
    </message>
    <message>
        <source>--threshold needs a whole number from 0 to 100.</source>
        <translation>--threshold necesita un número entero de 0 a 100.</translation>
    </message>
    <message>
        <source>A design starts from a dark board, unless you give --par.</source>
        <translation>Un diseño parte de un tablero apagado, salvo que uses --par.</translation>
    </message>
    <message>
        <source>No tile would be lit, so there is nothing to solve. Try --invert, --threshold, --reveal or a larger --size.</source>
        <translation>No se encendería ninguna casilla, así que no hay nada que resolver. Prueba con --invert, --threshold, --reveal o un --size mayor.</translation>
    </message>
    <message>
        <source>Make a puzzle file from an image.</source>
        <translation>Crea un archivo de puzle a partir de una imagen.</translation>
    </message>
    <message>
        <source>the .lightsout file to write</source>
        <translation>el archivo .lightsout que se escribirá</translation>
    </message>
    <message>
        <source>tiles uncover the image itself</source>
        <translation>las casillas descubren la propia imagen</translation>
    </message>
    <message>
        <source>a start that takes so many presses, and not a dark one</source>
        <translation>un inicio que exija esos toques, en vez de uno apagado</translation>
    </message>
    <message>
        <source>the part of the image to use</source>
        <translation>la parte de la imagen que se usará</translation>
    </message>
    <message>
        <source>how bright a part must be to become lit (50)</source>
        <translation>el brillo que necesita una zona para encenderse (50)</translation>
    </message>
    <message>
        <source>darker parts become lit</source>
        <translation>se encienden las zonas más oscuras</translation>
    </message>
    <message>
        <source>show shades as a mix of tiles</source>
        <translation>muestra los matices como una mezcla de casillas</translation>
    </message>
    <message>
        <source>the puzzle’s title</source>
        <translation>el título del puzle</translation>
    </message>
    <message>
        <source>who made it</source>
        <translation>quién lo hizo</translation>
    </message>
    <message>
        <source>shown before play</source>
        <translation>se muestra antes de jugar</translation>
    </message>
    <message>
        <source>shown on winning</source>
        <translation>se muestra al ganar</translation>
    </message>
    <message>
        <source>lever %1</source>
        <translation>la palanca %1</translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation>n.º %1</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <translation>f%1c%2</translation>
    </message>
    <message>
        <source>Press %1 %2.</source>
        <translation>Pulsa %1 %2.</translation>
    </message>
    <message>
        <source>Leave %1.</source>
        <translation>No pulses %1.</translation>
    </message>
    <message>
        <source>Press %1.</source>
        <translation>Pulsa %1.</translation>
    </message>
    <message>
        <source>No three lamps force anything here, so this is a choice.</source>
        <translation>Aquí ningún trío de lámparas fuerza nada, así que esto es una elección.</translation>
    </message>
    <message>
        <source>Tiles are numbered in reading order.</source>
        <translation>Las casillas se numeran en orden de lectura.</translation>
    </message>
    <message>
        <source>r2c3 is row 2, column 3.</source>
        <translation>f2c3 es la fila 2, columna 3.</translation>
    </message>
    <message>
        <source>A tile is open until a step decides it.</source>
        <translation>Una casilla está pendiente hasta que un paso la decide.</translation>
    </message>
    <message numerus="yes">
        <source>Every step is forced. The longest chain has %n lamps.</source>
        <translation>
            <numerusform>Todos los pasos son forzados. La cadena más larga tiene %n lámpara.</numerusform>
            <numerusform>Todos los pasos son forzados. La cadena más larga tiene %n lámparas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every step is forced. Depth: %1.</source>
        <translation>Todos los pasos son forzados. Profundidad: %1.</translation>
    </message>
    <message>
        <source>The choices were taken from that solution.</source>
        <translation>Las elecciones se tomaron de esa solución.</translation>
    </message>
    <message>
        <source>The steps aim at the nearest colour.</source>
        <translation>Los pasos buscan el color más cercano.</translation>
    </message>
    <message>
        <source>Reason through a puzzle, tile by tile.</source>
        <translation>Razona un puzle, casilla por casilla.</translation>
    </message>
    <message>
        <source>Board with par %1: %2</source>
        <translation>Tablero de par %1: %2</translation>
    </message>
    <message>
        <source>Target: any one colour.</source>
        <translation>Objetivo: un solo color, el que sea.</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>Código para compartir: %1</translation>
    </message>
    <message>
        <source>Saved “%1”. Puzzles: %2.</source>
        <translation>Se guardó «%1». Puzles: %2.</translation>
    </message>
    <message>
        <source>Give --par or --difficulty, not both.</source>
        <translation>Usa --par o --difficulty, no ambos.</translation>
    </message>
    <message>
        <source>Give --logic or --difficulty, not both.</source>
        <translation>Usa --logic o --difficulty, no ambos.</translation>
    </message>
    <message>
        <source>--logic is a depth: 1, 2 or 3, a rising range such as 1-3, or chains.</source>
        <translation>--logic es una profundidad: 1, 2 o 3, un intervalo creciente como 1-3, o chains.</translation>
    </message>
    <message>
        <source>generate writes a .lightsout file. Give that to render, for a sheet, a page or an image.</source>
        <translation>generate escribe un archivo .lightsout. Pásaselo a render para obtener una hoja, una página o una imagen.</translation>
    </message>
    <message>
        <source>--title names a pack, so it needs -o FILE.</source>
        <translation>--title da nombre a una colección, así que necesita -o FILE.</translation>
    </message>
    <message>
        <source>--par needs a whole number of presses, or a rising range such as 3-8.</source>
        <translation>--par necesita un número entero de toques, o un intervalo creciente como 3-8.</translation>
    </message>
    <message>
        <source>--difficulty is easy, medium, hard or expert.</source>
        <translation>--difficulty es easy, medium, hard o expert.</translation>
    </message>
    <message>
        <source>--count needs a whole number from 1 to %1.</source>
        <translation>--count necesita un número entero de 1 a %1.</translation>
    </message>
    <message>
        <source>--seed needs a whole number from 0 to 2^64 - 1.</source>
        <translation>--seed necesita un número entero de 0 a 2^64 - 1.</translation>
    </message>
    <message>
        <source>Make puzzles whose par is proven.</source>
        <translation>Crea puzles con el par demostrado.</translation>
    </message>
    <message>
        <source>the length of the shortest solution; N-M rises</source>
        <translation>la longitud de la solución más corta; N-M va subiendo</translation>
    </message>
    <message>
        <source>easy, medium (the default), hard or expert</source>
        <translation>easy, medium (por defecto), hard o expert</translation>
    </message>
    <message>
        <source>add locks, so that reasoning solves it: depth 1, 2, 3 or chains</source>
        <translation>añade candados para que se resuelva razonando: profundidad 1, 2, 3 o chains</translation>
    </message>
    <message>
        <source>the same seed gives the same puzzles everywhere</source>
        <translation>la misma semilla da los mismos puzles en todas partes</translation>
    </message>
    <message>
        <source>how many puzzles to make</source>
        <translation>cuántos puzles crear</translation>
    </message>
    <message>
        <source>write a .lightsout file, with no two alike</source>
        <translation>escribe un archivo .lightsout, sin puzles repetidos</translation>
    </message>
    <message>
        <source>the name of that pack</source>
        <translation>el nombre de esa colección</translation>
    </message>
    <message>
        <source>The wiring of this game varies, and the preset’s is only an example. Give that of your puzzle with --links.</source>
        <translation>El cableado de este juego varía, y el predefinido es solo un ejemplo. Indica el de tu puzle con --links.</translation>
    </message>
    <message>
        <source>A link names position %1 twice, which still adds 1. To add 2, write %1*2.</source>
        <translation>Un enlace nombra dos veces la posición %1, y aun así suma 1. Para sumar 2, escribe %1*2.</translation>
    </message>
    <message>
        <source>columns by rows; one number is a square</source>
        <translation>columnas por filas; un solo número da un cuadrado</translation>
    </message>
    <message>
        <source>2 to 10</source>
        <translation>de 2 a 10</translation>
    </message>
    <message>
        <source>plus, x, square, knight, line, or rows such as 010/101/010</source>
        <translation>plus, x, square, knight, line o filas como 010/101/010</translation>
    </message>
    <message>
        <source>none, x, y or both</source>
        <translation>none, x, y o both</translation>
    </message>
    <message>
        <source>1 is a tile and 0 a hole</source>
        <translation>1 es una casilla y 0, un hueco</translation>
    </message>
    <message>
        <source>what each press changes, such as 1:1,2;2:1,2*2;A:3*-1 (A is a lever)</source>
        <translation>qué cambia cada toque, como 1:1,2;2:1,2*2;A:3*-1 (A es una palanca)</translation>
    </message>
    <message>
        <source>1 is a tile that changes but cannot be pressed</source>
        <translation>1 es una casilla que cambia, pero no se puede pulsar</translation>
    </message>
    <message>
        <source>square, hex, triangle, ring or cube</source>
        <translation>square, hex, triangle, ring o cube</translation>
    </message>
    <message>
        <source>which tiles can be pressed: any, lit, unlit or toggle</source>
        <translation>qué casillas se pueden pulsar: any, lit, unlit o toggle</translation>
    </message>
    <message>
        <source>how values show: lamps, runes, dials or arrows</source>
        <translation>cómo se ven los valores: lamps, runes, dials o arrows</translation>
    </message>
    <message>
        <source>where each stands, in tenths of a tile: 1:0,0;A:0,30</source>
        <translation>dónde va cada una, en décimas de casilla: 1:0,0;A:0,30</translation>
    </message>
    <message>
        <source>what they are called: 1:Sun;A:Left</source>
        <translation>cómo se llaman: 1:Sol;A:Izquierda</translation>
    </message>
    <message>
        <source>shown, or secret until each press has been made</source>
        <translation>shown, o secret para ocultarlos hasta dar cada toque</translation>
    </message>
    <message>
        <source>shown, or secret: a drawn goal appears only at the win</source>
        <translation>shown, o secret: un objetivo dibujado solo aparece al ganar</translation>
    </message>
    <message>
        <source>named rules with their target, such as dragon-age</source>
        <translation>reglas con nombre y con su objetivo, como dragon-age</translation>
    </message>
    <message>
        <source>off, on, same (any one colour), or an INPUT that shows the target</source>
        <translation>off, on, same (un solo color, el que sea) o un INPUT que muestre el objetivo</translation>
    </message>
    <message>
        <source>which puzzle of a pack</source>
        <translation>qué puzle de la colección</translation>
    </message>
    <message>
        <source>print one line of JSON for each puzzle</source>
        <translation>imprime una línea de JSON por puzle</translation>
    </message>
    <message>
        <source>which of two symbols is lit; for an image bright, dark or auto</source>
        <translation>cuál de los dos símbolos es «encendida»; en una imagen, bright, dark o auto</translation>
    </message>
    <message>
        <source>the values count from 1, and so do the pairs of --as lit</source>
        <translation>los valores se cuentan desde 1, igual que los pares de --as lit</translation>
    </message>
    <message>
        <source>in a wiring, whether a lamp’s press changes that lamp too</source>
        <translation>en un cableado, si pulsar una lámpara también la cambia a ella</translation>
    </message>
    <message>
        <source>the board’s four corners in an image, clockwise</source>
        <translation>las cuatro esquinas del tablero en una imagen, en sentido horario</translation>
    </message>
    <message>
        <source>the values as read, in the order that a press steps</source>
        <translation>los valores leídos, en el orden en que los recorre un toque</translation>
    </message>
    <message>
        <source>the part of a screenshot that holds the board</source>
        <translation>la parte de la captura que contiene el tablero</translation>
    </message>
    <message>
        <source>Title: %1</source>
        <translation>Título: %1</translation>
    </message>
    <message>
        <source>Board as read: %1</source>
        <translation>Tablero leído: %1</translation>
    </message>
    <message>
        <source>Target: every tile at %1.</source>
        <translation>Objetivo: todas las casillas en %1.</translation>
    </message>
    <message>
        <source>Locked tiles:</source>
        <translation>Casillas bloqueadas:</translation>
    </message>
    <message>
        <source>There is no verdict.</source>
        <translation>No hay veredicto.</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>No hay solución.</translation>
    </message>
    <message>
        <source>Witness, the marked tiles:</source>
        <translation>Testigo, las casillas señaladas:</translation>
    </message>
    <message>
        <source>This is the first of %1 puzzles. Choose another with --puzzle, or print them all with --all.</source>
        <translation>Este es el primero de %1 puzles. Elige otro con --puzzle, o imprímelos todos con --all.</translation>
    </message>
    <message>
        <source>Give --solution or --goal, not both.</source>
        <translation>Usa --solution o --goal, no ambos.</translation>
    </message>
    <message>
        <source>--all takes every puzzle as it starts, so it does not go with --puzzle or --goal.</source>
        <translation>--all toma cada puzle tal como empieza, así que no se combina con --puzzle ni con --goal.</translation>
    </message>
    <message>
        <source>An image holds one puzzle. With --all, the name must end in .pdf or .html.</source>
        <translation>En una imagen cabe un solo puzle. Con --all, el nombre debe terminar en .pdf o .html.</translation>
    </message>
    <message>
        <source>--per-page is for worksheets: give --all and a name that ends in .pdf.</source>
        <translation>--per-page es para hojas de ejercicios: usa --all y un nombre que termine en .pdf.</translation>
    </message>
    <message>
        <source>--paper is a4 or letter.</source>
        <translation>--paper es a4 o letter.</translation>
    </message>
    <message>
        <source>--paper is for a name that ends in .pdf.</source>
        <translation>--paper es para un nombre que termine en .pdf.</translation>
    </message>
    <message>
        <source>A web page is played from its start, so it takes no --solution or --goal.</source>
        <translation>Una página web se juega desde el inicio, así que no admite --solution ni --goal.</translation>
    </message>
    <message>
        <source>render needs an INPUT and -o FILE.</source>
        <translation>render necesita un INPUT y -o FILE.</translation>
    </message>
    <message>
        <source>That would overwrite the input. Give -o another name.</source>
        <translation>Eso sobrescribiría la entrada. Usa otro nombre en -o.</translation>
    </message>
    <message>
        <source>the name must end in .png, .svg, .pdf or .html</source>
        <translation>el nombre debe terminar en .png, .svg, .pdf o .html</translation>
    </message>
    <message>
        <source>--per-page needs a number from 1 to %1.</source>
        <translation>--per-page necesita un número de 1 a %1.</translation>
    </message>
    <message>
        <source>No solution was found, so only the board was drawn.</source>
        <translation>No se encontró ninguna solución, así que solo se dibujó el tablero.</translation>
    </message>
    <message>
        <source>There is no solution, so only the board was drawn.</source>
        <translation>No hay solución, así que solo se dibujó el tablero.</translation>
    </message>
    <message>
        <source>Make an image, sheets to print, or a web page that plays.</source>
        <translation>Crea una imagen, hojas para imprimir o una página web para jugar.</translation>
    </message>
    <message>
        <source>the image, sheet or page to write</source>
        <translation>la imagen, hoja o página que se escribirá</translation>
    </message>
    <message>
        <source>draw the target and not the board</source>
        <translation>dibuja el objetivo en vez del tablero</translation>
    </message>
    <message>
        <source>print every puzzle, as worksheets</source>
        <translation>imprime todos los puzles, en hojas de ejercicios</translation>
    </message>
    <message>
        <source>1 to 12 puzzles on each of those (6)</source>
        <translation>de 1 a 12 puzles en cada hoja (6)</translation>
    </message>
    <message>
        <source>a4 or letter, in place of your region’s</source>
        <translation>a4 o letter, en vez del de tu región</translation>
    </message>
    <message numerus="yes">
        <source>Nearest target that can be reached, %n tiles away:</source>
        <translation>
            <numerusform>Lo más cercano al objetivo que se puede alcanzar, a %n casilla:</numerusform>
            <numerusform>Lo más cercano al objetivo que se puede alcanzar, a %n casillas:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nearest target that was found, %n tiles away; a nearer one may exist:</source>
        <translation>
            <numerusform>Lo más cercano al objetivo que se encontró, a %n casilla; puede haber algo más cerca:</numerusform>
            <numerusform>Lo más cercano al objetivo que se encontró, a %n casillas; puede haber algo más cerca:</numerusform>
        </translation>
    </message>
    <message>
        <source>Nearest slips: if one tile was copied wrongly, it is one of these:</source>
        <translation>Lo más cercano: si una sola casilla se copió mal, es una de estas:</translation>
    </message>
    <message>
        <source>Press in this order:</source>
        <translation>Pulsa en este orden:</translation>
    </message>
    <message>
        <source>There are too many to rank in the time, so some that are left out may be shorter than some that follow.</source>
        <translation>Son demasiadas para ordenarlas a tiempo, así que algunas de las omitidas pueden ser más cortas que algunas de las que siguen.</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>Solución %1: %2</translation>
    </message>
    <message>
        <source>By name: %1</source>
        <translation>Por nombre: %1</translation>
    </message>
    <message>
        <source>Puzzles with no solution, which the total leaves out: %1.</source>
        <translation>Puzles sin solución, que no entran en el total: %1.</translation>
    </message>
    <message>
        <source>Puzzles solved: %1. Total: %2.</source>
        <translation>Puzles resueltos: %1. Total: %2.</translation>
    </message>
    <message>
        <source>Puzzles solved: %1. Total, not proven least: %2.</source>
        <translation>Puzles resueltos: %1. Total, sin demostrar que sea el mínimo: %2.</translation>
    </message>
    <message>
        <source>Lamps, in the order of the rows below: %1</source>
        <translation>Lámparas, en el orden de las filas de abajo: %1</translation>
    </message>
    <message>
        <source>As read it has no solution, but it has one if these doubtful tiles are otherwise. Check them first:</source>
        <translation>Tal como se leyó no tiene solución, pero la tiene si estas casillas dudosas son distintas. Revísalas primero:</translation>
    </message>
    <message>
        <source>In doubt:</source>
        <translation>En duda:</translation>
    </message>
    <message>
        <source>Press each tile this often, in any order:</source>
        <translation>Pulsa cada casilla estas veces, en cualquier orden:</translation>
    </message>
    <message>
        <source>Press each this often, in any order:</source>
        <translation>Pulsa cada una estas veces, en cualquier orden:</translation>
    </message>
    <message>
        <source>It is the only solution.</source>
        <translation>Es la única solución.</translation>
    </message>
    <message>
        <source>It is one of %1 solutions.</source>
        <translation>Es una de %1 soluciones.</translation>
    </message>
    <message>
        <source>Those for other colours are not counted.</source>
        <translation>No se cuentan las de otros colores.</translation>
    </message>
    <message>
        <source>All colours but the plain one were read as one. If they are %1 states, give --colors %1.</source>
        <translation>Todos los colores, salvo el neutro, se leyeron como uno solo. Si son %1 estados, usa --colors %1.</translation>
    </message>
    <message>
        <source>The tiles show %1 colours. Give --colors %1.</source>
        <translation>Las casillas muestran %1 colores. Usa --colors %1.</translation>
    </message>
    <message>
        <source>The order of the colours is a guess: %1. Give --order with these values as a press steps through them, beginning with the one that wins.</source>
        <translation>El orden de los colores es una suposición: %1. Usa --order con estos valores según los recorre un toque, empezando por el que gana.</translation>
    </message>
    <message>
        <source>The image has %1 grids. For the next, give --crop %2.</source>
        <translation>La imagen tiene %1 cuadrículas. Para la siguiente, usa --crop %2.</translation>
    </message>
    <message>
        <source>Where the board ends is not plain to see. If it is not %1, give --size and --corners.</source>
        <translation>No se ve bien dónde termina el tablero. Si no es de %1, usa --size y --corners.</translation>
    </message>
    <message numerus="yes">
        <source>The colour of %n tiles is in doubt. Check the board as it was read.</source>
        <translation>
            <numerusform>Hay dudas sobre el color de %n casilla. Revisa el tablero leído.</numerusform>
            <numerusform>Hay dudas sobre el color de %n casillas. Revisa el tablero leído.</numerusform>
        </translation>
    </message>
    <message>
        <source>--time-limit needs a number of seconds, or 0 for none.</source>
        <translation>--time-limit necesita un número de segundos, o 0 para no poner límite.</translation>
    </message>
    <message>
        <source>--all lists sets of presses. Ordered play has sequences, and no end of them.</source>
        <translation>--all enumera conjuntos de toques. El juego con orden tiene secuencias, y son infinitas.</translation>
    </message>
    <message>
        <source>Find the shortest solution, or prove that there is none.</source>
        <translation>Encuentra la solución más corta, o demuestra que no hay ninguna.</translation>
    </message>
    <message>
        <source>list up to 1,000 solutions, shortest first</source>
        <translation>enumera hasta 1000 soluciones, primero las más cortas</translation>
    </message>
    <message>
        <source>give the best so far after this long (10; 0 for none)</source>
        <translation>da la mejor hallada al cabo de este tiempo (10; 0 es sin límite)</translation>
    </message>
    <message>
        <source>Ctrl+C takes it.</source>
        <translation>Ctrl+C la acepta.</translation>
    </message>
    <message>
        <source>Proof: %1%</source>
        <translation>Demostración: %1%</translation>
    </message>
    <message>
        <source>There is no display for the window. “lightsout --help” lists the commands that need none.</source>
        <translation>No hay pantalla para la ventana. «lightsout --help» enumera los comandos que no la necesitan.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>No se pudo escribir la salida.</translation>
    </message>
    <message>
        <source>Open the window, playing INPUT if it is given.</source>
        <translation>Abre la ventana y, si se indica INPUT, lo pone en juego.</translation>
    </message>
    <message>
        <source>as the Open menu does, showing any fault in the window</source>
        <translation>como el menú Abrir: muestra cualquier error en la ventana</translation>
    </message>
    <message>
        <source>Lever %1</source>
        <translation>Palanca %1</translation>
    </message>
    <message>
        <source>not seen yet</source>
        <translation>aún sin ver</translation>
    </message>
    <message>
        <source>wired to %1</source>
        <translation>conectada a %1</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>ahora no</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>valor %1</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>objetivo %1</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fija</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>pulsada</translation>
    </message>
    <message>
        <source>pressed %1</source>
        <translation>pulsada %1</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>tachada</translation>
    </message>
    <message>
        <source>tag %1</source>
        <translation>marca %1</translation>
    </message>
    <message>
        <source>tag %1 opposite</source>
        <translation>marca %1 opuesta</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>planeada</translation>
    </message>
    <message>
        <source>on trial</source>
        <translation>a prueba</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>press %1</source>
        <translation>pulsar %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>paso %1</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>peso %1</translation>
    </message>
    <message>
        <source>suspect</source>
        <translation>dudosa</translation>
    </message>
    <message>
        <source>lamp %1</source>
        <translation>lámpara %1</translation>
    </message>
    <message>
        <source>outlined</source>
        <translation>resaltada</translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>cambia %1</translation>
    </message>
    <message>
        <source>leave alone</source>
        <translation>no pulsar</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Lights Out</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>A logic puzzle: %1.</source>
        <translation>Un puzle de lógica: %1.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Press the tiles in the order of their numbers.</source>
        <translation>Pulsa las casillas en el orden de sus números.</translation>
    </message>
    <message>
        <source>Press what is marked, in any order.</source>
        <translation>Pulsa lo señalado, en cualquier orden.</translation>
    </message>
    <message>
        <source>Lamp A is lit, and only the tile to its right can flip it. So ring that tile.</source>
        <translation>La lámpara A está encendida, y solo la casilla de su derecha puede cambiarla. Así que rodea esa casilla.</translation>
    </message>
    <message>
        <source>Next, the ring has put this lamp A out. Only the tile below could light it again, so cross that out.</source>
        <translation>La casilla rodeada apagó esta otra lámpara A. Solo la de abajo podría volver a encenderla, así que táchala.</translation>
    </message>
    <message>
        <source>Depth 2: A must change, and B must not. All that flips A flips B too. Only B’s own tile flips just one, so ring it.</source>
        <translation>Profundidad 2: A debe cambiar, y B no. Todo lo que cambia A cambia también B. Solo la casilla de B cambia una sola: rodéala.</translation>
    </message>
    <message>
        <source>You never need to guess. Ring each tile that must be pressed, and cross out each that must not. Look for a lamp that only one unmarked tile can still flip. The depth is the most lamps that you must compare at once, and a chain takes more than three. These examples aim for all lights off.</source>
        <translation>Nunca hace falta adivinar. Rodea cada casilla que haya que pulsar y tacha las que no. Busca una lámpara que ya solo pueda cambiarse con una casilla sin señalar. La profundidad es el máximo de lámparas que debes comparar a la vez, y una cadena lleva más de tres. En estos ejemplos hay que apagar todas las luces.</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>cadena</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>profundidad %1</translation>
    </message>
    <message>
        <source>The small numbers give an order in which to reason. A step follows from one lamp on or beside its tile, unless its lamps are listed: r2c1 is row 2, column 1.</source>
        <translation>Los números pequeños dan un orden para razonar. Cada paso se deduce de una lámpara en su casilla o junto a ella, salvo que se indiquen sus lámparas: f2c1 es la fila 2, columna 1.</translation>
    </message>
    <message>
        <source>Step %1: %2.</source>
        <translation>Paso %1: %2.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Indicio</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Tap the board to zoom in there.</source>
        <translation>Toca el tablero para ampliar esa zona.</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Pulsar</translation>
    </message>
    <message>
        <source>Cross out</source>
        <translation>Tachar</translation>
    </message>
    <message>
        <source>Tap the tiles to leave alone.</source>
        <translation>Toca las casillas que no hay que pulsar.</translation>
    </message>
    <message>
        <source>Tap tiles that are pressed alike, and tap again for their opposites. Tag a tile of another group to join the two.</source>
        <translation>Toca las casillas que se pulsan igual, y toca dos veces sus opuestas. Marca una casilla de otro grupo para unir los dos.</translation>
    </message>
    <message>
        <source>That tile is crossed out. Rub the cross out first.</source>
        <translation>Esa casilla está tachada. Borra primero la X.</translation>
    </message>
    <message>
        <source>One of your presses, crosses or tags is a mistake.</source>
        <translation>Hay un error en tus toques, tachaduras o marcas.</translation>
    </message>
    <message>
        <source>Think again about what you put on the outlined tile.</source>
        <translation>Revisa lo que pusiste en la casilla resaltada.</translation>
    </message>
    <message>
        <source>Earlier steps rule out what is crossed in blue.</source>
        <translation>Los pasos anteriores descartan lo tachado en azul.</translation>
    </message>
    <message>
        <source>Press the ring.</source>
        <translation>Pulsa el aro.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Arrows move, and Space presses. H is a hint, R restarts, Ctrl+Z undoes and Ctrl+Y redoes.</source>
        <translation>Las flechas mueven y Espacio pulsa. H da una pista, R reinicia, Ctrl+Z deshace y Ctrl+Y rehace.</translation>
    </message>
    <message>
        <source>X or a right-click crosses out.</source>
        <translation>X o el clic derecho tachan.</translation>
    </message>
    <message>
        <source>N is a nudge.</source>
        <translation>N da un indicio.</translation>
    </message>
    <message>
        <source>Z zooms.</source>
        <translation>Z amplía.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente puzle</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Toques</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Puzle</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n presses</source>
        <translation>
            <numerusform>Resuelto en %n toque</numerusform>
            <numerusform>Resuelto en %n toques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n presses.</source>
        <translation>
            <numerusform>Se puede hacer en %n toque.</numerusform>
            <numerusform>Se puede hacer en %n toques.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press the ring. The shortest way from here takes %n presses.</source>
        <translation>
            <numerusform>Pulsa el aro. Desde aquí, el camino más corto es de %n toque.</numerusform>
            <numerusform>Pulsa el aro. Desde aquí, el camino más corto es de %n toques.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press the ring. That way takes %n presses, and there may be a better one.</source>
        <translation>
            <numerusform>Pulsa el aro. Ese camino es de %n toque, y puede haber uno mejor.</numerusform>
            <numerusform>Pulsa el aro. Ese camino es de %n toques, y puede haber uno mejor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undo %n presses to get back to a way that wins.</source>
        <translation>
            <numerusform>Deshaz %n toque para volver a un camino ganador.</numerusform>
            <numerusform>Deshaz %n toques para volver a un camino ganador.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is par.</source>
        <translation>Igualaste el par.</translation>
    </message>
    <message>
        <source>You have solved them all.</source>
        <translation>Los resolviste todos.</translation>
    </message>
    <message>
        <source>Round tiles must wait.</source>
        <translation>Las casillas redondas deben esperar.</translation>
    </message>
    <message>
        <source>No tile can be pressed now. Undo, and try another.</source>
        <translation>Ahora no se puede pulsar ninguna casilla. Deshaz y prueba otra.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>encendida</translation>
    </message>
    <message>
        <source>off</source>
        <translation>apagada</translation>
    </message>
    <message>
        <source>This puzzle needs a web browser, and a preview in a mail or chat app cannot run it. Save the file, and open it with a browser: look for “Open with” or “Share”. If your phone offers none, open the file on a computer.</source>
        <translation>Este puzle necesita un navegador, y no funciona en la vista previa de una aplicación de correo o de chat. Guarda el archivo y ábrelo con un navegador: busca «Abrir con» o «Compartir». Si tu teléfono no ofrece ninguno, ábrelo en un equipo de escritorio.</translation>
    </message>
    <message>
        <source>A press</source>
        <translation>Un toque</translation>
    </message>
    <message>
        <source>A rim shows the colour that a tile should have.</source>
        <translation>El contorno muestra el color que debe tener la casilla.</translation>
    </message>
    <message>
        <source>the one labelled →%1</source>
        <extracomment>Names a tile in a reason, as the subject of a sentence or after &quot;is&quot;. %1 is its letters.</extracomment>
        <translation>la que lleva →%1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Puzle %1</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>What puzzle %1 hides</source>
        <translation>Lo que esconde el puzle %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>Press what is marked.</source>
        <translation>Pulsa lo señalado.</translation>
    </message>
    <message>
        <source>Press what is marked. A number says how often, or where order matters, when.</source>
        <translation>Pulsa lo señalado. Un número indica cuántas veces o, si importa el orden, cuándo.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>it is compressed with gzip, so unpack it first</source>
        <translation>está comprimida con gzip; descomprímela primero</translation>
    </message>
    <message>
        <source>the name of an SVG file must end in .svg</source>
        <translation>el nombre de un archivo SVG debe terminar en .svg</translation>
    </message>
    <message>
        <source>its XML breaks on line %1</source>
        <translation>su XML falla en la línea %1</translation>
    </message>
    <message>
        <source>svg within svg</source>
        <translation>svg dentro de svg</translation>
    </message>
    <message>
        <source>image within image</source>
        <translation>image dentro de image</translation>
    </message>
    <message>
        <source>the images within it have too many pixels</source>
        <translation>las imágenes que contiene tienen demasiados píxeles</translation>
    </message>
    <message>
        <source>image without width and height</source>
        <translation>image sin width ni height</translation>
    </message>
    <message numerus="yes">
        <source>Use %n colours</source>
        <translation>
            <numerusform>Usar %n color</numerusform>
            <numerusform>Usar %n colores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colours, from 1</source>
        <translation>
            <numerusform>%n color, desde 1</numerusform>
            <numerusform>%n colores, desde 1</numerusform>
        </translation>
    </message>
    <message>
        <source>Count from 1</source>
        <translation>Contar desde 1</translation>
    </message>
    <message>
        <source>Yes, it does</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Lit tiles of %1</source>
        <translation>Casillas encendidas de %1</translation>
    </message>
    <message>
        <source>Edges of a graph</source>
        <translation>Aristas de un grafo</translation>
    </message>
    <message>
        <source>Read as: %1</source>
        <translation>Leer como: %1</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Leer como %1</translation>
    </message>
    <message>
        <source>%1, par %2</source>
        <translation>%1, par %2</translation>
    </message>
    <message>
        <source>played after its day</source>
        <translation>jugado después de su día</translation>
    </message>
    <message>
        <source>streak %1</source>
        <translation>racha de %1</translation>
    </message>
    <message>
        <source>Lights Out daily logic %1</source>
        <translation>Lights Out, lógica del día %1</translation>
    </message>
    <message>
        <source>Lights Out daily %1</source>
        <translation>Lights Out, puzle del día %1</translation>
    </message>
    <message>
        <source>Result copied.</source>
        <translation>Resultado copiado.</translation>
    </message>
    <message>
        <source>“%1” was read as lit.</source>
        <translation>«%1» se leyó como encendida.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>It joined the pack.</source>
        <translation>Se añadió a la colección.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles joined the pack.</source>
        <translation>
            <numerusform>Se añadió %n puzle a la colección.</numerusform>
            <numerusform>Se añadieron %n puzles a la colección.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open instead</source>
        <translation>Mejor abrirlo</translation>
    </message>
    <message>
        <source>The bottom row is not in the table, so this board cannot be won.</source>
        <translation>La fila inferior no está en la tabla, así que este tablero no se puede ganar.</translation>
    </message>
    <message>
        <source>Solved. The same steps clear any board that can be cleared.</source>
        <translation>Resuelto. Los mismos pasos apagan cualquier tablero que se pueda apagar.</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Puzles del día</translation>
    </message>
    <message>
        <source>Shared puzzles</source>
        <translation>Puzles compartidos</translation>
    </message>
    <message>
        <source>Logic %1</source>
        <translation>Lógica %1</translation>
    </message>
    <message>
        <source>Other %1</source>
        <translation>Otros %1</translation>
    </message>
    <message>
        <source>One of your presses is a mistake.</source>
        <translation>Uno de tus toques es un error.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your presses are mistakes.</source>
        <translation>
            <numerusform>%n de tus toques es un error.</numerusform>
            <numerusform>%n de tus toques son errores.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of your presses is in no shortest solution.</source>
        <translation>Uno de tus toques no está en ninguna de las soluciones más cortas.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your presses are in no shortest solution.</source>
        <translation>
            <numerusform>%n de tus toques no está en ninguna de las soluciones más cortas.</numerusform>
            <numerusform>%n de tus toques no están en ninguna de las soluciones más cortas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You crossed out %n tiles that must be pressed.</source>
        <translation>
            <numerusform>Tachaste %n casilla que hay que pulsar.</numerusform>
            <numerusform>Tachaste %n casillas que hay que pulsar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You crossed out %n tiles that every shortest solution presses.</source>
        <translation>
            <numerusform>Tachaste %n casilla que se pulsa en todas las soluciones más cortas.</numerusform>
            <numerusform>Tachaste %n casillas que se pulsan en todas las soluciones más cortas.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you have done does not fit the best solutions known.</source>
        <translation>Lo que llevas hecho no encaja con las mejores soluciones conocidas.</translation>
    </message>
    <message>
        <source>Your presses and crosses are right, but a tag is wrong.</source>
        <translation>Tus toques y tachaduras están bien, pero hay una marca mal.</translation>
    </message>
    <message>
        <source>Each thing that you have done fits some shortest solution, but no one of them fits it all.</source>
        <translation>Cada cosa que hiciste encaja con alguna de las soluciones más cortas, pero ninguna encaja con todo.</translation>
    </message>
    <message>
        <source>You are on track, with no mistake so far.</source>
        <translation>Vas bien, sin errores por ahora.</translation>
    </message>
    <message>
        <source>You are on track: your presses and crosses fit a shortest solution.</source>
        <translation>Vas bien: tus toques y tachaduras encajan con una de las soluciones más cortas.</translation>
    </message>
    <message>
        <source>You are on track: your presses and crosses fit the best solution known.</source>
        <translation>Vas bien: tus toques y tachaduras encajan con la mejor solución conocida.</translation>
    </message>
    <message>
        <source>Chase the lights down, a row at a time.</source>
        <translation>Barre las luces hacia abajo, fila por fila.</translation>
    </message>
    <message>
        <source>Chase the lights up, a row at a time.</source>
        <translation>Barre las luces hacia arriba, fila por fila.</translation>
    </message>
    <message>
        <source>Chase the lights to the right, a column at a time.</source>
        <translation>Barre las luces hacia la derecha, columna por columna.</translation>
    </message>
    <message>
        <source>Chase the lights to the left, a column at a time.</source>
        <translation>Barre las luces hacia la izquierda, columna por columna.</translation>
    </message>
    <message>
        <source>Lamp @1 is the first that is lit.</source>
        <translation>La lámpara @1 es la primera que está encendida.</translation>
    </message>
    <message>
        <source>Lamp @1 is the first that is wrong.</source>
        <translation>La lámpara @1 es la primera que está mal.</translation>
    </message>
    <message>
        <source>The tile under lamp @1 mends it, and changes nothing else in its row or above.</source>
        <translation>La casilla de debajo de la lámpara @1 la arregla, y no cambia nada más en su fila ni más arriba.</translation>
    </message>
    <message>
        <source>The tile over lamp @1 mends it, and changes nothing else in its row or below.</source>
        <translation>La casilla de encima de la lámpara @1 la arregla, y no cambia nada más en su fila ni más abajo.</translation>
    </message>
    <message>
        <source>The tile to the right of lamp @1 mends it, and changes nothing else in its column or before.</source>
        <translation>La casilla a la derecha de la lámpara @1 la arregla, y no cambia nada más en su columna ni más a la izquierda.</translation>
    </message>
    <message>
        <source>The tile to the left of lamp @1 mends it, and changes nothing else in its column or beyond.</source>
        <translation>La casilla a la izquierda de la lámpara @1 la arregla, y no cambia nada más en su columna ni más a la derecha.</translation>
    </message>
    <message>
        <source>Lamp @1 must change, so press the one open tile that remains.</source>
        <translation>La lámpara @1 debe cambiar, así que pulsa la única casilla pendiente que queda.</translation>
    </message>
    <message>
        <source>Lamp @1 must stay as it is, so do not press the open tile that remains.</source>
        <translation>La lámpara @1 debe seguir como está, así que no pulses la casilla pendiente que queda.</translation>
    </message>
    <message>
        <source>Look at @1. Can it still come right?</source>
        <translation>Fíjate en @1. ¿Aún puede quedar bien?</translation>
    </message>
    <message>
        <source>No simple step is forced now, so you must choose. Begin at @1, which is as good as any.</source>
        <translation>Ahora no hay ningún paso sencillo forzado, así que debes elegir. Empieza por @1, que sirve como cualquier otra.</translation>
    </message>
    <message>
        <source>Look at lamp @1. The outlined twins flip it in pairs. Which open tile remains?</source>
        <translation>Fíjate en la lámpara @1. Las gemelas resaltadas la cambian por parejas. ¿Qué casilla pendiente queda?</translation>
    </message>
    <message>
        <source>Decide one of the open presses that change @1.</source>
        <translation>Decide una de las opciones pendientes que cambian @1.</translation>
    </message>
    <message>
        <source>If something can then no longer come right, come back and choose otherwise.</source>
        <translation>Si luego algo ya no puede quedar bien, vuelve y elige otra cosa.</translation>
    </message>
    <message>
        <source>Tile @1 must be pressed an odd number of times, and is dark.</source>
        <translation>La casilla @1 debe pulsarse un número impar de veces, y está apagada.</translation>
    </message>
    <message>
        <source>Tile @1 must be pressed an odd number of times, and is lit.</source>
        <translation>La casilla @1 debe pulsarse un número impar de veces, y está encendida.</translation>
    </message>
    <message>
        <source>One solution presses tile @1 later, but it is dark and must wait.</source>
        <translation>Una solución pulsa la casilla @1 más tarde, pero está apagada y debe esperar.</translation>
    </message>
    <message>
        <source>One solution presses tile @1 later, but it is lit and must wait.</source>
        <translation>Una solución pulsa la casilla @1 más tarde, pero está encendida y debe esperar.</translation>
    </message>
    <message>
        <source>Lamp @1 is lit.</source>
        <translation>La lámpara @1 está encendida.</translation>
    </message>
    <message>
        <source>@1 is wrong.</source>
        <translation>@1 está mal.</translation>
    </message>
    <message>
        <source>You have decided everything that changes it, so one of those is a mistake.</source>
        <translation>Ya decidiste todo lo que la cambia, así que ahí hay algún error.</translation>
    </message>
    <message>
        <source>Every lamp that it flips is lit.</source>
        <translation>Todas las lámparas que cambia están encendidas.</translation>
    </message>
    <message>
        <source>Everything that it changes is wrong.</source>
        <translation>Todo lo que cambia está mal.</translation>
    </message>
    <message numerus="yes">
        <source>Hints follow one solution of %n presses, not proven shortest.</source>
        <translation>
            <numerusform>Las pistas siguen una solución de %n toque; no está demostrado que sea la más corta.</numerusform>
            <numerusform>Las pistas siguen una solución de %n toques; no está demostrado que sea la más corta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest way takes %n presses from here.</source>
        <translation>
            <numerusform>Desde aquí, el camino más corto es de %n toque.</numerusform>
            <numerusform>Desde aquí, el camino más corto es de %n toques.</numerusform>
        </translation>
    </message>
    <message>
        <source>A symmetric answer presses twins alike, so the outlined tiles cancel.</source>
        <translation>En una respuesta simétrica las gemelas se pulsan igual, así que las casillas resaltadas se anulan.</translation>
    </message>
    <message>
        <source>Think again about your presses among the outlined tiles.</source>
        <translation>Revisa tus toques en las casillas resaltadas.</translation>
    </message>
    <message>
        <source>Think again about your crosses among the outlined tiles.</source>
        <translation>Revisa lo que tachaste en las casillas resaltadas.</translation>
    </message>
    <message>
        <source>One of the outlined tiles is pressed, but not often enough.</source>
        <translation>Una de las casillas resaltadas está pulsada, pero no las veces suficientes.</translation>
    </message>
    <message>
        <source>The top row is not finished. Look at the table again.</source>
        <translation>La fila superior no está terminada. Mira otra vez la tabla.</translation>
    </message>
    <message>
        <source>Only the bottom row is left. Look it up in the table, where yellow means lit.</source>
        <translation>Solo queda la fila inferior. Búscala en la tabla, donde el amarillo significa encendida.</translation>
    </message>
    <message>
        <source>Only the bottom row is left. Look it up in the table, where yellow means wrong.</source>
        <translation>Solo queda la fila inferior. Búscala en la tabla, donde el amarillo significa que está mal.</translation>
    </message>
    <message>
        <source>Tile @1 is to be pressed later, but is not ready. Which press would flip it?</source>
        <translation>La casilla @1 se pulsará más tarde, pero aún no está lista. ¿Qué toque la cambiaría?</translation>
    </message>
    <message>
        <source>The next press is among the outlined tiles.</source>
        <translation>El siguiente toque está entre las casillas resaltadas.</translation>
    </message>
    <message>
        <source>One press changes just the outlined tiles. Which?</source>
        <translation>Un toque cambia justo las casillas resaltadas. ¿Cuál?</translation>
    </message>
    <message>
        <source>One press changes just the outlined tiles, though other presses hide part of its shape. Which?</source>
        <translation>Un toque cambia justo las casillas resaltadas, aunque otros ocultan parte de su forma. ¿Cuál?</translation>
    </message>
    <message>
        <source>The board is symmetric. Decide the twins of the outlined tile as you decided that one.</source>
        <translation>El tablero es simétrico. Haz con las gemelas de la casilla resaltada lo mismo que con ella.</translation>
    </message>
    <message>
        <source>You have not tried what is outlined. Press to see what it does; Undo takes it back.</source>
        <translation>Aún no probaste lo que está resaltado. Pulsa para ver qué hace; luego puedes deshacerlo.</translation>
    </message>
    <message>
        <source>There is a press to be made among the outlined tiles.</source>
        <translation>Hay que pulsar alguna de las casillas resaltadas.</translation>
    </message>
    <message>
        <source>It may take more choices before anything is forced.</source>
        <translation>Puede que haya que elegir más veces antes de que algo quede forzado.</translation>
    </message>
    <message>
        <source>After one of them, another tile is forced.</source>
        <translation>Tras una de ellas, queda forzada otra casilla.</translation>
    </message>
    <message numerus="yes">
        <source>After one of them, %n more tiles are forced.</source>
        <translation>
            <numerusform>Tras una de ellas, queda forzada %n casilla más.</numerusform>
            <numerusform>Tras una de ellas, quedan forzadas %n casillas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Just one of the tiles that can be pressed now flips it.</source>
        <translation>De las casillas que se pueden pulsar ahora, solo una la cambia.</translation>
    </message>
    <message>
        <source>The next press flips it.</source>
        <translation>El siguiente toque la cambia.</translation>
    </message>
    <message>
        <source>Just one tile can be pressed now.</source>
        <translation>Ahora solo se puede pulsar una casilla.</translation>
    </message>
    <message>
        <source>The next press is a detour: it opens the way for others, and is made again later.</source>
        <translation>El siguiente toque es un rodeo: abre paso a otros y se repite más tarde.</translation>
    </message>
    <message>
        <source>The next tile must be pressed an odd number of times, and is ready now.</source>
        <translation>La siguiente casilla debe pulsarse un número impar de veces, y ya está lista.</translation>
    </message>
    <message>
        <source>One solution needs the next tile anyway, and it is ready now.</source>
        <translation>Una solución necesita la siguiente casilla de todos modos, y ya está lista.</translation>
    </message>
    <message>
        <source>The table gives the top-row presses that, chased down, mend just that bottom row. Make them, and chase again.</source>
        <translation>La tabla da los toques de la fila superior que, al barrer, arreglan justo esa fila inferior. Dalos y vuelve a barrer.</translation>
    </message>
    <message>
        <source>Leave %1 alone. Cross it out with X or a right-click.</source>
        <translation>%1: no la pulses. Táchala con X o con el clic derecho.</translation>
    </message>
    <message>
        <source>Leave the tile with the blue cross alone. Cross it out with X or a right-click.</source>
        <translation>No pulses la casilla de la X azul. Táchala con la tecla X o con el clic derecho.</translation>
    </message>
    <message>
        <source>The ringed press is your own, and better taken back: press it again.</source>
        <translation>El toque del aro es tuyo, y conviene quitarlo: pulsa ahí otra vez.</translation>
    </message>
    <message>
        <source>The ringed tile is pressed too often. Press it %1 more, so that its count comes round.</source>
        <translation>Pulsaste demasiadas veces la casilla del aro. Púlsala %1 más para que su cuenta dé la vuelta.</translation>
    </message>
    <message>
        <source>Press the ringed tile, although you crossed it out.</source>
        <translation>Pulsa la casilla del aro, aunque la hayas tachado.</translation>
    </message>
    <message>
        <source>Press the ringed tile.</source>
        <translation>Pulsa la casilla del aro.</translation>
    </message>
    <message>
        <source>Press the ringed tile %1.</source>
        <translation>Pulsa la casilla del aro %1.</translation>
    </message>
    <message>
        <source>That is a choice, and a good one.</source>
        <translation>Es una elección, y es buena.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Cadenas</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>A few locks, and no guessing.</source>
        <translation>Unos pocos candados, y sin adivinar.</translation>
    </message>
    <message>
        <source>Lit and unlit in turn: now press a lit tile.</source>
        <translation>Alterna encendidas y apagadas: ahora pulsa una encendida.</translation>
    </message>
    <message>
        <source>Lit and unlit in turn: now press an unlit tile.</source>
        <translation>Alterna encendidas y apagadas: ahora pulsa una apagada.</translation>
    </message>
    <message>
        <source>No way to win was found from here, though there may be one.</source>
        <translation>No se encontró cómo ganar desde aquí, aunque puede que haya una forma.</translation>
    </message>
    <message>
        <source>No order of presses wins from here. Undo, and try another.</source>
        <translation>Ningún orden de toques gana desde aquí. Deshaz y prueba otro.</translation>
    </message>
    <message>
        <source>This board cannot be won.</source>
        <translation>Este tablero no se puede ganar.</translation>
    </message>
    <message>
        <source>This plan would win.
Now go back to pressing, and find an order for it.</source>
        <translation>Este plan ganaría.
Ahora vuelve a pulsar y búscale un orden.</translation>
    </message>
    <message>
        <source>Plan in any order.
The lights show what the planned presses would do.</source>
        <translation>Planea en cualquier orden.
Las luces muestran lo que harían los toques planeados.</translation>
    </message>
    <message>
        <source>Click or drag to cross out the tiles to leave alone.
Dashes show the open tiles that flip a lamp.</source>
        <translation>Haz clic o arrastra para tachar las casillas que no hay que pulsar.
Los trazos señalan las pendientes que cambian una lámpara.</translation>
    </message>
    <message>
        <source>Click tiles that are pressed alike, and right-click their opposites.
Tag a tile of another group to join the two.</source>
        <translation>Clic en las casillas que se pulsan igual, y clic derecho en sus opuestas.
Marca una casilla de otro grupo para unir los dos.</translation>
    </message>
    <message>
        <source>Match the goal: a rim shows the colour that a tile should have.</source>
        <translation>Copia el objetivo: el contorno muestra el color que debe tener la casilla.</translation>
    </message>
    <message>
        <source>The vain duke hid his portrait behind these panels. Turn them all over.</source>
        <translation>El vanidoso duque ocultó su retrato tras estos paneles. Gíralos todos.</translation>
    </message>
    <message>
        <source>A picture waits behind these panels. Turn them all over.</source>
        <translation>Una imagen espera tras estos paneles. Gíralos todos.</translation>
    </message>
    <message>
        <source>Round ones must wait.</source>
        <translation>Las redondas deben esperar.</translation>
    </message>
    <message>
        <source>Reason it out: no guess is needed.</source>
        <translation>Razónalo: no hace falta adivinar.</translation>
    </message>
    <message>
        <source>Tag tiles that are the same or opposite, and follow them from lamp to lamp.</source>
        <translation>Marca las casillas iguales u opuestas, y síguelas de lámpara en lámpara.</translation>
    </message>
    <message>
        <source>Right-click crosses a tile out.</source>
        <translation>El clic derecho tacha una casilla.</translation>
    </message>
    <message>
        <source>Drag the cube to turn it.</source>
        <translation>Arrastra el cubo para girarlo.</translation>
    </message>
    <message>
        <source>Daily logic</source>
        <translation>Lógica del día</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Puzle del día</translation>
    </message>
    <message>
        <source>Hidden picture</source>
        <translation>Imagen oculta</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>Reglas propias</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>The search was stopped, so there is no help yet.</source>
        <translation>Se detuvo la búsqueda, así que aún no hay ayuda.</translation>
    </message>
    <message>
        <source>Looking for the best press…</source>
        <translation>Buscando el mejor toque…</translation>
    </message>
    <message>
        <source>The solution is playing itself.</source>
        <translation>La solución se está jugando sola.</translation>
    </message>
    <message>
        <source>Press the dotted tiles, in any order.</source>
        <translation>Pulsa las casillas con punto, en cualquier orden.</translation>
    </message>
    <message>
        <source>Press what is dotted, in any order.</source>
        <translation>Pulsa lo que tenga un punto, en cualquier orden.</translation>
    </message>
    <message>
        <source>You have won this one. A replay does not change the day’s result.</source>
        <translation>Este ya lo ganaste. Volver a jugar no cambia el resultado del día.</translation>
    </message>
    <message>
        <source>Tags need two colours, and presses in any order.</source>
        <translation>Las marcas necesitan dos colores y toques en cualquier orden.</translation>
    </message>
    <message>
        <source>That tile is decided already, so it needs no tag.</source>
        <translation>Esa casilla ya está decidida, así que no necesita marca.</translation>
    </message>
    <message>
        <source>tag them</source>
        <translation>marcar</translation>
    </message>
    <message>
        <source>settle it</source>
        <translation>completar</translation>
    </message>
    <message>
        <source>mend it</source>
        <translation>corregir</translation>
    </message>
    <message>
        <source>where?</source>
        <translation>¿dónde?</translation>
    </message>
    <message>
        <source>why?</source>
        <translation>¿por qué?</translation>
    </message>
    <message>
        <source>which tile?</source>
        <translation>¿cuál?</translation>
    </message>
    <message>
        <source>%1, shortest</source>
        <translation>%1, el mínimo</translation>
    </message>
    <message>
        <source>%1, unproven</source>
        <translation>%1, sin demostrar</translation>
    </message>
    <message>
        <source>In this order</source>
        <translation>En este orden</translation>
    </message>
    <message>
        <source>The only solution</source>
        <translation>La única solución</translation>
    </message>
    <message>
        <source>Solution %1 of %2</source>
        <translation>Solución %1 de %2</translation>
    </message>
    <message>
        <source>Share code copied. Anyone can paste it into their game.</source>
        <translation>Código copiado. Cualquiera puede pegarlo en su juego.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>puzle</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrirlo</translation>
    </message>
    <message>
        <source>Lights Out puzzles</source>
        <translation>Puzles de Lights Out</translation>
    </message>
    <message>
        <source>about 10%1</source>
        <translation>aprox. 10%1</translation>
    </message>
    <message>
        <source>Every board can be solved.</source>
        <translation>Todos los tableros tienen solución.</translation>
    </message>
    <message>
        <source>1 in %1 boards can be solved.</source>
        <translation>1 de cada %1 tableros tiene solución.</translation>
    </message>
    <message>
        <source>Shortest solution: %1.</source>
        <translation>Solución más corta: %1.</translation>
    </message>
    <message>
        <source>Solution: %1, not proven shortest.</source>
        <translation>Solución: %1; no está demostrado que sea la más corta.</translation>
    </message>
    <message>
        <source>Best so far: %1.</source>
        <translation>La mejor por ahora: %1.</translation>
    </message>
    <message>
        <source>None is under %1.</source>
        <translation>Ninguna baja de %1.</translation>
    </message>
    <message>
        <source>%1, twice</source>
        <translation>%1, dos veces</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n times</source>
        <translation>
            <numerusform>%1, %n vez</numerusform>
            <numerusform>%1, %n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>No sequence was found, and none was ruled out.</source>
        <translation>No se encontró ninguna secuencia, ni se descartó que exista.</translation>
    </message>
    <message>
        <source>Presses in free order could win, but no order that these rules allow does.</source>
        <translation>Con toques en orden libre se podría ganar, pero no en ningún orden que permitan estas reglas.</translation>
    </message>
    <message>
        <source>No colour can be reached. Take every tile at %1 as the goal, for one.</source>
        <translation>No se puede llegar a ningún color. Por ejemplo, toma como objetivo todas las casillas en %1.</translation>
    </message>
    <message>
        <source>Every press flips an even number of the marked tiles. An odd number of them are lit, so it stays odd, but the goal has an even number.</source>
        <translation>Cada toque cambia un número par de las casillas señaladas. De ellas hay un número impar encendidas, y seguirá siendo impar, pero en el objetivo es par.</translation>
    </message>
    <message>
        <source>Every press flips an even number of the marked tiles. An even number of them are lit, so it stays even, but the goal has an odd number.</source>
        <translation>Cada toque cambia un número par de las casillas señaladas. De ellas hay un número par encendidas, y seguirá siendo par, pero en el objetivo es impar.</translation>
    </message>
    <message>
        <source>Multiply each marked tile by its mark, add up, and divide by %1. No press changes the remainder. It is %2 here, but %3 in the goal.</source>
        <translation>Multiplica cada casilla señalada por su número, suma y divide por %1. Ningún toque cambia el resto. Aquí es %2, pero en el objetivo es %3.</translation>
    </message>
    <message>
        <source>This may be only part of the board: it seems to be cut off, or to be one face of a cube. An answer needs every tile.</source>
        <translation>Puede que esto sea solo parte del tablero: parece cortado, o una cara de un cubo. Para responder hacen falta todas las casillas.</translation>
    </message>
    <message>
        <source>This puzzle is won from the start.</source>
        <translation>Este puzle ya empieza ganado.</translation>
    </message>
    <message>
        <source>This puzzle cannot be won.</source>
        <translation>Este puzle no se puede ganar.</translation>
    </message>
    <message>
        <source>This puzzle has no known solution.</source>
        <translation>Este puzle no tiene solución conocida.</translation>
    </message>
    <message>
        <source>Puzzle %1 is won from the start.</source>
        <translation>El puzle %1 ya empieza ganado.</translation>
    </message>
    <message>
        <source>Puzzle %1 cannot be won.</source>
        <translation>El puzle %1 no se puede ganar.</translation>
    </message>
    <message>
        <source>Puzzle %1 has no known solution.</source>
        <translation>El puzle %1 no tiene solución conocida.</translation>
    </message>
    <message>
        <source>“%1” is not a size. Give columns by rows, such as 5x5.</source>
        <translation>«%1» no es un tamaño. Indica columnas por filas, como 5x5.</translation>
    </message>
    <message>
        <source>%1 is too large: the limit here is %2 tiles a side.</source>
        <translation>%1 es demasiado grande: aquí el límite es de %2 casillas por lado.</translation>
    </message>
    <message>
        <source>There must be 2 to 10 colours, not “%1”.</source>
        <translation>Debe haber de 2 a 10 colores, no «%1».</translation>
    </message>
    <message>
        <source>“%1” is not a pattern. Give plus, x, square, knight, line, or rows such as 010/101/010.</source>
        <translation>«%1» no es un patrón. Usa plus, x, square, knight, line o filas como 010/101/010.</translation>
    </message>
    <message>
        <source>The pattern is %1, and an even side has no centre. Its width and height must be odd.</source>
        <translation>El patrón es de %1, y un lado par no tiene centro. Su ancho y su alto deben ser impares.</translation>
    </message>
    <message>
        <source>The pattern is %1, and the limit is %2 tiles a side.</source>
        <translation>El patrón es de %1, y el límite es de %2 casillas por lado.</translation>
    </message>
    <message>
        <source>“%1” is not a way to wrap. Give none, x, y or both.</source>
        <translation>«%1» no es una forma de unir los bordes. Usa none, x, y o both.</translation>
    </message>
    <message>
        <source>“%1” is not a shape. Give even rows of 1 for a tile and 0 for a hole, such as 111/101/111.</source>
        <translation>«%1» no es una forma. Escribe filas de igual longitud, con 1 para una casilla y 0 para un hueco, como 111/101/111.</translation>
    </message>
    <message>
        <source>The board has only holes. It needs at least one tile.</source>
        <translation>El tablero solo tiene huecos. Necesita al menos una casilla.</translation>
    </message>
    <message>
        <source>“%1” is not a link. Give the pressed position and those it changes, such as 1:1,2;2:1,2,3.</source>
        <translation>«%1» no es un enlace. Indica la posición que se pulsa y las que cambia, como 1:1,2;2:1,2,3.</translation>
    </message>
    <message>
        <source>A link names position %1, but the board has positions 1 to %2.</source>
        <translation>Un enlace nombra la posición %1, pero las del tablero van de 1 a %2.</translation>
    </message>
    <message>
        <source>A link names position %1, which is a hole.</source>
        <translation>Un enlace nombra la posición %1, que es un hueco.</translation>
    </message>
    <message>
        <source>Position %1 has two entries among the links.</source>
        <translation>La posición %1 tiene dos entradas en los enlaces.</translation>
    </message>
    <message>
        <source>There are more than %1 links.</source>
        <translation>Hay más de %1 enlaces.</translation>
    </message>
    <message>
        <source>Links take the place of a pattern, so give only one of the two.</source>
        <translation>Los enlaces sustituyen al patrón, así que indica solo una de las dos cosas.</translation>
    </message>
    <message>
        <source>Under these rules no press changes any tile.</source>
        <translation>Con estas reglas ningún toque cambia ninguna casilla.</translation>
    </message>
    <message>
        <source>There is no preset “%1”. There are: %2.</source>
        <translation>No hay reglas predefinidas con el nombre «%1». Hay estas: %2.</translation>
    </message>
    <message>
        <source>“%1” does not say which tiles are locked. Give even rows of 1 for a locked tile and 0 for any other, such as 100/000/001.</source>
        <translation>«%1» no dice qué casillas están bloqueadas. Escribe filas de igual longitud, con 1 para una casilla bloqueada y 0 para las demás, como 100/000/001.</translation>
    </message>
    <message>
        <source>Every tile is locked, so nothing can be pressed.</source>
        <translation>Todas las casillas están bloqueadas, así que no se puede pulsar nada.</translation>
    </message>
    <message>
        <source>The locks are made for %1, and do not fit %2.</source>
        <translation>Los candados están hechos para %1 y no encajan en %2.</translation>
    </message>
    <message>
        <source>A logic puzzle needs two colours, and at most %1×%1 tiles.</source>
        <translation>Un puzle de lógica necesita dos colores y como máximo %1×%1 casillas.</translation>
    </message>
    <message>
        <source>No logic puzzle of depth %1 was found under these rules. Try a larger board or a lower depth.</source>
        <translation>No se encontró ningún puzle de lógica de profundidad %1 con estas reglas. Prueba con un tablero mayor o con menos profundidad.</translation>
    </message>
    <message>
        <source>Each press reaches too many tiles to reason through a board of this size.</source>
        <translation>Cada toque alcanza demasiadas casillas para razonar un tablero de este tamaño.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are: %2.</source>
        <translation>«%1» no es una malla. Hay estas: %2.</translation>
    </message>
    <message>
        <source>The size of a %1 grid is one number, not %2.</source>
        <translation>El tamaño de una malla de tipo %1 es un solo número, no %2.</translation>
    </message>
    <message>
        <source>The size of a %1 grid must be from %2 to %3, not %4. That keeps it within 10,000 tiles.</source>
        <translation>El tamaño de una malla de tipo %1 debe ser de %2 a %3, no %4. Así no pasa de 10 000 casillas.</translation>
    </message>
    <message>
        <source>On a %1 grid a press changes the tiles that touch it, so a pattern or wrapping does not apply. Links do.</source>
        <translation>En una malla de tipo %1, un toque cambia las casillas contiguas, así que no se aplican patrones ni bordes unidos. Los enlaces sí.</translation>
    </message>
    <message>
        <source>The rows hold %1 tiles, but the board has %2.</source>
        <translation>Las filas contienen %1 casillas, pero el tablero tiene %2.</translation>
    </message>
    <message>
        <source>These rows are uneven, as those of a %1 grid are.</source>
        <translation>Estas filas son desiguales, como las de una malla de tipo %1.</translation>
    </message>
    <message>
        <source>The rows from line %1 do not make a %2 grid, which is written as it is seen: %3.</source>
        <translation>Las filas a partir de la línea %1 no forman una malla de tipo %2, que se escribe tal como se ve: %3.</translation>
    </message>
    <message>
        <source>Only squares, hexagons and triangles without levers can be read from an image. Set the tiles by hand, or give them as text.</source>
        <translation>De una imagen solo se pueden leer cuadrados, hexágonos y triángulos sin palancas. Pon las casillas a mano, o dalas como texto.</translation>
    </message>
    <message>
        <source>Lever %1 has two entries among the links.</source>
        <translation>La palanca %1 tiene dos entradas en los enlaces.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is given twice, with different amounts.</source>
        <translation>El enlace de %1 a %2 aparece dos veces, con cantidades distintas.</translation>
    </message>
    <message>
        <source>“%1” is not a way to show values. Give lamps, runes, dials or arrows.</source>
        <translation>«%1» no es una forma de mostrar valores. Usa lamps, runes, dials o arrows.</translation>
    </message>
    <message>
        <source>“%1” is not a place, or is a second one. Give each tile and lever its centre in tenths of a tile, such as 1:0,0;2:15,0;A:8,20.</source>
        <translation>«%1» no es un lugar, o está repetido. Indica el centro de cada casilla y palanca en décimas de casilla, como 1:0,0;2:15,0;A:8,20.</translation>
    </message>
    <message>
        <source>“%1” is not a name, or is a second one. Give a position or a lever and its name, such as 1:Sun;A:Left.</source>
        <translation>«%1» no es un nombre, o está repetido. Indica una posición o una palanca y su nombre, como 1:Sol;A:Izquierda.</translation>
    </message>
    <message>
        <source>“%1” cannot be a name, which is one line of at most %2 bytes with no semicolon.</source>
        <translation>«%1» no sirve como nombre: debe ser una línea de %2 bytes como máximo, sin punto y coma.</translation>
    </message>
    <message>
        <source>A place or a name is given for “%1”, which is not on this board.</source>
        <translation>Se indica un lugar o un nombre para «%1», que no está en este tablero.</translation>
    </message>
    <message>
        <source>To be arranged or wired freely, a board needs links, and at most %1 tiles.</source>
        <translation>Para disponerlo o cablearlo libremente, un tablero necesita enlaces y como máximo %1 casillas.</translation>
    </message>
    <message>
        <source>%1 places are given for %2 tiles and levers.</source>
        <translation>El número de lugares indicados es %1, y el de casillas y palancas, %2.</translation>
    </message>
    <message>
        <source>“%1” lies more than %2 tiles from the others.</source>
        <translation>«%1» está a más de %2 casillas de las demás.</translation>
    </message>
    <message>
        <source>“%1” and “%2” would overlap.</source>
        <translation>«%1» y «%2» se superpondrían.</translation>
    </message>
    <message>
        <source>There can be at most %1 levers, A to Z.</source>
        <translation>Puede haber como máximo %1 palancas, de la A a la Z.</translation>
    </message>
    <message>
        <source>One solution needs something to press, and no more presses than lamps. Presses: %1. Lamps: %2.</source>
        <translation>Para que haya una sola solución hace falta algo que pulsar, y no más toques que lámparas. Toques: %1. Lámparas: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a rule for moves. Give any, lit, unlit, toggle or toggle-unlit.</source>
        <translation>«%1» no es una regla de toques. Usa any, lit, unlit, toggle o toggle-unlit.</translation>
    </message>
    <message>
        <source>Ordered play goes by lit and unlit, so it needs two colours, not %1.</source>
        <translation>El juego con orden distingue encendidas y apagadas, así que necesita dos colores, no %1.</translation>
    </message>
    <message>
        <source>A lever is neither lit nor unlit, so ordered play cannot have levers.</source>
        <translation>Una palanca no está encendida ni apagada, así que el juego con orden no admite palancas.</translation>
    </message>
    <message>
        <source>The board has %1 tiles, and ordered play allows %2.</source>
        <translation>El tablero tiene %1 casillas, y el juego con orden admite %2.</translation>
    </message>
    <message>
        <source>This works on sets of presses, and so not in ordered play, where the answer is a sequence.</source>
        <translation>Esto funciona con conjuntos de toques, así que no sirve en el juego con orden, donde la respuesta es una secuencia.</translation>
    </message>
    <message>
        <source>No press that these rules allow can end on this goal. Choose another goal.</source>
        <translation>Ningún toque que permitan estas reglas puede terminar en este objetivo. Elige otro.</translation>
    </message>
    <message>
        <source>No board takes exactly %1 presses in this ordered play.</source>
        <translation>En este juego con orden no hay ningún tablero que exija exactamente ese número de toques (%1).</translation>
    </message>
    <message>
        <source>No puzzle of par %1 was found, though one may exist. Above 25 tiles, ordered play is dealt only where no tile is pressed twice.</source>
        <translation>No se encontró ningún puzle de par %1, aunque puede existir. Con más de 25 casillas, el juego con orden solo genera puzles en los que ninguna se pulsa dos veces.</translation>
    </message>
    <message>
        <source>--puzzle needs a number from 1 to %1.</source>
        <translation>--puzzle necesita un número de 1 a %1.</translation>
    </message>
    <message>
        <source>The rows from line %1 look like another board, of another size or with other symbols. Give each board by itself.</source>
        <translation>Las filas a partir de la línea %1 parecen otro tablero, de otro tamaño o con otros símbolos. Da cada tablero por separado.</translation>
    </message>
    <message>
        <source>The empty cells from line %1 on could be dark tiles of a %3 board, or no part of a %2 board.</source>
        <translation>Las celdas vacías a partir de la línea %1 podrían ser casillas apagadas de un tablero de %3, o no formar parte de uno de %2.</translation>
    </message>
    <message>
        <source>The grid “%1” sets where its tiles stand, so it takes no places. For a free board, give a size such as 3x1 and no grid.</source>
        <translation>La malla «%1» ya fija dónde van sus casillas, así que no admite lugares. Para un tablero libre, indica un tamaño como 3x1 y ninguna malla.</translation>
    </message>
    <message>
        <source>No puzzle that needs a chain was found under these rules. Try a larger board.</source>
        <translation>No se encontró ningún puzle que necesite una cadena con estas reglas. Prueba con un tablero mayor.</translation>
    </message>
    <message>
        <source>A wiring can have at most %1 lamps, and this has more.</source>
        <translation>Un cableado puede tener como máximo %1 lámparas, y este tiene más.</translation>
    </message>
    <message>
        <source>Line %1 is cut or mistyped. A machine is written like [#..#] (0,1) (2,3) {3,5}.</source>
        <translation>La línea %1 está cortada o mal escrita. Una máquina se escribe así: [#..#] (0,1) (2,3) {3,5}.</translation>
    </message>
    <message>
        <source>Line %1 names lamp %2, but its lamps are 0 to %3.</source>
        <translation>La línea %1 nombra la lámpara %2, pero las suyas van de 0 a %3.</translation>
    </message>
    <message>
        <source>Line %1 names “%2” twice for one press.</source>
        <translation>La línea %1 nombra «%2» dos veces para un mismo toque.</translation>
    </message>
    <message>
        <source>Line %1 is a second line for “%2”. Put all of it on one.</source>
        <translation>La línea %1 es una segunda línea para «%2». Ponlo todo en una.</translation>
    </message>
    <message>
        <source>Line %1 needs one value for each lamp. Values: %2. Lamps: %3.</source>
        <translation>La línea %1 necesita un valor por lámpara. Valores: %2. Lámparas: %3.</translation>
    </message>
    <message>
        <source>No lamp’s line names that lamp. Does a press change the pressed lamp too?</source>
        <translation>Ninguna lámpara aparece en su propia línea. ¿Un toque cambia también la lámpara pulsada?</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where the graph needs a name or a statement.</source>
        <translation>La línea %1 tiene «%2» donde el grafo necesita un nombre o una instrucción.</translation>
    </message>
    <message>
        <source>The graph ends before its closing brace.</source>
        <translation>El grafo termina antes de su llave de cierre.</translation>
    </message>
    <message>
        <source>Line %1 uses a part of DOT that is not read: %2. Write out each node and edge.</source>
        <translation>La línea %1 usa una parte de DOT que no se lee: %2. Escribe cada nodo y cada arista.</translation>
    </message>
    <message>
        <source>Line %1 has an edge out of place. In this kind of graph, %2 stands between two names.</source>
        <translation>La línea %1 tiene una arista fuera de lugar. En este tipo de grafo, %2 va entre dos nombres.</translation>
    </message>
    <message>
        <source>A second graph begins on line %1. Give them one at a time.</source>
        <translation>En la línea %1 empieza un segundo grafo. Dalos de uno en uno.</translation>
    </message>
    <message>
        <source>No pairs of numbers were found.</source>
        <translation>No se encontraron pares de números.</translation>
    </message>
    <message>
        <source>These are pairs of numbers. Each could be the row and column of a lit tile, or an edge of a graph.</source>
        <translation>Son pares de números. Cada uno podría ser la fila y la columna de una casilla encendida, o una arista de un grafo.</translation>
    </message>
    <message>
        <source>Lit tiles alone do not tell how large the board is.</source>
        <translation>Las casillas encendidas no bastan para saber el tamaño del tablero.</translation>
    </message>
    <message>
        <source>Line %1 names row %2, column %3, where the board has no tile if both count from %4.</source>
        <translation>La línea %1 nombra la fila %2, columna %3, donde el tablero no tiene casilla si ambas se cuentan desde %4.</translation>
    </message>
    <message>
        <source>Line %1 names a tile beyond the board. All of them fit if rows and columns count from 1.</source>
        <translation>La línea %1 nombra una casilla fuera del tablero. Todas caben si las filas y columnas se cuentan desde 1.</translation>
    </message>
    <message>
        <source>The values go up to %1, which is too high for %2 colours. None is 0, so they may count from 1.</source>
        <translation>Los valores llegan a %1, demasiado para %2 colores. Ninguno es 0, así que quizá se cuenten desde 1.</translation>
    </message>
    <message>
        <source>No tile is 0, so the values may count from 1. They were read as counting from 0.</source>
        <translation>Ninguna casilla es 0, así que quizá los valores se cuenten desde 1. Se leyeron contando desde 0.</translation>
    </message>
    <message>
        <source>A tile is 0 or empty, so the values cannot count from 1.</source>
        <translation>Hay una casilla a 0 o vacía, así que los valores no pueden contarse desde 1.</translation>
    </message>
    <message>
        <source>The corners look like padding around a hexagon.</source>
        <translation>Las esquinas parecen relleno alrededor de un hexágono.</translation>
    </message>
    <message>
        <source>Only links can be secret. A pattern is the same for every press.</source>
        <translation>Solo los enlaces pueden ser secretos. Un patrón es igual para todos los toques.</translation>
    </message>
    <message>
        <source>This file is not a backup of Lights Out.</source>
        <translation>Este archivo no es una copia de seguridad de Lights Out.</translation>
    </message>
    <message>
        <source>%2 takes %3 or %4, not “%1”.</source>
        <translation>%2 admite %3 o %4, no «%1».</translation>
    </message>
    <message>
        <source>No board was found in the image.</source>
        <translation>No se encontró ningún tablero en la imagen.</translation>
    </message>
    <message>
        <source>“%1” are not the corners of a board. Give X,Y for each of the four, clockwise from the top left.</source>
        <translation>«%1» no son las esquinas de un tablero. Indica X,Y para cada una de las cuatro, en sentido horario desde la superior izquierda.</translation>
    </message>
    <message>
        <source>“%1” is not an order of %2 colours. Give each value once, such as 021.</source>
        <translation>«%1» no es un orden de %2 colores. Indica cada valor una vez, como 021.</translation>
    </message>
    <message>
        <source>Only %1 different puzzles were found. Ask for fewer, a higher par or a larger board.</source>
        <translation>Puzles distintos encontrados: solo %1. Pide menos, un par más alto o un tablero mayor.</translation>
    </message>
    <message>
        <source>A logic puzzle needs one goal, no levers, and presses in any order.</source>
        <translation>Un puzle de lógica necesita un solo objetivo, ninguna palanca y toques en cualquier orden.</translation>
    </message>
    <message>
        <source>The sizes disagree: %1 and %2.</source>
        <translation>Los tamaños no coinciden: %1 y %2.</translation>
    </message>
    <message>
        <source>The shape or links are made for %1 and cannot be resized to %2.</source>
        <translation>La forma o los enlaces están hechos para %1 y no se pueden pasar a %2.</translation>
    </message>
    <message>
        <source>Row %2, column %3 holds %1, which is too high for %4 colours.</source>
        <translation>La fila %2, columna %3 contiene %1, demasiado para %4 colores.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is a hole, so it must be 0.</source>
        <translation>La fila %1, columna %2 es un hueco, así que debe ser 0.</translation>
    </message>
    <message>
        <source>Par %1 is impossible: under these rules a puzzle takes from 1 to at most %2 presses.</source>
        <translation>El par %1 es imposible: con estas reglas, los toques de un puzle van de 1 a %2 como máximo.</translation>
    </message>
    <message>
        <source>No puzzle of par %1 was found, though one may exist. The highest par proven was %2.</source>
        <translation>No se encontró ningún puzle de par %1, aunque puede existir. El par más alto demostrado fue %2.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>No se puede leer «%1»: %2.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>No se puede escribir «%1»: %2.</translation>
    </message>
    <message>
        <source>This is too large: the limit is %1 MiB.</source>
        <translation>Es demasiado grande: el límite es de %1 MiB.</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep.</source>
        <translation>Hay más de %1 niveles de corchetes o llaves anidados.</translation>
    </message>
    <message>
        <source>There are more than %1 lines.</source>
        <translation>Hay más de %1 líneas.</translation>
    </message>
    <message>
        <source>This is in format version %1, from a newer Lights Out. Update the game to open it.</source>
        <translation>Esto usa la versión %1 del formato, de un Lights Out más reciente. Actualiza el juego para abrirlo.</translation>
    </message>
    <message>
        <source>The rows are uneven: one on line %1 has %2 tiles and the others have %3. Make them equal.</source>
        <translation>Las filas son desiguales: una de la línea %1 tiene longitud %2, y las demás, %3. Iguálalas.</translation>
    </message>
    <message>
        <source>Line %1 holds “%2”, which does not go with the other tiles. Use digits, or just two symbols.</source>
        <translation>La línea %1 contiene «%2», que no encaja con las demás casillas. Usa dígitos, o solo dos símbolos.</translation>
    </message>
    <message>
        <source>Line %1 has an empty cell. Fill it in.</source>
        <translation>La línea %1 tiene una celda vacía. Rellénala.</translation>
    </message>
    <message>
        <source>Line %1 has words beside what may be a row. Put the row on a line of its own, or take the line out.</source>
        <translation>La línea %1 tiene palabras junto a lo que podría ser una fila. Pon la fila en una línea aparte, o quita la línea.</translation>
    </message>
    <message>
        <source>Line %1 holds the value %2, which is too high for %3 colours.</source>
        <translation>La línea %1 contiene el valor %2, demasiado alto para %3 colores.</translation>
    </message>
    <message>
        <source>Line %1: either “%2” or “%3” could mean on.</source>
        <translation>Línea %1: tanto «%2» como «%3» podrían significar encendida.</translation>
    </message>
    <message>
        <source>Line %1: every tile is “%2”, which could mean on or off.</source>
        <translation>Línea %1: todas las casillas son «%2», que podría significar encendida o apagada.</translation>
    </message>
    <message>
        <source>“%1” is not one of the board’s two symbols.</source>
        <translation>«%1» no es uno de los dos símbolos del tablero.</translation>
    </message>
    <message>
        <source>Another block of rows begins on line %1, so this could be one board or several of %2.</source>
        <translation>En la línea %1 empieza otro bloque de filas, así que podría ser un solo tablero o varios de %2.</translation>
    </message>
    <message>
        <source>Line %1 has %2 values, which could be one row or a %3 board.</source>
        <translation>La línea %1 tiene %2 valores, que podrían ser una fila o un tablero de %3.</translation>
    </message>
    <message>
        <source>Line %1 gives a size, but the rows after it make %2. Is a row missing?</source>
        <translation>La línea %1 da un tamaño, pero las filas que siguen forman %2. ¿Falta alguna fila?</translation>
    </message>
    <message>
        <source>Give each board its own target, or none. Boards: %1. Targets: %2.</source>
        <translation>Da a cada tablero su propio objetivo, o a ninguno. Tableros: %1. Objetivos: %2.</translation>
    </message>
    <message>
        <source>This Flip ID holds only a seed for Flip’s own generator. Copy the ID under Game, Specific in Flip.</source>
        <translation>Este ID de Flip solo contiene una semilla para el generador de Flip. Copia el ID que aparece en Game, Specific, dentro de Flip.</translation>
    </message>
    <message>
        <source>This Flip ID is cut or damaged: at %1 it needs %2 hex digits, a comma, and %3 more.</source>
        <translation>Este ID de Flip está cortado o dañado: para %1 necesita %2 dígitos hexadecimales, una coma y %3 más.</translation>
    </message>
    <message>
        <source>This Flip save file is damaged at its %1 record.</source>
        <translation>Esta partida guardada de Flip está dañada en su registro %1.</translation>
    </message>
    <message>
        <source>This is a saved game of %1, not of Flip.</source>
        <translation>Es una partida guardada de %1, no de Flip.</translation>
    </message>
    <message>
        <source>The share code is cut short. Copy all of it.</source>
        <translation>El código está incompleto. Cópialo entero.</translation>
    </message>
    <message>
        <source>The share code fails its checksum: part of it is mistyped or missing.</source>
        <translation>El código no supera la verificación: falta una parte o está mal escrita.</translation>
    </message>
    <message>
        <source>A photo does not fit in a share code. Save the puzzle as a file.</source>
        <translation>Una foto no cabe en un código. Guarda el puzle como archivo.</translation>
    </message>
    <message>
        <source>This is JSON, but its “format” is not that of a Lights Out puzzle file.</source>
        <translation>Es JSON, pero su «format» no es el de un archivo de puzle de Lights Out.</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is missing, unknown or wrong.</source>
        <translation>El archivo está dañado: «%1» falta, es desconocido o es incorrecto.</translation>
    </message>
    <message>
        <source>There are too many puzzles: the limit is %1.</source>
        <translation>Hay demasiados puzles: el límite es %1.</translation>
    </message>
    <message>
        <source>The text under “%1” is longer than %2 characters.</source>
        <translation>El texto de «%1» tiene más de %2 caracteres.</translation>
    </message>
    <message>
        <source>The text under “%1” piles up so many accents or joined symbols that it takes more than %2 bytes.</source>
        <translation>El texto de «%1» acumula tantos acentos o símbolos unidos que ocupa más de %2 bytes.</translation>
    </message>
    <message>
        <source>The picture “%1” does not come with this version of the game.</source>
        <translation>La imagen «%1» no viene con esta versión del juego.</translation>
    </message>
    <message>
        <source>The puzzle’s picture is damaged, or is not a PNG or JPEG of a usable size.</source>
        <translation>La imagen del puzle está dañada, o no es un PNG o JPEG de tamaño utilizable.</translation>
    </message>
    <message>
        <source>There is no board, code or image to paste.</source>
        <translation>No hay ningún tablero, código ni imagen que pegar.</translation>
    </message>
    <message>
        <source>This is not an image that can be read, such as a PNG, JPEG or SVG.</source>
        <translation>No es una imagen que se pueda leer, como un PNG, JPEG o SVG.</translation>
    </message>
    <message>
        <source>The image cannot be read: %1.</source>
        <translation>No se puede leer la imagen: %1.</translation>
    </message>
    <message>
        <source>The image is %1, and the limit is %2 megapixels.</source>
        <translation>La imagen es de %1, y el límite es de %2 megapíxeles.</translation>
    </message>
    <message>
        <source>With its corners, the size of the board must be given.</source>
        <translation>Junto con las esquinas hay que indicar el tamaño del tablero.</translation>
    </message>
    <message>
        <source>“%1” is not X,Y,W,H within the image, which is %2.</source>
        <translation>«%1» no es un X,Y,W,H dentro de la imagen, que es de %2.</translation>
    </message>
    <message>
        <source>Only an image can be cropped, or given corners or an order of colours.</source>
        <translation>Solo una imagen admite recorte, esquinas o un orden de colores.</translation>
    </message>
    <message>
        <source>No %1 grid was found in the image.</source>
        <translation>No se encontró ninguna cuadrícula de %1 en la imagen.</translation>
    </message>
    <message>
        <source>The grid in the image has more tiles than %1.</source>
        <translation>La cuadrícula de la imagen tiene más casillas que %1.</translation>
    </message>
    <message>
        <source>A second puzzle file begins on line %1. Open them one at a time.</source>
        <translation>En la línea %1 empieza un segundo archivo de puzle. Ábrelos de uno en uno.</translation>
    </message>
    <message>
        <source>“%1” names a rule in a place where it would be ignored. Take it out and set the rules yourself, or put it under “rules” in a .lightsout puzzle.</source>
        <translation>«%1» nombra una regla en un lugar donde se ignoraría. Quítala y define tú las reglas, o ponla en «rules» dentro de un puzle .lightsout.</translation>
    </message>
    <message>
        <source>This is an image in %1 format, which needs a Qt plugin that is not installed. Convert it to PNG or JPEG.</source>
        <translation>Es una imagen en formato %1, que necesita un complemento de Qt que no está instalado. Conviértela a PNG o JPEG.</translation>
    </message>
    <message>
        <source>The SVG refers to “%1”, and the game never reads one file for another. Embed it, or convert the SVG to PNG.</source>
        <translation>El SVG hace referencia a «%1», y el juego nunca lee un archivo por orden de otro. Incrústalo, o convierte el SVG a PNG.</translation>
    </message>
    <message>
        <source>The SVG uses “%1”, which the game cannot draw rightly. Convert it to PNG.</source>
        <translation>El SVG usa «%1», que el juego no puede dibujar bien. Conviértelo a PNG.</translation>
    </message>
    <message>
        <source>“%1” is a web address, and the game downloads nothing. Copy the image or text itself, or save it and open the file.</source>
        <translation>«%1» es una dirección web, y el juego no descarga nada. Copia la imagen o el texto en sí, o guárdalo y abre el archivo.</translation>
    </message>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>Puzle %1: %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Easy, for someone new to the game.</source>
        <translation>Fácil, para quien empieza.</translation>
    </message>
    <message>
        <source>Medium, for a few minutes’ thought.</source>
        <translation>Medio, para pensar unos minutos.</translation>
    </message>
    <message>
        <source>Hard, for someone who likes puzzles.</source>
        <translation>Difícil, para quien disfruta con los puzles.</translation>
    </message>
    <message>
        <source>Expert, for someone who knows a method.</source>
        <translation>Experto, para quien conoce un método.</translation>
    </message>
    <message>
        <source>The start hides all of it.</source>
        <translation>El inicio lo oculta todo.</translation>
    </message>
    <message numerus="yes">
        <source>1 of %n tiles shows at the start.</source>
        <translation>
            <numerusform>Al inicio se ve 1 de %n casilla.</numerusform>
            <numerusform>Al inicio se ve 1 de %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n tiles show at the start.</source>
        <translation>
            <numerusform>Al inicio se ven %1 de %n casilla.</numerusform>
            <numerusform>Al inicio se ven %1 de %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A smaller board hides more.</source>
        <translation>Un tablero más pequeño oculta más.</translation>
    </message>
    <message>
        <source>One missed day a week does not end a streak.</source>
        <translation>Faltar un día a la semana no corta la racha.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Tiger’s toy: turn every light off.</source>
        <translation>El juguete de Tiger: apaga todas las luces.</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Retrato</translation>
    </message>
    <message>
        <source>Uncover the duke, by the rules of Dragon Age II.</source>
        <translation>Descubre al duque, con las reglas de Dragon Age II.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Start dark and copy the goal, in black and white.</source>
        <translation>Empieza a oscuras y copia el objetivo, en blanco y negro.</translation>
    </message>
    <message>
        <source>2000</source>
        <translation>2000</translation>
    </message>
    <message>
        <source>Each tile steps through three colours.</source>
        <translation>Cada casilla pasa por tres colores.</translation>
    </message>
    <message>
        <source>Deluxe</source>
        <translation>Deluxe</translation>
    </message>
    <message>
        <source>Six by six, with one solution to every board.</source>
        <translation>Seis por seis, con una sola solución por tablero.</translation>
    </message>
    <message>
        <source>Deluxe X</source>
        <translation>Deluxe X</translation>
    </message>
    <message>
        <source>A press reaches its diagonal neighbours.</source>
        <translation>Un toque alcanza las vecinas en diagonal.</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>A press reaches a knight’s move away.</source>
        <translation>Un toque alcanza a salto de caballo.</translation>
    </message>
    <message>
        <source>Mini</source>
        <translation>Mini</translation>
    </message>
    <message>
        <source>A small board whose edges meet.</source>
        <translation>Un tablero pequeño con los bordes unidos.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Eight lamps around a hole.</source>
        <translation>Ocho lámparas en torno a un hueco.</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>Six faces, and presses that reach round the edges.</source>
        <translation>Seis caras, y toques que cruzan las aristas.</translation>
    </message>
    <message>
        <source>Orbix</source>
        <translation>Orbix</translation>
    </message>
    <message>
        <source>Twelve lamps. A press flips five, but not itself.</source>
        <translation>Doce lámparas. Un toque cambia cinco, pero no la suya.</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexágono</translation>
    </message>
    <message>
        <source>A honeycomb, with six neighbours to a tile.</source>
        <translation>Un panal, con seis vecinas por casilla.</translation>
    </message>
    <message>
        <source>Mini, lit only</source>
        <translation>Mini, solo luces</translation>
    </message>
    <message>
        <source>Only a lit tile can be pressed.</source>
        <translation>Solo se pueden pulsar casillas encendidas.</translation>
    </message>
    <message>
        <source>Deluxe Toggle</source>
        <translation>Deluxe alterno</translation>
    </message>
    <message>
        <source>Press a lit tile and an unlit one in turn.</source>
        <translation>Pulsa por turnos una encendida y una apagada.</translation>
    </message>
    <message>
        <source>Merlin</source>
        <translation>Merlin</translation>
    </message>
    <message>
        <source>Every tile has its own effect. Light the ring.</source>
        <translation>Cada casilla tiene su efecto. Enciende el anillo.</translation>
    </message>
    <message>
        <source>Alien Tiles</source>
        <translation>Alien Tiles</translation>
    </message>
    <message>
        <source>Whole rows and columns, in four colours.</source>
        <translation>Filas y columnas enteras, en cuatro colores.</translation>
    </message>
    <message>
        <source>Linked Cubes</source>
        <translation>Cubos enlazados</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Statues</source>
        <translation>Estatuas</translation>
    </message>
    <message>
        <source>Five in a ring. Make them all face one way.</source>
        <translation>Cinco en círculo. Haz que miren al mismo lado.</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Brújula</translation>
    </message>
    <message>
        <source>Light Box</source>
        <translation>Caja de luces</translation>
    </message>
    <message>
        <source>Eight levers, as in RuneScape.</source>
        <translation>Ocho palancas, como en RuneScape.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Flip</translation>
    </message>
    <message>
        <source>Won all bright, as in Simon Tatham’s puzzle.</source>
        <translation>Se gana con todas claras, como en el de Simon Tatham.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Básicos</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>Con orden</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Otros juegos</translation>
    </message>
    <message>
        <source>A lever counts as a tile here.</source>
        <translation>Aquí una palanca cuenta como una casilla.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Fíjate en %1.</translation>
    </message>
    <message>
        <source>Look at lamp %1.</source>
        <translation>Fíjate en la lámpara %1.</translation>
    </message>
    <message>
        <source>Compare lamps %1 and %2.</source>
        <translation>Compara las lámparas %1 y %2.</translation>
    </message>
    <message>
        <source>Take lamps %1, %2 and %3 together.</source>
        <translation>Mira a la vez las lámparas %1, %2 y %3.</translation>
    </message>
    <message>
        <source>As it stands, %1 is correct.</source>
        <translation>Por ahora, %1 está bien.</translation>
    </message>
    <message>
        <source>With %1 states, %2 comes to the same as %3.</source>
        <translation>Con %1 estados, %2 equivale a %3.</translation>
    </message>
    <message>
        <source>As it stands, %1 is wrong.</source>
        <translation>Por ahora, %1 está mal.</translation>
    </message>
    <message>
        <source>Lamp %1 is already off.</source>
        <translation>La lámpara %1 ya está apagada.</translation>
    </message>
    <message>
        <source>Lamp %1 is lit.</source>
        <translation>La lámpara %1 está encendida.</translation>
    </message>
    <message>
        <source>%1 and %2 are both off.</source>
        <translation>%1 y %2 están apagadas.</translation>
    </message>
    <message>
        <source>Of %1 and %2, just one is lit.</source>
        <translation>De %1 y %2, solo una está encendida.</translation>
    </message>
    <message>
        <source>%1 and %2 are both lit.</source>
        <translation>%1 y %2 están encendidas.</translation>
    </message>
    <message>
        <source>Lamp %1 is already correct.</source>
        <translation>La lámpara %1 ya está bien.</translation>
    </message>
    <message>
        <source>Lamp %1 is wrong.</source>
        <translation>La lámpara %1 está mal.</translation>
    </message>
    <message>
        <source>%1 and %2 are both correct.</source>
        <translation>%1 y %2 están bien.</translation>
    </message>
    <message>
        <source>Of %1 and %2, just one is wrong.</source>
        <translation>De %1 y %2, solo una está mal.</translation>
    </message>
    <message>
        <source>%1 and %2 are both wrong.</source>
        <translation>%1 y %2 están mal.</translation>
    </message>
    <message>
        <source>An even number of them is lit: %1.</source>
        <translation>El número de encendidas es par: %1.</translation>
    </message>
    <message>
        <source>An odd number of them is lit: %1.</source>
        <translation>El número de encendidas es impar: %1.</translation>
    </message>
    <message>
        <source>An even number of them is wrong: %1.</source>
        <translation>El número de las que están mal es par: %1.</translation>
    </message>
    <message>
        <source>An odd number of them is wrong: %1.</source>
        <translation>El número de las que están mal es impar: %1.</translation>
    </message>
    <message>
        <source>The only open tile that flips it is %1.</source>
        <translation>La única casilla pendiente que la cambia es %1.</translation>
    </message>
    <message>
        <source>Of the open tiles, only %1 flips one without the other.</source>
        <translation>De las casillas pendientes, solo %1 cambia una sin la otra.</translation>
    </message>
    <message>
        <source>The open tiles flip them in pairs. The exception is %1.</source>
        <translation>Las casillas pendientes las cambian de dos en dos. La excepción es %1.</translation>
    </message>
    <message>
        <source>The only open lever that flips it is %1.</source>
        <translation>La única palanca pendiente que la cambia es %1.</translation>
    </message>
    <message>
        <source>Of the open levers, only %1 flips one without the other.</source>
        <translation>De las palancas pendientes, solo %1 cambia una sin la otra.</translation>
    </message>
    <message>
        <source>The open levers flip them in pairs. The exception is %1.</source>
        <translation>Las palancas pendientes las cambian de dos en dos. La excepción es %1.</translation>
    </message>
    <message>
        <source>So leave it alone.</source>
        <translation>Así que no la pulses.</translation>
    </message>
    <message>
        <source>So press it.</source>
        <translation>Así que púlsala.</translation>
    </message>
    <message>
        <source>So press it %1.</source>
        <translation>Así que púlsala %1.</translation>
    </message>
    <message>
        <source>The only open lever that changes %1 is %2.</source>
        <translation>La única palanca pendiente que cambia %1 es %2.</translation>
    </message>
    <message>
        <source>The only open tile that changes %1 is %2.</source>
        <translation>La única casilla pendiente que cambia %1 es %2.</translation>
    </message>
    <message>
        <source>The goal needs %1 to change by %2, and each press gives %3.</source>
        <extracomment>%1 is a lamp&apos;s letter, or a sum such as X + Y. %2 and %3 are signed numbers, such as +2.</extracomment>
        <translation>El objetivo exige que %1 cambie en %2, y cada toque aporta %3.</translation>
    </message>
    <message>
        <source>Which open tiles can still change it?</source>
        <translation>¿Qué casillas pendientes pueden cambiarla todavía?</translation>
    </message>
    <message>
        <source>Which open tiles change one, but not the other?</source>
        <translation>¿Qué casillas pendientes cambian una, pero no la otra?</translation>
    </message>
    <message>
        <source>How many of them does each open tile change?</source>
        <translation>¿Cuántas de ellas cambia cada casilla pendiente?</translation>
    </message>
    <message>
        <source>Which open levers can still change it?</source>
        <translation>¿Qué palancas pendientes pueden cambiarla todavía?</translation>
    </message>
    <message>
        <source>Which open levers change one, but not the other?</source>
        <translation>¿Qué palancas pendientes cambian una, pero no la otra?</translation>
    </message>
    <message>
        <source>How many of them does each open lever change?</source>
        <translation>¿Cuántas de ellas cambia cada palanca pendiente?</translation>
    </message>
    <message>
        <source>Which open levers change %1?</source>
        <translation>¿Qué palancas pendientes cambian %1?</translation>
    </message>
    <message>
        <source>Which open tiles change %1?</source>
        <translation>¿Qué casillas pendientes cambian %1?</translation>
    </message>
    <message>
        <source>An open lever is one that is neither pressed nor crossed out.</source>
        <translation>Una palanca está pendiente si no está pulsada ni tachada.</translation>
    </message>
    <message>
        <source>An open tile is one that is neither pressed nor crossed out.</source>
        <translation>Una casilla está pendiente si no está pulsada ni tachada.</translation>
    </message>
    <message>
        <source>Follow the chain of lamps %1.</source>
        <translation>Sigue la cadena de lámparas %1.</translation>
    </message>
    <message>
        <source>Nothing could make up for pressing it.</source>
        <translation>Nada podría compensar ese toque.</translation>
    </message>
    <message>
        <source>Pressing it would make that number odd for good.</source>
        <translation>Ese toque dejaría ese número impar para siempre.</translation>
    </message>
    <message>
        <source>once</source>
        <translation>una vez</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>dos veces</translation>
    </message>
    <message numerus="yes">
        <source>%n times</source>
        <translation>
            <numerusform>%n vez</numerusform>
            <numerusform>%n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>diagonal presses</source>
        <translation>toques en diagonal</translation>
    </message>
    <message>
        <source>square presses</source>
        <translation>toques en cuadrado</translation>
    </message>
    <message>
        <source>knight’s moves</source>
        <translation>saltos de caballo</translation>
    </message>
    <message>
        <source>own reach</source>
        <translation>alcance a medida</translation>
    </message>
    <message>
        <source>rows and columns</source>
        <translation>filas y columnas</translation>
    </message>
    <message>
        <source>linked tiles</source>
        <translation>casillas enlazadas</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>con enlaces</translation>
    </message>
    <message>
        <source>1 lever</source>
        <translation>1 palanca</translation>
    </message>
    <message numerus="yes">
        <source>%n levers</source>
        <translation>
            <numerusform>%n palanca</numerusform>
            <numerusform>%n palancas</numerusform>
        </translation>
    </message>
    <message>
        <source>A press flips a tile and its neighbours.</source>
        <translation>Un toque cambia una casilla y sus vecinas.</translation>
    </message>
    <message>
        <source>A press changes a tile and its neighbours.</source>
        <translation>Un toque cambia una casilla y sus vecinas.</translation>
    </message>
    <message>
        <source>A press flips a tile and its diagonal neighbours.</source>
        <translation>Un toque cambia una casilla y sus vecinas en diagonal.</translation>
    </message>
    <message>
        <source>A press changes a tile and its diagonal neighbours.</source>
        <translation>Un toque cambia una casilla y sus vecinas en diagonal.</translation>
    </message>
    <message>
        <source>A press flips a tile and the eight around it.</source>
        <translation>Un toque cambia una casilla y las ocho que la rodean.</translation>
    </message>
    <message>
        <source>A press changes a tile and the eight around it.</source>
        <translation>Un toque cambia una casilla y las ocho que la rodean.</translation>
    </message>
    <message>
        <source>A press flips a tile and those a knight’s move away.</source>
        <translation>Un toque cambia una casilla y las que están a un salto de caballo.</translation>
    </message>
    <message>
        <source>A press changes a tile and those a knight’s move away.</source>
        <translation>Un toque cambia una casilla y las que están a un salto de caballo.</translation>
    </message>
    <message>
        <source>A press flips certain tiles around it.</source>
        <translation>Un toque cambia ciertas casillas a su alrededor.</translation>
    </message>
    <message>
        <source>A press changes certain tiles around it.</source>
        <translation>Un toque cambia ciertas casillas a su alrededor.</translation>
    </message>
    <message>
        <source>A press flips the tiles on its little map.</source>
        <translation>Un toque cambia las casillas de su minimapa.</translation>
    </message>
    <message>
        <source>A press changes the tiles on its little map.</source>
        <translation>Un toque cambia las casillas de su minimapa.</translation>
    </message>
    <message>
        <source>A press flips whatever it is wired to.</source>
        <translation>Un toque cambia todo lo que tiene conectado.</translation>
    </message>
    <message>
        <source>A press changes whatever it is wired to.</source>
        <translation>Un toque cambia todo lo que tiene conectado.</translation>
    </message>
    <message>
        <source>A press flips a whole row and column.</source>
        <translation>Un toque cambia toda una fila y una columna.</translation>
    </message>
    <message>
        <source>A press changes a whole row and column.</source>
        <translation>Un toque cambia toda una fila y una columna.</translation>
    </message>
    <message>
        <source>Each turns one step clockwise.</source>
        <translation>Cada giro es de un paso en sentido horario.</translation>
    </message>
    <message>
        <source>Each gains its amount, and after %1 comes&#xa0;0.</source>
        <translation>Cada una suma su cantidad, y tras el %1 viene el&#xa0;0.</translation>
    </message>
    <message>
        <source>Each gains 1, and after %1 comes&#xa0;0.</source>
        <translation>Cada una suma 1, y tras el %1 viene el&#xa0;0.</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>tamaño %1</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>%1 of size %2</source>
        <translation>%1 de tamaño %2</translation>
    </message>
    <message numerus="yes">
        <source>%n directions</source>
        <translation>
            <numerusform>%n dirección</numerusform>
            <numerusform>%n direcciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colours</source>
        <translation>
            <numerusform>%n color</numerusform>
            <numerusform>%n colores</numerusform>
        </translation>
    </message>
    <message>
        <source>lit only</source>
        <translation>solo encendidas</translation>
    </message>
    <message>
        <source>unlit only</source>
        <translation>solo apagadas</translation>
    </message>
    <message>
        <source>toggle</source>
        <translation>alterno</translation>
    </message>
    <message>
        <source>toggle, unlit first</source>
        <translation>alterno, primero apagada</translation>
    </message>
    <message>
        <source>secret wires</source>
        <translation>cables secretos</translation>
    </message>
    <message>
        <source>wrapped</source>
        <translation>bordes unidos</translation>
    </message>
    <message>
        <source>with holes</source>
        <translation>con huecos</translation>
    </message>
    <message>
        <source>1 lock</source>
        <translation>1 candado</translation>
    </message>
    <message numerus="yes">
        <source>%n locks</source>
        <translation>
            <numerusform>%n candado</numerusform>
            <numerusform>%n candados</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one direction</source>
        <translation>Una sola dirección</translation>
    </message>
    <message>
        <source>Any one colour</source>
        <translation>Un solo color</translation>
    </message>
    <message>
        <source>All point up</source>
        <translation>Todo hacia arriba</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Apagar todo</translation>
    </message>
    <message>
        <source>Make them all point the same way.</source>
        <translation>Haz que todo apunte en la misma dirección.</translation>
    </message>
    <message>
        <source>Make them all point up.</source>
        <translation>Haz que todo apunte hacia arriba.</translation>
    </message>
    <message>
        <source>Make them all point up and right.</source>
        <translation>Haz que todo apunte hacia arriba a la derecha.</translation>
    </message>
    <message>
        <source>Make them all point right.</source>
        <translation>Haz que todo apunte a la derecha.</translation>
    </message>
    <message>
        <source>Make them all point down and right.</source>
        <translation>Haz que todo apunte hacia abajo a la derecha.</translation>
    </message>
    <message>
        <source>Make them all point down.</source>
        <translation>Haz que todo apunte hacia abajo.</translation>
    </message>
    <message>
        <source>Make them all point down and left.</source>
        <translation>Haz que todo apunte hacia abajo a la izquierda.</translation>
    </message>
    <message>
        <source>Make them all point left.</source>
        <translation>Haz que todo apunte a la izquierda.</translation>
    </message>
    <message>
        <source>Make them all point up and left.</source>
        <translation>Haz que todo apunte hacia arriba a la izquierda.</translation>
    </message>
    <message>
        <source>It reaches across the edges too.</source>
        <translation>También cruza los bordes.</translation>
    </message>
    <message>
        <source>The wires are secret: only trying will tell.</source>
        <translation>Los cables son secretos: solo se descubren probando.</translation>
    </message>
    <message>
        <source>Turn every light off.</source>
        <translation>Apaga todas las luces.</translation>
    </message>
    <message>
        <source>The sign + means clockwise, and − means back.</source>
        <translation>El signo + indica sentido horario, y el −, el contrario.</translation>
    </message>
    <message>
        <source>Turn every light on.</source>
        <translation>Enciende todas las luces.</translation>
    </message>
    <message>
        <source>Make every tile the same colour, whichever you like.</source>
        <translation>Deja todas las casillas del mismo color, el que quieras.</translation>
    </message>
    <message>
        <source>Uncover the whole picture.</source>
        <translation>Descubre toda la imagen.</translation>
    </message>
    <message>
        <source>A drawing will then appear.</source>
        <translation>Entonces aparecerá un dibujo.</translation>
    </message>
    <message>
        <source>Make the board match the goal.</source>
        <translation>Deja el tablero igual que el objetivo.</translation>
    </message>
    <message>
        <source>Bring every tile to&#xa0;%1.</source>
        <translation>Deja todas las casillas en&#xa0;%1.</translation>
    </message>
    <message>
        <source>Only an unlit tile can be pressed.</source>
        <translation>Solo se pueden pulsar casillas apagadas.</translation>
    </message>
    <message>
        <source>Press a lit tile and an unlit one in turn, lit first.</source>
        <translation>Alterna casillas encendidas y apagadas, empezando por una encendida.</translation>
    </message>
    <message>
        <source>Press an unlit tile and a lit one in turn, unlit first.</source>
        <translation>Alterna casillas apagadas y encendidas, empezando por una apagada.</translation>
    </message>
    <message>
        <source>Locked tiles change, but cannot be pressed.</source>
        <translation>Las casillas bloqueadas cambian, pero no se pueden pulsar.</translation>
    </message>
    <message>
        <source>The left edge meets the right.</source>
        <translation>El borde izquierdo se une con el derecho.</translation>
    </message>
    <message>
        <source>The top edge meets the bottom.</source>
        <translation>El borde superior se une con el inferior.</translation>
    </message>
    <message>
        <source>Opposite edges meet.</source>
        <translation>Los bordes opuestos se unen.</translation>
    </message>
    <message>
        <source>This is the net of a cube: edges that meet when it is folded up touch.</source>
        <translation>Es un cubo desplegado: los bordes que se juntan al plegarlo se tocan.</translation>
    </message>
    <message>
        <source>This needs a plain square grid, with its rows and columns.</source>
        <translation>Esto necesita una malla cuadrada normal, con sus filas y columnas.</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
    <message>
        <source>No tag is free, so the triangles must go.</source>
        <translation>No queda ninguna marca libre, así que hay que quitar los triángulos.</translation>
    </message>
    <message>
        <source>No tag is free, so the squares must go.</source>
        <translation>No queda ninguna marca libre, así que hay que quitar los cuadrados.</translation>
    </message>
    <message>
        <source>No tag is free, so the stars must go.</source>
        <translation>No queda ninguna marca libre, así que hay que quitar las estrellas.</translation>
    </message>
    <message>
        <source>No tag is free, so the old tags must go.</source>
        <translation>No queda ninguna marca libre, así que hay que quitar las antiguas.</translation>
    </message>
    <message>
        <source>Your presses and crosses contradict the triangles.</source>
        <translation>Tus toques y tachaduras contradicen los triángulos.</translation>
    </message>
    <message>
        <source>Your presses and crosses contradict the squares.</source>
        <translation>Tus toques y tachaduras contradicen los cuadrados.</translation>
    </message>
    <message>
        <source>Your presses and crosses contradict the stars.</source>
        <translation>Tus toques y tachaduras contradicen las estrellas.</translation>
    </message>
    <message>
        <source>If those tags are right, this trial has failed.</source>
        <translation>Si esas marcas están bien, esta prueba falló.</translation>
    </message>
    <message>
        <source>One of them, or one of those tags, is wrong.</source>
        <translation>Hay un error en ellos o en esas marcas.</translation>
    </message>
    <message>
        <source>Think again about the sides of the outlined group.</source>
        <translation>Revisa los dos lados del grupo resaltado.</translation>
    </message>
    <message>
        <source>One tile of the outlined group is decided, so all the others follow.</source>
        <translation>Una casilla del grupo resaltado ya está decidida, y de ella se deducen las demás.</translation>
    </message>
    <message>
        <source>Look at lamp @1. Two tiles of one group pair off there. Which open tiles remain?</source>
        <translation>Fíjate en la lámpara @1. Ahí se emparejan dos casillas de un grupo. ¿Qué casillas pendientes quedan?</translation>
    </message>
    <message>
        <source>No lamp forces a tile by itself, so look for a link. Just two open tiles flip lamp @1. Are they the same, or opposite?</source>
        <translation>Ninguna lámpara fuerza una casilla por sí sola, así que busca un eslabón. Solo dos casillas pendientes cambian la lámpara @1. ¿Son iguales u opuestas?</translation>
    </message>
    <message>
        <source>The outlined tile is on the wrong side of its group.</source>
        <translation>La casilla resaltada está en el lado equivocado de su grupo.</translation>
    </message>
    <message>
        <source>Its tagged pairs together flip it once.</source>
        <translation>Sus parejas marcadas, juntas, la cambian una vez.</translation>
    </message>
    <message>
        <source>Its tagged pairs together leave it as it is.</source>
        <translation>Sus parejas marcadas, juntas, la dejan como está.</translation>
    </message>
    <message>
        <source>Its tagged pair is opposite, and so flips it once.</source>
        <translation>Sus dos casillas marcadas son opuestas, así que la cambian una vez.</translation>
    </message>
    <message>
        <source>Its tagged pair is the same, and so leaves it as it is.</source>
        <translation>Sus dos casillas marcadas son iguales, así que la dejan como está.</translation>
    </message>
    <message>
        <source>So the one tile that remains must be pressed.</source>
        <translation>Por tanto, hay que pulsar la única casilla que queda.</translation>
    </message>
    <message>
        <source>So the one tile that remains must be left alone.</source>
        <translation>Por tanto, la única casilla que queda no debe pulsarse.</translation>
    </message>
    <message>
        <source>So exactly one of the two outlined tiles is pressed: they are opposite.</source>
        <translation>Por tanto, se pulsa exactamente una de las dos casillas resaltadas: son opuestas.</translation>
    </message>
    <message>
        <source>So both outlined tiles are pressed, or neither: they are the same.</source>
        <translation>Por tanto, se pulsan las dos casillas resaltadas o ninguna: son iguales.</translation>
    </message>
    <message>
        <source>Runes</source>
        <translation>Runas</translation>
    </message>
    <message>
        <source>Rune %1</source>
        <translation>Runa %1</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Diales</translation>
    </message>
    <message>
        <source>Dial %1</source>
        <translation>Dial %1</translation>
    </message>
    <message>
        <source>Arrow %1</source>
        <translation>Flecha %1</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lámparas</translation>
    </message>
    <message>
        <source>Lamp %1</source>
        <translation>Lámpara %1</translation>
    </message>
    <message>
        <source>rune %1</source>
        <translation>runa %1</translation>
    </message>
    <message>
        <source>runes %1</source>
        <translation>runas %1</translation>
    </message>
    <message>
        <source>dial %1</source>
        <translation>dial %1</translation>
    </message>
    <message>
        <source>dials %1</source>
        <translation>diales %1</translation>
    </message>
    <message>
        <source>arrow %1</source>
        <translation>flecha %1</translation>
    </message>
    <message>
        <source>arrows %1</source>
        <translation>flechas %1</translation>
    </message>
    <message>
        <source>lamps %1</source>
        <translation>lámparas %1</translation>
    </message>
    <message numerus="yes">
        <source>%n lamps</source>
        <translation>
            <numerusform>%n lámpara</numerusform>
            <numerusform>%n lámparas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n runes</source>
        <translation>
            <numerusform>%n runa</numerusform>
            <numerusform>%n runas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dials</source>
        <translation>
            <numerusform>%n dial</numerusform>
            <numerusform>%n diales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrows</source>
        <translation>
            <numerusform>%n flecha</numerusform>
            <numerusform>%n flechas</numerusform>
        </translation>
    </message>
    <message>
        <source>No start or goal was given, so it begins dark and ends all on.</source>
        <translation>No se indicó inicio ni objetivo, así que empieza todo apagado y termina todo encendido.</translation>
    </message>
    <message>
        <source>No start was given, so it begins dark.</source>
        <translation>No se indicó un inicio, así que empieza todo apagado.</translation>
    </message>
    <message>
        <source>No goal was given, so it ends all on.</source>
        <translation>No se indicó un objetivo, así que termina todo encendido.</translation>
    </message>
    <message>
        <source>One wire was cut: with %1 states it would change nothing.</source>
        <translation>Se cortó un cable: con %1 estados no cambiaría nada.</translation>
    </message>
    <message numerus="yes">
        <source>%n wires were cut: with %1 states they would change nothing.</source>
        <translation>
            <numerusform>Se cortó %n cable: con %1 estados no cambiaría nada.</numerusform>
            <numerusform>Se cortaron %n cables: con %1 estados no cambiarían nada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut the wire from %1 to %2</source>
        <translation>Cortar el cable de %1 a %2</translation>
    </message>
    <message>
        <source>Change the wire from %1 to %2</source>
        <translation>Cambiar el cable de %1 a %2</translation>
    </message>
    <message>
        <source>Add a wire from %1 to %2</source>
        <translation>Añadir un cable de %1 a %2</translation>
    </message>
    <message>
        <source>one solution, par %1</source>
        <translation>una solución, par %1</translation>
    </message>
    <message>
        <source>several solutions</source>
        <translation>varias soluciones</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message numerus="yes">
        <source>%n presses</source>
        <translation>
            <numerusform>%n toque</numerusform>
            <numerusform>%n toques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of the backup was restored. It is safe to restore it again.</source>
        <translation>Solo se restauró parte de la copia de seguridad. Puedes volver a restaurarla sin riesgo.</translation>
    </message>
    <message>
        <source>Its other designs are in “%1”.</source>
        <translation>Sus otros diseños están en «%1».</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Se restauró la copia de seguridad.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language, as a web page names it</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>Line %1 has characters that are not UTF-8. Save the text as UTF-8.</source>
        <translation>La línea %1 tiene caracteres que no son UTF-8. Guarda el texto como UTF-8.</translation>
    </message>
    <message>
        <source>mark the presses; in a PDF, add the key</source>
        <translation>marca los toques; en un PDF, añade las soluciones</translation>
    </message>
    <message>
        <source>This start would show the hidden drawing, so the window and render scramble it. The answer here is for the start as it is written.</source>
        <translation>Este inicio mostraría el dibujo oculto, así que la ventana y render lo mezclan. Esta respuesta es para el inicio tal como está escrito.</translation>
    </message>
    <message>
        <source>Spoil the surprise?</source>
        <translation>¿Arruinar la sorpresa?</translation>
    </message>
    <message>
        <source>You have not won this puzzle yet. If you go on, you may see what it hides.</source>
        <translation>Aún no has ganado este puzle. Si sigues, puede que veas lo que esconde.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Say which with --as rows or --as wiring.</source>
        <translation>Indícalo con --as rows o --as wiring.</translation>
    </message>
    <message>
        <source>If they are one, give --as matrix. For a board, give --as rows.</source>
        <translation>Si lo son, usa --as matrix. Para un tablero, usa --as rows.</translation>
    </message>
    <message>
        <source>what a text holds: rows, wiring, edges, matrix, or lit (the places of lit tiles)</source>
        <translation>qué contiene un texto: rows, wiring, edges, matrix o lit (las casillas encendidas)</translation>
    </message>
    <message>
        <source>If the game is won with no tile lit, as read below:</source>
        <translation>Si se gana sin ninguna casilla encendida, según esta lectura:</translation>
    </message>
    <message>
        <source>If the game is won with every tile lit:</source>
        <translation>Si se gana con todas las casillas encendidas:</translation>
    </message>
    <message>
        <source>If the values count from 0:</source>
        <translation>Si los valores empiezan en 0:</translation>
    </message>
    <message>
        <source>If the values count from 1 (--from-one):</source>
        <translation>Si los valores empiezan en 1 (--from-one):</translation>
    </message>
    <message>
        <source>If the first pair counts the nodes and the edges:</source>
        <translation>Si el primer par cuenta los nodos y las aristas:</translation>
    </message>
    <message>
        <source>If the first pair is an edge:</source>
        <translation>Si el primer par es una arista:</translation>
    </message>
    <message>
        <source>It is an edge</source>
        <translation>Es una arista</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Un tablero</translation>
    </message>
    <message>
        <source>A wiring</source>
        <translation>Un cableado</translation>
    </message>
    <message>
        <source>A matrix</source>
        <translation>Una matriz</translation>
    </message>
    <message>
        <source>Line %1 was not understood, and may be part of the puzzle. Mend it, or take it out. A wiring has lines such as “A -&gt; 1, 2”, and then “Start: 0 1” and “Goal: all on”.</source>
        <translation>No se ha entendido la línea %1, y puede ser parte del puzle. Corrígela o quítala. Un cableado tiene líneas como «A -&gt; 1, 2», y después «Start: 0 1» y «Goal: all on».</translation>
    </message>
    <message>
        <source>Line %1 was not understood, and may be part of the puzzle. Mend it, or take it out. A board has rows such as “110”, where 1 is lit, and then “Goal: all on” or rows under “Goal”.</source>
        <translation>No se ha entendido la línea %1, y puede ser parte del puzle. Corrígela o quítala. Un tablero tiene filas como «110», donde 1 está encendida, y después «Goal: all on» o filas bajo «Objetivo».</translation>
    </message>
    <message>
        <source>These lines could be the rows of a board, or what each press changes.</source>
        <translation>Estas líneas pueden ser las filas de un tablero o lo que cambia cada toque.</translation>
    </message>
    <message>
        <source>These lines look like a matrix, with a row for each press.</source>
        <translation>Estas líneas parecen una matriz, con una fila por cada toque.</translation>
    </message>
    <message>
        <source>Line %1 was read as counting the nodes and the edges. It could be an edge too.</source>
        <translation>La línea %1 se ha leído como el número de nodos y de aristas. También podría ser una arista.</translation>
    </message>
    <message>
        <source>--as takes rows, wiring, edges, matrix or lit, not “%1”.</source>
        <translation>--as admite rows, wiring, edges, matrix o lit, no «%1».</translation>
    </message>
    <message>
        <source>Line %1 was not understood, and may be part of the puzzle. Mend it, or take it out. Pairs are written like “1 2”, one to a line.</source>
        <translation>No se ha entendido la línea %1, y puede ser parte del puzle. Corrígela o quítala. Los pares se escriben como «1 2», uno por línea.</translation>
    </message>
    <message>
        <source>No board was found. Write one row on each line, such as 110 and 011. For a wiring, write a line such as “A -&gt; 1, 2” for each thing to press.</source>
        <translation>No se ha encontrado ningún tablero. Escribe una fila por línea, como 110 y 011. Para un cableado, escribe una línea como «A -&gt; 1, 2» por cada cosa que se pulsa.</translation>
    </message>
    <message>
        <source>The JSON is damaged: it breaks on line %1.</source>
        <translation>El JSON está dañado: falla en la línea %1.</translation>
    </message>
    <message>
        <source>Lines passed over as titles or remarks: %1.</source>
        <translation>Líneas omitidas por ser títulos o comentarios: %1.</translation>
    </message>
    <message>
        <source>Five in a row, with four steps each.</source>
        <translation>Cinco en fila, con cuatro estados cada uno.</translation>
    </message>
    <message>
        <source>A hexagon of them. Make them all point up.</source>
        <translation>Un hexágono de flechas. Haz que todas apunten hacia arriba.</translation>
    </message>
    <message>
        <source>Three dials, and levers that turn them.</source>
        <translation>Tres diales y palancas que los giran.</translation>
    </message>
    <message>
        <source>That completes the pack.</source>
        <translation>Con esto completas la colección.</translation>
    </message>
    <message>
        <source>A replay leaves the day’s result as it is.</source>
        <translation>Repetir no cambia el resultado del día.</translation>
    </message>
    <message>
        <source>It was played after its day.</source>
        <translation>Se jugó después de su día.</translation>
    </message>
    <message>
        <source>Your streak: %1.</source>
        <translation>Tu racha: %1.</translation>
    </message>
    <message>
        <source>That changes nothing, so it does not count as a press.</source>
        <translation>Eso no cambia nada, así que no cuenta como toque.</translation>
    </message>
    <message>
        <source>a free tip</source>
        <translation>un consejo gratis</translation>
    </message>
    <message>
        <source>That will not win yet, but what it leaves says what to press on top.</source>
        <translation>Con eso aún no ganas, pero lo que quede dirá qué pulsar arriba.</translation>
    </message>
    <message>
        <source>That is all that fits: %1 characters.</source>
        <translation>No cabe más: %1 caracteres.</translation>
    </message>
    <message>
        <source>A share code holds a painting of up to %1 pixels and %2 colours. Save the puzzle as a file.</source>
        <translation>En un código cabe un dibujo de hasta %1 píxeles y %2 colores. Guarda el puzle como archivo.</translation>
    </message>
    <message>
        <source>Give at most %1 images at a time.</source>
        <translation>Da como mucho %1 imágenes a la vez.</translation>
    </message>
    <message>
        <source>The image is not pixel art: it does not divide into at most %1 by %1 squares of flat colour. Give its size, such as --size 5x5.</source>
        <translation>La imagen no es pixel art: no se divide en un máximo de %1 por %1 cuadrados de color liso. Da su tamaño, como --size 5x5.</translation>
    </message>
    <message>
        <source>follow a chain of lamps before making a choice (the default)</source>
        <translation>seguir una cadena de lámparas antes de elegir (por defecto)</translation>
    </message>
    <message>
        <source>make a choice wherever no three lamps force a tile</source>
        <translation>elegir cuando tres lámparas no fuerzan ninguna casilla</translation>
    </message>
    <message>
        <source>settled</source>
        <translation>resuelta</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>atascada</translation>
    </message>
    <message>
        <source>open tiles: %1</source>
        <translation>casillas pendientes: %1</translation>
    </message>
    <message>
        <source>A lamp in row %1 is lit. Press the tile under it, which changes nothing else in that row or above.</source>
        <translation>Hay una lámpara encendida en la fila %1. Pulsa la casilla de debajo, que no cambia nada más en esa fila ni más arriba.</translation>
    </message>
    <message>
        <source>Only the bottom row was left. Its line in the table is marked, and says to press tile %1 of the top row.</source>
        <translation>Solo quedó la última fila. Su línea está marcada en la tabla, y dice que pulses la casilla %1 de la fila de arriba.</translation>
    </message>
    <message>
        <source>Can this board be solved? Begin at the left end: drag row 1 onto row 2.</source>
        <translation>¿Tiene solución este tablero? Empieza por la izquierda: arrastra la fila 1 sobre la 2.</translation>
    </message>
    <message>
        <source>So tile 3 must be pressed. Now work from the right end: drag row 5 onto row 4.</source>
        <translation>Así que hay que pulsar la casilla 3. Ahora desde la derecha: arrastra la fila 5 sobre la 4.</translation>
    </message>
    <message>
        <source>So tile 3 must be left alone! Add the two rows that disagree: drag row 2 onto row 4.</source>
        <translation>¡Así que hay que dejar la casilla 3! Suma las dos filas que se contradicen: arrastra la fila 2 sobre la 4.</translation>
    </message>
    <message>
        <source>The last row has become 0 = 0, and no row fixes x₅: it is free. The dots are the solution with x₅ = 0. Click tile 5 to choose x₅ = 1.</source>
        <translation>La última fila es ahora 0 = 0, y ninguna fija x₅: es libre. Los puntos son la solución con x₅ = 0. Haz clic en la casilla 5 para elegir x₅ = 1.</translation>
    </message>
    <message>
        <source>2 × 2 = 4. Click tiles 24 and 25 to try each choice: the 23 rows decide the other presses. Found so far: %1 of 4.</source>
        <translation>2 × 2 = 4. Haz clic en las casillas 24 y 25 para probar cada elección: las 23 filas deciden los demás toques. Halladas: %1 de 4.</translation>
    </message>
    <message>
        <source>0 = 1: the four marked lamps add up to something false. To see why, press any tiles, and count the marked lamps that are lit.</source>
        <translation>0 = 1: las cuatro lámparas marcadas suman algo falso. Para ver por qué, pulsa casillas cualesquiera y cuenta las marcadas que están encendidas.</translation>
    </message>
    <message>
        <source>Marked lamps that are lit: %1. That is still odd, as each press flips two of them. Go on.</source>
        <translation>Lámparas marcadas encendidas: %1. Sigue siendo impar, porque cada toque cambia dos de ellas. Continúa.</translation>
    </message>
    <message>
        <source>The other three rows are written in the same way. Now press tiles until every row has its tick, and watch the lamps. Two presses are enough.</source>
        <translation>Las otras tres filas se escriben igual. Ahora pulsa casillas hasta que cada fila tenga su visto, y mira las lámparas. Bastan dos toques.</translation>
    </message>
    <message>
        <source>Those are all four, and each takes 15 presses. Now play the last one: press the dotted tiles, in any order.</source>
        <translation>Esas son las cuatro, y cada una lleva 15 toques. Ahora juega la última: pulsa las casillas con punto, en cualquier orden.</translation>
    </message>
    <message>
        <source>Order does not matter</source>
        <translation>El orden no importa</translation>
    </message>
    <message>
        <source>Undo a long run of presses with a few.</source>
        <translation>Deshaz una larga serie de toques con unos pocos.</translation>
    </message>
    <message>
        <source>Three presses undid eleven. Pairs cancel and order does not matter, so a solution is just a yes or a no for each tile.</source>
        <translation>Tres toques deshicieron once. Los pares se anulan y el orden no importa, así que una solución es solo un sí o un no para cada casilla.</translation>
    </message>
    <message>
        <source>Forced presses</source>
        <translation>Toques forzados</translation>
    </message>
    <message>
        <source>Clear a board with locks, and make no wrong press.</source>
        <translation>Apaga un tablero con candados sin fallar ningún toque.</translation>
    </message>
    <message>
        <source>You never had to guess. Each lamp sets a condition on the tiles that flip it, and the conditions together decide every tile.</source>
        <translation>Nunca tuviste que adivinar. Cada lámpara pone una condición a las casillas que la cambian, y juntas esas condiciones deciden todas las casillas.</translation>
    </message>
    <message>
        <source>Chase the lights</source>
        <translation>Barrer las luces</translation>
    </message>
    <message>
        <source>Clear a board with just the table to help.</source>
        <translation>Apaga un tablero sin más ayuda que la tabla.</translation>
    </message>
    <message>
        <source>The top row decided everything: below it, each press was forced by the lamp above. Only the top row needed the table.</source>
        <translation>La fila de arriba lo decidió todo: debajo, cada toque lo forzó la lámpara de encima. Solo esa fila necesitó la tabla.</translation>
    </message>
    <message>
        <source>A lamp is an equation</source>
        <translation>Lámparas y ecuaciones</translation>
    </message>
    <message>
        <source>Write three equations, and make all six true.</source>
        <translation>Escribe tres ecuaciones y haz que se cumplan las seis.</translation>
    </message>
    <message>
        <source>Each tick came as its lamp went out. So to solve the board is to solve these equations, one for each lamp.</source>
        <translation>Cada visto llegó al apagarse su lámpara. Resolver el tablero es, pues, resolver estas ecuaciones, una por lámpara.</translation>
    </message>
    <message>
        <source>Adding equations</source>
        <translation>Sumar ecuaciones</translation>
    </message>
    <message>
        <source>Find a tag and the two-lamp rule in the matrix.</source>
        <translation>Halla en la matriz una marca y la regla de las dos lámparas.</translation>
    </message>
    <message>
        <source>A row with two 1s is a tag, and adding two rows is the two-lamp rule. Reasoning about lamps is adding up their equations.</source>
        <translation>Una fila con dos unos es una marca, y sumar dos filas es la regla de las dos lámparas. Razonar con lámparas es sumar sus ecuaciones.</translation>
    </message>
    <message>
        <source>Elimination</source>
        <translation>Eliminación</translation>
    </message>
    <message>
        <source>A free press</source>
        <translation>Un toque libre</translation>
    </message>
    <message>
        <source>Find two solutions, and press their difference.</source>
        <translation>Halla dos soluciones y pulsa su diferencia.</translation>
    </message>
    <message>
        <source>When 0 = 1</source>
        <translation>Cuando 0 = 1</translation>
    </message>
    <message>
        <source>Prove that this board cannot be solved.</source>
        <translation>Demuestra que este tablero no tiene solución.</translation>
    </message>
    <message>
        <source>An odd number of the marked lamps stays lit, whatever you press, so they are never all dark. A row that says 0 = 1 is that proof.</source>
        <translation>Pulses lo que pulses, queda encendido un número impar de lámparas marcadas, así que nunca se apagan todas. Una fila que dice 0 = 1 es esa prueba.</translation>
    </message>
    <message>
        <source>The portrait</source>
        <translation>El retrato</translation>
    </message>
    <message>
        <source>Find out how many solutions the portrait has, and play one.</source>
        <translation>Averigua cuántas soluciones tiene el retrato y juega una.</translation>
    </message>
    <message>
        <source>There he is. 25 equations have rank 23, so 2 presses are free. Each is made or not, and the rest follow: exactly 2 × 2 = 4 solutions.</source>
        <translation>Ahí está. 25 ecuaciones tienen rango 23, así que 2 toques son libres. Cada uno se da o no, y el resto se sigue: exactamente 2 × 2 = 4 soluciones.</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>Patrones neutros</translation>
    </message>
    <message>
        <source>Find a quiet pattern yourself.</source>
        <translation>Encuentra un patrón neutro por tu cuenta.</translation>
    </message>
    <message>
        <source>Your presses change nothing at all. Add them to any solution on this board, and you have another solution.</source>
        <translation>Tus toques no cambian nada. Súmalos a cualquier solución de este tablero y tendrás otra.</translation>
    </message>
    <message>
        <source>Every picture?</source>
        <translation>¿Cualquier dibujo?</translation>
    </message>
    <message>
        <source>Light one lamp alone.</source>
        <translation>Enciende una sola lámpara.</translation>
    </message>
    <message>
        <source>These presses change the middle lamp alone. On 3x3 each lamp has such a set, so every picture can be made from them.</source>
        <translation>Estos toques cambian solo la lámpara central. En 3x3 cada lámpara tiene un conjunto así, y con ellos se hace cualquier dibujo.</translation>
    </message>
    <message>
        <source>The map of sizes</source>
        <translation>El mapa de tamaños</translation>
    </message>
    <message>
        <source>For which n has the classic n×n board the highest nullity? Answer in the panel.</source>
        <translation>¿Con qué n tiene el tablero clásico de n×n la mayor nulidad? Responde en el panel.</translation>
    </message>
    <message>
        <source>A larger board need not have more free presses: that depends on the very size.</source>
        <translation>Un tablero mayor no tiene por qué tener más toques libres: depende del tamaño exacto.</translation>
    </message>
    <message>
        <source>Two true equations add up to a true one. Since 1 + 1 = 0, a press that is in both drops out.

The round tiles are locked, so they have no column. Point at a row to see it on the board.</source>
        <translation>Dos ecuaciones ciertas suman otra cierta. Como 1 + 1 = 0, un toque que está en ambas desaparece.

Las casillas redondas están bloqueadas y no tienen columna. Señala una fila para verla en el tablero.</translation>
    </message>
    <message>
        <source>This is the board of the last lesson, with other lamps lit.

Whatever solves a board makes every sum of its equations true. So if some sum is false, nothing solves it.</source>
        <translation>Es el tablero de la lección anterior, con otras lámparas encendidas.

Lo que resuelve un tablero hace cierta toda suma de sus ecuaciones. Si alguna suma es falsa, nada lo resuelve.</translation>
    </message>
    <message>
        <source>No row has a single 1, so no lamp decides a tile by itself. Click a row that has just two 1s to the left of the line.</source>
        <translation>Ninguna fila tiene un solo 1, así que ninguna lámpara decide sola una casilla. Haz clic en una fila con solo dos unos a la izquierda de la raya.</translation>
    </message>
    <message>
        <source>Five lamps in a row, and five equations. Clear the columns one by one, and watch the last row.</source>
        <translation>Cinco lámparas en fila y cinco ecuaciones. Despeja las columnas una a una y mira la última fila.</translation>
    </message>
    <message>
        <source>No row says 0 = 1, so there is a solution. But look at the bottom rows. How many of the 25 rows still fix a press?</source>
        <translation>Ninguna fila dice 0 = 1, así que hay solución. Pero mira las últimas filas. ¿Cuántas de las 25 siguen fijando un toque?</translation>
    </message>
    <message>
        <source>Yes, the rank is 23. There are 25 tiles, and those rows fix one each. How many presses are free?</source>
        <translation>Sí, el rango es 23. Hay 25 casillas, y esas filas fijan una cada una. ¿Cuántos toques son libres?</translation>
    </message>
    <message>
        <source>Yes: tiles 24 and 25, in the shaded columns. Each may be pressed or not, and each choice fixes all the rest. How many solutions are there?</source>
        <translation>Sí: las casillas 24 y 25, en las columnas sombreadas. Cada una se pulsa o no, y cada elección fija el resto. ¿Cuántas soluciones hay?</translation>
    </message>
    <message>
        <source>That tile does not reach lamp %1. A lamp is flipped by its own tile, and by those that share a side with it.</source>
        <translation>Esa casilla no alcanza la lámpara %1. A una lámpara la cambian su propia casilla y las que comparten un lado con ella.</translation>
    </message>
    <message>
        <source>Lamp %1 is lit, so it needs an odd number of flips. What do those add up to, if 1 + 1 = 0?</source>
        <translation>La lámpara %1 está encendida y necesita un número impar de cambios. ¿Cuánto suman, si 1 + 1 = 0?</translation>
    </message>
    <message>
        <source>Lamp %1 is dark already, so its flips must cancel. What do they add up to, if 1 + 1 = 0?</source>
        <translation>La lámpara %1 ya está apagada, así que sus cambios deben anularse. ¿Cuánto suman, si 1 + 1 = 0?</translation>
    </message>
    <message>
        <source>That row has three 1s to the left of the line. Click one that has two.</source>
        <translation>Esa fila tiene tres unos a la izquierda de la raya. Haz clic en una que tenga dos.</translation>
    </message>
    <message>
        <source>Those two rows differ in more than one tile, so their sum decides nothing. Try row 1 onto row 2.</source>
        <translation>Esas dos filas difieren en más de una casilla, así que su suma no decide nada. Prueba la fila 1 sobre la 2.</translation>
    </message>
    <message>
        <source>Not those two. Drag row %1 onto row %2.</source>
        <translation>Esas dos no. Arrastra la fila %1 sobre la %2.</translation>
    </message>
    <message>
        <source>Not quite. The last two of the 25 rows say 0 = 0, and fix nothing. How many rows does that leave?</source>
        <translation>No exactamente. Las dos últimas de las 25 filas dicen 0 = 0 y no fijan nada. ¿Cuántas quedan?</translation>
    </message>
    <message>
        <source>Not quite. Of the 25 presses, 23 are fixed by a row. How many are not?</source>
        <translation>No exactamente. De los 25 toques, 23 los fija una fila. ¿Cuántos no?</translation>
    </message>
    <message>
        <source>Not quite. You may press neither free tile, or the first, or the second, or both. How many ways is that?</source>
        <translation>No exactamente. Puedes no pulsar ninguna casilla libre, o la primera, o la segunda, o ambas. ¿Cuántas formas son?</translation>
    </message>
    <message>
        <source>Each lamp from %1 to %2 in turn ties two tiles together, as the tags show.</source>
        <translation>Cada lámpara de %1 a %2 une por turno dos casillas, como muestran las marcas.</translation>
    </message>
    <message>
        <source>Pairs of lamps</source>
        <translation>Pares de lámparas</translation>
    </message>
    <message>
        <source>A shape</source>
        <translation>Una figura</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Three at a time</source>
        <translation>De tres en tres</translation>
    </message>
    <message>
        <source>A hidden picture</source>
        <translation>Una imagen oculta</translation>
    </message>
    <message>
        <source>Chains and a picture</source>
        <translation>Cadenas e imagen</translation>
    </message>
    <message>
        <source>Monday: compare two lamps. If the same open tiles flip both, but for one, that one is decided.</source>
        <translation>Lunes: compara dos lámparas. Si las cambian las mismas casillas pendientes, salvo una, esa queda decidida.</translation>
    </message>
    <message>
        <source>Tuesday: a board with a shape. Few tiles reach the lamps at its tips, so look there first.</source>
        <translation>Martes: un tablero con forma. Pocas casillas alcanzan las lámparas de sus puntas, así que mira ahí primero.</translation>
    </message>
    <message>
        <source>Wednesday: hexagons, with six neighbours each. No step takes more than two lamps.</source>
        <translation>Miércoles: hexágonos, con seis vecinos cada uno. Ningún paso necesita más de dos lámparas.</translation>
    </message>
    <message>
        <source>Thursday: some steps take three lamps together.</source>
        <translation>Jueves: algunos pasos necesitan tres lámparas a la vez.</translation>
    </message>
    <message>
        <source>Friday: a larger board with steps of three lamps, and a picture to win.</source>
        <translation>Viernes: un tablero mayor con pasos de tres lámparas, y una imagen que ganar.</translation>
    </message>
    <message>
        <source>Saturday: chains. Where two open tiles flip a lamp, tag them, and follow the tags.</source>
        <translation>Sábado: cadenas. Donde dos casillas pendientes cambien una lámpara, márcalas y sigue las marcas.</translation>
    </message>
    <message>
        <source>Sunday: chains on a larger board, and a picture to win.</source>
        <translation>Domingo: cadenas en un tablero mayor, y una imagen que ganar.</translation>
    </message>
    <message>
        <source>A picture will then appear.</source>
        <translation>Entonces aparecerá una imagen.</translation>
    </message>
    <message>
        <source>The tiles that flip both lamps have cancelled, and one is left. That is the two-lamp rule. Now clear the board: point at the other rows to see what follows.</source>
        <translation>Las casillas que cambian ambas lámparas se han anulado, y queda una. Esa es la regla de las dos lámparas. Ahora apaga el tablero: señala las otras filas para ver qué se sigue.</translation>
    </message>
    <message>
        <source>Solve the board by adding rows yourself.</source>
        <translation>Resuelve el tablero sumando filas tú mismo.</translation>
    </message>
    <message>
        <source>All that you did was add up lamps, and that works on any board.</source>
        <translation>Solo has sumado lámparas, y eso sirve en cualquier tablero.</translation>
    </message>
    <message>
        <source>Four presses, and the lamps are as they were. That is a quiet pattern. Each free press brings such a pattern, and doubles the number of solutions.</source>
        <translation>Cuatro toques, y las lámparas están como antes. Eso es un patrón neutro. Cada toque libre trae un patrón así y duplica el número de soluciones.</translation>
    </message>
    <message>
        <source>Write x₁ = 1 if tile 1 is pressed, and x₁ = 0 if it is not.

Two flips cancel, so here 1 + 1 = 0. A lit lamp needs an odd number of flips: the presses that reach it must add up to 1. For a lamp that is dark already, they must add up to 0.

The table is called a matrix. It has a row for each lamp and a column for each tile, and b is what the lamp needs.</source>
        <translation>Escribe x₁ = 1 si se pulsa la casilla 1, y x₁ = 0 si no.

Dos cambios se anulan, así que aquí 1 + 1 = 0. Una lámpara encendida necesita un número impar de cambios: los toques que la alcanzan deben sumar 1. Si ya está apagada, deben sumar 0.

La tabla se llama matriz. Tiene una fila por lámpara y una columna por casilla, y b es lo que la lámpara necesita.</translation>
    </message>
    <message>
        <source>To clear a column, a row with a 1 there moves up, and is added to every other row that has one. That row then fixes that press.

A press is free if no row is left to fix it. You may make it or not, and the other presses follow.</source>
        <translation>Para despejar una columna, sube una fila con un 1 ahí y se suma a todas las demás que lo tengan. Esa fila fija entonces ese toque.

Un toque es libre si no queda fila que lo fije. Puedes darlo o no, y los demás se siguen.</translation>
    </message>
    <message>
        <source>In Dragon Age II, a portrait lies behind 25 tiles. Each turns itself and its neighbours, and all must be turned over.

That makes 25 equations, each with b = 1. After elimination, the number of rows that still fix a press is called the rank.</source>
        <translation>En Dragon Age II hay un retrato tras 25 casillas. Cada una se gira a sí misma y a sus vecinas, y hay que girarlas todas.

Son 25 ecuaciones, todas con b = 1. Tras eliminar, el número de filas que aún fijan un toque se llama rango.</translation>
    </message>
    <message>
        <source>Which tiles flip lamp %1? Click each of them, its own tile too, and watch row %1 fill up.</source>
        <translation>¿Qué casillas cambian la lámpara %1? Haz clic en cada una, también en la suya, y mira cómo se llena la fila %1.</translation>
    </message>
    <message>
        <source>Those are all. Lamp %1 is lit, and must go out. Must their presses add up to 0 or to 1?</source>
        <translation>Esas son todas. La lámpara %1 está encendida y debe apagarse. ¿Sus toques deben sumar 0 o 1?</translation>
    </message>
    <message>
        <source>Those are all. Lamp %1 is dark, and must stay so. Must their presses add up to 0 or to 1?</source>
        <translation>Esas son todas. La lámpara %1 está apagada y debe seguir así. ¿Sus toques deben sumar 0 o 1?</translation>
    </message>
    <message>
        <source>That row ties two tiles together, and the triangles tag them. Now find two rows that differ in just one tile, and drag one onto the other to add them.</source>
        <translation>Esa fila une dos casillas, y los triángulos las marcan. Ahora busca dos filas que difieran en una sola casilla y arrastra una sobre la otra para sumarlas.</translation>
    </message>
    <message>
        <source>Here is the whole puzzle: a row for each tile. Point at a few rows. Then clear the columns, as you did on the small boards.</source>
        <translation>Aquí está el puzle entero: una fila por casilla. Señala algunas filas. Luego despeja las columnas, como en los tableros pequeños.</translation>
    </message>
    <message>
        <source>With x₅ = 1, the rows ask for other presses too. The dots are a second solution of the same board.</source>
        <translation>Con x₅ = 1, las filas piden también otros toques. Los puntos son una segunda solución del mismo tablero.</translation>
    </message>
    <message>
        <source>The dots now show where the two solutions differ. Press just those tiles: what will the lamps do?</source>
        <translation>Los puntos muestran ahora dónde difieren las dos soluciones. Pulsa solo esas casillas: ¿qué harán las lámparas?</translation>
    </message>
    <message>
        <source>This takes a chain. Look at lamps %1 together.</source>
        <translation>Hace falta una cadena. Mira juntas las lámparas %1.</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Completar</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Prof.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganado</translation>
    </message>
    <message>
        <source>The three shapes are tags. Give two tiles the same shape if both are pressed or neither, and make one hollow if just one is.</source>
        <translation>Las tres formas son marcas. Da la misma a dos casillas si se pulsan las dos o ninguna, y deja una hueca si se pulsa solo una.</translation>
    </message>
    <message>
        <source>Another nudge mends it for you.</source>
        <translation>Otro indicio lo arregla por ti.</translation>
    </message>
    <message>
        <source>Choose Settle, or nudge again.</source>
        <translation>Elige Completar o pide otro indicio.</translation>
    </message>
    <message>
        <source>This takes a chain, from lamp %1 to lamp %2.</source>
        <translation>Hace falta una cadena, de la lámpara %1 a la %2.</translation>
    </message>
    <message>
        <source>Just the two outlined tiles are left to flip lamp %1. Are they the same, or opposite?</source>
        <translation>Solo quedan las dos casillas resaltadas para cambiar la lámpara %1. ¿Son iguales u opuestas?</translation>
    </message>
    <message>
        <source>Just the outlined tile is left to flip lamp %1. Must it be pressed?</source>
        <translation>Solo queda la casilla resaltada para cambiar la lámpara %1. ¿Hay que pulsarla?</translation>
    </message>
    <message>
        <source>Tagged tiles drop out in pairs.</source>
        <translation>Las casillas marcadas se descuentan por pares.</translation>
    </message>
    <message>
        <source>Tag them so, or nudge again.</source>
        <translation>Márcalas así o pide otro indicio.</translation>
    </message>
    <message>
        <source>The tile with the blue cross is left alone. Tap it to cross it out.</source>
        <translation>La casilla con la cruz azul no se pulsa. Tócala para tacharla.</translation>
    </message>
    <message>
        <source>1, 2 and 3 tag, and with Shift tag as opposite. G settles a group.</source>
        <translation>1, 2 y 3 marcan, y con Mayús marcan como opuesta. G completa un grupo.</translation>
    </message>
    <message numerus="yes">
        <source>Press the ring. It takes %n presses.</source>
        <translation>
            <numerusform>Pulsa el anillo. Necesita %n toque.</numerusform>
            <numerusform>Pulsa el anillo. Necesita %n toques.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ringed tile needs %n more presses.</source>
        <translation>
            <numerusform>La casilla del anillo necesita %n toque más.</numerusform>
            <numerusform>La casilla del anillo necesita %n toques más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other orders may win too.</source>
        <translation>Puede que otros órdenes también ganen.</translation>
    </message>
    <message>
        <source>This is one solution of %1.</source>
        <translation>Esta es una solución de %1.</translation>
    </message>
    <message>
        <source>A shaded tile is lit, and a white one is off.</source>
        <translation>Una casilla sombreada está encendida, y una blanca, apagada.</translation>
    </message>
    <message>
        <source>Neighbours share a side, and not just a corner.</source>
        <translation>Las vecinas comparten un lado, no solo una esquina.</translation>
    </message>
    <message>
        <source>The order of presses does not matter.</source>
        <translation>El orden de los toques no importa.</translation>
    </message>
    <message>
        <source>Par is the fewest presses that win. Any way that wins is right, but try to find one at par.</source>
        <translation>El par es el menor número de toques que gana. Cualquier forma de ganar vale, pero intenta hallar una al par.</translation>
    </message>
    <message>
        <source>An example. To turn every tile off, press the one with the ring.</source>
        <translation>Un ejemplo. Para apagarlo todo, pulsa la casilla del anillo.</translation>
    </message>
    <message>
        <source>That leaves this. Press the ringed tile here, and all are off.</source>
        <translation>Queda esto. Pulsa aquí la del anillo y todo se apaga.</translation>
    </message>
    <message>
        <source>To work on paper, use the empty grid. For each press, put a stroke on every tile that it flips. A tile that must change needs an odd number of strokes, and any other an even number, or none.</source>
        <translation>Para trabajar en papel, usa la cuadrícula vacía. Por cada toque, haz una raya en cada casilla que cambia. Una casilla que debe cambiar necesita un número impar de rayas, y las demás, par o ninguna.</translation>
    </message>
    <message>
        <source>Room to work</source>
        <translation>Espacio para trabajar</translation>
    </message>
    <message>
        <source>Where a key does not show every solution, check another answer by playing it through.</source>
        <translation>Si la clave no muestra todas las soluciones, comprueba otra respuesta jugándola.</translation>
    </message>
    <message>
        <source>Where a key does not show every solution, check another answer by counting the marked presses that reach each tile. That must be odd where the tile has to change, and even elsewhere.</source>
        <translation>Si la clave no muestra todas las soluciones, comprueba otra respuesta contando los toques marcados que alcanzan cada casilla. Deben ser impares donde la casilla tiene que cambiar, y pares en las demás.</translation>
    </message>
    <message>
        <source>That press did not change the board as expected, so your game has other rules.</source>
        <translation>Ese toque no cambió el tablero como se esperaba, así que tu juego tiene otras reglas.</translation>
    </message>
    <message>
        <source>Each tile of this game has a shape of its own.</source>
        <translation>En este juego cada casilla tiene su propia forma.</translation>
    </message>
    <message>
        <source>The usual rules cannot solve this board, so your game may have others.</source>
        <translation>Las reglas habituales no resuelven este tablero, así que quizá tu juego tenga otras.</translation>
    </message>
    <message>
        <source>That should be a win</source>
        <translation>Eso debería ser una victoria</translation>
    </message>
    <message>
        <source>If your game goes on, another colour wins it. The ring comes back with the next level.</source>
        <translation>Si tu juego sigue, lo gana otro color. El anillo vuelve con el siguiente nivel.</translation>
    </message>
    <message>
        <source>Looking for a board</source>
        <translation>Buscando un tablero</translation>
    </message>
    <message>
        <source>Bring your game to the front, so that all of its board shows.</source>
        <translation>Trae tu juego al frente, de modo que se vea todo su tablero.</translation>
    </message>
    <message>
        <source>The board is out of sight</source>
        <translation>No se ve el tablero</translation>
    </message>
    <message>
        <source>The ring comes back when all of the board shows again.</source>
        <translation>El anillo vuelve cuando se vea de nuevo todo el tablero.</translation>
    </message>
    <message>
        <source>Press the ring, to show the order of the colours</source>
        <translation>Pulsa el anillo para mostrar el orden de los colores</translation>
    </message>
    <message>
        <source>A few presses will tell which colour comes after which.</source>
        <translation>Unos pocos toques dirán qué color sigue a cuál.</translation>
    </message>
    <message numerus="yes">
        <source>Learning the rules: %n tiles to go</source>
        <translation>
            <numerusform>Aprendiendo las reglas: falta %n casilla</numerusform>
            <numerusform>Aprendiendo las reglas: faltan %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the ring each time, so that every tile is seen once. The solution follows.</source>
        <translation>Pulsa el anillo cada vez, para que se vea cada casilla una vez. Luego viene la solución.</translation>
    </message>
    <message>
        <source>No solution for this colour</source>
        <translation>No hay solución para este color</translation>
    </message>
    <message>
        <source>The presses that were seen cannot give every tile this colour. Another may win your game.</source>
        <translation>Los toques vistos no pueden dar este color a todas las casillas. Quizá otro gane tu juego.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calculando…</translation>
    </message>
    <message numerus="yes">
        <source>%n presses left</source>
        <translation>
            <numerusform>Falta %n toque</numerusform>
            <numerusform>Faltan %n toques</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the ring in your game. It moves on by itself.</source>
        <translation>Pulsa el anillo en tu juego. Avanza solo.</translation>
    </message>
    <message>
        <source>This way is not proven shortest.</source>
        <translation>No está probado que este camino sea el más corto.</translation>
    </message>
    <message>
        <source>Lights Out is watching</source>
        <translation>Lights Out está observando</translation>
    </message>
    <message>
        <source>This looks like Flip with Random shapes, which an image does not show well enough. In Flip, choose Copy from the menu, or copy the ID from Game &gt; Specific, and give that instead. Or use Watch my game in Solve.</source>
        <translation>Parece Flip con formas aleatorias, que una imagen no muestra lo bastante bien. En Flip, elige Copy en el menú o copia el ID de Game &gt; Specific, y usa eso. O usa Observar mi juego en Resolver.</translation>
    </message>
    <message>
        <source>Number your presses in their order.</source>
        <translation>Numera tus toques en orden.</translation>
    </message>
    <message>
        <source>Write how often you press each.</source>
        <translation>Escribe cuántas veces pulsas cada una.</translation>
    </message>
    <message>
        <source>Mark what you press.</source>
        <translation>Señala lo que pulses.</translation>
    </message>
    <message>
        <source>For another game in another place, choose Other grid.</source>
        <translation>Para otro juego en otro lugar, elige «Otra cuadrícula».</translation>
    </message>
    <message>
        <source>If its tiles are all alike, it helps to press one.</source>
        <translation>Si todas sus casillas son iguales, ayuda pulsar una.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 was added to %n other rows, so that it alone has %2.</source>
        <translation>
            <numerusform>La fila %1 se sumó a %n fila más, para que solo ella tenga %2.</numerusform>
            <numerusform>La fila %1 se sumó a otras %n filas, para que solo ella tenga %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows %1 and %2 were swapped, to bring up a row that has %3.</source>
        <translation>Se intercambiaron las filas %1 y %2, para subir una fila que tenga %3.</translation>
    </message>
    <message>
        <source>Row %1 was multiplied by %2, so that it has %3 just once.</source>
        <translation>La fila %1 se multiplicó por %2, para que tenga %3 una sola vez.</translation>
    </message>
    <message>
        <source>Row %1 was added to row %2, so that %3 drops out of it.</source>
        <translation>La fila %1 se sumó a la fila %2, para que %3 desaparezca de ella.</translation>
    </message>
    <message>
        <source>%1 times row %2 was added to row %3, so that %4 drops out of it.</source>
        <translation>La fila %2 por %1 se sumó a la fila %3, para que %4 desaparezca de ella.</translation>
    </message>
</context>
<context>
    <name>lightsout::TextBox</name>
    <message>
        <source>Your text</source>
        <translation>Tu texto</translation>
    </message>
    <message>
        <source>How it reads</source>
        <translation>Cómo se lee</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>This is how it reads</source>
        <translation>Así se lee</translation>
    </message>
    <message>
        <source>Which is meant?</source>
        <translation>¿Qué se quiere decir?</translation>
    </message>
    <message>
        <source>This needs mending</source>
        <translation>Hay que corregir algo</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Resolverlo</translation>
    </message>
</context>
<context>
    <name>lightsout::ToolBox</name>
    <message>
        <source>Mirror left and right</source>
        <translation>Reflejar a izquierda y derecha</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>Reflejar arriba y abajo</translation>
    </message>
    <message>
        <source>Colour to paint</source>
        <translation>Color para pintar</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma de borrar</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>A word, then Enter</source>
        <translation>Una palabra y Enter</translation>
    </message>
    <message>
        <source>Word to stamp</source>
        <translation>Palabra para estampar</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Color %1</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>Cuentagotas</translation>
    </message>
</context>
<context>
    <name>lightsout::ToolStrip</name>
    <message>
        <source>Press</source>
        <translation>Pulsar</translation>
    </message>
    <message>
        <source>Press tiles</source>
        <translation>Pulsar casillas</translation>
    </message>
    <message>
        <source>Tag %1</source>
        <translation>Marca %1</translation>
    </message>
    <message>
        <source>Tag tiles that are pressed alike (%1), or opposite (Shift+%1)</source>
        <translation>Marca casillas que se pulsan igual (%1) o al contrario (Mayús+%1)</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planear</translation>
    </message>
    <message>
        <source>Cross out</source>
        <translation>Tachar</translation>
    </message>
    <message>
        <source>Try presses in any order, and keep them as a plan (X)</source>
        <translation>Prueba toques en cualquier orden y guárdalos como plan (X)</translation>
    </message>
    <message>
        <source>Cross out tiles to leave alone (X, or the right button)</source>
        <translation>Tacha las casillas que no hay que pulsar (X o el botón derecho)</translation>
    </message>
</context>
<context>
    <name>lightsout::WatchStage</name>
    <message>
        <source>Watching your screen</source>
        <translation>Observando tu pantalla</translation>
    </message>
    <message>
        <source>Aim for another colour</source>
        <translation>Buscar otro color</translation>
    </message>
    <message>
        <source>A ring shows the next press on your game itself. Each press is checked, and other rules are learned.</source>
        <translation>Un anillo muestra el siguiente toque sobre tu propio juego. Cada toque se comprueba, y las reglas distintas se aprenden.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing that is seen is kept or sent, and nothing is clicked for you. Watching stops when you press Esc here or leave Solve, and after %n minutes with no change.</source>
        <translation>
            <numerusform>Nada de lo visto se guarda ni se envía, y nada se pulsa por ti. La observación termina si pulsas Esc aquí o sales de Resolver, y tras %n minuto sin cambios.</numerusform>
            <numerusform>Nada de lo visto se guarda ni se envía, y nada se pulsa por ti. La observación termina si pulsas Esc aquí o sales de Resolver, y tras %n minutos sin cambios.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching has stopped, since nothing changed for a while.</source>
        <translation>La observación terminó porque nada cambió durante un rato.</translation>
    </message>
    <message>
        <source>The aim is every tile like this:</source>
        <translation>Objetivo: todas así:</translation>
    </message>
    <message>
        <source>The aim is no tile like this:</source>
        <translation>Objetivo: ninguna así:</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>That tile does nothing</source>
        <translation>Esa casilla no hace nada</translation>
    </message>
    <message>
        <source>Other grid</source>
        <translation>Otra cuadrícula</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Dejar de observar</translation>
    </message>
    <message>
        <source>No other grid is in sight.</source>
        <translation>No hay otra cuadrícula a la vista.</translation>
    </message>
</context>
<context>
    <name>lightsout::WeekChart</name>
    <message>
        <source>Wins by week</source>
        <translation>Victorias por semana</translation>
    </message>
    <message>
        <source>Week of %1: %2 won, %3 without help</source>
        <translation>Semana del %1. Victorias: %2; sin ayuda: %3</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
</context>
<context>
    <name>lightsout::WinBanner</name>
    <message>
        <source>Solved already</source>
        <translation>Ya resuelto</translation>
    </message>
    <message>
        <source>%1 of 3 stars</source>
        <translation>%1 de 3 estrellas</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>It played itself.</source>
        <translation>Se jugó solo.</translation>
    </message>
    <message>
        <source>There is no shorter way.</source>
        <translation>No hay un camino más corto.</translation>
    </message>
    <message numerus="yes">
        <source>The white dots win in %n presses.</source>
        <translation>
            <numerusform>El punto blanco gana en %n toque.</numerusform>
            <numerusform>Los puntos blancos ganan en %n toques.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fingerprints are your presses.</source>
        <translation>Las huellas son tus toques.</translation>
    </message>
    <message numerus="yes">
        <source>%n more clicks cancelled each other out, and do not count.</source>
        <translation>
            <numerusform>%n clic más se anuló y no cuenta.</numerusform>
            <numerusform>Otros %n clics se anularon entre sí y no cuentan.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the only solution.</source>
        <translation>Es la única solución.</translation>
    </message>
</context>
<context>
    <name>lightsout::WiringBench</name>
    <message>
        <source>Lamps</source>
        <translation>Lámparas</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Palancas</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Cable</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Add a lamp</source>
        <translation>Añadir una lámpara</translation>
    </message>
    <message>
        <source>Add a lever</source>
        <translation>Añadir una palanca</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Par to deal</source>
        <translation>Par deseado</translation>
    </message>
    <message>
        <source>Deal wiring, par</source>
        <translation>Cablear con par</translation>
    </message>
    <message>
        <source>New wires that leave one solution, and a start that takes so many presses</source>
        <translation>Cables nuevos que dejan una sola solución, y un inicio que exige esos toques</translation>
    </message>
    <message>
        <source>Drag a wire, or press Space on each end. Again cuts it</source>
        <translation>Arrastra un cable, o Espacio en cada punta. Repetir lo corta</translation>
    </message>
    <message>
        <source>Drag a lamp or a lever to its place</source>
        <translation>Arrastra una lámpara o una palanca a su sitio</translation>
    </message>
    <message>
        <source>Click where it should stand</source>
        <translation>Haz clic donde quieras ponerla</translation>
    </message>
    <message>
        <source>Click a lamp or a lever to remove it</source>
        <translation>Haz clic en una lámpara o una palanca para quitarla</translation>
    </message>
    <message>
        <source>A name for %1</source>
        <translation>Nombre de «%1»</translation>
    </message>
    <message>
        <source>The player sees what a press does only after making it</source>
        <translation>Quien juega solo ve qué hace un toque después de darlo</translation>
    </message>
    <message>
        <source>It changes itself</source>
        <translation>Se cambia a sí misma</translation>
    </message>
    <message>
        <source>Keep the wires secret</source>
        <translation>Cables secretos</translation>
    </message>
</context>
<context>
    <name>lightsout::WiringTable</name>
    <message>
        <source>What each press changes</source>
        <translation>Qué cambia cada toque</translation>
    </message>
    <message>
        <source>not seen yet</source>
        <translation>aún sin ver</translation>
    </message>
    <message>
        <source>Point at any other tile to see its wires.</source>
        <translation>Apunta a cualquier otra casilla para ver sus cables.</translation>
    </message>
</context>
<context>
    <name>lightsout::WorkProgress</name>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Search on</source>
        <translation>Buscar más</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>A proof may take long.</source>
        <translation>Demostrarlo puede tardar.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calculando…</translation>
    </message>
</context>
</TS>
