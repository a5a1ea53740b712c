<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your own language, for the menu.</extracomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>LevelBrowser</name>
    <message>
        <source>Received pack</source>
        <translation>收到的关卡包</translation>
    </message>
    <message>
        <source>Practice: %1</source>
        <translation>练习：%1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 题</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>First steps</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>What a press does, in the middle and at the edges.</source>
        <translation>在中间和边上按一下，各会发生什么。</translation>
    </message>
    <message>
        <source>The middle</source>
        <translation>正中间</translation>
    </message>
    <message>
        <source>Click the middle tile. It flips, and so do its four neighbours.</source>
        <translation>点击正中间的格子。它会翻转，它的四个邻格也一样。</translation>
    </message>
    <message>
        <source>A corner</source>
        <translation>一个角</translation>
    </message>
    <message>
        <source>Point at a tile to see what it would flip. A corner has only two neighbours.</source>
        <translation>指向一个格子，就能看到它会翻转哪些灯。角上的格子只有两个邻格。</translation>
    </message>
    <message>
        <source>An edge</source>
        <translation>一条边</translation>
    </message>
    <message>
        <source>Par is the fewest presses that can win. Match it without help for three stars.</source>
        <translation>标准步数是获胜所需的最少步数。不靠帮助达到它，就能得三颗星。</translation>
    </message>
    <message>
        <source>Two corners</source>
        <translation>两个角</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>Look for the shapes that you know. A wrong press? Press it again to take it back, and it will not count.</source>
        <translation>找找你认识的形状。按错了？再按一次就能撤回，不计步数。</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>蜡烛</translation>
    </message>
    <message>
        <source>Stuck? Nudge gives a little help, and a little more each time.</source>
        <translation>卡住了？“点拨”会给一点帮助，每问一次多给一点。</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>A lamp that is flipped twice is as it was, so presses can hide each other.</source>
        <translation>灯翻转两次就恢复原样，所以几步之间会互相遮掩。</translation>
    </message>
    <message>
        <source>These are two corners again, but both flip the top middle lamp. Flipped twice, it is dark.</source>
        <translation>还是两个角，但它们都会翻转顶行中间的灯。翻转了两次，它就是灭的。</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>面对面</translation>
    </message>
    <message>
        <source>A correct press may light a dark lamp on the way. Another press puts it out.</source>
        <translation>正确的一步也可能暂时点亮一盏暗灯。另一步会把它熄灭。</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Here a plus has lost two of its arms. Press its middle.</source>
        <translation>这里有个十字少了两条臂。按它的中心。</translation>
    </message>
    <message>
        <source>Driftwood</source>
        <translation>浮木</translation>
    </message>
    <message>
        <source>Take the press that puts out the most, and look again.</source>
        <translation>先按熄灯最多的那一格，再看一看。</translation>
    </message>
    <message>
        <source>Four winds</source>
        <translation>四面来风</translation>
    </message>
    <message>
        <source>The middle lamp is dark because two presses flip it: one from above, and one from below.</source>
        <translation>中间的灯是灭的，因为有两步都翻转它：一步在上，一步在下。</translation>
    </message>
    <message>
        <source>Porthole</source>
        <translation>舷窗</translation>
    </message>
    <message>
        <source>Four edge shapes, and one more press that hides a lamp of each.</source>
        <translation>四个靠边的形状，再加一步：它把每个形状都遮住了一盏灯。</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>三连</translation>
    </message>
    <message>
        <source>Here the press that puts out the most is a trap. Try another way: press under each lit lamp, row by row.</source>
        <translation>这一关，熄灯最多的那一格是陷阱。换个办法：逐行按每盏亮灯下面的格子。</translation>
    </message>
    <message>
        <source>Chasing</source>
        <translation>追灯</translation>
    </message>
    <message>
        <source>Press under each lit lamp, and the lights run down the board and off it.</source>
        <translation>按每盏亮灯下面的格子，灯光就会一路往下跑，直到跑出棋盘。</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>余烬</translation>
    </message>
    <message>
        <source>Press under each lamp in the highest lit row. That row goes dark, and stays dark. Then do the next row.</source>
        <translation>找到最上面有亮灯的一行，按每盏亮灯下面的格子。这一行就灭了，不会再亮。然后处理下一行。</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>灯笼</translation>
    </message>
    <message>
        <source>This is called chasing the lights. Here a single row of presses does it.</source>
        <translation>这个方法叫“追灯”。这一关只需按一行。</translation>
    </message>
    <message>
        <source>Firefly</source>
        <translation>萤火虫</translation>
    </message>
    <message>
        <source>Finish one row before you start the next.</source>
        <translation>做完一行，再开始下一行。</translation>
    </message>
    <message>
        <source>Beacon</source>
        <translation>烽火</translation>
    </message>
    <message>
        <source>A dark lamp may light up on the way down. Chase that one too.</source>
        <translation>往下追的途中，暗灯可能会亮起来。把它也追下去。</translation>
    </message>
    <message>
        <source>Hearth</source>
        <translation>壁炉</translation>
    </message>
    <message>
        <source>Chased down, this leaves lamps in the bottom row. But a board has four sides: chase from the left, by pressing to the right of each lit lamp.</source>
        <translation>向下追的话，底行会剩下亮灯。但棋盘有四条边：改从左边追起，按每盏亮灯右边的格子。</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Which side works here?</source>
        <translation>这一关该从哪边追？</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>星系</translation>
    </message>
    <message>
        <source>No 5×5 board takes more than 15 presses, and this one takes them all. Yet a chase is all it needs.</source>
        <translation>5×5 的棋盘最多只需 15 步，这一关正好用满。不过只要追一遍就够了。</translation>
    </message>
    <message>
        <source>The top row</source>
        <translation>顶行</translation>
    </message>
    <message>
        <source>When a chase leaves lamps in the bottom row, the top row holds the cure.</source>
        <translation>追完后底行还有亮灯？对策就在顶行。</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>风筝</translation>
    </message>
    <message>
        <source>Eight ways</source>
        <translation>八条路</translation>
    </message>
    <message>
        <source>Once the top row is chosen, the chase decides the rest. So there are only eight ways to try.</source>
        <translation>顶行一旦选定，其余就由追灯决定。所以只有八种按法可试。</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>火柴</translation>
    </message>
    <message>
        <source>Chase down, and a table appears. It says which top tiles cure that bottom row. Press them, and chase again.</source>
        <translation>向下追灯，会出现一张表。它告诉你按顶行哪几格能清除这种底行。按下它们，再追一遍。</translation>
    </message>
    <message>
        <source>Second pass</source>
        <translation>第二遍</translation>
    </message>
    <message>
        <source>Chase down, press what the table says, and chase again. Presses that you make twice drop off the count.</source>
        <translation>向下追灯，照表按，再追一遍。按了两次的格子不计步数。</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>满堂彩</translation>
    </message>
    <message>
        <source>Can you find the top row before the table shows it? The board is alike on both sides.</source>
        <translation>你能在表出现之前想出顶行怎么按吗？棋盘两边是一样的。</translation>
    </message>
    <message>
        <source>Chandelier</source>
        <translation>吊灯</translation>
    </message>
    <message>
        <source>A 5×5 board can end in only seven bottom rows, so its table is short too.</source>
        <translation>5×5 的棋盘追完只会剩下七种底行，所以它的表也很短。</translation>
    </message>
    <message>
        <source>Marquee</source>
        <translation>霓虹招牌</translation>
    </message>
    <message>
        <source>The table asks for just one corner of the top row. Can you tell which, before you chase?</source>
        <translation>表里只要求按顶行的一个角。追灯之前，你能看出是哪个吗？</translation>
    </message>
    <message>
        <source>Locks: one lamp</source>
        <translation>锁：一盏灯</translation>
    </message>
    <message>
        <source>Locked tiles leave some lamp only one way to change. Start there.</source>
        <translation>锁定的格子让某盏灯只剩一种改变的办法。就从那里入手。</translation>
    </message>
    <message>
        <source>Keyhole</source>
        <translation>锁孔</translation>
    </message>
    <message>
        <source>Only one tile can flip the bottom left lamp, and that lamp is lit. So which tile must you press?</source>
        <translation>只有一个格子能翻转左下角的灯，而那盏灯亮着。那么你必须按哪一格？</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>花环</translation>
    </message>
    <message>
        <source>Start with the lit top lamp that only one tile can flip. Later, a dark lamp will say to leave a tile alone: right-click to cross it out.</source>
        <translation>顶行有盏亮灯只有一个格子能翻转，从它入手。之后会有一盏暗灯告诉你某格不能按：用右键把那格划掉。</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>门闩</translation>
    </message>
    <message>
        <source>The top left lamp is locked, and has one open neighbour. Each tile that you press or cross out leaves the lamps around it fewer ways to change.</source>
        <translation>左上角的灯锁定了，只有一个待定的邻格。你每按下或划掉一格，它周围的灯就少一种改变的办法。</translation>
    </message>
    <message>
        <source>Strongbox</source>
        <translation>保险箱</translation>
    </message>
    <message>
        <source>A dark lamp is a clue too. The top middle one has just one open neighbour, and must stay dark.</source>
        <translation>暗灯也是线索。顶行中间那盏只有一个待定的邻格，而它必须保持熄灭。</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translation>插销</translation>
    </message>
    <message>
        <source>The top middle lamp is walled in. Only its own tile can flip it.</source>
        <translation>顶行中间的灯被围住了。只有它自己那格能翻转它。</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Look down the left edge for a lamp with a lock on every side.</source>
        <translation>沿着左边往下找，有一盏灯周围全是锁。</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>光环</translation>
    </message>
    <message>
        <source>The goal is all on, so now the dark lamps are the wrong ones. The way in is the top middle lamp again.</source>
        <translation>目标是全亮，所以现在暗灯才是不对的。突破口还是顶行中间的灯。</translation>
    </message>
    <message>
        <source>Canopy</source>
        <translation>华盖</translation>
    </message>
    <message>
        <source>Start under the canopy, at the top middle. Once two rows are decided, each lamp is left with the tile below it: reasoning has become a chase.</source>
        <translation>从华盖里面、顶行的中间入手。确定两行之后，每盏灯就只剩它下面那格：推理变成了追灯。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Light every tile to see what hides behind it. The gallery keeps what you find.</source>
        <translation>点亮每一格，看看后面藏着什么。找到的图都会收进画廊。</translation>
    </message>
    <message>
        <source>Four o’clock</source>
        <translation>下午四点</translation>
    </message>
    <message>
        <source>Now a covered tile is the wrong one. Three corner presses turn them all over.</source>
        <translation>现在，盖着的格子才是不对的。在角上按三步，就能把它们全翻过来。</translation>
    </message>
    <message>
        <source>Milk or lemon?</source>
        <translation>加奶还是加柠檬？</translation>
    </message>
    <message>
        <source>Prickly</source>
        <translation>浑身是刺</translation>
    </message>
    <message>
        <source>Four presses, on the left and right edges. They overlap in the middle row.</source>
        <translation>共四步，都在左右两边。它们在中间一行重叠。</translation>
    </message>
    <message>
        <source>It flowers once a year.</source>
        <translation>它一年只开一次花。</translation>
    </message>
    <message>
        <source>Up and away</source>
        <translation>飘向远方</translation>
    </message>
    <message>
        <source>Chase as before: press under each covered tile.</source>
        <translation>照旧追灯：按每个盖着的格子下面那格。</translation>
    </message>
    <message>
        <source>A fine day for it.</source>
        <translation>今天的天气正合适。</translation>
    </message>
    <message>
        <source>Who’s home?</source>
        <translation>谁在家？</translation>
    </message>
    <message>
        <source>The top row is done already. Chase on from the second.</source>
        <translation>顶行已经完成了。从第二行接着追。</translation>
    </message>
    <message>
        <source>Mind the step.</source>
        <translation>小心台阶。</translation>
    </message>
    <message>
        <source>Slow post</source>
        <translation>慢递</translation>
    </message>
    <message>
        <source>It got here in the end.</source>
        <translation>总算是到了。</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>胡须</translation>
    </message>
    <message>
        <source>A chase leaves the bottom row unfinished. The table then names one top tile.</source>
        <translation>追一遍后底行还没完成。这时表里会指出顶行的一格。</translation>
    </message>
    <message>
        <source>She has been watching you all along.</source>
        <translation>她一直在盯着你呢。</translation>
    </message>
    <message>
        <source>Fair wind</source>
        <translation>一帆风顺</translation>
    </message>
    <message>
        <source>The way in is at the bottom this time, between the locks. Reason your way up.</source>
        <translation>这次的突破口在底部，锁与锁之间。一路往上推理吧。</translation>
    </message>
    <message>
        <source>And not a guess all the way.</source>
        <translation>一路上一次也没猜。</translation>
    </message>
    <message>
        <source>Locks: two lamps</source>
        <translation>锁：两盏灯</translation>
    </message>
    <message>
        <source>Two lamps that nearly share their tiles force the one that is left.</source>
        <translation>能翻转两盏灯的格子几乎相同时，多出的那一格就确定了。</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>杯子</translation>
    </message>
    <message>
        <source>The first two lamps of the top row share every open tile but one. Just one of them is lit, so that tile must be pressed.</source>
        <translation>顶行前两盏灯的待定格子，除一格外全是共用的。两盏灯只有一盏亮着，所以那一格必须按。</translation>
    </message>
    <message>
        <source>Two hooks</source>
        <translation>双钩</translation>
    </message>
    <message>
        <source>Start in the two corners that the locks close off. Then compare the lock in the top row with the lamp down to its left. They are alike, so the odd tile out is left alone.</source>
        <translation>从被锁隔开的两个角入手。然后比较顶行的锁和它左下方的灯。两者状态相同，所以多出的那一格不按。</translation>
    </message>
    <message>
        <source>Catherine wheel</source>
        <translation>转轮烟花</translation>
    </message>
    <message>
        <source>Work in from the two locked corners. Then look for two lamps that touch at a corner, near the bottom right.</source>
        <translation>从两个带锁的角往里推。然后在右下方找两盏斜角相邻的灯。</translation>
    </message>
    <message>
        <source>Stepping out</source>
        <translation>迈步向前</translation>
    </message>
    <message>
        <source>Start in the bottom right corner. You will be stuck twice, and each time two lamps that touch at a corner help.</source>
        <translation>从右下角入手。你会卡住两次，每次都要靠两盏斜角相邻的灯。</translation>
    </message>
    <message>
        <source>Two islands</source>
        <translation>双岛</translation>
    </message>
    <message>
        <source>Both groups of locks give way to single lamps. The pair that you need after that is by the top right corner.</source>
        <translation>两片锁都能靠单盏灯解决。之后需要的那对灯在右上角附近。</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>渡口</translation>
    </message>
    <message>
        <source>Start from either group of locks. The one hard step comes late, towards the right edge.</source>
        <translation>从哪一片锁入手都行。唯一的难点出现得较晚，在靠右边的地方。</translation>
    </message>
    <message>
        <source>Under the leaves</source>
        <translation>叶子底下</translation>
    </message>
    <message>
        <source>More than half of the tiles fall to single lamps. Then compare two by the top right corner.</source>
        <translation>一多半的格子靠单盏灯就能确定。然后比较右上角附近的两盏。</translation>
    </message>
    <message>
        <source>Only just awake.</source>
        <translation>才刚睡醒。</translation>
    </message>
    <message>
        <source>Signet</source>
        <translation>印戒</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>窗棂</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>铁砧</translation>
    </message>
    <message>
        <source>Twin towers</source>
        <translation>双塔</translation>
    </message>
    <message>
        <source>In the woods</source>
        <translation>林间</translation>
    </message>
    <message>
        <source>Found you.</source>
        <translation>找到你啦。</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>A press changes only the tiles that are there, so a lamp by a hole has few ways to change.</source>
        <translation>按下只会改变实际存在的格子，所以空洞旁的灯没几种改变的办法。</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>甜甜圈</translation>
    </message>
    <message>
        <source>A hole is simply skipped, so the middle of each side flips just three lamps.</source>
        <translation>空洞会直接跳过，所以每条边中间的格子只翻转三盏灯。</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>铜钱</translation>
    </message>
    <message>
        <source>A chase still works, wherever a lamp has a tile under it.</source>
        <translation>只要灯的下面有格子，追灯就依然管用。</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>情人节</translation>
    </message>
    <message>
        <source>The two humps are dark already. Chase down from the second row.</source>
        <translation>两个凸起已经灭了。从第二行开始向下追。</translation>
    </message>
    <message>
        <source>Gridiron</source>
        <translation>烤架</translation>
    </message>
    <message>
        <source>Each lock has one open neighbour. In the narrow bars between the holes, each step leads to the next.</source>
        <translation>每把锁都只有一个待定的邻格。在空洞之间的窄条上，一步接着一步推。</translation>
    </message>
    <message>
        <source>Pince-nez</source>
        <translation>夹鼻眼镜</translation>
    </message>
    <message>
        <source>Each lens is a ring. Go round the right one first; the left one needs a pair of lamps.</source>
        <translation>每个镜片都是一个环。先绕右边的推一圈；左边的要用到一对灯。</translation>
    </message>
    <message>
        <source>Sandglass</source>
        <translation>沙钟</translation>
    </message>
    <message>
        <source>Clear the bottom half first, and go up through the waist. The top half needs a pair of lamps.</source>
        <translation>先解决下半部分，再穿过细腰往上。上半部分要用到一对灯。</translation>
    </message>
    <message>
        <source>Sweetheart</source>
        <translation>心上人</translation>
    </message>
    <message>
        <source>Start under the notch, among the locks. Each shoulder of the heart needs a pair of lamps.</source>
        <translation>从凹口下方的几把锁之间入手。心形的两肩各要用到一对灯。</translation>
    </message>
    <message>
        <source>Copy the goal</source>
        <translation>临摹目标</translation>
    </message>
    <message>
        <source>Start dark, and make the drawing. A lamp is wrong while it has a rim.</source>
        <translation>从全灭开始，画出图案。灯还带着镶边，就说明它不对。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗户</translation>
    </message>
    <message>
        <source>Treat each tile with a rim as if it were lit, and all that you know still works. This frame is four corner shapes.</source>
        <translation>把带镶边的格子当成亮灯，你学过的办法就都还管用。这个窗框是四个角上的形状。</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>帽子</translation>
    </message>
    <message>
        <source>Chase upwards here: press above each tile that has a rim, starting with the brim.</source>
        <translation>这一关向上追：从帽檐开始，按每个带镶边的格子上面那格。</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>花朵</translation>
    </message>
    <message>
        <source>Chase down, pressing under each rim. A lamp that gains a rim on the way is chased too.</source>
        <translation>向下追，按每个镶边下面的格子。途中新出现镶边的灯也要追。</translation>
    </message>
    <message>
        <source>Dinghy</source>
        <translation>小艇</translation>
    </message>
    <message>
        <source>A lamp without a rim is right as it is. The locked top corners are, so cross out the one open neighbour of each.</source>
        <translation>没有镶边的灯已经对了。上方两个锁定的角就是如此，所以把它们各自唯一的待定邻格划掉。</translation>
    </message>
    <message>
        <source>Pitchfork</source>
        <translation>草叉</translation>
    </message>
    <message>
        <source>Several locks have a single open neighbour. After those, compare two lamps in a bottom corner.</source>
        <translation>有几把锁只有一个待定的邻格。解决它们之后，比较下方某个角的两盏灯。</translation>
    </message>
    <message>
        <source>Locks: three lamps</source>
        <translation>锁：三盏灯</translation>
    </message>
    <message>
        <source>Three lamps whose tiles pair off, all but one.</source>
        <translation>三盏灯的格子两两抵消，只剩一格。</translation>
    </message>
    <message>
        <source>Tripod</source>
        <translation>三脚架</translation>
    </message>
    <message>
        <source>Take the top two lamps of the left column, and the bottom lock. Every open tile flips two of them or none, except one corner. An odd number of them is lit, so press that corner.</source>
        <translation>看左列最上面的两盏灯，再加上底部的锁。除了一个角，每个待定格子要么翻转其中两盏，要么一盏也不翻。其中亮着奇数盏，所以要按那个角。</translation>
    </message>
    <message>
        <source>Weathercock</source>
        <translation>风信鸡</translation>
    </message>
    <message>
        <source>The two locked corners come first. Then take three lamps along a diagonal, starting from the left edge.</source>
        <translation>先解决两个带锁的角。然后从左边起，沿一条斜线看三盏灯。</translation>
    </message>
    <message>
        <source>Sickle</source>
        <translation>镰刀</translation>
    </message>
    <message>
        <source>Single lamps take you along the locks. Then look for three around the top right corner.</source>
        <translation>靠单盏灯就能沿着锁推下去。然后在右上角周围找三盏灯。</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>天鹅</translation>
    </message>
    <message>
        <source>Start at the top right. A pair in the bottom left corner comes next, and then three lamps near the middle.</source>
        <translation>从右上方入手。接着是左下角的一对灯，然后是靠近中间的三盏灯。</translation>
    </message>
    <message>
        <source>Lightning rod</source>
        <translation>避雷针</translation>
    </message>
    <message>
        <source>Clear both ends of the locks first. Three lamps on one diagonal then open the top right.</source>
        <translation>先解决这串锁的两端。然后靠同一条斜线上的三盏灯打开右上方。</translation>
    </message>
    <message>
        <source>Second wind</source>
        <translation>再接再厉</translation>
    </message>
    <message>
        <source>There are two steps of three lamps: first the slanting line of locks, and later the top right corner.</source>
        <translation>有两步要用三盏灯：先是斜排的那串锁，之后是右上角。</translation>
    </message>
    <message>
        <source>High walls</source>
        <translation>高墙</translation>
    </message>
    <message>
        <source>Each wall gives way one lamp at a time. Then find three lamps on a diagonal, at the bottom left.</source>
        <translation>每堵墙都能一盏灯一盏灯地攻破。然后在左下方找一条斜线上的三盏灯。</translation>
    </message>
    <message>
        <source>The drawbridge is down.</source>
        <translation>吊桥放下来了。</translation>
    </message>
    <message>
        <source>Wrapping</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Edges that meet: a press at one side reaches round to the other.</source>
        <translation>边缘相接：在一边按下，效果会绕到另一边。</translation>
    </message>
    <message>
        <source>Round the back</source>
        <translation>绕到背后</translation>
    </message>
    <message>
        <source>The arrowheads show which edges meet. Two presses win, side by side across the join.</source>
        <translation>小箭头标出了哪些边相接。两步就能赢，它们隔着接缝紧挨在一起。</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>翻过顶去</translation>
    </message>
    <message>
        <source>Here top meets bottom. The lone lamp in the top row belongs to a press in the bottom row.</source>
        <translation>这里上下相接。顶行那盏孤零零的灯，来自底行的一步。</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>木桶</translation>
    </message>
    <message>
        <source>Only the sides meet here, so you can still chase down.</source>
        <translation>这里只有左右相接，所以仍然可以向下追灯。</translation>
    </message>
    <message>
        <source>Pretzel</source>
        <translation>麻花</translation>
    </message>
    <message>
        <source>Now both pairs of edges meet, so a corner has four neighbours too. The second lock of the second row has just one open tile.</source>
        <translation>现在两对边都相接，所以角上的格子也有四个邻格。第二行的第二把锁只有一个待定格子。</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>接缝</translation>
    </message>
    <message>
        <source>The locks on the left and right are one block, across the seam. Start with its two top lamps.</source>
        <translation>左右两边的锁隔着接缝连成一块。从这一块最上面的两盏灯入手。</translation>
    </message>
    <message>
        <source>Mainsail</source>
        <translation>主帆</translation>
    </message>
    <message>
        <source>The top middle lamp has one open tile, across the top edge. Later, compare two lamps.</source>
        <translation>顶行中间的灯只有一个待定格子，在越过上边缘的另一头。之后再比较两盏灯。</translation>
    </message>
    <message>
        <source>Bracket</source>
        <translation>花括号</translation>
    </message>
    <message>
        <source>Start with the locks in the top and bottom rows. Later you need a pair of lamps, and then three that lie across an edge.</source>
        <translation>从顶行和底行的锁入手。之后要用到一对灯，再用到跨过边缘的三盏灯。</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>多色</translation>
    </message>
    <message>
        <source>Each press adds one, and after the brightest comes dark.</source>
        <translation>每按一下加一，最亮之后就是熄灭。</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>再按一下</translation>
    </message>
    <message>
        <source>The brightest tiles are one press from dark.</source>
        <translation>最亮的格子再按一下就灭了。</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>两次</translation>
    </message>
    <message>
        <source>A 1 needs two presses to go dark. Right-click a tile that you have pressed to take one back.</source>
        <translation>显示 1 的灯要按两下才会灭。右键点击按过的格子，可以撤回一次。</translation>
    </message>
    <message>
        <source>Sweets</source>
        <translation>糖果</translation>
    </message>
    <message>
        <source>One shape needs one press, and the other needs two. In the middle they add up to dark.</source>
        <translation>一个形状要按一下，另一个要按两下。它们在中间加起来正好是熄灭。</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>弹珠</translation>
    </message>
    <message>
        <source>These lamps count up to 3. Chase as before: press under a lamp until it goes dark.</source>
        <translation>这些灯会数到 3。照旧追灯：按灯下面的格子，直到它熄灭。</translation>
    </message>
    <message>
        <source>Sherbet</source>
        <translation>果子露</translation>
    </message>
    <message>
        <source>Each lock in the top row has one open tile. Press that once for a 2, twice for a 1, and never for a dark lamp.</source>
        <translation>顶行的每把锁都只有一个待定格子。灯是 2 就按它一次，是 1 就按两次，是暗的就不按。</translation>
    </message>
    <message>
        <source>Liquorice</source>
        <translation>甘草糖</translation>
    </message>
    <message>
        <source>Start at the bottom left. Later, two lamps show the same number and share all their open tiles but one. Leave that one alone.</source>
        <translation>从左下方入手。之后会有两盏灯数字相同，而且待定格子除一格外全是共用的。那一格不要按。</translation>
    </message>
    <message>
        <source>Barley sugar</source>
        <translation>麦芽糖</translation>
    </message>
    <message>
        <source>Start in the top right corner, and count as you go. The pair that you need later is at the bottom right.</source>
        <translation>从右上角入手，边走边数。之后需要的那对灯在右下方。</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Two tiles may be the same or opposite, long before you know which is pressed.</source>
        <translation>早在知道该按哪格之前，你就可能看出两格是相同还是相反。</translation>
    </message>
    <message>
        <source>Two of a kind</source>
        <translation>成双成对</translation>
    </message>
    <message>
        <source>The top left lamp is dark, so its two open tiles are both pressed, or neither. Pick the triangle under the board and tag both. They cancel at the next lamp. Pick the arrow to press again.</source>
        <translation>左上角的灯是灭的，所以它的两个待定格子要么都按，要么都不按。选棋盘下方的三角形，给两格都加上标记。它们在下一盏灯处抵消。想继续按格子，就选箭头。</translation>
    </message>
    <message>
        <source>Odd couple</source>
        <translation>欢喜冤家</translation>
    </message>
    <message>
        <source>Decide the two locked corners first. The lit lamp in the top row then needs just one of its two open tiles. Pick the triangle, click one and right-click the other. Together they flip a lamp once.</source>
        <translation>先确定两个带锁的角。这时顶行的亮灯有两个待定格子，恰好要按一个。选三角形，点击一格，再右键点击另一格。它们合起来把灯翻转一次。</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>接力</translation>
    </message>
    <message>
        <source>The corners are walled in. After them, the first lock of the top row gives a pair, and the lamp beside it adds a third tile to the group.</source>
        <translation>角都被围住了。解决它们之后，顶行的第一把锁给出一对，它旁边的灯又给这一组添上第三格。</translation>
    </message>
    <message>
        <source>Banjo</source>
        <translation>班卓琴</translation>
    </message>
    <message>
        <source>Do the neck first. Then tag a pair at the left of the body, and follow it from lamp to lamp. The fourth lamp decides a tile.</source>
        <translation>先解决琴颈。然后在琴身左侧标记一对，顺着一盏盏灯推下去。第四盏灯会确定一格。</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>陀螺</translation>
    </message>
    <message>
        <source>The locks decide a few tiles. Then the two tiles of the handle are a pair, and the chain runs down from there.</source>
        <translation>锁能确定几格。接着，柄上的两格是一对，链从那里往下延伸。</translation>
    </message>
    <message>
        <source>Handbell</source>
        <translation>手摇铃</translation>
    </message>
    <message>
        <source>Clear the locks at both sides first. Then tag the pair at a bottom lock, and follow it upwards.</source>
        <translation>先解决两侧的锁。然后在底部的一把锁处标记一对，顺着往上推。</translation>
    </message>
    <message>
        <source>Molehill</source>
        <translation>小土丘</translation>
    </message>
    <message>
        <source>After the locks, each bottom corner has a pair that decides a tile. Keep those tags, since the chain in the middle needs one of them.</source>
        <translation>解决锁之后，下方两个角各有一对，各能确定一格。留着这些标记，中间的链要用到其中之一。</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>You press one thing, and others change. Read the wires backwards.</source>
        <translation>按的是这个，变的是那些。顺着连线倒推吧。</translation>
    </message>
    <message>
        <source>Garden gate</source>
        <translation>花园门</translation>
    </message>
    <message>
        <source>Here every rune must be lit. Rune 3 is lit already and has one wire, so leave that lever alone.</source>
        <translation>这里要点亮所有符文。符文 3 已经亮了，而且只有一条连线，所以别动那根拉杆。</translation>
    </message>
    <message>
        <source>Blind gate</source>
        <translation>暗门</translation>
    </message>
    <message>
        <source>These wires are secret until you pull their lever, and Undo costs nothing. Try all three. One rune has only one wire.</source>
        <translation>这些连线要拉过拉杆才会显示，而撤销没有任何代价。三根都试试。有一个符文只有一条连线。</translation>
    </message>
    <message>
        <source>Light box</source>
        <translation>灯箱</translation>
    </message>
    <message>
        <source>Point at a lamp to see its levers. Find a lamp that has only one.</source>
        <translation>指向一盏灯，就能看到它的拉杆。找一盏只连着一根拉杆的灯。</translation>
    </message>
    <message>
        <source>Crypt</source>
        <translation>地下墓室</translation>
    </message>
    <message>
        <source>When the single wires run out, compare two runes whose levers are the same but for one.</source>
        <translation>只有一条连线的符文用完后，就比较两个只差一根拉杆的符文。</translation>
    </message>
    <message>
        <source>Dark hall</source>
        <translation>幽暗大厅</translation>
    </message>
    <message>
        <source>Fill in the table first. No rune has a single wire, so look for two that share all their levers but one.</source>
        <translation>先把表格填满。没有哪个符文只有一条连线，所以要找两个只差一根拉杆的。</translation>
    </message>
    <message>
        <source>Throne room</source>
        <translation>王座厅</translation>
    </message>
    <message>
        <source>Start with the single wire. Then find two runes that share all their levers but one.</source>
        <translation>从只有一条连线的符文入手。再找两个只差一根拉杆的符文。</translation>
    </message>
    <message>
        <source>Five statues</source>
        <translation>五座雕像</translation>
    </message>
    <message>
        <source>Any one direction wins, and nudges aim for the nearest. Only its own press turns arrow 1. Later, compare arrows 2 and 5.</source>
        <translation>朝哪个方向都行，一致就赢；点拨会以最近的方向为目标。箭头 1 只有按它自己才会转。之后比较箭头 2 和 5。</translation>
    </message>
    <message>
        <source>Astrolabe</source>
        <translation>星盘</translation>
    </message>
    <message>
        <source>A wire can turn a dial by two steps. Only A turns dial 2, so set that first. C turns the other two alike, so use B to make them match.</source>
        <translation>一条连线可以让转盘转两档。只有 A 能转动转盘 2，所以先调好它。C 让另外两个转得一样多，所以用 B 把它们对齐。</translation>
    </message>
    <message>
        <source>Sealed vault</source>
        <translation>封印宝库</translation>
    </message>
    <message>
        <source>Find out how far each lever turns each dial, and which way. One dial has only one wire, so set that first.</source>
        <translation>弄清每根拉杆让每个转盘转多少、往哪边转。有一个转盘只有一条连线，先调好它。</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>A tile has up to six neighbours here, and all that you know still works.</source>
        <translation>这里每格最多有六个邻格，而你学过的办法都还管用。</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>雏菊</translation>
    </message>
    <message>
        <source>A press flips a tile and the six around it.</source>
        <translation>按一格会翻转它和周围六格。</translation>
    </message>
    <message>
        <source>Trefoil</source>
        <translation>三叶草</translation>
    </message>
    <message>
        <source>At the rim a press flips only four or five.</source>
        <translation>在外缘，按一下只翻转四格或五格。</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>蜜蜂</translation>
    </message>
    <message>
        <source>Overlaps hide presses here too: two of them share the dark middle lamp.</source>
        <translation>在这里，重叠同样会遮掩按法：有两步共用中间那盏暗灯。</translation>
    </message>
    <message>
        <source>Sealed comb</source>
        <translation>封盖蜂房</translation>
    </message>
    <message>
        <source>Locks work as they do on squares. The top left lamp is walled in.</source>
        <translation>锁的作用和方格棋盘上一样。左上角的灯被围住了。</translation>
    </message>
    <message>
        <source>Pollen</source>
        <translation>花粉</translation>
    </message>
    <message>
        <source>The top and bottom middle lamps are walled in. Work out from them, and then compare two lamps on the left.</source>
        <translation>顶行和底行中间的灯都被围住了。从它们往外推，再比较左侧的两盏灯。</translation>
    </message>
    <message>
        <source>Ziggurat</source>
        <translation>阶梯神塔</translation>
    </message>
    <message>
        <source>The same tiles, in a triangle. The peak is walled in, and a pair of lamps comes later, at the bottom left.</source>
        <translation>同样的格子，排成了三角形。塔尖被围住了，之后在左下方要用到一对灯。</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>蜂群</translation>
    </message>
    <message>
        <source>Compare the top left lock with the next lamp down the rim. There is another such pair at the bottom left. Then tag, starting from that lock.</source>
        <translation>比较左上方的锁和沿外缘往下的下一盏灯。左下方还有这样的一对。然后从那把锁开始加标记。</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>A symmetric board with one answer has a symmetric answer, so twin tiles cancel.</source>
        <translation>对称的棋盘如果只有一个答案，答案也是对称的，所以孪生格会互相抵消。</translation>
    </message>
    <message>
        <source>Looking glass</source>
        <translation>镜子</translation>
    </message>
    <message>
        <source>Left mirrors right, and there is one answer. So twin tiles are both pressed, or neither. At the bottom middle lamp the twins cancel, and only its own tile counts.</source>
        <translation>左右互为镜像，而且答案唯一。所以互相对称的孪生格要么都按，要么都不按。在底行中间的灯处，孪生格抵消，只有它自己那格起作用。</translation>
    </message>
    <message>
        <source>Moustache</source>
        <translation>八字胡</translation>
    </message>
    <message>
        <source>Each lamp in the middle column has twins on either side. Start with the top one.</source>
        <translation>中间一列的每盏灯，两侧都是一对孪生格。从最上面那盏入手。</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>斜镜</translation>
    </message>
    <message>
        <source>Light every lamp. The mirror runs from top left to bottom right. Along it the twins cancel, so a tile there is pressed if its lamp starts dark.</source>
        <translation>点亮所有的灯。对称轴从左上通到右下。沿着它，孪生格互相抵消，所以轴上哪盏灯开局是暗的，就按哪一格。</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>转半圈</translation>
    </message>
    <message>
        <source>Turn the board half way round, and it looks the same. Start at the locks; later, the two middle tiles are twins that cancel.</source>
        <translation>把棋盘转半圈，看起来还是一样。从锁入手；之后，中间的两格是互相抵消的孪生格。</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <translation>蜂窝</translation>
    </message>
    <message>
        <source>A mirror works on hexagons too. Start at the bottom, among the locks. Then twins cancel at the top middle lamp.</source>
        <translation>镜像在六边形上也管用。从底部的几把锁之间入手。然后孪生格在顶行中间的灯处抵消。</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <translation>万花筒</translation>
    </message>
    <message>
        <source>No locks, and none are needed. Both diagonals are mirrors, so each tile on them is decided by its own lamp.</source>
        <translation>没有锁，也用不着。两条对角线都是对称轴，所以线上的每一格都由它自己的灯决定。</translation>
    </message>
    <message>
        <source>Alike on both sides, of course.</source>
        <translation>两边当然是一样的。</translation>
    </message>
    <message>
        <source>Other reaches</source>
        <translation>别样范围</translation>
    </message>
    <message>
        <source>A press flips other tiles here. Point at one to see which, and reason as ever.</source>
        <translation>这里按一下翻转的是别的格子。指向一格看看是哪些，再照常推理。</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>斜角</translation>
    </message>
    <message>
        <source>A press flips its own tile and its diagonal neighbours. In a corner, that is just two lamps.</source>
        <translation>按一格会翻转它自己和斜角的邻格。在角上，那就只有两盏灯。</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>马厩</translation>
    </message>
    <message>
        <source>A press flips its own tile, and those a knight’s move away. Point at a lock to see which open tiles flip it, and find one that has only one.</source>
        <translation>按一格会翻转它自己和相隔一个马步的格子。指向一把锁，看看哪些待定格子能翻转它，找出只有一个的那把。</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>主教</translation>
    </message>
    <message>
        <source>This is two puzzles, one on each colour of a chessboard. Start both from the top row. One needs a pair of lamps near the bottom.</source>
        <translation>这其实是两道题，分别在国际象棋棋盘的黑格和白格上。两道都从顶行入手。其中一道要用到靠近底部的一对灯。</translation>
    </message>
    <message>
        <source>Brickwork</source>
        <translation>砌砖</translation>
    </message>
    <message>
        <source>A press flips a block of three by three. Start at the two locked corners: only one open tile flips each.</source>
        <translation>按一格会翻转三乘三的一块。从两个锁定的角入手：它们各自只有一个待定格子能翻转。</translation>
    </message>
    <message>
        <source>Onlooker</source>
        <translation>旁观者</translation>
    </message>
    <message>
        <source>A press leaves its own tile as it is, so a lamp depends on its neighbours alone. Start with the second lamp of the top row.</source>
        <translation>按一格不会改变它自己，所以一盏灯只取决于它的邻格。从顶行的第二盏灯入手。</translation>
    </message>
    <message>
        <source>Paddock</source>
        <translation>牧马场</translation>
    </message>
    <message>
        <source>Knights again. Single lamps take you most of the way, and then you need a pair that need not be neighbours.</source>
        <translation>又是马步。靠单盏灯能推完大半，然后要用到一对灯，它们不一定相邻。</translation>
    </message>
    <message>
        <source>Steeplechase</source>
        <translation>障碍赛马</translation>
    </message>
    <message>
        <source>Only its own tile flips the top middle lamp. When single lamps run out, take the lamps left of, right of and below the centre together.</source>
        <translation>顶行中间的灯只有它自己那格能翻转。单盏灯推不动时，把中心左边、右边和下边的三盏灯合起来看。</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Longer chains, which keep two or three groups apart and then join them.</source>
        <translation>更长的链：先分开记两三组，再把它们连起来。</translation>
    </message>
    <message>
        <source>Arrowhead</source>
        <translation>箭镞</translation>
    </message>
    <message>
        <source>Start at the two lit locks in the second row. Then tag from a dark lock beside them, and follow the tags down to the middle.</source>
        <translation>从第二行两把亮着的锁入手。然后从它们旁边一把暗着的锁开始加标记，顺着标记往下推到中间。</translation>
    </message>
    <message>
        <source>Barn owl</source>
        <translation>仓鸮</translation>
    </message>
    <message>
        <source>The perch decides the row above it. Then tag from the top right, with two groups, until a lamp joins them.</source>
        <translation>栖木能确定它上面的一行。然后从右上方开始加标记，分成两组，直到某盏灯把它们连起来。</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>绳结</translation>
    </message>
    <message>
        <source>The edges meet. Two of the lit locks have one open tile each. Start there, and then tag from just above the middle.</source>
        <translation>边缘相接。亮着的锁中，有两把各只有一个待定格子。从那里入手，再从中心稍上的地方开始加标记。</translation>
    </message>
    <message>
        <source>Candlestick</source>
        <translation>烛台</translation>
    </message>
    <message>
        <source>First the flame, and then a pair of lamps at each end of the base. Tag from the top of the stem and from a lock in the base, until the groups meet.</source>
        <translation>先解决火苗，再看底座两端各一对灯。从烛杆顶端和底座的一把锁分别加标记，直到两组会合。</translation>
    </message>
    <message>
        <source>Long haul</source>
        <translation>漫漫长路</translation>
    </message>
    <message>
        <source>Open the lid, and then tag from the left shoulder across to the right. It is eight lamps before a tile is decided, so trust your tags.</source>
        <translation>先打开盖子，再从左肩一路标记到右边。要经过八盏灯才能确定一格，所以相信你的标记吧。</translation>
    </message>
    <message>
        <source>Last train</source>
        <translation>末班车</translation>
    </message>
    <message>
        <source>A pair of lamps opens the top right corner, and another the bottom left. The chain then starts at the first lock of the top row.</source>
        <translation>一对灯打开右上角，另一对打开左下角。然后链从顶行的第一把锁开始。</translation>
    </message>
    <message>
        <source>One wagon after another.</source>
        <translation>车厢一节连一节。</translation>
    </message>
    <message>
        <source>Lit only</source>
        <translation>只按亮格</translation>
    </message>
    <message>
        <source>Only a lit tile can be pressed, so at last the order matters.</source>
        <translation>只有亮着的格子才能按，顺序终于变得重要了。</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>多米诺</translation>
    </message>
    <message>
        <source>You have met this board before. But two of its three presses are on dark tiles now: they must wait until the third has lit them.</source>
        <translation>这个棋盘你见过。但三步中有两步落在暗格上：得等另一步把它们点亮才能按。</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>连锁反应</translation>
    </message>
    <message>
        <source>Work out the five presses as in free play, and note them with a right-click. Two start dark, so find what lights each.</source>
        <translation>先当作不限顺序，算出要按的五格，用右键记下来。其中两格开局是暗的，找找各靠哪一步点亮。</translation>
    </message>
    <message>
        <source>Detour</source>
        <translation>绕路</translation>
    </message>
    <message>
        <source>Both tiles that you need are dark. Press a spare tile to light one of them, and press it again later to undo it.</source>
        <translation>你需要的两格都是暗的。先按一个多余的格子来点亮其中一个，之后再按它一次来抵消。</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>漏斗</translation>
    </message>
    <message>
        <source>Four presses would do if dark tiles could be pressed, and one of them is in the top row. Light the dark ones with a detour.</source>
        <translation>要是暗格也能按，四步就够了，其中一步在顶行。绕个路，把暗的点亮。</translation>
    </message>
    <message>
        <source>Cauldron</source>
        <translation>魔药锅</translation>
    </message>
    <message>
        <source>Start at the bottom corners, as with any locks, and right-click each tile that must be pressed. Then find an order. No detour is needed.</source>
        <translation>和其他带锁的关卡一样推理，从下方两个角入手，右键点击每个必须按的格子。然后排出顺序。不需要绕路。</translation>
    </message>
    <message>
        <source>The cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>A press reaches round the edges, so every tile has four neighbours.</source>
        <translation>按下的效果会绕过棱边，所以每格都有四个邻格。</translation>
    </message>
    <message>
        <source>One face</source>
        <translation>一个面</translation>
    </message>
    <message>
        <source>Press on the cube or on its net. They are the same tiles.</source>
        <translation>在立方体或它的展开图上按都行。它们是同一批格子。</translation>
    </message>
    <message>
        <source>Two corners of eight</source>
        <translation>八角取二</translation>
    </message>
    <message>
        <source>At an edge, a press reaches round onto the next face.</source>
        <translation>在棱边上按，效果会绕到相邻的面。</translation>
    </message>
    <message>
        <source>Lid and base</source>
        <translation>顶与底</translation>
    </message>
    <message>
        <source>Some lights are out of view. Drag the cube round, or read the net.</source>
        <translation>有些灯在看不见的地方。拖动立方体转一转，或者看展开图。</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>板条箱</translation>
    </message>
    <message>
        <source>Point at a lock to see which open tiles flip it. Start with the lit lock on the top face.</source>
        <translation>指向一把锁，看看哪些待定格子能翻转它。从顶面亮着的锁入手。</translation>
    </message>
    <message>
        <source>Spiral stair</source>
        <translation>旋梯</translation>
    </message>
    <message>
        <source>Start with the locks in the middle of the net. Later you need a pair of lamps on different faces.</source>
        <translation>从展开图中间的锁入手。之后要用到不同面上的一对灯。</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>终章</translation>
    </message>
    <message>
        <source>Two ideas at a time, and a last picture.</source>
        <translation>每关融合两种思路，还有最后一幅图。</translation>
    </message>
    <message>
        <source>Boiled sweets</source>
        <translation>水果硬糖</translation>
    </message>
    <message>
        <source>Colours, on hexagons. Start with the first lamp of the second row; a pair comes later, at the upper right.</source>
        <translation>六边形加多色。从第二行的第一盏灯入手；之后在右上方要用到一对灯。</translation>
    </message>
    <message>
        <source>Dark horse</source>
        <translation>黑马</translation>
    </message>
    <message>
        <source>Knights and tags. Each corner decides itself. When single lamps run out, tag from the top row and bring the tags to the centre.</source>
        <translation>马步加标记。每个角都由它自己决定。单盏灯推不动时，从顶行开始加标记，一路推到中心。</translation>
    </message>
    <message>
        <source>Ring of keys</source>
        <translation>钥匙串</translation>
    </message>
    <message>
        <source>The edges meet. Start with the second lock of the top row, and the bottom left corner. Then look for pairs on the left.</source>
        <translation>边缘相接。从顶行的第二把锁和左下角入手。然后在左侧找成对的灯。</translation>
    </message>
    <message>
        <source>Puzzle box</source>
        <translation>机关盒</translation>
    </message>
    <message>
        <source>Start at the dark lock in the net’s fourth row. Then compare the lamp above it with that lamp’s right-hand neighbour.</source>
        <translation>从展开图第四行那把暗着的锁入手。然后比较它上面的灯和那盏灯右边的灯。</translation>
    </message>
    <message>
        <source>Last light</source>
        <translation>最后的灯火</translation>
    </message>
    <message>
        <source>Start with the locks in the top and bottom rows. Then read two or three lamps together, on the left.</source>
        <translation>从顶行和底行的锁入手。然后在左侧把两三盏灯合起来看。</translation>
    </message>
    <message>
        <source>That was the last level. Thank you for playing! There are more under Practice, or you can make your own in Design.</source>
        <translation>这是最后一关了。感谢游玩！“练习”里还有更多关卡，你也可以在“设计”里自己做。</translation>
    </message>
    <message>
        <source>Chasing far</source>
        <translation>长途追灯</translation>
    </message>
    <message>
        <source>Each of these falls to a chase from one of its sides.</source>
        <translation>每一关都能从某一边追灯解开。</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>热身</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>火把</translation>
    </message>
    <message>
        <source>Glow-worm</source>
        <translation>流萤</translation>
    </message>
    <message>
        <source>Bonfire</source>
        <translation>篝火</translation>
    </message>
    <message>
        <source>Streetlamp</source>
        <translation>路灯</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Moonrise</source>
        <translation>月出</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Corona</source>
        <translation>日冕</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <translation>脉冲星</translation>
    </message>
    <message>
        <source>Aurora</source>
        <translation>极光</translation>
    </message>
    <message>
        <source>Cornice</source>
        <translation>雪檐</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>马拉松</translation>
    </message>
    <message>
        <source>Chasing anywhere</source>
        <translation>处处追灯</translation>
    </message>
    <message>
        <source>With holes, wrapping, colours or a goal, each still falls to a chase from one side.</source>
        <translation>即使有空洞、环绕、多色或目标图案，每一关仍能从某一边追灯解开。</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Bystander</source>
        <translation>局外人</translation>
    </message>
    <message>
        <source>Here the pressed tile itself stays as it is.</source>
        <translation>在这里，被按的格子自己不会变。</translation>
    </message>
    <message>
        <source>Bagel</source>
        <translation>贝果</translation>
    </message>
    <message>
        <source>Both pairs of edges meet, so every tile has four neighbours. A chase down from the top still wins this one.</source>
        <translation>两对边都相接，所以每格都有四个邻格。这一关从顶上往下追灯仍然能赢。</translation>
    </message>
    <message>
        <source>Lifebuoy</source>
        <translation>救生圈</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>鼓</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>旋转木马</translation>
    </message>
    <message>
        <source>Bunting</source>
        <translation>彩旗</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>庭院</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Solitaire</source>
        <translation>孔明棋</translation>
    </message>
    <message>
        <source>Small world</source>
        <translation>小小世界</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Arch</source>
        <translation>拱门</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>车轮</translation>
    </message>
    <message>
        <source>Peacock</source>
        <translation>孔雀</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <translation>彩窗</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Big heart</source>
        <translation>大爱心</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Thin air</source>
        <translation>空气稀薄</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>靶子</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>城楼</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>高脚杯</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>船锚</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>骷髅</translation>
    </message>
    <message>
        <source>Each board is symmetric, and has a symmetric answer. You may have to try a choice or two.</source>
        <translation>每个棋盘都是对称的，也都有对称的答案。你可能得试一两种选择。</translation>
    </message>
    <message>
        <source>Vault</source>
        <translation>宝库</translation>
    </message>
    <message>
        <source>Left and right are alike. Try pressing in mirrored pairs: that leaves three choices in the top row, not five.</source>
        <translation>左右两边一样。试着左右成对地按：这样顶行就只剩三处要选，而不是五处。</translation>
    </message>
    <message>
        <source>Totem</source>
        <translation>图腾</translation>
    </message>
    <message>
        <source>Top and bottom are alike as well. Think about one quarter, and mirror it.</source>
        <translation>上下两边也一样。只考虑四分之一，再镜像过去。</translation>
    </message>
    <message>
        <source>Eclipse</source>
        <translation>日食</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>日出</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>新星</translation>
    </message>
    <message>
        <source>Quasar</source>
        <translation>类星体</translation>
    </message>
    <message>
        <source>Rose window</source>
        <translation>玫瑰窗</translation>
    </message>
    <message>
        <source>A larger board, with just one solution. So that solution has every symmetry that the board has.</source>
        <translation>棋盘更大，但只有一种解法。所以棋盘具有的每种对称性，解法也都有。</translation>
    </message>
    <message>
        <source>Whiteout</source>
        <translation>白茫茫</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>No lamp has a single open tile, but on each mirror the twins cancel.</source>
        <translation>没有哪盏灯只有一个待定格子，但在每条对称轴上，孪生格都会抵消。</translation>
    </message>
    <message>
        <source>North face</source>
        <translation>北壁</translation>
    </message>
    <message>
        <source>Light every tile to add its picture to the gallery.</source>
        <translation>点亮每一格，把图片收进画廊。</translation>
    </message>
    <message>
        <source>Landfall</source>
        <translation>望见陆地</translation>
    </message>
    <message>
        <source>The one light to leave on.</source>
        <translation>唯独这盏灯不能关。</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>深海</translation>
    </message>
    <message>
        <source>There she blows.</source>
        <translation>看，它喷水啦！</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>夜班</translation>
    </message>
    <message>
        <source>Wise choice.</source>
        <translation>明智的选择。</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>倒计时</translation>
    </message>
    <message>
        <source>Lift-off.</source>
        <translation>点火升空。</translation>
    </message>
    <message>
        <source>Tin friend</source>
        <translation>铁皮朋友</translation>
    </message>
    <message>
        <source>It knows the first level by heart.</source>
        <translation>第一关它背得滚瓜烂熟。</translation>
    </message>
    <message>
        <source>His Grace</source>
        <translation>公爵大人</translation>
    </message>
    <message>
        <source>The duke finds your effort adequate.</source>
        <translation>公爵认为你的表现还算过得去。</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Each has one answer, which one, two or three lamps at a time will give you.</source>
        <translation>每关只有一个答案，每次看一盏、两盏或三盏灯就能推出来。</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>茶碟</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>If two lamps that nearly share their tiles are alike, the odd tile out must be left alone.</source>
        <translation>如果两盏灯的格子几乎全是共用的，而且状态相同，多出的那一格就不能按。</translation>
    </message>
    <message>
        <source>Compass rose</source>
        <translation>罗盘玫瑰</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>铁轨</translation>
    </message>
    <message>
        <source>Edges and corners have the fewest tiles, so compare lamps there first.</source>
        <translation>能翻转边角上的灯的格子最少，所以先比较那里的灯。</translation>
    </message>
    <message>
        <source>Trident</source>
        <translation>三叉戟</translation>
    </message>
    <message>
        <source>Kestrel</source>
        <translation>红隼</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>扶手椅</translation>
    </message>
    <message>
        <source>Find three lamps where each open tile flips exactly two, but for one tile. An odd number lit means that it is pressed.</source>
        <translation>找三盏灯：除一格外，与它们有关的待定格子都恰好翻转其中两盏。如果亮着奇数盏，那一格就要按。</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Stuck? Ask Nudge twice, and each open tile shows which of three lamps it flips.</source>
        <translation>卡住了？点两次“点拨”，每个待定格子就会显示它翻转三盏灯中的哪几盏。</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>钩子</translation>
    </message>
    <message>
        <source>Lantern case</source>
        <translation>灯罩</translation>
    </message>
    <message>
        <source>Queen’s cell</source>
        <translation>王后的囚室</translation>
    </message>
    <message>
        <source>Locket</source>
        <translation>心形吊坠</translation>
    </message>
    <message>
        <source>Cipher</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Courtyard gate</source>
        <translation>院门</translation>
    </message>
    <message>
        <source>Mask of iron</source>
        <translation>铁面具</translation>
    </message>
    <message>
        <source>Tuning fork</source>
        <translation>音叉</translation>
    </message>
    <message>
        <source>Three towers</source>
        <translation>三塔</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>海龟</translation>
    </message>
    <message>
        <source>Blind spot</source>
        <translation>盲点</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>Lights on</source>
        <translation>华灯齐放</translation>
    </message>
    <message>
        <source>Three lamps at a time, on the largest comb.</source>
        <translation>在最大的蜂窝上，每次看三盏灯。</translation>
    </message>
    <message>
        <source>Oooh. Aaah.</source>
        <translation>哇——真好看！</translation>
    </message>
    <message>
        <source>Comet’s tail</source>
        <translation>彗尾</translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation>要塞</translation>
    </message>
    <message>
        <source>Holes and wrapping</source>
        <translation>空洞与环绕</translation>
    </message>
    <message>
        <source>Where no lamp forces a tile, try a choice and see what follows.</source>
        <translation>没有灯能确定格子时，就试一种选择，看看结果如何。</translation>
    </message>
    <message>
        <source>Bracelet</source>
        <translation>手镯</translation>
    </message>
    <message>
        <source>Lozenge</source>
        <translation>菱花</translation>
    </message>
    <message>
        <source>Treadmill</source>
        <translation>跑步机</translation>
    </message>
    <message>
        <source>Waffle</source>
        <translation>华夫饼</translation>
    </message>
    <message>
        <source>Here no chase wins. A lamp beside holes has few tiles that can flip it, so choose there, and see what follows.</source>
        <translation>这一关怎么追灯都赢不了。能翻转空洞旁那些灯的格子很少，就在那里做选择，看看结果如何。</translation>
    </message>
    <message>
        <source>Spectacles</source>
        <translation>眼镜</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>金字塔</translation>
    </message>
    <message>
        <source>Ridge</source>
        <translation>山脊</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>面具</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>飞蛾</translation>
    </message>
    <message>
        <source>Crevasse</source>
        <translation>冰隙</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>无路可逃</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>转盘</translation>
    </message>
    <message>
        <source>Berries</source>
        <translation>浆果</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>Rosette</source>
        <translation>花结</translation>
    </message>
    <message>
        <source>Paintbox</source>
        <translation>颜料盒</translation>
    </message>
    <message>
        <source>Humbug</source>
        <translation>薄荷糖</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>马赛克</translation>
    </message>
    <message>
        <source>Weathervanes</source>
        <translation>风向标</translation>
    </message>
    <message>
        <source>Six directions, on seven hexagons.</source>
        <translation>七个六边形，六个方向。</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>冰川</translation>
    </message>
    <message>
        <source>Icefall</source>
        <translation>冰瀑</translation>
    </message>
    <message>
        <source>Read the wires backwards, from a lamp to what can change it.</source>
        <translation>顺着连线倒推：从灯出发，找到能改变它的东西。</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>地窖</translation>
    </message>
    <message>
        <source>Two dials</source>
        <translation>双转盘</translation>
    </message>
    <message>
        <source>B turns one dial forwards and the other back. Press A until the dials are equally far from the top, on opposite sides. Then use B.</source>
        <translation>B 让一个转盘正转，另一个反转。先按 A，直到两个转盘分别指向两侧、离正上方一样远。然后用 B。</translation>
    </message>
    <message>
        <source>Seven runes</source>
        <translation>七符文</translation>
    </message>
    <message>
        <source>A rune with one wire decides its lever. Then that lever is settled for the other runes too.</source>
        <translation>只有一条连线的符文能确定它的拉杆。这样，对其他符文来说，这根拉杆也就定了。</translation>
    </message>
    <message>
        <source>Orrery</source>
        <translation>太阳系仪</translation>
    </message>
    <message>
        <source>Other grids</source>
        <translation>别样网格</translation>
    </message>
    <message>
        <source>Point at a tile to see what it would flip. The later boards may need a choice.</source>
        <translation>指向一个格子，看看它会翻转哪些灯。后面的棋盘可能需要做选择。</translation>
    </message>
    <message>
        <source>Necklace</source>
        <translation>项链</translation>
    </message>
    <message>
        <source>On a ring, a press flips a tile and the two beside it.</source>
        <translation>在圆环上，按一格会翻转它和两旁的两格。</translation>
    </message>
    <message>
        <source>Little hill</source>
        <translation>小山</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>合页</translation>
    </message>
    <message>
        <source>Two presses, in two corners of one face. The lamp between them is dark because both flip it.</source>
        <translation>共两步，在同一个面的两个角上。它们之间的灯是灭的，因为两步都翻转它。</translation>
    </message>
    <message>
        <source>Three stripes</source>
        <translation>三道杠</translation>
    </message>
    <message>
        <source>Three presses, and two dark rows where they overlap.</source>
        <translation>共三步，重叠的地方是两行暗灯。</translation>
    </message>
    <message>
        <source>Signposts</source>
        <translation>路标</translation>
    </message>
    <message>
        <source>Clock face</source>
        <translation>钟面</translation>
    </message>
    <message>
        <source>Ribbon</source>
        <translation>丝带</translation>
    </message>
    <message>
        <source>Brackets</source>
        <translation>括号</translation>
    </message>
    <message>
        <source>Wine glass</source>
        <translation>酒杯</translation>
    </message>
    <message>
        <source>Only three tiles can flip a corner.</source>
        <translation>只有三个格子能翻转角上的灯。</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>马蹄铁</translation>
    </message>
    <message>
        <source>Choose for two tiles side by side, and a chase round the ring decides the rest.</source>
        <translation>先给相邻的两格做好选择，再绕着圆环追灯，其余的就都定了。</translation>
    </message>
    <message>
        <source>Upside down</source>
        <translation>颠倒</translation>
    </message>
    <message>
        <source>Three peaks</source>
        <translation>三峰</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Parcel</source>
        <translation>包裹</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>积木</translation>
    </message>
    <message>
        <source>A press flips a block of three by three, cut short at the edges. Two corners do it here.</source>
        <translation>按一格会翻转三乘三的一块，到了边缘就截断。这一关按两个角就行。</translation>
    </message>
    <message>
        <source>Argyle</source>
        <translation>菱格纹</translation>
    </message>
    <message>
        <source>Masonry</source>
        <translation>石墙</translation>
    </message>
    <message>
        <source>Raindrops</source>
        <translation>雨滴</translation>
    </message>
    <message>
        <source>Harlequin</source>
        <translation>花衣小丑</translation>
    </message>
    <message>
        <source>Crosshairs</source>
        <translation>准星</translation>
    </message>
    <message>
        <source>A press flips its whole row and column.</source>
        <translation>按一格会翻转它所在的整行和整列。</translation>
    </message>
    <message>
        <source>Knight’s tour</source>
        <translation>骑士巡游</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>骑兵</translation>
    </message>
    <message>
        <source>Joust</source>
        <translation>马上比武</translation>
    </message>
    <message>
        <source>Tartan</source>
        <translation>苏格兰格纹</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩</translation>
    </message>
    <message>
        <source>Quarry</source>
        <translation>采石场</translation>
    </message>
    <message>
        <source>Scree</source>
        <translation>碎石坡</translation>
    </message>
    <message>
        <source>Long arms</source>
        <translation>长臂</translation>
    </message>
    <message>
        <source>Lit only, and in turn</source>
        <translation>只按亮格与亮暗交替</translation>
    </message>
    <message>
        <source>Work out the presses as in free play, and then find an order that is allowed.</source>
        <translation>先当作不限顺序，算出要按哪些格子，再排出规则允许的顺序。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>肩并肩</translation>
    </message>
    <message>
        <source>You have met this board before. Both of its presses are on lit tiles.</source>
        <translation>这个棋盘你见过。它的两步都在亮格上。</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>踏脚石</translation>
    </message>
    <message>
        <source>Picture frame</source>
        <translation>画框</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>跷跷板</translation>
    </message>
    <message>
        <source>Work out the presses as in free play. Then find an order in which lit and unlit take turns.</source>
        <translation>先当作不限顺序，算出要按哪些格子。再排出一个亮暗交替的顺序。</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>钟摆</translation>
    </message>
    <message>
        <source>Six candles</source>
        <translation>六支蜡烛</translation>
    </message>
    <message>
        <source>Metronome</source>
        <translation>节拍器</translation>
    </message>
    <message>
        <source>Tide</source>
        <translation>潮汐</translation>
    </message>
    <message>
        <source>Girder</source>
        <translation>钢梁</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Six sparks</source>
        <translation>六点火花</translation>
    </message>
    <message>
        <source>Lit only, on hexagons.</source>
        <translation>六边形上，只按亮格。</translation>
    </message>
    <message>
        <source>This takes two presses, and either may come first. A small mark shows each press that you have made.</source>
        <translation>这关要按两步，谁先谁后都行。你按过的格子会留下一个小印记。</translation>
    </message>
    <message>
        <source>Chase down, press what the table says, and chase again. Some have a shorter way too.</source>
        <translation>向下追灯，照表按，再追一遍。有些还有更短的解法。</translation>
    </message>
    <message>
        <source>Shorter ways</source>
        <translation>更短的解法</translation>
    </message>
    <message>
        <source>These boards have several solutions, and a chase finds a long one. Par needs another top row.</source>
        <translation>这些棋盘有多个解，追灯找到的是较长的一个。要达到标准步数，顶行得换个按法。</translation>
    </message>
    <message>
        <source>A chase wins, but above par. Press some of the top row first, and the chase is shorter.</source>
        <translation>追灯能赢，但会超过标准步数。先按顶行的几格，追起来就更短。</translation>
    </message>
    <message>
        <source>On 4×4 a chase wins whatever you press in the top row first. Which top row makes it shortest?</source>
        <translation>在 4×4 上，无论顶行先怎么按，追灯都能赢。顶行怎么按最短？</translation>
    </message>
    <message>
        <source>A 5×5 board has four solutions. Add 10101, 01110 or 11011 to your presses in the top row, and the chase gives another.</source>
        <translation>5×5 的棋盘有四个解。在顶行再加按 10101、01110 或 11011 然后追灯，就得到另一个解。</translation>
    </message>
    <message>
        <source>This takes the table, which gives one of four top rows that win. Another is shorter.</source>
        <translation>这关要查表。能赢的顶行按法有四种，表给出其中一种，另有一种更短。</translation>
    </message>
    <message>
        <source>A chase and the table uncover the picture, the long way. Par is only 6.</source>
        <translation>追灯加查表能揭开图片，但绕了远路。标准步数只有 6。</translation>
    </message>
    <message>
        <source>A chase never presses the top row, so one chase cannot win this. For par, press both top corners first, and then chase.</source>
        <translation>追灯从不按顶行，所以追一遍赢不了。要达到标准步数，先按上方两个角，再追灯。</translation>
    </message>
    <message>
        <source>With locks, the picture waits until the lights are out. Each bottom corner is walled in, and lit.</source>
        <translation>有锁时，图画要等灯全灭才出现。下方两个角都被围住了，而且亮着。</translation>
    </message>
