<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your own language, for the menu.</extracomment>
        <translation>Русский</translation>
    </message>
</context>
<context>
    <name>LevelBrowser</name>
    <message>
        <source>Received pack</source>
        <translation>Полученный набор</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>Практика: %1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Задача %1</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>First steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>What a press does, in the middle and at the edges.</source>
        <translation>Что делает нажатие в середине и у краёв.</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>Середина</translation>
    </message>
    <message>
        <source>Click the middle tile. It flips, and so do its four neighbours.</source>
        <translation>Щёлкните среднюю клетку. Переключится и она, и четыре её соседки.</translation>
    </message>
    <message>
        <source>A corner</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>Point at a tile to see what it would flip. A corner has only two neighbours.</source>
        <translation>Наведите на клетку, чтобы увидеть, что она переключит. У угловой только две соседки.</translation>
    </message>
    <message>
        <source>An edge</source>
        <translation>Край</translation>
    </message>
    <message>
        <source>Par is the fewest presses that can win. Match it without help for three stars.</source>
        <translation>Норма — наименьшее число нажатий для победы. Уложитесь в неё без помощи и получите три звезды.</translation>
    </message>
    <message>
        <source>Two corners</source>
        <translation>Два угла</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Искра</translation>
    </message>
    <message>
        <source>Look for the shapes that you know. A wrong press? Press it again to take it back, and it will not count.</source>
        <translation>Ищите знакомые фигуры. Нажали не туда? Нажмите там ещё раз: нажатие отменится и не пойдёт в счёт.</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Свеча</translation>
    </message>
    <message>
        <source>Stuck? Nudge gives a little help, and a little more each time.</source>
        <translation>Застряли? «Намёк» немного поможет, и с каждым разом чуть больше.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Наложение</translation>
    </message>
    <message>
        <source>A lamp that is flipped twice is as it was, so presses can hide each other.</source>
        <translation>Лампа, переключённая дважды, остаётся прежней, поэтому нажатия могут скрывать друг друга.</translation>
    </message>
    <message>
        <source>These are two corners again, but both flip the top middle lamp. Flipped twice, it is dark.</source>
        <translation>Снова два угла, но оба переключают среднюю верхнюю лампу. Она переключена дважды и потому не горит.</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Лицом к лицу</translation>
    </message>
    <message>
        <source>A correct press may light a dark lamp on the way. Another press puts it out.</source>
        <translation>Верное нажатие может попутно зажечь тёмную лампу. Другое нажатие её погасит.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Стрела</translation>
    </message>
    <message>
        <source>Here a plus has lost two of its arms. Press its middle.</source>
        <translation>Здесь плюс потерял два луча. Нажмите на его середину.</translation>
    </message>
    <message>
        <source>Driftwood</source>
        <translation>Коряга</translation>
    </message>
    <message>
        <source>Take the press that puts out the most, and look again.</source>
        <translation>Сделайте нажатие, которое гасит больше всего ламп, и посмотрите снова.</translation>
    </message>
    <message>
        <source>Four winds</source>
        <translation>Четыре ветра</translation>
    </message>
    <message>
        <source>The middle lamp is dark because two presses flip it: one from above, and one from below.</source>
        <translation>Средняя лампа не горит, потому что её переключают два нажатия: одно сверху, другое снизу.</translation>
    </message>
    <message>
        <source>Porthole</source>
        <translation>Иллюминатор</translation>
    </message>
    <message>
        <source>Four edge shapes, and one more press that hides a lamp of each.</source>
        <translation>Четыре фигуры у краёв и ещё одно нажатие, которое прячет по лампе в каждой.</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>Три в ряд</translation>
    </message>
    <message>
        <source>Here the press that puts out the most is a trap. Try another way: press under each lit lamp, row by row.</source>
        <translation>Здесь нажатие, которое гасит больше всего, — ловушка. Попробуйте иначе: ряд за рядом нажимайте под каждой горящей лампой.</translation>
    </message>
    <message>
        <source>Chasing</source>
        <translation>Сгон огней</translation>
    </message>
    <message>
        <source>Press under each lit lamp, and the lights run down the board and off it.</source>
        <translation>Нажимайте под каждой горящей лампой, и огни сбегут вниз и уйдут с поля.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Уголёк</translation>
    </message>
    <message>
        <source>Press under each lamp in the highest lit row. That row goes dark, and stays dark. Then do the next row.</source>
        <translation>Нажмите под каждой горящей лампой самого верхнего горящего ряда. Он погаснет и больше не загорится. Затем беритесь за следующий.</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Фонарь</translation>
    </message>
    <message>
        <source>This is called chasing the lights. Here a single row of presses does it.</source>
        <translation>Это и называется «сгонять огни». Здесь хватит одного ряда нажатий.</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>Светлячок</translation>
    </message>
    <message>
        <source>Finish one row before you start the next.</source>
        <translation>Закончите один ряд, прежде чем браться за следующий.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>Маяк</translation>
    </message>
    <message>
        <source>A dark lamp may light up on the way down. Chase that one too.</source>
        <translation>По пути вниз может загореться тёмная лампа. Сгоните и этот огонь.</translation>
    </message>
    <message>
        <source>Hearth</source>
        <translation>Очаг</translation>
    </message>
    <message>
        <source>Chased down, this leaves lamps in the bottom row. But a board has four sides: chase from the left, by pressing to the right of each lit lamp.</source>
        <translation>Если сгонять вниз, в нижнем ряду останутся огни. Но у поля четыре стороны: сгоняйте слева, нажимая справа от каждой горящей лампы.</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Метеор</translation>
    </message>
    <message>
        <source>Which side works here?</source>
        <translation>С какой стороны получится здесь?</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Галактика</translation>
    </message>
    <message>
        <source>No 5×5 board takes more than 15 presses, and this one takes them all. Yet a chase is all it needs.</source>
        <translation>Ни одному полю 5×5 не нужно больше 15 нажатий, а этому нужны все 15. И всё же хватит одного сгона.</translation>
    </message>
    <message>
        <source>The top row</source>
        <translation>Верхний ряд</translation>
    </message>
    <message>
        <source>When a chase leaves lamps in the bottom row, the top row holds the cure.</source>
        <translation>Если после сгона внизу остались огни, рецепт ищите в верхнем ряду.</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Воздушный змей</translation>
    </message>
    <message>
        <source>Eight ways</source>
        <translation>Восемь путей</translation>
    </message>
    <message>
        <source>Once the top row is chosen, the chase decides the rest. So there are only eight ways to try.</source>
        <translation>Когда верхний ряд выбран, остальное решает сгон. Так что вариантов всего восемь.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Спичка</translation>
    </message>
    <message>
        <source>Chase down, and a table appears. It says which top tiles cure that bottom row. Press them, and chase again.</source>
        <translation>Сгоните огни вниз, и появится таблица. В ней видно, какие верхние клетки исправят такой нижний ряд. Нажмите их и сгоните снова.</translation>
    </message>
    <message>
        <source>Second pass</source>
        <translation>Второй заход</translation>
    </message>
    <message>
        <source>Chase down, press what the table says, and chase again. Presses that you make twice drop off the count.</source>
        <translation>Сгоните огни вниз, нажмите то, что велит таблица, и сгоните снова. Нажатия, сделанные дважды, в счёт не идут.</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Аншлаг</translation>
    </message>
    <message>
        <source>Can you find the top row before the table shows it? The board is alike on both sides.</source>
        <translation>Найдёте верхний ряд раньше, чем его покажет таблица? Поле одинаково с обеих сторон.</translation>
    </message>
    <message>
        <source>Chandelier</source>
        <translation>Люстра</translation>
    </message>
    <message>
        <source>A 5×5 board can end in only seven bottom rows, so its table is short too.</source>
        <translation>На поле 5×5 может остаться лишь один из семи нижних рядов, так что и таблица короткая.</translation>
    </message>
    <message>
        <source>Marquee</source>
        <translation>Вывеска</translation>
    </message>
    <message>
        <source>The table asks for just one corner of the top row. Can you tell which, before you chase?</source>
        <translation>Таблица попросит нажать лишь один угол верхнего ряда. Угадаете до сгона, какой?</translation>
    </message>
    <message>
        <source>Locks: one lamp</source>
        <translation>Замки: одна лампа</translation>
    </message>
    <message>
        <source>Locked tiles leave some lamp only one way to change. Start there.</source>
        <translation>Из-за замков у какой-то лампы остаётся один способ измениться. Начните с неё.</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>Скважина</translation>
    </message>
    <message>
        <source>Only one tile can flip the bottom left lamp, and that lamp is lit. So which tile must you press?</source>
        <translation>Левую нижнюю лампу может переключить только одна клетка, а лампа горит. Какую же клетку нужно нажать?</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>Венок</translation>
    </message>
    <message>
        <source>Start with the lit top lamp that only one tile can flip. Later, a dark lamp will say to leave a tile alone: right-click to cross it out.</source>
        <translation>Начните с горящей верхней лампы, которую может переключить только одна клетка. Позже тёмная лампа подскажет, какую клетку не трогать: зачеркните её правым щелчком.</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>Щеколда</translation>
    </message>
    <message>
        <source>The top left lamp is locked, and has one open neighbour. Each tile that you press or cross out leaves the lamps around it fewer ways to change.</source>
        <translation>Левая верхняя лампа заперта, и у неё одна свободная соседка. С каждой нажатой или зачёркнутой клеткой у ламп вокруг всё меньше способов измениться.</translation>
    </message>
    <message>
        <source>Strongbox</source>
        <translation>Сейф</translation>
    </message>
    <message>
        <source>A dark lamp is a clue too. The top middle one has just one open neighbour, and must stay dark.</source>
        <translation>Тёмная лампа — тоже улика. У средней верхней всего одна свободная соседка, а загореться эта лампа не должна.</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>Засов</translation>
    </message>
    <message>
        <source>The top middle lamp is walled in. Only its own tile can flip it.</source>
        <translation>Средняя верхняя лампа замурована. Переключить её может только её собственная клетка.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Мельница</translation>
    </message>
    <message>
        <source>Look down the left edge for a lamp with a lock on every side.</source>
        <translation>Поищите вдоль левого края лампу с замками со всех сторон.</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>Нимб</translation>
    </message>
    <message>
        <source>The goal is all on, so now the dark lamps are the wrong ones. The way in is the top middle lamp again.</source>
        <translation>Нужно зажечь всё, так что теперь неверны тёмные лампы. Начать снова можно со средней верхней.</translation>
    </message>
    <message>
        <source>Canopy</source>
        <translation>Навес</translation>
    </message>
    <message>
        <source>Start under the canopy, at the top middle. Once two rows are decided, each lamp is left with the tile below it: reasoning has become a chase.</source>
        <translation>Начните под навесом, вверху посередине. Когда два ряда определены, у каждой лампы остаётся лишь клетка под ней: рассуждение превратилось в сгон.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>Light every tile to see what hides behind it. The gallery keeps what you find.</source>
        <translation>Зажгите все клетки и посмотрите, что за ними спрятано. Находки хранятся в галерее.</translation>
    </message>
    <message>
        <source>Four o’clock</source>
        <translation>Полдник</translation>
    </message>
    <message>
        <source>Now a covered tile is the wrong one. Three corner presses turn them all over.</source>
        <translation>Теперь неверна закрытая клетка. Три нажатия по углам перевернут их все.</translation>
    </message>
    <message>
        <source>Milk or lemon?</source>
        <translation>С молоком или с лимоном?</translation>
    </message>
    <message>
        <source>Prickly</source>
        <translation>Колючка</translation>
    </message>
    <message>
        <source>Four presses, on the left and right edges. They overlap in the middle row.</source>
        <translation>Четыре нажатия у левого и правого краёв. В среднем ряду они накладываются.</translation>
    </message>
    <message>
        <source>It flowers once a year.</source>
        <translation>Цветёт раз в год.</translation>
    </message>
    <message>
        <source>Up and away</source>
        <translation>Всё выше</translation>
    </message>
    <message>
        <source>Chase as before: press under each covered tile.</source>
        <translation>Сгоняйте как прежде: нажимайте под каждой закрытой клеткой.</translation>
    </message>
    <message>
        <source>A fine day for it.</source>
        <translation>Погода лётная.</translation>
    </message>
    <message>
        <source>Who’s home?</source>
        <translation>Кто дома?</translation>
    </message>
    <message>
        <source>The top row is done already. Chase on from the second.</source>
        <translation>Верхний ряд уже готов. Сгоняйте со второго.</translation>
    </message>
    <message>
        <source>Mind the step.</source>
        <translation>Осторожно, ступенька.</translation>
    </message>
    <message>
        <source>Slow post</source>
        <translation>Тихим ходом</translation>
    </message>
    <message>
        <source>It got here in the end.</source>
        <translation>Всё-таки добралась.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Усы</translation>
    </message>
    <message>
        <source>A chase leaves the bottom row unfinished. The table then names one top tile.</source>
        <translation>После сгона нижний ряд останется незаконченным. Тогда таблица укажет одну верхнюю клетку.</translation>
    </message>
    <message>
        <source>She has been watching you all along.</source>
        <translation>Она всё это время за вами следила.</translation>
    </message>
    <message>
        <source>Fair wind</source>
        <translation>Попутный ветер</translation>
    </message>
    <message>
        <source>The way in is at the bottom this time, between the locks. Reason your way up.</source>
        <translation>На этот раз начать нужно внизу, между замками. Рассуждайте снизу вверх.</translation>
    </message>
    <message>
        <source>And not a guess all the way.</source>
        <translation>И за весь путь ни одной догадки.</translation>
    </message>
    <message>
        <source>Locks: two lamps</source>
        <translation>Замки: две лампы</translation>
    </message>
    <message>
        <source>Two lamps that nearly share their tiles force the one that is left.</source>
        <translation>Две лампы, у которых почти все клетки общие, определяют оставшуюся.</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Чашка</translation>
    </message>
    <message>
        <source>The first two lamps of the top row share every open tile but one. Just one of them is lit, so that tile must be pressed.</source>
        <translation>У первых двух ламп верхнего ряда общие все свободные клетки, кроме одной. Горит только одна из ламп, значит, эту клетку нужно нажать.</translation>
    </message>
    <message>
        <source>Two hooks</source>
        <translation>Два крючка</translation>
    </message>
    <message>
        <source>Start in the two corners that the locks close off. Then compare the lock in the top row with the lamp down to its left. They are alike, so the odd tile out is left alone.</source>
        <translation>Начните с двух углов, отрезанных замками. Затем сравните замок в верхнем ряду с лампой слева внизу от него. Они одинаковы, поэтому лишнюю клетку не трогайте.</translation>
    </message>
    <message>
        <source>Catherine wheel</source>
        <translation>Огненное колесо</translation>
    </message>
    <message>
        <source>Work in from the two locked corners. Then look for two lamps that touch at a corner, near the bottom right.</source>
        <translation>Идите вглубь от двух запертых углов. Затем найдите справа внизу две лампы, которые касаются углами.</translation>
    </message>
    <message>
        <source>Stepping out</source>
        <translation>Шаг за порог</translation>
    </message>
    <message>
        <source>Start in the bottom right corner. You will be stuck twice, and each time two lamps that touch at a corner help.</source>
        <translation>Начните с правого нижнего угла. Вы застрянете дважды, и оба раза выручат две лампы, которые касаются углами.</translation>
    </message>
    <message>
        <source>Two islands</source>
        <translation>Два острова</translation>
    </message>
    <message>
        <source>Both groups of locks give way to single lamps. The pair that you need after that is by the top right corner.</source>
        <translation>С обеими группами замков справятся одиночные лампы. Пара, которая понадобится потом, — у правого верхнего угла.</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Переправа</translation>
    </message>
    <message>
        <source>Start from either group of locks. The one hard step comes late, towards the right edge.</source>
        <translation>Начните с любой группы замков. Единственный трудный шаг ждёт под конец, ближе к правому краю.</translation>
    </message>
    <message>
        <source>Under the leaves</source>
        <translation>Под листьями</translation>
    </message>
    <message>
        <source>More than half of the tiles fall to single lamps. Then compare two by the top right corner.</source>
        <translation>Больше половины клеток определят одиночные лампы. Затем сравните две у правого верхнего угла.</translation>
    </message>
    <message>
        <source>Only just awake.</source>
        <translation>Только-только из спячки.</translation>
    </message>
    <message>
        <source>Signet</source>
        <translation>Печатка</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Решётка</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Наковальня</translation>
    </message>
    <message>
        <source>Twin towers</source>
        <translation>Две башни</translation>
    </message>
    <message>
        <source>In the woods</source>
        <translation>В лесу</translation>
    </message>
    <message>
        <source>Found you.</source>
        <translation>Нашлась!</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Дыры</translation>
    </message>
    <message>
        <source>A press changes only the tiles that are there, so a lamp by a hole has few ways to change.</source>
        <translation>Нажатие меняет только те клетки, что есть, поэтому у лампы возле дыры мало способов измениться.</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Пончик</translation>
    </message>
    <message>
        <source>A hole is simply skipped, so the middle of each side flips just three lamps.</source>
        <translation>Дыра просто пропускается, поэтому середина каждой стороны переключает всего три лампы.</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Монета</translation>
    </message>
    <message>
        <source>A chase still works, wherever a lamp has a tile under it.</source>
        <translation>Сгон по-прежнему работает везде, где под лампой есть клетка.</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>Валентинка</translation>
    </message>
    <message>
        <source>The two humps are dark already. Chase down from the second row.</source>
        <translation>Оба выступа уже погашены. Сгоняйте вниз со второго ряда.</translation>
    </message>
    <message>
        <source>Gridiron</source>
        <translation>Жаровня</translation>
    </message>
    <message>
        <source>Each lock has one open neighbour. In the narrow bars between the holes, each step leads to the next.</source>
        <translation>У каждого замка одна свободная соседка. В узких перемычках между дырами один шаг ведёт к другому.</translation>
    </message>
    <message>
        <source>Pince-nez</source>
        <translation>Пенсне</translation>
    </message>
    <message>
        <source>Each lens is a ring. Go round the right one first; the left one needs a pair of lamps.</source>
        <translation>Каждая линза — кольцо. Сначала обойдите правую; для левой понадобится пара ламп.</translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation>Склянки</translation>
    </message>
    <message>
        <source>Clear the bottom half first, and go up through the waist. The top half needs a pair of lamps.</source>
        <translation>Сначала погасите нижнюю половину и поднимайтесь через перешеек. Для верхней понадобится пара ламп.</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>Сердечко</translation>
    </message>
    <message>
        <source>Start under the notch, among the locks. Each shoulder of the heart needs a pair of lamps.</source>
        <translation>Начните под выемкой, среди замков. Для каждого выступа сердца понадобится пара ламп.</translation>
    </message>
    <message>
        <source>Copy the goal</source>
        <translation>Повторите цель</translation>
    </message>
    <message>
        <source>Start dark, and make the drawing. A lamp is wrong while it has a rim.</source>
        <translation>Начните с тёмного поля и получите рисунок. Пока у лампы есть ободок, она неверна.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Окно</translation>
    </message>
    <message>
        <source>Treat each tile with a rim as if it were lit, and all that you know still works. This frame is four corner shapes.</source>
        <translation>Считайте клетки с ободком горящими, и всё, что вы знаете, сработает. Эта рама — четыре угловые фигуры.</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>Шляпа</translation>
    </message>
    <message>
        <source>Chase upwards here: press above each tile that has a rim, starting with the brim.</source>
        <translation>Здесь сгоняйте вверх: нажимайте над каждой клеткой с ободком, начиная с полей шляпы.</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Цветок</translation>
    </message>
    <message>
        <source>Chase down, pressing under each rim. A lamp that gains a rim on the way is chased too.</source>
        <translation>Сгоняйте вниз, нажимая под каждым ободком. Если по пути ободок появится у новой лампы, сгоните и его.</translation>
    </message>
    <message>
        <source>Dinghy</source>
        <translation>Лодка</translation>
    </message>
    <message>
        <source>A lamp without a rim is right as it is. The locked top corners are, so cross out the one open neighbour of each.</source>
        <translation>Лампа без ободка уже верна. Таковы запертые верхние углы, так что зачеркните единственную свободную соседку каждого.</translation>
    </message>
    <message>
        <source>Pitchfork</source>
        <translation>Вилы</translation>
    </message>
    <message>
        <source>Several locks have a single open neighbour. After those, compare two lamps in a bottom corner.</source>
        <translation>У нескольких замков по одной свободной соседке. После них сравните две лампы в одном из нижних углов.</translation>
    </message>
    <message>
        <source>Locks: three lamps</source>
        <translation>Замки: три лампы</translation>
    </message>
    <message>
        <source>Three lamps whose tiles pair off, all but one.</source>
        <translation>Три лампы, у которых все клетки разбиваются на пары, кроме одной.</translation>
    </message>
    <message>
        <source>Tripod</source>
        <translation>Треножник</translation>
    </message>
    <message>
        <source>Take the top two lamps of the left column, and the bottom lock. Every open tile flips two of them or none, except one corner. An odd number of them is lit, so press that corner.</source>
        <translation>Возьмите две верхние лампы левого столбца и нижний замок. Каждая свободная клетка, кроме одной угловой, переключает две из них или ни одной. Горит нечётное число, так что нажмите этот угол.</translation>
    </message>
    <message>
        <source>Weathercock</source>
        <translation>Флюгер</translation>
    </message>
    <message>
        <source>The two locked corners come first. Then take three lamps along a diagonal, starting from the left edge.</source>
        <translation>Сначала два запертых угла. Затем возьмите три лампы по диагонали, начиная от левого края.</translation>
    </message>
    <message>
        <source>Sickle</source>
        <translation>Серп</translation>
    </message>
    <message>
        <source>Single lamps take you along the locks. Then look for three around the top right corner.</source>
        <translation>Одиночные лампы проведут вас вдоль замков. Затем ищите тройку у правого верхнего угла.</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>Лебедь</translation>
    </message>
    <message>
        <source>Start at the top right. A pair in the bottom left corner comes next, and then three lamps near the middle.</source>
        <translation>Начните справа вверху. Дальше — пара в левом нижнем углу, а потом три лампы возле середины.</translation>
    </message>
    <message>
        <source>Lightning rod</source>
        <translation>Громоотвод</translation>
    </message>
    <message>
        <source>Clear both ends of the locks first. Three lamps on one diagonal then open the top right.</source>
        <translation>Сначала разберитесь с обоими концами линии замков. Затем три лампы на одной диагонали откроют правый верх.</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>Второе дыхание</translation>
    </message>
    <message>
        <source>There are two steps of three lamps: first the slanting line of locks, and later the top right corner.</source>
        <translation>Здесь два шага по три лампы: сначала косая линия замков, а позже правый верхний угол.</translation>
    </message>
    <message>
        <source>High walls</source>
        <translation>Высокие стены</translation>
    </message>
    <message>
        <source>Each wall gives way one lamp at a time. Then find three lamps on a diagonal, at the bottom left.</source>
        <translation>Каждая стена поддаётся лампа за лампой. Затем найдите три лампы на диагонали слева внизу.</translation>
    </message>
    <message>
        <source>The drawbridge is down.</source>
        <translation>Подъёмный мост опущен.</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>Склейка</translation>
    </message>
    <message>
        <source>Edges that meet: a press at one side reaches round to the other.</source>
        <translation>Края склеены: нажатие с одной стороны достаёт до другой.</translation>
    </message>
    <message>
        <source>Round the back</source>
        <translation>С чёрного хода</translation>
    </message>
    <message>
        <source>The arrowheads show which edges meet. Two presses win, side by side across the join.</source>
        <translation>Стрелки показывают, какие края склеены. Хватит двух нажатий, бок о бок по разные стороны шва.</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>Через верх</translation>
    </message>
    <message>
        <source>Here top meets bottom. The lone lamp in the top row belongs to a press in the bottom row.</source>
        <translation>Здесь верх склеен с низом. Одинокая лампа в верхнем ряду — от нажатия в нижнем.</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Бочка</translation>
    </message>
    <message>
        <source>Only the sides meet here, so you can still chase down.</source>
        <translation>Здесь склеены только бока, так что сгонять вниз по-прежнему можно.</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>Крендель</translation>
    </message>
    <message>
        <source>Now both pairs of edges meet, so a corner has four neighbours too. The second lock of the second row has just one open tile.</source>
        <translation>Теперь склеены обе пары краёв, и даже у угла четыре соседки. У второго замка во втором ряду всего одна свободная клетка.</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>Шов</translation>
    </message>
    <message>
        <source>The locks on the left and right are one block, across the seam. Start with its two top lamps.</source>
        <translation>Замки слева и справа — это один блок, разрезанный швом. Начните с двух его верхних ламп.</translation>
    </message>
    <message>
        <source>Mainsail</source>
        <translation>Парус</translation>
    </message>
    <message>
        <source>The top middle lamp has one open tile, across the top edge. Later, compare two lamps.</source>
        <translation>У средней верхней лампы одна свободная клетка — за верхним краем. Позже сравните две лампы.</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>Скоба</translation>
    </message>
    <message>
        <source>Start with the locks in the top and bottom rows. Later you need a pair of lamps, and then three that lie across an edge.</source>
        <translation>Начните с замков в верхнем и нижнем рядах. Позже понадобится пара ламп, а затем три, лежащие по разные стороны края.</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Each press adds one, and after the brightest comes dark.</source>
        <translation>Каждое нажатие прибавляет единицу, а после самого яркого цвета идёт тёмный.</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Ещё разок</translation>
    </message>
    <message>
        <source>The brightest tiles are one press from dark.</source>
        <translation>Самым ярким клеткам до темноты одно нажатие.</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Дважды</translation>
    </message>
    <message>
        <source>A 1 needs two presses to go dark. Right-click a tile that you have pressed to take one back.</source>
        <translation>Чтобы погасить единицу, нужны два нажатия. Правый щелчок по нажатой клетке отменяет одно.</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>Конфеты</translation>
    </message>
    <message>
        <source>One shape needs one press, and the other needs two. In the middle they add up to dark.</source>
        <translation>Одной фигуре нужно одно нажатие, другой — два. В середине они в сумме дают тёмную лампу.</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Шарики</translation>
    </message>
    <message>
        <source>These lamps count up to 3. Chase as before: press under a lamp until it goes dark.</source>
        <translation>Эти лампы считают до 3. Сгоняйте как прежде: нажимайте под лампой, пока она не погаснет.</translation>
    </message>
    <message>
        <source>Sherbet</source>
        <translation>Шербет</translation>
    </message>
    <message>
        <source>Each lock in the top row has one open tile. Press that once for a 2, twice for a 1, and never for a dark lamp.</source>
        <translation>У каждого замка в верхнем ряду одна свободная клетка. Для двойки нажмите её один раз, для единицы — дважды, а для тёмной лампы — ни разу.</translation>
    </message>
    <message>
        <source>Liquorice</source>
        <translation>Лакрица</translation>
    </message>
    <message>
        <source>Start at the bottom left. Later, two lamps show the same number and share all their open tiles but one. Leave that one alone.</source>
        <translation>Начните слева внизу. Позже у двух ламп окажется одно число и общие свободные клетки, кроме одной. Её не трогайте.</translation>
    </message>
    <message>
        <source>Barley sugar</source>
        <translation>Карамель</translation>
    </message>
    <message>
        <source>Start in the top right corner, and count as you go. The pair that you need later is at the bottom right.</source>
        <translation>Начните с правого верхнего угла и считайте по ходу. Пара, которая понадобится позже, — справа внизу.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Метки</translation>
    </message>
    <message>
        <source>Two tiles may be the same or opposite, long before you know which is pressed.</source>
        <translation>Что две клетки одинаковы или противоположны, бывает ясно задолго до того, какая из них нажата.</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>Два сапога пара</translation>
    </message>
    <message>
        <source>The top left lamp is dark, so its two open tiles are both pressed, or neither. Pick the triangle under the board and tag both. They cancel at the next lamp. Pick the arrow to press again.</source>
        <translation>Левая верхняя лампа не горит, значит, две её свободные клетки нажаты обе или ни одна. Выберите под полем треугольник и пометьте обе. У следующей лампы они отменят друг друга. Чтобы снова нажимать, выберите стрелку.</translation>
    </message>
    <message>
        <source>Odd couple</source>
        <translation>Странная парочка</translation>
    </message>
    <message>
        <source>Decide the two locked corners first. The lit lamp in the top row then needs just one of its two open tiles. Pick the triangle, click one and right-click the other. Together they flip a lamp once.</source>
        <translation>Сначала разберитесь с двумя запертыми углами. Тогда горящей лампе верхнего ряда нужна ровно одна из двух её свободных клеток. Выберите треугольник и щёлкните одну левой кнопкой, другую — правой. Вместе они переключают лампу один раз.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Эстафета</translation>
    </message>
    <message>
        <source>The corners are walled in. After them, the first lock of the top row gives a pair, and the lamp beside it adds a third tile to the group.</source>
        <translation>Углы замурованы. После них первый замок верхнего ряда даёт пару, а лампа рядом с ним добавляет в группу третью клетку.</translation>
    </message>
    <message>
        <source>Banjo</source>
        <translation>Банджо</translation>
    </message>
    <message>
        <source>Do the neck first. Then tag a pair at the left of the body, and follow it from lamp to lamp. The fourth lamp decides a tile.</source>
        <translation>Начните с грифа. Затем пометьте пару в левой части корпуса и ведите её от лампы к лампе. Четвёртая лампа определит клетку.</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>Волчок</translation>
    </message>
    <message>
        <source>The locks decide a few tiles. Then the two tiles of the handle are a pair, and the chain runs down from there.</source>
        <translation>Замки определят несколько клеток. Затем две клетки ручки образуют пару, и оттуда цепочка пойдёт вниз.</translation>
    </message>
    <message>
        <source>Handbell</source>
        <translation>Колокольчик</translation>
    </message>
    <message>
        <source>Clear the locks at both sides first. Then tag the pair at a bottom lock, and follow it upwards.</source>
        <translation>Сначала разберитесь с замками по бокам. Затем пометьте пару у одного из нижних замков и ведите её вверх.</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>Кротовина</translation>
    </message>
    <message>
        <source>After the locks, each bottom corner has a pair that decides a tile. Keep those tags, since the chain in the middle needs one of them.</source>
        <translation>После замков в каждом нижнем углу найдётся пара, которая определит клетку. Не стирайте эти метки: одна из пар понадобится для цепочки в середине.</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Рычаги</translation>
    </message>
    <message>
        <source>You press one thing, and others change. Read the wires backwards.</source>
        <translation>Нажимаете одно, а меняется другое. Читайте провода с конца.</translation>
    </message>
    <message>
        <source>Garden gate</source>
        <translation>Калитка</translation>
    </message>
    <message>
        <source>Here every rune must be lit. Rune 3 is lit already and has one wire, so leave that lever alone.</source>
        <translation>Здесь должны гореть все руны. Руна 3 уже горит, и провод у неё один, так что этот рычаг не трогайте.</translation>
    </message>
    <message>
        <source>Blind gate</source>
        <translation>Глухие ворота</translation>
    </message>
    <message>
        <source>These wires are secret until you pull their lever, and Undo costs nothing. Try all three. One rune has only one wire.</source>
        <translation>Провода скрыты, пока вы не потянете их рычаг, а отмена ничего не стоит. Попробуйте все три. У одной руны только один провод.</translation>
    </message>
    <message>
        <source>Light box</source>
        <translation>Световой ящик</translation>
    </message>
    <message>
        <source>Point at a lamp to see its levers. Find a lamp that has only one.</source>
        <translation>Наведите на лампу, чтобы увидеть её рычаги. Найдите лампу, у которой он один.</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>Склеп</translation>
    </message>
    <message>
        <source>When the single wires run out, compare two runes whose levers are the same but for one.</source>
        <translation>Когда одиночные провода кончатся, сравните две руны, у которых общие все рычаги, кроме одного.</translation>
    </message>
    <message>
        <source>Dark hall</source>
        <translation>Тёмный зал</translation>
    </message>
    <message>
        <source>Fill in the table first. No rune has a single wire, so look for two that share all their levers but one.</source>
        <translation>Сначала заполните таблицу. Рун с одним проводом нет, так что ищите две, у которых общие все рычаги, кроме одного.</translation>
    </message>
    <message>
        <source>Throne room</source>
        <translation>Тронный зал</translation>
    </message>
    <message>
        <source>Start with the single wire. Then find two runes that share all their levers but one.</source>
        <translation>Начните с одиночного провода. Затем найдите две руны, у которых общие все рычаги, кроме одного.</translation>
    </message>
    <message>
        <source>Five statues</source>
        <translation>Пять статуй</translation>
    </message>
    <message>
        <source>Any one direction wins, and nudges aim for the nearest. Only its own press turns arrow 1. Later, compare arrows 2 and 5.</source>
        <translation>Годится любое общее направление, а намёки ведут к ближайшему. Стрелку 1 поворачивает только нажатие на неё саму. Позже сравните стрелки 2 и 5.</translation>
    </message>
    <message>
        <source>Astrolabe</source>
        <translation>Астролябия</translation>
    </message>
    <message>
        <source>A wire can turn a dial by two steps. Only A turns dial 2, so set that first. C turns the other two alike, so use B to make them match.</source>
        <translation>Провод может поворачивать диск на два шага. Диск 2 поворачивает только A, так что начните с него. C поворачивает два других одинаково, поэтому сравняйте их рычагом B.</translation>
    </message>
    <message>
        <source>Sealed vault</source>
        <translation>Тайник</translation>
    </message>
    <message>
        <source>Find out how far each lever turns each dial, and which way. One dial has only one wire, so set that first.</source>
        <translation>Выясните, насколько и в какую сторону каждый рычаг поворачивает каждый диск. У одного диска только один провод — начните с него.</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Шестиугольники</translation>
    </message>
    <message>
        <source>A tile has up to six neighbours here, and all that you know still works.</source>
        <translation>Здесь у клетки до шести соседок, и всё, что вы знаете, по-прежнему работает.</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>Ромашка</translation>
    </message>
    <message>
        <source>A press flips a tile and the six around it.</source>
        <translation>Нажатие переключает клетку и шесть вокруг неё.</translation>
    </message>
    <message>
        <source>Trefoil</source>
        <translation>Трилистник</translation>
    </message>
    <message>
        <source>At the rim a press flips only four or five.</source>
        <translation>У края нажатие переключает только четыре или пять.</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Пчела</translation>
    </message>
    <message>
        <source>Overlaps hide presses here too: two of them share the dark middle lamp.</source>
        <translation>Наложения прячут нажатия и здесь: у двух из них общая тёмная лампа в середине.</translation>
    </message>
    <message>
        <source>Sealed comb</source>
        <translation>Воск</translation>
    </message>
    <message>
        <source>Locks work as they do on squares. The top left lamp is walled in.</source>
        <translation>Замки работают так же, как на квадратах. Левая верхняя лампа замурована.</translation>
    </message>
    <message>
        <source>Pollen</source>
        <translation>Пыльца</translation>
    </message>
    <message>
        <source>The top and bottom middle lamps are walled in. Work out from them, and then compare two lamps on the left.</source>
        <translation>Средние лампы вверху и внизу замурованы. Идите от них, а затем сравните две лампы слева.</translation>
    </message>
    <message>
        <source>Ziggurat</source>
        <translation>Зиккурат</translation>
    </message>
    <message>
        <source>The same tiles, in a triangle. The peak is walled in, and a pair of lamps comes later, at the bottom left.</source>
        <translation>Те же клетки, но треугольником. Вершина замурована, а пара ламп понадобится позже, слева внизу.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Рой</translation>
    </message>
    <message>
        <source>Compare the top left lock with the next lamp down the rim. There is another such pair at the bottom left. Then tag, starting from that lock.</source>
        <translation>Сравните левый верхний замок со следующей лампой ниже по краю. Ещё одна такая пара есть слева внизу. Затем ставьте метки, начиная с того замка.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Симметрия</translation>
    </message>
    <message>
        <source>A symmetric board with one answer has a symmetric answer, so twin tiles cancel.</source>
        <translation>Если у симметричного поля один ответ, он симметричен, и клетки-близнецы отменяют друг друга.</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Left mirrors right, and there is one answer. So twin tiles are both pressed, or neither. At the bottom middle lamp the twins cancel, and only its own tile counts.</source>
        <translation>Левая половина отражает правую, а ответ один. Значит, клетки-близнецы нажаты обе или ни одна. У средней нижней лампы близнецы отменяют друг друга, и важна лишь её собственная клетка.</translation>
    </message>
    <message>
        <source>Moustache</source>
        <translation>Усики</translation>
    </message>
    <message>
        <source>Each lamp in the middle column has twins on either side. Start with the top one.</source>
        <translation>У каждой лампы среднего столбца по бокам близнецы. Начните с верхней.</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>Наискосок</translation>
    </message>
    <message>
        <source>Light every lamp. The mirror runs from top left to bottom right. Along it the twins cancel, so a tile there is pressed if its lamp starts dark.</source>
        <translation>Зажгите все лампы. Зеркало идёт из левого верхнего угла в правый нижний. Вдоль него близнецы отменяют друг друга, поэтому клетку там нажимают, если её лампа вначале не горит.</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Пол-оборота</translation>
    </message>
    <message>
        <source>Turn the board half way round, and it looks the same. Start at the locks; later, the two middle tiles are twins that cancel.</source>
        <translation>Поверните поле на пол-оборота — оно не изменится. Начните с замков; позже две средние клетки окажутся близнецами и отменят друг друга.</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>Соты</translation>
    </message>
    <message>
        <source>A mirror works on hexagons too. Start at the bottom, among the locks. Then twins cancel at the top middle lamp.</source>
        <translation>Зеркало работает и на шестиугольниках. Начните внизу, среди замков. Затем близнецы отменят друг друга у средней верхней лампы.</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <translation>Калейдоскоп</translation>
    </message>
    <message>
        <source>No locks, and none are needed. Both diagonals are mirrors, so each tile on them is decided by its own lamp.</source>
        <translation>Замков нет, да они и не нужны. Обе диагонали — зеркала, поэтому каждую клетку на них определяет её собственная лампа.</translation>
    </message>
    <message>
        <source>Alike on both sides, of course.</source>
        <translation>С обеих сторон одинаково, разумеется.</translation>
    </message>
    <message>
        <source>Other reaches</source>
        <translation>Другие фигуры</translation>
    </message>
    <message>
        <source>A press flips other tiles here. Point at one to see which, and reason as ever.</source>
        <translation>Здесь нажатие переключает другие клетки. Наведите, чтобы увидеть какие, и рассуждайте как всегда.</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Диагонали</translation>
    </message>
    <message>
        <source>A press flips its own tile and its diagonal neighbours. In a corner, that is just two lamps.</source>
        <translation>Нажатие переключает свою клетку и соседок по диагонали. В углу это всего две лампы.</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>Конюшня</translation>
    </message>
    <message>
        <source>A press flips its own tile, and those a knight’s move away. Point at a lock to see which open tiles flip it, and find one that has only one.</source>
        <translation>Нажатие переключает свою клетку и те, что в ходе коня от неё. Наведите на замок, чтобы увидеть, какие свободные клетки его переключают, и найдите замок, у которого она одна.</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Слон</translation>
    </message>
    <message>
        <source>This is two puzzles, one on each colour of a chessboard. Start both from the top row. One needs a pair of lamps near the bottom.</source>
        <translation>Это две задачи, по одной на каждый цвет шахматной доски. Обе начните с верхнего ряда. В одной понадобится пара ламп ближе к низу.</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>Кирпичи</translation>
    </message>
    <message>
        <source>A press flips a block of three by three. Start at the two locked corners: only one open tile flips each.</source>
        <translation>Нажатие переключает блок три на три. Начните с двух запертых углов: каждый переключает только одна свободная клетка.</translation>
    </message>
    <message>
        <source>Onlooker</source>
        <translation>Зритель</translation>
    </message>
    <message>
        <source>A press leaves its own tile as it is, so a lamp depends on its neighbours alone. Start with the second lamp of the top row.</source>
        <translation>Нажатие не меняет свою клетку, поэтому лампа зависит только от соседок. Начните со второй лампы верхнего ряда.</translation>
    </message>
    <message>
        <source>Paddock</source>
        <translation>Загон</translation>
    </message>
    <message>
        <source>Knights again. Single lamps take you most of the way, and then you need a pair that need not be neighbours.</source>
        <translation>Снова кони. Большую часть пути пройдёте на одиночных лампах, а потом понадобится пара — не обязательно соседних.</translation>
    </message>
    <message>
        <source>Steeplechase</source>
        <translation>Скачки</translation>
    </message>
    <message>
        <source>Only its own tile flips the top middle lamp. When single lamps run out, take the lamps left of, right of and below the centre together.</source>
        <translation>Среднюю верхнюю лампу переключает только её клетка. Когда одиночные лампы кончатся, рассмотрите вместе лампы слева, справа и снизу от центра.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Цепочки</translation>
    </message>
    <message>
        <source>Longer chains, which keep two or three groups apart and then join them.</source>
        <translation>Цепочки подлиннее: две-три группы идут порознь, а потом соединяются.</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <translation>Наконечник</translation>
    </message>
    <message>
        <source>Start at the two lit locks in the second row. Then tag from a dark lock beside them, and follow the tags down to the middle.</source>
        <translation>Начните с двух горящих замков во втором ряду. Затем ставьте метки от тёмного замка рядом с ними и идите по меткам вниз, к середине.</translation>
    </message>
    <message>
        <source>Barn owl</source>
        <translation>Сипуха</translation>
    </message>
    <message>
        <source>The perch decides the row above it. Then tag from the top right, with two groups, until a lamp joins them.</source>
        <translation>Жёрдочка определяет ряд над собой. Затем ставьте метки от правого верха, двумя группами, пока какая-нибудь лампа их не соединит.</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>Узел</translation>
    </message>
    <message>
        <source>The edges meet. Two of the lit locks have one open tile each. Start there, and then tag from just above the middle.</source>
        <translation>Края склеены. У двух горящих замков по одной свободной клетке. Начните с них, а затем ставьте метки, начиная чуть выше середины.</translation>
    </message>
    <message>
        <source>Candlestick</source>
        <translation>Подсвечник</translation>
    </message>
    <message>
        <source>First the flame, and then a pair of lamps at each end of the base. Tag from the top of the stem and from a lock in the base, until the groups meet.</source>
        <translation>Сначала пламя, затем по паре ламп на каждом конце основания. Ставьте метки от верха ножки и от замка в основании, пока группы не встретятся.</translation>
    </message>
    <message>
        <source>Long haul</source>
        <translation>Долгий путь</translation>
    </message>
    <message>
        <source>Open the lid, and then tag from the left shoulder across to the right. It is eight lamps before a tile is decided, so trust your tags.</source>
        <translation>Откройте крышку, а затем ставьте метки от левого плеча к правому. Клетка определится лишь через восемь ламп, так что доверяйте меткам.</translation>
    </message>
    <message>
        <source>Last train</source>
        <translation>Последний поезд</translation>
    </message>
    <message>
        <source>A pair of lamps opens the top right corner, and another the bottom left. The chain then starts at the first lock of the top row.</source>
        <translation>Одна пара ламп открывает правый верхний угол, другая — левый нижний. Затем цепочка начинается с первого замка верхнего ряда.</translation>
    </message>
    <message>
        <source>One wagon after another.</source>
        <translation>Вагон за вагоном.</translation>
    </message>
    <message>
        <source>Lit only</source>
        <translation>Только горящие</translation>
    </message>
    <message>
        <source>Only a lit tile can be pressed, so at last the order matters.</source>
        <translation>Нажимать можно только горящие клетки, так что порядок наконец-то важен.</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Домино</translation>
    </message>
    <message>
        <source>You have met this board before. But two of its three presses are on dark tiles now: they must wait until the third has lit them.</source>
        <translation>Это поле вам уже знакомо. Но теперь два из трёх нажатий приходятся на тёмные клетки: им придётся ждать, пока третье их зажжёт.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Цепная реакция</translation>
    </message>
    <message>
        <source>Work out the five presses as in free play, and note them with a right-click. Two start dark, so find what lights each.</source>
        <translation>Найдите пять нажатий, как в обычной игре, и отметьте их правым щелчком. Две клетки вначале не горят — найдите, что зажжёт каждую.</translation>
    </message>
    <message>
        <source>Detour</source>
        <translation>В обход</translation>
    </message>
    <message>
        <source>Both tiles that you need are dark. Press a spare tile to light one of them, and press it again later to undo it.</source>
        <translation>Обе нужные клетки не горят. Нажмите лишнюю клетку, чтобы зажечь одну из них, а позже нажмите её снова, чтобы это отменить.</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Воронка</translation>
    </message>
    <message>
        <source>Four presses would do if dark tiles could be pressed, and one of them is in the top row. Light the dark ones with a detour.</source>
        <translation>Будь тёмные клетки доступны, хватило бы четырёх нажатий, и одно из них — в верхнем ряду. Зажгите тёмные обходным манёвром.</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>Котёл</translation>
    </message>
    <message>
        <source>Start at the bottom corners, as with any locks, and right-click each tile that must be pressed. Then find an order. No detour is needed.</source>
        <translation>Начните с нижних углов, как обычно с замками, и отметьте правым щелчком все клетки, которые нужно нажать. Затем найдите порядок. Обход не нужен.</translation>
    </message>
    <message>
        <source>The cube</source>
        <translation>Куб</translation>
    </message>
    <message>
        <source>A press reaches round the edges, so every tile has four neighbours.</source>
        <translation>Нажатие действует через рёбра, поэтому у каждой клетки четыре соседки.</translation>
    </message>
    <message>
        <source>One face</source>
        <translation>Одна грань</translation>
    </message>
    <message>
        <source>Press on the cube or on its net. They are the same tiles.</source>
        <translation>Нажимайте на кубе или на развёртке. Это одни и те же клетки.</translation>
    </message>
    <message>
        <source>Two corners of eight</source>
        <translation>Два угла из восьми</translation>
    </message>
    <message>
        <source>At an edge, a press reaches round onto the next face.</source>
        <translation>У ребра нажатие достаёт до соседней грани.</translation>
    </message>
    <message>
        <source>Lid and base</source>
        <translation>Крышка и дно</translation>
    </message>
    <message>
        <source>Some lights are out of view. Drag the cube round, or read the net.</source>
        <translation>Некоторых огней не видно. Поверните куб мышью или смотрите на развёртку.</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Ящик</translation>
    </message>
    <message>
        <source>Point at a lock to see which open tiles flip it. Start with the lit lock on the top face.</source>
        <translation>Наведите на замок, чтобы увидеть, какие свободные клетки его переключают. Начните с горящего замка на верхней грани.</translation>
    </message>
    <message>
        <source>Spiral stair</source>
        <translation>Винтовая лестница</translation>
    </message>
    <message>
        <source>Start with the locks in the middle of the net. Later you need a pair of lamps on different faces.</source>
        <translation>Начните с замков в середине развёртки. Позже понадобится пара ламп на разных гранях.</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Финал</translation>
    </message>
    <message>
        <source>Two ideas at a time, and a last picture.</source>
        <translation>По две идеи разом и последняя картинка.</translation>
    </message>
    <message>
        <source>Boiled sweets</source>
        <translation>Леденцы</translation>
    </message>
    <message>
        <source>Colours, on hexagons. Start with the first lamp of the second row; a pair comes later, at the upper right.</source>
        <translation>Цвета на шестиугольниках. Начните с первой лампы второго ряда; пара понадобится позже, справа вверху.</translation>
    </message>
    <message>
        <source>Dark horse</source>
        <translation>Тёмная лошадка</translation>
    </message>
    <message>
        <source>Knights and tags. Each corner decides itself. When single lamps run out, tag from the top row and bring the tags to the centre.</source>
        <translation>Кони и метки. Каждый угол определяет себя сам. Когда одиночные лампы кончатся, ставьте метки от верхнего ряда и ведите их к центру.</translation>
    </message>
    <message>
        <source>Ring of keys</source>
        <translation>Связка ключей</translation>
    </message>
    <message>
        <source>The edges meet. Start with the second lock of the top row, and the bottom left corner. Then look for pairs on the left.</source>
        <translation>Края склеены. Начните со второго замка верхнего ряда и с левого нижнего угла. Затем ищите пары слева.</translation>
    </message>
    <message>
        <source>Puzzle box</source>
        <translation>Шкатулка</translation>
    </message>
    <message>
        <source>Start at the dark lock in the net’s fourth row. Then compare the lamp above it with that lamp’s right-hand neighbour.</source>
        <translation>Начните с тёмного замка в четвёртом ряду развёртки. Затем сравните лампу над ним с её соседкой справа.</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>Последний огонь</translation>
    </message>
    <message>
        <source>Start with the locks in the top and bottom rows. Then read two or three lamps together, on the left.</source>
        <translation>Начните с замков в верхнем и нижнем рядах. Затем смотрите сразу на две или три лампы слева.</translation>
    </message>
    <message>
        <source>That was the last level. Thank you for playing! There are more under Practice, or you can make your own in Design.</source>
        <translation>Это был последний уровень. Спасибо за игру! Ещё уровни ждут в «Практике», а свои можно сделать в режиме «Создать».</translation>
    </message>
    <message>
        <source>Chasing far</source>
        <translation>Дальний сгон</translation>
    </message>
    <message>
        <source>Each of these falls to a chase from one of its sides.</source>
        <translation>Каждое из этих полей решается сгоном с одной из сторон.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Разминка</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>Факел</translation>
    </message>
    <message>
        <source>Glow-worm</source>
        <translation>Светляк</translation>
    </message>
    <message>
        <source>Bonfire</source>
        <translation>Костёр</translation>
    </message>
    <message>
        <source>Streetlamp</source>
        <translation>Уличный фонарь</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Комета</translation>
    </message>
    <message>
        <source>Moonrise</source>
        <translation>Восход луны</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Молния</translation>
    </message>
    <message>
        <source>Corona</source>
        <translation>Ореол</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <translation>Пульсар</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>Полярное сияние</translation>
    </message>
    <message>
        <source>Cornice</source>
        <translation>Карниз</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Марафон</translation>
    </message>
    <message>
        <source>Chasing anywhere</source>
        <translation>Сгон повсюду</translation>
    </message>
    <message>
        <source>With holes, wrapping, colours or a goal, each still falls to a chase from one side.</source>
        <translation>Дыры, склейка, цвета или рисунок — всё по-прежнему решается сгоном с одной стороны.</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Плюс</translation>
    </message>
    <message>
        <source>Bystander</source>
        <translation>Прохожий</translation>
    </message>
    <message>
        <source>Here the pressed tile itself stays as it is.</source>
        <translation>Здесь сама нажатая клетка не меняется.</translation>
    </message>
    <message>
        <source>Bagel</source>
        <translation>Бублик</translation>
    </message>
    <message>
        <source>Both pairs of edges meet, so every tile has four neighbours. A chase down from the top still wins this one.</source>
        <translation>Склеены обе пары краёв, так что у каждой клетки четыре соседки. Но здесь всё равно хватит сгона сверху вниз.</translation>
    </message>
    <message>
        <source>Lifebuoy</source>
        <translation>Круг на воде</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Барабан</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>Карусель</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>Флажки</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Дворик</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Орбита</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <translation>Солитер</translation>
    </message>
    <message>
        <source>Small world</source>
        <translation>Мир тесен</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Сигнал</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>Арка</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Колесо</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>Павлин</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Радуга</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <translation>Витраж</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Бабочка</translation>
    </message>
    <message>
        <source>Big heart</source>
        <translation>Большое сердце</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Призрак</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>Высокогорье</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Мишень</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Кольцо</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Донжон</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Корона</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Гриб</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Кубок</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Песочные часы</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Якорь</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Солнце</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Череп</translation>
    </message>
    <message>
        <source>Each board is symmetric, and has a symmetric answer. You may have to try a choice or two.</source>
        <translation>Каждое поле симметрично, и у него есть симметричный ответ. Возможно, придётся перебрать вариант-другой.</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>Свод</translation>
    </message>
    <message>
        <source>Left and right are alike. Try pressing in mirrored pairs: that leaves three choices in the top row, not five.</source>
        <translation>Слева и справа всё одинаково. Нажимайте зеркальными парами: тогда в верхнем ряду выбирать придётся три раза, а не пять.</translation>
    </message>
    <message>
        <source>Totem</source>
        <translation>Тотем</translation>
    </message>
    <message>
        <source>Top and bottom are alike as well. Think about one quarter, and mirror it.</source>
        <translation>Верх и низ тоже одинаковы. Продумайте одну четверть и отразите её.</translation>
    </message>
    <message>
        <source>Eclipse</source>
        <translation>Затмение</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Рассвет</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Новая звезда</translation>
    </message>
    <message>
        <source>Quasar</source>
        <translation>Квазар</translation>
    </message>
    <message>
        <source>Rose window</source>
        <translation>Окно-роза</translation>
    </message>
    <message>
        <source>A larger board, with just one solution. So that solution has every symmetry that the board has.</source>
        <translation>Поле побольше, и решение у него одно. Значит, у решения есть все симметрии поля.</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>Белая мгла</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Улей</translation>
    </message>
    <message>
        <source>No lamp has a single open tile, but on each mirror the twins cancel.</source>
        <translation>Ламп с единственной свободной клеткой нет, но на каждом зеркале близнецы отменяют друг друга.</translation>
    </message>
    <message>
        <source>North face</source>
        <translation>Северная стена</translation>
    </message>
    <message>
        <source>Light every tile to add its picture to the gallery.</source>
        <translation>Зажгите все клетки, и картинка попадёт в галерею.</translation>
    </message>
    <message>
        <source>Landfall</source>
        <translation>Земля!</translation>
    </message>
    <message>
        <source>The one light to leave on.</source>
        <translation>Вот этот огонь гасить не стоит.</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>There she blows.</source>
        <translation>Фонтан на горизонте!</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>Ночная смена</translation>
    </message>
    <message>
        <source>Wise choice.</source>
        <translation>Мудрый выбор.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>Обратный отсчёт</translation>
    </message>
    <message>
        <source>Lift-off.</source>
        <translation>Поехали!</translation>
    </message>
    <message>
        <source>Tin friend</source>
        <translation>Железный друг</translation>
    </message>
    <message>
        <source>It knows the first level by heart.</source>
        <translation>Первый уровень он знает наизусть.</translation>
    </message>
    <message>
        <source>His Grace</source>
        <translation>Его светлость</translation>
    </message>
    <message>
        <source>The duke finds your effort adequate.</source>
        <translation>Герцог находит ваши старания сносными.</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Замки</translation>
    </message>
    <message>
        <source>Each has one answer, which one, two or three lamps at a time will give you.</source>
        <translation>У каждой задачи один ответ, и к нему ведут одна, две или три лампы за раз.</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>Блюдце</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>If two lamps that nearly share their tiles are alike, the odd tile out must be left alone.</source>
        <translation>Если две лампы с почти общими клетками одинаковы, лишнюю клетку трогать нельзя.</translation>
    </message>
    <message>
        <source>Compass rose</source>
        <translation>Роза ветров</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Рельсы</translation>
    </message>
    <message>
        <source>Edges and corners have the fewest tiles, so compare lamps there first.</source>
        <translation>У краёв и в углах клеток меньше всего, так что сначала сравнивайте лампы там.</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>Трезубец</translation>
    </message>
    <message>
        <source>Kestrel</source>
        <translation>Пустельга</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>Кресло</translation>
    </message>
    <message>
        <source>Find three lamps where each open tile flips exactly two, but for one tile. An odd number lit means that it is pressed.</source>
        <translation>Найдите три лампы, из которых каждая свободная клетка, кроме одной, переключает ровно две. Если горит нечётное число, её нужно нажать.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Алмаз</translation>
    </message>
    <message>
        <source>Stuck? Ask Nudge twice, and each open tile shows which of three lamps it flips.</source>
        <translation>Застряли? Возьмите намёк дважды, и каждая свободная клетка покажет, какие из трёх ламп она переключает.</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Крюк</translation>
    </message>
    <message>
        <source>Lantern case</source>
        <translation>Фонарная клеть</translation>
    </message>
    <message>
        <source>Queen’s cell</source>
        <translation>Маточник</translation>
    </message>
    <message>
        <source>Locket</source>
        <translation>Медальон</translation>
    </message>
    <message>
        <source>Cipher</source>
        <translation>Шифр</translation>
    </message>
    <message>
        <source>Courtyard gate</source>
        <translation>Ворота во двор</translation>
    </message>
    <message>
        <source>Mask of iron</source>
        <translation>Железная маска</translation>
    </message>
    <message>
        <source>Tuning fork</source>
        <translation>Камертон</translation>
    </message>
    <message>
        <source>Three towers</source>
        <translation>Три башни</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Черепаха</translation>
    </message>
    <message>
        <source>Blind spot</source>
        <translation>Слепое пятно</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Перекрёсток</translation>
    </message>
    <message>
        <source>Lights on</source>
        <translation>Да будет свет</translation>
    </message>
    <message>
        <source>Three lamps at a time, on the largest comb.</source>
        <translation>По три лампы за раз, на самых больших сотах.</translation>
    </message>
    <message>
        <source>Oooh. Aaah.</source>
        <translation>Ух ты! Ах!</translation>
    </message>
    <message>
        <source>Comet’s tail</source>
        <translation>Хвост кометы</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>Крепость</translation>
    </message>
    <message>
        <source>Holes and wrapping</source>
        <translation>Дыры и склейка</translation>
    </message>
    <message>
        <source>Where no lamp forces a tile, try a choice and see what follows.</source>
        <translation>Если ни одна лампа не определяет клетку, сделайте выбор и посмотрите, что выйдет.</translation>
    </message>
    <message>
        <source>Bracelet</source>
        <translation>Браслет</translation>
    </message>
    <message>
        <source>Lozenge</source>
        <translation>Ромб</translation>
    </message>
    <message>
        <source>Treadmill</source>
        <translation>Беговая дорожка</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>Вафля</translation>
    </message>
    <message>
        <source>Here no chase wins. A lamp beside holes has few tiles that can flip it, so choose there, and see what follows.</source>
        <translation>Здесь никакой сгон не поможет. Лампу возле дыр переключает мало клеток, так что выбирайте там и смотрите, что выйдет.</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Пирамида</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>Хребет</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Маска</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Мотылёк</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>Расселина</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>Выхода нет</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Диски</translation>
    </message>
    <message>
        <source>Berries</source>
        <translation>Ягоды</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Тюльпаны</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>Розетка</translation>
    </message>
    <message>
        <source>Paintbox</source>
        <translation>Краски</translation>
    </message>
    <message>
        <source>Humbug</source>
        <translation>Ириска</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Мозаика</translation>
    </message>
    <message>
        <source>Weathervanes</source>
        <translation>Флюгеры</translation>
    </message>
    <message>
        <source>Six directions, on seven hexagons.</source>
        <translation>Шесть направлений на семи шестиугольниках.</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Ледник</translation>
    </message>
    <message>
        <source>Icefall</source>
        <translation>Ледопад</translation>
    </message>
    <message>
        <source>Read the wires backwards, from a lamp to what can change it.</source>
        <translation>Читайте провода с конца: от лампы к тому, что может её изменить.</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Погреб</translation>
    </message>
    <message>
        <source>Two dials</source>
        <translation>Два диска</translation>
    </message>
    <message>
        <source>B turns one dial forwards and the other back. Press A until the dials are equally far from the top, on opposite sides. Then use B.</source>
        <translation>B поворачивает один диск вперёд, а другой назад. Нажимайте A, пока диски не окажутся на равном расстоянии от верха, по разные стороны. Затем беритесь за B.</translation>
    </message>
    <message>
        <source>Seven runes</source>
        <translation>Семь рун</translation>
    </message>
    <message>
        <source>A rune with one wire decides its lever. Then that lever is settled for the other runes too.</source>
        <translation>Руна с одним проводом определяет свой рычаг. После этого он определён и для остальных рун.</translation>
    </message>
    <message>
        <source>Orrery</source>
        <translation>Планетарий</translation>
    </message>
    <message>
        <source>Other grids</source>
        <translation>Другие сетки</translation>
    </message>
    <message>
        <source>Point at a tile to see what it would flip. The later boards may need a choice.</source>
        <translation>Наведите на клетку, чтобы увидеть, что она переключит. На последних полях, возможно, придётся выбирать.</translation>
    </message>
    <message>
        <source>Necklace</source>
        <translation>Ожерелье</translation>
    </message>
    <message>
        <source>On a ring, a press flips a tile and the two beside it.</source>
        <translation>На кольце нажатие переключает клетку и две соседние.</translation>
    </message>
    <message>
        <source>Little hill</source>
        <translation>Горка</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Шарнир</translation>
    </message>
    <message>
        <source>Two presses, in two corners of one face. The lamp between them is dark because both flip it.</source>
        <translation>Два нажатия в двух углах одной грани. Лампа между ними не горит, потому что её переключают оба.</translation>
    </message>
    <message>
        <source>Three stripes</source>
        <translation>Три полосы</translation>
    </message>
    <message>
        <source>Three presses, and two dark rows where they overlap.</source>
        <translation>Три нажатия и два тёмных ряда там, где они накладываются.</translation>
    </message>
    <message>
        <source>Signposts</source>
        <translation>Указатели</translation>
    </message>
    <message>
        <source>Clock face</source>
        <translation>Циферблат</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>Лента</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>Скобки</translation>
    </message>
    <message>
        <source>Wine glass</source>
        <translation>Бокал</translation>
    </message>
    <message>
        <source>Only three tiles can flip a corner.</source>
        <translation>Угол могут переключить только три клетки.</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Подкова</translation>
    </message>
    <message>
        <source>Choose for two tiles side by side, and a chase round the ring decides the rest.</source>
        <translation>Сделайте выбор для двух соседних клеток, а остальное решит сгон по кольцу.</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>Вверх дном</translation>
    </message>
    <message>
        <source>Three peaks</source>
        <translation>Три вершины</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Снежинка</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>Посылка</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>A press flips a block of three by three, cut short at the edges. Two corners do it here.</source>
        <translation>Нажатие переключает блок три на три, обрезанный у краёв. Здесь хватит двух углов.</translation>
    </message>
    <message>
        <source>Argyle</source>
        <translation>Ромбики</translation>
    </message>
    <message>
        <source>Masonry</source>
        <translation>Кладка</translation>
    </message>
    <message>
        <source>Raindrops</source>
        <translation>Капли дождя</translation>
    </message>
    <message>
        <source>Harlequin</source>
        <translation>Арлекин</translation>
    </message>
    <message>
        <source>Crosshairs</source>
        <translation>Прицел</translation>
    </message>
    <message>
        <source>A press flips its whole row and column.</source>
        <translation>Нажатие переключает весь свой ряд и столбец.</translation>
    </message>
    <message>
        <source>Knight’s tour</source>
        <translation>Ход конём</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Кавалерия</translation>
    </message>
    <message>
        <source>Joust</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Tartan</source>
        <translation>Шотландка</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Лавина</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>Карьер</translation>
    </message>
    <message>
        <source>Scree</source>
        <translation>Осыпь</translation>
    </message>
    <message>
        <source>Long arms</source>
        <translation>Длинные руки</translation>
    </message>
    <message>
        <source>Lit only, and in turn</source>
        <translation>Горящие и чередование</translation>
    </message>
    <message>
        <source>Work out the presses as in free play, and then find an order that is allowed.</source>
        <translation>Найдите нажатия, как в обычной игре, а затем подберите разрешённый порядок.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Бок о бок</translation>
    </message>
    <message>
        <source>You have met this board before. Both of its presses are on lit tiles.</source>
        <translation>Это поле вам уже знакомо. Оба его нажатия приходятся на горящие клетки.</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>По камешкам</translation>
    </message>
    <message>
        <source>Picture frame</source>
        <translation>Рамка</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Качели</translation>
    </message>
    <message>
        <source>Work out the presses as in free play. Then find an order in which lit and unlit take turns.</source>
        <translation>Найдите нажатия, как в обычной игре. Затем подберите порядок, в котором горящие и тёмные чередуются.</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Маятник</translation>
    </message>
    <message>
        <source>Six candles</source>
        <translation>Шесть свечей</translation>
    </message>
    <message>
        <source>Metronome</source>
        <translation>Метроном</translation>
    </message>
    <message>
        <source>Tide</source>
        <translation>Прилив</translation>
    </message>
    <message>
        <source>Girder</source>
        <translation>Балка</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Кролик</translation>
    </message>
    <message>
        <source>Six sparks</source>
        <translation>Шесть искр</translation>
    </message>
    <message>
        <source>Lit only, on hexagons.</source>
        <translation>Только горящие, на шестиугольниках.</translation>
    </message>
    <message>
        <source>This takes two presses, and either may come first. A small mark shows each press that you have made.</source>
        <translation>Здесь нужны два нажатия, в любом порядке. Каждое ваше нажатие оставляет отпечаток.</translation>
    </message>
    <message>
        <source>Chase down, press what the table says, and chase again. Some have a shorter way too.</source>
        <translation>Сгоните огни вниз, нажмите то, что велит таблица, и сгоните снова. Кое-где есть путь и короче.</translation>
    </message>
    <message>
        <source>Shorter ways</source>
        <translation>Пути короче</translation>
    </message>
    <message>
        <source>These boards have several solutions, and a chase finds a long one. Par needs another top row.</source>
        <translation>У этих полей несколько решений, и сгон находит длинное. Для нормы нужен другой верхний ряд.</translation>
    </message>
    <message>
        <source>A chase wins, but above par. Press some of the top row first, and the chase is shorter.</source>
        <translation>Сгон выигрывает, но выше нормы. Сначала нажмите что-нибудь в верхнем ряду, и сгон выйдет короче.</translation>
    </message>
    <message>
        <source>On 4×4 a chase wins whatever you press in the top row first. Which top row makes it shortest?</source>
        <translation>На поле 4×4 сгон выигрывает, что бы вы ни нажали сначала в верхнем ряду. С каким верхним рядом он короче всего?</translation>
    </message>
    <message>
        <source>A 5×5 board has four solutions. Add 10101, 01110 or 11011 to your presses in the top row, and the chase gives another.</source>
        <translation>У поля 5×5 четыре решения. Нажмите вдобавок 10101, 01110 или 11011 в верхнем ряду и сгоните огни — получится другое.</translation>
    </message>
    <message>
        <source>This takes the table, which gives one of four top rows that win. Another is shorter.</source>
        <translation>Здесь нужна таблица: она даёт один из четырёх выигрышных верхних рядов. Другой короче.</translation>
    </message>
    <message>
        <source>A chase and the table uncover the picture, the long way. Par is only 6.</source>
        <translation>Сгон и таблица открывают картинку, но длинным путём. Норма — всего 6.</translation>
    </message>
    <message>
        <source>A chase never presses the top row, so one chase cannot win this. For par, press both top corners first, and then chase.</source>
        <translation>Сгон не нажимает верхний ряд, поэтому одного сгона мало. Для нормы сначала нажмите оба верхних угла, а потом сгоняйте.</translation>
    </message>
    <message>
        <source>With locks, the picture waits until the lights are out. Each bottom corner is walled in, and lit.</source>
        <translation>С замками картинка ждёт, пока погаснут огни. Каждый нижний угол замурован и горит.</translation>
    </message>
</context>
<context>
    <name>lightsout::AnswerCard</name>
    <message>
        <source>Presses</source>
        <translation>Нажатия</translation>
    </message>
    <message>
        <source>How is yours wired?</source>
        <translation>Какая у вас схема?</translation>
    </message>
    <message>
        <source>In this game it differs from puzzle to puzzle. A few presses in yours will tell.</source>
        <translation>В этой игре у каждой задачи она своя. Несколько нажатий в вашей всё покажут.</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>Ответа пока нет</translation>
    </message>
    <message>
        <source>It depends on the order of the colours.</source>
        <translation>Он зависит от порядка цветов.</translation>
    </message>
    <message>
        <source>This looks like another game than the last. Say above the image which side wins it.</source>
        <translation>Похоже, это не та игра, что в прошлый раз. Укажите над изображением, какая сторона выигрывает.</translation>
    </message>
    <message>
        <source>The image has not been read.</source>
        <translation>Изображение не прочитано.</translation>
    </message>
    <message>
        <source>That is the goal</source>
        <translation>Это и есть цель</translation>
    </message>
    <message>
        <source>Copy in your board</source>
        <translation>Перенесите своё поле</translation>
    </message>
    <message>
        <source>Click tiles to set them as they are in your game, or paste a screenshot or text.</source>
        <translation>Щёлкайте по клеткам, чтобы стало как в вашей игре, или вставьте снимок экрана либо текст.</translation>
    </message>
    <message>
        <source>Shortest: %1</source>
        <translation>Минимум: %1</translation>
    </message>
    <message>
        <source>That is if the marked side wins. Click the one that does, above the image.</source>
        <translation>Это если выигрывает отмеченная сторона. Выберите нужную над изображением.</translation>
    </message>
    <message numerus="yes">
        <source>This holds only if the image’s colours stand for just %n states.</source>
        <translation>
            <numerusform>Это верно, только если цвета на изображении означают ровно %n состояние.</numerusform>
            <numerusform>Это верно, только если цвета на изображении означают ровно %n состояния.</numerusform>
            <numerusform>Это верно, только если цвета на изображении означают ровно %n состояний.</numerusform>
        </translation>
    </message>
    <message>
        <source>This holds only if what is in dotted frames was read rightly.</source>
        <translation>Это верно, только если клетки в пунктирных рамках прочитаны правильно.</translation>
    </message>
    <message>
        <source>The presses seen so far are enough. The others may give a shorter way.</source>
        <translation>Уже опробованных нажатий достаточно. Остальные могут дать путь короче.</translation>
    </message>
    <message>
        <source>It works, but is not proven shortest.</source>
        <translation>Решение работает, но не доказано, что оно кратчайшее.</translation>
    </message>
    <message>
        <source>Keep to this order.</source>
        <translation>Соблюдайте этот порядок.</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Продолжайте</translation>
    </message>
    <message>
        <source>What you have clicked in so far has no solution. That is usual until every tile is as in your game.</source>
        <translation>У того, что вы пока ввели, решения нет. Так обычно и бывает, пока не все клетки как в вашей игре.</translation>
    </message>
    <message>
        <source>Check what is in doubt</source>
        <translation>Проверьте сомнительное</translation>
    </message>
    <message>
        <source>As it was read, this has no solution.</source>
        <translation>В прочитанном виде решения нет.</translation>
    </message>
    <message>
        <source>Not enough yet</source>
        <translation>Пока недостаточно</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Нет вердикта</translation>
    </message>
    <message>
        <source>This cannot be solved</source>
        <translation>Решить невозможно</translation>
    </message>
    <message>
        <source>The presses seen so far cannot reach the goal.</source>
        <translation>Уже опробованными нажатиями цели не достичь.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Далее: %1</translation>
    </message>
    <message>
        <source>That was the last press.</source>
        <translation>Это было последнее нажатие.</translation>
    </message>
    <message>
        <source>That is all of it</source>
        <translation>Это всё поле</translation>
    </message>
    <message>
        <source>Show it my wiring</source>
        <translation>Показать мою схему</translation>
    </message>
</context>
<context>
    <name>lightsout::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Увеличить (+)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Уменьшить (−)</translation>
    </message>
</context>
<context>
    <name>lightsout::CalendarDialog</name>
    <message>
        <source>Daily Puzzles</source>
        <translation>Задачи дня</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Copy logic result</source>
        <translation>Копировать итог логики</translation>
    </message>
    <message>
        <source>Copy classic result</source>
        <translation>Копировать итог классики</translation>
    </message>
    <message>
        <source>Play logic</source>
        <translation>Играть: логика</translation>
    </message>
    <message>
        <source>Play classic</source>
        <translation>Играть: классика</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>Ещё не решена</translation>
    </message>
    <message>
        <source>Streak: %1, longest %2. Win either puzzle on its own day to add to it.</source>
        <translation>Серия: %1, рекорд: %2. Чтобы продлить её, решите любую из двух задач в её день.</translation>
    </message>
    <message>
        <source>A day’s two lamps are its classic and its logic puzzle. A replay does not change a day’s result.</source>
        <translation>Две лампы дня — это классическая и логическая задачи. Повторная игра не меняет итог дня.</translation>
    </message>
</context>
<context>
    <name>lightsout::ChallengeTools</name>
    <message>
        <source>How hard it is</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>The lights mark the tiles that are still wrong, and the drawing appears at the win</source>
        <translation>Огни отмечают клетки, которые ещё неверны, а рисунок появится после победы</translation>
    </message>
    <message>
        <source>A logic puzzle has at most %1 tiles, one goal, and presses in any order.</source>
        <translation>В логической задаче одна цель, любой порядок нажатий, а клеток не больше %1.</translation>
    </message>
    <message>
        <source>Make it a logic puzzle</source>
        <translation>Логическая задача</translation>
    </message>
    <message>
        <source>Hide the goal until it is won</source>
        <translation>Скрыть цель до победы</translation>
    </message>
    <message>
        <source>What the player sees first</source>
        <translation>Что игрок увидит сначала</translation>
    </message>
    <message>
        <source>Easy: one lamp at a time</source>
        <translation>Легко: по одной лампе</translation>
    </message>
    <message>
        <source>Medium: two lamps</source>
        <translation>Средне: две лампы</translation>
    </message>
    <message>
        <source>Hard: three lamps</source>
        <translation>Сложно: три лампы</translation>
    </message>
    <message>
        <source>Expert: a chain of lamps</source>
        <translation>Профи: цепочка ламп</translation>
    </message>
    <message>
        <source>All hidden, as in Dragon Age</source>
        <translation>Всё скрыто, как в Dragon Age</translation>
    </message>
    <message>
        <source>From a dark board</source>
        <translation>С тёмного поля</translation>
    </message>
    <message>
        <source>Paint the start by hand</source>
        <translation>Нарисовать старт вручную</translation>
    </message>
    <message>
        <source>Any one colour wins</source>
        <translation>Годится любой один цвет</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseLesson</name>
    <message>
        <source>Make the table</source>
        <translation>Строим таблицу</translation>
    </message>
    <message>
        <source>Chasing needs a press that changes just one tile of the row above, and a bottom row to end in. That means a square grid, the plus reach, at least two rows, no holes or locks, and a top that does not meet the bottom.</source>
        <translation>Для сгона нужны нажатие, которое меняет в ряду выше ровно одну клетку, и нижний ряд, где всё закончится. То есть квадратная сетка, зона «плюс», хотя бы два ряда, без дыр, замков и склейки верха с низом.</translation>
    </message>
    <message>
        <source>Now chase: press under each lit lamp of the highest lit row.</source>
        <translation>Теперь сгоняйте: нажмите под каждой горящей лампой самого верхнего горящего ряда.</translation>
    </message>
    <message>
        <source>What does one press in the top row do to the bottom row? Press the ringed tile.</source>
        <translation>Что станет с нижним рядом от одного нажатия в верхнем? Нажмите клетку с кольцом.</translation>
    </message>
    <message>
        <source>Now press another top tile: the board is cleared for it first.</source>
        <translation>Теперь нажмите другую верхнюю клетку: поле перед этим очистится.</translation>
    </message>
    <message>
        <source>At this size one chase is always enough, so there is no table.</source>
        <translation>При таком размере одного сгона всегда хватает, поэтому таблицы нет.</translation>
    </message>
    <message>
        <source>For any other bottom row, add up the entries that make it, and their presses too.</source>
        <translation>Для любого другого нижнего ряда сложите строки, которые его дают, и их нажатия тоже.</translation>
    </message>
    <message>
        <source>Chase it down for me</source>
        <translation>Согнать за меня</translation>
    </message>
    <message>
        <source>Another board</source>
        <translation>Другое поле</translation>
    </message>
    <message>
        <source>Where does the table come from? Press one top tile of a dark board, and chase. Some bottom lamps stay lit. The same presses would put them out again. So the table notes: for these bottom lamps, press this top tile.</source>
        <translation>Откуда берётся таблица? Нажмите на тёмном поле одну верхнюю клетку и сгоните огни. Внизу останутся гореть несколько ламп. Те же нажатия погасили бы их снова. Поэтому в таблице записано: для этих нижних ламп нажмите эту верхнюю клетку.</translation>
    </message>
    <message>
        <source>To put out a lamp, press the tile under it. Do that row by row from the top, and only the bottom row can stay lit. That is a chase.

Then find that bottom row in the table, press the top tiles that it shows, and chase once more.</source>
        <translation>Чтобы погасить лампу, нажмите клетку под ней. Делайте так ряд за рядом сверху, и гореть сможет только нижний ряд. Это и значит сгонять огни.

Затем найдите этот ряд в таблице, нажмите указанные верхние клетки и сгоните огни ещё раз.</translation>
    </message>
    <message>
        <source>Nothing is left: those presses cancel each other out.</source>
        <translation>Ничего не осталось: эти нажатия гасят друг друга.</translation>
    </message>
    <message>
        <source>That bottom row goes into the table, beside the top tile that lit it.</source>
        <translation>Этот нижний ряд попадает в таблицу рядом с верхней клеткой, которая его зажгла.</translation>
    </message>
    <message>
        <source>That was the last top tile. Pressing several at once gives the table’s other lines.</source>
        <translation>Это была последняя верхняя клетка. Остальные строки таблицы получаются, если нажать сразу несколько.</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Сгоняем</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseTableView</name>
    <message>
        <source>Bottom row</source>
        <translation>Нижний ряд</translation>
    </message>
    <message>
        <source>Press on top</source>
        <translation>Нажать сверху</translation>
    </message>
    <message>
        <source>Chase table</source>
        <translation>Таблица сгона</translation>
    </message>
</context>
<context>
    <name>lightsout::ColorCard</name>
    <message>
        <source>What comes after what?</source>
        <translation>Что за чем идёт?</translation>
    </message>
    <message>
        <source>Which one wins your game?</source>
        <translation>Какой цвет выигрывает?</translation>
    </message>
    <message>
        <source>Click the board as it looks when it is won.</source>
        <translation>Выберите, как выглядит поле после победы.</translation>
    </message>
    <message>
        <source>Click two to swap them. Or press a tile in your game, and paste again.</source>
        <translation>Щёлкните два цвета, чтобы поменять их местами. Или нажмите клетку в своей игре и вставьте снимок снова.</translation>
    </message>
    <message>
        <source>That told part of it. Press among other colours, and paste again.</source>
        <translation>Кое-что прояснилось. Нажмите среди других цветов и вставьте снимок снова.</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Цвет %1</translation>
    </message>
    <message>
        <source>All like the tiles marked %1</source>
        <translation>Все как клетки с отметкой %1</translation>
    </message>
    <message>
        <source>That’s the order</source>
        <translation>Порядок верен</translation>
    </message>
    <message>
        <source>Change the order of the colours</source>
        <translation>Изменить порядок цветов</translation>
    </message>
</context>
<context>
    <name>lightsout::CornerPane</name>
    <message>
        <source>Screenshot: Space picks the next corner, and the arrow keys move it</source>
        <translation>Снимок экрана: пробел выбирает следующий угол, стрелки двигают его</translation>
    </message>
</context>
<context>
    <name>lightsout::CropPane</name>
    <message>
        <source>Crop: drag, or use the arrow keys</source>
        <translation>Обрезка: мышью или клавишами со стрелками</translation>
    </message>
</context>
<context>
    <name>lightsout::DailyCard</name>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>Today’s classic puzzle</source>
        <translation>Классическая задача дня</translation>
    </message>
    <message>
        <source>Today’s logic puzzle</source>
        <translation>Логическая задача дня</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Задачи дня</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Логика</translation>
    </message>
    <message>
        <source>Solved today. Streak: %1.</source>
        <translation>Сегодня решено. Серия: %1.</translation>
    </message>
    <message>
        <source>Keep up your streak of %1.</source>
        <translation>Серия: %1. Не прерывайте её!</translation>
    </message>
    <message>
        <source>Harder as the week goes on.</source>
        <translation>К концу недели всё сложнее.</translation>
    </message>
    <message>
        <source>Today’s logic: %1</source>
        <translation>Логика сегодня: %1</translation>
    </message>
</context>
<context>
    <name>lightsout::DerivationLesson</name>
    <message>
        <source>Check</source>
        <translation>Ответить</translation>
    </message>
    <message>
        <source>Clear the next column</source>
        <translation>Очистить столбец</translation>
    </message>
    <message>
        <source>Clear them all</source>
        <translation>Очистить все</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>Решение %1</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ваш ответ</translation>
    </message>
    <message>
        <source>Pressing comes later.</source>
        <translation>Нажимать будем позже.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Solutions found</source>
        <translation>Найденные решения</translation>
    </message>
</context>
<context>
    <name>lightsout::DesignController</name>
    <message>
        <source>There is no room for that on a board of %1 by %1. Click to place it over the drawing, or use shorter words.</source>
        <translation>На поле %1 на %1 для этого нет места. Щёлкните, чтобы поставить поверх рисунка, или возьмите слова покороче.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>The puzzles for the last pack were not dealt yet, and are dropped.</source>
        <translation>Задачи для прошлого набора ещё не были составлены и отменены.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Сохранено.</translation>
    </message>
    <message>
        <source>Code copied.</source>
        <translation>Код скопирован.</translation>
    </message>
    <message>
        <source>That start would show the hidden drawing, so it was scrambled.</source>
        <translation>Такое начало выдало бы скрытый рисунок, поэтому оно перемешано.</translation>
    </message>
    <message>
        <source>This puzzle begins afresh.</source>
        <translation>Эта задача начата заново.</translation>
    </message>
    <message>
        <source>Puzzles are still being dealt. Add these when they are done.</source>
        <translation>Задачи ещё создаются. Добавьте эти, когда они будут готовы.</translation>
    </message>
</context>
<context>
    <name>lightsout::DesignPage</name>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>Схема</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новый</translation>
    </message>
    <message>
        <source>Begin another design, in a file of its own (Ctrl+N)</source>
        <translation>Начать другой проект в отдельном файле (Ctrl+N)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>A web page, a file, a code, paper or an image (Ctrl+E)</source>
        <translation>Веб-страница, файл, код, бумага или изображение (Ctrl+E)</translation>
    </message>
    <message>
        <source>Show the presses</source>
        <translation>Показать нажатия</translation>
    </message>
    <message>
        <source>Shift the drawing (Ctrl+arrows)</source>
        <translation>Сдвинуть рисунок (Ctrl+стрелки)</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Негатив</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>“%1” may have changed since it was opened here. Replace what it holds now?</source>
        <translation>Файл «%1» мог измениться с тех пор, как был здесь открыт. Заменить его содержимое?</translation>
    </message>
    <message>
        <source>“%1” has changed since it was opened here. Replace what it holds now?</source>
        <translation>Файл «%1» изменился с тех пор, как был здесь открыт. Заменить его содержимое?</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Файл изменился</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Unsaved design</source>
        <translation>Проект не сохранён</translation>
    </message>
    <message>
        <source>Your design has changes that are not in a file. Save them first?</source>
        <translation>В проекте есть изменения, не записанные в файл. Сначала сохранить их?</translation>
    </message>
    <message>
        <source>The file of your design holds something else now. Save the design first?</source>
        <translation>В файле вашего проекта теперь что-то другое. Сначала сохранить проект?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Черновик</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, есть правки</translation>
    </message>
    <message>
        <source>Drag to order, or Alt+arrows. Double-click to edit</source>
        <translation>Порядок: мышью или Alt+стрелки. Правка: двойной щелчок</translation>
    </message>
    <message>
        <source>Painting the start</source>
        <translation>Рисуем старт</translation>
    </message>
    <message>
        <source>Painting the goal</source>
        <translation>Рисуем цель</translation>
    </message>
    <message>
        <source>Pack: %1 of %2</source>
        <translation>Набор: %1 из %2</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Испытать</translation>
    </message>
    <message>
        <source>1. Picture</source>
        <translation>1. Картинка</translation>
    </message>
    <message>
        <source>2. Puzzle</source>
        <translation>2. Задача</translation>
    </message>
    <message>
        <source>3. Give</source>
        <translation>3. Подарок</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>Размер и правила</translation>
    </message>
</context>
<context>
    <name>lightsout::DraftDetails</name>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>A story, shown before play</source>
        <translation>История перед игрой</translation>
    </message>
    <message>
        <source>A message for the winner</source>
        <translation>Послание победителю</translation>
    </message>
    <message>
        <source>Title, story and message</source>
        <translation>Название и тексты</translation>
    </message>
    <message>
        <source>Title, shown on winning</source>
        <translation>Название, видно после победы</translation>
    </message>
</context>
<context>
    <name>lightsout::DraftKeeper</name>
    <message>
        <source>Another window had a design that was in no file. It is now “%1”, among the recent files.</source>
        <translation>В другом окне был проект, не записанный в файл. Теперь он среди недавних файлов: «%1».</translation>
    </message>
</context>
<context>
    <name>lightsout::EliminationLesson</name>
    <message>
        <source>Play the steps</source>
        <translation>Показать шаги</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message numerus="yes">
        <source>With %n colours, some numbers cannot be divided by, so elimination needs extra steps. It is plainest with a prime number of colours.</source>
        <translation>
            <numerusform>При %n цвете на некоторые числа нельзя делить, поэтому исключению нужны лишние шаги. Проще всего, когда число цветов простое.</numerusform>
            <numerusform>При %n цветах на некоторые числа нельзя делить, поэтому исключению нужны лишние шаги. Проще всего, когда число цветов простое.</numerusform>
            <numerusform>При %n цветах на некоторые числа нельзя делить, поэтому исключению нужны лишние шаги. Проще всего, когда число цветов простое.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matrix has a row and a column for each tile, so beyond %n tiles it is too large to read.</source>
        <translation>
            <numerusform>На каждую клетку в матрице есть строка и столбец, поэтому на поле больше %n клетки её уже не прочесть.</numerusform>
            <numerusform>На каждую клетку в матрице есть строка и столбец, поэтому на поле больше %n клеток её уже не прочесть.</numerusform>
            <numerusform>На каждую клетку в матрице есть строка и столбец, поэтому на поле больше %n клеток её уже не прочесть.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sums wrap round as tiles do:
%1 + 1 = 0.</source>
        <translation>Суммы идут по кругу, как клетки:
%1 + 1 = 0.</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>В конец</translation>
    </message>
    <message>
        <source>Copy the matrix as…</source>
        <translation>Копировать матрицу…</translation>
    </message>
    <message>
        <source>Choose two different rows.</source>
        <translation>Выберите две разные строки.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Шаг %1 из %2</translation>
    </message>
    <message>
        <source>The rank is %1: that many presses are fixed by the rows.</source>
        <translation>Ранг равен %1: столько нажатий определяются строками.</translation>
    </message>
    <message numerus="yes">
        <source>The other %1, shaded, can be chosen freely, which gives %2 solutions. This one takes %n presses.</source>
        <translation>
            <numerusform>Остальные (их %1, они затенены) можно выбирать свободно, поэтому решений %2. В этом — %n нажатие.</numerusform>
            <numerusform>Остальные (их %1, они затенены) можно выбирать свободно, поэтому решений %2. В этом — %n нажатия.</numerusform>
            <numerusform>Остальные (их %1, они затенены) можно выбирать свободно, поэтому решений %2. В этом — %n нажатий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>Следующее решение</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Ещё инструменты</translation>
    </message>
    <message>
        <source>Drag one row onto another to add it, until each row has a single 1 to the left of the line. Or step forward, to see it done.</source>
        <translation>Перетащите одну строку на другую, чтобы прибавить её, пока в каждой строке слева от черты не останется одна 1. Или идите по шагам и смотрите.</translation>
    </message>
    <message>
        <source>Your step changed row %1. Go on with the first column that has more than one 1, or step forward to see what would follow.</source>
        <translation>Ваш шаг изменил строку %1. Займитесь первым столбцом, где больше одной 1, или шагните вперёд и посмотрите, что дальше.</translation>
    </message>
    <message>
        <source>The marked lamps add up to something false, so there is no solution.</source>
        <translation>Отмеченные лампы в сумме дают ложное равенство, поэтому решения нет.</translation>
    </message>
    <message>
        <source>Elimination is adding rows with a plan. For each column in turn, choose a row that has a 1 there and that you have not chosen before. Add it to every other row that has a 1 there.

A click on the board changes a lamp, and so changes b.</source>
        <translation>Исключение — это сложение строк по плану. Для каждого столбца по очереди выберите ещё не выбранную строку, где в нём стоит 1. Прибавьте её ко всем другим строкам с 1 в этом столбце.

Щелчок по полю меняет лампу, а с ней и b.</translation>
    </message>
    <message>
        <source>The rows are now in order, and each decides one press: b says how often to make it. The dots show that solution, which is the only one.</source>
        <translation>Строки упорядочены, и каждая решает одно нажатие: b говорит, сколько раз. Точки показывают это решение, и оно единственное.</translation>
    </message>
</context>
<context>
    <name>lightsout::ForcingLesson</name>
    <message>
        <source>1 lamp</source>
        <translation>1 лампа</translation>
    </message>
    <message>
        <source>2 lamps</source>
        <translation>2</translation>
    </message>
    <message>
        <source>3 lamps</source>
        <translation>3</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Цепочка</translation>
    </message>
    <message>
        <source>Another board</source>
        <translation>Другое поле</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Нет.</translation>
    </message>
    <message>
        <source>Dark. Once a chain has decided one tile, the easy steps do the rest.</source>
        <translation>Погашено. Стоит цепочке определить одну клетку, и остальное делают простые шаги.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Right. The chain has decided a tile, and easy steps follow from that.</source>
        <translation>Верно. Цепочка определила клетку, а дальше идут простые шаги.</translation>
    </message>
    <message>
        <source>Two tiles of one group flip lamp A once if one is filled and one hollow, and otherwise cancel.</source>
        <translation>Две клетки одной группы переключают лампу A один раз, если одна метка закрашена, а другая пустая. Иначе они гасят действие друг друга.</translation>
    </message>
    <message>
        <source>Just two open tiles flip lamp A.</source>
        <translation>Лампу A переключают всего две свободные клетки.</translation>
    </message>
    <message>
        <source>Are the two outlined tiles the same, or is exactly one of them pressed?</source>
        <translation>Две обведённые клетки одинаковы или нажата ровно одна из них?</translation>
    </message>
    <message>
        <source>One outlined tile remains. Must it be pressed?</source>
        <translation>Осталась одна обведённая клетка. Нужно ли её нажать?</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Одинаковы</translation>
    </message>
    <message>
        <source>Press it</source>
        <translation>Нажать</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>Ровно одна</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Не трогать</translation>
    </message>
    <message>
        <source>Dark, and without a single guess.</source>
        <translation>Погашено, и ни разу не пришлось гадать.</translation>
    </message>
    <message>
        <source>The ringed tile is the only open one that can flip lamp A. Must it be pressed, or left?</source>
        <translation>Из свободных клеток лампу A может переключить только клетка с кольцом. Нажать её или не трогать?</translation>
    </message>
    <message>
        <source>Each open tile flips an even number of the lettered lamps, but the ringed one flips an odd number. Must it be pressed, or left?</source>
        <translation>Каждая свободная клетка переключает чётное число ламп с буквами, и лишь клетка с кольцом — нечётное. Нажать её или не трогать?</translation>
    </message>
    <message>
        <source>No: lamp A is lit, and nothing else can put it out.</source>
        <translation>Нет: лампа A горит, и больше её погасить нечем.</translation>
    </message>
    <message>
        <source>No: lamp A is dark. The press would light it, and nothing else could put it out again.</source>
        <translation>Нет: лампа A не горит. Нажатие зажжёт её, а погасить снова будет нечем.</translation>
    </message>
    <message>
        <source>No: an odd number of those lamps is lit, and only the ringed tile can make that even.</source>
        <translation>Нет: из этих ламп горит нечётное число, и сделать его чётным может только клетка с кольцом.</translation>
    </message>
    <message>
        <source>No: an even number of those lamps is lit. The press would make that odd, and no other tile could make it even again.</source>
        <translation>Нет: из этих ламп горит чётное число. Нажатие сделает его нечётным, и никакая другая клетка этого не исправит.</translation>
    </message>
    <message>
        <source>A round tile is locked: it changes, but cannot be pressed. That leaves some lamps so few ways to change that a tile is forced.

A fingerprint marks a tile that you pressed, and a cross one that you left. The others are open.

Try the harder steps too: the two-lamp rule and tags come back in lesson 5.</source>
        <translation>Круглая клетка заперта: она меняется, но нажать её нельзя. Поэтому некоторые лампы можно изменить столь немногими способами, что ход оказывается вынужден.

Отпечаток стоит на клетке, которую вы нажали, крестик — на оставленной. Остальные свободны.

Попробуйте и шаги потруднее: правило двух ламп и метки вернутся в уроке 5.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Верно.</translation>
    </message>
</context>
<context>
    <name>lightsout::Gallery</name>
    <message>
        <source>Yours</source>
        <translation>Ваши</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Search all games</source>
        <translation>Поиск по всем играм</translation>
    </message>
    <message>
        <source>No game matches. Set your own rules on the right.</source>
        <translation>Таких игр нет. Задайте свои правила справа.</translation>
    </message>
</context>
<context>
    <name>lightsout::GameChooser</name>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Портрет</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Логика</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Другой…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Try the levels</source>
        <translation>Попробуйте уровни</translation>
    </message>
</context>
<context>
    <name>lightsout::GreatWindow</name>
    <message>
        <source>The stained glass of all packs</source>
        <translation>Витраж всех наборов</translation>
    </message>
</context>
<context>
    <name>lightsout::ImageDialog</name>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Порог</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Негатив</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>Полутона</translation>
    </message>
    <message>
        <source>Use an Image</source>
        <translation>Выбор изображения</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Взять</translation>
    </message>
    <message>
        <source>Drag the frame over the part that you want.</source>
        <translation>Перетащите рамку на нужную часть.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Lit tiles uncover the picture itself. Next, you choose how hard that is.</source>
        <translation>Горящие клетки открывают саму картинку. Сложность вы выберете дальше.</translation>
    </message>
    <message>
        <source>Brighter parts become lit tiles to match. Larger sizes show more.</source>
        <translation>Светлые участки станут клетками, которые нужно зажечь. Чем больше поле, тем больше деталей.</translation>
    </message>
</context>
<context>
    <name>lightsout::LearnController</name>
    <message>
        <source>This lesson now uses your board.</source>
        <translation>Теперь этот урок использует ваше поле.</translation>
    </message>
</context>
<context>
    <name>lightsout::LearnPage</name>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>✓ Done: %1</source>
        <translation>✓ Выполнено. %1</translation>
    </message>
    <message>
        <source>Your task: %1</source>
        <translation>Задание. %1</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Назад к уроку</translation>
    </message>
    <message>
        <source>Try the task</source>
        <translation>К заданию</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Считаем…</translation>
    </message>
    <message>
        <source>Use classic %1</source>
        <translation>Взять классику %1</translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>Предыдущий урок</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Другие правила</translation>
    </message>
    <message>
        <source>This lesson rests on presses that can be made in any order, and under these rules they cannot.</source>
        <translation>Этот урок опирается на то, что нажимать можно в любом порядке, а при этих правилах нельзя.</translation>
    </message>
    <message>
        <source>Further: %1</source>
        <translation>Ещё: %1</translation>
    </message>
</context>
<context>
    <name>lightsout::LevelsPage</name>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Play
“%1”</source>
        <translation>Играть
«%1»</translation>
    </message>
    <message>
        <source>Play “%1”</source>
        <translation>Играть: «%1»</translation>
    </message>
    <message>
        <source>%1 of 3 stars. Best: %2, par %3</source>
        <translation>Звёзд: %1 из 3. Рекорд: %2, норма %3</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Идёт игра</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ещё не сыграно</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Начат</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Норма %1</translation>
    </message>
    <message>
        <source>Par ≤%1</source>
        <translation>Норма ≤%1</translation>
    </message>
    <message>
        <source>Levels won: %1 of %2</source>
        <translation>Пройдено уровней: %1 из %2</translation>
    </message>
    <message>
        <source>Each pack that you win lights its part of the glass.</source>
        <translation>Каждый пройденный набор зажигает свою часть витража.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Далее: %1</translation>
    </message>
    <message>
        <source>You have lit the whole window.</source>
        <translation>Вы зажгли весь витраж.</translation>
    </message>
    <message>
        <source>There is more under Practice.</source>
        <translation>Ещё уровни ждут в «Практике».</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>Все уровни пройдены.</translation>
    </message>
    <message>
        <source>Take this pack off the list</source>
        <translation>Убрать набор из списка</translation>
    </message>
    <message>
        <source>The pack is off the list. Your wins stay.</source>
        <translation>Набор убран из списка. Победы остаются у вас.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Пройдено</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Цепочка</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Глубина %1</translation>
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
        <translation>Не сохранено</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved, and will be lost if you quit. %1</source>
        <translation>Последний прогресс не удалось сохранить, и при выходе он пропадёт. %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>Lights Out backups</source>
        <translation>Резервные копии Lights Out</translation>
    </message>
    <message>
        <source>Your progress is backed up in “%1”.</source>
        <translation>Копия вашего прогресса сохранена в «%1».</translation>
    </message>
    <message>
        <source>Your stars are backed up in “%1”, but your latest game and design may be missing.</source>
        <translation>Копия ваших звёзд сохранена в «%1», но последней игры и проекта в ней может не быть.</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>Восстановление из копии</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Ничего не изменено.</translation>
    </message>
    <message>
        <source>Open a Puzzle, a Board or an Image</source>
        <translation>Открыть задачу, поле или изображение</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>Резервная копия не создана.</translation>
    </message>
</context>
<context>
    <name>lightsout::ManualWindow</name>
    <message>
        <source>Lights Out Manual</source>
        <translation>Руководство по Lights Out</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>Логические задачи</translation>
    </message>
    <message>
        <source>Other boards</source>
        <translation>Другие поля</translation>
    </message>
    <message>
        <source>Designing</source>
        <translation>Создание задач</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Как поделиться</translation>
    </message>
    <message>
        <source>Solving a board</source>
        <translation>Решение поля</translation>
    </message>
    <message>
        <source>Wirings as text</source>
        <translation>Схемы текстом</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Formats and limits</source>
        <translation>Форматы и пределы</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Что нового</translation>
    </message>
    <message>
        <source>Levels and daily puzzles</source>
        <translation>Уровни и задачи дня</translation>
    </message>
    <message>
        <source>Keys, settings and backups</source>
        <translation>Клавиши, настройки и копии</translation>
    </message>
</context>
<context>
    <name>lightsout::MapLesson</name>
    <message>
        <source>Widths run across and heights down. Click a cell to play that size.</source>
        <translation>Ширина растёт вправо, высота — вниз. Щёлкните ячейку, чтобы сыграть на таком поле.</translation>
    </message>
    <message>
        <source>Holes, locks and links belong to one size, so there are no other sizes to compare.</source>
        <translation>Дыры, замки и связи привязаны к одному размеру, так что сравнивать не с чем.</translation>
    </message>
    <message>
        <source>The map has a place for each width and height, so it needs a square grid.</source>
        <translation>На карте есть место для каждой ширины и высоты, поэтому нужна квадратная сетка.</translation>
    </message>
    <message>
        <source>The nullity is defined for a prime number of colours, and %1 is not prime.</source>
        <translation>Дефект определён для простого числа цветов, а %1 — не простое.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Ответить</translation>
    </message>
    <message>
        <source>Right: classic %1 has nullity %2, and no square here has more.</source>
        <translation>Верно: у классического поля %1 дефект %2, и ни у одного квадрата здесь нет большего.</translation>
    </message>
    <message>
        <source>Classic %1 has nullity %2, and another square has more. The squares lie along the diagonal.</source>
        <translation>У классического поля %1 дефект %2, но есть квадрат с большим дефектом. Квадраты лежат на диагонали.</translation>
    </message>
    <message>
        <source>Task: n =</source>
        <translation>Ответ: n =</translation>
    </message>
    <message>
        <source>%1 is still being worked out.</source>
        <translation>Поле %1 ещё считается.</translation>
    </message>
    <message>
        <source>%1 has nullity %2.</source>
        <translation>У поля %1 дефект %2.</translation>
    </message>
    <message>
        <source>The nullity is the number of free presses. Where it is 0, every board has exactly one solution. The brighter a cell, the fewer boards can be solved, and the more solutions each has.</source>
        <translation>Дефект — это число свободных нажатий. Где он равен 0, у каждого поля ровно одно решение. Чем ярче ячейка, тем меньше полей решается и тем больше решений у каждого.</translation>
    </message>
</context>
<context>
    <name>lightsout::MatrixStage</name>
    <message numerus="yes">
        <source>%n lamps added up:  %1</source>
        <translation>
            <numerusform>Сумма %n лампы:  %1</numerusform>
            <numerusform>Сумма %n ламп:  %1</numerusform>
            <numerusform>Сумма %n ламп:  %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lamp %1:  %2</source>
        <translation>Лампа %1:  %2</translation>
    </message>
    <message>
        <source>Lamps %1:  %2</source>
        <translation>Лампы %1:  %2</translation>
    </message>
    <message>
        <source>No presses can make this true, so the board cannot be solved.</source>
        <translation>Никакие нажатия не сделают это верным, поэтому поле не решается.</translation>
    </message>
    <message>
        <source>This is always true, so it fixes no press.</source>
        <translation>Это верно всегда и не определяет ни одного нажатия.</translation>
    </message>
    <message>
        <source>Two 1s are a tag: tiles %1 and %2 are opposite. Just one is pressed.</source>
        <translation>Две единицы — это метка: клетки %1 и %2 противоположны. Нажата ровно одна.</translation>
    </message>
    <message>
        <source>Two 1s are a tag: tiles %1 and %2 are the same. Both are pressed, or neither.</source>
        <translation>Две единицы — это метка: клетки %1 и %2 одинаковы. Нажаты обе или ни одна.</translation>
    </message>
    <message>
        <source>A single 1 decides a tile: tile %1 must be pressed.</source>
        <translation>Единственная 1 решает клетку: клетку %1 нужно нажать.</translation>
    </message>
    <message>
        <source>A single 1 decides a tile: tile %1 must be left alone.</source>
        <translation>Единственная 1 решает клетку: клетку %1 нажимать нельзя.</translation>
    </message>
</context>
<context>
    <name>lightsout::MatrixView</name>
    <message>
        <source>Matrix</source>
        <translation>Матрица</translation>
    </message>
</context>
<context>
    <name>lightsout::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Новая задача</translation>
    </message>
    <message>
        <source>More &amp;Games…</source>
        <translation>&amp;Другие игры…</translation>
    </message>
    <message>
        <source>N&amp;udge</source>
        <translation>На&amp;мёк</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Подс&amp;казка</translation>
    </message>
    <message>
        <source>So&amp;lution</source>
        <translation>&amp;Решение</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Заново</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>Н&amp;едавние файлы</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохр&amp;анить как…</translation>
    </message>
    <message>
        <source>Shar&amp;e…</source>
        <translation>Поде&amp;литься…</translation>
    </message>
    <message>
        <source>&amp;Back Up Progress…</source>
        <translation>Создать коп&amp;ию прогресса…</translation>
    </message>
    <message>
        <source>Restore a Ba&amp;ckup…</source>
        <translation>&amp;Восстановить из копии…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>Cr&amp;oss Out</source>
        <translation>&amp;Зачеркнуть</translation>
    </message>
    <message>
        <source>Settle the &amp;Group</source>
        <translation>Решить &amp;группу</translation>
    </message>
    <message>
        <source>&amp;Try from Here</source>
        <translation>&amp;Начать пробу</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>В&amp;ернуться</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Вставить</translation>
    </message>
    <message>
        <source>Send to &amp;Design</source>
        <translation>Отправить в «&amp;Создать»</translation>
    </message>
    <message>
        <source>Send to &amp;Solve</source>
        <translation>Отправить в «&amp;Решить»</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>&amp;Системная тема</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>С&amp;ветлая</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмная</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>&amp;Контрастная</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Анимация</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>&amp;Часы</translation>
    </message>
    <message>
        <source>&amp;Presses Left</source>
        <translation>&amp;Остаток нажатий</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Громкость</translation>
    </message>
    <message>
        <source>&amp;Faint</source>
        <translation>&amp;Еле слышно</translation>
    </message>
    <message>
        <source>&amp;Quiet</source>
        <translation>&amp;Тихо</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Обычно</translation>
    </message>
    <message>
        <source>&amp;Loud</source>
        <translation>&amp;Громко</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word in brackets, for someone who has chosen a language by mistake.</extracomment>
        <translation>&amp;Язык (Language)</translation>
    </message>
    <message>
        <source>The System’s</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Об игре</translation>
    </message>
    <message>
        <source>Play, design and solve Lights Out puzzles. Nothing leaves this computer.</source>
        <translation>Играйте в Lights Out, создавайте и решайте задачи. Никакие данные не покидают этот компьютер.</translation>
    </message>
    <message>
        <source>The translations are machine-made, and no native speaker has read them. To correct one, edit its file in resources/translations in the game’s source, as the README there explains.</source>
        <translation>Переводы сделаны машиной, и носители языка их не читали. Чтобы исправить перевод, измените его файл в папке resources/translations исходного кода игры, как описано там в README.</translation>
    </message>
    <message>
        <source>It uses Qt %1, © The Qt Company Ltd. and other contributors, under the GNU Lesser General Public License, version 3. Where Qt comes with the game, its licence texts are in the folder qt-licenses.</source>
        <translation>Игра использует Qt %1, © The Qt Company Ltd. и другие участники, по лицензии GNU Lesser General Public License версии 3. Если Qt поставляется вместе с игрой, тексты лицензий лежат в папке qt-licenses.</translation>
    </message>
    <message>
        <source>About Lights Out</source>
        <translation>Об игре Lights Out</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>&amp;Предыдущая игра</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Па&amp;уза</translation>
    </message>
    <message>
        <source>&amp;Fill In the Obvious</source>
        <translation>Заполнить очеви&amp;дное</translation>
    </message>
    <message>
        <source>Count &amp;Open Tiles</source>
        <translation>Считать сво&amp;бодные клетки</translation>
    </message>
</context>
<context>
    <name>lightsout::NewGameDialog</name>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Погасить все</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>Зажечь все</translation>
    </message>
    <message>
        <source>Reveal a picture</source>
        <translation>Открыть картинку</translation>
    </message>
    <message>
        <source>Copy a goal</source>
        <translation>Повторить рисунок</translation>
    </message>
    <message>
        <source>Any one colour</source>
        <translation>Любой один цвет</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>Другие игры</translation>
    </message>
    <message>
        <source>Lock a few tiles, so that reasoning alone solves the board. For two colours, up to 15×15, with one goal, no levers and presses in any order.</source>
        <translation>Запереть несколько клеток, чтобы поле решалось одной логикой. Для двух цветов, до 15×15, с одной целью, без рычагов и с нажатиями в любом порядке.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Logic puzzle</source>
        <translation>Логическая задача</translation>
    </message>
</context>
<context>
    <name>lightsout::NoticeBar</name>
    <message>
        <source>Dismiss (Esc)</source>
        <translation>Закрыть (Esc)</translation>
    </message>
</context>
<context>
    <name>lightsout::Notices</name>
    <message>
        <source>You can play on, but your progress is not being saved. %1</source>
        <translation>Играть можно и дальше, но прогресс не сохраняется. %1</translation>
    </message>
    <message>
        <source>Your progress is saved again.</source>
        <translation>Прогресс снова сохраняется.</translation>
    </message>
</context>
<context>
    <name>lightsout::OrderLesson</name>
    <message>
        <source>A tile ends up the same however you order the presses, because all that counts is how often it was changed.</source>
        <translation>В каком порядке ни нажимай, клетка придёт к одному и тому же: важно лишь, сколько раз она менялась.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message numerus="yes">
        <source>%n presses so far. Dots mark the tiles that you pressed. Try pressing one of them again.</source>
        <translation>
            <numerusform>Пока %n нажатие. Нажатые клетки отмечены точками. Попробуйте нажать одну из них ещё раз.</numerusform>
            <numerusform>Пока %n нажатия. Нажатые клетки отмечены точками. Попробуйте нажать одну из них ещё раз.</numerusform>
            <numerusform>Пока %n нажатий. Нажатые клетки отмечены точками. Попробуйте нажать одну из них ещё раз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n presses, but some cancelled. The dots alone make this board: %1.</source>
        <translation>
            <numerusform>Вы сделали %n нажатие, но некоторые отменили друг друга. То же поле дают одни только точки: %1.</numerusform>
            <numerusform>Вы сделали %n нажатия, но некоторые отменили друг друга. То же поле дают одни только точки: %1.</numerusform>
            <numerusform>Вы сделали %n нажатий, но некоторые отменили друг друга. То же поле дают одни только точки: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pressing a tile twice undoes it. So a solution is just a set of tiles, each pressed once.</source>
        <translation>Второе нажатие на клетку отменяет первое. Поэтому решение — это просто множество клеток, нажатых по одному разу.</translation>
    </message>
    <message numerus="yes">
        <source>Pressing a tile %n times undoes it. So a solution is just a small count for each tile.</source>
        <translation>
            <numerusform>Нажать клетку %n раз — всё равно что не нажимать. Поэтому решение — это просто небольшое число для каждой клетки.</numerusform>
            <numerusform>Нажать клетку %n раза — всё равно что не нажимать. Поэтому решение — это просто небольшое число для каждой клетки.</numerusform>
            <numerusform>Нажать клетку %n раз — всё равно что не нажимать. Поэтому решение — это просто небольшое число для каждой клетки.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press a few tiles, anywhere you like.</source>
        <translation>Нажмите несколько любых клеток.</translation>
    </message>
    <message>
        <source>The same presses, shuffled…</source>
        <translation>Те же нажатия вперемешку…</translation>
    </message>
    <message>
        <source>Another order, and the very same board.</source>
        <translation>Порядок другой, а поле то же самое.</translation>
    </message>
    <message>
        <source>Replay in another order</source>
        <translation>В другом порядке</translation>
    </message>
</context>
<context>
    <name>lightsout::PackEditor</name>
    <message>
        <source>Name of the pack</source>
        <translation>Название набора</translation>
    </message>
    <message>
        <source>Add puzzles…</source>
        <translation>Составить задачи…</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Добавить файл…</translation>
    </message>
    <message>
        <source>Add to the Pack</source>
        <translation>Добавить в набор</translation>
    </message>
    <message>
        <source>Puzzles (*.lightsout);;All files (*)</source>
        <translation>Задачи (*.lightsout);;Все файлы (*)</translation>
    </message>
    <message>
        <source>That was in “%1”, so nothing was added.</source>
        <translation>Это ошибка в «%1», поэтому ничего не добавлено.</translation>
    </message>
    <message>
        <source>Add a puzzle</source>
        <translation>Добавить задачу</translation>
    </message>
    <message>
        <source>Sort by difficulty</source>
        <translation>По сложности</translation>
    </message>
    <message>
        <source>Remove what is selected</source>
        <translation>Удалить выбранное</translation>
    </message>
    <message>
        <source>A dedication, shown first</source>
        <translation>Посвящение в начале</translation>
    </message>
    <message>
        <source>A closing message, shown when all are won</source>
        <translation>Послание в конце, когда решено всё</translation>
    </message>
</context>
<context>
    <name>lightsout::PackIndex</name>
    <message>
        <source>Packs</source>
        <translation>Наборы</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <translation>Витраж</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Галерея</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Практика</translation>
    </message>
    <message>
        <source>The right arrow key opens it.</source>
        <translation>Раскрывается стрелкой вправо.</translation>
    </message>
</context>
<context>
    <name>lightsout::PackList</name>
    <message>
        <source>Already won</source>
        <translation>Уже решена</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Не решается</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Нет вердикта</translation>
    </message>
    <message>
        <source>Same as %1</source>
        <translation>Повтор № %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Норма %1</translation>
    </message>
    <message>
        <source>Par %1 or less</source>
        <translation>Норма не выше %1</translation>
    </message>
</context>
<context>
    <name>lightsout::PackPicture</name>
    <message>
        <source>The stained glass that this pack earned</source>
        <translation>Витраж, полученный за этот набор</translation>
    </message>
    <message>
        <source>Win every level to light this stained glass</source>
        <translation>Пройдите все уровни, чтобы зажечь этот витраж</translation>
    </message>
</context>
<context>
    <name>lightsout::PackView</name>
    <message>
        <source>Puzzles in the pack</source>
        <translation>Задачи набора</translation>
    </message>
</context>
<context>
    <name>lightsout::PaintBench</name>
    <message>
        <source>Copy the selection</source>
        <translation>Скопировать выделенное</translation>
    </message>
    <message>
        <source>Flip it left and right</source>
        <translation>Отразить по горизонтали</translation>
    </message>
    <message>
        <source>Flip it top and bottom</source>
        <translation>Отразить по вертикали</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>Удалить выделенное</translation>
    </message>
    <message>
        <source>Drag it to move it</source>
        <translation>Перетащите, чтобы сдвинуть</translation>
    </message>
    <message>
        <source>Drag over a part</source>
        <translation>Обведите часть рисунка</translation>
    </message>
</context>
<context>
    <name>lightsout::Palette</name>
    <message>
        <source>Palette</source>
        <translation>Палитра</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Другой цвет…</translation>
    </message>
    <message>
        <source>Take the colours of an image…</source>
        <translation>Взять цвета из изображения…</translation>
    </message>
    <message>
        <source>Another Colour</source>
        <translation>Другой цвет</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрный</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Серый</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белый</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Розовый</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Оранжевый</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жёлтый</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Коричневый</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Dark green</source>
        <translation>Тёмно-зелёный</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Голубой</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>Тёмно-синий</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Фиолетовый</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Бирюзовый</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>Персиковый</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureGallery</name>
    <message>
        <source>Pictures</source>
        <translation>Картинки</translation>
    </message>
    <message>
        <source>%1, still covered</source>
        <translation>%1, ещё закрыта</translation>
    </message>
    <message>
        <source>Win “%1” to uncover this one.</source>
        <translation>Чтобы открыть её, пройдите уровень «%1».</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureTools</name>
    <message>
        <source>Use an image…</source>
        <translation>Взять картинку…</translation>
    </message>
    <message>
        <source>Use an Image</source>
        <translation>Выбор изображения</translation>
    </message>
    <message>
        <source>Images (%1);;All files (*)</source>
        <translation>Изображения (%1);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Frame the photo again</source>
        <translation>Изменить кадр</translation>
    </message>
    <message>
        <source>Remove the image</source>
        <translation>Убрать изображение</translation>
    </message>
    <message>
        <source>Pixels across</source>
        <translation>Пикселей в ширину</translation>
    </message>
    <message>
        <source>Pixels down</source>
        <translation>Пикселей в высоту</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Пиксели</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Клетки</translation>
    </message>
    <message>
        <source>A blank canvas</source>
        <translation>Чистый холст</translation>
    </message>
    <message>
        <source>A fox</source>
        <translation>Лиса</translation>
    </message>
    <message>
        <source>A lighthouse</source>
        <translation>Маяк</translation>
    </message>
    <message>
        <source>A tulip</source>
        <translation>Тюльпан</translation>
    </message>
    <message>
        <source>What to make</source>
        <translation>Что создать</translation>
    </message>
    <message>
        <source>A picture to uncover</source>
        <translation>Скрытая картинка</translation>
    </message>
    <message>
        <source>A pattern of lamps to copy</source>
        <translation>Узор из ламп</translation>
    </message>
    <message>
        <source>A door of levers</source>
        <translation>Дверь с рычагами</translation>
    </message>
    <message>
        <source>Start from…</source>
        <translation>Образец…</translation>
    </message>
    <message>
        <source>Save the painting as a PNG…</source>
        <translation>Сохранить рисунок в PNG…</translation>
    </message>
</context>
<context>
    <name>lightsout::PixelCanvas</name>
    <message>
        <source>Painting</source>
        <translation>Холст</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Ряд %1, столбец %2</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayController</name>
    <message>
        <source>So this pack is not listed in Levels.</source>
        <translation>Поэтому набора нет в списке «Уровни».</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayPage</name>
    <message>
        <source>Back to Design</source>
        <translation>Назад к проекту</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>You have lit this pack’s stained glass.</source>
        <translation>Вы зажгли витраж этого набора.</translation>
    </message>
    <message>
        <source>Last game unfinished.</source>
        <translation>Прошлая игра не окончена.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Вернуться к ней</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новая</translation>
    </message>
    <message>
        <source>Another puzzle like this one (Ctrl+N)</source>
        <translation>Ещё одна такая задача (Ctrl+N)</translation>
    </message>
    <message>
        <source>More games…</source>
        <translation>Другие игры…</translation>
    </message>
    <message>
        <source>Other sizes, goals and rules (Ctrl+Shift+N)</source>
        <translation>Другие размеры, цели и правила (Ctrl+Shift+N)</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Намёк</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Settle the group</source>
        <translation>Решить группу</translation>
    </message>
    <message>
        <source>Press or cross out the rest of the group, as its tags say (G)</source>
        <translation>Нажать или зачеркнуть остальные клетки группы по их меткам (G)</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Вернуться</translation>
    </message>
    <message>
        <source>Return to where you began to try (Backspace)</source>
        <translation>Вернуться к началу пробы (Backspace)</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Back to the start; Undo takes it back (R)</source>
        <translation>Вернуться к началу; это можно отменить (R)</translation>
    </message>
    <message>
        <source>That tile is crossed out. A right-click or X rubs the cross out.</source>
        <translation>Эта клетка зачёркнута. Крестик стирается правым щелчком или клавишей X.</translation>
    </message>
    <message>
        <source>The shape of a press</source>
        <translation>Фигура нажатия</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Try from here</source>
        <translation>Начать пробу</translation>
    </message>
    <message>
        <source>A little help, and a little more each time (N)</source>
        <translation>Немного помощи, и с каждым разом чуть больше (N)</translation>
    </message>
    <message>
        <source>Ring the next tile to press (H)</source>
        <translation>Обвести следующую клетку (H)</translation>
    </message>
    <message>
        <source>Play on in another ink, and then keep it or go back (Ctrl+T)</source>
        <translation>Играть дальше другими чернилами, а потом оставить или вернуться (Ctrl+T)</translation>
    </message>
    <message>
        <source>Show every tile to press (S)</source>
        <translation>Показать все клетки, которые нужно нажать (S)</translation>
    </message>
    <message>
        <source>Play another</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>All the pictures</source>
        <translation>Все картинки</translation>
    </message>
    <message>
        <source>Fill in the obvious</source>
        <translation>Очевидное</translation>
    </message>
    <message>
        <source>Take every step that one lamp forces. It costs no star (F)</source>
        <translation>Сделать все шаги, которые вынуждает одна лампа. Звезду это не отнимает (F)</translation>
    </message>
    <message>
        <source>Count open tiles</source>
        <translation>Считать свободные клетки</translation>
    </message>
    <message>
        <source>Show on each lamp how many open tiles still reach it (C)</source>
        <translation>Показать на каждой лампе, сколько свободных клеток её ещё меняют (C)</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayPanel</name>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Нажатия</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>Previous solution</source>
        <translation>Предыдущее решение</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>Следующее решение</translation>
    </message>
    <message>
        <source>Come back tomorrow for the next.</source>
        <translation>Приходите завтра за следующей.</translation>
    </message>
    <message numerus="yes">
        <source>%n presses left</source>
        <translation>
            <numerusform>Осталось %n нажатие</numerusform>
            <numerusform>Осталось %n нажатия</numerusform>
            <numerusform>Осталось %n нажатий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n presses left</source>
        <translation>
            <numerusform>Ещё не больше %n нажатия</numerusform>
            <numerusform>Ещё не больше %n нажатий</numerusform>
            <numerusform>Ещё не больше %n нажатий</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Watch it play</source>
        <translation>Воспроизвести</translation>
    </message>
    <message>
        <source>Previous puzzle of the pack (Page Up)</source>
        <translation>Предыдущая задача набора (Page Up)</translation>
    </message>
    <message>
        <source>Next puzzle of the pack (Page Down)</source>
        <translation>Следующая задача набора (Page Down)</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Минимум</translation>
    </message>
    <message>
        <source>Show the shortest way</source>
        <translation>Показать кратчайший путь</translation>
    </message>
    <message>
        <source>Show a shorter way</source>
        <translation>Показать путь короче</translation>
    </message>
    <message>
        <source>How do I solve this by hand?</source>
        <translation>Как решить это самому?</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>★ a win
★★ without Hint or Solution</source>
        <translation>★ победа
★★ без подсказки и решения</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>★★★ with no help</source>
        <translation>★★★ без помощи</translation>
    </message>
    <message>
        <source>★★★ at par, with no help</source>
        <translation>★★★ в норму, без помощи</translation>
    </message>
    <message>
        <source>Show the crux</source>
        <translation>Показать ключевой шаг</translation>
    </message>
    <message>
        <source>How many lamps the hardest step takes together. More than three are a chain</source>
        <translation>Сколько ламп сразу нужно для самого трудного шага. Больше трёх — это цепочка</translation>
    </message>
</context>
<context>
    <name>lightsout::QuietLesson</name>
    <message>
        <source>Patterns</source>
        <translation>Узоры</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>Parities</source>
        <translation>Чётность</translation>
    </message>
    <message>
        <source>These rules have no quiet patterns: every set of presses changes something, so no board has more than one solution.</source>
        <translation>При этих правилах тихих узоров нет: любые нажатия что-то меняют, поэтому ни у одного поля нет больше одного решения.</translation>
    </message>
    <message>
        <source>Some sets of presses change nothing at all. Tick several: their sum is quiet too.</source>
        <translation>Некоторые сочетания нажатий совсем ничего не меняют. Отметьте несколько: их сумма тоже тихая.</translation>
    </message>
    <message>
        <source>Add a quiet pattern to a solution, and you have another solution. That is why each board that can be solved here has %1.</source>
        <translation>Прибавьте к решению тихий узор — и получите другое решение. Вот почему у каждого решаемого поля их здесь %1.</translation>
    </message>
    <message>
        <source>The same patterns tell which boards can be cleared.</source>
        <translation>Те же узоры показывают, какие поля можно погасить.</translation>
    </message>
    <message>
        <source>Every press flips an even number of the marked tiles, so an odd number lit stays odd, and can never reach zero.</source>
        <translation>Любое нажатие переключает чётное число отмеченных клеток, поэтому нечётное число горящих останется нечётным и никогда не станет нулём.</translation>
    </message>
    <message>
        <source>Multiply each marked tile by its mark, add up, and divide by %1. No press changes the remainder, so it must be 0 from the start.</source>
        <translation>Умножьте каждую отмеченную клетку на её число, сложите и разделите на %1. Ни одно нажатие не меняет остаток, поэтому он должен быть нулём с самого начала.</translation>
    </message>
    <message numerus="yes">
        <source>After %n presses, the board is just as it was.</source>
        <translation>
            <numerusform>После %n нажатия поле точно такое же, как было.</numerusform>
            <numerusform>После %n нажатий поле точно такое же, как было.</numerusform>
            <numerusform>После %n нажатий поле точно такое же, как было.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n presses. Tick a pattern for another way.</source>
        <translation>
            <numerusform>Погашено за %n нажатие. Отметьте узор, чтобы увидеть другой путь.</numerusform>
            <numerusform>Погашено за %n нажатия. Отметьте узор, чтобы увидеть другой путь.</numerusform>
            <numerusform>Погашено за %n нажатий. Отметьте узор, чтобы увидеть другой путь.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dots clear this board in %n presses.</source>
        <translation>
            <numerusform>Точки гасят это поле за %n нажатие.</numerusform>
            <numerusform>Точки гасят это поле за %n нажатия.</numerusform>
            <numerusform>Точки гасят это поле за %n нажатий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dots are %n presses that cancel each other out.</source>
        <translation>
            <numerusform>Точки — это %n нажатие, а в сумме ничего не меняется.</numerusform>
            <numerusform>Точки — это %n нажатия, которые отменяют друг друга.</numerusform>
            <numerusform>Точки — это %n нажатий, которые отменяют друг друга.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pattern %1: %2</source>
        <translation>Узор %1: %2</translation>
    </message>
    <message>
        <source>Tick a pattern to see it.</source>
        <translation>Отметьте узор, чтобы увидеть его.</translation>
    </message>
    <message>
        <source>remainder %1</source>
        <translation>остаток %1</translation>
    </message>
    <message>
        <source>even</source>
        <translation>чётно</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>нечётно</translation>
    </message>
    <message>
        <source>A pattern with ✗ fails its test, and no press can mend that. This board cannot be cleared.</source>
        <translation>Узор со знаком ✗ не проходит проверку, и нажатиями этого не исправить. Это поле погасить нельзя.</translation>
    </message>
    <message>
        <source>Every pattern passes its test, so this board can be cleared. Click tiles to paint another.</source>
        <translation>Все узоры проходят проверку, значит, это поле можно погасить. Щёлкайте по клеткам, чтобы нарисовать другое.</translation>
    </message>
    <message>
        <source>These first patterns all pass their test. Click tiles to paint another board.</source>
        <translation>Эти первые узоры проходят проверку. Щёлкайте по клеткам, чтобы нарисовать другое поле.</translation>
    </message>
    <message>
        <source>Watch the presses</source>
        <translation>Показать нажатия</translation>
    </message>
</context>
<context>
    <name>lightsout::ReachCard</name>
    <message>
        <source>Change one wire…</source>
        <translation>Изменить один провод…</translation>
    </message>
    <message>
        <source>Leave one solution…</source>
        <translation>Оставить одно решение…</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>Ответа пока нет</translation>
    </message>
    <message>
        <source>Nothing is wired yet</source>
        <translation>Проводов пока нет</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Нет вердикта</translation>
    </message>
    <message>
        <source>No order reaches it</source>
        <translation>Нет нужного порядка</translation>
    </message>
    <message>
        <source>Under Wiring, drag from a lever or a lamp to each lamp that it changes.</source>
        <translation>На вкладке «Схема» протяните провод от рычага или лампы к каждой лампе, которую они меняют.</translation>
    </message>
    <message>
        <source>Presses cannot make this, in whatever order.</source>
        <translation>Нажатиями этого не получить ни в каком порядке.</translation>
    </message>
    <message>
        <source>It is won from the start</source>
        <translation>Решено с самого начала</translation>
    </message>
    <message>
        <source>Choose Easy to Expert, or paint another start.</source>
        <translation>Выберите сложность или нарисуйте другой старт.</translation>
    </message>
    <message>
        <source>The goal now leaves part of the picture covered.</source>
        <translation>Теперь цель оставляет часть картинки закрытой.</translation>
    </message>
    <message>
        <source>The lights spell out the drawing. Choose Easy to Expert.</source>
        <translation>Огни выдают рисунок. Выберите сложность.</translation>
    </message>
    <message numerus="yes">
        <source>It needs no guess, but a chain of %n lamps.</source>
        <translation>
            <numerusform>Угадывать не нужно, но нужна цепочка из %n лампы.</numerusform>
            <numerusform>Угадывать не нужно, но нужна цепочка из %n ламп.</numerusform>
            <numerusform>Угадывать не нужно, но нужна цепочка из %n ламп.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles stand in the way</source>
        <translation>
            <numerusform>Мешает %n клетка</numerusform>
            <numerusform>Мешают %n клетки</numerusform>
            <numerusform>Мешают %n клеток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n tiles of the goal</source>
        <translation>
            <numerusform>Изменить %n клетку цели</numerusform>
            <numerusform>Изменить %n клетки цели</numerusform>
            <numerusform>Изменить %n клеток цели</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Light %n tiles at the start</source>
        <translation>
            <numerusform>Зажечь %n клетку на старте</numerusform>
            <numerusform>Зажечь %n клетки на старте</numerusform>
            <numerusform>Зажечь %n клеток на старте</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n tiles at the start</source>
        <translation>
            <numerusform>Изменить %n клетку старта</numerusform>
            <numerusform>Изменить %n клетки старта</numerusform>
            <numerusform>Изменить %n клеток старта</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs no guess: depth %1.</source>
        <translation>Угадывать не нужно: глубина %1.</translation>
    </message>
    <message>
        <source>It is one of %1 solutions.</source>
        <translation>Всего решений: %1.</translation>
    </message>
    <message>
        <source>It is the only one for its colour.</source>
        <translation>Для этого цвета решение единственное.</translation>
    </message>
    <message>
        <source>It is the only solution.</source>
        <translation>Решение единственное.</translation>
    </message>
    <message>
        <source>It can be reached</source>
        <translation>Цель достижима</translation>
    </message>
    <message>
        <source>Paint a start</source>
        <translation>Нарисуйте старт</translation>
    </message>
    <message>
        <source>Draw a picture</source>
        <translation>Нарисуйте картинку</translation>
    </message>
    <message>
        <source>Drag over the tiles, or use an image of your own.</source>
        <translation>Проведите по клеткам или возьмите своё изображение.</translation>
    </message>
    <message>
        <source>1 tile stands in the way</source>
        <translation>Мешает 1 клетка</translation>
    </message>
    <message>
        <source>Presses cannot make this. You can:</source>
        <translation>Цель недостижима. Можно:</translation>
    </message>
    <message>
        <source>Presses cannot make this. Fewer tiles may do, but you can:</source>
        <translation>Нажатиями этого не получить. Возможно, хватит и меньшего числа клеток, но можно:</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Перейти на %1</translation>
    </message>
    <message>
        <source>At that size, every picture can be reached.</source>
        <translation>При таком размере достижима любая картинка.</translation>
    </message>
    <message>
        <source>Easy to Expert give a start that works.</source>
        <translation>От «Легко» до «Профи» старт всегда решаем.</translation>
    </message>
</context>
<context>
    <name>lightsout::RowTools</name>
    <message>
        <source>Multiply the first by</source>
        <translation>Умножить первую на</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Строку</translation>
    </message>
    <message>
        <source>onto</source>
        <comment>between two numbers: row 1 onto 2</comment>
        <translation>к</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Прибавить</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Обменять</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Первая строка</translation>
    </message>
    <message>
        <source>Second row</source>
        <translation>Вторая строка</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Множитель</translation>
    </message>
</context>
<context>
    <name>lightsout::RuleKeeper</name>
    <message>
        <source>Name these rules</source>
        <translation>Название правил</translation>
    </message>
    <message>
        <source>A name for rules has at most %1 characters.</source>
        <translation>Название правил слишком длинное. Предел знаков: %1.</translation>
    </message>
    <message>
        <source>Other rules are kept as “%1”. Choose another name.</source>
        <translation>Под названием «%1» сохранены другие правила. Выберите другое.</translation>
    </message>
    <message>
        <source>Kept. They are listed with the games, here and in Play.</source>
        <translation>Сохранено. Правила есть в списке игр — здесь и в режиме «Играть».</translation>
    </message>
    <message>
        <source>“%1” is forgotten.</source>
        <translation>Правила «%1» забыты.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Kept as “%1”</source>
        <translation>Сохранено как «%1»</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Запомнить</translation>
    </message>
    <message>
        <source>Forget these rules</source>
        <translation>Забыть эти правила</translation>
    </message>
</context>
<context>
    <name>lightsout::RulePad</name>
    <message>
        <source>Try</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Зона</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Дыры</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Замки</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Связи</translation>
    </message>
    <message>
        <source>Reach further</source>
        <translation>Расширить зону</translation>
    </message>
    <message>
        <source>Can be pressed</source>
        <translation>Можно нажимать</translation>
    </message>
    <message>
        <source>Previous tile</source>
        <translation>Предыдущая клетка</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>Следующая клетка</translation>
    </message>
    <message>
        <source>Rules preview</source>
        <translation>Просмотр правил</translation>
    </message>
    <message>
        <source>Click the tiles that a press on the ringed one changes.</source>
        <translation>Отметьте клетки, которые меняет нажатие на клетку с кольцом.</translation>
    </message>
    <message>
        <source>Click a tile to make it a hole, and again to bring it back.</source>
        <translation>Щелчок делает клетку дырой, ещё один — возвращает её.</translation>
    </message>
    <message>
        <source>Click a tile to lock or unlock it.</source>
        <translation>Щелчок запирает или отпирает клетку.</translation>
    </message>
    <message>
        <source>Click the tiles that the ringed one changes. Right-click to move the ring.</source>
        <translation>Отметьте клетки, которые меняет клетка с кольцом. Правый щелчок переносит кольцо.</translation>
    </message>
</context>
<context>
    <name>lightsout::RulesEditor</name>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Нажатия</translation>
    </message>
    <message>
        <source>On any tile</source>
        <translation>На любые клетки</translation>
    </message>
    <message>
        <source>On lit tiles only</source>
        <translation>Только на горящие</translation>
    </message>
    <message>
        <source>On unlit tiles only</source>
        <translation>Только на тёмные</translation>
    </message>
    <message>
        <source>In turn, lit first</source>
        <translation>Чередуя, с горящей</translation>
    </message>
    <message>
        <source>In turn, unlit first</source>
        <translation>Чередуя, с тёмной</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Зона</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Плюс</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Диагонали</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Конь</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>Ряд и столбец</translation>
    </message>
    <message>
        <source>Own reach</source>
        <translation>Своя зона</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Связи</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Склейка</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Left meets right</source>
        <translation>Левый край с правым</translation>
    </message>
    <message>
        <source>Top meets bottom</source>
        <translation>Верх с низом</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Все края</translation>
    </message>
    <message>
        <source>Free board</source>
        <translation>Свободное поле</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>More rules</source>
        <translation>Ещё правила</translation>
    </message>
    <message>
        <source>Only on a square grid, without links, can a press reach across an edge.</source>
        <translation>Нажатие действует через край только на квадратной сетке без связей.</translation>
    </message>
    <message>
        <source>Counting the boards…</source>
        <translation>Считаем поля…</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>Свои правила</translation>
    </message>
</context>
<context>
    <name>lightsout::ScreenBanner</name>
    <message>
        <source>Watching</source>
        <translation>Наблюдение</translation>
    </message>
</context>
<context>
    <name>lightsout::ScreenRing</name>
    <message>
        <source>Next press</source>
        <translation>Следующее нажатие</translation>
    </message>
</context>
<context>
    <name>lightsout::SeriesDialog</name>
    <message>
        <source>How many</source>
        <translation>Сколько</translation>
    </message>
    <message>
        <source>Add Puzzles</source>
        <translation>Добавить задачи</translation>
    </message>
    <message>
        <source>Logic puzzles need a small board of two colours, pressed in any order.</source>
        <translation>Для логических задач нужно небольшое двухцветное поле с нажатиями в любом порядке.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>They get the rules of the puzzle in hand, and hide the game’s own pictures. No two are alike.</source>
        <translation>Они получат правила текущей задачи и скроют картинки из самой игры. Повторов не будет.</translation>
    </message>
    <message>
        <source>They get the rules and goal of the puzzle in hand, and no two are alike.</source>
        <translation>Они получат правила и цель текущей задачи. Повторов не будет.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Первая</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Последняя</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Depth, from 1 to 3: how many lamps a step of reasoning may need.</source>
        <translation>Глубина, от 1 до 3: сколько ламп может понадобиться для одного шага рассуждения.</translation>
    </message>
    <message>
        <source>Par: the presses of the shortest solution, from first to last.</source>
        <translation>Норма: число нажатий в кратчайшем решении, от первой задачи до последней.</translation>
    </message>
    <message>
        <source>Rising par</source>
        <translation>Норма растёт</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>Логические</translation>
    </message>
</context>
<context>
    <name>lightsout::ShareDialog</name>
    <message>
        <source>This one</source>
        <translation>Эта задача</translation>
    </message>
    <message numerus="yes">
        <source>All %n puzzles</source>
        <translation>
            <numerusform>%n задача</numerusform>
            <numerusform>Все %n задачи</numerusform>
            <numerusform>Все %n задач</numerusform>
        </translation>
    </message>
    <message>
        <source>To a page</source>
        <translation>На листе</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Веб-страница</translation>
    </message>
    <message>
        <source>Anyone, on a phone or a computer. One file that plays offline.</source>
        <translation>Для всех, на телефоне или компьютере. Один файл, работает без сети.</translation>
    </message>
    <message>
        <source>Puzzle file</source>
        <translation>Файл задачи</translation>
    </message>
    <message>
        <source>People who have this game. They can edit it too.</source>
        <translation>Для тех, у кого есть эта игра. Его можно и править.</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>Код задачи</translation>
    </message>
    <message>
        <source>People who have this game. It fits in a chat, but holds no photo.</source>
        <translation>Для тех, у кого есть эта игра. Поместится в чат, но без фото.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>Anyone with a pencil. A PDF to print.</source>
        <translation>Для всех, у кого есть карандаш. PDF для печати.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Anyone, to look at.</source>
        <translation>Для всех, просто посмотреть.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Share it anyway?</source>
        <translation>Всё равно поделиться?</translation>
    </message>
    <message>
        <source>Share it anyway</source>
        <translation>Всё равно поделиться</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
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
        <translation>С ответами</translation>
    </message>
</context>
<context>
    <name>lightsout::SharePreview</name>
    <message>
        <source>Preview</source>
        <translation>Просмотр</translation>
    </message>
</context>
<context>
    <name>lightsout::SingleLesson</name>
    <message>
        <source>If every tile can be changed on its own, you can build any picture one tile at a time. If even one cannot, some pictures are out of reach.</source>
        <translation>Если каждую клетку можно изменить отдельно, то любую картинку можно собрать по одной клетке. Если хоть одну нельзя, некоторые картинки недостижимы.</translation>
    </message>
    <message>
        <source>No tile can be changed alone. Click any tile to see why.</source>
        <translation>Ни одну клетку нельзя изменить отдельно. Щёлкните любую, чтобы узнать почему.</translation>
    </message>
    <message numerus="yes">
        <source>Lit here: the %1 of the %n tiles that can be changed alone. Click any tile.</source>
        <translation>
            <numerusform>Горят клетки, которые можно изменить отдельно: %1 из %n. Щёлкните любую клетку.</numerusform>
            <numerusform>Горят клетки, которые можно изменить отдельно: %1 из %n. Щёлкните любую клетку.</numerusform>
            <numerusform>Горят клетки, которые можно изменить отдельно: %1 из %n. Щёлкните любую клетку.</numerusform>
        </translation>
    </message>
    <message>
        <source>Here every tile can, so every picture can be made.</source>
        <translation>Здесь так можно с каждой клеткой, поэтому достижима любая картинка.</translation>
    </message>
    <message>
        <source>From a dark board, one dot at a time…</source>
        <translation>С тёмного поля, точка за точкой…</translation>
    </message>
    <message>
        <source>All the other changes cancelled, and the ringed tile is lit alone.</source>
        <translation>Все прочие изменения отменили друг друга, и горит одна клетка с кольцом.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Считаем…</translation>
    </message>
    <message>
        <source>The dots (%1) change the ringed tile and nothing else.</source>
        <translation>Точки (%1) меняют клетку с кольцом и больше ничего.</translation>
    </message>
    <message>
        <source>No presses change the ringed tile alone: that would upset the parity of the marked tiles, which every press keeps.</source>
        <translation>Изменить одну только клетку с кольцом нельзя: нарушилась бы чётность отмеченных клеток, а её сохраняет любое нажатие.</translation>
    </message>
    <message>
        <source>Play the presses</source>
        <translation>Показать нажатия</translation>
    </message>
    <message>
        <source>Here only 1 picture in %1 can be made. Try other sizes, under Other rules.</source>
        <translation>Здесь можно получить лишь 1 картинку из %1. Попробуйте другие размеры в разделе «Другие правила».</translation>
    </message>
</context>
<context>
    <name>lightsout::SizeMap</name>
    <message>
        <source>Map of sizes: the arrow keys move, and Enter plays</source>
        <translation>Карта размеров: стрелки — выбор, Enter — играть</translation>
    </message>
</context>
<context>
    <name>lightsout::SolveController</name>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>That is not one of the presses.</source>
        <translation>Этого нажатия нет в решении.</translation>
    </message>
    <message>
        <source>Edit the board</source>
        <translation>Править поле</translation>
    </message>
    <message>
        <source>Keep to the order: the next press has a ring.</source>
        <translation>Соблюдайте порядок: следующее нажатие отмечено кольцом.</translation>
    </message>
    <message>
        <source>Board as read: %1</source>
        <translation>Прочитанное поле: %1</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>Решения нет.</translation>
    </message>
    <message>
        <source>The board in that image has another number of tiles.</source>
        <translation>У поля на этом изображении другое число клеток.</translation>
    </message>
</context>
<context>
    <name>lightsout::SolveIntake</name>
    <message>
        <source>Read it as a square board</source>
        <translation>Прочитать как квадратное поле</translation>
    </message>
    <message numerus="yes">
        <source>Each lamp has %n states, as on the last board.</source>
        <translation>
            <numerusform>У каждой лампы %n состояние, как на прошлом поле.</numerusform>
            <numerusform>У каждой лампы %n состояния, как на прошлом поле.</numerusform>
            <numerusform>У каждой лампы %n состояний, как на прошлом поле.</numerusform>
        </translation>
    </message>
    <message>
        <source>Just on and off</source>
        <translation>Только вкл. и выкл.</translation>
    </message>
    <message>
        <source>This is board %1 of %2.</source>
        <translation>Это поле %1 из %2.</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>Следующее поле</translation>
    </message>
    <message>
        <source>The last board’s own rules were not kept.</source>
        <translation>Особые правила прошлого поля не перенесены.</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>Применить их</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>Показать текст</translation>
    </message>
</context>
<context>
    <name>lightsout::SolvePage</name>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Снимок</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Погасить все</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>Зажечь все</translation>
    </message>
    <message>
        <source>Any one colour</source>
        <translation>Любой один цвет</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Рисунок</translation>
    </message>
    <message>
        <source>Capture the screen</source>
        <translation>Снять экран</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Очистить поле</translation>
    </message>
    <message>
        <source>Not said yet</source>
        <translation>Не указана</translation>
    </message>
    <message>
        <source>For a puzzle whose rules you do not know: press things in your game, and click what changed</source>
        <translation>Для задачи с неизвестными правилами: нажимайте в своей игре и отмечайте здесь, что изменилось</translation>
    </message>
    <message>
        <source>Done, next press</source>
        <translation>Готово, дальше</translation>
    </message>
    <message>
        <source>Tick off the press that is selected in the list (H)</source>
        <translation>Отметить выбранное в списке нажатие как сделанное (H)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>В буфер</translation>
    </message>
    <message>
        <source>The board and its presses were copied as text.</source>
        <translation>Поле и нажатия скопированы как текст.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Send this board to Design</source>
        <translation>Отправить это поле в режим «Создать»</translation>
    </message>
    <message>
        <source>The image has more than one. Read the next.</source>
        <translation>На изображении их несколько. Прочитать следующую.</translation>
    </message>
    <message>
        <source>A click changes a tile</source>
        <translation>Щелчок меняет клетку</translation>
    </message>
    <message>
        <source>A click ticks off a press</source>
        <translation>Щелчок отмечает сделанное нажатие</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Send this board to Play</source>
        <translation>Отправить это поле в режим «Играть»</translation>
    </message>
    <message>
        <source>Taught wiring</source>
        <translation>Изученная схема</translation>
    </message>
    <message>
        <source>Your game is only half taught. Discard what you have taught so far?</source>
        <translation>Ваша игра изучена не до конца. Сбросить то, что вы уже показали?</translation>
    </message>
    <message>
        <source>The wiring that you taught is not kept. To keep it, cancel and give it a name under the table.</source>
        <translation>Показанная вами схема не сохранена. Чтобы сохранить её, нажмите «Отмена» и дайте ей название под таблицей.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>Teach it my game</source>
        <translation>Обучить моей игре</translation>
    </message>
    <message numerus="yes">
        <source>Use %n colours</source>
        <translation>
            <numerusform>Взять %n цвет</numerusform>
            <numerusform>Взять %n цвета</numerusform>
            <numerusform>Взять %n цветов</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was read as lit. Wrong way round?</source>
        <translation>Символ «%1» прочитан как горящий. Нужно наоборот?</translation>
    </message>
    <message>
        <source>Click tiles to set the goal.</source>
        <translation>Щёлкайте по клеткам, чтобы задать цель.</translation>
    </message>
    <message>
        <source>Press a marked tile in your game, and click it here.</source>
        <translation>Нажмите отмеченную клетку в своей игре и щёлкните её здесь.</translation>
    </message>
    <message>
        <source>Not won in your game? Then a tile or a rule differs.</source>
        <translation>В вашей игре победы нет? Значит, отличается клетка или правило.</translation>
    </message>
    <message>
        <source>A click changes a tile.</source>
        <translation>Щелчок меняет клетку.</translation>
    </message>
    <message>
        <source>Set the size, or drag the four corners.</source>
        <translation>Задайте размер или перетащите четыре угла.</translation>
    </message>
    <message>
        <source>Looking for the grid…</source>
        <translation>Ищем сетку…</translation>
    </message>
    <message>
        <source>Where the board ends is not plain to see. Check the size, or drag the corners.</source>
        <translation>Границы поля видны нечётко. Проверьте размер или перетащите углы.</translation>
    </message>
    <message>
        <source>All tiles look alike.</source>
        <translation>Все клетки выглядят одинаково.</translation>
    </message>
    <message numerus="yes">
        <source>The tiles show %n colours.</source>
        <translation>
            <numerusform>На клетках %n цвет.</numerusform>
            <numerusform>На клетках %n цвета.</numerusform>
            <numerusform>На клетках %n цветов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the number of colours, and each tile.</source>
        <translation>Проверьте число цветов и каждую клетку.</translation>
    </message>
    <message>
        <source>Which are backs is in doubt. Check the size, and click until just the backs have a dark chip.</source>
        <translation>Неясно, где рубашки. Проверьте размер и щёлкайте, пока тёмный значок не останется только на рубашках.</translation>
    </message>
    <message>
        <source>In doubt: %1. Click a tile to correct it.</source>
        <translation>Под сомнением: %1. Щёлкните клетку, чтобы исправить её.</translation>
    </message>
    <message>
        <source>Click a tile to correct it, or drag the corners.</source>
        <translation>Щёлкните клетку, чтобы исправить её, или перетащите углы.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Правка</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>По шагам</translation>
    </message>
    <message>
        <source>The text counts from 1</source>
        <translation>В тексте счёт с 1</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Наоборот</translation>
    </message>
    <message>
        <source>Show the whole image</source>
        <translation>Показать всё изображение</translation>
    </message>
    <message>
        <source>Other grid</source>
        <translation>Другая сетка</translation>
    </message>
    <message>
        <source>Watch my game</source>
        <translation>Следить за игрой</translation>
    </message>
    <message>
        <source>Show the next press on a game that is on your screen</source>
        <translation>Показывать следующее нажатие прямо на игре, открытой на экране</translation>
    </message>
    <message>
        <source>The desktop gave no screenshot. Take one yourself, and paste it here.</source>
        <translation>Рабочий стол не дал снимка экрана. Сделайте его сами и вставьте сюда.</translation>
    </message>
</context>
<context>
    <name>lightsout::StateFile</name>
    <message>
        <source>“%1” is from a newer Lights Out. It is left as it is, so what you do now is not saved there.</source>
        <translation>Файл «%1» создан более новой версией Lights Out. Он оставлен как есть, поэтому ваши нынешние действия в нём не сохраняются.</translation>
    </message>
    <message>
        <source>“%1” is damaged. It is left as it is, so what you do now is not saved there.</source>
        <translation>Файл «%1» повреждён. Он оставлен как есть, поэтому ваши нынешние действия в нём не сохраняются.</translation>
    </message>
    <message>
        <source>A saved file was damaged. It has been set aside as “%1”.</source>
        <translation>Файл сохранения был повреждён. Он отложен под именем «%1».</translation>
    </message>
</context>
<context>
    <name>lightsout::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>At par</source>
        <translation>В норму</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Помощь</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Highest par</source>
        <translation>Макс. норма</translation>
    </message>
    <message>
        <source>Wins by week, bright where you took no help</source>
        <translation>Победы по неделям; яркие — без помощи</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Сбросить…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Win a game, and it shows here.</source>
        <translation>Выиграйте игру, и она появится здесь.</translation>
    </message>
    <message>
        <source>Bests count only wins without help, and times only random games, which are alike. Longest daily streak: %1.</source>
        <translation>В рекорды идут только победы без помощи, а лучшее время — только из случайных игр: их можно сравнивать. Самая длинная серия дней: %1.</translation>
    </message>
    <message>
        <source>Reset statistics</source>
        <translation>Сброс статистики</translation>
    </message>
    <message>
        <source>Clear these figures for good? Your stars and your daily streak stay.</source>
        <translation>Стереть эти данные навсегда? Звёзды и серия дней останутся.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
</context>
<context>
    <name>lightsout::SuspectsPane</name>
    <message numerus="yes">
        <source>Change %n tiles</source>
        <translation>
            <numerusform>Изменить %n клетку</numerusform>
            <numerusform>Изменить %n клетки</numerusform>
            <numerusform>Изменить %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>Is it another game? It can be solved as %1.</source>
        <translation>Может, это другая игра? Поле решается по правилам: %1.</translation>
    </message>
    <message>
        <source>The tile in a dotted frame was hard to read. Check it first.</source>
        <translation>Клетка в пунктирной рамке читалась плохо. Проверьте сначала её.</translation>
    </message>
    <message numerus="yes">
        <source>The %n tiles in dotted frames were hard to read. Check them first, and click any that is wrong.</source>
        <translation>
            <numerusform>%n клетка в пунктирных рамках читалась плохо. Проверьте сначала их и щёлкните неверные.</numerusform>
            <numerusform>%n клетки в пунктирных рамках читались плохо. Проверьте сначала их и щёлкните неверные.</numerusform>
            <numerusform>%n клеток в пунктирных рамках читались плохо. Проверьте сначала их и щёлкните неверные.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the tile in a dotted frame against your game. If it differs, there is a solution.</source>
        <translation>Сверьте клетку в пунктирной рамке со своей игрой. Если она отличается, решение есть.</translation>
    </message>
    <message numerus="yes">
        <source>One slip at any of the %n tiles in dotted frames would explain it. Check each against your game, and click the one that differs.</source>
        <translation>
            <numerusform>Всё объяснила бы одна описка в любой из %n клетки в пунктирных рамках. Сверьте их со своей игрой и щёлкните ту, что отличается.</numerusform>
            <numerusform>Всё объяснила бы одна описка в любой из %n клеток в пунктирных рамках. Сверьте их со своей игрой и щёлкните ту, что отличается.</numerusform>
            <numerusform>Всё объяснила бы одна описка в любой из %n клеток в пунктирных рамках. Сверьте их со своей игрой и щёлкните ту, что отличается.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slips at the %n tiles in dotted frames together would explain it. Change them only if all differ from your game.</source>
        <translation>
            <numerusform>Всё объяснили бы описки сразу в %n клетке в пунктирных рамках. Меняйте их, только если все они не такие, как в вашей игре.</numerusform>
            <numerusform>Всё объяснили бы описки сразу в %n клетках в пунктирных рамках. Меняйте их, только если все они не такие, как в вашей игре.</numerusform>
            <numerusform>Всё объяснили бы описки сразу в %n клетках в пунктирных рамках. Меняйте их, только если все они не такие, как в вашей игре.</numerusform>
        </translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Почему?</translation>
    </message>
</context>
<context>
    <name>lightsout::TaskStage</name>
    <message>
        <source>Start again</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>That press was wrong, and here each one has to be right. Choose Start again.</source>
        <translation>Это нажатие неверное, а здесь ошибаться нельзя. Выберите «Заново».</translation>
    </message>
    <message numerus="yes">
        <source>These %n numbered presses lit the board. Which of them still count? Press just those, each once, and no other.</source>
        <translation>
            <numerusform>Поле зажжено за %n нажатие, все они пронумерованы. Какие из них ещё в силе? Нажмите только их, по одному разу.</numerusform>
            <numerusform>Поле зажжено за %n нажатия, все они пронумерованы. Какие из них ещё в силе? Нажмите только их, по одному разу.</numerusform>
            <numerusform>Поле зажжено за %n нажатий, все они пронумерованы. Какие из них ещё в силе? Нажмите только их, по одному разу.</numerusform>
        </translation>
    </message>
    <message>
        <source>No ring this time. Chase down, look the bottom row up, and chase again.</source>
        <translation>На этот раз без кольца. Сгоните огни вниз, найдите нижний ряд в таблице и сгоните снова.</translation>
    </message>
    <message>
        <source>Press a top tile, and then put every light out without taking that press back.</source>
        <translation>Нажмите верхнюю клетку, а затем погасите все огни, не отменяя этого нажатия.</translation>
    </message>
    <message>
        <source>Light the middle lamp, and no other. The board is symmetric, and so is the answer.</source>
        <translation>Зажгите среднюю лампу, и только её. Поле симметрично, и ответ тоже.</translation>
    </message>
    <message>
        <source>Turn every light off, with no wrong press. Look for a lamp that only one tile can still flip.</source>
        <translation>Погасите все огни без единого неверного нажатия. Ищите лампу, которую может переключить только одна клетка.</translation>
    </message>
    <message>
        <source>That press was one too many. Only a tile with an odd count of numbers needs one, as pairs have cancelled already. Choose Start again.</source>
        <translation>Это нажатие лишнее. Оно нужно только клетке с нечётным количеством номеров: пары уже погасили друг друга. Начните заново.</translation>
    </message>
</context>
<context>
    <name>lightsout::TeachCard</name>
    <message>
        <source>Things</source>
        <translation>Объекты</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Состояния</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Рычаги</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>В ряд</translation>
    </message>
    <message>
        <source>In a ring</source>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>In a grid</source>
        <translation>Сеткой</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Ваша игра</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>A click goes one step on, and a right-click one back.</source>
        <translation>Щелчок — шаг вперёд, правый щелчок — шаг назад.</translation>
    </message>
    <message>
        <source>Which one did you press between the two screenshots? Click it here.</source>
        <translation>Что вы нажали между двумя снимками? Щёлкните это здесь.</translation>
    </message>
    <message>
        <source>Choose the goal, and click until this looks like your game.</source>
        <translation>Выберите цель и щёлкайте, пока не станет как в вашей игре.</translation>
    </message>
    <message>
        <source>What did %1 change? Click until this looks like your game again, or paste a screenshot.</source>
        <translation>Что изменило нажатие «%1»? Щёлкайте, пока снова не станет как в вашей игре, или вставьте снимок экрана.</translation>
    </message>
    <message>
        <source>Make the press in your game, and then click it here.</source>
        <translation>Сделайте нажатие в своей игре, а затем повторите его здесь.</translation>
    </message>
    <message>
        <source>Press one with a question mark in your game, and then click it here.</source>
        <translation>Нажмите в своей игре то, что помечено знаком вопроса, а затем щёлкните это здесь.</translation>
    </message>
    <message>
        <source>Check the goal and the table. If a line is wrong, teach that press again.</source>
        <translation>Проверьте цель и таблицу. Если строка неверна, покажите это нажатие заново.</translation>
    </message>
    <message>
        <source>This is the goal already. Choose another goal, or correct the board.</source>
        <translation>Цель уже достигнута. Выберите другую или исправьте поле.</translation>
    </message>
    <message>
        <source>Make the dotted presses in your game. Click each here too, and the board follows.</source>
        <translation>Сделайте в своей игре нажатия, отмеченные точками. Повторяйте их здесь, и поле будет меняться следом.</translation>
    </message>
    <message>
        <source>Your game should now be solved.</source>
        <translation>Теперь ваша игра должна быть решена.</translation>
    </message>
    <message>
        <source>I did not press it</source>
        <translation>Этого нажатия не было</translation>
    </message>
    <message>
        <source>Correct the board</source>
        <translation>Исправить поле</translation>
    </message>
    <message>
        <source>How many things change, and how many states has each? Levers are what you press if it is not the things themselves.</source>
        <translation>Сколько объектов меняется и сколько у каждого состояний? Рычаги нужны, если вы нажимаете не на сами объекты.</translation>
    </message>
    <message>
        <source>Presses seen: %1 of %2.</source>
        <translation>Опробовано нажатий: %1 из %2.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>It looks the same</source>
        <translation>Теперь совпадает</translation>
    </message>
    <message>
        <source>Teach a press again</source>
        <translation>Показать нажатие заново</translation>
    </message>
</context>
<context>
    <name>lightsout::Text</name>
    <message>
        <source>Chasing the lights down clears every solvable board at once.</source>
        <translation>Один сгон огней вниз гасит любое решаемое поле.</translation>
    </message>
    <message>
        <source>Chase table: for this bottom row, press these tiles of the top row, and chase again.</source>
        <translation>Таблица сгона: при таком нижнем ряде нажмите эти клетки верхнего ряда и снова сгоните огни.</translation>
    </message>
    <message>
        <source>For other bottom rows, add up entries.</source>
        <translation>Для других нижних рядов складывайте строки таблицы.</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Правила: %1</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Клеток: %1</translation>
    </message>
    <message>
        <source>Rank: %1
Nullity: %2</source>
        <translation>Ранг: %1
Дефект: %2</translation>
    </message>
    <message>
        <source>With presses in any order:</source>
        <translation>При нажатиях в любом порядке:</translation>
    </message>
    <message>
        <source>Solutions of each solvable board: %1</source>
        <translation>Число решений у каждого решаемого поля: %1</translation>
    </message>
    <message>
        <source>Quiet pattern %1, which changes nothing:</source>
        <translation>Тихий узор %1, который ничего не меняет:</translation>
    </message>
    <message>
        <source>Tiles that can be changed alone: %1</source>
        <translation>Клеток, которые можно изменить по отдельности: %1</translation>
    </message>
    <message>
        <source>These figures are for presses in any order. Under --moves, fewer boards may be solvable, and a solution is a sequence.</source>
        <translation>Эти числа верны для нажатий в любом порядке. С --moves решаемых полей может быть меньше, а решение — это последовательность.</translation>
    </message>
    <message>
        <source>Give the rank, the quiet patterns and the chase table of some rules.</source>
        <translation>Вывести ранг, тихие узоры и таблицу сгона для заданных правил.</translation>
    </message>
    <message>
        <source>If the board has more colours, give their number with --colors.</source>
        <translation>Если цветов на поле больше, укажите их число в --colors.</translation>
    </message>
    <message>
        <source>Say which with --on, such as --on &apos;%2&apos;.</source>
        <translation>Уточните с помощью --on, например --on &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>Give --on &apos;%2&apos; if they are on, or --on with any other symbol if they are off.</source>
        <translation>Укажите --on &apos;%2&apos;, если они горят, или --on с любым другим символом, если погашены.</translation>
    </message>
    <message>
        <source>Say which with --size, such as --size %2.</source>
        <translation>Уточните с помощью --size, например --size %2.</translation>
    </message>
    <message>
        <source>Say which with --size %3 or --size %2x1.</source>
        <translation>Уточните: --size %3 или --size %2x1.</translation>
    </message>
    <message>
        <source>Say which with --size %3 or --size %2.</source>
        <translation>Уточните: --size %3 или --size %2.</translation>
    </message>
    <message>
        <source>Say which with --self yes or --self no.</source>
        <translation>Уточните: --self yes или --self no.</translation>
    </message>
    <message>
        <source>Say which with --as lit and --size, or with --as edges.</source>
        <translation>Уточните: --as lit вместе с --size или --as edges.</translation>
    </message>
    <message>
        <source>If they do, give --from-one.</source>
        <translation>Если так, укажите --from-one.</translation>
    </message>
    <message>
        <source>If they do, give --from-one --colors %1. If not, give --colors %3.</source>
        <translation>Если так, укажите --from-one --colors %1. Если нет — --colors %3.</translation>
    </message>
    <message>
        <source>If they are, give --grid hex.</source>
        <translation>Если так, укажите --grid hex.</translation>
    </message>
    <message>
        <source>Use --size, such as --size 5x5.</source>
        <translation>Укажите --size, например --size 5x5.</translation>
    </message>
    <message>
        <source>If that is what they are, give --grid %1.</source>
        <translation>Если это она и есть, укажите --grid %1.</translation>
    </message>
    <message>
        <source>Try --target on, or --target off.</source>
        <translation>Попробуйте --target on или --target off.</translation>
    </message>
    <message>
        <source>Cut it out with --crop X,Y,W,H, or give its --size and its --corners.</source>
        <translation>Вырежьте его с помощью --crop X,Y,W,H или укажите --size и --corners.</translation>
    </message>
    <message>
        <source>Check --size, or cut the board out with --crop X,Y,W,H.</source>
        <translation>Проверьте --size или вырежьте поле с помощью --crop X,Y,W,H.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Параметры:</translation>
    </message>
    <message>
        <source>RULES:</source>
        <translation>RULES (правила):</translation>
    </message>
    <message>
        <source>INPUT is a file, - for standard input, rows such as 110/011, a share code or a Flip ID.
Exit status: 0 done, 1 a puzzle has no solution, 2 bad input or usage, 3 ordered play without a verdict.</source>
        <translation>INPUT — это файл, - для стандартного ввода, ряды вида 110/011, код задачи или ID из Flip.
Код выхода: 0 — готово, 1 — у задачи нет решения, 2 — ошибка в данных или вызове, 3 — игра по порядку без вердикта.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>См. «%1 --help».</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Лишний аргумент «%1».</translation>
    </message>
    <message>
        <source>Stopped before there was an answer.</source>
        <translation>Остановлено до получения ответа.</translation>
    </message>
    <message>
        <source>For %1, give --preset %2.</source>
        <translation>Для игры %1 укажите --preset %2.</translation>
    </message>
    <message numerus="yes">
        <source>The picture could not be reached, so it was mended by lighting %n tiles at the start.</source>
        <translation>
            <numerusform>Картинка была недостижима, поэтому на старте зажжена %n клетка.</numerusform>
            <numerusform>Картинка была недостижима, поэтому на старте зажжены %n клетки.</numerusform>
            <numerusform>Картинка была недостижима, поэтому на старте зажжено %n клеток.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture could not be reached, so it was mended by changing %n tiles.</source>
        <translation>
            <numerusform>Картинка была недостижима, поэтому в ней изменена %n клетка.</numerusform>
            <numerusform>Картинка была недостижима, поэтому в ней изменены %n клетки.</numerusform>
            <numerusform>Картинка была недостижима, поэтому в ней изменено %n клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the fewest.</source>
        <translation>Меньшим числом не обойтись.</translation>
    </message>
    <message>
        <source>Fewer may be possible.</source>
        <translation>Возможно, хватит и меньшего числа.</translation>
    </message>
    <message>
        <source>Target to be matched:</source>
        <translation>Цель, которую нужно повторить:</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Сохранено: «%1».</translation>
    </message>
    <message>
        <source>--par sets how hard it is.</source>
        <translation>Сложность задаётся в --par.</translation>
    </message>
    <message>
        <source>design needs an IMAGE and -o FILE.</source>
        <translation>Команде design нужны IMAGE и -o FILE.</translation>
    </message>
    <message>
        <source>--par needs a whole number of presses.</source>
        <translation>Для --par нужно целое число нажатий.</translation>
    </message>
    <message>
        <source>The puzzle would overwrite its own image. Give -o another name.</source>
        <translation>Задача затёрла бы собственное изображение. Укажите в -o другое имя.</translation>
    </message>
    <message>
        <source>--threshold needs a whole number from 0 to 100.</source>
        <translation>Для --threshold нужно целое число от 0 до 100.</translation>
    </message>
    <message>
        <source>A design starts from a dark board, unless you give --par.</source>
        <translation>Задача начинается с тёмного поля, если не указать --par.</translation>
    </message>
    <message>
        <source>No tile would be lit, so there is nothing to solve. Try --invert, --threshold, --reveal or a larger --size.</source>
        <translation>Ни одна клетка не загорится, так что решать нечего. Попробуйте --invert, --threshold, --reveal или увеличьте --size.</translation>
    </message>
    <message>
        <source>Make a puzzle file from an image.</source>
        <translation>Сделать файл задачи из изображения.</translation>
    </message>
    <message>
        <source>the .lightsout file to write</source>
        <translation>файл .lightsout для записи</translation>
    </message>
    <message>
        <source>tiles uncover the image itself</source>
        <translation>клетки открывают само изображение</translation>
    </message>
    <message>
        <source>a start that takes so many presses, and not a dark one</source>
        <translation>начать не с тёмного поля, а с того, где нужно столько нажатий</translation>
    </message>
    <message>
        <source>the part of the image to use</source>
        <translation>какую часть изображения взять</translation>
    </message>
    <message>
        <source>how bright a part must be to become lit (50)</source>
        <translation>с какой яркости участок считается горящим (50)</translation>
    </message>
    <message>
        <source>darker parts become lit</source>
        <translation>горят тёмные участки</translation>
    </message>
    <message>
        <source>show shades as a mix of tiles</source>
        <translation>передавать полутона смесью клеток</translation>
    </message>
    <message>
        <source>the puzzle’s title</source>
        <translation>название задачи</translation>
    </message>
    <message>
        <source>who made it</source>
        <translation>кто её составил</translation>
    </message>
    <message>
        <source>shown before play</source>
        <translation>текст перед игрой</translation>
    </message>
    <message>
        <source>shown on winning</source>
        <translation>текст после победы</translation>
    </message>
    <message>
        <source>lever %1</source>
        <translation>рычаг %1</translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation>№ %1</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <translation>r%1c%2</translation>
    </message>
    <message>
        <source>Press %1 %2.</source>
        <translation>Нажмите «%1» %2.</translation>
    </message>
    <message>
        <source>Leave %1.</source>
        <translation>Не трогайте «%1».</translation>
    </message>
    <message>
        <source>Press %1.</source>
        <translation>Нажмите «%1».</translation>
    </message>
    <message>
        <source>No three lamps force anything here, so this is a choice.</source>
        <translation>Никакие три лампы здесь ничего не вынуждают, так что это выбор.</translation>
    </message>
    <message>
        <source>Tiles are numbered in reading order.</source>
        <translation>Клетки нумеруются слева направо и сверху вниз.</translation>
    </message>
    <message>
        <source>r2c3 is row 2, column 3.</source>
        <translation>r2c3 — это ряд 2, столбец 3.</translation>
    </message>
    <message>
        <source>A tile is open until a step decides it.</source>
        <translation>Клетка свободна, пока её не определит какой-нибудь шаг.</translation>
    </message>
    <message numerus="yes">
        <source>Every step is forced. The longest chain has %n lamps.</source>
        <translation>
            <numerusform>Каждый шаг вынужден. В самой длинной цепочке %n лампа.</numerusform>
            <numerusform>Каждый шаг вынужден. В самой длинной цепочке %n лампы.</numerusform>
            <numerusform>Каждый шаг вынужден. В самой длинной цепочке %n ламп.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every step is forced. Depth: %1.</source>
        <translation>Каждый шаг вынужден. Глубина: %1.</translation>
    </message>
    <message>
        <source>The choices were taken from that solution.</source>
        <translation>Выбор каждый раз взят из этого решения.</translation>
    </message>
    <message>
        <source>The steps aim at the nearest colour.</source>
        <translation>Шаги ведут к ближайшему цвету.</translation>
    </message>
    <message>
        <source>Reason through a puzzle, tile by tile.</source>
        <translation>Разобрать задачу логически, клетка за клеткой.</translation>
    </message>
    <message>
        <source>Board with par %1: %2</source>
        <translation>Поле с нормой %1: %2</translation>
    </message>
    <message>
        <source>Target: any one colour.</source>
        <translation>Цель: любой один цвет.</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>Код задачи: %1</translation>
    </message>
    <message>
        <source>Saved “%1”. Puzzles: %2.</source>
        <translation>Сохранено: «%1». Задач: %2.</translation>
    </message>
    <message>
        <source>Give --par or --difficulty, not both.</source>
        <translation>Укажите что-то одно: --par или --difficulty.</translation>
    </message>
    <message>
        <source>Give --logic or --difficulty, not both.</source>
        <translation>Укажите что-то одно: --logic или --difficulty.</translation>
    </message>
    <message>
        <source>--logic is a depth: 1, 2 or 3, a rising range such as 1-3, or chains.</source>
        <translation>--logic задаёт глубину: 1, 2 или 3, возрастающий диапазон вроде 1-3 или chains.</translation>
    </message>
    <message>
        <source>generate writes a .lightsout file. Give that to render, for a sheet, a page or an image.</source>
        <translation>generate пишет файл .lightsout. Чтобы получить лист, страницу или изображение, передайте его команде render.</translation>
    </message>
    <message>
        <source>--title names a pack, so it needs -o FILE.</source>
        <translation>--title задаёт название набора, поэтому нужен -o FILE.</translation>
    </message>
    <message>
        <source>--par needs a whole number of presses, or a rising range such as 3-8.</source>
        <translation>Для --par нужно целое число нажатий или возрастающий диапазон вроде 3-8.</translation>
    </message>
    <message>
        <source>--difficulty is easy, medium, hard or expert.</source>
        <translation>--difficulty принимает easy, medium, hard или expert.</translation>
    </message>
    <message>
        <source>--count needs a whole number from 1 to %1.</source>
        <translation>Для --count нужно целое число от 1 до %1.</translation>
    </message>
    <message>
        <source>--seed needs a whole number from 0 to 2^64 - 1.</source>
        <translation>Для --seed нужно целое число от 0 до 2^64 - 1.</translation>
    </message>
    <message>
        <source>Make puzzles whose par is proven.</source>
        <translation>Составить задачи с доказанной нормой.</translation>
    </message>
    <message>
        <source>the length of the shortest solution; N-M rises</source>
        <translation>длина кратчайшего решения; N-M — по возрастанию</translation>
    </message>
    <message>
        <source>easy, medium (the default), hard or expert</source>
        <translation>easy, medium (по умолчанию), hard или expert</translation>
    </message>
    <message>
        <source>add locks, so that reasoning solves it: depth 1, 2, 3 or chains</source>
        <translation>добавить замки, чтобы решалось логикой: глубина 1, 2, 3 или chains</translation>
    </message>
    <message>
        <source>the same seed gives the same puzzles everywhere</source>
        <translation>одно и то же зерно везде даёт те же задачи</translation>
    </message>
    <message>
        <source>how many puzzles to make</source>
        <translation>сколько задач составить</translation>
    </message>
    <message>
        <source>write a .lightsout file, with no two alike</source>
        <translation>записать файл .lightsout, без повторов</translation>
    </message>
    <message>
        <source>the name of that pack</source>
        <translation>название этого набора</translation>
    </message>
    <message>
        <source>The wiring of this game varies, and the preset’s is only an example. Give that of your puzzle with --links.</source>
        <translation>Схема в этой игре бывает разной, и в готовых правилах дан лишь пример. Укажите схему своей задачи в --links.</translation>
    </message>
    <message>
        <source>A link names position %1 twice, which still adds 1. To add 2, write %1*2.</source>
        <translation>В связи позиция %1 названа дважды, но прибавится всё равно 1. Чтобы прибавить 2, пишите %1*2.</translation>
    </message>
    <message>
        <source>columns by rows; one number is a square</source>
        <translation>столбцы на ряды; одно число — квадрат</translation>
    </message>
    <message>
        <source>2 to 10</source>
        <translation>от 2 до 10</translation>
    </message>
    <message>
        <source>plus, x, square, knight, line, or rows such as 010/101/010</source>
        <translation>plus, x, square, knight, line или ряды вида 010/101/010</translation>
    </message>
    <message>
        <source>none, x, y or both</source>
        <translation>none, x, y или both</translation>
    </message>
    <message>
        <source>1 is a tile and 0 a hole</source>
        <translation>1 — клетка, 0 — дыра</translation>
    </message>
    <message>
        <source>what each press changes, such as 1:1,2;2:1,2*2;A:3*-1 (A is a lever)</source>
        <translation>что меняет каждое нажатие, например 1:1,2;2:1,2*2;A:3*-1 (A — рычаг)</translation>
    </message>
    <message>
        <source>1 is a tile that changes but cannot be pressed</source>
        <translation>1 — клетка, которая меняется, но не нажимается</translation>
    </message>
    <message>
        <source>square, hex, triangle, ring or cube</source>
        <translation>square, hex, triangle, ring или cube</translation>
    </message>
    <message>
        <source>which tiles can be pressed: any, lit, unlit or toggle</source>
        <translation>какие клетки можно нажимать: any, lit, unlit или toggle</translation>
    </message>
    <message>
        <source>how values show: lamps, runes, dials or arrows</source>
        <translation>как показывать значения: lamps, runes, dials или arrows</translation>
    </message>
    <message>
        <source>where each stands, in tenths of a tile: 1:0,0;A:0,30</source>
        <translation>где что стоит, в десятых долях клетки: 1:0,0;A:0,30</translation>
    </message>
    <message>
        <source>what they are called: 1:Sun;A:Left</source>
        <translation>как что называется: 1:Sun;A:Left</translation>
    </message>
    <message>
        <source>shown, or secret until each press has been made</source>
        <translation>shown или secret: скрыты, пока нажатие не опробовано</translation>
    </message>
    <message>
        <source>shown, or secret: a drawn goal appears only at the win</source>
        <translation>shown или secret: рисунок-цель появится только после победы</translation>
    </message>
    <message>
        <source>named rules with their target, such as dragon-age</source>
        <translation>готовые правила с целью, например dragon-age</translation>
    </message>
    <message>
        <source>off, on, same (any one colour), or an INPUT that shows the target</source>
        <translation>off, on, same (любой один цвет) или INPUT с целью</translation>
    </message>
    <message>
        <source>which puzzle of a pack</source>
        <translation>номер задачи в наборе</translation>
    </message>
    <message>
        <source>print one line of JSON for each puzzle</source>
        <translation>выводить по строке JSON на задачу</translation>
    </message>
    <message>
        <source>which of two symbols is lit; for an image bright, dark or auto</source>
        <translation>какой из двух символов горит; для изображения bright, dark или auto</translation>
    </message>
    <message>
        <source>the values count from 1, and so do the pairs of --as lit</source>
        <translation>значения считаются с 1, как и пары в --as lit</translation>
    </message>
    <message>
        <source>in a wiring, whether a lamp’s press changes that lamp too</source>
        <translation>меняет ли в схеме нажатие лампы и её саму</translation>
    </message>
    <message>
        <source>the board’s four corners in an image, clockwise</source>
        <translation>четыре угла поля на изображении, по часовой стрелке</translation>
    </message>
    <message>
        <source>the values as read, in the order that a press steps</source>
        <translation>прочитанные значения в том порядке, в каком их перебирает нажатие</translation>
    </message>
    <message>
        <source>the part of a screenshot that holds the board</source>
        <translation>часть снимка экрана, где находится поле</translation>
    </message>
    <message>
        <source>Title: %1</source>
        <translation>Название: %1</translation>
    </message>
    <message>
        <source>Board as read: %1</source>
        <translation>Прочитанное поле: %1</translation>
    </message>
    <message>
        <source>Target: every tile at %1.</source>
        <translation>Цель: значение %1 во всех клетках.</translation>
    </message>
    <message>
        <source>Locked tiles:</source>
        <translation>Запертые клетки:</translation>
    </message>
    <message>
        <source>There is no verdict.</source>
        <translation>Вердикта нет.</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>Решения нет.</translation>
    </message>
    <message>
        <source>Witness, the marked tiles:</source>
        <translation>Свидетель — отмеченные клетки:</translation>
    </message>
    <message>
        <source>This is the first of %1 puzzles. Choose another with --puzzle, or print them all with --all.</source>
        <translation>Это первая задача из %1. Выберите другую с помощью --puzzle или напечатайте все с помощью --all.</translation>
    </message>
    <message>
        <source>Give --solution or --goal, not both.</source>
        <translation>Укажите что-то одно: --solution или --goal.</translation>
    </message>
    <message>
        <source>--all takes every puzzle as it starts, so it does not go with --puzzle or --goal.</source>
        <translation>--all берёт все задачи в начальном виде, поэтому не сочетается с --puzzle и --goal.</translation>
    </message>
    <message>
        <source>An image holds one puzzle. With --all, the name must end in .pdf or .html.</source>
        <translation>В изображение помещается одна задача. С --all имя должно оканчиваться на .pdf или .html.</translation>
    </message>
    <message>
        <source>--per-page is for worksheets: give --all and a name that ends in .pdf.</source>
        <translation>--per-page — для листов с задачами: укажите --all и имя, оканчивающееся на .pdf.</translation>
    </message>
    <message>
        <source>--paper is a4 or letter.</source>
        <translation>--paper принимает a4 или letter.</translation>
    </message>
    <message>
        <source>--paper is for a name that ends in .pdf.</source>
        <translation>--paper действует только с именем, оканчивающимся на .pdf.</translation>
    </message>
    <message>
        <source>A web page is played from its start, so it takes no --solution or --goal.</source>
        <translation>На веб-странице играют с начала, поэтому --solution и --goal к ней неприменимы.</translation>
    </message>
    <message>
        <source>render needs an INPUT and -o FILE.</source>
        <translation>Команде render нужны INPUT и -o FILE.</translation>
    </message>
    <message>
        <source>That would overwrite the input. Give -o another name.</source>
        <translation>Так затёрся бы входной файл. Укажите в -o другое имя.</translation>
    </message>
    <message>
        <source>the name must end in .png, .svg, .pdf or .html</source>
        <translation>имя должно оканчиваться на .png, .svg, .pdf или .html</translation>
    </message>
    <message>
        <source>--per-page needs a number from 1 to %1.</source>
        <translation>Для --per-page нужно число от 1 до %1.</translation>
    </message>
    <message>
        <source>No solution was found, so only the board was drawn.</source>
        <translation>Решение не найдено, поэтому нарисовано только поле.</translation>
    </message>
    <message>
        <source>There is no solution, so only the board was drawn.</source>
        <translation>Решения нет, поэтому нарисовано только поле.</translation>
    </message>
    <message>
        <source>Make an image, sheets to print, or a web page that plays.</source>
        <translation>Сделать изображение, листы для печати или веб-страницу с игрой.</translation>
    </message>
    <message>
        <source>the image, sheet or page to write</source>
        <translation>изображение, лист или страница для записи</translation>
    </message>
    <message>
        <source>draw the target and not the board</source>
        <translation>нарисовать цель, а не поле</translation>
    </message>
    <message>
        <source>print every puzzle, as worksheets</source>
        <translation>напечатать все задачи на листах</translation>
    </message>
    <message>
        <source>1 to 12 puzzles on each of those (6)</source>
        <translation>от 1 до 12 задач на каждом листе (6)</translation>
    </message>
    <message>
        <source>a4 or letter, in place of your region’s</source>
        <translation>a4 или letter вместо принятого в вашем регионе</translation>
    </message>
    <message numerus="yes">
        <source>Nearest target that can be reached, %n tiles away:</source>
        <translation>
            <numerusform>Ближайшая достижимая цель, отличие в %n клетку:</numerusform>
            <numerusform>Ближайшая достижимая цель, отличие в %n клетки:</numerusform>
            <numerusform>Ближайшая достижимая цель, отличие в %n клеток:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nearest target that was found, %n tiles away; a nearer one may exist:</source>
        <translation>
            <numerusform>Ближайшая из найденных целей, отличие в %n клетку; может быть и ближе:</numerusform>
            <numerusform>Ближайшая из найденных целей, отличие в %n клетки; может быть и ближе:</numerusform>
            <numerusform>Ближайшая из найденных целей, отличие в %n клеток; может быть и ближе:</numerusform>
        </translation>
    </message>
    <message>
        <source>Nearest slips: if one tile was copied wrongly, it is one of these:</source>
        <translation>Ближайшие описки: если одна клетка переписана неверно, то это одна из этих:</translation>
    </message>
    <message>
        <source>Press in this order:</source>
        <translation>Нажимайте в таком порядке:</translation>
    </message>
    <message>
        <source>There are too many to rank in the time, so some that are left out may be shorter than some that follow.</source>
        <translation>Их слишком много, чтобы успеть упорядочить, поэтому некоторые пропущенные могут быть короче приведённых.</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>Решение %1: %2</translation>
    </message>
    <message>
        <source>By name: %1</source>
        <translation>По именам: %1</translation>
    </message>
    <message>
        <source>Puzzles with no solution, which the total leaves out: %1.</source>
        <translation>Задач без решения, не вошедших в сумму: %1.</translation>
    </message>
    <message>
        <source>Puzzles solved: %1. Total: %2.</source>
        <translation>Задач решено: %1. Всего: %2.</translation>
    </message>
    <message>
        <source>Puzzles solved: %1. Total, not proven least: %2.</source>
        <translation>Задач решено: %1. Всего (минимум не доказан): %2.</translation>
    </message>
    <message>
        <source>Lamps, in the order of the rows below: %1</source>
        <translation>Лампы в том же порядке, что в рядах ниже: %1</translation>
    </message>
    <message>
        <source>As read it has no solution, but it has one if these doubtful tiles are otherwise. Check them first:</source>
        <translation>В прочитанном виде решения нет, но оно есть, если эти сомнительные клетки на деле другие. Проверьте сначала их:</translation>
    </message>
    <message>
        <source>In doubt:</source>
        <translation>Под сомнением:</translation>
    </message>
    <message>
        <source>Press each tile this often, in any order:</source>
        <translation>Нажмите каждую клетку столько раз, в любом порядке:</translation>
    </message>
    <message>
        <source>Press each this often, in any order:</source>
        <translation>Нажмите столько раз, в любом порядке:</translation>
    </message>
    <message>
        <source>It is the only solution.</source>
        <translation>Это единственное решение.</translation>
    </message>
    <message>
        <source>It is one of %1 solutions.</source>
        <translation>Всего решений: %1.</translation>
    </message>
    <message>
        <source>Those for other colours are not counted.</source>
        <translation>Решения для других цветов не учтены.</translation>
    </message>
    <message>
        <source>All colours but the plain one were read as one. If they are %1 states, give --colors %1.</source>
        <translation>Все цвета, кроме основного, прочитаны как один. Если состояний %1, укажите --colors %1.</translation>
    </message>
    <message>
        <source>The tiles show %1 colours. Give --colors %1.</source>
        <translation>Цветов на клетках: %1. Укажите --colors %1.</translation>
    </message>
    <message>
        <source>The order of the colours is a guess: %1. Give --order with these values as a press steps through them, beginning with the one that wins.</source>
        <translation>Порядок цветов взят наугад: %1. Перечислите эти значения в --order так, как их перебирает нажатие, начиная с выигрышного.</translation>
    </message>
    <message>
        <source>The image has %1 grids. For the next, give --crop %2.</source>
        <translation>Сеток на изображении: %1. Для следующей укажите --crop %2.</translation>
    </message>
    <message>
        <source>Where the board ends is not plain to see. If it is not %1, give --size and --corners.</source>
        <translation>Границы поля видны нечётко. Если оно не %1, укажите --size и --corners.</translation>
    </message>
    <message numerus="yes">
        <source>The colour of %n tiles is in doubt. Check the board as it was read.</source>
        <translation>
            <numerusform>Цвет %n клетки под сомнением. Проверьте прочитанное поле.</numerusform>
            <numerusform>Цвет %n клеток под сомнением. Проверьте прочитанное поле.</numerusform>
            <numerusform>Цвет %n клеток под сомнением. Проверьте прочитанное поле.</numerusform>
        </translation>
    </message>
    <message>
        <source>--time-limit needs a number of seconds, or 0 for none.</source>
        <translation>Для --time-limit нужно число секунд или 0, чтобы снять ограничение.</translation>
    </message>
    <message>
        <source>--all lists sets of presses. Ordered play has sequences, and no end of them.</source>
        <translation>--all перечисляет множества нажатий. В игре по порядку решения — последовательности, и им нет конца.</translation>
    </message>
    <message>
        <source>Find the shortest solution, or prove that there is none.</source>
        <translation>Найти кратчайшее решение или доказать, что решений нет.</translation>
    </message>
    <message>
        <source>list up to 1,000 solutions, shortest first</source>
        <translation>вывести до 1000 решений, начиная с кратчайших</translation>
    </message>
    <message>
        <source>give the best so far after this long (10; 0 for none)</source>
        <translation>через столько секунд выдать лучшее из найденного (10; 0 — без предела)</translation>
    </message>
    <message>
        <source>Ctrl+C takes it.</source>
        <translation>Ctrl+C — взять его.</translation>
    </message>
    <message>
        <source>Proof: %1%</source>
        <translation>Доказательство: %1%</translation>
    </message>
    <message>
        <source>There is no display for the window. “lightsout --help” lists the commands that need none.</source>
        <translation>Нет дисплея для окна. «lightsout --help» покажет команды, которым он не нужен.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Решить</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Не удалось записать вывод.</translation>
    </message>
    <message>
        <source>Open the window, playing INPUT if it is given.</source>
        <translation>Открыть окно и начать игру с INPUT, если он указан.</translation>
    </message>
    <message>
        <source>as the Open menu does, showing any fault in the window</source>
        <translation>как через меню «Открыть»: ошибки показываются в окне</translation>
    </message>
    <message>
        <source>Lever %1</source>
        <translation>Рычаг %1</translation>
    </message>
    <message>
        <source>not seen yet</source>
        <translation>ещё не опробовано</translation>
    </message>
    <message>
        <source>wired to %1</source>
        <translation>меняет: %1</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>сейчас нельзя</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>значение %1</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>цель %1</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>заперта</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>не нажимается</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>нажата</translation>
    </message>
    <message>
        <source>pressed %1</source>
        <translation>нажата %1</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>отмечена</translation>
    </message>
    <message>
        <source>tag %1</source>
        <translation>метка %1</translation>
    </message>
    <message>
        <source>tag %1 opposite</source>
        <translation>метка %1, противоположная</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>в плане</translation>
    </message>
    <message>
        <source>on trial</source>
        <translation>на пробу</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>подсказка</translation>
    </message>
    <message>
        <source>press %1</source>
        <translation>нажать: %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>шаг %1</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>вес %1</translation>
    </message>
    <message>
        <source>suspect</source>
        <translation>под сомнением</translation>
    </message>
    <message>
        <source>lamp %1</source>
        <translation>лампа %1</translation>
    </message>
    <message>
        <source>outlined</source>
        <translation>обведена</translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>меняет %1</translation>
    </message>
    <message>
        <source>leave alone</source>
        <translation>не трогать</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>Lights Out</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>Автор: %1</translation>
    </message>
    <message>
        <source>A logic puzzle: %1.</source>
        <translation>Логическая задача: %1.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Press the tiles in the order of their numbers.</source>
        <translation>Нажимайте клетки по порядку номеров.</translation>
    </message>
    <message>
        <source>Press what is marked, in any order.</source>
        <translation>Нажмите всё отмеченное в любом порядке.</translation>
    </message>
    <message>
        <source>Lamp A is lit, and only the tile to its right can flip it. So ring that tile.</source>
        <translation>Лампа A горит, а переключить её может только клетка справа. Значит, обведите эту клетку.</translation>
    </message>
    <message>
        <source>Next, the ring has put this lamp A out. Only the tile below could light it again, so cross that out.</source>
        <translation>Дальше: обведённая клетка погасила эту лампу A. Снова зажечь её может только клетка снизу, так что зачеркните её.</translation>
    </message>
    <message>
        <source>Depth 2: A must change, and B must not. All that flips A flips B too. Only B’s own tile flips just one, so ring it.</source>
        <translation>Глубина 2: A должна измениться, а B — нет. Всё, что переключает A, переключает и B. Лишь клетка самой B меняет одну из двух — обведите её.</translation>
    </message>
    <message>
        <source>You never need to guess. Ring each tile that must be pressed, and cross out each that must not. Look for a lamp that only one unmarked tile can still flip. The depth is the most lamps that you must compare at once, and a chain takes more than three. These examples aim for all lights off.</source>
        <translation>Угадывать не придётся. Обводите клетки, которые нужно нажать, и зачёркивайте те, которые нажимать нельзя. Ищите лампу, которую может переключить только одна неотмеченная клетка. Глубина — это наибольшее число ламп, которые придётся сравнивать разом; в цепочке их больше трёх. В этих примерах нужно погасить все огни.</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>цепочка</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>глубина %1</translation>
    </message>
    <message>
        <source>The small numbers give an order in which to reason. A step follows from one lamp on or beside its tile, unless its lamps are listed: r2c1 is row 2, column 1.</source>
        <translation>Мелкие числа задают порядок рассуждений. Шаг следует из одной лампы на его клетке или рядом, если его лампы не перечислены: r2c1 — это ряд 2, столбец 1.</translation>
    </message>
    <message>
        <source>Step %1: %2.</source>
        <translation>Шаг %1: %2.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Намёк</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Tap the board to zoom in there.</source>
        <translation>Коснитесь поля, чтобы увеличить это место.</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Нажать</translation>
    </message>
    <message>
        <source>Cross out</source>
        <translation>Зачеркнуть</translation>
    </message>
    <message>
        <source>Tap the tiles to leave alone.</source>
        <translation>Коснитесь клеток, которые не нужно нажимать.</translation>
    </message>
    <message>
        <source>Tap tiles that are pressed alike, and tap again for their opposites. Tag a tile of another group to join the two.</source>
        <translation>Коснитесь клеток, которые нажимаются одинаково, а противоположных — дважды. Пометьте клетку другой группы, чтобы объединить группы.</translation>
    </message>
    <message>
        <source>That tile is crossed out. Rub the cross out first.</source>
        <translation>Эта клетка зачёркнута. Сначала сотрите крестик.</translation>
    </message>
    <message>
        <source>One of your presses, crosses or tags is a mistake.</source>
        <translation>В ваших нажатиях, крестиках или метках есть ошибка.</translation>
    </message>
    <message>
        <source>Think again about what you put on the outlined tile.</source>
        <translation>Подумайте ещё раз над тем, что вы поставили на обведённую клетку.</translation>
    </message>
    <message>
        <source>Earlier steps rule out what is crossed in blue.</source>
        <translation>Синим зачёркнуто то, что исключили прежние шаги.</translation>
    </message>
    <message>
        <source>Press the ring.</source>
        <translation>Нажмите на кольцо.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Arrows move, and Space presses. H is a hint, R restarts, Ctrl+Z undoes and Ctrl+Y redoes.</source>
        <translation>Стрелки — выбор, пробел — нажатие. H — подсказка, R — заново, Ctrl+Z — отменить, Ctrl+Y — повторить.</translation>
    </message>
    <message>
        <source>X or a right-click crosses out.</source>
        <translation>X или правый щелчок — зачеркнуть.</translation>
    </message>
    <message>
        <source>N is a nudge.</source>
        <translation>N — намёк.</translation>
    </message>
    <message>
        <source>Z zooms.</source>
        <translation>Z — масштаб.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Нажатия</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Задача</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n presses</source>
        <translation>
            <numerusform>Решено за %n нажатие</numerusform>
            <numerusform>Решено за %n нажатия</numerusform>
            <numerusform>Решено за %n нажатий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n presses.</source>
        <translation>
            <numerusform>Можно решить за %n нажатие.</numerusform>
            <numerusform>Можно решить за %n нажатия.</numerusform>
            <numerusform>Можно решить за %n нажатий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press the ring. The shortest way from here takes %n presses.</source>
        <translation>
            <numerusform>Нажмите на кольцо. Кратчайший путь отсюда — %n нажатие.</numerusform>
            <numerusform>Нажмите на кольцо. Кратчайший путь отсюда — %n нажатия.</numerusform>
            <numerusform>Нажмите на кольцо. Кратчайший путь отсюда — %n нажатий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press the ring. That way takes %n presses, and there may be a better one.</source>
        <translation>
            <numerusform>Нажмите на кольцо. Этот путь займёт %n нажатие, но может быть и короче.</numerusform>
            <numerusform>Нажмите на кольцо. Этот путь займёт %n нажатия, но может быть и короче.</numerusform>
            <numerusform>Нажмите на кольцо. Этот путь займёт %n нажатий, но может быть и короче.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undo %n presses to get back to a way that wins.</source>
        <translation>
            <numerusform>Отмените %n нажатие, чтобы вернуться на путь к победе.</numerusform>
            <numerusform>Отмените %n нажатия, чтобы вернуться на путь к победе.</numerusform>
            <numerusform>Отмените %n нажатий, чтобы вернуться на путь к победе.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is par.</source>
        <translation>Это норма.</translation>
    </message>
    <message>
        <source>You have solved them all.</source>
        <translation>Вы решили все задачи.</translation>
    </message>
    <message>
        <source>Round tiles must wait.</source>
        <translation>Круглым клеткам придётся подождать.</translation>
    </message>
    <message>
        <source>No tile can be pressed now. Undo, and try another.</source>
        <translation>Сейчас нельзя нажать ни одну клетку. Отмените нажатие и попробуйте другое.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>горит</translation>
    </message>
    <message>
        <source>off</source>
        <translation>не горит</translation>
    </message>
    <message>
        <source>This puzzle needs a web browser, and a preview in a mail or chat app cannot run it. Save the file, and open it with a browser: look for “Open with” or “Share”. If your phone offers none, open the file on a computer.</source>
        <translation>Для этой задачи нужен браузер: в окне просмотра почты или мессенджера она не запустится. Сохраните файл и откройте его в браузере — поищите «Открыть с помощью» или «Поделиться». Если на телефоне такого нет, откройте файл на компьютере.</translation>
    </message>
    <message>
        <source>A press</source>
        <translation>Нажатие</translation>
    </message>
    <message>
        <source>A rim shows the colour that a tile should have.</source>
        <translation>Ободок показывает, какого цвета должна быть клетка.</translation>
    </message>
    <message>
        <source>the one labelled →%1</source>
        <extracomment>Names a tile in a reason, as the subject of a sentence or after &quot;is&quot;. %1 is its letters.</extracomment>
        <translation>клетка «→%1»</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Задача %1</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>норма %1</translation>
    </message>
    <message>
        <source>What puzzle %1 hides</source>
        <translation>Что скрывает задача %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Ответы: %1</translation>
    </message>
    <message>
        <source>Press what is marked.</source>
        <translation>Нажмите всё отмеченное.</translation>
    </message>
    <message>
        <source>Press what is marked. A number says how often, or where order matters, when.</source>
        <translation>Нажмите всё отмеченное. Число показывает, сколько раз, а если важен порядок — когда.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>это папка</translation>
    </message>
    <message>
        <source>it is compressed with gzip, so unpack it first</source>
        <translation>файл сжат gzip, сначала распакуйте его</translation>
    </message>
    <message>
        <source>the name of an SVG file must end in .svg</source>
        <translation>имя файла SVG должно оканчиваться на .svg</translation>
    </message>
    <message>
        <source>its XML breaks on line %1</source>
        <translation>ошибка XML в строке %1</translation>
    </message>
    <message>
        <source>svg within svg</source>
        <translation>svg внутри svg</translation>
    </message>
    <message>
        <source>image within image</source>
        <translation>image внутри image</translation>
    </message>
    <message>
        <source>the images within it have too many pixels</source>
        <translation>во вложенных изображениях слишком много пикселей</translation>
    </message>
    <message>
        <source>image without width and height</source>
        <translation>image без width и height</translation>
    </message>
    <message numerus="yes">
        <source>Use %n colours</source>
        <translation>
            <numerusform>Взять %n цвет</numerusform>
            <numerusform>Взять %n цвета</numerusform>
            <numerusform>Взять %n цветов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colours, from 1</source>
        <translation>
            <numerusform>%n цвет, счёт с 1</numerusform>
            <numerusform>%n цвета, счёт с 1</numerusform>
            <numerusform>%n цветов, счёт с 1</numerusform>
        </translation>
    </message>
    <message>
        <source>Count from 1</source>
        <translation>Считать с 1</translation>
    </message>
    <message>
        <source>Yes, it does</source>
        <translation>Да, меняет</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Lit tiles of %1</source>
        <translation>Горящие клетки поля %1</translation>
    </message>
    <message>
        <source>Edges of a graph</source>
        <translation>Рёбра графа</translation>
    </message>
    <message>
        <source>Read as: %1</source>
        <translation>Прочитать как: %1</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>Прочитать как %1</translation>
    </message>
    <message>
        <source>%1, par %2</source>
        <translation>%1, норма %2</translation>
    </message>
    <message>
        <source>played after its day</source>
        <translation>сыграно позже своего дня</translation>
    </message>
    <message>
        <source>streak %1</source>
        <translation>серия %1</translation>
    </message>
    <message>
        <source>Lights Out daily logic %1</source>
        <translation>Lights Out, логика дня %1</translation>
    </message>
    <message>
        <source>Lights Out daily %1</source>
        <translation>Lights Out, задача дня %1</translation>
    </message>
    <message>
        <source>Result copied.</source>
        <translation>Результат скопирован.</translation>
    </message>
    <message>
        <source>“%1” was read as lit.</source>
        <translation>Символ «%1» прочитан как горящий.</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Наоборот</translation>
    </message>
    <message>
        <source>It joined the pack.</source>
        <translation>Задача добавлена в набор.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles joined the pack.</source>
        <translation>
            <numerusform>В набор добавлена %n задача.</numerusform>
            <numerusform>В набор добавлены %n задачи.</numerusform>
            <numerusform>В набор добавлено %n задач.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open instead</source>
        <translation>Открыть отдельно</translation>
    </message>
    <message>
        <source>The bottom row is not in the table, so this board cannot be won.</source>
        <translation>Такого нижнего ряда нет в таблице, значит, это поле не решается.</translation>
    </message>
    <message>
        <source>Solved. The same steps clear any board that can be cleared.</source>
        <translation>Решено. Так можно погасить любое поле, которое вообще гасится.</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Задачи дня</translation>
    </message>
    <message>
        <source>Shared puzzles</source>
        <translation>Полученные задачи</translation>
    </message>
    <message>
        <source>Logic %1</source>
        <translation>Логика %1</translation>
    </message>
    <message>
        <source>Other %1</source>
        <translation>Другие %1</translation>
    </message>
    <message>
        <source>One of your presses is a mistake.</source>
        <translation>Одно из ваших нажатий ошибочно.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your presses are mistakes.</source>
        <translation>
            <numerusform>У вас %n ошибочное нажатие.</numerusform>
            <numerusform>У вас %n ошибочных нажатия.</numerusform>
            <numerusform>У вас %n ошибочных нажатий.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of your presses is in no shortest solution.</source>
        <translation>Одно из ваших нажатий не входит ни в одно кратчайшее решение.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your presses are in no shortest solution.</source>
        <translation>
            <numerusform>%n ваше нажатие не входит ни в одно кратчайшее решение.</numerusform>
            <numerusform>%n ваших нажатия не входят ни в одно кратчайшее решение.</numerusform>
            <numerusform>%n ваших нажатий не входят ни в одно кратчайшее решение.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You crossed out %n tiles that must be pressed.</source>
        <translation>
            <numerusform>Вы зачеркнули %n клетку, которую нужно нажать.</numerusform>
            <numerusform>Вы зачеркнули %n клетки, которые нужно нажать.</numerusform>
            <numerusform>Вы зачеркнули %n клеток, которые нужно нажать.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You crossed out %n tiles that every shortest solution presses.</source>
        <translation>
            <numerusform>Вы зачеркнули %n клетку, нужную в каждом кратчайшем решении.</numerusform>
            <numerusform>Вы зачеркнули %n клетки, нужные в каждом кратчайшем решении.</numerusform>
            <numerusform>Вы зачеркнули %n клеток, нужных в каждом кратчайшем решении.</numerusform>
        </translation>
    </message>
    <message>
        <source>What you have done does not fit the best solutions known.</source>
        <translation>Сделанное вами расходится с лучшими известными решениями.</translation>
    </message>
    <message>
        <source>Your presses and crosses are right, but a tag is wrong.</source>
        <translation>Нажатия и крестики верны, но в метках ошибка.</translation>
    </message>
    <message>
        <source>Each thing that you have done fits some shortest solution, but no one of them fits it all.</source>
        <translation>Каждый ваш шаг подходит к какому-то кратчайшему решению, но ни к одному не подходят все сразу.</translation>
    </message>
    <message>
        <source>You are on track, with no mistake so far.</source>
        <translation>Вы на верном пути: ошибок пока нет.</translation>
    </message>
    <message>
        <source>You are on track: your presses and crosses fit a shortest solution.</source>
        <translation>Вы на верном пути: нажатия и крестики подходят к кратчайшему решению.</translation>
    </message>
    <message>
        <source>You are on track: your presses and crosses fit the best solution known.</source>
        <translation>Вы на верном пути: нажатия и крестики подходят к лучшему известному решению.</translation>
    </message>
    <message>
        <source>Chase the lights down, a row at a time.</source>
        <translation>Сгоняйте огни вниз, ряд за рядом.</translation>
    </message>
    <message>
        <source>Chase the lights up, a row at a time.</source>
        <translation>Сгоняйте огни вверх, ряд за рядом.</translation>
    </message>
    <message>
        <source>Chase the lights to the right, a column at a time.</source>
        <translation>Сгоняйте огни вправо, столбец за столбцом.</translation>
    </message>
    <message>
        <source>Chase the lights to the left, a column at a time.</source>
        <translation>Сгоняйте огни влево, столбец за столбцом.</translation>
    </message>
    <message>
        <source>Lamp @1 is the first that is lit.</source>
        <translation>Лампа @1 — первая из горящих.</translation>
    </message>
    <message>
        <source>Lamp @1 is the first that is wrong.</source>
        <translation>Лампа @1 — первая из неверных.</translation>
    </message>
    <message>
        <source>The tile under lamp @1 mends it, and changes nothing else in its row or above.</source>
        <translation>Клетка под лампой @1 исправит её и больше ничего не изменит ни в её ряду, ни выше.</translation>
    </message>
    <message>
        <source>The tile over lamp @1 mends it, and changes nothing else in its row or below.</source>
        <translation>Клетка над лампой @1 исправит её и больше ничего не изменит ни в её ряду, ни ниже.</translation>
    </message>
    <message>
        <source>The tile to the right of lamp @1 mends it, and changes nothing else in its column or before.</source>
        <translation>Клетка справа от лампы @1 исправит её и больше ничего не изменит ни в её столбце, ни левее.</translation>
    </message>
    <message>
        <source>The tile to the left of lamp @1 mends it, and changes nothing else in its column or beyond.</source>
        <translation>Клетка слева от лампы @1 исправит её и больше ничего не изменит ни в её столбце, ни правее.</translation>
    </message>
    <message>
        <source>Lamp @1 must change, so press the one open tile that remains.</source>
        <translation>Лампа @1 должна измениться, поэтому нажмите единственную оставшуюся свободную клетку.</translation>
    </message>
    <message>
        <source>Lamp @1 must stay as it is, so do not press the open tile that remains.</source>
        <translation>Лампа @1 должна остаться как есть, поэтому не нажимайте оставшуюся свободную клетку.</translation>
    </message>
    <message>
        <source>Look at @1. Can it still come right?</source>
        <translation>Посмотрите на @1. Можно ли тут ещё что-то исправить?</translation>
    </message>
    <message>
        <source>No simple step is forced now, so you must choose. Begin at @1, which is as good as any.</source>
        <translation>Простых вынужденных шагов сейчас нет, придётся выбирать. Начните с @1: это место не хуже других.</translation>
    </message>
    <message>
        <source>Look at lamp @1. The outlined twins flip it in pairs. Which open tile remains?</source>
        <translation>Посмотрите на лампу @1. Обведённые близнецы переключают её парами. Какая свободная клетка остаётся?</translation>
    </message>
    <message>
        <source>Decide one of the open presses that change @1.</source>
        <translation>Сделайте выбор для одного из свободных нажатий, которые меняют @1.</translation>
    </message>
    <message>
        <source>If something can then no longer come right, come back and choose otherwise.</source>
        <translation>Если потом что-то окажется неисправимым, вернитесь и выберите иначе.</translation>
    </message>
    <message>
        <source>Tile @1 must be pressed an odd number of times, and is dark.</source>
        <translation>Клетку @1 нужно нажать нечётное число раз, а она не горит.</translation>
    </message>
    <message>
        <source>Tile @1 must be pressed an odd number of times, and is lit.</source>
        <translation>Клетку @1 нужно нажать нечётное число раз, а она горит.</translation>
    </message>
    <message>
        <source>One solution presses tile @1 later, but it is dark and must wait.</source>
        <translation>В одном из решений клетку @1 нажимают позже, но она не горит и должна подождать.</translation>
    </message>
    <message>
        <source>One solution presses tile @1 later, but it is lit and must wait.</source>
        <translation>В одном из решений клетку @1 нажимают позже, но она горит и должна подождать.</translation>
    </message>
    <message>
        <source>Lamp @1 is lit.</source>
        <translation>Лампа @1 горит.</translation>
    </message>
    <message>
        <source>@1 is wrong.</source>
        <translation>Значение @1 неверно.</translation>
    </message>
    <message>
        <source>You have decided everything that changes it, so one of those is a mistake.</source>
        <translation>Все нажатия, которые на это влияют, вы уже определили. Значит, в одном из них ошибка.</translation>
    </message>
    <message>
        <source>Every lamp that it flips is lit.</source>
        <translation>Все лампы, которые она переключает, горят.</translation>
    </message>
    <message>
        <source>Everything that it changes is wrong.</source>
        <translation>Всё, что меняет это нажатие, сейчас неверно.</translation>
    </message>
    <message numerus="yes">
        <source>Hints follow one solution of %n presses, not proven shortest.</source>
        <translation>
            <numerusform>Подсказки ведут по решению в %n нажатие; не доказано, что оно кратчайшее.</numerusform>
            <numerusform>Подсказки ведут по решению в %n нажатия; не доказано, что оно кратчайшее.</numerusform>
            <numerusform>Подсказки ведут по решению в %n нажатий; не доказано, что оно кратчайшее.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest way takes %n presses from here.</source>
        <translation>
            <numerusform>Кратчайший путь отсюда — %n нажатие.</numerusform>
            <numerusform>Кратчайший путь отсюда — %n нажатия.</numerusform>
            <numerusform>Кратчайший путь отсюда — %n нажатий.</numerusform>
        </translation>
    </message>
    <message>
        <source>A symmetric answer presses twins alike, so the outlined tiles cancel.</source>
        <translation>В симметричном ответе близнецы нажаты одинаково, поэтому обведённые клетки отменяют друг друга.</translation>
    </message>
    <message>
        <source>Think again about your presses among the outlined tiles.</source>
        <translation>Подумайте ещё раз над своими нажатиями среди обведённых клеток.</translation>
    </message>
    <message>
        <source>Think again about your crosses among the outlined tiles.</source>
        <translation>Подумайте ещё раз над своими крестиками среди обведённых клеток.</translation>
    </message>
    <message>
        <source>One of the outlined tiles is pressed, but not often enough.</source>
        <translation>Одна из обведённых клеток нажата, но меньше раз, чем нужно.</translation>
    </message>
    <message>
        <source>The top row is not finished. Look at the table again.</source>
        <translation>Верхний ряд не закончен. Загляните в таблицу ещё раз.</translation>
    </message>
    <message>
        <source>Only the bottom row is left. Look it up in the table, where yellow means lit.</source>
        <translation>Остался только нижний ряд. Найдите его в таблице: жёлтым показаны горящие лампы.</translation>
    </message>
    <message>
        <source>Only the bottom row is left. Look it up in the table, where yellow means wrong.</source>
        <translation>Остался только нижний ряд. Найдите его в таблице: жёлтым показаны неверные лампы.</translation>
    </message>
    <message>
        <source>Tile @1 is to be pressed later, but is not ready. Which press would flip it?</source>
        <translation>Клетку @1 нужно будет нажать позже, но она не готова. Какое нажатие её переключит?</translation>
    </message>
    <message>
        <source>The next press is among the outlined tiles.</source>
        <translation>Следующее нажатие — среди обведённых клеток.</translation>
    </message>
    <message>
        <source>One press changes just the outlined tiles. Which?</source>
        <translation>Одно нажатие меняет как раз обведённые клетки. Какое?</translation>
    </message>
    <message>
        <source>One press changes just the outlined tiles, though other presses hide part of its shape. Which?</source>
        <translation>Одно нажатие меняет как раз обведённые клетки, хотя другие скрывают часть его фигуры. Какое?</translation>
    </message>
    <message>
        <source>The board is symmetric. Decide the twins of the outlined tile as you decided that one.</source>
        <translation>Поле симметрично. Поступите с близнецами обведённой клетки так же, как с ней.</translation>
    </message>
    <message>
        <source>You have not tried what is outlined. Press to see what it does; Undo takes it back.</source>
        <translation>Обведённое вы ещё не пробовали. Нажмите и посмотрите, что будет: это можно отменить.</translation>
    </message>
    <message>
        <source>There is a press to be made among the outlined tiles.</source>
        <translation>Среди обведённых клеток есть та, которую нужно нажать.</translation>
    </message>
    <message>
        <source>It may take more choices before anything is forced.</source>
        <translation>Возможно, выбирать придётся ещё не раз, прежде чем появится вынужденный шаг.</translation>
    </message>
    <message>
        <source>After one of them, another tile is forced.</source>
        <translation>После одной из них определится ещё одна клетка.</translation>
    </message>
    <message numerus="yes">
        <source>After one of them, %n more tiles are forced.</source>
        <translation>
            <numerusform>После одной из них определится ещё %n клетка.</numerusform>
            <numerusform>После одной из них определятся ещё %n клетки.</numerusform>
            <numerusform>После одной из них определятся ещё %n клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Just one of the tiles that can be pressed now flips it.</source>
        <translation>Из клеток, доступных сейчас, её переключает только одна.</translation>
    </message>
    <message>
        <source>The next press flips it.</source>
        <translation>Следующее нажатие её переключит.</translation>
    </message>
    <message>
        <source>Just one tile can be pressed now.</source>
        <translation>Сейчас можно нажать только одну клетку.</translation>
    </message>
    <message>
        <source>The next press is a detour: it opens the way for others, and is made again later.</source>
        <translation>Следующее нажатие — обходной манёвр: оно откроет путь другим, а потом его нужно повторить.</translation>
    </message>
    <message>
        <source>The next tile must be pressed an odd number of times, and is ready now.</source>
        <translation>Следующую клетку нужно нажать нечётное число раз, и она уже готова.</translation>
    </message>
    <message>
        <source>One solution needs the next tile anyway, and it is ready now.</source>
        <translation>В одном из решений следующая клетка всё равно нужна, и она уже готова.</translation>
    </message>
    <message>
        <source>The table gives the top-row presses that, chased down, mend just that bottom row. Make them, and chase again.</source>
        <translation>В таблице даны верхние нажатия, которые после сгона исправят именно такой нижний ряд. Сделайте их и снова сгоните огни.</translation>
    </message>
    <message>
        <source>Leave %1 alone. Cross it out with X or a right-click.</source>
        <translation>Не трогайте «%1». Зачеркните клавишей X или правым щелчком.</translation>
    </message>
    <message>
        <source>Leave the tile with the blue cross alone. Cross it out with X or a right-click.</source>
        <translation>Не трогайте клетку с синим крестиком. Зачеркните её клавишей X или правым щелчком.</translation>
    </message>
    <message>
        <source>The ringed press is your own, and better taken back: press it again.</source>
        <translation>Клетку с кольцом вы нажали сами, и это лучше отменить: нажмите её ещё раз.</translation>
    </message>
    <message>
        <source>The ringed tile is pressed too often. Press it %1 more, so that its count comes round.</source>
        <translation>Клетка с кольцом нажата слишком много раз. Нажмите её ещё %1, чтобы счёт пошёл по кругу.</translation>
    </message>
    <message>
        <source>Press the ringed tile, although you crossed it out.</source>
        <translation>Нажмите клетку с кольцом, хотя вы её и зачеркнули.</translation>
    </message>
    <message>
        <source>Press the ringed tile.</source>
        <translation>Нажмите клетку с кольцом.</translation>
    </message>
    <message>
        <source>Press the ringed tile %1.</source>
        <translation>Нажмите клетку с кольцом %1.</translation>
    </message>
    <message>
        <source>That is a choice, and a good one.</source>
        <translation>Это выбор, и притом удачный.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Цепочки</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Логика</translation>
    </message>
    <message>
        <source>A few locks, and no guessing.</source>
        <translation>Несколько замков и никаких догадок.</translation>
    </message>
    <message>
        <source>Lit and unlit in turn: now press a lit tile.</source>
        <translation>Чередуйте горящие и тёмные: теперь нажмите горящую клетку.</translation>
    </message>
    <message>
        <source>Lit and unlit in turn: now press an unlit tile.</source>
        <translation>Чередуйте горящие и тёмные: теперь нажмите тёмную клетку.</translation>
    </message>
    <message>
        <source>No way to win was found from here, though there may be one.</source>
        <translation>Путь к победе отсюда не найден, хотя он может существовать.</translation>
    </message>
    <message>
        <source>No order of presses wins from here. Undo, and try another.</source>
        <translation>Отсюда не выиграть ни при каком порядке нажатий. Отмените нажатие и попробуйте другое.</translation>
    </message>
    <message>
        <source>This board cannot be won.</source>
        <translation>Это поле не решается.</translation>
    </message>
    <message>
        <source>This plan would win.
Now go back to pressing, and find an order for it.</source>
        <translation>Этот план ведёт к победе.
Вернитесь к нажатиям и найдите для него порядок.</translation>
    </message>
    <message>
        <source>Plan in any order.
The lights show what the planned presses would do.</source>
        <translation>Планируйте в любом порядке.
Огни показывают, что сделали бы эти нажатия.</translation>
    </message>
    <message>
        <source>Click or drag to cross out the tiles to leave alone.
Dashes show the open tiles that flip a lamp.</source>
        <translation>Щёлкайте или ведите мышью, зачёркивая ненужные клетки.
Пунктиром показаны свободные клетки, переключающие лампу.</translation>
    </message>
    <message>
        <source>Click tiles that are pressed alike, and right-click their opposites.
Tag a tile of another group to join the two.</source>
        <translation>Одинаковые клетки помечайте щелчком, противоположные — правым.
Пометьте клетку другой группы, чтобы объединить группы.</translation>
    </message>
    <message>
        <source>Match the goal: a rim shows the colour that a tile should have.</source>
        <translation>Повторите цель: ободок показывает, какого цвета должна быть клетка.</translation>
    </message>
    <message>
        <source>The vain duke hid his portrait behind these panels. Turn them all over.</source>
        <translation>Тщеславный герцог спрятал за этими плитками свой портрет. Переверните их все.</translation>
    </message>
    <message>
        <source>A picture waits behind these panels. Turn them all over.</source>
        <translation>За этими плитками спрятана картинка. Переверните их все.</translation>
    </message>
    <message>
        <source>Round ones must wait.</source>
        <translation>Круглым придётся подождать.</translation>
    </message>
    <message>
        <source>Reason it out: no guess is needed.</source>
        <translation>Рассуждайте: угадывать не нужно.</translation>
    </message>
    <message>
        <source>Tag tiles that are the same or opposite, and follow them from lamp to lamp.</source>
        <translation>Помечайте одинаковые и противоположные клетки и идите по ним от лампы к лампе.</translation>
    </message>
    <message>
        <source>Right-click crosses a tile out.</source>
        <translation>Правый щелчок зачёркивает клетку.</translation>
    </message>
    <message>
        <source>Drag the cube to turn it.</source>
        <translation>Куб можно вращать мышью.</translation>
    </message>
    <message>
        <source>Daily logic</source>
        <translation>Логика дня</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>Hidden picture</source>
        <translation>Скрытая картинка</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Испытание</translation>
    </message>
    <message>
        <source>The search was stopped, so there is no help yet.</source>
        <translation>Поиск остановлен, поэтому помощи пока нет.</translation>
    </message>
    <message>
        <source>Looking for the best press…</source>
        <translation>Ищем лучшее нажатие…</translation>
    </message>
    <message>
        <source>The solution is playing itself.</source>
        <translation>Решение воспроизводится.</translation>
    </message>
    <message>
        <source>Press the dotted tiles, in any order.</source>
        <translation>Нажмите клетки с точками в любом порядке.</translation>
    </message>
    <message>
        <source>Press what is dotted, in any order.</source>
        <translation>Нажмите всё, что с точками, в любом порядке.</translation>
    </message>
    <message>
        <source>You have won this one. A replay does not change the day’s result.</source>
        <translation>Эту задачу вы уже решили. Повторная игра не меняет итог дня.</translation>
    </message>
    <message>
        <source>Tags need two colours, and presses in any order.</source>
        <translation>Для меток нужны два цвета и нажатия в любом порядке.</translation>
    </message>
    <message>
        <source>That tile is decided already, so it needs no tag.</source>
        <translation>Эта клетка уже определена, метка ей не нужна.</translation>
    </message>
    <message>
        <source>tag them</source>
        <translation>пометить</translation>
    </message>
    <message>
        <source>settle it</source>
        <translation>решить</translation>
    </message>
    <message>
        <source>mend it</source>
        <translation>исправить</translation>
    </message>
    <message>
        <source>where?</source>
        <translation>где?</translation>
    </message>
    <message>
        <source>why?</source>
        <translation>почему?</translation>
    </message>
    <message>
        <source>which tile?</source>
        <translation>какая?</translation>
    </message>
    <message>
        <source>%1, shortest</source>
        <translation>%1, кратчайшее</translation>
    </message>
    <message>
        <source>%1, unproven</source>
        <translation>%1, не доказано</translation>
    </message>
    <message>
        <source>In this order</source>
        <translation>В таком порядке</translation>
    </message>
    <message>
        <source>The only solution</source>
        <translation>Единственное решение</translation>
    </message>
    <message>
        <source>Solution %1 of %2</source>
        <translation>Решение %1 из %2</translation>
    </message>
    <message>
        <source>Share code copied. Anyone can paste it into their game.</source>
        <translation>Код задачи скопирован. Любой может вставить его в свою игру.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>задача</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Lights Out puzzles</source>
        <translation>Задачи Lights Out</translation>
    </message>
    <message>
        <source>about 10%1</source>
        <translation>примерно 10%1</translation>
    </message>
    <message>
        <source>Every board can be solved.</source>
        <translation>Решается любое поле.</translation>
    </message>
    <message>
        <source>1 in %1 boards can be solved.</source>
        <translation>Решается 1 поле из %1.</translation>
    </message>
    <message>
        <source>Shortest solution: %1.</source>
        <translation>Кратчайшее решение: %1.</translation>
    </message>
    <message>
        <source>Solution: %1, not proven shortest.</source>
        <translation>Решение: %1; не доказано, что оно кратчайшее.</translation>
    </message>
    <message>
        <source>Best so far: %1.</source>
        <translation>Пока лучшее: %1.</translation>
    </message>
    <message>
        <source>None is under %1.</source>
        <translation>Короче %1 решений нет.</translation>
    </message>
    <message>
        <source>%1, twice</source>
        <translation>%1, дважды</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n times</source>
        <translation>
            <numerusform>%1, %n раз</numerusform>
            <numerusform>%1, %n раза</numerusform>
            <numerusform>%1, %n раз</numerusform>
        </translation>
    </message>
    <message>
        <source>No sequence was found, and none was ruled out.</source>
        <translation>Последовательность не найдена, но и не исключена.</translation>
    </message>
    <message>
        <source>Presses in free order could win, but no order that these rules allow does.</source>
        <translation>В свободном порядке выиграть можно, но ни в одном из разрешённых этими правилами — нельзя.</translation>
    </message>
    <message>
        <source>No colour can be reached. Take every tile at %1 as the goal, for one.</source>
        <translation>Ни один цвет недостижим. Возьмём для примера цель со значением %1 во всех клетках.</translation>
    </message>
    <message>
        <source>Every press flips an even number of the marked tiles. An odd number of them are lit, so it stays odd, but the goal has an even number.</source>
        <translation>Любое нажатие переключает чётное число отмеченных клеток. Из них горит нечётное число, и оно таким и останется, а в цели оно чётное.</translation>
    </message>
    <message>
        <source>Every press flips an even number of the marked tiles. An even number of them are lit, so it stays even, but the goal has an odd number.</source>
        <translation>Любое нажатие переключает чётное число отмеченных клеток. Из них горит чётное число, и оно таким и останется, а в цели оно нечётное.</translation>
    </message>
    <message>
        <source>Multiply each marked tile by its mark, add up, and divide by %1. No press changes the remainder. It is %2 here, but %3 in the goal.</source>
        <translation>Умножьте каждую отмеченную клетку на её число, сложите и разделите на %1. Ни одно нажатие не меняет остаток. Здесь он равен %2, а в цели — %3.</translation>
    </message>
    <message>
        <source>This may be only part of the board: it seems to be cut off, or to be one face of a cube. An answer needs every tile.</source>
        <translation>Возможно, это лишь часть поля: похоже, оно обрезано или это одна грань куба. Для ответа нужны все клетки.</translation>
    </message>
    <message>
        <source>This puzzle is won from the start.</source>
        <translation>Эта задача решена с самого начала.</translation>
    </message>
    <message>
        <source>This puzzle cannot be won.</source>
        <translation>Эта задача не решается.</translation>
    </message>
    <message>
        <source>This puzzle has no known solution.</source>
        <translation>Решение этой задачи неизвестно.</translation>
    </message>
    <message>
        <source>Puzzle %1 is won from the start.</source>
        <translation>Задача %1 решена с самого начала.</translation>
    </message>
    <message>
        <source>Puzzle %1 cannot be won.</source>
        <translation>Задача %1 не решается.</translation>
    </message>
    <message>
        <source>Puzzle %1 has no known solution.</source>
        <translation>Решение задачи %1 неизвестно.</translation>
    </message>
    <message>
        <source>“%1” is not a size. Give columns by rows, such as 5x5.</source>
        <translation>«%1» — не размер. Укажите столбцы и ряды, например 5x5.</translation>
    </message>
    <message>
        <source>%1 is too large: the limit here is %2 tiles a side.</source>
        <translation>%1 — слишком много: сторона здесь не больше %2.</translation>
    </message>
    <message>
        <source>There must be 2 to 10 colours, not “%1”.</source>
        <translation>Цветов должно быть от 2 до 10, а не «%1».</translation>
    </message>
    <message>
        <source>“%1” is not a pattern. Give plus, x, square, knight, line, or rows such as 010/101/010.</source>
        <translation>«%1» — не фигура нажатия. Укажите plus, x, square, knight, line или ряды вида 010/101/010.</translation>
    </message>
    <message>
        <source>The pattern is %1, and an even side has no centre. Its width and height must be odd.</source>
        <translation>Размер фигуры — %1, а у чётной стороны нет середины. Ширина и высота должны быть нечётными.</translation>
    </message>
    <message>
        <source>The pattern is %1, and the limit is %2 tiles a side.</source>
        <translation>Размер фигуры — %1, а сторона должна быть не больше %2.</translation>
    </message>
    <message>
        <source>“%1” is not a way to wrap. Give none, x, y or both.</source>
        <translation>«%1» — не способ склейки. Укажите none, x, y или both.</translation>
    </message>
    <message>
        <source>“%1” is not a shape. Give even rows of 1 for a tile and 0 for a hole, such as 111/101/111.</source>
        <translation>«%1» — не форма поля. Укажите ряды равной длины, где 1 — клетка, а 0 — дыра, например 111/101/111.</translation>
    </message>
    <message>
        <source>The board has only holes. It needs at least one tile.</source>
        <translation>На поле одни дыры. Нужна хотя бы одна клетка.</translation>
    </message>
    <message>
        <source>“%1” is not a link. Give the pressed position and those it changes, such as 1:1,2;2:1,2,3.</source>
        <translation>«%1» — не связь. Укажите нажимаемую позицию и те, что она меняет, например 1:1,2;2:1,2,3.</translation>
    </message>
    <message>
        <source>A link names position %1, but the board has positions 1 to %2.</source>
        <translation>В связи названа позиция %1, а на поле есть позиции от 1 до %2.</translation>
    </message>
    <message>
        <source>A link names position %1, which is a hole.</source>
        <translation>В связи названа позиция %1, а это дыра.</translation>
    </message>
    <message>
        <source>Position %1 has two entries among the links.</source>
        <translation>Для позиции %1 в связях две записи.</translation>
    </message>
    <message>
        <source>There are more than %1 links.</source>
        <translation>Связей больше %1.</translation>
    </message>
    <message>
        <source>Links take the place of a pattern, so give only one of the two.</source>
        <translation>Связи заменяют фигуру нажатия, поэтому укажите что-то одно.</translation>
    </message>
    <message>
        <source>Under these rules no press changes any tile.</source>
        <translation>По этим правилам ни одно нажатие не меняет ни одной клетки.</translation>
    </message>
    <message>
        <source>There is no preset “%1”. There are: %2.</source>
        <translation>Готовых правил «%1» нет. Есть такие: %2.</translation>
    </message>
    <message>
        <source>“%1” does not say which tiles are locked. Give even rows of 1 for a locked tile and 0 for any other, such as 100/000/001.</source>
        <translation>Из «%1» неясно, какие клетки заперты. Укажите ряды равной длины, где 1 — запертая клетка, а 0 — любая другая, например 100/000/001.</translation>
    </message>
    <message>
        <source>Every tile is locked, so nothing can be pressed.</source>
        <translation>Все клетки заперты, нажимать нечего.</translation>
    </message>
    <message>
        <source>The locks are made for %1, and do not fit %2.</source>
        <translation>Замки рассчитаны на %1 и не подходят к %2.</translation>
    </message>
    <message>
        <source>A logic puzzle needs two colours, and at most %1×%1 tiles.</source>
        <translation>Для логической задачи нужны два цвета и поле не больше %1×%1.</translation>
    </message>
    <message>
        <source>No logic puzzle of depth %1 was found under these rules. Try a larger board or a lower depth.</source>
        <translation>Логическая задача глубины %1 при этих правилах не найдена. Попробуйте поле побольше или глубину поменьше.</translation>
    </message>
    <message>
        <source>Each press reaches too many tiles to reason through a board of this size.</source>
        <translation>Каждое нажатие задевает слишком много клеток, чтобы разобрать логически поле такого размера.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are: %2.</source>
        <translation>«%1» — не сетка. Есть такие: %2.</translation>
    </message>
    <message>
        <source>The size of a %1 grid is one number, not %2.</source>
        <translation>Размер сетки %1 — одно число, а не %2.</translation>
    </message>
    <message>
        <source>The size of a %1 grid must be from %2 to %3, not %4. That keeps it within 10,000 tiles.</source>
        <translation>Размер сетки %1 должен быть от %2 до %3, а не %4. Так в ней будет не больше 10 000 клеток.</translation>
    </message>
    <message>
        <source>On a %1 grid a press changes the tiles that touch it, so a pattern or wrapping does not apply. Links do.</source>
        <translation>На сетке %1 нажатие меняет соприкасающиеся клетки, поэтому фигура и склейка неприменимы. Связи задать можно.</translation>
    </message>
    <message>
        <source>The rows hold %1 tiles, but the board has %2.</source>
        <translation>Клеток в рядах — %1, а на поле — %2.</translation>
    </message>
    <message>
        <source>These rows are uneven, as those of a %1 grid are.</source>
        <translation>Эти ряды разной длины, как у сетки %1.</translation>
    </message>
    <message>
        <source>The rows from line %1 do not make a %2 grid, which is written as it is seen: %3.</source>
        <translation>Ряды, начиная со строки %1, не образуют сетку %2. Её записывают так, как она выглядит: %3.</translation>
    </message>
    <message>
        <source>Only squares, hexagons and triangles without levers can be read from an image. Set the tiles by hand, or give them as text.</source>
        <translation>С изображения читаются только квадраты, шестиугольники и треугольники без рычагов. Задайте клетки вручную или текстом.</translation>
    </message>
    <message>
        <source>Lever %1 has two entries among the links.</source>
        <translation>Для рычага %1 в связях две записи.</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is given twice, with different amounts.</source>
        <translation>Связь от %1 к %2 задана дважды, с разным шагом.</translation>
    </message>
    <message>
        <source>“%1” is not a way to show values. Give lamps, runes, dials or arrows.</source>
        <translation>«%1» — не способ показа значений. Укажите lamps, runes, dials или arrows.</translation>
    </message>
    <message>
        <source>“%1” is not a place, or is a second one. Give each tile and lever its centre in tenths of a tile, such as 1:0,0;2:15,0;A:8,20.</source>
        <translation>«%1» — не место, или оно задано повторно. Укажите центр каждой клетки и рычага в десятых долях клетки, например 1:0,0;2:15,0;A:8,20.</translation>
    </message>
    <message>
        <source>“%1” is not a name, or is a second one. Give a position or a lever and its name, such as 1:Sun;A:Left.</source>
        <translation>«%1» — не имя, или оно задано повторно. Укажите позицию или рычаг и имя, например 1:Sun;A:Left.</translation>
    </message>
    <message>
        <source>“%1” cannot be a name, which is one line of at most %2 bytes with no semicolon.</source>
        <translation>«%1» не годится в имена: имя — это одна строка без точки с запятой, не длиннее %2 байт.</translation>
    </message>
    <message>
        <source>A place or a name is given for “%1”, which is not on this board.</source>
        <translation>Место или имя задано для «%1», но на этом поле такого нет.</translation>
    </message>
    <message>
        <source>To be arranged or wired freely, a board needs links, and at most %1 tiles.</source>
        <translation>Для свободной расстановки и схемы полю нужны связи, а клеток должно быть не больше %1.</translation>
    </message>
    <message>
        <source>%1 places are given for %2 tiles and levers.</source>
        <translation>Мест задано %1, а клеток и рычагов — %2.</translation>
    </message>
    <message>
        <source>“%1” lies more than %2 tiles from the others.</source>
        <translation>«%1» стоит слишком далеко от остальных. Предел в клетках: %2.</translation>
    </message>
    <message>
        <source>“%1” and “%2” would overlap.</source>
        <translation>«%1» и «%2» наложились бы друг на друга.</translation>
    </message>
    <message>
        <source>There can be at most %1 levers, A to Z.</source>
        <translation>Рычагов может быть не больше %1, от A до Z.</translation>
    </message>
    <message>
        <source>One solution needs something to press, and no more presses than lamps. Presses: %1. Lamps: %2.</source>
        <translation>Чтобы решение было одно, нужно хотя бы одно нажатие, и нажатий должно быть не больше, чем ламп. Нажатий: %1. Ламп: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a rule for moves. Give any, lit, unlit, toggle or toggle-unlit.</source>
        <translation>«%1» — не правило ходов. Укажите any, lit, unlit, toggle или toggle-unlit.</translation>
    </message>
    <message>
        <source>Ordered play goes by lit and unlit, so it needs two colours, not %1.</source>
        <translation>Игра по порядку различает горящие и тёмные клетки, поэтому цветов нужно два, а не %1.</translation>
    </message>
    <message>
        <source>A lever is neither lit nor unlit, so ordered play cannot have levers.</source>
        <translation>Рычаг не бывает ни горящим, ни тёмным, поэтому в игре по порядку рычагов быть не может.</translation>
    </message>
    <message>
        <source>The board has %1 tiles, and ordered play allows %2.</source>
        <translation>Клеток на поле — %1, а в игре по порядку допустимо до %2.</translation>
    </message>
    <message>
        <source>This works on sets of presses, and so not in ordered play, where the answer is a sequence.</source>
        <translation>Это работает с множествами нажатий и не годится для игры по порядку, где ответ — последовательность.</translation>
    </message>
    <message>
        <source>No press that these rules allow can end on this goal. Choose another goal.</source>
        <translation>Ни одно нажатие, разрешённое этими правилами, не может привести к такой цели. Выберите другую.</translation>
    </message>
    <message>
        <source>No board takes exactly %1 presses in this ordered play.</source>
        <translation>В этой игре по порядку нет поля, где нужно ровно столько нажатий: %1.</translation>
    </message>
    <message>
        <source>No puzzle of par %1 was found, though one may exist. Above 25 tiles, ordered play is dealt only where no tile is pressed twice.</source>
        <translation>Задача с нормой %1 не найдена, хотя она может существовать. На полях больше 25 клеток игра по порядку составляется только так, чтобы ни одна клетка не нажималась дважды.</translation>
    </message>
    <message>
        <source>--puzzle needs a number from 1 to %1.</source>
        <translation>Для --puzzle нужно число от 1 до %1.</translation>
    </message>
    <message>
        <source>The rows from line %1 look like another board, of another size or with other symbols. Give each board by itself.</source>
        <translation>Ряды, начиная со строки %1, похожи на другое поле — иного размера или с иными символами. Задайте каждое поле отдельно.</translation>
    </message>
    <message>
        <source>The empty cells from line %1 on could be dark tiles of a %3 board, or no part of a %2 board.</source>
        <translation>Пустые ячейки, начиная со строки %1, могут быть тёмными клетками поля %3, а могут не относиться к полю %2.</translation>
    </message>
    <message>
        <source>The grid “%1” sets where its tiles stand, so it takes no places. For a free board, give a size such as 3x1 and no grid.</source>
        <translation>Сетка «%1» сама определяет, где стоят клетки, поэтому места ей не задают. Для свободного поля укажите размер, например 3x1, без сетки.</translation>
    </message>
    <message>
        <source>No puzzle that needs a chain was found under these rules. Try a larger board.</source>
        <translation>Задача с цепочкой при этих правилах не найдена. Попробуйте поле побольше.</translation>
    </message>
    <message>
        <source>A wiring can have at most %1 lamps, and this has more.</source>
        <translation>Ламп в схеме может быть не больше %1, а здесь их больше.</translation>
    </message>
    <message>
        <source>Line %1 is cut or mistyped. A machine is written like [#..#] (0,1) (2,3) {3,5}.</source>
        <translation>Строка %1 обрезана или содержит опечатку. Машина записывается так: [#..#] (0,1) (2,3) {3,5}.</translation>
    </message>
    <message>
        <source>Line %1 names lamp %2, but its lamps are 0 to %3.</source>
        <translation>В строке %1 названа лампа %2, а лампы там от 0 до %3.</translation>
    </message>
    <message>
        <source>Line %1 names “%2” twice for one press.</source>
        <translation>В строке %1 «%2» названо дважды для одного нажатия.</translation>
    </message>
    <message>
        <source>Line %1 is a second line for “%2”. Put all of it on one.</source>
        <translation>Строка %1 — уже вторая для «%2». Запишите всё в одну.</translation>
    </message>
    <message>
        <source>Line %1 needs one value for each lamp. Values: %2. Lamps: %3.</source>
        <translation>В строке %1 нужно по одному значению на лампу. Значений: %2. Ламп: %3.</translation>
    </message>
    <message>
        <source>No lamp’s line names that lamp. Does a press change the pressed lamp too?</source>
        <translation>Ни одна лампа не названа в своей же строке. Меняет ли нажатие и саму нажатую лампу?</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where the graph needs a name or a statement.</source>
        <translation>В строке %1 стоит «%2» там, где в графе нужно имя или оператор.</translation>
    </message>
    <message>
        <source>The graph ends before its closing brace.</source>
        <translation>Граф обрывается до закрывающей скобки.</translation>
    </message>
    <message>
        <source>Line %1 uses a part of DOT that is not read: %2. Write out each node and edge.</source>
        <translation>В строке %1 есть неподдерживаемая часть языка DOT: %2. Выпишите каждую вершину и ребро.</translation>
    </message>
    <message>
        <source>Line %1 has an edge out of place. In this kind of graph, %2 stands between two names.</source>
        <translation>В строке %1 ребро не на месте. В графе такого вида %2 ставится между двумя именами.</translation>
    </message>
    <message>
        <source>A second graph begins on line %1. Give them one at a time.</source>
        <translation>Со строки %1 начинается второй граф. Задавайте их по одному.</translation>
    </message>
    <message>
        <source>No pairs of numbers were found.</source>
        <translation>Пары чисел не найдены.</translation>
    </message>
    <message>
        <source>These are pairs of numbers. Each could be the row and column of a lit tile, or an edge of a graph.</source>
        <translation>Это пары чисел. Каждая может быть рядом и столбцом горящей клетки или ребром графа.</translation>
    </message>
    <message>
        <source>Lit tiles alone do not tell how large the board is.</source>
        <translation>По одним горящим клеткам не понять размер поля.</translation>
    </message>
    <message>
        <source>Line %1 names row %2, column %3, where the board has no tile if both count from %4.</source>
        <translation>В строке %1 названы ряд %2 и столбец %3, но при счёте с %4 клетки там нет.</translation>
    </message>
    <message>
        <source>Line %1 names a tile beyond the board. All of them fit if rows and columns count from 1.</source>
        <translation>В строке %1 названа клетка за пределами поля. Все они поместятся, если считать ряды и столбцы с 1.</translation>
    </message>
    <message>
        <source>The values go up to %1, which is too high for %2 colours. None is 0, so they may count from 1.</source>
        <translation>Значения доходят до %1, а это слишком много для %2 цветов. Нулей нет, так что счёт, возможно, идёт с 1.</translation>
    </message>
    <message>
        <source>No tile is 0, so the values may count from 1. They were read as counting from 0.</source>
        <translation>Нулей среди клеток нет, так что счёт, возможно, идёт с 1. Значения прочитаны со счётом от 0.</translation>
    </message>
    <message>
        <source>A tile is 0 or empty, so the values cannot count from 1.</source>
        <translation>Есть нулевая или пустая клетка, поэтому счёт не может идти с 1.</translation>
    </message>
    <message>
        <source>The corners look like padding around a hexagon.</source>
        <translation>Углы похожи на пустые места вокруг шестиугольника.</translation>
    </message>
    <message>
        <source>Only links can be secret. A pattern is the same for every press.</source>
        <translation>Скрытыми могут быть только связи. Фигура у всех нажатий одна и та же.</translation>
    </message>
    <message>
        <source>This file is not a backup of Lights Out.</source>
        <translation>Этот файл — не резервная копия Lights Out.</translation>
    </message>
    <message>
        <source>%2 takes %3 or %4, not “%1”.</source>
        <translation>%2 принимает %3 или %4, а не «%1».</translation>
    </message>
    <message>
        <source>No board was found in the image.</source>
        <translation>На изображении не найдено поле.</translation>
    </message>
    <message>
        <source>“%1” are not the corners of a board. Give X,Y for each of the four, clockwise from the top left.</source>
        <translation>«%1» — не углы поля. Укажите X,Y для каждого из четырёх, по часовой стрелке от левого верхнего.</translation>
    </message>
    <message>
        <source>“%1” is not an order of %2 colours. Give each value once, such as 021.</source>
        <translation>«%1» — не порядок %2 цветов. Укажите каждое значение один раз, например 021.</translation>
    </message>
    <message>
        <source>Only %1 different puzzles were found. Ask for fewer, a higher par or a larger board.</source>
        <translation>Разных задач найдено только %1. Запросите меньше задач, норму повыше или поле побольше.</translation>
    </message>
    <message>
        <source>A logic puzzle needs one goal, no levers, and presses in any order.</source>
        <translation>Логической задаче нужны одна цель и нажатия в любом порядке, без рычагов.</translation>
    </message>
    <message>
        <source>The sizes disagree: %1 and %2.</source>
        <translation>Размеры не совпадают: %1 и %2.</translation>
    </message>
    <message>
        <source>The shape or links are made for %1 and cannot be resized to %2.</source>
        <translation>Форма или связи рассчитаны на %1, и размер нельзя изменить на %2.</translation>
    </message>
    <message>
        <source>Row %2, column %3 holds %1, which is too high for %4 colours.</source>
        <translation>В ряду %2, столбце %3 стоит %1, а это слишком много для %4 цветов.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is a hole, so it must be 0.</source>
        <translation>В ряду %1, столбце %2 дыра, поэтому там должен быть 0.</translation>
    </message>
    <message>
        <source>Par %1 is impossible: under these rules a puzzle takes from 1 to at most %2 presses.</source>
        <translation>Норма %1 невозможна: при этих правилах нажатий в задаче не меньше 1 и не больше %2.</translation>
    </message>
    <message>
        <source>No puzzle of par %1 was found, though one may exist. The highest par proven was %2.</source>
        <translation>Задача с нормой %1 не найдена, хотя она может существовать. Наибольшая доказанная норма — %2.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>Не удаётся прочитать «%1»: %2.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>Не удаётся записать «%1»: %2.</translation>
    </message>
    <message>
        <source>This is too large: the limit is %1 MiB.</source>
        <translation>Слишком большой объём: предел — %1 МиБ.</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep.</source>
        <translation>Глубина вложенности скобок больше %1.</translation>
    </message>
    <message>
        <source>There are more than %1 lines.</source>
        <translation>Строк больше %1.</translation>
    </message>
    <message>
        <source>This is in format version %1, from a newer Lights Out. Update the game to open it.</source>
        <translation>Это формат версии %1, из более новой Lights Out. Чтобы открыть, обновите игру.</translation>
    </message>
    <message>
        <source>The rows are uneven: one on line %1 has %2 tiles and the others have %3. Make them equal.</source>
        <translation>Ряды разной длины: в строке %1 клеток %2, а в остальных — %3. Выровняйте их.</translation>
    </message>
    <message>
        <source>Line %1 holds “%2”, which does not go with the other tiles. Use digits, or just two symbols.</source>
        <translation>В строке %1 есть «%2», что не вяжется с остальными клетками. Используйте цифры или всего два символа.</translation>
    </message>
    <message>
        <source>Line %1 has an empty cell. Fill it in.</source>
        <translation>В строке %1 есть пустая ячейка. Заполните её.</translation>
    </message>
    <message>
        <source>Line %1 has words beside what may be a row. Put the row on a line of its own, or take the line out.</source>
        <translation>В строке %1 слова стоят возле того, что похоже на ряд. Вынесите ряд в отдельную строку или удалите эту.</translation>
    </message>
    <message>
        <source>Line %1 holds the value %2, which is too high for %3 colours.</source>
        <translation>В строке %1 есть значение %2, а это слишком много для %3 цветов.</translation>
    </message>
    <message>
        <source>Line %1: either “%2” or “%3” could mean on.</source>
        <translation>Строка %1: «горит» может означать как «%2», так и «%3».</translation>
    </message>
    <message>
        <source>Line %1: every tile is “%2”, which could mean on or off.</source>
        <translation>Строка %1: во всех клетках «%2», а это может значить и «горит», и «не горит».</translation>
    </message>
    <message>
        <source>“%1” is not one of the board’s two symbols.</source>
        <translation>«%1» — не один из двух символов поля.</translation>
    </message>
    <message>
        <source>Another block of rows begins on line %1, so this could be one board or several of %2.</source>
        <translation>Со строки %1 начинается ещё один блок рядов, так что это может быть одно поле или несколько размером %2.</translation>
    </message>
    <message>
        <source>Line %1 has %2 values, which could be one row or a %3 board.</source>
        <translation>Значений в строке %1 — %2: это может быть один ряд или поле %3.</translation>
    </message>
    <message>
        <source>Line %1 gives a size, but the rows after it make %2. Is a row missing?</source>
        <translation>В строке %1 указан размер, но ряды после неё дают %2. Не пропущен ли ряд?</translation>
    </message>
    <message>
        <source>Give each board its own target, or none. Boards: %1. Targets: %2.</source>
        <translation>Задайте цель каждому полю или ни одному. Полей: %1. Целей: %2.</translation>
    </message>
    <message>
        <source>This Flip ID holds only a seed for Flip’s own generator. Copy the ID under Game, Specific in Flip.</source>
        <translation>В этом ID только зерно для генератора самой Flip. Скопируйте во Flip ID из меню Game, Specific.</translation>
    </message>
    <message>
        <source>This Flip ID is cut or damaged: at %1 it needs %2 hex digits, a comma, and %3 more.</source>
        <translation>Этот ID из Flip обрезан или повреждён: при размере %1 нужны шестнадцатеричные цифры (%2), запятая и ещё цифры (%3).</translation>
    </message>
    <message>
        <source>This Flip save file is damaged at its %1 record.</source>
        <translation>Этот файл сохранения Flip повреждён в записи %1.</translation>
    </message>
    <message>
        <source>This is a saved game of %1, not of Flip.</source>
        <translation>Это сохранение игры %1, а не Flip.</translation>
    </message>
    <message>
        <source>The share code is cut short. Copy all of it.</source>
        <translation>Код задачи обрезан. Скопируйте его целиком.</translation>
    </message>
    <message>
        <source>The share code fails its checksum: part of it is mistyped or missing.</source>
        <translation>У кода задачи не сходится контрольная сумма: в нём опечатка или пропуск.</translation>
    </message>
    <message>
        <source>A photo does not fit in a share code. Save the puzzle as a file.</source>
        <translation>Фото не помещается в код задачи. Сохраните задачу в файл.</translation>
    </message>
    <message>
        <source>This is JSON, but its “format” is not that of a Lights Out puzzle file.</source>
        <translation>Это JSON, но его «format» не такой, как у файла задачи Lights Out.</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is missing, unknown or wrong.</source>
        <translation>Файл повреждён: «%1» отсутствует, неизвестно или неверно.</translation>
    </message>
    <message>
        <source>There are too many puzzles: the limit is %1.</source>
        <translation>Слишком много задач: предел — %1.</translation>
    </message>
    <message>
        <source>The text under “%1” is longer than %2 characters.</source>
        <translation>Текст в «%1» слишком длинный. Предел знаков: %2.</translation>
    </message>
    <message>
        <source>The text under “%1” piles up so many accents or joined symbols that it takes more than %2 bytes.</source>
        <translation>В тексте в «%1» столько надстрочных знаков или составных символов, что он занимает больше %2 байт.</translation>
    </message>
    <message>
        <source>The picture “%1” does not come with this version of the game.</source>
        <translation>Картинки «%1» нет в этой версии игры.</translation>
    </message>
    <message>
        <source>The puzzle’s picture is damaged, or is not a PNG or JPEG of a usable size.</source>
        <translation>Картинка задачи повреждена, или это не PNG и не JPEG подходящего размера.</translation>
    </message>
    <message>
        <source>There is no board, code or image to paste.</source>
        <translation>Вставлять нечего: нет ни поля, ни кода, ни изображения.</translation>
    </message>
    <message>
        <source>This is not an image that can be read, such as a PNG, JPEG or SVG.</source>
        <translation>Это не изображение в читаемом формате, таком как PNG, JPEG или SVG.</translation>
    </message>
    <message>
        <source>The image cannot be read: %1.</source>
        <translation>Не удаётся прочитать изображение: %1.</translation>
    </message>
    <message>
        <source>The image is %1, and the limit is %2 megapixels.</source>
        <translation>Размер изображения — %1, а предел — %2 Мп.</translation>
    </message>
    <message>
        <source>With its corners, the size of the board must be given.</source>
        <translation>Вместе с углами нужно указать и размер поля.</translation>
    </message>
    <message>
        <source>“%1” is not X,Y,W,H within the image, which is %2.</source>
        <translation>«%1» — не X,Y,W,H в пределах изображения размером %2.</translation>
    </message>
    <message>
        <source>Only an image can be cropped, or given corners or an order of colours.</source>
        <translation>Обрезка, углы и порядок цветов применимы только к изображению.</translation>
    </message>
    <message>
        <source>No %1 grid was found in the image.</source>
        <translation>На изображении не найдена сетка %1.</translation>
    </message>
    <message>
        <source>The grid in the image has more tiles than %1.</source>
        <translation>В сетке на изображении больше клеток, чем %1.</translation>
    </message>
    <message>
        <source>A second puzzle file begins on line %1. Open them one at a time.</source>
        <translation>Со строки %1 начинается второй файл задачи. Открывайте их по одному.</translation>
    </message>
    <message>
        <source>“%1” names a rule in a place where it would be ignored. Take it out and set the rules yourself, or put it under “rules” in a .lightsout puzzle.</source>
        <translation>«%1» задаёт правило там, где оно не будет учтено. Уберите его и задайте правила сами или поместите его в раздел «rules» задачи .lightsout.</translation>
    </message>
    <message>
        <source>This is an image in %1 format, which needs a Qt plugin that is not installed. Convert it to PNG or JPEG.</source>
        <translation>Это изображение в формате %1, а нужный для него модуль Qt не установлен. Преобразуйте его в PNG или JPEG.</translation>
    </message>
    <message>
        <source>The SVG refers to “%1”, and the game never reads one file for another. Embed it, or convert the SVG to PNG.</source>
        <translation>SVG ссылается на «%1», а игра никогда не читает один файл по ссылке из другого. Встройте его или преобразуйте SVG в PNG.</translation>
    </message>
    <message>
        <source>The SVG uses “%1”, which the game cannot draw rightly. Convert it to PNG.</source>
        <translation>В SVG есть «%1», а это игра не может нарисовать правильно. Преобразуйте его в PNG.</translation>
    </message>
    <message>
        <source>“%1” is a web address, and the game downloads nothing. Copy the image or text itself, or save it and open the file.</source>
        <translation>«%1» — веб-адрес, а игра ничего не скачивает. Скопируйте само изображение или текст либо сохраните их и откройте файл.</translation>
    </message>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>Задача %1: %2</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложно</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Профи</translation>
    </message>
    <message>
        <source>Easy, for someone new to the game.</source>
        <translation>Легко: для новичка.</translation>
    </message>
    <message>
        <source>Medium, for a few minutes’ thought.</source>
        <translation>Средне: подумать несколько минут.</translation>
    </message>
    <message>
        <source>Hard, for someone who likes puzzles.</source>
        <translation>Сложно: для любителя головоломок.</translation>
    </message>
    <message>
        <source>Expert, for someone who knows a method.</source>
        <translation>Профи: для того, кто знает метод.</translation>
    </message>
    <message>
        <source>The start hides all of it.</source>
        <translation>На старте всё скрыто.</translation>
    </message>
    <message numerus="yes">
        <source>1 of %n tiles shows at the start.</source>
        <translation>
            <numerusform>На старте видна 1 клетка из %n.</numerusform>
            <numerusform>На старте видна 1 клетка из %n.</numerusform>
            <numerusform>На старте видна 1 клетка из %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n tiles show at the start.</source>
        <translation>
            <numerusform>На старте видно клеток: %1 из %n.</numerusform>
            <numerusform>На старте видно клеток: %1 из %n.</numerusform>
            <numerusform>На старте видно клеток: %1 из %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>A smaller board hides more.</source>
        <translation>Поле поменьше скроет больше.</translation>
    </message>
    <message>
        <source>One missed day a week does not end a streak.</source>
        <translation>Один пропущенный день в неделю не прерывает серию.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Tiger’s toy: turn every light off.</source>
        <translation>Игрушка Tiger: погасите все огни.</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Портрет</translation>
    </message>
    <message>
        <source>Uncover the duke, by the rules of Dragon Age II.</source>
        <translation>Откройте герцога по правилам Dragon Age II.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копия</translation>
    </message>
    <message>
        <source>Start dark and copy the goal, in black and white.</source>
        <translation>Повторите чёрно-белый рисунок на тёмном поле.</translation>
    </message>
    <message>
        <source>2000</source>
        <translation>2000</translation>
    </message>
    <message>
        <source>Each tile steps through three colours.</source>
        <translation>Каждая клетка перебирает три цвета.</translation>
    </message>
    <message>
        <source>Deluxe</source>
        <translation>Deluxe</translation>
    </message>
    <message>
        <source>Six by six, with one solution to every board.</source>
        <translation>Шесть на шесть, у каждого поля одно решение.</translation>
    </message>
    <message>
        <source>Deluxe X</source>
        <translation>Deluxe X</translation>
    </message>
    <message>
        <source>A press reaches its diagonal neighbours.</source>
        <translation>Нажатие действует по диагоналям.</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Конь</translation>
    </message>
    <message>
        <source>A press reaches a knight’s move away.</source>
        <translation>Нажатие действует ходом коня.</translation>
    </message>
    <message>
        <source>Mini</source>
        <translation>Mini</translation>
    </message>
    <message>
        <source>A small board whose edges meet.</source>
        <translation>Маленькое поле со склеенными краями.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Кольцо</translation>
    </message>
    <message>
        <source>Eight lamps around a hole.</source>
        <translation>Восемь ламп вокруг дыры.</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Куб</translation>
    </message>
    <message>
        <source>Six faces, and presses that reach round the edges.</source>
        <translation>Шесть граней, нажатия действуют через рёбра.</translation>
    </message>
    <message>
        <source>Orbix</source>
        <translation>Orbix</translation>
    </message>
    <message>
        <source>Twelve lamps. A press flips five, but not itself.</source>
        <translation>Двенадцать ламп. Каждая меняет пять, но не себя.</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Шестиугольник</translation>
    </message>
    <message>
        <source>A honeycomb, with six neighbours to a tile.</source>
        <translation>Соты: у клетки шесть соседних.</translation>
    </message>
    <message>
        <source>Mini, lit only</source>
        <translation>Mini, по горящим</translation>
    </message>
    <message>
        <source>Only a lit tile can be pressed.</source>
        <translation>Нажимать можно только горящие клетки.</translation>
    </message>
    <message>
        <source>Deluxe Toggle</source>
        <translation>Deluxe Toggle</translation>
    </message>
    <message>
        <source>Press a lit tile and an unlit one in turn.</source>
        <translation>Нажимайте по очереди горящую и тёмную клетки.</translation>
    </message>
    <message>
        <source>Merlin</source>
        <translation>Merlin</translation>
    </message>
    <message>
        <source>Every tile has its own effect. Light the ring.</source>
        <translation>У каждой клетки своё действие. Зажгите кольцо.</translation>
    </message>
    <message>
        <source>Alien Tiles</source>
        <translation>Alien Tiles</translation>
    </message>
    <message>
        <source>Whole rows and columns, in four colours.</source>
        <translation>Целые ряды и столбцы, четыре цвета.</translation>
    </message>
    <message>
        <source>Linked Cubes</source>
        <translation>Связанные кубы</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Statues</source>
        <translation>Статуи</translation>
    </message>
    <message>
        <source>Five in a ring. Make them all face one way.</source>
        <translation>Пять по кругу. Поверните все в одну сторону.</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Компас</translation>
    </message>
    <message>
        <source>Light Box</source>
        <translation>Световой ящик</translation>
    </message>
    <message>
        <source>Eight levers, as in RuneScape.</source>
        <translation>Восемь рычагов, как в RuneScape.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Flip</translation>
    </message>
    <message>
        <source>Won all bright, as in Simon Tatham’s puzzle.</source>
        <translation>Сделайте всё светлым, как у Саймона Тэтхема.</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Основные</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Формы</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>По порядку</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Из других игр</translation>
    </message>
    <message>
        <source>A lever counts as a tile here.</source>
        <translation>Рычаг здесь считается клеткой.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Посмотрите на %1.</translation>
    </message>
    <message>
        <source>Look at lamp %1.</source>
        <translation>Посмотрите на лампу %1.</translation>
    </message>
    <message>
        <source>Compare lamps %1 and %2.</source>
        <translation>Сравните лампы %1 и %2.</translation>
    </message>
    <message>
        <source>Take lamps %1, %2 and %3 together.</source>
        <translation>Рассмотрите вместе лампы %1, %2 и %3.</translation>
    </message>
    <message>
        <source>As it stands, %1 is correct.</source>
        <translation>Сейчас %1 в нужном состоянии.</translation>
    </message>
    <message>
        <source>With %1 states, %2 comes to the same as %3.</source>
        <translation>При %1 состояниях %2 — то же самое, что %3.</translation>
    </message>
    <message>
        <source>As it stands, %1 is wrong.</source>
        <translation>Сейчас %1 в неверном состоянии.</translation>
    </message>
    <message>
        <source>Lamp %1 is already off.</source>
        <translation>Лампа %1 уже погашена.</translation>
    </message>
    <message>
        <source>Lamp %1 is lit.</source>
        <translation>Лампа %1 горит.</translation>
    </message>
    <message>
        <source>%1 and %2 are both off.</source>
        <translation>%1 и %2 обе погашены.</translation>
    </message>
    <message>
        <source>Of %1 and %2, just one is lit.</source>
        <translation>Из %1 и %2 горит только одна.</translation>
    </message>
    <message>
        <source>%1 and %2 are both lit.</source>
        <translation>%1 и %2 обе горят.</translation>
    </message>
    <message>
        <source>Lamp %1 is already correct.</source>
        <translation>Лампа %1 уже верна.</translation>
    </message>
    <message>
        <source>Lamp %1 is wrong.</source>
        <translation>Лампа %1 неверна.</translation>
    </message>
    <message>
        <source>%1 and %2 are both correct.</source>
        <translation>%1 и %2 обе верны.</translation>
    </message>
    <message>
        <source>Of %1 and %2, just one is wrong.</source>
        <translation>Из %1 и %2 неверна только одна.</translation>
    </message>
    <message>
        <source>%1 and %2 are both wrong.</source>
        <translation>%1 и %2 обе неверны.</translation>
    </message>
    <message>
        <source>An even number of them is lit: %1.</source>
        <translation>Из них горит чётное число: %1.</translation>
    </message>
    <message>
        <source>An odd number of them is lit: %1.</source>
        <translation>Из них горит нечётное число: %1.</translation>
    </message>
    <message>
        <source>An even number of them is wrong: %1.</source>
        <translation>Неверных среди них чётное число: %1.</translation>
    </message>
    <message>
        <source>An odd number of them is wrong: %1.</source>
        <translation>Неверных среди них нечётное число: %1.</translation>
    </message>
    <message>
        <source>The only open tile that flips it is %1.</source>
        <translation>Из свободных клеток её переключает только %1.</translation>
    </message>
    <message>
        <source>Of the open tiles, only %1 flips one without the other.</source>
        <translation>Из свободных клеток только %1 переключает одну без другой.</translation>
    </message>
    <message>
        <source>The open tiles flip them in pairs. The exception is %1.</source>
        <translation>Свободные клетки переключают их парами. Исключение — %1.</translation>
    </message>
    <message>
        <source>The only open lever that flips it is %1.</source>
        <translation>Из свободных рычагов её переключает только %1.</translation>
    </message>
    <message>
        <source>Of the open levers, only %1 flips one without the other.</source>
        <translation>Из свободных рычагов только %1 переключает одну без другой.</translation>
    </message>
    <message>
        <source>The open levers flip them in pairs. The exception is %1.</source>
        <translation>Свободные рычаги переключают их парами. Исключение — %1.</translation>
    </message>
    <message>
        <source>So leave it alone.</source>
        <translation>Значит, не нажимайте.</translation>
    </message>
    <message>
        <source>So press it.</source>
        <translation>Значит, нажмите.</translation>
    </message>
    <message>
        <source>So press it %1.</source>
        <translation>Значит, нажмите %1.</translation>
    </message>
    <message>
        <source>The only open lever that changes %1 is %2.</source>
        <translation>Из свободных рычагов на %1 влияет только %2.</translation>
    </message>
    <message>
        <source>The only open tile that changes %1 is %2.</source>
        <translation>Из свободных клеток на %1 влияет только %2.</translation>
    </message>
    <message>
        <source>The goal needs %1 to change by %2, and each press gives %3.</source>
        <extracomment>%1 is a lamp&apos;s letter, or a sum such as X + Y. %2 and %3 are signed numbers, such as +2.</extracomment>
        <translation>Нужно изменить %1 на %2, а каждое нажатие даёт %3.</translation>
    </message>
    <message>
        <source>Which open tiles can still change it?</source>
        <translation>Какие свободные клетки ещё на это влияют?</translation>
    </message>
    <message>
        <source>Which open tiles change one, but not the other?</source>
        <translation>Какие свободные клетки меняют только одно из двух?</translation>
    </message>
    <message>
        <source>How many of them does each open tile change?</source>
        <translation>Сколько из них меняет каждая свободная клетка?</translation>
    </message>
    <message>
        <source>Which open levers can still change it?</source>
        <translation>Какие свободные рычаги здесь влияют?</translation>
    </message>
    <message>
        <source>Which open levers change one, but not the other?</source>
        <translation>Какие свободные рычаги меняют лишь одно из двух?</translation>
    </message>
    <message>
        <source>How many of them does each open lever change?</source>
        <translation>Сколько из них меняет каждый свободный рычаг?</translation>
    </message>
    <message>
        <source>Which open levers change %1?</source>
        <translation>Какие свободные рычаги влияют на %1?</translation>
    </message>
    <message>
        <source>Which open tiles change %1?</source>
        <translation>Какие свободные клетки влияют на %1?</translation>
    </message>
    <message>
        <source>An open lever is one that is neither pressed nor crossed out.</source>
        <translation>Свободный рычаг — тот, что не нажат и не зачёркнут.</translation>
    </message>
    <message>
        <source>An open tile is one that is neither pressed nor crossed out.</source>
        <translation>Свободная клетка — та, что не нажата и не зачёркнута.</translation>
    </message>
    <message>
        <source>Follow the chain of lamps %1.</source>
        <translation>Пройдите по цепочке ламп %1.</translation>
    </message>
    <message>
        <source>Nothing could make up for pressing it.</source>
        <translation>Такое нажатие было бы нечем исправить.</translation>
    </message>
    <message>
        <source>Pressing it would make that number odd for good.</source>
        <translation>Такое нажатие навсегда сделало бы это число нечётным.</translation>
    </message>
    <message>
        <source>once</source>
        <translation>один раз</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>дважды</translation>
    </message>
    <message numerus="yes">
        <source>%n times</source>
        <translation>
            <numerusform>%n раз</numerusform>
            <numerusform>%n раза</numerusform>
            <numerusform>%n раз</numerusform>
        </translation>
    </message>
    <message>
        <source>diagonal presses</source>
        <translation>по диагоналям</translation>
    </message>
    <message>
        <source>square presses</source>
        <translation>квадратом</translation>
    </message>
    <message>
        <source>knight’s moves</source>
        <translation>ходом коня</translation>
    </message>
    <message>
        <source>own reach</source>
        <translation>своя зона</translation>
    </message>
    <message>
        <source>rows and columns</source>
        <translation>ряды и столбцы</translation>
    </message>
    <message>
        <source>linked tiles</source>
        <translation>связанные клетки</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>со связями</translation>
    </message>
    <message>
        <source>1 lever</source>
        <translation>1 рычаг</translation>
    </message>
    <message numerus="yes">
        <source>%n levers</source>
        <translation>
            <numerusform>%n рычаг</numerusform>
            <numerusform>%n рычага</numerusform>
            <numerusform>%n рычагов</numerusform>
        </translation>
    </message>
    <message>
        <source>A press flips a tile and its neighbours.</source>
        <translation>Нажатие переключает клетку и соседние.</translation>
    </message>
    <message>
        <source>A press changes a tile and its neighbours.</source>
        <translation>Нажатие меняет клетку и соседние.</translation>
    </message>
    <message>
        <source>A press flips a tile and its diagonal neighbours.</source>
        <translation>Нажатие переключает клетку и соседние по диагонали.</translation>
    </message>
    <message>
        <source>A press changes a tile and its diagonal neighbours.</source>
        <translation>Нажатие меняет клетку и соседние по диагонали.</translation>
    </message>
    <message>
        <source>A press flips a tile and the eight around it.</source>
        <translation>Нажатие переключает клетку и восемь вокруг неё.</translation>
    </message>
    <message>
        <source>A press changes a tile and the eight around it.</source>
        <translation>Нажатие меняет клетку и восемь вокруг неё.</translation>
    </message>
    <message>
        <source>A press flips a tile and those a knight’s move away.</source>
        <translation>Нажатие переключает клетку и те, что в ходе коня от неё.</translation>
    </message>
    <message>
        <source>A press changes a tile and those a knight’s move away.</source>
        <translation>Нажатие меняет клетку и те, что в ходе коня от неё.</translation>
    </message>
    <message>
        <source>A press flips certain tiles around it.</source>
        <translation>Нажатие переключает некоторые клетки вокруг.</translation>
    </message>
    <message>
        <source>A press changes certain tiles around it.</source>
        <translation>Нажатие меняет некоторые клетки вокруг.</translation>
    </message>
    <message>
        <source>A press flips the tiles on its little map.</source>
        <translation>Нажатие переключает клетки, показанные на его мини-карте.</translation>
    </message>
    <message>
        <source>A press changes the tiles on its little map.</source>
        <translation>Нажатие меняет клетки, показанные на его мини-карте.</translation>
    </message>
    <message>
        <source>A press flips whatever it is wired to.</source>
        <translation>Нажатие переключает всё, к чему идут провода.</translation>
    </message>
    <message>
        <source>A press changes whatever it is wired to.</source>
        <translation>Нажатие меняет всё, к чему идут провода.</translation>
    </message>
    <message>
        <source>A press flips a whole row and column.</source>
        <translation>Нажатие переключает весь ряд и столбец.</translation>
    </message>
    <message>
        <source>A press changes a whole row and column.</source>
        <translation>Нажатие меняет весь ряд и столбец.</translation>
    </message>
    <message>
        <source>Each turns one step clockwise.</source>
        <translation>Поворот — на один шаг по часовой стрелке.</translation>
    </message>
    <message>
        <source>Each gains its amount, and after %1 comes&#xa0;0.</source>
        <translation>К значению прибавляется свой шаг, а после %1 идёт&#xa0;0.</translation>
    </message>
    <message>
        <source>Each gains 1, and after %1 comes&#xa0;0.</source>
        <translation>К значению прибавляется 1, а после %1 идёт&#xa0;0.</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>размер %1</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Треугольник</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>%1 of size %2</source>
        <translation>%1 размера %2</translation>
    </message>
    <message numerus="yes">
        <source>%n directions</source>
        <translation>
            <numerusform>%n направление</numerusform>
            <numerusform>%n направления</numerusform>
            <numerusform>%n направлений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colours</source>
        <translation>
            <numerusform>%n цвет</numerusform>
            <numerusform>%n цвета</numerusform>
            <numerusform>%n цветов</numerusform>
        </translation>
    </message>
    <message>
        <source>lit only</source>
        <translation>только горящие</translation>
    </message>
    <message>
        <source>unlit only</source>
        <translation>только тёмные</translation>
    </message>
    <message>
        <source>toggle</source>
        <translation>чередование</translation>
    </message>
    <message>
        <source>toggle, unlit first</source>
        <translation>чередование с тёмной</translation>
    </message>
    <message>
        <source>secret wires</source>
        <translation>скрытые провода</translation>
    </message>
    <message>
        <source>wrapped</source>
        <translation>со склейкой</translation>
    </message>
    <message>
        <source>with holes</source>
        <translation>с дырами</translation>
    </message>
    <message>
        <source>1 lock</source>
        <translation>1 замок</translation>
    </message>
    <message numerus="yes">
        <source>%n locks</source>
        <translation>
            <numerusform>%n замок</numerusform>
            <numerusform>%n замка</numerusform>
            <numerusform>%n замков</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one direction</source>
        <translation>В любую одну сторону</translation>
    </message>
    <message>
        <source>Any one colour</source>
        <translation>Любой один цвет</translation>
    </message>
    <message>
        <source>All point up</source>
        <translation>Все вверх</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Погасить все</translation>
    </message>
    <message>
        <source>Make them all point the same way.</source>
        <translation>Поверните все в одну сторону.</translation>
    </message>
    <message>
        <source>Make them all point up.</source>
        <translation>Поверните все вверх.</translation>
    </message>
    <message>
        <source>Make them all point up and right.</source>
        <translation>Поверните все вверх и вправо.</translation>
    </message>
    <message>
        <source>Make them all point right.</source>
        <translation>Поверните все вправо.</translation>
    </message>
    <message>
        <source>Make them all point down and right.</source>
        <translation>Поверните все вниз и вправо.</translation>
    </message>
    <message>
        <source>Make them all point down.</source>
        <translation>Поверните все вниз.</translation>
    </message>
    <message>
        <source>Make them all point down and left.</source>
        <translation>Поверните все вниз и влево.</translation>
    </message>
    <message>
        <source>Make them all point left.</source>
        <translation>Поверните все влево.</translation>
    </message>
    <message>
        <source>Make them all point up and left.</source>
        <translation>Поверните все вверх и влево.</translation>
    </message>
    <message>
        <source>It reaches across the edges too.</source>
        <translation>Оно действует и через края.</translation>
    </message>
    <message>
        <source>The wires are secret: only trying will tell.</source>
        <translation>Провода скрыты: узнать их можно, только попробовав.</translation>
    </message>
    <message>
        <source>Turn every light off.</source>
        <translation>Погасите все огни.</translation>
    </message>
    <message>
        <source>The sign + means clockwise, and − means back.</source>
        <translation>Знак + означает по часовой стрелке, а − обратно.</translation>
    </message>
    <message>
        <source>Turn every light on.</source>
        <translation>Зажгите все огни.</translation>
    </message>
    <message>
        <source>Make every tile the same colour, whichever you like.</source>
        <translation>Сделайте все клетки одного цвета, любого.</translation>
    </message>
    <message>
        <source>Uncover the whole picture.</source>
        <translation>Откройте всю картинку.</translation>
    </message>
    <message>
        <source>A drawing will then appear.</source>
        <translation>Тогда появится рисунок.</translation>
    </message>
    <message>
        <source>Make the board match the goal.</source>
        <translation>Сделайте поле таким же, как цель.</translation>
    </message>
    <message>
        <source>Bring every tile to&#xa0;%1.</source>
        <translation>Приведите все клетки к значению&#xa0;%1.</translation>
    </message>
    <message>
        <source>Only an unlit tile can be pressed.</source>
        <translation>Нажимать можно только тёмные клетки.</translation>
    </message>
    <message>
        <source>Press a lit tile and an unlit one in turn, lit first.</source>
        <translation>Нажимайте по очереди горящую и тёмную клетки, начиная с горящей.</translation>
    </message>
    <message>
        <source>Press an unlit tile and a lit one in turn, unlit first.</source>
        <translation>Нажимайте по очереди тёмную и горящую клетки, начиная с тёмной.</translation>
    </message>
    <message>
        <source>Locked tiles change, but cannot be pressed.</source>
        <translation>Запертые клетки меняются, но нажать их нельзя.</translation>
    </message>
    <message>
        <source>The left edge meets the right.</source>
        <translation>Левый край склеен с правым.</translation>
    </message>
    <message>
        <source>The top edge meets the bottom.</source>
        <translation>Верхний край склеен с нижним.</translation>
    </message>
    <message>
        <source>Opposite edges meet.</source>
        <translation>Противоположные края склеены.</translation>
    </message>
    <message>
        <source>This is the net of a cube: edges that meet when it is folded up touch.</source>
        <translation>Это развёртка куба: края, которые сходятся при сборке, соприкасаются.</translation>
    </message>
    <message>
        <source>This needs a plain square grid, with its rows and columns.</source>
        <translation>Для этого нужна обычная квадратная сетка с рядами и столбцами.</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Ряд %1, столбец %2</translation>
    </message>
    <message>
        <source>No tag is free, so the triangles must go.</source>
        <translation>Свободных меток нет, придётся убрать треугольники.</translation>
    </message>
    <message>
        <source>No tag is free, so the squares must go.</source>
        <translation>Свободных меток нет, придётся убрать квадраты.</translation>
    </message>
    <message>
        <source>No tag is free, so the stars must go.</source>
        <translation>Свободных меток нет, придётся убрать звёздочки.</translation>
    </message>
    <message>
        <source>No tag is free, so the old tags must go.</source>
        <translation>Свободных меток нет, придётся убрать старые.</translation>
    </message>
    <message>
        <source>Your presses and crosses contradict the triangles.</source>
        <translation>Ваши нажатия и крестики противоречат треугольникам.</translation>
    </message>
    <message>
        <source>Your presses and crosses contradict the squares.</source>
        <translation>Ваши нажатия и крестики противоречат квадратам.</translation>
    </message>
    <message>
        <source>Your presses and crosses contradict the stars.</source>
        <translation>Ваши нажатия и крестики противоречат звёздочкам.</translation>
    </message>
    <message>
        <source>If those tags are right, this trial has failed.</source>
        <translation>Если эти метки верны, проба не удалась.</translation>
    </message>
    <message>
        <source>One of them, or one of those tags, is wrong.</source>
        <translation>Ошибка либо в них, либо в этих метках.</translation>
    </message>
    <message>
        <source>Think again about the sides of the outlined group.</source>
        <translation>Проверьте, какие клетки обведённой группы одинаковы, а какие противоположны.</translation>
    </message>
    <message>
        <source>One tile of the outlined group is decided, so all the others follow.</source>
        <translation>Одна клетка обведённой группы определена, а за ней и все остальные.</translation>
    </message>
    <message>
        <source>Look at lamp @1. Two tiles of one group pair off there. Which open tiles remain?</source>
        <translation>Посмотрите на лампу @1. Две клетки одной группы образуют там пару. Какие свободные клетки остаются?</translation>
    </message>
    <message>
        <source>No lamp forces a tile by itself, so look for a link. Just two open tiles flip lamp @1. Are they the same, or opposite?</source>
        <translation>Ни одна лампа сама не определяет клетку, так что ищите звено. Лампу @1 переключают всего две свободные клетки. Они одинаковы или противоположны?</translation>
    </message>
    <message>
        <source>The outlined tile is on the wrong side of its group.</source>
        <translation>Метка на обведённой клетке должна быть противоположной.</translation>
    </message>
    <message>
        <source>Its tagged pairs together flip it once.</source>
        <translation>Её помеченные пары вместе переключают её один раз.</translation>
    </message>
    <message>
        <source>Its tagged pairs together leave it as it is.</source>
        <translation>Её помеченные пары вместе оставляют её как есть.</translation>
    </message>
    <message>
        <source>Its tagged pair is opposite, and so flips it once.</source>
        <translation>Клетки её помеченной пары противоположны и переключают её один раз.</translation>
    </message>
    <message>
        <source>Its tagged pair is the same, and so leaves it as it is.</source>
        <translation>Клетки её помеченной пары одинаковы и оставляют её как есть.</translation>
    </message>
    <message>
        <source>So the one tile that remains must be pressed.</source>
        <translation>Значит, единственную оставшуюся клетку нужно нажать.</translation>
    </message>
    <message>
        <source>So the one tile that remains must be left alone.</source>
        <translation>Значит, единственную оставшуюся клетку трогать нельзя.</translation>
    </message>
    <message>
        <source>So exactly one of the two outlined tiles is pressed: they are opposite.</source>
        <translation>Значит, из двух обведённых клеток нажата ровно одна: они противоположны.</translation>
    </message>
    <message>
        <source>So both outlined tiles are pressed, or neither: they are the same.</source>
        <translation>Значит, обведённые клетки нажаты либо обе, либо ни одна: они одинаковы.</translation>
    </message>
    <message>
        <source>Runes</source>
        <translation>Руны</translation>
    </message>
    <message>
        <source>Rune %1</source>
        <translation>Руна %1</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Диски</translation>
    </message>
    <message>
        <source>Dial %1</source>
        <translation>Диск %1</translation>
    </message>
    <message>
        <source>Arrow %1</source>
        <translation>Стрелка %1</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Лампы</translation>
    </message>
    <message>
        <source>Lamp %1</source>
        <translation>Лампа %1</translation>
    </message>
    <message>
        <source>rune %1</source>
        <translation>руна %1</translation>
    </message>
    <message>
        <source>runes %1</source>
        <translation>руны %1</translation>
    </message>
    <message>
        <source>dial %1</source>
        <translation>диск %1</translation>
    </message>
    <message>
        <source>dials %1</source>
        <translation>диски %1</translation>
    </message>
    <message>
        <source>arrow %1</source>
        <translation>стрелка %1</translation>
    </message>
    <message>
        <source>arrows %1</source>
        <translation>стрелки %1</translation>
    </message>
    <message>
        <source>lamps %1</source>
        <translation>лампы %1</translation>
    </message>
    <message numerus="yes">
        <source>%n lamps</source>
        <translation>
            <numerusform>%n лампа</numerusform>
            <numerusform>%n лампы</numerusform>
            <numerusform>%n ламп</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n runes</source>
        <translation>
            <numerusform>%n руна</numerusform>
            <numerusform>%n руны</numerusform>
            <numerusform>%n рун</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dials</source>
        <translation>
            <numerusform>%n диск</numerusform>
            <numerusform>%n диска</numerusform>
            <numerusform>%n дисков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrows</source>
        <translation>
            <numerusform>%n стрелка</numerusform>
            <numerusform>%n стрелки</numerusform>
            <numerusform>%n стрелок</numerusform>
        </translation>
    </message>
    <message>
        <source>No start or goal was given, so it begins dark and ends all on.</source>
        <translation>Старт и цель не заданы, поэтому вначале всё погашено, а в конце всё горит.</translation>
    </message>
    <message>
        <source>No start was given, so it begins dark.</source>
        <translation>Старт не задан, поэтому вначале всё погашено.</translation>
    </message>
    <message>
        <source>No goal was given, so it ends all on.</source>
        <translation>Цель не задана, поэтому в конце всё горит.</translation>
    </message>
    <message>
        <source>One wire was cut: with %1 states it would change nothing.</source>
        <translation>Один провод обрезан: при %1 состояниях он ничего бы не менял.</translation>
    </message>
    <message numerus="yes">
        <source>%n wires were cut: with %1 states they would change nothing.</source>
        <translation>
            <numerusform>Обрезан %n провод: при %1 состояниях такие ничего бы не меняли.</numerusform>
            <numerusform>Обрезаны %n провода: при %1 состояниях они ничего бы не меняли.</numerusform>
            <numerusform>Обрезано %n проводов: при %1 состояниях они ничего бы не меняли.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut the wire from %1 to %2</source>
        <translation>Обрезать провод: %1 → %2</translation>
    </message>
    <message>
        <source>Change the wire from %1 to %2</source>
        <translation>Изменить провод: %1 → %2</translation>
    </message>
    <message>
        <source>Add a wire from %1 to %2</source>
        <translation>Добавить провод: %1 → %2</translation>
    </message>
    <message>
        <source>one solution, par %1</source>
        <translation>одно решение, норма %1</translation>
    </message>
    <message>
        <source>several solutions</source>
        <translation>несколько решений</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ничего</translation>
    </message>
    <message numerus="yes">
        <source>%n presses</source>
        <translation>
            <numerusform>%n нажатие</numerusform>
            <numerusform>%n нажатия</numerusform>
            <numerusform>%n нажатий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles</source>
        <translation>
            <numerusform>%n клетка</numerusform>
            <numerusform>%n клетки</numerusform>
            <numerusform>%n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of the backup was restored. It is safe to restore it again.</source>
        <translation>Копия восстановлена лишь частично. Её можно без опаски восстановить ещё раз.</translation>
    </message>
    <message>
        <source>Its other designs are in “%1”.</source>
        <translation>Остальные черновики из неё лежат в «%1».</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Копия восстановлена.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language, as a web page names it</comment>
        <translation>ru</translation>
    </message>
    <message>
        <source>Line %1 has characters that are not UTF-8. Save the text as UTF-8.</source>
        <translation>В строке %1 есть символы не в кодировке UTF-8. Сохраните текст в UTF-8.</translation>
    </message>
    <message>
        <source>mark the presses; in a PDF, add the key</source>
        <translation>отметить нажатия; в PDF добавить ответы</translation>
    </message>
    <message>
        <source>This start would show the hidden drawing, so the window and render scramble it. The answer here is for the start as it is written.</source>
        <translation>Такое начало выдало бы скрытый рисунок, поэтому окно и render его перемешивают. Здесь дан ответ для начала в том виде, как оно записано.</translation>
    </message>
    <message>
        <source>Spoil the surprise?</source>
        <translation>Испортить сюрприз?</translation>
    </message>
    <message>
        <source>You have not won this puzzle yet. If you go on, you may see what it hides.</source>
        <translation>Вы ещё не решили эту задачу. Если продолжить, можно увидеть, что она скрывает.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Say which with --as rows or --as wiring.</source>
        <translation>Укажите это через --as rows или --as wiring.</translation>
    </message>
    <message>
        <source>If they are one, give --as matrix. For a board, give --as rows.</source>
        <translation>Если это так, укажите --as matrix. Для поля укажите --as rows.</translation>
    </message>
    <message>
        <source>what a text holds: rows, wiring, edges, matrix, or lit (the places of lit tiles)</source>
        <translation>что содержит текст: rows, wiring, edges, matrix или lit (места горящих клеток)</translation>
    </message>
    <message>
        <source>If the game is won with no tile lit, as read below:</source>
        <translation>Если игра выиграна, когда ни одна клетка не горит, как прочитано ниже:</translation>
    </message>
    <message>
        <source>If the game is won with every tile lit:</source>
        <translation>Если игра выиграна, когда горят все клетки:</translation>
    </message>
    <message>
        <source>If the values count from 0:</source>
        <translation>Если значения считаются с 0:</translation>
    </message>
    <message>
        <source>If the values count from 1 (--from-one):</source>
        <translation>Если значения считаются с 1 (--from-one):</translation>
    </message>
    <message>
        <source>If the first pair counts the nodes and the edges:</source>
        <translation>Если первая пара даёт число вершин и рёбер:</translation>
    </message>
    <message>
        <source>If the first pair is an edge:</source>
        <translation>Если первая пара является ребром:</translation>
    </message>
    <message>
        <source>It is an edge</source>
        <translation>Это ребро</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>A wiring</source>
        <translation>Схема</translation>
    </message>
    <message>
        <source>A matrix</source>
        <translation>Матрица</translation>
    </message>
    <message>
        <source>Line %1 was not understood, and may be part of the puzzle. Mend it, or take it out. A wiring has lines such as “A -&gt; 1, 2”, and then “Start: 0 1” and “Goal: all on”.</source>
        <translation>Строка %1 не понята, а она может быть частью задачи. Исправьте или уберите её. Схема состоит из строк вида «A -&gt; 1, 2», затем «Start: 0 1» и «Goal: all on».</translation>
    </message>
    <message>
        <source>Line %1 was not understood, and may be part of the puzzle. Mend it, or take it out. A board has rows such as “110”, where 1 is lit, and then “Goal: all on” or rows under “Goal”.</source>
        <translation>Строка %1 не понята, а она может быть частью задачи. Исправьте или уберите её. Поле состоит из рядов вида «110», где 1 горит, затем «Goal: all on» или ряды под словом «Цель».</translation>
    </message>
    <message>
        <source>These lines could be the rows of a board, or what each press changes.</source>
        <translation>Эти строки могут быть рядами поля или списком того, что меняет каждое нажатие.</translation>
    </message>
    <message>
        <source>These lines look like a matrix, with a row for each press.</source>
        <translation>Эти строки похожи на матрицу, где каждому нажатию отведён ряд.</translation>
    </message>
    <message>
        <source>Line %1 was read as counting the nodes and the edges. It could be an edge too.</source>
        <translation>Строка %1 прочитана как число вершин и рёбер. Она может быть и ребром.</translation>
    </message>
    <message>
        <source>--as takes rows, wiring, edges, matrix or lit, not “%1”.</source>
        <translation>--as принимает rows, wiring, edges, matrix или lit, а не «%1».</translation>
    </message>
    <message>
        <source>Line %1 was not understood, and may be part of the puzzle. Mend it, or take it out. Pairs are written like “1 2”, one to a line.</source>
        <translation>Строка %1 не понята, а она может быть частью задачи. Исправьте или уберите её. Пары пишутся как «1 2», по одной в строке.</translation>
    </message>
    <message>
        <source>No board was found. Write one row on each line, such as 110 and 011. For a wiring, write a line such as “A -&gt; 1, 2” for each thing to press.</source>
        <translation>Поле не найдено. Пишите по одному ряду в строке, например 110 и 011. Для схемы пишите строку вида «A -&gt; 1, 2» для всего, что можно нажать.</translation>
    </message>
    <message>
        <source>The JSON is damaged: it breaks on line %1.</source>
        <translation>JSON повреждён: ошибка в строке %1.</translation>
    </message>
    <message>
        <source>Lines passed over as titles or remarks: %1.</source>
        <translation>Строки, пропущенные как заголовки или замечания: %1.</translation>
    </message>
    <message>
        <source>Five in a row, with four steps each.</source>
        <translation>Пять в ряд, у каждого четыре состояния.</translation>
    </message>
    <message>
        <source>A hexagon of them. Make them all point up.</source>
        <translation>Шестиугольник из стрелок. Направьте их все вверх.</translation>
    </message>
    <message>
        <source>Three dials, and levers that turn them.</source>
        <translation>Три диска и рычаги, которые их вращают.</translation>
    </message>
    <message>
        <source>That completes the pack.</source>
        <translation>Набор пройден.</translation>
    </message>
    <message>
        <source>A replay leaves the day’s result as it is.</source>
        <translation>Повтор не меняет результат дня.</translation>
    </message>
    <message>
        <source>It was played after its day.</source>
        <translation>Задача сыграна позже своего дня.</translation>
    </message>
    <message>
        <source>Your streak: %1.</source>
        <translation>Ваша серия: %1.</translation>
    </message>
    <message>
        <source>That changes nothing, so it does not count as a press.</source>
        <translation>Это ничего не меняет и нажатием не считается.</translation>
    </message>
    <message>
        <source>a free tip</source>
        <translation>бесплатный совет</translation>
    </message>
    <message>
        <source>That will not win yet, but what it leaves says what to press on top.</source>
        <translation>Это ещё не победа, но остаток покажет, что нажать сверху.</translation>
    </message>
    <message>
        <source>That is all that fits: %1 characters.</source>
        <translation>Больше не поместится. Предел знаков: %1.</translation>
    </message>
    <message>
        <source>A share code holds a painting of up to %1 pixels and %2 colours. Save the puzzle as a file.</source>
        <translation>В код задачи помещается рисунок не больше %1 пикселей и %2 цветов. Сохраните задачу в файл.</translation>
    </message>
    <message>
        <source>Give at most %1 images at a time.</source>
        <translation>За один раз можно добавить не больше %1 изображений.</translation>
    </message>
    <message>
        <source>The image is not pixel art: it does not divide into at most %1 by %1 squares of flat colour. Give its size, such as --size 5x5.</source>
        <translation>Это не пиксельная графика: изображение не делится на одноцветные квадраты, не больше %1 на %1. Укажите размер, например --size 5x5.</translation>
    </message>
    <message>
        <source>follow a chain of lamps before making a choice (the default)</source>
        <translation>идти по цепочке ламп, прежде чем делать выбор (по умолчанию)</translation>
    </message>
    <message>
        <source>make a choice wherever no three lamps force a tile</source>
        <translation>делать выбор, если никакие три лампы не вынуждают клетку</translation>
    </message>
    <message>
        <source>settled</source>
        <translation>готова</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>в тупике</translation>
    </message>
    <message>
        <source>open tiles: %1</source>
        <translation>свободных клеток: %1</translation>
    </message>
    <message>
        <source>A lamp in row %1 is lit. Press the tile under it, which changes nothing else in that row or above.</source>
        <translation>В ряду %1 горит лампа. Нажмите клетку под ней: больше ничего в этом ряду и выше она не меняет.</translation>
    </message>
    <message>
        <source>Only the bottom row was left. Its line in the table is marked, and says to press tile %1 of the top row.</source>
        <translation>Остался только нижний ряд. Его строка в таблице выделена и велит нажать клетку %1 верхнего ряда.</translation>
    </message>
    <message>
        <source>Can this board be solved? Begin at the left end: drag row 1 onto row 2.</source>
        <translation>Решается ли это поле? Начните с левого края: перетащите строку 1 на строку 2.</translation>
    </message>
    <message>
        <source>So tile 3 must be pressed. Now work from the right end: drag row 5 onto row 4.</source>
        <translation>Значит, клетку 3 нужно нажать. Теперь с правого края: перетащите строку 5 на строку 4.</translation>
    </message>
    <message>
        <source>So tile 3 must be left alone! Add the two rows that disagree: drag row 2 onto row 4.</source>
        <translation>Значит, клетку 3 нажимать нельзя! Сложите две спорящие строки: перетащите строку 2 на строку 4.</translation>
    </message>
    <message>
        <source>The last row has become 0 = 0, and no row fixes x₅: it is free. The dots are the solution with x₅ = 0. Click tile 5 to choose x₅ = 1.</source>
        <translation>Последняя строка стала 0 = 0, и ни одна строка не определяет x₅: он свободен. Точки — решение при x₅ = 0. Щёлкните клетку 5, чтобы выбрать x₅ = 1.</translation>
    </message>
    <message>
        <source>2 × 2 = 4. Click tiles 24 and 25 to try each choice: the 23 rows decide the other presses. Found so far: %1 of 4.</source>
        <translation>2 × 2 = 4. Щёлкайте клетки 24 и 25, чтобы перебрать варианты: остальные нажатия решают 23 строки. Найдено: %1 из 4.</translation>
    </message>
    <message>
        <source>0 = 1: the four marked lamps add up to something false. To see why, press any tiles, and count the marked lamps that are lit.</source>
        <translation>0 = 1: четыре отмеченные лампы в сумме дают ложь. Чтобы понять почему, нажимайте любые клетки и считайте, сколько отмеченных ламп горит.</translation>
    </message>
    <message>
        <source>Marked lamps that are lit: %1. That is still odd, as each press flips two of them. Go on.</source>
        <translation>Горит отмеченных ламп: %1. Это по-прежнему нечётно, ведь каждое нажатие меняет две из них. Продолжайте.</translation>
    </message>
    <message>
        <source>The other three rows are written in the same way. Now press tiles until every row has its tick, and watch the lamps. Two presses are enough.</source>
        <translation>Остальные три строки пишутся так же. Теперь нажимайте клетки, пока у каждой строки не появится галочка, и следите за лампами. Хватит двух нажатий.</translation>
    </message>
    <message>
        <source>Those are all four, and each takes 15 presses. Now play the last one: press the dotted tiles, in any order.</source>
        <translation>Это все четыре, и в каждом 15 нажатий. Теперь сыграйте последнее: нажмите клетки с точками в любом порядке.</translation>
    </message>
    <message>
        <source>Order does not matter</source>
        <translation>Порядок не важен</translation>
    </message>
    <message>
        <source>Undo a long run of presses with a few.</source>
        <translation>Отмените длинную череду нажатий всего несколькими.</translation>
    </message>
    <message>
        <source>Three presses undid eleven. Pairs cancel and order does not matter, so a solution is just a yes or a no for each tile.</source>
        <translation>Три нажатия отменили одиннадцать. Пары гасятся, а порядок не важен, поэтому решение — просто «да» или «нет» для каждой клетки.</translation>
    </message>
    <message>
        <source>Forced presses</source>
        <translation>Вынужденные нажатия</translation>
    </message>
    <message>
        <source>Clear a board with locks, and make no wrong press.</source>
        <translation>Погасите поле с замками без единого неверного нажатия.</translation>
    </message>
    <message>
        <source>You never had to guess. Each lamp sets a condition on the tiles that flip it, and the conditions together decide every tile.</source>
        <translation>Гадать не пришлось. Каждая лампа ставит условие клеткам, которые её меняют, и вместе эти условия решают все клетки.</translation>
    </message>
    <message>
        <source>Chase the lights</source>
        <translation>Сгоняем огни</translation>
    </message>
    <message>
        <source>Clear a board with just the table to help.</source>
        <translation>Погасите поле с помощью одной лишь таблицы.</translation>
    </message>
    <message>
        <source>The top row decided everything: below it, each press was forced by the lamp above. Only the top row needed the table.</source>
        <translation>Всё решил верхний ряд: ниже каждое нажатие вынуждала лампа над ним. Таблица понадобилась только для верхнего ряда.</translation>
    </message>
    <message>
        <source>A lamp is an equation</source>
        <translation>Лампа — это уравнение</translation>
    </message>
    <message>
        <source>Write three equations, and make all six true.</source>
        <translation>Запишите три уравнения и сделайте верными все шесть.</translation>
    </message>
    <message>
        <source>Each tick came as its lamp went out. So to solve the board is to solve these equations, one for each lamp.</source>
        <translation>Каждая галочка появлялась, когда гасла её лампа. Значит, решить поле — это решить эти уравнения, по одному на лампу.</translation>
    </message>
    <message>
        <source>Adding equations</source>
        <translation>Сложение уравнений</translation>
    </message>
    <message>
        <source>Find a tag and the two-lamp rule in the matrix.</source>
        <translation>Найдите в матрице метку и правило двух ламп.</translation>
    </message>
    <message>
        <source>A row with two 1s is a tag, and adding two rows is the two-lamp rule. Reasoning about lamps is adding up their equations.</source>
        <translation>Строка с двумя единицами — это метка, а сложение двух строк — правило двух ламп. Рассуждать о лампах — значит складывать их уравнения.</translation>
    </message>
    <message>
        <source>Elimination</source>
        <translation>Метод Гаусса</translation>
    </message>
    <message>
        <source>A free press</source>
        <translation>Свободное нажатие</translation>
    </message>
    <message>
        <source>Find two solutions, and press their difference.</source>
        <translation>Найдите два решения и нажмите их разность.</translation>
    </message>
    <message>
        <source>When 0 = 1</source>
        <translation>Когда 0 = 1</translation>
    </message>
    <message>
        <source>Prove that this board cannot be solved.</source>
        <translation>Докажите, что это поле не решается.</translation>
    </message>
    <message>
        <source>An odd number of the marked lamps stays lit, whatever you press, so they are never all dark. A row that says 0 = 1 is that proof.</source>
        <translation>Что ни нажимай, горит нечётное число отмеченных ламп, так что все они не погаснут. Строка 0 = 1 и есть это доказательство.</translation>
    </message>
    <message>
        <source>The portrait</source>
        <translation>Портрет</translation>
    </message>
    <message>
        <source>Find out how many solutions the portrait has, and play one.</source>
        <translation>Выясните, сколько решений у портрета, и сыграйте одно.</translation>
    </message>
    <message>
        <source>There he is. 25 equations have rank 23, so 2 presses are free. Each is made or not, and the rest follow: exactly 2 × 2 = 4 solutions.</source>
        <translation>Вот и он. У 25 уравнений ранг 23, поэтому 2 нажатия свободны. Каждое делается или нет, остальные следуют: ровно 2 × 2 = 4 решения.</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>Тихие узоры</translation>
    </message>
    <message>
        <source>Find a quiet pattern yourself.</source>
        <translation>Найдите тихий узор сами.</translation>
    </message>
    <message>
        <source>Your presses change nothing at all. Add them to any solution on this board, and you have another solution.</source>
        <translation>Ваши нажатия ничего не меняют. Добавьте их к любому решению на этом поле, и получится ещё одно.</translation>
    </message>
    <message>
        <source>Every picture?</source>
        <translation>Любая картинка?</translation>
    </message>
    <message>
        <source>Light one lamp alone.</source>
        <translation>Зажгите ровно одну лампу.</translation>
    </message>
    <message>
        <source>These presses change the middle lamp alone. On 3x3 each lamp has such a set, so every picture can be made from them.</source>
        <translation>Эти нажатия меняют только среднюю лампу. На 3x3 такой набор есть у каждой лампы, поэтому из них складывается любая картинка.</translation>
    </message>
    <message>
        <source>The map of sizes</source>
        <translation>Карта размеров</translation>
    </message>
    <message>
        <source>For which n has the classic n×n board the highest nullity? Answer in the panel.</source>
        <translation>При каком n у классического поля n×n наибольший дефект? Ответьте на панели.</translation>
    </message>
    <message>
        <source>A larger board need not have more free presses: that depends on the very size.</source>
        <translation>У большего поля не обязательно больше свободных нажатий: всё зависит от точного размера.</translation>
    </message>
    <message>
        <source>Two true equations add up to a true one. Since 1 + 1 = 0, a press that is in both drops out.

The round tiles are locked, so they have no column. Point at a row to see it on the board.</source>
        <translation>Сумма двух верных уравнений верна. Поскольку 1 + 1 = 0, нажатие, входящее в оба, исчезает.

Круглые клетки заперты, поэтому столбцов у них нет. Наведите на строку, чтобы увидеть её на поле.</translation>
    </message>
    <message>
        <source>This is the board of the last lesson, with other lamps lit.

Whatever solves a board makes every sum of its equations true. So if some sum is false, nothing solves it.</source>
        <translation>Это поле из прошлого урока, но горят другие лампы.

Любое решение делает верной каждую сумму уравнений. Значит, если какая-то сумма ложна, решения нет.</translation>
    </message>
    <message>
        <source>No row has a single 1, so no lamp decides a tile by itself. Click a row that has just two 1s to the left of the line.</source>
        <translation>Нет строки с единственной 1, поэтому ни одна лампа сама клетку не решает. Щёлкните строку, где слева от черты ровно две единицы.</translation>
    </message>
    <message>
        <source>Five lamps in a row, and five equations. Clear the columns one by one, and watch the last row.</source>
        <translation>Пять ламп в ряд и пять уравнений. Очищайте столбцы по одному и следите за последней строкой.</translation>
    </message>
    <message>
        <source>No row says 0 = 1, so there is a solution. But look at the bottom rows. How many of the 25 rows still fix a press?</source>
        <translation>Строки 0 = 1 нет, значит, решение есть. Но взгляните на нижние строки. Сколько из 25 строк ещё определяют нажатие?</translation>
    </message>
    <message>
        <source>Yes, the rank is 23. There are 25 tiles, and those rows fix one each. How many presses are free?</source>
        <translation>Да, ранг равен 23. Клеток 25, и эти строки определяют по одной. Сколько нажатий свободно?</translation>
    </message>
    <message>
        <source>Yes: tiles 24 and 25, in the shaded columns. Each may be pressed or not, and each choice fixes all the rest. How many solutions are there?</source>
        <translation>Да: клетки 24 и 25, в закрашенных столбцах. Каждую можно нажать или нет, и любой выбор определяет остальное. Сколько всего решений?</translation>
    </message>
    <message>
        <source>That tile does not reach lamp %1. A lamp is flipped by its own tile, and by those that share a side with it.</source>
        <translation>Эта клетка не достаёт до лампы %1. Лампу меняют её собственная клетка и те, что имеют с ней общую сторону.</translation>
    </message>
    <message>
        <source>Lamp %1 is lit, so it needs an odd number of flips. What do those add up to, if 1 + 1 = 0?</source>
        <translation>Лампа %1 горит, поэтому ей нужно нечётное число переключений. Чему равна их сумма, если 1 + 1 = 0?</translation>
    </message>
    <message>
        <source>Lamp %1 is dark already, so its flips must cancel. What do they add up to, if 1 + 1 = 0?</source>
        <translation>Лампа %1 уже не горит, поэтому её переключения должны погаситься. Чему равна их сумма, если 1 + 1 = 0?</translation>
    </message>
    <message>
        <source>That row has three 1s to the left of the line. Click one that has two.</source>
        <translation>В этой строке слева от черты три единицы. Щёлкните ту, где их две.</translation>
    </message>
    <message>
        <source>Those two rows differ in more than one tile, so their sum decides nothing. Try row 1 onto row 2.</source>
        <translation>Эти строки различаются больше чем одной клеткой, поэтому их сумма ничего не решает. Попробуйте строку 1 на строку 2.</translation>
    </message>
    <message>
        <source>Not those two. Drag row %1 onto row %2.</source>
        <translation>Не эти две. Перетащите строку %1 на строку %2.</translation>
    </message>
    <message>
        <source>Not quite. The last two of the 25 rows say 0 = 0, and fix nothing. How many rows does that leave?</source>
        <translation>Не совсем. Две последние из 25 строк говорят 0 = 0 и ничего не определяют. Сколько строк остаётся?</translation>
    </message>
    <message>
        <source>Not quite. Of the 25 presses, 23 are fixed by a row. How many are not?</source>
        <translation>Не совсем. Из 25 нажатий 23 определены строками. Сколько не определено?</translation>
    </message>
    <message>
        <source>Not quite. You may press neither free tile, or the first, or the second, or both. How many ways is that?</source>
        <translation>Не совсем. Можно не нажимать ни одну свободную клетку, нажать первую, вторую или обе. Сколько это способов?</translation>
    </message>
    <message>
        <source>Each lamp from %1 to %2 in turn ties two tiles together, as the tags show.</source>
        <translation>Каждая лампа от %1 до %2 по очереди связывает две клетки, как показывают метки.</translation>
    </message>
    <message>
        <source>Pairs of lamps</source>
        <translation>Пары ламп</translation>
    </message>
    <message>
        <source>A shape</source>
        <translation>Фигура</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Шестиугольники</translation>
    </message>
    <message>
        <source>Three at a time</source>
        <translation>По три сразу</translation>
    </message>
    <message>
        <source>A hidden picture</source>
        <translation>Скрытая картинка</translation>
    </message>
    <message>
        <source>Chains and a picture</source>
        <translation>Цепочки и картинка</translation>
    </message>
    <message>
        <source>Monday: compare two lamps. If the same open tiles flip both, but for one, that one is decided.</source>
        <translation>Понедельник: сравните две лампы. Если обе меняют одни и те же свободные клетки, кроме одной, она решена.</translation>
    </message>
    <message>
        <source>Tuesday: a board with a shape. Few tiles reach the lamps at its tips, so look there first.</source>
        <translation>Вторник: фигурное поле. До ламп на его концах достаёт мало клеток, поэтому начните оттуда.</translation>
    </message>
    <message>
        <source>Wednesday: hexagons, with six neighbours each. No step takes more than two lamps.</source>
        <translation>Среда: шестиугольники, у каждого шесть соседей. Ни один шаг не требует больше двух ламп.</translation>
    </message>
    <message>
        <source>Thursday: some steps take three lamps together.</source>
        <translation>Четверг: для некоторых шагов нужны сразу три лампы.</translation>
    </message>
    <message>
        <source>Friday: a larger board with steps of three lamps, and a picture to win.</source>
        <translation>Пятница: поле побольше, шаги из трёх ламп и картинка в награду.</translation>
    </message>
    <message>
        <source>Saturday: chains. Where two open tiles flip a lamp, tag them, and follow the tags.</source>
        <translation>Суббота: цепочки. Где лампу меняют две свободные клетки, поставьте на них метки и идите по меткам.</translation>
    </message>
    <message>
        <source>Sunday: chains on a larger board, and a picture to win.</source>
        <translation>Воскресенье: цепочки на поле побольше и картинка в награду.</translation>
    </message>
    <message>
        <source>A picture will then appear.</source>
        <translation>Тогда появится картинка.</translation>
    </message>
    <message>
        <source>The tiles that flip both lamps have cancelled, and one is left. That is the two-lamp rule. Now clear the board: point at the other rows to see what follows.</source>
        <translation>Клетки, меняющие обе лампы, сократились, и осталась одна. Это правило двух ламп. Теперь погасите поле: наводите на другие строки, чтобы увидеть, что следует.</translation>
    </message>
    <message>
        <source>Solve the board by adding rows yourself.</source>
        <translation>Решите поле, складывая строки сами.</translation>
    </message>
    <message>
        <source>All that you did was add up lamps, and that works on any board.</source>
        <translation>Вы всего лишь складывали лампы, а это работает на любом поле.</translation>
    </message>
    <message>
        <source>Four presses, and the lamps are as they were. That is a quiet pattern. Each free press brings such a pattern, and doubles the number of solutions.</source>
        <translation>Четыре нажатия, а лампы как были. Это тихий узор. Каждое свободное нажатие даёт такой узор и удваивает число решений.</translation>
    </message>
    <message>
        <source>Write x₁ = 1 if tile 1 is pressed, and x₁ = 0 if it is not.

Two flips cancel, so here 1 + 1 = 0. A lit lamp needs an odd number of flips: the presses that reach it must add up to 1. For a lamp that is dark already, they must add up to 0.

The table is called a matrix. It has a row for each lamp and a column for each tile, and b is what the lamp needs.</source>
        <translation>Пишем x₁ = 1, если клетка 1 нажата, и x₁ = 0, если нет.

Два переключения гасятся, поэтому здесь 1 + 1 = 0. Горящей лампе нужно нечётное число переключений: достающие до неё нажатия должны дать в сумме 1. Для уже погасшей лампы — 0.

Таблица называется матрицей. В ней строка на каждую лампу и столбец на каждую клетку, а b — то, что нужно лампе.</translation>
    </message>
    <message>
        <source>To clear a column, a row with a 1 there moves up, and is added to every other row that has one. That row then fixes that press.

A press is free if no row is left to fix it. You may make it or not, and the other presses follow.</source>
        <translation>Чтобы очистить столбец, строка с 1 в нём поднимается и прибавляется ко всем другим строкам с 1 в нём. Тогда она определяет это нажатие.

Нажатие свободно, если не осталось строки, которая его определяет. Его можно сделать или нет, а остальные следуют.</translation>
    </message>
    <message>
        <source>In Dragon Age II, a portrait lies behind 25 tiles. Each turns itself and its neighbours, and all must be turned over.

That makes 25 equations, each with b = 1. After elimination, the number of rows that still fix a press is called the rank.</source>
        <translation>В Dragon Age II портрет скрыт за 25 клетками. Каждая переворачивает себя и соседей, и перевернуть нужно все.

Получается 25 уравнений, в каждом b = 1. Число строк, которые после исключения ещё определяют нажатие, называется рангом.</translation>
    </message>
    <message>
        <source>Which tiles flip lamp %1? Click each of them, its own tile too, and watch row %1 fill up.</source>
        <translation>Какие клетки меняют лампу %1? Щёлкните каждую, и её собственную тоже, и смотрите, как заполняется строка %1.</translation>
    </message>
    <message>
        <source>Those are all. Lamp %1 is lit, and must go out. Must their presses add up to 0 or to 1?</source>
        <translation>Это все. Лампа %1 горит и должна погаснуть. Их нажатия должны дать в сумме 0 или 1?</translation>
    </message>
    <message>
        <source>Those are all. Lamp %1 is dark, and must stay so. Must their presses add up to 0 or to 1?</source>
        <translation>Это все. Лампа %1 не горит и должна такой остаться. Их нажатия должны дать в сумме 0 или 1?</translation>
    </message>
    <message>
        <source>That row ties two tiles together, and the triangles tag them. Now find two rows that differ in just one tile, and drag one onto the other to add them.</source>
        <translation>Эта строка связывает две клетки, и треугольники их отмечают. Теперь найдите две строки, различающиеся одной клеткой, и перетащите одну на другую, чтобы сложить.</translation>
    </message>
    <message>
        <source>Here is the whole puzzle: a row for each tile. Point at a few rows. Then clear the columns, as you did on the small boards.</source>
        <translation>Вот вся задача: по строке на клетку. Наведите на несколько строк. Затем очистите столбцы, как на маленьких полях.</translation>
    </message>
    <message>
        <source>With x₅ = 1, the rows ask for other presses too. The dots are a second solution of the same board.</source>
        <translation>При x₅ = 1 строки требуют и других нажатий. Точки — второе решение того же поля.</translation>
    </message>
    <message>
        <source>The dots now show where the two solutions differ. Press just those tiles: what will the lamps do?</source>
        <translation>Теперь точки показывают, где два решения различаются. Нажмите только эти клетки: что сделают лампы?</translation>
    </message>
    <message>
        <source>This takes a chain. Look at lamps %1 together.</source>
        <translation>Здесь нужна цепочка. Рассмотрите лампы %1 вместе.</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>Решить</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Пройдено</translation>
    </message>
    <message>
        <source>The three shapes are tags. Give two tiles the same shape if both are pressed or neither, and make one hollow if just one is.</source>
        <translation>Три фигуры — это метки. Поставьте двум клеткам одну фигуру, если нажаты обе или ни одна, и сделайте одну пустой, если только одна.</translation>
    </message>
    <message>
        <source>Another nudge mends it for you.</source>
        <translation>Ещё один намёк исправит это за вас.</translation>
    </message>
    <message>
        <source>Choose Settle, or nudge again.</source>
        <translation>Нажмите «Решить» или попросите ещё намёк.</translation>
    </message>
    <message>
        <source>This takes a chain, from lamp %1 to lamp %2.</source>
        <translation>Здесь нужна цепочка от лампы %1 до лампы %2.</translation>
    </message>
    <message>
        <source>Just the two outlined tiles are left to flip lamp %1. Are they the same, or opposite?</source>
        <translation>Лампу %1 могут изменить только две обведённые клетки. Они одинаковы или противоположны?</translation>
    </message>
    <message>
        <source>Just the outlined tile is left to flip lamp %1. Must it be pressed?</source>
        <translation>Лампу %1 может изменить только обведённая клетка. Нужно ли её нажать?</translation>
    </message>
    <message>
        <source>Tagged tiles drop out in pairs.</source>
        <translation>Клетки с метками выпадают парами.</translation>
    </message>
    <message>
        <source>Tag them so, or nudge again.</source>
        <translation>Пометьте их так или попросите ещё намёк.</translation>
    </message>
    <message>
        <source>The tile with the blue cross is left alone. Tap it to cross it out.</source>
        <translation>Клетку с голубым крестом нажимать не нужно. Коснитесь её, чтобы зачеркнуть.</translation>
    </message>
    <message>
        <source>1, 2 and 3 tag, and with Shift tag as opposite. G settles a group.</source>
        <translation>1, 2 и 3 ставят метку, с Shift — противоположную. G решает группу.</translation>
    </message>
    <message numerus="yes">
        <source>Press the ring. It takes %n presses.</source>
        <translation>
            <numerusform>Нажмите кольцо. Нужно %n нажатие.</numerusform>
            <numerusform>Нажмите кольцо. Нужно %n нажатия.</numerusform>
            <numerusform>Нажмите кольцо. Нужно %n нажатий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ringed tile needs %n more presses.</source>
        <translation>
            <numerusform>Клетке в кольце нужно ещё %n нажатие.</numerusform>
            <numerusform>Клетке в кольце нужно ещё %n нажатия.</numerusform>
            <numerusform>Клетке в кольце нужно ещё %n нажатий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other orders may win too.</source>
        <translation>Другой порядок тоже может привести к победе.</translation>
    </message>
    <message>
        <source>This is one solution of %1.</source>
        <translation>Это одно решение из %1.</translation>
    </message>
    <message>
        <source>A shaded tile is lit, and a white one is off.</source>
        <translation>Закрашенная клетка горит, белая — нет.</translation>
    </message>
    <message>
        <source>Neighbours share a side, and not just a corner.</source>
        <translation>У соседей общая сторона, а не только угол.</translation>
    </message>
    <message>
        <source>The order of presses does not matter.</source>
        <translation>Порядок нажатий не важен.</translation>
    </message>
    <message>
        <source>Par is the fewest presses that win. Any way that wins is right, but try to find one at par.</source>
        <translation>Норма — наименьшее число нажатий для победы. Любой выигрышный путь верен, но постарайтесь уложиться в норму.</translation>
    </message>
    <message>
        <source>An example. To turn every tile off, press the one with the ring.</source>
        <translation>Пример. Чтобы погасить всё, нажмите клетку с кольцом.</translation>
    </message>
    <message>
        <source>That leaves this. Press the ringed tile here, and all are off.</source>
        <translation>Останется это. Нажмите здесь клетку с кольцом, и всё погаснет.</translation>
    </message>
    <message>
        <source>To work on paper, use the empty grid. For each press, put a stroke on every tile that it flips. A tile that must change needs an odd number of strokes, and any other an even number, or none.</source>
        <translation>Для работы на бумаге есть пустая сетка. За каждое нажатие ставьте чёрточку на всех клетках, которые оно меняет. Клетке, которая должна измениться, нужно нечётное число чёрточек, остальным — чётное или ни одной.</translation>
    </message>
    <message>
        <source>Room to work</source>
        <translation>Место для работы</translation>
    </message>
    <message>
        <source>Where a key does not show every solution, check another answer by playing it through.</source>
        <translation>Если показаны не все решения, проверьте другой ответ, проиграв его.</translation>
    </message>
    <message>
        <source>Where a key does not show every solution, check another answer by counting the marked presses that reach each tile. That must be odd where the tile has to change, and even elsewhere.</source>
        <translation>Если показаны не все решения, проверьте другой ответ так: посчитайте для каждой клетки отмеченные нажатия, которые её меняют. Число должно быть нечётным там, где клетка должна измениться, и чётным в остальных.</translation>
    </message>
    <message>
        <source>That press did not change the board as expected, so your game has other rules.</source>
        <translation>Это нажатие изменило поле не так, как ожидалось, значит, у вашей игры другие правила.</translation>
    </message>
    <message>
        <source>Each tile of this game has a shape of its own.</source>
        <translation>В этой игре у каждой клетки своя фигура.</translation>
    </message>
    <message>
        <source>The usual rules cannot solve this board, so your game may have others.</source>
        <translation>По обычным правилам это поле не решается, так что у вашей игры могут быть другие.</translation>
    </message>
    <message>
        <source>That should be a win</source>
        <translation>Должно быть, победа</translation>
    </message>
    <message>
        <source>If your game goes on, another colour wins it. The ring comes back with the next level.</source>
        <translation>Если игра продолжается, в ней побеждает другой цвет. Кольцо вернётся на следующем уровне.</translation>
    </message>
    <message>
        <source>Looking for a board</source>
        <translation>Поиск поля</translation>
    </message>
    <message>
        <source>Bring your game to the front, so that all of its board shows.</source>
        <translation>Выведите игру на передний план, чтобы поле было видно целиком.</translation>
    </message>
    <message>
        <source>The board is out of sight</source>
        <translation>Поля не видно</translation>
    </message>
    <message>
        <source>The ring comes back when all of the board shows again.</source>
        <translation>Кольцо вернётся, когда поле снова будет видно целиком.</translation>
    </message>
    <message>
        <source>Press the ring, to show the order of the colours</source>
        <translation>Нажмите кольцо, чтобы показать порядок цветов</translation>
    </message>
    <message>
        <source>A few presses will tell which colour comes after which.</source>
        <translation>Несколько нажатий покажут, какой цвет за каким идёт.</translation>
    </message>
    <message numerus="yes">
        <source>Learning the rules: %n tiles to go</source>
        <translation>
            <numerusform>Изучение правил: ещё %n клетка</numerusform>
            <numerusform>Изучение правил: ещё %n клетки</numerusform>
            <numerusform>Изучение правил: ещё %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the ring each time, so that every tile is seen once. The solution follows.</source>
        <translation>Каждый раз нажимайте кольцо, чтобы увидеть действие каждой клетки. Затем появится решение.</translation>
    </message>
    <message>
        <source>No solution for this colour</source>
        <translation>Для этого цвета решения нет</translation>
    </message>
    <message>
        <source>The presses that were seen cannot give every tile this colour. Another may win your game.</source>
        <translation>Увиденные нажатия не могут дать всем клеткам этот цвет. Возможно, в вашей игре побеждает другой.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Считаем…</translation>
    </message>
    <message numerus="yes">
        <source>%n presses left</source>
        <translation>
            <numerusform>Осталось %n нажатие</numerusform>
            <numerusform>Осталось %n нажатия</numerusform>
            <numerusform>Осталось %n нажатий</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the ring in your game. It moves on by itself.</source>
        <translation>Нажмите кольцо в своей игре. Дальше оно перейдёт само.</translation>
    </message>
    <message>
        <source>This way is not proven shortest.</source>
        <translation>Не доказано, что этот путь кратчайший.</translation>
    </message>
    <message>
        <source>Lights Out is watching</source>
        <translation>Lights Out следит за экраном</translation>
    </message>
    <message>
        <source>This looks like Flip with Random shapes, which an image does not show well enough. In Flip, choose Copy from the menu, or copy the ID from Game &gt; Specific, and give that instead. Or use Watch my game in Solve.</source>
        <translation>Похоже на Flip со случайными фигурами, а на изображении их видно плохо. Выберите в меню Flip пункт Copy или скопируйте ID из Game &gt; Specific и дайте его. Или нажмите «Следить за игрой» в разделе «Решить».</translation>
    </message>
    <message>
        <source>Number your presses in their order.</source>
        <translation>Пронумеруйте нажатия по порядку.</translation>
    </message>
    <message>
        <source>Write how often you press each.</source>
        <translation>Впишите, сколько раз что нажимаете.</translation>
    </message>
    <message>
        <source>Mark what you press.</source>
        <translation>Отметьте, что нажимаете.</translation>
    </message>
    <message>
        <source>For another game in another place, choose Other grid.</source>
        <translation>Для другой игры в другом месте выберите «Другая сетка».</translation>
    </message>
    <message>
        <source>If its tiles are all alike, it helps to press one.</source>
        <translation>Если все клетки одинаковы, поможет нажатие на любую.</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 was added to %n other rows, so that it alone has %2.</source>
        <translation>
            <numerusform>Строка %1 прибавлена к %n другой строке, чтобы %2 остался только в ней.</numerusform>
            <numerusform>Строка %1 прибавлена к %n другим строкам, чтобы %2 остался только в ней.</numerusform>
            <numerusform>Строка %1 прибавлена к %n другим строкам, чтобы %2 остался только в ней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows %1 and %2 were swapped, to bring up a row that has %3.</source>
        <translation>Строки %1 и %2 поменялись местами, чтобы поднять строку, где есть %3.</translation>
    </message>
    <message>
        <source>Row %1 was multiplied by %2, so that it has %3 just once.</source>
        <translation>Строка %1 умножена на %2, чтобы %3 входил в неё ровно один раз.</translation>
    </message>
    <message>
        <source>Row %1 was added to row %2, so that %3 drops out of it.</source>
        <translation>Строка %1 прибавлена к строке %2, чтобы из неё исчез %3.</translation>
    </message>
    <message>
        <source>%1 times row %2 was added to row %3, so that %4 drops out of it.</source>
        <translation>Строка %2, умноженная на %1, прибавлена к строке %3, чтобы из неё исчез %4.</translation>
    </message>
</context>
<context>
    <name>lightsout::TextBox</name>
    <message>
        <source>Your text</source>
        <translation>Ваш текст</translation>
    </message>
    <message>
        <source>How it reads</source>
        <translation>Как это читается</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>This is how it reads</source>
        <translation>Вот как это читается</translation>
    </message>
    <message>
        <source>Which is meant?</source>
        <translation>Что имеется в виду?</translation>
    </message>
    <message>
        <source>This needs mending</source>
        <translation>Это нужно исправить</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Решить</translation>
    </message>
</context>
<context>
    <name>lightsout::ToolBox</name>
    <message>
        <source>Mirror left and right</source>
        <translation>Зеркально слева и справа</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>Зеркально сверху и снизу</translation>
    </message>
    <message>
        <source>Colour to paint</source>
        <translation>Цвет кисти</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Слово</translation>
    </message>
    <message>
        <source>A word, then Enter</source>
        <translation>Слово, затем Enter</translation>
    </message>
    <message>
        <source>Word to stamp</source>
        <translation>Слово для надписи</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Цвет %1</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Выделение</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>Пипетка</translation>
    </message>
</context>
<context>
    <name>lightsout::ToolStrip</name>
    <message>
        <source>Press</source>
        <translation>Нажать</translation>
    </message>
    <message>
        <source>Press tiles</source>
        <translation>Нажимать клетки</translation>
    </message>
    <message>
        <source>Tag %1</source>
        <translation>Метка %1</translation>
    </message>
    <message>
        <source>Tag tiles that are pressed alike (%1), or opposite (Shift+%1)</source>
        <translation>Помечать клетки, которые нажимаются одинаково (%1) или противоположно (Shift+%1)</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>План</translation>
    </message>
    <message>
        <source>Cross out</source>
        <translation>Зачеркнуть</translation>
    </message>
    <message>
        <source>Try presses in any order, and keep them as a plan (X)</source>
        <translation>Пробовать нажатия в любом порядке и хранить их как план (X)</translation>
    </message>
    <message>
        <source>Cross out tiles to leave alone (X, or the right button)</source>
        <translation>Зачёркивать клетки, которые не нужно нажимать (X или правая кнопка)</translation>
    </message>
</context>
<context>
    <name>lightsout::WatchStage</name>
    <message>
        <source>Watching your screen</source>
        <translation>Идёт наблюдение за экраном</translation>
    </message>
    <message>
        <source>Aim for another colour</source>
        <translation>Стремиться к другому цвету</translation>
    </message>
    <message>
        <source>A ring shows the next press on your game itself. Each press is checked, and other rules are learned.</source>
        <translation>Кольцо показывает следующее нажатие прямо на вашей игре. Каждое нажатие проверяется, а другие правила изучаются.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing that is seen is kept or sent, and nothing is clicked for you. Watching stops when you press Esc here or leave Solve, and after %n minutes with no change.</source>
        <translation>
            <numerusform>Увиденное не сохраняется и не отправляется, и за вас ничего не нажимается. Наблюдение прекращается, если нажать здесь Esc или выйти из раздела «Решить», а также через %n минуту без изменений.</numerusform>
            <numerusform>Увиденное не сохраняется и не отправляется, и за вас ничего не нажимается. Наблюдение прекращается, если нажать здесь Esc или выйти из раздела «Решить», а также через %n минуты без изменений.</numerusform>
            <numerusform>Увиденное не сохраняется и не отправляется, и за вас ничего не нажимается. Наблюдение прекращается, если нажать здесь Esc или выйти из раздела «Решить», а также через %n минут без изменений.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching has stopped, since nothing changed for a while.</source>
        <translation>Наблюдение прекращено: долгое время ничего не менялось.</translation>
    </message>
    <message>
        <source>The aim is every tile like this:</source>
        <translation>Цель: все клетки такие:</translation>
    </message>
    <message>
        <source>The aim is no tile like this:</source>
        <translation>Цель: ни одной такой:</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Наоборот</translation>
    </message>
    <message>
        <source>That tile does nothing</source>
        <translation>Клетка не действует</translation>
    </message>
    <message>
        <source>Other grid</source>
        <translation>Другая сетка</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>No other grid is in sight.</source>
        <translation>Другой сетки не видно.</translation>
    </message>
</context>
<context>
    <name>lightsout::WeekChart</name>
    <message>
        <source>Wins by week</source>
        <translation>Победы по неделям</translation>
    </message>
    <message>
        <source>Week of %1: %2 won, %3 without help</source>
        <translation>Неделя с %1: побед — %2, без помощи — %3</translation>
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
        <translation>Уже решено</translation>
    </message>
    <message>
        <source>%1 of 3 stars</source>
        <translation>Звёзд: %1 из 3</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копировать итог</translation>
    </message>
    <message>
        <source>It played itself.</source>
        <translation>Решение сыграло само.</translation>
    </message>
    <message>
        <source>There is no shorter way.</source>
        <translation>Короче пути нет.</translation>
    </message>
    <message numerus="yes">
        <source>The white dots win in %n presses.</source>
        <translation>
            <numerusform>Белые точки выигрывают за %n нажатие.</numerusform>
            <numerusform>Белые точки выигрывают за %n нажатия.</numerusform>
            <numerusform>Белые точки выигрывают за %n нажатий.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fingerprints are your presses.</source>
        <translation>Отпечатки — ваши нажатия.</translation>
    </message>
    <message numerus="yes">
        <source>%n more clicks cancelled each other out, and do not count.</source>
        <translation>
            <numerusform>Ещё %n щелчок погашен и не считается.</numerusform>
            <numerusform>Ещё %n щелчка погасили друг друга и не считаются.</numerusform>
            <numerusform>Ещё %n щелчков погасили друг друга и не считаются.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the only solution.</source>
        <translation>Это единственное решение.</translation>
    </message>
</context>
<context>
    <name>lightsout::WiringBench</name>
    <message>
        <source>Lamps</source>
        <translation>Лампы</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Рычаги</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Состояния</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Провод</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Двигать</translation>
    </message>
    <message>
        <source>Add a lamp</source>
        <translation>Добавить лампу</translation>
    </message>
    <message>
        <source>Add a lever</source>
        <translation>Добавить рычаг</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Par to deal</source>
        <translation>Норма для новой схемы</translation>
    </message>
    <message>
        <source>Deal wiring, par</source>
        <translation>Новая схема, норма</translation>
    </message>
    <message>
        <source>New wires that leave one solution, and a start that takes so many presses</source>
        <translation>Новые провода, дающие одно решение, и старт, где нужно столько нажатий</translation>
    </message>
    <message>
        <source>Drag a wire, or press Space on each end. Again cuts it</source>
        <translation>Тяните провод или жмите пробел на концах. Повтор — обрезать</translation>
    </message>
    <message>
        <source>Drag a lamp or a lever to its place</source>
        <translation>Перетащите лампу или рычаг на место</translation>
    </message>
    <message>
        <source>Click where it should stand</source>
        <translation>Щёлкните там, куда поставить</translation>
    </message>
    <message>
        <source>Click a lamp or a lever to remove it</source>
        <translation>Щёлкните лампу или рычаг, чтобы удалить</translation>
    </message>
    <message>
        <source>A name for %1</source>
        <translation>%1: своё имя</translation>
    </message>
    <message>
        <source>The player sees what a press does only after making it</source>
        <translation>Игрок узнает, что делает нажатие, только сделав его</translation>
    </message>
    <message>
        <source>It changes itself</source>
        <translation>Меняет и себя</translation>
    </message>
    <message>
        <source>Keep the wires secret</source>
        <translation>Скрыть провода</translation>
    </message>
</context>
<context>
    <name>lightsout::WiringTable</name>
    <message>
        <source>What each press changes</source>
        <translation>Что меняет каждое нажатие</translation>
    </message>
    <message>
        <source>not seen yet</source>
        <translation>ещё не опробовано</translation>
    </message>
    <message>
        <source>Point at any other tile to see its wires.</source>
        <translation>Наведите на любую другую клетку, чтобы увидеть её провода.</translation>
    </message>
</context>
<context>
    <name>lightsout::WorkProgress</name>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Search on</source>
        <translation>Искать ещё</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>A proof may take long.</source>
        <translation>Доказательство может затянуться.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Остановлено.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Считаем…</translation>
    </message>
</context>
</TS>