</context>
<context>
    <name>lightsout::AnswerCard</name>
    <message>
        <source>Presses</source>
        <translation>按法</translation>
    </message>
    <message>
        <source>How is yours wired?</source>
        <translation>你那道题是怎么连线的？</translation>
    </message>
    <message>
        <source>In this game it differs from puzzle to puzzle. A few presses in yours will tell.</source>
        <translation>这款游戏每道题的连线都不同。在你的游戏里按几下就知道了。</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>还没有答案</translation>
    </message>
    <message>
        <source>It depends on the order of the colours.</source>
        <translation>这取决于颜色的顺序。</translation>
    </message>
    <message>
        <source>This looks like another game than the last. Say above the image which side wins it.</source>
        <translation>这看起来和上一个不是同一款游戏。请在图片上方指明哪一面算赢。</translation>
    </message>
    <message>
        <source>The image has not been read.</source>
        <translation>图片尚未识别。</translation>
    </message>
    <message>
        <source>That is the goal</source>
        <translation>这就是目标</translation>
    </message>
    <message>
        <source>Copy in your board</source>
        <translation>录入你的棋盘</translation>
    </message>
    <message>
        <source>Click tiles to set them as they are in your game, or paste a screenshot or text.</source>
        <translation>点击格子，摆成你游戏里的样子，或粘贴截图或文本。</translation>
    </message>
    <message>
        <source>Shortest: %1</source>
        <translation>最短：%1</translation>
    </message>
    <message>
        <source>That is if the marked side wins. Click the one that does, above the image.</source>
        <translation>前提是标出的那一面算赢。请在图片上方点击算赢的那一面。</translation>
    </message>
    <message numerus="yes">
        <source>This holds only if the image’s colours stand for just %n states.</source>
        <translation>
            <numerusform>只有图片中的颜色恰好代表 %n 种状态时，这才成立。</numerusform>
        </translation>
    </message>
    <message>
        <source>This holds only if what is in dotted frames was read rightly.</source>
        <translation>只有虚线框中的内容识别无误时，这才成立。</translation>
    </message>
    <message>
        <source>The presses seen so far are enough. The others may give a shorter way.</source>
        <translation>目前见过的按法已经够用。其余的也许能给出更短的解法。</translation>
    </message>
    <message>
        <source>It works, but is not proven shortest.</source>
        <translation>可行，但未证明最短。</translation>
    </message>
    <message>
        <source>Keep to this order.</source>
        <translation>请照这个顺序按。</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>继续录入</translation>
    </message>
    <message>
        <source>What you have clicked in so far has no solution. That is usual until every tile is as in your game.</source>
        <translation>目前录入的棋盘无解。在每一格都与你的游戏一致之前，这很正常。</translation>
    </message>
    <message>
        <source>Check what is in doubt</source>
        <translation>请核对存疑之处</translation>
    </message>
    <message>
        <source>As it was read, this has no solution.</source>
        <translation>按识别出的样子，这道题无解。</translation>
    </message>
    <message>
        <source>Not enough yet</source>
        <translation>还不够</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>尚无结论</translation>
    </message>
    <message>
        <source>This cannot be solved</source>
        <translation>此题无解</translation>
    </message>
    <message>
        <source>The presses seen so far cannot reach the goal.</source>
        <translation>目前见过的按法无法达成目标。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>That was the last press.</source>
        <translation>这是最后一步了。</translation>
    </message>
    <message>
        <source>That is all of it</source>
        <translation>已全部录入</translation>
    </message>
    <message>
        <source>Show it my wiring</source>
        <translation>录入我的连线</translation>
    </message>
</context>
<context>
    <name>lightsout::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>放大（+）</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>缩小（−）</translation>
    </message>
</context>
<context>
    <name>lightsout::CalendarDialog</name>
    <message>
        <source>Daily Puzzles</source>
        <translation>每日谜题</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copy logic result</source>
        <translation>复制逻辑题成绩</translation>
    </message>
    <message>
        <source>Copy classic result</source>
        <translation>复制经典题成绩</translation>
    </message>
    <message>
        <source>Play logic</source>
        <translation>玩逻辑题</translation>
    </message>
    <message>
        <source>Play classic</source>
        <translation>玩经典题</translation>
    </message>
    <message>
        <source>Not won yet</source>
        <translation>尚未解开</translation>
    </message>
    <message>
        <source>Streak: %1, longest %2. Win either puzzle on its own day to add to it.</source>
        <translation>连胜 %1 天，最长 %2 天。当天解开任意一题即可延续。</translation>
    </message>
    <message>
        <source>A day’s two lamps are its classic and its logic puzzle. A replay does not change a day’s result.</source>
        <translation>每天的两盏灯分别代表经典题和逻辑题。重玩不会改变那天的成绩。</translation>
    </message>
</context>
<context>
    <name>lightsout::ChallengeTools</name>
    <message>
        <source>How hard it is</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>The lights mark the tiles that are still wrong, and the drawing appears at the win</source>
        <translation>亮灯表示仍然不对的格子，图画到获胜时才出现</translation>
    </message>
    <message>
        <source>A logic puzzle has at most %1 tiles, one goal, and presses in any order.</source>
        <translation>逻辑谜题最多 %1 格，只能有一个目标，且不限按的顺序。</translation>
    </message>
    <message>
        <source>Make it a logic puzzle</source>
        <translation>做成逻辑谜题</translation>
    </message>
    <message>
        <source>Hide the goal until it is won</source>
        <translation>获胜前隐藏目标</translation>
    </message>
    <message>
        <source>What the player sees first</source>
        <translation>玩家最先看到的样子</translation>
    </message>
    <message>
        <source>Easy: one lamp at a time</source>
        <translation>简单：每次一盏灯</translation>
    </message>
    <message>
        <source>Medium: two lamps</source>
        <translation>中等：两盏灯</translation>
    </message>
    <message>
        <source>Hard: three lamps</source>
        <translation>困难：三盏灯</translation>
    </message>
    <message>
        <source>Expert: a chain of lamps</source>
        <translation>专家：一串灯</translation>
    </message>
    <message>
        <source>All hidden, as in Dragon Age</source>
        <translation>全部遮住，如 Dragon Age</translation>
    </message>
    <message>
        <source>From a dark board</source>
        <translation>从全暗开始</translation>
    </message>
    <message>
        <source>Paint the start by hand</source>
        <translation>手动绘制开局</translation>
    </message>
    <message>
        <source>Any one colour wins</source>
        <translation>任意同色即获胜</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseLesson</name>
    <message>
        <source>Make the table</source>
        <translation>制表</translation>
    </message>
    <message>
        <source>Chasing needs a press that changes just one tile of the row above, and a bottom row to end in. That means a square grid, the plus reach, at least two rows, no holes or locks, and a top that does not meet the bottom.</source>
        <translation>要追灯，每次按下必须只改变上一行的一格，还得有一个底行来收尾。也就是需要方格棋盘、十字范围、至少两行、没有空洞和锁，而且上下边不相接。</translation>
    </message>
    <message>
        <source>Now chase: press under each lit lamp of the highest lit row.</source>
        <translation>现在追灯：找到最上面有亮灯的一行，按每盏亮灯下面的格子。</translation>
    </message>
    <message>
        <source>What does one press in the top row do to the bottom row? Press the ringed tile.</source>
        <translation>在顶行按一下，底行会怎样？按圈出的格子试试。</translation>
    </message>
    <message>
        <source>Now press another top tile: the board is cleared for it first.</source>
        <translation>现在按顶行的另一格：棋盘会先清空。</translation>
    </message>
    <message>
        <source>At this size one chase is always enough, so there is no table.</source>
        <translation>这个大小追一遍总是够了，所以不需要表。</translation>
    </message>
    <message>
        <source>For any other bottom row, add up the entries that make it, and their presses too.</source>
        <translation>遇到其他底行，就把能凑出它的几项相加，对应的按法也相加。</translation>
    </message>
    <message>
        <source>Chase it down for me</source>
        <translation>替我向下追灯</translation>
    </message>
    <message>
        <source>Another board</source>
        <translation>换个棋盘</translation>
    </message>
    <message>
        <source>Where does the table come from? Press one top tile of a dark board, and chase. Some bottom lamps stay lit. The same presses would put them out again. So the table notes: for these bottom lamps, press this top tile.</source>
        <translation>这张表从何而来？在全灭的棋盘上按顶行的一格，然后追灯。底行会留下几盏亮灯。再做一遍同样的按法，它们又会熄灭。所以表中记下：底行亮这几盏时，就按顶行这一格。</translation>
    </message>
    <message>
        <source>To put out a lamp, press the tile under it. Do that row by row from the top, and only the bottom row can stay lit. That is a chase.

Then find that bottom row in the table, press the top tiles that it shows, and chase once more.</source>
        <translation>要熄灭一盏灯，就按它下面的格子。从上到下逐行这样做，最后只有底行可能还亮着。这就是追灯。

然后在表中找到这一底行，按下表中所示的顶行格子，再追一次。</translation>
    </message>
    <message>
        <source>Nothing is left: those presses cancel each other out.</source>
        <translation>什么也没剩下：这些按法互相抵消了。</translation>
    </message>
    <message>
        <source>That bottom row goes into the table, beside the top tile that lit it.</source>
        <translation>这一底行记入表中，旁边是点亮它的那个顶行格子。</translation>
    </message>
    <message>
        <source>That was the last top tile. Pressing several at once gives the table’s other lines.</source>
        <translation>这是顶行的最后一格。同时按几格，就得到表中其余各行。</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>追灯</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseTableView</name>
    <message>
        <source>Bottom row</source>
        <translation>底行</translation>
    </message>
    <message>
        <source>Press on top</source>
        <translation>按顶行</translation>
    </message>
    <message>
        <source>Chase table</source>
        <translation>追灯表</translation>
    </message>
</context>
<context>
    <name>lightsout::ColorCard</name>
    <message>
        <source>What comes after what?</source>
        <translation>颜色按什么顺序变？</translation>
    </message>
    <message>
        <source>Which one wins your game?</source>
        <translation>你的游戏里哪种算赢？</translation>
    </message>
    <message>
        <source>Click the board as it looks when it is won.</source>
        <translation>点击获胜时棋盘的样子。</translation>
    </message>
    <message>
        <source>Click two to swap them. Or press a tile in your game, and paste again.</source>
        <translation>点击两个即可对调。或者在你的游戏里按一格，再粘贴一次。</translation>
    </message>
    <message>
        <source>That told part of it. Press among other colours, and paste again.</source>
        <translation>已经弄清了一部分。在其他颜色中间按一下，再粘贴一次。</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>All like the tiles marked %1</source>
        <translation>全都像标有 %1 的格子</translation>
    </message>
    <message>
        <source>That’s the order</source>
        <translation>就是这个顺序</translation>
    </message>
    <message>
        <source>Change the order of the colours</source>
        <translation>更改颜色顺序</translation>
    </message>
</context>
<context>
    <name>lightsout::CornerPane</name>
    <message>
        <source>Screenshot: Space picks the next corner, and the arrow keys move it</source>
        <translation>截图：空格键选下一个角，方向键移动它</translation>
    </message>
</context>
<context>
    <name>lightsout::CropPane</name>
    <message>
        <source>Crop: drag, or use the arrow keys</source>
        <translation>裁剪：拖动，或使用方向键</translation>
    </message>
</context>
<context>
    <name>lightsout::DailyCard</name>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Today’s classic puzzle</source>
        <translation>今日经典题</translation>
    </message>
    <message>
        <source>Today’s logic puzzle</source>
        <translation>今日逻辑题</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>每日谜题</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>逻辑</translation>
    </message>
    <message>
        <source>Solved today. Streak: %1.</source>
        <translation>今日已解开。连胜 %1 天。</translation>
    </message>
    <message>
        <source>Keep up your streak of %1.</source>
        <translation>已连胜 %1 天，继续保持。</translation>
    </message>
    <message>
        <source>Harder as the week goes on.</source>
        <translation>从周一到周日越来越难。</translation>
    </message>
    <message>
        <source>Today’s logic: %1</source>
        <translation>今日逻辑题：%1</translation>
    </message>
</context>
<context>
    <name>lightsout::DerivationLesson</name>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Clear the next column</source>
        <translation>消去下一列</translation>
    </message>
    <message>
        <source>Clear them all</source>
        <translation>全部消去</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>解 %1</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Pressing comes later.</source>
        <translation>稍后再按。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Solutions found</source>
        <translation>已找到的解</translation>
    </message>
</context>
<context>
    <name>lightsout::DesignController</name>
    <message>
        <source>There is no room for that on a board of %1 by %1. Click to place it over the drawing, or use shorter words.</source>
        <translation>%1×%1 的棋盘上放不下。点击可把它盖在图画上，或改用更短的单词。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>The puzzles for the last pack were not dealt yet, and are dropped.</source>
        <translation>上一个关卡包的谜题还没生成，已放弃。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Code copied.</source>
        <translation>分享码已复制。</translation>
    </message>
    <message>
        <source>That start would show the hidden drawing, so it was scrambled.</source>
        <translation>这个起始局面会暴露隐藏的图案，所以已被打乱。</translation>
    </message>
    <message>
        <source>This puzzle begins afresh.</source>
        <translation>这道谜题已重新开始。</translation>
    </message>
    <message>
        <source>Puzzles are still being dealt. Add these when they are done.</source>
        <translation>谜题仍在生成中。请等完成后再添加。</translation>
    </message>
</context>
<context>
    <name>lightsout::DesignPage</name>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Wiring</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Begin another design, in a file of its own (Ctrl+N)</source>
        <translation>另起一个设计，单独存为文件（Ctrl+N）</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>分享…</translation>
    </message>
    <message>
        <source>A web page, a file, a code, paper or an image (Ctrl+E)</source>
        <translation>网页、文件、分享码、纸张或图片（Ctrl+E）</translation>
    </message>
    <message>
        <source>Show the presses</source>
        <translation>显示按法</translation>
    </message>
    <message>
        <source>Shift the drawing (Ctrl+arrows)</source>
        <translation>平移图画（Ctrl+方向键）</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反相</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>“%1” may have changed since it was opened here. Replace what it holds now?</source>
        <translation>“%1”在这里打开之后可能被改动过。要替换它现在的内容吗？</translation>
    </message>
    <message>
        <source>“%1” has changed since it was opened here. Replace what it holds now?</source>
        <translation>“%1”在这里打开之后被改动过。要替换它现在的内容吗？</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>文件已改动</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Unsaved design</source>
        <translation>设计未保存</translation>
    </message>
    <message>
        <source>Your design has changes that are not in a file. Save them first?</source>
        <translation>你的设计有改动尚未存入文件。要先保存吗？</translation>
    </message>
    <message>
        <source>The file of your design holds something else now. Save the design first?</source>
        <translation>你的设计文件里现在是别的内容。要先保存设计吗？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>Drag to order, or Alt+arrows. Double-click to edit</source>
        <translation>拖动或按 Alt+方向键排序，双击编辑</translation>
    </message>
    <message>
        <source>Painting the start</source>
        <translation>正在绘制开局</translation>
    </message>
    <message>
        <source>Painting the goal</source>
        <translation>正在绘制目标</translation>
    </message>
    <message>
        <source>Pack: %1 of %2</source>
        <translation>关卡包：%1/%2</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>1. Picture</source>
        <translation>1. 图画</translation>
    </message>
    <message>
        <source>2. Puzzle</source>
        <translation>2. 谜题</translation>
    </message>
    <message>
        <source>3. Give</source>
        <translation>3. 送出</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图画</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>大小和规则</translation>
    </message>
</context>
<context>
    <name>lightsout::DraftDetails</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>A story, shown before play</source>
        <translation>故事，开始前显示</translation>
    </message>
    <message>
        <source>A message for the winner</source>
        <translation>给获胜者的留言</translation>
    </message>
    <message>
        <source>Title, story and message</source>
        <translation>标题、故事和留言</translation>
    </message>
    <message>
        <source>Title, shown on winning</source>
        <translation>标题，获胜后显示</translation>
    </message>
</context>
<context>
    <name>lightsout::DraftKeeper</name>
    <message>
        <source>Another window had a design that was in no file. It is now “%1”, among the recent files.</source>
        <translation>另一个窗口有一份未存入文件的设计，现已存为“%1”，可在最近的文件中找到。</translation>
    </message>
</context>
<context>
    <name>lightsout::EliminationLesson</name>
    <message>
        <source>Play the steps</source>
        <translation>播放步骤</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message numerus="yes">
        <source>With %n colours, some numbers cannot be divided by, so elimination needs extra steps. It is plainest with a prime number of colours.</source>
        <translation>
            <numerusform>有 %n 种颜色时，有些数不能作除数，消元需要额外的步骤。颜色数为质数时最直观。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The matrix has a row and a column for each tile, so beyond %n tiles it is too large to read.</source>
        <translation>
            <numerusform>每个格子在矩阵中都占一行一列，所以超过 %n 格就大得看不清了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sums wrap round as tiles do:
%1 + 1 = 0.</source>
        <translation>求和像格子一样循环：
%1 + 1 = 0。</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Copy the matrix as…</source>
        <translation>复制矩阵为…</translation>
    </message>
    <message>
        <source>Choose two different rows.</source>
        <translation>请选择不同的两行。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>The rank is %1: that many presses are fixed by the rows.</source>
        <translation>秩为 %1：有这么多格的按法由各行确定。</translation>
    </message>
    <message numerus="yes">
        <source>The other %1, shaded, can be chosen freely, which gives %2 solutions. This one takes %n presses.</source>
        <translation>
            <numerusform>其余 %1 格（带阴影）可以自由选择，因此共有 %2 种解法。这一种需要 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>下一种解法</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>更多工具</translation>
    </message>
    <message>
        <source>Drag one row onto another to add it, until each row has a single 1 to the left of the line. Or step forward, to see it done.</source>
        <translation>把一行拖到另一行上就是相加，直到每行在竖线左侧只剩一个 1。也可以逐步前进，看它怎么做。</translation>
    </message>
    <message>
        <source>Your step changed row %1. Go on with the first column that has more than one 1, or step forward to see what would follow.</source>
        <translation>你这一步改变了第 %1 行。接着处理第一个含有多个 1 的列，或前进一步看看后续。</translation>
    </message>
    <message>
        <source>The marked lamps add up to something false, so there is no solution.</source>
        <translation>标出的灯相加得到一个不成立的等式，所以无解。</translation>
    </message>
    <message>
        <source>Elimination is adding rows with a plan. For each column in turn, choose a row that has a 1 there and that you have not chosen before. Add it to every other row that has a 1 there.

A click on the board changes a lamp, and so changes b.</source>
        <translation>消元就是有计划地把各行相加。依次对每一列，选一个该列为 1 且还没选过的行，把它加到该列为 1 的其他每一行上。

点击棋盘会改变一盏灯，b 也随之改变。</translation>
    </message>
    <message>
        <source>The rows are now in order, and each decides one press: b says how often to make it. The dots show that solution, which is the only one.</source>
        <translation>各行已排好，每行确定一格的按法：b 表示按几次。圆点就是这个解，也是唯一的解。</translation>
    </message>
</context>
<context>
    <name>lightsout::ForcingLesson</name>
    <message>
        <source>1 lamp</source>
        <translation>1 盏灯</translation>
    </message>
    <message>
        <source>2 lamps</source>
        <translation>2 盏灯</translation>
    </message>
    <message>
        <source>3 lamps</source>
        <translation>3 盏灯</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Another board</source>
        <translation>换个棋盘</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>不对。</translation>
    </message>
    <message>
        <source>Dark. Once a chain has decided one tile, the easy steps do the rest.</source>
        <translation>全灭了。链一旦确定了一格，剩下的靠简单步骤就能完成。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Right. The chain has decided a tile, and easy steps follow from that.</source>
        <translation>没错。链确定了一格，接下来都是简单的步骤。</translation>
    </message>
    <message>
        <source>Two tiles of one group flip lamp A once if one is filled and one hollow, and otherwise cancel.</source>
        <translation>同组的两格如果一实一空，就合起来翻转灯 A 一次，否则互相抵消。</translation>
    </message>
    <message>
        <source>Just two open tiles flip lamp A.</source>
        <translation>只有两个待定格子能翻转灯 A。</translation>
    </message>
    <message>
        <source>Are the two outlined tiles the same, or is exactly one of them pressed?</source>
        <translation>框出的两格是相同的，还是恰好要按其中一格？</translation>
    </message>
    <message>
        <source>One outlined tile remains. Must it be pressed?</source>
        <translation>只剩一个框出的格子了。必须按它吗？</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Press it</source>
        <translation>要按</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>相反</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>不按</translation>
    </message>
    <message>
        <source>Dark, and without a single guess.</source>
        <translation>全灭了，而且一次也没猜。</translation>
    </message>
    <message>
        <source>The ringed tile is the only open one that can flip lamp A. Must it be pressed, or left?</source>
        <translation>能翻转灯 A 的待定格子只有圈出的这个。它该按，还是不按？</translation>
    </message>
    <message>
        <source>Each open tile flips an even number of the lettered lamps, but the ringed one flips an odd number. Must it be pressed, or left?</source>
        <translation>带字母的灯中，其他待定格子都翻转偶数盏，只有圈出的这格翻转奇数盏。它该按，还是不按？</translation>
    </message>
    <message>
        <source>No: lamp A is lit, and nothing else can put it out.</source>
        <translation>不对：灯 A 亮着，别的格子都无法熄灭它。</translation>
    </message>
    <message>
        <source>No: lamp A is dark. The press would light it, and nothing else could put it out again.</source>
        <translation>不对：灯 A 是灭的。按下去会点亮它，而别的格子都无法再熄灭它。</translation>
    </message>
    <message>
        <source>No: an odd number of those lamps is lit, and only the ringed tile can make that even.</source>
        <translation>不对：这些灯里亮着奇数盏，只有圈出的格子能把它变成偶数。</translation>
    </message>
    <message>
        <source>No: an even number of those lamps is lit. The press would make that odd, and no other tile could make it even again.</source>
        <translation>不对：这些灯里亮着偶数盏。按下去会变成奇数，而别的格子都无法再把它变回偶数。</translation>
    </message>
    <message>
        <source>A round tile is locked: it changes, but cannot be pressed. That leaves some lamps so few ways to change that a tile is forced.

A fingerprint marks a tile that you pressed, and a cross one that you left. The others are open.

Try the harder steps too: the two-lamp rule and tags come back in lesson 5.</source>
        <translation>圆形格子是锁定的：它会变，但不能按。于是有些灯只剩很少的改变方式，某一格的按法就被迫确定。

指纹表示你按过的格子，叉表示你不按的格子，其余的待定。

也试试更难的步骤：双灯规则和标记在第 5 课还会出现。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>对。</translation>
    </message>
</context>
<context>
    <name>lightsout::Gallery</name>
    <message>
        <source>Yours</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Search all games</source>
        <translation>搜索所有玩法</translation>
    </message>
    <message>
        <source>No game matches. Set your own rules on the right.</source>
        <translation>没有匹配的玩法。可以在右侧自定规则。</translation>
    </message>
</context>
<context>
    <name>lightsout::GameChooser</name>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>肖像</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>逻辑</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Try the levels</source>
        <translation>试试关卡</translation>
    </message>
</context>
<context>
    <name>lightsout::GreatWindow</name>
    <message>
        <source>The stained glass of all packs</source>
        <translation>所有关卡包的彩窗</translation>
    </message>
</context>
<context>
    <name>lightsout::ImageDialog</name>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反相</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Use an Image</source>
        <translation>使用图片</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Drag the frame over the part that you want.</source>
        <translation>把选框拖到你想要的部分。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Lit tiles uncover the picture itself. Next, you choose how hard that is.</source>
        <translation>点亮格子就会露出图片本身。下一步再选难度。</translation>
    </message>
    <message>
        <source>Brighter parts become lit tiles to match. Larger sizes show more.</source>
        <translation>较亮的部分会变成需要点亮的格子。棋盘越大，细节越多。</translation>
    </message>
</context>
<context>
    <name>lightsout::LearnController</name>
    <message>
        <source>This lesson now uses your board.</source>
        <translation>本课现在使用你的棋盘。</translation>
    </message>
</context>
<context>
    <name>lightsout::LearnPage</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>✓ Done: %1</source>
        <translation>✓ 已完成：%1</translation>
    </message>
    <message>
        <source>Your task: %1</source>
        <translation>你的任务：%1</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>返回课程</translation>
    </message>
    <message>
        <source>Try the task</source>
        <translation>挑战任务</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>Use classic %1</source>
        <translation>改用经典 %1</translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>上一课</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>其他规则</translation>
    </message>
    <message>
        <source>This lesson rests on presses that can be made in any order, and under these rules they cannot.</source>
        <translation>本课的前提是按的顺序任意，而在这些规则下并非如此。</translation>
    </message>
    <message>
        <source>Further: %1</source>
        <translation>拓展：%1</translation>
    </message>
</context>
<context>
    <name>lightsout::LevelsPage</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>放回去</translation>
    </message>
    <message>
        <source>Play
“%1”</source>
        <translation>开始玩
“%1”</translation>
    </message>
    <message>
        <source>Play “%1”</source>
        <translation>开始玩“%1”</translation>
    </message>
    <message>
        <source>%1 of 3 stars. Best: %2, par %3</source>
        <translation>%1 星（满 3 星）。最佳：%2，标准 %3 步</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>还没玩过</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>Par ≤%1</source>
        <translation>≤%1 步</translation>
    </message>
    <message>
        <source>Levels won: %1 of %2</source>
        <translation>已通关：%1/%2</translation>
    </message>
    <message>
        <source>Each pack that you win lights its part of the glass.</source>
        <translation>每完成一个关卡包，就点亮彩窗的一部分。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>接下来：%1</translation>
    </message>
    <message>
        <source>You have lit the whole window.</source>
        <translation>你点亮了整扇彩窗。</translation>
    </message>
    <message>
        <source>There is more under Practice.</source>
        <translation>“练习”里还有更多关卡。</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>所有关卡都已通关。</translation>
    </message>
    <message>
        <source>Take this pack off the list</source>
        <translation>把这个关卡包移出列表</translation>
    </message>
    <message>
        <source>The pack is off the list. Your wins stay.</source>
        <translation>关卡包已移出列表。你的胜利记录仍会保留。</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
</context>
<context>
    <name>lightsout::MainWindow</name>
    <message>
        <source>Lights Out</source>
        <translation>关灯游戏</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved, and will be lost if you quit. %1</source>
        <translation>你的最新进度无法保存，退出后将会丢失。%1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍要退出</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Lights Out backups</source>
        <translation>关灯游戏备份</translation>
    </message>
    <message>
        <source>Your progress is backed up in “%1”.</source>
        <translation>你的进度已备份到“%1”。</translation>
    </message>
    <message>
        <source>Your stars are backed up in “%1”, but your latest game and design may be missing.</source>
        <translation>你的星星已备份到“%1”，但可能缺少最近的对局和设计。</translation>
    </message>
    <message>
        <source>Restore a Backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Open a Puzzle, a Board or an Image</source>
        <translation>打开谜题、棋盘或图片</translation>
    </message>
    <message>
        <source>Nothing was backed up.</source>
        <translation>没有备份任何内容。</translation>
    </message>
</context>
<context>
    <name>lightsout::ManualWindow</name>
    <message>
        <source>Lights Out Manual</source>
        <translation>关灯游戏手册</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>游玩</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>逻辑谜题</translation>
    </message>
    <message>
        <source>Other boards</source>
        <translation>其他棋盘</translation>
    </message>
    <message>
        <source>Designing</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Solving a board</source>
        <translation>求解棋盘</translation>
    </message>
    <message>
        <source>Wirings as text</source>
        <translation>用文本写连线</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Formats and limits</source>
        <translation>格式与限制</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>新变化</translation>
    </message>
    <message>
        <source>Levels and daily puzzles</source>
        <translation>关卡与每日谜题</translation>
    </message>
    <message>
        <source>Keys, settings and backups</source>
        <translation>按键、设置与备份</translation>
    </message>
</context>
<context>
    <name>lightsout::MapLesson</name>
    <message>
        <source>Widths run across and heights down. Click a cell to play that size.</source>
        <translation>横向是宽度，纵向是高度。点击方块即可玩该尺寸。</translation>
    </message>
    <message>
        <source>Holes, locks and links belong to one size, so there are no other sizes to compare.</source>
        <translation>空洞、锁和联动只适用于一种尺寸，所以没有其他尺寸可比。</translation>
    </message>
    <message>
        <source>The map has a place for each width and height, so it needs a square grid.</source>
        <translation>地图按宽度和高度排列，所以需要方格棋盘。</translation>
    </message>
    <message>
        <source>The nullity is defined for a prime number of colours, and %1 is not prime.</source>
        <translation>零化度只在颜色数为质数时有定义，而 %1 不是质数。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Right: classic %1 has nullity %2, and no square here has more.</source>
        <translation>没错：经典 %1 的零化度是 %2，这里没有更高的正方形棋盘了。</translation>
    </message>
    <message>
        <source>Classic %1 has nullity %2, and another square has more. The squares lie along the diagonal.</source>
        <translation>经典 %1 的零化度是 %2，还有正方形棋盘比它更高。正方形都在对角线上。</translation>
    </message>
    <message>
        <source>Task: n =</source>
        <translation>任务：n =</translation>
    </message>
    <message>
        <source>%1 is still being worked out.</source>
        <translation>%1 还在计算中。</translation>
    </message>
    <message>
        <source>%1 has nullity %2.</source>
        <translation>%1 的零化度是 %2。</translation>
    </message>
    <message>
        <source>The nullity is the number of free presses. Where it is 0, every board has exactly one solution. The brighter a cell, the fewer boards can be solved, and the more solutions each has.</source>
        <translation>零度就是自由按法的个数。零度为 0 时，每个棋盘恰有一个解。方格越亮，有解的棋盘越少，而每个的解越多。</translation>
    </message>
</context>
<context>
    <name>lightsout::MatrixStage</name>
    <message numerus="yes">
        <source>%n lamps added up:  %1</source>
        <translation>
            <numerusform>%n 盏灯相加：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Lamp %1:  %2</source>
        <translation>灯 %1：%2</translation>
    </message>
    <message>
        <source>Lamps %1:  %2</source>
        <translation>灯 %1：%2</translation>
    </message>
    <message>
        <source>No presses can make this true, so the board cannot be solved.</source>
        <translation>怎么按都不能使它成立，所以这个棋盘无解。</translation>
    </message>
    <message>
        <source>This is always true, so it fixes no press.</source>
        <translation>它恒成立，所以不确定任何按法。</translation>
    </message>
    <message>
        <source>Two 1s are a tag: tiles %1 and %2 are opposite. Just one is pressed.</source>
        <translation>两个 1 就是一个标记：格子 %1 和 %2 相反，恰好按其中一个。</translation>
    </message>
    <message>
        <source>Two 1s are a tag: tiles %1 and %2 are the same. Both are pressed, or neither.</source>
        <translation>两个 1 就是一个标记：格子 %1 和 %2 相同，要么都按，要么都不按。</translation>
    </message>
    <message>
        <source>A single 1 decides a tile: tile %1 must be pressed.</source>
        <translation>只有一个 1 就能确定一格：格子 %1 必须按。</translation>
    </message>
    <message>
        <source>A single 1 decides a tile: tile %1 must be left alone.</source>
        <translation>只有一个 1 就能确定一格：格子 %1 不能按。</translation>
    </message>
</context>
<context>
    <name>lightsout::MatrixView</name>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
</context>
<context>
    <name>lightsout::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>More &amp;Games…</source>
        <translation>更多玩法(&amp;G)…</translation>
    </message>
    <message>
        <source>N&amp;udge</source>
        <translation>点拨(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>So&amp;lution</source>
        <translation>解法(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重来(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>最近打开(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Shar&amp;e…</source>
        <translation>分享(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Back Up Progress…</source>
        <translation>备份进度(&amp;B)…</translation>
    </message>
    <message>
        <source>Restore a Ba&amp;ckup…</source>
        <translation>恢复备份(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cr&amp;oss Out</source>
        <translation>划掉(&amp;O)</translation>
    </message>
    <message>
        <source>Settle the &amp;Group</source>
        <translation>确定整组(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Try from Here</source>
        <translation>从此试走(&amp;T)</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>退回(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Send to &amp;Design</source>
        <translation>发送到“设计”(&amp;D)</translation>
    </message>
    <message>
        <source>Send to &amp;Solve</source>
        <translation>发送到“求解”(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>跟随系统主题(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;High Contrast</source>
        <translation>高对比度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Clock</source>
        <translation>计时器(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Presses Left</source>
        <translation>剩余步数(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>音量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Faint</source>
        <translation>极轻(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quiet</source>
        <translation>较轻(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>正常(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Loud</source>
        <translation>响亮(&amp;L)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word in brackets, for someone who has chosen a language by mistake.</extracomment>
        <translation>语言（Language）(&amp;G)</translation>
    </message>
    <message>
        <source>The System’s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>Play, design and solve Lights Out puzzles. Nothing leaves this computer.</source>
        <translation>游玩、设计和求解关灯谜题。任何数据都不会离开这台电脑。</translation>
    </message>
    <message>
        <source>The translations are machine-made, and no native speaker has read them. To correct one, edit its file in resources/translations in the game’s source, as the README there explains.</source>
        <translation>各语言的译文由机器生成，未经母语者审读。如需更正，请在游戏源代码的 resources/translations 中编辑相应文件，方法见其中的 README。</translation>
    </message>
    <message>
        <source>It uses Qt %1, © The Qt Company Ltd. and other contributors, under the GNU Lesser General Public License, version 3. Where Qt comes with the game, its licence texts are in the folder qt-licenses.</source>
        <translation>本游戏依据 GNU 宽通用公共许可证（LGPL）第 3 版使用 Qt %1，© The Qt Company Ltd. 及其他贡献者。若游戏附带 Qt，其许可证文本位于 qt-licenses 文件夹中。</translation>
    </message>
    <message>
        <source>About Lights Out</source>
        <translation>关于关灯游戏</translation>
    </message>
    <message>
        <source>Pre&amp;vious Game</source>
        <translation>上一局(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Fill In the Obvious</source>
        <translation>填入显然步骤(&amp;F)</translation>
    </message>
    <message>
        <source>Count &amp;Open Tiles</source>
        <translation>显示待定格数(&amp;O)</translation>
    </message>
</context>
<context>
    <name>lightsout::NewGameDialog</name>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>全灭</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>全亮</translation>
    </message>
    <message>
        <source>Reveal a picture</source>
        <translation>揭开图片</translation>
    </message>
    <message>
        <source>Copy a goal</source>
        <translation>临摹目标</translation>
    </message>
    <message>
        <source>Any one colour</source>
        <translation>任意同色</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>More Games</source>
        <translation>更多玩法</translation>
    </message>
    <message>
        <source>Lock a few tiles, so that reasoning alone solves the board. For two colours, up to 15×15, with one goal, no levers and presses in any order.</source>
        <translation>锁定几个格子，使棋盘只靠推理就能解开。要求双色、不超过 15×15、只有一个目标、没有拉杆，且不限按的顺序。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Logic puzzle</source>
        <translation>逻辑谜题</translation>
    </message>
</context>
<context>
    <name>lightsout::NoticeBar</name>
    <message>
        <source>Dismiss (Esc)</source>
        <translation>关闭（Esc）</translation>
    </message>
</context>
<context>
    <name>lightsout::Notices</name>
    <message>
        <source>You can play on, but your progress is not being saved. %1</source>
        <translation>你可以继续玩，但进度目前无法保存。%1</translation>
    </message>
    <message>
        <source>Your progress is saved again.</source>
        <translation>你的进度已恢复正常保存。</translation>
    </message>
</context>
<context>
    <name>lightsout::OrderLesson</name>
    <message>
        <source>A tile ends up the same however you order the presses, because all that counts is how often it was changed.</source>
        <translation>无论按什么顺序，格子最后的状态都一样，因为这只取决于它被改变了几次。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message numerus="yes">
        <source>%n presses so far. Dots mark the tiles that you pressed. Try pressing one of them again.</source>
        <translation>
            <numerusform>已按 %n 步。圆点标出了你按过的格子。再按一次其中某格试试。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You made %n presses, but some cancelled. The dots alone make this board: %1.</source>
        <translation>
            <numerusform>你按了 %n 步，但有些互相抵消了。只按圆点就能得到这个棋盘：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pressing a tile twice undoes it. So a solution is just a set of tiles, each pressed once.</source>
        <translation>同一格按两次等于没按。所以一种解法就是一组格子，每格按一次。</translation>
    </message>
    <message numerus="yes">
        <source>Pressing a tile %n times undoes it. So a solution is just a small count for each tile.</source>
        <translation>
            <numerusform>同一格按 %n 次等于没按。所以一种解法就是给每格定一个不大的次数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Press a few tiles, anywhere you like.</source>
        <translation>随便按几个格子。</translation>
    </message>
    <message>
        <source>The same presses, shuffled…</source>
        <translation>同样的几步，打乱顺序…</translation>
    </message>
    <message>
        <source>Another order, and the very same board.</source>
        <translation>顺序不同，棋盘却一模一样。</translation>
    </message>
    <message>
        <source>Replay in another order</source>
        <translation>换个顺序重放</translation>
    </message>
</context>
<context>
    <name>lightsout::PackEditor</name>
    <message>
        <source>Name of the pack</source>
        <translation>关卡包名称</translation>
    </message>
    <message>
        <source>Add puzzles…</source>
        <translation>批量添加…</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add to the Pack</source>
        <translation>添加到关卡包</translation>
    </message>
    <message>
        <source>Puzzles (*.lightsout);;All files (*)</source>
        <translation>谜题 (*.lightsout);;所有文件 (*)</translation>
    </message>
    <message>
        <source>That was in “%1”, so nothing was added.</source>
        <translation>问题出在“%1”中，所以没有添加任何内容。</translation>
    </message>
    <message>
        <source>Add a puzzle</source>
        <translation>添加一题</translation>
    </message>
    <message>
        <source>Sort by difficulty</source>
        <translation>按难度排序</translation>
    </message>
    <message>
        <source>Remove what is selected</source>
        <translation>移除所选</translation>
    </message>
    <message>
        <source>A dedication, shown first</source>
        <translation>最先显示的献词</translation>
    </message>
    <message>
        <source>A closing message, shown when all are won</source>
        <translation>全部完成后显示的结束语</translation>
    </message>
</context>
<context>
    <name>lightsout::PackIndex</name>
    <message>
        <source>Packs</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <translation>彩窗</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>画廊</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>The right arrow key opens it.</source>
        <translation>按右方向键展开。</translation>
    </message>
</context>
<context>
    <name>lightsout::PackList</name>
    <message>
        <source>Already won</source>
        <translation>开局即胜</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>无法获胜</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>尚无结论</translation>
    </message>
    <message>
        <source>Same as %1</source>
        <translation>与第 %1 题相同</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>标准 %1 步</translation>
    </message>
    <message>
        <source>Par %1 or less</source>
        <translation>标准至多 %1 步</translation>
    </message>
</context>
<context>
    <name>lightsout::PackPicture</name>
    <message>
        <source>The stained glass that this pack earned</source>
        <translation>这个关卡包赢得的彩窗</translation>
    </message>
    <message>
        <source>Win every level to light this stained glass</source>
        <translation>通关所有关卡，点亮这扇彩窗</translation>
    </message>
</context>
<context>
    <name>lightsout::PackView</name>
    <message>
        <source>Puzzles in the pack</source>
        <translation>关卡包中的谜题</translation>
    </message>
</context>
<context>
    <name>lightsout::PaintBench</name>
    <message>
        <source>Copy the selection</source>
        <translation>复制选区</translation>
    </message>
    <message>
        <source>Flip it left and right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Flip it top and bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删除选区</translation>
    </message>
    <message>
        <source>Drag it to move it</source>
        <translation>拖动即可移动</translation>
    </message>
    <message>
        <source>Drag over a part</source>
        <translation>拖动以选择一部分</translation>
    </message>
</context>
<context>
    <name>lightsout::Palette</name>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>其他颜色…</translation>
    </message>
    <message>
        <source>Take the colours of an image…</source>
        <translation>从图片中取色…</translation>
    </message>
    <message>
        <source>Another Colour</source>
        <translation>其他颜色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Dark green</source>
        <translation>深绿色</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>天蓝色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Navy</source>
        <translation>藏青色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Peach</source>
        <translation>桃色</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureGallery</name>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>%1, still covered</source>
        <translation>%1，尚未揭开</translation>
    </message>
    <message>
        <source>Win “%1” to uncover this one.</source>
        <translation>通关“%1”即可揭开这幅图。</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureTools</name>
    <message>
        <source>Use an image…</source>
        <translation>使用图片…</translation>
    </message>
    <message>
        <source>Use an Image</source>
        <translation>使用图片</translation>
    </message>
    <message>
        <source>Images (%1);;All files (*)</source>
        <translation>图片 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Frame the photo again</source>
        <translation>重新框选照片</translation>
    </message>
    <message>
        <source>Remove the image</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>Pixels across</source>
        <translation>横向像素</translation>
    </message>
    <message>
        <source>Pixels down</source>
        <translation>纵向像素</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>A blank canvas</source>
        <translation>空白画布</translation>
    </message>
    <message>
        <source>A fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>A lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>A tulip</source>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>What to make</source>
        <translation>制作什么</translation>
    </message>
    <message>
        <source>A picture to uncover</source>
        <translation>要揭开的图画</translation>
    </message>
    <message>
        <source>A pattern of lamps to copy</source>
        <translation>要拼出的灯光图案</translation>
    </message>
    <message>
        <source>A door of levers</source>
        <translation>拉杆之门</translation>
    </message>
    <message>
        <source>Start from…</source>
        <translation>模板…</translation>
    </message>
    <message>
        <source>Save the painting as a PNG…</source>
        <translation>把图画保存为 PNG…</translation>
    </message>
</context>
<context>
    <name>lightsout::PixelCanvas</name>
    <message>
        <source>Painting</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayController</name>
    <message>
        <source>So this pack is not listed in Levels.</source>
        <translation>因此这个关卡包不会列在“关卡”中。</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayPage</name>
    <message>
        <source>Back to Design</source>
        <translation>返回设计</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>You have lit this pack’s stained glass.</source>
        <translation>你点亮了这个关卡包的彩窗。</translation>
    </message>
    <message>
        <source>Last game unfinished.</source>
        <translation>上一局还没玩完。</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>回去继续</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新一局</translation>
    </message>
    <message>
        <source>Another puzzle like this one (Ctrl+N)</source>
        <translation>再来一道同类的谜题（Ctrl+N）</translation>
    </message>
    <message>
        <source>More games…</source>
        <translation>更多玩法…</translation>
    </message>
    <message>
        <source>Other sizes, goals and rules (Ctrl+Shift+N)</source>
        <translation>其他大小、目标和规则（Ctrl+Shift+N）</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>点拨</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Settle the group</source>
        <translation>确定整组</translation>
    </message>
    <message>
        <source>Press or cross out the rest of the group, as its tags say (G)</source>
        <translation>依照标记，按下或划掉同组的其余格子（G）</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>Return to where you began to try (Backspace)</source>
        <translation>回到开始试走的地方（Backspace）</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Back to the start; Undo takes it back (R)</source>
        <translation>回到开局；可用“撤销”恢复（R）</translation>
    </message>
    <message>
        <source>That tile is crossed out. A right-click or X rubs the cross out.</source>
        <translation>这一格已划掉。用右键或 X 可以擦掉叉。</translation>
    </message>
    <message>
        <source>The shape of a press</source>
        <translation>按一下影响的形状</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Try from here</source>
        <translation>从此试走</translation>
    </message>
    <message>
        <source>A little help, and a little more each time (N)</source>
        <translation>一点点帮助，每次再多一点 (N)</translation>
    </message>
    <message>
        <source>Ring the next tile to press (H)</source>
        <translation>圈出下一个要按的格子 (H)</translation>
    </message>
    <message>
        <source>Play on in another ink, and then keep it or go back (Ctrl+T)</source>
        <translation>换一种颜色继续试，然后保留或退回 (Ctrl+T)</translation>
    </message>
    <message>
        <source>Show every tile to press (S)</source>
        <translation>显示所有要按的格子 (S)</translation>
    </message>
    <message>
        <source>Play another</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>All the pictures</source>
        <translation>所有图画</translation>
    </message>
    <message>
        <source>Fill in the obvious</source>
        <translation>填入显然步骤</translation>
    </message>
    <message>
        <source>Take every step that one lamp forces. It costs no star (F)</source>
        <translation>走完所有由单盏灯确定的步骤，不扣星 (F)</translation>
    </message>
    <message>
        <source>Count open tiles</source>
        <translation>显示待定格数</translation>
    </message>
    <message>
        <source>Show on each lamp how many open tiles still reach it (C)</source>
        <translation>在每盏灯上显示还有多少待定格子能改变它 (C)</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayPanel</name>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准步数</translation>
    </message>
    <message>
        <source>Previous solution</source>
        <translation>上一种解法</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>下一种解法</translation>
    </message>
    <message>
        <source>Come back tomorrow for the next.</source>
        <translation>明天再来玩下一题吧。</translation>
    </message>
    <message numerus="yes">
        <source>%n presses left</source>
        <translation>
            <numerusform>还剩 %n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n presses left</source>
        <translation>
            <numerusform>至多还剩 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Watch it play</source>
        <translation>自动演示</translation>
    </message>
    <message>
        <source>Previous puzzle of the pack (Page Up)</source>
        <translation>关卡包的上一题（Page Up）</translation>
    </message>
    <message>
        <source>Next puzzle of the pack (Page Down)</source>
        <translation>关卡包的下一题（Page Down）</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>最少</translation>
    </message>
    <message>
        <source>Show the shortest way</source>
        <translation>显示最短解法</translation>
    </message>
    <message>
        <source>Show a shorter way</source>
        <translation>显示更短的解法</translation>
    </message>
    <message>
        <source>How do I solve this by hand?</source>
        <translation>怎样自己动手解？</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>★ a win
★★ without Hint or Solution</source>
        <translation>★ 获胜
★★ 未用提示和解法</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>★★★ with no help</source>
        <translation>★★★ 未用任何帮助</translation>
    </message>
    <message>
        <source>★★★ at par, with no help</source>
        <translation>★★★ 达到标准步数且未用帮助</translation>
    </message>
    <message>
        <source>Show the crux</source>
        <translation>显示关键一步</translation>
    </message>
    <message>
        <source>How many lamps the hardest step takes together. More than three are a chain</source>
        <translation>最难的一步要同时考虑几盏灯。多于三盏就是链</translation>
    </message>
</context>
<context>
    <name>lightsout::QuietLesson</name>
    <message>
        <source>Patterns</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Parities</source>
        <translation>奇偶</translation>
    </message>
    <message>
        <source>These rules have no quiet patterns: every set of presses changes something, so no board has more than one solution.</source>
        <translation>这套规则没有静默图案：任何一组按法都会带来改变，所以每个棋盘至多有一种解法。</translation>
    </message>
    <message>
        <source>Some sets of presses change nothing at all. Tick several: their sum is quiet too.</source>
        <translation>有些按法合起来什么也不改变。多勾选几个：它们的和也是静默的。</translation>
    </message>
    <message>
        <source>Add a quiet pattern to a solution, and you have another solution. That is why each board that can be solved here has %1.</source>
        <translation>给一种解法加上静默图案，就得到另一种解法。所以这里每个有解的棋盘都有 %1 种解法。</translation>
    </message>
    <message>
        <source>The same patterns tell which boards can be cleared.</source>
        <translation>这些图案还能判断哪些棋盘有解。</translation>
    </message>
    <message>
        <source>Every press flips an even number of the marked tiles, so an odd number lit stays odd, and can never reach zero.</source>
        <translation>每按一下都会翻转偶数个标出的格子，所以其中若亮着奇数个，就永远是奇数，不可能变成零。</translation>
    </message>
    <message>
        <source>Multiply each marked tile by its mark, add up, and divide by %1. No press changes the remainder, so it must be 0 from the start.</source>
        <translation>把每个标出的格子的值乘以其标注的数，相加后除以 %1。怎么按都不会改变余数，所以它一开始就必须是 0。</translation>
    </message>
    <message numerus="yes">
        <source>After %n presses, the board is just as it was.</source>
        <translation>
            <numerusform>按了 %n 步，棋盘和原来一模一样。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared in %n presses. Tick a pattern for another way.</source>
        <translation>
            <numerusform>用 %n 步解开。勾选一个图案，换种解法。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dots clear this board in %n presses.</source>
        <translation>
            <numerusform>按圆点，%n 步就能解开这个棋盘。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dots are %n presses that cancel each other out.</source>
        <translation>
            <numerusform>圆点所示的 %n 步会互相抵消。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pattern %1: %2</source>
        <translation>图案 %1：%2</translation>
    </message>
    <message>
        <source>Tick a pattern to see it.</source>
        <translation>勾选一个图案来查看。</translation>
    </message>
    <message>
        <source>remainder %1</source>
        <translation>余 %1</translation>
    </message>
    <message>
        <source>even</source>
        <translation>偶</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>奇</translation>
    </message>
    <message>
        <source>A pattern with ✗ fails its test, and no press can mend that. This board cannot be cleared.</source>
        <translation>带 ✗ 的图案没通过检验，怎么按都无法补救。这个棋盘无解。</translation>
    </message>
    <message>
        <source>Every pattern passes its test, so this board can be cleared. Click tiles to paint another.</source>
        <translation>所有图案都通过了检验，所以这个棋盘有解。点击格子可另画一个。</translation>
    </message>
    <message>
        <source>These first patterns all pass their test. Click tiles to paint another board.</source>
        <translation>前面这些图案都通过了检验。点击格子可另画一个棋盘。</translation>
    </message>
    <message>
        <source>Watch the presses</source>
        <translation>观看演示</translation>
    </message>
</context>
<context>
    <name>lightsout::ReachCard</name>
    <message>
        <source>Change one wire…</source>
        <translation>改一条连线…</translation>
    </message>
    <message>
        <source>Leave one solution…</source>
        <translation>只留一种解法…</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>还没有答案</translation>
    </message>
    <message>
        <source>Nothing is wired yet</source>
        <translation>还没有连线</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>尚无结论</translation>
    </message>
    <message>
        <source>No order reaches it</source>
        <translation>任何顺序都无法达成</translation>
    </message>
    <message>
        <source>Under Wiring, drag from a lever or a lamp to each lamp that it changes.</source>
        <translation>在“连线”中，从拉杆或灯拖到它要改变的每盏灯上。</translation>
    </message>
    <message>
        <source>Presses cannot make this, in whatever order.</source>
        <translation>无论按什么顺序，都按不出这个图案。</translation>
    </message>
    <message>
        <source>It is won from the start</source>
        <translation>开局就已获胜</translation>
    </message>
    <message>
        <source>Choose Easy to Expert, or paint another start.</source>
        <translation>请从“简单”到“专家”中选一个难度，或另画一个开局。</translation>
    </message>
    <message>
        <source>The goal now leaves part of the picture covered.</source>
        <translation>现在的目标会让一部分图片仍被遮住。</translation>
    </message>
    <message>
        <source>The lights spell out the drawing. Choose Easy to Expert.</source>
        <translation>亮灯直接显出了图画。请从“简单”到“专家”中选一个难度。</translation>
    </message>
    <message numerus="yes">
        <source>It needs no guess, but a chain of %n lamps.</source>
        <translation>
            <numerusform>无需猜测，但要用到 %n 盏灯的链。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles stand in the way</source>
        <translation>
            <numerusform>有 %n 格挡了路</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n tiles of the goal</source>
        <translation>
            <numerusform>改动目标中的 %n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Light %n tiles at the start</source>
        <translation>
            <numerusform>在开局点亮 %n 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n tiles at the start</source>
        <translation>
            <numerusform>改动开局中的 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs no guess: depth %1.</source>
        <translation>无需猜测：深度 %1。</translation>
    </message>
    <message>
        <source>It is one of %1 solutions.</source>
        <translation>这是 %1 种解法之一。</translation>
    </message>
    <message>
        <source>It is the only one for its colour.</source>
        <translation>这是该颜色下唯一的解法。</translation>
    </message>
    <message>
        <source>It is the only solution.</source>
        <translation>这是唯一的解法。</translation>
    </message>
    <message>
        <source>It can be reached</source>
        <translation>可以达成</translation>
    </message>
    <message>
        <source>Paint a start</source>
        <translation>画一个开局</translation>
    </message>
    <message>
        <source>Draw a picture</source>
        <translation>画一幅图</translation>
    </message>
    <message>
        <source>Drag over the tiles, or use an image of your own.</source>
        <translation>在格子上拖动，或使用你自己的图片。</translation>
    </message>
    <message>
        <source>1 tile stands in the way</source>
        <translation>有 1 格挡了路</translation>
    </message>
    <message>
        <source>Presses cannot make this. You can:</source>
        <translation>按不出这个图案。你可以：</translation>
    </message>
    <message>
        <source>Presses cannot make this. Fewer tiles may do, but you can:</source>
        <translation>按不出这个图案。也许改更少的格子就行，不过你可以：</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>改为 %1</translation>
    </message>
    <message>
        <source>At that size, every picture can be reached.</source>
        <translation>在这个大小下，任何图案都能按出来。</translation>
    </message>
    <message>
        <source>Easy to Expert give a start that works.</source>
        <translation>从“简单”到“专家”都能得到有解的开局。</translation>
    </message>
</context>
<context>
    <name>lightsout::RowTools</name>
    <message>
        <source>Multiply the first by</source>
        <translation>前一行乘以</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>从行</translation>
    </message>
    <message>
        <source>onto</source>
        <comment>between two numbers: row 1 onto 2</comment>
        <translation>到行</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>前一行</translation>
    </message>
    <message>
        <source>Second row</source>
        <translation>后一行</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>倍数</translation>
    </message>
</context>
<context>
    <name>lightsout::RuleKeeper</name>
    <message>
        <source>Name these rules</source>
        <translation>给这套规则命名</translation>
    </message>
    <message>
        <source>A name for rules has at most %1 characters.</source>
        <translation>规则名称最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Other rules are kept as “%1”. Choose another name.</source>
        <translation>已有别的规则存为“%1”。请换个名称。</translation>
    </message>
    <message>
        <source>Kept. They are listed with the games, here and in Play.</source>
        <translation>已保存。在这里和“游玩”的玩法列表中都能找到。</translation>
    </message>
    <message>
        <source>“%1” is forgotten.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Kept as “%1”</source>
        <translation>已存为“%1”</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Forget these rules</source>
        <translation>删除这套规则</translation>
    </message>
</context>
<context>
    <name>lightsout::RulePad</name>
    <message>
        <source>Try</source>
        <translation>试按</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>联动</translation>
    </message>
    <message>
        <source>Reach further</source>
        <translation>扩大范围</translation>
    </message>
    <message>
        <source>Can be pressed</source>
        <translation>可以按</translation>
    </message>
    <message>
        <source>Previous tile</source>
        <translation>上一格</translation>
    </message>
    <message>
        <source>Next tile</source>
        <translation>下一格</translation>
    </message>
    <message>
        <source>Rules preview</source>
        <translation>规则预览</translation>
    </message>
    <message>
        <source>Click the tiles that a press on the ringed one changes.</source>
        <translation>按下圈出的格子时，哪些格子应当改变？点击它们。</translation>
    </message>
    <message>
        <source>Click a tile to make it a hole, and again to bring it back.</source>
        <translation>点击格子把它挖空，再点一次恢复。</translation>
    </message>
    <message>
        <source>Click a tile to lock or unlock it.</source>
        <translation>点击格子来锁定或解锁。</translation>
    </message>
    <message>
        <source>Click the tiles that the ringed one changes. Right-click to move the ring.</source>
        <translation>点击圈出的格子会改变的那些格子。右键可移动圆圈。</translation>
    </message>
</context>
<context>
    <name>lightsout::RulesEditor</name>
    <message>
        <source>Game</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>按法</translation>
    </message>
    <message>
        <source>On any tile</source>
        <translation>任意格子</translation>
    </message>
    <message>
        <source>On lit tiles only</source>
        <translation>只按亮格</translation>
    </message>
    <message>
        <source>On unlit tiles only</source>
        <translation>只按暗格</translation>
    </message>
    <message>
        <source>In turn, lit first</source>
        <translation>亮暗交替，先亮</translation>
    </message>
    <message>
        <source>In turn, unlit first</source>
        <translation>亮暗交替，先暗</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>斜角</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>九宫</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>马步</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>整行整列</translation>
    </message>
    <message>
        <source>Own reach</source>
        <translation>自定范围</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>联动</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Left meets right</source>
        <translation>左右相接</translation>
    </message>
    <message>
        <source>Top meets bottom</source>
        <translation>上下相接</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>四边相接</translation>
    </message>
    <message>
        <source>Free board</source>
        <translation>自由棋盘</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>More rules</source>
        <translation>更多规则</translation>
    </message>
    <message>
        <source>Only on a square grid, without links, can a press reach across an edge.</source>
        <translation>只有在没有联动的方格棋盘上，按下的效果才能越过边缘。</translation>
    </message>
    <message>
        <source>Counting the boards…</source>
        <translation>正在统计棋盘…</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>自定规则</translation>
    </message>
</context>
<context>
    <name>lightsout::ScreenBanner</name>
    <message>
        <source>Watching</source>
        <translation>正在观察</translation>
    </message>
</context>
<context>
    <name>lightsout::ScreenRing</name>
    <message>
        <source>Next press</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>lightsout::SeriesDialog</name>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Add Puzzles</source>
        <translation>添加谜题</translation>
    </message>
    <message>
        <source>Logic puzzles need a small board of two colours, pressed in any order.</source>
        <translation>逻辑谜题需要双色的小棋盘，且不限按的顺序。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>They get the rules of the puzzle in hand, and hide the game’s own pictures. No two are alike.</source>
        <translation>它们沿用当前谜题的规则，并藏有游戏自带的图片，互不重复。</translation>
    </message>
    <message>
        <source>They get the rules and goal of the puzzle in hand, and no two are alike.</source>
        <translation>它们沿用当前谜题的规则和目标，互不重复。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>首题</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>末题</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Depth, from 1 to 3: how many lamps a step of reasoning may need.</source>
        <translation>深度（1 到 3）：一步推理可能要用到几盏灯。</translation>
    </message>
    <message>
        <source>Par: the presses of the shortest solution, from first to last.</source>
        <translation>标准步数：最短解法的步数，从首题到末题。</translation>
    </message>
    <message>
        <source>Rising par</source>
        <translation>步数递增</translation>
    </message>
    <message>
        <source>Logic puzzles</source>
        <translation>逻辑谜题</translation>
    </message>
</context>
<context>
    <name>lightsout::ShareDialog</name>
    <message>
        <source>This one</source>
        <translation>这一题</translation>
    </message>
    <message numerus="yes">
        <source>All %n puzzles</source>
        <translation>
            <numerusform>全部 %n 题</numerusform>
        </translation>
    </message>
    <message>
        <source>To a page</source>
        <translation>每页题数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Anyone, on a phone or a computer. One file that plays offline.</source>
        <translation>谁都能玩，手机电脑都行。只有一个文件，可离线玩。</translation>
    </message>
    <message>
        <source>Puzzle file</source>
        <translation>谜题文件</translation>
    </message>
    <message>
        <source>People who have this game. They can edit it too.</source>
        <translation>给装有本游戏的人。他们还可以编辑。</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>分享码</translation>
    </message>
    <message>
        <source>People who have this game. It fits in a chat, but holds no photo.</source>
        <translation>给装有本游戏的人。可直接发到聊天里，但不含照片。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Anyone with a pencil. A PDF to print.</source>
        <translation>有支铅笔就能玩。可打印的 PDF。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Anyone, to look at.</source>
        <translation>谁都能看。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Share it anyway?</source>
        <translation>仍要分享吗？</translation>
    </message>
    <message>
        <source>Share it anyway</source>
        <translation>仍要分享</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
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
        <translation>附答案</translation>
    </message>
</context>
<context>
    <name>lightsout::SharePreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>lightsout::SingleLesson</name>
    <message>
        <source>If every tile can be changed on its own, you can build any picture one tile at a time. If even one cannot, some pictures are out of reach.</source>
        <translation>如果每一格都能单独改变，就能一格一格拼出任何图案。只要有一格不行，就有些图案按不出来。</translation>
    </message>
    <message>
        <source>No tile can be changed alone. Click any tile to see why.</source>
        <translation>没有哪一格能单独改变。点击任一格看看原因。</translation>
    </message>
    <message numerus="yes">
        <source>Lit here: the %1 of the %n tiles that can be changed alone. Click any tile.</source>
        <translation>
            <numerusform>亮着的是 %n 格中能单独改变的 %1 格。点击任一格试试。</numerusform>
        </translation>
    </message>
    <message>
        <source>Here every tile can, so every picture can be made.</source>
        <translation>这里每一格都可以，所以任何图案都能按出来。</translation>
    </message>
    <message>
        <source>From a dark board, one dot at a time…</source>
        <translation>从全灭的棋盘开始，一次按一个圆点…</translation>
    </message>
    <message>
        <source>All the other changes cancelled, and the ringed tile is lit alone.</source>
        <translation>其他变化都抵消了，只有圈出的格子亮着。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>The dots (%1) change the ringed tile and nothing else.</source>
        <translation>按下圆点（%1），只有圈出的格子会改变。</translation>
    </message>
    <message>
        <source>No presses change the ringed tile alone: that would upset the parity of the marked tiles, which every press keeps.</source>
        <translation>怎么按都无法单独改变圈出的格子：那会改变标出格子的奇偶性，而每一步都保持它不变。</translation>
    </message>
    <message>
        <source>Play the presses</source>
        <translation>播放按法</translation>
    </message>
    <message>
        <source>Here only 1 picture in %1 can be made. Try other sizes, under Other rules.</source>
        <translation>这里每 %1 幅图案中只能做出 1 幅。可在“其他规则”中试试别的大小。</translation>
    </message>
</context>
<context>
    <name>lightsout::SizeMap</name>
    <message>
        <source>Map of sizes: the arrow keys move, and Enter plays</source>
        <translation>尺寸地图：方向键移动，回车键开玩</translation>
    </message>
</context>
<context>
    <name>lightsout::SolveController</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>That is not one of the presses.</source>
        <translation>这一格不在要按的格子之中。</translation>
    </message>
    <message>
        <source>Edit the board</source>
        <translation>编辑棋盘</translation>
    </message>
    <message>
        <source>Keep to the order: the next press has a ring.</source>
        <translation>请照顺序来：下一步已经圈出。</translation>
    </message>
    <message>
        <source>Board as read: %1</source>
        <translation>读到的棋盘：%1</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>无解。</translation>
    </message>
    <message>
        <source>The board in that image has another number of tiles.</source>
        <translation>那张图片里的棋盘格数不一样。</translation>
    </message>
</context>
<context>
    <name>lightsout::SolveIntake</name>
    <message>
        <source>Read it as a square board</source>
        <translation>读作方格棋盘</translation>
    </message>
    <message numerus="yes">
        <source>Each lamp has %n states, as on the last board.</source>
        <translation>
            <numerusform>与上一个棋盘一样，每盏灯有 %n 种状态。</numerusform>
        </translation>
    </message>
    <message>
        <source>Just on and off</source>
        <translation>只有亮和灭</translation>
    </message>
    <message>
        <source>This is board %1 of %2.</source>
        <translation>这是第 %1 个棋盘，共 %2 个。</translation>
    </message>
    <message>
        <source>Next board</source>
        <translation>下一个棋盘</translation>
    </message>
    <message>
        <source>The last board’s own rules were not kept.</source>
        <translation>没有沿用上一个棋盘的自定规则。</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>沿用</translation>
    </message>
    <message>
        <source>Show the text</source>
        <translation>显示文本</translation>
    </message>
</context>
<context>
    <name>lightsout::SolvePage</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>全灭</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>全亮</translation>
    </message>
    <message>
        <source>Any one colour</source>
        <translation>任意同色</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>手绘</translation>
    </message>
    <message>
        <source>Capture the screen</source>
        <translation>截取屏幕</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空棋盘</translation>
    </message>
    <message>
        <source>Not said yet</source>
        <translation>尚未指定</translation>
    </message>
    <message>
        <source>For a puzzle whose rules you do not know: press things in your game, and click what changed</source>
        <translation>用于规则不明的谜题：在你的游戏里按一按，再点出发生变化的地方</translation>
    </message>
    <message>
        <source>Done, next press</source>
        <translation>按好了，下一步</translation>
    </message>
    <message>
        <source>Tick off the press that is selected in the list (H)</source>
        <translation>勾掉列表中选中的那一步（H）</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>The board and its presses were copied as text.</source>
        <translation>棋盘和按法已复制为文本。</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Send this board to Design</source>
        <translation>把这个棋盘发送到“设计”</translation>
    </message>
    <message>
        <source>The image has more than one. Read the next.</source>
        <translation>图片里不止一个。读取下一个。</translation>
    </message>
    <message>
        <source>A click changes a tile</source>
        <translation>点击即改变一格</translation>
    </message>
    <message>
        <source>A click ticks off a press</source>
        <translation>点击即勾掉一步</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>游玩</translation>
    </message>
    <message>
        <source>Send this board to Play</source>
        <translation>把这个棋盘发送到“游玩”</translation>
    </message>
    <message>
        <source>Taught wiring</source>
        <translation>录入的连线</translation>
    </message>
    <message>
        <source>Your game is only half taught. Discard what you have taught so far?</source>
        <translation>你的游戏规则只教了一半。要放弃已经教过的内容吗？</translation>
    </message>
    <message>
        <source>The wiring that you taught is not kept. To keep it, cancel and give it a name under the table.</source>
        <translation>你教的连线还没保存。要保存，请取消，然后在表格下方给它起个名字。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Teach it my game</source>
        <translation>教它玩我的游戏</translation>
    </message>
    <message numerus="yes">
        <source>Use %n colours</source>
        <translation>
            <numerusform>使用 %n 种颜色</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was read as lit. Wrong way round?</source>
        <translation>“%1”被读作亮。弄反了吗？</translation>
    </message>
    <message>
        <source>Click tiles to set the goal.</source>
        <translation>点击格子来设定目标。</translation>
    </message>
    <message>
        <source>Press a marked tile in your game, and click it here.</source>
        <translation>在你的游戏里按一个标出的格子，再在这里点击它。</translation>
    </message>
    <message>
        <source>Not won in your game? Then a tile or a rule differs.</source>
        <translation>你的游戏里没赢？那就是有格子或规则不一致。</translation>
    </message>
    <message>
        <source>A click changes a tile.</source>
        <translation>点击即改变一格。</translation>
    </message>
    <message>
        <source>Set the size, or drag the four corners.</source>
        <translation>设定大小，或拖动四个角。</translation>
    </message>
    <message>
        <source>Looking for the grid…</source>
        <translation>正在寻找网格…</translation>
    </message>
    <message>
        <source>Where the board ends is not plain to see. Check the size, or drag the corners.</source>
        <translation>棋盘的边界看不清楚。请核对大小，或拖动四角。</translation>
    </message>
    <message>
        <source>All tiles look alike.</source>
        <translation>所有格子看起来都一样。</translation>
    </message>
    <message numerus="yes">
        <source>The tiles show %n colours.</source>
        <translation>
            <numerusform>格子有 %n 种颜色。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the number of colours, and each tile.</source>
        <translation>请核对颜色数和每个格子。</translation>
    </message>
    <message>
        <source>Which are backs is in doubt. Check the size, and click until just the backs have a dark chip.</source>
        <translation>不确定哪些是背面。请核对大小，再点击格子，直到只有背面带深色小块。</translation>
    </message>
    <message>
        <source>In doubt: %1. Click a tile to correct it.</source>
        <translation>存疑：%1。点击格子可更正。</translation>
    </message>
    <message>
        <source>Click a tile to correct it, or drag the corners.</source>
        <translation>点击格子可更正，也可以拖动四角。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟着按</translation>
    </message>
    <message>
        <source>The text counts from 1</source>
        <translation>文本从 1 起算</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>对调</translation>
    </message>
    <message>
        <source>Show the whole image</source>
        <translation>显示整张图片</translation>
    </message>
    <message>
        <source>Other grid</source>
        <translation>换个网格</translation>
    </message>
    <message>
        <source>Watch my game</source>
        <translation>观察我的游戏</translation>
    </message>
    <message>
        <source>Show the next press on a game that is on your screen</source>
        <translation>在屏幕上的另一个游戏里标出下一步</translation>
    </message>
    <message>
        <source>The desktop gave no screenshot. Take one yourself, and paste it here.</source>
        <translation>桌面没有提供截图。请自己截图并粘贴到这里。</translation>
    </message>
</context>
<context>
    <name>lightsout::StateFile</name>
    <message>
        <source>“%1” is from a newer Lights Out. It is left as it is, so what you do now is not saved there.</source>
        <translation>“%1”来自更新版本的关灯游戏。它将保持原样，所以你现在的进度不会存到那里。</translation>
    </message>
    <message>
        <source>“%1” is damaged. It is left as it is, so what you do now is not saved there.</source>
        <translation>“%1”已损坏。它将保持原样，所以你现在的进度不会存到那里。</translation>
    </message>
    <message>
        <source>A saved file was damaged. It has been set aside as “%1”.</source>
        <translation>有一个存档文件损坏了，已另存为“%1”。</translation>
    </message>
</context>
<context>
    <name>lightsout::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>At par</source>
        <translation>达标</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>用过帮助</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最快用时</translation>
    </message>
    <message>
        <source>Highest par</source>
        <translation>最高标准步数</translation>
    </message>
    <message>
        <source>Wins by week, bright where you took no help</source>
        <translation>每周胜局，亮色为未用帮助</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>重置…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Win a game, and it shows here.</source>
        <translation>赢一局，这里就会有记录。</translation>
    </message>
    <message>
        <source>Bests count only wins without help, and times only random games, which are alike. Longest daily streak: %1.</source>
        <translation>最佳纪录只计未用帮助的胜局；用时只计随机对局，因为它们难度相近。每日谜题最长连胜：%1 天。</translation>
    </message>
    <message>
        <source>Reset statistics</source>
        <translation>重置统计</translation>
    </message>
    <message>
        <source>Clear these figures for good? Your stars and your daily streak stay.</source>
        <translation>要永久清除这些数据吗？你的星星和每日连胜会保留。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
</context>
<context>
    <name>lightsout::SuspectsPane</name>
    <message numerus="yes">
        <source>Change %n tiles</source>
        <translation>
            <numerusform>改动 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Is it another game? It can be solved as %1.</source>
        <translation>会不会是别的玩法？按“%1”的规则它是有解的。</translation>
    </message>
    <message>
        <source>The tile in a dotted frame was hard to read. Check it first.</source>
        <translation>虚线框中的格子不好识别。请先核对它。</translation>
    </message>
    <message numerus="yes">
        <source>The %n tiles in dotted frames were hard to read. Check them first, and click any that is wrong.</source>
        <translation>
            <numerusform>虚线框中的 %n 格不好识别。请先核对，点击有错的格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check the tile in a dotted frame against your game. If it differs, there is a solution.</source>
        <translation>请对照你的游戏，核对虚线框中的格子。如果它不一致，就有解。</translation>
    </message>
    <message numerus="yes">
        <source>One slip at any of the %n tiles in dotted frames would explain it. Check each against your game, and click the one that differs.</source>
        <translation>
            <numerusform>虚线框中的 %n 格，任何一格抄错都会导致这种情况。请对照你的游戏逐一核对，点击不一致的那格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slips at the %n tiles in dotted frames together would explain it. Change them only if all differ from your game.</source>
        <translation>
            <numerusform>虚线框中的 %n 格同时抄错，会导致这种情况。只有它们全都与你的游戏不一致时才改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
</context>
<context>
    <name>lightsout::TaskStage</name>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>That press was wrong, and here each one has to be right. Choose Start again.</source>
        <translation>这一步按错了，而这里每一步都不能错。请选“重新开始”。</translation>
    </message>
    <message numerus="yes">
        <source>These %n numbered presses lit the board. Which of them still count? Press just those, each once, and no other.</source>
        <translation>
            <numerusform>带编号的这 %n 步点亮了棋盘。其中哪些还起作用？只按那些，每格一次，别的都不要按。</numerusform>
        </translation>
    </message>
    <message>
        <source>No ring this time. Chase down, look the bottom row up, and chase again.</source>
        <translation>这次没有圆圈。向下追灯，查底行，再追一遍。</translation>
    </message>
    <message>
        <source>Press a top tile, and then put every light out without taking that press back.</source>
        <translation>按顶行的一格，然后在不撤回这一步的前提下熄灭所有的灯。</translation>
    </message>
    <message>
        <source>Light the middle lamp, and no other. The board is symmetric, and so is the answer.</source>
        <translation>只点亮正中间那盏灯。棋盘是对称的，答案也是。</translation>
    </message>
    <message>
        <source>Turn every light off, with no wrong press. Look for a lamp that only one tile can still flip.</source>
        <translation>熄灭所有的灯，一步也不能按错。找一盏只剩一个格子能翻转的灯。</translation>
    </message>
    <message>
        <source>That press was one too many. Only a tile with an odd count of numbers needs one, as pairs have cancelled already. Choose Start again.</source>
        <translation>这一步多余了。成对的按法已经抵消，只有编号个数为奇数的格子才需要按。请重新开始。</translation>
    </message>
</context>
<context>
    <name>lightsout::TeachCard</name>
    <message>
        <source>Things</source>
        <translation>物件</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态数</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>排成一行</translation>
    </message>
    <message>
        <source>In a ring</source>
        <translation>围成一圈</translation>
    </message>
    <message>
        <source>In a grid</source>
        <translation>排成网格</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>你的游戏</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A click goes one step on, and a right-click one back.</source>
        <translation>点击前进一档，右键后退一档。</translation>
    </message>
    <message>
        <source>Which one did you press between the two screenshots? Click it here.</source>
        <translation>两张截图之间你按了哪一个？在这里点击它。</translation>
    </message>
    <message>
        <source>Choose the goal, and click until this looks like your game.</source>
        <translation>选好目标，再点击各个物件，摆成你游戏里的样子。</translation>
    </message>
    <message>
        <source>What did %1 change? Click until this looks like your game again, or paste a screenshot.</source>
        <translation>“%1”改变了什么？点击物件，再次摆成你游戏里的样子，或粘贴截图。</translation>
    </message>
    <message>
        <source>Make the press in your game, and then click it here.</source>
        <translation>在你的游戏里按下，再在这里点击它。</translation>
    </message>
    <message>
        <source>Press one with a question mark in your game, and then click it here.</source>
        <translation>在你的游戏里按一个带问号的，再在这里点击它。</translation>
    </message>
    <message>
        <source>Check the goal and the table. If a line is wrong, teach that press again.</source>
        <translation>请核对目标和表格。哪一行不对，就把那一步重教一遍。</translation>
    </message>
    <message>
        <source>This is the goal already. Choose another goal, or correct the board.</source>
        <translation>这已经是目标了。请另选目标，或更正棋盘。</translation>
    </message>
    <message>
        <source>Make the dotted presses in your game. Click each here too, and the board follows.</source>
        <translation>在你的游戏里按下带圆点的位置。在这里也逐个点击，棋盘就会同步。</translation>
    </message>
    <message>
        <source>Your game should now be solved.</source>
        <translation>你的游戏现在应该解开了。</translation>
    </message>
    <message>
        <source>I did not press it</source>
        <translation>我没按它</translation>
    </message>
    <message>
        <source>Correct the board</source>
        <translation>更正棋盘</translation>
    </message>
    <message>
        <source>How many things change, and how many states has each? Levers are what you press if it is not the things themselves.</source>
        <translation>有几个物件会变化？每个有几种状态？如果你按的不是物件本身，那按的就算拉杆。</translation>
    </message>
    <message>
        <source>Presses seen: %1 of %2.</source>
        <translation>已见过的按法：%1/%2。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>It looks the same</source>
        <translation>现在一样了</translation>
    </message>
    <message>
        <source>Teach a press again</source>
        <translation>重教某一步</translation>
    </message>
</context>
<context>
    <name>lightsout::Text</name>
    <message>
        <source>Chasing the lights down clears every solvable board at once.</source>
        <translation>只需向下追灯一遍，就能解开所有有解的棋盘。</translation>
    </message>
    <message>
        <source>Chase table: for this bottom row, press these tiles of the top row, and chase again.</source>
        <translation>追灯表：底行是这样时，按顶行的这些格子，再追一遍。</translation>
    </message>
    <message>
        <source>For other bottom rows, add up entries.</source>
        <translation>其他底行可由表中各项相加得到。</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>规则：%1</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>格子数：%1</translation>
    </message>
    <message>
        <source>Rank: %1
Nullity: %2</source>
        <translation>秩：%1
零化度：%2</translation>
    </message>
    <message>
        <source>With presses in any order:</source>
        <translation>若不限按下的顺序：</translation>
    </message>
    <message>
        <source>Solutions of each solvable board: %1</source>
        <translation>每个有解棋盘的解法数：%1</translation>
    </message>
    <message>
        <source>Quiet pattern %1, which changes nothing:</source>
        <translation>静默图案 %1，按完不改变任何灯：</translation>
    </message>
    <message>
        <source>Tiles that can be changed alone: %1</source>
        <translation>能单独改变的格子数：%1</translation>
    </message>
    <message>
        <source>These figures are for presses in any order. Under --moves, fewer boards may be solvable, and a solution is a sequence.</source>
        <translation>以上数据针对不限顺序的按法。使用 --moves 时，有解的棋盘可能更少，解法也有先后顺序。</translation>
    </message>
    <message>
        <source>Give the rank, the quiet patterns and the chase table of some rules.</source>
        <translation>给出一套规则的秩、静默图案和追灯表。</translation>
    </message>
    <message>
        <source>If the board has more colours, give their number with --colors.</source>
        <translation>如果棋盘有更多颜色，请用 --colors 给出颜色数。</translation>
    </message>
    <message>
        <source>Say which with --on, such as --on &apos;%2&apos;.</source>
        <translation>请用 --on 指明，例如 --on &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>Give --on &apos;%2&apos; if they are on, or --on with any other symbol if they are off.</source>
        <translation>如果它们是亮的，请加 --on &apos;%2&apos;；如果是灭的，请给 --on 指定任意其他符号。</translation>
    </message>
    <message>
        <source>Say which with --size, such as --size %2.</source>
        <translation>请用 --size 指明，例如 --size %2。</translation>
    </message>
    <message>
        <source>Say which with --size %3 or --size %2x1.</source>
        <translation>请用 --size %3 或 --size %2x1 指明。</translation>
    </message>
    <message>
        <source>Say which with --size %3 or --size %2.</source>
        <translation>请用 --size %3 或 --size %2 指明。</translation>
    </message>
    <message>
        <source>Say which with --self yes or --self no.</source>
        <translation>请用 --self yes 或 --self no 指明。</translation>
    </message>
    <message>
        <source>Say which with --as lit and --size, or with --as edges.</source>
        <translation>请用 --as lit 加 --size，或用 --as edges 指明。</translation>
    </message>
    <message>
        <source>If they do, give --from-one.</source>
        <translation>如果是，请加 --from-one。</translation>
    </message>
    <message>
        <source>If they do, give --from-one --colors %1. If not, give --colors %3.</source>
        <translation>如果是，请加 --from-one --colors %1；如果不是，请加 --colors %3。</translation>
    </message>
    <message>
        <source>If they are, give --grid hex.</source>
        <translation>如果是，请加 --grid hex。</translation>
    </message>
    <message>
        <source>Use --size, such as --size 5x5.</source>
        <translation>请使用 --size，例如 --size 5x5。</translation>
    </message>
    <message>
        <source>If that is what they are, give --grid %1.</source>
        <translation>如果确实如此，请加 --grid %1。</translation>
    </message>
    <message>
        <source>Try --target on, or --target off.</source>
        <translation>试试 --target on 或 --target off。</translation>
    </message>
    <message>
        <source>Cut it out with --crop X,Y,W,H, or give its --size and its --corners.</source>
        <translation>请用 --crop X,Y,W,H 把它裁出来，或给出它的 --size 和 --corners。</translation>
    </message>
    <message>
        <source>Check --size, or cut the board out with --crop X,Y,W,H.</source>
        <translation>请检查 --size，或用 --crop X,Y,W,H 把棋盘裁出来。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>RULES:</source>
        <translation>RULES（规则）：</translation>
    </message>
    <message>
        <source>INPUT is a file, - for standard input, rows such as 110/011, a share code or a Flip ID.
Exit status: 0 done, 1 a puzzle has no solution, 2 bad input or usage, 3 ordered play without a verdict.</source>
        <translation>INPUT 可以是文件、-（标准输入）、110/011 这样的行、分享码或 Flip ID。
退出状态：0 完成，1 有谜题无解，2 输入或用法有误，3 顺序玩法未能得出结论。</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>参见“%1 --help”。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>Stopped before there was an answer.</source>
        <translation>尚未得出答案就已停止。</translation>
    </message>
    <message>
        <source>For %1, give --preset %2.</source>
        <translation>若是“%1”，请加 --preset %2。</translation>
    </message>
    <message numerus="yes">
        <source>The picture could not be reached, so it was mended by lighting %n tiles at the start.</source>
        <translation>
            <numerusform>这幅图原本按不出来，已通过在开局点亮 %n 格修正。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture could not be reached, so it was mended by changing %n tiles.</source>
        <translation>
            <numerusform>这幅图原本按不出来，已改动 %n 格加以修正。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the fewest.</source>
        <translation>这已是最少的改动。</translation>
    </message>
    <message>
        <source>Fewer may be possible.</source>
        <translation>也许还能改得更少。</translation>
    </message>
    <message>
        <source>Target to be matched:</source>
        <translation>目标图案：</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>已保存“%1”。</translation>
    </message>
    <message>
        <source>--par sets how hard it is.</source>
        <translation>可用 --par 设定难度。</translation>
    </message>
    <message>
        <source>design needs an IMAGE and -o FILE.</source>
        <translation>design 需要 IMAGE 和 -o FILE。</translation>
    </message>
    <message>
        <source>--par needs a whole number of presses.</source>
        <translation>--par 需要一个整数步数。</translation>
    </message>
    <message>
        <source>The puzzle would overwrite its own image. Give -o another name.</source>
        <translation>谜题会覆盖它所用的图片。请给 -o 换个文件名。</translation>
    </message>
    <message>
        <source>--threshold needs a whole number from 0 to 100.</source>
        <translation>--threshold 需要 0 到 100 的整数。</translation>
    </message>
    <message>
        <source>A design starts from a dark board, unless you give --par.</source>
        <translation>除非给出 --par，否则设计的谜题以全灭的棋盘开局。</translation>
    </message>
    <message>
        <source>No tile would be lit, so there is nothing to solve. Try --invert, --threshold, --reveal or a larger --size.</source>
        <translation>没有格子会亮，也就无题可解。试试 --invert、--threshold、--reveal 或更大的 --size。</translation>
    </message>
    <message>
        <source>Make a puzzle file from an image.</source>
        <translation>用图片制作谜题文件。</translation>
    </message>
    <message>
        <source>the .lightsout file to write</source>
        <translation>要写入的 .lightsout 文件</translation>
    </message>
    <message>
        <source>tiles uncover the image itself</source>
        <translation>翻开格子，露出图片本身</translation>
    </message>
    <message>
        <source>a start that takes so many presses, and not a dark one</source>
        <translation>以需要这么多步的局面开局，而非全灭</translation>
    </message>
    <message>
        <source>the part of the image to use</source>
        <translation>使用图片的哪一部分</translation>
    </message>
    <message>
        <source>how bright a part must be to become lit (50)</source>
        <translation>亮度达到多少才算亮（50）</translation>
    </message>
    <message>
        <source>darker parts become lit</source>
        <translation>较暗的部分算作亮</translation>
    </message>
    <message>
        <source>show shades as a mix of tiles</source>
        <translation>用亮灭相间的格子表现明暗</translation>
    </message>
    <message>
        <source>the puzzle’s title</source>
        <translation>谜题的标题</translation>
    </message>
    <message>
        <source>who made it</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>shown before play</source>
        <translation>开始前显示的文字</translation>
    </message>
    <message>
        <source>shown on winning</source>
        <translation>获胜时显示的文字</translation>
    </message>
    <message>
        <source>lever %1</source>
        <translation>拉杆 %1</translation>
    </message>
    <message>
        <source>no. %1</source>
        <translation>%1 号</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <translation>r%1c%2</translation>
    </message>
    <message>
        <source>Press %1 %2.</source>
        <translation>按 %1（%2）。</translation>
    </message>
    <message>
        <source>Leave %1.</source>
        <translation>不按 %1。</translation>
    </message>
    <message>
        <source>Press %1.</source>
        <translation>按 %1。</translation>
    </message>
    <message>
        <source>No three lamps force anything here, so this is a choice.</source>
        <translation>这里任何三盏灯都推不出结论，所以这一步是选择。</translation>
    </message>
    <message>
        <source>Tiles are numbered in reading order.</source>
        <translation>格子按从左到右、从上到下的顺序编号。</translation>
    </message>
    <message>
        <source>r2c3 is row 2, column 3.</source>
        <translation>r2c3 表示第 2 行第 3 列。</translation>
    </message>
    <message>
        <source>A tile is open until a step decides it.</source>
        <translation>格子在被某一步确定之前，都是待定的。</translation>
    </message>
    <message numerus="yes">
        <source>Every step is forced. The longest chain has %n lamps.</source>
        <translation>
            <numerusform>每一步都是必然的。最长的链有 %n 盏灯。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every step is forced. Depth: %1.</source>
        <translation>每一步都是必然的。深度：%1。</translation>
    </message>
    <message>
        <source>The choices were taken from that solution.</source>
        <translation>各处选择均取自该解法。</translation>
    </message>
    <message>
        <source>The steps aim at the nearest colour.</source>
        <translation>这些步骤以最近的颜色为目标。</translation>
    </message>
    <message>
        <source>Reason through a puzzle, tile by tile.</source>
        <translation>逐格推理一道谜题。</translation>
    </message>
    <message>
        <source>Board with par %1: %2</source>
        <translation>标准步数为 %1 的棋盘：%2</translation>
    </message>
    <message>
        <source>Target: any one colour.</source>
        <translation>目标：任意同色。</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>分享码：%1</translation>
    </message>
    <message>
        <source>Saved “%1”. Puzzles: %2.</source>
        <translation>已保存“%1”。谜题数：%2。</translation>
    </message>
    <message>
        <source>Give --par or --difficulty, not both.</source>
        <translation>--par 和 --difficulty 只能给一个。</translation>
    </message>
    <message>
        <source>Give --logic or --difficulty, not both.</source>
        <translation>--logic 和 --difficulty 只能给一个。</translation>
    </message>
    <message>
        <source>--logic is a depth: 1, 2 or 3, a rising range such as 1-3, or chains.</source>
        <translation>--logic 是深度：1、2、3，或 1-3 这样的递增范围，或 chains。</translation>
    </message>
    <message>
        <source>generate writes a .lightsout file. Give that to render, for a sheet, a page or an image.</source>
        <translation>generate 只写 .lightsout 文件。要得到练习纸、网页或图片，请把该文件交给 render。</translation>
    </message>
    <message>
        <source>--title names a pack, so it needs -o FILE.</source>
        <translation>--title 用来给关卡包命名，所以需要 -o FILE。</translation>
    </message>
    <message>
        <source>--par needs a whole number of presses, or a rising range such as 3-8.</source>
        <translation>--par 需要一个整数步数，或 3-8 这样的递增范围。</translation>
    </message>
    <message>
        <source>--difficulty is easy, medium, hard or expert.</source>
        <translation>--difficulty 应为 easy、medium、hard 或 expert。</translation>
    </message>
    <message>
        <source>--count needs a whole number from 1 to %1.</source>
        <translation>--count 需要 1 到 %1 的整数。</translation>
    </message>
    <message>
        <source>--seed needs a whole number from 0 to 2^64 - 1.</source>
        <translation>--seed 需要 0 到 2^64 - 1 的整数。</translation>
    </message>
    <message>
        <source>Make puzzles whose par is proven.</source>
        <translation>生成标准步数已获证明的谜题。</translation>
    </message>
    <message>
        <source>the length of the shortest solution; N-M rises</source>
        <translation>最短解法的步数；N-M 表示递增</translation>
    </message>
    <message>
        <source>easy, medium (the default), hard or expert</source>
        <translation>easy、medium（默认）、hard 或 expert</translation>
    </message>
    <message>
        <source>add locks, so that reasoning solves it: depth 1, 2, 3 or chains</source>
        <translation>加上锁，使它靠推理就能解开：深度 1、2、3 或 chains</translation>
    </message>
    <message>
        <source>the same seed gives the same puzzles everywhere</source>
        <translation>同一种子在任何地方都生成同样的谜题</translation>
    </message>
    <message>
        <source>how many puzzles to make</source>
        <translation>生成多少道谜题</translation>
    </message>
    <message>
        <source>write a .lightsout file, with no two alike</source>
        <translation>写入 .lightsout 文件，谜题互不重复</translation>
    </message>
    <message>
        <source>the name of that pack</source>
        <translation>该关卡包的名称</translation>
    </message>
    <message>
        <source>The wiring of this game varies, and the preset’s is only an example. Give that of your puzzle with --links.</source>
        <translation>这款游戏的连线并不固定，预设只是一个例子。请用 --links 给出你那道题的连线。</translation>
    </message>
    <message>
        <source>A link names position %1 twice, which still adds 1. To add 2, write %1*2.</source>
        <translation>有一条联动把位置 %1 写了两次，这仍然只加 1。要加 2，请写 %1*2。</translation>
    </message>
    <message>
        <source>columns by rows; one number is a square</source>
        <translation>列数乘行数；只给一个数则为正方形</translation>
    </message>
    <message>
        <source>2 to 10</source>
        <translation>2 到 10</translation>
    </message>
    <message>
        <source>plus, x, square, knight, line, or rows such as 010/101/010</source>
        <translation>plus、x、square、knight、line，或 010/101/010 这样的行</translation>
    </message>
    <message>
        <source>none, x, y or both</source>
        <translation>none、x、y 或 both</translation>
    </message>
    <message>
        <source>1 is a tile and 0 a hole</source>
        <translation>1 是格子，0 是空洞</translation>
    </message>
    <message>
        <source>what each press changes, such as 1:1,2;2:1,2*2;A:3*-1 (A is a lever)</source>
        <translation>每次按下改变什么，例如 1:1,2;2:1,2*2;A:3*-1（A 是拉杆）</translation>
    </message>
    <message>
        <source>1 is a tile that changes but cannot be pressed</source>
        <translation>1 是会改变但不能按的格子</translation>
    </message>
    <message>
        <source>square, hex, triangle, ring or cube</source>
        <translation>square、hex、triangle、ring 或 cube</translation>
    </message>
    <message>
        <source>which tiles can be pressed: any, lit, unlit or toggle</source>
        <translation>哪些格子能按：any、lit、unlit 或 toggle</translation>
    </message>
    <message>
        <source>how values show: lamps, runes, dials or arrows</source>
        <translation>数值如何显示：lamps、runes、dials 或 arrows</translation>
    </message>
    <message>
        <source>where each stands, in tenths of a tile: 1:0,0;A:0,30</source>
        <translation>各自的位置，以十分之一格为单位：1:0,0;A:0,30</translation>
    </message>
    <message>
        <source>what they are called: 1:Sun;A:Left</source>
        <translation>各自的名称：1:Sun;A:Left</translation>
    </message>
    <message>
        <source>shown, or secret until each press has been made</source>
        <translation>shown 为公开，secret 为按过之后才显示</translation>
    </message>
    <message>
        <source>shown, or secret: a drawn goal appears only at the win</source>
        <translation>shown 为公开，secret 为画出的目标到获胜时才显示</translation>
    </message>
    <message>
        <source>named rules with their target, such as dragon-age</source>
        <translation>预设的规则及其目标，例如 dragon-age</translation>
    </message>
    <message>
        <source>off, on, same (any one colour), or an INPUT that shows the target</source>
        <translation>off、on、same（任意同色），或表示目标的 INPUT</translation>
    </message>
    <message>
        <source>which puzzle of a pack</source>
        <translation>关卡包中的第几题</translation>
    </message>
    <message>
        <source>print one line of JSON for each puzzle</source>
        <translation>每道谜题输出一行 JSON</translation>
    </message>
    <message>
        <source>which of two symbols is lit; for an image bright, dark or auto</source>
        <translation>两个符号中哪个表示亮；图片则用 bright、dark 或 auto</translation>
    </message>
    <message>
        <source>the values count from 1, and so do the pairs of --as lit</source>
        <translation>数值从 1 起算，--as lit 的数对也一样</translation>
    </message>
    <message>
        <source>in a wiring, whether a lamp’s press changes that lamp too</source>
        <translation>在连线中，按一盏灯是否也改变它自己</translation>
    </message>
    <message>
        <source>the board’s four corners in an image, clockwise</source>
        <translation>图片中棋盘的四个角，按顺时针顺序</translation>
    </message>
    <message>
        <source>the values as read, in the order that a press steps</source>
        <translation>读到的各个数值，按每次按下时变化的顺序排列</translation>
    </message>
    <message>
        <source>the part of a screenshot that holds the board</source>
        <translation>截图中棋盘所在的部分</translation>
    </message>
    <message>
        <source>Title: %1</source>
        <translation>标题：%1</translation>
    </message>
    <message>
        <source>Board as read: %1</source>
        <translation>读到的棋盘：%1</translation>
    </message>
    <message>
        <source>Target: every tile at %1.</source>
        <translation>目标：每格都是 %1。</translation>
    </message>
    <message>
        <source>Locked tiles:</source>
        <translation>锁定的格子：</translation>
    </message>
    <message>
        <source>There is no verdict.</source>
        <translation>未能得出结论。</translation>
    </message>
    <message>
        <source>There is no solution.</source>
        <translation>无解。</translation>
    </message>
    <message>
        <source>Witness, the marked tiles:</source>
        <translation>证据，即标出的格子：</translation>
    </message>
    <message>
        <source>This is the first of %1 puzzles. Choose another with --puzzle, or print them all with --all.</source>
        <translation>这是 %1 道谜题中的第一道。可用 --puzzle 另选一道，或用 --all 全部打印。</translation>
    </message>
    <message>
        <source>Give --solution or --goal, not both.</source>
        <translation>--solution 和 --goal 只能给一个。</translation>
    </message>
    <message>
        <source>--all takes every puzzle as it starts, so it does not go with --puzzle or --goal.</source>
        <translation>--all 取的是每道谜题的开局，所以不能与 --puzzle 或 --goal 同用。</translation>
    </message>
    <message>
        <source>An image holds one puzzle. With --all, the name must end in .pdf or .html.</source>
        <translation>一张图片只能放一道谜题。使用 --all 时，文件名必须以 .pdf 或 .html 结尾。</translation>
    </message>
    <message>
        <source>--per-page is for worksheets: give --all and a name that ends in .pdf.</source>
        <translation>--per-page 用于练习纸：请加 --all，并使用以 .pdf 结尾的文件名。</translation>
    </message>
    <message>
        <source>--paper is a4 or letter.</source>
        <translation>--paper 应为 a4 或 letter。</translation>
    </message>
    <message>
        <source>--paper is for a name that ends in .pdf.</source>
        <translation>--paper 只用于以 .pdf 结尾的文件名。</translation>
    </message>
    <message>
        <source>A web page is played from its start, so it takes no --solution or --goal.</source>
        <translation>网页是从开局玩起的，所以不接受 --solution 或 --goal。</translation>
    </message>
    <message>
        <source>render needs an INPUT and -o FILE.</source>
        <translation>render 需要 INPUT 和 -o FILE。</translation>
    </message>
    <message>
        <source>That would overwrite the input. Give -o another name.</source>
        <translation>这会覆盖输入文件。请给 -o 换个文件名。</translation>
    </message>
    <message>
        <source>the name must end in .png, .svg, .pdf or .html</source>
        <translation>文件名必须以 .png、.svg、.pdf 或 .html 结尾</translation>
    </message>
    <message>
        <source>--per-page needs a number from 1 to %1.</source>
        <translation>--per-page 需要 1 到 %1 的数。</translation>
    </message>
    <message>
        <source>No solution was found, so only the board was drawn.</source>
        <translation>未找到解法，所以只画了棋盘。</translation>
    </message>
    <message>
        <source>There is no solution, so only the board was drawn.</source>
        <translation>此题无解，所以只画了棋盘。</translation>
    </message>
    <message>
        <source>Make an image, sheets to print, or a web page that plays.</source>
        <translation>生成图片、可打印的练习纸，或可以玩的网页。</translation>
    </message>
    <message>
        <source>the image, sheet or page to write</source>
        <translation>要写入的图片、练习纸或网页</translation>
    </message>
    <message>
        <source>draw the target and not the board</source>
        <translation>画目标，而不是棋盘</translation>
    </message>
    <message>
        <source>print every puzzle, as worksheets</source>
        <translation>把所有谜题印成练习纸</translation>
    </message>
    <message>
        <source>1 to 12 puzzles on each of those (6)</source>
        <translation>每页 1 到 12 道谜题（6）</translation>
    </message>
    <message>
        <source>a4 or letter, in place of your region’s</source>
        <translation>a4 或 letter，代替你所在地区的默认纸张</translation>
    </message>
    <message numerus="yes">
        <source>Nearest target that can be reached, %n tiles away:</source>
        <translation>
            <numerusform>最近似的可达目标，相差 %n 格：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nearest target that was found, %n tiles away; a nearer one may exist:</source>
        <translation>
            <numerusform>最近似的已知可达目标，相差 %n 格；可能还有更接近的：</numerusform>
        </translation>
    </message>
    <message>
        <source>Nearest slips: if one tile was copied wrongly, it is one of these:</source>
        <translation>最近似的有解棋盘：如果只抄错了一格，那就是以下格子之一：</translation>
    </message>
    <message>
        <source>Press in this order:</source>
        <translation>按此顺序按下：</translation>
    </message>
    <message>
        <source>There are too many to rank in the time, so some that are left out may be shorter than some that follow.</source>
        <translation>解法太多，来不及全部排序，所以有些未列出的可能比下面的某些更短。</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>解法 %1：%2</translation>
    </message>
    <message>
        <source>By name: %1</source>
        <translation>按名称列出：%1</translation>
    </message>
    <message>
        <source>Puzzles with no solution, which the total leaves out: %1.</source>
        <translation>无解而未计入总数的谜题：%1。</translation>
    </message>
    <message>
        <source>Puzzles solved: %1. Total: %2.</source>
        <translation>已解谜题：%1。合计：%2。</translation>
    </message>
    <message>
        <source>Puzzles solved: %1. Total, not proven least: %2.</source>
        <translation>已解谜题：%1。合计（未证明最少）：%2。</translation>
    </message>
    <message>
        <source>Lamps, in the order of the rows below: %1</source>
        <translation>各盏灯，顺序与下面各行一致：%1</translation>
    </message>
    <message>
        <source>As read it has no solution, but it has one if these doubtful tiles are otherwise. Check them first:</source>
        <translation>按读到的样子无解，但如果这些存疑的格子读错了，就有解。请先核对它们：</translation>
    </message>
    <message>
        <source>In doubt:</source>
        <translation>存疑：</translation>
    </message>
    <message>
        <source>Press each tile this often, in any order:</source>
        <translation>每格按这么多次，顺序不限：</translation>
    </message>
    <message>
        <source>Press each this often, in any order:</source>
        <translation>各按这么多次，顺序不限：</translation>
    </message>
    <message>
        <source>It is the only solution.</source>
        <translation>这是唯一的解法。</translation>
    </message>
    <message>
        <source>It is one of %1 solutions.</source>
        <translation>这是 %1 种解法之一。</translation>
    </message>
    <message>
        <source>Those for other colours are not counted.</source>
        <translation>以其他颜色为目标的解法未计入。</translation>
    </message>
    <message>
        <source>All colours but the plain one were read as one. If they are %1 states, give --colors %1.</source>
        <translation>除底色外的颜色都被读成了同一种。如果它们是 %1 种状态，请加 --colors %1。</translation>
    </message>
    <message>
        <source>The tiles show %1 colours. Give --colors %1.</source>
        <translation>格子有 %1 种颜色。请加 --colors %1。</translation>
    </message>
    <message>
        <source>The order of the colours is a guess: %1. Give --order with these values as a press steps through them, beginning with the one that wins.</source>
        <translation>颜色顺序是猜的：%1。请用 --order 按每次按下时的变化顺序给出这些值，从获胜的那个开始。</translation>
    </message>
    <message>
        <source>The image has %1 grids. For the next, give --crop %2.</source>
        <translation>图片中有 %1 个网格。要读下一个，请加 --crop %2。</translation>
    </message>
    <message>
        <source>Where the board ends is not plain to see. If it is not %1, give --size and --corners.</source>
        <translation>棋盘的边界看不清楚。如果它不是 %1，请给出 --size 和 --corners。</translation>
    </message>
    <message numerus="yes">
        <source>The colour of %n tiles is in doubt. Check the board as it was read.</source>
        <translation>
            <numerusform>有 %n 格的颜色存疑。请核对读到的棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>--time-limit needs a number of seconds, or 0 for none.</source>
        <translation>--time-limit 需要一个秒数，0 表示不限时。</translation>
    </message>
    <message>
        <source>--all lists sets of presses. Ordered play has sequences, and no end of them.</source>
        <translation>--all 列出的是不计顺序的按法。顺序玩法的解法是序列，而且有无穷多个。</translation>
    </message>
    <message>
        <source>Find the shortest solution, or prove that there is none.</source>
        <translation>找出最短解法，或证明无解。</translation>
    </message>
    <message>
        <source>list up to 1,000 solutions, shortest first</source>
        <translation>列出至多 1,000 种解法，短的在前</translation>
    </message>
    <message>
        <source>give the best so far after this long (10; 0 for none)</source>
        <translation>超过这么多秒就给出目前最好的结果（10；0 为不限时）</translation>
    </message>
    <message>
        <source>Ctrl+C takes it.</source>
        <translation>按 Ctrl+C 即采用此解。</translation>
    </message>
    <message>
        <source>Proof: %1%</source>
        <translation>证明进度：%1%</translation>
    </message>
    <message>
        <source>There is no display for the window. “lightsout --help” lists the commands that need none.</source>
        <translation>没有可用的显示环境，无法打开窗口。“lightsout --help”会列出无需窗口的命令。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>游玩</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写入输出。</translation>
    </message>
    <message>
        <source>Open the window, playing INPUT if it is given.</source>
        <translation>打开窗口；若给出 INPUT，就开始玩它。</translation>
    </message>
    <message>
        <source>as the Open menu does, showing any fault in the window</source>
        <translation>与菜单中的“打开”相同，出错时在窗口中显示</translation>
    </message>
    <message>
        <source>Lever %1</source>
        <translation>拉杆 %1</translation>
    </message>
    <message>
        <source>not seen yet</source>
        <translation>尚未见过</translation>
    </message>
    <message>
        <source>wired to %1</source>
        <translation>连到 %1</translation>
    </message>
    <message>
        <source>not now</source>
        <translation>暂不能按</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>goal %1</source>
        <translation>目标 %1</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>已按</translation>
    </message>
    <message>
        <source>pressed %1</source>
        <translation>已按 %1</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>有记号</translation>
    </message>
    <message>
        <source>tag %1</source>
        <translation>标记 %1</translation>
    </message>
    <message>
        <source>tag %1 opposite</source>
        <translation>标记 %1 相反</translation>
    </message>
    <message>
        <source>planned</source>
        <translation>计划中</translation>
    </message>
    <message>
        <source>on trial</source>
        <translation>试走中</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>press %1</source>
        <translation>按 %1 次</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>权重 %1</translation>
    </message>
    <message>
        <source>suspect</source>
        <translation>可疑</translation>
    </message>
    <message>
        <source>lamp %1</source>
        <translation>灯 %1</translation>
    </message>
    <message>
        <source>outlined</source>
        <translation>已框出</translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>改变 %1</translation>
    </message>
    <message>
        <source>leave alone</source>
        <translation>不要按</translation>
    </message>
    <message>
        <source>Lights Out</source>
        <translation>关灯游戏</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>A logic puzzle: %1.</source>
        <translation>逻辑谜题：%1。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Press the tiles in the order of their numbers.</source>
        <translation>按编号顺序依次按下格子。</translation>
    </message>
    <message>
        <source>Press what is marked, in any order.</source>
        <translation>按下标出的位置，顺序不限。</translation>
    </message>
    <message>
        <source>Lamp A is lit, and only the tile to its right can flip it. So ring that tile.</source>
        <translation>灯 A 亮着，只有它右边的格子能翻转它。所以圈出那一格。</translation>
    </message>
    <message>
        <source>Next, the ring has put this lamp A out. Only the tile below could light it again, so cross that out.</source>
        <translation>接着，刚才圈的那格已熄灭了这里的灯 A。只有下方的格子会让它再亮起来，所以划掉那一格。</translation>
    </message>
    <message>
        <source>Depth 2: A must change, and B must not. All that flips A flips B too. Only B’s own tile flips just one, so ring it.</source>
        <translation>深度 2：A 必须变，B 不能变。能翻转 A 的格子都会翻转 B。只有 B 自己那格只翻转其中一盏，所以圈出它。</translation>
    </message>
    <message>
        <source>You never need to guess. Ring each tile that must be pressed, and cross out each that must not. Look for a lamp that only one unmarked tile can still flip. The depth is the most lamps that you must compare at once, and a chain takes more than three. These examples aim for all lights off.</source>
        <translation>全程无需猜测。必须按的格子画圈，不能按的格子划掉。找一盏只剩一个未标格子能翻转的灯。深度是指最多需要同时比较几盏灯，链则要用到不止三盏。以下例子的目标都是熄灭所有的灯。</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>链</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>The small numbers give an order in which to reason. A step follows from one lamp on or beside its tile, unless its lamps are listed: r2c1 is row 2, column 1.</source>
        <translation>小数字给出一种推理顺序。每一步都由该格或其旁边的一盏灯推出，否则会列出所用的灯：r2c1 表示第 2 行第 1 列。</translation>
    </message>
    <message>
        <source>Step %1: %2.</source>
        <translation>第 %1 步：%2。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>点拨</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Tap the board to zoom in there.</source>
        <translation>轻点棋盘，放大该处。</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>按下</translation>
    </message>
    <message>
        <source>Cross out</source>
        <translation>划掉</translation>
    </message>
    <message>
        <source>Tap the tiles to leave alone.</source>
        <translation>轻点不该按的格子。</translation>
    </message>
    <message>
        <source>Tap tiles that are pressed alike, and tap again for their opposites. Tag a tile of another group to join the two.</source>
        <translation>轻点按法相同的格子，再点一次表示相反。给另一组的格子加标记，可合并两组。</translation>
    </message>
    <message>
        <source>That tile is crossed out. Rub the cross out first.</source>
        <translation>这一格已划掉。请先擦掉叉。</translation>
    </message>
    <message>
        <source>One of your presses, crosses or tags is a mistake.</source>
        <translation>你按的格子、打的叉或加的标记中有一处错了。</translation>
    </message>
    <message>
        <source>Think again about what you put on the outlined tile.</source>
        <translation>再想想你对框出的那一格所做的决定。</translation>
    </message>
    <message>
        <source>Earlier steps rule out what is crossed in blue.</source>
        <translation>打蓝叉的格子已被前面的步骤排除。</translation>
    </message>
    <message>
        <source>Press the ring.</source>
        <translation>按圈出的位置。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Arrows move, and Space presses. H is a hint, R restarts, Ctrl+Z undoes and Ctrl+Y redoes.</source>
        <translation>方向键移动，空格键按下。H 提示，R 重来，Ctrl+Z 撤销，Ctrl+Y 重做。</translation>
    </message>
    <message>
        <source>X or a right-click crosses out.</source>
        <translation>X 或右键划掉。</translation>
    </message>
    <message>
        <source>N is a nudge.</source>
        <translation>N 点拨。</translation>
    </message>
    <message>
        <source>Z zooms.</source>
        <translation>Z 缩放。</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准步数</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n presses</source>
        <translation>
            <numerusform>用 %n 步解开</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %n presses.</source>
        <translation>
            <numerusform>%n 步就能解开。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press the ring. The shortest way from here takes %n presses.</source>
        <translation>
            <numerusform>按圈出的位置。从这里起最短需要 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press the ring. That way takes %n presses, and there may be a better one.</source>
        <translation>
            <numerusform>按圈出的位置。这样走需要 %n 步，可能还有更好的走法。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undo %n presses to get back to a way that wins.</source>
        <translation>
            <numerusform>撤销 %n 步，即可回到能获胜的路上。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is par.</source>
        <translation>正好是标准步数。</translation>
    </message>
    <message>
        <source>You have solved them all.</source>
        <translation>你已全部解开。</translation>
    </message>
    <message>
        <source>Round tiles must wait.</source>
        <translation>圆形格子暂时不能按。</translation>
    </message>
    <message>
        <source>No tile can be pressed now. Undo, and try another.</source>
        <translation>现在没有格子可按了。请撤销，换一格试试。</translation>
    </message>
    <message>
        <source>on</source>
        <translation>亮</translation>
    </message>
    <message>
        <source>off</source>
        <translation>灭</translation>
    </message>
    <message>
        <source>This puzzle needs a web browser, and a preview in a mail or chat app cannot run it. Save the file, and open it with a browser: look for “Open with” or “Share”. If your phone offers none, open the file on a computer.</source>
        <translation>这道谜题需要网页浏览器，在邮件或聊天应用的预览中无法运行。请保存文件，再用浏览器打开：找找“打开方式”或“分享”。如果手机上没有可用的浏览器选项，请在电脑上打开。</translation>
    </message>
    <message>
        <source>A press</source>
        <translation>按一下的效果</translation>
    </message>
    <message>
        <source>A rim shows the colour that a tile should have.</source>
        <translation>镶边表示格子应有的颜色。</translation>
    </message>
    <message>
        <source>the one labelled →%1</source>
        <extracomment>Names a tile in a reason, as the subject of a sentence or after &quot;is&quot;. %1 is its letters.</extracomment>
        <translation>→%1 标出的那个</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>par %1</source>
        <translation>标准 %1 步</translation>
    </message>
    <message>
        <source>What puzzle %1 hides</source>
        <translation>第 %1 题藏着什么</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Press what is marked.</source>
        <translation>按下标出的位置。</translation>
    </message>
    <message>
        <source>Press what is marked. A number says how often, or where order matters, when.</source>
        <translation>按下标出的位置。数字表示按几次；讲究顺序时，则表示第几步按。</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>it is compressed with gzip, so unpack it first</source>
        <translation>它是 gzip 压缩文件，请先解压</translation>
    </message>
    <message>
        <source>the name of an SVG file must end in .svg</source>
        <translation>SVG 文件的名称必须以 .svg 结尾</translation>
    </message>
    <message>
        <source>its XML breaks on line %1</source>
        <translation>它的 XML 在第 %1 行出错</translation>
    </message>
    <message>
        <source>svg within svg</source>
        <translation>嵌套的 svg</translation>
    </message>
    <message>
        <source>image within image</source>
        <translation>嵌套的 image</translation>
    </message>
    <message>
        <source>the images within it have too many pixels</source>
        <translation>其中的图片像素太多</translation>
    </message>
    <message>
        <source>image without width and height</source>
        <translation>没有 width 和 height 的 image</translation>
    </message>
    <message numerus="yes">
        <source>Use %n colours</source>
        <translation>
            <numerusform>使用 %n 种颜色</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colours, from 1</source>
        <translation>
            <numerusform>%n 种颜色，从 1 起算</numerusform>
        </translation>
    </message>
    <message>
        <source>Count from 1</source>
        <translation>从 1 起算</translation>
    </message>
    <message>
        <source>Yes, it does</source>
        <translation>会</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不会</translation>
    </message>
    <message>
        <source>Lit tiles of %1</source>
        <translation>%1 棋盘的亮格</translation>
    </message>
    <message>
        <source>Edges of a graph</source>
        <translation>图的边</translation>
    </message>
    <message>
        <source>Read as: %1</source>
        <translation>已读作：%1</translation>
    </message>
    <message>
        <source>Read as %1</source>
        <translation>读作 %1</translation>
    </message>
    <message>
        <source>%1, par %2</source>
        <translation>%1，标准 %2 步</translation>
    </message>
    <message>
        <source>played after its day</source>
        <translation>过期补玩</translation>
    </message>
    <message>
        <source>streak %1</source>
        <translation>连胜 %1 天</translation>
    </message>
    <message>
        <source>Lights Out daily logic %1</source>
        <translation>关灯游戏 每日逻辑 %1</translation>
    </message>
    <message>
        <source>Lights Out daily %1</source>
        <translation>关灯游戏 每日谜题 %1</translation>
    </message>
    <message>
        <source>Result copied.</source>
        <translation>成绩已复制。</translation>
    </message>
    <message>
        <source>“%1” was read as lit.</source>
        <translation>“%1”被读作亮。</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>对调</translation>
    </message>
    <message>
        <source>It joined the pack.</source>
        <translation>已加入关卡包。</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles joined the pack.</source>
        <translation>
            <numerusform>已将 %n 道谜题加入关卡包。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open instead</source>
        <translation>改为打开</translation>
    </message>
    <message>
        <source>The bottom row is not in the table, so this board cannot be won.</source>
        <translation>表里没有这种底行，所以这个棋盘无解。</translation>
    </message>
    <message>
        <source>Solved. The same steps clear any board that can be cleared.</source>
        <translation>解开了。同样的步骤能解开任何有解的棋盘。</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>每日谜题</translation>
    </message>
    <message>
        <source>Shared puzzles</source>
        <translation>分享的谜题</translation>
    </message>
    <message>
        <source>Logic %1</source>
        <translation>逻辑 %1</translation>
    </message>
    <message>
        <source>Other %1</source>
        <translation>其他 %1</translation>
    </message>
    <message>
        <source>One of your presses is a mistake.</source>
        <translation>你有一步按错了。</translation>
    </message>
    <message numerus="yes">
        <source>%n of your presses are mistakes.</source>
        <translation>
            <numerusform>你有 %n 步按错了。</numerusform>
        </translation>
    </message>
    <message>
        <source>One of your presses is in no shortest solution.</source>
        <translation>你有一步不在任何最短解法中。</translation>
    </message>
    <message numerus="yes">
        <source>%n of your presses are in no shortest solution.</source>
        <translation>
            <numerusform>你有 %n 步不在任何最短解法中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You crossed out %n tiles that must be pressed.</source>
        <translation>
            <numerusform>你划掉了 %n 个必须按的格子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You crossed out %n tiles that every shortest solution presses.</source>
        <translation>
            <numerusform>你划掉了 %n 个所有最短解法都要按的格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>What you have done does not fit the best solutions known.</source>
        <translation>你目前的走法与已知的最佳解法不符。</translation>
    </message>
    <message>
        <source>Your presses and crosses are right, but a tag is wrong.</source>
        <translation>你按的和划掉的都没错，但有一个标记错了。</translation>
    </message>
    <message>
        <source>Each thing that you have done fits some shortest solution, but no one of them fits it all.</source>
        <translation>你的每一步都符合某种最短解法，但没有哪一种与它们全都相符。</translation>
    </message>
    <message>
        <source>You are on track, with no mistake so far.</source>
        <translation>方向正确，目前没有出错。</translation>
    </message>
    <message>
        <source>You are on track: your presses and crosses fit a shortest solution.</source>
        <translation>方向正确：你按的和划掉的都符合一种最短解法。</translation>
    </message>
    <message>
        <source>You are on track: your presses and crosses fit the best solution known.</source>
        <translation>方向正确：你按的和划掉的都符合已知的最佳解法。</translation>
    </message>
    <message>
        <source>Chase the lights down, a row at a time.</source>
        <translation>向下追灯，一次一行。</translation>
    </message>
    <message>
        <source>Chase the lights up, a row at a time.</source>
        <translation>向上追灯，一次一行。</translation>
    </message>
    <message>
        <source>Chase the lights to the right, a column at a time.</source>
        <translation>向右追灯，一次一列。</translation>
    </message>
    <message>
        <source>Chase the lights to the left, a column at a time.</source>
        <translation>向左追灯，一次一列。</translation>
    </message>
    <message>
        <source>Lamp @1 is the first that is lit.</source>
        <translation>灯 @1 是第一盏亮着的灯。</translation>
    </message>
    <message>
        <source>Lamp @1 is the first that is wrong.</source>
        <translation>灯 @1 是第一盏不对的灯。</translation>
    </message>
    <message>
        <source>The tile under lamp @1 mends it, and changes nothing else in its row or above.</source>
        <translation>按灯 @1 下面的格子就能纠正它，而且不影响同一行及上方的其他灯。</translation>
    </message>
    <message>
        <source>The tile over lamp @1 mends it, and changes nothing else in its row or below.</source>
        <translation>按灯 @1 上面的格子就能纠正它，而且不影响同一行及下方的其他灯。</translation>
    </message>
    <message>
        <source>The tile to the right of lamp @1 mends it, and changes nothing else in its column or before.</source>
        <translation>按灯 @1 右边的格子就能纠正它，而且不影响同一列及左侧的其他灯。</translation>
    </message>
    <message>
        <source>The tile to the left of lamp @1 mends it, and changes nothing else in its column or beyond.</source>
        <translation>按灯 @1 左边的格子就能纠正它，而且不影响同一列及右侧的其他灯。</translation>
    </message>
    <message>
        <source>Lamp @1 must change, so press the one open tile that remains.</source>
        <translation>灯 @1 必须改变，所以要按剩下的那个待定格子。</translation>
    </message>
    <message>
        <source>Lamp @1 must stay as it is, so do not press the open tile that remains.</source>
        <translation>灯 @1 必须保持不变，所以不要按剩下的那个待定格子。</translation>
    </message>
    <message>
        <source>Look at @1. Can it still come right?</source>
        <translation>看看 @1。它还有办法变对吗？</translation>
    </message>
    <message>
        <source>No simple step is forced now, so you must choose. Begin at @1, which is as good as any.</source>
        <translation>现在没有简单的必然步骤，只能做个选择。从哪里开始都一样，就从 @1 开始吧。</translation>
    </message>
    <message>
        <source>Look at lamp @1. The outlined twins flip it in pairs. Which open tile remains?</source>
        <translation>看灯 @1。框出的孪生格成对地翻转它。还剩哪个待定格子？</translation>
    </message>
    <message>
        <source>Decide one of the open presses that change @1.</source>
        <translation>在能改变 @1 的待定位置中挑一个，决定怎么按。</translation>
    </message>
    <message>
        <source>If something can then no longer come right, come back and choose otherwise.</source>
        <translation>如果之后有哪里再也变不对了，就回来换一种选择。</translation>
    </message>
    <message>
        <source>Tile @1 must be pressed an odd number of times, and is dark.</source>
        <translation>格子 @1 必须按奇数次，而它是暗的。</translation>
    </message>
    <message>
        <source>Tile @1 must be pressed an odd number of times, and is lit.</source>
        <translation>格子 @1 必须按奇数次，而它是亮的。</translation>
    </message>
    <message>
        <source>One solution presses tile @1 later, but it is dark and must wait.</source>
        <translation>有一种解法稍后要按格子 @1，但它现在是暗的，得等一等。</translation>
    </message>
    <message>
        <source>One solution presses tile @1 later, but it is lit and must wait.</source>
        <translation>有一种解法稍后要按格子 @1，但它现在是亮的，得等一等。</translation>
    </message>
    <message>
        <source>Lamp @1 is lit.</source>
        <translation>灯 @1 亮着。</translation>
    </message>
    <message>
        <source>@1 is wrong.</source>
        <translation>@1 不对。</translation>
    </message>
    <message>
        <source>You have decided everything that changes it, so one of those is a mistake.</source>
        <translation>能改变它的位置你都已经定了，所以其中有一个定错了。</translation>
    </message>
    <message>
        <source>Every lamp that it flips is lit.</source>
        <translation>它翻转的灯全都亮着。</translation>
    </message>
    <message>
        <source>Everything that it changes is wrong.</source>
        <translation>它改变的那些全都不对。</translation>
    </message>
    <message numerus="yes">
        <source>Hints follow one solution of %n presses, not proven shortest.</source>
        <translation>
            <numerusform>提示依照一种 %n 步的解法，未证明最短。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest way takes %n presses from here.</source>
        <translation>
            <numerusform>从这里起最短需要 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>A symmetric answer presses twins alike, so the outlined tiles cancel.</source>
        <translation>在对称的答案里，孪生格的按法相同，所以框出的格子互相抵消。</translation>
    </message>
    <message>
        <source>Think again about your presses among the outlined tiles.</source>
        <translation>再想想框出的格子里你按过的那些。</translation>
    </message>
    <message>
        <source>Think again about your crosses among the outlined tiles.</source>
        <translation>再想想框出的格子里你划掉的那些。</translation>
    </message>
    <message>
        <source>One of the outlined tiles is pressed, but not often enough.</source>
        <translation>框出的格子里有一个按过了，但次数还不够。</translation>
    </message>
    <message>
        <source>The top row is not finished. Look at the table again.</source>
        <translation>顶行还没按完。再看看追灯表。</translation>
    </message>
    <message>
        <source>Only the bottom row is left. Look it up in the table, where yellow means lit.</source>
        <translation>只剩底行了。到表里查一查，黄色表示亮着。</translation>
    </message>
    <message>
        <source>Only the bottom row is left. Look it up in the table, where yellow means wrong.</source>
        <translation>只剩底行了。到表里查一查，黄色表示不对。</translation>
    </message>
    <message>
        <source>Tile @1 is to be pressed later, but is not ready. Which press would flip it?</source>
        <translation>格子 @1 稍后要按，但现在还不能按。按哪一格能翻转它？</translation>
    </message>
    <message>
        <source>The next press is among the outlined tiles.</source>
        <translation>下一步就在框出的格子里。</translation>
    </message>
    <message>
        <source>One press changes just the outlined tiles. Which?</source>
        <translation>有一步恰好只改变框出的格子。是哪一步？</translation>
    </message>
    <message>
        <source>One press changes just the outlined tiles, though other presses hide part of its shape. Which?</source>
        <translation>有一步恰好只改变框出的格子，不过它的形状被别的几步遮住了一部分。是哪一步？</translation>
    </message>
    <message>
        <source>The board is symmetric. Decide the twins of the outlined tile as you decided that one.</source>
        <translation>棋盘是对称的。框出的那格你怎么定的，它的孪生格就怎么定。</translation>
    </message>
    <message>
        <source>You have not tried what is outlined. Press to see what it does; Undo takes it back.</source>
        <translation>框出的那些你还没试过。按一下看看效果，之后可以撤销。</translation>
    </message>
    <message>
        <source>There is a press to be made among the outlined tiles.</source>
        <translation>框出的格子里有一个要按。</translation>
    </message>
    <message>
        <source>It may take more choices before anything is forced.</source>
        <translation>可能还要再做几次选择，才会出现必然的步骤。</translation>
    </message>
    <message>
        <source>After one of them, another tile is forced.</source>
        <translation>其中一种选择之后，能再确定一格。</translation>
    </message>
    <message numerus="yes">
        <source>After one of them, %n more tiles are forced.</source>
        <translation>
            <numerusform>其中一种选择之后，能再确定 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Just one of the tiles that can be pressed now flips it.</source>
        <translation>现在能按的格子里，只有一个能翻转它。</translation>
    </message>
    <message>
        <source>The next press flips it.</source>
        <translation>下一步会翻转它。</translation>
    </message>
    <message>
        <source>Just one tile can be pressed now.</source>
        <translation>现在只有一个格子能按。</translation>
    </message>
    <message>
        <source>The next press is a detour: it opens the way for others, and is made again later.</source>
        <translation>下一步是绕路：它为其他几步开路，之后还要再按一次。</translation>
    </message>
    <message>
        <source>The next tile must be pressed an odd number of times, and is ready now.</source>
        <translation>下一格必须按奇数次，而且现在就能按。</translation>
    </message>
    <message>
        <source>One solution needs the next tile anyway, and it is ready now.</source>
        <translation>有一种解法反正要按下一格，而且它现在就能按。</translation>
    </message>
    <message>
        <source>The table gives the top-row presses that, chased down, mend just that bottom row. Make them, and chase again.</source>
        <translation>表里给出了顶行该按的格子，按完再向下追灯，恰好能清除这种底行。按下它们，再追一遍。</translation>
    </message>
    <message>
        <source>Leave %1 alone. Cross it out with X or a right-click.</source>
        <translation>不要按“%1”。用 X 或右键把它划掉。</translation>
    </message>
    <message>
        <source>Leave the tile with the blue cross alone. Cross it out with X or a right-click.</source>
        <translation>不要按打蓝叉的格子。用 X 或右键把它划掉。</translation>
    </message>
    <message>
        <source>The ringed press is your own, and better taken back: press it again.</source>
        <translation>圈出的那格是你按过的，最好撤回：再按它一次。</translation>
    </message>
    <message>
        <source>The ringed tile is pressed too often. Press it %1 more, so that its count comes round.</source>
        <translation>圈出的格子按多了。再按 %1，让次数转回来。</translation>
    </message>
    <message>
        <source>Press the ringed tile, although you crossed it out.</source>
        <translation>按圈出的格子，尽管你把它划掉了。</translation>
    </message>
    <message>
        <source>Press the ringed tile.</source>
        <translation>按圈出的格子。</translation>
    </message>
    <message>
        <source>Press the ringed tile %1.</source>
        <translation>把圈出的格子按 %1。</translation>
    </message>
    <message>
        <source>That is a choice, and a good one.</source>
        <translation>这是一种选择，而且是个好选择。</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>逻辑</translation>
    </message>
    <message>
        <source>A few locks, and no guessing.</source>
        <translation>几把锁，不用猜。</translation>
    </message>
    <message>
        <source>Lit and unlit in turn: now press a lit tile.</source>
        <translation>亮暗交替：现在按一个亮格。</translation>
    </message>
    <message>
        <source>Lit and unlit in turn: now press an unlit tile.</source>
        <translation>亮暗交替：现在按一个暗格。</translation>
    </message>
    <message>
        <source>No way to win was found from here, though there may be one.</source>
        <translation>没找到从这里获胜的办法，但也可能有。</translation>
    </message>
    <message>
        <source>No order of presses wins from here. Undo, and try another.</source>
        <translation>从这里起，按什么顺序都赢不了。请撤销，换一格试试。</translation>
    </message>
    <message>
        <source>This board cannot be won.</source>
        <translation>这个棋盘无解。</translation>
    </message>
    <message>
        <source>This plan would win.
Now go back to pressing, and find an order for it.</source>
        <translation>这个计划能赢。
现在切回“按下”，给它排出一个顺序。</translation>
    </message>
    <message>
        <source>Plan in any order.
The lights show what the planned presses would do.</source>
        <translation>做计划时不限顺序。
灯光会显示计划中各步的效果。</translation>
    </message>
    <message>
        <source>Click or drag to cross out the tiles to leave alone.
Dashes show the open tiles that flip a lamp.</source>
        <translation>点击或拖动，划掉不该按的格子。
虚线标出能翻转某盏灯的待定格子。</translation>
    </message>
    <message>
        <source>Click tiles that are pressed alike, and right-click their opposites.
Tag a tile of another group to join the two.</source>
        <translation>点击按法相同的格子，右键点击与之相反的。
给另一组的格子加标记，可合并两组。</translation>
    </message>
    <message>
        <source>Match the goal: a rim shows the colour that a tile should have.</source>
        <translation>拼出目标：镶边表示格子应有的颜色。</translation>
    </message>
    <message>
        <source>The vain duke hid his portrait behind these panels. Turn them all over.</source>
        <translation>自恋的公爵把肖像藏在了这些面板后面。把它们全翻过来。</translation>
    </message>
    <message>
        <source>A picture waits behind these panels. Turn them all over.</source>
        <translation>这些面板后面藏着一幅图。把它们全翻过来。</translation>
    </message>
    <message>
        <source>Round ones must wait.</source>
        <translation>圆形的暂时不能按。</translation>
    </message>
    <message>
        <source>Reason it out: no guess is needed.</source>
        <translation>靠推理解开，不用猜。</translation>
    </message>
    <message>
        <source>Tag tiles that are the same or opposite, and follow them from lamp to lamp.</source>
        <translation>给相同或相反的格子加标记，再顺着一盏盏灯推下去。</translation>
    </message>
    <message>
        <source>Right-click crosses a tile out.</source>
        <translation>右键可划掉格子。</translation>
    </message>
    <message>
        <source>Drag the cube to turn it.</source>
        <translation>拖动可旋转立方体。</translation>
    </message>
    <message>
        <source>Daily logic</source>
        <translation>每日逻辑</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>每日谜题</translation>
    </message>
    <message>
        <source>Hidden picture</source>
        <translation>隐藏的图片</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>自定规则</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>The search was stopped, so there is no help yet.</source>
        <translation>搜索已停止，所以暂时无法提供帮助。</translation>
    </message>
    <message>
        <source>Looking for the best press…</source>
        <translation>正在寻找最佳的一步…</translation>
    </message>
    <message>
        <source>The solution is playing itself.</source>
        <translation>正在自动演示解法。</translation>
    </message>
    <message>
        <source>Press the dotted tiles, in any order.</source>
        <translation>按下带圆点的格子，顺序不限。</translation>
    </message>
    <message>
        <source>Press what is dotted, in any order.</source>
        <translation>按下带圆点的位置，顺序不限。</translation>
    </message>
    <message>
        <source>You have won this one. A replay does not change the day’s result.</source>
        <translation>这道题你已经解开了。重玩不会改变当天的成绩。</translation>
    </message>
    <message>
        <source>Tags need two colours, and presses in any order.</source>
        <translation>标记只适用于双色且不限顺序的玩法。</translation>
    </message>
    <message>
        <source>That tile is decided already, so it needs no tag.</source>
        <translation>这一格已经确定，不需要标记。</translation>
    </message>
    <message>
        <source>tag them</source>
        <translation>加标记</translation>
    </message>
    <message>
        <source>settle it</source>
        <translation>确定整组</translation>
    </message>
    <message>
        <source>mend it</source>
        <translation>纠正</translation>
    </message>
    <message>
        <source>where?</source>
        <translation>在哪里？</translation>
    </message>
    <message>
        <source>why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>which tile?</source>
        <translation>哪一格？</translation>
    </message>
    <message>
        <source>%1, shortest</source>
        <translation>%1，最短</translation>
    </message>
    <message>
        <source>%1, unproven</source>
        <translation>%1，未证明最短</translation>
    </message>
    <message>
        <source>In this order</source>
        <translation>按此顺序</translation>
    </message>
    <message>
        <source>The only solution</source>
        <translation>唯一解法</translation>
    </message>
    <message>
        <source>Solution %1 of %2</source>
        <translation>解法 %1/%2</translation>
    </message>
    <message>
        <source>Share code copied. Anyone can paste it into their game.</source>
        <translation>分享码已复制。任何人都可以把它粘贴到自己的游戏里。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Lights Out puzzles</source>
        <translation>关灯游戏谜题</translation>
    </message>
    <message>
        <source>about 10%1</source>
        <translation>约 10%1</translation>
    </message>
    <message>
        <source>Every board can be solved.</source>
        <translation>所有棋盘都有解。</translation>
    </message>
    <message>
        <source>1 in %1 boards can be solved.</source>
        <translation>每 %1 个棋盘中有 1 个有解。</translation>
    </message>
    <message>
        <source>Shortest solution: %1.</source>
        <translation>最短解法：%1。</translation>
    </message>
    <message>
        <source>Solution: %1, not proven shortest.</source>
        <translation>解法：%1，未证明最短。</translation>
    </message>
    <message>
        <source>Best so far: %1.</source>
        <translation>目前最佳：%1。</translation>
    </message>
    <message>
        <source>None is under %1.</source>
        <translation>不会少于 %1 步。</translation>
    </message>
    <message>
        <source>%1, twice</source>
        <translation>%1，按 2 次</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n times</source>
        <translation>
            <numerusform>%1，按 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>No sequence was found, and none was ruled out.</source>
        <translation>没有找到可行的顺序，也未能证明它不存在。</translation>
    </message>
    <message>
        <source>Presses in free order could win, but no order that these rules allow does.</source>
        <translation>若不限顺序就能获胜，但这套规则允许的顺序都不行。</translation>
    </message>
    <message>
        <source>No colour can be reached. Take every tile at %1 as the goal, for one.</source>
        <translation>哪种颜色都无法达成。以每格都是 %1 的目标为例。</translation>
    </message>
    <message>
        <source>Every press flips an even number of the marked tiles. An odd number of them are lit, so it stays odd, but the goal has an even number.</source>
        <translation>每按一下都会翻转偶数个标出的格子。其中亮着奇数个，所以永远是奇数，而目标中是偶数个。</translation>
    </message>
    <message>
        <source>Every press flips an even number of the marked tiles. An even number of them are lit, so it stays even, but the goal has an odd number.</source>
        <translation>每按一下都会翻转偶数个标出的格子。其中亮着偶数个，所以永远是偶数，而目标中是奇数个。</translation>
    </message>
    <message>
        <source>Multiply each marked tile by its mark, add up, and divide by %1. No press changes the remainder. It is %2 here, but %3 in the goal.</source>
        <translation>把每个标出的格子的值乘以其标注的数，相加后除以 %1。怎么按都不会改变余数。这里余 %2，而目标余 %3。</translation>
    </message>
    <message>
        <source>This may be only part of the board: it seems to be cut off, or to be one face of a cube. An answer needs every tile.</source>
        <translation>这可能只是棋盘的一部分：它似乎被截断了，或者只是立方体的一个面。求解需要所有的格子。</translation>
    </message>
    <message>
        <source>This puzzle is won from the start.</source>
        <translation>这道谜题开局就已获胜。</translation>
    </message>
    <message>
        <source>This puzzle cannot be won.</source>
        <translation>这道谜题无解。</translation>
    </message>
    <message>
        <source>This puzzle has no known solution.</source>
        <translation>这道谜题没有已知的解法。</translation>
    </message>
    <message>
        <source>Puzzle %1 is won from the start.</source>
        <translation>第 %1 题开局就已获胜。</translation>
    </message>
    <message>
        <source>Puzzle %1 cannot be won.</source>
        <translation>第 %1 题无解。</translation>
    </message>
    <message>
        <source>Puzzle %1 has no known solution.</source>
        <translation>第 %1 题没有已知的解法。</translation>
    </message>
    <message>
        <source>“%1” is not a size. Give columns by rows, such as 5x5.</source>
        <translation>“%1”不是有效的大小。请给出列数乘行数，例如 5x5。</translation>
    </message>
    <message>
        <source>%1 is too large: the limit here is %2 tiles a side.</source>
        <translation>%1 太大了：这里每边最多 %2 格。</translation>
    </message>
    <message>
        <source>There must be 2 to 10 colours, not “%1”.</source>
        <translation>颜色必须是 2 到 10 种，不能是“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not a pattern. Give plus, x, square, knight, line, or rows such as 010/101/010.</source>
        <translation>“%1”不是有效的范围图案。请给出 plus、x、square、knight、line，或 010/101/010 这样的行。</translation>
    </message>
    <message>
        <source>The pattern is %1, and an even side has no centre. Its width and height must be odd.</source>
        <translation>范围图案是 %1，边长为偶数就没有中心。它的宽和高都必须是奇数。</translation>
    </message>
    <message>
        <source>The pattern is %1, and the limit is %2 tiles a side.</source>
        <translation>范围图案是 %1，而每边最多 %2 格。</translation>
    </message>
    <message>
        <source>“%1” is not a way to wrap. Give none, x, y or both.</source>
        <translation>“%1”不是有效的环绕方式。请给出 none、x、y 或 both。</translation>
    </message>
    <message>
        <source>“%1” is not a shape. Give even rows of 1 for a tile and 0 for a hole, such as 111/101/111.</source>
        <translation>“%1”不是有效的形状。请给出等长的行，1 是格子，0 是空洞，例如 111/101/111。</translation>
    </message>
    <message>
        <source>The board has only holes. It needs at least one tile.</source>
        <translation>棋盘上全是空洞。至少需要一个格子。</translation>
    </message>
    <message>
        <source>“%1” is not a link. Give the pressed position and those it changes, such as 1:1,2;2:1,2,3.</source>
        <translation>“%1”不是有效的联动。请给出按下的位置和它改变的位置，例如 1:1,2;2:1,2,3。</translation>
    </message>
    <message>
        <source>A link names position %1, but the board has positions 1 to %2.</source>
        <translation>有一条联动用到了位置 %1，但棋盘只有位置 1 到 %2。</translation>
    </message>
    <message>
        <source>A link names position %1, which is a hole.</source>
        <translation>有一条联动用到了位置 %1，但那里是空洞。</translation>
    </message>
    <message>
        <source>Position %1 has two entries among the links.</source>
        <translation>位置 %1 在联动中有两个条目。</translation>
    </message>
    <message>
        <source>There are more than %1 links.</source>
        <translation>联动超过了 %1 条。</translation>
    </message>
    <message>
        <source>Links take the place of a pattern, so give only one of the two.</source>
        <translation>联动会取代范围图案，所以两者只能给一个。</translation>
    </message>
    <message>
        <source>Under these rules no press changes any tile.</source>
        <translation>在这套规则下，怎么按都不会改变任何格子。</translation>
    </message>
    <message>
        <source>There is no preset “%1”. There are: %2.</source>
        <translation>没有预设“%1”。可用的有：%2。</translation>
    </message>
    <message>
        <source>“%1” does not say which tiles are locked. Give even rows of 1 for a locked tile and 0 for any other, such as 100/000/001.</source>
        <translation>“%1”没有说明哪些格子被锁定。请给出等长的行，1 是锁定的格子，0 是其他格子，例如 100/000/001。</translation>
    </message>
    <message>
        <source>Every tile is locked, so nothing can be pressed.</source>
        <translation>所有格子都锁定了，没有可按的。</translation>
    </message>
    <message>
        <source>The locks are made for %1, and do not fit %2.</source>
        <translation>这些锁是为 %1 设的，不适用于 %2。</translation>
    </message>
    <message>
        <source>A logic puzzle needs two colours, and at most %1×%1 tiles.</source>
        <translation>逻辑谜题需要双色，且最多 %1×%1 格。</translation>
    </message>
    <message>
        <source>No logic puzzle of depth %1 was found under these rules. Try a larger board or a lower depth.</source>
        <translation>在这套规则下没找到深度为 %1 的逻辑谜题。试试更大的棋盘或更低的深度。</translation>
    </message>
    <message>
        <source>Each press reaches too many tiles to reason through a board of this size.</source>
        <translation>每按一下影响的格子太多，这么大的棋盘无法靠推理解开。</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are: %2.</source>
        <translation>“%1”不是有效的网格。可用的有：%2。</translation>
    </message>
    <message>
        <source>The size of a %1 grid is one number, not %2.</source>
        <translation>%1 网格的大小只用一个数表示，不能是 %2。</translation>
    </message>
    <message>
        <source>The size of a %1 grid must be from %2 to %3, not %4. That keeps it within 10,000 tiles.</source>
        <translation>%1 网格的大小必须在 %2 到 %3 之间，不能是 %4。这样才不会超过 10,000 格。</translation>
    </message>
    <message>
        <source>On a %1 grid a press changes the tiles that touch it, so a pattern or wrapping does not apply. Links do.</source>
        <translation>在 %1 网格上，按一格会改变与它相接的格子，所以范围图案和环绕都不适用，但可以用联动。</translation>
    </message>
    <message>
        <source>The rows hold %1 tiles, but the board has %2.</source>
        <translation>这些行共有 %1 格，但棋盘有 %2 格。</translation>
    </message>
    <message>
        <source>These rows are uneven, as those of a %1 grid are.</source>
        <translation>这些行长短不一，像是 %1 网格。</translation>
    </message>
    <message>
        <source>The rows from line %1 do not make a %2 grid, which is written as it is seen: %3.</source>
        <translation>从第 %1 行起的各行构不成 %2 网格。这种网格应照它的样子来写：%3。</translation>
    </message>
    <message>
        <source>Only squares, hexagons and triangles without levers can be read from an image. Set the tiles by hand, or give them as text.</source>
        <translation>只有不带拉杆的方格、六边形和三角形棋盘才能从图片识别。请手动设置格子，或以文本给出。</translation>
    </message>
    <message>
        <source>Lever %1 has two entries among the links.</source>
        <translation>拉杆 %1 在联动中有两个条目。</translation>
    </message>
    <message>
        <source>The link from %1 to %2 is given twice, with different amounts.</source>
        <translation>从 %1 到 %2 的联动给了两次，且增量不同。</translation>
    </message>
    <message>
        <source>“%1” is not a way to show values. Give lamps, runes, dials or arrows.</source>
        <translation>“%1”不是有效的显示方式。请给出 lamps、runes、dials 或 arrows。</translation>
    </message>
    <message>
        <source>“%1” is not a place, or is a second one. Give each tile and lever its centre in tenths of a tile, such as 1:0,0;2:15,0;A:8,20.</source>
        <translation>“%1”不是有效的坐标，或是重复的。请给出每个格子和拉杆的中心，以十分之一格为单位，例如 1:0,0;2:15,0;A:8,20。</translation>
    </message>
    <message>
        <source>“%1” is not a name, or is a second one. Give a position or a lever and its name, such as 1:Sun;A:Left.</source>
        <translation>“%1”不是有效的名称，或是重复的。请给出位置或拉杆及其名称，例如 1:Sun;A:Left。</translation>
    </message>
    <message>
        <source>“%1” cannot be a name, which is one line of at most %2 bytes with no semicolon.</source>
        <translation>“%1”不能用作名称：名称只能有一行，至多 %2 字节，且不含分号。</translation>
    </message>
    <message>
        <source>A place or a name is given for “%1”, which is not on this board.</source>
        <translation>给“%1”指定了坐标或名称，但它不在这个棋盘上。</translation>
    </message>
    <message>
        <source>To be arranged or wired freely, a board needs links, and at most %1 tiles.</source>
        <translation>要自由摆放或连线，棋盘必须使用联动，且最多 %1 格。</translation>
    </message>
    <message>
        <source>%1 places are given for %2 tiles and levers.</source>
        <translation>格子和拉杆共 %2 个，却给了 %1 个坐标。</translation>
    </message>
    <message>
        <source>“%1” lies more than %2 tiles from the others.</source>
        <translation>“%1”离其他的超过了 %2 格。</translation>
    </message>
    <message>
        <source>“%1” and “%2” would overlap.</source>
        <translation>“%1”和“%2”会重叠。</translation>
    </message>
    <message>
        <source>There can be at most %1 levers, A to Z.</source>
        <translation>拉杆最多 %1 根，从 A 到 Z。</translation>
    </message>
    <message>
        <source>One solution needs something to press, and no more presses than lamps. Presses: %1. Lamps: %2.</source>
        <translation>要只有一种解法，就得有可按之处，且不能比灯多。可按之处：%1。灯：%2。</translation>
    </message>
    <message>
        <source>“%1” is not a rule for moves. Give any, lit, unlit, toggle or toggle-unlit.</source>
        <translation>“%1”不是有效的按法规则。请给出 any、lit、unlit、toggle 或 toggle-unlit。</translation>
    </message>
    <message>
        <source>Ordered play goes by lit and unlit, so it needs two colours, not %1.</source>
        <translation>顺序玩法以亮暗为准，所以需要两种颜色，而不是 %1 种。</translation>
    </message>
    <message>
        <source>A lever is neither lit nor unlit, so ordered play cannot have levers.</source>
        <translation>拉杆不分亮暗，所以顺序玩法不能有拉杆。</translation>
    </message>
    <message>
        <source>The board has %1 tiles, and ordered play allows %2.</source>
        <translation>棋盘有 %1 格，而顺序玩法最多允许 %2 格。</translation>
    </message>
    <message>
        <source>This works on sets of presses, and so not in ordered play, where the answer is a sequence.</source>
        <translation>此功能针对不计顺序的按法，不适用于答案是序列的顺序玩法。</translation>
    </message>
    <message>
        <source>No press that these rules allow can end on this goal. Choose another goal.</source>
        <translation>这套规则允许的任何一步都不可能以这个目标收尾。请另选目标。</translation>
    </message>
    <message>
        <source>No board takes exactly %1 presses in this ordered play.</source>
        <translation>在这种顺序玩法下，没有恰好需要 %1 步的棋盘。</translation>
    </message>
    <message>
        <source>No puzzle of par %1 was found, though one may exist. Above 25 tiles, ordered play is dealt only where no tile is pressed twice.</source>
        <translation>没找到标准步数为 %1 的谜题，但它可能存在。超过 25 格时，顺序玩法只生成每格至多按一次的谜题。</translation>
    </message>
    <message>
        <source>--puzzle needs a number from 1 to %1.</source>
        <translation>--puzzle 需要 1 到 %1 的数。</translation>
    </message>
    <message>
        <source>The rows from line %1 look like another board, of another size or with other symbols. Give each board by itself.</source>
        <translation>从第 %1 行起的各行像是另一个棋盘，大小或符号不同。请每次只给一个棋盘。</translation>
    </message>
    <message>
        <source>The empty cells from line %1 on could be dark tiles of a %3 board, or no part of a %2 board.</source>
        <translation>从第 %1 行起的空单元格可能是 %3 棋盘的暗格，也可能不属于 %2 的棋盘。</translation>
    </message>
    <message>
        <source>The grid “%1” sets where its tiles stand, so it takes no places. For a free board, give a size such as 3x1 and no grid.</source>
        <translation>网格“%1”已经定好了格子的位置，所以不接受坐标。要用自由棋盘，请给出 3x1 这样的大小，不要指定网格。</translation>
    </message>
    <message>
        <source>No puzzle that needs a chain was found under these rules. Try a larger board.</source>
        <translation>在这套规则下没找到需要用链的谜题。试试更大的棋盘。</translation>
    </message>
    <message>
        <source>A wiring can have at most %1 lamps, and this has more.</source>
        <translation>一套连线最多有 %1 盏灯，这一套超出了。</translation>
    </message>
    <message>
        <source>Line %1 is cut or mistyped. A machine is written like [#..#] (0,1) (2,3) {3,5}.</source>
        <translation>第 %1 行不完整或有笔误。机器的写法形如 [#..#] (0,1) (2,3) {3,5}。</translation>
    </message>
    <message>
        <source>Line %1 names lamp %2, but its lamps are 0 to %3.</source>
        <translation>第 %1 行用到了灯 %2，但它的灯只有 0 到 %3。</translation>
    </message>
    <message>
        <source>Line %1 names “%2” twice for one press.</source>
        <translation>第 %1 行在同一步里把“%2”写了两次。</translation>
    </message>
    <message>
        <source>Line %1 is a second line for “%2”. Put all of it on one.</source>
        <translation>第 %1 行是“%2”的第二个条目。请合写成一行。</translation>
    </message>
    <message>
        <source>Line %1 needs one value for each lamp. Values: %2. Lamps: %3.</source>
        <translation>第 %1 行需要给每盏灯一个值。值：%2 个。灯：%3 盏。</translation>
    </message>
    <message>
        <source>No lamp’s line names that lamp. Does a press change the pressed lamp too?</source>
        <translation>每盏灯的那一行都没提到它自己。按一盏灯时，它自己也会改变吗？</translation>
    </message>
    <message>
        <source>Line %1 has “%2” where the graph needs a name or a statement.</source>
        <translation>第 %1 行出现了“%2”，而图在此处需要名称或语句。</translation>
    </message>
    <message>
        <source>The graph ends before its closing brace.</source>
        <translation>图还没到右花括号就结束了。</translation>
    </message>
    <message>
        <source>Line %1 uses a part of DOT that is not read: %2. Write out each node and edge.</source>
        <translation>第 %1 行用了不支持的 DOT 语法：%2。请逐一写出每个节点和每条边。</translation>
    </message>
    <message>
        <source>Line %1 has an edge out of place. In this kind of graph, %2 stands between two names.</source>
        <translation>第 %1 行有一条边写得不对。在这种图里，两个名称之间应写 %2。</translation>
    </message>
    <message>
        <source>A second graph begins on line %1. Give them one at a time.</source>
        <translation>第 %1 行开始了第二个图。请每次只给一个。</translation>
    </message>
    <message>
        <source>No pairs of numbers were found.</source>
        <translation>没有找到数对。</translation>
    </message>
    <message>
        <source>These are pairs of numbers. Each could be the row and column of a lit tile, or an edge of a graph.</source>
        <translation>这些是数对。每一对可能是某个亮格的行和列，也可能是图的一条边。</translation>
    </message>
    <message>
        <source>Lit tiles alone do not tell how large the board is.</source>
        <translation>只凭亮格无法知道棋盘有多大。</translation>
    </message>
    <message>
        <source>Line %1 names row %2, column %3, where the board has no tile if both count from %4.</source>
        <translation>第 %1 行写的是棋盘第 %2 行第 %3 列，但若行列都从 %4 起算，那里没有格子。</translation>
    </message>
    <message>
        <source>Line %1 names a tile beyond the board. All of them fit if rows and columns count from 1.</source>
        <translation>第 %1 行写的格子在棋盘之外。如果行列从 1 起算，就全都放得下。</translation>
    </message>
    <message>
        <source>The values go up to %1, which is too high for %2 colours. None is 0, so they may count from 1.</source>
        <translation>数值最大到 %1，对 %2 种颜色来说太大了。其中没有 0，所以可能是从 1 起算的。</translation>
    </message>
    <message>
        <source>No tile is 0, so the values may count from 1. They were read as counting from 0.</source>
        <translation>没有格子是 0，所以数值可能是从 1 起算的。目前按从 0 起算读取。</translation>
    </message>
    <message>
        <source>A tile is 0 or empty, so the values cannot count from 1.</source>
        <translation>有格子是 0 或空的，所以数值不可能从 1 起算。</translation>
    </message>
    <message>
        <source>The corners look like padding around a hexagon.</source>
        <translation>四角看起来像是六边形外围的填充。</translation>
    </message>
    <message>
        <source>Only links can be secret. A pattern is the same for every press.</source>
        <translation>只有联动可以隐藏。范围图案对每一步都是一样的。</translation>
    </message>
    <message>
        <source>This file is not a backup of Lights Out.</source>
        <translation>这个文件不是关灯游戏的备份。</translation>
    </message>
    <message>
        <source>%2 takes %3 or %4, not “%1”.</source>
        <translation>%2 接受 %3 或 %4，不能是“%1”。</translation>
    </message>
    <message>
        <source>No board was found in the image.</source>
        <translation>图片中没有找到棋盘。</translation>
    </message>
    <message>
        <source>“%1” are not the corners of a board. Give X,Y for each of the four, clockwise from the top left.</source>
        <translation>“%1”不是棋盘的四个角。请从左上角起，按顺时针给出每个角的 X,Y。</translation>
    </message>
    <message>
        <source>“%1” is not an order of %2 colours. Give each value once, such as 021.</source>
        <translation>“%1”不是 %2 种颜色的顺序。每个值应各出现一次，例如 021。</translation>
    </message>
    <message>
        <source>Only %1 different puzzles were found. Ask for fewer, a higher par or a larger board.</source>
        <translation>只找到 %1 道不同的谜题。请减少数量、提高标准步数或加大棋盘。</translation>
    </message>
    <message>
        <source>A logic puzzle needs one goal, no levers, and presses in any order.</source>
        <translation>逻辑谜题只能有一个目标，不能有拉杆，且须不限按的顺序。</translation>
    </message>
    <message>
        <source>The sizes disagree: %1 and %2.</source>
        <translation>大小不一致：%1 和 %2。</translation>
    </message>
    <message>
        <source>The shape or links are made for %1 and cannot be resized to %2.</source>
        <translation>形状或联动是为 %1 设的，不能改为 %2。</translation>
    </message>
    <message>
        <source>Row %2, column %3 holds %1, which is too high for %4 colours.</source>
        <translation>第 %2 行第 %3 列的值是 %1，对 %4 种颜色来说太大了。</translation>
    </message>
    <message>
        <source>Row %1, column %2 is a hole, so it must be 0.</source>
        <translation>第 %1 行第 %2 列是空洞，所以必须为 0。</translation>
    </message>
    <message>
        <source>Par %1 is impossible: under these rules a puzzle takes from 1 to at most %2 presses.</source>
        <translation>标准步数不可能是 %1：在这套规则下，谜题至少 1 步，至多 %2 步。</translation>
    </message>
    <message>
        <source>No puzzle of par %1 was found, though one may exist. The highest par proven was %2.</source>
        <translation>没找到标准步数为 %1 的谜题，但它可能存在。已证明的最高标准步数是 %2。</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>无法读取“%1”：%2。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>This is too large: the limit is %1 MiB.</source>
        <translation>内容太大：上限是 %1 MiB。</translation>
    </message>
    <message>
        <source>Brackets are nested more than %1 deep.</source>
        <translation>括号嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>There are more than %1 lines.</source>
        <translation>超过了 %1 行。</translation>
    </message>
    <message>
        <source>This is in format version %1, from a newer Lights Out. Update the game to open it.</source>
        <translation>它的格式版本是 %1，来自更新版本的关灯游戏。请更新游戏后再打开。</translation>
    </message>
    <message>
        <source>The rows are uneven: one on line %1 has %2 tiles and the others have %3. Make them equal.</source>
        <translation>各行长短不一：第 %1 行有一排是 %2 格，其他的是 %3 格。请改成等长。</translation>
    </message>
    <message>
        <source>Line %1 holds “%2”, which does not go with the other tiles. Use digits, or just two symbols.</source>
        <translation>第 %1 行有“%2”，与其他格子不一致。请使用数字，或只用两种符号。</translation>
    </message>
    <message>
        <source>Line %1 has an empty cell. Fill it in.</source>
        <translation>第 %1 行有空的单元格。请把它填上。</translation>
    </message>
    <message>
        <source>Line %1 has words beside what may be a row. Put the row on a line of its own, or take the line out.</source>
        <translation>第 %1 行像是棋盘的一行，但旁边有文字。请让它单独成行，或删掉这一行。</translation>
    </message>
    <message>
        <source>Line %1 holds the value %2, which is too high for %3 colours.</source>
        <translation>第 %1 行有数值 %2，对 %3 种颜色来说太大了。</translation>
    </message>
    <message>
        <source>Line %1: either “%2” or “%3” could mean on.</source>
        <translation>第 %1 行：“%2”和“%3”都可能表示亮。</translation>
    </message>
    <message>
        <source>Line %1: every tile is “%2”, which could mean on or off.</source>
        <translation>第 %1 行：每一格都是“%2”，它可能表示亮，也可能表示灭。</translation>
    </message>
    <message>
        <source>“%1” is not one of the board’s two symbols.</source>
        <translation>“%1”不是棋盘所用的两种符号之一。</translation>
    </message>
    <message>
        <source>Another block of rows begins on line %1, so this could be one board or several of %2.</source>
        <translation>第 %1 行开始了另一段，所以这可能是一个棋盘，也可能是几个 %2 的棋盘。</translation>
    </message>
    <message>
        <source>Line %1 has %2 values, which could be one row or a %3 board.</source>
        <translation>第 %1 行有 %2 个值，可能是一行，也可能是 %3 的棋盘。</translation>
    </message>
    <message>
        <source>Line %1 gives a size, but the rows after it make %2. Is a row missing?</source>
        <translation>第 %1 行给出了大小，但后面各行构成的是 %2。是不是少了一行？</translation>
    </message>
    <message>
        <source>Give each board its own target, or none. Boards: %1. Targets: %2.</source>
        <translation>要么给每个棋盘各配一个目标，要么都不配。棋盘：%1 个。目标：%2 个。</translation>
    </message>
    <message>
        <source>This Flip ID holds only a seed for Flip’s own generator. Copy the ID under Game, Specific in Flip.</source>
        <translation>这个 Flip ID 只含 Flip 自带生成器的种子。请在 Flip 中复制 Game &gt; Specific 下的 ID。</translation>
    </message>
    <message>
        <source>This Flip ID is cut or damaged: at %1 it needs %2 hex digits, a comma, and %3 more.</source>
        <translation>这个 Flip ID 不完整或已损坏：大小为 %1 时，应有 %2 个十六进制数字、一个逗号，再加 %3 个数字。</translation>
    </message>
    <message>
        <source>This Flip save file is damaged at its %1 record.</source>
        <translation>这个 Flip 存档的 %1 记录已损坏。</translation>
    </message>
    <message>
        <source>This is a saved game of %1, not of Flip.</source>
        <translation>这是 %1 的存档，不是 Flip 的。</translation>
    </message>
    <message>
        <source>The share code is cut short. Copy all of it.</source>
        <translation>分享码不完整。请完整复制。</translation>
    </message>
    <message>
        <source>The share code fails its checksum: part of it is mistyped or missing.</source>
        <translation>分享码未通过校验：有一部分输错或缺失了。</translation>
    </message>
    <message>
        <source>A photo does not fit in a share code. Save the puzzle as a file.</source>
        <translation>分享码装不下照片。请把谜题保存为文件。</translation>
    </message>
    <message>
        <source>This is JSON, but its “format” is not that of a Lights Out puzzle file.</source>
        <translation>这是 JSON，但它的“format”不是关灯游戏谜题文件的格式。</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is missing, unknown or wrong.</source>
        <translation>文件已损坏：“%1”缺失、无法识别或有误。</translation>
    </message>
    <message>
        <source>There are too many puzzles: the limit is %1.</source>
        <translation>谜题太多：上限是 %1 道。</translation>
    </message>
    <message>
        <source>The text under “%1” is longer than %2 characters.</source>
        <translation>“%1”下的文字超过了 %2 个字符。</translation>
    </message>
    <message>
        <source>The text under “%1” piles up so many accents or joined symbols that it takes more than %2 bytes.</source>
        <translation>“%1”下的文字叠加了太多附加符号或组合字符，超过了 %2 字节。</translation>
    </message>
    <message>
        <source>The picture “%1” does not come with this version of the game.</source>
        <translation>这个版本的游戏不带图片“%1”。</translation>
    </message>
    <message>
        <source>The puzzle’s picture is damaged, or is not a PNG or JPEG of a usable size.</source>
        <translation>谜题的图片已损坏，或者不是大小合适的 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>There is no board, code or image to paste.</source>
        <translation>没有可粘贴的棋盘、分享码或图片。</translation>
    </message>
    <message>
        <source>This is not an image that can be read, such as a PNG, JPEG or SVG.</source>
        <translation>这不是可读取的图片（如 PNG、JPEG 或 SVG）。</translation>
    </message>
    <message>
        <source>The image cannot be read: %1.</source>
        <translation>无法读取图片：%1。</translation>
    </message>
    <message>
        <source>The image is %1, and the limit is %2 megapixels.</source>
        <translation>图片是 %1，而上限是 %2 百万像素。</translation>
    </message>
    <message>
        <source>With its corners, the size of the board must be given.</source>
        <translation>给出四角时，也必须给出棋盘的大小。</translation>
    </message>
    <message>
        <source>“%1” is not X,Y,W,H within the image, which is %2.</source>
        <translation>“%1”不是图片范围内的 X,Y,W,H，图片大小为 %2。</translation>
    </message>
    <message>
        <source>Only an image can be cropped, or given corners or an order of colours.</source>
        <translation>只有图片才能裁剪、指定四角或指定颜色顺序。</translation>
    </message>
    <message>
        <source>No %1 grid was found in the image.</source>
        <translation>图片中没有找到 %1 的网格。</translation>
    </message>
    <message>
        <source>The grid in the image has more tiles than %1.</source>
        <translation>图片中网格的格子比 %1 多。</translation>
    </message>
    <message>
        <source>A second puzzle file begins on line %1. Open them one at a time.</source>
        <translation>第 %1 行开始了第二个谜题文件。请每次只打开一个。</translation>
    </message>
    <message>
        <source>“%1” names a rule in a place where it would be ignored. Take it out and set the rules yourself, or put it under “rules” in a .lightsout puzzle.</source>
        <translation>“%1”是一条规则，但写在这里会被忽略。请删掉它并自行设置规则，或把它放在 .lightsout 谜题的“rules”下。</translation>
    </message>
    <message>
        <source>This is an image in %1 format, which needs a Qt plugin that is not installed. Convert it to PNG or JPEG.</source>
        <translation>这是 %1 格式的图片，所需的 Qt 插件尚未安装。请把它转换为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>The SVG refers to “%1”, and the game never reads one file for another. Embed it, or convert the SVG to PNG.</source>
        <translation>这个 SVG 引用了“%1”，而游戏从不因一个文件去读取另一个。请把它内嵌进去，或把 SVG 转换为 PNG。</translation>
    </message>
    <message>
        <source>The SVG uses “%1”, which the game cannot draw rightly. Convert it to PNG.</source>
        <translation>这个 SVG 使用了“%1”，游戏无法正确绘制。请把它转换为 PNG。</translation>
    </message>
    <message>
        <source>“%1” is a web address, and the game downloads nothing. Copy the image or text itself, or save it and open the file.</source>
        <translation>“%1”是网址，而游戏不会下载任何东西。请复制图片或文本本身，或先保存再打开文件。</translation>
    </message>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>第 %1 题：%2</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Easy, for someone new to the game.</source>
        <translation>简单，适合新手。</translation>
    </message>
    <message>
        <source>Medium, for a few minutes’ thought.</source>
        <translation>中等，需要想上几分钟。</translation>
    </message>
    <message>
        <source>Hard, for someone who likes puzzles.</source>
        <translation>困难，适合谜题爱好者。</translation>
    </message>
    <message>
        <source>Expert, for someone who knows a method.</source>
        <translation>专家，适合掌握了方法的人。</translation>
    </message>
    <message>
        <source>The start hides all of it.</source>
        <translation>开局时整幅图都被遮住。</translation>
    </message>
    <message numerus="yes">
        <source>1 of %n tiles shows at the start.</source>
        <translation>
            <numerusform>开局时 %n 格中露出 1 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n tiles show at the start.</source>
        <translation>
            <numerusform>开局时 %n 格中露出 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>A smaller board hides more.</source>
        <translation>棋盘越小，遮住的越多。</translation>
    </message>
    <message>
        <source>One missed day a week does not end a streak.</source>
        <translation>每周漏掉一天不会中断连胜。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Tiger’s toy: turn every light off.</source>
        <translation>Tiger 公司的玩具：熄灭所有的灯。</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>肖像</translation>
    </message>
    <message>
        <source>Uncover the duke, by the rules of Dragon Age II.</source>
        <translation>按《龙腾世纪 II》的规则，揭开公爵的肖像。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>临摹</translation>
    </message>
    <message>
        <source>Start dark and copy the goal, in black and white.</source>
        <translation>从全灭开始，用黑白两色临摹目标。</translation>
    </message>
    <message>
        <source>2000</source>
        <translation>2000</translation>
    </message>
    <message>
        <source>Each tile steps through three colours.</source>
        <translation>每格在三种颜色间循环。</translation>
    </message>
    <message>
        <source>Deluxe</source>
        <translation>豪华版</translation>
    </message>
    <message>
        <source>Six by six, with one solution to every board.</source>
        <translation>六乘六，每个棋盘都恰有一种解法。</translation>
    </message>
    <message>
        <source>Deluxe X</source>
        <translation>豪华版 X</translation>
    </message>
    <message>
        <source>A press reaches its diagonal neighbours.</source>
        <translation>按一格会影响斜角的邻格。</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>马步</translation>
    </message>
    <message>
        <source>A press reaches a knight’s move away.</source>
        <translation>按一格会影响相隔一个马步的格子。</translation>
    </message>
    <message>
        <source>Mini</source>
        <translation>迷你</translation>
    </message>
    <message>
        <source>A small board whose edges meet.</source>
        <translation>边缘相接的小棋盘。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Eight lamps around a hole.</source>
        <translation>八盏灯围着一个洞。</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Six faces, and presses that reach round the edges.</source>
        <translation>六个面，按下的效果会绕过棱边。</translation>
    </message>
    <message>
        <source>Orbix</source>
        <translation>Orbix</translation>
    </message>
    <message>
        <source>Twelve lamps. A press flips five, but not itself.</source>
        <translation>十二盏灯。按一下翻转五盏，但不含自己。</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>A honeycomb, with six neighbours to a tile.</source>
        <translation>蜂窝棋盘，每格有六个邻格。</translation>
    </message>
    <message>
        <source>Mini, lit only</source>
        <translation>迷你（只按亮格）</translation>
    </message>
    <message>
        <source>Only a lit tile can be pressed.</source>
        <translation>只有亮着的格子才能按。</translation>
    </message>
    <message>
        <source>Deluxe Toggle</source>
        <translation>豪华版（交替）</translation>
    </message>
    <message>
        <source>Press a lit tile and an unlit one in turn.</source>
        <translation>亮格和暗格轮流按。</translation>
    </message>
    <message>
        <source>Merlin</source>
        <translation>Merlin</translation>
    </message>
    <message>
        <source>Every tile has its own effect. Light the ring.</source>
        <translation>每格的效果各不相同。点亮外圈。</translation>
    </message>
    <message>
        <source>Alien Tiles</source>
        <translation>Alien Tiles</translation>
    </message>
    <message>
        <source>Whole rows and columns, in four colours.</source>
        <translation>整行整列一起变，共四种颜色。</translation>
    </message>
    <message>
        <source>Linked Cubes</source>
        <translation>联动方块</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Statues</source>
        <translation>雕像</translation>
    </message>
    <message>
        <source>Five in a ring. Make them all face one way.</source>
        <translation>五座围成一圈。让它们都朝同一方向。</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>罗盘</translation>
    </message>
    <message>
        <source>Light Box</source>
        <translation>灯箱</translation>
    </message>
    <message>
        <source>Eight levers, as in RuneScape.</source>
        <translation>八根拉杆，类似 RuneScape。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Flip</translation>
    </message>
    <message>
        <source>Won all bright, as in Simon Tatham’s puzzle.</source>
        <translation>全亮即胜，同 Simon Tatham 的谜题。</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>讲究顺序</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>其他游戏</translation>
    </message>
    <message>
        <source>A lever counts as a tile here.</source>
        <translation>这里拉杆也算作格子。</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>看 %1。</translation>
    </message>
    <message>
        <source>Look at lamp %1.</source>
        <translation>看灯 %1。</translation>
    </message>
    <message>
        <source>Compare lamps %1 and %2.</source>
        <translation>比较灯 %1 和灯 %2。</translation>
    </message>
    <message>
        <source>Take lamps %1, %2 and %3 together.</source>
        <translation>把灯 %1、%2、%3 合起来看。</translation>
    </message>
    <message>
        <source>As it stands, %1 is correct.</source>
        <translation>目前 %1 是正确的。</translation>
    </message>
    <message>
        <source>With %1 states, %2 comes to the same as %3.</source>
        <translation>有 %1 种状态时，%2 和 %3 的效果相同。</translation>
    </message>
    <message>
        <source>As it stands, %1 is wrong.</source>
        <translation>目前 %1 不正确。</translation>
    </message>
    <message>
        <source>Lamp %1 is already off.</source>
        <translation>灯 %1 已经灭了。</translation>
    </message>
    <message>
        <source>Lamp %1 is lit.</source>
        <translation>灯 %1 亮着。</translation>
    </message>
    <message>
        <source>%1 and %2 are both off.</source>
        <translation>%1 和 %2 都是灭的。</translation>
    </message>
    <message>
        <source>Of %1 and %2, just one is lit.</source>
        <translation>%1 和 %2 中只有一盏亮着。</translation>
    </message>
    <message>
        <source>%1 and %2 are both lit.</source>
        <translation>%1 和 %2 都亮着。</translation>
    </message>
    <message>
        <source>Lamp %1 is already correct.</source>
        <translation>灯 %1 已经对了。</translation>
    </message>
    <message>
        <source>Lamp %1 is wrong.</source>
        <translation>灯 %1 不对。</translation>
    </message>
    <message>
        <source>%1 and %2 are both correct.</source>
        <translation>%1 和 %2 都是对的。</translation>
    </message>
    <message>
        <source>Of %1 and %2, just one is wrong.</source>
        <translation>%1 和 %2 中只有一盏不对。</translation>
    </message>
    <message>
        <source>%1 and %2 are both wrong.</source>
        <translation>%1 和 %2 都不对。</translation>
    </message>
    <message>
        <source>An even number of them is lit: %1.</source>
        <translation>其中亮着 %1 盏，是偶数。</translation>
    </message>
    <message>
        <source>An odd number of them is lit: %1.</source>
        <translation>其中亮着 %1 盏，是奇数。</translation>
    </message>
    <message>
        <source>An even number of them is wrong: %1.</source>
        <translation>其中有 %1 盏不对，是偶数。</translation>
    </message>
    <message>
        <source>An odd number of them is wrong: %1.</source>
        <translation>其中有 %1 盏不对，是奇数。</translation>
    </message>
    <message>
        <source>The only open tile that flips it is %1.</source>
        <translation>能翻转它的待定格子只有 %1。</translation>
    </message>
    <message>
        <source>Of the open tiles, only %1 flips one without the other.</source>
        <translation>待定格子中，翻转一盏而不动另一盏的只有 %1。</translation>
    </message>
    <message>
        <source>The open tiles flip them in pairs. The exception is %1.</source>
        <translation>待定格子都是成对地翻转它们，唯一的例外是 %1。</translation>
    </message>
    <message>
        <source>The only open lever that flips it is %1.</source>
        <translation>能翻转它的待定拉杆只有 %1。</translation>
    </message>
    <message>
        <source>Of the open levers, only %1 flips one without the other.</source>
        <translation>待定拉杆中，翻转一盏而不动另一盏的只有 %1。</translation>
    </message>
    <message>
        <source>The open levers flip them in pairs. The exception is %1.</source>
        <translation>待定拉杆都是成对地翻转它们，唯一的例外是 %1。</translation>
    </message>
    <message>
        <source>So leave it alone.</source>
        <translation>所以不要按。</translation>
    </message>
    <message>
        <source>So press it.</source>
        <translation>所以要按下。</translation>
    </message>
    <message>
        <source>So press it %1.</source>
        <translation>所以要按 %1。</translation>
    </message>
    <message>
        <source>The only open lever that changes %1 is %2.</source>
        <translation>能改变 %1 的待定拉杆只有 %2。</translation>
    </message>
    <message>
        <source>The only open tile that changes %1 is %2.</source>
        <translation>能改变 %1 的待定格子只有 %2。</translation>
    </message>
    <message>
        <source>The goal needs %1 to change by %2, and each press gives %3.</source>
        <extracomment>%1 is a lamp&apos;s letter, or a sum such as X + Y. %2 and %3 are signed numbers, such as +2.</extracomment>
        <translation>%1 需要变化 %2，而每按一次变化 %3。</translation>
    </message>
    <message>
        <source>Which open tiles can still change it?</source>
        <translation>还有哪些待定格子能改变它？</translation>
    </message>
    <message>
        <source>Which open tiles change one, but not the other?</source>
        <translation>哪些待定格子只改变其中一个？</translation>
    </message>
    <message>
        <source>How many of them does each open tile change?</source>
        <translation>每个待定格子各改变其中几个？</translation>
    </message>
    <message>
        <source>Which open levers can still change it?</source>
        <translation>还有哪些待定拉杆能改变它？</translation>
    </message>
    <message>
        <source>Which open levers change one, but not the other?</source>
        <translation>哪些待定拉杆只改变其中一个？</translation>
    </message>
    <message>
        <source>How many of them does each open lever change?</source>
        <translation>每根待定拉杆各改变其中几个？</translation>
    </message>
    <message>
        <source>Which open levers change %1?</source>
        <translation>哪些待定拉杆会改变 %1？</translation>
    </message>
    <message>
        <source>Which open tiles change %1?</source>
        <translation>哪些待定格子会改变 %1？</translation>
    </message>
    <message>
        <source>An open lever is one that is neither pressed nor crossed out.</source>
        <translation>待定拉杆是既没按过也没划掉的拉杆。</translation>
    </message>
    <message>
        <source>An open tile is one that is neither pressed nor crossed out.</source>
        <translation>待定格子是既没按过也没划掉的格子。</translation>
    </message>
    <message>
        <source>Follow the chain of lamps %1.</source>
        <translation>顺着灯 %1 这条链推。</translation>
    </message>
    <message>
        <source>Nothing could make up for pressing it.</source>
        <translation>一旦按下，就再也无法补救。</translation>
    </message>
    <message>
        <source>Pressing it would make that number odd for good.</source>
        <translation>一旦按下，这个数就永远是奇数。</translation>
    </message>
    <message>
        <source>once</source>
        <translation>1 次</translation>
    </message>
    <message>
        <source>twice</source>
        <translation>2 次</translation>
    </message>
    <message numerus="yes">
        <source>%n times</source>
        <translation>
            <numerusform>%n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>diagonal presses</source>
        <translation>斜角范围</translation>
    </message>
    <message>
        <source>square presses</source>
        <translation>九宫范围</translation>
    </message>
    <message>
        <source>knight’s moves</source>
        <translation>马步范围</translation>
    </message>
    <message>
        <source>own reach</source>
        <translation>自定范围</translation>
    </message>
    <message>
        <source>rows and columns</source>
        <translation>整行整列</translation>
    </message>
    <message>
        <source>linked tiles</source>
        <translation>联动格子</translation>
    </message>
    <message>
        <source>linked</source>
        <translation>联动</translation>
    </message>
    <message>
        <source>1 lever</source>
        <translation>1 根拉杆</translation>
    </message>
    <message numerus="yes">
        <source>%n levers</source>
        <translation>
            <numerusform>%n 根拉杆</numerusform>
        </translation>
    </message>
    <message>
        <source>A press flips a tile and its neighbours.</source>
        <translation>按一格会翻转它和它的邻格。</translation>
    </message>
    <message>
        <source>A press changes a tile and its neighbours.</source>
        <translation>按一格会改变它和它的邻格。</translation>
    </message>
    <message>
        <source>A press flips a tile and its diagonal neighbours.</source>
        <translation>按一格会翻转它和斜角的邻格。</translation>
    </message>
    <message>
        <source>A press changes a tile and its diagonal neighbours.</source>
        <translation>按一格会改变它和斜角的邻格。</translation>
    </message>
    <message>
        <source>A press flips a tile and the eight around it.</source>
        <translation>按一格会翻转它和周围八格。</translation>
    </message>
    <message>
        <source>A press changes a tile and the eight around it.</source>
        <translation>按一格会改变它和周围八格。</translation>
    </message>
    <message>
        <source>A press flips a tile and those a knight’s move away.</source>
        <translation>按一格会翻转它和相隔一个马步的格子。</translation>
    </message>
    <message>
        <source>A press changes a tile and those a knight’s move away.</source>
        <translation>按一格会改变它和相隔一个马步的格子。</translation>
    </message>
    <message>
        <source>A press flips certain tiles around it.</source>
        <translation>按一格会翻转它周围特定的格子。</translation>
    </message>
    <message>
        <source>A press changes certain tiles around it.</source>
        <translation>按一格会改变它周围特定的格子。</translation>
    </message>
    <message>
        <source>A press flips the tiles on its little map.</source>
        <translation>按一格会翻转它的小图上标出的格子。</translation>
    </message>
    <message>
        <source>A press changes the tiles on its little map.</source>
        <translation>按一格会改变它的小图上标出的格子。</translation>
    </message>
    <message>
        <source>A press flips whatever it is wired to.</source>
        <translation>按一下会翻转与它相连的一切。</translation>
    </message>
    <message>
        <source>A press changes whatever it is wired to.</source>
        <translation>按一下会改变与它相连的一切。</translation>
    </message>
    <message>
        <source>A press flips a whole row and column.</source>
        <translation>按一格会翻转整行和整列。</translation>
    </message>
    <message>
        <source>A press changes a whole row and column.</source>
        <translation>按一格会改变整行和整列。</translation>
    </message>
    <message>
        <source>Each turns one step clockwise.</source>
        <translation>各顺时针转一档。</translation>
    </message>
    <message>
        <source>Each gains its amount, and after %1 comes&#xa0;0.</source>
        <translation>各加上相应的增量，%1 之后回到&#xa0;0。</translation>
    </message>
    <message>
        <source>Each gains 1, and after %1 comes&#xa0;0.</source>
        <translation>各加 1，%1 之后回到&#xa0;0。</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>大小 %1</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>%1 of size %2</source>
        <translation>%1（大小 %2）</translation>
    </message>
    <message numerus="yes">
        <source>%n directions</source>
        <translation>
            <numerusform>%n 个方向</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colours</source>
        <translation>
            <numerusform>%n 色</numerusform>
        </translation>
    </message>
    <message>
        <source>lit only</source>
        <translation>只按亮格</translation>
    </message>
    <message>
        <source>unlit only</source>
        <translation>只按暗格</translation>
    </message>
    <message>
        <source>toggle</source>
        <translation>亮暗交替</translation>
    </message>
    <message>
        <source>toggle, unlit first</source>
        <translation>亮暗交替，先暗</translation>
    </message>
    <message>
        <source>secret wires</source>
        <translation>隐藏连线</translation>
    </message>
    <message>
        <source>wrapped</source>
        <translation>边缘相接</translation>
    </message>
    <message>
        <source>with holes</source>
        <translation>有空洞</translation>
    </message>
    <message>
        <source>1 lock</source>
        <translation>1 把锁</translation>
    </message>
    <message numerus="yes">
        <source>%n locks</source>
        <translation>
            <numerusform>%n 把锁</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one direction</source>
        <translation>任意同向</translation>
    </message>
    <message>
        <source>Any one colour</source>
        <translation>任意同色</translation>
    </message>
    <message>
        <source>All point up</source>
        <translation>全部朝上</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>全灭</translation>
    </message>
    <message>
        <source>Make them all point the same way.</source>
        <translation>让它们全都朝同一方向。</translation>
    </message>
    <message>
        <source>Make them all point up.</source>
        <translation>让它们全都朝上。</translation>
    </message>
    <message>
        <source>Make them all point up and right.</source>
        <translation>让它们全都朝右上。</translation>
    </message>
    <message>
        <source>Make them all point right.</source>
        <translation>让它们全都朝右。</translation>
    </message>
    <message>
        <source>Make them all point down and right.</source>
        <translation>让它们全都朝右下。</translation>
    </message>
    <message>
        <source>Make them all point down.</source>
        <translation>让它们全都朝下。</translation>
    </message>
    <message>
        <source>Make them all point down and left.</source>
        <translation>让它们全都朝左下。</translation>
    </message>
    <message>
        <source>Make them all point left.</source>
        <translation>让它们全都朝左。</translation>
    </message>
    <message>
        <source>Make them all point up and left.</source>
        <translation>让它们全都朝左上。</translation>
    </message>
    <message>
        <source>It reaches across the edges too.</source>
        <translation>效果还会越过边缘。</translation>
    </message>
    <message>
        <source>The wires are secret: only trying will tell.</source>
        <translation>连线是隐藏的，试过才知道。</translation>
    </message>
    <message>
        <source>Turn every light off.</source>
        <translation>熄灭所有的灯。</translation>
    </message>
    <message>
        <source>The sign + means clockwise, and − means back.</source>
        <translation>+ 表示顺时针，− 表示逆时针。</translation>
    </message>
    <message>
        <source>Turn every light on.</source>
        <translation>点亮所有的灯。</translation>
    </message>
    <message>
        <source>Make every tile the same colour, whichever you like.</source>
        <translation>把所有格子变成同一种颜色，哪种都行。</translation>
    </message>
    <message>
        <source>Uncover the whole picture.</source>
        <translation>揭开整幅图。</translation>
    </message>
    <message>
        <source>A drawing will then appear.</source>
        <translation>之后会出现一幅图画。</translation>
    </message>
    <message>
        <source>Make the board match the goal.</source>
        <translation>让棋盘与目标一致。</translation>
    </message>
    <message>
        <source>Bring every tile to&#xa0;%1.</source>
        <translation>把每一格都变成&#xa0;%1。</translation>
    </message>
    <message>
        <source>Only an unlit tile can be pressed.</source>
        <translation>只有暗着的格子才能按。</translation>
    </message>
    <message>
        <source>Press a lit tile and an unlit one in turn, lit first.</source>
        <translation>亮格和暗格轮流按，先按亮格。</translation>
    </message>
    <message>
        <source>Press an unlit tile and a lit one in turn, unlit first.</source>
        <translation>暗格和亮格轮流按，先按暗格。</translation>
    </message>
    <message>
        <source>Locked tiles change, but cannot be pressed.</source>
        <translation>锁定的格子会变，但不能按。</translation>
    </message>
    <message>
        <source>The left edge meets the right.</source>
        <translation>左右两边相接。</translation>
    </message>
    <message>
        <source>The top edge meets the bottom.</source>
        <translation>上下两边相接。</translation>
    </message>
    <message>
        <source>Opposite edges meet.</source>
        <translation>相对的边彼此相接。</translation>
    </message>
    <message>
        <source>This is the net of a cube: edges that meet when it is folded up touch.</source>
        <translation>这是立方体的展开图：折起来后重合的边是相接的。</translation>
    </message>
    <message>
        <source>This needs a plain square grid, with its rows and columns.</source>
        <translation>这需要有行有列的普通方格棋盘。</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>No tag is free, so the triangles must go.</source>
        <translation>没有空余的标记了，只好擦掉三角形。</translation>
    </message>
    <message>
        <source>No tag is free, so the squares must go.</source>
        <translation>没有空余的标记了，只好擦掉正方形。</translation>
    </message>
    <message>
        <source>No tag is free, so the stars must go.</source>
        <translation>没有空余的标记了，只好擦掉星形。</translation>
    </message>
    <message>
        <source>No tag is free, so the old tags must go.</source>
        <translation>没有空余的标记了，只好擦掉旧标记。</translation>
    </message>
    <message>
        <source>Your presses and crosses contradict the triangles.</source>
        <translation>你按的和划掉的格子与三角形标记矛盾。</translation>
    </message>
    <message>
        <source>Your presses and crosses contradict the squares.</source>
        <translation>你按的和划掉的格子与正方形标记矛盾。</translation>
    </message>
    <message>
        <source>Your presses and crosses contradict the stars.</source>
        <translation>你按的和划掉的格子与星形标记矛盾。</translation>
    </message>
    <message>
        <source>If those tags are right, this trial has failed.</source>
        <translation>如果这些标记没错，这次试走就失败了。</translation>
    </message>
    <message>
        <source>One of them, or one of those tags, is wrong.</source>
        <translation>要么其中有一格错了，要么有一个标记错了。</translation>
    </message>
    <message>
        <source>Think again about the sides of the outlined group.</source>
        <translation>再想想框出的这一组里，哪些该是实心，哪些该是空心。</translation>
    </message>
    <message>
        <source>One tile of the outlined group is decided, so all the others follow.</source>
        <translation>框出的这一组已有一格确定，其余的也就都定了。</translation>
    </message>
    <message>
        <source>Look at lamp @1. Two tiles of one group pair off there. Which open tiles remain?</source>
        <translation>看灯 @1。同组的两格在那里配成一对。还剩哪些待定格子？</translation>
    </message>
    <message>
        <source>No lamp forces a tile by itself, so look for a link. Just two open tiles flip lamp @1. Are they the same, or opposite?</source>
        <translation>没有哪盏灯能单独确定一格，那就找找格子间的关系。只有两个待定格子能翻转灯 @1。它们是相同还是相反？</translation>
    </message>
    <message>
        <source>The outlined tile is on the wrong side of its group.</source>
        <translation>框出的格子在组里标反了。</translation>
    </message>
    <message>
        <source>Its tagged pairs together flip it once.</source>
        <translation>它周围标记成对的格子合起来翻转它一次。</translation>
    </message>
    <message>
        <source>Its tagged pairs together leave it as it is.</source>
        <translation>它周围标记成对的格子合起来不改变它。</translation>
    </message>
    <message>
        <source>Its tagged pair is opposite, and so flips it once.</source>
        <translation>它周围标记的那一对是相反的，所以翻转它一次。</translation>
    </message>
    <message>
        <source>Its tagged pair is the same, and so leaves it as it is.</source>
        <translation>它周围标记的那一对是相同的，所以不改变它。</translation>
    </message>
    <message>
        <source>So the one tile that remains must be pressed.</source>
        <translation>所以剩下的那一格必须按。</translation>
    </message>
    <message>
        <source>So the one tile that remains must be left alone.</source>
        <translation>所以剩下的那一格不能按。</translation>
    </message>
    <message>
        <source>So exactly one of the two outlined tiles is pressed: they are opposite.</source>
        <translation>所以框出的两格恰好要按一格：它们相反。</translation>
    </message>
    <message>
        <source>So both outlined tiles are pressed, or neither: they are the same.</source>
        <translation>所以框出的两格要么都按，要么都不按：它们相同。</translation>
    </message>
    <message>
        <source>Runes</source>
        <translation>符文</translation>
    </message>
    <message>
        <source>Rune %1</source>
        <translation>符文 %1</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>转盘</translation>
    </message>
    <message>
        <source>Dial %1</source>
        <translation>转盘 %1</translation>
    </message>
    <message>
        <source>Arrow %1</source>
        <translation>箭头 %1</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>Lamp %1</source>
        <translation>灯 %1</translation>
    </message>
    <message>
        <source>rune %1</source>
        <translation>符文 %1</translation>
    </message>
    <message>
        <source>runes %1</source>
        <translation>符文 %1</translation>
    </message>
    <message>
        <source>dial %1</source>
        <translation>转盘 %1</translation>
    </message>
    <message>
        <source>dials %1</source>
        <translation>转盘 %1</translation>
    </message>
    <message>
        <source>arrow %1</source>
        <translation>箭头 %1</translation>
    </message>
    <message>
        <source>arrows %1</source>
        <translation>箭头 %1</translation>
    </message>
    <message>
        <source>lamps %1</source>
        <translation>灯 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n lamps</source>
        <translation>
            <numerusform>%n 盏灯</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n runes</source>
        <translation>
            <numerusform>%n 个符文</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dials</source>
        <translation>
            <numerusform>%n 个转盘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n arrows</source>
        <translation>
            <numerusform>%n 个箭头</numerusform>
        </translation>
    </message>
    <message>
        <source>No start or goal was given, so it begins dark and ends all on.</source>
        <translation>没有给出开局和目标，所以从全灭开始，以全亮为目标。</translation>
    </message>
    <message>
        <source>No start was given, so it begins dark.</source>
        <translation>没有给出开局，所以从全灭开始。</translation>
    </message>
    <message>
        <source>No goal was given, so it ends all on.</source>
        <translation>没有给出目标，所以以全亮为目标。</translation>
    </message>
    <message>
        <source>One wire was cut: with %1 states it would change nothing.</source>
        <translation>已剪断一条连线：有 %1 种状态时，它不起任何作用。</translation>
    </message>
    <message numerus="yes">
        <source>%n wires were cut: with %1 states they would change nothing.</source>
        <translation>
            <numerusform>已剪断 %n 条连线：有 %1 种状态时，它们不起任何作用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut the wire from %1 to %2</source>
        <translation>剪断连线：%1 → %2</translation>
    </message>
    <message>
        <source>Change the wire from %1 to %2</source>
        <translation>修改连线：%1 → %2</translation>
    </message>
    <message>
        <source>Add a wire from %1 to %2</source>
        <translation>添加连线：%1 → %2</translation>
    </message>
    <message>
        <source>one solution, par %1</source>
        <translation>唯一解法，标准 %1 步</translation>
    </message>
    <message>
        <source>several solutions</source>
        <translation>多种解法</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message numerus="yes">
        <source>%n presses</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tiles</source>
        <translation>
            <numerusform>%n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Only part of the backup was restored. It is safe to restore it again.</source>
        <translation>备份只恢复了一部分。可以放心地再恢复一次。</translation>
    </message>
    <message>
        <source>Its other designs are in “%1”.</source>
        <translation>其中的其他设计在“%1”中。</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>备份已恢复。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language, as a web page names it</comment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>Line %1 has characters that are not UTF-8. Save the text as UTF-8.</source>
        <translation>第 %1 行有不是 UTF-8 的字符。请将文本另存为 UTF-8。</translation>
    </message>
    <message>
        <source>mark the presses; in a PDF, add the key</source>
        <translation>标出要按的格子；在 PDF 中附上答案</translation>
    </message>
    <message>
        <source>This start would show the hidden drawing, so the window and render scramble it. The answer here is for the start as it is written.</source>
        <translation>这个起始局面会暴露隐藏的图案，所以窗口和 render 会将其打乱。这里的答案针对的是原样的起始局面。</translation>
    </message>
    <message>
        <source>Spoil the surprise?</source>
        <translation>要提前揭晓吗？</translation>
    </message>
    <message>
        <source>You have not won this puzzle yet. If you go on, you may see what it hides.</source>
        <translation>你还没解开这道谜题。如果继续，可能会看到它藏着的内容。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Say which with --as rows or --as wiring.</source>
        <translation>请用 --as rows 或 --as wiring 指明。</translation>
    </message>
    <message>
        <source>If they are one, give --as matrix. For a board, give --as rows.</source>
        <translation>如果是，请加 --as matrix。如果是棋盘，请加 --as rows。</translation>
    </message>
    <message>
        <source>what a text holds: rows, wiring, edges, matrix, or lit (the places of lit tiles)</source>
        <translation>文本的内容：rows、wiring、edges、matrix 或 lit（亮格的位置）</translation>
    </message>
    <message>
        <source>If the game is won with no tile lit, as read below:</source>
        <translation>如果按下面的读法，全部熄灭即获胜：</translation>
    </message>
    <message>
        <source>If the game is won with every tile lit:</source>
        <translation>如果全部点亮即获胜：</translation>
    </message>
    <message>
        <source>If the values count from 0:</source>
        <translation>如果数值从 0 开始：</translation>
    </message>
    <message>
        <source>If the values count from 1 (--from-one):</source>
        <translation>如果数值从 1 开始（--from-one）：</translation>
    </message>
    <message>
        <source>If the first pair counts the nodes and the edges:</source>
        <translation>如果第一对数是节点数和边数：</translation>
    </message>
    <message>
        <source>If the first pair is an edge:</source>
        <translation>如果第一对数是一条边：</translation>
    </message>
    <message>
        <source>It is an edge</source>
        <translation>它是一条边</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>A wiring</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>A matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Line %1 was not understood, and may be part of the puzzle. Mend it, or take it out. A wiring has lines such as “A -&gt; 1, 2”, and then “Start: 0 1” and “Goal: all on”.</source>
        <translation>无法理解第 %1 行，而它可能是谜题的一部分。请修改或删除它。连线的写法如“A -&gt; 1, 2”，然后是“Start: 0 1”和“Goal: all on”。</translation>
    </message>
    <message>
        <source>Line %1 was not understood, and may be part of the puzzle. Mend it, or take it out. A board has rows such as “110”, where 1 is lit, and then “Goal: all on” or rows under “Goal”.</source>
        <translation>无法理解第 %1 行，而它可能是谜题的一部分。请修改或删除它。棋盘的每行写作“110”，1 表示亮，然后是“Goal: all on”或“目标”下面的各行。</translation>
    </message>
    <message>
        <source>These lines could be the rows of a board, or what each press changes.</source>
        <translation>这些行可能是棋盘的各行，也可能是每次按下所改变的灯。</translation>
    </message>
    <message>
        <source>These lines look like a matrix, with a row for each press.</source>
        <translation>这些行看起来像矩阵，每种按法占一行。</translation>
    </message>
    <message>
        <source>Line %1 was read as counting the nodes and the edges. It could be an edge too.</source>
        <translation>第 %1 行被读作节点数和边数。它也可能是一条边。</translation>
    </message>
    <message>
        <source>--as takes rows, wiring, edges, matrix or lit, not “%1”.</source>
        <translation>--as 只接受 rows、wiring、edges、matrix 或 lit，而不是“%1”。</translation>
    </message>
    <message>
        <source>Line %1 was not understood, and may be part of the puzzle. Mend it, or take it out. Pairs are written like “1 2”, one to a line.</source>
        <translation>无法理解第 %1 行，而它可能是谜题的一部分。请修改或删除它。数对写作“1 2”，每行一对。</translation>
    </message>
    <message>
        <source>No board was found. Write one row on each line, such as 110 and 011. For a wiring, write a line such as “A -&gt; 1, 2” for each thing to press.</source>
        <translation>没有找到棋盘。请每行写一排，例如 110 和 011。如果是连线，请为每个可按的东西写一行，例如“A -&gt; 1, 2”。</translation>
    </message>
    <message>
        <source>The JSON is damaged: it breaks on line %1.</source>
        <translation>JSON 已损坏：错误在第 %1 行。</translation>
    </message>
    <message>
        <source>Lines passed over as titles or remarks: %1.</source>
        <translation>作为标题或说明而略过的行：%1。</translation>
    </message>
    <message>
        <source>Five in a row, with four steps each.</source>
        <translation>五个排成一行，每个有四种状态。</translation>
    </message>
    <message>
        <source>A hexagon of them. Make them all point up.</source>
        <translation>排成六边形的箭头。让它们全部朝上。</translation>
    </message>
    <message>
        <source>Three dials, and levers that turn them.</source>
        <translation>三个转盘，以及转动它们的拉杆。</translation>
    </message>
    <message>
        <source>That completes the pack.</source>
        <translation>这个关卡包完成了。</translation>
    </message>
    <message>
        <source>A replay leaves the day’s result as it is.</source>
        <translation>重玩不会改变当天的成绩。</translation>
    </message>
    <message>
        <source>It was played after its day.</source>
        <translation>这是过了当天才玩的。</translation>
    </message>
    <message>
        <source>Your streak: %1.</source>
        <translation>你的连胜：%1。</translation>
    </message>
    <message>
        <source>That changes nothing, so it does not count as a press.</source>
        <translation>这样按没有任何变化，所以不计步数。</translation>
    </message>
    <message>
        <source>a free tip</source>
        <translation>免费的建议</translation>
    </message>
    <message>
        <source>That will not win yet, but what it leaves says what to press on top.</source>
        <translation>这样还赢不了，但剩下的灯会告诉你顶行该按哪里。</translation>
    </message>
    <message>
        <source>That is all that fits: %1 characters.</source>
        <translation>最多只能写 %1 个字符。</translation>
    </message>
    <message>
        <source>A share code holds a painting of up to %1 pixels and %2 colours. Save the puzzle as a file.</source>
        <translation>分享码最多容纳 %1 个像素、%2 种颜色的图画。请把谜题保存为文件。</translation>
    </message>
    <message>
        <source>Give at most %1 images at a time.</source>
        <translation>一次最多 %1 张图片。</translation>
    </message>
    <message>
        <source>The image is not pixel art: it does not divide into at most %1 by %1 squares of flat colour. Give its size, such as --size 5x5.</source>
        <translation>这张图片不是像素画：无法分成至多 %1×%1 个纯色方块。请指定大小，例如 --size 5x5。</translation>
    </message>
    <message>
        <source>follow a chain of lamps before making a choice (the default)</source>
        <translation>在做选择之前先沿灯链推理（默认）</translation>
    </message>
    <message>
        <source>make a choice wherever no three lamps force a tile</source>
        <translation>凡三盏灯无法确定格子时就做选择</translation>
    </message>
    <message>
        <source>settled</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>无法纠正</translation>
    </message>
    <message>
        <source>open tiles: %1</source>
        <translation>待定格子：%1</translation>
    </message>
    <message>
        <source>A lamp in row %1 is lit. Press the tile under it, which changes nothing else in that row or above.</source>
        <translation>第 %1 行有一盏灯亮着。按它下面的格子，这不会改变该行及以上的其他灯。</translation>
    </message>
    <message>
        <source>Only the bottom row was left. Its line in the table is marked, and says to press tile %1 of the top row.</source>
        <translation>只剩底行了。表中标出了对应的一行，它指示按顶行第 %1 格。</translation>
    </message>
    <message>
        <source>Can this board be solved? Begin at the left end: drag row 1 onto row 2.</source>
        <translation>这个棋盘有解吗？从左端开始：把第 1 行拖到第 2 行上。</translation>
    </message>
    <message>
        <source>So tile 3 must be pressed. Now work from the right end: drag row 5 onto row 4.</source>
        <translation>所以格子 3 必须按。再从右端来：把第 5 行拖到第 4 行上。</translation>
    </message>
    <message>
        <source>So tile 3 must be left alone! Add the two rows that disagree: drag row 2 onto row 4.</source>
        <translation>所以格子 3 不能按！把互相矛盾的两行相加：把第 2 行拖到第 4 行上。</translation>
    </message>
    <message>
        <source>The last row has become 0 = 0, and no row fixes x₅: it is free. The dots are the solution with x₅ = 0. Click tile 5 to choose x₅ = 1.</source>
        <translation>最后一行变成了 0 = 0，没有哪一行确定 x₅：它是自由的。圆点是 x₅ = 0 时的解。点击格子 5 来选 x₅ = 1。</translation>
    </message>
    <message>
        <source>2 × 2 = 4. Click tiles 24 and 25 to try each choice: the 23 rows decide the other presses. Found so far: %1 of 4.</source>
        <translation>2 × 2 = 4。点击格子 24 和 25 试遍每种选择：其余按法由 23 行确定。已找到 %1 个，共 4 个。</translation>
    </message>
    <message>
        <source>0 = 1: the four marked lamps add up to something false. To see why, press any tiles, and count the marked lamps that are lit.</source>
        <translation>0 = 1：标出的四盏灯相加得到一个不成立的等式。想知道原因，就随便按几格，数数标出的灯亮着几盏。</translation>
    </message>
    <message>
        <source>Marked lamps that are lit: %1. That is still odd, as each press flips two of them. Go on.</source>
        <translation>标出的灯中亮着 %1 盏。仍是奇数，因为每按一次都翻转其中两盏。继续。</translation>
    </message>
    <message>
        <source>The other three rows are written in the same way. Now press tiles until every row has its tick, and watch the lamps. Two presses are enough.</source>
        <translation>其余三行的写法相同。现在按格子，直到每一行都打上勾，同时留意灯的变化。两步就够了。</translation>
    </message>
    <message>
        <source>Those are all four, and each takes 15 presses. Now play the last one: press the dotted tiles, in any order.</source>
        <translation>四个解都在这里，每个都是 15 步。现在走一遍最后一个：按带圆点的格子，顺序任意。</translation>
    </message>
    <message>
        <source>Order does not matter</source>
        <translation>顺序无关紧要</translation>
    </message>
    <message>
        <source>Undo a long run of presses with a few.</source>
        <translation>用寥寥几步抵消一长串按法。</translation>
    </message>
    <message>
        <source>Three presses undid eleven. Pairs cancel and order does not matter, so a solution is just a yes or a no for each tile.</source>
        <translation>三步抵消了十一步。成对的按法互相抵消，顺序又无关紧要，所以一个解只是对每一格回答“按”或“不按”。</translation>
    </message>
    <message>
        <source>Forced presses</source>
        <translation>必然的一步</translation>
    </message>
    <message>
        <source>Clear a board with locks, and make no wrong press.</source>
        <translation>解开一个带锁的棋盘，一步也不按错。</translation>
    </message>
    <message>
        <source>You never had to guess. Each lamp sets a condition on the tiles that flip it, and the conditions together decide every tile.</source>
        <translation>你完全不用猜。每盏灯都对能翻转它的格子提出一个条件，这些条件合起来确定了每一格。</translation>
    </message>
    <message>
        <source>Chase the lights</source>
        <translation>追灯</translation>
    </message>
    <message>
        <source>Clear a board with just the table to help.</source>
        <translation>只靠追灯表解开一个棋盘。</translation>
    </message>
    <message>
        <source>The top row decided everything: below it, each press was forced by the lamp above. Only the top row needed the table.</source>
        <translation>顶行决定了一切：往下每一步都由上方的灯确定。只有顶行需要查表。</translation>
    </message>
    <message>
        <source>A lamp is an equation</source>
        <translation>一盏灯就是一个方程</translation>
    </message>
    <message>
        <source>Write three equations, and make all six true.</source>
        <translation>写出三个方程，并使六个方程全部成立。</translation>
    </message>
    <message>
        <source>Each tick came as its lamp went out. So to solve the board is to solve these equations, one for each lamp.</source>
        <translation>每个勾都在对应的灯熄灭时出现。所以解棋盘就是解这些方程，每盏灯一个。</translation>
    </message>
    <message>
        <source>Adding equations</source>
        <translation>方程相加</translation>
    </message>
    <message>
        <source>Find a tag and the two-lamp rule in the matrix.</source>
        <translation>在矩阵中找出标记和双灯规则。</translation>
    </message>
    <message>
        <source>A row with two 1s is a tag, and adding two rows is the two-lamp rule. Reasoning about lamps is adding up their equations.</source>
        <translation>含两个 1 的行就是标记，两行相加就是双灯规则。对灯做推理，就是把它们的方程相加。</translation>
    </message>
    <message>
        <source>Elimination</source>
        <translation>消元法</translation>
    </message>
    <message>
        <source>A free press</source>
        <translation>自由的一步</translation>
    </message>
    <message>
        <source>Find two solutions, and press their difference.</source>
        <translation>找出两个解，并按下它们不同的格子。</translation>
    </message>
    <message>
        <source>When 0 = 1</source>
        <translation>当 0 = 1</translation>
    </message>
    <message>
        <source>Prove that this board cannot be solved.</source>
        <translation>证明这个棋盘无解。</translation>
    </message>
    <message>
        <source>An odd number of the marked lamps stays lit, whatever you press, so they are never all dark. A row that says 0 = 1 is that proof.</source>
        <translation>无论怎么按，标出的灯总有奇数盏亮着，所以不可能全灭。写着 0 = 1 的那一行就是这个证明。</translation>
    </message>
    <message>
        <source>The portrait</source>
        <translation>肖像</translation>
    </message>
    <message>
        <source>Find out how many solutions the portrait has, and play one.</source>
        <translation>算出肖像有几个解，并走完其中一个。</translation>
    </message>
    <message>
        <source>There he is. 25 equations have rank 23, so 2 presses are free. Each is made or not, and the rest follow: exactly 2 × 2 = 4 solutions.</source>
        <translation>他露面了。25 个方程的秩是 23，所以有 2 步是自由的。每步可按可不按，其余随之确定：恰好 2 × 2 = 4 个解。</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>静默图案</translation>
    </message>
    <message>
        <source>Find a quiet pattern yourself.</source>
        <translation>自己找出一个静默图案。</translation>
    </message>
    <message>
        <source>Your presses change nothing at all. Add them to any solution on this board, and you have another solution.</source>
        <translation>你的这些按法什么也不改变。把它们加到这个棋盘的任何一个解上，就得到另一个解。</translation>
    </message>
    <message>
        <source>Every picture?</source>
        <translation>什么图都行？</translation>
    </message>
    <message>
        <source>Light one lamp alone.</source>
        <translation>只点亮一盏灯。</translation>
    </message>
    <message>
        <source>These presses change the middle lamp alone. On 3x3 each lamp has such a set, so every picture can be made from them.</source>
        <translation>这些按法只改变中间那盏灯。在 3x3 上每盏灯都有这样一组按法，所以任何图案都能由它们拼出。</translation>
    </message>
    <message>
        <source>The map of sizes</source>
        <translation>尺寸地图</translation>
    </message>
    <message>
        <source>For which n has the classic n×n board the highest nullity? Answer in the panel.</source>
        <translation>n 取多少时，经典 n×n 棋盘的零化度最高？在面板中作答。</translation>
    </message>
    <message>
        <source>A larger board need not have more free presses: that depends on the very size.</source>
        <translation>棋盘更大，自由按法未必更多：这取决于具体的大小。</translation>
    </message>
    <message>
        <source>Two true equations add up to a true one. Since 1 + 1 = 0, a press that is in both drops out.

The round tiles are locked, so they have no column. Point at a row to see it on the board.</source>
        <translation>两个成立的方程相加仍然成立。由于 1 + 1 = 0，两边都有的按法会消去。

圆形格子是锁定的，所以没有对应的列。指向某一行，就能在棋盘上看到它。</translation>
    </message>
    <message>
        <source>This is the board of the last lesson, with other lamps lit.

Whatever solves a board makes every sum of its equations true. So if some sum is false, nothing solves it.</source>
        <translation>这是上一课的棋盘，只是亮的灯不同。

棋盘的解会使其方程的任何和都成立。所以只要有一个和不成立，就无解。</translation>
    </message>
    <message>
        <source>No row has a single 1, so no lamp decides a tile by itself. Click a row that has just two 1s to the left of the line.</source>
        <translation>没有哪一行只含一个 1，所以单靠一盏灯定不了任何格子。点击竖线左侧恰有两个 1 的一行。</translation>
    </message>
    <message>
        <source>Five lamps in a row, and five equations. Clear the columns one by one, and watch the last row.</source>
        <translation>一排五盏灯，五个方程。逐列消去，留意最后一行。</translation>
    </message>
    <message>
        <source>No row says 0 = 1, so there is a solution. But look at the bottom rows. How many of the 25 rows still fix a press?</source>
        <translation>没有哪一行是 0 = 1，所以有解。但看看最下面几行。25 行中还有多少行能确定一步？</translation>
    </message>
    <message>
        <source>Yes, the rank is 23. There are 25 tiles, and those rows fix one each. How many presses are free?</source>
        <translation>对，秩是 23。共有 25 格，这些行各确定一格。有几步是自由的？</translation>
    </message>
    <message>
        <source>Yes: tiles 24 and 25, in the shaded columns. Each may be pressed or not, and each choice fixes all the rest. How many solutions are there?</source>
        <translation>对：格子 24 和 25，即带底色的两列。每格可按可不按，每种选择都确定其余全部。共有几个解？</translation>
    </message>
    <message>
        <source>That tile does not reach lamp %1. A lamp is flipped by its own tile, and by those that share a side with it.</source>
        <translation>那一格够不到灯 %1。能翻转一盏灯的是它自己的格子，以及与它共边的格子。</translation>
    </message>
    <message>
        <source>Lamp %1 is lit, so it needs an odd number of flips. What do those add up to, if 1 + 1 = 0?</source>
        <translation>灯 %1 亮着，需要翻转奇数次。如果 1 + 1 = 0，它们的和是多少？</translation>
    </message>
    <message>
        <source>Lamp %1 is dark already, so its flips must cancel. What do they add up to, if 1 + 1 = 0?</source>
        <translation>灯 %1 已经灭了，它的翻转必须互相抵消。如果 1 + 1 = 0，它们的和是多少？</translation>
    </message>
    <message>
        <source>That row has three 1s to the left of the line. Click one that has two.</source>
        <translation>那一行在竖线左侧有三个 1。请点击有两个的。</translation>
    </message>
    <message>
        <source>Those two rows differ in more than one tile, so their sum decides nothing. Try row 1 onto row 2.</source>
        <translation>这两行不止一格不同，相加定不了任何格子。试试把第 1 行拖到第 2 行上。</translation>
    </message>
    <message>
        <source>Not those two. Drag row %1 onto row %2.</source>
        <translation>不是这两行。把第 %1 行拖到第 %2 行上。</translation>
    </message>
    <message>
        <source>Not quite. The last two of the 25 rows say 0 = 0, and fix nothing. How many rows does that leave?</source>
        <translation>不太对。25 行中最后两行是 0 = 0，什么也不确定。还剩多少行？</translation>
    </message>
    <message>
        <source>Not quite. Of the 25 presses, 23 are fixed by a row. How many are not?</source>
        <translation>不太对。25 步中有 23 步由各行确定。有几步没有？</translation>
    </message>
    <message>
        <source>Not quite. You may press neither free tile, or the first, or the second, or both. How many ways is that?</source>
        <translation>不太对。两个自由格可以都不按、只按第一个、只按第二个，或都按。一共几种？</translation>
    </message>
    <message>
        <source>Each lamp from %1 to %2 in turn ties two tiles together, as the tags show.</source>
        <translation>从 %1 到 %2，每盏灯依次把两格联系起来，如标记所示。</translation>
    </message>
    <message>
        <source>Pairs of lamps</source>
        <translation>成对的灯</translation>
    </message>
    <message>
        <source>A shape</source>
        <translation>异形棋盘</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Three at a time</source>
        <translation>三灯同看</translation>
    </message>
    <message>
        <source>A hidden picture</source>
        <translation>隐藏的图画</translation>
    </message>
    <message>
        <source>Chains and a picture</source>
        <translation>链与图画</translation>
    </message>
    <message>
        <source>Monday: compare two lamps. If the same open tiles flip both, but for one, that one is decided.</source>
        <translation>周一：比较两盏灯。如果能翻转它们的待定格子只差一个，那一格就定了。</translation>
    </message>
    <message>
        <source>Tuesday: a board with a shape. Few tiles reach the lamps at its tips, so look there first.</source>
        <translation>周二：异形棋盘。能够到尖角处的灯的格子很少，先从那里看起。</translation>
    </message>
    <message>
        <source>Wednesday: hexagons, with six neighbours each. No step takes more than two lamps.</source>
        <translation>周三：六边形，每格有六个邻居。每一步最多用到两盏灯。</translation>
    </message>
    <message>
        <source>Thursday: some steps take three lamps together.</source>
        <translation>周四：有些步骤要同时考虑三盏灯。</translation>
    </message>
    <message>
        <source>Friday: a larger board with steps of three lamps, and a picture to win.</source>
        <translation>周五：更大的棋盘，有三灯步骤，还能赢得一幅图画。</translation>
    </message>
    <message>
        <source>Saturday: chains. Where two open tiles flip a lamp, tag them, and follow the tags.</source>
        <translation>周六：链。凡一盏灯只由两个待定格子翻转，就标记它们，再顺着标记推下去。</translation>
    </message>
    <message>
        <source>Sunday: chains on a larger board, and a picture to win.</source>
        <translation>周日：更大棋盘上的链，还能赢得一幅图画。</translation>
    </message>
    <message>
        <source>A picture will then appear.</source>
        <translation>随后会出现一幅图画。</translation>
    </message>
    <message>
        <source>The tiles that flip both lamps have cancelled, and one is left. That is the two-lamp rule. Now clear the board: point at the other rows to see what follows.</source>
        <translation>同时翻转两盏灯的格子抵消了，只剩一格。这就是双灯规则。现在熄灭棋盘：指向其他各行，看看能推出什么。</translation>
    </message>
    <message>
        <source>Solve the board by adding rows yourself.</source>
        <translation>自己把各行相加，解出棋盘。</translation>
    </message>
    <message>
        <source>All that you did was add up lamps, and that works on any board.</source>
        <translation>你所做的只是把灯相加，而这对任何棋盘都管用。</translation>
    </message>
    <message>
        <source>Four presses, and the lamps are as they were. That is a quiet pattern. Each free press brings such a pattern, and doubles the number of solutions.</source>
        <translation>按了四步，灯却和原来一样。这就是静默图案。每个自由按法都带来一个这样的图案，并使解的个数加倍。</translation>
    </message>
    <message>
        <source>Write x₁ = 1 if tile 1 is pressed, and x₁ = 0 if it is not.

Two flips cancel, so here 1 + 1 = 0. A lit lamp needs an odd number of flips: the presses that reach it must add up to 1. For a lamp that is dark already, they must add up to 0.

The table is called a matrix. It has a row for each lamp and a column for each tile, and b is what the lamp needs.</source>
        <translation>按了格子 1 就记 x₁ = 1，没按就记 x₁ = 0。

两次翻转互相抵消，所以这里 1 + 1 = 0。亮着的灯需要翻转奇数次：能够到它的按法之和必须是 1。已经灭了的灯，和必须是 0。

这张表叫矩阵。每盏灯一行，每个格子一列，b 是这盏灯所需的值。</translation>
    </message>
    <message>
        <source>To clear a column, a row with a 1 there moves up, and is added to every other row that has one. That row then fixes that press.

A press is free if no row is left to fix it. You may make it or not, and the other presses follow.</source>
        <translation>消去一列时，该列为 1 的某一行先移上来，再加到该列为 1 的其他每一行上。这一行就确定了那一步。

如果没有剩下的行来确定某一步，它就是自由的。你可按可不按，其他各步随之确定。</translation>
    </message>
    <message>
        <source>In Dragon Age II, a portrait lies behind 25 tiles. Each turns itself and its neighbours, and all must be turned over.

That makes 25 equations, each with b = 1. After elimination, the number of rows that still fix a press is called the rank.</source>
        <translation>在《龙腾世纪 II》中，一幅肖像藏在 25 个格子后面。每格会翻转自己和相邻的格子，而所有格子都得翻过来。

这给出 25 个方程，每个都有 b = 1。消元之后仍能确定一步的行数叫做秩。</translation>
    </message>
    <message>
        <source>Which tiles flip lamp %1? Click each of them, its own tile too, and watch row %1 fill up.</source>
        <translation>哪些格子能翻转灯 %1？逐个点击，包括它自己的格子，看第 %1 行如何填满。</translation>
    </message>
    <message>
        <source>Those are all. Lamp %1 is lit, and must go out. Must their presses add up to 0 or to 1?</source>
        <translation>就是这些。灯 %1 亮着，必须熄灭。这些按法之和应是 0 还是 1？</translation>
    </message>
    <message>
        <source>Those are all. Lamp %1 is dark, and must stay so. Must their presses add up to 0 or to 1?</source>
        <translation>就是这些。灯 %1 是灭的，必须保持。这些按法之和应是 0 还是 1？</translation>
    </message>
    <message>
        <source>That row ties two tiles together, and the triangles tag them. Now find two rows that differ in just one tile, and drag one onto the other to add them.</source>
        <translation>那一行把两格联系起来，三角形就是它们的标记。现在找出只差一格的两行，把一行拖到另一行上相加。</translation>
    </message>
    <message>
        <source>Here is the whole puzzle: a row for each tile. Point at a few rows. Then clear the columns, as you did on the small boards.</source>
        <translation>这就是整道谜题：每格一行。先指向几行看看，再像在小棋盘上那样逐列消去。</translation>
    </message>
    <message>
        <source>With x₅ = 1, the rows ask for other presses too. The dots are a second solution of the same board.</source>
        <translation>x₅ = 1 时，各行要求的其他按法也变了。圆点是同一棋盘的第二个解。</translation>
    </message>
    <message>
        <source>The dots now show where the two solutions differ. Press just those tiles: what will the lamps do?</source>
        <translation>现在圆点标出两个解不同的地方。只按这些格子：灯会怎样？</translation>
    </message>
    <message>
        <source>This takes a chain. Look at lamps %1 together.</source>
        <translation>这里需要一条链。把灯 %1 放在一起看。</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>确定整组</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>The three shapes are tags. Give two tiles the same shape if both are pressed or neither, and make one hollow if just one is.</source>
        <translation>这三种形状是标记。两格要么都按、要么都不按时，给它们相同的形状；只按其中一格时，把一个改成空心。</translation>
    </message>
    <message>
        <source>Another nudge mends it for you.</source>
        <translation>再点拨一次就会替你改正。</translation>
    </message>
    <message>
        <source>Choose Settle, or nudge again.</source>
        <translation>选“确定整组”，或再点拨一次。</translation>
    </message>
    <message>
        <source>This takes a chain, from lamp %1 to lamp %2.</source>
        <translation>这里需要一条链，从灯 %1 到灯 %2。</translation>
    </message>
    <message>
        <source>Just the two outlined tiles are left to flip lamp %1. Are they the same, or opposite?</source>
        <translation>只剩框出的两格能翻转灯 %1。它们是相同还是相反？</translation>
    </message>
    <message>
        <source>Just the outlined tile is left to flip lamp %1. Must it be pressed?</source>
        <translation>只剩框出的一格能翻转灯 %1。它必须按吗？</translation>
    </message>
    <message>
        <source>Tagged tiles drop out in pairs.</source>
        <translation>带标记的格子成对抵消。</translation>
    </message>
    <message>
        <source>Tag them so, or nudge again.</source>
        <translation>照此标记，或再点拨一次。</translation>
    </message>
    <message>
        <source>The tile with the blue cross is left alone. Tap it to cross it out.</source>
        <translation>带蓝叉的格子不用按。点它一下就能划掉。</translation>
    </message>
    <message>
        <source>1, 2 and 3 tag, and with Shift tag as opposite. G settles a group.</source>
        <translation>1、2、3 做标记，加 Shift 标为相反。G 确定整组。</translation>
    </message>
    <message numerus="yes">
        <source>Press the ring. It takes %n presses.</source>
        <translation>
            <numerusform>按圆环处，需要按 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ringed tile needs %n more presses.</source>
        <translation>
            <numerusform>圆环处的格子还要再按 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Other orders may win too.</source>
        <translation>其他顺序也可能获胜。</translation>
    </message>
    <message>
        <source>This is one solution of %1.</source>
        <translation>这是 %1 个解中的一个。</translation>
    </message>
    <message>
        <source>A shaded tile is lit, and a white one is off.</source>
        <translation>带底色的格子是亮的，白色的是灭的。</translation>
    </message>
    <message>
        <source>Neighbours share a side, and not just a corner.</source>
        <translation>相邻是指共边，只有角相接不算。</translation>
    </message>
    <message>
        <source>The order of presses does not matter.</source>
        <translation>按的顺序无关紧要。</translation>
    </message>
    <message>
        <source>Par is the fewest presses that win. Any way that wins is right, but try to find one at par.</source>
        <translation>标准步数是获胜所需的最少步数。能赢的走法都算对，但请试着用标准步数完成。</translation>
    </message>
    <message>
        <source>An example. To turn every tile off, press the one with the ring.</source>
        <translation>例子：要熄灭所有格子，先按带圆环的那格。</translation>
    </message>
    <message>
        <source>That leaves this. Press the ringed tile here, and all are off.</source>
        <translation>剩下这些。再按这里带圆环的格子，就全灭了。</translation>
    </message>
    <message>
        <source>To work on paper, use the empty grid. For each press, put a stroke on every tile that it flips. A tile that must change needs an odd number of strokes, and any other an even number, or none.</source>
        <translation>在纸上可用空白方格：每按一步，就在它翻转的每个格子上画一竖。需要改变的格子要有奇数竖，其余的要有偶数竖或没有。</translation>
    </message>
    <message>
        <source>Room to work</source>
        <translation>草稿区</translation>
    </message>
    <message>
        <source>Where a key does not show every solution, check another answer by playing it through.</source>
        <translation>若答案页没有列出全部解，可把别的答案走一遍来检验。</translation>
    </message>
    <message>
        <source>Where a key does not show every solution, check another answer by counting the marked presses that reach each tile. That must be odd where the tile has to change, and even elsewhere.</source>
        <translation>若答案页没有列出全部解，可这样检验别的答案：数一数能翻转每个格子的已标按法。需要改变的格子应为奇数，其余应为偶数。</translation>
    </message>
    <message>
        <source>That press did not change the board as expected, so your game has other rules.</source>
        <translation>这一步对棋盘的改变与预期不同，所以你的游戏另有规则。</translation>
    </message>
    <message>
        <source>Each tile of this game has a shape of its own.</source>
        <translation>这个游戏的每个格子都有自己的形状。</translation>
    </message>
    <message>
        <source>The usual rules cannot solve this board, so your game may have others.</source>
        <translation>按常见规则这个棋盘无解，你的游戏可能另有规则。</translation>
    </message>
    <message>
        <source>That should be a win</source>
        <translation>这样应该赢了</translation>
    </message>
    <message>
        <source>If your game goes on, another colour wins it. The ring comes back with the next level.</source>
        <translation>如果游戏还在继续，那获胜的是另一种颜色。进入下一关时圆环会再出现。</translation>
    </message>
    <message>
        <source>Looking for a board</source>
        <translation>正在寻找棋盘</translation>
    </message>
    <message>
        <source>Bring your game to the front, so that all of its board shows.</source>
        <translation>把你的游戏切到最前面，让整个棋盘都露出来。</translation>
    </message>
    <message>
        <source>The board is out of sight</source>
        <translation>看不到棋盘了</translation>
    </message>
    <message>
        <source>The ring comes back when all of the board shows again.</source>
        <translation>整个棋盘重新露出后，圆环就会回来。</translation>
    </message>
    <message>
        <source>Press the ring, to show the order of the colours</source>
        <translation>按圆环处，以显示颜色的顺序</translation>
    </message>
    <message>
        <source>A few presses will tell which colour comes after which.</source>
        <translation>按几步就能知道各颜色的先后。</translation>
    </message>
    <message numerus="yes">
        <source>Learning the rules: %n tiles to go</source>
        <translation>
            <numerusform>正在学习规则：还剩 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the ring each time, so that every tile is seen once. The solution follows.</source>
        <translation>每次都按圆环处，让每个格子都被看到一次。随后给出解法。</translation>
    </message>
    <message>
        <source>No solution for this colour</source>
        <translation>这种颜色无解</translation>
    </message>
    <message>
        <source>The presses that were seen cannot give every tile this colour. Another may win your game.</source>
        <translation>已看到的按法无法让所有格子都变成这种颜色。也许获胜的是另一种。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>计算中…</translation>
    </message>
    <message numerus="yes">
        <source>%n presses left</source>
        <translation>
            <numerusform>还剩 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the ring in your game. It moves on by itself.</source>
        <translation>在你的游戏里按圆环处，它会自动移到下一格。</translation>
    </message>
    <message>
        <source>This way is not proven shortest.</source>
        <translation>尚未证明这是最短的走法。</translation>
    </message>
    <message>
        <source>Lights Out is watching</source>
        <translation>Lights Out 正在观察</translation>
    </message>
    <message>
        <source>This looks like Flip with Random shapes, which an image does not show well enough. In Flip, choose Copy from the menu, or copy the ID from Game &gt; Specific, and give that instead. Or use Watch my game in Solve.</source>
        <translation>这像是使用随机形状的 Flip，从图像上看不清这些形状。请在 Flip 的菜单中选 Copy，或从 Game &gt; Specific 复制 ID，改用它。也可以在“求解”中使用“观察我的游戏”。</translation>
    </message>
    <message>
        <source>Number your presses in their order.</source>
        <translation>按先后顺序给你按的格子编号。</translation>
    </message>
    <message>
        <source>Write how often you press each.</source>
        <translation>写下每处按几次。</translation>
    </message>
    <message>
        <source>Mark what you press.</source>
        <translation>标出你要按的位置。</translation>
    </message>
    <message>
        <source>For another game in another place, choose Other grid.</source>
        <translation>要看别处的另一个游戏，请选“换个网格”。</translation>
    </message>
    <message>
        <source>If its tiles are all alike, it helps to press one.</source>
        <translation>如果所有格子都一样，先按一格会更容易找到。</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 was added to %n other rows, so that it alone has %2.</source>
        <translation>
            <numerusform>第 %1 行已加到另外 %n 行，于是只有它含 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows %1 and %2 were swapped, to bring up a row that has %3.</source>
        <translation>第 %1 行与第 %2 行已交换，好把含 %3 的行换上来。</translation>
    </message>
    <message>
        <source>Row %1 was multiplied by %2, so that it has %3 just once.</source>
        <translation>第 %1 行已乘以 %2，使 %3 的系数为 1。</translation>
    </message>
    <message>
        <source>Row %1 was added to row %2, so that %3 drops out of it.</source>
        <translation>第 %1 行已加到第 %2 行，从中消去了 %3。</translation>
    </message>
    <message>
        <source>%1 times row %2 was added to row %3, so that %4 drops out of it.</source>
        <translation>第 %2 行的 %1 倍已加到第 %3 行，从中消去了 %4。</translation>
    </message>
</context>
<context>
    <name>lightsout::TextBox</name>
    <message>
        <source>Your text</source>
        <translation>你的文本</translation>
    </message>
    <message>
        <source>How it reads</source>
        <translation>读取结果</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This is how it reads</source>
        <translation>读取结果如下</translation>
    </message>
    <message>
        <source>Which is meant?</source>
        <translation>是哪一种意思？</translation>
    </message>
    <message>
        <source>This needs mending</source>
        <translation>需要修改</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>求解</translation>
    </message>
</context>
<context>
    <name>lightsout::ToolBox</name>
    <message>
        <source>Mirror left and right</source>
        <translation>左右镜像</translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation>上下镜像</translation>
    </message>
    <message>
        <source>Colour to paint</source>
        <translation>画笔颜色</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>A word, then Enter</source>
        <translation>输入单词后按回车</translation>
    </message>
    <message>
        <source>Word to stamp</source>
        <translation>要印上的单词</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>吸管</translation>
    </message>
</context>
<context>
    <name>lightsout::ToolStrip</name>
    <message>
        <source>Press</source>
        <translation>按下</translation>
    </message>
    <message>
        <source>Press tiles</source>
        <translation>按下格子</translation>
    </message>
    <message>
        <source>Tag %1</source>
        <translation>标记 %1</translation>
    </message>
    <message>
        <source>Tag tiles that are pressed alike (%1), or opposite (Shift+%1)</source>
        <translation>标记按法相同（%1）或相反（Shift+%1）的格子</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Cross out</source>
        <translation>划掉</translation>
    </message>
    <message>
        <source>Try presses in any order, and keep them as a plan (X)</source>
        <translation>不限顺序地试按，并留作计划（X）</translation>
    </message>
    <message>
        <source>Cross out tiles to leave alone (X, or the right button)</source>
        <translation>划掉不该按的格子（X 或右键）</translation>
    </message>
</context>
<context>
    <name>lightsout::WatchStage</name>
    <message>
        <source>Watching your screen</source>
        <translation>正在观察你的屏幕</translation>
    </message>
    <message>
        <source>Aim for another colour</source>
        <translation>改以另一种颜色为目标</translation>
    </message>
    <message>
        <source>A ring shows the next press on your game itself. Each press is checked, and other rules are learned.</source>
        <translation>圆环直接在你的游戏上标出下一步。每一步都会核对，规则不同时会自动学习。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing that is seen is kept or sent, and nothing is clicked for you. Watching stops when you press Esc here or leave Solve, and after %n minutes with no change.</source>
        <translation>
            <numerusform>看到的内容不会保存或发送，也不会替你点击。在此按 Esc、离开“求解”，或 %n 分钟没有变化时，观察就会停止。</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching has stopped, since nothing changed for a while.</source>
        <translation>由于一段时间没有变化，观察已停止。</translation>
    </message>
    <message>
        <source>The aim is every tile like this:</source>
        <translation>目标是每格都像这样：</translation>
    </message>
    <message>
        <source>The aim is no tile like this:</source>
        <translation>目标是没有一格像这样：</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>对调</translation>
    </message>
    <message>
        <source>That tile does nothing</source>
        <translation>这一格不起作用</translation>
    </message>
    <message>
        <source>Other grid</source>
        <translation>换个网格</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>停止观察</translation>
    </message>
    <message>
        <source>No other grid is in sight.</source>
        <translation>没有看到别的网格。</translation>
    </message>
</context>
<context>
    <name>lightsout::WeekChart</name>
    <message>
        <source>Wins by week</source>
        <translation>每周胜局</translation>
    </message>
    <message>
        <source>Week of %1: %2 won, %3 without help</source>
        <translation>%1 那一周：胜 %2 局，其中 %3 局未用帮助</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M/d</translation>
    </message>
</context>
<context>
    <name>lightsout::WinBanner</name>
    <message>
        <source>Solved already</source>
        <translation>已经解开了</translation>
    </message>
    <message>
        <source>%1 of 3 stars</source>
        <translation>%1 星（满 3 星）</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>It played itself.</source>
        <translation>这是自动演示完成的。</translation>
    </message>
    <message>
        <source>There is no shorter way.</source>
        <translation>没有更短的解法了。</translation>
    </message>
    <message numerus="yes">
        <source>The white dots win in %n presses.</source>
        <translation>
            <numerusform>按白点 %n 步就能获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>The fingerprints are your presses.</source>
        <translation>指纹是你按过的格子。</translation>
    </message>
    <message numerus="yes">
        <source>%n more clicks cancelled each other out, and do not count.</source>
        <translation>
            <numerusform>另有 %n 次点击相互抵消，不计步数。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the only solution.</source>
        <translation>这是唯一的解。</translation>
    </message>
</context>
<context>
    <name>lightsout::WiringBench</name>
    <message>
        <source>Lamps</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态数</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Add a lamp</source>
        <translation>添加灯</translation>
    </message>
    <message>
        <source>Add a lever</source>
        <translation>添加拉杆</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>增量</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Par to deal</source>
        <translation>要生成的标准步数</translation>
    </message>
    <message>
        <source>Deal wiring, par</source>
        <translation>按步数生成连线</translation>
    </message>
    <message>
        <source>New wires that leave one solution, and a start that takes so many presses</source>
        <translation>生成只有一种解法的新连线，以及需要这么多步的开局</translation>
    </message>
    <message>
        <source>Drag a wire, or press Space on each end. Again cuts it</source>
        <translation>拖出连线，或在两端各按一次空格键。再连一次即剪断</translation>
    </message>
    <message>
        <source>Drag a lamp or a lever to its place</source>
        <translation>把灯或拉杆拖到合适的位置</translation>
    </message>
    <message>
        <source>Click where it should stand</source>
        <translation>点击要放置的位置</translation>
    </message>
    <message>
        <source>Click a lamp or a lever to remove it</source>
        <translation>点击灯或拉杆，将它移除</translation>
    </message>
    <message>
        <source>A name for %1</source>
        <translation>给“%1”起个名字</translation>
    </message>
    <message>
        <source>The player sees what a press does only after making it</source>
        <translation>玩家按过之后，才能看到它的效果</translation>
    </message>
    <message>
        <source>It changes itself</source>
        <translation>也改变自身</translation>
    </message>
    <message>
        <source>Keep the wires secret</source>
        <translation>隐藏连线</translation>
    </message>
</context>
<context>
    <name>lightsout::WiringTable</name>
    <message>
        <source>What each press changes</source>
        <translation>按下各处会改变什么</translation>
    </message>
    <message>
        <source>not seen yet</source>
        <translation>尚未见过</translation>
    </message>
    <message>
        <source>Point at any other tile to see its wires.</source>
        <translation>指向其他任一格子，可查看它的连线。</translation>
    </message>
</context>
<context>
    <name>lightsout::WorkProgress</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Search on</source>
        <translation>继续搜索</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>A proof may take long.</source>
        <translation>证明可能需要很久。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>计算中…</translation>
    </message>
</context>
</TS>
